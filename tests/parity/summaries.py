"""Compares what `Lab` measures with what the reference does."""

from collections import Counter

from ashdsl.model.types import BOOL, INT, EnumType
from tests.parity.transcript import Disagreement, first_difference
from tests.reference.loops import run_loop
from tests.reference.studies import Measurement
from tests.reference.values import plain


def slot(values_by_run):
    values = list(values_by_run.values())
    ends = [min(values), max(values)]
    return [len(values), str(sum(values)), *ends, *(list(values_by_run)[values.index(end)] for end in ends)]


def numbering(spec, type):
    """A function from a value to its number. Only entropy reads those of endings and designs."""
    members = next((enum.members for enum in spec.enums if EnumType(enum.name) == type), None)
    return members.index if members else int if type in (INT, BOOL) else None


def measured_by_reference(spec, study, numbers, tunables):
    measurement = Measurement(spec, study.name, tunables).run(numbers)
    found = {f"{kind} {name}": slot({n: n for n in runs}) for (kind, name), runs in measurement.marks.items()}
    for row in measurement.rows:
        found[f"{row.metric.name} {row.key} constants"] = row.constants
        for i, (aggregate, samples) in enumerate(zip(row.metric.aggregates, row.samples, strict=True)):
            number = numbering(spec, aggregate.value.type)
            name = f"{row.metric.name} {row.key} {i}"
            if samples and aggregate.name == "entropy":
                found[name] = sorted(Counter(map(plain, samples.values())).values())
            elif samples:
                found[name] = slot({run: number(value) for run, value in samples.items()})
                if aggregate.name == "percentile":
                    found[name].append(sorted(map(list, Counter(map(number, samples.values())).items())))
    faults = [[run, fault.code, fault.span.line] for run, fault in measurement.faults.items()]
    return found | {"faults": faults[:10], "faultCount": len(faults)}


def measured_by_kernel(kernel, program, study, numbers, tunables):
    lab = kernel.Lab(tunables)
    plan = lab.plan(study.name)
    summary = lab.run(study.name, numbers[0], numbers[-1])
    slots = {number: rest for number, *rest in summary["slots"]}
    found = {f"{kind} {name}": slots[i][:-1] for i, (kind, name) in enumerate(plan["marks"]) if i in slots}
    for row in plan["rows"]:
        found[f"{row['metric']} {row['row']} constants"] = row["constants"]
        metric = next(metric for metric in study.metrics if metric.name == row["metric"])
        for i, aggregate in enumerate(metric.aggregates):
            if seen := slots.get(row["slot"] + i):
                if aggregate.name == "entropy":
                    seen = sorted(count for _, count in seen[-1])
                elif aggregate.name != "percentile":
                    seen = seen[:-1]
                found[f"{row['metric']} {row['row']} {i}"] = seen
    faults = [[f["run"], f["code"], program.sites[f["site"]].line] for f in summary["faults"]]
    return found | {"faults": faults, "faultCount": summary["faultCount"]}


def study_everywhere(built, study, numbers, tunables=None, reference=True, optimised=True):
    tunables = (tunables or {}) | dict(study.pins)
    results = {"reference": measured_by_reference(built.spec, study, numbers, tunables)} if reference else {}
    for target, kernel in built.kernels.items():
        results[target] = measured_by_kernel(kernel, built.program, study, numbers, tunables)
    for target, kernel in built.specialize(study.name).kernels.items() if optimised else ():
        program = built.specialize(study.name).program
        results[f"specialized {target}"] = measured_by_kernel(kernel, program, study, numbers, tunables)
    return agreed(results, f"study {study.name}")


def loop_everywhere(built, name, tunables=None):
    results = {"reference": run_loop(built.spec, name, tunables)}
    results |= {target: kernel.Lab(tunables or {}).loop(name) for target, kernel in built.kernels.items()}
    return agreed(results, f"loop {name}")


def agreed(results, subject):
    (first, expected), *others = results.items()
    for name, result in others:
        keys = sorted(expected.keys() | result.keys())
        if difference := first_difference(*({k: side.get(k) for k in keys} for side in (expected, result))):
            raise Disagreement(f"{first} and {name} differ in {subject}\n{difference}")
    return expected
