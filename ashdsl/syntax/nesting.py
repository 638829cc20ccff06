"""Pairs brackets and braces, and decides which newlines end a statement."""

from __future__ import annotations

from ashdsl.builtins import MAX_NESTED_BLOCKS, MAX_NESTED_BRACKETS
from ashdsl.diagnostics import Diagnostic, InputError, Note
from ashdsl.syntax.forms import TOP_LEVEL_WORDS
from ashdsl.syntax.mending import Edit, mended_line
from ashdsl.syntax.strings import too_deep
from ashdsl.syntax.tokens import END, INVALID, MAX_ERRORS, NEWLINE, WORD, Token
from ashdsl.wording.phrases import phrase

LONGEST_LINE = 200
CLOSERS = {"(": ")", "[": "]"}
_STRUCTURE = frozenset(("(", ")", "[", "]", "{", "}", ";", NEWLINE))


def continues_line(tokens: list[Token], index: int) -> bool:
    """Whether the newline before `tokens[index]` does not count."""
    ahead = [token.text for token in tokens[index : index + 2]]
    return bool(ahead) and (ahead[0] in ("else", "->", "{") or ahead in (["won", "->"], ["lost", "->"]))


def mark_statements(tokens: list[Token], depth: int = 0) -> list[Token]:
    """Puts one END after each statement. A bracket with no partner becomes INVALID.

    `depth` is how many brackets and texts the tokens already stand in.
    """
    tokens = [*tokens, tokens[-1].followed_by(";")] if tokens else []
    marked: list[Token] = []
    opened: list[tuple[int, int]] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        kind = token.kind
        if kind not in _STRUCTURE:
            marked.append(token)
        elif kind in CLOSERS:
            if len(opened) + depth >= MAX_NESTED_BRACKETS:
                raise InputError(too_deep(token.span))
            opened.append((index - 1, len(marked)))
            marked.append(token)
        elif opened and kind == CLOSERS[tokens[opened[-1][0]].kind]:
            opened.pop()
            marked.append(token)
        elif opened and kind != NEWLINE:
            # No bracket holds a brace or a `;`. Read on from the first that is open, with newlines counting.
            for place, _ in opened:
                tokens[place] = _unclosed_bracket(tokens[place])
            index, kept = opened[0]
            del marked[kept:], opened[:]
        elif kind in (")", "]"):
            marked.append(_stray(token))
        elif kind == "{":
            marked.append(token)
        elif not opened and not (kind == NEWLINE and continues_line(tokens, index)):
            if marked and marked[-1].kind not in (END, "{"):
                marked.append(token.replaced(END, ";") if token.text == ";" else marked[-1].followed_by(END))
            if kind == "}":
                marked.append(token)
    return marked


def _unclosed_bracket(token: Token) -> Token:
    fix = phrase("Add the `{closers}` that ends it.", closers=CLOSERS[token.kind])
    return token.invalid("UNCLOSED_BRACKET", phrase("This `{kind}` is never closed.", kind=token.kind), fix)


def _stray(token: Token) -> Token:
    opener = {")": "(", "]": "[", "}": "{"}[token.kind]
    fix = phrase("Delete it, or add the `{opener}` that it belongs to.", opener=opener)
    return token.invalid("UNOPENED", phrase("This `{kind}` closes nothing.", kind=token.kind), fix)


def close_brackets(tokens: list[Token]) -> list[Token]:
    """For tokens that were cut short, perhaps inside brackets."""
    opened: list[str] = []
    for token in tokens:
        if token.kind in CLOSERS:
            opened.append(token.kind)
        elif opened and token.kind in _STRUCTURE and token.kind != NEWLINE:
            opened.pop()
    return tokens + [tokens[-1].followed_by(CLOSERS[kind]) for kind in reversed(opened)]


def split_declarations(tokens: list[Token]) -> tuple[list[list[Token]], bool]:
    """Each top-level declaration, with its braces paired by counting and an END; and whether all paired."""
    declarations, was_balanced = [], True
    tokens = tokens.copy()
    opened: list[Token] = []
    first = 0
    for index, token in enumerate(tokens):
        kind = token.kind
        if kind == "{":
            opened.append(token)
            if len(opened) > MAX_NESTED_BLOCKS:
                message = phrase(
                    "Blocks are nested more than {most} deep here, which is the limit.",
                    most=MAX_NESTED_BLOCKS,
                )
                fix = phrase("Move the inner part to a rule.")
                raise InputError(Diagnostic("TOO_DEEP", message, token.span, fix))
        elif kind == "}":
            if opened:
                opened.pop()
            else:
                tokens[index] = _stray(token)
                was_balanced = False
        elif kind == END and not opened:
            declarations.append(tokens[first : index + 1])
            first = index + 1
    if opened:
        closers = [token for brace in reversed(opened) for token in _closing(brace, tokens[-1], None)]
        declarations.append(tokens[first:] + closers)
    return declarations, was_balanced and not opened


