"""The sheet in which a reviewer gives the facts that were not read, and reading it back."""

from collections.abc import Iterable, Iterator

from covercheck import extraction
from covercheck.engine.conformance import Document, InvalidInputError
from covercheck.engine.ex3.screen import Screen
from covercheck.engine.ex3.wording import FIELDS, LABELS
from covercheck.engine.fact_store import FactStore
from covercheck.engine.names import full_name, normalize_coverage_title
from covercheck.reading.files import StrPath
from covercheck.sheets import Row, read_sheet
from covercheck.validators.catalogue import DOC_TYPES_BY_BASIS
from covercheck.validators.findings import ContractError, Fault
from covercheck.validators.quoting import count, quote

HEADINGS = [
    *("insurer", "variant", "coverage_code", "coverage_name_raw", "field", "label"),
    *("value", "ref", "reason", "refs_to_read", "text_to_read"),
]
_COLUMNS = {
    "insurer": ["insurer", "보험사"],
    "variant": ["variant", "유형"],
    "code": ["coverage_code", "code", "담보코드"],
    "name": ["coverage_name_raw", "coverage_name", "담보명"],
    "field": ["field", "label", "항목"],
    "value": ["value", "값"],
    "ref": ["ref", "refs", "근거"],
}
_FIELD_BY_WORD = {normalize_coverage_title(w): f for f in FIELDS for w in (f, LABELS[f])}
_EXAMPLES = {
    "amount": "2,000만원",
    "payment_type": "정액형, 일당형, 건별 or 실손",
    "limit": "최초 1회, 연간 1회 or 180일 한도",
    "waiting_period": "90일 or 없음",
    "reduction": "1년 미만 50% 지급 or 없음",
    "exclusions": "유사암 제외",
    "renewal": "갱신형 (10년) or 비갱신형",
}
_LONGEST_CELL = 4000


class _BadRowError(Exception):
    """Its arguments are a rule, a message and a hint."""


class _BadSheetError(ContractError):
    _LISTED = 10_000  # A reviewer mends them all in one sitting.


def sheet_rows(data: FactStore, documents: Iterable[Document]) -> Iterator[dict[str, str]]:
    """A row for each fact, by heading. One that was not read has a reason, and what to read."""
    for document in documents:
        gaps = {each["field"]: each for each in document.get("missing", ())}
        for field in FIELDS:
            row = {key: " ".join(document.get(key, "").split()) for key in HEADINGS}
            row |= {"field": field, "label": LABELS[field]}
            if fact := document[field]:
                reason = "reviewed" if fact.get("reviewed") else ""
                yield row | {"value": fact["text"], "ref": " ".join(fact["refs"]), "reason": reason}
                continue
            gap = gaps.get(field, {"reason": "not_read", "refs": []})
            refs = dict.fromkeys(gap["refs"] or (document.get("name") or {}).get("refs", ()))
            texts = " ".join(f"[{ref}] {text}" for ref in refs for text in data.store.texts(ref))
            yield row | {
                "reason": gap["reason"],
                "refs_to_read": " ".join(refs),
                "text_to_read": " ".join(texts.split())[:_LONGEST_CELL],
            }


def apply_sheet(data: FactStore, path: StrPath) -> None:
    """Puts a sheet's values into the facts of `data`, while it is being loaded.

    Raises ContractError, with the line of every bad row, and UsageError for an unreadable file.
    """
    screen, errors, elsewhere = Screen(data), [], 0
    given: dict[tuple[int, str], tuple[int, Document, Document]] = {}
    rows = read_sheet(path, _COLUMNS, required=("insurer", "code", "field", "value", "ref"))
    if not (filled := [row for row in rows if row.cells["value"] or row.cells["ref"]]):
        data.warnings.append(f"{path}: no row has a value")
    for row in filled:
        try:
            if _insurer(data, row) not in data.insurers:
                elsewhere += 1
                continue
            field = _field(row)
            for document in _coverages(data, row):
                if fact := _fact(data, screen, document, field, row):
                    key = id(document), field
                    line, _, first = given.setdefault(key, (row.line, document, fact))
                    if first["text"] != fact["text"]:
                        message = f"line {line} gives this fact another value"
                        raise _BadRowError("inconsistent-value", message, "Keep one of the two.")
        except _BadRowError as error:
            rule, message, hint = error.args
            errors.append(Fault(rule, (), message, hint).as_finding("error", row.file, row.line))
    if errors:
        raise _BadSheetError(errors)
    for (_, field), (_, document, fact) in given.items():
        document[field] = fact
        document["missing"] = [gap for gap in document.get("missing", ()) if gap["field"] != field]
    if elsewhere:
        data.warnings.append(f"{path}: {count(elsewhere, 'row')} left out, of other insurers")


