"""Calls, and ink's functions as rules. A function has a version for each sort of arguments."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Final, NamedTuple

from ashdsl.diagnostics import Span
from ashdsl.ink import natives
from ashdsl.ink import nodes as ink
from ashdsl.ink.making import At
from ashdsl.ink.outline import Place
from ashdsl.ink.prose import Leap, Prose
from ashdsl.ink.unit import Unit
from ashdsl.ink.values import UNKNOWN, VOID, Sort, Value, Variable, sorts_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

MOST_OPEN: Final = 8
"""Functions that are made in the middle of their callers, which saves passes and costs Python's stack."""


class Version(NamedTuple):
    function: Place
    given: tuple[Variable | frozenset[object], ...]
    """For a `ref` to a field, that very variable. A caller's local is copied in, and out again."""
    is_taping: bool

    def local(self, name: str) -> Variable:
        return Variable(name, "local", self)


class Functions:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self._bodies: dict[Version, FunctionBody] = {}
        self._waiting: list[FunctionBody] = []
        self._counts: Counter[Place] = Counter()
        self._open = 0

    def body(self, version: Version) -> FunctionBody:
        if version not in self._bodies:
            self._counts[version.function] += 1
            name = self.unit.own(f"{version.function.path}.{self._counts[version.function]}")
            self._bodies[version] = FunctionBody(self, version, name)
            self._waiting.append(self._bodies[version])
        return self._bodies[version]

    def make_waiting(self) -> None:
        while self._waiting and self._open < MOST_OPEN:
            self._open += 1
            self._waiting.pop().make()
            self._open -= 1

    def finish(self) -> None:
        """Those that nothing calls can still be wrong."""
        bound = self.unit.outline.externals.keys() & {*self.unit.host.rules, *self.unit.host.games}
        for name, flow in self.unit.outline.top.inner.items():
            if flow.role == "function" and not self._counts[flow] and name not in bound:
                self.body(Version(flow, (frozenset(),) * len(flow.params), False))
                self.make_waiting()


class Caller(Prose):
    def __init__(self, functions: Functions, flow: Place, owner: Version | None = None) -> None:
        super().__init__(functions.unit, flow, owner)
        self.functions = functions

    def is_fight(self, node: ink.Node) -> bool:
        name = node.name.text if isinstance(node, ink.Call) else ""
        return name in self.unit.outline.externals and name in self.unit.host.games

    def call(self, node: ink.Call) -> Value:
        unit, name, failed = self.unit, node.name.text, Value(UNKNOWN, (At(node.span).expr(0),))
        if name in natives.ARITIES:
            return (
                natives.native(self, node) if natives.has_arity(self, node, natives.ARITIES[name]) else failed
            )
        if name in unit.lists.declared:
            return natives.list_item(self, node)
        if self.is_fight(node):
            message = phrase("A fight can start only in a knot, as a whole line or a whole condition.")
            fix = phrase("Write `~ temp victory = {name}()` there, and use that.", name=name)
            return self.error("MISPLACED", node.span, message, fix)
        if name in unit.outline.externals and (rule := unit.host.rules.get(name)):
            return (
                natives.external(self, node, rule)
                if natives.has_arity(self, node, len(rule.params))
                else failed
            )
        function = unit.outline.top.inner.get(name)
        if function and function.role == "function":
            return (
                self._call(node, function) if natives.has_arity(self, node, len(function.params)) else failed
            )
        if name in unit.outline.externals:
            message = phrase("The EXTERNAL `{name}` has neither a rule nor a fallback.", name=name)
            fix = phrase(
                "Add `=== function {name}`, or `use` this file in a spec that has `rule {name}`.", name=name
            )
            return self.error("INK_EXTERNAL", unit.outline.externals[name].span, message, fix)
        if function or self.variable(node.name):
            fix = phrase(
                "Call a function by its own name. To run a knot and come back, write `-> {name} ->`.",
                name=name,
            )
            return self.error("WRONG_TYPE", node.span, phrase("`{name}` is not a function.", name=name), fix)
        return self.unknown(node.name, [*natives.ARITIES, *unit.outline.top.inner, *unit.outline.externals])

    def referred(self, arg: ink.Expr) -> Variable | None:
        if not (variable := self.variable(arg) if isinstance(arg, ink.Name) else None):
            message = phrase("A `ref` parameter takes a variable.")
            self.error(
                "WRONG_ARGUMENTS", arg.span, message, phrase("Keep the value in a `temp`, and give that.")
            )
        return variable

    def _call(self, node: ink.Call, function: Place) -> Value:
        at, facts, values = At(node.span), self.facts, self.values(node.args)
        referred = [
            self.referred(arg) if p.is_ref else None
            for p, arg in zip(function.params, node.args, strict=True)
        ]
        copied = [each for each in referred if each and each.role == "local"]
        if len(set(copied)) < len(copied):
            self.refuse_alias(node.span)
        given = (
            v if v and v not in copied else sorts_of(value.shape)
            for v, value in zip(referred, values, strict=True)
        )
        prints = facts.knows(function, "prints")
        version = Version(function, tuple(given), self.is_taping and prints)
        body = self.functions.body(version)
        pairs = [(body.variables[p.name], value) for p, value in zip(function.params, values, strict=True)]
        args = [
            w
            for p, value in pairs
            if p.role == "local"
            for w in self.fitted(value, facts.widen(p, value.shape))
        ]
        self.functions.make_waiting()
        call, shape = at.call(body.name, *args), facts.shape(version)
        if function is not self.flow and facts.knows(function, "counted"):
            self.count_visit(function, node.span)
        if not facts.knows(version, "acts"):
            return Value(shape, (call if body.gives_word else at.expr(0),))
        with self.function_output(node.span) if prints else nullcontext():
            self.act(*[] if body.gives_word else [tree.Evaluate(node.span, call)])
            result = Value(shape, (self.let(call) if body.gives_word else at.expr(0),))
        if Sort.LIST in shape:
            result = self.frozen(
                Value(shape, tuple(map(at.name, self.carriers("result", self.unit.lists.width, at.span))))
            )
        for place, (variable, (param, _)) in enumerate(zip(referred, pairs, strict=True)):
            if variable and variable.role == "local":
                words = map(at.name, self.carriers(f"out{place}", len(body.slots(param, at.span)), at.span))
                self.write(variable, Value(facts.shape(param), tuple(words)), node.span, is_new=True)
        return result

    def carriers(self, name: str, count: int, span: Span) -> list[str]:
        """Fields that take words from a function to its caller."""
        return [self.unit.field(f"carried.{name}.{word}", span) for word in range(count)]

    def refuse_alias(self, span: Span) -> None:
        message = phrase("A `temp` cannot be given by `ref` twice in one call, or to the knot that has it.")
        self.error("INK_REF", span, message, phrase("Make it a `VAR`."))


