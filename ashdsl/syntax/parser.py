"""A file to its declarations, with all its syntax errors."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ashdsl.builtins import MAX_FILE_BYTES
from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.nodes import without_collecting
from ashdsl.syntax import tree
from ashdsl.syntax.lexer import lex
from ashdsl.syntax.nesting import close_brackets, mark_statements, pair_by_indentation, split_declarations
from ashdsl.syntax.reader import Reader
from ashdsl.syntax.source import too_large
from ashdsl.syntax.tokens import MAX_ERRORS, STRING, WORD, Token
from ashdsl.wording.phrases import phrase

# A huge file is tried in growing parts, so that one full of junk is refused without being read through.
FIRST_PART_TOKENS = 250_000
TOKENS_NEAR_A_CUT = 200


@dataclass(frozen=True)
class Parsed:
    declarations: tuple[tree.Declaration, ...]
    diagnostics: tuple[Diagnostic, ...]
    tokens: Sequence[Token] = ()
    """As the lexer gave them, newlines and comments included."""


@without_collecting()
def parse(source: Source, kinds: Collection[str] = ()) -> Parsed:
    """`kinds` are those that other files declare."""
    whole = Span(source, 0, len(source.text))
    try:
        if whole.end > MAX_FILE_BYTES:
            raise too_large(source.path)
        most_tokens = FIRST_PART_TOKENS
        while (parsed := _parse_part(whole, most_tokens, kinds)) is None:
            most_tokens *= 6
    except InputError as error:
        return Parsed((_unread(whole),), error.diagnostics)
    return parsed


def _parse_part(whole: Span, most_tokens: int, kinds: Collection[str]) -> Parsed | None:
    """None if the first `most_tokens` tokens have no error, and there are more."""
    lexed = lex(whole, most_tokens)
    is_cut = lexed.end < whole.end
    tokens = mark_statements(close_brackets(lexed.tokens) if is_cut else lexed.tokens)
    declarations, errors = _read_tokens(tokens, is_cut, kinds)
    has_more_parts = is_cut and len(lexed.tokens) >= most_tokens
    if has_more_parts:
        errors = [error for error in errors if not _is_due_to_cut(error, lexed.tokens)]
    errors = sorted(dict.fromkeys(lexed.joined_with(errors)), key=_position)
    if has_more_parts and not errors:
        return None
    if is_cut or len(errors) > MAX_ERRORS:
        read_to = declarations.pop().span.start if declarations else 0
        declarations.append(_unread(whole._replace(start=read_to)))
        fix = phrase("Mend the errors above, and run it again. Is this an .ash file?")
        errors[MAX_ERRORS:] = [
            Diagnostic(
                "TOO_MANY_ERRORS", phrase("The rest of the file was not read."), whole.source.path, fix
            )
        ]
    return Parsed(tuple(declarations), tuple(errors), lexed.tokens)


def _position(error: Diagnostic) -> int:
    return error.span.start if error.span else 0


def _is_due_to_cut(error: Diagnostic, tokens: list[Token]) -> bool:
    margin = tokens[-TOKENS_NEAR_A_CUT:][0].start if tokens else 0
    return error.code == "UNCLOSED_BLOCK" or _position(error) >= margin


def _read_tokens(
    tokens: list[Token], is_cut: bool, kinds: Collection[str]
) -> tuple[list[tree.Declaration], list[Diagnostic]]:
    """Where there are errors, braces are also paired by indentation, and the kinder reading wins."""
    try:
        parts, was_balanced = split_declarations(tokens)
    except InputError:
        # Many blocks left open look like deep nesting.
        if not (paired := pair_by_indentation(tokens)):
            raise
        return _read_declarations(split_declarations(paired)[0], kinds)
    counted = _read_declarations(parts, kinds)
    if counted[1] and not is_cut and (paired := pair_by_indentation(tokens)):
        indented = _read_declarations(split_declarations(paired)[0], kinds)
        if 0 < len(indented[1]) < len(counted[1]) + (not was_balanced):
            return indented
    return counted


def _read_declarations(
    parts: list[list[Token]], known: Collection[str]
) -> tuple[list[tree.Declaration], list[Diagnostic]]:
    kinds = {*known, *(tokens[1].text for tokens in parts if tokens[0].text == "kind")}
    declarations: list[tree.Declaration] = []
    errors: list[Diagnostic] = []
    spoilt_until = 0
    for tokens in parts:
        if tokens[0].start < spoilt_until:
            declarations.append(_broken(tokens, None))
            continue
        reader = Reader(tokens.copy())
        reader.starts_with_a_kind = tokens[tokens[0].text == "amend"].text in kinds
        node = reader.read()
        if reader.errors:
            if tokens[0].text not in kinds:
                reader, node = _respelt(tokens, reader, node)
            node = _broken(reader.tokens, node)
            errors += _causes(reader.errors)
            # After an error at the top level, the rest of its line has lost its meaning.
            text = tokens[0].source.text
            spoilt_until = text.find("\n", _position(errors[-1])) % (len(text) + 1)
        declarations.append(node)
        if len(errors) > MAX_ERRORS:
            break
    return declarations, errors


def _causes(errors: list[Diagnostic]) -> list[Diagnostic]:
    """Leaves out what follows from a brace, bracket or quote that has no partner."""
    if any(error.code == "UNCLOSED_BLOCK" for error in errors):
        errors = [error for error in errors if not (error.span and error.span.text in ("->", "else"))]
    by_line: dict[int, list[Diagnostic]] = {}
    for error in dict.fromkeys(errors):
        by_line.setdefault(error.span.line if error.span else 0, []).append(error)
    causes = []
    for on_line in by_line.values():
        unclosed = [error for error in on_line if error.code.startswith("UNCLOSED")]
        # What is wrong before a stray closer says more than the closer does.
        has_stray = any(error.code == "UNOPENED" for error in on_line)
        causes += unclosed[:1] or (on_line[:1] if has_stray else on_line)
    return causes


def _respelt(
    tokens: list[Token], reader: Reader, node: tree.Declaration | None
) -> tuple[Reader, tree.Declaration | None]:
    from ashdsl.syntax.mistakes import misplaced, misspelt_declaration, overdressed_block

    is_picture = tokens[0].text == "picture" and tokens[-2].kind == STRING
    if is_picture or tokens[0].text in ("scene", "ending", "command", "seats"):
        reader.errors = [misplaced(tokens[0])]
        return reader, None
    if repair := overdressed_block(tokens):
        second = Reader(tokens.copy())
        second.apply(repair)
        if (plain := second.read()) and len(second.errors) == 1:
            return second, plain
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
    name = tree.Name(tokens[1].span, tokens[1].text) if keyword and tokens[1].kind == WORD else None
    words = _words(span) | {token.text for token in tokens if token.kind == WORD}
    return tree.Broken(span, keyword, name, words, partial)


def _unread(span: Span) -> tree.Broken:
    return tree.Broken(span, "", None, _words(span), None)


def _words(span: Span) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", span.text))
