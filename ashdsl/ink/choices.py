"""Offers choices. Those that stand together just before the flow stops become a scene's own.

Any others are deferred: in a thread, inside a condition, or after other choices. They are collected as the
flow passes them, and sent by their number.
"""

from __future__ import annotations

from collections.abc import Sequence

from ashdsl.builtins import CONCEDE
from ashdsl.ink import nodes as ink
from ashdsl.ink.blocks import Block, next_turn
from ashdsl.ink.diverts import Diverter
from ashdsl.ink.making import At, is_constant
from ashdsl.ink.outline import unused
from ashdsl.ink.output import trimmed
from ashdsl.syntax import tree
from ashdsl.syntax.marks import Mark


class Offerer(Diverter):
    def go(self, target: Block) -> None:
        if self.block.offers:
            self._defer()
        self.block.lead(target)

    def stop(self, *, is_done: bool) -> None:
        offers = self.block.offers
        if offers and not self._must_defer(offers):
            self._make_menu(offers, is_done=is_done)
            return
        if offers:
            self._defer()
        super().stop(is_done=is_done)

    def _must_defer(self, offers: Sequence[ink.Choice]) -> bool:
        outline = self.unit.outline
        calls = _calls(tuple((each.conditions, each.start, each.offered) for each in offers))
        if self.facts.knows(offers[0], "deferred") or any(map(self._may_change_a_temp, calls)):
            return True
        if calls and "CHOICE_COUNT" in outline.called:
            calls += _calls(tuple(tuple(flow.content) for flow in outline.flows if flow.role == "function"))
        return any(call.name.text == "CHOICE_COUNT" for call in calls)

    def _may_change_a_temp(self, call: ink.Call) -> bool:
        """Each choice goes on with the temps as they were when it was offered."""
        function = self.unit.outline.top.inner.get(call.name.text)
        pairs = zip(function.params if function else (), call.args, strict=False)
        return any(p.is_ref and isinstance(arg, ink.Name) and arg.text in self.variables for p, arg in pairs)

    def _body(self, choice: ink.Choice) -> Block:
        return self.graph.entry(self.unit.outline.points[choice])

    def _word(self, choice: ink.Choice) -> str:
        return self.unit.outline.points[choice].path.rpartition(".")[2]

    def _condition(self, choice: ink.Choice) -> tree.Expr:
        return At(choice.span).all([self.truth(value) for value in self.values(choice.conditions)])

    def _is_open(self, choice: ink.Choice, condition: tree.Expr) -> tree.Expr:
        at = At(choice.span)
        unspent = at.compare(self.visits(self.unit.outline.points[choice], choice.span), "==", 0)
        return at.all([unspent, condition]) if choice.is_once else condition

    def _tape_label(self, choice: ink.Choice) -> tree.Name:
        self.label_mark = _mark(choice)
        with self.taping(choice.span) as start:
            self.content((*choice.start, *choice.offered))
        self.label_mark = None
        return start

    def _plain_label(self, choice: ink.Choice, *, may_read: bool) -> tree.Text | None:
        shown = [item for item in (*choice.start, *choice.offered) if not isinstance(item, ink.Tag)]
        parts = [part for item in shown if (part := self.plain_part(item)) is not None]
        if len(parts) < len(shown) or not (may_read or all(isinstance(part, str) for part in parts)):
            return None
        return tree.Text(choice.span, tuple(trimmed(parts)[1]), _mark(choice))

    def _defer(self) -> None:
        offers, self.block.offers = self.block.offers, []
        following = self.new_block(offers[0].span)
        for choice in offers:
            at = At(choice.span)
            label = at.expr(-1) if choice.is_fallback else self._tape_label(choice)
            test = self._is_open(choice, self._condition(choice))
            with self.apart() as lines:
                is_chosen, resumed = self.push_point("choice", self._word(choice), choice.span)
                resumed.lead(self._body(choice))
                self.graph.deferred.setdefault(following, []).append((is_chosen, resumed))
                self.act(at.run(self.unit.helper("offers", "offer"), label), self.drop_point(choice.span))
                self.check_room(choice.span)
            self.lines += at.when(test, *lines)
        self.graph.unsettled.append(following)
        self.block.lead(following)
        self.start(following)

    def _make_menu(self, offers: Sequence[ink.Choice], *, is_done: bool) -> None:
        first = offers[0]
        menu = Block(self.flow, first.span, self.graph.name(self.flow, self._word(first)))
        self.graph.menus[menu] = first
        self.block.lead(menu)
        self.start(menu)
        with self.trying() as needed:
            is_plain = all(
                [self._plain_label(each, may_read=True) and self._condition(each) for each in offers]
            )
        is_calm = is_plain and not needed
        made = [self._prepare(choice, place, is_calm=is_calm) for place, choice in enumerate(offers)]
        fallback = Block(self.flow, first.span, self.graph.name(self.flow, "stuck"))
        if "tape" in self.unit.helpers and not is_calm:
            with self.apart() as fallback.lines:
                self.rewind(0, first.span)
        taken = {*self.unit.host.commands, CONCEDE, "otherwise"}
        for choice, (label, test) in zip(offers, made, strict=True):
            at = At(choice.span)
            if choice.is_fallback:
                fallback.lead(self._body(choice), test)
                continue
            taken.add(word := unused(self._word(choice), taken))
            when, body = (
                None if is_constant(test, True) else test,
                (*fallback.lines, *next_turn(self.unit, at)),
            )
            menu.choices.append(
                (tree.Command(at.span, at.name(word), (), label, None, when, body), self._body(choice))
            )
        if is_done:
            fallback.lead(self.graph.ending(self.flow, first.span))
        menu.otherwise = fallback if fallback.exits else None

    def _prepare(self, choice: ink.Choice, place: int, *, is_calm: bool) -> tuple[tree.Text, tree.Expr]:
        """Its label and its test. If any of the menu's takes statements, all are kept in fields."""
        at = At(choice.span)
        if not (label := self._plain_label(choice, may_read=is_calm)):
            start = self.unit.field(f"label.{place}", at.span)
            self.act(at.assign(start, self._tape_label(choice)))
            label = self.taped_text(start, choice.span._replace(end=choice.span.start))
        condition = self._condition(choice)
        if choice.conditions and not is_calm:
            holds = self.unit.field(f"holds.{place}", at.span, False)
            self.act(at.assign(holds, condition))
            condition = at.name(holds)
        return label, self._is_open(choice, condition)


def _calls(root: object) -> list[ink.Call]:
    return [node for node in ink.walk(root) if isinstance(node, ink.Call)]


def _mark(choice: ink.Choice) -> Mark | None:
    written = (
        ink.literal_text(tag.content) for tag in (*choice.start, *choice.offered) if isinstance(tag, ink.Tag)
    )
    tags = tuple(" ".join(text.split()) for text in written if text)
    return Mark(choice.span, "", tags) if tags else None
