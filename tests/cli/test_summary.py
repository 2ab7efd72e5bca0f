"""What a run tells the reports, beyond the findings themselves."""

import pytest

import covercheck
from tests.examples import NOTE, ROW, as_json, example, message

ADVICE = {NOTE: "가입을 추천합니다"}
IN_A_CELL = {f"{ROW}/cells/2/text": "LUMP_SUM"}


@pytest.mark.parametrize(
    ("document", "insurer", "code"),
    [
        (message(ADVICE), None, "A4200_1"),
        (message(IN_A_CELL), "meritz", "A4200_1"),
        ({"message": message(IN_A_CELL)}, "meritz", "A4200_1"),
        (message({f"{ROW}/meta/evidence_refs/0": "EV:samsung:A1:1"}), "samsung", "A1"),
        (example("compare-result", {"/results/SAMSUNG/extra": 1}), "samsung", "A4200_1"),
        (example("evidence-record", {"/page": "x"}), "samsung", "A4200_1"),
        (example("step3-coverage", {"/insurer_key": "x", "/coverage_code": None}), None, None),
    ],
    ids=["note", "cell", "enclosed", "ref", "result", "record", "unknown"],
)
def test_a_finding_names_its_insurer_and_coverage(write, document, insurer, code):
    entry = covercheck.Validator().check(write("a.json", document)).entries[0]
    assert (entry.insurer, entry.coverage_code) == (insurer, code)


def test_an_entry_has_its_end_its_message_and_on_request_its_fingerprint(write):
    text = as_json({"message": message(IN_A_CELL)})
    [entry] = covercheck.Validator().check(write("a.json", text), fingerprints=True).entries
    assert text[entry.finding.column - 1 : entry.end[1] - 1] == "LUMP_SUM"
    assert (entry.message_id, len(entry.fingerprint)) == (message()["message_id"], 16)


def test_counts_include_what_is_not_listed(write):
    names = [write(name, *3 * [message(IN_A_CELL)]) for name in ("a.jsonl", "b.jsonl")]
    summary = covercheck.Validator(limits={"findings": 4}).check(*names, write("c.json", message()))
    assert summary.by_file == {("a.jsonl", "error"): 3, ("b.jsonl", "error"): 3}
    assert summary.by_insurer == {("meritz", "error"): 6}
    assert (summary.unlisted, summary.findings[-1].file) == (2, "b.jsonl")


def test_a_narrowed_list_loses_nothing_to_other_rules(write):
    write("a.jsonl", *9 * [message(IN_A_CELL)], message(ADVICE))
    summary = covercheck.Validator(limits={"findings": 2}).check(
        "a.jsonl", rules=["forbidden-phrase"]
    )
    assert [(each.rule, each.line) for each in summary.findings] == [("forbidden-phrase", 10)]
    assert (summary.errors, summary.unlisted) == (10, 0)
