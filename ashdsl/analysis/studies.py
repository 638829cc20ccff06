"""A measured study as a result, with its warnings and failures."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from ashdsl.analysis import noise
from ashdsl.analysis.census import Census, take_census
from ashdsl.analysis.comparisons import Comparison, Measured, RunCounts
from ashdsl.analysis.echoes import find_echoes
from ashdsl.analysis.leaders import find_leads
from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.misfits import misfit_notices
from ashdsl.analysis.result import Notice, Result, Row, counted, listed
from ashdsl.analysis.thresholds import Reading, straddles, threshold_text
from ashdsl.diagnostics import Diagnostic
from ashdsl.harness.summary import Slot
from ashdsl.wording.phrases import joined, phrase

MOST_CHOICES_SHOWN = 100
BREAKS = phrase("{metric} is {value}, which breaks {line}.")
THRESHOLD_FIX = phrase("Change the design, or move the threshold if the line itself is wrong.")
ON_THE_LINE = phrase("{metric} is {value}, exactly on the line of {line}.")


def study_result(measured: Measurement, census: Census | None = None) -> Result:
    runs = measured.runs
    census = census or take_census(runs)
    rows: list[Row] = [
        {
            "metric": name,
            "value": reading.value,
            "crossed": reading.crossed,
            "threshold": threshold_text(reading.thresholds) or None,
            **measured.certainty(name),
        }
        for name, reading in measured.readings.items()
    ]
    untaken = [name for name, count in measured.traffic.items() if not count]
    leads, echoes = find_leads(measured), find_echoes(measured)
    summary = {
        "runs": measured.finished,
        "blocked": measured.blocked,
        "faults": measured.summary.fault_count,
        "broken": list(measured.marked("broken")),
        "entry": runs.study.entry,
        "policy": list(runs.study.policies),
        "branches": measured.traffic,
        "untaken": untaken,
        **census.summary(),
        "leaders": [lead.json() for lead in leads],
        "echoes": echoes,
    }
    notes = [*left_out(measured), *fraction_note(rows)]
    notes += [lead.text() for lead in leads if lead.metric not in echoes]
    notes += [echo_note(metric, stat) for metric, stat in echoes.items()]
    for story in runs.subject.spec.stories:
        if untaken and story.name == runs.study.entry:
            notes.append(phrase("No run took {untaken}.", untaken=listed(story.located(untaken), 40)))
    notes += census.notes()
    warnings = _warnings(measured)
    columns = ("metric", "value", "crossed")
    failures = study_failures(measured)
    return Result("study", runs.study.name, columns, rows, summary, runs.caption, notes, warnings, failures)


def comparison_result(compared: Comparison, explained: bool = True) -> Result:
    table, counts = compared.table(explained), RunCounts.of(compared)
    summary = {"runs": counts.finished, "blocked": counts.blocked, "faults": counts.faults, **table.summary}
    notes, failures = [*table.notes, *left_out(compared)], study_failures(compared)
    return replace(table, summary=summary, notes=notes, warnings=_warnings(compared), failures=failures)


def _warnings(measured: Measured) -> list[Notice]:
    broken = (reading for reading in measured.readings.values() if reading.crossed)
    crosses = [threshold_notice("CROSS", measured.runs.study.name, reading, BREAKS) for reading in broken]
    return [*crosses, *study_notices(measured)]


def left_out(measured: Measured) -> Iterator[str]:
    counts = RunCounts.of(measured)
    if counts.finished < counts.played:
        yield phrase(
            "{count:,} run(s) finished; {blocked:,} were blocked and {faults:,} faulted, and are left out.",
            count=counts.finished,
            blocked=counts.blocked,
            faults=counts.faults,
        )


def echo_note(metric: str, stat: str) -> str:
    return phrase(
        "{metric} ranks the designs as `{stat}` does, which only the policy reads, "
        "so it may say nothing new.",
        metric=metric,
        stat=stat,
    )


def fraction_note(noises: Iterable[Row]) -> Iterator[str]:
    if any(item["thousandths"] for item in noises):
        yield phrase("Thresholds, levels and CSV files use only the whole part of a value.")


def threshold_notice(code: str, study: str, reading: Reading, pattern: str, **values: object) -> Notice:
    """`pattern` may use `{metric}`, `{value}` and `{line}`."""
    thresholds = reading.on_the_line if code == "ON_THE_LINE" else reading.broken
    line, value = threshold_text(thresholds), reading.text
    message = phrase(pattern, metric=f"{study}.{reading.name}", value=value, line=line, **values)
    return Notice(code, message, {"study": study, "metric": reading.name}, str(thresholds[0].span))


def study_notices(measured: Measured) -> Iterator[Notice]:
    """Those that do not depend on what the metrics were before."""
    study = measured.runs.study.name
    for reading in measured.readings.values():
        if reading.on_the_line:
            yield threshold_notice("ON_THE_LINE", study, reading, ON_THE_LINE)
        yield from unsettled(measured, reading)
    yield from _blocked(_first_part(measured, lambda part: part.blocked))
    yield from measured.runs.overruled()


def unsettled(measured: Measured, reading: Reading) -> Iterator[Notice]:
    interval = measured.interval(reading.name) if reading.thresholds else None
    if interval is None or reading.value is None:
        return
    runs = measured.runs
    for threshold in (item for item in reading.thresholds if straddles(item, interval)):
        jackknife = measured.jackknife(reading.name)
        estimate = jackknife.estimate if jackknife else reading.value
        needed = noise.seeds_to_settle(threshold, estimate, interval, runs.seed_count)
        message = phrase(
            "{metric} is {value}, and its threshold {line} lies inside its 95% interval, {low}..{high}.",
            metric=f"{runs.study.name}.{reading.name}",
            value=reading.value,
            line=threshold_text([threshold]),
            **interval._asdict(),
        )
        # With few seeds, every row of an impact would have a line of its own.
        names = {"owner": runs.owner, "line": threshold_text([threshold])}
        gist = phrase("In {owner}, the threshold {line} lies inside the 95% interval of:", **names)
        yield Notice(
            "WITHIN_NOISE",
            joined(" ", message, runs.advice(needed)),
            {"study": runs.study.name, "metric": reading.name, "seeds": needed},
            str(threshold.span),
            gist=gist if isinstance(measured, Comparison) else "",
            item=reading.name,
        )


def _blocked(measured: Measurement) -> Iterator[Notice]:
    runs, study = measured.runs, measured.runs.study.name
    if runs.file is None:
        for scene, slot in measured.marked("blocked").items():
            if notice := _out_of_content(runs, scene, slot):
                yield notice
                continue
            yield Notice(
                "BLOCKED",
                phrase(
                    "{count:,} run(s) of {owner} could not go on{where}, first at {run}.",
                    count=slot.count,
                    owner=runs.owner,
                    where=scene and phrase(" from scene `{scene}`", scene=scene),
                    run=runs.describe(slot.lowest),
                ),
                {"study": study, "scene": scene, "seed": runs.seed(slot.lowest), "count": slot.count},
                fix=phrase(
                    "See it with: {command}", command=runs.subject.command_line(runs.playthrough(slot.lowest))
                ),
            )
    else:
        yield from misfit_notices(runs, measured.summary.misfits)


def _out_of_content(runs: Runs, scene: str, slot: Slot) -> Notice | None:
    """For a scene of an ink story, whose writer knows it by its line."""
    scenes = (each for story in runs.subject.spec.stories if story.places for each in story.scenes)
    if not (found := next((each for each in scenes if each.name == scene), None)):
        return None
    playthrough = runs.playthrough(slot.lowest)
    commands = [step.command for step in runs.play(playthrough).steps]
    message = phrase(
        "{count:,} run(s) of {owner} ran out of content in `{knot}`, first at {run}. "
        "The choices that lead there: {choices}.",
        count=slot.count,
        owner=runs.owner,
        knot=scene.rpartition(".")[0],
        run=runs.describe(slot.lowest),
        choices=listed(commands, MOST_CHOICES_SHOWN) if commands else phrase("none"),
    )
    details = {"study": runs.study.name, "scene": scene, "seed": playthrough.seed, "count": slot.count}
    fix = phrase("See it with: {command}", command=runs.subject.command_line(playthrough))
    return Notice("BLOCKED", message, {**details, "commands": commands}, found.span, fix)


def _first_part(measured: Measured, is_troubled: Callable[[Measurement], object]) -> Measurement:
    """The other lineups would mostly say the same again."""
    return next(filter(is_troubled, measured.parts), measured.parts[0])


def study_failures(measured: Measured) -> list[Diagnostic]:
    runs, faulty = measured.runs, _first_part(measured, lambda part: part.summary.fault_count)
    failures = faulty.runs.faults(faulty.summary)
    failures += broken_invariants(_first_part(measured, lambda part: part.marked("broken")))
    for reading in measured.readings.values():
        failures += [
            Diagnostic(
                "HARD_THRESHOLD",
                phrase(
                    "{name}.{reading} is {reading2}, which breaks a hard threshold.",
                    name=runs.study.name,
                    reading=reading.name,
                    reading2=reading.text,
                ),
                threshold.span,
                THRESHOLD_FIX,
            )
            for threshold in reading.broken
            if threshold.hard
        ]
    return failures


def broken_invariants(measured: Measurement) -> list[Diagnostic]:
    runs, game = measured.runs, measured.runs.subject.spec.game
    spans = {invariant.name: invariant.span for invariant in game.invariants} if game else {}
    return [
        Diagnostic(
            "BROKEN_INVARIANT",
            phrase(
                "Invariant `{name}` breaks in {runs} of {owner}, first at {lowest}.",
                name=name,
                runs=counted(slot.count, "run"),
                owner=runs.owner,
                lowest=runs.describe(slot.lowest),
            ),
            spans.get(name),
            phrase(
                "Repeat it with: {command}", command=runs.subject.command_line(runs.playthrough(slot.lowest))
            ),
        )
        for name, slot in measured.marked("broken").items()
    ]
