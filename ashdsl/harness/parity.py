"""Checks that kernels of one spec agree: after each command, and in the summaries of a study."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import tee
from typing import Any, NamedTuple, TypeVar

from ashdsl.harness.kernel import Kernel, Target, Tunables
from ashdsl.harness.pool import Pool, Progress
from ashdsl.harness.summary import Job
from ashdsl.harness.trace import Playthrough
from ashdsl.wording.phrases import phrase

T = TypeVar("T")

DEPTH = 1000
"""The commands of one playthrough that are compared."""
MIX: dict[str, list[Any]] = {
    # The percentage of odd commands; a playthrough's seed picks one.
    "rates": [0, 4, 15, 40],
    "words": ["", " ", "concede", "0", ",", "?", "__proto__", "constructor", "toString", "打", "𠀀0"],
    "suffixes": ["0", "1", "99", ",", ",0", ",,0", "-1", "+1", "１", "٣", " ", "\n", ".0", "_0", "9" * 30],
}
VALUE_WIDTH = 200


class Difference(NamedTuple):
    field: str
    """A path such as `state.hand[2]`."""
    left: str
    right: str

    def __str__(self) -> str:
        return phrase("{field} is {left} against {right}", field=self.field, left=self.left, right=self.right)


@dataclass(frozen=True)
class Mismatch:
    playthrough: Playthrough
    targets: tuple[Target, Target]
    commands: tuple[str, ...]
    """Up to and including the one after which the kernels differ."""
    difference: Difference

    def __str__(self) -> str:
        left, right = self.targets
        width = max(len(left), len(right)) + 1
        when = phrase("at the start")
        if self.commands:
            when = phrase(
                "after command {number}, {shown}", number=len(self.commands), shown=_shown(self.commands[-1])
            )
        return phrase(
            "{left} and {right} differ in {entry}, seed {seed}, {when}: {field}",
            left=left,
            right=right,
            entry=self.playthrough.entry,
            seed=self.playthrough.seed,
            when=when,
            field=self.difference.field,
        ) + (
            f"\n  {left + ':':{width}} {self.difference.left}"
            f"\n  {right + ':':{width}} {self.difference.right}"
        )


@dataclass(frozen=True)
class Parity:
    runs: int
    steps: int
    hash: str
    """Of each command, its reason and the digest after it. Targets and workers do not change it."""
    mismatch: Mismatch | None
    """The first; comparing stops there."""


def sample(items: Sequence[T], count: int) -> list[T]:
    """At most `count` items, evenly spread, with the first and the last."""
    if len(items) <= count:
        return list(items)
    return [items[i * (len(items) - 1) // max(1, count - 1)] for i in range(count)]


def compare(
    pool: Pool,
    kernels: Sequence[Kernel],
    playthroughs: Iterable[Playthrough],
    mixed: bool = False,
    progress: Progress | None = None,
    depth: int = DEPTH,
    allowance: int | None = None,
) -> Parity:
    """Plays each playthrough on each kernel. If `mixed`, illegal and random commands are mixed in.

    The whole state and the digest are compared after each command. So are the legal commands, the view and
    the save, as long as they take no more than `allowance` bytes a command; larger ones less often.
    Events are compared along with them, at the start and after commands 1, 3, 7, 15 and so on.
    Workers return a hash of all that they saw; the states are fetched only where those differ.
    """
    options = {"depth": depth, "mix": MIX if mixed else None, "allowance": allowance}
    own, *copies = tee(playthroughs, len(kernels) + 1)
    streams = [
        pool.apply(kernel, "fingerprint", map(Playthrough.encode, copy), options)
        for kernel, copy in zip(kernels, copies, strict=True)
    ]
    runs, steps, outlines, mismatch = 0, 0, hashlib.sha256(), None
    for playthrough, first, *others in zip(own, *streams, strict=True):
        for kernel, other in zip(kernels[1:], others, strict=True):
            if other != first and not mismatch:
                mismatch = _locate(pool, (kernels[0], kernel), playthrough, options)
        runs += 1
        steps += first[0]
        outlines.update(f"{playthrough.seed} {first[2]}\n".encode())
        if progress:
            progress(1)
        if mismatch:
            break
    return Parity(runs, steps, outlines.hexdigest()[:16], mismatch)


def compare_summaries(pool: Pool, job: Job, other: Kernel) -> str | None:
    """Says where `other` plans or measures the job otherwise than the job's own kernel, if it does."""
    jobs = (job, replace(job, kernel=other))

    def differ(where: str, left: Any, right: Any) -> str | None:
        found = next(differences("", asdict(left), asdict(right)), None)
        targets = phrase("{target} and {other}", target=job.kernel.target, other=other.target)
        return (
            phrase(
                "{targets} differ in study {study}, {where}: {found}",
                targets=targets,
                study=job.study,
                where=where,
                found=found,
            )
            if found
            else None
        )

    if message := differ(
        phrase("its plan"), *(pool.plan(each.kernel, job.study, job.tunables) for each in jobs)
    ):
        return message
    left, right = pool.summaries(jobs)
    if left == right:
        return None
    for (run, one), (_, another) in zip(*map(pool.each_run, jobs), strict=True):
        if message := differ(phrase("run {run}", run=run), one, another):
            return message
    return differ(
        phrase("runs {runs} to {runs2} together", runs=job.runs[0], runs2=job.runs[-1]), left, right
    )


