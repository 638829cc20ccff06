"""The page's own words, for a PO file to list."""

from __future__ import annotations

import json
import re
from pathlib import Path


def page_phrases() -> dict[str, str]:
    """In English, by their keys."""
    script = (Path(__file__).parent / "scripts/phrases.js").read_text("utf-8")
    return {
        key: json.loads(text) for key, text in re.findall(r'(?m)^  (\w+): \[\s*("(?:[^"\\]|\\.)*")', script)
    }
