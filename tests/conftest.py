import io
import json
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from covercheck.cli import main
from tests.examples import as_json

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.register_profile("thorough", database=None, deadline=None, max_examples=1000)
settings.load_profile("seeded")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def report(self):
        return json.loads(self.out)

    @property
    def rules(self):
        return [finding["rule"] for finding in self.report["findings"]]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty repository, as the working folder."""
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(folder, capsys, monkeypatch):
    """Runs a command in this process, in `folder`."""

    monkeypatch.setenv("COLUMNS", "100")  # Tables must not wrap by the terminal of whoever tests.

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(folder):
    """Writes text, or documents a line each, to a file in `folder`. Gives the name back."""

    def write_file(name, *lines):
        texts = (line if isinstance(line, str) else as_json(line) for line in lines)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("\n".join(texts), "utf-8")
        return name

    return write_file
