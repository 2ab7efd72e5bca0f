"""SARIF 2.1.0, for code-scanning dashboards."""

import os
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import quote

import covercheck
from covercheck.checking.run import Summary
from covercheck.terminal import write_json
from covercheck.validators.catalogue import load_generated
from covercheck.validators.findings import Finding


def write(summary: Summary, stream: TextIO) -> None:
    rules = load_generated("rules.json")["rules"]
    driver = {
        "name": "covercheck",
        "version": covercheck.__version__,
        "rules": [
            {
                "id": rule,
                "shortDescription": {"text": entry["summary"]},
                "fullDescription": {"text": entry["reason"]},
                "defaultConfiguration": {"level": entry["severity"]},
            }
            for rule, entry in rules.items()
        ],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(finding, list(rules).index(finding.rule)) for finding in summary.findings
        ],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    write_json({"$schema": schema, "version": "2.1.0", "runs": [run]}, stream)


def _result(finding: Finding, rule_index: int) -> dict[str, Any]:
    location: dict[str, Any] = {
        "physicalLocation": {
            "artifactLocation": {"uri": _uri(finding.file or "")},
            "region": {"startLine": finding.line, "startColumn": finding.column},
        }
    }
    if finding.pointer:
        location["logicalLocations"] = [{"fullyQualifiedName": finding.pointer}]
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": _plain(f"{finding.message}. {finding.hint}")},
        "locations": [location],
    }


def _uri(file: str) -> str:
    if os.path.isabs(file):
        return Path(file).as_uri()
    return quote(os.fsencode(Path(file).as_posix()))


def _plain(text: str) -> str:
    """In a SARIF message, `[…](…)` is a link and `{0}` a placeholder."""
    return text.replace("[", "\\[").replace("]", "\\]").replace("{", "{{").replace("}", "}}")
