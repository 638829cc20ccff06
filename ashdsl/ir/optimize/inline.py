"""Puts small functions, and those that are called once, in the place of their calls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Final, NamedTuple

from ashdsl.graph import components, is_cycle, reach
from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope
from ashdsl.ir.optimize.calls import RUN, callees, pruned
from ashdsl.ir.optimize.returns import at_returns, with_last_returns
from ashdsl.ir.program import Program
from ashdsl.ir.types import ListType

# Sizes are counts of expressions.
SMALL: Final = 24
WHOLE: Final = 2500
"""A run that would be no larger becomes one function, and no function grows past it."""
MEDIUM: Final = 400
"""For a function that is called once, or by the run itself, whose arguments are often constants."""
COPIES: Final = 120
"""What the copies of any other function may add up to."""
DEEPEST: Final = 16
"""Python compiles no more than 20 nested loops."""


class Template(NamedTuple):
    """A function whose returns all stand last."""

    params: tuple[ir.Local, ...]
    body: ir.Block
    size: int
    depth: int
    assigned: frozenset[str]


def inline_calls(program: Program) -> Program:
    functions = {function.name: function for function in program.functions}
    graph = {name: callees(function) for name, function in functions.items()}
    graph = {name: graph[name] for name in reach([RUN], graph.__getitem__)}
    sizes = {name: tree.size(functions[name].body) for name in graph}
    whole: dict[str, int] = {}
    for name, targets in graph.items():
        whole[name] = min(WHOLE, sizes[name] + sum(whole.get(target, WHOLE) for target in targets))
    sites = Counter(target for targets in graph.values() for target in targets)
    copies = COPIES * (5 if program.is_hasty else 1)
    templates: dict[str, Template] = {}
    for group in components(graph, graph.__getitem__):
        for name in group:
            function, size = functions[name], sizes[name]
            if any(target in templates for target in graph[name]):
                caller = Caller(function, templates, size)
                function = functions[name] = replace(function, body=caller.block(function.body, 0))
                size = caller.size
            largest = MEDIUM if sites[name] < 2 or name in graph[RUN] else max(SMALL, copies // sites[name])
            fits = size <= largest or whole[RUN] < WHOLE
            if fits and not is_cycle(group, graph) and (template := template_of(function, size)):
                templates[name] = template
    return pruned(replace(program, functions=tuple(functions.values())))


def template_of(function: ir.Function, size: int) -> Template | None:
    body = with_last_returns(function.body)
    return None if body is None else Template(function.params, body, size, _depth(body), _assigned(body))


def _depth(body: ir.Block) -> int:
    return max((1 + _depth(inner) for node in body for inner in tree.blocks(node)), default=0)


def _assigned(body: ir.Block) -> frozenset[str]:
    targets = (node.target for node in tree.statements(body) if isinstance(node, ir.Assign))
    return frozenset(target.name for target in targets if isinstance(target, ir.Local))


def _is_steady(node: ir.Expr) -> bool:
    """Whether it has no effect, and no call can change it."""
    return isinstance(node, (ir.Const, ir.Local, ir.Param)) or (
        isinstance(node, ir.Global) and isinstance(node.type, ListType)
    )


class Caller:
    def __init__(self, function: ir.Function, templates: dict[str, Template], size: int) -> None:
        self.templates = templates
        self.size = size
        self.depth = 0
        self.scope = Scope(tree.local_names(function))

    def template(self, node: ir.Expr) -> Template | None:
        found = self.templates.get(node.function) if isinstance(node, ir.Call) else None
        return (
            found
            if found and self.size + found.size <= WHOLE and self.depth + found.depth <= DEEPEST
            else None
        )

    def block(self, body: ir.Block, depth: int) -> ir.Block:
        lines: list[ir.Stmt] = []
        for node in body:
            node = tree.with_blocks(node, lambda inner: self.block(inner, depth + 1))
            self.depth = depth
            if any(self.template(part) for part in tree.expressions(tree.values(node))):
                self.statement(tree.with_values(node, self.formula), lines)
            else:
                lines.append(node)
        return tuple(lines)

    def formula(self, node: ir.Expr) -> ir.Expr:
        """A function that is one expression can stand anywhere."""
        node = tree.with_operands(node, self.formula)
        template = self.template(node)
        if template and template.size <= SMALL and all(map(_is_steady, tree.operands(node))):
            match template.body:
                case (ir.Return(value=value),) if value and value.type == node.type:
                    return self.renaming(template, node, [])(value)
        return node

    def statement(self, node: ir.Stmt, lines: list[ir.Stmt]) -> None:
        match node:
            case ir.Do(value=call) if self.template(call):
                self.call(call, lines, lambda value: [] if _is_steady(value) else [ir.Do(value)])
            case ir.Assign(target=ir.Local() as target, value=call) if self.template(call):
                self.call(call, lines, lambda value: [ir.Assign(target, value)])
            case ir.Return(value=ir.Call() as call) if self.template(call):
                self.call(call, lines, lambda value: [ir.Return(value)])
            case (
                ir.Assign(target=ir.Local(), value=ir.Cond() as value) | ir.Return(value=ir.Cond() as value)
            ) if value.then.type == value.otherwise.type == tree.values(node)[0].type:
                then, otherwise = (
                    self.block((replace(node, value=arm),), self.depth + 1)
                    for arm in (value.then, value.otherwise)
                )
                self.statement(ir.If(((value.test, then),), otherwise), lines)
            case ir.Assign():
                lines.append(ir.Assign(node.target, self.lift(node.value, lines)))
            case ir.If(arms=((test, body), *rest)):
                lines.append(ir.If(((self.lift(test, lines), body), *rest), node.otherwise))
            case ir.Do() | ir.Return():
                lines.append(tree.with_values(node, lambda value: self.lift(value, lines)))
            case _:
                lines.append(node)

    def lift(self, node: ir.Expr, lines: list[ir.Stmt]) -> ir.Expr:
        """Moves the calls that it always makes into `lines`, with what must be evaluated before them."""
        if template := self.template(node):
            match template.body:
                case (ir.Return(value=value),) if value and value.type == node.type:
                    return self.renaming(template, self.lift_operands(node, lines), lines)(value)
            result = self.temporary("result", node.type)
            self.call(node, lines, lambda value: [ir.Assign(result, value)])
            return result
        return self.lift_operands(node, lines)

    def lift_operands(self, node: ir.Expr, lines: list[ir.Stmt]) -> ir.Expr:
        parts = list(tree.operands(node))
        for at in range(1 if tree.is_lazy(node) else len(parts)):
            needed: list[ir.Stmt] = []
            parts[at] = self.lift(parts[at], needed)
            if needed:
                parts[:at] = [self.held("earlier", part, lines) for part in parts[:at]]
                lines += needed
        given = iter(parts)
        return tree.with_operands(node, lambda _: next(given))

    def temporary(self, name: str, of: ir.Type) -> ir.Local:
        return ir.Local(of, self.scope.claim(name))

    def held(self, name: str, value: ir.Expr, lines: list[ir.Stmt], *, always: bool = False) -> ir.Expr:
        if _is_steady(value) and not always:
            return value
        local = self.temporary(name, value.type)
        lines.append(ir.Assign(local, value))
        return local

    def call(self, node: ir.Expr, lines: list[ir.Stmt], give: Callable[[ir.Expr], Iterable[ir.Stmt]]) -> None:
        template = self.template(node)
        assert template
        rename = self.renaming(template, self.lift_operands(node, lines), lines)
        lines += at_returns(tree.substitute(template.body, rename), give)

    def renaming(self, template: Template, call: ir.Expr, lines: list[ir.Stmt]) -> tree.ExprChange:
        self.size += template.size
        given = {
            param.name: self.held(param.name, arg, lines, always=param.name in template.assigned)
            for param, arg in zip(template.params, tree.operands(call), strict=True)
        }

        def rename(node: ir.Expr) -> ir.Expr:
            if isinstance(node, ir.Local):
                if node.name not in given:
                    given[node.name] = self.temporary(node.name, node.type)
                return given[node.name]
            return node if isinstance(node, (ir.Const, ir.Global)) else tree.with_operands(node, rename)

        return rename
