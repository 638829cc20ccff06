"""Fills the templates in `assets/`. Every value is escaped unless it is Markup."""

from __future__ import annotations

from pathlib import Path

import jinja2

from ashdsl.report.words import bilingual
from ashdsl.wording.language import said
from ashdsl.wording.phrases import phrase

_environment = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "assets"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals.update(phrase=phrase, said=said, words=bilingual)


def render(template: str, **values: object) -> str:
    return _environment.get_template(template).render(values)
