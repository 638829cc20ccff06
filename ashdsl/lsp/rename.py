"""Renames a name in every file, or says why that would change what a spec means."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lsprotocol.types import LSPErrorCodes
from pygls.exceptions import JsonRpcException

from ashdsl.check.report import Reference
from ashdsl.check.sources.gather import STD
from ashdsl.diagnostics import Span
from ashdsl.lsp.project import Analysis, Project, path_of, place_of
from ashdsl.syntax import tree
from ashdsl.syntax.lexer import lex
from ashdsl.syntax.tokens import RESERVED, STRING
from ashdsl.wording.phrases import phrase

SENT_BY_NAME = ("command", "short name", "choice")


class Refusal(JsonRpcException):
    CODE = LSPErrorCodes.RequestFailed


def renamable(project: Project, path: Path, offset: int) -> list[Reference]:
    found = project.occurrences(path, offset)
    if not found:
        raise Refusal(phrase("There is no declared name here."))
    name = found[0].symbol.name
    if found[0].symbol.role == "tunable":
        raise Refusal(phrase("`{name}` is a word of the language.", name=name))
    for reference in found:
        file = path_of(reference.span.source)
        if file.parent == STD:
            raise Refusal(
                phrase(
                    "`{name}` belongs to `std:{stem}`, which ships with ashdsl.", name=name, stem=file.stem
                )
            )
        if file.suffix.lower() == ".ink":
            raise Refusal(
                phrase("`{name}` is also in {file}. Rename it there by hand.", name=name, file=file.name)
            )
        if file.suffix != ".ash" and file not in project.unsaved:
            raise Refusal(
                phrase(
                    "`{name}` is also in the spreadsheet {file}, which has to be edited by hand.",
                    name=name,
                    file=file.name,
                )
            )
    return found


def rename(project: Project, path: Path, offset: int, new_name: str) -> dict[Path, list[Span]]:
    """The spans to replace with `new_name`, in order."""
    if not new_name.isidentifier() or unicodedata.normalize("NFKC", new_name) in RESERVED:
        raise Refusal(
            phrase(
                "`{new_name}` cannot be a name. Use letters, digits and `_`, and no reserved word.",
                new_name=new_name,
            )
        )
    references = renamable(project, path, offset)
    files = {path_of(reference.span.source) for reference in references}
    analyses = {analysis.root: analysis for file in files for analysis in project.analyses(file)}.values()
    spans = {place_of(reference.span): reference.span for reference in references}
    for analysis in analyses:
        _require_understood(analysis, references[0].symbol.name)
        spans |= {place_of(span): span for span in _sent_words(analysis, references)}
    edits: dict[Path, list[Span]] = {}
    for place in sorted(spans):
        edits.setdefault(place[0], []).append(spans[place])

    after = Project(project.unsaved | {file: _replaced(found, new_name) for file, found in edits.items()})
    for analysis in analyses:
        _require_same_meaning(analysis, after.analysis(analysis.root), new_name)
    return edits


def _replaced(spans: list[Span], new_name: str) -> str:
    text = spans[0].source.text
    starts, ends = [0, *(span.end for span in spans)], [*(span.start for span in spans), len(text)]
    return new_name.join(text[start:end] for start, end in zip(starts, ends, strict=True))


def _require_understood(analysis: Analysis, name: str) -> None:
    """In a line with a syntax error, there is no telling what the name means."""
    known = {place_of(each.span) for each in analysis.checked.references if each.symbol.name == name}
    for node in analysis.sources.declarations:
        if isinstance(node, tree.Broken) and name in node.words:
            for span in _mentions(node.span, name):
                if place_of(span) not in known:
                    where = phrase("line {line} of {name}", line=span.line, name=span.source.name)
                    raise Refusal(
                        phrase(
                            "`{name}` is on {where}, which cannot be read yet. Mend the error first.",
                            name=name,
                            where=where,
                        )
                    )


def _mentions(span: Span, name: str) -> Iterator[Span]:
    in_hole = re.compile(rf"\{{[^}}]*\b{re.escape(name)}\b")
    for token in lex(span).tokens:
        if token.text == name:
            yield token.span
        elif token.kind == STRING and (match := in_hole.search(token.text)):
            yield Span(span.source, token.start + match.end() - len(name), token.end)


def _sent_words(analysis: Analysis, references: list[Reference]) -> list[Span]:
    """A command's name in scripts and in tests' `commands`."""
    symbol = references[0].symbol
    if symbol.role not in SENT_BY_NAME:
        return []
    renamed = {place_of(each.declaration) for each in references if each.declaration}
    others = {
        other.name
        for other in analysis.symbols
        if other.role in SENT_BY_NAME and other.span and place_of(other.span) not in renamed
    }
    names = sorted(others | {symbol.name}, key=len, reverse=True)
    word = re.compile(rf'(?<=["\s])({"|".join(map(re.escape, names))})(?:[0-9]+(?:,[0-9]+)*)?(?=["\s])')
    found = []
    for node in tree.walk(tuple(analysis.sources.readable)):
        match node:
            case (
                tree.Field(name=tree.Name(text="commands"), value=tree.Text(span))
                | tree.ScriptPolicy(script=tree.Quoted(span))
            ):
                words = word.finditer(span.source.text, span.start, span.end)
                found += [Span(span.source, *each.span(1)) for each in words if each[1] == symbol.name]
    if found and symbol.name in others:
        raise Refusal(
            phrase(
                "Line {line} sends `{name}`, and more than one choice has that name.",
                line=found[0].line,
                name=symbol.name,
            )
        )
    return found


def _require_same_meaning(before: Analysis, after: Analysis, new_name: str) -> None:
    def errors(analysis: Analysis) -> Counter[str]:
        return Counter(each.code for each in analysis.checked.diagnostics if each.severity == "error")

    if new_errors := errors(after) - errors(before):
        message = next(each.message for each in after.checked.diagnostics if each.code in new_errors)
        raise Refusal(phrase("That would make an error: {message}", message=message))
    if _bindings(before) != _bindings(after):
        raise Refusal(
            phrase(
                "`{new_name}` already means something in a place where this name is used.", new_name=new_name
            )
        )


def _bindings(analysis: Analysis) -> set[tuple[int, int | None]]:
    """Which mention leads to which, by their order, since a new name moves them all."""
    references = analysis.checked.references
    order = {place: number for number, place in enumerate(sorted({place_of(r.span) for r in references}))}
    return {
        (order[place_of(each.span)], order.get(place_of(each.declaration)) if each.declaration else None)
        for each in references
    }
