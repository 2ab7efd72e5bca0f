"""The Python API: validate a document, or check files as the command line does."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from covercheck.checking import approved_list
from covercheck.checking.baseline import Baseline, NewBaseline
from covercheck.checking.inspector import Inspector
from covercheck.checking.messages import Message, report, with_reports
from covercheck.checking.run import Run
from covercheck.checking.selection import Selection
from covercheck.checking.settings import (
    find_settings,
    insurers_in_force,
    read_settings,
    require_shape,
    with_dashes,
    with_underscores,
)
from covercheck.checking.summary import Summary
from covercheck.errors import UsageError
from covercheck.reading.documents import Document, Source, Unread, parse_json
from covercheck.reading.files import StrPath
from covercheck.reading.limits import Limits
from covercheck.reading.python_values import to_plain
from covercheck.reading.stores import load_store
from covercheck.reading.unreadable import UnreadableError
from covercheck.validators.approved import NewApprovedWording
from covercheck.validators.backends import BACKENDS
from covercheck.validators.catalogue import DEFAULT_SEVERITIES
from covercheck.validators.findings import ContractError, Report
from covercheck.validators.registry import BUILT_IN, Registry
from covercheck.validators.rule import Settings
from covercheck.validators.runner import Runner
from covercheck.validators.store import Record, Store
from covercheck.validators.text.hangul import compose_document

if TYPE_CHECKING:
    from covercheck.code_sheet import CodeSheet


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
        approved_wording: StrPath | None = None,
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
        self.registry = (
            Registry(_load_schemas(schemas), _copy(kinds), insurers_in_force(insurers))
            if schemas or kinds or insurers
            else BUILT_IN  # Its contracts are made ready once for each process.
        )
        """Internal: the contracts, kinds and insurers in force."""
        for name in (contracts or {}).values():
            self._require_contract(name)
        self.code_sheet = None if canonical is None else _load_code_sheet(canonical)
        """Internal."""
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
                    codes=self.code_sheet.names if self.code_sheet else None,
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
        if approved_wording is not None:
            patterns = approved_list.patterns_for(runner.settings, self.code_sheet)
            approved = approved_list.load_approved(os.fspath(approved_wording), patterns)
            runner = Runner(runner.settings._replace(approved=approved))
        self.settings = runner.settings
        """Internal: everything beside a document that decides its findings."""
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
        if contract is not None:
            self._require_contract(contract)
        inspector, data = self._inspector, _as_bytes(document)
        try:
            if data is None:
                value, faults = to_plain(document, self._limits)
                if faults:
                    return report(inspector.runner.graded(faults), None, self._strict)
            else:
                value = parse_json(data, self._limits)
        except UnreadableError as error:
            faults = inspector.runner.graded([error.fault])
            return report(faults, Unread(error, 1).positions, self._strict)
        faults = []
        for found in inspector.finder.documents(value, contract, []):
            faults += found.faults
        if not faults:
            return Report([], True)
        locate = None if data is None else Document(value, Source(data, 1)).positions
        return report(faults, locate, self._strict)

    def messages_in(self, document: Document) -> list[Message]:
        """Internal: every message of a kind that is checked, at any depth. No data file is one."""
        found = self._inspector.finder.messages(document.value, [])
        return with_reports(found, document.positions, self._strict)

    def declares_message(self, text: str) -> bool:
        """Internal: whether JSON that cannot be parsed says that it holds such a message."""
        return self._inspector.finder.detector.resembles_message(text)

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
        rules: Collection[str] = (),
        fingerprints: bool = False,
        inspector: Callable[[Inspector], Inspector] | None = None,
    ) -> Summary:
        """Checks files and folders. With `only_ours`, a named file is treated as a walk would.

        `rules` narrows what is listed, not what is counted. The last two are for our own commands.
        """
        self._require_contract(contract)
        if unknown := set(rules) - DEFAULT_SEVERITIES.keys():
            raise UsageError(f"there is no rule {min(unknown)!r}")
        its = inspector(self._inspector) if inspector else self._inspector
        summary = Summary(self._strict, rules, self.registry.insurers.names)
        written = None if write_baseline is None else NewBaseline(os.fspath(write_baseline))
        run = Run(
            its,
            Selection(*self._selection, its.reads),
            summary,
            baseline=written or (Baseline(self._baseline) if self._baseline else None),
            fingerprints=fingerprints,
            on_progress=on_progress,
        )
        named = list(dict.fromkeys(os.fspath(path) for path in paths))
        run.check(named, contract, only_ours, jobs)
        if written:
            written.save(its.reads)
        return summary

    def write_approved(self, file: StrPath, *paths: StrPath, **options: Any) -> Summary:
        """Internal: checks as `check` does, and lists the sentences that the messages show."""
        approved_list.require_replaceable(os.fspath(file))
        settings = self.settings
        approved = NewApprovedWording((), approved_list.patterns_for(settings, self.code_sheet))
        ours = Inspector(Runner(settings._replace(approved=approved)), self._limits)
        # The lines gather in this process, so there can be no workers.
        options.update(jobs=1, inspector=lambda _: ours)
        summary = self.check(*paths, **options)
        if not approved.lines:
            raise UsageError(f"no message that was checked shows any text: {file} is not written")
        approved_list.save_approved(os.fspath(file), approved.lines)
        return summary

    def _require_contract(self, name: str | None) -> None:
        if name is not None and name not in self.registry.entries:
            choices = ", ".join(self.registry.entries)
            raise UsageError(f"there is no contract {name!r}: choose from {choices}")


def _copy(setting: Mapping[str, Any] | None) -> dict[str, Any]:
    copy: dict[str, Any] = compose_document(to_plain(setting, Limits())[0]) if setting else {}
    return copy


def _load_schemas(paths: Sequence[StrPath]) -> dict[str, Any]:
    if not paths:
        return {}
    from covercheck.schemas.bundling import load_schemas

    return load_schemas(paths)


def _load_code_sheet(path: StrPath) -> "CodeSheet":
    from covercheck.code_sheet import load_code_sheet

    return load_code_sheet(path)


def _as_bytes(document: Any) -> bytes | None:
    """None for a document that is not JSON text."""
    if isinstance(document, (bytes, bytearray, memoryview)):
        return bytes(document)
    return document.encode("utf-8", "surrogatepass") if isinstance(document, str) else None


def _as_store(store: StrPath | Iterable[Record] | None, limits: Limits) -> Store | None:
    if isinstance(store, (str, os.PathLike)):
        return load_store(store, limits)
    return None if store is None else Store(store)


def _as_request(request: Any, insurers: Mapping[str, Any] | None) -> dict[str, Any]:
    if errors := Validator(insurers=insurers).validate(request, "compare-input").errors:
        raise UsageError(f"the request is not a valid compare input: {errors[0]}")
    data = _as_bytes(request)
    return _copy(request if data is None else parse_json(data, Limits()))


@cache
def _default() -> Validator:
    return Validator()


def validate(document: Any, contract: str | None = None) -> Report:
    """Checks a dict, a model, or JSON as str or bytes. Bad data never raises."""
    return _default().validate(document, contract)


def ensure_valid(document: Any, contract: str | None = None) -> None:
    """Raises ContractError if the document has errors."""
    _default().ensure_valid(document, contract)
