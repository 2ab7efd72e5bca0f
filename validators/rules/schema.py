"""Words each breach of the schema, whichever backend saw it, without echoing the document."""

from collections.abc import Iterable, Iterator
from itertools import filterfalse
from typing import Any

from covercheck.validators.backends import Breach, matches
from covercheck.validators.contract import Contract
from covercheck.validators.findings import Fault, Path
from covercheck.validators.keywords import Schema, choices_of, conjuncts, merged, types_of
from covercheck.validators.memory import remembered
from covercheck.validators.plan import Scope
from covercheck.validators.quoting import count, quote
from covercheck.validators.rule import Rule
from covercheck.validators.shapes import value_at
from covercheck.validators.survey import Survey

rule = Rule("schema")

_TYPE_NAMES = {
    "object": "an object",
    "array": "an array",
    "string": "a string",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}
_PARTS: dict[type, str] = {str: "character", list: "item", dict: "key"}
_MOST_CHOICES = 30


def faults(document: Any, contract: Contract, breaches: list[Breach]) -> list[Fault]:
    """One fault for each value or key: a value of the wrong type is not also out of its enum."""
    found: dict[tuple[Path, str], Fault] = {}
    for breach in sorted(breaches, key=lambda each: (each.keyword != "type", each.keyword)):
        for fault in _faults(breach, value_at(document, breach.path), contract):
            found.setdefault((fault.path, fault.about), fault)
    # Beside another fault, a key that only seems unevaluated is noise. Alone, it is the fault.
    return list(found.values()) or [_wrong_value(breaches[0], document, contract)]


def first_fault(value: Any, contract: Contract) -> Fault | None:
    """For settings and the like, where one line says why the call cannot go on."""
    breaches = contract.backend("fast")(value)
    return faults(value, contract, breaches)[0] if breaches else None


def broken_paths(of_schema: list[Fault], breaches: list[Breach], survey: Survey) -> set[Path]:
    wrong = {fault.path for fault in of_schema if fault.about != "key"}
    if wrong:  # A shown text that is not in its enum hides nothing from the rules.
        wrong -= {node.path for node in survey.strings("customer")}
    # An unlisted key leaves its object readable, but a misspelt key of a map takes data with it.
    wrong |= {breach.path for breach in breaches if breach.keyword == "propertyNames"}
    return {path[:length] for path in wrong for length in range(len(path) + 1)}


def _faults(breach: Breach, value: Any, contract: Contract) -> Iterator[Fault]:
    path, keyword, schema = breach
    match keyword:
        case "required":
            yield from (_missing(k, breach, contract) for k in schema[keyword] if k not in value)
        case "dependentRequired":
            for present in filter(value.__contains__, schema[keyword]):
                for key in (key for key in schema[keyword][present] if key not in value):
                    hint = f"It is required beside {quote(present)}."
                    yield _missing(key, breach, contract)._replace(hint=hint)
        case "additionalProperties":
            patterns = schema.get("patternProperties", ())
            listed = schema.get("properties", {})
            for key in value:
                if key not in listed and not any(matches(each, key) for each in patterns):
                    yield _unlisted(key, path, schema, listed)
        case "unevaluatedProperties":
            yield from _unevaluated(breach, value, contract)
        case "propertyNames":
            names = _flat(schema[keyword], contract)
            for key in filterfalse(contract.planner.test(schema[keyword]), value):
                message = f"{quote(key)} is not a key that {_label(path)} may have"
                choices = choices_of(names)
                hint = choose(key, choices) if choices else f"Use {_expected(names)}."
                yield rule.fault((*path, key), message, hint, "key")
        case _:
            yield _wrong_value(breach, value, contract)


def _missing(key: str, breach: Breach, contract: Contract) -> Fault:
    beside = conjuncts([breach.schema], contract.planner.definitions)
    wanted = _flat(merged([each.get("properties", {}) for each in beside]).get(key), contract)
    hint = f"Add it: {_expected(wanted)}."
    if "null" in types_of(wanted):
        hint += " A serialiser that drops null fields loses it; covercheck.serialize does not."
    return rule.fault((*breach.path, key), f'"{key}" is missing', hint, "missing key")


def _unlisted(key: str, path: Path, schema: Schema, listed: Iterable[str]) -> Fault:
    if why := schema.get("x-refused-keys", {}).get(key):
        message, similar = f'"{key}" is refused here: {why}', None
    else:
        message = f"{quote(key)} is not a key of {schema.get('title') or _label(path)}"
        similar = closest(key, listed)
    remove_it = f"Remove it. The keys are {', '.join(listed)}." if listed else "Remove it."
    hint = f'Did you mean "{similar}"?' if similar else remove_it
    return rule.fault((*path, key), message, hint, "key")


def _unevaluated(breach: Breach, value: Any, contract: Contract) -> Iterator[Fault]:
    path, keyword, schema = breach
    plan = contract.planner.place([schema], Scope()).plan(value)
    listed = merged([each.get("properties", {}) for each in plan.schemas])
    for key in filterfalse(plan.schemas_of, value):
        if schema[keyword] is False:
            yield _unlisted(key, path, schema, listed)
        elif not contract.planner.test(schema[keyword])(value[key]):
            expected = _expected(_flat(schema[keyword], contract))
            yield rule.fault((*path, key), f"{quote(key)} has a wrong value", f"Use {expected}.")


