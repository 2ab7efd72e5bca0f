"""Planted untruths, and batches of messages in other composers' styles."""

from pathlib import Path

import pytest
from hypothesis import given, settings

from covercheck import UsageError, Validator
from covercheck.testing import untruths
from covercheck.testing.untruths_planted import RULE_BY_KIND
from tests.shared import DATA, ROOT, needs_shared
from tools.score_truth import TRUE, score_batches, score_planted

BATCHES = Path(__file__).parent / "batches"


def share(flags):
    return sum(flags) / len(flags)


@settings(max_examples=200)
@given(untruths())
def test_an_untruth_is_well_formed_and_is_reported_where_it_was_planted(untruth):
    findings = Validator(untruth.store).validate(untruth.message).findings
    assert (untruth.rule, untruth.pointer) in [(each.rule, each.pointer) for each in findings]
    assert {each.rule for each in findings} <= set(RULE_BY_KIND.values())


def test_an_unknown_kind_is_refused_with_the_choices():
    with pytest.raises(UsageError, match="waiting_period-changed"):
        untruths("lies")


@needs_shared
@pytest.mark.slow
def test_untruths_in_six_insurers_answers_are_reported_and_no_true_answer_is(caplog):
    scores = score_planted([DATA / "step3", DATA / "step3_more"], most=40)
    assert not any(scores.pop(TRUE))
    assert not caplog.records  # The composer withheld nothing to pass.
    assert set(scores) == set(RULE_BY_KIND)
    assert min(map(share, scores.values())) >= 0.8
    assert share([flag for flags in scores.values() for flag in flags]) >= 0.95


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(BATCHES.glob("*.xz")), ids=lambda path: path.name)
def test_styles_that_the_rules_were_tuned_on_stay_right(path):
    scores = score_batches([path])
    assert not any(scores.pop(TRUE))
    untrue = [flag for flags in scores.values() for flag in flags]
    assert sum(untrue) >= 0.94 * len(untrue)


@pytest.mark.slow
def test_the_manual_quotes_the_held_out_score():
    scores = score_batches(sorted(BATCHES.with_name("held_out").glob("*.xz")))
    true = scores.pop(TRUE)
    untrue = [flag for flags in scores.values() for flag in flags]
    manual = (ROOT / "docs" / "truth.md").read_text("utf-8")
    assert f"| {sum(untrue):,} of {len(untrue):,} (" in manual
    assert f"| {sum(true)} of {len(true)} (" in manual
