"""What a coverage's own words leave out. The list is never complete: the policy has more."""

import re
from collections.abc import Iterable, Iterator
from itertools import product, takewhile

from covercheck.extraction.fields import Fact, Reading, Source
from covercheck.extraction.subjects import title_of
from covercheck.extraction.text import open_brackets, without_brackets
from covercheck.extraction.wordings import WORDS, pattern


def in_name(name: str) -> Reading:
    alone = re.findall(r"\(([가-힣]{2,10})제외\)", name)
    words = [each for each in alone if not WORDS.not_a_benefit.search(each)]
    return listing(list(_in_brackets(name)) or words)


def in_description(source: Source) -> Reading:
    description = source.description
    if description.is_tail:
        return None
    items: list[str] = []
    for index, (text, is_clause, is_cut) in enumerate(description.statements):
        if index and WORDS.defines_start.search(text):
            # Its `(유사암 제외)` says whose start it is, and `(유사암은 보상하지 않음)` says more.
            items += [] if "제외" in text else _in_brackets(text)
        elif is_clause or (index == 1 and text.startswith("(") and text.endswith("제외)")):
            items += _in_brackets(text)
        elif _defines_the_illness(text, source.name):
            items += _in_brackets(text[text.rfind("(") :]) if text.endswith(")") else []
        elif not (is_cut or WORDS.waiver.search(text) or _follows_a_condition(source, index)):
            items += _in_note(text, source.name)
    return listing([item for item in items if _is_left_out(item, source)])


def merged(one: Fact, other: Fact) -> Reading:
    """A description may spell out the 유사암 of a name."""
    has_class = any(item.endswith("유사암") for item in one["items"])
    more = [each for each in other["items"] if not (has_class and WORDS.minor_cancer.search(each))]
    return listing(one["items"] + more)


def unless_paid(reading: Reading, sources: Iterable[Source]) -> Reading:
    """One article may leave out what the coverage pays for under the next."""
    if not isinstance(reading, dict):
        return reading
    minor = filter(WORDS.minor_cancer.search, reading["items"])
    return None if any(_pays_for(*each) for each in product(minor, sources)) else reading


def listing(items: list[str]) -> Fact | None:
    """An item gives way to one that says it more fully, as 치아 does to 치아파절."""
    fullest = (max((each for each in items if each.startswith(item)), key=len) for item in items)
    kept = [re.sub("(으로|에)(인한|의한)", r"\1 \2 ", item) for item in dict.fromkeys(fullest)]
    kept = [re.sub("(?<! )목적의", " 목적의 ", item) for item in kept]
    return {"items": kept, "text": f"{'·'.join(kept)} 제외"} if kept else None


def _in_brackets(text: str) -> Iterator[str]:
    for match in pattern("<excluded>(?=[,)])").finditer(text):
        opened = open_brackets(text[: match.start()])
        listed = text[opened[-1] + 1 : match.start()] if opened else ""
        # An exception to an exception cannot be put in a few words.
        is_inner = len(opened) > 1 and "제외" in text[match.end() :].partition("(")[0]
        if not (is_inner or "제외)" in listed):
            # What comes before them may be a modifier of its own, as in `(특정Ⅰ,부정맥제외)`.
            yield from reversed(list(takewhile(_is_excludable, reversed(_items(listed)))))


def _defines_the_illness(note: str, name: str) -> bool:
    """As `※ 재진단암: 새로 생긴 암, 전이암(단, 갑상선암 제외)` does, under 재진단암진단비."""
    defined = WORDS.definition.match(note)
    return bool(defined and title_of(name).startswith(defined[0]))


def _in_note(note: str, name: str) -> list[str]:
    note = re.sub(r"^(?:보[장상])?제외[:\]](.*)", r"\1제외", note)
    ending = pattern(r"<excluded>\.?$").search(note)
    if elsewhere := WORDS.elsewhere.search(note):
        place = elsewhere[0].rstrip(".")
        is_named = title_of(name)[:3] in place or re.split("에|으?로", place[1:])[0] in name
        is_here = is_named or WORDS.excluded.fullmatch(place)
        ending = elsewhere if is_here else None
    listed = re.split("[이하되]며,?|하고,", note[: ending.start()])[-1] if ending else ""
    items = _items(listed) if ":" not in note else []
    return list(filter(_is_excludable, items)) if items and _is_excludable(items[0]) else []


def _items(listed: str) -> list[str]:
    listed = re.sub("^(?:단|다만),", "", without_brackets(listed))
    parts = re.split("[,/①-⑳]|(?<!정신)[·및]|또는|(?<=[암양술작증환혈료])[과와]", listed)
    return [
        re.sub("(?<=치아)의|(?:등|(?:으?로인한|관련|(?<=[암양])의)(?:수술|입원|치료))$", "", part)
        for part in parts
        if part
    ]


def _is_excludable(item: str) -> bool:
    return item != "암" and WORDS.excludable.fullmatch(item) is not None


def _follows_a_condition(source: Source, index: int) -> bool:
    """Below a reduction or a wait, `※ 소액암은 제외` may be an exception to just that."""
    above, note = source.description.statements[index - 1 : index + 1]
    is_bare = re.search("암|상해", note.text) and not WORDS.about_the_cover.search(note.text)
    return bool(is_bare and pattern("<early>|<defines_start>").search(above.text))


def _is_left_out(item: str, source: Source) -> bool:
    """False if another benefit of the coverage pays for it, or may do so out of sight."""
    text = source.description
    is_for_diagnosis = "진단" in title_of(source.name) and not text.statements[0].is_cut
    is_in_sight = text.is_whole or is_for_diagnosis or not WORDS.minor_cancer.search(item)
    return is_in_sight and not _pays_for(item, source)


def _pays_for(item: str, source: Source) -> bool:
    description = source.description
    paying = (each.text for each in description.statements[1:] if WORDS.pays.search(each.text))
    covered = description.covered + WORDS.excluding_bracket.sub("", "".join(paying))
    if not WORDS.minor_cancer.search(item):
        return item in without_brackets(covered)
    named = WORDS.minor_included.findall(source.name)
    included = WORDS.minor_cancer.findall("".join([covered, *named]))
    return bool(included) and ("유사암" in item or "유사암" in included or item in included)
