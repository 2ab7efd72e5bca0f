"""Holds every entry of contracts/phrases/ to its own examples."""

import random
from collections import defaultdict
from functools import cache

import pytest
import yaml

from covercheck.validators.text.folding import fold, squeeze
from covercheck.validators.text.phrase_patterns import Squeezed, built_in_patterns, find_triggers
from covercheck.validators.text.phrases import find_phrases
from tests.shared import ROOT
from tools.generate.phrase_notation import Choice, Context, Gap, Mark, Maybe, Series, Words
from tools.generate.phrases import read_entries, read_notation

CONTRACTS = ROOT / "contracts"
ENTRIES = read_entries(CONTRACTS)
SOURCES = [(entry, source) for entry in ENTRIES for source in entry.patterns]
INDEX = yaml.safe_load((CONTRACTS / "phrases" / "policy.yaml").read_text("utf-8"))
PATTERNS = built_in_patterns()
whole = cache(PATTERNS.whole)

COMPILED_FROM = defaultdict(list)
for number, pattern in enumerate(PATTERNS.table):
    COMPILED_FROM[pattern["source"]].append(number)


def each(entries):
    return pytest.mark.parametrize("entry", entries, ids=lambda e: f"{e.file}: {e.name}")


def matches(number, text):
    """Every match is also a test that narrowing the pattern to the text keeps it."""
    folded = fold(text)[0]
    spans = [found.span() for found in whole(number).finditer(folded)]
    if spans:
        narrowed = PATTERNS.narrowed(number, folded)
        assert [found.span() for found in narrowed.finditer(folded)] == spans, text
    return bool(spans)


def candidates(text):
    squeezed = squeeze(text)
    return PATTERNS.candidates(Squeezed(squeezed.decode()), find_triggers(squeezed))


@each(ENTRIES)
def test_each_pattern_has_an_example_and_each_example_a_pattern(entry):
    pairs = [
        (source, example)
        for place, (owner, source) in enumerate(SOURCES)
        if owner is entry
        for example in entry.examples
        if any(matches(number, example) for number in COMPILED_FROM[place])
    ]
    assert {source for source, _ in pairs} == set(entry.patterns)
    assert {example for _, example in pairs} == set(entry.examples)


@each([entry for entry in ENTRIES if entry.forbids])
def test_forbidden_examples_are_found_as_their_kind(entry):
    for example in entry.examples:
        assert entry.forbids in [match.category for match in find_phrases(example)], example


@each([entry for entry in ENTRIES if entry.excuses])
def test_allowed_examples_pass_because_of_an_allowance(entry):
    assert [example for example in entry.examples if find_phrases(example)] == []
    assert any(matches(n, example) for example in entry.examples for n in candidates(example))


def test_everyday_wording_needs_no_pattern():
    assert [text for text in INDEX["everyday"] if find_triggers(squeeze(text))] == []


def test_each_kind_suggests_wording_that_passes():
    assert len(PATTERNS.kinds) == 8
    for kind in PATTERNS.kinds:
        suggestion = kind["alternative"].split("as in ")[1]
        assert find_phrases(suggestion) == []


def sample(node, rng):
    """Returns the words of a phrase that the node is meant to match."""
    match node:
        case Words():
            return [rng.choice(sorted(node.spellings))]
        case Series():
            return [word for item in node.items for word in sample(item, rng)]
        case Choice():
            return sample(rng.choice(node.options), rng)
        case Maybe(item):
            return sample(item, rng) if rng.random() < 0.5 else []
        case Context("before", item):
            return sample(item, rng)
        case Gap():
            return rng.choice([[], ["뭐"]])
    return ["12"] if node == Mark("<number>") else []


def test_every_branch_of_a_pattern_can_match_and_the_screen_lets_it_through():
    rng, notation = random.Random(0), read_notation(CONTRACTS)
    for place, (entry, source) in enumerate(SOURCES):
        node = notation.parse(source)
        branches = node.options if isinstance(node, Choice) else [node]
        for number, branch in zip(COMPILED_FROM[place], branches, strict=True):
            phrases = [rng.choice([" ", ""]).join(sample(branch, rng)) for _ in range(30)]
            matched = [phrase for phrase in phrases if matches(number, phrase)]
            assert matched, f"{entry.file}: {entry.name}: nothing like {phrases[0]!r} matches"
            for phrase in matched:
                if entry.forbids:
                    assert number in candidates(phrase), phrase
                else:
                    kind = INDEX["kinds"].index(entry.excuses[0])
                    squeezed = Squeezed(squeeze(phrase).decode())
                    assert number in PATTERNS.allowances(kind, squeezed), phrase
