"""A file's declarations and their members, for the editor's outline."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from lsprotocol.types import DocumentSymbol, Range, SymbolKind

from ashdsl.diagnostics import Span
from ashdsl.syntax import tree

KINDS: dict[type, SymbolKind] = {
    **dict.fromkeys((tree.Kind, tree.Channel, tree.Loop), SymbolKind.Class),
    **dict.fromkeys((tree.Design, tree.Beat, tree.Variant), SymbolKind.Object),
    **dict.fromkeys((tree.Game, tree.Expedition, tree.Story), SymbolKind.Module),
    **dict.fromkeys((tree.Study, tree.Sweep, tree.Rounds, tree.Scene), SymbolKind.Namespace),
    **dict.fromkeys((tree.Params, tree.State, tree.Seats), SymbolKind.Struct),
    **dict.fromkeys((tree.Rule, tree.Test, tree.Setup), SymbolKind.Function),
    **dict.fromkeys((tree.ScorePolicy, tree.ScriptPolicy, tree.SearchPolicy), SymbolKind.Function),
    **dict.fromkeys((tree.Hook, tree.Command, tree.Choice), SymbolKind.Method),
    **dict.fromkeys((tree.Field, tree.Tally, tree.Charge), SymbolKind.Field),
    tree.RandomPolicy: SymbolKind.Function,
    tree.Broken: SymbolKind.Object,
    tree.Enum: SymbolKind.Enum,
    tree.Name: SymbolKind.EnumMember,
    tree.Zone: SymbolKind.Array,
    tree.Signal: SymbolKind.Event,
    tree.Invariant: SymbolKind.Boolean,
    tree.Metric: SymbolKind.Number,
}


def outline(nodes: Iterable[tree.Node], to_range: Callable[[Span], Range]) -> Iterator[DocumentSymbol]:
    for written in nodes:
        node = written.partial or written if isinstance(written, tree.Broken) else written
        node = node.declaration if isinstance(node, tree.Amend) else node
        if type(node) not in KINDS:
            continue
        word = written.span.text[:80].replace("{", " ").partition(" ")[0].strip()
        name = node if isinstance(node, tree.Name) else getattr(getattr(node, "command", node), "name", None)
        if name is None and isinstance(node, tree.Broken):
            continue
        title = f" {node.title.value}" if isinstance(node, tree.Design) and node.title else ""
        yield DocumentSymbol(
            name=name.text if name else type(node).__name__.lower(),
            kind=KINDS[type(node)],
            range=to_range(written.span),
            selection_range=to_range((name or node).span),
            detail=word + title if name and name.span.start > written.span.start else None,
            children=list(outline(getattr(node, "members", ()), to_range)),
        )
