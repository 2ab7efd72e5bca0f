"""Check JSON, JSON Lines and YAML files against their contracts."""

import argparse
import sys
import time
from typing import Any

from covercheck.checking.summary import Summary
from covercheck.cli.reporting import add_report_options, write_report
from covercheck.errors import UsageError
from covercheck.reading.files import load_documents
from covercheck.terminal import printable
from covercheck.validator import Validator
from covercheck.validators.backends import BACKENDS
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.findings import ContractError

_CLEAR_LINE = "\r\x1b[K"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    add("--contract", metavar="NAME", help=f"do not detect it: {', '.join(CONTRACTS)}, or yours")
    add("--schema", action="append", dest="schemas", metavar="FILE", help="a contract of your own")
    add("--canonical", metavar="FILE", help="the code sheet that codes must be in")
    add("--store", metavar="DIR", help="the store that refs must resolve in")
    add("--request", metavar="FILE", help="the compare input that the responses answer")
    add("--strict", action="store_true", help="fail on warnings too")
    add_report_options(parser)
    add("--baseline", metavar="FILE", help="accept the findings that this file records")
    add("--write-baseline", metavar="FILE", help="record today's findings as accepted")
    add("--config", metavar="FILE", help="the settings, instead of the nearest")
    add("--only-ours", action="store_true", help="pass over named files that are not ours")
    add("--backend", choices=BACKENDS, default="fast", help="the JSON Schema implementation")
    add("--jobs", type=int, default=1, metavar="N", help="the number of worker processes")


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.jobs <= 256:
        raise UsageError("--jobs must be from 1 to 256")
    names = "store", "strict", "baseline", "backend", "schemas", "canonical"
    options = {name: getattr(arguments, name) for name in names}
    options["request"] = arguments.request and _read_request(arguments.request)
    given = {name: value for name, value in options.items() if value}
    progress = _Progress() if sys.stderr.isatty() else None
    validator = Validator.from_config(arguments.config, **given)
    for warning in validator.code_sheet.warnings if validator.code_sheet else ():
        print(f"covercheck: warning: {printable(warning)}", file=sys.stderr)
    try:
        summary = validator.check(
            *arguments.paths,
            contract=arguments.contract,
            only_ours=arguments.only_ours,
            jobs=arguments.jobs,
            write_baseline=arguments.write_baseline,
            on_progress=progress,
            rules=arguments.rules,
            fingerprints=arguments.format == "sarif",
        )
    finally:
        if progress:
            progress.clear()
    return write_report(summary, arguments)


def _read_request(path: str) -> Any:
    try:
        documents = load_documents(path)
    except ContractError as error:
        raise UsageError(f"--request is not a compare input: {error.findings[0]}") from error
    if len(documents) != 1:
        raise UsageError(f"--request takes one document, and {path} has {len(documents)}")
    return documents[0][1]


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
