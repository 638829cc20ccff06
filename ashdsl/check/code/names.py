"""What a name, and `owner.name`, mean in code."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any, Final, cast

from ashdsl.check.code.environment import Environment
from ashdsl.check.context import Kind, Routine, Slot, TunableOwner
from ashdsl.check.effects import READS
from ashdsl.check.placeholders import ERROR, invalid
from ashdsl.check.report import Symbol
from ashdsl.diagnostics import Span, listed, quoted
from ashdsl.model import code
from ashdsl.model.code import Expr
from ashdsl.model.types import ENDING, INT, SEAT, TEXT, EnumType, PieceType, Type, ZoneType, kind_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

STUDY_VALUES: Final = ("runs", "blocked", "coveragePermille", "tensionMaeMilli", "consistencyResidual")

_ELSEWHERE: Final = {
    "self": (
        phrase(
            "`self` is the piece in the code of a kind or a design. Move this code there, or "
            "name the piece: a rule takes the piece as an argument."
        )
    ),
    "params": phrase("Name one of them: `params.NAME`."),
    "active": phrase("`active` is the seat to move. Give the game seats: `seats first, second { … }`."),
    "me": (
        phrase(
            "With seats, `me` is known in a command, a question's choices, a score and `show`. "
            "Pass it to a rule as an argument, `s: seat`."
        )
    ),
    "result": phrase(
        "Only an `after` of a rule that gives a result has it. Declare it in `state`, or as a local."
    ),
    "swapped": phrase("Only an aggregate of a metric can read it, as in `permille(won where swapped)`."),
    **dict.fromkeys(STUDY_VALUES, phrase("Only a metric can read it, and not inside an aggregate.")),
    **dict.fromkeys(("True", "TRUE", "yes"), phrase("Write `true`.")),
    **dict.fromkeys(("False", "FALSE", "no"), phrase("Write `false`.")),
    **dict.fromkeys(("None", "null", "nil"), phrase("Write `none`.")),
    "this": phrase("Write `self`."),
    "playing": phrase("It is set in `seats`, for the whole fight. To read it, write `size(every seat)`."),
    **dict.fromkeys(("seats", "players", "everyone"), phrase("For all the seats, write `every seat`.")),
    **dict.fromkeys(
        ("int", "bool"), phrase("It is a type. Give a value; an array is declared as `NAME[7] = …`.")
    ),
}


def name(env: Environment, node: tree.Name, hint: Type | None, *, reading: bool = True) -> Expr:
    context, text, span = env.context, node.text, node.span
    bound = env.locals.get(text)
    if hint == ENDING and text in context.endings and not (bound and bound.type == ENDING):
        env.report.refer(node, context.endings[text])
        return code.Literal(span, ENDING, text)
    if bound:
        if bound.span:
            env.report.refer(node, bound)
        if bound.local is None:
            return code.Literal(span, bound.type, bound.name, is_self=True)
        return code.LocalRef(span, bound.type, bound.local)
    symbol = context.values.get(text)
    if symbol is None and text == "me" and env.me:
        return code.LocalRef(span, env.me.type, env.me)
    if symbol is None and (translated := _translated_member(env, text, hint)):
        symbol, text = context.values[translated], translated
    if symbol is None or symbol.role == "word":
        return _unknown(env, node, hint, reading)
    env.report.refer(node, symbol)
    type_ = context.type_of(symbol)
    if type_ == ERROR:
        return invalid(span)
    if symbol.role in ("design", "enum member", "seat"):
        return code.Literal(span, type_, text)
    env.effects.add(READS, span)
    if isinstance(symbol, Slot):
        env.effects.touch(symbol.order, text, span)
        if reading and not env.observer:
            symbol.read = True
        return (
            code.StateRef(span, type_, text) if symbol.role == "field" else code.AccountRef(span, INT, text)
        )
    if isinstance(symbol, Routine):
        env.effects.calls.setdefault(symbol.effects, span)
        return code.InvariantRef(span, type_, text)
    if symbol.role == "zone":
        return code.ZoneRef(span, type_, text)
    return code.Status(span, type_, cast(Any, text))


def dotted(node: tree.Expr) -> str:
    """`a.b.c` as one name, which is how the parts of an ink story are declared; empty for anything else."""
    if isinstance(node, tree.Member) and (owner := dotted(node.owner)):
        return f"{owner}.{node.name.text}"
    return node.text if isinstance(node, tree.Name) else ""


def _translated_member(env: Environment, word: str, hint: Type | None) -> str | None:
    """One word may stand for members of two enums, so the one that is wanted here comes first."""
    enums = env.context.enums
    wanted = [enums.get(hint.name, ())] if isinstance(hint, EnumType) else []
    found = (env.context.spellings.among(word, members) for members in (*wanted, *enums.values()))
    return next((name for name in found if name in env.context.values), None)


def _design_titled(env: Environment, text: str) -> str | None:
    designs = (design for kind in env.context.kinds.values() for design in kind.designs)
    return next((design.name.text for design in designs if design.title and design.title.value == text), None)


def _unknown(env: Environment, node: tree.Name, hint: Type | None, reading: bool) -> Expr:
    context, text = env.context, node.text
    own = context.kinds.get(kind_of(env.locals["self"].type)) if "self" in env.locals else None
    if hint == ENDING:
        message = phrase("There is no ending or channel `{text}`.", text=text)
        env.report.unknown(
            node, message, context.endings, phrase("Name an ending or a channel, or write `none`.")
        )
        return invalid(node.span)
    candidates: Iterable[str] = ()
    if own and text in own.fields:
        fix = phrase("Write `self.{text}`.", text=text)
    elif text in context.params:
        fix = phrase("Write `params.{text}`.", text=text)
    elif text in context.seat.fields:
        whose = "me" if env.me and "me" not in context.values else "active"
        fix = phrase("Each seat has its own. Say whose: `{whose}.{text}`.", whose=whose, text=text)
    elif text in context.rules:
        fix = phrase("It is a rule. Call it: `{call}`.", call=context.rules[text].call)
    elif text in context.endings:
        fix = phrase("It is an ending. Compare it: `ending == {text}`.", text=text)
    elif text in context.scenes:
        fix = phrase("It is a scene. To ask whether it was entered, write `visits({text}) > 0`.", text=text)
    elif text in context.kinds:
        fix = phrase("It is a kind. Its designs are `every {text}`.", text=text)
    elif text in context.owners:
        fix = phrase(
            "Name one of its fields: {names}.",
            names=listed(f"{text}.{each}" for each in context.owners[text].fields),
        )
    elif text in _ELSEWHERE:
        fix = _ELSEWHERE[text]
    elif any(text in kind.fields for kind in context.kinds.values()):
        fix = phrase("It belongs to a piece. Say which: `PIECE.{text}`.", text=text)
    elif titled := _design_titled(env, text):
        fix = phrase("It is a title. Write the design's name: `{titled}`.", titled=titled)
    elif isinstance(hint, EnumType) and (members := context.enums.get(hint.name)):
        fix = phrase("A `{name}` is one of: {names}.", name=hint.name, names=", ".join(members[:12]))
        candidates = itertools.chain(env.locals, (n for n, s in context.values.items() if s.type == hint))
    else:
        fix = phrase("Declare it: `state {{ {text} = … }}`", text=text)
        fix += phrase(", or as a local, `let {text} = …`.", text=text) if env.blocks else "."
        if hint == SEAT and context.seats:
            fix = phrase("Name a seat: {names}.", names=listed(context.seats[:12]))
        values = (n for n, s in context.values.items() if reading or len(text) > 1 or s.role == "field")
        candidates = itertools.chain(env.locals, values)
    if hint == ERROR and text in context.endings:
        return invalid(node.span)
    env.report.unknown(node, phrase("Nothing here is called `{text}`.", text=text), candidates, fix)
    return invalid(node.span)


def member(env: Environment, node: tree.Member, *, reading: bool = True) -> Expr:
    context = env.context
    if isinstance(node.owner, tree.Name):
        if node.owner.text == "params" and "params" not in env.locals:
            param = context.params.find(node.name)
            if param:
                param.read = True
            return _tunable(env, node.span, "params", param)
        if owner := _tunable_owner(env, node.owner.text):
            env.report.refer(node.owner, owner)
            return _tunable(env, node.span, owner.name, owner_field(env, owner, node.name))
    piece = env.value(node.owner)
    kind = piece_kind(env, piece, node.name)
    if kind is None:
        return invalid(node.span)
    if node.name.text == "text" and kind is not context.seat:
        env.effects.calls.setdefault(kind.text, node.span)
        return code.PieceText(node.span, TEXT, piece)
    if node.name.text == "title" and "title" not in kind.fields:
        return title(env, kind, piece, node.span)
    slot = kind_field(env, kind, node.name, quoted(node.owner.span))
    if slot is None or (type_ := context.type_of(slot)) == ERROR:
        return invalid(node.span)
    slot.read = slot.read or reading
    if slot.role in ("stat", "var"):
        known = isinstance(piece, code.Literal)
        key = f"{cast(code.Literal, piece).value}.{slot.name}" if known else (kind.name, slot.name)
        env.effects.tunables[key] = None
        return code.Member(node.span, type_, piece, slot.name, "stat" if slot.role == "stat" else "var")
    env.effects.add(READS, node.span)
    if slot.role == "zone":
        return code.SeatZone(node.span, type_, piece, slot.name)
    if slot.role == "field":
        env.effects.touch(slot.order, slot.name, node.span)
    return code.Member(node.span, type_, piece, slot.name, "tally" if slot.role == "tally" else "var")


def title(env: Environment, kind: Kind, piece: Expr, span: Span) -> Expr:
    if kind.title is None:
        return code.Text(span, TEXT, (piece,))
    env.effects.calls.setdefault(kind.title, span)
    return code.PieceTitle(span, TEXT, piece)


def _tunable_owner(env: Environment, text: str) -> TunableOwner | None:
    """The beat or loop of this name, unless a piece has the name too."""
    owner = env.context.owners.get(text)
    if owner and (rival := env.locals.get(text) or env.context.values.get(text)):
        return None if isinstance(env.context.type_of(rival), PieceType) else owner
    return owner


def _tunable(env: Environment, span: Span, owner: str, symbol: Symbol | None) -> Expr:
    if symbol is None or (type_ := env.context.type_of(symbol)) == ERROR:
        return invalid(span)
    full_name = f"{owner}.{symbol.name}"
    env.effects.tunables[full_name] = None
    return code.ParamRef(span, type_, full_name)


def owner_field(env: Environment, owner: TunableOwner, field: tree.Name) -> Symbol | None:
    message = phrase(
        "The {role} `{name}` has no tunable `{field}`.",
        role=phrase(owner.role),
        name=owner.name,
        field=field.text,
    )
    return env.report.look_up(
        field, owner.fields, message, phrase("Name one that it has: {fields}.", fields=listed(owner.fields))
    )


def piece_kind(env: Environment, piece: Expr, wanted: tree.Name) -> Kind | None:
    if isinstance(piece.type, PieceType):
        return env.context.kinds[piece.type.kind]
    if piece.type != ERROR:
        message = phrase(
            "{code} is {described}, so it has no `{wanted}`.",
            code=quoted(piece.span),
            described=piece.type.described,
            wanted=wanted.text,
        )
        fix = phrase("Only pieces, seats, beats, loops and `params` have parts.")
        if isinstance(piece.type, ZoneType):
            fix = phrase(
                "Write `size({text})` for its size, or `{text}[0]` for its top piece.", text=piece.span.text
            )
        env.report.error("WRONG_TYPE", wanted.span, message, fix)
    return None


def kind_field(env: Environment, kind: Kind, field: tree.Name, holder: str) -> Slot | None:
    if slot := kind.fields.get(env.context.spellings.among(field.text, kind.fields)):
        env.report.refer(field, slot)
        return slot
    message = phrase(
        "{holder} is of the kind `{name}`, which has no stat `{field}`.",
        holder=holder,
        name=kind.name,
        field=field.text,
    )
    fix = phrase(
        "Add it to the kind: `amend kind {name} {{ {field} = 0 }}`.", name=kind.name, field=field.text
    )
    if kind is env.context.seat:
        message = phrase("A seat has no field or zone `{field}`.", field=field.text)
        fix = phrase("Declare it inside `seats … { … }`.")
    if field.text in kind.hooks:
        env.report.unknown(
            field, message, (), phrase("It is a hook. Call it: `{call}`.", call=kind.hooks[field.text].call)
        )
    else:
        env.report.unknown(field, message, [*kind.fields, "text"], fix)
    return None
