"""Runs the examples of wordings.yaml."""

import re
from pathlib import Path

import pytest

from covercheck import extraction
from covercheck.extraction.text import readable, squeeze
from covercheck.extraction.wordings import WORDS, entries


@pytest.mark.parametrize("name", entries())
def test_an_entry_agrees_with_its_examples(name):
    entry, pattern = entries()[name], getattr(WORDS, name)
    prepared = squeeze if "means" in entry else readable
    assert entry.keys() <= {"about", "means", "is", "reads", "finds", "spares"}
    assert entry.get("reads") or entry.get("finds")
    assert [e for e in entry.get("reads", ()) if not pattern.fullmatch(prepared(e))] == []
    assert [e for e in entry.get("finds", ()) if not pattern.search(prepared(e))] == []
    assert [e for e in entry.get("spares", ()) if pattern.search(prepared(e))] == []


def test_every_entry_is_used():
    files = Path(extraction.__file__).parent.glob("*.*")
    source = "".join(path.read_text("utf-8") for path in files)
    used = re.findall(r'(?:WORDS\.|[<"])([a-z_]+)', source)
    assert {name for name, each in entries().items() if "means" not in each} <= set(used)
