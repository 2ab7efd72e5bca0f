"""Source text in a message: under a telling key, in a long string, or copied from the store."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.findings import Fault, Path
from covercheck.validators.keywords import choices_of
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context, Rule, Setup
from covercheck.validators.survey import DOCUMENT, Node

rule = Rule("raw-text")

_USE_A_REF = "Keep source text in the store, and cite it with a PD: or EV: ref."


@rule.on(DOCUMENT)
def under_a_key(document: Node, context: Context) -> Iterator[Fault]:
    keys = context.survey.keys
    for key in filter(context.setup.contract.carries_source_text, keys):
        for path, value in keys[key]:
            if not _is_empty(value):
                message = f"{quote(key)} carries source text"
                yield rule.fault(path, message, _USE_A_REF, "key", replaces_schema=True)


def _is_empty(value: Any) -> bool:
    if type(value) is list:
        return all(map(_is_empty, value))
    return value is None or value == {} or (type(value) is str and not value.strip())


@rule.on_text("customer", "unshown")
def in_a_string(text: str, setup: Setup) -> Iterator[Fault]:
    limits, store = setup.contract.mark("x-no-raw-text"), setup.settings.store
    if len(text) > limits["max-characters"]:
        yield _too_long((), text, limits["max-characters"])
    elif store and (span := store.passages(limits["copied-characters"]).find(text)):
        message = f"a passage is copied from the store (characters {span[0] + 1} to {span[1]})"
        yield rule.fault((), message, _USE_A_REF, span=span)


@rule.on(DOCUMENT)
def in_an_id(document: Node, context: Context) -> Iterator[Fault]:
    """Ids are new in every message, so there is nothing to remember of them."""
    longest = context.setup.contract.mark("x-no-raw-text")["max-characters"]
    if max(map(len, context.survey.texts["id"]), default=0) > longest:
        for node in context.survey.strings("id"):
            if len(node.value) > longest and node.value not in (
                choices_of(node.plan.keywords) or ()
            ):
                yield _too_long(node.path, node.value, longest)


def _too_long(path: Path, text: str, longest: int) -> Fault:
    message = f"a string has {len(text):,} characters, and {longest} is the most"
    return rule.fault(path, message, _USE_A_REF, replaces_schema=True)
