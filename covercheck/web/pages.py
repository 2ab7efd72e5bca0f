"""The HTML around the messages that `covercheck serve` shows."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from covercheck.display.fragments import Drawer, draw_verdict
from covercheck.display.markup import Content, Html, document, join, tag
from covercheck.display.previews import Preview
from covercheck.engine.ex3.wording import variant_label
from covercheck.engine.fact_store import DEFAULT_VARIANT
from covercheck.terminal import printable
from covercheck.validators.shapes import as_array, as_text
from covercheck.validators.store import Record
from covercheck.web.answers import Answers, Question

_PICK, _PASTE = "Compare", "Paste a message"
_BASES = {"proposal": "가입설계서 포함", "policy": "약관·사업방법서만"}
_WHY_SO_LITTLE = (
    "약관과 사업방법서는 상품 전체의 규정이어서, 가입금액이 없고 담보별 조건도 드뭅니다."
    f" 금액은 ‘{_BASES['proposal']}’에서 볼 수 있습니다."
)


class Site(NamedTuple):
    origin: str
    """Where the data comes from."""
    can_pick: bool
    variants: str
    """As `variant_labels` gives them."""


def variant_labels(records: Iterable[Record]) -> str:
    """JSON for the script: by insurer, the Korean for each variant that the records name."""
    found: dict[str, set[str]] = {}
    for record in records:
        keys = map(as_text, as_array(record.get("variants")))
        found.setdefault(as_text(record.get("insurer")), set()).update(keys)
    labels = {
        insurer: {key: variant_label(key, tuple(sorted(keys))) for key in keys}
        for insurer, keys in found.items()
        if keys != {DEFAULT_VARIANT}
    }
    return json.dumps(labels, ensure_ascii=False, sort_keys=True)


def picking(site: Site, answers: Answers, question: Question, result: Html) -> Html:
    query = urlencode(question._asdict(), doseq=True)
    return _page(site, _PICK, query, form(answers, question), result)


def form(answers: Answers, question: Question) -> Html:
    coverages = {code: f"{name} · {code}" for code, name in answers.coverages.items()}
    variants = answers.variants(question.insurers)
    return tag(
        "form",
        _select("Coverage", "code", coverages, question.code),
        (
            _select(label, "insurers", answers.insurers, chosen)
            for label, chosen in zip(("Insurer", "Against"), question.insurers, strict=False)
        ),
        _select("Basis", "basis", _BASES, question.basis),
        _select("Variant", "variant", {"": "전체"} | variants, question.variant, not variants),
        tag("noscript", tag("button", "Compare")),
        id="pick",
        autocomplete="off",  # Or, after Back, a browser restores a choice that was not answered.
    )


def basis_note(question: Question) -> Html | None:
    is_policy = question.basis == "policy"
    return tag("p", _WHY_SO_LITTLE, class_="explanation", lang="ko") if is_policy else None


def pasting(site: Site, query: str) -> Html:
    """`query` is the choice on Compare, which the way back keeps."""
    example = '{"kind": "EX3_COMPARE", …}'
    box = tag("textarea", name="message", rows="7", spellcheck="false", placeholder=example)
    fields = tag(
        "form",
        tag("label", tag("span", "An EX3 message, as JSON, JSON Lines or YAML"), box),
        tag("button", "Draw and check"),
        tag("small", "or press Ctrl+Enter"),
        id="paste",
    )
    return _page(site, _PASTE, query, fields, None)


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


def _select(
    label: str, name: str, options: Mapping[str, str], chosen: str, hidden: bool = False
) -> Html:
    """A choice that is not on offer, as from an old link, is shown and not replaced by another."""
    listed = (
        tag("option", printable(text), value=value, selected=value == chosen)
        for value, text in {**options, chosen: options.get(chosen, chosen)}.items()
    )
    return tag(
        "label", tag("span", label), tag("select", listed, name=name, lang="ko"), hidden=hidden
    )


def _page(site: Site, current: str, query: str, fields: Html, result: Content) -> Html:
    targets = {_PICK: ".", _PASTE: "paste"} if site.can_pick else {_PASTE: "paste"}
    links = (
        tag(
            "a",
            name,
            href=f"{target}?{query}".rstrip("?"),
            aria_current="page" if name == current else None,
        )
        for name, target in targets.items()
    )
    head = [
        tag("link", rel="stylesheet", href="page.css"),
        tag("script", src="page.js", type="module"),
    ]
    body = [
        tag("header", tag("h1", "covercheck"), tag("nav", links), tag("p", printable(site.origin))),
        tag("main", fields, tag("div", result, id="results", data_variants=site.variants)),
        tag("p", id="announcement", role="status"),
    ]
    return document(f"{current} · covercheck", head, body, "en")
