"""Find the changes that make a document that is valid under OLD invalid under NEW."""

import argparse
import sys

from covercheck.cli import DATA_AT_FAULT, OK, silence_closed_pipe
from covercheck.diff import diff
from covercheck.diff.report import write_as_json, write_as_text

_WRITERS = {"text": write_as_text, "json": write_as_json}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("old", metavar="OLD", help="a schema file, a folder of contracts, or - for standard input")
    add("new", metavar="NEW", help="its next version")
    add("--format", choices=_WRITERS, default="text")


def run(arguments: argparse.Namespace) -> int:
    result = diff(arguments.old, arguments.new)
    try:
        _WRITERS[arguments.format](result, sys.stdout)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has seen enough, and the verdict stands.
        silence_closed_pipe()
    return OK if result.ok else DATA_AT_FAULT
