import pytest

from tests.examples import KPI, REMOVED, ROW, edited, findings, found
from tests.real.specs import ex3_example, json_examples
from tests.shared import needs_shared

pytestmark = needs_shared


def errors(document):
    return [(each.rule, each.pointer) for each in findings(document) if each.severity == "error"]


def test_the_ex3_example_has_no_errors():
    # Its one row shows Meritz's amount and cites only Samsung.
    assert found(ex3_example()) == [("ref-attribution", f"{ROW}/cells/2/text")]
    assert errors(ex3_example()) == []


def test_the_engines_input_and_three_kinds_of_result_are_clean():
    request, *results = json_examples("compare-engine.md")
    assert [each["status"] for each in results] == ["success", "not_covered", "unknown"]
    by_insurer = dict(zip(["SAMSUNG", "MERITZ", "KB"], results, strict=True))
    response = {"canonical_coverage_code": "A4200_1", "results": by_insurer}
    for document in (request, *results, response):
        assert found(document) == []


NO_REFS = {"kpi_evidence_refs": [], "condition_evidence_refs": []}
BULLET = "/sections/2/groups/0/bullets/0"
CHECKLIST_AND_HARD_RULES = {
    "kind is EX3_COMPARE": ({"/kind": "EX3"}, "schema", "/kind"),
    "title is present": ({"/title": REMOVED}, "schema", ""),
    "summary_bullets is present": ({"/summary_bullets": REMOVED}, "schema", ""),
    "refs have a prefix": (
        {f"{ROW}/meta/proposal_detail_ref": "samsung:A4200_1"},
        "ref-format",
        f"{ROW}/meta/proposal_detail_ref",
    ),
    "no raw_text": ({f"{ROW}/meta/raw_text": "원문"}, "raw-text", f"{ROW}/meta/raw_text"),
    "no benefit_description_text": (
        {"/lineage/benefit_description_text": "원문"},
        "raw-text",
        "/lineage/benefit_description_text",
    ),
    "no large text": ({BULLET: "가" * 201}, "raw-text", BULLET),
    "the KPI section has refs": ({f"{KPI}/refs": NO_REFS}, "ref-missing", f"{KPI}/refs"),
    "rows have refs": ({f"{ROW}/meta": REMOVED}, "ref-missing", ROW),
    "no forbidden phrase": ({BULLET: "메리츠화재가 더 유리함"}, "forbidden-phrase", BULLET),
    "no LLM": ({"/lineage/llm_used": True}, "llm-used", "/lineage/llm_used"),
    "명시 없음 only when structurally missing": (
        {f"{ROW}/cells/1/text": "명시 없음"},
        "not-stated",
        f"{ROW}/cells/1/text",
    ),
}


@pytest.mark.parametrize("item", CHECKLIST_AND_HARD_RULES)
def test_each_demand_of_the_ex3_specification_can_fail(item):
    edits, rule, pointer = CHECKLIST_AND_HARD_RULES[item]
    assert errors(edited(ex3_example(), edits)) == [(rule, pointer)]
