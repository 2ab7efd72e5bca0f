"""Words a difference twice: as a break when NEW is the stricter, and as a note when OLD is."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

_MOST_LISTED = 8
_LONGEST_VALUE = 100
_LONGEST_REPEATED = 40
_DEMANDS = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "exclusiveMinimum": "be above {}",
    "exclusiveMaximum": "be below {}",
    "multipleOf": "be a multiple of {}",
    "minLength": "have at least {} character{s}",
    "maxLength": "have at most {} character{s}",
    "pattern": "match {}",
    "format": "have the format {}",
    "minItems": "have at least {} item{s}",
    "maxItems": "have at most {} item{s}",
    "uniqueItems": "have unique items",
    "contains": "hold at least {} item{s} that `contains` describes",
    "maxContains": "hold at most {} item{s} that `contains` describes",
    "minProperties": "have at least {} key{s}",
    "maxProperties": "have at most {} key{s}",
    "propertyNames": "have only keys that `propertyNames` accepts",
    "not": "differ from what `not` describes",
    "unevaluatedProperties": "satisfy `unevaluatedProperties`",
    "unevaluatedItems": "satisfy `unevaluatedItems`",
}


class Reason(NamedTuple):
    tightened: str
    loosened: str

    def when(self, condition: str) -> "Reason":
        return Reason(f"{self.tightened}{condition}", f"{self.loosened}{condition}")


UNEXPLAINED = Reason("fewer values may be valid here", "more values may be valid here")
INCOMPLETE = Reason(
    "the schemas are too intricate to compare in full, so breaks may be missing from this list",
    "the schemas are too intricate to compare in full, so notes may be missing from this list",
)
NOW_DESCRIBED = Reason(
    "this key now has a schema; the object was open, so it could hold any value",
    "this key no longer has a schema, and the object is open, so it may hold any value",
)
OVERLAP = Reason(
    "a value can now match several `oneOf` branches, which makes it invalid",
    "a value that matched several `oneOf` branches is now valid",
)


def show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def listing(labels: Sequence[str], conjunction: str = "and") -> str:
    if len(labels) > _MOST_LISTED + 1:
        labels = [*labels[:_MOST_LISTED], f"{len(labels) - _MOST_LISTED} more"]
    return f"{', '.join(labels[:-1])} {conjunction} {labels[-1]}" if labels[1:] else labels[0]


def demand(words: str) -> Reason:
    return Reason(f"must now {words}", f"need no longer {words}")


def keyword_demand(keyword: str, value: Any, others: Sequence[Any]) -> Reason:
    """`others` are the keyword's values at the same place in the other version."""
    reason = demand(_DEMANDS[keyword].format(value, s="" if value == 1 else "s"))
    if len(set(others)) != 1 or value in others or keyword == "uniqueItems":
        return reason
    if len(str(others[0])) > _LONGEST_REPEATED:
        return reason
    return Reason(f"{reason.tightened} (was {others[0]})", f"{reason.loosened} (now {others[0]})")


def refused(labels: Sequence[str]) -> Reason:
    subject = f"{listing(labels)} {'are' if labels[1:] else 'is'}"
    return Reason(f"{subject} no longer allowed", f"{subject} now allowed")


def merge_numbers(labels: list[str]) -> list[str]:
    if "an integer" in labels and "a fraction" in labels:
        labels = ["a number" if each == "an integer" else each for each in labels]
        labels.remove("a fraction")
    return labels


def required(key: str) -> Reason:
    subject = f"the key {show(key)} is"
    return Reason(f"{subject} now required", f"{subject} no longer required")
