"""What calls what, so that a kernel pays only for the checks that it can need."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from ashdsl.builtins import MAX_DEPTH
from ashdsl.graph import reach
from ashdsl.model import code, types
from ashdsl.model.spec import Design, Kind, ScorePolicy, Spec

Callee = tuple[str, ...]
"""("rule", name), ("hook", kind, name), ("text", kind), ("signal", name) or ("invariant", name)."""

_ZONE_CHANGES = (code.Copy, code.Move, code.Remove, code.Shuffle)


def callee(node: code.Node) -> Callee | None:
    match node:
        case code.RuleCall():
            return ("rule", node.name)
        case code.HookCall():
            return ("hook", types.kind_of(node.piece.type), node.name)
        case code.PieceText():
            return ("text", types.kind_of(node.piece.type))
        case code.Emit():
            return ("signal", node.signal)
        case code.InvariantRef():
            return ("invariant", node.name)
    return None


def bodies_of(spec: Spec) -> dict[Callee, list[object]]:
    bodies: dict[Callee, list[object]] = defaultdict(list)
    for rule in spec.rules:
        bodies["rule", rule.name].append(rule.body)
    for kind in spec.kinds:
        owners: list[Kind | Design] = [kind, *kind.designs]
        for owner in owners:
            for hook in owner.hooks:
                bodies["hook", kind.name, hook.name].append(hook.body)
            if owner.text:
                bodies["text", kind.name].append(owner.text.body)
    for channel in spec.channels:
        for charge in channel.charges:
            bodies["signal", charge.signal].append(charge.amount)
    for invariant in spec.game.invariants if spec.game else ():
        bodies["invariant", invariant.name].append(invariant.value)
    return bodies


class CallGraph:
    def __init__(self, spec: Spec) -> None:
        calls: dict[Callee, set[Callee]] = defaultdict(set)
        callers: dict[Callee, set[Callee]] = defaultdict(set)
        movers = []
        for caller, parts in bodies_of(spec).items():
            calls[caller] = set()
            for node in code.walk(tuple(parts)):
                if target := callee(node):
                    calls[caller].add(target)
                    callers[target].add(caller)
                elif isinstance(node, _ZONE_CHANGES):
                    movers.append(caller)
        self._movers = set(reach(movers, callers.__getitem__))
        scores = tuple(policy.scores for policy in spec.policies if isinstance(policy, ScorePolicy))
        self.scoring = set(reach(filter(None, map(callee, code.walk(scores))), calls.__getitem__))
        """What a policy's score can call."""
        self.counts_depth = _can_run_deep(calls)

    def changes_zones(self, root: object) -> bool:
        return any(
            isinstance(node, _ZONE_CHANGES) or callee(node) in self._movers for node in code.walk(root)
        )


def _can_run_deep(calls: Mapping[Callee, set[Callee]]) -> bool:
    depth: dict[Callee, int] = {}
    try:
        for caller in TopologicalSorter(calls).static_order():
            depth[caller] = 1 + max((depth[target] for target in calls.get(caller, ())), default=0)
    except CycleError:
        return True
    return max(depth.values(), default=0) > MAX_DEPTH
