"""Whether an insurer's cited texts state what a message claims."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.memory import remembered
from covercheck.validators.text.grids import statements_in_cells
from covercheck.validators.text.illnesses import excludes_anything, has_word, is_excluded
from covercheck.validators.text.labels import NO_FIELDS, Fields, built_in_labels, plain
from covercheck.validators.text.payment_types import is_stated, stated_types
from covercheck.validators.text.statements import (
    CLAUSE_END,
    CONDITIONS,
    Statement,
    find_statements,
    stated,
)
from covercheck.validators.text.values import NEVER_RENEWS, NONE, RENEWS, Value, find_values, period

# A line may break inside a figure, and an article may give it twice: 구십(90)일.
_BROKEN_FIGURE = lazy_pattern(
    r"\n(?:(?<=[\d,]\n)(?=[\d,%일년회차천백만억])|(?<=[갱차]\n))"
    r"|[일이삼사오육칠팔구십백]{1,5}\((?=\d+\))|\)(?<=\d\))(?=[일년회%]|개월)"
)
_SPACES = lazy_pattern(r"[^\S\n\t]+")
_LIMIT_OF_ANOTHER_FIGURE = lazy_pattern(
    r"(?:[일회년개원|][을를]?|최고)\s*한\s*도|한도(?:[^\d\n]{0,10}\d+ ?[일회개]| ?\|)"
)
_CALLED_A_WAIT = lazy_pattern(r"(?:면책|대기|개시일)\D{0,40}\d{1,4}..|\d{1,4}\D{1,6}(?:면책|대기)")
_NEGATED = (
    r"\|?[^\d.※|]{0,14}?"
    "(?:없(?!으면|는경우|는한)|않|아[니닙님]|불가|불필요|미[설적]|:?(?:무|X|N)(?![가-힣A-Z]))"
)
# There are too many ways to deny a condition to read each. Where the text gives it no figure,
# these are enough.
_MAY_DENY = {
    "waiting_period": lazy_pattern(
        rf"(?:면책|대기|기다리는)기간(?:{_NEGATED}|:?0일)"
        r"|(?:즉시|당일부터|첫날부터|계약일(?:부터|에))(?:효력|시작|개시|보험금을받)"
    ),
    "reduction": lazy_pattern(
        rf"(?:감액|삭감|줄[여이]){_NEGATED}|무감액"
        r"|(?:에도|첫날부터|처음부터|[관상][계관]없이)\D{0,8}(?:100%|전액|같은금액)"
    ),
    "limit": lazy_pattern(rf"(?:횟수|개수|일수|한도)[에의를]?는?(?:제한|정하|두){_NEGATED}"),
    "exclusions": lazy_pattern(f"(?:제외|면책사|부담보|보[장상]하지않는){_NEGATED}"),
    "renewal": lazy_pattern(f"갱신{_NEGATED}"),
}
_SUM, _REDUCTION = frozenset({"amount"}), frozenset({"reduction"})
_ANY_BENEFIT = frozenset({"amount", "limit"})
_BEYOND_A_GUESS = frozenset({"limit", "renewal"})
_ONCE_AN_EVENT = Value("count", 1, "event")
_IN_OTHER_WORDS = {
    ("limit", _ONCE_AN_EVENT): lazy_pattern(
        "(?:같은|동일|하나의).{0,80}(?:하나의|한종류|1종|한가지|(?:두번|2회)이상지급하지)"
        "|(?:수술|사고|치료)\\D{0,6}(?:때마다|건별)|각각?의?(?:수술|사고)|횟수만큼|1사고"
    ),
    ("limit", Value("count", 1, "lifetime")): lazy_pattern(
        r"(?:첫|최초|처음)\D{0,10}에(?:한[하해함]|만)"
    ),
    ("reduction", period(1, "years")): lazy_pattern(r"(?<!\d)1차[년연]도\D{0,12}\d\d%"),
    ("renewal", RENEWS): lazy_pattern(r"갱신주기.{0,30}\d년|갱신여부\W?[예OY]|자동(?:으로)?연장"),
}
_FIGURES = ("amount", "period", "count")


class Evidence(NamedTuple):
    """What one or more cited texts state."""

    statements: list[Statement]
    clauses: list[str]
    payment_types: frozenset[str]
    perhaps_denied: Fields

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Evidence":
        read = list(map(_read, texts))
        return cls(
            [statement for each in read for statement in each.statements],
            [clause for each in read for clause in each.clauses],
            frozenset[str]().union(*(each.payment_types for each in read)),
            NO_FIELDS.union(*(each.perhaps_denied for each in read)),
        )

    def supports(self, claim: Statement) -> bool:
        if claim.kind == "payment":
            return is_stated(claim, self.payment_types)
        if claim.kind == "illness" and "exclusions" in claim.fields:
            excluded = (is_excluded(str(name), self.clauses) for name in claim.readings)
            return excludes_anything(self.clauses) and any(excluded)
        if claim.kind == "illness":
            return any(has_word(clause, claim.words) for clause in self.clauses)
        if claim.kind == "none" and "amount" in claim.fields:  # Not covered at all.
            is_left_out = "exclusions" in claim.fields and excludes_anything(self.clauses)
            return is_left_out or not self._values("amount", "amount")
        if claim.kind == "some":
            return "exclusions" in claim.fields or any(
                (each.fields & claim.fields and each.kind != "none")
                or (each.kind == "period" and not each.fields)
                for each in self.statements
            )
        if claim.footing != "sure" or (claim.kind == "percent" and not claim.within):
            claim = claim._replace(
                fields=_ANY_BENEFIT | claim.fields if claim.kind == "amount" else NO_FIELDS
            )
        return any(map(claim.agrees_with, chain(self.statements, self._implied())))

    def fields_of(self, value: Value) -> Fields:
        """The conditions for which it states this value."""
        stating = (each.fields for each in self.statements if each.value == value)
        return NO_FIELDS.union(*stating) & CONDITIONS

    def instead_of(self, claim: Statement) -> list[Value]:
        """The values that it states for the claim's field."""
        kinds = {"count", "period", "percent", "none"} if claim.kind == "none" else {claim.kind}
        rivals = (
            each for each in self.statements if each.kind in kinds and each.fields & claim.fields
        )
        return list(dict.fromkeys(each.value for each in rivals if each.value and each.words))

    def _implied(self) -> Iterator[Statement]:
        """What follows from the statements, perhaps of different texts."""
        # A guess tells a wait from a reduction, and no more.
        guesses = (each for each in self.statements if each.footing == "guessed")
        yield from (each._replace(fields=_BEYOND_A_GUESS) for each in guesses)
        sums = [each.number for each in self._values("amount", "amount")[:20]]
        shares = self._values("percent", "reduction")[:20]
        percents = [e.value for e in self.statements if e.value and e.kind == "percent"][:20]
        parts = self._values("amount", "reduction", *() if shares else ["amount"])[:20]
        for whole in sums:
            for share in percents:  # Some illnesses may get a share at any time.
                field = "reduction" if share in shares else "amount"
                yield stated(Value("amount", whole * share.number / 100), field)
            for part in parts if whole else ():
                yield stated(Value("percent", part.number * 100 / whole), "reduction")
                if part.number < whole:  # A table of the sums before and after a year.
                    yield stated(part, "reduction")
        for field in self.perhaps_denied:
            figures = (each for kind in _FIGURES for each in self._values(kind, field))
            if field == "reduction":  # 첫해에도 100% has figures, and no reduction.
                figures = (each for each in shares if each.number != 100)
            if field == "limit" or not any(each.number for each in figures):
                yield stated(NEVER_RENEWS if field == "renewal" else NONE, field)
        if not any(
            e.words and e.kind == "amount" and "amount" in e.fields for e in self.statements
        ):
            others = self._values("amount", "limit", "reduction", "premium")
            yield from (stated(each, "amount") for each in others if not each.number % 10_000)
        terms = (e for e in self.statements if e.kind == "period" and e.fields == {"renewal"})
        if RENEWS in self._values("renewal", "renewal") and not any(terms):
            yield from (stated(each, "renewal") for each in self._values("period", "term"))

    def _values(self, kind: str, *fields: str) -> list[Value]:
        found = (each for each in self.statements if each.kind == kind)
        return [each.value for each in found if each.value and not each.fields.isdisjoint(fields)]


