import itertools
import sys
import time
from xml.etree import ElementTree

import pytest

from tests.examples import NOTE, ROW, as_json, message

HOSTILE_KEY = "\x1b[2J\n::error <b>&[a](b)"


def test_text_reads_like_a_compilers_and_the_caret_stands_under_korean(cli, write):
    write("a.json", as_json(message({"/title": "암진단비 A4200_1 비교"}), indent=2))
    assert cli("check", "a.json").out.splitlines() == [
        'a.json:6:18: error[internal-text]: the customer would see a coverage code: "A4200_1"',
        '  | "title": "암진단비 A4200_1 비교"',
        "  |                    ^^^^^^^",
        "  = at /title: Show the coverage's name.",
        "",
        "1 error, 0 warnings in 1 document.",
    ]


def test_repeats_fold_into_a_count(cli, write):
    write("log.jsonl", *74 * [message({f"{ROW}/meta": None})])
    folded = cli("check", "log.jsonl").out.splitlines()
    assert len(folded) == 5
    assert folded[2] == "  … and 73 more ref-missing (74 in all), on lines 2, 3, 4, 5, 6, 7, …"
    assert cli("check", "log.jsonl", "--all").out.count("error[ref-missing]") == 74


def test_colour_and_progress_are_for_terminals(cli, write, monkeypatch):
    write("a.json", message({"/title": ""}))
    monkeypatch.setattr(time, "monotonic", itertools.count(step=5).__next__)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    _, out, err = cli("check", "a.json")
    assert "\x1b" not in out and err == ""
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    _, out, err = cli("check", "a.json")
    assert "\x1b[1;31merror[schema]" in out and "1 document" in err
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in cli("check", "a.json").out


@pytest.mark.parametrize("format", ["text", "json", "github", "sarif", "junit"])
def test_no_report_repeats_raw_text_or_personal_data(cli, write, format):
    edits = {
        "/title": "추천합니다 010-0000-0000",
        "/lineage/excerpt": "비밀 조항",
        "/lineage/agent@example.com": 1,
        NOTE: "비밀 조항 " * 40,
        f"{ROW}/meta/evidence_refs/0": "900101-1******",
    }
    ran = cli("check", write("a.json", message(edits)), "--format", format, "--all")
    assert ran.status == 1
    assert [text for text in ("0000-0000", "비밀", "900101", "agent@") if text in ran.out] == []


@pytest.fixture
def report(cli, write):
    write("응답 a,b.json", message({"/timestamp": "2026-03-02T09:30:00", f"/{HOSTILE_KEY}": 1}))
    write("clean.json", message())
    return lambda format: cli("check", "응답 a,b.json", "clean.json", "--format", format)


def test_a_documents_text_cannot_steer_the_terminal(report):
    out = report("text").out
    assert "\x1b" not in out and "\n::error" not in out
    assert "\\u001b[2J\\n" in out


def test_github_annotations(report):
    warning, error, closing = report("github").out.splitlines()
    assert warning.startswith("::warning file=응답 a%2Cb.json,line=1,col=")
    assert ",title=timestamp-offset::the timestamp has no UTC offset (at /timestamp)%0A" in warning
    assert error.startswith("::error file=") and "\x1b" not in error
    assert closing == "1 error, 1 warning in 2 documents."


def test_sarif(report):
    sarif, plain = report("sarif").report, report("json").report["findings"]
    [run] = sarif["runs"]
    assert (sarif["version"], run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    for result, finding in zip(run["results"], plain, strict=True):
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert result["ruleId"] == rule["id"] == finding["rule"]
        assert result["level"] == finding["severity"]
        assert result["locations"][0]["physicalLocation"] == {
            "artifactLocation": {"uri": "%EC%9D%91%EB%8B%B5%20a%2Cb.json"},
            "region": {"startLine": 1, "startColumn": finding["column"]},
        }
    assert "\\[a\\](b)" in run["results"][1]["message"]["text"]


def test_junit(report):
    suites = ElementTree.fromstring(report("junit").out)
    assert (suites.get("tests"), suites.get("failures")) == ("2", "1")
    failed, passed = suites.iter("testcase")
    assert (failed.get("name"), len(passed)) == ("응답 a,b.json", 0)
    assert "<b>&[a](b)" in failed.find("failure").text
