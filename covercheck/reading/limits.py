"""How much input is read. contracts/settings.yaml describes each limit."""

from typing import NamedTuple

from covercheck.validators.catalogue import DEFAULT_LIMITS


class Limits(NamedTuple):
    document_bytes: int = DEFAULT_LIMITS["document-bytes"]
    depth: int = DEFAULT_LIMITS["depth"]
    yaml_alias_nodes: int = DEFAULT_LIMITS["yaml-alias-nodes"]
    gzip_ratio: int = DEFAULT_LIMITS["gzip-ratio"]
    findings: int = DEFAULT_LIMITS["findings"]
