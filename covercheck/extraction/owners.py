"""Says whose each description is. Its words and its place must agree, or its premium must."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any, NamedTuple

from covercheck.extraction.blocks import UNKNOWN, Block
from covercheck.extraction.roster import Roster
from covercheck.extraction.subjects import (
    has_the_event,
    is_alike,
    is_no_narrower,
    says_no_more,
    speaks_of,
    title_of,
)
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS
from covercheck.validators.text.coverage_names import extract_coverage_code

# The rows that fit one order of name and description must outnumber the others this many times.
_MAJORITY = 4
# Matching by words alone compares each description with each name. A real proposal has under 100.
_MOST_NAMES = 400
# With fewer, most coverages have no record, and a description is likely to be one of theirs.
_FEWEST_NAMES = 8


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
    owned += _adopted(free, roster, records, described)
    return owned + list(_in_order(blocks, roster, owned))


def _in_order(blocks: list[Block], roster: Roster, owned: list[Owned]) -> Iterator[Owned]:
    """Whatever its layout, a proposal describes its coverages in the order of its summary. So a
    description between two that have owners is one of the few coverages' between those."""
    order = [key for key in dict.fromkeys(roster.order) if key in roster.names]
    places = {key: place for place, key in enumerate(order)}
    anchors = sorted((each.block, places[each.key]) for each in owned if each.key in places)
    described = {each.key for each in owned}
    gaps = list(pairwise([(-1, -1), *anchors, (len(blocks), len(order))]))
    reversals = sum(then[1] < first[1] for first, then in gaps)
    if not _FEWEST_NAMES <= len(order) <= _MOST_NAMES or _MAJORITY * reversals > len(gaps):
        return
    for (above, first), (below, last) in gaps:
        free = [key for key in order[first + 1 : last] if key not in described]
        between = [at for at in range(above + 1, below) if not blocks[at].description.is_tail]
        in_step = set(zip(between, free, strict=True)) if len(between) == len(free) else set()
        fits = {
            (at, key): fit
            for at, key in product(between[:_MOST_NAMES], free)
            if (fit := _fit(roster.names[key], blocks[at], (at, key) in in_step))
        }
        # Each must fit the other best. Sub-coverages that share a description are no rivals.
        rivals: dict[int | str, dict[int | str, int]] = {}
        for (at, key), fit in fits.items():
            rivals.setdefault(at, {})[_as_described(roster.names[key], blocks[at])] = fit
            rivals.setdefault(key, {})[at] = fit
        for (at, key), fit in fits.items():
            if sum(each >= fit for side in (at, key) for each in rivals[side].values()) == 2:
                yield Owned(at, key, blocks[at].text)


def _as_described(name: str, block: Block) -> str:
    """A clause for `the illness of the sub-coverage` names none of them."""
    is_shared = WORDS.for_sub_coverages.search(block.description.clause)
    return (is_shared and title_of(name)) or name


def _fit(name: str, block: Block, is_in_step: bool) -> int:
    """How many signs there are, apart from its illness and event, that it is this coverage's."""
    clause, subject = block.description.clause, _as_described(name, block)
    if not (has_the_event(name, clause) and speaks_of(subject, clause)):
        return 0
    # With no name on either side, several clauses may be several coverages'.
    is_run_together = len(block.description.clauses) > 1 and not (block.above or block.below)
    if is_run_together or not is_no_narrower(name, clause):
        return 0
    is_named = any(is_alike(name, each.printed) for each in block.above[-1:])
    return says_no_more(name, clause) + is_named + is_in_step + (subject != name and "(" in name)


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
    misfits = {row.above for row in rows if row.above in roster.names} - names_first
    is_usual = len(names_first) > max(_MAJORITY, len(misfits))
    is_settled = (has_seen_both or is_usual) and len(names_first) > _MAJORITY * len(names_last)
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
    name, clause = roster.names.get(key or ""), block.description.clause
    return name is not None and speaks_of(_as_described(name, block), clause)


def _owners_above(row: _Row, roster: Roster, trusts_place: bool) -> Iterator[Owned]:
    """Several names above one description are sub-coverages, or a column that was read first."""
    block, clause = row.block, row.block.description.clause
    if row.above in roster.children and WORDS.about_sub_coverages.search(clause):
        text = f"{block.above[-1].printed}\n{block.text}"
        yield from (Owned(row.number, key, text) for key in roster.children[row.above])
        return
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
    is_next = any(name.is_adjacent for name in block.above) and row.above in roster.names
    if trusts_place and is_next and not fitting and has_the_event(roster.names[row.above], clause):
        fitting[row.above] = block.above[-1]
    for key, name in fitting.items():
        yield Owned(row.number, key, f"{name.printed}\n{block.text}")


def _adopted(
    blocks: dict[int, Block], roster: Roster, records: list[dict[str, Any]], described: set[str]
) -> Iterator[Owned]:
    """A description whose name is out of sight, for a coverage that has none."""
    names, keys = roster.names, roster.order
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
