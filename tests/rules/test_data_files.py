"""The rules for results, Step3 records, rows and tables."""

import pytest

from tests.examples import REMOVED, example, findings, found, only

SUCCESS = "/results/SAMSUNG"
SLOT = "/slots/waiting_period"


@pytest.mark.parametrize(
    ("basis", "refused"),
    [
        (None, {"가입설계서", "상품요약서"}),
        ("policy", {"가입설계서", "상품요약서"}),
        ("proposal", {"상품요약서"}),
    ],
)
@pytest.mark.parametrize("doc_type", ["약관", "사업방법서", "가입설계서", "상품요약서"])
def test_success_needs_evidence_within_its_basis(basis, refused, doc_type):
    at = f"{SUCCESS}/evidence/doc_type"
    reported = found(example("compare-result", {"/basis": basis, at: doc_type}))
    assert reported == ([("authority", at)] if doc_type in refused else [])


@pytest.mark.parametrize(
    "pointer", ["/basis", f"{SUCCESS}/evidence/doc_type", f"{SUCCESS}/value/amount", SUCCESS]
)
def test_a_broken_part_of_a_result_is_one_finding(pointer):
    assert found(example("compare-result", {pointer: "블로그"})) == [("schema", pointer)]


@pytest.mark.parametrize(
    "key", ["total_insurers", "success_count", "not_covered_count", "unknown_count"]
)
def test_a_summary_counts_its_results(key):
    finding = only(example("compare-result", {f"/summary/{key}": 7}))
    right = example("compare-result")["summary"][key]
    assert (finding.rule, finding.pointer) == ("derived-field", f"/summary/{key}")
    assert finding.message == f'"{key}" disagrees with the data, which gives {right}'


@pytest.mark.parametrize(
    ("value", "excerpt", "problem"),
    [
        (None, "본문", None),
        (" ", "본문", None),
        ("면책 있음", "본문", None),
        ("1년 50%", "1년 미만이면 50%", None),
        ("1000일", "1,000일", None),
        ("3,000만원", "3천만원", None),
        ("3,000만원 2회", "3천만원", "has a number that its excerpts lack"),
        ("2,000만원", "3천만원", "has a number that its excerpts lack"),
        ("90일", "190일", "has a number that its excerpts lack"),
        ("90, 1, 50", "90일, 1년, 50%", "is a bare list of numbers"),
    ],
)
def test_a_slots_value_is_held_against_its_excerpts(value, excerpt, problem):
    row = example("compare-row", {f"{SLOT}/value": value, f"{SLOT}/evidences/0/excerpt": excerpt})
    assert [(each.rule, each.severity, each.pointer, each.message) for each in findings(row)] == (
        [("ungrounded-value", "warning", f"{SLOT}/value", f"the value {problem}")] * bool(problem)
    )


@pytest.mark.parametrize(
    ("contract", "edits", "said"),
    [
        ("compare-row", {f"{SLOT}/evidences": []}, "the value has no evidence"),
        ("compare-row", {"/slots/reduction/value": "50%"}, "an UNKNOWN slot has a value"),
        ("step3-coverage", {"/evidence/0/slot_key": "reduction"}, "the value has no evidence"),
        (
            "compare-table",
            {"/coverage_rows/1/slots/reduction/value": "50%"},
            "an UNKNOWN slot has a value",
        ),
    ],
)
def test_a_value_without_any_ground_is_an_error(contract, edits, said):
    finding = only(example(contract, edits))
    assert (finding.rule, finding.severity, finding.message) == ("ungrounded-value", "error", said)


@pytest.mark.parametrize(
    ("contract", "pointer", "wrong"),
    [
        ("step3-coverage", "/evidence_status/waiting_period", "CONFLICT"),
        ("compare-row", "/meta/unanchored", True),
        ("compare-row", "/meta/slot_status_summary", {"FOUND": 6}),
        ("compare-table", "/coverage_rows/1/meta/has_conflict", True),
        ("compare-table", "/meta/total_rows", 3),
        ("compare-table", "/meta/conflict_count", 1),
        ("compare-table", "/meta/unknown_rate", 1.0),
        ("compare-table", "/meta/unknown_rate", 99.9),
        ("compare-table", "/insurers", ["kb", "db"]),
        ("compare-table", "/product_keys", []),
        ("compare-table", "/variant_keys", ["female"]),
    ],
)
def test_a_derived_field_follows_its_data(contract, pointer, wrong):
    assert found(example(contract, {pointer: wrong})) == [("derived-field", pointer)]


def test_a_status_that_no_slot_has_may_be_listed():
    assert found(example("compare-row", {"/meta/slot_status_summary/CONFLICT": 0})) == []


