"""Workflow commands, which GitHub Actions shows as annotations on a pull request."""

from typing import TextIO

from covercheck.checking.run import Summary
from covercheck.reporters.text import closing_line
from covercheck.terminal import Painter, printable


def write(summary: Summary, stream: TextIO) -> None:
    for finding in summary.findings:
        properties = {
            "file": (finding.file or "").removeprefix("./"),
            "line": finding.line,
            "col": finding.column,
            "title": finding.rule,
        }
        where = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items())
        at = f" (at {finding.pointer})" if finding.pointer else ""
        text = f"{_data(finding.message + at)}%0A{_data(finding.hint)}"
        stream.write(f"::{finding.severity} {where}::{text}\n")
    stream.write(closing_line(summary, Painter(stream)) + "\n")


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
