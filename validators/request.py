"""Rule `request-mismatch`: a response must be about what was asked."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.catalogue import DEFAULT_BASIS, INSURERS
from covercheck.validators.findings import Fault, Path
from covercheck.validators.message_table import Table
from covercheck.validators.quoting import quote
from covercheck.validators.refs import read_ref
from covercheck.validators.shapes import as_object
from covercheck.validators.walk import Fields

_INSURER_CODES = {insurer["code"] for insurer in INSURERS}
_HINT = (
    "Check that the response is paired with its own request, and that no cache key omits a field."
)


def response_mismatches(
    request: dict[str, Any], response: dict[str, Any], broken: set[Path]
) -> Iterator[Fault]:
    key = "canonical_coverage_code"
    if (key,) not in broken:
        yield from _code_mismatch((key,), response[key], request)
    insurers = set(as_object(response.get("results")))
    if insurers and insurers <= _INSURER_CODES:  # Anything else is a `schema` fault.
        yield from _insurer_mismatch(("results",), insurers, request)
    asked, answered = (each.get("basis") or DEFAULT_BASIS for each in (request, response))
    if ("basis",) not in broken and asked != answered:
        message = f"the response is on the {answered} basis, and the request on the {asked} basis"
        about: Any = "value" if "basis" in response else "missing key"
        yield Fault("request-mismatch", ("basis",), message, _HINT, about)


def message_mismatches(
    request: dict[str, Any], tables: list[Table], fields: Fields
) -> Iterator[Fault]:
    codes = {ref.code for ref in map(read_ref, fields.texts["ref"]) if ref}
    if others := codes - {request["canonical_coverage_code"]}:
        for path, text, _ in fields.strings("ref"):
            if (ref := read_ref(text)) and ref.code in others:
                others.remove(ref.code)  # Its first use stands for all.
                yield from _code_mismatch(path, ref.code, request)
    for table in tables:
        if table.columns:
            compared = {insurer.upper() for insurer in table.insurers if insurer}
            yield from _insurer_mismatch((*table.path, "columns"), compared, request)


def _code_mismatch(path: Path, code: str, request: dict[str, Any]) -> Iterator[Fault]:
    if code != (asked := request["canonical_coverage_code"]):
        message = f"the response is about {quote(code)}, and the request about {quote(asked)}"
        yield Fault("request-mismatch", path, message, _HINT)


def _insurer_mismatch(path: Path, answered: set[str], request: dict[str, Any]) -> Iterator[Fault]:
    if answered != set(request["insurers"]):
        message = (
            f"the request asks for {', '.join(request['insurers'])}, and the response has others"
        )
        yield Fault("request-mismatch", path, message, _HINT)
