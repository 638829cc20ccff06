"""What the targets that put blocks in braces print alike."""

from __future__ import annotations

from ashdsl.backends.walker import Walker
from ashdsl.ir import nodes as ir


class BracedWalker(Walker):
    def indented(self, block: ir.Block) -> list[str]:
        return [line.replace("\n", f"\n{self.INDENT}") for line in super().indented(block)]

    def _braced(self, opener: str, body: ir.Block) -> list[str]:
        return [f"{opener} {{", *self.indented(body), "}"]

    def _if(self, node: ir.If) -> list[str]:
        lines: list[str] = []
        for test, body in node.arms:
            lines += [f"{'} else ' if lines else ''}if ({self.text(test)}) {{", *self.indented(body)]
        if node.otherwise:
            lines += ["} else {", *self.indented(node.otherwise)]
        return [*lines, "}"]
