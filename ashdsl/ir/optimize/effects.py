"""What each node may read and change. A set of places is an int with a bit for each."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple

from ashdsl.graph import components, is_cycle
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Stream
from ashdsl.ir.operations import NOTING, OPERATIONS
from ashdsl.ir.optimize.calls import callees
from ashdsl.ir.program import Life, Program
from ashdsl.ir.tree import Loop, blocks, is_named, is_op, operands, values
from ashdsl.ir.types import ListType, is_zone, kind_of

# Written as if they were places.
FAULT: Final = 1
OUTSIDE: Final = 2
"""A change to something that has no bit, and that must therefore always be made."""
RETURN: Final = 4
BREAK: Final = 8
FLAGS: Final = FAULT | OUTSIDE | RETURN | BREAK


class Effect(NamedTuple):
    reads: int = 0
    writes: int = 0


NO_EFFECT: Final = Effect()


def fixed_sizes(program: Program) -> dict[str, int]:
    """Of the lists of pieces that never change: each kind's designs, and the seats."""
    designs = {kind.name: len(program.tables[kind.names]) for kind in program.kinds}
    seats = {zone.name: designs["seat"] for zone in program.zones if kind_of(zone.ref.type) == "seat"}
    return {kind.every.name: designs[kind.name] for kind in program.kinds} | seats


