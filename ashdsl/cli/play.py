"""Playing in the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ashdsl.analysis.elements import Arrays
from ashdsl.analysis.rejections import rejection_text
from ashdsl.analysis.standings import Rivals
from ashdsl.builtins import CONCEDE
from ashdsl.cli import console
from ashdsl.cli.typed import Menu, NotUnderstood
from ashdsl.harness.pool import Pool
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.commands.requests import split_commands
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.report.screen import screen, translated
from ashdsl.report.terminal import printable
from ashdsl.report.transcript import fight_texts
from ashdsl.wording.language import said
from ashdsl.wording.phrases import phrase

HELP = phrase("Type a command, its number or its label; :undo takes one back, and :quit stops.")


class Sitting:
    """One person, or several in turn, at one playthrough."""

    def __init__(
        self, pool: Pool, compilation: Compilation, playthrough: Playthrough, on_stdout: bool
    ) -> None:
        self._compilation = compilation
        self._playthrough = playthrough
        self._on_stdout = on_stdout
        self._session = pool.session(compilation.kernel(), playthrough)
        self._rivals = Rivals.of(compilation, playthrough.tunables)
        self._arrays = Arrays(compilation.spec).in_views
        language = compilation.spec.script.languages.get(playthrough.language or "")
        self._names = language.names if language else {}
        self._sent: list[str] = []

    def play(self) -> tuple[str, ...]:
        """Gives the commands that were sent."""
        self._tell([HELP, *map(str, self._session.trace().opening)])
        while (view := self._waiting()) is not None:
            self._tell(["", *screen(*translated(view, self._arrays, self._names))])
            self._write(f"{view['active'] or ''}> ")
            line = sys.stdin.readline()
            if not sys.stdin.isatty() or not line:
                self._tell([line.strip()])
            if not line or not self._obey(split_commands(line)):
                break
        return tuple(self._sent)

    def _waiting(self) -> Mapping[str, Any] | None:
        view = self._session.view()
        return view if view and view["phase"] in ("fight", "scene") else None

    def _obey(self, words: Sequence[str]) -> bool:
        """Follows a line up to the first word that fails. False once there is no more to play."""
        while words:
            view = self._waiting()
            if view is None or words[0] in (":q", ":quit"):
                return False
            used, has_worked = self._obey_first(words, view)
            words = words[used:]
            if not has_worked:
                self._tell([phrase("Not played: {words}", words=" ".join(words))] if words else [])
                break
        return True

    def _obey_first(self, words: Sequence[str], view: Mapping[str, Any]) -> tuple[int, bool]:
        """How many words it used, and whether it worked."""
        if words[0] in (":u", ":undo"):
            del self._sent[-1:]
            self._session.restart(replace(self._playthrough, commands=tuple(self._sent)))
            return 1, True
        if words[0].startswith((":", "?")):
            self._tell(
                [
                    HELP
                    + (
                        phrase(" `{concede}` gives up the fight.", concede=CONCEDE)
                        if view["phase"] == "fight"
                        else ""
                    )
                ]
            )
            return 1, False
        try:
            command, used = Menu(view).pick(words)
        except NotUnderstood as advice:
            # It is not sent, since a rejection counts in `rejects` and may be charged.
            self._tell([str(advice)])
            return 0 if len(words) > 1 else 1, False
        if command != "".join(words[:used]):
            self._tell([phrase("{typed} is {command}", typed=" ".join(words[:used]), command=command)])
        return used, self._send(command, view)

    def _send(self, command: str, view: Mapping[str, Any]) -> bool:
        step = self._session.send(command)
        self._sent.append(command)
        if step.reason:
            message = next(
                (option["message"] for option in view["options"] if option["command"] == command), None
            )
            self._tell(
                [
                    phrase(
                        "{command}: {rejection_text}",
                        command=command,
                        rejection_text=rejection_text(self._compilation.spec, step.reason, message),
                    )
                ]
            )
        if after := self._session.view():
            results = [fight["won"] for fight in after["ledger"][len(view["ledger"]) :]]
            self._tell(fight_texts(self._rivals, results, after.get("ranks")))
        self._tell(map(str, step.lines))
        return step.reason is None

    def _tell(self, lines: Iterable[str]) -> None:
        self._write("".join(f"{printable(part)}\n" for line in lines for part in said(line).split("\n")))

    def _write(self, text: str) -> None:
        if self._on_stdout:
            console.show(text)
        else:
            console.say(text, end="")
