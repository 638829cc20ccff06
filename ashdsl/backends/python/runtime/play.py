"""The public interface."""

import sys
from typing import Any

from .generated import (
    ARITY,
    DEFAULT_ENTRY,
    MAX_SEED,
    MINSTD,
    NAMES,
    active_seat,
    begin,
    check_expects,
    choose_command,
    dispatch,
    forget_removed,
    list_legal,
    make_digest,
    make_status,
    make_view,
)
from .saves import load_state, save_state, to_json
from .snapshots import copy_state, rollback
from .tuning import tuned_state
from .values import FAULTED, FINISHED, Fault, number_of
from .words import read_word, write_word

# A call of the spec's can take several frames, and 64 of them may be under way.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


def stop_at_fault(s: Any, fault: Fault) -> None:
    if s.kept:
        rollback(s)
    s.phase = FAULTED
    s.fault = {"code": fault.code, "position": fault.position, "site": fault.site}
    forget_removed(s)


def check_seed(seed: Any) -> None:
    low, high = (1, 2147483646) if MINSTD else (0, MAX_SEED)
    if type(seed) is not int or not low <= seed <= high:
        raise ValueError(f"the seed must be a whole number from {low} to {high}, not {seed!r}")


class Play:
    """One playthrough."""

    def __init__(self, state: Any) -> None:
        self._state = state

    def _call(self, function: Any, *args: Any, fatal: bool = False) -> Any:
        try:
            return function(self._state, *args)
        except Fault as fault:
            if fatal:
                stop_at_fault(self._state, fault)
            fault.play = self
            raise

    def done(self) -> bool:
        return bool(self._state.phase >= FINISHED)

    def legal(self) -> list[str]:
        self._call(list_legal)
        s = self._state
        return [
            write_word(s, s.options[at], s.options[at + 1 : at + 1 + ARITY])
            for at in range(0, len(s.options), 1 + ARITY)
        ]

    def send(self, command: str) -> Any:
        """None, or the reason for rejecting the command."""
        if not isinstance(command, str):
            raise ValueError(f"a command must be text, not {command!r}")
        return NAMES["reason"][self._call(dispatch, *read_word(self._state, command), fatal=True)]

    def choose(self, policy: Any) -> Any:
        """The command that a policy would send. A list gives a policy to each seat."""
        s = self._state
        names = list(policy) if isinstance(policy, list | tuple) else [policy]
        if len(names) not in (1, max(1, len(NAMES["seat"]))):
            raise ValueError("give one policy, or one for each seat")
        numbers = [number_of("policy", name, "the policy") for name in names]
        if self.done():
            return None
        self._call(choose_command, numbers[active_seat(s) % len(numbers)], fatal=True)
        if s.word or not s.order:
            return NAMES["words"][s.word]
        return write_word(s, s.order, [getattr(s, f"index{at}") for at in range(ARITY)])

    def digest(self) -> str:
        return to_json(self._call(make_digest))

    def status(self) -> dict[str, Any]:
        s = self._state
        try:
            status = make_status(s, True)
        except Fault:
            status = make_status(s, False)
        logs = {name: [dict(row) for row in status[name]] for name in ("lines", "ledger")}
        return {**status, **logs, "fault": s.fault and dict(s.fault)}

    def view(self, seat: Any = None) -> dict[str, Any]:
        s = self._state
        view = self._call(make_view, active_seat(s) if seat is None else number_of("seat", seat, "the seat"))
        for option in view["options"]:
            option["command"] = write_word(s, option["command"], option["indices"])
        return {**self.status(), **view}

    def expects(self, test: str) -> Any:
        return self._call(check_expects, number_of("test", test, "the test"))

    def copy(self) -> "Play":
        return Play(copy_state(self._state))

    def save(self) -> str:
        return save_state(self._state)


def begin_play(s: Any, entry: Any, seed: Any, test: Any) -> Play:
    check_seed(seed)
    number = number_of("entry", DEFAULT_ENTRY if entry is None else entry, "the entry")
    s.fault = None
    play = Play(s)
    play._call(begin, number, seed, number_of("test", test, "the test"), fatal=True)
    return play


def start(entry: Any = None, seed: int = 1, tunables: Any = None) -> Play:
    return begin_play(tuned_state(tunables), entry, seed, None)


def load(text: str) -> Play:
    return Play(load_state(text))
