"""SARIF 2.1.0, with what GitHub's code scanning asks for beyond the standard."""

import os
from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import quote

import covercheck
from covercheck.checking.summary import Entry, Summary
from covercheck.reporters.repository import names_from_root
from covercheck.reporters.totals import passed_over
from covercheck.terminal import write_json
from covercheck.validators.catalogue import load_generated
from covercheck.validators.findings import Fault

MOST_RESULTS = 25_000
"""GitHub refuses a run that has more."""


def write(summary: Summary, stream: TextIO) -> None:
    rules = load_generated("rules.json")["rules"]
    indexes = {rule: index for index, rule in enumerate(rules)}
    uris = {file: _uri(name) for file, name in names_from_root(summary.findings).items()}
    occurrences: Counter[str] = Counter()
    results = []
    for entry in _within_limit(summary):
        rule, uri = entry.finding.rule, uris[entry.finding.file]
        # The baseline's fingerprint, so that an alert survives moved lines too.
        identity = sha256(f"{rule} {uri} {entry.fingerprint}".encode()).hexdigest()[:16]
        occurrences[identity] += 1
        results.append(_result(entry, indexes[rule], uri, f"{identity}:{occurrences[identity]}"))
    driver = {
        "name": "covercheck",
        "version": covercheck.__version__,
        "rules": [_rule(rule, entry) for rule, entry in rules.items()],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": results,
        "properties": {"passed_over": passed_over(summary)},
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    write_json({"$schema": schema, "version": "2.1.0", "runs": [run]}, stream)


def _within_limit(summary: Summary) -> list[Entry]:
    """Errors are kept first, and the last result says how many are left out."""
    entries = summary.entries
    if len(entries) <= MOST_RESULTS:
        return entries
    found = entries[:-1] if summary.unlisted else entries  # Without the run's own such notice.
    errors_first = sorted(found, key=lambda entry: entry.finding.severity)
    kept, cut = errors_first[: MOST_RESULTS - 1], errors_first[MOST_RESULTS - 1 :]
    message = f"{len(cut) + summary.unlisted:,} more findings are counted but not listed"
    hint = f"GitHub takes {MOST_RESULTS:,} results at most: use --rule, or a baseline."
    first = cut[0].finding
    severity = min(first.severity, entries[-1].finding.severity)
    return [*kept, Entry(Fault("limit", (), message, hint).as_finding(severity, first.file, 1, 1))]


def _rule(rule: str, entry: dict[str, Any]) -> dict[str, Any]:
    advice = f"{entry['reason']} For an example, run: covercheck explain {rule}"
    return {
        "id": rule,
        "shortDescription": {"text": _plain(entry["summary"])},
        "fullDescription": {"text": _plain(entry["reason"])},
        "help": {"text": _plain(f"{advice}\n\n{entry['korean']['advice']}")},
        "defaultConfiguration": {"level": entry["severity"]},
    }


def _result(entry: Entry, rule_index: int, uri: str, identity: str) -> dict[str, Any]:
    finding = entry.finding
    line, column = finding.line or 1, finding.column or 1
    end_line, end_column = entry.end or (line, column + 1)
    region = {
        "startLine": line,
        "startColumn": column,
        "endLine": end_line,
        "endColumn": end_column,
    }
    location: dict[str, Any] = {
        "physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}
    }
    if finding.pointer:
        location["logicalLocations"] = [{"fullyQualifiedName": finding.pointer}]
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": _plain(f"{finding.message}. {finding.hint}")},
        "locations": [location],
        "partialFingerprints": {"primaryLocationLineHash": identity},
    }


def _uri(name: Path) -> str:
    return name.as_uri() if name.is_absolute() else quote(os.fsencode(name.as_posix()))


def _plain(text: str) -> str:
    """In a SARIF message, `[…](…)` is a link and `{0}` a placeholder."""
    return text.replace("[", "\\[").replace("]", "\\]").replace("{", "{{").replace("}", "}}")
