"""What `violations` offers. tests/properties holds each violation against the validators."""

import pytest

import covercheck
from covercheck.testing import violations
from covercheck.testing.authors import author_of
from covercheck.testing.breaches import BREACHES, NEEDS_MORE_THAN_A_DOCUMENT
from covercheck.validators.catalogue import CONTRACTS, DEFAULT_SEVERITIES, load_generated
from tests.kit.drawing import never_drawn, sample, smallest

RULES = load_generated("rules.json")["rules"]


def test_every_rule_that_one_document_can_break_is_reached():
    needs = {"store", "request", "files"}
    needs_more = {name for name, rule in RULES.items() if needs & rule.keys()}
    assert NEEDS_MORE_THAN_A_DOCUMENT.keys() & RULES.keys() == needs_more | {"unknown-contract"}
    for name in RULES.keys() - NEEDS_MORE_THAN_A_DOCUMENT.keys():
        contract = RULES[name].get("contract", "compare-input")
        [violation] = sample(violations(contract, name), 1)
        [finding] = covercheck.validate(violation.document, contract).findings
        assert (finding.rule, finding.severity) == (name, DEFAULT_SEVERITIES[name])


def test_every_breach_has_a_place_in_some_contract():
    placed = {breach for name in CONTRACTS for breach in author_of(name, None).severities}
    assert placed == {breach for breach in BREACHES if not breach.needs_settings}


def test_without_a_rule_every_error_is_drawn_and_no_warning():
    contract = "evidence-record"
    severities = author_of(contract, None).severities
    errors = {breach.rule for breach in severities if severities[breach] == "error"}

    def rule_of(violation):
        assert not covercheck.validate(violation.document).ok
        return [violation.rule]

    assert never_drawn(violations(contract), errors, rule_of) == set()


@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_simplest_violation_is_small(contract):
    [violation] = sample(violations(contract), 1)
    assert violation.rule == "schema"
    assert len(str(violation.document)) < 800


def test_a_violation_shrinks_to_its_fault():
    violation = smallest(violations("ex3-compare"), lambda each: each.rule == "not-stated")
    [table] = violation.document["sections"]
    [row] = table["rows"]
    assert row["cells"] == [{"text": "보장금액"}, {"text": "명시 없음"}]
    assert violation.pointer == "/sections/0/rows/0/cells/1/text"


@pytest.mark.parametrize(
    ("contract", "rule", "complaint"),
    [
        ("ex3", None, "there is no contract 'ex3': choose from compare-input"),
        ("ex3-compare", "ref", "there is no rule 'ref': for ex3-compare, choose from schema, ref-"),
        ("compare-input", "row-order", "no compare-input document breaks 'row-order' alone"),
        ("ex3-compare", "ref-unresolved", "it takes a store too"),
        ("compare-result", "request-mismatch", "it takes a request too"),
    ],
)
def test_what_cannot_be_drawn_is_refused_at_once(contract, rule, complaint):
    with pytest.raises(covercheck.UsageError, match=complaint):
        violations(contract, rule)
