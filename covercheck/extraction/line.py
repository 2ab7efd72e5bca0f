"""The coverage's own line in the proposal's summary table, and Step3's description of it."""

from typing import NamedTuple

from covercheck.extraction.passages import Passage, clean
from covercheck.extraction.proposal import PROPOSAL, Record
from covercheck.extraction.roster import is_figures
from covercheck.extraction.text import squeeze, without_brackets
from covercheck.validators.text.amounts import parse_amount
from covercheck.validators.text.values import find_values


class Line(NamedTuple):
    passage: Passage
    won: int | None
    period: str


def line_of(record: Record, unit: str) -> Line | None:
    """Where Step3 lost the amount or the period, it may still stand among the row's cells.

    `unit` is that of a bare figure, if the proposal shows it.
    """
    facts = record.get("proposal_facts") or {}
    place = next((each for each in facts.get("evidences") or () if each.get("page")), None)
    if place is None:
        return None
    row = place.get("raw_row")
    cells = [each for each in (row if isinstance(row, list) else [row]) if isinstance(each, str)]
    if unit == "원":  # A line number has no comma.
        cells = [each + unit if "," in each and _is_bare(each) else each for each in cells]
    amount, period = facts.get("coverage_amount_text") or "", facts.get("period_text") or ""
    if not _is_sum_insured(amount):
        amount = _the_one(_sums_insured(cells)) or amount or _larger_of_two(cells)
    if not _is_period(period):
        period = _the_one(list(filter(_is_period, cells))) or period
    is_premium = amount == facts.get("premium_text") and not _is_sum_insured(amount)
    if unit and not is_premium and _is_bare(amount):
        amount += unit
    text = clean(" | ".join(filter(None, [record["coverage_name_raw"], amount, period])))
    doc_type, variant = place.get("doc_type") or PROPOSAL, record["variant"]["variant_key"]
    passage = Passage(doc_type, (int(place["page"]),), text, variant)
    return Line(
        passage, None if is_premium else parse_amount(squeeze(amount)) or None, squeeze(period)
    )


def detail_of(record: Record, line: Line | None) -> Passage | None:
    facts = record.get("proposal_detail_facts") or {}
    text = facts.get("benefit_description_text")
    page = facts.get("detail_page") or (line and line.passage.pages[0])
    variant = record["variant"]["variant_key"]
    return Passage(PROPOSAL, (int(page),), clean(text), variant) if text and page else None


def _is_bare(cell: str) -> bool:
    return cell.replace(",", "").isdecimal()


def _the_one(cells: list[str]) -> str:
    return cells[0] if len(cells) == 1 else ""


def _larger_of_two(cells: list[str]) -> str:
    """Of two figures in won, a round one above an uneven one is the sum insured."""
    figures = sorted((parse_amount(squeeze(each)) or 0, each) for each in cells if "원" in each)
    figures = [each for each in figures if each[0]]
    if len(figures) != 2:
        return ""
    (premium, _), (won, cell) = figures
    return cell if won % 10_000 == 0 and won > premium and premium % 1000 else ""


def _sums_insured(cells: list[str]) -> list[str]:
    """Cells may have run together. A figure in brackets is part of the name."""
    texts = (without_brackets(cell) for cell in cells)
    found = (text[each.start : each.end] for text in texts for each in find_values(text))
    return list(filter(_is_sum_insured, found))


def _is_sum_insured(text: str) -> bool:
    """A premium is written in digits alone, and a sum insured with 천, 만 or 억."""
    return bool(set(text) & set("천만억") and parse_amount(squeeze(text)))


def _is_period(cell: str) -> bool:
    return is_figures(cell) and "년" in cell
