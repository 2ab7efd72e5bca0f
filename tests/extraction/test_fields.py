"""Each field, with its qualifiers and negations. None means no value. All text is invented."""

import pytest

from tests.extraction.reading import record, shown

CLAUSE = "보장개시일 이후 암으로 진단받은 때 가입금액 지급"
HALF = "1년 미만 50% 지급"


def read(label, text, name="암진단비"):
    """From a block of an excerpt, and from the same words as Step3's one-line description."""
    in_block = shown(record(name, f"{name}\n{text}\n2,000만원")).get(label)
    in_detail = shown(record(name, detail=text.replace("\n", " "))).get(label)
    assert in_detail in (in_block, None) or "\n-" in text  # One line joins a dash to its heading.
    return in_block


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("※ 가입 후 1년 미만 50% 지급", HALF),
        ("- 보험계약일부터 1년 미만에 진단 시 1천만원(가입금액의 50%) 지급", HALF),
        ("(계약일로부터 1년 미만인 경우 가입금액의 50%를 지급)", HALF),
        ("단, 가입 후 1년 미만 시 50% 감액 지급", HALF),
        ("※ 가입 후 １년 미만 ５０％ 지급", HALF),
        ("※ 가입 후 1년 미만 50% 지급, 1년 이상 100% 지급", HALF),
        ("※ 계약일부터 2년 이내 진단 시 30% 감액", "2년 이내 30% 감액"),
        (
            "※ 가입 후 90일 미만 10% 지급, 90일 이상 2년 미만 50% 지급",
            "90일 미만 10% 지급, 2년 미만 50% 지급",
        ),
        ("※ 가입 후 1년 미만 유방암 진단 시 50% 지급", f"유방암에 한해 {HALF}"),
        ("※ 소액암(유방, 방광)의 경우 가입 후 1년 미만 50% 지급", f"소액암에 한해 {HALF}"),
        ("※ 단, 소액암은 가입 후 1년 미만 50% 지급", f"소액암에 한해 {HALF}"),
        ("※ 암(유방암)의 경우 가입 후 1년 미만 50% 지급", None),
        ("※ (소액암) 가입 후 1년 미만 50% 지급", f"소액암에 한해 {HALF}"),
        ("※ 유방암, 방광암은 가입 후 1년 미만 50% 지급", f"유방암·방광암에 한해 {HALF}"),
        ("※ 60세 이상은 가입 후 1년 미만 50% 지급", None),
        ("※ 소액암의 경우\n- 가입 후 1년 미만 50% 지급", None),
        ("<소액암>\n※ 가입 후 1년 미만 50% 지급", None),
        ("※ 가입 후 1년 미만 50% 지급(소액암에 한함)", None),
        ("※ 가입 후 1년 미만 50% 지급\n※ 단, 소액암에만 적용", None),
        ("※ 가입 후 1년 미만 50% 지급\n소액암만 해당", None),
        ("※ 가입 후 1년 미만 50% 지급\n※ 유방암 한정", None),
        ("※ 가입 후 1년 미만 50% 지급\n※ 갱신한 계약은 감액 없음", HALF),
        ("※ 가입 후 1년 미만 50% 지급\n※ 소액암: 유방암\n※ 위 내용은 소액암에 한함", None),
        ("※ 유방암은 아래와 같이 지급\n※ 가입 후 1년 미만 50% 지급", None),
        ("※ 가입 후 1년 미만 50% 지급\n※ 대상: 유방암", None),
        ("※ 가입 후 1년 미만 50% 지급\n※ 어린이는 전액 지급", None),
        (", 소액암으로 진단 시(가입 후 1년 미만 50% 지급)", f"소액암에 한해 {HALF}"),
        ("※ 가입 후 1년 미만 50% 감액 없음", None),
        ("※ 가입 후 1년 미만 50% 감액\n하지 않음", None),
        ("※ 가입 후 1년 미만이어도 100% 지급", None),
        ("※ 가입 후 1년 미만 30% 감액 지급", None),
        ("※ 진단 후 1년 이내 50% 지급", None),
        ("※ 예시) 가입 후 1년 미만 50% 지급", None),
        ("※ 갑상선암은 가입금액의 20% 지급", None),
        ("※ 가입 후 1년 미만 50% 지급, 관혈수술에 한함", None),
        ("※ 10년간 가입금액의 10% 지급", None),
        ("※ 가입 후 90일 이상 1년 미만 50% 지급", None),
    ],
)
def test_reduction(note, expected):
    assert read("감액", f"{CLAUSE}\n{note}") == expected


