"""What only a process of our own may do to start sooner. The library does none of it."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_COSTLY = "email.utils"


def import_backend_quickly() -> None:
    """jsonschema-rs imports email.utils, and so socket and random, to parse its own build date.

    That is a sixth of the hook's time, for a date that we never read.
    """
    if _COSTLY in sys.modules:
        return
    stand_in = sys.modules[_COSTLY] = _StandIn(_COSTLY)
    try:
        import_module("jsonschema_rs")
    finally:
        if sys.modules.get(_COSTLY) is stand_in:
            del sys.modules[_COSTLY]


class _StandIn(ModuleType):
    parsedate_to_datetime = staticmethod(str)

    def __getattr__(self, name: str) -> Any:
        """Should a later version want more, it gets the real module."""
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(_COSTLY) is self:
            del sys.modules[_COSTLY]
        return getattr(import_module(_COSTLY), name)
