"""Which mark calls for which recipe. No recipe knows a contract or a definition by its name."""

from covercheck.testing import messages, records, rows
from covercheck.testing.shapes import Shape
from covercheck.testing.writer import Recipe

_BY_VALUE: dict[str, dict[str, Recipe]] = {
    "x-checked-as": {
        "table": messages.table,
        "row": messages.row,
        "kpi": messages.citing,
        "response": records.response,
        "success": records.success,
        "step3-record": rows.step3_record,
        "slot-row": rows.slot_row,
        "slot-table": rows.slot_table,
    },
    "x-file-name": {"coverage_facts_v1": records.coverage_facts},
}
_BY_MARK: dict[str, Recipe] = {
    "x-sequence": messages.sections,
    "x-cites": messages.citing,
    "x-store": records.store_record,
}


def recipe_for(shape: Shape) -> Recipe | None:
    keywords = shape.keywords
    for mark, recipes in _BY_VALUE.items():
        if keywords.get(mark) in recipes:
            return recipes[keywords[mark]]
    if "x-must-be" in keywords and not shape.listed:
        return messages.lineage
    return next((_BY_MARK[mark] for mark in _BY_MARK if mark in keywords), None)
