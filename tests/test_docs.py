"""Runs each page's examples in order, in one empty folder and one namespace.

- A `python` block is executed.
- A `console` block has `$ covercheck …` lines, each followed by its output. `...` matches any text
  within a line, or any lines when it stands alone. `$ echo $?` gives the last exit status,
  and `$ cp` copies a file.
- A block with `title="name"` is written to that file.
- `$SHARED` in a command is the folder of the real data.
"""

import re
import shlex
import shutil
import sys
import types

import pytest

from tests.shared import DATA, ROOT, SHARED

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def examples(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return [block for block in blocks if block[1] or block[0] in ("python", "console")]


def matches(expected, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in expected.rstrip().splitlines()
    )
    lines = "".join(line.rstrip() + "\n" for line in printed.rstrip().splitlines())
    return re.fullmatch(pattern, lines) is not None


def run_console(block, cli):
    status = None
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, expected = step.partition("\n")
        program, *arguments = (w.replace("$SHARED", str(SHARED)) for w in shlex.split(command))
        printed = ""
        if command == "echo $?":
            printed = str(status)
        elif program == "cp":
            shutil.copyfile(*arguments)
        else:
            assert program == "covercheck"
            status, out, err = cli(*arguments)
            printed = (out + err).replace(str(SHARED), "$SHARED")
        assert matches(expected, printed), f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, cli, write, capsys, monkeypatch):
    if any("$SHARED" in body for _, _, body in examples(page)) and not DATA.is_dir():
        pytest.skip("the page uses the real data, which is absent")
    module = types.ModuleType("page")
    monkeypatch.setitem(sys.modules, "page", module)
    for language, title, body in examples(page):
        if title:
            write(title, body)
        elif language == "python":
            exec(compile(body, page.name, "exec"), vars(module))
            capsys.readouterr()
        else:
            run_console(body, cli)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_output_that_differs_does_not_match():
    assert matches("a ... c\n...\nz", "a b c\n1\n2\nz\n")
    assert not matches("a ... c\nz", "a b c\n1\nz\n")
