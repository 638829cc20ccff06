"""Policies that follow a script."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import INDEX_CAP, Opcode
from ashdsl.ir.build import assign, cell, do, increase, number, op, switch, when
from ashdsl.ir.program import Cursor, Life, Variable
from ashdsl.ir.types import ArrayType
from ashdsl.lower.options import choose
from ashdsl.lower.statements import Body
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model

_INDICES = re.compile(r"([0-9]+(,[0-9]+)*)?")


class Scripts:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.machine = unit.machine
        self._opcodes = [*map(number, Opcode), *unit.opcodes.values()]
        self.restart: list[ir.Stmt] = []
        """For the start of each fight."""
        self.cursors: list[Cursor] = []

    def next_word(self, body: Body, policy: model.ScriptPolicy) -> list[ir.Stmt]:
        unit = self.unit

        def in_scenes(word: str) -> list[ir.Stmt]:
            elsewhere = choose(self.unit, *self._read_word(word, unit.storage.tables.get("answers", {})))
            cases = [
                (unit.storage.named("scene", scene.name), reading)
                for scene in unit.spec.scenes
                if (reading := self._reading(word, scene.name)) != elsewhere
            ]
            return switch(self.machine.scene, cases, elsewhere)

        in_fights = [self._reading(word, None) for word in policy.words]
        fighting = self._follow_script(body, policy, in_fights, in_fight=True)
        if not unit.offers_outside_fights:
            return [*unit.restart_steps(), *fighting]
        waiting = self._follow_script(
            body, policy, [in_scenes(word) for word in policy.words], in_fight=False
        )
        return [*unit.restart_steps(), *when(unit.in_fight, *fighting, otherwise=waiting)]

    def _reading(self, word: str, scene: str | None) -> list[ir.Stmt]:
        tables: Mapping[str, Any] = self.unit.storage.tables
        menu, answers = tables["menus"][self.unit.storage.index("scene", scene)], tables.get("answers", {})
        asked, unasked = (
            choose(self.unit, *self._read_word(word, each)) for each in (menu | answers, answers | menu)
        )
        return asked if asked == unasked else when(self.unit.is_waiting, *asked, otherwise=unasked)

    def _read_word(self, word: str, menu: Any) -> list[ir.Const]:
        """As the library's `read_word`, but beforehand, so that a study reads no text."""
        tables: Mapping[str, Any] = self.unit.storage.tables
        names = [name for name in menu if word.startswith(name) and _INDICES.fullmatch(word, len(name))]
        if not names:
            return [number(Opcode.UNKNOWN)]
        name = max(names, key=len)
        digits = [index.lstrip("0") for index in word[len(name) :].split(",") if index]
        if len(digits) != tables["commands"][menu[name]][1]:
            return [number(Opcode.MALFORMED)]
        indices = (INDEX_CAP if len(index) > 9 else int(index or "0") for index in digits)
        return [self._opcodes[menu[name]], *map(number, indices)]

    def _follow_script(
        self, body: Body, policy: model.ScriptPolicy, settings: Sequence[list[ir.Stmt]], *, in_fight: bool
    ) -> list[ir.Stmt]:
        spent = choose(self.unit, Opcode.CONCEDE if in_fight else Opcode.NOTHING)
        if not settings:
            return spent
        place, lap = self._cursor(policy, in_fight=in_fight)
        cases = []
        for at, (word, opcode) in enumerate(zip(policy.words, settings, strict=True)):
            onward = [assign(place, at + 1)] if at + 1 < len(settings) else [assign(place, 0), increase(lap)]
            said = assign(self.machine.word, self.unit.storage.index("words", word))
            cases.append((number(at), [said, *opcode, *onward]))
        return when(op("ge", lap, body.expr(policy.times)), *spent, otherwise=switch(place, cases))

    def _cursor(self, policy: model.ScriptPolicy, *, in_fight: bool) -> tuple[ir.Expr, ir.Expr]:
        """The mover's place and lap."""
        storage, length = self.unit.storage, len(policy.words)
        owners = (policy.name,) if in_fight else (policy.name, "outside")
        of = ArrayType(ir.INT, len(storage.seats.names)) if storage.seats else ir.INT
        place, lap = (storage.once(Variable(name, of, Life.GAME), *owners) for name in ("place", "lap"))
        if not storage.seats:
            self.restart += [assign(place, 0), assign(lap, 0)] if in_fight else []
            self.cursors.append(Cursor(".".join(owners), place, lap, length))
            return place, lap
        self.restart += [do("clear", place), do("clear", lap)] if in_fight else []
        for at, seat in enumerate(storage.seats.names):
            self.cursors.append(Cursor(f"{'.'.join(owners)}:{seat}", cell(place, at), cell(lap, at), length))
        return cell(place, self.unit.mover), cell(lap, self.unit.mover)
