"""Against the invented, model-labelled proposals in other layouts."""

from collections import Counter
from pathlib import Path

import pytest

from tests.shared import read_jsonl
from tools.field_coverage import read_proposals, score

FOLDER = Path(__file__).with_name("invented")
LEAST_READ = {
    "figures-first": 116,
    "figures-last": 124,
    "form": 131,
    "plain-speech": 141,
    "names-respelt": 93,
    "across-pages": 98,
    "payout-column": 163,
    "short-form": 128,
    "text-above-name": 82,
    "columns-apart": 97,
    "tables-in-won": 123,
    "terse": 115,
}
# The payouts that differ stand at the top of a page, and no excerpt shows whose they are.
LOST_CAVEATS = {"form": [(15, "amount")], "payout-column": [(15, "amount")]}


@pytest.mark.parametrize("name", sorted(each.name for each in FOLDER.iterdir() if each.is_dir()))
def test_a_layout(name):
    scores = list(
        score(read_jsonl(FOLDER / name / "labels.jsonl"), read_proposals([FOLDER / name]))
    )
    wrong = [(each.label["line"], each.field) for each in scores if each.outcome == "wrong"]
    assert wrong == LOST_CAVEATS.get(name, [])
    assert Counter(each.outcome for each in scores)["read"] >= LEAST_READ[name]
