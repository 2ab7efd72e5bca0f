"""PD: and EV: refs, and their parts. contracts/common.yaml has their grammar."""

from typing import NamedTuple

from covercheck.validators.backends import matches
from covercheck.validators.catalogue import CODE_PATTERN, REF_FORMS
from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.quoting import quote


class Ref(NamedTuple):
    """`PD:{insurer}:{code}` or `EV:{insurer}:{code}:{number}`. `str()` gives the ref back."""

    kind: str
    insurer: str
    code: str
    number: str | None = None

    def __str__(self) -> str:
        return ":".join(part for part in self if part is not None)


def parse_ref(text: str, insurers: Insurers = BUILT_IN_INSURERS) -> Ref:
    """The parts of a ref. Raises ValueError, saying what is wrong, for anything else."""
    if not isinstance(text, str):
        raise ValueError(f"a ref is a string, not {type(text).__name__}")
    if (ref := read_ref(text, insurers)) is None:
        raise ValueError(f"{quote(str(text))} is not a ref: {diagnose(text, insurers)}")
    return ref


def read_ref(text: str, insurers: Insurers = BUILT_IN_INSURERS) -> Ref | None:
    parts = str.split(text, ":")
    form = REF_FORMS.get(parts[0])
    is_ref = form and text.isascii() and matches(form["pattern"], str.__str__(text))
    return Ref(*parts) if is_ref and parts[1] in insurers.names else None


def is_canonical_code(text: str) -> bool:
    return text.isascii() and matches(CODE_PATTERN, text)


def diagnose(text: str, insurers: Insurers) -> str:
    """Why a text is no ref."""
    kind, *parts = text.split(":")
    if kind not in REF_FORMS or not parts:
        return f"it does not start with {' or '.join(f'{prefix}:' for prefix in REF_FORMS)}"
    if parts[0] not in insurers.names:
        key = insurers.key(parts[0])
        return f'the insurer is spelt "{key}"' if key else "its insurer is not in the registry"
    if len(parts) > 1 and not is_canonical_code(parts[1]):
        return "its code is not a canonical code"
    ending: str = REF_FORMS[kind]["x-ref"]["ending"]
    return ending
