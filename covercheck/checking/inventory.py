"""What a repository holds, as `covercheck init` tells it."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from covercheck.checking.globs import relative_name
from covercheck.checking.summary import Summary
from covercheck.reading.files import contract_by_file_name, file_batches
from covercheck.reading.limits import Limits
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.insurers import BUILT_IN_INSURERS

_NAMES_INSURERS = re.compile(
    rb"\b(?:PD|EV):([a-z]+):"
    rb"""|\binsurer(?:_key|s)?\\*["']?: *(\[[^\]{]{0,999}|\\*["']?[A-Za-z]+\b(?!_))"""
)


class Inventory(NamedTuple):
    """Names are relative to the repository."""

    folders: Counter[str]
    """How many files of ours each has."""
    stores: list[str]
    unknown_insurers: list[str]


def take_inventory(summary: Summary, root: str) -> Inventory:
    """Of the files that a run found to be ours."""
    folders = {file: relative_name(os.path.dirname(file), root) for file in summary.files}
    stores = {folder for file, folder in folders.items() if _is_of_a_store(file)}
    named = {key for file in summary.files for key in _insurers_in(file)} - {"null"}
    unknown = [key for key in sorted(named) if BUILT_IN_INSURERS.key(key) is None]
    return Inventory(Counter(folders.values()), sorted(stores), unknown)


def _is_of_a_store(file: str) -> bool:
    contract = contract_by_file_name(file)
    return contract is not None and "x-store" in CONTRACTS[contract]


def _insurers_in(file: str) -> Iterator[str]:
    for batch in file_batches(file, Limits()):
        if isinstance(batch.content, bytes):
            for written in set(_NAMES_INSURERS.findall(batch.content)):
                for key in re.findall(rb"(?<![\w\\])[A-Za-z]{2,20}\b", b" ".join(written)):
                    yield key.decode().lower()
