"""`covercheck wording` on invented files."""

import re

import pytest
import yaml

from covercheck.reporters import FORMATS
from covercheck.sources.wording import READERS
from tests.examples import message
from tests.shared import ROOT

ADVICE = 'x = "가입을 추천합니다"'


def places(ran):
    return [(each["file"], each["rule"], each["line"]) for each in ran.report["findings"]]


@pytest.mark.parametrize("format", FORMATS)
def test_it_has_checks_formats_and_statuses(cli, write, format):
    ran = cli("wording", write("a.py", ADVICE), "--format", format)
    assert ran.status == 1 and "forbidden-phrase" in ran.out and "a.py" in ran.out
    assert cli("wording", write("b.py", f"# {ADVICE}"), "--format", format).status == 0
    assert cli("wording", "missing.py", "--format", format).status == 2


@pytest.mark.parametrize("flags", [[], ["--jobs", "2"]])
def test_a_walk_takes_source_files_and_counts_the_excluded(cli, write, flags):
    write("covercheck.toml", 'exclude = ["tests/"]', 'store = "absent"')
    for name in ("src/a.TSX", "tests/a.py", "node_modules/a.js", "src/A.java"):
        write(name, ADVICE)
    write("src/empty.py")
    ran = cli("wording", ".", "--format", "json", *flags)
    assert places(ran) == [("./src/a.TSX", "forbidden-phrase", 1)]
    assert (ran.report["documents"], ran.report["passed_over"]["files"]) == (2, 1)


def test_a_named_file_is_read_whatever_its_type(cli, write):
    write("ko.json", '{"a": "\\uac00입을 \\ucd94천합니다", "b": 1}')
    ran = cli(
        "wording",
        write("A.java", ADVICE),
        "ko.json",
        "-",
        "--format",
        "json",
        stdin=ADVICE.encode(),
    )
    assert ran.rules == 3 * ["forbidden-phrase"]
    assert cli("wording", "--only-ours", "A.java").status == 0


@pytest.mark.parametrize(
    ("setting", "text", "status"),
    [
        ('forbidden-phrases = ["파란 우산"]', "파란 우산", 1),
        ("", "파란 우산", 0),
        ('allowed-phrases = ["가입을 추천합니다"]', "가입을 추천합니다", 0),
        ('severity.forbidden-phrase = "warning"', "가입을 추천합니다", 0),
        ('severity.forbidden-phrase = "warning"\nstrict = true', "가입을 추천합니다", 1),
        ('insurers.gnd.name = "가나다"', "가나다가 낫습니다", 1),
    ],
)
def test_it_has_checks_settings(cli, write, setting, text, status):
    write("covercheck.toml", setting)
    assert cli("wording", write("a.js", f"x = '{text}'")).status == status


def test_one_baseline_serves_both_commands(cli, write):
    write("a.py", ADVICE)
    write("a.json", message({"/title": ""}))
    for command in ("check", "wording"):
        assert cli(command, ".", "--write-baseline", "accepted.json").status == 0
    write("covercheck.toml", 'baseline = "accepted.json"')
    write("a.py", "", ADVICE)
    assert (cli("check", ".").status, cli("wording", ".").status) == (0, 0)
    write("a.py", 'x = "이쪽이 더 유리합니다"')
    assert cli("wording", ".").status == 1


def test_another_syntax_error_is_not_the_accepted_one(cli, write):
    cli("wording", write("a.py", "def (:"), "--write-baseline", "accepted.json")
    assert cli("wording", write("a.py", "", "def (:"), "--baseline", "accepted.json").status == 0
    assert cli("wording", write("a.py", 'x = "닫'), "--baseline", "accepted.json").status == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_files_as_people_save_them(cli, write, folder, encoding):
    text = f"# 고객에게 보이는 안내 문구\n{ADVICE}\n"
    clean = cli("wording", write("a.py", text))
    (folder / "a.py").write_text(text, encoding, newline="\r\n")
    assert cli("wording", "a.py") == clean


@pytest.mark.parametrize(
    ("content", "rule"),
    [
        ("안내 문구".encode() + b"\xff\xff", "syntax"),
        (b"G\0\0\0\1\2" * 9, "syntax"),
        (b" " * 20_000_001, "limit"),
    ],
    ids=["damaged", "binary", "huge"],
)
def test_what_cannot_be_read_does_not_pass(cli, folder, content, rule):
    (folder / "a.ts").write_bytes(content)
    assert cli("wording", "a.ts", "--format", "json").rules == [rule]


def test_the_hook_takes_the_files_that_are_read():
    hooks = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    [files] = (hook["files"] for hook in hooks if hook["id"] == "covercheck-wording")
    assert all(re.search(files, f"a{suffix}") for suffix in READERS)
