"""Runs the schema and the rules on one plain JSON document."""

from collections.abc import Container, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import filterfalse
from typing import Any

from covercheck.validators.backends import Breach, compile_backend
from covercheck.validators.catalogue import CONTRACTS, DEFAULT_LIMITS
from covercheck.validators.contract import Contract, load_contract
from covercheck.validators.findings import ContractError, Fault, Path, json_pointer, too_deep
from covercheck.validators.message import MessageRules
from covercheck.validators.message_form import deprecated_faults, timestamp_faults
from covercheck.validators.refs import ref_format_faults
from covercheck.validators.schema_faults import schema_faults
from covercheck.validators.store import Store
from covercheck.validators.text.hangul import compose_document, is_suspect
from covercheck.validators.text.phrases import PhrasePolicy
from covercheck.validators.text_rules import garbled_text_faults
from covercheck.validators.walk import UNPLANNED, Fields, TooDeepError

_UNKNOWN_CONTRACT = Fault(
    "unknown-contract",
    (),
    "the document matches no contract",
    f"Name its contract to see what it lacks: {', '.join(CONTRACTS)}.",
)


class Runner:
    """Takes only what JSON can hold: readers turn anything else into a fault beforehand."""

    def __init__(
        self,
        *,
        backend: str = "fast",
        store: Store | None = None,
        request: dict[str, Any] | None = None,
        forbidden_phrases: Sequence[str] = (),
        allowed_phrases: Sequence[str] = (),
        extra_keys: Sequence[str] = (),
        max_depth: int = DEFAULT_LIMITS["depth"],
    ) -> None:
        self._backend = backend
        self._store = store
        self._request = request
        self._phrases = PhrasePolicy(forbidden_phrases, allowed_phrases)
        self._extra_keys = extra_keys
        self._max_depth = max_depth

    def check(self, document: Any, contract: Contract | None) -> list[Fault]:
        try:
            if contract is None:
                Fields(document, UNPLANNED, self._max_depth)
                return [_UNKNOWN_CONTRACT]
            breaches, fields = self._survey(document, contract)
        except TooDeepError as error:
            return [too_deep(error.args[0], self._max_depth)]
        if fields.overflows:
            message, hint = "the number is too large for JSON readers", "Write the real figure."
            return [Fault("syntax", path, message, hint) for path in fields.overflows]
        faults: list[Fault] = []
        if any(map(is_suspect, map("".join, [*fields.texts.values(), fields.unplanned]))):
            document = compose_document(document)
            breaches, fields = self._survey(document, contract)
            faults += garbled_text_faults(fields)

        of_schema = schema_faults(document, contract.schema, breaches) if breaches else []
        if of_schema and any(keywords[-1] == "pattern" for _, keywords in breaches):
            faults += ref_format_faults(fields)
        faults += timestamp_faults(fields)
        faults += deprecated_faults(fields)
        if type(document) is dict:
            broken = _broken_paths(of_schema, breaches, fields) if of_schema else set()
            faults += (
                self._message_rules.faults(fields, broken)
                if contract.name == "ex3-compare"
                else self._data_file_faults(document, contract, fields, broken)
            )
        if of_schema:
            replaced = {(fault.path, fault.about) for fault in faults if fault.replaces_schema}
            if replaced:
                of_schema = [fault for fault in of_schema if not _is_replaced(fault, replaced)]
            faults += filterfalse(self._tolerates, of_schema) if self._extra_keys else of_schema
        return faults

    def require(self, document: Any, contract_name: str) -> None:
        """Raises ContractError if the document has errors, at the rules' default severities."""
        faults = self.check(document, load_contract(contract_name, False))
        findings = [fault.as_finding(fault.default_severity) for fault in faults]
        if any(finding.severity == "error" for finding in findings):
            raise ContractError(findings)

    def __getstate__(self) -> dict[str, Any]:
        """What the rules remember of earlier messages stays in this process."""
        return {key: value for key, value in vars(self).items() if key != "_message_rules"}

    def _survey(self, document: Any, contract: Contract) -> tuple[set[Breach], Fields]:
        breaches = compile_backend(self._backend, contract)(document)
        is_plain = not breaches and contract.quick_walk_depth <= self._max_depth
        quick_walk = contract.quick_walk if is_plain else None
        return breaches, Fields(document, contract.plan, self._max_depth, quick_walk)

    def _data_file_faults(
        self, document: dict[str, Any], contract: Contract, fields: Fields, broken: set[Path]
    ) -> Iterator[Fault]:
        from covercheck.validators import data_files  # A hook on messages starts without them.

        return data_files.faults(document, contract, fields, broken, self._request)

    @cached_property
    def _message_rules(self) -> MessageRules:
        contract = load_contract("ex3-compare", False)
        return MessageRules(contract, self._phrases, self._store, self._request)

    def _tolerates(self, fault: Fault) -> bool:
        return fault.about == "key" and any(_names(each, fault.path) for each in self._extra_keys)


def _names(extra_key: str, path: Path) -> bool:
    if not extra_key.startswith("/"):
        return extra_key == path[-1]
    wanted, steps = extra_key.split("/"), json_pointer(path).split("/")
    return len(wanted) == len(steps) and all(map(fnmatchcase, steps, wanted))


def _is_replaced(fault: Fault, replaced: Container[tuple[Path, str]]) -> bool:
    return (fault.path, fault.about) in replaced or (
        fault.about == "missing key" and (fault.present_path, "value") in replaced
    )


def _broken_paths(of_schema: list[Fault], breaches: set[Breach], fields: Fields) -> set[Path]:
    """Where a value is wrong or missing, and every path above. Rules derive nothing from those."""
    wrong = {fault.path for fault in of_schema if fault.about != "key"}
    if wrong:  # A shown text that is not in its enum hides nothing from the rules.
        wrong -= {path for path, _, _ in fields.strings("customer")}
    # An unlisted key leaves its object readable, but a misspelt key of a map takes data with it.
    wrong |= {path for path, keywords in breaches if "propertyNames" in keywords}
    return {path[:length] for path in wrong for length in range(len(path) + 1)}
