import pytest

from tests.examples import KPI, REMOVED, ROW, found, message, only

KPI_SECTION, TABLE_SECTION, NOTES_SECTION = message()["sections"]


@pytest.mark.parametrize(
    ("sections", "problem"),
    [
        ([], "there is no comparison_table section"),
        ([KPI_SECTION, NOTES_SECTION], "there is no comparison_table section"),
        ([TABLE_SECTION, TABLE_SECTION], "there is more than one comparison_table section"),
        (
            [KPI_SECTION, TABLE_SECTION, NOTES_SECTION, NOTES_SECTION],
            "there is more than one common_notes section",
        ),
        ([TABLE_SECTION, KPI_SECTION], "the sections are out of order"),
    ],
)
def test_sections_come_once_each_and_in_order(sections, problem):
    finding = only(message({"/sections": sections}))
    assert (finding.rule, finding.pointer, finding.message) == ("table-shape", "/sections", problem)
    assert "kpi_summary (optional), comparison_table (required)" in finding.hint


def test_the_table_alone_is_enough():
    assert found(message({"/sections": [TABLE_SECTION]})) == []


@pytest.mark.parametrize(
    ("edits", "cells"), [({f"{ROW}/cells/1": REMOVED}, 2), ({f"{ROW}/cells/3": {"text": "-"}}, 4)]
)
def test_a_row_has_a_cell_for_each_column(edits, cells):
    finding = only(message(edits))
    assert (finding.rule, finding.pointer) == ("table-shape", f"{ROW}/cells")
    assert finding.message == f"the row has {cells} cells for 3 columns"


@pytest.mark.parametrize("pointer", [f"{ROW}/cells", "/sections/1/columns", ROW])
def test_a_mistyped_part_of_a_table_is_not_also_misshapen(pointer):
    assert found(message({pointer: 3})) == [("schema", pointer)]


@pytest.mark.parametrize(
    ("lineage", "pointer"),
    [
        ({"llm_used": True}, "/lineage/llm_used"),
        ({"llm_used": "yes"}, "/lineage/llm_used"),
        ({"deterministic": False}, "/lineage/deterministic"),
        ({"steps": [{"llm_used": True}]}, "/lineage/steps/0/llm_used"),
    ],
)
def test_lineage_may_not_admit_an_llm(lineage, pointer):
    assert found(message({"/lineage": lineage})) == [("llm-used", pointer)]


@pytest.mark.parametrize("lineage", [REMOVED, None, {}, {"llm_used": None}, "composer", [1]])
def test_lineage_may_have_any_other_shape(lineage):
    assert found(message({"/lineage": lineage})) == []


@pytest.mark.parametrize(
    ("timestamp", "rules"),
    [
        ("2026-03-02T18:30:00+09:00", []),
        ("2026-03-02T04:30:00.123456-05:00", []),
        ("2026-03-02T09:30:00.123456", ["timestamp-offset"]),
        ("2026-03-02", ["schema"]),
        ("2026-13-02T09:30:00Z", ["schema"]),
    ],
)
def test_timestamps(timestamp, rules):
    assert found(message({"/timestamp": timestamp})) == [(rule, "/timestamp") for rule in rules]


def test_doc_ref_is_deprecated_only_when_it_is_used():
    at = f"{ROW}/cells/1/meta"
    assert found(message({at: {"doc_ref": None}})) == []
    finding = only(message({at: {"doc_ref": "PD:samsung:A4200_1"}}))
    assert (finding.rule, finding.pointer) == ("deprecated", f"{at}/doc_ref")
    assert finding.hint == "Cite from the row's meta instead."


def test_a_share_in_another_period_is_quoted_with_its_period():
    cells = [{"text": text} for text in ("감액", "1년 미만 50%", "1년 미만 50%")]
    edits = {f"{ROW}/cells": cells, f"{KPI}/conditions": {"reduction_condition": "2년 미만 50%"}}
    assert only(message(edits)).message.startswith('it says "2년 50%" of')
