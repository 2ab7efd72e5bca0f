"""Recipes for the records of the evidence and proposal-detail stores."""

from typing import Any

from covercheck.testing import vocabulary
from covercheck.testing.writer import Writer
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.refs import Ref

CONTRACT_BY_KIND = {"EV": "evidence-record", "PD": "proposal-detail-record"}


def evidence_record(writer: Writer) -> dict[str, Any]:
    return _any_record(writer, "EV", f"{writer.number(1, 120):02}")


def proposal_detail_record(writer: Writer) -> dict[str, Any]:
    return _any_record(writer, "PD", None)


def _any_record(writer: Writer, kind: str, number: str | None) -> dict[str, Any]:
    insurer, coverage = writer.pick(list(KOREAN_NAMES)), writer.pick(vocabulary.COVERAGES)
    ref = Ref(kind, insurer, coverage.code, number)
    return record_for(writer, ref, writer.pick(vocabulary.CLAUSES))


def record_for(writer: Writer, ref: Ref, text: str) -> dict[str, Any]:
    root = writer.shapes.root
    given = {root["x-store"]["ref"]: str(ref), root["x-store"]["text"]: text}
    if ref.kind == "PD":
        given["doc_type"] = "가입설계서"
    return writer.object(root.name, insurer=ref.insurer, coverage_code=ref.code, **given)
