"""Building over a folder that has been built before, or is being built."""

import json
import multiprocessing
import os
import shutil
import signal

import pytest

from covercheck import UsageError, Validator, replacing
from covercheck.build import CompareBuilder
from covercheck.built import load_built
from covercheck.samples import STEP3_DIR
from covercheck.step3 import find_step3_files, load_step3
from tests.engine.records import compose, record, rows, texts, write_step3
from tests.shared import ROOT, read_jsonl

ONCE = "암진단비\n암으로 진단받은 때 가입금액 지급(최초 1회한)"
RELEASED = sorted((ROOT / "tests" / "released").glob("[0-9]*/built"))
fork = pytest.mark.skipif(os.name != "posix", reason="needs fork and POSIX signals")


def build(folder, *records, stem="lotte"):
    path = write_step3(folder / "in", stem, records)
    CompareBuilder().build_from_step3_files([path], folder / "out")
    return folder / "out"


def snippets(out, insurer="lotte"):
    stored = read_jsonl(out / f"{insurer}_evidence_store.jsonl")
    return {each["evidence_ref"]: each["snippet"] for each in stored}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_new_text_gets_a_new_number_and_an_old_one_keeps_its_own(tmp_path):
    out = build(tmp_path, record("암진단비", ONCE))
    first, before = contents(out), snippets(out)
    build(tmp_path, record("암진단비", ONCE, amount="1천만원"))
    new_ref = f"EV:lotte:A4200_1:{len(before) + 1:02}"
    assert snippets(out) == before | {new_ref: "암진단비 | 1천만원"}
    for data in (load_built(out), load_step3(tmp_path / "in", store=out)):
        assert rows(compose(data))["보장금액"]["meta"]["evidence_refs"] == [new_ref]

    build(tmp_path, record("깁스", code="A1"))
    assert snippets(out).items() > before.items()
    build(tmp_path, record("암진단비", ONCE))
    assert contents(out)["coverage_facts_v1.jsonl"] == first["coverage_facts_v1.jsonl"]


def test_answers_from_step3_files_cite_the_default_folders_refs(cli, folder):
    for amount in ("2천만원", "1천만원"):
        write_step3(folder / "data" / "scope_v3", "lotte", [record(amount=amount)])
        cli("build")
    answer = cli("compare", "A4200_1", "--insurers", "lotte", "--format", "ex3").report
    assert rows(answer)["보장금액"]["meta"]["evidence_refs"] == ["EV:lotte:A4200_1:02"]


@pytest.mark.parametrize("release", RELEASED, ids=lambda path: path.parent.name)
def test_a_released_store_keeps_every_ref(tmp_path, release):
    out = shutil.copytree(release, tmp_path / "out")
    CompareBuilder().build_from_step3_files(find_step3_files(STEP3_DIR), out)
    assert snippets(out, "kb").items() >= snippets(release, "kb").items()
    assert Validator(out, strict=True).validate(compose(load_built(out))).ok


def test_a_released_folder_of_facts_still_answers():
    folder = ROOT / "tests" / "released" / "0.2.0" / "built"
    data = load_built(folder)
    assert data.facts() == read_jsonl(data_file := folder / "coverage_facts_v1.jsonl")
    assert Validator(folder, strict=True).check(data_file).ok
    assert texts(compose(data, "KB", "MERITZ"))["보장금액"] == ["2,500만원", "4,000만원"]


def test_another_programs_store_is_cleaned_and_loses_nothing(tmp_path):
    place = {"insurer": "lotte", "coverage_code": "A4200_1", "doc_type": "가입설계서", "page": 2}
    old = [
        ("EV:lotte:A4200_1:01", "암진단비 | 2천만원"),
        ("EV:lotte:A4200_1:01", "같은 번호의 다른 글"),
        ("EV:lotte:A4200_1:07", "문의\x01010-2345-6789"),
        ("EV:lotte:암진단비:01", "코드가 없는 글"),
    ]
    (tmp_path / "out").mkdir()
    lines = (json.dumps({"evidence_ref": r, **place, "snippet": t, "hash": "h"}) for r, t in old)
    (tmp_path / "out" / "lotte_evidence_store.jsonl").write_text("\n".join(lines))
    stored = read_jsonl(build(tmp_path, record()) / "lotte_evidence_store.jsonl")
    assert [(each["evidence_ref"], each["snippet"]) for each in stored] == [
        *old[:2],
        ("EV:lotte:A4200_1:07", "문의 [개인정보 삭제]"),
        ("EV:lotte:A4200_1:08", "암진단비 | 2천만원"),
        old[3],
    ]
    assert [each.get("hash") for each in stored] == ["h", "h", "h", None, "h"]


def test_a_record_that_stands_twice_is_one(tmp_path):
    out = build(tmp_path, record())
    first, store = contents(out), out / "lotte_evidence_store.jsonl"
    store.write_bytes(store.read_bytes() * 2)
    assert contents(build(tmp_path, record())) == first


