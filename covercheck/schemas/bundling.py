"""Loads a schema file as one self-contained schema. Ours and a team's take the same way."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from covercheck.errors import UsageError
from covercheck.schemas.marks import check_marks
from covercheck.schemas.resources import Resolver, Resources
from covercheck.validators.keywords import DEFINITIONS, REFERENCES, Schema, with_subschemas
from covercheck.validators.text.hangul import compose_document

_OF_RESOURCES = DEFINITIONS | REFERENCES | {"$id", "$anchor", "$dynamicAnchor"}
_OF_THE_ROOT = frozenset({"$schema", "x-version", "x-detect", "x-file-name", "x-part"})
_IN_PLACE = frozenset({"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"})


def load_schemas(paths: Iterable[str | os.PathLike[str]]) -> dict[str, Schema]:
    """A team's contracts, each named after its file. Their Hangul is composed, as documents' is."""
    files: dict[str, Path] = {}
    for path in map(Path, paths):
        if (first := files.setdefault(path.stem, path)).resolve() != path.resolve():
            raise UsageError(f"{first} and {path} would both be the contract {path.stem}")
    return {name: compose_document(bundle(path)) for name, path in files.items()}


def bundle(path: Path) -> Schema:
    """Every `$ref` of the result is `#` or names one of its `$defs`. Raises UsageError."""
    return _Bundler(path).bundle()


class _Bundler:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._resources = Resources(path)
        self._refs: dict[object, str] = {}
        self._definitions: dict[str, Any] = {}
        self._pending: deque[tuple[str, Any, Resolver]] = deque()

    def bundle(self) -> Schema:
        source, resolver = self._resources.root()
        if isinstance(source, bool):
            return {} if source else {"not": {}}
        self._refs[self._resources.identity(source, resolver)] = "#"
        for keyword in sorted(DEFINITIONS):  # Unused, they may still hold a mistake.
            for name, each in source.get(keyword, {}).items():
                self._define(name, each, self._resources.within(each, resolver))
        root = self._copy(source, resolver, is_root=True)
        while self._pending:
            name, schema, resolver = self._pending.popleft()
            self._definitions[name] = self._copy(schema, resolver)
        self._refuse_circles(root)
        if "x-part" in root and root["x-part"]["definition"] not in self._definitions:
            raise UsageError(f"{self._path}: x-part names a definition that is not there")
        return {**root, "$defs": self._definitions} if self._definitions else root

    def _copy(self, schema: Any, resolver: Resolver, is_root: bool = False) -> Any:
        if isinstance(schema, bool):
            return schema
        check_marks(schema, self._resources.where(schema))
        self._resources.check_keywords(schema)
        dropped = _OF_RESOURCES if is_root else _OF_RESOURCES | _OF_THE_ROOT
        copy = with_subschemas(
            {keyword: value for keyword, value in schema.items() if keyword not in dropped},
            lambda each, _: self._copy(each, self._resources.within(each, resolver)),
        )
        for keyword in sorted(REFERENCES & schema.keys()):
            ref = {"$ref": self._ref_to(schema[keyword], resolver, schema)}
            copy |= {"allOf": [*copy.get("allOf", ()), ref]} if "$ref" in copy else ref
        return copy

    def _ref_to(self, ref: str, resolver: Resolver, holder: Schema) -> str:
        schema, resolver = self._resources.lookup(ref, resolver, self._resources.where(holder))
        location, _, pointer = ref.partition("#")
        title = schema.get("title") if isinstance(schema, dict) else None
        name = pointer.rpartition("/")[2] or title or Path(location).stem
        return self._define(name, schema, resolver)

    def _define(self, name: str, schema: Any, resolver: Resolver) -> str:
        identity = self._resources.identity(schema, resolver)
        if identity not in self._refs:
            stem = name = re.sub("[^A-Za-z0-9_.-]", "_", name) or "_"
            while name in self._definitions:
                name = f"{stem}{len(self._definitions)}" if name == stem else f"{name}_"
            self._refs[identity], self._definitions[name] = f"#/$defs/{name}", None
            self._pending.append((name, schema, resolver))
        return self._refs[identity]

    def _refuse_circles(self, root: Schema) -> None:
        """Recursion must go down into the document, or no check would end."""
        schemas = {"#": root} | {f"#/$defs/{name}": s for name, s in self._definitions.items()}
        try:
            TopologicalSorter({ref: _refs_in_place(s) for ref, s in schemas.items()}).prepare()
        except CycleError as error:
            where = f"{self._path}{error.args[1][0]}".removesuffix("#")
            raise UsageError(f"{where}: its $refs go round in a circle") from None


def _refs_in_place(schema: Any) -> Iterator[str]:
    pending = [schema]
    for each in pending:
        if isinstance(each, dict):
            yield from [each["$ref"]] if "$ref" in each else ()
            in_place = {keyword: each[keyword] for keyword in _IN_PLACE & each.keys()}
            with_subschemas(in_place, lambda subschema, _: pending.append(subschema))
