"""What a rule reports (a Fault), and what the user receives (a Finding, in a Report)."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Literal, NamedTuple

from covercheck.validators.catalogue import DEFAULT_SEVERITIES
from covercheck.validators.memory import remembered
from covercheck.validators.quoting import conceal, may_be_shown

Path = tuple[str | int, ...]
Span = tuple[int, int]


class Fault(NamedTuple):
    """A breach of a rule, before it is given a severity and a place in a file."""

    rule: str
    path: Path
    message: str
    hint: str
    about: Literal["value", "key", "missing key"] = "value"
    span: Span | None = None
    """The characters at fault, when that is not the whole string."""
    severity: str | None = None
    """Set where the rule's severity depends on the case."""
    replaces_schema: bool = False
    """This says precisely what the schema could only call a breach at the same path."""

    @property
    def present_path(self) -> Path:
        """The path to something that the document has: for a missing key, its object."""
        return self.path[:-1] if self.about == "missing key" else self.path

    @property
    def default_severity(self) -> str:
        """Before a team's settings have their say."""
        return self.severity or DEFAULT_SEVERITIES[self.rule]

    def at(self, path: Path) -> "Fault":
        return Fault(self.rule, path, *self[2:])

    def graded(self, severity: str) -> "Fault":
        return Fault(*self[:6], severity, self.replaces_schema)

    def as_finding(
        self,
        severity: str,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> "Finding":
        pointer = _printable_pointer(self.present_path)
        message, hint = conceal(self.message), conceal(self.hint)
        return Finding(self.rule, severity, file, line, column, pointer, message, hint)


class Finding(NamedTuple):
    """One fault. Lines and columns start at 1, and are None for a document that was not text."""

    rule: str
    severity: str
    file: str | None
    line: int | None
    column: int | None
    pointer: str
    message: str
    hint: str

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        at = f" (at {self.pointer})" if self.pointer else ""
        return f"{place + ': ' if place else ''}{self.severity}[{self.rule}]: {self.message}{at}"


class Report:
    """The findings for one document. It is true when it is `ok`."""

    __slots__ = ("_findings", "_ok")

    def __init__(self, findings: list[Finding] | Callable[[], list[Finding]], ok: bool) -> None:
        self._findings = findings
        self._ok = ok

    @property
    def ok(self) -> bool:
        """There is no error; in strict mode, no warning either."""
        return self._ok

    @property
    def findings(self) -> list[Finding]:
        # Their lines and columns cost as much as the check, and many callers ask only for `ok`.
        findings = self._findings
        if callable(findings):
            self._findings = findings = findings()
        return findings

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "warning"]

    def __bool__(self) -> bool:
        return self.ok

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and (self.ok, self.findings) == (other.ok, other.findings)

    def __reduce__(self) -> tuple[type["Report"], tuple[list[Finding], bool]]:
        return Report, (self.findings, self.ok)

    def __repr__(self) -> str:
        return f"Report(findings={self.findings!r}, ok={self.ok})"


class ContractError(ValueError):
    """A document breaks its contract. `findings` says how."""

    _LISTED = 10

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        errors_first = sorted(self.findings, key=lambda finding: finding.severity != "error")
        lines = [
            f"  {finding}\n    hint: {finding.hint}" for finding in errors_first[: self._LISTED]
        ]
        if len(self.findings) > self._LISTED:
            lines.append(f"  and {len(self.findings) - self._LISTED} more")
        return "\n".join(["the document breaks its contract:", *lines])


def too_deep(path: Path, max_depth: int) -> Fault:
    message = f"the document is nested more than {max_depth} levels deep"
    return Fault("limit", path, message, "Flatten it, or raise limits.depth.")


def json_pointer(path: Path) -> str:
    return "".join(["/" + str(step).replace("~", "~0").replace("/", "~1") for step in path])


@remembered
def _printable_pointer(path: Path) -> str:
    """The pointer stops above a key that is personal data or a clause."""
    return json_pointer(tuple(takewhile(_is_printable, path)))


def _is_printable(step: str | int) -> bool:
    return isinstance(step, int) or may_be_shown(step)
