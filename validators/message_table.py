"""An EX3 comparison table as the rules see it: whose column is which, and its rows."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.findings import Path
from covercheck.validators.insurers import insurer_in_heading
from covercheck.validators.shapes import as_array, as_object, as_text
from covercheck.validators.walk import Fields


class Cell:
    def __init__(self, path: Path, insurer: str | None, content: dict[str, Any]) -> None:
        self.path = path
        self.insurer = insurer
        self.text = as_text(content.get("text"))
        self.status = as_object(content.get("meta")).get("status")


class Table:
    def __init__(self, path: Path, section: dict[str, Any], fields: Fields) -> None:
        self.path = path
        self.columns = as_array(section.get("columns"))
        self.insurers = [insurer_in_heading(as_text(name)[:100]) for name in self.columns[1:]]
        """The insurer of each column after the first; None where the heading names none."""
        self.rows = [row for row in fields.parts["TableRow"] if row[0][:-2] == path]

    def value_cells(self, path: Path, row: dict[str, Any]) -> Iterator[Cell]:
        """The cells after the label. In a misshapen row, nobody can say whose they are."""
        cells = as_array(row.get("cells"))
        for index, cell in enumerate(cells[1:], 1):
            insurer = self.insurers[index - 1] if len(cells) == len(self.columns) else None
            yield Cell((*path, "cells", index, "text"), insurer, as_object(cell))
