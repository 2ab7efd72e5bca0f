"""Ways to break rule `schema`. They are read from the schema, so they reach new fields too."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from covercheck.testing.places import Place, places
from covercheck.testing.shapes import Shape
from covercheck.testing.writer import Writer
from covercheck.validators.backends import compile_pattern
from covercheck.validators.detection import find_contract
from covercheck.validators.findings import Path

_ONE_OF_EACH_TYPE: dict[str, Any] = {
    "null": None,
    "string": "없음",
    "integer": 1,
    "number": 0.5,
    "boolean": True,
    "array": [],
    "object": {},
}


class _Edit(NamedTuple):
    """Sets a key or an item to a value, or deletes it."""

    holder: Any
    step: str | int
    value: Any
    reported_at: Path
    deletes: bool = False


def break_schema(writer: Writer, document: dict[str, Any]) -> Path:
    everywhere = list(places(document, writer.shapes.root))
    # The kind is chosen first, or wrong types, which fit everywhere, would crowd out the rest.
    by_kind = [[edit for place in everywhere for edit in kind(place)] for kind in _KINDS]
    edit = writer.pick(writer.pick([edits for edits in by_kind if edits]))
    if edit.deletes:
        del edit.holder[edit.step]
    else:
        edit.holder[edit.step] = deepcopy(edit.value)
    return edit.reported_at


def _replaced(place: Place, value: Any) -> _Edit:
    return _Edit(place.holder, place.path[-1], value, place.path)


def _wrong_types(place: Place) -> Iterator[_Edit]:
    shape = place.shape
    if not place.path or shape.type is None or shape.get("deprecated"):
        return
    allowed = {shape.type}
    if shape.type == "number":
        allowed.add("integer")
    if shape.is_nullable:
        allowed.add("null")
    for name, value in _ONE_OF_EACH_TYPE.items():
        if name not in allowed and (value or not _is_citation(shape, place.value)):
            yield _replaced(place, value)


def _missing_keys(place: Place) -> Iterator[_Edit]:
    for key in place.shape.required if place.value is not None else ():
        if _is_citation(place.shape.properties[key], place.value[key]):
            continue
        # The keys by which a contract is recognised stay, so that a folder walk sees the fault.
        if place.path or find_contract({k: v for k, v in place.value.items() if k != key}):
            yield _Edit(place.value, key, None, place.path, deletes=True)


def _is_citation(shape: Shape, value: Any) -> bool:
    """Taking these away could be `ref-missing`."""
    return shape.name in ("KpiRefs", "Refs") and bool(value)


def _unlisted_keys(place: Place) -> Iterator[_Edit]:
    shape = place.shape
    if place.value is not None and shape.get("additionalProperties") is False:
        for key in ("comment", *shape.get("x-refused-keys", ())):
            yield _Edit(place.value, key, "없음", (*place.path, key))
    elif place.value and shape.keys:
        for key in place.value:
            misspelt = key.swapcase()
            renamed = {misspelt if k == key else k: v for k, v in place.value.items()}
            yield _replaced(place, renamed)._replace(reported_at=(*place.path, misspelt))


def _wrong_strings(place: Place) -> Iterator[_Edit]:
    shape, text = place.shape, place.value
    if not isinstance(text, str) or shape.get("x-text") == "ref":  # That is `ref-format`.
        return
    if shape.choices:
        yield _replaced(place, "기타")
    elif "pattern" in shape:
        fits = compile_pattern(shape["pattern"])
        for near_miss in (text.lower(), text[:-4], f" {text}", f"{text}\n", ""):
            if not fits(near_miss):
                yield _replaced(place, near_miss)
    elif shape.get("minLength"):
        yield _replaced(place, "")


def _out_of_range(place: Place) -> Iterator[_Edit]:
    if "minimum" in place.shape:
        yield _replaced(place, place.shape["minimum"] - 1)
    if "maximum" in place.shape:
        yield _replaced(place, place.shape["maximum"] + 1)


def _wrong_sizes(place: Place) -> Iterator[_Edit]:
    shape, value = place.shape, place.value
    if not value or "x-sequence" in shape:  # The number of sections is `table-shape`.
        return
    if shape.get("minItems"):
        yield _replaced(place, value[: shape["minItems"] - 1])
    if "maxItems" in shape:
        yield _replaced(place, value + value[-1:] * (shape["maxItems"] + 1 - len(value)))
    if shape.get("uniqueItems"):
        yield _replaced(place, value + value[-1:])
    if shape.get("minProperties"):
        yield _replaced(place, {})
    if "not" in shape:
        yield _replaced(place, value | dict.fromkeys(shape["not"]["properties"]))


_KINDS: tuple[Callable[[Place], Iterator[_Edit]], ...] = (
    _unlisted_keys,
    _missing_keys,
    _wrong_types,
    _wrong_strings,
    _out_of_range,
    _wrong_sizes,
)
