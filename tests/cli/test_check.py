import json
import os
import shlex
import subprocess
import sys

import pytest

from tests.examples import NOTE, REMOVED, as_json, example, message, record, store

ADVICE = message({NOTE: "메리츠화재가 더 유리합니다"})
NO_OFFSET = message({"/timestamp": "2026-03-02T09:30:00"})
COVERCHECK = [sys.executable, "-m", "covercheck"]


def test_a_clean_file_passes(cli, write):
    assert cli("check", write("a.json", message())) == (
        0,
        "0 errors, 0 warnings in 1 document.\n",
        "",
    )


@pytest.mark.parametrize("flag", ["--store", "--baseline", "--approved-wording"])
def test_an_empty_path_is_not_ignored_in_silence(cli, write, flag):
    ran = cli("check", write("a.json", message()), flag, "")
    assert ran.status == 0
    assert ran.err == f"covercheck: warning: {flag} is empty, and names nothing\n"


def test_the_json_report(cli, write):
    request = '{\n  "canonical_coverage_code": "A1",\n  "insurers": ["삼성", "KB"]\n}'
    ran = cli("check", write("요청.json", request), "--format", "json")
    assert ran.status == 1
    assert ran.report["findings"][0].pop("hint").startswith('Use "SAMSUNG" or')
    assert ran.report | {"findings": None} == {
        "documents": 1,
        "errors": 1,
        "warnings": 0,
        "passed_over": {"files": 0, "messages": {}},
        "findings": None,
    }
    assert list(ran.report["findings"][0].items())[:7] == [
        ("rule", "schema"),
        ("severity", "error"),
        ("file", "요청.json"),
        ("line", 3),
        ("column", 16),
        ("pointer", "/insurers/0"),
        ("message", 'an item of "insurers" cannot be "삼성"'),
    ]


def test_warnings_fail_only_when_strict(cli, write):
    write("a.json", NO_OFFSET)
    assert (cli("check", "a.json").status, cli("check", "a.json", "--strict").status) == (0, 1)


