import pytest

from tests.examples import KPI, REMOVED, ROW, example, found, message, only

ONLY_SCHEMA = {"personal-data": "off"}
VALUE = "/results/SAMSUNG/value"
WORDINGS = [
    # contract, edits, pointer, message, the start of the hint
    ("ex3-compare", {"/title": REMOVED}, "", '"title" is missing', "Add it: a string."),
    (
        "ex3-compare",
        {f"{KPI}/limit_summary": REMOVED},
        KPI,
        '"limit_summary" is missing',
        "Add it: a string or null. A serialiser that drops null fields",
    ),
    ("ex3-compare", {"/title": ""}, "/title", '"title" is empty', "Give it a value. A title"),
    ("ex3-compare", {"/title": 7}, "/title", '"title" must be a string, not 7', "Use a string."),
    ("ex3-compare", {"/title": {}}, "/title", '"title" must be a string, not an object', "Use"),
    ("ex3-compare", {"/title": []}, "/title", '"title" must be a string, not an array', "Use"),
    (
        "ex3-compare",
        {"/message_id": "a1b2c3d4-..."},
        "/message_id",
        '"message_id" must be a whole UUID, not "a1b2c3d4-..."',
        "Use a whole UUID.",
    ),
    (
        "ex3-compare",
        {"/lineag": {}},
        "/lineag",
        '"lineag" is not a key of Ex3CompareMessage',
        'Did you mean "lineage"?',
    ),
    (
        "ex3-compare",
        {f"{ROW}/cells/0/bold": True},
        f"{ROW}/cells/0/bold",
        '"bold" is not a key of an item of "cells"',
        "Remove it. The keys are text, meta.",
    ),
    (
        "ex3-compare",
        {"/summary_bullets": ["하나"]},
        "/summary_bullets",
        '"summary_bullets" has 1 item',
        "Give it at least 2.",
    ),
    (
        "ex3-compare",
        {"/summary_bullets": 5 * ["하나"]},
        "/summary_bullets",
        '"summary_bullets" has 5 items',
        "Keep it to 4 at most.",
    ),
    (
        "ex3-compare",
        {"/summary_bullets/1": None},
        "/summary_bullets/1",
        'an item of "summary_bullets" must be a string, not null',
        "Use a string.",
    ),
    (
        "ex3-compare",
        {"/sections/1/kind": "comparison-table"},
        "/sections/1/kind",
        '"kind" cannot be "comparison-table"',
        'Did you mean "comparison_table"?',
    ),
    ("ex3-compare", {"/kind": "EX3"}, "/kind", '"kind" cannot be "EX3"', 'Use "EX3_COMPARE".'),
    (
        "ex3-compare",
        {"/timestamp": "2026-02-30T09:30:00"},
        "/timestamp",
        '"2026-02-30" is not a day of the calendar',
        "Use a real date.",
    ),
    (
        "compare-input",
        {"/coverage_name": "암진단비"},
        "/coverage_name",
        '"coverage_name" is refused here: insurers name one coverage differently, so only its '
        "canonical code can be compared",
        "Remove it.",
    ),
    (
        "compare-input",
        {"/insurers": ["DB", "KB", "KB"]},
        "/insurers",
        '"insurers" repeats "KB"',
        "List each one once.",
    ),
    (
        "compare-input",
        {"/insurers/0": "samsung"},
        "/insurers/0",
        'an item of "insurers" cannot be "samsung"',
        'Did you mean "SAMSUNG"?',
    ),
    (
        "compare-input",
        {"/insurers/0": 1},
        "/insurers/0",
        'an item of "insurers" must be "SAMSUNG" or "MERITZ" or "LOTTE" or "KB" or "DB" or '
        '"HANWHA" or "HEUNGKUK" or "HYUNDAI", not 1',
        "Use",
    ),
    (
        "compare-result",
        {"/results/007": {"status": "unknown", "reason": "store_error"}, "/summary": None},
        "/results/007",
        '"007" is not a key that "results" may have',
        'Use "SAMSUNG" or',
    ),
    (
        "compare-result",
        {f"{VALUE}/amount": -1},
        f"{VALUE}/amount",
        '"amount" is -1, which is too small',
        "Use 0 or more.",
    ),
    (
        "compare-result",
        {f"{VALUE}/amount": None},
        VALUE,
        '"value" is refused: it gives none of amount, max_count, duration_years and duration_count',
        "The quantities that can be compared.",
    ),
    (
        "compare-table",
        {"/meta/unknown_rate": 100.5},
        "/meta/unknown_rate",
        '"unknown_rate" is 100.5, which is too large',
        "Use 100 or less.",
    ),
]