def _closing(brace: Token, last: Token, following: Token | None) -> list[Token]:
    closer = last.followed_by("}")
    notes = (Note(phrase("It should be closed before this."), following.span),) if following else ()
    closer.problem = Diagnostic(
        "UNCLOSED_BLOCK",
        phrase("This `{` is never closed."),
        brace.span,
        phrase("Add the `}` that ends it."),
        notes=notes,
    )
    return [closer, last.followed_by(END)]


def pair_by_indentation(tokens: list[Token]) -> list[Token] | None:
    """The tokens with the braces that their indentation calls for; None if that changes nothing.

    Counting can only tell that a brace is missing. Indentation tells which.
    """
    paired: list[Token] = []
    opened: list[tuple[Token, int]] = []
    # The lines that the present one is indented under: their indentation, and where their first END is.
    headers: list[tuple[int, int]] = []
    indent, changes = 0, 0
    for index, token in enumerate(tokens):
        if changes > MAX_ERRORS:
            return None
        starts_statement = index == 0 or tokens[index - 1].kind in (END, "{")
        if starts_statement and (found := _indentation(token)) is not None:
            indent = found
            while opened and _is_outside(tokens, index, indent, opened[-1][1]):
                brace = opened.pop()[0]
                paired += _closing(brace, paired[-1], token)
                changes += 1
            is_indented_body = bool(headers) and headers[-1][0] > indent
            while headers and headers[-1][0] > indent:
                headers.pop()
            if token.kind == "}" and (not opened or opened[-1][1] < indent):
                changes += 1
                if not (is_indented_body and headers and _open_block(paired, headers[-1][1])):
                    paired.append(_stray(token))
                    continue
                opened.append((token, indent))
            if headers and headers[-1][0] == indent:
                headers.pop()
            headers.append((indent, len(paired)))
        if token.kind == "{":
            opened.append((token, indent))
        elif token.kind == "}" and opened:
            if _indentation(token) is None and _closes_too_soon(tokens, index, *opened[-1]):
                token = _stray(token)
                changes += 1
            else:
                opened.pop()
        elif token.kind == INVALID and token.text.startswith('"'):
            # An unclosed text runs to the end of its line, and takes that line's braces with it.
            for _ in range(min(len(opened), token.text.count("}") - token.text.count("{"))):
                opened.pop()
                paired += [token, token.followed_by(END)]
                token = token.followed_by("}")
                changes += 1
            if token.text.rstrip().endswith("{"):
                paired.append(token)
                token = token.followed_by("{")
                opened.append((token, indent))
                changes += 1
        paired.append(token)
    return paired if changes else None


def _indentation(token: Token) -> int | None:
    """None unless the token is the first on its line."""
    text, start = token.source.text, token.start
    while start and text[start - 1] in " \t\u3000\xa0":
        start -= 1
    return len(text[start : token.start].expandtabs(4)) if start == 0 or text[start - 1] == "\n" else None


def _is_outside(tokens: list[Token], index: int, indent: int, block_indent: int) -> bool:
    token = tokens[index]
    if token.kind in ("}", "{") or indent != block_indent:
        return indent < block_indent
    if indent:
        return True
    # Some people indent nothing, so at the margin it takes a declaration.
    following = tokens[index + 1].kind
    is_declaration = following in (WORD, "{") or token.text in TOP_LEVEL_WORDS
    return token.kind == WORD and is_declaration and following != "="


def _closes_too_soon(tokens: list[Token], index: int, brace: Token, block_indent: int) -> bool:
    """Whether the `}` at `index` would end a block of several lines that the next line is still in."""
    if brace.span.line == tokens[index].span.line:
        return False
    for place in range(index + 1, min(index + LONGEST_LINE, len(tokens))):
        if tokens[place].kind != END and (indent := _indentation(tokens[place])) is not None:
            return indent > block_indent or (indent == block_indent and tokens[place].kind == "}")
    return False


def _open_block(paired: list[Token], header: int) -> bool:
    """Puts a `{` at the end of the line that starts at `paired[header]`, if it lacks one."""
    end = next((index for index in range(header + 1, len(paired)) if paired[index].kind == END), None)
    if end is None or paired[end - 1].kind == "}" or any(token.kind == "{" for token in paired[header:end]):
        return False
    brace = paired[end] = paired[end - 1].followed_by("{")
    message = phrase("The lines under this one need a `{` to open their block.")
    brace.problem = Diagnostic("MISSING_BRACE", message, brace.span, mended_line([Edit(brace.span, " {")]))
    return True
