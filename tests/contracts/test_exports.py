import json
import re
import subprocess

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate as validate_openapi
from referencing import Registry

from covercheck.validators.catalogue import CONTRACTS
from tests.examples import KPI, REMOVED, ROW, as_json, example, message
from tests.real.specs import ex3_example
from tests.shared import ROOT, needs_shared, require_tool

TSC = ROOT / "tools/node/node_modules/.bin/tsc"


@pytest.mark.parametrize("name", CONTRACTS)
def test_the_json_schema_stands_alone(cli, name):
    schema = cli("schema", name).report
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema, registry=Registry())
    assert validator.is_valid(example(name))
    assert not validator.is_valid({})


@pytest.mark.parametrize("name", CONTRACTS)
def test_the_openapi_document_stands_alone(cli, name):
    document = cli("schema", name, "--format", "openapi").report
    validate_openapi(document)
    root = {"$ref": f"#/components/schemas/{cli('schema', name).report['title']}"}
    validator = Draft202012Validator(document | root, registry=Registry())
    assert validator.is_valid(example(name))
    assert not validator.is_valid({})


@pytest.fixture
def rejected_by_tsc(cli, folder):
    """Assigns each document to its contract's type, and gives the labels that do not compile."""
    require_tool(TSC.exists(), "TypeScript is not installed: run `make drift`")

    def compile_all(documents):
        for label, (name, document) in documents.items():
            types = cli("schema", name, "--format", "typescript").out
            title = cli("schema", name).report["title"]
            usage = f"export const document: {title} = {as_json(document)};\n"
            (folder / f"{label}.ts").write_text(types + usage, "utf-8")
        files = [f"{label}.ts" for label in documents]
        command = [TSC, "--strict", "--noEmit", "--lib", "es2020", *files]
        ran = subprocess.run(command, capture_output=True, text=True)
        rejected = {label for label in documents if f"{label}.ts(" in ran.stdout}
        assert bool(ran.returncode) == bool(rejected), ran.stdout + ran.stderr
        return rejected

    return compile_all


@pytest.mark.slow
def test_typescript_takes_every_example_and_refuses_wrong_messages(rejected_by_tsc):
    wrong = {
        "refs-in-a-cell": message({f"{ROW}/cells/1/meta": {"evidence_refs": []}}),
        "dropped-null": message({f"{KPI}/limit_summary": REMOVED}),
        "untranslated": message({f"{KPI}/payment_type": "LUMP_SUM"}),
    }
    documents = {name: (name, example(name)) for name in CONTRACTS}
    documents |= {label: ("ex3-compare", document) for label, document in wrong.items()}
    assert rejected_by_tsc(documents) == set(wrong)


@needs_shared
@pytest.mark.slow
def test_typescript_takes_the_specifications_example(rejected_by_tsc):
    wrong = ex3_example() | {"kind": "EX2_DETAIL"}
    documents = {"spec": ("ex3-compare", ex3_example()), "wrong": ("ex3-compare", wrong)}
    assert rejected_by_tsc(documents) == {"wrong"}


@pytest.mark.slow
def test_the_typescript_bundle_declares_each_name_once(cli, folder):
    require_tool(TSC.exists(), "TypeScript is not installed: run `make drift`")
    types = cli("schema", "--all", "--format", "typescript").out
    declared = re.findall(r"^export \w+ (\w+)", types, re.MULTILINE)
    assert len(declared) == len(set(declared))
    assert [name for name in declared if name[-1].isdigit()] == []  # The generator's namesakes.
    for index, name in enumerate(CONTRACTS):
        alone = cli("schema", name, "--format", "typescript").out
        assert set(re.findall(r"^export \w+ (\w+)", alone, re.MULTILINE)) <= set(declared)
        title = cli("schema", name).report["title"]
        types += f"export const document{index}: {title} = {as_json(example(name))};\n"
    (folder / "all.ts").write_text(types, "utf-8")
    subprocess.run([TSC, "--strict", "--noEmit", "--lib", "es2020", "all.ts"], check=True)


OWN = {
    "type": "object",
    "required": ["kind"],
    "properties": {
        "kind": {"const": "EX4"},
        "next": {"$ref": "#"},
        "$ref": {"$ref": "#/$defs/Pages"},
        "discriminator": {"$ref": "covercheck:common#/$defs/EvidenceRef"},
    },
    # A namesake of ours, and what refers to it.
    "$defs": {"Page": {"type": "string"}, "Pages": {"items": {"$ref": "#/$defs/Page"}}},
}


@pytest.fixture
def team(write):
    write("ex4.json", json.dumps(OWN))
    write("covercheck.toml", 'schemas = ["ex4.json"]', "[insurers.nh]", 'name = "NH농협손해보험"')


@pytest.mark.parametrize("which", ["ex4", "--all"])
@pytest.mark.parametrize("form", ["json", "openapi"])
def test_a_teams_schema_and_insurer_are_exported(cli, team, which, form):
    document = cli("schema", which, "--format", form).report
    if form == "openapi":
        validate_openapi(document)
        document |= {"$ref": "#/components/schemas/ex4"}
    is_valid = Draft202012Validator(document, registry=Registry()).is_valid
    inner = {"kind": "EX4", "$ref": ["one"], "discriminator": "EV:nh:A1:01"}
    assert is_valid({"kind": "EX4", "next": inner})
    assert not is_valid({"kind": "EX4", "next": inner | {"$ref": [1]}})
    assert not is_valid({"kind": "EX4", "next": inner | {"discriminator": "EV:no:A1:01"}})


def test_one_json_schema_takes_a_document_of_any_contract(cli, team):
    schema = cli("schema", "--all").report
    Draft202012Validator.check_schema(schema)
    is_valid = Draft202012Validator(schema, registry=Registry()).is_valid
    assert all(is_valid(example(name)) for name in CONTRACTS)
    assert not is_valid({})
    renamed = [name for name in schema["$defs"] if "." in name]
    assert renamed == ["ex4.Page"]


def test_typescript_says_what_it_leaves_out(cli, team):
    refused = cli("schema", "ex4", "--format", "typescript")
    assert (refused.status, refused.out) == (2, "")
    assert "json-schema-to-typescript" in refused.err
    assert cli("schema", "--all", "--format", "typescript").err.endswith("leaves out ex4, nh\n")


@pytest.mark.parametrize("arguments", [(), ("ex3",), ("ex3-compare", "--all")])
def test_a_wrong_call_is_one_line(cli, arguments):
    ran = cli("schema", *arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
