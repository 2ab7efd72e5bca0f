"""Print a contract, self-contained, as JSON Schema, OpenAPI 3.1 or TypeScript."""

import argparse
import sys

from covercheck.cli import OK
from covercheck.schemas.openapi import to_openapi
from covercheck.terminal import write_json, write_utf8
from covercheck.validators.catalogue import CONTRACTS, load_generated, read_generated


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=CONTRACTS, metavar="NAME", help="one of %(choices)s")
    parser.add_argument("--format", choices=("json", "openapi", "typescript"), default="json")


def run(arguments: argparse.Namespace) -> int:
    if arguments.format == "typescript":
        write_utf8(read_generated(f"typescript/{arguments.name}.ts").decode())
        return OK
    schema = load_generated(f"schemas/{arguments.name}.json")
    write_json(to_openapi(schema) if arguments.format == "openapi" else schema, sys.stdout)
    return OK
