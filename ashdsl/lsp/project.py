"""The specs around a file, checked with the editor's unsaved text in place of what is on disk."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ashdsl.check.checker import Checked, check
from ashdsl.check.report import Reference, Symbol
from ashdsl.check.sources.gather import STD, Sources, beside, read_sources
from ashdsl.diagnostics import InputError, Source, Span
from ashdsl.pipeline.storage.layout import GENERATED
from ashdsl.syntax.source import decode

MOST_FOLDERS = 2000
SKIPPED_FOLDERS = (GENERATED, "node_modules", "__pycache__", "site-packages")
_USE = re.compile(r'(?:^|;)\s*+use\s*+"([^"\n]*)"', re.MULTILINE)

Place = tuple[Path, int]
"""Where a name starts. Unlike a span, it is the same in each spec that includes the file."""


def path_of(source: Source) -> Path:
    is_std = source.path.startswith("std:")
    return STD / f"{source.path.removeprefix('std:')}.ash" if is_std else Path(source.path)


def used_path(holder: Path, name: str) -> Path:
    return path_of(Source(name, "")) if name.startswith("std:") else beside(holder, name)


def place_of(span: Span) -> Place:
    return path_of(span.source), span.start


@dataclass(frozen=True)
class Analysis:
    """One spec, with all its files."""

    root: Path
    sources: Sources
    checked: Checked
    inputs: Mapping[Path, bytes | None]

    @cached_property
    def references(self) -> Mapping[Path, list[Reference]]:
        by_source: dict[Source, list[Reference]] = {}
        for reference in self.checked.references:
            by_source.setdefault(reference.span.source, []).append(reference)
        return {path_of(source): found for source, found in by_source.items()}

    @cached_property
    def symbols(self) -> list[Symbol]:
        return list(dict.fromkeys(reference.symbol for reference in self.checked.references))

    def references_at(self, path: Path, offset: int) -> list[Reference]:
        return [each for each in self.references.get(path, ()) if each.span.start <= offset <= each.span.end]


class Project:
    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self.unsaved = dict(unsaved or {})
        self.folders: list[Path] = []
        self._analyses: dict[Path, Analysis] = {}
        self._uses: dict[Path, tuple[object, list[Path]]] = {}

    def read(self, path: Path) -> bytes:
        text = self.unsaved.get(path)
        return path.read_bytes() if text is None else text.encode(errors="surrogatepass")

    def _contents(self, path: Path) -> bytes | None:
        with contextlib.suppress(OSError, ValueError):
            return self.read(path)
        return None

    def analysis(self, root: Path) -> Analysis:
        known = self._analyses.get(root)
        if known is None or any(self._contents(path) != data for path, data in known.inputs.items()):
            inputs: dict[Path, bytes | None] = {}

            def noting(path: Path) -> bytes:
                inputs[path] = None
                data = inputs[path] = self.read(path)
                return data

            sources = read_sources(root, noting)
            known = self._analyses[root] = Analysis(root, sources, check(sources), inputs)
        return known

    def analyses(self, path: Path) -> list[Analysis]:
        return [self.analysis(root) for root in self.roots(path)]

    def roots(self, path: Path) -> list[Path]:
        """The specs that include `path` and that nothing includes; else the file itself.

        A file of cards is no spec alone: it takes its kinds from the file that uses it.
        """
        users: dict[Path, list[Path]] = {}
        for file in dict.fromkeys([*self.unsaved, *self._files_around(path)]):
            for used in self._used_by(file):
                users.setdefault(used, []).append(file)
        reached = [path]
        for file in reached:
            reached += [user for user in dict.fromkeys(users.get(file, ())) if user not in reached]
        return sorted(file for file in reached if file not in users) or [path]

    def _files_around(self, path: Path) -> Iterator[Path]:
        tops = [folder for folder in self.folders if path.is_relative_to(folder)]
        if not tops:
            yield from (file for folder in path.parents[:2] for file in folder.glob("*.ash"))
        for top in tops:
            for folder, subfolders, names in itertools.islice(os.walk(top), MOST_FOLDERS):
                subfolders[:] = [
                    name for name in subfolders if name[0] != "." and name not in SKIPPED_FOLDERS
                ]
                yield from (Path(folder, name) for name in names if name.endswith(".ash") and name[0] != ".")

    def _used_by(self, path: Path) -> list[Path]:
        try:
            stamp = self.unsaved[path] if path in self.unsaved else path.stat().st_mtime_ns
            if path not in self._uses or self._uses[path][0] != stamp:
                names = _USE.findall(decode(self.read(path), str(path)).text)
                self._uses[path] = stamp, [used_path(path, name) for name in names]
        except (OSError, InputError):
            return []
        return self._uses[path][1]

    def forget_unopened(self) -> None:
        self._analyses = {
            root: analysis
            for root, analysis in self._analyses.items()
            if not self.unsaved.keys().isdisjoint(analysis.inputs)
        }

    def occurrences(self, path: Path, offset: int) -> list[Reference]:
        """Each mention of the name at `offset`, in every spec that includes its declaration."""
        analyses = self.analyses(path)
        found = [each for analysis in analyses for each in analysis.references_at(path, offset)]
        declared = {place_of(each.declaration) for each in found if each.declaration}
        for home in {file for file, _ in declared if file != path and file.parent != STD}:
            known = {analysis.root for analysis in analyses}
            analyses += [other for other in self.analyses(home) if other.root not in known]
        names = {each.symbol.name for each in found}
        namesakes = [
            (place_of(each.span), place_of(each.declaration), each)
            for analysis in analyses
            for each in analysis.checked.references
            if each.declaration and each.symbol.name in names
        ]
        # One mention can mean several things, as a policy's score does for choices in several scenes.
        while True:
            mentions = {mention: each for mention, home_place, each in namesakes if home_place in declared}
            linked = {home_place for mention, home_place, _ in namesakes if mention in mentions}
            if linked <= declared:
                return [mentions[mention] for mention in sorted(mentions)]
            declared |= linked
