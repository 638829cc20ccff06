"""Runs numbered inputs. An input depends only on the seed and its number, so each can be repeated alone."""

import signal
import time
import traceback
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from ashdsl.harness.pool import Pool
from tests.fuzz.trials import Trial

SHARES = {"spec": 16, "sheet": 12, "recording": 38, "save": 34}
PATIENCE_SECONDS = 60


class Hang(BaseException):
    """No `except Exception` in the product can swallow it."""


@dataclass
class Finding:
    number: int
    kind: str
    trace: str
    files: dict[str, bytes]


@dataclass
class Campaign:
    seed: int
    kinds: tuple[str, ...] = tuple(SHARES)
    outcomes: Counter = field(default_factory=Counter)
    seconds: Counter = field(default_factory=Counter)

    def findings(self, numbers):
        previous = signal.signal(signal.SIGALRM, self.give_up)
        try:
            with Pool(1) as pool:
                for number in numbers:
                    if finding := self.attempt(number, pool):
                        yield finding
        finally:
            signal.signal(signal.SIGALRM, previous)

    @staticmethod
    def give_up(*_):
        raise Hang(f"no answer in {PATIENCE_SECONDS} s")

    def attempt(self, number, pool):
        random = Random(f"{self.seed}/{number}")
        kind = random.choices(self.kinds, [SHARES[kind] for kind in self.kinds])[0]
        trial, began = Trial(random, pool), time.perf_counter()
        signal.alarm(PATIENCE_SECONDS)
        try:
            self.outcomes[kind, getattr(trial, kind)()] += 1
        except (Exception, Hang):
            self.outcomes[kind, "FAILED"] += 1
            return Finding(number, kind, traceback.format_exc(), trial.files)
        finally:
            signal.alarm(0)
            self.seconds[kind] += time.perf_counter() - began
        return None
