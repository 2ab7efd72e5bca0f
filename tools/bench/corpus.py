"""The messages that are measured. All come from the real data, which is read in place."""

import json
from functools import cached_property
from itertools import combinations
from pathlib import Path

import covercheck
from covercheck.engine import Ex3Composer
from covercheck.engine.types import Basis, CompareInput
from covercheck.step3 import load_step3


class Corpus:
    def __init__(self, data: Path) -> None:
        self.step3 = data / "step3"
        self._ex3 = data / "ex3"

    @cached_property
    def valid(self) -> list[bytes]:
        """The composer's answer for every coverage and pair of insurers."""
        data = load_step3(self.step3)
        composer = Ex3Composer(data)
        requests = [
            CompareInput(canonical_coverage_code=code, insurers=pair, basis=Basis.PROPOSAL)
            for code in data.coverages
            for pair in combinations(data.insurers, 2)
        ]
        answers = [composer.compose(each, request_id=f"r{n}") for n, each in enumerate(requests)]
        return [json.dumps(covercheck.serialize(a), ensure_ascii=False).encode() for a in answers]

    @cached_property
    def faulty(self) -> list[bytes]:
        """What a live service sent."""
        files = sorted(self._ex3.glob("*.jsonl"))
        return [line for path in files for line in path.read_bytes().splitlines()]


def as_lines(messages: list[bytes]) -> bytes:
    return b"\n".join(messages) + b"\n"
