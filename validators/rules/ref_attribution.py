"""A value that cites only what is someone else's."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.rule import Context, Rule
from covercheck.validators.survey import Node
from covercheck.validators.table import TABLE, Table, has_readable_refs, shows_value, text_path

rule = Rule("ref-attribution")


@rule.on(TABLE)
def value_cited_to_others(node: Node, context: Context) -> Iterator[Fault]:
    table, read = context.view(Table, node), context.setup.ref
    for row in table.rows:
        cited = {ref and ref.insurer for ref in map(read, row.refs)}
        # A malformed ref, None, might be anybody's.
        if not cited or cited.issuperset(table.insurers) or None in cited:
            continue
        for index, insurer, cell in (
            table.value_cells(row) if has_readable_refs(row, context) else ()
        ):
            if insurer and insurer not in cited and shows_value(cell, row, context):
                name = context.setup.insurers.names[insurer]
                message = f"the row shows a value for {name} and cites only other insurers"
                hint = f"Add an EV:{insurer}:… ref to the row's meta."
                yield rule.fault(text_path(row, index), message, hint)


@rule.on(TABLE)
def ref_to_an_outsider(node: Node, context: Context) -> Iterator[Fault]:
    survey, read, compared = context.survey, context.setup.ref, context.view(Table, node).insurers
    if len(survey.nodes[TABLE]) > 1 or not compared or None in compared:
        return  # Nobody can say who is compared.
    outsiders = {
        text: ref.insurer
        for text in set(survey.texts["ref"])
        if (ref := read(text)) and ref.insurer not in compared
    }
    for each in survey.strings("ref", among=outsiders) if outsiders else ():
        name = context.setup.insurers.names[outsiders[each.value]]
        message = f"the ref cites {name}, which is not in the table"
        yield rule.fault(each.path, message, "Cite only the insurers that are compared.")
