"""Holds every entry of contracts/phrases/ to its own examples."""

import random
from collections import defaultdict

import pytest
import yaml

from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.text.folding import fold, squeeze
from covercheck.validators.text.phrase_patterns import Patterns
from covercheck.validators.text.phrases import find_phrases
from tests.shared import ROOT
from tools.generate import phrase_notation as notation
from tools.generate.phrases import everyday_text, read_entries, read_notation

CONTRACTS = ROOT / "contracts"
PATTERNS = Patterns(tuple(BUILT_IN_INSURERS.spellings))


@pytest.fixture(scope="module")
def entries():
    return read_entries(CONTRACTS)


@pytest.fixture(scope="module")
def compiled(entries):
    """Each alternative as (entry, source, parsed, generated). The files keep the policy's order."""
    parser = read_notation(CONTRACTS)
    found = [
        (entry, source, node)
        for entry in sorted(entries, key=lambda entry: not entry.forbids)
        for source in entry.patterns
        for node in notation.alternatives(parser.parse(source))
    ]
    generated = PATTERNS.forbidden + PATTERNS.allowed
    return [(*each, pattern) for each, pattern in zip(found, generated, strict=True)]


def matches(pattern, text):
    return any(pattern.matches(fold(text)[0]))


def test_each_pattern_has_an_example_and_each_example_a_pattern(entries, compiled):
    used = defaultdict(set)
    for entry, source, _, pattern in compiled:
        for example in entry.examples:
            if pattern.could_match(squeeze(example).decode()) and matches(pattern, example):
                used[entry.file, entry.name] |= {source, example}
    assert not [
        f"{entry.file}: {entry.name}: {each}"
        for entry in entries
        for each in (*entry.patterns, *entry.examples)
        if each not in used[entry.file, entry.name]
    ]


def test_forbidden_examples_are_found_as_their_kind(entries):
    assert not [
        example
        for entry in entries
        for example in entry.examples
        if entry.forbids and entry.forbids not in [m.category for m in find_phrases(example)]
    ]


def test_allowed_examples_pass_because_of_an_allowance(entries):
    for entry in entries:
        if entry.excuses:
            assert [example for example in entry.examples if find_phrases(example)] == []
            assert any(
                matches(pattern, example)
                for example in entry.examples
                for pattern in PATTERNS.forbidding(squeeze(example))
            ), entry.name


def test_everyday_wording_has_no_trigger():
    index = yaml.safe_load((CONTRACTS / "phrases/policy.yaml").read_text("utf-8"))
    text = b" ".join(map(squeeze, everyday_text(index))).decode()
    triggers = {word for pattern in PATTERNS.forbidden for word in pattern.triggers.split()}
    assert [word for word in triggers if word in text] == []


def test_each_kind_suggests_wording_that_passes():
    assert len(PATTERNS.kinds) == 8
    for alternative in PATTERNS.kinds.values():
        assert find_phrases(alternative.split("as in ")[1]) == []


def sample(node, rng):
    """Returns the words of a phrase that the node is meant to match."""
    match node:
        case notation.Words():
            return [rng.choice(sorted(node.spellings))]
        case notation.Series():
            return [word for item in node.items for word in sample(item, rng)]
        case notation.Choice():
            return sample(rng.choice(node.options), rng)
        case notation.Maybe(item):
            return sample(item, rng) if rng.random() < 0.5 else []
        case notation.Context("before", item) | notation.Named(_, item):
            return sample(item, rng)
        case notation.Gap():
            return rng.choice([[], ["뭐"]])
    return {notation.ANY_NUMBER: ["12"], notation.ANY_INSURER: ["한화"]}.get(node, [])


def test_every_alternative_can_match_and_the_screen_lets_it_through(compiled):
    rng = random.Random(0)
    for entry, _, node, pattern in compiled:
        matched = []
        for _ in range(60):
            phrase = rng.choice([" ", ""]).join(sample(node, rng))
            matched += [phrase] * matches(pattern, phrase)
            if len(matched) == 5:
                break
        assert matched, f"{entry.file}: {entry.name}: nothing like {phrase!r} matches"
        for phrase in matched:
            squeezed = squeeze(phrase).decode()
            assert pattern.could_match(squeezed), phrase
            assert entry.excuses or any(w in squeezed for w in pattern.triggers.split()), phrase
