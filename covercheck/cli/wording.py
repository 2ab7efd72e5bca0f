"""Check the wording of the strings in Python, JavaScript, TypeScript, HTML, Markdown and text."""

import argparse

from covercheck.cli.reporting import add_report_options, add_run_options, check_and_report
from covercheck.sources.inspector import SourceInspector
from covercheck.validator import Validator


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser)
    add_report_options(parser)


def run(arguments: argparse.Namespace) -> int:
    given = {name: value for name in ("strict", "baseline") if (value := getattr(arguments, name))}
    # What only messages are checked against need not be there, and takes time to load.
    unused = dict.fromkeys(("store", "canonical", "approved_wording"))
    validator = Validator.from_config(arguments.config, **given, **unused)
    return check_and_report(validator.check, arguments, inspector=SourceInspector)
