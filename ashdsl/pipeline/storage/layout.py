"""Where a project keeps its specs, and where their generated files go."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.wording.phrases import phrase

SPECS = "specs"
GENERATED = "generated"
METRICS = "metrics.csv"
DIGESTS = "digests.txt"
PROTOTYPE = "prototype.html"
REPORT = "report.html"
LFS_POINTER = b"version https://git-lfs.github.com/spec/"


def project_folder(spec: Path) -> Path:
    """The one that holds `specs/` for a spec in it, and else the spec's own."""
    folder = Path(os.path.abspath(spec)).parent
    return folder.parent if folder.name == SPECS else folder


def generated_folder(spec: Path, out: Path | None = None) -> Path:
    return (out or project_folder(spec) / GENERATED) / spec.stem


def specs_folder() -> Path:
    """The nearest `specs/`, looking up from the working folder as far as the repository's top."""
    for depth, folder in enumerate((Path.cwd(), *Path.cwd().parents)):
        if (folder / SPECS).is_dir():
            return Path(*[".."] * depth, SPECS)
        if (folder / ".git").exists():
            break
    return Path(SPECS)


def find_specs(given: Sequence[Path]) -> list[Path]:
    """A folder stands for each `.ash` directly in it; no path at all, for `specs/`."""
    found: dict[str, Path] = {}
    for path in given or [specs_folder()]:
        specs = [path]
        if path.is_dir() or not given:
            # Editors and macOS leave hidden files that end in .ash.
            specs = sorted(file for file in path.glob("*.ash") if not file.name.startswith("."))
        if not specs:
            fix = phrase("Name a spec, as in `ashdsl build game.ash`, or start a project with `ashdsl init`.")
            raise InputError(
                Diagnostic("NO_SPECS", phrase("There is no .ash file in `{path}`.", path=path), fix=fix)
            )
        for spec in specs:
            found.setdefault(os.path.abspath(spec), spec)
    return list(found.values())
