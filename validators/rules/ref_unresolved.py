"""A ref that the store lacks."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.rule import Rule, Setup

rule = Rule("ref-unresolved")


@rule.on_text("ref", needs="store")
def unresolved(text: str, setup: Setup) -> Iterator[Fault]:
    if setup.cites_the_store and setup.ref(text) and not setup.store.texts(text):
        hint = "Cite a record that the store has, or build the store and the message together."
        yield rule.fault((), f"the store has no {text}", hint)
