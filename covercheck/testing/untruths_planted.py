"""Makes a true EX3 message untrue, in one place, and leaves it well formed."""

import json
from collections.abc import Iterator
from itertools import permutations
from typing import Any, NamedTuple

from covercheck.validators.findings import Path, json_pointer
from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.text.labels import built_in_labels
from covercheck.validators.text.values import NEVER_RENEWS, Value, find_values, period, written

Message = dict[str, Any]

_INVENTED = {
    "amount": ["7,700만원"],
    "payment_type": ["실손"],
    "limit": ["연간 2회", "120일 한도"],
    "waiting_period": ["30일", "1년"],
    "reduction": ["2년 미만 50% 지급", "1년 미만 70% 지급"],
    "exclusions": ["치매 제외", "뇌경색증 제외"],
    "renewal": ["갱신형 (5년)"],
}
_UNREAD = "확인 필요"
_CONDITIONS = ("limit", "waiting_period", "reduction", "exclusions", "renewal")
_PAYMENT_TYPES = ("정액형", "일당형", "건별", "실손")
_KPI_KEYS: dict[str, Path] = {
    "payment_type": ("payment_type",),
    "limit": ("limit_summary",),
    "waiting_period": ("conditions", "waiting_period"),
    "reduction": ("conditions", "reduction_condition"),
    "exclusions": ("conditions", "exclusion_condition"),
    "renewal": ("conditions", "renewal_type"),
}
RULE_BY_KIND = {
    **{
        f"{field}-{how}": "ungrounded-value"
        for field in _INVENTED
        for how in ("changed", "invented")
    },
    **{f"{field}-denied": "ungrounded-value" for field in _CONDITIONS},
    "amount-invented": "ref-attribution",
    "amount-denied": "ungrounded-value",
    "columns-swapped": "ungrounded-value",
    "amount-as-limit": "ungrounded-value",
    "another-coverage": "ref-attribution",
    "summary-figure": "inconsistent-value",
    "summary-whose": "inconsistent-value",
    "summary-same-or-not": "inconsistent-value",
    "title-insurer": "inconsistent-value",
    "kpi-changed": "inconsistent-value",
    "kpi-not-shared": "inconsistent-value",
    "row-meta-changed": "inconsistent-value",
}


class Planting(NamedTuple):
    kind: str
    edits: dict[Path, Any]
    """The first is where the untruth shows."""

    @property
    def pointer(self) -> str:
        return json_pointer(next(iter(self.edits)))

    def applied_to(self, message: Message) -> Message:
        copy: Message = json.loads(json.dumps(message))
        for (*above, last), value in sorted(self.edits.items(), key=lambda edit: len(edit[0])):
            holder: Any = copy
            for step in above:
                holder = holder[step]
            holder[last] = value
        return copy


class _Cell(NamedTuple):
    path: Path
    row: dict[str, Any]
    field: str
    heading: str
    text: str
    is_confirmed: bool

    @property
    def label(self) -> str:
        return str(self.row["cells"][0]["text"])

    @property
    def row_refs(self) -> list[str]:
        return list((self.row.get("meta") or {}).get("evidence_refs") or ())

    @property
    def refs(self) -> list[str]:
        insurer = BUILT_IN_INSURERS.in_heading(self.heading)
        return [ref for ref in self.row_refs if ref.split(":")[1] == insurer]

    def saying(self, text: str, refs: list[str] | None = None) -> dict[Path, Any]:
        """With no copy of the true value in the row's meta, only the evidence can expose it."""
        others = [ref for ref in self.row_refs if ref not in self.refs]
        return {
            (*self.path, "text"): text,
            (*self.path, "meta"): {"status": "CONFIRMED"},
            (*self.path[:-2], "meta"): {"evidence_refs": others + (refs or self.refs)},
        }


def plantings(message: Message, refs_in_store: list[str]) -> Iterator[Planting]:
    """Every way that we know to make one of the composer's answers untrue."""
    rows = list(_rows(message))
    for cells in rows:
        for cell in cells:
            yield from _in_a_cell(cell, rows, refs_in_store)
        shown = [cell for cell in cells if cell.is_confirmed]
        for one, other in permutations(shown, 2):
            if _differ(one, other) and one.path < other.path:
                yield Planting("columns-swapped", one.saying(other.text) | other.saying(one.text))
        if shown and built_in_labels().of_row(shown[0].label).is_bare:
            yield from _in_the_summary(cells, shown)
            yield from _in_the_kpi_section(message, cells, shown)
            yield from _in_row_meta(shown[0])
    for heading in (cell.heading for cells in rows[:1] for cell in cells):
        if heading in message["title"]:
            absent = next(
                name for name in BUILT_IN_INSURERS.names.values() if name not in str(message)
            )
            yield Planting("title-insurer", {("title",): message["title"].replace(heading, absent)})


def _rows(message: Message) -> Iterator[list[_Cell]]:
    for index, section in enumerate(message["sections"]):
        for number, row in enumerate(section.get("rows", ())):
            fields = built_in_labels().of_row(row["cells"][0]["text"]).fields & set(_INVENTED)
            if len(fields) == 1:
                yield [
                    _Cell(
                        ("sections", index, "rows", number, "cells", column),
                        row,
                        min(fields),
                        section["columns"][column],
                        cell["text"],
                        (cell.get("meta") or {}).get("status") == "CONFIRMED",
                    )
                    for column, cell in list(enumerate(row["cells"]))[1:]
                ]


