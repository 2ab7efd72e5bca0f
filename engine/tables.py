"""Bundles rows into a table, with each canonical code's rows side by side."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from covercheck.engine.conformance import AddedInsurers, Document, as_document, gate_for
from covercheck.engine.names import get_comparison_key
from covercheck.generated.models import CompareRow, CompareTable
from covercheck.validators.derived import row_order_key, table_meta, table_warnings


class CompareTableBuilder:
    def __init__(self, *, added_insurers: AddedInsurers | None = None) -> None:
        self._gate = gate_for(added_insurers)

    def build_table(
        self, rows: Iterable[CompareRow | Mapping[str, Any]], table_id: str | None = None
    ) -> CompareTable:
        """The same table for the same rows in any order. Raises ContractError for a bad row."""
        documents = [self._gate.require(as_document(row), "compare-row") for row in rows]
        table = self._gate.require(table_document(documents, table_id), "compare-table")
        return self._gate.model(CompareTable, table)


def group_rows(rows: Iterable[CompareRow]) -> dict[str, list[CompareRow]]:
    """Rows by their comparison key, in the order given."""
    groups: dict[str, list[CompareRow]] = {}
    for row in rows:
        groups.setdefault(get_comparison_key(row), []).append(row)
    return groups


def table_document(rows: list[Document], table_id: str | None = None) -> Document:
    """The table for well-formed rows."""

    def distinct(key: str) -> list[str]:
        return sorted({row["identity"][key] for row in rows})

    return {
        "table_id": table_id or "_".join(["compare", *distinct("insurer_key")]),
        "insurers": distinct("insurer_key"),
        "product_keys": distinct("product_key"),
        "variant_keys": distinct("variant_key"),
        "coverage_rows": _in_table_order(rows),
        "table_warnings": table_warnings(rows),
        "meta": table_meta(rows),
    }


def _in_table_order(rows: list[Document]) -> list[Document]:
    ordered = []
    for _, group in groupby(sorted(rows, key=_place), key=_place):
        twins = list(group)
        if len(twins) > 1:  # Rows with one identity must not keep the order of the input either.
            twins.sort(key=lambda row: json.dumps(row, sort_keys=True))
        ordered += twins
    return ordered


def _place(row: Document) -> tuple[Any, ...]:
    identity = row["identity"]
    line_number = identity.get("line_number") or ""
    return (
        row_order_key(identity),
        identity["insurer_key"],
        identity["product_key"],
        identity["variant_key"],
        len(line_number),
        line_number,
        identity["coverage_name_raw"],
    )
