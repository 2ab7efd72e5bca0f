"""Recipes for the parts of a message: its sections, its table, and what cites or shows values."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle
from typing import Any

from covercheck.testing import scalars, vocabulary
from covercheck.testing.shapes import Shape
from covercheck.testing.vocabulary import Fact
from covercheck.testing.writer import ABSENT, Empty, Maybe, Writer

_MOST_ROWS = 5
_UNCONFIRMED = "확인 필요"

Sketch = dict[str, Any]


def sections(writer: Writer, shape: Shape, _: Sketch) -> list[Any]:
    written: list[Any] = []
    for kind, need in shape.keywords["x-sequence"].items():
        make = partial(writer.value, shape.item(len(written)), {"kind": kind})
        if (
            section := make() if need == "required" else writer.optional(make, ABSENT)
        ) is not ABSENT:
            written.append(section)
    return written


def table(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    def rows(shape: Shape) -> list[Any]:
        def row(field: str) -> Any:
            label = vocabulary.FIELDS[field].label
            return writer.value(shape.item(0), {"cells": [{"text": label}]})

        header = [writer.value(shape.item(0), {"is_header": True})] if writer.one_in(4) else []
        amounts = [row("amount")] if writer.with_values else []
        unused = list(vocabulary.FIELDS)[len(amounts) :]

        def next_row() -> Any:
            unused.extend(() if unused else vocabulary.FIELDS)
            return row(unused.pop(writer.number(0, len(unused) - 1)))

        least = shape.sizes("Items")[0] - len(header + amounts)
        return header + amounts + writer.several(next_row, least, _MOST_ROWS - len(amounts))

    title = Maybe(f"{writer.scene.coverage.title} 비교표")
    return writer.object(shape, given | {"title": title, "columns": _columns(writer), "rows": rows})


def _columns(writer: Writer) -> list[str]:
    return ["구분", *(writer.scene.names[insurer] for insurer in writer.scene.insurers)]


def row(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    """Its table gives its label, or says that it is the header."""
    if given.get("is_header") is True:
        cells = [{"text": text, "meta": Empty()} for text in _columns(writer)]
        return writer.object(shape, given | {"cells": cells, "meta": Empty()})
    fields = {topic.label: field for field, topic in vocabulary.FIELDS.items()}
    label = given["cells"][0]["text"] if "cells" in given else writer.pick(list(fields))
    scene, cells, refs = writer.scene, [{"text": label, "meta": Empty()}], []
    shows = shape.keywords.get("x-shows", {}).get("meta", {})
    shows_more = writer.one_in(3)
    # Columns take these in turn. The row then shrinks apart from the list of insurers.
    facts = cycle(_facts(writer, fields[label]))
    for insurer in scene.insurers:
        if insurer not in scene.documented:
            cells.append(_cell(writer.pick(("명시 없음", "담보 없음")), "NOT_AVAILABLE"))
            continue
        fact = next(facts)
        cells.append(_cell(fact.shown, "CONFIRMED") if fact else _cell(_UNCONFIRMED, "UNCONFIRMED"))
        if fact or shows_more:
            refs.append(scene.cite("EV", insurer, fact.source if fact else ""))
    meta = _showing(writer, shows, shows_more)
    sketch = {"cells": cells, "is_header": False}
    return writer.object(
        shape, given | sketch | {"meta": meta | {"evidence_refs": refs} if refs else Maybe(meta)}
    )


def _facts(writer: Writer, field: str) -> list[Fact | None]:
    scene = writer.scene
    if shared := scene.shared.get(field) or (writer.one_in(4) and scene.share(field)):
        return [shared]
    scene.shared[field] = None
    is_certain = writer.with_values and field == "amount"

    def fact() -> Fact | None:
        return vocabulary.fact(writer, field) if is_certain or not writer.one_in(4) else None

    return writer.several(fact, 1, len(scene.insurers))


def _cell(text: str, status: str) -> Sketch:
    return {"text": text, "meta": Maybe({"status": Maybe(status)})}


def _showing(writer: Writer, shows: Mapping[str, Any], may_show: bool = True) -> Sketch:
    """Outside its cells, a message shows only what holds for every insurer."""

    def no_value(shape: Shape) -> str:
        return "UNKNOWN" if shape.choices else _UNCONFIRMED

    def shared(field: str, shape: Shape) -> str:
        fact = writer.scene.share(field)
        return fact.shown if fact else no_value(shape)

    def sketch(field: Any) -> Maybe | Empty:
        if isinstance(field, dict):
            return Maybe(_showing(writer, field, may_show))
        is_shared = field in vocabulary.FIELDS and writer.scene.shared.get(field, True)
        return Maybe(partial(shared, field)) if may_show and is_shared else Empty(no_value)

    return {key: sketch(field) for key, field in shows.items()}


def citing(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    """A KPI section speaks for every insurer, so it cites them all."""
    scene = writer.scene

    def refs(shape: Shape) -> Any:
        insurers = scene.documented if scene.is_comparison else [scene.insurer()]
        if "array" in shape.types and shape.item(0).scope.role == "ref":
            return [scalars.ref_of(writer, scene, shape.item(0), each) for each in insurers]
        if "object" in shape.types and shape.listed:
            return writer.object(shape, {writer.pick(shape.listed): refs})
        return writer.value(shape)

    cited = {shape.keywords["x-cites"]: refs} if "x-cites" in shape.keywords else {}
    return writer.object(shape, given | _showing(writer, shape.keywords.get("x-shows", {})) | cited)


def lineage(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    example: Sketch = next(iter(shape.keywords.get("examples", ())), {})
    members = list((example | shape.keywords["x-must-be"]).items())
    return writer.object(shape, given | dict(writer.distinct(members, 0, len(members))))
