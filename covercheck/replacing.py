"""Replaces a folder's files as one set, one process at a time.

Where the system allows it, neither the lock nor an unfinished file has a name, so even SIGKILL
leaves nothing behind. Elsewhere they are hidden files, which the next build removes.
"""

import os
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from covercheck.errors import UsageError

_LOCK, _STAGING = ".covercheck.lock", ".covercheck-staging"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other build into the folder. A signal to stop then waits for this one."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as signals, ExitStack() as lock:
            _lock(folder, lock)
            if hasattr(signal, "pthread_sigmask"):
                stops = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
                signals.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            for litter in folder.glob(".covercheck-*"):
                shutil.rmtree(litter, ignore_errors=True)
            yield
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from error


def replace_files(folder: Path, files: Mapping[str, Iterable[str]]) -> None:
    """Writes them all aside, and then moves them into place in the order given."""
    if obstacle := next((name for name in files if (folder / name).is_dir()), None):
        raise UsageError(f"{folder / obstacle} is a folder, where a file has to be written")
    staging, unnamed = folder / _STAGING, {}
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, staging, ignore_errors=True)
        for name, text in files.items():
            if descriptor := _unnamed_file(folder):
                unnamed[name] = descriptor
            else:
                staging.mkdir(exist_ok=True)
            target = descriptor or staging / name
            stream = stack.enter_context(open(target, "w", encoding="utf-8", newline="\n"))
            stream.writelines(text)
            stream.flush()
            os.fsync(stream.fileno())
            if not descriptor:
                stream.close()  # Windows cannot move an open file.
        staging.mkdir(exist_ok=True)
        for name, descriptor in unnamed.items():
            # The path is absolute. `src_dir_fd` only makes Python follow it to the file.
            os.link(f"/proc/self/fd/{descriptor}", staging / name, src_dir_fd=descriptor)
        for name in files:
            os.replace(staging / name, folder / name)


def _lock(folder: Path, held: ExitStack) -> None:
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError):  # A network file system may lock only files.
            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            return
    from filelock import FileLock

    held.enter_context(FileLock(folder / _LOCK))
    held.callback(_remove, folder / _LOCK)


def _remove(lock: Path) -> None:
    with suppress(OSError):  # On Windows, filelock removes it.
        lock.unlink()


def _unnamed_file(folder: Path) -> int | None:
    if sys.platform == "linux" and os.path.isdir("/proc/self/fd"):
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None
