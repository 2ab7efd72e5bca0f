"""One run over many files: it gathers the inspector's outcomes into a summary."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter, itemgetter

from covercheck.checking.baseline import Baseline, NewBaseline
from covercheck.checking.claims import Claims
from covercheck.checking.fingerprints import fingerprint
from covercheck.checking.inspector import Inspector, Job, Outcome, Stray
from covercheck.checking.selection import Selection, Target
from covercheck.checking.summary import Entry, Summary
from covercheck.validators.findings import Fault

_SEVERITIES = ("error", "warning")


class Run:
    def __init__(
        self,
        inspector: Inspector,
        selection: Selection,
        summary: Summary,
        *,
        baseline: Baseline | NewBaseline | None,
        fingerprints: bool,
        on_progress: Callable[[Summary], None] | None,
    ) -> None:
        self._inspector = inspector
        self._selection = selection
        self._summary = summary
        self._baseline = baseline
        self._fingerprinter = fingerprint if fingerprints else None
        self._on_progress = on_progress
        self._listed: Counter[str] = Counter()
        self._first_unlisted: dict[str, str] = {}
        """By severity, the first file that had a finding too many."""

    def check(self, paths: Sequence[str], contract: str | None, only_ours: bool, jobs: int) -> None:
        summary, selection = self._summary, self._selection
        targets = [each for path in paths for each in selection.targets(path, contract, only_ours)]
        summary.passed_over.files += selection.passed_over
        # A hook is given only the files that changed, and not always all of those at once.
        claims = Claims(
            selection.neighbours(targets) if only_ours else None, self._inspector.limits
        )
        for target, group in groupby(self._outcomes(targets, jobs), itemgetter(0)):
            self._merge_file(target, map(itemgetter(1), group), claims)
        for folder in () if only_ours else filter(os.path.isdir, paths):
            if not any(file.startswith(os.path.join(folder, "")) for file in summary.files):
                self._report_empty_folder(folder)
        if summary.unlisted:
            self._report_unlisted()

    def _outcomes(self, targets: list[Target], workers: int) -> Iterator[tuple[Target, Outcome]]:
        jobs = (job for target in targets for job in self._jobs(target))
        if workers == 1:
            return ((job.target, self._inspector.inspect(job)) for job in jobs)
        from covercheck.checking.workers import in_parallel

        return in_parallel(self._inspector, jobs, workers)

    def _jobs(self, target: Target) -> Iterator[Job]:
        baseline = self._baseline
        fingerprinter = baseline.fingerprinter(target.label) if baseline else self._fingerprinter
        for batch in self._inspector.batches(target.path):
            listed = frozenset(each for each in _SEVERITIES if baseline or self._has_room(each))
            rules = frozenset() if baseline else self._summary.rules
            yield Job(target, batch, listed, rules, fingerprinter)

    def _merge_file(self, target: Target, outcomes: Iterable[Outcome], claims: Claims) -> None:
        summary, file = self._summary, target.label
        accepts = self._baseline and self._baseline.acceptor(file)
        for outcome in _with_strays_settled(target, outcomes, self._inspector.limits.findings):
            if outcome.documents and summary.files[-1:] != [file]:
                summary.files.append(file)
            summary.documents += outcome.documents
            summary.passed_over.messages.update(outcome.passed_over)
            for entry in outcome.entries:
                if entry.claim and not claims.is_first_clash(target.path, *entry.claim):
                    continue
                if accepts and accepts(entry.finding.rule, entry.fingerprint, bool(entry.claim)):
                    summary.accepted += 1
                else:
                    self._keep(entry, file)
            for (rule, severity, insurer), number in outcome.unlisted.items():
                self._count(file, rule, severity, insurer, number)
                self._leave_out(file, rule, severity, number)
            if self._on_progress:
                self._on_progress(summary)
        summary.passed_over.files += summary.files[-1:] != [file]

    def _keep(self, entry: Entry, file: str) -> None:
        rule, severity = entry.finding.rule, entry.finding.severity
        self._count(file, rule, severity, entry.insurer, 1)
        if self._is_wanted(rule) and self._has_room(severity):
            self._listed[severity] += 1
            self._summary.entries.append(entry)
        else:
            self._leave_out(file, rule, severity, 1)

    def _count(self, file: str, rule: str, severity: str, insurer: str | None, number: int) -> None:
        self._summary.counts[rule, severity] += number
        self._summary.by_file[file, severity] += number
        if insurer:
            self._summary.by_insurer[insurer, severity] += number

    def _leave_out(self, file: str, rule: str, severity: str, number: int) -> None:
        if self._is_wanted(rule):
            self._summary.unlisted += number
            self._first_unlisted.setdefault(severity, file)

    def _is_wanted(self, rule: str) -> bool:
        return not self._summary.rules or rule in self._summary.rules

    def _has_room(self, severity: str) -> bool:
        return self._listed[severity] < self._inspector.limits.findings

    def _report_empty_folder(self, folder: str) -> None:
        fault = Fault(
            "unknown-contract", (), "the folder has nothing to check", self._inspector.WANTED
        )
        self._keep(Entry(fault.as_finding("error", folder, 1, 1)), folder)

    def _report_unlisted(self) -> None:
        summary = self._summary
        severity, file = min(self._first_unlisted.items())  # An error, if there is one.
        message = f"{summary.unlisted:,} more findings are counted but not listed"
        fault = Fault("limit", (), message, "Mend those that are, or raise limits.findings.")
        summary.entries.append(Entry(fault.as_finding(severity, file, 1, 1)))
        summary.counts["limit", severity] += 1


def _with_strays_settled(
    target: Target, outcomes: Iterable[Outcome], patience: int
) -> Iterator[Outcome]:
    """One file's outcomes. Up to `patience` strays wait until it shows whose file it is."""
    documents = enclosed = 0
    waiting: list[Stray] = []
    last = Outcome()
    for outcome in chain(outcomes, [last]):
        documents, enclosed = documents + outcome.documents, enclosed + outcome.enclosed
        waiting += outcome.strays
        if waiting and (documents or outcome is last or len(waiting) > patience):
            for stray in waiting:
                if stray.counts(target, documents, enclosed):
                    outcome.documents += 1
                    outcome.entries += stray.entries
                else:
                    outcome.passed_over += stray.kinds
            outcome.entries.sort(key=attrgetter("finding.line"))
            waiting = []
        yield outcome
