"""The two tables of edits. Examples are checked with jsonschema, which `diff` does not use."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator, FormatChecker
from referencing import Registry

from covercheck.diff import diff
from covercheck.schemas import bundling
from covercheck.schemas.files import read_registry
from covercheck.validators.contract import for_insurers
from tests.diff.editing import CONTRACTS, copy_contracts, put, remove, rename


def bundle(path):
    return for_insurers(bundling.bundle(path), list(read_registry(path.parent)))


def table(name):
    edits = yaml.safe_load(Path(__file__).with_name(name).read_bytes())
    return pytest.mark.parametrize("edit", edits.values(), ids=list(edits))


def is_valid(schema, document):
    validator = Draft202012Validator(schema, format_checker=FormatChecker(), registry=Registry())
    return validator.is_valid(document)


def assert_says(changes, expected):
    said = [f"{each.place}: {each.reason}" if each.place else each.reason for each in changes]
    assert len(said) == len(expected), said
    assert [line[: len(start)] for line, start in zip(said, expected, strict=True)] == expected


def assert_verdict(result, edit, old, new):
    confirmed = [each for each in result.breaks if each.confirmed]
    assert_says(confirmed, edit.get("breaks", []))
    assert_says([each for each in result.breaks if not each.confirmed], edit.get("unconfirmed", []))
    assert_says(result.notes, edit.get("notes", []))
    for change in confirmed:
        assert is_valid(old, change.example)
        assert not is_valid(new, change.example)
    for change in result.notes:
        if change.confirmed:
            assert is_valid(new, change.example)
            assert not is_valid(old, change.example)


@table("edits.yaml")
def test_edit_to_a_small_schema(edit, tmp_path):
    for side in ("old", "new"):
        (tmp_path / f"{side}.json").write_text(json.dumps(edit[side]))
    result = diff(tmp_path / "old.json", tmp_path / "new.json")
    assert_verdict(result, edit, edit["old"], edit["new"])


@table("contract_edits.yaml")
def test_edit_to_a_contract(edit, tmp_path):
    folder = copy_contracts(tmp_path / "contracts")
    for address, value in edit.get("set", {}).items():
        put(folder, address, value)
    for address in edit.get("remove", ()):
        remove(folder, address)
    for before, after in edit.get("rename", {}).items():
        rename(folder, before, after)
    old, new = (each / f"{edit['contract']}.yaml" for each in (CONTRACTS, folder))
    assert_verdict(diff(old, new), edit, bundle(old), bundle(new))
