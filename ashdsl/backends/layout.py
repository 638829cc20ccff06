"""The tables that tell a runtime how a program's state is laid out, and the template that holds them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ashdsl import builtins
from ashdsl.backends.walker import Walker, quote
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir

if TYPE_CHECKING:
    import jinja2

LIMITS = {
    "MAX_INT": builtins.MAX_INT,
    "MAX_SEED": builtins.MAX_SEED,
    "MAX_PIECES": builtins.MAX_PIECES,
    "MAX_STEPS": builtins.MAX_STEPS,
    "INDEX_CAP": abi.INDEX_CAP,
}

TEMPLATE_NAMES = frozenset(LIMITS) | {
    *(
        "TUNABLES",
        "NAMES",
        "SITES",
        "CLASSES",
        "DEFAULT_ENTRY",
        "MINSTD",
        "ARITY",
        "Params",
        "State",
        "clearZones",
    ),
    *("PARAMS", "KINDS", "MEMBERS", "DESIGNS", "VARIABLES", "ARRAYS", "ZONES", "COMMANDS"),
}
"""What each target's template defines."""


def coding(of: ir.Type, names: str | None) -> str:
    """How a value is written outside the kernel: `int`, `bool`, `data`, `piece KIND` or a table of names."""
    return names or (f"piece {of.kind}" if of.tag == "piece" else of.tag)


def tables(walker: Walker) -> dict[str, list[tuple[object, ...]]]:
    """Each table's heading, which is its name and then its columns, and its rows."""
    program, attribute = walker.program, walker.attribute
    return {
        "PARAMS: name, attribute, coding": [
            (param.name, walker.param(param.name), coding(param.type, param.names))
            for param in program.params
        ],
        "KINDS: name, attribute of `every`, whether its designs are tunable": [
            (kind.name, attribute(kind.every), kind.tunable) for kind in program.kinds
        ],
        "MEMBERS: kind, whether it is a stat, name, attribute, coding, default": [
            (
                kind.name,
                is_stat,
                item.name,
                walker.member(item.name),
                coding(item.type, item.names),
                item.default,
            )
            for kind in program.kinds
            for is_stat, members in ((True, kind.stats), (False, kind.fields))
            for item in members
        ],
        "DESIGNS: kind, name, title": [
            (kind.name, *design) for kind in program.kinds for design in kind.designs
        ],
        "VARIABLES: attribute, coding, section and key in a save": [
            (attribute(item.name), coding(item.type, item.names), *(item.saved or (None, None)))
            for item in program.variables
        ],
        "ARRAYS: attribute, size, whether it is a stack, names, section and key in a save": [
            (attribute(item.name), item.size, item.stack, item.names, *(item.saved or (None, None)))
            for item in program.arrays
        ],
        "ZONES: attribute, kind, name in a save": [
            (attribute(zone.name), zone.kind, zone.saved) for zone in program.zones
        ],
        "COMMANDS: name, short name, number of indices, scene (0 in a fight)": list(program.commands),
    }


def site_lines(program: ir.Program) -> str:
    """One line, from file to site to line. It has no columns, so editing a number leaves it as it is."""
    files: dict[str, dict[str, int]] = {}
    for site, span in program.sites.items():
        files.setdefault(span.source.name or f"{program.name}.ash", {})[site] = span.line
    listed = (
        f"{quote(file)}: {{{', '.join(f'{quote(site)}: {line}' for site, line in lines.items())}}}"
        for file, lines in files.items()
    )
    return f"{{{', '.join(listed)}}}"


@cache
def _environment() -> jinja2.Environment:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["param"] = lambda name, walker: walker.param(name)
    environment.filters["member"] = lambda name, walker: walker.member(name)
    return environment


def template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


def render(name: str, walker: Walker, functions: Iterable[str] = (), **extra: object) -> str:
    printed = list(functions)
    program = walker.program
    stored = [item.name for item in program.variables] + [item.name for item in program.arrays]
    stored += [zone.name for zone in program.zones] + [kind.every for kind in program.kinds]
    constants = sorted(
        walker.constants.items(), key=lambda item: (item[0].partition("_")[0], item[1], item[0])
    )
    return template(name).render(
        program=program,
        attributes=[walker.attribute(item) for item in stored],
        w=walker,
        quote=quote,
        functions=printed,
        constants=constants,
        limits=LIMITS,
        tables=tables(walker),
        sites=site_lines(walker.program),
        **extra,
    )
