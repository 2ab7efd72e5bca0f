"""A value as a reviewer types it."""

import pytest

from covercheck.extraction import is_stated, read_value


@pytest.mark.parametrize(
    ("field", "typed", "text"),
    [
        ("amount", "3천만원", "3,000만원"),
        ("amount", "30,000,000원", "3,000만원"),
        ("amount", "3000", None),
        ("payment_type", " 건별 ", "건별"),
        ("payment_type", "일시금", None),
        ("limit", "최초1회한", "최초 1회"),
        ("limit", "1회까지", "최초 1회"),
        ("limit", "연 1회", "연간 1회"),
        ("limit", "120일 한도", "120일 한도"),
        ("limit", "최초 1회 아님", None),
        ("limit", "최초 1회, 그 밖에는 약관대로", None),
        ("limit", "소액암은 최초 1회", None),
        ("waiting_period", "９０일", "90일"),
        ("waiting_period", "가입 후 90일", "90일"),
        ("waiting_period", "없음", "없음"),
        ("waiting_period", "90일 (유사암은 없음)", "90일 (유사암은 없음)"),
        ("waiting_period", "재진단은 직전 진단일부터 2년", "재진단은 직전 진단일부터 2년"),
        ("waiting_period", "90일 또는 1년", None),
        ("waiting_period", "90", None),
        ("reduction", "1년 미만 50%", "1년 미만 50% 지급"),
        ("reduction", "12개월 이내 절반 지급", "1년 이내 50% 지급"),
        ("reduction", "소액암은 1년 미만 50%", "소액암에 한해 1년 미만 50% 지급"),
        ("reduction", "없음", "없음"),
        ("reduction", "50%", None),
        ("exclusions", "유사암, 요양병원", "유사암·요양병원 제외"),
        ("exclusions", "없음", None),
        ("renewal", "10년 갱신", "갱신형 (10년)"),
        ("renewal", "비갱신", "비갱신형"),
        ("renewal", "", None),
    ],
)
def test_a_value_is_read_whole_or_not_at_all(field, typed, text):
    fact = read_value(field, typed)
    assert (fact and fact["text"]) == text
    assert fact is None or read_value(field, text) == fact


@pytest.mark.parametrize(
    ("field", "typed", "stating", "other"),
    [
        ("amount", "500만원", "오백만원", "5,000만원"),
        ("payment_type", "정액형", "가입금액 지급(1사고당)", "수술 1회당 가입금액 지급"),
        ("limit", "최초 1회", "(최\n초 1\n회한)", "연간 1회한"),
        ("limit", "사고당 1회", "매 사고시마다", "최초 1회한"),
        ("waiting_period", "90일", "계약일부터 90일", "계약일부터 30일"),
        ("waiting_period", "없음", "보장개시일은 계약일", "암으로 진단받은 때"),
        ("reduction", "소액암은 1년 미만 50%", "소액암 1년 미만 50%", "1년 미만 50%"),
        ("exclusions", "유사암", "유사 암은 제외", "소액암은 제외"),
        ("renewal", "갱신형 (10년)", "10년 갱신", "20년 갱신"),
    ],
)
def test_a_text_states_a_value_only_with_its_figures_and_illnesses(field, typed, stating, other):
    fact = read_value(field, typed)
    assert is_stated(field, fact, [stating])
    assert not is_stated(field, fact, [other])
