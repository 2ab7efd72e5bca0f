"""Each violation is caught under its own rule, at its own place, as the only finding."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import covercheck
from covercheck.testing import violations
from covercheck.testing.breaches import BREACHES
from tests.examples import as_json
from tests.kit.drawing import share

CASES = sorted({(contract, breach.rule) for breach in BREACHES for contract in breach.contracts})
REFERENCE = covercheck.Validator(backend="jsonschema")


def check(violation, contract):
    findings = covercheck.validate(violation.document, contract).findings
    expected = [(violation.rule, violation.pointer, violation.severity)]
    assert [(each.rule, each.pointer, each.severity) for each in findings] == expected
    assert REFERENCE.validate(violation.document, contract).findings == findings
    # The same again from text, and without being told the contract.
    from_text = covercheck.validate(as_json(violation.document)).findings
    assert [(each.rule, each.pointer, each.severity) for each in from_text] == expected


@pytest.mark.parametrize(("contract", "rule"), [case for case in CASES if case[1] != "schema"])
@share(0.1)
@given(data=st.data())
def test_a_rule(contract, rule, data):
    check(data.draw(violations(contract, rule)), contract)


@pytest.mark.parametrize("contract", [contract for contract, rule in CASES if rule == "schema"])
@share(0.4)
@given(data=st.data())
def test_the_schema(contract, data):
    check(data.draw(violations(contract, "schema")), contract)
