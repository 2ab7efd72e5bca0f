"""What the readers of the fields share."""

from enum import Enum
from typing import Any, NamedTuple

from covercheck.extraction.descriptions import Description
from covercheck.extraction.terms import Term, terms_of
from covercheck.validators.text.amounts import parse_amount
from covercheck.validators.text.values import Value

_DAYS = {"days": 1, "months": 30, "years": 365}

Fact = dict[str, Any]
"""A fact as the contract has it, but for its refs."""


class Doubt(Enum):
    """Why a text that speaks of a field gives no value. The values are the contract's."""

    UNCLEAR = "not_understood"
    CONFLICT = "conflicting_texts"


Reading = Fact | Doubt | None
"""None when the text does not speak of the field."""


class Source(NamedTuple):
    """A description, ready to be read."""

    name: str
    """The coverage's, squeezed."""
    description: Description
    terms: list[Term]
    won: int | None
    """The sum insured."""

    @classmethod
    def of(cls, name: str, description: Description, won: int | None = None) -> "Source":
        """A note may repeat the coverage's name, whose modifiers are not the note's terms."""
        statements = [
            each._replace(text=each.text.replace(name, "이특약"))
            if "(" in name and not each.is_clause
            else each
            for each in description.statements
        ]
        description = description._replace(statements=statements)
        return cls(name, description, terms_of(description, name), won)

    def is_whole(self, paid: Term) -> bool:
        """Whether a share or a sum is simply the sum insured."""
        return won_of(paid) == self.won if paid.kind == "sum" else "100%" in paid.text


def won_of(paid: Term) -> int | None:
    return parse_amount(paid.text.rstrip("을를만씩"))


def in_days(length: Value) -> int:
    return int(length.number * _DAYS[length.unit])


def typed_period(length: Value) -> Fact:
    return {"value": int(length.number), "unit": length.unit}
