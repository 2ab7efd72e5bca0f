"""Invented Step3 records, and ways to read the answers made from them."""

import json

from covercheck import serialize
from covercheck.engine import Ex3Composer, FactStore, Step3Data

CODE = "A4200_1"
SLOTS = ["start_date", "exclusions", "payout_limit", "reduction", "entry_age", "waiting_period"]
SUFFIX = "_step3_evidence_enriched_v1_gated.jsonl"


def record(
    name="암진단비",
    *excerpts,
    insurer="lotte",
    code=CODE,
    amount="2천만원",
    period=None,
    variant="default",
    doc_type="가입설계서",
    detail=None,
    semantics=None,
    **statuses,
):
    statuses = dict.fromkeys(SLOTS, "FOUND" if excerpts else "UNKNOWN") | statuses
    return {
        "insurer_key": insurer,
        "product": {"product_key": f"{insurer}__invented"},
        "variant": {"variant_key": variant},
        "coverage_name_raw": name,
        "coverage_code": code,
        "proposal_facts": {
            "coverage_amount_text": amount,
            "period_text": period,
            "coverage_semantics": semantics,
            "evidences": [{"doc_type": "가입설계서", "page": 2}],
        },
        "proposal_detail_facts": detail and {"benefit_description_text": detail, "detail_page": 5},
        "evidence": [
            {"slot_key": slot, "doc_type": doc_type, "page_start": 5, "excerpt": excerpt}
            for slot in SLOTS
            for excerpt in excerpts
        ],
        "evidence_slots": {slot: {"status": status} for slot, status in statuses.items()},
        "evidence_status": statuses,
    }


def write_step3(folder, stem, records):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{stem}{SUFFIX}"
    lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in records)
    path.write_text("".join(lines), encoding="utf-8")
    return path


def request(*insurers, code=CODE, basis=None, variant=None):
    return {
        "canonical_coverage_code": code,
        "insurers": list(insurers),
        "basis": basis,
        "query_context": {"optional_slots": {"variant": variant}},
    }


def compose(records, *insurers, **options):
    data = records if isinstance(records, FactStore) else Step3Data(records)
    asked = request(*(insurers or data.insurers), **options)
    return serialize(Ex3Composer(data).compose(asked, request_id="r"))


def section(message, kind):
    return next((each for each in message["sections"] if each["kind"] == kind), None)


def rows(message):
    return {row["cells"][0]["text"]: row for row in section(message, "comparison_table")["rows"]}


def texts(message):
    return {label: [c["text"] for c in row["cells"][1:]] for label, row in rows(message).items()}


def notes(message):
    return [
        note for group in section(message, "common_notes")["groups"] for note in group["bullets"]
    ]


def shown(*records):
    """The confirmed values of the first column, by the label of their row."""
    return {
        label: row["cells"][1]["text"]
        for label, row in rows(compose(records)).items()
        if row["cells"][1]["meta"]["status"] == "CONFIRMED"
    }
