"""What calls what, so that a kernel pays only for the checks that it can need."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from ashdsl.builtins import MAX_DEPTH
from ashdsl.graph import components, reach
from ashdsl.model import code, types
from ashdsl.model.control import assigned_local
from ashdsl.model.spec import Design, Kind, Reaction, Spec

Callee = tuple[str, ...]
"""("rule", name), ("hook", kind, name), ("text", kind), ("title", kind), ("signal", name),
("invariant", name), ("score",) or ("playing",). A rule's reactions count as part of it."""

_ZONE_CHANGES = (code.Copy, code.Move, code.Remove, code.Shuffle)


def callee(node: code.Node) -> Callee | None:
    match node:
        case code.RuleCall():
            return ("rule", node.name)
        case code.HookCall():
            return ("hook", types.kind_of(node.piece.type), node.name)
        case code.PieceText():
            return ("text", types.kind_of(node.piece.type))
        case code.PieceTitle():
            return ("title", types.kind_of(node.piece.type))
        case code.Lookup(name="score" | "rank"):
            return ("score",)
        case code.Every(kind="seat"):
            return ("playing",)
        case code.Emit():
            return ("signal", node.signal)
        case code.InvariantRef():
            return ("invariant", node.name)
    return None


def reactions_of(spec: Spec) -> Iterator[tuple[Kind | None, Design | None, Reaction]]:
    yield from ((None, None, reaction) for reaction in spec.reactions)
    for kind in spec.kinds:
        yield from ((kind, None, reaction) for reaction in kind.reactions)
        yield from ((kind, design, reaction) for design in kind.designs for reaction in design.reactions)


def bodies_of(spec: Spec, playing: code.Expr | None) -> dict[Callee, list[object]]:
    bodies: dict[Callee, list[object]] = defaultdict(list)
    for rule in spec.rules:
        bodies["rule", rule.name].append(rule.body)
    for *_, reaction in reactions_of(spec):
        bodies["rule", reaction.rule] += [reaction.when, reaction.order, reaction.body]
    if playing:
        bodies["playing",].append(playing)
    if spec.game and spec.game.standing:
        bodies["score",].append(spec.game.standing.values)
    for kind in spec.kinds:
        owners: list[Kind | Design] = [kind, *kind.designs]
        for owner in owners:
            for hook in owner.hooks:
                bodies["hook", kind.name, hook.name].append(hook.body)
            if owner.text:
                bodies["text", kind.name].append(owner.text.body)
            if owner.computed_title:
                bodies["title", kind.name].append(owner.computed_title.body)
    for channel in spec.channels:
        for charge in channel.charges:
            bodies["signal", charge.signal].append(charge.amount)
    for invariant in spec.game.invariants if spec.game else ():
        bodies["invariant", invariant.name].append(invariant.value)
    return bodies


class CallGraph:
    def __init__(self, spec: Spec, playing: code.Expr | None) -> None:
        calls: dict[Callee, set[Callee]] = defaultdict(set)
        callers: dict[Callee, set[Callee]] = defaultdict(set)
        movers, askers = [], []
        self._bodies = bodies_of(spec, playing)
        for caller, parts in self._bodies.items():
            calls[caller] = set()
            for node in code.walk(tuple(parts)):
                if target := callee(node):
                    calls[caller].add(target)
                    callers[target].add(caller)
                elif isinstance(node, _ZONE_CHANGES):
                    movers.append(caller)
                elif isinstance(node, code.Question):
                    askers.append(caller)
        self.asking = set(reach(askers, callers.__getitem__))
        self._movers = set(reach(movers, callers.__getitem__))
        self._calls, self._callers = calls, callers
        groups = list(components(list(calls), calls.__getitem__))
        self.recursive = {each for group in groups for each in group if len(group) > 1 or each in calls[each]}
        reacted = {("rule", reaction.rule) for *_, reaction in reactions_of(spec)}
        depth: dict[Callee, int] = {}
        if not self.recursive:
            # Each group is then one caller, which comes after all that it calls.
            for (caller,) in groups:
                deepest = max(map(depth.__getitem__, calls[caller]), default=0)
                depth[caller] = 1 + (caller in reacted) + deepest
        self.counts_depth = bool(self.recursive) or max(depth.values(), default=0) > MAX_DEPTH

    @cached_property
    def acting(self) -> set[Callee]:
        """Those that can change the state, say or ask."""
        acts = (*_ZONE_CHANGES, code.Emit, code.Say, code.Reveal, code.Question, code.Compose, code.Visit)
        return self.reaching(
            lambda node: (
                isinstance(node, acts) or (isinstance(node, code.Assign) and not assigned_local(node.target))
            )
        )

    def reached(self, starts: Iterable[Callee]) -> set[Callee]:
        return set(reach(starts, lambda caller: self._calls.get(caller, ())))

    def code_of(self, callees: Iterable[Callee]) -> tuple[object, ...]:
        return tuple(part for name in sorted(callees) for part in self._bodies.get(name, ()))

    def reaching(self, test: Callable[[code.Node], bool]) -> set[Callee]:
        """Those that hold such a node, or can call one that does."""
        direct = (name for name, parts in self._bodies.items() if any(map(test, code.walk(tuple(parts)))))
        return set(reach(direct, self._callers.__getitem__))

    def asks(self, root: object) -> bool:
        return any(isinstance(node, code.Question) or callee(node) in self.asking for node in code.walk(root))

    def changes_zones(self, root: object) -> bool:
        return any(
            isinstance(node, _ZONE_CHANGES) or callee(node) in self._movers for node in code.walk(root)
        )
