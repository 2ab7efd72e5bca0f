"""The few kinds of choice that a document is made of. Each shrinks towards less, or the first."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from hypothesis import strategies as st

T = TypeVar("T")
U = TypeVar("U")
_Branch = tuple[Sequence[Any], Callable[[Any], Any]]

_WANTS_MORE = (False, True, True)

ABSENT: Any = object()
"""Stands for a key that is left out."""


class Choices:
    """Draws from Hypothesis as a document is written, so that later parts can fit earlier ones."""

    def __init__(self, draw: st.DrawFn) -> None:
        self.draw = draw
        # Building a strategy costs more than drawing from it, so one serves every branch.
        self._pending: list[_Branch] = []
        self._next_branch = _next_branch(self._pending.pop)

    def number(self, least: int, most: int) -> int:
        return self.draw(_integers(least, most))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.number(0, len(options) - 1)]

    def one_in(self, times: int) -> bool:
        return self.number(1, times) == times

    def branch(self, options: Sequence[T], make: Callable[[T], U]) -> U:
        """What `make` gives for one option. The shrinker can simplify the two in one step."""
        self._pending.append((options, make))
        made: U = self.draw(self._next_branch)
        return made

    def optional(self, make: Callable[[], Any], *empties: Any) -> Any:
        """What `make` gives about half of the time, and otherwise one of `empties`."""
        options = [*empties, *[make] * len(empties)]
        return self.branch(options, lambda option: make() if option is make else option)

    def several(self, make: Callable[[], T], least: int, most: int) -> list[T]:
        items: list[T] = []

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


@cache
def _integers(least: int, most: int) -> st.SearchStrategy[int]:
    return st.integers(least, most)


@st.composite
def _next_branch(draw: st.DrawFn, take: Callable[[], _Branch]) -> Any:
    options, make = take()
    return make(options[draw(_integers(0, len(options) - 1))])
