"""The hand-written end of `sim.py`. What stands above its heading is for linters, and is left out."""

import json
import re
import sys
import traceback
from functools import cache
from typing import Any

MAX_INT = 0
SITES: dict[str, list[Any]] = {}
ENTRY_POINTS: dict[str, Any] = {}
State: Any = None
share_tunables: Any = None

# The runtime.

# A call of the spec's can take several frames, and 64 of them may be under way.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


@cache
def site_positions() -> dict[str, str]:
    positions = {}
    for file, rows in SITES.items():
        line = 0
        for further, *sites in rows:
            line += further
            positions.update(dict.fromkeys(sites, f"{file}:{line}"))
    return positions


class Fault(Exception):
    """The rules did something that has no meaning, such as dividing by zero."""

    def __init__(self, code: str, site: str) -> None:
        self.code = code
        self.site = site
        self.position = site_positions()[site]
        self.play: Any = None
        super().__init__(f"{self.position}: fault[{code}]")

    @property
    def calls(self) -> list[str]:
        """The spec's functions that were under way, outermost first."""
        frames = traceback.walk_tb(self.__traceback__)
        names = [frame.f_code.co_name for frame, _ in frames]
        return [name for name in names if name in site_positions()]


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


def present(piece: Any, site: str) -> Any:
    if piece is None:
        raise Fault("nonePiece", site)
    return piece


def piece_at(zone: list[Any], index: int, site: str) -> Any:
    if not 0 <= index < len(zone):
        raise Fault("badIndex", site)
    return zone[index]


def position(items: list[Any], item: Any) -> int:
    return items.index(item) if item in items else -1


def as_text(value: Any) -> str:
    # str() of an enum's member would give its name.
    return str.__str__(value) if isinstance(value, str) else str(value)


def shape(value: Any) -> int:
    """Null, bool, int, text, list, record or other, from 0."""
    if type(value) is int:
        return 2 if abs(value) < 2**53 else 6
    sorts: Any = (type(None), bool, (), str, (list, tuple), dict, object)
    return next(at for at, sort in enumerate(sorts) if isinstance(value, sort))


def tabulate(s: Any, slot: int, value: int) -> None:
    histogram = s.histograms.setdefault(slot, {})
    histogram[value] = histogram.get(value, 0) + 1


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse_json(text: Any, what: str) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        value = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
        # Half a surrogate pair is no text.
        to_json(value).encode()
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError(f"{what} is not JSON text") from None
    return value


class Play:
    """One playthrough."""

    def __init__(self, state: Any) -> None:
        self._state = state

    def _call(self, name: str, *args: Any, fatal: bool = False) -> Any:
        try:
            return ENTRY_POINTS[name](self._state, *args)
        except Fault as fault:
            if fatal:
                self._call("stop_at_fault", fault.code, fault.position, fault.site)
            fault.play = self
            raise

    def done(self) -> Any:
        return self._call("done")

    def legal(self) -> Any:
        return self._call("legal")

    def send(self, command: str) -> Any:
        """None, or the reason for rejecting the command."""
        return self._call("send", command, fatal=True)

    def choose(self, policy: Any) -> Any:
        """The command that a policy would send. A list gives a policy to each seat."""
        return self._call("choose", policy, fatal=True)

    def digest(self) -> str:
        return to_json(self._call("digest"))

    def status(self) -> Any:
        try:
            return self._call("status", True)
        except Fault:
            return self._call("status", False)

    def view(self, seat: Any = None) -> Any:
        view = self._call("view", seat)
        return {**self.status(), **view}

    def events(self, seat: Any = None) -> Any:
        return self.copy()._attempt("retell", [seat], "told")

    def preview(self, command: str) -> Any:
        return self.copy()._attempt("preview", [command], "preview_so_far", "previewed")

    def _attempt(self, name: str, args: Any, *fallbacks: str) -> Any:
        """After each fault, the next fallback."""
        try:
            return self._call(name, *args)
        except Fault:
            if not fallbacks:
                raise
        return self._attempt(fallbacks[0], [], *fallbacks[1:])

    def design(self, name: str) -> Any:
        return self.copy()._call("design", name)

    def copies(self, name: str) -> Any:
        return self.copy()._call("copies", name)

    def languages(self) -> Any:
        return self._call("languages")

    def speak(self, language: Any = None) -> None:
        """With None, texts are as the spec has them."""
        self._call("speak", language)

    def translate(self, name: str) -> Any:
        return self._call("translate", name)

    def memory(self) -> str:
        return to_json(self._call("memory"))

    def remember(self, text: str) -> None:
        self._call("remember", parse_json(text, "the memory"))

    def recount(self, words: Any, seat: Any = None) -> Any:
        return self.copy()._call("recount", words, seat)

    def expects(self, test: str) -> Any:
        return self._call("expects", test)

    def copy(self) -> "Play":
        twin = Play(State())
        share_tunables(twin._state, self._state)
        twin._call("restore", self._call("snapshot"))
        return twin

    def save(self) -> str:
        return to_json(self._call("save"))

    def dropped(self) -> Any:
        """The names of what the loaded save had, and this spec has no place for."""
        return self._call("dropped")


