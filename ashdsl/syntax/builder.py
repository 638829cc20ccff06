"""Makes a node of each rule of `grammar/ash.lark`, as the parser finishes it."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import Any, NamedTuple

from ashdsl.diagnostics import Diagnostic, InputError, Span
from ashdsl.syntax import tree
from ashdsl.syntax.tokens import Token
from ashdsl.wording.phrases import phrase

Children = list[Any]
"""A rule's tokens, nodes and groups, with None for each optional part that is absent."""

CONSTANTS = {"true": True, "false": False, "none": None}


class Group(NamedTuple):
    """The items between a pair of braces or brackets."""

    span: Span
    items: tuple[Any, ...]


def _span(children: Children) -> Span:
    first, last = children[0] or children[1], children[-1]
    if last is None:
        last = next(child for child in reversed(children) if child is not None)
    start = first.span
    return Span(start.source, start.start, last.span.end)


def _parts(children: Children) -> list[Any]:
    return [c.items if type(c) is Group else c for c in children if type(c) is not Token]


def _arms(parts: list[Any]) -> tuple[tuple[Any, Any], ...]:
    return tuple(zip(parts[0::2], parts[1::2], strict=False))


def _transfer(children: Children) -> tuple[Any, Any, bool, Any]:
    """The source and the zone of a `move` or a `copy`, whether it is to the top, and any index."""
    source, zone, *at = _parts(children)
    return source, zone, type(children[3]) is Token, at[0] if at else None


