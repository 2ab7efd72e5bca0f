"""`inconsistent-value`: a message against its own table, with no store."""

import pytest

from tests.examples import KPI, NOTE, REMOVED, TABLE, found, only
from tests.truth.answers import MERITZ, SAMSUNG, answer, row

BULLET = "/summary_bullets/0"
TRUE = """\
뇌졸중진단비의 제외 항목은 서로 다릅니다
금액 단위: 천원
삼성화재 2,000만 / 메리츠화재 4,000만 (차 2,000만)
보장금액은 삼성화재 2,000만원, 메리츠화재 4,000만원으로 2,000만원 차이가 납니다
삼성화재와 메리츠화재의 가입금액은 각각 이천만원과 사천만원입니다
2,000만원(삼성화재), 4,000만원(메리츠)
두 보험사 모두 면책기간은 90일입니다
메리츠화재는 삼성화재와 달리 감액이 없습니다
삼성화재는 가입 후 12개월 안에는 절반만 지급합니다
보장금액은 다르고 면책기간과 지급한도는 같습니다
지급한도는 차이가 없습니다
삼성화재는 유사암을 제외하고 2,000만원까지 보장합니다
2개 보험사의 (10년갱신)갱신형 암진단비(연간1회한) 비교입니다
한화손해보험은 자료가 없어 비교하지 못했습니다
면책기간은 실제 약관과 다를 수 있습니다
면책기간이 없다는 뜻은 아닙니다
삼성화재의 유사암진단비는 400만원입니다
삼성화재의 월 보험료는 9,000원입니다
청약은 15일 안에 철회됩니다
삼성화재 vs 메리츠화재 일반암진단비
면책기간은 90일이고 세부 조건은 다릅니다
메리츠화재의 갱신 정보는 없습니다
예금은 1인당 5,000만원까지 보호됩니다
두 보험사를 합하면 6,000만원입니다
2,000만원을 주는 삼성화재와 4,000만원을 주는 메리츠화재입니다
메리츠화재는 4,000만원이고, 1년 미만 50% 감액은 삼성화재만 해당합니다
두 보험사의 감액 조건은 1년 50%와 없음입니다
메리츠화재는 유사암을 제외하지 않습니다
삼성화재는 감액 시 1,000만원이고 2년째부터 전액입니다
삼성서울병원의 진단서도 됩니다
제외 질환은 약관에서 정합니다
표의 금액은 천원 단위로 표기함
2개사 최대 4,000만원
2개 보험사의 보장금액은 2,000만원부터 4,000만원까지입니다
삼성화재는 첫해에는 절반인 1,000만원을 지급합니다
지급률이 10%라면 삼성화재는 200만원, 메리츠화재는 400만원이에요
삼성화재를 제외하면 모두 감액이 없습니다
삼성화재는 가입금액이 2,000만원 적지만 조건은 약관과 같습니다
이 상품은 5년마다 재가입 절차를 거칩니다
삼성화재 +2,000만원
가입 5개월 차라고 가정하면 삼성화재의 수령액은 1,000만원입니다
면책기간까지 다르다고 단정할 수는 없습니다
소액암 제외 암진단비 한눈에 보기
삼성화재·메리츠화재 암진단비의 보장 제외 항목
삼성화재는 1년 내 진단 시 1,000만원
비교 대상 2개사 중 1개사의 감액이 확인되었습니다
면책기간은 약관에서 한 번 더 확인해 주세요
삼성화재는 90일, 메리츠화재도 90일이고 가입금액은 각각 2,000만원, 4,000만원입니다
삼성화재는 2,000만원이고, 4,000만원은 메리츠화재의 금액입니다
메리츠화재의 갱신 여부는 확인이 필요합니다""".splitlines()
UNTRUE = """\
보장금액은 삼성화재 4,000만원, 메리츠화재 2,000만원입니다
삼성화재와 메리츠화재의 가입금액은 각각 사천만원과 이천만원입니다
4,000만원(삼성화재), 2,000만원(메리츠)
보장금액은 3,000만원입니다
두 보험사 모두 2,000만원을 지급합니다
면책기간은 삼성 90일, 메리츠 없음
삼성화재의 면책기간은 1년입니다
삼성화재는 메리츠화재와 달리 감액이 없습니다
양사 모두 감액이 있습니다
삼성화재는 1년 미만이면 70%를 지급합니다
삼성화재의 지급한도는 2,000만원입니다
양사 모두 연 1회 지급합니다
양사 모두 일당형입니다
메리츠화재는 비갱신형입니다
메리츠화재는 유사암을 제외합니다
보장금액은 두 보험사가 같습니다
갱신 여부는 같습니다
감액 지급에는 차이가 없습니다
면책기간이 서로 다릅니다
지급한도는 같지 않습니다
KB손해보험의 암진단비를 정리했습니다
삼성화재 vs 메리츠화재 뇌출혈진단비
가입금액: 삼성 2,000만 / 메리츠 6,000만
삼성화재는 90일, 메리츠화재도 90일이고 가입금액은 각각 4,000만원, 2,000만원입니다
진단비는 두 곳 모두 같아요
면책기간은 두 회사가 다르니 꼼꼼히 따져 보셔야 합니다
암진단비 견적서 (3개사)
3개 보험사의 암진단비 비교입니다""".splitlines()


