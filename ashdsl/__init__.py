"""ashdsl: a small language for game rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import os

    from ashdsl.pipeline.commands.loaded import LoadedSpec

__all__ = ["load"]


def load(path: str | os.PathLike[str]) -> LoadedSpec:
    """Checks a spec. Its `run`, `measure` and `review` return what `--format json` prints.

    Bad input raises `ashdsl.diagnostics.InputError`.
    """
    from ashdsl.pipeline.commands.loaded import LoadedSpec

    return LoadedSpec(path)
