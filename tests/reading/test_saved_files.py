"""However a file was saved, the findings are those of a clean one."""

import codecs
import gzip
import json
import unicodedata

import pytest
import yaml

import covercheck
from covercheck.reading.decoding import decode
from tests.examples import NOTE, as_json, message, store

DOCUMENTS = [message(), message({NOTE: "가입을 추천합니다", "/title": 7}), message()]
LINES = "".join(as_json(each) + "\n" for each in DOCUMENTS)
ARRAY = as_json(DOCUMENTS, indent=2)
YAML = yaml.safe_dump_all(DOCUMENTS, allow_unicode=True, sort_keys=False)

SAVED_AS = {
    "a BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CP949": lambda text: text.encode("cp949"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "two gzips joined": lambda text: b"".join(
        gzip.compress(part.encode()) for part in (text[:99], text[99:])
    ),
}


def places(report):
    return [(each["rule"], each["line"], each["column"]) for each in report["findings"]]


def faults(report):
    return report["documents"], [(each["rule"], each["pointer"]) for each in report["findings"]]


EXPECTED = 3, [("schema", "/title"), ("forbidden-phrase", NOTE)]


@pytest.fixture
def check(cli, folder):
    def run(name, content):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return cli("check", name, "--format", "json").report

    return run


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize(
    ("name", "text"), [("a.jsonl", LINES), ("a.json", ARRAY), ("a.yaml", YAML)], ids=lambda x: x[:7]
)
def test_encodings_and_line_ends(check, name, text, way):
    clean = check(name, text)
    assert faults(clean) == EXPECTED
    assert check(name, SAVED_AS[way](text)) == clean


@pytest.mark.parametrize("way", ["a BOM", "UTF-16 from PowerShell", "CP949"])
def test_bytes_from_python(way):
    text = as_json(DOCUMENTS[1], indent=2)
    assert covercheck.validate(SAVED_AS[way](text)) == covercheck.validate(text)


@pytest.mark.parametrize("way", SAVED_AS)
def test_store_files(tmp_path, way):
    text = "".join(as_json(record) + "\n" for record in store({"PD:meritz:A4200_1": []}))
    (tmp_path / "ALL_Evidence_Store.NDJSON").write_bytes(SAVED_AS[way](text))
    (tmp_path / "kb_evidence_store.jsonl").touch()
    [finding] = covercheck.Validator(tmp_path).validate(message()).findings
    assert finding.message == "the store has no PD:meritz:A4200_1"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ndjson", LINES),
        ("A.JSONL", LINES),
        ("lines-named.json", LINES),
        ("array-named.jsonl", ARRAY),
        ("no-suffix", LINES),
        ("blank-lines.jsonl", "\n \n" + LINES.replace("\n", "\n\t\n\n")),
        ("joined-with-boms.jsonl", "\ufeff" + LINES.replace("\n{", "\n\ufeff{")),
        ("separator.jsonl", LINES.replace("나란히 ", "나란히\u2028")),
        ("escaped.json", json.dumps(DOCUMENTS)),
        (unicodedata.normalize("NFD", "응답.jsonl"), unicodedata.normalize("NFD", LINES)),
        ("a.YML", YAML),
        ("list.yaml", yaml.safe_dump(DOCUMENTS, allow_unicode=True, sort_keys=False)),
        ("unquoted.yaml", YAML.replace("'2026-03-02T09:30:00Z'", "2026-03-02T09:30:00Z")),
        ("no.yaml", YAML.replace("req-1", "no")),
        ("empty-documents.yaml", f"---\n# 주석\n---\n{YAML}---\n"),
    ],
    ids=lambda value: value[:20],
)
def test_names_and_layouts(check, name, text):
    assert faults(check(name, text)) == EXPECTED


@pytest.mark.parametrize("text", [LINES, ARRAY, YAML], ids=["lines", "array", "yaml"])
def test_standard_input(cli, text):
    report = cli("check", "-", "--format", "json", stdin=text.encode()).report
    assert faults(report) == EXPECTED
    assert report["findings"][0]["file"] == "<stdin>"


def test_yaml_anchors_and_merges(check):
    text = "- &base {canonical_coverage_code: A1, insurers: [KB]}\n- {<<: *base, basis: no}\n"
    report = check("a.yaml", text)
    assert (report["documents"], places(report)) == (2, [("schema", 2, 22)])


def test_lines_are_counted_across_the_blocks_of_a_large_file(check):
    report = check("a.jsonl", 100 * (as_json(message()) + " " * 12_000 + "\n") + LINES)
    assert (report["documents"], {line for _, line, _ in places(report)}) == (103, {102})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32-be", "cp949"])
@pytest.mark.parametrize("text", ["코드,이름\nA1,암진단비\n", '{"a": "※①②③ ★ ㈜ Ⅱ 癌"}', "a: 똠\n"])
def test_any_text_is_decoded(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_log_may_mix_encodings_and_start_with_zeros(check):
    lines = [b"\0" * 300, LINES.encode(), LINES.encode("cp949")]
    report = check("a.jsonl", b"\n".join(lines))
    assert [rule for rule, _ in faults(report)[1]] == [
        "syntax",
        *2 * ["schema", "forbidden-phrase"],
    ]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_emoji_may_stand_anywhere_in_utf16(encoding):
    for length in range(500, 516):
        text = f'{{"a": "{"x" * length}😀😀"}}'
        assert decode(text.encode(encoding)) == text
