import csv
import io
import json

import pytest

from tests.engine.records import record, rows, texts, write_step3
from tests.engine.workbooks import write_xlsx
from tests.shared import read_jsonl

# Extraction reads a coverage's own block. This text names no coverage, so it is left to a reviewer.
UNREAD = "유의사항 안내\n계약일부터 90일이 지난 날의 다음 날부터 보장합니다"
REF = "EV:lotte:A4200_1:02"
HEADER = "insurer,variant,coverage_code,coverage_name_raw,field,value,ref"
GOOD = f"lotte,default,A4200_1,=암진단비,waiting_period,90일,{REF}"


@pytest.fixture(autouse=True)
def step3(folder):
    records = [
        record("=암진단비", UNREAD),
        record("깁스치료비", UNREAD, code="A1", doc_type="상품요약서"),
        record("골절진단비", UNREAD, code="A2", variant="male"),
        record("골절진단비", code="A2", variant="female"),
    ]
    write_step3(folder / "data" / "scope_v3", "lotte", records)


def filled_sheet(cli):
    listed = cli("facts", "A4200_1", "--missing", "--format", "csv").out
    header, *lines = csv.reader(io.StringIO(listed.removeprefix("\ufeff")))
    [line] = [each for each in lines if "waiting_period" in each]
    line[header.index("value")], line[header.index("ref")] = "90 일", REF
    return [header, *lines]


def as_csv(table, encoding, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    return text.getvalue().encode(encoding)


def test_what_is_missing_is_listed_with_what_to_read(cli):
    gaps = [json.loads(line) for line in cli("facts", "A4200_1", "--missing").out.splitlines()]
    [document] = map(json.loads, cli("facts", "A4200_1").out.splitlines())
    assert [gap["field"] for gap in gaps] == [gap["field"] for gap in document["missing"]]
    assert all(gap["refs"] and gap["reason"] for gap in gaps)
    header, first, *_ = filled_sheet(cli)
    cells = dict(zip(header, first, strict=True))
    assert cells["coverage_name_raw"] == "'=암진단비"
    assert cells["text_to_read"].startswith("[EV:lotte:A4200_1:")


@pytest.mark.parametrize(
    "save",
    [
        lambda path, table: path.write_bytes(as_csv(table, "utf-8-sig")),
        lambda path, table: path.write_bytes(as_csv([["검토표"], [], *table], "cp949", ";")),
        lambda path, table: path.write_bytes(as_csv([r[::-1] for r in table], "utf-16", "\t")),
        lambda path, table: write_xlsx(path, {"검토": [["검토표"], *table]}),
    ],
    ids=["utf-8", "cp949 with a title", "unicode text, columns moved", "xlsx"],
)
def test_a_reviewed_fact_reaches_the_answer(cli, folder, save):
    save(folder / "sheet", filled_sheet(cli))
    assert cli("build", "--reviewed", "sheet").status == 0
    document = read_jsonl(folder / "data" / "compare_v1" / "coverage_facts_v1.jsonl")[-1]
    fact = document["waiting_period"]
    assert (fact["days"], fact["refs"], fact["reviewed"]) == (90, [REF], True)
    assert "waiting_period" not in [gap["field"] for gap in document["missing"]]
    store = ["--store", "data/compare_v1"]
    ran = cli("compare", "A4200_1", "--insurers", "lotte", "--format", "ex3", *store)
    assert texts(ran.report)["면책기간"] == ["90일"]
    assert "reviewed" in rows(ran.report)["면책기간"]["meta"]["kpi_condition"]["extraction_notes"]
    assert cli("check", "-", "--strict", *store, stdin=ran.out.encode()).status == 0


def test_the_whole_sheet_reads_back_unchanged(cli, folder):
    (folder / "all.csv").write_bytes(cli("facts", "--format", "csv").out.encode())
    assert cli("facts", "--reviewed", "all.csv") == cli("facts")


def test_every_bad_row_is_named_with_its_line_and_nothing_is_built(cli, write, folder):
    bad = {
        GOOD.replace("90일", "45일"): "ungrounded-value",
        GOOD.replace("waiting_period,90일", "감액,90일 미만 50% 지급"): "ungrounded-value",
        GOOD.replace("90일", "없음"): "ungrounded-value",
        GOOD.replace("90일", "아마도"): "schema",
        GOOD.replace("90일", ""): "schema",
        GOOD.replace(REF, ""): "ref-missing",
        GOOD.replace(":02", ":77"): "ref-unresolved",
        GOOD.replace(REF, "EV:lotte:A2:02"): "ref-attribution",
        GOOD.replace("waiting_period", "premium"): "schema",
        GOOD.replace("lotte,", "acme,"): "schema",
        GOOD.replace("=암진단비", "간암진단비"): "schema",
        "lotte,,A1,,면책기간,90일,EV:lotte:A1:02": "authority",
        "lotte,,A2,,면책기간,90일,EV:lotte:A2:02": "schema",
        "lotte,female,A2,,면책기간,90일,EV:lotte:A2:02": "ref-attribution",
    }
    ran = cli("build", "--reviewed", write("sheet.csv", HEADER, GOOD, *bad))
    assert ran.status == 1
    assert [line.split("]")[0].strip() for line in ran.err.splitlines() if "sheet.csv" in line] == [
        f"sheet.csv:{line}: error[{rule}" for line, rule in enumerate(bad.values(), 3)
    ]
    assert list((folder / "data" / "compare_v1").iterdir()) == []


def test_two_rows_may_not_disagree(cli, write, folder):
    both = record("암진단비", UNREAD, UNREAD.replace("90", "95"))
    write_step3(folder / "data" / "scope_v3", "lotte", [both])
    other = GOOD.replace("90일", "95일").replace(":02", ":03")
    ran = cli("facts", "--reviewed", write("sheet.csv", HEADER, GOOD, GOOD, other))
    assert "sheet.csv:4: error[inconsistent-value]: line 2 gives" in ran.err


def test_a_review_does_not_outlive_its_text_or_vanish_in_silence(cli, write, folder):
    sheet = write("sheet.csv", HEADER, GOOD, GOOD.replace("lotte", "kb"))
    assert "1 row left out, of other insurers" in cli("build", "--reviewed", sheet).out
    assert "1 reviewed fact dropped" in cli("build").out
    assert "no row has a value" in cli("facts", "--reviewed", write("empty.csv", HEADER)).err
    changed = record("암진단비", UNREAD.replace("90", "30"))
    write_step3(folder / "data" / "scope_v3", "lotte", [changed])
    assert f"{REF} is no longer in the Step3 files" in cli("build", "--reviewed", sheet).err
