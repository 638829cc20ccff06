"""Finds mistakes in a program that a lowering or an optimisation could make."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ashdsl.ir import nodes as ir
from ashdsl.ir.primitives import PRIMITIVES


def problems(program: ir.Program) -> list[str]:
    verifier = _Verifier(program)
    for function in program.functions:
        verifier.function = function
        verifier.block(function.body, set(function.params))
    return verifier.found


def _fits(value: ir.Type, wanted: ir.Type) -> bool:
    return value == wanted or (wanted == ir.DATA and value in (ir.INT, ir.BOOL, ir.TEXT))


class _Verifier:
    function: ir.Function

    def __init__(self, program: ir.Program) -> None:
        self.found: list[str] = []
        self.sites = program.sites
        self.functions = {function.name: function for function in program.functions}
        self.globals = {
            *(ir.Global(variable.type, variable.name) for variable in program.variables),
            *(ir.Global(ir.ARRAY, array.name) for array in program.arrays),
            *(ir.Global(ir.Type("zone", zone.kind), zone.name) for zone in program.zones),
            *(ir.Global(ir.Type("zone", kind.name), kind.every) for kind in program.kinds),
        }

    def need(self, holds: bool, problem: str, node: object) -> None:
        if not holds:
            self.found.append(f"{self.function.name}: {problem}: {node!r:.300}")

    def values(self, nodes: Iterable[ir.Expr], wanted: Iterable[ir.Type], known: set[ir.Local]) -> None:
        for node, of in zip(nodes, wanted, strict=True):
            self.need(_fits(node.type, of), f"expected {of.tag}", node)
            self.expr(node, known)

    def block(self, body: ir.Block, outer: set[ir.Local]) -> None:
        known = set(outer)
        for node in body:
            match node:
                case ir.Let():
                    self.values([node.value], [node.local.type], known)
                    known.add(node.local)
                case ir.Assign():
                    self.values([node.target, node.value], [node.target.type] * 2, known)
                case ir.Do():
                    self.expr(node.value, known)
                case ir.If() | ir.Switch():
                    arms = node.arms if isinstance(node, ir.If) else node.cases
                    tests = [test for test, _ in node.arms] if isinstance(node, ir.If) else [node.value]
                    self.values(tests, [ir.BOOL if isinstance(node, ir.If) else ir.INT] * len(tests), known)
                    for inner in (*(arm for _, arm in arms), node.otherwise):
                        self.block(inner, known)
                case ir.While():
                    self.values([node.test], [ir.BOOL], known)
                    self.block(node.body, known)
                case ir.ForRange():
                    self.values([node.start, node.stop], [ir.INT, ir.INT], known)
                    self.block(node.body, known | {node.local})
                case ir.ForEach():
                    self.values([node.zone], [ir.Type("zone", node.local.type.kind)], known)
                    self.block(node.body, known | {node.local})
                case ir.Return(value=None):
                    self.need(self.function.result == ir.VOID, "no result", node)
                case ir.Return(value=ir.Expr() as value):
                    self.values([value], [self.function.result], known)
                case ir.Fault():
                    self.need(node.site in self.sites, "unknown site", node)

    def expr(self, root: ir.Expr, known: set[ir.Local]) -> None:
        for node in ir.walk(root):
            match node:
                case ir.Local():
                    self.need(node in known, "unknown local", node)
                case ir.Global():
                    self.need(node in self.globals, "unknown global", node)
                case ir.Op():
                    self.need(_takes(PRIMITIVES[node.name].params.split(), node.args), "wrong operands", node)
                    self.need(node.site is None or node.site in self.sites, "unknown site", node)
                case ir.Cell():
                    self.need(
                        (node.array.type, node.index.type) == (ir.ARRAY, ir.INT), "wrong operands", node
                    )
                case ir.Cond():
                    arms_fit = _fits(node.then.type, node.type) and _fits(node.otherwise.type, node.type)
                    self.need(node.test.type == ir.BOOL and arms_fit, "wrong operands", node)
                case ir.Call():
                    callee = self.functions.get(node.function)
                    wanted = callee and [*(param.type for param in callee.params), callee.result]
                    self.need(wanted == [*(arg.type for arg in node.args), node.type], "wrong call", node)


def _takes(tags: list[str], args: Sequence[ir.Expr]) -> bool:
    if tags[-1:] == ["*"]:
        tags = tags[:-2] + tags[-2:-1] * (len(args) - len(tags) + 2)
    return len(tags) == len(args) and all(
        tag in ("any", arg.type.tag) for tag, arg in zip(tags, args, strict=True)
    )
