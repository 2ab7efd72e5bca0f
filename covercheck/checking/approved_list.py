"""The file of approved sentence patterns: one a line, sorted, for a compliance officer to read."""

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from covercheck.checking.baseline import replace_file
from covercheck.errors import UsageError
from covercheck.reading.decoding import read_text
from covercheck.validators.approved import ApprovedWording
from covercheck.validators.rule import Settings
from covercheck.validators.shapes import as_array
from covercheck.validators.text.sentence_patterns import (
    PLACEHOLDERS,
    Patterns,
    sentences,
    tidy,
    unknown_placeholder,
)

if TYPE_CHECKING:
    from covercheck.code_sheet import CodeSheet

_HEADING = (
    "# covercheck 승인 문구: 한 줄에 한 문장. "
    f"{' '.join(PLACEHOLDERS)}에는 그 종류의 값만 들어갑니다."
)
_MARK = _HEADING.partition(":")[0]


def patterns_for(settings: Settings, sheet: "CodeSheet | None") -> Patterns:
    return Patterns(settings.registry.insurers, _coverage_names(settings, sheet))


def _coverage_names(settings: Settings, sheet: "CodeSheet | None") -> Iterator[str]:
    for record in settings.store or ():
        yield from (name for name in as_array(record.get("coverage_names")) if type(name) is str)
    if sheet:
        yield from sheet.names.values()
        yield from (name for names in sheet.coverage_names.values() for name in names)


def load_approved(path: str, patterns: Patterns) -> ApprovedWording:
    lines = []
    for number, line in enumerate(map(tidy, read_text(path).splitlines()), 1):
        if line.partition(" ")[0] not in ("", "#"):
            if unknown := unknown_placeholder(line):
                raise UsageError(f"{path}:{number}: {unknown}")
            # A line that a person typed may end in a full stop, or hold two sentences.
            lines += [line, *(sentence for sentence, _ in sentences(line))]
    return ApprovedWording(lines, patterns)


def require_replaceable(path: str) -> None:
    """`--write-approved *.json` would otherwise destroy the first of the files."""
    text = read_text(path) if os.path.isfile(path) else ""
    if text.strip() and _MARK not in tidy(text[:4096]):
        raise UsageError(f"{path} exists and is not a list that we wrote: it is left as it is")


def save_approved(path: str, lines: Iterable[str]) -> None:
    replace_file(path, "\n".join([_HEADING, *sorted(lines)]) + "\n")
