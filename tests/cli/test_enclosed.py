"""A message is checked wherever it stands, and what surrounds it is not blamed."""

import gzip
import json
from unicodedata import normalize

import pytest
import yaml

import covercheck
from covercheck.reading.documents import json_document
from covercheck.reading.limits import Limits
from tests.examples import NOTE, REMOVED, as_json, example, message

ADVICE = message({NOTE: "가입을 추천합니다"})
USER = {"role": "user", "content": "암진단비 비교해 줘"}
ENVELOPES = {
    "envelope": (lambda m: {"need_more_info": False, "message": m}, "/message"),
    "labelled envelope": (lambda m: {"kind": "EX3_COMPARE", "message": m}, "/message"),
    "history": (lambda m: {"turns": [USER, {"content": m}]}, "/turns/1/content"),
    "list in a list": (lambda m: {"a/b": [[m]]}, "/a~1b/0/0"),
    "status record": (lambda m: {"status": "unknown", "reason": "slow", "sent": m}, "/sent"),
    "another kind": (lambda m: {"kind": "EX2", "message_id": "m", "also": m}, "/also"),
    "JSON string": (lambda m: {"body": as_json(m, indent=1)}, "/body"),
    "envelope in a string": (lambda m: {"body": as_json({"message": m})}, "/body/message"),
    "string in a string": (lambda m: {"body": as_json(as_json(m))}, "/body"),
    "log line": (lambda m: {"msg": f"[INFO] sent {as_json(m)} in 3 ms"}, "/msg"),
    "recorded stream": (lambda m: {"body": f'data: {{"a": 1}}\n\ndata: {as_json(m)}\n'}, "/body/1"),
    "only a string": (as_json, ""),
}
DUMPS = {
    "a.json": lambda value: as_json(value, indent=2),
    "a.jsonl": as_json,
    "a.yaml": lambda value: yaml.safe_dump(value, allow_unicode=True),
}
each_envelope = pytest.mark.parametrize(("wrap", "at"), ENVELOPES.values(), ids=ENVELOPES)


@each_envelope
@pytest.mark.parametrize("name", DUMPS)
def test_the_hook_finds_the_fault_and_its_place(cli, write, name, wrap, at):
    text = DUMPS[name](wrap(ADVICE))
    ran = cli("check", "--only-ours", write(name, text), "--format=json")
    [finding] = ran.report["findings"]
    assert (ran.status, finding["rule"], finding["pointer"]) == (1, "forbidden-phrase", at + NOTE)
    there = text.split("\n")[finding["line"] - 1][finding["column"] - 1 :]
    assert there.startswith(("가입을", "추천"))
    assert cli("check", write(name, DUMPS[name](wrap(message())))).status == 0


@each_envelope
def test_python_finds_it_too(wrap, at):
    [finding] = covercheck.validate(as_json(wrap(ADVICE))).findings
    assert (finding.rule, finding.pointer) == ("forbidden-phrase", at + NOTE)
    assert [each.pointer for each in covercheck.validate(wrap(ADVICE)).findings] == [at + NOTE]
    assert covercheck.validate(wrap(message())).ok


@pytest.mark.parametrize("twin", ["text", as_json(USER), [1]])
@pytest.mark.parametrize("form", [dict, as_json])
def test_two_spellings_of_a_key_hide_nothing(twin, form):
    text = as_json({normalize("NFD", "답변"): form(ADVICE), "답변": twin})
    assert [each.rule for each in covercheck.validate(text).findings] == ["forbidden-phrase"]


def test_a_named_contract_is_for_the_whole_document():
    assert not covercheck.validate({"message": message()}, "ex3-compare").ok


@pytest.mark.parametrize("how", [[], ["--only-ours"]])
def test_the_other_records_of_a_log_or_chat_are_no_fault(cli, write, how):
    padding = 600 * [{"level": "info", "text": "x" * 1000}]
    write("log.jsonl", *padding, {"message": ADVICE}, *padding)
    write("chat.json", [USER, {"role": "assistant", "content": ADVICE}])
    report = cli("check", *how, "log.jsonl", "chat.json", "--format=json").report
    assert [(each["rule"], each["line"]) for each in report["findings"]] == [
        ("forbidden-phrase", 601),
        ("forbidden-phrase", 1),
    ]
    assert report["documents"] == 2


@pytest.mark.parametrize(
    "content",
    [
        as_json({"body": as_json(message())[:-9]}).encode(),
        as_json({"body": as_json(message())}).encode()[:-9],
        as_json({"body": json.dumps(message({"/lineage/x": float("nan")}))}).encode(),
        gzip.compress(f"{as_json({'message': message()})}\n".encode())[:-4],
    ],
    ids=["cut string", "cut file", "NaN in a string", "cut gzip"],
)
def test_an_enclosed_message_that_cannot_be_read_is_reported(cli, folder, content):
    (folder / "a.jsonl").write_bytes(content)
    assert cli("check", "--only-ours", "a.jsonl", "--format=json").rules == ["syntax"]


