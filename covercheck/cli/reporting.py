"""The options and the ending that `check` and `wording` share."""

import argparse
import sys
from importlib import import_module

from covercheck.checking.run import Summary
from covercheck.cli import DATA_AT_FAULT, OK, silence_closed_pipe
from covercheck.reporters import FORMATS, text
from covercheck.validators.catalogue import DEFAULT_SEVERITIES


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


def write_report(summary: Summary, arguments: argparse.Namespace) -> int:
    """Prints the report, and gives the exit status."""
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
