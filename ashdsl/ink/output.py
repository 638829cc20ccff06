"""Where text goes: into the story's lines, or onto the tape.

No field can hold a text. So the label of a choice, if it has to be worked out before it is shown, is kept as
a row of numbers, each standing for a piece of text. `helpers.ash.jinja` reads them back.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Literal

from ashdsl.diagnostics import Span
from ashdsl.ink.expressions import Expressions
from ashdsl.ink.making import At, Operand
from ashdsl.ink.values import (
    BAND,
    MARKED_FALSE,
    MARKED_TRUE,
    Sort,
    Value,
    marks_blanks,
    places_of,
    strings_of,
)
from ashdsl.syntax import tree
from ashdsl.syntax.marks import Mark

Part = str | tree.Expr
"""A formula here gives a number."""


class Token(IntEnum):
    """Where the band of each sort of number on the tape starts. A 0 ends a text."""

    SKIPPED = 4 * BAND
    GLUE = 5 * BAND
    BREAK = 6 * BAND
    BLANK = 7 * BAND
    PADDING = 8 * BAND
    """Blanks after words, which the end of a function does not trim."""
    WORDS = 9 * BAND
    NUMBER = 10 * BAND
    """0 is in the middle of this band."""


def merged(parts: Sequence[Part]) -> list[Part]:
    groups = itertools.groupby((part for part in parts if part != ""), lambda part: isinstance(part, str))
    return [each for is_text, group in groups for each in (["".join(map(str, group))] if is_text else group)]


def trimmed(parts: Sequence[Part]) -> tuple[str, list[Part], str]:
    """The blanks before, what is left, and the blanks after."""
    core, before, after = merged(parts), "", ""
    if core and isinstance(first := core[0], str):
        core[0] = first.lstrip(" \t")
        before = first[: len(first) - len(first.lstrip(" \t"))]
    if core and isinstance(last := core[-1], str):
        core[-1] = last.rstrip(" \t")
        after = last[len(last.rstrip(" \t")) :]
    return before, merged(core), after


def collapsed(parts: Sequence[Part]) -> list[Part]:
    return [re.sub("[ \t]+", " ", part) if isinstance(part, str) else part for part in parts]


class Output(Expressions):
    is_taping = False
    label_mark: Mark | None = None
    """The tags of the choice whose label is being taped. Its first words carry them."""

    @property
    def _is_heard(self) -> bool:
        """The blanks of a function that prints nothing else would all be trimmed."""
        return self.flow.role != "function" or self.facts.knows(self.flow, "prints")

    def prints(self) -> None:
        if self.flow.role == "function":
            self.facts.learn(self.flow, "prints")

    def _tape(self, name: str, span: Span, *args: Operand) -> None:
        self.act(At(span).run(self.unit.helper("tape", name), *args))

    def token(self, band: Token, text: str, span: Span) -> int:
        mark = self.label_mark if band == Token.WORDS else None
        code = self.unit.code(band, "\n".join((text, *(mark.tags if mark else ()))))
        self.unit.tokens.setdefault(code, tree.Text(mark.span if mark else span, (text,), mark))
        self.label_mark = None if mark else self.label_mark
        return code

    def space(self, mark: Literal["break", "glue"], span: Span) -> None:
        if mark == "glue":
            self.prints()
        if self._is_heard and self.is_taping:
            self._tape(f"tape_{mark}", span)
        elif self._is_heard:
            self.act(tree.Compose(span, mark, None))

    def say(self, parts: Sequence[Part], span: Span) -> None:
        before, core, after = trimmed(parts)
        if core:
            self.prints()
        if not self._is_heard:
            return
        if not self.is_taping:
            self.act(*[tree.Compose(span, "space", None)] * bool(before))
            if core:
                self.act(tree.SayPart(span, None, At(span).text(*collapsed(core)), None, bool(after)))
            return
        if before:
            self._tape("tape_one", span, self.token(Token.BLANK, before, span))
        for part in core:
            if isinstance(part, str):
                self._tape("tape_one", span, self.token(Token.WORDS, part, span))
            else:
                self._tape("tape_number", span, part)
        if after:
            self._tape("tape_one", span, self.token(Token.PADDING, after, span))

    def show(self, value: Value, span: Span) -> None:
        at, shape = At(span), value.shape
        if Sort.LIST in shape:
            self._show_list(value, span)
            return
        if {Sort.NUMBER, Sort.TEST} <= shape:
            self.facts.learn(None, "marked")
        word = self.held(Value(shape, (self.word(value),))).words[0] if shape else at.expr(0)
        texts = [(self.unit.code_of(each), each.text, each.span) for each in strings_of(shape) if each.text]
        texts += [(self.unit.code_of(place), place.path, span) for place in places_of(shape)]
        if Sort.TEST in shape:
            false, true = (MARKED_FALSE, MARKED_TRUE) if Sort.NUMBER in shape else (0, 1)
            texts += [(false, "false", span), (true, "true", span)]
        arms = []
        for code, text, written in texts:
            with self.apart() as lines:
                self.say([text], written)
            arms.append((at.compare(word, "==", code), lines))
        if Sort.NUMBER in shape:
            with self.apart() as lines:
                self.say([word], span)
            arms.append((at.compare(word, "<", BAND) if marks_blanks(shape) else at.expr(True), lines))
        self.lines += at.branch(arms)

    def _show_list(self, value: Value, span: Span) -> None:
        at, lists = At(span), self.unit.lists
        code = lists.at(span)
        items, index = code.items(self.held(value).words), self.fresh("item")
        if not lists.entries:
            return
        with self.apart() as comma:
            self.say([", "], span)
        with self.apart() as turn:
            self.lines += at.when(at.compare(index, ">", code.end("lowest", items)), *comma)
            if self.is_taping:
                tokens = (self.token(Token.WORDS, item.name, item.span) for item, _ in lists.entries)
                self._tape("tape_one", span, at.call("nth", index, *tokens))
            else:
                self.act(tree.SayPart(span, None, code.call("item_name", index), None, False))
        every = tree.Range(span, at.expr(0), code.end("highest", items))
        self.lines.append(
            tree.For(
                span,
                tree.Binding(span, at.name(index), every, code.call("has", index, *items)),
                None,
                tuple(turn),
            )
        )

    @contextmanager
    def function_output(self, span: Span) -> Iterator[None]:
        """Around a call: ink trims the line breaks at both ends of what a function prints."""
        self.prints()
        if self.is_taping:
            start = self.let(tree.Name(span, self.unit.helper("tape", "taped")))
            yield
            self._tape("tape_trim", span, start)
        else:
            self.act(tree.Compose(span, "open", None))
            yield
            self.act(tree.Compose(span, "close", None))

    @contextmanager
    def taping(self, span: Span) -> Iterator[tree.Name]:
        """Gives where on the tape the text starts."""
        was_taping, self.is_taping = self.is_taping, True
        yield self.let(tree.Name(span, self.unit.helper("tape", "taped")))
        self._tape("tape_one", span, 0)
        self.check_room(span)
        self.is_taping = was_taping

    def taped_text(self, start: Operand, span: Span) -> tree.Text:
        return At(span).text(At(span).call(self.unit.helper("tape", "tape_text"), start))

    def rewind(self, start: Operand, span: Span) -> None:
        self._tape("rewind", span, start)
