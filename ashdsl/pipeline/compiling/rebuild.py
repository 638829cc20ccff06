"""Opens a spec again after an edit. Where only tunables changed, its studies run on the kernels it had."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import cast

from ashdsl.analysis.measurement import Measurement, Runs, measure
from ashdsl.analysis.runner import Runner
from ashdsl.diagnostics import Span
from ashdsl.harness.kernel import Target, Tunables
from ashdsl.model.code import Node
from ashdsl.model.spec import Spec, Tunable
from ashdsl.pipeline.building.built import Built
from ashdsl.pipeline.compiling.compilation import Compilation, Reader

NOT_IN_STUDIES = ("sweeps", "variants", "rounds", "tests", "targets", "table", "help")


@dataclass(frozen=True, eq=False)
class Retuned(Built):
    """Only the measuring takes the short cut. Parity and the generated files come from the new spec."""

    earlier: Compilation
    overrides: Tunables

    @cached_property
    def measurements(self) -> dict[str, Measurement]:
        measured = {}
        for study in self.compilation.spec.studies:
            runs = Runs.of(self.runner, self.earlier, study.name, self.overrides)
            measured[study.name] = measure(replace(runs, subject=self.compilation, study=study))
        return measured


class Rebuilder:
    def __init__(self, runner: Runner, target: Target | None) -> None:
        self.runner = runner
        self.target = target
        self._compiled: dict[Path, Compilation] = {}

    def open(self, path: Path, read: Reader) -> Built:
        """Raises InputError if the spec or one of its recordings is wrong."""
        compilation = Compilation.open(path, target=self.target, read=read)
        compilation.require_sound()
        earlier = self._compiled.get(path)
        if earlier and earlier.origin.recordings == compilation.origin.recordings:
            overrides = retuning(earlier.spec, compilation.spec)
            if overrides is not None:
                return Retuned(self.runner, compilation, earlier, overrides)
        self._compiled[path] = compilation
        return Built(self.runner, compilation)


def retuning(old: Spec, new: Spec) -> Tunables | None:
    """The overrides with which the old spec's studies play as the new one's; None if there are none such."""
    parts = [field.name for field in fields(Spec) if field.name not in NOT_IN_STUDIES]
    if not _same_rules(*(tuple(getattr(spec, part) for part in parts) for spec in (old, new))):
        return None
    changed = {
        now.name: now.value
        for was, now in zip(old.tunables, new.tunables, strict=True)
        if now.formula is None and now.value != was.value
    }
    return None if None in changed.values() else cast(Tunables, changed)


def _same_rules(old: object, new: object) -> bool:
    """Equal but for places in the text, and for the values of tunables."""
    pending = [(old, new)]
    while pending:
        left, right = pending.pop()
        kind = type(left)
        if kind is not type(right):
            return False
        if isinstance(left, Tunable) and isinstance(right, Tunable):
            if (left.name, left.type, left.kind) != (right.name, right.type, right.kind):
                return False
            pending.append((left.formula, right.formula))
        elif isinstance(left, Node):
            # A node also keeps what it has worked out, which the other may not have yet.
            pending.extend(
                (part, vars(right)[name]) for name, part in vars(left).items() if name in vars(right)
            )
        elif kind is tuple and isinstance(left, tuple) and isinstance(right, tuple):
            if len(left) != len(right):
                return False
            pending.extend(zip(left, right, strict=True))
        elif kind is not Span and left != right:
            return False
    return True
