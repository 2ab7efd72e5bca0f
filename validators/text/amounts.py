"""Reads Korean amounts of money as whole won."""

from covercheck.validators.lazy_pattern import lazy_pattern

_LARGE_UNITS = {"조": 10**12, "억": 10**8, "만": 10**4}
_SMALL_UNITS = {"천": 1000, "백": 100, "십": 10}
_DIGITS = str.maketrans("일이삼사오육칠팔구０１２３４５６７８９，．", "1234567890123456789,.")
_LONGEST = 48
# Sums are in fixed point, with room for every decimal that a text can have: 1.5억 must be exact.
_DECIMALS = _LONGEST
_ONE: int = 10**_DECIMALS

_NUMBER = lazy_pattern(r"(?:0|[1-9][0-9]{0,2}(?:,[0-9]{3})+|[1-9][0-9]*)(?:\.[0-9]+)?")
_TOKEN = lazy_pattern(r"[0-9,.]+|\S")


def parse_amount(text: str) -> int | None:
    """The won in `3천만원`, `3,000만원` or `1억 2천만원`. None for anything else, or a fragment."""
    text = text.strip()
    if len(text) > _LONGEST or not text.endswith(("원", *_LARGE_UNITS)):
        return None
    tokens = _TOKEN.findall(text.removesuffix("원").translate(_DIGITS))
    total, section, last_unit = 0, list[str](), None
    for token in tokens:
        if token not in _LARGE_UNITS:
            section.append(token)
            continue
        part = _scaled(section, _LARGE_UNITS[token], below=last_unit)
        if part is None:
            return None
        total, section, last_unit = total + part, [], _LARGE_UNITS[token]
    if section or last_unit is None:
        part = _scaled(section, 1, below=last_unit)
        if part is None:
            return None
        total += part
    return None if total % _ONE else total // _ONE


def _scaled(tokens: list[str], unit: int, below: int | None) -> int | None:
    """The value of `1천5백` or `3,000` times `unit`, which must stay below the previous unit."""
    value, number, last_small = 0, None, None
    for token in tokens:
        if token in _SMALL_UNITS:
            term = (_ONE if number is None else number) * _SMALL_UNITS[token]
            if last_small is not None and term >= last_small * _ONE:
                return None
            value, number, last_small = value + term, None, _SMALL_UNITS[token]
        elif number is None and _NUMBER.fullmatch(token):
            whole, _, decimals = token.replace(",", "").partition(".")
            number = int(whole + decimals.ljust(_DECIMALS, "0"))
        else:
            return None
    if number is not None:
        if last_small is not None and number >= last_small * _ONE:
            return None
        value += number
    if not tokens or (below is not None and (unit >= below or value * unit >= below * _ONE)):
        return None
    return value * unit
