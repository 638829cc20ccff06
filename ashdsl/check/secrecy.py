"""Warns where a policy can use what a player is not shown."""

from __future__ import annotations

from collections.abc import Iterator

from ashdsl.diagnostics import Diagnostic, Span
from ashdsl.lower.calls import CallGraph, callee
from ashdsl.lower.secrecy import Secrecy, is_rolled, rolls
from ashdsl.lower.shown import Name, declared, in_views, named, with_callees
from ashdsl.model import code, spec, types
from ashdsl.model.control import looked_at
from ashdsl.wording.phrases import phrase


def unshown(checked: spec.Spec) -> Iterator[Diagnostic]:
    looker = next(filter(_looks_ahead, checked.policies), None)
    zones = (*checked.zones, *(checked.game.zones if checked.game else ()))
    if not (looker or any(zone.was_open for zone in zones)):
        return
    calls = CallGraph(checked, None)
    secrecy = Secrecy(checked, calls)
    yield from _reading_a_pile(checked, calls, secrecy)
    if looker:
        yield from _undeclared(checked, calls, secrecy, looker.name)


def _warning(span: Span, message: str, fix: str) -> Diagnostic:
    return Diagnostic("SEES_UNSHOWN", message, span, fix, "warning")


def _looks_ahead(policy: spec.Policy) -> bool:
    return any(isinstance(n, code.After | spec.SearchPolicy | spec.ThinkPolicy) for n in code.walk(policy))


def _reading_a_pile(checked: spec.Spec, calls: CallGraph, secrecy: Secrecy) -> Iterator[Diagnostic]:
    """A zone that a rule set has turned face down is no fault to read, since specs did so before."""

    def was_open(node: object) -> bool:
        zone = secrecy.declared(node) if isinstance(node, code.ZoneRef) else None
        return bool(zone and zone.was_open)

    offers = {(scene, command.name): command for scene, command in checked.commands}
    offers |= {(None, name): choices[0] for name, choices in checked.answers.items()}
    seen: set[code.Expr] = set()
    for policy in (each for each in checked.policies if isinstance(each, spec.ScorePolicy)):
        for score in (score for score in policy.scores if score.value not in seen):
            seen.add(score.value)
            tried = {
                n for each in code.walk(score.value) if isinstance(each, code.After) for n in code.walk(each)
            }
            own = [node for node in code.walk(score.value) if node not in tried]
            nodes = [*own, *code.walk(calls.code_of(calls.reached(filter(None, map(callee, own)))))]
            counted = {n.args[0] for n in nodes if isinstance(n, code.Function) and n.name == "size"}
            args = zip(offers[score.scene, score.command].args, score.params, strict=False)
            nodes += [arg.source for arg, param in args if param in looked_at(score.value)]
            if pile := next((n for n in nodes if was_open(n) and n not in counted), None):
                assert isinstance(pile, code.ZoneRef)
                message = phrase(
                    "This score reads `{name}`, which lies face down, so `{policy}` can cheat.",
                    name=pile.name,
                    policy=policy.name,
                )
                fix = phrase(
                    "Read only `size({name})`, or work out what is left from the zones that are open.",
                    name=pile.name,
                )
                yield _warning(score.value.span, message, fix)


def _shown(checked: spec.Spec, calls: CallGraph) -> set[Name | None]:
    """A text gives away what it inserts, and to choose among a zone's pieces is to be shown them."""
    texts = tuple(node for node in code.walk((checked.played, checked.kinds)) if isinstance(node, code.Text))
    offered = code.walk(tuple(zone for offer in checked.offers for zone in offer.zones))
    return in_views(checked, calls) | set(map(named, (*with_callees(calls, texts), *offered)))


def _undeclared(checked: spec.Spec, calls: CallGraph, secrecy: Secrecy, policy: str) -> Iterator[Diagnostic]:
    shown = _shown(checked, calls)
    nodes = list(code.walk(checked.played))
    dicing = calls.reaching(rolls)

    def has_dice(value: code.Expr) -> bool:
        return is_rolled(value) or any(callee(node) in dicing for node in code.walk(value))

    rolled = [node.target for node in nodes if isinstance(node, code.Assign) and has_dice(node.value)]
    risky = {*map(named, rolled), *(named(node.zone) for node in nodes if isinstance(node, code.Shuffle))}
    # Where a rule shuffles the zone that it is given, that may be any that a call names.
    passed_on = {
        types.kind_of(n.zone.type) for n in nodes if isinstance(n, code.Shuffle) and not named(n.zone)
    }
    shuffling = calls.reaching(lambda node: isinstance(node, code.Shuffle) and not named(node.zone))
    for call in (node for node in nodes if isinstance(node, code.RuleCall | code.HookCall)):
        if callee(call) in shuffling:
            zones = (arg for arg in call.args if isinstance(arg.type, types.ZoneType))
            risky.update(named(zone) for zone in zones if types.kind_of(zone.type) in passed_on)
    for name, item in declared(checked):
        if name in shown:
            continue
        if isinstance(item, spec.Zone) and not item.hidden and name in risky:
            message = phrase(
                "`{name}` is shuffled and not shown, but `{policy}` looks ahead and knows its order.",
                name=item.name,
                policy=policy,
            )
            yield _warning(
                item.span,
                message,
                phrase("Write `of {kind} facedown`, or list it in `show`.", kind=item.kind),
            )
        elif isinstance(item, spec.Field) and not item.imagined and (name in risky or has_dice(item.initial)):
            message = phrase(
                "`{name}` is rolled and not shown, but `{policy}` looks ahead and knows it.",
                name=item.name,
                policy=policy,
            )
            yield _warning(
                item.span, message, phrase("Write `hidden` after its first value, or list it in `show`.")
            )
    for target in rolled:
        if isinstance(target, code.Member) and types.kind_of(target.piece.type) in secrecy.hidden_kinds:
            message = phrase(
                "`{policy}` looks ahead, and knows which values were rolled for pieces that it cannot see.",
                policy=policy,
            )
            yield _warning(
                target.span, message, phrase("If the roll is a secret, keep it in a `hidden` field.")
            )
