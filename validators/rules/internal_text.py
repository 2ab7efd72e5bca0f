"""What a program left in text that a customer reads."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Rule, Setup
from covercheck.validators.text.internal_text import find_internal_text

rule = Rule("internal-text")


@rule.on_text("customer")
def leftovers(text: str, setup: Setup) -> Iterator[Fault]:
    # One translation step was skipped, however many words show it.
    if found := list(find_internal_text(text, setup.insurers)):
        span, kind, hint = found[0]
        message = f"the customer would see {kind}: {quote(text[slice(*span)])}"
        if len(found) > 1:
            message += f", and {len(found) - 1} more in the same text"
        yield rule.fault((), message, hint, span=span, replaces_schema=True)
