"""Messages that are well formed and untrue, for testing a gate."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from itertools import combinations
from typing import Any

from hypothesis import strategies as st

from covercheck import serialize
from covercheck.engine import Ex3Composer
from covercheck.errors import UsageError
from covercheck.reading.files import StrPath
from covercheck.samples import STEP3_DIR
from covercheck.step3 import load_step3
from covercheck.testing.untruths_planted import RULE_BY_KIND, Message, Planting, plantings
from covercheck.validators.store import ref_and_text

_ID, _NOW = "7b0c5e0a-3f1d-4c62-9a55-0d2f6e8b1c34", datetime(2026, 3, 2, tzinfo=UTC)


@dataclass(frozen=True)
class Untruth:
    """An EX3 message with one untruth. Given `store`, `validate` reports `rule` at `pointer`.

    It may report more, since a wrong cell can also contradict the summary or the KPI section.
    """

    kind: str
    rule: str
    pointer: str
    message: dict[str, Any]
    store: list[dict[str, Any]]


def untruths(kind: str | None = None) -> st.SearchStrategy[Untruth]:
    """The composer's answers on invented data, each with an untruth of this kind, or of any."""
    by_kind, records = _planted()
    if kind is not None and kind not in by_kind:
        raise UsageError(f"there is no untruth {kind!r}: choose from {', '.join(sorted(by_kind))}")

    def untruth(planted: tuple[Message, Planting]) -> Untruth:
        message = planted[1].applied_to(planted[0])
        text = str(message)
        store = [dict(record) for ref, record in records.items() if repr(ref) in text]
        kind, pointer = planted[1].kind, planted[1].pointer
        return Untruth(kind, RULE_BY_KIND[kind], pointer, message, store)

    kinds = [kind] if kind else sorted(by_kind)
    return st.one_of([st.sampled_from(by_kind[each]) for each in kinds]).map(untruth)


def composed_answers(folder: StrPath) -> tuple[list[Message], dict[str, Any]]:
    """The composer's answer for each coverage and pair of insurers, and the records by ref."""
    data = load_step3(folder)
    records = {named[0]: each for each in data.store_records() if (named := ref_and_text(each))}
    insurers, codes = (sorted({ref.split(":")[part] for ref in records}) for part in (1, 2))
    compose = partial(Ex3Composer(data).compose, request_id="req-1", message_id=_ID, now=_NOW)
    requests = (
        {"canonical_coverage_code": code, "insurers": [each.upper() for each in pair]}
        for code in codes
        for pair in combinations(insurers, 2)
    )
    return [serialize(compose(request)) for request in requests], records


@cache
def _planted() -> tuple[dict[str, list[tuple[Message, Planting]]], dict[str, Any]]:
    answers, records = composed_answers(STEP3_DIR)
    by_kind: dict[str, list[tuple[Message, Planting]]] = {}
    for answer in answers:
        for planting in plantings(answer, list(records)):
            by_kind.setdefault(planting.kind, []).append((answer, planting))
    return by_kind, records
