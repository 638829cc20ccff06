"""Reads files as they were at a commit."""

from __future__ import annotations

import errno
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ashdsl.diagnostics import Diagnostic, InputError


@dataclass(frozen=True)
class Commit:
    root: Path
    name: str
    """As the user gave it."""
    hash: str

    def get(self, path: Path) -> bytes | None:
        inside = self._inside(path)
        return None if inside is None else _git(self.root, "cat-file", "blob", f"{self.hash}:{inside}")

    def read(self, path: Path) -> bytes:
        """A file outside the repository has no other version than the one on disk."""
        data = path.read_bytes() if self._inside(path) is None else self.get(path)
        if data is None:
            raise FileNotFoundError(errno.ENOENT, f"it is not in the commit {self.name}", str(path))
        return data

    def _inside(self, path: Path) -> str | None:
        path = path.resolve()
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else None


def find_commit(near: Path, name: str) -> Commit | None:
    folder = next(folder for folder in (near.resolve(), *near.resolve().parents) if folder.is_dir())
    answer = _git(
        folder, "rev-parse", "--show-toplevel", "--verify", "--end-of-options", f"{name}^{{commit}}"
    )
    if answer is None:
        return None
    root, _, found = answer.decode("utf-8", "surrogateescape").rstrip().rpartition("\n")
    return Commit(Path(root).resolve(), name, found)


def require_commit(near: Path, name: str) -> Commit:
    commit = find_commit(near, name)
    if commit is None:
        raise InputError(
            Diagnostic(
                "UNKNOWN_COMMIT",
                f"Git knows no commit `{name}` here.",
                "--base",
                "Name a commit, branch or tag; a shallow clone may need `git fetch`.",
            )
        )
    return commit


def _git(folder: Path, *arguments: str) -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    except FileNotFoundError:
        return None
    return done.stdout if done.returncode == 0 else None
