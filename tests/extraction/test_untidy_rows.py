"""Rows as an untidy proposal prints them. All text is invented."""

import pytest

from tests.extraction.reading import record, shown

CAVEAT = "가입금액 2,000만원 (지급액은 다를 수 있음)"


def read(name, *lines, others=()):
    page = "\n".join([name, *lines, "2,000만원", "1,234"])
    return shown(record(name, page), *map(record, others))


@pytest.mark.parametrize(
    ("words", "label", "text"),
    [
        ("(계약 후 1년이 되기 전에는 가입금액의 1/2)", "감액", "1년 미만 50% 지급"),
        ("(1년 안의 진단은 50% 삭감)", "감액", "1년 이내 50% 지급"),
        ("(가입 첫 1년 동안은 1,000만원, 그 후 2,000만원)", "감액", "1년 미만 1,000만원 지급"),
        ("\n☞ 1차 보험년도 진단시 50% 지급", "감액", "1년 미만 50% 지급"),
        ("\n※ 가입 첫해에도 삭감하지 않습니다.", "감액", "없음"),
        ("(첫 진단에 한하여)", "지급한도", "최초 1회"),
        ("\n※ 가입 후 90일까지는 보장하지 않습니다.", "면책기간", "90일"),
        ("\n※ 보장개시일 : 최초계약 91일째", "면책기간", "90일"),
        ("\n※ 면책기간 및 감액기간 미적용", "면책기간", "없음"),
        ("(1회한). 간경변증은 보상하지 아니합니다.", "보장 제외", "간경변증 제외"),
        ("\n주) 간혈관종양은 보장에서 빠집니다.", "보장 제외", "간혈관종양 제외"),
    ],
)
def test_a_wording(words, label, text):
    facts = read("간암진단비", f"간암으로 진단된 경우 가입금액 지급{words}")
    assert (facts["보장금액"], facts.get(label)) == ("2,000만원", text)


def test_a_share_that_is_taken_off_is_not_shown_as_paid():
    tiers = "※ 180일 미만은 가입금액의 75%를, 1년 미만은 50%를 뺀 금액 지급"
    assert "감액" not in read("간암진단비", "간암으로 진단된 경우 가입금액 지급", tiers)


def test_each_accident_is_no_lump_sum():
    facts = read("화상진단비", "화상으로 진단되면 매사고 2,000만원 지급")
    assert (facts["지급유형"], facts["지급한도"]) == ("건별", "사고당 1회")


def test_days_for_each_accident_are_no_count():
    facts = read("상해입원일당", "상해로 입원한 경우 1일당 가입금액 지급(1사고당 120일분까지)")
    assert facts["지급한도"] == "120일 한도"


def test_a_period_above_a_description_does_not_cut_off_its_last_line():
    lines = ["90세만기", "20년납", "간암으로 진단된 경우 가입금액 지급(최초", "1회한)"]
    assert read("간암진단비", *lines)["지급한도"] == "최초 1회"


def test_a_footnote_waits_for_the_end_of_its_sentence():
    lines = ["암보장개시일주1) 이후 암으로 진단되면 가입금액을 최", "초 1회에 한하여 지급합니다."]
    note = "주1) 암보장개시일은 가입 91일째입니다. 그 전에 진단된 경우 무효입니다."
    facts = read("암진단비", *lines, "2,000만원", "깁스치료비", note, others=["깁스치료비"])
    assert (facts["지급한도"], facts["면책기간"]) == ("최초 1회", "90일")


def test_a_sub_coverage_goes_by_its_kind_below_a_branch():
    page = "유사암진단비\n└ 제자리암\n별표의 제자리암 진단시 가입금액 지급(최초 1회한)\n2,000만원"
    facts = shown(record("유사암진단비(제자리암)", page), record("유사암진단비(갑상선암)"))
    assert facts["지급한도"] == "최초 1회"


def test_a_parents_description_holds_for_its_sub_coverages():
    page = (
        "유사암진단비\n2개 세부보장으로 구성되며 각각 가입금액을 지급합니다.\n※ 1년 미만 50% 지급"
    )
    facts = shown(record("유사암진단비(제자리암)", page), record("유사암진단비(갑상선암)"))
    assert facts["감액"] == "1년 미만 50% 지급"


def test_a_title_may_name_the_cancer_before_its_treatment():
    clause = "암으로 진단되고 항암약물치료를 받은 경우 가입금액 지급(최초 1회한)"
    assert read("암(유사암제외)항암약물치료비", clause)["지급한도"] == "최초 1회"


def test_a_table_may_have_a_column_for_renewed_contracts():
    clause = "간암으로 수술한 경우 아래 금액 지급 1년미만 1년이상 1,000만원 2,000만원 2,000만원"
    assert read("간암수술비", clause)["감액"] == "1년 미만 1,000만원 지급"


