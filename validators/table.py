"""A message's comparison table as the rules see it: whose column is which, and its rows."""

import re
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.rule import Context
from covercheck.validators.shapes import as_array, as_object, as_text
from covercheck.validators.survey import Node
from covercheck.validators.text.cells import claims_of_no_value
from covercheck.validators.text.claims import AMOUNT
from covercheck.validators.text.comparison import ShownCell
from covercheck.validators.text.labels import RowLabel, unit_in
from covercheck.validators.text.values import find_amounts

TABLE, ROW = "x-checked-as: table", "x-checked-as: row"

Cell = tuple[int, str | None, dict[str, Any]]
"""A cell's index in its row, the insurer of its column, and itself."""

_DIGIT = re.compile(r"\d")
_TEXT = itemgetter("text")


class Table:
    """Get one with `context.view(Table, node)`."""

    def __init__(self, node: Node, context: Context) -> None:
        self.path = node.path
        self.title = as_text(node.value.get("title"))
        is_readable = not context.broken or (*node.path, "columns") not in context.broken
        self.columns: list[Any] = as_array(node.value.get("columns")) if is_readable else []
        """Empty if they break the schema, so that nothing is held against them."""
        in_heading = context.setup.insurers.in_heading
        self.insurers = [in_heading(as_text(heading)) for heading in self.columns[1:]]
        """The insurer of each column after the first; None where the heading names none."""
        self.rows = [child for child in node.children if ROW in child.plan.marks]

    def value_cells(self, row: Node) -> Iterator[Cell]:
        """The cells after the label. In a misshapen row, nobody can say whose they are."""
        cells = as_array(row.value.get("cells"))
        is_aligned = len(cells) == len(self.columns)
        for index in range(1, len(cells)):
            if type(cells[index]) is dict:
                yield index, self.insurers[index - 1] if is_aligned else None, cells[index]

    def shown_cells(self, row: Node, context: Context) -> list[ShownCell]:
        """With what each claims, given the row's label."""
        reader, label = context.setup.reader, label_of(row, context)
        if label.fields == AMOUNT and not label.unit:  # `(단위: 만원)` may stand above the rows.
            corner = "".join(map(as_text, self.columns[:1]))
            label = label._replace(unit=unit_in(corner) or unit_in(self.title))
        claims_in, cells = reader.cells[label], []
        for index, insurer, cell in self.value_cells(row):
            text, has_value = as_text(cell.get("text")), shows_value(cell, row, context)
            claims = claims_in(text) if has_value else claims_of_no_value(text, label)
            # A broken cell, or a header, does not say that there is no value.
            says_none = not has_value and text == cell.get("text")
            says_none = says_none and row.value.get("is_header") is not True
            cells.append(ShownCell(insurer, index, label, text, claims, says_none))
        return cells


def cell_texts(row: Node) -> list[str]:
    """Empty for a cell that has none."""
    try:
        texts = list(map(_TEXT, row.value["cells"]))
        "".join(texts)  # The quickest way to refuse what is not a string.
    except (KeyError, TypeError):
        return [as_text(as_object(cell).get("text")) for cell in as_array(row.value.get("cells"))]
    return texts


def label_text(row: Node) -> str:
    return "".join(cell_texts(row)[:1])


def label_of(row: Node, context: Context) -> RowLabel:
    return context.setup.reader.row_label(label_text(row))


def text_path(row: Node, index: int) -> Path:
    return *row.path, "cells", index, "text"


def has_readable_refs(row: Node, context: Context) -> bool:
    """Otherwise nobody can say what the row cites, or whether it has to."""
    broken = context.broken
    return not broken or broken.isdisjoint([(*row.path, "meta"), (*row.path, "is_header")])


def shows_value(cell: Any, row: Node, context: Context) -> bool:
    contract = context.setup.contract
    text = cell.get("text") if type(cell) is dict else None
    if type(text) is not str or contract.is_no_value(text):
        return False
    if row.value.get("is_header") is True:
        return bool(find_amounts(text))
    status = as_object(cell.get("meta")).get("status")
    return status not in contract.mark("x-without-value") or _DIGIT.search(text) is not None
