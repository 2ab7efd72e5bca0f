"""Which field a label names. The labels are contracts/labels.yaml, and those that a team adds."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, MatchKind

from covercheck.validators.catalogue import load_generated
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.memory import Memory
from covercheck.validators.text.illnesses import is_an_illness

Fields = frozenset[str]
NO_FIELDS: Fields = frozenset()

COVERAGE_ENDINGS = "(?:진단|수술|치료|입원|의료)비|(?:지원|위로|벌)금|일당|사망|후유장해"
COVERAGE_NAME = lazy_pattern(COVERAGE_ENDINGS)
_CIRCLED = lazy_pattern("[①-⑳]")
_HANJA = lazy_pattern("[一-龥]")
_READINGS = dict(zip("日回年最初非更新型半額當限", "일회년최초비갱신형반액당한", strict=True))
_READINGS |= {"無": "없음", "有": "있음"}
_REDUCED = lazy_pattern("감액|미만|이내|첫해")
_BRACKETED = lazy_pattern(r"[(\[]([^()\[\]]*)[)\]]")
_BETWEEN_PARTS = lazy_pattern(r"[:/·ᆞ,&|›▸>–—-]|및|(?<=[액금도간수책외신식형])[과와]")
_DECORATION = lazy_pattern(r"^[\W\d]+|(?:여부|유무|내용|항목|(?<=적용)사항)?\W*$")
_UNITS = "[백천]?만?원|년|개월|일|회|%"
UNIT = lazy_pattern(rf"(?:[(\[]|단위\s?:?)\s?({_UNITS})\s?(?:[)\],]|$)")
_ONLY_A_UNIT = lazy_pattern(f"|(?:단위:?)?(?:{_UNITS})|.*기준")


class RowLabel(NamedTuple):
    fields: Fields
    is_bare: bool
    """It names fields and nothing else: `보장금액`, but not `보장금액 (유사암)`."""
    unit: str = ""
    """The 만원 of `가입금액(만원)`."""


_WAIT = frozenset({"waiting_period"})
_NO_LABEL = RowLabel(NO_FIELDS, False)
_A_COVERAGE = RowLabel(frozenset({"amount"}), False)


class Labels:
    def __init__(self, added: Mapping[str, Iterable[str]] | None = None) -> None:
        ours = load_generated("labels.json")
        self._fields = _by_label(ours["labels"], added or {})
        self.find = _finder(self._fields)
        """The fields, start and end of each label in a text that has no spaces."""
        self.find_clues = _finder(_by_label(ours["labels"], added or {}, ours["clues"]))
        self.words = frozenset(
            word
            for table in (ours["labels"], added or {})
            for labels in table.values()
            for label in labels
            for word in (*label.split(), squeezed(label))
        )
        self.of_row = Memory(self._read_row_label).__getitem__

    def hinted(self, text: str) -> Fields:
        """The fields of the last label or clue in a text, as in 갱신되나요 or 안 되는 수술."""
        clues = self.find_clues("".join(text.split()))
        return clues[-1][0] - {"name"} if clues else NO_FIELDS

    def _read_row_label(self, text: str) -> RowLabel:
        text = squeezed(text[:200])
        if text in self._fields:
            return RowLabel(self._fields[text], True)
        otherwise = _A_COVERAGE if COVERAGE_NAME.search(text) else _NO_LABEL
        if not self.find_clues(text):
            return otherwise
        asides = [each for each in _BRACKETED.findall(text) if not _ONLY_A_UNIT.fullmatch(each)]
        parts = _BETWEEN_PARTS.split(_BRACKETED.sub("", text))
        parts = [part if part in self._fields else _DECORATION.sub("", part) for part in parts]
        fields = NO_FIELDS.union(*(self._fields.get(part, ()) for part in (*parts, *asides)))
        is_bare = all(part in self._fields for part in (*parts, *asides))
        # Korean puts the head noun last: `암 면책기간` is a wait, and `갱신형 암진단비` no renewal.
        endings = [self._ending(part) for part in parts]
        fields = fields.union(*endings) if endings[-1] or not fields else fields
        if not fields and otherwise is _NO_LABEL:
            fields = self.hinted(text)
            fields = _WAIT if "exclusions" in fields and "기간" in text else fields
        elif not fields:  # What follows a coverage's name may be a modifier of it.
            fields = self.hinted(COVERAGE_NAME.split(parts[-1])[-1]) - {"renewal", "limit"}
        if "amount" in fields and _REDUCED.search(text):
            fields |= {"reduction"}
        return RowLabel(fields, is_bare, unit_in(text)) if fields else otherwise

    def _ending(self, part: str) -> Fields:
        endings = (part[start:] for start in range(len(part))[-20:])
        return next(filter(None, map(self._fields.get, endings)), NO_FIELDS) - {"name"}


def _by_label(*tables: Mapping[str, Iterable[str]]) -> dict[str, Fields]:
    fields: dict[str, Fields] = {}
    for table in tables:
        for field, labels in table.items():
            for label in filter(None, map(squeezed, labels)):
                fields[label] = fields.get(label, NO_FIELDS) | {field}
    return fields


def _finder(fields: dict[str, Fields]) -> Callable[[str], list[tuple[Fields, int, int]]]:
    automaton = AhoCorasick(list(fields), matchkind=MatchKind.LeftmostLongest)
    by_index, find = list(fields.values()), automaton.find_matches_as_indexes
    return lambda text: [(by_index[index], start, end) for index, start, end in find(text)]


def unit_in(text: str) -> str:
    return "".join(UNIT.findall(text[:400])[:1])


def coverage_in(text: str) -> str:
    """What the first coverage name in a text is for: the 뇌출혈 of 뇌출혈진단비."""
    ending = COVERAGE_NAME.search(text)
    words = text[: ending.start()] if ending else ""
    word = words.rstrip().rpartition(" ")[2].lstrip("[(")
    return word if not words.endswith(" ") or is_an_illness(word) else ""  # Not 디스크 수술비.


def coverage_named(text: str) -> str:
    """That name, with its ending."""
    subject = coverage_in(text)
    return subject and subject + COVERAGE_NAME.findall(text)[0]


@cache
def built_in_labels() -> Labels:
    return Labels()


def squeezed(text: str) -> str:
    return "".join(plain(text).split())


def plain(text: str) -> str:
    """Composed syllables, half-width signs and Hangul for 年, with a space for a PDF's U+0001."""
    if not unicodedata.is_normalized("NFKC", text):
        text = unicodedata.normalize("NFKC", _CIRCLED.sub("•", text))  # ①90일 is not 190일.
    return _HANJA.sub(lambda each: _READINGS.get(each[0], each[0]), text.replace("\x01", " "))
