"""What a finding is known by: its place without indexes and what is at fault, not our wording.

Baselines store these, so what is hashed must stay as it is.
"""

import json
from collections.abc import Callable, Iterable
from itertools import chain, product
from typing import Any

from covercheck.validators.findings import Fault
from covercheck.validators.memory import Memory
from covercheck.validators.text.hangul import compose, compose_document

Fingerprinter = Callable[[Fault, Any], str]
"""Takes a fault and the value at its path, or the text that could not be read."""

# A phone number could be recovered from its hash, and a timestamp changes with every run.
_WITHOUT_SUBJECT = frozenset({"personal-data", "timestamp-offset"})
_SPAN_DRIFT = 30


def fingerprint(fault: Fault, value: Any) -> str:
    """Format 1's fingerprint, followed by a hash of any content that format 1 overlooked."""
    content = _overlooked(fault, value)
    return _of_subject(fault, value) + ("" if content is None else f":{_hash(content)}")


class Format1:
    """Gives the fingerprint that a format 1 baseline has for a fault, if it has any."""

    def __init__(self, accepted: Iterable[tuple[str, str]]) -> None:
        """`accepted` are one file's rules and fingerprints."""
        self._accepted = frozenset(accepted)
        self._rules = {rule for rule, _ in self._accepted} - _WITHOUT_SUBJECT
        self._marked_otherwise = Memory(self._search)

    def __call__(self, fault: Fault, value: Any) -> str:
        if (fault.rule, old := _of_subject(fault, value)) in self._accepted:
            return old
        if fault.span and fault.rule in self._rules and isinstance(value, str):
            place = tuple(step if isinstance(step, str) else 0 for step in fault.path)
            return self._marked_otherwise[fault.at(place), value] or old
        return fingerprint(fault, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return Format1, (self._accepted,)

    def _search(self, fault_and_text: tuple[Fault, str]) -> str | None:
        """The release that wrote the baseline may have marked more or fewer of the same words."""
        fault, text = fault_and_text
        start, end = fault.span or (0, 0)
        firsts = range(max(0, start - _SPAN_DRIFT), min(end, start + _SPAN_DRIFT))
        lasts = range(max(start + 1, end - _SPAN_DRIFT), min(len(text), end + _SPAN_DRIFT) + 1)
        text, place = compose(text), _place(fault)
        for subject in chain([text], (text[a:b] for a, b in product(firsts, lasts) if a < b)):
            if (fault.rule, old := _hash([place, fault.about, subject])) in self._accepted:
                return old
        return None


def _place(fault: Fault) -> list[str | None]:
    return [step if isinstance(step, str) else None for step in fault.path]


def _of_subject(fault: Fault, value: Any) -> str:
    subject = None
    if fault.about == "value" and fault.path and fault.rule not in _WITHOUT_SUBJECT:
        subject = compose_document(value)
        if fault.span and isinstance(subject, str):
            subject = subject[slice(*fault.span)]
    return _hash([_place(fault), fault.about, subject])


def _overlooked(fault: Fault, value: Any) -> Any:
    if fault.rule == "raw-text" and fault.about == "key":
        return [compose_document(value)]
    if fault.rule in ("syntax", "limit") and not fault.path and isinstance(value, str):
        # Nothing in a broken document is checked, so any change to it may hide a new fault.
        return "".join(compose_document(value).split())
    if fault.rule == "unknown-contract" and isinstance(value, dict):
        return sorted(value)
    return None


def _hash(value: Any) -> str:
    from hashlib import sha256

    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
