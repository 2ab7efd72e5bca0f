"""The questions that a store of facts can answer, and the engine's answers to them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from covercheck.engine import CanonicalNotFoundError, Ex3Composer, InvalidInputError
from covercheck.engine.fact_store import DEFAULT_VARIANT, FactStore
from covercheck.engine.serialization import serialize
from covercheck.engine.stores import CanonicalStore
from covercheck.engine.types import Basis
from covercheck.errors import UsageError


class Question(NamedTuple):
    """As the page's form holds it. It is checked when it is answered."""

    code: str
    insurers: Sequence[str]
    basis: str
    variant: str


class Answers:
    """`codes` is a team's code sheet. Without one, the data says which codes exist."""

    def __init__(self, data: FactStore, codes: CanonicalStore | None = None) -> None:
        self._data = data
        self._composer = Ex3Composer(data, codes)
        self.records = data.store_records()
        self.insurers = {each.lower(): data.insurer_name(each) for each in data.insurers}
        known = data if codes is None else codes
        self.coverages = {
            code: known.get_name(code) or "" for code in data.coverages if known.exists(code)
        }
        if not self.coverages:
            raise UsageError("there is nothing to compare: no record has a known canonical code")

    def variants(self, insurers: Sequence[str]) -> dict[str, str]:
        """The Korean label of each variant that narrows one of these insurers."""
        return {
            key: self._data.variant_label(insurer, key)
            for insurer in insurers
            if insurer in self.insurers
            for key in self._data.variants(insurer)
            if key != DEFAULT_VARIANT
        }

    def question(
        self, code: str | None, insurers: Sequence[str], basis: str | None, variant: str | None
    ) -> Question:
        """What is not given is chosen: the first two insurers, and a coverage that they share."""
        keys = [self._data.gate.insurers.key(spelling) or spelling for spelling in insurers]
        keys += [key for key in self.insurers if key not in keys][: max(0, 2 - len(keys))]
        code = code or self._most_shared_code([key for key in keys if key in self.insurers])
        variant = variant if variant and variant in self.variants(keys) else ""
        return Question(code, keys, basis or Basis.PROPOSAL.value, variant)

    def answer(self, question: Question) -> dict[str, Any]:
        """Raises InvalidInputError, with the reason, for a question that cannot be answered."""
        if len(set(question.insurers)) < len(question.insurers):
            raise InvalidInputError("Choose two different insurers.")
        compare_input = {
            "canonical_coverage_code": question.code,
            "insurers": [key.upper() for key in question.insurers],
            "basis": question.basis,
            "query_context": {"optional_slots": {"variant": question.variant or None}},
        }
        try:
            return serialize(self._composer.compose(compare_input, request_id="serve"))
        except CanonicalNotFoundError as error:
            raise InvalidInputError(str(error)) from None

    def _most_shared_code(self, insurers: list[str]) -> str:
        has = self._data.coverage_exists_for_insurer
        return max(self.coverages, key=lambda code: sum(has(code, key) for key in insurers))
