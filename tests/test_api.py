import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import covercheck
from tests.examples import NOTE, as_json, message, store

DOCUMENTS = [message(), message({NOTE: "든든한 보장"}), message({"/title": ""}), "{"]


def test_text_has_positions_and_a_dict_has_none():
    document = message({"/title": ""})
    for form in (as_json(document, 2), as_json(document, 2).encode()):
        [finding] = covercheck.validate(form).findings
        assert (finding.file, finding.line, finding.column) == (None, 6, 12)
    report = covercheck.validate(document)
    assert report.findings == report.errors == [finding._replace(line=None, column=None)]
    assert not report.ok and not report and report.warnings == []


def test_the_document_is_left_as_it_was():
    document = message({NOTE: "\u1100\u1161", "/extra": 1})
    covercheck.validate(document)
    assert document == message({NOTE: "\u1100\u1161", "/extra": 1})


def test_ensure_valid_raises_for_errors_and_for_warnings_only_when_strict():
    warned = message({"/timestamp": "2026-03-02T09:30:00"})
    covercheck.ensure_valid(warned)
    with pytest.raises(covercheck.ContractError):
        covercheck.Validator(strict=True).ensure_valid(warned)
    with pytest.raises(ValueError) as raised:
        covercheck.ensure_valid(warned | {f"x{number}": 1 for number in range(10)})
    lines = str(raised.value).splitlines()
    assert lines[1] == '  error[schema]: "x0" is not a key of Ex3CompareMessage (at /x0)'
    assert lines[2].startswith("    hint: Remove it.")
    assert (len(lines), lines[-1]) == (22, "  and 1 more")
    assert pickle.loads(pickle.dumps(raised.value)).findings == raised.value.findings


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"backend": "slow"}, "there is no backend"),
        ({"severity": {"ref": "off"}}, '"ref" is not a key'),
        ({"extra_keys": "note"}, "must be an array"),
        ({"limits": {"deep": 3}}, '"deep" is not a key'),
        ({"store": [{"snippet": "본문"}]}, "needs a ref and its text"),
        ({"request": {"insurers": []}}, "not a valid compare input"),
    ],
)
def test_a_bad_argument_is_a_usage_error(settings, cause):
    with pytest.raises(covercheck.UsageError, match=cause):
        covercheck.Validator(**settings)


def test_an_unknown_contract_name_is_a_usage_error():
    with pytest.raises(covercheck.UsageError, match="choose from compare-input"):
        covercheck.validate({}, "ex3")


@pytest.mark.parametrize(
    "executor",
    [
        lambda: ThreadPoolExecutor(8),
        lambda: ProcessPoolExecutor(1, multiprocessing.get_context("spawn")),
    ],
    ids=["threads", "another process"],
)
def test_a_used_validator_travels_with_its_store_and_settings(executor):
    validator = covercheck.Validator(store({"PD:meritz:A4200_1": []}), forbidden_phrases=["든든한"])
    expected = [validator.validate(document) for document in DOCUMENTS]
    assert [len(report.findings) for report in expected] == [1, 2, 2, 1]
    with executor() as pool:
        assert list(pool.map(validator.validate, 20 * DOCUMENTS)) == 20 * expected
