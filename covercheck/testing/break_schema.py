"""Ways to break rule `schema`. They are read from the schema, so they reach new fields too."""

from collections.abc import Iterable, Iterator
from typing import Any

from covercheck.testing.drafts import Draft, Edit, Place
from covercheck.testing.writer import ABSENT

_ONE_OF_EACH_TYPE: tuple[Any, ...] = (None, "없음", 1, 0.5, True, [], {})


def unlisted_key(draft: Draft) -> Iterator[Edit]:
    for place in draft.objects:
        shape = place.shape
        if "propertyNames" not in shape.keywords:
            for key in ("comment", *shape.keywords.get("x-refused-keys", ())):
                if not shape.member(key).types and key not in place.value:
                    yield place.put("없음", key)
            continue
        for key, value in place.value.items():
            if not shape.member(misspelt := key.swapcase()).types:
                edit = place.put(value, misspelt)
                yield edit._replace(changes={(*place.path, key): ABSENT, **edit.changes})


def missing_key(draft: Draft) -> Iterator[Edit]:
    citations = _citations(draft)
    for place in draft.objects:
        for key in place.shape.required:
            if (path := (*place.path, key)) not in citations:
                yield Edit(place.path, {path: ABSENT})


def wrong_type(draft: Draft) -> Iterator[Edit]:
    citations = _citations(draft)
    for place in draft.places[1:]:
        if not place.shape.keywords.get("deprecated"):
            others = (each for each in _ONE_OF_EACH_TYPE if not _has_its_type(place, each))
            yield from _refused(place, (e for e in others if e or place.path not in citations))


def _has_its_type(place: Place, value: Any) -> bool:
    if value is None or (type(value) is float and place.shape.is_whole_number):
        return False
    shapes = place.allowed.forks or [place.allowed]
    return any(shape.may_hold(value) for shape in shapes)


def _citations(draft: Draft) -> set[tuple[str | int, ...]]:
    """Emptying one of these could be `ref-missing`."""
    holders = {(*each.path, each.shape.keywords["x-cites"]) for each in draft.marked("x-cites")}
    return holders | {p.path for p in draft.places if p.path[:-1] in holders and p.value}


def wrong_string(draft: Draft) -> Iterator[Edit]:
    for place in draft.places:
        # A wrong ref is `ref-format`.
        if type(text := place.value) is str and place.shape.scope.role != "ref":
            most = place.shape.sizes("Length")[1]
            near_misses = [text.lower(), text[:-4], f" {text}", f"{text}\n", ""]
            near_misses += [] if most is None or most > 10_000 else [text.ljust(most + 1, ".")]
            yield from _refused(place, ["기타"] if place.shape.choices else near_misses)


def out_of_range(draft: Draft) -> Iterator[Edit]:
    beyond = {"minimum": -1, "exclusiveMinimum": 0, "maximum": 1, "exclusiveMaximum": 0}
    for place in draft.places:
        if type(place.value) in (int, float):
            values = [bound + step for k, step in beyond.items() for bound in place.shape.all(k)]
            yield from _refused(place, [*values, place.value + 1])


def wrong_size(draft: Draft) -> Iterator[Edit]:
    for place in draft.places:
        shape, value = place.shape, place.value
        # The number of sections is `table-shape`.
        if type(value) is list and value and "x-sequence" not in shape.keywords:
            least, most = shape.sizes("Items")
            repeats = 1 if most is None else min(most + 1 - len(value), 1000)
            yield from _refused(place, [value[: max(least - 1, 0)], value + value[-1:] * repeats])
        elif type(value) is dict:
            emptied: list[Any] = [{}] if "minProperties" in shape.keywords else []
            excluded = [value | dict.fromkeys(s.get("properties", ())) for s in shape.all("not")]
            yield from _refused(place, emptied + excluded)


def _refused(place: Place, values: Iterable[Any]) -> Iterator[Edit]:
    return (place.put(value) for value in values if not place.allowed.fits(value))
