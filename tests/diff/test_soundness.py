"""Random edits to random schemas, judged by running documents through both versions."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest
from jsonschema import Draft202012Validator as Reference
from jsonschema_rs import Draft202012Validator as Fast

from covercheck.diff import diff
from covercheck.diff.logic import solver
from covercheck.diff.logic.automata import automaton
from covercheck.diff.logic.regex import parse
from tests.diff import random_schemas
from tests.kit.drawing import examples

_random = Random(0)
DOCUMENTS = [*random_schemas.SCALARS, *(random_schemas.document(_random) for _ in range(1500))]


def test_no_break_means_that_valid_documents_stay_valid(tmp_path):
    verdicts = Counter()
    for seed in range(seeds := examples(1.2)):
        random = Random(seed)
        old = random_schemas.schema(random)
        new = random_schemas.edited(random, old)
        (tmp_path / "old.json").write_text(json.dumps(old))
        (tmp_path / "new.json").write_text(json.dumps(new))
        result = diff(tmp_path / "old.json", tmp_path / "new.json")
        for changes, lenient, strict in ((result.breaks, old, new), (result.notes, new, old)):
            confirmed = [change.example for change in changes if change.confirmed]
            for example in confirmed:
                assert Reference(lenient).is_valid(example), seed
                assert not Reference(strict).is_valid(example), seed
            if not changes:
                valid, is_still_valid = (
                    filter(Fast(lenient).is_valid, DOCUMENTS),
                    Fast(strict).is_valid,
                )
                assert [each for each in valid if not is_still_valid(each)] == [], seed
            verdicts["confirmed" if confirmed else "unconfirmed" if changes else "safe"] += 1
    # Calling everything an unconfirmed break would be sound too.
    assert verdicts["safe"] > seeds * 0.8
    assert verdicts["confirmed"] > seeds * 0.5
    assert verdicts["unconfirmed"] < seeds * 0.03


def test_running_out_of_steps_is_never_taken_for_safety(tmp_path, monkeypatch):
    (tmp_path / "old.json").write_text('{"items": {"type": "integer", "exclusiveMinimum": 0}}')
    (tmp_path / "new.json").write_text('{"items": {"type": "integer", "minimum": 1}}')
    assert diff(tmp_path / "old.json", tmp_path / "new.json").ok
    monkeypatch.setattr(solver, "_STEPS_FOR_ALL_QUESTIONS", 1)
    (change,) = diff(tmp_path / "old.json", tmp_path / "new.json").breaks
    assert not change.confirmed
    assert "too intricate" in change.reason


@pytest.mark.parametrize(
    "pattern",
    [
        *random_schemas.PATTERNS,
        *("", "^|a$", "a^", "$a", "(^a|b$)+", "^(a*)*$", "^(a|b){2,3}?$", "^(a+b?){2}$", "^a{2,}$"),
        *(r"^\d\D$", r"^\w\W", r"\s\S", "^.$", r"^[^a\d]+$", "^[a-]$", "^[-a]$", r"^[\]\-]$"),
        *(r"^\x61\u0062$", r"\n", "^[가-힣]?$", "^(?<name>a)(?:b)$", r"^\.$", "^[.$^]$"),
        *(r"\ba", r"^(a)\1$", r"^\p{L}$", r"^[^\p{L}]$", "(?<=a)b", "(?i)A", "^[a&&b]$"),
    ],
)
def test_an_automaton_agrees_with_the_validator(pattern):
    regex, is_exact = parse(pattern)
    machine, is_valid = automaton(regex), Fast({"pattern": pattern}).is_valid
    characters = "ab1-].&가０ \n\r"
    for text in ("".join(each) for size in range(4) for each in product(characters, repeat=size)):
        states = machine.start
        for character in text:
            states = machine.step(states, character)
        accepts = machine.accepts(states, is_at_start=not text)
        assert accepts == is_valid(text) or (accepts and not is_exact), text
