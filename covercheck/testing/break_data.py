"""Ways to break the documents behind a message."""

from collections.abc import Iterator
from typing import Any

from covercheck.testing import vocabulary
from covercheck.testing.drafts import Draft, Edit, Place
from covercheck.testing.rows import described
from covercheck.validators import derived
from covercheck.validators.catalogue import DOC_TYPES_BY_BASIS


def ref_of_another_record(draft: Draft) -> Iterator[Edit]:
    for record in draft.marked("x-store"):
        key = record.shape.keywords["x-store"]["ref"]
        kind, insurer, code, *number = record.value[key].split(":")
        other = next(each for each in draft.scene.names if each != insurer)
        for parts in ([kind, other, code], [kind, insurer, f"{code}_2"]):
            yield record.put(":".join(parts + number), key)


def unknown_code(draft: Draft) -> Iterator[Edit]:
    for place in draft.marked("x-code"):
        yield place.put(vocabulary.UNKNOWN_CODE)
    for place in draft.strings("ref"):
        yield place.put(place.value.replace(draft.scene.coverage.code, vocabulary.UNKNOWN_CODE))


def evidence_outside_basis(draft: Draft) -> Iterator[Edit]:
    for result in draft.parts("success"):
        for doc_type in result.shape.member("evidence").member("doc_type").choices or ():
            if doc_type not in DOC_TYPES_BY_BASIS[draft.scene.basis]:
                yield result.put(doc_type, "evidence", "doc_type")


def amount_against_excerpt(draft: Draft) -> Iterator[Edit]:
    for result in draft.parts("success"):
        if (won := result.value["value"].get("amount")) and result.value["evidence"].get("excerpt"):
            yield from (result.put(won * times, "value", "amount") for times in (10_000, 10, 2))


def wrong_summary(draft: Draft) -> Iterator[Edit]:
    for response in draft.parts("response"):
        summary = derived.result_summary(r["status"] for r in response.value["results"].values())
        for key, count in summary.items():
            edit = response.put(summary | {key: count + 1}, "summary")
            yield edit._replace(reported_at=(*edit.reported_at, key))


def step3_value_without_evidence(draft: Draft) -> Iterator[Edit]:
    for record in draft.parts("step3-record"):
        for name in record.value["evidence_slots"]:
            edit = record.put(_value_of(name), "evidence_slots", name, "value")
            others = [each for each in record.value["evidence"] if each["slot_key"] != name]
            yield edit._replace(changes=edit.changes | record.put(others, "evidence").changes)


def step3_wrong_status(draft: Draft) -> Iterator[Edit]:
    for record in draft.parts("step3-record"):
        for name, status in record.value["evidence_status"].items():
            statuses = record.shape.member("evidence_status").member(name).choices or ()
            yield from (record.put(s, "evidence_status", name) for s in statuses if s != status)


def row_value_without_evidence(draft: Draft) -> Iterator[Edit]:
    for row in draft.parts("slot-row"):
        for name in row.value["slots"]:
            edit = row.put(_value_of(name), "slots", name, "value")
            emptied = row.put([], "slots", name, "evidences")
            yield edit._replace(changes=edit.changes | emptied.changes)


def _value_of(slot: str) -> str:
    return vocabulary.TOPICS.get(slot, vocabulary.TOPICS["renewal"]).facts[0].shown


def wrong_row_meta(draft: Draft) -> Iterator[Edit]:
    for row in draft.parts("slot-row"):
        for key, right in derived.row_meta(row.value["identity"], row.value["slots"]).items():
            if isinstance(right, bool):
                yield row.put(not right, "meta", key)
            else:
                yield from (row.put(right | {k: n + 1}, "meta", key) for k, n in right.items())


def wrong_table_summary(draft: Draft) -> Iterator[Edit]:
    for table in draft.parts("slot-table"):
        meta = derived.table_meta(table.value["coverage_rows"])
        yield from (table.put(n + 1 if n < 50 else n - 1, "meta", key) for key, n in meta.items())
        for key in derived.LISTS_OF_IDENTITY if meta["total_rows"] else ():
            yield table.put(table.value[key][:-1], key)
        if meta["conflict_count"]:
            yield table.put([], "table_warnings")


def rows_out_of_order(draft: Draft) -> Iterator[Edit]:
    for table in draft.parts("slot-table"):
        rows = table.value["coverage_rows"]
        keys = [derived.row_order_key(row["identity"]) for row in rows]
        for index in range(1, len(rows)):
            if keys[index - 1] < keys[index]:
                swapped = [*rows[: index - 1], rows[index], rows[index - 1], *rows[index + 1 :]]
                yield _with_rows(table, swapped, index)


def repeated_row(draft: Draft) -> Iterator[Edit]:
    for table in draft.parts("slot-table"):
        rows = table.value["coverage_rows"]
        for index in range(len(rows)):
            yield _with_rows(table, rows[: index + 1] + rows[index:], index + 1, "identity")


def _with_rows(table: Place, rows: list[Any], *steps: str | int) -> Edit:
    edit = table.put(table.value | described(rows) | {"coverage_rows": rows})
    return edit._replace(reported_at=(*table.path, "coverage_rows", *steps))
