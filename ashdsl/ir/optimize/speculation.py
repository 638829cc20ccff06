"""What a hasty program may compute before it knows that it needs to, so as to spare the processor a guess.

Work in vain can never give a wrong result, as at worst it faults and the kernel gives up. What is called
harmless here is also unlikely to do that.
"""

from __future__ import annotations

from typing import Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import op
from ashdsl.ir.optimize import ranges
from ashdsl.ir.optimize.effects import fixed_sizes
from ashdsl.ir.optimize.steps import NOWHERE, SPENT
from ashdsl.ir.optimize.variables import STEPS
from ashdsl.ir.program import Program
from ashdsl.ir.types import ArrayType

_ARITHMETIC: Final = (
    "add",
    "sub",
    "mul",
    "min",
    "max",
    "eq",
    "ne",
    "lt",
    "le",
    "gt",
    "ge",
    "not",
    "and",
    "or",
)
_OF_PIECES: Final = ("design_index", "same_design", "lies_in", "size", "nth_zone")


class Speculation:
    def __init__(self, program: Program) -> None:
        self.arrays = {v.ref for v in program.variables if isinstance(v.type, ArrayType)}
        self.fixed = fixed_sizes(program)
        self.functions = {function.name: function for function in program.functions}
        self._harmless_calls: dict[str, bool] = {}

    def is_plain_work(self, node: ir.Expr) -> bool:
        """Whether `blind(node)` is harmless, and takes no loop."""
        return all(
            self._is_harmless(part) and not isinstance(part, ir.Call) for part in tree.expressions([node])
        )

    def is_harmless(self, body: ir.Block) -> bool:
        """Whether, made `blind`, it changes only locals and the count of steps."""
        rest = tree.expand(body, lambda node: [] if only_counts(node) else [node])
        is_private = all(map(_keeps_to_itself, tree.statements(rest)))
        return is_private and all(map(self._is_harmless, tree.expressions_in(rest)))

    def _is_harmless(self, node: ir.Expr) -> bool:
        """Leaves out the operands."""
        match node:
            case ir.Cell():
                return node.holder in self.arrays
            case ir.Field():
                # That of none is read from low memory.
                return isinstance(node.owner, ir.Local)
            case ir.Op(name="at", args=(ir.Global(name=zone), ir.Const()), site=None):
                return zone in self.fixed
            case ir.Op(name="div" | "mod", args=(_, ir.Const(value=divisor))):
                return bool(divisor)
            case ir.Op():
                return node.name in _ARITHMETIC or node.name in _OF_PIECES
            case ir.Call(function=name):
                if name not in self._harmless_calls:
                    # A rule that calls itself finds this.
                    self._harmless_calls[name] = False
                    self._harmless_calls[name] = self.is_harmless(self.functions[name].body)
                return self._harmless_calls[name]
        return tree.is_plain(node) or (isinstance(node, ir.Cond) and ranges.is_tracked(node.type))


def _keeps_to_itself(node: ir.Stmt) -> bool:
    if isinstance(node, ir.Assign):
        return isinstance(node.target, ir.Local)
    return isinstance(node, ir.If | ir.Switch | ir.ForEach | ir.Break | ir.Return)


def blind(node: ir.Expr) -> ir.Expr:
    """Reads arrays so that any index will do."""
    node = tree.with_operands(node, blind)
    return op("peek", node.holder, node.index) if isinstance(node, ir.Cell) else node


def only_counts(node: ir.Stmt) -> bool:
    """Whether it pays steps or gives up at a limit, either of which may be done once too often."""
    match node:
        case ir.Do(value=ir.Op(name="in_range", args=(ir.Local(), _), site=site)):
            return site == NOWHERE
        case ir.If(arms=((ir.Op(args=(ir.Local(), ir.Const())), (ir.Fault(code="limit" | "overflow"),)),)):
            return not node.otherwise
        case ir.Assign(target=target, value=ir.Local(name=name)):
            return target == STEPS and name.startswith(SPENT.name)
    return False
