"""Finds and loads Step3 files: `{insurer}[_{variant}]_step3_evidence_enriched_v1_gated.jsonl`."""

import os
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from covercheck.built import read_stores
from covercheck.engine.conformance import AddedInsurers, Document, Gate, as_document, gate_for
from covercheck.engine.fact_store import DEFAULT_VARIANT, Documents, FactStore, canonical_names
from covercheck.engine.types import InvalidInputError
from covercheck.errors import UsageError
from covercheck.publishing import extract_by_insurer, publish
from covercheck.reading.batches import split_name
from covercheck.reading.files import StrPath, files_of_contracts, load_documents
from covercheck.review import apply_sheet
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.findings import ContractError, Fault, Finding
from covercheck.validators.text.hangul import compose

__all__ = ["Step3Data", "find_step3_files", "load_step3"]

INPUT_DIR, OUTPUT_DIR = "data/scope_v3", "data/compare_v1"
_CONTRACT = "step3-coverage"
_SUFFIX: str = CONTRACTS[_CONTRACT]["x-file-name"].removeprefix("*")


class _FileName(NamedTuple):
    insurer: str | None
    variant: str | None


class _Checked(list[Document]):
    """Records that were checked as they were read, in order to give their lines."""


class Step3Data(FactStore):
    """The facts that Step3 records state. A record that breaks its contract raises ContractError.

    With `store`, a built folder, the refs are those that a build into it would give.
    """

    def __init__(
        self,
        records: Documents,
        failures: Mapping[str, Exception] | None = None,
        *,
        added_insurers: AddedInsurers | None = None,
        store: StrPath | None = None,
    ) -> None:
        gate = gate_for(added_insurers)
        checked = (
            records
            if isinstance(records, _Checked)
            else [gate.require(as_document(record), _CONTRACT) for record in records]
        )
        extracted = extract_by_insurer(checked)
        earlier = {} if store is None else read_stores(store, gate, extracted)
        published = [publish(its, earlier.get(key, ())) for key, its in extracted.items()]
        super().__init__(
            (document for each in published for document in each.facts),
            (record for each in published for record in each.records),
            added_insurers=added_insurers,
            loaded=extracted,
            failures=failures,
        )
        self._unmapped: Counter[tuple[str, str]] = Counter()
        for record in checked:
            insurer, variant = gate.insurer(record["insurer_key"]), record["variant"]["variant_key"]
            self._variants[insurer].add(variant)
            self._unmapped[insurer, variant] += not record.get("coverage_code")

    def unmapped_count(self, insurer: str, variant: str | None = None) -> int:
        """How many of the insurer's records have no canonical code."""
        wanted = self.variants_in_scope(insurer, variant)
        return sum(self._unmapped[self.gate.insurer(insurer), each] for each in wanted)


def load_step3(
    folder: StrPath,
    insurers: Iterable[str] | None = None,
    *,
    keep_going: bool = False,
    added_insurers: AddedInsurers | None = None,
    store: StrPath | None = None,
    reviewed: StrPath | None = None,
    facts_of: Container[str] | None = None,
) -> Step3Data:
    """The records of these insurers, or of all that the folder has.

    Raises UsageError for a missing file and ContractError, with lines, for bad records or reviewed
    rows. With `keep_going`, an insurer whose files cannot be loaded goes into `failures` instead.
    `store` defaults to the `compare_v1` beside a `scope_v3`, where `build` writes by default.
    `facts_of` saves time: the insurers whose keys it lacks then give only their codes and names.
    """
    gate = gate_for(added_insurers)
    paths = _paths_by_insurer(folder, insurers, gate)
    records: list[Document] = []
    failures: dict[str, Exception] = {}
    if keep_going:
        for insurer, its_paths in paths.items():
            try:
                records += read_step3_files(its_paths, gate)
            except (ContractError, UsageError) as error:
                failures[insurer] = error
    else:
        records = read_step3_files((path for each in paths.values() for path in each), gate)
    store = _default_store(folder) if store is None else store
    wanted = _Checked(r for r in records if facts_of is None or r["insurer_key"] in facts_of)
    data = Step3Data(wanted, failures, added_insurers=added_insurers, store=store)
    data._names = canonical_names(record for record in records if record.get("coverage_code"))
    data.warnings += left_out_files(folder, gate)
    if reviewed is not None:
        apply_sheet(data, reviewed)
    return data


