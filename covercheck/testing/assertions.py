"""An assertion whose failure says what is wrong, where, and how to mend it."""

import json
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from covercheck.engine.serialization import serialize
from covercheck.validator import Validator, validate
from covercheck.validators.findings import Finding
from covercheck.validators.quoting import count
from covercheck.validators.text.personal_data import mask_personal_data

_MOST_FINDINGS = 10
_LONGEST_VALUE = 160


def assert_valid(
    document: Any,
    contract: str | None = None,
    *,
    validator: Validator | None = None,
    strict: bool = False,
) -> None:
    """Raises AssertionError if the document has errors or, with `strict`, warnings.

    Give a `validator` to check against a store, a request or your own settings.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line.
    report = (validator.validate if validator else validate)(document, contract)
    if report.ok and not (strict and report.findings):
        return
    findings = report.errors + report.warnings
    counts = {"error": len(report.errors), "warning": len(report.warnings)}
    total = " and ".join(count(number, noun) for noun, number in counts.items() if number)
    parts = [f"the document has {total}"]
    parts += [_described(finding, document) for finding in findings[:_MOST_FINDINGS]]
    if len(findings) > _MOST_FINDINGS:
        parts.append(f"and {len(findings) - _MOST_FINDINGS} more")
    raise AssertionError("\n\n".join(parts))


def _described(finding: Finding, document: Any) -> str:
    place = finding.pointer or "the top of the document"
    if finding.line:
        place += f" (line {finding.line}, column {finding.column})"
    lines = [f"{finding.severity}[{finding.rule}]: {finding.message}", f"  at:    {place}"]
    # What cannot be read as JSON cannot be shown as JSON either. Its place has to do.
    with suppress(LookupError, TypeError, ValueError, RecursionError):
        if finding.pointer:
            lines.append(f"  value: {_shortened(_value_at(document, finding.pointer))}")
    return "\n".join([*lines, f"  hint:  {finding.hint}"])


def _value_at(document: Any, pointer: str) -> Any:
    value: Any = json.loads(document) if isinstance(document, (str, bytes)) else document
    value = serialize(value) if isinstance(value, BaseModel) else value
    for step in pointer.split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        value = value[int(key) if isinstance(value, (list, tuple)) else key]
    return value


def _shortened(value: Any) -> str:
    """Failures end up in CI logs, so personal data is masked."""
    text = mask_personal_data(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"
