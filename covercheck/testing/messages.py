"""The recipe for an EX3 message. It keeps the source text behind every ref that it writes."""

from copy import deepcopy
from datetime import datetime
from itertools import cycle
from typing import Any
from uuid import UUID

from hypothesis import strategies as st

from covercheck.testing import vocabulary
from covercheck.testing.choices import ABSENT
from covercheck.testing.writer import Maybe, Writer
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.refs import Ref

_MOST_ROWS = 5
_AMOUNT = "보장금액"
_TIMES = st.datetimes(datetime(2020, 1, 1), datetime(2039, 12, 31))
_FACTS_BY_LABEL = {topic.label: topic.facts for topic in vocabulary.TOPICS.values()}


class MessageWriter:
    """Writes one message, about one coverage of some insurers."""

    def __init__(self, writer: Writer, *, most_insurers: int = len(KOREAN_NAMES)) -> None:
        self.writer = writer
        self.coverage = writer.pick(vocabulary.COVERAGES)
        self.insurers = writer.distinct(list(KOREAN_NAMES), 1, most_insurers)
        silent = writer.pick(self.insurers) if writer.one_in(4) and self.insurers[1:] else None
        self.documented = [insurer for insurer in self.insurers if insurer != silent]
        """The insurers that have evidence. Only another one's cell may say 명시 없음."""
        self.sources: dict[Ref, str] = {}
        self._columns = ["구분", *(KOREAN_NAMES[insurer] for insurer in self.insurers)]
        writer.recipes |= {
            "Uuid": lambda: str(UUID(int=writer.number(0, 2**128 - 1), version=4)),
            "Timestamp": self._timestamp,
            "Lineage": self._lineage,
            "EvidenceRef": self._evidence_ref,
            "ProposalDetailRef": self._detail_ref,
            "Ref": lambda: writer.pick((self._detail_ref, self._evidence_ref))(),
            "KpiRefs": self._kpi_refs,
            "ComparisonTableSection": self._table,
        }

    def message(self) -> dict[str, Any]:
        names = " vs ".join(self._columns[1:])
        size = self.writer.shapes.root.properties["summary_bullets"]
        bullets = self.writer.distinct(vocabulary.BULLETS, size["minItems"], size["maxItems"])
        return self.writer.object(
            "Ex3CompareMessage",
            title=f"{names} {self.coverage.name} 비교",
            summary_bullets=bullets,
            sections=self._sections(),
        )

    def _sections(self) -> list[dict[str, Any]]:
        writer = self.writer
        branches = writer.shapes.named["Section"].branches
        by_kind = {branch.properties["kind"]["const"]: branch for branch in branches}

        def section(kind: str, need: str) -> Any:
            if need == "required":
                return writer.value(by_kind[kind])
            return writer.optional(lambda: writer.value(by_kind[kind]), ABSENT)

        sequence = writer.shapes.named["Sections"]["x-sequence"]
        sections = [section(kind, need) for kind, need in sequence.items()]
        return [each for each in sections if each is not ABSENT]

    def _table(self) -> dict[str, Any]:
        writer = self.writer
        header = [self._header_row()] if writer.one_in(4) else []
        unused = [_AMOUNT, *_FACTS_BY_LABEL]
        rows = writer.several(
            lambda: self._row(unused.pop(writer.number(0, len(unused) - 1))), 0, _MOST_ROWS
        )
        return writer.object(
            "ComparisonTableSection",
            title=f"{self.coverage.title} 비교표",
            columns=list(self._columns),
            rows=header + rows,
        )

    def _header_row(self) -> dict[str, Any]:
        cells = [self._label(text) for text in self._columns]
        return self.writer.object("TableRow", cells=cells, is_header=True, meta=self.writer.empty())

    def amount_row(self) -> dict[str, Any]:
        """A row with a value and an EV ref for every documented insurer, and no other ref."""
        return self._row(_AMOUNT, is_plain=True)

    def _row(self, label: str, *, is_plain: bool = False) -> dict[str, Any]:
        writer = self.writer
        cells, refs = [self._label(label)], []
        # Columns take these in turn. The row then shrinks apart from the list of insurers.
        answers = cycle(
            writer.several(lambda: self._answer(label, is_plain), 1, len(self.insurers))
        )
        for insurer in self.insurers:
            if insurer in self.documented:
                cell, source = next(answers)
                cells.append(deepcopy(cell))
                refs += [self._cite(insurer, source)] if source else []
            else:
                cells.append(self._cell(writer.pick(("명시 없음", "담보 없음")), "NOT_AVAILABLE"))
        meta: Any
        if is_plain:
            shape = writer.shapes.named["TableRowMeta"]
            others = {key: ABSENT for key in shape.properties if key not in shape.required}
            meta = writer.object("TableRowMeta", **others | {"evidence_refs": refs})
        elif refs:
            meta = writer.object("TableRowMeta", evidence_refs=refs)
        else:
            meta = Maybe(lambda: writer.object("TableRowMeta"))
        return writer.object("TableRow", cells=cells, is_header=False, meta=meta)

    def _answer(self, label: str, must_have_value: bool) -> tuple[dict[str, Any], str | None]:
        """A cell, and the source text of its value if it shows one."""
        if not must_have_value and self.writer.one_in(4):
            return self._cell("확인 필요", "UNCONFIRMED"), None
        if label == _AMOUNT:
            fact = vocabulary.amount(self.writer)[1]
        else:
            fact = self.writer.pick(_FACTS_BY_LABEL[label])
        return self._cell(fact.shown, "CONFIRMED"), fact.source

    def _label(self, text: str) -> dict[str, Any]:
        return self.writer.object("TableCell", text=text, meta=self.writer.empty())

    def _cell(self, text: str, status: str) -> dict[str, Any]:
        meta = Maybe(lambda: self.writer.object("CellMeta", status=Maybe(lambda: status)))
        return self.writer.object("TableCell", text=text, meta=meta)

    def _kpi_refs(self) -> dict[str, Any]:
        """The KPI section speaks for every insurer, so one of its lists cites them all."""
        writer = self.writer
        fields = writer.shapes.named["KpiRefs"].properties
        key = writer.pick([key for key, shape in fields.items() if shape.name == "Refs"])
        cite = writer.pick((self._detail_ref, self._evidence_ref))
        return writer.object("KpiRefs", **{key: [cite(insurer) for insurer in self.documented]})

    def _evidence_ref(self, insurer: str | None = None) -> str:
        insurer = insurer or self.writer.pick(self.documented)
        return self._cite(insurer, vocabulary.CLAUSES[len(self.sources) % len(vocabulary.CLAUSES)])

    def _detail_ref(self, insurer: str | None = None) -> str:
        ref = Ref("PD", insurer or self.writer.pick(self.documented), self.coverage.code)
        self.sources[ref] = vocabulary.CLAUSES[0]
        return str(ref)

    def _cite(self, insurer: str, source: str) -> str:
        earlier = sum(ref.kind == "EV" and ref.insurer == insurer for ref in self.sources)
        ref = Ref("EV", insurer, self.coverage.code, f"{earlier + 1:02}")
        self.sources[ref] = source
        return str(ref)

    def _timestamp(self) -> str:
        precision = self.writer.pick(("seconds", "milliseconds", "microseconds"))
        offset = self.writer.pick(("Z", "+09:00", "+00:00", "-05:00"))
        return self.writer.draw(_TIMES).isoformat(timespec=precision) + offset

    def _lineage(self) -> dict[str, Any]:
        shape = self.writer.shapes.named["Lineage"]
        members = list((shape["examples"][0] | shape["x-must-be"]).items())
        return dict(self.writer.distinct(members, 0, len(members)))


def ex3_compare(writer: Writer) -> dict[str, Any]:
    return MessageWriter(writer).message()
