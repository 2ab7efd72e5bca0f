import json
from unicodedata import normalize

import pytest
import yaml

from covercheck.validators.findings import Fault
from tests.reading.test_fuzz import read

SENTENCE = 'it\'s "먼저"\n\t\\ 😀 ' + "긴 문장 " * 30 + "TARGET 끝"
SPAN = SENTENCE.index("TARGET"), SENTENCE.index("TARGET") + 6
DUMPS = {
    "JSON": ("a.json", lambda value: json.dumps(value, indent=1, ensure_ascii=False)),
    "escaped JSON": ("a.json", json.dumps),
    "YAML": ("a.yaml", lambda value: yaml.safe_dump(value, allow_unicode=True)),
    "escaped YAML": ("a.yaml", yaml.safe_dump),
    **{
        f"YAML in {style}": ("a.yaml", lambda value, style=style: styled(value, style))
        for style in "|>'"
    },
}


def styled(value, style):
    return yaml.safe_dump(value, allow_unicode=True, default_style=style, width=10**6)


def marked(name, text, fault):
    [document] = read(text.encode(), name)
    [((line, column), (end_line, end_column))] = document.ranges([fault])
    assert end_line == line
    return text.split("\n")[line - 1][column - 1 : end_column - 1]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("times_as_a_string", [0, 1, 2])
@pytest.mark.parametrize("way", DUMPS)
def test_a_range_holds_what_is_at_fault_however_it_is_written(way, times_as_a_string, form):
    value, path = {"list": [normalize(form, SENTENCE)], "number": 12}, ()
    for time in range(times_as_a_string):
        value, path = (
            {"body": json.dumps(value, ensure_ascii=bool(time), indent=2)},
            ("body", *path),
        )
    name, dump = DUMPS[way]
    fault = Fault("forbidden-phrase", (*path, "list", 0), "", "", span=SPAN)
    assert marked(name, dump(value), fault) == "TARGET"
    if times_as_a_string:
        assert marked(name, dump(value), Fault("schema", (*path, "number"), "", "")) == "12"


@pytest.mark.parametrize(
    ("name", "text", "key", "value"),
    [("a.json", '{"a": "x\\"y", "b": 1}', '"a"', '"x\\"y"'), ("a.yaml", "a: 암\nb: 1", "a", "암")],
)
def test_the_range_of_a_key_and_of_a_value(name, text, key, value):
    assert marked(name, text, Fault("schema", ("a",), "", "", "key")) == key
    assert marked(name, text, Fault("schema", ("a",), "", "")) == value
