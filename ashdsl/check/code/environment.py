"""What code is checked in: its locals and its effects. The methods ask for a value of some type."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ashdsl.builtins import MAX_NESTED_LOOPS
from ashdsl.check.context import Context
from ashdsl.check.effects import IMPURE, Demand, Effects
from ashdsl.check.placeholders import ERROR, invalid, number
from ashdsl.check.report import Symbol
from ashdsl.diagnostics import Span, listed, quoted
from ashdsl.model import code, types
from ashdsl.model.code import Expr, Local
from ashdsl.model.types import BOOL, INT, TEXT, VOID, ArrayType, EnumType, PieceType, Type, ZoneType
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase


@dataclass(eq=False, repr=False)
class LocalSymbol(Symbol):
    """A local. Without `local`, it is `self` in a tunable of the design `name`."""

    local: Local | None = None
    assignable: bool = False
    if_assigned: str = phrase("Keep the other value in a new local, with `let`.")


class Environment(ABC):
    def __init__(self, context: Context, effects: Effects | None = None, *, observer: bool = False) -> None:
        self.context = context
        self.report = context.report
        self.effects = effects or Effects()
        self.observer = observer
        """It watches the game and is no part of it, so it does not count for `consistencyResidual`."""
        self.locals: ChainMap[str, LocalSymbol] = ChainMap()
        self.may_look_ahead = False
        self.me: Local | None = None
        self.lineup: tuple[str, ...] | None = None
        """The policies, where `seatOf` can ask for one."""
        self.in_title = False
        self.loops = 0
        self.blocks = 0
        """How many blocks of statements stand around the code."""

    @abstractmethod
    def infer(self, node: tree.Expr, hint: Type | None = None) -> Expr:
        """Checks any expression. The hint gives `none` and the names of endings their type."""

    def fail(self, code_: str, span: Span, message: str, fix: str) -> Expr:
        self.report.error(code_, span, message, fix)
        return invalid(span)

    def bind(self, name: tree.Name, type_: Type, assignable: bool = False, if_self: str = "") -> Local:
        local = Local(name.text, type_, name.span)
        bound = LocalSymbol("local", name.text, name.span, type_, local, assignable)
        if name.text == "self":
            message = phrase("`self` is the name of a built-in word.")
            self.report.error("RESERVED_NAME", name.span, message, if_self or phrase("Choose another name."))
        elif other := self.locals.maps[0].get(name.text):
            fix = phrase(
                "Rename one of the two, or assign to the first without `let`: `{name} = …`.", name=name.text
            )
            self.report.clash(
                name, other, fix if assignable and self.blocks else phrase("Rename one of the two.")
            )
        self.locals[name.text] = bound
        self.report.refer(name, bound)
        return local

    def bind_me(self, span: Span) -> Local | None:
        """Gives `me` a meaning, if there are seats."""
        self.me = Local("me", types.SEAT, span) if "seat" in self.context.kinds else None
        return self.me

    def bind_self(self, local: Local) -> None:
        self.locals["self"] = LocalSymbol("local", "self", None, local.type, local)

    @contextmanager
    def loop(self, span: Span) -> Iterator[None]:
        """The inside of a loop or a query, which is a scope too."""
        self.loops += 1
        if self.loops == MAX_NESTED_LOOPS + 1:
            message = phrase("Loops and queries can be nested at most {most} deep.", most=MAX_NESTED_LOOPS)
            self.report.error("TOO_DEEP", span, message, phrase("Move the inner ones to a rule."))
        self.locals = self.locals.new_child()
        yield
        self.locals = self.locals.parents
        self.loops -= 1

    @contextmanager
    def collecting(self, effects: Effects, span: Span) -> Iterator[None]:
        """Keeps the effects of the code inside apart, as if it were called at `span`."""
        outer, self.effects = self.effects, effects
        outer.calls[effects] = span
        yield
        self.effects = outer

    def demanding(self, demand: Demand, node: tree.Expr, wanted: Type | None) -> Expr:
        with self.collecting(self.context.site(demand), node.span):
            return self.expect(node, wanted) if wanted else self.value(node)

    def pure(self, subject: str, node: tree.Expr, wanted: Type | None = None) -> Expr:
        return self.demanding(Demand(subject, IMPURE), node, wanted)

    def value(self, node: tree.Expr, hint: Type | None = None) -> Expr:
        """An expression whose value can be kept or passed on."""
        return self.as_value(self.infer(node, hint))

    def as_value(self, checked: Expr) -> Expr:
        span = checked.span
        if checked.type == VOID:
            fix = phrase("Give it a result type and a `return`, or call it on a line of its own.")
            if isinstance(checked, code.Copy):
                fix = phrase("Only the copy of one piece can be kept. Copy the zone on a line of its own.")
            return self.fail("WRONG_TYPE", span, phrase("{code} gives no value.", code=quoted(span)), fix)
        if type(checked) is code.Every:
            message = phrase("`every {kind}` can only be read in place.", kind=checked.kind)
            fix = phrase("Copy it to a zone first: `copy every {kind} to ZONE`.", kind=checked.kind)
            return self.fail("FIXED_ZONE", span, message, fix)
        if type(checked) is code.Join:
            fix = phrase("Write it after an `in`, or take one zone at a time.")
            return self.fail("FIXED_ZONE", span, phrase("Joined zones can only be read in place."), fix)
        if isinstance(checked.type, ArrayType):
            message = phrase("{code} is an array, and only its elements are values.", code=quoted(span))
            return self.fail("WRONG_TYPE", span, message, _one_element(checked))
        return checked

    def whole(self, subject: str, node: tree.Expr) -> Expr:
        """A pure value, or an array."""
        with self.collecting(self.context.site(Demand(subject, IMPURE)), node.span):
            checked = self.infer(node)
        return checked if isinstance(checked.type, ArrayType) else self.as_value(checked)

    def expect(self, node: tree.Expr, wanted: Type) -> Expr:
        checked = self.value(node, wanted)
        return checked if checked.type == wanted else self.mismatch(checked, wanted)

    def mismatch(self, checked: Expr, wanted: Type) -> Expr:
        if ERROR in (checked.type, wanted):
            return invalid(checked.span)
        return self.unfit(checked, wanted.described, self._conversion(checked, wanted))

    def unfit(self, checked: Expr, needed: str, fix: str) -> Expr:
        if checked.type == ERROR:
            return checked
        message = phrase(
            "{code} is {described}, but {needed} is needed here.",
            code=quoted(checked.span),
            described=checked.type.described,
            needed=needed,
        )
        return self.fail("WRONG_TYPE", checked.span, message, fix)

    def _conversion(self, checked: Expr, wanted: Type) -> str:
        text = "…" if quoted(checked.span) == "This" else checked.span.text
        found = checked.type
        if wanted == TEXT and not isinstance(found, ZoneType):
            return phrase('Put it in a text: `"{{{text}}}"`.', text=text)
        if isinstance(wanted, EnumType) and wanted.name in self.context.enums:
            return phrase(
                "Use one of its members: {names}.", names=listed(self.context.enums[wanted.name][:12])
            )
        if isinstance(found, ZoneType) and wanted == found.piece:
            return phrase("Take one piece of it: `{text}[0]`.", text=text)
        if found == INT and wanted == BOOL and isinstance(checked, code.Literal):
            return phrase("Write `true` or `false`.")
        if found == BOOL and wanted == INT and isinstance(checked, code.Literal):
            return phrase("Write a number, such as `{int}`.", int=int(checked.value is True))
        if found == INT and wanted == types.SEAT and self.context.seats:
            return phrase("Seats go by name, not by number: {names}.", names=listed(self.context.seats[:12]))
        match found, wanted:
            case types.IntType(), types.BoolType():
                return phrase("Compare it: `{in_place}`.", in_place=_in_place(checked.span, f"{text} > 0"))
            case types.PieceType(), types.BoolType() if isinstance(checked, code.Literal):
                operator = "==" if found == types.SEAT else "is"
                return phrase(
                    "Say what to compare with it: `PIECE {operator} {text}`.", operator=operator, text=text
                )
            case types.PieceType(), types.BoolType():
                return phrase(
                    "Compare it: `{in_place}`.", in_place=_in_place(checked.span, f"{text} != none")
                )
            case types.ZoneType(), types.BoolType():
                return phrase(
                    "Ask for its size: `{in_place}`.", in_place=_in_place(checked.span, f"size({text}) > 0")
                )
            case types.ZoneType(), types.IntType():
                return phrase("Ask for its size: `size({text})`.", text=text)
            case types.BoolType(), types.IntType():
                return phrase(
                    "Choose the numbers: `{in_place}`.",
                    in_place=_in_place(checked.span, f"if {text} then 1 else 0"),
                )
            case types.PieceType(), types.IntType():
                return phrase("Name one of its stats: `{text}.STAT`.", text=text)
            case types.EnumType(name=name), types.IntType():
                count = len(self.context.enums.get(name, ()))
                numbers = ", ".join(map(str, range(count))) if 0 < count <= 6 else "0, 1, …"
                return phrase(
                    "Give each member its number: `nth({text}, {numbers})`.", text=text, numbers=numbers
                )
            case types.TextType(), types.IntType():
                return phrase('A text is only for showing. To join texts, write `"{a}{b}"`.')
        return phrase("Give {described}.", described=wanted.described)

    def piece(self, node: tree.Expr, hint: Type | None = None) -> Expr:
        checked = self.value(node, hint)
        if isinstance(checked.type, PieceType):
            return checked
        one = phrase("Take one piece of it, such as `ZONE[0]`, or loop over it with `for`.")
        return self.unfit(
            checked, phrase("a piece"), one if isinstance(checked.type, ZoneType) else phrase("Name a piece.")
        )

    def zone(self, node: tree.Expr, if_number: str = "") -> Expr:
        """A zone that is read in place, which may be `every KIND` or a join."""
        return self.as_zone(self.infer(node), if_number)

    def as_zone(self, checked: Expr, if_number: str = "") -> Expr:
        if isinstance(checked.type, ZoneType):
            return checked
        if isinstance(checked.type, ArrayType):
            return self.unfit(checked, phrase("a zone"), _one_element(checked))
        fix = phrase("Name a zone, or write `every KIND`.")
        return self.unfit(checked, phrase("a zone"), fix + if_number if checked.type == INT else fix)

    def zone_or_numbers(self, node: tree.Expr) -> tuple[Expr | code.Numbers, Type]:
        """What follows the `in` of a `for`, a query or an argument, and the type of each of its items."""
        if isinstance(node, tree.Range):
            return code.Numbers(node.span, self.expect(node.low, INT), self.expect(node.high, INT)), INT
        if isinstance(node, tree.Every) and (members := self.context.enums.get(node.kind.text)):
            self.report.refer(node.kind, self.context.types[node.kind.text])
            places = number(node.span, 0), number(node.span, len(members) - 1)
            return code.Numbers(node.span, *places), EnumType(node.kind.text)
        zone = self.zone(node, phrase(" For numbers, write `A..B`."))
        return zone, piece_of(zone)

    def open_zone(self, node: tree.Expr) -> Expr:
        """A zone that is changed."""
        checked = self.infer(node)
        if not isinstance(checked.type, ZoneType | ArrayType):
            at = (
                phrase(" For a place in it, write `ZONE at INDEX`.")
                if isinstance(checked, code.Index)
                else ""
            )
            return self.unfit(checked, phrase("a zone"), phrase("Name a zone.{at}", at=at))
        if type(checked := self.as_zone(checked)) is code.Every:
            message = phrase("`every {kind}` cannot change.", kind=checked.kind)
            return self.fail("FIXED_ZONE", node.span, message, phrase("Use a zone that the spec declares."))
        return self.as_value(checked)

    def alike(self, nodes: Sequence[tree.Expr], hint: Type | None) -> tuple[list[Expr], Type]:
        """Values that must have one type. One that shows its type by itself sets it."""
        leader = max(range(len(nodes)), key=lambda index: _clarity(nodes[index]))
        first = self.value(nodes[leader], hint)
        checked = [first if i == leader else self.expect(node, first.type) for i, node in enumerate(nodes)]
        return checked, ERROR if any(each.type == ERROR for each in checked) else first.type


def _in_place(span: Span, value: str) -> str:
    """A test or an `if` to stand at `span`, in brackets if a sign beside it would break it up."""
    before, after = (
        span.source.text[max(0, span.start - 9) : span.start],
        span.source.text[span.end : span.end + 9],
    )
    is_operand = re.search(r"([-+*/%<>]|[=!<>]=) *$", before) or re.match(r" *([-+*/%<](?!>)|>|[=!]=)", after)
    return f"({value})" if is_operand else value


def _one_element(array: Expr) -> str:
    assert isinstance(array.type, ArrayType)
    names = list(zip("ij", array.type.sizes, strict=False))
    ranges = [
        f"{name} in " + (f"every {s.enum.name}" if s.enum else f"0..{s.length - 1}") for name, s in names
    ]
    loops = " { ".join(f"for {each}" for each in ranges) + " { … }" + " }" * (len(names) - 1)
    element = f"{array.span.text}[{', '.join(name for name, _ in names)}]"
    return phrase("Take one, `{element}`, or go through them: `{loops}`.", element=element, loops=loops)


def _clarity(node: tree.Expr) -> int:
    if isinstance(node, tree.Constant) and node.value is None:
        return 0
    if isinstance(node, tree.Conditional):
        return max(_clarity(node.otherwise), *(_clarity(value) for _, value in node.arms))
    return 2 if isinstance(node, tree.Name) and node.text == "ending" else 1


def piece_of(zone: Expr) -> Type:
    return zone.type.piece if isinstance(zone.type, ZoneType) else ERROR
