"""Recipes for compare input and results."""

from typing import Any

from covercheck.testing import vocabulary
from covercheck.testing.choices import ABSENT
from covercheck.testing.writer import Maybe, Writer
from covercheck.validators.catalogue import DEFAULT_BASIS, DOC_TYPES_BY_BASIS
from covercheck.validators.derived import result_summary


def compare_input(writer: Writer) -> dict[str, Any]:
    code = writer.pick(vocabulary.COVERAGES).code
    return writer.object("CompareInput", canonical_coverage_code=code)


def compare_result(writer: Writer, *, with_success: bool = False) -> dict[str, Any]:
    """With `with_success`, the first result has an amount and an excerpt that states it."""
    coverage = writer.pick(vocabulary.COVERAGES)
    stated_basis = writer.pick((ABSENT, None, *DOC_TYPES_BY_BASIS))
    basis = stated_basis if isinstance(stated_basis, str) else DEFAULT_BASIS
    writer.recipes["SuccessResult"] = lambda: _success(writer, basis)
    everyone = list(writer.shapes.named["Insurer"].choices)

    def result() -> tuple[str, dict[str, Any]]:
        is_first = len(everyone) == total
        insurer = everyone.pop(writer.number(0, len(everyone) - 1))
        if with_success and is_first:
            return insurer, _success(writer, basis, with_amount=True)
        return insurer, writer.value(writer.shapes.named["InsurerResult"])

    total = len(everyone)
    results = dict(writer.several(result, 1, total))
    summary = result_summary(each["status"] for each in results.values())
    return writer.object(
        "CompareResponse",
        canonical_coverage_code=coverage.code,
        canonical_coverage_name=Maybe(lambda: coverage.name),
        basis=stated_basis,
        results=results,
        summary=Maybe(lambda: writer.object("CompareSummary", **summary)),
    )


def _success(writer: Writer, basis: str, *, with_amount: bool = False) -> dict[str, Any]:
    won, fact = vocabulary.amount(writer)
    quantities = list(writer.shapes.named["CompareValue"]["not"]["properties"])
    given: dict[str, Any] = {"amount": Maybe(lambda: won)}
    certain = "amount" if with_amount else writer.pick(quantities)
    given[certain] = won if certain == "amount" else writer.number(0, 100)
    evidence = writer.object(
        "Evidence",
        doc_type=writer.pick(DOC_TYPES_BY_BASIS[basis]),
        excerpt=fact.source if with_amount else Maybe(lambda: fact.source),
    )
    value = writer.object("CompareValue", **given)
    return writer.object("SuccessResult", value=value, evidence=evidence)
