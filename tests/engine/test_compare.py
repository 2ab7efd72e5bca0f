import pickle

import pytest

from covercheck import validate
from covercheck.engine import (
    CompareEngine,
    InMemoryCanonicalStore,
    InMemoryEvidenceStore,
    Step3Data,
    serialize_result,
)
from covercheck.engine.types import (
    CanonicalNotFoundError,
    CompareInput,
    CompareResponse,
    CompareValue,
    DocType,
    Evidence,
    Insurer,
    InvalidInputError,
    NotCoveredResult,
    ResultStatus,
    SuccessResult,
    UnknownResult,
)
from tests.engine.records import CODE, record, request

NAMES = InMemoryCanonicalStore({CODE: "암진단비"})
BOTH = CompareInput(canonical_coverage_code=CODE, insurers=(Insurer.SAMSUNG, Insurer.MERITZ))
NO_EVIDENCE = "canonical_resolved_but_no_authoritative_evidence"


def found(amount=20_000_000, doc_type=DocType.YAKGWAN):
    return CompareValue(amount=amount, max_count=1), Evidence(doc_type, "policy-1", 45)


def engine(samsung, meritz=None, covered=()):
    answers = {(CODE, Insurer.SAMSUNG): samsung, (CODE, Insurer.MERITZ): meritz}
    return CompareEngine(
        NAMES, InMemoryEvidenceStore({k: v for k, v in answers.items() if v}, covered)
    )


def test_both_insurers_have_evidence():
    response = engine(found(), found(30_000_000, DocType.SAEOP)).compare(BOTH)
    wire = serialize_result(response)
    assert wire["results"]["MERITZ"] == {
        "status": "success",
        "value": {"amount": 30_000_000, "currency": "KRW", "max_count": 1},
        "evidence": {"doc_type": "사업방법서", "doc_id": "policy-1", "page": 45},
    }
    assert response.results[Insurer.SAMSUNG].value.amount == 20_000_000
    assert (response.canonical_coverage_name, response.summary.success_count) == ("암진단비", 2)
    assert validate(wire).findings == []
    assert CompareResponse.model_validate(wire) == response == pickle.loads(pickle.dumps(response))


def test_an_insurer_without_the_coverage_leaves_the_other():
    response = engine(found()).compare(CompareInput(CODE, [Insurer.HYUNDAI, Insurer.SAMSUNG]))
    assert [
        (insurer.value, result.status.value) for insurer, result in response.results.items()
    ] == [
        ("HYUNDAI", "not_covered"),
        ("SAMSUNG", "success"),
    ]


def test_an_unknown_code_stops_the_comparison():
    with pytest.raises(CanonicalNotFoundError) as raised:
        engine(found()).compare(CompareInput("A9999", (Insurer.KB,)))
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.canonical_code, error.reason) == ("A9999", "canonical_code_not_exists")


@pytest.mark.parametrize("method", ["get_evidence", "coverage_exists_for_insurer"])
def test_a_store_that_raises_for_one_insurer(method, caplog):
    class Store:
        def get_evidence(self, canonical_code, insurer):
            return found()

        def coverage_exists_for_insurer(self, canonical_code, insurer):
            return True

    working = getattr(Store, method)

    def failing(self, canonical_code, insurer):
        if insurer is Insurer.SAMSUNG:
            raise ConnectionError("the database is down")
        return working(self, canonical_code, insurer)

    setattr(Store, method, failing)
    results = CompareEngine(canonical_store=NAMES, evidence_store=Store()).compare(BOTH).results
    assert results[Insurer.SAMSUNG] == UnknownResult(reason="store_error")
    assert results[Insurer.MERITZ].status is ResultStatus.SUCCESS
    assert "the database is down" in caplog.text


@pytest.mark.parametrize(
    ("answer", "basis", "outcome"),
    [
        (found(doc_type="가입설계서"), None, NO_EVIDENCE),
        (found(doc_type="가입설계서"), "proposal", "success"),
        (found(doc_type="상품요약서"), "proposal", NO_EVIDENCE),
        ((CompareValue(), found()[1]), None, NO_EVIDENCE),
        ((found()[0], None), None, NO_EVIDENCE),
        (None, None, NO_EVIDENCE),
        (("3천만원", found()[1]), None, "store_error"),
        (({"amount": -1}, found()[1]), None, "store_error"),
    ],
)
def test_a_value_needs_a_quantity_and_evidence_within_the_basis(answer, basis, outcome):
    response = engine(answer, covered=[(CODE, "SAMSUNG")]).compare(request("SAMSUNG", basis=basis))
    result = serialize_result(response.results["SAMSUNG"])
    assert result.get("reason", result["status"]) == outcome


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"canonical_coverage_code": "", "insurers": ()}, "canonical code"),
        ({"canonical_coverage_code": "암진단비", "insurers": ["KB"]}, "canonical code"),
        ({"coverage_name": "암진단비", "insurers": ["KB"]}, "name one coverage differently"),
        ({"canonical_coverage_code": CODE, "insurers": ["KB"], "alias": "암"}, "several coverages"),
        ({"canonical_coverage_code": CODE, "insurers": ["KB", "KB"]}, "KB"),
        ({"canonical_coverage_code": CODE, "insurers": object()}, "not JSON"),
    ],
)
def test_invalid_input_says_why(fields, why):
    with pytest.raises(InvalidInputError, match=why):
        CompareInput(**fields)
    with pytest.raises(InvalidInputError, match=why):
        engine(found()).compare(fields)


