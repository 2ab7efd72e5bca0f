import json
import os
import subprocess
import sys

import pytest
import yaml

from covercheck.validators.catalogue import CONTRACTS as NAMES
from tests.diff.editing import CONTRACTS, copy_contracts, put, remove

ANY_TEXT = {"type": "string"}
SOME_TEXT = {"type": "string", "minLength": 1}


@pytest.fixture
def write(folder):
    def write_file(name, content):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_raw = isinstance(content, bytes)
        path.write_bytes(content if is_raw else json.dumps(content).encode())
        return name

    return write_file


def test_text_report(cli, write):
    old = write("old.json", {"properties": {"상태": {"enum": ["정상", "해지"]}}})
    new = write("new.json", {"properties": {"상태": {"enum": ["정상", "휴면"]}}, "x-audit": True})
    assert cli("diff", old, new) == (
        1,
        'break: /상태: "해지" is no longer allowed\n'
        "  schema:  new.json#/properties/상태/enum\n"
        '  example: {"상태": "해지"}\n\n'
        "unconfirmed break: `x-audit` is new: true; what it enforces cannot be compared\n"
        "  schema:  new.json#/x-audit\n"
        "  example: none was found, but the change could not be proved safe\n\n"
        'note: /상태: "휴면" is now allowed\n\n'
        "2 breaks (1 unconfirmed), 1 note.\n",
        "",
    )


def test_json_report_tells_a_null_example_from_none(cli, write):
    old = write("old.json", {"type": ["string", "null"]})
    new = write("new.json", {"type": "string", "x-audit": True})
    report = cli("diff", old, new, "--format", "json").report
    assert (report["breaking"], report["notes"]) == (True, [])
    assert report["breaks"][0] == {
        "contract": None,
        "place": "",
        "reason": "null is no longer allowed",
        "schema": "new.json#/type",
        "confirmed": True,
        "example": None,
    }
    assert report["breaks"][1]["confirmed"] is False
    assert "example" not in report["breaks"][1]


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [(SOME_TEXT, ANY_TEXT, 0), (ANY_TEXT, SOME_TEXT, 1), (ANY_TEXT, ANY_TEXT | {"x-a": 1}, 1)],
)
def test_exit_status(cli, write, old, new, status):
    assert cli("diff", write("old.json", old), write("new.json", new)).status == status


def test_a_key_cannot_write_to_the_terminal(cli, write):
    new = write("new.json", {"properties": {"\x1b[2J\n": ANY_TEXT}})
    ran = cli("diff", write("old.json", {}), new)
    assert ran.status == 1
    assert "\x1b" not in ran.out


@pytest.mark.parametrize("name", NAMES)
def test_a_printed_contract_is_the_same_as_its_source(cli, name):
    printed = cli("schema", name).out.encode()
    ran = cli("diff", "-", CONTRACTS / f"{name}.yaml", stdin=printed)
    assert ran == (0, "No change in what is valid.\n", "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("name", ["new.json", "new.yaml"])
def test_a_schema_in_another_encoding_is_the_same_schema(cli, write, encoding, name):
    schema = {"enum": ["약관", "사업방법서"]}
    text = json.dumps(schema, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    ran = cli("diff", write("old.json", schema), write(name, text.encode(encoding)))
    assert ran.out == "No change in what is valid.\n"


def test_yaml_words_and_dates_stay_text(cli, write):
    old = write("old.json", {"enum": ["no", "2026-01-02"]})
    ran = cli("diff", old, write("new.yaml", b"enum: [no, 2026-01-02]"))
    assert ran.out == "No change in what is valid.\n"


@pytest.mark.parametrize(
    ("root_id", "ref"),
    [
        (None, "parts/이름 표.json"),
        (None, "parts/%EC%9D%B4%EB%A6%84%20%ED%91%9C.json"),
        ("https://example.com/v1/order.json", "parts/이름 표.json"),
        ("urn:example:order", "parts/이름 표.json"),
        (None, "https://example.com/text"),
    ],
)
def test_refs_are_followed_across_files(cli, write, root_id, ref):
    for side, text in (("old", ANY_TEXT), ("new", SOME_TEXT)):
        write(
            f"{side}/order.json", {"items": {"$ref": ref}} | ({"$id": root_id} if root_id else {})
        )
        write(f"{side}/parts/이름 표.json", {"$ref": "../text.json"})
        write(f"{side}/text.json", text | {"$id": "https://example.com/text"})
    (change,) = cli("diff", "old/order.json", "new/order.json", "--format", "json").report["breaks"]
    assert (change["schema"], change["example"]) == ("text.json#/minLength", [""])


def test_files_may_refer_to_each_other(cli, write):
    for side, most in (("old", 3), ("new", 2)):
        write(f"{side}/a.json", {"properties": {"b": {"$ref": "b.json"}}})
        write(f"{side}/b.json", {"items": {"$ref": "a.json"}, "maxItems": most})
    (change,) = cli("diff", "old/a.json", "new/a.json", "--format", "json").report["breaks"]
    assert change["example"] == {"b": [None, None, None]}


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "new.json:1:1: the input is empty"),
        (b'{"type": "string",}', "new.json:1:18: JSON allows no trailing comma"),
        (b'{"type": "string", "type": "null"}', "duplicate key"),
        (b"\x00\x01\x02\x03", "binary data"),
        ([ANY_TEXT], "not a JSON Schema"),
        ({"name": "web", "version": "1.0.0"}, "not a JSON Schema"),
        ({"type": "text"}, "new.json#/type: this is not a valid schema"),
        ({"properties": {"a": {"minimum": "1"}}}, "#/properties/a/minimum: this is not a valid"),
        ({"pattern": "("}, "regular expression"),
        ({"$schema": "http://json-schema.org/draft-07/schema#"}, "only draft 2020-12"),
        ({"$ref": "#/$defs/Gone"}, '$ref "#/$defs/Gone" leads to nothing'),
        ({"$ref": "#gone"}, "leads to nothing"),
        ({"type": "null", "$defs": {"Unused": {"$ref": "#/nothing"}}}, "leads to nothing"),
        ({"$ref": "#/title", "title": "A"}, "not a schema"),
        ({"$ref": "#/parts/a", "parts": {"a": {"type": 1}}}, "not a valid schema"),
        ({"$ref": "gone.json"}, "there is no file gone.json"),
        ({"$ref": "https://example.invalid/a.json"}, "nothing is fetched"),
        ({"allOf": [{"$ref": "#"}]}, "go round in a circle"),
        ({"type": "string", "x-insurers": "codes"}, "insurers.yaml: No such file"),
    ],
)
def test_a_faulty_schema_gets_one_line(cli, write, content, complaint):
    ran = cli("diff", write("old.json", ANY_TEXT), write("new.json", content))
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert complaint in ran.err


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("a.json", "gone.json", "gone.json: No such file"),
        ("gone", CONTRACTS, "gone: No such file"),
        ("a.json", CONTRACTS, "is a folder and a.json is a file"),
        (CONTRACTS, ".git", ".git: this folder holds no schema"),
        ("-", "-", "only one of the two"),
        (CONTRACTS / "common.yaml", CONTRACTS / "common.yaml", "holds only definitions"),
    ],
)
def test_a_faulty_call_gets_one_line(cli, write, old, new, complaint):
    write("a.json", ANY_TEXT)
    ran = cli("diff", old, new)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert complaint in ran.err


