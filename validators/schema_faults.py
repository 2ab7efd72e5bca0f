"""Rule `schema`: words each breach from the schema and the document, whichever backend saw it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import filterfalse
from typing import Any

from covercheck.validators.backends import Breach
from covercheck.validators.findings import Fault, Path
from covercheck.validators.quoting import count, quote
from covercheck.validators.walk import Schema

_TYPE_NAMES = {
    "object": "an object",
    "array": "an array",
    "string": "a string",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}


def schema_faults(document: Any, schema: Schema, breaches: Iterable[Breach]) -> list[Fault]:
    """One fault for each value or key: a value of the wrong type is not also out of its enum."""
    faults: dict[tuple[Path, str], Fault] = {}
    for path, keyword_path in sorted(breaches, key=_type_first):
        if "propertyNames" in keyword_path:
            keyword_path = keyword_path[: keyword_path.index("propertyNames") + 1]
        value, subschema = _follow(document, path), _follow(schema, keyword_path[:-1])
        for fault in _describe(str(keyword_path[-1]), subschema, path, value):
            faults.setdefault((fault.path, fault.about), fault)
    return list(faults.values())


def _type_first(breach: Breach) -> tuple[bool, str | int]:
    keyword = breach[1][-1]
    return keyword != "type", keyword


def _follow(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step]
    return value


def _describe(keyword: str, schema: Schema, path: Path, value: Any) -> Iterator[Fault]:
    if keyword == "required":
        yield from (_missing(key, schema, path) for key in schema[keyword] if key not in value)
    elif keyword == "additionalProperties":
        yield from _unlisted(schema, path, value)
    elif keyword == "propertyNames":
        choices = tuple(schema[keyword]["enum"])
        for key in value:
            if key not in choices:
                message = f"{quote(key)} is not a key that {_label(path)} may have"
                yield Fault("schema", (*path, key), message, _choose(key, choices), about="key")
    else:
        complaint, hint = _wrong_value(keyword, schema, value)
        yield Fault("schema", path, f"{_label(path)} {complaint}", hint)


def _missing(key: str, schema: Schema, path: Path) -> Fault:
    wanted = schema["properties"][key]
    hint = f"Add it: {_expected(wanted)}."
    if "null" in _types(wanted):
        hint += " A serialiser that drops null fields loses it; covercheck.serialize does not."
    return Fault("schema", (*path, key), f'"{key}" is missing', hint, about="missing key")


def _unlisted(schema: Schema, path: Path, value: dict[str, Any]) -> Iterator[Fault]:
    listed, refused = schema["properties"], schema.get("x-refused-keys", {})
    remove_it = f"Remove it. The keys are {', '.join(listed)}."
    for key in filterfalse(listed.__contains__, value):
        if key in refused:
            message, similar = f'"{key}" is refused here: {refused[key]}', None
        else:
            message = f"{quote(key)} is not a key of {schema.get('x-name') or _label(path)}"
            similar = _closest(key, tuple(listed))
        hint = f'Did you mean "{similar}"?' if similar else remove_it
        yield Fault("schema", (*path, key), message, hint, "key")


def _wrong_value(keyword: str, schema: Schema, value: Any) -> tuple[str, str]:
    bound = schema[keyword]
    match keyword:
        case "enum" | "const":
            choices = tuple(bound) if keyword == "enum" else (bound,)
            return f"cannot be {quote(value)}", _choose(value, choices)
        case "minLength" | "minProperties" if not value:
            return "is empty", f"Give it a value. {schema.get('description', '')}".strip()
        case "minItems":
            return f"has {count(len(value), 'item')}", f"Give it at least {bound}."
        case "maxItems":
            return f"has {count(len(value), 'item')}", f"Keep it to {bound} at most."
        case "minimum":
            return f"is {quote(value)}, which is too small", f"Use {bound} or more."
        case "maximum":
            return f"is {quote(value)}, which is too large", f"Use {bound} or less."
        case "uniqueItems":
            return f"repeats {_first_repeat(value)}", "List each one once."
        case "not":
            return f"is refused: {bound['description']}", schema["description"]
        case "type" | "pattern":
            return f"must be {_expected(schema)}, not {quote(value)}", f"Use {_expected(schema)}."
    return f"breaks the schema's {keyword} ({quote(bound)})", "Compare it with `covercheck schema`."


def _first_repeat(items: list[Any]) -> str:
    seen = set()
    for text in map(repr, items):
        if text in seen:
            return quote(next(item for item in items if repr(item) == text))
        seen.add(text)
    return "an item"


def _label(path: Path) -> str:
    if not path:
        return "the document"
    return f"an item of {_label(path[:-1])}" if type(path[-1]) is int else quote(path[-1])


def _types(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else types


def _expected(schema: Schema) -> str:
    if "const" in schema or "enum" in schema:
        return " or ".join(map(quote, schema.get("enum") or [schema["const"]]))
    return schema.get("x-expected") or " or ".join(_TYPE_NAMES[name] for name in _types(schema))


def _choose(value: Any, choices: tuple[Any, ...]) -> str:
    if len(choices) > 1 and type(value) is str and (similar := _closest(value, choices)):
        return f'Did you mean "{similar}"?'
    return f"Use {' or '.join(map(quote, choices))}."


def _closest(word: str, choices: tuple[Any, ...]) -> str | None:
    return _closest_short(word, choices) if len(word) <= 60 else None


@lru_cache(maxsize=512)
def _closest_short(word: str, choices: tuple[Any, ...]) -> str | None:
    import difflib

    by_lower_case = {choice.lower(): choice for choice in choices if type(choice) is str}
    matches = difflib.get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.8)
    return by_lower_case[matches[0]] if matches else None