@pytest.mark.parametrize(
    ("name", "lines", "amount"),
    [
        ("암수술비", ["암 등으로 수술을 받을 때마다 지급"], CAVEAT),
        ("암수술비", ["암으로 수술을 받은 경우 가입금액 지급"], "2,000만원"),
        ("암(특정암제외)입원일당", ["암으로 입원시 1일당", "※ 특정암 : 갑상선암"], "2,000만원"),
    ],
)
def test_a_caveat_where_lesser_cancers_may_get_less(name, lines, amount):
    assert read(name, *lines)["보장금액"] == amount


@pytest.mark.parametrize(
    ("note", "wait"),
    [
        ("※ 보장개시일은 계약일을 제1일로 하여 91일째 되는 날임", "90일"),
        ("※ 보장개시일은 계약일부터 1일째 되는 날임", None),
    ],
)
def test_the_first_day_is_no_length_of_a_wait(note, wait):
    assert read("암진단비", "보장개시일 이후 암 진단시 지급", note).get("면책기간") == wait


def test_a_start_that_is_defined_elsewhere_is_read_there():
    own = ["암보장개시일(3번 담보와 같음) 이후 암으로 수술시 가입금액 지급", "2,000만원"]
    other = ["암진단비", "암 진단시 지급", "※ 암보장개시일: 계약일부터 90일이 지난 날의 다음날"]
    assert read("암수술비", *own, *other, others=["암진단비"])["면책기간"] == "90일"


@pytest.mark.parametrize(
    ("note", "text"),
    [
        ("※ 다음의 질병으로 인한 수술은 보상하지 않음", None),
        ("※ 담석증, 담낭염 등이 해당되며 담낭용종은 제외", "담낭용종 제외"),
        ("※ 1년 미만 50% 지급\n※ 담낭용종은 제외", "담낭용종 제외"),
    ],
)
def test_only_what_a_note_leaves_out_is_listed(note, text):
    assert read("담낭수술비", "담낭 수술시 가입금액 지급", note).get("보장 제외") == text


def test_a_sum_times_the_days_is_no_rate():
    facts = read("질병입원비", "질병으로 입원한 경우 가입금액×입원일수")
    assert (facts["보장금액"], facts["지급유형"]) == ("2,000만원", "일당형")


def test_a_lesser_payout_below_a_cut_clause_casts_doubt_on_the_sum():
    lines = ["암 등의 치료를 위하여…", "입원 1일당", "갑상선암", "가입금액의 20%"]
    assert read("암입원일당", *lines)["보장금액"] == CAVEAT


@pytest.mark.parametrize(
    "payouts",
    [
        "개흉 수술 : 2,000만원\n스텐트 시술 : 1,000만원",
        "입원 수술\n2,000만원\n통원 수술\n1,000만원",
        "1년 미만\n1년 이상\n관혈수술\n50%\n100%\n비관혈수술\n25%\n50%",
    ],
)
def test_a_kind_of_surgery_may_get_less(payouts):
    assert read("심장수술비", "심장 수술시 매회 지급", payouts)["보장금액"] == CAVEAT


@pytest.mark.parametrize("note", ["※ 91일~180일 : 25%", "※ 암진단비의 20% 이내로 가입 가능"])
def test_a_share_that_is_no_other_payout_gives_no_caveat(note):
    assert read("간암진단비", "간암 진단시 가입금액 지급", note)["보장금액"] == "2,000만원"


@pytest.mark.parametrize("words", ["하나의 사고에 대해 1회", "사고 건별로 가입금액"])
def test_other_words_for_each_accident(words):
    assert read("골절진단비", f"골절 진단시 {words} 지급")["지급유형"] == "건별"


def test_a_stay_in_a_note_does_not_make_days_a_limit():
    lines = [
        "간암으로 수술시 가입금액 지급(계약 후 180일까지 1/4)",
        "※ 입원 이력이 없으면 가입 가능",
    ]
    assert "지급한도" not in read("간암수술비", *lines)


def test_the_day_on_which_a_reduction_ends_is_no_start_of_cover():
    note = "※ 90일 경과시점 : 계약일부터 90일이 지난 날의 다음날"
    assert "면책기간" not in read("간암진단비", "간암 진단시 가입금액 지급", note)


def test_a_clause_need_name_only_the_kind_of_a_lesser_cancer():
    facts = read("4대특정암진단비(제자리암)", "제자리암 진단시 가입금액 지급(1회 지급 후 소멸)")
    assert facts["지급한도"] == "최초 1회"