def find_step3_files(
    folder: StrPath,
    insurers: Iterable[str] | None = None,
    *,
    added_insurers: AddedInsurers | None = None,
) -> list[str]:
    """Every variant's file, in any letter case. Raises UsageError if an insurer has none."""
    paths = _paths_by_insurer(folder, insurers, gate_for(added_insurers))
    return [path for each in paths.values() for path in each]


def left_out_files(folder: StrPath, gate: Gate) -> list[str]:
    """A warning for each file that is named like Step3's output, and is not read."""
    files = files_of_contracts(folder, _CONTRACT)
    read = {os.path.basename(path) for path in files if _parse_file_name(path, gate).insurer}
    prefixes = {compose(name).lower().partition("step3")[0] for name in read}
    warnings = []
    for name in sorted(set(os.listdir(folder)) - read):
        path = os.path.join(folder, name)
        prefix, step3, rest = compose(name).lower().partition("step3")
        is_before_the_gates = prefix in prefixes and "gated" not in rest
        if step3 and not (is_before_the_gates or name.startswith(".") or os.path.isdir(path)):
            why = (
                "its name starts with no known insurer. Rename it, or add the insurer in settings"
                if path in files
                else f"its name is not {{insurer}}[_{{variant}}]{_SUFFIX}.jsonl"
            )
            warnings.append(f"{path} is left out: {why}")
    return warnings


def read_step3_files(paths: Iterable[StrPath], gate: Gate) -> list[Document]:
    """Checked records, each with its variant. The errors of all the files are raised together."""
    records: list[Document] = []
    errors: list[Finding] = []
    for path in _distinct(paths, gate):
        try:
            records += _read(path, gate)
        except ContractError as error:
            errors += error.findings
    if errors:
        raise ContractError(errors)
    return records


def insurer_keys(spellings: Iterable[str], gate: Gate) -> list[str]:
    try:
        spellings = [spellings] if isinstance(spellings, str) else spellings
        return [gate.insurer(spelling).lower() for spelling in spellings]
    except InvalidInputError as error:
        raise UsageError(str(error)) from None


def _default_store(folder: StrPath) -> str | None:
    parent, name = os.path.split(os.path.abspath(folder))
    store = os.path.join(parent, os.path.basename(OUTPUT_DIR))
    return store if name == os.path.basename(INPUT_DIR) and os.path.isdir(store) else None


def _paths_by_insurer(
    folder: StrPath, insurers: Iterable[str] | None, gate: Gate
) -> dict[str, list[str]]:
    wanted = None if insurers is None else insurer_keys(insurers, gate)
    found: dict[str, list[str]] = {}
    for path in files_of_contracts(folder, _CONTRACT):
        if insurer := _parse_file_name(path, gate).insurer:
            found.setdefault(insurer, []).append(path)
    if not found and not wanted:
        raise UsageError(f"{folder} has no {{insurer}}{_SUFFIX}.jsonl")
    if missing := [key for key in dict.fromkeys(wanted or ()) if key not in found]:
        names = ", ".join(f"{key}{_SUFFIX}.jsonl" for key in missing)
        raise UsageError(f"{folder} has no Step3 file for {', '.join(missing)}: expected {names}")
    return found if wanted is None else {key: found[key] for key in wanted}


def _parse_file_name(path: str, gate: Gate) -> _FileName:
    stem = compose(split_name(os.path.basename(path))[0])
    if not stem.endswith(_SUFFIX):
        return _FileName(None, None)
    insurer, _, variant = stem.removesuffix(_SUFFIX).partition("_")
    return _FileName(gate.insurers.key(insurer), variant or None)


def _distinct(paths: Iterable[StrPath], gate: Gate) -> list[str]:
    """Two files for one variant would count every coverage twice."""
    first_path: dict[_FileName | str, str] = {}
    for path in (os.fspath(each) for each in paths):
        name = _parse_file_name(path, gate)
        first = first_path.setdefault(name if name.insurer else path, path)
        if first != path:
            raise UsageError(f"{first} and {path} are for the same insurer and variant: keep one")
    return list(first_path.values())


def _read(path: str, gate: Gate) -> list[Document]:
    name = _parse_file_name(path, gate)
    documents = load_documents(path, _CONTRACT, registry=gate.registry)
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
