"""Look-ups in the insurer registry. An insurer's key is its lower-case code."""

import re
from functools import lru_cache

from covercheck.validators.catalogue import INSURERS

KOREAN_NAMES: dict[str, str] = {insurer["code"].lower(): insurer["name"] for insurer in INSURERS}

_KEY_BY_SPELLING: dict[str, str] = {
    spelling.lower(): insurer["code"].lower()
    for insurer in INSURERS
    for spelling in (insurer["code"], insurer["name"], *insurer["aliases"])
}


def insurer_key(spelling: str) -> str | None:
    """The key for a code in either case, a Korean name or an alias."""
    return _KEY_BY_SPELLING.get("".join(spelling.split()).lower())


@lru_cache(maxsize=256)
def insurer_in_heading(heading: str) -> str | None:
    """The one insurer that a column heading such as `DB손해보험 (40세 이하)` names."""
    if key := insurer_key(heading):
        return key
    spellings = "|".join(sorted(map(re.escape, _KEY_BY_SPELLING), key=len, reverse=True))
    found = re.findall(f"(?<![a-z가-힣])(?:{spellings})(?![a-z])", heading.lower())
    keys = {_KEY_BY_SPELLING[spelling] for spelling in found}
    return keys.pop() if len(keys) == 1 else None
