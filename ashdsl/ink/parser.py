"""Reads an ink file, line by line."""

from __future__ import annotations

from typing import Final

from ashdsl.diagnostics import Diagnostic, InputError, Source
from ashdsl.ink import nodes as ink
from ashdsl.ink.line_parser import DASH, LineParser
from ashdsl.ink.scanner import MOST_NESTED, WORD
from ashdsl.wording.phrases import phrase

MOST_ERRORS: Final = 50

Statement = ink.Item | ink.Heading | ink.Include


def parse(source: Source) -> tuple[list[Statement], list[ink.Declaration]]:
    """Raises InputError with the first error of each knot or stitch that has one."""
    parser = _Parser(source)
    return parser.file(), list({node.span.start: node for node in parser.declarations}.values())


class _Parser(LineParser):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.declarations: list[ink.Declaration] = []
        """They hold for the whole story, wherever they stand."""

    def file(self) -> list[Statement]:
        found: list[Statement] = []
        errors: list[Diagnostic] = []
        while self.take(r"[ \t\n]*") and self.at < len(self.text) and len(errors) < MOST_ERRORS:
            start = self.at
            try:
                found += self._outer_statement()
            except InputError as error:
                errors += error.diagnostics
                self.at = start
                self.take(r"(?s:.+?)(?=\n[ \t]*=|\Z)")
        if errors:
            raise InputError(*errors)
        return found

    def _outer_statement(self) -> list[Statement]:
        start = self.at
        if self.peek(rf"==|=[ \t]*{WORD}"):
            return [self._heading()]
        if included := self.take(r"INCLUDE[ \t]+([^\n]*)"):
            return [ink.Include(self.span(included.start(1)), included[1].strip())]
        if dashes := self.take(rf"(?:{DASH}[ \t]*)+"):
            depth, label = self._depth_of(dashes[0], start), self._label()
            return [ink.Gather(self.span(start), depth, label)]
        return [*self._statement(is_in_braces=False)]

    def block(self) -> ink.Content:
        items: list[ink.Item] = []
        while self.take(r"[ \t\n]*") and not self.peek(rf"{DASH}|}}|==|=[ \t]*{WORD}|\Z"):
            items += self._statement(is_in_braces=True)
        return tuple(items)

    def _statement(self, *, is_in_braces: bool) -> list[ink.Item]:
        items: list[ink.Item] = []
        if self.peek(r"[*+]"):
            items = [self._choice()]
        elif self.peek("~"):
            items = self._logic()
        elif self.peek(rf"(VAR|CONST|LIST|EXTERNAL)[ \t]+{WORD}"):
            self.declarations.append(self._declaration())
        elif not self.take(r"TODO\b[^\n]*"):
            items = self.diverts() or self._line()
        self._end_line(is_in_braces=is_in_braces)
        return items

    def _end_line(self, *, is_in_braces: bool = False) -> None:
        if not self.sign(r"\n|\Z|(?=})" if is_in_braces else r"\n|\Z"):
            message = phrase("The line should end before this.")
            raise self.error(
                message, phrase("Start a new line, or put `\\` before a sign that is only text.")
            )

    def _line(self) -> list[ink.Item]:
        items = self.with_diverts()
        if not items or isinstance(items[0], ink.Tag):
            return items
        if isinstance(last := items[-1], ink.Text):
            kept = last.text.rstrip(" \t")
            items[-1:] = [ink.Text(last.span, kept)] if kept else []
        return [*items, ink.Newline(last.span)]

    def _depth_of(self, marks: str, start: int) -> int:
        if (depth := len("".join(marks.split()))) > MOST_NESTED:
            raise self.too_deep(start)
        return depth

    def _label(self) -> ink.Name | None:
        return self.bracketed(self.needed_name)[0] if self.peek(rf"\([ \t]*{WORD}[ \t]*\)") else None

    def _choice(self) -> ink.Choice:
        start = self.at
        bullets = self.take(r"(?:\*[ \t]*)+|(?:\+[ \t]*)+")
        assert bullets
        depth, label = self._depth_of(bullets[0], start), self._label()
        self.sign("\n?" if label else "")
        conditions = []
        while self.sign("{"):
            conditions.append(self.formula())
            if not self.sign("}"):
                message = phrase("Braces at the start of a choice hold its condition.")
                raise self.error(
                    message, phrase("Close it with `}`, or put `\\ ` before braces that give text.")
                )
            self.sign("\n?")
        self.sign("")
        first, offered, taken = self.mixed("[]"), [], []
        if self.take(r"\["):
            offered = self.mixed("[]")
            self.expect("]")
            taken = self.mixed("[]")
        is_fallback = not (first or offered or taken)
        taken += [] if self.sign(r"->(?=[ \t]*(?:\n|\Z))") else self.diverts()
        span = self.span(start)
        parts = tuple(first), tuple(offered), (*taken, ink.Newline(span))
        return ink.Choice(span, depth, label, "*" in bullets[0], tuple(conditions), *parts, is_fallback)

    def _logic(self) -> list[ink.Item]:
        self.take(r"~[ \t]*")
        line = self._logic_line(self.at)
        # In ink, a line that calls a function ends what the function printed.
        calls = any(isinstance(node, ink.Call) for node in ink.walk(line))
        return [line, ink.Newline(line.span)] if calls else [line]

    def _logic_line(self, start: int) -> ink.Item:
        if self.take(r"return\b"):
            result = None if self.peek(r"[ \t]*(?:[\n}]|\Z)") else self.formula()
            return ink.Return(self.span(start), result)
        is_temp = bool(self.take(r"temp\b"))
        if not is_temp and not self.peek(rf"{WORD}[ \t]*(?:\+\+|--|[-+]?=(?!=))"):
            if isinstance(call := self.formula(), ink.Call):
                return ink.Evaluate(call.span, call)
            message = phrase("After `~` comes an assignment, a call or `return`.")
            raise self.error(message, phrase("Write, for instance, `~ x = x + 1`."), start)
        name = self.needed_name()
        if not is_temp and (sign := self.sign(r"(\+\+|--|[-+]=)")):
            amount = self.formula() if "=" in sign[1] else ink.Number(self.span(start), 1)
            return ink.Assign(
                self.span(start), name, ink.Binary(self.span(start), sign[1][0], name, amount), False
            )
        self.expect("=")
        value = self.formula()
        return ink.Assign(self.span(start), name, value, is_temp)

    def _heading(self) -> ink.Heading:
        start = self.at
        is_knot = bool(self.peek("=="))
        self.take("=+")
        is_function = is_knot and bool(self.sign(r"function[ \t]"))
        name, params = self.needed_name(), self.bracketed(self._parameter)
        self.sign("=*")
        span = self.span(start)
        self._end_line()
        return ink.Heading(span, "function" if is_function else "knot" if is_knot else "stitch", name, params)

    def _parameter(self) -> ink.Parameter:
        is_ref = bool(self.sign(r"ref[ \t]"))
        self.sign("->")
        name = self.needed_name()
        return ink.Parameter(name.span, name.text, is_ref)

    def _declaration(self) -> ink.Declaration:
        start = self.at
        word, name = self.needed_name().text, self.needed_name()
        if word == "EXTERNAL":
            params = self.bracketed(self._parameter)
            return ink.External(self.span(start), name, params)
        self.expect("=")
        if word != "LIST":
            value = self.formula()
            return ink.Global(self.span(start), name, value, word == "CONST")
        items = [self._list_item(1)]
        while self.take(r"\s*,"):
            items.append(self._list_item(items[-1].value + 1))
        return ink.ListDeclaration(self.span(start), name, tuple(items))

    def _list_item(self, value: int) -> ink.ListItem:
        self.take(r"\s*")
        is_set = bool(self.take(r"\("))
        name = self.needed_name()
        is_open = is_set and not self.sign(r"\)")
        if given := self.sign(r"=[ \t]*(-?[0-9]+)"):
            value = self.whole_number(given[1], given.start(1))
        if is_open:
            self.expect(")")
        return ink.ListItem(name.span, name.text, value, is_set)