class Effects:
    def __init__(self, program: Program) -> None:
        self._bits: dict[object, int] = {}
        self._known: dict[int, tuple[object, Effect]] = {}
        self.every = {kind.every.name: len(program.tables[kind.names]) for kind in program.kinds}
        """How many designs each holds."""
        self._zones = {kind.name: 0 for kind in program.kinds}
        for zone in program.zones:
            self._zones[kind_of(zone.ref.type)] |= self.variable(zone.name)
        self.designs = {kind.name: self.every[kind.every.name] for kind in program.kinds}
        self.sizes = fixed_sizes(program)
        self.zones = {zone.name for zone in program.zones}
        self._streams = [self._bit(f"~{stream}") for stream in Stream]
        for variable in program.variables:
            if variable.life != Life.TUNED or variable.name in self.every:
                self.variable(variable.name)
        for kind in program.kinds:
            for field in kind.fields:
                self._bit(f".{field.name}")
        self.state = sum(self._bits.values())
        """All but the locals."""
        self.of_call: dict[str, Effect] = {}
        self._summarize({function.name: function for function in program.functions})

    def _summarize(self, functions: dict[str, ir.Function]) -> None:
        graph = {name: callees(function) for name, function in functions.items()}
        for group in components(graph, graph.__getitem__):
            self.of_call |= dict.fromkeys(group, NO_EFFECT)
            before = len(self._known)
            reads, writes = self.of_all(node for name in group for node in functions[name].body)
            self.of_call |= dict.fromkeys(
                group, Effect(reads & self.state, writes & (self.state | FAULT | OUTSIDE))
            )
            if is_cycle(group, graph):
                # These were worked out before the group's own calls had an effect.
                while len(self._known) > before:
                    self._known.popitem()

    def _bit(self, name: object) -> int:
        return self._bits.get(name) or self._bits.setdefault(name, FLAGS + 1 << len(self._bits))

    def variable(self, name: str) -> int:
        return self._bit(f"@{name}")

    def place(self, node: ir.Expr) -> int:
        """The bit of a local, a variable, an array or a named zone; else 0."""
        if isinstance(node, ir.Local):
            return self._bit(node.name)
        return self._bit(f"@{node.name}") if isinstance(node, ir.Global) else 0

    def ordering(self, lesser: ir.Expr, greater: ir.Expr) -> int:
        """A key for the fact that one is at most the other, which overlaps the places that they read."""
        return self._bit((lesser, greater)) | self.of(lesser).reads | self.of(greater).reads

    def extent(self, zone: ir.Expr) -> int:
        """A key for what is known of a list's size, or 0 if it has no name."""
        if isinstance(zone, ir.Global):
            return self.place(zone)
        return self._bit(zone) | self.of(zone).reads if is_op(zone, "nth_zone") and is_named(zone) else 0

    def contents(self, node: ir.Expr) -> int:
        """The lists that a list may be, or the zones that a piece may lie in."""
        if isinstance(node.type, ListType) and isinstance(node, ir.Global):
            return self.place(node)
        if isinstance(node, ir.Op) and node.name == "at":
            return self.contents(node.args[0])
        if isinstance(node, ir.Op) and node.name == "nth_zone":
            return sum(map(self.place, node.args[1:]))
        return self._zones.get(kind_of(node.type), OUTSIDE)

    def streams(self, node: ir.Expr) -> int:
        known = isinstance(node, ir.Const) and node.value
        return self._streams[known] if type(known) is int else sum(self._streams)

    def of_all(self, nodes: Iterable[ir.Expr | ir.Stmt]) -> Effect:
        reads = writes = 0
        for node in nodes:
            effect = self.of(node)
            reads |= effect[0]
            writes |= effect[1]
        return Effect(reads, writes)

    def of(self, node: ir.Expr | ir.Stmt) -> Effect:
        known = self._known.get(id(node))
        if known:
            return known[1]
        effect = self._expression(node) if isinstance(node, ir.ExprBase) else self._statement(node)
        self._known[id(node)] = (node, effect)
        return effect

    def changes(self, node: ir.Expr) -> int:
        return self.of(node).writes & ~FLAGS

    def _expression(self, node: ir.Expr) -> Effect:
        if isinstance(node, (ir.Const, ir.Param)):
            return NO_EFFECT
        own = self.own(node)
        inner = operands(node)
        if not inner:
            return own
        if isinstance(node, ir.Op) and node.name == "clear":
            inner = () if isinstance(inner[0], ir.Global) else inner
        reads, writes = self.of_all(inner)
        return Effect(reads | own[0], writes | own[1])

    def own(self, node: ir.Expr) -> Effect:
        """Leaves out the operands'."""
        zones = self.contents(node) if is_zone(node.type) else 0
        match node:
            case ir.Local() | ir.Global():
                return Effect(self.place(node) | zones)
            case ir.Op():
                reads, writes = (
                    NO_EFFECT
                    if OPERATIONS[node.name].effect == "none"
                    else self._operation(node.name, node.args)
                )
                return Effect(reads, writes | (FAULT if node.site else 0))
            case ir.Call():
                effect = self.of_call[node.function]
                return Effect(effect.reads | zones, effect.writes)
            case ir.Field() if not node.is_stat:
                return Effect(self._bit(f".{node.name}"))
        return NO_EFFECT

    def _operation(self, name: str, args: tuple[ir.Expr, ...]) -> Effect:
        match name:
            case "take_step":
                return Effect(self.variable("steps"), self.variable("steps"))
            case "expect_few_pieces" | "was_copied":
                return Effect(self.variable("pieces"))
            case "is_gone" | "index_of":
                return Effect(self.contents(args[0]))
            case "shelve_piece":
                pieces = self.variable("pieces")
                return Effect(pieces, pieces | self.contents(args[1]) | OUTSIDE)
            case "copy_piece" | "copy_zone" | "remove_piece" | "retire":
                pieces = self.variable("pieces")
                return Effect(pieces, pieces | self.contents(args[name.startswith("copy")]) | OUTSIDE)
            case "move_piece" | "move_zone" | "sift_out" | "deal":
                return Effect(0, self.contents(args[0]) | self.contents(args[1]) | OUTSIDE)
            case "take" | "clear" | "truncate" | "push" | "prepend" | "extend" | "sift_in" | "bring_up":
                return Effect(0, self.contents(args[0]))
            case "clear_zones":
                return Effect(0, sum(self._zones.values()) | self.variable("pieces") | OUTSIDE)
            case "reseed":
                return Effect(0, self.streams(args[0]))
            case "draw" | "below" | "roll" | "chance" | "weighted" | "shuffle":
                dice = self.streams(args[0])
                return Effect(dice, dice | (self.contents(args[1]) if name == "shuffle" else 0))
            case "knows" | "knows_all":
                return Effect(self._zones[kind_of(args[0].type)])
            case "forget_place" | "forget_faces" | "deal_faces":
                return Effect(self.state, self.state | OUTSIDE)
            case "has_rolled":
                return Effect(sum(self._streams), OUTSIDE)
            case _ if name in NOTING and args:
                zones = self._zones[kind_of(args[0].type)]
                return Effect(zones, zones | OUTSIDE)
            case "checkpoint":
                return Effect(self.state, OUTSIDE)
            case "rollback" | "rewind":
                return Effect(0, self.state | OUTSIDE)
            case "observe" | "tabulate":
                return Effect(self.variable("run"), OUTSIDE)
        return Effect(0, OUTSIDE if OPERATIONS[name].effect == "writes" else 0)

    def of_target(self, target: ir.Expr) -> Effect:
        if isinstance(target, ir.Cell):
            return Effect(self.of(target.index).reads, self.place(target.holder))
        written = self.own(target).reads if isinstance(target, ir.Field) else self.place(target)
        return Effect(self.of_all(operands(target)).reads, written or OUTSIDE)

    def _statement(self, node: ir.Stmt) -> Effect:
        if isinstance(node, ir.Assign):
            target, value = self.of_target(node.target), self.of(node.value)
            return Effect(target[0] | value[0], target[1] | value[1])
        reads, writes = self.of_all([*values(node), *(inner for body in blocks(node) for inner in body)])
        if isinstance(node, Loop):
            return Effect(
                reads, writes & ~BREAK | (0 if isinstance(node, ir.While) else self.place(node.local))
            )
        return Effect(reads, writes | _JUMPS.get(type(node), 0))


_JUMPS: Final = {ir.Return: RETURN, ir.Break: BREAK, ir.Fault: FAULT}
