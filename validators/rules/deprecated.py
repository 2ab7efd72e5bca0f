"""A field that its contract has replaced."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context, Rule
from covercheck.validators.survey import Node

rule = Rule("deprecated")


@rule.on("deprecated")
def in_use(node: Node, context: Context) -> Iterator[Fault]:
    hint = node.plan.keywords.get("description", "See the schema for what replaces it.")
    if node.path and type(node.path[-1]) is str:
        yield rule.fault(node.path, f"{quote(node.path[-1])} is deprecated", hint, "key")
    else:
        yield rule.fault(node.path, "this form of the value is deprecated", hint)
