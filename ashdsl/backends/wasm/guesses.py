"""What is cheaper to compute in vain than to branch around, since a processor's wrong guess is dear."""

from __future__ import annotations

from typing import Final

from ashdsl.backends.wasm.memory import is_reference
from ashdsl.ir import nodes as ir
from ashdsl.ir.tree import expressions, is_plain

MOST_NODES: Final = 20
_HARMLESS: Final = ("eq", "ne", "lt", "le", "gt", "ge", "not", "and", "or", "add", "sub")


def are_cheap(*nodes: ir.Expr) -> bool:
    parts = expressions(nodes)
    return len(parts) <= MOST_NODES and all(map(_is_harmless, parts))


def _is_harmless(node: ir.Expr) -> bool:
    match node:
        case _ if is_reference(node.type):
            return False
        case ir.Field():
            # That of none is read from low memory.
            return isinstance(node.owner, ir.Local)
        case ir.Op():
            return node.name in _HARMLESS and not node.site
    return isinstance(node, ir.Cond) or is_plain(node)
