"""What `table` and `help` say: how the prototype draws a game and explains it."""

from __future__ import annotations

import typing

from ashdsl.diagnostics import Span
from ashdsl.model.code import Node


class Click(Node):
    command: str
    argument: str | int | None
    """Its last: a design, or a number. Without one, the place that is clicked gives the numbers."""


class Placing(Node):
    area: str
    names: tuple[str, ...]
    """As a view has them, or in the area `seat` without the seat. Several are zones that lie as one."""
    shape: str | None
    clicks: tuple[Click, ...]


class Look(Node):
    kind: str
    shape: str | None
    parts: tuple[tuple[str, str], ...]
    """Each is a word such as `topLeft`, and the name of a stat, a `var` or a part of the kind's `face`."""


class Picture(Node):
    span: Span
    """Of the path, in the file that it starts from."""
    role: typing.Literal["design", "scene", "speaker"]
    """A seat counts as a design."""
    name: str
    path: str


class Table(Node):
    placings: tuple[Placing, ...] = ()
    looks: tuple[Look, ...] = ()
    pictures: tuple[Picture, ...] = ()


class Insertion(typing.NamedTuple):
    tunable: str
    written: str


class Wording(Node):
    span: Span
    parts: tuple[str | Insertion, ...]

    @property
    def text(self) -> str:
        """With `{params.x}` where a tunable's value goes."""
        return "".join(part if isinstance(part, str) else f"{{{part.tunable}}}" for part in self.parts)


class Meaning(Node):
    term: str
    """A name, or a keyword of the pieces' texts."""
    wording: Wording


class Help(Node):
    title: Wording | None = None
    paragraphs: tuple[Wording, ...] = ()
    meanings: tuple[Meaning, ...] = ()
