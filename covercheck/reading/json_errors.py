"""Names the cause and the place of what the JSON parser refuses."""

import json
import re

from covercheck.reading import unreadable
from covercheck.reading.limits import Limits
from covercheck.reading.unreadable import UnreadableError, bad_syntax
from covercheck.validators.quoting import quote


def explain(complaint: str, text: str, limits: Limits) -> UnreadableError:
    cause, _, place = complaint.rpartition(" at line ")
    offset = _offset(text, *map(int, re.findall("[0-9]+", place)))
    rest = text[offset : offset + 12]
    if not text.strip():
        return unreadable.empty()
    if cause.startswith("EOF"):
        return unreadable.truncated(text)
    if cause.startswith("recursion limit"):
        return unreadable.nested_too_deep(limits.depth, text, offset)
    if cause.startswith("Detected duplicate key"):
        return _duplicate_key(text)
    if "hex escape" in cause:
        return unreadable.lone_surrogate(text, max(0, text.rfind("\\u", 0, offset)))
    for start in (offset - 1, offset):  # The parser may have taken a `-`, or the `n` of null.
        if text.startswith(("NaN", "Infinity", "-Infinity", "nan"), start):
            return unreadable.not_finite(text, start)
    if cause == "trailing comma":
        comma = text.rfind(",", 0, offset + 1)
        return bad_syntax("JSON allows no trailing comma", "Remove the comma.", text, comma)
    if cause.startswith("control character"):
        message = "a string holds a line break or a control character, or is never closed"
        return bad_syntax(message, "Escape it, as in \\n, or close the string.", text, offset)
    if rest.startswith(("//", "/*", "#")):
        return bad_syntax("JSON allows no comments", "Remove it, or use YAML.", text, offset)
    if rest.startswith("```"):
        return bad_syntax("a Markdown fence is not JSON", "Remove the fence.", text, offset)
    if rest.startswith(("'", "True", "False", "None")):
        return bad_syntax("this is a Python literal, not JSON", "Use json.dumps.", text, offset)
    if cause == "trailing characters":
        hint = "Put several documents in an array, or each on a line of its own."
        return bad_syntax("more text follows the end of the document", hint, text, offset)
    return bad_syntax(f"this is not JSON: {cause}", "Mend the JSON at this place.", text, offset)


def _offset(text: str, line: int, byte_column: int) -> int:
    *earlier, rest = text.split("\n", line - 1)
    before = rest[:byte_column].encode()[: max(0, byte_column - 1)].decode("utf-8", "ignore")
    # Column 0 is the line break itself.
    return max(0, sum(map(len, earlier)) + len(earlier) + len(before) - (byte_column == 0))


def _duplicate_key(text: str) -> UnreadableError:
    """The parser points at the end of the second value, so the key is looked for again."""
    open_objects: list[set[str]] = []
    for token in re.finditer(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[{}]', text):
        if token[0] == "{":
            open_objects.append(set())
        elif token[0] == "}":
            open_objects.pop()
        elif token[2]:
            key = json.loads(token[1])
            if key in open_objects[-1]:
                return unreadable.duplicate_key(quote(key), text, token.start())
            open_objects[-1].add(key)
    return unreadable.duplicate_key("a key", text, 0)
