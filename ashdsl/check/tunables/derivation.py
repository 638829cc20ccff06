"""Tunables: the order in which they follow one another, `set`, and constants computed from them."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import NamedTuple

from ashdsl.builtins import MAX_LOOP_TURNS
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.names import kind_field, owner_field
from ashdsl.check.context import Context
from ashdsl.check.effects import Effects, TunableKey, constant
from ashdsl.check.placeholders import ERROR
from ashdsl.check.report import Symbol, article, chain
from ashdsl.check.tunables.constants import Values, fault_diagnostic
from ashdsl.check.tunables.evaluator import Fault, Library, Unknown
from ashdsl.diagnostics import Span, quoted
from ashdsl.graph import components, cycle
from ashdsl.model import code, spec
from ashdsl.model.code import Expr, Value
from ashdsl.model.types import INT, TEXT, Type, kind_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

_Vertex = Effects | TunableKey


class Target(NamedTuple):
    """A tunable that is to be given a value."""

    name: str
    type: Type
    kind: str | None = None


class Tunables:
    """The tunables as they are written, before any `set`."""

    def __init__(self) -> None:
        self.written: dict[str, spec.Tunable] = {}
        self._formulas: dict[str, Effects] = {}
        self._groups: dict[tuple[str, str], list[str]] = {}

    def add(self, target: Target, span: Span, value: Expr, effects: Effects | None) -> None:
        name, type_, kind = target
        if isinstance(value, code.Literal) and type_ != ERROR:
            self.written[name] = spec.Tunable(name, span, type_, value.value, None, kind)
            return
        self.written[name] = spec.Tunable(name, span, type_, None, value, kind)
        self._formulas[name] = effects or Effects()
        if kind:
            self._groups.setdefault((kind, name.partition(".")[2]), []).append(name)

    def _needs(self, vertex: _Vertex) -> Iterable[_Vertex]:
        if isinstance(vertex, Effects):
            return [*vertex.calls, *vertex.tunables]
        if isinstance(vertex, tuple):
            return self._groups.get(vertex, ())
        return [self._formulas[vertex]] if vertex in self._formulas else ()

    def derivation(self, context: Context) -> list[str]:
        """The tunables with formulas, each after all that it may read. Those in a cycle are left out."""
        order = []
        reported: set[Span] = set()
        roots: list[_Vertex] = list(self._formulas)
        for component in components(roots, self._needs):
            names = [vertex for vertex in component if isinstance(vertex, str) and vertex in self._formulas]
            if len(component) == 1:
                order += [name for name in names if self.written[name].formula]
            elif names and (span := self.written[names[0]].span) not in reported:
                reported.add(span)
                steps = [_label(vertex) for vertex in cycle(component, names[0], self._needs)]
                message = phrase(
                    "`{names}` is written in terms of itself: {chain}.",
                    names=names[0],
                    chain=chain([s for s in steps if s]),
                )
                fix = phrase("Give one of them a plain value.")
                if any(isinstance(vertex, tuple) for vertex in component):
                    fix = phrase(
                        "A stat read through a local or an argument may be any design's. Name the design."
                    )
                context.report.error("CYCLE", span, message, fix)
        return order


def _label(vertex: _Vertex) -> str:
    if isinstance(vertex, Effects):
        return vertex.name and f"{vertex.name}()"
    return (
        vertex
        if isinstance(vertex, str)
        else phrase("the {vertex} of any {vertex2}", vertex=vertex[1], vertex2=vertex[0])
    )


class Constants:
    """Computes, while the spec is checked, what is written in terms of tunables."""

    def __init__(self, context: Context, values: Values) -> None:
        self.context = context
        self.values = values

    def fork(self) -> Constants:
        return Constants(self.context, self.values.fork())

    def checked(self, node: tree.Expr, type_: Type, subject: str) -> Expr:
        return Expressions(self.context, observer=True).demanding(constant(subject), node, type_)

    def computed(self, expr: Expr) -> tuple[Value] | None:
        """The value, unless a mistake is in the way."""
        if isinstance(expr, code.Literal) and expr.type != ERROR:
            return (expr.value,)
        try:
            return (self.values.evaluate(expr),)
        except Fault as fault:
            if fault not in self.values.faults.values():
                self.context.report.diagnostics.append(fault_diagnostic(quoted(expr.span), fault))
        except Unknown:
            pass
        return None

    def number(
        self, node: tree.Expr | Expr, subject: str, allowed: range | None = None, fix: str = ""
    ) -> int | None:
        expr = self.checked(node, INT, subject) if isinstance(node, tree.ExprBase) else node
        computed = self.computed(expr)
        if computed is None or not isinstance(value := computed[0], int):
            return None
        return value if allowed is None or self.within(value, allowed, node.span, subject, fix) else None

    def within(self, value: int, allowed: range, span: Span, subject: str, fix: str = "") -> bool:
        if value not in allowed:
            low = value < allowed.start
            bound = (
                phrase("at least {start}", start=allowed.start)
                if low
                else phrase("at most {allowed}", allowed=allowed[-1])
            )
            message = phrase(
                "{subject} must be {bound}, but is {value}.", subject=subject, bound=bound, value=value
            )
            self.context.report.error(
                "OUT_OF_RANGE", span, message, fix or phrase("Give a number that is {bound}.", bound=bound)
            )
        return value in allowed

    def target(self, node: tree.Name | tree.Member) -> Target | None:
        context, report = self.context, self.context.report
        if isinstance(node, tree.Name):
            return self._param(node)
        assert isinstance(node.owner, tree.Name)
        owner, frame = node.owner.text, Expressions(context)
        if owner == "params":
            return self._param(node.name)
        symbol: Symbol | None
        if holder := context.owners.get(owner):
            report.refer(node.owner, holder)
            symbol = owner_field(frame, holder, node.name)
            return Target(f"{owner}.{symbol.name}", INT) if symbol else None
        design = context.values.get(owner)
        if design is None or design.role != "design":
            designs = (name for name, each in context.values.items() if each.role == "design")
            owners = ["params", *context.owners, *designs]
            fix = phrase("A tunable is `params.NAME`, or a field of a design, a beat or a loop.")
            report.unknown(
                node.owner, phrase("There is no design, beat or loop `{owner}`.", owner=owner), owners, fix
            )
            return None
        report.refer(node.owner, design)
        kind = context.kinds.get(kind_of(design.type))
        if kind is None:
            return None
        name = node.name.text
        if name == "text" or (name in kind.fields and kind.fields[name].type == TEXT):
            fix = phrase(
                'Write `amend {name} {owner} {{ {name2} = "…" }}`.', name=kind.name, owner=owner, name2=name
            )
            report.error(
                "NOT_TUNABLE", node.span, phrase("A design's `{name}` is no tunable.", name=name), fix
            )
            return None
        symbol = kind_field(frame, kind, node.name, f"`{owner}`")
        if symbol and symbol.role == "tally":
            message = phrase("`{name}` is a tally, which is no tunable.", name=symbol.name)
            report.error("NOT_TUNABLE", node.span, message, phrase("Name a stat or a `var`."))
            return None
        return Target(f"{owner}.{symbol.name}", symbol.type, kind.name) if symbol else None

    def _param(self, name: tree.Name) -> Target | None:
        other = self.context.values.get(name.text)
        if other and name.text not in self.context.params and not self.context.report.may_exist(name.text):
            message = phrase(
                "`{name}` is {role}, which is no tunable.", name=name.text, role=article(other.role)
            )
            fix = phrase("Start it from a param, and set that.")
            if other.role == "design":
                fix = phrase("Name one of its stats: `{name}.STAT`.", name=name.text)
            self.context.report.error("NOT_TUNABLE", name.span, message, fix)
            return None
        param = self.context.params.find(name)
        return Target(f"params.{param.name}", param.type) if param else None

    def assignment(self, node: tree.Set) -> tuple[Target | None, Expr]:
        target = self.target(node.tunable)
        return target, self.checked(
            node.value, target.type if target else ERROR, phrase("The value of a `set`")
        )

    def apply(self, node: tree.Set) -> Target | None:
        target, value = self.assignment(node)
        computed = self.computed(value)
        if target is None or computed is None or not self.admits(target.name, computed[0], value.span):
            return None
        self.values.pin(target.name, computed[0])
        return target

    def admits(self, tunable: str, value: Value, span: Span) -> bool:
        """Whether the value is in the tunable's range, which only some of a loop's have."""
        owner, _, field = tunable.partition(".")
        holder = self.context.owners.get(owner)
        if holder is None or field not in ("gain", "delay", "turns") or not isinstance(value, int):
            return True
        allowed = range(MAX_LOOP_TURNS + 1 if field == "turns" else max(1, value + 1))
        return self.within(value, allowed, span, f"`{tunable}`")


def settle_tunables(
    context: Context, tunables: Tunables, library: Library, sets: Iterable[tree.Set]
) -> tuple[Constants, tuple[spec.Tunable, ...], tuple[str, ...]]:
    """Applies the `set`s. Gives what computes constants from then on, the tunables, and their derivation."""
    derivation = tunables.derivation(context)
    values = Values(library, tunables.written.values(), derivation)
    constants = Constants(context, values)
    final = dict(tunables.written)
    for node in sets:
        if target := constants.apply(node):
            name, type_, kind = target
            span = final[name].span if name in final else node.tunable.span
            final[name] = spec.Tunable(name, span, type_, values.pinned[name], None, kind)
    context.report.diagnostics += values.diagnostics()
    derivation = [name for name in derivation if name not in values.pinned]
    for name in derivation:
        final[name] = dataclasses.replace(final[name], value=values.known(name))
    return constants, tuple(final.values()), tuple(derivation)
