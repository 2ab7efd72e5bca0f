"""Finds and masks registration numbers, birth dates, mobile numbers and e-mail addresses.

A pattern finds what has the shape of one. Where other numbers share that shape, the words beside
it or its check digit decide.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from covercheck.validators.lazy_pattern import lazy_pattern

MASK = "[개인정보 삭제]"

_MASKS = "●○■□•×★☆"
# One character for one, so that a match keeps its place. Some PDFs put U+0001 between words.
_TO_ASCII = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "‐‑‒–—―−ㅡ"), ord("-")),
    **dict.fromkeys(map(ord, _MASKS), ord("#")),
    **dict.fromkeys(map(ord, "\x01\u200b"), ord(" ")),
}
_TRANSLATED = f"！-～‐-―−ㅡ{_MASKS}\x01\u200b"
_NOT_ASCII = lazy_pattern(f"[{_TRANSLATED}]")
# Every shape below holds an @ or such a run, and everyday amounts, codes and years do not.
_IN_A_RUN = f"[-0-9./·*xX#)년월 \n\t\xa0\u3000{_TRANSLATED}]"
_WORTH_A_LOOK = lazy_pattern(f"[0-9０-９@＠](?:{_IN_A_RUN}{{5}}(?<! )|(?<![0-9]))")

_HIDDEN = "*xX#"
_MONTH, _DAY = "(?:0[1-9]|1[0-2])", "(?:0[1-9]|[12][0-9]|3[01])"
_YYMMDD = f"[0-9]{{2}}{_MONTH}{_DAY}"
_DASH = r"\s{0,3}-\s{0,3}"
_GAP = r"[-./·\s]"
_COUNTRY = rf"(?: \(? (?:\+|00) \s? 82 \)? {_GAP}{{0,3}} | 82 {_GAP} ) (?: \(0\) \s? | \(?0 )?"
_SHAPES = lazy_pattern(
    rf"""
    (?<![0-9]) (?<![0-9]-)
    (?: (?P<registration>
            (?: {_YYMMDD} | [0-9]{{2}} \. {_MONTH} \. {_DAY} ) {_DASH}
                [0-9{_HIDDEN}] (?: [0-9{_HIDDEN}]{{6}} | [{_HIDDEN}]{{1,5}} )
          | {_YYMMDD} \s? [1-8{_HIDDEN}] [{_HIDDEN}]{{6}}
          | {_YYMMDD} \s [1-8] [0-9]{{6}}
          | [0-9{_HIDDEN}]{{2}} [{_HIDDEN}]{{4}} {_DASH} [1-8] [0-9{_HIDDEN}]{{6}} )
      | (?P<undashed> {_YYMMDD} [._/]? [1-8] [0-9]{{6}} )
      | (?P<mobile>
            (?: {_COUNTRY} | \(?0 ) 1[016789]
            (?: (?:\) | {_GAP}) {_GAP}{{0,2}}
                (?: [0-9] [0-9{_HIDDEN}]{{2,3}} {_GAP}{{0,3}} [0-9{_HIDDEN}]{{4}}
                  | [{_HIDDEN}]{{3,4}} {_GAP}{{0,3}} [0-9]{{4}} )
              | [0-9]{{3,4}} - [0-9]{{4}} ) )
      | (?P<bare_mobile>
            (?: {_COUNTRY} | 0 ) 1[016789] (?: [0-9]{{7,8}} | [{_HIDDEN}]{{4}} [0-9]{{4}} ) )
      | (?P<digits> (?:19|20)? {_YYMMDD} (?: (?:{_DASH})? [1-8] )? )
      | (?P<date>
            (?:19|20)? [0-9]{{2}} \s? [-./년] \s{{0,2}} (?:{_MONTH}|[1-9]) \s? [-./월] \s{{0,2}}
            (?:{_DAY}|[1-9]) (?:\s?일)? )
    ) (?! [0-9] | -[0-9] )
  | (?<![A-Za-z0-9._%+-])
    (?P<email> [A-Za-z0-9._%+*-]{{1,64}} @ (?: [A-Za-z0-9-]{{1,63}} \. ){{1,8}} [A-Za-z]{{2,24}} )
    """,
    re.VERBOSE,
)

# What stands just before or after a shape. Proposals space their labels out: 피 보 험 자.
_CONTEXT = 24
_REGISTRATION_LABEL = lazy_pattern(
    r"(?i)(?:주\s*민|외\s*국\s*인|거\s*소|rrn|ssn|jumin|resident)[^0-9]*\Z"
)
_OTHER_NUMBER_LABEL = lazy_pattern(
    r"(?i)(?:(?:법\s*인|사\s*업\s*자|등\s*기|증\s*권|설\s*계|청\s*약|계\s*약|계\s*좌|접\s*수)"
    r"[\s)]*(?:등\s*록\s*)?(?:번\s*호|no)[은는]?|corp[a-z_ ]*)\W*\Z"
)
_PHONE_LABEL = lazy_pattern(r"(?i)(?:tel|phone|mobile|cell|\bh\.?p)[._]?\Z")
_WITHIN_A_TOKEN = lazy_pattern(r"(?:[A-Za-z_]|[0-9]\.)\Z")
_BIRTH_LABEL = lazy_pattern(
    r"(?:생\s*년\s*월\s*일|(?<!발)생\s*일|출\s*생\s*(?:일\s*자?|연월일|년월일)?"
    r"|(?i:birth[a-z_ ]*|\bdob)|주\s*민\s*(?:등\s*록\s*)?번\s*호(?:\s*앞\s*6?\s*자리)?)"
    r"[은는이]?(?:\s*\([^()]*\)|\s*/\s*[가-힣]{2})?\W*\Z"
)
_PERSON = lazy_pattern(
    r"(?:고\s*객|님|보\s*험\s*자|계\s*약\s*자|수\s*익\s*자|성\s*명|이\s*름)"
    r"[\s:|]*(?:[가-힣][가-힣*#O]{1,3}(?<!번호|코드|험료|금액|[약입행성]일)[\s|]*)?"
    r"(?:[(\[]\s*(?:[남여]자?\W+)?)?\Z"
)
_AGE_OR_SEX = lazy_pattern(
    r"[\s()\[\],./|]*(?:(?:만|보험나이|나이)?[\s:]*[0-9]{1,3}\s?세(?!\s*(?:만기|까지|납|이[상하]))"
    r"|[남여][자성]?(?![가-힣]))"
)
_BORN = lazy_pattern(r"\.?\s?(?:출?생(?![가-힣])|생(?:입니|이|으로|인|의|은))")
_QUANTITY = lazy_pattern(r"\s?[만천억]?원|[A-Za-z_%]|[.,][0-9]{3}")
# The standard terms work out the insurance age of a person who does not exist.
_WORKED_EXAMPLE = lazy_pattern(r"[\s,]*(?:현재\s*\(\s*계약일|계약일\s*\(\s*현재)")

# A window of text may begin below the label, so the shapes that insurers print count without it.
_PROPOSAL_NUMBER = lazy_pattern(
    r"""
    (?: (?:설\s*계|청\s*약|증\s*권|발\s*행|계\s*약|제\s*안\s*서?) \s* (?:번\s*호|(?i:no|id))
        [은는]? [\s:.|=#()\[\]]{0,12}
      | (?<![A-Za-z0-9]) (?<![0-9][.,])
        (?= [A-Z]{0,4} [0-9]{12} | [A-Z]{2} [0-9]{2} - [0-9]{7} | [0-9]{8} (?:-[0-9]+){3} ) )
    (?P<number> (?= [-A-Za-z0-9]{0,12} [0-9]{4} ) [A-Za-z0-9*]++ (?: \ ?-\ ? [A-Za-z0-9*]++ )*+ )
    (?! [.,][0-9] | [년원] )
    """,
    re.VERBOSE,
)


class PersonalData(NamedTuple):
    kind: str
    span: tuple[int, int]


def find_personal_data(text: str) -> list[PersonalData]:
    if not _WORTH_A_LOOK.search(text):
        return []
    text, found = _in_ascii(text), []
    for match in _SHAPES.finditer(text):
        kind, is_personal = _KINDS[match.lastgroup or ""]
        start, end = match.span()
        if is_personal(
            text[max(0, start - _CONTEXT) : start], match[0], text[end : end + _CONTEXT]
        ):
            found.append(PersonalData(kind, (start, end)))
    return found


def mask_personal_data(text: str) -> str:
    return _masked(text, (span for _, span in find_personal_data(text)))


def mask_excerpt(text: str) -> str:
    """For source text that customers will see. A proposal's number leads to its customer."""
    text = mask_personal_data(text)
    numbers = _PROPOSAL_NUMBER.finditer(_in_ascii(text))
    return _masked(text, (match.span("number") for match in numbers))


def _in_ascii(text: str) -> str:
    return text.translate(_TO_ASCII) if _NOT_ASCII.search(text) else text


def _masked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    kept, position = [], 0
    for start, end in spans:
        kept.append(text[position:start])
        position = end
    return MASK.join([*kept, text[position:]])


def _is_dashed_registration(before: str, number: str, _: str) -> bool:
    """A company's number has the same shape."""
    if _REGISTRATION_LABEL.search(before):
        return True
    digits = [int(digit) for digit in number if digit.isdigit()]
    if len(digits) < 13:
        return True
    # For a person, a seventh digit of 0 or 9 means a birth in the 1800s.
    is_company = digits[6] in (0, 9) and (sum(digits) + sum(digits[1::2])) % 10 == 0
    return not (is_company or _OTHER_NUMBER_LABEL.search(before))


def _is_undashed_registration(before: str, number: str, after: str) -> bool:
    """Thirteen bare digits may be a proposal number: ask for a label or the check digit."""
    if _REGISTRATION_LABEL.search(before):
        return True
    if not number.isdigit() or _is_in_a_token(before, after) or _OTHER_NUMBER_LABEL.search(before):
        return False
    *digits, check = map(int, number)
    remainder = sum(digit * (index % 8 + 2) for index, digit in enumerate(digits)) % 11
    is_foreigner = digits[6] >= 5
    return check == (11 - remainder) % 10 or (is_foreigner and check == (13 - remainder) % 10)


def _is_bare_mobile(before: str, _: str, after: str) -> bool:
    return bool(_PHONE_LABEL.search(before)) or not _is_in_a_token(before, after)


def _is_in_a_token(before: str, after: str) -> bool:
    return bool(_WITHIN_A_TOKEN.search(before) or re.match("[A-Za-z_]", after))


def _is_birth_in_digits(before: str, _: str, after: str) -> bool:
    """`9001011` counts after a label or a person, or before an age."""
    if _BIRTH_LABEL.search(before):
        return True
    if _WITHIN_A_TOKEN.search(before) or _QUANTITY.match(after):
        return False
    return bool(_PERSON.search(before) or _BORN.match(after) or _AGE_OR_SEX.match(after))


def _is_birth_in_full(before: str, date: str, after: str) -> bool:
    """A proposal is full of other dates, so one of this century needs more than a person."""
    if _BIRTH_LABEL.search(before) or _BORN.match(after):
        return not _WORKED_EXAMPLE.match(after)
    person, age = _PERSON.search(before), _AGE_OR_SEX.match(after)
    if re.match("19[0-9]{2}", date):
        return bool(person or age)
    return bool(age and (person or before.endswith("(")))


_KINDS: dict[str, tuple[str, Callable[[str, str, str], bool]]] = {
    "registration": ("a resident registration number", _is_dashed_registration),
    "undashed": ("a resident registration number", _is_undashed_registration),
    "digits": ("a birth date", _is_birth_in_digits),
    "date": ("a birth date", _is_birth_in_full),
    "mobile": ("a mobile phone number", lambda *_: True),
    "bare_mobile": ("a mobile phone number", _is_bare_mobile),
    "email": ("an e-mail address", lambda *_: True),
}
