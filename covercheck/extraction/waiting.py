"""The days between the contract and the start of cover."""

from covercheck.extraction.fields import Doubt, Fact, Reading, Source, in_days, typed_period
from covercheck.extraction.starts import Start, starts_in, starts_of
from covercheck.extraction.text import values, without_brackets
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.text.values import Value, period, written

_CANCER = ("암", "일반암")
_NO_WAIT = period(0, "days")


def in_name(name: str) -> Reading:
    match = WORDS.waiting_in_name.search(name)
    return _wait(values(match[0], "period")[0]) if match else None


def in_description(source: Source) -> Reading:
    description = source.description
    if description.is_tail:
        return None
    starts: list[Start] = []
    added: list[Start] = []
    for index, statement in enumerate(description.statements):
        its = starts_in(statement, source.name) or added
        added = _added_below(source, index) if its else []
        if its and index and description.is_qualified(index) and not added:
            return Doubt.UNCLEAR
        if not its and index and WORDS.other_start.search(statement.text):
            return Doubt.UNCLEAR
        starts += its
    if pattern("<defines_start>|<other_start>").search(description.stray):
        return Doubt.UNCLEAR
    return of_starts(starts, source) if starts else None


def of_starts(starts: list[Start], source: Source) -> Reading:
    """The wait that these start dates give the coverage."""
    if WORDS.recurrence.search(source.name):
        return _for_a_recurrence(starts, source)
    if any(each.subject is None or each.kind == "from_diagnosis" for each in starts):
        return Doubt.UNCLEAR
    covered = source.description.covered
    starts = [each for each in starts if _applies(each.subject or "", source)]
    lengths = {each.length for each in starts if each.length}
    exempt = [each.subject or "" for each in starts if not (each.length or each.age)]
    if not lengths:
        is_for_all = "" in exempt or (exempt and not WORDS.cancer_itself.search(covered))
        return _wait(_NO_WAIT) if is_for_all and not _may_go_on(source) else Doubt.UNCLEAR
    # A note on 보장개시일 only defines the word, and a clause for the whole term does not use it.
    is_defined = "개시일" in source.description.words and "개시일" not in covered
    if len(lengths) > 1 or "" in exempt or (is_defined and "보험기간중" in covered):
        return Doubt.UNCLEAR
    subject = next(each.subject for each in starts if each.length)
    if subject in exempt:
        return Doubt.UNCLEAR
    none_for = "·".join(exempt) or _covered_all_term(covered)
    only, others = None, "<other_illness>" if subject in _CANCER else "<minor_cancer>"
    clauses = source.description.clauses
    is_for_one = "암보장개시일" in covered or len({"개시일" in each.text for each in clauses}) > 1
    if _is_mixed(source) and (none_for or subject in _CANCER or is_for_one):
        only = subject or "암"
    elif _is_mixed(source) and any(each.is_cut for each in source.description.statements):
        return Doubt.UNCLEAR  # The lesser cancers' own start may be what is out of sight.
    elif none_for or pattern(others).search(covered.replace(subject or "", "")):
        only = subject or None
    return _wait(lengths.pop(), only, none_for, _age(starts))


def is_in_class(source: Source, note: str) -> bool:
    """Whether a note on the start of cover for 암 plainly includes this coverage."""
    covered = source.description.covered
    if source.description.is_tail or WORDS.recurrence.search(source.name):
        return False
    if WORDS.minor_cancer.search(covered) and not _is_mixed(source):
        return False
    # A note that only defines 암보장개시일 holds where a clause uses the word.
    is_for_the_class = WORDS.cancer_class.match(note) and "보험기간중" not in covered
    return bool("개시일" in covered or is_for_the_class) and _applies("암", source)


def as_typed(words: str) -> Reading:
    """From a reviewer's words, which leave out what they are about."""
    starts = starts_of(f"면책기간:{words}", "")
    gap = next((each.length for each in starts if each.kind == "from_diagnosis"), None)
    own = [each for each in starts if each.kind != "from_diagnosis"]
    delays = [each for each in own if each.length]
    exempt = [each.subject or "" for each in own if not (each.length or each.age)]
    if len(delays) > 1 or any(each.subject is None for each in own):
        return None
    if not delays:
        return (
            _wait(None, after_diagnosis=gap) if gap else _wait(_NO_WAIT) if exempt == [""] else None
        )
    return _wait(delays[0].length, delays[0].subject or None, "·".join(exempt), _age(own), gap)


