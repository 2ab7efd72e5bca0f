"""The strings of Python. The interpreter's own parser knows no syntax newer than itself."""

import codecs
import re

from tree_sitter import Node

from covercheck.sources.code import CodeReader, operands_of
from covercheck.sources.passages import Passage, Source

_ESCAPE = re.compile(
    r"""\\(?:[\n\\'"abfnrtv]|[0-3]?[0-7]{1,2}|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}"""
    r"|N\{[-A-Za-z0-9 ]+\})"
)


def read_python(source: Source, start: int, end: int) -> None:
    reader = _Python(source, "Python", ("tree_sitter_python", "language"))
    reader.read(start, source.text[start:end])


class _Python(CodeReader):
    strings = frozenset({"string", "concatenated_string"})

    def string(self, node: Node) -> Passage:
        if node.type == "concatenated_string":
            return [part for each in operands_of(node) for part in self.value(each)]
        self.source.literals.append(self.span(node))
        is_raw = "r" in self.text(node.children[0]).lower()
        passage: Passage = []
        for child in node.named_children:
            if child.type == "string_content" and is_raw:
                passage.append(self.source.verbatim(*self.span(child)))
            elif child.type == "string_content":
                passage += self.source.decoded(*self.span(child), _ESCAPE, _unescaped)
            elif child.type == "interpolation" and (operands := operands_of(child)):
                passage += self.value(operands[0], child)
        return passage

    def branches(self, node: Node) -> list[Node]:
        if node.type == "conditional_expression":
            return operands_of(node)[::2]
        return operands_of(node) if node.type == "boolean_operator" else []

    def is_never_shown(self, node: Node) -> bool:
        """A docstring, or any other string that stands alone."""
        if node.type != "expression_statement" or len(operands := operands_of(node)) != 1:
            return False
        while operands and operands[0].type == "parenthesized_expression":
            operands = operands_of(operands[0])
        return bool(operands) and operands[0].type in self.strings


def _unescaped(escape: str) -> str:
    return codecs.decode(escape.encode(), "unicode_escape", "replace")
