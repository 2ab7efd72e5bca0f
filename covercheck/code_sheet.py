"""A team's sheet of canonical codes, in xlsx or CSV."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from covercheck.errors import UsageError
from covercheck.sheets import Row, read_sheet
from covercheck.validators.quoting import quote
from covercheck.validators.refs import is_canonical_code

__all__ = ["CodeSheet", "load_code_sheet"]

# A heading that says "canonical" comes first: a plain 담보코드 beside it is the insurer's own.
_CANONICAL = ("신정원", "신정원통합", "신정원표준", "표준", "통합", "통일")
# fmt: off
_COLUMNS = {
    "code": [
        "cre_cvr_cd", "신정원코드", "canonical_code", "canonical_coverage_code",
        *map("".join, product(_CANONICAL, ("코드", "담보코드", "보장코드"))),
        "coverage_code", "담보코드", "보장코드", "코드", "code",
    ],
    "name": [
        "신정원코드명", "표준담보명", "canonical_name", "canonical_coverage_name", "cre_cvr_nm",
        *map("".join, product(_CANONICAL, ("코드명", "담보명", "보장명", "명", "명칭"))),
        "담보코드명", "코드명", "code_name", "담보명", "보장명", "coverage_name", "명칭", "이름",
        "name",
    ],
    "own_name": [
        "담보명(가입설계서)", "가입설계서담보명", "보험사담보명", "coverage_name_raw", "담보명",
        "coverage_name",
    ],
}
# fmt: on
_MOST_ROWS_NAMED = 8


class CodeSheet(NamedTuple):
    """A canonical store."""

    names: Mapping[str, str]
    """The canonical name of each code, in the order of the codes."""
    coverage_names: Mapping[str, Sequence[str]]
    """What the insurers' proposals call each code, if the sheet says."""
    warnings: Sequence[str]
    """A line for each code with several names, and for each row that was left out."""

    def exists(self, coverage_code: str) -> bool:
        return coverage_code in self.names

    def get_name(self, coverage_code: str) -> str | None:
        return self.names.get(coverage_code) or None


def load_code_sheet(path: str | os.PathLike[str]) -> CodeSheet:
    """Raises UsageError for a file that cannot be read, or has no codes.

    A code with several names gets the one that most of its rows give, and a warning.
    """
    by_code: dict[str, list[Row]] = {}
    warnings = []
    for row in read_sheet(path, _COLUMNS, required=("code", "name")):
        if is_canonical_code(code := row.cells["code"].upper()):
            by_code.setdefault(code, []).append(row)
        else:
            fault = f"{quote(row.cells['code'])} is not a canonical code" if code else "no code"
            warnings.append(f"{row.file}:{row.line}: {fault}, so the row is left out")
    if not by_code:
        raise UsageError(f"{path}: the sheet has no canonical code, such as A4200_1")
    names, coverage_names = {}, {}
    for code, rows in sorted(by_code.items()):
        given = Counter(row.cells["name"] for row in rows if row.cells["name"])
        names[code] = min(given, key=lambda name: (-given[name], name), default="")
        coverage_names[code] = sorted({row.cells["own_name"] for row in rows} - {""})
        if len({"".join(name.split()) for name in given}) > 1:
            listed = " and ".join(_with_their_rows(list(given), rows))
            warnings.append(f"{rows[0].file}: {code} has {len(given)} names: {listed}")
    return CodeSheet(names, coverage_names, warnings)


def _with_their_rows(names: list[str], rows: list[Row]) -> Iterator[str]:
    for name in names[:_MOST_ROWS_NAMED]:
        lines = [
            str(row.line) if row.file == rows[0].file else f"{row.file}:{row.line}"
            for row in rows
            if row.cells["name"] == name
        ]
        listed = ", ".join(lines[:_MOST_ROWS_NAMED]) + ", …" * (len(lines) > _MOST_ROWS_NAMED)
        yield f'"{name}" ({"rows" if len(lines) > 1 else "row"} {listed})'
