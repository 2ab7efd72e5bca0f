"""Workflow commands, which GitHub Actions shows as annotations on a pull request."""

from typing import TextIO

from covercheck.checking.summary import Summary
from covercheck.reporters.repository import names_from_root
from covercheck.reporters.totals import closing_lines
from covercheck.terminal import Painter, printable


def write(summary: Summary, stream: TextIO) -> None:
    names = names_from_root(summary.findings)
    for entry in summary.entries:
        finding = entry.finding
        end_line, end_column = entry.end or (None, None)
        is_one_line = end_line in (finding.line, None)  # Otherwise GitHub takes no columns.
        properties = {
            "file": names[finding.file].as_posix(),
            "line": finding.line,
            "col": is_one_line and finding.column,
            "endLine": end_line,
            "endColumn": is_one_line and end_column,
            "title": finding.rule,
        }
        where = ",".join(f"{key}={_property(str(v))}" for key, v in properties.items() if v)
        at = f" (at {finding.pointer})" if finding.pointer else ""
        text = f"{_data(finding.message + at)}%0A{_data(finding.hint)}"
        stream.write(f"::{finding.severity} {where}::{text}\n")
    # The runner also obeys ##[command] anywhere in a plain line, and a kind is a document's text.
    stream.write(closing_lines(summary, Painter(stream)).replace("##[", "## [") + "\n")


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
