"""How a benefit is paid, as a message shows it and as a cited text states it."""

from collections.abc import Iterator

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.statements import Statement

PAYMENT_TYPE = frozenset({"payment_type"})

_SHOWN = lazy_pattern(
    r"(?P<실손>실손(?!형?이? ?아)|실비|비례\s?보상|[원료]비만큼|실제.{0,12}(?:만큼|비용|보상|돌려))"
    r"|(?P<일당형>일당|(?:일|날|하루)\s?(?:단위|마다|당)|일별|[일날]수)|(?P<건별>건별|건마다|[건회]당|회별)"
    r"|(?P<정액형>정액형|일시금|한 번에(?! ?\d))|(?P<정액>정액|정해진 금액)"
)
_ANY_FIXED_SUM = frozenset({"정액형", "일당형", "건별"})
_STATED = {
    "실손": lazy_pattern(
        "(?:실손|실비|비례보상|(?:본인|자기)부담(?!금?산정)|(?:부담|지출|지불)[한하된]|본인이낸|실지급|공제금액"
        "|실제(?!.{0,12}(?:입원|일수|약관|다를|계약|진단|수술을)))"
        "(?!.{0,12}(?:아[닌니닙]|[관상][계관]없|무관))"
    ),
    "일당형": lazy_pattern(
        r"일당|하루|[날일]마다|매(?:입원)?일|일별|일단위|원/일|[원용]일수|날수|1일[-~]\d|1-\d+\)|[입통]원1일|1일[에\d]"
        r"|입원비(?:\(\D{1,9}\))?\(\d일"
    ),
    "건별": lazy_pattern(
        "건별|[회건고술개]당|매(?:회|번|수술|사고)|(?<![년일월날])마다|1회에대|1건"
        "|(?:수술|사고|치료|질병)(?:한번|에(?:한번|1회))|1회의"
    ),
    "정액형": lazy_pattern("정액|일시[금에]|최초1회|진단[비금]|사망"),
}


def shown_types(text: str) -> Iterator[Statement]:
    found = {match.lastgroup: match.group() for match in _SHOWN.finditer(text)}
    if types := frozenset(found) - {"정액"} or (found and _ANY_FIXED_SUM):
        yield Statement("payment", frozenset(types), PAYMENT_TYPE, " ".join(found.values()))


def stated_types(tight: str) -> set[str]:
    """Of a text that has no spaces."""
    return {name for name, words in _STATED.items() if words.search(tight)}


def is_stated(claim: Statement, types: frozenset[str]) -> bool:
    """A sum is fixed unless the text says otherwise."""
    if "정액형" in claim.readings and "정액형" not in types:
        return "실손" not in types and ("일당형" not in types or "일당형" in claim.readings)
    return not types.isdisjoint(claim.readings)
