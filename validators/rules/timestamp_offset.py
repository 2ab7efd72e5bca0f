"""A timestamp without a UTC offset, or on a day that the calendar lacks."""

from collections.abc import Iterator
from datetime import date

from covercheck.validators.findings import Fault
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context, Rule
from covercheck.validators.rules import schema
from covercheck.validators.survey import DOCUMENT, Node

rule = Rule("timestamp-offset")

_HINT = "End it with Z or +09:00. In Python, use datetime.now(UTC)."


@rule.on(DOCUMENT)
def without_offset(document: Node, context: Context) -> Iterator[Fault]:
    for node in context.survey.strings("timestamp"):
        if node.path in context.broken:
            continue  # It is no timestamp at all, and that is fault enough.
        day, _, time = node.value.replace(" ", "T").upper().partition("T")
        try:
            date.fromisoformat(day)
        except ValueError:
            message = f"{quote(day)} is not a day of the calendar"
            yield schema.rule.fault(node.path, message, "Use a real date.")
        else:
            if not (time.endswith("Z") or "+" in time or "-" in time):
                yield rule.fault(node.path, "the timestamp has no UTC offset", _HINT)
