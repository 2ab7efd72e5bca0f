"""Runs the Python tools that write and tidy generated code."""

import subprocess
import sys


def formatted(source: str) -> str:
    as_module = ["--quiet", "--stdin-filename=generated/module.py", "-"]
    fixed = run_module(["ruff", "check", "--fix-only", *as_module], source)
    return run_module(["ruff", "format", *as_module], fixed)


def run_module(module_and_arguments: list[str], text: str) -> str:
    command = [sys.executable, "-X", "utf8", "-m", *module_and_arguments]
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout
