"""Reads a contracts folder, and makes each schema in it self-contained."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml

Schema = dict[str, Any]

REGISTRY = "insurers.yaml"
_INSURER_IN_PATTERN = "[a-z]+"
# Under these keywords stands data, in which "$ref" would be an ordinary key.
_DATA_KEYWORDS = frozenset({"const", "default", "enum", "examples"})
_SCHEMAS_BY_NAME = frozenset(
    {"$defs", "definitions", "dependentSchemas", "patternProperties", "properties"}
)
_CONTRACT_ONLY = frozenset({"$schema", "$id", "$defs", "x-version", "x-detect", "x-file-name"})


class SourceError(ValueError):
    """A schema file cannot be read, or refers to something that does not exist."""


def read_source(path: Path) -> Any:
    try:
        content = path.read_bytes()
        return json.loads(content) if path.suffix.lower() == ".json" else yaml.safe_load(content)
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise SourceError(f"{path}: {' '.join(str(error).split())}") from error


def read_insurers(folder: Path) -> list[dict[str, Any]]:
    insurers: list[dict[str, Any]] = read_source(folder / REGISTRY)["insurers"]
    return insurers


def contract_files(folder: Path) -> dict[str, Path]:
    """The folder's contracts by name. A contract is a schema that carries a version."""
    sources = {path: read_source(path) for path in sorted(folder.glob("*.yaml"))}
    return {
        path.stem: path
        for path, source in sources.items()
        if isinstance(source, dict) and "x-version" in source
    }


def bundle(path: Path) -> Schema:
    """The schema at `path`, with all that it takes from other files copied into its `$defs`."""
    return _Bundler(path).bundle()


class _Bundler:
    def __init__(self, path: Path) -> None:
        self._root = path.resolve()
        self._sources: dict[Path, Any] = {}
        self._names: dict[tuple[Path, str], str] = {}
        self._copied: dict[str, Any] = {}

    def bundle(self) -> Schema:
        if not isinstance(self._source(self._root), dict):
            raise SourceError(f"{self._root}: a schema must be an object")
        schema: Schema = self._rewrite(self._source(self._root), self._root)
        if self._copied:
            schema["$defs"] = {**schema.get("$defs", {}), **self._copied}
        return schema

    def _source(self, path: Path) -> Any:
        if path not in self._sources:
            self._sources[path] = read_source(path)
        return self._sources[path]

    def _rewrite(self, node: Any, file: Path) -> Any:
        if isinstance(node, list):
            return [self._rewrite(item, file) for item in node]
        if not isinstance(node, dict):
            return node
        schema: Schema = {}
        for keyword, value in node.items():
            if keyword == "$ref" and isinstance(value, str):
                schema[keyword] = self._local_ref(value, file)
            elif keyword in _DATA_KEYWORDS or str(keyword).startswith("x-"):
                schema[keyword] = value
            elif keyword in _SCHEMAS_BY_NAME and isinstance(value, dict):
                schema[keyword] = {name: self._rewrite(sub, file) for name, sub in value.items()}
            else:
                schema[keyword] = self._rewrite(value, file)
        if "x-insurers" in schema:
            narrow_to_insurers(schema, [entry["code"] for entry in read_insurers(file.parent)])
        return schema

    def _local_ref(self, ref: str, file: Path) -> str:
        location, _, pointer = ref.partition("#")
        if "://" in location:
            raise SourceError(f"{file}: $ref {ref!r} is remote, and nothing is fetched")
        target_file = (file.parent / unquote(location)).resolve() if location else file
        if target_file == self._root:
            return f"#{pointer}"
        if (target_file, pointer) not in self._names:
            self._copy(target_file, pointer)
        return f"#/$defs/{self._names[target_file, pointer]}"

    def _copy(self, file: Path, pointer: str) -> None:
        try:
            target = resolve_pointer(self._source(file), pointer)
        except LookupError:
            raise SourceError(f"{file}: nothing stands at #{pointer}") from None
        name = pointer.rpartition("/")[2]
        if not pointer and isinstance(target, dict):
            name = target.get("title", file.stem)
            target = {key: value for key, value in target.items() if key not in _CONTRACT_ONLY}
        while name in self._copied or name in self._source(self._root).get("$defs", {}):
            name += "_"
        self._names[file, pointer] = name
        self._copied[name] = {}  # Holds the name, since the definition may refer to itself.
        self._copied[name] = self._rewrite(target, file)


def resolve_pointer(document: Any, pointer: str) -> Any:
    """The value at a `$ref`'s JSON pointer. Raises LookupError when there is none."""
    for step in unquote(pointer).split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        if isinstance(document, list) and key.isdecimal():
            document = document[int(key)]
        elif isinstance(document, dict):
            document = document[key]
        else:
            raise LookupError(pointer)
    return document


def narrow_to_insurers(schema: Schema, codes: list[str]) -> None:
    """Replaces the schema's `x-insurers` by the enum or the pattern that it stands for."""
    keys = [code.lower() for code in codes]
    match schema.pop("x-insurers"):
        case "codes":
            schema["enum"] = codes
        case "keys":
            schema |= {"enum": keys, "x-enum-varnames": codes}
        case "pattern":
            alternatives = f"({'|'.join(keys)})"
            schema["pattern"] = schema["pattern"].replace(_INSURER_IN_PATTERN, alternatives)
        case other:
            raise SourceError(f"x-insurers is {other!r}: expected codes, keys or pattern")
