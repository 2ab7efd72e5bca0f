"""Finds the EX3 messages in a JSON value, such as `{"message": {...}}` or a chat history."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from covercheck.validator import Validator
from covercheck.validators.detection import find_contract, is_foreign
from covercheck.validators.findings import Path, Report, json_pointer

CONTRACT = "ex3-compare"

_CONTENT_KEYS = frozenset({"title", "summary_bullets", "sections"})


class Enclosed(NamedTuple):
    path: Path
    message: dict[str, Any]

    def validate(self, validator: Validator) -> Report:
        """The findings point into the whole value, envelope included."""
        report, prefix = validator.validate(self.message, CONTRACT), json_pointer(self.path)
        findings = [each._replace(pointer=prefix + each.pointer) for each in report.findings]
        return Report(findings, report.ok)


def find_messages(value: Any) -> list[Enclosed]:
    """An object that only names the kind is a label or an envelope, unless it is all there is."""
    found = list(_enclosed(value, ()))
    return [Enclosed((), value)] if not found and _claims_to_be_message(value) else found


def _enclosed(value: Any, path: Path) -> Iterator[Enclosed]:
    if type(value) is list:
        for index, item in enumerate(value):
            yield from _enclosed(item, (*path, index))
    elif type(value) is dict:
        if not _CONTENT_KEYS.isdisjoint(value) and _claims_to_be_message(value):
            yield Enclosed(path, value)
        else:
            for key, item in value.items():
                yield from _enclosed(item, (*path, key))


def _claims_to_be_message(value: Any) -> bool:
    contract = find_contract(value)
    if contract is None or contract.name != CONTRACT or is_foreign(value, contract):
        return False
    # The `properties` of a schema, as in /openapi.json, has a message's keys but not its values.
    return type(value.get("kind")) is str or type(value.get("sections")) is list