@pytest.mark.parametrize(
    ("name", "lines", "label", "text"),
    [
        ("상해사망", ["상해로 사망(질병사망은 해당없음)", "가입금액 지급"], "지급유형", "정액형"),
        ("뇌출혈진단비", ["뇌출혈 진단확정", "※ 최초 1회한"], "지급한도", "최초 1회"),
        ("상해수술비", ["상해로 수술한 때", "※ 생검은 제외", "사고당 50만원"], "지급유형", "건별"),
        ("간암진단비", ["간암 진단시 지급", "<1회한 / 1년내 진단시 50%>"], "지급한도", "최초 1회"),
        (
            "질병입원비",
            ["질병 입원시 1일당(1회 입원 90일 한도)"],
            "지급한도",
            "1회 입원당 90일 한도",
        ),
        ("암진단비", ["암 진단시 지급", "※ 책임개시일: 계약일+90일의 다음날"], "면책기간", "90일"),
        ("유사암진단비", ["유사암 진단시 지급", "※ 90일 면책기간 미적용"], "면책기간", "없음"),
    ],
)
def test_a_terse_row(name, lines, label, text):
    assert read(name, *lines).get(label) == text


def test_a_count_past_the_figures_may_repeat_the_name():
    facts = read("간암진단비(1회한)", "간암 진단시 가입금액 지급", "2,000만원", "(1회한)")
    assert facts["지급한도"] == "최초 1회"


def test_an_illness_cannot_both_wait_and_not_wait():
    note = "※ 보장개시일: 암은 계약일부터 90일이 지난 날의 다음날, 암은 계약일"
    assert "면책기간" not in read("암수술비", "암 또는 갑상선암으로 수술시 가입금액 지급", note)


@pytest.mark.parametrize(
    "words",
    [
        "경과기간별로 차등 지급\n※ 1년 미만 50%, 1년 이상 100%",
        "가입금액에 다음 비율을 곱하여 지급\n1년 미만\n1,000만원\n1년 이상\n2,000만원",
    ],
)
def test_a_rate_by_the_time_since_the_contract_is_a_reduction(words):
    facts = read("간암진단비", f"간암 진단시 {words}")
    assert (facts["보장금액"], facts["감액"][:5]) == ("2,000만원", "1년 미만")


@pytest.mark.parametrize(
    ("name", "lines", "amount"),
    [
        ("간암수술비", ["간암 수술시 가입금액 지급", "※ 내시경수술은 매회 60만원"], CAVEAT),
        ("심장수술비", ["…", "비관혈수술", "500만원"], CAVEAT),
        ("암입원일당", ["암으로 입원시 지급", "50,000", "제자리암은 하루 1만원"], CAVEAT),
        ("암진단비", ["암으로 진단…", "1년 미만에는 갑상선암 50%"], "2,000만원"),
        ("질병입원비", ["질병 입원시 입원일수에 가입금액을 곱한 금액 지급"], "2,000만원"),
    ],
)
def test_a_caveat_needs_a_sign_of_another_payout(name, lines, amount):
    assert read(name, *lines)["보장금액"] == amount


@pytest.mark.parametrize(
    "cells", ["보장 안 함 50% 100%", "면책 1,000만원 2,000만원", "해당 무 50% 100%"]
)
def test_a_cell_without_a_figure_does_not_shift_a_table(cells):
    table = f"※ 90일 이내 1년 미만 1년 이상 {cells}"
    assert "감액" not in read("간암진단비", "간암 진단시 지급", table)


@pytest.mark.parametrize(
    ("cells", "amount"),
    [
        ("1종 2종 지급금액 500만원 2,000만원", CAVEAT),
        ("척추 손가락 지급률 100% 20%", CAVEAT),
        ("… 1년이상 지급액 1,000만원 2,000만원", "2,000만원"),
    ],
)
def test_a_table_that_is_not_read_may_still_show_another_payout(cells, amount):
    assert read("상해수술비", "상해로 수술시 지급", "구분", *cells.split())["보장금액"] == amount


@pytest.mark.parametrize(
    "cells",
    [
        "1년미만 1년이상 갑상선암 50% 100% 제자리암 경계성종양",
        "1년미만 1년이상 갑상선암 50% 100% 제자리암 20% 20%",
        "180일미만 10% 270일미만 25%",
    ],
)
def test_a_table_that_is_read_in_part_gives_no_reduction(cells):
    assert "감액" not in read("유사암수술비", "유사암으로 수술시 지급", *cells.split())


def test_a_share_of_something_else_gives_no_caveat():
    note = "※ 해지시 표준형 해약환급금의 50%를 지급합니다."
    assert read("간암진단비", "간암 진단시 가입금액 지급", note)["보장금액"] == "2,000만원"
