"""The messages that are measured. All come from the real data, which is read in place."""

import json
import re
from functools import cached_property
from itertools import combinations, cycle
from pathlib import Path
from uuid import UUID

import covercheck
from covercheck.engine import Ex3Composer
from covercheck.engine.types import Basis, CompareInput
from covercheck.step3 import load_step3


class Corpus:
    def __init__(self, data: Path) -> None:
        self.step3 = data / "step3"
        self._ex3 = data / "ex3"
        self._shared = data.parent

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

    @cached_property
    def example(self) -> str:
        """The specification's, with a whole UUID in place of its shortened one."""
        spec = (self._shared / "specs" / "ex3-compare.md").read_text("utf-8")
        example = json.loads(re.findall("```json\n(.*?)```", spec, re.DOTALL)[-1])
        return json.dumps(example | {"message_id": str(UUID(int=1))}, ensure_ascii=False)

    def examples_with_new_names(self, everywhere: bool) -> list[bytes]:
        """Each has a new amount, and a new name in its title and row, or wherever one stands."""
        names = cycle(load_step3(self.step3).coverages.values())
        messages = []
        for number in range(200):
            name = f"{next(names)}({number + 1}형)"
            text = self.example.replace("3000만원", f"{1000 + 10 * number:,}만원")
            text = text.replace("암진단비(유사암 제외)", "암진단비")
            places = "암진단비" if everywhere else '암진단비(?="| 비교")'
            messages.append(re.sub(places, name, text).encode())
        return messages

    @cached_property
    def with_new_sentences(self) -> list[bytes]:
        """The example, with each labelled sentence in turn in its summary. Half are forbidden."""
        files = sorted((self._shared / "phrases").glob("*.jsonl"))
        sentences = [
            json.loads(line)["text"] for f in files for line in f.read_bytes().splitlines()
        ]
        example = json.loads(self.example)
        summaries = ([example["summary_bullets"][0], each] for each in dict.fromkeys(sentences))
        messages = (example | {"summary_bullets": summary} for summary in summaries)
        return [json.dumps(message, ensure_ascii=False).encode() for message in messages]


def as_lines(messages: list[bytes]) -> bytes:
    return b"\n".join(messages) + b"\n"
