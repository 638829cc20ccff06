"""Applies `amend` to the syntax tree, before any name is resolved."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Any, Final, assert_never

from ashdsl.check.report import Report
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

Key = tuple[str, ...]
"""What sort of member, and which."""

_OPEN_BLOCKS: Final = (tree.Params, tree.State)


def tunable_name(node: tree.Name | tree.Member) -> str:
    if isinstance(node, tree.Name):
        return f"params.{node.text}"
    return f"{node.owner.text if isinstance(node.owner, tree.Name) else ''}.{node.name.text}"


def key_of(node: tree.Item) -> Key | None:
    """Two members with one key replace each other. Without a key, a member is appended."""
    match node:
        case tree.Field() | tree.Tally():
            return ("field", node.name.text)
        case tree.Score():
            return ("score", node.scene.text if node.scene else "", node.name.text)
        case tree.Named():
            sort = "policy" if isinstance(node, tree.Policy) else type(node).__name__.lower()
            return (sort, node.name.text)
        case tree.Choice():
            return ("branch", node.command.name.text)
        case tree.Goto():
            return ("branch", (node.name or node.arrow.scene).text)
        case tree.Reaction():
            return ("reaction", f"{node.timing} {node.rule.text}")
        case tree.Name():
            return ("member", node.text)
        case tree.Outcome() | tree.Phase():
            return (node.word,)
        case tree.Threshold():
            return ("threshold", node.metric.text, node.operator[0])
        case tree.Axis():
            return ("axis", tunable_name(node.tunable))
        case tree.Set():
            return ("set", tunable_name(node.tunable))
        case tree.Seats() | tree.Digest() | tree.Show() | tree.Limit() | tree.Otherwise():
            return (type(node).__name__,)
        case tree.Standing() | tree.Playing():
            return (type(node).__name__,)
        case tree.Fight() | tree.SceneFight():
            return ("fight",)
        case tree.StmtBase() | tree.Setup() | tree.Expect() | tree.Shown() | tree.Params() | tree.State():
            return None
        case tree.Use() | tree.Sheet() | tree.Amend() | tree.Targets() | tree.Rename() | tree.Broken():
            return None
        case tree.Table() | tree.Help():
            return None
        case _:
            assert_never(node)


class Draft:
    """A declaration whose members can be found and replaced at once."""

    def __init__(self, node: Any) -> None:
        self.node = node
        self._members: list[Draft] | None = None
        self._index: dict[Key, Draft] = {}

    @property
    def members(self) -> list[Draft]:
        if self._members is None:
            self._members = []
            for member in self.node.members:
                self._append(member)
        return self._members

    @property
    def index(self) -> dict[Key, Draft]:
        return self._index if self.members else {}

    def _append(self, node: tree.Item) -> None:
        draft = Draft(node)
        self.members.append(draft)
        if isinstance(node, _OPEN_BLOCKS):
            for field in draft.members:
                self._index.setdefault(_block_key(node, field.node), field)
        elif key := key_of(node):
            self._index.setdefault(key, draft)

    def replace(self, node: tree.Item) -> None:
        self.node, self._members, self._index = node, None, {}

    def merge(self, members: Iterable[tree.Item], report: Report, fallback: Draft | None = None) -> None:
        """`fallback` is another declaration that may hold the namesake of a state field."""
        seen: dict[Key, tree.Item] = {}
        for member in members:
            if isinstance(member, tree.Reaction):
                self._react(member, is_first=seen.setdefault(key_of(member) or (), member) is member)
                continue
            parts: Sequence[tuple[Key | None, tree.Item, tree.Item]] = [(key_of(member), member, member)]
            if isinstance(member, _OPEN_BLOCKS):
                parts = [(_block_key(member, f), f, type(member)(f.span, (f,))) for f in member.members]
            for key, part, appended in parts:
                if key and key[0] != "threshold" and seen.setdefault(key, part) is not part:
                    report.repeated(f"`{key[-1]}`", part.span, seen[key].span)
                elif key and (old := self.index.get(key) or (fallback.index.get(key) if fallback else None)):
                    if isinstance(part, tree.Named):
                        report.alias(old.node.name, part.name)
                    old.replace(_inherit(part, old.node))
                else:
                    self._append(appended)

    def _react(self, node: tree.Reaction, *, is_first: bool) -> None:
        """An amendment's reactions take the place of all those with the same timing and rule."""
        alike = [each for each in self.members if key_of(each.node) == key_of(node)]
        place = self.members.index(alike[0 if is_first else -1]) + 1 if alike else len(self.members)
        self.members.insert(place, Draft(node))
        for old in alike if is_first else ():
            self.members.remove(old)

    def finish(self) -> Any:
        if self._members is None:
            return self.node
        return dataclasses.replace(self.node, members=tuple([each.finish() for each in self._members]))


