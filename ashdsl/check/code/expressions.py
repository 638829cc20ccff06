"""The types of expressions."""

from __future__ import annotations

import re
from typing import Final, assert_never

from ashdsl.builtins import MAX_JOINED
from ashdsl.check.code import arrays, calls, names
from ashdsl.check.code.environment import Environment, piece_of
from ashdsl.check.effects import CHANGES
from ashdsl.check.placeholders import ERROR, invalid
from ashdsl.diagnostics import Span, quoted
from ashdsl.model import code, types
from ashdsl.model.code import Expr
from ashdsl.model.types import BOOL, ENDING, INT, TEXT, VOID, PieceType, Type, ZoneType, kind_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

_WIDE_HOLE: Final = r'｛\s*+((\w++)(?>(?:\s*+[-+*/.(\[][^｛｝{}"]*+)?))\s*+[｝}]'


class Expressions(Environment):
    def infer(self, node: tree.Expr, hint: Type | None = None) -> Expr:
        span = node.span
        match node:
            case tree.Name():
                return names.name(self, node, hint)
            case tree.Constant():
                return _constant(self, node, hint)
            case tree.Member():
                path = names.dotted(node)
                if path in (self.context.endings if hint == ENDING else self.context.values):
                    return names.name(self, tree.Name(span, path), hint)
                return names.member(self, node)
            case tree.Call():
                return calls.call(self, node, hint)
            case tree.Compare():
                return _compare(self, node)
            case tree.Arithmetic():
                return _arithmetic(self, node)
            case tree.Text():
                return _text(self, node)
            case tree.Logic():
                operands = tuple([self.expect(operand, BOOL) for operand in node.operands])
                return code.Logic(span, BOOL, node.operator, operands)
            case tree.Not():
                return code.Not(span, BOOL, self.expect(node.operand, BOOL))
            case tree.Negate():
                return _negate(self, node)
            case tree.Conditional():
                return _conditional(self, node, hint)
            case tree.Every():
                return _every(self, node)
            case tree.Index():
                return arrays.indexed(self, node, self.infer)
            case tree.Copy():
                source, zone, top, at = transfer(self, node)
                result = VOID if isinstance(source.type, ZoneType) else source.type
                return code.Copy(span, result, source, zone, top, at)
            case tree.ShortChoose():
                raise AssertionError("only a statement can hold it")
            case tree.Range():
                form = phrase("A range")
                fix = phrase("For a random number, write `roll(low, high)` in a rule or a state field.")
            case tree.Ratio():
                form, fix = "`a to b`", phrase("That form is for a loop's `shrink`.")
            case tree.Lineup():
                form, fix = (
                    phrase("A list"),
                    phrase("Give one value. Separate fields with `;` or a new line."),
                )
            case _:
                assert_never(node)
        return self.fail("MISPLACED", span, phrase("{form} is not a value.", form=form), fix)


def _every(env: Environment, node: tree.Every) -> Expr:
    if node.kind.text in env.context.enums:
        message = phrase("`{kind}` is an enum, so its members are no zone.", kind=node.kind.text)
        fix = phrase(
            "Go through them with `for x in every {kind}`, or with `count`, `sum`, `any` or `all`.",
            kind=node.kind.text,
        )
        return env.fail("MISPLACED", node.span, message, fix)
    kind = env.context.kind(node.kind)
    if kind is env.context.seat:
        env.effects.calls.setdefault(env.context.playing, node.span)
    return code.Every(node.span, ZoneType(kind.piece), kind.name) if kind else invalid(node.span)


