"""Serve the store routes, and pages on which to pick an answer or paste one. Without a store or
an input folder, the invented samples are served."""

import argparse
from contextlib import suppress
from importlib.util import find_spec

from covercheck.cli import OK
from covercheck.cli.step3_options import say, settings_of
from covercheck.code_sheet import load_code_sheet
from covercheck.errors import UsageError
from covercheck.samples import STEP3_DIR
from covercheck.step3 import load_step3
from covercheck.terminal import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--store", metavar="DIR", help="the store to serve, and to check pasted messages against")
    add("--input-dir", metavar="DIR", help="the Step3 files to compose answers from")
    add("--port", type=int, default=8000, metavar="N", help="%(default)s, or 0 for any free one")
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="%(default)s: this machine only")
    add("--config", metavar="FILE", help="the settings, instead of the nearest")


def run(arguments: argparse.Namespace) -> int:
    if not 0 <= arguments.port <= 65535:
        raise UsageError("--port must be from 0 to 65535")
    store, input_dir = arguments.store, arguments.input_dir
    if "" in (store, input_dir, arguments.host):
        raise UsageError("--store, --input-dir and --host cannot be empty")
    if missing := [name for name in ("starlette", "uvicorn") if find_spec(name) is None]:
        advice = 'run `pip install ".[web]"` in the checkout'
        raise UsageError(f"serve needs the web extra ({' and '.join(missing)}): {advice}")

    # Only now: these imports need the extra.
    from covercheck.web import server
    from covercheck.web.answers import Answers
    from covercheck.web.playground import playground_app

    origin = _origin(store, input_dir)
    if store is None and input_dir is None:
        input_dir = STEP3_DIR
    answers = None
    if input_dir is not None:
        settings = settings_of(arguments)
        data = load_step3(input_dir, added_insurers=settings.get("insurers"), store=store)
        say(*data.warnings)
        # The samples' codes need not be on the team's sheet.
        sheet = settings.get("canonical") if arguments.input_dir else None
        answers = Answers(data, load_code_sheet(sheet) if sheet else None)
    with server.listen(arguments.host, arguments.port) as listener:
        hosts = server.allowed_hosts(listener)
        app = playground_app(
            answers, store, origin=origin, config=arguments.config, allowed_hosts=hosts
        )
        if not server.is_loopback(listener):
            say("whoever reaches this port can read the store")
        print(f"Serving {printable(origin)} at {server.url(listener)} (Ctrl+C stops)", flush=True)
        with suppress(KeyboardInterrupt):
            server.make_server(app).run([listener])
    return OK


def _origin(store: str | None, input_dir: str | None) -> str:
    named = {"answers from": input_dir, "the store": store}
    given = [f"{what} {folder}" for what, folder in named.items() if folder]
    return " and ".join(given) or "invented samples"
