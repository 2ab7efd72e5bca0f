"""The days between the contract and the start of cover."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from covercheck.extraction.descriptions import Statement
from covercheck.extraction.fields import Doubt, Fact, Reading, Source
from covercheck.extraction.reduction import in_days
from covercheck.extraction.terms import scan, subject_of
from covercheck.extraction.text import open_brackets, values, without_brackets
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.text.values import Value, period, written


_CANCER = ("암", "일반암")


class Start(NamedTuple):
    """One start date that a statement gives."""

    kind: str
    """`delay`, `at_once` or `from_diagnosis`."""
    length: Value | None
    subject: str | None
    """Empty when it is the coverage's own, and None when it was not understood."""
    age: int | None


def in_name(name: str) -> Reading:
    match = WORDS.waiting_in_name.search(name)
    return _wait(values(match[0], "period")[0]) if match else None


def in_description(source: Source) -> Reading:
    description = source.description
    if description.is_tail:
        return None
    starts: list[Start] = []
    for index, statement in enumerate(description.statements):
        its = list(starts_in(statement, source.name))
        if its and index and description.is_qualified(index) and not _goes_on(source, index):
            return Doubt.UNCLEAR
        if not its and starts and _goes_on(source, index - 1):
            its = list(
                starts_in(statement._replace(text=f"보장개시일:{statement.text}"), source.name)
            )
        if not its and index and WORDS.other_start.search(statement.text):
            return Doubt.UNCLEAR
        starts += its
    if pattern("<defines_start>|<other_start>").search(description.stray):
        return Doubt.UNCLEAR
    return of_starts(starts, source) if starts else None


def of_starts(starts: list[Start], source: Source) -> Reading:
    if WORDS.recurrence.search(source.name):
        return _for_a_recurrence(starts, source)
    if any(each.subject is None or each.kind == "from_diagnosis" for each in starts):
        return Doubt.UNCLEAR
    covered = _without_exclusions("".join(each.text for each in source.description.clauses))
    starts = [each for each in starts if _applies(each.subject or "", covered, source)]
    delays = [each for each in starts if each.length]
    exempt = [each for each in starts if not each.length and not each.age]
    if not delays:
        is_for_all = exempt and not (all(e.subject for e in exempt) and _has_cancer(covered))
        return _wait(period(0, "days")) if is_for_all else Doubt.UNCLEAR
    if len({each.length for each in delays}) > 1 or any(not each.subject for each in exempt):
        return Doubt.UNCLEAR
    # A note on 보장개시일 only defines the word, and a clause for the whole term does not use it.
    if (
        re.match("(?:피보험자가)?보험기간중", covered)
        and "개시일" in source.description.words
        and "개시일" not in covered
    ):
        return Doubt.UNCLEAR
    subject = delays[0].subject
    none_for = "·".join(each.subject or "" for each in exempt) or _covered_all_term(covered)
    is_mixed = _has_cancer(covered) and (
        WORDS.minor_cancer.search(covered)
        or pattern("<minor_cancer>[^()]*포함").search(source.name)
    )
    is_confined = none_for or (is_mixed and (subject in _CANCER or "암보장개시일" in covered))
    if (
        is_mixed
        and not is_confined
        and any(
            each.is_cut and WORDS.defines_start.search(each.text)
            for each in source.description.statements
        )
    ):
        return Doubt.UNCLEAR
    assert delays[0].length
    age = next((each.age for each in starts if each.age), None)
    only = (subject or "암") if is_confined and (subject or is_mixed) else None
    return _wait(delays[0].length, only, none_for=none_for, none_under_age=age)


def is_in_class(source: Source, note: str) -> bool:
    """Whether a note on the start of cover for 암 plainly includes this coverage."""
    clause = _without_exclusions(source.description.clause)
    # A note that only defines 암보장개시일 holds where a clause uses the word.
    is_included = "개시일" in clause or (
        WORDS.cancer_class.match(note) and "보험기간중" not in clause
    )
    is_first = not (source.description.is_tail or WORDS.recurrence.search(source.name))
    is_partly_minor = WORDS.minor_cancer.search(clause) and not _has_cancer(clause)
    return bool(is_first and is_included and not is_partly_minor and _applies("암", clause, source))