def _constant(env: Environment, node: tree.Constant, hint: Type | None) -> Expr:
    if node.value is not None:
        return code.Literal(node.span, BOOL if isinstance(node.value, bool) else INT, node.value)
    if hint is None:
        fix = phrase("Write the kind after the name, as in `NAME: KIND = none`.")
        message = phrase("Nothing tells which kind of piece this `none` is for.")
        return env.fail("UNKNOWN_TYPE", node.span, message, fix)
    if isinstance(hint, PieceType) or hint in (ENDING, ERROR):
        return code.Literal(node.span, hint, None)
    message = phrase(
        "`none` stands for a missing piece, but {described} is needed here.", described=hint.described
    )
    fix = (
        phrase("Ask for its size: `size(ZONE) == 0`.")
        if isinstance(hint, ZoneType)
        else phrase("Give {described}.", described=hint.described)
    )
    return env.fail("WRONG_TYPE", node.span, message, fix)


def _text(env: Environment, node: tree.Text) -> Expr:
    if any(isinstance(part, str) and "｛" in part for part in node.parts):
        _warn_of_wide_braces(env, node.span)
    parts: list[str | Expr] = []
    for part in node.parts:
        if isinstance(part, str):
            parts.append(part)
        elif isinstance(part, tree.Constant) and part.value is None:
            parts.append("none")
        else:
            shown = env.pure(phrase("A text"), part)
            if isinstance(shown.type, ZoneType):
                message = phrase("{code} is a zone, which a text cannot show.", code=quoted(part.span))
                fix = phrase("Show `size({text})`, or one of its pieces.", text=part.span.text)
                shown = env.fail("WRONG_TYPE", part.span, message, fix)
            is_own = env.in_title and isinstance(part, tree.Name) and part.text == "self"
            kind = env.context.kinds.get(kind_of(shown.type))
            parts.append(
                names.title(env, kind, shown, part.span) if kind and kind.title and not is_own else shown
            )
    return code.Text(node.span, TEXT, tuple(parts))


def _warn_of_wide_braces(env: Environment, text: Span) -> None:
    context = env.context
    for hole in re.finditer(_WIDE_HOLE, text.text):
        inside, name = hole.groups()
        if name not in env.locals and name not in context.values and not inside.startswith(f"{name}("):
            if name not in context.params:
                continue
            inside = f"params.{inside}"
        span = Span(text.source, text.start + hole.start(), text.start + hole.end())
        message = phrase("These braces are full-width, so they are shown as they stand.")
        env.report.warn(
            "FULL_WIDTH", span, message, phrase("To show the value, write `{{{inside}}}`.", inside=inside)
        )


def _negate(env: Environment, node: tree.Negate) -> Expr:
    operand = env.expect(node.operand, INT)
    if isinstance(operand, code.Literal) and isinstance(operand.value, int):
        return code.Literal(node.span, INT, -operand.value)
    return code.Negate(node.span, INT, operand)


def _arithmetic(env: Environment, node: tree.Arithmetic) -> Expr:
    first = env.infer(node.first, INT)
    if isinstance(first.type, ZoneType) and all(step.operator == "+" for step in node.steps):
        return _join(env, node, first)
    first = env.as_value(first)
    if first.type == TEXT:
        env.mismatch(first, INT)
        return invalid(node.span)
    if first.type != INT:
        first = env.mismatch(first, INT)
    steps = [code.Step(step.span, step.operator, env.expect(step.operand, INT)) for step in node.steps]
    return code.Arithmetic(node.span, INT, first, tuple(steps))


def _join(env: Environment, node: tree.Arithmetic, first: Expr) -> Expr:
    parts = [first, *(env.infer(step.operand) for step in node.steps)]
    if parts[1].type == INT:
        env.mismatch(first, INT)
        return invalid(node.span)
    for part in parts:
        if part.type != first.type:
            fix = phrase("Only zones of one kind can be joined. Take this one by itself.")
            return env.unfit(part, first.type.described, fix)
        if isinstance(part, code.Every):
            fix = phrase("Join zones that the spec declares.")
            return env.fail(
                "FIXED_ZONE", part.span, phrase("`every {kind}` cannot be joined.", kind=part.kind), fix
            )
    zones = [zone for part in parts for zone in (part.zones if isinstance(part, code.Join) else (part,))]
    if len(zones) > MAX_JOINED:
        fix = phrase("Make them an array, and go through it with a `for` or a `sum` over its indices.")
        return env.fail(
            "TOO_DEEP", node.span, phrase("At most {most} zones can be joined.", most=MAX_JOINED), fix
        )
    return code.Join(node.span, first.type, tuple(zones))