@pytest.mark.parametrize("rest", ["", "\n- 가입 후 90일 이상 1년 미...", "\n- 가입..."])
def test_the_first_tier_of_a_reduction_is_not_shown_for_the_whole(rest):
    excerpt = f"암진단비\n{CLAUSE}\n- 가입 후 90일 미만 10% 지급{rest}"
    assert "감액" not in shown(record("암진단비", excerpt))


AFTER_90 = "계약일부터 90일이 지난 날의 다음 날"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{CLAUSE}\n※ 보장개시일은 {AFTER_90}입니다", "90일"),
        (f"{CLAUSE}\n※ 암보장개시일: {AFTER_90}", "90일"),
        (f"{CLAUSE}\n※ 면책기간: 가입 후 1년", "1년"),
        (f"{CLAUSE}\n- 가입 후 90일간 면책", "90일"),
        (f"암보장개시일({AFTER_90}) 이후 암으로 진단받은 때 지급", "90일"),
        (
            f"{CLAUSE}\n※ 보장개시일: {AFTER_90}이며 19세 미만인 경우 계약일",
            "90일 (19세 미만은 없음)",
        ),
        (f"{CLAUSE}\n※ 보장개시일: {AFTER_90}\n※ 단, 갱신한 계약은 갱신일", "90일"),
        (f"{CLAUSE}\n※ 보장개시일: {AFTER_90}, 갑상선암은 계약일", "90일 (갑상선암은 없음)"),
        (f"{CLAUSE}\n※ 보장개시일: {AFTER_90}\n※ 15세가 안 된 사람은 계약일부터 보장", None),
        (f"{CLAUSE}\n※ 면책기간 90일\n※ 어린이는 바로 보장", None),
        (f"{CLAUSE}\n※ 치매보장개시일: {AFTER_90}", None),
        (f"{CLAUSE}\n※ 보장개시일: 진단일부터 1년이 지난 날의 다음 날", None),
        (f"{CLAUSE}\n※ 면책기간 90일을 적용하지 않음", None),
        (f"{CLAUSE}\n※ 면책기간 없음", "없음"),
        (f"{CLAUSE}\n※ 입원은 90일 한도", None),
        (
            f"보장개시일 이후 암 또는 제자리암으로 진단받은 때 지급\n※ 보장개시일: {AFTER_90}",
            "90일",
        ),
        (f"보험기간 중 암으로 진단받은 때 지급\n※ 암보장개시일: {AFTER_90}", None),
    ],
)
def test_waiting_period(text, expected):
    assert read("면책기간", text) == expected


@pytest.mark.parametrize("subject", ["유사암", "재진단암"])
def test_the_waiting_period_of_cancer_is_not_that_of_its_relatives(subject):
    text = f"보장개시일 이후 {subject}으로 진단받은 때 지급\n※ 암보장개시일: {AFTER_90}"
    assert read("면책기간", text, f"{subject}진단비") is None


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("가입금액 지급(최초 1회한)", "최초 1회"),
        ("최초 1회에 한하여 가입금액 지급", "최초 1회"),
        ("가입금액 지급(각각 최초 1회에 한함)", "각각 최초 1회"),
        ("가입금액 지급(연간 3회한)", "연간 3회"),
        ("가입금액 지급(11회한)", "11회 한도"),
        ("가입금액 지급(1일 1회한, 연간 20회한)", "1일 1회, 연간 20회"),
        ("가입금액 지급\n※ 1회 입원당 120일 한도", "1회 입원당 120일 한도"),
        ("가입금액 지급(소액암은 최초 1회한)", None),
        ("가입금액 지급(소액암의 경우 최초 1회한)", None),
        ("가입금액 지급(최초 1회한, 소액암에 한함)", None),
        ("가입금액 지급(소액암 진단 시 연간 1회한)", None),
        ("가입금액 지급\n※ 요양병원 입원 시\n- 30일 한도", None),
        ("가입금액 지급(120일 한도)\n※ 요양병원은 30일 한도", None),
        ("가입금액을 지급하지 않음(최초 1회한)", None),
        ("가입금액 지급(소액암, 연간 1회한)", None),
        ("가입금액 지급(최초 1회한 아님)", None),
        ("가입금액 지급(횟수 제한 없음)", None),
        ("가입금액 지급\n※ 여러 부위에 생기면 1회한 지급", None),
        ("가입금액 지급(동시에 받으면 1회한)", None),
        ("가입금액 지급(2년마다 1회한)", None),
        ("가입금액 지급\n※ 같은 날 두 번 진단받은 경우 1회에 한하여 지급", None),
    ],
)
def test_limit(ending, expected):
    assert read("지급한도", f"암으로 진단받은 때 {ending}") == expected


