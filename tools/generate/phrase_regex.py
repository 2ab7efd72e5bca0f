"""Writes a parsed pattern as a PCRE2 expression over folded text.

Every repetition is bounded, so matching takes time linear in the text. A word list is a subroutine,
`(?&name)`, and each gap of a pattern is a group.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from string import digits

from covercheck.validators.text.phrase_patterns import INSURER
from tools.generate.phrase_notation import (
    ANY_INSURER,
    ANY_NUMBER,
    Choice,
    Context,
    Gap,
    Mark,
    Maybe,
    Named,
    Node,
    Series,
    Words,
    digest,
)

_SPACE = r"\s?"
_SPACE_OR_HYPHEN = r"[\s-]?"
# 무 조건 is one word spaced out; 업무 조건 is two words that meet.
_NOT_WHERE_TWO_WORDS_MEET = r"(?!\B\w\s)"
_MARKS = {
    # Text may be written without spaces, so a word can also start straight after a particle.
    # No particle starts a word: 도착하다 does not hold 착하다.
    "^": r"(?<![^\W\d이가은는을를도의에로다고서면만게히씬참])(?<!\b[가은도의에로고서면만게])",
    "$": r"(?!\w)",
    "<start>": r"(?<![\w,□])(?<![\w,□] )",
    "<end>": r"(?= \(| ?(?:[^\w ,□(·]|[\u1100-\u1112]|\z))",
    "<number>": r"(?<![0-9])(?<![0-9],)[0-9][0-9,]{0,18}(?![0-9])",
    ANY_INSURER.name: f"(?&{INSURER})",
}
_IN_A_SENTENCE = r"[^.!?\n]"
_BEFORE_THE_NEXT_START = r"[\w,□ ]"
_MANY_FIRST_CHARACTERS = 6


class RegexWriter:
    """Writes patterns, and keeps in `parts` the subroutines that they call."""

    def __init__(self) -> None:
        self.parts: dict[str, str] = {}

    def write(self, node: Node) -> str:
        match node:
            case Words():
                return _guard(node) + _words(node.spellings)
            case Named(name, item):
                if name not in self.parts:
                    self.parts[name] = self.write(item)
                return f"(?&{name})"
            case Choice():
                return _guard(node) + _either(self.write(option) for option in node.options)
            case Series():
                return self._series(node.items)
            case Maybe():
                return f"(?:{self.write(node.item)})?"
            case Mark():
                return _MARKS[node.name]
            case Gap():
                return self._gap(node, _IN_A_SENTENCE)
            case Context("not-after", Words(words)):
                return "".join(map(_not_after, sorted(words)))
            case Context(relation, item):
                sign = "=" if relation == "before" else "!"
                return f"(?{sign}[ -]?{self.write(item)})"

    def write_forbidden(self, node: Node) -> str:
        """An opening gap stops where a new <start> begins: reading on would repeat the work."""
        match node:
            case Series((Mark("<start>") as start, Gap() as gap, *rest)):
                opening = self.write(start) + self._gap(gap, _BEFORE_THE_NEXT_START)
                return opening + self._series(tuple(rest))
        return self.write(node)

    def _gap(self, gap: Gap, character: str) -> str:
        if gap.without is None:
            return f"({character}{{0,{gap.length}}}?)"
        # PCRE2 copies a repeated group for each repetition, so this one is only a call.
        step = f"(?!{self.write(gap.without)}){character}"
        self.parts[name := f"gap_{digest(step)}"] = step
        return f"((?&{name}){{0,{gap.length}}}?)"

    def _series(self, items: tuple[Node, ...]) -> str:
        regex = ""
        space = ""  # What may stand before the next item: nothing until a word has been matched.
        for item in items:
            if isinstance(item, Gap):
                regex, space = regex + self.write(item), ""
            elif _looks_ahead(item):
                regex += self.write(item)
            elif isinstance(item, Context) or item in (Mark("^"), Mark("<start>")):
                regex, space = regex + space + self.write(item), ""
            elif isinstance(item, Maybe):
                inner = self.write(item.item)
                regex += f"(?:{space}{inner})?" if space else f"(?:{inner}{_SPACE_OR_HYPHEN})?"
            else:
                regex += space + self.write(item)
                space = _SPACE_OR_HYPHEN
        return regex


def _guard(node: Node) -> str:
    """A test of the first character, which dismisses most positions at once."""
    first = _first_characters(node)
    if first is None or len(first) < _MANY_FIRST_CHARACTERS:
        return ""
    insurer = f"|{_MARKS[ANY_INSURER.name]}" if INSURER in first else ""
    return f"(?=[{_escape(''.join(sorted(first - {INSURER})))}]{insurer})"


@cache
def _first_characters(node: Node) -> frozenset[str] | None:
    """Returns what a match can start with, or None if it can start with anything or be empty."""
    match node:
        case Words():
            return frozenset(word[0] for word in node.spellings)
        case Named():
            return _first_characters(node.item)
        case Choice():
            options = [_first_characters(option) for option in node.options]
            return None if None in options else frozenset().union(*filter(None, options))
        case Series((Context() | Mark("^"), *rest)):
            return _first_characters(Series(tuple(rest)))
        case Series((Maybe(item), *rest)):
            return _first_characters(Choice((item, Series(tuple(rest)))))
        case Series((item, *_)):
            return _first_characters(item)
        case Mark():
            return {ANY_INSURER: frozenset({INSURER}), ANY_NUMBER: frozenset(digits)}.get(node)
    return None


def _looks_ahead(node: Node) -> bool:
    if isinstance(node, Context):
        return node.relation != "not-after"
    return node in (Mark("$"), Mark("<end>"))


def _not_after(word: str) -> str:
    edge = r"\b" if _is_latin(word[0]) else ""
    spellings = sorted({word, word.replace(" ", "")})
    return "".join(f"(?<!{edge}{_escape(s)}{space})" for s in spellings for space in ("", " "))


def _words(words: Collection[str]) -> str:
    latin = {word for word in words if _is_latin(word[0])}
    english = {word for word in latin if _is_latin(word[-1])}
    unspaced = {word for word in set(words) - latin if word[1:2].strip(" -")}
    options = [f"(?<![a-z]){_tree(english, '')}(?![a-z])"] if english else []
    options += [f"(?<![a-z]){_tree([word], '')}" for word in sorted(latin - english)]
    if unspaced:
        options.append(_NOT_WHERE_TWO_WORDS_MEET + _either(_stems_with_endings(unspaced)))
    return _either([*options, *_stems_with_endings(set(words) - latin - unspaced)])


def _stems_with_endings(words: set[str]) -> list[str]:
    """Stems that take the same endings share one copy of them, which is quicker to compile."""
    following = defaultdict(list)
    for word in sorted(words):
        for stem in _stems(word):
            following[stem].append(word[len(stem) :])
    endings_of = {stem: tuple(endings) for stem, endings in following.items()}
    uses = Counter(endings for endings in endings_of.values() if len(endings) > 1)
    by_endings = defaultdict(set)
    for word in words:
        stem = next((stem for stem in _stems(word) if uses[endings_of[stem]] > 1), "")
        by_endings[endings_of[stem] if stem else ("",)].add(stem or word)
    return [
        _tree(sorted(stems), "") + _tree(endings, min(stems))
        for endings, stems in sorted(by_endings.items(), reverse=True)
    ]


def _stems(word: str) -> list[str]:
    return [word[:end] for end in range(1, len(word) + 1) if _is_hangul(word[end - 1])]


def _tree(words: Collection[str], written: str) -> str:
    """Writes the words as a prefix tree that continues `written`, with free spacing."""
    branches = defaultdict(list)
    for word in sorted(words):
        if word:
            step = word[:2] if word[0] in " -" and written else word[0]
            branches[step].append(word[len(step) :])
    by_joint = defaultdict(list)
    for step, rests in branches.items():
        branch = _escape(step[-1]) + _tree(rests, written + step)
        by_joint[_joint(written, step)].append(branch)
    if not by_joint:
        return ""
    regex = _either(joint + _either(options) for joint, options in by_joint.items())
    return f"(?:{regex})?" if "" in words else regex


def _joint(written: str, step: str) -> str:
    """Returns the spacing that may come between two characters of a phrase."""
    if not written:
        return ""
    if len(step) > 1:
        return _SPACE_OR_HYPHEN if written[-1].isascii() else _SPACE
    return _SPACE if _is_hangul(written[-1]) or _is_hangul(step) else ""


def _either(options: Iterable[str]) -> str:
    first, *rest = options
    return f"(?:{'|'.join([first, *rest])})" if rest else first


def _escape(text: str) -> str:
    return re.escape(text).replace("\\ ", " ")


def _is_latin(character: str) -> bool:
    return "a" <= character <= "z"


def _is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"
