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
def test_typescript_takes_the_specifications_example(rejected_by_tsc):
    wrong = ex3_example() | {"kind": "EX2_DETAIL"}
    documents = {"spec": ("ex3-compare", ex3_example()), "wrong": ("ex3-compare", wrong)}
    assert rejected_by_tsc(documents) == {"wrong"}
