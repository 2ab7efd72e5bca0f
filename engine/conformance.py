"""The gate that documents pass on their way into and out of the engine."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from covercheck.engine.serialization import serialize
from covercheck.validators.runner import Runner
from covercheck.validators.text.hangul import compose_document

Document = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)

_RUNNER = Runner()


def require(document: Document, contract: str) -> Document:
    """The document itself. Raises ContractError if it has errors."""
    _RUNNER.require(document, contract)
    return document


def as_document(value: BaseModel | Mapping[str, Any]) -> Document:
    """A caller's model or mapping as plain JSON of our own, with its Hangul composed."""
    document: Document = compose_document(
        serialize(value) if isinstance(value, BaseModel) else dict(value)
    )
    return document


def as_model(model: type[Model], document: Document) -> Model:
    """For a document that has passed its contract."""
    try:
        return model.model_validate(document)
    except ValidationError:  # JSON Schema takes 2.0 for an integer, and strict models do not.
        return model.model_validate(with_whole_numbers(document))


def with_whole_numbers(value: Any) -> Any:
    if type(value) is float and value.is_integer():
        return int(value)
    if type(value) is list:
        return [with_whole_numbers(item) for item in value]
    if type(value) is dict:
        return {key: with_whole_numbers(item) for key, item in value.items()}
    return value
