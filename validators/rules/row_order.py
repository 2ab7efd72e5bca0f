"""Table rows out of order."""

from collections.abc import Iterator
from itertools import pairwise

from covercheck.validators import derived
from covercheck.validators.findings import Fault
from covercheck.validators.rule import Context, Rule
from covercheck.validators.slots import SLOT_TABLE, intact_identities
from covercheck.validators.survey import Node

rule = Rule("row-order")


@rule.on(SLOT_TABLE)
def out_of_order(table: Node, context: Context) -> Iterator[Fault]:
    hint = "Sort by canonical code; then line numbers, by insurer and number; then by title."
    for (_, above), (path, identity) in pairwise(intact_identities(table, context)):
        if derived.row_order_key(identity) < derived.row_order_key(above):
            yield rule.fault(path[:-1], "the row belongs before the one above it", hint)