def test_a_damaged_store_is_not_built_over(tmp_path):
    out = build(tmp_path, record())
    (out / "lotte_evidence_store.jsonl").write_text('{"evidence_ref": ')
    before = contents(out)
    with pytest.raises(UsageError, match=r"lotte_evidence_store\.jsonl:1"):
        build(tmp_path, record())
    assert contents(out) == before


def test_other_insurers_keep_their_facts(tmp_path):
    build(tmp_path, record())
    out = build(tmp_path, record(insurer="kb", code=None), stem="kb")
    shown = texts(compose(load_built(out), "LOTTE", "KB", "DB"))
    assert shown["보장금액"] == ["2,000만원", "담보를 찾지 못함", "자료 없음"]


def test_a_record_names_its_variants_and_pages(tmp_path):
    male, female = (record("암진단비", ONCE, variant=key) for key in ("male", "female"))
    for evidence in female["evidence"]:
        evidence["page_start"] = 6
    out = build(tmp_path, male, female)
    line, *blocks = read_jsonl(out / "lotte_evidence_store.jsonl")
    assert line["variants"] == ["female", "male"]
    assert {(each["page"], *each["variants"]) for each in blocks} == {(5, "male"), (6, "female")}
    [detail] = read_jsonl(out / "lotte_proposal_detail_store.jsonl")
    assert (detail["page"], detail["pages"]) == (5, [5, 6])
    assert "[암진단비, 여성, 6쪽]\n" in detail["benefit_description_text"]


def interrupted_build(tmp_path, step, action):
    """Builds in another process, which takes an action just before each call of `step`."""

    def work():
        original = getattr(os, step)
        setattr(os, step, lambda *arguments: (action(), original(*arguments))[1])
        build(tmp_path, record(amount="1천만원"))

    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    return process


@fork
@pytest.mark.parametrize(
    ("stop", "step", "amount"),
    [("SIGTERM", "replace", "1,000만원"), ("SIGKILL", "fsync", "2,000만원")],
)
def test_a_stopped_build_leaves_one_set_and_no_litter(tmp_path, stop, step, amount):
    out = build(tmp_path, record())
    names, number = set(os.listdir(out)), getattr(signal, stop)
    process = interrupted_build(tmp_path, step, lambda: os.kill(os.getpid(), number))
    process.join()
    assert process.exitcode == -number
    assert texts(compose(load_built(out)))["보장금액"] == [amount]
    if stop == "SIGKILL" and not has_unnamed_files(out):
        build(tmp_path, record())
    assert set(os.listdir(out)) == names


def has_unnamed_files(folder):
    descriptor = replacing._unnamed_file(folder)
    return descriptor and not os.close(descriptor)


@fork
def test_a_file_system_without_folder_locks_or_unnamed_files(tmp_path, monkeypatch):
    import fcntl

    def flock(descriptor, operation, original=fcntl.flock):
        if os.path.isdir(descriptor):
            raise OSError("not on a folder")
        original(descriptor, operation)

    first = contents(build(tmp_path / "usual", record()))
    monkeypatch.setattr(fcntl, "flock", flock)
    monkeypatch.setattr(replacing, "_unnamed_file", lambda folder: None)
    interrupted_build(tmp_path, "fsync", lambda: os.kill(os.getpid(), signal.SIGKILL)).join()
    assert sorted(os.listdir(tmp_path / "out")) == [".covercheck-staging", ".covercheck.lock"]
    assert contents(build(tmp_path, record())) == first


def test_a_build_says_when_its_refs_are_not_those_of_step3_alone(tmp_path):
    def warnings(amount):
        path = write_step3(tmp_path / "in", "lotte", [record(amount=amount)])
        return CompareBuilder().build_from_step3_files([path], tmp_path / "out").warnings

    assert warnings("1천만원") == warnings("1천만원") == []
    [warning] = warnings("2천만원")
    assert warning.endswith(f"compose answers with --store {tmp_path / 'out'}")


@fork
def test_a_second_build_waits_for_the_first(tmp_path):
    events = multiprocessing.get_context("fork")
    writing, may_go_on = events.Event(), events.Event()
    first = interrupted_build(tmp_path, "fsync", lambda: (writing.set(), may_go_on.wait(10)))
    assert writing.wait(10)
    second = events.Process(target=build, args=(tmp_path, record(amount="3천만원")))
    second.start()
    second.join(0.5)
    assert second.is_alive()
    may_go_on.set()
    first.join(), second.join()
    assert list(snippets(tmp_path / "out").values()) == ["암진단비 | 1천만원", "암진단비 | 3천만원"]
    assert texts(compose(load_built(tmp_path / "out")))["보장금액"] == ["3,000만원"]
