"""Holds what the rest of a message says against its table."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context
from covercheck.validators.shapes import as_object, as_text
from covercheck.validators.shown_values import Shown, claims_of
from covercheck.validators.survey import Node
from covercheck.validators.table import Table, cell_texts, label_of, label_text
from covercheck.validators.text.claims import AMOUNT
from covercheck.validators.text.comparison import ShownCell, are_the_same, contradicting
from covercheck.validators.text.illnesses import ANY_ILLNESS, illnesses_named, is_an_illness
from covercheck.validators.text.labels import COVERAGE_NAME, coverage_in, coverage_named, squeezed
from covercheck.validators.text.sentences import Claim, Reading
from covercheck.validators.text.statements import Statement
from covercheck.validators.text.values import Value, find_amounts, written
from covercheck.validators.text.verdicts import Comparison

_EVENTS = [("진단",), ("수술",), ("입원", "통원", "일당"), ("사망",)]


class Judge:
    """Each objection is a finding's message."""

    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._context = table, context
        self.title = as_text(as_object(context.survey.root.value).get("title"))
        """The message's."""

    @cached_property
    def _insurers(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self._table.insurers)))

    @cached_property
    def _rows(self) -> dict[Node, list[ShownCell]]:
        return {row: self._table.shown_cells(row, self._context) for row in self._table.rows}

    @cached_property
    def _columns(self) -> dict[str | None, list[ShownCell]]:
        """Each insurer's cells, without repeats."""
        cells = {(c.insurer, c.label, c.text): c for row in self._rows.values() for c in row}
        columns: dict[str | None, list[ShownCell]] = {}
        for cell in cells.values():
            columns.setdefault(cell.insurer, []).append(cell)
        return columns

    @cached_property
    def _rows_by_name(self) -> dict[str, list[Node]]:
        """A field's row is the coverage's in the header above it, or else has the empty name."""
        rows: dict[str, list[Node]] = {"": []}
        header = ""
        for row in self._table.rows:
            label, text = label_of(row, self._context), label_text(row)[:200]
            has_a_name = COVERAGE_NAME.search(text) or illnesses_named(text)
            is_shared = label.is_bare or (label.fields - AMOUNT and not has_a_name)
            name = header if is_shared else _name_in(text)
            if row.value.get("is_header") is True:
                header = name if has_a_name else ""
            else:
                rows.setdefault(name, []).append(row)
        return rows

    @cached_property
    def _is_of_one_coverage(self) -> bool:
        kinds = ({c.kind for cell in row for c in cell.claims} for row in self._rows.values())
        return sum("amount" in each for each in kinds) < 2

    @cached_property
    def _words(self) -> str:
        texts = (text for row in self._table.rows for text in cell_texts(row))
        return "\n".join(text[:200] for text in (self._table.title, *texts))

    @cached_property
    def _tight_words(self) -> str:
        return squeezed(self._words)

    @cached_property
    def _coverages(self) -> list[str]:
        texts = [self._table.title, *map(label_text, self._table.rows)]
        return list(filter(None, (coverage_named(text[:200]) for text in texts)))

    @cached_property
    def _illnesses(self) -> set[str]:
        """A table that names no coverage is about the one in the message's title."""
        title = "" if COVERAGE_NAME.search(self._words) else self.title[:200]
        words = f"{self._words}\n{title}"
        return {*ANY_ILLNESS, *illnesses_named(words, unless_excluded=True)}

    def beside_the_cells(self, shown: Shown) -> str | None:
        """The KPI section speaks for every insurer, and row meta for those whom it cites."""
        rows, is_kpi = list[Node](), shown.node not in self._rows
        cited = {ref.insurer for ref in map(self._context.setup.ref, shown.own_refs) if ref}
        insurers = [each for each in self._insurers if is_kpi or each in cited or not cited]
        if not is_kpi and any(shown.field in cell.label.fields for cell in self._rows[shown.node]):
            rows = [shown.node]
        objections = {
            insurer: objection
            for insurer, claim in claims_of(shown, insurers, self._context)
            if (objection := self._objection(claim, insurer, rows, needs_a_value=is_kpi))
        }
        is_belied = is_kpi or cited or len(objections) == len(insurers)
        return next(iter(objections.values()), None) if is_belied else None

    def in_prose(self, reading: Reading) -> str | None:
        columns = self._table.insurers
        if None not in columns:
            for insurer in reading.named:
                if insurer not in columns:
                    return f"it names {self._name(insurer)}, which is not in the table"
            if reading.how_many not in (None, len(columns), len(set(columns))):
                return (
                    f"it counts {reading.how_many} insurers, and the table has {len(set(columns))}"
                )
        if reading.coverage and self._is_another(reading.coverage):
            own = self._coverages[0]
            return f"it is about {quote(reading.coverage)}, and the table about {quote(own)}"
        for claims, comparisons, unknown_words in reading.sentences:
            is_plain = all(word[1:] and word in self._tight_words for word in unknown_words)
            objections = chain(
                map(self._to_claim, claims if is_plain else ()),
                map(self._to_comparison, comparisons),
            )
            if objection := next(filter(None, objections), None):
                return objection
        return None

    def _to_claim(self, claim: Claim) -> str | None:
        subject, statement, words = claim
        # With several sums, nobody can say which row each is for.
        rows = [] if find_amounts(words)[1:] else self._rows_named(words)
        whose = subject.among(self._insurers)
        objections = [
            self._objection(statement, each, rows, bool(whose)) for each in whose or self._insurers
        ]
        if not any(objections) or self._is_about_something_else(claim):
            return None
        if whose:
            return next(filter(None, objections))
        if all(objections) and None not in self._table.insurers:
            return f"it says {quote(statement.words)}, which the table shows for no insurer"
        return None

    def _to_comparison(self, comparison: Comparison) -> str | None:
        named, how_many, fields, says_same, words, kind, _ = comparison
        meant = self._rows_named(words)
        if not (fields or meant) and coverage_in(words) not in self._tight_words:
            return None
        if not (fields or says_same) and not all(map(self._is_even, meant or self._rows)):
            return None  # A coverage differs if anything about it does.
        fields = fields or AMOUNT
        if len(named) == 1 or (not named and how_many not in (None, len(self._insurers))):
            return None  # As whose?
        rows = [
            [cell for cell in cells if len(named) < 2 or cell.insurer in named]
            for cells in map(self._rows.__getitem__, meant or self._rows)
            if any(cell.is_about(fields) for cell in cells)
        ]
        rows = [cells for cells in rows if not all(c.is_of_other_fields(fields) for c in cells)]
        labelled = [cells for cells in rows if cells and cells[0].label.fields & fields]
        if not labelled and (meant or self._is_of_one_coverage):
            labelled = rows
        if {are_the_same(cells, fields, kind) for cells in labelled} != {not says_same}:
            return None
        field = " or ".join(sorted(fields)).replace("_", " ")
        said, shown = ("is the same", "differs") if says_same else ("differs", "is the same")
        return f"it says that the {field} {said}, and in the table it {shown}"

    def _is_even(self, row: Node) -> bool:
        return len({cell.text for cell in self._rows[row]}) == 1

    def _objection(
        self, claim: Statement, insurer: str, rows: Sequence[Node], needs_a_value: bool
    ) -> str | None:
        """With no `rows`, the whole table is read."""
        cells = [cell for row in rows for cell in self._rows[row] if cell.insurer == insurer]
        cell = contradicting(claim, cells or self._columns.get(insurer, []))
        if cell is None or (cell.shows_no_value and not needs_a_value):
            return None
        name = self._name(insurer)
        periods = sorted(each for each in claim.within if isinstance(each, Value))
        words = " ".join([*map(written, periods[-1:]), claim.words])
        return f"it says {quote(words)} of {name}, and the table says {quote(cell.text)}"

    def _rows_named(self, words: str) -> list[Node]:
        """In a table with a row for each coverage, those that the words name, and the shared."""
        words = squeezed(words)
        names = [name for name in self._rows_by_name if name[1:] and name in words]
        # 유사암진단비 does not name 암진단비, but 뇌졸중 may name 뇌졸중진단비.
        names = [name for name in names if words.count(name) >= sum(name in each for each in names)]
        illnesses = {name: coverage_in(name) for name in self._rows_by_name}
        names = names or [name for name, each in illnesses.items() if each[1:] and each in words]
        return [row for name in names and [*names, ""] for row in self._rows_by_name[name]]

    def _is_another(self, name: str) -> bool:
        """Names vary, so only one for another event, or that shares no letter, is another's."""
        is_there = name in self._table.title or any(name in label_text(r) for r in self._table.rows)
        if is_there or not self._coverages:
            return False
        events = next((each for each in _EVENTS if any(map(name.__contains__, each))), ())
        if events and not any(map(self._tight_words.__contains__, events)):
            return True
        illness = coverage_in(name)
        # Rows may be gathered under a name for them all, such as 3대진단비.
        is_specific = coverage_in(self._table.title) or _is_one_illness(illness)
        letters = set("".join(map(coverage_in, self._coverages))) - set("질환")
        is_apart = letters.isdisjoint(illness) and illness not in self._tight_words
        return bool(is_specific and is_apart)

    def _is_about_something_else(self, claim: Claim) -> bool:
        """A figure for 유사암 is no claim about a table of 암진단비."""
        named = illnesses_named(claim.words, unless_excluded=True)
        return claim.statement.kind != "illness" and not self._illnesses.issuperset(named)

    def _name(self, insurer: str) -> str:
        return self._context.setup.insurers.names[insurer]


def _name_in(label: str) -> str:
    """Without its modifiers and its field: 암진단비, of `암진단비(갱신형)` or `암진단비 · 한도`."""
    name = squeezed(label).partition("(")[0]
    return name[: max((each.end() for each in COVERAGE_NAME.finditer(name)), default=None)]


def _is_one_illness(name: str) -> bool:
    return is_an_illness(name) and name.isalpha() and not name.endswith(("질병", "질환", "병"))
