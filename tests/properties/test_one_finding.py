"""Faults that once gave a second finding, because a rule read what the schema had refused."""

import pytest

from tests.examples import REMOVED, ROW, TABLE, example, found, message

HEADER = {
    "cells": [{"text": "구분"}, {"text": "삼성화재"}, {"text": "메리츠화재"}],
    "is_header": True,
}
UNANCHORED_TABLE = {
    "/coverage_rows/1/meta/unanchored": True,
    "/table_warnings": ["1 coverages without coverage_code"],
}
FURTHER_EVIDENCE = {
    "/evidence/1": {
        "slot_key": "waiting_period",
        "doc_type": "약관",
        "page_start": 1,
        "excerpt": "",
    }
}


@pytest.mark.parametrize(
    ("contract", "setting", "pointer", "value"),
    [
        ("ex3-compare", {}, f"{ROW}/meta", []),
        ("ex3-compare", {}, f"{ROW}/meta/evidence_refs", {}),
        ("ex3-compare", {}, f"{ROW}/meta/evidence_refs/0", 1),
        ("ex3-compare", {ROW: HEADER}, f"{ROW}/is_header", "예"),
        ("ex3-compare", {}, f"{TABLE}/columns", ["구분"]),
        ("step3-coverage", {}, "/evidence/0/excerpt", 90),
        ("step3-coverage", FURTHER_EVIDENCE, "/evidence/0/slot_key", ""),
        ("step3-coverage", FURTHER_EVIDENCE, "/evidence/0", None),
        ("compare-row", {"/meta/unanchored": True}, "/identity/coverage_code", ""),
        ("compare-table", UNANCHORED_TABLE, "/coverage_rows/1/identity/coverage_code", ""),
    ],
)
def test_a_wrong_value_is_one_schema_fault(contract, setting, pointer, value):
    assert found(example(contract, {**setting, pointer: value})) == [("schema", pointer)]


def test_a_misspelt_status_is_not_also_a_wrong_count():
    row = example("compare-row", {"/meta/slot_status_summary": {"found": 1, "UNKNOWN": 5}})
    assert found(row) == [("schema", "/meta/slot_status_summary/found")]


def test_a_malformed_list_of_insurers_is_not_also_a_mismatch():
    request = {"canonical_coverage_code": "A4200_1", "insurers": ["SAMSUNG", "MERITZ"]}
    not_covered = example("compare-result")["results"]["MERITZ"]
    edits = {"/results/MERITZ": REMOVED, "/results/meritz": not_covered}
    assert found(example("compare-result", edits), request=request) == [
        ("schema", "/results/meritz")
    ]
    column = f"{TABLE}/columns/1"
    assert found(message({column: None}), request=request) == [("schema", column)]
