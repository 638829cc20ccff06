"""Holds a named target to Python under each of its runtimes. Python plays once for them all."""

import json
import os
from functools import cache

from ashdsl.check.checker import check_text
from ashdsl.harness import worker
from ashdsl.harness.parity import MIX, differences
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.compiling.targets import print_kernel
from tests.parity.remote import import_hosted
from tests.parity.targets import Built, import_kernel
from tests.targets import csharp

RUNTIMES = {"lua": ("luajit", "lua5.1", "lua5.4"), "cs": ("dotnet", "mono")}
LONG_RUN = "ASHDSL_EXAMPLES" in os.environ
COMPARED = os.environ.get("ASHDSL_TARGETS", "").split() or [*RUNTIMES, *(("js", "wasm") if LONG_RUN else ())]
SHOWN_BYTES = None if LONG_RUN else 3000
"""For each command. Larger views, saves and events are compared less often than the state and digest."""


@cache
def source_of(built, target):
    return print_kernel(target, built.program)


@cache
def python_of(built):
    return import_kernel("py", source_of(built, "py"))


def hosted(built, targets=RUNTIMES):
    """Each runtime's name and kernel."""
    for target in targets:
        if target not in RUNTIMES:
            yield target, import_kernel(target, source_of(built, target))
        for runtime in RUNTIMES.get(target, ()):
            source = source_of(built, target)
            if target == "cs":
                yield runtime, csharp.served(runtime, source)
            else:
                yield runtime, import_hosted(target, source, runtime)


@cache
def named(name, text):
    """C# kernels that are compiled together need different names."""
    return Built(check_text(text, name).require())


def compile_csharp(builts):
    """Saves `hosted` a call of each compiler for each spec."""
    for runtime in RUNTIMES["cs"] if "cs" in COMPARED else ():
        csharp.compile_together(runtime, [source_of(built, "cs") for built in builts])


def played(playthrough, depth=1000 if LONG_RUN else 60, mixed=False):
    """A probe: all that parity sees after each command, and how the last save plays on."""

    def probe(kernel):
        options = {"depth": depth, "mix": MIX if mixed else None, "allowance": SHOWN_BYTES, "told": True}
        # As text at once, because a snapshot in Python shares the ledger, which goes on growing.
        steps = map(worker.encode, worker.observations(kernel, playthrough.encode(), options))
        seen = list(map(json.loads, steps))
        save = next(step[5] for step in reversed(seen) if step[5])
        return [playthrough.encode(), seen, *played_on(kernel, save)]

    return probe


def played_on(kernel, save):
    """The save is the same text on every target, so each opens the others'. Every seat looks at one move."""
    play = kernel.load(save)
    yield [play.copy().save(), play.dropped()]
    try:
        yield [play.send(word) for word in play.legal()[:1]]
        seats = dict.fromkeys(zone["seat"] for zone in play.view()["zones"] if zone["seat"])
        for seat in [*seats, "*"]:
            yield [play.view(seat), play.events(seat)]
    except kernel.Fault as fault:
        yield [fault.code, fault.position]


def spec_test(test):
    """A probe of one of the spec's tests, with its `expect`s."""
    playthrough = Playthrough(test.entry, test.seed, dict(test.pins), test.commands, test.policies, test.name)

    def probe(kernel):
        trace = worker.played(kernel, playthrough.encode(), False).trace()
        return [played(playthrough)(kernel), trace | {"calls": None}]

    return probe


def studied(study, runs):
    def probe(kernel):
        lab = kernel.Lab(dict(study.pins))
        return [lab.plan(study.name), lab.run(study.name, 2, 1 + runs)]

    return probe


def assert_agreement(built, probes, targets=COMPARED):
    """A probe takes a kernel and gives JSON. The order of keys counts. Gives what Python's gave."""
    expected = [probe(python_of(built)) for probe in probes]
    for runtime, kernel in hosted(built, targets):
        for probe, wanted in zip(probes, expected, strict=True):
            found = probe(kernel)
            if worker.encode(found) != worker.encode(wanted):
                difference = next(differences("", wanted, found), "the order of keys")
                raise AssertionError(f"py and {runtime} differ: {difference}\nin {str(wanted)[:300]}")
    worker.cached_lab.cache_clear()
    return expected
