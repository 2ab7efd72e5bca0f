"""Scores the wording check on labelled sentences: python -m tools.score_phrases FILE...

Each line of a file is {"text": ..., "forbidden": true or false, "category": a kind or null}.
"""

import argparse
import json
from dataclasses import dataclass, field
from pathlib import Path

from covercheck.validators.text.phrases import find_phrases


@dataclass
class Score:
    forbidden: int = 0
    allowed: int = 0
    misses: list[str] = field(default_factory=list)
    false_alarms: list[str] = field(default_factory=list)
    wrong_kinds: list[str] = field(default_factory=list)

    @property
    def found(self) -> int:
        return self.forbidden - len(self.misses)

    def summary(self) -> str:
        return (
            f"recall {_share(self.found, self.forbidden)}, "
            f"false alarms {_share(len(self.false_alarms), self.allowed)}, "
            f"kind {_share(self.found - len(self.wrong_kinds), self.found)}"
        )


def score(path: Path) -> Score:
    """A sentence has the right kind if its first match has the labelled one."""
    result = Score()
    for line in filter(bytes.strip, path.read_bytes().splitlines()):
        record = json.loads(line)
        text, matches = record["text"], find_phrases(record["text"])
        found = ", ".join(f"{match.category} '{match.text}'" for match in matches)
        if not record["forbidden"]:
            result.allowed += 1
            if matches:
                result.false_alarms.append(f"{text} <- {found}")
            continue
        result.forbidden += 1
        if not matches:
            result.misses.append(f"[{record['category']}] {text}")
        elif matches[0].category != record["category"]:
            result.wrong_kinds.append(f"[{record['category']}] {text} <- {found}")
    return result


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "0/0"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--errors", action="store_true", help="list the sentences judged wrongly")
    arguments = parser.parse_args()
    for path in arguments.files:
        try:
            result = score(path)
        except (OSError, ValueError, KeyError, TypeError) as error:
            parser.error(f"{path} is not a file of labelled sentences: {error!r}")
        print(f"{path.name}: {result.summary()}")
        if arguments.errors:
            for title, lines in (
                ("missed", result.misses),
                ("false alarm", result.false_alarms),
                ("other kind", result.wrong_kinds),
            ):
                for line in sorted(lines):
                    print(f"  {title}: {line}")


if __name__ == "__main__":
    main()
