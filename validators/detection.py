"""How a document's contract is recognised."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import repeat, starmap
from typing import Any

from covercheck.validators.catalogue import MESSAGE_SIGNATURES
from covercheck.validators.contract import Contract
from covercheck.validators.memory import Memory
from covercheck.validators.registry import ANY_MESSAGE, BUILT_IN, Registry

Signature = dict[str, str | None]
"""The keys or JSON pointers that a document must have, each with its value, if that matters."""

# Without one of these, an object that names a kind of message is a label or an envelope.
_CONTENT_KEYS = frozenset({"title", "summary_bullets", "sections"})
_LABEL_KEYS = frozenset({"kind", "message_id", "request_id", "timestamp"})
_ABSENT = object()
# A member as text has it. Inside a JSON string, its quotes are escaped.
_IN_JSON = r'"{key}\\*"\s*:\s*\\*"?{value}'
_IN_JSON_OR_YAML = r"""\b{key}\\*["']?\s*:\s*\\*["']?{value}"""


def _signatures(alternatives: Iterable[list[str]]) -> list[Signature]:
    return [
        {key: value or None for key, _, value in (term.partition("=") for term in terms)}
        for terms in alternatives
    ]


_OF_A_MESSAGE = _signatures(MESSAGE_SIGNATURES)


class Detector:
    def __init__(self, registry: Registry = BUILT_IN) -> None:
        self._registry = registry
        entries = registry.entries
        self._whole = [
            (signature, name, False)
            for name, entry in entries.items()
            for signature in _signatures(entry["x-detect"])
        ]
        # A team's come first. Then a signature with a value is the surest.
        self._whole.sort(key=lambda e: (e[1] not in registry.schemas, not any(e[0].values())))
        parts = [
            (signature, name, True)
            for name, entry in entries.items()
            for signature in _signatures(entry.get("x-part", {}).get("detect", ()))
        ]
        self._signatures = [(_top_keys(each[0]), *each) for each in self._whole + parts]
        self._our_kinds = {
            signature["kind"] or "": name
            for signature, name, _ in self._whole
            if signature.get("kind") and name not in registry.schemas
        }
        self._ours = frozenset(self._our_kinds.values())
        self._for_messages = self._ours | {ANY_MESSAGE, *registry.schemas}
        self._of_messages = [each[0] for each in self._whole if each[1] in self._for_messages]
        self.message_keys = frozenset[str]().union(
            *map(_top_keys, self._of_messages + _OF_A_MESSAGE)
        )
        """An object with none of these is no message."""
        self._meant = Memory(self._contract_meant_by)

    def __reduce__(self) -> tuple[Any, ...]:
        return Detector, (self._registry,)

    def find_contract(self, document: Any, name: str | None = None) -> Contract | None:
        """The named contract, or else the one whose signature the document bears."""
        registry, found = self._registry, None
        if type(document) is dict:
            present = document.keys()
            for keys, signature, candidate, is_part in self._signatures:
                if present >= keys and name in (None, candidate) and _bears(document, signature):
                    if not (name or candidate in self._for_messages) and message_kind(document):
                        continue  # A message may repeat the keys of the data that it speaks of.
                    found = registry.contract(candidate, is_part)
                    if signature.get("kind"):
                        return found
                    break
        if name is not None:
            return found or registry.contract(name)
        if (found is None or self.is_foreign(document, found)) and (kind := message_kind(document)):
            if (meant := self._meant[kind]) and not _CONTENT_KEYS.isdisjoint(document):
                return registry.contract(meant)
            if registry.lists(kind):
                return registry.contract(ANY_MESSAGE)
        return found

    def is_foreign(self, document: Any, contract: Contract) -> bool:
        """Whether a document that resembles a contract declares itself to be something else."""
        tag = contract.schema.get("x-foreign-unless")
        declared = document.get(tag["key"]) if tag and type(document) is dict else None
        if not tag or type(declared) is not str or tag["starts-with"] in declared:
            return False
        is_blank = not (letters := _letters(declared))
        return not (
            is_blank or tag["starts-with"] in letters or self._meant[declared] == contract.name
        )

    def is_for_messages(self, contract: Contract) -> bool:
        """Ours for messages, or any of a team's. The others are for data files."""
        return contract.name in self._for_messages

    def claims_to_be_message(self, document: Any, contract: Contract) -> bool:
        if not self.is_for_messages(contract) or self.is_foreign(document, contract):
            return False
        # A schema's `properties`, as in /openapi.json, has a message's keys but not its values.
        if contract.name in self._ours:
            return type(document.get("kind")) is str or type(document.get("sections")) is list
        return not all(type(value) is dict for value in document.values())

    def is_message(self, document: Any, contract: Contract) -> bool:
        """Whether it has the content of one too."""
        if contract.name in self._registry.schemas:
            declared = contract.root[dict].members.keys() - _LABEL_KEYS
            has_content = not declared or not declared.isdisjoint(document)
        else:
            has_content = contract.name == ANY_MESSAGE
        has_content = has_content or not _CONTENT_KEYS.isdisjoint(document)
        return has_content and self.claims_to_be_message(document, contract)

    def is_our_message(self, document: Any, contract: Contract) -> bool:
        return contract.name in self._ours and self.is_message(document, contract)

    def resembles_contract(self, text: str) -> bool:
        """Whether text that cannot be parsed bears a signature, as JSON or as YAML."""
        signatures = [signature for signature, _, _ in self._whole]
        return _is_written(text, signatures + (_OF_A_MESSAGE if self._registry.kinds else []))

    def may_hold_anything(self, text: str) -> bool:
        """Whether text may hold something to check, or a message to count."""
        return self.resembles_contract(text) or _is_written(text, _OF_A_MESSAGE)

    def resembles_message(self, text: str) -> bool:
        """Whether JSON that cannot be parsed declares a message of a kind that is checked."""
        kinds = set(re.findall(r'"kind\\*"\s*:\s*\\*"([^"\\]{1,100})\\*"', text))
        of_teams = [each[0] for each in self._whole if each[1] in self._registry.schemas]
        return (
            any(self._meant[kind] for kind in kinds)
            or (
                any(map(self._registry.lists, kinds)) and _is_written(text, _OF_A_MESSAGE, _IN_JSON)
            )
            or _is_written(text, of_teams, _IN_JSON)
        )

    def _contract_meant_by(self, kind: str) -> str | None:
        """Ours whose kind this is, but for a slip of the hand. Another number is no slip."""
        from difflib import get_close_matches

        if kind in self._our_kinds or kind in self._registry.kinds:
            return self._our_kinds.get(kind)
        written = _letters(kind[:100])
        for ours, name in self._our_kinds.items():
            has_no_other_number = set(filter(str.isdigit, written)) <= {"0", *ours}
            if has_no_other_number and get_close_matches(written, [_letters(ours)], cutoff=0.8):
                return name
        return None


def message_kind(document: Any) -> str | None:
    """The kind of a chat message, whether or not it is one that is checked."""
    kind = document.get("kind") if type(document) is dict else None
    is_one = type(kind) is str and any(map(_bears, repeat(document), _OF_A_MESSAGE))
    return kind if is_one else None


def _top_keys(signature: Signature) -> frozenset[str]:
    return frozenset(_steps(key)[0] if key[0] == "/" else key for key in signature)


def _steps(pointer: str) -> list[str]:
    return [step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:]]


def _letters(kind: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", kind).upper()))


def _bears(document: dict[str, Any], signature: Signature) -> bool:
    for key, wanted in signature.items():
        value = _at(document, key) if key[0] == "/" else document.get(key, _ABSENT)
        if value is _ABSENT or (wanted is not None and value != wanted):
            return False
    return True


def _at(value: Any, pointer: str) -> Any:
    for step in _steps(pointer):
        if type(value) is list and step.isdecimal() and int(step) < len(value):
            value = value[int(step)]
        elif type(value) is dict:
            value = value.get(step, _ABSENT)
        else:
            return _ABSENT
    return value


def _is_written(text: str, signatures: list[Signature], form: str = _IN_JSON_OR_YAML) -> bool:
    def is_there(key: str, value: str | None) -> bool:
        key = key.rpartition("/")[2] if key.startswith("/") else key
        pattern = form.format(key=re.escape(key), value=re.escape(value or ""))
        return key in text and re.search(pattern, text) is not None

    return any(all(starmap(is_there, signature.items())) for signature in signatures)
