"""Every number and address here is invented."""

import re

import pytest

from covercheck.validators import mask_personal_data
from covercheck.validators.text.personal_data import MASK, find_personal_data, mask_excerpt
from tests.examples import NOTE, example, found, message, only
from tests.shared import DATA, needs_shared, read_jsonl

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
    ("9001015000009", REGISTRATION),
    ("900101*******", REGISTRATION),
    ("90.01.01-1000000", REGISTRATION),
    ("900101-0000000", REGISTRATION),
    ("010-0000-0000", MOBILE),
    ("010.000.0000", MOBILE),
    ("010–0000–0000", MOBILE),
    ("01000000000", MOBILE),
    ("010-****-0000", MOBILE),
    ("+82 10-0000-0000", MOBILE),
    ("+82 (0)10-0000-0000", MOBILE),
    ("(+82) 10 0000 0000", MOBILE),
    ("+82-(0)10-0000-0000", MOBILE),
    ("+82(0)1000000000", MOBILE),
    ("+821000000000", MOBILE),
    ("0082-10-0000-0000", MOBILE),
    ("82-10-0000-0000", MOBILE),
    ("(010) 0000-0000", MOBILE),
    ("010/0000/0000", MOBILE),
    ("0100000-0000", MOBILE),
    ("010-00**-00**", MOBILE),
    ("010****0000", MOBILE),
    ("010\x01 0000\x01 0000", MOBILE),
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
        "비율 0.01000000000",
        "법인등록번호 110111-0123458",
        "법인 등록 번호 : 110111-1234567",
        "법인번호(110111-2345678)",
        "(주)예시 110111-0123458",
        "법인등록번호 9001011000006",
        "고객님 보험료 100101원",
        "고객님 보험료 100101",
        "고객번호 9001011",
        "담보코드 (9001011)",
        "ZD9001011 100세만기",
        "120101\n100세만기",
        "고객님 (2025.11.05 기준)",
        "만기일 2095년 11월 05일 (100세)",
        "계약일 2025-11-05 40세",
        "2011년 1월 1일 출생아부터",
        "2025.11.05 생활자금",
        "사고발생일 2025.11.05",
        "생년월일 : 1977년 3월 4일, 현재(계약일) : 2020년 5월 6일",
    ],
)
def test_other_numbers_are_left_alone(text):
    assert mask_personal_data(text) == text


def marked_and_masked(text):
    """The text without its «marks», and with what they enclose masked."""
    return re.sub("[«»]", "", text), re.sub("«.*?»", MASK, text)


@pytest.mark.parametrize(
    "text",
    [
        "주민등록번호: «9001011000001»",
        "주민번호.«9001011000001»",
        "주민번호 «900101.1000001»",
        "주민(법인)등록번호 «110111-1234567»",
        "외국인등록번호 «9001015000001»",
        "No.«9001011000006»",
        "Tel.«01000000000»",
        "H.P«01000000000»",
        "연락처.«01000000000»",
        "고객님 («9001011»)  30세",
        "고객님(«900101-1»)",
        "고객(«900101»",
        "피 보 험 자\n가나다 («19900101»)",
        "피보험자 | 가*다 | «900101»",
        "가나다 («9001011»)\x01 30세",
        "가나다(«900101», 여)",
        "고객님 («1990.01.01»)",
        "가나다 («2015-03-02») 만 10세",
        "생년월일: «900101»",
        "생 년 월 일\n«1990년 1월 1일»",
        "생년월일(성별) «90.01.01»(남)",
        "생년월일/성별 : «2015/03/02» / 여",
        "주민번호 앞자리 «900101»",
        "DOB «1990-01-01»",
        "«1990년 1월 1일»생",
    ],
)
def test_the_words_beside_a_number_tell_what_it_is(text):
    plain, masked = marked_and_masked(text)
    assert mask_personal_data(plain) == masked
    assert found(message({NOTE: plain})).count(("personal-data", NOTE)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "설계번호 «2000000000000002»  |  2쪽",
        "설계번호 :\n«20000000-12-3-0004»\n2025.12.01",
        "«20000000-12-3-0004»\n2025.12.01",
        "(설계번호 : «LA240202000333 - 2») 목록",
        "( 가입설계번호: «950000000444»)",
        "설 계 번 호\x01 ：\x01 «RQ24-00001»",
        "발행일\n«RQ24-00000001»",
        "설계번호\n2025.12.01",
        "설계번호는 안내문을 보세요. 가입금액 100000000000원, 1,000만원\nZD0000010",
    ],
)
def test_proposal_numbers_are_masked_in_excerpts_but_are_no_finding(text):
    plain, masked = marked_and_masked(text)
    assert mask_excerpt(plain) == masked == mask_excerpt(masked)
    assert find_personal_data(plain) == []


@needs_shared
def test_real_excerpts_lose_their_customers_numbers_and_nothing_else():
    excerpts = {
        evidence["excerpt"]
        for path in DATA.glob("step3*/*.jsonl")
        for record in read_jsonl(path)
        for evidence in record["evidence"]
    }
    private = re.compile(r"\d{6}-\d\*+|(?:LA)?\d{12,}(?: - \d)?|\d{8}-\d\d-\d-\d{4}")
    assert sum(map(bool, map(private.search, excerpts))) > 10
    assert [text for text in excerpts if mask_excerpt(text) != private.sub(MASK, text)] == []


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
