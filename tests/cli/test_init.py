import re
import shutil
import tomllib

import pytest
import yaml

from tests.examples import NOTE, example, message, store
from tests.shared import DATA, needs_shared

DETAIL = {"kind": "EX2_DETAIL", "message_id": "m", "title": "상담은 010-0000-0000"}
ADVICE = {NOTE: "가입을 추천합니다"}


@pytest.fixture
def repository(write):
    write("logs/a.jsonl", message(ADVICE), {"message": DETAIL})
    write("자료/kb_evidence_store.jsonl", *store())
    write("request.json", example("compare-input", {"/insurers": ["KB", "NH"]}))
    write("package.json", {"name": "web", "insurer": "none of ours"})


def test_it_says_what_it_found(cli, repository):
    before = cli("check", ".", "--format=json").report
    status, out, _ = cli("init")
    assert status == 0
    for line in (
        "Other kinds of message, now checked too: EX2_DETAIL (1)",
        "Stores: 자료",
        "Unknown insurers: nh\n",
        f"with {len(before['findings']) + 1} findings accepted",
        "logs/a.jsonl: personal-data on line 2",
    ):
        assert line in out
    assert "010-" not in out
    assert yaml.safe_load(out[out.index("repos:") :])["repos"][0]["hooks"] == [{"id": "covercheck"}]


@pytest.mark.parametrize("new", [message(ADVICE), DETAIL | {"title": "가입을 추천합니다"}])
def test_the_check_is_green_until_the_next_fault(cli, write, repository, new):
    cli("init")
    assert cli("check", ".", "--strict").status == 0
    write("logs/b.jsonl", new)
    assert cli("check", ".", "--format=json").rules == ["forbidden-phrase"]


def test_the_commented_settings_work_when_they_are_turned_on(cli, folder, repository):
    cli("init")
    text = re.sub(r"(?m)^# (?=\[|[a-z-]+ = )", "", (folder / "covercheck.toml").read_text("utf-8"))
    assert set(tomllib.loads(text)) == {"baseline", "exclude", "store", "kinds", "insurers"}
    (folder / "covercheck.toml").write_text(text.replace('""', '"NH농협손해보험"'), "utf-8")
    assert cli("check", "request.json").out.startswith("0 errors, 0 warnings in 1 document.")


def test_the_first_message_of_another_kind_is_guarded(cli, write):
    write("a.json", message())
    cli("init")
    write("b.json", DETAIL | {"title": "가입을 추천합니다"})
    assert cli("check", ".", "--format=json").rules == ["forbidden-phrase"]


def test_the_hook_for_a_subfolder_finds_its_settings(cli, write, folder, monkeypatch):
    (folder / ".git").mkdir(exist_ok=True)
    file = write("my service/a.json", message(ADVICE))
    out = cli("init", "my service").out
    [hook] = yaml.safe_load(out[out.index("repos:") :])["repos"][0]["hooks"]
    assert re.search(hook["files"], "my service/a.json")
    assert not re.search(hook["files"], "other/a.json")
    assert "(1 accepted by the baseline)" in cli("check", "--only-ours", *hook["args"], file).out
    monkeypatch.chdir("my service")
    assert cli("check", ".").status == 0


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("covercheck.toml", "strict = true"),
        ("covercheck-baseline.json", ""),
        ("pyproject.toml", "[tool.covercheck]"),
    ],
)
def test_it_overwrites_and_hides_nothing(cli, write, folder, name, text):
    write(name, text)
    status, _, err = cli("init")
    assert (status, name in err) == (2, True)
    assert {path.name: path.read_text() for path in folder.glob("[!.]*")} == {name: text}


def test_an_empty_repository_is_told_so(cli):
    assert "Found nothing to check yet" in cli("init").out
    assert cli("check", "--only-ours", ".").status == 0


@needs_shared
def test_a_live_services_messages(cli, folder):
    shutil.copytree(DATA / "kinds", folder / "kinds")
    assert "Q1 (1)" in cli("init").out
    assert cli("check", ".", "--strict").status == 0
