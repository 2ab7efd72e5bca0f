import pytest
from hypothesis import given
from hypothesis import strategies as st

from covercheck.validators.text.values import Value, find_values, period, written

SPELLINGS = {
    Value("amount", 35_000_000): [
        *("3,500만원", "3천5백만원", "금 삼천오백만원정", "금삼천오백만원", "３，５００만원"),
        *(
            "35,000,000원",
            "3500 만 원",
            "3,500\x01 만원",
            "3,500만",
            "3천 5백만",
            "삼천 오백만 원",
            "0.35억원",
        ),
    ],
    Value("amount", 10_000_000): [
        "일천만원",
        "천만원",
        "1,000만, 한도",
        "제3조 1,000만원",
        "206 1,000만원",
    ],
    Value("amount", 120_000_000): ["1억 2천만원", "1억2,000만원", "일억이천만원", "1.2억"],
    Value("period", 1, "years"): ["1년", "12개월", "일 년", "１년간", "열두 달", "첫해"],
    Value("period", 18, "months"): ["18개월", "1년 6개월", "1.5년"],
    Value("period", 90, "days"): ["90일", "９０일이 지난", "구십일", "구십 일", "90 일"],
    Value("period", 180, "days"): ["백팔십일", "180일한도"],
    Value("period", 14, "days"): ["2주"],
    Value("period", 10, "days"): ["열흘 동안"],
    Value("percent", 50): [
        "50%",
        "５０％",
        "50 퍼센트",
        "오십 퍼센트",
        "절반",
        "100분의 50",
        "1/2",
        "50.0%",
    ],
    Value("count", 1, "lifetime"): [
        *("최초 1회", "1회한", "최초1회에 한하여", "1회 한도", "최초 한 번", "보험기간 중 1회"),
        *("1회까지", "한 번만", "평생 단 1회", "최초 일회"),
    ],
    Value("count", 1, "year"): ["연 1회", "연간1회한", "매년 1회", "1년에 한 번", "연간 최초 1회"],
    Value("count", 1, "event"): ["수술 1회당", "1회 입원당", "매회", "수술할 때마다", "사고당 1회"],
    Value("count", 3): ["3회", "세 번"],
    Value("renewal", 1): ["갱신형", "자동갱신", "갱신됩니다"],
    Value("renewal", 0): ["비갱신형", "갱신되지 않습니다", "갱신 없음", "갱신형이 아닙니다"],
    Value("none", 0): ["없음", "감액없음", "면책기간이 없습니다", "미적용"],
}
NO_VALUES = [
    *("", "암진단비", "206 일반상해사망", "2026년 3월 2일", "만 15세", "100세 만기", "000만원"),
    *("명시 없음", "갱신 여부", "사회", "백일해", "3 회사는", "병원", "천식", "2번째", "만원"),
]


def values(text):
    return [found.value for found in find_values(text)]


@pytest.mark.parametrize("value", SPELLINGS, ids=written)
def test_equal_values_in_other_words_are_equal(value):
    for text in [*SPELLINGS[value], written(value)]:
        assert values(text) == [value], text


def test_dates_and_lookalikes_are_not_values():
    assert {text: values(text) for text in NO_VALUES if values(text)} == {}


def test_each_value_has_its_span():
    text = "1일 3만원(연간 2회한), 1년 미만 50%, 10년갱신 일천만원, 보험료 9,000원"
    assert [text[start:end] for _, start, end in find_values(text)] == [
        *("1일", "3만원", "연간 2회한", "1년", "50%", "10년", "갱신", "일천만원", "9,000원")
    ]


@given(st.integers(1, 10**12 - 1), st.integers(1, 999), st.sampled_from(["days", "months"]))
def test_a_written_value_reads_back(won, length, unit):
    for value in Value("amount", won), Value("amount", won // 10**4 * 10**4), period(length, unit):
        assert values(f"조건 {written(value)} 적용") == [value]


@given(st.text("019,.， 천백십만억원일오년개월회한번당%\n\x01"))
def test_noise_gives_values_in_order_and_no_error(text):
    edges = [edge for _, start, end in find_values(text) for edge in (start, end)]
    assert edges == sorted(edges)
