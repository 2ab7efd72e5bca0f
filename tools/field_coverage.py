"""Scores extraction against labelled facts, by field and insurer.

python -m tools.field_coverage LABELS STEP3_DIR... [--list]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from covercheck.engine.conformance import gate_for
from covercheck.extraction import extract
from covercheck.step3 import find_step3_files, read_step3_files
from covercheck.validators.text.values import find_values

Document = dict[str, Any]

# Each field, and what the labels call it.
_FIELDS = {
    "amount": "amount",
    "payment_type": "payment_type",
    "limit": "limit",
    "waiting_period": "waiting_days",
    "reduction": "reduction",
    "exclusions": "exclusions",
    "renewal": "renewal_years",
}


class Score(NamedTuple):
    label: Document
    field: str
    outcome: Literal["read", "missed", "wrong"]
    shown: str


def read_proposals(folders: Iterable[Path]) -> list[list[Document]]:
    return [
        read_step3_files([path], gate_for(None))
        for folder in folders
        for path in find_step3_files(folder)
    ]


def score(labels: list[Document], proposals: list[list[Document]]) -> Iterator[Score]:
    """For each fact that Step3 holds, and for any other that is shown wrongly."""
    by_line = {(each["insurer"], each["variant"], each["line"]): each for each in labels}
    for records in proposals:
        lines = {id(record): line for line, record in enumerate(records, 1)}
        for record, facts, *_ in extract(records):
            if label := by_line.get((facts["insurer"], facts["variant"], lines[id(record)])):
                yield from filter(None, (_score(field, facts[field], label) for field in _FIELDS))


def _score(field: str, fact: Document | None, label: Document) -> Score | None:
    truth = label[_FIELDS[field]]
    if field == "renewal" and fact and fact.get("years", 0) is None and truth:
        fact = None  # That it renews is right, and the term is missed.
    if fact is None:
        return Score(label, field, "missed", "") if _is_held(field, label) else None
    if field == "limit" and _is_only_per_event(fact, label):
        return None
    if truth is None or not _agrees(field, fact, label):
        return Score(label, field, "wrong", fact["text"])
    return Score(label, field, "read", fact["text"]) if _is_held(field, label) else None


def _is_held(field: str, label: Document) -> bool:
    return label[_FIELDS[field]] is not None and _FIELDS[field] not in label["only_in_pdf"]


def _is_only_per_event(fact: Document, label: Document) -> bool:
    """For `수술 1회당`, some labels give a limit and a type, and others the type alone."""
    is_unlabelled = label["limit"] is None and label["payment_type"] == "건별"
    return is_unlabelled and (fact["per"], fact["count"]) == ("event", 1)


def _agrees(field: str, fact: Document, label: Document) -> bool:
    truth = label[_FIELDS[field]]
    match field:
        case "amount":
            is_hidden = "amount_varies" in label["only_in_pdf"]
            return fact["won"] == truth and (fact["varies"] == label["amount_varies"] or is_hidden)
        case "payment_type":
            return bool(fact["value"] == truth)
        case "limit":  # Only the PDF may say that a cap is for each stay.
            is_same_basis = fact["per"] == truth["per"] or (truth["days"] and not fact["per"])
            return is_same_basis and all(fact[key] == truth[key] for key in ("count", "days"))
        case "waiting_period":
            return bool(fact["days"] == truth)
        case "reduction":
            steps = [
                (*step["within"].values(), step["percent"], step["only"]) for step in fact["steps"]
            ]
            return steps == [
                (*find_values(s["within"])[0].value[1:], s["percent"], _listed(s["only"]))
                for s in truth
            ]
        case "exclusions":  # Neither list is complete, but each item must be one of the label's.
            return all(any(_is_same_item(item, each) for each in truth) for item in fact["items"])
    return bool((fact.get("years") if fact["renews"] else 0) == truth)


def _listed(illnesses: str | None) -> str | None:
    return illnesses and illnesses.replace(", ", "·")


def _is_same_item(shown: str, labelled: str) -> bool:
    """Labels abridge: 호르몬 치료제 stands for 호르몬관련치료제."""
    shorter, longer = sorted([shown, "".join(filter(str.isalnum, labelled))], key=len)
    letters = iter(longer)
    return all(letter in letters for letter in shorter)


def table(scores: list[Score]) -> list[str]:
    """In Markdown. A cell is read / held, with the wrong values, if any, in brackets."""
    insurers = list(dict.fromkeys(each.label["insurer"] for each in scores))

    def cell(field: str | None, insurer: str | None) -> str:
        chosen = [
            e for e in scores if field in (None, e.field) and insurer in (None, e.label["insurer"])
        ]
        counts = Counter(each.outcome for each in chosen)
        held = sum(_is_held(each.field, each.label) for each in chosen)
        return f"{counts['read']}/{held}" + f" ({counts['wrong']} wrong)" * bool(counts["wrong"])

    rows = [["Field", *insurers, "All"], ["---"] * (len(insurers) + 2)]
    rows += [
        [field or "All", *(cell(field, each) for each in [*insurers, None])]
        for field in [*_FIELDS, None]
    ]
    return [f"| {' | '.join(row)} |" for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--list", action="store_true", help="list each missed or wrong fact")
    arguments = parser.parse_args()
    labels = [json.loads(line) for line in arguments.labels.read_bytes().splitlines()]
    scores = list(score(labels, read_proposals(arguments.folders)))
    print(*table(scores), sep="\n")
    for label, field, outcome, shown in scores if arguments.list else ():
        if outcome != "read":
            place = f"{label['insurer']} {label['variant']}:{label['line']}"
            print(
                f"{outcome} {place} {label['name']!r} {field}: {shown!r}, {label[_FIELDS[field]]}"
            )


if __name__ == "__main__":
    main()
