import json
import subprocess
import sys

import pytest

import covercheck
from tests.examples import as_json, example, message
from tools.bench.runaways import RUNAWAYS


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_file_is_a_finding_under_a_memory_cap(tmp_path, name):
    resource = pytest.importorskip("resource", reason="this system cannot cap memory")
    (tmp_path / name).write_bytes(RUNAWAYS[name]())
    ran = subprocess.run(
        [sys.executable, "-m", "covercheck", "check", "--format", "json", tmp_path / name],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31)),
    )
    assert (ran.returncode, ran.stderr) == (1, b"")
    assert [each["rule"] for each in json.loads(ran.stdout)["findings"]] == ["limit"]


def rules(document, **limits):
    return [each.rule for each in covercheck.Validator(limits=limits).validate(document).findings]


@pytest.mark.parametrize("form", [dict, as_json])
def test_depth_is_configurable(form):
    document = form(message({"/lineage": json.loads("[" * 70 + "]" * 70)}))
    assert rules(document) == rules(document, depth=70) == ["limit"]
    assert rules(document, depth=71) == []


@pytest.mark.parametrize("form", [dict, as_json])
def test_size_is_configurable(form):
    assert rules(form(message()), document_bytes=500) == ["limit"]


def test_a_python_value_that_shares_its_parts_cannot_explode():
    value = ["x"]
    for _ in range(40):
        value = [value, value]
    assert rules(message() | {"lineage": value}) == ["limit"]


def test_an_oversized_line_hides_no_other(folder):
    lines = [as_json(message()), as_json(example("compare-input", {"/basis": 1}))]
    (folder / "a.jsonl").write_text("\n".join(lines), "utf-8")
    summary = covercheck.Validator(limits={"document_bytes": 500}).check("a.jsonl")
    assert [(each.rule, each.line) for each in summary.findings] == [("limit", 1), ("schema", 2)]


def test_findings_past_the_limit_are_counted_and_warnings_never_crowd_out_errors(folder):
    warned, wrong = message({"/timestamp": "2026-03-02T09:30:00"}), message({"/title": ""})
    (folder / "a.jsonl").write_text(
        "\n".join([*90 * [as_json(warned) + " " * 9000], as_json(wrong)]), "utf-8"
    )
    summary = covercheck.Validator(limits={"findings": 2}).check("a.jsonl")
    assert summary.counts["timestamp-offset", "warning"] == 90
    listed = [each.rule for each in summary.findings]
    assert listed == ["timestamp-offset", "timestamp-offset", "schema", "limit"]
    assert summary.findings[-1].message == "88 more findings are counted but not listed"
