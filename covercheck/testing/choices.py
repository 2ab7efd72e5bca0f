"""The few kinds of choice that a document is made of. Each shrinks towards less, or the first."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from hypothesis import strategies as st

T = TypeVar("T")
U = TypeVar("U")
_Branch = tuple[Sequence[Any], Callable[[Any], Any]]

_WANTS_MORE = (False, True, True)
_TRIES_UNTIL_BOLD = 10


class Dice(NamedTuple):
    random: Random
    boldness: float
    """The share of choices that are left to chance. The others are the simplest."""


class Choices:
    """Draws from Hypothesis as a document is written, so that later parts can fit earlier ones."""

    def __init__(self, source: st.DrawFn | Dice) -> None:
        self._source = source
        # Building a strategy costs more than drawing from it, so one serves every branch.
        self._pending: list[_Branch] = []
        self._next_branch = _next_branch(self._pending.pop)

    def number(self, least: int, most: int) -> int:
        source = self._source
        if not isinstance(source, Dice):
            return source(_integers(least, most))
        is_bold = source.random.random() < source.boldness
        return source.random.randint(least, most) if is_bold else least

    def pick(self, options: Sequence[T]) -> T:
        return options[self.number(0, len(options) - 1) if len(options) > 1 else 0]

    def one_in(self, times: int) -> bool:
        return self.number(1, times) == times

    def in_turn(self, options: Sequence[T]) -> list[T]:
        """All of them, beginning with any one."""
        first = self.pick(range(len(options))) if options else 0
        return [*options[first:], *options[:first]]

    def branch(self, options: Sequence[T], make: Callable[[T], U]) -> U:
        """What `make` gives for one option. The shrinker can simplify the two in one step."""
        if isinstance(self._source, Dice):
            return make(self.pick(options))
        self._pending.append((options, make))
        made: U = self._source(self._next_branch)
        return made

    def optional(self, make: Callable[[], Any], *empties: Any) -> Any:
        """What `make` gives about half of the time, and otherwise one of `empties`."""
        options = [*empties, *[make] * len(empties)]
        return self.branch(options, lambda option: make() if option is make else option)

    def several(self, make: Callable[[], T], least: int, most: int) -> list[T]:
        items = [make() for _ in range(least - 1)]

        # The rest of a list is a branch within its first item's, and the shrinker can put an inner
        # branch in the place of an outer one. That drops any run of items, a required one too.
        def extend(wants_more: bool) -> None:
            if len(items) < least or (wants_more and len(items) < most):
                items.append(make())
                self.branch(_WANTS_MORE, extend)

        self.branch(_WANTS_MORE, extend)
        return items

    def distinct(self, options: Sequence[T], least: int, most: int) -> list[T]:
        left = list(options)
        return self.several(
            lambda: left.pop(self.number(0, len(left) - 1)), least, min(most, len(left))
        )

    def tries(self, most: int) -> "closing[Generator[int, None, None]]":
        """A context that counts tries. Within each but the first, dice make the choices.

        Hypothesis would repeat its simplest choice in every try. The dice are seeded by one draw,
        and begin timidly, so that what they find is small.
        """
        return closing(self._tries(most))

    def _tries(self, most: int) -> Generator[int, None, None]:
        yield 0
        source, random = self._source, Random(self.number(0, 0xFFFF))
        try:
            for count in range(1, most):
                self._source = Dice(random, count / _TRIES_UNTIL_BOLD)
                yield count
        finally:
            self._source = source


@cache
def _integers(least: int, most: int) -> st.SearchStrategy[int]:
    return st.integers(least, most)


@st.composite
def _next_branch(draw: st.DrawFn, take: Callable[[], _Branch]) -> Any:
    options, make = take()
    return make(options[draw(_integers(0, len(options) - 1))])
