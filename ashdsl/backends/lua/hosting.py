"""Serves `kernel.lua` to the harness."""

from __future__ import annotations

from pathlib import Path


def command(runtime: Path, kernel: Path, fetch: object) -> list[Path]:
    return [runtime, Path(__file__).with_name("serve.lua"), kernel]
