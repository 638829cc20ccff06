"""Prints a program as `kernel.js` and `kernel.script.js`, and its types as `kernel.d.ts`."""

from __future__ import annotations

from collections.abc import Iterable

from ashdsl.backends.js.inlining import InliningWalker
from ashdsl.backends.js.walker import JsWalker
from ashdsl.backends.templates import pasted, render, template
from ashdsl.backends.walker import quote
from ashdsl.ir import nodes as ir
from ashdsl.ir.program import Life, Module, Program
from ashdsl.ir.types import EnumType, PieceType, Stored
from ashdsl.link.linker import link

RUNTIME = ("js/runtime/primitives.js", "js/runtime/interface.js", "js/runtime/main.js")
EXPORT = "export { start, load, Fault, Lab };"


def print_js(program: Program) -> str:
    return print_module(link(program))


def print_module(module: Module) -> str:
    walker = (InliningWalker if module.program.optimized else JsWalker)(module)
    return render("js/kernel.js.jinja", walker, "\n\n".join(map(pasted, RUNTIME)))


def as_script(module: str) -> str:
    """`kernel.js` without what only a module may have: its `export`, and the command line's `import.meta`."""
    body = module.partition(EXPORT)[2].removesuffix(pasted(RUNTIME[-1]) + "\n").strip()
    return template("js/kernel.script.js.jinja").render(body=body)


def print_types(program: Program) -> str:
    def union(names: Iterable[str | None]) -> str:
        return " | ".join(quote(name) for name in names if name is not None) or "never"

    def type_of(of: Stored) -> str:
        if isinstance(of, PieceType):
            return f"{union(program.tables.get(f'kind {of.kind}', ()))} | null"
        return (
            union(program.tables[of.table])
            if isinstance(of, EnumType)
            else "number"
            if of == ir.INT
            else "boolean"
        )

    return template("js/kernel.d.ts.jinja").render(
        program=program,
        params=[
            variable for variable in program.variables if variable.life == Life.TUNED and variable.address
        ],
        kinds=[kind for kind in program.kinds if kind.name != "seat"],
        quote=quote,
        union=union,
        type_of=type_of,
    )
