"""Two rows of a table that a reader cannot tell apart."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators import derived
from covercheck.validators.findings import Fault, Path, json_pointer
from covercheck.validators.rule import Context, Rule
from covercheck.validators.slots import SLOT_TABLE, intact_identities
from covercheck.validators.survey import Node

rule = Rule("duplicate-identity")


@rule.on(SLOT_TABLE)
def repeated(table: Node, context: Context) -> Iterator[Fault]:
    hint = "Remove one of the two, or give each variant a variant_key of its own."
    first_paths: dict[frozenset[tuple[str, Any]], Path] = {}
    for path, identity in intact_identities(table, context):
        if (first := first_paths.setdefault(derived.identity_key(identity), path)) != path:
            message = f"the row has the same identity as {json_pointer(first[:-1])}"
            yield rule.fault(path, message, hint)
