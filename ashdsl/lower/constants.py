"""Code that reads only tunables, lowered as it is asked for, while the spec may still have errors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ashdsl.builtins import MAX_CONSTANT_QUERY_STEPS
from ashdsl.ir.build import give
from ashdsl.ir.program import Life
from ashdsl.ir.types import ArrayType, StackType
from ashdsl.lower.callees import Callees
from ashdsl.lower.calls import Callee, bodies_of, callee
from ashdsl.lower.secrecy import rolls
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import lowered
from ashdsl.lower.unit import Unit
from ashdsl.model import code, types
from ashdsl.model.control import assigned_local
from ashdsl.model.spec import Spec

_CONSTANT_NODES: Final = {
    *(code.Literal, code.Text, code.Local, code.LocalRef, code.Every, code.PieceText, code.Index),
    *(code.Arithmetic, code.Step, code.Negate, code.Not, code.Logic, code.Compare, code.Contains),
    *(code.Conditional, code.RuleCall, code.HookCall, code.Let, code.If, code.Return, code.Evaluate),
    *(code.For, code.Numbers, code.ForNumbers, code.Repeat, code.While, code.Jump),
    *(code.Element, code.PieceTitle),
}
"""Those that are constant whatever they hold."""


class ConstantCode(Unit):
    most_query_steps = MAX_CONSTANT_QUERY_STEPS

    def __init__(self, spec: Spec, seats: Sequence[str], playing: code.Expr | None) -> None:
        super().__init__(spec, playing=playing)
        self.storage.add_seats(seats, ())
        self._bodies = bodies_of(spec, playing)
        self._callees = Callees(self)
        self._lowered: set[Callee] = set()

    def lower(self, expr: code.Expr) -> str | None:
        """The name of a function that computes it; None if it is not constant, or has an error."""
        reached: dict[Callee, None] = {}
        pending: list[object] = [expr]
        for node in (node for root in pending for node in code.walk(root)):
            if not self._is_constant(node):
                return None
            if (target := callee(node)) and target not in reached and target not in self._lowered:
                reached[target] = None
                pending += self._bodies[target]
        for target in reached:
            self._callees.lower(target)
        self._lowered.update(reached)
        body = Body(self, self.fresh_name("constant"))
        body.finish([give(body.expr(expr))], lowered(expr.type))
        return body.name

    def blank_lists(self) -> dict[str, object]:
        """For the local arrays and the reactions of what has been lowered."""
        own = (variable for variable in self.storage.variables if variable.life == Life.LOCAL)
        return {
            v.name: {} if isinstance(v.type, ArrayType) else []
            for v in own
            if isinstance(v.type, ArrayType | StackType)
        }

    def _is_constant(self, node: code.Node) -> bool:
        # The checker marks the type of an error by a subclass.
        if isinstance(of := getattr(node, "type", None), types.VoidType) and type(of) is not types.VoidType:
            return False
        match node:
            case code.Assign():
                return assigned_local(node.target) is not None
            case code.Member():
                return node.role != "tally"
            case code.Function() | code.Query():
                return not rolls(node)
            case code.ParamRef():
                return node.name in self.storage.params
        return type(node) in _CONSTANT_NODES
