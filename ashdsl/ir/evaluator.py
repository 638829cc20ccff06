"""Runs IR inside the compiler: for a spec's constants, for folding, and for metrics' formulas.

A function is turned into closures when it is first called. A record, and the state, are dicts.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from typing import Any, Final, assert_never

from ashdsl.builtins import MAX_INT, truncated
from ashdsl.ir import nodes as ir

Locals = dict[str, Any]
Closure = Callable[[Locals], Any]
"""A statement's gives None to go on, `_BREAK`, or a tuple of what is returned."""

MEANINGS: Final[Mapping[str, Callable[..., Any]]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "eq", "ne", "lt", "le", "gt", "ge")},
    "div": truncated,
    "mod": lambda a, b: a - b * truncated(a, b),
    "min": min,
    "max": max,
    "not": operator.not_,
    "size": len,
    "at": operator.getitem,
    "present": lambda piece: piece,
    "concat": lambda *parts: "".join(parts),
    "letters": list,
    "push": list.append,
    "truncate": lambda items, size: items.__delitem__(slice(size, None)),
}
"""The primitives that code can use which changes no zone and rolls no dice."""
_BREAK: Final = object()


class Fault(Exception):
    def __init__(self, code: str, site: str) -> None:
        super().__init__(code, site)
        self.code = code
        self.site = site


def _apply(name: str, meaning: Callable[..., Any], args: Sequence[Any], site: str) -> Any:
    if name in ("div", "mod") and args[1] == 0:
        raise Fault("divisionByZero", site)
    if name == "at" and not 0 <= args[1] < len(args[0]):
        raise Fault("badIndex", site)
    if name == "present" and args[0] is None:
        raise Fault("nonePiece", site)
    result = meaning(*args)
    if name in ("add", "sub", "mul") and abs(result) > MAX_INT:
        raise Fault("overflow", site)
    return result


def constant_value(node: ir.Op) -> int | None:
    """What an operation on constant numbers gives; None for any other, and for one that would fault."""
    values = [arg.value if isinstance(arg, ir.Const) else None for arg in node.args]
    if node.name not in MEANINGS or not values or not all(isinstance(value, int) for value in values):
        return None
    try:
        result: int = _apply(node.name, MEANINGS[node.name], values, "")
    except Fault:
        return None
    return result


class Evaluator:
    def __init__(
        self,
        function: Callable[[str], ir.Function | Callable[..., Any]],
        state: MutableMapping[str, Any],
        tables: Mapping[str, Any],
        meanings: Mapping[str, Callable[..., Any]] = MEANINGS,
    ) -> None:
        """`function` finds one by name. It may give one that is written in Python."""
        self._function = function
        self._state = state
        self._tables = tables
        self._meanings = meanings
        self._compiled: dict[str, Callable[..., Any]] = {}

    def call(self, name: str, *args: Any) -> Any:
        if name not in self._compiled:
            found = self._function(name)
            self._compiled[name] = self._callable(found) if isinstance(found, ir.Function) else found
        return self._compiled[name](*args)

    def _callable(self, function: ir.Function) -> Callable[..., Any]:
        names, body = [param.name for param in function.params], self._block(function.body)
        return lambda *args: (body(dict(zip(names, args, strict=True))) or (None,))[0]

    def _block(self, body: ir.Block) -> Closure:
        steps = [self._statement(node) for node in body]

        def run(known: Locals) -> Any:
            for step in steps:
                if (jump := step(known)) is not None:
                    return jump
            return None

        return steps[0] if len(steps) == 1 else run

    def _statement(self, node: ir.Stmt) -> Closure:
        match node:
            case ir.Assign(target=ir.Cell() as place):
                items, index, value = map(self._expr, (place.holder, place.index, node.value))
                return lambda known: items(known).__setitem__(index(known), value(known))
            case ir.Let(local=target) | ir.Assign(target=target):
                assert isinstance(target, ir.Local | ir.Global), "constant code assigns no piece's field"
                name, value = target.name, self._expr(node.value)
                state = self._state if isinstance(target, ir.Global) else None
                return lambda known: (known if state is None else state).__setitem__(name, value(known))
            case ir.Do():
                value = self._expr(node.value)
                return lambda known: (value(known), None)[1]
            case ir.Return():
                value = self._expr(node.value) if node.value else lambda _: None
                return lambda known: (value(known),)
            case ir.If():
                arms, rest = (
                    [(self._expr(t), self._block(b)) for t, b in node.arms],
                    self._block(node.otherwise),
                )
                return lambda known: next((body for test, body in arms if test(known)), rest)(known)
            case ir.Switch():
                cases = {case.value: self._block(body) for case, body in node.cases}
                value, rest = self._expr(node.value), self._block(node.otherwise)
                return lambda known: cases.get(value(known), rest)(known)
            case ir.While():
                test = self._expr(node.test)
                return self._loop("", lambda known: iter(lambda: test(known), False), node.body)
            case ir.ForRange():
                start, stop = self._expr(node.start), self._expr(node.stop)
                return self._loop(node.local.name, lambda known: range(start(known), stop(known)), node.body)
            case ir.ForEach():
                return self._loop(node.local.name, self._expr(node.items), node.body)
            case ir.Break():
                return lambda _: _BREAK
            case ir.Fault():
                code, site = node.code, self._expr(node.site)
                return lambda known: _raise(Fault(code, site(known)))
            case ir.Refuse():
                message = self._expr(node.message)
                return lambda known: _raise(ValueError(message(known)))
            case _:
                assert_never(node)

    def _loop(self, name: str, turns: Closure, body: ir.Block) -> Closure:
        turn = self._block(body)

        def run(known: Locals) -> Any:
            for value in turns(known):
                known[name] = value
                if (jump := turn(known)) is not None:
                    return None if jump is _BREAK else jump
            return None

        return run

    def _expr(self, node: ir.Expr) -> Closure:
        match node:
            case ir.Const():
                return lambda _: node.value
            case ir.Local():
                return operator.itemgetter(node.name)
            case ir.Global() | ir.Param():
                return lambda _: self._state[node.name]
            case ir.Table():
                return lambda _: self._tables[node.name]
            case ir.Field():
                owner = self._expr(node.owner)
                return lambda known: owner(known)[node.name]
            case ir.Cell():
                holder, index = self._expr(node.holder), self._expr(node.index)
                return lambda known: holder(known)[index(known)]
            case ir.Cond():
                test, then, otherwise = map(self._expr, (node.test, node.then, node.otherwise))
                return lambda known: then(known) if test(known) else otherwise(known)
            case ir.Call():
                args = [self._expr(arg) for arg in node.args]
                return lambda known: self.call(node.function, *[arg(known) for arg in args])
            case ir.Record():
                entries = [(key, self._expr(value)) for key, value in node.entries]
                return lambda known: {key: value(known) for key, value in entries}
            case ir.Op():
                return self._op(node, [self._expr(arg) for arg in node.args])
            case _:
                assert_never(node)

    def _op(self, node: ir.Op, args: list[Closure]) -> Closure:
        name, site = node.name, node.site
        if name in ("and", "or"):
            return lambda known: (all if name == "and" else any)(arg(known) for arg in args)
        if name == "convert":
            return (lambda known: str(args[0](known))) if node.type == ir.TEXT else args[0]
        meaning = self._meanings[name]
        if site:
            return lambda known: _apply(name, meaning, [arg(known) for arg in args], site)
        return lambda known: meaning(*[arg(known) for arg in args])


def _raise(error: Exception) -> None:
    raise error
