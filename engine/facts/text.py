"""Text from a PDF has arbitrary spaces and line breaks, so patterns read it without any."""

import re
from functools import lru_cache

from covercheck.validators.text.hangul import compose

_SAME_CHARACTER = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **str.maketrans("【】∙ㆍ•∼〜", "[]···~~"),
    **dict.fromkeys(map(ord, "\"'“”‘’「」｢｣『』\u00ad\u200b\u200c\u200d\u2060\u3164\ufeff")),
}
# PDF fonts leave control and private-use characters where they had bullets.
_BLANKS = re.compile(r"[\s\x00-\x1f\ue000-\uf8ff]+")
_INNERMOST_BRACKET = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@lru_cache(maxsize=4096)
def squeeze(text: str) -> str:
    """Without spaces or quotation marks, and with one form of each digit and bracket."""
    return _BLANKS.sub("", compose(text).translate(_SAME_CHARACTER))


def without_brackets(squeezed: str) -> str:
    for _ in range(3):
        squeezed = _INNERMOST_BRACKET.sub("", squeezed)
    return squeezed


def open_brackets(squeezed: str) -> list[int]:
    """Where each round bracket stands that is still open at the end. `1)` closes nothing."""
    opened = []
    for index, character in enumerate(squeezed):
        if character == "(":
            opened.append(index)
        elif character == ")" and opened:
            opened.pop()
    return opened
