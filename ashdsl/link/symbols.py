"""What the library's names mean in one program, and which of its functions are wanted."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import Final, NamedTuple

from ashdsl.builtins import LONGEST_PLAYOUT, MAX_PIECES
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import Operand, convert, operand
from ashdsl.ir.program import Kept, Kind, Life, Program, Variable
from ashdsl.ir.types import ArrayType, ListType, PieceType, RecordType, StackType, Stored, kind_of, written
from ashdsl.link import sources

OWN: Final = "$"
"""Starts each name that the library adds, since no name of a spec can."""

_THOUGHT_ROOM: Final = {
    "tree": abi.TREE_ROOM,
    "buckets": abi.MOST_BUCKETS,
    "trail": 3 * (LONGEST_PLAYOUT + 1),
}

Bounds = Mapping[str, tuple[int | None, int | None] | None]


class Search(NamedTuple):
    """What a search's key holds. By `section.key`, values beyond `bounds` mean the same; None, nothing."""

    bounds: Bounds
    has_dice: bool
    spent: Mapping[str, Collection[str]] = {}
    """By scene, the keys that it leaves out there."""


class Instance(NamedTuple):
    """A function of the library, for arguments of certain types. A flag is a Const here."""

    source: sources.Definition
    given: Mapping[str, ir.Expr]
    result: ir.Type


