"""Counts how often the composer shows each field, or prints shown values beside their evidence.

python -m tools.field_coverage STEP3_DIR
python -m tools.field_coverage STEP3_DIR --sample 40 --seed 1
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from covercheck.engine.ex3 import wording
from covercheck.engine.ex3.columns import Cell, Column, Entry
from covercheck.engine.facts.coverage import Field
from covercheck.engine.types import Basis, CompareInput
from covercheck.step3 import Step3Data, load_step3
from covercheck.validators.store import Store

_OUTCOMES = ["value", "in part", wording.GENERAL_RULE, wording.CONFLICT, wording.UNREAD]


class Shown(NamedTuple):
    coverage: str
    field: Field
    cell: Cell


def columns(data: Step3Data) -> Iterator[Column]:
    """One for each insurer and canonical code that the insurer has."""
    for code in data.coverages:
        for insurer in data.insurers:
            if data.coverage_exists_for_insurer(code, insurer):
                request = CompareInput(
                    canonical_coverage_code=code, insurers=[insurer], basis=Basis.PROPOSAL
                )
                yield Column(data, request, insurer)


def coverage_table(data: Step3Data) -> list[str]:
    """A Markdown table: for each field, how many insurer-and-code pairs have each outcome."""
    counts = Counter(
        (field, _outcome(entry)) for each in columns(data) for field, entry in each.entries.items()
    )
    rows = [["Field", "Value", "In part", *_OUTCOMES[2:]], ["---"] * (len(_OUTCOMES) + 1)]
    rows += [
        [wording.LABELS[field], *(str(counts[field, outcome]) for outcome in _OUTCOMES)]
        for field in Field
    ]
    return [f"| {' | '.join(row)} |" for row in rows]


def shown_conditions(data: Step3Data) -> Iterator[Shown]:
    """Every value but the amounts, which a test compares with the proposals one by one."""
    for column in columns(data):
        for field, entry in column.entries.items():
            for name, cell in entry.parts or [(column.name_cell().text, entry.cell)]:
                if cell.value and field is not Field.AMOUNT:
                    yield Shown(f"{column.heading} {name}", field, cell)


def _outcome(entry: Entry) -> str:
    if entry.parts:
        return "value" if all(cell.value for _, cell in entry.parts) else "in part"
    return "value" if entry.cell.value else entry.cell.text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--sample", type=int, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    data = load_step3(arguments.folder)
    if arguments.sample is None:
        print(*coverage_table(data), sep="\n")
        return
    store, shown = Store(data.store_records()), list(shown_conditions(data))
    sample = random.Random(arguments.seed).sample(shown, min(arguments.sample, len(shown)))
    print(f"{len(sample)} of {len(shown)} shown values\n")
    for number, (coverage, field, cell) in enumerate(sample, 1):
        print(f"{number}. {coverage}\n   {wording.LABELS[field]}: {cell.text}")
        for ref in cell.refs:
            print(f"   {ref} {store.texts(ref)[0]!r}")


if __name__ == "__main__":
    main()
