import json
import os
import re
import shutil
import unicodedata

import pytest

from covercheck import ContractError, UsageError
from covercheck.build import CompareBuilder
from covercheck.samples import STEP3_DIR
from covercheck.step3 import find_step3_files, load_step3
from tests.engine.records import SUFFIX, record, write_step3
from tests.shared import read_jsonl


@pytest.fixture
def step3(folder):
    return shutil.copytree(STEP3_DIR, folder / "data" / "scope_v3")


@pytest.fixture
def out(folder):
    return folder / "data" / "compare_v1"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_build_prints_statistics_and_its_output_passes_the_check(cli, step3, out):
    ran = cli("build", "--insurers", "KB", "메리츠화재")
    assert ran.status == 0
    assert "  Total rows: 9\n  Insurers: kb, meritz\n" in ran.out
    assert "[Warnings]\n  - CONFLICT detected in 1 coverages (문서 불일치)" in ran.out
    assert len(contents(out)) == 7
    assert cli("check", out, "--strict").status == 0


def test_the_bytes_depend_on_neither_order_nor_company(cli, step3, out):
    cli("build", "--insurers", "kb", "samsung")
    first = contents(out)
    path = step3 / f"kb{SUFFIX}"
    path.write_bytes(b"".join(reversed(path.read_bytes().splitlines(keepends=True))))
    cli("build", "--insurers", "samsung", "kb")
    assert contents(out) == first
    cli("build", "--insurers", "kb", "--output-dir", out / "alone")
    alone = contents(out / "alone")
    assert all(alone[name] == first[name] for name in alone if name.startswith("kb_"))


def test_files_are_found_in_any_case_and_name_their_variant(folder):
    write_step3(folder, "Lotte_Male", [record()])
    write_step3(folder, "LOTTE_female", [record(), record(variant="senior")])
    write_step3(folder, "backup_lotte", [record()])
    assert load_step3(folder, ["롯데"]).variants("LOTTE") == ("female", "male", "senior")


@pytest.mark.parametrize("command", [["build"], ["compare", "A4210", "--insurers", "kb"]])
def test_a_step3_file_that_is_left_out_gets_a_warning(cli, step3, command):
    left_out = [f"kb{SUFFIX}.bak", f"kb{SUFFIX}".replace(".", " (1)."), f"merits{SUFFIX}"]
    left_out.append("lotte_step3_evidence_enriched_v1.jsonl")
    for name in (*left_out, "kb_step3_evidence_enriched_v1.jsonl", "kb_step2_scope.jsonl"):
        (step3 / name).write_text("{}")
    ran = cli(*command)
    warned = {line.split(" is left out")[0].split("/")[-1] for line in ran.err.splitlines()}
    assert (ran.status, warned) == (0, set(left_out))


def test_a_built_folder_answers_as_its_step3_files_did(cli, step3, out):
    command = ["compare", "A4210", "--insurers", "kb", "samsung", "hanwha", "--basis", "proposal"]
    ids = ["--request-id", "r", "--message-id", "0" * 32, "--now", "2030-01-02T03:04:05Z"]
    commands = [command, [*command, "--format", "json"], [*command, "--format", "ex3", *ids]]
    from_step3 = [cli(*each) for each in (*commands, ["facts"])]
    cli("build")
    shutil.rmtree(step3)
    assert [cli(*each, "--store", out) for each in (*commands, ["facts"])] == from_step3


def test_the_code_sheet_says_which_codes_exist(cli, step3, write):
    write("team/codes.csv", "code,name", "A1300,상해사망", "A1300,상해 사망금", "A1300,상해사망")
    compare = ["--insurers", "kb", "--format", "json"]
    ran = cli("compare", "A1300", *compare, "--canonical", "team/codes.csv")
    assert ran.report["canonical_coverage_name"] == "상해사망"
    assert ran.report["results"]["KB"]["status"] == "not_covered"
    assert '"상해 사망금" (row 3)' in ran.err
    write("team/covercheck.toml", 'canonical = "codes.csv"')
    ran = cli("compare", "A4210", *compare, "--config", "team/covercheck.toml")
    assert (ran.status, "canonical_code_not_exists" in ran.err) == (1, True)


