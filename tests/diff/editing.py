"""Copies contracts/ and edits the copy."""

import shutil
from pathlib import Path

import yaml

CONTRACTS = Path(__file__).parents[2] / "contracts"
_REMOVE = object()


def copy_contracts(target):
    shutil.copytree(CONTRACTS, target, ignore=shutil.ignore_patterns("phrases", "__*"))
    return target


def put(folder, address, value):
    """`address` is FILE#POINTER."""
    name, _, pointer = address.partition("#/")
    *steps, last = pointer.split("/")
    parent = content = yaml.load((folder / name).read_bytes(), yaml.CSafeLoader)
    for step in steps:
        parent = parent[int(step) if isinstance(parent, list) else step]
    if isinstance(parent, list) and last != "-":
        last = int(last) if last.isdecimal() else parent.index(last)
    if value is _REMOVE:
        del parent[last]
    elif last == "-":
        parent.append(value)
    else:
        parent[last] = value
    (folder / name).write_text(yaml.safe_dump(content, sort_keys=False), "utf-8")


def remove(folder, address):
    put(folder, address, _REMOVE)


def rename(folder, old, new):
    texts = {path: path.read_text("utf-8") for path in folder.glob("*.yaml")}
    assert any(old in text for text in texts.values())
    for path, text in texts.items():
        path.write_text(text.replace(old, new), "utf-8")
