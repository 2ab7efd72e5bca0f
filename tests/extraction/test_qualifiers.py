"""A value is not shown without a qualifier that stands elsewhere. All text is invented."""

import pytest

from tests.extraction.reading import record, shown

CLAUSE = "보장개시일 이후 암으로 진단받은 때 가입금액 지급"
STAY = "질병으로 입원한 때 1일당 가입금액 지급"
HALF = "※ 가입 후 1년 미만 50% 지급"
WAIT = "※ 보장개시일: 계약일부터 90일이 지난 날의 다음 날"


def read(name, *lines):
    return shown(record(name, "\n".join([name, *lines, "2,000만원"])))


@pytest.mark.parametrize(
    ("name", "label", "lines", "qualifier"),
    [
        ("암진단비(1년50%)", "감액", [CLAUSE], "※ 60세 이상은 가입 후 1년 미만 50% 지급"),
        ("암진단비(감액없음)", "감액", [CLAUSE], HALF),
        ("암진단비(90일면책)", "면책기간", [CLAUSE], "※ 15세 미만은 계약일부터 보장"),
        ("암진단비(90일면책)", "면책기간", [CLAUSE], "※ 소액암은 면책기간 없음"),
        ("질병입원비(1-120일)", "지급한도", [STAY], "※ 요양병원은 30일 한도"),
        ("질병입원비", "지급한도", [f"{STAY}(120일 한도)"], "※ 정신질환은 최대 30일 보장"),
        ("암진단비", "지급한도", [f"{CLAUSE}(연간 1회한)"], "※ 총 3회 지급하면 소멸"),
        ("암진단비", "지급한도", [CLAUSE, "※ 최초 1회한"], "※ 단, 소액암에 한함"),
        ("암진단비", "지급한도", [f"{CLAUSE}(최초 1회한)"], "※ 2회째부터는 20% 지급"),
        ("암진단비", "감액", [CLAUSE, HALF], "※ 가입 후 30일 이내에는 10만원만 지급"),
        ("암진단비", "감액", [CLAUSE, HALF], "※ 어린이는 제외"),
        ("암진단비", "감액", [CLAUSE, HALF], "※ 간편심사 가입자 전용"),
        ("암진단비", "감액", [CLAUSE, HALF], "※ 어린이는 그러하지 아니합니다."),
        ("암진단비", "면책기간", [CLAUSE, WAIT], "※ 태아는 태어난 날"),
    ],
)
@pytest.mark.parametrize("figures", [[], ["2,000만원", "1,234"]], ids=["directly", "past figures"])
def test_a_qualifier_below_withholds_the_value(name, label, lines, qualifier, figures):
    assert label in read(name, *lines)
    assert label not in read(name, *lines, *figures, qualifier)


@pytest.mark.parametrize("rest", ["단, 소액암에 한함", "하지 않음", "유방암"])
def test_figures_do_not_hide_the_rest_of_a_note(rest):
    assert "감액" not in read("암진단비", CLAUSE, HALF, "2,000만원", "30년납 90세만기", rest)


@pytest.mark.parametrize(
    "between",
    [["7 / 15"], ["7 / 15 페이지"], ["- 7 -", "가입제안서", "홍길동 고객님", "담보명 및 보장내용"]],
)
def test_a_page_break_does_not_hide_a_qualifier(between):
    assert "감액" in read("암진단비", CLAUSE, HALF, *between)
    assert "감액" not in read("암진단비", CLAUSE, HALF, *between, "(소액암에 한함)")


def test_a_note_past_the_figures_gives_no_value():
    facts = read("암진단비", f"{CLAUSE}(최초 1회한)", "2,000만원", HALF)
    assert (facts["지급한도"], facts.get("감액")) == ("최초 1회", None)


def test_a_note_between_the_figures_and_the_next_name_is_the_rows():
    assert "감액" in read("암진단비", CLAUSE, "2,000만원", HALF, "깁스치료비")
    for_others = HALF.replace("※", "※ 아래 담보는")
    assert "감액" not in read("암진단비", CLAUSE, "2,000만원", for_others, "깁스치료비")


def test_a_description_that_repeats_the_name_does_not_withhold_it():
    assert read("암진단비(1년50%)", CLAUSE, HALF)["감액"] == "1년 미만 50% 지급"


@pytest.mark.parametrize(
    "note",
    [
        "부활 후 1년 미만 50% 지급",
        "청구일부터 30일 이내에 보험금의 50%를 지급",
        "만기 1년 전에는 50% 지급",
        "1년 이내 해지시 환급금의 50% 지급",
        "1년 이내 재수술시 50% 지급",
        "1년 미만 50%, 단 상해로 인한 경우 100% 지급",
    ],
)
def test_a_share_in_another_period_is_no_reduction(note):
    assert "감액" not in read("암진단비", CLAUSE, f"※ {note}")


@pytest.mark.parametrize("subject", ["갱신계약은", "소액암은", "15세 미만은", "상해로 인한 경우,"])
def test_none_for_some_is_not_none(subject):
    assert read("암진단비", CLAUSE, "※ 면책 및 감액 없음")["감액"] == "없음"
    facts = read("암진단비", CLAUSE, f"※ {subject} 면책 및 감액 없음")
    assert not facts.keys() & {"감액", "면책기간"}


