"""The `name = value` lines of a declaration that takes a fixed set of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, TypeVar

from ashdsl.check.report import Report
from ashdsl.diagnostics import listed, nearest
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase

_N = TypeVar("_N", bound=tree.Node)

SETTINGS: Final = {
    "channel": ("start",),
    "expedition": ("encounters",),
    "beat": ("tension", "target"),
    "loop": ("start", "gain", "delay", "inject", "turns", "shrink"),
    "study": ("play", "policy", "seeds", "replay"),
    "test": ("play", "seed", "commands", "policy"),
    "rounds": ("seed", "roundBudget", "stallLimit", "stopOnRejected"),
    "tournament": ("play", "players", "seeds"),
    "impact": ("without", "metric", "seeds"),
}
_Measurement = tree.Loop | tree.Study | tree.Rounds | tree.Tournament | tree.Impact
_Holder = tree.Channel | tree.Expedition | tree.Beat | tree.Test | _Measurement


def at_most_one(
    report: Report, members: Sequence[_N], what: str, fix: str = phrase("Keep one of the two.")
) -> _N | None:
    for extra in members[1:]:
        report.repeated(what, extra.span, members[0].span, fix)
    return members[0] if members else None


class Settings(dict[str, tree.Expr]):
    def __init__(self, report: Report, node: _Holder) -> None:
        super().__init__()
        keyword = type(node).__name__.lower()
        known = SETTINGS[keyword]
        self._report = report
        self._owner = phrase(
            "The {role} `{name}`",
            role=phrase("rounds block" if keyword == "rounds" else keyword),
            name=node.name.text,
        )
        self._span = node.name.span
        self._misspelt: set[str] = set()
        for field in only(node.members, tree.Field):
            key = field.name.text
            if key not in known:
                near = nearest(key, known)
                self._misspelt.add(near or "")
                fix = (
                    phrase("Did you mean `{near}`?", near=near)
                    if near
                    else phrase("It takes {known}.", known=listed(known, "and"))
                )
                report.error(
                    "UNKNOWN_NAME",
                    field.name.span,
                    phrase("{owner} takes no `{key}`.", owner=self._owner, key=key),
                    fix,
                )
            elif key in self:
                report.repeated(f"`{key}`", field.name.span, self[key].span)
            else:
                self[key] = field.value
                if extra := field.sizes[0] if field.sizes else field.type:
                    message = phrase(
                        "`{key}` takes no size." if field.sizes else "`{key}` takes no type.", key=key
                    )
                    report.error("MISPLACED", extra.span, message, phrase("Write `{key} = …`.", key=key))

    def needed(self, key: str, example: str) -> tree.Expr | None:
        if key not in self and key not in self._misspelt:
            fix = phrase("Add a line such as `{key} = {example}`.", key=key, example=example)
            self._report.error(
                "MISSING", self._span, phrase("{owner} needs `{key}`.", owner=self._owner, key=key), fix
            )
        return self.get(key)

    def plain_text(self, key: str, example: str) -> str | None:
        node = self.get(key)
        if node is None:
            return None
        if isinstance(node, tree.Text) and all(isinstance(part, str) for part in node.parts):
            return "".join(map(str, node.parts))
        message = phrase("`{key}` takes a text in quotes, with no `{{…}}` in it.", key=key)
        self._report.error(
            "WRONG_TYPE",
            node.span,
            message,
            phrase("Write it like `{key} = {example}`.", key=key, example=example),
        )
        return None
