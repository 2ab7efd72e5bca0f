"""The validators' one kind of cache. A service sends the same labels again and again."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_CHARACTERS_KEPT = 1_000_000
_WEIGHT_OF_AN_ENTRY = 100
_IN_USE: WeakValueDictionary[int, "Memory[Hashable, object]"] = WeakValueDictionary()


class Memory(dict[Key, Value], Generic[Key, Value]):
    """`memory[key]` is `function(key)`, worked out once. When it is full, it starts again.

    Threads may share it: each step that changes it is atomic, and none is needed for truth.
    """

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function = function
        self._size = 0
        _IN_USE[id(self)] = self  # type: ignore[assignment]

    def __missing__(self, key: Key) -> Value:
        value = self._function(key)
        if self._size > _CHARACTERS_KEPT:
            self.forget()
        self._size += _WEIGHT_OF_AN_ENTRY + (len(key) if isinstance(key, str) else 0)
        self[key] = value
        return value

    def __reduce__(self) -> tuple[object, ...]:
        return Memory, (self._function,)  # What is remembered stays in this process.

    def forget(self) -> None:
        self.clear()
        self._size = 0


def remembered(function: Callable[[Key], Value]) -> Callable[[Key], Value]:
    """Decorates a pure function of one text. Callers must not change what it returns."""
    return Memory(function).__getitem__


def forget_everything() -> None:
    for memory in list(_IN_USE.values()):
        memory.forget()