def test_a_reduction_of_an_excluded_illness_is_not_the_coverages():
    text = f"{CLAUSE}\n※ 유사암은 가입 후 1년 미만 50% 지급"
    assert read("감액", text, "암진단비(유사암제외)") is None


def test_a_limit_of_one_numbered_benefit_is_not_the_coverages():
    text = "1) 암으로 진단받은 때 지급(최초 1회한)\n2) 소액암으로 진단받은 때 지급"
    assert read("지급한도", text) is None


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("암진단비", "암(피부암, 갑상선암 제외)으로 진단받은 때 지급", "피부암·갑상선암 제외"),
        ("암진단비", "암(갑상선암 포함)으로 진단받은 때 지급", None),
        ("암진단비", "암(유사암 제외) 또는 유사암으로 진단받은 때 지급", None),
        ("암진단비", "암(유사암 제외)으로 진단받거나 유사암으로 진단받은 때 지급", None),
        ("암진단비(유사암포함)", "암(유사암 제외)으로 진단받은 때 지급", None),
        ("암진단비", "암으로 진단받은 때 지급\n※ 소액암은 암(유방암 제외)으로 진단된 것", None),
    ],
)
def test_exclusion(name, text, expected):
    assert read("보장 제외", text, name) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("암진단비", "암으로 진단받은 때 가입금액 지급(최초 1회한)", "정액형"),
        ("질병사망", "질병으로 사망한 때 가입금액을 지급", "정액형"),
        ("질병사망", "질병으로 사망한 때", "정액형"),
        ("질병사망", "질병으로 사망한 때 10년간 매월 가입금액 지급", None),
        ("암수술비", "암으로 수술받은 때 수술 1회당 가입금액 지급", "건별"),
        ("암수술비", "암으로 수술받은 때 가입금액 지급", "정액형"),
        ("질병입원비", "질병으로 입원한 때 1일당 가입금액 지급(1회 입원당 60일 한도)", "일당형"),
        ("상해후유장해", "상해로 장해가 남은 때 지급률을 곱한 가입금액 지급(최초 1회한)", None),
    ],
)
def test_payment_type(name, text, expected):
    assert read("지급유형", text, name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("암진단비", {}),
        ("암(4대유사암제외)진단비", {"보장 제외": "4대유사암 제외"}),
        (
            "암수술비(연간2회한,특정암 및 피부암 제외)",
            {"지급한도": "연간 2회", "보장 제외": "특정암·피부암 제외"},
        ),
        ("암진단비(암(소액암(유방, 방광) 제외))", {"보장 제외": "소액암 제외"}),
        ("뇌경색진단비(2년50%)(30일면책)", {"감액": "2년 미만 50% 지급", "면책기간": "30일"}),
        ("뇌경색진단비(2년감액)", {}),
        ("뇌경색진단비(감액없음)(90일면책미적용)(납입면제제외)", {"감액": "없음"}),
        ("상해후유장해(50%이상)(납입후50%)", {}),
        (
            "질병입원일당(4일이상120일한도)",
            {"지급유형": "일당형", "지급한도": "4일 이상 120일 한도"},
        ),
        ("질병입원비(1-180일)", {"지급유형": "일당형", "지급한도": "180일 한도"}),
        ("질병실손의료비", {"지급유형": "실손"}),
        ("[5년갱신]암진단비", {"갱신": "갱신형 (5년)"}),
        ("암진단비(비갱신형)", {"갱신": "비갱신형"}),
    ],
)
def test_facts_in_a_name(name, expected):
    assert shown(record(name)) == {"담보명": name, "보장금액": "2,000만원", **expected}


@pytest.mark.parametrize(
    ("period", "expected"), [("30년납 90세만기", None), ("3년 갱신\n90세", "갱신형 (3년)")]
)
def test_renewal_in_the_period(period, expected):
    assert shown(record(period=period)).get("갱신") == expected


def test_step3s_semantics_are_no_evidence():
    semantics = {"exclusions": ["피부암"], "payout_limit_count": 2, "renewal_flag": True}
    assert shown(record(semantics=semantics)).keys() == {"담보명", "보장금액"}


def test_a_name_and_a_description_that_disagree_give_nothing():
    assert read("지급한도", f"{CLAUSE}(연간 1회한)", "암진단비(최초1회한)") is None
    assert read("지급한도", f"{CLAUSE}(1회한)", "암진단비(최초1회한)") == "최초 1회"
