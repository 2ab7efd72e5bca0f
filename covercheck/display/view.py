"""What is shown of a message, with nothing left to decide. Its text is safe to print."""

from dataclasses import dataclass
from typing import Literal

Shade = Literal["grey", "red"]


@dataclass(frozen=True)
class Source:
    """A text that is fetched when the customer asks for it."""

    ref: str
    insurer: str
    kind: Literal["proposal-detail", "evidence"]


@dataclass(frozen=True)
class Button:
    label: str
    sources: tuple[Source, ...]

    @property
    def is_enabled(self) -> bool:
        return bool(self.sources)


@dataclass(frozen=True)
class Fact:
    label: str
    value: str


@dataclass(frozen=True)
class KpiView:
    title: str
    facts: tuple[Fact, ...]
    button: Button


@dataclass(frozen=True)
class Cell:
    text: str
    shade: Shade | None = None
    status: str = ""
    """What the shade means, in words. Empty when the text says just that."""


@dataclass(frozen=True)
class Row:
    cells: tuple[Cell, ...]
    is_bold: bool
    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class TableView:
    """Every row has a cell for each column."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class BulletGroup:
    title: str
    """Empty for a flat list."""
    bullets: tuple[str, ...]


@dataclass(frozen=True)
class NotesView:
    title: str
    groups: tuple[BulletGroup, ...]


Section = KpiView | TableView | NotesView


@dataclass(frozen=True)
class MessageView:
    title: str
    bullets: tuple[str, ...]
    sections: tuple[Section, ...]
