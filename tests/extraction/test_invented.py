"""Against the invented, model-labelled proposals in other layouts."""

import re
from collections import Counter
from pathlib import Path

import pytest

from covercheck.extraction import extract, is_stated
from tests.shared import ROOT, read_jsonl
from tools.field_coverage import read_proposals, score, table

FOLDER = Path(__file__).with_name("invented")
LEAST_READ = {
    "figures-first": 116,
    "figures-last": 124,
    "form": 133,
    "plain-speech": 142,
    "names-respelt": 102,
    "across-pages": 101,
    "payout-column": 168,
    "short-form": 133,
    "text-above-name": 112,
    "columns-apart": 132,
    "tables-in-won": 124,
    "terse": 115,
    "notes-below": 115,
    "numbered-rows": 101,
    "unfilled-cells": 84,
    "labelled-notes": 136,
    "bracketed-limits": 127,
    "tables-across": 128,
    "narrow-names": 124,
    "thousands-of-won": 142,
    "wrapped-periods": 127,
    "figures-below": 130,
    "sum-under-name": 113,
    "bare-figures": 125,
    "tiers-down": 113,
    "circled-benefits": 128,
    "notes-and-tiers": 110,
    "tiers-in-won": 125,
    "sum-and-premium": 121,
    "numbered-benefits": 137,
    "payouts-below": 120,
    "two-benefits": 121,
    "starred-notes": 112,
    "payout-cells": 107,
    "padded-numbers": 108,
    "dotted-form": 111,
    "marks-in-clauses": 119,
    "app-style": 104,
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


def test_the_manual_quotes_the_held_out_score():
    scores = [
        each
        for labels in FOLDER.with_name("held_out").glob("*/labels.jsonl")
        for each in score(read_jsonl(labels), read_proposals([labels.parent]))
    ]
    read, held = re.findall(r"(\d+)/(\d+)", table(scores)[-1])[-1]
    wrong = Counter(each.outcome for each in scores)["wrong"]
    manual = (ROOT / "docs" / "extraction.md").read_text("utf-8")
    assert re.search(rf"\| {read} of {held} \(.* \| {wrong} \|", manual)
