"""Reads a schema or the insurer registry, as strictly as any other JSON or YAML file."""

from pathlib import Path
from typing import Any

from covercheck import contracts
from covercheck.errors import UsageError
from covercheck.reading import unreadable
from covercheck.reading.decoding import decode
from covercheck.reading.documents import Source, parse_json
from covercheck.reading.files import file_batches
from covercheck.reading.limits import Limits
from covercheck.reading.unreadable import UnreadableError
from covercheck.reading.yaml_text import parse_yaml

OUR_CONTRACTS = Path(contracts.__file__).parent
REGISTRY = "insurers.yaml"


def read_value(path: Path) -> Any:
    """The one JSON or YAML document in a file."""
    try:
        values = _read_values(path, Limits())
    except UnreadableError as error:
        line, column = Source(error.text, 1).position(error.offset)
        raise UsageError(f"{path}:{line}:{column}: {error.fault.message}") from None
    if len(values) > 1:
        raise UsageError(f"{path}: holds {len(values)} YAML documents, and a schema is one")
    return values[0]


def _read_values(path: Path, limits: Limits) -> list[Any]:
    content, is_yaml = b"", False
    for batch in file_batches(str(path), limits):
        if isinstance(batch.content, UnreadableError):
            raise batch.content
        content += batch.content
        is_yaml = batch.syntax == "yaml"
        if len(content) > limits.document_bytes:
            raise unreadable.too_large(limits.document_bytes)
    if not is_yaml:
        return [parse_json(content, limits)]
    if values := [value for value, _ in parse_yaml(decode(content), limits)]:
        return values
    raise unreadable.empty()


def read_registry(folder: Path) -> dict[str, dict[str, Any]]:
    """The folder's insurers, by code."""
    registry = read_value(folder / REGISTRY)
    entries = registry.get("insurers") if isinstance(registry, dict) else None
    if not isinstance(entries, list) or not all(map(_is_insurer, entries)):
        raise UsageError(f"{folder / REGISTRY}: expected a list of `insurers`, each with a `code`")
    return {entry["code"]: entry for entry in entries}


def _is_insurer(entry: Any) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("code"), str)
