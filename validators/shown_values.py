"""The values that a message shows outside its cells: in the KPI section and in row meta."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from covercheck.validators.findings import Path
from covercheck.validators.rule import Context
from covercheck.validators.shapes import as_array, value_at
from covercheck.validators.survey import Node
from covercheck.validators.table import is_no_value, reader_of
from covercheck.validators.text.labels import RowLabel
from covercheck.validators.text.statements import Statement

KPI = "x-checked-as: kpi"


class Shown(NamedTuple):
    node: Node
    steps: Path
    field: str
    text: str

    @property
    def path(self) -> Path:
        return *self.node.path, *self.steps

    @property
    def own_refs(self) -> list[str]:
        """The refs that stand beside it."""
        beside = value_at(self.node.value, self.steps[:-1]).values()
        return [ref for each in beside for ref in as_array(each) if ref in self.node.refs]


_Found = tuple[Node, Path, str, str]


def shown_values(nodes: Iterable[Node]) -> list[_Found]:
    """The parts of a `Shown` for each value that a node's `x-shows` names."""
    found: list[_Found] = []
    for node in nodes:
        _gather(node, node.value, node.plan.keywords.get("x-shows", {}), (), found)
    return found


def _gather(node: Node, holder: Any, shows: Any, steps: Path, found: list[_Found]) -> None:
    for key in shows:
        if key in holder:
            value, field = holder[key], shows[key]
            if type(value) is dict is type(field):
                _gather(node, value, field, (*steps, key), found)
            elif type(value) is str is type(field):
                found.append((node, (*steps, key), field, value))


def claims_of(
    shown: Shown, insurers: Sequence[str], context: Context
) -> Iterator[tuple[str, Statement]]:
    """What it claims of each of these insurers, unless its own words say whose each value is."""
    if shown.path in context.broken or is_no_value(shown.text, context):
        return
    reader = reader_of(context)
    label = RowLabel(frozenset({shown.field}), is_bare=True)
    for subject, part in reader.parts(shown.text):
        for claim in reader.cells[label](part):
            yield from ((insurer, claim) for insurer in subject or insurers)