class FunctionBody(Caller):
    def __init__(self, functions: Functions, version: Version, name: str) -> None:
        super().__init__(functions, version.function, version)
        self.name = name
        self.is_taping = version.is_taping
        for param, given in zip(self.flow.params, version.given, strict=True):
            self.variables[param.name] = (
                given if isinstance(given, Variable) else version.local(self.fresh(param.name))
            )
        self._temps = [name for name in temp_names(self.flow) if name not in self.variables]
        self.variables |= {name: version.local(self.fresh(name)) for name in self._temps}

    @property
    def gives_word(self) -> bool:
        shape = self.facts.shape(self.owner)
        return bool(shape - VOID) and Sort.LIST not in shape

    def make(self) -> None:
        at = At(self.flow.span)
        self.lines += [
            at.let(slot, 0) for name in self._temps for slot in self.slots(self.variables[name], at.span)
        ]
        self.content(self.flow.content)
        if not _always_returns(self.lines):
            self._return(Value(VOID, (at.expr(0),)), at)
        own = (self.variables[param.name] for param in self.flow.params)
        params = [slot for each in own if each.role == "local" for slot in self.slots(each, at.span)]
        self.unit.rules.append(at.rule(self.name, params, "int" if self.gives_word else None, self.lines))

    def leap(self, node: Leap) -> None:
        at = At(node.span)
        if isinstance(node, ink.Return):
            self._return(self.value(node.value) if node.value else Value(VOID, (at.expr(0),)), at)
        else:
            message = phrase("A function cannot hold a stitch, a choice, a gather or a divert.")
            self.error("MISPLACED", node.span, message, phrase("Move it to a knot."))

    def _return(self, value: Value, at: At) -> None:
        shape = self.facts.widen(self.owner, value.shape)
        words = self.fitted(value, shape)
        if Sort.LIST in shape:
            self._carry("result", words, at)
        for place, param in enumerate(self.flow.params):
            if param.is_ref and (variable := self.variables[param.name]).role == "local":
                self._carry(f"out{place}", self.read(variable, at.span).words, at)
        self.lines.append(tree.Return(at.span, words[0] if self.gives_word else None))

    def _carry(self, name: str, words: Sequence[tree.Expr], at: At) -> None:
        self.act(*map(at.assign, self.carriers(name, len(words), at.span), words))


def temp_names(flow: Place) -> list[str]:
    assignments = (node for node in ink.walk(tuple(flow.content)) if isinstance(node, ink.Assign))
    return list(dict.fromkeys(node.name.text for node in assignments if node.is_temp))


def _always_returns(lines: Sequence[tree.Stmt]) -> bool:
    def returns(line: tree.Stmt) -> bool:
        if isinstance(line, tree.If):
            return all(map(_always_returns, (line.otherwise, *(arm for _, arm in line.arms))))
        return isinstance(line, tree.Return)

    return any(map(returns, lines))
