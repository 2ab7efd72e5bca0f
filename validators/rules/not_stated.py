"""A cell that calls the documents silent, where there is evidence."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_object, as_text, squeezed
from covercheck.validators.survey import DOCUMENT, Node
from covercheck.validators.table import TABLE, Table, text_path

rule = Rule("not-stated")

_HINT = "Say 확인 필요 with status UNCONFIRMED, or explain it in extraction_notes."


@rule.on(DOCUMENT)
def contradicted(document: Node, context: Context) -> Iterator[Fault]:
    survey, setup, store = context.survey, context.setup, context.settings.store
    words = setup.contract.mark("x-not-stated")
    shown = "".join(survey.texts["customer"])
    if TABLE not in survey.nodes or not all(map(shown.__contains__, words.split())):
        return
    codes = {ref.code for ref in map(setup.ref, survey.texts["ref"]) if ref}
    for row, index, insurer in _cells_that_say(squeezed(words), context):
        if any(ref and ref.insurer == insurer for ref in map(setup.ref, row.refs)):
            witness = "the row cites"
        elif store and any(store.holds(insurer, code) for code in codes):
            witness = "the store holds"
        else:
            continue
        name = setup.insurers.names[insurer]
        message = f"the cell says {words}, but {witness} evidence from {name}"
        yield rule.fault(text_path(row, index), message, _HINT)


def _cells_that_say(words: str, context: Context) -> Iterator[tuple[Node, int, str]]:
    for node in context.survey.nodes[TABLE]:
        table = context.view(Table, node)
        for row in table.rows:
            for index, insurer, cell in () if _is_explained(row) else table.value_cells(row):
                if insurer and words in squeezed(as_text(cell.get("text"))):
                    yield row, index, insurer


def _is_explained(row: Node) -> bool:
    parts = as_object(row.value.get("meta")).values()
    return any(as_text(as_object(part).get("extraction_notes")).strip() for part in parts)
