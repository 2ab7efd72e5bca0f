"""Raw text, internal text, and where the wording rule looks. All sentences are invented."""

import unicodedata

import pytest

import covercheck
from tests.examples import KPI, NOTE, ROW, TABLE, found, message, only


@pytest.mark.parametrize(
    "key", ["raw_text", "rawText", "RAW-TEXT", "excerpts", "snippet", "benefit_description_text"]
)
@pytest.mark.parametrize("holder", ["", "/lineage", f"{ROW}/meta"])
def test_a_key_that_carries_source_text_is_one_finding_anywhere(holder, key):
    carried = {"excerpt": "가입을 추천합니다 " * 40}
    assert found(message({f"{holder}/{key}": carried})) == [("raw-text", f"{holder}/{key}")]


def test_text_beside_a_carrier_is_still_checked():
    document = message({"/lineage": [{"snippet": "본문", "note": "가입을 추천합니다"}]})
    assert found(document) == [
        ("forbidden-phrase", "/lineage/0/note"),
        ("raw-text", "/lineage/0/snippet"),
    ]


@pytest.mark.parametrize("pointer", [NOTE, "/request_id", "/lineage/note"])
def test_no_string_is_longer_than_200_characters(pointer):
    assert found(message({pointer: "가" * 200})) == []
    finding = only(message({pointer: "가" * 201}))
    assert (finding.rule, finding.pointer) == ("raw-text", pointer)
    assert finding.message == "a string has 201 characters, and 200 is the most"


def test_a_key_cannot_smuggle_text():
    assert found(message({"/lineage/가입을 추천합니다": 1})) == [
        ("forbidden-phrase", "/lineage/가입을 추천합니다")
    ]


def test_decomposed_hangul_is_counted_and_matched_as_syllables():
    assert found(message({NOTE: unicodedata.normalize("NFD", "값" * 200)})) == []
    assert found(message({f"{KPI}/payment_type": unicodedata.normalize("NFD", "정액형")})) == []


@pytest.mark.parametrize(
    "pointer",
    [
        "/title",
        "/summary_bullets/1",
        f"{KPI}/limit_summary",
        f"{KPI}/conditions/waiting_period",
        f"{TABLE}/columns/0",
        f"{ROW}/cells/1/text",
        NOTE,
        "/lineage/note",
    ],
)
def test_wording_is_checked_in_every_string(pointer):
    finding = only(message({pointer: "이 상품을 추천합니다"}))
    assert (finding.rule, finding.pointer) == ("forbidden-phrase", pointer)
    assert finding.message.startswith('recommendation wording: "추천')
    assert "(characters 7 to " in finding.message


def test_wording_is_not_checked_in_ids():
    assert found(message({"/request_id": "best 추천합니다"})) == []


def test_a_team_can_forbid_and_allow_wording():
    assert found(message({NOTE: "든든 한 보장"}), forbidden_phrases=["든든한 보장"]) != []
    allowed = {"allowed_phrases": ["강력 추천 플랜"]}
    assert found(message({NOTE: "상품명: 강력 추천 플랜"}), **allowed) == []
    assert found(message({NOTE: "강력 추천 플랜에 가입하세요"}), **allowed) != []


def test_a_string_that_a_validator_has_seen_gets_the_same_verdict():
    validator = covercheck.Validator()
    documents = [
        message(),
        message({NOTE: "가입을 추천합니다"}),
        message({"/lineage/note": "None"}),
    ]
    documents.append(message({NOTE: "None"}))
    for _ in range(2):
        assert [validator.validate(each).ok for each in documents] == [True, False, True, False]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("A4200_1 비교", 'a coverage code: "A4200_1"'),
        ("담보(A6200)입니다", 'a coverage code: "A6200"'),
        ("지급유형: LUMP_SUM", 'an enum value: "LUMP_SUM"'),
        ("상태 UNKNOWN", 'an enum value: "UNKNOWN"'),
        ("unknown", 'an enum value: "unknown"'),
        ("samsung의 보장", 'an insurer\'s slug: "samsung"'),
        ("MERITZ 기준", 'an insurer\'s slug: "MERITZ"'),
        ("kb vs db", 'an insurer\'s slug: "kb", and 1 more in the same text'),
        ("한도 None회", 'a program\'s empty value: "None"'),
        ("undefined만원", 'a program\'s empty value: "undefined"'),
        ("join_rate 미달", 'a program\'s identifier: "join_rate"'),
        ("[object Object]", 'an unfilled value: "[object Object]"'),
        ("금액 {amount}", 'an unfilled value: "{amount}"'),
        ("근거 EV:kb:A1100:01", 'a ref: "EV:kb:A1100:01"'),
    ],
)
def test_what_a_program_left_in_shown_text(text, seen):
    finding = only(message({NOTE: text}), severity={"inconsistent-value": "off"})
    assert (finding.rule, finding.message) == ("internal-text", f"the customer would see {seen}")


@pytest.mark.parametrize(
    "text",
    [
        "KB손해보험과 DB손해보험",
        "기타피부암(C44), 뇌경색(I63), C169",
        "HER2 양성, CAR-T, MRI 검사",
        "The amount is unknown under this policy",
        "안내: https://example.com/kb/a_b",
        "www.samsung.example.com 참고",
    ],
)
def test_latin_letters_that_a_customer_may_read(text):
    assert found(message({NOTE: text}), severity={"inconsistent-value": "off"}) == []


def test_internal_words_are_at_home_where_nobody_sees_them():
    notes = {"extraction_notes": "samsung A4200_1: None"}
    assert found(message({f"{ROW}/meta/kpi_summary": notes, "/lineage/insurer": "kb"})) == []


def test_an_enum_is_allowed_only_where_the_display_translates_it():
    at = f"{KPI}/payment_type"
    assert found(message({at: "UNKNOWN"})) == []
    assert found(message({at: "LUMP_SUM"})) == [("internal-text", at)]


@pytest.mark.parametrize(
    ("saved", "read"),
    [("utf-8", "latin-1"), ("utf-8", "cp1252"), ("cp949", "latin-1"), ("cp949", "utf-8")],
)
def test_korean_read_through_the_wrong_code_page(saved, read):
    garbled = "약관 보험금".encode(saved).decode(read, "replace")
    finding = only(message({f"{KPI}/payment_type": garbled}))
    assert (finding.rule, finding.pointer) == ("syntax", f"{KPI}/payment_type")
    assert "wrong code page" in finding.message


@pytest.mark.parametrize("text", ["café déjà vu", "··· 체온 38°C ±½", "°°°°", "占有 이전"])
def test_accents_and_symbols_are_not_garbled_korean(text):
    assert found(message({NOTE: text})) == []


def test_two_spellings_of_one_key_hide_no_value():
    lineage = {"메모": "가입을 추천합니다", unicodedata.normalize("NFD", "메모"): "안내"}
    assert found(message({"/lineage": lineage})) == [("forbidden-phrase", "/lineage/메모")]


@pytest.mark.parametrize("garbled", ["占쏙옙", "ìˆ˜", "¾à°ü"])
def test_the_shortest_garbled_words(garbled):
    assert found(message({NOTE: garbled})) == [("syntax", NOTE)]
