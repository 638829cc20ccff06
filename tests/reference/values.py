"""Values at run time. An enum member or an ending is its name, and `none` is None."""

import operator
from dataclasses import dataclass, field

BOUND = 10**12


class Fault(Exception):
    def __init__(self, code, span):
        super().__init__(code, span)
        self.code = code
        self.span = span


@dataclass(eq=False)
class Zone:
    hidden: bool = False
    owner: "Piece | None" = None
    pieces: list = field(default_factory=list)
    facedown: bool = False
    was_open: bool = False


@dataclass(eq=False)
class Array:
    """With two sizes, its items are arrays."""

    items: list

    @classmethod
    def of(cls, sizes, make):
        """With no sizes, the one value."""
        return cls([cls.of(sizes[1:], make) for _ in range(sizes[0].length)]) if sizes else make()


def places(value, holder=None, key=None):
    """Where each element of an array is, the last index counting up first; any other value is its own."""
    if not isinstance(value, Array):
        return [(holder, key, value)]
    return [place for index, item in enumerate(value.items) for place in places(item, value.items, index)]


@dataclass(eq=False, repr=False)
class Piece:
    """Also a seat, whose design is its name."""

    kind: str
    design: str
    vars: dict = field(default_factory=dict)
    zone: Zone | None = None
    """None once it is removed."""
    fixed: bool = False
    zones: dict = field(default_factory=dict)
    strangers: set = field(default_factory=set)
    """The seats that do not know it."""
    searchers: set = field(default_factory=set)
    """Those that do not know its index."""


def divide(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "%": lambda a, b: a - b * divide(a, b),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": lambda a, b: a is not None and b is not None and a.design == b.design,
}


def calculate(sign, a, b, span):
    if sign in "/%" and b == 0:
        raise Fault("divisionByZero", span)
    result = OPERATORS[sign](a, b)
    if abs(result) > BOUND:
        raise Fault("overflow", span)
    return result


def plain(value):
    """A value as the digest holds it."""
    if isinstance(value, Array):
        return [plain(item) for item in value.items]
    if isinstance(value, Zone):
        return [piece.design for piece in value.pieces]
    return value.design if isinstance(value, Piece) else value
