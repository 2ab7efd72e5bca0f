"""Every number and address here is invented."""

import pytest

from covercheck.validators import mask_personal_data
from tests.examples import NOTE, example, found, message, only

REGISTRATION, MOBILE, EMAIL = (
    "a resident registration number",
    "a mobile phone number",
    "an e-mail address",
)
PERSONAL = [
    ("900101-1000000", REGISTRATION),
    ("900101 - 2******", REGISTRATION),
    ("900101-*******", REGISTRATION),
    ("900101-1●●●●●●", REGISTRATION),
    ("9001011******", REGISTRATION),
    ("90****-1******", REGISTRATION),
    ("900101 1000000", REGISTRATION),
    ("９００１０１－１００００００", REGISTRATION),
    ("9001011000006", REGISTRATION),
    ("010-0000-0000", MOBILE),
    ("010.000.0000", MOBILE),
    ("010–0000–0000", MOBILE),
    ("01000000000", MOBILE),
    ("010-****-0000", MOBILE),
    ("+82 10-0000-0000", MOBILE),
    ("agent@example.com", EMAIL),
    ("a.b＠example.co.kr", EMAIL),
]


@pytest.mark.parametrize(("data", "kind"), PERSONAL)
def test_it_is_reported_without_being_repeated_and_can_be_masked(data, kind):
    finding = only(message({NOTE: f"문의({data})입니다"}))
    assert (finding.rule, finding.severity) == ("personal-data", "error")
    assert finding.message == f"the text holds {kind}"
    assert mask_personal_data(f"앞 {data} 가운데 {data} 뒤") == (
        "앞 [개인정보 삭제] 가운데 [개인정보 삭제] 뒤"
    )


@pytest.mark.parametrize(
    "text",
    [
        "고객센터 1588-0000",
        "대표번호 02-000-0000",
        "가입금액 1,010,000,000원",
        "설계번호 9001011000001",
        "설계번호 RQ25-900101-1000000",
        "증권번호 20251231-1234567",
        "보험기간 250101-451231",
        "901301-1000000",
        "C01000000000",
    ],
)
def test_other_numbers_are_left_alone(text):
    assert mask_personal_data(text) == text


def test_a_label_makes_thirteen_digits_a_registration_number():
    assert mask_personal_data("주민등록번호: 9001011000001") == "주민등록번호: [개인정보 삭제]"


@pytest.mark.parametrize(
    ("contract", "pointer"),
    [
        ("evidence-record", "/snippet"),
        ("evidence-record", "/producers_own"),
        ("proposal-detail-record", "/benefit_description_text"),
        ("step3-coverage", "/proposal_facts/period_text"),
        ("compare-result", "/results/SAMSUNG/evidence/excerpt"),
    ],
)
def test_it_is_a_warning_in_the_files_behind_a_message(contract, pointer):
    finding = only(example(contract, {pointer: "담당 010-0000-0000"}))
    assert (finding.rule, finding.severity, finding.pointer) == (
        "personal-data",
        "warning",
        pointer,
    )


def test_a_hash_is_not_read_as_a_number():
    assert found(example("evidence-record", {"/hash": "01000000000"})) == []


@pytest.mark.parametrize(("start", "check_digit"), [("851231234567", 3), ("020315498765", 3)])
def test_only_the_right_check_digit_makes_bare_digits_a_registration_number(start, check_digit):
    masked = [digit for digit in range(10) if start not in mask_personal_data(f"{start}{digit}")]
    assert masked == [check_digit]
