"""The command line. Each command is a module with `configure(parser)` and `run(arguments)`.

Only the command that is called gets imported, which keeps the hook's start-up short.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

import covercheck
from covercheck.errors import UsageError

OK, DATA_AT_FAULT, CALL_AT_FAULT = 0, 1, 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141

_COMMANDS = {
    "demo": "walk through the tool on small invented samples",
    "init": "look at a repository, and write its first settings and baseline",
    "check": "check files against their contracts",
    "wording": "check the wording of the strings in source and text files",
    "explain": "say what a rule finds, and why",
    "schema": "print a contract as JSON Schema, OpenAPI or TypeScript",
    "diff": "find the changes that break documents between two versions of a schema",
    "build": "build rows, a table and stores from Step3 files",
    "facts": "list the typed facts that Step3 files state, or those that were not read",
    "table": "show built rows side by side",
    "compare": "compare one coverage across insurers",
    "render": "draw a message as the customer will see it",
    "serve": "serve the store routes and a page to try answers on",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # To ask for the terminal's width, argparse would import shutil and its compressors.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=88), **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def run_as_program() -> NoReturn:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    # Spares a short process the garbage collector's passes over its modules, first and last.
    gc.freeze()
    gc.set_threshold(250_000)
    status = main()
    gc.freeze()
    sys.exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    from covercheck.terminal import printable  # After `run_as_program` has set the collector.

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except UsageError as error:
        print(f"covercheck: {printable(str(error))}", file=sys.stderr)
        return CALL_AT_FAULT
    except covercheck.ContractError as error:
        print("\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return DATA_AT_FAULT
    except BrokenPipeError:
        silence_closed_pipe()
        return _PIPE_CLOSED
    except OSError as error:  # A full disk, say. The data is not at fault.
        silence_closed_pipe()
        print(f"covercheck: {printable(str(error))}", file=sys.stderr)
        return CALL_AT_FAULT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def silence_closed_pipe() -> None:
    """Otherwise Python complains when it flushes standard output on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch(argv: list[str]) -> int:
    name = argv[0] if argv else None
    if name not in _COMMANDS:
        _overview().parse_args(argv)
        raise UsageError("the command must come first (see `covercheck --help`)")
    command = import_module(f"covercheck.cli.{name}")
    parser = _Parser(prog=f"covercheck {name}", description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    status: int = command.run(parser.parse_intermixed_args(_with_plain_paths(argv[1:])))
    return status


def _with_plain_paths(argv: list[str]) -> list[str]:
    """pre-commit passes `-draft.json` bare, and `parse_intermixed_args` loses a `--`."""
    end = argv.index("--") if "--" in argv else len(argv)

    def is_dashed_path(index: int, word: str) -> bool:
        return word.startswith("-") and word != "-" and (index > end or os.path.isfile(word))

    return [
        os.path.join(os.curdir, word) if is_dashed_path(index, word) else word
        for index, word in enumerate(argv)
        if index != end
    ]


def _overview() -> _Parser:
    parser = _Parser(
        prog="covercheck",
        description=covercheck.__doc__,
        epilog="Exit status: 0 no errors, 1 the data is at fault, 2 the call is at fault.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {covercheck.__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, purpose in _COMMANDS.items():
        commands.add_parser(name, help=purpose)
    return parser
