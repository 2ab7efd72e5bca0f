"""A document that matches no contract."""

from covercheck.validators.findings import Fault
from covercheck.validators.registry import Registry
from covercheck.validators.rule import Rule

rule = Rule("unknown-contract")


def fault(registry: Registry) -> Fault:
    hint = f"Name its contract to see what it lacks: {', '.join(registry.entries)}."
    return rule.fault((), "the document matches no contract", hint)
