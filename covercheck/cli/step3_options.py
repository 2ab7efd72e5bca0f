"""The options that `build` and `compare` share."""

import argparse

from covercheck.errors import UsageError
from covercheck.step3 import insurer_keys


def add_step3_options(parser: argparse.ArgumentParser, *, insurers_required: bool) -> None:
    parser.add_argument(
        "--insurers",
        nargs="+",
        action="extend",
        required=insurers_required,
        metavar="INSURER",
        help="by code, in either case, or by Korean name"
        + ("" if insurers_required else " (default: all that have a file)"),
    )
    parser.add_argument(
        "--input-dir",
        default="data/scope_v3",
        metavar="DIR",
        help="where the Step3 files are (default: %(default)s)",
    )


def named_insurers(arguments: argparse.Namespace) -> list[str]:
    keys = insurer_keys(arguments.insurers)
    if repeated := next((key for key in keys if keys.count(key) > 1), None):
        raise UsageError(f"--insurers names {repeated} twice")
    return keys
