"""Prints how many untruths the rules report, by kind, and how many true messages they flag.

python -m tools.score_truth STEP3_DIR...    plants untruths in the composer's answers
python -m tools.score_truth BATCH...        reads messages that are labelled true or untrue
"""

import argparse
import json
import lzma
import random
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from covercheck import Validator
from covercheck.testing.untruths import composed_answers
from covercheck.testing.untruths_planted import RULE_BY_KIND, Message, Planting, plantings

TRUE = "true"
Scores = dict[str, list[bool]]
"""For each kind, whether each message was flagged."""


def score_planted(folders: Iterable[Path], most: int) -> Scores:
    """An untruth counts only if its own rule reports it in its own place."""
    with tempfile.TemporaryDirectory() as together:
        for path in (path for folder in folders for path in folder.glob("*.jsonl")):
            shutil.copy(path, together)
        answers, records = composed_answers(together)
    validator = Validator(list(records.values()))
    refs = [ref for ref in records if ref.endswith(":01")]  # One of each coverage is enough.
    by_kind: dict[str, list[tuple[Message, Planting]]] = defaultdict(list)
    for answer in answers:
        for planting in plantings(answer, refs):
            by_kind[planting.kind].append((answer, planting))
    scores = {TRUE: [any(_reported(validator, answer)) for answer in answers]}
    for kind, planted in sorted(by_kind.items()):
        scores[kind] = [
            (RULE_BY_KIND[kind], planting.pointer)
            in _reported(validator, planting.applied_to(answer))
            for answer, planting in random.Random(kind).sample(planted, min(most, len(planted)))
        ]
    return scores


def score_batches(paths: Iterable[Path]) -> Scores:
    scores: Scores = defaultdict(list)
    for path in paths:
        text = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
        for line in map(json.loads, text.splitlines()):
            scores[line["kind"]].append(any(_reported(Validator(line["store"]), line["message"])))
    return scores


def _reported(validator: Validator, message: Any) -> Iterator[tuple[str, str]]:
    findings = validator.validate(message).findings
    return ((each.rule, each.pointer) for each in findings if each.rule in RULE_BY_KIND.values())


def table(scores: Scores) -> Iterator[str]:
    untrue = {kind: scores[kind] for kind in sorted(scores) if kind != TRUE}
    every = [flagged for each in untrue.values() for flagged in each]
    yield "| Kind | Messages | Flagged | Share |\n|---|---|---|---|"
    for kind, each in {**untrue, "All untruths": every, "True messages": scores[TRUE]}.items():
        yield f"| {kind} | {len(each):,} | {sum(each):,} | {sum(each) / len(each):.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--most", type=int, default=300, help="untruths to draw of each kind")
    arguments = parser.parse_args()
    paths = arguments.paths
    scores = score_planted(paths, arguments.most) if paths[0].is_dir() else score_batches(paths)
    print(*table(scores), sep="\n")


if __name__ == "__main__":
    main()
