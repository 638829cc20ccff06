"""The one layout of a spec. It changes spaces and lines, and never a token.

Which statements share a line is the author's choice: a card's numbers often read best side by side.
"""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.diagnostics import InputError, Source, display_width
from ashdsl.syntax.nesting import continues_line, mark_statements
from ashdsl.syntax.parser import parse
from ashdsl.syntax.tokens import END, NEWLINE, Token

INDENT = "  "
COMMENT_COLUMN = 46
_ENDS_A_VALUE = frozenset(("NAME", "NUMBER", "TEXT", "RPAR", "RSQB", "TRUE", "FALSE", "NONE"))


def format_source(source: Source) -> str:
    """Raises InputError if the source has a syntax error."""
    parsed = parse(source)
    if parsed.diagnostics:
        raise InputError(*parsed.diagnostics)
    text = _Layout(parsed.tokens).text()
    again = parse(Source(source.path, text))
    if again.diagnostics or _meaning(again.tokens) != _meaning(parsed.tokens):
        raise AssertionError(f"formatting would have changed the meaning of {source.path}")
    return text


def _meaning(tokens: Sequence[Token]) -> list[tuple[str, str] | None]:
    return [None if token.kind == END else (token.type, token.text) for token in mark_statements([*tokens])]


def _spread_braces(tokens: Sequence[Token]) -> set[Token]:
    """The braces of each block that takes more than one line."""
    spread: set[Token] = set()
    opened: list[tuple[Token, int, int]] = []
    newlines = contents = 0
    for index, token in enumerate(tokens):
        if token.kind == "{":
            opened.append((token, newlines, contents + 1))
        elif token.kind == "}":
            brace, newlines_before, contents_before = opened.pop()
            if newlines > newlines_before and contents > contents_before:
                spread |= {brace, token}
        elif token.kind == NEWLINE and index + 1 < len(tokens):
            newlines += bool(opened) and not _is_closed_up(tokens, index)
        contents += "#" in token.text if token.kind == NEWLINE else token.kind != ";"
    return spread


def _is_closed_up(tokens: Sequence[Token], index: int) -> bool:
    """Whether the newline at `index` goes: before a `{`, between `}` and `else`, or in an empty block."""
    if "#" in tokens[index].text or index in (0, len(tokens) - 1):
        return False
    before, after = tokens[index - 1].kind, tokens[index + 1].kind
    return after == "{" or (before, after) in (("}", "else"), ("}", "->"), ("{", "}"))


def _without_idle_semicolons(tokens: Sequence[Token]) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        if token.kind == ";" and (not kept or kept[-1].kind in (";", "{", NEWLINE)):
            continue
        if token.kind in (NEWLINE, "}") and kept and kept[-1].kind == ";":
            kept.pop()
        if token.kind == NEWLINE and kept and kept[-1].kind == NEWLINE:
            token = token.replaced(NEWLINE, kept.pop().text + token.text)
        kept.append(token)
    return kept[:-1] if kept and kept[-1].kind == ";" else kept


class _Layout:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = _without_idle_semicolons(tokens)
        self.spread = _spread_braces(self.tokens)
        self.lines: list[str] = []
        self.line: list[str] = []
        self.level = 0
        """The indentation of the line being written."""
        self.blocks = 0
        self.brackets: list[int] = []
        """The indentation of the line on which each open bracket stands."""

    def text(self) -> str:
        gap, previous, is_glued = "", None, False
        for index, token in enumerate(self.tokens):
            if token.kind == NEWLINE:
                gap = "" if _is_closed_up(self.tokens, index) else token.text
                continue
            after_brace = previous is not None and previous.kind == "{" and previous in self.spread
            if previous is None or gap or after_brace or (token.kind == "}" and token in self.spread):
                self._break(gap, index, previous)
            elif not is_glued and _is_spaced(previous, token):
                self.line.append(" ")
            self._write(token)
            is_sign = token.kind == "-" and (previous is None or previous.type not in _ENDS_A_VALUE)
            is_glued = is_sign or token.kind in ("(", "[", ".", "..")
            gap, previous = "", token
        self._comments(gap, 0, may_open_blank=True, may_close_blank=False)
        return "".join(f"{line}\n" for line in self.lines)

    def _write(self, token: Token) -> None:
        self.line.append(token.span.text)
        self.blocks += (token.kind == "{") - (token.kind == "}")
        if token.kind in ("(", "["):
            self.brackets.append(self.level)
        elif token.kind in (")", "]"):
            self.brackets.pop()

    def _break(self, gap: str, index: int, previous: Token | None) -> None:
        """Ends the line, writes the gap's comments, and indents for the token at `index`."""
        kind = self.tokens[index].kind
        is_closer = kind in ("}", ")", "]")
        level = self.brackets[-1] + 1 if self.brackets else self.blocks
        if previous and previous.kind != "}" and kind != "{" and not self.brackets:
            level += continues_line(self.tokens, index)
        after_opener = previous is not None and previous.kind in ("{", "(", "[")
        self._comments(gap, level, may_open_blank=not after_opener, may_close_blank=not is_closer)
        self.level = level - is_closer
        self.line = [INDENT * self.level]

    def _comments(self, gap: str, level: int, may_open_blank: bool, may_close_blank: bool) -> None:
        rows = [row.strip() for row in gap.split("\n")]
        if self.line:
            code, comment = "".join(self.line), rows.pop(0)
            padding = " " * max(2, COMMENT_COLUMN - display_width(code)) if comment else ""
            self.lines.append(code + padding + comment)
        # The last row is the indentation of the next token, unless the file ends in a comment.
        if rows and not rows[-1]:
            rows.pop()
        is_blank_due = False
        for row in rows:
            if row:
                self.lines += [""] * is_blank_due + [INDENT * level + row]
                may_open_blank = True
            is_blank_due = not row and may_open_blank and bool(self.lines)
        self.lines += [""] * (is_blank_due and may_close_blank)


def _is_spaced(previous: Token, token: Token) -> bool:
    if token.kind in ("(", "["):
        return previous.type not in _ENDS_A_VALUE and previous.type != "SCORE"
    if token.kind == "}":
        return previous.kind != "{"
    return token.kind not in (")", "]", ",", ";", ":", ".", "..")
