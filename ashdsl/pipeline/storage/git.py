"""Reads files as they were at a commit."""

from __future__ import annotations

import errno
import os
import re
import subprocess
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ashdsl.check.sources.gather import read_sources
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.storage.layout import LFS_POINTER, METRICS, generated_folder
from ashdsl.wording.phrases import phrase, strerror


class GitRefused(OSError):
    """Its `strerror` has git's own reason."""


@dataclass(frozen=True)
class Commit:
    root: Path
    name: str
    """As the user gave it."""
    hash: str

    def get(self, path: Path) -> bytes | None:
        """As a checkout would write it, so a file in LFS is its content. None if the commit lacks it."""
        inside = self._inside(path)
        if inside is None:
            return None
        if _git(self.root, "ls-tree", self.hash, "--", inside):
            data = _git(self.root, "cat-file", "--filters", f"{self.hash}:{inside}")
            if data.startswith(LFS_POINTER):
                reason = phrase(
                    "Git gives only an LFS pointer; run `git lfs install`, and check .gitattributes"
                )
                raise GitRefused(errno.EIO, reason)
            return data
        for folder in reversed(Path(inside).parents[:-1]):
            if (self.root / folder / ".git").exists():
                entry = _git(self.root, "ls-tree", self.hash, "--", folder.as_posix()).split()
                if entry[1:2] == [b"commit"]:
                    return replace(self, root=self.root / folder, hash=entry[2].decode()).get(path)
        return None

    def read(self, path: Path) -> bytes:
        """A file outside the repository has no other version than the one on disk."""
        data = path.read_bytes() if self._inside(path) is None else self.get(path)
        if data is None:
            raise FileNotFoundError(
                errno.ENOENT, phrase("it is not in the commit {name}", name=self.name), str(path)
            )
        return data

    @cached_property
    def lost_specs(self) -> list[Path]:
        """The .ash files that it has, and the disk has not."""
        names = _git(self.root, "ls-tree", "-r", "-z", "--name-only", self.hash).split(b"\0")
        paths = [self.root / os.fsdecode(name) for name in names if name.endswith(b".ash")]
        return [path for path in paths if not path.exists()]

    def former_path(self, spec: Path) -> Path | None:
        """Where it has the spec: in the same place, or else as the lost one that shares most of its words.

        Git's own search for renames would pass over a file that has not been added yet.
        """
        if self.get(spec) is not None:
            return spec
        words = _words(spec, Path.read_bytes)

        def shared(lost: Path) -> float:
            former = _words(lost, self.read)
            return (words & former).total() / max(1, words.total(), former.total())

        alike = {lost: share for lost in self.lost_specs if (share := shared(lost)) >= 0.5}
        # A file that was only used by the former spec can be more alike, but has no table.
        built = [lost for lost in alike if self.get(generated_folder(lost) / METRICS) is not None]
        return max(built or alike, key=alike.__getitem__, default=None)

    def _inside(self, path: Path) -> str | None:
        path = path.resolve()
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else None


def _words(spec: Path, read: Callable[[Path], bytes]) -> Counter[bytes]:
    """Those of the spec and of the files that it uses."""
    texts = {spec: read(spec)}
    read_sources(
        spec, lambda path: texts.setdefault(path, read(path)) if path.suffix in (".ash", ".ink") else b""
    )
    return Counter(re.findall(rb"[\w\x80-\xff]+", b" ".join(texts.values())))


def find_commit(near: Path, name: str) -> Commit | None:
    """None outside a repository, and for a name that git does not know. Raises GitRefused."""
    folders = [folder for folder in (near.resolve(), *near.resolve().parents) if folder.is_dir()]
    try:
        root = _path(_git(folders[0], "rev-parse", "--show-toplevel"))
    except GitRefused as refusal:
        # "not a git repository (or any of the parent directories)" is no trouble.
        if "(or any" in str(refusal) or not any((folder / ".git").exists() for folder in folders):
            return None
        raise
    # To someone who stands outside a submodule, a name means a commit of the repository around it.
    if not Path.cwd().is_relative_to(root):
        outer = _git(root, "rev-parse", "--show-superproject-working-tree")
        if outer and (commit := find_commit(_path(outer), name)):
            return commit
    found = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
    return Commit(root, name, found.decode().strip()) if found else None


def require_commit(near: Path, name: str) -> Commit:
    message = phrase("Git knows no commit `{name}` here.", name=name)
    fix = phrase("Name a commit, branch or tag; a shallow clone may need `git fetch`.")
    try:
        if commit := find_commit(near, name):
            return commit
    except GitRefused as refusal:
        message, fix = (
            phrase("The commit `{name}` cannot be read. {reason}", name=name, reason=strerror(refusal)),
            "",
        )
    raise InputError(Diagnostic("UNKNOWN_COMMIT", message, "--base", fix))


def _path(line: bytes) -> Path:
    return Path(os.fsdecode(line.rstrip(b"\r\n"))).resolve()


def _git(folder: Path, *arguments: str) -> bytes:
    """Empty where git fails without a word, as it does for a name that it does not know."""
    environment = {**os.environ, "LC_ALL": "C", "GIT_LITERAL_PATHSPECS": "1", "GIT_LFS_SKIP_SMUDGE": "0"}
    if any((above / ".git").exists() for above in (folder, *folder.parents)):
        # A git hook sets these for its own folder, and they mislead in any other.
        for name in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"):
            environment.pop(name, None)
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True
        )
    except FileNotFoundError:
        raise GitRefused(errno.EIO, phrase("Git is not installed, or is not on PATH")) from None
    if done.returncode and done.stderr:
        raise GitRefused(
            errno.EIO,
            phrase("Git says: {names}", names=" ".join(done.stderr.decode(errors="replace").split())),
        )
    return b"" if done.returncode else done.stdout
