"""Cuts a failing spec down to what matters."""

from collections.abc import Callable


def extent(lines, start):
    """The end of the line's block, if it opens one."""
    if not lines[start].endswith("{"):
        return start + 1
    indent = len(lines[start]) - len(lines[start].lstrip())
    closing = (i for i in range(start + 1, len(lines)) if lines[i][indent:].startswith("}"))
    return next(closing, start) + 1


def reduce_spec(text: str, still_fails: Callable[[str], bool]) -> str:
    lines, size = text.splitlines(), None
    while size != len(lines):
        size = len(lines)
        for outermost_only in (True, False):
            for start in reversed(range(len(lines))):
                if start >= len(lines) or lines[start].lstrip().startswith("}"):
                    continue
                if outermost_only and not lines[start].endswith("{"):
                    continue
                shorter = lines[:start] + lines[extent(lines, start) :]
                if still_fails("\n".join(shorter)):
                    lines = shorter
    return "\n".join(lines) + "\n"
