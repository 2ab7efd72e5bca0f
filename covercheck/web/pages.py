"""The HTML around the messages that `covercheck serve` shows."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from covercheck.display.fragments import Drawer, draw_verdict
from covercheck.display.markup import Content, Html, document, join, tag
from covercheck.display.previews import Preview
from covercheck.terminal import printable
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.web.answers import Answers, Question

_PICK, _PASTE = "Compare", "Paste a message"
_BASES = {"proposal": "가입설계서 포함", "policy": "약관·사업방법서만"}


class Site(NamedTuple):
    origin: str
    """Where the data comes from."""
    can_pick: bool


def picking(site: Site, answers: Answers, question: Question, result: Html) -> Html:
    coverages = {code: f"{name} · {code}" for code, name in answers.coverages.items()}
    insurers = {key: KOREAN_NAMES[key] for key in answers.insurers}
    variants = {"": "전체"} | {key: key for key in answers.variants}
    form = tag(
        "form",
        _select("Coverage", "code", coverages, question.code),
        (
            _select(label, "insurers", insurers, chosen)
            for label, chosen in zip(("Insurer", "Against"), question.insurers, strict=False)
        ),
        _select("Basis", "basis", _BASES, question.basis),
        _select("Variant", "variant", variants, question.variant) if answers.variants else None,
        tag("noscript", tag("button", "Compare")),
        id="pick",
    )
    return _page(site, _PICK, form, result)


def pasting(site: Site) -> Html:
    example = '{"kind": "EX3_COMPARE", …}'
    box = tag("textarea", name="message", rows="7", spellcheck="false", placeholder=example)
    form = tag(
        "form",
        tag("label", tag("span", "An EX3 message, as JSON, JSON Lines or YAML"), box),
        tag("button", "Draw and check"),
        tag("small", "or press Ctrl+Enter"),
        id="paste",
    )
    return _page(site, _PASTE, form, None)


def results(previews: Sequence[Preview], store_url: str, sent: Any = None) -> Html:
    """Each message beside its findings. `sent` is offered as JSON under them."""
    drawer = Drawer(store_url)
    return join(
        tag(
            "div",
            tag("p", preview.place, class_="place") if len(previews) > 1 else None,
            drawer.message(preview.view) if preview.view else None,
            tag("aside", draw_verdict(preview, is_open=True), _json(sent), aria_label="Findings"),
            class_="result",
        )
        for preview in previews
    )


def notice(text: str) -> Html:
    return tag("p", printable(text), class_="notice", role="alert")


def _json(message: Any) -> Html | None:
    if message is None:
        return None
    text = tag("pre", json.dumps(message, ensure_ascii=False, indent=2), tabindex="0")
    return tag("details", tag("summary", "The message as it is sent"), text, class_="json")


def _select(label: str, name: str, options: Mapping[str, str], chosen: str) -> Html:
    listed = (
        tag("option", printable(text), value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return tag("label", tag("span", label), tag("select", listed, name=name, lang="ko"))


def _page(site: Site, current: str, form: Html, result: Content) -> Html:
    targets = {_PICK: ".", _PASTE: "paste"} if site.can_pick else {_PASTE: "paste"}
    links = (
        tag("a", name, href=target, aria_current="page" if name == current else None)
        for name, target in targets.items()
    )
    head = [
        tag("link", rel="stylesheet", href="page.css"),
        tag("script", src="page.js", type="module"),
    ]
    body = [
        tag("header", tag("h1", "covercheck"), tag("nav", links), tag("p", printable(site.origin))),
        tag("main", form, tag("div", result, id="results")),
        tag("p", id="announcement", role="status"),
    ]
    return document(f"{current} · covercheck", head, body, "en")
