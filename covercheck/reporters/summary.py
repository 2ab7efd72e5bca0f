"""Counts by rule, by file and by insurer, on one screen of 80 by 24."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TextIO

from covercheck.checking.summary import Summary
from covercheck.reporters.totals import closing_lines
from covercheck.terminal import Painter, printable, width
from covercheck.validators.quoting import count

_HEIGHT, _WIDTH, _NAME_WIDTH = 23, 79, 56
_MOST_ROWS, _INSURERS_NAMED = 10, 9

_Counts = Counter[tuple[str, str]]
"""By name and severity."""


def write(summary: Summary, stream: TextIO) -> None:
    paint = Painter(stream)
    by_rule, by_file, by_insurer = _counts(summary)
    ending = closing_lines(summary, paint).split("\n")
    if not by_rule:
        stream.write("\n".join(ending) + "\n")
        return
    rules = _ranked(by_rule)
    rows = _MOST_ROWS if len(rules) <= _MOST_ROWS else _MOST_ROWS // 2
    lines = [*_table("By rule", rules[:rows], by_rule, paint)]
    lines += _run_on(f"{rule} {_total(by_rule, rule):,}" for rule in rules[rows:])
    if by_insurer:
        ending[:0] = [paint("By insurer", "bold"), *_insurers(summary, by_insurer)]
    files = _ranked(by_file)
    used = len(lines) + sum(1 + width(line) // (_WIDTH + 1) for line in ending)  # Some may wrap.
    room = max(1, min(_MOST_ROWS, _HEIGHT - used - 2))
    lines += _table("By file", files[:room], by_file, paint)
    if rest := files[room:]:
        findings = count(sum(_total(by_file, file) for file in rest), "finding")
        lines.append(paint(f"  … and {findings} in {count(len(rest), 'more file')}", "dim"))
    stream.write("\n".join(lines + ending) + "\n")


def _counts(summary: Summary) -> tuple[_Counts, _Counts, _Counts]:
    """With `--rule`, they are of the findings that are listed."""
    if not summary.rules:
        return +summary.counts, +summary.by_file, +summary.by_insurer
    listed = [(entry.finding, entry.insurer) for entry in summary.entries]
    return (
        Counter((finding.rule, finding.severity) for finding, _ in listed),
        Counter((finding.file or "", finding.severity) for finding, _ in listed),
        Counter((insurer, finding.severity) for finding, insurer in listed if insurer),
    )


def _ranked(counts: _Counts) -> list[str]:
    names = {name for name, _ in counts}
    return sorted(names, key=lambda name: (-counts[name, "error"], -counts[name, "warning"], name))


def _total(counts: _Counts, name: str) -> int:
    return counts[name, "error"] + counts[name, "warning"]


def _table(title: str, names: list[str], counts: _Counts, paint: Painter) -> Iterator[str]:
    yield paint(f"{title:<{_NAME_WIDTH + 2}}{'errors':>10}{'warnings':>10}", "bold")
    for name in names:
        shown = _tail(printable(name))
        numbers = "".join(f"{counts[name, severity]:>10,}" for severity in ("error", "warning"))
        yield f"  {shown}{' ' * (_NAME_WIDTH - width(shown))}{numbers}"


def _tail(name: str) -> str:
    """A path's end tells more than its start."""
    while width(name) > _NAME_WIDTH:
        name = "…" + name[max(2, len(name) - _NAME_WIDTH) :]
    return name


def _insurers(summary: Summary, counts: _Counts) -> list[str]:
    keys = sorted(_ranked(counts), key=lambda key: -_total(counts, key))
    items = [
        f"{printable(summary.insurer_names.get(key, key))} {_total(counts, key):,}"
        for key in keys[:_INSURERS_NAMED]
    ]
    if rest := keys[_INSURERS_NAMED:]:
        items.append(f"{len(rest)} others {sum(_total(counts, key) for key in rest):,}")
    return _run_on(items)


def _run_on(items: Iterable[str]) -> list[str]:
    lines: list[str] = []
    for item in items:
        if lines and width(f"{lines[-1]}, {item}") <= _WIDTH:
            lines[-1] += f", {item}"
        else:
            lines.append(f"  {item}")
    return lines
