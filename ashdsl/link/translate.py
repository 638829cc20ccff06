"""Turns one function of the library into IR.

The library may use assignments, `if`, `while`, `for`, `break`, `return` and `raise`; arithmetic, in which
`//` and `%` truncate; f-strings; and lists and dicts written out, which are data. A local is known to the end
of the block that first assigns it. A test of what is known when linking leaves only the arm that it chose.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Mapping
from typing import Final, Protocol

from ashdsl.ir import nodes as ir
from ashdsl.ir.build import NULL, Operand, Scope, cell, convert, negate, number, op, operand, when
from ashdsl.ir.operations import EXPANDED, OPERATIONS
from ashdsl.ir.types import RecordType, Scalar, element_of, kind_of
from ashdsl.link.sources import Definition, type_named

_OPERATORS: Final[Mapping[type, str]] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "div", ast.Mod: "mod"},
    **{ast.Eq: "eq", ast.NotEq: "ne", ast.Is: "eq", ast.IsNot: "ne", ast.BitXor: "xor"},
    **{ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.LShift: "mul", ast.RShift: "div"},
}
_CONVERSIONS: Final = {"int": ir.INT, "bool": ir.BOOL, "str": ir.TEXT, "word": ir.WORD}


class Names(Protocol):
    """What the prelude's names mean in one program."""

    def call(self, name: str, *args: Operand) -> ir.Expr: ...
    def state(self, name: str) -> ir.Expr: ...
    def known(self, name: str) -> ir.Expr: ...
    def of_kind(self, kind: str, name: str) -> ir.Expr: ...
    def field(self, owner: ir.Expr, name: str) -> ir.Expr: ...


