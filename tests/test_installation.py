"""The ways that users install us, each outside the checkout. They need a package index."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.examples import NOTE, as_json, message
from tests.shared import ROOT

pytestmark = pytest.mark.slow

# A git hook that runs these tests would otherwise point git at this repository.
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}


def run(*command, cwd, status=0, **variables):
    ran = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT | variables, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == status, ran.stdout + ran.stderr
    return ran.stdout


def commit_everything(folder):
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.com"
    run("git", *identity, "commit", "--quiet", "--no-gpg-sign", "--message=all", cwd=folder)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it stands, committed in a repository of its own."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if name and (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name, follow_symlinks=False)
    commit_everything(copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """`build` makes the sdist, and then the wheel from the sdist."""
    built = tmp_path_factory.mktemp("built")
    run("git", "clone", "--quiet", repository, "source", cwd=built)
    run(sys.executable, "-m", "build", "--outdir", built, cwd=built / "source")
    return next(built.glob("*.whl"))


def test_the_wheel_has_every_file_under_one_name(repository, wheel):
    folders = "covercheck", "contracts", "engine", "generated", "validators"
    sources = run("git", "ls-files", *folders, cwd=repository).splitlines()
    expected = {
        f"covercheck/{name.removeprefix('covercheck/')}"
        for name in sources
        if not (repository / name).is_symlink()
    }
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert packed == expected


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_the_demo_runs_with_only_the_declared_dependencies(source, repository, wheel, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    python = tmp_path / "venv/bin/python"
    requirement = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    pip = sys.executable, "-m", "pip", "--python", python
    run(*pip, "install", "--no-compile", requirement, cwd=tmp_path)
    printed = run(tmp_path / "venv/bin/covercheck", "demo", cwd=tmp_path)
    assert "error[forbidden-phrase]" in printed
    (tmp_path / "a.json").write_text(as_json(message()), "utf-8")
    page = run(python, "-m", "covercheck", "render", "a.json", "--format=html", cwd=tmp_path)
    assert "암진단비 비교표" in page
    types = run(
        python, "-m", "covercheck", "schema", "ex3-compare", "--format=typescript", cwd=tmp_path
    )
    assert "interface Ex3CompareMessage" in types


def test_pre_commit_blocks_advice_and_passes_the_rest(repository, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    revision = run("git", "rev-parse", "HEAD", cwd=repository).strip()
    hooks = {"repo": str(repository), "rev": revision, "hooks": [{"id": "covercheck"}]}
    files = {
        ".pre-commit-config.yaml": as_json({"repos": [hooks]}),
        "package.json": '{"name": "web"}',
        "tsconfig.json": '{\n  // 주석\n  "strict": true,\n}',
        "answer.json": as_json(message(), indent=2),
    }
    for name, text in files.items():
        (project / name).write_text(text, "utf-8")
    commit_everything(project)

    def pre_commit(status):
        command = sys.executable, "-m", "pre_commit", "run", "--all-files"
        return run(*command, cwd=project, status=status, PRE_COMMIT_HOME=str(tmp_path / "home"))

    assert "Passed" in pre_commit(status=0)
    (project / "answer.json").write_text(as_json(message({NOTE: "더 유리합니다"})), "utf-8")
    assert "error[forbidden-phrase]" in pre_commit(status=1)
