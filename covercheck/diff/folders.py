"""Compares two folders: each contract with its namesake, and the insurer registries."""

import json
import re
from pathlib import Path

from covercheck.diff.changes import Change, Diff
from covercheck.diff.comparison import compare_schemas, with_any_document
from covercheck.diff.loading import load_schema
from covercheck.errors import UsageError
from covercheck.reading.batches import split_name
from covercheck.reading.files import walk_folder
from covercheck.schemas.files import REGISTRY, read_registry, read_value
from covercheck.schemas.resources import is_schema

_SCHEMA_SUFFIXES = (".json", ".yaml", ".yml")
# Settings that stand beside schemas, and may have comments or a `type` of their own.
_TOOL_SETTINGS = re.compile(r"\..*|package(-lock)?\.json|[jt]sconfig.*\.json")


class Folder:
    """A folder's schemas, by their paths without the suffix."""

    def __init__(self, path: Path) -> None:
        self.schemas: dict[str, Path] = {}
        self.versions: dict[str, str] = {}
        for file in map(Path, walk_folder(str(path))):
            suffix = split_name(file.name)[1]
            if suffix not in _SCHEMA_SUFFIXES or _TOOL_SETTINGS.fullmatch(file.name):
                continue
            content = read_value(file)
            if not is_schema(content):
                continue
            name = file.relative_to(path).with_suffix("").as_posix()
            if name in self.schemas:
                raise UsageError(f"{self.schemas[name]} and {file} have one name: keep one of them")
            self.schemas[name] = file
            if isinstance(content, dict) and "x-version" in content:
                self.versions[name] = str(content["x-version"])
        if not self.schemas:
            raise UsageError(f"{path}: this folder holds no schema")
        self.insurers = read_registry(path) if (path / REGISTRY).exists() else {}

    @property
    def contracts(self) -> list[str]:
        """The schemas that carry a version. In a folder without versions, all of them."""
        return list(self.versions or self.schemas)


def compare_folders(old_path: Path, new_path: Path) -> Diff:
    old, new = Folder(old_path), Folder(new_path)
    result = Diff([], [])
    for name in sorted({*old.contracts, *new.contracts}):
        breaks, notes = _compare_contract(old.schemas.get(name), new.schemas.get(name))
        result.breaks.extend(change._replace(contract=name) for change in breaks)
        result.notes.extend(change._replace(contract=name) for change in notes)
    breaks, notes = _compare_registries(old, new, result.breaks)
    return Diff(breaks + result.breaks, notes + result.notes)


def _compare_contract(old: Path | None, new: Path | None) -> Diff:
    if old and new:
        return compare_schemas(load_schema(old), load_schema(new))
    (path,) = filter(None, (old, new))
    schema = load_schema(path)
    if schema.holds_only_definitions:
        return Diff([], [])
    reason = "the contract was removed" if old else "the contract is new"
    change = with_any_document(Change(None, "", reason, schema.location), schema)
    return Diff([change], []) if old else Diff([], [change])


def _compare_registries(old: Folder, new: Folder, breaks: list[Change]) -> Diff:
    def change(reason: str) -> Change:
        return Change(None, "", reason, f"{REGISTRY}#/insurers")

    result = Diff([], [])
    for code in old.insurers | new.insurers:
        if code not in new.insurers:
            removal = change(f"the insurer {code} was removed from the registry")
            result.breaks.append(_with_example_naming(code, removal, breaks))
        elif code not in old.insurers:
            result.notes.append(change(f"the insurer {code} is new in the registry"))
        elif old.insurers[code] != new.insurers[code]:
            result.notes.append(change(f"the insurer {code} has another name or other aliases"))
    return result


def _with_example_naming(code: str, removal: Change, breaks: list[Change]) -> Change:
    """Borrows the example of a contract that the removal breaks."""
    mention = re.compile(rf'[":]{re.escape(code)}[":]', re.IGNORECASE)
    for each in breaks:
        if each.confirmed and mention.search(json.dumps(each.example, ensure_ascii=False)):
            return each._replace(reason=removal.reason, schema=removal.schema)
    return removal
