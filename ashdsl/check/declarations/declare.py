"""The first pass: gives each declared name its symbol, so that a name can be used before it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar, assert_never

from ashdsl import builtins
from ashdsl.builtins import NAMED_TARGETS
from ashdsl.check.code.arrays import array_of
from ashdsl.check.context import Context, Kind, Routine, Scene, Slot, TunableOwner
from ashdsl.check.declarations.settings import SETTINGS
from ashdsl.check.effects import Effects
from ashdsl.check.placeholders import ERROR, PENDING
from ashdsl.check.report import Scope, Symbol, article
from ashdsl.diagnostics import Note, listed, nearest
from ashdsl.model.code import Local
from ashdsl.model.types import BOOL, INT, SEAT, EnumType, Type, is_compound
from ashdsl.syntax import tree
from ashdsl.syntax.forms import NAMED_BLOCKS
from ashdsl.wording.phrases import phrase

_S = TypeVar("_S", bound=Symbol)


def declare(context: Context, declarations: Sequence[tree.Declaration]) -> None:
    declarer = _Declarer(context)
    for node in declarations:
        declarer.declare_type(node)
    for node in declarations:
        declarer.declare(node)
    for kind in context.kinds.values():
        declarer.complete(kind)
    # The game's fields are initialised after all the others, wherever the game stands.
    stored = [slot for slot in context.slots if slot.role in ("field", "channel")]
    for order, slot in enumerate(sorted(stored, key=lambda slot: slot.in_game)):
        slot.order = order
    for charge, channel in declarer.charges:
        charge.order = channel.order


def signature(context: Context, role: str, node: tree.Rule | tree.Hook) -> Routine:
    params = tuple((param.name.text, context.resolve(param.type)) for param in node.params)
    return Routine(role, node.name.text, node.name.span, context.resolve(node.result), params)


def is_title(kind: Kind, node: tree.Node) -> bool:
    """Whether it is `title = "…"`. A kind may have a stat of that name instead."""
    if not isinstance(node, tree.Field) or node.name.text != "title" or node.var:
        return False
    return "title" not in kind.fields and (isinstance(node.value, tree.Text) or _is_in_design(kind, node))


def _is_in_design(kind: Kind, node: tree.Field) -> bool:
    return kind.node is not None and node not in kind.node.members


class _Declarer:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.report = context.report
        self.game: tree.Game | None = None
        self.charges: list[tuple[Slot, Slot]] = []
        self.variants: Scope[Symbol] = Scope(self.report, "variant")
        self.tests: Scope[Symbol] = Scope(self.report, "test")

    def add(self, scope: Scope[_S], node: tree.Named, symbol: _S) -> bool:
        self.context.declared[node] = symbol
        return scope.declare(node.name, symbol)

    def plain(self, scope: Scope[Symbol], node: tree.Named, role: str) -> bool:
        return self.add(scope, node, Symbol(role, node.name.text, node.name.span))

    def refuse_whole(self, node: tree.Node) -> None:
        self.report.doubt(name.text for name in tree.walk(node) if isinstance(name, tree.Name))

    def declare_type(self, node: tree.Node) -> None:
        context = self.context
        if isinstance(node, tree.Kind):
            kind = Kind(node.name.text, node, self.report)
            if kind.name in NAMED_BLOCKS:
                message = phrase(
                    "A kind cannot be called `{name}`: `{name} NAME {{ … }}` would declare {role}, not a "
                    "design.",
                    name=kind.name,
                    role=article(kind.name),
                )
                fix = phrase("Choose another name, such as `{name}Card`.", name=kind.name)
                self.report.error("RESERVED_NAME", node.name.span, message, fix)
            if self.add(context.types, node, kind):
                context.kinds[kind.name] = kind
        elif isinstance(node, tree.Enum):
            if self.plain(context.types, node, "enum"):
                context.enums[node.name.text] = tuple(member.text for member in node.members)
        elif isinstance(node, tree.Game) and self.game is None:
            self.game = node
            if any(isinstance(member, tree.Seats) for member in node.members):
                context.kinds["seat"] = context.seat
                context.values["active"] = Symbol("value", "active", None, SEAT)
            if any(isinstance(member, tree.Standing) for member in node.members):
                context.standing = Effects("score")

    def declare(self, node: tree.Declaration) -> None:
        context = self.context
        match node:
            case tree.Design():
                self.design(node)
            case tree.Rule():
                self.rule(node)
            case tree.Params():
                for member in node.members:
                    self.add(context.params, member, self.slot(member, "param"))
            case tree.State():
                for member in node.members:
                    self.add(context.values, member, self.slot(member, "field"))
            case tree.Zone():
                self.zone(node)
            case tree.Enum():
                self.enum(node)
            case tree.Kind():
                self.kind(node)
            case tree.Signal():
                self.signal(node)
            case tree.Game():
                self.declare_game(node)
            case tree.Channel():
                self.channel(node)
            case tree.Expedition():
                self.plain(context.entries, node, "expedition")
            case tree.Story():
                self.story(node)
            case tree.Loop():
                loop = self.owner(node, "loop")
                if context.owners.get(loop.name) is loop:
                    self.add(context.measures, node, loop)
            case tree.ScorePolicy() | tree.AppliedPolicy() | tree.ScriptPolicy() | tree.RandomPolicy():
                self.plain(context.policies, node, "policy")
            case tree.SearchPolicy() | tree.ThinkPolicy() | tree.WithoutPolicy():
                self.plain(context.policies, node, "policy")
            case tree.Tournament() | tree.Impact():
                self.plain(context.measures, node, type(node).__name__.lower())
            case tree.Study() | tree.Sweep():
                self.plain(context.measures, node, "study" if isinstance(node, tree.Study) else "sweep")
            case tree.Rounds():
                self.plain(context.measures, node, phrase("rounds block"))
            case tree.Variant():
                self.plain(self.variants, node, "variant")
            case tree.Test():
                self.plain(self.tests, node, "test")
            case tree.Rng():
                self.generator(node)
            case tree.Targets():
                self.targets(node)
            case tree.Set() | tree.Setup() | tree.Show() | tree.Reaction() | tree.Rename() | tree.Broken():
                pass
            case tree.Table() | tree.Help():
                pass
            case tree.Use() | tree.Sheet() | tree.Amend():
                pass  # Replaced by what they bring, before this pass.
            case _:
                assert_never(node)

    def generator(self, node: tree.Rng) -> None:
        if node.name.text != "minstd":
            message = phrase("There is no generator `{name}`.", name=node.name.text)
            fix = phrase("Write `rng minstd`, or remove the line for the usual dice.")
            self.report.error("UNKNOWN_NAME", node.name.span, message, fix)
        else:
            self.context.minstd = True

    def targets(self, node: tree.Targets) -> None:
        for name in node.names:
            if name.text in NAMED_TARGETS:
                self.context.targets.add(name.text)
                continue
            message = phrase(
                "`targets` takes {named_targets}, and not `{name}`.",
                named_targets=listed(NAMED_TARGETS, "and"),
                name=name.text,
            )
            begun = next(
                (target for target in NAMED_TARGETS if name.text.casefold().startswith(target)), None
            )
            near = begun or nearest(name.text, NAMED_TARGETS)
            fix = (
                phrase("Did you mean `{near}`?", near=near)
                if near
                else phrase("Remove it. Python and JS are always built.")
            )
            self.report.error("UNKNOWN_NAME", name.span, message, fix)

    def slot(self, node: tree.Field, role: str, owner: Kind | None = None, in_game: bool = False) -> Slot:
        type_ = self.context.resolve(node.type) if node.type else PENDING
        if node.sizes and role != "field":
            fix = phrase("Declare it in `state`, where it can be an array.")
            if role != "param":
                fix = phrase(
                    "Give each element a name of its own, or write a hook that gives them with `nth`."
                )
            self.report.error(
                "MISPLACED", node.name.span, phrase("A {role} cannot be an array.", role=phrase(role)), fix
            )
            type_ = ERROR
        elif node.type:
            type_ = array_of(self.context, type_, node.sizes)
        slot = Slot(role, node.name.text, node.name.span, type_, node, owner, in_game=in_game)
        self.context.slots.append(slot)
        return slot

    def zone_type(self, node: tree.Zone) -> Type:
        if (kind := self.context.kinds.get(node.kind.text)) and any(w.text == "live" for w in node.traits):
            kind.is_live = True
        return array_of(self.context, self.context.zone_type(node.kind), node.sizes)

    def zone(self, node: tree.Zone) -> None:
        type_ = self.zone_type(node)
        self.add(self.context.values, node, Symbol("zone", node.name.text, node.name.span, type_))

    def enum(self, node: tree.Enum) -> None:
        is_first = self.context.types[node.name.text] is self.context.declared[node]
        type_ = EnumType(node.name.text) if is_first else ERROR
        for member in node.members:
            self.context.values.declare(member, Symbol("enum member", member.text, member.span, type_))
        if not node.members:
            message = phrase("The enum `{name}` has no members.", name=node.name.text)
            fix = phrase("List them: `enum {name} {{ low; high }}`.", name=node.name.text)
            self.report.error("MISSING", node.name.span, message, fix)

    def kind(self, node: tree.Kind) -> None:
        kind = self.context.symbol_of(node, Kind)
        if self.context.kinds.get(kind.name) is not kind:
            self.refuse_whole(node)
            return
        for member in node.members:
            if isinstance(member, tree.Reaction) or is_title(kind, member):
                continue
            name = member.name
            if isinstance(member, tree.Hook):
                hook = signature(self.context, "hook", member)
                hook.effects.name = f"{kind.name}.{hook.name}"
                self.add(kind.hooks, member, hook)
            elif name.text == "text":
                if isinstance(member, tree.Tally) or member.var:
                    self.report.clash(name, Symbol("part of each piece", "text", None))
            elif isinstance(member, tree.Tally):
                self.add(kind.fields, member, Slot("tally", name.text, name.span, INT, owner=kind))
            else:
                self.add(kind.fields, member, self.slot(member, "var" if member.var else "stat", kind))

    def complete(self, kind: Kind) -> None:
        """Adds what its designs bring: a `var` that it lacks, and titles that are computed."""
        own = [member for design in kind.designs for member in design.members]
        for field in tree.only(own, tree.Field):
            if field.var and field.name.text not in kind.fields and field.name.text != "text":
                self.add(kind.fields, field, slot := self.slot(field, "var", kind))
                slot.is_a_designs = True
        if any(is_title(kind, member) for member in (*(kind.node.members if kind.node else ()), *own)):
            kind.title = Effects(f"{kind.name}.title")

    def design(self, node: tree.Design) -> None:
        word = node.kind.text
        if node.title and word in NAMED_BLOCKS and word not in self.context.kinds:
            fix = phrase(
                "Write `{word} {name} {{ … }}`. Reports show the name, which can be in any script.",
                word=word,
                name=node.name.text,
            )
            self.report.error(
                "SYNTAX", node.title.span, phrase("`{word}` takes a name, but no title.", word=word), fix
            )
            self.refuse_whole(node)
            return
        kind = self.context.kind(node.kind)
        if kind is self.context.seat:
            fix = phrase("Name it in the game's `seats`.")
            self.report.error(
                "WRONG_TYPE", node.kind.span, phrase("A seat is not declared as a design."), fix
            )
            kind = None
        symbol = Symbol("design", node.name.text, node.name.span, kind.piece if kind else ERROR)
        if self.add(self.context.values, node, symbol) and (other := self.context.owners.get(symbol.name)):
            self.report.clash(node.name, other)
        if kind:
            kind.designs.append(node)

    def rule(self, node: tree.Rule) -> None:
        rule = signature(self.context, "rule", node)
        rule.effects.name = rule.name
        self.add(self.context.rules, node, rule)
        if rule.name in builtins.FUNCTIONS:
            self.report.clash(node.name, Symbol("function", rule.name, None))

    def signal(self, node: tree.Signal) -> None:
        signal = Routine("signal", node.name.text, node.name.span, effects=Effects(f"emit {node.name.text}"))
        if node.param:
            type_ = self.context.resolve(node.param.type)
            if is_compound(type_):
                message = phrase("A signal cannot carry {described}.", described=type_.described)
                fix = phrase("It can carry a number, true or false, an enum member or a piece.")
                self.report.error("WRONG_TYPE", node.param.type.span, message, fix)
                type_ = ERROR
            signal.params = ((node.param.name.text, type_),)
        self.add(self.context.signals, node, signal)

    def declare_game(self, node: tree.Game) -> None:
        context = self.context
        if self.game and node is not self.game:
            fix = phrase(
                "Keep one. To add to it, write `amend game {name} {{ … }}`.", name=self.game.name.text
            )
            first = Note(phrase("the first is here"), self.game.name.span)
            self.report.error(
                "DUPLICATE", node.name.span, phrase("A spec has at most one game."), fix, [first]
            )
            self.refuse_whole(node)
            return
        self.plain(context.entries, node, "game")
        for member in node.members:
            match member:
                case tree.State():
                    for field in member.members:
                        self.add(context.values, field, self.slot(field, "field", in_game=True))
                case tree.Zone():
                    self.zone(member)
                case tree.Invariant(name=name):
                    invariant = Routine("invariant", name.text, name.span, BOOL, effects=Effects(name.text))
                    self.add(context.values, member, invariant)
                case tree.Seats():
                    self.seats(member)
                case tree.Setup() | tree.Command() | tree.Outcome() | tree.Digest() | tree.Show():
                    pass
                case tree.Phase() | tree.Standing():
                    pass
                case _:
                    assert_never(member)

    def seats(self, node: tree.Seats) -> None:
        context, seat = self.context, self.context.seat
        if context.seat_local:
            self.report.repeated("`seats`", node.span, context.seat_local.span)
        context.seat_local = Local("self", SEAT, node.span)
        context.seats += tuple(name.text for name in node.names)
        for name in node.names:
            context.values.declare(name, Symbol("seat", name.text, name.span, SEAT))
        for member in node.members:
            if isinstance(member, tree.State):
                for field in member.members:
                    self.add(seat.fields, field, self.slot(field, "field", seat, in_game=True))
            elif isinstance(member, tree.Zone):
                type_ = self.zone_type(member)
                self.add(seat.fields, member, Slot("zone", member.name.text, member.name.span, type_))

    def channel(self, node: tree.Channel) -> None:
        channel = Slot("channel", node.name.text, node.name.span, INT)
        self.context.slots.append(channel)
        if self.add(self.context.values, node, channel):
            self.ending(node.name, channel)
        for member in node.members:
            if isinstance(member, tree.Charge):
                charge = Slot("charge", member.name.text, member.name.span, INT)
                self.add(self.context.values, member, charge)
                self.charges.append((charge, channel))

    def ending(self, name: tree.Name, symbol: Symbol) -> None:
        other = self.context.endings.setdefault(name.text, symbol)
        if other is not symbol:
            self.report.clash(name, other, phrase("Rename one of the two: `ending` could mean either."))

    def owner(self, node: tree.Beat | tree.Loop, role: str) -> TunableOwner:
        owner = TunableOwner(role, node.name.text, node.name.span)
        spans = {member.name.text: member.name.span for member in node.members}
        fields = (name for name in SETTINGS[role] if name != "shrink")
        owner.fields = {name: Symbol("tunable", name, spans.get(name), INT) for name in fields}
        other = self.context.values.get(owner.name)
        if self.add(self.context.owners, node, owner) and other and other.role in ("design", "word"):
            self.report.clash(node.name, other)
        return owner

    def story(self, node: tree.Story) -> None:
        self.plain(self.context.entries, node, "story")
        for place in node.places:
            self.plain(self.context.places, place, place.role)
        for member in node.members:
            if isinstance(member, tree.Beat):
                self.owner(member, "beat")
                continue
            name, role = member.name, "ending" if member.is_ending else "scene"
            scene = Scene(role, name.text, name.span, story=node.name.text)
            if name.text == "back":
                self.report.clash(name, Symbol("arrow", "back", None))
            if self.add(self.context.scenes, member, scene) and member.is_ending:
                self.ending(name, scene)
            for choice in member.members:
                if isinstance(choice, tree.Choice):
                    name = choice.command.name
                    symbol = self.context.declared[choice.command] = Symbol("choice", name.text, name.span)
                    if scene.choices.setdefault(name.text, symbol) is symbol:
                        self.context.choices.setdefault(name.text, []).append(scene)
