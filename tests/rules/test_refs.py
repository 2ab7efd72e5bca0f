import pytest
from hypothesis import given
from hypothesis import strategies as st

from covercheck.validators import Ref, parse_ref
from tests.examples import KPI, REMOVED, ROW, TABLE, example, found, message, only

FIRST_REF = f"{ROW}/meta/evidence_refs/0"
MALFORMED = [
    ("약관 p.12", "it does not start with PD: or EV:"),
    ("EV", "it does not start with PD: or EV:"),
    ("ev:samsung:A4200_1:01", "it does not start with PD: or EV:"),
    ("EV:SAMSUNG:A4200_1:01", 'the insurer is spelt "samsung"'),
    ("EV:삼성화재:A4200_1:01", 'the insurer is spelt "samsung"'),
    ("EV:acme:A4200_1:01", "its insurer is not in the registry"),
    ("EV:samsung:암진단비:01", "its code is not a canonical code"),
    ("PD:samsung:206", "its code is not a canonical code"),
    ("PD:samsung", "a PD: ref ends with the code"),
    ("PD:samsung:A4200_1:01", "a PD: ref ends with the code"),
    *(
        (f"EV:samsung:A4200_1{end}", "an EV: ref ends with the code and a number of two or more")
        for end in ("", ":1", ":０１", ":01\n", ":01:02")
    ),
]


@pytest.mark.parametrize(("text", "why"), MALFORMED)
def test_a_malformed_ref_is_one_finding_that_says_why(text, why):
    finding = only(message({FIRST_REF: text}))
    assert (finding.rule, finding.pointer) == ("ref-format", FIRST_REF)
    assert why in finding.message
    assert finding.hint == "Write EV:{insurer}:{code}:{NN}."
    with pytest.raises(ValueError, match=why):
        parse_ref(text)


def test_parse_ref_gives_the_parts():
    assert parse_ref("EV:kb:A5298_001:123") == Ref("EV", "kb", "A5298_001", "123")
    assert parse_ref("PD:db:A1100") == Ref("PD", "db", "A1100", None)
    with pytest.raises(ValueError, match="a ref is a string, not NoneType"):
        parse_ref(None)


@given(st.lists(st.sampled_from(["EV", "PD", "kb", "A1", "01", ":", ":", "\n"]) | st.text()))
def test_parse_ref_gives_its_text_back_or_a_value_error(pieces):
    text = "".join(pieces)
    try:
        assert str(parse_ref(text)) == text
    except ValueError as error:
        assert "is not a ref" in str(error)


def test_each_field_takes_only_its_own_kind_of_ref():
    assert "takes no PD: ref" in only(message({FIRST_REF: "PD:samsung:A4200_1"})).message
    detail = f"{ROW}/meta/proposal_detail_ref"
    assert found(message({detail: "EV:samsung:A4200_1:01"})) == [("ref-format", detail)]


@pytest.mark.parametrize(("key", "value"), [("insurer", "kb"), ("coverage_code", "A1100")])
def test_a_records_ref_must_agree_with_its_fields(key, value):
    finding = only(example("evidence-record", {f"/{key}": value}))
    assert (finding.rule, finding.pointer) == ("ref-format", "/evidence_ref")
    assert finding.message.endswith(f'the record\'s "{key}" is "{value}"')


@pytest.mark.parametrize(("key", "value"), [("insurer", "acme"), ("coverage_code", 7)])
def test_a_records_broken_field_is_not_blamed_on_its_ref(key, value):
    assert found(example("evidence-record", {f"/{key}": value})) == [("schema", f"/{key}")]


@pytest.mark.parametrize(
    ("refs", "pointer"),
    [
        (REMOVED, KPI),
        (None, f"{KPI}/refs"),
        ({}, f"{KPI}/refs"),
        ({"kpi_evidence_refs": [], "condition_evidence_refs": []}, f"{KPI}/refs"),
    ],
)
def test_a_kpi_section_must_cite(refs, pointer):
    assert found(message({f"{KPI}/refs": refs})) == [("ref-missing", pointer)]


def test_one_list_of_kpi_refs_is_enough():
    assert found(message({f"{KPI}/refs/kpi_evidence_refs": []})) == []


@pytest.mark.parametrize("meta", [REMOVED, None, {}, {"evidence_refs": []}])
def test_a_row_that_shows_a_value_must_cite(meta):
    assert found(message({f"{ROW}/meta": meta})) == [("ref-missing", ROW)]


