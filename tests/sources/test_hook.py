import sys

import pytest

from tests.examples import as_json
from tests.test_installation import commit_everything, repository, run  # noqa: F401

pytestmark = pytest.mark.slow

RANKING = "한화손해보험이 가장 높은 한도를 드립니다"


def test_pre_commit_blocks_a_ranking_in_code_and_passes_it_in_a_comment(repository, tmp_path):  # noqa: F811
    project = tmp_path / "project"
    project.mkdir()
    revision = run("git", "rev-parse", "HEAD", cwd=repository).strip()
    hooks = {"repo": str(repository), "rev": revision, "hooks": [{"id": "covercheck-wording"}]}
    (project / ".pre-commit-config.yaml").write_text(as_json({"repos": [hooks]}), "utf-8")
    (project / "Card.tsx").write_text(f"const c = <p>{{/* {RANKING} */}}</p>;", "utf-8")
    (project / "card.py").write_text(f"c = 1  # {RANKING}", "utf-8")
    commit_everything(project)

    def pre_commit(status):
        command = sys.executable, "-m", "pre_commit", "run", "--all-files"
        return run(*command, cwd=project, status=status, PRE_COMMIT_HOME=str(tmp_path / "home"))

    assert "Passed" in pre_commit(status=0)
    (project / "Card.tsx").write_text(f"const c = <p>{RANKING}</p>;", "utf-8")
    (project / "card.py").write_text(f'c = f"{{name}}님, {RANKING}"', "utf-8")
    printed = pre_commit(status=1)
    assert "Card.tsx:1:" in printed and "card.py:1:" in printed
    assert printed.count("error[forbidden-phrase]") == 2
