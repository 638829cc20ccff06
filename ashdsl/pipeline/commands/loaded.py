"""The object that `ashdsl.load` gives."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ashdsl.analysis.playthroughs import run_result
from ashdsl.analysis.result import json_of_all
from ashdsl.analysis.runner import Runner
from ashdsl.analysis.sweeps import settings_of
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import Refusal, Target
from ashdsl.harness.pool import Pool
from ashdsl.pipeline.commands import requests
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.targets import ALL_TARGETS
from ashdsl.wording.phrases import phrase

Settings = Mapping[str, int | bool | str]


class LoadedSpec:
    """Each method takes the flags of its command, and returns what `--format json` prints.

    What makes the command exit with 1 is under the key `errors`.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._compilation = Compilation.open(Path(path))
        self.name = self._compilation.spec.name

    def run(
        self,
        entry: str | None = None,
        *,
        seed: int = 1,
        commands: str | Sequence[str] = (),
        policy: str | None = None,
        set: Settings | None = None,
        variant: str | None = None,
        target: Target | None = None,
        language: str | None = None,
    ) -> dict[str, Any]:
        compilation = self._changed(variant, set, target)
        words = requests.split_commands(commands) if isinstance(commands, str) else commands
        playthrough = requests.playthrough_of(compilation, entry, seed, words, policy)
        playthrough = replace(playthrough, language=requests.choose_language(compilation.spec, language))
        with _runner(None, 1) as runner:
            trace = runner.pool.play(compilation.kernel(), playthrough)
            result = run_result(runner, compilation, playthrough, trace)
        return requests.with_input_warnings(runner, result, compilation).json()

    def measure(
        self,
        name: str | None = None,
        *,
        seeds: str | range | None = None,
        set: Settings | None = None,
        variant: str | None = None,
        target: Target | None = None,
        jobs: int | None = None,
    ) -> dict[str, Any]:
        with _runner(seeds, jobs) as runner:
            results = requests.measure(runner, self._changed(variant, set, target), name)
        return json_of_all(results) if name is None else results[0].json()

    def review(
        self,
        *,
        base: str | None = None,
        seeds: str | range | None = None,
        set: Settings | None = None,
        variant: str | None = None,
        target: Target | None = None,
        jobs: int | None = None,
    ) -> dict[str, Any]:
        compilation, settings = self._changed(None, None, target), settings_of(set or {})
        with _runner(seeds, jobs) as runner:
            return requests.review(runner, compilation, [variant] if variant else [], settings, base).json()

    def _changed(self, variant: str | None, settings: Settings | None, target: Target | None) -> Compilation:
        if target is not None and target not in ALL_TARGETS:
            fix = phrase("Use one of {all_targets}.", all_targets=", ".join(ALL_TARGETS))
            raise InputError(
                Diagnostic("UNKNOWN_TARGET", phrase("There is no target `{target}`.", target=target), fix=fix)
            )
        compilation = replace(self._compilation, target=target) if target else self._compilation
        return compilation.with_variants([variant] if variant else []).with_settings(
            settings_of(settings or {})
        )


@contextlib.contextmanager
def _runner(seeds: str | range | None, jobs: int | None) -> Iterator[Runner]:
    with Pool(jobs) as pool:
        try:
            yield requests.with_seeds(Runner(pool), seeds)
        except Refusal as error:
            raise InputError(Diagnostic("REFUSED", str(error))) from None
