"""What a comparison reports."""

from typing import Any, NamedTuple


class Change(NamedTuple):
    contract: str | None
    """The contract's name when two folders are compared."""
    place: str
    """A JSON pointer into documents, in which `*` is any item or key."""
    reason: str
    schema: str
    """The file and the pointer of the keyword that is responsible."""
    confirmed: bool = False
    """Both schemas were run on `example`, and one accepted it while the other refused it."""
    example: Any = None


class Diff(NamedTuple):
    breaks: list[Change]
    """A document that was valid is, or may be, invalid now."""
    notes: list[Change]
    """What consumers may now receive."""

    @property
    def ok(self) -> bool:
        return not self.breaks
