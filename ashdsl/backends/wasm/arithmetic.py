"""Numbers, comparisons and logic. An int is an i64, and a bool and a word are each an i32."""

from __future__ import annotations

from functools import reduce
from typing import Final

from ashdsl.backends.wasm import instructions as code
from ashdsl.backends.wasm.guesses import are_cheap
from ashdsl.backends.wasm.instructions import Code, i32, i64
from ashdsl.backends.wasm.memory import is_reference
from ashdsl.backends.wasm.unit import Emitter, Writer, integers, known
from ashdsl.builtins import MAX_INT, MINSTD_MODULUS, MINSTD_MULTIPLIER
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import NULL, number
from ashdsl.ir.tree import is_op, operands

_OUTSIDE: Final = "outside"
_COMPARISONS: Final = {"lt": i64.lt, "le": i64.le, "gt": i64.gt, "ge": i64.ge}


def _beyond(value: Code, bound: int) -> Code:
    return i64.gt_u(i64.add(value, bound), 2 * bound)


def _sum(writer: Writer, node: ir.Op) -> Code:
    width = integers(node.type)
    value = (width.add if node.name == "add" else width.sub)(*map(writer.expr, node.args))
    if not node.site:
        return value
    lines: list[Code] = []
    value = writer.hold(value, lines, i64.type)
    # Testing for 32 bits first needs no register for a long constant.
    check = writer.fault_if(_beyond(value, MAX_INT), "overflow", node.site)
    return b"".join(lines) + code.rarely(i64.ne(value, value + code.SIGN_OF_32_BITS), check) + value


