"""An ink file as it is written, with no name resolved."""

from __future__ import annotations

from typing import Literal

from ashdsl.diagnostics import Span
from ashdsl.nodes import IdentityNode, walker


class Node(IdentityNode):
    span: Span


walk = walker(Node)


class Number(Node):
    value: int | bool


class Fraction(Node):
    pass


class String(Node):
    content: Content


class Name(Node):
    """A variable, a constant, a list's item, or a place whose visits are read."""

    path: tuple[str, ...]

    @property
    def text(self) -> str:
        return ".".join(self.path)


class Target(Node):
    """`-> place` as a value."""

    name: Name


class Items(Node):
    """`(a, b)`"""

    names: tuple[Name, ...]


class Call(Node):
    name: Name
    args: tuple[Expr, ...]


class Unary(Node):
    operator: Literal["-", "not"]
    operand: Expr


class Binary(Node):
    operator: str
    left: Expr
    right: Expr


Expr = Number | Fraction | String | Name | Target | Items | Call | Unary | Binary


class Text(Node):
    text: str


class Newline(Node):
    pass


class Glue(Node):
    pass


class Tag(Node):
    content: Content


class Insert(Node):
    value: Expr


class Arm(Node):
    test: Expr | None
    content: Content


class Conditional(Node):
    """With a subject, each arm's test is a value to compare it with."""

    subject: Expr | None
    arms: tuple[Arm, ...]


class Alternatives(Node):
    mode: Literal["stopping", "cycle", "once"]
    is_shuffled: bool
    arms: tuple[Content, ...]


class Divert(Node):
    way: Literal["jump", "tunnel", "thread"]
    name: Name
    args: tuple[Expr, ...]


class TunnelReturn(Node):
    onward: Divert | None


class Assign(Node):
    """`x += 1` and `x++` are written out as `x = x + 1`."""

    name: Name
    value: Expr
    is_temp: bool


class Evaluate(Node):
    call: Call


class Return(Node):
    value: Expr | None


class Choice(Node):
    """`* (label) {conditions} start[offered]taken`"""

    depth: int
    label: Name | None
    is_once: bool
    conditions: tuple[Expr, ...]
    start: Content
    offered: Content
    taken: Content
    is_fallback: bool


class Gather(Node):
    depth: int
    label: Name | None


Item = (
    Text | Newline | Glue | Tag | Insert | Conditional | Alternatives | Divert | TunnelReturn | Assign
    | Evaluate | Return | Choice | Gather
)  # fmt: skip
Content = tuple[Item, ...]


class Parameter(Node):
    name: str
    is_ref: bool


class Heading(Node):
    role: Literal["knot", "stitch", "function"]
    name: Name
    params: tuple[Parameter, ...]


class Global(Node):
    name: Name
    value: Expr
    is_constant: bool


class ListItem(Node):
    name: str
    value: int
    is_set: bool


class ListDeclaration(Node):
    name: Name
    items: tuple[ListItem, ...]


class External(Node):
    name: Name
    params: tuple[Parameter, ...]


class Include(Node):
    path: str


Declaration = Global | ListDeclaration | External


def literal_text(content: Content) -> str | None:
    """Its text, if it has nothing else."""
    texts = [item.text for item in content if isinstance(item, Text)]
    return "".join(texts) if len(texts) == len(content) else None
