"""The `name = value` lines of a declaration that takes a fixed set of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ashdsl.check.report import Report
from ashdsl.diagnostics import listed, nearest
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only

_N = TypeVar("_N", bound=tree.Node)


def at_most_one(
    report: Report, members: Sequence[_N], what: str, fix: str = "Keep one of the two."
) -> _N | None:
    for extra in members[1:]:
        report.repeated(what, extra.span, members[0].span, fix)
    return members[0] if members else None


class Settings(dict[str, tree.Expr]):
    def __init__(
        self, report: Report, role: str, name: tree.Name, members: Iterable[tree.Node], known: Sequence[str]
    ) -> None:
        super().__init__()
        self._report = report
        self._owner = f"The {role} `{name.text}`"
        self._span = name.span
        self._misspelt: set[str] = set()
        for field in only(members, tree.Field):
            key = field.name.text
            if key not in known:
                near = nearest(key, known)
                self._misspelt.add(near or "")
                fix = f"Did you mean `{near}`?" if near else f"It takes {listed(known, 'and')}."
                report.error("UNKNOWN_NAME", field.name.span, f"{self._owner} takes no `{key}`.", fix)
            elif key in self:
                report.repeated(f"`{key}`", field.name.span, self[key].span)
            else:
                self[key] = field.value
                if field.type:
                    report.error(
                        "MISPLACED", field.type.span, f"`{key}` takes no type.", f"Write `{key} = …`."
                    )

    def needed(self, key: str, example: str) -> tree.Expr | None:
        if key not in self and key not in self._misspelt:
            fix = f"Add a line such as `{key} = {example}`."
            self._report.error("MISSING", self._span, f"{self._owner} needs `{key}`.", fix)
        return self.get(key)

    def plain_text(self, key: str, example: str) -> str | None:
        node = self.get(key)
        if node is None:
            return None
        if isinstance(node, tree.Text) and all(isinstance(part, str) for part in node.parts):
            return "".join(map(str, node.parts))
        message = f"`{key}` takes a text in quotes, with no `{{…}}` in it."
        self._report.error("WRONG_TYPE", node.span, message, f"Write it like `{key} = {example}`.")
        return None