class Symbols:
    def __init__(self, program: Program, recycles: bool = False, search: Search | None = None) -> None:
        self.program = program
        self.recycles = recycles
        self.search = search
        self.kinds = {kind.name: kind for kind in program.kinds}
        self.variables = {variable.name: variable for variable in program.variables}
        self.tables = dict(program.tables)
        self.instances: dict[str, Instance] = {}

    def call(self, name: str, *operands: Operand) -> ir.Expr:
        source, args = sources.definition(name), [operand(value) for value in operands]
        kind = next(filter(None, (kind_of(arg.type) for arg in args)), "")
        given: dict[str, ir.Expr] = {}
        words, passed = [name, kind], []
        for (param, annotation), arg in zip(source.params.items(), args, strict=True):
            wanted = sources.type_named(annotation, kind)
            if annotation == "Flag":
                assert isinstance(arg, ir.Const), name
                given[param] = arg
                words.append(param * bool(arg.value))
                continue
            words.append("" if wanted else written(arg.type).lower().replace("int", "by_stream"))
            passed.append(convert(arg, wanted or arg.type))
            given[param] = ir.Local(passed[-1].type, param)
        result = sources.type_named(source.result, kind)
        assert result
        if name in abi.LOWERED or name == abi.ABANDON:
            return ir.Call(result, name, tuple(passed))
        function = OWN + "_".join(filter(None, words))
        self.instances.setdefault(function, Instance(source, given, result))
        return ir.Call(result, function, tuple(passed))

    def run(self, name: str, *operands: Operand) -> ir.Stmt:
        return ir.Do(self.call(name, *operands))

    def state(self, name: str) -> ir.Expr:
        if name in sources.members("Machine"):
            return self.variables[name].ref
        return self._own(name, {**sources.members("State"), **sources.members("Thought")}[name])

    def _own(self, name: str, annotation: str, kind: str = "") -> ir.Expr:
        if OWN + name not in self.variables:
            of = sources.type_named(annotation, kind)
            assert of
            life = Life.TUNED if name in ("pinned", "dropped", "language") else Life.LIBRARY
            self.variables[OWN + name] = Variable(OWN + name, self._stored(name, of), life)
        return self.variables[OWN + name].ref

    def _stored(self, name: str, of: ir.Type) -> Stored:
        if not isinstance(of, ListType):
            return of
        if name in sources.members("Thought"):
            return StackType(ir.INT, _THOUGHT_ROOM.get(name, max(abi.MOST_CANDIDATES, self.seats)))
        frames = abi.MOST_CHECKPOINTS if self.program.looks_ahead else 1
        if isinstance(of.element, PieceType):
            return StackType(of.element, frames * (self._most_pieces + 1))
        if isinstance(of.element, RecordType):
            return StackType(of.element, self.program.most_slots)
        return StackType(ir.INT, frames * self._most_packed())

    @property
    def _most_pieces(self) -> int:
        """As many again can be gone, of each kind that has notes."""
        return MAX_PIECES * (1 + len(self.noted_kinds)) + len(self.tables["seat"])

    def _most_packed(self) -> int:
        """More than one frame can need."""
        fields = max((len(kind.fields) for kind in self.program.kinds), default=0)
        pieces = self._most_pieces * (1 + fields + self.seats * bool(self.noted_kinds))
        left_out = (Life.LOCAL, *([] if self.program.looks_ahead else [Life.SCRATCH]))
        packed = (variable for variable in self.program.variables if variable.life not in left_out)
        return pieces + sum(_most_numbers(variable.type) for variable in packed) + len(self.kinds)

    def known(self, name: str) -> ir.Expr:
        menus = [*self.tables["menus"], self.tables.get("answers", ())] if "name" in name else []
        names = [word for menu in menus for word in menu]
        facts: dict[str, Operand] = {
            "minstd": self.program.minstd,
            "default_entry": self.program.default_entry,
            "looks_ahead": self.program.looks_ahead,
            "asks": self.program.frames is not None,
            "keeps_texts": any(kept.type == ir.TEXT for kept in self.kept_sorts),
            "seats": self.seats,
            "has_notes": bool(self.noted_kinds),
            "watches": abi.IS_WATCHED in self.variables,
            "has_seats": bool(self.tables["seat"]),
            "flows": self.program.flows,
            "loads": self.tells,
            "any_site": ir.Const(ir.SITE, next(iter(self.program.sites), "")),
            "recounts": name == "recounts" and any(f.name == abi.RECOUNT for f in self.program.functions),
            "renames": bool(self.program.renames) and self.tells,
            "speaks": self.speaks,
            "composes": self.program.composes,
            "steers": self.search is not None,
            "tells": self.tells,
            "viewers": self.viewers,
            "is_hasty": self.program.is_hasty,
            "recycles": self.recycles,
            "arity": len(self.indices),
            "longest_name": max(map(len, names), default=0),
            "has_numbered_names": any(word[-1] in "0123456789" for word in names),
        }
        return operand(facts[name])

    @cached_property
    def kept_sorts(self) -> list[Kept]:
        """One, with no name, for each type that a waiting function holds."""
        points = self.program.frames.points if self.program.frames else ()
        return list(
            dict.fromkeys(Kept("", kept.type, kept.stack) for point in points for kept in point.locals)
        )

    @cached_property
    def indices(self) -> list[ir.Expr]:
        arity = max((int(row[1]) for row in self.tables.get("commands", ())), default=0)
        return [self.variables[f"index{at}"].ref for at in range(arity)]

    def of_kind(self, kind: str, name: str) -> ir.Expr:
        described = self.kinds[kind]
        facts: dict[str, Operand] = {
            "every": described.every,
            "names": ir.Table(ir.DATA, described.names),
            "titles": ir.Table(ir.DATA, described.titles),
            "is_seat": kind == "seat",
            "is_flyweight": described.is_flyweight,
            "is_numbered": kind in self.numbered,
            "has_notes": described.gone is not None,
            "hidings": len(described.hidings),
            "gone": described.gone,
            "name": kind,
            "is_told": self.tells and kind != "seat",
        }
        if name in facts:
            return operand(facts[name])
        return self._own(f"{kind}_{name}", sources.members("Kind")[name], kind)

    @cached_property
    def numbered(self) -> set[str]:
        held = [v.type for v in self.program.variables if v.life not in (Life.TUNED, Life.LOCAL)]
        held += [of.element for of in held if isinstance(of, StackType | ArrayType)]
        held += [field.type for kind in self.program.kinds for field in kind.fields]
        wanted = (
            self.kinds if self.program.looks_ahead else {of.kind for of in held if isinstance(of, PieceType)}
        )
        return {name for name in wanted if not self.kinds[name].is_flyweight}

    def field(self, owner: ir.Expr, name: str) -> ir.Expr:
        kind = kind_of(owner.type)
        if name == "design" and self.kinds[kind].is_flyweight:
            return owner
        record = "Design" if name == "index" else "Piece" if kind else written(owner.type)
        of = sources.type_named(sources.members(record)[name], kind)
        assert of
        return ir.Field(of, owner, OWN + name)

    @property
    def seats(self) -> int:
        return max(1, len(self.tables["seat"]))

    @cached_property
    def noted_kinds(self) -> list[Kind]:
        return [kind for kind in self.program.kinds if kind.gone]

    def notes(self, piece: ir.Expr) -> list[ir.Expr]:
        """What each seat knows of it, if its kind keeps that."""
        count = self.seats if self.kinds[kind_of(piece.type)].gone else 0
        return [ir.Field(ir.INT, piece, f"{OWN}note_{seat}") for seat in range(count)]

    @property
    def tells(self) -> bool:
        return self.program.plays and self.search is None

    @property
    def speaks(self) -> bool:
        return "texts in" in self.tables

    @property
    def previews(self) -> bool:
        return self.tells and not self.recycles

    @cached_property
    def viewers(self) -> int:
        has_secrets = bool(self.tables["seat"]) and any(kind.hidings for kind in self.program.kinds)
        return self.seats + 1 if has_secrets else 1

    def ids(self, piece: ir.Expr) -> list[ir.Expr]:
        count = self.viewers if self.tells and kind_of(piece.type) != "seat" else 0
        return [ir.Field(ir.INT, piece, f"{OWN}id_{viewer}") for viewer in range(count)]

    def zones_of(self, kind: str) -> list[Variable]:
        return [zone for zone in self.program.zones if kind_of(zone.ref.type) == kind]

    @cached_property
    def copied_kinds(self) -> list[Kind]:
        return [kind for kind in self.program.kinds if self.zones_of(kind.name) and not kind.is_flyweight]


def _most_numbers(of: Stored) -> int:
    if isinstance(of, StackType | ArrayType):
        return 1 + (of.capacity if isinstance(of, StackType) else of.length) * _most_numbers(of.element)
    return len(sources.members(of.name)) if isinstance(of, RecordType) else 1


Generator = Callable[..., Iterable[ir.Stmt]]
"""Writes the body of one of the prelude's functions, given the Symbols and its parameters."""
