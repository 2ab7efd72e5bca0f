"""An EX3 comparison table as the rules see it: whose column is which, and its rows."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.insurers import insurer_in_heading
from covercheck.validators.refs import read_ref
from covercheck.validators.shapes import as_array
from covercheck.validators.walk import Fields

Cell = tuple[int, str | None, dict[str, Any]]
"""A cell's index in its row, the insurer of its column, and itself."""


class Table:
    def __init__(
        self, path: Path, section: dict[str, Any], fields: Fields, broken: set[Path]
    ) -> None:
        self.path = path
        is_readable = not broken or (*path, "columns") not in broken
        self.columns: list[str] = section["columns"] if is_readable else []
        """Empty if they break the schema, so that nothing is held against them."""
        self.insurers = [insurer_in_heading(name[:100]) for name in self.columns[1:]]
        """The insurer of each column after the first; None where the heading names none."""
        self.rows = [row for row in fields.parts["TableRow"] if row[0][:-2] == path]
        refs = set(fields.texts["ref"])
        well_formed = filter(read_ref, refs) if broken else refs
        self.cited = {ref: ref.split(":")[1] for ref in well_formed}
        """The insurer of each well-formed ref of the message."""

    def value_cells(self, row: dict[str, Any]) -> Iterator[Cell]:
        """The cells after the label. In a misshapen row, nobody can say whose they are."""
        cells = as_array(row.get("cells"))
        is_aligned = len(cells) == len(self.columns)
        for index in range(1, len(cells)):
            if type(cells[index]) is dict:
                yield index, self.insurers[index - 1] if is_aligned else None, cells[index]


def text_path(row_path: Path, index: int) -> Path:
    return *row_path, "cells", index, "text"
