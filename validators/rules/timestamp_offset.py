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
    """Timestamps are new in every message, so there is nothing to remember of them."""
    if any(map(_fault, context.survey.texts["timestamp"])):
        for node in context.survey.strings("timestamp"):
            # One that breaks its pattern is no timestamp at all, and that is fault enough.
            if node.path not in context.broken and (fault := _fault(node.value)):
                yield fault.at(node.path)


def _fault(text: str) -> Fault | None:
    day, _, time = text.replace(" ", "T").upper().partition("T")
    try:
        date.fromisoformat(day)
    except ValueError:
        return schema.rule.fault(
            (), f"{quote(day)} is not a day of the calendar", "Use a real date."
        )
    has_offset = time.endswith("Z") or "+" in time or "-" in time
    return None if has_offset else rule.fault((), "the timestamp has no UTC offset", _HINT)
