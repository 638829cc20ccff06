"""Faults and integers."""

import traceback
from typing import Any

from .generated import MAX_INT, MAX_STEPS, NAMES, SITES

FIGHTING, WAITING, FINISHED, STUCK, FAULTED = range(5)


class Fault(Exception):
    """The rules did something that has no meaning, such as dividing by zero."""

    def __init__(self, code: str, site: str) -> None:
        file = next(file for file, lines in SITES.items() if site in lines)
        self.code = code
        self.site = site
        self.position = f"{file}:{SITES[file][site]}"
        self.play: Any = None
        super().__init__(f"{self.position}: fault[{code}]")

    @property
    def calls(self) -> list[str]:
        """The spec's functions that were under way, outermost first."""
        names = [frame.f_code.co_name for frame, _ in traceback.walk_tb(self.__traceback__)]
        return [name for name in names if any(name in lines for lines in SITES.values())]


def checked(value: int, site: str) -> int:
    if -MAX_INT <= value <= MAX_INT:
        return value
    raise Fault("overflow", site)


def divide(a: int, b: int, site: str = "") -> int:
    if b == 0:
        raise Fault("divisionByZero", site)
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int, site: str = "") -> int:
    return a - b * divide(a, b, site)


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def take_step(s: Any, site: str) -> None:
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)


def number_of(table: str, name: Any, what: str) -> int:
    if not isinstance(name, str | None) or name not in NAMES[table]:
        known = ", ".join(known for known in NAMES[table][:20] if known)
        raise ValueError(f"{what} must be one of: {known}; not {name!r}")
    return NAMES[table].index(name)
