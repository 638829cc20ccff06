"""What the locals of a waiting function mean. A saved frame can go on only while that is the same."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Final

from ashdsl.ir import nodes as ir
from ashdsl.ir import tree
from ashdsl.ir.build import Scope
from ashdsl.ir.types import ArrayType, kind_of
from ashdsl.lower.wording import unmarked
from ashdsl.model import code, types

if TYPE_CHECKING:
    from ashdsl.lower.unit import Unit

CALL_DEPTH: Final = "call depth"
ZONE_LOOP: Final = "for by index"
_HALF_COMPUTED: Final = ("held", "argument", "result", "value", "index")
"""Temporaries that may hold an enum's member, or an index into an array, as a bare number."""


class Surroundings:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.written: set[str] = set()
        """The names that the spec gives its locals."""
        self.literals: dict[code.Local, code.Value] = {}
        """The locals that only ever hold one value."""
        self.constants: dict[tuple[str, str], code.Value] = {}
        """The same, by function and name."""
        self.depths: set[tuple[str, str]] = set()
        self.facts: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        """By function and local, what a frame with that local relies on. With no local, any frame."""
        self._numbered: defaultdict[str, dict[types.Type, None]] = defaultdict(dict)

    def note_types(self, function: str, statement: code.Stmt) -> None:
        """Those of which it may hold a value while it asks. A statement inside it is noted by itself."""
        _, *parts = code.walk(statement)
        tests = (part for part in parts if isinstance(part, code.Compare) and not self.unit.calls.asks(part))
        unheld = set(code.walk((*tests, *(part for part in parts if isinstance(part, code.StmtBase)))))
        found = (part.type for part in parts if isinstance(part, code.ExprBase) and part not in unheld)
        numbered = (of for of in found if isinstance(of, types.EnumType | types.ArrayType))
        self._numbered[function] |= dict.fromkeys(numbered)

    def stem(self, name: str) -> str:
        """Without the number that tells it from the locals of that name earlier in the function."""
        return name if name in self.written else re.sub(r"_\d+(?=(_index)?$)", "", name)

    def saved_names(self, function: str, live: Iterable[ir.Local]) -> dict[str, str]:
        """They do not depend on the locals that are no longer live."""
        scope, names = Scope(), sorted((local.name for local in live), key=lambda name: (len(name), name))
        return {n: CALL_DEPTH if (function, n) in self.depths else scope.claim(self.stem(n)) for n in names}

    def setting(
        self,
        function: str,
        live: Sequence[ir.Local],
        loops: Iterable[ir.While] = (),
        held: Iterable[ir.Expr] = (),
    ) -> str:
        """`held` are the parts of an expression that have been worked out."""
        stacks = self.unit.stacks
        words = [word for loop in loops if (word := self._loop(loop.test))]
        words += [
            f"holds {' '.join(filter(None, map(self._name, tree.expressions([part]))))}" for part in held
        ]
        words += self.facts.get((function, ""), [])
        is_numbered = False
        for local in live:
            key = (function, local.name)
            words += self.facts.get(key, [])
            if key in stacks.arrays:
                room = next(v.type for v in stacks.storage.variables if v.name == stacks.arrays[key].name)
                assert isinstance(room, ArrayType)
                words.append(f"array of {room.length}")
            is_bare = local.type == ir.INT and key not in stacks.described and local.name not in self.written
            is_numbered |= is_bare and self.stem(local.name) in _HALF_COMPUTED
        if is_numbered:
            words += sorted({word for of in self._numbered[function] for word in self.numbering(of)})
        return "; ".join(words)

    def numbering(self, of: types.Type) -> Iterator[str]:
        """How its members or elements are numbered."""
        names = self.unit.storage.names
        if isinstance(of, types.EnumType):
            yield " ".join(map(str, names["ending" if of == types.ENDING else f"enum {of.name}"]))
        elif isinstance(of, types.ArrayType):
            yield " by ".join(next(self.numbering(s.enum)) if s.enum else str(s.length) for s in of.sizes)

    def _loop(self, test: ir.Expr) -> str:
        """Empty for a `while`, which keeps nothing of its own."""
        storage = self.unit.storage
        match test:
            case ir.Op(args=(ir.Cell(holder=ir.Global() as stack), _)) if stack in self.unit.stacks.lasting:
                return f"for each noted {kind_of(stack.type)}"
            case ir.Op(name="lt", args=(ir.Local(), ir.Op(name="size", args=(zone,)))):
                kind = storage.kinds[kind_of(zone.type)]
                if zone == kind.every:
                    return f"for {' '.join(map(str, storage.names[kind.names]))}"
                return "for seats" if kind.name == "seat" else ZONE_LOOP
            case ir.Op(name="lt", args=(ir.Local(), stop)):
                return "count" if isinstance(stop, ir.Const) else "count to a local"
        return ""

    def wording(self, args: Iterable[ir.Expr]) -> str:
        """Tells a call from the other calls of that function."""
        words = [self._word(node) for node in tree.expressions(args)]
        # A translation, or an id, must not make it another call.
        return " ".join(unmarked(word) for word in words if unmarked(word) or not word)

    def _word(self, node: ir.Expr) -> str:
        return node.label or str(node.value) if isinstance(node, ir.Const) else self._name(node)

    def _name(self, node: ir.Expr) -> str:
        if isinstance(node, ir.Call):
            return self.unit.stems.get(node.function, node.function)
        return self.stem(node.name) if isinstance(node, ir.Local | ir.Global | ir.Param | ir.Field) else ""
