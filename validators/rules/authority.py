"""A success whose evidence is outside its basis."""

from collections.abc import Iterator

from covercheck.validators.catalogue import DEFAULT_BASIS, DOC_TYPES_BY_BASIS
from covercheck.validators.findings import Fault
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_object, as_text, value_at
from covercheck.validators.survey import Node

rule = Rule("authority")


@rule.on("x-checked-as: success")
def outside_its_basis(result: Node, context: Context) -> Iterator[Fault]:
    response_path = result.path[:-2]
    response = as_object(value_at(context.survey.root.value, response_path))
    basis = as_text(response.get("basis")) or DEFAULT_BASIS
    doc_type = as_object(result.value.get("evidence")).get("doc_type")
    path = (*result.path, "evidence", "doc_type")
    if not doc_type or not context.broken.isdisjoint([path, (*response_path, "basis")]):
        return
    if basis in DOC_TYPES_BY_BASIS and doc_type not in DOC_TYPES_BY_BASIS[basis]:
        message = f"{quote(doc_type)} cannot support a value on the {basis} basis"
        hint = f"Cite {' or '.join(DOC_TYPES_BY_BASIS[basis])}, or give status unknown."
        yield rule.fault(path, message, hint)
