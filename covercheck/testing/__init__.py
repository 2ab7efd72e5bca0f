"""Hypothesis strategies and pytest helpers for code that writes or reads our documents."""

try:
    import hypothesis as _hypothesis  # noqa: F401
except ModuleNotFoundError as error:
    if error.name != "hypothesis":
        raise
    raise ModuleNotFoundError(
        "covercheck.testing needs Hypothesis, which comes with the `testing` extra: "
        'run `pip install ".[testing]"` in the checkout',
        name=error.name,
    ) from None

from covercheck.testing.assertions import assert_valid
from covercheck.testing.store_suites import CanonicalStoreSuite, EvidenceStoreSuite
from covercheck.testing.strategies import (
    MessageWithStore,
    Violation,
    documents,
    messages_with_stores,
    violations,
)
from covercheck.testing.untruths import Untruth, untruths

__all__ = [
    "CanonicalStoreSuite",
    "EvidenceStoreSuite",
    "MessageWithStore",
    "Untruth",
    "Violation",
    "assert_valid",
    "documents",
    "messages_with_stores",
    "untruths",
    "violations",
]
