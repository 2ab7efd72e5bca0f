"""Reads the start dates in a statement: when cover begins, for which illnesses, and at what age."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from covercheck.extraction.descriptions import Statement
from covercheck.extraction.fields import in_days
from covercheck.extraction.terms import scan, subject_of
from covercheck.extraction.text import open_brackets, values, without_brackets
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.text.values import Value

_SHORTEST_WAIT = 2  # days
_ASIDES = r"(<no_cover>)|<renewed_contract>|<start_aside>|<no_reduction>|<early>[^%]{0,30}%|[\[\]]"


class Start(NamedTuple):
    kind: str
    """`delay`, `at_once` or `from_diagnosis`."""
    length: Value | None
    subject: str | None
    """Empty when it is the coverage's own, and None when it was not understood."""
    age: int | None = None


def starts_in(statement: Statement, name: str) -> list[Start]:
    """None, unless the statement defines a start of cover."""
    if pattern("<waiver>|<example>|^<renewed_contract>.?$").search(statement.text):
        return []
    if found := WORDS.defines_start.search(statement.text):
        is_an_aside = statement.is_clause or statement.text.startswith("(")
        text = _definition(statement.text, found) if is_an_aside else statement.text
        is_elsewhere = WORDS.same_as.search(text) and not WORDS.period.search(text)
        return [] if is_elsewhere else starts_of(text, name, statement.is_cut)
    gaps = WORDS.from_diagnosis.findall(statement.text) if WORDS.recurrence.search(name) else []
    return [Start("from_diagnosis", _length(each), "") for each in gaps]


def starts_of(definition: str, name: str, is_cut: bool = False) -> list[Start]:
    """For words that are known to be about the start of cover."""
    text = pattern(_ASIDES).sub(r"\1", definition)  # A wait reads like the start of a reduction.
    matches = scan(text, ("from_diagnosis", "delay", "at_once"))
    if is_cut and all(each.lastgroup == "at_once" for each in matches):
        return []  # `보장개시일: 계약일…` is how a wait begins, too.
    if not matches or (not is_cut and _says_more(text[matches[-1].end() :])):
        return [*_starts(text, matches, name), Start("delay", None, None)]
    return list(_starts(text, matches, name))


def _starts(text: str, matches: list[re.Match[str]], name: str) -> Iterator[Start]:
    position, heading = 0, ""
    for match in matches:
        lead, position = text[position : match.start()], match.end()
        if match.lastgroup == "at_once" and WORDS.the_rest.search(lead):
            continue  # It names no illness, and the other start says what it is confined to.
        age, length = WORDS.age.search(lead), _length(match[0])
        subject = _subject(WORDS.age.sub("", lead), name)
        if age and ("이상" in age[0]) != bool(length):
            subject = None  # The young wait, or the old do not.
        if length and in_days(length) < _SHORTEST_WAIT:
            subject = None  # It only says how the days are counted.
        if match is matches[0]:
            heading = subject or ""
        elif age and length and subject == "":  # `암: 15세 미만은 계약일, 15세 이상은 …`
            subject = heading
        years = int(re.findall("[0-9]+", age[0])[0]) if age else None
        yield Start(match.lastgroup or "", length, subject, years)


def _length(words: str) -> Value | None:
    """The last period: `계약일을 제1일로 하여 91일째` has another."""
    length = next(iter(values("".join(WORDS.period.findall(words)[-1:]), "period")), None)
    return (
        length._replace(number=length.number - 1)
        if length and re.search("일[째차]", words)
        else length
    )


def _subject(lead: str, name: str) -> str | None:
    for own in filter(None, [name, without_brackets(name)]):
        lead = lead.replace(own, "", 1)
    lead = pattern("(?<=암)<class_of_coverages>(?=[의은는]|보장개시)").sub("", lead)
    return subject_of(lead, "start_filler")


def _says_more(trail: str) -> bool:
    is_qualified = pattern("<qualifier>|<denial>").search(WORDS.start_filler.sub("", trail))
    return bool(is_qualified) and not WORDS.restates_wait.search(trail)


def _definition(clause: str, found: re.Match[str]) -> str:
    """The bracket, or the last words, in which a clause defines its start."""
    before, opened = clause[: found.start()], open_brackets(clause[: found.end()])
    if not WORDS.start_word.match(found[0]) and (not opened or before.endswith(("(", ","))):
        return found[0]
    subject = "암" if before.endswith("암") and not WORDS.recurrence.search(before) else ""
    if not opened:
        return subject + clause[found.start() :]
    closings = (each.start() for each in re.compile(r"\)").finditer(clause, found.end()))
    ends = (end for end in closings if opened[-1] not in open_brackets(clause[: end + 1]))
    inside = clause[opened[-1] + 1 : next(ends, None)]
    if opened[-1] < found.start():  # The bracket may begin with other terms.
        return re.split("(?:회한?|한함|지급)[,/]", inside)[-1]
    return f"{subject}보장개시일:{inside}"
