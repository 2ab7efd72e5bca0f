from datetime import UTC, datetime, timedelta, timezone
from uuid import UUID

import pytest

from covercheck import ContractError, Validator
from covercheck.engine import CanonicalNotFoundError, Ex3Composer, Step3Data
from covercheck.engine.types import Insurer
from tests.engine import records as answers
from tests.engine.records import notes, record, request, rows, section, texts

ONCE = "암진단비\n암으로 진단받은 때 가입금액 지급(최초 1회한)"
HALVED = f"{ONCE}\n※ 가입 후 1년 미만 50% 지급"


def compose(records, *insurers, **options):
    """Every message here has to pass the strict check against its store."""
    data = records if isinstance(records, Step3Data) else Step3Data(records)
    message = answers.compose(data, *insurers, **options)
    assert Validator(data.store_records()).validate(message).findings == []
    return message


def statuses(message, label):
    return [cell.get("meta", {}).get("status") for cell in rows(message)[label]["cells"][1:]]


def test_ids_and_clock_can_be_supplied():
    composer, message_id = Ex3Composer(Step3Data([record()])), UUID(int=7)
    options = {"request_id": "req-9", "message_id": message_id}
    now = datetime(2030, 1, 2, 3, 4, 5, tzinfo=UTC)
    message = composer.compose(request("LOTTE"), now=now, **options)
    assert message == composer.compose(request("LOTTE"), now=now, **options)
    assert (message.request_id, message.message_id) == ("req-9", str(message_id))
    assert message.timestamp == "2030-01-02T03:04:05Z"
    seoul = now.astimezone(timezone(timedelta(hours=9)))
    assert composer.compose(request("LOTTE"), now=seoul, **options).timestamp.endswith("+09:00")
    naive = composer.compose(request("LOTTE"), now=datetime(2030, 1, 2), **options)
    assert datetime.fromisoformat(naive.timestamp).tzinfo is not None


def test_nothing_that_breaks_the_contract_leaves():
    composer = Ex3Composer(Step3Data([record()]))
    with pytest.raises(ContractError):
        composer.compose(request("LOTTE"), request_id="")
    with pytest.raises(CanonicalNotFoundError):
        composer.compose(request("LOTTE", code="A1"), request_id="r")


def test_the_kpi_section_holds_only_what_is_shared():
    message = compose([record("암진단비", ONCE), record("암진단비", HALVED, insurer="kb")])
    kpi = section(message, "kpi_summary")["kpi"]
    assert (kpi["payment_type"], kpi["limit_summary"], kpi["conditions"]) == (
        "정액형",
        "최초 1회",
        {},
    )
    assert texts(message)["감액"] == ["확인 필요", "1년 미만 50% 지급"]
    assert "롯데손해보험" in rows(message)["감액"]["meta"]["kpi_condition"]["extraction_notes"]


@pytest.mark.parametrize(
    "other",
    [
        record("암진단비", ONCE.replace("최초", "연간"), insurer="kb"),
        record("암진단비", insurer="kb"),
        record("깁스", insurer="kb", code=None),
    ],
)
def test_there_is_no_kpi_section_unless_payment_type_and_limit_are_the_same(other):
    assert section(compose([record("암진단비", ONCE), other]), "kpi_summary") is None


def test_insurers_without_a_result_get_a_cell_and_a_note():
    records = [record(), record("깁스", insurer="kb", code=None), record(insurer="db", code="A1")]
    data = Step3Data(records, failures={"hanwha": OSError()})
    message = compose(data, "LOTTE", "KB", "DB", "HYUNDAI", "HANWHA")
    assert texts(message)["보장금액"] == [
        *("2,000만원", "담보를 찾지 못함", "담보를 찾지 못함", "자료 없음", "확인 불가")
    ]
    assert statuses(message, "보장금액") == [
        *("CONFIRMED", "NOT_AVAILABLE", "NOT_AVAILABLE", "UNCONFIRMED", "UNCONFIRMED")
    ]
    hedged = [note for note in notes(message) if "보장하지 않는다는 뜻은 아닙니다" in note]
    assert [note.partition(":")[0] for note in hedged] == ["KB손해보험", "DB손해보험"]
    assert not any("가입설계서" in note for note in notes(message))


def test_the_answer_goes_out_when_nobody_has_a_result():
    assert statuses(compose([record()], "KB", "DB"), "보장금액") == ["UNCONFIRMED"] * 2


