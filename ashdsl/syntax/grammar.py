"""Lark's parser for `ash.lark`, kept on disk because building it takes about a second."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import io
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import lark
from lark.parsers.lalr_analysis import Shift

from ashdsl.syntax.builder import Builder
from ashdsl.syntax.cache import cache_folder
from ashdsl.syntax.tokens import END, NUMBER, RESERVED, STRING, WORD, Token

Stack = Sequence[int]
"""The states of an LALR parser."""


def grammar_text() -> str:
    package = Path(__file__).parent.parent
    installed = package / "grammar" / "ash.lark"
    return (installed if installed.exists() else package.parent / "grammar" / "ash.lark").read_text("utf-8")


def build_parser(debug: bool = False) -> lark.Lark:
    return lark.Lark(
        grammar_text(),
        parser="lalr",
        lexer="basic",
        start=["start", "inline"],
        keep_all_tokens=True,
        transformer=Builder(),
        debug=debug,
    )


def load_parser() -> lark.Lark:
    key = "\0".join((grammar_text(), Path(__file__).read_text("utf-8"), lark.__version__, sys.version))
    path = cache_folder() / f"parser-{hashlib.sha256(key.encode()).hexdigest()[:32]}.pickle"
    with contextlib.suppress(OSError):
        checksum, _, saved = path.read_bytes().partition(b"\n")
        if checksum == _checksum(saved):
            return lark.Lark.load(io.BytesIO(saved))
    parser = build_parser()
    buffer = io.BytesIO()
    parser.save(buffer)
    saved = buffer.getvalue()
    # The checksum makes a torn write harmless. Where nothing can be written, each command builds its own.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_checksum(saved) + b"\n" + saved)
    return parser


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


class Grammar:
    """Starts parses, and answers what could come next without building anything."""

    def __init__(self, parser: lark.Lark) -> None:
        self._parser = parser
        self.states = self.begin("start").parse_conf.states
        spelt = {terminal.pattern.value: terminal.name for terminal in parser.terminals}
        self.terminals = spelt | {WORD: "NAME", NUMBER: "NUMBER", STRING: "TEXT", END: "END"}
        self.keywords = {
            word: name for word, name in spelt.items() if word.isalpha() and word not in RESERVED
        }
        """The words that are keywords only where they fit."""

    def begin(self, start: str) -> Any:
        """Lark's ParserState, to be fed one token at a time."""
        return self._parser.parse_interactive(start=start).parser_state

    def after(self, stack: Stack, terminal: str) -> Stack | None:
        """The stack once `terminal` is read; None if it cannot come next."""
        states = self.states
        if terminal not in states[stack[-1]]:
            return None
        stack = list(stack)
        while step := states[stack[-1]].get(terminal):
            action, target = step
            if action is Shift:
                return [*stack, target]
            del stack[len(stack) - len(target.expansion) :]
            stack.append(states[stack[-1]][target.origin.name][1])
        return None

    def readings(self, token: Token) -> tuple[str, ...]:
        if token.kind == WORD:
            keyword = self.keywords.get(token.text)
            return (keyword, "NAME", "SPEAKER") if keyword else ("NAME", "SPEAKER")
        if token.kind == STRING:
            return ("TEXT", "QUOTED", "SPEAKER")
        return (self.terminals[token.kind],) if token.kind in self.terminals else ()

    def advance(self, stacks: list[Stack], token: Token) -> list[Stack]:
        """The stacks that `token` leads to, under any of its readings."""
        readings = self.readings(token)
        return [found for stack in stacks for name in readings if (found := self.after(stack, name))]

    def reach(self, stack: Stack | None, tokens: Iterable[Token]) -> int:
        """How many of the tokens can follow; -1 where there is no stack to follow."""
        if stack is None:
            return -1
        stacks, count = [stack], 0
        for token in tokens:
            if not (stacks := self.advance(stacks, token)):
                break
            count += 1
        return count

    def expected(self, stacks: list[Stack]) -> set[str]:
        """The words, signs and kinds of token that can come next."""
        spellings = [*self.terminals.items(), (STRING, "QUOTED")]
        return {text for text, name in spellings if any(self.after(stack, name) for stack in stacks)}


@functools.cache
def grammar() -> Grammar:
    return Grammar(load_parser())
