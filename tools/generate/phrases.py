"""Compiles the wording policy in contracts/phrases/ to the form that the validator loads."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from covercheck.validators.text.phrase_patterns import ALWAYS, INSURER
from tools.generate.phrase_notation import MARKS, Notation, alternatives
from tools.generate.phrase_regex import RegexWriter
from tools.generate.phrase_triggers import Need, Needs, shortest_triggers

__all__ = [
    "Entry",
    "PolicyError",
    "compile_policy",
    "everyday_text",
    "read_entries",
    "read_notation",
]

_PARTICLES = "은는이가을를의에과와도"

_TEXT = {"type": "string", "minLength": 1}
_TEXTS = {"type": "array", "items": _TEXT, "minItems": 1}
_WORD_LISTS = {"type": "object", "additionalProperties": _TEXT}


def _record(required: dict[str, Any], **optional: Any) -> dict[str, Any]:
    return {
        "type": "object",
        "required": list(required),
        "properties": required | optional,
        "additionalProperties": False,
    }


def _entries(**optional: Any) -> dict[str, Any]:
    entry = _record({"name": _TEXT, "patterns": _TEXTS, "examples": _TEXTS}, **optional)
    return {"type": "array", "items": entry}


_INDEX_FILE = _record(
    {"kinds": _TEXTS | {"uniqueItems": True}, "everyday": _TEXTS}, everyday_nouns=_TEXTS
)
_VOCABULARY_FILE = _record({"words": _WORD_LISTS})
_ALLOWANCES_FILE = _record({"allowed": _entries(kinds=_TEXTS)}, words=_WORD_LISTS)
_KIND_FILE = _record(
    {"alternative": _TEXT, "forbidden": _entries(always={"type": "boolean"})},
    words=_WORD_LISTS,
    allowed=_entries(),
)


class PolicyError(ValueError):
    """A fault in the policy's files. The message names the file and the entry."""


@dataclass(frozen=True)
class Entry:
    """Patterns that forbid one kind of wording, or that excuse words from some kinds."""

    file: str
    name: str
    forbids: str | None
    excuses: list[str]
    always: bool
    patterns: list[str]
    examples: list[str]


@dataclass(frozen=True)
class _Pattern:
    entry: Entry
    triggers: frozenset[str]
    regex: str
    needs: list[Need]

    def line(self, shortest: dict[str, str]) -> str:
        kinds = self.entry.forbids or " ".join(self.entry.excuses)
        triggers = " ".join(["", *sorted({shortest[word] for word in self.triggers}), ""])
        fields = [kinds + ALWAYS * self.entry.always, triggers, self.regex, *map(str, self.needs)]
        return "\t".join(fields)


def compile_policy(contracts: Path) -> dict[str, list[str]]:
    """Returns the lines of each file of generated/phrases/. Tabs separate their fields.

    Nothing in them is numbered, and word lists are cited by name, so a small edit stays small.
    """
    files = _read_files(contracts)
    entries = list(_entries_of(files))
    notation = Notation(_word_lists(files))
    allowed_examples = [text for entry in entries if entry.excuses for text in entry.examples]
    needs = Needs(everyday_text(files["policy"]), allowed_examples)
    writer = RegexWriter()

    patterns = [each for entry in entries for each in _patterns(entry, notation, needs, writer)]
    if unused := notation.unused_lists():
        raise PolicyError(f"no pattern uses the word list <{unused[0]}>")

    shortest = shortest_triggers({word for each in patterns for word in each.triggers})
    lists = {name for each in patterns for need in each.needs for name in need.lists} - {INSURER}
    return {
        "kinds": [f"{kind}\t{files[kind]['alternative']}" for kind in files["policy"]["kinds"]],
        "triggers": sorted(set(shortest.values())),
        "forbidden": [each.line(shortest) for each in patterns if each.entry.forbids],
        "allowed": [each.line(shortest) for each in patterns if each.entry.excuses],
        "lists": [f"{name}\t{' '.join(sorted(needs.lists[name]))}" for name in sorted(lists)],
        "parts": [f"{name}\t{regex}" for name, regex in sorted(writer.parts.items())],
    }


