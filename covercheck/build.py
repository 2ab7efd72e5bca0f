"""Builds the rows, the table, the facts and the stores from Step3 files."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from covercheck.built import FACTS, file_name, file_text, read_facts, read_stores
from covercheck.engine.conformance import AddedInsurers, Document, gate_for
from covercheck.engine.fact_store import FactStore, facts_order
from covercheck.engine.rows import row_document
from covercheck.engine.tables import table_document
from covercheck.errors import UsageError
from covercheck.extraction import Extracted
from covercheck.generated.models import TableMeta
from covercheck.publishing import extract_by_insurer, publish
from covercheck.reading.files import StrPath
from covercheck.reading.stores import STORE_CONTRACTS
from covercheck.replacing import locked, replace_files
from covercheck.review import apply_sheet
from covercheck.step3 import read_step3_files
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.quoting import count

__all__ = ["BuildResult", "CompareBuilder"]


class BuildResult(NamedTuple):
    """Where the files are, and the table's statistics."""

    rows_file: Path
    tables_file: Path
    store_files: list[Path]
    insurers: list[str]
    meta: TableMeta
    warnings: list[str]

    @property
    def facts_file(self) -> Path:
        return self.rows_file.with_name(file_name(FACTS))


class CompareBuilder:
    def __init__(self, *, added_insurers: AddedInsurers | None = None) -> None:
        self._gate = gate_for(added_insurers)

    def build_from_step3_files(
        self, files: Iterable[StrPath], output_dir: StrPath, *, reviewed: StrPath | None = None
    ) -> BuildResult:
        """The same bytes for the same records. Old files stay until all the new ones are written.

        Raises ContractError, with lines, for bad records or reviewed rows, and UsageError for a
        bad path.
        """
        records = read_step3_files(files, self._gate)
        if not records:
            raise UsageError("there are no Step3 files to build from")
        table = table_document([row_document(record) for record in records])
        extracted, folder = extract_by_insurer(records), Path(output_dir)
        rows_file, tables_file = file_name("compare-row"), file_name("compare-table")
        with locked(folder):
            stores, facts, warnings = self._stores_and_facts(extracted, folder, reviewed)
            rest = {
                file_name(FACTS): facts,
                rows_file: table["coverage_rows"],
                tables_file: [table],
            }
            replace_files(folder, {name: file_text(its) for name, its in (stores | rest).items()})
        return BuildResult(
            folder / rows_file,
            folder / tables_file,
            [folder / name for name in stores],
            table["insurers"],
            TableMeta(**table["meta"]),
            [*table["table_warnings"], *warnings],
        )

    def _stores_and_facts(
        self, extracted: dict[str, list[Extracted]], folder: Path, reviewed: StrPath | None
    ) -> tuple[dict[str, list[Document]], list[Document], list[str]]:
        """The store files by name, the facts, and warnings. Other insurers keep their facts."""
        earlier = read_stores(folder, self._gate, extracted)
        published = {key: publish(its, earlier.get(key, ())) for key, its in extracted.items()}
        stores = {
            file_name(name, key): [r for r in its.records if CONTRACTS[name]["x-store"]["ref"] in r]
            for key, its in published.items()
            for name in STORE_CONTRACTS
        }
        facts = [document for its in published.values() for document in its.facts]
        old, warnings = read_facts(folder, self._gate), []
        if reviewed is not None:
            records = (record for its in published.values() for record in its.records)
            data = FactStore(facts, records, added_insurers=self._gate.added, loaded=published)
            apply_sheet(data, reviewed)
            facts, warnings = data.facts(), data.warnings
        elif lost := sum(_reviewed_count(each) for each in old if each["insurer"] in extracted):
            warnings = [f"{count(lost, 'reviewed fact')} dropped, since no sheet was given"]
        if own := [key for key, its in published.items() if not its.is_as_first_build]:
            warnings.append(
                f"the refs of {', '.join(own)} go on from this folder's earlier store:"
                f" compose answers with --store {folder}"
            )
        facts += (document for document in old if document["insurer"] not in extracted)
        return stores, sorted(facts, key=facts_order), warnings


def _reviewed_count(document: Document) -> int:
    return sum(type(fact) is dict and bool(fact.get("reviewed")) for fact in document.values())
