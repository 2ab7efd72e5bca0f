"""Collects what a strategy draws, or the smallest draw of some kind."""

import random
from contextlib import suppress
from functools import cache

from hypothesis import Phase, find, given, settings
from hypothesis.errors import NoSuchExample

from covercheck.testing import documents
from covercheck.testing.authors import author_of
from covercheck.testing.choices import Dice
from covercheck.testing.writer import Writer

SEEDED = settings(derandomize=True, database=None, deadline=None)


def examples(fraction):
    """A part of the profile's examples, so that `thorough` scales it too."""
    return max(1, round(settings().max_examples * fraction))


def share(fraction):
    return settings(max_examples=examples(fraction))


def sample(strategy, size):
    drawn = []

    @settings(SEEDED, max_examples=size, phases=[Phase.generate])
    @given(strategy)
    def collect(value):
        drawn.append(value)

    collect()
    return drawn


def thrown(contract, size, validator=None, seed=1):
    """Documents from the kit's own seeded dice, which are far quicker than Hypothesis."""
    author, dice = author_of(contract, validator), Dice(random.Random(seed), boldness=1)
    return [author.valid(Writer(dice, author.stage)) for _ in range(size)]


@cache
def sample_of(contract):
    """As many documents as the profile asks for. Tests share them, so do not edit one."""
    return sample(documents(contract), examples(0.06)) + thrown(contract, examples(0.7))


def shapes_in(shape, seen=None):
    """Every shape of a contract that has no fork left."""
    seen = set() if seen is None else seen
    if shape not in seen:
        seen.add(shape)
        within = [
            *map(shape.member, shape.listed),
            *([shape.item(0)] if shape.all("items") else ()),
        ]
        within += [shape.member("SAMSUNG")] if any(shape.all("additionalProperties")) else []
        yield from () if shape.forks else [shape]
        for each in shape.forks or (within if shape.types else ()):
            yield from shapes_in(each, seen)


def root_of(contract):
    return author_of(contract, None).stage.shapes.root


def never_drawn(strategy, wanted, traits):
    """Draws until all of `wanted` have been among a draw's traits. Gives those that never are."""
    missing = set(wanted)

    def is_done(value):
        missing.difference_update(traits(value))
        return not missing

    with suppress(NoSuchExample):
        find(
            strategy, is_done, settings=settings(SEEDED, max_examples=2000, phases=[Phase.generate])
        )
    return missing


def smallest(strategy, condition):
    phases = [Phase.generate, Phase.shrink]
    searching = settings(SEEDED, max_examples=500, phases=phases)
    return find(strategy, condition, settings=searching, random=random.Random(0))
