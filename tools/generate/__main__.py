"""Rewrites generated/ from contracts/. With --check, only says whether the two have drifted."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from covercheck.errors import UsageError
from covercheck.schemas.bundling import bundle
from covercheck.schemas.exports import as_json_schema
from covercheck.schemas.files import read_registry, read_value
from covercheck.validators.contract import for_insurers
from tools.generate.catalogue import build_catalogue, with_named_enums
from tools.generate.models import generate_models
from tools.generate.phrases import PolicyError, compile_policy
from tools.generate.typescript import generate_typescript

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Generated from contracts/ by `make generate`. Do not edit."


def generate(folder: Path) -> dict[str, str]:
    """The text of every generated file, by its path under generated/."""
    sources = {path.stem: read_value(path) for path in sorted(folder.glob("*.yaml"))}
    schemas = {n: bundle(folder / f"{n}.yaml") for n, each in sources.items() if "$schema" in each}
    contracts = {name: schema for name, schema in schemas.items() if "x-version" in schema}
    # Other languages and the models get our insurers. The validators fill in those in force.
    published = {n: for_insurers(s, list(read_registry(folder))) for n, s in contracts.items()}
    enums = {
        "rules": list(sources["rules"]),
        "wording": [*read_value(folder / "phrases" / "policy.yaml")["kinds"], "custom"],
        "fields": list(sources["labels"]["labels"]),
    }
    files = {
        "__init__.py": f'"""{NOTICE}"""\n',
        "models.py": generate_models(published.values(), NOTICE),
        "catalogue.json": _json(build_catalogue(folder, contracts)),
        "labels.json": _json(sources["labels"]),
        "rules.json": _json({"rules": sources["rules"]}),
    }
    for name, lines in compile_policy(folder).items():
        files[f"phrases/{name}.txt"] = "\n".join([NOTICE, *lines, ""])
    for name in (*contracts, "message", "settings", "baseline"):
        files[f"contracts/{name}.json"] = _json(with_named_enums(schemas[name], enums))
    for name, schema in published.items():
        files[f"schemas/{name}.json"] = _json(schema)
        files[f"typescript/{name}.ts"] = generate_typescript(schema, NOTICE)
    everything = as_json_schema(published)
    files["typescript/all.ts"] = generate_typescript(everything, NOTICE)
    return files


def drifted(files: dict[str, str], target: Path) -> list[str]:
    """The files that are missing from `target`, differ, or should not be there."""
    present = {
        path.relative_to(target).as_posix(): path.read_text("utf-8")
        for path in target.rglob("*.*")
        if "__pycache__" not in path.parts
    }
    return sorted(name for name in {*files, *present} if files.get(name) != present.get(name))


def _json(content: dict[str, Any]) -> str:
    return json.dumps({"$comment": NOTICE, **content}, ensure_ascii=False, indent=1) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on drift")
    check_only = parser.parse_args().check
    try:
        files, target = generate(ROOT / "contracts"), ROOT / "generated"
    except PolicyError as error:
        raise SystemExit(f"in contracts/phrases: {error}") from None
    except UsageError as error:
        raise SystemExit(error) from None
    stale = drifted(files, target)
    for name in stale:
        if check_only:
            print(f"generated/{name} has drifted from contracts/: run `make generate`")
        elif name in files:
            (target / name).parent.mkdir(exist_ok=True)
            (target / name).write_text(files[name], "utf-8", newline="\n")
        else:
            (target / name).unlink()
    return 1 if check_only and stale else 0


if __name__ == "__main__":
    sys.exit(main())
