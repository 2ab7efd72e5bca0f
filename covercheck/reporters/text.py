"""Findings as a compiler prints them, with repeats folded into a count by rule."""

from collections.abc import Iterator
from typing import TextIO

from covercheck.checking.summary import Entry, Summary
from covercheck.reporters.totals import closing_lines
from covercheck.terminal import Painter, printable, width
from covercheck.validators.quoting import count

_COLOURS = {"error": "red", "warning": "yellow"}
_NEVER_FOLDED = 3
_SHOWN_IN_ONE_DOCUMENT = 20
_SHOWN_IN_MANY_DOCUMENTS = 2


def write(summary: Summary, stream: TextIO, unfolded: bool = False) -> None:
    paint = Painter(stream)
    groups: dict[tuple[str, str], list[Entry]] = {}
    for entry in sorted(summary.entries, key=lambda entry: entry.finding.severity):
        groups.setdefault((entry.finding.rule, entry.finding.severity), []).append(entry)
    is_folded = False
    for (rule, severity), entries in groups.items():
        shown = entries if unfolded else _representatives(entries, summary.documents)
        lines = [line for entry in shown for line in _lines(entry, paint)]
        if (total := summary.counts[rule, severity]) > len(shown):
            is_folded = not unfolded
            rest = f"  … and {total - len(shown):,} more {rule} ({total:,} in all)"
            lines.append(paint(rest + _places(entries, shown), "dim"))
        stream.write("\n".join(lines) + "\n\n")
    stream.write(
        closing_lines(summary, paint) + (" Use --all to list them.\n" if is_folded else "\n")
    )


def _representatives(entries: list[Entry], documents: int) -> list[Entry]:
    """The first finding with each message."""
    if len(entries) <= _NEVER_FOLDED or (documents == 1 and len(entries) <= _SHOWN_IN_ONE_DOCUMENT):
        return entries
    first: dict[str, Entry] = {}
    for entry in entries:
        first.setdefault(entry.finding.message, entry)
    is_small = documents == 1 or len(entries) <= _SHOWN_IN_ONE_DOCUMENT
    return list(first.values())[: _SHOWN_IN_ONE_DOCUMENT if is_small else _SHOWN_IN_MANY_DOCUMENTS]


def _places(entries: list[Entry], shown: list[Entry]) -> str:
    printed = set(shown)
    rest = [entry.finding for entry in entries if entry not in printed]
    files = {finding.file for finding in rest}
    if len(files | {entry.finding.file for entry in shown}) > 1:
        return f", in {count(len(files), 'file')}" if files else ""
    lines = [str(line) for line in dict.fromkeys(finding.line for finding in rest)]
    listed = ", ".join(lines[:6]) + (", …" if len(lines) > 6 else "")
    return f", on line{'s' if len(lines) > 1 else ''} {listed}" if lines else ""


def _lines(entry: Entry, paint: Painter) -> Iterator[str]:
    finding, colour = entry.finding, _COLOURS[entry.finding.severity]
    place = printable(f"{finding.file}:{finding.line}:{finding.column}:")
    label = paint(f"{finding.severity}[{finding.rule}]:", colour)
    yield f"{paint(place, 'bold')} {label} {printable(finding.message)}"
    if entry.excerpt:
        before, marked, after = map(printable, entry.excerpt)
        yield f"  | {before}{marked}{after}"
        yield f"  | {' ' * width(before)}{paint('^' * max(1, width(marked)), colour)}"
    at = f"at {printable(finding.pointer)}: " if finding.pointer else ""
    yield f"  = {paint(at, 'dim')}{paint(printable(finding.hint), 'cyan')}"
