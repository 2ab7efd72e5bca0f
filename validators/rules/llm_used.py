"""A message that admits an LLM or non-determinism."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context, Rule
from covercheck.validators.survey import DOCUMENT, Node

rule = Rule("llm-used")


@rule.on(DOCUMENT)
def admitted(document: Node, context: Context) -> Iterator[Fault]:
    for key, wanted in context.setup.contract.mark("x-must-be").items():
        for path, value in context.survey.keys.get(key, ()):
            if value not in (None, wanted):
                message = f'"{key}" is {quote(value)}, and must be {quote(wanted)}'
                yield rule.fault(path, message, "Compose the message from look-ups alone.")