class Translation:
    def __init__(
        self, names: Names, source: Definition, given: Mapping[str, ir.Expr], result: ir.Type
    ) -> None:
        self.names = names
        self.source = source
        self.result = result
        self.locals = dict(given)
        self.scope = Scope(given)

    def block(self, nodes: Iterable[ast.stmt]) -> ir.Block:
        outer = dict(self.locals)
        lines = self._lines(nodes)
        self.locals = outer
        return lines

    def _lines(self, nodes: Iterable[ast.stmt]) -> ir.Block:
        lines: list[ir.Stmt] = []
        for node in nodes:
            lines += self._statement(node)
            if lines and isinstance(lines[-1], ir.Return):
                break
        return tuple(lines)

    def _statement(self, node: ast.stmt) -> Iterable[ir.Stmt]:
        match node:
            case ast.Expr(value=ast.Constant()):
                return []
            case ast.Expr():
                return [ir.Do(self.expr(node.value))]
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=value) if (
                value
            ):
                made = self.expr(value)
                if isinstance(target, ast.Name) and target.id not in self.locals:
                    return [ir.Let(self._declare(target.id, made.type), made)]
                place = self.expr(target)
                return [ir.Assign(place, _fitted(made, place.type))]
            case ast.AugAssign():
                place = self.expr(node.target)
                return [ir.Assign(place, self._binary(place, node.op, self.expr(node.value)))]
            case ast.If():
                test = self.expr(node.test)
                if isinstance(test, ir.Const):
                    return self._lines(node.body if test.value else node.orelse)
                return when(test, *self.block(node.body), otherwise=self.block(node.orelse))
            case ast.While():
                test = self.expr(node.test)
                return [] if test == operand(False) else [ir.While(test, self.block(node.body))]
            case ast.For(target=ast.Name(id=name)):
                return self._for(name, node)
            case ast.Break():
                return [ir.Break()]
            case ast.Return():
                return [ir.Return(_fitted(self.expr(node.value), self.result) if node.value else None)]
            case ast.Raise(exc=ast.Call(args=[ast.Constant(value=str(code)), site])):
                return [ir.Fault(code, self.expr(site))]
            case ast.Raise(exc=ast.Call(args=[message])):
                return [ir.Refuse(self.expr(message))]
        raise SyntaxError(f"the library's {self.source.name} cannot use `{ast.unparse(node)}`")

    def _declare(self, name: str, of: ir.Type) -> ir.Local:
        local = self.locals[name] = ir.Local(of, self.scope.claim(name))
        return local

    def _for(self, name: str, node: ast.For) -> list[ir.Stmt]:
        match node.iter:
            case ast.Call(func=ast.Name(id="range"), args=args):
                *_, start, stop = number(0), *map(self.expr, args)
                return [ir.ForRange(self._declare(name, ir.INT), start, stop, self.block(node.body))]
        items = self.expr(node.iter)
        return [ir.ForEach(self._declare(name, element_of(items.type)), items, self.block(node.body))]

    def expr(self, node: ast.expr) -> ir.Expr:
        match node:
            case ast.Constant(value=int() | str() | None as value):
                return operand(value)
            case ast.Name():
                return self.locals.get(node.id) or _constant(self.source.namespace[node.id], node.id)
            case ast.Attribute():
                return self._attribute(node.value, node.attr)
            case ast.Subscript():
                return cell(self.expr(node.value), self.expr(node.slice))
            case ast.BinOp(left=left, op=sign, right=right) | ast.Compare(left, [sign], [right]):
                return self._binary(self.expr(left), sign, self.expr(right))
            case ast.UnaryOp():
                inner = self.expr(node.operand)
                if isinstance(inner, ir.Const) and isinstance(inner.value, int):
                    return operand(not inner.value if isinstance(node.op, ast.Not) else -inner.value)
                return negate(inner) if isinstance(node.op, ast.Not) else op("sub", 0, inner)
            case ast.BoolOp():
                return self._logic(isinstance(node.op, ast.Or), node.values)
            case ast.IfExp():
                test = self.expr(node.test)
                if isinstance(test, ir.Const):
                    return self.expr(node.body if test.value else node.orelse)
                then, otherwise = self.expr(node.body), self.expr(node.orelse)
                of = _common(then, otherwise)
                return ir.Cond(of, test, _fitted(then, of), _fitted(otherwise, of))
            case ast.JoinedStr():
                return op("concat", *(convert(self.expr(part), ir.TEXT) for part in node.values))
            case ast.FormattedValue():
                return self.expr(node.value)
            case ast.List():
                return op("list", *map(self.expr, node.elts))
            case ast.Dict():
                keys = [str(key.value) for key in node.keys if isinstance(key, ast.Constant)]
                return ir.Record(ir.DATA, tuple(zip(keys, map(self.expr, node.values), strict=True)))
            case ast.Call(func=ast.IfExp(test=flag, body=first, orelse=second)):
                return self._call(
                    ast.unparse(first if self.expr(flag) == operand(True) else second), node.args
                )
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node.args)
        raise SyntaxError(f"the library's {self.source.name} cannot use `{ast.unparse(node)}`")

    def _attribute(self, owner: ast.expr, name: str) -> ir.Expr:
        match owner:
            case ast.Name(id="s"):
                return self.names.state(name)
            case ast.Name(id="known"):
                return self.names.known(name)
            case ast.Name(id=enum) if enum not in self.locals:
                return number(getattr(self.source.namespace[enum], name))
            case ast.Call(func=ast.Name(id="kind"), args=[of]):
                return self.names.of_kind(kind_of(self.expr(of).type), name)
        return self.names.field(self.expr(owner), name)

    def _binary(self, left: ir.Expr, sign: ast.AST, right: ir.Expr) -> ir.Expr:
        if isinstance(sign, ast.LShift | ast.RShift):
            assert isinstance(right, ir.Const) and isinstance(right.value, int)
            right = number(2**right.value)
        of = _common(left, right)
        name = "concat" if of == ir.TEXT and isinstance(sign, ast.Add) else _OPERATORS[type(sign)]
        return op(name, _fitted(left, of), _fitted(right, of))

    def _logic(self, deciding: bool, nodes: Iterable[ast.expr]) -> ir.Expr:
        tests: list[ir.Expr] = []
        for node in nodes:
            test = self.expr(node)
            if test == operand(deciding):
                # The library's tests have no effects.
                return test
            tests += [] if test == operand(not deciding) else [test]
        if len(tests) < 2:
            return tests[0] if tests else operand(not deciding)
        return op("or" if deciding else "and", *tests)

    def _call(self, name: str, nodes: list[ast.expr]) -> ir.Expr:
        match name, nodes:
            case "table", [ast.Constant(value=str(table))]:
                return ir.Table(ir.DATA, table)
            case "isinstance", [value, of]:
                return operand(self.expr(value).type == type_named(ast.unparse(of)))
        args = [self.expr(node) for node in nodes]
        if name in _CONVERSIONS:
            return convert(args[0], _CONVERSIONS[name])
        if isinstance(made := type_named(name), RecordType):
            return ir.Op(made, "new", ())
        if name == "len" or (name in OPERATIONS and name not in EXPANDED):
            return op("size" if name == "len" else name, *args)
        return self.names.call(name, *args)


def _constant(value: object, name: str) -> ir.Expr:
    return number(value, name) if isinstance(value, int) else NULL


def _common(first: ir.Expr, second: ir.Expr) -> ir.Type:
    """None takes the type of a reference on the other side, and a number as written that of a word."""
    for one, other in ((first, second), (second, first)):
        if (one == NULL and not isinstance(other.type, Scalar)) or other.type == ir.WORD:
            return other.type
    return first.type if first.type == second.type else ir.DATA


def _fitted(value: ir.Expr, of: ir.Type) -> ir.Expr:
    if isinstance(value, ir.Const) and of == ir.WORD:
        return ir.Const(of, value.value)
    return convert(value, of) if isinstance(value, ir.Const) or of == ir.DATA else value
