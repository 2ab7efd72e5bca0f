"""One run over many files: what it has read, and the findings that it keeps."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from covercheck.checking.inspector import Entry, Inspector, Job, Outcome
from covercheck.checking.selection import Target
from covercheck.reading.files import file_batches
from covercheck.validators.findings import Fault, Finding

Accepts = Callable[[Finding, str], bool]
"""Whether a baseline accepts a finding, given its fingerprint."""

_SEVERITIES = frozenset({"error", "warning"})


class Summary:
    """What `Validator.check` found. Every finding is counted; `limits.findings` are listed."""

    def __init__(self, strict: bool) -> None:
        self.documents = 0
        self.accepted = 0
        """The findings that the baseline accepted. They are not counted or listed."""
        self.files: list[str] = []
        self.entries: list[Entry] = []
        self.counts: Counter[tuple[str, str]] = Counter()
        """By rule and severity."""
        self.strict = strict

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


class Run:
    def __init__(
        self,
        inspector: Inspector,
        summary: Summary,
        *,
        accepts: Accepts | None,
        on_progress: Callable[[Summary], None] | None,
    ) -> None:
        self._inspector = inspector
        self._summary = summary
        self._accepts = accepts
        self._on_progress = on_progress
        self._listed: Counter[str] = Counter()
        self._claims: dict[tuple[str, str], int | None] = {}

    def check(self, targets: Iterable[Target], workers: int) -> None:
        jobs = self._jobs(targets)
        if workers > 1:
            from covercheck.checking.workers import in_parallel

            outcomes = in_parallel(self._inspector, jobs, workers)
        else:
            outcomes = ((job.target, self._inspector.inspect(job)) for job in jobs)
        for target, outcome in outcomes:
            self._merge(target, outcome)
            if self._on_progress:
                self._on_progress(self._summary)

    def report_empty_folder(self, folder: str) -> None:
        hint = "Point at JSON, JSON Lines or YAML files that follow a contract, or use --contract."
        fault = Fault("unknown-contract", (), "the folder has nothing to check", hint)
        self._keep(Entry(fault.as_finding("error", folder, 1, 1)))

    def report_unlisted(self) -> None:
        summary = self._summary
        if unlisted := summary.counts.total() - len(summary.entries):
            severity = "error" if summary.errors > self._listed["error"] else "warning"
            message = f"{unlisted:,} more findings are counted but not listed"
            fault = Fault("limit", (), message, "Mend those that are, or raise limits.findings.")
            summary.entries.append(Entry(fault.as_finding(severity, summary.files[-1], 1, 1)))
            summary.counts["limit", severity] += 1

    def _jobs(self, targets: Iterable[Target]) -> Iterator[Job]:
        with_baseline = self._accepts is not None
        for target in targets:
            for batch in file_batches(target.path, self._inspector.limits):
                listed = (
                    _SEVERITIES if with_baseline else frozenset(filter(self._has_room, _SEVERITIES))
                )
                yield Job(target, batch, listed, with_baseline)

    def _has_room(self, severity: str) -> bool:
        return self._listed[severity] < self._inspector.limits.findings

    def _merge(self, target: Target, outcome: Outcome) -> None:
        summary = self._summary
        if summary.files[-1:] != [target.label]:
            if not outcome.documents:
                return  # Nothing so far shows the file to be ours.
            summary.files.append(target.label)
        summary.documents += outcome.documents + outcome.strays
        summary.counts.update(outcome.unlisted)
        for entry in outcome.entries:
            if entry.claim and not self._is_first_clash(target, *entry.claim):
                continue
            if self._accepts and self._accepts(entry.finding, entry.fingerprint):
                summary.accepted += 1
            else:
                self._keep(entry)

    def _keep(self, entry: Entry) -> None:
        finding = entry.finding
        self._summary.counts[finding.rule, finding.severity] += 1
        if self._has_room(finding.severity):
            self._listed[finding.severity] += 1
            self._summary.entries.append(entry)

    def _is_first_clash(self, target: Target, ref: str, checksum: int) -> bool:
        """A store is a folder, and each of its ambiguous refs is reported once."""
        key = os.path.dirname(target.path), ref
        if self._claims.setdefault(key, checksum) in (checksum, None):
            return False
        self._claims[key] = None
        return True