def test_a_failed_build_names_every_fault_and_leaves_the_output(cli, step3, out):
    cli("build")
    before = contents(out)

    missing = cli("build", "--insurers", "kb", "lotte")
    assert missing.status == 2
    assert f"lotte{SUFFIX}" in missing.err

    with (step3 / f"kb{SUFFIX}").open("a") as stream:
        stream.write('{"insurer_key": "kb", \n')
    write_step3(step3, "db", [record(insurer="db"), record(insurer="db") | {"evidence": 3}])
    write_step3(step3, "hanwha", [record(insurer="kb")])
    broken = cli("build")
    assert broken.status == 1
    assert all(
        f"{key}{SUFFIX}:{line}:" in broken.err
        for key, line in [("kb", 6), ("db", 2), ("hanwha", 1)]
    )
    assert contents(out) == before


def test_a_full_disk_leaves_the_output(cli, step3, out, monkeypatch):
    cli("build", "--insurers", "kb")
    before, calls = contents(out), []

    def fsync(descriptor):
        calls.append(descriptor)
        if len(calls) == 4:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    ran = cli("build")
    assert (ran.status, contents(out)) == (2, before)
    assert "No space left" in ran.err


def test_two_files_for_one_variant_are_refused(step3):
    shutil.copy(step3 / f"kb{SUFFIX}", step3 / f"kb{SUFFIX}".replace(".jsonl", ".ndjson"))
    with pytest.raises(UsageError, match="keep one"):
        load_step3(step3)


def _as_array(text):
    return json.dumps([json.loads(line) for line in text.splitlines()], indent=2).encode()


@pytest.mark.parametrize(
    ("suffix", "save"),
    [
        (".jsonl", lambda text: text.encode("utf-8-sig")),
        (".JSONL", lambda text: text.replace("\n", "\r\n").encode("utf-16")),
        (".ndjson", lambda text: text.replace("\n", "\n\n").rstrip().encode("cp949")),
        (".jsonl", lambda text: unicodedata.normalize("NFD", text).encode()),
        (".jsonl", lambda text: text.replace(": 4,", ": 4.0,").replace(": 2}", ": 2.0}").encode()),
        (".json", _as_array),
        (".yml", lambda text: "".join(f"---\n{line}\n" for line in text.splitlines()).encode()),
    ],
    ids=["bom", "powershell", "cp949", "decomposed", "floats", "array", "yaml"],
)
def test_files_as_people_save_them_build_the_same_bytes(cli, step3, out, suffix, save):
    cli("build")
    clean, path = contents(out), step3 / f"kb{SUFFIX}"
    path.rename(path.with_suffix(suffix)).write_bytes(
        save((STEP3_DIR / path.name).read_text("utf-8"))
    )
    assert cli("build").status == 0
    assert contents(out) == clean


def test_the_stores_mask_personal_data_and_keep_one_record_a_line(folder):
    text = "암진단비\n암으로 진단받은 때 지급\u2028문의 010-2345-6789 (900101-1******)"
    path = write_step3(folder, "lotte", [record("암진단비", text, detail=text)])
    built = CompareBuilder().build_from_step3_files([path], folder / "out")
    for store in built.store_files:
        stored = store.read_text("utf-8")
        assert "[개인정보 삭제]" in stored
        assert "2345" not in stored and "900101" not in stored
        assert len(stored.splitlines()) == len(read_jsonl(store))
    assert read_jsonl(built.rows_file)[0]["slots"]["reduction"]["evidences"][0]["excerpt"] == text


def test_compare_says_how_to_get_a_figure(cli, step3):
    ran = cli("compare", "A4200_1", "--insurers", "samsung", "현대해상")
    assert ran.status == 0
    assert " ".join(ran.out.split()).count("add --basis proposal") == 1
    proposal = cli("compare", "A4200_1", "--insurers", "samsung", "kb", "--basis", "proposal")
    assert ["amount", "2,000만원", "2,500만원"] in [
        line.split() for line in proposal.out.splitlines()
    ]


