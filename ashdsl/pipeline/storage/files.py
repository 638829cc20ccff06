"""Writes files so that each is whole, old or new, whatever happens to the process or the disk."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO

from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.compiling.cache import fingerprint
from ashdsl.syntax.cache import cache_folder
from ashdsl.wording.phrases import phrase

UNFINISHED = ".ashdsl-unfinished"
STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"))


def shown_path(path: Path) -> str:
    """Relative to the working folder where it lies inside it."""
    absolute = Path(os.path.abspath(path))
    return (absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute).as_posix()


def require_writable(path: Path) -> None:
    """Refuses, before any long work, a path at which no file can be made."""
    if path.is_dir():
        problem = phrase("This is a folder, and a file's name is needed.")
    elif obstacle := next((folder for folder in path.parents if folder.is_file()), None):
        problem = phrase(
            "`{path}` is a file, so nothing can be written inside it.", path=shown_path(obstacle)
        )
    else:
        return
    fix = phrase("Choose another place, or move it away.")
    raise InputError(Diagnostic("BAD_PATH", problem, shown_path(path), fix))


@contextlib.contextmanager
def _draft(path: Path) -> Iterator[Path]:
    """A temporary file beside `path`. Errors name `path`, and the draft never stays."""
    draft = path.with_name(f".{fingerprint(path.name)[:12]}-{os.getpid()}{UNFINISHED}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            error.filename = shown_path(path)
        raise
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        draft.chmod(path.stat().st_mode)
    draft.replace(path)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file to write to, which takes the place of `path` only if the block ends well."""
    require_writable(path)
    if path.exists() and (not path.is_file() or path.parent in STREAM_FOLDERS):
        # A pipe or a device cannot be replaced, and neither should the file behind /dev/stdout.
        with path.open("ab") as file:
            yield file
        return
    path = path.resolve()
    with _draft(path) as draft:
        with draft.open("wb") as file:
            yield file
        _replace(draft, path)


def write_files(contents: Mapping[Path, bytes], removed: Iterable[Path] = ()) -> None:
    """Writes all before it removes or replaces any, so a full disk leaves every file as it was."""
    with contextlib.ExitStack() as stack:
        drafts = {}
        for path, data in contents.items():
            drafts[path] = stack.enter_context(_draft(path))
            drafts[path].write_bytes(data)
        for path in removed:
            path.unlink(missing_ok=True)
        for path, draft in drafts.items():
            _replace(draft, path)


@contextlib.contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Waits until no other build is writing to `folder`, and clears what a killed one left there."""
    from filelock import FileLock

    with contextlib.ExitStack() as stack:
        # Without a lock each file is still whole, so a cache that cannot be written stops nothing.
        with contextlib.suppress(OSError):
            stack.enter_context(
                FileLock(cache_folder() / "locks" / fingerprint(os.fsencode(folder.resolve())))
            )
            for draft in folder.rglob(f".*{UNFINISHED}"):
                draft.unlink()
        yield
