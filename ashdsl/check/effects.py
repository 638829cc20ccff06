"""What code does besides giving a value, inferred through every call."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from ashdsl.check.report import Report
from ashdsl.diagnostics import Note, Span
from ashdsl.graph import components, shortest_path
from ashdsl.wording.phrases import phrase

ASKS: Final = 1
CHANGES: Final = 2
ROLLS: Final = 4
SAYS: Final = 8
READS: Final = 16
"""It reads what differs from run to run, as tunables do not."""
IMPURE: Final = ASKS | CHANGES | ROLLS | SAYS

TunableKey = str | tuple[str, str]
"""A tunable's full name; or a kind and a field, for that field of any design."""

_MOST_NOTES: Final = 5


class Demand(NamedTuple):
    """What some place in a spec asks of the code in it."""

    subject: str
    forbidden: int
    reads_fix: str = phrase("Use numbers, params and the stats of designs here.")


def pure(subject: str) -> Demand:
    return Demand(subject, IMPURE)


def constant(subject: str) -> Demand:
    return Demand(subject, IMPURE | READS)


class FieldUse(NamedTuple):
    """A use of a field or a channel, which is initialised as number `order`."""

    order: int
    name: str
    span: Span


@dataclass(eq=False, repr=False, slots=True)
class Effects:
    """Of one rule, of all the versions of one hook, or of one expression."""

    name: str = ""
    demand: Demand | None = None
    own: dict[int, Span] = field(default_factory=dict)
    calls: dict[Effects, Span] = field(default_factory=dict)
    tunables: dict[TunableKey, None] = field(default_factory=dict)
    latest: FieldUse | None = None
    mask: int = 0
    """Once settled: its own effects and those of all that it calls."""
    reach: int = -1
    """Once settled: the highest order that it or anything that it calls touches."""
    settled: bool = False

    def add(self, effect: int, span: Span) -> None:
        self.own.setdefault(effect, span)

    def touch(self, order: int, name: str, span: Span) -> None:
        if self.latest is None or order > self.latest.order:
            self.latest = FieldUse(order, name, span)

    @property
    def passed_on(self) -> int:
        """What its callers inherit. What it may not do is reported here, and not again for them."""
        return self.mask & ~self.demand.forbidden if self.demand else self.mask


def settle(roots: Sequence[Effects]) -> None:
    unsettled = [root for root in roots if not root.settled]
    for component in components(unsettled, lambda node: [c for c in node.calls if not c.settled]):
        mask, reach = 0, -1
        for member in component:
            mask |= sum(member.own)
            if member.latest:
                reach = max(reach, member.latest.order)
            for callee in member.calls:
                mask |= callee.passed_on
                reach = max(reach, callee.reach)
        for member in component:
            member.mask, member.reach, member.settled = mask, reach, True


def check_demands(sites: Sequence[Effects], report: Report) -> None:
    busy = [site for site in sites if site.own or site.calls]
    settle(busy)
    for site in busy:
        if site.demand and (broken := site.mask & site.demand.forbidden) and not report.is_full:
            _report_effect(site, site.demand, broken & -broken, report)


def _report_effect(site: Effects, demand: Demand, effect: int, report: Report) -> None:
    path = [site]
    if effect not in site.own:
        path = shortest_path(
            site, lambda node: [c for c in node.calls if c.mask & effect], lambda node: effect in node.own
        )
    rule, deed, fix = {
        ASKS: (
            phrase("must ask nothing"),
            phrase("asks a question"),
            phrase("Ask in a command, a `flow`, a `setup` or a scene, and keep the answer in a field."),
        ),
        CHANGES: (
            phrase("must change nothing"),
            phrase("changes the state"),
            phrase(
                "Take the change out of what is called here, and make it in a command or another statement."
            ),
        ),
        ROLLS: (
            phrase("must roll no dice"),
            phrase("rolls dice"),
            phrase(
                "Roll earlier, such as in a `setup` or a command, and keep the result in a field to "
                "read here."
            ),
        ),
        SAYS: (
            phrase("must say nothing"),
            phrase("says a line"),
            phrase("Move the `say` to a command, a scene or a choice."),
        ),
        READS: (phrase("may read only tunables"), phrase("reads the state of a run"), demand.reads_fix),
    }[effect]
    if effect == ROLLS and demand.forbidden & READS:
        fix = phrase("Roll in a `setup` or in a state field, which each run does afresh.")
    span, culprit, notes = _trail(path, path[-1].own[effect], deed)
    code = "NOT_CONSTANT" if effect == READS else "IMPURE"
    report.error(
        code,
        span,
        phrase(
            "{subject} {rule}, but {culprit} {deed}.",
            subject=demand.subject,
            rule=rule,
            culprit=culprit,
            deed=deed,
        ),
        fix,
        notes,
    )


def check_order(
    name: str, order: int, initialiser: Effects, report: Report, *, is_field: bool, first_in_game: int
) -> None:
    """An initialiser may use only what is initialised before it. The game's fields come last."""
    settle([initialiser])
    if initialiser.reach < order or report.is_full:
        return

    def too_early(node: Effects) -> bool:
        return node.latest is not None and node.latest.order >= order

    path = [initialiser]
    if not too_early(initialiser):
        path = shortest_path(initialiser, lambda node: [c for c in node.calls if c.reach >= order], too_early)
    touch = path[-1].latest
    assert touch
    span, culprit, notes = _trail(path, touch.span, phrase("uses `{name}`", name=touch.name))
    through = phrase(", through {culprit},", culprit=culprit) if notes else ""
    message = phrase(
        "The first value of `{name}`{through} needs `{touch}`, which has no value yet.",
        name=name,
        through=through,
        touch=touch.name,
    )
    fix = phrase("Declare `{name}` before `{name2}`", name=touch.name, name2=name)
    fix += phrase(", or assign `{name}` in a `setup`.", name=name) if is_field else "."
    if order < first_in_game <= touch.order:
        fix = phrase(
            "A game's fields start only with a fight. Declare `{name}` outside it, before `{name2}`.",
            name=touch.name,
            name2=name,
        )
    elif touch.order == order:
        fix = phrase("Give `{name}` a first value that does not depend on itself.", name=name)
    report.error("USED_TOO_EARLY", span, message, fix, notes)


def _trail(path: list[Effects], end: Span, deed: str) -> tuple[Span, str, list[Note]]:
    """Where to point, whom to blame, and the calls that lead from there to `end`."""
    calls = [(path[i].calls[callee], callee.name) for i, callee in enumerate(path[1:]) if callee.name]
    if not calls:
        return end, f"`{end.text}`" if len(end.text) <= 40 and end.text.isprintable() else phrase("this"), []
    notes = [
        Note(phrase("`{caller}` calls `{callee}`", caller=caller, callee=callee), span)
        for (_, caller), (span, callee) in itertools.pairwise(calls[: _MOST_NOTES + 1])
    ]
    notes.append(Note(phrase("`{calls}` {deed} here", calls=calls[-1][1], deed=deed), end))
    return calls[0][0], phrase("`{calls}`", calls=calls[0][1]), notes
