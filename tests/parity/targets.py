"""A spec, loaded on the targets that every spec has."""

import sys
import types
from functools import cache, cached_property
from pathlib import Path

from ashdsl.check.checker import check, check_text
from ashdsl.check.sources.gather import read_sources
from ashdsl.ir.optimize import specialize
from ashdsl.lower.program import lower
from ashdsl.pipeline.compiling.targets import TARGETS
from tests.parity.remote import import_hosted, import_in_node

ROOT = Path(__file__).parents[2]
STANDALONE = ("py", "js")
"""The targets that people use directly; the others only serve the harness."""


def import_kernel(target, source):
    if target not in TARGETS:
        return import_hosted(target, source)
    if target != "py":
        return import_in_node(source)
    module = sys.modules["sim"] = types.ModuleType("sim")
    try:
        exec(compile(source, "sim.py", "exec"), vars(module))
    finally:
        del sys.modules["sim"]
    return module


class Built:
    def __init__(self, spec):
        self.spec = spec
        self.optimised = {}

    def specialize(self, study):
        if study not in self.optimised:
            self.optimised[study] = Built(self.spec)
            self.optimised[study].program = specialize(self.program, study)
        return self.optimised[study]

    @cached_property
    def program(self):
        return lower(self.spec)

    @cached_property
    def sources(self):
        return {target: printer(self.program) for target, printer in TARGETS.items()}

    @cached_property
    def kernels(self):
        return {target: import_kernel(target, source) for target, source in self.sources.items()}


def build_text(text):
    return Built(check_text(text).require())


@cache
def build_file(path):
    return Built(check(read_sources(ROOT / path, Path.read_bytes)).require())
