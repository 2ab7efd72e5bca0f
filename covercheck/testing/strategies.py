"""The public strategies."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from hypothesis import strategies as st

from covercheck.errors import UsageError
from covercheck.testing.breaches import BREACHES, NEEDS_MORE_THAN_A_DOCUMENT, Breach
from covercheck.testing.messages import MessageWriter
from covercheck.testing.recipes import RECIPES
from covercheck.testing.shapes import shapes_of
from covercheck.testing.store_records import CONTRACT_BY_KIND, record_for
from covercheck.testing.writer import Writer
from covercheck.validators.catalogue import DEFAULT_SEVERITIES
from covercheck.validators.findings import json_pointer


@dataclass(frozen=True)
class Violation:
    """A document with one fault: `validate` reports `rule` at `pointer`, and nothing else."""

    rule: str
    pointer: str
    severity: str
    document: dict[str, Any]


class MessageWithStore(NamedTuple):
    """An EX3 message, and the records behind its refs, which `Validator(store=...)` takes."""

    message: dict[str, Any]
    store: list[dict[str, Any]]


def documents(name: str) -> st.SearchStrategy[dict[str, Any]]:
    """Documents of the named contract that get no error and no warning."""
    _require_contract(name)
    return _documents(name)


def violations(name: str, rule: str | None = None) -> st.SearchStrategy[Violation]:
    """Documents of the named contract that break one rule: the given one, or any error rule."""
    _require_contract(name)
    by_rule: dict[str, list[Breach]] = {}
    for breach in BREACHES:
        if name in breach.contracts and (rule is not None or breach.severity == "error"):
            by_rule.setdefault(breach.rule, []).append(breach)
    if rule is None:
        return st.one_of([_violations(name, tuple(breaches)) for breaches in by_rule.values()])
    if rule in by_rule:
        return _violations(name, tuple(by_rule[rule]))
    if rule not in DEFAULT_SEVERITIES:
        problem = f"there is no rule {rule!r}"
    elif rule in NEEDS_MORE_THAN_A_DOCUMENT:
        problem = f"no document breaks {rule!r} by itself ({NEEDS_MORE_THAN_A_DOCUMENT[rule]})"
    else:
        problem = f"no {name} document breaks {rule!r} alone"
    raise UsageError(f"{problem}: for {name}, choose from {', '.join(by_rule)}")


def messages_with_stores() -> st.SearchStrategy[MessageWithStore]:
    """Valid EX3 messages, each with a store that holds its refs and backs its cells."""
    return _messages_with_stores()


def _require_contract(name: str) -> None:
    if name not in RECIPES:
        raise UsageError(f"there is no contract {name!r}: choose from {', '.join(RECIPES)}")


@st.composite
def _documents(draw: st.DrawFn, name: str) -> dict[str, Any]:
    return RECIPES[name](Writer(draw, shapes_of(name)))


@st.composite
def _violations(draw: st.DrawFn, name: str, breaches: tuple[Breach, ...]) -> Violation:
    writer = Writer(draw, shapes_of(name))
    breach = writer.pick(breaches)
    document, path = breach.write(writer, name)
    return Violation(breach.rule, json_pointer(path), breach.severity, document)


@st.composite
def _messages_with_stores(draw: st.DrawFn) -> MessageWithStore:
    author = MessageWriter(Writer(draw, shapes_of("ex3-compare")))
    message = author.message()
    store = [
        record_for(Writer(draw, shapes_of(CONTRACT_BY_KIND[ref.kind])), ref, text)
        for ref, text in author.sources.items()
    ]
    return MessageWithStore(message, store)
