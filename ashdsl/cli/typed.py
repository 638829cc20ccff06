"""Finds the option that a player means by what they typed."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ashdsl.analysis.result import listed
from ashdsl.builtins import CONCEDE
from ashdsl.diagnostics import nearest
from ashdsl.pipeline.commands.requests import split_commands
from ashdsl.report.screen import MOST_OPTIONS, option_text
from ashdsl.report.terminal import printable
from ashdsl.wording.phrases import phrase

Option = Mapping[str, Any]
INDICES = re.compile(r"[0-9,]+")


class NotUnderstood(Exception):
    """Its text says what to type instead."""


def _folded(text: str) -> str:
    return " ".join(split_commands(printable(text))).casefold()


def _labels(option: Option) -> set[str]:
    """The option as the screen shows it, its label alone, and the titles of its pieces."""
    pieces = [arg["piece"] for arg in option["args"] if arg["piece"]]
    titles = " ".join(piece["title"] or piece["design"] for piece in pieces)
    return {_folded(text) for text in (option_text(option), option["label"], titles) if text}


def _indices(option: Option) -> str:
    return ",".join(map(str, option["indices"]))


class Menu:
    """The options of one view, greyed-out ones included."""

    def __init__(self, view: Mapping[str, Any]) -> None:
        self._options: Sequence[Option] = view["options"]
        self._commands = {option["name"] + _indices(option): option["command"] for option in self._options}
        self._commands |= {option["command"]: option["command"] for option in self._options}
        if view["phase"] == "fight":
            self._commands[CONCEDE] = CONCEDE
        self._numbers = {str(number): option["command"] for number, option in enumerate(self._options, 1)}
        self._labelled: dict[str, list[str]] = {}
        for number, option in enumerate(self._options[:MOST_OPTIONS], 1):
            for label in _labels(option):
                self._labelled.setdefault(label, []).append(str(number))

    def pick(self, words: Sequence[str]) -> tuple[str, int]:
        """The command that the first of the words stand for, and how many words that took."""
        if len(words) > 1 and (command := self._by_label(" ".join(words))):
            return command, len(words)
        word = words[0]
        if word in self._numbers:
            return self._numbers[word], 1
        indices: list[str] = []
        used = 1
        while True:
            joined = ",".join(indices)
            for spelling in (word + joined, f"{word.rstrip(',')},{joined}"):
                if spelling in self._commands:
                    return self._commands[spelling], used
            if used == len(words) or not INDICES.fullmatch(words[used]):
                break
            indices += filter(None, words[used].split(","))
            used += 1
        # A label and then numbers would be a guess at what the numbers mean.
        if used == 1 and (command := self._by_label(word)):
            return command, 1
        raise NotUnderstood(self._advice(words, used))

    def _by_label(self, text: str) -> str | None:
        numbers = self._labelled.get(text.casefold(), [])
        if len(numbers) > 1:
            raise NotUnderstood(
                phrase(
                    "`{text}` fits options {numbers}. Type one of those numbers.",
                    text=text,
                    numbers=listed(numbers),
                )
            )
        return self._numbers[numbers[0]] if numbers else None

    def _advice(self, words: Sequence[str], used: int) -> str:
        word, typed = words[0], " ".join(words[:used])
        if word.isdigit():
            return phrase("There is no option {word}.", word=word)
        stem = word.rstrip("0123456789,")
        same = [
            option["command"]
            for option in self._options
            if stem in (option["name"], option["command"].removesuffix(_indices(option)))
        ]
        if same:
            return phrase(
                "`{typed}` is not on offer. Did you mean {names}?",
                typed=typed,
                names=listed([f"`{known}`" for known in same], 6),
            )
        known = [*list(self._commands)[: 10 * MOST_OPTIONS], *self._labelled]
        guess = nearest(" ".join(words), known) or nearest(word, known)
        return phrase("`{word}` is no command here. ", word=word) + (
            phrase("Did you mean `{guess}`?", guess=guess) if guess else phrase("Type ? for help.")
        )
