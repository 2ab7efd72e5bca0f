"""Ways to break the rules that read one string, or one key, wherever it stands."""

from collections.abc import Iterator, Sequence
from typing import Any

from covercheck.testing import vocabulary
from covercheck.testing.break_messages import amount_cells
from covercheck.testing.drafts import Draft, Edit, Place
from covercheck.testing.writer import StuckError
from covercheck.validators.refs import read_ref

_SENT = ("customer", "unshown")


def evaluative_wording(draft: Draft) -> Iterator[Edit]:
    return _saying(draft, vocabulary.EVALUATIVE, *_SENT)


def internal_text(draft: Draft) -> Iterator[Edit]:
    return _saying(draft, vocabulary.INTERNAL, "customer")


def personal_data(draft: Draft) -> Iterator[Edit]:
    return _saying(draft, vocabulary.PERSONAL_DATA, *_SENT)


def quoted_personal_data(draft: Draft) -> Iterator[Edit]:
    return _saying(draft, vocabulary.PERSONAL_DATA, "source")


def garbled_text(draft: Draft) -> Iterator[Edit]:
    return _saying(draft, vocabulary.GARBLED, *_SENT, "source", "plain")


def long_text(draft: Draft) -> Iterator[Edit]:
    longest = draft.mark("x-no-raw-text")["max-characters"]
    text = f"{vocabulary.CLAUSES[0]}. " * longest
    return _saying(draft, [text[: longest + extra] for extra in (1, 200)], *_SENT)


def _saying(draft: Draft, texts: Sequence[str], *roles: str) -> Iterator[Edit]:
    """Wherever a text can change without changing what must be cited, counted or stated."""
    text = draft.writer.pick(texts)
    values = [each.path for each in draft.parts("row", "kpi")]
    values += [(*each.path, "columns") for each in draft.parts("table")]
    for place in draft.strings(*roles):
        if place.shape.scope.role == "source":
            if place.shape.keywords.get("x-text") == "source":
                yield place.put(f"{place.value} {text}")
        elif not any(place.path[: len(path)] == path for path in values):
            yield place.put(text)
    if "customer" in roles:
        yield from (row.put(text, "cells", index, "text") for row, index in amount_cells(draft))
    for place in draft.open_objects:
        if place.shape.scope.role in roles:
            yield place.put(text, "note")


def source_key(draft: Draft) -> Iterator[Edit]:
    key = draft.writer.pick(draft.mark("x-no-raw-text")["source-keys"])
    text = draft.writer.pick(vocabulary.CLAUSES)
    return (each.put(text, key) for each in draft.objects if each.shape.scope.is_message)


def llm_used(draft: Draft) -> Iterator[Edit]:
    for key, wanted in draft.mark("x-must-be").items():
        for place in draft.objects:
            if place.shape.scope.is_message and place.shape.member(key).fits(not wanted):
                yield place.put(not wanted, key)
            if place.shape.scope.is_message and place.shape.is_open:
                edit = place.put([{key: not wanted}], "steps")
                yield edit._replace(reported_at=(*edit.reported_at, 0, key))


def malformed_ref(draft: Draft) -> Iterator[Edit]:
    for place in draft.strings("ref"):
        yield from map(place.put, _near_misses(draft, place))


def _near_misses(draft: Draft, place: Place) -> Iterator[str]:
    if ref := read_ref(place.value, draft.writer.stage.insurers):
        wrong: list[dict[str, Any]] = [
            *({"insurer": each} for each in (ref.insurer.upper(), "nobody")),
            *({"code": "206"}, {"number": "1"}, {"kind": ref.kind.lower()}),
        ]
        yield from (*(str(ref._replace(**each)) for each in wrong), f"{ref}\n", "약관 p.12")
        other = (
            ref._replace(kind="PD", number=None)
            if ref.number
            else ref._replace(kind="EV", number="01")
        )
        if not place.allowed.fits(str(other)):
            yield str(other)


def timestamp_without_offset(draft: Draft) -> Iterator[Edit]:
    return (
        each.put(each.value[: len("2026-03-02T09:30:00")]) for each in draft.strings("timestamp")
    )


def deprecated_field(draft: Draft) -> Iterator[Edit]:
    fields = [
        (place, key)
        for place in draft.objects
        for key in place.shape.listed
        if place.shape.member(key).keywords.get("deprecated")
    ]
    for place, key in draft.writer.in_turn(fields)[:1]:
        try:
            yield place.put(draft.writer.value(place.shape.member(key)), key)
        except StuckError:
            return


def too_deep(draft: Draft) -> Iterator[Edit]:
    for place in draft.open_objects:
        nested: list[Any] = []
        for _ in range(levels := draft.max_depth - len(place.path) - 1):
            nested = [nested]
        yield Edit((*place.path, "note", *[0] * levels), {(*place.path, "note"): nested})
