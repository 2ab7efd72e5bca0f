"""The unrolled walk trusts the schema. It must gather what the general one does."""

import pytest
from hypothesis import given, settings

from covercheck.testing import documents
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.registry import BUILT_IN
from covercheck.validators.survey import Survey
from tests.examples import ROW, example, found, message


def gathered(document, contract, keeps_schema):
    survey = Survey(document, BUILT_IN.contract(contract).root, 64, keeps_schema)
    nodes = {
        (mark, node.path): (sorted(node.refs), {child.path for child in node.children})
        for mark, nodes in survey.nodes.items()
        for node in nodes
    }
    tokens = {string.value for string in survey.strings("id") if string.plan.is_token}
    survey.texts["id"] = [text for text in survey.texts["id"] if text not in tokens]
    texts = {role: sorted(texts) for role, texts in survey.texts.items() if texts}
    return nodes, texts, dict(survey.keys)


@pytest.mark.parametrize("contract", CONTRACTS)
def test_both_walks_agree_on_each_example(contract):
    document = example(contract)
    assert gathered(document, contract, True) == gathered(document, contract, False)


@settings(max_examples=40)
@given(documents("ex3-compare"))
def test_both_walks_agree_on_any_message(document):
    assert gathered(document, "ex3-compare", True) == gathered(document, "ex3-compare", False)


def test_a_valid_message_still_meets_the_depth_limit():
    assert [rule for rule, _ in found(message(), limits={"depth": 5})] == ["limit"]


def test_a_deprecated_key_is_found_in_a_valid_message():
    document = message({f"{ROW}/cells/1/meta": {"doc_ref": "EV:samsung:A4200_1:01"}})
    assert found(document) == [("deprecated", f"{ROW}/cells/1/meta/doc_ref")]
