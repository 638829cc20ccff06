"""What `tune` does around its search: reading `--vary`, and putting the answer into the spec."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ashdsl.analysis.measuring import measurables
from ashdsl.analysis.result import Result, setting_text
from ashdsl.analysis.runner import Runner, require_affordable
from ashdsl.analysis.sweeps import settings_of
from ashdsl.analysis.tune import Tuning
from ashdsl.builtins import STAND_INS
from ashdsl.check.checker import check
from ashdsl.check.sources.amend import tunable_name
from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.model.code import Value
from ashdsl.model.spec import Axis
from ashdsl.pipeline.commands import requests
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.files import shown_path, write_files
from ashdsl.syntax import tree
from ashdsl.syntax.origins import InkSource, Setting
from ashdsl.syntax.parser import parse
from ashdsl.syntax.source import decode, encode_like
from ashdsl.wording.phrases import phrase

MOST_VARIED = 32


def tune(
    runner: Runner, compilation: Compilation, study_name: str, varied: Sequence[str], trials: int
) -> Result:
    study = requests.choose_study(compilation.spec, study_name)
    requests.choose_measurables(runner, compilation, study.name)
    if not study.thresholds:
        message = phrase("Study `{name}` has no threshold, so there is nothing to tune for.", name=study.name)
        fix = phrase("Add `threshold METRIC >= N` to it.")
        raise InputError(Diagnostic("NO_THRESHOLD", message, study.span, fix))
    axes = _axes(compilation, study.name, varied)
    for axis in (axis for axis in axes if axis.tunable in dict(study.pins)):
        message = phrase(
            "Study `{name}` sets `{tunable}` itself, so no change to the spec reaches it.",
            name=study.name,
            tunable=axis.tunable,
        )
        fix = phrase("Take that `set` line out of the study, or try values with a sweep of the study.")
        raise InputError(Diagnostic("SET_BY_STUDY", message, study.span, fix))
    recorded = compilation.recordings(study).tuned if study.replay else frozenset()
    for axis in (axis for axis in axes if axis.tunable in recorded):
        message = phrase(
            "Recordings of study `{name}` set `{tunable}`, so no edit of its value reaches them.",
            name=study.name,
            tunable=axis.tunable,
        )
        fix = phrase("Take it out of their `set`, or try values with a sweep of the study.")
        raise InputError(Diagnostic("SET_BY_STUDY", message, study.span, fix))
    tuning = Tuning(runner, compilation, study.name, axes, trials)
    require_affordable([tuning.most_runs])
    result = tuning.result()
    change = result.summary["set"]
    result.summary["variant"] = _variant(compilation, change) if change else None
    return result


def _unused(stem: str, taken: set[str]) -> Iterator[str]:
    names = itertools.chain([stem], (f"{stem}{number}" for number in itertools.count(2)))
    return (name for name in names if name not in taken)


def _axes(compilation: Compilation, study: str, varied: Sequence[str]) -> list[Axis]:
    """Each `--vary` is checked as a sweep of one axis, so it reads as an axis does."""
    spec, fix = compilation.spec, phrase('Write it like --vary "params.NAME in 1..9".')
    if len(varied) > MOST_VARIED:
        message = phrase("At most {most} tunables can be varied at once.", most=MOST_VARIED)
        raise InputError(Diagnostic("BAD_VARY", message, "--vary"))
    taken = set(measurables(spec))
    sweeps = []
    for name, text in zip(_unused("varied", taken), varied, strict=False):
        place = f"--vary {text if text.isprintable() else ascii(text)}"
        source = Setting(place, f"sweep {name} of {study} {{ {text} }}", "--vary")
        parsed = parse(source) if text.isprintable() else None
        match parsed and not parsed.diagnostics and parsed.declarations:
            case [tree.Sweep(members=[_]) as sweep]:
                sweeps.append(sweep)
            case _:
                message = phrase("This is not a tunable, `in` and its values.")
                raise InputError(Diagnostic("BAD_VARY", message, place, fix))
    sources = compilation.origin.sources
    checked = check(replace(sources, declarations=(*sources.declarations, *sweeps)), compilation.changes)
    axes: dict[str, Axis] = {}
    for axis in (sweep.axes[0] for sweep in checked.require().sweeps[-len(sweeps) :]):
        if axis.tunable == STAND_INS[0]:
            message = phrase("A policy is no part of the design, so it cannot be tuned.")
            fix = phrase("Compare policies with `sweep NAME of {study} {{ policy in [A, B] }}`.", study=study)
            raise InputError(Diagnostic("BAD_VARY", message, "--vary", fix))
        if axes.setdefault(axis.tunable, axis) is not axis:
            message = phrase("`{tunable}` is varied twice.", tunable=axis.tunable)
            raise InputError(Diagnostic("BAD_VARY", message, "--vary", phrase("Keep one.")))
    return list(axes.values())


def _set_lines(change: Mapping[str, Value]) -> list[str]:
    return [f"set {name} = {setting_text(value)}" for name, value in change.items()]


def _variant(compilation: Compilation, change: Mapping[str, Value]) -> str:
    """It repeats the changes that the search began from, so that it stands alone."""
    name = next(_unused("tuned", {variant.name for variant in compilation.spec.variants}))
    amendments = [earlier.span.text for earlier in compilation.rules.changes]
    lines = [*amendments, *_set_lines({**compilation.tunables, **change})]
    return "\n".join([f"variant {name} {{", *(f"  {line}" for line in lines), "}"])


def _written_value(compilation: Compilation, name: str) -> Span | None:
    """The plain number that gives the tunable its value, if it stands in the user's own .ash or .ink."""
    declarations = compilation.origin.sources.declarations
    declared = next((tunable.span for tunable in compilation.spec.tunables if tunable.name == name), None)
    fields = [
        n.value for n in tree.walk(declarations) if isinstance(n, tree.Field) and n.name.span == declared
    ]
    sets = [n.value for n in declarations if isinstance(n, tree.Set) and tunable_name(n.tunable) == name]
    match [*fields, *sets]:
        case [*_, tree.Constant() | tree.Name() | tree.Negate(operand=tree.Constant()) as value]:
            source = value.span.source
            return (
                value.span
                if type(source) in (Source, InkSource) and not source.name.startswith("std:")
                else None
            )
    return None


