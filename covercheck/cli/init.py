"""Look at a repository, and write its first settings and a baseline of today's findings."""

import argparse
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from covercheck.checking.globs import relative_name
from covercheck.checking.inventory import Inventory, take_inventory
from covercheck.checking.settings import OWN_FILE, SHARED_FILE, read_settings
from covercheck.checking.summary import Summary
from covercheck.cli import OK
from covercheck.errors import UsageError
from covercheck.reporters.repository import root_above
from covercheck.terminal import printable
from covercheck.validator import Validator
from covercheck.validators.quoting import count

_BASELINE = "covercheck-baseline.json"
_MOST_NAMED = 8
_EVERY_KIND: dict[str, Any] = {"*": {}}
_HOOK = """\
Commit both files, and add this to .pre-commit-config.yaml:

repos:
  - repo: <the URL or path of covercheck's repository>
    rev: <a commit>
    hooks:
      - id: covercheck"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=os.curdir, metavar="DIR")


def run(arguments: argparse.Namespace) -> int:
    root = os.path.abspath(arguments.folder)
    _require_a_first_time(arguments.folder)

    def check(kinds: dict[str, Any], **how: Any) -> Summary:
        validator = Validator(root=root, kinds=kinds)
        return validator.check(root, only_ours=True, rules=["personal-data"], **how)

    summary = check({})
    other_kinds = summary.passed_over.messages
    summary = check(_EVERY_KIND) if other_kinds else summary
    inventory = take_inventory(summary, root)
    baseline = os.path.join(root, _BASELINE)
    check(_EVERY_KIND, write_baseline=baseline)
    try:
        with open(os.path.join(root, OWN_FILE), "x", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in _settings(inventory))
    except OSError:
        os.remove(baseline)
        raise
    for line in (*_found(summary, inventory, other_kinds), "", *_accepted(summary, root), ""):
        print(printable(line))
    print(_HOOK, *_hook_options(Path(root).resolve()), sep="\n")
    return OK


def _require_a_first_time(folder: str) -> None:
    if not os.path.isdir(folder):
        raise UsageError(f"{folder}: no such folder")
    for name in (OWN_FILE, _BASELINE):
        if os.path.lexists(path := os.path.join(folder, name)):
            raise UsageError(f"{path} exists, and init overwrites nothing")
    shared = os.path.join(folder, SHARED_FILE)
    if os.path.isfile(shared) and read_settings(shared) is not None:
        raise UsageError(f"{shared} has settings already, and a {OWN_FILE} would hide them")


def _settings(inventory: Inventory) -> Iterator[str]:
    yield "# Today's findings are accepted, and any other fails. After mending some, or changing"
    yield f"# these settings, run: covercheck check . --write-baseline {_BASELINE}"
    yield f'baseline = "{_BASELINE}"'
    yield from ("", "# Files that are meant to be faulty.", '# exclude = ["fixtures/invalid/"]')
    if inventory.stores:
        yield from ("", "# Checks that refs resolve, and that the cited text states each value.")
        for store in inventory.stores[:_MOST_NAMED]:
            yield f"# store = {_quoted(store)}"
    yield from ("", "# Checks the wording, raw text, personal data and refs of other kinds too.")
    yield from ('[kinds."*"]', "", "# A kind that ranks by design may be allowed to.")
    yield from ("# [kinds.ITS_NAME]", '# allow-wording = ["ranking"]')
    for key in inventory.unknown_insurers[:_MOST_NAMED]:
        yield from ("", "# Give the name that customers read, if this is an insurer of yours.")
        yield from (f"# [insurers.{key}]", '# name = ""')


def _hook_options(folder: Path) -> Iterator[str]:
    """A hook runs at the top of the repository, where it would not find a subfolder's settings."""
    if (top := root_above(folder)) and top != folder:
        inside = folder.relative_to(top).as_posix()
        yield f"        args: [--config, {_quoted(f'{inside}/{OWN_FILE}')}]"
        yield f"        files: {_quoted(f'^{re.escape(inside)}/')}"


def _quoted(text: str) -> str:
    """For TOML and YAML alike."""
    return printable(json.dumps(text, ensure_ascii=False))


def _found(summary: Summary, inventory: Inventory, other_kinds: Counter[str]) -> Iterator[str]:
    if not summary.files:
        yield "Found nothing to check yet. The hook passes, but `covercheck check .` will say so."
        return
    yield f"Found {count(summary.documents, 'document')} in {count(len(summary.files), 'file')}."
    found = {
        "Our files, by folder": _with_counts(inventory.folders),
        "Other kinds of message, now checked too": _with_counts(other_kinds),
        "Stores": _some(inventory.stores),
        "Unknown insurers": _some(inventory.unknown_insurers),
        "Passed over": summary.passed_over.files and count(summary.passed_over.files, "file"),
    }
    yield from (f"  {label}: {what}" for label, what in found.items() if what)


def _accepted(summary: Summary, root: str) -> Iterator[str]:
    by_rule: Counter[str] = Counter()
    for (rule, _), number in summary.counts.items():
        by_rule[rule] += number
    by_rule["limit"] -= bool(summary.unlisted)  # The closing note is no finding of a file's.
    yield f"Wrote {OWN_FILE}, and {_BASELINE} with {count(by_rule.total(), 'finding')} accepted."
    if by_rule.total():
        yield f"  By rule: {_with_counts(+by_rule)}"
    if by_rule["personal-data"]:
        yield ""
        yield f"Personal data is among them, in {count(by_rule['personal-data'], 'place')}."
        yield "Remove it rather than accept it: other data in an accepted place passes too."
        places: dict[str, list[str]] = {}
        for each in summary.findings:
            if each.rule == "personal-data":
                places.setdefault(relative_name(each.file or "", root), []).append(str(each.line))
        for file, lines in places.items():
            lines = list(dict.fromkeys(lines))
            yield f"  {file}: personal-data on line{'s' if lines[1:] else ''} {_some(lines)}"


def _with_counts(counts: Counter[str]) -> str:
    return _some((f"{name} ({number:,})" for name, number in counts.most_common()), 20)


def _some(names: Iterable[str], most: int = _MOST_NAMED) -> str:
    names = list(names)
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")
