"""Splits a description into its payment clause and the notes that follow it."""

import re
from typing import NamedTuple

from covercheck.engine.facts.text import open_brackets, squeeze, without_brackets

MARKER = re.compile(r"\s*(?:[※*▶●◦·ㆍ•①-⑳<-]|주?[0-9]\)|주\))")

_NEW_STATEMENT = re.compile(r"※|(?<=\s)-\s|(?<=니다\.)|(?<=지급\.)|(?=<보장개시일>)")
_FINISHED = re.compile(
    r"""(?: 지급 | [함임음됨] | 니다 | 다음날 | 계약일 | 한도 | 회한 | 제외 | 참조
          | (?: 지급 | 회한 | [함임음당] | 한도 | 마다 | 다음날 | 참조 | % ) \) ) \.? $""",
    re.VERBOSE,
)
_CONTINUATION = re.compile(r"[(),]|이[고며]|[하합함되된됩임의을를은는로에]|사유|부터|금액|률|받")
_NOTE = re.compile(
    r"^(?:단,|다만)|보장개시일[은:]|면책|감액|경우|한함|한하|적용|않|니다|한도|(?:계약일|가입)[^(]*[0-9]"
)
_PAYMENT_CLAUSE = re.compile("보험기간중|피보험자가|개시일이후|진단확정")
_SEVERAL_EVENTS = re.compile("어느한|어느하나|각호|아래사항|다음사항")
_RESTRICTION = re.compile(
    r"^\(?(?:단[,:]|다만)|(?<!회)에한[함하해정]|에만|만적용|적용(?:하|되)지|미적용|예외"
)


class Description(NamedTuple):
    """Squeezed statements. One that the window cut short is only in `unfinished`."""

    statements: list[str]
    unfinished: str
    is_whole: bool

    @property
    def clause(self) -> str:
        """The sentence that says when the benefit is paid."""
        return self.statements[0] if self.statements else ""

    @property
    def text(self) -> str:
        return "※".join([*self.statements, self.unfinished])

    @property
    def has_several_benefits(self) -> bool:
        """Then a condition may hold for only one of them."""
        if _SEVERAL_EVENTS.search(self.clause) or re.match(r"1[).]|①(?!회사는)", self.clause):
            return True
        later = [*self.statements[1:], self.unfinished]
        is_listed = self.clause.startswith("*") and any(
            each.startswith("*") and "개시일" not in each and "%" not in each for each in later
        )
        return is_listed or without_brackets(self.clause).count("금액지급") > 1

    def is_restricted(self, index: int) -> bool:
        """Whether the next statement narrows this one, as `단, 소액암에 한함` does."""
        following = [*self.statements, self.unfinished][index + 1].lstrip("*-")
        return _RESTRICTION.search(following) is not None


def is_finished(squeezed: str) -> bool:
    return _FINISHED.search(squeezed[-12:]) is not None and not open_brackets(squeezed)


def may_follow(squeezed: str) -> bool:
    """Whether an unmarked line after a finished sentence still belongs to the description."""
    if _CONTINUATION.match(squeezed):
        return True
    return bool(_NOTE.search(squeezed)) and not _PAYMENT_CLAUSE.search(squeezed)


def describe(lines: list[str], *, is_whole: bool = True, is_cut: bool = False) -> Description:
    texts: list[str] = []
    for line in lines:
        above = squeeze(texts[-1]) if texts else ""
        is_new = MARKER.match(line) or (
            is_finished(above) and not _CONTINUATION.match(squeeze(line))
        )
        if texts and (open_brackets(above) or not is_new) and not line.lstrip().startswith("※"):
            texts[-1] += line
        else:
            texts.append(line)
    parts = (squeeze(part) for text in texts for part in _NEW_STATEMENT.split(text))
    statements = [part for part in parts if part]
    last = statements[-1] if statements else ""
    is_unfinished = is_cut or open_brackets(last) or not (is_whole or is_finished(last))
    if is_unfinished:
        return Description(statements[:-1], last, is_whole=False)
    return Description(statements, "", is_whole)