@pytest.mark.parametrize(("contract", "edits", "pointer", "said", "hint"), WORDINGS)
def test_a_breach_is_one_plain_finding(contract, edits, pointer, said, hint):
    finding = only(example(contract, edits), contract)
    assert (finding.rule, finding.pointer, finding.message) == ("schema", pointer, said)
    assert finding.hint.startswith(hint)


def test_all_faults_are_reported_at_once():
    document = message({"/title": REMOVED, "/request_id": REMOVED, "/a": 1, "/b": 2})
    assert found(document) == [("schema", ""), ("schema", ""), ("schema", "/a"), ("schema", "/b")]


@pytest.mark.parametrize("code", ["A4200_1\n", "Ａ4200", "A４２００", "a4200_1", "4200", ""])
def test_both_backends_read_patterns_strictly(code):
    request = example("compare-input", {"/canonical_coverage_code": code})
    assert found(request) == [("schema", "/canonical_coverage_code")]


@pytest.mark.parametrize(
    ("value", "quoted"),
    [
        ("가" * 24, f'"{"가" * 24}"'),
        ("가" * 25, "a string of 25 characters"),
        ("a" * 60, f'"{"a" * 60}"'),
        ("a" * 61, "a string of 61 characters"),
        ("a b" * 9, "a string of 27 characters"),
        ("010-0000-0000", '"[개인정보 삭제]"'),
        (9_999_999_999, "9999999999"),
        (10_000_000_000, "a long number"),
    ],
)
def test_a_message_quotes_only_what_is_short_and_impersonal(value, quoted):
    finding = only(example("compare-input", {"/insurers": value}), severity=ONLY_SCHEMA)
    assert finding.message == f'"insurers" must be an array, not {quoted}'


def test_a_pointer_escapes_its_keys():
    assert found(message({}) | {"a/b~c": 1}) == [("schema", "/a~1b~0c")]


@pytest.mark.parametrize("document", [None, 3, [], {}, {"name": "left-pad"}])
def test_what_matches_no_contract_is_never_passed(document):
    assert found(document) == [("unknown-contract", "")]
    assert {rule for rule, _ in found(document, "compare-input")} == {"schema"}


@pytest.mark.parametrize(
    ("extra_key", "is_tolerated"),
    [
        ("note", True),
        ("/sections/*/rows/*/note", True),
        ("/note", False),
        ("/sections/*/note", False),
        ("/sections/*/rows/*/notes", False),
    ],
)
def test_an_extra_key_is_tolerated_by_name_or_by_place(extra_key, is_tolerated):
    reported = found(message({f"{ROW}/note": "메모"}), extra_keys=[extra_key])
    assert reported == ([] if is_tolerated else [("schema", f"{ROW}/note")])


def test_a_tolerated_key_still_has_its_text_checked():
    document = message({"/note": {"body": ["가입을 추천합니다"]}, "/raw_text": "본문", "/title": 1})
    assert found(document, extra_keys=["note", "raw_text", "title"]) == [
        ("forbidden-phrase", "/note/body/0"),
        ("raw-text", "/raw_text"),
        ("schema", "/title"),
    ]


@pytest.mark.parametrize("key", ["", "1", "01", "+1"])
def test_a_fault_under_a_key_that_looks_like_an_index(key):
    row = example("compare-row")
    row["slots"][key] = {"status": "FOUND", "evidences": [7]}
    assert found(row) == [("schema", f"/slots/{key}/evidences/0")]


def test_a_misspelt_key_of_a_map_gets_a_suggestion():
    result = example(
        "compare-result", {"/results/kb": {"status": "unknown", "reason": "store_error"}}
    )
    assert only(result).hint == 'Did you mean "KB"?'


def test_a_result_for_nobody_is_empty():
    assert only(example("compare-result", {"/results": {}})).message == '"results" is empty'


def test_an_overlong_enum_value_is_raw_text_alone():
    at = f"{ROW}/cells/1/meta"
    assert found(message({at: {"status": "가" * 201}})) == [("raw-text", f"{at}/status")]
