"""Holds a schema's marks to contracts/marks.yaml. A misspelt one would turn a rule off."""

from difflib import SequenceMatcher
from functools import cache

from covercheck.errors import UsageError
from covercheck.schemas.files import OUR_CONTRACTS, read_value
from covercheck.validators.contract import Contract
from covercheck.validators.findings import json_pointer
from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.keywords import Schema
from covercheck.validators.rules.schema import first_fault


def check_marks(schema: Schema, where: str) -> None:
    """Raises UsageError. Other tools' `x-` keywords are left alone, unless one is nearly ours."""
    marks = {key: value for key, value in schema.items() if key[:1] in ("x", "X")}
    if not marks:
        return
    meta = _meta_schema()
    if fault := first_fault(marks, meta):
        at = json_pointer(fault.present_path)
        raise UsageError(f"{where}{'' if '#' in where else '#'}{at}: {fault.message}. {fault.hint}")
    known = meta.schema["properties"]
    for key in marks.keys() - known.keys():
        likeness, mark = max((_likeness(key, each), each) for each in known)
        if likeness > 0.85 or (likeness > 0.7 and not first_fault({mark: marks[key]}, meta)):
            raise UsageError(f'{where}: there is no mark "{key}". Did you mean "{mark}"?')


def _likeness(one: str, other: str) -> float:
    a, b = (each[1:].lower().replace("-", "").replace("_", "") for each in (one, other))
    return SequenceMatcher(None, a, b).ratio()


@cache
def _meta_schema() -> Contract:
    return Contract("marks", read_value(OUR_CONTRACTS / "marks.yaml"), BUILT_IN_INSURERS)
