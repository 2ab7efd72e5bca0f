import json

import pytest

from tests.examples import message

FILES = ["a.json", "logs/a.json", "svc/logs/a.json"]


@pytest.fixture
def checked(cli, write):
    """The files that a walk reports under some settings. The hook must agree."""
    for name in FILES:
        write(name, message({"/title": ""}))

    def run(setting, *globs):
        write("covercheck.toml", f"{setting} = {json.dumps(globs)}")
        walk, hook = (
            [each["file"] for each in cli("check", *paths, "--format=json").report["findings"]]
            for paths in (["."], ["--only-ours", *FILES])
        )
        assert [name.removeprefix("./") for name in walk] == hook
        return hook

    return run


@pytest.mark.parametrize("glob", [".", "./", "/", "./.", "./**", "**", "./*", "logs/.."])
def test_the_whole_folder(checked, glob):
    assert checked("include", glob) == FILES


@pytest.mark.parametrize("glob", ["./logs/", "./logs", "/logs/", ".//logs/", "svc/../logs/"])
def test_a_glob_from_the_top_stays_at_the_top(checked, glob):
    assert checked("exclude", glob) == ["a.json", "svc/logs/a.json"]
    assert checked("include", glob) == ["logs/a.json"]


def test_other_globs_are_as_in_gitignore(checked):
    assert checked("exclude", "logs/") == ["a.json"]
    assert checked("include", "./*.json") == ["a.json"]
    assert checked("exclude", "*.json", "!./a.json") == ["a.json"]


@pytest.mark.parametrize(
    ("setting", "glob", "cause"),
    [
        ("include", "logs\\a.json", "separated by /"),
        ("exclude", ".\\logs\\", "separated by /"),
        ("include", "*.{json,yaml}", "a glob for each"),
        ("exclude", "^logs/", "regular expression"),
        ("include", "logs/[ab.json", "never closed"),
        ("include", "#logs", "comment"),
        ("include", " logs/", "space"),
        ("include", "!logs/", "takes back"),
        ("include", "../absent/", "nothing would be checked"),
        ("include", "/srv/absent/*.json", "nothing would be checked"),
        ("include", "ROOT/logs/", "relative"),
        ("exclude", "ROOT/logs/", "relative"),
        ("exclude", "C:/logs/", "relative"),
        ("exclude", ".", "nothing would be checked"),
    ],
)
def test_a_glob_that_cannot_work_is_a_usage_error(cli, write, folder, setting, glob, cause):
    write("covercheck.toml", f"{setting} = ['{glob.replace('ROOT', str(folder))}']")
    status, _, err = cli("check", "--only-ours", write("logs/a.json", message()))
    assert (status, err.count("\n")) == (2, 1)
    assert setting in err and cause in err


def test_globs_hold_for_a_path_through_a_symlink(cli, write, folder, tmp_path_factory):
    write("covercheck.toml", 'include = ["/logs/"]')
    write("logs/a.json", message({"/title": ""}))
    (link := tmp_path_factory.mktemp("outside") / "link").symlink_to(folder)
    assert cli("check", "--only-ours", link / "logs/a.json").status == 1
