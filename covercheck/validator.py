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
    insurers_in_force,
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
from covercheck.validators.findings import ContractError, Fault, Report
from covercheck.validators.registry import Registry
from covercheck.validators.rule import Settings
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
        schemas: Sequence[StrPath] = (),
        kinds: Mapping[str, Mapping[str, Any]] | None = None,
        insurers: Mapping[str, Mapping[str, Any]] | None = None,
        row_labels: Mapping[str, Sequence[str]] | None = None,
        canonical: StrPath | None = None,
    ) -> None:
        if backend not in BACKENDS:
            raise UsageError(f"there is no backend {backend!r}: choose from {', '.join(BACKENDS)}")
        if isinstance(schemas, (str, os.PathLike)):
            raise UsageError("schemas must be a list of paths, not one path")
        settings = {
            "kinds": kinds,
            "insurers": insurers,
            "row-labels": row_labels,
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
        self.registry = Registry(_load_schemas(schemas), _copy(kinds), insurers_in_force(insurers))
        """Internal: the contracts, kinds and insurers in force."""
        for name in (contracts or {}).values():
            self._require_contract(name)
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
                Settings(
                    registry=self.registry,
                    backend=backend,
                    store=_as_store(store, self._limits),
                    request=None if request is None else _as_request(request, insurers),
                    codes=None if canonical is None else _load_codes(canonical),
                    forbidden_phrases=forbidden_phrases,
                    allowed_phrases=allowed_phrases,
                    row_labels=_copy(row_labels),
                    severities=dict(severity or {}),
                    extra_keys=tuple(extra_keys),
                    max_depth=self._limits.depth,
                )
            )
            for name in self.registry.schemas:
                self.registry.contract(name).backend(backend)
        except ValueError as error:  # A record without a ref, or a phrase without words.
            raise UsageError(str(error)) from error
        self._inspector = Inspector(runner, self._limits)

    @classmethod
    def from_config(cls, path: StrPath | None = None, **overrides: Any) -> "Validator":
        """With the settings of a TOML file, or of the nearest one above the working folder."""
        settings = find_settings(os.getcwd()) if path is None else read_settings(os.fspath(path))
        if settings is None:
            raise UsageError(f"{path}: there is no [tool.covercheck] table")
        schemas = [*settings.get("schemas", ()), *overrides.get("schemas", ())]
        return cls(**{**settings, **overrides, "schemas": schemas})

    def validate(self, document: Any, contract: str | None = None) -> Report:
        """Checks a dict, a model, or JSON as str or bytes. Bad data never raises."""
        self._require_contract(contract)
        value, faults, read = _read(document, self._limits)
        runner, detector = self._inspector.runner, self._inspector.detector
        if faults:
            faults = runner.graded(faults)
        else:
            faults = runner.check(value, detector.find_contract(value, contract))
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
        self._require_contract(contract)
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

    def _require_contract(self, name: str | None) -> None:
        if name is not None and name not in self.registry.entries:
            choices = ", ".join(self.registry.entries)
            raise UsageError(f"there is no contract {name!r}: choose from {choices}")


def _copy(setting: Mapping[str, Any] | None) -> dict[str, Any]:
    copy: dict[str, Any] = compose_document(to_plain(setting or {}, Limits())[0])
    return copy


def _load_schemas(paths: Sequence[StrPath]) -> dict[str, Any]:
    if not paths:
        return {}
    from covercheck.schemas.bundling import load_schemas

    return load_schemas(paths)


def _load_codes(path: StrPath) -> Mapping[str, str]:
    from covercheck.code_sheet import load_code_sheet

    return load_code_sheet(path).names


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


def _as_request(request: Any, insurers: Mapping[str, Any] | None) -> dict[str, Any]:
    if errors := Validator(insurers=insurers).validate(request, "compare-input").errors:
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
