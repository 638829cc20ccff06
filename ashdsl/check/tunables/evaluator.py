"""Runs code that reads only tunables, with the faults and limits of a run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final

from ashdsl.builtins import COMPARISONS, MAX_DEPTH, MAX_INT, MAX_STEPS, truncated
from ashdsl.check.placeholders import ERROR
from ashdsl.diagnostics import Span
from ashdsl.model import code, spec
from ashdsl.model.code import Block, Expr, Local, Value
from ashdsl.model.types import EnumType, kind_of

MAX_TUNABLE_QUERY_STEPS: Final = 1_000_000
"""Lower than in a run, because the checker is slower than a kernel and must still refuse quickly."""

_ORDERINGS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    **COMPARISONS,
    "is": lambda left, right: left is not None and left == right,
}


class Fault(Exception):
    def __init__(self, code_: str, span: Span) -> None:
        super().__init__(code_)
        self.code = code_
        self.span = span


class Unknown(Exception):
    """The value depends on a mistake that is reported elsewhere."""


class Library:
    """What constant code can call and look through. A piece is its design's name."""

    def __init__(
        self,
        kinds: Iterable[spec.Kind],
        rules: Iterable[spec.Rule],
        enums: Iterable[spec.Enum],
        seats: Sequence[str],
    ) -> None:
        self.rules = {rule.name: rule for rule in rules}
        self.kinds = {kind.name: kind for kind in kinds}
        self.every = {name: [design.name for design in kind.designs] for name, kind in self.kinds.items()}
        self.every["seat"] = list(seats)
        self.designs = {design.name: design for kind in self.kinds.values() for design in kind.designs}
        self.kind_of = {design: name for name, designs in self.every.items() for design in designs}
        self.fields = {
            (kind.name, field.name): field for kind in self.kinds.values() for field in kind.fields
        }
        self.enums = {enum.name: enum.members for enum in enums}

    def field(self, tunable: str) -> spec.KindField | None:
        """The kind's field behind `DESIGN.name`."""
        design, _, name = tunable.partition(".")
        field = self.fields.get((self.kind_of.get(design, ""), name))
        return field if field and field.role != "tally" else None


