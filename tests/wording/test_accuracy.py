"""Recall and false alarms on labelled sentences and on real documents."""

import json
from pathlib import Path

import pytest

from covercheck.validators.text.phrases import find_phrases
from tests.shared import DATA, ROOT, SHARED, needs_shared, read_jsonl
from tools.score_phrases import score

BATCHES = sorted((Path(__file__).parent / "batches").glob("*.jsonl"))
HELD_OUT = Path(__file__).parent / "held_out"


@pytest.fixture(scope="module")
def records():
    return [record for path in DATA.glob("step3*/*.jsonl") for record in read_jsonl(path)]


@needs_shared
@pytest.mark.parametrize("name", ["labelled", "constructions"])
def test_the_labelled_sentences(name):
    result = score(SHARED / "phrases" / f"{name}.jsonl")
    assert result.found / result.forbidden >= 0.95, result.misses
    assert len(result.false_alarms) / result.allowed <= 0.02, result.false_alarms


@pytest.mark.parametrize("path", BATCHES, ids=lambda path: path.stem)
def test_batches_that_the_policy_was_tuned_on_stay_right(path):
    result = score(path)
    # In imitations of real pages, a sentence often makes two claims, or makes one by metaphor.
    found, other_kind = (0.99, 0.07) if path.stem.startswith("batch") else (0.91, 0.16)
    assert result.found / result.forbidden >= found, result.misses
    assert len(result.false_alarms) / result.allowed <= 0.01, result.false_alarms
    assert len(result.wrong_kinds) / result.found <= other_kind, result.wrong_kinds


@pytest.mark.parametrize("name", sorted(path.stem for path in HELD_OUT.glob("*.jsonl")))
def test_the_manual_quotes_the_score_of_each_held_out_batch(name):
    result = score(HELD_OUT / f"{name}.jsonl")
    manual = (ROOT / "docs" / "wording.md").read_text("utf-8").splitlines()
    [row] = [line for line in manual if line.startswith(f"| Held out: {name} ")]
    assert f"| {result.found} of {result.forbidden} (" in row
    assert f"| {len(result.false_alarms)} of {result.allowed} (" in row


def test_neutral_neighbours_of_the_general_shapes_pass():
    lines = (Path(__file__).parent / "neutral.txt").read_text("utf-8").splitlines()
    assert len(lines) > 200
    assert list(filter(find_phrases, lines)) == []


@needs_shared
def test_no_real_coverage_or_product_name_is_flagged(records):
    names = {record["product"]["product_name_raw"] for record in records}
    for key in ("coverage_name_raw", "coverage_name_normalized", "canonical_name"):
        names |= {record[key] for record in records if record.get(key)}
    assert len(names) > 250
    assert list(filter(find_phrases, names)) == []


@needs_shared
def test_real_excerpts_are_hardly_ever_flagged(records):
    excerpts = [evidence["excerpt"] for record in records for evidence in record["evidence"]]
    lines = {line.strip() for excerpt in excerpts for line in excerpt.splitlines()} - {""}
    assert len(list(filter(find_phrases, lines))) / len(lines) < 0.003


def test_the_scorer_counts_each_kind_of_error(tmp_path):
    labels = [("추천", "recommendation"), ("추천", "ranking"), ("보장", "ranking")]
    labels += [("추천", None), ("보장", None)]
    lines = [json.dumps({"text": t, "forbidden": bool(k), "category": k}) for t, k in labels]
    path = tmp_path / "labels.jsonl"
    path.write_text("\n".join(lines))
    assert score(path).summary() == "recall 2/3 (66.7%), false alarms 1/2 (50.0%), kind 1/2 (50.0%)"
