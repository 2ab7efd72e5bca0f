"""The engine on the real Step3 files, which are read in place."""

import json
import re
from collections import Counter
from itertools import combinations

import pytest

from covercheck import Validator, serialize
from covercheck.build import CompareBuilder
from covercheck.built import load_built
from covercheck.engine import CompareEngine, Ex3Composer
from covercheck.step3 import find_step3_files
from covercheck.validators import parse_amount
from tests.engine.records import compose, notes, request, section, texts
from tests.shared import DATA, needs_shared, read_jsonl

pytestmark = [needs_shared, pytest.mark.slow]
STEP3 = DATA / "step3"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = [*find_step3_files(STEP3), *find_step3_files(DATA / "step3_more")]
    return CompareBuilder().build_from_step3_files(files, tmp_path_factory.mktemp("built"))


@pytest.fixture(scope="module")
def data(built):
    return load_built(built.rows_file.parent)


def test_rows_equal_the_origin_services(built):
    def essence(rows):
        keys = ("insurer_key", "coverage_name_raw")
        return Counter(
            json.dumps([*map(row["identity"].get, keys), row["slots"]], sort_keys=True)
            for row in rows
            if row["identity"]["insurer_key"] not in ("lotte", "heungkuk")
        )

    rows, origin = read_jsonl(built.rows_file), read_jsonl(DATA / "rows" / "compare_rows_v1.jsonl")
    assert essence(rows) == essence(origin)
    assert (len(rows), built.meta.conflict_count) == (270, 92)
    assert sum(row["meta"]["unanchored"] for row in rows) == 31
    assert all(row["identity"]["coverage_title"].strip() for row in rows)
    assert len({json.dumps(row["identity"]) for row in rows}) == 270
    (row,) = [row for row in rows if row["identity"].get("coverage_code") == "206"]
    assert row["identity"]["coverage_title"] == "다빈치로봇 암수술비"
    assert row["meta"]["slot_status_summary"] == {"FOUND": 4, "FOUND_GLOBAL": 2}


def test_the_stores_and_facts_hold_no_personal_data_or_debris(built):
    assert Validator(strict=True).check(*built.store_files, built.facts_file).ok
    stored = "".join(path.read_text("utf-8") for path in built.store_files)
    assert "\\u0001" not in stored
    assert "설계번호" in stored and not re.search(r"설계번호[ :\\n]*[A-Z]*[0-9]{5}", stored)
    assert "고객님 (" in stored and not re.search(r"고객님 \([0-9]{6}", stored)


def test_results_give_the_proposals_amount(data):
    stated = {
        (each["insurer_key"].upper(), each["coverage_code"]): each["proposal_facts"]
        for path in STEP3.iterdir()
        for each in read_jsonl(path)
        if each["coverage_code"]
    }
    engine, others = CompareEngine(data, data), {}
    for (insurer, code), facts in stated.items():
        assert engine.compare(request(insurer, code=code)).results[insurer].status == "unknown"
        result = engine.compare(request(insurer, code=code, basis="proposal")).results[insurer]
        if result.status == "success":
            assert result.value.amount == parse_amount(facts["coverage_amount_text"])
        else:
            others[insurer, code] = result.reason
    assert (len(stated), others) == (96, {("DB", "A9630_1"): "conflicting_values"})


def test_every_code_and_pair_passes_the_strict_check_with_nothing_withheld(data, built, caplog):
    validator, composer = Validator(built.rows_file.parent, strict=True), Ex3Composer(data)
    for code, name in data.coverages.items():
        for pair in combinations(data.insurers, 2):
            message = serialize(composer.compose(request(*pair, code=code), request_id="r"))
            assert validator.validate(message).findings == [], (code, pair)
            assert name in message["title"]
            rows = section(message, "comparison_table")["rows"]
            assert {row["meta"].get("proposal_detail_ref") for row in rows} - {None} == {
                f"PD:{each.lower()}:{code}"
                for each in pair
                if data.coverage_exists_for_insurer(code, each)
            }
    assert caplog.messages == []


def test_a_neighbours_reduction_is_not_shown_and_a_qualifier_is_kept(data):
    shown = texts(compose(data, "SAMSUNG", "MERITZ"))
    assert (shown["지급한도"][0], shown["보장 제외"][0]) == ("최초 1회", "유사암 제외")
    assert shown["감액"] == ["확인 필요", "소액암에 한해 1년 미만 50% 지급"]


def test_an_unmapped_coverage_is_not_called_uncovered(data):
    message = compose(data, "KB", "DB", code="A9630_1")
    assert any("KB손해보험" in note and "뜻은 아닙니다" in note for note in notes(message))
    amounts = [cells[1] for label, cells in texts(message).items() if label.startswith("보장금액:")]
    assert sorted(amounts) == ["1,000만원", "500만원"]


def test_a_siblings_description_is_not_stored_as_the_detail(data):
    details = {each.get("proposal_detail_ref"): each for each in data.store_records("meritz")}
    assert "심장질환" in details["PD:meritz:A4999_2"]["benefit_description_text"]
    assert "심장질환" not in details["PD:meritz:A4999_1"]["benefit_description_text"]
