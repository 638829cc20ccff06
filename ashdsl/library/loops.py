"""Feedback loops: the series, the band of fixed points, and when the series has settled."""

from ashdsl.builtins import MAX_INT
from ashdsl.library.prelude import *

PER_MILLE = 1000


def loop_series(start: int, gain: int, delay: int, inject: int, turns: int) -> Data:
    """It stops short of the first value that would overflow, since that is a result here and no fault."""
    series: Data = [start]
    while len(series) <= turns:
        earlier = int(series[max(0, len(series) - 1 - delay)])
        if max(earlier, -earlier) > MAX_INT // max(gain, 1):
            break
        following = gain * earlier // PER_MILLE + inject
        if max(following, -following) > MAX_INT:
            break
        push(series, following)
    return series


def distance_from(low: int, high: int, value: int) -> int:
    return max(0, low - value, value - high)


def feed_back(start: int, gain: int, delay: int, inject: int, turns: int, kept: int, whole: int) -> Data:
    """The series has settled once it keeps within `kept / whole` of its first distance from the band."""
    series = loop_series(start, gain, delay, inject, turns)
    fits = len(series) > turns
    found: Data = {"bandLo": None, "bandHi": None, "e0": None, "settle": None}
    found["asymptotic"] = "stable" if gain < PER_MILLE else "critical" if gain == PER_MILLE else "unstable"
    found["horizon"] = "na"
    found["xEnd"] = series[turns] if fits else None
    found["margin"] = None
    found["series"] = series
    if gain >= PER_MILLE:
        return found
    # For x > 0, x - gain * x / 1000 is loss * x / 1000 rounded up; the fixed points make that `inject`.
    loss = PER_MILLE - gain
    size = max(inject, -inject)
    far = size * PER_MILLE // loss
    near = 0 if size == 0 else (size - 1) * PER_MILLE // loss + 1
    low = -far if inject < 0 else near
    high = -near if inject < 0 else far
    e0 = distance_from(low, high, start)
    # In two parts, so that the product stays exact in every target.
    close = e0 // whole * kept + e0 % whole * kept // whole
    settle = turns + 1
    while fits and settle > 0 and distance_from(low, high, int(series[settle - 1])) <= close:
        settle -= 1
    found["bandLo"] = low
    found["bandHi"] = high
    found["e0"] = e0
    found["settle"] = settle
    found["horizon"] = "pass" if settle <= turns else "miss"
    found["margin"] = turns - settle
    return found
