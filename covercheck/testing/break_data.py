"""Ways to break the documents behind a message. Each gives the document, and the faulty place."""

from copy import deepcopy
from typing import Any

from covercheck.testing import results, rows, vocabulary
from covercheck.testing.break_messages import malformed_refs
from covercheck.testing.places import places
from covercheck.testing.recipes import RECIPES
from covercheck.testing.writer import Writer
from covercheck.validators.catalogue import DEFAULT_BASIS, DEFAULT_LIMITS, DOC_TYPES_BY_BASIS
from covercheck.validators.derived import LISTS_OF_IDENTITY, result_summary, row_meta, row_order_key
from covercheck.validators.findings import Path
from covercheck.validators.insurers import KOREAN_NAMES
from covercheck.validators.refs import parse_ref

Broken = tuple[dict[str, Any], Path]


def too_deep(writer: Writer, contract: str) -> Broken:
    document, holder, path = _with_free_field(writer, contract)
    nested: list[Any] = []
    levels = DEFAULT_LIMITS["depth"] - len(path)
    for _ in range(levels):
        nested = [nested]
    holder[path[-1]] = nested
    return document, (*path, *[0] * levels)


def garbled_text(writer: Writer, contract: str) -> Broken:
    return _with_text(writer, contract, writer.pick(vocabulary.GARBLED))


def personal_data(writer: Writer, contract: str) -> Broken:
    return _with_text(writer, contract, writer.pick(vocabulary.PERSONAL_DATA))


def _with_text(writer: Writer, contract: str, text: str) -> Broken:
    """The text at the end of a quotation, or in a field of its own."""
    document, holder, path = _with_free_field(writer, contract)
    everywhere = places(document, writer.shapes.root)
    quotations = [p for p in everywhere if p.value and p.shape.get("x-text") == "source"]
    if quotations and writer.one_in(2):
        place = writer.pick(quotations)
        return document, place.put(f"{place.value} {text}")
    holder[path[-1]] = text
    return document, path


def _with_free_field(writer: Writer, contract: str) -> tuple[dict[str, Any], Any, Path]:
    """A valid document, and the object and path of a field in it that may hold any text."""
    is_table = contract == "compare-table"
    document = rows.compare_table(writer, least_rows=1) if is_table else RECIPES[contract](writer)
    if contract == "compare-result":  # It is closed at every level.
        return document, document, ("canonical_coverage_name",)
    if contract == "ex3-compare":
        document["lineage"] = {}
        return document, document["lineage"], ("lineage", "note")
    if contract == "compare-input":
        document["query_context"] = {"optional_slots": {}}
    everywhere = places(document, writer.shapes.root)
    place = writer.pick([p for p in everywhere if p.shape.is_open and p.value is not None])
    return document, place.value, (*place.path, "note")


def wrong_record_ref(writer: Writer, contract: str) -> Broken:
    record = RECIPES[contract](writer)
    path = (writer.shapes.root["x-store"]["ref"],)
    place = next(place for place in places(record, writer.shapes.root) if place.path == path)
    ref = parse_ref(place.value)
    other_insurer = next(insurer for insurer in KOREAN_NAMES if insurer != ref.insurer)
    about_another = [ref._replace(insurer=other_insurer), ref._replace(code=f"{ref.code}_2")]
    return record, place.put(writer.pick([*malformed_refs(place), *map(str, about_another)]))


def evidence_outside_basis(writer: Writer, _: str) -> Broken:
    response = results.compare_result(writer, with_success=True)
    insurer, result = next(iter(response["results"].items()))
    allowed = DOC_TYPES_BY_BASIS[response.get("basis") or DEFAULT_BASIS]
    others = [each for each in writer.shapes.named["DocType"].choices if each not in allowed]
    result["evidence"]["doc_type"] = writer.pick(others)
    return response, ("results", insurer, "evidence", "doc_type")


def amount_against_excerpt(writer: Writer, _: str) -> Broken:
    response = results.compare_result(writer, with_success=True)
    insurer, result = next(iter(response["results"].items()))
    result["value"]["amount"] *= writer.pick((10_000, 10, 2))
    return response, ("results", insurer, "value", "amount")