def _compare(env: Environment, node: tree.Compare) -> Expr:
    span, operator = node.span, node.operator
    is_negated = operator == "is not"
    operator = "is" if operator == "is not" else operator
    if operator == "in" or operator == "not in":
        zone = env.zone(node.right)
        contains = code.Contains(span, BOOL, env.expect(node.left, piece_of(zone)), zone)
        return contains if operator == "in" else code.Not(span, BOOL, contains)
    if operator not in ("==", "!=", "is"):
        return code.Compare(span, BOOL, operator, env.expect(node.left, INT), env.expect(node.right, INT))
    (left, right), type_ = env.alike((node.left, node.right), None)
    if operator == "is" and not isinstance(type_, PieceType) and type_ != ERROR:
        message = phrase(
            "`is` asks whether two pieces have the same design, but each side is {described}.",
            described=type_.described,
        )
        return env.fail(
            "WRONG_TYPE", span, message, phrase("Write `{value}`.", value="!=" if is_negated else "==")
        )
    match type_:
        case types.TextType():
            fix = phrase("Keep what matters in an enum, and compare that.")
            return env.fail(
                "WRONG_TYPE", span, phrase("Texts are only for showing, and cannot be compared."), fix
            )
        case types.ZoneType() | types.ArrayType():
            return env.fail(
                "WRONG_TYPE",
                span,
                phrase("Zones cannot be compared."),
                phrase("Compare their sizes or pieces."),
            )
        case types.IntType() | types.BoolType() | types.EnumType() | types.PieceType() | types.VoidType():
            compared = code.Compare(span, BOOL, operator, left, right)
            return code.Not(span, BOOL, compared) if is_negated else compared
        case _:
            assert_never(type_)


def _conditional(env: Environment, node: tree.Conditional, hint: Type | None) -> Expr:
    tests = [env.expect(test, BOOL) for test, _ in node.arms]
    values, type_ = env.alike([*(value for _, value in node.arms), node.otherwise], hint)
    return code.Conditional(node.span, type_, tuple(zip(tests, values, strict=False)), values[-1])


def transfer(env: Environment, node: tree.Copy | tree.Move) -> tuple[Expr, Expr, bool, Expr | None]:
    """The source and the zone of a `copy` or a `move`, whether it is to the top, and any index."""
    env.effects.add(CHANGES, node.span)
    zone = env.open_zone(node.zone)
    source = env.infer(node.source, piece_of(zone))
    if isinstance(source, code.Join) or isinstance(source.type, types.ArrayType):
        source = env.as_value(source)
    elif not (kind := kind_of(source.type)):
        source = env.unfit(source, phrase("a piece or a zone"), phrase("Name a piece, a design or a zone."))
    elif isinstance(node, tree.Move) and isinstance(source, code.Every):
        message = phrase("`every {kind}` cannot change.", kind=source.kind)
        source = env.fail("FIXED_ZONE", source.span, message, phrase("Write `copy` in place of `move`."))
    elif zone.type != ERROR and kind != kind_of(zone.type):
        message = phrase(
            "{code} is {described}, and cannot hold a `{kind}`.",
            code=quoted(zone.span),
            described=zone.type.described,
            kind=kind,
        )
        fix = (
            phrase("Seats stay where they are. Name a piece.")
            if kind == "seat"
            else phrase("Use a zone of `{kind}`.", kind=kind)
        )
        source = env.fail("WRONG_TYPE", source.span, message, fix)
    return source, zone, node.top, env.expect(node.at, INT) if node.at else None
