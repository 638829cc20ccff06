"""What `explore` does, from names as a user gives them."""

from __future__ import annotations

from ashdsl.analysis import explore as analysis
from ashdsl.analysis.bench import Bench
from ashdsl.analysis.result import Result
from ashdsl.harness.kernel import Kernel
from ashdsl.pipeline.compilation import Compilation
from ashdsl.pipeline.requests import choose_entry, choose_policies, require_seeds


def explore(
    bench: Bench,
    compilation: Compilation,
    entry: str | None = None,
    seed: int | None = None,
    policy: str | None = None,
    cap: int = analysis.DEFAULT_STATES,
) -> Result:
    spec = compilation.spec
    chosen, policies = choose_entry(spec, entry), choose_policies(spec, policy)
    if seed is not None:
        require_seeds(spec, range(seed, seed + 1), "--seed")

    def printed() -> str:
        from ashdsl.backends.js.explorable import print_explorable

        return print_explorable(compilation.program)

    kernel = Kernel("js", compilation.printed("explorable", printed))
    return analysis.explore(bench, compilation, kernel, chosen, seed, policies, cap)
