"""Built rows, side by side for the terminal or as lines of a spreadsheet."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from covercheck.engine.ex3.wording import variant_label
from covercheck.terminal import Painter
from covercheck.terminal_table import table_lines, wrap
from covercheck.validators.findings import Finding, json_pointer
from covercheck.validators.insurers import Insurers
from covercheck.validators.shapes import as_array, as_object, as_text, is_number

GENERAL_RULE = "공통 규정"
# Step3's statuses are shown as they are, but for the one that the model's specification renames.
STATUSES = {
    "FOUND": "FOUND",
    "FOUND_GLOBAL": GENERAL_RULE,
    "CONFLICT": "CONFLICT",
    "UNKNOWN": "UNKNOWN",
}

_NOTE = (
    "아래 상태는 Step3의 검색 결과이며, 보장 내용에 대한 판단이 아닙니다."
    " 근거로 뒷받침되지 않는 값과 숫자만 나열된 값은 표시하지 않습니다."
)
_MEANINGS = {
    "FOUND": "이 담보 가까이에서 문구를 찾음",
    GENERAL_RULE: "문서의 다른 곳에서만 문구를 찾음",
    "CONFLICT": "문서마다 찾은 숫자가 다름 (쪽수나 보험료일 수도 있음)",
    "UNKNOWN": "문구를 찾지 못함",
}
_SLOTS = {
    "start_date": "보장개시일",
    "exclusions": "면책사항",
    "payout_limit": "지급한도",
    "reduction": "감액",
    "entry_age": "가입나이",
    "waiting_period": "면책기간",
}
_CANONICAL, _NUMBERED, _UNANCHORED = _SECTIONS = ("표준 코드", "줄 번호만 있음", "코드 없음")
_SECTION_TITLES = {
    _CANONICAL: "표준 코드가 있는 담보",
    _NUMBERED: "줄 번호만 있는 담보 (보험사끼리 맞출 수 없음)",
    _UNANCHORED: "코드 없는 담보 (unanchored, 보험사끼리 맞출 수 없음)",
}
_LABEL_WIDTH, _COLUMN_WIDTH = 10, 21


class Slot(NamedTuple):
    status: str
    value: str
    evidence: tuple[str, ...]
    """A document and its pages, such as `약관 3, 12쪽`."""


class BuiltRow(NamedTuple):
    """What is shown of a compare row."""

    code: str
    """The canonical code, the line number, or nothing."""
    line_number: str
    insurer_key: str
    insurer: str
    product: str
    variant: str
    title: str
    name: str
    slots: dict[str, Slot]
    """By their Korean labels."""

    @property
    def section(self) -> str:
        return _NUMBERED if self.code.isdigit() else _CANONICAL if self.code else _UNANCHORED

    @property
    def group(self) -> tuple[int, str]:
        """Only a canonical code brings insurers together."""
        section = self.section
        return _SECTIONS.index(section), self.code if section == _CANONICAL else self.insurer_key

    def with_statuses(self, statuses: Collection[str]) -> "BuiltRow":
        return self._replace(slots={k: s for k, s in self.slots.items() if s.status in statuses})


def view_row(row: dict[str, Any], findings: Sequence[Finding], insurers: Insurers) -> BuiltRow:
    """A faulty row is shown as far as it goes, but a value only if `findings` has none on it."""
    identity, faulty = as_object(row.get("identity")), {each.pointer for each in findings}
    code, number, key, product, variant, title, name = (
        _text(identity.get(key))
        for key in (
            "coverage_code",
            "line_number",
            "insurer_key",
            "product_key",
            "variant_key",
            "coverage_title",
            "coverage_name_raw",
        )
    )
    key = insurers.key(key) or key
    slots = {
        _SLOTS.get(name, name): _slot(as_object(slot), json_pointer(("slots", name)), faulty)
        for name, slot in (dict.fromkeys(_SLOTS) | as_object(row.get("slots"))).items()
    }
    shown = insurers.names.get(key, key)
    return BuiltRow(
        code, number, key, shown, product, _variant(variant), title or name, name, slots
    )


def in_groups(rows: Sequence[BuiltRow], insurers: Sequence[str]) -> list[BuiltRow]:
    """Within a group, in the order of `insurers`, and then as the file has them."""
    places = {key: place for place, key in enumerate(insurers)}
    return sorted(rows, key=lambda row: (row.group, places.get(row.insurer_key, len(places))))


def text_lines(rows: Sequence[BuiltRow], paint: Painter, width: int) -> Iterator[str]:
    """A group that is wider than the page goes on in further tables."""
    shown = {slot.status for row in rows for slot in row.slots.values()}
    legend = [f"- {status}: {words}" for status, words in _MEANINGS.items() if status in shown]
    yield from wrap("\n".join([_NOTE, *legend]), width)
    across = max(1, (width - _LABEL_WIDTH) // _COLUMN_WIDTH)
    for section, its_rows in groupby(rows, lambda row: row.section):
        yield from ("", paint(f"== {_SECTION_TITLES[section]} ==", "bold"))
        for _, grouped in groupby(its_rows, lambda row: row.group):
            group = list(grouped)
            titles = [row.title for row in group]
            heading = f"{group[0].code} {max(dict.fromkeys(titles), key=titles.count)}"
            heading = heading if section == _CANONICAL else group[0].insurer
            products = {(row.insurer_key, row.product) for row in group}
            names_products = len(products) > len({row.insurer_key for row in group})
            for start in range(0, len(group), across):
                lines = wrap(f"{heading} (계속)" if start else heading, width)
                yield from ("", *(paint(line, "cyan") for line in lines))
                grid = _grid(group[start : start + across], names_products)
                yield from table_lines(grid, paint, width)


def sheet_rows(rows: Sequence[BuiltRow]) -> Iterator[list[str]]:
    """One line for each slot, which a spreadsheet can filter and pivot."""
    yield ["구분", "코드", "보험사", "상품", "유형", "담보명", "항목", "Step3 상태", "값", "근거"]
    for row in rows:
        identity = [row.section, row.code, row.insurer, row.product, row.variant, row.name]
        for label, slot in row.slots.items():
            yield [*identity, label, slot.status, slot.value, "; ".join(slot.evidence)]


def _grid(rows: Sequence[BuiltRow], names_products: bool) -> list[list[str]]:
    labels = dict.fromkeys([*_SLOTS.values(), *(label for row in rows for label in row.slots)])
    return [
        ["", *(f"{row.insurer}\n{row.variant}".strip() for row in rows)],
        *([["상품", *(row.product for row in rows)]] if names_products else []),
        ["담보명", *(row.name for row in rows)],
        *(
            [label, *(_cell(row.slots.get(label)) for row in rows)]
            for label in labels
            if any(label in row.slots for row in rows)
        ),
    ]


def _cell(slot: Slot | None) -> str:
    if slot is None:
        return "-"
    status = f"{slot.status}: {slot.value}" if slot.value else slot.status
    return "\n".join([status, *slot.evidence])


def _slot(slot: dict[str, Any], pointer: str, faulty: Collection[str]) -> Slot:
    status, value = _text(slot.get("status")) or "UNKNOWN", _text(slot.get("value"))
    has_unit = any(character.isalpha() or character == "%" for character in value)
    pages: dict[str, set[str]] = {}
    for evidence in map(as_object, as_array(slot.get("evidences"))):
        pages.setdefault(_text(evidence.get("doc_type")), set()).add(_text(evidence.get("page")))
    return Slot(
        STATUSES.get(status, status),
        value if has_unit and pages and f"{pointer}/value" not in faulty else "",
        tuple(_place(document, its - {""}) for document, its in pages.items()),
    )


def _place(document: str, pages: set[str]) -> str:
    in_order = sorted(pages, key=lambda page: (len(page), page))
    return f"{document} {', '.join(in_order)}쪽".strip() if pages else document


def _variant(key: str) -> str:
    """In Korean where it has a wording, and else as the key."""
    label = variant_label(key, (key,)) if key not in ("", "default") else ""
    return key if label.startswith("유형 ") else label


def _text(value: Any) -> str:
    return str(value).removesuffix(".0") if is_number(value) else " ".join(as_text(value).split())
