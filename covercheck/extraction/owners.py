"""Says whose each description is. Its words and its place must agree, or its premium must."""

from collections.abc import Iterator
from typing import Any

from covercheck.extraction.blocks import UNKNOWN, Block
from covercheck.extraction.roster import Roster, name_key
from covercheck.extraction.subjects import has_the_event, says_no_more, speaks_of, title_of
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS
from covercheck.validators.text.coverage_names import full_name

Owned = tuple[int, str, str]
"""A block's index, the key of its coverage, and the text to cite."""

_ENOUGH_ROWS = 4
_MOST_COMPARISONS = 20_000  # of a description with a name that does not stand beside it


def owners(blocks: list[Block], roster: Roster, records: list[dict[str, Any]]) -> list[Owned]:
    """For the blocks of one proposal."""
    owned = list(_by_place(blocks, roster))
    taken, named = {index for index, _, _ in owned}, {key for _, key, _ in owned}
    free = {index: block for index, block in enumerate(blocks) if index not in taken}
    return owned + list(_adopted(free, roster, records, named))


def _by_place(blocks: list[Block], roster: Roster) -> Iterator[Owned]:
    """A proposal may print each description below its name, or above it. One row often cannot tell:
    `상해로 중환자실에 입원…` fits 상해입원비 above it as well as 상해중환자실입원비 below it. The
    rows that fit only one way decide for the whole proposal."""

    def fits(key: str | None, block: Block) -> bool:
        return key in roster.names and speaks_of(roster.names[key], block.description.clause)

    rows = [
        (index, block, fits(above, block), fits(block.below, block) and block.below != above)
        for index, block in enumerate(blocks)
        for above in [block.above[-1].key if block.above else None]
        if not block.description.is_tail
    ]
    names_first = {block.above[-1].key for _, block, up, down in rows if up and not down}
    # A rider that waives premiums lists the illnesses of other coverages, and never its own name.
    names_last = {
        block.below
        for _, block, up, down in rows
        if down
        and not up
        and _has_a_known_name(block)
        and not WORDS.waiver.search(block.above[-1].key)
    }
    if len(names_last) > _ENOUGH_ROWS * len(names_first) and len(names_last) > 1:
        yield from (
            (index, block.below or "", block.text) for index, block, _, down in rows if down
        )
    if len(names_last) >= len(names_first) and names_last:
        return
    has_both = any(up and not down and block.below for _, block, up, down in rows)
    is_settled = has_both and len(names_first) > _ENOUGH_ROWS * len(names_last)
    claimed = {block.below for _, block, _, down in rows if down}
    for index, block, up, down in rows:
        is_ambiguous = down or (block.above and block.above[-1].key in claimed)
        if is_ambiguous and not is_settled and not _are_siblings(block, roster):
            continue
        for name in block.above:
            clause = block.description.clause
            # Its place may say whose it is, though it names the illness in other words.
            is_placed = (
                is_settled and len(names_first) > _ENOUGH_ROWS and name.is_adjacent and not down
            )
            if name.key in roster.names and len(block.above) == 1:
                if up or (is_placed and has_the_event(roster.names[name.key], clause)):
                    yield index, name.key, f"{name.printed}\n{block.text}"
                    keys = roster.children.get(name.key, [])
                    yield from _shared(index, block, name.printed, keys, roster)
            elif name.key != UNKNOWN and _may_share(name.key, block, roster):
                keys = [name.key, *roster.children.get(name.key, [])]
                yield from _shared(index, block, name.printed, keys, roster)


def _has_a_known_name(block: Block) -> bool:
    return bool(block.above) and block.above[-1].key != UNKNOWN


def _are_siblings(block: Block, roster: Roster) -> bool:
    """Whether the name below is a sub-coverage of the name above."""
    return bool(block.above) and block.below in roster.children.get(block.above[-1].key, [])


def _may_share(key: str, block: Block, roster: Roster) -> bool:
    """Several names above one description are sub-coverages, or a column that was read first."""
    last = block.above[-1].key
    name = roster.names.get(key, key)
    if key == last or title_of(name) == title_of(roster.names.get(last, last)):
        return key == last or _is_of_a_family(key, roster)
    return (
        last != UNKNOWN
        and speaks_of(roster.names.get(last, last), block.description.clause)
        and title_of(name)[:3] in block.description.clause
        and "또는" in block.description.clause
    )


def _is_of_a_family(key: str, roster: Roster) -> bool:
    return key in roster.children or key in roster.sub_coverages


def _shared(index: int, block: Block, top: str, keys: list[str], roster: Roster) -> Iterator[Owned]:
    for key in keys:
        if key in roster.names and speaks_of(roster.names[key], block.description.clause):
            yield index, key, f"{top}\n{block.text}"


def _adopted(
    blocks: dict[int, Block], roster: Roster, records: list[dict[str, Any]], named: set[str]
) -> Iterator[Owned]:
    """A description whose name is out of sight, for a coverage that has none."""
    keys = [name_key(full_name(record["coverage_name_raw"])) for record in records]
    nameless = roster.names.keys() - named
    previous = dict(zip(keys[1:], keys, strict=False)) if named else {}
    by_premium: dict[str, set[str]] = {}
    for key, record in zip(keys, records, strict=True):
        premium = str((record.get("proposal_facts") or {}).get("premium_text") or "")
        by_premium.setdefault(squeeze(premium).removesuffix("원"), set()).add(key)
    is_small = len(blocks) * len(roster.names) <= _MOST_COMPARISONS
    for index, block in blocks.items():
        description = block.description
        is_under_another = bool(block.above) and block.above[-1].key == UNKNOWN
        placed = {previous.get(block.below or "", "")} & nameless if not block.above else set()
        priced = {key for each in block.figures for key in by_premium.get(each, ())} & nameless
        if description.is_tail:
            words = description.words
            found = {key for key in placed if title_of(roster.names[key]).rstrip("비") in words}
            found |= placed & priced
        else:
            found = {k for k in placed | priced if speaks_of(roster.names[k], description.clause)}
            if not found and is_small and not is_under_another and description.is_for_one_thing:
                found = {
                    k for k, name in roster.names.items() if says_no_more(name, description.clause)
                }
        if len(found) == 1 and found <= nameless:
            yield index, found.pop(), block.text
