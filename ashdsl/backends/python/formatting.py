"""Lays out `sim.py` with black, one top-level part at a time, so that an edit formats only what changed."""

from __future__ import annotations

from collections.abc import MutableMapping

_BETWEEN_PARTS = "\n\n\n"


def format_python(text: str, cache: MutableMapping[str, str] | None = None) -> str:
    """`cache` maps a part to its layout."""
    known = {} if cache is None else cache
    parts = []
    for part in text.strip("\n").split(_BETWEEN_PARTS):
        if part.startswith("# fmt: off"):
            parts.append(part)
            continue
        laid_out = known.get(part)
        if laid_out is None:
            laid_out = known[part] = _black(part)
        parts.append(laid_out)
    return _BETWEEN_PARTS.join(parts) + "\n"


def _black(part: str) -> str:
    from black import format_str
    from black.mode import Mode, TargetVersion

    return format_str(part, mode=Mode(target_versions={TargetVersion.PY310})).strip("\n")
