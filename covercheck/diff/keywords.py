"""Sorts the keywords of JSON Schema 2020-12. Any other keyword is a mark (see marks.py)."""

ONE_SCHEMA = frozenset(
    {"additionalProperties", "propertyNames", "unevaluatedProperties"}
    | {"items", "contains", "unevaluatedItems"}
    | {"not", "if", "then", "else"}
)
SCHEMA_LISTS = frozenset({"allOf", "anyOf", "oneOf", "prefixItems"})
SCHEMAS_BY_NAME = frozenset({"properties", "patternProperties", "dependentSchemas"})
REFERENCES = frozenset({"$ref", "$dynamicRef"})
ASSERTIONS = frozenset(
    {"type", "enum", "const"}
    | {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
    | {"minLength", "maxLength", "pattern", "format"}
    | {"minItems", "maxItems", "uniqueItems", "minContains", "maxContains"}
    | {"minProperties", "maxProperties", "required", "dependentRequired"}
)
VALIDATING = ONE_SCHEMA | SCHEMA_LISTS | SCHEMAS_BY_NAME | REFERENCES | ASSERTIONS

DEFINITIONS = frozenset({"$defs", "definitions"})
ANNOTATIONS = frozenset(
    {"$schema", "$id", "$anchor", "$dynamicAnchor", "$comment"}
    | {"title", "description", "examples", "default", "readOnly", "writeOnly"}
    # OpenAPI's. A discriminator is a shortcut to the branch that `oneOf` chooses anyway.
    | {"discriminator", "example", "externalDocs"}
    # Our own that only label a contract, word a finding or name a generated constant.
    | {"x-version", "x-expected", "x-refused-keys", "x-enum-varnames"}
)
