"""A contract as the validators hold it. Ours and a team's are alike."""

from collections.abc import Callable
from typing import Any

from covercheck.validators.backends import Backend, compile_backend
from covercheck.validators.catalogue import OUR_MARKS
from covercheck.validators.insurers import Insurers
from covercheck.validators.keywords import Schema, descendants, merged, with_subschemas
from covercheck.validators.memory import Memory, remembered
from covercheck.validators.plan import Planner, Scope
from covercheck.validators.shapes import squeezed
from covercheck.validators.unions import with_guarded_unions

_ROOT = "$root"
_INSURER_IN_PATTERN = "[a-z]+"
# Both backends report a `false` under these as one breach of the keyword.
_MAY_BE_FALSE = frozenset({"additionalProperties", "unevaluatedProperties", "unevaluatedItems"})


class Contract:
    def __init__(self, name: str, bundled: Schema, insurers: Insurers, is_part: bool = False):
        self.name = name
        self.is_part = is_part
        self.is_in_use = False
        self.schema = for_insurers(bundled, [entry["code"] for entry in insurers.entries])
        """Self-contained, and otherwise as it was written."""
        self._backends: dict[str, Backend] = {}
        own = merged(list(descendants(self.schema)))
        marks = {name: own.get(name, ours) for name, ours in OUR_MARKS.items()}
        self.mark: Callable[[str], Any] = marks.__getitem__
        """The data of a mark that holds for a whole contract: its own, or else ours."""
        no_values = frozenset(map(squeezed, self.mark("x-no-value")))
        self.is_no_value = Memory[str, bool](lambda text: squeezed(text) in no_values).__getitem__
        self._source_keys = frozenset(map(_stem, self.mark("x-no-raw-text")["source-keys"]))
        definitions = _for_checking(self.schema)
        self.planner = Planner(definitions, self._is_watched)
        self.root = self.planner.place([definitions[_ROOT]], Scope())

    def backend(self, name: str) -> Backend:
        if name not in self._backends:
            whole = {"$ref": f"#/$defs/{_ROOT}", "$defs": self.planner.definitions}
            self._backends[name] = compile_backend(name, whole)
        return self._backends[name]

    def carries_source_text(self, key: str) -> bool:
        return _stem(key) in self._source_keys

    def _is_watched(self, key: str) -> bool:
        return self.carries_source_text(key) or key in self.mark("x-must-be")


@remembered
def _stem(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "").removesuffix("s")


def for_insurers(schema: Any, codes: list[str]) -> Any:
    """With each `x-insurers`, at any depth, replaced by what it stands for."""
    if type(schema) is not dict:
        return schema
    return narrowed(with_subschemas(schema, lambda each, _: for_insurers(each, codes)), codes)


def narrowed(schema: Schema, codes: list[str]) -> Schema:
    """With its own `x-insurers` replaced by the enum or the pattern that it stands for."""
    if "x-insurers" not in schema:
        return schema
    rest = {keyword: value for keyword, value in schema.items() if keyword != "x-insurers"}
    keys = [code.lower() for code in codes]
    match schema["x-insurers"]:
        case "codes":
            return rest | {"enum": codes}
        case "keys":
            return rest | {"enum": keys, "x-enum-varnames": codes}
        case "pattern" if "pattern" in rest:
            choice = f"({'|'.join(keys)})"
            return rest | {"pattern": rest["pattern"].replace(_INSURER_IN_PATTERN, choice)}
        case "pattern":
            raise ValueError("x-insurers has no pattern to fill")
        case other:
            raise ValueError(f"x-insurers is {other!r}: expected codes, keys or pattern")


def _for_checking(bundled: Schema) -> dict[str, Schema]:
    """Its definitions, the root among them, restated so that a breach says what is wrong."""
    root = {key: value for key, value in bundled.items() if key not in ("$schema", "$defs")}
    written = {**bundled.get("$defs", {}), _ROOT: root}
    written["#"] = root

    def restated(schema: Any, keyword: str = "") -> Any:
        if type(schema) is bool:
            return {} if schema else False if keyword in _MAY_BE_FALSE else {"not": {}}
        schema = with_guarded_unions(with_subschemas(schema, restated), written)
        schema.pop("examples", None)
        if schema.get("$ref") == "#":
            schema["$ref"] = f"#/$defs/{_ROOT}"
        if "contains" in schema:  # Its marks hold for the items that keep it.
            schema["x-if-contained"] = {"if": schema["contains"]}
        return schema | _showing(schema["x-shows"]) if "x-shows" in schema else schema

    return {name: restated(schema) for name, schema in written.items() if name[0] != "#"}


def _showing(shows: Any) -> Schema:
    """`x-shows` as marks that a plan hands down to the strings that it names."""
    if type(shows) is not dict:
        return {"x-shown-field": shows}
    return {"x-shown-members": {key: _showing(each) for key, each in shows.items()}}