@pytest.mark.parametrize(
    "document",
    [
        {"counts": [{"kind": "EX3_COMPARE", "number": 3}]},
        {"sent": {"kind": "EX3_COMPARE", "message_id": "m-1", "timestamp": "today"}},
        {"properties": {"kind": {}, "summary_bullets": {}, "sections": {}}},
        {"description": 'Answers look like {"kind": "EX3_COMPARE", "sections": …}'},
        {"request": example("compare-input", {"/insurers": []})},
        {"kind": "Deployment", "metadata": {"annotations": {"last": '{"kind": "Deployment"}'}}},
    ],
    ids=["label", "log label", "schema", "prose", "data", "kubernetes"],
)
def test_what_only_speaks_of_a_message_is_left_alone(write, document):
    summary = covercheck.Validator().check(write("a.json", document), only_ours=True)
    assert (summary.findings, summary.passed_over.as_json()) == ([], {"files": 1, "messages": {}})


@pytest.mark.parametrize(
    "kind",
    [
        *("", " ", None, 3, ["EX3_COMPARE"], REMOVED),
        *("EX_3_COMPARE", "ex3-compare", "Ex 3 Compare", "ＥＸ３_COMPARE", "EX_3"),
        *("EX_COMPARE", "XE3_COMPARE", "E3_COMPARE", "EZ3_COMPARE", "EX03_COMPARE", "COMPARE"),
    ],
    ids=lambda kind: "removed" if kind is REMOVED else ascii(kind),
)
@pytest.mark.parametrize("wrap", [lambda m: m, lambda m: {"message": m}], ids=["bare", "enclosed"])
def test_an_empty_or_mistyped_kind_hides_nothing(cli, write, kind, wrap):
    write("a.json", wrap(message({"/kind": kind, NOTE: "가입을 추천합니다"})))
    ran = cli("check", "--only-ours", "a.json", "--format=json")
    assert sorted(ran.rules) == ["forbidden-phrase", "schema"]


def test_other_kinds_and_files_are_counted(write, folder, tmp_path_factory):
    detail, other = message({"/kind": "EX2_DETAIL"}), {"kind": "EX4_COMPARE", "message_id": "m"}
    write("covercheck.toml", 'exclude = ["old/"]')
    write("log.jsonl", message(), detail, {"message": detail}, other)
    write("chat.yaml", yaml.safe_dump({"turns": [other]}))
    write("private.json", {"kind": "010-0000-0000", "sections": []})
    write("package.json", {"name": "web"})
    write("old/a.json", ADVICE)
    write("README.md", "not data")
    (folder / "elsewhere").symlink_to(tmp_path_factory.mktemp("elsewhere"))
    (folder / "gone.json").symlink_to("absent.json")
    summary = covercheck.Validator.from_config().check(".")
    assert (summary.findings, summary.documents) == ([], 1)
    assert summary.passed_over.as_json() == {
        "files": 6,
        "messages": {"(other)": 1, "EX2_DETAIL": 2, "EX4_COMPARE": 2},
    }


def test_a_message_with_a_data_files_keys_is_a_message(write):
    detail = {"kind": "EX2", "message_id": "m", "insurer": "samsung", "proposal_detail_ref": None}
    summary = covercheck.Validator().check(write("a.json", detail), only_ours=True)
    assert (summary.findings, summary.passed_over.messages) == ([], {"EX2": 1})
    report = covercheck.Validator(kinds={"*": {}}).validate(detail | {"title": "추천합니다"})
    assert [each.rule for each in report.findings] == ["forbidden-phrase"]


def test_a_named_file_of_other_kinds_alone_is_an_error(write):
    detail = message({"/kind": "EX2_DETAIL"})
    mixed = covercheck.Validator().check(write("a.jsonl", detail, message()))
    assert (mixed.ok, mixed.passed_over.messages) == (True, {"EX2_DETAIL": 1})
    alone = covercheck.Validator().check(write("a.jsonl", detail))
    assert (alone.ok, alone.passed_over.messages) == (False, {})


def test_listed_kinds_and_a_teams_contracts_are_found_too(write):
    properties = {"kind": {"const": "EX9"}, "answer": {"type": "string"}}
    validator = covercheck.Validator(
        schemas=[write("ex9.json", {"properties": properties})], kinds={"*": {}}
    )
    history = [
        {"kind": "EX9", "answer": 1},
        {"kind": "EX9", "count": 3},
        as_json({"kind": "Q1", "message_id": "m", "title": "가입을 추천합니다"}),
        {"kind": "event", "message_id": "m", "sent": message({NOTE: "추천합니다", "/title": 7})},
        {"kind": "Deployment", "title": "가입을 추천합니다"},
    ]
    assert [(each.rule, each.pointer) for each in validator.validate(history).findings] == [
        ("schema", "/0/answer"),
        ("forbidden-phrase", "/2/title"),
        ("forbidden-phrase", f"/3/sent{NOTE}"),
        ("schema", "/3/sent/title"),
    ]


def test_each_message_of_a_document_has_its_own_report():
    turns = [message(), ADVICE, example("compare-input", {"/insurers": []}), as_json(ADVICE)]
    text = "[\n" + ",\n".join(map(as_json, turns)) + "]"
    found = covercheck.Validator().messages_in(json_document(text.encode(), Limits()))
    assert [(each.path, each.line(), each.report.ok) for each in found] == [
        ((0,), 2, True),
        ((1,), 3, False),
        ((3,), 5, False),
    ]
    assert [(each.pointer, each.line) for each in found[2].report.findings] == [(f"/3{NOTE}", 5)]
