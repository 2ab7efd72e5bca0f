"""What reading Python and JavaScript share: a tree-sitter tree, and the strings in it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import ClassVar

from tree_sitter import Language, Node, Parser

from covercheck.sources.passages import IGNORE, Hole, Passage, Source, has_hangul
from covercheck.validators.findings import Span

_MAY_BE_HANGUL = re.compile(r"[가-힣\u1100-\u11ff]|\\[uUN]|&#")
# The parser reads UTF-16, where these would take two units and shift every place after them.
_NOT_ONE_UNIT = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")


@cache
def _language(module: str, function: str) -> Language:
    return Language(getattr(import_module(module), function)())


class CodeReader(ABC):
    """Adds a passage for each string, or sum of strings, that holds Hangul."""

    strings: ClassVar[frozenset[str]]
    """The types of node that `string` reads."""

    def __init__(self, source: Source, name: str, grammar: tuple[str, str]) -> None:
        self.source = source
        self._name = name
        self._language = _language(*grammar)
        self._offset = 0
        self._unread: list[Node] = []

    @abstractmethod
    def string(self, node: Node) -> Passage: ...

    @abstractmethod
    def branches(self, node: Node) -> list[Node]:
        """The operands that an expression chooses between, if it is a choice."""

    @abstractmethod
    def is_never_shown(self, node: Node) -> bool: ...

    def read(self, start: int, code: str) -> None:
        """`code` has the length of the text that it stands for, which begins at `start`."""
        self._offset = start
        units = _NOT_ONE_UNIT.sub("_", code).encode("utf-16-le")
        root = Parser(self._language).parse(units, encoding="utf16le").root_node
        if root.has_error:
            problem = f"the text cannot be read as {self._name}"
            self.source.errors.append((self.span(_first_error(root))[0], problem))
        for mark in IGNORE.finditer(code):
            node = root.descendant_for_byte_range(2 * mark.start(), 2 * mark.end())
            if node and node.type == "comment":
                self.source.comments.append(self.span(node))
        self._unread = [root]
        while self._unread:
            node = self._unread.pop()
            if not _MAY_BE_HANGUL.search(self.source.text, *self.span(node)):
                continue
            if self.is_never_shown(node):
                continue
            if node.type in self.strings or _is_sum(node):
                self.add(self.value(node))
            else:
                self._unread += node.named_children

    def add(self, passage: Passage) -> None:
        if has_hangul(passage):
            self.source.passages.append(passage)

    def span(self, node: Node) -> Span:
        return self._offset + node.start_byte // 2, self._offset + node.end_byte // 2

    def text(self, node: Node) -> str:
        return self.source.text[slice(*self.span(node))]

    def value(self, node: Node, place: Node | None = None) -> Passage:
        """What an expression shows. `place` is the expression with its braces."""
        passage: Passage = []
        operands = [node]
        while operands:
            operand = operands.pop()
            if _is_sum(operand) or operand.type == "parenthesized_expression":
                operands += reversed(operands_of(operand))
            elif operand.type in self.strings:
                passage += self.string(operand)
            else:
                passage.append(self._hole(operand, place if place and operand == node else operand))
        return passage

    def read_later(self, node: Node) -> None:
        self._unread.append(node)

    def _hole(self, node: Node, place: Node) -> Hole:
        self.read_later(node)
        outcomes = list(self._outcomes(node))
        choices = [self.string(each) for each in outcomes if self._is_plain_string(each)]
        if 0 < len(choices) < len(outcomes):
            choices.append([Hole(*self.span(place))])
        return Hole(*self.span(place), self.text(node)[:100], tuple(choices))

    def _outcomes(self, node: Node) -> Iterator[Node]:
        choices = [node]
        while choices:
            choice = choices.pop()
            is_bracketed = choice.type == "parenthesized_expression"
            if branches := operands_of(choice) if is_bracketed else self.branches(choice):
                choices += reversed(branches)
            else:
                yield choice

    def _is_plain_string(self, node: Node) -> bool:
        """One with code in it is read only by itself, or nested choices would multiply."""
        return node.type in self.strings and not re.search("^<|{", self.text(node))


def operands_of(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def operator_of(node: Node) -> str | None:
    operator = node.child_by_field_name("operator")
    return operator.type if operator else None


def _is_sum(node: Node) -> bool:
    return node.type in ("binary_operator", "binary_expression") and operator_of(node) == "+"


def _first_error(node: Node) -> Node:
    while child := next((each for each in node.children if each.has_error), None):
        node = child
    return node
