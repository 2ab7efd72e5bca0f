"""Facts and the records that they cite, as the engine's canonical store and evidence store."""

from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from pydantic import BaseModel

from covercheck.engine.conformance import (
    AddedInsurers,
    Document,
    as_document,
    gate_for,
    refuse_errors,
    with_whole_numbers,
)
from covercheck.engine.ex3.wording import variant_label
from covercheck.engine.names import extract_coverage_title
from covercheck.engine.stores import ResolvingStore
from covercheck.engine.types import (
    Basis,
    CompareValue,
    Evidence,
    Insurer,
    InsurerResult,
    NotCoveredResult,
    SuccessResult,
    UnknownReason,
    UnknownResult,
)
from covercheck.validators.catalogue import DOC_TYPES_BY_BASIS
from covercheck.validators.store import Store, ref_and_text
from covercheck.validators.text.values import Value, find_values, period

DEFAULT_VARIANT = "default"
# A fact that breaks another rule is well formed. The composer withholds it.
MALFORMED = ("schema", "ref-format", "syntax", "limit")

Documents = Iterable[BaseModel | Mapping[str, Any]]


class FactStore(ResolvingStore):
    """`facts` are coverage-facts documents, and `records` the evidence and details that they cite.

    A document that breaks its schema raises ContractError. `loaded` names insurers whose data is
    at hand though it has no facts, and `failures` has the error of each whose data is not.
    Wherever a method takes an insurer, it takes the code in either case, or the Korean name.
    """

    def __init__(
        self,
        facts: Documents,
        records: Documents,
        *,
        added_insurers: AddedInsurers | None = None,
        loaded: Iterable[str] = (),
        failures: Mapping[str, Exception] | None = None,
    ) -> None:
        self.gate = gate = gate_for(added_insurers)
        self.failures = {gate.insurer(name): error for name, error in (failures or {}).items()}
        self.warnings: list[str] = []
        self._records = [as_document(record) for record in records]
        self.store = Store(self._records)
        self._facts: dict[Insurer, dict[str, list[Document]]] = {}
        self._variants: dict[Insurer, set[str]] = {gate.insurer(name): set() for name in loaded}
        documents = [with_whole_numbers(as_document(each)) for each in facts]
        for document in documents:
            findings = gate.findings(document, "coverage-facts")
            refuse_errors([finding for finding in findings if finding.rule in MALFORMED])
        for document in sorted(documents, key=facts_order):
            insurer, code = gate.insurer(document["insurer"]), document["coverage_code"]
            self._facts.setdefault(insurer, {}).setdefault(code, []).append(document)
            self._variants.setdefault(insurer, set()).add(document["variant"])
        self._names = canonical_names(documents)

    @property
    def insurers(self) -> tuple[Insurer, ...]:
        """Those whose data is loaded, in the registry's order."""
        known = map(self.gate.insurer, self.gate.insurers.names)
        return tuple(insurer for insurer in known if insurer in self._variants)

    @property
    def coverages(self) -> Mapping[str, str]:
        """The name of each canonical code, in the order of the codes."""
        return MappingProxyType(self._names)

    def insurer_name(self, insurer: str) -> str:
        return self.gate.insurers.names[self.gate.insurer(insurer).lower()]

    def variants(self, insurer: str) -> tuple[str, ...]:
        return tuple(sorted(self._variants.get(self.gate.insurer(insurer), ())))

    def variants_in_scope(self, insurer: str, variant: str | None) -> tuple[str, ...]:
        """A variant narrows only the insurers that have it."""
        variants = self.variants(insurer)
        return (variant,) if variant in variants else variants

    def variant_label(self, insurer: str, variant: str) -> str:
        return variant_label(variant, self.variants(insurer))

    def facts(
        self, code: str | None = None, insurer: str | None = None, variant: str | None = None
    ) -> list[Document]:
        """The coverage-facts documents, by insurer, code, name and variant."""
        found: list[Document] = []
        for each in sorted(self._facts) if insurer is None else [self.gate.insurer(insurer)]:
            by_code, wanted = self._facts.get(each, {}), self.variants_in_scope(each, variant)
            for documents in by_code.values() if code is None else [by_code.get(code, [])]:
                found += (document for document in documents if document["variant"] in wanted)
        return found

    def store_records(self, insurer: str | None = None) -> list[Document]:
        """The evidence and proposal-detail records that refs name."""
        key = insurer and self.gate.insurer(insurer).lower()
        return [dict(each) for each in self._records if key in (None, each.get("insurer"))]

    def fact(self, document: Document, field: str, basis: Basis) -> Document | None:
        """The document's fact, if every text that it cites is in the store and within the basis."""
        for fact in (document[field], (document.get("policy") or {}).get(field)):
            if fact and all(self._has_authority(ref, basis) for ref in fact["refs"]):
                return dict(fact)
        return None

    def exists(self, coverage_code: str) -> bool:
        return coverage_code in self._names

    def get_name(self, coverage_code: str) -> str | None:
        return self._names.get(coverage_code)

    def coverage_exists_for_insurer(self, canonical_code: str, insurer: str) -> bool:
        return canonical_code in self._facts.get(self.gate.insurer(insurer), ())

    def get_evidence(
        self, canonical_code: str, insurer: str
    ) -> tuple[CompareValue, Evidence] | None:
        """On the widest basis. The caller decides whether the document has authority."""
        result = self.resolve(canonical_code, insurer, basis=Basis.PROPOSAL)
        return (result.value, result.evidence) if isinstance(result, SuccessResult) else None

    def resolve(
        self, canonical_code: str, insurer: str, *, basis: Basis, variant: str | None = None
    ) -> InsurerResult:
        insurer = self.gate.insurer(insurer)
        if insurer in self.failures:
            return UnknownResult(reason=UnknownReason.STORE_ERROR)
        if insurer not in self._variants:
            return UnknownResult(reason=UnknownReason.NO_DATA_FOR_INSURER)
        if not (documents := self.facts(canonical_code, insurer, variant)):
            return NotCoveredResult()
        readings = list(filter(None, (self._reading(each, basis) for each in documents)))
        if len({quantities["amount"] for quantities, _ in readings}) > 1:
            return UnknownResult(reason=UnknownReason.CONFLICTING_VALUES)
        if len(readings) < len(documents):
            return UnknownResult()
        shared = set.intersection(*(set(quantities.items()) for quantities, _ in readings))
        return SuccessResult(value=CompareValue(**dict(shared)), evidence=readings[0][1])

    def _has_authority(self, ref: str, basis: Basis) -> bool:
        records = self.store.records(ref)
        return len(records) == 1 and records[0].get("doc_type") in DOC_TYPES_BY_BASIS[basis]

    def _reading(self, document: Document, basis: Basis) -> tuple[Document, Evidence] | None:
        """A result has one evidence: the text that states the amount, and whatever else it does."""
        if not (amount := self.fact(document, "amount", basis)):
            return None
        offered = {"amount": Value("amount", amount["won"])}
        limit = self.fact(document, "limit", basis)
        if limit and limit["per"] == "lifetime" and limit["count"] and not limit.get("each"):
            offered["max_count"] = Value("count", limit["count"], "lifetime")
        term = document.get("term") or self.fact(document, "renewal", basis)
        if term and term.get("years"):
            offered["duration_years"] = period(term["years"], "years")
        for [record] in map(self.store.records, amount["refs"]):
            _, text = ref_and_text(record) or ("", "")
            stated = {found.value for found in find_values(text)}
            quantities = {name: value.number for name, value in offered.items() if value in stated}
            if "amount" in quantities:
                place = {"doc_type": record["doc_type"], "page": record.get("page")}
                return quantities, Evidence(**place, doc_id=_doc_id(document), excerpt=text)
        return None


def facts_order(document: Document) -> tuple[str, ...]:
    name = (document.get("name") or {}).get("text") or document["coverage_name_raw"]
    return document["insurer"], document["coverage_code"], name, document["variant"], str(document)


def canonical_names(documents: Iterable[Document]) -> dict[str, str]:
    """The name that most give each code, so that neither order nor one stray record decides."""
    votes: dict[str, Counter[tuple[bool, str]]] = {}
    for each in documents:
        given = each.get("canonical_name")
        name = given or extract_coverage_title(each["coverage_name_raw"])
        votes.setdefault(each["coverage_code"], Counter())[not given, name] += 1
    return {
        code: min((is_own, -count, name) for (is_own, name), count in votes[code].items())[2]
        for code in sorted(votes)
    }


def _doc_id(document: Document) -> str:
    product, variant = document.get("product_key") or document["insurer"], document["variant"]
    return str(product) if variant == DEFAULT_VARIANT else f"{product}:{variant}"