def test_a_code_that_only_another_insurer_has_is_not_covered(cli, step3):
    ran = cli("compare", "A9630_1", "--insurers", "meritz", "kb", "--format", "json")
    assert ran.report["summary"]["not_covered_count"] == 2


def test_ex3_output_passes_the_strict_check_against_the_built_store(cli, step3, out):
    cli("build")
    command = ["compare", "A4210", "--insurers", "kb", "samsung", "--format", "ex3"]
    ran = cli(*command, "--request-id", "r-1", "--now", "2030-01-02T03:04:05+09:00")
    assert (ran.report["request_id"], ran.report["timestamp"]) == (
        "r-1",
        "2030-01-02T03:04:05+09:00",
    )
    assert "400만원" in ran.out
    assert cli("check", "-", "--strict", "--store", out, stdin=ran.out.encode()).status == 0


def test_one_insurers_broken_file_leaves_the_others(cli, step3):
    (step3 / f"kb{SUFFIX}").write_text("{")
    options = ["--basis", "proposal", "--format", "json"]
    ran = cli("compare", "A4200_1", "--insurers", "kb", "samsung", *options)
    assert ran.report["results"]["KB"] == {"status": "unknown", "reason": "store_error"}
    assert ran.report["results"]["SAMSUNG"]["status"] == "success"
    assert (ran.status, f"kb{SUFFIX}:1" in ran.err) == (1, True)
    assert cli("compare", "A4200_1", "--insurers", "samsung").status == 0
    with pytest.raises(ContractError):
        load_step3(step3)
    assert load_step3(step3, ["samsung"]).insurers == ("SAMSUNG",)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["compare", "A4200", "--insurers", "kb"], 1, "Similar: A4200_1"),
        (["compare", "뇌졸중", "--insurers", "kb"], 2, "Similar: A4103"),
        (["compare", "A4200_1", "--insurers", "kb", "KB손해보험"], 2, "kb twice"),
        (["compare", "A4200_1", "--insurers", "acme"], 2, "no insurer"),
        (["compare", "A4200_1", "--insurers", "kb", "--input-dir", "nowhere"], 2, "nowhere"),
        (["compare", "A4200_1", "--insurers", "kb", "--variant", "male"], 0, "narrows nothing"),
        (["compare", "A4200_1", "--insurers", "kb", "--store", "."], 2, "no coverage_facts_v1"),
        (["facts", "A4200"], 1, "Similar: A4200_1"),
        (["facts", "--reviewed", "nowhere.csv"], 2, "nowhere.csv"),
        (["build", "--input-dir", "."], 2, "has no"),
        (["build", "--input-dir", "nowhere"], 2, "nowhere"),
        (["build", "--output-dir", f"data/scope_v3/kb{SUFFIX}"], 2, "cannot write"),
    ],
)
def test_a_mistake_gets_one_line(cli, step3, arguments, status, words):
    ran = cli(*arguments)
    assert (ran.status, ran.err.count("\n"), words in ran.err) == (status, 1, True)


def test_the_demo_passes_one_message_and_fails_another(cli, folder):
    ran = cli("demo")
    assert (ran.status, ran.err, os.listdir(folder)) == (0, "", [".git"])
    passing, untrue, failing = re.split(r"\n[23]\. ", ran.out)
    assert "[inconsistent-value]" in untrue and "(stated: 90일)" in untrue
    assert "소액암에 한해 1년 미만 50% 지급" in passing
    assert "0 errors, 0 warnings" in passing
    assert all(f"[{rule}]" in failing for rule in ("forbidden-phrase", "ref-format", "raw-text"))


def test_every_sample_record_says_that_it_is_invented():
    records = [
        each for path in find_step3_files(STEP3_DIR) for each in read_jsonl(STEP3_DIR / path)
    ]
    assert len(records) == 14
    assert all("Invented" in each["note"] for each in records)
