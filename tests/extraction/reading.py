"""What extraction reads from invented Step3 records."""

from covercheck.extraction import extract
from tests.engine.records import record

__all__ = ["facts", "record", "shown", "texts"]

LABELS = {
    "name": "담보명",
    "amount": "보장금액",
    "payment_type": "지급유형",
    "limit": "지급한도",
    "waiting_period": "면책기간",
    "reduction": "감액",
    "exclusions": "보장 제외",
    "renewal": "갱신",
}


def facts(*records):
    """Of the first record, with passages in the place of refs."""
    return extract(records)[0].facts


def texts(read):
    """By the label of their row in an answer."""
    return {label: read[field]["text"] for field, label in LABELS.items() if read[field]}


def shown(*records):
    return texts(facts(*records))