@pytest.mark.parametrize(
    ("paid", "limit"),
    [
        ("최초 1회 가입금액의 100%, 2회 이후 20% 지급", None),
        ("수술 1회당 가입금액 지급(내시경수술은 최초 1회한)", None),
        ("1일당 가입금액 지급(동일 질병당 120일 한도)", "120일 한도"),
        ("가입금액 지급(매 보험연도 2회한)", "연간 2회"),
        ("가입금액 지급(월 2회한)", None),
    ],
)
def test_a_count_is_for_what_the_text_says(paid, limit):
    assert read("암수술비", f"암으로 수술받은 때 {paid}").get("지급한도") == limit


def test_a_line_that_ends_at_the_contract_day_may_go_on():
    for rest in ["포함 90일 경과 후 다음날", "익일 0시 기산 90일째 되는 날 보장"]:
        assert read("암진단비", CLAUSE, "※ 보장개시일: 계약일", rest).get("면책기간") != "없음"
    for start in ["계약일", "계약일을 포함", "계약일부터 91일"]:
        assert "면책기간" not in shown(
            record("암진단비", f"암진단비\n{CLAUSE}\n※ 보장개시일: {start}")
        )


def test_a_wrapped_figure_is_not_taken_for_a_cell():
    assert read("암진단비", f"{CLAUSE}(1년 미만 5", "0", "% 지급)")["감액"] == "1년 미만 50% 지급"
    assert "감액" not in read("암진단비", CLAUSE, "※ 180일 미만 25%, 180일 이상", "1년")


def test_a_name_that_is_cut_short_is_not_taken_for_a_shorter_one():
    text = "암수술비(1회한,특정암…\n1,000\n1,120\n암(특정암제외)으로 수술받은 때 가입금액 지급"
    sibling = record("암수술비(1회한,특정암제외)", code="A2")
    assert "보장 제외" not in shown(record("암수술비(1회한,특정암)", text), sibling)


def test_a_wait_for_one_of_the_illnesses_says_so():
    clause = "갑상선암 또는 전립선암으로 수술받은 때 가입금액 지급"
    note = "※ 전립선암은 계약일 포함 90일 경과 후 다음날부터 보장"
    assert read("갑상선암및전립선암수술비", clause, note)["면책기간"] == "전립선암에 한해 90일"


def test_a_wait_before_the_tiers_is_not_read_as_none():
    note = "※ 계약일부터 90일 이하 면책, 90일 초과 1년 미만 50% 지급"
    assert read("암진단비", CLAUSE, note)["면책기간"] == "90일"


def test_a_clause_for_some_contracts_gives_nothing():
    assert "감액" not in read("암진단비", f"간편형의 경우 {CLAUSE}", HALF)


@pytest.mark.parametrize(
    ("name", "label", "expected"),
    [
        ("심장질환(특정Ⅱ,부정맥제외)진단비", "보장 제외", "부정맥 제외"),
        ("질병수술비(1-7종,치핵제외)", "보장 제외", "치핵 제외"),
        ("암수술비(암,소액암제외)", "보장 제외", "소액암 제외"),
        ("암수술비(피부암,소액암제외)", "보장 제외", "피부암·소액암 제외"),
        ("골절진단비(치아파절 제외형)", "보장 제외", "치아파절 제외"),
        ("재진단암진단비(2년주기,3회한)", "지급한도", "2년 주기 3회 한도"),
        ("질병수술비(동일질병당연간2회한)", "지급한도", "동일 질병당 연간 2회"),
    ],
)
def test_a_modifier_in_a_name_is_read_whole_or_not_at_all(name, label, expected):
    assert shown(record(name)).get(label) == expected


@pytest.mark.parametrize(
    "modifier",
    ["실손의료비 가입자용", "실손보상 아님", "비갱신형 전환가능", "갱신형 전환가능", "1일당 1회한"],
)
def test_a_word_in_the_middle_of_a_modifier_gives_no_value(modifier):
    assert set(shown(record(f"암수술비({modifier})"))) == {"담보명", "보장금액"}


@pytest.mark.parametrize(
    ("paid", "amount"),
    [
        ("가입금액의 20%", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("가입금액의 2배", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("600만원", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("가입금액 지급\n※ 2회째부터는 20%", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("가입금액(관혈 100%, 비관혈 50%)", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("가입금액(1년 미만 가입금액×50%)", "2,000만원"),
        ("5년간 매년 가입금액", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("등급에 따라 가입금액의 10~100%", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("\n관혈 2천만원\n비관혈 5백만원\n※ 각각", "가입금액 2,000만원 (지급액은 다를 수 있음)"),
        ("가입금액의 100%", "2,000만원"),
        ("2천만원", "2,000만원"),
    ],
)
def test_the_insured_amount_is_not_shown_as_a_payout_that_differs(paid, amount):
    assert read("암진단비", f"암으로 진단받은 때 {paid} 지급")["보장금액"] == amount


@pytest.mark.parametrize(("own", "other"), [("부정맥", "부정맥제외"), ("부정맥제외", "부정맥")])
def test_a_sibling_that_leaves_the_illness_out_is_another_coverage(own, other):
    def limit(kind):
        detail = f"심장질환({kind})으로 진단받은 때 가입금액 지급(최초 1회한)"
        return shown(record(f"심장질환({own})진단비", detail=detail)).get("지급한도")

    assert (limit(own), limit(other)) == ("최초 1회", None)
