"""What a playthrough does around its questions: it comes to rest at one, goes on, or drops all that waits."""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.builtins import Limit
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir
from ashdsl.ir.build import all_of, assign, do, op, run, when
from ashdsl.ir.types import PieceType, element_of, kind_of
from ashdsl.lower import games
from ashdsl.lower.seats import shelf
from ashdsl.lower.unit import Unit


def unshelve(unit: Unit) -> list[ir.Stmt]:
    return [do("retire", zone) for kind in unit.shelved_kinds if (zone := shelf(unit, kind))]


def lower_settling(unit: Unit) -> None:
    """Comes after every frame is known. `settle` follows each command, and the start."""
    machine, stacks, flowing = unit.machine, unit.stacks, games.flowing(unit)
    assert machine.waiting
    emptied = [do("clear", stack) for stack in (machine.waiting, *stacks.lasting)]
    emptied += [do("drop_texts")] * stacks.keeps_texts
    unit.define(abi.ABANDON, [*emptied, *unshelve(unit), *([assign(flowing, False)] if flowing else [])])
    lines: list[ir.Stmt] = []
    if flowing:
        cut_short = all_of([unit.is_waiting, unit.in_fight, machine.ended])
        lines.append(ir.While(cut_short, (run(abi.ABANDON), run(unit.name("go_on")))))
    lines += [run("forget_removed")] * bool(unit.removed_kinds)
    for stack in stacks.lasting:
        if shelf(unit, kind := kind_of(stack.type)):
            piece = ir.Local(element_of(stack.type), f"in_{stack.name}")
            lines.append(ir.ForEach(piece, stack, (run(_lower_shelving(unit, kind), piece),)))
    unit.define(unit.name("settle"), lines)


def _lower_shelving(unit: Unit, kind: str) -> str:
    """A removed piece that a frame holds, and those that it holds in turn, must be in every save and copy."""
    name, piece = unit.name("shelve", kind), ir.Local(PieceType(kind), "piece")

    def lines() -> Iterator[ir.Stmt]:
        yield do(
            "shelve_piece",
            piece,
            shelf(unit, kind),
            site=unit.site(name, unit.spec.questions[0].span, Limit.PIECES),
        )
        for field in unit.storage.kinds[kind].fields:
            if isinstance(field.type, PieceType) and shelf(unit, field.type.kind):
                yield run(_lower_shelving(unit, field.type.kind), field.of(piece))

    if name not in unit.functions:
        # Defined at once, as a field may be of the same kind.
        unit.define(name, [])
        unit.define(name, when(op("is_gone", piece), *lines()), [piece])
    return name
