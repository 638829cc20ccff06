"""Finds the table that a build compares each spec with, and says which it was."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from ashdsl.analysis.classify import MetricTable
from ashdsl.analysis.result import Notice, Row, listed
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.storage import layout
from ashdsl.pipeline.storage.files import require_writable, shown_path
from ashdsl.pipeline.storage.git import Commit, GitRefused, find_commit
from ashdsl.pipeline.storage.metrics_file import read_metrics
from ashdsl.wording.phrases import joined, phrase, strerror


@dataclass(frozen=True)
class Baseline:
    source: Literal["commit", "disk", "none"] = "none"
    path: Path | None = None
    commit: Commit | None = None
    """The one that was searched, whether or not it has the table."""
    table: MetricTable = field(default_factory=dict)
    warning: Notice | None = None


def find_baseline(folder: Path, spec: Path | None, base: str | None) -> Baseline:
    """For the spec that is built into `folder`. Only where no `base` was given may the disk stand in."""
    path = folder / layout.METRICS
    require_writable(path)
    try:
        found = _committed(folder, spec, base)
    except GitRefused as refusal:
        if base:
            message = phrase(
                "The table of {name} at `{base}` cannot be read. {reason}",
                name=folder.name,
                base=base,
                reason=strerror(refusal),
            )
            raise InputError(Diagnostic("BAD_BASE", message, "--base")) from None
        message = phrase(
            "HEAD cannot be read, so a second build will hide a CROSS. {reason}", reason=strerror(refusal)
        )
        found = Baseline(warning=Notice("GIT_REFUSED", message))
    if base or found.path or not path.exists():
        return found
    fix = phrase("Mend the line, or delete the file to start afresh.")
    table = read_metrics(path.read_bytes(), shown_path(path), fix)
    return replace(found, source="disk", path=path, table=table)


def _committed(folder: Path, spec: Path | None, base: str | None) -> Baseline:
    homes = [folder]
    if base and spec:
        # A base that was asked for is meant, even when `--out` sends the files elsewhere.
        homes.append(layout.generated_folder(spec))
    commit = None
    for home in dict.fromkeys(homes):
        if not (commit := find_commit(home, base or "HEAD")):
            continue
        for path in _places(commit, home, spec):
            if (data := commit.get(path)) is not None:
                fix = phrase("Mend the file or delete it, commit that, and build again.")
                fix = phrase("Give a `--base` whose table is sound.") if base else fix
                table = read_metrics(data, f"{commit.name}:{shown_path(path)}", fix)
                return Baseline("commit", path, commit, table)
    return Baseline(commit=commit)


def _places(commit: Commit, home: Path, spec: Path | None) -> Iterator[Path]:
    yield home / layout.METRICS
    if spec and (former := commit.former_path(spec)) and former != spec:
        out = None if home == layout.generated_folder(spec) else home.parent
        yield layout.generated_folder(former, out) / layout.METRICS


def base_json(baselines: Mapping[Path, Baseline], base: str | None) -> Row:
    commits = {found.commit.hash for found in baselines.values() if found.commit}
    tables = [
        {"spec": folder.name, "source": found.source, "path": found.path and shown_path(found.path)}
        for folder, found in baselines.items()
    ]
    return {"ref": base or "HEAD", "commit": commits.pop() if len(commits) == 1 else None, "tables": tables}


def base_text(baselines: Mapping[Path, Baseline]) -> str:
    groups: dict[str, list[str]] = {}
    renames = []
    for folder, found in baselines.items():
        commit = found.commit and f"{found.commit.name} ({found.commit.hash[:7]})"
        if found.commit and found.commit.hash.startswith(found.commit.name):
            commit = phrase("commit {hash}", hash=found.commit.hash[:7])
        words = {
            "commit": phrase("Compared with {commit}", commit=commit),
            "disk": phrase("Compared with the last build on disk"),
            "none": phrase("No table at {commit} to compare with", commit=commit)
            if commit
            else phrase("No earlier table to compare with"),
        }
        groups.setdefault(words[found.source], []).append(folder.name)
        if found.path and found.path.parent.name != folder.name:
            renames.append(
                phrase("The spec {name} was {name2} then.", name=folder.name, name2=found.path.parent.name)
            )
    parts = [
        phrase("{text}: {names}.", text=text, names=listed(names)) if len(groups) > 1 else text + "."
        for text, names in groups.items()
    ]
    return joined(" ", *parts, *renames)
