"""Puts the library's small functions into a hasty program's own, since V8 gives up on a large function."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from ashdsl.graph import components, is_cycle
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.optimize.assemble import declared
from ashdsl.ir.optimize.calls import callees
from ashdsl.ir.optimize.inline import Caller, Template, template_of
from ashdsl.ir.optimize.steps import GIVE_UP
from ashdsl.ir.program import Module
from ashdsl.link.symbols import OWN

LARGEST: Final = 90


def inline_library(module: Module) -> Module:
    functions = {function.name: function for function in module.functions}
    graph = {name: callees(function) for name, function in functions.items()}
    own = [name for name in functions if not name.startswith(OWN)]
    templates: dict[str, Template] = {}
    for group in components(own, graph.__getitem__):
        for name in group:
            loose = replace(functions[name], body=tree.expand(functions[name].body, _loosened))
            if any(callee in templates for callee in graph[name]):
                loose = replace(loose, body=Caller(loose, templates, 0).block(loose.body, 0))
                functions[name] = declared(loose)
            is_small = name.startswith(OWN) and (size := tree.size(loose.body)) <= LARGEST
            if is_small and not is_cycle(group, graph) and (template := template_of(loose, size)):
                templates[name] = template
    return replace(module, functions=tuple(functions.values()))


def _loosened(node: ir.Stmt) -> list[ir.Stmt]:
    if isinstance(node, ir.Fault):
        return [GIVE_UP]
    return [ir.Assign(node.local, node.value) if isinstance(node, ir.Let) else node]
