"""Joins a kernel, what the page must know of its spec, and the page's own files into `prototype.html`."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ashdsl.analysis.measurement import Measurement
from ashdsl.analysis.result import Result
from ashdsl.analysis.runner import Subject
from ashdsl.web.looks import looks
from ashdsl.web.outline import outline
from ashdsl.web.studies import studies

if TYPE_CHECKING:
    import jinja2

FOLDER = Path(__file__).parent
STYLES = ("page", "pieces", "gauges", "seats", "tableau", "table", "story", "panel")
IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+)\.js";\n', re.MULTILINE)


def prototype_html(
    subject: Subject, measurements: Mapping[str, Measurement], trials: Mapping[str, Result]
) -> str:
    """`trials` has the result of each `rounds`, by its name."""
    facts = {**outline(subject), **looks(subject.spec), **studies(subject, measurements, trials)}
    return _template().render(
        name=subject.spec.name,
        facts=_json_lines(facts),
        kernel=_function_body(subject.kernel("js").text),
        styles=[_read(f"styles/{name}.css") for name in STYLES],
        scripts=_scripts(),
    )


def _read(name: str) -> str:
    return (FOLDER / name).read_text("utf-8").strip()


@functools.cache
def _template() -> jinja2.Template:
    import jinja2

    environment = jinja2.Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    template: jinja2.Template = environment.from_string(_read("prototype.html.jinja") + "\n")
    return template


@functools.cache
def _scripts() -> list[str]:
    """The modules as parts of one script, each after those that it imports."""
    joined: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in joined:
            text = _read(f"scripts/{name}.js")
            for imported in IMPORT.findall(text):
                add(imported)
            joined[name] = re.sub(r"^export ", "", IMPORT.sub("", text), flags=re.MULTILINE)

    add("main")
    return list(joined.values())


def _function_body(kernel: str) -> str:
    """A page opened from a file cannot give a module to a worker, so the kernel stops being one."""
    module, marker, _ = kernel.rpartition("\n// The command line.")
    exports = re.search(r"^export (\{.*\};)\n", module, re.MULTILINE)
    assert marker and exports, "kernel.js must have one list of exports, and end with its command line"
    given = exports[1].replace("{", "{ $tunable,", 1)
    body = (
        f"{module[: exports.start()]}{module[exports.end() :]}\n{_read('inside_kernel.js')}\nreturn {given}"
    )
    # Only a string can hold these, and either could end the script element.
    return re.sub(r"<(?=/script|!--)", r"\\x3c", body, flags=re.IGNORECASE)


def _json_lines(facts: Mapping[str, object]) -> str:
    """JSON with a line for each item of a list, so that a change to the spec makes a short diff."""
    compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

    def laid_out(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(map(compact, value)) + "\n]"
        return compact(value)

    members = ",\n".join(f"{compact(key)}:{laid_out(value)}" for key, value in facts.items())
    return f"{{\n{members}\n}}".replace("<", "\\u003c")
