import pytest

import covercheck
from covercheck.generated.models import Ex3CompareMessage
from covercheck.testing import assert_valid
from tests.examples import NOTE, ROW, as_json, example, message, store


def failure(document, *arguments, **options):
    with pytest.raises(AssertionError) as raised:
        assert_valid(document, *arguments, **options)
    return str(raised.value)


def test_a_failure_gives_the_rule_the_place_the_value_and_a_hint():
    document = message({f"{ROW}/meta/evidence_refs/0": "약관 p.12"})
    [finding] = covercheck.validate(document).findings
    assert failure(document).splitlines() == [
        "the document has 1 error",
        "",
        f"error[ref-format]: {finding.message}",
        f"  at:    {ROW}/meta/evidence_refs/0",
        '  value: "약관 p.12"',
        f"  hint:  {finding.hint}",
    ]


@pytest.mark.parametrize(
    "form", [as_json, lambda d: as_json(d).encode(), Ex3CompareMessage.model_validate]
)
def test_text_and_models_are_taken_too(form):
    assert_valid(form(message()))
    assert 'value: "None"' in failure(form(message({NOTE: "None"})))


def test_a_warning_fails_only_when_strict():
    document = message({"/timestamp": "2026-03-02T09:30:00"})
    assert_valid(document)
    assert failure(document, strict=True).startswith("the document has 1 warning\n")
    assert "timestamp-offset" in failure(document, validator=covercheck.Validator(strict=True))


def test_a_contract_and_a_validator_are_used():
    assert "error[schema]" in failure(example("compare-input"), "compare-row")
    assert_valid(message(), validator=covercheck.Validator(store=store()))
    assert "ref-unresolved" in failure(message(), validator=covercheck.Validator(store=store()[1:]))


def test_a_failure_is_short_and_masks_personal_data():
    text = failure(message({"/sections/2/bullets": ["010-0000-0000 " + "가" * 300] * 8}))
    assert "0000-0000" not in text
    assert "가" * 200 not in text
    assert text.endswith("and 6 more")


@pytest.mark.parametrize("document", [b"\xff", "{", None, {"a": {1}}, {"a": float("nan")}])
def test_what_is_not_json_fails_like_the_rest(document):
    assert failure(document).startswith("the document has 1 error")
