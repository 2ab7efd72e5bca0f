import csv
import io
import unicodedata

import pytest

from covercheck import UsageError
from covercheck.code_sheet import load_code_sheet
from covercheck.sheets import csv_bytes, read_sheet, write_csv
from tests.engine.workbooks import write_ods, write_xlsx
from tests.shared import DATA, needs_shared

NAMES = {"A4200_1": "암진단비(위암, 간암)", "A4210": "유사암진단비"}
CLEAN = 'cre_cvr_cd,신정원코드명\nA4200_1,"암진단비(위암, 간암)"\nA4210,유사암진단비\n'
TABBED = "코드\t표준 담보명\nA4200_1\t암진단비(위암, 간암)\n\t\n ａ４210\u00a0\t유사암진단비"


def saved(tmp_path, content):
    path = tmp_path / "codes.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp949"),
        TABBED.encode("utf-16"),
        unicodedata.normalize("NFD", CLEAN),
        "sep=;\n" + TABBED.replace("\t", ";"),
        f"담보 코드 목록, 2030년\n\n{CLEAN}cre_cvr_cd,신정원코드명\n",
    ],
    ids=["utf-8", "cp949", "unicode text", "decomposed", "semicolons", "title"],
)
def test_a_csv_file_however_it_was_saved(tmp_path, content):
    sheet = load_code_sheet(saved(tmp_path, content))
    assert (sheet.names, sheet.warnings) == (NAMES, [])
    assert (sheet.exists("A4210"), sheet.exists("A1"), sheet.get_name("A1")) == (True, False, None)


@pytest.mark.parametrize(
    "header",
    [
        "담보코드,담보명,신정원 통합코드,신정원 통합담보명",
        "coverage_code,coverage_name,canonical_code,canonical_name",
        '보험사 코드,담보명(가입설계서),"신정원 코드\n(cre_cvr_cd)",신정원코드명(필수)',
    ],
)
def test_the_canonical_columns_are_told_from_the_insurers_own(tmp_path, header):
    sheet = load_code_sheet(saved(tmp_path, f"{header}\nLA01,깁스특약,A1,깁스\n"))
    assert (sheet.names, sheet.coverage_names) == ({"A1": "깁스"}, {"A1": ["깁스특약"]})


def test_an_ods_workbook(tmp_path):
    path = write_ods(tmp_path / "c.ods", [("코드", "표준 담보명"), *NAMES.items()])
    assert load_code_sheet(path).names == NAMES


def test_a_workbook_with_a_cover_a_title_and_merged_cells(tmp_path):
    rows = [
        ["담보 코드"],
        [],
        ["", "담보명", "Canonical Code", "표준담보명"],
        ["", "암 진단비", "A4200_1", "암진단비"],
        ["", "일반암진단비", "", ""],
        ["", "깁스", 7, "깁스"],
    ]
    path = write_xlsx(tmp_path / "c.xlsx", {"표지": [["안내"]], "코드": rows}, ["C4:C5", "D4:D5"])
    sheet = load_code_sheet(path)
    assert sheet.names == {"A4200_1": "암진단비"}
    assert sheet.coverage_names == {"A4200_1": ["암 진단비", "일반암진단비"]}
    assert sheet.warnings == [
        f'{path}[코드]:6: "7" is not a canonical code, so the row is left out'
    ]


def test_a_code_with_two_names_is_reported_with_its_rows(tmp_path):
    path = saved(tmp_path, "code,name\nA1,깁스\nA2,골절\nA1,화상\nA1,화상\nA2,골 절\n")
    sheet = load_code_sheet(path)
    assert sheet.get_name("A1") == "화상"
    assert sheet.warnings == [f'{path}: A1 has 2 names: "깁스" (row 2) and "화상" (rows 4, 5)']


@needs_shared
def test_the_real_sheet():
    sheet = load_code_sheet(DATA / "canonical" / "code_sheet.xlsx")
    assert len(sheet.names) == 50
    assert ["A9620_1" in each and "(row 255)" in each for each in sheet.warnings] == [True]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no row has all of these headings"),
        ("코드,담보명(보험사),담보명(표준)\nA1,깁스특약,깁스\n", "no row has all of these"),
        ("code,name\n", "no canonical code"),
        ("code,name\nA1,위암, 간암\n", ":2: more cells than headings"),
        ('code,name\nA1,"위암\nA2,간암\n', ":2: check this row's quotation marks"),
        (b"PK\x03\x04 cut short", "the workbook cannot be opened"),
        (CLEAN.encode()[:-3] + b"\xff\n", "Save it as xlsx"),
    ],
)
def test_a_file_that_cannot_be_used_names_the_cause(tmp_path, content, cause):
    with pytest.raises(UsageError, match=cause):
        load_code_sheet(saved(tmp_path, content))


def test_no_cell_becomes_a_formula_and_each_reads_back(tmp_path):
    texts = ["=1+1", "+1", "- 암", "@SUM(A1)", "＝1", " =1", "\t=1", "\u200b=1"]
    content = csv_bytes([["text", "count"], *([text, -3] for text in texts), ["암", None]])
    assert content.startswith(b'\xef\xbb\xbf"text","count"\r\n')
    _, *rows, last = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert (rows, last) == ([[f"'{text}", "-3"] for text in texts], ["암", ""])
    read = read_sheet(saved(tmp_path, content), {"text": ["text"]}, ["text"])
    assert [row.cells["text"] for row in read[:5]] == texts[:5]


def test_the_consoles_code_page_does_not_matter():
    console = io.TextIOWrapper(io.BytesIO(), "cp949", newline="\r\n")
    write_csv([["암"]], console)
    assert console.buffer.getvalue() == '\ufeff"암"\r\n'.encode()
