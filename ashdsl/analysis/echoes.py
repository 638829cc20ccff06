"""Metrics that only give back what the policy was told, such as a pick rate that follows a bot's ratings."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from ashdsl.analysis.measurement import Measurement
from ashdsl.model import code
from ashdsl.model.spec import DesignRows, Spec

MOST_ROWS_COMPARED = 200
FEWEST_PAIRS = 10


def find_echoes(measured: Measurement) -> dict[str, str]:
    """By metric, a stat that orders its rows alike, and that the policy reads and the game does not."""
    runs, spec = measured.runs, measured.runs.subject.spec
    metrics = [(m.name, m.rows.kind) for m in runs.study.metrics if isinstance(m.rows, DesignRows)]
    if not metrics:
        return {}
    game = (spec.setups, spec.globals, spec.reactions, spec.kinds, spec.game, spec.expeditions, spec.stories)
    policies = tuple(policy for policy in spec.policies if policy.name in runs.study.policies)
    hints = _stats(spec, policies) - _stats(spec, game)
    tunables, values = runs.subject.values(runs.job.tunables), measured.values
    echoes = {}
    for (metric, name), kind in itertools.product(metrics, spec.kinds):
        for stat in (field for field in kind.fields if kind.name == name and field.name in hints):
            pairs = [
                (hint, value)
                for design in kind.designs[:MOST_ROWS_COMPARED]
                if (value := values.get(f"{metric}[{design.name}]")) is not None
                and isinstance(hint := tunables.get(f"{design.name}.{stat.name}", stat.default), int)
            ]
            if _agree(pairs):
                echoes[metric] = stat.name
    return echoes


def _stats(spec: Spec, root: object) -> set[str]:
    """Those read in `root`, or in the rules that it calls."""
    rules, pending, stats = {rule.name: rule for rule in spec.rules}, [root], set()
    while pending:
        for node in code.walk(pending.pop()):
            if isinstance(node, code.RuleCall) and node.name in rules:
                pending.append(rules.pop(node.name))
            elif isinstance(node, code.Member) and node.role == "stat":
                stats.add(node.name)
    return stats


def _agree(pairs: Sequence[tuple[int, int]]) -> bool:
    """Whether 9 in 10 of the pairs of rows that differ in both are in the same order, or the reverse."""
    orders = [(a < c) == (b < d) for (a, b), (c, d) in itertools.combinations(pairs, 2) if a != c and b != d]
    return len(orders) >= FEWEST_PAIRS and 10 * min(sum(orders), orders.count(False)) <= len(orders)
