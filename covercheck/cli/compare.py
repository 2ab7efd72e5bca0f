"""Compare one coverage, named by its canonical code, across insurers."""

import argparse
import sys
from datetime import datetime
from uuid import UUID, uuid4

from covercheck.cli import DATA_AT_FAULT, OK
from covercheck.cli.comparison_text import comparison_lines
from covercheck.cli.step3_options import add_step3_options, named_insurers
from covercheck.engine import CompareEngine, Ex3Composer, Step3Data, normalize_coverage_title
from covercheck.engine.serialization import serialize
from covercheck.engine.types import Basis, CanonicalNotFoundError, CompareInput, InvalidInputError
from covercheck.errors import UsageError
from covercheck.step3 import load_step3
from covercheck.terminal import Painter, printable, write_json
from covercheck.validators.findings import ContractError

_MOST_SUGGESTIONS = 5


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("code", metavar="CODE", help="a canonical code, such as A4200_1")
    add_step3_options(parser, insurers_required=True)
    add(
        "--basis",
        choices=[basis.value for basis in Basis],
        help="which documents may support a value (default: policy; for ex3, proposal)",
    )
    add("--variant", metavar="KEY", help="narrow to this variant, for the insurers that have it")
    add("--format", choices=["text", "json", "ex3"], default="text")
    ex3 = parser.add_argument_group("with --format ex3").add_argument
    ex3("--request-id", metavar="ID", help="the id of the request (default: a new UUID)")
    ex3("--message-id", type=UUID, metavar="UUID", help="the message's id (default: a new UUID)")
    ex3("--now", type=datetime.fromisoformat, metavar="TIME", help="its time, in ISO 8601")


def run(arguments: argparse.Namespace) -> int:
    insurers = [key.upper() for key in named_insurers(arguments)]
    # Every insurer's file is read, since any of them may be the one that knows the code.
    data = load_step3(arguments.input_dir, keep_going=True)
    if arguments.request_id == "":
        raise UsageError("--request-id is empty")
    request = _request(arguments, insurers, data)
    _warn(data, request)
    try:
        _answer(arguments, data, request)
    except CanonicalNotFoundError as error:
        place = (
            f"the readable files of {arguments.input_dir}" if data.failures else arguments.input_dir
        )
        _say(f"{error} in {place}{_suggestions(arguments.code, data)}")
        return DATA_AT_FAULT
    return DATA_AT_FAULT if data.failures.keys() & request.insurers else OK


def _request(arguments: argparse.Namespace, insurers: list[str], data: Step3Data) -> CompareInput:
    request = {
        "canonical_coverage_code": arguments.code,
        "insurers": insurers,
        "basis": arguments.basis,
        "query_context": {"optional_slots": {"variant": arguments.variant}},
    }
    try:
        return CompareInput(**request)
    except InvalidInputError as error:
        similar = "" if arguments.code in data.coverages else _suggestions(arguments.code, data)
        raise UsageError(f"{error}{similar}") from None


def _answer(arguments: argparse.Namespace, data: Step3Data, request: CompareInput) -> None:
    if arguments.format == "ex3":
        message = Ex3Composer(data).compose(
            request,
            request_id=arguments.request_id or str(uuid4()),
            message_id=arguments.message_id,
            now=arguments.now,
        )
        write_json(serialize(message), sys.stdout)
    elif arguments.format == "json":
        write_json(serialize(CompareEngine(data, data).compare(request)), sys.stdout)
    else:
        print("\n".join(comparison_lines(data, request, Painter(sys.stdout))))


def _warn(data: Step3Data, request: CompareInput) -> None:
    for insurer, error in data.failures.items():
        cause = error.findings[0] if isinstance(error, ContractError) else error
        _say(f"the data of {insurer} is left out: {cause}")
    variants = sorted({each for insurer in request.insurers for each in data.variants(insurer)})
    if request.variant and variants and request.variant not in variants:
        _say(f"--variant narrows nothing: these insurers have {', '.join(variants)}")


def _suggestions(asked: str, data: Step3Data) -> str:
    """Codes to choose from. The choice stays the caller's: a name is never taken for a code."""
    wanted = normalize_coverage_title(asked)
    near = [
        f"{code} {name}"
        for code, name in data.coverages.items()
        if wanted and any(wanted in normalize_coverage_title(each) for each in (code, name))
    ]
    return f". Similar: {', '.join(near[:_MOST_SUGGESTIONS])}" if near else ""


def _say(text: str) -> None:
    print(f"covercheck: {printable(text)}", file=sys.stderr)
