"""One playthrough: what to play, and what happened."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ashdsl.harness.kernel import Tunables


@dataclass(frozen=True)
class Playthrough:
    """The commands are sent first; then the policies, if there are any, play to the end."""

    entry: str
    seed: int = 1
    tunables: Tunables = field(default_factory=dict)
    commands: tuple[str, ...] = ()
    policies: tuple[str, ...] = ()
    """By seat, and the last for all further seats."""
    test: str | None = None
    """Start with this test's `given`, and evaluate its `expect`s at the end."""
    language: str | None = None

    def scripted(self, commands: Iterable[str]) -> Playthrough:
        """These commands, and no policy after them."""
        return replace(self, commands=tuple(commands), policies=())

    def encode(self) -> dict[str, Any]:
        return {**vars(self), "tunables": dict(self.tunables)}


class Line(NamedTuple):
    speaker: str | None
    text: str

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


class Fault(NamedTuple):
    code: str
    position: str
    site: str
    calls: tuple[str, ...] = ()
    """The rules and hooks under way, outermost first; only from the Python target, in `Trace.fault`."""


@dataclass(frozen=True)
class Channel:
    name: str
    value: int
    start: int
    operator: Literal[">=", "<="] | None
    limit: int | None
    charges: Mapping[str, int]
    per_loss: int | None


@dataclass(frozen=True)
class Status:
    """What the analyses read of a kernel's `status()`."""

    phase: Literal["fight", "scene", "over", "blocked", "fault"]
    scene: str | None
    ending: str | None
    won: bool
    ended: bool
    rejects: int
    broken: tuple[str, ...]
    channels: tuple[Channel, ...]
    ledger: tuple[Mapping[str, Any], ...]
    """Its columns depend on the spec."""
    fault: Fault | None
    active: str | None
    """The seat that must decide."""
    asking: str | None
    """The first choice of the question that waits."""
    ranks: Mapping[str, int] | None
    """Once the fight has ended, in a spec that has a `score` or reads `rank`."""

    @staticmethod
    def decode(data: Mapping[str, Any]) -> Status:
        fault, keys = data["fault"], ("name", "value", "start", "operator", "limit", "charges", "perLoss")
        return Status(
            **{key: data[key] for key in ("phase", "scene", "ending", "won", "ended", "rejects")},
            active=data["active"],
            asking=data.get("asking"),
            ranks=data.get("ranks"),
            broken=tuple(data["broken"]),
            channels=tuple(Channel(*(channel[key] for key in keys)) for channel in data["channels"]),
            ledger=tuple(data["ledger"]),
            fault=fault and Fault(fault["code"], fault["position"], fault["site"]),
        )


def decode_lines(lines: list[Mapping[str, Any]]) -> tuple[Line, ...]:
    return tuple(Line(line.get("speakerName") or line["speaker"], line["text"]) for line in lines)


class Step(NamedTuple):
    command: str
    reason: str | None
    """Why it was rejected."""
    lines: tuple[Line, ...]
    """What was said because of this command."""
    digest: str | None
    """After the command; only in a detailed trace."""

    @staticmethod
    def decode(data: list[Any] | str) -> Step:
        if isinstance(data, str):
            return _plain_step(data)
        command, reason, lines, digest = data
        return Step(command, reason, decode_lines(lines), digest)


@lru_cache(maxsize=4096)
def _plain_step(command: str) -> Step:
    """Shared, because a playthrough may have a million."""
    return Step(command, None, (), None)


@dataclass(frozen=True)
class Trace:
    opening: tuple[Line, ...]
    """What was said before the first command."""
    steps: tuple[Step, ...]
    """Commands after the end are ignored, and have no step. One that faults has the last."""
    digest: str | None
    """None if the digest itself faults."""
    status: Status
    fault: Fault | None
    """The playthrough's fault, else one in its digest or an `expect`."""
    expects: tuple[bool, ...]
    """Empty after a fault."""
    prompt: str | None
    """Of the question that waits."""

    @property
    def lines(self) -> list[Line]:
        return [*self.opening, *(line for step in self.steps for line in step.lines)]

    @staticmethod
    def decode(data: Mapping[str, Any]) -> Trace:
        return Trace(
            decode_lines(data["opening"]),
            tuple(map(Step.decode, data["steps"])),
            data["digest"],
            Status.decode(data["status"]),
            data["fault"] and Fault(*data["fault"])._replace(calls=tuple(data.get("calls", ()))),
            tuple(data["expects"]),
            data["prompt"],
        )
