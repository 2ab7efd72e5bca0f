"""Reads a file or a pasted text into what is shown of each message, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from covercheck.display.rules import view_message
from covercheck.display.view import MessageView
from covercheck.reading.batches import Batch
from covercheck.reading.documents import Unread, read_documents
from covercheck.reading.limits import Limits
from covercheck.validator import Validator
from covercheck.validators.detection import Detector
from covercheck.validators.findings import Fault, Finding, Report
from covercheck.validators.quoting import count


class Preview(NamedTuple):
    view: MessageView | None
    """None where there was no message to draw. The report says why."""
    report: Report
    line: int = 1

    @property
    def place(self) -> str:
        return f"Line {self.line}"

    @property
    def findings(self) -> list[Finding]:
        return self.report.errors + self.report.warnings

    @property
    def findings_by_rule(self) -> list[list[Finding]]:
        groups: dict[tuple[str, str], list[Finding]] = {}
        for finding in self.findings:
            groups.setdefault((finding.severity, finding.rule), []).append(finding)
        return list(groups.values())

    @property
    def verdict(self) -> str:
        if self.view is None:
            return "There is no message to draw."
        verdict = f"This message {'keeps' if self.report.ok else 'breaks'} its contract"
        numbers = Counter(finding.severity for finding in self.findings)
        counted = ", ".join(count(number, severity) for severity, number in numbers.items())
        return f"{verdict}: {counted}." if counted else f"{verdict}."


def read_previews(batches: Iterable[Batch], validator: Validator) -> Iterator[Preview]:
    """At least one preview. A line that cannot be read does not hide the lines after it."""
    for batch in batches:
        for read in read_documents(batch, Limits()):
            if isinstance(read, Unread):
                fault = read.error.fault
                line, column = read.positions([fault])[0]
                yield _nothing_to_draw(fault.as_finding("error", None, line, column), line)
            elif found := validator.messages_in(read):
                for each in found:
                    view = view_message(each.value, validator=validator) if each.contract else None
                    yield Preview(view, each.report, each.line())
            else:
                finding = _not_a_message(read.value, validator).as_finding(
                    "error", None, read.line, 1
                )
                yield _nothing_to_draw(finding, read.line)


def _nothing_to_draw(finding: Finding, line: int) -> Preview:
    return Preview(None, Report([finding], ok=False), line)


def _not_a_message(value: Any, validator: Validator) -> Fault:
    detector = Detector(validator.registry)
    contract = detector.find_contract(value)
    message = "the document is not an EX3 message, and holds none"
    if contract and not detector.is_for_messages(contract):
        message = f"the document follows {contract.name}, and is not an EX3 message"
    hint = 'Give an object whose "kind" is "EX3_COMPARE", or a kind that the settings list.'
    return Fault("unknown-contract", (), message, hint)
