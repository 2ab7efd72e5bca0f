"""What a title or a sentence says about the insurers: who, which figure, the same or not.

Whatever cannot be attributed is left out, since a false alarm blocks a true answer.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from covercheck.validators.insurers import Insurers
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.labels import (
    COVERAGE_ENDINGS,
    COVERAGE_NAME,
    NO_FIELDS,
    Fields,
    Labels,
    coverage_in,
    plain,
)
from covercheck.validators.text.shown import claims_in_prose
from covercheck.validators.text.statements import Statement

EVERY_INSURER = ("*",)
"""The subject of 두 보험사 모두. An empty subject is some insurer or other."""


class Claim(NamedTuple):
    subject: tuple[str, ...]
    statement: Statement
    words: str
    """Its part of the sentence, and what stands before any subject."""


class Comparison(NamedTuple):
    named: tuple[str, ...]
    fields: Fields
    says_same: bool
    words: str


class Reading(NamedTuple):
    named: Sequence[str]
    """The insurers that it treats as compared."""
    how_many: int | None
    """How many it says are compared."""
    coverage: str = ""
    """The 뇌출혈 of `삼성화재 vs 현대해상 뇌출혈진단비`, in a heading that names the insurers."""
    claims: Sequence[Claim] = ()
    comparisons: Sequence[Comparison] = ()


_COUNTS = {"두": 2, "세": 3, "네": 4, "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8}
_COMPANIES = rf"(\d\d?|{'|'.join(_COUNTS)}) ?" + (
    "(?:개사|(?:[개곳]의? ?)?(?:손해보험사|보험회?사|회사|손보사)|곳)"
)
_HOW_MANY = lazy_pattern(rf"\b{_COMPANIES}(?! ?(?:중|가운데|이상|까지)|만|에서만)")
_NOT_COMPARED = lazy_pattern(
    "없|못|않|빠[져졌집]|제외[했되됐하한]|추가|선택(?! ?(?:담보|특약|보장))"
    "|요청|다른 보험사|세요|\\?"
)
_SAYS_MORE = lazy_pattern(
    # Each choice begins with a plain letter, which lets a search skip ahead.
    "|".join(rf"{unit}(?<=[\d십백천만억일 ].)" for unit in "원일년달회번")
    + r"|개(?<=\d.)(?! ?(?:보험|회?사|손))"
    + "|%|퍼센트|절반|없|있|갱신|일당형|건별|실손|정액|제외|개월"
    + "|같|동일|다[르릅른름]|달라|상이|차이"
)
_SENTENCE_END = lazy_pattern(r"(?<=\D)\.\s+|\n")
_HEDGE = lazy_pattern(
    r"뜻|의미|수도? ?있|[는인한른]지"
    r"|일반적|보통|통상(?!해)|대개|예를|예시|예:|가령|[다라으]면|이?란 |\?"
)
_DOUBT = lazy_pattern(
    r"(?<!갱신형이 )아[닙니닌]|확인(?:되지|할 수|이? ?필요| 불가)|못[했한하함]|알 수 없"
    r"|제외[하되]지|암 제외 \w+ 없"
)
_NAME_WITH_ASIDES = lazy_pattern(
    r"\([^()]*수 ?있[^()]*\)"
    r"|(?<=[비금당망해iv)\]])(?:\([^()원]*(?:\([^()]*\)[^()원]*)*\))+|\(\d+년 ?갱신\)\S*|\[갱신형\]"
)
_FIGURE = r"\d[\d,.천백만억 ]*(?:원|일|년|개월|%p?)"
_DERIVED_FIGURE = lazy_pattern(
    rf"(?:차이|차액|합계|합산|합[치하]|평균|총)[^\d,]{{0,6}}{_FIGURE}"
    rf"|{_FIGURE}[이가의을]? ?(?:더|차이|많|적[습고다게]|높|낮|[길깁짧큽작]|크[고다며])"
    r"|\d[\d,.천백만억 ]*원(?: ?(?:이상|이하|초과|미만|[을이] 넘)|대)"
)
_OF_A_BENEFIT = lazy_pattern(f"금액|보험금|한도|보장|지급|받|비교|{COVERAGE_ENDINGS}")
_JOINS_NAMES = lazy_pattern(r"\s*(?:[와과,·ᆞ/&]|및|그리고|vs\.?)?\s*", re.IGNORECASE)
_IS_NO_SUBJECT = lazy_pattern(
    r"[와과]는? ?(?:달리|다르게|같이|같은|마찬가지|동일|비교)|보다|에 비해| ?대비|처럼"
    "|[을를] 제외| ?외"
)
_EVERYONE = rf"{_COMPANIES}(?! ?(?:중|가운데))|양사|양쪽|둘 다|모든 보험사|공통"
_SOMEONE = "나머지|다른 (?:보험사|곳|회사)|그 외|한 (?:곳|보험사|회사|쪽)|일부 보험사"
_FIGURE_FIRST = lazy_pattern(r"[원일년월회%형음] ?(?:\(|인 (?:곳은 |보험사는 |쪽은 )?)$")
_BEFORE_ITS_OWNER = lazy_pattern(r"\d(?:(?!, |이?[고며] ).)*[은는인] $")
_A_LIST = lazy_pattern("각각|[원일%회형음][와과] (?!.*모두)")
_VERDICT = lazy_pattern(
    r"(?P<differs>(?:같|동일하)지[는가]? ?않|다릅|다르[고며다지게]|다름|다른(?= ?(?:점|것|$))"
    r"|달라|상이|차이[가는]? ?(?:있|납|나))(?P<not_so> ?않)?"
    r"|같(?:습|고|으며|다|음|아|지만|으나|은데|게)|동일(?:합|하|해|함|\W*$)|차이[가는]? ?없"
)
_BYSTANDER = lazy_pattern(r"(?:보험사|회사|양사|곳)\w*")
# No other topic may come between a label and what is said of it.
_BEFORE_A_VERDICT = lazy_pattern(
    "[)]?(?:항목|조건|기준|여부|기간)?(?:에서?)?[은는이가도]?"
    "(?!.*(?:[은는]|조건|범위|방식|기준|내용|구조|[이가]$)).*"
)
_COMPARES_OTHER_THINGS = lazy_pattern(
    "약관|문서|자료|설계서|실제|다음과|아래와|표와|(?<!사)에 따라|[별마][로다](?<!사..)"
)


class Sentences:
    """Reads with the insurers and the labels in force."""

    def __init__(self, insurers: Insurers, labels: Labels) -> None:
        self._key, self._labels = insurers.key, labels
        names = {"".join(name.split()).lower() for name in insurers.names.values()}
        # A short name may begin another word, as in 삼성서울병원 and 현대인.
        ends = r"(?![/.][a-z])"
        ends += r"(?=[은는이가의와과도만]?(?![^\W\d])|에[서는도]|보다|처럼|입니다|이[고며])"
        longest_first = sorted(insurers.spellings, key=len, reverse=True)
        full, short = (
            "|".join(" ?".join(map(re.escape, s)) for s in longest_first if (s in names) == is_full)
            for is_full in (True, False)
        )
        first = re.escape("".join(sorted({spelling[0] for spelling in insurers.spellings})))
        name = rf"(?=[{first}])(?<![\w:@])(?:{full}|(?:{short}){ends})"
        self._name = lazy_pattern(name)
        self._subject = lazy_pattern(rf"(?P<name>{name})|\b(?:(?P<all>{_EVERYONE})|{_SOMEONE})")

    def read(self, text: str) -> Reading | None:
        """None if it says nothing that a table could belie."""
        text = plain(text).lower()
        named = self._named(text)
        how_many = (
            _HOW_MANY.search(text) if "비교" in text and ("사" in text or "곳" in text) else None
        )
        if (named or how_many) and _NOT_COMPARED.search(text) and not self._fields_in(text):
            named, how_many = [], None  # 한화손해보험은 자료가 없어 뺐습니다.
        count = (_COUNTS.get(how_many[1]) or int(how_many[1])) if how_many else None
        if "(" in text or "[" in text:
            text = _NAME_WITH_ASIDES.sub(" ", text)
        coverage = coverage_in(text) if named[1:] and not text.endswith(("다", "요", ".")) else ""
        if not _SAYS_MORE.search(text):
            return Reading(named, count, coverage) if named or count else None
        sentences = _SENTENCE_END.split(text)
        sentences = [
            each for each in sentences if _SAYS_MORE.search(each) and not _HEDGE.search(each)
        ]
        claims = [claim for each in sentences for claim in self._claims(each)]
        comparisons = [comparison for each in sentences for comparison in self._comparisons(each)]
        reading = Reading(named, count, coverage, claims, comparisons)
        return reading if any(reading) else None

    def by_insurer(self, text: str) -> list[tuple[tuple[str, ...], str]]:
        text = plain(text).lower()
        parts = self._parts(text) if self._name.search(text) else []
        return [
            (subject, part.strip(" ,/:"))
            for subject, part in parts
            if subject not in ((), EVERY_INSURER)
        ]

    def _named(self, text: str) -> list[str]:
        return [key for name in self._name.findall(text) if (key := self._key(name))]

    def _claims(self, sentence: str) -> Iterator[Claim]:
        if any(map(str.isdigit, sentence)):
            sentence = _DERIVED_FIGURE.sub(" ", sentence)
        labels = self._fields_in(sentence)
        fields = labels[0] if len(set(labels)) == 1 else NO_FIELDS
        is_a_heading = "비교" in sentence and "모두" not in sentence
        parts = self._parts(sentence)
        for subject, part in parts:
            if not _DOUBT.search(part):
                statements = claims_in_prose(part, fields, self._labels)
                for whose, each in _shared_out(
                    subject, statements, bool(_A_LIST.search(part)), is_a_heading
                ):
                    if whose or each.kind != "amount" or _OF_A_BENEFIT.search(sentence):
                        yield Claim(whose, each, f"{parts[0][1]} {part}")
            fields = [fields, *self._fields_in(part)][-1]

    def _parts(self, sentence: str) -> list[tuple[tuple[str, ...], str]]:
        """The sentence cut at each new subject."""
        subjects: list[tuple[str, ...]] = [()]
        parts, edge = [], 0
        for match in self._subject.finditer(sentence):
            if _IS_NO_SUBJECT.match(sentence, match.end()):
                continue
            between, edge = sentence[edge : match.start()], match.end()
            names = tuple(self._named(match["name"] or ""))
            if subjects[-1] and _JOINS_NAMES.fullmatch(between.lstrip("은는의")):
                if subjects[-1] == EVERY_INSURER and names:
                    subjects[-1] = ()
                subjects[-1] += names
            else:
                # In `4,000만원을 주는 현대해상`, the figure is not the last subject's.
                if subjects[-1] and (tail := _BEFORE_ITS_OWNER.search(between)):
                    parts.append(between[: tail.start()])
                    subjects.append(())
                    between = tail.group()
                parts.append(between)
                subjects.append(names or (EVERY_INSURER if match["all"] else ()))
        parts.append(sentence[edge:])
        if len(parts) == 1 and "모두" in sentence:
            return [(EVERY_INSURER, sentence)]
        if len(parts) > 1 and _FIGURE_FIRST.search(parts[0]):  # 90일(삼성화재), 30일(현대해상)
            subjects = [*subjects[1:], ()]
        return list(zip(subjects, parts, strict=True))

    def _comparisons(self, sentence: str) -> Iterator[Comparison]:
        start = 0
        for verdict in _VERDICT.finditer(sentence):
            clause, start = sentence[start : verdict.start()], verdict.end()
            if _COMPARES_OTHER_THINGS.search(clause):
                continue
            says_same = bool(verdict["not_so"]) or not verdict["differs"]
            named = tuple(dict.fromkeys(self._named(clause)))
            tight = "".join(_BYSTANDER.sub("", self._name.sub("보험사", clause)).split())
            for fields in self._listed_last(tight):
                yield Comparison(named, fields, says_same, tight)

    def _fields_in(self, text: str) -> list[Fields]:
        found = self._labels.find("".join(text.split()))
        return [fields for fields, _, _ in found if "name" not in fields]

    def _listed_last(self, tight: str) -> Iterator[Fields]:
        """The labels before a verdict: 보장금액과 면책기간은. A coverage's name has no fields."""
        labels = [each for each in self._labels.find(tight) if "name" not in each[0]]
        labels = labels or [(NO_FIELDS, *name.span()) for name in COVERAGE_NAME.finditer(tight)]
        joint, edge = _BEFORE_A_VERDICT, len(tight)
        for fields, start, end in reversed(labels):
            if not joint.fullmatch(tight, end, edge):
                return
            yield fields
            joint, edge = _JOINS_NAMES, start


def _shared_out(
    subject: tuple[str, ...], statements: list[Statement], in_turn: bool, is_a_heading: bool
) -> Iterator[tuple[tuple[str, ...], Statement]]:
    """A subject of several insurers has each figure in common, unless there is a list of them."""
    for _, alike in groupby(statements, key=lambda each: (each.kind, each.fields)):
        listed = list(alike)
        if len(subject) < 2 and subject != EVERY_INSURER:
            yield from ((subject, each) for each in listed)
        elif in_turn and len(listed) == len(subject) > 1 and listed[0].kind != "illness":
            yield from zip(zip(subject), listed, strict=True)
        else:
            is_common = (
                not is_a_heading and not (in_turn and len(statements) > 1) and len(listed) == 1
            )
            yield from ((subject if is_common else (), each) for each in listed)