@pytest.mark.parametrize(
    ("contract", "pointer"),
    [
        ("step3-coverage", "/evidence"),
        ("step3-coverage", "/evidence_slots/waiting_period/status"),
        ("step3-coverage", "/evidence_status/waiting_period"),
        ("compare-row", "/identity"),
        ("compare-row", f"{SLOT}/status"),
        ("compare-row", f"{SLOT}/evidences"),
        ("compare-row", "/meta/slot_status_summary"),
        ("compare-table", "/coverage_rows"),
        ("compare-table", "/coverage_rows/0"),
        ("compare-table", "/coverage_rows/0/identity"),
        ("compare-table", "/coverage_rows/0/identity/insurer_key"),
        ("compare-table", "/coverage_rows/0/identity/coverage_code"),
        ("compare-table", "/coverage_rows/0/slots"),
        ("compare-table", "/insurers"),
        ("compare-table", "/table_warnings"),
    ],
)
def test_nothing_is_derived_from_a_broken_part(contract, pointer):
    assert found(example(contract, {pointer: 7})) == [("schema", pointer)]


CONFLICT = {
    "/coverage_rows/0/slots/reduction/status": "CONFLICT",
    "/coverage_rows/0/meta/slot_status_summary": {"UNKNOWN": 5, "CONFLICT": 1},
    "/coverage_rows/0/meta/has_conflict": True,
    "/meta": {"total_rows": 2, "conflict_count": 1, "unknown_rate": 91.7},
}


@pytest.mark.parametrize(
    ("warnings", "pointer"),
    [
        (["CONFLICT detected in 1 coverages"], None),
        (["문서 불일치가 있습니다", "0 coverages without coverage_code"], None),
        ([], "/table_warnings"),
        (["다른 경고"], "/table_warnings"),
        (["CONFLICT detected in 2 coverages"], "/table_warnings/0"),
        (["문서 불일치", "1 coverages without coverage_code"], "/table_warnings/1"),
    ],
)
def test_a_table_with_conflicts_says_so(warnings, pointer):
    table = example("compare-table", {**CONFLICT, "/table_warnings": warnings})
    assert found(table) == ([("derived-field", pointer)] if pointer else [])


def table_of(*identities):
    edits = {"/insurers": sorted({insurer for insurer, _, _ in identities})}
    for index, (insurer, code, title) in enumerate(identities):
        row = f"/coverage_rows/{index}"
        edits[f"{row}/identity/insurer_key"] = insurer
        edits[f"{row}/identity/coverage_code"] = code or REMOVED
        edits[f"{row}/identity/coverage_title"] = title
        edits[f"{row}/identity/coverage_name_raw"] = title
        edits[f"{row}/meta/unanchored"] = code is None
    return example("compare-table", edits)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("kb", "A10", "나"), ("db", "A9", "가")),
        (("kb", "Z9", "나"), ("db", "1", "가")),
        (("kb", "9", "나"), ("kb", "10", "가")),
        (("kb", "007", "나"), ("kb", "10", "가")),
        (("db", "10", "나"), ("kb", "9", "가")),
        (("kb", "999", "나"), ("db", None, "가")),
        (("kb", None, "가"), ("db", None, "나")),
    ],
)
def test_row_order(first, second):
    assert found(table_of(first, second)) == []
    assert found(table_of(second, first)) == [("row-order", "/coverage_rows/1")]


def test_only_rows_that_are_alike_in_everything_share_an_identity():
    assert found(table_of(("kb", "A1", "가"), ("db", "A1", "가"))) == []
    finding = only(table_of(("kb", "A1", "가"), ("kb", "A1", "가")))
    assert (finding.rule, finding.pointer) == ("duplicate-identity", "/coverage_rows/1/identity")
    assert finding.message.endswith("as /coverage_rows/0")


def test_a_summary_counts_unknown_results():
    edits = {"/results/KB": {"status": "unknown", "reason": "store_error"}}
    edits |= {"/summary/total_insurers": 3, "/summary/unknown_count": 1}
    assert found(example("compare-result", edits)) == []


def test_a_table_without_rows_has_no_unknown_slots():
    empty = {"/coverage_rows": [], "/insurers": [], "/product_keys": [], "/variant_keys": []}
    meta = {"total_rows": 0, "conflict_count": 0, "unknown_rate": 0}
    assert found(example("compare-table", empty | {"/meta": meta})) == []


def test_a_wrong_summary_of_slots_is_given_the_right_one():
    finding = only(example("compare-row", {"/meta/slot_status_summary": {"FOUND": 6}}))
    assert finding.message.endswith("which gives {'UNKNOWN': 5, 'FOUND': 1}")


def test_a_broken_slot_hides_nothing_in_the_next():
    slots = {"reduction": 7, "entry_age": {"status": "FOUND", "value": "15세"}}
    assert found(example("step3-coverage", {"/evidence_slots": slots})) == [
        ("ungrounded-value", "/evidence_slots/entry_age/value"),
        ("schema", "/evidence_slots/reduction"),
    ]
