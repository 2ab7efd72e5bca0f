"""What a comparison table says, and whether a claim made elsewhere agrees with it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.text.illnesses import gist
from covercheck.validators.text.labels import Fields, RowLabel, squeezed
from covercheck.validators.text.statements import Statement
from covercheck.validators.text.values import NEVER_RENEWS, find_values

_FILLER = lazy_pattern(
    r"\W|지급|보장|미만|이내|가입|계약|후|한도|까지|제외|기간|면책|대기|감액|및|간|시"
)
_BETWEEN_FIELDS = lazy_pattern(r"[·/|;()\[\]\n#※]|[,.] ")


class ShownCell(NamedTuple):
    insurer: str | None
    column: int
    label: RowLabel
    text: str
    claims: Sequence[Statement]
    shows_no_value: bool

    def is_about(self, fields: Fields) -> bool:
        return bool(self.label.fields & fields) or any(each.fields & fields for each in self.claims)

    def is_of_other_fields(self, fields: Fields) -> bool:
        return bool(self.claims) and all(each.fields.isdisjoint(fields) for each in self.claims)


def contradicting(claim: Statement, cells: Sequence[ShownCell]) -> ShownCell | None:
    """The cell that belies a claim about one insurer, given that insurer's cells.

    A claim may say more than a cell does, and a table need not have every field.
    """
    if any(_agree(claim, stated) for cell in cells for stated in cell.claims):
        return None
    if any(_may_mean(claim, cell) for cell in cells) or _is_a_total(claim, cells):
        return None
    cells = [cell for cell in cells if cell.is_about(claim.fields)]
    if claim.fields == {"exclusions"}:  # 없음 in a row of 면책 may speak only of the wait.
        cells = [c for c in cells if "waiting_period" not in c.label.fields or _has_illness(c)]
    if any(not cell.claims and not cell.shows_no_value for cell in cells):
        return None  # It says something that we cannot read.
    if claim.kind == "illness" and any(gist(claim.words) in squeezed(cell.text) for cell in cells):
        return None
    for cell in cells:
        if any(_are_rivals(claim, stated) for stated in cell.claims):
            return cell
    if claim.kind == "amount" and claim.fields == {"limit"}:  # The sum insured, in its place.
        return next(iter(cells), None)
    return cells[0] if cells and all(cell.shows_no_value for cell in cells) else None


def are_the_same(row: Sequence[ShownCell], fields: Fields, kind: str) -> bool | None:
    """Whether the cells of one row give the same for these fields. None if nobody can say."""
    claims = [[each for each in cell.claims if each.fields & fields] for cell in row]
    if "amount" not in fields:  # In a row of 보장금액 및 한도, the sum is no limit.
        claims = [[each for each in own if "amount" not in each.fields] for own in claims]
    if kind and all(any(each.kind == kind for each in own) for own in claims):
        claims = [[e._replace(within=frozenset()) for e in own if e.kind == kind] for own in claims]
    pairs = list(combinations(claims, 2))
    if any(any(_conflicts(one, other)) and any(_conflicts(other, one)) for one, other in pairs):
        return False
    if len(row) == 2 and any(claims) and any(c.shows_no_value and not c.claims for c in row):
        return False  # A value is not the same as 확인 필요.
    if not pairs or not all(claims) or len({_other_words(cell, fields) for cell in row}) > 1:
        return None
    unmatched = (
        claim
        for one in claims
        for claim in one
        for other in claims
        if not any(_agree(claim, each) for each in other)
    )
    return None if any(unmatched) else True


def _may_mean(claim: Statement, cell: ShownCell) -> bool:
    """Where the field of either is in doubt, the same figure is enough."""
    is_labelled = cell.label.is_bare if claim.kind == "amount" else cell.label.fields
    if claim.within or (claim.footing == "sure" and is_labelled):
        return False
    return any(found.value in claim.readings for found in find_values(cell.text[:200]))


def _is_a_total(claim: Statement, cells: Sequence[ShownCell]) -> bool:
    """Whether it is a sum that the cells show, times their limit in days or times."""
    shown = [(each.value, each.fields) for cell in cells for each in cell.claims if each.value]
    sums = {value.number for value, _ in shown if value.kind == "amount"}
    times = {v.number for v, fields in shown if "limit" in fields and v.kind != "amount"} - {0, 1}
    total = claim.value.number if claim.kind == "amount" and claim.value else 0
    return any(total / each in sums for each in times)


def _has_illness(cell: ShownCell) -> bool:
    return any(each.kind == "illness" for each in cell.claims)


def _conflicts(ours: list[Statement], theirs: list[Statement]) -> Iterator[bool]:
    for claim in ours:
        yield not any(_agree(claim, each) for each in theirs) and any(
            _are_rivals(claim, each) for each in theirs
        )


def _agree(claim: Statement, stated: Statement) -> bool:
    if "some" in (claim.kind, stated.kind):
        return "none" not in (claim.kind, stated.kind) and bool(claim.fields & stated.fields)
    return claim.agrees_with(stated)


def _are_rivals(claim: Statement, stated: Statement) -> bool:
    kinds = {claim.kind, stated.kind}
    is_alike = len(kinds) == 1 or "none" in kinds or kinds == {"count", "period"}
    is_alike = is_alike or ("period" in kinds and NEVER_RENEWS in (claim.value, stated.value))
    return is_alike and bool(claim.fields & stated.fields)


def _other_words(cell: ShownCell, fields: Fields) -> str:
    """What a cell says beside its values for these fields, such as 각각. It may be what differs."""
    text = cell.text
    if any(each.fields.isdisjoint(fields) for each in cell.claims):
        own = [squeezed(each.words) for each in cell.claims if each.fields & fields]
        parts = map(squeezed, _BETWEEN_FIELDS.split(text))
        text = "".join(part for part in parts if any(words in part for words in own))
    text = squeezed(text)
    for claim in cell.claims:
        text = text.replace(squeezed(claim.words), "", 1)
    return _FILLER.sub("", text)
