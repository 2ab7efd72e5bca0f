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
from referencing.exceptions import Unresolvable, Unretrievable
from referencing.jsonschema import DRAFT202012

from covercheck.errors import UsageError
from covercheck.reading.files import is_data_file
from covercheck.schemas.files import OUR_CONTRACTS, read_registry, read_value
from covercheck.validators import keywords
from covercheck.validators.backends import compile_pattern
from covercheck.validators.contract import narrowed
from covercheck.validators.findings import json_pointer

# `referencing` does not export the type of its resolver.
Resolver = Any

_OURS = "covercheck:"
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
        self._is_dynamic = False
        self.root_location = f"{path.name}#"

    def root(self) -> tuple[Any, Resolver]:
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

    def within(self, subschema: Any, resolver: Resolver) -> Resolver:
        return resolver.in_subresource(DRAFT202012.create_resource(subschema))

    def lookup(self, ref: str, resolver: Resolver, where: str) -> tuple[Any, Resolver]:
        where = f'{where}: $ref "{ref}"'
        if ref.startswith(_OURS):
            name, hash_sign, fragment = ref.removeprefix(_OURS).partition("#")
            if not (name.replace("-", "").isalnum() and (OUR_CONTRACTS / f"{name}.yaml").is_file()):
                raise UsageError(f"{where}: covercheck has no contract of that name")
            ref = (OUR_CONTRACTS / f"{name}.yaml").absolute().as_uri() + hash_sign + fragment
        try:
            resolved = resolver.lookup(ref)
        except (Unresolvable, LookupError, TypeError, ValueError) as error:
            if isinstance(error.__cause__, Unretrievable):
                raise UsageError(f"{where}: {error.__cause__.__cause__}") from None
            raise UsageError(f"{where} leads to nothing") from None
        if not isinstance(resolved.contents, bool | dict):
            raise UsageError(f"{where} leads to something that is not a schema")
        self.check(resolved.contents)
        return resolved.contents, resolved.resolver

    def identity(self, schema: Any, resolver: Resolver) -> tuple[int, tuple[str, ...]]:
        """What a `$dynamicRef` means depends on the way by which it was reached."""
        scope = [uri for uri, _ in resolver.dynamic_scope() if self._is_dynamic]
        return id(schema), tuple(dict.fromkeys(reversed(scope)))

    def where(self, schema: dict[str, Any]) -> str:
        return self.full(self.location(schema))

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
        """With the insurers of its own folder in place of `x-insurers`."""
        self.check_keywords(schema)
        if "x-insurers" not in schema:
            return schema
        return narrowed(schema, list(read_registry(self._places[id(schema)][0].parent)))

    def check_keywords(self, schema: dict[str, Any]) -> None:
        """What the metaschema cannot tell of one subschema."""
        self._check_dialect(schema)
        try:
            narrowed(schema, [])
        except ValueError as error:
            raise UsageError(f"{self.where(schema)}: {error}") from None
        for pattern in (schema.get("pattern", ""), *schema.get("patternProperties", ())):
            try:
                compile_pattern(pattern)
            except ValueError:
                problem = f"{pattern} is not an ECMA-262 regular expression"
                raise UsageError(f"{self.where(schema)}: {problem}") from None

    def _check_dialect(self, schema: dict[str, Any]) -> None:
        dialect = str(schema.get("$schema", _DIALECT))
        if dialect.removesuffix("#") not in _DIALECT_SPELLINGS:
            where = self.where(schema)
            raise UsageError(f"{where}: $schema is {dialect}, and only draft 2020-12 is read")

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
            self._is_dynamic |= "$dynamicAnchor" in value
            for key, child in value.items():
                self._index(child, file, pointer + json_pointer((key,)))
        elif isinstance(value, list):
            for index, child in enumerate(value):
                self._index(child, file, f"{pointer}/{index}")

    def _retrieve(self, uri: str) -> Resource[Any]:
        if uri.startswith(_DIALECT.removesuffix("schema")):
            return self._from_the_specification(uri)
        path = self._by_position(uri)
        if path is None or not path.is_file():
            path = self._by_id(uri) or path
        if path is None:
            raise UsageError("it is remote, and nothing is fetched; put a copy beside the schema")
        if not path.is_file():
            raise UsageError(f"there is no file {path}")
        return DRAFT202012.create_resource(self._read(path))

    def _from_the_specification(self, uri: str) -> Resource[Any]:
        from jsonschema_specifications import REGISTRY  # type: ignore[import-untyped]

        self._index(REGISTRY.contents(uri), Path(uri), "")
        return DRAFT202012.create_resource(REGISTRY.contents(uri))

    def _by_position(self, uri: str) -> Path | None:
        """Files stand to the root's file as their URIs stand to the root's URI."""
        root_id = self._read(self._path).get("$id", "")
        target, base = urlsplit(uri), urlsplit(urljoin(self._uri, root_id))
        if not target.scheme and not target.netloc:
            return self._path.parent / unquote(target.path)
        if target.scheme == "file" and not target.netloc:
            absolute = Path(url2pathname(target.path))
            is_ours = absolute.parent == OUR_CONTRACTS.absolute()
            near = self._path.parent / os.path.relpath(absolute, self._path.parent)
            return absolute if is_ours else near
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
