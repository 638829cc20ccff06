"""Runs Python kernels for the pool, and drives those that have a process of their own. worker.mjs is its
twin, and process.py describes the protocol.

This file is run as a script, and uses the standard library only.
"""

from __future__ import annotations

import hashlib
import json
import os
import queue
import runpy
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import lru_cache
from typing import Any

PART = 500_000
Json = dict[str, Any]
encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
kernels: dict[str, Any] = {}
sessions: list[Run] = []


@lru_cache(maxsize=4)
def cached_lab(kernel: Any, tunables: str, language: str | None) -> Any:
    """A state keeps its language, so each has its own."""
    return kernel.Lab(json.loads(tunables))


def lab_for(kernel: Any, item: Json) -> Any:
    # Keyed by text, because 1 == True.
    return cached_lab(kernel, encode(item["tunables"]), item.get("language"))


class Run:
    """A playthrough whose faults are results."""

    def __init__(self, kernel: Any, item: Json) -> None:
        self.fault_type = kernel.Fault
        self.item = item
        self.fault: list[Any] | None = None
        self.calls: list[str] = []
        self.steps: list[Any] = []
        self.credit = self.looks = 0
        lab = lab_for(kernel, item)
        try:
            self.play = lab.start(item["entry"], item["seed"], item["test"])
        except kernel.Fault as fault:
            if fault.play is None:
                raise
            self.play = fault.play
            self.note(fault)
        if item.get("language"):
            self.play.speak(item["language"])
        self.opening = self.play.status()["lines"]
        self.lines_seen = len(self.opening)

    def attempt(self, member: str, *args: Any) -> Any:
        """What a member of the playthrough returns, or None if it faults."""
        try:
            return getattr(self.play, member)(*args)
        except self.fault_type as fault:
            self.note(fault)
            return None

    def note(self, fault: Any) -> None:
        if not self.fault:
            self.fault = [fault.code, fault.position, fault.site]
            self.calls = list(getattr(fault, "calls", ()))

    def commands(self) -> Iterator[str]:
        for command in self.item["commands"]:
            if self.play.done():
                return
            yield command
        while self.item["policies"] and not self.play.done():
            command = self.attempt("choose", self.item["policies"])
            if command is None:
                return
            yield command

    def step(self, command: str, detailed: bool) -> Any:
        reason = self.attempt("send", command)
        # `status()` copies the whole ledger, which is too much for each of a million steps.
        lines = self.play._call("said_lines")
        said = lines[0 if reason is None else self.lines_seen :]
        self.lines_seen = len(lines)
        digest = self.attempt("digest") if detailed else None
        self.steps.append([command, reason, said, digest] if reason or said or detailed else command)
        return self.steps[-1]

    def trace(self) -> Json:
        status = self.play.status()
        if status["fault"]:
            self.fault = [status["fault"][key] for key in ("code", "position", "site")]
        digest = self.attempt("digest")
        tested = self.item["test"] is not None and not self.fault
        expects = self.attempt("expects", self.item["test"]) if tested else None
        return {
            "opening": self.opening,
            "steps": self.steps,
            "digest": digest,
            "status": status,
            "fault": self.fault,
            "calls": self.calls,
            "expects": expects or [],
            "prompt": self.prompt() if status.get("asking") else None,
        }

    def prompt(self) -> Any:
        """A fault in the view is none of the playthrough's."""
        try:
            return self.play.view()["prompt"]
        except self.fault_type:
            return None

    def look(self, member: str) -> Any:
        """What a pure member returns, or its fault."""
        self.fault = None
        value = self.attempt(member)
        return {"fault": self.fault} if self.fault else value

    def observe(self, command: str | None, reason: str | None, options: Json) -> list[Any]:
        """What parity compares. The state comes last, so that it shows what looking has changed."""
        legal = view = save = events = None
        self.looks += 1
        if self.credit >= 0:
            legal, view, save = self.look("legal"), self.look("view"), self.play.save()
            self.credit -= len(encode([legal, view, save]).encode()) if options["allowance"] else 0
            # Events play commands again, so they are compared ever less often.
            if options.get("told") or self.looks.bit_count() == 1:
                events = self.look("events")
        elif options.get("named"):
            save = self.play.save()
        self.credit += options["allowance"] or 0
        return [command, reason, legal, self.look("digest"), view, save, events, self.play._call("snapshot")]


class Mixer:
    """Seeded legal and illegal commands."""

    def __init__(self, run: Run, mix: Json) -> None:
        self.run = run
        self.mix = mix
        self.state: int = (run.item["seed"] * 7919 + 1) % 2147483646 + 1
        self.rate = mix["rates"][run.item["seed"] % len(mix["rates"])]
        self.sent = [""]

    def below(self, count: int) -> int:
        self.state = self.state * 48271 % 2147483647
        return self.state % count

    def pick(self, words: list[str]) -> str:
        return words[self.below(len(words))]

    def command(self, observed: list[Any]) -> str:
        legal = observed[2] if isinstance(observed[2], list) else []
        if self.below(100) >= self.rate:
            policies = self.run.item["policies"]
            chosen = self.run.attempt("choose", policies) if policies and self.below(10) else None
            if not chosen and observed[2] is None:
                chosen = self.run.attempt("choose", "random")
            self.sent.append(chosen or self.pick(legal or ["concede"]))
            return self.sent[-1]
        offered = [option["command"] for option in (observed[4] or {}).get("options", [])] or self.sent[-1:]
        match self.below(5):
            case 0:
                return self.pick(self.sent)
            case 1:
                return self.pick(self.mix["words"])
            case 2:
                return self.pick(offered) + self.pick(self.mix["suffixes"])
            case 3:
                return self.pick(offered)[:-1]
        allowed = set(legal)
        return self.pick([word for word in offered if word not in allowed] or offered)


