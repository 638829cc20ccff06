"""Feedback loops. The band is found by trying candidates, where the kernels solve for it."""

from tests.reference.evaluator import Evaluator
from tests.reference.values import BOUND, divide


def run_loop(spec, name, changes=None):
    tunables = Evaluator(spec, 1, dict(changes or {})).tunables
    start, gain, delay, inject, turns = (
        tunables[f"{name}.{field}"] for field in ("start", "gain", "delay", "inject", "turns")
    )
    series = [start]
    for turn in range(turns):
        product = gain * series[max(0, turn - delay)]
        following = divide(product, 1000) + inject
        if max(abs(product), abs(following)) > BOUND:
            break
        series.append(following)
    complete = len(series) == turns + 1
    result = {"series": series, "xEnd": series[-1] if complete else None}
    if gain >= 1000:
        blanks = dict.fromkeys(["bandLo", "bandHi", "e0", "settle", "margin"])
        return result | blanks | {"asymptotic": "critical" if gain == 1000 else "unstable", "horizon": "na"}

    # Truncation moves a step by less than 1, so a fixed point is within 1000 of the exact one.
    exact = 1000 * inject // (1000 - gain)
    fixed = [x for x in range(exact - 1001, exact + 1002) if divide(gain * x, 1000) + inject == x]
    distances = [max(fixed[0] - x, x - fixed[-1], 0) for x in series]
    part, whole = next(loop.shrink for loop in spec.loops if loop.name == name)
    settle = turns + 1
    while complete and settle > 0 and distances[settle - 1] <= distances[0] * part // whole:
        settle -= 1
    return result | {
        "asymptotic": "stable",
        "bandLo": fixed[0],
        "bandHi": fixed[-1],
        "e0": distances[0],
        "settle": settle,
        "margin": turns - settle,
        "horizon": "pass" if settle <= turns else "miss",
    }
