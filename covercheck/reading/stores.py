"""Loads a folder of evidence and proposal-detail store files."""

from collections.abc import Iterator

from covercheck.errors import UsageError
from covercheck.reading import unreadable
from covercheck.reading.files import StrPath, files_of_contracts, load_documents
from covercheck.reading.limits import Limits
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.findings import ContractError
from covercheck.validators.store import Record, Store, ref_and_text

STORE_CONTRACTS = [name for name, entry in CONTRACTS.items() if "x-store" in entry]


def load_store(folder: StrPath, limits: Limits | None = None) -> Store:
    """Records need only a ref and a text: a live store has faults, and must still be usable."""
    paths = files_of_contracts(folder, *STORE_CONTRACTS)
    if not paths:
        names = " or ".join(f"{CONTRACTS[name]['x-file-name']}.jsonl" for name in STORE_CONTRACTS)
        raise UsageError(f"{folder} is not a store: it has no {names}")
    return Store(record for path in paths for record in store_records(path, limits))


def store_records(path: str, limits: Limits | None = None) -> Iterator[Record]:
    try:
        documents = load_documents(path, limits=limits)
    except ContractError as error:
        if error.findings[0].message == unreadable.EMPTY.message:
            return  # An insurer may have no records.
        raise UsageError(f"the store cannot be read: {error.findings[0]}") from error
    for line, record in documents:
        if ref_and_text(record) is None:
            raise UsageError(f"the store cannot be read: {path}:{line}: no ref, or no text")
        yield record
