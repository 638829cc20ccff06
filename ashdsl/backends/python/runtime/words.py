"""Commands as words: a name and its indices."""

import re
from typing import Any

from .generated import ARITY, COMMANDS, INDEX_CAP
from .values import FIGHTING

UNKNOWN_WORD, MALFORMED_WORD = 1, 2
INDICES = re.compile(r"([0-9]+(,[0-9]+)*)?")


def make_menus() -> dict[int, list[tuple[str, int]]]:
    """The names that each scene knows, longest first."""
    menus: dict[int, list[tuple[str, int]]] = {}
    for order, (name, short, _, scene) in enumerate(COMMANDS):
        menus.setdefault(scene, []).extend((known, order) for known in (name, short) if known)
    return {scene: sorted(menu, key=lambda item: -len(item[0])) for scene, menu in menus.items()}


MENUS = make_menus()


def read_word(s: Any, word: str) -> list[int]:
    """The command's number, then ARITY indices."""
    for name, order in MENUS.get(0 if s.phase == FIGHTING else s.scene, ()):
        if word.startswith(name) and INDICES.fullmatch(word, len(name)):
            digits = [index.lstrip("0") for index in word[len(name) :].split(",") if index]
            if len(digits) != COMMANDS[order][2]:
                return [MALFORMED_WORD] + [0] * ARITY
            indices = [INDEX_CAP if len(index) > 9 else int(index or "0") for index in digits]
            return [order, *indices] + [0] * (ARITY - len(indices))
    return [UNKNOWN_WORD] + [0] * ARITY


def write_word(s: Any, order: int, indices: list[int]) -> str:
    name, short, arity, _ = COMMANDS[order]
    word: str = short or name
    digits = ",".join(map(str, indices[:arity]))
    # Where another command is named `go2`, index 2 of `go` is written `go02`.
    while arity and read_word(s, word + digits)[0] != order:
        word += "0"
    return word + digits
