"""The display rules: the one function from an EX3 message to what the customer sees.

A message that breaks its contract is shown as far as it goes. Nothing is mended on the way, so
that a fault looks as it would to the customer.
"""

from collections.abc import Callable, Iterable
from typing import Any

from covercheck.display.view import (
    BulletGroup,
    Button,
    Cell,
    Fact,
    KpiView,
    MessageView,
    NotesView,
    Row,
    Section,
    Shade,
    Source,
    TableView,
)
from covercheck.reading.limits import Limits
from covercheck.reading.python_values import to_plain
from covercheck.terminal import printable
from covercheck.validator import Validator
from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.refs import read_ref
from covercheck.validators.shapes import as_array, as_object, as_text, is_number
from covercheck.validators.text.hangul import compose

_NO_PAYMENT_TYPE = "표현 없음"
_NO_LIMIT = "한도 표현 없음"
_SHOW_DETAIL = "보장내용 보기"
_SHOW_EVIDENCE = "근거 보기"
_CONDITIONS = {
    "waiting_period": "면책기간",
    "reduction_condition": "감액",
    "exclusion_condition": "보장 제외",
    "renewal_type": "갱신",
}
_STATUSES: dict[str, tuple[Shade, str]] = {
    "UNCONFIRMED": ("grey", "미확인"),
    "NOT_AVAILABLE": ("red", "값 없음"),
}
# Tabs become spaces. Direction marks, which can reorder figures, become visible.
_REWRITTEN = {ord("\t"): " "} | {code: f"\\u{code:04x}" for code in (0x061C, 0x200E, 0x200F)}


class _Citable:
    """The insurers in force. Those of the table's columns come first, as they stand there."""

    def __init__(self, insurers: Insurers, headings: Iterable[str]) -> None:
        self._insurers = insurers
        keys = filter(None, (insurers.in_heading(compose(heading)) for heading in headings))
        self._names = {key: _shown(insurers.names[key]) for key in (*keys, *insurers.names)}

    def button(self, label: str, cited: Iterable[Any], *prefixes: str) -> Button:
        """Only a well-formed ref that the field takes can be fetched, so only such a ref counts."""
        refs = dict.fromkeys(read_ref(as_text(text), self._insurers) for text in cited)
        sources = (
            Source(str(ref), name, "proposal-detail" if ref.kind == "PD" else "evidence")
            for key, name in self._names.items()
            for ref in refs
            if ref and ref.insurer == key and ref.kind in prefixes
        )
        return Button(label, tuple(sources))


def view_message(message: Any, *, validator: Validator | None = None) -> MessageView:
    """What is shown of a message, given as a dict or a generated model.

    `validator` makes its added insurers known, and checks nothing.
    Raises TypeError for anything else, such as JSON text that was not parsed.
    """
    plain = message if type(message) is dict else to_plain(message, Limits())[0]
    if type(plain) is not dict:
        raise TypeError(f"a message is a dict or a model, not {type(message).__name__}")
    listed = list(map(as_object, as_array(plain.get("sections"))))
    headings = (as_text(each) for section in listed for each in as_array(section.get("columns")))
    insurers = validator.registry.insurers if validator else BUILT_IN_INSURERS
    citable = _Citable(insurers, headings)
    sections = (
        _SECTIONS[kind](section, citable)
        for section in listed
        if (kind := as_text(section.get("kind"))) in _SECTIONS
    )
    return MessageView(
        _shown(plain.get("title")), _bullets(plain.get("summary_bullets")), tuple(sections)
    )


def _kpi(section: dict[str, Any], citable: _Citable) -> KpiView:
    kpi = as_object(section.get("kpi"))
    conditions, refs = as_object(kpi.get("conditions")), as_object(kpi.get("refs"))
    payment_type = _shown(kpi.get("payment_type"))
    facts = (
        Fact("지급유형", _NO_PAYMENT_TYPE if payment_type in ("", "UNKNOWN") else payment_type),
        Fact("지급한도", _shown(kpi.get("limit_summary")) or _NO_LIMIT),
        *(
            Fact(label, value)
            for key, label in _CONDITIONS.items()
            if (value := _shown(conditions.get(key)))
        ),
    )
    cited = as_array(refs.get("kpi_evidence_refs")) + as_array(refs.get("condition_evidence_refs"))
    button = citable.button(f"ⓘ {_SHOW_EVIDENCE}", cited, "PD", "EV")
    return KpiView(_shown(section.get("title")), facts, button)


def _table(section: dict[str, Any], citable: _Citable) -> TableView:
    """Rows and columns keep the message's order, and no amount is ever read."""
    columns = [_shown(column) for column in as_array(section.get("columns"))]
    rows = [as_object(row) for row in as_array(section.get("rows"))]
    size = max([len(columns), *(len(as_array(row.get("cells"))) for row in rows)])
    columns += [""] * (size - len(columns))
    return TableView(
        _shown(section.get("title")),
        tuple(columns),
        tuple(_row(row, size, citable) for row in rows),
    )


def _row(row: dict[str, Any], size: int, citable: _Citable) -> Row:
    cells = [_cell(cell) for cell in as_array(row.get("cells"))]
    cells += [Cell("")] * (size - len(cells))
    meta, is_header = as_object(row.get("meta")), row.get("is_header") is True
    buttons = (
        citable.button(_SHOW_DETAIL, [meta.get("proposal_detail_ref")], "PD"),
        citable.button(_SHOW_EVIDENCE, as_array(meta.get("evidence_refs")), "EV"),
    )
    is_bare_header = is_header and not any(button.is_enabled for button in buttons)
    return Row(tuple(cells), is_header, () if is_bare_header else buttons)


def _cell(cell: Any) -> Cell:
    if type(cell) is not dict:
        return Cell(_shown(cell))
    text, status = _shown(cell.get("text")), as_text(as_object(cell.get("meta")).get("status"))
    if status not in _STATUSES:
        return Cell(text)
    shade, words = _STATUSES[status]
    return Cell(text, shade, "" if text == words else words)


def _notes(section: dict[str, Any], citable: _Citable) -> NotesView:
    groups = [
        BulletGroup(_shown(group.get("title")), _bullets(group.get("bullets")))
        for group in as_array(section.get("groups"))
        if type(group) is dict
    ]
    if not groups and (bullets := _bullets(section.get("bullets"))):
        groups = [BulletGroup("", bullets)]
    return NotesView(_shown(section.get("title")), tuple(groups))


def _bullets(values: Any) -> tuple[str, ...]:
    listed = [values] if type(values) is str else as_array(values)
    return tuple(filter(None, map(_shown, listed)))


def _shown(value: Any) -> str:
    """Line breaks are kept. Any other control character is written out as an escape."""
    text = str(value) if is_number(value) else as_text(value)
    lines = compose(text).replace("\r\n", "\n").translate(_REWRITTEN).split("\n")
    return "\n".join(map(printable, lines)).strip()


_SECTIONS: dict[str, Callable[[dict[str, Any], _Citable], Section]] = {
    "kpi_summary": _kpi,
    "comparison_table": _table,
    "common_notes": _notes,
}
