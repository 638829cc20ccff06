"""The code of one knot, stitch or function as it is made: its statements, and its variables."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from ashdsl.diagnostics import Diagnostic, Span
from ashdsl.ink import nodes as ink
from ashdsl.ink.making import At
from ashdsl.ink.outline import Place, identifier
from ashdsl.ink.unit import Unit
from ashdsl.ink.values import (
    LIST,
    MARKED_FALSE,
    NOTHING,
    NUMBER,
    TEST,
    UNKNOWN,
    VOID,
    Shape,
    Sort,
    Value,
    Variable,
    can_be_blank,
    marks_blanks,
    variables_of,
)
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

BUILT_IN: Final = ("won", "ended", "rejects", "encounter", "ending", "params", "self", "active")
"""A VAR of such a name is read as `STORY.NAME`."""


class Frame:
    def __init__(self, unit: Unit, flow: Place, owner: Hashable = None) -> None:
        self.unit, self.facts, self.flow = unit, unit.facts, flow
        self.owner = owner
        """In a function, which of its versions this is."""
        self.lines: list[tree.Stmt] = []
        self.variables: dict[str, Variable] = {}
        self._is_trying = False
        self._locals = 0

    def error(self, code: str, span: Span, message: str, fix: str) -> Value:
        if not self._is_trying:
            self.unit.diagnostics[Diagnostic(code, message, span, fix)] = None
        return Value(UNKNOWN, (At(span).expr(0),))

    def act(self, *lines: tree.Stmt) -> None:
        """Adds statements that change the state, roll dice or say something."""
        self.facts.learn(self.owner, "acts")
        self.lines += lines

    @contextmanager
    def apart(self) -> Iterator[list[tree.Stmt]]:
        outer, self.lines = self.lines, []
        yield self.lines
        self.lines = outer

    @contextmanager
    def trying(self) -> Iterator[list[tree.Stmt]]:
        """To see what some code comes to, before it is made in earnest."""
        was_trying, self._is_trying = self._is_trying, True
        with self.apart() as lines:
            yield lines
        self._is_trying = was_trying

    def fresh(self, stem: str) -> str:
        """The name of a local, which hides no VAR."""
        self._locals += 1
        name = f"{identifier(stem)}_{self._locals}"
        return self.fresh(stem) if name in self.unit.outline.globals else name

    def let(self, word: tree.Expr) -> tree.Name:
        # The blocks of several knots may be joined in one scene.
        name = self.fresh(f"held{self.unit.next_number()}" if self.owner is None else "held")
        self.lines.append(At(word.span).let(name, word))
        return tree.Name(word.span, name)

    def held(self, value: Value) -> Value:
        """So that its words can be repeated at no cost."""
        words = (w if isinstance(w, tree.Constant | tree.Name) else self.let(w) for w in value.words)
        return value._replace(words=tuple(words))

    def frozen(self, value: Value) -> Value:
        """So that later statements cannot change it."""
        return value._replace(
            words=tuple(w if isinstance(w, tree.Constant) else self.let(w) for w in value.words)
        )

    def in_order(self, makers: Sequence[Callable[[], Value]]) -> list[Value]:
        values: list[Value] = []
        settled = 0
        for make in makers:
            with self.apart() as lines:
                value = make()
            if lines:
                values[settled:], settled = (
                    [self.frozen(earlier) for earlier in values[settled:]],
                    len(values),
                )
            self.lines += lines
            values.append(value)
        return values

    # From one sort to another.

    def word(self, value: Value) -> tree.Expr:
        first = value.words[0]
        if value.is_bool and isinstance(first, tree.Constant):
            return At(first.span).expr(int(bool(first.value)))
        return At(first.span).either(first, 1, 0) if value.is_bool else first

    def number(self, value: Value) -> tree.Expr:
        word = self.word(value)
        if marks_blanks(value.shape) or self.facts.marks_tests(value.shape):
            return At(word.span).call(self.unit.helper("marks", "unmarked"), word)
        return word

    def truth(self, value: Value) -> tree.Expr:
        span = value.words[0].span
        if Sort.LIST in value.shape:
            return self.unit.lists.at(span).has_any(value.words)
        return value.words[0] if value.is_bool else At(span).compare(self.number(value), "!=", 0)

    def fitted(self, value: Value, shape: Shape) -> tuple[tree.Expr, ...]:
        """Its words, as a holder of that shape has them."""
        at = At(value.words[0].span)
        if Sort.LIST in shape:
            if not value.shape <= LIST | VOID:
                message = phrase("What is given this value holds a list elsewhere, and cannot hold both.")
                self.error(
                    "WRONG_TYPE", at.span, message, phrase("Write `()` for no items, or use two variables.")
                )
            return self.unit.lists.at(at.span).made(value.words if Sort.LIST in value.shape else ())
        word = self.word(value)
        if marks_blanks(shape) and can_be_blank(value.shape) and not marks_blanks(value.shape):
            word = at.call(self.unit.helper("marks", "or_else"), word, NOTHING)
        elif self.facts.marks_tests(shape) and Sort.TEST in value.shape and Sort.NUMBER not in value.shape:
            word = at.call(self.unit.helper("marks", "marked"), word, MARKED_FALSE)
        return (word,)

    # Variables.

    def variable(self, name: ink.Name) -> Variable | None:
        outline = self.unit.outline
        if found := self.variables.get(name.text):
            return found
        declared = outline.globals.get(name.text)
        if declared and not (isinstance(declared, ink.Global) and declared.is_constant):
            return Variable(identifier(name.text), "global")
        return self.unit.temps[outline.top].get(name.text)

    def is_bool(self, variable: Variable) -> bool:
        return variable.role == "global" and self.facts.shape(variable) == TEST

    def slots(self, variable: Variable, span: Span) -> list[str]:
        """The fields or locals that hold its words."""
        shape, name, lists = self.facts.shape(variable), variable.name, self.unit.lists
        if variable.role == "local":
            return [f"{name}w{word}" for word in range(lists.width)] if Sort.LIST in shape else [name]
        if variable.role == "global" and shape <= NUMBER | TEST and not self.facts.marks_tests(shape):
            return [self.unit.own(name) if name in BUILT_IN else name]
        words = [f".{lists.layout}.{word}" for word in range(lists.width)] if Sort.LIST in shape else [""]
        return [self.unit.field(f"{variable.role}.{name}{word}", span) for word in words]

    def read(self, variable: Variable, span: Span) -> Value:
        at, shape = At(span), self.facts.shape(variable)
        words = tuple(map(at.name, self.slots(variable, span)))
        if variable.role != "pointer":
            return Value(shape, words, self.is_bool(variable))
        options = {each: self.read(each, span) for each in variables_of(shape)}
        shape = UNKNOWN.union(*(value.shape for value in options.values()))
        tests = [at.compare(words[0], "==", self.unit.code_of(each)) for each in options]
        columns = zip(*(self.fitted(value, shape) for value in options.values()), strict=True)
        chosen = tuple(at.cases(zip(tests, column, strict=True), 0) for column in columns)
        return Value(shape, chosen or (at.expr(0),))

    def write(self, variable: Variable, value: Value, span: Span, *, is_new: bool = False) -> None:
        at = At(span)
        if variable.role == "pointer":
            value, arms = self.frozen(value), []
            for each in variables_of(self.facts.shape(variable)):
                with self.apart() as lines:
                    self.write(each, value, span)
                arms.append((at.compare(self.slots(variable, span)[0], "==", self.unit.code_of(each)), lines))
            self.lines += at.branch(arms)
            return
        shape = self.facts.widen(variable, value.shape)
        words = (self.truth(value),) if self.is_bool(variable) else self.fitted(value, shape)
        if len(words) > 1:
            code = self.unit.lists.at(span)
            if not is_new:
                items = self.held(Value(LIST, code.items(words))).words
                words = code.descended(items, self.read(variable, span).words)
            words = self.frozen(Value(LIST, words)).words
        lines = [_assignment(at, *pair) for pair in zip(self.slots(variable, span), words, strict=True)]
        if variable.role == "local":
            self.lines += lines
        else:
            self.act(*lines)

    # Visits.

    def count_visit(self, place: Place, span: Span) -> None:
        at = At(span)
        self.act(tree.Visit(span, at.name(place.path)))
        if self.facts.knows(place, "timed"):
            self.act(at.assign(self.last_turn(place), at.math(self.turns(span), "+", 1)))

    def visits(self, place: Place, span: Span) -> tree.Expr:
        return At(span).call("visits", place.path)

    def turns(self, span: Span) -> str:
        return self.unit.field("turns", span)

    def last_turn(self, place: Place) -> str:
        """1 more than the turn of its last visit, or 0."""
        return self.unit.field(f"turn.{place.path.replace('(', '').replace(')', '')}", place.span)

    def check_room(self, span: Span) -> None:
        self.lines += At(span).when(tree.Name(span, self.unit.own("is_full")), tree.Overflow(span))


def _assignment(at: At, name: str, word: tree.Expr) -> tree.Stmt:
    """`explore` can tell that `x += 1` does not need the value of `x`."""
    match word:
        case tree.Arithmetic(first=tree.Name(text=first), steps=(step,)) if (
            first == name and step.operator in "+-"
        ):
            return at.assign(name, step.operand, step.operator)
    return at.assign(name, word)
