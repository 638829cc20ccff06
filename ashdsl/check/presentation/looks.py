"""`kind card { topLeft cost }` in a `table`: what each piece of a kind shows, and where."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import Final, Literal, cast

from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.names import kind_field
from ashdsl.check.context import Context, Kind
from ashdsl.check.placeholders import ERROR
from ashdsl.check.presentation.lines import is_of_rule_set, is_one_of, table_lines
from ashdsl.check.report import Symbol
from ashdsl.model import code, spec
from ashdsl.model.presentation import Look
from ashdsl.model.types import INT, TEXT
from ashdsl.syntax import tree
from ashdsl.syntax.forms import PARTS, PIECE_SHAPES
from ashdsl.wording.phrases import phrase

SELF_NAMED: Final = ("suit", "rank", "copies", "picture")
"""These read the stat of their own name, unless they are given another."""
LISTS: Final = ("mark", "hide")


class Looks:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._shapes: dict[str, str | None] = {}
        self._parts: dict[str, dict[str, tuple[tree.Part, str]]] = {}
        self._formulas: dict[str, dict[str, spec.Rule]] = {}
        self._written: dict[tuple[str, str], tree.Part] = {}
        self.names: dict[str, Symbol] = {}
        """Those that only a formula gives."""

    @property
    def all(self) -> tuple[Look, ...]:
        return tuple(
            Look(kind, shape, tuple((part.word.text, name) for part, name in self._parts[kind].values()))
            for kind, shape in self._shapes.items()
        )

    def dressed(self, kind: spec.Kind) -> spec.Kind:
        """With a hook for each part that only the kernel can compute."""
        shown = {name for part, name in self._parts.get(kind.name, {}).values() if part.word.text != "hide"}
        face = {name: hook for name, hook in self._formulas.get(kind.name, {}).items() if name in shown}
        names = tuple((name, hook.name) for name, hook in face.items())
        return dataclasses.replace(kind, hooks=(*kind.hooks, *face.values()), face=names) if face else kind

    def add(self, node: tree.Look) -> None:
        report, design = self._context.report, self._context.values.get(node.kind.text)
        if design and design.role == "design" and node.kind.text not in self._context.kinds:
            message = phrase(
                "`{name}` is a design, and all the designs of a kind are drawn alike.", name=design.name
            )
            report.error(
                "WRONG_TYPE",
                node.kind.span,
                message,
                phrase("Write `{written}`.", written=design.type.written),
            )
            return
        kind = self._context.kind(node.kind)
        if kind is None:
            return
        if kind is self._context.seat:
            fix = phrase("Place a seat's fields and zones with `seat { … }`.")
            report.error("WRONG_TYPE", node.kind.span, phrase("A seat is not drawn as a piece."), fix)
            return
        self._shapes.setdefault(kind.name, None)
        self._parts.setdefault(kind.name, {})
        if node.shape and is_one_of(report, node.shape, PIECE_SHAPES, phrase("A piece cannot be drawn as")):
            self._shapes[kind.name] = node.shape.text
        for part in node.parts:
            if part.word.text in kind.fields.keys() - PARTS.keys():
                where = part.name.text if part.name and part.name.text in PARTS else "topLeft"
                fix = phrase(
                    "Start with where it goes, as in `{where} {word}`.", where=where, word=part.word.text
                )
                report.error(
                    "UNKNOWN_NAME",
                    part.span,
                    phrase("A piece has no part `{word}`.", word=part.word.text),
                    fix,
                )
            elif is_one_of(report, part.word, PARTS, phrase("A piece has no part")):
                self._add_part(kind, part)

    def _add_part(self, kind: Kind, part: tree.Part) -> None:
        report, word, parts = self._context.report, part.word.text, self._parts[kind.name]
        if part.name is None and word not in SELF_NAMED:
            fix = phrase("Write `{word} STAT`", word=word) + (
                "." if word == "hide" else phrase(", or `{word} NAME = VALUE`.", word=word)
            )
            report.error(
                "MISSING", part.span, phrase("`{word}` needs the name of what it is for.", word=word), fix
            )
            return
        name = part.name or part.word
        key = f"listed {name.text}" if word in LISTS else word
        if key in parts and not is_of_rule_set(first := parts[key][0]):
            report.repeated(f"`{name.text if word in LISTS else word}`", part.span, first.span)
            return
        if not is_of_rule_set(part) and word not in SELF_NAMED:
            # To put it in another corner, or to hide it, takes it from where the rule set had it.
            for other, (given, shown) in [*parts.items()]:
                if shown == name.text and is_of_rule_set(given) and other not in SELF_NAMED:
                    del parts[other]
        parts[key] = part, name.text
        if part.value and word in ("picture", "hide"):
            report.error(
                "MISPLACED",
                part.span,
                phrase("`{word}` computes nothing.", word=word),
                phrase("Write `{word} STAT`.", word=word),
            )
        elif part.value:
            self._add_formula(kind, part, part.value)
        elif (kind.name, name.text) in self._written and word != "picture":
            self._refer(kind, part)
        else:
            self._add_stat(kind, word, name)

    def _refer(self, kind: Kind, part: tree.Part) -> None:
        """A formula with a stat's name is shown in its place, so the two are renamed together."""
        if name := part.name:
            own = Symbol("shown value", name.text, name.span, TEXT)
            self._context.report.refer(
                name, kind.fields.get(name.text) or self.names.setdefault(name.text, own)
            )

    def _add_formula(self, kind: Kind, part: tree.Part, value: tree.Expr) -> None:
        name = (part.name or part.word).text
        if (first := self._written.get((kind.name, name))) and not is_of_rule_set(first):
            fix = phrase("Give one of the two another name.")
            self._context.report.repeated(
                phrase("The formula of `{name}`", name=name), part.span, first.span, fix
            )
        self._written[kind.name, name] = part
        self._refer(kind, part)
        # As an observer, so that a field which only the table reads still counts in `consistencyResidual`.
        piece, env = code.Local("self", kind.piece, value.span), Expressions(self._context, observer=True)
        env.bind_self(piece)
        if part.word.text == "copies":
            text: code.Expr = code.Text(value.span, TEXT, (env.pure(phrase("A `table`"), value, INT),))
        else:
            text = env.pure(phrase("A `table`"), tree.Text(value.span, (value,)), TEXT)
        self._keep(kind, name, piece, text)

    def _add_stat(self, kind: Kind, word: str, name: tree.Name) -> None:
        report = self._context.report
        holding = phrase('Name a text stat, such as `art = ""` in the kind, that holds the path of a file.')
        if name.text not in kind.fields and (word == "picture" or name.text == word):
            fix = (
                holding
                if word == "picture"
                else phrase("Write `{word} STAT`, or `{word} = VALUE`.", word=word)
            )
            message = phrase("The kind `{name}` has no stat `{name2}`.", name=kind.name, name2=name.text)
            report.unknown(name, message, () if name.text == word else kind.fields, fix)
            return
        if name.text in {"text", "title"} - kind.fields.keys():
            message = phrase("A piece's `{name}` is no stat, and has a place of its own.", name=name.text)
            report.error("UNKNOWN_NAME", name.span, message, phrase("Name a stat, or remove this line."))
            return
        if (slot := kind_field(Expressions(self._context), kind, name, "A piece")) is None:
            return
        slot.read |= word != "hide"
        of = self._context.type_of(slot)
        if word == "picture" and of not in (TEXT, ERROR):
            report.error("WRONG_TYPE", name.span, phrase("`{name}` holds no text.", name=name.text), holding)
        elif word == "copies" and of not in (INT, ERROR):
            fix = phrase("Name a stat that does, or write `copies = VALUE`.")
            report.error("WRONG_TYPE", name.span, phrase("`{name}` holds no number.", name=name.text), fix)
        elif word == "copies" or (slot.role == "tally" and word != "hide"):
            piece = code.Local("self", kind.piece, name.span)
            owner, role = (
                code.LocalRef(name.span, kind.piece, piece),
                cast("Literal['stat', 'var', 'tally']", slot.role),
            )
            value = code.Member(name.span, of, piece=owner, name=name.text, role=role)
            self._keep(kind, name.text, piece, code.Text(name.span, TEXT, (value,)))

    def _keep(self, kind: Kind, name: str, piece: code.Local, text: code.Expr) -> None:
        hook = spec.Rule(f"face {name}", piece.span, (piece,), TEXT, (code.Return(piece.span, text),))
        self._formulas.setdefault(kind.name, {})[name] = hook


def check_looks(context: Context, nodes: Iterable[tree.Node]) -> Looks:
    looks = Looks(context)
    for node in table_lines(nodes, tree.Look):
        looks.add(node)
    return looks
