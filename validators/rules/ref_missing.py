"""A value with no ref behind it."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_array
from covercheck.validators.survey import Node
from covercheck.validators.table import ROW, has_readable_refs, shows_value

rule = Rule("ref-missing")


@rule.on("x-cites")
def section_without_refs(section: Node, context: Context) -> Iterator[Fault]:
    key, fields = section.plan.keywords["x-cites"], section.value
    refs, path = fields.get(key), (*section.path, key)
    is_empty = (
        not any(refs.values()) if type(refs) is dict else not (refs or path in context.broken)
    )
    if refs is None or is_empty:
        lists = " or ".join(section.plan.member(key)[dict].keywords.get("properties", [key]))
        yield rule.fault(
            path,
            "the section cites nothing",
            f"List its evidence in {lists}.",
            about="value" if key in fields else "missing key",
            replaces_schema=True,
        )


@rule.on(ROW)
def row_without_refs(row: Node, context: Context) -> Iterator[Fault]:
    if row.refs or not has_readable_refs(row, context):
        return
    for cell in as_array(row.value.get("cells"))[1:]:
        if shows_value(cell, row, context):
            hint = "Put evidence_refs or proposal_detail_ref in the row's meta, as it is sent."
            yield rule.fault(row.path, "the row shows a value and cites nothing", hint)
            return
