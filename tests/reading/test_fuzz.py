"""Our own readers and position finder, against the standard library and against noise."""

import io
import json
from unicodedata import normalize

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from covercheck.reading.batches import read_batches
from covercheck.reading.documents import Document, read_documents
from covercheck.reading.limits import Limits
from covercheck.validators.findings import Fault

TEXT = st.text(st.sampled_from('ab1 가힣"\\/\n\t:,{}[]#😀\u2028'), max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)
OBJECTS = st.dictionaries(TEXT, VALUES, min_size=1, max_size=4)
PIECES = [
    *b'{ } [ ] : , " \\ \\u d83d 1 - e . NaN null a & * ! << --- # %'.split(),
    *(b" ", b"\n", b"\r", b"\0", b"\xff\xfe", b"\xef\xbb\xbf", b"\x1f\x8b", b"\xed\xa0\xbd"),
    *("약".encode(), "약".encode("cp949"), b'{"a":', b"a: ", b"- "),
]
few = settings(max_examples=settings().max_examples // 4)


def read(content, name):
    batches = read_batches(io.BytesIO(content), name, Limits())
    return [each for batch in batches for each in read_documents(batch, Limits())]


def members(value, path=()):
    yield path, value
    if isinstance(value, (dict, list)):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from members(item, (*path, step))


@few
@given(OBJECTS, st.sampled_from([None, 0, 2, "\t"]), st.booleans())
def test_a_position_points_at_its_key_value_or_character(value, indent, is_escaped):
    text = json.dumps(value, indent=indent, ensure_ascii=is_escaped)
    [document] = read(text.encode(), "a.json")
    assert document.value == value

    def text_at(path, **how):
        [(line, column)] = document.positions([Fault("schema", path, "", "", **how)])
        return text.split("\n", line - 1)[-1][column - 1 :]

    faults = [Fault("schema", path, "", "") for path, _ in members(value)][::2]
    assert document.positions(faults) == [document.positions([fault])[0] for fault in faults]
    decode = json.JSONDecoder().raw_decode
    for path, member in members(value):
        assert decode(text_at(path))[0] == member
        if path and isinstance(path[-1], str):
            assert decode(text_at(path, about="key"))[0] == path[-1]
        for index in range(len(member) if isinstance(member, str) else 0):
            assert decode('"' + text_at(path, span=(index, index + 1)))[0] == member[index:]


@few
@given(st.lists(OBJECTS, min_size=1, max_size=3), st.sampled_from([None, 2]), st.data())
def test_positions_after_a_long_value_are_the_same_together_as_singly(objects, indent, data):
    value = {"rows": [{"long": "]}" * 150, **each} for each in objects], "last": 1}
    [document] = read(json.dumps(value, indent=indent).encode(), "a.json")
    paths = data.draw(st.lists(st.sampled_from([path for path, _ in members(value)]), min_size=1))
    faults = [Fault("schema", path, "", "") for path in [*paths, ("last",)]]
    assert document.positions(faults) == [document.positions([fault])[0] for fault in faults]


@pytest.mark.parametrize("twin", ["text", 1, [], {}, ["a"]])
def test_two_spellings_of_a_key_do_not_move_a_later_position(twin):
    value = {normalize("NFD", "메모"): twin, "메모": {"a": 1}, "last": 7}
    text = json.dumps(value, ensure_ascii=False)
    [document] = read(text.encode(), "a.json")
    faults = [Fault("schema", path, "", "") for path in [("메모", "a"), ("last",)]]
    assert document.positions(faults)[1] == (1, text.index("7") + 1)


@few
@given(OBJECTS, st.booleans(), st.booleans())
def test_yaml_is_read_as_it_was_dumped(value, is_flow, is_unicode):
    text = yaml.safe_dump(value, default_flow_style=is_flow, allow_unicode=is_unicode)
    assert [document.value for document in read(text.encode(), "a.yaml")] == [value]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.yaml", "a"])
@few
@given(st.lists(st.sampled_from(PIECES), max_size=14).map(b"".join))
def test_noise_gives_documents_or_placed_faults(name, content):
    results = read(content, name)
    assert results
    for each in results:
        paths = [path for path, _ in members(each.value)] if isinstance(each, Document) else [()]
        for line, column in each.positions([Fault("schema", path, "", "") for path in paths]):
            assert 1 <= line <= len(content) + 1 and 1 <= column <= len(content) + 1


@few
@given(OBJECTS, st.data())
def test_a_document_cut_anywhere_is_called_truncated(value, data):
    content = json.dumps(value, ensure_ascii=False).encode()
    [result] = read(content[: data.draw(st.integers(1, len(content) - 1))], "a.json")
    assert "truncated" in result.error.fault.message
