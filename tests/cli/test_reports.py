import csv
import io
import itertools
import sys
import time
from unittest.mock import ANY
from xml.etree import ElementTree

import pytest

from covercheck.checking.summary import Summary
from covercheck.reporters import FORMATS, sarif
from covercheck.reporters import summary as one_screen
from covercheck.terminal import width
from covercheck.validators.catalogue import DEFAULT_SEVERITIES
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


@pytest.mark.parametrize("format", FORMATS)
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


CLAUSE = "회사는 피보험자가 비밀 조항에 해당하는 경우 보험금을 드립니다"
LEAKS = {
    "a number": {"/title": 9001011000001},
    "a fraction": {"/title": 9001011000001.0},
    "digits in a string": {"/kind": "EX3_COMPARE", f"{ROW}/meta/evidence_refs/0": "9001011000001"},
    "digits beside a phrase": {"/title": "추천합니다 9001011000001"},
    "digits as a key": {"/9001011000001": 1, "/lineage/9001011000001": {"raw_text": "약관"}},
    "a birth date": {"/message_id": "고객님 (9001011) 30세"},
    "a clause as a key": {f"/{CLAUSE}": 1, f"/lineage/{CLAUSE}": {"raw_text": "약관"}},
    "an English clause": {"/the secret clause pays on diagnosis": 1},
    "an English value": {"/message_id": "the secret clause pays on diagnosis"},
}


@pytest.mark.parametrize("format", FORMATS)
def test_no_part_of_a_report_tells_what_another_hides(cli, write, format):
    names = [write(f"{name}.json", message(edits)) for name, edits in LEAKS.items()]
    names.append(write("twice.json", f'{{"{CLAUSE}": 1, "{CLAUSE}": 2}}'))
    out = cli("check", *names, "--format", format, "--all").out
    assert [name for name in names if name not in out.replace("%20", " ")] == []
    assert [text for text in ("900101", "비밀", "secret") if text in out] == []


@pytest.mark.parametrize("format", FORMATS)
def test_controls_and_overrides_are_never_written_raw(cli, write, format):
    hostile = "\x9b\u202e\x1b\x7f\u2066\u2028"
    name = write(f"a{hostile}.json", message({f"/{hostile}": 1, "/title": f"{hostile} 추천합니다"}))
    for flags in ([], ["--summary"]):
        status, out, err = cli("check", name, "--format", format, *flags)
        assert status == 1 and not set(hostile) & set(out + err)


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
    log, plain = report("sarif").report, report("json").report["findings"]
    [run] = log["runs"]
    assert (log["version"], run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    for result, finding in zip(run["results"], plain, strict=True):
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert result["ruleId"] == rule["id"] == finding["rule"]
        assert f"covercheck explain {rule['id']}" in rule["help"]["text"]
        assert result["level"] == finding["severity"]
        assert result["locations"][0]["physicalLocation"] == {
            "artifactLocation": {"uri": "%EC%9D%91%EB%8B%B5%20a%2Cb.json"},
            "region": {
                "startLine": 1,
                "startColumn": finding["column"],
                "endLine": 1,
                "endColumn": ANY,
            },
        }
    assert "\\[a\\](b)" in run["results"][1]["message"]["text"]


def test_junit(report):
    suites = ElementTree.fromstring(report("junit").out)
    assert (suites.get("tests"), suites.get("failures")) == ("2", "1")
    failed, passed = suites.iter("testcase")
    assert (failed.get("name"), len(passed)) == ("응답 a,b.json", 0)
    assert "<b>&[a](b)" in failed.find("failure").text


def results(ran):
    return ran.report["runs"][0]["results"]


@pytest.mark.parametrize("path", ["a.json", "./../svc/a.json", ".", "{}/svc/a.json", "{}/link/"])
def test_github_is_given_names_from_the_root_and_the_end(cli, write, folder, monkeypatch, path):
    write("svc/a.json", as_json(message({"/title": "암진단비 A4200_1 비교"}), indent=2))
    (folder / "link").symlink_to("svc")
    monkeypatch.chdir("svc")
    path = path.format(folder)
    [result] = results(cli("check", path, "--format", "sarif"))
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "svc/a.json"},
        "region": {"startLine": 6, "startColumn": 18, "endLine": 6, "endColumn": 25},
    }
    annotation = cli("check", path, "--format", "github").out
    assert annotation.startswith("::error file=svc/a.json,line=6,col=18,endLine=6,endColumn=25,")


def test_an_alert_is_known_again_after_its_line_moves_and_a_repeat_is_another(cli, write):
    def fingerprints(*documents):
        ran = cli("check", write("log.jsonl", *documents), "--format", "sarif")
        return [each["partialFingerprints"]["primaryLocationLineHash"] for each in results(ran)]

    faulty, other = message({"/title": "A4200_1"}), message({"/title": "A4210_1"})
    [before] = fingerprints(faulty)
    after = fingerprints(message(), other, faulty, faulty)
    assert after[1] == before and len(set(after)) == 3


