"""Takes docs/screenshot.png from the invented samples: python -m tools.screenshot

It needs Chromium on PATH, and a Korean font. The browser tests start theirs in the same way.
"""

import argparse
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright
from starlette.types import ASGIApp

from covercheck.samples import STEP3_DIR
from covercheck.step3 import load_step3
from covercheck.web import server
from covercheck.web.answers import Answers
from covercheck.web.playground import playground_app

_DEFAULT_OUTPUT = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"
_QUESTION = "?code=A4200_1&insurers=samsung&insurers=meritz"
_BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSER_NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    if (path := find_chromium()) is None:
        raise SystemExit("Chromium is not on PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_OFFLINE_FLAGS) as browser,
    ):
        yield browser


@contextmanager
def serving(app: ASGIApp) -> Iterator[str]:
    """Runs an app on a free port, and gives its address."""
    with server.listen("127.0.0.1", 0) as listener:
        running = server.make_server(app)
        thread = Thread(target=running.run, args=([listener],))
        thread.start()
        try:
            yield server.url(listener)
        finally:
            running.should_exit = True
            thread.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=_DEFAULT_OUTPUT)
    parser.add_argument("--width", type=int, default=1280, help="390 is a phone")
    arguments = parser.parse_args()
    app = playground_app(Answers(load_step3(STEP3_DIR)), origin="invented samples")
    with serving(app) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": arguments.width, "height": 600})
        page.goto(address + _QUESTION)
        page.get_by_text("The message as it is sent").click()
        page.locator("tr", has_text="보장금액").get_by_role("button", name="근거 보기").click()
        page.locator("blockquote").first.wait_for()
        page.screenshot(path=arguments.output, full_page=True)


if __name__ == "__main__":
    main()
