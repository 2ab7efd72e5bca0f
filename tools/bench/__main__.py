"""Runs covercheck beside its peers, and at scale. Prints Markdown tables."""

import argparse
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench import diffs, growth, scale, speed
from tools.bench.corpus import Corpus

_SECTIONS = {
    "names": speed.new_names,
    "sentences": speed.new_sentences,
    "valid": speed.valid_messages,
    "faulty": speed.faulty_messages,
    "start": speed.cold_start,
    "jobs": speed.two_jobs,
    "draws": speed.draws,
    "logs": scale.long_logs,
    "build": scale.builds,
    "growth": growth.tenfold,
    "diffs": diffs.large_diffs,
    "limits": scale.runaway_files,
}


def main() -> None:
    shared = os.environ.get("COVERCHECK_SHARED", Path(__file__).parents[3] / "shared")
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(_SECTIONS))
    parser.add_argument("--data", type=Path, default=Path(shared, "data"), help="the real data")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(_SECTIONS):
        parser.error(f"there is no section {unknown.pop()}: choose from {', '.join(_SECTIONS)}")
    if not arguments.data.is_dir():
        parser.error(f"the real data is not in {arguments.data}: give --data")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    corpus = Corpus(arguments.data)
    for name in arguments.sections or _SECTIONS:
        with TemporaryDirectory() as folder:
            print()
            for index, cells in enumerate(_SECTIONS[name](corpus, Path(folder))):
                print(f"| {' | '.join(cells)} |", flush=True)
                if index == 0:
                    print("|---" * len(cells) + "|")


if __name__ == "__main__":
    main()