class Evaluator:
    """Computes one value; its steps are counted from its making."""

    def __init__(self, library: Library, read: Callable[[str], Value]) -> None:
        self._library = library
        self._read = read
        self._locals: dict[Local, Any] = {}
        self._steps = self._depth = self._queries = self._query_steps = 0

    def value(self, node: Expr) -> Any:
        method = _EXPRESSIONS.get(type(node))
        if method is None or node.type is ERROR:
            raise Unknown
        return method(self, node)

    def _step(self, span: Span) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise Fault("limit", span)

    def _piece(self, node: Expr, span: Span) -> str:
        design: str | None = self.value(node)
        if design is None:
            raise Fault("nonePiece", span)
        return design

    def _member(self, node: code.Member) -> Value:
        return self._read(f"{self._piece(node.piece, node.span)}.{node.name}")

    def _text(self, node: code.Text) -> str:
        # No number can depend on a text, but a fault in one counts.
        for part in node.parts:
            if not isinstance(part, str):
                self.value(part)
        return ""

    def _arithmetic(self, node: code.Arithmetic) -> int:
        total: int = self.value(node.first)
        for step in node.steps:
            total = _apply(step.operator, total, self.value(step.operand), step.span)
        return total

    def _logic(self, node: code.Logic) -> bool:
        decisive = node.operator == "or"
        for operand in node.operands:
            if self.value(operand) == decisive:
                return decisive
        return not decisive

    def _contains(self, node: code.Contains) -> bool:
        return self.value(node.piece) in self.value(node.zone)

    def _conditional(self, node: code.Conditional) -> Any:
        for test, value in node.arms:
            if self.value(test):
                return self.value(value)
        return self.value(node.otherwise)

    def _function(self, node: code.Function) -> Any:
        if node.name == "nth":
            index = self.value(node.args[0])
            if isinstance(enum := node.args[0].type, EnumType):
                index = self._library.enums[enum.name].index(index)
            return self.value(node.args[1 + max(0, min(index, len(node.args) - 2))])
        args = [self.value(arg) for arg in node.args]
        match node.name:
            case "min":
                return min(args)
            case "max":
                return max(args)
            case "abs":
                return abs(args[0])
            case "clamp":
                return max(args[1], min(args[0], args[2]))
            case "size":
                return len(args[0])
        raise Unknown

    def _index(self, node: code.Index) -> Any:
        zone, index = self.value(node.zone), self.value(node.index)
        if not 0 <= index < len(zone):
            raise Fault("badIndex", node.span)
        return zone[index]

    def _query(self, node: code.Query) -> Any:
        zone, name = self.value(node.zone), node.name
        nested = self._queries > 0
        self._queries += 1
        total, best, found = 0, 0, None
        for piece in zone:
            self._query_steps += nested
            if self._query_steps > MAX_TUNABLE_QUERY_STEPS:
                raise Fault("limit", node.span)
            self._locals[node.local] = piece
            if node.where and not self.value(node.where):
                continue
            value = self.value(node.value) if node.value else 1
            if name in ("count", "sum"):
                total = _apply("+", total, value, node.span)
            elif name in ("least", "most"):
                if found is None or (value < best if name == "least" else value > best):
                    best, found = value, piece
            elif name != "all" or not value:
                found = piece
                break
        self._queries -= 1
        return {"count": total, "sum": total, "any": found is not None, "all": found is None}.get(name, found)

    def _rule_call(self, node: code.RuleCall) -> Any:
        return self._call(self._library.rules[node.name], [self.value(arg) for arg in node.args], node.span)

    def _hook_call(self, node: code.HookCall) -> Any:
        piece = self._piece(node.piece, node.span)
        hooks = self._library.designs[piece].hooks + self._library.kinds[kind_of(node.piece.type)].hooks
        hook = next(hook for hook in hooks if hook.name == node.name)
        return self._call(hook, [piece, *[self.value(arg) for arg in node.args]], node.span)

    def _piece_text(self, node: code.PieceText) -> str:
        piece = self._piece(node.piece, node.span)
        if text := self._library.designs[piece].text or self._library.kinds[kind_of(node.piece.type)].text:
            self._call(text, [piece], node.span)
        return ""

    def _call(self, rule: spec.Rule, args: list[Any], span: Span) -> Any:
        self._step(span)
        if self._depth == MAX_DEPTH:
            raise Fault("limit", span)
        outer, self._locals = self._locals, dict(zip(rule.params, args, strict=True))
        self._depth += 1
        returned = self._run(rule.body)
        self._depth -= 1
        self._locals = outer
        return returned[0] if returned else None

    def _run(self, block: Block) -> tuple[Any] | None:
        """What the block returns, if it does."""
        for node in block:
            returned = None
            match node:
                case code.Assign(target=code.LocalRef(local=local)):
                    old, new = self._locals[local], self.value(node.value)
                    self._locals[local] = _apply(node.operator, old, new, node.span) if node.operator else new
                case code.Let():
                    self._locals[node.local] = self.value(node.value)
                case code.Return():
                    return (self.value(node.value) if node.value else None,)
                case code.If():
                    for test, arm in node.arms:
                        if self.value(test):
                            returned = self._run(arm)
                            break
                    else:
                        returned = self._run(node.otherwise)
                case code.For() | code.ForNumbers() | code.Repeat() | code.While():
                    returned = self._loop(node)
                case code.Evaluate():
                    self.value(node.value)
                case _:
                    raise Unknown
            if returned:
                return returned
        return None

    def _loop(self, node: code.For | code.ForNumbers | code.Repeat | code.While) -> tuple[Any] | None:
        turns: Iterable[object]
        if isinstance(node, code.While):
            turns = iter(lambda: self.value(node.test), False)
        elif isinstance(node, code.ForNumbers):
            turns = range(self.value(node.numbers.low), self.value(node.numbers.high) + 1)
        else:
            turns = self.value(node.zone) if isinstance(node, code.For) else range(self.value(node.times))
        for turn in turns:
            self._step(node.span)
            if isinstance(node, code.For | code.ForNumbers):
                self._locals[node.local] = turn
                if node.where and not self.value(node.where):
                    continue
            if returned := self._run(node.body):
                return returned
        return None


def _apply(sign: str, left: int, right: int, span: Span) -> int:
    if sign in "/%":
        if right == 0:
            raise Fault("divisionByZero", span)
        return truncated(left, right) if sign == "/" else left - right * truncated(left, right)
    result = left + right if sign == "+" else left - right if sign == "-" else left * right
    if abs(result) > MAX_INT:
        raise Fault("overflow", span)
    return result


_EXPRESSIONS: Final[Mapping[type, Callable[[Evaluator, Any], Any]]] = {
    code.Literal: lambda self, node: node.value,
    code.LocalRef: lambda self, node: self._locals[node.local],
    code.ParamRef: lambda self, node: self._read(node.name),
    code.Every: lambda self, node: self._library.every[node.kind],
    code.Negate: lambda self, node: -self.value(node.operand),
    code.Not: lambda self, node: not self.value(node.operand),
    code.Compare: lambda self, node: _ORDERINGS[node.operator](self.value(node.left), self.value(node.right)),
    code.Member: Evaluator._member,
    code.Text: Evaluator._text,
    code.Arithmetic: Evaluator._arithmetic,
    code.Logic: Evaluator._logic,
    code.Contains: Evaluator._contains,
    code.Conditional: Evaluator._conditional,
    code.Function: Evaluator._function,
    code.Index: Evaluator._index,
    code.Query: Evaluator._query,
    code.RuleCall: Evaluator._rule_call,
    code.HookCall: Evaluator._hook_call,
    code.PieceText: Evaluator._piece_text,
}
