"""One trial for each kind of input. A trial says how far its mutant got, and raises if it found a bug."""

import io
import json
import zipfile
from functools import cache
from pathlib import Path

from ashdsl.analysis.measuring import measurables, measured_result, run_count
from ashdsl.analysis.runner import Runner
from ashdsl.analysis.sweeps import point_count
from ashdsl.diagnostics import InputError
from ashdsl.model.spec import Sweep
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.recordings import read_recordings
from ashdsl.report.markdown import to_markdown
from tests.backends.verifier import problems
from tests.fuzz.mutations import ENCODINGS, mutate_bytes, mutate_json, mutate_text
from tests.parity.summaries import agreed, loop_everywhere
from tests.parity.targets import ROOT, Built, build_file
from tests.parity.transcript import (
    Ask,
    KernelPlayer,
    Script,
    compare,
    looks_ahead,
    play_everywhere,
    script_of,
    transcript,
)

# The longer a spec takes to compile, the less often it is drawn.
EXAMPLES = {
    "feedback": 6,
    "minimal": 8,
    "expedition": 8,
    "campaign": 8,
    "lost_property": 6,
    "duel": 4,
    "lighthouse": 2,
    "deckbuilder": 1,
    "kuhn": 6,
    "bids": 6,
    "four": 3,
    "skirmish": 1,
}
WAITING = ["flow", "reactions", "results", "waiting"]
"""The conformance cases whose saves hold the most kinds of frame."""
TABLE = ROOT / "tests/conformance/cases/table.ash"
"""It has each form of line that a `table` or a `help` can have."""
SHEET_SPEC = b"""\
enum suit { red; green }
kind card { cost = 0; rare = false; colour = red; var marks = 0; text = "{self.cost}" }
card from "SHEET"
game g {
  zone hand of card
  setup { copy every card to hand; shuffle hand }
  command play(c in hand) { say "{c} {c.text} {c.cost} {c.rare} {c.colour} {c.marks}"; remove c }
}
"""
SHEET = [
    ["name", "title", "text", "cost", "rare", "colour"],
    ["strike", "打击", "Deal {self.cost * 2}", 1, False, "green"],
    ["guard", "Guard, raised", None, 12, True, None],
    ["余烬", None, 'A "hot" one', -3, None, "red"],
]


@cache
def example_text(name):
    return (ROOT / "specs" / name).read_text("utf-8")


def draw_example(random, without=()):
    names = [name for name in EXAMPLES if name not in without]
    return random.choices(names, [EXAMPLES[name] for name in names])[0]


def draw_moves(random, count, policies=()):
    """Mostly legal."""
    others = ["concede", "p9", "e", "nope", *(Ask((name,)) for name in policies)]
    return tuple(
        random.randrange(30) if random.random() < 0.7 else random.choice(others) for _ in range(count)
    )


