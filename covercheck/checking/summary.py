"""What a run over files found, and what it passed over."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from covercheck.checking.excerpts import Excerpt
from covercheck.reading.positions import Position
from covercheck.validators.findings import Finding


class Entry(NamedTuple):
    """A finding, with what the reports and the run need to know about it."""

    finding: Finding
    excerpt: Excerpt | None = None
    fingerprint: str = ""
    end: Position | None = None
    """Just past what is at fault."""
    message_id: str | None = None
    insurer: str | None = None
    coverage_code: str | None = None
    claim: tuple[str, int] | None = None
    """A store record's ref and checksum. It counts only if the ref was claimed for another text."""


class PassedOver:
    """What was met and not checked."""

    def __init__(self) -> None:
        self.files = 0
        """Others' files, excluded ones, and symlinks that were not followed."""
        self.messages: Counter[str] = Counter()
        """By kind."""

    def as_json(self) -> dict[str, Any]:
        return {"files": self.files, "messages": dict(sorted(self.messages.items()))}


class Summary:
    """What `Validator.check` found. Every finding is counted; `limits.findings` are listed."""

    def __init__(
        self,
        strict: bool,
        rules: Collection[str] = (),
        insurer_names: Mapping[str, str] | None = None,
    ) -> None:
        self.strict = strict
        self.rules = frozenset(rules)
        """Those that the list is narrowed to. Empty for all."""
        self.insurer_names = dict(insurer_names or {})
        self.documents = 0
        self.accepted = 0
        """The findings that the baseline accepted. They are not counted or listed."""
        self.unlisted = 0
        """The findings that `limits.findings` kept off the list."""
        self.files: list[str] = []
        self.passed_over = PassedOver()
        self.entries: list[Entry] = []
        self.counts: Counter[tuple[str, str]] = Counter()
        """By rule and severity."""
        self.by_file: Counter[tuple[str, str]] = Counter()
        """By file and severity."""
        self.by_insurer: Counter[tuple[str, str]] = Counter()
        """By insurer's key and severity, where a finding is about one insurer."""

    @property
    def findings(self) -> list[Finding]:
        return [entry.finding for entry in self.entries]

    @property
    def errors(self) -> int:
        return sum(number for (_, severity), number in self.counts.items() if severity == "error")

    @property
    def warnings(self) -> int:
        return self.counts.total() - self.errors

    @property
    def ok(self) -> bool:
        return not (self.errors or (self.strict and self.warnings))

    def __bool__(self) -> bool:
        return self.ok
