"""Formulas. Whatever acts is taken out as a statement, so that each value is pure."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from typing import assert_never

from ashdsl.diagnostics import Span, nearest
from ashdsl.ink import nodes as ink
from ashdsl.ink.frame import Frame
from ashdsl.ink.lists import Words
from ashdsl.ink.making import At
from ashdsl.ink.outline import Place, identifier
from ashdsl.ink.values import (
    BUILT,
    LIST,
    NUMBER,
    TEST,
    UNKNOWN,
    VOID,
    Sort,
    String,
    Value,
    is_numeric,
    sorts_of,
    strings_of,
)
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase


def tested(test: tree.Expr) -> Value:
    return Value(TEST, (test,), True)


def counted(number: tree.Expr) -> Value:
    return Value(NUMBER, (number,))


class Expressions(Frame, ABC):
    @abstractmethod
    def call(self, node: ink.Call) -> Value: ...

    def value(self, node: ink.Expr) -> Value:
        at = At(node.span)
        match node:
            case ink.Number():
                return (tested if isinstance(node.value, bool) else counted)(at.expr(node.value))
            case ink.Fraction():
                return self.refuse_fraction(node.span)
            case ink.String():
                text = ink.literal_text(node.content)
                return (
                    self._refuse_built(node.span) if text is None else self.atom(String(text, node.span), at)
                )
            case ink.Name():
                return self._named(node)
            case ink.Target():
                if variable := self.variable(node.name):
                    return self.read(variable, node.span)
                return (
                    self.atom(place, at)
                    if (place := self.place(node.name))
                    else Value(UNKNOWN, (at.expr(0),))
                )
            case ink.Items(names=(name,)) if not self.unit.lists.named(name):
                return self._named(name)
            case ink.Items():
                return self._items(node.names, node.span)
            case ink.Call():
                return self.call(node)
            case ink.Unary(operator="not"):
                return tested(at.negate(self.test(node.operand)))
            case ink.Unary():
                return counted(tree.Negate(node.span, self.as_number(self.value(node.operand))))
            case ink.Binary():
                left, right = self.values([node.left, node.right])
                return self.operation(left, node.operator, right, at)
            case _:
                assert_never(node)

    def values(self, nodes: Sequence[ink.Expr]) -> list[Value]:
        return self.in_order([partial(self.value, node) for node in nodes])

    def test(self, node: ink.Expr) -> tree.Expr:
        return self.truth(self.value(node))

    def atom(self, atom: String | Place, at: At) -> Value:
        return Value(frozenset([atom]), (at.expr(self.unit.code_of(atom)),))

    def is_atom(self, value: Value, atom: String | Place) -> tree.Expr:
        at = At(value.words[0].span)
        return (
            at.expr(True)
            if len(value.shape) == 1
            else at.compare(self.number(value), "==", self.unit.code_of(atom))
        )

    def as_number(self, value: Value) -> tree.Expr:
        if not (is_numeric(value.shape) or value.shape <= BUILT):
            fix = phrase("Give a number. For a list's, write `LIST_VALUE(…)`.")
            self.error("WRONG_TYPE", value.words[0].span, phrase("A number is needed here."), fix)
        return self.number(value)

    def as_list(self, value: Value) -> Words:
        span = value.words[0].span
        if Sort.LIST in value.shape:
            return self.held(value).words
        if value.shape:
            fix = phrase(
                "Give a list or one of its items. For the item of a number, write `LIST_NAME(number)`."
            )
            self.error("WRONG_TYPE", span, phrase("A list is needed here."), fix)
        return self.unit.lists.at(span).made(())

    def refuse_fraction(self, span: Span) -> Value:
        message = phrase("This may be a fraction, and ashdsl has only whole numbers.")
        return self.error("INK_FRACTION", span, message, phrase("Count in hundredths: `150` for `1.5`."))

    def _refuse_built(self, span: Span) -> Value:
        message = phrase(
            "A string that is built as the story runs can be printed, but not stored, passed or compared."
        )
        fix = phrase("Keep its parts in variables, and print them where they are needed, or from a function.")
        return self.error("INK_STRING", span, message, fix)._replace(shape=BUILT)

    # Names.

    def unknown(self, name: ink.Name, candidates: Iterable[str]) -> Value:
        near = nearest(name.text, candidates)
        fix = (
            phrase("Did you mean `{near}`?", near=near)
            if near
            else phrase("Declare it, or `INCLUDE` its file.")
        )
        return self.error(
            "UNKNOWN_NAME", name.span, phrase("Nothing here is called `{text}`.", text=name.text), fix
        )

    def place(self, name: ink.Name) -> Place | None:
        if not (found := self.unit.outline.find(name, self.flow)):
            self.unknown(name, [*self.unit.outline.visible(self.flow), "END", "DONE"])
        return found

    def read_count(self, place: Place, span: Span) -> tree.Expr:
        self.facts.learn(place, "counted")
        return self.visits(place, span)

    def _named(self, name: ink.Name) -> Value:
        outline, lists = self.unit.outline, self.unit.lists
        if variable := self.variable(name):
            return self.read(variable, name.span)
        if isinstance(constant := outline.globals.get(name.text), ink.Global):
            return self._constant(constant, At(name.span))
        if lists.named(name):
            return self._items([name], name.span)
        if place := outline.find(name, self.flow):
            return counted(self.read_count(place, name.span))
        items = (entry.item.name for entry in lists.entries)
        return self.unknown(name, [*self.variables, *outline.globals, *items, *outline.visible(self.flow)])

    def _constant(self, constant: ink.Global, at: At) -> Value:
        match constant.value:
            case ink.Number(value=number):
                tunable = tree.Member(at.span, at.name("params"), at.name(identifier(constant.name.text)))
                return tested(tunable) if isinstance(number, bool) else counted(tunable)
            case ink.String() | ink.Fraction():
                return self.value(constant.value)
            case ink.Target(name=name) if place := self.unit.outline.find(name, self.unit.outline.top):
                return self.atom(place, at)
        return self.refuse_first_value(constant)

    def refuse_first_value(self, declared: ink.Global) -> Value:
        message = phrase("A VAR or a CONST starts as a plain value, such as a number, a string or `-> knot`.")
        return self.error(
            "WRONG_TYPE", declared.value.span, message, phrase("Compute it later, on a line with `~`.")
        )

    def _items(self, names: Sequence[ink.Name], span: Span) -> Value:
        lists = self.unit.lists
        for name in names:
            if not (found := lists.named(name)):
                self.unknown(name, (entry.item.name for entry in lists.entries))
            elif len(found) > 1:
                fix = phrase("Say which: `{name}`.", name=f"{lists.entries[found[0]].origin}.{name.path[-1]}")
                self.error(
                    "AMBIGUOUS",
                    name.span,
                    phrase("Several LISTs have an item `{name}`.", name=name.text),
                    fix,
                )
        return Value(LIST, lists.at(span).literal(index for name in names for index in lists.named(name)))

    # Operators.

    def operation(self, left: Value, operator: str, right: Value, at: At) -> Value:
        both = left.shape | right.shape
        if operator in ("and", "or"):
            return tested((at.all if operator == "and" else at.any)([self.truth(left), self.truth(right)]))
        if operator in ("!=", "!?"):
            opposite = self.operation(left, "==" if operator == "!=" else "?", right, at)
            return tested(at.negate(self.truth(opposite)))
        if operator == "?" and strings_of(both) and Sort.LIST not in both:
            pairs = (
                (a, b) for a in strings_of(left.shape) for b in strings_of(right.shape) if b.text in a.text
            )
            return tested(at.any(at.all([self.is_atom(left, a), self.is_atom(right, b)]) for a, b in pairs))
        if operator == "+" and (Sort.BUILT in both or _is_string(left) or _is_string(right)):
            return self._joined(left, right, at)
        if Sort.LIST in both or operator in "?^":
            return self._on_lists(left, operator, right, at)
        if operator == "==":
            return tested(self._equal(left, right, at))
        numbers = self.as_number(left), operator, self.as_number(right)
        if operator[0] in "<>":
            return tested(at.compare(*numbers))
        # A sum of what is not known yet may turn out to be a list.
        return Value(NUMBER if left.shape and right.shape else UNKNOWN, (at.math(*numbers),))

    def _joined(self, left: Value, right: Value, at: At) -> Value:
        sides = (left, right)
        if all(strings_of(side.shape) and isinstance(side.words[0], tree.Constant) for side in sides):
            return self.atom(String("".join(strings_of(side.shape)[0].text for side in sides), at.span), at)
        return self._refuse_built(at.span)

    def _equal(self, left: Value, right: Value, at: At) -> tree.Expr:
        for text, number in ((left, right), (right, left)):
            if _is_string(text) and number.shape == NUMBER:
                digits = (
                    each for each in strings_of(text.shape) if re.fullmatch("0|-?[1-9][0-9]{0,9}", each.text)
                )
                matches = (
                    [self.is_atom(text, s), at.compare(number.words[0], "==", int(s.text))] for s in digits
                )
                return at.any(map(at.all, matches))
        if left.is_bool and right.is_bool:
            return at.compare(left.words[0], "==", right.words[0])
        return at.compare(self.number(left), "==", self.number(right))

    def _on_lists(self, left: Value, operator: str, right: Value, at: At) -> Value:
        code, first = self.unit.lists.at(at.span), self.as_list(left)
        if operator in "+-" and is_numeric(right.shape):
            steps = self.number(right) if operator == "+" else tree.Negate(at.span, self.number(right))
            return Value(LIST, code.made(code.each_word("shifted", steps, *code.items(first))))
        second = self.as_list(right)
        match operator:
            case "+" | "-":
                items = code.combined("either" if operator == "+" else "without", first, second)
                return Value(LIST, code.descended(self.held(Value(LIST, items)).words, first))
            case "^":
                return Value(LIST, code.made(code.combined("both", first, second)))
            case "?":
                return tested(code.contains(first, second))
            case "==":
                return tested(code.equal(first, second))
            case "<" | "<=" | ">" | ">=":
                return tested(code.ordered(first, operator, second))
        return counted(self.as_number(Value(LIST, (at.expr(0),))))


def _is_string(value: Value) -> bool:
    return sorts_of(value.shape - VOID) == {String}
