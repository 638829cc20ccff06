"""One spec on its way through the compiler. Each phase runs when it is first needed, and once."""

from __future__ import annotations

import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast
from urllib.parse import urlencode

from ashdsl.analysis.measurement import bad_playing
from ashdsl.analysis.relevance import Bounds
from ashdsl.analysis.runner import RecordingFile
from ashdsl.analysis.sweeps import settings_of
from ashdsl.builtins import Limit
from ashdsl.check.checker import Checked, check
from ashdsl.check.sources.amend import tunable_name
from ashdsl.check.sources.gather import Sources, WrittenChange, read_sources, setting
from ashdsl.check.tunables.constants import seats_playing, tunable_values
from ashdsl.diagnostics import Diagnostic, InputError, Span
from ashdsl.harness.kernel import Kernel, Target, Tunables
from ashdsl.harness.trace import Playthrough
from ashdsl.model.code import Value
from ashdsl.model.presentation import Picture
from ashdsl.model.spec import Change, Spec, Study, Variant
from ashdsl.pipeline.commands.names import lookup
from ashdsl.pipeline.compiling import targets
from ashdsl.pipeline.compiling.cache import DiskCache, compiler_fingerprint, fingerprint
from ashdsl.pipeline.compiling.targets import kernel_of, print_kernel
from ashdsl.pipeline.storage.files import shown_path
from ashdsl.pipeline.storage.layout import PROTOTYPE, generated_folder, project_folder
from ashdsl.pipeline.storage.pictures import read_pictures
from ashdsl.pipeline.storage.recordings import read_recordings, require_tunables
from ashdsl.syntax import tree
from ashdsl.translations.survey import Survey

if TYPE_CHECKING:
    from ashdsl.ir.program import Program

# The compiler recurses as deep as a spec's brackets and blocks.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))

Reader = Callable[[Path], bytes]

SEEDS_WORTH_OPTIMIZING = 20_000
"""A smaller study is usually over before the optimiser would be."""
SEEDS_WORTH_SEARCHING = 50
"""The same, for a study with a policy that searches."""


@dataclass(frozen=True, eq=False)
class Origin:
    """A spec's files, as they were read."""

    path: Path
    read: Reader
    sources: Sources
    key: str
    """Of all their bytes."""
    recordings: dict[Path, RecordingFile] = field(default_factory=dict)

    @staticmethod
    def of(path: Path, read: Reader) -> Origin:
        seen = [fingerprint(path.name)]

        def noting(file: Path) -> bytes:
            data = read(file)
            seen.append(fingerprint(file.name, data))
            return data

        return Origin(path, read, read_sources(path, noting), fingerprint(*seen))


