"""The colours of the report and its charts."""

from typing import Literal

FONT = "Arial, Helvetica, sans-serif"
INK = "#1f2933"
QUIET = "#616e7c"
GRID = "#e8ecf0"
BLUE = "#2f639b"
PALE_BLUE = "#d9e6f3"
RED = "#b9352b"

Tone = Literal["plain", "broken", "drift", "quiet"]

# DRIFT has a size and no direction, so it has one colour, which stands for neither good nor bad.
TONES: dict[Tone, str] = {"plain": BLUE, "broken": RED, "drift": "#6a55b5", "quiet": "#8793a0"}
