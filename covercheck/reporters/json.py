"""One JSON object, for programs."""

from typing import TextIO

from covercheck.checking.run import Summary
from covercheck.terminal import write_json


def write(summary: Summary, stream: TextIO) -> None:
    report = {
        "documents": summary.documents,
        "errors": summary.errors,
        "warnings": summary.warnings,
        "findings": [finding._asdict() for finding in summary.findings],
    }
    write_json(report, stream)
