"""A valid document goes through its generated model and `serialize`, and loses nothing."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import covercheck
from covercheck.generated import models
from covercheck.testing.drafts import places
from covercheck.validators.catalogue import CONTRACTS
from tests.kit.drawing import root_of, sample_of, share, thrown
from tests.properties.noise import json_values

each_contract = pytest.mark.parametrize("contract", CONTRACTS)
# A producer's own keys may be names that pydantic uses, or hides.
ODD_KEYS = ["_private", "__class__", "model_config", "model_fields", "copy", "json", "", "a b"]


def model_of(contract):
    return getattr(models, root_of(contract).keywords["title"])


def exactly(document):
    """Unlike ==, this tells 1 from 1.0 and from true."""
    return json.dumps(document, sort_keys=True)


@each_contract
def test_a_document_survives_its_model(contract):
    model = model_of(contract)
    for document in sample_of(contract)[::3]:
        for built in (model.model_validate(document), model.model_validate_json(exactly(document))):
            assert exactly(covercheck.serialize(built)) == exactly(document)
        assert covercheck.validate(built).findings == []


def test_results_keep_their_order():
    for response in sample_of("compare-result"):
        serialized = covercheck.serialize(models.CompareResponse.model_validate(response))
        assert list(serialized["results"]) == list(response["results"])


@pytest.mark.parametrize("contract", ["compare-row", "evidence-record", "step3-coverage"])
@share(0.15)
@given(data=st.data())
def test_the_keys_that_a_producer_adds_survive(contract, data):
    document = json.loads(exactly(data.draw(st.sampled_from(thrown(contract, 10)))))
    everywhere = places(document, root_of(contract))
    open_objects = [
        each.value for each in everywhere if each.shape.listed and each.shape.is_open and each.value
    ]
    added = data.draw(st.dictionaries(st.sampled_from(ODD_KEYS), json_values, min_size=1))
    data.draw(st.sampled_from(open_objects)).update(added)
    built = model_of(contract).model_validate(document)
    assert exactly(covercheck.serialize(built)) == exactly(document)
