"""Notices when a spec, or a file that it reads, has been saved."""

from __future__ import annotations

import os
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import watchfiles

from ashdsl.analysis.runner import Runner
from ashdsl.diagnostics import InputError
from ashdsl.pipeline.storage import layout
from ashdsl.translations.po import po_paths

QUIET_MILLISECONDS = 3
POLL_MILLISECONDS = 200
"""Files are also looked at this often, for the disks and links whose changes the system does not announce."""
SETTLE_SECONDS = 0.15
GLANCE_SECONDS = 0.02

Stamp = tuple[int, ...] | None


class Superseded(Exception):
    """A file was saved, so the work under way is of no more use."""


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (OSError, ValueError):
        return None


class Inputs:
    """The files that one spec read, or tried to, with what they then held."""

    def __init__(self, spec: Path | None = None) -> None:
        self.files: dict[Path, tuple[Stamp, bytes | None]] = {}
        self._spec = spec
        self._translations = po_paths(spec) if spec else []

    def read(self, path: Path) -> bytes:
        # The stamp comes first, so that a save during the read is not missed.
        stamp = _stamp(path)
        self.files[path] = stamp, None
        data = path.read_bytes()
        self.files[path] = stamp, data
        return data

    def changed(self) -> list[Path]:
        found = (
            [each[1] for each in po_paths(self._spec) if each not in self._translations] if self._spec else []
        )
        for path, (stamp, data) in self.files.items():
            if (now := _stamp(path)) != stamp:
                if _content(path) == data:
                    self.files[path] = now, data
                else:
                    found.append(path)
        return found


class Watch:
    """`given` is as for `layout.find_specs`. A spec that later appears in a folder is watched too."""

    def __init__(self, given: Sequence[Path]) -> None:
        self.given = given
        self.specs = layout.find_specs(given)
        self._inputs: dict[Path, Inputs] = {}

    def begin(self, spec: Path) -> Inputs:
        """The spec is up to date until a file that is read through the result changes."""
        self._inputs[spec] = Inputs(spec)
        return self._inputs[spec]

    def stale(self) -> list[Path]:
        try:
            self.specs = layout.find_specs(self.given)
        except InputError:
            self.specs = [path for path in self.given if not path.is_dir()]
        return [spec for spec in self.specs if spec not in self._inputs or self._inputs[spec].changed()]

    def require_fresh(self) -> None:
        if self.stale():
            raise Superseded

    def wait(self) -> list[Path]:
        """The specs that are stale, as soon as there is one."""
        while not self.stale():
            # Folders are watched, since an editor that saves by renaming replaces the file itself.
            events = watchfiles.watch(
                *self._folders(),
                watch_filter=None,
                debounce=10 * QUIET_MILLISECONDS,
                step=QUIET_MILLISECONDS,
                rust_timeout=POLL_MILLISECONDS,
                yield_on_timeout=True,
                recursive=False,
            )
            try:
                next(filter(lambda _: self.stale(), events), None)
            except (OSError, RuntimeError):
                # A folder has gone, or the system has no more watches to give.
                time.sleep(POLL_MILLISECONDS / 1000)
        return self.settled()

    def settled(self) -> list[Path]:
        """The stale specs. A file that is gone or empty is given time, since it may be in mid-save."""
        deadline = time.monotonic() + SETTLE_SECONDS
        while time.monotonic() < deadline and any(
            not _content(path) for spec in self.specs for path in self._inputs.get(spec, Inputs()).changed()
        ):
            time.sleep(QUIET_MILLISECONDS / 1000)
        return self.stale()

    def interrupting(self, runner: Runner) -> Runner:
        """A runner on which long work raises Superseded soon after a save."""
        glanced = 0.0

        def glance() -> None:
            nonlocal glanced
            if time.monotonic() - glanced > GLANCE_SECONDS:
                self.require_fresh()
                glanced = time.monotonic()

        return replace(runner, pool=runner.pool.glancing(glance))

    def _folders(self) -> set[str]:
        files = [path for inputs in self._inputs.values() for path in inputs.files]
        folders = {os.path.dirname(find(path)) for path in files for find in (os.path.abspath, _real_path)}
        return {folder for folder in folders if os.path.isdir(folder)} or {os.curdir}


def _real_path(path: Path) -> str:
    return os.path.realpath(path) if _stamp(path) else os.path.abspath(path)
