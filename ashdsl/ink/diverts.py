"""Diverts, tunnels and threads.

A knot's temps are fields. Whatever must come back to a point pushes them on a stack, and then the point's
number. A thread, and a choice that is offered before the flow stops, each keep a copy of that stack.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Final

from ashdsl.diagnostics import Span
from ashdsl.ink import natives
from ashdsl.ink import nodes as ink
from ashdsl.ink.blocks import Block, Exit, Graph
from ashdsl.ink.functions import Caller, Functions
from ashdsl.ink.making import At
from ashdsl.ink.outline import Place
from ashdsl.ink.values import PLACES, UNKNOWN, Value, Variable, places_of, variables_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

ONWARD: Final = "onward"
"""The field that holds where a `->-> place` leads, until the tunnel has been left."""


class Diverter(Caller):
    def __init__(self, functions: Functions, graph: Graph, flow: Place) -> None:
        super().__init__(functions, flow)
        self.graph = graph
        self.variables = self.unit.temps[flow]
        self.start(graph.entry(flow))

    def start(self, block: Block) -> None:
        self.block, self.lines = block, block.lines

    def new_block(self, span: Span) -> Block:
        return Block(self.flow, span)

    def stop(self, *, is_done: bool) -> None:
        self.graph.stops.append((self.block, is_done))

    def _stands_for(self, variable: Variable) -> list[Variable]:
        return [*variables_of(self.facts.shape(variable))] if variable.role == "pointer" else [variable]

    def _saved_slots(self, span: Span, lent: Collection[Variable] = ()) -> list[str]:
        """Also of the temps behind its `ref`s, since their knots may be entered again."""
        own = self.variables.values()
        behind = (each for variable in own for each in self._stands_for(variable) if each.role == "temp")
        kept = (each for each in dict.fromkeys((*own, *behind)) if each not in lent)
        return [slot for variable in kept for slot in self.slots(variable, span)]

    def _lent(self, node: ink.Divert, places: Sequence[Place]) -> set[Variable]:
        """What a tunnel may change for its caller. A thread has a copy of every temp."""
        pairs = (pair for place in places for pair in zip(place.params, node.args, strict=True))
        given = (self.referred(arg) for param, arg in pairs if param.is_ref and node.way == "tunnel")
        return {each for variable in given if variable for each in self._stands_for(variable)}

    def push_point(self, sort: str, key: str, span: Span, lent: Collection[Variable] = ()) -> Exit:
        """Gives the way to the block that goes on from it, with the temps as they are now."""
        at, unit, slots = At(span), self.unit, self._saved_slots(span, lent)
        point = unit.code(PLACES, self.graph.name(self.flow, f"{sort} {key} {' '.join(slots)}"))
        self.graph.widest_frame = max(self.graph.widest_frame, len(slots) + 1)
        push = unit.helper("stack", "push")
        self.act(*(at.run(push, slot) for slot in slots), at.run(push, point))
        resumed = self.new_block(span)
        for slot in reversed(slots):
            resumed.lines.append(at.assign(slot, at.call(unit.own("pop"))))
        return at.compare(unit.field("next", span), "==", point), resumed

    def drop_point(self, span: Span) -> tree.Stmt:
        return At(span).run(self.unit.own("drop"), len(self._saved_slots(span)) + 1)

    def divert(self, node: ink.Divert) -> None:
        at = At(node.span)
        if self._ends(node):
            return
        target, places, args = self._destination(node)
        after = self.new_block(node.span)
        if node.way != "jump":
            test, after = self.push_point(node.way, node.name.text, node.span, self._lent(node, places))
            self.graph.resumer(node.way, node.span).lead(after, test)
        if node.way == "tunnel":
            self.check_room(node.span)
        elif node.way == "thread":
            self.act(at.run(self.unit.helper("threads", "fork")), self.drop_point(node.span))
            self.check_room(node.span)
            self.graph.unsettled += [after, *map(self.graph.entry, places)]
        self._pass_arguments(node, target, places, args)
        self._enter(target, places, at)
        self.start(after)
        if node.way == "tunnel":
            self._follow_onward(at)

    def _ends(self, node: ink.Divert) -> bool:
        if node.name.text not in ("END", "DONE"):
            return False
        if node.name.text == "END":
            self.block.lead(self.graph.ending(self.flow, node.span))
        elif node.way == "thread":
            return True
        else:
            self.stop(is_done=True)
        self.start(self.new_block(node.span))
        return True

    def _destination(self, node: ink.Divert) -> tuple[Value, list[Place], list[Value]]:
        """The target, the places that it can be, and the arguments."""
        at = At(node.span)
        if self.variable(node.name) or node.name.text in self.unit.outline.globals:
            target = self.frozen(self.value(node.name))
            if target.shape and not places_of(target.shape):
                natives.refuse_target(self, at)
            places = [place for place in places_of(target.shape) if len(place.params) == len(node.args)]
        elif (place := self.place(node.name)) and natives.has_arity(self, node, len(place.params)):
            target, places = self.atom(place, at), [place]
        else:
            target, places = Value(UNKNOWN, (at.expr(0),)), []
        for place in places:
            if place.flows[0].role == "function":
                message = phrase("`{name}` is a function, so nothing can divert to it.", name=place.path)
                self.error(
                    "WRONG_TYPE", node.span, message, phrase("Call it: `~ {name}()`.", name=place.path)
                )
        args = [self.frozen(value) for value in self.values(node.args)]
        return target, [place for place in places if place.flows[0].role != "function"], args

    def _pass_arguments(
        self, node: ink.Divert, target: Value, places: Sequence[Place], args: Sequence[Value]
    ) -> None:
        arms = []
        for place in places if args else ():
            with self.apart() as lines:
                params = [self.unit.temps[place][param.name] for param in place.params]
                pointers = {
                    p: self._pointer(p, arg, node)
                    for p, arg in zip(params, node.args, strict=True)
                    if p.role == "pointer"
                }
                for param, value in zip(params, args, strict=True):
                    if param in pointers:
                        self.act(At(node.span).assign(self.slots(param, node.span)[0], pointers[param]))
                    else:
                        self.write(param, value, node.span, is_new=True)
            arms.append((self.is_atom(target, place), lines))
        self.lines += At(node.span).branch(arms)

    def _pointer(self, param: Variable, arg: ink.Expr, node: ink.Divert) -> tree.Expr:
        at = At(arg.span)
        if not (variable := self.referred(arg)):
            return at.expr(0)
        if any(each.owner is param.owner for each in self._stands_for(variable)):
            self.refuse_alias(node.span)
        if variable.role == "pointer":
            self.facts.widen(param, self.facts.shape(variable))
            return self.let(at.name(self.slots(variable, arg.span)[0]))
        self.facts.widen(param, frozenset([variable]))
        return at.expr(self.unit.code_of(variable))

    def _enter(self, target: Value, places: Sequence[Place], at: At) -> None:
        """A knot or a stitch counts a visit only when it is entered from outside."""
        arms = []
        for place in places:
            with self.apart() as lines:
                for flow in place.flows:
                    if flow not in self.flow.flows:
                        self.count_visit(flow, at.span)
            arms.append((self.is_atom(target, place), lines))
            self.graph.links.setdefault(self.flow.flows[0], {})[place.flows[0]] = None
        self.lines += at.branch(arms)
        if len(target.shape) == len(places) == 1:
            self.block.lead(self.graph.entry(places[0]))
            return
        following = self.unit.field("next", at.span)
        self.act(at.assign(following, target.words[0]))
        for place in places:
            self.block.lead(self.graph.entry(place), at.compare(following, "==", self.unit.code_of(place)))
        self.block.lead(self.graph.dead_end(self.flow, at.span))

    def enter_first_stitch(self, stitch: Place) -> None:
        self._enter(self.atom(stitch, At(stitch.span)), [stitch], At(stitch.span))

    def leave_tunnel(self, node: ink.TunnelReturn) -> None:
        at, unit = At(node.span), self.unit
        if node.onward:
            if self._ends(node.onward):
                return
            target, places, args = self._destination(node.onward)
            self._pass_arguments(node.onward, target, places, args)
            self.facts.widen(ONWARD, frozenset(places))
            self.act(at.assign(unit.field(ONWARD, at.span), target.words[0]))
        self.block.lead(
            self.graph.resumer("tunnel", at.span), at.compare(unit.helper("stack", "depth"), ">", 0)
        )
        self.block.lead(self.graph.dead_end(self.flow, at.span))
        self.start(self.new_block(node.span))

    def _follow_onward(self, at: At) -> None:
        if not (places := places_of(self.facts.shape(ONWARD))):
            return
        onward, unit = self.unit.field(ONWARD, at.span), self.unit
        if self.flow in places and self.flow.params:
            # Its parameters have just been given anew, and the saved ones must not replace them.
            restoring, dropped = list(self.lines), at.run(unit.own("drop"), len(self.lines))
            is_own = at.compare(onward, "==", unit.code_of(self.flow))
            self.lines[:] = at.branch([(is_own, [dropped]), (at.expr(True), restoring)])
        elsewhere, after = self.new_block(at.span), self.new_block(at.span)
        self.block.lead(elsewhere, at.compare(onward, "!=", 0))
        self.block.lead(after)
        self.start(elsewhere)
        target = Value(frozenset(places), (self.let(at.name(onward)),))
        self.act(at.assign(onward, 0))
        self._enter(target, places, at)
        self.start(after)
