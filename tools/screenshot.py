"""Takes docs/screenshot.png from the invented samples: python -m tools.screenshot

It needs Chromium on PATH, and a Korean font. The browser tests start theirs in the same way.
"""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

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
def serving(*options: str | Path) -> Iterator[str]:
    """Runs `covercheck serve` on a free port, and gives its address."""
    command = [sys.executable, "-m", "covercheck", "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout is not None
            if (address := re.search(r"http://\S+", process.stdout.readline())) is None:
                raise RuntimeError("covercheck serve did not start")
            yield address[0]
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=_DEFAULT_OUTPUT)
    parser.add_argument("--width", type=int, default=1280, help="390 is a phone")
    arguments = parser.parse_args()
    with serving() as address, chromium() as browser:
        page = browser.new_page(viewport={"width": arguments.width, "height": 600})
        page.goto(address + _QUESTION)
        page.get_by_text("The message as it is sent").click()
        page.locator("tr", has_text="보장금액").get_by_role("button", name="근거 보기").click()
        page.locator("blockquote").first.wait_for()
        page.screenshot(path=arguments.output, full_page=True)


if __name__ == "__main__":
    main()
