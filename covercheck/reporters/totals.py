"""What every format says at its end: the verdict, and what was passed over."""

from collections import Counter
from typing import Any

from covercheck.checking.summary import Summary
from covercheck.terminal import Painter, printable
from covercheck.validators.quoting import count, may_be_shown

_KINDS_NAMED = 3


def passed_over(summary: Summary) -> dict[str, Any]:
    """A kind is a document's own text, and may be anything."""
    kinds: Counter[str] = Counter()
    for kind, number in sorted(summary.passed_over.messages.items()):
        kinds[kind if may_be_shown(kind) else "(not shown)"] += number
    return {"files": summary.passed_over.files, "messages": dict(kinds)}


def commonest_kinds(summary: Summary) -> str:
    kinds = Counter(passed_over(summary)["messages"])
    named = [f"{printable(kind)} {number:,}" for kind, number in kinds.most_common(_KINDS_NAMED)]
    return ", ".join(named) + (", …" if len(kinds) > _KINDS_NAMED else "")


def closing_lines(summary: Summary, paint: Painter) -> str:
    verdict = f"{count(summary.errors, 'error')}, {count(summary.warnings, 'warning')}"
    line = f"{paint(verdict, 'green' if summary.ok else 'red')} in "
    line += count(summary.documents, "document")
    if summary.accepted:
        line += f" ({summary.accepted:,} accepted by the baseline)"
    if summary.rules:
        line += f"; only {', '.join(sorted(summary.rules))} listed"
    files, messages = summary.passed_over.files, summary.passed_over.messages.total()
    parts = [count(files, "file")] if files else []
    if messages:
        parts.append(f"{count(messages, 'message')} ({commonest_kinds(summary)})")
    return f"Passed over {' and '.join(parts)}.\n{line}." if parts else f"{line}."
