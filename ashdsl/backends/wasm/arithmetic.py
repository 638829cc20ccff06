"""Numbers, comparisons and logic. An int is an i64, and a bool an i32."""

from __future__ import annotations

from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.frame import Emitter, Frame, integers, known
from ashdsl.backends.wasm.instructions import Code, i32, i64
from ashdsl.backends.wasm.memory import is_reference
from ashdsl.builtins import MAX_INT
from ashdsl.ir import nodes as ir

_COMPARISONS: Final = {"lt": i64.lt, "le": i64.le, "gt": i64.gt, "ge": i64.ge}


def _beyond(value: Code, bound: int) -> Code:
    return i64.gt_u(i64.add(value, bound), 2 * bound)


def _sum(frame: Frame, node: ir.Op) -> Code:
    value = (i64.add if node.name == "add" else i64.sub)(*map(frame.expr, node.args))
    if not node.site:
        return value
    lines: list[Code] = []
    value = frame.hold(value, lines, i64.type)
    # Testing for 32 bits first needs no register for a long constant.
    check = frame.fault_if(_beyond(value, MAX_INT), "overflow", node.site)
    return b"".join(lines) + code.rarely(i64.ne(value, value + code.SIGN_OF_32_BITS), check) + value


def _product(frame: Frame, node: ir.Op) -> Code:
    if not node.site:
        return i64.mul(*map(frame.expr, node.args))
    # The product itself could wrap, so the operands are what is checked.
    lines: list[Code] = []
    left, right = (frame.operand(arg, lines) for arg in node.args)
    if factor := known(node.args[1]):
        overflows = _beyond(left, MAX_INT // abs(factor))
    elif factor := known(node.args[0]):
        overflows = _beyond(right, MAX_INT // abs(factor))
    else:
        overflows = code.product_exceeds(left, right, MAX_INT)
    return b"".join(lines) + frame.fault_if(overflows, "overflow", node.site) + i64.mul(left, right)


def _quotient(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    left, right = (frame.operand(arg, lines) for arg in node.args)
    if not known(node.args[1]):
        lines.append(frame.fault_if(i64.eqz(right), "divisionByZero", node.site))
    return b"".join(lines) + (i64.div if node.name == "div" else i64.rem)(left, right)


def _lower(left: Code, right: Code) -> Code:
    return code.select(i64.lt(left, right), left, right)


def _higher(left: Code, right: Code) -> Code:
    return code.select(i64.gt(left, right), left, right)


def _extreme(frame: Frame, node: ir.Op) -> Code:
    pick = _lower if node.name == "min" else _higher
    best = frame.temporary(i64.type)
    lines = [best.set(frame.expr(node.args[0]))]
    for arg in node.args[1:]:
        with frame.scope():
            other = frame.operand(arg, lines)
            lines.append(best.set(pick(best.get, other)))
    return b"".join(lines) + best.get


def _absolute(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    value = frame.operand(node.args[0], lines)
    return b"".join(lines) + code.select(i64.lt(value, 0), i64.sub(0, value), value)


def _clamp(frame: Frame, node: ir.Op) -> Code:
    lines: list[Code] = []
    value, low, high = (frame.operand(arg, lines) for arg in node.args)
    capped = frame.hold(_lower(value, high), lines, i64.type)
    return b"".join(lines) + _higher(low, capped)


def _equality(frame: Frame, node: ir.Op) -> Code:
    left, right = node.args
    if is_reference(left.type):
        same = frame.host("same", frame.expr(left), frame.expr(right))
        return same if node.name == "eq" else i32.eqz(same)
    width = integers(left.type)
    return (width.eq if node.name == "eq" else width.ne)(frame.expr(left), frame.expr(right))


def jump_if(frame: Frame, test: ir.Expr, outcome: bool, depth: int) -> Code:
    """Branches if the test has that outcome. `and` and `or` become jumps, and leave no value between."""
    if isinstance(test, ir.Op) and test.name == "not":
        return jump_if(frame, test.args[0], not outcome, depth)
    if isinstance(test, ir.Op) and test.name in ("and", "or"):
        deciding = test.name == "or"
        if deciding == outcome:
            return b"".join([jump_if(frame, arg, outcome, depth) for arg in test.args])
        early = [jump_if(frame, arg, deciding, 0) for arg in test.args[:-1]]
        return b"".join((code.BLOCK, *early, jump_if(frame, test.args[-1], outcome, depth + 1), code.END))
    with frame.scope():
        value = frame.expr(test)
    return code.branch_if(value if outcome else i32.eqz(value), depth)


def _logic(frame: Frame, node: ir.Op) -> Code:
    deciding = node.name == "or"
    result = frame.temporary()
    early = [jump_if(frame, arg, deciding, 0) for arg in node.args[:-1]]
    last = result.set(frame.expr(node.args[-1]))
    return b"".join((result.set(int(deciding)), code.BLOCK, *early, last, code.END, result.get))


def _comparison(frame: Frame, node: ir.Op) -> Code:
    return _COMPARISONS[node.name](*map(frame.expr, node.args))


PRIMITIVES: Final[dict[str, Emitter]] = {
    "add": _sum,
    "sub": _sum,
    "mul": _product,
    "div": _quotient,
    "mod": _quotient,
    "min": _extreme,
    "max": _extreme,
    "abs": _absolute,
    "clamp": _clamp,
    "eq": _equality,
    "ne": _equality,
    **dict.fromkeys(_COMPARISONS, _comparison),
    "not": lambda frame, node: i32.eqz(frame.expr(node.args[0])),
    "and": _logic,
    "or": _logic,
}