class Lab:
    """Many runs on one state, for ashdsl's own use."""

    def __init__(self, tunables: Any = None) -> None:
        self._state = State()
        self.call("tune", tunables)

    def call(self, name: str, *args: Any) -> Any:
        return ENTRY_POINTS[name](self._state, *args)

    def start(self, entry: Any = None, seed: int = 1, test: Any = None) -> Play:
        play = Play(self._state)
        play._call("start_play", entry, seed, test, fatal=True)
        return play

    def tunable(self, name: str) -> Any:
        return self.call("tunable", name)

    def plan(self, study: str) -> Any:
        return self.call("plan", study)

    def loop(self, name: str) -> Any:
        return self.call("loop", name)

    def run(self, study: str, first: int, last: int) -> Any:
        number = self._open(study)
        while first <= last:
            try:
                self.call("play_runs", number, first, last)
                break
            except Fault as fault:
                first = self.call("note_fault", fault.code, fault.site) + 1
        return self._summary()

    def replay(self, study: str, recordings: Any, first: int) -> Any:
        number, misfits = self._open(study), []
        for run, recording in enumerate(recordings, first):
            try:
                misfits.append(self.call("replay_run", number, run, *recording))
            except Fault as fault:
                self.call("note_fault", fault.code, fault.site)
        return {**self._summary(), "misfits": [*filter(None, misfits)]}

    def _open(self, study: str) -> Any:
        self._state.histograms = {}
        return self.call("open_study", study)

    def _summary(self) -> Any:
        summary = self.call("summary")
        for row in summary["slots"]:
            counts = self._state.histograms.get(row[0])
            row.append(counts and [list(pair) for pair in sorted(counts.items())])
        return summary


def start(entry: Any = None, seed: int = 1, tunables: Any = None) -> Play:
    return Lab(tunables).start(entry, seed)


def load(text: str) -> Play:
    play = Play(State())
    try:
        play._call("load", parse_json(text, "the save"))
    except Fault as fault:
        raise ValueError(f"the rules fault on this save: {fault}") from None
    return play


def main() -> int:
    import argparse

    parser = argparse.ArgumentParser(description="Plays commands; prints the digest.")
    parser.add_argument("--entry")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--commands", default="")
    given = parser.parse_args()
    is_number = re.fullmatch("[0-9]{1,10}", given.seed)
    try:
        play = start(given.entry, int(given.seed) if is_number else given.seed)
        for word in re.findall("[^ \t\r\n\u00a0\u3000]+", given.commands):
            play.send(word)
        sys.stdout.buffer.write(play.digest().encode() + b"\n")
    except (Fault, ValueError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Fault) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
