"""Statements, and the bodies of rules and hooks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ashdsl.check.code import arrays, names, questions
from ashdsl.check.code.environment import LocalSymbol
from ashdsl.check.code.expressions import Expressions, transfer
from ashdsl.check.context import Context, Routine, Slot
from ashdsl.check.effects import ASKS, CHANGES, ROLLS, SAYS, Effects, pure, settle
from ashdsl.check.placeholders import ERROR, invalid
from ashdsl.check.report import article
from ashdsl.diagnostics import Span, quoted
from ashdsl.model import code, spec
from ashdsl.model.code import Block, Expr, Local, Stmt
from ashdsl.model.control import always_returns, assigned_local, jumps_out
from ashdsl.model.types import BOOL, INT, SEAT, TEXT, VOID, ArrayType, Type, VoidType, ZoneType, kind_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase


class Body(Expressions):
    result: Type = VOID
    sealed_at = 0
    """In a block of `choose by every seat`, how many loops stand around it, itself included."""

    def block(self, nodes: Iterable[tree.Stmt]) -> Block:
        self.locals = self.locals.new_child()
        self.blocks += 1
        checked = tuple([self._statement(node) for node in nodes])
        self.blocks -= 1
        self.locals = self.locals.parents
        return checked

    def returning(self, nodes: Iterable[tree.Stmt], subject: str, span: Span) -> Block:
        """A whole body, which must give the result if there is one."""
        block = self.block(nodes)
        if self.result in (VOID, ERROR) or always_returns(block):
            return block
        message = phrase(
            "{subject} must give {described}, but can reach its end without one.",
            subject=subject,
            described=self.result.described,
        )
        self.report.error("MISSING_RETURN", span, message, phrase("End it with a `return` and a value."))
        return (*block, code.Return(span, invalid(span)))

    def infer(self, node: tree.Expr, hint: Type | None = None) -> Expr:
        if isinstance(node, tree.ShortChoose):
            return questions.short_choose(self, node)
        return super().infer(node, hint)

    def _statement(self, node: tree.Stmt) -> Stmt:
        span = node.span
        match node:
            case tree.Assign():
                return self._assign(node)
            case tree.Evaluate():
                return code.Evaluate(span, self.infer(node.value))
            case tree.SayPart():
                self.effects.add(SAYS, span)
                text = self.pure(phrase("A text"), node.text, TEXT)
                return code.SayPart(span, None, text, None, node.is_spaced)
            case tree.Compose():
                self.effects.add(SAYS, span)
                tag = self.pure(phrase("A text"), node.text, TEXT) if node.text else None
                return code.Compose(span, node.mark, tag)
            case tree.Visit():
                self.effects.add(CHANGES, span)
                return code.Visit(span, node.place.text)
            case tree.Overflow():
                return code.Overflow(span)
            case tree.Say():
                self.effects.add(SAYS, span)
                text = self.pure(phrase("A text"), node.text, TEXT)
                return code.Say(span, node.speaker, text, self._audience(node.audience))
            case tree.If():
                arms = [(self.expect(test, BOOL), self.block(body)) for test, body in node.arms]
                return code.If(span, tuple(arms), self.block(node.otherwise))
            case tree.Let():
                declared = self.context.resolve(node.type) if node.type else None
                value = self.expect(node.value, declared) if declared else self.value(node.value)
                type_ = arrays.local_array(self, value, node.sizes) if node.sizes else declared or value.type
                return code.Let(span, self.bind(node.name, type_, assignable=True), value)
            case tree.Return():
                return self._return(node)
            case tree.For():
                return self._for(node)
            case tree.Jump():
                return self._jump(node)
            case tree.Choose():
                return questions.choose(self, node)
            case tree.Reveal():
                return self._reveal(node)
            case tree.Repeat():
                times = self.expect(node.times, INT)
                with self.loop(span):
                    return code.Repeat(span, times, self.block(node.body))
            case tree.While():
                with self.loop(span):
                    return code.While(span, self.expect(node.test, BOOL), self.block(node.body))
            case tree.Move():
                return code.Move(span, *transfer(self, node))
            case tree.Remove():
                self.effects.add(CHANGES, span)
                piece = self.piece(node.piece)
                if piece.type == SEAT:
                    fix = phrase("Mark it as out with a field of its own.")
                    piece = self.fail("WRONG_TYPE", piece.span, phrase("A seat cannot be removed."), fix)
                return code.Remove(span, piece)
            case tree.Shuffle():
                self.effects.add(CHANGES, span)
                return code.Shuffle(span, self.open_zone(node.zone))
            case tree.Emit():
                return self._emit(node)
            case tree.OneOf():
                return self._oneof(node)
            case tree.Require():
                message = phrase("`require` can stand only at the start of a command or a choice.")
                fix = phrase("Move it above the other statements there. Elsewhere, use `if`.")
                return code.Evaluate(span, self.fail("MISPLACED", span, message, fix))
            case _:
                assert_never(node)

    def _for(self, node: tree.For) -> Stmt:
        source, item = self.zone_or_numbers(node.binding.source)
        first_seat = None
        if node.first_seat and isinstance(source, code.Every) and item == SEAT:
            first_seat = self.expect(node.first_seat, SEAT)
        elif node.first_seat and item != ERROR:
            fix = phrase("Leave it out, and pass over the first ones with `where`.")
            self.fail(
                "MISPLACED",
                node.first_seat.span,
                phrase("Only `every seat` can start `from` somewhere."),
                fix,
            )
        with self.loop(node.span):
            local = self.bind(node.binding.name, item)
            where = self.expect(node.binding.where, BOOL) if node.binding.where else None
            if isinstance(source, code.Numbers):
                return code.ForNumbers(node.span, local, source, where, self.block(node.body))
            return code.For(node.span, local, source, where, self.block(node.body), first_seat)

    def _jump(self, node: tree.Jump) -> Stmt:
        if self.loops > self.sealed_at:
            return code.Jump(node.span, node.word)
        if self.sealed_at:
            return self._sealed(node, node.word)
        message = phrase("`{word}` acts on a loop, and there is none around it.", word=node.word)
        return code.Evaluate(
            node.span, self.fail("MISPLACED", node.span, message, phrase("To leave, write `return`."))
        )

    def _sealed(self, node: tree.Stmt, word: str) -> Stmt:
        message = phrase(
            "Each seat's chosen block must run, so none can `{word}` out of a `choose by every seat`.",
            word=word,
        )
        fix = phrase("Note it in a local, and test that after the `choose`.")
        return code.Evaluate(node.span, self.fail("MISPLACED", node.span, message, fix))

    def _reveal(self, node: tree.Reveal) -> Stmt:
        self.effects.add(CHANGES, node.span)
        with self.collecting(self.context.site(pure(phrase("What `reveal` names"))), node.span):
            if kind_of((source := self.value(node.source)).type) in ("", SEAT.kind):
                fix = phrase(
                    "Name a piece or a zone. To give away a field, `say` it, or assign it to an open one."
                )
                self.unfit(source, phrase("a piece or a zone"), fix)
        return code.Reveal(node.span, source, self._audience(node.audience))

    def _audience(self, node: tree.Expr | None) -> Expr | None:
        return self.pure(phrase("The seat after `to`"), node, SEAT) if node else None

    def _assign(self, node: tree.Assign) -> Stmt:
        target = self._target(node.target)
        if node.operator and target.type not in (INT, ERROR):
            fix = (
                phrase("Write `move` or `copy`.")
                if isinstance(target.type, ZoneType)
                else phrase("Assign with `=`.")
            )
            target = self.unfit(target, phrase("a number"), fix)
        if assigned_local(target) is None and target.type != ERROR:
            self.effects.add(CHANGES, node.span)
        return code.Assign(node.span, target, node.operator, self.expect(node.value, target.type))

    def _unread(self, node: tree.Expr) -> Expr:
        if isinstance(node, tree.Name):
            return names.name(self, node, None, reading=False)
        if isinstance(node, tree.Index):
            return arrays.indexed(self, node, self._unread)
        return names.member(self, node, reading=False) if isinstance(node, tree.Member) else self.infer(node)

    def _target(self, node: tree.Expr) -> Expr:
        target = self._unread(node)
        what, fix = (
            phrase("not something that holds a value"),
            phrase("Assign to a local, a state field or a piece's `var`."),
        )
        match target:
            case _ if target.type == ERROR:
                return target
            case _ if isinstance(target.type, ArrayType):
                return self.as_value(target)
            case code.Element(type=ZoneType()) | code.ZoneRef() | code.SeatZone() | code.Index():
                what, fix = (
                    phrase("a zone or a place in one"),
                    phrase("Write `move … to ZONE` or `copy … to ZONE`."),
                )
            case code.StateRef(name=name) | code.Element(array=code.StateRef(name=name)):
                slot = self.context.values[name]
                assert isinstance(slot, Slot)
                slot.assigned = slot.assigned or not self.observer
                return target
            case code.LocalRef() if (bound := self.locals.get(target.local.name)) and bound.assignable:
                return target
            case code.Member(role="var" | "tally") | code.Status(name="active") | code.Element():
                return target
            case code.LocalRef():
                bound = self.locals.get(target.local.name)
                what, fix = phrase("given to this code"), (bound or LocalSymbol).if_assigned
            case code.Lookup(name="score"):
                what, fix = (
                    phrase("computed by the game's `score`"),
                    phrase("Change the fields that the score reads."),
                )
            case code.Member():
                what = phrase("a stat, the same for every copy")
                fix = phrase(
                    "To let each piece have its own, declare it in the kind as `var {name} = …`.",
                    name=target.name,
                )
                if target.type == TEXT:
                    fix = phrase("Keep a `var`, and let a hook choose the text by it.")
            case code.ParamRef():
                what, fix = (
                    phrase("a tunable, fixed for the run"),
                    phrase("Start a state field from it, and change that."),
                )
            case code.AccountRef():
                what, fix = (
                    phrase("kept by its channel"),
                    phrase("Declare a `charge` on a signal, and `emit` the signal."),
                )
            case code.Status():
                what = phrase("built in")
                fix = phrase(
                    "Set a field, and test it in `win when` or `lose when`. In a story, lead to an `ending`."
                )
            case code.Literal() if isinstance(node, tree.Name) and node.text in self.context.values:
                what = article(self.context.values[node.text].role)
        message = phrase("{code} is {what}, so it cannot be assigned.", code=quoted(node.span), what=what)
        return self.fail("NOT_ASSIGNABLE", node.span, message, fix)

    def _return(self, node: tree.Return) -> Stmt:
        if self.sealed_at:
            return self._sealed(node, "return")
        if node.value and self.result != VOID:
            return code.Return(node.span, self.expect(node.value, self.result))
        if node.value:
            found = self.infer(node.value, ERROR).type
            result = "TYPE" if isinstance(found, VoidType) else found.written
            fix = phrase(
                "Write `return` alone; or, in a rule or a hook, declare the result: `-> {result}`.",
                result=result,
            )
            self.report.error("WRONG_TYPE", node.value.span, phrase("No result is expected here."), fix)
        elif self.result not in (VOID, ERROR):
            message = phrase("This `return` must give {described}.", described=self.result.described)
            fix = phrase("Write the value after it.")
            return code.Return(node.span, self.fail("WRONG_TYPE", node.span, message, fix))
        return code.Return(node.span, None)

    def _emit(self, node: tree.Emit) -> Stmt:
        self.effects.add(CHANGES, node.span)
        signal = self.context.signals.find(node.signal)
        if signal and len(signal.params) != bool(node.value):
            message = phrase(
                "The signal `{name}` carries a value."
                if signal.params
                else "The signal `{name}` carries no value.",
                name=signal.name,
            )
            fix = phrase(
                "Write `emit {name}{value}`.", name=signal.name, value="(VALUE)" if signal.params else ""
            )
            self.report.error("WRONG_ARGUMENTS", node.span, message, fix)
        if signal:
            self.effects.calls.setdefault(signal.effects, node.span)
        type_ = signal.params[0][1] if signal and signal.params else ERROR
        return code.Emit(node.span, node.signal.text, self.expect(node.value, type_) if node.value else None)

    def _oneof(self, node: tree.OneOf) -> Stmt:
        if not node.arms:
            fix = phrase("Give each a weight and a block: `oneof { 3 { … } 1 { … } }`.")
            return code.Evaluate(
                node.span, self.fail("MISSING", node.span, phrase("This `oneof` has no arms."), fix)
            )
        self.effects.add(ROLLS, node.span)
        with self.collecting(inside := Effects(), node.span):
            arms = tuple([(self.expect(weight, INT), self.block(body)) for weight, body in node.arms])
        checked = code.OneOf(node.span, arms, False)
        if not _steers(checked):
            self.context.oneofs.append((checked, inside))
        return checked


def _steers(oneof: code.OneOf) -> bool:
    """Whether it can return or jump, or assign to a local that outlives it."""
    own: set[Local] = set()
    for node in code.walk(oneof.arms):
        match node:
            case code.Let():
                own.add(node.local)
            case code.Return():
                return True
            case code.Assign() if (local := assigned_local(node.target)) and local not in own:
                return True
    return bool(jumps_out((oneof,)))


def mark_flavour(context: Context) -> None:
    """Completes each `oneof`, now that it is known what the rules in it do."""
    settle([effects for _, effects in context.oneofs])
    for oneof, effects in context.oneofs:
        object.__setattr__(oneof, "flavour", not effects.mask & (ASKS | CHANGES))


def check_rule(
    context: Context, node: tree.Rule | tree.Hook, routine: Routine, piece: Type | None = None
) -> spec.Rule:
    body = Body(context, routine.effects)
    body.result = routine.type
    params = []
    if piece:
        params.append(Local("self", piece, node.name.span))
        body.bind_self(params[0])
    for param, (_, type_) in zip(node.params, routine.params, strict=True):
        params.append(body.bind(param.name, type_, assignable=True))
    block = body.returning(node.body, f"`{routine.name}`", node.name.span)
    return spec.Rule(node.name.text, node.name.span, tuple(params), routine.type, block)
