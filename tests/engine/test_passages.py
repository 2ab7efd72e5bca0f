import pytest

from covercheck.code_sheet import load_code_sheet
from covercheck.validators.text.passages import PassageIndex
from tests.shared import DATA, needs_shared


def is_copy(text):
    return PassageIndex([f"12. {text} | 2천만원"], 30).find(f"보장금액: {text}") is not None


@pytest.mark.parametrize(
    "name",
    [
        "중입자방사선치료(특정 소액암 및 유사암 제외)(연간1회한)(갱신형)담보",
        "뇌혈관 및 허혈성심장질환 중재수술(스텐트 삽입 포함)(최초1회한)(갱신형)",
        "간병인사용 질병입원일당(요양병원 제외)(1일이상 180일한도) 특별약관",
        "암주요치료비(수술·항암약물·항암방사선)(진단일부터 10년, 연간1회한)",
        "상해사망 및 상해후유장해 생활지원금 보장 특약(80%이상)(10년간 매월지급)",
    ],
)
def test_a_long_name_is_no_copied_passage(name):
    assert not is_copy(name)


@pytest.mark.parametrize(
    "clause",
    [
        "암진단비(보험기간 중 암으로 진단이 확정된 경우 가입금액을 한 번 지급함)",
        "보장개시일 이후 암의 직접적인 치료를 목적으로 병원에 입원하여 받은 수술",
    ],
)
def test_a_clause_is_one(clause):
    assert is_copy(clause)


@needs_shared
def test_no_name_of_the_eight_insurers_is_one():
    names = load_code_sheet(DATA / "canonical" / "code_sheet.xlsx").coverage_names
    assert [name for each in names.values() for name in each if is_copy(name)] == []
