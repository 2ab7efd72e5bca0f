"""One fault gives one finding, under the most specific rule."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from covercheck.validators.findings import Fault, Path, json_pointer
from covercheck.validators.rules import forbidden_phrase, personal_data, raw_text

_OF_TEXT = frozenset({raw_text.rule.id, forbidden_phrase.rule.id, personal_data.rule.id})


def unsuppressed(
    of_rules: list[Fault], of_schema: list[Fault], extra_keys: Sequence[str]
) -> Iterator[Fault]:
    # A key that must go takes its text with it. If it may stay, that text counts by itself.
    refused = {f.path for f in of_rules if f.severity == "error" and _is_carrier(f)}
    for fault in of_rules:
        holder = fault.path[:-1] if _is_carrier(fault) else fault.path
        if not (refused and fault.rule in _OF_TEXT and _is_within(holder, refused)):
            yield fault

    replaced = {(fault.path, fault.about) for fault in of_rules if fault.replaces_schema}
    for fault in of_schema:
        is_replaced = (fault.path, fault.about) in replaced or (
            fault.about == "missing key" and (fault.present_path, "value") in replaced
        )
        is_tolerated = fault.about == "key" and any(_names(key, fault.path) for key in extra_keys)
        if not (is_replaced or is_tolerated):
            yield fault


def _is_carrier(fault: Fault) -> bool:
    return fault.rule == raw_text.rule.id and fault.about == "key"


def _is_within(path: Path, ancestors: set[Path]) -> bool:
    return any(path[:length] in ancestors for length in range(1, len(path) + 1))


def _names(extra_key: str, path: Path) -> bool:
    if not extra_key.startswith("/"):
        return extra_key == path[-1]
    wanted, steps = extra_key.split("/"), json_pointer(path).split("/")
    return len(wanted) == len(steps) and all(map(fnmatchcase, steps, wanted))
