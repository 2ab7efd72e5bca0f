"""Ready-made tests for your own stores. Subclass one as `Test…`, and write `make_store`.

Each test asks for one store, loaded with invented data, so a fixture may supply a fresh database.
"""

from collections.abc import Collection, Mapping
from typing import Any

from pydantic import BaseModel

from covercheck.engine.compare import CompareEngine, serialize_result
from covercheck.engine.serialization import serialize
from covercheck.engine.stores import (
    CanonicalStore,
    EvidenceStore,
    InMemoryCanonicalStore,
    InMemoryEvidenceStore,
)
from covercheck.engine.types import (
    AddedInsurer,
    CompareInput,
    CompareValue,
    DocType,
    Evidence,
    Insurer,
)
from covercheck.generated import models
from covercheck.validator import Validator

Key = tuple[str, Insurer]

_NAMES = {
    "A4200_1": "암진단비(유사암제외)",
    "A4200_10": "[갱신형] 암진단비Ⅱ",
    "A5298X001": "유사암수술비 '연간 1회'",
    "A1300": "상해사망",
}
# A prefix, an extension, and a code that SQL's LIKE would match, since it reads `_` as a wildcard.
_NEAR_MISSES = ("A4200", "A4200_100", "A5298_001", "A130", "Z9999")
_NOT_CODES = ("", "a4200_1", "상해사망")

_EVIDENCE: dict[Key, tuple[CompareValue, Evidence]] = {
    ("A4200_1", Insurer.SAMSUNG): (
        CompareValue(amount=30_000_000, max_count=1),
        Evidence(doc_type=DocType.YAKGWAN, doc_id="sample-1", page=12, excerpt="진단 시\n3천만원"),
    ),
    ("A4200_1", Insurer.MERITZ): (
        CompareValue(amount=20_000_000, duration_years=10, duration_count=2),
        Evidence(doc_type=DocType.SAEOP, doc_id="표본 2", page=3, excerpt="① '가입금액'의 100%"),
    ),
    # Zero is a value, and a page or an excerpt may be unknown.
    ("A4200_10", Insurer.SAMSUNG): (
        CompareValue(amount=0),
        Evidence(doc_type=DocType.YAKGWAN, doc_id="sample-3"),
    ),
    ("A5298X001", Insurer.KB): (
        CompareValue(max_count=1),
        Evidence(doc_type=DocType.YAKGWAN, doc_id="sample-4", page=1),
    ),
    # This is past 32 bits. Judging the kind of document is the engine's job, not the store's.
    ("A1300", Insurer.DB): (
        CompareValue(amount=5_000_000_001),
        Evidence(doc_type=DocType.PROPOSAL, doc_id="sample-5", page=2),
    ),
}
_COVERED: tuple[Key, ...] = (("A4200_1", Insurer.LOTTE), ("A1300", Insurer.SAMSUNG))


class CanonicalStoreSuite:
    """What the engine relies on in a canonical store."""

    def make_store(self, names: Mapping[str, str]) -> CanonicalStore:
        """Your store, holding these names by canonical code and nothing else."""
        raise NotImplementedError(f"{type(self).__name__} must define make_store(self, names)")

    def test_a_loaded_code_exists_and_has_its_name(self) -> None:
        _expect_names(self.make_store(dict(_NAMES)), _NAMES)

    def test_only_the_exact_code_is_found(self) -> None:
        _expect_names(self.make_store(dict(_NAMES)), dict.fromkeys(_NEAR_MISSES + _NOT_CODES))

    def test_an_empty_store_knows_nothing(self) -> None:
        _expect_names(self.make_store({}), dict.fromkeys(_NAMES))

    def test_asking_changes_no_answer(self) -> None:
        store = self.make_store(dict(_NAMES))
        for _ in range(2):
            _expect_names(store, dict.fromkeys(_NEAR_MISSES) | _NAMES)


