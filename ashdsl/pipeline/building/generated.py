"""Brings a folder of generated files up to date, or says how it is not."""

from __future__ import annotations

import contextlib
import difflib
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ashdsl.builtins import NAMED_TARGETS
from ashdsl.pipeline.building.built import DIGESTS_HEADER, FILES
from ashdsl.pipeline.storage.files import exclusive, require_writable, shown_path, write_files
from ashdsl.pipeline.storage.layout import DIGESTS
from ashdsl.wording.phrases import joined, phrase

MOST_DIFF_LINES = 200
MOST_DIFF_COLUMNS = 300


@dataclass(frozen=True)
class Update:
    path: Path
    old: bytes | None
    new: bytes | None
    """None for a file to remove."""

    def diff(self) -> str:
        name = shown_path(self.path)
        if self.old is None or self.new is None:
            return phrase(
                "{name} is missing\n" if self.old is None else "{name} is no longer generated\n", name=name
            )
        old, new = (re.split("\r?\n", data.decode(errors="replace")) for data in (self.old, self.new))
        if old == new:
            return phrase(
                "{name} differs only in its line ends; put `generated/** text eol=lf` in .gitattributes\n",
                name=name,
            )
        diff = difflib.unified_diff(old, new, f"a/{name}", f"b/{name}", n=1, lineterm="")
        lines = [line[:MOST_DIFF_COLUMNS] for line in itertools.islice(diff, MOST_DIFF_LINES)]
        return joined("\n", *lines, *([phrase("(and more)")] if next(diff, None) else [])) + "\n"


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def written_before(folder: Path) -> list[str]:
    """The files in `folder` that an earlier build wrote."""
    path = folder / DIGESTS
    text = path.read_text("utf-8-sig", errors="replace") if path.is_file() else ""
    if DIGESTS_HEADER not in text:
        return []
    return [
        *FILES,
        *(named.file for name, named in NAMED_TARGETS.items() if f"target {name}" in text.splitlines()),
        *(f"tables/{name}.csv" for name in re.findall(r"^table ([^\s/\\:.\x00]+)$", text, re.MULTILINE)),
    ]


def updates(folder: Path, files: Mapping[str, str]) -> Iterator[Update]:
    for name in dict.fromkeys([*files, *written_before(folder)]):
        path = folder / name
        require_writable(path)
        old, new = _content(path), files[name].encode() if name in files else None
        if old != new:
            yield Update(path, old, new)


def synchronise(folders: Mapping[Path, Mapping[str, str]]) -> Sequence[Update]:
    """A file that is already right is not touched."""
    with contextlib.ExitStack() as locks:
        # One order, so that two builds never wait for each other.
        for root in sorted({folder.parent.resolve() for folder in folders}):
            locks.enter_context(exclusive(root))
        pending = [update for folder, files in folders.items() for update in updates(folder, files)]
        # A file goes before the digests.txt that lists it, so a killed build leaves none unlisted.
        removed = sorted((u.path for u in pending if u.new is None), key=lambda path: path.name == DIGESTS)
        write_files({update.path: update.new for update in pending if update.new is not None}, removed)
        for folder in folders:
            for empty in (folder / "tables", folder):
                with contextlib.suppress(OSError):
                    empty.rmdir()
    return pending
