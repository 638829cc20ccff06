"""Plays the same moves on the reference and on each target, and compares all that can be seen."""

import json
from dataclasses import dataclass, field
from itertools import cycle, pairwise, zip_longest
from typing import NamedTuple

from ashdsl.model import code
from ashdsl.model import spec as model
from tests.reference.playthrough import Playthrough
from tests.reference.values import Fault


class Ask(NamedTuple):
    """A move: the word that a policy chooses. With several policies, each seat has its own."""

    policies: tuple[str, ...]


@dataclass(frozen=True)
class Script:
    entry: str
    seed: int = 1
    moves: tuple[str | int | Ask, ...] = ()
    """An int stands for the legal command at that place, counting round and round."""
    tunables: dict = field(default_factory=dict)
    test: model.Test | None = None


SPOKEN = ("lineId", "tags", "speakerName")
UNSEEN = "(unseen)"
"""In place of a prompt or ranks, where some other part of the view or the status faults."""


class Faulted(NamedTuple):
    code: str
    line: int


class Disagreement(AssertionError):
    pass


def script_of(test, longest=1000):
    moves = test.commands + ((Ask(test.policies),) * longest if test.policies else ())
    return Script(test.entry, test.seed, moves, dict(test.pins), test)


def looks_ahead(spec, policies):
    """The reference has no `after`, `search` or `think`."""
    nodes = code.walk(tuple(spec.underlying(name) for name in policies))
    return any(isinstance(node, code.After | model.SearchPolicy | model.ThinkPolicy) for node in nodes)


def line_of(position):
    return int(position.rpartition(":")[2])


class KernelPlayer:
    def __init__(self, kernel, script, play=None):
        self.kernel, self.script = kernel, script
        try:
            if play is None and script.test:
                play = kernel.Lab(script.tunables).start(script.entry, script.seed, script.test.name)
            elif play is None:
                play = kernel.start(script.entry, script.seed, script.tunables)
        except kernel.Fault as fault:
            play = fault.play
        self.play = play

    def call(self, member, *args):
        try:
            return getattr(self.play, member)(*args)
        except self.kernel.Fault as fault:
            return Faulted(fault.code, line_of(fault.position))

    def status(self):
        status = self.play.status()
        if fault := status["fault"]:
            status["fault"] = Faulted(fault["code"], line_of(fault["position"]))
        # The reference knows no translations. A view has the whole lines.
        status["lines"] = [{key: line[key] for key in line if key not in SPOKEN} for line in status["lines"]]
        status["broken"] = sorted(status["broken"])
        status["accounts"] = {c["name"]: [c["value"], c["charges"]] for c in status["channels"]}
        if "ranks" in status and any(channel["perLoss"] is None for channel in status["channels"]):
            status["ranks"] = UNSEEN
        return {"asking": None} | status

    def expects(self):
        return self.call("expects", self.script.test.name)

    def extras(self):
        """What the reference does not have."""
        view = self.call("view")
        prompt = UNSEEN if isinstance(view, Faulted) else view.get("prompt")
        return {"save": json.loads(self.play.save()), "view": view, "prompt": prompt}


class ReferencePlayer:
    def __init__(self, spec, script):
        self.test = script.test
        self.has_ranks = any(
            isinstance(node, model.Standing) or (isinstance(node, code.Lookup) and node.name == "rank")
            for node in code.walk(spec)
        )
        given = self.test.given if self.test else ()
        self.play = Playthrough(spec, script.entry, script.seed, script.tunables, given)

    def call(self, member, *args):
        sound = self.play.fault is None
        try:
            result = getattr(self.play, member)(*args)
        except Fault as fault:
            return self.faulted(fault)
        return self.faulted(self.play.fault) if sound and self.play.fault else result

    @staticmethod
    def faulted(fault):
        return fault and Faulted(fault.code, fault.span.line)

    def status(self):
        play = self.play
        return {
            "fault": self.faulted(play.fault),
            **{name: getattr(play, name) for name in ("phase", "ending", "won", "ended", "encounter")},
            "rejects": play.rejects,
            "scene": play.scene and play.scene.name,
            "active": play.decider and play.decider.design,
            "asking": play.waiting and play.waiting.question.name,
            "broken": sorted(play.broken),
            "lines": [dict(line) for line in play.lines],
            "ledger": list(play.ledger),
            "accounts": {
                c.name: [play.accounts[c.name], {x.name: play.accounts[x.name] for x in c.charges}]
                for c in play.spec.channels
            },
        } | ({"ranks": self.call("ranks")} if self.has_ranks else {})

    def expects(self):
        return self.call("expects", self.test)

    def extras(self):
        return {"prompt": self.call("prompt")}


