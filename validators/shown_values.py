"""The values that a message shows outside its cells: in the KPI section and in row meta."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from covercheck.validators.findings import Path
from covercheck.validators.rule import Context
from covercheck.validators.shapes import as_array, value_at
from covercheck.validators.survey import Node
from covercheck.validators.text.labels import RowLabel
from covercheck.validators.text.statements import Statement

KPI, _FIELD = "x-checked-as: kpi", "x-shown-field"


class Shown(NamedTuple):
    node: Node
    """The row or the KPI section."""
    path: Path
    field: str
    text: str

    @property
    def own_refs(self) -> list[str]:
        """The refs that stand beside it."""
        beside = value_at(self.node.value, self.path[len(self.node.path) : -1]).values()
        return [ref for each in beside for ref in as_array(each) if ref in self.node.refs]


def shown_values(holders: Iterable[Node]) -> list[Shown]:
    """Each value that a node's `x-shows` names."""
    return [
        Shown(holder, node.path, node.plan.keywords[_FIELD], node.value)
        for holder in holders
        if holder.children
        for node in _fields_within(holder)
    ]


def _fields_within(holder: Node) -> Iterator[Node]:
    for node in holder.children:
        if _FIELD in node.plan.marks:
            yield node
        elif "x-shows" not in node.plan.keywords:
            yield from _fields_within(node)


def claims_of(
    shown: Shown, insurers: Sequence[str], context: Context
) -> Iterator[tuple[str, Statement]]:
    """What it claims of each of these insurers, unless its own words say whose each value is."""
    if shown.path in context.broken or context.setup.contract.is_no_value(shown.text):
        return
    reader = context.setup.reader
    label = RowLabel(frozenset({shown.field}), is_bare=True)
    for subject, part in reader.parts(shown.text):
        for claim in reader.cells[label](part):
            yield from ((insurer, claim) for insurer in subject or insurers)
