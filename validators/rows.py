"""The rules for Step3 records, rows and tables: slot values, derived fields and order."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from covercheck.validators.derived import (
    LISTS_OF_IDENTITY,
    derived_fault,
    derived_faults,
    identity_key,
    row_meta,
    row_order_key,
    table_meta,
)
from covercheck.validators.findings import Fault, Path
from covercheck.validators.grounding import slot_value_faults
from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.quoting import count
from covercheck.validators.shapes import as_array, as_object

_CONFLICT_WARNING = lazy_pattern("conflict|불일치|충돌", re.IGNORECASE)
_COUNTED_WARNINGS = {
    "conflicts": lazy_pattern("CONFLICT detected in ([0-9]{1,9}) coverage"),
    "unanchored": lazy_pattern("^([0-9]{1,9}) coverages? without coverage_code"),
}


def step3_faults(record: dict[str, Any], broken: set[Path]) -> Iterator[Fault]:
    by_slot: dict[str, list[Any]] = {}
    is_readable = type(record.get("evidence")) is list
    for index, evidence in enumerate(as_array(record.get("evidence"))):
        needed = [("evidence", index, key) for key in ("slot_key", "excerpt")]
        if type(evidence) is dict and broken.isdisjoint(needed):
            by_slot.setdefault(evidence["slot_key"], []).append(evidence)
        else:
            is_readable = False  # It may be the evidence for any value.
    for name, slot in as_object(record.get("evidence_slots")).items():
        path = ("evidence_slots", name)
        if path in broken:
            continue
        if is_readable:
            yield from slot_value_faults(path, slot, by_slot.get(name, []))
        stated = record.get("evidence_status")
        yield from derived_faults(("evidence_status",), stated, {name: slot["status"]}, broken)


def row_faults(path: Path, row: dict[str, Any], broken: set[Path]) -> Iterator[Fault]:
    slots = as_object(row.get("slots"))
    for name, slot in slots.items():
        if (*path, "slots", name) not in broken:
            yield from slot_value_faults((*path, "slots", name), slot, slot["evidences"])
    actual = row_meta(as_object(row.get("identity")), slots)
    if (*path, "slots") in broken:
        del actual["slot_status_summary"], actual["has_conflict"]
    if not _has_readable_code(path, row, broken):
        del actual["unanchored"]
    yield from derived_faults((*path, "meta"), row.get("meta"), actual, broken)


def _has_readable_code(path: Path, row: dict[str, Any], broken: set[Path]) -> bool:
    return type(row.get("identity")) is dict and (*path, "identity", "coverage_code") not in broken


def table_faults(table: dict[str, Any], broken: set[Path]) -> Iterator[Fault]:
    rows = table.get("coverage_rows")
    if type(rows) is not list or not all(type(row) is dict for row in rows):
        return
    paths = [("coverage_rows", index, "identity") for index in range(len(rows))]
    identities = [as_object(row.get("identity")) for row in rows]
    intact = [
        (path, each) for path, each in zip(paths, identities, strict=True) if path not in broken
    ]
    yield from _order_faults(intact)
    yield from _duplicate_faults(intact)
    for list_key, key in LISTS_OF_IDENTITY.items():
        is_readable = all(identities) and broken.isdisjoint((*path, key) for path in paths)
        if is_readable and (list_key,) not in broken:
            yield from _list_faults(list_key, table[list_key], {each[key] for each in identities})
    if any(("coverage_rows", index, "slots") in broken for index in range(len(rows))):
        return
    meta = table_meta(rows)
    yield from derived_faults(("meta",), table.get("meta"), meta, broken)
    if ("table_warnings",) not in broken:
        counts = {"conflicts": meta["conflict_count"]}
        if all(_has_readable_code(("coverage_rows", i), row, broken) for i, row in enumerate(rows)):
            counts["unanchored"] = sum(each.get("coverage_code") is None for each in identities)
        yield from _warning_faults(table["table_warnings"], counts)


def _order_faults(identities: list[tuple[Any, dict[str, Any]]]) -> Iterator[Fault]:
    hint = "Sort by canonical code; then line numbers, by insurer and number; then by title."
    for (_, above), (path, identity) in pairwise(identities):
        if row_order_key(identity) < row_order_key(above):
            yield Fault("row-order", path[:-1], "the row belongs before the one above it", hint)


def _duplicate_faults(identities: list[tuple[Any, dict[str, Any]]]) -> Iterator[Fault]:
    hint = "Remove one of the two, or give each variant a variant_key of its own."
    first_row: dict[frozenset[tuple[str, Any]], int] = {}
    for path, identity in identities:
        if (first := first_row.setdefault(identity_key(identity), path[1])) != path[1]:
            message = f"the row has the same identity as /coverage_rows/{first}"
            yield Fault("duplicate-identity", path, message, hint)


def _list_faults(key: str, listed: list[str], in_rows: set[str]) -> Iterator[Fault]:
    if unlisted := in_rows.difference(listed):
        message = f'"{key}" lacks {count(len(unlisted), "value")} that the rows have'
        yield derived_fault((key,), message)
    elif unused := set(listed) - in_rows:
        yield derived_fault((key,), f'"{key}" lists {count(len(unused), "value")} that no row has')


def _warning_faults(warnings: list[str], counts: dict[str, int]) -> Iterator[Fault]:
    if counts["conflicts"] and not any(map(_CONFLICT_WARNING.search, warnings)):
        message = f"no warning mentions the conflicts in {count(counts['conflicts'], 'row')}"
        yield derived_fault(("table_warnings",), message)
    for index, warning in enumerate(warnings):
        for subject in counts:
            pattern = _COUNTED_WARNINGS[subject]
            if (match := pattern.search(warning)) and int(match[1]) != counts[subject]:
                message = f"the warning counts {match[1]} rows, and there are {counts[subject]}"
                yield derived_fault(("table_warnings", index), message)
