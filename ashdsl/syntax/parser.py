"""A file to its declarations, with all its syntax errors."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ashdsl.builtins import MAX_FILE_BYTES
from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.syntax import tree
from ashdsl.syntax.lexer import lex
from ashdsl.syntax.nesting import mark_statements, pair_by_indentation, split_declarations
from ashdsl.syntax.reader import Reader, read_expression, read_text
from ashdsl.syntax.source import too_large
from ashdsl.syntax.tokens import MAX_ERRORS, WORD, Token

# A huge file is tried in growing parts, so that one full of junk is refused without being read through.
FIRST_PART_TOKENS = 300_000


@dataclass(frozen=True)
class Parsed:
    declarations: tuple[tree.Declaration, ...]
    diagnostics: tuple[Diagnostic, ...]


def parse(source: Source) -> Parsed:
    whole = Span(source, 0, len(source.text))
    try:
        if whole.end > MAX_FILE_BYTES:
            raise too_large(source.path)
        most_tokens = FIRST_PART_TOKENS
        while (parsed := _parse_part(whole, most_tokens)) is None:
            most_tokens *= 6
    except InputError as error:
        return Parsed((_unread(whole),), error.diagnostics)
    return parsed


def parse_expression(source: Source) -> tree.Expr:
    """Raises InputError."""
    return read_expression(Span(source, 0, len(source.text)))


def parse_text(source: Source, start: int, end: int) -> tree.Text:
    """A text that is written without quotes, as in a spreadsheet's cell. Raises InputError."""
    span = Span(source, start, end)
    return tree.Text(span, read_text(span))


def _parse_part(whole: Span, most_tokens: int) -> Parsed | None:
    """None if the first `most_tokens` tokens have no error, and there are more."""
    lexed = lex(whole, most_tokens)
    is_cut = lexed.end < whole.end
    declarations, errors = _read_tokens(mark_statements(lexed.tokens), is_cut)
    if is_cut:
        errors = [error for error in errors if not _is_due_to_cut(error, lexed.tokens)]
    errors = sorted(dict.fromkeys(lexed.diagnostics + errors), key=_position)
    if is_cut and not errors and len(lexed.tokens) >= most_tokens:
        return None
    if is_cut or len(errors) > MAX_ERRORS:
        read_to = declarations.pop().span.start if declarations else 0
        declarations.append(_unread(whole._replace(start=read_to)))
        fix = "Mend the errors above, and run it again. Is this an .ash file?"
        errors[MAX_ERRORS:] = [
            Diagnostic("TOO_MANY_ERRORS", "The rest of the file was not read.", whole.source.path, fix)
        ]
    return Parsed(tuple(declarations), tuple(errors))


def _position(error: Diagnostic) -> int:
    return error.span.start if error.span else 0


def _is_due_to_cut(error: Diagnostic, tokens: list[Token]) -> bool:
    is_unclosed = error.code in ("UNCLOSED_BLOCK", "UNCLOSED_BRACKET")
    return is_unclosed or _position(error) >= min((token.start for token in tokens[-8:]), default=0)


def _read_tokens(tokens: list[Token], is_cut: bool) -> tuple[list[tree.Declaration], list[Diagnostic]]:
    """Where there are errors, braces are also paired by indentation, and the kinder reading wins."""
    try:
        outline = split_declarations(tokens)
    except InputError:
        # Many blocks left open look like deep nesting.
        if not (paired := pair_by_indentation(tokens)):
            raise
        return _read_declarations(split_declarations(paired).declarations)
    counted = _read_declarations(outline.declarations)
    if counted[1] and not is_cut and (paired := pair_by_indentation(tokens)):
        indented = _read_declarations(split_declarations(paired).declarations)
        if 0 < len(indented[1]) < len(counted[1]) + (not outline.was_balanced):
            return indented
    return counted


def _read_declarations(parts: list[list[Token]]) -> tuple[list[tree.Declaration], list[Diagnostic]]:
    kinds = {tokens[1].text for tokens in parts if tokens[0].text == "kind"}
    declarations: list[tree.Declaration] = []
    errors: list[Diagnostic] = []
    for tokens in parts:
        reader = Reader(tokens.copy())
        reader.rule_is_a_kind = "rule" in kinds
        node = reader.read()
        if reader.errors:
            if tokens[0].text not in kinds:
                reader, node = _respelt(tokens, reader, node)
            node = _broken(reader.tokens, node)
            # After an error at the top level, the rest of its line has lost its meaning.
            shared = _line(errors[-1]) if errors and isinstance(declarations[-1], tree.Broken) else None
            errors += [error for error in dict.fromkeys(reader.errors) if _line(error) != shared]
        declarations.append(node)
        if len(errors) > MAX_ERRORS or (len(declarations) > 20 * MAX_ERRORS and _all_broken(declarations)):
            break
    return declarations, errors


def _line(error: Diagnostic) -> int:
    return error.span.line if error.span else 0


def _all_broken(declarations: list[tree.Declaration]) -> bool:
    return all(isinstance(node, tree.Broken) for node in declarations[: -20 * MAX_ERRORS : -1])


def _respelt(
    tokens: list[Token], reader: Reader, node: tree.Declaration | None
) -> tuple[Reader, tree.Declaration | None]:
    from ashdsl.syntax.mistakes import misspelt_declaration

    if isinstance(node, tree.Design) and (repair := misspelt_declaration(tokens)):
        second = Reader(tokens.copy())
        second.apply(repair)
        respelt = second.read()
        if respelt and len(second.errors) <= len(reader.errors):
            return second, respelt
    return reader, node


def _broken(tokens: list[Token], partial: tree.Declaration | None) -> tree.Broken:
    span = tokens[0].span.to(tokens[-1].span)
    keyword = tokens[0].text if tokens[0].text.isidentifier() else ""
    named = tokens[1] if keyword and tokens[1].kind == WORD else None
    words = _words(span) | {token.text for token in tokens if token.kind == WORD}
    return tree.Broken(span, keyword, named and tree.Name(named.span, named.text), words, partial)


def _unread(span: Span) -> tree.Broken:
    return tree.Broken(span, "", None, _words(span), None)


def _words(span: Span) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", span.text))
