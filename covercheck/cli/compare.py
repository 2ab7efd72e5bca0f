"""Compare one coverage, named by its canonical code, across insurers."""

import argparse
import sys
from datetime import datetime
from uuid import UUID, uuid4

from covercheck.cli import DATA_AT_FAULT, OK
from covercheck.cli import step3_options as options
from covercheck.cli.comparison_text import comparison_lines
from covercheck.code_sheet import load_code_sheet
from covercheck.engine import CanonicalStore, CompareEngine, Ex3Composer, FactStore
from covercheck.engine.compare import as_compare_input
from covercheck.engine.serialization import serialize
from covercheck.engine.types import Basis, CanonicalNotFoundError, CompareInput, InvalidInputError
from covercheck.errors import UsageError
from covercheck.step3 import INPUT_DIR
from covercheck.terminal import Painter, write_json


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("code", metavar="CODE", help="a canonical code, such as A4200_1")
    options.add_step3_options(parser, insurers_required=True)
    options.add_store_option(parser)
    add("--canonical", metavar="FILE", help="the team's sheet of codes, in xlsx or CSV")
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
    if arguments.request_id == "":
        raise UsageError("--request-id is empty")
    settings = options.settings_of(arguments)
    insurers = options.named_insurers(arguments, settings)
    sheet_file = arguments.canonical or settings.get("canonical")
    sheet = load_code_sheet(sheet_file) if sheet_file else None
    # Every insurer's file is read, since any of them may be the one that knows the code.
    data = options.load_facts(arguments, settings, insurers, strict=False)
    options.say(*(sheet.warnings if sheet else ()))
    names = sheet.names if sheet else data.coverages
    try:
        request = _request(arguments, insurers, data)
        _answer(arguments, sheet or data, data, request)
    except InvalidInputError as error:
        raise UsageError(options.with_suggestions(error, arguments.code, names)) from None
    except CanonicalNotFoundError as error:
        place = sheet_file or arguments.input_dir or arguments.store or INPUT_DIR
        place = f"the readable files of {place}" if data.failures and not sheet else place
        options.say(options.with_suggestions(f"{error} in {place}", arguments.code, names))
        return DATA_AT_FAULT
    return DATA_AT_FAULT if data.failures.keys() & request.insurers else OK


def _request(arguments: argparse.Namespace, insurers: list[str], data: FactStore) -> CompareInput:
    variants = sorted({each for insurer in insurers for each in data.variants(insurer)})
    if arguments.variant and variants and arguments.variant not in variants:
        options.say(f"--variant narrows nothing: these insurers have {', '.join(variants)}")
    request = {
        "canonical_coverage_code": arguments.code,
        "insurers": [key.upper() for key in insurers],
        "basis": arguments.basis,
        "query_context": {"optional_slots": {"variant": arguments.variant}},
    }
    return as_compare_input(request, data.gate)


def _answer(
    arguments: argparse.Namespace, codes: CanonicalStore, data: FactStore, request: CompareInput
) -> None:
    if arguments.format == "ex3":
        message = Ex3Composer(data, codes).compose(
            request,
            request_id=arguments.request_id or str(uuid4()),
            message_id=arguments.message_id,
            now=arguments.now,
        )
        write_json(serialize(message), sys.stdout)
    elif arguments.format == "json":
        write_json(serialize(CompareEngine(codes, data).compare(request)), sys.stdout)
    else:
        print("\n".join(comparison_lines(data, request, Painter(sys.stdout), codes)))
