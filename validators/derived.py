"""What counts, flags and summaries must be. The engine writes them with the same functions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from covercheck.validators.findings import Fault, Path
from covercheck.validators.quoting import quote
from covercheck.validators.shapes import as_object, as_text

LISTS_OF_IDENTITY = {
    "insurers": "insurer_key",
    "product_keys": "product_key",
    "variant_keys": "variant_key",
}


def row_order_key(identity: Mapping[str, Any]) -> tuple[int, str, int, str]:
    """Canonical codes as strings; line numbers, by insurer and numerically; then titles."""
    code = as_text(identity.get("coverage_code"))
    if not code:
        return 2, as_text(identity.get("coverage_title")), 0, ""
    if code.isdigit():
        digits = code.lstrip("0")
        return 1, as_text(identity.get("insurer_key")), len(digits), digits
    return 0, code, 0, ""


def identity_key(identity: Mapping[str, Any]) -> frozenset[tuple[str, Any]]:
    """Equal for two rows that a reader cannot tell apart. Null is the same as absent."""
    return frozenset(field for field in identity.items() if type(field[1]) is str)


def result_summary(statuses: Iterable[str]) -> dict[str, int]:
    counts = Counter(statuses)
    return {
        "total_insurers": counts.total(),
        "success_count": counts["success"],
        "not_covered_count": counts["not_covered"],
        "unknown_count": counts["unknown"],
    }


def slot_statuses(slots: Any) -> list[str]:
    return [as_text(as_object(slot).get("status")) for slot in as_object(slots).values()]


def row_meta(identity: Mapping[str, Any], slots: dict[str, Any]) -> dict[str, Any]:
    statuses = slot_statuses(slots)
    return {
        "slot_status_summary": dict(Counter(statuses)),
        "has_conflict": "CONFLICT" in statuses,
        "unanchored": identity.get("coverage_code") is None,
    }


def table_meta(rows: list[Any]) -> dict[str, Any]:
    statuses = [slot_statuses(as_object(row).get("slots")) for row in rows]
    slots = sum(map(len, statuses))
    unknown = sum(each.count("UNKNOWN") for each in statuses)
    return {
        "total_rows": len(rows),
        "conflict_count": sum("CONFLICT" in each for each in statuses),
        "unknown_rate": round(100 * unknown / slots, 2) if slots else 0.0,
    }


def derived_faults(
    path: Path, stated: Any, actual: Mapping[str, Any], broken: set[Path]
) -> Iterator[Fault]:
    """Compares the fields that `stated` has. A missing or mistyped one is a `schema` fault."""
    for key, wanted in actual.items():
        given = as_object(stated).get(key)
        if given is not None and (*path, key) not in broken and not _agrees(given, wanted):
            shown = wanted if type(wanted) is dict else quote(wanted)
            message = f'"{key}" disagrees with the data, which gives {shown}'
            yield derived_fault((*path, key), message)


def derived_fault(path: Path, message: str) -> Fault:
    return Fault("derived-field", path, message, "Compute it from the data as the last step.")


def _agrees(given: Any, wanted: Any) -> bool:
    if type(wanted) is dict:
        return {key: number for key, number in given.items() if number} == wanted
    if type(wanted) is float:  # A rate may be rounded to one decimal.
        return bool(abs(given - wanted) <= 0.056)
    return bool(given == wanted)
