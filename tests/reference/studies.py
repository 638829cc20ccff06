"""Studies: what each run leaves behind, and the metrics of that."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from ashdsl.model import code
from ashdsl.model import spec as model
from tests.reference.evaluator import Evaluator
from tests.reference.playthrough import Playthrough, deep_stack
from tests.reference.values import OPERATORS, Fault, Piece, divide, plain


@dataclass
class Row:
    metric: model.Metric
    key: str | int | None
    constants: list
    samples: list
    """For each aggregate, its value by run."""

    @property
    def name(self):
        return self.metric.name if self.key is None else f"{self.metric.name}[{self.key}]"

    def scope(self, world):
        rows = self.metric.rows
        return {rows.local: world.constant(self.key, rows.local.type)} if rows else {}


class Measurement:
    def __init__(self, spec, name, changes=None):
        self.spec = spec
        self.study = next(study for study in spec.studies if study.name == name)
        self.changes = dict(changes or {}) | dict(self.study.pins)
        self.marks = defaultdict(list)
        self.faults = {}
        self.rows = []
        world = Evaluator(spec, 1, self.changes)
        self.sides = len(world.playing()) if self.study.rotated else 1 + self.study.swapped
        for metric in self.study.metrics:
            for key in row_keys(world, metric.rows):
                row = Row(metric, key, [], [{} for _ in metric.aggregates])
                row.constants = [world.afresh(constant, row.scope(world)) for constant in metric.constants]
                self.rows.append(row)

    def run(self, numbers):
        study = self.study
        for number in numbers:
            seed, turn = divmod(number, self.sides)
            play = Playthrough(self.spec, study.entry, seed, self.changes)
            play.swapped = turn > 0
            play.play_out(study.policies, turn if study.swapped or study.rotated else None)
            self.note(number, play)
        return self

    def replay(self, recordings):
        for number, words in enumerate(recordings):
            play = Playthrough(self.spec, self.study.entry, 1, self.changes)
            for word in words:
                at_choice = play.phase == "scene"
                if play.send(word) and at_choice and not play.fault:
                    play.phase = "blocked"
            if not play.done():
                play.phase = "blocked"
            self.note(number, play)
        return self

    @deep_stack()
    def note(self, number, play):
        try:
            if play.fault:
                raise play.fault
            seen = [] if play.phase == "blocked" else list(self.observe(play))
        except Fault as fault:
            self.faults[number] = fault
            return
        for samples, value in seen:
            samples[number] = value
        end = ("blocked", play.scene.name if play.scene else "") if play.phase == "blocked" else ("runs", "")
        for mark in [end, *(("broken", n) for n in play.broken), *(("branch", n) for n in play.branches)]:
            self.marks[mark].append(number)

    def observe(self, play):
        for row in self.rows:
            for aggregate, samples in zip(row.metric.aggregates, row.samples, strict=True):
                with play.meanwhile(steps=0):
                    if play.holds(aggregate.where, row.scope(play)):
                        yield samples, play.run(aggregate.value, row.scope(play))

    def metrics(self):
        return {row.name: self.blank_or(row) for row in self.rows}

    def blank_or(self, row):
        try:
            return self.formula(row.metric.formula, row)
        except ArithmeticError:
            return None

    def formula(self, node, row):
        """The forms that the examples use."""
        match node:
            case code.Literal():
                return node.value
            case code.ConstantRef():
                return row.constants[node.index]
            case code.Function(name="abs"):
                return abs(self.formula(node.args[0], row))
            case code.Arithmetic():
                value = self.formula(node.first, row)
                for step in node.steps:
                    value = OPERATORS[step.operator](value, self.formula(step.operand, row))
                return value
            case code.StudyValue(name="coveragePermille"):
                story = next(story for story in self.spec.stories if story.name == self.study.entry)
                taken = sum(kind == "branch" for kind, _ in self.marks)
                return 1000 * taken // len(story.branch_names)
            case code.StudyValue():
                return sum(len(runs) for (kind, _), runs in self.marks.items() if kind == node.name)
            case code.AggregateRef():
                aggregate = row.metric.aggregates[node.index]
                percent = aggregate.percent and self.formula(aggregate.percent, row)
                return summarise(aggregate.name, list(row.samples[node.index].values()), percent)
        raise NotImplementedError(node)


def row_keys(world, rows):
    if rows is None:
        return [None]
    if isinstance(rows, model.RangeRows):
        numbers = range(world.run(rows.low, {}), world.run(rows.high, {}) + 1)
        values = [world.numbered(number, rows.local.type) for number in numbers]
    else:
        values = world.playing() if rows.kind == "seat" else world.every[rows.kind].pieces
    return [plain(value) for value in values if world.holds(rows.where, {rows.local: value})]


def summarise(name, values, percent):
    runs = len(values)
    if name == "total":
        return sum(values)
    if not values:
        raise ArithmeticError
    if name == "entropy":
        counts = Counter(v.design if isinstance(v, Piece) else v for v in values).values()
        return int(1000 * sum(c / runs * math.log2(runs / c) for c in counts))
    if name == "percentile":
        return sorted(values)[max(1, -(-percent * runs // 100)) - 1]
    if name in ("mean", "permille"):
        return divide(sum(values) * (1000 if name == "permille" else 1), runs)
    return min(values) if name == "lowest" else max(values)
