"""Rules run on documents that break their schema too. These read a wrong type as empty."""

from typing import Any, TypeGuard


def as_object(value: Any) -> dict[str, Any]:
    return value if type(value) is dict else {}


def as_array(value: Any) -> list[Any]:
    return value if type(value) is list else []


def as_text(value: Any) -> str:
    return value if type(value) is str else ""


def is_number(value: Any) -> TypeGuard[float]:
    return type(value) in (int, float)


def squeezed(text: str) -> str:
    return "".join(text.split())


def value_at(document: Any, path: tuple[str | int, ...]) -> Any:
    for step in path:
        document = document[step]
    return document
