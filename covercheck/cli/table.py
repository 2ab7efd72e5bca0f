"""Show built rows side by side, grouped by canonical code, with Step3's status for each slot."""

import argparse
import sys
from collections.abc import Iterator
from typing import Any

from covercheck.cli import DATA_AT_FAULT, OK
from covercheck.display import rows as view
from covercheck.errors import UsageError
from covercheck.reading.files import load_documents
from covercheck.sheets import write_csv
from covercheck.terminal import Painter, printable
from covercheck.terminal_table import page_width
from covercheck.validator import Validator
from covercheck.validators.findings import ContractError, Fault
from covercheck.validators.insurers import Insurers
from covercheck.validators.quoting import count, quote
from covercheck.validators.shapes import as_object
from covercheck.validators.text.hangul import compose

_NOT_A_ROW = Fault(
    "unknown-contract",
    (),
    "the document is neither a compare row nor a table of them",
    "Give the compare_rows_v1.jsonl or compare_tables_v1.jsonl that `covercheck build` wrote.",
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    many: dict[str, Any] = {"nargs": "+", "action": "extend", "default": []}
    add("file", metavar="FILE", help="rows or tables, or - for standard input")
    add("--code", metavar="CODE", help="only these canonical codes or line numbers", **many)
    add("--insurers", metavar="INSURER", help="only these, and in this order", **many)
    add("--status", metavar="STATUS", help=f"only such slots: {', '.join(view.STATUSES)}", **many)
    add("--format", choices=("text", "csv"), default="text")
    add("--config", metavar="FILE", help="the settings, instead of the nearest")


def run(arguments: argparse.Namespace) -> int:
    # Whatever rules the team has turned off, a value is shown only if its evidence states it.
    validator = Validator.from_config(arguments.config, severity={}, store=None, strict=False)
    insurers = validator.registry.insurers
    keys = [_insurer_key(spelling, insurers) for spelling in arguments.insurers]
    statuses = set(map(_status, arguments.status))
    codes = [code.strip().upper() for code in arguments.code]

    rows, faulty = [], 0
    for row in _rows_in(arguments.file):
        report = validator.validate(row, "compare-row")
        rows.append(view.view_row(row, report.findings, insurers))
        faulty += not report.ok
    absent = [
        code for code in codes if all(code not in (row.code, row.line_number) for row in rows)
    ]
    absent += [key for key in keys if all(row.insurer_key != key for row in rows)]

    rows = [row for row in rows if not codes or row.code in codes or row.line_number in codes]
    rows = [row for row in rows if not keys or row.insurer_key in keys]
    if statuses:
        rows = [narrowed for row in rows if (narrowed := row.with_statuses(statuses)).slots]
    rows = view.in_groups(rows, keys or list(insurers.names))
    if arguments.format == "csv":
        write_csv(view.sheet_rows(rows), sys.stdout)
    elif rows:
        print(*view.text_lines(rows, Painter(sys.stdout), page_width()), sep="\n")
    sys.stdout.flush()

    if faulty:
        _say(arguments.file, f"errors in {count(faulty, 'row')}: `covercheck check` lists them")
    if absent:
        _say(arguments.file, f"there is no row for {', '.join(dict.fromkeys(absent))}")
    elif not rows:
        _say(arguments.file, "no row matches")
    return DATA_AT_FAULT if absent else OK


def _rows_in(file: str) -> Iterator[dict[str, Any]]:
    for line, document in load_documents(file):
        rows = as_object(document).get("coverage_rows", [document])
        if type(rows) is not list or not all("identity" in as_object(row) for row in rows):
            raise ContractError([_NOT_A_ROW.as_finding("error", file, line, 1)])
        yield from rows


def _insurer_key(spelling: str, insurers: Insurers) -> str:
    if (key := insurers.key(compose(spelling))) is None:
        choices = ", ".join(insurers.names)
        raise UsageError(f"there is no insurer {quote(spelling)}: choose from {choices}")
    return key


def _status(spelling: str) -> str:
    """Step3's name in either case, or the words that the table shows."""
    for name, shown in view.STATUSES.items():
        if compose(spelling).upper().replace(" ", "") in (name, shown.replace(" ", "")):
            return shown
    choices = ", ".join(view.STATUSES)
    raise UsageError(f"there is no status {quote(spelling)}: choose from {choices}")


def _say(file: str, text: str) -> None:
    print(printable(f"{file}: {text}"), file=sys.stderr)