def test_sub_coverages_that_differ_are_listed_separately():
    records = [
        record("암진단비(위암)"),
        record("암진단비(간암)", amount="5백만원"),
        record(insurer="kb"),
    ]
    shown = texts(compose(records))
    assert shown["보장금액"] == ["아래에 따로 표시", "2,000만원"]
    assert shown["보장금액: 암진단비(간암)"] == ["500만원", "별도 행 참조"]
    assert shown["보장금액: 암진단비(위암)"] == ["2,000만원", "별도 행 참조"]


def test_variants_are_named_in_korean_and_can_be_narrowed():
    amounts = {"male": "1천만원", "female_over41": "2천만원", "plan_b": "3천만원"}
    records = [record(variant=variant, amount=amount) for variant, amount in amounts.items()]
    assert [label for label in texts(compose(records)) if label.startswith("보장금액:")] == [
        "보장금액: 암진단비 (여성 41세 이상)",
        "보장금액: 암진단비 (남성)",
        "보장금액: 암진단비 (유형 3)",
    ]
    narrowed = compose(records, variant="male")
    assert texts(narrowed)["보장금액"] == ["1,000만원"]
    assert "롯데손해보험: 남성 가입설계서 기준입니다" in notes(narrowed)
    assert "가입설계서" not in str(compose(records, basis="policy"))


def test_a_variant_whose_key_is_advice_gets_a_number():
    records = [record(variant="강력추천"), record(variant="실속형", amount="1천만원")]
    assert "롯데손해보험: 실속형, 유형 1 가입설계서 기준입니다" in notes(compose(records))


def test_gate_statuses_are_notes_and_hide_nothing():
    gates = {"waiting_period": "FOUND_GLOBAL", "reduction": "CONFLICT", "entry_age": "CONFLICT"}
    message = compose([record("암진단비", HALVED, **gates)])
    assert texts(message)["면책기간"] == ["확인 필요"]
    assert texts(message)["감액"] == ["1년 미만 50% 지급"]
    assert rows(message)["감액"]["meta"]["kpi_condition"] == {
        "extraction_notes": "롯데손해보험: Step3 CONFLICT"
    }
    assert "문서 불일치" not in str(message) and "공통 규정" not in str(message)


def test_what_was_not_read_gives_no_kpi_section():
    unread = [record("암진단비(유사암제외)", insurer=key) for key in ("kb", "db")]
    assert section(compose(unread), "kpi_summary") is None


def test_a_long_name_is_shown():
    name = "로봇암수술(특정 소액암 및 유사암 제외)(상급종합병원)(최초1회한)(갱신형)담보"
    assert texts(compose([record(name)]))["담보명"] == [name]


def test_not_stated_is_said_only_without_detail_or_evidence():
    assert texts(compose([record()]))["감액"] == ["확인 필요"]
    assert texts(compose([record() | {"proposal_facts": None}]))["감액"] == ["명시 없음"]


def test_the_policy_basis_shows_nothing_from_the_proposal():
    records = [
        record("암진단비", HALVED),
        record("암진단비", HALVED, insurer="kb", doc_type="약관"),
    ]
    shown = texts(compose(records, basis="policy"))
    assert shown["보장금액"] == ["확인 필요", "확인 필요"]
    assert shown["감액"] == ["확인 필요", "1년 미만 50% 지급"]


def test_all_eight_insurers_details_are_reachable():
    message = compose([record("암진단비", ONCE, insurer=each.lower()) for each in Insurer])
    refs = {row["meta"].get("proposal_detail_ref") for row in rows(message).values()}
    assert refs == {f"PD:{each.lower()}:A4200_1" for each in Insurer}


@pytest.mark.parametrize(
    "name",
    [
        "업계 최고의 암진단비",
        "PLAN_A 암진단비",
        "암진단비\x1b[2J",
        "암진단비 문의 010-2345-6789",
        "암진단비" + "(아주 긴 조건)" * 30,
        "암진단비는 암으로 진단받은 경우에 가입금액을 드리며 그 뒤에는 특약이 효력을 잃습니다",
    ],
)
def test_a_name_that_cannot_be_shown_does_not_stop_the_answer(name):
    records = [record(name) | {"canonical_name": name}, record("소액암", amount="1백만원")]
    message = compose(records)
    assert repr(name)[1:-1] not in str(message)
    assert ["2,000만원"] in texts(message).values()