class EvidenceStoreSuite:
    """What the engine relies on in an evidence store."""

    validator: Validator | None = None
    """Set it on your class, and the store is loaded with its added insurers' evidence too."""

    def make_store(
        self, evidence: Mapping[Key, tuple[CompareValue, Evidence]], covered: Collection[Key]
    ) -> EvidenceStore:
        """Your store, holding only this. Both are keyed by (canonical code, insurer).

        `covered` lists the further coverages that an insurer has, but without evidence.
        """
        name = type(self).__name__
        raise NotImplementedError(f"{name} must define make_store(self, evidence, covered)")

    def test_evidence_comes_back_as_it_was_loaded(self) -> None:
        self._expect_evidence(self._loaded(), self._evidence)

    def test_a_coverage_without_evidence_still_exists(self) -> None:
        self._expect_evidence(self._loaded(), _COVERED)

    def test_an_insurer_never_gets_the_evidence_of_another(self) -> None:
        everyone = {(code, insurer) for code in _NAMES for insurer in self._insurers}
        self._expect_evidence(self._loaded(), sorted(everyone.difference(self._evidence, _COVERED)))

    def test_only_the_exact_code_is_found(self) -> None:
        near_misses = [(code, insurer) for code in _NEAR_MISSES for insurer in self._insurers]
        self._expect_evidence(self._loaded(), near_misses)

    def test_an_empty_store_knows_nothing(self) -> None:
        store = self.make_store({}, ())
        for key in self._evidence:
            _expect(store, "coverage_exists_for_insurer", key, False)
            _expect(store, "get_evidence", key, None)

    def test_asking_changes_no_answer(self) -> None:
        store, keys = self._loaded(), [("Z9999", Insurer.KB), *_COVERED, *self._evidence]
        self._expect_evidence(store, keys + keys[::-1])

    def test_the_engine_answers_as_it_does_from_memory(self) -> None:
        names = InMemoryCanonicalStore(_NAMES)
        yours, reference = (
            CompareEngine(names, store, added_insurers=self._added)
            for store in (self._loaded(), InMemoryEvidenceStore(self._evidence, _COVERED))
        )
        for code in _NAMES:
            request = CompareInput(canonical_coverage_code=code, insurers=self._insurers)
            actual, wanted = (
                _without_nulls(serialize_result(engine.compare(request)))["results"]
                for engine in (yours, reference)
            )
            for insurer in wanted:
                _require(f"comparing {code} for {insurer}", actual[insurer], wanted[insurer])

    def _loaded(self) -> EvidenceStore:
        return self.make_store(self._evidence, _COVERED)

    @property
    def _added(self) -> dict[str, dict[str, str]]:
        names = self.validator.registry.insurers.names if self.validator else {}
        return {key: {"name": names[key]} for key in names if key.upper() not in list(Insurer)}

    @property
    def _insurers(self) -> list[Any]:
        return [*Insurer, *(AddedInsurer(key.upper()) for key in self._added)]

    @property
    def _evidence(self) -> dict[Key, tuple[CompareValue, Evidence]]:
        evidence = Evidence(doc_type=DocType.YAKGWAN, doc_id="sample-6", page=7)
        added = enumerate(self._insurers[len(Insurer) :], 1)
        return _EVIDENCE | {
            ("A4200_1", insurer): (CompareValue(amount=number * 1_000_000), evidence)
            for number, insurer in added
        }

    def _expect_evidence(self, store: EvidenceStore, keys: Collection[Key]) -> None:
        __tracebackhide__ = True
        evidence = self._evidence
        for key in keys:
            _expect(store, "coverage_exists_for_insurer", key, key in evidence or key in _COVERED)
            _expect(store, "get_evidence", key, evidence.get(key))


def _expect_names(store: CanonicalStore, names: Mapping[str, str | None]) -> None:
    __tracebackhide__ = True
    for code, name in names.items():
        _expect(store, "exists", (code,), name is not None)
        _expect(store, "get_name", (code,), name)


def _expect(store: Any, method: str, arguments: tuple[str, ...], wanted: Any) -> None:
    __tracebackhide__ = True
    call = f"{method}({', '.join(repr(str(each)) for each in arguments)})"
    _require(call, _comparable(getattr(store, method)(*arguments)), _comparable(wanted))


def _require(call: str, actual: Any, wanted: Any) -> None:
    __tracebackhide__ = True
    if actual != wanted:
        raise AssertionError(f"{call}\n  gave:     {actual!r}\n  expected: {wanted!r}")


def _comparable(answer: Any) -> Any:
    """A database gives None for a field that was left out, which is the same answer."""
    if isinstance(answer, (tuple, list)):
        return tuple(map(_comparable, answer))
    if isinstance(answer, BaseModel):
        kinds = (models.CompareValue, models.Evidence, type(answer))
        kind = next(each for each in kinds if isinstance(answer, each))
        return {kind.__name__: _without_nulls(serialize(answer))}
    return answer


def _without_nulls(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _without_nulls(member) for key, member in value.items() if member is not None}
