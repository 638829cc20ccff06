"""Answers each of an editor's requests."""

from __future__ import annotations

import contextlib
import logging
import os
import re
from collections.abc import Iterator

from lsprotocol import types as lsp

from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.lsp.completion import completions
from ashdsl.lsp.editor import EditorServer
from ashdsl.lsp.hover import hover
from ashdsl.lsp.outline import outline
from ashdsl.lsp.project import path_of, place_of, used_path
from ashdsl.lsp.rename import Refusal, renamable, rename
from ashdsl.syntax import tree
from ashdsl.syntax.formatter import format_source
from ashdsl.syntax.mending import MENDED_LINE, Edit
from ashdsl.syntax.parser import parse

server = EditorServer()


def _is_unexpected(record: logging.LogRecord) -> bool:
    """pygls logs a traceback for each error that it answers with, but a refusal is an ordinary answer."""
    return not (record.exc_info and isinstance(record.exc_info[1], Refusal))


logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_unexpected)


@server.feature(lsp.INITIALIZE)
def note_locale(params: lsp.InitializeParams) -> None:
    server.locale = params.locale


@server.feature(lsp.INITIALIZED)
def start(params: lsp.InitializedParams) -> None:
    note_folders(params)
    method, offers = lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, server.client_capabilities.workspace
    if offers and offers.did_change_watched_files and offers.did_change_watched_files.dynamic_registration:
        options = {"watchers": [{"globPattern": "**/*.{ash,csv,tsv,txt,xlsx,xlsm}"}]}
        server.client_register_capability(lsp.RegistrationParams([lsp.Registration(method, method, options)]))


@server.feature(lsp.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def note_folders(params: lsp.InitializedParams | lsp.DidChangeWorkspaceFoldersParams) -> None:
    # Not the keys, which pygls has unquoted already.
    uris = [folder.uri for folder in server.workspace.folders.values()] or [server.workspace.root_uri]
    server.project.folders = [server.path(uri) for uri in uris if uri]
    server.recheck(None)


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def note_text(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    server.project.unsaved[server.path(uri)] = server.workspace.get_text_document(uri).source
    server.recheck(uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def forget_text(params: lsp.DidCloseTextDocumentParams) -> None:
    server.project.unsaved.pop(server.path(params.text_document.uri), None)
    server.recheck(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def note_disk(params: lsp.DidSaveTextDocumentParams | lsp.DidChangeWatchedFilesParams) -> None:
    server.recheck(None)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=["."]))
def complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    source = server.source(params.text_document)
    analysis = server.project.analysis(server.project.roots(path_of(source))[0])
    items = completions(analysis, source, server.offset(source, params.position))
    for item in items:
        item.detail = item.detail and server.said(item.detail)
        if isinstance(item.documentation, str):
            item.documentation = server.said(item.documentation)
    return items


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def describe(params: lsp.HoverParams) -> lsp.Hover | None:
    source = server.source(params.text_document)
    found = hover(server.project.analyses(path_of(source)), source, server.offset(source, params.position))
    if found is None:
        return None
    return lsp.Hover(
        lsp.MarkupContent(lsp.MarkupKind.Markdown, server.said(found[1])), server.range(found[0])
    )


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def find_definition(params: lsp.DefinitionParams) -> list[lsp.Location]:
    path, offset = server.cursor(params.text_document, params.position)
    found = {
        place_of(each.declaration): each.declaration
        for analysis in server.project.analyses(path)
        for each in analysis.references_at(path, offset)
        if each.declaration
    }
    spans = [*found.values()] or list(used_file(server.source(params.text_document), offset))
    return [server.location(span) for span in spans]


def used_file(source: Source, offset: int) -> Iterator[Span]:
    for node in parse(source).declarations:
        if isinstance(node, tree.Use | tree.Sheet) and node.span.start <= offset <= node.span.end:
            target = used_path(path_of(source), node.path.value)
            if os.path.isfile(target):
                yield Span(Source(str(target), ""), 0, 0)


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def find_references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    found = server.project.occurrences(*server.cursor(params.text_document, params.position))
    with_declaration = params.context.include_declaration
    return [server.location(each.span) for each in found if with_declaration or each.span != each.declaration]


@contextlib.contextmanager
def _refusals_said() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(server.said(refusal.message)) from None


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: lsp.PrepareRenameParams) -> lsp.Range | None:
    path, offset = server.cursor(params.text_document, params.position)
    with _refusals_said():
        spans = [reference.span for reference in renamable(server.project, path, offset)]
    here = (span for span in spans if path_of(span.source) == path and span.start <= offset <= span.end)
    return next(map(server.range, here), None)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def rename_everywhere(params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    with _refusals_said():
        edits = rename(server.project, *server.cursor(params.text_document, params.position), params.new_name)
    changes = {
        server.uri(path): [lsp.TextEdit(server.range(span), params.new_name) for span in spans]
        for path, spans in edits.items()
    }
    return lsp.WorkspaceEdit(changes)


@server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def list_symbols(params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    return list(outline(parse(server.source(params.text_document)).declarations, server.range))


@server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
def format_document(params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    source = server.source(params.text_document)
    try:
        text = format_source(source)
    except InputError:
        return []  # The errors are already on show.
    whole = Span(source, 0, len(source.text))
    return [] if text == source.text else [lsp.TextEdit(server.range(whole), text)]


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
def offer_fixes(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    uri = params.text_document.uri
    path = server.path(uri)
    lines = range(params.range.start.line + 1, params.range.end.line + 2)
    actions = {}
    for analysis in server.project.analyses(path):
        for diagnostic in analysis.checked.diagnostics:
            span, edit = diagnostic.span, quick_fix(diagnostic)
            if span and edit and path_of(span.source) == path and span.line in lines:
                change = lsp.WorkspaceEdit({uri: [lsp.TextEdit(server.range(edit.span), edit.text)]})
                title = server.said(MENDED_LINE + edit.text)
                actions[title] = lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, edit=change)
    return list(actions.values())


def quick_fix(diagnostic: Diagnostic) -> Edit | None:
    span = diagnostic.span
    if span and diagnostic.fix.startswith(MENDED_LINE):
        start, line = span.start - span.column + 1, span.source.line_text(span.line)
        code = Span(span.source, start + len(line) - len(line.lstrip()), start + len(line))
        return Edit(code, diagnostic.fix.removeprefix(MENDED_LINE))
    guess = re.fullmatch(r"Did you mean `(\w+)`\?", diagnostic.fix)
    return Edit(span, guess[1]) if span and guess and span.text.isidentifier() else None
