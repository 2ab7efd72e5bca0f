"""The work that large schemas take, in the solver's own steps, and the limits."""

import json

import pytest

from covercheck import UsageError
from covercheck.diff import diff, loading, refusals, sameness
from covercheck.diff.logic import solver
from tools.bench.diffs import chain, wide, write_pair


@pytest.fixture
def steps(tmp_path, monkeypatch):
    solvers = []

    def recorded(*arguments):
        solvers.append(solver.Solver(*arguments))
        return solvers[-1]

    def taken(make, size):
        solvers.clear()
        [change] = diff(*write_pair(tmp_path, make, size)).breaks
        assert change.confirmed and "at least 1 character" in change.reason
        return sum(each.steps for each in solvers)

    monkeypatch.setattr(refusals, "Solver", recorded)
    return taken


def test_steps_grow_with_the_number_of_properties_and_not_its_square(steps):
    assert steps(wide, 256) < 14 * steps(wide, 32)


def test_steps_grow_no_faster_than_the_square_of_the_depth(steps):
    assert steps(chain, 16) < 16 * steps(chain, 4)


def doubling(link):
    """Each of the definitions uses the next one twice."""

    def make(size, last):
        links = {f"d{n}": link({"$ref": f"#/$defs/d{n + 1}"}) for n in range(size)}
        return {"$ref": "#/$defs/d0", "$defs": links | {f"d{size}": last}}

    return make


@pytest.mark.parametrize("keyword", ["allOf", "anyOf", "oneOf"])
def test_a_schema_that_multiplies_itself_is_refused(tmp_path, keyword):
    paths = write_pair(tmp_path, doubling(lambda ref: {keyword: [ref, ref]}), 40)
    with pytest.raises(UsageError, match=r"old.json#/\$defs/d\d+: .* 20,000 subschemas apply"):
        diff(*paths)


def test_a_break_whose_every_example_is_vast_is_unconfirmed(tmp_path):
    def both(ref):
        return {"type": "object", "required": ["a", "b"], "properties": {"a": ref, "b": ref}}

    [change] = diff(*write_pair(tmp_path, doubling(both), 18)).breaks
    assert (change.place, change.confirmed) == ("/a" * 18, False)


def test_too_many_subschemas_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_MOST_SUBSCHEMAS", 50)
    assert not diff(*write_pair(tmp_path, wide, 49)).ok
    with pytest.raises(UsageError, match="too large to compare"):
        diff(*write_pair(tmp_path, wide, 50))


def test_a_long_chain_is_equal_to_itself_and_a_long_recursion_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sameness, "_MOST_REFINEMENTS", 2000)
    path = tmp_path / "schema.json"
    path.write_text(json.dumps(chain(100, {"type": "string"})))
    assert diff(path, path).ok
    path.write_text(json.dumps(chain(100, {"items": {"$ref": "#"}})))
    with pytest.raises(UsageError, match="recursion"):
        diff(path, path)
