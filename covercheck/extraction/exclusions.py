"""What a coverage's own words leave out. The list is never complete: the policy has more."""

import re
from collections.abc import Iterator

from covercheck.extraction.fields import Fact, Reading, Source
from covercheck.extraction.subjects import title_of
from covercheck.extraction.text import open_brackets, without_brackets
from covercheck.extraction.wordings import WORDS, pattern


def in_name(name: str) -> Reading:
    alone = pattern(r"\(([가-힣]{2,10})제외\)").findall(name)
    words = [each for each in alone if not WORDS.not_a_benefit.search(each)]
    return listing(list(_in_brackets(name)) or words)


def in_description(source: Source) -> Reading:
    description = source.description
    if description.is_tail:
        return None
    items = [item for clause in description.clauses for item in _in_brackets(clause.text)]
    for index, note in enumerate(description.statements):
        if not note.is_clause and WORDS.defines_start.search(note.text):
            items += (
                _in_brackets(note.text) if "하지않" in note.text and "제외" not in note.text else []
            )
            continue
        if not (note.is_clause or note.is_cut or WORDS.waiver.search(note.text)):
            items += _in_note(note.text, source) if not _follows_a_condition(source, index) else []
    kept = [item for item in items if _is_left_out(item, source)]
    return listing(kept)


def merged(one: Fact, other: Fact) -> Reading:
    return listing(one["items"] + other["items"])


def listing(items: list[str]) -> Fact | None:
    """Without what another item says more fully (치아, 치아파절) or includes (갑상선암, 유사암)."""
    has_class = any(item.endswith("유사암") for item in items)
    first_class = next((item for item in items if item.endswith("유사암")), None)
    kept: list[str] = []
    for item in items:
        fullest = max((each for each in items if each.startswith(item)), key=len)
        is_member = (
            has_class
            and item != first_class
            and WORDS.minor_cancer.fullmatch(item)
            and item != "대장점막내암"
        )
        if not is_member and fullest not in kept:
            kept.append(fullest)
    return {"items": kept, "text": f"{'·'.join(kept)} 제외"} if kept else None


def _in_brackets(text: str) -> Iterator[str]:
    for match in pattern("<excluded>(?=[,)])").finditer(text):
        opened = open_brackets(text[: match.start()])
        listed = text[opened[-1] + 1 : match.start()] if opened else ""
        # An exception to an exception cannot be put in a few words.
        is_nested = "제외)" in listed or (
            len(opened) > 1 and "제외" in text[match.end() :].partition("(")[0]
        )
        if not is_nested:
            yield from _last_items(listed)


def _in_note(note: str, source: Source) -> list[str]:
    elsewhere = WORDS.elsewhere.search(note)
    if (
        elsewhere
        and title_of(source.name)[:3] not in elsewhere[0]
        and not pattern("<excluded>").fullmatch(elsewhere[0])
    ):
        return []
    ending = elsewhere or pattern(r"<excluded>\.?$").search(note)
    listed = re.sub("^(?:단|다만),", "", note[: ending.start()]) if ending else ""
    items = _items(listed)
    if ":" in listed or not items or not WORDS.excludable.fullmatch(items[0]):
        return []
    return [item for item in items if WORDS.excludable.fullmatch(item)]


def _items(listed: str) -> list[str]:
    parts = re.split("[,·/①-⑳]|및|또는|(?<=[암양])[과와]", without_brackets(listed))
    return [re.sub("(?<=치아)의|등$|^단$", "", part) for part in parts if part]


def _last_items(listed: str) -> list[str]:
    """What comes before them may be a modifier of its own, as in `(특정Ⅰ,부정맥제외)`."""
    items: list[str] = []
    for item in reversed(_items(listed)):
        if item == "암" or not WORDS.excludable.fullmatch(item):
            break
        items.insert(0, item)
    return items


def _follows_a_condition(source: Source, index: int) -> bool:
    """Below a reduction or a wait, `※ 소액암은 제외` may be an exception to just that."""
    statements = source.description.statements
    is_bare = not re.search("보장|보상|지급|치료|수술|에서", statements[index].text)
    return (
        is_bare
        and pattern("<early>|<defines_start>").search(statements[index - 1].text) is not None
    )


def _is_left_out(item: str, source: Source) -> bool:
    """False if another benefit of the coverage pays for it, or may do so out of sight."""
    description = source.description
    paying = [
        each.text
        for each in description.statements
        if each.is_clause or WORDS.pays.search(each.text)
    ]
    covered = re.sub(r"\([^()]*(?:제외|않음|않습니다)[^()]*\)", "", "".join(paying))
    if not WORDS.minor_cancer.search(item):
        return item not in without_brackets(covered)
    included = pattern("<minor_cancer>").findall(covered) + pattern(
        "(<minor_cancer>)[^()]*포함"
    ).findall(source.name)
    if included and ("유사암" in item or "유사암" in included or item in included):
        return False
    is_for_diagnosis = "진단" in title_of(source.name) and not description.statements[0].is_cut
    return description.is_whole or is_for_diagnosis
