"""Whom each part of a sentence is about."""

import re
from typing import NamedTuple

from covercheck.validators.insurers import Insurers
from covercheck.validators.lazy_pattern import lazy_pattern


class Subject(NamedTuple):
    """With neither names nor `is_everyone`, it is some insurer or other."""

    names: tuple[str, ...] = ()
    is_everyone: bool = False
    how_many: int = 0
    """The two of 두 보험사. In a table of three, that is not everyone."""

    def among(self, insurers: list[str]) -> list[str]:
        """Empty if nobody can say."""
        if self.is_everyone and self.how_many in (0, len(insurers)):
            return insurers
        return list(self.names)


SOMEONE, EVERYONE = Subject(), Subject(is_everyone=True)
Part = tuple[Subject, str]

_COUNTS = {"두": 2, "세": 3, "네": 4, "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8}
_COMPANIES = (
    rf"(?P<count>\d\d?|{'|'.join(_COUNTS)}) ?"
    r"(?:개사|(?:[개곳]의? ?)?(?:손해보험사|보험회?사|회사|손보사)|곳|군데|(?<=[2-9])사(?![고망]))"
    "(?! ?(?:중|가운데|이상|까지))"
)
_HOW_MANY = lazy_pattern(rf"\b(?<!중 )(?<!가운데 ){_COMPANIES}(?!만|에서만)")
_EVERYONE = f"{_COMPANIES}|(?P<both>양 ?사|양쪽|둘 다)|모든 보험사|어디[나든]|공통"
_SOMEONE = "나머지|그 밖|다른 (?:보험사|곳|회사)|그 외|한 (?:곳|보험사|회사|쪽)|일부 보험사"
# A short name may begin another word, as in 삼성서울병원 and 현대인.
_END_OF_A_SHORT_NAME = (
    r"(?![/.][a-z])(?=[은는이가의와과도만랑]?(?![^\W\d])|에[서는도만]|보다|처럼|입니다|이[고며랑])"
)
_JOINS_NAMES = lazy_pattern(r"\s*(?:[와과,·ᆞ/&]|이?랑|및|그리고|vs\.?)?\s*")
_IS_NO_SUBJECT = lazy_pattern(
    r"[와과]는? ?(?:달리|다르게|같이|같은|마찬가지|동일|비교)|보다|에 비해| ?대비|처럼"
    "|[을를] (?:제외|뺀|빼)| ?(?:외|이외|빼고|말고)"
)
_FIGURE_FIRST = lazy_pattern(r"[원일년월회%형음] ?(?:\(|인 (?:곳은 |보험사는 |쪽은 )?)$")
_CLAUSES = lazy_pattern(r".*(?:[,/;)] |(?:[고며나서데]|지만) )")
_DESCRIBES_WHAT_FOLLOWS = lazy_pattern(r"\d.*[은는인] $")


class Subjects:
    """Reads text in lower case, with the insurers in force."""

    def __init__(self, insurers: Insurers) -> None:
        self._key = insurers.key
        names = {"".join(name.split()).lower() for name in insurers.names.values()}
        longest_first = sorted(insurers.spellings, key=len, reverse=True)
        full, short = (
            "|".join(" ?".join(map(re.escape, s)) for s in longest_first if (s in names) == is_full)
            for is_full in (True, False)
        )
        first = re.escape("".join(sorted({spelling[0] for spelling in insurers.spellings})))
        name = rf"(?=[{first}])(?<![\w:@])(?:{full}|(?:{short}){_END_OF_A_SHORT_NAME})"
        self.name = lazy_pattern(name)
        self.subject = lazy_pattern(rf"(?P<name>{name})|\b(?:(?P<all>{_EVERYONE})|{_SOMEONE})")

    def named(self, text: str) -> list[str]:
        return list(filter(None, map(self._key, self.name.findall(text))))

    def parts(self, sentence: str) -> list[Part]:
        """The sentence cut at each new subject. The first part is what stands before any."""
        parts: list[Part] = []
        subject, edge = SOMEONE, 0
        for match in self.subject.finditer(sentence):
            if _IS_NO_SUBJECT.match(sentence, match.end()):
                continue
            between, edge, new = sentence[edge : match.start()], match.end(), self._read(match)
            if parts and _JOINS_NAMES.fullmatch(between.lstrip("은는의")):
                names = subject.names + new.names  # 삼성화재와 현대해상 두 곳은; 나머지 두 곳은
                subject = Subject(names) if names else subject
            else:
                parts += _without_its_tail(subject, between) if parts else [(subject, between)]
                subject = new
        if not parts:
            is_of_all = "모두" in sentence and not self.name.search(sentence)
            return [(EVERYONE if is_of_all else SOMEONE, sentence)]
        parts.append((subject, sentence[edge:]))
        if len(parts) == 2 and subject.is_everyone:  # 90일 동안은 두 곳 모두 보장되지 않아요
            edge = clauses.end() if (clauses := _CLAUSES.match(lead := parts[0][1])) else 0
            return [(SOMEONE, lead[:edge]), (subject, lead[edge:] + parts[1][1])]
        if _FIGURE_FIRST.search(parts[0][1]):  # 90일(삼성화재), 30일(현대해상)
            owners = [subject for subject, text in parts[1:] if subject != SOMEONE]
            texts = self.subject.sub("\n", sentence).split("\n")
            return list(zip(owners, texts, strict=False)) if len(texts) == len(owners) + 1 else []
        return parts

    def _read(self, match: re.Match[str]) -> Subject:
        if match["all"]:
            return Subject((), True, 2 if match["both"] else _number(match["count"] or "0"))
        return Subject(tuple(self.named(match["name"] or "")))


def how_many(text: str) -> int | None:
    """The 3 of `3개 보험사`."""
    return _number(match["count"]) if (match := _HOW_MANY.search(text)) else None


def _number(count: str) -> int:
    return _COUNTS.get(count) or int(count)


def _without_its_tail(subject: Subject, text: str) -> list[Part]:
    """The figure is the next subject's in `…이고, 90일은 KB만` and `4,000만원을 주는 KB`."""
    clauses = _CLAUSES.match(text)
    edge = clauses.end() if clauses else 0 if _DESCRIBES_WHAT_FOLLOWS.search(text) else len(text)
    return [(subject, text[:edge]), (SOMEONE, text[edge:])]
