"""One JSON object, for programs."""

from typing import TextIO

from covercheck.checking.summary import Summary
from covercheck.reporters.totals import passed_over
from covercheck.terminal import write_json


def write(summary: Summary, stream: TextIO) -> None:
    report = {
        "documents": summary.documents,
        "errors": summary.errors,
        "warnings": summary.warnings,
        "passed_over": passed_over(summary),
        "findings": [finding._asdict() for finding in summary.findings],
    }
    write_json(report, stream)