def wrong_summary(writer: Writer, _: str) -> Broken:
    response = results.compare_result(writer)
    summary = result_summary(result["status"] for result in response["results"].values())
    response["summary"] = writer.object("CompareSummary", **summary)
    key = writer.pick(list(summary))
    response["summary"][key] += writer.number(1, 3)
    return response, ("summary", key)


def step3_value_without_evidence(writer: Writer, _: str) -> Broken:
    record = rows.step3_coverage(writer, least_slots=1)
    name = writer.pick(list(record["evidence_slots"]))
    record["evidence_slots"][name]["value"] = vocabulary.TOPICS[name].facts[0].shown
    record["evidence"] = [each for each in record["evidence"] if each["slot_key"] != name]
    return record, ("evidence_slots", name, "value")


def step3_wrong_status(writer: Writer, _: str) -> Broken:
    record = rows.step3_coverage(writer, least_slots=1)
    name, status = writer.pick(list(record["evidence_status"].items()))
    others = [each for each in writer.shapes.named["SlotStatus"].choices if each != status]
    record["evidence_status"][name] = writer.pick(others)
    return record, ("evidence_status", name)


def row_value_without_evidence(writer: Writer, contract: str) -> Broken:
    document, row, path = _with_row(writer, contract)
    name = writer.pick([name for name in row["slots"] if name in vocabulary.TOPICS])
    row["slots"][name] |= {"value": vocabulary.TOPICS[name].facts[0].shown, "evidences": []}
    return document, (*path, "slots", name, "value")


def wrong_row_meta(writer: Writer, contract: str) -> Broken:
    document, row, path = _with_row(writer, contract)
    meta = row["meta"]
    key = writer.pick(list(row_meta(row["identity"], row["slots"])))
    if isinstance(meta[key], bool):
        meta[key] = not meta[key]
    else:
        meta[key][writer.pick(list(meta[key]))] += 1
    return document, (*path, "meta", key)


def _with_row(writer: Writer, contract: str) -> tuple[dict[str, Any], dict[str, Any], Path]:
    if contract == "compare-row":
        row = rows.compare_row(writer)
        return row, row, ()
    table = rows.compare_table(writer, least_rows=1)
    index = writer.number(0, len(table["coverage_rows"]) - 1)
    return table, table["coverage_rows"][index], ("coverage_rows", index)


def wrong_table_summary(writer: Writer, _: str) -> Broken:
    table = rows.compare_table(writer, least_rows=1)
    meta = table["meta"]
    keys = ["total_rows", "conflict_count", "unknown_rate", *LISTS_OF_IDENTITY]
    key = writer.pick(keys + ["table_warnings"] * bool(meta["conflict_count"]))
    if key not in meta:
        table[key].pop()
        return table, (key,)
    meta[key] += 1 if meta[key] < 50 else -1
    return table, ("meta", key)


def rows_out_of_order(writer: Writer, _: str) -> Broken:
    drawn = rows.compare_table(writer, least_rows=1)["coverage_rows"]
    # No drawn row has this code, so the two rows that change places differ in order.
    added = rows.compare_row(writer)
    added["identity"]["coverage_code"] = "A5000"
    added["meta"] |= row_meta(added["identity"], added["slots"])
    ordered = rows.ordered([*drawn, added])
    keys = [row_order_key(row["identity"]) for row in ordered]
    lower = writer.pick([index for index in range(1, len(keys)) if keys[index - 1] < keys[index]])
    ordered[lower - 1], ordered[lower] = ordered[lower], ordered[lower - 1]
    return rows.table_of(writer, ordered), ("coverage_rows", lower)


def repeated_row(writer: Writer, _: str) -> Broken:
    drawn = rows.compare_table(writer, least_rows=1)["coverage_rows"]
    index = writer.number(0, len(drawn) - 1)
    drawn.insert(index, deepcopy(drawn[index]))
    return rows.table_of(writer, drawn), ("coverage_rows", index + 1, "identity")
