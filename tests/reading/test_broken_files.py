import datetime
import decimal
import enum
import gzip
from collections import OrderedDict
from functools import partial

import pytest
import yaml

import covercheck
from tests.examples import as_json, found, message

REQUEST = '{"canonical_coverage_code": "A1", "insurers": ["KB"]}'
BROKEN = [
    # name, content, cause, line, column
    ("a.json", '{\n  "제목": "암진', "truncated", 2, 12),
    ("a.json", '{"제목": "암'.encode()[:-1], "truncated", 1, 9),
    ("a.json", '{"a": {"b": 1},\n "제목": 1, "제목": 2}', 'duplicate key: "제목"', 2, 11),
    ("a.json", '{"금액": NaN}', "NaN", 1, 8),
    ("a.json", '{"금액": -Infinity}', "NaN", 1, 8),
    ("a.json", '{"canonical_coverage_code": "A1", "insurers": 1e999}', "too large", 1, 47),
    ("a.json", '{"글": "a\\ud83d"}', "lone surrogate", 1, 9),
    ("a.json", b'{"a": "\xed\xa0\xbd"}', "lone surrogate", 1, 8),
    ("a.json", '{\n  // 주석\n  "a": 1}', "no comments", 2, 3),
    ("a.json", '{"a": [1, 2,\n]}', "no trailing comma", 1, 12),
    ("a.json", '```json\n{\n  "a": 1\n}\n```', "Markdown fence", 1, 1),
    ("a.json", "{'a': 1}", "Python literal", 1, 2),
    ("a.json", '{"a": None}', "Python literal", 1, 7),
    ("a.json", '{"a": "x\ny"}', "line break", 1, 9),
    ("a.json", '{"a": 1} {"a": 2}', "more text follows", 1, 10),
    ("a.json", b'{"a": "\xff\xff"}', "byte 0xFF cannot be decoded", 1, 8),
    ("a.json", "", "empty", 1, 1),
    ("a.json", "[]", "empty", 1, 1),
    ("a.jsonl", "\n \n", "empty", 1, 1),
    ("a.yaml", "# 주석\n", "empty", 1, 1),
    ("a.json", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary data", 1, 1),
    ("a.yaml", "a: 1\nb: 2\na: 3\n", 'duplicate key: "a"', 3, 1),
    ("a.yaml", "a: .nan\n", "NaN", 1, 4),
    ("a.yaml", 'a: "암진', "truncated", 1, 7),
    ("a.yaml", "a: 1\n b: 2\n", "not YAML", 2, 3),
    ("a.yaml", "a: !!set {x}\n", "has no JSON form", 1, 4),
    ("a.yaml", "? [a]\n: 1\n", "a key is not a string", 1, 3),
    ("a.yaml", "a: &x [*x]\n", "alias", 1, 8),
    ("a.json.gz", gzip.compress(REQUEST.encode())[:-20], "truncated", 1, 1),
    ("a.json.gz", b"\x1f\x8bnot really gzip", "gzip data is damaged", 1, 1),
]


@pytest.mark.parametrize(
    ("name", "content", "cause", "line", "column"), BROKEN, ids=[case[2] for case in BROKEN]
)
def test_the_finding_names_the_cause_and_the_place(cli, folder, name, content, cause, line, column):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    ran = cli("check", name, "--format", "json")
    [finding] = ran.report["findings"]
    assert (ran.status, finding["rule"]) == (1, "syntax")
    assert cause in finding["message"]
    assert (finding["line"], finding["column"]) == (line, column)


@pytest.mark.parametrize("bad", [b'{"a": ', b"\xff\xff", b"\0\0\0\0", b"Traceback:"])
@pytest.mark.parametrize("index", [0, 1, 2])
def test_one_bad_line_hides_no_other(cli, folder, bad, index):
    lines = [REQUEST.encode(), as_json(message({"/title": ""})).encode()]
    lines.insert(index, bad)
    (folder / "log.jsonl").write_bytes(b"\n".join(lines))
    report = cli("check", "log.jsonl", "--format", "json").report
    assert report["documents"] == 3
    assert {each["rule"]: each["line"] for each in report["findings"]} == {
        "syntax": index + 1,
        "schema": 2 if index == 2 else 3,
    }


def cyclic():
    value = []
    value.append(value)
    return value


@pytest.mark.parametrize(
    ("value", "pointer", "cause"),
    [
        ({1, 2}, "", "cannot hold this set"),
        (datetime.date(2026, 3, 2), "", "cannot hold this date"),
        (decimal.Decimal(1), "", "cannot hold this Decimal"),
        (b"bytes", "", "cannot hold this bytes"),
        ({1: "a"}, "", "a key is of type int"),
        (float("nan"), "", "NaN"),
        ("\ud83d", "", "lone surrogate"),
        ({"\ud83d": 1}, "", "lone surrogate"),
        (cyclic(), "/0", "contains itself"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_python_values_that_json_cannot_hold(value, pointer, cause):
    [finding] = covercheck.validate(message() | {"lineage": value}).findings
    assert (finding.rule, finding.pointer) == ("syntax", f"/lineage{pointer}")
    assert cause in finding.message


def test_python_values_that_json_dumps_would_write():
    kb = enum.StrEnum("Insurer", {"KB": "KB"}).KB
    assert found(OrderedDict(canonical_coverage_code="A1", insurers=(kb, "DB"))) == []


def test_the_lines_before_the_cut_in_a_gzip_are_still_checked(cli, folder):
    lines = f"{REQUEST}\n{as_json(message({'/title': ''}))}\n{as_json(message())}\n"
    (folder / "log.jsonl.gz").write_bytes(gzip.compress(lines.encode(), compresslevel=0)[:-99])
    report = cli("check", "log.jsonl.gz", "--format", "json").report
    assert [(each["rule"], each["line"]) for each in report["findings"]] == [
        ("schema", 2),
        ("syntax", 3),
    ]


def flipped(data, index):
    return data[:index] + bytes([data[index] ^ 0xFF]) + data[index:][1:]


DAMAGE = {
    "gzip without its last byte": lambda text: gzip.compress(text.encode())[:-1],
    "gzip without its last bytes": lambda text: gzip.compress(text.encode())[:-40],
    "gzip with a wrong checksum": lambda text: flipped(gzip.compress(text.encode()), -6),
    "gzip with more after it": lambda text: gzip.compress(text.encode()) + b"more",
    "UTF-16 cut by a byte": lambda text: text.encode("utf-16")[:-1],
    "UTF-16 without a BOM, cut": lambda text: text.encode("utf-16-be")[:-1],
    "UTF-32 cut by a byte": lambda text: text.encode("utf-32")[:-1],
    "UTF-32 with a damaged byte": lambda text: flipped(text.encode("utf-32"), -1),
    "UTF-8 with a damaged byte": lambda text: text.encode().replace("암".encode(), b"\xec\x95", 1),
    "CP949 with a damaged byte": lambda text: text.encode("cp949") + b"\xff",
    "a control byte": lambda text: text[:5].encode() + b"\x01" + text[5:].encode(),
}


@pytest.mark.parametrize("way", DAMAGE)
@pytest.mark.parametrize(
    ("name", "dump"),
    [
        ("a.json", partial(as_json, indent=2)),
        ("a.jsonl", as_json),
        ("a.yaml", partial(yaml.safe_dump, allow_unicode=True)),
    ],
)
def test_the_hook_reports_a_damaged_file_only_if_it_is_ours(cli, folder, name, dump, way):
    def hook(document):
        (folder / name).write_bytes(DAMAGE[way](dump(document)))
        return cli("check", "--only-ours", name, "--format=json").rules

    assert hook(message()) == ["syntax"]
    assert hook({"name": "암호 web", "keywords": list(map(str, range(99)))}) == []
