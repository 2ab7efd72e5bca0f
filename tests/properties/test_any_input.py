"""Whatever comes in, `validate` answers, and gives the same answer with either backend."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import covercheck
from covercheck.testing import documents
from covercheck.validators.catalogue import CONTRACTS, DEFAULT_SEVERITIES
from covercheck.validators.findings import json_pointer
from covercheck.validators.text.hangul import compose_document
from tests.examples import as_json, example, found, message, store, value_at
from tests.kit.drawing import sample_of, share
from tests.properties.noise import damaged, json_values

each_contract = pytest.mark.parametrize("contract", CONTRACTS)
any_contract = st.sampled_from([None, *CONTRACTS])

# With a store and a request, every rule runs.
FAST, REFERENCE = (
    covercheck.Validator(store(), request=example("compare-input"), backend=backend)
    for backend in ("fast", "jsonschema")
)


def findings(document, contract):
    report = FAST.validate(document, contract)
    assert report == REFERENCE.validate(document, contract)
    assert report.ok == (not report.errors)
    for finding in report.findings:
        assert finding.rule in DEFAULT_SEVERITIES
        assert finding.message and finding.hint
    return report.findings


def check_as_value_and_as_text(document, contract):
    of_value, of_text = findings(document, contract), findings(as_json(document), contract)
    unplaced = [finding._replace(line=None, column=None) for finding in of_text]
    assert sorted(of_value) == sorted(unplaced)
    assert all(finding.line >= 1 and finding.column >= 1 for finding in of_text)
    for finding in of_value:  # Its pointer leads to something, however a key's Hangul is written.
        try:
            value_at(document, finding.pointer)
        except KeyError:
            value_at(compose_document(document), finding.pointer)


@each_contract
def test_valid_documents_pass_the_reference_backend(contract):
    reference = covercheck.Validator(backend="jsonschema")
    for document in sample_of(contract)[::10]:
        assert reference.validate(document).findings == []


@share(0.6)
@given(json_values, any_contract)
def test_arbitrary_json(value, contract):
    if isinstance(value, str):  # A string is taken for JSON text.
        findings(as_json(value), contract)
    else:
        check_as_value_and_as_text(value, contract)


@each_contract
def test_damaged_documents(contract):
    @share(0.12)
    @given(damaged(sample_of(contract)))  # A sample cannot be drawn inside another property.
    def check(document):
        check_as_value_and_as_text(document, contract)

    check()


@pytest.mark.parametrize("key", ["", "1", "01", "+1", "-1", "9" * 30, "a/b~"])
@pytest.mark.parametrize(
    ("contract", "holder"), [("compare-row", "slots"), ("step3-coverage", "evidence_slots")]
)
def test_a_fault_under_an_odd_key_is_placed_there(contract, holder, key):
    document = example(contract)
    sound = {"status": "UNKNOWN", "evidences": []}
    document[holder] |= {"1": sound, key: sound | {"status": 5}}
    # A long number could be personal, so no pointer shows it.
    pointer = json_pointer((holder,) if len(key) > 12 else (holder, key, "status"))
    assert found(document) == found(as_json(document)) == [("schema", pointer)]


def test_a_decomposed_key_is_read_though_no_value_is_decomposed():
    document = message({f"/lineage/{unicodedata.normalize('NFD', '원문')}": "진단 시 지급"})
    assert found(document) == found(as_json(document)) == [("raw-text", "/lineage/원문")]


def test_a_key_does_not_hide_behind_its_decomposed_twin():
    document = message({"/lineage": {"가": {"llm_used": True}, "\u1100\u1161": {}}})
    assert found(document) == found(as_json(document)) == [("llm-used", "/lineage/가/llm_used")]
    document = message({"/lineage": {"\u1100\u1161": {"llm_used": True}, "가": {}}})
    pointer = "/lineage/\u1100\u1161/llm_used"
    assert found(document) == found(as_json(document)) == [("llm-used", pointer)]


@share(1)
@given(st.binary() | st.text(st.characters()) | st.text('{}[]":,\\u01-e.\n\ud800'), any_contract)
def test_arbitrary_bytes_and_text(content, contract):
    assert findings(content, contract)


@share(0.3)
@given(
    documents("compare-result"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp949"]),
    st.data(),
)
def test_a_file_with_some_bytes_replaced(document, encoding, data):
    content = as_json(document, indent=1).encode(encoding)
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.integers(0, 4) | st.just(len(content)))
    findings(content[:start] + data.draw(st.binary(max_size=4)) + content[end:], None)


not_json = st.recursive(
    st.floats() | st.dates() | st.binary() | st.decimals() | st.text(st.characters()) | st.uuids(),
    lambda inner: (
        st.tuples(inner)
        | st.frozensets(st.integers())
        | st.dictionaries(st.none() | st.integers() | st.text(st.characters()), inner)
    ),
    max_leaves=4,
)


@share(0.5)
@given(not_json)
def test_python_values_are_ok_only_if_they_can_be_sent(value):
    document = example("evidence-record") | {"note": value}
    if not any(finding.severity == "error" for finding in findings(document, None)):
        json.dumps(document, ensure_ascii=False, allow_nan=False).encode()