def observations(kernel: Any, item: Json, options: Json) -> Iterator[list[Any]]:
    run = Run(kernel, item)
    mixer = Mixer(run, options["mix"]) if options["mix"] else None
    commands = run.commands()
    observed = run.observe(None, None, options)
    yield observed
    for _ in range(options["depth"]):
        was_done = run.play.done()
        command = mixer.command(observed) if mixer else next(commands, None)
        # With no command left, one more look shows what choosing did.
        observed = run.observe(command, None if command is None else run.attempt("send", command), options)
        yield observed
        if was_done or command is None:
            return


def fingerprint(kernel: Any, item: Json, options: Json) -> list[Any]:
    whole, outline, steps = hashlib.sha256(), hashlib.sha256(), 0
    for observed in observations(kernel, item, options):
        command, reason, _, digest, *_ = observed
        steps += command is not None
        whole.update(encode(observed).encode())
        shown = digest if isinstance(digest, str) else digest["fault"][0]
        outline.update(encode([command, reason, shown]).encode())
    return [steps, whole.hexdigest(), outline.hexdigest()]


def played(kernel: Any, item: Json, detailed: bool) -> Run:
    run = Run(kernel, item)
    for command in run.commands():
        run.step(command, detailed)
    return run


def record(kernel: Any, item: Json, _: Json) -> list[Any]:
    run, words, rejected = Run(kernel, item), [], []
    for at, command in enumerate(run.commands()):
        words.append(command)
        is_fighting = run.play._call("fighting")
        if run.attempt("send", command) and not is_fighting:
            rejected.append(at)
    return [item["seed"], words, rejected]


def summarise(kernel: Any, item: Json, start: int, stop: int) -> Any:
    lab, first = lab_for(kernel, item), item["first"]
    if item["recordings"] is None:
        return lab.run(item["study"], first + start, first + stop - 1)
    return lab.replay(item["study"], item["recordings"][start:stop], first + start)


def loop(kernel: Any, item: Json, options: Json) -> Json:
    result = lab_for(kernel, item).loop(options["name"])
    return {**result, "series": result["series"] if options["series"] else []}


def open_session(kernel: Any, item: Json, _: Json) -> None:
    sessions[:] = [played(kernel, item, True)]


OPERATIONS: dict[str, Callable[[Any, Any, Json], Any]] = {
    "play": lambda kernel, item, options: played(kernel, item, options["detailed"]).trace(),
    "record": record,
    "plan": lambda kernel, item, options: lab_for(kernel, item).plan(options["study"]),
    "summary": lambda kernel, item, _: summarise(kernel, item, 0, item["count"]),
    "each": lambda kernel, item, _: [summarise(kernel, item, i, i + 1) for i in range(item["count"])],
    "loop": loop,
    "fingerprint": fingerprint,
    # A snapshot shares the ledger, which goes on growing.
    "observe": lambda kernel, item, options: list(map(deepcopy, observations(kernel, item, options))),
    "open": open_session,
    "send": lambda _, command, __: sessions[0].step(command, True),
    "view": lambda *_: sessions[0].attempt("view"),
    "trace": lambda *_: sessions[0].trace(),
}


def load(key: str, text: str) -> None:
    module = sys.modules[key] = types.ModuleType(key)
    # Python needs a hundred times a file's size to compile it, so a large one is given in parts.
    start = 0
    while start < len(text):
        end = text.find("\n\n\ndef ", start + PART) + 1 or len(text)
        exec(compile(text[start:end], "sim.py", "exec", dont_inherit=True), vars(module))
        start = end
    kernels[key] = module


def answer(request: Json) -> Json:
    kernel = None
    try:
        if "text" in request:
            load(request["kernel"], request["text"])
        elif "command" in request:
            proxy = runpy.run_path(os.path.join(os.path.dirname(__file__), "proxy.py"))
            kernels[request["kernel"]] = proxy["connect"](request["command"])
        kernel = kernels[request["kernel"]]
        operation, began = OPERATIONS[request["operation"]], time.perf_counter()
        results = [operation(kernel, item, request["options"]) for item in request["items"]]
        return {"seconds": time.perf_counter() - began, "results": results}
    except Exception as error:
        refused = kernel is not None and isinstance(error, ValueError | getattr(kernel, "Fault", ValueError))
        # What the proxy raises has the trace of the other process.
        is_told = refused or type(error) is RuntimeError
        message = str(error) if is_told else traceback.format_exc(limit=-4).strip()
        return {"seconds": 0, "error": message, "refused": refused, "loaded": kernel is not None}


def listen(requests: queue.SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    # The parent has gone: stop even in the middle of a run.
    os._exit(0)


def main() -> None:
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(requests,), daemon=True).start()
    while True:
        reply = answer(json.loads(requests.get()))
        sys.stdout.buffer.write(f"\n{encode(reply)}\n".encode(errors="backslashreplace"))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
