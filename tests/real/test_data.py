"""What a first run on a live service's files reports."""

from collections import Counter
from pathlib import Path

import pytest

import covercheck
from tests.examples import message, record, value_at
from tests.shared import DATA, needs_shared, read_jsonl

pytestmark = [needs_shared, pytest.mark.slow]


def check(path, **settings):
    return covercheck.Validator(**settings).check(DATA / path)


def errors(summary):
    return [finding for finding in summary.findings if finding.severity == "error"]


def test_step3_files_have_no_errors_and_warn_of_noise_and_personal_data():
    summary = check("step3")
    assert (summary.documents, summary.errors) == (174, 0)
    assert summary.counts["ungrounded-value", "warning"] == 695
    registration = [each for each in summary.findings if "registration" in each.message]
    assert {Path(each.file).name.split("_step3")[0] for each in registration} == {
        "db_over41",
        "db_under40",
    }


def test_the_only_errors_in_the_rows_are_five_empty_titles():
    summary = check("rows/compare_rows_v1.jsonl")
    assert [(each.rule, each.pointer) for each in errors(summary)] == 5 * [
        ("schema", "/identity/coverage_title")
    ]


def test_the_table_has_variants_that_share_identities():
    assert check("rows/compare_tables_v1.jsonl").counts["duplicate-identity", "warning"] == 30


def test_the_stores_have_ambiguous_refs_and_names_in_place_of_codes():
    assert Counter((each.rule, each.pointer) for each in check("stores").findings) == {
        ("ref-ambiguous", "/evidence_ref"): 12,
        ("ref-ambiguous", "/proposal_detail_ref"): 6,
        ("ref-format", "/evidence_ref"): 47,
    }


MESSAGES_BY_RULE = {
    "composer_early": {"schema": 74, "internal-text": 74, "raw-text": 74, "ref-attribution": 69},
    "composer_late": {"schema": 74, "ref-missing": 74},
    "wire_late": {"ref-missing": 74, "timestamp-offset": 74},
    "wire_gate_failures": {"table-shape": 10, "schema": 10, "internal-text": 10},
    "unprefixed_refs": {"ref-format": 8},
}


@pytest.mark.parametrize("name", MESSAGES_BY_RULE)
def test_each_known_fault_of_the_messages_is_under_its_rule(name):
    findings = check(f"ex3/{name}.jsonl").findings
    messages = Counter(rule for rule, _ in {(each.rule, each.line) for each in findings})
    assert {rule: messages[rule] for rule in MESSAGES_BY_RULE[name]} == MESSAGES_BY_RULE[name]


@pytest.mark.parametrize("name", ["composer_late", "wire_late", "wire_gate_failures"])
def test_messages_with_neutral_wording_get_no_forbidden_phrase(name):
    assert check(f"ex3/{name}.jsonl").counts["forbidden-phrase", "error"] == 0


@pytest.mark.parametrize("path", ["ex3", "stores", "rows/compare_rows_v1.jsonl"])
def test_the_backends_agree(path):
    assert check(path).findings == check(path, backend="jsonschema").findings


def test_no_output_repeats_the_text_that_it_reports(cli):
    paths = [DATA / "step3", DATA / "ex3/composer_early.jsonl"]
    printed = cli("check", "--all", *paths).out + cli("check", "--format", "json", *paths).out
    documents = {path: read_jsonl(path) for path in [*paths[0].iterdir(), paths[1]]}
    texts = {
        value_at(documents[Path(each.file)][each.line - 1], each.pointer)
        for each in covercheck.Validator().check(*paths).findings
        if each.rule in ("raw-text", "personal-data")
    }
    assert len(texts) > 50
    assert not [text for text in texts if text[:40] in printed or text[-40:] in printed]
    assert "*****" not in printed


def test_real_names_are_not_copied_passages_and_real_descriptions_are():
    coverages = [each for path in (DATA / "step3").iterdir() for each in read_jsonl(path)]
    # One record's "name" is a whole sentence of a page, with amounts.
    names = {name for each in coverages if "만원" not in (name := each["coverage_name_raw"])}
    details = {
        each["benefit_description_text"]
        for path in (DATA / "stores").glob("*_proposal_detail_store.jsonl")
        for each in read_jsonl(path)
    }
    validator = covercheck.Validator(record("PD:kb:A1", text) for text in names | details)

    def is_copy(text):
        findings = validator.validate(message({"/title": text})).findings
        return "raw-text" in {finding.rule for finding in findings}

    assert [name for name in names if is_copy(name)] == []
    windows = [text[at : at + 50] for text in details for at in range(0, len(text) - 50, 10)]
    assert len(windows) > 300
    assert [window for window in windows if not is_copy(window)] == []
