"""What the models need beyond type hints. It is copied to the top of generated/models.py."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any

from pydantic import GetCoreSchemaHandler, ValidationInfo
from pydantic_core import PydanticCustomError, core_schema


class AddedInsurer(str):
    """An insurer that a team has added, where a member of Insurer or InsurerKey would stand.

    A model takes one as it is. It takes a plain string for one only if the validation's context
    lists its key: `model_validate(document, context={"added_insurers": ["nh"]})`.
    """

    @property
    def name(self) -> str:
        return self.upper()

    @property
    def value(self) -> str:
        return str(self)


def _added_insurers(info: ValidationInfo) -> Sequence[str]:
    return info.context.get("added_insurers", ()) if isinstance(info.context, dict) else ()


class _InsurerEnum(StrEnum):
    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        spelt = str.upper if next(iter(cls)).isupper() else str.lower

        def validate(value: Any, as_member: Callable[[Any], Any], info: ValidationInfo) -> Any:
            if isinstance(value, str) and value.upper() not in cls.__members__:
                keys = [value] if isinstance(value, AddedInsurer) else _added_insurers(info)
                if value in map(spelt, keys):
                    return AddedInsurer(value)
            return as_member(value)

        as_it_is = core_schema.plain_serializer_function_ser_schema(lambda value: value)
        return core_schema.with_info_wrap_validator_function(
            validate, handler(source), serialization=as_it_is
        )


def _or_added_insurers_ref(value: Any, as_ref: Callable[[Any], Any], info: ValidationInfo) -> Any:
    """The pattern lists our insurers, so the rest of the ref is checked with one of them."""
    for key in _added_insurers(info):
        if isinstance(value, str) and value[2:].startswith(f":{key}:"):
            as_ref(value.replace(f":{key}:", ":kb:", 1))
            return value
    return as_ref(value)


def _unique_items(items: Sequence[Any] | None) -> Sequence[Any] | None:
    if items and len(set(map(repr, items))) < len(items):
        raise PydanticCustomError("unique_items", "The items must all be different")
    return items
