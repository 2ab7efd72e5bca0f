"""The folder that `build` writes: its files, reading them back, and replacing them as one set."""

import json
import os
import re
import shutil
import signal
from collections.abc import Container, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from covercheck.engine.conformance import AddedInsurers, Document, Gate, gate_for
from covercheck.engine.fact_store import MALFORMED, FactStore
from covercheck.errors import UsageError
from covercheck.reading.files import StrPath, files_of_contracts, load_documents
from covercheck.reading.stores import STORE_CONTRACTS, store_records
from covercheck.review import apply_sheet
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.findings import ContractError, Finding

__all__ = ["load_built"]

FACTS = "coverage-facts"
_LOCK, _STAGING = ".covercheck.lock", ".covercheck-"
# Python's `splitlines` and some editors take these for the end of a line, even inside a string.
_LINE_SEPARATOR = re.compile("[\x85\u2028\u2029]")


def load_built(
    folder: StrPath, *, added_insurers: AddedInsurers | None = None, reviewed: StrPath | None = None
) -> FactStore:
    """The facts and stores in a folder. No Step3 file is needed.

    Raises UsageError for a folder without them, and ContractError, with lines, for bad facts.
    """
    if not has_facts(folder):
        raise UsageError(f"{folder} has no {file_name(FACTS)}: `covercheck build` writes it")
    gate = gate_for(added_insurers)
    # The facts come first. A build replaces them after the stores, which only ever grow.
    facts, stores = read_facts(folder, gate), read_stores(folder, gate)
    if not stores:
        raise UsageError(f"{folder} has facts, but not the stores that they cite")
    data = FactStore(
        facts,
        (record for records in stores.values() for record in records),
        added_insurers=added_insurers,
        loaded=[key for key, records in stores.items() if not records],
    )
    if reviewed is not None:
        apply_sheet(data, reviewed)
    return data


def has_facts(folder: StrPath) -> bool:
    return bool(files_of_contracts(folder, FACTS))


def file_name(contract: str, insurer: str = "") -> str:
    return f"{CONTRACTS[contract]['x-file-name'].replace('*', insurer)}.jsonl"


def read_facts(folder: StrPath, gate: Gate) -> list[Document]:
    facts, errors = [], list[Finding]()
    for path in filter(os.path.getsize, files_of_contracts(folder, FACTS)):
        for line, document in load_documents(path):
            facts.append(document)
            found = (each for each in gate.findings(document, FACTS) if each.rule in MALFORMED)
            errors += (finding._replace(file=path, line=line) for finding in found)
    if errors:
        raise ContractError(errors)
    return facts


def read_stores(
    folder: StrPath, gate: Gate, only: Container[str] | None = None
) -> dict[str, list[Document]]:
    """The records of each insurer that has a store file, by its key."""
    stores: dict[str, list[Document]] = {}
    for path in files_of_contracts(folder, *STORE_CONTRACTS):
        key = gate.insurers.key(os.path.basename(path).partition("_")[0])
        if key and (only is None or key in only):
            stores.setdefault(key, []).extend(map(dict, store_records(path)))
    return stores


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other build into the folder. A signal to stop then waits for this one."""
    from filelock import FileLock

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as signals, FileLock(folder / _LOCK):
            if hasattr(signal, "pthread_sigmask"):
                stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
                signals.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            try:
                for litter in folder.glob(f"{_STAGING}*"):  # Of a build that was killed outright.
                    shutil.rmtree(litter, ignore_errors=True)
                yield
            finally:
                with suppress(OSError):  # On Windows, filelock removes it.
                    (folder / _LOCK).unlink()
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from error


def replace_files(folder: Path, files: Mapping[str, list[Document]]) -> None:
    """Writes them all aside, and then moves them into place in the order given."""
    if obstacle := next((name for name in files if (folder / name).is_dir()), None):
        raise UsageError(f"{folder / obstacle} is a folder, where a file has to be written")
    with TemporaryDirectory(prefix=_STAGING, dir=folder) as staging:
        for name, documents in files.items():
            _write(Path(staging, name), documents)
        for name in files:
            os.replace(Path(staging, name), folder / name)


def json_line(document: Document) -> str:
    text = json.dumps(document, ensure_ascii=False)
    return _LINE_SEPARATOR.sub(lambda match: json.dumps(match.group())[1:-1], text)


def _write(path: Path, documents: list[Document]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        for document in documents:
            stream.writelines(_pieces(document))
            stream.write("\n")
        stream.flush()
        os.fsync(stream.fileno())


def _pieces(document: Document) -> Iterator[str]:
    """A table is one line. It is written a row at a time, to keep the line out of memory."""
    if "coverage_rows" not in document:
        yield json_line(document)
        return
    empty = json_line({**document, "coverage_rows": []})
    before, opening, after = empty.partition('"coverage_rows": [')
    yield before + opening
    for index, row in enumerate(document["coverage_rows"]):
        yield (", " if index else "") + json_line(row)
    yield after
