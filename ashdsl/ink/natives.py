"""ink's own functions, and the EXTERNALs that a spec's rules stand for."""

from __future__ import annotations

from typing import Final

from ashdsl.ink import nodes as ink
from ashdsl.ink.expressions import Expressions, counted, tested
from ashdsl.ink.making import At
from ashdsl.ink.outline import Place, identifier
from ashdsl.ink.values import LIST, VOID, Sort, Value, is_numeric, places_of, strings_of
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

ARITIES: Final = {
    **dict.fromkeys(("CHOICE_COUNT", "TURNS"), 0),
    **dict.fromkeys(("TURNS_SINCE", "READ_COUNT", "SEED_RANDOM", "INT", "FLOOR", "CEILING", "FLOAT"), 1),
    **{f"LIST_{name}": 1 for name in ("VALUE", "COUNT", "MIN", "MAX", "ALL", "INVERT", "RANDOM")},
    **dict.fromkeys(("RANDOM", "MIN", "MAX", "POW"), 2),
    "LIST_RANGE": 3,
}


def has_arity(frame: Expressions, node: ink.Call | ink.Divert, count: int) -> bool:
    if len(node.args) != count:
        message = phrase(
            "`{name}` takes {takes}, and is given {given}.",
            name=node.name.text,
            takes=phrase("{count:,} argument(s)", count=count),
            given=len(node.args),
        )
        frame.error("WRONG_ARGUMENTS", node.span, message, phrase("Give one value for each parameter."))
    return len(node.args) == count


def native(frame: Expressions, node: ink.Call) -> Value:
    at, name, args = At(node.span), node.name.text, frame.values(node.args)
    match name:
        case "CHOICE_COUNT":
            return counted(at.name(frame.unit.helper("offers", "offered")))
        case "TURNS":
            return counted(at.name(frame.turns(at.span)))
        case "TURNS_SINCE" | "READ_COUNT":
            return _of_place(frame, name, args[0], at)
        case "SEED_RANDOM":
            message = phrase("`SEED_RANDOM` does nothing here: the dice follow the seed of the run.")
            frame.unit.warn("INK_SEED", at.span, message, phrase("To repeat a run, give `--seed`."))
            return Value(VOID, (at.expr(0),))
        case "FLOAT" | "POW":
            return frame.refuse_fraction(at.span)
        case "INT" | "FLOOR" | "CEILING":
            return counted(frame.as_number(args[0]))
        case "MIN" | "MAX":
            return counted(at.call(name.lower(), *map(frame.as_number, args)))
        case "RANDOM":
            frame.act()
            return counted(frame.let(at.call("roll", *map(frame.as_number, args))))
    return _of_list(frame, name, args, at)


def _of_place(frame: Expressions, name: str, target: Value, at: At) -> Value:
    def reading(place: Place) -> tree.Expr:
        if name == "READ_COUNT":
            return frame.read_count(place, at.span)
        frame.facts.learn(place, "timed")
        frame.facts.learn(place, "counted")
        last = frame.last_turn(place)
        since = at.math(at.math(frame.turns(at.span), "+", 1), "-", last)
        return at.either(at.compare(last, "==", 0), -1, since)

    places = places_of(target.shape)
    if target.shape and not places:
        return refuse_target(frame, at)
    if len(target.shape) == 1:
        return counted(reading(places[0]))
    target = frame.held(target)
    arms = [(frame.is_atom(target, place), reading(place)) for place in places]
    return counted(at.cases(arms, 0 if name == "READ_COUNT" else -1))


def refuse_target(frame: Expressions, at: At) -> Value:
    message = phrase("A divert target is needed here.")
    return frame.error("WRONG_TYPE", at.span, message, phrase("Give one with its arrow: `-> knot`."))


def _of_list(frame: Expressions, name: str, args: list[Value], at: At) -> Value:
    code, words = frame.unit.lists.at(at.span), frame.as_list(args[0])
    items = code.items(words)
    match name:
        case "LIST_VALUE":
            return counted(code.worth("highest", words))
        case "LIST_COUNT":
            return counted(code.call("count", *items))
        case "LIST_MIN" | "LIST_MAX":
            return Value(LIST, code.single(code.end("lowest" if name == "LIST_MIN" else "highest", words)))
        case "LIST_ALL":
            return Value(LIST, code.made(code.every(words)))
        case "LIST_INVERT":
            return Value(LIST, code.made(code.combined("without", code.every(words), items)))
        case "LIST_RANDOM":
            frame.act()
            return Value(LIST, code.single(frame.let(code.call("random", *items))))
    bounds = [
        code.worth(end, frame.as_list(bound)) if Sort.LIST in bound.shape else frame.as_number(bound)
        for end, bound in zip(("lowest", "highest"), args[1:], strict=True)
    ]
    within = frame.held(Value(LIST, code.each_word("within", *bounds, *items)))
    return Value(LIST, code.descended(within.words, words))


def list_item(frame: Expressions, node: ink.Call) -> Value:
    """`LIST_NAME()` is empty, and `LIST_NAME(2)` the item of that value."""
    lists = frame.unit.lists
    code = lists.at(node.span)
    if not node.args or not has_arity(frame, node, 1):
        return Value(LIST, code.literal((), node.name.text))
    worth = frame.as_number(frame.value(node.args[0]))
    return Value(LIST, code.single(code.call("item", list(lists.declared).index(node.name.text), worth)))


def external(frame: Expressions, node: ink.Call, rule: tree.Rule) -> Value:
    at, result = At(node.span), rule.result.name.text if rule.result else None
    pairs = zip(frame.values(node.args), rule.params, strict=True)
    call = at.call(rule.name.text, *(_argument(frame, value, param.type.name.text) for value, param in pairs))
    frame.act()
    if result in ("int", "bool"):
        return (counted if result == "int" else tested)(frame.let(call))
    if result:
        message = phrase(
            "ink can take only a number, or true or false, from the rule `{name}`.", name=rule.name.text
        )
        return frame.error(
            "WRONG_TYPE", at.span, message, phrase("Let the rule give one of those, or nothing.")
        )
    frame.lines.append(tree.Evaluate(at.span, call))
    return Value(VOID, (at.expr(0),))


def _argument(frame: Expressions, value: Value, wanted: str) -> tree.Expr:
    """A string is a text, or else the name of a design or of an enum's member."""
    at = At(value.words[0].span)
    if wanted == "bool":
        return frame.truth(value)
    if wanted == "int" or not (strings := strings_of(value.shape)):
        number = frame.as_number(value)
        return at.text(number) if wanted == "text" and is_numeric(value.shape) else number
    value = frame.held(value)
    meant = [
        At(s.span).text(s.text) if wanted == "text" else At(s.span).name(identifier(s.text)) for s in strings
    ]
    return at.cases(
        ((frame.is_atom(value, s), each) for s, each in zip(strings, meant[:-1], strict=False)), meant[-1]
    )
