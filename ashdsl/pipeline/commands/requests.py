"""What `run`, `measure`, `explore` and `review` do, for the command line and for `ashdsl.load` alike."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ashdsl.analysis import explore as search
from ashdsl.analysis.comparisons import Measured
from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.measurement import bad_playing
from ashdsl.analysis.measuring import (
    Measurable,
    measurables,
    measure_comparisons,
    measured_result,
    run_count,
    study_behind,
)
from ashdsl.analysis.result import Notice, Result, counted, listed
from ashdsl.analysis.runner import Runner, require_affordable
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import Target
from ashdsl.harness.trace import Playthrough
from ashdsl.model.spec import Spec, Study
from ashdsl.pipeline.commands.names import lookup
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.recordings import seed_range
from ashdsl.translations.languages import language_tag, lineage
from ashdsl.wording.phrases import joined, phrase, strerror


def open_all(paths: Sequence[Path], target: Target | None = None) -> list[Compilation]:
    """Checks each spec and its recordings, and raises the errors of all of them together."""
    compilations, errors = [], list[Diagnostic]()
    for path in paths:
        try:
            compilation = Compilation.open(path, target=target)
            compilation.require_sound()
            compilations.append(compilation)
        except InputError as error:
            errors += error.diagnostics
    if errors:
        raise InputError(*errors)
    return compilations


def choose_entry(spec: Spec, name: str | None) -> str:
    entries = {entry.name: entry.name for entry in spec.entries}
    if name is not None:
        return lookup("entry", name, entries)
    if spec.default_entry:
        return spec.default_entry
    if entries:
        fix = phrase("Add one of {names}.", names=listed(list(entries)))
        raise InputError(Diagnostic("WHICH_ENTRY", phrase("Say which to play."), fix=fix))
    fix = phrase("`ashdsl measure` shows its loops.") if spec.loops else phrase("Add one.")
    raise InputError(
        Diagnostic("NOTHING_TO_PLAY", phrase("The spec has no game, expedition or story."), fix=fix)
    )


def choose_policies(compilation: Compilation, text: str | None) -> tuple[str, ...]:
    """`a`, or `a,b` by seat. The last is also for all further seats."""
    if text is None:
        return ()
    known, every = (
        {policy.name: policy.name for policy in compilation.spec.policies},
        compilation.spec.players,
    )
    # An impact's own policies can be named, but are too many to suggest.
    policies = tuple(
        n if n in every else lookup("policy", n, known) for n in map(str.strip, re.split("[,，]", text))
    )
    if (seats := compilation.playing({})) is None:
        raise InputError(bad_playing(compilation.spec))
    if len(policies) > seats:
        message = phrase(
            "That is {number} policies for {seats}.", number=len(policies), seats=counted(seats, "seat")
        )
        fix = phrase("Give at most one for each seat; the last also plays any further seats.")
        raise InputError(Diagnostic("BAD_POLICY", message, "--policy", fix))
    return policies


def choose_study(spec: Spec, name: str) -> Study:
    return lookup("study", name, {study.name: study for study in spec.studies})


def require_seeds(spec: Spec, seeds: range, flag: str) -> None:
    allowed = seed_range(spec.minstd)
    if not seeds or seeds.step != 1 or seeds[0] not in allowed or seeds[-1] not in allowed:
        reason = phrase("Under `rng minstd`, a seed") if spec.minstd else phrase("A seed")
        message = phrase(
            "{reason} is a whole number from {allowed} to {allowed2}.",
            reason=reason,
            allowed=allowed[0],
            allowed2=allowed[-1],
        )
        raise InputError(Diagnostic("BAD_SEED", message, flag))


def parse_seeds(text: str) -> range:
    match = re.fullmatch(
        r"([0-9]{1,20})(?:\s*\.\.\s*([0-9]{1,20}))?", unicodedata.normalize("NFKC", text).strip()
    )
    if not match or not (seeds := range(int(match[1]), int(match[2] or match[1]) + 1)):
        fix = phrase("Write the lowest and the highest, as in 1..1000.")
        raise InputError(
            Diagnostic("BAD_SEED", phrase("`{text}` is not a range of seeds.", text=text), "--seeds", fix)
        )
    return seeds


def with_seeds(runner: Runner, seeds: str | range | None) -> Runner:
    if not isinstance(seeds, str):
        return replace(runner, seeds=seeds)
    parsed = parse_seeds(seeds)
    seed, warnings = parsed[0], []
    if ".." not in unicodedata.normalize("NFKC", seeds) and seed > 1:
        message = phrase(
            "`--seeds {seed}` is the one seed {seed}. For {seed:,} seeds, write `--seeds 1..{seed}`.",
            seed=seed,
        )
        warnings.append(
            Notice("ONE_SEED", message, fix=phrase("If you meant one, `{seed}..{seed}` says so.", seed=seed))
        )
    return replace(runner, seeds=parsed, warnings=warnings)


def split_commands(text: str) -> tuple[str, ...]:
    # Under an ASCII locale, Chinese arguments arrive as escaped bytes.
    text = text.encode(errors="surrogateescape").decode(errors="replace")
    return tuple(unicodedata.normalize("NFKC", text).split())


def playthrough_of(
    compilation: Compilation, entry: str | None, seed: int, commands: Sequence[str], policy: str | None
) -> Playthrough:
    spec = compilation.spec
    require_seeds(spec, range(seed, seed + 1), "--seed")
    policies = choose_policies(compilation, policy)
    return Playthrough(choose_entry(spec, entry), seed, compilation.tunables, tuple(commands), policies)


def choose_language(spec: Spec, written: str | None) -> str | None:
    """`pt-BR` falls back on `pt`, and `pt` on the one sort of it that the spec has."""
    if written is None:
        return None
    tag, known = language_tag(written) or "", spec.script.languages
    narrower = [each for each in known if tag in lineage(each)]
    if found := next((each for each in lineage(tag) if each in known), len(narrower) == 1 and narrower[0]):
        return found
    fix = phrase("To begin one, run `ashdsl lines SPEC --language {tag}`.", tag=tag or "de")
    fix = phrase("It has {languages}. {fix}", languages=joined(", ", *known), fix=fix) if known else fix
    raise InputError(
        Diagnostic(
            "UNKNOWN_LANGUAGE",
            phrase("The spec has no translation into {written!r}.", written=written),
            "--language",
            fix,
        )
    )


def choose_measurables(runner: Runner, compilation: Compilation, name: str | None) -> list[Measurable]:
    """The one named, or all. It refuses what cannot be measured before any work starts."""
    spec = compilation.spec
    known = measurables(spec)
    items = list(known.values()) if name is None else [lookup("study or other measurement", name, known)]
    if runner.seeds is not None:
        require_seeds(spec, runner.seeds, "--seeds")
        if not any((study := study_behind(spec, item)) and not study.replay for item in items):
            message = phrase("Nothing here takes seeds: a replay has its own, and a loop rolls no dice.")
            raise InputError(Diagnostic("BAD_SEED", message, "--seeds", phrase("Leave --seeds out.")))
    require_affordable([run_count(runner, compilation, item) for item in items])
    return items


def only_measurable(spec: Spec) -> str:
    names = list(measurables(spec))
    if len(names) != 1:
        fix = phrase("Name one of {names}.", names=listed(names)) if names else phrase("The spec has none.")
        message = phrase("A chart is of one measurement.")
        raise InputError(Diagnostic("WHICH_CHART", message, fix=fix))
    return names[0]


def measure(runner: Runner, compilation: Compilation, name: str | None) -> list[Result]:
    items = choose_measurables(runner, compilation, name)
    return [with_warnings(runner, measured_result(runner, compilation, item), compilation) for item in items]


def explore(
    runner: Runner,
    compilation: Compilation,
    entry: str | None = None,
    seed: int | None = None,
    policy: str | None = None,
    cap: int = search.DEFAULT_STATES,
) -> Result:
    spec = compilation.spec
    chosen, policies = choose_entry(spec, entry), choose_policies(compilation, policy)
    if seed is not None:
        require_seeds(spec, range(seed, seed + 1), "--seed")
    return search.explore(runner, compilation, chosen, seed, policies, cap)


def with_warnings(runner: Runner, result: Result, compilation: Compilation) -> Result:
    """Adds the runner's, and the one warning of the checker that explains why a number did not move."""
    unread = [Notice.of(warning) for warning in compilation.warnings if warning.code == "UNREAD_TUNABLE"]
    return replace(result, warnings=[*result.warnings, *unread, *input_warnings(runner, compilation)])


