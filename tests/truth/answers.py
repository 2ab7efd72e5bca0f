"""A small invented answer and its evidence, to vary."""

from tests.examples import TABLE, message, record

SAMSUNG, MERITZ = "EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01"
TEXTS = {
    SAMSUNG: "가입금액 2천만원, 최초 1회한, 면책기간 90일, 1년 미만 50% 지급, 유사암 제외, 갱신형",
    MERITZ: "가입금액 4천만원, 최초 1회한, 면책기간 90일, 감액 없음, 소액암 제외",
}
ROWS = [
    ("보장금액", "2,000만원", "4,000만원"),
    ("지급유형", "정액형", "정액형"),
    ("지급한도", "최초 1회", "1회한"),
    ("면책기간", "90일", "90일"),
    ("감액", "1년 미만 50% 지급", "없음"),
    ("보장 제외", "유사암 제외", "소액암 제외"),
    ("갱신", "갱신형", "확인 필요"),
]


def row(*texts, refs=(SAMSUNG, MERITZ), is_header=False):
    cells = [{"text": text} for text in texts]
    return {"cells": cells, "is_header": is_header, "meta": {"evidence_refs": list(refs)}}


def answer(edits=None, rows=None):
    refs = {"kpi_evidence_refs": [SAMSUNG, MERITZ], "condition_evidence_refs": []}
    rows = rows or [row(*texts) for texts in ROWS]
    return message({"/sections/0/kpi/refs": refs, f"{TABLE}/rows": rows, **(edits or {})})


def evidence(texts=None):
    return [record(ref, text) for ref, text in (TEXTS | (texts or {})).items()]
