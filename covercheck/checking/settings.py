"""Settings, from a file or from Python. contracts/settings.yaml says what each one means."""

import os
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from covercheck.errors import UsageError
from covercheck.reading.limits import Limits
from covercheck.reading.python_values import to_plain
from covercheck.validators.findings import json_pointer
from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.registry import BUILT_IN
from covercheck.validators.rules.schema import choose, first_fault
from covercheck.validators.text.hangul import compose_document

_OWN_FILE, _SHARED_FILE = "covercheck.toml", "pyproject.toml"
_PATH_SETTINGS = ("store", "baseline", "canonical", "approved-wording")


def require_shape(value: Any, schema_name: str, where: str) -> None:
    """Raises a one-line UsageError if `value` breaks one of the schemas of our own files."""
    plain, faults = to_plain(value, Limits())
    contract = BUILT_IN.contract(schema_name)
    if fault := faults[0] if faults else first_fault(compose_document(plain), contract):
        at = json_pointer(fault.present_path) or "/"
        raise UsageError(f"{where}: {fault.message} (at {at}). {fault.hint}")


def insurers_in_force(added: Mapping[str, Any] | None) -> Insurers:
    """Ours, and those of an `insurers` setting that has its shape."""
    try:
        return BUILT_IN_INSURERS.with_added(compose_document(to_plain(added or {}, Limits())[0]))
    except ValueError as error:
        raise UsageError(str(error)) from None


def with_dashes(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Python's spelling of the keys as the file's."""
    return {str(key).replace("_", "-"): value for key, value in settings.items()}


def with_underscores(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in settings.items()}


def find_settings(folder: str) -> dict[str, Any]:
    """The nearest settings at or above a folder, within its repository."""
    while True:
        for name in (_OWN_FILE, _SHARED_FILE):
            path = os.path.join(folder, name)
            if os.path.isfile(path) and (settings := read_settings(path)) is not None:
                return settings
        parent = os.path.dirname(folder)
        if parent == folder or os.path.exists(os.path.join(folder, ".git")):
            return {}
        folder = parent


def read_settings(path: str) -> dict[str, Any] | None:
    """Validator's arguments from a file. None for a pyproject.toml without our table."""
    try:
        with open(path, "rb") as file:
            content = file.read(Limits().document_bytes)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    is_shared = os.path.basename(path) == _SHARED_FILE
    if is_shared and b"covercheck" not in content:
        return None
    table = _parse_toml(content, path)
    if is_shared or "tool" in table:
        tools = table.get("tool")
        if not isinstance(tools, dict) or "covercheck" not in tools:
            return None
        table = tools["covercheck"]
    require_shape(table, "settings", path)
    known = [*BUILT_IN.entries, *(PurePath(schema).stem for schema in table.get("schemas", ()))]
    for glob, name in table.get("contracts", {}).items():
        if name not in known:
            problem = f'the contract of "{glob}" cannot be "{name}"'
            raise UsageError(f"{path}: {problem}. {choose(name, known)}")
    root = os.path.dirname(os.path.abspath(path))
    paths = {key: os.path.join(root, table[key]) for key in _PATH_SETTINGS if key in table}
    schemas = [os.path.join(root, schema) for schema in table.get("schemas", ())]
    return with_underscores({**table, **paths, "schemas": schemas, "root": root})


def _parse_toml(content: bytes, path: str) -> dict[str, Any]:
    import tomllib

    from covercheck.reading.decoding import decode, narrowed
    from covercheck.reading.unreadable import UnreadableError

    try:
        return tomllib.loads(decode(b"".join(narrowed(iter([content])))))
    except UnreadableError as error:
        raise UsageError(f"{path}: {error.fault.message}") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UsageError(f"{path}: this is not TOML: {error}") from error
