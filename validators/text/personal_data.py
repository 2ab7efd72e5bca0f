"""Finds and masks resident registration numbers, mobile numbers and e-mail addresses."""

import re
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern

MASK = "[개인정보 삭제]"

_HIDDEN = "*xX#"
# Every pattern below has an @, or four digits or masks in a row.
_WORTH_A_LOOK = lazy_pattern("[0-9０-９*●○■•@](?:(?<=@)|[0-9０-９*●○■•]{3})")
_BIRTH_DATE = "[0-9]{2}(?:0[1-9]|1[0-2])(?:0[1-9]|[12][0-9]|3[01])"
_DASH = r"\s?-\s?"
_PATTERN = rf"""
    (?<![0-9]) (?<![0-9]-)
    (?: (?P<registration>
            {_BIRTH_DATE} {_DASH} [0-9{_HIDDEN}] (?: [0-9{_HIDDEN}]{{6}} | [{_HIDDEN}]{{1,5}} )
          | {_BIRTH_DATE} \s? [1-8] [{_HIDDEN}]{{6}}
          | {_BIRTH_DATE} \s [1-8] [0-9]{{6}}
          | [0-9{_HIDDEN}]{{2}} [{_HIDDEN}]{{4}} {_DASH} [1-8] [0-9{_HIDDEN}]{{6}} )
      | (?<![A-Za-z_.]) (?P<undashed> {_BIRTH_DATE} [1-8] [0-9]{{6}} ) (?![A-Za-z_])
      | (?P<mobile>
            (?: \+82 [-.\s]? 0? | \(? 0 ) 1[016789] [-.)\s]{{1,3}}
            (?: [0-9]{{3,4}} [-.\s]{{0,3}} [0-9{_HIDDEN}]{{4}}
              | [{_HIDDEN}]{{3,4}} [-.\s]{{0,3}} [0-9]{{4}} )
          | (?<![A-Za-z_.]) (?: \+82 | 0 ) 1[016789] [0-9]{{7,8}} (?![A-Za-z_]) )
    ) (?! [0-9] | -[0-9] )
  | (?<![A-Za-z0-9._%+-])
    (?P<email> [A-Za-z0-9._%+*-]{{1,64}} @ (?: [A-Za-z0-9-]{{1,63}} \. ){{1,8}} [A-Za-z]{{2,24}} )
"""
_PERSONAL = lazy_pattern(_PATTERN, re.VERBOSE)
_KINDS = {
    "registration": "a resident registration number",
    "undashed": "a resident registration number",
    "mobile": "a mobile phone number",
    "email": "an e-mail address",
}
# One character for one, so that a match keeps its place. An ASCII pattern also compiles sooner.
_TO_ASCII = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-")),
    **dict.fromkeys(map(ord, "●○■•"), ord("#")),
}
_NOT_ASCII = lazy_pattern("[！-～‐-—−●○■•]")


class PersonalData(NamedTuple):
    kind: str
    span: tuple[int, int]


def may_hold_personal_data(text: str) -> bool:
    return _WORTH_A_LOOK.search(text) is not None or "＠" in text


def find_personal_data(text: str) -> list[PersonalData]:
    if not may_hold_personal_data(text):
        return []
    if _NOT_ASCII.search(text):
        text = text.translate(_TO_ASCII)
    return [
        PersonalData(_KINDS[match.lastgroup or ""], match.span())
        for match in _PERSONAL.finditer(text)
        if match.lastgroup != "undashed" or _is_registration_number(match)
    ]


def mask_personal_data(text: str) -> str:
    kept, position = [], 0
    for _, (start, end) in find_personal_data(text):
        kept.append(text[position:start])
        position = end
    return MASK.join([*kept, text[position:]])


def _is_registration_number(match: re.Match[str]) -> bool:
    """Thirteen bare digits may be a proposal number: ask for a label or the check digit."""
    label = match.string[max(0, match.start() - 16) : match.start()]
    *digits, check = map(int, match.group())
    weighted = sum(digit * (index % 8 + 2) for index, digit in enumerate(digits))
    return "주민" in label or (11 - weighted % 11) % 10 == check
