"""Personal data, in a message or in the files behind it."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.rule import Rule, Setup
from covercheck.validators.text.personal_data import find_personal_data

rule = Rule("personal-data")

_HINT = "Remove it where the text is extracted. A masked number still gives a birth date."


@rule.on_text("customer", "unshown")
def in_a_message(text: str, setup: Setup) -> Iterator[Fault]:
    for kind, span in find_personal_data(text):
        yield rule.fault((), f"the text holds {kind}", _HINT, span=span)


@rule.on_text("source")
def in_source_text(text: str, setup: Setup) -> Iterator[Fault]:
    return (fault._replace(severity="warning") for fault in in_a_message(text, setup))
