import pytest
from hypothesis import given
from hypothesis import strategies as st

from covercheck.validators import parse_amount
from covercheck.validators.text.values import find_amounts

WON = {
    "3천만원": 30_000_000,
    "3,000만원": 30_000_000,
    "3000 만 원": 30_000_000,
    "1천5백만원": 15_000_000,
    "1억 2천만원": 120_000_000,
    "1억2,500만 300원": 125_000_300,
    "1.5억원": 150_000_000,
    "천만원": 10_000_000,
    "삼천오백만원": 35_000_000,
    "2십5만원": 250_000,
    "1조원": 10**12,
    "５０만원": 500_000,
    " 5천원 ": 5_000,
    "3천만": 30_000_000,
    "30,000,000원": 30_000_000,
    "0원": 0,
}
BROKEN = [
    *("", "원", "만원", "3000", "000만원", ",000만원", "3,00만원", "0.5원", "-5만원", "3 000원"),
    *("2천만 1억원", "1만 1만원", "5백1천만원", "1천 1000만원", "1억 10,000만원", "1만 10000원"),
    *("3천만원 한도", "1천10백원", "1만 0.1만원", "1" * 60 + "원"),
]


@pytest.mark.parametrize("text", WON)
def test_an_amount_is_whole_won(text):
    assert parse_amount(text) == WON[text]


@pytest.mark.parametrize("text", BROKEN)
def test_a_broken_amount_is_unknown(text):
    assert parse_amount(text) is None


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("암진단비 3천만원, 유사암 600만원", [30_000_000, 6_000_000]),
        ("20년 100 1억 2천만원 4,500원", [120_000_000, 4_500]),
        ("206 3,000만원", [30_000_000]),
        ("최대 2억 (1회)", [200_000_000]),
        ("90일, 만 15세, 100세 만기, 10만기", []),
    ],
)
def test_amounts_are_found_in_running_text(text, amounts):
    assert find_amounts(text) == amounts


@given(st.integers(1, 10**12 - 1))
def test_any_amount_is_read_back_however_it_is_written(won):
    parts = zip((won // 10**8, won // 10**4 % 10**4, won % 10**4), ("억", "만", ""), strict=True)
    with_units = " ".join(f"{number:,}{unit}" for number, unit in parts if number) + "원"
    assert parse_amount(with_units) == parse_amount(f"{won:,}원") == won
    assert find_amounts(f"가입금액 {with_units} 지급") == [won]


@given(st.text("0123456789,. 천백십만억조원일오０\n"))
def test_noise_gives_whole_won_or_nothing(text):
    amounts = [parse_amount(text) or 0, *find_amounts(text)]
    assert all(type(amount) is int and amount >= 0 for amount in amounts)
