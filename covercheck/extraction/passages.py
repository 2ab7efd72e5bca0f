"""Text that a ref can name."""

import re
from typing import NamedTuple

from covercheck.validators.memory import remembered
from covercheck.validators.text.personal_data import mask_excerpt

# PDF fonts leave control and private-use characters where they had spaces and bullets.
_DEBRIS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff]")


class Passage(NamedTuple):
    doc_type: str
    pages: tuple[int, ...]
    """Ascending. Text that was joined from several pages names each."""
    text: str
    variant: str
    """Whose proposal the record came from."""


@remembered
def clean(text: str) -> str:
    """As a store keeps it: without a PDF's debris, and with personal data masked."""
    return mask_excerpt(_DEBRIS.sub(" ", text))
