"""Content that runs straight through: text, conditions, alternatives and assignments."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import assert_never

from ashdsl.diagnostics import Span
from ashdsl.ink import nodes as ink
from ashdsl.ink.making import At
from ashdsl.ink.output import Output, Part, collapsed, trimmed
from ashdsl.ink.values import NUMBER, Sort
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

Arms = list[tuple[tree.Expr, ink.Content]]
"""The first whose test holds is taken."""
Leap = ink.Divert | ink.TunnelReturn | ink.Choice | ink.Gather | ink.Return


class Prose(Output):
    @abstractmethod
    def leap(self, node: Leap) -> None:
        """For what leaves the straight way."""

    def content(self, items: Sequence[ink.Item]) -> None:
        """Text and numbers in a row are said as one, which gives translators whole sentences."""
        run: list[tuple[Part, Span]] = []
        for item in items:
            if (part := self.plain_part(item)) is not None:
                run.append((part, item.span))
                continue
            self._say_run(run)
            self.item(item)
        self._say_run(run)

    def _say_run(self, run: list[tuple[Part, Span]]) -> None:
        spans = [span for part, span in run if not isinstance(part, str) or part.strip()]
        if run:
            self.say([part for part, _ in run], spans[0].to(spans[-1]) if spans else run[0][1])
        run.clear()

    def plain_part(self, item: ink.Item) -> Part | None:
        """Text, or a number that takes no statement to work out."""
        if not isinstance(item, ink.Insert):
            return item.text if isinstance(item, ink.Text) else None
        with self.trying() as lines:
            shape = self.value(item.value).shape
        return self.value(item.value).words[0] if shape == NUMBER and not lines else None

    def item(self, node: ink.Item) -> None:
        match node:
            case ink.Text():
                self.say([node.text], node.span)
            case ink.Newline() | ink.Glue():
                self.space("glue" if isinstance(node, ink.Glue) else "break", node.span)
            case ink.Tag():
                self._tag(node)
            case ink.Insert():
                self._insert(node.value)
            case ink.Conditional() | ink.Alternatives():
                made = []
                for test, content in self.arms(node):
                    with self.apart() as lines:
                        self.content(content)
                    made.append((test, lines))
                self.lines += At(node.span).branch(made)
            case ink.Assign():
                self._assign(node)
            case ink.Evaluate():
                self.value(node.call)
            case ink.Divert() | ink.TunnelReturn() | ink.Choice() | ink.Gather() | ink.Return():
                self.leap(node)
            case _:
                assert_never(node)

    def _tag(self, node: ink.Tag) -> None:
        if self.is_taping:
            return
        self.prints()
        if (text := ink.literal_text(node.content)) is not None:
            self.act(tree.Compose(node.span, "tag", At(node.span).text(*collapsed(trimmed([text])[1]))))
            return
        with self.taping(node.span) as start:
            self.content(node.content)
        self.act(tree.Compose(node.span, "tag", self.taped_text(start, node.span)))
        self.rewind(start, node.span)

    def _insert(self, node: ink.Expr) -> None:
        if isinstance(node, ink.String):
            self.content(node.content)
            return
        if isinstance(node, ink.Binary) and node.operator == "+":
            with self.trying():
                is_built = Sort.BUILT in self.value(node).shape
            if is_built:
                self._insert(node.left)
                self._insert(node.right)
                return
        self.show(self.value(node), node.span)

    def _assign(self, node: ink.Assign) -> None:
        value = self.value(node.value)
        if variable := self.variable(node.name):
            self.write(variable, value, node.span, is_new=node.is_temp)
        elif node.name.text in self.unit.outline.globals:
            message = phrase("`{name}` is a CONST, so it cannot be assigned.", name=node.name.text)
            self.error("NOT_ASSIGNABLE", node.name.span, message, phrase("Declare it with `VAR`."))
        else:
            self.unknown(node.name, [*self.variables, *self.unit.outline.globals])

    def arms(self, node: ink.Conditional | ink.Alternatives) -> Arms:
        """Adds the statements that the tests need."""
        at = At(node.span)
        if isinstance(node, ink.Alternatives):
            index = self._advance(node)
            turns = [(at.compare(index, "==", place), arm) for place, arm in enumerate(node.arms)]
            return turns if node.mode == "once" else [*turns[:-1], (at.expr(True), node.arms[-1])]
        subject = node.subject and self.frozen(self.value(node.subject))
        tests = []
        for arm in node.arms:
            with self.apart() as lines:
                value = arm.test and self.value(arm.test)
                if value and subject:
                    value = self.operation(subject, "==", value, At(arm.span))
            tests.append((lines, self.truth(value) if value else at.expr(True)))
        if not any(lines for lines, _ in tests[1:]):
            self.lines += tests[0][0]
            return [(test, arm.content) for (_, test), arm in zip(tests, node.arms, strict=True)]
        chosen = self.let(at.expr(-1)).text
        for place, (lines, test) in enumerate(tests):
            self.lines += at.when(
                at.compare(chosen, "<", 0), *lines, *at.when(test, at.assign(chosen, place))
            )
        return [
            (at.compare(chosen, "==", n) if arm.test else at.expr(True), arm.content)
            for n, arm in enumerate(node.arms)
        ]

    def _advance(self, node: ink.Alternatives) -> tree.Expr:
        """Gives the place of the alternative whose turn it is. No count grows without end, for `explore`."""
        at, count = At(node.span), len(node.arms)
        name = f"turn_{self.unit.code(0, self._identity(node))}"
        last = count if node.mode == "once" else count - 1
        if node.is_shuffled and (drawn := count if node.mode == "cycle" else last):
            self.unit.shuffles[name] = drawn, node.mode == "cycle"
            self.act()
            return self.let(at.call(self.unit.own(name)))
        turn = self.unit.field(name, node.span)
        index, following = self.let(at.name(turn)), at.math(turn, "+", 1)
        self.act(
            at.assign(
                turn,
                at.math(following, "%", count) if node.mode == "cycle" else at.call("min", following, last),
            )
        )
        return index

    def _identity(self, node: ink.Alternatives) -> str:
        """By which a save knows it."""
        written = (each for each in ink.walk(tuple(self.flow.content)) if isinstance(each, ink.Alternatives))
        twins = [each for each in written if each.span.text == node.span.text]
        return f"{self.flow.path} {twins.index(node) if node in twins else 0} {node.span.text}"