def _wrong_value(breach: Breach, value: Any, contract: Contract) -> Fault:
    complaint, hint = _complaint(breach.keyword, breach.schema, value, contract)
    return rule.fault(breach.path, f"{_label(breach.path)} {complaint}", hint)


def _complaint(keyword: str, schema: Schema, value: Any, contract: Contract) -> tuple[str, str]:
    bound, purpose = schema.get(keyword, {}), schema.get("description", "")
    match keyword:
        case "enum" | "const":
            return f"cannot be {quote(value)}", choose(
                value, bound if keyword == "enum" else [bound]
            )
        case "minLength" | "minProperties" if not value:
            return "is empty", f"Give it a value. {purpose}".strip()
        case "minItems" | "minLength" | "minProperties":
            return f"has {_size(value)}", f"Give it at least {bound}."
        case "maxItems" | "maxLength" | "maxProperties":
            return f"has {_size(value)}", f"Keep it to {bound} at most."
        case "minimum" | "exclusiveMinimum":
            advice = f"{bound} or more" if keyword == "minimum" else f"more than {bound}"
            return f"is {quote(value)}, which is too small", f"Use {advice}."
        case "maximum" | "exclusiveMaximum":
            advice = f"{bound} or less" if keyword == "maximum" else f"less than {bound}"
            return f"is {quote(value)}, which is too large", f"Use {advice}."
        case "multipleOf":
            return f"cannot be {quote(value)}", f"Use a multiple of {bound}."
        case "uniqueItems":
            return f"repeats {_first_repeat(value)}", "List each one once."
        case "contains" | "minContains" | "maxContains":
            wanted = _flat(schema["contains"], contract)
            found = count(sum(map(contract.planner.test(schema["contains"]), value)), "item")
            least, most = schema.get("minContains", 1), schema.get("maxContains")
            number = f"at least {least}" if most is None else f"{least} to {most}"
            return f"has {found} of a needed form", f"Give it {number} of: {_expected(wanted)}."
        case "unevaluatedItems":
            return "has an item that the schema does not allow", "Remove it."
        case "not" if not bound:
            return "is not allowed here", "Remove it."
        case "not":
            why = _flat(bound, contract).get(
                "description", "it has a form that the schema excludes"
            )
            return f"is refused: {why}", purpose or "Compare it with the schema's `not`."
        case "anyOf" | "oneOf":
            fitting = sum(contract.planner.test(each)(value) for each in schema[keyword])
            forms = "; ".join(_expected(_flat(each, contract)) for each in schema[keyword])
            complaint = f"fits {fitting or 'none'} of its {len(schema[keyword])} forms"
            return complaint, f"Make it fit {'just ' if fitting else ''}one: {forms}."
        case "type" | "pattern":
            expected = _expected(schema, by_pattern=keyword == "pattern")
            return f"must be {expected}, not {quote(value)}", f"Use {expected}."
    return f"breaks the schema's {keyword}", "Compare it with the schema."


def _flat(schema: Any, contract: Contract) -> Schema:
    return merged(conjuncts([schema], contract.planner.definitions))


def _size(value: Any) -> str:
    return count(len(value), _PARTS[type(value)])


def _first_repeat(items: list[Any]) -> str:
    seen = set()
    for item in items:
        if repr(item) in seen:
            return quote(item)
        seen.add(repr(item))
    return "an item"


def _label(path: Path) -> str:
    if not path:
        return "the document"
    return f"an item of {_label(path[:-1])}" if type(path[-1]) is int else quote(path[-1])


def _expected(schema: Schema, by_pattern: bool = True) -> str:
    if choices := choices_of(schema):
        return _listed(choices)
    if "x-expected" in schema:
        return str(schema["x-expected"])
    if by_pattern and "pattern" in schema:
        return f"text that matches {schema['pattern']}"
    types = " or ".join(_TYPE_NAMES[name] for name in types_of(schema))
    if by_pattern and schema.get("required"):
        return f"{types or 'an object'} with {', '.join(schema['required'])}"
    return types or "a value that the schema allows"


def _listed(choices: list[Any]) -> str:
    more = f" or one of {len(choices) - _MOST_CHOICES:,} more" if choices[_MOST_CHOICES:] else ""
    return " or ".join(map(quote, choices[:_MOST_CHOICES])) + more


def choose(value: Any, choices: list[Any]) -> str:
    """A hint for a value that is not among the choices."""
    if len(choices) > 1 and type(value) is str and (similar := closest(value, choices)):
        return f'Did you mean "{similar}"?'
    return f"Use {_listed(choices)}." if choices else "Remove it."


def closest(word: str, choices: Iterable[Any]) -> str | None:
    words = tuple(choice for choice in choices if type(choice) is str)
    return _closest((word, words)) if len(word) <= 60 else None


@remembered
def _closest(word_and_choices: tuple[str, tuple[str, ...]]) -> str | None:
    import difflib

    word, choices = word_and_choices
    by_lower_case = {choice.lower(): choice for choice in choices}
    similar = difflib.get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.8)
    return by_lower_case[similar[0]] if similar else None
