"""One module for each entry of contracts/rules.yaml, named after its id. See ../rule.py."""

from importlib import import_module

from covercheck.validators.catalogue import DEFAULT_SEVERITIES
from covercheck.validators.rule import Rule

RULES: list[Rule] = [
    import_module(f"{__name__}.{rule_id.replace('-', '_')}").rule for rule_id in DEFAULT_SEVERITIES
]
