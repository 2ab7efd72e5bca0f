"""The files behind one schema: found on disk, checked against the metaschema, and indexed."""

import os
import posixpath
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import url2pathname

import jsonschema_rs
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012

from covercheck.diff import keywords
from covercheck.diff.files import read_registry, read_value
from covercheck.errors import UsageError
from covercheck.reading.files import is_data_file
from covercheck.schemas.sources import SourceError, narrow_to_insurers
from covercheck.validators.findings import json_pointer

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_DIALECT_SPELLINGS = (_DIALECT, _DIALECT.replace("https", "http"))


def is_schema(value: Any) -> bool:
    """Any object is a schema in law. One with none of its keywords is some other file."""
    if not isinstance(value, dict):
        return isinstance(value, bool)
    telling = keywords.VALIDATING | keywords.DEFINITIONS | {"$schema"}
    is_only_notes = all(key in keywords.ANNOTATIONS or key.startswith("x-") for key in value)
    return is_only_notes or not telling.isdisjoint(value)


@cache
def _metaschema() -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator({"$ref": _DIALECT}, offline=True)


class Resources:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._uri = Path(os.path.abspath(path)).as_uri()
        self._files: dict[str, Any] = {}
        self._places: dict[int, tuple[Path, str]] = {}
        self._checked: set[int] = set()
        self.root_location = f"{path.name}#"
        self.is_dynamic = False
        """Some file has a `$dynamicAnchor`."""

    def root(self) -> tuple[Any, Any]:
        """The schema, and the resolver for its `$ref`s."""
        schema = self._read(self._path)
        if not is_schema(schema):
            raise UsageError(f"{self._path}: this is not a JSON Schema: it has no schema keyword")
        resource = DRAFT202012.create_resource(schema)
        registry: Registry[Any] = Registry(retrieve=self._retrieve)  # type: ignore[call-arg]
        try:
            resolver = registry.with_resource(self._uri, resource).crawl().resolver(self._uri)
        except ValueError as error:
            raise UsageError(f"{self._path}: an $id is not a URI: {error}") from None
        return schema, resolver.in_subresource(resource)

    def location(self, schema: dict[str, Any]) -> str:
        file, pointer = self._places[id(schema)]
        return f"{Path(os.path.relpath(file, self._path.parent)).as_posix()}#{pointer}"

    def full(self, location: str) -> str:
        """With its folder, a location says which of the two versions is at fault."""
        return os.path.join(os.path.dirname(self._path), location).removesuffix("#")

    def check(self, schema: Any) -> None:
        if not isinstance(schema, dict) or id(schema) in self._checked:
            return
        self._checked.add(id(schema))
        self._check_dialect(schema)
        for error in _metaschema().iter_errors(schema):
            where = self.full(self.location(schema) + json_pointer(tuple(error.instance_path)))
            raise UsageError(f"{where}: this is not a valid schema: {error.message[:160]}")

    def expanded(self, schema: dict[str, Any]) -> dict[str, Any]:
        """With the registry's insurers in place of `x-insurers`, and with its patterns checked."""
        self._check_dialect(schema)
        where = self.full(self.location(schema))
        if "x-insurers" in schema:
            codes = list(read_registry(self._places[id(schema)][0].parent))
            schema = dict(schema)
            try:
                narrow_to_insurers(schema, codes)
            except SourceError as error:
                raise UsageError(f"{where}: {error}") from None
            except KeyError:
                raise UsageError(f"{where}: x-insurers has no pattern to fill") from None
        for pattern in (schema.get("pattern"), *schema.get("patternProperties", ())):
            if pattern is not None and not _is_pattern(pattern):
                raise UsageError(f"{where}: {pattern} is not an ECMA-262 regular expression")
        return schema

    def _check_dialect(self, schema: dict[str, Any]) -> None:
        dialect = str(schema.get("$schema", _DIALECT))
        if dialect.removesuffix("#") not in _DIALECT_SPELLINGS:
            where = self.full(self.location(schema))
            raise UsageError(f"{where}: $schema is {dialect}, and only draft 2020-12 is compared")

    def _read(self, path: Path) -> Any:
        key = os.path.abspath(path)
        if key not in self._files:
            self._files[key] = read_value(path)
            self._index(self._files[key], path, "")
            self.check(self._files[key])
        return self._files[key]

    def _index(self, value: Any, file: Path, pointer: str) -> None:
        if isinstance(value, dict) and id(value) not in self._places:
            self._places[id(value)] = file, pointer
            self.is_dynamic |= "$dynamicAnchor" in value
            for key, child in value.items():
                self._index(child, file, pointer + json_pointer((key,)))
        elif isinstance(value, list):
            for index, child in enumerate(value):
                self._index(child, file, f"{pointer}/{index}")

    def _retrieve(self, uri: str) -> Resource[Any]:
        path = self._by_position(uri)
        if path is None or not path.is_file():
            path = self._by_id(uri) or path
        if path is None:
            raise UsageError("it is remote, and nothing is fetched; put a copy beside the schema")
        if not path.is_file():
            raise UsageError(f"there is no file {path}")
        return DRAFT202012.create_resource(self._read(path))

    def _by_position(self, uri: str) -> Path | None:
        """Files stand to the root's file as their URIs stand to the root's URI."""
        root_id = self._read(self._path).get("$id", "")
        target, base = urlsplit(uri), urlsplit(urljoin(self._uri, root_id))
        if not target.scheme and not target.netloc:
            return self._path.parent / unquote(target.path)
        if target.scheme == "file" and not target.netloc:
            absolute = Path(url2pathname(target.path))
            return self._path.parent / os.path.relpath(absolute, self._path.parent)
        if target.scheme != "file" and target.netloc and target[:2] == base[:2]:
            relative = posixpath.relpath(target.path or "/", posixpath.dirname(base.path) or "/")
            return self._path.parent / unquote(relative)
        return None

    def _by_id(self, uri: str) -> Path | None:
        for path in sorted(self._path.parent.iterdir()):
            with suppress(UsageError):  # A neighbour that cannot be read is not the one.
                value = read_value(path) if is_data_file(path.name) and path.is_file() else None
                if isinstance(value, dict) and value.get("$id") in (uri, f"{uri}#"):
                    return path
        return None


@cache
def _is_pattern(pattern: str) -> bool:
    try:
        jsonschema_rs.Draft202012Validator({"pattern": pattern})
    except ValueError:
        return False
    return True