def merged(one: Fact, other: Fact) -> Reading:
    if one["days"] != other["days"]:
        return Doubt.CONFLICT
    return max(one, other, key=lambda each: len(each["text"]))


def _added_below(source: Source, index: int) -> list[Start]:
    """The start dates that the next note adds, as `※ 단, 15세 미만은 계약일` does."""
    for note in source.description.statements[index + 1 : index + 2]:
        starts = [] if note.is_clause else starts_of(note.text, source.name, note.is_cut)
        if all(each.subject is not None and (each.subject or each.age) for each in starts):
            return starts
    return []


def _may_go_on(source: Source) -> bool:
    """`계약일` is how a wait begins, too."""
    text = source.description
    is_open = not text.is_whole and text.words.endswith("일")
    return is_open or WORDS.days_later.search(text.words + text.stray) is not None


def _age(starts: list[Start]) -> int | None:
    return next((each.age for each in starts if each.age), None)


def _is_mixed(source: Source) -> bool:
    """Whether the coverage pays for lesser cancers too, which seldom have to wait."""
    covered = source.description.covered
    has_minor = WORDS.minor_cancer.search(covered) or WORDS.minor_included.search(source.name)
    return bool(has_minor and WORDS.cancer_itself.search(covered))


def _applies(subject: str, source: Source) -> bool:
    """A start stated for 암 holds for 암 and 고액치료비암, and not for 유사암."""
    covered = source.description.covered
    if subject in _CANCER:
        others = "<minor_cancer>|항암|그암|암수술" if WORDS.minor_cancer.search(covered) else "^"
        is_implied = "항암" in source.name and "개시일" in covered and others == "^"
        return is_implied or "암" in pattern(others).sub("", covered)
    is_unlimited = "제외" not in source.name + source.description.clause
    if is_unlimited and WORDS.cancer_itself.search(covered) and WORDS.minor_cancer.match(subject):
        return True
    if WORDS.minor_cancer.search(subject) and "유사암" in subject + covered:
        return WORDS.minor_cancer.search(covered) is not None
    return any(each in covered for each in subject.split("·"))


def _covered_all_term(covered: str) -> str:
    branches = "".join(WORDS.covered_all_term.findall(without_brackets(covered)))
    return "·".join(dict.fromkeys(WORDS.minor_cancer.findall(branches)))


def _for_a_recurrence(starts: list[Start], source: Source) -> Reading:
    """Its benefit starts from an earlier diagnosis. The contract's wait is for the first one."""
    gaps = {each.length for each in starts if each.kind == "from_diagnosis"}
    delays = {each.length for each in starts if each.kind == "delay" and each.length}
    if len(gaps) != 1 or len(delays) > 1 or not (delays or source.description.is_whole):
        return Doubt.UNCLEAR
    return _wait(next(iter(delays), None), none_under_age=_age(starts), after_diagnosis=gaps.pop())


def _wait(
    length: Value | None,
    only: str | None = None,
    none_for: str = "",
    none_under_age: int | None = None,
    after_diagnosis: Value | None = None,
) -> Fact:
    fact: Fact = {"days": in_days(length or after_diagnosis or _NO_WAIT), "only": only}
    remarks = []
    if none_under_age:
        fact["none_under_age"] = none_under_age
        remarks.append(f"{none_under_age}세 미만은 없음")
    if none_for:
        fact["none_for"] = none_for
        remarks.append(f"{none_for}은 없음")
    if after_diagnosis:
        fact["after_diagnosis"] = typed_period(after_diagnosis)
        remarks.append(f"재진단은 직전 진단일부터 {written(after_diagnosis)}")
    if length is None:
        return {**fact, "text": remarks[-1]}
    words = [only and f"{only}에 한해", written(length) if length.number else "없음"]
    words += [f"({', '.join(remarks)})"] if remarks else []
    return {**fact, "text": " ".join(filter(None, words))}
