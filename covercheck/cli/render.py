"""Draw EX3 messages as the customer will see them, and say which break their contract."""

import argparse
import sys
from collections.abc import Iterator

from covercheck.cli import DATA_AT_FAULT, OK
from covercheck.display.page import draw_page
from covercheck.display.previews import Preview, read_previews
from covercheck.display.text import draw_text
from covercheck.reading.files import STDIN, file_batches
from covercheck.reading.limits import Limits
from covercheck.terminal import Painter, printable, write_utf8
from covercheck.terminal_table import page_width
from covercheck.validator import Validator
from covercheck.validators.quoting import count

_LISTED_UNDRAWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="JSON, JSON Lines or YAML, or - for standard input")
    add("--format", choices=("text", "html"), default="text")
    add("--config", metavar="FILE", help="the settings, instead of the nearest")


def run(arguments: argparse.Namespace) -> int:
    validator = Validator.from_config(arguments.config)
    previews = list(read_previews(file_batches(arguments.file, Limits()), validator))
    if arguments.format == "text":
        sys.stdout.write("\n".join(_texts(previews, Painter(sys.stdout))))
    elif any(preview.view for preview in previews):
        write_utf8(draw_page(previews))
    sys.stdout.flush()
    for complaint in _complaints(previews, arguments.file):
        print(printable(complaint), file=sys.stderr)
    return OK if all(preview.report.ok for preview in previews) else DATA_AT_FAULT


def _texts(previews: list[Preview], paint: Painter) -> Iterator[str]:
    for preview in previews:
        if preview.view is None:
            continue
        if len(previews) > 1:
            yield paint(f"=== {preview.place} ===", "dim") + "\n"
        yield draw_text(preview.view, paint, page_width())
        if preview.report.findings:
            yield "".join(line + "\n" for line in _verdict(preview, paint))


def _verdict(preview: Preview, paint: Painter) -> Iterator[str]:
    """The first finding of each rule: the drawing is what was asked for, and must stay in sight."""
    yield paint(preview.verdict, "yellow" if preview.report.ok else "red")
    for first, *others in preview.findings_by_rule:
        yield f"  {printable(str(first))}" + (f", and {len(others):,} more" if others else "")


def _complaints(previews: list[Preview], file: str) -> Iterator[str]:
    """For standard error, which is still seen when the drawing goes to a file."""
    label = "<stdin>" if file == STDIN else file
    undrawn = [each for preview in previews if preview.view is None for each in preview.findings]
    for finding in undrawn[:_LISTED_UNDRAWN]:
        yield f"{finding._replace(file=label)}. {finding.hint}"
    if len(undrawn) > _LISTED_UNDRAWN:
        yield f"{label}: and {len(undrawn) - _LISTED_UNDRAWN:,} more that cannot be drawn"
    drawn = [preview for preview in previews if preview.view]
    if broken := sum(not preview.report.ok for preview in drawn):
        verb = "breaks" if broken == 1 else "break"
        share = f"{broken:,} of {count(len(drawn), 'message')}"
        yield f"{label}: {share} {verb} the contract"
