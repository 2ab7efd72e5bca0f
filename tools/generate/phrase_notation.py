"""Parses the pattern notation of contracts/phrases/, which docs/wording.md describes."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from zlib import crc32

from covercheck.validators.text.folding import fold
from covercheck.validators.text.phrase_patterns import INSURER
from tools.generate.inflection import any_form, conjugate

LONGEST_GAP = 80
_MOST_SPELLINGS = 5000


@dataclass(frozen=True)
class Words:
    """Any one of these strings."""

    spellings: frozenset[str]


@dataclass(frozen=True)
class Series:
    items: tuple[Node, ...]


@dataclass(frozen=True)
class Choice:
    options: tuple[Node, ...]


@dataclass(frozen=True)
class Maybe:
    item: Node


@dataclass(frozen=True)
class Gap:
    length: int
    without: Node | None


@dataclass(frozen=True)
class Context:
    """A condition on the neighbouring words, which are not part of the match."""

    relation: str
    item: Node


@dataclass(frozen=True)
class Mark:
    """One of `MARKS`."""

    name: str


@dataclass(frozen=True)
class Named:
    """A word list, or one with endings. What is generated cites it by name."""

    name: str
    item: Node = field(hash=False)  # A long list is slow to hash.


Node = Words | Series | Choice | Maybe | Gap | Context | Mark | Named

ANY_INSURER, ANY_NUMBER = Mark(f"<{INSURER}>"), Mark("<number>")
MARKS = ("^", "$", "<start>", "<end>", ANY_NUMBER.name, ANY_INSURER.name)

_TOKEN = re.compile(
    r"(?:before|not-before|not-after)\(|<\w+>|~\d+/?|[()|?*+^$]|(?:\\.|[^\s()|?*+^$<>~\\])+|\S"
)


class Notation:
    """Parses patterns that may cite the given word lists. Faults raise `ValueError`."""

    def __init__(self, lists: Mapping[str, str]) -> None:
        self._sources = lists
        self._parsed: dict[str, Node] = {}
        self._in_progress: set[str] = set()

    def parse(self, pattern: str) -> Node:
        return _Parser(pattern, self._word_list).parse()

    def unused_lists(self) -> list[str]:
        return [name for name in self._sources if name not in self._parsed]

    def _word_list(self, name: str) -> Node:
        if name not in self._sources:
            raise ValueError(f"there is no word list <{name}>")
        if name in self._in_progress:
            raise ValueError("it cites itself")
        if name not in self._parsed:
            self._in_progress.add(name)
            try:
                self._parsed[name] = Named(name, self.parse(self._sources[name]))
            except ValueError as error:
                raise ValueError(f"in <{name}>: {error}") from None
            finally:
                self._in_progress.remove(name)
        return self._parsed[name]


class _Parser:
    def __init__(self, pattern: str, word_list: Callable[[str], Node]) -> None:
        self._tokens: list[str] = _TOKEN.findall(pattern)[::-1]
        self._word_list = word_list

    def parse(self) -> Node:
        node = self._choice()
        if self._tokens:
            raise ValueError(f"'{self._tokens[-1]}' closes nothing")
        return node

    def _take(self, token: str) -> bool:
        found = self._tokens[-1:] == [token]
        if found:
            self._tokens.pop()
        return found

    def _choice(self) -> Node:
        options = [self._series()]
        while self._take("|"):
            options.append(self._series())
        return _choice(options)

    def _series(self) -> Node:
        items: list[Node] = []
        while self._tokens and self._tokens[-1] not in ("|", ")"):
            items.append(self._item())
        if not items:
            raise ValueError("a choice is empty")
        if all(isinstance(item, Words) for item in items):
            # One fixed part beside one choice multiplies nothing, so it stays a set of words.
            sizes = sorted(len(spellings(item) or ()) for item in items)
            if sizes[-2:-1] in ([], [1]) and sizes[-1] <= 30:
                return Words(_finite(Series(tuple(items))))
        return items[0] if len(items) == 1 else Series(tuple(items))

    def _item(self) -> Node:
        node = self._atom()
        if self._take("*"):
            node = _inflect(node, any_form, "any")
        elif self._take("+"):
            cited = self._atom()
            endings = _finite(cited)
            name = cited.name if isinstance(cited, Named) else digest(" ".join(sorted(endings)))
            node = _inflect(node, lambda w: {f for e in endings for f in conjugate(w, e)}, name)
        return Maybe(node) if self._take("?") else node

    def _atom(self) -> Node:
        if not self._tokens:
            raise ValueError("the pattern ends too early")
        token = self._tokens.pop()
        if token in MARKS:
            return Mark(token)
        if token.endswith("(") and "\\" not in token:
            node = self._choice()
            if not self._take(")"):
                raise ValueError("a '(' is never closed")
            if token == "not-after(":
                node = Words(_finite(node))
            return node if token == "(" else Context(token[:-1], node)
        if re.fullmatch(r"<\w+>", token):
            return self._word_list(token[1:-1])
        if re.fullmatch(r"~\d+/?", token):
            length = int(token.strip("~/"))
            if length > LONGEST_GAP:
                raise ValueError(f"a gap is at most {LONGEST_GAP} characters long")
            return Gap(length, self._atom() if token.endswith("/") else None)
        word = fold(re.sub(r"\\(.)", r"\1", token))[0]
        if token in ")|?*+<>~\\" or not word:
            raise ValueError(f"'{token}' cannot stand here")
        return Words(frozenset({word}))


@cache
def spellings(node: Node) -> frozenset[str] | None:
    """Returns every string that the node matches, or None if they are too many or not fixed."""
    match node:
        case Words():
            return node.spellings
        case Named():
            return spellings(node.item)
        case Maybe():
            found = spellings(node.item)
            return None if found is None else found | {""}
        case Choice():
            options = [spellings(option) for option in node.options]
            if None in options:
                return None
            return frozenset(word for option in options for word in option or ())
        case Series():
            phrases = frozenset({""})
            for item in node.items:
                words = spellings(item)
                if words is None or len(phrases) * len(words) > _MOST_SPELLINGS:
                    return None
                phrases = frozenset(f"{a} {b}".strip() for a in phrases for b in words)
            return phrases
    return None


def alternatives(node: Node) -> tuple[Node, ...]:
    """Splits a pattern at its outermost bars, so that each piece is screened and compiled alone."""
    if isinstance(node, Named) and spellings(node) is None:
        return alternatives(node.item)
    if not isinstance(node, Choice):
        return (node,)
    merged = _choice([piece for option in node.options for piece in alternatives(option)])
    return merged.options if isinstance(merged, Choice) else (merged,)


def digest(text: str) -> str:
    """Names what has no name, in a way that no edit elsewhere changes."""
    return f"{crc32(text.encode()):08x}"


def _finite(node: Node) -> frozenset[str]:
    found = spellings(node)
    if found is None or "" in found:
        raise ValueError("an ending and not-after(...) take plain words only")
    return found


def _choice(options: list[Node]) -> Node:
    flat = [o for node in options for o in (node.options if isinstance(node, Choice) else [node])]
    words = frozenset(word for o in flat if isinstance(o, Words) for word in o.spellings)
    merged: list[Node] = [option for option in flat if not isinstance(option, Words)]
    if words:
        merged.append(Words(words))
    return merged[0] if len(merged) == 1 else Choice(tuple(merged))


def _inflect(node: Node, forms: Callable[[str], set[str]], suffix: str) -> Node:
    """Inflects the last word of each phrase."""
    match node:
        case Words():
            return Words(frozenset(form for word in node.spellings for form in forms(word)))
        case Named():
            return Named(f"{node.name}__{suffix}", _inflect(node.item, forms, suffix))
        case Choice():
            return _choice([_inflect(option, forms, suffix) for option in node.options])
        case Series():
            return Series((*node.items[:-1], _inflect(node.items[-1], forms, suffix)))
    raise ValueError("only a word can take an ending")
