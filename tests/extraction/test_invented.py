"""Against the invented, model-labelled proposals in other layouts."""

from collections import Counter
from pathlib import Path

import pytest

from covercheck.extraction import extract, is_stated
from tests.shared import read_jsonl
from tools.field_coverage import read_proposals, score

FOLDER = Path(__file__).with_name("invented")
LEAST_READ = {
    "figures-first": 116,
    "figures-last": 124,
    "form": 132,
    "plain-speech": 140,
    "names-respelt": 102,
    "across-pages": 101,
    "payout-column": 166,
    "short-form": 132,
    "text-above-name": 112,
    "columns-apart": 132,
    "tables-in-won": 123,
    "terse": 115,
    "notes-below": 115,
    "numbered-rows": 101,
    "unfilled-cells": 82,
    "labelled-notes": 136,
    "bracketed-limits": 125,
    "tables-across": 127,
    "narrow-names": 124,
    "thousands-of-won": 140,
    "wrapped-periods": 125,
    "figures-below": 129,
    "sum-under-name": 113,
    "bare-figures": 118,
    "tiers-down": 112,
    "circled-benefits": 126,
    "notes-and-tiers": 108,
    "tiers-in-won": 122,
    "sum-and-premium": 121,
    "numbered-benefits": 135,
    "payouts-below": 120,
    "two-benefits": 120,
    "starred-notes": 112,
    "payout-cells": 107,
    "padded-numbers": 108,
    "dotted-form": 110,
    "marks-in-clauses": 110,
    "app-style": 88,
}
# Each exclusion list has an item that the text excludes, and that the label words otherwise. The
# amount lacks its caveat, since its description is cut short.
UNLIKE_THEIR_LABELS = {
    "notes-and-tiers": [(27, "exclusions")],
    "tiers-in-won": [(8, "exclusions")],
    "payouts-below": [(8, "exclusions")],
    "tables-across": [(23, "exclusions")],
    "app-style": [(10, "amount")],
}
# The composer withholds these: nothing ties the sums of a table that is cut short to its periods.
NOT_BORNE_OUT = {"payout-cells": {"reduction"}}


@pytest.mark.parametrize("name", sorted(each.name for each in FOLDER.iterdir() if each.is_dir()))
def test_a_layout(name):
    scores = list(
        score(read_jsonl(FOLDER / name / "labels.jsonl"), read_proposals([FOLDER / name]))
    )
    wrong = [(each.label["line"], each.field) for each in scores if each.outcome == "wrong"]
    assert wrong == UNLIKE_THEIR_LABELS.get(name, [])
    assert Counter(each.outcome for each in scores)["read"] >= LEAST_READ[name]


@pytest.mark.parametrize("name", LEAST_READ)
def test_the_evidence_rule_bears_out_what_is_read(name):
    unstated = {
        field
        for each in extract(read_proposals([FOLDER / name])[0])
        for field in ("amount", "payment_type", "limit", "waiting_period", "reduction", "renewal")
        if (fact := each.facts[field])
        and not is_stated(field, fact, [p.text for p in fact["refs"]])
    }
    assert unstated == NOT_BORNE_OUT.get(name, set())
