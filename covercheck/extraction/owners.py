"""Says whose each description is. Its words and its place must agree, or its premium must."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from covercheck.extraction.blocks import UNKNOWN, Block
from covercheck.extraction.roster import Roster, name_key
from covercheck.extraction.subjects import (
    has_the_event,
    is_alike,
    says_no_more,
    speaks_of,
    title_of,
)
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS
from covercheck.validators.text.coverage_names import extract_coverage_code, full_name

# The rows that fit one order of name and description must outnumber the others this many times.
_MAJORITY = 4
# Matching by words alone compares each description with each name. A real proposal has under 100.
_MOST_NAMES = 400


class Owned(NamedTuple):
    block: int
    """Its index."""
    key: str
    text: str
    """What to cite."""


class _Row(NamedTuple):
    number: int
    block: Block
    above: str
    fits_above: bool
    fits_below: bool


def owners(blocks: list[Block], roster: Roster, records: list[dict[str, Any]]) -> list[Owned]:
    """For the blocks of one proposal."""
    owned = list(_by_place(blocks, roster))
    taken, described = {each.block for each in owned}, {each.key for each in owned}
    free = {index: block for index, block in enumerate(blocks) if index not in taken}
    return owned + list(_adopted(free, roster, records, described))


def _by_place(blocks: list[Block], roster: Roster) -> Iterator[Owned]:
    """A proposal may print each description below its name, or above it. One row often cannot tell:
    `상해로 중환자실에 입원…` fits 상해입원비 above it as well as 상해중환자실입원비 below it. The
    rows that fit only one way decide for the whole proposal."""
    rows = [
        _row(n, block, roster) for n, block in enumerate(blocks) if not block.description.is_tail
    ]
    names_first = {row.above for row in rows if row.fits_above and not row.fits_below}
    # A rider that waives premiums lists the illnesses of other coverages, and never its own name.
    known = (
        row for row in rows if row.above in roster.names and not WORDS.waiver.search(row.above)
    )
    names_last = {row.block.below for row in known if row.fits_below and not row.fits_above}
    if len(names_last) > max(1, _MAJORITY * len(names_first)):
        yield from (
            Owned(r.number, r.block.below or "", r.block.text) for r in rows if r.fits_below
        )
    if names_last and len(names_last) >= len(names_first):
        return
    has_seen_both = any(row.fits_above and not row.fits_below and row.block.below for row in rows)
    is_settled = has_seen_both and len(names_first) > _MAJORITY * len(names_last)
    is_certain = is_settled and len(names_first) > _MAJORITY
    claimed = {row.block.below for row in rows if row.fits_below}
    for row in rows:
        if is_settled or not (row.fits_below or row.above in claimed):
            yield from _owners_above(row, roster, trusts_place=is_certain)


def _row(number: int, block: Block, roster: Roster) -> _Row:
    above = block.above[-1].key if block.above else UNKNOWN
    is_kin = block.below == above or block.below in roster.children.get(above, ())
    fits_below = not is_kin and _fits(block.below, block, roster)
    return _Row(number, block, above, _fits(above, block, roster), fits_below)


def _fits(key: str | None, block: Block, roster: Roster) -> bool:
    return key in roster.names and speaks_of(roster.names[key], block.description.clause)


def _owners_above(row: _Row, roster: Roster, trusts_place: bool) -> Iterator[Owned]:
    """Several names above one description are sub-coverages, or a column that was read first."""
    block, clause = row.block, row.block.description.clause
    fitting = {
        key: name
        for name in block.above
        for key in [name.key, *roster.children.get(name.key, ())]
        if _fits(key, block, roster)
    }
    is_shared = fitting.keys() - roster.children.keys() <= roster.sub_coverages or (
        len(fitting) > 1 and row.fits_above and WORDS.alternatives.search(clause)
    )
    if row.above == UNKNOWN and not is_shared:
        return
    if not (is_shared or list(fitting) == [row.above]):
        fitting = {k: name for k, name in fitting.items() if says_no_more(roster.names[k], clause)}
    # Its place may say whose it is, though it names the illness in other words.
    is_alone = [name.is_adjacent for name in block.above] == [True] and row.above in roster.names
    if trusts_place and is_alone and has_the_event(roster.names[row.above], clause):
        fitting[row.above] = block.above[-1]
    for key, name in fitting.items():
        yield Owned(row.number, key, f"{name.printed}\n{block.text}")


def _adopted(
    blocks: dict[int, Block], roster: Roster, records: list[dict[str, Any]], described: set[str]
) -> Iterator[Owned]:
    """A description whose name is out of sight, for a coverage that has none."""
    names, keys = roster.names, [name_key(full_name(r["coverage_name_raw"])) for r in records]
    waiting = names.keys() - described
    previous = dict(zip(keys[1:], keys, strict=False)) if described else {}
    by_premium: dict[str, set[str]] = {}
    by_number = {
        extract_coverage_code(r["coverage_name_raw"]): key
        for key, r in zip(keys, records, strict=True)
    }
    for key, record in zip(keys, records, strict=True):
        premium = str((record.get("proposal_facts") or {}).get("premium_text") or "")
        by_premium.setdefault(squeeze(premium).removesuffix("원"), set()).add(key)
    for index, block in blocks.items():
        text = block.description
        placed = set() if block.above else {previous.get(block.below or "", "")} & waiting
        priced = {
            key for each in block.figures for key in by_premium.get(each, ()) if key in waiting
        }
        if text.is_tail:
            named = {key for key in placed if title_of(names[key]).rstrip("비") in text.words}
            found = named | (placed & priced)
        else:
            found = {key for key in placed | priced if speaks_of(names[key], text.clause)}
            is_anothers = block.above and block.above[-1].key == UNKNOWN
            if is_anothers and not found:  # The summary may spell the name otherwise.
                printed = block.above[-1].printed
                numbered = {by_number.get(extract_coverage_code(printed) or "", "")} & waiting
                found = {
                    key
                    for key in priced | numbered
                    if is_alike(names[key], printed) and has_the_event(names[key], text.clause)
                }
            if not (found or is_anothers) and len(text.clauses) == 1 and len(names) <= _MOST_NAMES:
                found = {key for key, name in names.items() if says_no_more(name, text.clause)}
        if len(found) == 1 and found <= waiting:
            yield Owned(index, found.pop(), block.text)
