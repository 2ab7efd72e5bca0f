"""Settings, from a file or from Python. contracts/settings.yaml says what each one means."""

import os
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

from covercheck.errors import UsageError
from covercheck.reading.decoding import read_text
from covercheck.reading.limits import Limits
from covercheck.reading.python_values import to_plain
from covercheck.validators.findings import json_pointer
from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.quoting import quote
from covercheck.validators.registry import BUILT_IN
from covercheck.validators.rules.schema import choose, first_fault
from covercheck.validators.text.hangul import compose_document

OWN_FILE, SHARED_FILE = "covercheck.toml", "pyproject.toml"
_TABLE = "covercheck"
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
        for name in (OWN_FILE, SHARED_FILE):
            path = os.path.join(folder, name)
            if os.path.isfile(path) and (settings := read_settings(path)) is not None:
                return settings
        parent = os.path.dirname(folder)
        if parent == folder or os.path.exists(os.path.join(folder, ".git")):
            return {}
        folder = parent


def read_settings(path: str) -> dict[str, Any] | None:
    """Validator's arguments from a file. None for a pyproject.toml without our table."""
    if (table := _our_table(path)) is None:
        return None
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


def _our_table(path: str) -> Any:
    import tomllib

    name, text = os.path.basename(path), read_text(path)
    try:
        whole = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        if name == SHARED_FILE and _TABLE not in text:
            return None
        raise UsageError(f"{path}: this is not TOML: {error}") from error
    if name != SHARED_FILE and "tool" not in whole:
        return whole
    if misspelt := next(_misspelt_tables(whole), None):
        raise UsageError(f"{path}: [{misspelt}] is not read. Did you mean [tool.{_TABLE}]?")
    tools = whole.pop("tool", None)
    table = tools.get(_TABLE) if isinstance(tools, dict) else None
    if name == OWN_FILE and table is None:
        raise UsageError(f"{path}: [tool] has no {_TABLE} table. Write the settings at the top")
    for key in whole if table is not None else ():
        if name == OWN_FILE or _is_setting(key):
            raise UsageError(f"{path}: {quote(key)} is not read. Move it into [tool.{_TABLE}]")
    return table


def _misspelt_tables(whole: dict[str, Any]) -> Iterator[str]:
    from difflib import get_close_matches

    tables = {key: value for key, value in whole.items() if isinstance(value, dict)}
    for above in [key for key in tables if key.lower() in ("tool", "tools")]:
        tables |= {f"{above}.{key}": value for key, value in tables[above].items()}
    for heading, table in tables.items():
        is_like_ours = get_close_matches(heading.rpartition(".")[2].lower(), [_TABLE], cutoff=0.85)
        # Another tool may have a name like ours, but not our settings as well.
        keys = table if is_like_ours and isinstance(table, dict) else ()
        if heading != f"tool.{_TABLE}" and any(map(_is_setting, keys)):
            yield heading


def _is_setting(key: str) -> bool:
    return key.replace("_", "-") in BUILT_IN.contract("settings").schema["properties"]
