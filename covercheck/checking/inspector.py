"""Checks one document, or one batch of a file. It is what a worker process receives."""

from collections import Counter
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple
from zlib import crc32

from covercheck.checking.baseline import fingerprint
from covercheck.checking.excerpts import Excerpt, excerpt, paths_never_shown
from covercheck.checking.selection import Target
from covercheck.reading import unreadable
from covercheck.reading.batches import Batch
from covercheck.reading.documents import Document, Unread, read_documents
from covercheck.reading.files import contract_by_file_name
from covercheck.reading.limits import Limits
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.contract import Contract
from covercheck.validators.detection import Detector
from covercheck.validators.findings import Fault, Finding, Report
from covercheck.validators.rules import ref_ambiguous
from covercheck.validators.runner import Runner
from covercheck.validators.store import ref_and_text
from covercheck.validators.text.hangul import compose

_IN_TEXT_ORDER = attrgetter("line", "column", "rule")


class Entry(NamedTuple):
    """A finding, with what the run needs in order to keep, fold or drop it."""

    finding: Finding
    excerpt: Excerpt | None = None
    fingerprint: str = ""
    claim: tuple[str, int] | None = None
    """A store record's ref and checksum. It counts only if the ref was claimed for another text."""


class Job(NamedTuple):
    target: Target
    batch: Batch
    listed: frozenset[str]
    """The severities that are still listed. The others are only counted, which is much quicker."""
    with_fingerprints: bool


class Outcome:
    def __init__(self) -> None:
        self.documents = 0
        self.strays = 0
        """Documents that count only if something else shows the file to be ours."""
        self.entries: list[Entry] = []
        self.unlisted: Counter[tuple[str, str]] = Counter()
        """By rule and severity."""


class Inspector:
    def __init__(self, runner: Runner, limits: Limits) -> None:
        self.runner = runner
        self.detector = Detector(runner.settings.registry)
        self.limits = limits

    def report(self, faults: list[Fault], read: Document | Unread | None, strict: bool) -> Report:
        graded = [(fault, fault.default_severity) for fault in faults]
        is_ok = not any(strict or severity == "error" for _, severity in graded)
        return Report(partial(_in_order, graded, read), is_ok)

    def inspect(self, job: Job) -> Outcome:
        outcome, target = Outcome(), job.target
        if job.batch.syntax == "yaml" and not target.is_ours and not self._resembles(job.batch):
            return outcome  # Most YAML in a repository is not ours, and it is slow to parse.
        for read in read_documents(job.batch, self.limits):
            claim = None
            if isinstance(read, Unread):
                if read.error.fault == unreadable.EMPTY and _is_store_found_in_passing(target):
                    continue
                faults = self.runner.graded([read.error.fault])
                is_stray = not (target.is_ours or self.detector.resembles_contract(read.error.text))
            else:
                contract = self.detector.find_contract(read.value, target.contract)
                if (
                    contract
                    and not target.is_ours
                    and self.detector.is_foreign(read.value, contract)
                ):
                    continue
                faults = self.runner.check(read.value, contract)
                is_stray = not (target.is_ours or _is_recognised(contract, faults))
                store_keys = contract and contract.schema.get("x-store")
                if store_keys and (named := ref_and_text(read.value)):
                    claim = compose(named[0]), crc32(compose(named[1]).encode())
                    clash = ref_ambiguous.fault((store_keys["ref"],), claim[0])
                    faults += self.runner.graded([clash])
            outcome.strays += is_stray
            outcome.documents += not is_stray
            if faults:
                self._record(faults, read, job, claim, outcome)
        return outcome

    def _resembles(self, batch: Batch) -> bool:
        text = batch.content.decode("latin-1") if isinstance(batch.content, bytes) else ""
        return self.detector.resembles_contract(text)

    def _record(
        self,
        faults: list[Fault],
        read: Document | Unread,
        job: Job,
        claim: tuple[str, int] | None,
        outcome: Outcome,
    ) -> None:
        listed = []
        for fault in faults:
            severity = fault.default_severity
            if severity in job.listed or claim:
                listed.append((fault, severity))
            else:
                outcome.unlisted[fault.rule, severity] += 1
        if not listed:
            return
        unshown = paths_never_shown(faults)
        entries = []
        findings = _located(listed, read, job.target.label)
        for finding, (fault, _) in zip(findings, listed, strict=True):
            its_claim = claim if fault.rule == "ref-ambiguous" else None
            value = _value_at(read, fault)
            shown = excerpt(fault, value, unshown)
            its_fingerprint = fingerprint(fault, value) if job.with_fingerprints else ""
            entries.append(Entry(finding, shown, its_fingerprint, its_claim))
        outcome.entries += sorted(entries, key=lambda entry: _IN_TEXT_ORDER(entry.finding))


def _in_order(graded: list[tuple[Fault, str]], read: Document | Unread | None) -> list[Finding]:
    if read is None:
        findings = [fault.as_finding(severity) for fault, severity in graded]
        return sorted(findings, key=attrgetter("pointer", "rule"))
    return sorted(_located(graded, read, None), key=_IN_TEXT_ORDER)


def _located(
    graded: list[tuple[Fault, str]], read: Document | Unread, file: str | None
) -> list[Finding]:
    positions = read.positions([fault for fault, _ in graded])
    return [
        fault.as_finding(severity, file, line, column)
        for (fault, severity), (line, column) in zip(graded, positions, strict=True)
    ]


def _is_recognised(contract: Contract | None, faults: list[Fault]) -> bool:
    """A part has everyday keys, such as `status` and `reason`. Their values must be ours too."""
    if contract is None or not contract.is_part:
        return contract is not None
    return not any(len(fault.path) == 1 and fault.about == "value" for fault in faults)


def _is_store_found_in_passing(target: Target) -> bool:
    """An insurer may have no records, so an empty store file is a fault only when asked about."""
    contract = contract_by_file_name(target.path)
    return not target.was_named and contract is not None and "x-store" in CONTRACTS[contract]


def _value_at(read: Document | Unread, fault: Fault) -> Any:
    if isinstance(read, Unread):
        return None
    value = read.value
    for step in fault.present_path:
        if isinstance(value, dict) and step not in value:  # Its Hangul was decomposed.
            value = {compose(key): item for key, item in value.items()}
        value = value[step]
    return value
