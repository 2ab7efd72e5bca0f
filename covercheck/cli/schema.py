"""Print a contract, or all of them, self-contained, as JSON Schema, OpenAPI 3.1 or TypeScript."""

import argparse
import sys

from covercheck import __version__
from covercheck.cli import OK
from covercheck.errors import UsageError
from covercheck.schemas.exports import as_json_schema, as_openapi
from covercheck.terminal import write_json, write_utf8
from covercheck.validator import Validator
from covercheck.validators.catalogue import CONTRACTS, read_generated
from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.registry import Registry

_AHEAD_OF_TIME = "TypeScript is generated ahead of time, for the built-in contracts and insurers"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help=f"{', '.join(CONTRACTS)}, or a schema of yours")
    add("--all", action="store_true", help="every contract, with no name declared twice")
    add("--format", choices=("json", "openapi", "typescript"), default="json")
    add("--schema", action="append", default=[], metavar="FILE", help="a schema of your own")
    add("--config", metavar="FILE", help="the settings, instead of the nearest")


def run(arguments: argparse.Namespace) -> int:
    name = arguments.name
    if (name is not None) == arguments.all:
        raise UsageError("give either a contract's NAME or --all (see `covercheck schema --help`)")
    registry = Validator.from_config(arguments.config, schemas=arguments.schema).registry
    # Ours come first, and so keep the names of their definitions.
    known = list(dict.fromkeys([*CONTRACTS, *registry.schemas]))
    if name is not None and name not in known:
        raise UsageError(f"there is no contract {name!r}: choose from {', '.join(known)}")
    if arguments.format == "typescript":
        _write_typescript(name, registry)
        return OK
    contracts = {each: registry.contract(each).schema for each in ([name] if name else known)}
    if arguments.format == "openapi":
        write_json(as_openapi(contracts, __version__), sys.stdout)
    else:
        write_json(contracts[name] if name else as_json_schema(contracts), sys.stdout)
    return OK


def _write_typescript(name: str | None, registry: Registry) -> None:
    if name in registry.schemas:
        raise UsageError(
            f"{_AHEAD_OF_TIME}: give `covercheck schema {name}` to json-schema-to-typescript"
        )
    write_utf8(read_generated(f"typescript/{name or 'all'}.ts").decode())
    added = [key for key in registry.insurers.names if key not in BUILT_IN_INSURERS.names]
    if left_out := [*(() if name else registry.schemas), *added]:
        print(f"covercheck: {_AHEAD_OF_TIME}: it leaves out {', '.join(left_out)}", file=sys.stderr)