class Builder:
    def __getattr__(self, rule: str) -> Callable[[Children], tree.Node]:
        """A rule with no method makes the node of its name, whose fields are the rule's parts in order."""
        if not rule.islower():
            raise AttributeError(rule)  # Lark asks for terminals too.
        node = getattr(tree, rule.title().replace("_", ""))
        return lambda children: node(_span(children), *_parts(children))

    def start(self, children: Children) -> Any:
        return children[0]

    inline = caption = start

    def inner(self, children: Children) -> Any:
        return children[1]

    def block(self, children: Children) -> Group:
        return Group(_span(children), tuple(_parts(children)))

    brackets = block

    def zone(self, children: Children) -> tree.Zone:
        name, sizes, kind = _parts(children)
        traits = (tree.Name(word.span, word.text) for word in children[5:])
        return tree.Zone(_span(children), name, sizes, kind, tuple(traits))

    def field(self, children: Children) -> tree.Field:
        name, sizes, type_, value = _parts(children)
        return tree.Field(_span(children), name, type_, value, sizes=sizes)

    def state_field(self, children: Children) -> tree.Field:
        field: tree.Field = children[0]
        return dataclasses.replace(field, span=_span(children), secrecy=children[1]) if children[1] else field

    def without_policy(self, children: Children) -> tree.WithoutPolicy:
        name, base, *omissions = _parts(children)
        return tree.WithoutPolicy(_span(children), name, base, tuple(omissions))

    def reaction(self, children: Children) -> tree.Reaction:
        timing: Any = "instead of" if children[0].text == "instead" else children[0].text
        rule, params, when, order, body = _parts(children)
        return tree.Reaction(_span(children), timing, rule, params or (), when, order, body)

    def setting(self, children: Children) -> tree.Field:
        return tree.Field(_span(children), children[0], None, children[2])

    def override(self, children: Children) -> tree.Field:
        name = children[0]
        if isinstance(name, tree.Member):
            if name.span.text.partition(".")[0].strip() != "params":
                message = phrase(
                    "A fight can override only params, and `{text}` is not one.", text=name.span.text
                )
                fix = phrase("Add a param, read it in the rules, and override that.")
                raise InputError(Diagnostic("BAD_OVERRIDE", message, name.span, fix))
            name = name.name
        return tree.Field(_span(children), name, None, children[2])

    def var(self, children: Children) -> tree.Field:
        field: tree.Field = children[1]
        return dataclasses.replace(field, span=_span(children), var=True)

    def type(self, children: Children) -> tree.TypeName:
        return tree.TypeName(_span(children), children[-1], len(children) > 1)

    def design(self, children: Children) -> tree.Design:
        kind, name, title, block = children
        return tree.Design(_span(children), name, kind, title, block.items)

    def targets(self, children: Children) -> tree.Targets:
        return tree.Targets(_span(children), tuple(_parts(children)))

    def seats(self, children: Children) -> tree.Seats:
        *names, members = _parts(children)
        return tree.Seats(_span(children), tuple(names), members)

    def command(self, children: Children) -> tree.Command:
        name, args, label, short, when, body = _parts(children)
        return tree.Command(_span(children), name, args or (), label, short, when, body or ())

    def choose(self, children: Children) -> tree.Choose:
        return tree.Choose(_span(children), *_parts(children))

    def short_choose(self, children: Children) -> tree.ShortChoose:
        prompt, name, argument, label, asked, declining = _parts(children)
        choice = tree.Command(_span(children[2:7]), name, (argument,), label, None, None, ())
        return tree.ShortChoose(_span(children), prompt, choice, asked, declining)

    def declining(self, children: Children) -> tree.Command:
        return tree.Command(_span(children), children[1], (), children[2], None, None, ())

    def standing(self, children: Children) -> tree.Standing:
        seat, *values = _parts(children)
        return tree.Standing(_span(children), seat, tuple(values))

    def outcome(self, children: Children) -> tree.Outcome:
        return tree.Outcome(_span(children), children[0].text, children[1])

    def limit(self, children: Children) -> tree.Limit:
        return tree.Limit(_span(children), children[1].kind, children[2])

    def fight(self, children: Children) -> tree.Fight:
        game, overrides = _parts(children)
        return tree.Fight(_span(children), game, overrides or ())

    def phase(self, children: Children) -> tree.Phase:
        return tree.Phase(_span(children), children[0].text, children[1].items)

    def scene(self, children: Children) -> tree.Scene:
        word, name, beat, block = children
        return tree.Scene(_span(children), name, word.text == "ending", beat, block.items)

    def choice(self, children: Children) -> tree.Choice:
        name, args, label, when, body, arrow = _parts(children[1:])
        command = tree.Command(_span(children[:-1]), name, args or (), label, None, when, body or ())
        return tree.Choice(_span(children), command, children[0] is not None, arrow)

    def otherwise(self, children: Children) -> tree.Otherwise:
        body, arrow = _parts(children)
        return tree.Otherwise(_span(children), body or (), arrow)

    def score(self, children: Children) -> tree.Score:
        name, params, value = _parts(children)
        scene = None
        if isinstance(name, tree.Member) and isinstance(name.owner, tree.Name):
            scene, name = name.owner, name.name
        return tree.Score(_span(children), name, scene, params or (), value)

    def lineup(self, children: Children) -> tree.Lineup:
        turning: Any = children[-1].text if type(children[-1]) is Token else None
        return tree.Lineup(_span(children), tuple(_parts(children)), turning)

    def threshold(self, children: Children) -> tree.Threshold:
        hard, _, metric, operator, bound = children
        return tree.Threshold(_span(children), metric, operator.kind, bound, hard is not None)

    def axis(self, children: Children) -> tree.Axis:
        tunable, values, step = _parts(children[:-1])
        if step and not isinstance(values, tree.Range):
            message = phrase("`step` goes with a range, and this is a list.")
            raise InputError(
                Diagnostic("SYNTAX", message, step.span, phrase("Write `A..B step N`, or `[A, B, C]`."))
            )
        return tree.Axis(_span(children), tunable, values, step, children[-1] is not None)

    def assign(self, children: Children) -> tree.Assign:
        target, sign, value = children
        return tree.Assign(_span(children), target, sign.kind[:-1] or None, value)

    def if_(self, children: Children) -> tree.If:
        parts = _parts(children)
        return tree.If(_span(children), _arms(parts), parts[-1] if len(parts) % 2 else ())

    def for_(self, children: Children) -> tree.For:
        name, source, first_seat, where, body = _parts(children)
        binding = tree.Binding(_span(children[1:-1]), name, source, where)
        return tree.For(_span(children), binding, first_seat, body)

    def jump(self, children: Children) -> tree.Jump:
        return tree.Jump(children[0].span, children[0].text)

    def index(self, children: Children) -> tree.Index:
        holder, *indices = _parts(children)
        return tree.Index(_span(children), holder, tuple(indices))

    def say(self, children: Children) -> tree.Say:
        _, speaker, text, audience = children
        return tree.Say(_span(children), speaker and speaker.value, text, audience)

    def say_to(self, children: Children) -> tree.Say:
        audience, speaker, text = _parts(children)
        return tree.Say(_span(children), speaker and speaker.text, text, audience)

    def move(self, children: Children) -> tree.Move:
        return tree.Move(_span(children), *_transfer(children))

    def copy(self, children: Children) -> tree.Copy:
        return tree.Copy(_span(children), *_transfer(children))

    def oneof(self, children: Children) -> tree.OneOf:
        return tree.OneOf(_span(children), _arms(_parts(children)))

    def conditional(self, children: Children) -> tree.Conditional:
        return tree.Conditional(_span(children), _arms(_parts(children)), children[-1])

    def logic(self, children: Children) -> tree.Logic:
        return tree.Logic(_span(children), children[1].kind, tuple(children[0::2]))

    def compare(self, children: Children) -> tree.Compare:
        operator = " ".join(word.kind for word in children[1:-1])
        return tree.Compare(_span(children), operator, children[0], children[-1])  # type: ignore[arg-type]

    def arithmetic(self, children: Children) -> tree.Arithmetic:
        start = children[0].span
        steps = (tree.Step(start.to(value.span), sign.kind, value) for sign, value in _arms(children[1:]))
        return tree.Arithmetic(_span(children), children[0], tuple(steps))

    def constant(self, children: Children) -> tree.Constant:
        return tree.Constant(children[0].span, CONSTANTS[children[0].kind])

    def bracketed(self, children: Children) -> Any:
        # The span of a name stays the name alone, so that it can be renamed.
        inner = children[1]
        return inner if isinstance(inner, tree.Name) else dataclasses.replace(inner, span=_span(children))

    def call(self, children: Children) -> tree.Call:
        callee, *args, high, where, value = _parts(children)
        if high:
            last = args[-1] if args else None
            if not (isinstance(last, tree.Compare) and last.operator == "in"):
                message, fix = (
                    phrase("A range cannot be an argument."),
                    phrase("Part its two ends with a `,`."),
                )
                raise InputError(Diagnostic("SYNTAX", message, (last or high).span.to(high.span), fix))
            numbers = tree.Range(last.right.span.to(high.span), last.right, high)
            args[-1] = tree.Compare(last.span.to(high.span), "in", last.left, numbers)
        return tree.Call(_span(children), callee, tuple(args), where, value)
