"""Lays out `sim.py` as black would. The printer writes short lines that way, so black sees only the others.

Where black breaks a line depends on how wide its names, numbers and texts are, and not on what they say. So
it is given the line's shape, with those blanked out, and one answer serves every line of that shape.
"""

from __future__ import annotations

import keyword
import re
import unicodedata
from collections.abc import Iterator
from typing import Final, Protocol

WIDTH: Final = 88
_INDENT: Final = "    "
_TOKEN: Final = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s!-/:-@\[-^`{-~]+""")
_KEPT: Final = frozenset([*keyword.kwlist, "match", "case", "_"])


class Cache(Protocol):
    def get(self, key: str, /) -> str | None: ...
    def __setitem__(self, key: str, value: str, /) -> None: ...


def format_python(text: str, cache: Cache | None = None) -> str:
    """`cache` maps a shape to its layout."""
    kept: Cache = {} if cache is None else cache
    layouts: dict[str, str] = {}

    def laid_out(line: str) -> str:
        if len(line) * (1 if line.isascii() else 2) <= WIDTH and '\\"' not in line:
            return line
        shape = _TOKEN.sub(lambda match: _blanked(match[0]), line)
        if shape not in layouts:
            if (known := kept.get(shape)) is None:
                known = kept[shape] = _by_black(shape)
            layouts[shape] = known
        tokens = iter(_TOKEN.findall(line))
        return _TOKEN.sub(lambda match: _restored(match[0], tokens), layouts[shape])

    code, marker, rest = text.partition("\n# fmt: off\n")
    return "\n".join(map(laid_out, code.split("\n"))) + marker + rest


def _blanked(token: str) -> str:
    # black may choose other quotes for a text that has some inside.
    if token in _KEPT or "\\" in token:
        return token
    if token.isascii():
        return f'"{"x" * (len(token) - 2)}"' if token[0] == '"' else "x" * len(token)
    return "".join(
        char if char == '"' else "x" if char.isascii() else "中" if _is_ideograph(char) else char
        for char in token
    )


def _is_ideograph(char: str) -> bool:
    return unicodedata.name(char, "").startswith("CJK UNIFIED")


def _restored(token: str, originals: Iterator[str]) -> str:
    original = next(originals)
    return token if "\\" in original else original


def _by_black(line: str) -> str:
    """Puts around the line what makes it a program, and takes that away again."""
    from black import format_str
    from black.mode import Mode, TargetVersion

    code = line.lstrip(" ")
    depth = (len(line) - len(code)) // len(_INDENT)
    before = [_INDENT * level + "if x:" for level in range(depth)]
    after = [_INDENT * (depth + 1) + "pass"] if code.endswith(":") else []
    if code.startswith("elif "):
        before += [_INDENT * depth + "if x:", *after]
    elif code.startswith("case "):
        before[-1] = _INDENT * (depth - 1) + "match x:"
    elif code.endswith(","):
        before[-1], after = _INDENT * (depth - 1) + "x = {", [_INDENT * (depth - 1) + "}"]
    source = "\n".join([*before, line, *after, ""])
    lines = format_str(source, mode=Mode(target_versions={TargetVersion.PY310})).split("\n")
    return "\n".join(lines[len(before) : len(lines) - 1 - len(after)])