def _product(writer: Writer, node: ir.Op) -> Code:
    if not node.site:
        return integers(node.type).mul(*map(writer.expr, node.args))
    # The product itself could wrap, so the operands are what is checked.
    lines: list[Code] = []
    left, right = (writer.operand(arg, lines) for arg in node.args)
    if factor := known(node.args[1]):
        overflows = _beyond(left, MAX_INT // abs(factor))
    elif factor := known(node.args[0]):
        overflows = _beyond(right, MAX_INT // abs(factor))
    else:
        overflows = code.product_exceeds(left, right, MAX_INT)
    return b"".join(lines) + writer.fault_if(overflows, "overflow", node.site) + i64.mul(left, right)


def _quotient(writer: Writer, node: ir.Op) -> Code:
    if node.type == ir.WORD:
        return (i32.div_u if node.name == "div" else i32.rem_u)(*map(writer.expr, node.args))
    lines: list[Code] = []
    left, right = (writer.operand(arg, lines) for arg in node.args)
    if not known(node.args[1]):
        lines.append(writer.fault_if(i64.eqz(right), "divisionByZero", node.site))
    if node.name == "mod" and known(node.args[1]) is None and is_op(node.args[0], "add", "sub"):
        # Going round a table seldom passes the end twice, and dividing is slow.
        rest = writer.temporary(i64.type)
        lines.append(rest.set(code.select(i64.lt(left, right), left, i64.sub(left, right))))
        is_outside = i32.or_(i64.lt(rest.get, 0), i64.ge(rest.get, right))
        return b"".join(lines) + code.rarely(is_outside, rest.set(i64.rem(left, right))) + rest.get
    return b"".join(lines) + (i64.div if node.name == "div" else i64.rem)(left, right)


def _lower(left: Code, right: Code) -> Code:
    return code.select(i64.lt(left, right), left, right)


def _higher(left: Code, right: Code) -> Code:
    return code.select(i64.gt(left, right), left, right)


def _extreme(writer: Writer, node: ir.Op) -> Code:
    pick = _lower if node.name == "min" else _higher
    best = writer.temporary(i64.type)
    lines = [best.set(writer.expr(node.args[0]))]
    for arg in node.args[1:]:
        with writer.scope():
            other = writer.operand(arg, lines)
            lines.append(best.set(pick(best.get, other)))
    return b"".join(lines) + best.get


def _lehmer(writer: Writer, node: ir.Op) -> Code:
    # 2³¹ is 1 modulo 2³¹ - 1, so the product's high part is added to its low part.
    wide = writer.temporary(i64.type)
    folded = i64.add(i64.and_(wide.get, MINSTD_MODULUS), i64.shr_u(wide.get, 31))
    product = i64.mul(writer.expr(node.args[0]) + code.WIDEN, MINSTD_MULTIPLIER)
    return wide.set(product) + wide.set(folded) + folded + code.NARROW


def _equality(writer: Writer, node: ir.Op) -> Code:
    left, right = node.args
    if is_reference(left.type):
        value = writer.expr(left)
        same = value + code.IS_NULL if right == NULL else writer.host("same", value, writer.expr(right))
        return same if node.name == "eq" else i32.eqz(same)
    width = integers(left.type)
    return (width.eq if node.name == "eq" else width.ne)(writer.expr(left), writer.expr(right))


def with_joined_bounds(test: ir.Expr) -> list[ir.Expr]:
    """The operands of `and` or `or`, where `x < 0 or x > 6` is one that only `tested` can write."""
    args: list[ir.Expr] = []
    for arg in operands(test):
        match args[-1:], arg:
            case [ir.Op(name="lt", args=(ir.Local() as x, ir.Const(value=0)))], ir.Op(
                name="gt" | "ge" as name, args=(same, ir.Const(value=int(most)))
            ) if same == x and most > 0 and is_op(test, "or"):
                args[-1] = ir.Op(ir.BOOL, _OUTSIDE, (x, number(most - (name == "ge"))))
            case _:
                args.append(arg)
    return args


def tested(writer: Writer, test: ir.Expr) -> Code:
    with writer.scope():
        return i64.gt_u(*map(writer.expr, operands(test))) if is_op(test, _OUTSIDE) else writer.expr(test)


def jump_if(writer: Writer, test: ir.Expr, outcome: bool, depth: int) -> Code:
    """Branches if the test has that outcome. `and` and `or` become jumps, and leave no value between."""
    if isinstance(test, ir.Op) and test.name == "not":
        return jump_if(writer, test.args[0], not outcome, depth)
    if isinstance(test, ir.Op) and test.name in ("and", "or"):
        deciding, args = test.name == "or", with_joined_bounds(test)
        if deciding == outcome:
            return b"".join([jump_if(writer, arg, outcome, depth) for arg in args])
        early = [jump_if(writer, arg, deciding, 0) for arg in args[:-1]]
        return b"".join((code.BLOCK, *early, jump_if(writer, args[-1], outcome, depth + 1), code.END))
    value = tested(writer, test)
    hint = (code.UNLIKELY if outcome else code.LIKELY) if is_op(test, "seldom") else b""
    return code.branch_if((value if outcome else i32.eqz(value)) + hint, depth)


def _logic(writer: Writer, node: ir.Op) -> Code:
    deciding = node.name == "or"
    if are_cheap(*node.args[1:]):
        parts = [tested(writer, arg) for arg in with_joined_bounds(node)]
        return reduce(i32.or_ if deciding else i32.and_, parts)
    result = writer.temporary()
    early = [jump_if(writer, arg, deciding, 0) for arg in node.args[:-1]]
    last = result.set(writer.expr(node.args[-1]))
    return b"".join((result.set(int(deciding)), code.BLOCK, *early, last, code.END, result.get))


def _comparison(writer: Writer, node: ir.Op) -> Code:
    return _COMPARISONS[node.name](*map(writer.expr, node.args))


PRIMITIVES: Final[dict[str, Emitter]] = {
    "add": _sum,
    "sub": _sum,
    "mul": _product,
    "div": _quotient,
    "mod": _quotient,
    "min": _extreme,
    "max": _extreme,
    "xor": lambda writer, node: i32.xor(*map(writer.expr, node.args)),
    "lehmer": _lehmer,
    "eq": _equality,
    "ne": _equality,
    **dict.fromkeys(_COMPARISONS, _comparison),
    "not": lambda writer, node: i32.eqz(writer.expr(node.args[0])),
    "seldom": lambda writer, node: writer.expr(node.args[0]),
    "and": _logic,
    "or": _logic,
}
