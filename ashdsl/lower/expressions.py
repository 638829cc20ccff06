"""Expressions. One that needs statements, or would nest too deeply for a target, becomes a function."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from ashdsl.builtins import MAX_OUTCOMES, MAX_TEXT, Limit
from ashdsl.diagnostics import Span
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import (
    FALSE,
    all_of,
    assign,
    call,
    cell,
    convert,
    do,
    either,
    entry,
    give,
    negate,
    number,
    op,
    text_stats,
    when,
    zero,
)
from ashdsl.ir.tree import is_plain
from ashdsl.ir.types import PieceType, is_zone, kind_of
from ashdsl.lower import arrays, asking, imagining, queries, seats, secrets
from ashdsl.lower.function import FunctionBuilder
from ashdsl.lower.sources import Pieces, is_one_zone
from ashdsl.lower.storage import SEAT, lowered, names_table
from ashdsl.model import code, types

ARITHMETIC = {"+": "add", "-": "sub", "*": "mul", "/": "div", "%": "mod"}
COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge", "is": "same_design"}

LONGEST_CHAIN = 8
DEEPEST_NESTING = 24


class Expressions(FunctionBuilder):
    _nesting = 0

    def expr(self, node: code.Expr) -> ir.Expr:
        cost = _chain_length(node)
        if cost and self._nesting > DEEPEST_NESTING:
            inner, result = self.outline("part", node, lowered(node.type))
            inner.finish([give(inner.expr(node))], result.type)
            return result
        self._nesting += cost
        value = self._expr(node, lowered(node.type))
        self._nesting -= cost
        if not self._is_doubted(node):
            return value
        is_piece = isinstance(value.type, PieceType)
        return secrets.guarded(self, value, node.span, None if is_piece else lambda _: FALSE)

    def optional(self, node: code.Expr | None) -> ir.Expr | None:
        return None if node is None else self.expr(node)

    def _expr(self, node: code.Expr, of: ir.Type) -> ir.Expr:
        match node:
            case code.Literal(is_self=True):
                return op("at", self.storage.every[kind_of(of)], self.machine.deriving)
            case code.Literal():
                return self.storage.constant(node.value, node.type)
            case code.LocalRef():
                return self.local(node.local)
            case code.StateRef():
                return secrets.field_guarded(self, node, self.storage.fields[node.name])
            case code.ParamRef():
                return self._seated(self.unit.param(node.name, of))
            case code.Member():
                owner = secrets.field_guarded(self, node, self.piece(node.piece, node.span))
                return self._seated(self.member(node, owner))
            case code.Arithmetic():
                return self._arithmetic(node)
            case code.Compare():
                return self._compare(node)
            case code.Logic():
                return op(node.operator, *[self.expr(part) for part in node.operands])
            case code.Not():
                return negate(self.expr(node.operand))
            case code.Negate():
                return op("sub", 0, self.expr(node.operand))
            case code.Conditional():
                return self._conditional(node, of)
            case code.Function(name="size", args=(code.Join() as join,)):
                return self._joined_size(join)
            case code.Function(name="size", args=(code.Every(kind="seat"),)):
                return self.unit.playing
            case code.Function():
                return self._function(node, of)
            case code.ZoneRef():
                return self.storage.placed[node.name].ref
            case code.SeatZone(seat=code.Literal(value=str(seat))):
                return self.storage.placed[f"{seat}.{node.name}"].ref
            case code.SeatZone():
                return self.unit.seat_zone(self.piece(node.seat, node.span), node.name, of)
            case code.Every():
                return self.storage.every[node.kind]
            case code.Element():
                return arrays.element_at(self, node.array, arrays.flat_index(self, node))
            case code.Lookup():
                return seats.lookup(self, node)
            case code.SeatOf():
                return seats.seat_of(self.unit, node)
            case code.Chosen():
                return asking.chosen(self, node)
            case code.PieceTitle():
                return self.title(self.expr(node.piece))
            case code.Index() if not is_one_zone(self, node.zone):
                return self._joined_index(node)
            case code.Contains() if not is_one_zone(self, node.zone):
                return self._joined_test(node)
            case code.Index():
                return self._index(node)
            case code.Contains(zone=code.Every()):
                piece = self.expr(node.piece)
                return (
                    op("ne", piece, zero(piece.type))
                    if node.piece.type == types.SEAT
                    else op("is_fixed", piece)
                )
            case code.Contains():
                return op("lies_in", self.unlooked(node.piece), self.look_into(node.zone))
            case code.Query():
                inner, result = self.outline(node.name, node, of)
                inner.finish(queries.query(inner, node), of)
                return result
            case code.RuleCall():
                args = [self.expr(arg) for arg in node.args]
                return self.call(self.unit.name("rule", node.name), *args, result=of, deeper=True)
            case code.HookCall():
                name = self.unit.name("hook", types.kind_of(node.piece.type), node.name)
                args = [self.piece(node.piece, node.span), *[self.expr(arg) for arg in node.args]]
                return self.call(name, *args, result=of, deeper=True)
            case code.PieceText():
                name = self.unit.name("text", types.kind_of(node.piece.type))
                return self.call(name, self.piece(node.piece, node.span), result=of, deeper=True)
            case code.Copy(at=None):
                name = "copy_zone" if isinstance(node.source.type, types.ZoneType) else "copy_piece"
                source, zone = self.expr(node.source), self.expr(node.zone)
                return op(name, source, zone, node.top, site=self.site(node.span, Limit.PIECES))
            case code.Copy():
                inner, result = self.outline("copy", node, of)
                lines, made = inner.insert(node)
                inner.finish([*lines, *([give(made)] if made else [])], of)
                return result
            case code.Text():
                return self._bounded_text(node) if node.can_grow else self._joined(node)
            case code.Status(name="swapped"):
                return op("ne", self.machine.rotation, 0)
            case code.Status():
                status: ir.Expr = getattr(self.machine, node.name)
                return status
            case code.AccountRef():
                return self.storage.accounts[node.name]
            case code.InvariantRef():
                return self.call(self.unit.name("invariant", node.name), result=of)
            case code.Visits():
                return self.storage.visits(node.scene, node.choice)
            case code.After():
                return self._after(node, of)
            case code.AggregateRef() | code.ConstantRef() | code.StudyValue() | code.Invalid() | code.Join():
                raise AssertionError(f"no kernel computes {node!r}")
            case _:
                assert_never(node)

    def _joined_size(self, node: code.Join) -> ir.Expr:
        inner, result = self.outline("size", node, ir.INT)
        lines: list[ir.Stmt] = []
        pieces = Pieces.of(inner, node, lines, looks=False)
        inner.finish([*lines, give(pieces.size)], ir.INT)
        return result

    def _joined_index(self, node: code.Index) -> ir.Expr:
        inner, result = self.outline("index", node, lowered(node.type))
        lines: list[ir.Stmt] = []
        pieces = Pieces.of(inner, node.zone, lines, looks=False)
        if self.unit.secrecy.is_secret_place(node.index):
            lines += secrets.searched(self.unit, node.zone, pieces.zones)
        index = op("in_range", inner.expr(node.index), pieces.size, site=inner.site(node.span))
        at = inner.temporary("index")
        inner.finish([*lines, ir.Let(at, index), give(inner._found(node, pieces.at(at)))], result.type)
        return result

    def _joined_test(self, node: code.Contains) -> ir.Expr:
        inner, result = self.outline("in", node, ir.BOOL)
        lines: list[ir.Stmt] = []
        piece = inner.hold(inner.unlooked(node.piece), "piece", lines)
        pieces = Pieces.of(inner, node.zone, lines)
        inner.finish([*lines, give(pieces.holds(piece))], ir.BOOL)
        return result

    def insert(self, node: code.Copy | code.Move) -> tuple[list[ir.Stmt], ir.Expr | None]:
        """For `at INDEX`: what arrives goes to the bottom, and the pieces from the index on go round it."""
        assert node.at
        lines: list[ir.Stmt] = []

        def held(part: code.Expr, name: str) -> ir.Expr:
            value = self.expr(part)
            return value if isinstance(value, ir.Local) else self.hold(value, name, lines)

        source, zone, index = held(node.source, "source"), held(node.zone, "zone"), held(node.at, "index")
        whole = is_zone(source.type)
        count = self.hold(op("size", source), "count", lines) if whole else number(1)
        name = f"{'copy' if isinstance(node, code.Copy) else 'move'}_{'zone' if whole else 'piece'}"
        site = (
            None
            if name == "move_zone"
            else self.site(node.span, None if name == "move_piece" else Limit.PIECES)
        )
        done = op(name, source, zone, False, site=site)
        made = None if done.type == ir.VOID else self.temporary("made", done.type)
        lines.append(ir.Let(made, done) if made else ir.Do(done))
        lines += [do("bring_up", zone, count, index), do("tell_place", zone, index)]
        if self.unit.secrecy.is_secret_place(node.at):
            lines += secrets.searched(self.unit, node.zone, [zone])
        return lines, made

    def title(self, piece: ir.Expr) -> ir.Expr:
        kind = next((kind for kind in self.unit.spec.kinds if kind.name == kind_of(piece.type)), None)
        if kind is None or not kind.computes_titles:
            return op("title_of", piece)
        return self.call(self.unit.name("title", kind.name), piece, result=ir.TEXT, deeper=True)

    def bounds(self, numbers: code.Numbers, into: list[ir.Stmt]) -> tuple[ir.Expr, ir.Expr]:
        """The first number, and the one after the last."""
        low, high = self.hold(self.expr(numbers.low), "low", into), self.expr(numbers.high)
        if isinstance(high, ir.Const) and isinstance(high.value, int):
            return low, number(high.value + 1)
        return low, self.hold(op("add", high, 1), "stop", into)

    def _seated(self, value: ir.Expr) -> ir.Expr:
        """A tunable that names a seat holds its design, and not the seat of this playthrough."""
        if value.type != SEAT:
            return value
        seat = ir.Local(SEAT, "seat")
        own = op("at", self.storage.every["seat"], op("design_index", seat))
        body = [give(either(op("eq", seat, zero(SEAT)), seat, own))]
        return call(self.unit.helper(("seated",), lambda: body, seat, result=SEAT), value, result=SEAT)

    def is_never_none(self, node: code.Expr) -> bool:
        match node:
            case code.Literal():
                return node.value is not None
            case code.LocalRef():
                return node.local in self.never_none
        return isinstance(node, code.Index | code.Copy | code.Status) or (
            isinstance(node, code.Lookup) and node.name == "next"
        )

    def piece(self, node: code.Expr, used_at: Span) -> ir.Expr:
        value = self.expr(node)
        return value if self.is_never_none(node) else op("present", value, site=self.site(used_at))

    def member(self, node: code.Member, piece: ir.Expr) -> ir.Expr:
        if node.role == "tally":
            return cell(self.storage.tally(kind_of(piece.type), node.name), op("design_index", piece))
        if node.type == types.TEXT:
            return text_stats(self.storage.kinds[kind_of(piece.type)], piece)[node.name]
        return ir.Field(lowered(node.type), piece, node.name, node.role == "stat")

    def text(self, node: code.Expr) -> ir.Expr:
        value = self.expr(node)
        if node.type == types.ENDING:
            self.storage.name_table("ending text", ["none", *self.storage.names["ending"][1:]])
            return self.storage.wording.named(entry("ending text", value, ir.TEXT))
        if table := names_table(node.type):
            return self.storage.wording.named(entry(table, value, ir.TEXT))
        if isinstance(value.type, PieceType):
            return op("title_of", value)
        return either(value, "true", "false") if value.type == ir.BOOL else convert(value, ir.TEXT)

    def _joined(self, node: code.Text) -> ir.Expr:
        parts = [part if isinstance(part, str) else self.veiled(part) for part in node.parts]
        return self.storage.wording.joined(node, parts)

    def veiled(self, node: code.Expr) -> ir.Expr:
        """As text, which a view replaces if it tells what the watcher does not know."""
        may_tell = self.is_watched and (
            self.unit.secrecy.may_peek(node) or any(map(self._is_doubted, code.walk(node)))
        )
        return secrets.veiled(self.unit, self.text(node)) if may_tell else self.text(node)

    def _bounded_text(self, node: code.Text) -> ir.Expr:
        inner, result = self.outline("text", node, ir.TEXT)
        text = inner.temporary("text", ir.TEXT)
        made = ir.Let(text, inner._joined(node))
        # Markers only add to a text, and are slow to take out.
        forms = dict.fromkeys((text, self.storage.wording.as_written(text)))
        is_long = all_of(op("gt", op("size", op("letters", form)), MAX_TEXT) for form in forms)
        too_long = inner.fault_if(is_long, Limit.TEXT, node.span)
        inner.finish([made, *too_long, give(text)], ir.TEXT)
        return result

    def as_int(self, node: code.Expr) -> ir.Expr:
        return either(self.expr(node), 1, 0) if node.type == types.BOOL else self.expr(node)

    def look_into(self, node: code.Expr) -> ir.Expr:
        """A zone whose pieces are about to be read."""
        is_guarded = self.is_watched and self.unit.secrecy.is_guarded(node)
        return secrets.guarded(self, self.expr(node), node.span) if is_guarded else self.expr(node)

    def _index(self, node: code.Index) -> ir.Expr:
        zone = secrets.indexed(self.unit, node.zone, node.index, self.expr(node.zone))
        return self._found(node, op("at", zone, self.expr(node.index), site=self.site(node.span)))

    def _found(self, node: code.Index, piece: ir.Expr) -> ir.Expr:
        is_guarded = self.is_watched and self.unit.secrecy.is_guarded(node.zone)
        return secrets.guarded(self, piece, node.zone.span) if is_guarded else piece

    def _is_doubted(self, node: code.Node) -> bool:
        if isinstance(node, code.LocalRef):
            return node.local in self.doubted and not isinstance(node.type, types.ArrayType)
        if isinstance(node, code.Element) and isinstance(node.array, code.LocalRef):
            return node.array.local in self.doubted
        return self.is_watched and self.unit.secrecy.may_point_at_unseen(node)

    def unlooked(self, node: code.Expr) -> ir.Expr:
        """A piece of which it is only asked where it lies, or whether it is some other."""
        return self._expr(node, lowered(node.type)) if self._is_doubted(node) else self.expr(node)

    def _compare(self, node: code.Compare) -> ir.Expr:
        is_placing = node.operator != "is" and isinstance(node.left.type, types.PieceType)
        spared = next(filter(self._is_doubted, (node.left, node.right)), None) if is_placing else None
        sides = [
            self.unlooked(side) if side is spared else self.expr(side) for side in (node.left, node.right)
        ]
        return op(COMPARISONS[node.operator], *sides)

    def hold(self, value: ir.Expr, name: str, into: list[ir.Stmt]) -> ir.Expr:
        """`value`, in a form that can be used again after other code has run."""
        if isinstance(value, ir.Const) or (isinstance(value, ir.Global) and is_zone(value.type)):
            return value
        held = self.temporary(name, value.type)
        into.append(ir.Let(held, value))
        return held

    def arithmetic(self, operator: str, left: ir.Expr, right: ir.Expr, span: Span) -> ir.Expr:
        safe = operator in "/%" and isinstance(right, ir.Const) and right.value != 0
        return op(ARITHMETIC[operator], left, right, site=None if safe else self.site(span))

    def _arithmetic(self, node: code.Arithmetic) -> ir.Expr:
        if len(node.steps) <= LONGEST_CHAIN:
            value = self.expr(node.first)
            for step in node.steps:
                value = self.arithmetic(step.operator, value, self.expr(step.operand), step.span)
            return value
        inner, result = self.outline("chain", node, ir.INT)
        total = inner.temporary("value")
        body: list[ir.Stmt] = [ir.Let(total, inner.expr(node.first))]
        for step in node.steps:
            body.append(
                assign(total, inner.arithmetic(step.operator, total, inner.expr(step.operand), step.span))
            )
        inner.finish([*body, give(total)], ir.INT)
        return result

    def _conditional(self, node: code.Conditional, of: ir.Type) -> ir.Expr:
        if len(node.arms) <= LONGEST_CHAIN:
            arms = [(self.expr(test), self.expr(value)) for test, value in node.arms]
            chosen = self.expr(node.otherwise)
            for test, value in reversed(arms):
                chosen = ir.Cond(of, test, value, chosen)
            return chosen
        inner, result = self.outline("if", node, of)
        body = [line for test, value in node.arms for line in when(inner.expr(test), give(inner.expr(value)))]
        inner.finish([*body, give(inner.expr(node.otherwise))], of)
        return result

    def _function(self, node: code.Function, of: ir.Type) -> ir.Expr:
        if node.name == "nth":
            inner, result = self.outline("nth", node, of)
            inner.finish(inner._nth(node.args[0], node.args[1:]), of)
            return result
        args = [self.expr(arg) for arg in node.args]
        match node.name:
            case "roll":
                self.unit.rolls[site := self.site(node.span)] = node
                return op("roll", self.stream, *args, site=site)
            case "chance":
                return op("chance", self.stream, *args)
            case "abs":
                return self._applied("magnitude", lambda x: op("max", x, op("sub", 0, x)), args)
            case "clamp":
                return self._applied("clamp", lambda x, low, high: op("max", op("min", x, high), low), args)
        return op(node.name, *args)

    def _applied(self, name: str, formula: Callable[..., ir.Expr], args: Sequence[ir.Expr]) -> ir.Expr:
        """For a formula that repeats or reorders its operands: in place, if nothing could tell."""
        if all(map(is_plain, args[name == "clamp" :])):
            return formula(*args)
        params = [ir.Local(ir.INT, param) for param in ("value", "low", "high")[: len(args)]]
        helper = self.unit.helper((name,), lambda: [give(formula(*params))], *params, result=ir.INT)
        return call(helper, *args, result=ir.INT)

    def _nth(self, index: code.Expr, values: Sequence[code.Expr]) -> Iterable[ir.Stmt]:
        position = self.temporary("position")
        yield ir.Let(position, self.expr(index))
        for at, value in enumerate(values[:-1]):
            yield from when(op("le", position, at), give(self.expr(value)))
        yield give(self.expr(values[-1]))

    def _after(self, node: code.After, of: ir.Type) -> ir.Expr:
        inner, result = self.outline("after", node, of)
        inner.is_watched = False
        seed, value = inner.temporary("seed"), inner.temporary("value", of)
        body = [
            ir.Let(seed, op("draw", abi.Stream.POLICY, MAX_OUTCOMES)),
            do("checkpoint"),
            *imagining.forget(self.unit),
            *imagining.imagine(self.unit, seed),
            ir.Do(call("dispatch", *inner.trial, result=ir.INT)),
            *self.unit.prepare(),
            assign(self.machine.stream, abi.Stream.POLICY),
            ir.Let(value, inner.expr(node.value)),
            do("rollback"),
        ]
        inner.finish([*body, give(value)], of)
        return result


def _chain_length(node: code.Expr) -> int:
    """How many levels of brackets the node itself can add."""
    match node:
        case code.Literal() | code.LocalRef() | code.StateRef() | code.ParamRef() | code.ZoneRef():
            return 0
        case code.Arithmetic():
            return min(len(node.steps), LONGEST_CHAIN)
        case code.Conditional():
            return min(len(node.arms), LONGEST_CHAIN)
    return 1
