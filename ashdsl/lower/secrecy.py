"""Which of a spec's code can touch a secret, so that only that code is guarded."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property

from ashdsl.lower.calls import Callee, CallGraph, callee
from ashdsl.model import code, types
from ashdsl.model import spec as model
from ashdsl.model.control import assigned_local, locals_read
from ashdsl.model.origins import Origins


def rolls(node: code.Node) -> bool:
    return isinstance(node, code.Function | code.Query) and node.name in ("roll", "chance", "pick")


def is_rolled(root: object) -> bool:
    return any(map(rolls, code.walk(root)))


class Secrecy:
    def __init__(self, spec: model.Spec, calls: CallGraph) -> None:
        self.spec = spec
        self.calls = calls
        game = spec.game
        seats = game.seats if game else None
        self._zones = {(False, zone.name): zone for zone in (*spec.zones, *(game.zones if game else ()))}
        self._zones |= {(True, zone.name): zone for zone in (seats.zones if seats else ())}
        self.hidden_kinds = {zone.kind for zone in self._zones.values() if zone.hidden}
        self.guarded_kinds = {zone.kind for zone in self._zones.values() if zone.hidden and not zone.was_open}
        """Those that a score or a view can be barred from reading."""
        self.fields = [field for field in (*spec.fields, *(game.fields if game else ())) if field.imagined]
        self.seat_fields = [field for field in (seats.fields if seats else ()) if field.imagined]
        self.has_any = bool(self.guarded_kinds or self.fields or self.seat_fields)
        self.between_seats = self.has_any and seats is not None

    def declared(self, zone: code.Expr) -> model.Zone | None:
        """None where it is not known until the code runs."""
        if isinstance(zone, code.Element):
            return self.declared(zone.array)
        is_named = isinstance(zone, code.ZoneRef | code.SeatZone)
        return self._zones[isinstance(zone, code.SeatZone), zone.name] if is_named else None  # type: ignore[union-attr]

    def may_be_hidden(self, zone: code.Expr | code.Numbers) -> bool:
        if isinstance(zone, code.Every | code.Numbers):
            return False
        if isinstance(zone, code.Join):
            return any(map(self.may_be_hidden, zone.zones))
        declared = self.declared(zone)
        return declared.hidden if declared else types.kind_of(zone.type) in self.hidden_kinds

    def is_guarded(self, zone: code.Expr | code.Numbers) -> bool:
        if isinstance(zone, code.Every | code.Numbers):
            return False
        if isinstance(zone, code.Join):
            return any(map(self.is_guarded, zone.zones))
        declared = self.declared(zone)
        if declared:
            return declared.hidden and not declared.was_open
        return types.kind_of(zone.type) in self.guarded_kinds

    def is_hidden_field(self, node: code.Node) -> bool:
        match node:
            case code.StateRef():
                return any(field.name == node.name for field in self.fields)
            case code.Member() if node.piece.type == types.SEAT:
                return any(field.name == node.name for field in self.seat_fields)
        return isinstance(node, code.Element) and self.is_hidden_field(node.array)

    @cached_property
    def origins(self) -> Origins:
        return Origins(self.spec)

    def is_secret_place(self, index: code.Expr | None) -> bool:
        """Whether dice or a hidden field may have decided it."""
        nodes = self.origins.of(index) if self.hidden_kinds else ()
        return any(rolls(node) or self.is_hidden_field(node) for node in nodes)

    def may_point_at_unseen(self, node: code.Node) -> bool:
        """Whether it reads a piece from the state, which may lie anywhere."""
        match node:
            case code.Element(array=code.LocalRef()):
                return False
            case code.StateRef() | code.Member(role="var") | code.Element():
                of = types.element_of(node.type)
                return isinstance(of, types.PieceType) and of.kind in self.guarded_kinds
        return False

    def _peeks(self, node: code.Node) -> bool:
        match node:
            case code.Index(zone=source) | code.Contains(zone=source) | code.For(zone=source):
                return self.is_guarded(source)
            case code.Query():
                return self.is_guarded(node.source)
        return self.is_hidden_field(node) or self.may_point_at_unseen(node)

    @cached_property
    def peeking(self) -> set[Callee]:
        return self.calls.reaching(self._peeks) if self.has_any else set()

    def may_peek(self, root: object) -> bool:
        nodes = code.walk(root) if self.has_any else ()
        return any(self._peeks(node) or callee(node) in self.peeking for node in nodes)

    @cached_property
    def watched(self) -> set[Callee]:
        """What a policy's score or a view can call."""
        if not self.has_any:
            return set()
        spec = self.spec
        roots: list[object] = [p.scores for p in spec.policies if isinstance(p, model.ScorePolicy)]
        roots += [spec.show, spec.game and spec.game.show, *(question.prompt for question in spec.questions)]
        roots += [(offer.label, *(need.message for need in offer.requires)) for offer in spec.offers]
        shown: list[Callee] = [(part, kind.name) for kind in spec.kinds for part in ("text", "title")]
        shown += [("hook", kind.name, hook) for kind in spec.kinds for _, hook in kind.face]
        return self.calls.reached([*filter(None, map(callee, code.walk(tuple(roots)))), *shown])

    def _stows(self, node: code.Node) -> bool:
        """Whether it puts something that a seat may have chosen into a hidden field."""
        return (
            isinstance(node, code.Assign) and self.is_hidden_field(node.target) and not is_rolled(node.value)
        )

    @cached_property
    def private(self) -> set[code.Command]:
        """The commands and choices that would give a hidden field away."""
        if not (self.fields or self.seat_fields):
            return set()
        stowing = self.calls.reaching(self._stows)

        def stows(root: object) -> bool:
            return any(self._stows(node) or callee(node) in stowing for node in code.walk(root))

        found = {command for _, command in self.spec.commands if stows(command.body)}
        found.update(c for q in self.spec.questions if stows(q.choices) for c in q.choices)
        menus = [question.choices for question in self.spec.questions]
        for menu in (*menus, self.spec.game.commands if self.spec.game else ()):
            found -= self._face_up(menu, stows)
        nodes = list(code.walk(self.spec.played))
        stowed: list[object] = []
        for node in nodes:
            if isinstance(node, code.Assign | code.RuleCall | code.HookCall) and stows(node):
                stowed.append(node)
            elif isinstance(node, code.If) and any(self._stows(n) for _, arm in node.arms for n in arm):
                stowed += [test for test, _ in node.arms]
        return found | set(self._asked_for(tuple(stowed), nodes))

    def _face_up(self, menu: Iterable[code.Command], stows: Callable[[object], bool]) -> set[code.Command]:
        """The one that everyone can tell by the piece that it lays open, if it stows no other argument."""
        layers = [(command, laid) for command in menu if (laid := self._laid_open(command))]
        if len(layers) != 1:
            return set()
        ((command, laid),) = layers
        others = {arg.local for arg in command.args} - laid
        others |= {node.local for node in command.body if isinstance(node, code.Let)}
        is_plain = not any(isinstance(node, code.Return) for node in code.walk(command.body))
        return (
            {command}
            if is_plain and others.isdisjoint(locals_read(tuple(filter(stows, command.body))))
            else set()
        )

    def _laid_open(self, command: code.Command) -> set[code.Local]:
        moves = (n for n in command.body if isinstance(n, code.Move) and not self.may_be_hidden(n.zone))
        moved = {move.source.local for move in moves if isinstance(move.source, code.LocalRef)}
        return moved.intersection(arg.local for arg in command.args)

    def _asked_for(self, values: object, nodes: Iterable[code.Node]) -> Iterable[code.Command]:
        """The choices of each short `choose` whose answer is among the values."""
        read, sources = locals_read(values), [values]
        for node in nodes:
            if isinstance(node, code.Let | code.Assign):
                local = node.local if isinstance(node, code.Let) else assigned_local(node.target)
                sources += [node.value] * (local in read)
        called = set(filter(None, map(callee, code.walk(tuple(sources)))))
        giving = [
            rule.body
            for rule in self.spec.rules
            if ("rule", rule.name) in called and rule.result != types.VOID
        ]
        for node in code.walk((*sources, *giving)):
            yield from node.question.choices if isinstance(node, code.Chosen) else ()
