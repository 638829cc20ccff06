"""Where the parser, and all else that ashdsl keeps between commands, is cached."""

from __future__ import annotations

import os
from pathlib import Path


def cache_folder() -> Path:
    if chosen := os.environ.get("ASHDSL_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("ashdsl", appauthor=False)