def _in_a_cell(
    cell: _Cell, rows: list[list[_Cell]], refs_in_store: list[str]
) -> Iterator[Planting]:
    column = [other for cells in rows for other in cells if other.heading == cell.heading]
    every_ref = list(dict.fromkeys(ref for other in column for ref in other.refs))
    if cell.is_confirmed and cell.refs:
        yield from (Planting(f"{cell.field}-changed", cell.saying(text)) for text in _changed(cell))
        yield from _citing_another_coverage(cell, refs_in_store)
    elif cell.text == _UNREAD and every_ref:
        for text in _INVENTED[cell.field]:
            yield Planting(f"{cell.field}-invented", cell.saying(text, every_ref))
    else:
        if cell.field == "amount" and cell.row_refs and not every_ref:  # It lacks the coverage.
            yield Planting("amount-invented", cell.saying(_INVENTED["amount"][0]))
        return
    if cell.field == "amount" and built_in_labels().of_row(cell.label).is_bare:
        yield Planting("amount-denied", cell.saying("보장 없음", every_ref))
    denial = written(NEVER_RENEWS) if cell.field == "renewal" else "없음"
    if cell.field in _CONDITIONS and cell.text != denial:
        yield Planting(f"{cell.field}-denied", cell.saying(denial, cell.refs or every_ref))
    sums = [
        each
        for other in column
        if other.field == "amount"
        for each in _values(other.text, "amount")
    ]
    if cell.field == "limit" and sums:
        yield Planting("amount-as-limit", cell.saying(f"{written(sums[0])} 한도", every_ref))


def _changed(cell: _Cell) -> Iterator[str]:
    """The cell's text, with each of its values made wrong in turn."""
    if cell.field == "payment_type":
        yield from (other for other in _PAYMENT_TYPES if other != cell.text)
    elif cell.field == "exclusions":
        yield from (f"{name} 제외" for name in ("치매", "뇌경색증"))
    elif cell.text == "없음":
        yield from _INVENTED[cell.field]
    else:
        for value, start, end in find_values(cell.text):
            if not cell.text[start:end].endswith("입원당"):
                yield from (
                    cell.text[:start] + written(each) + cell.text[end:] for each in _wrong(value)
                )


def _wrong(value: Value) -> list[Value]:
    kind, number, unit = value
    if kind == "period":
        return [period(number * 2, unit), period(number, "months" if unit == "days" else "days")][
            : 2 if number > 1 else 1
        ]
    if kind == "count":
        return [
            Value(kind, 3 if number == 1 else 1, unit or "lifetime"),
            Value(kind, number, "lifetime" if unit == "year" else "year"),
        ]
    if kind == "percent":
        return [Value(kind, number + 20 if number < 80 else number - 20)]
    return [Value(kind, number * 2), Value(kind, number * 10)] if kind == "amount" else []


def _citing_another_coverage(cell: _Cell, refs_in_store: list[str]) -> Iterator[Planting]:
    _, insurer, code, _ = cell.refs[0].split(":")
    for ref in refs_in_store:
        if ref.startswith(f"EV:{insurer}:") and ref.split(":")[2] != code:
            yield Planting("another-coverage", cell.saying(cell.text, [ref]))
            return


def _in_the_summary(cells: list[_Cell], shown: list[_Cell]) -> Iterator[Planting]:
    def summary(kind: str, sentence: str) -> Planting:
        return Planting(kind, {("summary_bullets", 1): sentence})

    one = shown[0]
    for text in list(_changed(one))[:1]:
        yield summary("summary-figure", f"{one.heading}의 {one.label} 항목은 {text}입니다")
    for other in shown[1:]:
        if _differ(one, other):
            sentence = f"{one.label}: {one.heading} {other.text}, {other.heading} {one.text}"
            yield summary("summary-whose", sentence)
            yield summary("summary-same-or-not", f"{one.label} 항목은 보험사 모두 같습니다")
    if len(shown) == len(cells) > 1 and len({cell.text for cell in shown}) == 1:
        yield summary("summary-same-or-not", f"{one.label} 항목은 보험사마다 다릅니다")


def _in_the_kpi_section(
    message: Message, cells: list[_Cell], shown: list[_Cell]
) -> Iterator[Planting]:
    one = shown[0]
    if "kpi" in message["sections"][0] and one.field in _KPI_KEYS:
        path = ("sections", 0, "kpi", *_KPI_KEYS[one.field])
        yield from (Planting("kpi-changed", {path: text}) for text in _changed(one))
        if any(cell.text == _UNREAD or _differ(one, cell) for cell in cells):
            yield Planting("kpi-not-shared", {path: one.text})


def _in_row_meta(cell: _Cell) -> Iterator[Planting]:
    if cell.field in _KPI_KEYS:
        is_a_condition, key = len(_KPI_KEYS[cell.field]) > 1, _KPI_KEYS[cell.field][-1]
        part = *cell.path[:-2], "meta", "kpi_condition" if is_a_condition else "kpi_summary"
        refs = "condition_evidence_refs" if is_a_condition else "kpi_evidence_refs"
        for text in _changed(cell):
            value = (*part, str(key).replace("renewal_type", "renewal_condition"))
            yield Planting("row-meta-changed", {value: text, part: {refs: cell.refs}})


def _differ(one: _Cell, other: _Cell) -> bool:
    """Whether neither can be true of the other's insurer. One may only say more than the other."""
    if not (one.is_confirmed and other.is_confirmed) or one.field == "exclusions":
        return False
    if one.field == "payment_type":
        return one.text != other.text
    ours, theirs = (set(_values(cell.text)) for cell in (one, other))
    return bool(ours - theirs and theirs - ours)


def _values(text: str, kind: str | None = None) -> list[Value]:
    return [found.value for found in find_values(text) if kind in (None, found.value.kind)]
