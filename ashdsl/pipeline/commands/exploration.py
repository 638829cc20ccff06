"""What `explore` does, from names as a user gives them."""

from __future__ import annotations

from collections.abc import Mapping

from ashdsl.analysis import explore as analysis
from ashdsl.analysis.census import Census
from ashdsl.analysis.relevance import Bounds
from ashdsl.analysis.result import Result
from ashdsl.analysis.runner import Runner
from ashdsl.harness.kernel import Kernel
from ashdsl.pipeline.commands.requests import choose_entry, choose_policies, require_seeds
from ashdsl.pipeline.compiling.compilation import Compilation


def explore(
    runner: Runner,
    compilation: Compilation,
    entry: str | None = None,
    seed: int | None = None,
    policy: str | None = None,
    cap: int = analysis.DEFAULT_STATES,
    censuses: Mapping[str, Census] | None = None,
) -> Result:
    spec = compilation.spec
    chosen, policies = choose_entry(spec, entry), choose_policies(spec, policy)
    if seed is not None:
        require_seeds(spec, range(seed, seed + 1), "--seed")

    def kernel(relevant: Bounds) -> Kernel:
        def printed() -> str:
            from ashdsl.backends.js.printer import print_module
            from ashdsl.link.searching import link_for_search
            from ashdsl.link.symbols import Search

            return print_module(link_for_search(compilation.program, Search(relevant, seed is not None)))

        return Kernel("js", compilation.printed(f"search {relevant} {seed is not None}", printed))

    return analysis.explore(runner, compilation, kernel, chosen, seed, policies, cap, censuses)
