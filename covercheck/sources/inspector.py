"""Lets the run of `check` read source files, with its selection, baseline, limits and workers."""

import os
import sys
from collections.abc import Iterator

from covercheck.checking.inspector import Inspector, Job, Outcome
from covercheck.checking.summary import Entry
from covercheck.errors import UsageError
from covercheck.reading import unreadable
from covercheck.reading.batches import Batch
from covercheck.reading.decoding import decode
from covercheck.reading.files import STDIN
from covercheck.reading.unreadable import UnreadableError
from covercheck.sources.wording import READERS, Placed, check_text
from covercheck.validators.findings import Fault

# A syntax tree takes many times the memory of its text, and no person writes a file this long.
_MOST_BYTES = 20_000_000
_TOO_LARGE = Fault("limit", (), "the file is larger than 20 MB", "Exclude it, or split it.")
_BINARY = Fault("syntax", (), "this is binary data, not text", "Exclude the file.")


class SourceInspector(Inspector):
    WANTED = "Point at Python, JavaScript, TypeScript, HTML, Markdown or text files."

    def __init__(self, ours: Inspector) -> None:
        super().__init__(ours.runner, ours.limits)

    def reads(self, path: str) -> bool:
        return _suffix(path) in READERS

    def batches(self, path: str) -> Iterator[Batch]:
        """The whole file. `inspect` goes by its name, and not by the batch's syntax."""
        try:
            if path == STDIN:
                content = sys.stdin.buffer.read(_MOST_BYTES + 1)
            else:
                with open(path, "rb") as file:
                    content = file.read(_MOST_BYTES + 1)
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror}") from error
        yield Batch("lines", 1, content)

    def inspect(self, job: Job) -> Outcome:
        outcome = Outcome()
        outcome.documents = 1
        for found in self._check(job):
            for fault in self.runner.graded([found.fault]):
                finding = fault.as_finding(fault.default_severity, job.target.label, *found.start)
                # Without a path, a fingerprint would not hold the words.
                subject = fault._replace(path=("text",)), found.words
                fingerprint = job.fingerprint(*subject) if job.fingerprint else ""
                outcome.entries.append(Entry(finding, found.excerpt, fingerprint, found.end))
        return outcome

    def _check(self, job: Job) -> list[Placed]:
        content = job.batch.content
        assert isinstance(content, bytes)
        if len(content) > _MOST_BYTES:
            return [Placed(_TOO_LARGE, (1, 1))]
        if len(content) > self.limits.document_bytes:
            return [Placed(unreadable.too_large(self.limits.document_bytes).fault, (1, 1))]
        try:
            text = decode(content)
        except UnreadableError as error:
            lines = error.text[: error.offset].split("\n")
            return [Placed(error.fault, (len(lines), len(lines[-1]) + 1))]
        if "\0" in text[:512]:
            return [Placed(_BINARY, (1, 1))]
        return check_text(text, _suffix(job.target.path), self.runner.phrases)


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()
