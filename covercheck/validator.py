"""The Python API: validate a document, or check files as the command line does."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from covercheck.checking.baseline import Baseline
from covercheck.checking.inspector import Inspector
from covercheck.checking.run import Run, Summary
from covercheck.checking.selection import Selection
from covercheck.checking.settings import (
    find_settings,
    read_settings,
    require_shape,
    with_dashes,
    with_underscores,
)
from covercheck.errors import UsageError
from covercheck.reading.documents import Document, Unread, whole_json_document
from covercheck.reading.files import StrPath
from covercheck.reading.limits import Limits
from covercheck.reading.python_values import to_plain
from covercheck.reading.stores import load_store
from covercheck.validators.backends import BACKENDS
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.contract import find_contract
from covercheck.validators.findings import ContractError, Fault, Report
from covercheck.validators.runner import Runner
from covercheck.validators.store import Record, Store
from covercheck.validators.text.hangul import compose_document


class Validator:
    """Settings and a store, loaded once. Reusable, thread-safe and picklable.

    `store` is a folder, or the records themselves. `request` is a compare input, as a document.
    The other arguments are the settings of docs/configuration.md; globs are relative to `root`.
    A bad argument raises UsageError.
    """

    def __init__(
        self,
        store: StrPath | Iterable[Record] | None = None,
        *,
        request: Any = None,
        backend: str = "fast",
        strict: bool = False,
        severity: Mapping[str, str] | None = None,
        extra_keys: Sequence[str] = (),
        forbidden_phrases: Sequence[str] = (),
        allowed_phrases: Sequence[str] = (),
        limits: Mapping[str, int] | None = None,
        include: Sequence[str] = (),
        exclude: Sequence[str] = (),
        contracts: Mapping[str, str] | None = None,
        baseline: StrPath | None = None,
        root: StrPath = ".",
    ) -> None:
        if backend not in BACKENDS:
            raise UsageError(f"there is no backend {backend!r}: choose from {', '.join(BACKENDS)}")
        settings = {
            "severity": severity,
            "extra-keys": extra_keys,
            "forbidden-phrases": forbidden_phrases,
            "allowed-phrases": allowed_phrases,
            "limits": limits and with_dashes(limits),
            "include": include,
            "exclude": exclude,
            "contracts": contracts,
        }
        if given := {key: value for key, value in settings.items() if value}:
            require_shape(given, "settings", "Validator")
        self._limits = Limits(**with_underscores(limits or {}))
        self._strict = strict
        self._baseline = None if baseline is None else os.path.abspath(baseline)
        self._selection = (
            os.path.abspath(root),
            tuple(include),
            tuple(exclude),
            dict(contracts or {}),
        )
        try:
            runner = Runner(
                backend=backend,
                store=_as_store(store, self._limits),
                request=None if request is None else _as_request(request),
                forbidden_phrases=forbidden_phrases,
                allowed_phrases=allowed_phrases,
                extra_keys=tuple(extra_keys),
                max_depth=self._limits.depth,
            )
        except ValueError as error:  # A record without a ref, or a phrase without words.
            raise UsageError(str(error)) from error
        self._inspector = Inspector(runner, dict(severity or {}), self._limits)

    @classmethod
    def from_config(cls, path: StrPath | None = None, **overrides: Any) -> "Validator":
        """With the settings of a TOML file, or of the nearest one above the working folder."""
        settings = find_settings(os.getcwd()) if path is None else read_settings(os.fspath(path))
        if settings is None:
            raise UsageError(f"{path}: there is no [tool.covercheck] table")
        return cls(**{**settings, **overrides})

    def validate(self, document: Any, contract: str | None = None) -> Report:
        """Checks a dict, a model, or JSON as str or bytes. Bad data never raises."""
        _require_contract(contract)
        value, faults, read = _read(document, self._limits)
        faults = faults or self._inspector.runner.check(value, find_contract(value, contract))
        return self._inspector.report(faults, read, self._strict) if faults else Report([], True)

    def ensure_valid(self, document: Any, contract: str | None = None) -> None:
        """Raises ContractError unless the document is ok."""
        if not (report := self.validate(document, contract)).ok:
            raise ContractError(report.findings)

    def check(
        self,
        *paths: StrPath,
        contract: str | None = None,
        only_ours: bool = False,
        jobs: int = 1,
        write_baseline: StrPath | None = None,
        on_progress: Callable[[Summary], None] | None = None,
    ) -> Summary:
        """Checks files and folders. With `only_ours`, a named file is treated as a walk would."""
        _require_contract(contract)
        selection, summary = Selection(*self._selection), Summary(self._strict)
        written = accepts = None
        if write_baseline is not None:
            written = Baseline.to_write(os.fspath(write_baseline))
            accepts = written.add
        elif self._baseline:
            accepts = Baseline.load(self._baseline).take
        run = Run(self._inspector, summary, accepts=accepts, on_progress=on_progress)
        named = list(dict.fromkeys(os.fspath(path) for path in paths))
        targets = [each for path in named for each in selection.targets(path, contract, only_ours)]
        run.check(targets, jobs)
        for folder in filter(os.path.isdir, named):
            if not (
                only_ours
                or any(file.startswith(os.path.join(folder, "")) for file in summary.files)
            ):
                run.report_empty_folder(folder)
        run.report_unlisted()
        if written:
            written.save()
        return summary


def _require_contract(name: str | None) -> None:
    if name is not None and name not in CONTRACTS:
        raise UsageError(f"there is no contract {name!r}: choose from {', '.join(CONTRACTS)}")


def _read(document: Any, limits: Limits) -> tuple[Any, list[Fault], Document | Unread | None]:
    """The document as plain JSON, or why it is none; and its text, if it came as text."""
    if not isinstance(document, (str, bytes, bytearray, memoryview)):
        return *to_plain(document, limits), None
    read = whole_json_document(document, limits)
    return (None, [read.error.fault], read) if isinstance(read, Unread) else (read.value, [], read)


def _as_store(store: StrPath | Iterable[Record] | None, limits: Limits) -> Store | None:
    if isinstance(store, (str, os.PathLike)):
        return load_store(store, limits)
    return None if store is None else Store(store)


def _as_request(request: Any) -> dict[str, Any]:
    if errors := validate(request, "compare-input").errors:
        raise UsageError(f"the request is not a valid compare input: {errors[0]}")
    plain: dict[str, Any] = compose_document(_read(request, Limits())[0])  # A copy of our own.
    return plain


@cache
def _default() -> Validator:
    return Validator()


def validate(document: Any, contract: str | None = None) -> Report:
    """Checks a dict, a model, or JSON as str or bytes. Bad data never raises."""
    return _default().validate(document, contract)


def ensure_valid(document: Any, contract: str | None = None) -> None:
    """Raises ContractError if the document has errors."""
    _default().ensure_valid(document, contract)
