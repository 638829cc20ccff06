"""What the nodes of the syntax tree, the model and the IR have in common."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

_N = TypeVar("_N")


class NodeBase:
    def __repr__(self) -> str:
        shown = (repr(value) for name, value in vars(self).items() if name != "span")
        return f"{type(self).__name__}({', '.join(shown)})"


@dataclass_transform(frozen_default=True, eq_default=False)
class IdentityNode(NodeBase):
    """Each subclass is a frozen dataclass compared by identity, which is quicker to define and to hash."""

    def __init_subclass__(cls) -> None:
        # Without a docstring, dataclass() spends most of its time making one up.
        cls.__doc__ = cls.__doc__ or cls.__name__
        if cls.__annotations__:
            # mypy keeps it frozen. Doing so at run time too would cost every command a tenth of a second.
            dataclass(eq=False, repr=False)(cls)


@dataclass_transform(frozen_default=True)
def value_node(cls: type[_N]) -> type[_N]:
    """Makes a class a dataclass as IdentityNode does, but compared by value."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(unsafe_hash=True, repr=False)(cls)


def walker(base: type[_N]) -> Callable[[object], Iterator[_N]]:
    """The `walk` of one layer's nodes. It does not enter another layer's, which a node may hold."""

    def walk(root: object) -> Iterator[_N]:
        """Each node in `root`, which is a node or tuples of them, parents first and in source order."""
        pending = [root]
        while pending:
            item = pending.pop()
            if isinstance(item, base):
                yield item
                pending.extend(reversed(vars(item).values()))
            elif type(item) is tuple:
                pending.extend(reversed(item))

    return walk


@contextmanager
def without_collecting() -> Iterator[None]:
    """Nearly all of a growing tree is kept, and searching it for garbage again and again is not linear."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()
