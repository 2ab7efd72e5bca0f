"""Checks that each contract's version says how it has changed since the last release."""

import argparse
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import covercheck
from covercheck.diff import Diff, diff
from covercheck.diff.folders import Folder
from covercheck.diff.loading import load_schema
from covercheck.diff.nodes import descendants
from covercheck.diff.report import write_as_text
from covercheck.errors import UsageError
from covercheck.schemas.files import OUR_CONTRACTS, REGISTRY, read_value

ROOT = Path(__file__).resolve().parents[1]


def version_faults(released: Folder, current: Folder, changes: Diff) -> Iterator[str]:
    broken = {change.contract for change in changes.breaks}
    widened = {change.contract for change in changes.notes}
    for name in sorted(released.versions.keys() - current.versions.keys()):
        yield f"{name}: the contract is gone, or has no x-version; if that is meant, use --record"
    for name, version in current.versions.items():
        now = _parse(version)
        before = _parse(released.versions.get(name, ""))
        if now is None:
            yield f"{name}: x-version is {version}, which is not MAJOR.MINOR.PATCH"
        elif before is None:
            continue
        elif name in broken and now[0] <= before[0]:
            yield f"{name}: a breaking change needs x-version {before[0] + 1}.0.0, not {version}"
        elif now < before:
            yield f"{name}: x-version went back from {released.versions[name]} to {version}"
        elif name in widened and now == before:
            minor = f"{before[0]}.{before[1] + 1}.0"
            yield f"{name}: what is valid has changed, so raise x-version from {version} to {minor}"


def without_restatements(changes: Diff, released: Path) -> Diff:
    """A mark that the release did not have only restates what its Python did, or mends a miss."""
    used = "".join(path.read_text("utf-8") for path in released.rglob("*.yaml"))
    marks = read_value(OUR_CONTRACTS / "marks.yaml")["properties"]
    harmless = tuple(f"`{mark}` is new" for mark in marks if f"{mark}:" not in used)
    # Which documents are taken for a contract's has no bearing on which are valid.
    harmless += ("`x-detect` ",)
    return Diff([c for c in changes.breaks if not c.reason.startswith(harmless)], changes.notes)


def _parse(version: str) -> tuple[int, ...] | None:
    match = re.fullmatch(r"([0-9]+)\.([0-9]+)\.([0-9]+)", version)
    return tuple(map(int, match.groups())) if match else None


def _release_of(snapshot: Path) -> tuple[int, ...]:
    """The first release's folder has no number."""
    return _parse(snapshot.name.removeprefix("contracts-")) or ()


def record(contracts: Path, released: Path) -> None:
    """Copies the contracts, the files that they refer to, and the registry."""
    folder = Folder(contracts)
    files = {contracts / REGISTRY}
    for path in map(folder.schemas.__getitem__, folder.contracts):
        nodes = descendants(load_schema(path))
        files |= {path.parent / node.location.partition("#")[0] for node in nodes}
    shutil.rmtree(released, ignore_errors=True)
    for file in files:
        copy = released / file.relative_to(contracts)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def main(argv: Sequence[str] | None = None, root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.check_versions", description=__doc__)
    parser.add_argument("--record", action="store_true", help="keep contracts/ as this release's")
    contracts, snapshots = root / "contracts", root / "tests" / "released"
    own = snapshots / f"contracts-{covercheck.__version__}"
    released = max(snapshots.glob("contracts*"), key=_release_of, default=own)
    try:
        if parser.parse_args(argv).record:
            record(contracts, own)
            print(f"Recorded contracts/ in {own.relative_to(root)}/.")
            return 0
        changes = without_restatements(diff(released, contracts), released)
        faults = list(version_faults(Folder(released), Folder(contracts), changes))
    except UsageError as error:
        print(f"check_versions: {error}", file=sys.stderr)
        return 2
    write_as_text(changes, sys.stdout)
    print("\n".join(faults) or "Every contract's version fits its changes.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
