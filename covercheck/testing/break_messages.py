"""Ways to break the sections and the table of a message."""

from collections.abc import Iterator
from typing import Any

from covercheck.testing import vocabulary
from covercheck.testing.drafts import Draft, Edit, Place
from covercheck.testing.writer import ABSENT
from covercheck.validators.shapes import as_array, as_object, as_text


def amount_cells(draft: Draft) -> Iterator[tuple[Place, int]]:
    """Each row and index of a cell that shows an amount. No other part of a message repeats one."""
    for row in draft.parts("row"):
        texts = [as_text(as_object(cell).get("text")) for cell in as_array(row.value.get("cells"))]
        is_cited = "evidence_refs" in as_object(row.value.get("meta"))
        if is_cited and texts[:1] == [vocabulary.FIELDS["amount"].label]:
            yield from ((row, index) for index, text in enumerate(texts) if text[:1].isdigit())


def _amount_rows(draft: Draft) -> list[Place]:
    return list({row.path: row for row, _ in amount_cells(draft)}.values())


def row_without_refs(draft: Draft) -> Iterator[Edit]:
    metas: tuple[Any, ...] = (ABSENT, None, {}, {"evidence_refs": []})
    for row in _amount_rows(draft):
        yield from (Edit(row.path, {(*row.path, "meta"): meta}) for meta in metas)


def section_without_refs(draft: Draft) -> Iterator[Edit]:
    for section in draft.marked("x-cites"):
        refs = section.value[key := section.shape.keywords["x-cites"]]
        emptied = {name: [] for name in refs} if type(refs) is dict else type(refs)()
        yield section.put(emptied, key)


def _outsiders(draft: Draft) -> list[str]:
    scene = draft.scene
    return [key for key in scene.names if key not in scene.insurers and draft.parts("table")]


def outsider_ref(draft: Draft) -> Iterator[Edit]:
    for row in _amount_rows(draft):
        refs, path = row.value["meta"]["evidence_refs"], (*row.path, "meta", "evidence_refs")
        for outsider in _outsiders(draft):
            ref = str(draft.scene.next_ref("EV", outsider))
            yield Edit((*path, len(refs)), {path: [*refs, ref]})


def outsider_in_prose(draft: Draft) -> Iterator[Edit]:
    tables = [each.path for each in draft.parts("table", "kpi")]
    for place in draft.strings("customer"):
        if not any(place.path[: len(path)] == path for path in tables):
            names = map(draft.scene.names.__getitem__, _outsiders(draft))
            yield from (place.put(f"{name}의 보장금액입니다") for name in names)


def another_amount_in_prose(draft: Draft) -> Iterator[Edit]:
    for _, index in amount_cells(draft) if draft.parts("table") else ():
        name = draft.scene.names[draft.scene.insurers[index - 1]]
        for place in draft.strings("customer"):
            if place.shape.key.endswith("bullets") or place.path == ("title",):
                yield place.put(f"{name}의 보장금액은 7억 7천만원입니다")


def not_stated_despite_evidence(draft: Draft) -> Iterator[Edit]:
    for row, index in amount_cells(draft) if draft.parts("table") else ():
        edit = row.put(draft.mark("x-not-stated"), "cells", index, "text")
        # Notes in the row's meta would explain the cell.
        meta = {(*row.path, "meta"): {"evidence_refs": row.value["meta"]["evidence_refs"]}}
        yield edit._replace(changes=edit.changes | meta)


def wrong_cell_count(draft: Draft) -> Iterator[Edit]:
    for row in _amount_rows(draft) if draft.parts("table") else ():
        cells = row.value["cells"]
        yield row.put([*cells, cells[-1]], "cells")
        yield from (row.put(cells[:i] + cells[i + 1 :], "cells") for i in range(len(cells)))


def wrong_sections(draft: Draft) -> Iterator[Edit]:
    for place in draft.marked("x-sequence"):
        sections, needs = place.value, place.shape.keywords["x-sequence"]
        if "required" in needs.values():
            yield place.put([each for each in sections if needs[each["kind"]] != "required"])
        yield place.put([*sections, sections[-1]])
        if len(sections) > 1:
            yield place.put(sections[::-1])
