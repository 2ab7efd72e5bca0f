"""What a title or a sentence says about the insurers: who, which figure, the same or not.

Whatever cannot be attributed is left out, since a false alarm blocks a true answer.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from covercheck.validators.insurers import Insurers
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.claims import claims_in_prose
from covercheck.validators.text.labels import (
    COVERAGE_ENDINGS,
    NO_FIELDS,
    Fields,
    Labels,
    coverage_named,
    plain,
)
from covercheck.validators.text.plain_speech import KNOWN, PlainSpeech
from covercheck.validators.text.statements import Statement, find_statements
from covercheck.validators.text.subjects import SOMEONE, Part, Subject, Subjects, how_many
from covercheck.validators.text.verdicts import Comparison, comparisons


class Claim(NamedTuple):
    subject: Subject
    statement: Statement
    words: str
    """Its part of the sentence, and what stands before any subject."""


class Said(NamedTuple):
    """One sentence."""

    claims: Sequence[Claim]
    comparisons: Sequence[Comparison]
    unknown_words: Sequence[str]
    """Unless the table has them all, nobody can be sure of what its figures claim."""


class Reading(NamedTuple):
    named: Sequence[str]
    """The insurers that it treats as compared."""
    how_many: int | None
    """How many it says are compared."""
    coverage: str = ""
    """The one that the title names, or a heading that names the insurers."""
    sentences: Sequence[Said] = ()


_COMPARES = lazy_pattern("비교|대조|정리|조회|현황|살펴|보[여기]|견적|요약|조사|·\\S+ \\d개사")
_LEFT_OUT = lazy_pattern("없|못|않|빠[져졌집]|뺐|제외[했되됐하한]")
_OFFERED = lazy_pattern("추가|선택(?! ?(?:담보|특약|보장))|요청|다른 보험사|세요|[?]")
_SAYS_MORE = lazy_pattern(
    r"[\d십백천만억일 ][원일년달회번만억]|\d개(?! ?(?:보험|회?사|손))"
    "|%|퍼센트|절반|없|있|갱신|일당형|건별|실손|정액|제외|개월"
    "|공통(?!사항)|제각각|같|동일|일치|다르|다릅|다른|다름|달[라랐]|상이(?<!해상이)|차이"
)
_SENTENCE_END = lazy_pattern(r"(?<=\D)\.\s+|(?<=[?!])\s+|\n")
_CONSEQUENCE = lazy_pattern("(?:(?<=[르으이하]니)|(?<=므로)|(?<=이어서)),? .*")
_HEDGE = lazy_pattern(r"\?|다를|아도 |어도 |(?<!형이 )아닙")
_NOT_A_SUM = r"(?:(?![\d만천억]원)[^()])*"
_PARTS_OF_A_NAME = lazy_pattern(
    r"\([^()]*수 ?있[^()]*\)|\(\d+년 ?갱신\)\S*|\[\D{1,4}\]|갱신형 (?=.{0,60}[비금당)] 비교)"
    rf"|제외(?= ?(?:항목$|사항$|\w{{0,8}} ?(?:{COVERAGE_ENDINGS})))"
    rf"|\((?<=[비금당망해iv)\]].){_NOT_A_SUM}(?:\([^()]*\){_NOT_A_SUM})*\)"
)
_HAS_SUCH_PARTS = lazy_pattern(r"\(|\[|갱신형|제외")
_FIGURE = r"\d[\d,.천백만억 ]*(?:원|일|년|개월|%p?|(?<=[만억]))"
_DIFFERENCE = lazy_pattern(
    rf"(?:차이[^\d,:]{{0,6}}|\b차액? |[+±△▲▼] ?){_FIGURE}|{_FIGURE}[이가의]? ?차이"
    r"|\S*원 ?단위|단위\W+\S*원"
    rf"|{_FIGURE}(?<![원만억])(?:부터|에서| ?~) ?(?:최[대고] )?{_FIGURE}"
)
_OF_A_BENEFIT = lazy_pattern(f"금액|보험금|진단금|한도|보장|지급|받|비교|{COVERAGE_ENDINGS}")
_OF_ALL_TOGETHER = lazy_pattern(
    r"비교|[원만억](?:부터|에서| ?~) ?(?:최[대고] )?\d|(?:최[대고저소]|~) ?\d[\d,.천백만억 ]*원?$"
)
_WORKS_OUT_A_SUM = lazy_pattern(
    r"첫 ?해|감액(?!.{0,5}없).*원|\d년 ?(?:이?내|미만|안)\D*[\d,]+[천백만]"
    r"|(?:[2-9]|\d\d)(?:일|년|개월|회|번|개)(?:간| ?동안)? ?(?:입원|통원|치료|수술|사용|진단)"
)
_A_LIST = lazy_pattern("각각|순서|차례로|[원일%회형음][와과] (?!.*모두)")


class Sentences:
    """Reads with the insurers and the labels in force."""

    def __init__(self, insurers: Insurers, labels: Labels) -> None:
        self._subjects, self._labels = Subjects(insurers), labels
        self._speech = PlainSpeech(labels)

    def read(self, text: str, is_title: bool) -> Reading | None:
        """None if it says nothing that a table could belie.

        A message's title is about its table, whatever other words it has.
        """
        text = plain(text).lower()
        text = text.removesuffix("?") if is_title else text
        named = self._subjects.named(text)
        count = how_many(text) if is_title or _COMPARES.search(text) else None
        if (named or count) and self._is_about_others(text, is_title):
            named, count = [], None
        if _HAS_SUCH_PARTS.search(text):
            text = _PARTS_OF_A_NAME.sub(" ", text)
        is_a_heading = is_title or (named[1:] and not text.endswith(("다", "요", ".")))
        coverage = coverage_named(text) if is_a_heading else ""
        sentences = _SENTENCE_END.split(text) if _SAYS_MORE.search(text) else ()
        said = list(filter(None, map(self._said, sentences)))
        said = [each._replace(unknown_words=()) for each in said] if is_title else said
        reading = Reading(named, count, coverage, said)
        return reading if any(reading) else None

    def by_insurer(self, text: str) -> list[tuple[tuple[str, ...], str]]:
        text = plain(text).lower()
        parts = self._subjects.parts(text) if self._subjects.name.search(text) else []
        return [(subject.names, part.strip(" ,/:")) for subject, part in parts if subject.names]

    def _is_about_others(self, text: str, is_title: bool) -> bool:
        """As in `한화손해보험은 자료가 없어 뺐습니다`."""
        is_not_compared = _LEFT_OUT.search(text) or (not is_title and _OFFERED.search(text))
        return bool(is_not_compared) and not self._fields_in(text)

    def _said(self, sentence: str) -> Said | None:
        if _HEDGE.search(sentence) or not _SAYS_MORE.search(sentence):
            return None
        sentence = _CONSEQUENCE.sub("", sentence)
        claims = list(self._claims(sentence))
        if _WORKS_OUT_A_SUM.search(sentence):
            claims = [each for each in claims if each.statement.kind != "amount"]
        verdicts = comparisons(sentence, self._subjects, self._labels)
        compared = [each for each in verdicts if not self._unknown_words(each.rest)]
        return Said(claims, compared, self._unknown_words(sentence)) if claims or compared else None

    def _unknown_words(self, text: str) -> list[str]:
        return self._speech.unknown_words(self._subjects.subject.sub(KNOWN, text))

    def _claims(self, sentence: str) -> Iterator[Claim]:
        sentence = _DIFFERENCE.sub(" ", sentence)
        parts = self._subjects.parts(sentence)
        named = tuple(dict.fromkeys(name for subject, _ in parts for name in subject.names))
        fields = self._topic(sentence, parts)
        is_a_heading = _OF_ALL_TOGETHER.search(sentence) and "모두" not in sentence
        for subject, part in parts:
            whose = SOMEONE if is_a_heading and len(subject.names) != 1 else subject
            statements = claims_in_prose(part, fields, self._labels)
            for owner, each in _shared_out(whose, named, statements, part):
                if _is_about_the_table(sentence, owner, each):
                    yield Claim(owner, each, f"{parts[0][1]} {part}")
            fields = [fields, *self._fields_in(part)][-1]

    def _topic(self, sentence: str, parts: list[Part]) -> Fields:
        """What a figure is for, until a label says otherwise."""
        if labels := self._fields_in(sentence):
            return labels[0] if len(set(labels)) == 1 else NO_FIELDS
        if len(parts) < 3:
            return NO_FIELDS
        # In `KB는 180일, DB는 120일까지`, the last part speaks for all.
        last = find_statements(parts[-1][1], self._labels)
        periods = (each.fields for each in last if each.kind == "period")
        return self._labels.hinted(parts[0][1]) or next(periods, NO_FIELDS)

    def _fields_in(self, text: str) -> list[Fields]:
        found = self._labels.find("".join(text.split()))
        return [fields for fields, _, _ in found if "name" not in fields]


def _is_about_the_table(sentence: str, subject: Subject, statement: Statement) -> bool:
    """With no subject, a figure may be a fee's, or some other rule's."""
    is_plain = statement.kind not in ("amount", "count") or _OF_A_BENEFIT.search(sentence)
    is_denied = statement.kind != "none" and "없" in sentence.replace(statement.words, "")
    return subject != SOMEONE or bool(is_plain and statement.footing != "guessed" and not is_denied)


def _shared_out(
    subject: Subject, named: tuple[str, ...], statements: list[Statement], part: str
) -> Iterator[tuple[Subject, Statement]]:
    """A subject has each figure in common, unless there is a list of them to give out in turn."""
    is_a_list = bool(statements[1:] and _A_LIST.search(part))
    is_one = len(subject.names) == 1
    for (kind, _), alike in groupby(statements, key=lambda each: (each.kind, each.fields)):
        listed = list(alike)
        in_turn = subject.names if len(subject.names) == len(listed) else named
        if is_a_list and len(listed) == len(in_turn) > 1 and kind != "illness":
            owners = [Subject((name,)) for name in in_turn]
        else:
            is_theirs = not (listed[1:] and is_a_list) if is_one else not (listed[1:] or is_a_list)
            owners = [subject if is_theirs or kind == "illness" else SOMEONE] * len(listed)
        yield from zip(owners, listed, strict=True)
