"""Pure functions from plain JSON to faults. Only the names listed here are public."""

from covercheck.validators.amounts import parse_amount
from covercheck.validators.personal_data import mask_personal_data
from covercheck.validators.phrases import PhraseMatch, find_phrases
from covercheck.validators.refs import Ref, parse_ref

__all__ = ["PhraseMatch", "Ref", "find_phrases", "mask_personal_data", "parse_amount", "parse_ref"]
