"""What a sentence says is the same for the insurers, or differs."""

from collections.abc import Iterator
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.labels import COVERAGE_NAME, NO_FIELDS, Fields, Labels
from covercheck.validators.text.subjects import Subjects, how_many


class Comparison(NamedTuple):
    named: tuple[str, ...]
    how_many: int | None
    fields: Fields
    """Empty where it is said of a coverage."""
    says_same: bool
    words: str
    kind: str
    """The only kind of value that is meant: 감액 비율 may be the same though the periods differ."""
    rest: str
    """What follows the verdict's word in its clause, and may take it back."""


_VERDICT = lazy_pattern(
    r"(?P<differs>(?:같|동일하|일치하)지[는가]? ?않|다[릅름]|다르[고며다지게니나네]|달랐"
    r"|다른(?= ?(?:점|것|곳이 있|$))|달라(?![지질집져])|상이(?<!해상이)(?=[하합함해한했]|\W*$)"
    r"|불일치|제각각|차이[가는를]? ?(?:있|[납나남났]|보[이였입]))(?P<not_so> ?않)?"
    r"|같(?:[습고다음아게았네]|은 금액(?=[이입])|으[며나니]|지만|은데)"
    r"|(?:동일|일치)(?:[합하해함했]|\W*$|(?=[(:,]))"
    "|차이[가는]? ?없|(?<=[사곳] )공통(?:$|[임입])"
)
_JOINS_LABELS = lazy_pattern("[와과도,·ᆞ/&]|및")
_ASPECT = lazy_pattern(
    "(?P<percent>비율|[률율])|(?P<period>감액기간|주기|일수)|(?P<renewal>갱신형?여부)|(?P<count>횟수)"
)
_BYSTANDER = lazy_pattern(r"(?:(?:보험|원수|손보|제휴|제안|회)사|[양각] ?사|곳|\d개?사)\w*")
# No other topic may come between a label and what is said of it.
_BEFORE_A_VERDICT = lazy_pattern(
    r"(?:\([^()]*)?[)]?(?:이는)?(?:것|항목|조건|기준|여부|기간|액수|값|에관한사항)?(?:에서?)?[은는이가도]?"
    "(?!.*(?:[은는]|조건|범위|방식|기준|내용|구조|[이가]$)).*"
)
_COMPARES_OTHER_THINGS = lazy_pattern(
    "약관|문서|자료|설계서|실제|다음과|아래와|표와|(?<!사)에 따라| 외 |가운데| 중 |제외하|빼"
    "|(?:[병암환류령이급성간보목술단람인시]|[년월]도?)(?:별로|마다)(?<!후보..)"
)


def comparisons(sentence: str, subjects: Subjects, labels: Labels) -> Iterator[Comparison]:
    start = 0
    for verdict in _VERDICT.finditer(sentence):
        clause, start = sentence[start : verdict.start()], verdict.end()
        if _COMPARES_OTHER_THINGS.search(clause.rpartition("며 ")[2]):
            continue
        says_same = bool(verdict["not_so"]) or not verdict["differs"]
        # With no subject of its own, it goes on about those before.
        about = clause if subjects.subject.search(clause) else sentence[:start]
        named = tuple(dict.fromkeys(subjects.named(about)))
        tight = "".join(_BYSTANDER.sub("", subjects.name.sub("보험사", clause)).split())
        aspect = _ASPECT.search(tight)
        kind = (aspect.lastgroup or "") if aspect and says_same else ""
        rest = sentence[verdict.end() :].partition(" ")[2].partition(",")[0]
        # The term is two things, of payment and of cover.
        for fields in (each for each in _listed_last(tight, labels) if "term" not in each):
            yield Comparison(named, how_many(about), fields, says_same, tight, kind, rest)


def _listed_last(tight: str, labels: Labels) -> Iterator[Fields]:
    """The labels before a verdict: 보장금액과 면책기간은. A coverage's name has no fields."""
    topics = [each for each in labels.find(tight) if "name" not in each[0]]
    topics = topics or [(NO_FIELDS, *name.span()) for name in COVERAGE_NAME.finditer(tight)]
    topics = topics or [each for each in labels.find_clues(tight)[-1:] if len(each[0]) == 1]
    joint, edge = _BEFORE_A_VERDICT, len(tight)
    for fields, start, end in reversed(topics):
        if not joint.fullmatch(tight, end, edge):
            return
        yield fields
        joint, edge = _JOINS_LABELS, start
