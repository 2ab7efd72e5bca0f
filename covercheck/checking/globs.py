"""Files' names within a repository, and the globs of the settings that match them."""

import os
import posixpath
import re
from collections.abc import Callable, Sequence

from covercheck.errors import UsageError
from covercheck.validators.text.hangul import compose

# What .gitignore syntax takes without complaint, and then never matches.
_MISTAKES = {
    r"^\^|\$$|\(.*\|.*\)": "it is a regular expression",
    r"\\[\w*]|\\$": "folders are separated by /, also on Windows",
    r"\{[^{}]*,[^{}]*\}": "there are no {a,b} choices: write a glob for each",
    r"\[[^\]]*$": "a [ is never closed",
    r"^#": "# starts a comment: write \\#",
    r"^\s|^!?\s*$": "it starts with a space, or is empty",
    r"^!?(~/|[A-Za-z]:/)": "it must be relative to the settings file",
}


def relative_name(path: str, root: str) -> str:
    """A file's name as it is on every machine that has the repository."""
    path = os.path.abspath(path)
    try:
        names = [os.path.relpath(path, root)]
        above, root = path, os.path.realpath(root)
        # Either may have been reached through a symlink. The fewest resolved links win.
        while names[0].startswith(os.pardir) and above != os.path.dirname(above):
            resolved = os.path.join(os.path.realpath(above), os.path.relpath(path, above))
            names.insert(1, os.path.relpath(resolved, root))
            above = os.path.dirname(above)
    except ValueError:  # Another drive.
        names = [path]
    nearest = min(names, key=lambda name: name.split(os.sep).count(os.pardir))
    return compose(nearest.replace(os.sep, "/"))


def matcher(setting: str, globs: Sequence[str], root: str) -> Callable[[str], bool]:
    """Whether a relative name matches. Raises UsageError for globs that cannot work."""
    from pathspec import GitIgnoreSpec

    for glob in globs:
        if mistake := _mistake(setting, glob, root):
            raise UsageError(f"{setting}: the glob {glob!r} cannot work: {mistake}")
    lines = [_as_in_gitignore(compose(glob)) for glob in globs]
    chosen = [line for line in lines if not line.startswith("!")]
    if not chosen:
        raise UsageError(f"{setting}: a glob with ! only takes back what an earlier one matches")
    if setting == "include" and not any(_may_match(line, root) for line in chosen):
        raise UsageError(f"include: nothing would be checked: {root} has no {globs[0]!r}")
    try:
        return GitIgnoreSpec.from_lines(lines).match_file
    except (ValueError, re.error) as error:
        raise UsageError(f"a glob in the settings cannot be read: {error}") from error


def _mistake(setting: str, glob: str, root: str) -> str | None:
    folders = {root.rstrip("/") + "/", os.path.realpath(root).rstrip("/") + "/"}
    # A root such as /app may well hold an app/ of its own, which `/app/` rightly names.
    is_absolute = f"{glob}/".startswith(tuple(folders - {"/"}))
    if is_absolute and not _may_match(glob, root):
        return "it must be relative to the settings file"
    if setting == "exclude" and _as_in_gitignore(glob) == "/**":
        return "nothing would be checked"
    return next((why for pattern, why in _MISTAKES.items() if re.search(pattern, glob)), None)


def _as_in_gitignore(glob: str) -> str:
    """A shell's `.`, `./logs/` and `a//b` mean there what they mean in a shell."""
    if glob.startswith("!"):
        return "!" + _as_in_gitignore(glob[1:])
    path = posixpath.normpath(glob).lstrip("/")
    if path in ("", "."):
        return "/**"
    is_anchored = glob.startswith(("/", "../")) or "/" in glob.rstrip("/") or glob == ".."
    return ("/" if is_anchored else "") + path + ("/" if glob.endswith("/") else "")


def _may_match(line: str, root: str) -> bool:
    """False for a glob that is tied to a folder which is not there."""
    literal = re.split(r"[*?\[\\]", line)[0].rpartition("/")[0] if line.startswith("/") else ""
    return not literal.isascii() or os.path.exists(root + literal)
