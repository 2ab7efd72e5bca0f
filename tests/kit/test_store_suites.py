"""The suites pass for sound stores, and each typical fault fails the test that is named for it."""

import sqlite3

import pytest

from covercheck import Validator
from covercheck.engine.stores import InMemoryCanonicalStore, InMemoryEvidenceStore
from covercheck.engine.types import CompareValue, Evidence, Insurer
from covercheck.testing import CanonicalStoreSuite, EvidenceStoreSuite


class SqlStore:
    """Unlike the in-memory store, it builds new models, with None where a field was left out."""

    MATCH = "code = ? AND insurer = ?"

    def __init__(self, evidence, covered):
        self.database = sqlite3.connect(":memory:")
        self.database.execute("CREATE TABLE facts (code, insurer, value, evidence)")
        rows = [
            (*key, *(each.model_dump_json() for each in pair)) for key, pair in evidence.items()
        ]
        rows += [(*key, None, None) for key in covered]
        self.database.executemany("INSERT INTO facts VALUES (?, ?, ?, ?)", rows)

    def __del__(self):
        self.database.close()

    def _row(self, *key):
        query = f"SELECT value, evidence FROM facts WHERE {self.MATCH}"
        return self.database.execute(query, key).fetchone()

    def coverage_exists_for_insurer(self, code, insurer):
        return self._row(code, insurer) is not None

    def get_evidence(self, code, insurer):
        value, evidence = self._row(code, insurer) or (None, None)
        return value and (
            CompareValue.model_validate_json(value),
            Evidence.model_validate_json(evidence),
        )


class TestInMemoryCanonicalStore(CanonicalStoreSuite):
    make_store = InMemoryCanonicalStore


class TestInMemoryEvidenceStore(EvidenceStoreSuite):
    make_store = InMemoryEvidenceStore


class TestSqlStore(EvidenceStoreSuite):
    def make_store(self, evidence, covered):
        return SqlStore(evidence, covered)


class MatchesByPrefix(InMemoryCanonicalStore):
    def exists(self, code):
        return any(known.startswith(code) for known in self._names)


class EchoesUnknownCodes(InMemoryCanonicalStore):
    def get_name(self, code):
        return super().get_name(code) or code


class DropsModifiers(InMemoryCanonicalStore):
    def get_name(self, code):
        name = super().get_name(code)
        return name and name.partition("(")[0]


class RemembersMisses(InMemoryCanonicalStore):
    def get_name(self, code):
        return self._names.setdefault(code, None)


class MatchesWithLike(SqlStore):
    MATCH = "code LIKE ? AND insurer = ?"


class IgnoresTheInsurer(SqlStore):
    MATCH = "code = ? AND ? IS NOT NULL"


class ForgetsCoverageWithoutEvidence(InMemoryEvidenceStore):
    def coverage_exists_for_insurer(self, *key):
        return key in self._evidence


class TakesZeroForNothing(InMemoryEvidenceStore):
    def get_evidence(self, *key):
        found = super().get_evidence(*key)
        return None if found and found[0].amount == 0 else found


class SwapsThePair(InMemoryEvidenceStore):
    def get_evidence(self, *key):
        found = super().get_evidence(*key)
        return found and found[::-1]


class RaisesWhenAbsent(InMemoryEvidenceStore):
    def get_evidence(self, *key):
        return self._evidence[key]


class AnswersOnce(InMemoryEvidenceStore):
    def get_evidence(self, *key):
        return self._evidence.pop(key, None)


def failures(suite, store_class):
    instance = type("Suite", (suite,), {"make_store": store_class})()
    failed = {}
    for name in dir(suite):
        if name.startswith("test_"):
            try:
                getattr(instance, name)()
            except (AssertionError, KeyError) as error:
                failed[name.removeprefix("test_")] = str(error)
    return failed


@pytest.mark.parametrize(
    ("store_class", "test"),
    [
        (MatchesByPrefix, "only_the_exact_code_is_found"),
        (EchoesUnknownCodes, "an_empty_store_knows_nothing"),
        (DropsModifiers, "a_loaded_code_exists_and_has_its_name"),
        (RemembersMisses, "asking_changes_no_answer"),
    ],
)
def test_a_faulty_canonical_store_fails(store_class, test):
    assert test in failures(CanonicalStoreSuite, store_class)


@pytest.mark.parametrize(
    ("store_class", "test"),
    [
        (MatchesWithLike, "only_the_exact_code_is_found"),
        (IgnoresTheInsurer, "an_insurer_never_gets_the_evidence_of_another"),
        (ForgetsCoverageWithoutEvidence, "a_coverage_without_evidence_still_exists"),
        (TakesZeroForNothing, "evidence_comes_back_as_it_was_loaded"),
        (SwapsThePair, "the_engine_answers_as_it_does_from_memory"),
        (RaisesWhenAbsent, "an_empty_store_knows_nothing"),
        (AnswersOnce, "asking_changes_no_answer"),
    ],
)
def test_a_faulty_evidence_store_fails(store_class, test):
    assert test in failures(EvidenceStoreSuite, store_class)


def test_a_failure_names_the_call_and_both_answers():
    failed = failures(EvidenceStoreSuite, ForgetsCoverageWithoutEvidence)
    assert failed["a_coverage_without_evidence_still_exists"].splitlines() == [
        f"coverage_exists_for_insurer('A4200_1', '{Insurer.LOTTE}')",
        "  gave:     False",
        "  expected: True",
    ]


def test_a_suite_without_a_store_says_what_to_write():
    with pytest.raises(NotImplementedError, match=r"make_store\(self, names\)"):
        CanonicalStoreSuite().test_an_empty_store_knows_nothing()


class TestWithAnAddedInsurer(EvidenceStoreSuite):
    validator = Validator(insurers={"nh": {"name": "NH농협손해보험"}})

    def make_store(self, evidence, covered):
        return InMemoryEvidenceStore(evidence, covered)


def test_a_store_that_knows_only_the_built_in_insurers_is_caught():
    class Suite(TestWithAnAddedInsurer):
        def make_store(self, evidence, covered):
            return super().make_store({k: v for k, v in evidence.items() if k[1] != "NH"}, covered)

    with pytest.raises(AssertionError, match="'NH'"):
        Suite().test_evidence_comes_back_as_it_was_loaded()
