"""The form of an EX3 message: `table-shape`, `llm-used`, `timestamp-offset` and `deprecated`."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import Any

from covercheck.validators.backends import schema_pattern
from covercheck.validators.findings import Fault, Path
from covercheck.validators.message_table import Table
from covercheck.validators.quoting import count, quote
from covercheck.validators.shapes import as_object, as_text
from covercheck.validators.walk import Fields

_NO_OFFSET = Fault(
    "timestamp-offset",
    (),
    "the timestamp has no UTC offset",
    "End it with Z or +09:00. In Python, use datetime.now(UTC).",
)

SectionOrder = tuple[tuple[str, str], ...]
"""Each kind of section in its order, and whether it is required."""


def section_faults(path: Path, sections: list[Any], sequence: SectionOrder) -> Iterator[Fault]:
    kinds = tuple([as_text(as_object(section).get("kind")) for section in sections])
    if problem := _section_problem(kinds, sequence):
        expected = ", ".join(f"{kind} ({need})" for kind, need in sequence)
        hint = f"Send at most one of each, in this order: {expected}."
        yield Fault("table-shape", path, problem, hint, replaces_schema=True)


@lru_cache(maxsize=16)
def _section_problem(kinds: tuple[str, ...], sequence: SectionOrder) -> str | None:
    order = [kind for kind, _ in sequence]
    known = [kind for kind in kinds if kind in order]
    absent = [kind for kind, need in sequence if need == "required" and kind not in known]
    # A section of an unknown kind may be the absent one, misspelt. That is a `schema` fault.
    if absent and len(known) == len(kinds):
        return f"there is no {absent[0]} section"
    if repeated := [kind for kind in order if known.count(kind) > 1]:
        return f"there is more than one {repeated[0]} section"
    return None if known == sorted(known, key=order.index) else "the sections are out of order"


def cell_count_faults(table: Table) -> Iterator[Fault]:
    columns = len(table.columns)
    for path, row, _ in table.rows:
        if type(cells := row.get("cells")) is list and columns and len(cells) != columns:
            message = f"the row has {count(len(cells), 'cell')} for {count(columns, 'column')}"
            hint = "Give every column a cell, with status NOT_AVAILABLE where there is no value."
            yield Fault("table-shape", (*path, "cells"), message, hint)


def lineage_faults(fields: Fields, must_be: dict[str, bool]) -> Iterator[Fault]:
    for key, wanted in must_be.items():
        for path, value in fields.unplanned.get(key, ()):
            if path[0] == "lineage" and value not in (None, wanted):
                message = f'"{key}" is {quote(value)}, and must be {quote(wanted)}'
                yield Fault("llm-used", path, message, "Compose the message from look-ups alone.")


def timestamp_faults(fields: Fields) -> Iterator[Fault]:
    """Text that is no timestamp at all breaks its pattern, and that is fault enough."""
    if any(map(_timestamp_fault, fields.texts["timestamp"])):
        for path, text, plan in fields.strings("timestamp"):
            is_timestamp = schema_pattern(plan.schema["pattern"]).match(text)
            if is_timestamp and (fault := _timestamp_fault(text)):
                yield fault.at(path)


def _timestamp_fault(text: str) -> Fault | None:
    day, _, time = text.partition("T")
    try:
        date.fromisoformat(day)
    except ValueError:
        return Fault("schema", (), f"{day} is not a day of the calendar", "Use a real date.")
    return None if time.endswith("Z") or "+" in time or "-" in time else _NO_OFFSET


def deprecated_faults(fields: Fields) -> Iterator[Fault]:
    for path, plan in fields.deprecated:
        yield Fault(
            "deprecated", path, f'"{path[-1]}" is deprecated', plan.schema["description"], "key"
        )
