"""An EX3 comparison table as the rules see it: whose column is which, and what each row cites."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from covercheck.validators.findings import Path
from covercheck.validators.insurers import insurer_in_heading
from covercheck.validators.refs import Ref
from covercheck.validators.shapes import as_array, as_object, as_text

Citation = tuple[Path, Ref | None]
"""A ref where it stands. It is None when it is malformed, which `ref-format` reports."""


class Cell(NamedTuple):
    path: Path
    insurer: str | None
    text: str
    status: Any


class Row(NamedTuple):
    path: Path
    content: dict[str, Any]
    cells: list[Any]
    citations: list[Citation]


class Table:
    def __init__(self, path: Path, section: dict[str, Any], citations: list[Citation]) -> None:
        self.path = path
        self.columns = as_array(section.get("columns"))
        self.insurers = [insurer_in_heading(as_text(name)[:100]) for name in self.columns[1:]]
        """The insurer of each column after the first; None where the heading names none."""
        by_row: dict[Path, list[Citation]] = {}
        for citation in citations:
            by_row.setdefault(citation[0][: len(path) + 2], []).append(citation)
        self.rows = [
            Row(row_path, row, as_array(row.get("cells")), by_row.get(row_path, []))
            for index, row in enumerate(as_array(section.get("rows")))
            if type(row) is dict and (row_path := (*path, "rows", index))
        ]

    @property
    def known_insurers(self) -> set[str] | None:
        """Who is compared; None unless every heading names an insurer."""
        named = {insurer for insurer in self.insurers if insurer}
        return named if named and None not in self.insurers else None

    def value_cells(self, row: Row) -> Iterator[Cell]:
        """The cells after the label. In a misshapen row, nobody can say whose they are."""
        is_aligned = len(row.cells) == len(self.columns)
        for index, cell in enumerate(row.cells[1:], 1):
            content = as_object(cell)
            yield Cell(
                (*row.path, "cells", index, "text"),
                self.insurers[index - 1] if is_aligned else None,
                as_text(content.get("text")),
                as_object(content.get("meta")).get("status"),
            )
