"""Writes a comparison for people, or as JSON."""

import json
from typing import Any, TextIO

from covercheck.diff.changes import Change, Diff
from covercheck.terminal import Painter, printable, write_json
from covercheck.validators.quoting import count

_LONGEST_EXAMPLE = 2000


def write_as_json(diff: Diff, stream: TextIO) -> None:
    breaks, notes = ([_as_object(change) for change in changes] for changes in diff)
    write_json({"breaking": not diff.ok, "breaks": breaks, "notes": notes}, stream)


def _as_object(change: Change) -> dict[str, Any]:
    entry = change._asdict()
    if not change.confirmed:
        del entry["example"]  # Null would be an example like any other.
    return entry


def write_as_text(diff: Diff, stream: TextIO) -> None:
    paint = Painter(stream)
    for change in diff.breaks:
        label = "break" if change.confirmed else "unconfirmed break"
        print(f"{paint(label, 'red')}: {_headline(change)}", file=stream)
        print(f"  schema:  {printable(change.schema.removesuffix('#'))}", file=stream)
        print(f"  example: {_example(change)}\n", file=stream)
    for change in diff.notes:
        print(f"{paint('note', 'cyan')}: {_headline(change)}", file=stream)
    if diff.notes:
        print(file=stream)
    print(paint(_summary(diff), "bold"), file=stream)


def _headline(change: Change) -> str:
    where = " ".join(filter(None, (change.contract, change.place)))
    return printable(f"{where}: {change.reason}" if where else change.reason)


def _example(change: Change) -> str:
    if not change.confirmed:
        return "none was found, but the change could not be proved safe"
    text = json.dumps(change.example, ensure_ascii=False)
    if len(text) > _LONGEST_EXAMPLE:
        text = f"{text[:200]}... ({len(text):,} characters; --format json has them all)"
    return printable(text)


def _summary(diff: Diff) -> str:
    if not diff.breaks and not diff.notes:
        return "No change in what is valid."
    breaks = count(len(diff.breaks), "break") if diff.breaks else "No breaks"
    if unconfirmed := sum(not change.confirmed for change in diff.breaks):
        breaks += f" ({unconfirmed} unconfirmed)"
    return f"{breaks}, {count(len(diff.notes), 'note')}."
