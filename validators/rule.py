"""The one interface of a rule: the mark that it reads, what it needs, and the faults it yields.

rule = Rule("ref-missing")

@rule.on("x-cites")
def section_without_refs(node: Node, context: Context) -> Iterator[Fault]: ...
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

from covercheck.validators.approved import ApprovedWording
from covercheck.validators.catalogue import DEFAULT_LIMITS, DEFAULT_SEVERITIES
from covercheck.validators.contract import Contract
from covercheck.validators.findings import Fault, Path
from covercheck.validators.memory import Memory
from covercheck.validators.refs import Ref, read_ref
from covercheck.validators.registry import BUILT_IN, Kind, Registry
from covercheck.validators.store import Store
from covercheck.validators.survey import Node, Survey
from covercheck.validators.text.phrases import PhrasePolicy
from covercheck.validators.text.reader import Reader

_View = TypeVar("_View")


class Settings(NamedTuple):
    """Everything beside a document that decides its findings."""

    registry: Registry = BUILT_IN
    backend: str = "fast"
    store: Store | None = None
    request: dict[str, Any] | None = None
    codes: Mapping[str, str] | None = None
    """The code sheet: the name of each canonical code."""
    approved: ApprovedWording | None = None
    forbidden_phrases: Sequence[str] = ()
    allowed_phrases: Sequence[str] = ()
    row_labels: Mapping[str, Sequence[str]] = {}
    severities: Mapping[str, str] = {}
    extra_keys: Sequence[str] = ()
    max_depth: int = DEFAULT_LIMITS["depth"]


class Setup:
    """What holds for every document of one contract and kind."""

    def __init__(
        self, settings: Settings, contract: Contract, kind: Kind, phrases: PhrasePolicy
    ) -> None:
        self.settings = settings
        self.contract = contract
        self.kind = kind
        self.phrases = phrases
        self.insurers = settings.registry.insurers
        self.store = settings.store or Store(())
        self.cites_the_store = "x-store" not in contract.schema
        """False for a store's own record: its ref names itself."""
        self.ref: Callable[[str], Ref | None] = Memory(
            partial(read_ref, insurers=self.insurers)
        ).__getitem__

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.insurers, self.settings.row_labels)


class Context:
    """One document, as the rules see it."""

    __slots__ = ("_views", "broken", "settings", "setup", "survey")

    def __init__(self, setup: Setup, survey: Survey, broken: set[Path]) -> None:
        self.setup = setup
        self.settings = setup.settings
        self.survey = survey
        self.broken = broken
        """Where a value is wrong or missing, and every path above. Derive nothing from those."""
        self._views: dict[tuple[object, Node], Any] = {}

    def view(self, read: Callable[[Node, "Context"], _View], node: Node) -> _View:
        """A node as several rules read it, such as a Table. It is worked out once."""
        if (view := self._views.get((read, node))) is None:
            view = self._views[read, node] = read(node, self)
        return view


NodeCheck = Callable[[Node, Context], Iterable[Fault]]
TextCheck = Callable[[str, Setup], Iterable[Fault]]


class Check(NamedTuple):
    reads: tuple[str, ...]
    needs: str | None
    run: Callable[[Any, Any], Iterable[Fault]]


class Rule:
    """`needs` names a field of Settings, without which a check is not run."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.node_checks: list[Check] = []
        self.text_checks: list[Check] = []
        self.fault = partial(Fault, id, severity=DEFAULT_SEVERITIES[id])
        """Takes a path, a message and a hint."""

    def on(self, *marks: str, needs: str | None = None) -> Callable[[NodeCheck], NodeCheck]:
        """The check is given each node that has one of the marks."""
        return partial(_add, self.node_checks, marks, needs)

    def on_text(self, *roles: str, needs: str | None = None) -> Callable[[TextCheck], TextCheck]:
        """The check is given each new string that has one of the `x-text` roles.

        Its faults have an empty path: the runner remembers them, and puts them in their places.
        """
        return partial(_add, self.text_checks, roles, needs)


def _add(checks: list[Check], reads: tuple[str, ...], needs: str | None, run: Any) -> Any:
    checks.append(Check(reads, needs, run))
    return run
