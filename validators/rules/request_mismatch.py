"""A response about something other than what was asked."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.catalogue import DEFAULT_BASIS
from covercheck.validators.findings import Fault, Path
from covercheck.validators.quoting import quote
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_object
from covercheck.validators.survey import DOCUMENT, Node
from covercheck.validators.table import TABLE, Table

rule = Rule("request-mismatch")

_CODE = "canonical_coverage_code"
_HINT = (
    "Check that the response is paired with its own request, and that no cache key omits a field."
)


@rule.on("x-checked-as: response", needs="request")
def in_a_response(node: Node, context: Context) -> Iterator[Fault]:
    response, request = node.value, as_object(context.settings.request)
    if (path := (*node.path, _CODE)) not in context.broken and _CODE in response:
        yield from _other_code(path, response[_CODE], request)
    insurers = set(as_object(response.get("results")))
    # An insurer that is not in the registry is a `schema` fault.
    if insurers and insurers <= set(map(str.upper, context.setup.insurers.names)):
        yield from _other_insurers((*node.path, "results"), insurers, request)
    asked, answered = (each.get("basis") or DEFAULT_BASIS for each in (request, response))
    if (path := (*node.path, "basis")) not in context.broken and asked != answered:
        message = f"the response is on the {answered} basis, and the request on the {asked} basis"
        yield rule.fault(path, message, _HINT, "value" if "basis" in response else "missing key")


@rule.on(DOCUMENT, needs="request")
def in_refs(document: Node, context: Context) -> Iterator[Fault]:
    first_uses: dict[str, Path] = {}
    for node in context.survey.strings("ref") if context.setup.cites_the_store else ():
        if ref := context.setup.ref(node.value):
            first_uses.setdefault(ref.code, node.path)
    for code, path in first_uses.items():
        yield from _other_code(path, code, as_object(context.settings.request))


@rule.on(TABLE, needs="request")
def in_columns(node: Node, context: Context) -> Iterator[Fault]:
    table, request = context.view(Table, node), as_object(context.settings.request)
    if table.columns:
        compared = {insurer.upper() for insurer in table.insurers if insurer}
        yield from _other_insurers((*table.path, "columns"), compared, request)


def _other_code(path: Path, code: Any, request: dict[str, Any]) -> Iterator[Fault]:
    if code != (asked := request[_CODE]):
        message = f"the response is about {quote(code)}, and the request about {quote(asked)}"
        yield rule.fault(path, message, _HINT)


def _other_insurers(path: Path, answered: set[str], request: dict[str, Any]) -> Iterator[Fault]:
    if answered != set(asked := request["insurers"]):
        message = f"the request asks for {', '.join(asked)}, and the response has others"
        yield rule.fault(path, message, _HINT)
