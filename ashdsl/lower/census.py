"""Marks what a run used. Only a kernel lowered with `census` has them, so studies pay nothing for it."""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Phase
from ashdsl.ir.build import assign, cell, do, either, number, op, when
from ashdsl.ir.program import Variable
from ashdsl.ir.types import ArrayType, PieceType, kind_of
from ashdsl.lower.storage import Storage
from ashdsl.model import code, types
from ashdsl.model.spec import Spec

TABLE = "census"
"""It names the marks: `won`, `lost`, `ending NAME`, `command DESIGN`, `choice DESIGN`, `held DESIGN`,
`first SEAT`, `first ` for a draw, and `say N` for `Spec.says[N]`."""


class Census:
    def __init__(self, spec: Spec, storage: Storage) -> None:
        self.storage = storage
        self._says = {say: f"say {index}" for index, say in enumerate(spec.says)}
        self._kinds = {kind.name: kind for kind in spec.kinds if kind.designs}
        names = [f"ending {name or ''}" for name in storage.names["ending"]]
        names += [
            f"{menu} {design.name}"
            for menu in ("command", "choice", "held")
            for kind in spec.kinds
            for design in kind.designs
        ]
        seats = spec.game.seats if spec.game else None
        names += [f"first {seat}" for seat in ("", *seats.names)] if seats else []
        storage.name_table(TABLE, [*names, *self._says.values(), "lost", "won"])
        self.marks = range(len(storage.names[TABLE]))
        self._used = storage.once(Variable("used", ArrayType(ir.INT, len(self.marks))))
        # What a choice takes from is only on offer, unless the kind has no other zone.
        offered = [zone for scene, command in spec.commands if scene for zone in command.zones]
        # So is a common zone that an answer takes from, where seats have zones of that kind.
        owned = {zone.kind for zone in seats.zones} if seats else set()
        taken = (zone for question in spec.questions for answer in question.choices for zone in answer.zones)
        offered += [zone for zone in taken if types.kind_of(zone.type) in owned]
        offers = {zone.name for zone in offered if isinstance(zone, code.ZoneRef)}
        kept = {zone.kind for name, zone in storage.placed.items() if name not in offers}
        self._holds = [z.ref for n, z in storage.placed.items() if n not in offers or z.kind not in kept]

    def _mark(self, index: ir.Expr) -> ir.Stmt:
        return assign(cell(self._used, index), 1)

    def said(self, say: code.Say) -> list[ir.Stmt]:
        name = self._says.get(say)
        return [self._mark(number(self.storage.index(TABLE, name)))] if name else []

    def taken(self, menu: str, pieces: Sequence[ir.Expr]) -> list[ir.Stmt]:
        """For the arguments of a `command` or `choice` that has been accepted."""
        return [*self._marks(menu, pieces), *self._held()]

    def ranked(self, first: ir.Expr) -> ir.Stmt:
        """`first` is 0 for a draw, or else 1 more than the winner's index."""
        return self._mark(op("add", first, self.storage.index(TABLE, "first ")))

    def _held(self) -> list[ir.Stmt]:
        pieces = [ir.Local(PieceType(kind_of(zone.type)), f"held_in_{zone.name}") for zone in self._holds]
        return [
            ir.ForEach(piece, zone, tuple(self._marks("held", [piece])))
            for piece, zone in zip(pieces, self._holds, strict=True)
            if kind_of(zone.type) in self._kinds
        ]

    def _marks(self, menu: str, pieces: Sequence[ir.Expr]) -> list[ir.Stmt]:
        lines = []
        for piece in pieces:
            if kind := self._kinds.get(kind_of(piece.type)):
                first = self.storage.index(TABLE, f"{menu} {kind.designs[0].name}")
                lines.append(self._mark(op("add", op("design_index", piece), first)))
        return lines

    def observed(self, mark: ir.Local, first_slot: int) -> list[ir.Stmt]:
        machine = self.storage.machine
        seen = do("observe", op("add", mark, first_slot), machine.run)
        each = when(op("ne", cell(self._used, mark), 0), seen)
        result = either(machine.won, self.marks[-1], self.marks[-2])
        return [
            *self._held(),
            *when(op("eq", machine.phase, Phase.OVER), self._mark(machine.ending), self._mark(result)),
            ir.ForRange(mark, number(0), number(len(self.marks)), tuple(each)),
        ]
