"""Collects what a strategy draws, or the smallest draw of some kind."""

import random
from contextlib import suppress
from functools import cache

from hypothesis import Phase, find, given, settings
from hypothesis.errors import NoSuchExample

from covercheck.testing import documents

SEEDED = settings(derandomize=True, database=None, deadline=None)


def share(fraction):
    """Settings with a part of the profile's examples, so that `thorough` scales it too."""
    return settings(max_examples=max(1, round(settings().max_examples * fraction)))


def sample(strategy, size):
    drawn = []

    @settings(SEEDED, max_examples=size, phases=[Phase.generate])
    @given(strategy)
    def collect(value):
        drawn.append(value)

    collect()
    return drawn


@cache
def sample_of(contract):
    """As many documents as the profile asks for. Tests share them, so do not edit one."""
    return sample(documents(contract), settings().max_examples)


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
