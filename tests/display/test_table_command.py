import csv
import io
import re

import pytest

from covercheck.terminal import width
from tests.examples import REMOVED, as_json, example
from tests.shared import DATA, needs_shared, read_jsonl
from tests.web.added import NH_SETTINGS

WAIT = "/slots/waiting_period"


def row(insurer="kb", code="A4200_1", edits=None):
    identity = {"/identity/insurer_key": insurer, "/identity/coverage_code": code or REMOVED}
    return example("compare-row", identity | {"/meta/unanchored": not code} | (edits or {}))


@pytest.fixture
def table(cli, write, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    return lambda rows, *options: cli("table", write("rows.jsonl", *rows), *options)


def sheet(ran):
    assert ran.out.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(ran.out[1:])))


def column(ran, heading):
    return list(dict.fromkeys(line[heading] for line in sheet(ran)))


def test_rows_of_one_code_stand_side_by_side(table):
    edits = {f"{WAIT}/status": "FOUND_GLOBAL", "/identity/variant_key": "under40"}
    edits["/meta/slot_status_summary"] = {"FOUND_GLOBAL": 1, "UNKNOWN": 5}
    status, out, err = table([row("db", edits=edits), row("kb")])
    assert (status, err) == (0, "")
    assert "Step3" in out.splitlines()[0]
    lines = [re.split(r" {3,}", line) for line in out.split("A4200_1 암진단비\n")[1].splitlines()]
    assert lines[:2] == [["", "KB손해보험", "DB손해보험"], ["", "40세 이하"]]
    assert lines[-2:] == [["면책기간", "FOUND: 90일", "공통 규정: 90일"], ["", *["약관 31쪽"] * 2]]


def test_line_numbers_and_unanchored_rows_are_never_aligned(table):
    rows = [row("db", None), row("kb", "5"), row("db", "5"), row("kb", None), row("kb")]
    _, *sections = re.split(r"== .* ==", table(rows).out)
    assert [section.count("담보명") for section in sections] == [1, 2, 2]
    assert column(table(rows, "--format", "csv"), "구분") == [
        "표준 코드",
        "줄 번호만 있음",
        "코드 없음",
    ]


def test_a_line_number_finds_a_row_that_has_a_canonical_code_too(table):
    rows = [row(edits={"/identity/line_number": "5"}), row("db", "5"), row("db", "A4210")]
    ran = table(rows, "--code", "5", "--format", "csv")
    assert (ran.status, column(ran, "코드")) == (0, ["A4200_1", "5"])


def test_two_products_of_one_insurer_are_told_apart(table):
    assert "kb__sample" not in table([row(), row("db")]).out
    assert "kb__other" in table([row(), row(edits={"/identity/product_key": "kb__other"})]).out


@pytest.mark.parametrize(
    "edits",
    [
        {f"{WAIT}/value": "90"},
        {f"{WAIT}/value": "90, 000, 3"},
        {f"{WAIT}/value": "[90; 90]"},
        {f"{WAIT}/value": "180일"},
        {f"{WAIT}/evidences": []},
        {f"{WAIT}/status": "UNKNOWN"},
    ],
)
def test_a_value_that_its_evidence_does_not_state_is_not_shown(table, write, edits):
    write("covercheck.toml", 'severity = { ungrounded-value = "off" }')
    assert column(table([row(edits=edits)], "--format", "csv"), "값") == [""]
    assert not re.search("90|180", table([row(edits=edits)]).out)


def test_the_filters_narrow_together(table):
    rows = [row(insurer, code) for insurer in ("samsung", "kb", "db") for code in ("A1", "A2")]
    options = ["--code", "a2", "--insurers", "DB손해보험", "SAMSUNG", "--status", "found"]
    lines = sheet(table(rows, *options, "--format", "csv"))
    assert [(each["코드"], each["보험사"], each["항목"], each["근거"]) for each in lines] == [
        ("A2", "DB손해보험", "면책기간", "약관 31쪽"),
        ("A2", "삼성화재", "면책기간", "약관 31쪽"),
    ]
    assert "UNKNOWN" not in table(rows, *options).out


@pytest.mark.parametrize(
    ("options", "status", "reason"),
    [
        (["--status", "공통 규정"], 0, "no row matches"),
        (["--code", "Z9"], 1, "there is no row for Z9"),
        (["--insurers", "db"], 1, "there is no row for db"),
        (["--insurers", "nobody"], 2, "there is no insurer"),
        (["--status", "GOOD"], 2, "choose from FOUND, FOUND_GLOBAL"),
    ],
)
def test_a_filter_that_leaves_nothing_says_so(table, options, status, reason):
    ran = table([row()], *options)
    assert (ran.status, ran.out, reason in ran.err) == (status, "", True)


@pytest.mark.parametrize(
    ("line", "reason"), [('{"identity": ', "syntax"), ({"a": 1}, "neither a compare row")]
)
def test_what_is_not_a_row_is_refused_with_its_line(table, line, reason):
    status, out, err = table([row(), line])
    assert (status, out, "rows.jsonl:2:" in err, reason in err) == (1, "", True, True)


def test_a_faulty_row_is_shown_as_far_as_it_goes(table):
    status, out, err = table([row(edits={"/slots": 7}), {"identity": None}])
    assert (status, "암진단비" in out, "errors in 2 rows" in err) == (0, True, True)


def test_an_added_insurer_is_shown_by_its_name(table, write):
    write("covercheck.toml", NH_SETTINGS)
    status, out, err = table([row("nh"), row("kb")], "--insurers", "NH")
    assert (status, err, "NH농협손해보험" in out, "KB" in out) == (0, "", True, False)


def test_a_name_stays_text(table):
    rows = [row(edits={"/identity/coverage_name_raw": "=1+[b]\x1b"})]
    assert "=1+[b]\\u001b" in table(rows).out
    assert column(table(rows, "--format", "csv"), "담보명")[0].startswith("'=")


def test_a_wide_group_fits_the_page(table):
    out = table([row()] * 9).out
    assert (max(map(width, out.splitlines())) <= 100, out.count("FOUND: 90일")) == (True, 9)


def test_a_table_shows_as_its_rows_do(table, cli):
    built = example("compare-table")
    assert cli("table", "-", stdin=as_json(built).encode()) == table(built["coverage_rows"])


@needs_shared
def test_every_real_slot_is_listed_and_no_bare_number(cli):
    path = DATA / "rows" / "compare_rows_v1.jsonl"
    slots = [slot for each in read_jsonl(path) for slot in each["slots"].values()]
    lines = sheet(cli("table", path, "--format", "csv"))
    assert len(lines) == len(slots) == 174 * 6
    assert {line["값"] for line in lines} == {""}
    general = sum(slot["status"] == "FOUND_GLOBAL" for slot in slots)
    assert sum(line["Step3 상태"] == "공통 규정" for line in lines) == general > 0
