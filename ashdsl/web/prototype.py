"""Joins a kernel, what the page must know of its spec, and the page's own files into `prototype.html`."""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ashdsl.analysis.measurement import Measurement
from ashdsl.analysis.result import Result
from ashdsl.analysis.runner import Subject
from ashdsl.model.presentation import Picture
from ashdsl.web.looks import looks
from ashdsl.web.outline import outline
from ashdsl.web.presentation import presentation
from ashdsl.web.secrets import secrets
from ashdsl.web.studies import studies

if TYPE_CHECKING:
    import jinja2

FOLDER = Path(__file__).parent
STYLES = "page pieces suits gauges table seats zones arrays story advice help journal panel print"
LONGEST_LINE = 240
Module = tuple[str, str, list[list[int]]]
"""Its name, its text and its `_imports`."""
_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def prototype_html(
    subject: Subject,
    measurements: Mapping[str, Measurement],
    trials: Mapping[str, Result],
    pictures: Mapping[Picture, str],
) -> str:
    """`trials` has the result of each `rounds`, by its name, and `pictures` the address of each."""
    spec = subject.spec
    facts = {**outline(subject), **looks(spec), **secrets(spec), **studies(subject, measurements, trials)}
    facts |= presentation(spec, pictures)
    # A script imports each of these as "./NAME".
    formulas = subject.formulas_module()
    generated = [("kernel.js", subject.kernel("js").text, []), ("formulas.js", formulas, _imports(formulas))]
    return _template().render(
        name=spec.name,
        facts=_json_lines(facts).replace("<", "\\u003c"),
        styles=[_read(f"styles/{name}.css") for name in (*STYLES.split(), *["ink"] * spec.script.is_of_ink)],
        modules=[(name, _inert(text), imports) for name, text, imports in generated + _scripts()],
        loader=_read("loader.js"),
    )


def _read(name: str) -> str:
    return (FOLDER / name).read_text("utf-8").strip()


@functools.cache
def _template() -> jinja2.Template:
    import jinja2

    environment = jinja2.Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    return environment.from_string(_read("prototype.html.jinja") + "\n")


@functools.cache
def _scripts() -> list[Module]:
    texts = {path.name: _read(f"scripts/{path.name}") for path in FOLDER.glob("scripts/*.js")}
    return [(name, text, _imports(text)) for name, text in sorted(texts.items())]


def _imports(module: str) -> list[list[int]]:
    """Where the name of each imported module starts and ends, as JS counts. The last comes first."""
    import tree_sitter_javascript
    from tree_sitter import Language, Parser

    parser = Parser(Language(tree_sitter_javascript.language()))
    statements = parser.parse(module.encode("utf-16-le"), encoding="utf16le").root_node.children
    quoted = filter(None, (statement.child_by_field_name("source") for statement in reversed(statements)))
    return [[node.start_byte // 2 + 1, node.end_byte // 2 - 1] for node in quoted]


def _inert(text: str) -> str:
    """Text that cannot end its script element. `loader.js` drops the backslash after each `<`."""
    return text.replace("<\\", "<\\\\").replace("</", "<\\/").replace("<!", "<\\!")


def _json_lines(value: object, depth: int = 0) -> str:
    """A line for each fact and each of its items, and for the parts of a long one, for short diffs."""
    line = _compact(value)
    if value and isinstance(value, dict | list | tuple) and (depth < 2 or len(line) > LONGEST_LINE):
        parts = (
            [f"{_compact(key)}:{_json_lines(part, depth + 1)}" for key, part in value.items()]
            if isinstance(value, dict)
            else [_json_lines(part, depth + 1) for part in value]
        )
        return "\n".join((line[0], ",\n".join(parts), line[-1]))
    return line
