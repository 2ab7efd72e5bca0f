"""A team's own contracts. Every schema and message here is invented."""

import json
import pickle
import re
import shutil
import unicodedata

import pytest
import yaml

import covercheck
from tests.examples import KPI, REMOVED, ROW, TABLE, findings, found, message, store, value_at
from tests.shared import ROOT

ADVICE = "가입을 추천합니다"
SHOWN = {"type": "string", "x-text": "customer"}
REF = {"x-text": "ref"}
CLAUSE = "보험기간 중에 진단이 확정된 때에는 가입금액을 한 번에 한하여 드립니다"


@pytest.fixture
def schema(tmp_path):
    def write(content, name="own.json"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path

    return write


def tagged(tag, **properties):
    return {"required": ["t"], "properties": {"t": {"const": tag}, **properties}}


@pytest.mark.parametrize(
    ("source", "document", "pointer"),
    [
        ({"allOf": [{"properties": {"a": SHOWN}}]}, {"a": ADVICE}, "/a"),
        ({"properties": {"a": {"anyOf": [{"type": "null"}, SHOWN]}}}, {"a": ADVICE}, "/a"),
        ({"oneOf": [tagged("x"), tagged("y", a=SHOWN)]}, {"t": "y", "a": ADVICE}, "/a"),
        (
            {"anyOf": [{"required": ["b"]}, {"required": ["a"], "properties": {"a": SHOWN}}]},
            {"a": ADVICE},
            "/a",
        ),
        ({"if": tagged("x"), "else": {"properties": {"a": SHOWN}}}, {"a": ADVICE}, "/a"),
        ({"dependentSchemas": {"b": {"properties": {"a": SHOWN}}}}, {"a": ADVICE, "b": 1}, "/a"),
        ({"patternProperties": {"^말": SHOWN}}, {"말1": ADVICE, "b": ADVICE}, "/말1"),
        (
            {"allOf": [{"properties": {"b": True}}], "unevaluatedProperties": SHOWN},
            {"a": ADVICE, "b": ADVICE},
            "/a",
        ),
        ({"prefixItems": [True], "items": SHOWN}, [ADVICE, ADVICE], "/1"),
        ({"contains": tagged("y", a=SHOWN)}, [{"a": ADVICE}, {"t": "y", "a": ADVICE}], "/1/a"),
        ({"properties": {"a": {"type": "array", "x-text": "customer"}}}, {"a": [ADVICE]}, "/a/0"),
        (
            {"properties": {"a": SHOWN, "next": {"$ref": "#"}}},
            {"next": {"next": {"a": ADVICE}}},
            "/next/next/a",
        ),
        (
            {"$defs": {"문구": {"$anchor": "shown", **SHOWN}}, "items": {"$ref": "#shown"}},
            [ADVICE],
            "/0",
        ),
    ],
)
def test_a_mark_holds_wherever_it_stands(schema, source, document, pointer):
    assert found(document, "own", schemas=[schema(source)]) == [("forbidden-phrase", pointer)]


def test_a_mark_of_another_branch_does_not_hold(schema):
    path = schema({"oneOf": [tagged("x"), tagged("y", a=SHOWN)]})
    assert found({"t": "x", "a": ADVICE}, "own", schemas=[path]) == []


def test_without_marks_there_are_schema_findings_only(schema):
    path = schema({"properties": {"n": {"type": "integer"}}})
    document = {"n": "1", "raw_text": f"{ADVICE} 010-0000-0000", "llm_used": True}
    assert found(document, "own", schemas=[path]) == [("schema", "/n")]


def test_x_message_turns_on_the_four_rules_for_listed_and_other_keys(schema):
    listed = {"raw_text": {"type": "string"}, "llm_used": {"type": "boolean"}}
    path = schema({"x-message": True, "properties": listed})
    document = {"a": [ADVICE], "b": "010-0000-0000", "c": "가" * 201, "llm_used": True}
    assert found(document | {"raw_text": CLAUSE}, "own", schemas=[path]) == [
        ("forbidden-phrase", "/a/0"),
        ("personal-data", "/b"),
        ("raw-text", "/c"),
        ("llm-used", "/llm_used"),
        ("raw-text", "/raw_text"),
    ]


def test_a_bare_ref_mark_gets_the_ref_rules_on_values_and_keys(schema):
    path = schema({"properties": {"a": {"items": REF}, "b": {"propertyNames": REF}}})
    document = {"a": ["p.3", "EV:kb:A1:01", "PD:samsung:A4200_1"], "b": {"p.4": 1}}
    assert found(document, "own", schemas=[path], store=store()) == [
        ("ref-format", "/a/0"),
        ("ref-unresolved", "/a/1"),
        ("ref-format", "/b/p.4"),
    ]


def test_borrowed_definitions_bring_their_rules(schema):
    table = {"$ref": "covercheck:ex3-compare#/$defs/ComparisonTableSection"}
    source = {"table": table, "ref": {"$ref": "covercheck:common#/$defs/EvidenceRef"}}
    document = {"table": value_at(message({f"{ROW}/meta": None}), TABLE)}
    document["ref"] = "PD:samsung:A4200_1"
    assert found(document, "own", schemas=[schema({"properties": source})]) == [
        ("ref-format", "/ref"),
        ("ref-missing", "/table/rows/0"),
    ]


def test_a_borrowed_message_leaves_its_envelope_alone(schema):
    path = schema({"properties": {"answer": {"$ref": "covercheck:ex3-compare"}}})
    document = {"question": "뭐가 더 유리합니까, 추천해요", "answer": message({"/title": ADVICE})}
    assert found(document, "own", schemas=[path]) == [("forbidden-phrase", "/answer/title")]


def test_refs_reach_across_files(schema):
    schema("$defs:\n  Note: {type: string, x-text: customer}\n", "parts/words.yaml")
    path = schema({"properties": {"a": {"$ref": "parts/words.yaml#/$defs/Note"}}})
    assert found({"a": ADVICE}, "own", schemas=[path]) == [("forbidden-phrase", "/a")]


@pytest.mark.parametrize(
    ("source", "document", "pointer", "said"),
    [
        ({"oneOf": [tagged("x", a=False), tagged("y")]}, {"t": "x", "a": 1}, "/a", "not allowed"),
        ({"oneOf": [tagged("x"), tagged("y")]}, {"t": "z"}, "/t", 'cannot be "z"'),
        ({"anyOf": [{"required": ["a"]}, {"required": ["b"]}]}, {"c": CLAUSE}, "", "none of its 2"),
        ({"oneOf": [{"minProperties": 1}, {"required": ["c"]}]}, {"c": CLAUSE}, "", "fits 2 of"),
        ({"not": {"required": ["c"]}}, {"c": CLAUSE}, "", "is refused"),
        (
            {"allOf": [{"properties": {"a": True}}], "unevaluatedProperties": False},
            {"a": 1, "c": CLAUSE},
            "/c",
            '"c" is not a key',
        ),
        (
            {"patternProperties": {"^a": True}, "additionalProperties": False},
            {"a1": 1, "c": CLAUSE},
            "/c",
            '"c" is not a key',
        ),
        ({"dependentRequired": {"c": ["d"]}}, {"c": CLAUSE}, "", '"d" is missing'),
        ({"properties": {"01": {"pattern": r"^\d$"}}}, {"01": "１"}, "/01", "text that matches"),
        ({"additionalProperties": {"maxLength": 5}}, {"c": CLAUSE}, "/c", "has 39 characters"),
        ({"contains": {"type": "integer"}}, [CLAUSE], "", "has 0 items of a needed form"),
        (False, {"c": CLAUSE}, "", "not allowed"),
    ],
)
def test_a_breach_is_one_readable_finding_that_echoes_nothing(
    schema, source, document, pointer, said
):
    [finding] = findings(document, "own", schemas=[schema(source)])
    assert (finding.rule, finding.pointer) == ("schema", pointer)
    assert said in finding.message
    assert CLAUSE[:10] not in finding.message + finding.hint


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"type": "text"}, "not a valid schema"),
        ({"$ref": "https://example.invalid/a.json"}, "remote"),
        ({"$ref": "#/$defs/Gone"}, "leads to nothing"),
        ({"$defs": {"Unused": {"$ref": "gone.json"}}}, "there is no file"),
        ({"$ref": "covercheck:ex9#/$defs/A"}, "no contract of that name"),
        ({"allOf": [{"$ref": "#"}]}, "round in a circle"),
        ({"pattern": "("}, "regular expression"),
        ('{"type": "object", "type": "array"}', "duplicate key"),
        ({"items": {"x-txt": "customer"}}, 'Did you mean "x-text"'),
        ({"x_message": True, "type": "object"}, 'Did you mean "x-message"'),
        ({"items": {"x-text": "custmer"}}, 'Did you mean "customer"'),
        ({"x-detect": ["kind=A"]}, "must be an array"),
    ],
)
def test_an_unusable_schema_is_a_one_line_usage_error(schema, cli, source, cause):
    status, _, err = cli("check", "-", "--schema", str(schema(source)))
    assert (status, err.count("\n")) == (2, 1)
    assert "own.json" in err and cause in err


