"""Where the cursor stands in the grammar. It reads only what is before it, which need not parse."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ashdsl.diagnostics import Source, Span
from ashdsl.syntax.grammar import Stack, grammar
from ashdsl.syntax.lexer import lex
from ashdsl.syntax.nesting import continues_line
from ashdsl.syntax.tokens import INVALID, NEWLINE, STRING, Token

# Text up to a hole that is still open.
_OPEN_HOLE = re.compile(r'"(?>(?:[^"\\{]++|\\.|\{[^{}]*+\})*)\{(?=[^{}"]*$)')

TIMINGS = ("before", "instead", "after")


@dataclass(frozen=True)
class Cursor:
    headers: list[list[Token]]
    """The start of each statement whose block is open, outermost first."""
    line: list[Token]
    """The statement so far, without the word being typed. In a text's `{…}`, the value so far."""
    locals: list[Token]
    """The names that these, and the `let`s still in scope, seem to declare."""
    expected: set[str]
    open_text: Token | None = None
    """The text that the cursor is in, unless it is in a `{…}` of it."""
    in_hole: bool = False
    """Whether it is in a text's `{…}`."""


def cursor_at(source: Source, offset: int) -> Cursor | None:
    """None in a comment."""
    while offset and ("_" + source.text[offset - 1]).isidentifier():
        offset -= 1
    tokens = lex(Span(source, 0, offset)).tokens
    last = tokens[-1] if tokens and tokens[-1].end == offset else None
    if last and last.kind == NEWLINE and "#" in last.text.rpartition("\n")[2]:
        return None
    headers, line, lets = _open_statements(tokens)
    locals_ = [*lets, *(token for statement in (*headers, line) for token in _declared(statement))]
    if last and last.kind in (INVALID, STRING) and last.text[0] == '"':
        if hole := _OPEN_HOLE.match(last.text):
            line = lex(Span(source, last.start + hole.end(), offset)).tokens
            return Cursor(headers, line, locals_ + _declared(line), _expected("inline", line), in_hole=True)
        if last.kind == INVALID:
            return Cursor(headers, line[:-1], [], set(), last)
    path = [token for statement in (*headers, line) for token in statement]
    return Cursor(headers, line, locals_, _expected("start", path))


def _open_statements(tokens: list[Token]) -> tuple[list[list[Token]], list[Token], list[Token]]:
    headers: list[list[Token]] = []
    lets: list[list[Token]] = [[]]
    line: list[Token] = []
    brackets = 0
    for index, token in enumerate(tokens):
        if token.kind == "{":
            headers.append([*line, token])
            lets.append([])
            line, brackets = [], 0
        elif token.kind == "}" and headers:
            lets.pop()
            line, brackets = [*headers.pop(), token], 0
        elif token.kind == ";" or (token.kind == NEWLINE and not brackets):
            if token.kind == ";" or not continues_line(tokens, index + 1):
                lets[-1] += line[1:2] if line and line[0].kind == "let" else []
                line, brackets = [], 0
        elif token.kind != NEWLINE:
            brackets = max(0, brackets + (token.kind in ("(", "[")) - (token.kind in (")", "]")))
            line.append(token)
    return headers, line, [name for scope in lets for name in scope]


def _declared(statement: list[Token]) -> list[Token]:
    """`for x`, `(x in`, `(x:`, a reaction's arguments, and those before the `=` of a score or a charge."""
    kinds = [token.kind for token in statement]
    equals = kinds.index("=") if "=" in kinds else 0
    if ")" in kinds and statement[0].text in TIMINGS:
        equals = kinds.index(")")
    elif kinds[:1] == ["let"]:
        equals = 0
    return [
        statement[index]
        for index in range(1, len(statement) - 1)
        if kinds[index - 1] in ("for", "(", ",")
        and (kinds[index + 1] in ("in", ":") or (kinds[index + 1] in (",", ")") and index < equals))
    ]


def _expected(start: str, tokens: list[Token]) -> set[str]:
    stacks: list[Stack] = [grammar().begin(start).state_stack]
    for token in tokens:
        stacks = grammar().advance(stacks, token)
    return grammar().expected(stacks)
