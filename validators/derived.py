"""What counts, flags and summaries must be. The engine writes them with the same functions."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from covercheck.validators.catalogue import OUR_MARKS
from covercheck.validators.shapes import as_object, as_text

LISTS_OF_IDENTITY: dict[str, str] = OUR_MARKS["x-lists"]
CONFLICT: str = OUR_MARKS["x-slot-statuses"]["conflict"]
UNKNOWN: str = OUR_MARKS["x-slot-statuses"]["unknown"]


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
        key: counts[status] if status else counts.total()
        for key, status in OUR_MARKS["x-counts"].items()
    }


def slot_statuses(slots: Any) -> list[str]:
    return [as_text(as_object(slot).get("status")) for slot in as_object(slots).values()]


def row_meta(identity: Mapping[str, Any], slots: dict[str, Any]) -> dict[str, Any]:
    statuses = slot_statuses(slots)
    return {
        "slot_status_summary": dict(Counter(statuses)),
        "has_conflict": CONFLICT in statuses,
        "unanchored": identity.get("coverage_code") is None,
    }


def table_meta(rows: list[Any]) -> dict[str, Any]:
    statuses = [slot_statuses(as_object(row).get("slots")) for row in rows]
    slots = sum(map(len, statuses))
    unknown = sum(each.count(UNKNOWN) for each in statuses)
    return {
        "total_rows": len(rows),
        "conflict_count": sum(CONFLICT in each for each in statuses),
        "unknown_rate": round(100 * unknown / slots, 2) if slots else 0.0,
    }


def warned_counts(rows: list[Any]) -> dict[str, int]:
    """The rows that each of a table's warnings is about."""
    codes = [as_object(row.get("identity")).get("coverage_code") for row in rows]
    return {"conflicts": table_meta(rows)["conflict_count"], "unanchored": codes.count(None)}


def table_warnings(rows: list[Any]) -> list[str]:
    warnings = OUR_MARKS["x-warnings"]
    return [warnings[name]["says"].format(n) for name, n in warned_counts(rows).items() if n]
