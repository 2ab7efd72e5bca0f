"""The contracts, kinds of message and insurers in force: ours, and those that a team adds."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from covercheck.validators.catalogue import CONTRACTS, load_generated
from covercheck.validators.contract import Contract
from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.keywords import Schema, choices_of, conjuncts, merged
from covercheck.validators.memory import Memory

ANY_MESSAGE = "(message)"
"""Names contracts/message.yaml: what is asked of a kind of message that has no schema."""

_EVERY_OTHER_KIND = "*"


class Kind(NamedTuple):
    """One table of the `kinds` setting."""

    allowed_wording: frozenset[str] = frozenset()
    severities: tuple[tuple[str, str], ...] = ()


class Registry:
    """A frozen value. A contract is made ready when it is first needed."""

    def __init__(
        self,
        schemas: Mapping[str, Schema] | None = None,
        kinds: Mapping[str, Mapping[str, Any]] | None = None,
        insurers: Insurers = BUILT_IN_INSURERS,
    ) -> None:
        """`schemas` are a team's, bundled and by name. `kinds` is the setting."""
        self.schemas = dict(schemas or {})
        self.kinds = dict(kinds or {})
        self.insurers = insurers
        self._contracts: dict[tuple[str, bool], Contract] = {}
        self._globs = Memory(self._most_specific_glob)
        self._kinds = {glob: _as_kind(table) for glob, table in self.kinds.items()}
        self.entries: dict[str, Schema] = {name: self._entry(name) for name in self.schemas}
        """The marks by which each contract is recognised. A team's come first, and so win."""
        self.entries |= {name: each for name, each in CONTRACTS.items() if name not in self.schemas}

    def __reduce__(self) -> tuple[Any, ...]:
        return Registry, (self.schemas, self.kinds, self.insurers)

    def contract(self, name: str, is_part: bool = False) -> Contract:
        if (name, is_part) not in self._contracts:
            self._contracts.setdefault((name, is_part), self._prepared(name, is_part))
        return self._contracts[name, is_part]

    def lists(self, kind: str) -> bool:
        """Whether messages of this kind are to be checked even without a schema."""
        return self._globs[kind] is not None

    def kind(self, document: Any, contract: Contract) -> Kind | None:
        """The settings for a message's kind, if there are any."""
        if not self.kinds or type(document) is not dict or type(document.get("kind")) is not str:
            return None
        glob = self._globs[document["kind"]]
        if glob is None or (glob == _EVERY_OTHER_KIND and contract.name != ANY_MESSAGE):
            return None
        return self._kinds[glob]

    def _most_specific_glob(self, kind: str) -> str | None:
        matching = [glob for glob in self.kinds if glob == kind or fnmatchcase(kind, glob)]
        return max(matching, key=lambda glob: (glob == kind, _literals(glob)), default=None)

    def _prepared(self, name: str, is_part: bool) -> Contract:
        if name in self.schemas:
            schema = self.schemas[name]
        elif self.insurers is BUILT_IN_INSURERS and self is not BUILT_IN:
            return BUILT_IN.contract(name, is_part)
        else:
            schema = load_generated(f"contracts/{'message' if name == ANY_MESSAGE else name}.json")
        return Contract(name, _part(schema) if is_part else schema, self.insurers, is_part)

    def _entry(self, name: str) -> Schema:
        """Without `x-detect`, a schema claims the kinds that its root's `kind` may be."""
        contract = self.contract(name)
        of_kind = conjuncts(contract.root[dict].schemas_of("kind"), contract.planner.definitions)
        kinds = [kind for kind in choices_of(merged(of_kind)) or () if type(kind) is str]
        return {"x-detect": [[f"kind={kind}"] for kind in kinds], **self.schemas[name]}


def _part(schema: Schema) -> Schema:
    """One definition as a whole document, under the marks that say what text it may hold."""
    kept = ("$defs", "x-message", "x-quotes-sources")
    ref = f"#/$defs/{schema['x-part']['definition']}"
    return {"$ref": ref, **{key: schema[key] for key in kept if key in schema}}


def _as_kind(table: Mapping[str, Any]) -> Kind:
    return Kind(frozenset(table.get("allow-wording", ())), tuple(table.get("severity", {}).items()))


def _literals(glob: str) -> tuple[int, int]:
    return len(glob.replace("*", "").replace("?", "")), glob.count("?")


BUILT_IN = Registry()