def test_store_request_and_contract(cli, write):
    write("a.json", message())
    write("store/all_evidence_store.jsonl", *store({"PD:meritz:A4200_1": []}))
    write("request.json", example("compare-input", {"/insurers": ["KB"]}))
    ran = cli("check", "a.json", "--store=store", "--request=request.json", "--format=json")
    assert ran.rules == ["ref-unresolved", "request-mismatch"]
    ran = cli("check", "request.json", "--contract=compare-result", "--format=json")
    assert set(ran.rules) == {"schema"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["chek"], "invalid choice"),
        (["check"], "required"),
        (["check", "absent.json"], "absent.json: no such file or folder"),
        (["check", "a.json", "--contract", "ex3"], "there is no contract"),
        (["check", "a.json", "--jobs", "0"], "--jobs"),
        (["check", "a.json", "--store", "absent"], "absent: No such file"),
        (["check", "a.json", "--store", "."], "is not a store"),
        (["check", "a.json", "--request", "a.json"], "not a valid compare input"),
        (["check", "a.json", "--baseline", "a.json"], "covercheck_baseline"),
        (["check", "a.json", "--baseline", "absent.json"], "absent.json: No such file"),
        (["check", "a.json", "--write-baseline", "absent/b.json"], "absent/b.json: No such file"),
        (["check", "a.json", "--config", "absent.toml"], "absent.toml: No such file"),
        (["explain", "ref"], "there is no rule 'ref'"),
        (["schema", "ex3"], "there is no contract"),
    ],
)
def test_a_faulty_call_gets_one_line_and_status_2(cli, write, arguments, cause):
    write("a.json", message())
    status, out, err = cli(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


FOREIGN = {
    "package.json": '{"name": "web"}',
    "tsconfig.json": '{\n  // 주석\n  "strict": true,\n}',
    "health.json": '{"status": "unknown", "reason": "timeout"}',
    "empty.json": "",
    "list.json": "[1, 2]",
    "chart.yaml": "name: {{ .Values.name }}\n",
    "other-kind.json": as_json(message({"/kind": "EX2_DETAIL"})),
    "notes.txt": as_json(ADVICE),
    "node_modules/a/b.json": as_json(ADVICE),
    ".cache/b.json": as_json(ADVICE),
    "lotte_evidence_store.jsonl": "",
}


def test_a_walk_passes_over_what_is_not_ours(cli, write):
    for name, text in FOREIGN.items():
        write(name, text)
    write("deep/er/a.json", message())
    assert cli("check", ".").out.splitlines() == [
        "Passed over 8 files and 1 message (EX2_DETAIL 1).",
        "0 errors, 0 warnings in 1 document.",
    ]


@pytest.mark.parametrize(
    ("name", "text", "rule"),
    [
        ("cut.json", as_json(message())[:300], "syntax"),
        ("cut.yaml", "kind: EX3_COMPARE\ntitle: [", "syntax"),
        ("lone.json", '{"status": "unknown", "reason": "store_error", "value": 1}', "schema"),
        ("no-kind.json", as_json(message({"/kind": REMOVED})), "schema"),
        ("KB_step3_evidence_enriched_v1_gated.jsonl", "{", "syntax"),
        ("log.jsonl", f'{{"a": 1}}\n{as_json(message())}', "unknown-contract"),
    ],
    ids=lambda value: value[:12],
)
@pytest.mark.parametrize("how", ["walk", "hook"])
def test_a_broken_file_that_is_recognisably_ours_is_reported(cli, write, name, text, rule, how):
    write(name, text)
    arguments = ["."] if how == "walk" else ["--only-ours", name]
    assert cli("check", *arguments, "--format=json").rules == [rule]


@pytest.mark.parametrize("path", ["package.json", "."])
def test_nothing_to_check_is_an_error_except_in_the_hook(cli, write, path):
    write("package.json", FOREIGN["package.json"])
    ran = cli("check", path, "--format=json")
    assert (ran.status, ran.rules) == (1, ["unknown-contract"])
    assert cli("check", "--only-ours", path).status == 0


@pytest.mark.parametrize("before", [[], ["--"], ["a.json", "--strict", "--"]])
def test_a_file_name_may_start_with_a_dash(cli, write, before):
    write("a.json", message())
    assert cli("check", "--only-ours", *before, write("-draft.json", {"name": "web"})).status == 0
    assert cli("check", "--only-ours", *before, write("--h/b.json", ADVICE)).status == 1


EARLIER_STEP = {"coverage_name_raw": "암진단비", "coverage_code": "A4200_1"}


@pytest.mark.parametrize(
    "keys",
    [
        {"insurer_key": "kb", "product": {}, "variant": {}, "evidence": {"source": "mapping"}},
        {"insurer_key": "kb", "evidence": "약관 p.3"},
        {"insurer_key": "kb", "evidence": None},
        {"insurer_key": "kb", "evidence": [{"source": "mapping"}]},
        {"insurer_key": "kb", "evidence": []},
        {"insurer": "kb", "evidence_status": "found", "evidences": []},
        {"insurer_key": "kb", "evidence_status": "not_found", "evidence": []},
        {"insurer": "kb", "evidence_status": {"약관": "found"}},
    ],
    ids=str,
)
def test_an_earlier_steps_file_is_not_taken_for_step3(cli, write, keys):
    line = as_json(EARLIER_STEP | keys)
    write("whole.jsonl", line)
    write("cut.jsonl", line, line[:-1])
    write("a.yaml", line)
    assert cli("check", "--only-ours", "whole.jsonl", "cut.jsonl", "a.yaml").status == 0


@pytest.mark.parametrize(
    "edits",
    [
        {"/evidence_slots": REMOVED},
        {"/evidence_slots": REMOVED, "/evidence_status": REMOVED},
        {"/evidence_slots": REMOVED, "/evidence": REMOVED},
        {"/evidence_status": "found", "/evidence": {}},
    ],
    ids=lambda edits: " ".join(edits),
)
def test_a_broken_step3_record_is_still_ours(cli, write, edits):
    write("a.jsonl", example("step3-coverage", edits))
    assert set(cli("check", "--only-ours", "a.jsonl", "--format=json").rules) == {"schema"}


def records(*texts):
    return [example("evidence-record") | record("EV:samsung:A4200_1:01", text) for text in texts]


@pytest.mark.parametrize("names", [["a_evidence_store.jsonl", "b.jsonl"], ["s/1.json", "s/2.json"]])
def test_the_hook_sees_an_ambiguous_ref_whichever_of_the_files_it_is_given(cli, write, names):
    for name, text in zip(names, "가나", strict=True):
        write(name, *records(text))
    for given in (names[:1], names[1:], names):
        ran = cli("check", "--only-ours", *given, "--format=json")
        assert [(each["rule"], each["file"]) for each in ran.report["findings"]] == [
            ("ref-ambiguous", given[-1])
        ]
    cli("check", ".", "--write-baseline", "accepted.json")
    assert cli("check", "--only-ours", names[0], "--baseline", "accepted.json").status == 0
    write("covercheck.toml", f'exclude = ["{names[1]}"]')
    assert cli("check", "--only-ours", names[0]).status == 0


def test_a_store_folder_reports_each_of_its_ambiguous_refs_once(cli, write):
    write("one/a_evidence_store.jsonl", *records("가", "가"))
    write("one/b_evidence_store.jsonl", *records("나", "다"))
    write("two/a_evidence_store.jsonl", *records("라"))
    [finding] = cli("check", "one", "two", "--format=json").report["findings"]
    assert (finding["rule"], finding["file"], finding["line"]) == (
        "ref-ambiguous",
        os.path.join("one", "b_evidence_store.jsonl"),
        1,
    )


def test_jobs_give_the_same_report_in_the_same_order(cli, write):
    write("log.jsonl", *60 * [message(), ADVICE, NO_OFFSET, " " * 70_000])
    write("a.json", ADVICE)
    alone = cli("check", ".", "--format=json")
    assert (alone.report["documents"], alone.report["errors"]) == (181, 61)
    assert cli("check", ".", "--format=json", "--jobs=2") == alone


@pytest.mark.parametrize("encoding", ["cp949", "cp1252"])
def test_output_on_a_console_that_is_not_utf8(write, encoding):
    def run(*arguments):
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        ran = subprocess.run([*COVERCHECK, *arguments], capture_output=True, env=environment)
        assert (ran.returncode, ran.stderr) == (1, b"")
        return ran.stdout.decode(encoding)

    write("응답.json", ADVICE)
    assert "error[forbidden-phrase]" in run("check", ".")
    assert (
        json.loads(run("check", "응답.json", "--format=json"))["findings"][0]["file"] == "응답.json"
    )


def test_a_closed_pipe_is_quiet_and_the_verdict_stands(write):
    write("a.json", ADVICE)
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*COVERCHECK, "check", "a.json"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_the_hook_loads_no_heavy_library(write):
    write("a.json", ADVICE)
    script = "import sys, covercheck.cli as c; c.main(['check', 'a.json']); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "jsonschema_rs" in loaded
    assert not loaded & {"pydantic", "jsonschema", "yaml", "hypothesis", "starlette"}


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
@pytest.mark.parametrize(
    ("redirect", "status", "said"),
    [("a.json >/dev/full", 2, "No space left"), ("a.json >&-", 0, ""), ("- <&-", 1, "")],
)
def test_a_full_or_closed_stream_gives_no_traceback(write, redirect, status, said):
    write("a.json", message())
    command = f"{shlex.join(COVERCHECK)} check {redirect}"
    ran = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (status, bool(said))
    assert said in ran.stderr
