"""Rule `request-mismatch`: a response must be about what was asked."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.findings import Fault, Path
from covercheck.validators.message_table import Citation, Table
from covercheck.validators.quoting import quote
from covercheck.validators.results import DEFAULT_BASIS

_HINT = (
    "Check that the response is paired with its own request, and that no cache key omits a field."
)


def response_mismatches(
    request: dict[str, Any], response: dict[str, Any], broken: set[Path]
) -> Iterator[Fault]:
    key = "canonical_coverage_code"
    if (key,) not in broken:
        yield from _code_mismatch((key,), response[key], request)
    if type(response.get("results")) is dict:
        yield from _insurer_mismatch(("results",), set(response["results"]), request)
    asked, answered = (each.get("basis") or DEFAULT_BASIS for each in (request, response))
    if ("basis",) not in broken and asked != answered:
        message = f"the response is on the {answered} basis, and the request on the {asked} basis"
        about: Any = "value" if "basis" in response else "missing key"
        yield Fault("request-mismatch", ("basis",), message, _HINT, about)


def message_mismatches(
    request: dict[str, Any], tables: list[Table], citations: list[Citation]
) -> Iterator[Fault]:
    first_use: dict[str, Path] = {}
    for path, ref in citations:
        if ref:
            first_use.setdefault(ref.code, path)
    for code, path in first_use.items():
        yield from _code_mismatch(path, code, request)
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
