"""`pytest tests/kit --hypothesis-profile thorough` draws 1,000 documents of each contract."""

import json
import re
import subprocess
import sys

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import covercheck
from covercheck.testing import documents, messages_with_stores
from covercheck.testing.places import places
from covercheck.testing.recipes import RECIPES
from covercheck.testing.shapes import Shapes, shapes_of
from covercheck.testing.writer import Writer
from covercheck.validators.catalogue import CONTRACTS, load_generated
from covercheck.validators.detection import find_contract
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.refs import parse_ref
from tests.kit.drawing import never_drawn, sample, sample_of, share, smallest

each_contract = pytest.mark.parametrize("contract", CONTRACTS)


@each_contract
def test_a_document_is_recognised_and_gets_no_finding(contract):
    for document in sample_of(contract):
        assert find_contract(document).name == contract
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


@each_contract
def test_every_field_is_drawn_in_every_way_that_the_schema_allows(contract):
    root = shapes_of(contract).root

    def allowed():
        for shape in root.descendants():
            for key, field in shape.properties.items():
                if not field.get("deprecated"):
                    yield shape.name, key, "present"
                if field.is_nullable:
                    yield shape.name, key, None
                if key not in shape.required:
                    yield shape.name, key, "absent"

    def drawn(document):
        for place in places(document, root):
            for key in place.shape.properties if place.value is not None else ():
                value = place.value.get(key, "absent")
                yield place.shape.name, key, value if value in ("absent", None) else "present"

    assert never_drawn(documents(contract), allowed(), drawn) == set()


def test_what_a_customer_reads_is_korean():
    root = shapes_of("ex3-compare").root
    texts = {
        place.value
        for message in sample_of("ex3-compare")
        for place in places(message, root)
        if place.value and place.shape.get("x-text") == "customer" and not place.shape.choices
    }
    assert len(texts) > 50
    assert [text for text in texts if not re.search("[가-힣]", text)] == []


@share(0.5)
@given(messages_with_stores())
def test_a_message_is_valid_against_its_store(drawn):
    message, store = drawn
    assert covercheck.Validator(store=store).validate(message).findings == []
    assert all(covercheck.validate(record).findings == [] for record in store)


@share(0.3)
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


def test_a_row_shrinks_to_its_one_conflict():
    row = smallest(documents("compare-row"), lambda row: row["meta"]["has_conflict"])
    assert row["meta"]["slot_status_summary"] == {"CONFLICT": 1, "UNKNOWN": 5}


def drawn_from(schema, contract):
    shapes = Shapes(schema)
    return st.composite(lambda draw: RECIPES[contract](Writer(draw, shapes)))()


@each_contract
def test_a_field_that_is_added_to_any_object_appears_by_itself(contract):
    schema = load_generated(f"schemas/{contract}.json")
    objects = [each for each in (schema, *schema["$defs"].values()) if "properties" in each]
    for definition in objects:
        definition["properties"]["added"] = {"type": "integer", "minimum": 7, "maximum": 9}
        definition["required"] = [*definition.get("required", ()), "added"]
    if "Slots" in schema["$defs"]:  # All that it holds is counted as a slot.
        schema["$defs"]["Slots"]["properties"]["added"] = {"$ref": "#/$defs/SlotValue"}
    oracle = jsonschema.Draft202012Validator(schema)
    for document in sample(drawn_from(schema, contract), 8):
        oracle.validate(document)


NEW_FIELDS = {
    "enum": {"type": "string", "enum": ["가", "나"]},
    "pattern": {"type": "string", "pattern": "^[a-c]{3}-[0-9]+$"},
    "short": {"type": "string", "maxLength": 2},
    "long": {"type": "string", "minLength": 40},
    "rate": {"type": "number", "minimum": 0, "maximum": 1},
    "negative": {"type": "integer", "maximum": -1},
    "set": {"type": "array", "minItems": 2, "uniqueItems": True, "items": {"type": "integer"}},
    "map": {"type": "object", "minProperties": 1, "additionalProperties": {"type": "boolean"}},
    "nested": {"type": ["object", "null"], "properties": {"title": {"$ref": "#/$defs/Heading"}}},
    "anything": {},
    "ref": {"$ref": "#/$defs/EvidenceRef"},
}


def test_new_fields_of_every_kind_fit_their_schema_and_their_message():
    schema = load_generated("schemas/ex3-compare.json")
    schema["properties"] |= NEW_FIELDS
    oracle = jsonschema.Draft202012Validator(schema)
    drawn = sample(drawn_from(schema, "ex3-compare"), 40)
    for message in drawn:
        oracle.validate(message)
        if "ref" in message:
            insurer = parse_ref(message["ref"]).insurer
            assert KOREAN_NAMES[insurer] in message["title"]
    for key in NEW_FIELDS:
        assert {key in message for message in drawn} == {True, False}, key


def test_a_keyword_that_cannot_be_drawn_is_refused_not_ignored():
    schema = load_generated("schemas/compare-input.json")
    schema["properties"]["step"] = {"type": "integer", "multipleOf": 7}
    with pytest.raises(covercheck.UsageError, match=r"step needs a recipe.*multipleOf"):
        sample(drawn_from(schema, "compare-input"), 20)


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
