"""The kernels beside the baselines and the peers, by processor time."""

from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from ashdsl.ir.optimize import specialize
from ashdsl.pipeline.compiling.compilation import Compilation
from benchmarks import contestants
from benchmarks.contestants import HERE, Contestant, Missing, hosted, in_node, kernel
from benchmarks.table import Row, ratios, require_equal

FIGHT = HERE / "baselines/fight.ash"
SPECS = HERE.parent / "specs"

RANDOM_STORIES = """
study speed {
  play = lighthouse
  policy = random
  seeds = 1..1000
  metric checksum = total(1000 * number(ending) + affection + oil + coins)
}
""".replace(
    "number(ending)",
    "(if ending == ferry then 1 else if ending == cinders then 2 else if ending == dawn then 3 else 4)",
)


class Race:
    """Each round runs every contestant once, in turn, so that a ratio compares neighbours in time."""

    def __init__(self, entries: dict[str, Callable[[], Contestant]], rounds: int) -> None:
        self.missing: dict[str, str] = {}
        field: dict[str, Contestant] = {}
        for name, prepare in entries.items():
            try:
                field[name] = prepare()
            except Missing as reason:
                self.missing[name] = str(reason)
        shared = min(contestant.runs for contestant in field.values())
        require_equal({name: contestant.play(shared)[0] for name, contestant in field.items()})
        self.rates: dict[str, list[float]] = {name: [] for name in field}
        for _ in range(rounds):
            checksums: dict[int, dict[str, int]] = {}
            for name, contestant in field.items():
                checksums.setdefault(contestant.runs, {})[name], rate = contestant.play(contestant.runs)
                self.rates[name].append(rate)
            for alike in checksums.values():
                require_equal(alike)

    def row(self, work: str, ours: str, theirs: str, least: float | None = None) -> Row:
        title = f"{work}: {ours} / {theirs}"
        if reason := self.missing.get(ours) or self.missing.get(theirs):
            return Row(title, [], least, note=reason)
        first, second = self.rates[ours], self.rates[theirs]
        note = f"{median(first):,.0f} and {median(second):,.0f} runs/s"
        return Row(title, ratios(first, second), least, note=note)


def fight(rounds: int, scratch: Path) -> Iterator[Row]:
    race = Race(
        {
            "fight.c": lambda: contestants.fight_in_c(scratch),
            "wasm": lambda: kernel(FIGHT, "speed", "wasm", 2_000_000, scratch),
            "Rulebook": lambda: contestants.fight_in_rulebook(scratch),
            "JS": lambda: kernel(FIGHT, "speed", "js", 2_000_000, scratch),
            "fight.py": contestants.fight_in_python,
            "Python": lambda: kernel(FIGHT, "speed", "py", 50_000, scratch),
        },
        rounds,
    )
    yield race.row("fight", "wasm", "fight.c", 0.8)
    yield race.row("fight", "wasm", "Rulebook", 1.1)
    yield race.row("fight", "JS", "fight.c", 0.5)
    yield race.row("fight", "Python", "fight.py", 0.8)


def deckbuilder(rounds: int, scratch: Path) -> Iterator[Row]:
    spec = SPECS / "deckbuilder.ash"
    race = Race(
        {
            "wasm": lambda: kernel(spec, "health", "wasm", 3000, scratch),
            "Python": lambda: kernel(spec, "health", "py", 100, scratch),
            "JS": lambda: kernel(spec, "health", "js", 3000, scratch),
        },
        rounds,
    )
    yield race.row("deckbuilder under greedy", "wasm", "Python", 30)
    yield race.row("deckbuilder under greedy", "JS", "Python")


def engines(rounds: int, scratch: Path) -> Iterator[Row]:
    compilation = Compilation.open(SPECS / "deckbuilder.ash")
    shipped, optimised = compilation.program, specialize(compilation.measured_program, "health")
    race = Race(
        {
            "kernel.js": lambda: in_node(shipped, "health", 2000, scratch / "shipped.mjs"),
            "Kernel.cs on .NET": lambda: hosted(shipped, "health", "cs", "dotnet", 2000),
            "Kernel.cs on Mono": lambda: hosted(shipped, "health", "cs", "mono", 2000),
            "JS": lambda: in_node(optimised, "health", 3000, scratch / "optimised.mjs"),
            "C# on .NET": lambda: hosted(optimised, "health", "cs", "dotnet", 3000),
        },
        rounds,
    )
    yield race.row("deckbuilder as shipped", "Kernel.cs on .NET", "kernel.js", 1)
    yield race.row("deckbuilder as shipped", "Kernel.cs on Mono", "kernel.js")
    yield race.row("deckbuilder under greedy", "C# on .NET", "JS", 1)


def story(rounds: int, scratch: Path) -> Iterator[Row]:
    spec = scratch / "lighthouse.ash"
    spec.write_text((SPECS / spec.name).read_text(encoding="utf-8") + RANDOM_STORIES, encoding="utf-8")
    race = Race(
        {"wasm": lambda: kernel(spec, "speed", "wasm", 500_000, scratch), "inkjs": contestants.story_in_ink},
        rounds,
    )
    yield race.row("lighthouse at random", "wasm", "inkjs", 500)