def compare_loop(pool: Pool, kernels: Sequence[Kernel], name: str, tunables: Tunables) -> str | None:
    """Says where a kernel computes the loop otherwise than the first, if one does."""
    first, *others = (asdict(next(pool.loops(kernel, name, [tunables], series=True))) for kernel in kernels)
    for kernel, other in zip(kernels[1:], others, strict=True):
        if found := next(differences("", first, other), None):
            return phrase(
                "{target} and {kernel} differ in loop {name}: {found}",
                target=kernels[0].target,
                kernel=kernel.target,
                name=name,
                found=found,
            )
    return None


def _locate(
    pool: Pool, kernels: tuple[Kernel, Kernel], playthrough: Playthrough, options: Mapping[str, Any]
) -> Mismatch | None:
    """None if the kernels only order their keys differently."""
    # A save has the names by which to tell where two states differ.
    named = {**options, "named": True}
    left, right = (next(pool.apply(kernel, "observe", [playthrough.encode()], named)) for kernel in kernels)
    commands: list[str] = []
    found = None
    for one, other in zip(left, right, strict=False):
        if one[0] is not None and one[0] == other[0]:
            commands.append(one[0])
        if found := next(_step_differences(one, other), None):
            break
    found = found or next(differences("done", len(left) < len(right), len(right) < len(left)), None)
    return found and Mismatch(playthrough, (kernels[0].target, kernels[1].target), tuple(commands), found)


def _step_differences(left: list[Any], right: list[Any]) -> Iterator[Difference]:
    """Causes come before their effects: the state before what is computed from it."""
    command, reason, legal, digest, view, save, events, state = zip(left, right, strict=True)
    yield from differences(phrase("the next command"), *command)
    yield from differences("reason", *reason)
    yield from differences("save", *map(json.loads, save))
    yield from differences("legal", *legal)
    yield from differences("digest", *(json.loads(d) if isinstance(d, str) else d for d in digest))
    yield from differences(phrase("the digest's text"), *digest)
    yield from differences("view", *view)
    yield from differences("state", *state)
    yield from differences("events", *events)


def differences(path: str, left: Any, right: Any) -> Iterator[Difference]:
    """Each place where two JSON values differ. `true` is not `1`."""
    if isinstance(left, dict) and isinstance(right, dict):
        for key in {**left, **right}:
            inner = f"{path}.{key}" if path else str(key)
            if key in left and key in right:
                yield from differences(inner, left[key], right[key])
            else:
                yield Difference(inner, *(_shown(s[key]) if key in s else "absent" for s in (left, right)))
    elif isinstance(left, list | tuple) and isinstance(right, list | tuple) and len(left) == len(right):
        for index, pair in enumerate(zip(left, right, strict=True)):
            yield from differences(f"{path}[{index}]", *pair)
    elif type(left) is not type(right) or left != right:
        yield Difference(path, _shown(left), _shown(right))


def _shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= VALUE_WIDTH else text[:VALUE_WIDTH] + "…"
