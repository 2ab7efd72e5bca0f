import pytest

from covercheck import ContractError, serialize, validate
from covercheck.engine import CompareRowBuilder, CompareTableBuilder, group_rows
from covercheck.generated.models import Step3Coverage
from tests.engine.records import SLOTS, record

build_row = CompareRowBuilder().build_row
build_table = CompareTableBuilder().build_table


def test_status_value_and_evidence_pass_through():
    source = record("12. 암진단비(유사암제외)", "90일이 지나면", reduction="CONFLICT")
    source["evidence_slots"]["reduction"] |= {"value": "90, 1", "reason": "they differ"}
    row = serialize(build_row(source))
    assert row["identity"] == {
        "insurer_key": "lotte",
        "product_key": "lotte__invented",
        "variant_key": "default",
        "coverage_code": "A4200_1",
        "line_number": "12",
        "coverage_title": "암진단비",
        "coverage_name_raw": "12. 암진단비(유사암제외)",
    }
    assert row["slots"]["reduction"] == {
        "status": "CONFLICT",
        "value": "90, 1",
        "evidences": [{"doc_type": "가입설계서", "page": 5, "excerpt": "90일이 지나면"}],
        "notes": "they differ",
    }
    assert row["meta"] == {
        "slot_status_summary": {"FOUND": 5, "CONFLICT": 1},
        "has_conflict": True,
        "unanchored": False,
    }
    assert build_row(Step3Coverage.model_validate(source)) == build_row(source)


def test_a_missing_slot_is_unknown_and_a_further_one_is_kept():
    source = record("암진단비", "글", underwriting="FOUND")
    del source["evidence_slots"]["entry_age"], source["evidence_status"]["entry_age"]
    slots = serialize(build_row(source))["slots"]
    assert list(slots) == [*SLOTS, "underwriting"]
    assert slots["entry_age"]["status"] == "UNKNOWN"


def test_semantics_are_kept_and_give_the_renewal_condition():
    semantics = {"exclusions": ["피부암"], "renewal_flag": True, "renewal_type": "5년갱신", "x": 1}
    row = serialize(build_row(record(semantics=semantics)))
    assert (row["semantics"], row["renewal_condition"]) == (semantics, "갱신형 (5년갱신)")


def test_a_whole_number_written_with_a_point_is_a_page():
    source = record("암진단비", "글")
    source["evidence"][0]["page_start"] = 5.0
    assert build_row(source).slots.start_date.evidences[0].page == 5


def test_a_value_without_evidence_is_refused():
    source = record(waiting_period="FOUND")
    source["evidence_slots"]["waiting_period"]["value"] = "90일"
    with pytest.raises(ContractError, match="ungrounded-value"):
        build_row(source)


def test_canonical_codes_join_insurers_and_line_numbers_do_not():
    sources = [
        record("화상진단비", insurer="kb", code=None),
        record("10. 깁스", insurer="kb", code=None),
        record("5. 상해장해", insurer="kb", code=None),
        record("5. 질병사망", insurer="db", code=None),
        record("7. 암진단비", "글", insurer="kb", entry_age="CONFLICT", reduction="CONFLICT"),
        record("골절진단비", insurer="db", code=None),
        record("9. 암진단비", insurer="db"),
    ]
    table = build_table(map(build_row, sources))
    groups = group_rows(table.coverage_rows)
    assert {key: [row.identity.insurer_key for row in rows] for key, rows in groups.items()} == {
        "code:A4200_1": ["db", "kb"],
        "line:db:5": ["db"],
        "line:kb:5": ["kb"],
        "line:kb:10": ["kb"],
        "title:골절진단비": ["db"],
        "title:화상진단비": ["kb"],
    }
    assert list(groups)[1:4] == ["line:db:5", "line:kb:5", "line:kb:10"]
    assert (table.table_id, table.meta.conflict_count) == ("compare_db_kb", 1)
    assert table.meta.unknown_rate == pytest.approx(100 * 6 / 7, abs=0.01)
    assert table.table_warnings == [
        "CONFLICT detected in 1 coverages (문서 불일치)",
        "2 coverages without coverage_code (정렬 제한)",
    ]


def test_a_table_may_be_empty():
    assert validate(build_table([])).findings == []
