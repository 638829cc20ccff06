"""Holds an optimised program to the program that it was made from."""

from collections import Counter
from dataclasses import replace
from functools import partial

from ashdsl.ir.optimize import PASSES, specialize
from ashdsl.link.linker import link
from ashdsl.lower.hasty import lower_hasty
from ashdsl.lower.program import lower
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


def attempt(act):
    """What it gives, or None if it fails in any way."""
    try:
        return act()
    except Exception:
        return None


def hasty_kernel(spec, study, passes=None):
    program = specialize(lower_hasty(spec, spec.playable_studies[study]), study, passes)
    assert problems(program) == problems(link(program, recycles=True)) == []
    return import_kernel("wasm", TARGETS["wasm"](program))


def assert_hasty(spec, study, runs, settings=({},), passes=None):
    """A hasty kernel must give a run's summary or fail. Counts the runs that `agree`, those that `fault`,
    and those where it `gives up` needlessly."""
    plain = import_kernel("js", TARGETS["js"](replace(lower(spec), plays=False)))
    hasty, counts = hasty_kernel(spec, study, passes), Counter()
    for tunables in settings:
        labs = [attempt(partial(kernel.Lab, tunables)) for kernel in (plain, hasty)]
        wanted, found = (lab and attempt(partial(lab.plan, study)) for lab in labs)
        assert found in (wanted, None), tunables
        for run in runs if wanted else ():
            wanted, found = (lab and attempt(partial(lab.run, study, run, run)) for lab in labs)
            assert wanted and found in (wanted, None), (tunables, run)
            counts["agree" if found else "fault" if wanted["faults"] else "gives up"] += 1
    return counts