def _block_key(block: tree.Params | tree.State, field: tree.Field) -> Key:
    return (type(block).__name__, field.name.text)


def _inherit(new: tree.Item, old: tree.Item) -> tree.Item:
    if isinstance(new, tree.Name):
        return old
    # `name = none` has no type of its own, so it keeps the one that was written.
    if isinstance(new, tree.Field) and isinstance(old, tree.Field) and new.type is None:
        is_none = isinstance(new.value, tree.Constant) and new.value.value is None
        return dataclasses.replace(new, type=old.type) if is_none else new
    return new


@dataclasses.dataclass
class _File:
    members: Sequence[tree.Item]


def amend(declarations: Sequence[tree.Declaration], report: Report) -> list[tree.Declaration]:
    """Leaves out the amendments themselves, and each `set` that a later one overrides."""
    amendments = [node.declaration for node in declarations if isinstance(node, tree.Amend)]
    if not amendments:
        return list(declarations)
    root = Draft(_File(_without_amendments(declarations)))
    game = next((draft for draft in root.members if isinstance(draft.node, tree.Game)), None)
    stories = [draft for draft in root.members if isinstance(draft.node, tree.Story)]
    for new in amendments:
        if isinstance(new, (*_OPEN_BLOCKS, tree.Reaction)):
            root.merge([new], report, game)
            continue
        holders = [root]
        if isinstance(new, tree.Scene | tree.Beat | tree.Command):
            holders = ([game] if game else []) if isinstance(new, tree.Command) else stories
        if old := _namesake(new, holders, report):
            revise(old, new, report)
    return list(root.finish().members)


def _without_amendments(declarations: Sequence[tree.Declaration]) -> list[tree.Declaration]:
    rewritten: set[str] = set()
    kept: list[tree.Declaration] = []
    for node in reversed(declarations):
        if isinstance(node, tree.Amend):
            new = node.declaration
            if isinstance(new, tree.Params | tree.Design | tree.Beat | tree.Loop):
                owner = "params" if isinstance(new, tree.Params) else new.name.text
                rewritten.update(f"{owner}.{m.name.text}" for m in new.members if isinstance(m, tree.Field))
        elif not (isinstance(node, tree.Set) and tunable_name(node.tunable) in rewritten):
            kept.append(node)
    return kept[::-1]


def _namesake(new: tree.Amendable, holders: Sequence[Draft], report: Report) -> Draft | None:
    key = key_of(new)
    assert key and isinstance(new, tree.Named)
    for holder in holders:
        if key in holder.index:
            return holder.index[key]
    names = (other[1] for holder in holders for other in holder.index if other[0] == key[0])
    message = phrase("There is no {key} `{name}` to amend.", key=phrase(key[0]), name=new.name.text)
    fix = phrase("To declare a new one, leave out `amend`.")
    if isinstance(new, tree.Scene | tree.Beat | tree.Command):
        fix = phrase(
            "To add one, write it inside `amend {value} NAME {{ … }}`.",
            value="game" if key[0] == "command" else "story",
        )
    report.unknown(new.name, message, names, fix)
    return None


def revise(old: Draft, new: Any, report: Report) -> None:
    """Amends `old` with its namesake `new`."""
    if type(new) is not type(old.node) or not hasattr(new, "members"):
        report.alias(old.node.name, new.name)
        old.replace(new)
        return
    report.alias(new.name, old.node.name)
    if isinstance(new, tree.Design) and new.kind.text != old.node.kind.text:
        kind = old.node.kind.text
        message = phrase("`{name}` is of the kind `{kind}`.", name=new.name.text, kind=kind)
        report.error(
            "WRONG_TYPE",
            new.kind.span,
            message,
            phrase("Write `amend {kind} {name}`.", kind=kind, name=new.name.text),
        )
        return
    if isinstance(new, tree.Design):
        report.alias(new.kind, old.node.kind)
    heading = {part: getattr(new, part, None) for part in ("title", "beat", "base", "subject", "params")}
    if given := {part: value for part, value in heading.items() if value}:
        old.node = dataclasses.replace(old.node, **given)
    old.merge(new.members, report)
