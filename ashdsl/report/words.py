"""A phrase in English or Chinese, as plain text or as HTML."""

from __future__ import annotations

import functools
import re
import tomllib
from pathlib import Path

from markupsafe import Markup, escape

from ashdsl.analysis.phrases import Phrase, phrase

LANGUAGES = ("en", "zh")
CHINESE_JOINTS = {", ": "、", " and ": " 且 ", ": ": "："}


@functools.cache
def chinese() -> dict[str, str]:
    """By the English, which is what the code says."""
    return tomllib.loads((Path(__file__).parent / "assets" / "chinese.toml").read_text("utf-8"))


def translated(word: str) -> str:
    """For a word of a table that the terminal prints too."""
    return phrase(word) if word in chinese() else word


def said(text: str, language: str, *, as_html: bool = False) -> str:
    """In HTML, backticks mark code in a pattern, and stay text in a spec's own words."""
    if not isinstance(text, Phrase):
        return str(escape(text)) if as_html else text
    pattern = text.pattern
    if language == "zh":
        joints = re.sub(r"(?<=})[^{]+", lambda gap: CHINESE_JOINTS.get(gap[0], gap[0]), pattern)
        pattern = chinese().get(text.key, joints)
    if as_html:
        pattern = re.sub(r"`([^`]*)`", r"<code>\1</code>", str(escape(pattern)))
    values = {n: said(v, language, as_html=as_html) for n, v in text.values.items() if isinstance(v, str)}
    return pattern.format_map({**text.values, **values})


def bilingual(text: str) -> Markup:
    """The page's style shows one of the two."""
    english, other = (said(text, language, as_html=True) for language in LANGUAGES)
    both = f'<span lang="en">{english}</span><span lang="zh">{other}</span>'
    return Markup(english if english == other else both)
