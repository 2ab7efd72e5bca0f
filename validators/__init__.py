"""Pure functions from plain JSON to faults. Only the names listed here are public."""

from covercheck.validators.refs import Ref, parse_ref
from covercheck.validators.text.amounts import parse_amount
from covercheck.validators.text.personal_data import mask_personal_data
from covercheck.validators.text.phrases import PhraseMatch, find_phrases

__all__ = ["PhraseMatch", "Ref", "find_phrases", "mask_personal_data", "parse_amount", "parse_ref"]