def test_the_types_behave_like_dataclasses():
    value, evidence = CompareValue(5e7, "KRW", 1), Evidence(DocType.YAKGWAN, "policy-1")
    assert type(value.amount) is int
    assert SuccessResult(value, evidence) == SuccessResult(value=value, evidence=evidence)
    assert serialize_result(NotCoveredResult()) == {
        "status": "not_covered",
        "reason": "coverage_not_found",
    }
    assert serialize_result(UnknownResult()) == {"status": "unknown", "reason": NO_EVIDENCE}
    assert {CompareInput(CODE, ["SAMSUNG", "MERITZ"])} == {BOTH}
    with pytest.raises(TypeError):
        Evidence(DocType.YAKGWAN, doc_type=DocType.SAEOP)


def outcome(records, insurer="LOTTE", basis="proposal", **options):
    data = Step3Data(records)
    result = (
        CompareEngine(data, data).compare(request(insurer, basis=basis, **options)).results[insurer]
    )
    return result.value.amount if result.status == "success" else result.reason


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3천만원", 30_000_000),
        ("3,000만원", 30_000_000),
        ("1천5백만원", 15_000_000),
        ("1억 2천만원", 120_000_000),
        ("000만원", NO_EVIDENCE),
        ("3,000", NO_EVIDENCE),
        ("세부보장 참조", NO_EVIDENCE),
        (None, NO_EVIDENCE),
    ],
)
def test_the_proposals_amount(text, expected):
    assert outcome([record(amount=text)]) == expected
    assert outcome([record(amount=text)], basis="policy") == NO_EVIDENCE


def test_the_proposals_line_is_the_evidence():
    value, evidence = Step3Data([record("3. 암진단비", variant="male")]).get_evidence(CODE, "lotte")
    assert value == CompareValue(20_000_000)
    assert evidence == Evidence("가입설계서", "lotte__invented:male", 2, "3. 암진단비 | 2천만원")


def test_an_amount_without_a_place_has_no_evidence():
    source = record()
    source["proposal_facts"]["evidences"] = []
    assert outcome([source]) == NO_EVIDENCE


@pytest.mark.parametrize(
    ("second", "expected"),
    [("2,000만원", 20_000_000), ("3천만원", "conflicting_values"), ("000만원", NO_EVIDENCE)],
)
def test_records_under_one_code_have_to_agree(second, expected):
    assert outcome([record(), record("소액암진단비", amount=second)]) == expected


def test_a_variant_narrows_the_insurers_that_have_it():
    records = [
        record(variant="male"),
        record(variant="female", amount="3천만원"),
        record("유방암수술비", variant="female", code="A5200"),
        record(insurer="kb"),
    ]
    assert outcome(records) == outcome(records, variant="over41") == "conflicting_values"
    assert outcome(records, variant="female") == 30_000_000
    assert outcome(records, "KB", variant="female") == 20_000_000
    assert outcome(records, code="A5200", variant="male") == "coverage_not_found"


def test_no_data_is_not_the_same_as_not_covered():
    records = [record(), record(insurer="kb", code=None)]
    assert outcome(records, "KB") == "coverage_not_found"
    assert outcome(records, "DB") == "no_data_for_insurer"


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("암으로 진단받은 때 5천만원을 지급합니다.", 50_000_000),
        ("암으로 진단받은 때 5천만원 지급\n※ 소액암은 1천만원", NO_EVIDENCE),
        ("예시: 암으로 진단받은 때 5천만원 지급", NO_EVIDENCE),
        ("암으로 진단받은 때 가입금액을 지급합니다.", NO_EVIDENCE),
    ],
)
def test_a_policy_that_states_the_amount(clause, expected):
    source = record("암진단비", f"암진단비 특별약관\n{clause}", doc_type="약관")
    assert outcome([source], basis="policy") == expected