def as_typed(words: str) -> Reading:
    """From a reviewer's words, which leave out what they are about."""
    gap = WORDS.from_diagnosis.search(words)
    starts = list(starts_in(Statement(f"면책기간:{words}", is_clause=False, is_cut=False), ""))
    own = [each for each in starts if each.kind != "from_diagnosis"]
    delays = [each for each in own if each.length]
    if not starts or len(delays) > 1 or any(each.subject is None for each in own):
        return None
    exempt = [each for each in own if not (each.length or each.age)]
    if not (delays or gap):
        return _wait(period(0, "days")) if exempt == own and not own[0].subject else None
    return _wait(
        delays[0].length if delays else None,
        only=(delays[0].subject or None) if delays else None,
        none_for="·".join(each.subject or "" for each in exempt),
        none_under_age=next((each.age for each in own if each.age), None),
        after_diagnosis=values(gap[0], "period")[0] if gap else None,
    )


def merged(one: Fact, other: Fact) -> Reading:
    if one["days"] != other["days"]:
        return Doubt.CONFLICT
    return max(one, other, key=lambda each: len(each["text"]))


def starts_in(statement: Statement, name: str) -> Iterator[Start]:
    """None, unless the statement defines a start of cover."""
    found = WORDS.defines_start.search(statement.text)
    if WORDS.waiver.search(statement.text) or WORDS.example.search(statement.text):
        return
    if not found:
        for match in WORDS.from_diagnosis.finditer(
            statement.text if WORDS.recurrence.search(name) else ""
        ):
            yield Start("from_diagnosis", _length(match[0]), "", None)
        return
    text = _definition(statement, found) if statement.is_clause else statement.text
    text = pattern(r"<renewed_contract>|<start_aside>|(?!<no_cover>)<early>[^%]{0,30}%|[\[\]]").sub(
        "", text
    )
    matches = scan(text, ("from_diagnosis", "delay", "at_once"))
    # `보장개시일: 계약일…` is how a wait starts, too.
    while statement.is_cut and matches and matches[-1].lastgroup == "at_once" and len(matches) < 2:
        del matches[-1]
    if (
        statement.is_cut
        and matches
        and matches[-1].lastgroup == "at_once"
        and matches[0].lastgroup != "delay"
    ):
        return
    if not matches and not statement.is_cut:
        yield Start("delay", None, None, None)
    position, heading = 0, ""
    for match in matches:
        lead, position = text[position : match.start()], match.end()
        if match.lastgroup == "at_once" and WORDS.the_rest.search(lead):
            continue  # It names no illness, and the others' start says what is confined.
        age, length = WORDS.age.search(lead), _length(match[0])
        subject = _subject(WORDS.age.sub("", lead), name)
        if age and ("이상" in age[0]) != bool(length):
            subject = None
        if match is matches[0]:
            heading = subject or ""
        elif age and length and subject == "":  # `암: 15세 미만은 계약일, 15세 이상은 …`
            subject = heading
        if match is matches[-1] and not statement.is_cut and _says_more(text[position:]):
            subject = None
        years = int(re.findall("[0-9]+", age[0])[0]) if age else None
        yield Start(match.lastgroup or "", length, subject, years)


def _length(words: str) -> Value | None:
    return next(iter(values("|".join(WORDS.period.findall(words)), "period")), None)


def _says_more(trail: str) -> bool:
    rest = WORDS.start_filler.sub("", trail)
    return bool(pattern("<qualifier>|<denial>").search(rest)) and not WORDS.restates_wait.search(
        trail
    )


def _goes_on(source: Source, index: int) -> bool:
    """Whether the next note adds a start date to this one's, as `※ 단, 15세 미만은 계약일` does."""
    statements = source.description.statements
    if index + 1 == len(statements) or not WORDS.defines_start.search(statements[index].text):
        return False
    following = statements[index + 1]
    starts = list(starts_in(following._replace(text=f"보장개시일:{following.text}"), source.name))
    return (
        bool(starts)
        and not following.is_clause
        and all(each.subject or each.age for each in starts)
    )


