"""The messages of one document with a report for each, as `render` and the middleware need them."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate
from operator import attrgetter
from typing import Any, NamedTuple

from covercheck.checking.finder import Found
from covercheck.reading.positions import Position
from covercheck.validators.findings import Fault, Finding, Path, Report

Locate = Callable[[Sequence[Fault]], list[Position]]


class Message(NamedTuple):
    path: Path
    value: Any
    """The string that holds it, if that could not be read."""
    contract: str | None
    """None if it could not be read."""
    report: Report
    """Pointers start at the top of the document."""
    line: Callable[[], int]


def report(faults: list[Fault], locate: Locate | None, strict: bool) -> Report:
    """`locate` is None for a document that was not text."""
    is_ok = not any(strict or fault.severity == "error" for fault in faults)
    return Report(partial(_findings, faults, locate), is_ok)


def with_reports(found: list[Found], locate: Locate, strict: bool) -> list[Message]:
    """They are placed together, since each pass goes through the whole text."""
    marks = [[Fault("", each.path, "", ""), *each.faults] for each in found]
    positions = cache(lambda: locate([mark for each in marks for mark in each]))

    def message(each: Found, first: int) -> Message:
        last = first + 1 + len(each.faults)
        its = report(each.faults, lambda _: positions()[first + 1 : last], strict)
        name = each.contract.name if each.contract else None
        return Message(each.path, each.value, name, its, lambda: positions()[first][0])

    return list(map(message, found, accumulate(map(len, marks), initial=0)))


def _findings(faults: list[Fault], locate: Locate | None) -> list[Finding]:
    if locate is None or not faults:
        findings = [fault.as_finding(fault.default_severity) for fault in faults]
        return sorted(findings, key=attrgetter("pointer", "rule"))
    placed = zip(faults, locate(faults), strict=True)
    findings = [fault.as_finding(fault.default_severity, None, *at) for fault, at in placed]
    return sorted(findings, key=attrgetter("line", "column", "rule"))
