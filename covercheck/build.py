"""Builds the rows, the table and the stores from Step3 files."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from covercheck.engine.conformance import Document
from covercheck.engine.rows import row_document
from covercheck.engine.step3_data import Step3Data
from covercheck.engine.tables import table_document
from covercheck.errors import UsageError
from covercheck.generated.models import TableMeta
from covercheck.reading.files import StrPath
from covercheck.step3 import read_step3_files
from covercheck.validators.catalogue import CONTRACTS

__all__ = ["BuildResult", "CompareBuilder"]

# Python's `splitlines` and some editors take these for the end of a line, even inside a string.
_LINE_SEPARATOR = re.compile("[\x85\u2028\u2029]")


class BuildResult(NamedTuple):
    """Where the files are, and the table's statistics."""

    rows_file: Path
    tables_file: Path
    store_files: list[Path]
    insurers: list[str]
    meta: TableMeta
    warnings: list[str]


class CompareBuilder:
    def build_from_step3_files(self, files: Iterable[StrPath], output_dir: StrPath) -> BuildResult:
        """The same bytes for the same records. Old files stay until all the new ones are written.

        Raises ContractError, with lines, for bad records, and UsageError for a bad path.
        """
        records = read_step3_files(files)
        if not records:
            raise UsageError("there are no Step3 files to build from")
        table = table_document([row_document(record) for record in records])
        folder = Path(output_dir)
        rows_file, tables_file = _file(folder, "compare-row"), _file(folder, "compare-table")
        stores = _stores(Step3Data._of_checked(records), folder)
        _replace(folder, {**stores, rows_file: table["coverage_rows"], tables_file: [table]})
        return BuildResult(
            rows_file,
            tables_file,
            list(stores),
            table["insurers"],
            TableMeta(**table["meta"]),
            table["table_warnings"],
        )


def _stores(data: Step3Data, folder: Path) -> dict[Path, list[Document]]:
    stores = {}
    for insurer in sorted(data.insurers):
        records = data.store_records(insurer)
        for contract in ("evidence-record", "proposal-detail-record"):
            ref_key = CONTRACTS[contract]["x-store"]["ref"]
            path = _file(folder, contract, insurer.lower())
            stores[path] = [record for record in records if ref_key in record]
    return stores


def _file(folder: Path, contract: str, insurer: str = "") -> Path:
    return folder / f"{CONTRACTS[contract]['x-file-name'].replace('*', insurer)}.jsonl"


def _replace(folder: Path, files: Mapping[Path, list[Document]]) -> None:
    if obstacle := next((path for path in files if path.is_dir()), None):
        raise UsageError(f"{obstacle} is a folder, where a file has to be written")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".covercheck-", dir=folder) as staging:
            for path, documents in files.items():
                _write(Path(staging, path.name), documents)
            for path in files:
                os.replace(Path(staging, path.name), path)
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from error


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
        yield _json(document)
        return
    before, opening, after = _json({**document, "coverage_rows": []}).partition(
        '"coverage_rows": ['
    )
    yield before + opening
    for index, row in enumerate(document["coverage_rows"]):
        yield (", " if index else "") + _json(row)
    yield after


def _json(document: Document) -> str:
    text = json.dumps(document, ensure_ascii=False)
    return _LINE_SEPARATOR.sub(lambda match: json.dumps(match.group())[1:-1], text)
