"""A phrase as HTML, in English and Chinese."""

from __future__ import annotations

import re
from decimal import Decimal

from markupsafe import Markup, escape

from ashdsl.wording.chinese import chinese_pattern
from ashdsl.wording.language import LANGUAGES
from ashdsl.wording.phrases import Phrase


def as_html(text: str, language: str) -> str:
    """Backticks mark code in a pattern, and stay text in a spec's own words."""
    if not isinstance(text, Phrase):
        return str(escape(text))
    pattern = chinese_pattern(text) if language == "zh" else text.pattern
    pattern = re.sub(r"`([^`]*)`", r"<code>\1</code>", str(escape(pattern)))
    values = {
        name: value if isinstance(value, int | float | Decimal) else as_html(str(value), language)
        for name, value in text.values.items()
    }
    return pattern.format_map(values) if values else pattern


def bilingual(text: str) -> Markup:
    """The page's style shows one of the two."""
    english, other = (as_html(text, language) for language in LANGUAGES)
    both = f'<span lang="en">{english}</span><span lang="zh">{other}</span>'
    return Markup(english if english == other else both)
