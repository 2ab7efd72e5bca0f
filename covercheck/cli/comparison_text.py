"""A comparison as a side-by-side table, with what to do about each missing value."""

from collections.abc import Iterator

from covercheck.engine import CanonicalStore, CompareEngine, FactStore
from covercheck.engine.types import (
    Basis,
    CompareInput,
    Insurer,
    InsurerResult,
    NotCoveredResult,
    SuccessResult,
    UnknownReason,
)
from covercheck.step3 import Step3Data
from covercheck.terminal import Painter, printable
from covercheck.terminal_table import page_width, table_lines, wrap
from covercheck.validators.quoting import count
from covercheck.validators.text.values import Value, written

_NOTHING = "-"


def comparison_lines(
    data: FactStore, request: CompareInput, paint: Painter, codes: CanonicalStore | None = None
) -> list[str]:
    response = CompareEngine(codes or data, data).compare(request)
    title = f"{response.canonical_coverage_code} {response.canonical_coverage_name or ''}".strip()
    columns = [
        [data.insurer_name(insurer), *_cells(result)]
        for insurer, result in response.results.items()
    ]
    rows = zip(["", "status", "amount", "evidence"], *columns, strict=True)
    notes = [
        f"{data.insurer_name(insurer)}: {note}"
        for insurer, result in response.results.items()
        if (note := ". ".join(_advice(data, request, insurer, result)))
    ]
    return [
        paint(printable(f"{title}, on the {response.basis} basis"), "bold"),
        "",
        *table_lines(list(rows), paint),
        *([""] if notes else []),
        *(line for note in notes for line in wrap(note, page_width())),
    ]


def _cells(result: InsurerResult) -> list[str]:
    if not isinstance(result, SuccessResult):
        return [result.status.value, _NOTHING, _NOTHING]
    amount = written(Value("amount", result.value.amount)) if result.value.amount else _NOTHING
    page = f" p.{result.evidence.page}" if result.evidence.page else ""
    return [result.status.value, amount, f"{result.evidence.doc_type}{page}"]


def _advice(
    data: FactStore, request: CompareInput, insurer: Insurer, result: InsurerResult
) -> Iterator[str]:
    def resolve(basis: Basis, variant: str | None) -> InsurerResult:
        return data.resolve(request.canonical_coverage_code, insurer, basis=basis, variant=variant)

    if isinstance(result, SuccessResult):
        documents = data.facts(request.canonical_coverage_code, insurer, request.variant)
        amounts = (data.fact(each, "amount", request.effective_basis) for each in documents)
        if any(amount and amount["varies"] for amount in amounts):
            yield "This is the sum insured. The payout can differ from it"
        return
    yield result.reason
    if isinstance(result, NotCoveredResult):
        if isinstance(data, Step3Data) and (
            unmapped := data.unmapped_count(insurer, request.variant)
        ):
            yield f"It has {count(unmapped, 'record')} without a canonical code"
    elif _is_conflict(result):
        for variant in data.variants_in_scope(insurer, request.variant):
            if isinstance(resolve(request.effective_basis, variant), SuccessResult):
                yield f"Narrow it with --variant {variant}"
        yield "--format ex3 lists each amount"
    elif request.effective_basis is Basis.POLICY:
        in_proposal = resolve(Basis.PROPOSAL, request.variant)
        if isinstance(in_proposal, SuccessResult) or _is_conflict(in_proposal):
            yield "Its proposal has a figure: add --basis proposal"


def _is_conflict(result: InsurerResult) -> bool:
    return getattr(result, "reason", None) is UnknownReason.CONFLICTING_VALUES