@pytest.mark.parametrize("limit", [4, 100])
def test_sarif_keeps_errors_first_within_githubs_limit(cli, write, monkeypatch, limit):
    assert sarif.MOST_RESULTS == 25_000
    monkeypatch.setattr(sarif, "MOST_RESULTS", 5)
    write("covercheck.toml", f"limits.findings = {limit}")
    write("a.jsonl", *6 * [message({"/timestamp": "2026-03-02T09:30:00"})])
    write("b.jsonl", *3 * [message({"/title": ""})])
    *kept, last = results(cli("check", "a.jsonl", "b.jsonl", "--format", "sarif"))
    assert [each["level"] for each in kept] == ["error", "error", "error", "warning"]
    assert last["message"]["text"].startswith("5 more findings")


@pytest.mark.parametrize("flags", [[], ["--rule", "raw-text"]])
def test_junit_fails_the_faulty_files_whatever_is_listed(cli, write, flags):
    write("covercheck.toml", "limits.findings = 1")
    names = [write(name, message({"/title": ""})) for name in ("a.json", "b.json", "c.json")]
    ran = cli("check", *names, write("d.json", message()), "--format", "junit", *flags)
    cases = ElementTree.fromstring(ran.out).iter("testcase")
    assert [case.get("name") for case in cases if case.find("failure") is not None] == names


@pytest.mark.parametrize("flags", [["--summary"], *(["--format", each] for each in FORMATS)])
def test_every_report_counts_what_it_passed_over(cli, write, flags):
    kinds = 17 * ["EX2_DETAIL"] + ["010-0000-0000"]
    write("log.jsonl", message(), *({"kind": kind, "message_id": "m"} for kind in kinds))
    for number in range(13):
        write(f"package{number}.json", {"name": "web"})
    status, out, _ = cli("check", ".", *flags)
    assert status == 0 and "0000" not in out
    assert all(text in out for text in ("13", "EX2_DETAIL", "17"))


def test_rule_narrows_the_list_and_not_the_verdict(cli, write):
    write("a.json", message({"/title": "", "/timestamp": "2026-03-02T09:30:00"}))
    ran = cli("check", "a.json", "--rule", "timestamp-offset", "--format", "json")
    assert (ran.status, ran.rules, ran.report["errors"]) == (1, ["timestamp-offset"], 1)
    assert "schema" not in cli("check", "a.json", "--rule", "timestamp-offset", "--summary").out
    assert cli("check", "a.json", "--rule", "no-such-rule").status == 2


def test_summary(cli, write):
    write("a.jsonl", *2 * [message({f"{ROW}/cells/1/text": "LUMP_SUM"})])
    write("b.json", message({"/timestamp": "2026-03-02T09:30:00"}))
    status, out, _ = cli("check", ".", "--summary")
    assert status == 1
    assert [line.split() for line in out.splitlines()[:-1]] == [
        ["By", "rule", "errors", "warnings"],
        ["internal-text", "2", "0"],
        ["timestamp-offset", "0", "1"],
        ["By", "file", "errors", "warnings"],
        ["./a.jsonl", "2", "0"],
        ["./b.json", "0", "1"],
        ["By", "insurer"],
        ["삼성화재", "2"],
    ]
    beside_json = cli("check", ".", "--summary", "--format", "json")
    assert beside_json.err == out and beside_json.report["errors"] == 2


def test_the_longest_summary_fits_one_screen_and_names_every_rule():
    summary, stream = (
        Summary(False, (), {str(n): "가나다손해보험" for n in range(30)}),
        io.StringIO(),
    )
    summary.counts.update({(rule, "error"): 12_345 for rule in DEFAULT_SEVERITIES})
    summary.by_file.update({("아주 긴 폴더/" * 20 + str(n), "error"): 999 for n in range(500)})
    summary.by_insurer.update({(str(n), "error"): 9_999 for n in range(30)})
    summary.passed_over.files = 5
    one_screen.write(summary, stream)
    lines = stream.getvalue().splitlines()
    assert len(lines) <= 24 and max(map(width, lines)) <= 80
    assert all(rule in stream.getvalue() for rule in DEFAULT_SEVERITIES)


def test_a_summary_leaves_room_for_a_closing_line_that_wraps():
    summary, stream = Summary(False), io.StringIO()
    summary.counts.update({(rule, "error"): 1 for rule in list(DEFAULT_SEVERITIES)[:10]})
    summary.by_file.update({(str(n), "error"): 1 for n in range(50)})
    summary.passed_over.messages.update(f"A_KIND_WITH_A_LONG_NAME_{n}" for n in range(4))
    one_screen.write(summary, stream)
    lines = stream.getvalue().splitlines()
    assert (len(lines), sum(len(line) > 80 for line in lines)) == (22, 1)


def test_csv_is_for_korean_excel(cli, write):
    document = message({f"{ROW}/cells/1/text": "LUMP_SUM", "/=1+1": 1})
    out = cli("check", write("=cmd.json", document), "--format", "csv").out
    assert out.startswith("\ufeff") and out.endswith("\r\n")
    rows = list(csv.DictReader(io.StringIO(out[1:])))
    [row] = (each for each in rows if each["규칙 ID"] == "internal-text")
    assert (row["심각도"], row["보험사"], row["해당 문구"]) == ("오류", "삼성화재", "LUMP_SUM")
    assert (row["메시지 ID"], row["담보 코드"]) == (document["message_id"], "A4200_1")
    assert not row["규칙 이름"].isascii() and not row["조치 방법"].isascii()
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
