"""What the editor has open, its positions, and the diagnostics that it is shown."""

from __future__ import annotations

import asyncio
import os
import re
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls import uris
from pygls.lsp.server import LanguageServer

from ashdsl.diagnostics import Diagnostic, Source, Span
from ashdsl.lsp.project import Project, path_of
from ashdsl.syntax.source import decode, from_text
from ashdsl.wording.language import language, said

TYPING_PAUSE = 0.1
SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


class EditorServer(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls applies partial changes with U+2028 and form feeds as line ends.
        super().__init__("ashdsl", version("ashdsl"), text_document_sync_kind=lsp.TextDocumentSyncKind.Full)
        self.project = Project()
        self.uris: dict[Path, str] = {}
        self.published: dict[Path, list[lsp.Diagnostic]] = {}
        self.edited: set[Path] = set()
        self.pending: asyncio.TimerHandle | None = None
        self.locale: str | None = None

    def said(self, text: str) -> str:
        return said(text, language(self.locale))

    def path(self, uri: str) -> Path:
        # A file that was never saved has no path, so it stands in the working folder.
        path = Path(os.path.abspath(uris.to_fs_path(uri) or re.sub(r"\W", "-", uri)))
        self.uris[path] = uri
        return path

    def uri(self, path: Path) -> str:
        return self.uris.get(path) or Path(os.path.abspath(path)).as_uri()

    def source(self, document: lsp.TextDocumentIdentifier) -> Source:
        path = self.path(document.uri)
        text = self.project.unsaved.get(path)
        return decode(path.read_bytes(), str(path)) if text is None else from_text(text, str(path))

    def offset(self, source: Source, position: lsp.Position) -> int:
        if position.line >= len(source.line_starts):
            return len(source.text)
        offset, units = source.line_starts[position.line], position.character
        for char in source.line_text(position.line + 1):
            units -= self.workspace.position_codec.client_num_units(char)
            if units < 0:
                break
            offset += 1
        return offset

    def range(self, span: Span) -> lsp.Range:
        def position(offset: int) -> lsp.Position:
            place = Span(span.source, offset, offset)
            before = span.source.text[offset - place.column + 1 : offset]
            return lsp.Position(place.line - 1, self.workspace.position_codec.client_num_units(before))

        return lsp.Range(position(span.start), position(span.end))

    def location(self, span: Span) -> lsp.Location:
        return lsp.Location(self.uri(path_of(span.source)), self.range(span))

    def cursor(self, document: lsp.TextDocumentIdentifier, position: lsp.Position) -> tuple[Path, int]:
        source = self.source(document)
        return path_of(source), self.offset(source, position)

    def recheck(self, uri: str | None) -> None:
        """Checks once typing pauses."""
        if uri:
            self.edited.add(self.path(uri))
        if self.pending:
            self.pending.cancel()
        self.pending = asyncio.get_running_loop().call_later(TYPING_PAUSE, self._publish)

    def _publish(self) -> None:
        project = self.project
        project.forget_unopened()
        found: dict[Path, list[lsp.Diagnostic]] = {path: [] for path in (*self.edited, *self.published)}
        for root in sorted({root for path in project.unsaved for root in project.roots(path)}):
            for diagnostic in project.analysis(root).checked.diagnostics:
                path, converted = self._converted(diagnostic, root)
                if converted not in found.setdefault(path, []):
                    found[path].append(converted)
        for path, diagnostics in found.items():
            if path in self.edited or diagnostics != self.published.get(path, []):
                self.text_document_publish_diagnostics(
                    lsp.PublishDiagnosticsParams(self.uri(path), diagnostics)
                )
        self.published = {path: diagnostics for path, diagnostics in found.items() if diagnostics}
        self.edited.clear()

    def _converted(self, diagnostic: Diagnostic, root: Path) -> tuple[Path, lsp.Diagnostic]:
        span, message = diagnostic.span, self.said(diagnostic.message + "\n" + diagnostic.fix).strip()
        if span is None:
            # A whole file is at fault, so the spec's first line has to show it.
            message = f"{diagnostic.place}: {message}" if diagnostic.place else message
            span = Span(Source(str(root), ""), 0, 0)
        notes = [
            lsp.DiagnosticRelatedInformation(self.location(n.span), self.said(n.message))
            for n in diagnostic.notes
        ]
        return path_of(span.source), lsp.Diagnostic(
            range=self.range(span),
            message=message,
            severity=SEVERITIES[diagnostic.severity],
            code=diagnostic.code,
            source="ashdsl",
            related_information=notes or None,
        )
