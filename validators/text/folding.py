"""Reduces text to the one spelling that phrase patterns are written for."""

import re
from collections.abc import Sequence
from unicodedata import category, normalize

from covercheck.validators.lazy_pattern import lazy_pattern
from covercheck.validators.memory import remembered

__all__ = ["fold", "freely_spaced", "squeeze"]

_UNUSUAL = lazy_pattern("[^가-힣\n -~·]")
_LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
# Hangul fillers and the empty Braille cell count as letters or symbols, but show nothing.
_BLANKS = "\u115f\u1160\u2800"
# Markdown emphasis and quotation marks can sit between a word and its ending.
_MARKUP = '*`"“”「」『』'
_REPLACEMENTS = {
    **dict.fromkeys(_BLANKS + _MARKUP, ""),
    **dict.fromkeys(_LINE_BREAKS, "\n"),
    **dict.fromkeys("‘’ʼ", "'"),
    **dict.fromkeys("‐‒–—―−", "-"),
    **dict.fromkeys("\u119e‧•∙・", "·"),
    **{chr(ord("①") + index): f"{index + 1})" for index in range(20)},  # ② 위 is not 2위.
    "。": ".",
    "_": " ",
}
_SPACING = b" \n'-.,*_`\""
_LOWER_CASE_AND_ZEROS = bytes.maketrans(b"123456789", b"000000000").lower()
# Words that folding changes only in case, with one space between them; or any other character.
_PIECE = lazy_pattern("(?P<plain>(?! )(?: ?[!#-)+-^a-~가-힣]++)++)|.", re.DOTALL)
# An apostrophe outside an English word is a quotation mark, and "b e s t" is one word.
_LOOSE_ENGLISH = r"'(?<![a-z]')|'(?![a-z])|[a-z](?<![a-z'].)(?: [a-z]){2,}(?![a-z'])"
_FIRST_VOWEL, _LAST_FINAL = "\u1161", "\u11c2"


def fold(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """Returns the folded text, and where each of its characters starts and ends in `text`.

    Folded text is lower case, with composed Hangul and without accents, invisible characters or
    emphasis. A run of white space is one space or one line break. A full stop ends a sentence:
    a decimal point becomes a comma.
    """
    folded, starts, ends = _fold_characters(text)
    folded = re.sub(r"\.(?=\d)(?<=\d\.)", ",", folded)
    dropped = {
        position
        for found in re.finditer(_LOOSE_ENGLISH, folded)
        for position in range(*found.span())
        if not folded[position].isalpha()
    }
    if not dropped:
        return folded, starts, ends
    kept = [position for position in range(len(folded)) if position not in dropped]
    return "".join(folded[i] for i in kept), [starts[i] for i in kept], [ends[i] for i in kept]


def squeeze(text: str) -> bytes:
    """Returns the folded text in UTF-8, without spacing and with 0 for every digit.

    Far quicker than `fold`, and enough to tell which words a text cannot contain.
    """
    if _UNUSUAL.search(text):
        text = normalize("NFC", _UNUSUAL.sub(lambda found: _fold_character(found[0]), text))
    return text.encode().translate(_LOWER_CASE_AND_ZEROS, _SPACING)


def freely_spaced(phrase: str) -> str:
    """Returns a regex that finds a phrase in folded text, however it is spaced.

    English words and numbers are not found inside longer ones.
    """
    words = fold(phrase)[0].split()
    characters = "".join(words)
    regex = r"\s?".join(map(re.escape, characters))
    if "a" <= characters[-1] <= "z":
        regex += "(?![a-z])"
    if "a" <= characters[0] <= "z":
        return "(?<![a-z])" + regex
    if characters[0].isdigit():
        return "(?<![0-9])" + regex
    if len(words[0]) > 1:
        # Not the last syllable of one word and the first of the next.
        return r"(?!\B\w\s)" + regex
    return regex


def _fold_characters(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    characters: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for piece in _PIECE.finditer(text):
        position, end = piece.span()
        if plain := piece["plain"]:
            characters += plain.lower()
            starts += range(position, end)
            ends += range(position + 1, end + 1)
            continue
        for character in _fold_character(piece[0]):
            merged = _merge(characters[-1], character) if characters else None
            if merged:
                characters[-1], ends[-1] = merged, end
            else:
                characters.append(character)
                starts.append(position)
                ends.append(end)
    return "".join(characters), starts, ends


@remembered
def _fold_character(character: str) -> str:
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    if " " <= character <= "~":
        return character.lower()
    if character.isspace():
        return " "
    # Marks, controls, format characters and lone surrogates are dropped.
    return "".join(
        _REPLACEMENTS.get(part, part)
        for part in normalize("NFKD", character).casefold()
        if category(part)[0] not in "MC"
    )


def _merge(previous: str, character: str) -> str | None:
    """Joins white space to white space, and a Hangul vowel or final to its syllable."""
    if character in " \n" and previous in " \n":
        return "\n" if "\n" in (previous, character) else " "
    if _FIRST_VOWEL <= character <= _LAST_FINAL:
        syllable = normalize("NFC", previous + character)
        if len(syllable) == 1:
            return syllable
    return None