def _edited(compilation: Compilation, change: Mapping[str, Value], in_place: bool) -> dict[Path, bytes]:
    spans = {name: span for name in change if in_place and (span := _written_value(compilation, name))}
    paths = [*(Path(span.source.path) for span in spans.values()), compilation.path]
    originals = {path: compilation.origin.read(path) for path in paths}
    texts = {path: decode(data, str(path)).text for path, data in originals.items()}
    for name, span in sorted(spans.items(), key=lambda item: -item[1].start):
        path = Path(span.source.path)
        if texts[path][: span.end] != span.source.text[: span.end]:
            raise _changed_meanwhile(path)
        texts[path] = texts[path][: span.start] + setting_text(change[name]) + texts[path][span.end :]
    if added := _set_lines({name: value for name, value in change.items() if name not in spans}):
        texts[compilation.path] = texts[compilation.path].rstrip("\n") + "\n\n" + "\n".join(added) + "\n"
    edits = {path: encode_like(text, originals[path], str(path)) for path, text in texts.items()}
    return {path: data for path, data in edits.items() if data != originals[path]}


def _read_edited(edits: Mapping[Path, bytes], path: Path) -> bytes:
    return edits[path] if path in edits else path.read_bytes()


def _changed_meanwhile(path: Path) -> InputError:
    message = phrase("The spec changed during the search, so nothing was written.")
    return InputError(Diagnostic("CHANGED", message, shown_path(path), phrase("Run `tune` again.")))


def write_change(compilation: Compilation, change: Mapping[str, Value]) -> list[str]:
    """Edits each number where it stands, or else adds a `set` line. Gives the files written."""
    wanted = compilation.with_settings(settings_of(change)).values({})
    # A number edited in place can also reach a later `set` that reads it; `set` lines at the end cannot.
    for in_place in (True, False):
        edits = _edited(compilation, change, in_place)
        trial = Compilation.open(compilation.path, read=functools.partial(_read_edited, edits))
        if trial.checked.spec and trial.values({}) == wanted:
            write_files({path.resolve(): data for path, data in edits.items()})
            return [shown_path(path) for path in edits]
    raise _changed_meanwhile(compilation.path)
