import pytest

import covercheck
from tests.examples import NOTE, message, store

FAULTY = message({"/extra": "메모", "/timestamp": "2026-03-02T09:30:00", NOTE: "든든한 보장"})
SETTINGS = """
extra-keys = ["extra"]
forbidden-phrases = ["든든한"]
severity = {timestamp-offset = "off", forbidden-phrase = "warning"}
"""


@pytest.mark.parametrize(
    ("name", "heading"), [("covercheck.toml", ""), ("pyproject.toml", "[tool.covercheck]")]
)
def test_either_file_is_found_from_a_subfolder(cli, write, monkeypatch, name, heading):
    write(name, heading + SETTINGS)
    write("sub/pyproject.toml", '[project]\ndependencies = ["covercheck"]')
    write("sub/a.json", FAULTY)
    monkeypatch.chdir("sub")
    ran = cli("check", "a.json", "--format=json")
    assert (ran.status, ran.rules) == (0, ["forbidden-phrase"])


def test_python_takes_the_same_settings(write):
    from_python = covercheck.Validator(
        extra_keys=["extra"],
        forbidden_phrases=["든든한"],
        severity={"timestamp-offset": "off", "forbidden-phrase": "warning"},
    )
    from_file = covercheck.Validator.from_config(write("team.toml", SETTINGS))
    assert from_python.validate(FAULTY) == from_file.validate(FAULTY)
    assert [each.severity for each in from_file.validate(FAULTY).findings] == ["warning"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_settings_as_windows_saves_them(cli, write, folder, encoding):
    (folder / "covercheck.toml").write_text(SETTINGS, encoding, newline="\r\n")
    assert cli("check", write("a.json", FAULTY), "--format=json").rules == ["forbidden-phrase"]


def test_paths_are_included_excluded_and_bound(cli, write):
    write(
        "covercheck.toml",
        'include = ["fixtures/"]',
        'exclude = ["**/bad/"]',
        'contracts = {"fixtures/requests/*" = "compare-input"}',
    )
    for name in ("elsewhere.json", "fixtures/bad/a.json", "fixtures/a.json"):
        write(name, message({"/title": ""}))
    write("fixtures/requests/a.json", {"insurers": ["KB"]})
    files = [each["file"] for each in cli("check", ".", "--format=json").report["findings"]]
    assert files == ["./fixtures/a.json", "./fixtures/requests/a.json"]
    assert cli("check", "--only-ours", "fixtures/bad/a.json").status == 0
    assert cli("check", "fixtures/bad/a.json").status == 1


def test_the_store_is_relative_to_the_settings(cli, write):
    write("conf/team.toml", 'store = "store"')
    write("conf/store/all_evidence_store.jsonl", *store({"PD:meritz:A4200_1": []}))
    ran = cli("check", write("a.json", message()), "--config=conf/team.toml", "--format=json")
    assert ran.rules == ["ref-unresolved"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extra_keys = []", 'Did you mean "extra-keys"?'),
        ('severity = {ref-mising = "off"}', 'Did you mean "ref-missing"?'),
        ('severity = {schema = "fatal"}', 'Use "error" or "warning" or "off"'),
        ('exclude = "bad/"', "must be an array"),
        ('forbidden-phrases = [" "]', "text that is not blank"),
        ('contracts = {"*" = "ex3"}', 'cannot be "ex3"'),
        ("limits = {depth = 0}", "too small"),
        ("store = 2026-03-02", "date"),
        ("store =", "this is not TOML"),
    ],
)
def test_a_bad_setting_is_named(cli, write, text, cause):
    write("covercheck.toml", text)
    status, _, err = cli("check", write("a.json", message()))
    assert (status, err.count("\n")) == (2, 1)
    assert "covercheck.toml" in err and cause in err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('allowed-phrases = ["**"]', "is empty without its spaces and markup"),
        ('exclude = ["[z-a]"]', "a glob in the settings cannot be read"),
        ('store = "a\\u0000b"', "must be a path"),
    ],
)
def test_a_setting_that_cannot_be_used_is_a_usage_error(cli, write, text, cause):
    write("covercheck.toml", text)
    status, _, err = cli("check", ".")
    assert (status, err.count("\n"), cause in err) == (2, 1, True)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        *(
            ("pyproject.toml", f"[{heading}]\nstrict = true", f"[{heading}] is not read")
            for heading in (
                *("tool.coverchek", "tool.cover-check", "tool.cover_check", "tool.CoverCheck"),
                *("tools.covercheck", "Tool.covercheck", "covercheck"),
            )
        ),
        ("pyproject.toml", "[tool.covercheck]\n[tool.covrcheck.limits]", "[tool.covrcheck] is not"),
        ("pyproject.toml", "strict = true\n[tool.covercheck]", '"strict" is not read'),
        ("covercheck.toml", "strict = true\n[tool.covercheck]", '"strict" is not read'),
        ("covercheck.toml", "[tool.covercheck]\n[kinds.Q1]", '"kinds" is not read'),
        ("covercheck.toml", "[tool.coverchek]\nstrict = true", "Did you mean [tool.covercheck]?"),
        ("covercheck.toml", "strict = true\n[tool.other]", "has no covercheck table"),
        ("covercheck.toml", "[covercheck]\nstrict = true", '"covercheck"'),
    ],
)
def test_settings_that_would_not_be_read_are_a_usage_error(cli, write, name, text, cause):
    write(name, text)
    status, _, err = cli("check", write("a.json", message()))
    assert (status, err.count("\n")) == (2, 1)
    assert name in err and cause in err


@pytest.mark.parametrize(
    "text",
    [
        "[tool.coverage]\nexclude = []",
        "[tool.covcheck]\nline = 90",
        "[dependency-groups]\ncovercheck = []",
        "not = toml",
    ],
)
def test_other_tools_settings_are_left_alone(cli, write, text):
    write("pyproject.toml", text)
    assert cli("check", write("a.json", message())).status == 0
