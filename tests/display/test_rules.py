import dataclasses
import json
import unicodedata

import pytest

from covercheck.display import render_html, render_text, view_message
from covercheck.display.view import BulletGroup, Cell, Fact
from covercheck.generated.models import Ex3CompareMessage
from tests.examples import KPI, REMOVED, ROW, TABLE, message

NOTES = "/sections/2"


def kpi(edits=None):
    return view_message(message(edits)).sections[0]


def table(edits=None):
    return view_message(message(edits)).sections[1]


def notes(edits=None):
    return view_message(message(edits)).sections[2]


def enabled(row):
    return {button.label: button.is_enabled for button in row.buttons}


def test_kpi_values_are_shown_as_they_are():
    assert kpi({f"{KPI}/limit_summary": "최초 1회"}).facts == (
        Fact("지급유형", "정액형"),
        Fact("지급한도", "최초 1회"),
        Fact("면책기간", "90일"),
    )


def test_unknown_payment_type_and_null_limit_have_their_wording():
    facts = kpi({f"{KPI}/payment_type": "UNKNOWN"}).facts
    assert [fact.value for fact in facts[:2]] == ["표현 없음", "한도 표현 없음"]


def test_only_conditions_with_a_value_are_shown():
    conditions = {
        "waiting_period": None,
        "reduction_condition": "",
        "exclusion_condition": " ",
        "renewal_type": "갱신형",
    }
    assert kpi({f"{KPI}/conditions": conditions}).facts[2:] == (Fact("갱신", "갱신형"),)


def test_every_condition_of_the_contract_is_shown():
    schema = Ex3CompareMessage.model_json_schema()["$defs"]["KpiConditions"]
    conditions = {key: f"값 {number}" for number, key in enumerate(schema["properties"])}
    facts = kpi({f"{KPI}/conditions": conditions}).facts
    assert [fact.value for fact in facts[2:]] == list(conditions.values())


def test_kpi_button_opens_both_lists_each_ref_once():
    refs = {
        "kpi_evidence_refs": ["PD:kb:A1", "EV:db:A1:01"],
        "condition_evidence_refs": ["EV:db:A1:01", "EV:db:A1:02"],
    }
    assert [dataclasses.astuple(each) for each in kpi({f"{KPI}/refs": refs}).button.sources] == [
        ("PD:kb:A1", "KB손해보험", "proposal-detail"),
        ("EV:db:A1:01", "DB손해보험", "evidence"),
        ("EV:db:A1:02", "DB손해보험", "evidence"),
    ]


@pytest.mark.parametrize("refs", [REMOVED, None, {}, {"kpi_evidence_refs": []}])
def test_kpi_button_is_disabled_without_refs(refs):
    assert not kpi({f"{KPI}/refs": refs}).button.is_enabled


@pytest.mark.parametrize(
    ("meta", "detail", "evidence"),
    [
        ({"proposal_detail_ref": "PD:kb:A1", "evidence_refs": ["EV:kb:A1:01"]}, True, True),
        ({"proposal_detail_ref": "PD:kb:A1", "evidence_refs": []}, True, False),
        ({"proposal_detail_ref": None, "evidence_refs": ["EV:kb:A1:01"]}, False, True),
        ({"proposal_detail_ref": "EV:kb:A1:01", "evidence_refs": ["PD:kb:A1"]}, False, False),
        ({"proposal_detail_ref": "", "evidence_refs": ["3쪽", "", 7]}, False, False),
        (None, False, False),
    ],
)
def test_row_buttons_are_enabled_only_by_refs_that_can_be_fetched(meta, detail, evidence):
    [row] = table({f"{ROW}/meta": meta}).rows
    assert enabled(row) == {"보장내용 보기": detail, "근거 보기": evidence}


def test_refs_that_were_moved_into_a_cell_enable_nothing():
    edits = {f"{ROW}/meta": REMOVED, f"{ROW}/cells/1/meta": {"evidence_refs": ["EV:kb:A1:01"]}}
    assert not any(enabled(table(edits).rows[0]).values())


