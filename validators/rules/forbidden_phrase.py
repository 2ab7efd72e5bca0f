"""Wording that judges, ranks, advises, calculates, guesses or promises."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Rule, Setup

rule = Rule("forbidden-phrase")


@rule.on_text("customer", "unshown")
def forbidden(text: str, setup: Setup) -> Iterator[Fault]:
    for kind, span, words, alternative in setup.phrases.find(text, setup.kind.allowed_wording):
        message = f"{kind} wording: {quote(words)} (characters {span[0] + 1} to {span[1]})"
        yield rule.fault((), message, alternative, span=span)
