"""Each violation is caught under its own rule, at its own place, as the only finding."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import covercheck
from covercheck.testing import violations
from covercheck.testing.authors import author_of
from covercheck.testing.choices import Dice
from covercheck.validators.catalogue import CONTRACTS
from tests.examples import as_json
from tests.kit.drawing import examples, share

REFERENCE = covercheck.Validator(backend="jsonschema")


def check(violation, contract):
    findings = covercheck.validate(violation.document, contract).findings
    expected = [(violation.rule, violation.pointer, violation.severity)]
    assert [(each.rule, each.pointer, each.severity) for each in findings] == expected
    assert REFERENCE.validate(violation.document, contract).findings == findings
    # The same again from text, and without being told the contract.
    from_text = covercheck.validate(as_json(violation.document)).findings
    assert [(each.rule, each.pointer, each.severity) for each in from_text] == expected


@pytest.mark.parametrize("contract", CONTRACTS)
def test_every_breach(contract):
    author, random = author_of(contract, None), Random(0)
    for breach in author.severities:
        for _ in range(examples(0.02)):
            check(author.broken(Dice(random, random.random()), [breach]), contract)


@pytest.mark.parametrize("contract", CONTRACTS)
@share(0.04)
@given(data=st.data())
def test_what_hypothesis_draws(contract, data):
    check(data.draw(violations(contract)), contract)
