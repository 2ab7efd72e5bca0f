"""The patterns of wordings.yaml, by name."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def entries() -> dict[str, dict[str, Any]]:
    text = files(__package__).joinpath("wordings.yaml").read_text("utf-8")
    loaded: dict[str, dict[str, Any]] = yaml.load(
        text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    )
    return loaded


@cache
def pattern(template: str) -> re.Pattern[str]:
    """A regular expression in which `<name>` stands for an entry."""
    return re.compile(_expanded(template))


@cache
def paraphrases() -> list[tuple[re.Pattern[str], str]]:
    meant = ((name, entry) for name, entry in entries().items() if "means" in entry)
    return [(pattern(f"<{name}>"), entry["means"]) for name, entry in meant]


def _expanded(template: str) -> str:
    def entry(name: re.Match[str]) -> str:
        return f"(?:{_expanded('|'.join(entries()[name[1]]['is']))})"

    return re.sub(r"(?<!\?P)<([a-z_]+)>", entry, template)


class _Wordings:
    """`WORDS.period` is the entry `period`, compiled when it is first used."""

    def __getattr__(self, name: str) -> re.Pattern[str]:
        setattr(self, name, compiled := pattern(f"<{name}>"))
        return compiled


WORDS = _Wordings()
