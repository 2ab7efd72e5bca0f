"""Facts that no Step3 file gave, as a team's database would hold them."""

import pickle

import pytest

from covercheck import ContractError, Validator, serialize
from covercheck.engine import (
    CompareEngine,
    Ex3Composer,
    FactStore,
    InMemoryCanonicalStore,
    serialize_result,
)
from covercheck.engine.ex3.wording import FIELDS
from tests.engine.records import CODE, compose, notes, request, rows, section, texts

LINE = "3. 암진단비(최초1회한)(갱신형) | 2천만원 | 10년/10년갱신"
BLOCK = "암진단비\n암으로 진단받은 때 가입금액 지급(최초 1회한)\n※ 가입 후 1년 미만 50% 지급"
AMOUNT = {"won": 20_000_000, "varies": False, "text": "2,000만원"}
ONCE = {"per": "lifetime", "count": 1, "days": None, "text": "최초 1회"}
YEARLY = ONCE | {"per": "year", "text": "연간 1회"}
RENEWS = {"renews": True, "years": 10, "text": "갱신형 (10년)"}
LUMP_SUM = {"value": "정액형", "text": "정액형"}


def ref(number, insurer="kb"):
    return f"EV:{insurer}:{CODE}:{number:02}"


def evidence(*snippets, insurer="kb", doc_type="가입설계서"):
    place = {"insurer": insurer, "coverage_code": CODE, "doc_type": doc_type, "page": 2}
    return [
        {"evidence_ref": ref(number, insurer), **place, "snippet": text}
        for number, text in enumerate(snippets, 1)
    ]


def facts(insurer="kb", **given):
    """Each fact is given with the number of the ref that it cites."""
    return {
        "insurer": insurer,
        "variant": "default",
        "coverage_code": CODE,
        "coverage_name_raw": LINE.partition(" |")[0],
        **dict.fromkeys(FIELDS),
        **{
            field: {**fact, "refs": [ref(number, insurer)]}
            for field, (fact, number) in {"amount": (AMOUNT, 1), **given}.items()
        },
    }


def result(data, basis="proposal"):
    response = CompareEngine(data, data).compare(request("KB", basis=basis))
    return serialize_result(response.results["KB"])


def test_the_required_keys_are_enough_for_an_answer():
    shared = {"payment_type": (LUMP_SUM, 2), "limit": (ONCE, 2)}
    records = [*evidence(LINE, BLOCK), *evidence(LINE, BLOCK, insurer="db")]
    data = FactStore([facts(**shared), facts("db", **shared)], records)
    message = compose(pickle.loads(pickle.dumps(data)))
    assert Validator(records).validate(message).findings == []
    assert message["title"] == "KB손해보험 vs DB손해보험 암진단비 비교"
    assert texts(message)["담보명"] == ["암진단비(최초1회한)(갱신형)"] * 2
    assert section(message, "kpi_summary")["kpi"]["limit_summary"] == "최초 1회"


def test_a_malformed_document_is_refused():
    with pytest.raises(ContractError, match="won"):
        FactStore([facts(amount=({**AMOUNT, "won": "많이"}, 1))], evidence(LINE))


@pytest.mark.parametrize(
    ("line", "given", "quantities"),
    [
        (
            LINE,
            {"limit": (ONCE, 2), "renewal": (RENEWS, 1)},
            {"max_count": 1, "duration_years": 10},
        ),
        ("암진단비 | 2천만원", {"limit": (ONCE, 2), "renewal": (RENEWS, 2)}, {}),
        ("암진단비(연간1회한) | 2천만원", {"limit": (YEARLY, 1)}, {}),
        (LINE, {"limit": (ONCE | {"each": True}, 1)}, {}),
    ],
)
def test_a_result_has_the_quantities_that_its_one_evidence_states(line, given, quantities):
    found = result(FactStore([facts(**given)], evidence(line, BLOCK)))
    assert found["value"] == {"amount": 20_000_000, "currency": "KRW", **quantities}
    assert found["evidence"]["excerpt"] == line


def test_sub_coverages_give_only_the_quantities_that_they_share():
    data = FactStore([facts(limit=(ONCE, 1)), facts()], evidence(LINE))
    assert "max_count" not in result(data)["value"]


@pytest.mark.parametrize(
    "records",
    [
        evidence(LINE.replace("2천", "5천")),
        evidence(LINE, doc_type="상품요약서"),
        evidence(LINE) + evidence(BLOCK),
        [],
    ],
    ids=["another amount", "no authority", "ambiguous", "unresolved"],
)
def test_a_fact_that_its_evidence_does_not_support_is_withheld(records):
    data = FactStore([facts()], records)
    assert texts(compose(data))["보장금액"] == ["확인 필요"]
    assert result(data)["status"] == "unknown"


def test_the_basis_follows_the_cited_documents():
    for doc_type, status in (("약관", "success"), ("가입설계서", "unknown")):
        data = FactStore([facts()], evidence(LINE, doc_type=doc_type))
        assert result(data, "policy")["status"] == status


def test_a_conflict_is_shown_only_with_both_texts():
    def cell(*numbers):
        gap = {"field": "limit", "reason": "conflicting_texts", "refs": list(map(ref, numbers))}
        message = compose(FactStore([facts() | {"missing": [gap]}], evidence(LINE, "연간 1회한")))
        return texts(message)["지급한도"], rows(message)["지급한도"]["meta"]["evidence_refs"]

    assert cell(1, 2) == (["문서 불일치"], [ref(1), ref(2)])
    assert cell(1, 3) == (["확인 필요"], [])


def test_a_fact_may_cite_the_proposal_detail():
    [record] = evidence(LINE)
    detail = {key: record[key] for key in ("insurer", "coverage_code", "doc_type", "page")}
    detail |= {"proposal_detail_ref": f"PD:kb:{CODE}", "benefit_description_text": BLOCK}
    document = facts() | {"limit": ONCE | {"refs": [f"PD:kb:{CODE}"]}}
    message = compose(FactStore([document], [record, detail]))
    assert texts(message)["지급한도"] == ["최초 1회"]
    assert Validator([record, detail]).validate(message).findings == []


def test_a_canonical_store_says_which_codes_exist():
    codes = InMemoryCanonicalStore({"A1100": "질병사망"})
    composer = Ex3Composer(FactStore([facts()], evidence(LINE)), codes)
    message = serialize(composer.compose(request("KB", code="A1100"), request_id="r"))
    assert message["title"] == "KB손해보험 질병사망 비교"
    assert "비교 자료에서 이 담보를 찾지 못했습니다" in notes(message)[0]
    with pytest.raises(LookupError):
        composer.compose(request("KB"), request_id="r")
