"""Reads Step3 records into typed facts, each with the passages that state it."""

from covercheck.extraction.coverage import Extracted, extract
from covercheck.extraction.passages import Passage, clean

__all__ = ["Extracted", "Passage", "clean", "extract"]
