"""The folder that `build` writes: its files, their text, and reading them back."""

import json
import os
import re
from collections.abc import Container, Iterator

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


def json_line(document: Document) -> str:
    text = json.dumps(document, ensure_ascii=False)
    return _LINE_SEPARATOR.sub(lambda match: json.dumps(match.group())[1:-1], text)


def file_text(documents: list[Document]) -> Iterator[str]:
    for document in documents:
        yield from _pieces(document)
        yield "\n"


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
