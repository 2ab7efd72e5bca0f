"""Text that parses, and still is not what was meant. covercheck/reading finds the rest."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault, Path
from covercheck.validators.rule import Rule, Setup
from covercheck.validators.text.hangul import find_garbled

rule = Rule("syntax")


@rule.on_text("customer", "unshown", "source", "plain")
def garbled(text: str, setup: Setup) -> Iterator[Fault]:
    if span := find_garbled(text):
        message = "Korean text was decoded with the wrong code page before it was saved"
        hint = "Write the file again from its source, reading and writing it as UTF-8."
        yield rule.fault((), message, hint, span=span, replaces_schema=True)


def overflow(path: Path) -> Fault:
    return rule.fault(path, "the number is too large for JSON readers", "Write the real figure.")
