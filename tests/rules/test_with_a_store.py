"""The rules that need a store or a request. All source text is invented."""

import pytest

from tests.examples import (
    KPI,
    NOTE,
    REMOVED,
    ROW,
    TABLE,
    example,
    findings,
    found,
    message,
    only,
    store,
)

SAMSUNG, MERITZ = "EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01"
CLAUSE = (
    "회사는 피보험자가 보장이 시작된 날 뒤에 암으로 진단을 받으면 증권에 적힌 돈을 "
    "수익자에게 한 번만 드리고 그때부터 이 약속은 효력을 잃는 것으로 합니다 (2천만원)"
)


def test_every_ref_must_resolve():
    assert found(message(), store=store()) == []
    finding = only(message(), store=store({"PD:meritz:A4200_1": []}))
    assert (finding.rule, finding.pointer) == ("ref-unresolved", f"{KPI}/refs/kpi_evidence_refs/1")
    assert finding.message == "the store has no PD:meritz:A4200_1"


def test_an_empty_store_resolves_nothing():
    assert [rule for rule, _ in found(message(), store=[])] == 6 * ["ref-unresolved"]


def test_a_malformed_ref_is_not_also_unresolved():
    document = message({f"{ROW}/meta/evidence_refs/0": "p.3"})
    assert found(document, store=store({MERITZ: []})) == [
        ("ref-format", f"{ROW}/meta/evidence_refs/0"),
        ("ref-unresolved", f"{ROW}/meta/evidence_refs/1"),
    ]


def test_a_ref_is_ambiguous_only_when_its_texts_differ():
    assert found(message(), store=store({SAMSUNG: ["2천만원", "2천만원"]})) == []
    assert found(message(), store=store({SAMSUNG: ["2천만원", "3천만원"]})) == [
        ("ref-ambiguous", f"{ROW}/meta/evidence_refs/0")
    ]


@pytest.mark.parametrize("start", range(32))
def test_thirty_copied_characters_are_found_wherever_they_start(start):
    squeezed, records = CLAUSE.replace(" ", ""), store({SAMSUNG: [CLAUSE]})
    assert found(message({NOTE: f"※ {squeezed[start : start + 29]} ※"}), store=records) == []
    finding = only(message({NOTE: f"※ {squeezed[start : start + 30]} ※"}), store=records)
    assert (finding.rule, finding.pointer) == ("raw-text", NOTE)
    assert finding.message == "a passage is copied from the store (characters 3 to 32)"


@pytest.mark.parametrize("space", ["", "  ", "\n", "\u200b", "\u3164"])
def test_a_copy_is_found_however_it_is_spaced(space):
    records = store({"PD:meritz:A4200_1": [CLAUSE]})
    assert found(message({NOTE: CLAUSE.replace(" ", space)}), store=records) == [("raw-text", NOTE)]


def test_a_coverages_name_is_not_a_copied_passage():
    name = "(20년갱신)갱신형 로봇보조 복강경 암수술비(갑상선암 및 전립선암 제외)(최초 1회한)"
    records = store({SAMSUNG: [f"{name} {CLAUSE}"]})
    assert found(message({NOTE: f"{name} 비교"}), store=records) == []
    assert found(message({NOTE: f"{name} {CLAUSE}"}), store=records) == [("raw-text", NOTE)]


def test_nor_is_a_name_that_was_cut_inside_a_bracket():
    name = "내시경보조 심장수술(판막성형 및 판막치환)(선천성 질환 제외)(연간 1회한)(갱"
    assert found(message({NOTE: name}), store=store({SAMSUNG: [f"{name}신형) {CLAUSE}"]})) == []


def test_not_stated_is_held_against_the_store():
    edits = {f"{ROW}/cells/2/text": "명시 없음", f"{ROW}/meta/evidence_refs/1": REMOVED}
    document = message({**edits, "/sections/0": REMOVED})
    finding = only(document, store=store())
    assert finding.rule == "not-stated"
    assert "the store holds evidence from 메리츠화재" in finding.message
    of_another_coverage = [
        {key: value.replace("meritz:A4200_1", "meritz:A1100") for key, value in record.items()}
        for record in store()
    ]
    assert found(document, store=of_another_coverage) == []


@pytest.mark.parametrize(
    ("cited", "hint"),
    [
        ("암진단비 2천만원", None),
        ("유사암 400만원, 암 20,000,000원", None),
        ("가입금액을 드립니다", "Show the value"),
        ("암진단비 3천만원", "Show the value"),
        ("암진단비 2,000원", "It is 10,000 times off"),
        ("암진단비 2,000억원", "It is 10,000 times off"),
    ],
)
def test_a_cells_amount_is_held_against_its_own_insurers_text(cited, hint):
    reported = findings(message(), store=store({SAMSUNG: [cited], MERITZ: ["2천만원, 4천만원"]}))
    assert [(each.rule, each.pointer, each.hint.startswith(hint)) for each in reported] == (
        [("ungrounded-value", f"{ROW}/cells/1/text", True)] if hint else []
    )


REQUEST = {"canonical_coverage_code": "A4200_1", "insurers": ["MERITZ", "SAMSUNG"]}


@pytest.mark.parametrize(
    ("contract", "asked", "pointers"),
    [
        ("ex3-compare", {}, []),
        ("ex3-compare", {"canonical_coverage_code": "A1100"}, [f"{KPI}/refs/kpi_evidence_refs/0"]),
        ("ex3-compare", {"insurers": ["SAMSUNG"]}, [f"{TABLE}/columns"]),
        ("ex3-compare", {"insurers": ["SAMSUNG", "MERITZ", "KB"]}, [f"{TABLE}/columns"]),
        ("compare-result", {"basis": "policy"}, []),
        ("compare-result", {"canonical_coverage_code": "A1100"}, ["/canonical_coverage_code"]),
        ("compare-result", {"insurers": ["SAMSUNG", "KB"]}, ["/results"]),
        ("compare-result", {"basis": "proposal"}, [""]),
        ("compare-row", {"canonical_coverage_code": "A1100"}, []),
    ],
)
def test_a_response_is_about_what_was_asked(contract, asked, pointers):
    reported = found(example(contract), request=REQUEST | asked)
    assert reported == [("request-mismatch", pointer) for pointer in pointers]


@pytest.mark.parametrize("key", ["/canonical_coverage_code", "/results", "/basis"])
def test_a_broken_field_is_not_also_a_mismatch(key):
    assert found(example("compare-result", {key: 7}), request=REQUEST) == [("schema", key)]


def test_a_mismatch_names_both_sides():
    asked = REQUEST | {"canonical_coverage_code": "A1100", "insurers": ["KB", "DB"]}
    reported = findings(example("compare-result", {"/basis": "proposal"}), request=asked)
    assert [(each.pointer, each.message) for each in reported] == [
        ("/basis", "the response is on the proposal basis, and the request on the policy basis"),
        (
            "/canonical_coverage_code",
            'the response is about "A4200_1", and the request about "A1100"',
        ),
        ("/results", "the request asks for KB, DB, and the response has others"),
    ]


def test_a_copy_of_a_whole_short_text_is_found():
    text = CLAUSE.replace(" ", "")[:30]
    assert found(message({NOTE: text}), store=store({"PD:meritz:A4200_1": [text]})) == [
        ("raw-text", NOTE)
    ]