def test_the_answer_is_consistent():
    assert found(answer()) == []


@pytest.mark.parametrize("sentence", TRUE)
def test_what_is_true_or_cannot_be_attributed_is_left_alone(sentence):
    assert ("inconsistent-value", BULLET) not in found(answer({BULLET: sentence}))


@pytest.mark.parametrize("sentence", UNTRUE)
def test_a_sentence_that_the_table_belies_is_reported_once(sentence):
    assert found(answer({BULLET: sentence})) == [("inconsistent-value", BULLET)]


@pytest.mark.parametrize("pointer", ["/title", NOTE, f"{TABLE}/title"])
def test_titles_and_notes_are_read_too(pointer):
    assert found(answer({pointer: "삼성화재 vs 현대해상"})) == [("inconsistent-value", pointer)]


@pytest.mark.parametrize(
    ("key", "text", "is_true"),
    [
        ("limit_summary", "보험기간 중 1회", True),
        ("limit_summary", "연간 1회", False),
        ("limit_summary", "2,000만원 한도", False),
        ("payment_type", "UNKNOWN", True),
        ("payment_type", "일당형", False),
        ("conditions/waiting_period", "구십일", True),
        ("conditions/waiting_period", "없음", False),
        ("conditions/reduction_condition", "1년 50%", False),
        ("conditions/exclusion_condition", "유사암 제외", False),
        ("conditions/renewal_type", "갱신형", False),
    ],
)
def test_the_kpi_section_speaks_for_every_insurer(key, text, is_true):
    pointer = f"{KPI}/{key}"
    assert found(answer({pointer: text})) == ([] if is_true else [("inconsistent-value", pointer)])


@pytest.mark.parametrize(
    ("refs", "text", "is_true"),
    [
        ([SAMSUNG], "1년 50%", True),
        ([MERITZ], "1년 50%", False),
        ([SAMSUNG, MERITZ], "1년 50%", False),
        ([], "1년 50%", True),
        ([], "2년 50%", False),
    ],
)
def test_row_meta_speaks_for_those_whom_it_cites(refs, text, is_true):
    pointer = f"{TABLE}/rows/0/meta/kpi_condition"
    meta = {"reduction_condition": text, "condition_evidence_refs": refs}
    faults = [] if is_true else [("inconsistent-value", f"{pointer}/reduction_condition")]
    assert found(answer({pointer: meta})) == faults


@pytest.mark.parametrize("text", [REMOVED, 90])
def test_a_broken_cell_contradicts_nothing(text):
    reported = found(answer({f"{TABLE}/rows/3/cells/1/text": text}))
    assert [rule for rule, _ in reported] == ["schema"]


def test_a_finding_gives_both_sides():
    finding = only(answer({BULLET: "메리츠화재의 대기기간은 30일입니다"}))
    assert finding.message == 'it says "30일" of 메리츠화재, and the table says "90일"'


def test_a_team_adds_its_own_labels():
    document = answer({BULLET: "삼성화재의 유예은 30일입니다"}, [row("유예", "90일", "90일")])
    assert found(document) == []
    assert found(document, row_labels={"waiting_period": ["유예"]}) == [
        ("inconsistent-value", BULLET)
    ]


@pytest.mark.parametrize(
    ("title", "is_true"),
    [
        ("임직원 암진단비 2개사 안내", True),
        ("임직원 암진단비 3개사 안내", False),
        ("임직원 가입금액 700만원 플랜", False),
        ("궁금하셨죠? 삼성화재·한화손해보험 비교", False),
    ],
)
def test_the_title_is_about_the_table_whatever_its_other_words(title, is_true):
    assert found(answer({"/title": title})) == (
        [] if is_true else [("inconsistent-value", "/title")]
    )


@pytest.mark.parametrize(
    ("pointer", "text", "is_true"),
    [
        (BULLET, "뇌출혈진단비는 삼성화재 1,000만원, 메리츠화재 500만원입니다", True),
        (BULLET, "뇌출혈진단비는 삼성화재 2,000만원입니다", False),
        (BULLET, "뇌출혈진단비 보장금액은 같았습니다", False),
        ("/title", "3대질병진단비 비교", True),
        ("/title", "암수술비 비교", False),
    ],
)
def test_a_header_says_which_coverage_the_rows_below_are_for(pointer, text, is_true):
    rows = [
        row("암진단비", "삼성화재", "메리츠화재", is_header=True),
        row("보장금액", "2,000만원", "4,000만원"),
        row("뇌출혈진단비", "삼성화재", "메리츠화재", is_header=True),
        row("보장금액", "1,000만원", "500만원"),
    ]
    edits = {f"{TABLE}/title": "비교표", pointer: text, "/sections/0": REMOVED}
    expected = [] if is_true else [("inconsistent-value", pointer)]
    assert found(answer(edits, rows)) == expected