def test_other_tools_keywords_are_left_alone(schema):
    path = schema({"x-go-type": "Answer", "x-test": 1, "x-order": 2, "type": "object"})
    assert found({}, "own", schemas=[path]) == []


def test_a_schema_is_detected_by_its_kind_or_its_mark_and_wins_over_ours(schema):
    by_kind = schema({"required": ["a"], "properties": {"kind": {"const": "EX3_COMPARE"}}})
    by_mark = schema({"x-detect": [["quote_id"]], "required": ["b"]}, "quote.yaml")
    for document, missing in ((message(), '"a"'), ({"quote_id": 1}, '"b"')):
        [finding] = findings(document, schemas=[by_kind, by_mark])
        assert finding.message == f"{missing} is missing"


def test_two_schemas_cannot_share_a_name(schema):
    with pytest.raises(covercheck.UsageError, match="both be the contract own"):
        covercheck.Validator(schemas=[schema({}), schema({}, "other/own.yaml")])


def test_a_validator_takes_its_schemas_along_when_pickled(schema):
    path = schema({"properties": {"a": SHOWN}})
    pickled = pickle.dumps(covercheck.Validator(schemas=[path]))
    path.unlink()
    assert not pickle.loads(pickled).validate({"a": ADVICE}, "own").ok


def test_renaming_every_definition_changes_no_finding(tmp_path):
    source = shutil.copytree(ROOT / "contracts", tmp_path / "contracts") / "ex3-compare.yaml"
    text = source.read_text("utf-8")
    for number, name in enumerate(yaml.safe_load(text)["$defs"]):
        text = re.sub(rf'(?m)(?<=^  ){name}(?=:)|(?<="#/\$defs/){name}(?=")', f"D{number}", text)
    source.write_text(text, "utf-8")
    rules = yaml.safe_load((ROOT / "contracts" / "rules.yaml").read_bytes()).values()
    edits = [
        entry["bad"]
        for entry in rules
        if entry.get("contract") == "ex3-compare" and "files" not in entry
    ]
    edits += [{f"{KPI}/refs": REMOVED}, {f"{ROW}/cells/0/bold": True}]
    ours = covercheck.Validator(store())
    renamed = covercheck.Validator(store(), schemas=[source])
    assert "TableRow" not in renamed.registry.contract("ex3-compare").schema["$defs"]
    for document in map(message, edits):
        assert renamed.validate(document).findings == ours.validate(document).findings != []


