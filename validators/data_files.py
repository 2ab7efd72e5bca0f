"""Every rule for the documents behind a message, in one place."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.contract import Contract
from covercheck.validators.findings import Fault, Path
from covercheck.validators.refs import record_ref_faults
from covercheck.validators.request import response_mismatches
from covercheck.validators.results import result_faults
from covercheck.validators.rows import row_faults, step3_faults, table_faults
from covercheck.validators.text_rules import data_file_text_faults
from covercheck.validators.walk import Fields


def faults(
    document: dict[str, Any],
    contract: Contract,
    fields: Fields,
    broken: set[Path],
    request: dict[str, Any] | None,
) -> Iterator[Fault]:
    yield from data_file_text_faults(fields)
    for path, row, _ in fields.parts["CompareRow"]:
        yield from row_faults(path, row, broken)
    if contract.name == "compare-table":
        yield from table_faults(document, broken)
    elif contract.name == "step3-coverage":
        yield from step3_faults(document, broken)
    elif contract.name == "compare-result":
        yield from result_faults(document, fields, broken)
        if request is not None and fields.parts["CompareResponse"]:
            yield from response_mismatches(request, document, broken)
    elif "x-store" in contract.schema:
        yield from record_ref_faults(document, contract.schema["x-store"]["ref"])
