"""Go from sample Step3 records to a comparison and a checked message, then break the message."""

import argparse
import json
import sys
from contextlib import chdir
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from covercheck.cli import DATA_AT_FAULT, OK
from covercheck.cli.comparison_text import comparison_lines
from covercheck.engine import Ex3Composer
from covercheck.engine.serialization import serialize
from covercheck.engine.types import Basis, CompareInput, Insurer
from covercheck.reporters import text
from covercheck.samples import STEP3_DIR
from covercheck.step3 import load_step3
from covercheck.terminal import Painter
from covercheck.terminal_table import table_lines
from covercheck.validator import Validator

Message = dict[str, Any]

_REQUEST = CompareInput(
    canonical_coverage_code="A4200_1",
    insurers=(Insurer.SAMSUNG, Insurer.MERITZ, Insurer.KB),
    basis=Basis.PROPOSAL,
)
_FILE = "answer.json"


def configure(parser: argparse.ArgumentParser) -> None:
    """The demo has no options."""


def run(arguments: argparse.Namespace) -> int:
    paint = Painter(sys.stdout)
    data = load_step3(STEP3_DIR)
    validator = Validator(store=data.store_records(), strict=True)

    print(paint("1. Compare a coverage in sample Step3 records. All figures are invented.", "cyan"))
    print("", *comparison_lines(data, _REQUEST, paint), "", sep="\n")

    print(paint("2. Compose the customer's EX3 message, and check it against the store.", "cyan"))
    message = serialize(Ex3Composer(data).compose(_REQUEST, request_id="demo"))
    print("", *table_lines(_grid(message), paint), "", sep="\n")
    passes = _check(message, validator)

    print(paint("\n3. Spoil the message in three ways, and check it again.\n", "cyan"))
    is_caught = not _check(_spoiled(message), validator)

    print(
        "\nNext: `covercheck check PATH` on your own files, and `covercheck explain` for the rules."
    )
    return OK if passes and is_caught else DATA_AT_FAULT


def _table(message: Message) -> Message:
    sections: list[Message] = message["sections"]
    return next(each for each in sections if each["kind"] == "comparison_table")


def _grid(message: Message) -> list[list[str]]:
    table = _table(message)
    return [table["columns"], *([cell["text"] for cell in row["cells"]] for row in table["rows"])]


def _spoiled(message: Message) -> Message:
    spoiled = deepcopy(message)
    spoiled["summary_bullets"][1] = "메리츠화재가 더 유리합니다"
    meta = _table(spoiled)["rows"][1]["meta"]
    meta["evidence_refs"][0] = "가입설계서 p.2"
    meta["raw_text"] = "암으로 진단받은 때 가입금액 지급"
    return spoiled


def _check(message: Message, validator: Validator) -> bool:
    """Through a file, so that the findings have the lines and columns that `check` gives."""
    with TemporaryDirectory() as folder, chdir(folder):
        Path(_FILE).write_text(json.dumps(message, ensure_ascii=False, indent=2), encoding="utf-8")
        summary = validator.check(_FILE)
    text.write(summary, sys.stdout)
    return summary.ok
