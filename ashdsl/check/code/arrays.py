"""Arrays: their sizes, and `holder[index]`."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from ashdsl.builtins import MAX_ELEMENTS, MAX_ZONES_IN_ARRAY
from ashdsl.check.code.environment import Environment, piece_of
from ashdsl.check.context import Context
from ashdsl.check.placeholders import ERROR, invalid
from ashdsl.diagnostics import quoted
from ashdsl.model import code
from ashdsl.model.code import Expr
from ashdsl.model.types import INT, ArrayType, EnumType, Size, Type, ZoneType, is_compound
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase


def array_of(context: Context, element: Type, nodes: Sequence[tree.Expr] | None) -> Type:
    """With no sizes, the element's own type."""
    if not nodes or element == ERROR:
        return element
    span = nodes[0].span.to(nodes[-1].span)
    if len(nodes) > 2:
        fix = phrase("Keep two, and work the third into one of them: `X * DEPTH + Z`.")
        context.report.error("TOO_DEEP", span, phrase("An array has one size or two."), fix)
        return ERROR
    sizes = [size for node in nodes if (size := _size(context, node))]
    if len(sizes) < len(nodes):
        return ERROR
    what, most = (
        (phrase("zones"), MAX_ZONES_IN_ARRAY)
        if isinstance(element, ZoneType)
        else (phrase("values"), MAX_ELEMENTS)
    )
    if (length := math.prod(size.length for size in sizes)) > most:
        message = phrase(
            "An array can hold at most {most:,} {what}, and this would hold {length:,}.",
            most=most,
            what=what,
            length=length,
        )
        context.report.error("OUT_OF_RANGE", span, message, phrase("Make it smaller."))
        return ERROR
    return ArrayType(element, tuple(sizes))


def _size(context: Context, node: tree.Expr) -> Size | None:
    if isinstance(node, tree.Constant) and type(node.value) is int and node.value > 0:
        return Size(node.value)
    if isinstance(node, tree.Name) and context.enums.get(node.text):
        context.report.refer(node, context.types[node.text])
        return Size(len(context.enums[node.text]), EnumType(node.text))
    if not (isinstance(node, tree.Name) and context.report.may_exist(node.text)):
        message = phrase("An array's size is a number from 1 up, written out, or the name of an enum.")
        fix = phrase(
            "Write the largest size that you will need. A tunable can then say how much of it is used."
        )
        if isinstance(node, tree.Name) and node.text in context.kinds:
            home = (
                phrase("a field in `seats … { state { … } }`")
                if node.text == "seat"
                else phrase("a `tally` in its kind")
            )
            fix = phrase("For one value for each, declare {home}.", home=home)
        context.report.error("WRONG_TYPE", node.span, message, fix)
    return None


def local_array(env: Environment, value: Expr, sizes: Sequence[tree.Expr]) -> Type:
    if is_compound(value.type):
        message = phrase("A local array cannot hold {described}.", described=value.type.described)
        fix = phrase("Keep numbers, tests, enum members or pieces in it.")
        return env.fail("WRONG_TYPE", value.span, message, fix).type
    return array_of(env.context, value.type, sizes)


def indexed(env: Environment, node: tree.Index, check: Callable[[tree.Expr], Expr]) -> Expr:
    """`check` is for what stands before the brackets."""
    inner = node.holder
    if not isinstance(inner, tree.Index) or isinstance(inner.holder, tree.Index):
        return _element(env, node, check(inner))
    array = check(inner.holder)
    indices = (*inner.indices, *node.indices)
    if isinstance(array.type, ArrayType) and len(array.type.sizes) == len(indices) == 2:
        fix = phrase(
            "Write `{text}[{names}]`.",
            text=inner.holder.span.text,
            names=", ".join(index.span.text for index in indices),
        )
        return env.fail("WRONG_ARGUMENTS", node.span, phrase("Two indices share one pair of brackets."), fix)
    return _element(env, node, _element(env, inner, array))


def _element(env: Environment, node: tree.Index, holder: Expr) -> Expr:
    of = holder.type
    if not isinstance(of, ArrayType):
        holder = env.as_zone(holder)
    sizes = of.sizes if isinstance(of, ArrayType) else (Size(0),)
    if len(node.indices) != len(sizes):
        if holder.type == ERROR:
            return invalid(node.span)
        takes = (phrase("one index"), phrase("two indices"))[len(sizes) - 1]
        fix = phrase(
            "Write `{text}[{names}]`.", text=node.holder.span.text, names=", ".join("ij"[: len(sizes)])
        )
        return env.fail(
            "WRONG_ARGUMENTS",
            node.span,
            phrase("{code} takes {takes}.", code=quoted(holder.span), takes=takes),
            fix,
        )
    indices = tuple(
        [
            env.expect(index, ERROR if holder.type == ERROR else size.enum or INT)
            for index, size in zip(node.indices, sizes, strict=True)
        ]
    )
    if not isinstance(of, ArrayType):
        return code.Index(node.span, piece_of(holder), holder, indices[0])
    return code.Element(node.span, of.element, holder, indices)
