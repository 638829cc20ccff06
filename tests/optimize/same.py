"""Holds an optimised program to the program that it was made from."""

from ashdsl.ir.optimize import PASSES, specialize
from ashdsl.link.linker import link
from ashdsl.pipeline.compiling.targets import TARGETS
from tests.backends.verifier import problems
from tests.parity.targets import import_kernel


def outcome(kernel, study, runs, tunables):
    """Two batches on one Lab, since a worker keeps it."""
    try:
        lab = kernel.Lab(tunables)
        plan = lab.plan(study)
    except kernel.Fault as fault:
        return fault.code, fault.position
    middle = runs[len(runs) // 2]
    return plan, lab.run(study, runs[0], middle), lab.run(study, middle + 1, runs[-1]), lab.plan(study)


def assert_same(program, study, runs, settings=({},), targets=tuple(TARGETS), passes=PASSES):
    """Gives the outcome under each of the settings."""
    optimised = specialize(program, study, passes)
    assert problems(optimised) == problems(link(optimised, recycles=True)) == []
    plain = import_kernel("js", TARGETS["js"](program))
    expected = [outcome(plain, study, runs, tunables) for tunables in settings]
    for target in targets:
        kernel = import_kernel(target, TARGETS[target](optimised))
        for tunables, wanted in zip(settings, expected, strict=True):
            assert outcome(kernel, study, runs, tunables) == wanted, (target, tunables)
    return expected


def fault_codes(outcomes):
    return {
        fault["code"]
        for found in outcomes
        for summary in found[1:3]
        if len(found) > 2
        for fault in summary["faults"]
    }
