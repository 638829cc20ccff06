"""Prints a program as an ES module with WebAssembly inside, and the interface of kernel.js."""

from __future__ import annotations

import json
from binascii import b2a_base64

from ashdsl.backends.templates import pasted, site_rows
from ashdsl.backends.wasm import memory
from ashdsl.backends.wasm.functions import FunctionWriter
from ashdsl.backends.wasm.unit import Unit, signature_of
from ashdsl.builtins import MAX_INT
from ashdsl.ir.program import Program
from ashdsl.link.linker import link

RUNTIME = ("js/runtime/primitives.js", "js/runtime/interface.js", "wasm/instance.js")


def print_wasm(program: Program) -> str:
    module = link(program, recycles=True)
    if program.is_hasty:
        from ashdsl.link.inlining import inline_library

        module = inline_library(module)
    unit = Unit(module)
    for function in module.functions:
        writer = FunctionWriter(unit, signature_of(function).params)
        unit.binary.define(unit.functions[function.name], writer.local_types, writer.function(function))
    for name, function_name in module.entry_points.items():
        unit.binary.export(name, unit.functions[function_name])
    laid = unit.memory
    described = {
        "binary": b2a_base64(unit.binary.encode(laid.pages), newline=False).decode(),
        "optimized": program.optimized,
        "entryPoints": list(module.entry_points),
        "constants": [*module.tables.values(), *list(unit.constants)[len(module.tables) :]],
        "codes": list(unit.codes),
        "sites": list(unit.sites),
        "references": [f"variable {name}" for name in unit.references],
        "lists": [(laid.cells[name], items) for name, items in laid.items.items()],
        "addresses": {
            "faultCode": memory.FAULT_CODE,
            "faultSite": memory.FAULT_SITE,
            "snapshotTop": memory.SNAPSHOT_TOP,
            "heapTop": memory.HEAP_TOP,
            "heapLimit": memory.HEAP_LIMIT,
            "cellsEnd": laid.cells_end,
            "snapshots": laid.snapshots,
            "heap": laid.heap,
        },
    }
    # Parsed as JSON, any name of the spec's can be a key.
    constants = {"MAX_INT": MAX_INT, "SITES": site_rows(program), "MODULE": described}
    lines = [
        f"const {name} = JSON.parse({json.dumps(json.dumps(value))});" for name, value in constants.items()
    ]
    return "\n".join(["export { start, load, Fault, Lab };", *lines, *map(pasted, RUNTIME), ""])
