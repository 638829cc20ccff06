"""What can happen at all, and how likely it is under a policy. It says "cannot" only after a whole search."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ashdsl.analysis import relevance
from ashdsl.analysis.census import Census, take_census
from ashdsl.analysis.faults import Abandoned, fault_cause
from ashdsl.analysis.lifetimes import places_beyond
from ashdsl.analysis.measurement import Runs
from ashdsl.analysis.result import Notice, Result, Row, counted, listed
from ashdsl.analysis.runner import Runner, Subject, changes_tunables
from ashdsl.analysis.solving import obstacle_before, solved_notes, solved_summary
from ashdsl.analysis.standings import Rivals, wins
from ashdsl.diagnostics import Diagnostic, InputError, Span
from ashdsl.harness.exploration import Exploration, Goal, GoalKind, Question, Way, search
from ashdsl.harness.trace import Playthrough
from ashdsl.model.spec import RandomPolicy, ScriptPolicy, Story
from ashdsl.wording.phrases import clauses, joined, phrase, series

DEFAULT_STATES = 100_000
MOST_STATES = 3_000_000
MOST_ENDLESS_WARNINGS = 3
SHORT_WAY = 24
"""A way of more commands is too long for a table, and stands in a note."""
COLUMNS = ("outcome", "reachable", "probability", "seed", "commands")


def explore(
    runner: Runner,
    subject: Subject,
    entry: str,
    seed: int | None = None,
    policies: tuple[str, ...] = (),
    cap: int = DEFAULT_STATES,
    censuses: Mapping[str, Census] | None = None,
) -> Result:
    """`censuses` are those taken, by study."""
    spec = subject.spec
    searches = [name for name in policies if name in spec.players and spec.searches(name)]
    if searches and seed is None:
        message = phrase(
            "Policy `{searches}` searches with dice of its own, far too many to try them all.",
            searches=searches[0],
        )
        raise InputError(
            Diagnostic("BAD_POLICY", message, "--policy", phrase("Measure it in a study instead."))
        )
    bounds = relevance.bounds(spec, entry, bool(policies), seed is not None)
    rejecting = relevance.rejections_matter(spec, bounds)
    obstacle = obstacle_before(spec, entry, bool(policies) or seed is not None)
    rivals = Rivals((), False) if obstacle == "journey" else Rivals.of(subject, subject.tunables)
    question = Question(
        entry, subject.tunables, seed, policies, cap, bool(spec.game), rejecting, rivals.seats, not obstacle
    )
    played = (spec.underlying(name) for name in policies if name in spec.players)
    remembers = any(not isinstance(policy, RandomPolicy | ScriptPolicy) for policy in played)
    found = search(runner.pool, subject.search_kernel(bounds, seed is not None, remembers), question)
    for study in spec.studies if seed is None and not found.complete else ():
        is_alike = not policies or (policies == study.policies and not study.swapped and not study.rotated)
        if study.entry == entry and is_alike and not changes_tunables(subject, study):
            with contextlib.suppress(Abandoned):
                runs = Runs.of(runner, subject, study.name)
                census = (censuses or {}).get(study.name) or take_census(runs, counts=True)
                found = _with_runs(runs, census, rivals, found)
    return _Answer(subject, question, found, rivals, obstacle).result()


def _with_runs(runs: Runs, census: Census, rivals: Rivals, found: Exploration) -> Exploration:
    """Adds what a study reached, whose policy can play far deeper than a search gets."""
    ways = {(way.kind, way.name): way for way in found.ways}
    for run in census.firsts:
        trace = runs.play(runs.playthrough(run))
        status, commands = trace.status, tuple(step.command for step in trace.steps)
        forced = any(step.reason or step.command == "concede" for step in trace.steps)
        goals: list[Goal] = []
        if status.phase == "over":
            goals = [("outcome", status.ending or ("won" if status.won else "lost"))]
            if not status.ending and (firsts := rivals.firsts(status.won, status.ranks)):
                goals.append(("win", firsts[0]) if len(firsts) == 1 else ("draw", ""))
        elif status.phase == "blocked" and status.scene:
            goals = [("outcome", "blocked"), ("deadEnd", status.scene)]
        for goal in goals:
            if goal not in ways or (ways[goal].forced and not forced):
                ways[goal] = Way(*goal, commands, runs.seed(run), False, forced)
    branches = found.branches | (set(census.branches) - found.forced_branches)
    return replace(found, ways=tuple(ways.values()), branches=branches)


def shown_outcomes(result: Result) -> list[Row]:
    """With seats, who won takes the place of `won` and `lost`, which speak only of the first."""
    results = result.summary["results"]
    return [*results, *(row for row in result.rows if not results or row["outcome"] not in ("won", "lost"))]


def outcome_name(row: Row) -> str:
    """An ending's name is the spec's own word."""
    return phrase(row["outcome"]) if row["outcome"] in ("won", "lost", "blocked") else str(row["outcome"])


def _named(row: Row) -> str:
    """An outcome, inside a sentence."""
    if "winner" not in row:
        return outcome_name(row)
    return phrase("a win for {winner}", winner=row["winner"]) if row["winner"] else phrase("a draw")


def _fraction_text(value: Fraction) -> str:
    # An exact probability may have more digits than Python prints by default.
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return str(value)
    finally:
        sys.set_int_max_str_digits(limit)


@dataclass(frozen=True)
class _Answer:
    subject: Subject
    question: Question
    found: Exploration
    rivals: Rivals
    obstacle: str | None
    """To solving the game, if one was known before the search."""

    def result(self) -> Result:
        question, found = self.question, self.found
        story = self._story()
        reached = found.branches | found.forced_branches
        branches = story.branch_names if story else []
        missing = [name for name in branches if name not in reached]
        forced = [name for name in branches if name in found.forced_branches]
        may_lie_ahead = set() if found.complete else set(missing)
        if story and story.places:
            may_lie_ahead &= places_beyond(story, found.frontier)
        summary = {
            "states": found.states,
            "complete": found.complete,
            "legalComplete": found.legal_complete,
            "unreachable": [name for name in missing if name not in may_lie_ahead],
            "notFound": [name for name in missing if name in may_lie_ahead],
            "forced": forced,
            "deadEnds": self._names("deadEnd"),
            "endless": self._names("endless"),
            "broken": self._names("invariant"),
            "faults": sorted({name.partition(" ")[0] for name in self._names("fault", "offerFault")}),
            "seed": question.seed,
            "policies": list(question.policies),
            "results": list(self._results()),
            **solved_summary(question, found, self.obstacle),
        }
        rows = [self._row(("outcome", outcome), outcome) for outcome in self._outcomes(story)]
        players = (
            phrase("policy {policies}", policies=", ".join(question.policies))
            if question.policies
            else phrase("all commands")
        )
        dice = phrase("all dice") if question.seed is None else phrase("seed {seed}", seed=question.seed)
        caption = clauses(players, dice, self._states)
        result = Result("explore", question.entry, COLUMNS, rows, summary, caption)
        result.notes = [*solved_notes(summary), *self._notes(shown_outcomes(result), summary)]
        result.warnings = list(self._warnings())
        return result

    @property
    def _scope(self) -> str:
        """What a proof is limited to, as the end of a sentence."""
        question = self.question
        limits = (
            [phrase("policy {policies}", policies=", ".join(question.policies))] if question.policies else []
        )
        limits += [] if question.seed is None else [phrase("seed {seed}", seed=question.seed)]
        return phrase(" with {limits}", limits=series(limits, "and")) if limits else ""

    @property
    def _states(self) -> str:
        return counted(self.found.states, "state")

    def _story(self) -> Story | None:
        return next((story for story in self.subject.spec.stories if story.name == self.question.entry), None)

    def _names(self, *kinds: GoalKind) -> list[str]:
        return [way.name for way in self.found.ways if way.kind in kinds]

    def _outcomes(self, story: Story | None) -> list[str]:
        ends = [scene.name for scene in story.scenes if scene.is_ending] if story else ["won", "lost"]
        ends += [channel.name for channel in self.subject.spec.channels if channel.limit]
        ends += ["blocked"] if story else []
        likely = [name for kind, name in self.found.odds or () if kind == "outcome"]
        return list(dict.fromkeys([*ends, *self._names("outcome"), *likely]))

    def _results(self) -> Iterator[Row]:
        for seat in self.rivals.seats:
            yield {**self._row(("win", seat), wins(seat)), "winner": seat}
        if self.rivals.seats:
            yield {**self._row(("draw", ""), phrase("draw")), "winner": None}

    def _row(self, goal: Goal, outcome: str) -> Row:
        found = self.found
        way = next((way for way in found.ways if (way.kind, way.name) == goal), None)
        if way is None and goal == ("outcome", "endless"):
            way = next((way for way in found.ways if way.kind == "endless"), None)
        odds = None if found.odds is None else found.odds.get(goal, Fraction(0))
        text = None if odds is None else _fraction_text(odds)
        return {
            "outcome": outcome,
            "reachable": True if way else False if found.complete else None,
            "answer": self._verdict(way),
            "probability": text if found.complete else None,
            "atLeast": None if found.complete else text,
            "millionths": None if odds is None else int(odds * 10**6),
            **self._way(way),
        }

    def _verdict(self, way: Way | None) -> str:
        found = self.found
        if way is None:
            return (
                phrase("cannot happen{scope}", scope=self._scope)
                if found.complete
                else phrase("not found in {states}", states=self._states)
            )
        if way.forced:
            return phrase(
                "only by conceding or a rejection" if found.legal_complete else "by conceding or a rejection"
            )
        return phrase("can happen")

    def _way(self, way: Way | None) -> Row:
        if way is None:
            return dict.fromkeys(("commands", "seed", "shortest", "forced", "replay", "link"))
        replay = link = None
        if way.seed is not None:
            question = self.question
            sent = Playthrough(question.entry, way.seed, question.tunables, way.commands)
            # A policy's own fault, or its running out, takes the policy to repeat.
            by_policy = replace(sent, commands=(), policies=question.policies)
            is_by_policy = question.policies and way.kind != "endless"
            replay = self.subject.command_line(by_policy if is_by_policy else sent)
            link = self.subject.link(sent)
        facts = {"seed": way.seed, "shortest": way.shortest, "forced": way.forced}
        return {"commands": list(way.commands), **facts, "replay": replay, "link": link}

    def _notes(self, rows: Sequence[Row], summary: Row) -> Iterator[str]:
        found, game, states = self.found, self.subject.spec.game, self._states
        if found.complete:
            yield phrase("The search is complete{scope}.", scope=self._scope)
        else:
            yield phrase(
                "The search is not complete: what it did not find may still happen. --states widens it."
            )
            if found.legal_complete:
                yield (
                    phrase(
                        "It is complete for legal commands{scope}: anything else takes conceding or a "
                        "rejection.",
                        scope=self._scope,
                    )
                )
        story, forced = self._story(), summary["forced"]
        verdicts = {
            "unreachable": phrase("that cannot be taken{scope}", scope=self._scope),
            "notFound": phrase("not found in {states}", states=states),
        }
        for key, verdict in verdicts.items():
            if story and summary[key]:
                yield phrase(
                    "Branches {verdict}: {missing}.",
                    verdict=verdict,
                    missing=listed(story.located(summary[key])),
                )
        if story and not any(summary[key] for key in verdicts):
            yield phrase("Every branch can be taken.")
        if forced:
            yield phrase("Branches found only by conceding or a rejection: {forced}.", forced=listed(forced))
        if not self._names("invariant", "fault", "offerFault"):
            trouble = phrase("fault or broken invariant") if game and game.invariants else phrase("fault")
            verdict = phrase(
                "No {trouble} can happen{scope}." if found.complete else "No {trouble} was found in {states}."
            )
            yield phrase(verdict, trouble=trouble, scope=self._scope, states=states)
        if self.question.policies and found.odds is None:
            yield phrase("The probabilities are left out: their fractions grew too long to compute.")
        if longer := [_named(row) for row in rows if row["shortest"] is False]:
            yield phrase("There may be a shorter way to {longer}.", longer=listed(longer))
        if unseeded := [_named(row) for row in rows if row["reachable"] and row["seed"] is None]:
            yield phrase(
                "No seed was found whose dice fall as needed for {unseeded}.", unseeded=listed(unseeded)
            )
        replayable = [row for row in rows if row["replay"]]
        for row in [row for row in replayable if len(row["commands"]) > SHORT_WAY] or replayable[:1]:
            yield phrase("To replay {named}: {replay}", named=_named(row), replay=row["replay"])

    def _warnings(self) -> Iterator[Notice]:
        endless = self._names("endless")[:MOST_ENDLESS_WARNINGS]
        for way in self.found.ways:
            if way.kind in ("outcome", "win", "draw") or (way.kind == "endless" and way.name not in endless):
                continue
            code, message, place = self._trouble(way)
            details = self._way(way)
            if way.forced:
                message = joined(" ", message, phrase("It takes conceding or a rejection."))
            if details["replay"]:
                fix = phrase("See it with: {replay}", replay=details["replay"])
            else:
                commands = f"`{' '.join(way.commands)}`" if way.commands else phrase("none")
                fix = phrase(
                    "No seed was found whose dice fall as needed. The commands are {commands}.",
                    commands=commands,
                )
            yield Notice(code, message, {"name": way.name.partition(" ")[0], **details}, place, fix)

    def _trouble(self, way: Way) -> tuple[str, str, Span | None]:
        spec, name = self.subject.spec, way.name
        if way.kind in ("fault", "offerFault"):
            code, _, site = name.partition(" ")
            cause, _ = fault_cause(self.subject, code, site)
            when = phrase(", when it lists its commands") if way.kind == "offerFault" else ""
            message = phrase(
                "A run can fault{when}: {what} (`{code}`).", when=when, what=phrase(cause), code=code
            )
            return "CAN_FAULT", message, self.subject.site(site)
        if way.kind == "invariant":
            assert spec.game
            span = next(invariant.span for invariant in spec.game.invariants if invariant.name == name)
            return "CAN_BREAK_INVARIANT", phrase("Invariant `{name}` can be broken.", name=name), span
        place = next(item for item in (*spec.scenes, *spec.entries) if item.name == name).span
        where = phrase("scene `{name}`" if self._story() else "`{name}`", name=spec.scene_title(name))
        if way.kind == "deadEnd":
            message = phrase("A run can be stuck in {where}, with no legal choice.", where=where)
            return "DEAD_END", message, place
        if way.kind == "noCommand":
            return "NO_COMMAND", phrase("A fight in {where} can leave no legal command.", where=where), place
        mover = phrase("the policy never reaches" if self.question.policies else "no legal commands lead to")
        message = phrase(
            "A run can come to a point in {where} from which {mover} an end.", where=where, mover=mover
        )
        return "NO_WAY_OUT", message, place
