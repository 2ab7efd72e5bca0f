"""A value that cites only what is someone else's."""

from collections import Counter
from collections.abc import Iterator

from covercheck.validators.findings import Fault, Path
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shown_values import KPI
from covercheck.validators.survey import Node
from covercheck.validators.table import (
    TABLE,
    Table,
    cell_texts,
    has_readable_refs,
    label_of,
    label_text,
    shows_value,
    text_path,
)

rule = Rule("ref-attribution")


@rule.on(TABLE)
def misattributed(node: Node, context: Context) -> Iterator[Fault]:
    table, survey = context.view(Table, node), context.survey
    # With several tables, nobody can say which one the rest of the message speaks of.
    is_alone, compared = len(survey.nodes[TABLE]) == 1, set(table.insurers)
    owners: dict[str, str | None] = dict.fromkeys((survey.root if is_alone else node).refs)
    codes = set()
    for text in owners:
        if ref := context.setup.ref(text):
            owners[text] = ref.insurer
            codes.add(ref.code)
    for row in table.rows:
        # A malformed ref, whose owner is None, might be anybody's.
        cited = set(map(owners.get, row.refs))
        if cited and not cited >= compared and None not in cited:
            yield from _cited_to_others(table, row, cited, context)
    if is_alone and compared and None not in compared and not compared.issuperset(owners.values()):
        outsiders = {text: key for text, key in owners.items() if key and key not in compared}
        for each in survey.strings("ref", among=outsiders):
            name = context.setup.insurers.names[outsiders[each.value]]
            message = f"the ref cites {name}, which is not in the table"
            yield rule.fault(each.path, message, "Cite only the insurers that are compared.")
    if len(codes) > 1:
        kpis = survey.nodes.get(KPI, []) if is_alone else []
        yield from _cited_to_another_coverage(node, kpis, context)


def _cited_to_others(
    table: Table, row: Node, cited: set[str | None], context: Context
) -> Iterator[Fault]:
    for index, insurer, cell in table.value_cells(row) if has_readable_refs(row, context) else ():
        if insurer and insurer not in cited and shows_value(cell, row, context):
            name = context.setup.insurers.names[insurer]
            message = f"the row shows a value for {name} and cites only other insurers"
            hint = f"Add an EV:{insurer}:… ref to the row's meta."
            yield rule.fault(text_path(row, index), message, hint)


def _cited_to_another_coverage(node: Node, kpis: list[Node], context: Context) -> Iterator[Fault]:
    table = context.view(Table, node)
    groups = list(_rows_by_coverage(table, context))
    for rows in groups:
        votes = Counter(
            code for row in rows for codes in _codes(row, context).values() for code in codes
        )
        if len(groups) == 1:
            votes.update(
                code for kpi in kpis for codes in _codes(kpi, context).values() for code in codes
            )
        usual = max(votes, key=votes.__getitem__, default="")
        for row in rows:
            codes = _codes(row, context)
            for index, insurer, cell in table.value_cells(row):
                own = codes.get(insurer or "")
                if own and usual not in own and shows_value(cell, row, context):
                    yield _of_another_coverage(text_path(row, index), own, usual)
    in_table = [code for codes in _codes(node, context).values() for code in codes]
    for kpi in kpis if in_table else ():
        for own in _codes(kpi, context).values():
            if set(own).isdisjoint(in_table):
                yield _of_another_coverage(
                    (*kpi.path, kpi.plan.keywords.get("x-cites", "refs")), own, in_table[0]
                )


def _rows_by_coverage(table: Table, context: Context) -> Iterator[list[Node]]:
    """Rows that name only a field are about one coverage, up to a header or a new coverage name.

    Any other row, such as `유사암진단비` or `보장금액 (유사암)`, may have a coverage of its own.
    """
    shared: list[Node] = []
    seen: set[str] = set()
    named = (row for row in table.rows if "name" in label_of(row, context).fields)
    names = "\n".join(text for row in named for text in cell_texts(row))
    for row in table.rows:
        label, text = label_of(row, context), label_text(row)
        if row.value.get("is_header") is True or (label.is_bare and text in seen):
            yield from filter(None, [shared])
            shared, seen = [], set()
        # `감액: 뇌졸중진단비` is a part of the coverage, if the row of names lists it.
        part = text.partition(": ")[2].partition("(")[0].strip()
        if label.is_bare or (part and part in names):
            shared.append(row)
            seen.add(text)
        else:
            yield [row]
    yield from filter(None, [shared])


def _codes(node: Node, context: Context) -> dict[str, list[str]]:
    """The codes that a node cites, by insurer."""
    codes: dict[str, list[str]] = {}
    for ref in filter(None, map(context.setup.ref, node.refs)):
        if ref.code not in codes.setdefault(ref.insurer, []):
            codes[ref.insurer].append(ref.code)
    return codes


def _of_another_coverage(path: Path, cited: list[str], usual: str) -> Fault:
    message = f"the value cites only coverage {cited[0]}, and what stands beside it cites {usual}"
    return rule.fault(path, message, "Cite the evidence of the coverage that is compared.")
