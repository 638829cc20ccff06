"""Expands each operation that is no primitive, and gathers all that some entry points reach."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final, assert_never

from ashdsl.ir import abi, tree
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import assign, cell, convert, number, op, zero
from ashdsl.ir.operations import COMPOSING, EXPANDED, TELLING
from ashdsl.ir.program import Module, Program
from ashdsl.ir.types import ArrayType, PieceType, RecordType, element_of, kind_of
from ashdsl.library import prelude
from ashdsl.link import doubting, frames, knowing, making, memories, packing, saving, sources, telling
from ashdsl.link.renames import renamed_table
from ashdsl.link.symbols import OWN, Generator, Search, Symbols
from ashdsl.link.translate import Translation

_FOR_STUDIES: Final = ("plan", "open_study", "play_runs", "note_fault", "summary")
_FOR_PLAY: Final = (
    *("start_play", "stop_at_fault", "done", "legal", "send", "choose", "digest", "status", "view"),
    *("fighting", "said_lines", "snapshot", "restore", "save", "load", "retell", "told", "dropped"),
    *("speak", "languages", "translate"),
)
_FOR_CLIENTS: Final = (
    *("preview", "preview_so_far", "previewed"),
    *("design", "copies", "memory", "remember", "recount"),
)
_GENERATORS: Final[dict[str, Generator]] = {
    name: function
    for module in (making, packing, saving, frames, knowing, telling, memories, doubting)
    for name, function in vars(module).items()
    if name in vars(prelude) and getattr(function, "__module__", None) == module.__name__
}
_DICE: Final = ("reseed", "draw", "below", "roll", "chance", "weighted", "shuffle")


@lru_cache(maxsize=1)
def link(program: Program, *, recycles: bool = False) -> Module:
    """`recycles` is for a target that collects no garbage. The others share one module."""
    return Linker(program, recycles).module(entry_points(program, recycles))


def entry_points(program: Program, recycles: bool = False) -> list[str]:
    """The library's functions that a runtime can have cause to call."""
    tables = program.tables
    wanted = {
        _FOR_PLAY: program.plays,
        # No client is given the target that recycles.
        _FOR_CLIENTS: program.plays and not recycles,
        _FOR_STUDIES: tables["study"],
        ("replay_run",): program.replays and not program.optimized,
        ("expects",): program.plays and len(tables["test"]) > 1,
        ("loop",): program.plays and tables["loop"],
        ("tunable",): program.plays and program.derives,
    }
    return ["tune", *(name for names, used in wanted.items() if used for name in names)]


