"""`middle { board as grid click drop }` in a `table`: where what is shown lies, and how it is drawn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Final, NamedTuple

from ashdsl.check.context import Context
from ashdsl.check.placeholders import ERROR
from ashdsl.check.presentation.lines import if_it_fits, is_of_rule_set, is_one_of, shown_items, table_lines
from ashdsl.check.report import Symbol
from ashdsl.diagnostics import listed, quoted
from ashdsl.model import spec
from ashdsl.model.presentation import Click, Placing
from ashdsl.model.types import INT, ArrayType, EnumType, PieceType, Type, ZoneType, element_of
from ashdsl.syntax import tree
from ashdsl.syntax.forms import AREAS, SHAPES
from ashdsl.wording.phrases import phrase

OF_ZONES: Final = ("row", "fan", "pile", "column")


class _Subject(NamedTuple):
    name: str
    type: Type


def _most_numbers(subject: _Subject) -> int:
    """Two cells of an array of values; or a zone's indices, or else a gap in it."""
    of = subject.type
    if isinstance(of, ArrayType):
        return len(of.sizes) * (1 if isinstance(of.element, ZoneType) else 2)
    return subject.name.count(",") + 1 if isinstance(of, ZoneType) else 0


class _Placer:
    def __init__(self, context: Context, checked: spec.Spec, captions: Mapping[str, Symbol]) -> None:
        self.context = context
        self.report = context.report
        self.game = checked.game
        self.labels = {item.label: item for item in shown_items(checked)}
        state = {name: each for name, each in context.values.items() if each.role in ("field", "zone")}
        shown = {
            name: context.values.get(name) or Symbol("shown value", name, None)
            for name in self.labels
            if name.isidentifier()
        }
        self.placeable = {**shown, **state, **captions}
        in_scenes = (*checked.open_fields, *checked.zones) if checked.stories and checked.show is None else ()
        self.in_scenes = {each.name for each in in_scenes}

    def placing(self, area: str, node: tree.Placing) -> Placing | None:
        whole, parts = node.subject, [node.subject]
        if isinstance(whole, tree.Arithmetic) and all(step.operator == "+" for step in whole.steps):
            parts = [whole.first, *(step.operand for step in whole.steps)]
        found = [self._subject(area, part) for part in parts]
        subjects = [each for each in found if each and each.type != ERROR]
        if len(subjects) < len(parts):
            return None
        of = subjects[0].type
        if len(parts) > 1 and not (
            isinstance(element_of(of), ZoneType) and all(s.type == of for s in subjects)
        ):
            fix = phrase(
                "Join zones of one kind, or arrays of them with equal sizes. Give others their own lines."
            )
            self.report.error("WRONG_TYPE", whole.span, phrase("These cannot lie as one."), fix)
        if node.shape and is_one_of(self.report, node.shape, SHAPES, phrase("There is no shape")):
            self._check_shape(node.shape, area, subjects[0])
        for part, subject in zip(parts, subjects, strict=True):
            self._warn_if_unshown(part, area, subject)
        clicks = tuple(filter(None, (self._click(click, subjects[0]) for click in node.clicks or ())))
        return Placing(area, tuple(s.name for s in subjects), node.shape.text if node.shape else None, clicks)

    def _subject(self, area: str, node: tree.Expr) -> _Subject | None:
        context = self.context
        if isinstance(node, tree.Index):
            array = self._subject(area, node.holder)
            return array and self._element(array, node)
        if isinstance(node, tree.Name) and area == "seat":
            message = phrase("A seat has no field or zone `{node}`.", node=node.text)
            fix = phrase("`seat { … }` places what each seat has. Place anything else in `middle { … }`.")
            if node.text in self.placeable and node.text not in context.seat.fields:
                self.report.error("UNKNOWN_NAME", node.span, message, fix)
                return None
            symbol: Symbol | None = self.report.look_up(node, context.seat.fields, message, fix)
            return _Subject(node.text, symbol.type) if symbol else None
        if isinstance(node, tree.Name):
            return self._named(node)
        match node:
            case tree.Member(owner=tree.Name(text=seat) as owner) if area != "seat" and seat in context.seats:
                self.report.look_up(
                    owner,
                    context.values,
                    phrase("There is no seat `{seat}`.", seat=seat),
                    phrase("Declare it."),
                )
                own = self._subject("seat", node.name)
                return own and _Subject(f"{seat}.{own.name}", own.type)
        fix = phrase("Give it a name in `show`, as `name = VALUE`, and place that name.")
        if isinstance(node, tree.Member) and node.name.text in context.seat.fields:
            written = node.name.text if area == "seat" else f"seat {{ {node.name.text} }}"
            fix = phrase("Write `{written}`, which draws each seat's at that seat.", written=written)
        self.report.error(
            "MISPLACED", node.span, phrase("{code} cannot be placed.", code=quoted(node.span)), fix
        )
        return None

    def _named(self, node: tree.Name) -> _Subject | None:
        name, message = node.text, phrase("There is no `{node}` to place.", node=node.text)
        if name in self.context.seat.fields and name not in self.placeable:
            fix = phrase("Each seat has its own: write `seat {{ {name} }}`.", name=name)
            self.report.error("UNKNOWN_NAME", node.span, message, fix)
            return None
        fix = phrase("Name a field, a zone, or a value that `show` gives a name.")
        symbol = self.report.look_up(node, self.placeable, message, fix)
        if symbol is None:
            return None
        return _Subject(name, self.labels[name].value.type if name in self.labels else symbol.type)

    def _element(self, array: _Subject, node: tree.Index) -> _Subject | None:
        of = array.type
        written = [index.text if isinstance(index, tree.Name) else index.span.text for index in node.indices]
        if not (isinstance(of, ArrayType) and isinstance(of.element, ZoneType)):
            message = phrase("Only an array of zones can be placed in parts.")
            self.report.error(
                "WRONG_TYPE", node.span, message, phrase("Write `{name}` alone.", name=array.name)
            )
            return None
        axes = [self.context.enums[s.enum.name] if s.enum else [*map(str, range(s.length))] for s in of.sizes]
        if len(axes) != len(written) or any(
            index not in axis for index, axis in zip(written, axes, strict=True)
        ):
            fix = phrase(
                "Write its indices out, as in `{name}[{names}]`.",
                name=array.name,
                names=", ".join(axis[-1] for axis in axes),
            )
            self.report.error(
                "OUT_OF_RANGE", node.span, phrase("`{name}` has no such element.", name=array.name), fix
            )
            return None
        for index, size in zip(node.indices, of.sizes, strict=True):
            if size.enum and isinstance(index, tree.Name) and index.text in self.context.values:
                self.report.refer(index, self.context.values[index.text])
        return _Subject(f"{array.name}[{','.join(written)}]", of.element)

    def _items(self, area: str, subject: _Subject) -> list[spec.Shown]:
        """Those of a `show` that list it."""
        name = subject.name.partition("[")[0]
        owners = ("me", "active", *self.context.seats) if area == "seat" else ("me", "active") * ("." in name)
        wanted = {name, *(f"{owner}.{name.rpartition('.')[2]}" for owner in owners)}
        return [item for label, item in self.labels.items() if label.partition("[")[0] in wanted]

    def _check_shape(self, shape: tree.Name, area: str, subject: _Subject) -> None:
        of, fitting = subject.type, ["number"]
        if isinstance(element_of(of), ZoneType):
            fitting = [*OF_ZONES, *["grid"] * isinstance(of, ArrayType)]
        elif isinstance(of, ArrayType):
            fitting = ["grid", "row", *["die"] * (of.element == INT)]
        elif of == INT:
            fitting += ["die", "gauge"]
        elif isinstance(of, PieceType):
            fitting = ["row"]
        if shape.text not in fitting:
            described = of.described
            if isinstance(of, ArrayType):
                described = phrase(
                    "{array} where each place holds {element}", array=described, element=of.element.described
                )
            message = phrase(
                "`{name}` is {described}, which cannot be drawn as a {shape}.",
                name=subject.name,
                described=described,
                shape=shape.text,
            )
            self.report.error(
                "WRONG_TYPE", shape.span, message, phrase("Write {fitting}.", fitting=listed(fitting))
            )
        elif shape.text == "gauge" and not any(item.maximum for item in self._items(area, subject)):
            listing = f"{'me.' * (area == 'seat')}{subject.name}"
            if (item := self.labels.get(listing)) and item.value.span.text != listing:
                listing += " = …"
            fix = phrase("Give it one in `show`: `{listing} of MAXIMUM`.", listing=listing)
            self.report.error("MISSING", shape.span, phrase("A gauge needs a maximum."), fix)

    def _warn_if_unshown(self, node: tree.Expr, area: str, subject: _Subject) -> None:
        is_in_scenes = area != "seat" and subject.name.partition("[")[0] in self.in_scenes
        if self.game and self.game.show is not None and not (is_in_scenes or self._items(area, subject)):
            listing = f"{'me.' * (area == 'seat')}{subject.name}"
            message = phrase(
                "`show` does not list `{name}`, so the table has nothing to draw here.", name=subject.name
            )
            self.report.warn(
                "NOT_SHOWN",
                node.span,
                message,
                phrase("Add `{listing}` to the game's `show`.", listing=listing),
            )

    def _click(self, node: tree.Click, subject: _Subject) -> Click | None:
        offers = self.context.offers.get(node.command.text)
        if not offers:
            message = phrase("There is no command or choice `{command}`.", command=node.command.text)
            self.report.unknown(
                node.command, message, self.context.offers, phrase("Name one that the spec has.")
            )
            return None
        name, given = offers[0].symbol.name, node.argument
        if name == node.command.text:
            self.report.refer(node.command, offers[0].symbol)
        if given is None:
            numbers = min(sum(not isinstance(of, PieceType) for of in offer.types) for offer in offers)
            if numbers > (most := _most_numbers(subject)):
                message = phrase(
                    "`{name}` takes more numbers than this click, which gives {most} at most.",
                    name=name,
                    most=most,
                )
                fix = phrase(
                    "Remove this click, which leaves the command its buttons, or put it on an array."
                )
                self.report.error("WRONG_ARGUMENTS", node.command.span, message, fix)
            return Click(name, None)
        of: Type = INT
        value: str | int = given.value if isinstance(given, tree.Constant) else given.text  # type: ignore[assignment]
        if isinstance(given, tree.Name):
            message, fix = (
                phrase("Nothing here is called `{given}`.", given=given.text),
                phrase("Give a design, an enum member or a number."),
            )
            if (symbol := self.report.look_up(given, self.context.values, message, fix)) is None:
                return None
            of = symbol.type if symbol.role in ("design", "seat", "enum member") else ERROR
            value = self.context.enums[of.name].index(given.text) if isinstance(of, EnumType) else value
        if not any(offer.types[-1:] == (of,) for offer in offers):
            message = phrase(
                "{code} cannot be the last argument of `{name}`.", code=quoted(given.span), name=name
            )
            fix = phrase(
                "Give a design, an enum member or a number that it takes, or write `click {name}`.", name=name
            )
            self.report.error("WRONG_ARGUMENTS", given.span, message, fix)
        return Click(name, value)


