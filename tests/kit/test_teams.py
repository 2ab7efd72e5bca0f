"""A team's own schemas, insurers and settings, through `validator=`."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import covercheck
from covercheck.testing import documents, messages_with_stores, violations
from covercheck.testing.authors import author_of
from covercheck.validators.catalogue import CONTRACTS, load_generated
from tests.kit.drawing import examples, never_drawn, sample, thrown

SCHEMAS = yaml.safe_load(Path(__file__).with_name("team_schemas.yaml").read_text("utf-8"))
NH = {"nh": {"name": "NH농협손해보험"}}
EX4 = {
    "x-message": True,
    "type": "object",
    "required": ["title", "table", "refs"],
    "properties": {
        "kind": {"const": "EX4"},
        "title": {"x-text": "customer"},
        "table": {"$ref": "covercheck:ex3-compare#/$defs/ComparisonTableSection"},
        "refs": {"type": "array", "items": {"$ref": "covercheck:common#/$defs/EvidenceRef"}},
    },
}


@pytest.fixture
def team(tmp_path):
    def validator_of(schema, **settings):
        (tmp_path / "own.json").write_text(json.dumps(schema))
        return covercheck.Validator(schemas=[tmp_path / "own.json"], **settings)

    return validator_of


def holding(schema, required=("value",)):
    return {"type": "object", "required": list(required), "properties": {"value": schema}}


def only_finding(validator, violation, contract=None):
    [finding] = validator.validate(violation.document, contract).findings
    return finding.rule, finding.pointer, finding.severity


@pytest.mark.parametrize("name", SCHEMAS)
def test_documents_keep_the_schema_and_the_rules(team, name):
    validator = team(holding(SCHEMAS[name]))
    drawn = sample(documents("own", validator=validator), examples(0.01))  # The simplest.
    drawn += thrown("own", examples(0.06), validator)
    assert len({json.dumps(each["value"]) for each in drawn}) > 1 or name == "by example"
    for document in drawn:
        assert validator.validate(document, "own").findings == []
        if name != "hangul":  # Python's own patterns have no \p.
            jsonschema.Draft202012Validator(validator.registry.contract("own").schema).validate(
                document
            )


def test_every_branch_and_level_is_reached(team):
    def ways(document):
        value = document["value"]
        yield type(value)
        if isinstance(value, dict):
            yield from (f"{key} {type(value[key]).__name__}" for key in value)

    wanted = {int, dict, "l int", "l dict", "r int", "r dict"}
    drawn = documents("own", validator=team(holding(SCHEMAS["expression"])))
    assert never_drawn(drawn, wanted, ways) == set()


@pytest.mark.parametrize(
    ("schema", "keyword", "required"),
    [
        ({"type": "string", "pattern": "^(.{9})\\1$"}, "pattern", []),
        ({"type": "integer", "not": {"maximum": 10**9}}, "not", ["value"]),
        ({"type": "integer", "oneOf": [{}, {"minimum": -(10**9)}]}, "oneOf", []),
    ],
)
def test_a_keyword_that_cannot_be_drawn_is_named_at_once(team, schema, keyword, required):
    validator = team(holding(schema, required))
    for strategy in (documents, violations):
        with pytest.raises(covercheck.UsageError, match=f"`{keyword}` at #/properties/value\\."):
            strategy("own", validator=validator)


def test_a_keyword_is_named_however_deep_among_optional_fields(team):
    schema = {"type": "string", "pattern": "^(.{9})\\1$"}
    for _ in range(6):
        schema = {"properties": {"a": {"items": schema}}}
    with pytest.raises(covercheck.UsageError, match=r"`pattern` at #(/properties/a/items){6}"):
        documents("own", validator=team(schema))


@pytest.mark.parametrize(
    ("schema", "complaint"),
    [
        (False, "no value was found for #/properties/value"),
        ({"$ref": "#"}, "no value was found for #/properties/value"),
        ({"x-message": True, "type": "string", "minLength": 300}, "gets raw-text at /value"),
    ],
)
def test_a_schema_without_a_clean_document_is_refused(team, schema, complaint):
    with pytest.raises(covercheck.UsageError, match=complaint):
        documents("own", validator=team(holding(schema)))


def test_a_message_with_borrowed_parts_breaks_their_rules_one_at_a_time(team):
    validator = team(EX4, insurers=NH, severity={"raw-text": "warning", "llm-used": "off"})
    rules = {breach.rule for breach in author_of("own", validator).severities}
    assert rules >= {"schema", "ref-format", "ref-missing", "table-shape", "not-stated", "raw-text"}
    assert rules >= {"forbidden-phrase", "personal-data", "internal-text", "inconsistent-value"}
    assert "llm-used" not in rules
    for rule in rules:
        for each in sample(violations("own", rule, validator=validator), examples(0.01)):
            assert only_finding(validator, each) == (rule, each.pointer, each.severity)
            assert rule != "raw-text" or each.severity == "warning"


@pytest.mark.parametrize("name", ["all of", "condition", "expression", "marks", "pattern keys"])
def test_a_violation_of_any_schema_has_one_finding(team, name):
    validator = team(holding(SCHEMAS[name]))
    for each in sample(violations("own", validator=validator), examples(0.05)):
        assert only_finding(validator, each, "own") == (each.rule, each.pointer, "error")


def test_a_message_with_borrowed_parts_is_true_to_its_store(team, tmp_path):
    drawn = messages_with_stores("own", validator=team(EX4, insurers=NH))
    for message, store in sample(drawn, examples(0.05)):
        validator = team(EX4, insurers=NH, store=store)
        assert validator.validate(message).findings == []


@pytest.mark.parametrize("contract", CONTRACTS)
def test_an_added_insurer_is_drawn(contract):
    validator = covercheck.Validator(insurers=NH)
    drawn = (thrown(contract, 1, validator, seed)[0] for seed in range(100))
    document = next(each for each in drawn if re.search(r'"NH|[":]nh[":]', json.dumps(each)))
    assert validator.validate(document).findings == []
    assert not covercheck.validate(document).ok or contract == "ex3-compare"


def test_settings_are_kept_and_a_store_is_ignored(tmp_path):
    (tmp_path / "codes.csv").write_text("code,name\nB1,깁스치료비\n", "utf-8")
    settings = {"canonical": tmp_path / "codes.csv", "forbidden_phrases": ["근거 보기"]}
    validator, with_store = (covercheck.Validator(store, **settings) for store in (None, []))
    for message in thrown("ex3-compare", 10, with_store):
        assert validator.validate(message).findings == []
    for each in sample(violations("compare-input", "unknown-code", validator=validator), 3):
        assert only_finding(validator, each) == ("unknown-code", each.pointer, "warning")


@pytest.mark.parametrize("contract", ["ex3-compare", "compare-result"])
def test_renaming_every_definition_changes_no_draw(team, contract):
    schema = load_generated(f"contracts/{contract}.json")
    names = {name: f"D{index}" for index, name in enumerate(schema["$defs"])}
    schema["$defs"] = {names[name]: each for name, each in schema["$defs"].items()}
    text = re.sub(r"(?<=#/\$defs/)\w+", lambda name: names[name[0]], json.dumps(schema))
    renamed = json.loads(text) | {"title": "Renamed"}
    renamed.pop("x-part", None)
    validator = team(renamed)
    assert thrown("own", 5, validator) == thrown(contract, 5)
    assert author_of("own", validator).severities == author_of(contract, None).severities


@pytest.mark.parametrize("contract", ["ex3-compare", "compare-result", "step3-coverage"])
def test_a_field_that_is_added_to_any_object_appears_by_itself(team, contract):
    schema = load_generated(f"contracts/{contract}.json")
    for definition in (schema, *schema["$defs"].values()):
        # All that these two hold is counted.
        if "properties" in definition and not {"amount", "start_date"} & {
            *definition["properties"]
        }:
            definition["properties"]["added"] = {"type": "integer", "minimum": 7, "maximum": 9}
            definition["required"] = [*definition.get("required", ()), "added"]
    validator = team(schema)
    for document in thrown("own", 3, validator):
        assert '"added"' in json.dumps(document)
        assert validator.validate(document, "own").findings == []