def input_warnings(runner: Runner, compilation: Compilation) -> list[Notice]:
    """Those of the sheets and the flags, which may not have been read as they were meant."""
    codes = {diagnostic.code for diagnostic in compilation.origin.sources.diagnostics}
    return [*(Notice.of(each) for each in compilation.warnings if each.code in codes), *runner.warnings]


def with_input_warnings(runner: Runner, result: Result, compilation: Compilation) -> Result:
    return replace(result, warnings=[*input_warnings(runner, compilation), *result.warnings])


def review(
    runner: Runner,
    compilation: Compilation,
    variants: Sequence[str],
    settings: Sequence[str],
    base: str | None,
) -> Result:
    """Each variant (or those named) against the spec, the settings applying to both.

    With `base`, or with settings and no variant to compare, it is the changed spec that is reviewed.
    """
    from ashdsl.analysis.review import measure_studies, review_result

    spec, name = compilation.spec, compilation.spec.name
    before: Compilation | None
    if base is not None:
        name += phrase(" against {base}", base=base)
        before = at_commit(compilation, base)
        working = compilation.with_variants(variants).with_settings(settings)
        changed = {"+".join(variants) or "working": working}
    elif settings and not variants:
        before, changed = compilation, {" ".join(settings): compilation.with_settings(settings)}
    else:
        before = compilation.with_settings(settings)
        changed = {n: before.with_variants([n]) for n in variants or [v.name for v in spec.variants]}
    if runner.seeds is not None:
        require_seeds(spec, runner.seeds, "--seeds")
    subjects = [*filter(None, [before]), *changed.values()]
    reviewed: list[tuple[Compilation, Measurable]] = [(s, i) for s in subjects for i in s.spec.comparisons]
    reviewed += [(subject, study) for subject in subjects for study in subject.spec.studies]
    require_affordable([run_count(runner, *each) for each in reviewed])
    try:
        earlier: dict[str, Measured] = {}
        if before and changed:
            earlier = {**measure_studies(runner, before), **measure_comparisons(runner, before)}
        result = review_result(runner, name, earlier, changed, compares=True)
    except Abandoned as abandoned:
        return Result("review", name, failures=abandoned.failures)
    if before and before.path != compilation.path:
        result.notes.append(phrase("The spec was {name} then.", name=before.spec.name))
    if not result.rows:
        lack = (
            phrase("no study to compare by")
            if changed
            else phrase("no variant; add one, or use --set or --base")
        )
        result.notes = [phrase("The spec has {lack}.", lack=lack)]
    return with_warnings(runner, result, compilation)


def at_commit(compilation: Compilation, name: str) -> Compilation | None:
    """None if the commit has no such spec, under this name or another."""
    from ashdsl.pipeline.storage.git import GitRefused, require_commit

    commit = require_commit(compilation.path, name)
    try:
        if (path := commit.former_path(compilation.path)) is None:
            return None
        earlier = Compilation.open(path, target=compilation.target, read=commit.read)
        # Its pictures change no result, and need not have been committed.
        earlier.require_recordings()
    except GitRefused as refusal:
        message = phrase(
            "The spec as committed at {name} cannot be read. {reason}", name=name, reason=strerror(refusal)
        )
        raise InputError(Diagnostic("BAD_BASE", message, "--base")) from None
    except InputError as error:
        message = phrase(
            "The spec as committed at {name} cannot be measured; the errors below are in that version.",
            name=name,
        )
        raise InputError(Diagnostic("BAD_BASE", message, "--base"), *error.diagnostics) from None
    return earlier