def check_placings(
    context: Context, nodes: Iterable[tree.Node], checked: spec.Spec, captions: Mapping[str, Symbol]
) -> tuple[Placing, ...]:
    report, placer = context.report, _Placer(context, checked, captions)
    found: dict[tree.Placing, Placing] = {}
    taken: dict[str, dict[str, tree.Placing]] = {}
    for area in table_lines(nodes, tree.Area):
        if area.word.text in context.kinds.keys() - AREAS.keys():
            fix = phrase("To say how its pieces are drawn, write `kind {word}`.", word=area.word.text)
            report.error(
                "UNKNOWN_NAME",
                area.word.span,
                phrase("`{word}` is a kind, not a place.", word=area.word.text),
                fix,
            )
            continue
        if not is_one_of(report, area.word, AREAS, phrase("The table has no place")):
            continue
        for node in area.placings:
            if placing := if_it_fits(report, partial(placer.placing, area.word.text), node):
                found[node] = placing
                for first in _claim(taken, _in_full(placing, context.seats), node):
                    if is_of_rule_set(first):
                        found.pop(first, None)
                    else:
                        report.repeated(
                            phrase("The place of {code}", code=quoted(node.subject.span)),
                            node.span,
                            first.span,
                        )
    return tuple(found.values())


def _in_full(placing: Placing, seats: Iterable[str]) -> list[str]:
    owners = [f"{seat}." for seat in seats] if placing.area == "seat" else [""]
    return [owner + name for owner in owners for name in placing.names]


def _claim(
    taken: dict[str, dict[str, tree.Placing]], names: Iterable[str], node: tree.Placing
) -> list[tree.Placing]:
    """The lines that had placed any of them. `taken` is by name and then by index, with "" for the whole."""
    earlier = []
    for name in names:
        array, _, index = name.partition("[")
        parts = taken.setdefault(array, {})
        earlier += [parts.pop(part) for part in [*parts] if part == index or not (part and index)]
        parts[index] = node
    return list(dict.fromkeys(earlier))
