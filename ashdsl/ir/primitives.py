"""The operations that each target's printer or runtime provides."""

from typing import Final, Literal, NamedTuple


class Primitive(NamedTuple):
    params: str
    """Type tags; `any` takes all, and a last `*` repeats the one before."""
    result: str
    """A type tag; `first` is the first operand's type, and `element` a piece of that zone."""
    effect: Literal["none", "reads", "writes"]
    meaning: str


PRIMITIVES: Final = {
    # With a site, a result beyond ±MAX_INT is `overflow`. Without, it is below 2⁵³.
    "add": Primitive("int int", "int", "none", "a + b"),
    "sub": Primitive("int int", "int", "none", "a - b"),
    "mul": Primitive("int int", "int", "none", "a * b"),
    "div": Primitive("int int", "int", "none", "Truncates. Can be `divisionByZero`."),
    "mod": Primitive("int int", "int", "none", "Has the sign of a. Can be `divisionByZero`."),
    "min": Primitive("int int *", "int", "none", "The lowest."),
    "max": Primitive("int int *", "int", "none", "The highest."),
    "abs": Primitive("int", "int", "none", "Without its sign."),
    "clamp": Primitive("int int int", "int", "none", "max(lo, min(x, hi))"),
    "eq": Primitive("any any", "bool", "none", "Of one type; pieces and zones by identity."),
    "ne": Primitive("any any", "bool", "none", "not eq"),
    "lt": Primitive("int int", "bool", "none", "a < b"),
    "le": Primitive("int int", "bool", "none", "a <= b"),
    "gt": Primitive("int int", "bool", "none", "a > b"),
    "ge": Primitive("int int", "bool", "none", "a >= b"),
    "not": Primitive("bool", "bool", "none", "not a"),
    "and": Primitive("bool bool *", "bool", "none", "Stops at the first that is false."),
    "or": Primitive("bool bool *", "bool", "none", "Stops at the first that is true."),
    # Pieces.
    "present": Primitive("piece", "first", "none", "The piece. Can be `nonePiece`."),
    "changeable": Primitive("piece", "first", "none", "The piece. Can be `nonePiece` or `fixedPiece`."),
    "design_index": Primitive("piece", "int", "none", "The piece is not none."),
    "same_design": Primitive("piece piece", "bool", "none", "False if either is none."),
    "is_fixed": Primitive("piece", "bool", "none", "Whether it is a design's own piece; false for none."),
    "is_gone": Primitive("piece", "bool", "reads", "Whether it was removed; false for none."),
    "contains": Primitive("piece zone", "bool", "reads", "False for none. The zone is no `every`."),
    # Zones. `copy`, `remove` and `retire` keep count in the variable `pieces`.
    "size": Primitive("zone", "int", "reads", "How many pieces it holds."),
    "at": Primitive("zone int", "element", "reads", "Can be `badIndex`."),
    "copy": Primitive("piece zone bool", "first", "writes", "To the top if true. `nonePiece`, `limit`."),
    "copy_all": Primitive("zone zone bool", "void", "writes", "`limit` comes before any is copied."),
    "move": Primitive("piece zone bool", "void", "writes", "Can be `nonePiece` or `fixedPiece`."),
    "move_all": Primitive("zone zone bool", "void", "writes", "Nothing happens if they are one zone."),
    "remove": Primitive("piece", "void", "writes", "It keeps its fields. Faults as `move` does."),
    "retire": Primitive("zone", "void", "writes", "Removes all its pieces."),
    "release": Primitive("", "void", "writes", "No removed piece is read again, unless by a rollback."),
    "clear_zones": Primitive("", "void", "writes", "Empties all zones; no piece of them is read again."),
    # Zones that hold the designs' own pieces, as often as need be. These touch no piece, nor `pieces`.
    "take": Primitive("zone int", "element", "writes", "Takes it out; the index is in range."),
    "put": Primitive("piece zone bool", "void", "writes", "To the top if true. The zone has room."),
    "put_all": Primitive("zone zone", "void", "writes", "Adds the first's below the second's. They differ."),
    "empty": Primitive("zone", "void", "writes", "Forgets its pieces."),
    # Dice. The first operand is one of `abi.Stream`.
    "reseed": Primitive("int int int", "void", "writes", "From a seed and k; minstd starts at the seed."),
    "below": Primitive("int int", "int", "writes", "A draw below n, which is 1 to 2³²."),
    "roll": Primitive("int int int", "int", "writes", "a + below(b - a + 1). Can be `badDice`."),
    # These two are `below` and `roll` with what the draw decides, so that a search has few cases to try.
    "chance": Primitive("int int", "bool", "writes", "below(1000) < p"),
    "weighted": Primitive("int int *", "int", "writes", "roll(1, the last of these running totals)"),
    "shuffle": Primitive("int zone", "void", "writes", "From the last index down."),
    # Arrays.
    "clear": Primitive("array", "void", "writes", "Empties a stack, or zeroes a table."),
    "length": Primitive("array", "int", "reads", "Of a stack."),
    "push": Primitive("array int", "void", "writes", "The stack has room."),
    "pop": Primitive("array", "int", "writes", "The stack is not empty."),
    # The machine.
    "step": Primitive("", "void", "writes", "Adds 1 to the variable `steps`; `limit` past MAX_STEPS."),
    "checkpoint": Primitive("", "void", "writes", "Keeps the whole state. They do not nest."),
    "rollback": Primitive("", "void", "writes", "Restores it, pieces in place. A fault does so too."),
    "pinned": Primitive("text", "bool", "none", "Whether the host gave that tunable."),
    "observe": Primitive("int int", "void", "writes", "Adds a value to a slot, for the variable `run`."),
    "tabulate": Primitive("int int", "void", "writes", "As `observe`, and keeps a histogram."),
    # Text and data.
    "concat": Primitive("text *", "text", "none", "Joined."),
    "characters": Primitive("text", "int", "none", "How many code points it has."),
    "digits": Primitive("int", "text", "none", "In decimal."),
    "title": Primitive("piece", "text", "none", "Its title, else its design's name, else `none`."),
    "design_name": Primitive("piece", "data", "none", "Or null."),
    "design_names": Primitive("zone", "data", "reads", "A list."),
    "list": Primitive("any *", "data", "none", "A new list."),
    "append": Primitive("data any", "void", "writes", "Adds to a list."),
}
