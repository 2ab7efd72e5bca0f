"""Findings that a team has accepted for now, known by fingerprints that survive moved lines."""

import json
import os
from collections import Counter
from typing import Any

from covercheck.checking.globs import relative_name
from covercheck.checking.settings import require_shape
from covercheck.errors import UsageError
from covercheck.reading.files import load_documents
from covercheck.validators.findings import ContractError, Fault, Finding
from covercheck.validators.text.hangul import compose_document

_MARK, _FORMAT = "covercheck_baseline", 1
# A phone number could be recovered from its hash, and a timestamp changes with every run.
_WITHOUT_SUBJECT = frozenset({"personal-data", "timestamp-offset"})


def fingerprint(fault: Fault, value: Any) -> str:
    """Of the place without its indexes, and of what is at fault there, but not of our wording.

    Baselines store this, so it must stay as it is for format 1.
    """
    from hashlib import sha256

    place = [step if isinstance(step, str) else None for step in fault.path]
    subject = None
    if fault.about == "value" and fault.path and fault.rule not in _WITHOUT_SUBJECT:
        subject = compose_document(value)
        if fault.span and isinstance(subject, str):
            subject = subject[slice(*fault.span)]
    described = json.dumps([place, fault.about, subject], sort_keys=True)
    return sha256(described.encode()).hexdigest()[:16]


class Baseline:
    def __init__(self, path: str) -> None:
        self._path = path
        self._root = os.path.dirname(os.path.abspath(path))
        self._counts: Counter[tuple[str, str, str]] = Counter()
        self._names: dict[str, str] = {}

    @classmethod
    def load(cls, path: str) -> "Baseline":
        try:
            documents = load_documents(path)
        except ContractError as error:
            raise UsageError(f"the baseline cannot be read: {error.findings[0]}") from error
        content = documents[0][1]
        require_shape(content, "baseline", path)
        baseline = cls(path)
        for file, rules in content["accepted"].items():
            for rule, prints in rules.items():
                baseline._counts.update({(file, rule, key): n for key, n in prints.items()})
        return baseline

    @classmethod
    def to_write(cls, path: str) -> "Baseline":
        """`--write-baseline *.json` would otherwise destroy the first of the files."""
        if os.path.isfile(path):
            with open(path, "rb") as file:
                start = file.read(4096).replace(b"\0", b"")  # It may have been saved as UTF-16.
            if start.strip() and _MARK.encode() not in start:
                raise UsageError(f"{path} exists and is not a baseline: it is left as it is")
        return cls(path)

    def add(self, finding: Finding, its_fingerprint: str) -> bool:
        self._counts[self._key(finding, its_fingerprint)] += 1
        return True

    def take(self, finding: Finding, its_fingerprint: str) -> bool:
        """Whether the finding is accepted. Each acceptance serves once, so a repeat is new."""
        key = self._key(finding, its_fingerprint)
        if self._counts[key] < 1:
            return False
        self._counts[key] -= 1
        return True

    def save(self) -> None:
        accepted: dict[str, dict[str, dict[str, int]]] = {}
        for (file, rule, key), number in sorted(self._counts.items()):
            accepted.setdefault(file, {}).setdefault(rule, {})[key] = number
        text = json.dumps({_MARK: _FORMAT, "accepted": accepted}, indent=2) + "\n"
        unfinished = f"{self._path}.{os.getpid()}.tmp"
        try:
            with open(unfinished, "w", encoding="ascii", newline="\n") as stream:
                stream.write(text)
            os.replace(unfinished, self._path)
        except OSError as error:
            raise UsageError(f"{self._path}: {error.strerror}") from error

    def _key(self, finding: Finding, its_fingerprint: str) -> tuple[str, str, str]:
        file = finding.file or ""
        if file not in self._names:
            self._names[file] = file if file == "<stdin>" else relative_name(file, self._root)
        return self._names[file], finding.rule, its_fingerprint
