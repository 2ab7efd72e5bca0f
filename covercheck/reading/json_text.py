"""The former home of `parse_json`."""

from covercheck.reading.documents import parse_json

__all__ = ["parse_json"]
