"""Korean text as it arrives: decomposed by macOS, or garbled by the wrong code page."""

import re
import unicodedata
from typing import Any

from covercheck.validators.findings import Span
from covercheck.validators.lazy_pattern import lazy_pattern

_JAMO = lazy_pattern("[가-힣]?[\u1100-\u11ff]+")
# What UTF-8 and CP949 bytes look like when read as Latin-1 or Windows-1252.
_HIGH = "\x80-\xffŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™\ufffd"
_RUNS = lazy_pattern(f"[{_HIGH}]{{3,}}|占쏙옙")
_SIGN_OF_GARBLING = lazy_pattern("[\xb0-\xb6\xb8-\xc8\xea-\xed\ufffd占]")


def is_decomposed(text: str) -> bool:
    """Jamo are U+1100 to U+11FF. A search for that first byte is far quicker than a regex."""
    return not text.isascii() and b"\x11" in text.encode("utf-16-be", "surrogatepass")[::2]


def compose(text: str) -> str:
    """Joins jamo into syllables. Full NFC would also replace some Hanja in quoted evidence."""
    if not is_decomposed(text):
        return text
    return _JAMO.sub(lambda jamo: unicodedata.normalize("NFC", jamo.group()), text)


def compose_document(value: Any) -> Any:
    if type(value) is str:
        return compose(value)
    if type(value) is list:
        return [compose_document(item) for item in value]
    if type(value) is dict:
        keys = list(map(compose, value))
        if len(set(keys)) < len(keys):  # Two spellings of one key: neither value may be lost.
            keys = list(value)
        return dict(zip(keys, map(compose_document, value.values()), strict=True))
    return value


def find_garbled(text: str) -> Span | None:
    """The first run of characters that were Korean before a wrong decoding."""
    if not _SIGN_OF_GARBLING.search(text):
        return None
    for match in _RUNS.finditer(text):
        run = match.group()
        if "\ufffd\ufffd" in run or run.startswith("占") or _reads_as_korean(run):
            return match.span()
    return None


def _reads_as_korean(run: str) -> bool:
    original = b"".join(
        character.encode("latin-1" if character <= "\xff" else "cp1252", "replace")
        for character in run
    )
    if re.search("[가-힣]", original.decode("utf-8", "replace")):
        return True
    # Any two high bytes may be a CP949 syllable, so ask for two syllables and more than dots.
    return len(set(run)) > 2 and bool(re.search("[가-힣]{2}", original.decode("euc-kr", "replace")))
