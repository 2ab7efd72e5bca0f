"""What is read whatever the layout: a table by coverage name, and the order. All invented."""

import pytest

from covercheck.extraction import extract, is_stated
from tests.extraction.reading import facts, record, shown, texts

COLUMNS = "담보명\n면책기간\n감액기간\n감액 시 지급률"
BOTH = {"면책기간": "90일", "감액": "2년 미만 50% 지급"}


def conditions(table):
    read = shown(record("암진단비", table), record("간암수술비"))
    return {label: read[label] for label in BOTH if label in read}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (f"{COLUMNS}\n암진단비\n90일\n2년\n50%\n간암수술비\n-\n1년\n30%", BOTH),
        (f"{COLUMNS}\n암진단비\n90일\n-\n-\n소액암진단비\n-\n1년\n50%", {"면책기간": "90일"}),
        ("보장명 | 면책기간 | 50% 감액기간\n암진단비 | 가입 후 90일 | 2년", BOTH),
        ("대상 담보\n면책기간\n암진단비, 폐암진단비, 간암\n수술비\n90일", {"면책기간": "90일"}),
        ("담보\n면책기간\n감액기간\n암진단비\n없음\n없음", {"면책기간": "없음", "감액": "없음"}),
        # A merged cell, a cell that may be in either column, and a remark.
        ("담보명\n면책기간\n암진단비\n간암수술비\n90일", {}),
        (f"{COLUMNS}\n암진단비\n1년\n간암수술비\n90일\n1년\n50%", {}),
        ("담보명\n면책기간\n비고\n암진단비\n90일\n유방암만 적용", {}),
        ("담보명\n면책기간\n암진단비\n90일\n(유방암에 한함)", {}),
        # Taken off or paid, another coverage, and an example.
        ("담보명\n감액기간\n감액비율\n암진단비\n1년\n30%", {}),
        ("담보명\n면책기간\n특정\n암진단비\n90일", {}),
        ("(예시)\n담보명\n면책기간\n암진단비\n90일", {}),
    ],
)
def test_a_table_of_waits_and_reductions(table, expected):
    assert conditions(table) == expected


def test_a_row_is_cited_with_its_header():
    read = facts(record("암진단비", f"{COLUMNS}\n간암수술비\n-\n-\n-\n암진단비\n90일\n2년\n50%"))
    for field in ("waiting_period", "reduction"):
        cited = [each.text for each in read[field]["refs"]]
        assert cited == [f"{COLUMNS}\n…\n암진단비\n90일\n2년\n50%"]
        assert is_stated(field, read[field], cited)


def test_a_table_that_contradicts_the_description_withholds_the_value():
    own = "암진단비\n암으로 진단받은 때 가입금액 지급\n※ 가입 후 1년 미만 50% 지급\n2천만원"
    assert "감액" not in shown(record("암진단비", own, f"{COLUMNS}\n암진단비\n90일\n2년\n50%"))


def between_others(name, lines):
    """The facts of a coverage in the middle of a proposal."""
    illnesses = ["뇌출혈", "뇌경색증", "협심증", "간경화", "녹내장", "통풍", "대상포진", "폐렴"]
    rows = [f"{each}진단비\n{each}으로 진단받은 때 가입금액 지급\n2천만원" for each in illnesses]
    page = "\n".join([*rows[:4], lines, "2천만원", *rows[4:]])
    others = [record(f"{each}진단비") for each in illnesses]
    return texts(extract([*others[:4], record(name, page), *others[4:]])[4].facts)


@pytest.mark.parametrize(
    ("printed", "event", "is_own"),
    [
        ("상해로 인한 입원급여금", "상해로 병원에 입원한 경우", True),
        ("일반상해(간편\n형) 입원\n일당", "상해로 병원에 입원한 경우", True),
        ("상해집중치료입원비", "상해로 중환자실에 입원한 경우", False),
        ("질병입원비", "질병으로 병원에 입원한 경우", False),
    ],
)
def test_a_description_in_its_place_needs_no_known_name(printed, event, is_own):
    read = between_others("상해입원비", f"{printed}\n{event} 1일당 가입금액 지급(120일 한도)")
    assert read.get("지급한도") == ("120일 한도" if is_own else None)


def test_a_wrapped_name_without_a_record_ends_the_description_above():
    own = "질병사망\n질병으로 사망한 경우\n2,000만원\n(계약 후 1년 미만 1,000만원)"
    other = "깁스(부목제외)치료\n비(간편형)\n상해로 깁스를 한 경우\n사고 1회당 10만원"
    assert "지급한도" not in shown(record("질병사망", f"{own}\n{other}"))


@pytest.mark.parametrize("words", ["한 사고에", "사고당"])
def test_a_spelt_count_keeps_its_cause(words):
    text = f"상해수술비\n상해로 수술한 경우 {words} 한 번 가입금액 지급\n2천만원"
    assert shown(record("상해수술비", text))["지급한도"] == "사고당 1회"


def test_a_line_number_in_square_brackets_is_no_part_of_the_name():
    page = "[07] 간암수술비\n간암으로 수술한 때 수술 1회당 가입금액 지급\n[08] 폐암진단비"
    assert shown(record("간암수술비", page), record("폐암진단비"))["지급한도"] == "수술 1회당"


@pytest.mark.parametrize(
    ("figure", "heading", "won"),
    [
        ("30,000,000", "", 30_000_000),
        ("3,000", "가입금액(만원)", 30_000_000),
        ("3,000", "가입금액(천원)", 3_000_000),
        ("3,000", "가입금액", None),
        ("3,000", "가입금액(만원)\n가입금액(천원)", None),
    ],
)
def test_a_bare_sum_needs_the_unit_of_its_proposal(figure, heading, won):
    line = record("암진단비", f"담보명\n{heading}\n보험료")
    line["proposal_facts"] |= {"coverage_amount_text": figure}
    line["proposal_facts"]["evidences"][0]["raw_row"] = ["암진단비", figure]
    amount = facts(line)["amount"]
    assert (amount and amount["won"]) == won
    assert not amount or is_stated("amount", amount, [each.text for each in amount["refs"]])
