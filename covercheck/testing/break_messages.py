"""Ways to break an EX3 message. Each makes one edit, and says where it will be reported."""

from copy import deepcopy
from functools import cached_property
from typing import Any

from covercheck.testing import vocabulary
from covercheck.testing.messages import MessageWriter
from covercheck.testing.places import Place, places
from covercheck.testing.writer import Writer
from covercheck.validators.findings import Path
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.refs import parse_ref

_EVALUATIVE = (
    "이 상품을 추천합니다",
    "보장 조건이 유리합니다",
    "업계 최고 보장",
    "종합 평가",
    "보험료가 저렴합니다",
    "가입하시는 것이 좋습니다",
)
_INTERNAL = (
    "None",
    "undefined",
    "A4200_1 비교",
    "samsung 기준",
    "LUMP_SUM",
    "{coverage_name} 비교",
)


class MessageBreaker:
    """Holds a valid message. One of its public methods is then called, once."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        # One insurer is left out, so that there is an outsider to cite.
        self._author = MessageWriter(writer, most_insurers=len(KOREAN_NAMES) - 1)
        self.document = self._author.message()
        self._sections: list[dict[str, Any]] = self.document["sections"]

    def malformed_ref(self) -> Path:
        _ = self._row  # The message may have had no ref.
        refs = [p for p in self._places() if p.value and p.shape.get("x-text") == "ref"]
        place = self._writer.pick(refs)
        return place.put(self._writer.pick(malformed_refs(place)))

    def row_without_refs(self) -> Path:
        row = self._row.value
        row["meta"] = self._writer.pick((None, {}, {"evidence_refs": []}))
        if self._writer.one_in(2):
            del row["meta"]
        return self._row.path

    def kpi_without_refs(self) -> Path:
        if self._sections[0]["kind"] != "kpi_summary":
            self._sections.insert(0, self._writer.object("KpiSection"))
        for refs in self._sections[0]["kpi"]["refs"].values():
            refs.clear()
        return "sections", 0, "kpi", "refs"

    def outsider_ref(self) -> Path:
        outsider = self._writer.pick([k for k in KOREAN_NAMES if k not in self._author.insurers])
        refs = self._row.value["meta"]["evidence_refs"]
        refs.append(str(parse_ref(refs[0])._replace(insurer=outsider)))
        return *self._row.path, "meta", "evidence_refs", len(refs) - 1

    def evaluative_wording(self) -> Path:
        return self._shown_text().put(self._writer.pick(_EVALUATIVE))

    def internal_text(self) -> Path:
        return self._shown_text().put(self._writer.pick(_INTERNAL))

    def personal_data(self) -> Path:
        return self._shown_text().put(self._writer.pick(vocabulary.PERSONAL_DATA))

    def garbled_text(self) -> Path:
        return self._shown_text().put(self._writer.pick(vocabulary.GARBLED))

    def long_text(self) -> Path:
        longest = self._writer.shapes.root["x-no-raw-text"]["max-characters"]
        clause = f"{vocabulary.CLAUSES[0]}. "
        return self._shown_text().put((clause * longest)[: longest + self._writer.number(1, 200)])

    def source_key(self) -> Path:
        self._lineage()
        place = self._writer.pick([p for p in self._places() if isinstance(p.value, dict)])
        key = self._writer.pick(self._writer.shapes.root["x-no-raw-text"]["source-keys"])
        place.value[key] = self._writer.pick(vocabulary.CLAUSES)
        return *place.path, key

    def llm_in_lineage(self) -> Path:
        must_be = self._writer.shapes.named["Lineage"]["x-must-be"]
        key = self._writer.pick(list(must_be))
        if self._writer.one_in(3):
            self._lineage()["steps"] = [{key: not must_be[key]}]
            return "lineage", "steps", 0, key
        self._lineage()[key] = not must_be[key]
        return "lineage", key

    def not_stated_despite_evidence(self) -> Path:
        cell = self._value_cell()
        cell.value["text"] = self._writer.shapes.named["TableCell"]["x-not-stated"]
        return *cell.path, "text"

    def wrong_cell_count(self) -> Path:
        cells = self._row.value["cells"]
        if self._writer.one_in(2):
            cells.append(deepcopy(cells[-1]))
        else:
            del cells[self._writer.number(0, len(cells) - 1)]
        return *self._row.path, "cells"

    def wrong_sections(self) -> Path:
        sections = self._sections
        change = self._writer.pick(("drop the table", "repeat one", "reverse"))
        if change == "drop the table":
            del sections[self._table_index]
        elif change == "reverse" and len(sections) > 1:
            sections.reverse()
        else:
            sections.append(deepcopy(sections[-1]))
        return ("sections",)

    def timestamp_without_offset(self) -> Path:
        self.document["timestamp"] = self.document["timestamp"][: len("2026-03-02T09:30:00")]
        return ("timestamp",)

    def doc_ref(self) -> Path:
        cell = self._value_cell()
        cell.value["meta"] = {"doc_ref": self._row.value["meta"]["evidence_refs"][0]}
        return *cell.path, "meta", "doc_ref"

    def _places(self) -> list[Place]:
        return list(places(self.document, self._writer.shapes.root))

    def _lineage(self) -> dict[str, Any]:
        self.document["lineage"] = lineage = self.document.get("lineage") or {}
        return lineage

    @property
    def _table_index(self) -> int:
        return [section["kind"] for section in self._sections].index("comparison_table")

    @cached_property
    def _row(self) -> Place:
        """A row that is added to be broken: it shows values, and cites each of them once."""
        rows = self._sections[self._table_index]["rows"]
        rows.append(self._author.amount_row())
        path = ("sections", self._table_index, "rows", len(rows) - 1)
        return Place(path, rows[-1], self._writer.shapes.named["TableRow"], rows)

    def _value_cell(self) -> Place:
        column = 1 + self._author.insurers.index(self._writer.pick(self._author.documented))
        path = (*self._row.path, "cells", column)
        return next(place for place in self._places() if place.path == path)

    def _shown_text(self) -> Place:
        """Text that a customer reads, and that can change without changing what must be cited."""
        if self._writer.one_in(4):
            path = (*self._value_cell().path, "text")
            return next(place for place in self._places() if place.path == path)
        return self._writer.pick(
            [
                place
                for place in self._places()
                if place.shape.get("x-text") == "customer"
                and not place.shape.choices
                and {"cells", "columns"}.isdisjoint(place.path)
            ]
        )


def malformed_refs(place: Place) -> list[str]:
    """Near misses of the ref at a place."""
    ref = parse_ref(place.value)
    near_misses = [
        str(ref._replace(insurer=ref.insurer.upper())),
        str(ref._replace(insurer="acme")),
        str(ref._replace(code="206")),
        str(ref._replace(number="1")),
        str(ref._replace(kind=ref.kind.lower())),
        f"{ref}\n",
        "약관 p.12",
    ]
    if place.shape.name == "EvidenceRef":
        near_misses.append(str(ref._replace(kind="PD", number=None)))
    if place.shape.name == "ProposalDetailRef":
        near_misses.append(str(ref._replace(kind="EV", number="01")))
    return near_misses
