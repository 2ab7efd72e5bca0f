"""Compose an answer from sample records, catch an untruth in it, and guard another kind."""

import argparse
import json
import sys
from contextlib import chdir
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from covercheck.cli import DATA_AT_FAULT, OK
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
_OWN_KIND = {
    "kind": "EX2_DETAIL",
    "message_id": "demo",
    "title": "메리츠화재 가입을 추천합니다",
    "details": [{"evidence_ref": "가입설계서 p.2", "raw_text": "암으로 진단받은 때 가입금액 지급"}],
}
_FILE = "answer.json"


def configure(parser: argparse.ArgumentParser) -> None:
    """The demo has no options."""


def run(arguments: argparse.Namespace) -> int:
    paint = Painter(sys.stdout)
    data = load_step3(STEP3_DIR)
    validator = Validator(store=data.store_records(), strict=True, kinds={"*": {}})

    def step(text: str) -> None:
        print(paint(text, "cyan"), end="\n\n")

    step("1. Compose an answer from sample records, and check it. All figures are invented.")
    message = serialize(Ex3Composer(data).compose(_REQUEST, request_id="demo"))
    print(*table_lines(_grid(message), paint), "", sep="\n")
    passes = _check(message, validator)

    step("\n2. Make it untrue in two places. It is still well formed.")
    untrue_passes = _check(_untrue(message), validator)

    step('\n3. Guard a kind of message of your own, with `[kinds."*"]` and no schema.')
    own_kind_passes = _check(_OWN_KIND, validator)

    print("\nNext: `covercheck init` in your repository, and `covercheck explain` for the rules.")
    return OK if passes and not untrue_passes and not own_kind_passes else DATA_AT_FAULT


def _table(message: Message) -> Message:
    sections: list[Message] = message["sections"]
    return next(each for each in sections if each["kind"] == "comparison_table")


def _grid(message: Message) -> list[list[str]]:
    table = _table(message)
    return [table["columns"], *([cell["text"] for cell in row["cells"]] for row in table["rows"])]


def _untrue(message: Message) -> Message:
    untrue = deepcopy(message)
    untrue["summary_bullets"][1] = "세 보험사의 보장금액은 같습니다"
    rows = {row["cells"][0]["text"]: row["cells"] for row in _table(untrue)["rows"]}
    rows["면책기간"][1]["text"] = "45일"
    return untrue


def _check(message: Message, validator: Validator) -> bool:
    """Through a file, so that the findings have the lines and columns that `check` gives."""
    with TemporaryDirectory() as folder, chdir(folder):
        Path(_FILE).write_text(json.dumps(message, ensure_ascii=False, indent=2), encoding="utf-8")
        summary = validator.check(_FILE)
    text.write(summary, sys.stdout)
    return summary.ok
