"""One self-contained HTML page: no script, and nothing to fetch."""

from collections.abc import Sequence
from typing import Any

from covercheck.display.fragments import Drawer, draw_verdict
from covercheck.display.markup import Content, Html, document, read_asset, tag
from covercheck.display.previews import Preview
from covercheck.display.rules import view_message
from covercheck.validator import Validator

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def render_html(message: Any, *, validator: Validator | None = None) -> str:
    """A message as a page that needs no other file. It is drawn as it is, and not validated."""
    view = view_message(message, validator=validator)
    return str(_page(view.title, Drawer().message(view)))


def draw_page(previews: Sequence[Preview]) -> str:
    """Every message, each under its findings if it has any."""
    drawer = Drawer()
    body: list[Content] = []
    for preview in previews:
        if len(previews) > 1:
            body.append(tag("p", preview.place, class_="place", lang="en"))
        if preview.report.findings:
            body.append(draw_verdict(preview, is_open=preview.view is None))
        if preview.view:
            body.append(drawer.message(preview.view))
    titles = [preview.view.title for preview in previews if preview.view]
    return _page(titles[0] if len(titles) == 1 else "", body)


def stylesheet() -> str:
    return read_asset("covercheck.display", "message.css")


def _page(title: str, body: Content) -> Html:
    head = [
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("style", Html(stylesheet())),
    ]
    return document(title or "covercheck", head, tag("main", body, class_="sheet"), "ko")
