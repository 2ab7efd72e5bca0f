"""The text, attributes and scripts of HTML, and of the templates that are written in it."""

import re
from html.parser import HTMLParser

from covercheck.sources.javascript import read_script
from covercheck.sources.passages import (
    INLINE_TAGS,
    Passage,
    Piece,
    Source,
    has_hangul,
    optional_space,
)

_ATTRIBUTE = re.compile(r"""(?<!\S)([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_NEVER_SHOWN = frozenset({"href", "src", "srcset", "action", "class", "id", "name", "for"})
_TEMPLATE_COMMENT = re.compile(
    r"\{#(?:(?!\{#).)*?#\}|\{\{!--(?:(?!\{\{!).)*?--\}\}"
    r"|\{%-? *comment\b(?:(?!\{%-? *comment).)*?endcomment *-?%\}",
    re.DOTALL,
)
_TEMPLATE_TAG = re.compile(r"\{\{[^{}\n]*\}\}|\{%[^{}]*%\}")
_UNCLOSED = re.compile("<[A-Za-z!/]")


def read_html(source: Source, start: int, end: int) -> None:
    page = Page(source)
    page.read(start, end)
    page.end_sentence()


class Page(HTMLParser):
    """The parser tells tags and comments from text. The text is what lies between them."""

    def __init__(self, source: Source) -> None:
        super().__init__(convert_charrefs=False)
        self.passage: Passage = []
        self._source = source
        self._dialect: str | None = None

    def read(self, start: int, end: int) -> None:
        self.reset()
        self._text_start = start
        self._text = _TEMPLATE_COMMENT.sub(self._blanked, self._source.text[start:end])
        self._line_starts = [start, *(start + m.end() for m in re.finditer("\n", self._text))]
        try:
            # Entities are decoded with their places later, and a broken one stops this parser.
            self.feed(self._text.replace("&", "_"))
        except AssertionError:  # Its way to refuse a marked section such as <![x.
            self._source.errors.append((self._here(), "the text cannot be read as HTML"))
        if self.cdata_elem or _UNCLOSED.match(self.rawdata):
            problem = "a tag or a comment is never closed, and hides the rest of the HTML"
            self._source.errors.append((self._here(), problem))

    def end_sentence(self) -> None:
        if self.passage:
            self._source.passages.append(self.passage)
            self.passage = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start = self._here()
        end = start + len(self.get_starttag_text() or "")
        for attribute in _ATTRIBUTE.finditer(self._source.text, start, end):
            value: Passage = [*self._source.markup_text(*attribute.span(attribute.lastindex or 0))]
            if attribute[1].lower() not in _NEVER_SHOWN and has_hangul(value):
                self._source.passages.append(value)
        if tag == "script":
            self._dialect = _dialect(dict(attrs))
        if tag == "br":
            self.passage.append(Piece(" ", start, end))
        elif tag not in INLINE_TAGS:
            self.end_sentence()
        elif self._source.text[start - 1 : start] == ">":
            self.passage.append(optional_space(start))

    def handle_endtag(self, tag: str) -> None:
        if tag not in INLINE_TAGS:
            self.end_sentence()

    def handle_data(self, data: str) -> None:
        start = self._here()
        end = start + len(data)
        if self.cdata_elem == "script" and self._dialect:
            self._read_script(start, end, self._dialect)
        elif self.cdata_elem == "script":  # A template for the browser to fill in.
            read_html(self._source, start, end)
        elif self.cdata_elem != "style":
            for run in re.finditer("[^\0]+", data):
                self.passage += self._source.markup_text(start + run.start(), start + run.end())

    def handle_comment(self, data: str) -> None:
        self._source.comments.append((self._here(), self._here() + len(f"<!--{data}")))

    def _read_script(self, start: int, end: int, dialect: str) -> None:
        code = self._text[start - self._text_start : end - self._text_start].replace("\0", " ")
        errors = self._source.errors
        known, passages = len(errors), len(self._source.passages)
        read_script(self._source, start, end, dialect, code)
        if len(errors) > known and _TEMPLATE_TAG.search(code):
            del errors[known:], self._source.passages[passages:]
            read_script(self._source, start, end, dialect, _TEMPLATE_TAG.sub(_as_code, code))

    def _blanked(self, comment: re.Match[str]) -> str:
        start = self._text_start
        self._source.comments.append((start + comment.start(), start + comment.end()))
        return re.sub("[^\n]", "\0", comment[0])

    def _here(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column


def _dialect(attributes: dict[str, str | None]) -> str | None:
    if re.search("template|html", attributes.get("type") or ""):
        return None
    language = attributes.get("lang") or ""
    return language if language in ("ts", "tsx") else "js"


def _as_code(tag: re.Match[str]) -> str:
    """A template's value becomes a name, and its statement white space."""
    return ("_" if tag[0].startswith("{{") else " ") * len(tag[0])
