"""The one way from a model to the wire."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python


def serialize(model: BaseModel) -> dict[str, Any]:
    """A model as plain JSON, in the shape of its contract.

    A null that was given is kept, and one that was not is left out. Pydantic's own options each
    lose something: `exclude_none` drops the required `limit_summary: null`, and `exclude_unset`
    drops a `status` that has a default.
    """
    fields = type(model).model_fields
    return {
        (name in fields and fields[name].serialization_alias) or name: _plain(value)
        for name, value in model
        if value is not None or name in model.model_fields_set
    }


def _plain(value: Any) -> Any:
    if value is None or type(value) in (str, int, bool, float):
        return value
    if isinstance(value, BaseModel):
        return serialize(value)
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    return to_jsonable_python(value)