@pytest.mark.parametrize(
    ("cell", "is_header", "needs_a_ref"),
    [
        ({"text": "정액형"}, False, True),
        ({"text": "-"}, False, False),
        ({"text": "명시없음"}, False, False),
        ({"text": "문서마다 다름", "meta": {"status": "UNCONFIRMED"}}, False, False),
        ({"text": "담보를 찾지 못함", "meta": {"status": "NOT_AVAILABLE"}}, False, False),
        ({"text": "90일", "meta": {"status": "UNCONFIRMED"}}, False, True),
        ({"text": "DB손해보험 40세 이하"}, True, False),
        ({"text": "3천만원"}, True, True),
    ],
)
def test_what_counts_as_showing_a_value(cell, is_header, needs_a_ref):
    row = {"cells": [{"text": "구분"}, {"text": ""}, cell], "is_header": is_header}
    assert found(message({ROW: row})) == ([("ref-missing", ROW)] if needs_a_ref else [])


def test_a_ref_anywhere_in_the_rows_meta_counts():
    meta = {
        "proposal_detail_ref": "PD:samsung:A4200_1",
        "kpi_condition": {"condition_evidence_refs": ["EV:meritz:A4200_1:02"]},
    }
    assert found(message({f"{ROW}/meta": meta})) == []


def test_one_rows_refs_do_not_serve_the_next():
    row = {"cells": [{"text": "한도"}, {"text": "1회"}, {"text": "1회"}], "is_header": False}
    assert found(message({f"{TABLE}/rows/1": row})) == [("ref-missing", f"{TABLE}/rows/1")]


@pytest.mark.parametrize(
    "heading", ["메리츠화재", "메리츠 화재", "메리츠화재 (40세 이하)", "메리츠"]
)
def test_a_value_needs_its_own_insurers_ref(heading):
    edits = {f"{TABLE}/columns/2": heading, f"{ROW}/meta/evidence_refs/1": REMOVED}
    finding = only(message(edits))
    assert (finding.rule, finding.pointer) == ("ref-attribution", f"{ROW}/cells/2/text")
    assert "메리츠화재" in finding.message and "EV:meritz:" in finding.hint


@pytest.mark.parametrize("heading", ["B사", "삼성화재와 메리츠화재", "KBS 방송"])
def test_a_column_that_names_no_one_insurer_is_not_attributed(heading):
    edits = {f"{TABLE}/columns/2": heading, f"{ROW}/meta/evidence_refs/1": REMOVED}
    assert found(message(edits)) == []


def test_a_ref_to_an_insurer_outside_the_table_is_a_warning():
    at = f"{KPI}/refs/kpi_evidence_refs/2"
    finding = only(message({at: "PD:kb:A4200_1"}))
    assert (finding.rule, finding.severity, finding.pointer) == ("ref-attribution", "warning", at)
    assert "KB손해보험" in finding.message


@pytest.mark.parametrize("text", ["명시 없음", "명시없음", "명시 없음 (약관)"])
def test_not_stated_contradicts_a_ref_to_that_insurer(text):
    finding = only(message({f"{ROW}/cells/2/text": text}))
    assert (finding.rule, finding.pointer) == ("not-stated", f"{ROW}/cells/2/text")
    assert "the row cites evidence from 메리츠화재" in finding.message


@pytest.mark.parametrize(
    ("edits", "is_excused"),
    [
        ({f"{ROW}/meta/evidence_refs/1": REMOVED}, True),
        ({f"{ROW}/meta/kpi_summary": {"extraction_notes": "금액을 읽지 못함"}}, True),
        ({f"{ROW}/meta/kpi_condition": {"extraction_notes": "조건을 읽지 못함"}}, True),
        ({f"{ROW}/meta/kpi_summary": {"extraction_notes": " "}}, False),
    ],
)
def test_what_excuses_not_stated(edits, is_excused):
    assert (found(message({f"{ROW}/cells/2/text": "명시 없음", **edits})) == []) == is_excused


def test_an_untranslated_enum_in_a_rows_meta_hides_no_missing_ref():
    meta = {"kpi_summary": {"payment_type": "LUMP_SUM"}}
    assert found(message({f"{ROW}/meta": meta})) == [
        ("ref-missing", ROW),
        ("internal-text", f"{ROW}/meta/kpi_summary/payment_type"),
    ]


def test_a_broken_row_hides_nothing_in_the_next():
    uncited = {"cells": [{"text": "한도"}, {"text": "1회"}, {"text": "1회"}], "is_header": False}
    assert found(message({f"{ROW}/meta": 7, f"{TABLE}/rows/1": uncited})) == [
        ("schema", f"{ROW}/meta"),
        ("ref-missing", f"{TABLE}/rows/1"),
    ]


def test_a_misshapen_rows_cells_are_nobodys():
    edits = {f"{ROW}/cells/2": REMOVED, f"{ROW}/meta/evidence_refs/0": REMOVED}
    assert found(message(edits)) == [("table-shape", f"{ROW}/cells")]
