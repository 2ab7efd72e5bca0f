import io
import json
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from covercheck.cli import main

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

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run
