"""Check JSON, JSON Lines and YAML files against their contracts."""

import argparse
import sys
from functools import partial
from typing import Any

from covercheck.cli.reporting import add_report_options, add_run_options, check_and_report
from covercheck.errors import UsageError
from covercheck.reading.files import load_documents
from covercheck.terminal import printable
from covercheck.validator import Validator
from covercheck.validators.backends import BACKENDS
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.findings import ContractError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--contract", metavar="NAME", help=f"do not detect it: {', '.join(CONTRACTS)}, or yours")
    add("--schema", action="append", dest="schemas", metavar="FILE", help="a contract of your own")
    add("--canonical", metavar="FILE", help="the code sheet that codes must be in")
    add("--store", metavar="DIR", help="the store that refs must resolve in")
    add("--request", metavar="FILE", help="the compare input that the responses answer")
    add("--approved-wording", metavar="FILE", help="the sentences that messages may show")
    add("--write-approved", metavar="FILE", help="list the sentences that the messages show")
    add_run_options(parser)
    add_report_options(parser)
    add("--backend", choices=BACKENDS, default="fast", help="the JSON Schema implementation")


def run(arguments: argparse.Namespace) -> int:
    names = "store", "strict", "baseline", "backend", "schemas", "canonical", "approved_wording"
    options = {name: getattr(arguments, name) for name in names}
    options["request"] = arguments.request and _read_request(arguments.request)
    given = {name: value for name, value in options.items() if value}
    if arguments.write_approved:
        given["approved_wording"] = None  # The settings may name the list before it exists.
    validator = Validator.from_config(arguments.config, **given)
    for warning in validator.code_sheet.warnings if validator.code_sheet else ():
        print(f"covercheck: warning: {printable(warning)}", file=sys.stderr)
    file = arguments.write_approved
    check = partial(validator.write_approved, file) if file else validator.check
    return check_and_report(check, arguments, contract=arguments.contract)


def _read_request(path: str) -> Any:
    try:
        documents = load_documents(path)
    except ContractError as error:
        raise UsageError(f"--request is not a compare input: {error.findings[0]}") from error
    if len(documents) != 1:
        raise UsageError(f"--request takes one document, and {path} has {len(documents)}")
    return documents[0][1]
