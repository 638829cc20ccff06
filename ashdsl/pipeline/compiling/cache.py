"""Compiled text kept on disk between commands. Measured results are never kept."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
import time
from collections.abc import Callable
from pathlib import Path

from ashdsl.syntax.cache import cache_folder

FORMAT = "1"
DAY = 24 * 60 * 60
KEPT_DAYS = 14


def fingerprint(*parts: str | bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        digest.update(b"%d:%b" % (len(data), data))
    return digest.hexdigest()


@functools.cache
def compiler_fingerprint() -> str:
    """Changes with any file of the tool, so an upgrade or an edit never meets an old entry."""
    package = Path(__file__).parents[2]
    stamps = []
    for top in (package, package.parent / "grammar"):
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = sorted(name for name in subfolders if name != "__pycache__")
            for name in sorted(names):
                with contextlib.suppress(FileNotFoundError):
                    status = os.stat(path := os.path.join(folder, name))
                    stamps.append(f"{path} {status.st_size} {status.st_mtime_ns}")
    return fingerprint(*stamps)


class DiskCache:
    """A file for each entry. One that is damaged, or cannot be read or written, is simply absent."""

    def __init__(self, topic: str, salt: str = "") -> None:
        """`salt` is what every entry depends on, besides its key."""
        self._salt = salt
        self._folder = cache_folder() / f"{topic}-{FORMAT}"

    def fetch(self, key: str, make: Callable[[], str]) -> str:
        value = self.get(key)
        if value is None:
            value = self[key] = make()
        return value

    def get(self, key: str, /) -> str | None:
        try:
            checksum, _, data = self._path(key).read_bytes().partition(b"\n")
        except OSError:
            return None
        return data.decode() if checksum == fingerprint(key, data).encode() else None

    def __setitem__(self, key: str, value: str) -> None:
        data = value.encode()
        # The checksum makes a torn write harmless.
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._prune()
            self._path(key).write_bytes(fingerprint(key, data).encode() + b"\n" + data)

    def _path(self, key: str) -> Path:
        return self._folder / f"{fingerprint(self._salt, key)}.entry"

    def _prune(self) -> None:
        """Once a day, removes the entries that were written long ago."""
        marker = self._folder / "pruned"
        now = time.time()
        if marker.exists() and marker.stat().st_mtime > now - DAY:
            return
        marker.touch()
        for entry in self._folder.glob("*.entry"):
            if entry.stat().st_mtime < now - KEPT_DAYS * DAY:
                entry.unlink()
