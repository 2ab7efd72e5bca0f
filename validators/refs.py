"""PD: and EV: refs: their parts, and rule `ref-format`."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from covercheck.validators.backends import schema_pattern
from covercheck.validators.catalogue import DEFINITIONS
from covercheck.validators.findings import Fault
from covercheck.validators.insurers import KOREAN_NAMES, insurer_key
from covercheck.validators.quoting import quote
from covercheck.validators.walk import Fields

_PATTERNS = {
    "PD": DEFINITIONS["ProposalDetailRef"]["pattern"],
    "EV": DEFINITIONS["EvidenceRef"]["pattern"],
}


class Ref(NamedTuple):
    """`PD:{insurer}:{code}` or `EV:{insurer}:{code}:{number}`. `str()` gives the ref back."""

    kind: str
    insurer: str
    code: str
    number: str | None = None

    def __str__(self) -> str:
        return ":".join(part for part in self if part is not None)


def parse_ref(text: str) -> Ref:
    """The parts of a ref. Raises ValueError, saying what is wrong, for anything else."""
    if not isinstance(text, str):
        raise ValueError(f"a ref is a string, not {type(text).__name__}")
    if (ref := read_ref(text)) is None:
        raise ValueError(f"{quote(str(text))} is not a ref: {_diagnose(text)}")
    return ref


@lru_cache(maxsize=4096)
def read_ref(text: str) -> Ref | None:
    pattern = _PATTERNS.get(text[:2])
    return Ref(*text.split(":")) if pattern and schema_pattern(pattern).match(text) else None


def is_canonical_code(text: str) -> bool:
    return schema_pattern(DEFINITIONS["CanonicalCode"]["pattern"]).match(text) is not None


def ref_format_faults(fields: Fields) -> Iterator[Fault]:
    for path, text, plan in fields.strings("ref"):
        if not schema_pattern(plan.schema["pattern"]).match(text):
            why = f"this field takes no {text[:2]}: ref" if read_ref(text) else _diagnose(text)
            message = f"{quote(text)} is not a valid ref: {why}"
            hint = f"Write {plan.schema['x-expected']}."
            yield Fault("ref-format", path, message, hint, replaces_schema=True)


def record_ref_faults(record: dict[str, Any], ref_key: str) -> Iterator[Fault]:
    """A store record's ref must name the insurer and the code that the record itself gives."""
    text = record.get(ref_key)
    if type(text) is not str or (ref := read_ref(text)) is None:
        return
    for key, in_ref in (("insurer", ref.insurer), ("coverage_code", ref.code)):
        stated = record.get(key)
        is_well_formed = type(stated) is str and (key != "insurer" or stated in KOREAN_NAMES)
        if is_well_formed and stated != in_ref:
            message = f'the ref names {quote(in_ref)}, but the record\'s "{key}" is {quote(stated)}'
            yield Fault(
                "ref-format", (ref_key,), message, "Build the ref from the record's fields."
            )
            return


def _diagnose(text: str) -> str:
    kind, *parts = text.split(":")
    if kind not in _PATTERNS or not parts:
        return "it does not start with PD: or EV:"
    if parts[0] not in KOREAN_NAMES:
        key = insurer_key(parts[0])
        return f'the insurer is spelt "{key}"' if key else "its insurer is not in the registry"
    if len(parts) > 1 and not is_canonical_code(parts[1]):
        return "its code is not a canonical code"
    if kind == "PD":
        return "a PD: ref ends with the code"
    return "an EV: ref ends with the code and a number of two or more digits"
