"""Cells that do not match the columns, and sections out of order or number."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.findings import Fault
from covercheck.validators.quoting import count
from covercheck.validators.rule import Context, Rule
from covercheck.validators.survey import Node
from covercheck.validators.table import TABLE, Table

rule = Rule("table-shape")


@rule.on(TABLE)
def cells_against_columns(node: Node, context: Context) -> Iterator[Fault]:
    table = context.view(Table, node)
    columns = len(table.columns)
    for row in table.rows:
        if type(cells := row.value.get("cells")) is list and columns and len(cells) != columns:
            message = f"the row has {count(len(cells), 'cell')} for {count(columns, 'column')}"
            hint = "Give every column a cell, with status NOT_AVAILABLE where there is no value."
            yield rule.fault((*row.path, "cells"), message, hint)


@rule.on("x-sequence")
def sections_in_sequence(sections: Node, context: Context) -> Iterator[Fault]:
    sequence = sections.plan.keywords["x-sequence"]
    kinds = [each.get("kind") if type(each) is dict else None for each in sections.value]
    if problem := _problem(kinds, sequence):
        expected = ", ".join(f"{kind} ({need})" for kind, need in sequence.items())
        hint = f"Send at most one of each, in this order: {expected}."
        yield rule.fault(sections.path, problem, hint, replaces_schema=True)


def _problem(kinds: list[Any], sequence: dict[str, str]) -> str | None:
    expected = [kind for kind, need in sequence.items() if need == "required" or kind in kinds]
    if kinds == expected:
        return None
    known = [kind for kind in kinds if type(kind) is str and kind in sequence]
    absent = [kind for kind in expected if kind not in known]
    # A section of an unknown kind may be the absent one, misspelt. That is a `schema` fault.
    if absent and len(known) == len(kinds):
        return f"there is no {absent[0]} section"
    if repeated := [kind for kind in sequence if known.count(kind) > 1]:
        return f"there is more than one {repeated[0]} section"
    return None if known == sorted(known, key=expected.index) else "the sections are out of order"
