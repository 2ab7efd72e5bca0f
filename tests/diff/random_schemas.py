"""Random schemas, edits and documents over one small vocabulary, so that they often meet."""

import copy

KEYS = ["a", "b", "ab"]
SCALARS = [None, True, False, -1, 0, 1, 2, 3, 4, 0.5, 1.5, "", "a", "b", "ab", "ba", "aab", "1"]
TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"]
PATTERNS = ["^a", "b$", "^[ab]+$", "a", "^a*b?$", "^(a|ab)$", "^.{2}$", "[0-9]", "^(?!a)", "^$"]
_BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]
_SIZES = [end + size for end in ("min", "max") for size in ("Length", "Items", "Properties")]
_MEMBERS = ["items", "additionalProperties", "propertyNames"]
_UNEVALUATED = ["unevaluatedProperties", "unevaluatedItems"]


def document(random, depth=2):
    roll, size = random.random(), random.randint(0, 3)
    if depth == 0 or roll < 0.4:
        return random.choice(SCALARS)
    if roll < 0.65:
        return [document(random, depth - 1) for _ in range(size)]
    return {key: document(random, depth - 1) for key in random.sample([*KEYS, "x"], size)}


def schema(random, depth=2, may_recurse=False):
    """Only the schema of a member or an item may recurse, or the `$ref` would be a circle."""
    if may_recurse and random.random() < 0.25:
        return random.choice([True, False, {"$ref": "#"}, {"$ref": "#"}])
    result = {}
    for _ in range(random.randint(1, 3)):
        result |= _keywords(random, depth)
    return result


def _keywords(random, depth):
    def member():
        return schema(random, depth - 1, may_recurse=True)

    def same():
        return schema(random, depth - 1)

    def some(values):
        return random.sample(values, random.randint(1, 3))

    pick = random.choice
    flat = [
        lambda: {"type": pick(TYPES)},
        lambda: {"type": some(TYPES)},
        lambda: {"enum": some(SCALARS)},
        lambda: {"const": document(random, 1)},
        lambda: {pick(_BOUNDS): pick([0, 0.5, 1, 2, 3])},
        lambda: {"multipleOf": pick([0.5, 1, 2, 3])},
        lambda: {pick(_SIZES): random.randint(0, 3)},
        lambda: {"pattern": pick(PATTERNS)},
        lambda: {"uniqueItems": pick([True, True, False])},
        lambda: {"required": some(KEYS)},
        lambda: {"dependentRequired": {pick(KEYS): some(KEYS)}},
    ]
    nested = [
        lambda: {"properties": {key: member() for key in some(KEYS)}},
        lambda: {"patternProperties": {pick(PATTERNS): member()}},
        lambda: {pick(_MEMBERS): member()},
        lambda: {pick(_MEMBERS): member()},
        lambda: {pick(_UNEVALUATED): member()},
        lambda: {"prefixItems": [member() for _ in some(KEYS)]},
        lambda: {"contains": member(), pick(["minContains", "maxContains"]): random.randint(0, 2)},
        lambda: {pick(["allOf", "anyOf", "oneOf"]): [same() for _ in some(KEYS)]},
        lambda: {pick(["allOf", "anyOf", "oneOf"]): [same(), same()]},
        lambda: {"not": same()},
        lambda: {"if": same(), pick(["then", "else"]): same()},
        lambda: {"dependentSchemas": {pick(KEYS): same()}},
    ]
    return pick(flat + nested if depth > 0 else flat)()


def edited(random, original):
    """A copy in which one subschema has lost a keyword, gained one, or both."""
    result = copy.deepcopy(original)
    target = random.choice(list(_subschemas(result)))
    roll = random.random()
    if roll < 0.7:
        del target[random.choice(list(target))]
    if roll > 0.4:
        target |= _keywords(random, 1)
    return result


def _subschemas(value):
    if not isinstance(value, dict):
        return
    yield value
    for keyword, child in value.items():
        if keyword in ("properties", "patternProperties", "dependentSchemas"):
            children = child.values()
        elif keyword in ("const", "enum", "dependentRequired"):
            children = []
        else:
            children = child if isinstance(child, list) else [child]
        for each in children:
            yield from _subschemas(each)
