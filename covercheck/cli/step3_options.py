"""The options and settings that `build`, `compare` and `facts` share."""

import argparse
import os
import sys
from collections.abc import Mapping
from typing import Any

from covercheck.built import load_built
from covercheck.checking.settings import find_settings, insurers_in_force, read_settings
from covercheck.engine.conformance import gate_for
from covercheck.engine.fact_store import FactStore
from covercheck.engine.names import normalize_coverage_title
from covercheck.errors import UsageError
from covercheck.step3 import INPUT_DIR, insurer_keys, load_step3
from covercheck.terminal import printable

_MOST_SUGGESTIONS = 5


def add_step3_options(parser: argparse.ArgumentParser, *, insurers_required: bool) -> None:
    add = parser.add_argument
    add(
        "--insurers",
        nargs="+",
        action="extend",
        required=insurers_required,
        metavar="INSURER",
        help="by code, in either case, or by Korean name"
        + ("" if insurers_required else " (default: all that have a file)"),
    )
    add("--input-dir", metavar="DIR", help=f"where the Step3 files are (default: {INPUT_DIR})")
    add("--reviewed", metavar="FILE", help="a reviewer's sheet of facts, in CSV or xlsx")
    add("--config", metavar="FILE", help="the settings (default: the nearest covercheck.toml)")


def add_store_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--store",
        metavar="DIR",
        help="a built folder to read the facts from; with --input-dir, only its refs are used",
    )


def settings_of(arguments: argparse.Namespace) -> dict[str, Any]:
    path = arguments.config
    if (settings := find_settings(os.getcwd()) if path is None else read_settings(path)) is None:
        raise UsageError(f"{path}: there is no [tool.covercheck] table")
    insurers_in_force(settings.get("insurers"))  # Refuses a name that two insurers share.
    return settings


def named_insurers(arguments: argparse.Namespace, settings: dict[str, Any]) -> list[str]:
    keys = insurer_keys(arguments.insurers or (), gate_for(settings.get("insurers")))
    if repeated := next((key for key in keys if keys.count(key) > 1), None):
        raise UsageError(f"--insurers names {repeated} twice")
    return keys


def is_from_store(arguments: argparse.Namespace) -> bool:
    return arguments.store is not None and arguments.input_dir is None


def load_facts(
    arguments: argparse.Namespace, settings: dict[str, Any], insurers: list[str], *, strict: bool
) -> FactStore:
    """Unless `strict`, every Step3 file is read, and a broken one goes into `failures`."""
    shared = {"added_insurers": settings.get("insurers"), "reviewed": arguments.reviewed}
    if is_from_store(arguments):
        data = load_built(arguments.store, **shared)
    else:
        store = arguments.store or _if_folder(settings.get("store"))
        folder = arguments.input_dir or INPUT_DIR
        if strict:
            data = load_step3(folder, insurers or None, store=store, **shared)
        else:
            facts_of = None if arguments.reviewed else insurers
            data = load_step3(folder, keep_going=True, store=store, facts_of=facts_of, **shared)
    say(*data.warnings)
    for insurer, error in data.failures.items():
        say(f"the data of {insurer} is left out: {getattr(error, 'findings', [error])[0]}")
    return data


def say(*lines: str) -> None:
    for line in lines:
        print(f"covercheck: {printable(line)}", file=sys.stderr)


def _if_folder(path: str | None) -> str | None:
    return path if path and os.path.isdir(path) else None


def with_suggestions(error: object, asked: str, names: Mapping[str, str]) -> str:
    """Codes to choose from. The choice stays the caller's: a name is never taken for a code."""
    wanted = "" if asked in names else normalize_coverage_title(asked)
    near = [
        f"{code} {name}"
        for code, name in names.items()
        if wanted and any(wanted in normalize_coverage_title(each) for each in (code, name))
    ]
    return f"{error}. Similar: {', '.join(near[:_MOST_SUGGESTIONS])}" if near else str(error)
