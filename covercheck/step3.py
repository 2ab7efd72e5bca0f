"""Finds and loads Step3 files: `{insurer}[_{variant}]_step3_evidence_enriched_v1_gated.jsonl`."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from covercheck.engine.conformance import Document
from covercheck.engine.step3_data import DEFAULT_VARIANT, Step3Data, as_insurer
from covercheck.engine.types import InvalidInputError
from covercheck.errors import UsageError
from covercheck.reading.batches import split_name
from covercheck.reading.files import StrPath, files_of_contracts, load_documents
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.findings import ContractError, Fault, Finding
from covercheck.validators.insurers import insurer_key
from covercheck.validators.text.hangul import compose

__all__ = ["Step3Data", "find_step3_files", "load_step3"]

_CONTRACT = "step3-coverage"
_SUFFIX: str = CONTRACTS[_CONTRACT]["x-file-name"].removeprefix("*")


class _FileName(NamedTuple):
    insurer: str | None
    variant: str | None


def load_step3(
    folder: StrPath, insurers: Iterable[str] | None = None, *, keep_going: bool = False
) -> Step3Data:
    """The records of these insurers, or of all that the folder has.

    Raises UsageError for a missing file and ContractError, with lines, for bad records. With
    `keep_going`, an insurer whose files cannot be loaded goes into `failures` instead.
    """
    paths = _paths_by_insurer(folder, insurers)
    if not keep_going:
        return Step3Data._of_checked(read_step3_files(p for each in paths.values() for p in each))
    records: list[Document] = []
    failures: dict[str, Exception] = {}
    for insurer, its_paths in paths.items():
        try:
            records += read_step3_files(its_paths)
        except (ContractError, UsageError) as error:
            failures[insurer] = error
    return Step3Data._of_checked(records, failures)


def find_step3_files(folder: StrPath, insurers: Iterable[str] | None = None) -> list[str]:
    """Every variant's file, in any letter case. Raises UsageError if an insurer has none."""
    return [path for paths in _paths_by_insurer(folder, insurers).values() for path in paths]


def read_step3_files(paths: Iterable[StrPath]) -> list[Document]:
    """Checked records, each with its variant. The errors of all the files are raised together."""
    records: list[Document] = []
    errors: list[Finding] = []
    for path in _distinct(paths):
        try:
            records += _read(path)
        except ContractError as error:
            errors += error.findings
    if errors:
        raise ContractError(errors)
    return records


def insurer_keys(spellings: Iterable[str]) -> list[str]:
    try:
        spellings = [spellings] if isinstance(spellings, str) else spellings
        return [as_insurer(compose(spelling)).lower() for spelling in spellings]
    except InvalidInputError as error:
        raise UsageError(str(error)) from None


def _paths_by_insurer(folder: StrPath, insurers: Iterable[str] | None) -> dict[str, list[str]]:
    wanted = None if insurers is None else insurer_keys(insurers)
    found: dict[str, list[str]] = {}
    for path in files_of_contracts(folder, _CONTRACT):
        if insurer := _parse_file_name(path).insurer:
            found.setdefault(insurer, []).append(path)
    if not found and not wanted:
        raise UsageError(f"{folder} has no {{insurer}}{_SUFFIX}.jsonl")
    if missing := [key for key in dict.fromkeys(wanted or ()) if key not in found]:
        names = ", ".join(f"{key}{_SUFFIX}.jsonl" for key in missing)
        raise UsageError(f"{folder} has no Step3 file for {', '.join(missing)}: expected {names}")
    return found if wanted is None else {key: found[key] for key in wanted}


def _parse_file_name(path: str) -> _FileName:
    stem = compose(split_name(os.path.basename(path))[0])
    if not stem.endswith(_SUFFIX):
        return _FileName(None, None)
    insurer, _, variant = stem.removesuffix(_SUFFIX).partition("_")
    return _FileName(insurer_key(insurer), variant or None)


def _distinct(paths: Iterable[StrPath]) -> list[str]:
    """Two files for one variant would count every coverage twice."""
    first_path: dict[_FileName | str, str] = {}
    for path in (os.fspath(each) for each in paths):
        name = _parse_file_name(path)
        first = first_path.setdefault(name if name.insurer else path, path)
        if first != path:
            raise UsageError(f"{first} and {path} are for the same insurer and variant: keep one")
    return list(first_path.values())


def _read(path: str) -> list[Document]:
    name, documents = _parse_file_name(path), load_documents(path, _CONTRACT)
    if strays := [
        _stray(record["insurer_key"], name.insurer).as_finding("error", path, line, 1)
        for line, record in documents
        if name.insurer and record["insurer_key"] != name.insurer
    ]:
        raise ContractError(strays)
    for _, record in documents:
        if name.variant and record["variant"]["variant_key"] == DEFAULT_VARIANT:
            record["variant"]["variant_key"] = name.variant
    return [record for _, record in documents]


def _stray(in_record: str, in_file_name: str) -> Fault:
    message = f"the record is {in_record}'s, and the file's name says {in_file_name}"
    return Fault("schema", ("insurer_key",), message, "Move the record, or rename the file.")
