"""The form of an EX3 message: `table-shape`, `llm-used`, `timestamp-offset` and `deprecated`."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from covercheck.validators.backends import schema_pattern
from covercheck.validators.findings import Fault, Path
from covercheck.validators.message_table import Table
from covercheck.validators.quoting import count, quote
from covercheck.validators.shapes import as_object, as_text
from covercheck.validators.walk import Fields


def section_faults(path: Path, sections: list[Any], sequence: dict[str, str]) -> Iterator[Fault]:
    order = list(sequence)
    kinds = [as_text(as_object(section).get("kind")) for section in sections]
    known = [kind for kind in kinds if kind in sequence]
    absent = [kind for kind in order if sequence[kind] == "required" and kind not in known]
    # A section of an unknown kind may be the absent one, misspelt. That is a `schema` fault.
    if absent and len(known) == len(kinds):
        problem = f"there is no {absent[0]} section"
    elif repeated := [kind for kind in order if known.count(kind) > 1]:
        problem = f"there is more than one {repeated[0]} section"
    elif known != sorted(known, key=order.index):
        problem = "the sections are out of order"
    else:
        return
    expected = ", ".join(f"{kind} ({need})" for kind, need in sequence.items())
    hint = f"Send at most one of each, in this order: {expected}."
    yield Fault("table-shape", path, problem, hint, replaces_schema=True)


def cell_count_faults(table: Table) -> Iterator[Fault]:
    columns = len(table.columns)
    for row in table.rows:
        if len(row.cells) != columns and columns and type(row.content.get("cells")) is list:
            message = f"the row has {count(len(row.cells), 'cell')} for {count(columns, 'column')}"
            hint = "Give every column a cell, with status NOT_AVAILABLE where there is no value."
            yield Fault("table-shape", (*row.path, "cells"), message, hint)


def lineage_faults(fields: Fields, must_be: dict[str, bool]) -> Iterator[Fault]:
    for path, value in fields.unplanned:
        key = path[-1]
        if key in must_be and path[0] == "lineage" and value not in (None, must_be[str(key)]):
            message = f'"{key}" is {quote(value)}, and must be {quote(must_be[str(key)])}'
            yield Fault("llm-used", path, message, "Compose the message from look-ups alone.")


def timestamp_faults(fields: Fields) -> Iterator[Fault]:
    for path, text, plan in fields.strings["timestamp"]:
        if not schema_pattern(plan.schema["pattern"]).match(text):
            continue
        day, _, time = text.partition("T")
        try:
            date.fromisoformat(day)
        except ValueError:
            yield Fault("schema", path, f"{day} is not a day of the calendar", "Use a real date.")
            continue
        if not (time.endswith("Z") or "+" in time or "-" in time):
            hint = "End it with Z or +09:00. In Python, use datetime.now(UTC)."
            yield Fault("timestamp-offset", path, "the timestamp has no UTC offset", hint)


def deprecated_faults(fields: Fields) -> Iterator[Fault]:
    for path, plan in fields.deprecated:
        yield Fault(
            "deprecated", path, f'"{path[-1]}" is deprecated', plan.schema["description"], "key"
        )
