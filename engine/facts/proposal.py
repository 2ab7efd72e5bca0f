"""One insurer's proposal, as far as the excerpts of all its Step3 records show it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from covercheck.engine.conformance import Document
from covercheck.engine.facts.blocks import Block, find_blocks, read_detail
from covercheck.engine.facts.lines import Roster
from covercheck.engine.facts.order import below_their_names
from covercheck.engine.facts.overlaps import carried_on
from covercheck.engine.facts.statements import Description
from covercheck.engine.facts.text import squeeze
from covercheck.engine.names import full_name
from covercheck.generated.models import DocType
from covercheck.validators.text.personal_data import mask_personal_data


class Passage(NamedTuple):
    """Text that a ref can name."""

    doc_type: DocType
    page: int
    text: str

    @classmethod
    def masked(cls, doc_type: str, page: float, text: str) -> "Passage":
        return cls(DocType(doc_type), int(page), mask_personal_data(text))


Described = tuple[Passage, Description]


class Proposal:
    """Over the records of one product and variant.

    Step3 files an excerpt by keyword, so a coverage's block is often among a neighbour's.
    """

    def __init__(self, records: list[Document]) -> None:
        self._records = records

    def blocks(self, name: str) -> list[Described]:
        return self._blocks_by_name.get(squeeze(name), [])

    def guesses(self, name: str) -> list[Description]:
        """How the coverage's block may go on, past the end of the windows that show it."""
        return self._guesses_by_name.get(squeeze(name), [])

    def blocks_in(self, window: Passage, name: str) -> list[Described]:
        """For the other documents. They list riders that the customer did not take, under
        like names, so only the excerpts that Step3 filed under the coverage are read."""
        wanted = squeeze(name)
        if wanted not in squeeze(window.text):
            return []
        blocks = find_blocks(window.text, self._roster)
        return [_described(window, block) for block in blocks if block.name == wanted]

    def detail(self, passage: Passage, name: str) -> Described:
        return passage, read_detail(passage.text, name, self._roster)

    @cached_property
    def _roster(self) -> Roster:
        return Roster(full_name(record["coverage_name_raw"]) for record in self._records)

    @cached_property
    def _excerpts(self) -> list[tuple[int, str]]:
        return sorted(
            {
                (each["page_start"], each["excerpt"])
                for record in self._records
                for each in record["evidence"]
                if each["doc_type"] == DocType.PROPOSAL
            }
        )

    @cached_property
    def _guesses_by_name(self) -> dict[str, list[Description]]:
        guesses: dict[str, dict[str, Description]] = {}
        for text in sorted(set(carried_on(self._excerpts))):
            for block in find_blocks(text, self._roster):
                guesses.setdefault(block.name, {})[block.description.text] = block.description
        return {name: list(by_text.values()) for name, by_text in guesses.items()}

    @cached_property
    def _blocks_by_name(self) -> dict[str, list[Described]]:
        windows = (Passage.masked(DocType.PROPOSAL, *each) for each in self._excerpts)
        placed = [
            (each, block) for each in windows for block in find_blocks(each.text, self._roster)
        ]
        trusted = below_their_names([block for _, block in placed])
        blocks: dict[str, list[Described]] = {}
        for window, block in compress(placed, trusted):
            blocks.setdefault(block.name, []).append(_described(window, block))
        return {name: without_beginnings(found) for name, found in blocks.items()}


def _described(window: Passage, block: Block) -> Described:
    return window._replace(text=block.text), block.description


def without_beginnings(found: Iterable[Described]) -> list[Described]:
    """A window that shows less of the same text may end just short of a qualifier."""
    kept: list[Described] = []
    for passage, description in sorted(found, key=lambda e: (-len(e[1].words), not e[1].is_whole)):
        longer = (other.words for source, other in kept if source.doc_type == passage.doc_type)
        if not any(words.startswith(description.words) for words in longer):
            kept.append((passage, description))
    return kept