def test_header_row_is_bold_and_has_buttons_only_if_it_cites():
    [citing] = table({f"{ROW}/is_header": True}).rows
    [bare] = table({f"{ROW}/is_header": True, f"{ROW}/meta": None}).rows
    assert (citing.is_bold, len(citing.buttons)) == (True, 2)
    assert (bare.is_bold, bare.buttons) == (True, ())
    assert not table().rows[0].is_bold


@pytest.mark.parametrize(
    ("text", "status", "shown"),
    [
        ("1만원", "CONFIRMED", Cell("1만원")),
        ("1만원", None, Cell("1만원")),
        ("확인 필요", "UNCONFIRMED", Cell("확인 필요", "grey", "미확인")),
        ("미확인", "UNCONFIRMED", Cell("미확인", "grey")),
        ("명시 없음", "NOT_AVAILABLE", Cell("명시 없음", "red", "값 없음")),
    ],
)
def test_status_gives_a_shade_and_words(text, status, shown):
    edits = {f"{ROW}/cells/1": {"text": text, "meta": {"status": status}}}
    assert table(edits).rows[0].cells[1] == shown


def test_amounts_change_neither_order_nor_shade():
    amounts = [["2만원", "9만원"], ["7만원", "1만원"], ["5만원", "5만원"]]
    rows = [{"cells": [{"text": text} for text in ["금액", *pair]]} for pair in amounts]
    shown = table({f"{TABLE}/rows": rows}).rows
    assert [list(row.cells[1:]) for row in shown] == [list(map(Cell, pair)) for pair in amounts]


def test_groups_are_shown_instead_of_bullets():
    groups = [{"title": "공통", "bullets": ["하나", "둘"]}]
    assert notes({f"{NOTES}/groups": groups}).groups == (BulletGroup("공통", ("하나", "둘")),)


@pytest.mark.parametrize("groups", [None, []])
def test_bullets_are_the_fallback(groups):
    edits = {f"{NOTES}/groups": groups, f"{NOTES}/bullets": ["하나"]}
    assert notes(edits).groups == (BulletGroup("", ("하나",)),)


def test_notes_for_engineers_and_lineage_are_not_shown():
    edits = {f"{ROW}/meta/kpi_summary": {"extraction_notes": "메모"}, "/lineage/note": "메모"}
    assert view_message(message(edits)) == view_message(message())


def test_ragged_rows_lose_no_cell():
    rows = [{"cells": [{"text": "가"}]}, {"cells": ["가", "나", {"text": 3}, {"text": "라"}]}]
    shown = table({f"{TABLE}/rows": rows})
    assert shown.columns == ("구분", "삼성화재", "메리츠화재", "")
    assert [[cell.text for cell in row.cells] for row in shown.rows] == [
        ["가", "", "", ""],
        ["가", "나", "3", "라"],
    ]


def test_decomposed_hangul_is_composed():
    assert view_message(message({"/title": unicodedata.normalize("NFD", "비교")})).title == "비교"


def test_a_model_gives_the_same_view_as_its_json():
    model = Ex3CompareMessage.model_validate_json(json.dumps(message()))
    assert view_message(model) == view_message(message())


def test_unparsed_json_is_refused():
    with pytest.raises(TypeError, match="a dict or a model, not str"):
        view_message(json.dumps(message()))


def pointers(value, above=""):
    steps = value if isinstance(value, dict) else range(len(value) * isinstance(value, list))
    for step in steps:
        yield f"{above}/{step}"
        if isinstance(value[step], dict | list):
            yield from pointers(value[step], f"{above}/{step}")


@pytest.mark.parametrize("wrong", [REMOVED, None, 7, True, "글", [], [[None]], {}, {"kind": []}])
def test_a_wrong_value_anywhere_leaves_the_rest_drawn(wrong):
    for pointer in pointers(message()):
        broken = message({pointer: wrong})
        intact = "암진단비 비교표" if pointer == "/title" else message()["title"]
        assert intact in render_text(broken), pointer
        assert intact in render_html(broken), pointer