def _definition(clause: Statement, found: re.Match[str]) -> str:
    """The bracket or the last words in which a clause defines its start."""
    text, opened = clause.text, open_brackets(clause.text[: found.end()])
    if opened and opened[-1] < found.start() and WORDS.no_cover.fullmatch(found[0]):
        return found[0] if text[found.start() - 1] in "(," else text[opened[-1] + 1 :]
    if not opened and not WORDS.start_word.match(found[0]):
        return found[0]
    if not opened:
        return text[found.start() - text[: found.start()].endswith("암") :]
    ends = (
        end
        for end in range(found.end(), len(text))
        if opened[-1] not in open_brackets(text[: end + 1])
    )
    inside = text[opened[-1] + 1 : next(ends, len(text))]
    if opened[-1] < found.start():
        return re.split("(?:회한|한함|지급),", inside)[-1]
    return (
        "암" * (text[: found.start()].endswith("암") and not WORDS.recurrence.search(text))
        + f"보장개시일:{inside}"
    )


def _subject(lead: str, name: str) -> str | None:
    for own in filter(None, [name, without_brackets(name)]):
        lead = lead.replace(own, "", 1)
    lead = pattern("(?<=암)<class_of_coverages>(?=[의은는]|보장개시)").sub("", lead)
    return subject_of(lead, "start_filler")


def _without_exclusions(clause: str) -> str:
    return re.sub(r"\([^()]*(?:제외|않음)[^()]*\)", "", clause)


def _has_cancer(covered: str) -> bool:
    return WORDS.cancer_itself.search(covered) is not None


def _applies(subject: str, covered: str, source: Source) -> bool:
    """A start stated for 암 holds for 암 and 고액치료비암, and not for 유사암."""
    if subject in _CANCER:
        return "암" in pattern("<minor_cancer>|항암|그암[^으]{0,4}|암수술").sub("", covered)
    if _has_cancer(covered) and "제외" not in source.name + source.description.clause:
        return "암" in subject or not subject  # Then 암 is every cancer.
    if WORDS.minor_cancer.match(subject) and "유사암" in subject + covered:
        return WORDS.minor_cancer.search(covered) is not None
    return any(each in covered for each in subject.split("·"))


def _covered_all_term(covered: str) -> str:
    branches = "".join(WORDS.covered_all_term.findall(without_brackets(covered)))
    return "·".join(dict.fromkeys(WORDS.minor_cancer.findall(branches)))


def _for_a_recurrence(starts: list[Start], source: Source) -> Reading:
    """Its benefit starts from an earlier diagnosis. The contract's wait is for the first one."""
    gaps = {each.length for each in starts if each.kind == "from_diagnosis" and each.length}
    delays = {each.length for each in starts if each.kind == "delay" and each.length}
    if len(gaps) != 1 or len(delays) > 1 or not (delays or source.description.is_whole):
        return Doubt.UNCLEAR if starts else None
    gap = gaps.pop()
    age = next((each.age for each in starts if each.age), None)
    return _wait(delays.pop() if delays else None, none_under_age=age, after_diagnosis=gap)


def _wait(
    length: Value | None,
    only: str | None = None,
    none_for: str = "",
    none_under_age: int | None = None,
    after_diagnosis: Value | None = None,
) -> Fact:
    fact: Fact = {"only": only}
    remarks = []
    if none_under_age:
        fact["none_under_age"] = none_under_age
        remarks.append(f"{none_under_age}세 미만은 없음")
    if none_for:
        fact["none_for"] = none_for
        remarks.append(f"{none_for}은 없음")
    if after_diagnosis:
        fact["after_diagnosis"] = {
            "value": int(after_diagnosis.number),
            "unit": after_diagnosis.unit,
        }
        remarks.append(f"재진단은 직전 진단일부터 {written(after_diagnosis)}")
    if length is None:
        assert after_diagnosis
        return {"days": in_days(after_diagnosis), **fact, "text": remarks[-1]}
    text = f"{only}에 한해 " * bool(only) + (written(length) if length.number else "없음")
    return {
        "days": in_days(length),
        **fact,
        "text": text + f" ({', '.join(remarks)})" * bool(remarks),
    }
