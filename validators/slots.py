"""Step3 records, rows and their tables, as several rules read them."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.rule import Context
from covercheck.validators.shapes import as_array, as_object
from covercheck.validators.survey import Node

STEP3_RECORD = "x-checked-as: step3-record"
SLOT_ROW = "x-checked-as: slot-row"
SLOT_TABLE = "x-checked-as: slot-table"


def intact_members(node: Node, key: str, context: Context) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The objects in the node's map or list under `key` that keep the schema."""
    holder = node.value.get(key)
    for step, member in holder.items() if type(holder) is dict else enumerate(as_array(holder)):
        if type(member) is dict and (path := (*node.path, key, step)) not in context.broken:
            yield path, member


def table_rows(table: Node) -> list[dict[str, Any]] | None:
    """None unless every one is an object."""
    rows = table.value.get("coverage_rows")
    return rows if type(rows) is list and all(type(row) is dict for row in rows) else None


def intact_identities(table: Node, context: Context) -> Iterator[tuple[Path, dict[str, Any]]]:
    for index, row in enumerate(table_rows(table) or ()):
        if (path := (*table.path, "coverage_rows", index, "identity")) not in context.broken:
            yield path, as_object(row.get("identity"))
