"""The text of Markdown and of plain text files."""

import re
from functools import cache
from typing import TYPE_CHECKING

from covercheck.sources.html import Page, read_html
from covercheck.sources.javascript import read_script
from covercheck.sources.passages import IGNORE, Passage, Piece, Source, has_hangul
from covercheck.sources.python import read_python

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")
_LINK_TARGET = re.compile(r"[*_~`\s]*\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])")
_DIALECTS = {"js": "js", "javascript": "js", "jsx": "js", "json": "js"}
_DIALECTS |= {"ts": "ts", "typescript": "ts", "tsx": "tsx"}


def read_plain(source: Source, start: int, end: int) -> None:
    """Plain text has no comments, so the mark that excuses a line counts anywhere."""
    source.comments += [mark.span() for mark in IGNORE.finditer(source.text, start, end)]
    for paragraph in _PARAGRAPH.finditer(source.text, start, end):
        source.passages.append([source.verbatim(*paragraph.span())])


def read_markdown(source: Source, start: int, end: int) -> None:
    """The parser gives each block's lines. Within them, its text is looked up in order."""
    text = source.text[start:end]
    lines = [start, *(start + match.end() for match in re.finditer("\n", text)), end]
    position = start
    for token in _parser().parse(text):
        if token.map is None:
            continue
        first, last = lines[token.map[0]], lines[token.map[1]]
        if token.type == "inline":
            inline = _Inline(source, max(position, first), last)
            inline.read(token.children or [])
            inline.page.end_sentence()
            position = inline.position
        elif token.type == "html_block":
            read_html(source, first, last)
        elif token.type == "code_block":
            _read_code(source, first, last, "")
        elif token.type == "fence":
            _read_code(source, lines[token.map[0] + 1], last, token.info.lower().split(" ")[0])


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("js-default", {"html": True}).disable("text_join")


def _read_code(source: Source, start: int, end: int, language: str) -> None:
    """An example need not be a whole program. One that does not parse is read as text."""
    code = Source(source.text)
    closing = re.compile(r"^[ >]*(?:```|~~~)[`~\s]*\Z", re.MULTILINE).search(code.text, start, end)
    end = closing.start() if closing else end
    if language in ("py", "python"):
        read_python(code, start, end)
    elif language in _DIALECTS:
        read_script(code, start, end, _DIALECTS[language])
    if code.errors or language not in ("py", "python", *_DIALECTS):
        code = Source(source.text)
        read_plain(code, start, end)
    source.passages += filter(has_hangul, code.passages)
    source.comments += code.comments


class _Inline:
    def __init__(self, source: Source, start: int, end: int) -> None:
        self.page = Page(source)
        self.position = start
        self._source = source
        self._end = end

    def read(self, tokens: list["Token"]) -> None:
        for token in tokens:
            if token.type in ("text", "code_inline"):
                self.page.passage += self._pieces(token.content)
            elif token.type == "text_special":
                self.page.passage.append(Piece(token.content, *self._take(token.markup)))
            elif token.type in ("softbreak", "hardbreak"):
                self.page.passage.append(Piece("\n", *self._take("\n")))
            elif token.type == "html_inline":
                first, *others = token.content.split("\n")
                start, end = self._take(first)
                for line in others:
                    end = self._take(line.strip())[1]
                self.page.read(start, end)
            elif token.type in ("image", "link_close"):
                self.read(token.children or [])
                if target := _LINK_TARGET.match(self._source.text, self.position, self._end):
                    self.position = target.end()

    def _pieces(self, content: str) -> Passage:
        if self._source.text.find(content, self.position, self._end) >= 0:
            return [Piece(content, *self._take(content))]
        # The parser changed something: a line break in code, or an escaped | in a table.
        return [Piece(word, *self._take(word)) for word in re.findall(r"\w+|\W", content)]

    def _take(self, written: str) -> tuple[int, int]:
        start = self._source.text.find(written, self.position, self._end)
        if start < 0:
            return self.position, self.position
        self.position = start + len(written)
        return start, self.position
