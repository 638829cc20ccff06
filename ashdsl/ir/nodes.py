"""The IR's nodes. Operands are evaluated left to right, and a function's locals have unique names."""

from __future__ import annotations

from ashdsl.ir.types import BOOL as BOOL
from ashdsl.ir.types import DATA as DATA
from ashdsl.ir.types import INT as INT
from ashdsl.ir.types import SITE as SITE
from ashdsl.ir.types import TEXT as TEXT
from ashdsl.ir.types import VOID as VOID
from ashdsl.ir.types import WORD as WORD
from ashdsl.ir.types import Type as Type
from ashdsl.nodes import NodeBase, value_node, walker

Value = int | bool | str | None


class Node(NodeBase):
    pass


@value_node
class ExprBase(Node):
    type: Type


@value_node
class Const(ExprBase):
    """None is no piece, or JSON's null. Readable targets show `label` in place of the number."""

    value: Value
    label: str = ""


@value_node
class Local(ExprBase):
    name: str


@value_node
class Global(ExprBase):
    """A variable of the state. One that is a list is never assigned."""

    name: str


@value_node
class Param(ExprBase):
    """A variable that only tuning assigns."""

    name: str


@value_node
class Table(ExprBase):
    """Constant data: one of `Program.tables`."""

    name: str


@value_node
class Field(ExprBase):
    """Of a record or a piece, which is not none. Linking turns a stat into a field of the design."""

    owner: Expr
    name: str
    is_stat: bool = False


@value_node
class Cell(ExprBase):
    """Of a list or of data, by an index in range; or of data by a text, and null if it has no such key."""

    holder: Expr
    index: Expr


@value_node
class Op(ExprBase):
    """One of `operations.OPERATIONS`. Without a site it is known not to fault."""

    name: str
    args: tuple[Expr, ...]
    site: str | None = None


@value_node
class Cond(ExprBase):
    test: Expr
    then: Expr
    otherwise: Expr


@value_node
class Call(ExprBase):
    function: str
    args: tuple[Expr, ...]


@value_node
class Record(ExprBase):
    """New data with these keys."""

    entries: tuple[tuple[str, Expr], ...]


Expr = Const | Local | Global | Param | Table | Field | Cell | Op | Cond | Call | Record


@value_node
class Let(Node):
    """The local is known to the end of the block."""

    local: Local
    value: Expr


@value_node
class Assign(Node):
    """The target's own operands have no effect and do not depend on the value's."""

    target: Expr
    value: Expr


@value_node
class Do(Node):
    value: Expr


@value_node
class If(Node):
    arms: tuple[tuple[Expr, Block], ...]
    otherwise: Block = ()


@value_node
class Switch(Node):
    """The value has no effect. The cases are small, distinct and do not fall through."""

    value: Expr
    cases: tuple[tuple[Const, Block], ...]
    otherwise: Block = ()


@value_node
class While(Node):
    test: Expr
    body: Block


@value_node
class ForRange(Node):
    """The bounds are read once, `stop` is left out, and the body does not assign the local."""

    local: Local
    start: Expr
    stop: Expr
    body: Block


@value_node
class ForEach(Node):
    """With `snapshot`, walks the pieces that were there at first; without, the body leaves the list alone."""

    local: Local
    items: Expr
    body: Block
    snapshot: bool = False


@value_node
class Break(Node):
    """Leaves the innermost loop. No Switch stands between them."""


@value_node
class Return(Node):
    value: Expr | None = None


@value_node
class Fault(Node):
    """Stops the run, as the rules did something that has no meaning."""

    code: str
    site: Expr


@value_node
class Refuse(Node):
    """Tells the host that it asked for something wrong."""

    message: Expr


Stmt = Let | Assign | Do | If | Switch | While | ForRange | ForEach | Break | Return | Fault | Refuse
Block = tuple[Stmt, ...]


@value_node
class Function(NodeBase):
    name: str
    params: tuple[Local, ...]
    result: Type
    body: Block


walk = walker(Node)
