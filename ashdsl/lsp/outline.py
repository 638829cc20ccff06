"""A file's declarations and their members, for the editor's outline."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import assert_never

from lsprotocol.types import DocumentSymbol, Range, SymbolKind

from ashdsl.diagnostics import Span
from ashdsl.syntax import tree


def _kind(node: tree.Item) -> SymbolKind | None:
    """None for what the outline leaves out."""
    match node:
        case tree.Kind() | tree.Channel() | tree.Loop():
            return SymbolKind.Class
        case tree.Design() | tree.Beat() | tree.Variant() | tree.Broken():
            return SymbolKind.Object
        case tree.Game() | tree.Expedition() | tree.Story():
            return SymbolKind.Module
        case tree.Study() | tree.Sweep() | tree.Rounds() | tree.Scene():
            return SymbolKind.Namespace
        case tree.Params() | tree.State() | tree.Seats():
            return SymbolKind.Struct
        case tree.Rule() | tree.Test() | tree.Setup():
            return SymbolKind.Function
        case tree.ScorePolicy() | tree.ScriptPolicy() | tree.SearchPolicy() | tree.RandomPolicy():
            return SymbolKind.Function
        case tree.AppliedPolicy() | tree.ThinkPolicy() | tree.WithoutPolicy():
            return SymbolKind.Function
        case tree.Tournament() | tree.Impact():
            return SymbolKind.Namespace
        case tree.Hook() | tree.Reaction() | tree.Command() | tree.Choice():
            return SymbolKind.Method
        case tree.Field() | tree.Tally() | tree.Charge():
            return SymbolKind.Field
        case tree.Enum():
            return SymbolKind.Enum
        case tree.Name():
            return SymbolKind.EnumMember
        case tree.Zone():
            return SymbolKind.Array
        case tree.Signal():
            return SymbolKind.Event
        case tree.Invariant():
            return SymbolKind.Boolean
        case tree.Metric():
            return SymbolKind.Number
        case tree.Use() | tree.Sheet() | tree.Rng() | tree.Targets() | tree.Set() | tree.Amend():
            return None
        case tree.StmtBase() | tree.Rename():
            return None
        case tree.Outcome() | tree.Digest() | tree.DigestField() | tree.Show() | tree.Shown() | tree.Limit():
            return None
        case tree.Fight() | tree.Phase() | tree.Goto() | tree.Otherwise() | tree.SceneFight():
            return None
        case tree.Score() | tree.Threshold() | tree.Axis() | tree.Expect():
            return None
        case tree.Standing() | tree.Playing():
            return None
        case tree.Table() | tree.Help():
            return SymbolKind.Struct
        case _:
            assert_never(node)


def outline(nodes: Iterable[tree.Item], to_range: Callable[[Span], Range]) -> Iterator[DocumentSymbol]:
    for written in nodes:
        node = written.partial or written if isinstance(written, tree.Broken) else written
        node = node.declaration if isinstance(node, tree.Amend) else node
        if (kind := _kind(node)) is None:
            continue
        word = written.span.text[:80].replace("{", " ").partition(" ")[0].strip()
        name = node if isinstance(node, tree.Name) else getattr(getattr(node, "command", node), "name", None)
        name = node.rule if isinstance(node, tree.Reaction) else name
        if name is None and isinstance(node, tree.Broken):
            continue
        title = f" {node.title.value}" if isinstance(node, tree.Design) and node.title else ""
        yield DocumentSymbol(
            name=name.text if name else type(node).__name__.lower(),
            kind=kind,
            range=to_range(written.span),
            selection_range=to_range((name or node).span),
            detail=word + title if name and name.span.start > written.span.start else None,
            children=[*outline(getattr(node, "members", ()), to_range), *_lines(node, to_range)],
        )


def _lines(block: tree.Item, to_range: Callable[[Span], Range]) -> Iterator[DocumentSymbol]:
    for line in block.lines if isinstance(block, tree.Table | tree.Help) else ():
        match line:
            case tree.Area(word=name):
                span, kind, detail = name.span, SymbolKind.Namespace, None
            case tree.Look():
                span, kind, detail = line.kind.span, SymbolKind.Class, "kind"
            case tree.Picture():
                span, kind, detail = line.subject.span, SymbolKind.File, "picture"
            case tree.Meaning():
                span, kind, detail = line.term.span, SymbolKind.String, None
            case _:
                continue
        yield DocumentSymbol(
            name=span.text,
            kind=kind,
            range=to_range(line.span),
            selection_range=to_range(span),
            detail=detail,
        )
