"""The options, the run and the report that `check` and `wording` share."""

import argparse
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from covercheck.checking.summary import Summary
from covercheck.cli import DATA_AT_FAULT, OK, silence_closed_pipe
from covercheck.errors import UsageError
from covercheck.reporters import FORMATS, text
from covercheck.validators.catalogue import DEFAULT_SEVERITIES

_CLEAR_LINE = "\r\x1b[K"


def add_run_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--baseline", metavar="FILE", help="accept the findings that this file records")
    add("--write-baseline", metavar="FILE", help="record today's findings as accepted")
    add("--config", metavar="FILE", help="the settings, instead of the nearest")
    add("--only-ours", action="store_true", help="pass over named files that are not ours")
    add("--jobs", type=int, default=1, metavar="N", help="the number of worker processes")


def add_report_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--format", choices=FORMATS, default="text")
    add("--all", action="store_true", help="list every finding, without folding repeats")
    add("--summary", action="store_true", help="print counts by rule, by file and by insurer")
    add(
        "--rule",
        dest="rules",
        action="append",
        default=[],
        choices=DEFAULT_SEVERITIES,
        metavar="ID",
        help="list only this rule's findings (repeatable); the exit status counts all",
    )


def check_and_report(
    check: Callable[..., Summary], arguments: argparse.Namespace, **options: Any
) -> int:
    """Gives the exit status. `check` takes the arguments of `Validator.check`."""
    if not 1 <= arguments.jobs <= 256:
        raise UsageError("--jobs must be from 1 to 256")
    for name in (name for name, value in vars(arguments).items() if value == ""):
        # As in `--store "$STORE"` with the variable unset, which would check no evidence.
        flag = name.replace("_", "-")
        print(f"covercheck: warning: --{flag} is empty, and names nothing", file=sys.stderr)
    progress = _Progress() if sys.stderr.isatty() else None
    try:
        summary = check(
            *arguments.paths,
            only_ours=arguments.only_ours,
            jobs=arguments.jobs,
            write_baseline=arguments.write_baseline,
            on_progress=progress,
            rules=arguments.rules,
            fingerprints=arguments.format == "sarif",
            **options,
        )
    finally:
        if progress:
            progress.clear()
    return _report(summary, arguments)


def _report(summary: Summary, arguments: argparse.Namespace) -> int:
    try:
        if arguments.format != "text":
            import_module(f"covercheck.reporters.{arguments.format}").write(summary, sys.stdout)
        elif not arguments.summary:
            text.write(summary, sys.stdout, unfolded=arguments.all)
        if arguments.summary:
            # Beside a format for programs, the counts must not spoil what they parse.
            stream = sys.stdout if arguments.format == "text" else sys.stderr
            import_module("covercheck.reporters.summary").write(summary, stream)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has seen enough, and the verdict stands.
        silence_closed_pipe()
    return OK if summary.ok else DATA_AT_FAULT


class _Progress:
    """A counter on standard error, once a run has lasted a second."""

    def __init__(self) -> None:
        self._next_time = time.monotonic() + 1
        self._is_shown = False

    def __call__(self, summary: Summary) -> None:
        if (now := time.monotonic()) >= self._next_time:
            self._next_time, self._is_shown = now + 0.2, True
            line = f"{summary.documents:,} documents, {summary.errors:,} errors"
            print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._is_shown:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
