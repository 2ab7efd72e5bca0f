"""Rewrites generated/ from contracts/. With --check, only says whether the two have drifted."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from covercheck.schemas.sources import bundle, contract_files, read_source
from tools.generate.catalogue import build_catalogue, with_named_enums
from tools.generate.inline import inline
from tools.generate.models import generate_models
from tools.generate.phrases import PolicyError, compile_policy
from tools.generate.quick_walk import generate_quick_walk
from tools.generate.typescript import generate_typescript

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Generated from contracts/ by `make generate`. Do not edit."


def generate(folder: Path) -> dict[str, str]:
    """The text of every generated file, by its path under generated/."""
    contracts = {name: bundle(path) for name, path in contract_files(folder).items()}
    for schema in contracts.values():
        Draft202012Validator.check_schema(schema)
    rules = read_source(folder / "rules.yaml")
    enums = {"rules": list(rules), "contracts": list(contracts)}
    files = {
        "__init__.py": f'"""{NOTICE}"""\n',
        "models.py": generate_models(contracts.values(), NOTICE),
        "catalogue.json": _json(build_catalogue(folder, contracts)),
        "message_walk.py": generate_quick_walk(inline(contracts["ex3-compare"]), NOTICE),
        "rules.json": _json({"rules": rules}),
    }
    for name, content in compile_policy(folder).items():
        if isinstance(content, list):
            files[f"phrases/{name}.txt"] = "\n".join([NOTICE, *content, ""])
        else:
            files[f"phrases/{name}.json"] = _json(content)
    for name, schema in contracts.items():
        files[f"schemas/{name}.json"] = _json(schema)
        files[f"typescript/{name}.ts"] = generate_typescript(schema, NOTICE)
        files[f"inlined/{name}.json"] = _json(inline(schema))
        if part := schema.get("x-part"):
            files[f"inlined/{name}.part.json"] = _json(inline(schema, part["definition"]))
    for name in ("settings", "baseline"):
        schema = with_named_enums(bundle(folder / f"{name}.yaml"), enums)
        files[f"inlined/{name}.json"] = _json(inline(schema))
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
