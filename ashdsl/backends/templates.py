"""Fills a text target's template: the functions, then the state and the tables, then the runtime."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ashdsl.backends.walker import Walker, quote
from ashdsl.ir.build import zero
from ashdsl.ir.program import Life, Program

if TYPE_CHECKING:
    import jinja2

SITES_IN_A_ROW = 3


@cache
def pasted(name: str) -> str:
    """A file of a runtime. None imports another, so that they can simply be joined."""
    return (Path(__file__).parent / name).read_text(encoding="utf-8").strip()


def site_rows(program: Program) -> dict[str, list[list[int | str]]]:
    """By file: lines further down, and the sites there. So a new line in a spec changes one row."""
    files: dict[str, dict[int, list[str]]] = {}
    for site, span in program.sites.items():
        files.setdefault(span.source.name or f"{program.name}.ash", {}).setdefault(span.line, []).append(site)
    found: dict[str, list[list[int | str]]] = {file: [] for file in files}
    for file, lines in files.items():
        reached = 0
        for line, sites in sorted(lines.items()):
            for at in range(0, len(sites), SITES_IN_A_ROW):
                found[file].append([line - reached, *sites[at : at + SITES_IN_A_ROW]])
                reached = line
    return found


@cache
def _environment() -> jinja2.Environment:
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


def render(name: str, walker: Walker, runtime: str) -> str:
    module = walker.module
    return template(name).render(
        module=module,
        functions=list(walker.functions()),
        tuned=[
            walker.attribute(variable.name) for variable in module.variables if variable.life == Life.TUNED
        ],
        sites=site_rows(module.program),
        w=walker,
        quote=quote,
        zero=zero,
        runtime=runtime,
    )
