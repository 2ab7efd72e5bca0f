"""Reads Step3 records into typed facts, each with the passages that state it."""

from covercheck.extraction.coverage import Extracted, extract
from covercheck.extraction.passages import Passage, clean
from covercheck.extraction.typed import is_stated, read_value

__all__ = ["Extracted", "Passage", "clean", "extract", "is_stated", "read_value"]
