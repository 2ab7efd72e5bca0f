"""Copies a Python value as plain JSON, naming whatever JSON cannot hold."""

from collections.abc import Mapping
from enum import Enum
from math import isfinite
from typing import Any

from covercheck.reading import unreadable
from covercheck.reading.limits import Limits
from covercheck.reading.unreadable import UnreadableError
from covercheck.validators.findings import Fault, Path, too_deep
from covercheck.validators.lazy_pattern import lazy_pattern

_SURROGATE = lazy_pattern("[\ud800-\udfff]")
_BYTES_PER_VALUE = 16
_SMALL = 100_000


def to_plain(value: Any, limits: Limits) -> tuple[Any, list[Fault]]:
    """The value or its copy, which is whole only when there are no faults."""
    if _is_plain(value, limits):
        return value, []
    copier = _Copier(limits)
    try:
        return copier.copy(value, ()), copier.faults
    except UnreadableError as error:
        return None, [error.fault]


def _is_plain(value: Any, limits: Limits) -> bool:
    """A quick yes for what is already JSON and small. It goes level by level, without paths."""
    level, keys, strings, values_left = [value], list[Any](), list[str](), _SMALL
    for _ in range(limits.depth):
        below: list[Any] = []
        for item in level:
            kind = type(item)
            if kind is str:
                strings.append(item)
            elif kind is dict and (values_left := values_left - len(item)) > 0:
                keys += item
                below += item.values()
            elif kind is list and (values_left := values_left - len(item)) > 0:
                below += item
            elif not (item is None or kind is bool or (kind in (int, float) and abs(item) < 1e300)):
                return False
        if not (level := below):
            size = sum(map(len, strings)) + _BYTES_PER_VALUE * (_SMALL - values_left)
            is_within_limit = size <= limits.document_bytes
            return is_within_limit and _are_whole_strings(keys + strings)
    return False


def _are_whole_strings(values: list[Any]) -> bool:
    return set(map(type, values)) <= {str} and not _SURROGATE.search("".join(values))


class _Copier:
    def __init__(self, limits: Limits) -> None:
        self.faults: list[Fault] = []
        self._limits = limits
        self._size = 0
        self._open: set[int] = set()
        # A container that recurs is copied once, so that sharing cannot make the work explode.
        self._copied: dict[int, tuple[Any, int, Any]] = {}

    def copy(self, value: Any, path: Path) -> Any:
        kind = type(value)
        if kind is str:
            self._size += len(value)
            if not value.isascii() and _SURROGATE.search(value):
                self.faults.append(unreadable.lone_surrogate().fault._replace(path=path))
            return value
        if value is None or kind is bool:
            return value
        if kind is dict or isinstance(value, (list, tuple, Mapping)):
            return self._container(value, path)
        if isinstance(value, Enum):
            return self.copy(value.value, path)
        if isinstance(value, str):
            return self.copy(str.__str__(value), path)
        if isinstance(value, int) and value.bit_length() < 4096:
            return int(value)
        if isinstance(value, float):
            if not isfinite(value):
                self.faults.append(unreadable.not_finite().fault._replace(path=path))
            return float(value)
        if hasattr(kind, "model_fields"):
            from covercheck.engine.serialization import serialize

            return self.copy(serialize(value), path)
        self._refuse(path, f"JSON cannot hold this {kind.__name__}", "Convert it before sending.")
        return None

    def _container(self, value: Any, path: Path) -> Any:
        if id(value) in self._open:
            self._refuse(path, "the value contains itself: JSON has no cycles", "Break the cycle.")
            return None
        if len(path) >= self._limits.depth:
            raise UnreadableError(too_deep(path, self._limits.depth))
        if id(value) in self._copied:
            copy, size, _ = self._copied[id(value)]
            self._size += size
        else:
            size_before = self._size
            self._size += _BYTES_PER_VALUE * len(value)
            self._open.add(id(value))
            if isinstance(value, (list, tuple)):
                copy = [self.copy(item, (*path, index)) for index, item in enumerate(value)]
            else:
                copy = self._members(value, path)
            self._open.remove(id(value))
            # The original is kept too, or its id could be given to another.
            self._copied[id(value)] = copy, self._size - size_before, value
        if self._size > self._limits.document_bytes:
            raise unreadable.too_large(self._limits.document_bytes)
        return copy

    def _members(self, value: Mapping[Any, Any], path: Path) -> dict[str, Any]:
        members = {}
        for key, item in value.items():
            if not isinstance(key, str):
                message = f"a key is of type {type(key).__name__}, not a string"
                self._refuse(path, message, "JSON keys are strings: convert it.")
            elif key.isascii() or not _SURROGATE.search(key):
                name = str.__str__(key)
                members[name] = self.copy(item, (*path, name))
            else:
                self.faults.append(unreadable.lone_surrogate().fault._replace(path=path))
        return members

    def _refuse(self, path: Path, message: str, hint: str) -> None:
        self.faults.append(Fault("syntax", path, message, hint))
