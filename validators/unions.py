"""Restates `anyOf` and `oneOf` as if/then, where a type or a tag tells the branches apart.

The same documents stay valid. But a failed union says only that nothing matched, while a failed
branch says what is wrong; and neither a backend nor the survey has to try the other branches.
"""

from typing import Any

from covercheck.validators.keywords import (
    TYPE_NAMES,
    Schema,
    admits,
    choices_of,
    conjuncts,
    merged,
    types_of,
)

_TYPES = tuple(dict.fromkeys(TYPE_NAMES.values()))
_NULL = {"type": "null"}


def with_guarded_unions(schema: Schema, definitions: dict[str, Any]) -> Schema:
    for keyword in ("anyOf", "oneOf"):
        if keyword in schema:
            rest = {key: value for key, value in schema.items() if key != keyword}
            union = _Union(keyword, schema[keyword], rest, definitions)
            schema = {**union.wording(), **rest, "allOf": [*rest.get("allOf", ()), *union.guards()]}
    return schema


class _Union:
    """Branches are named by their indexes."""

    def __init__(
        self, keyword: str, branches: list[Schema], beside: Schema, definitions: dict[str, Any]
    ) -> None:
        self._keyword = keyword
        self._branches = branches
        self._definitions = definitions
        self._parts = [conjuncts([branch, beside], definitions) for branch in branches]

    def wording(self) -> Schema:
        """What is expected of `X or null` is what is expected of X."""
        others = [merged(parts) for parts in self._parts if parts[0] != _NULL]
        return {k: v for k, v in others[0].items() if k == "x-expected"} if len(others) == 1 else {}

    def guards(self) -> list[Schema]:
        by_type = {name: group for name in _TYPES if (group := self._admitting(name))}
        if not by_type:
            return [self._one_of(tuple(range(len(self._branches))))]
        guards: list[Schema] = []
        if len(by_type) < len(_TYPES):
            guards.append({"type": self._type_names(by_type)})
        if by_tag := self._by_tag(by_type.get("object", ())):
            guards.append({"if": {"type": "object"}, "then": by_tag})
            del by_type["object"]
        for group in dict.fromkeys(by_type.values()):
            if (branch := self._one_of(group)) != _NULL:
                types = [name for name in by_type if by_type[name] == group]
                guards.append({"if": {"type": types}, "then": branch})
        return guards

    def _admitting(self, type_name: str) -> tuple[int, ...]:
        return tuple(
            index
            for index, parts in enumerate(self._parts)
            if all(admits(part, type_name) for part in parts)
        )

    def _type_names(self, by_type: dict[str, tuple[int, ...]]) -> list[str]:
        numeric = [merged(self._parts[index]) for index in by_type.get("number", ())]
        is_whole = all("integer" in types_of(e) and "number" not in types_of(e) for e in numeric)
        return ["integer" if name == "number" and is_whole else name for name in by_type]

    def _one_of(self, group: tuple[int, ...]) -> Schema:
        branches = [self._branches[index] for index in group]
        return branches[0] if len(branches) == 1 else {self._keyword: branches}

    def _by_tag(self, group: tuple[int, ...]) -> Schema | None:
        """A tag is a key for which every branch lists the strings that it may hold."""
        tags = {index: self._tags(index) for index in group}
        for tag in tags[group[0]] if len(group) > 1 else ():
            values = [tags[index].get(tag) for index in group]
            if all(values) and any(each != values[0] for each in values):
                return self._switch(tag, {index: tags[index][tag] for index in group})
        return None

    def _tags(self, index: int) -> dict[str, list[str]]:
        return {
            key: choices
            for part in reversed(self._parts[index])
            for key, subschema in part.get("properties", {}).items()
            if (choices := choices_of(merged(conjuncts([subschema], self._definitions))))
            and all(type(each) is str for each in choices)
        }

    def _switch(self, tag: str, values: dict[int, list[str]]) -> Schema:
        known = list(dict.fromkeys(value for each in values.values() for value in each))
        guards: list[Schema] = [
            {
                "if": {"required": [tag], "properties": {tag: {"const": value}}},
                "then": self._one_of(tuple(index for index in values if value in values[index])),
            }
            for value in known
        ]
        switch = {"properties": {tag: {"type": "string", "enum": known}}, "allOf": guards}
        if all(any(tag in part.get("required", ()) for part in self._parts[i]) for i in values):
            return {"required": [tag], **switch}
        guards.append({"if": {"required": [tag]}, "else": self._one_of(tuple(values))})
        return switch
