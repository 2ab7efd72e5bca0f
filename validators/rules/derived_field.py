"""A count, flag, summary or warning that disagrees with the data it describes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from covercheck.validators import derived
from covercheck.validators.findings import Fault, Path
from covercheck.validators.quoting import count, quote
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_array, as_object, as_text, is_number
from covercheck.validators.slots import (
    SLOT_ROW,
    SLOT_TABLE,
    STEP3_RECORD,
    intact_members,
    table_rows,
)
from covercheck.validators.survey import Node

rule = Rule("derived-field")


@rule.on("x-checked-as: response")
def result_summary(response: Node, context: Context) -> Iterator[Fault]:
    results = as_object(response.value.get("results")).values()
    if results and (*response.path, "results") not in context.broken:
        statuses = (as_text(as_object(result).get("status")) for result in results)
        yield from _against(derived.result_summary(statuses), response, "summary", context)


@rule.on(STEP3_RECORD)
def repeated_statuses(record: Node, context: Context) -> Iterator[Fault]:
    slots = intact_members(record, "evidence_slots", context)
    statuses = {str(path[-1]): slot.get("status") for path, slot in slots}
    return _against(statuses, record, "evidence_status", context)


@rule.on(SLOT_ROW)
def row_meta(row: Node, context: Context) -> Iterator[Fault]:
    identity, slots = (as_object(row.value.get(key)) for key in ("identity", "slots"))
    actual = derived.row_meta(identity, slots)
    if (*row.path, "slots") in context.broken:
        del actual["slot_status_summary"], actual["has_conflict"]
    if not _has_readable_code(row.path, row.value, context):
        del actual["unanchored"]
    return _against(actual, row, "meta", context)


@rule.on(SLOT_TABLE)
def table_lists(table: Node, context: Context) -> Iterator[Fault]:
    if (rows := table_rows(table)) is None:
        return
    identities = [as_object(row.get("identity")) for row in rows]
    for list_key, key in derived.LISTS_OF_IDENTITY.items():
        path = (*table.path, list_key)
        sources = ((*each, "identity", key) for each in _row_paths(table, rows))
        if not all(identities) or not context.broken.isdisjoint([path, *sources]):
            continue
        listed = set(map(as_text, as_array(table.value.get(list_key))))
        in_rows = {as_text(identity.get(key)) for identity in identities}
        if unlisted := len(in_rows - listed):
            yield _fault(path, f'"{list_key}" lacks {count(unlisted, "value")} that the rows have')
        elif unused := len(listed - in_rows):
            yield _fault(path, f'"{list_key}" lists {count(unused, "value")} that no row has')


@rule.on(SLOT_TABLE)
def table_meta_and_warnings(table: Node, context: Context) -> Iterator[Fault]:
    if (rows := table_rows(table)) is None:
        return
    paths = _row_paths(table, rows)
    if not context.broken.isdisjoint((*path, "slots") for path in paths):
        return
    yield from _against(derived.table_meta(rows), table, "meta", context)
    if (path := (*table.path, "table_warnings")) not in context.broken:
        counts = derived.warned_counts(rows)
        if not all(_has_readable_code(*each, context) for each in zip(paths, rows, strict=True)):
            del counts["unanchored"]
        warnings = list(map(as_text, as_array(table.value.get("table_warnings"))))
        for subject, number in counts.items():
            form = context.setup.contract.mark("x-warnings")[subject]
            yield from _warning_faults(path, warnings, subject, form, number)


def _warning_faults(
    path: Path, warnings: list[str], subject: str, form: dict[str, str], rows: int
) -> Iterator[Fault]:
    mention = form.get("mentioned-by")
    if rows and mention and not any(re.search(mention, each, re.IGNORECASE) for each in warnings):
        yield _fault(path, f"no warning mentions the {subject} in {count(rows, 'row')}")
    for index, warning in enumerate(warnings):
        if (match := re.search(form["counted-by"], warning)) and int(match[1]) != rows:
            yield _fault(
                (*path, index), f"the warning counts {match[1]} rows, and there are {rows}"
            )


def _row_paths(table: Node, rows: list[Any]) -> list[Path]:
    return [(*table.path, "coverage_rows", index) for index in range(len(rows))]


def _has_readable_code(path: Path, row: dict[str, Any], context: Context) -> bool:
    code_path = (*path, "identity", "coverage_code")
    return type(row.get("identity")) is dict and code_path not in context.broken


def _against(actual: Mapping[str, Any], node: Node, key: str, context: Context) -> Iterator[Fault]:
    """Compares the fields that stand under `key`. A missing or mistyped one is a `schema` fault."""
    for field, wanted in actual.items():
        given, path = as_object(node.value.get(key)).get(field), (*node.path, key, field)
        if given is not None and path not in context.broken and not _agrees(given, wanted):
            shown = wanted if type(wanted) is dict else quote(wanted)
            yield _fault(path, f'"{field}" disagrees with the data, which gives {shown}')


def _agrees(given: Any, wanted: Any) -> bool:
    if type(wanted) is dict:
        return {key: number for key, number in as_object(given).items() if number} == wanted
    if type(wanted) is float and is_number(given):  # A rate may be rounded to one decimal.
        return abs(given - wanted) <= 0.056
    return bool(given == wanted)


def _fault(path: Path, message: str) -> Fault:
    return rule.fault(path, message, "Compute it from the data as the last step.")
