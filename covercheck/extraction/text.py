"""Text from a PDF has arbitrary spaces and line breaks, so wordings read it without any."""

import re

from covercheck.extraction.wordings import paraphrases
from covercheck.validators.memory import remembered
from covercheck.validators.text.hangul import compose
from covercheck.validators.text.values import Value, find_values, written

_SAME_CHARACTER = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **str.maketrans("【】〔〕〈〉∙ㆍ•‧・∼〜–−", "[][]<>·····~~--"),
    **dict.fromkeys(map(ord, "\"'`′″´“”‘’「」｢｣『』\u00ad\u200b\u200c\u200d\u2060\u3164\ufeff")),
}
_BLANKS = re.compile(r"[\s\x00-\x1f\ue000-\uf8ff]+")
_NOTE_MARK = re.compile(r"^(?:☞|주[0-9]?\)(?=.)|주[0-9](?:\.(?=\D)|(?=…)))")
_NOT_IN_PLAIN_DIGITS = re.compile(r"^\D*$|/|분의")
_INNERMOST_BRACKET = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BRACKET = re.compile("[()]")


@remembered
def squeeze(text: str) -> str:
    """Without spaces or quotation marks, and with one form of each digit, bracket and note mark."""
    return _NOTE_MARK.sub("※", _BLANKS.sub("", compose(text).translate(_SAME_CHARACTER)))


@remembered
def readable(text: str) -> str:
    """Squeezed, with digits for spelt figures (구십 일, 절반), and one wording for each meaning."""
    text = compose(text).replace("\n", "")
    for value, start, end in reversed(find_values(text)):
        spelt = text[start:end]
        is_count = spelt.endswith("번") and value.unit != "event"  # That would drop its cause.
        is_figure = value.kind in ("amount", "period", "percent") or is_count
        if is_figure and _NOT_IN_PLAIN_DIGITS.search(spelt):
            text = text[:start] + written(value) + text[end:]
    text = squeeze(text)
    for paraphrase, meaning in paraphrases():
        text = paraphrase.sub(meaning, text)
    return text


def values(text: str, kind: str) -> list[Value]:
    return [found.value for found in find_values(text) if found.value.kind == kind]


def without_brackets(squeezed: str) -> str:
    for _ in range(3):
        squeezed = _INNERMOST_BRACKET.sub("", squeezed)
    return squeezed


def open_brackets(squeezed: str) -> list[int]:
    """Where each round bracket stands that is still open at the end. `1)` closes nothing."""
    opened = []
    for bracket in _BRACKET.finditer(squeezed):
        if bracket[0] == "(":
            opened.append(bracket.start())
        elif opened:
            opened.pop()
    return opened
