import shutil

import pytest
import yaml
from pydantic import ValidationError

import covercheck
from covercheck.generated import models
from covercheck.validators.catalogue import CONTRACTS, load_generated
from tests.examples import KPI, example, found, message, value_at
from tests.shared import ROOT
from tools.generate.__main__ import drifted


def test_there_are_nine_contracts():
    assert sorted(CONTRACTS) == [
        "compare-input",
        "compare-result",
        "compare-row",
        "compare-table",
        "coverage-facts",
        "evidence-record",
        "ex3-compare",
        "proposal-detail-record",
        "step3-coverage",
    ]


@pytest.mark.parametrize("name", CONTRACTS)
def test_an_example_is_clean_whether_its_contract_is_named_or_detected(name):
    assert found(example(name), name) == found(example(name)) == []


@pytest.mark.parametrize("name", CONTRACTS)
def test_an_example_survives_its_model(name):
    model = getattr(models, load_generated(f"schemas/{name}.json")["title"])
    parsed = model.model_validate(example(name))
    assert covercheck.serialize(parsed) == example(name)
    assert covercheck.validate(parsed).findings == []


def test_the_serialiser_keeps_a_required_null_that_pydantic_would_drop():
    model = models.Ex3CompareMessage.model_validate(message())
    assert value_at(covercheck.serialize(model), f"{KPI}/limit_summary") is None
    assert found(model.model_dump(mode="json", exclude_none=True)) == [("schema", KPI)]


def test_models_are_frozen():
    with pytest.raises(ValidationError, match="frozen"):
        models.Ex3CompareMessage.model_validate(message()).title = "다른 제목"


def test_drift_is_a_changed_a_missing_or_a_leftover_file(tmp_path):
    for name in ("same.json", "edited.json", "leftover.json"):
        (tmp_path / name).write_text("{}")
    fresh = {"same.json": "{}", "edited.json": "[]", "missing.json": "{}"}
    assert drifted(fresh, tmp_path) == ["edited.json", "leftover.json", "missing.json"]


def test_a_new_field_is_checked_without_new_python(tmp_path):
    source = shutil.copytree(ROOT / "contracts", tmp_path / "contracts") / "ex3-compare.yaml"
    schema = yaml.safe_load(source.read_text("utf-8"))
    schema["properties"]["subtitle"] = {"$ref": "#/$defs/Heading"}
    schema["properties"]["main_ref"] = {"$ref": "common.yaml#/$defs/EvidenceRef"}
    source.write_text(yaml.safe_dump(schema, sort_keys=False), "utf-8")
    document = message({"/subtitle": "meritz 상품을 추천합니다", "/main_ref": "p.3"})
    assert set(found(document, schemas=[source])) == {
        ("forbidden-phrase", "/subtitle"),
        ("internal-text", "/subtitle"),
        ("ref-format", "/main_ref"),
    }
