"""Reads a coverage's name as a proposal prints it: line number, title and modifiers."""

import re
from collections.abc import Iterator

# `206. …`, `206) …` and `280  …`, but not the figure that opens `10 대질병` or `1.5배`.
_LINE_NUMBER = re.compile(
    r"""\s* ([0-9]{1,9})
        (?: \s*[.)] (?: \s+ | (?![0-9]) | (?=[0-9]+대) )
          | \s+ (?! 대(?!상|장|동맥|퇴) | 종(?!합|양) | [년일회세]\s | % ) )
        (?=\S)""",
    re.VERBOSE,
)
_OPENING, _CLOSING = "([【（［", ")]】）］"
_RENEWAL_PREFIX = re.compile(r"^\s*비?갱신형\s*")
_MERE_SUFFIX = re.compile(r"(?:[^가-힣]|보장|담보|특약)*")
_BULLET = re.compile(r"^\s*(?:[-–·∙•└┗├■□▶]|ㄴ\s)\s*(?=\S)")
_DEBRIS = re.compile("[\x00-\x08]")  # Some PDFs have U+0001 between words.
_WRAPPED_WORD = re.compile(r"(?<=\S)\r?\n(?=\S)")


def extract_coverage_code(coverage_name_raw: str) -> str | None:
    """The line number that a name starts with: `206` for `206. 다빈치로봇 암수술비(…)`."""
    match = _LINE_NUMBER.match(coverage_name_raw)
    return match[1] if match else None


def extract_coverage_title(coverage_name_raw: str) -> str:
    """The name without its line number, and without the modifiers before and after it."""
    name = full_name(coverage_name_raw)
    parts = list(_split_at_brackets(name))
    while parts and (parts[0][0] in _OPENING or not _RENEWAL_PREFIX.sub("", parts[0]).strip()):
        del parts[0]
    while len(parts) > 1 and (parts[-1][0] in _OPENING or _MERE_SUFFIX.fullmatch(parts[-1])):
        del parts[-1]
    return _RENEWAL_PREFIX.sub("", "".join(parts)).strip() or name or coverage_name_raw


def normalize_coverage_title(title: str) -> str:
    """A title without the spacing, punctuation and letter case that insurers vary."""
    return "".join(filter(str.isalnum, title)).casefold()


def full_name(coverage_name_raw: str) -> str:
    """The name on one line, with its modifiers and without its line number or bullet."""
    name = _DEBRIS.sub(" ", coverage_name_raw)
    match = _LINE_NUMBER.match(name)
    name = _BULLET.sub("", name[match.end() :] if match else name)
    return " ".join(_WRAPPED_WORD.sub("", name).split())


def _split_at_brackets(name: str) -> Iterator[str]:
    """Each outermost bracket, and the text between them. An unclosed one runs to the end."""
    start = depth = 0
    for index, character in enumerate(name):
        if character in _OPENING:
            if not depth and index > start:
                yield name[start:index]
                start = index
            depth += 1
        elif character in _CLOSING and depth:
            depth -= 1
            if not depth:
                yield name[start : index + 1]
                start = index + 1
    if start < len(name):
        yield name[start:]
