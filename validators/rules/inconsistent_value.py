"""A title, summary, KPI section, note or row meta that contradicts the message's own table.

It runs on every message, so it reads the table's values only when some text needs them.
"""

from collections import defaultdict
from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.objections import Judge
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_text
from covercheck.validators.shown_values import KPI, shown_values
from covercheck.validators.survey import Node
from covercheck.validators.table import TABLE, Table, cell_texts

rule = Rule("inconsistent-value")

_FROM_THE_TABLE = "Write it from the same values as the table."
_FOR_EVERY_INSURER = "Keep in the KPI section only what the table shows for every insurer."


@rule.on(TABLE)
def against_the_table(node: Node, context: Context) -> Iterator[Fault]:
    table, reader, survey = context.view(Table, node), context.setup.reader, context.survey
    if not any(table.insurers):
        return
    # With several tables, nobody can say which one the rest of the message speaks of.
    is_alone = len(survey.nodes[TABLE]) == 1
    judge, rows = Judge(table, context), list(map(cell_texts, table.rows))
    prose = set(survey.texts["customer"] if is_alone else ()).difference(*rows)
    prose.difference_update(map(as_text, table.columns))
    holders = [*table.rows, *survey.nodes.get(KPI, ())] if is_alone else table.rows
    if beside := shown_values(holders):
        in_cells: dict[str, set[str]] = defaultdict(set)
        for texts in filter(None, rows):
            for field in reader.row_label(texts[0]).fields:
                in_cells[field].update(texts[1:])
        for shown in beside:
            prose.discard(shown.text)
            has_other_words = not in_cells[shown.field] <= {shown.text}
            if has_other_words and (objection := judge.beside_the_cells(shown)):
                hint = _FOR_EVERY_INSURER if KPI in shown.node.plan.marks else _FROM_THE_TABLE
                yield rule.fault(shown.path, objection, hint)
    objections = {
        text: objection
        for text in prose
        if (reading := (reader.title if text == judge.title else reader.sentence)(text))
        and (objection := judge.in_prose(reading))
    }
    for string in survey.strings("customer", among=objections):
        yield rule.fault(string.path, objections[string.value], _FROM_THE_TABLE)
