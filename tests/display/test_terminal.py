import io
import json
import subprocess
import sys

import pytest

from covercheck.terminal import Painter, width, write_json
from covercheck.terminal_table import table_lines, wrap
from tests.examples import message

PLAIN = Painter(io.StringIO())


def test_table_columns_line_up_across_scripts_and_lines():
    rows = [["", "KB손해보험", "b"], ["한도", "1회\n매년", "x"], ["짧은 줄"]]
    assert table_lines(rows, PLAIN, 80) == [
        "          KB손해보험   b",
        "-------   ----------   -",
        "한도      1회          x",
        "          매년",
        "짧은 줄",
    ]


def test_wrapping_prefers_spaces():
    assert wrap("암 진단비 유사암제외", 9) == ["암 진단비", "유사암제", "외"]


@pytest.mark.parametrize("text", ["[bold]암[/bold]", "[/갱신형]", ":smile:", "\\[a]"])
def test_rich_reads_no_markup_in_a_text(text):
    assert table_lines([[text], [text]], PLAIN, 80)[::2] == [text, text]
    assert wrap(text, 80) == [text]


def test_an_escape_sequence_in_a_cell_is_written_out():
    assert table_lines([["\x1b[31m암"]], PLAIN, 80)[0] == "\\u001b[31m암"


def test_more_columns_than_fit_lose_nothing():
    assert "".join(table_lines([["쀍" * 9] * 12], PLAIN, 20)).count("쀍") == 9 * 12


def test_decomposed_hangul_is_as_wide_as_composed():
    assert width("\u110b\u1161\u11b7a") == width("암a") == 3


@pytest.mark.parametrize("control", "\x1b\x7f\x85\x9b\u061c\u200f\u2028\u202e\u2066\ud800")
def test_json_has_no_raw_control_and_reads_back_the_same(control):
    stream, value = io.StringIO(), {f"열쇠{control}": [f"\\{control}값"]}
    write_json(value, stream)
    assert control not in stream.getvalue()
    assert "값" in stream.getvalue()
    assert json.loads(stream.getvalue()) == value


def test_a_clean_check_does_not_import_rich(write):
    code = "import sys; sys.modules['rich'] = None; import covercheck.cli as c; sys.exit(c.main())"
    command = [sys.executable, "-c", code, "check", write("answer.json", message())]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
