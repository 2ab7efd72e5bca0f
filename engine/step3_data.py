"""Step3 records as the engine's canonical store and evidence store."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from covercheck.engine.conformance import Document, as_document, as_model, require
from covercheck.engine.dossier import Dossier
from covercheck.engine.facts.coverage import Coverage, Fact, Field
from covercheck.engine.facts.proposal import Proposal
from covercheck.engine.names import extract_coverage_title
from covercheck.engine.stores import ResolvingStore
from covercheck.engine.types import (
    Basis,
    CompareValue,
    Evidence,
    Insurer,
    InsurerResult,
    InvalidInputError,
    NotCoveredResult,
    SuccessResult,
    UnknownReason,
    UnknownResult,
)
from covercheck.generated.models import Step3Coverage
from covercheck.validators.insurers import KOREAN_NAMES, insurer_key
from covercheck.validators.quoting import quote

DEFAULT_VARIANT = "default"


class Step3Data(ResolvingStore):
    """Records of any number of insurers. A record that breaks its contract raises ContractError.

    `failures` holds the error of each insurer whose data could not be loaded. Wherever a method
    takes an insurer, it takes the code in either case, or the Korean name.
    """

    def __init__(
        self,
        records: Iterable[Step3Coverage | Mapping[str, Any]],
        failures: Mapping[str, Exception] | None = None,
    ) -> None:
        self._index((require(as_document(each), "step3-coverage") for each in records), failures)

    @classmethod
    def _of_checked(
        cls, records: Iterable[Document], failures: Mapping[str, Exception] | None = None
    ) -> "Step3Data":
        """For the file reader, which has checked each record in order to give its line."""
        data = cls([])
        data._index(records, failures)
        return data

    def _index(self, records: Iterable[Document], failures: Mapping[str, Exception] | None) -> None:
        self.failures = {as_insurer(name): error for name, error in (failures or {}).items()}
        self._records: dict[Insurer, dict[str | None, list[Document]]] = {}
        self._variants: dict[Insurer, set[str]] = {}
        self._dossiers: dict[tuple[str, Insurer], Dossier] = {}
        by_code: dict[str, list[Document]] = {}
        by_proposal: dict[tuple[str, ...], list[Document]] = {}
        for record in records:
            insurer, code = as_insurer(record["insurer_key"]), record.get("coverage_code")
            self._records.setdefault(insurer, {}).setdefault(code, []).append(record)
            by_proposal.setdefault(_proposal_key(record), []).append(record)
            self._variants.setdefault(insurer, set()).add(record["variant"]["variant_key"])
            if code:
                by_code.setdefault(code, []).append(record)
        self._proposals = {key: Proposal(its) for key, its in by_proposal.items()}
        self._names = {code: _canonical_name(by_code[code]) for code in sorted(by_code)}

    @property
    def insurers(self) -> tuple[Insurer, ...]:
        """Those that have records, in the registry's order."""
        return tuple(insurer for insurer in Insurer if insurer in self._records)

    @property
    def coverages(self) -> Mapping[str, str]:
        """The name of each canonical code, in the order of the codes."""
        return MappingProxyType(self._names)

    def variants(self, insurer: str) -> tuple[str, ...]:
        return tuple(sorted(self._variants.get(as_insurer(insurer), ())))

    def unmapped_count(self, insurer: str, variant: str | None = None) -> int:
        """How many of the insurer's records have no canonical code."""
        records = self._records.get(as_insurer(insurer), {}).get(None, [])
        wanted = self.variants_in_scope(insurer, variant)
        return sum(record["variant"]["variant_key"] in wanted for record in records)

    def variants_in_scope(self, insurer: str, variant: str | None) -> tuple[str, ...]:
        """A variant narrows only the insurers that have it."""
        variants = self.variants(insurer)
        return (variant,) if variant in variants else variants

    def store_records(self, insurer: str | None = None) -> list[Document]:
        """The evidence and proposal-detail records that refs name, with personal data masked."""
        return [record for dossier in self._all_dossiers(insurer) for record in dossier.records()]

    def exists(self, coverage_code: str) -> bool:
        return coverage_code in self._names

    def get_name(self, coverage_code: str) -> str | None:
        return self._names.get(coverage_code)

    def coverage_exists_for_insurer(self, canonical_code: str, insurer: str) -> bool:
        return canonical_code in self._records.get(as_insurer(insurer), ())

    def get_evidence(
        self, canonical_code: str, insurer: str
    ) -> tuple[CompareValue, Evidence] | None:
        """On the widest basis. The caller decides whether the document has authority."""
        result = self.resolve(canonical_code, insurer, basis=Basis.PROPOSAL)
        return (result.value, result.evidence) if isinstance(result, SuccessResult) else None

    def resolve(
        self, canonical_code: str, insurer: str, *, basis: Basis, variant: str | None = None
    ) -> InsurerResult:
        insurer = as_insurer(insurer)
        if insurer in self.failures:
            return UnknownResult(reason=UnknownReason.STORE_ERROR)
        if insurer not in self._records:
            return UnknownResult(reason=UnknownReason.NO_DATA_FOR_INSURER)
        coverages = self._coverages(canonical_code, insurer, variant)
        if not coverages:
            return NotCoveredResult()
        facts = [coverage.facts(Field.AMOUNT, basis) for coverage in coverages]
        if len({fact.value for each in facts for fact in each}) > 1:
            return UnknownResult(reason=UnknownReason.CONFLICTING_VALUES)
        return _success(coverages[0], facts[0][0]) if all(facts) else UnknownResult()

    def _coverages(self, code: str, insurer: Insurer, variant: str | None) -> list[Coverage]:
        dossier, wanted = self._dossier(code, insurer), self.variants_in_scope(insurer, variant)
        return [coverage for coverage in dossier.coverages if coverage.variant in wanted]

    def _dossier(self, code: str, insurer: Insurer) -> Dossier:
        records = self._records.get(insurer, {}).get(code)
        if not records:
            return Dossier(insurer.lower(), code, [])
        if (code, insurer) not in self._dossiers:
            coverages = [
                Coverage(as_model(Step3Coverage, each), self._proposals[_proposal_key(each)])
                for each in records
            ]
            self._dossiers[code, insurer] = Dossier(insurer.lower(), code, coverages)
        return self._dossiers[code, insurer]

    def _all_dossiers(self, only: str | None) -> Iterator[Dossier]:
        for insurer in self.insurers if only is None else [as_insurer(only)]:
            for code in sorted(filter(None, self._records.get(insurer, ()))):
                yield self._dossier(code, insurer)


def as_insurer(spelling: str) -> Insurer:
    key = insurer_key(spelling)
    if key is None:
        choices = ", ".join(KOREAN_NAMES)
        raise InvalidInputError(f"there is no insurer {quote(spelling)}: choose from {choices}")
    return Insurer(key.upper())


def _proposal_key(record: Document) -> tuple[str, ...]:
    return record["insurer_key"], record["product"]["product_key"], record["variant"]["variant_key"]


def _canonical_name(records: list[Document]) -> str:
    """The name that most records give, so that neither order nor one stray record decides."""
    names = Counter(record["canonical_name"] for record in records if record.get("canonical_name"))
    names = names or Counter(extract_coverage_title(each["coverage_name_raw"]) for each in records)
    return str(min(names, key=lambda name: (-names[name], name)))


def _success(coverage: Coverage, amount: Fact) -> SuccessResult:
    document = coverage.record.product.product_key
    if coverage.variant != DEFAULT_VARIANT:
        document += f":{coverage.variant}"
    doc_type, page, text = amount.source
    return SuccessResult(
        value=CompareValue(amount=int(amount.value)),
        evidence=Evidence(doc_type=doc_type, doc_id=document, page=page, excerpt=text),
    )
