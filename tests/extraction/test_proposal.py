"""What only the whole proposal, or the record's other keys, can tell. All text is invented."""

import pytest

from covercheck.extraction import extract
from tests.extraction.reading import facts, record, shown, texts

CLAUSE = "보장개시일 이후 암으로 진단받은 때 가입금액 지급(최초 1회한)"
HALF = "※ 가입 후 1년 미만 50% 지급"
WAIT = "※ 암보장개시일: 계약일부터 90일이 지난 날의 다음 날"


def located(name, *windows, premium=None):
    """Each window is given with the number of its first line."""
    made = record(name)
    made["proposal_facts"]["premium_text"] = premium
    made["evidence"] = [
        {
            "slot_key": "start_date",
            "doc_type": "가입설계서",
            "page_start": 5,
            "excerpt": "\n".join(lines),
            "locator": {"keyword": lines[5], "line_num": first + 5},
        }
        for first, lines in windows
    ]
    return made


TOP = ["보장내용", "암진단비", "2천만원", "1,234", "20년/100세", CLAUSE]
NEXT_ROW = ["깁스치료비", "10만원", "56", "20년/100세", "깁스를 한 때 지급"]


@pytest.mark.parametrize(
    ("first", "reduction"), [(16, "1년 미만 50% 지급"), (17, None), (22, None)]
)
def test_windows_are_joined_by_their_line_numbers(first, reduction):
    made = located("암진단비", (10, TOP), (first, [HALF, *NEXT_ROW]))
    assert shown(made).get("감액") == reduction


def test_a_qualifier_in_the_next_window_withholds_the_value():
    made = located("암진단비", (10, [*TOP, HALF]), (16, [HALF, "(소액암에 한함)", *NEXT_ROW]))
    assert "감액" not in shown(made)


def test_windows_without_line_numbers_are_joined_only_by_words_of_their_own():
    first = f"암진단비\n{CLAUSE}\n{WAIT}"
    assert "감액" in shown(record("암진단비", first, f"{CLAUSE}\n{WAIT}\n{HALF}"))
    assert "감액" not in shown(record("암진단비", first, f"{WAIT}\n{HALF}"))


@pytest.mark.parametrize(("premium", "limit"), [("1,234", "120일 한도"), ("999", None)])
def test_the_end_of_a_description_goes_to_the_row_with_its_place_and_premium(premium, limit):
    lines = ["우 1일당 지급(120일 한도)", "2천만원", "1,234", "암진단비", CLAUSE, "2천만원"]
    ours = located("질병입원비", (10, lines), premium=premium)
    assert shown(ours, record("암진단비")).get("지급한도") == limit


@pytest.mark.parametrize(
    ("clause", "is_ours"),
    [("상해로 입원한 경우", True), ("상해로 중환자실에 입원한 경우", False)],
)
def test_a_description_without_any_name_must_say_no_more_than_the_name(clause, is_ours):
    excerpt = f"보장내용\n{clause} 1일당 가입금액 지급(120일 한도)"
    assert ("지급한도" in shown(record("상해입원비", excerpt))) == is_ours


KINDS = ["기타피부암", "갑상선암", "제자리암"]
SUBS = [line for kind in KINDS for line in (f"- 유사암진단비({kind})", "2천만원", "123")]
SHARED = [
    "기타피부암 또는 갑상선암으로 진단받은 때 세부보장별 가입금액 지급(각각 최초 1회한)",
    HALF,
]


@pytest.mark.parametrize(
    "lines",
    [
        [*SUBS, *SHARED],
        ["유사암진단비", *SUBS, *SHARED],
        ["7 유사암진단비", "세부보장참조", *SHARED, *SUBS],
    ],
    ids=["below them", "below them and their parent", "between their parent and them"],
)
def test_one_description_serves_the_sub_coverages_that_it_names(lines):
    records = [record(f"- 유사암진단비({kind})", "\n".join(lines)) for kind in KINDS]
    read = [texts(each.facts) for each in extract(records)]
    assert [each["담보명"] for each in read] == [f"유사암진단비({kind})" for kind in KINDS]
    assert [each.get("감액") for each in read] == ["1년 미만 50% 지급", "1년 미만 50% 지급", None]


CLASS_RULE = "※ 암 관련 담보는 계약일부터 90일이 지난 날의 다음 날부터 보장합니다."


@pytest.mark.parametrize(
    ("name", "clause", "note", "wait"),
    [
        ("암진단비", CLAUSE, WAIT, "90일"),
        ("암진단비", "암으로 진단받은 때 지급", WAIT, None),
        ("암진단비", "암으로 진단받은 때 지급", CLASS_RULE, "90일"),
        ("암진단비", "보험기간 중 암으로 진단받은 때 지급", CLASS_RULE, None),
        ("암진단비", CLAUSE, f"{WAIT}\n{WAIT.replace('90', '30')}", None),
        ("암진단비", CLAUSE, "(예시) 암 진단비 : 가입 후 90일간 보장 제외", None),
        ("암수술비", "보장개시일 이후 암 또는 유사암으로 수술받은 때 지급", WAIT, "암에 한해 90일"),
        ("유사암진단비", "보장개시일 이후 유사암으로 진단받은 때 지급", CLASS_RULE, None),
        ("뇌출혈진단비", "보장개시일 이후 뇌출혈로 진단받은 때 지급", CLASS_RULE, None),
    ],
)
def test_a_wait_stated_once_holds_where_its_words_include_the_coverage(name, clause, note, wait):
    made = record(name, f"{name}\n{clause}\n2천만원", f"유의사항\n{note}")
    assert shown(made).get("면책기간") == wait
    assert not wait or facts(made)["waiting_period"]["refs"][-1].text == note


