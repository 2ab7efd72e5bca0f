"""Draws a view, and findings, as HTML. The static page and the served page share these."""

from collections.abc import Iterable, Sequence
from itertools import count as count_from
from itertools import groupby

from covercheck.display.markup import Html, join, tag
from covercheck.display.previews import Preview
from covercheck.display.view import (
    Button,
    Cell,
    KpiView,
    MessageView,
    NotesView,
    Row,
    Source,
    TableView,
)
from covercheck.terminal import printable
from covercheck.validators.findings import Finding

_LISTED_OF_A_RULE = 50


class Drawer:
    """Draws the messages of one page, keeping their element ids apart.

    `store_url` is where the page's script fetches source texts. Without it there is no script,
    and a button opens the list of its refs as a popover.
    """

    def __init__(self, store_url: str | None = None) -> None:
        self._store_url = store_url
        self._numbers = count_from(1)

    def message(self, view: MessageView) -> Html:
        sections = (
            tag("section", _heading("h3", section.title), self._body(section))
            for section in view.sections
        )
        header = tag("header", _heading("h2", view.title), _bullets(view.bullets))
        return tag(
            "article", header, sections, class_="message", lang="ko", data_store=self._store_url
        )

    def _body(self, section: KpiView | TableView | NotesView) -> Html:
        if isinstance(section, KpiView):
            return self._kpi(section)
        return self._table(section) if isinstance(section, TableView) else _notes(section)

    def _kpi(self, kpi: KpiView) -> Html:
        facts = (tag("div", tag("dt", fact.label), tag("dd", fact.value)) for fact in kpi.facts)
        button, panel = self._disclosure(kpi.button)
        return join(tag("div", tag("dl", facts), button, class_="kpi"), panel)

    def _table(self, table: TableView) -> Html:
        headings = [tag("th", column, scope="col") for column in table.columns]
        headings.append(tag("th", "출처", scope="col", class_="buttons"))
        rows = tag("tbody", (self._row(row, table.columns) for row in table.rows))
        whole = tag("table", tag("thead", tag("tr", headings)), rows)
        return tag("div", whole, class_="table", role="group", aria_label=table.title)

    def _row(self, row: Row, columns: Sequence[str]) -> Html:
        disclosures = [self._disclosure(button) for button in row.buttons]
        cells = list(map(_cell, row.cells, [None, *columns[1:]]))
        cells.append(tag("td", (button for button, _ in disclosures), class_="buttons"))
        drawn = tag("tr", cells, class_="bold" if row.is_bold else None)
        if not (panels := [panel for _, panel in disclosures if panel]):
            return drawn
        return join(drawn, tag("tr", tag("td", panels, colspan=str(len(cells))), class_="panels"))

    def _disclosure(self, button: Button) -> tuple[Html, Html | None]:
        """A button, and the panel that it opens. The panel holds refs, and never their texts."""
        if not button.is_enabled:
            return tag("button", button.label, type="button", disabled=True), None
        name = f"sources-{next(self._numbers)}"
        by_insurer = groupby(button.sources, lambda source: source.insurer)
        sources = tag("div", (tag("div", tag("h4", who), _refs(its)) for who, its in by_insurer))
        # A row has one detail, which may be any of its insurers'.
        first = button.sources[0]
        is_detail = len(button.sources) == 1 and first.kind == "proposal-detail"
        label = f"{first.insurer} {button.label}" if is_detail else button.label
        if self._store_url is None:
            note = tag("p", "원문은 이 파일에 없습니다. 서비스가 아래 번호로 불러옵니다.")
            return (
                tag("button", label, type="button", popovertarget=name),
                tag("div", note, sources, id=name, class_="sources", popover=True),
            )
        return (
            tag("button", label, type="button", aria_controls=name, aria_expanded="false"),
            tag("div", sources, id=name, class_="sources", aria_live="polite", hidden=True),
        )


def draw_verdict(preview: Preview, is_open: bool) -> Html:
    """Whether a message keeps its contract, over its findings."""
    state = "verdict " + ("passed" if preview.report.ok else "failed")
    if not preview.findings:
        return tag("div", tag("p", preview.verdict), class_=state, lang="en")
    summary = tag("summary", preview.verdict)
    rules = tag("ol", (_rule(*findings) for findings in preview.findings_by_rule))
    return tag("details", summary, rules, class_=state, lang="en", open=is_open)


def _refs(sources: Iterable[Source]) -> Html:
    items = (
        tag("li", tag("p", tag("code", each.ref)), data_ref=each.ref, data_kind=each.kind)
        for each in sources
    )
    return tag("ul", items)


def _rule(first: Finding, *repeats: Finding) -> Html:
    """A rule's first finding, with its repeats folded under it."""
    name = tag("p", tag("b", first.severity, class_=first.severity), " ", tag("b", first.rule))
    if not repeats:
        return tag("li", name, _finding(first, first.hint))
    listed = [
        _finding(each, "" if each.hint == first.hint else each.hint)
        for each in repeats[:_LISTED_OF_A_RULE]
    ]
    if rest := len(repeats) - len(listed):
        listed.append(tag("p", f"`covercheck check --all` lists the other {rest:,}."))
    folded = tag("details", tag("summary", f"{len(repeats):,} more of this rule"), listed)
    return tag("li", name, _finding(first, first.hint), folded)


def _finding(finding: Finding, hint: str) -> Html:
    position = f"line {finding.line}, column {finding.column}" if finding.line else ""
    return tag(
        "div",
        tag("p", printable(finding.message)),
        tag("p", printable(hint), class_="hint") if hint else None,
        (tag("code", printable(place)) for place in (position, finding.pointer) if place),
    )


def _heading(level: str, title: str) -> Html | None:
    return tag(level, title) if title else None


def _bullets(bullets: Sequence[str]) -> Html | None:
    return tag("ul", (tag("li", text) for text in bullets), class_="bullets") if bullets else None


def _cell(cell: Cell, column: str | None) -> Html:
    """Without a column, it is the row's label."""
    content = [cell.text, " ", tag("small", cell.status)] if cell.status else [cell.text]
    if column is None:
        return tag("th", content, scope="row", class_=cell.shade)
    return tag("td", content, data_column=column, class_=cell.shade)


def _notes(notes: NotesView) -> Html:
    groups = (
        tag("div", _heading("h4", each.title), _bullets(each.bullets)) for each in notes.groups
    )
    return tag("div", groups, class_="notes")
