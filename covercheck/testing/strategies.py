"""The public strategies."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from hypothesis import strategies as st

from covercheck.errors import UsageError
from covercheck.testing.authors import Author, author_of
from covercheck.testing.breaches import NEEDS_MORE_THAN_A_DOCUMENT, Breach
from covercheck.testing.writer import Writer
from covercheck.validator import Validator
from covercheck.validators.catalogue import DEFAULT_SEVERITIES

_RECORDS_BY_KIND = {"EV": "evidence-record", "PD": "proposal-detail-record"}


@dataclass(frozen=True)
class Violation:
    """A document with one fault: `validate` reports `rule` at `pointer`, and nothing else."""

    rule: str
    pointer: str
    severity: str
    document: dict[str, Any]


class MessageWithStore(NamedTuple):
    """A message, and the records behind its refs, which `Validator(store=...)` takes."""

    message: dict[str, Any]
    store: list[dict[str, Any]]


def documents(
    name: str, *, validator: Validator | None = None
) -> st.SearchStrategy[dict[str, Any]]:
    """Documents of the named contract that get no error and no warning.

    A `validator` brings its own contracts, insurers and settings. UsageError says which keyword
    of a schema cannot be drawn, and where it stands.
    """
    return _documents(author_of(name, validator))


def violations(
    name: str, rule: str | None = None, *, validator: Validator | None = None
) -> st.SearchStrategy[Violation]:
    """Documents of the named contract that break one rule: the given one, or any error rule."""
    author = author_of(name, validator)
    by_rule: dict[str, list[Breach]] = {}
    for breach, severity in author.severities.items():
        if rule is not None or severity == "error":
            by_rule.setdefault(breach.rule, []).append(breach)
    if rule is None and by_rule:
        return st.one_of([_violations(author, breaches) for breaches in by_rule.values()])
    if rule in by_rule:
        return _violations(author, by_rule[rule])
    if rule is None:
        problem = f"no {name} document has just one error"
    elif rule not in DEFAULT_SEVERITIES:
        problem = f"there is no rule {rule!r}"
    elif rule in NEEDS_MORE_THAN_A_DOCUMENT:
        problem = f"no document breaks {rule!r} by itself ({NEEDS_MORE_THAN_A_DOCUMENT[rule]})"
    else:
        problem = f"no {name} document breaks {rule!r} alone"
    raise UsageError(
        f"{problem}: for {name}, choose from {', '.join(by_rule)}" if by_rule else problem
    )


def messages_with_stores(
    name: str = "ex3-compare", *, validator: Validator | None = None
) -> st.SearchStrategy[MessageWithStore]:
    """Valid messages, each with a store that holds its refs and backs its values."""
    of_records = {kind: author_of(each, validator) for kind, each in _RECORDS_BY_KIND.items()}
    return _messages_with_stores(author_of(name, validator), of_records)


@st.composite
def _documents(draw: st.DrawFn, author: Author) -> Any:
    return author.valid(Writer(draw, author.stage))


@st.composite
def _violations(draw: st.DrawFn, author: Author, breaches: list[Breach]) -> Violation:
    return Violation(*author.broken(draw, breaches))


@st.composite
def _messages_with_stores(
    draw: st.DrawFn, author: Author, of_records: dict[str, Author]
) -> MessageWithStore:
    writer = Writer(draw, author.stage)
    message, store = author.valid(writer), []
    written = json.dumps(message)
    for ref, text in writer.scene.sources().items():
        if f'"{ref}"' in written:
            stage = of_records[ref.kind].stage
            keys = stage.shapes.root.keywords["x-store"]
            given = {keys["ref"]: str(ref), keys["text"]: text}
            store.append(of_records[ref.kind].valid(Writer(draw, stage), given))
    return MessageWithStore(message, store)