def _insurer(data: FactStore, row: Row) -> str:
    try:
        return data.gate.insurer(row.cells["insurer"])
    except InvalidInputError as error:
        raise _BadRowError("schema", str(error), "Leave the insurer as it was written.") from None


def _field(row: Row) -> str:
    if field := _FIELD_BY_WORD.get(normalize_coverage_title(row.cells["field"])):
        return field
    message = f"there is no field {quote(row.cells['field'])}"
    raise _BadRowError("schema", message, f"Choose from {', '.join(FIELDS)}.")


def _coverages(data: FactStore, row: Row) -> list[Document]:
    """The variant and the name may be left out where they tell nothing apart."""
    variant, name = row.cells["variant"].lower(), normalize_coverage_title(row.cells["name"])
    found = [
        document
        for document in data.facts(row.cells["code"].upper(), row.cells["insurer"])
        for raw in [document["coverage_name_raw"]]
        if variant in ("", document["variant"].lower())
        and name in ("", *map(normalize_coverage_title, (raw, full_name(raw))))
    ]
    if len({(each["variant"], each["coverage_name_raw"]) for each in found}) == 1:
        return found
    how_many = "several coverages have" if found else "no coverage has"
    hint = "Copy those cells from `covercheck facts --format csv`."
    raise _BadRowError("schema", f"{how_many} this code, variant and name", hint)


def _fact(
    data: FactStore, screen: Screen, document: Document, field: str, row: Row
) -> Document | None:
    """None for a row that only repeats what was read."""
    value = row.cells["value"]
    refs = list(dict.fromkeys(row.cells["ref"].replace(",", " ").replace(";", " ").split()))
    if (read := document[field]) and (value, refs) == (read["text"], read["refs"]):
        return None
    if not (fact := extraction.read_value(field, value)):
        message = (
            f"{quote(value)} cannot be read as {LABELS[field]}" if value else "there is no value"
        )
        raise _BadRowError("schema", message, f"Write it like {_EXAMPLES[field]}.")
    if not refs:
        hint = "Copy the ref whose text states it from refs_to_read."
        raise _BadRowError("ref-missing", "the value has no ref", hint)
    texts = [_cited_text(data, document, ref) for ref in refs]
    for finding in screen.findings(document["insurer"], field, fact["text"], refs):
        raise _BadRowError(finding.rule, finding.message, finding.hint)
    if not extraction.is_stated(field, fact, texts):
        message = f"{quote(fact['text'])} is not stated by {', '.join(refs)}"
        raise _BadRowError("ungrounded-value", message, "Cite the text that states it.")
    return {**fact, "refs": refs, "reviewed": True}


def _cited_text(data: FactStore, document: Document, ref: str) -> str:
    hint = "Cite one of this coverage's own refs."
    if len(records := data.store.records(ref)) != 1:
        rule = "ref-ambiguous" if records else "ref-unresolved"
        raise _BadRowError(rule, f"{quote(ref)} does not name one text in the store", hint)
    if ref.split(":")[1:3] != [document["insurer"], document["coverage_code"]]:
        raise _BadRowError("ref-attribution", f"{ref} belongs to another coverage", hint)
    if records[0].get("superseded"):
        message = f"{ref} is no longer in the Step3 files"
        raise _BadRowError("ref-unresolved", message, "Review the fact against today's text.")
    if document["variant"] not in records[0].get("variants", [document["variant"]]):
        raise _BadRowError("ref-attribution", f"{ref} is from another variant's documents", hint)
    if (doc_type := records[0].get("doc_type")) not in DOC_TYPES_BY_BASIS["proposal"]:
        raise _BadRowError(
            "authority", f"{ref} is from a {doc_type}, which supports no value", hint
        )
    return data.store.texts(ref)[0]
