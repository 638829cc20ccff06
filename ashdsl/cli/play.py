"""Playing in the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ashdsl.builtins import CONCEDE
from ashdsl.cli import console
from ashdsl.harness.pool import Pool
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.compilation import Compilation
from ashdsl.pipeline.requests import split_commands
from ashdsl.report.terminal import printable
from ashdsl.report.transcript import rejection_text, screen

HELP = "Type a command or its number; :undo takes one back, and :quit stops."


class Sitting:
    """One person, or several in turn, at one playthrough."""

    def __init__(
        self, pool: Pool, compilation: Compilation, playthrough: Playthrough, on_stdout: bool
    ) -> None:
        self._compilation = compilation
        self._playthrough = playthrough
        self._on_stdout = on_stdout
        self._session = pool.session(compilation.kernel(), playthrough)
        self.sent: list[str] = []

    def play(self) -> None:
        self._tell([HELP, *map(str, self._session.trace().opening)])
        while (view := self._waiting()) is not None:
            self._tell(["", *screen(view)])
            self._write(f"{view['active'] or ''}> ")
            line = sys.stdin.readline()
            if not sys.stdin.isatty() or not line:
                self._tell([line.strip()])
            if not line or not all(self._obey(word) for word in split_commands(line)):
                return

    def _waiting(self) -> Mapping[str, Any] | None:
        view = self._session.view()
        return view if view and view["phase"] in ("fight", "scene") else None

    def _obey(self, word: str) -> bool:
        """False once there is no more to play."""
        view = self._waiting()
        if view is None or word in (":q", ":quit"):
            return False
        options = {str(number): option for number, option in enumerate(view["options"], 1)}
        if word in (":u", ":undo"):
            del self.sent[-1:]
            self._session.restart(replace(self._playthrough, commands=tuple(self.sent)))
        elif word.startswith((":", "?")) or (word.isdigit() and word not in options):
            self._tell([HELP + (f" `{CONCEDE}` gives up the fight." if view["phase"] == "fight" else "")])
        else:
            self._send(options[word]["command"] if word in options else word, view)
        return True

    def _send(self, command: str, view: Mapping[str, Any]) -> None:
        step = self._session.send(command)
        self.sent.append(command)
        if step.reason:
            message = next(
                (option["message"] for option in view["options"] if option["command"] == command), None
            )
            self._tell([f"{command}: {rejection_text(self._compilation.spec, step.reason, message)}"])
        self._tell(map(str, step.lines))
        after = self._session.view()
        if after and (fights := after["ledger"][len(view["ledger"]) :]):
            self._tell(f"The fight is {'won' if fight['won'] else 'lost'}." for fight in fights)

    def _tell(self, lines: Iterable[str]) -> None:
        self._write("".join(f"{printable(part)}\n" for line in lines for part in line.split("\n")))

    def _write(self, text: str) -> None:
        if self._on_stdout:
            console.show(text)
        else:
            console.say(text, end="")


def play_in_terminal(
    pool: Pool, compilation: Compilation, playthrough: Playthrough, on_stdout: bool
) -> tuple[str, ...]:
    """Gives the commands that were sent."""
    sitting = Sitting(pool, compilation, playthrough, on_stdout)
    sitting.play()
    return tuple(sitting.sent)
