"""A sheet for the people who act on findings, who work in Korean and in Excel."""

from typing import TextIO

from covercheck.checking.summary import Entry, Summary
from covercheck.reporters.totals import commonest_kinds
from covercheck.sheets import write_csv
from covercheck.terminal import printable
from covercheck.validators.catalogue import load_generated

_HEADINGS = (
    *("심각도", "규칙 이름", "규칙 ID", "조치 방법"),
    *("보험사", "담보 코드", "메시지 ID", "해당 문구"),
    *("파일", "줄", "열", "위치", "상세(영문)", "도움말(영문)", "비고"),
)
_SEVERITIES = {"error": "오류", "warning": "경고"}

_Cell = str | int | None


def write(summary: Summary, stream: TextIO) -> None:
    rules = load_generated("rules.json")["rules"]
    rows = [_row(each, rules[each.finding.rule]["korean"], summary) for each in summary.entries]
    if remark := _remark(summary):
        # A row of its own would be counted as a finding by every filter and pivot table.
        rows = rows or [[None] * len(_HEADINGS)]
        rows[0][-1] = remark
    write_csv([_HEADINGS, *rows], stream)


def _row(entry: Entry, korean: dict[str, str], summary: Summary) -> list[_Cell]:
    finding = entry.finding
    cells: list[_Cell] = [
        *(_SEVERITIES[finding.severity], korean["name"], finding.rule, korean["advice"]),
        summary.insurer_names.get(entry.insurer or "", entry.insurer),
        *(entry.coverage_code, entry.message_id, entry.excerpt.marked if entry.excerpt else None),
        *(finding.file, finding.line, finding.column, finding.pointer),
        *(finding.message, finding.hint, None),
    ]
    return [printable(cell) if isinstance(cell, str) else cell for cell in cells]


def _remark(summary: Summary) -> str:
    parts = []
    if files := summary.passed_over.files:
        parts.append(f"파일 {files:,}개")
    if messages := summary.passed_over.messages.total():
        parts.append(f"메시지 {messages:,}건({commonest_kinds(summary)})")
    return f"전체 검사에서 건너뜀: {', '.join(parts)}" if parts else ""
