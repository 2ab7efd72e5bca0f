"""`ungrounded-value` and `ref-attribution` on whole messages."""

import json

import pytest

from covercheck import Validator
from tests.examples import KPI, REMOVED, TABLE, found, only
from tests.truth.answers import MERITZ, ROWS, SAMSUNG, answer, evidence, row

NO_KPI = {"/sections/0": REMOVED}
OTHERS = "EV:samsung:A4210:01", "EV:meritz:A4210:01"


def cell(row, column, section=1):
    return f"/sections/{section}/rows/{row}/cells/{column}/text"


def test_a_true_answer_gets_no_finding():
    assert found(answer(), store=evidence()) == []


@pytest.mark.parametrize(
    ("label", "text", "is_true"),
    [
        ("감액", "감액 없음", True),
        ("감액", "가입금액 4천만원", True),
        ("감액", "1년 미만 50% 지급", False),
        ("보장 제외", "면책기간 90일", True),
        ("보장 제외", "외상성 뇌출혈은 보장하지 않습니다", False),
    ],
)
def test_not_applicable_is_untrue_only_against_a_stated_condition(label, text, is_true):
    message = answer(NO_KPI, rows=[row(label, "확인 필요", "해당 없음")])
    expected = [] if is_true else [("ungrounded-value", cell(0, 2, section=0))]
    assert found(message, store=evidence({MERITZ: text})) == expected


def test_a_finding_gives_the_value_the_ref_and_what_it_states_but_no_passage():
    finding = only(answer({cell(3, 2): "45일", **NO_KPI}), store=evidence())
    assert (finding.rule, finding.pointer) == ("ungrounded-value", cell(3, 2, section=0))
    assert (
        finding.message == f'"45일" is not stated for the waiting period in {MERITZ} (stated: 90일)'
    )


def test_one_insurers_text_does_not_support_the_other():
    document = answer({cell(4, 2): "1년 미만 50% 지급"})
    assert found(document, store=evidence()) == [("ungrounded-value", cell(4, 2))]


def test_the_kpi_section_needs_every_insurers_text():
    document = answer({f"{KPI}/conditions/renewal_type": "갱신형"}, [row(*ROWS[0])])
    finding = only(document, store=evidence())
    assert (finding.pointer, MERITZ in finding.message) == (f"{KPI}/conditions/renewal_type", True)


@pytest.mark.parametrize(("refs", "is_true"), [([SAMSUNG], True), ([], True), ([MERITZ], False)])
def test_row_meta_needs_the_text_of_those_whom_it_cites(refs, is_true):
    pointer = f"{TABLE}/rows/0/meta/kpi_condition"
    meta = {"renewal_condition": "갱신형", "condition_evidence_refs": refs}
    reported = found(answer({pointer: meta}, [row(*ROWS[0])]), store=evidence())
    assert reported == ([] if is_true else [("ungrounded-value", f"{pointer}/renewal_condition")])


def test_a_value_that_says_whose_it_is_is_held_against_that_insurer():
    pointer = f"{KPI}/conditions/reduction_condition"
    assert found(answer({pointer: "삼성화재 1년 50%, 메리츠화재 없음"}), store=evidence()) == []
    assert found(answer({pointer: "삼성화재 없음, 메리츠화재 1년 50%"}), store=evidence())


@pytest.mark.parametrize("text", ["45일", "없음"])
def test_a_row_with_an_unknown_label_takes_its_field_from_a_cell_that_is_stated(text):
    reported = found(answer(rows=[row("유예", text, "90일")]), store=evidence())
    assert reported == [("ungrounded-value", cell(0, 1))]


def test_a_row_with_an_unknown_label_is_left_alone_until_a_team_adds_it():
    document = answer(rows=[row("유예", "45일", "30일")])
    assert found(document, store=evidence()) == []
    labels = {"waiting_period": ["유예"]}
    assert ("ungrounded-value", cell(0, 1)) in found(document, store=evidence(), row_labels=labels)


@pytest.mark.parametrize(
    ("last_rows", "pointers"),
    [
        ([row("갱신", "갱신형", "갱신형", refs=(SAMSUNG, OTHERS[1]))], [cell(2, 2)]),
        ([row("갱신", "갱신형", "갱신형", refs=OTHERS)], [cell(2, 1), cell(2, 2)]),
        ([row("갱신", "갱신형", "갱신형", refs=(SAMSUNG, MERITZ, *OTHERS))], []),
        ([row("유사암진단비", "400만원", "800만원", refs=OTHERS)], []),
        ([row("보장금액 (유사암)", "400만원", "800만원", refs=OTHERS)], []),
        ([row("유사암진단비", "400만원", "800만원", refs=(OTHERS[0], MERITZ))], [cell(2, 2)]),
        ([row("유사암", "", "", refs=(), is_header=True), row(*ROWS[2], refs=OTHERS)], []),
    ],
)
def test_a_value_cites_its_own_coverage(last_rows, pointers):
    document = answer(rows=[row(*ROWS[0]), row(*ROWS[1]), *last_rows])
    assert found(document) == [("ref-attribution", pointer) for pointer in pointers]


def test_the_kpi_section_cites_the_tables_coverage():
    document = answer({f"{KPI}/refs/kpi_evidence_refs/1": OTHERS[1]})
    assert found(document) == [("ref-attribution", f"{KPI}/refs")]


def test_a_schema_that_borrows_the_table_gets_the_rules(tmp_path):
    borrowed = "covercheck:ex3-compare#/$defs/"
    properties = {
        "headline": {"type": "string", "x-text": "customer"},
        "grid": {"$ref": f"{borrowed}ComparisonTableSection"},
    }
    (tmp_path / "ours.json").write_text(json.dumps({"properties": properties}))
    grid = answer({cell(3, 1): "30일"})["sections"][1]
    validator = Validator(evidence(), schemas=[tmp_path / "ours.json"])
    report = validator.validate({"headline": "삼성화재는 4,000만원입니다", "grid": grid}, "ours")
    assert {(each.rule, each.pointer) for each in report.findings} == {
        ("inconsistent-value", "/headline"),
        ("ungrounded-value", "/grid/rows/3/cells/1/text"),
    }
