import json
from hashlib import sha256
from itertools import product

import pytest

from tests.examples import NOTE, ROW, as_json, message

OLD_FAULTS = {"/extra": 1, f"{ROW}/meta": None, NOTE: "가입을 추천합니다"}


@pytest.fixture
def new_rules(cli, write):
    """Accepts one faulty message; then gives the rules that other content of its file breaks."""
    write("logs/a.jsonl", message(OLD_FAULTS))
    assert cli("check", "logs", "--write-baseline", "baseline.json").status == 0

    def check(*documents):
        write("logs/a.jsonl", *documents)
        ran = cli("check", "./logs/a.jsonl", "--baseline", "baseline.json", "--format=json")
        assert ran.status == bool(ran.rules)
        return sorted(ran.rules)

    return check


def test_it_survives_moved_lines_and_reformatting(new_rules):
    assert new_rules(message(), "", message(OLD_FAULTS)) == []
    assert new_rules(as_json(message(OLD_FAULTS), indent=4)) == []


def test_it_survives_edits_that_leave_the_fault_as_it_was(new_rules):
    edits = {"/sections/2/bullets": ["새 안내", "암보험 가입을 추천합니다"], "/request_id": "req-2"}
    assert new_rules(message(OLD_FAULTS | edits)) == []


@pytest.mark.parametrize(
    ("edits", "rule"),
    [
        ({NOTE: "메리츠화재가 더 유리합니다"}, "forbidden-phrase"),
        ({"/title": "가입을 추천합니다"}, "forbidden-phrase"),
        ({"/another": 1}, "schema"),
    ],
)
def test_a_new_fault_fails(new_rules, edits, rule):
    assert new_rules(message(OLD_FAULTS | edits)) == [rule]


def test_one_more_of_the_same_fault_is_new(new_rules):
    assert new_rules(*2 * [message(OLD_FAULTS)]) == ["forbidden-phrase", "ref-missing", "schema"]


def test_it_holds_no_text_of_the_documents(new_rules, folder):
    assert (folder / "baseline.json").read_text("ascii").count("\\u") == 0


def test_it_never_overwrites_a_file_that_is_not_a_baseline(cli, write, folder):
    write("a.json", message(OLD_FAULTS))
    status, _, err = cli("check", "--write-baseline", "a.json", write("b.json", message()))
    assert (status, (folder / "a.json").read_text("utf-8")) == (2, as_json(message(OLD_FAULTS)))
    assert "is not a baseline" in err


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        (message({"/lineage/raw_text": "가"}), message({"/lineage/raw_text": "나"}), "raw-text"),
        (message({"/snippet": ["가"]}), message({"/snippet": ["가", "나"]}), "raw-text"),
        (as_json(message())[:-1], as_json(message(OLD_FAULTS))[:-1], "syntax"),
        (as_json(message())[:-1], as_json(message()) + ",", "syntax"),
        ({"name": "web"}, {"knid": "EX3_COMPARE"}, "unknown-contract"),
    ],
    ids=["text", "list of texts", "other content", "other error", "other document"],
)
def test_an_acceptance_is_of_one_content(cli, write, old, new, rule):
    def check(*lines, flag="--baseline"):
        return cli("check", write("a.jsonl", *lines), flag, "b.json", "--format=json").rules

    check(old, message(), flag="--write-baseline")
    assert check(message(), "", old) == []
    assert check(new, message()) == [rule]


def test_any_path_to_a_file_finds_its_entries(cli, write, folder, tmp_path_factory):
    write("logs/a.jsonl", message(OLD_FAULTS))
    (link := tmp_path_factory.mktemp("outside") / "link").symlink_to(folder)
    (folder / "latest").symlink_to("logs")
    paths = ["logs/a.jsonl", link / "logs/a.jsonl", folder / "latest/a.jsonl"]
    for written in paths[:2]:
        cli("check", written, "--write-baseline", "b.json")
        assert list(json.loads((folder / "b.json").read_text())["accepted"]) == ["logs/a.jsonl"]
        for path, baseline in product(paths, ["b.json", link / "b.json"]):
            assert cli("check", path, "--baseline", baseline).status == 0


def test_a_failed_write_leaves_nothing_behind(cli, write, folder):
    write("taken/a.json", message(OLD_FAULTS))
    assert cli("check", "taken", "--write-baseline", "taken").status == 2
    assert sorted(path.name for path in folder.iterdir()) == [".git", "taken"]


def test_writing_keeps_the_entries_of_the_wording_hook(cli, write, folder):
    kept, stale = ({name: {"forbidden-phrase": {"0" * 16: 1}}} for name in ("app.py", "gone.json"))
    write("b.json", {"covercheck_baseline": 1, "accepted": kept | stale})
    cli("check", write("a.json", message(OLD_FAULTS)), "--write-baseline", "b.json")
    written = json.loads((folder / "b.json").read_text())
    assert (written["covercheck_baseline"], list(written["accepted"])) == (2, ["a.json", "app.py"])


@pytest.mark.parametrize(
    ("marked", "status"),
    [
        ("추천", 0),
        ("암보험 가입을 추천합니다", 0),
        ("을 추천합", 0),
        ("안내", 1),
        ("유리합니다", 1),
    ],
)
def test_format_1_holds_where_other_words_of_a_phrase_are_marked_now(cli, write, marked, status):
    described = json.dumps([["sections", None, "bullets", None], "value", marked])
    accepted = {"forbidden-phrase": {sha256(described.encode()).hexdigest()[:16]: 1}}
    write("b.json", {"covercheck_baseline": 1, "accepted": {"a.json": accepted}})
    write("a.json", message({NOTE: "안내: 암보험 가입을 추천합니다"}))
    assert cli("check", "a.json", "--baseline", "b.json").status == status
