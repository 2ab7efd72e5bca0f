"""Compiles the wording policy in contracts/phrases/ to the form that the validator loads."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tools.generate.phrase_notation import Choice, Node, Notation
from tools.generate.phrase_regex import SHORTHANDS, RegexWriter
from tools.generate.phrase_triggers import Triggers, WordSet, inner_strings

__all__ = ["Entry", "PolicyError", "compile_policy", "read_entries", "read_notation"]

_MOST_WORD_SETS = 3
# The last set dismisses few texts, so a long one is not worth loading.
_MOST_WORDS_IN_THE_LAST_SET = 60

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


_INDEX_FILE = _record({"kinds": _TEXTS | {"uniqueItems": True}, "everyday": _TEXTS})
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


def compile_policy(contracts: Path) -> dict[str, Any]:
    """Returns the content of each file of generated/phrases/: an object, or lines of text.

    A pattern's `source` is its place among the patterns of `read_entries`.
    """
    files = _read_files(contracts)
    kinds = files["policy"]["kinds"]
    entries = list(_entries_of(files))
    notation = Notation(_word_lists(files, contracts))
    allowed_examples = [text for entry in entries if entry.excuses for text in entry.examples]
    triggers = Triggers(files["policy"]["everyday"], allowed_examples)
    writer = RegexWriter()

    patterns: list[dict[str, Any]] = []
    regexes: list[str] = []
    word_sets: dict[WordSet, int] = {}
    forbidden: dict[int, list[WordSet]] = {}
    allowances: dict[str, list[int]] = defaultdict(list)
    sources = [(entry, source) for entry in entries for source in entry.patterns]
    for source_number, (entry, source) in enumerate(sources):
        for node, needs in _alternatives(entry, source, notation, triggers):
            set_numbers = [
                word_sets.setdefault(words, len(word_sets)) for words in _distinct(needs)
            ]
            pattern: dict[str, Any] = {"source": source_number, "needs": _join(set_numbers)}
            if entry.forbids:
                pattern["kind"] = kinds.index(entry.forbids)
                forbidden[len(patterns)] = needs
            if entry.always:
                pattern["always"] = True
            for kind in entry.excuses:
                allowances[kind].append(len(patterns))
            patterns.append(pattern)
            regexes.append(writer.pattern(node))
    if unused := notation.unused_lists():
        raise PolicyError(f"no pattern uses the word list <{unused[0]}>")

    screen = triggers.choose(forbidden)
    needs_file = {
        "kinds": [
            {"name": k, "alternative": files[k]["alternative"], "allowances": _join(allowances[k])}
            for k in kinds
        ],
        "triggered": ",".join(_join(sorted(numbers)) for numbers in screen.values()),
        "patterns": patterns,
        "word_sets": ",".join(_join(sorted(words)) for words in word_sets),
        "shorthands": SHORTHANDS,
    }
    return {
        "triggers": {"triggers": _join(screen)},
        "needs": needs_file,
        "regexes": regexes,
        "parts": list(writer.parts),
    }


def read_entries(contracts: Path) -> list[Entry]:
    return list(_entries_of(_read_files(contracts)))


def read_notation(contracts: Path) -> Notation:
    """Returns a parser that knows the policy's word lists."""
    return Notation(_word_lists(_read_files(contracts), contracts))


def _alternatives(
    entry: Entry, source: str, notation: Notation, triggers: Triggers
) -> Iterator[tuple[Node, list[WordSet]]]:
    """Splits a pattern at its outermost bars, so that each piece is screened and compiled alone."""
    where = f"{entry.file}: {entry.name}: {source}"
    try:
        pattern = notation.parse(source)
    except ValueError as error:
        raise PolicyError(f"{where}: {error}") from None
    for node in pattern.options if isinstance(pattern, Choice) else (pattern,):
        if not (needs := triggers.needs(node)):
            raise PolicyError(f"{where}: a pattern needs a word that is not optional")
        yield node, needs


def _join(items: Iterable[object]) -> str:
    """One string loads much faster than a list, and most are never looked at."""
    return " ".join(map(str, items))


def _distinct(needs: list[WordSet]) -> list[WordSet]:
    """Returns the first few sets that an earlier one does not imply."""
    kept: list[WordSet] = []
    for words in needs:
        implied = any(
            all(word in words or not words.isdisjoint(inner_strings(word)) for word in earlier)
            for earlier in kept
        )
        too_long = len(kept) == _MOST_WORD_SETS - 1 and len(words) > _MOST_WORDS_IN_THE_LAST_SET
        if not implied and not too_long:
            kept.append(words)
        if len(kept) == _MOST_WORD_SETS:
            break
    return kept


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


def _word_lists(files: dict[str, Any], contracts: Path) -> dict[str, str]:
    registry = yaml.safe_load((contracts / "insurers.yaml").read_text(encoding="utf-8"))
    names = [
        name
        for insurer in registry["insurers"]
        for name in (insurer["code"], insurer["name"], *insurer["aliases"])
    ]
    lists = {"insurer": " | ".join(names)}
    for stem, content in files.items():
        for name, words in content.get("words", {}).items():
            if name in lists:
                raise PolicyError(f"{stem}.yaml: the word list <{name}> is already defined")
            lists[name] = words
    return lists
