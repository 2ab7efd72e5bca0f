"""Reads a message's words with the insurers and labels in force, and remembers each string."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from covercheck.validators.insurers import Insurers
from covercheck.validators.memory import Memory
from covercheck.validators.text.cells import claims_in_cell
from covercheck.validators.text.labels import Labels, RowLabel
from covercheck.validators.text.sentences import Reading, Sentences
from covercheck.validators.text.statements import Statement

_LONGEST = 1000
"""Five times what a message may hold in one string. Past it, `raw-text` has refused the string."""


class Reader:
    def __init__(self, insurers: Insurers, added_labels: Mapping[str, Sequence[str]]) -> None:
        self._labels = Labels(added_labels)
        self._sentences = Sentences(insurers, self._labels)
        self.row_label = self._labels.of_row
        self.sentence = Memory(self._read_sentence).__getitem__
        self.title = Memory(partial(self._read_sentence, is_title=True)).__getitem__
        self.cells = Memory(self._cell_reader)
        """`cells[label](text)` gives what a cell claims in a row with that label."""

    def parts(self, text: str) -> list[tuple[tuple[str, ...], str]]:
        """`삼성화재 90일, 현대해상 없음` by insurer. A text that names none is one part."""
        return self._sentences.by_insurer(text[:_LONGEST]) or [((), text)]

    def _read_sentence(self, text: str, is_title: bool = False) -> Reading | None:
        return self._sentences.read(text, is_title) if len(text) <= _LONGEST else None

    def _cell_reader(self, label: RowLabel) -> Callable[[str], list[Statement]]:
        return Memory(partial(self._read_cell, label)).__getitem__

    def _read_cell(self, label: RowLabel, text: str) -> list[Statement]:
        return claims_in_cell(text, label, self._labels) if len(text) <= _LONGEST else []
