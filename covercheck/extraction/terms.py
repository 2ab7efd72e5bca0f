"""Reads a statement as its terms (a count, a period, a share), each with what it is said of.

Wordings name the terms, not whole sentences, so they may come in any order and several to a
note. The words between two terms must be filler, or name the illnesses that the next term is
confined to. Any others may be a qualifier or a negation, and make the term unsure.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from covercheck.extraction.descriptions import Description, Statement
from covercheck.extraction.subjects import is_all_of
from covercheck.extraction.text import open_brackets, without_brackets
from covercheck.extraction.wordings import WORDS, pattern

TERMS = (
    "same_cause",
    "daily_count",
    "yearly_count",
    "days_cap",
    "per_day",
    "one_surgery",
    "per_event",
    "cycle",
    "total_count",
    "no_cover",
    "no_reduction",
    "early",
    "later",
    "share",
    "sum",
)
PAID = ("share", "sum")
PAYOUTS = ("early", "later", *PAID)
_LONGEST_GAP = 120


class Term(NamedTuple):
    kind: str
    text: str
    only: str | None
    """The illnesses that it is confined to."""
    is_sure: bool
    statement: int


def scan(text: str, kinds: tuple[str, ...]) -> list[re.Match[str]]:
    """The name of each match's kind is its `lastgroup`."""
    return list(pattern("|".join(f"(?P<{kind}><{kind}>)" for kind in kinds)).finditer(text))


def subject_of(words: str, filler: str, own: str = "") -> str | None:
    """The illnesses that these words name. Empty for words that narrow nothing, else None.

    `own` is what the coverage says of itself, which the words may repeat.
    """
    if len(words) > _LONGEST_GAP:
        return None
    if pattern(f"<{filler}>*+").fullmatch(words):
        return ""
    plain = words if words.startswith("(") and ")" in words else without_brackets(words)
    match = pattern(rf"<{filler}>*+(<illnesses>)<subject_end>?<{filler}>*+").fullmatch(plain)
    if match and not pattern("<event>|<start_word>|으로|이후").search(match[1]):
        if match[1] == "암" and re.search(r"암\((?![^()]*제외\))", words):
            return None  # In `암(갑상선암)의 경우`, the bracket is the qualifier.
        return "·".join(pattern("(?<=[암양병환해증중혈매Ⅰ-Ⅴ])<and>").split(match[1]))
    if pattern("<denial>|<example>").search(plain):
        return None
    unknown = pattern(f"<{filler}>|<clause_filler>").split(plain)
    if all(word in own for word in unknown):
        return ""
    is_a_subject = WORDS.heading_note.search(plain.rstrip(","))
    return None if is_a_subject or WORDS.qualifier.search(plain) else ""


def terms_of(description: Description, name: str) -> list[Term]:
    clause = description.clause
    # With `또는`, a word of the clause may name just one of the things that it pays for.
    own = name if "또는" in clause else name + clause[: _end_of_head(clause, scan(clause, TERMS))]
    terms = []
    for index, statement in enumerate(description.statements):
        for term in _terms(statement, index, own):
            is_general = (
                term.only and len(description.clauses) == 1 and is_all_of(term.only, name, clause)
            )
            # Of a diagnosis, `질병당 1회` may mean once for each of its illnesses.
            is_for_each = term.kind in ("same_cause", "per_event")
            is_either = is_for_each and "질병" in term.text and "진단" in name
            is_sure = term.is_sure and not (is_either or _is_qualified(description, term))
            terms.append(term._replace(only=None if is_general else term.only, is_sure=is_sure))
    # What a share at the very top of a tail is confined to may stand on the line above it.
    while description.is_tail and terms and not terms[0].statement and terms[0].kind in PAYOUTS:
        del terms[0]
    return terms


def terms_in_name(name: str) -> list[Term]:
    """Each modifier of a squeezed name is read whole, or not at all."""
    return [
        term
        for modifier in re.findall(r"(?<=[(,\[])[^(),\[\]]+(?=[,)\]])", name)
        for term in _terms(Statement(f"({modifier})", is_clause=False, is_cut=False), 0, "")
        if modifier.replace(term.text, "", 1) in ("", "지급", "형")
    ]


def _is_qualified(description: Description, term: Term) -> bool:
    if WORDS.not_for_all.search(description.clause.partition("(")[0]):
        return True
    if term.statement or term.kind in PAYOUTS:
        return description.is_qualified(term.statement)
    # An exception below a clause is to its event, or to its last words, such as a reduction.
    below = [*(each.text for each in description.statements[1:2]), description.stray][0]
    return description.is_qualified(0) and WORDS.narrowing.search(below) is not None


def _terms(statement: Statement, index: int, own: str) -> Iterator[Term]:
    text = WORDS.renewed_contract.sub("", statement.text)
    matches = scan(text, TERMS)
    head = _end_of_head(text, matches) if statement.is_clause else 0
    matches = [each for each in matches if each.end() > head or each.lastgroup == "per_day"]
    subject: str | None = ""
    depth, position, first = 0, head, None
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        level = len(open_brackets(text[: match.start()]))
        lead = WORDS.sentence_end.split(text[position : match.start()])
        if level < depth or len(lead) > 1:
            subject, depth = "", 0
        if (named := subject_of(lead[-1], "filler", own)) != "":
            subject, depth, first = named, level, match.lastgroup
        elif match.lastgroup == "early" and subject and first in PAID:
            subject = None  # `유사암은 20% (1년 미만 50%)` may reduce that share, or every one.
        if match.lastgroup == "early" and WORDS.other_clock.search(lead[-1]):
            subject, depth = None, level
        position = match.end()
        trail = text[position : following.start() if following else None]
        is_clear = _is_clear(trail, is_last=not following)
        assert match.lastgroup
        yield Term(
            match.lastgroup, match[0], subject or None, subject is not None and is_clear, index
        )


def _end_of_head(clause: str, matches: list[re.Match[str]]) -> int:
    """Where a clause has said what it pays for. Figures before that belong to the event."""
    payment = WORDS.pays.search(clause)
    own_terms = (each for each in matches if each.lastgroup not in PAYOUTS)
    stops = [
        payment,
        next(own_terms, None),
        pattern("<from_contract><period>(?:미만|이내)").search(clause),
    ]
    stop = min((each.start() for each in stops if each), default=len(clause))
    events = WORDS.event.finditer(clause, 0, stop)
    ends = [each.end() for each in events if not open_brackets(clause[: each.end()])]
    opened = open_brackets(clause[:stop])
    return ends[-1] if ends else opened[0] if opened else stop


def _is_clear(trail: str, is_last: bool) -> bool:
    """Whether nothing after a term denies it, as `아님` does, or narrows it."""
    adjoining = re.split("[,().]", trail)[0]
    if WORDS.denial.search(adjoining) or WORDS.not_a_term.match(adjoining):
        return False
    return not (is_last and WORDS.afterthought.search(re.split(r"니다|\.(?!$)", trail)[0]))