def test_a_folder_is_the_same_as_its_copy(cli, folder):
    ran = cli("diff", CONTRACTS, copy_contracts(folder / "new"))
    assert ran == (0, "No change in what is valid.\n", "")


TWO = {"compare-input", "evidence-record"}  # One has an insurer's code, and one its key and refs.


def copy_of_two(target):
    copy_contracts(target)
    for name in set(NAMES) - TWO:
        (target / f"{name}.yaml").unlink()
    return target


def test_a_removed_contract_breaks_and_a_new_one_does_not(cli, folder):
    copy_of_two(folder / "both")
    (copy_of_two(folder / "fewer") / "compare-input.yaml").unlink()
    (change,) = cli("diff", "both", "fewer", "--format", "json").report["breaks"]
    assert (change["contract"], change["reason"]) == ("compare-input", "the contract was removed")
    assert cli("check", "-", stdin=json.dumps(change["example"]).encode()).status == 0
    added = cli("diff", "fewer", "both")
    assert added.status == 0
    assert "note: compare-input: the contract is new" in added.out


def test_a_removed_insurer_breaks_the_contracts_that_name_insurers(cli, folder):
    code = yaml.safe_load((CONTRACTS / "insurers.yaml").read_bytes())["insurers"][2]["code"]
    copy_of_two(folder / "old")
    remove(copy_of_two(folder / "new"), "insurers.yaml#/insurers/2")
    breaks = cli("diff", "old", "new", "--format", "json").report["breaks"]
    assert breaks[0]["reason"] == f"the insurer {code} was removed from the registry"
    assert {change["contract"] for change in breaks} == TWO
    assert all(code in json.dumps(change["example"]).upper() for change in breaks)


def test_a_folder_without_versions_is_compared_whole(cli, write):
    write("old/events/paid.json", ANY_TEXT)
    write("new/events/paid.yaml", SOME_TEXT)
    write("new/package.json", {"name": "schemas", "type": "module"})
    write("new/tsconfig.json", b"{ // no schema\n}")
    report = cli("diff", "old", "new", "--format", "json").report
    assert ([change["contract"] for change in report["breaks"]], report["notes"]) == (
        ["events/paid"],
        [],
    )


def test_a_broken_schema_in_a_folder_is_not_passed_over(cli, write):
    write("old/a.json", ANY_TEXT)
    write("new/a.json", ANY_TEXT)
    write("old/b.json", b'{"type": "string"')
    write("new/b.json", SOME_TEXT)
    ran = cli("diff", "old", "new")
    assert ran.status == 2
    assert "b.json" in ran.err


def test_the_report_is_the_same_in_every_process(folder):
    new = copy_contracts(folder / "new")
    remove(new, "insurers.yaml#/insurers/0")
    put(new, "common.yaml#/$defs/Page/minimum", 2)
    paths = [each / "compare-result.yaml" for each in (CONTRACTS, new)]
    reports = {
        subprocess.run(
            [sys.executable, "-m", "covercheck", "diff", *paths],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
        ).stdout
        for seed in "12"
    }
    (report,) = reports
    assert report.rstrip().endswith(b"2 breaks, 0 notes.")
