"""Where a value may come from, followed back through locals, arguments and the results of rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from ashdsl.graph import reach
from ashdsl.model import code
from ashdsl.model.control import assigned_local
from ashdsl.model.spec import Spec


class Origins:
    def __init__(self, spec: Spec) -> None:
        self._given: dict[code.Local | str | None, list[code.Expr]] = defaultdict(list)
        """What each local is given, and by its name what each rule returns."""
        params = {rule.name: rule.params for rule in spec.rules}
        for rule in spec.rules:
            returns = (node for node in code.walk(rule.body) if isinstance(node, code.Return))
            self._given[rule.name] = [node.value for node in returns if node.value]
        for node in code.walk(spec.played):
            if isinstance(node, code.Let):
                self._given[node.local].append(node.value)
            elif isinstance(node, code.Assign):
                self._given[assigned_local(node.target)].append(node.value)
            elif isinstance(node, code.RuleCall):
                for param, value in zip(params[node.name], node.args, strict=True):
                    self._given[param].append(value)

    def of(self, root: object) -> Iterable[code.Node]:
        """The nodes of `root`, and of all that it may be computed from."""
        return reach(code.walk(root), self._feeding)

    def behind(self, root: object) -> Iterable[code.Node]:
        """The same, but an answer is not computed from its question."""

        def outside(nodes: Iterable[code.Node]) -> list[code.Node]:
            found = list(nodes)
            asked = set(code.walk(tuple(node.question for node in found if isinstance(node, code.Chosen))))
            return [node for node in found if node not in asked]

        return reach(outside(code.walk(root)), lambda node: outside(self._feeding(node)))

    def _feeding(self, node: code.Node) -> Iterable[code.Node]:
        if isinstance(node, code.LocalRef):
            return code.walk(tuple(self._given[node.local]))
        return code.walk(tuple(self._given[node.name])) if isinstance(node, code.RuleCall) else ()