@dataclass(frozen=True, eq=False)
class Compilation:
    origin: Origin
    target: Target | None = None
    """The user's choice, if there was one."""
    changes: tuple[Change, ...] = ()
    variants: tuple[str, ...] = ()
    """The variants and rounds among the changes, as `--variant` names them."""
    parent: Compilation | None = None
    _texts: dict[str, str] = field(default_factory=dict, init=False, repr=False)
    _replayed: dict[str, RecordingFile] = field(default_factory=dict, init=False, repr=False)

    @staticmethod
    def open(
        path: Path,
        variants: Sequence[str] = (),
        settings: Sequence[str] = (),
        target: Target | None = None,
        read: Reader = Path.read_bytes,
    ) -> Compilation:
        """Applies the variants in order, and then each `TUNABLE=VALUE`."""
        return Compilation(Origin.of(path, read), target).with_variants(variants).with_settings(settings)

    def with_variants(self, names: Sequence[str]) -> Compilation:
        compilation = self
        for name in names:
            compilation = compilation.varied(lookup("variant", name, _named_variants(self.spec)))
        return compilation

    def with_settings(self, settings: Sequence[str]) -> Compilation:
        return self.changed([setting(text) for text in settings])

    def changed(self, changes: Sequence[Change]) -> Compilation:
        return replace(self, changes=(*self.changes, *changes), parent=self) if changes else self

    def varied(self, variant: Variant) -> Compilation:
        name = next(name for name, known in _named_variants(self.spec).items() if known.span == variant.span)
        return replace(self.changed(variant.changes), variants=(*self.variants, name))

    @property
    def path(self) -> Path:
        return self.origin.path

    @cached_property
    def checked(self) -> Checked:
        return check(self.origin.sources, self.changes)

    @cached_property
    def spec(self) -> Spec:
        return self.checked.require()

    @property
    def survey(self) -> Survey:
        self.checked.require()
        assert self.checked.survey
        return self.checked.survey

    @property
    def warnings(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.checked.diagnostics if diagnostic.severity == "warning"]

    @cached_property
    def rules(self) -> Compilation:
        """The one whose kernels serve for this: the nearest that differs in more than tunables."""
        if self.parent is None or any(c.verb == "amend" for c in self.changes[len(self.parent.changes) :]):
            return self
        rules = self.parent.rules
        same_shrink = [loop.shrink for loop in self.spec.loops] == [loop.shrink for loop in rules.spec.loops]
        return rules if same_shrink and None not in _overrides(rules.spec, self.spec).values() else self

    @cached_property
    def tunables(self) -> Tunables:
        return cast(Tunables, _overrides(self.rules.spec, self.spec))

    def values(self, overrides: Tunables) -> Mapping[str, Value]:
        return tunable_values(self.spec, overrides)

    def playing(self, overrides: Tunables) -> int | None:
        return seats_playing(self.spec, overrides)

    @property
    def settings(self) -> set[str]:
        nodes = (change.node for change in self.changes if isinstance(change, WrittenChange))
        return {tunable_name(node.tunable) for node in nodes if isinstance(node, tree.Set)}

    @cached_property
    def program(self) -> Program:
        from ashdsl.lower.program import lower

        return lower(self.spec) if self.rules is self else self.rules.program

    @cached_property
    def measured_program(self) -> Program:
        """Without translations, which no measurement reads."""
        from ashdsl.lower.program import lower

        if self.rules is not self:
            return self.rules.measured_program
        return lower(self.spec, speaks=False) if self.spec.script else self.program

    def kernel(self, target: Target | None = None) -> Kernel:
        chosen = target or self.target or targets.PLAY_TARGET
        return kernel_of(chosen, self.printed(chosen, lambda: print_kernel(chosen, self.program)))

    def study_kernel(self, study: Study) -> Kernel:
        """The one place where a study's kernel is chosen."""
        target = self.target or targets.STUDY_TARGET
        searches = any(map(self.spec.searches, study.policies))
        if study.replay or len(study.seeds) < (SEEDS_WORTH_SEARCHING if searches else SEEDS_WORTH_OPTIMIZING):
            text = self.printed(
                f"studies {target}", lambda: print_kernel(target, replace(self.measured_program, plays=False))
            )
            return kernel_of(target, text)

        exact = partial(self._specialized, study, target, is_hasty=False)
        if self.tries_haste(study, target):
            return replace(self._specialized(study, target, is_hasty=True), exact=exact)
        return exact()

    def tries_haste(self, study: Study, target: Target) -> bool:
        return target == targets.STUDY_TARGET and self.spec.suits_haste(study)

    def optimized(self, study: Study, *, is_hasty: bool) -> Program:
        from ashdsl.ir.optimize import specialize
        from ashdsl.lower.hasty import lower_hasty

        if not is_hasty:
            return specialize(self.measured_program, study.name)
        spec = self.rules.spec
        return specialize(lower_hasty(spec, spec.playable_studies[study.name]), study.name)

    def _specialized(self, study: Study, target: Target, *, is_hasty: bool) -> Kernel:
        def make() -> str:
            return print_kernel(target, self.optimized(study, is_hasty=is_hasty))

        name = f"{'hasty' if is_hasty else 'specialized'} {study.name} {target}"
        return kernel_of(target, self.printed(name, make))

    def census_kernel(self) -> Kernel:
        target = self.target or targets.STUDY_TARGET

        def make() -> str:
            from ashdsl.lower.program import lower

            return print_kernel(target, lower(self.rules.spec, census=True))

        return kernel_of(target, self.printed(f"census {target}", make))

    def search_kernel(self, bounds: Bounds, seeded: bool, remembers: bool) -> Kernel:
        def make() -> str:
            from ashdsl.analysis.lifetimes import spent_keys
            from ashdsl.backends.js.printer import print_module
            from ashdsl.link.searching import link_for_search
            from ashdsl.link.symbols import Search

            program = self.measured_program if remembers else self.measured_program.without_notes()
            return print_module(link_for_search(program, Search(bounds, seeded, spent_keys(self.rules.spec))))

        return Kernel("js", self.printed(f"search {bounds} {seeded} {remembers}", make))

    def formulas_module(self) -> str:
        from ashdsl.backends.js.formulas import print_formulas
        from ashdsl.lower.formulas import INPUTS, Formulas

        unit = Formulas()
        named = {
            f"{study.name} {metric.name}": unit.lower(
                f"metric_{metric.name}", metric.formula, metric.aggregates
            )
            for study in self.spec.studies
            for metric in study.metrics
        }
        return print_formulas(unit.program(), INPUTS, named)

    def printed(self, what: str, make: Callable[[], str]) -> str:
        """Text that depends only on `program` and on `what`, from the cache if it is there."""
        rules = self.rules
        if what not in rules._texts:
            rules._texts[what] = DiskCache("kernels").fetch(f"{rules._key} {what}", make)
        return rules._texts[what]

    @cached_property
    def _key(self) -> str:
        changes = (f"{c.span.source.name}:{c.span.start}:{c.span.text}" for c in self.changes)
        return fingerprint(compiler_fingerprint(), self.origin.key, *changes)

    def recordings(self, study: Study) -> RecordingFile:
        assert study.replay
        path, known = Path(study.replay.span.source.path).parent / study.replay.path, self.origin.recordings
        if path not in known:
            known[path] = read_recordings(path, self.origin.read, study.replay.span, self.spec.minstd)
        if study.name not in self._replayed:
            pins = cast(Tunables, dict(study.pins))
            file = known[path].without(self.settings | pins.keys())
            require_tunables(file, lambda tunables: self._problems({**tunables, **pins}))
            self._replayed[study.name] = file
        return self._replayed[study.name]

    def _problems(self, overrides: Tunables) -> Sequence[Diagnostic]:
        try:
            self.values(overrides)
        except InputError as error:
            return error.diagnostics
        return [bad_playing(self.spec)] if self.playing(overrides) is None else []

    def departures(self, overrides: Tunables) -> Tunables:
        """What the spec as written must be given, to have the tunables of this one under the overrides."""
        root = self._root
        written = root.values({})
        following = {tunable.name for tunable in root.spec.tunables if tunable.formula}
        return {
            name: value
            for name, value in cast(Tunables, {**_overrides(root.spec, self.spec), **overrides}).items()
            if name in following or written.get(name, value) != value
        }

    @cached_property
    def pictures(self) -> Mapping[Picture, str]:
        return read_pictures(self.spec.table.pictures, project_folder(self.path), self.origin.read)

    def require_sound(self) -> None:
        """Raises InputError if the spec, or one of its recordings or pictures, is wrong."""
        self.require_recordings()
        self.pictures  # noqa: B018

    def require_recordings(self) -> None:
        for study in self.spec.studies:
            if study.replay:
                self.recordings(study)

    def site(self, site: str) -> Span | None:
        return self.program.sites.get(site)

    def limit(self, site: str) -> Limit | None:
        return self.program.limits.get(site)

    def command_line(self, playthrough: Playthrough) -> str:
        words = ["ashdsl", "run", shown_path(self.path)]
        if playthrough.test:
            words += ["--test", playthrough.test]
        else:
            words += [playthrough.entry, "--seed", str(playthrough.seed)]
            if playthrough.commands or not playthrough.policies:
                words += ["--commands", " ".join(playthrough.commands)]
            if playthrough.policies:
                words += ["--policy", ",".join(playthrough.policies)]
        words += ["--language", playthrough.language] if playthrough.language else []
        for name in self.variants:
            words += ["--variant", name]
        settings = _overrides(self._root.with_variants(self.variants).spec, self.spec)
        if not playthrough.test:
            settings |= dict(
                pair for pair in playthrough.tunables.items() if pair not in self.tunables.items()
            )
        for text in settings_of(settings):
            words += ["--set", text]
        # Chinese needs no quotes, and cmd.exe knows no single ones.
        return " ".join(word if _is_plain(word) else _quoted(word) for word in words)

    def link(self, playthrough: Playthrough) -> str | None:
        if self.rules.changes:
            return None
        moves, settings = " ".join(playthrough.commands), settings_of(playthrough.tunables)
        parts = {"entry": playthrough.entry, "seed": playthrough.seed, "moves": moves, "set": settings}
        return f"{shown_path(generated_folder(self.path) / PROTOTYPE)}#{urlencode(parts, doseq=True)}"

    @property
    def _root(self) -> Compilation:
        return self.parent._root if self.parent else self


def _named_variants(spec: Spec) -> dict[str, Variant]:
    rounds = {f"{rounds.name}.{step.name}": step for rounds in spec.rounds for step in rounds.rounds}
    return {variant.name: variant for variant in spec.variants} | rounds


def _overrides(base: Spec, changed: Spec) -> dict[str, Value]:
    """What `set` lines did. A tunable that still has a formula follows the others in the kernel."""
    plain = {tunable.name: tunable.value for tunable in base.tunables if tunable.formula is None}
    return {
        tunable.name: tunable.value
        for tunable in changed.tunables
        if tunable.formula is None and (tunable.name not in plain or plain[tunable.name] != tunable.value)
    }


def _is_plain(word: str) -> bool:
    return bool(word) and all(char.isalnum() or char in "_-./=,:" for char in word)


def _quoted(word: str) -> str:
    return f'"{word}"' if all(char in " ()" or _is_plain(char) for char in word) else shlex.quote(word)
