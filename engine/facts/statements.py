"""Splits a description into its payment clause and the notes that follow it."""

import re
from typing import NamedTuple

from covercheck.engine.facts.text import open_brackets, squeeze, without_brackets

# Where statements start and end.
MARKER = re.compile(r"\s*(?:[※*▶●◦·ㆍ•①-⑳<-]|주?[0-9]\)|주\))")
_NEW_STATEMENT = re.compile(r"※|(?<=\s)-\s|(?<=니다\.)|(?<=지급\.)|(?=<보장개시일>)")
_FINISHED = re.compile(
    r"""(?: 지급 | [함임음됨] | 니다 | 다음날 | 계약일 | 한도 | 회한 | 제외 | 참조
          | (?: 지급 | 회한 | [함임음당] | 한도 | 마다 | 다음날 | 참조 | % ) \) ) \.? $""",
    re.VERBOSE,
)
_END_OF_CLAUSE = re.compile(r"(?:[시때]|(?<!의)경우|(?:[0-9]회|지급\()[^()]*\))$")
_MID_SENTENCE = re.compile("(?:[로에의을를,]|[일회고원]당|이?후|되고)$")

# What an unmarked line may be: the rest of a wrapped sentence, the second half of the clause, a
# note, or the clause of the next coverage.
_CONTINUATION = re.compile(
    r"[(),]|이[고며]|하(?:지[않아]|[며고여되는])|합니다|[함되된됩임을를은는에]|의(?!료)|로(?!봇)"
    r"|으로|사유|부터|금액|률|받"
)
_PAYMENT_TERMS = re.compile(
    r"[0-9]|보험|가입|특약|특별|최초|연간|각각|매|수술1|입원1|지급|또는|아래|해당"
)
_NOTE = re.compile(
    r"^(?:단,|다만)|보장개시일[은:]|면책|감액|경우|한함|한하|적용|해당|않|니다|한도|(?:계약일|가입)[^(]*[0-9]"
)
_PAYMENT_CLAUSE = re.compile("보험기간중|피보험자가|개시일이후|진단확정|[한된은]경우")

# Words that narrow another statement.
_ONLY_FOR = "(?<!회)에(?:한[함하해정]|국한)|에만|만(?:적용|해당|대상)"
_RESTRICTION = re.compile(
    rf"^\(?(?:단[,:]|다만)|{_ONLY_FOR}|한정|(?:^|적용)[하되]지|미적용|적용제외|예외|(?:대상|전용)$"
    r"|그러하지|아니[합한함]|아[닙님]|해당(?:[하되]지|없)|없[음습]|^(?:위|상기|이는)"
    r"|^.{0,20}(?<!보장)제외(?:함|합니다|됩니다)?\)?\.?$"
)
# A note that names an illness, and is too short to define it.
_BARE_ILLNESS = re.compile("[^:]{0,12}(?:암|질병|질환|상해)[^:]{0,6}")

# Signs of more than one benefit.
_SEVERAL_EVENTS = re.compile(r"^1[).]|^①(?!회사는)|어느한|어느하나|각호|아래사항|다음사항")
_ANOTHER_CLAUSE = re.compile(
    "(?:경우|[시때])(?:보험)?가입금액을?지급|(?:[0-9]회(?:이후|째|차|부터)|재수술|재발).*지급"
)
_INSURED_EVENT = re.compile(
    "(?:(?:진단|확정|수술|입원|치료|사망)시|[한된은]경우|[을은된]때)(?!또는|마다)"
)
_SETS_A_SCOPE = re.compile("^(?:적용)?대상:|(?:아래와|다음과)같")
_REFUSAL = re.compile("지급(?:하|되)지")
_FOR_SOME_CONTRACTS = re.compile("(?:[형종]|플랜|계약|세이[상하]|세미만)[의인]경우")
_PROVISO = re.compile("단,|다만")
_PAYMENT = re.compile("지급(?!률|사유|금액|하지|되지)")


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
    def notes(self) -> list[str]:
        """Everything after the clause."""
        return [*self.statements[1:], self.unfinished]

    @property
    def opening(self) -> str:
        """The clause, or as much of it as the window shows."""
        return self.clause or self.unfinished

    @property
    def text(self) -> str:
        return "※".join([*self.statements, self.unfinished])

    @property
    def words(self) -> str:
        """The text, however it was split into statements."""
        return "".join([*self.statements, self.unfinished])

    @property
    def has_several_benefits(self) -> bool:
        """Then a condition may hold for only one of them."""
        clause, later = self.clause, self.notes
        main_part = _PROVISO.split(without_brackets(clause))[0]
        is_listed = clause.startswith("*") and any(
            each.startswith("*") and "개시일" not in each and "%" not in each for each in later
        )
        return bool(
            is_listed
            or _SEVERAL_EVENTS.search(clause)
            or re.search(_ONLY_FOR, clause)
            or _REFUSAL.search(main_part)
            or _FOR_SOME_CONTRACTS.search(main_part)
            or len(_PAYMENT.findall(main_part)) > 1
            or len(_INSURED_EVENT.findall(main_part)) > 1
            or any(_ANOTHER_CLAUSE.search(each) or _SETS_A_SCOPE.search(each) for each in later)
        )

    def is_restricted(self, index: int) -> bool:
        """Whether a later statement narrows this one, as `단, 소액암에 한함` does."""
        following, *later = [*self.statements, self.unfinished][index + 1 :]
        following = following.lstrip("*-")
        if _RESTRICTION.search(following) or _BARE_ILLNESS.fullmatch(following):
            return True
        return any(re.search(_ONLY_FOR, each) for each in later)

    def is_subordinate(self, index: int) -> bool:
        """Whether the statement above may head this one, as `※ 소액암의 경우` does."""
        if index == 0:
            return False
        above, statement = self.statements[index - 1 : index + 1]
        if index == 1:
            return not (is_finished(above) or _END_OF_CLAUSE.search(above))
        if statement[0] in "-·" and above[0] != statement[0]:
            return True
        return not (is_finished(above) or re.search(":.", above))


def is_finished(squeezed: str) -> bool:
    return _FINISHED.search(squeezed[-12:]) is not None and not open_brackets(squeezed)


def is_interrupted(squeezed: str) -> bool:
    """Whether the words stop where no description can."""
    return bool(open_brackets(squeezed) or _MID_SENTENCE.search(squeezed[-2:]))


def may_qualify(line: str) -> bool:
    """Whether a squeezed line reads as an addition to what stands above it."""
    opens_as_one = MARKER.match(line) or _CONTINUATION.match(line) or _BARE_ILLNESS.fullmatch(line)
    return bool(opens_as_one or _RESTRICTION.search(line) or _NOTE.search(line) or "%" in line)


def may_follow(so_far: str, line: str) -> bool:
    """Whether an unmarked line still belongs to the description. Both are squeezed."""
    ends_on_event = _END_OF_CLAUSE.search(so_far[-12:]) and not open_brackets(so_far)
    if _CONTINUATION.match(line) or not (is_finished(so_far) or ends_on_event):
        return True
    if not is_finished(so_far) and _PAYMENT_TERMS.match(line):
        return True
    return bool(_NOTE.search(line)) and not _PAYMENT_CLAUSE.search(line)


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
