"""The manual's pages, and the fenced blocks in them."""

import re
from typing import NamedTuple

from tests.conftest import ROOT

PAGES = sorted(
    path.relative_to(ROOT).as_posix() for p in ("README*.md", "docs/**/*.md") for path in ROOT.glob(p)
)
FENCE = re.compile(r"^```(\S*).*\n((?s:.*?))^```$", re.MULTILINE)


class Block(NamedTuple):
    language: str
    text: str
    place: str


def read(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page):
    text = read(page)
    for fence in FENCE.finditer(text):
        line = text.count("\n", 0, fence.start()) + 1
        yield Block(fence[1], fence[2], f"{page}:{line}")
