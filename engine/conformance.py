"""The gate that documents pass on their way into and out of the engine."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ValidationError

from covercheck.engine.serialization import serialize
from covercheck.generated.models import AddedInsurer, Insurer
from covercheck.validators.findings import ContractError, Finding
from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.quoting import quote
from covercheck.validators.registry import BUILT_IN, Registry
from covercheck.validators.rule import Settings
from covercheck.validators.runner import Runner
from covercheck.validators.store import Store
from covercheck.validators.text.hangul import compose, compose_document

Document = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)
AddedInsurers = Mapping[str, Mapping[str, Any]]
"""The `insurers` setting: `{"nh": {"name": "NH농협손해보험"}}`."""


class InvalidInputError(ValueError):
    """The request breaks the compare-input contract. `findings` says how."""

    def __init__(self, message: str = "invalid input", findings: tuple[Finding, ...] = ()) -> None:
        super().__init__(message)
        self.findings = findings


class Gate:
    """The contracts, for our insurers and those that a team adds."""

    def __init__(self, added: AddedInsurers, store: Store | None = None) -> None:
        self.added = added
        self.insurers = BUILT_IN_INSURERS.with_added(added)
        self.registry = Registry(insurers=self.insurers) if added else BUILT_IN
        self._runner = Runner(Settings(self.registry, store=store))

    def findings(self, document: Document, contract: str) -> list[Finding]:
        faults = self._runner.check(document, self.registry.contract(contract))
        return [fault.as_finding(fault.default_severity) for fault in faults]

    def require(self, document: Document, contract: str) -> Document:
        """The document itself. Raises ContractError if it has errors."""
        refuse_errors(self.findings(document, contract))
        return document

    def model(self, model: type[Model], document: Document) -> Model:
        """For a document that has passed its contract."""
        context = {"added_insurers": list(self.added)}
        try:
            return model.model_validate(document, context=context)
        except ValidationError:  # JSON Schema takes 2.0 for an integer, and strict models do not.
            return model.model_validate(with_whole_numbers(document), context=context)

    def insurer(self, spelling: str) -> Insurer:
        """For a code in either case, or a Korean name."""
        if (key := self.insurers.key(compose(spelling))) is None:
            choices = ", ".join(self.insurers.names)
            raise InvalidInputError(f"there is no insurer {quote(spelling)}: choose from {choices}")
        return Insurer.__members__.get(key.upper()) or cast(Insurer, AddedInsurer(key.upper()))


def gate_for(added: AddedInsurers | None) -> Gate:
    """One gate for equal settings, since compiling the contracts takes a while."""
    return _gate(json.dumps(added or {}, default=dict))


@lru_cache(maxsize=16)
def _gate(added: str) -> Gate:
    setting = compose_document(json.loads(added))
    if setting and (findings := _gate("{}").findings({"insurers": setting}, "settings")):
        raise InvalidInputError(f"added_insurers: {findings[0].message}", tuple(findings))
    return Gate(setting)


def refuse_errors(findings: list[Finding]) -> None:
    if any(finding.severity == "error" for finding in findings):
        raise ContractError(findings)


def as_document(value: BaseModel | Mapping[str, Any]) -> Document:
    """A caller's model or mapping as plain JSON of our own, with its Hangul composed."""
    document: Document = compose_document(
        serialize(value) if isinstance(value, BaseModel) else dict(value)
    )
    return document


def with_whole_numbers(value: Any) -> Any:
    if type(value) is float and value.is_integer():
        return int(value)
    if type(value) is list:
        return [with_whole_numbers(item) for item in value]
    if type(value) is dict:
        return {key: with_whole_numbers(item) for key, item in value.items()}
    return value
