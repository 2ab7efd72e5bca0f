"""One insurer's proposal, as far as the excerpts of all its Step3 records show it."""

import re
from functools import cached_property
from typing import Any

from covercheck.extraction.blocks import find_blocks, read_detail
from covercheck.extraction.descriptions import Description, describe, first_statement
from covercheck.extraction.footnotes import Footnotes
from covercheck.extraction.owners import owners
from covercheck.extraction.pages import lines_of, runs_of
from covercheck.extraction.passages import Passage, clean
from covercheck.extraction.roster import Roster, name_key
from covercheck.extraction.schedule import scheduled
from covercheck.extraction.starts import Start, starts_in
from covercheck.extraction.subjects import is_no_narrower, speaks_of
from covercheck.extraction.text import squeeze
from covercheck.extraction.wordings import WORDS
from covercheck.validators.text.coverage_names import full_name

PROPOSAL = "가입설계서"
POLICY_DOCUMENTS = ("약관", "사업방법서")

Record = dict[str, Any]
Described = tuple[Passage, Description]

_ONLY_IN_WON = re.compile("[1-9][0-9]{1,2},[0-9]00,000")  # In 천원, it would be 100억원 or more.
_LIST_MARKS = dict.fromkeys(map(ord, "-①②③④⑤⑥⑦⑧⑨"))


class Proposal:
    """Over the records of one product and variant.

    Step3 files an excerpt by keyword, so a coverage's block is often among a neighbour's.
    """

    def __init__(self, records: list[Record]) -> None:
        self.variant: str = records[0]["variant"]["variant_key"]
        self._roster = Roster([full_name(record["coverage_name_raw"]) for record in records])
        evidence = (each for record in records for each in record["evidence"])
        self.pages = self._passages([each for each in evidence if each["doc_type"] == PROPOSAL])
        self.unit = _unit_of_sums(records, self.pages)
        notes = Footnotes(self.pages)
        placed = [(p, b) for p in self.pages for b in find_blocks(notes.moved(p), self._roster)]
        self._blocks: dict[str, list[Described]] = {}
        for index, key, text in owners([block for _, block in placed], self._roster, records):
            page, block = placed[index]
            passage = page._replace(text=text, pages=notes.pages_of(text, page))
            self._blocks.setdefault(key, []).append((passage, block.description))
        self.schedule: dict[str, list[Described]] = {}
        """By key, the rows of a separate table of waits and reductions."""
        for key, passage, row in scheduled(self.pages, self._roster):
            self.schedule.setdefault(key, []).append((passage, row))

    def descriptions(self, record: Record, detail: Passage | None) -> list[Described]:
        """The passages that are about this coverage alone, the proposal's and the longest first."""
        name = full_name(record["coverage_name_raw"])
        key = name_key(name)
        found = list(self._blocks.get(key, ()))
        given = detail and read_detail(detail.text, key, self._roster)
        if (
            detail
            and given
            and speaks_of(name, given.clause)
            and is_no_narrower(name, given.clause)
        ):
            found.insert(0, (detail, given))
        # Other documents list riders that the customer did not take, under like names, so only
        # the excerpts that Step3 filed under the coverage are read.
        for doc_type in POLICY_DOCUMENTS:
            own = [each for each in record["evidence"] if each["doc_type"] == doc_type]
            pages = {each["page_start"] for each in own if key in name_key(each["excerpt"])}
            found += [
                (page._replace(text=f"{block.above[-1].printed}\n{block.text}"), block.description)
                for page in self._passages([each for each in own if each["page_start"] in pages])
                if WORDS.event.search(squeeze(page.text))
                for block in find_blocks(page.text, self._roster)
                if [(each.key, each.is_adjacent) for each in block.above[-1:]] == [(key, True)]
                and speaks_of(name, block.description.clause)
            ]
        return _without_beginnings(found)

    @cached_property
    def stretches(self) -> dict[str, list[Passage]]:
        """By key, whatever stands below the coverage's name, or above the next one's. That is too
        little to read facts from, and enough to doubt an amount."""
        found: dict[str, list[Passage]] = {}
        for page in self.pages:
            for key, text in self._roster.stretches(lines_of(page.text)):
                found.setdefault(key, []).append(page._replace(text=text))
        return found

    @cached_property
    def cancer_starts(self) -> list[tuple[Passage, list[Start]]]:
        """Each note that says when cover for 암 starts, whichever coverage it stands under."""
        notes: dict[str, tuple[Passage, list[Start]]] = {}
        for page in self.pages:
            lines = lines_of(page.text)
            for index, line in enumerate(lines):
                if WORDS.start_for_cancer.match(squeeze(line)):
                    own = first_statement(lines[index:])
                    note = describe(own, is_whole=False).statements[0]._replace(is_clause=False)
                    starts = starts_in(note, "")
                    if any(each.length for each in starts):
                        notes.setdefault(note.text, (page._replace(text="\n".join(own)), starts))
        return list(notes.values())

    def _passages(self, evidence: list[Record]) -> list[Passage]:
        """For the evidence of one document."""
        return [
            Passage(evidence[0]["doc_type"], (run.page,), clean("\n".join(run.lines)), self.variant)
            for run in runs_of(evidence)
        ]


def _unit_of_sums(records: list[Record], pages: list[Passage]) -> str:
    """For sums insured that are printed as bare figures. Empty if nobody can say."""
    sums = ((record.get("proposal_facts") or {}).get("coverage_amount_text") for record in records)
    if any(_ONLY_IN_WON.fullmatch(each or "") for each in sums):
        return "원"
    headings = (each for page in pages for each in WORDS.sum_heading.findall(squeeze(page.text)))
    units = {re.findall("[천만]?원", each)[0] for each in headings}
    return units.pop() if len(units) == 1 else ""


def _without_beginnings(found: list[Described]) -> list[Described]:
    """A window that shows less of the same text may end just short of a qualifier."""

    def fullest_first(each: Described) -> tuple[bool, int, bool, int]:
        passage, text = each
        return passage.doc_type != PROPOSAL, -len(text.words), not text.is_whole, -len(text.stray)

    kept: list[tuple[Described, str]] = []
    for each in sorted(found, key=fullest_first):
        words = each[0].doc_type + each[1].words.translate(_LIST_MARKS)
        if not any(longer.startswith(words) for _, longer in kept):
            kept.append((each, words))
    return [each for each, _ in kept]
