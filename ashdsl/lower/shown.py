"""Which fields and zones the players are shown, and which rolls they see."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ashdsl.lower.calls import CallGraph, callee
from ashdsl.lower.secrecy import Secrecy
from ashdsl.model import code, spec, types
from ashdsl.model.control import locals_read

Name = tuple[bool, str]
"""Whether a field or zone is a seat's, and its name."""


def named(node: object) -> Name | None:
    match node:
        case code.Element():
            return named(node.array)
        case code.StateRef() | code.ZoneRef():
            return False, node.name
        case code.SeatZone():
            return True, node.name
        case code.Member() if node.piece.type == types.SEAT:
            return True, node.name
    return None


def with_callees(calls: CallGraph, root: object) -> Iterator[code.Node]:
    nodes = list(code.walk(root))
    yield from nodes
    yield from code.walk(calls.code_of(calls.reached(filter(None, map(callee, nodes)))))


def declared(checked: spec.Spec) -> Iterator[tuple[Name, spec.Named]]:
    game = checked.game
    common = [*checked.fields, *checked.zones, *((*game.fields, *game.zones) if game else ())]
    of_seats = (*game.seats.fields, *game.seats.zones) if game and game.seats else ()
    yield from (((False, each.name), each) for each in common)
    yield from (((True, each.name), each) for each in of_seats)


def in_views(checked: spec.Spec, calls: CallGraph) -> set[Name | None]:
    """What a `show` lists or computes from, or what is shown for want of one."""
    game = checked.game
    shown = set(map(named, with_callees(calls, (checked.show, game and game.show))))
    lasting = {(False, each.name) for each in (*checked.fields, *checked.zones)}
    if checked.show is None and (checked.stories or not game or game.show is None):
        shown |= lasting
    if game and game.show is None:
        shown.update(name for name, _ in declared(checked) if name not in lasting)
    return shown


def secret_rolls(checked: spec.Spec, calls: CallGraph, secrecy: Secrecy) -> set[code.Node]:
    """Among others, each `roll` whose result may become a secret. In doubt it counts as one."""
    nodes, shown = list(code.walk(checked.played)), in_views(checked, calls)

    def hides(node: code.Node) -> bool:
        match node:
            case code.Assign(target=code.Member(piece=piece)) if (
                types.kind_of(piece.type) in secrecy.hidden_kinds
            ):
                return True
            case code.Assign():
                return secrecy.is_hidden_field(node.target)
            case code.Copy(zone=zone) | code.Move(zone=zone, at=code.ExprBase()) | code.Index(zone=zone):
                return secrecy.may_be_hidden(zone)
        return isinstance(node, code.Say) and node.audience is not None

    hiding = calls.reaching(lambda node: hides(node) and not isinstance(node, code.Index))
    unseen: list[object] = []
    sinks: list[object] = []
    for name, item in declared(checked):
        if isinstance(item, spec.Field) and (item.imagined or name not in shown):
            unseen.append(item.initial)
    for node in nodes:
        if hides(node):
            sinks.append(node)
        elif isinstance(node, code.RuleCall | code.HookCall) and callee(node) in hiding:
            sinks.append(node.args)
        elif (tests := tests_of(node)) and any(hides(n) or callee(n) in hiding for n in code.walk(node)):
            sinks += tests
        elif isinstance(node, code.Assign) and named(node.target) and named(node.target) not in shown:
            unseen.append(node.value)
    sinks += [code.LocalRef(each.span, each.type, each) for each in _held_back(checked, nodes, calls)]
    return set(with_callees(calls, (*unseen, *secrecy.origins.of(tuple(sinks)))))


def tests_of(node: code.Node) -> list[object]:
    """What decides whether a statement's blocks run, and how often."""
    match node:
        case code.If() | code.OneOf():
            return [test for test, _ in node.arms]
        case code.While():
            return [node.test]
        case code.Repeat():
            return [node.times]
        case code.ForNumbers():
            return [node.numbers, node.where]
        case code.For():
            return [node.where]
    return []


def _held_back(checked: spec.Spec, nodes: list[code.Node], calls: CallGraph) -> Iterator[code.Local]:
    """The locals that nothing uses until a question has been answered, as in a guessing game."""
    if not checked.questions:
        return
    for block in blocks_in(nodes):
        unused: set[code.Local] = set()
        for statement in block:
            if calls.asks(statement):
                questions = (n for n in code.walk(statement) if isinstance(n, code.Question))
                texts = tuple((q.prompt, *(c.label for c in q.choices)) for q in questions)
                unused -= set(locals_read(texts))
                yield from unused
            unused -= set(locals_read(statement))
            unused.update([statement.local] if isinstance(statement, code.Let) else [])


def blocks_in(nodes: Iterable[code.Node]) -> Iterator[code.Block]:
    return (part for node in nodes for part in _blocks(tuple(vars(node).values())))


def _blocks(part: object) -> Iterator[code.Block]:
    if type(part) is tuple and part:
        if isinstance(part[0], code.StmtBase) and all(isinstance(each, code.StmtBase) for each in part):
            yield part
        else:
            yield from (block for each in part for block in _blocks(each))
