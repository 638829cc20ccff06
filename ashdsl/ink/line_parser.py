"""Reads what stands within a line: formulas, text, braces and diverts."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Final, Literal, TypeVar

from ashdsl.diagnostics import InputError, Source
from ashdsl.ink import nodes as ink
from ashdsl.ink.scanner import WORD, Scanner, TooDeep
from ashdsl.wording.phrases import phrase

_T = TypeVar("_T")

LARGEST_NUMBER: Final = 2**31
MOST_OPERATORS: Final = 100
# ink binds `-` more tightly than `+`, and `/` than `*`: `3 * 3 / 2` is 3.
_PRECEDENCE: Final = {
    **dict.fromkeys(("and", "or"), 1),
    **dict.fromkeys(("==", "!=", "<=", ">=", "<", ">"), 2),
    **dict.fromkeys(("?", "!?", "^"), 3),
    **{"+": 4, "-": 5, "*": 6, "/": 7, "%": 8},
}
_SYNONYMS: Final = {"&&": "and", "||": "or", "has": "?", "hasnt": "!?", "mod": "%"}
_OPERATOR: Final = r"(&&|\|\||[=!<>]=|!\?|-(?!>)|[<>?^+*/%]|(?:and|or|hasnt|has|mod)\b)"
_MODES: Final = {"!": "once", "&": "cycle", "~": "shuffle", "$": "stopping"}
_ANNOTATION: Final = r"([!&~$]+)|((?:(?:once|cycle|shuffle|stopping)[ \t]*)+):"
_ITEMS: Final = rf"\([ \t]*(?:{WORD}(?:\.\w+)?[ \t]*(?:,[ \t]*{WORD}(?:\.\w+)?[ \t]*)*)?\)"
DASH: Final = r"-(?!>)"


class LineParser(Scanner, ABC):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._operators = 0
        self._braces: dict[tuple[int, str], tuple[ink.Item | InputError, int]] = {}
        """Braces are read in several ways, which without this would multiply as they nest."""

    @abstractmethod
    def block(self) -> ink.Content:
        """Whole lines inside braces, up to a dash or the closing brace."""

    def attempt(self, read: Callable[[], _T]) -> _T | None:
        start = self.at
        try:
            if (found := read()) is not None:
                return found
        except TooDeep:
            raise
        except InputError:
            pass
        self.at = start
        return None

    # Formulas.

    def formula(self) -> ink.Expr:
        self._operators = 0
        return self._operation(0)

    def _operation(self, above: int) -> ink.Expr:
        start, left = self.at, self._operand()
        while found := self.peek(rf"[ \t]*+{_OPERATOR}"):
            operator = _SYNONYMS.get(found[1], found[1])
            if _PRECEDENCE[operator] <= above:
                break
            self.at = found.end()
            self._operators += 1
            if self._operators > MOST_OPERATORS:
                raise self.too_deep(start)
            right = self._operation(_PRECEDENCE[operator])
            left = ink.Binary(self.span(start), operator, left, right)
        return left

    def _operand(self) -> ink.Expr:
        start = self.at
        if self.sign("->"):
            name = self.needed_name(is_dotted=True)
            return ink.Target(self.span(start), name)
        if prefix := self.sign(r"(-)|!|not\b"):
            with self.nested():
                operand = self._operand()
            if prefix[1] and isinstance(operand, ink.Number):
                return ink.Number(self.span(start), -operand.value)
            return ink.Unary(self.span(start), "-" if prefix[1] else "not", operand)
        if self.peek(rf"[ \t]*+{_ITEMS}") and not self.peek(r"[ \t]*+\([ \t]*(true|false)\b"):
            names = self.bracketed(lambda: self.needed_name(is_dotted=True))
            return ink.Items(self.span(start), names)
        if self.sign(r"\("):
            with self.nested():
                inner = self._operation(0)
            self.expect(")")
            return inner
        if self.sign('"'):
            with self.nested():
                content = self.mixed('"')
            self.expect('"')
            return ink.String(self.span(start), tuple(content))
        return self._plain_operand(start)

    def _plain_operand(self, start: int) -> ink.Expr:
        if self.sign(r"[0-9]+\.[0-9]*"):
            return ink.Fraction(self.span(start))
        if digits := self.sign(r"([0-9]+)\b"):
            return ink.Number(self.span(start), self.whole_number(digits[1], start))
        if truth := self.sign(r"(true|false)\b"):
            return ink.Number(self.span(start), truth[1] == "true")
        if not (name := self.name(is_dotted=True)):
            raise self.error(
                phrase("A value is missing here."), phrase("Write a number, a name or a string.")
            )
        if len(name.path) > 1 or not self.peek(r"[ \t]*\("):
            return name
        args = self.arguments()
        return ink.Call(self.span(start), name, args)

    def whole_number(self, digits: str, start: int) -> int:
        if len(digits) > 20 or abs(int(digits)) > LARGEST_NUMBER:
            message = phrase("ink's numbers end at {most:,}.", most=LARGEST_NUMBER - 1)
            raise self.error(message, phrase("Use a coarser unit."), start)
        return int(digits)

    def arguments(self) -> tuple[ink.Expr, ...]:
        with self.nested():
            return self.bracketed(lambda: self._operation(0))

    def bracketed(self, read: Callable[[], _T]) -> tuple[_T, ...]:
        """What stands between brackets and commas; nothing if no bracket opens here."""
        if not self.sign(r"\(") or self.sign(r"\)"):
            return ()
        found = [read()]
        while self.sign(","):
            found.append(read())
        self.expect(")")
        return tuple(found)

    # Text.

    def mixed(self, ends: str = "") -> list[ink.Item]:
        """Text, glue, braces and tags, up to a divert, a `|`, a `}`, the line's end or one of `ends`."""
        items = self._untagged(ends)
        while '"' not in ends and self.peek("#"):
            start = self.at
            self.take(r"#[ \t]*")
            content = self._untagged(ends)
            items.append(ink.Tag(self.span(start), tuple(content)))
        return items

    def _untagged(self, ends: str) -> list[ink.Item]:
        items: list[ink.Item] = []
        while True:
            start = self.at
            special = rf"{{}}|\n\\#{re.escape(ends)}"
            if text := self.take(rf"(?>(?:[^<\-{special}]++|\\.|(?!->|<-|<>)[^{special}])+)"):
                items.append(ink.Text(self.span(start), re.sub(r"\\(.)", r"\1", text[0])))
            elif self.take("<>"):
                items.append(ink.Glue(self.span(start)))
            elif self.peek("{"):
                items.append(self._remembered_braces(ends))
            else:
                return items

    def with_diverts(self, ends: str = "") -> list[ink.Item]:
        items = self.mixed(ends)
        if diverts := self.diverts():
            if items and isinstance(last := items[-1], ink.Text):
                items[-1] = ink.Text(last.span, last.text.rstrip(" \t") + " ")
            items += diverts
        return items

    def diverts(self) -> list[ink.Item]:
        start = self.at
        if self.sign("<-"):
            return [self._divert(start, "thread")]
        found: list[ink.Item] = []
        while not self.sign("->->"):
            if not self.sign("->") or (found and not self.peek(rf"[ \t]*{WORD}")):
                return found
            found.append(self._divert(start, "jump"))
            start = self.at
        onward = self._divert(start, "jump") if self.peek(rf"[ \t]*{WORD}") else None
        return [*found, ink.TunnelReturn(self.span(start), onward)]

    def _divert(self, start: int, way: Literal["jump", "thread"]) -> ink.Divert:
        self._operators = 0
        name, args = self.needed_name(is_dotted=True), self.arguments()
        self.sign("")
        return ink.Divert(
            self.span(start), "tunnel" if way == "jump" and self.peek("->") else way, name, args
        )

    # Braces.

    def _remembered_braces(self, ends: str) -> ink.Item:
        key = (self.at, ends)
        if key not in self._braces:
            try:
                with self.nested():
                    self._braces[key] = self._read_braces(ends), self.at
            except InputError as error:
                self._braces[key] = error, self.at
        found, self.at = self._braces[key]
        if isinstance(found, InputError):
            raise found
        return found

    def _read_braces(self, ends: str) -> ink.Item:
        start = self.at
        self.take(r"\{[ \t]*")
        if annotation := self.take(_ANNOTATION):
            words = {_MODES[sign] for sign in annotation[1] or ""}
            words.update(re.findall("|".join(_MODES.values()), annotation[2] or ""))
            return self._alternatives(start, words, ends)
        subject = self.attempt(self._test)
        if self.sign("\n"):
            return self._long_conditional(start, subject)
        if subject:
            first, *others = self._separated(ends)
            self._close(start)
            if len(others) > 1:
                message = phrase("A condition in a line takes one or two texts.")
                raise self.error(message, phrase("Write `{test: yes|no}`, and `\\|` for a plain bar."), start)
            arms = [
                ink.Arm(subject.span, test, text)
                for test, text in zip((subject, None), (first, *others), strict=False)
            ]
            return ink.Conditional(self.span(start), None, tuple(arms))
        inside = self.at
        if self.attempt(lambda: len(self._separated(ends)) > 1):
            self.at = inside
            return self._alternatives(start, set(), ends)
        self.at = inside
        value = self.formula()
        self._close(start)
        return ink.Insert(self.span(start), value)

    def _close(self, start: int) -> None:
        if not self.sign("}"):
            self.at = start + 1
            message = phrase(
                "This brace is not closed, or holds neither a value, a condition nor alternatives."
            )
            raise self.error(message, phrase("Close it with `}`, or write `\\{` for a plain brace."), start)

    def _test(self) -> ink.Expr | None:
        test = self.formula()
        return test if self.sign(":") else None

    def _separated(self, ends: str) -> list[ink.Content]:
        found = [tuple(self.with_diverts(ends))]
        while self.take(r"\|"):
            found.append(tuple(self.with_diverts(ends)))
        return found

    def _alternatives(self, start: int, words: set[str], ends: str) -> ink.Item:
        arms: list[ink.Content] = []
        if self.sign("\n"):
            while self.take(rf"\s*{DASH}"):
                content = self.block()
                arms.append((ink.Newline(content[0].span), *content) if content else ())
            self.take(r"\s*")
        else:
            arms = self._separated(ends)
        self._close(start)
        is_shuffled = "shuffle" in words
        is_cycle = "cycle" in words or (is_shuffled and "stopping" not in words)
        mode: Literal["stopping", "cycle", "once"]
        mode = "once" if "once" in words else "cycle" if is_cycle else "stopping"
        return ink.Alternatives(self.span(start), mode, is_shuffled, tuple(arms or [()]))

    def _long_conditional(self, start: int, subject: ink.Expr | None) -> ink.Item:
        opening = ink.Newline(self.span(start))
        arms = [ink.Arm(opening.span, None, (opening, *first))] if (first := self.block()) else []
        while self.sign(DASH):
            dash = self.at - 1
            is_else = self.sign(r"else[ \t]*:")
            test = None if is_else else self.attempt(self._test)
            if is_else and subject and not arms:
                arms.append(ink.Arm(opening.span, None, (opening,)))
            arms.append(ink.Arm(self.span(dash), test, (opening, *self.block())))
        self._close(start)
        if subject and arms and not any(arm.test for arm in arms):
            arms[0], subject = ink.Arm(arms[0].span, subject, arms[0].content), None
        if not arms or not all(arm.test for arm in arms[:-1]) or not arms[0].test:
            message = phrase("Each branch here needs a test, and only the last may be `- else:`.")
            raise self.error(
                message, phrase("Start each with `- TEST:`. A gather cannot stand in braces."), start
            )
        return ink.Conditional(self.span(start), subject, tuple(arms))