class Trial:
    def __init__(self, random, pool):
        self.random, self.pool = random, pool
        self.files = {}
        """The mutant, to be kept if it finds a bug."""

    def read(self, path):
        if path.name in self.files:
            return self.files[path.name]
        if path.name == "lighthouse.jsonl":
            return example_text(path.name)[:4000].rpartition("\n")[0].encode()
        if path.suffix == ".svg":
            return b'<svg xmlns="http://www.w3.org/2000/svg"/>'
        raise FileNotFoundError(2, "No such file or directory")

    def compiled(self, name):
        """None if it is refused, with errors that can be shown."""
        try:
            compilation = Compilation.open(Path(name), read=self.read)
            if compilation.spec.variants and self.random.random() < 0.3:
                compilation = compilation.varied(self.random.choice(compilation.spec.variants))
            compilation.require_sound()
        except InputError as error:
            assert error.diagnostics and all(d.place and d.render().encode() for d in error.diagnostics)
            return None
        assert all(warning.render().encode() for warning in compilation.warnings)
        return compilation

    def spec(self):
        name = f"{draw_example(self.random)}.ash"
        text = example_text(name) if self.random.random() < 0.9 else TABLE.read_text("utf-8")
        if self.random.random() < 0.5:
            text = text.replace('use "std:combat"', (ROOT / "ashdsl/std/combat.ash").read_text("utf-8"))
        self.files[name] = mutate_text(self.random, text)
        if not (compilation := self.compiled(name)):
            return "refused"
        built = Built(compilation.spec)
        assert not problems(built.program)
        # Printing and loading the kernels takes ten times as long as all that came before.
        if self.random.random() < 0.65:
            return "lowered"
        self.play(built)
        if self.random.random() < 0.3:
            self.measure(compilation)
        return "run"

    def play(self, built):
        spec, random = built.spec, self.random
        policies = [policy.name for policy in spec.policies if not looks_ahead(spec, [policy.name])]
        if spec.entries:
            entry = spec.default_entry or random.choice(spec.entries).name
            script = Script(entry, random.randint(1, 999), draw_moves(random, 25, policies))
            if spec.tests and random.random() < 0.2:
                script = script_of(random.choice(spec.tests), longest=25)
            play_everywhere(built, script, reference=not looks_ahead(spec, policies), every_step=False)
        for loop in spec.loops:
            loop_everywhere(built, loop.name)

    def measure(self, compilation):
        runner = Runner(self.pool, seeds=range(1, 3))
        if items := list(measurables(compilation.spec).values()):
            item = self.random.choice(items)
            try:
                large = isinstance(item, Sweep) and point_count(item) > 500
                if not large and run_count(runner, compilation, item) < 500:
                    result = measured_result(runner, compilation, item)
                    assert json.dumps(result.json()) and to_markdown(result)
            except InputError as error:
                assert str(error)

    def sheet(self):
        random = self.random
        rows = [list(row) for row in SHEET]
        if random.random() < 0.3:
            mutate_json(random, rows)
            rows = [row if isinstance(row, list) else [row] for row in rows]
        if random.random() < 0.1:
            name, data = "cards.xlsx", mutate_workbook(random)
        else:
            name, separator = "cards.csv", random.choice(",,;\t")
            text = "\n".join(separator.join(map(csv_cell, row)) for row in rows) + "\n"
            data = mutate_text(random, text.encode(errors="replace").decode())
        self.files |= {name: data, "sheet.ash": SHEET_SPEC.replace(b"SHEET", name.encode())}
        if not (compilation := self.compiled("sheet.ash")):
            return "refused"
        if random.random() < 0.9:
            return "checked"
        play_everywhere(Built(compilation.spec), Script("g", moves=(0, 0, 0)))
        return "run"

    def recording(self):
        random = self.random
        lines = random.sample(example_text("lighthouse.jsonl").splitlines(), 2)
        records = [json.loads(line) | {"seed": 7} for line in lines]
        if random.random() < 0.6:
            mutate_json(random, records)
            text = "\n".join(map(json.dumps, records))
            data = text.encode(random.choice(["utf-8"] * 20 + ENCODINGS))
        else:
            data = mutate_text(random, "\n".join(map(json.dumps, records)))
        self.files["mutant.jsonl"] = data
        built = build_file("specs/lighthouse.ash")
        try:
            file = read_recordings(Path("mutant.jsonl"), self.read, built.spec.studies[0].span, minstd=False)
        except InputError as error:
            assert all(d.place and d.render().encode() for d in error.diagnostics)
            return "refused"
        recordings = [[r.seed, list(r.commands), list(r.rejected)] for r in file.recordings]
        replays = {target: lab.replay("recorded", recordings, 0) for target, lab in labs(built).items()}
        agreed(replays, "a replay")
        return "run"

    def save(self):
        random = self.random
        if random.random() < 0.5:
            path = f"specs/{draw_example(random, without=['feedback'])}.ash"
            text = saved(path, random.randrange(12))
        else:
            path = f"tests/conformance/cases/{random.choice(WAITING)}.ash"
            text = random.choice(saved_at_questions(path))
        built = build_file(path)
        if random.random() < 0.85:
            mutate_json(random, value := json.loads(text))
            text = json.dumps(value)
        else:
            text = mutate_bytes(random, text.encode()).decode(errors="replace")
        self.files[f"{Path(path).stem}.save.json"] = text.encode()
        plays = {target: loaded(kernel, text) for target, kernel in built.kernels.items()}
        agreed({target: {"opens": play is not None} for target, play in plays.items()}, "a save")
        if plays["py"] is None:
            return "refused"
        script = Script("", moves=(Ask(("random",)),) * 4)
        players = {
            target: KernelPlayer(built.kernels[target], script, play) for target, play in plays.items()
        }
        compare(
            {target: transcript(built.spec, p, script, every_step=False) for target, p in players.items()}
        )
        return "run"


@cache
def labs(built):
    return {target: kernel.Lab({}) for target, kernel in built.kernels.items()}


@cache
def saved(path, seed):
    """After a number of moves that grows with the seed."""
    built = build_file(path)
    numbers = [(t.name, t.value) for t in built.spec.tunables if type(t.value) is int]
    play = built.kernels["py"].start(built.spec.default_entry, seed + 1, dict(numbers[:1]))
    for _ in range(seed * seed // 3):
        if not play.done():
            play.send(play.choose("random"))
    return play.save()


@cache
def saved_at_questions(path):
    """At each one that the tests of the spec reach."""
    built, saves = build_file(path), []
    for test in built.spec.tests:
        player = KernelPlayer(built.kernels["py"], script_of(test))
        for word in test.commands:
            saves += [player.play.save()] if player.status()["asking"] else []
            player.call("send", word)
    return saves


def loaded(kernel, text):
    try:
        return kernel.load(text)
    except ValueError:
        return None


def csv_cell(value):
    text = "" if value is None else str(value)
    return '"' + text.replace('"', '""') + '"' if set(text) & set(',";\t') else text


@cache
def workbook_parts():
    import openpyxl

    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in SHEET:
        book.active.append(row)
    book.save(data)
    with zipfile.ZipFile(data) as archive:
        # The properties hold the time of day, which would make each seed's mutants differ from run to run.
        return {name: archive.read(name) for name in archive.namelist() if "docProps" not in name}


def mutate_workbook(random):
    parts, data = dict(workbook_parts()), io.BytesIO()
    name = random.choice([*parts, *["xl/worksheets/sheet1.xml"] * 10])
    parts[name] = mutate_text(random, parts[name].decode())
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return mutate_bytes(random, data.getvalue()) if random.random() < 0.15 else data.getvalue()
