"""The generated walk must see what the general one sees."""

from hypothesis import given

from covercheck.testing import documents
from covercheck.validators.contract import Contract, load_contract
from covercheck.validators.walk import Fields
from tools.generate.quick_walk import generate_quick_walk


def seen(document, contract, quick_walk):
    fields = Fields(document, contract.plan, 64, quick_walk)
    return (
        {role: sorted(texts) for role, texts in fields.texts.items() if role != "token"},
        {
            name: [(*part[:2], sorted(part[2])) for part in each]
            for name, each in fields.parts.items()
        },
        fields.unplanned,
        fields.deprecated,
    )


@given(documents("ex3-compare"))
def test_on_any_valid_message(document):
    contract = load_contract("ex3-compare")
    assert seen(document, contract, contract.quick_walk) == seen(document, contract, None)


def test_on_shapes_that_a_later_contract_may_have():
    ref = {"type": "string", "x-text": "ref"}
    properties = {
        "open": {"type": "object", "properties": {"ref": ref}},
        "gaps": {"type": "array", "items": {"type": ["string", "null"], "x-text": "customer"}},
        "grid": {"type": "array", "items": {"type": "array", "items": ref}},
        "either": {"type": ["string", "integer"]},
        "old": {"type": "boolean", "deprecated": True},
    }
    schema = {"type": "object", "additionalProperties": False, "properties": properties}
    document = {
        "open": {"ref": "a", "other": "b"},
        "gaps": ["c", None],
        "grid": [["d"], ["e"]],
        "either": "f",
        "old": False,
    }
    module, contract = {}, Contract("later", schema)
    exec(generate_quick_walk(schema, "A test."), module)
    assert seen(document, contract, module["walk"]) == seen(document, contract, None)
