"""Against the labelled facts of six real insurers, as Step3 gives them and as it might."""

import random
import re
from collections import Counter

import pytest

from covercheck.extraction import extract, is_stated, read_value
from tests.extraction.reading import LABELS
from tests.shared import DATA, ROOT, needs_shared, read_jsonl
from tools.field_coverage import read_proposals, score, table

pytestmark = [needs_shared, pytest.mark.slow]


@pytest.fixture(scope="module")
def labels():
    return read_jsonl(DATA / "facts" / "labels.jsonl")


@pytest.fixture(scope="module")
def proposals(labels):
    labelled = {(each["insurer"], each["variant"]) for each in labels}
    every = read_proposals([DATA / "step3", DATA / "step3_more"])
    return [p for p in every if (p[0]["insurer_key"], p[0]["variant"]["variant_key"]) in labelled]


def wrong(scores):
    return [(e.label["insurer"], e.label["name"], e.shown) for e in scores if e.outcome == "wrong"]


def test_nine_in_ten_are_read_none_is_wrong_and_the_docs_have_the_table(labels, proposals):
    scores = list(score(labels, proposals))
    assert (len(scores), wrong(scores)) == (640, [])
    assert Counter(each.outcome for each in scores)["read"] >= 0.9 * 640
    assert "\n".join(table(scores)) in (ROOT / "docs" / "extraction.md").read_text("utf-8")


def test_each_text_reads_back_and_is_stated_by_its_passages(proposals):
    for each in (each for records in proposals for each in extract(records)):
        for field in LABELS.keys() - {"name"}:
            if fact := dict(each.facts[field] or {}):
                passages = fact.pop("refs")
                assert read_value(field, fact["text"]) == fact
                assert is_stated(field, fact, [passage.text for passage in passages]), fact
                assert set(passages) <= set(each.passages)


def rewrapped(text, _):
    return re.sub(r"([^\n]{17})(?=[^\n]{6})", "\\1\n", text)


def is_kept(text, seed):
    return random.Random(f"{seed}{text}").random() < 0.6


CHANGES = {
    # What becomes of an excerpt, and the share of the facts that must still be read.
    "no spaces": (lambda text, _: text.replace(" ", ""), 0.9),
    "control characters": (lambda text, _: text.replace(" ", "\x01"), 0.9),
    "no line numbers": (lambda text, _: text, 0.85),
    "narrow columns": (rewrapped, 0.8),
    "no note marks": (lambda text, _: re.sub("※ ?", "", text), 0.8),
    "flattened": (lambda text, _: text.replace("\n", " "), 0.5),
    "shorter windows": (lambda text, _: text if len(text) < 130 else text[:130] + "...", 0.7),
    "fewer windows": (lambda text, seed: text if is_kept(text, seed) else "", 0.7),
}
KEEP_THEIR_LINES = {"control characters", "shorter windows", "fewer windows", "no note marks"}


def changed(records, name, seed=0):
    def change(evidence):
        locator = evidence["locator"] if name in KEEP_THEIR_LINES else None
        text = CHANGES[name][0](evidence["excerpt"], seed)
        return {**evidence, "excerpt": text, "locator": locator}

    def excerpts(record):
        return [change(each) for each in record["evidence"] if each["doc_type"] == "가입설계서"]

    return [{**each, "evidence": excerpts(each)} for each in records]


def is_cut_short(score):
    """With less text, a payout that differs may be out of sight."""
    return score.field == "amount" and score.label["amount_varies"]


@pytest.mark.parametrize("name", CHANGES)
def test_other_text_extraction_loses_facts_and_gives_no_wrong_one(labels, proposals, name):
    scores = list(score(labels, [changed(records, name) for records in proposals]))
    assert wrong(each for each in scores if not is_cut_short(each)) == []
    assert Counter(each.outcome for each in scores)["read"] >= CHANGES[name][1] * 640


def test_neighbours_that_step3_lost_lend_nothing(labels, proposals):
    for half in (0, 1):
        lost = {"coverage_name_raw": "-", "coverage_code": None}
        thinned = [
            [each | lost if line % 2 == half else each for line, each in enumerate(records)]
            for records in proposals
        ]
        assert wrong(score(labels, thinned)) == []
