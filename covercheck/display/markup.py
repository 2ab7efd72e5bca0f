"""Builds HTML in which a string is text unless it is marked as `Html`."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

_VOID_ELEMENTS = frozenset({"input", "link", "meta"})


class Html(str):
    """Markup that is ready to be sent."""


Content = str | Iterable["Content"] | None


def join(*content: Content) -> Html:
    return Html("".join(map(_markup, content)))


def tag(name: str, /, *content: Content, **attributes: str | bool | None) -> Html:
    """An element. Write `class_` for `class`, and `aria_label` for `aria-label`."""
    written = "".join(
        " " + key.rstrip("_").replace("_", "-") + ("" if value is True else f'="{escape(value)}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    closing = "" if name in _VOID_ELEMENTS else f"</{name}>"
    return Html(f"<{name}{written}>{join(*content)}{closing}")


def document(title: str, head: Content, body: Content, language: str) -> Html:
    whole_head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        head,
    )
    return Html(f"<!doctype html>\n{tag('html', whole_head, tag('body', body), lang=language)}\n")


def read_asset(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def _markup(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, str):
        return content if isinstance(content, Html) else escape(content, quote=False)
    return join(*content)
