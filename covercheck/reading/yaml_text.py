"""Reads YAML as the JSON that it stands for, noting where everything is.

PyYAML's own loaders accept duplicate keys, read `no` as false and timestamps as dates, and expand
aliases without bound. So values are built here, from its parser's events.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import yaml

from covercheck.reading import unreadable
from covercheck.reading.limits import Limits
from covercheck.reading.positions import Place
from covercheck.reading.unreadable import UnreadableError, bad_syntax
from covercheck.validators.findings import Path
from covercheck.validators.quoting import quote
from covercheck.validators.text.hangul import compose

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,400})(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(?:inf|nan)", re.IGNORECASE)
_JSON_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("map", "seq", "int", "float", "bool", "null")
}
_TEXT_TAGS = {"!", "tag:yaml.org,2002:str", "tag:yaml.org,2002:timestamp"}

Parsed = tuple[Any, dict[Path, Place]]


def parse_yaml(text: str, limits: Limits) -> Iterator[Parsed]:
    """Each document that is not empty. Raises UnreadableError at the first that is broken."""
    try:
        events = yaml.parse(text, Loader=_LOADER)
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                builder = _Builder(text, events, limits)
                if (value := builder.build(next(events), ())) is not None:
                    yield value, builder.places
    except yaml.MarkedYAMLError as error:
        offset = error.problem_mark.index if error.problem_mark else 0
        if "nesting depth" in str(error.problem):  # libyaml reads ahead, and has its own limit.
            raise unreadable.nested_too_deep(limits.depth, text, offset) from None
        if "end of stream" in str(error.problem) or "<stream end>" in str(error.problem):
            raise unreadable.truncated(text) from None
        message = f"this is not YAML: {error.problem}"
        raise bad_syntax(message, "Mend the YAML at this place.", text, offset) from None
    except yaml.reader.ReaderError as error:
        message = f"YAML allows no character U+{int(error.character):04X}"
        offset = text.find(chr(int(error.character)))
        raise bad_syntax(message, "Escape it in a quoted string.", text, max(offset, 0)) from None


class _Builder:
    def __init__(self, text: str, events: Iterator[Any], limits: Limits) -> None:
        self.places: dict[Path, Place] = {}
        self._text = text
        self._events = events
        self._limits = limits
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = self._nodes_from_aliases = 0

    def build(self, event: Any, path: Path, key_offset: int | None = None) -> Any:
        offset = event.start_mark.index
        self.places[path] = offset if key_offset is None else key_offset, offset
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag is not None and event.tag not in _JSON_TAGS | _TEXT_TAGS:
            raise self._error(
                f"the YAML tag {quote(event.tag)} has no JSON form", "Remove it.", event
            )
        nodes_before = self._nodes
        self._nodes += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._nodes += len(event.value) // 100  # A long string weighs more each time it recurs.
            value = self._scalar(event)
        elif len(path) >= self._limits.depth:
            raise unreadable.nested_too_deep(self._limits.depth, self._text, offset)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [
                self.build(item, (*path, index)) for index, item in enumerate(self._children())
            ]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = value, self._nodes - nodes_before
        return value

    def _children(self) -> Iterator[Any]:
        return takewhile(lambda event: not isinstance(event, yaml.CollectionEndEvent), self._events)

    def _mapping(self, path: Path) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._children():
            offset = event.start_mark.index
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error("a key is not a string", "JSON keys are strings.", event)
            key = compose(event.value)
            if key in own:
                raise unreadable.duplicate_key(quote(key), self._text, offset)
            value = self.build(next(self._events), (*path, key), offset)
            if key != "<<" or event.style:
                own[key] = value
                continue
            for source in value if type(value) is list else [value]:
                if type(source) is not dict:
                    raise self._error("<< merges only mappings", "Point it at a mapping.", event)
                merged = source | merged
        return merged | own

    def _scalar(self, event: Any) -> Any:
        written: str = event.value
        if event.tag in _TEXT_TAGS or (event.style and event.tag is None):
            return written
        if written.lower() in _CONSTANTS:
            return _CONSTANTS[written.lower()]
        if _NOT_FINITE.fullmatch(written):
            raise unreadable.not_finite(self._text, event.start_mark.index)
        if number := _NUMBER.fullmatch(written):
            return float(written) if any(number.groups()) else int(written)
        return written

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            message = "an alias names an anchor that is not defined yet, or that contains it"
            raise self._error(message, "Define the anchor earlier, and outside the alias.", event)
        value, nodes = self._anchors[event.anchor]
        self._nodes += nodes
        self._nodes_from_aliases += nodes
        if self._nodes_from_aliases > (limit := self._limits.yaml_alias_nodes):
            message = f"YAML aliases expand to more than {limit:,} values"
            raise unreadable.past_limit(
                message, "yaml-alias-nodes", self._text, event.start_mark.index
            )
        return value

    def _error(self, message: str, hint: str, event: Any) -> UnreadableError:
        return bad_syntax(message, hint, self._text, event.start_mark.index)