def test_a_contained_item_need_not_keep_what_is_asked_of_the_unevaluated(schema):
    source = {"type": "array", "contains": {"type": "number"}, "unevaluatedItems": SHOWN}
    validator = covercheck.Validator(schemas=[schema(source | {"x-message": True})])
    for _ in range(2):  # The second walk is unrolled.
        reported = validator.validate([1, ADVICE], "own").findings
        assert [(each.rule, each.pointer) for each in reported] == [("forbidden-phrase", "/1")]


def test_a_shown_value_is_found_within_an_object_that_has_a_mark_of_its_own(tmp_path):
    source = shutil.copytree(ROOT / "contracts", tmp_path / "contracts") / "ex3-compare.yaml"
    text = source.read_text("utf-8")
    source.write_text(
        text.replace("KpiConditions:\n", "KpiConditions:\n    deprecated: true\n"), "utf-8"
    )
    cells = [{"text": text} for text in ("면책기간", "30일", "30일")]
    reported = found(message({f"{ROW}/cells": cells}), schemas=[source])
    assert ("inconsistent-value", f"{KPI}/conditions/waiting_period") in reported


def test_a_schema_saved_with_decomposed_hangul_is_the_same_schema(schema):
    source = '{"required": ["판정"], "properties": {"판정": {"enum": ["보장"]}}}'
    path = schema(unicodedata.normalize("NFD", source))
    assert found({"판정": "보장"}, "own", schemas=[path]) == []