def transcript(spec, player, script, every_step=True):
    """A frame for the start, and one for each move. Without `every_step`, only the last is a full one."""
    frames = [look(player) if every_step else {}]
    for move in script.moves:
        if player.call("done") or (word := word_for(spec, player, move)) is None:
            break
        reason = player.call("send", word) if isinstance(word, str) else None
        frames.append({"word": word, "reason": reason} | (look(player) if every_step else {}))
    if not every_step:
        frames[-1] |= look(player)
    if script.test and not frames[-1]["fault"]:
        frames[-1]["expects"] = player.expects()
    return frames


def word_for(spec, player, move):
    if isinstance(move, Ask):
        seat = spec.game.seats.names.index(player.status()["active"]) if len(move.policies) > 1 else 0
        return player.call("choose", move.policies[min(seat, len(move.policies) - 1)])
    if isinstance(move, int):
        legal = player.call("legal")
        return legal[move % len(legal)] if type(legal) is list and legal else "concede"
    return move


def look(player):
    frame = player.status()
    return frame | {"legal": player.call("legal"), "digest": player.call("digest")} | player.extras()


def first_difference(left, right, path=""):
    if isinstance(left, dict) and isinstance(right, dict) and left.keys() == right.keys():
        pairs = [(f"{path}.{key}", left[key], right[key]) for key in left]
    elif type(left) is list and type(right) is list and len(left) == len(right):
        pairs = [(f"{path}[{i}]", a, b) for i, (a, b) in enumerate(zip(left, right, strict=True))]
    else:
        # In Python, True == 1.
        return None if left == right and type(left) is type(right) else f"{path}: {left!r} against {right!r}"
    return next(filter(None, (first_difference(a, b, where) for where, a, b in pairs)), None)


def compare(transcripts):
    """Each against the one before it, on the keys that the earlier one has."""
    for earlier, later in pairwise(transcripts):
        words = []
        for left, right in zip_longest(
            transcripts[earlier], transcripts[later], fillvalue={"word": "(the end)"}
        ):
            words.append(str(left.get("word", "(start)")))
            left = {key: UNSEEN if right.get(key) == UNSEEN else value for key, value in left.items()}
            right = {key: right.get(key) for key in left}
            if json.dumps(left, sort_keys=True) != json.dumps(right, sort_keys=True):
                difference = first_difference(left, right)
                raise Disagreement(f"{earlier} and {later} differ after {' '.join(words)}\n{difference}")


def play_everywhere(built, script, reference=True, every_step=True):
    """The transcript that all agree on."""
    players = {"reference": ReferencePlayer(built.spec, script)} if reference else {}
    players |= {target: KernelPlayer(kernel, script) for target, kernel in built.kernels.items()}
    transcripts = {
        name: transcript(built.spec, player, script, every_step) for name, player in players.items()
    }
    compare(transcripts)
    return transcripts["py"]


def relay(built, script):
    """A playthrough that is saved and loaded on the next target at each move equals one that never is."""
    kernels = cycle(built.kernels.values())
    steady, runner = (KernelPlayer(built.kernels["py"], script) for _ in range(2))
    for move in (*script.moves, "concede"):
        kernel = next(kernels)
        runner = KernelPlayer(kernel, script, kernel.load(runner.play.save()).copy())
        compare({"steady": [look(steady)], "reloaded": [look(runner)]})
        if steady.play.done():
            break
        word = word_for(built.spec, steady, 0 if isinstance(move, Ask) else move)
        assert steady.call("send", word) == runner.call("send", word)


def lines_said(frames):
    accepted = [frame for frame in frames if frame.get("reason") is None]
    return [
        f"{line['speaker']}: {line['text']}" if line["speaker"] else line["text"]
        for frame in accepted
        for line in frame["lines"]
    ]
