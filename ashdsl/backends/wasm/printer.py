"""Prints a program as an ES module with WebAssembly inside, and kernel.js's `start`, `Lab` and `Fault`."""

from __future__ import annotations

import json
from binascii import b2a_base64
from dataclasses import replace
from pathlib import Path
from typing import Final

from ashdsl.backends import layout
from ashdsl.backends.js.printer import JsWalker, runtime
from ashdsl.backends.wasm import dice, machine, memory
from ashdsl.backends.wasm.frame import Unit, signature_of
from ashdsl.backends.wasm.functions import FunctionWriter
from ashdsl.ir import abi
from ashdsl.ir import nodes as ir

_SHARED_FILES: Final = ("values", "pieces", "tuning", "saves", "words", "play", "lab")
_OWN_FILES: Final = ("host", "instance", "state", "entries", "slots")


def _write_functions(unit: Unit) -> None:
    outside = FunctionWriter(unit, b"")
    dice.export_seeding(outside)
    if unit.looks_ahead:
        unit.module.export("rollback", machine.rollback(outside))
    for name in abi.ENTRY_POINTS:
        if name in unit.functions:
            unit.module.export(name, unit.function(name))
    while unit.unwritten:
        index, function = unit.unwritten.pop()
        writer = FunctionWriter(unit, signature_of(function).params)
        unit.module.define(index, writer.local_types, writer.function(function))


def _addresses(unit: Unit, names: JsWalker) -> dict[str, object]:
    """The layout of memory, by the attributes that the JS runtime's tables use."""
    program, laid = unit.program, unit.memory
    return {
        "fault": memory.FAULT,
        "snapshotTop": memory.SNAPSHOT_TOP,
        "checkpoint": memory.CHECKPOINT,
        "heapTop": memory.HEAP_TOP,
        "heapLimit": memory.HEAP_LIMIT,
        "dice": [memory.DICE + memory.STREAM_BYTES * stream for stream in abi.Stream],
        "fixed": memory.FIXED,
        "slots": laid.slots,
        "slotCount": memory.SLOTS_IN_MEMORY,
        "snapshots": laid.snapshots,
        "heap": laid.heap,
        "globals": [(names.attribute(name), at, laid.items.get(name)) for name, at in laid.globals.items()],
        "references": [(names.attribute(name), f"variable {name}") for name in unit.references],
        "params": [laid.params[param.name] for param in program.params],
        "kinds": [(kind.designs.start, kind.design_bytes, kind.piece_bytes) for kind in laid.kinds.values()],
        "members": [
            laid.kinds[kind.name].members[member.name]
            for kind in program.kinds
            for member in (*kind.stats, *kind.fields)
        ],
    }


def print_wasm(program: ir.Program) -> str:
    unit = Unit(program)
    _write_functions(unit)
    names = JsWalker(replace(program, functions=()))
    constants = {
        **layout.LIMITS,
        **{heading.partition(":")[0]: rows for heading, rows in layout.tables(names).items()},
        "TUNABLES": dict(program.tunables),
        "DEFAULT_ENTRY": program.default_entry,
        "MINSTD": program.minstd,
        "OPTIMIZED": program.optimized,
        "ARITY": program.arity,
        "NAMES": dict(program.names),
        "AT": _addresses(unit, names),
        "FAULTS": list(unit.faults),
        "CONSTANTS": list(unit.constants),
        "BINARY": b2a_base64(unit.module.encode(unit.memory.pages), newline=False).decode(),
    }
    lines = [
        "// A kernel that ashdsl generated for its own workers.",
        "export { start, Fault, WasmLab as Lab };",
        *(f"const {name} = {json.dumps(value, separators=(',', ':'))};" for name, value in constants.items()),
        f"const SITES = {layout.site_lines(program)};",
        runtime(_SHARED_FILES),
        runtime(_OWN_FILES, Path(__file__).parent / "runtime"),
    ]
    return "\n".join(lines)
