"""The rules for compare results: `authority`, amounts against excerpts, and the summary."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.catalogue import DEFAULT_BASIS, DOC_TYPES_BY_BASIS
from covercheck.validators.derived import derived_faults, result_summary
from covercheck.validators.findings import Fault, Path
from covercheck.validators.grounding import amount_faults
from covercheck.validators.quoting import quote
from covercheck.validators.shapes import as_object, as_text, is_number
from covercheck.validators.walk import Fields


def result_faults(response: dict[str, Any], fields: Fields, broken: set[Path]) -> Iterator[Fault]:
    """`broken` holds the paths that break the schema, and all the paths above them."""
    basis = as_text(response.get("basis")) or DEFAULT_BASIS
    for path, result, _ in fields.parts["SuccessResult"]:
        evidence = as_object(result.get("evidence"))
        doc_type, doc_type_path = evidence.get("doc_type"), (*path, "evidence", "doc_type")
        is_readable = doc_type and broken.isdisjoint([doc_type_path, ("basis",)])
        if is_readable and doc_type not in DOC_TYPES_BY_BASIS[basis]:
            message = f"{quote(doc_type)} cannot support a value on the {basis} basis"
            hint = f"Cite {' or '.join(DOC_TYPES_BY_BASIS[basis])}, or give status unknown."
            yield Fault("authority", doc_type_path, message, hint)
        amount = as_object(result.get("value")).get("amount")
        amount_path = (*path, "value", "amount")
        if is_number(amount) and amount_path not in broken:
            yield from amount_faults(amount_path, [amount], [as_text(evidence.get("excerpt"))])
    results = as_object(response.get("results"))
    if results and ("results",) not in broken:
        summary = result_summary(result["status"] for result in results.values())
        yield from derived_faults(("summary",), response.get("summary"), summary, broken)
