"""`pytest tests/kit --hypothesis-profile thorough` draws 1,000 documents of each contract."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import covercheck
from covercheck.testing import documents, messages_with_stores
from covercheck.testing.drafts import places
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.detection import Detector
from tests.kit.drawing import root_of, sample_of, shapes_in, share, smallest

each_contract = pytest.mark.parametrize("contract", CONTRACTS)


@each_contract
def test_a_document_is_recognised_and_gets_no_finding(contract):
    for document in sample_of(contract):
        assert Detector().find_contract(document).name == contract
        assert covercheck.validate(document).findings == [], document


@each_contract
def test_a_document_is_plain_json_that_shares_no_part(contract):
    drawn = sample_of(contract)
    assert json.loads(json.dumps(drawn, allow_nan=False)) == drawn
    identities = [id(part) for part in containers(drawn)]
    assert len(identities) == len(set(identities))


def containers(value):
    if isinstance(value, (dict, list)):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


# Extraction reads these from a clause, but not from a value's own words.
NEVER_DRAWN = {"coverage-facts": {"from_day", "every_years", "after_diagnosis"}}


@each_contract
def test_every_field_is_drawn_in_every_way_that_the_schema_allows(contract):
    def definition(shape):
        return id(shape.keywords.get("properties"))

    missing = set()
    for shape in shapes_in(root_of(contract)):
        for key in shape.listed:
            field = shape.member(key)
            ways = {"present": not field.keywords.get("deprecated"), None: field.is_nullable}
            ways["absent"] = key not in shape.required
            missing |= {(definition(shape), key, way) for way in ways if ways[way]}
    for document in sample_of(contract):
        for _, value, shape, _ in places(document, root_of(contract)):
            for key in shape.listed if isinstance(value, dict) else ():
                way = value.get(key, "absent")
                missing.discard(
                    (definition(shape), key, way if way in ("absent", None) else "present")
                )
    assert {key for _, key, _ in missing} == NEVER_DRAWN.get(contract, set())


def test_what_a_customer_reads_is_korean():
    root = root_of("ex3-compare")
    texts = {
        place.value
        for message in sample_of("ex3-compare")
        for place in places(message, root)
        if place.value
        and place.shape.keywords.get("x-text") == "customer"
        and not place.shape.choices
    }
    assert len(texts) > 50
    assert [text for text in texts if not re.search("[가-힣]", text)] == []


@share(0.15)
@given(messages_with_stores())
def test_a_message_is_valid_against_its_store(drawn):
    message, store = drawn
    assert covercheck.Validator(store=store).validate(message).findings == []
    assert all(covercheck.validate(record).findings == [] for record in store)


@share(0.05)
@given(messages_with_stores().filter(lambda drawn: drawn.store), st.data())
def test_every_record_of_the_store_is_cited(drawn, data):
    del drawn.store[data.draw(st.integers(0, len(drawn.store) - 1))]
    findings = covercheck.Validator(store=drawn.store).validate(drawn.message).findings
    assert "ref-unresolved" in {finding.rule for finding in findings}


def table_of(message):
    return next(each for each in message["sections"] if each["kind"] == "comparison_table")


def test_a_message_shrinks_to_what_the_failure_needs():
    def has_unconfirmed_cell(message):
        rows = table_of(message)["rows"]
        return any(cell["text"] == "확인 필요" for row in rows for cell in row["cells"])

    message = smallest(documents("ex3-compare"), has_unconfirmed_cell)
    assert "lineage" not in message
    assert len(message["summary_bullets"]) == 2
    assert message["sections"] == [table_of(message)]
    assert table_of(message)["rows"] == [
        {"cells": [{"text": "보장금액"}, {"text": "확인 필요"}], "is_header": False}
    ]


def test_an_unknown_contract_is_refused_at_once():
    with pytest.raises(covercheck.UsageError, match=r"no contract 'ex3'.*ex3-compare"):
        documents("ex3")


def test_without_hypothesis_only_the_kit_fails_and_it_names_the_extra():
    script = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "import covercheck, covercheck.engine, covercheck.cli; print('imported')\n"
        "import covercheck.testing"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.stdout == "imported\n"
    assert 'pip install ".[testing]"' in ran.stderr.splitlines()[-1]
