"""Say what a rule finds and why, with a bad and a good example. Without a rule, list them all."""

import argparse
import json
import sys
import textwrap
from typing import Any

from covercheck.cli import OK
from covercheck.errors import UsageError
from covercheck.terminal import Painter
from covercheck.validators.catalogue import load_generated


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", nargs="?", metavar="RULE")


def run(arguments: argparse.Namespace) -> int:
    rules, paint = load_generated("rules.json")["rules"], Painter(sys.stdout)
    if arguments.rule is None:
        for rule, entry in rules.items():
            print(f"{paint(rule.ljust(19), 'bold')} {entry['severity']:8} {entry['summary']}")
        return OK
    if arguments.rule not in rules:
        raise UsageError(f"there is no rule {arguments.rule!r}: choose from {', '.join(rules)}")
    entry = rules[arguments.rule]
    print(f"{paint(arguments.rule, 'bold')} ({entry['severity']})\n{entry['summary']}.\n")
    print(textwrap.fill(entry["reason"], 80))
    for verdict, colour in (("bad", "red"), ("good", "green")):
        where = f", in {entry['contract']}" if "contract" in entry else ""
        print(f"\n{paint(verdict.capitalize(), colour)}{where}:\n{_example(entry[verdict])}")
    return OK


def _example(example: dict[str, Any]) -> str:
    if "text" in example:
        return f"  {example['text']}"
    edits = example.items()
    return "\n".join(f"  {at} = {json.dumps(value, ensure_ascii=False)}" for at, value in edits)