def everyday_text(index: dict[str, Any]) -> list[str]:
    """Returns the wording of policy.yaml that no trigger should be found in."""
    nouns = index.get("everyday_nouns", ())
    return [*index["everyday"], *(noun + particle for noun in nouns for particle in _PARTICLES)]


def read_entries(contracts: Path) -> list[Entry]:
    return list(_entries_of(_read_files(contracts)))


def read_notation(contracts: Path) -> Notation:
    """Returns a parser that knows the policy's word lists."""
    return Notation(_word_lists(_read_files(contracts)))


def _patterns(
    entry: Entry, notation: Notation, needs: Needs, writer: RegexWriter
) -> Iterator[_Pattern]:
    for source in entry.patterns:
        try:
            for node in alternatives(notation.parse(source)):
                if not (needed := needs.of(node)):
                    raise ValueError("a pattern needs a word that is not optional")
                triggers = needs.words(needed[0]) if entry.forbids else frozenset()
                regex = writer.write_forbidden(node) if entry.forbids else writer.write(node)
                yield _Pattern(entry, triggers, regex, needed)
        except ValueError as error:
            raise PolicyError(f"{entry.file}: {entry.name}: {source}: {error}") from None


def _read_files(contracts: Path) -> dict[str, Any]:
    folder = contracts / "phrases"
    index = _read(folder / "policy.yaml", _INDEX_FILE)
    schemas = dict.fromkeys(index["kinds"], _KIND_FILE)
    schemas |= {"vocabulary": _VOCABULARY_FILE, "allowances": _ALLOWANCES_FILE}
    files = {name: _read(folder / f"{name}.yaml", schema) for name, schema in schemas.items()}
    files["policy"] = index
    for path in sorted(folder.glob("*.yaml")):
        if path.stem not in files:
            raise PolicyError(f"{path.name}: policy.yaml does not list it among the kinds")
    return files


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, which YAML would let replace the first without a word."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for key in keys:
            if keys.count(key) > 1:
                raise yaml.YAMLError(f"the key '{key}' appears twice")
        return super().construct_mapping(node, deep)


def _read(path: Path, schema: dict[str, Any]) -> Any:
    try:
        content = yaml.load(path.read_text(encoding="utf-8"), _Loader)
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise PolicyError(f"{path.name}: {error}") from None
    if fault := best_match(Draft202012Validator(schema).iter_errors(content)):
        raise PolicyError(f"{path.name}: {fault.json_path}: {fault.message}")
    return content


def _entries_of(files: dict[str, Any]) -> Iterator[Entry]:
    kinds = files["policy"]["kinds"]
    for stem, content in files.items():
        for section in ("forbidden", "allowed"):
            for entry in content.get(section, ()):
                applies_to = [stem] if stem in kinds else entry.get("kinds", kinds)
                if unknown := sorted(set(applies_to) - set(kinds)):
                    raise PolicyError(f"{stem}.yaml: {entry['name']}: no kind '{unknown[0]}'")
                yield Entry(
                    file=f"{stem}.yaml",
                    name=entry["name"],
                    forbids=stem if section == "forbidden" else None,
                    excuses=applies_to if section == "allowed" else [],
                    always=entry.get("always", False),
                    patterns=entry["patterns"],
                    examples=entry["examples"],
                )


def _word_lists(files: dict[str, Any]) -> dict[str, str]:
    lists: dict[str, str] = {}
    for stem, content in files.items():
        for name, words in content.get("words", {}).items():
            if name in lists or f"<{name}>" in MARKS:
                raise PolicyError(f"{stem}.yaml: the word list <{name}> is already defined")
            lists[name] = words
    return lists
