"""Gives one insurer's passages their refs. A published `EV:` ref never comes to name other text."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from covercheck.engine.conformance import Document
from covercheck.engine.ex3.wording import variant_label
from covercheck.engine.fact_store import facts_order
from covercheck.engine.names import extract_coverage_title, full_name
from covercheck.extraction import Extracted, Passage, clean, extract
from covercheck.validators.store import ref_and_text

_EVIDENCE, _DETAIL = "evidence_ref", "proposal_detail_ref"
_TEXT_KEYS = ("snippet", "benefit_description_text")

_Place = tuple[str, tuple[int, ...], str]
"""A document type, pages and text. Variants whose proposals agree on all three share a ref."""


class Published(NamedTuple):
    facts: list[Document]
    records: list[Document]
    is_as_first_build: bool
    """Whether Step3's files alone would give each text the same ref."""


def extract_by_insurer(records: Iterable[Document]) -> dict[str, list[Extracted]]:
    """For checked Step3 records. An insurer without a coded record gets an empty list."""
    by_insurer: dict[str, list[Document]] = {}
    for record in records:
        by_insurer.setdefault(record["insurer_key"], []).append(record)
    return {key: extract(by_insurer[key]) for key in sorted(by_insurer)}


def publish(extracted: Iterable[Extracted], earlier: Iterable[Document] = ()) -> Published:
    """`earlier` is the insurer's store so far. Its records all stay, since old chats cite them.

    Those that the passages no longer give are marked `superseded`.
    """
    coverages: dict[str, list[Extracted]] = {}
    for each in extracted:
        coverages.setdefault(each.record["coverage_code"], []).append(each)
    records: dict[str, list[Document]] = {}
    distinct = {ref_and_text(record): record for record in map(_cleaned, earlier)}
    for record in distinct.values():
        code = "".join(_ref(record).split(":")[2:3])
        records.setdefault(code, []).append(record | {"superseded": True})
    parts = [
        _publish_coverage(its, records.setdefault(code, [])) for code, its in coverages.items()
    ]
    return Published(
        sorted((document for each in parts for document in each.facts), key=facts_order),
        [record for code in sorted(records) for record in records[code]],
        all(each.is_as_first_build for each in parts),
    )


def _publish_coverage(extracted: list[Extracted], records: list[Document]) -> Published:
    """Adds the passages of one code to its records."""
    first = extracted[0].record
    insurer, code = first["insurer_key"], first["coverage_code"]
    identity = {"insurer": insurer, "coverage_code": code}
    prefix = f"EV:{insurer}:{code}:"
    details = [record for record in records if _DETAIL in record]
    records[:] = [record for record in records if _DETAIL not in record]

    uses = Counter(map(_ref, records))
    numbers = {ref: int(n) for ref in uses if (n := ref.removeprefix(prefix)).isdecimal()}
    # Another program's store may give one ref two texts. Such a ref is kept, and never cited.
    known = {
        _place_of(r): r for r in reversed(records) if uses[_ref(r)] == 1 and _ref(r) in numbers
    }
    last, places = max(numbers.values(), default=0), _variants_by_place(extracted)
    for place, variants in places.items():
        if place not in known:
            last += 1
            known[place] = {
                _EVIDENCE: f"{prefix}{last:02}",
                **identity,
                **_fields(place, "snippet"),
            }
            records.append(known[place])
        known[place]["variants"] = sorted(variants)
        known[place].pop("superseded", None)

    detail = _detail(extracted)
    records += [{_DETAIL: f"PD:{insurer}:{code}", **identity, **detail}] if detail else details
    facts = [
        each.document(lambda passage: _ref(known[_place(passage)]))
        | {"canonical_name": each.record.get("canonical_name")}
        for each in extracted
    ]
    in_turn = (_ref(known[place]) == f"{prefix}{n:02}" for n, place in enumerate(places, 1))
    return Published(facts, records, all(in_turn))


def _variants_by_place(extracted: list[Extracted]) -> dict[_Place, set[str]]:
    """The proposal's lines first, then the coverage's own words, then Step3's excerpts whole."""
    lines = {line for each in extracted for line in (each.facts["name"] or {}).get("refs", ())}
    own = {passage for each in extracted for passage in each.passages}
    windows = {window for each in extracted for window in _windows(each.record)}
    variants: dict[_Place, set[str]] = {}
    for passage in (*sorted(lines), *sorted(own), *sorted(windows)):
        variants.setdefault(_place(passage), set()).add(passage.variant)
    return variants


def _windows(record: Document) -> set[Passage]:
    """Step3 files one excerpt under several slots."""
    distinct = {
        (each["doc_type"], each["page_start"], each.get("page_end"), each["excerpt"])
        for each in record["evidence"]
    }
    variant = record["variant"]["variant_key"]
    return {
        Passage(doc_type, tuple(sorted({int(first), int(last or first)})), clean(text), variant)
        for doc_type, first, last, text in distinct
    }


def _detail(extracted: list[Extracted]) -> Document | None:
    """A PD ref names one record, so descriptions are joined, each under its name and pages."""
    parts: dict[tuple[str, _Place], set[str]] = {}
    for each in extracted:
        if each.detail:
            parts.setdefault((_name(each), _place(each.detail)), set()).add(each.detail.variant)
    if not parts:
        return None
    variants = sorted(set().union(*parts.values()))
    texts = []
    for (name, (_, pages, text)), its in sorted(parts.items()):
        whose = [variant_label(each, variants) for each in sorted(its) if len(its) < len(variants)]
        heading = ", ".join([name, *whose, *(f"{page}쪽" for page in pages)])
        texts.append(f"[{heading}]\n{text}" if len(parts) > 1 else text)
    doc_type = min(place[0] for _, place in parts)
    pages = tuple(sorted({page for _, place in parts for page in place[1]}))
    names = {name for each in extracted for name in (_name(each), _canonical_name(each.record))}
    return {
        **_fields((doc_type, pages, "\n\n".join(texts)), "benefit_description_text"),
        "variants": variants,
        "coverage_names": sorted(names),
    }


def _name(extracted: Extracted) -> str:
    name = extracted.facts["name"]
    return name["text"] if name else clean(full_name(extracted.record["coverage_name_raw"]))


def _canonical_name(record: Document) -> str:
    name = record.get("canonical_name") or extract_coverage_title(record["coverage_name_raw"])
    return " ".join(clean(name).split())


def _ref(record: Document) -> str:
    return str(record.get(_EVIDENCE) or record[_DETAIL])


def _cleaned(record: Document) -> Document:
    """What has been learnt about masking and debris applies to old records too."""
    return record | {key: clean(record[key]) for key in _TEXT_KEYS if record.get(key)}


def _place(passage: Passage) -> _Place:
    return passage.doc_type, passage.pages, passage.text


def _place_of(record: Document) -> _Place:
    pages = record.get("pages") or [record.get("page")]
    return str(record.get("doc_type")), tuple(pages), record["snippet"]


def _fields(place: _Place, text_key: str) -> Document:
    doc_type, pages, text = place
    several = {"pages": list(pages)} if len(pages) > 1 else {}
    return {"doc_type": doc_type, "page": pages[0], **several, text_key: text}
