"""List the typed facts that Step3 files state, or those that were not read."""

import argparse
import sys

from covercheck.built import json_line
from covercheck.cli import DATA_AT_FAULT, OK
from covercheck.cli import step3_options as options
from covercheck.engine.conformance import Document
from covercheck.engine.types import CanonicalNotFoundError
from covercheck.errors import UsageError
from covercheck.review import HEADINGS, sheet_rows
from covercheck.sheets import write_csv
from covercheck.terminal import write_utf8

_OF_A_GAP = ("insurer", "variant", "coverage_code", "coverage_name_raw", "field", "reason")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("codes", nargs="*", metavar="CODE", help="canonical codes (default: all)")
    options.add_step3_options(parser, insurers_required=False)
    options.add_store_option(parser)
    add("--missing", action="store_true", help="list what was not read, and the refs to read")
    add("--format", choices=["jsonl", "csv"], default="jsonl", help="csv is a reviewer's sheet")


def run(arguments: argparse.Namespace) -> int:
    settings = options.settings_of(arguments)
    insurers = options.named_insurers(arguments, settings)
    data = options.load_facts(arguments, settings, insurers, strict=True)
    if absent := [key for key in insurers if key.upper() not in data.insurers]:
        raise UsageError(f"{arguments.store} has no facts for {', '.join(absent)}")
    if unknown := [code for code in arguments.codes if not data.exists(code)]:
        for code in unknown:
            options.say(
                options.with_suggestions(CanonicalNotFoundError(code), code, data.coverages)
            )
        return DATA_AT_FAULT
    documents = [
        document
        for document in data.facts()
        if (not insurers or document["insurer"] in insurers)
        and (not arguments.codes or document["coverage_code"] in arguments.codes)
    ]
    rows = (row for row in sheet_rows(data, documents) if not (arguments.missing and row["value"]))
    if arguments.format == "csv":
        write_csv([HEADINGS, *(row.values() for row in rows)], sys.stdout)
    else:
        listed = map(_gap, rows) if arguments.missing else documents
        write_utf8("".join(f"{json_line(document)}\n" for document in listed))
    return OK


def _gap(row: dict[str, str]) -> Document:
    return {**{key: row[key] for key in _OF_A_GAP}, "refs": row["refs_to_read"].split()}
