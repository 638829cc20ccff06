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


def _pattern(text: Phrase, language: str) -> str:
    if language == "en":
        return text.pattern
    between = re.compile(r"(?<=})[^{]+")
    return chinese().get(text.key) or between.sub(
        lambda gap: CHINESE_JOINTS.get(gap[0], gap[0]), text.pattern
    )


def said(text: str, language: str) -> str:
    if not isinstance(text, Phrase):
        return text
    values = {name: said(v, language) if isinstance(v, str) else v for name, v in text.values.items()}
    return _pattern(text, language).format_map(values)


def _html(text: str, language: str) -> Markup:
    """Backticks mark code in a pattern, and stay text in a spec's own words."""
    if not isinstance(text, Phrase):
        return escape(text)
    pattern = re.sub(r"`([^`]*)`", r"<code>\1</code>", str(escape(_pattern(text, language))))
    return Markup(
        pattern.format_map(
            {n: _html(v, language) if isinstance(v, str) else v for n, v in text.values.items()}
        )
    )


def bilingual(text: str) -> Markup:
    """The page's style shows one of the two."""
    english, other = (_html(text, language) for language in LANGUAGES)
    return (
        english
        if english == other
        else Markup(f'<span lang="en">{english}</span><span lang="zh">{other}</span>')
    )
