"""Findings that a team has accepted for now, known by fingerprints that survive moved lines."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress

from covercheck.checking.fingerprints import Fingerprinter, Format1, fingerprint
from covercheck.checking.globs import relative_name
from covercheck.checking.selection import STDIN_LABEL
from covercheck.checking.settings import require_shape
from covercheck.errors import UsageError
from covercheck.reading.files import is_data_file, load_documents
from covercheck.validators.findings import ContractError
from covercheck.validators.text.hangul import compose

_MARK, _FORMAT = "covercheck_baseline", 2

Accepted = Counter[tuple[str, str]]
"""One file's findings, by rule and fingerprint."""


class Baseline:
    """Read from a file. Each acceptance serves once, so one more of the same fault is new."""

    def __init__(self, path: str) -> None:
        try:
            content = load_documents(path)[0][1]
        except ContractError as error:
            raise UsageError(f"the baseline cannot be read: {error.findings[0]}") from error
        require_shape(content, "baseline", path)
        self.format: int = content[_MARK]
        self.by_name: dict[str, dict[str, dict[str, int]]] = content["accepted"]
        self._files: defaultdict[str, Accepted] = defaultdict(Counter)
        self._in_folders: set[tuple[str, str, str]] = set()
        for name, rules in self.by_name.items():
            file = _identity(name, os.path.dirname(path))
            for rule, prints in rules.items():
                self._files[file].update({(rule, key): n for key, n in prints.items()})
                self._in_folders.update((os.path.dirname(file), rule, key) for key in prints)

    def fingerprinter(self, file: str) -> Fingerprinter:
        return Format1(self._files[_identity(file)]) if self.format == 1 else fingerprint

    def acceptor(self, file: str) -> Callable[[str, str, bool], bool]:
        """Takes a finding's rule and fingerprint, and whether it is about the file's folder."""
        file = _identity(file)
        accepted = self._files[file]

        def accepts(rule: str, key: str, is_of_folder: bool) -> bool:
            if is_of_folder:
                return (os.path.dirname(file), rule, key) in self._in_folders
            accepted[rule, key] -= 1
            return accepted[rule, key] >= 0

        return accepts


class NewBaseline:
    """Accepts every finding, and writes them to a file."""

    def __init__(self, path: str) -> None:
        if os.path.isfile(path):
            with open(path, "rb") as file:
                start = file.read(4096).replace(b"\0", b"")  # It may have been saved as UTF-16.
            # `--write-baseline *.json` would otherwise destroy the first of the files.
            if start.strip() and _MARK.encode() not in start:
                raise UsageError(f"{path} exists and is not a baseline: it is left as it is")
        self._path = path
        self._files: defaultdict[str, Accepted] = defaultdict(Counter)

    def fingerprinter(self, file: str) -> Fingerprinter:
        return fingerprint

    def acceptor(self, file: str) -> Callable[[str, str, bool], bool]:
        root = os.path.dirname(os.path.abspath(self._path))
        accepted = self._files[file if file == STDIN_LABEL else relative_name(file, root)]

        def accepts(rule: str, key: str, is_of_folder: bool) -> bool:
            accepted[rule, key] += 1
            return True

        return accepts

    def save(self, is_replaced: Callable[[str], bool]) -> None:
        """`check` and `wording` share a baseline, so each replaces only its own kind of file."""
        version, files = _FORMAT, {}
        with suppress(UsageError):  # There is none, or it is broken, as by a merge conflict.
            old = Baseline(self._path)
            files = {
                name: rules
                for name, rules in old.by_name.items()
                if not (name in self._files or name == STDIN_LABEL or is_replaced(name))
            }
            version = old.format if any(map(is_data_file, files)) else _FORMAT
        for name, accepted in self._files.items():
            for (rule, key), number in accepted.items():
                files.setdefault(name, {}).setdefault(rule, {})[key] = number
        listed = json.dumps(files, indent=2, sort_keys=True).replace("\n", "\n  ")
        replace_file(self._path, f'{{\n  "{_MARK}": {version},\n  "accepted": {listed}\n}}\n')


def _identity(name: str, folder: str = "") -> str:
    """One for each file, by whatever path it is reached."""
    if name == STDIN_LABEL:
        return name
    return compose(os.path.realpath(os.path.abspath(os.path.join(folder, name))))


def replace_file(path: str, text: str) -> None:
    real = os.path.realpath(path)
    unfinished = f"{real}.{os.getpid()}.tmp"
    try:
        with open(unfinished, "w", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
        os.replace(unfinished, real)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            os.remove(unfinished)