@pytest.mark.parametrize(
    ("given", "row", "amount"),
    [
        (None, ["암진단비", "20년납 100세만기", "500만원", "1,230원"], "500만원"),
        (None, ["암진단비(1천만원한도) 500만원 1,230"], "500만원"),
        ("1,230원", ["암진단비", "500만원", "1,230원"], "500만원"),
        ("5천원", ["암진단비", "5천원", "230"], "5,000원"),
        (None, ["암진단비", "500만원", "100만원"], None),
        (None, ["암진단비", "500", "1,230원", None], None),
    ],
)
def test_an_amount_that_step3_lost_is_read_from_the_row(given, row, amount):
    made = record(amount=given)
    made["proposal_facts"]["evidences"][0]["raw_row"] = row
    assert shown(made).get("보장금액") == amount


@pytest.mark.parametrize(
    ("period", "cell", "renewal"),
    [
        ("10년/10년", "", "갱신형 (10년)"),
        ("20년납 100세만기", "", "갱신형"),
        (None, "전기납 5년만기", "갱신형 (5년)"),
    ],
)
def test_the_term_of_a_renewal(period, cell, renewal):
    made = record("암진단비(갱신형)", f"암진단비(갱신형)\n{cell}\n2천만원\n{CLAUSE}", period=period)
    assert shown(made)["갱신"] == renewal


@pytest.mark.parametrize(
    "second", ["2) 갑상선암으로 방사선치료를 받은 때 20% 지급", "2) 보험기간 중 ..."]
)
def test_what_a_second_benefit_may_pay_for_is_not_shown_as_excluded(second):
    first = "방사선치료비\n1) 암(유사암 제외)으로 방사선치료를 받은 때 가입금액 지급"
    assert "보장 제외" in shown(record("방사선치료비", f"{first}\n2천만원"))
    assert "보장 제외" not in shown(record("방사선치료비", f"{first}\n{second}"))


def test_each_missing_fact_has_its_reason_and_the_passages_worth_reading():
    excerpt = f"암진단비(연간1회한)\n{CLAUSE}\n※ 60세 이상은 가입 후 1년 미만 50% 지급\n2천만원"
    missing = facts(record("암진단비(연간1회한)", excerpt))["missing"]
    assert {each["field"]: (each["reason"], len(each["refs"])) for each in missing} == {
        "limit": ("conflicting_texts", 2),
        "reduction": ("not_understood", 1),
        "waiting_period": ("not_mentioned", 1),
        "exclusions": ("not_mentioned", 1),
        "renewal": ("not_mentioned", 1),
    }
    unread = facts(record("암진단비", "암진단비 등은 약관을 보세요"))["missing"][0]
    assert (unread["reason"], len(unread["refs"])) == ("no_description", 1)


def test_no_passage_keeps_debris_or_personal_data():
    excerpt = f"암진단비\n{CLAUSE}\n※ 문의 010-1234-5678".replace(" ", "\x01")
    (read,) = extract([record("3\x01암진단비", excerpt)])
    assert texts(read.facts)["담보명"] == "암진단비"
    assert not any("\x01" in each.text or "5678" in each.text for each in read.passages)


def with_footnotes(*notes, pages=(9,)):
    cover = record("뇌출혈진단비", "뇌출혈진단비\n뇌출혈로 진단받은 때 가입금액 지급 주1)\n2천만원")
    for page, note in zip(pages, notes, strict=True):
        cover["evidence"].append({**cover["evidence"][0], "page_start": page, "excerpt": note})
    return facts(cover)["reduction"]


def test_a_footnote_is_read_where_its_mark_stands_and_both_pages_are_named():
    half, fifth = (f"주1) 가입 후 1년 미만 {share}% 지급" for share in (50, 20))
    [passage] = with_footnotes(half)["refs"]
    assert (passage.pages, half in passage.text) == ((5, 9), True)
    assert with_footnotes(half, fifth, pages=(9, 5))["text"] == "1년 미만 20% 지급"
    assert with_footnotes(half, fifth, pages=(8, 9)) is None
    assert with_footnotes(half, fifth, pages=(5, 5)) is None
    assert with_footnotes(half.replace("주1", "주2")) is None


@pytest.mark.parametrize("debris", ["갱신(최대100세)", "최초1회", "(갱신형)담보"])
def test_a_record_of_a_stray_cell_does_not_cut_a_description(debris):
    text = "뇌출혈진단비\n갱신(최대100세)\n뇌출혈로 진단받은 때 가입금액 지급\n최초1회\n2천만원"
    read = facts(record("뇌출혈진단비", text), record(debris, code=None))
    assert read["limit"]["text"] == "최초 1회"


@pytest.mark.parametrize(
    ("printed", "is_its"),
    [
        ("7. 고액암 진단비", False),
        ("8. 고액치료비암 진단비", False),
        ("7. 고액치료비암 진단비", True),
        ("7. 고액치료비암(뇌암 제외) 진단비", False),
    ],
)
def test_a_name_that_is_spelt_otherwise_needs_its_line_number(printed, is_its):
    text = f"{printed}\n식도암 또는 췌장암으로 진단받은 때 가입금액 지급(최초 1회한)\n2천만원"
    assert ("지급한도" in shown(record("7. 특정고액치료비암진단비", text))) == is_its


@pytest.mark.parametrize(
    ("cells", "amount"),
    [
        (["3,960원", "5,000,000원"], "500만원"),
        (["20,000원"], None),
        (["20,000원", "30,000원"], None),
    ],
)
def test_a_sum_insured_in_digits_needs_the_premium_beside_it(cells, amount):
    cover = record("암진단비", amount=None)
    cover["proposal_facts"]["evidences"][0]["raw_row"] = ["암진단비", *cells]
    assert shown(cover).get("보장금액") == amount
