"""The strings and JSX text of JavaScript and TypeScript."""

import re
import sys
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from covercheck.sources.code import CodeReader, operands_of, operator_of
from covercheck.sources.passages import (
    INLINE_TAGS,
    Hole,
    Passage,
    Piece,
    Source,
    optional_space,
)

_DIALECTS = {
    "js": ("JavaScript", ("tree_sitter_javascript", "language")),
    "ts": ("TypeScript", ("tree_sitter_typescript", "language_typescript")),
    "tsx": ("TypeScript with JSX", ("tree_sitter_typescript", "language_tsx")),
}
_ESCAPE = re.compile(r"\\(?:u\{[0-9a-fA-F]+\}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_CONTROLS = {"\n": "", "n": "\n", "r": "\r", "t": "\t", "v": "\v", "f": "\f", "b": "", "0": ""}
_ELEMENTS = ("jsx_element", "jsx_self_closing_element")
# The grammars refuse these, which are valid. The parser gets a stand-in of the same length.
_IMPORTED_TYPE = re.compile(r"""(?<![\w$.])import\((["'])[-\w@./~#:]*\1\)""")
_TYPE_MODIFIER = re.compile(
    r"(?<=\bexport )type(?= \*)|(?<=[<,\s])(?:in out|out)(?= [A-Z])|(?<=[<,])\s*in(?= [A-Z])"
)


def read_script(source: Source, start: int, end: int, dialect: str, code: str = "") -> None:
    """`code`, if given, is the text with what is not JavaScript blanked out."""
    # A bare & in JSX is refused too, and wherever & is an operator, | is one.
    code = (code or source.text[start:end]).replace("&", "|")
    if dialect != "js":
        code = _IMPORTED_TYPE.sub(lambda match: "_" * len(match[0]), code)
        code = _TYPE_MODIFIER.sub(lambda match: " " * len(match[0]), code)
    _Script(source, *_DIALECTS[dialect]).read(start, code)


class _Script(CodeReader):
    strings = frozenset({"string", "template_string", *_ELEMENTS})

    def string(self, node: Node) -> Passage:
        if node.type in _ELEMENTS:
            return self._element(node)
        start, end = self.span(node)
        self.source.literals.append((start, end))
        passage: Passage = []
        start += 1
        for child in node.named_children:
            if child.type == "template_substitution":
                passage += self.source.decoded(start, self.span(child)[0], _ESCAPE, _unescaped)
                passage += self._braces(child)
                start = self.span(child)[1]
        return [*passage, *self.source.decoded(start, max(start, end - 1), _ESCAPE, _unescaped)]

    def branches(self, node: Node) -> list[Node]:
        if node.type == "ternary_expression":
            return operands_of(node)[1:]
        # && reached the parser as ||.
        is_choice = node.type == "binary_expression" and operator_of(node) in ("||", "??")
        return operands_of(node) if is_choice else []

    def is_never_shown(self, node: Node) -> bool:
        return node.type == "import_statement"

    def _braces(self, node: Node) -> Passage:
        return [part for each in operands_of(node) for part in self.value(each, node)]

    def _element(self, node: Node, is_amid_text: bool = False) -> Passage:
        """Its last sentence, for the text around it to go on with. Earlier ones are added."""
        tag = _tag(node)
        for attribute in self._attributes(tag):
            self.add(attribute)
        if node.type == "jsx_self_closing_element":
            is_break = self._name_of(node) in ("br", "wbr")
            return [Piece(" ", *self.span(node)) if is_break else Hole(*self.span(node))]
        children = [each for each in node.named_children[1:] if each.type != "jsx_text"]
        edges = [self.span(each) for each in (tag, *children)]
        gaps = [(before[1], after[0]) for before, after in pairwise(edges)]
        is_amid_text |= any(self.source.text[start:end].strip() for start, end in gaps)
        passage: Passage = []
        for (start, end), child in zip(gaps, children, strict=True):
            passage += self.source.markup_text(start, end)
            if child.type == "jsx_expression":
                passage += self._braces(child)
            elif child.type in _ELEMENTS and self._is_inline(child, is_amid_text):
                passage += [optional_space(end)] if start == end else []
                passage += self._element(child, is_amid_text)
            elif child.type != "jsx_closing_element":
                self.add(passage)
                self.read_later(child)
                passage = []
        return passage

    def _attributes(self, tag: Node) -> Iterator[Passage]:
        for attribute in tag.named_children:
            value = attribute.named_children[-1] if attribute.named_children else attribute
            if attribute.type == "jsx_attribute" and value.type == "string":
                start, end = self.span(value)
                yield list(self.source.markup_text(start + 1, end - 1))
            else:
                self.read_later(attribute)

    def _is_inline(self, element: Node, is_amid_text: bool) -> bool:
        """Nothing says what a component draws, so it is inline where it stands amid text."""
        name = self._name_of(element)
        is_component = not name[:1].islower() or "." in name
        return name in INLINE_TAGS or (is_component and is_amid_text)

    def _name_of(self, element: Node) -> str:
        name = _tag(element).child_by_field_name("name")
        return self.text(name) if name else ""


def _tag(element: Node) -> Node:
    return element.children[0] if element.type == "jsx_element" else element


def _unescaped(escape: str) -> str:
    if len(escape) == 2:
        return _CONTROLS.get(escape[1], escape[1])
    return chr(min(int(escape[2:].strip("{}"), 16), sys.maxunicode))
