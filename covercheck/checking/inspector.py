"""Checks one batch of a file. It is what a worker process receives."""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from covercheck.checking.claims import Claim, claim_of
from covercheck.checking.excerpts import excerpt, paths_never_shown
from covercheck.checking.finder import Finder, Found
from covercheck.checking.fingerprints import Fingerprinter
from covercheck.checking.selection import Target
from covercheck.checking.subjects import Subjects
from covercheck.checking.summary import Entry
from covercheck.reading import unreadable
from covercheck.reading.batches import Batch
from covercheck.reading.documents import Document, Unread, read_documents
from covercheck.reading.files import contract_by_file_name, file_batches, is_data_file
from covercheck.reading.limits import Limits
from covercheck.reading.positions import value_at
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.rules import ref_ambiguous
from covercheck.validators.runner import Runner

_IN_TEXT_ORDER = attrgetter("finding.line", "finding.column", "finding.rule")


class Job(NamedTuple):
    target: Target
    batch: Batch
    listed: frozenset[str]
    """The severities that are still listed. The others are only counted, which is much quicker."""
    rules: frozenset[str]
    """The rules that are listed. Empty for all."""
    fingerprint: Fingerprinter | None

    def lists(self, rule: str, severity: str) -> bool:
        return severity in self.listed and (not self.rules or rule in self.rules)


class Stray(NamedTuple):
    """A document that counts only if something else shows the file to be ours."""

    entries: list[Entry]
    is_unread: bool
    kinds: list[str]
    """Of the messages that it is or holds, none of which is checked."""

    def counts(self, target: Target, documents: int, enclosed: int) -> bool:
        """Given how many documents of ours its file has."""
        if not documents:
            return target.is_ours
        # Beside an enclosed message, other records are the rest of a log or a chat.
        return self.is_unread or not (enclosed or self.kinds)


class Outcome:
    def __init__(self) -> None:
        self.documents = 0
        self.enclosed = 0
        """Those of the documents that stood inside something else."""
        self.entries: list[Entry] = []
        self.strays: list[Stray] = []
        self.unlisted: Counter[tuple[str, str, str | None]] = Counter()
        """By rule, severity and insurer."""
        self.passed_over: list[str] = []
        """The kind of each message that was not checked."""


class Inspector:
    """A run knows a file's format only through `WANTED`, `reads`, `batches` and `inspect`."""

    WANTED = "Point at JSON, JSON Lines or YAML files that follow a contract, or use --contract."

    def __init__(self, runner: Runner, limits: Limits) -> None:
        self.runner = runner
        self.limits = limits
        self.finder = Finder(runner, limits)

    def reads(self, path: str) -> bool:
        return is_data_file(path)

    def batches(self, path: str) -> Iterator[Batch]:
        return file_batches(path, self.limits)

    def inspect(self, job: Job) -> Outcome:
        outcome, content = Outcome(), job.batch.content
        # Most YAML in a repository is not ours, and it is slow to parse.
        is_doubtful = job.batch.syntax == "yaml" and not job.target.is_ours
        text = content.decode("latin-1") if is_doubtful and isinstance(content, bytes) else ""
        if is_doubtful and not self.finder.detector.may_hold_anything(text):
            return outcome
        for read in read_documents(job.batch, self.limits):
            if isinstance(read, Unread):
                self._inspect_unread(read, job, outcome)
            else:
                self._inspect_document(read, job, outcome)
        return outcome

    def _inspect_unread(self, read: Unread, job: Job, outcome: Outcome) -> None:
        if read.error.fault == unreadable.EMPTY and _is_store_found_in_passing(job.target):
            return
        found = Found((), read.error.text, None, self.runner.graded([read.error.fault]))
        entries = self._entries(read, [found], job)
        if job.target.is_ours or self.finder.detector.resembles_contract(read.error.text):
            outcome.documents += 1
            outcome.entries += entries
        else:
            outcome.strays.append(Stray(entries, True, []))

    def _inspect_document(self, read: Document, job: Job, outcome: Outcome) -> None:
        target, passed_over = job.target, list[str]()
        found = self.finder.documents(read.value, target.contract, passed_over, not target.is_ours)
        whole = found[0] if found and not found[0].is_enclosed else None
        contract = whole and whole.contract
        if whole and not target.contract:
            is_foreign = contract and self.finder.detector.is_foreign(whole.value, contract)
            if is_foreign or not (whole.is_recognised or (contract and target.is_ours)):
                outcome.strays.append(Stray(self._entries(read, found, job), False, passed_over))
                return
        outcome.passed_over += passed_over
        outcome.documents += len(found)
        outcome.enclosed += len(found) - bool(whole)
        store_keys = contract and contract.schema.get("x-store")
        if store_keys and (claim := claim_of(read.value)):
            clash = ref_ambiguous.fault((store_keys["ref"],), claim[0])
            found[0].faults.extend(self.runner.graded([clash]))
            outcome.entries += self._entries(read, found, job, claim=claim)
        elif any(each.faults for each in found):
            outcome.entries += self._entries(read, found, job, outcome.unlisted)

    def _entries(
        self,
        read: Document | Unread,
        found: list[Found],
        job: Job,
        unlisted: Counter[tuple[str, str, str | None]] | None = None,
        claim: Claim | None = None,
    ) -> list[Entry]:
        """For every fault, but those that can be counted in `unlisted` instead."""
        faults, entries = [], []
        for document in found:
            subjects = Subjects(document.value, self.runner.settings.registry.insurers)
            unshown = paths_never_shown(document.faults)
            for fault in document.faults:
                path, severity = fault.present_path[len(document.path) :], fault.default_severity
                insurer = subjects.insurer(path)
                if unlisted is not None and not job.lists(fault.rule, severity):
                    unlisted[fault.rule, severity, insurer] += 1
                    continue
                value = value_at(document.value, path)
                faults.append(fault)
                entries.append(
                    Entry(
                        fault.as_finding(severity, job.target.label),
                        excerpt(fault, value, unshown),
                        job.fingerprint(fault, value) if job.fingerprint else "",
                        message_id=subjects.message_id,
                        insurer=insurer,
                        coverage_code=subjects.coverage_code(path),
                        claim=claim if fault.rule == "ref-ambiguous" else None,
                    )
                )
        placed = [
            entry._replace(finding=entry.finding._replace(line=line, column=column), end=end)
            for entry, ((line, column), end) in zip(
                entries, read.ranges(faults) if faults else (), strict=True
            )
        ]
        return sorted(placed, key=_IN_TEXT_ORDER)


def _is_store_found_in_passing(target: Target) -> bool:
    """An insurer may have no records, so an empty store file is a fault only when asked about."""
    contract = contract_by_file_name(target.path)
    return not target.was_named and contract is not None and "x-store" in CONTRACTS[contract]