@remembered
def _read(text: str) -> Evidence:
    text = _SPACES.sub(" ", plain(text).replace("\r\n", "\n"))
    labels = built_in_labels()
    tight = "".join(text.split())
    found = find_statements(text, labels)
    if _BROKEN_FIGURE.search(text):
        mended = find_statements(_BROKEN_FIGURE.sub("", text), labels)
        found += [each._replace(words="") for each in mended]
    found = list(_with_ends_of_reductions(found, tight))
    lacks_a_sum = not any(e.kind == "amount" and e.fields <= _SUM and e.words for e in found)
    in_cells = list(statements_in_cells(text, labels, lacks_a_sum))
    headed = {
        each.words
        for each in in_cells
        if each.fields and each.words and tight.count(each.words) == 1
    }
    found = [each for each in found if each.fields or each.words not in headed] + in_cells
    paid_as = stated_types(tight)
    is_a_ceiling = "실손" in paid_as or "가입금액범위" in tight or "가입금액이내" in tight
    is_a_ceiling = is_a_ceiling or "한도" in _LIMIT_OF_ANOTHER_FIGURE.sub("", text)
    sum_is = _SUM | {"limit"} if is_a_ceiling else _SUM
    statements = [
        each._replace(fields=sum_is) if each.kind == "amount" and each.fields <= _SUM else each
        for each in found
        if each.fields or each.kind not in ("none", "some")
    ]
    statements += [
        stated(value, field)
        for (field, value), words in _IN_OTHER_WORDS.items()
        if words.search(tight)
    ]
    for each in [each for each in statements if "renewal" in each.fields]:
        if each.kind in ("none", "some") or (each.fields == {"renewal"} and each.kind == "period"):
            statements.append(stated(NEVER_RENEWS if each.kind == "none" else RENEWS, "renewal"))
    if any(e.value and e.value.unit and _ONCE_AN_EVENT in e.readings for e in statements):
        paid_as.add("건별")
    denied = frozenset(field for field, words in _MAY_DENY.items() if words.search(tight))
    return Evidence(statements, CLAUSE_END.split(text), frozenset(paid_as), denied)


def _with_ends_of_reductions(found: list[Statement], tight: str) -> Iterator[Statement]:
    """After `1년 미만 50%`, the 1년 of `1년 이후 전액` is no wait, unless the text calls it one."""
    reduced = {each.value for each in found if each.kind == "period" and each.fields == _REDUCTION}
    reduced -= {
        each.value for words in _CALLED_A_WAIT.findall(tight) for each in find_values(words)
    }
    for each in found:
        is_an_end = each.value and each.value.unit != "days" and each.value in reduced
        is_unsure = not each.fields or "waiting_period" in each.fields
        yield each._replace(fields=_REDUCTION) if is_an_end and is_unsure else each
