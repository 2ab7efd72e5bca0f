"""A pattern that is cut down to one text must match there as the whole pattern does."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from covercheck.validators.catalogue import read_generated
from covercheck.validators.text.narrowing import Narrower
from covercheck.validators.text.phrase_patterns import built_in_patterns

PARTS = ["(?:가나|다)"]


def narrow(regex, text):
    return Narrower(PARTS.__getitem__, "_", set(text)).narrow(regex)


@pytest.mark.parametrize(
    ("regex", "left"),
    [
        ("(?:가_나|다(?:가|나)|나)", "(?:가_나|나)"),
        ("§0§가", "가나가"),
        ("가(?:다)?나", "가나"),
        ("가(?:(?!다)[^다|)]){0,9}?나", "가(?:[^다|)]){0,9}?나"),
        (r"(?<!다)가\s\((?!나)", r"가\s\((?!나)"),
        ("가(?= ?나)", "가(?= ?나)"),
        ("가(?=다)", None),
        ("가(?:다|라)", None),
    ],
)
def test_what_the_text_has_no_letters_for_is_dropped(regex, left):
    assert narrow(regex, "가나") == left


def around(inner):
    options = st.lists(inner, min_size=1, max_size=3)
    ends = st.sampled_from(["(?:%s)", "(?:%s)?", "(?:%s){0,2}?", "(?=%s)", "(?!%s)"])
    return options.map("".join) | st.builds(str.__mod__, ends, options.map("|".join))


ATOMS = st.sampled_from(
    [*"가나다a ", " ?", "나{0,2}", "§0§", "[가|)]", "[가a]?", r"\s?", r"\w", "(?<!다)", "(?<=나)"]
)


@given(st.recursive(ATOMS, around, max_leaves=12), st.text("가나다a ", max_size=6))
def test_any_regex_of_our_notation_keeps_its_matches(regex, text):
    def spans(source):
        return [] if source is None else [found.span() for found in re.finditer(source, text)]

    assert spans(narrow(regex, text)) == spans(regex.replace("§0§", PARTS[0]))


@pytest.mark.parametrize("file", ["regexes", "parts"])
def test_the_policy_uses_no_notation_that_narrowing_would_misread(file):
    for regex in read_generated(f"phrases/{file}.txt").decode().splitlines()[1:]:
        bare = re.sub(r"\[(?:\\.|[^\]\\])+\]|\\[^ux]|\(\?<?[:=!]", "x", regex)
        assert not re.search(r"[(*+.^$\\]|§[?{]|\)\?\?|\)\{(?!0,[0-9])", bare), regex


def test_a_pattern_that_is_needed_often_gives_the_same_spans_each_time():
    patterns = built_in_patterns.__wrapped__()
    text = "가입을 추천합니다"
    number = next(n for n in range(len(patterns.table)) if any(patterns.spans(n, text)))
    assert {span[0] for _ in range(30) for span in patterns.spans(number, text)} == {4}
