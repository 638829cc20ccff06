"""Finds what a player cannot be sure of, beside dice and hidden zones, so that `preview` can stop at it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ashdsl.ir.program import Doubts
from ashdsl.lower import shown
from ashdsl.lower.calls import Callee, callee, reactions_of
from ashdsl.lower.secrecy import rolls
from ashdsl.lower.unit import Unit
from ashdsl.model import code, spec, types
from ashdsl.model.control import assigned_local, locals_read


def find_doubts(unit: Unit) -> Doubts:
    finder, storage = _Finder(unit), unit.storage
    storage.name_table("unsure question", sorted(set(finder.unsure_questions())))

    def variables(names: set[shown.Name]) -> frozenset[str]:
        fields = ((storage.seat_arrays if is_seats else storage.fields).get(name) for is_seats, name in names)
        zones = (zone.ref for name in names for zone in storage.zones.get(name, ()))
        return frozenset(each.name for each in (*fields, *zones) if each)

    unshown = finder.tainted - finder.personal
    masked = finder.hidden | (finder.tainted & finder.personal)
    overrides = (unit.overrides[name].name for name in finder.unsure_overrides())
    tallies = (storage.tally(*each).name for each in finder.unsure_tallies())
    return Doubts(
        masked=variables(masked),
        unshown=variables(unshown).union(overrides, tallies),
        masked_of_seats=frozenset(name for is_seats, name in masked if is_seats),
        unshown_of_seats=frozenset(name for is_seats, name in unshown if is_seats),
        shuffled=variables(finder.shuffled()),
        untold=frozenset(
            unit.name("invariant", each.name)
            for each in (unit.spec.game.invariants if unit.spec.game else ())
        ),
    )


class _Branch(NamedTuple):
    tests: object
    """What decides whether `governed` runs."""
    governed: object


class _Finder:
    """Follows dice and secrets to what no view lists, through values and through tests."""

    def __init__(self, unit: Unit) -> None:
        self.unit, checked = unit, unit.spec
        self.nodes = list(code.walk(checked.played))
        declared = dict(shown.declared(checked))
        self.hidden = {n for n, each in declared.items() if isinstance(each, spec.Field) and each.imagined}
        hidden_zones = {n for n, each in declared.items() if isinstance(each, spec.Zone) and each.hidden}
        self.offered = set(map(shown.named, code.walk(tuple(z for o in checked.offers for z in o.zones))))
        items = (*(checked.show or ()), *(checked.game.show or () if checked.game else ()))
        computed_from = set(map(shown.named, shown.with_callees(unit.calls, items)))
        own = [item for item in items if item.me in locals_read(item.value)]
        listed = (shown.in_views(checked, unit.calls) - computed_from) | self.offered
        listed |= {shown.named(item.value) for item in items if item not in own}
        self.personal = {shown.named(item.value) for item in own}
        self._listed = listed - {None}
        self._blocks = list(shown.blocks_in(self.nodes))
        self._unlisted = declared.keys() - listed - self.hidden - hidden_zones
        self._initial = {n: each.initial for n, each in declared.items() if isinstance(each, spec.Field)}
        self.tainted: set[shown.Name] = set()
        """The fields and open zones that a view does not list, and that dice or a secret may have set."""
        self._marked: set[code.Node] = set()
        """The values and the changes that hang on a secret."""
        self._sources: dict[object, tuple[bool, set[code.Node], set[shown.Name | None]]] = {}
        self._tallying = [n for n in self.nodes if isinstance(n, code.Assign) and _tally(n.target)]
        if self._unlisted or self._tallying or checked.questions or unit.overrides:
            self._spread()

    def _spread(self) -> None:
        branches = set(self._branches())
        changes = [
            (name, node) for node in self.nodes for name in self._changed(node) if name in self._unlisted
        ]
        while True:
            known = len(self._marked) + len(self.tainted)
            taken = {each for each in branches if self.is_unsure(each.tests)}
            branches -= taken
            governed = tuple(each.governed for each in taken)
            for node in code.walk(governed):
                if isinstance(node, code.Assign | code.Return) and node.value and not _is_change(node):
                    self._marked.add(node.value)
            reached = shown.with_callees(self.unit.calls, governed)
            self._marked.update(node for node in reached if _is_change(node) and node not in self._witnessed)
            self.tainted.update(name for name in self._unlisted if self.is_unsure(self._initial.get(name)))
            self.tainted.update(name for name, node in changes if self.is_unsure(node))
            if len(self._marked) + len(self.tainted) == known:
                return

    def _branches(self) -> Iterator[_Branch]:
        for node in self.nodes:
            if tests := _deciding(node):
                yield _Branch(tests, node)
                if not isinstance(node, code.If | code.OneOf) and (exits := _exits(node, code.Jump)):
                    yield _Branch(exits, node)
            elif isinstance(node, code.HookCall):
                yield _Branch(node.piece, node)
            elif isinstance(node, code.RuleCall) and node.name in self._heard_unseen:
                yield _Branch(node, node)
        for block in self._blocks:
            for at, statement in enumerate(block[:-1]):
                if exits := _exits(statement, code.Return):
                    yield _Branch(exits, block[at + 1 :])

    def _changed(self, node: code.Node) -> list[shown.Name]:
        places: list[object] = []
        if isinstance(node, code.Assign):
            places = [node.target]
        elif isinstance(node, code.Move | code.Copy | code.Shuffle):
            places = [node.zone]
            if isinstance(node.zone, code.LocalRef):
                places = list(self.unit.secrecy.origins.of(node.zone))
        return [name for name in map(shown.named, places) if name]

    def is_unsure(self, root: object) -> bool:
        if root not in self._sources:
            nodes = set(self.unit.secrecy.origins.behind(root))
            self._sources[root] = (any(map(self._is_secret, nodes)), nodes, set(map(shown.named, nodes)))
        is_secret, nodes, names = self._sources[root]
        return is_secret or not (self._marked.isdisjoint(nodes) and self.tainted.isdisjoint(names))

    def _is_secret(self, node: code.Node) -> bool:
        # `Origins` follows what a rule gives, but not what a hook does.
        if isinstance(node, code.HookCall):
            return node.type != types.VOID and callee(node) in self._reading_secrets
        if isinstance(node, code.RuleCall):
            return node.name in self._heard_unseen
        return self._reads_secret(node)

    def _reads_secret(self, node: code.Node) -> bool:
        secrecy = self.unit.secrecy
        match node:
            case code.Index(zone=z) | code.Contains(zone=z) | code.For(zone=z) | code.Query(source=z):
                return rolls(node) or secrecy.may_be_hidden(z)
            case code.Move(source=z) | code.Copy(source=z) if isinstance(z.type, types.ZoneType):
                return secrecy.may_be_hidden(z)
            case code.Member(piece=code.LocalRef(local=local)) if local in self._chosen_unseen:
                return True
            case code.Member(piece=piece) if secrecy.may_point_at_unseen(piece):
                return True
            case code.OneOf() | code.Shuffle():
                return True
        return rolls(node) or shown.named(node) in self.hidden

    @cached_property
    def _reading_secrets(self) -> set[Callee]:
        return self.unit.calls.reaching(self._reads_secret)

    @cached_property
    def _chosen_unseen(self) -> set[code.Local]:
        """The pieces that one seat chooses from a hidden zone, and does not lay open."""
        secrecy = self.unit.secrecy
        arguments = (arg for offer in self.unit.spec.offers for arg in offer.args)
        found = {arg.local for arg in arguments if secrecy.between_seats and secrecy.is_guarded(arg.source)}
        for node in self.nodes if found else ():
            if isinstance(node, code.Let) and isinstance(node.value, code.Chosen):
                found.update([node.local] * (node.value.question.choices[0].args[0].local in found))
        moves = (n for n in self.nodes if isinstance(n, code.Move) and not secrecy.may_be_hidden(n.zone))
        return found - {move.source.local for move in moves if isinstance(move.source, code.LocalRef)}

    @cached_property
    def _witnessed(self) -> set[code.Node]:
        """The statements that stand beside a move in plain sight, by which a player knows that they ran."""

        def is_seen(node: code.Node) -> bool:
            node = node.value if isinstance(node, code.Evaluate) else node
            if not isinstance(node, code.Move | code.Copy):
                return isinstance(node, code.Remove)
            is_open = not self.unit.secrecy.may_be_hidden(node.zone) or isinstance(node.zone, code.LocalRef)
            return (is_open and shown.named(node.zone) not in self._unlisted) or (
                isinstance(node, code.Move) and shown.named(node.source) in self._listed
            )

        return {node for block in self._blocks if any(map(is_seen, block)) for node in block}

    @cached_property
    def _heard_unseen(self) -> set[str]:
        """The rules to which a piece in a hidden zone may react."""
        zones = (zone for zone in self.unit.storage.placed.values() if zone.declared.live)
        kinds = {zone.kind for zone in zones if zone.declared.hidden}
        return {each.rule for kind, _, each in reactions_of(self.unit.spec) if kind and kind.name in kinds}

    def unsure_overrides(self) -> set[str]:
        fights = [each.fight for each in self.unit.spec.expeditions]
        fights += [scene.fight.fight for scene in self.unit.spec.scenes if scene.fight]
        return {name for fight in fights for name, value in fight.overrides if self.is_unsure(value)}

    def unsure_tallies(self) -> set[tuple[str, str]]:
        unsure = (n for n in self._tallying if self.is_unsure(n.value if n in self._witnessed else n))
        return {tally for node in unsure if (tally := _tally(node.target))}

    def shuffled(self) -> set[shown.Name]:
        """An open zone's order is news too, unless the players pick from it."""
        zones = (node.zone for node in self.nodes if isinstance(node, code.Shuffle))
        mixed = (shown.named(zone) for zone in zones if not self.unit.secrecy.may_be_hidden(zone))
        return {name for name in mixed if name and name not in self.offered}

    def unsure_questions(self) -> Iterator[str]:
        """Those that wait in a rule which still holds a secret, or which a secret has led them to."""
        calls = self.unit.calls
        for block in self._blocks if self.unit.spec.questions else ():
            for at, statement in enumerate(block):
                if calls.asks(statement) and any(map(self._is_held_secretly, self._held(block, at))):
                    reached = shown.with_callees(calls, statement)
                    yield from (node.name for node in reached if isinstance(node, code.Question))

    def _is_held_secretly(self, held: object) -> bool:
        if not (isinstance(held, code.ExprBase) and isinstance(held.type, types.PieceType)):
            return self.is_unsure(held)
        # Whether the seat knows the piece is tested when the rule takes it up again.
        nodes = self.unit.secrecy.origins.behind(held)
        return any(n in self._marked or self._is_secret(n) for n in nodes if not isinstance(n, code.Index))

    def _held(self, block: code.Block, at: int) -> Iterator[object]:
        """What the rule keeps while that statement waits for an answer."""
        statement = block[at]
        earlier = {each.local for each in block[:at] if isinstance(each, code.Let)}
        for local in earlier.intersection(locals_read(block[at:])):
            yield code.LocalRef(local.span, local.type, local)
        if tests := _deciding(statement):
            yield tests
            return
        inner = {each for block in shown.blocks_in(code.walk(statement)) for each in code.walk(block)}
        for node in code.walk(statement):
            if isinstance(node, code.RuleCall | code.HookCall) and node not in inner:
                yield from (node,) if node.name in self._heard_unseen else node.args


def _tally(node: code.Node) -> tuple[str, str] | None:
    if isinstance(node, code.Member) and node.role == "tally":
        return types.kind_of(node.piece.type), node.name
    return None


def _is_change(node: code.Node) -> bool:
    if isinstance(node, code.Assign):
        return assigned_local(node.target) is None
    return isinstance(node, code.Move | code.Copy)


def _exits(statement: code.Node, way: type[code.Node]) -> tuple[object, ...]:
    """What decides whether it is left that way."""
    forks = (node for node in code.walk(statement) if _deciding(node))
    return tuple(_deciding(node) for node in forks if any(isinstance(n, way) for n in code.walk(node)))


def _deciding(node: code.Node) -> tuple[object, ...]:
    """What decides whether a statement's blocks run. The dice of a `oneof` are the statement itself."""
    if isinstance(node, code.OneOf):
        return (replace(node, arms=()),)
    if isinstance(node, code.For):
        return (replace(node, body=()),)
    return tuple(shown.tests_of(node))
