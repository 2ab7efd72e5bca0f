import pytest

from covercheck.engine import (
    extract_coverage_code,
    extract_coverage_title,
    get_comparison_key,
    normalize_coverage_title,
)


@pytest.mark.parametrize(
    ("name", "line_number", "title"),
    [
        ("12. 로봇 암수술비(피부암 및 갑상선암 제외)(최초1회한)(갱신형)", "12", "로봇 암수술비"),
        ("1. 상해사망(기본)", "1", "상해사망"),
        ("310  약물치료비(특정암)(최초1회한) Ⅱ(갱신형)", "310", "약물치료비"),
        ("7) 화상진단비[기본계약]", "7", "화상진단비"),
        ("8.7대암진단비", "8", "7대암진단비"),
        ("3 대상포진진단비", "3", "대상포진진단비"),
        ("7대암진단비", None, "7대암진단비"),
        ("7 대암진단비", None, "7 대암진단비"),
        ("1.5배 암진단비", None, "1.5배 암진단비"),
        ("(5년갱신)갱신형 약물치료비Ⅱ", None, "약물치료비Ⅱ"),
        ("[갱신형] 약물 치료비(2년50%)", None, "약물 치료비"),
        ("간질환(특정Ⅲ) 진단비(연간1회\n한)", None, "간질환(특정Ⅲ) 진단비"),
        ("로봇 수술비(피부암 제외)(", None, "로봇 수술비"),
        ("(갱신형)", None, "(갱신형)"),
        ("12.", None, "12."),
        (" ", None, " "),
    ],
)
def test_line_number_and_title(name, line_number, title):
    assert (extract_coverage_code(name), extract_coverage_title(name)) == (line_number, title)


def test_normalized_titles_ignore_spacing_and_punctuation():
    assert normalize_coverage_title("항암 방사선·약물 CAR-T") == "항암방사선약물cart"


@pytest.mark.parametrize(
    ("code", "key"), [("A4200_1", "code:A4200_1"), ("5", "line:kb:5"), (None, "title:암진단비")]
)
def test_only_a_canonical_code_gives_a_key_that_insurers_share(code, key):
    identity = {"insurer_key": "kb", "coverage_code": code, "coverage_title": "암진단비"}
    assert get_comparison_key(identity) == get_comparison_key({"identity": identity}) == key