class Linker(Symbols):
    def __init__(self, program: Program, recycles: bool = False, search: Search | None = None) -> None:
        super().__init__(program, recycles, search)
        self.lowered: Callable[[str], ir.Function] = {f.name: f for f in program.functions}.__getitem__
        if program.frames:
            self.tables |= frames.frame_tables(program.frames, self.kept_sorts, program.renames)
        if program.renames:
            self.tables["renamed"] = renamed_table(program)
        self._result: ir.Type = ir.VOID
        self._doubting = doubting.Doubting(self) if self.previews else None
        self._copies = 0
        self._called: list[str] = []
        self._read: set[str] = set()
        self._tables: dict[str, None] = {}
        self._labels: dict[tuple[str, ir.Value], ir.Const] = {}
        self._records: dict[PieceType | RecordType, dict[str, ir.Type]] = {}

    def module(self, entry_points: Iterable[str]) -> Module:
        exported = {}
        for name in entry_points:
            called = self.call(name, *[None] * len(sources.definition(name).params))
            assert isinstance(called, ir.Call)
            exported[name] = called.function
        linked: dict[str, ir.Function] = {}
        self._called += exported.values()
        for name in self._called:
            if name not in linked:
                linked[name] = self.function(name)
        rules = [linked.pop(function.name) for function in self.program.functions if function.name in linked]
        return Module(
            program=self.program,
            functions=(*rules, *linked.values()),
            entry_points=exported,
            variables=tuple(variable for name, variable in self.variables.items() if name in self._read),
            records=self._records,
            tables={name: self.tables[name] for name in self._tables},
            labels=list(self._labels.values()),
        )

    def function(self, name: str) -> ir.Function:
        function = self._instantiated(name) if name.startswith(OWN) else self.lowered(name)
        self._result = function.result
        body = self._doubting.marked(function) if self._doubting else function.body
        return ir.Function(name, function.params, function.result, self.block(body))

    def _instantiated(self, name: str) -> ir.Function:
        source, given, result = self.instances[name]
        if source.name in _GENERATORS:
            body = tuple(_GENERATORS[source.name](self, *given.values()))
        else:
            body = Translation(self, source, given, result).block(source.body)
        return ir.Function(name, tuple(p for p in given.values() if isinstance(p, ir.Local)), result, body)

    def block(self, body: ir.Block) -> ir.Block:
        return tuple([line for node in body for line in self.statement(node)])

    def statement(self, node: ir.Stmt) -> Iterable[ir.Stmt]:
        match node:
            case ir.Assign():
                return [ir.Assign(self.expr(node.target), self._as(node.value, node.target.type))]
            case ir.Return():
                return [node if node.value is None else ir.Return(self._as(node.value, self._result))]
            case ir.Let():
                return [ir.Let(node.local, self._as(node.value, node.local.type))]
            case ir.Do(value=ir.Op(name=name)) if name in TELLING and not self.tells:
                return []
            case ir.Do(value=ir.Op(name=name, args=args)) if name in COMPOSING and not self.tells:
                self._copies += 1
                faulting = (arg for arg in args if any(map(_may_fault, tree.expressions([arg]))))
                return [
                    ir.Let(ir.Local(a.type, f"{OWN}unsaid_{self._copies}"), self.expr(a)) for a in faulting
                ]
            case ir.Do(value=ir.Op(name="tell_acceptance" | "tell_argument")) if not self.previews:
                return []
            case ir.Do(value=ir.Op(name="release")) if not self.recycles:
                return []
            case ir.Do(value=ir.Op(name="clear", args=(ir.Global() as items,))) if isinstance(
                array := self.variables[items.name].type, ArrayType
            ):
                at = ir.Local(ir.INT, f"{OWN}at")
                return self.statement(
                    ir.ForRange(
                        at,
                        number(0),
                        number(array.length),
                        (assign(cell(items, at), zero(element_of(items.type))),),
                    )
                )
            case ir.Do(value=ir.Op(name="observe") as observed) if self.program.optimized:
                # V8 does not inline this call, and a short run feels it.
                return self.block(self._in_place(self.expanded(observed)))
            case ir.Switch():
                for case, _ in node.cases:
                    self.expr(case)
            case ir.Do() | ir.If() | ir.While() | ir.ForRange() | ir.ForEach() | ir.Refuse():
                pass
            case ir.Break() | ir.Fault():
                return [node]
            case _:
                assert_never(node)
        return [tree.with_blocks(tree.with_values(node, self.expr), self.block)]

    def _in_place(self, call: ir.Expr) -> ir.Block:
        """The body of a library function that neither returns nor assigns a parameter."""
        assert isinstance(call, ir.Call)
        function = self._instantiated(call.function)
        self._copies += 1

        def own(local: ir.Local) -> ir.Local:
            return ir.Local(local.type, f"{OWN}{local.name}_{self._copies}")

        def renamed(node: ir.Expr) -> ir.Expr:
            return own(node) if isinstance(node, ir.Local) else tree.with_operands(node, renamed)

        given = (ir.Let(own(param), arg) for param, arg in zip(function.params, call.args, strict=True))
        return (*given, *tree.substitute(function.body, renamed))

    def _as(self, node: ir.Expr, of: ir.Type) -> ir.Expr:
        return convert(self.expr(node), of)

    def expr(self, node: ir.Expr) -> ir.Expr:
        match node:
            case ir.Const():
                if node.label:
                    self._labels[node.label, node.value] = node
            case ir.Global() | ir.Param():
                self._read.add(node.name)
            case ir.Op():
                return self._op(node)
            case ir.Local():
                pass
            case ir.Call():
                self._called.append(node.function)
                return tree.with_operands(node, self.expr)
            case ir.Record():
                return tree.with_operands(node, lambda value: self._as(value, ir.DATA))
            case ir.Cell():
                return tree.with_operands(node, self.expr)
            case ir.Cond():
                test = self.expr(node.test)
                return ir.Cond(
                    node.type, test, self._as(node.then, node.type), self._as(node.otherwise, node.type)
                )
            case ir.Table():
                self._tables[node.name] = None
            case ir.Field():
                owner = self.expr(self.field(node.owner, "design") if node.is_stat else node.owner)
                self._fields(owner.type)[node.name] = node.type
                return ir.Field(node.type, owner, node.name)
            case _:
                assert_never(node)
        return node

    def _fields(self, of: ir.Type) -> dict[str, ir.Type]:
        assert isinstance(of, PieceType | RecordType)
        return self._records.setdefault(of, {})

    def _op(self, node: ir.Op) -> ir.Expr:
        name = node.name
        if name in EXPANDED or (name in ("at", "present") and not node.site):
            return self.expr(self.expanded(node))
        if name == "new":
            self._fields(node.type)
        args = [self.expr(arg) for arg in node.args]
        if name == "list":
            args = [convert(arg, ir.DATA) for arg in args]
        elif name in ("push", "position", "consult"):
            args[1] = convert(args[1], element_of(args[0].type))
        return ir.Op(node.type, name, tuple(args), node.site)

    def expanded(self, node: ir.Op) -> ir.Expr:
        name, args = node.name, list(node.args)
        if name in _DICE:
            args[0] = self.dice(args[0])
        match name, args:
            case "at", [zone, index]:
                return cell(zone, index)
            case "in_range", [index, _] if not node.site:
                return index
            case "present" | "changeable", [piece] if not node.site:
                return piece
            case "design_index", [piece] if self.program.is_hasty:
                return self.field(piece, "index")
            case "design_index", [piece]:
                return self.field(self.field(piece, "design"), "index")
            case "is_fixed" | "is_gone", [piece]:
                every = self.kinds[kind_of(piece.type)].every
                return self.call("lies_in", piece, every if name == "is_fixed" else zero(every.type))
            case "same_design", [piece, ir.Op(name="at", args=(zone, ir.Const() as index), site=None)] if (
                self._is_every(zone)
            ):
                return self.call("is_design", piece, index)
            case "move_piece", [ir.Op(name="at", args=(source, index)) as at, zone, top] if (
                tree.is_named(zone) and tree.is_plain(index) and not self._is_every(source)
            ):
                if self.program.is_hasty and not at.site:
                    return self.call("carry", source, index, zone, top)
                return self.call("move_from", source, index, zone, top, site_of(at))
            case "clear", [items]:
                return op("truncate", items, 0)
            case "shuffle", [_, zone] if self.tells or self.kinds[kind_of(zone.type)].gone:
                name = "watched_shuffle"
            case "reveal_piece" | "reveal_zone", _ if self.tells:
                name = f"told_{name}"
            case "roll", _ if self.tells and node.site in self.program.open_rolls:
                name = "told_roll"
            case "below", _:
                name = "draw"
            case "weighted", [dice, *totals]:
                # The totals are locals or constants.
                name, args = "roll", [dice, ir.Const(ir.INT, 1), totals[-1]]
        faults = "Site" in sources.definition(name).params.values()
        return self.call(name, *args, *([site_of(node)] if faults else []))

    def dice(self, stream: ir.Expr) -> ir.Expr:
        if isinstance(stream, ir.Const) and isinstance(stream.value, int):
            return self.state(f"{abi.Stream(stream.value).name.lower()}_dice")
        return stream

    def _is_every(self, zone: ir.Expr) -> bool:
        return zone == self.kinds[kind_of(zone.type)].every


def _may_fault(node: ir.Expr) -> bool:
    return isinstance(node, ir.Call) or (isinstance(node, ir.Op) and node.site is not None)


def site_of(node: ir.Op) -> ir.Expr:
    return ir.Const(ir.SITE, node.site or "")
