"""Everything one insurer's documents hold under one canonical code, and the refs that name it."""

from collections.abc import Iterator
from functools import cached_property

from covercheck.engine.conformance import Document, require
from covercheck.engine.facts.coverage import Coverage
from covercheck.engine.facts.proposal import Passage
from covercheck.validators.refs import Ref
from covercheck.validators.text.personal_data import mask_personal_data


class Dossier:
    """Refs are numbered from this insurer's passages for this code, whatever their order."""

    def __init__(self, insurer: str, code: str, coverages: list[Coverage]) -> None:
        self.insurer = insurer
        self.code = code
        self.coverages = sorted(coverages, key=lambda each: (each.name, each.variant))

    def evidence_ref(self, passage: Passage) -> str:
        return self._evidence_refs[passage]

    @property
    def detail_ref(self) -> str | None:
        return str(Ref("PD", self.insurer, self.code)) if self._detail else None

    def records(self) -> Iterator[Document]:
        identity = {"insurer": self.insurer, "coverage_code": self.code}
        for passage, ref in self._evidence_refs.items():
            record = {"evidence_ref": ref, **identity, **_place(passage), "snippet": passage.text}
            yield require(record, "evidence-record")
        if detail := self._detail:
            record = {"proposal_detail_ref": self.detail_ref, **identity, **_place(detail)}
            yield require(
                {**record, "benefit_description_text": detail.text}, "proposal-detail-record"
            )

    @cached_property
    def _evidence_refs(self) -> dict[Passage, str]:
        """The proposal's lines first, then the coverage's own blocks, then Step3's windows."""
        lines = {each.line for each in self.coverages if each.line}
        blocks = {passage for each in self.coverages for passage in each.descriptions}
        windows = {passage for each in self.coverages for passage in each.windows}
        passages = dict.fromkeys([*sorted(lines), *sorted(blocks), *sorted(windows)])
        return {
            passage: str(Ref("EV", self.insurer, self.code, f"{number:02}"))
            for number, passage in enumerate(passages, 1)
        }

    @cached_property
    def _detail(self) -> Passage | None:
        """A PD ref names one record, so the descriptions of sub-coverages are joined."""
        details = sorted({(each.name, each.detail) for each in self.coverages if each.detail})
        if not details:
            return None
        first = min((passage for _, passage in details), key=lambda passage: passage.page)
        if len(details) == 1:
            return first
        texts = (f"[{name}]\n{passage.text}" for name, passage in details)
        return first._replace(text=mask_personal_data("\n\n".join(texts)))


def _place(passage: Passage) -> Document:
    return {"doc_type": passage.doc_type.value, "page": passage.page}
