"""What a finding is known by: its place without indexes and what is at fault, not our wording.

Baselines store these, so what is hashed must stay as it is.
"""

import json
from collections.abc import Callable, Container, Iterator, Mapping
from itertools import product
from typing import Any

from covercheck.validators.findings import Fault
from covercheck.validators.text.hangul import compose_document

Fingerprinter = Callable[[Fault, Any], str]
"""Takes a fault and the value at its path, or the text that could not be read."""

# A phone number could be recovered from its hash, and a timestamp changes with every run.
_WITHOUT_SUBJECT = frozenset({"personal-data", "timestamp-offset"})
_SPAN_DRIFT = 30


def fingerprint(fault: Fault, value: Any) -> str:
    """Format 1's fingerprint, followed by a hash of any content that format 1 overlooked."""
    content = _overlooked(fault, value)
    return _of_subject(fault, value) + ("" if content is None else f":{_hash(content)}")


def fingerprint_among(accepted: Mapping[str, Container[str]], fault: Fault, value: Any) -> str:
    """The one that a format 1 baseline has for the fault, if any. `accepted` is by rule."""
    if of_rule := accepted.get(fault.rule):
        for each in _as_once_marked(fault, value):
            if (old := _of_subject(each, value)) in of_rule:
                return old
    return fingerprint(fault, value)


def _of_subject(fault: Fault, value: Any) -> str:
    place = [step if isinstance(step, str) else None for step in fault.path]
    subject = None
    if fault.about == "value" and fault.path and fault.rule not in _WITHOUT_SUBJECT:
        subject = compose_document(value)
        if fault.span and isinstance(subject, str):
            subject = subject[slice(*fault.span)]
    return _hash([place, fault.about, subject])


def _overlooked(fault: Fault, value: Any) -> Any:
    if fault.rule == "raw-text" and fault.about == "key":
        return [compose_document(value)]
    if fault.rule in ("syntax", "limit") and not fault.path and isinstance(value, str):
        # Nothing in a broken document is checked, so any change to it may hide a new fault.
        return "".join(compose_document(value).split())
    if fault.rule == "unknown-contract" and isinstance(value, dict):
        return sorted(value)
    return None


def _as_once_marked(fault: Fault, value: Any) -> Iterator[Fault]:
    """The release that wrote a baseline may have marked more or fewer of the same words."""
    yield fault
    if fault.span and fault.rule not in _WITHOUT_SUBJECT and isinstance(value, str):
        yield fault._replace(span=None)
        start, end = fault.span
        firsts = range(max(0, start - _SPAN_DRIFT), min(end, start + _SPAN_DRIFT))
        lasts = range(max(start + 1, end - _SPAN_DRIFT), min(len(value), end + _SPAN_DRIFT) + 1)
        if len(value) <= 1000:  # A longer one is raw text, and this would take seconds.
            yield from (fault._replace(span=(a, b)) for a, b in product(firsts, lasts) if a < b)


def _hash(value: Any) -> str:
    from hashlib import sha256

    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
