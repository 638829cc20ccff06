"""Beats and loops, which are little more than their tunables."""

from __future__ import annotations

from typing import Final

from ashdsl.builtins import MAX_SHRINK
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.context import Context, TunableOwner
from ashdsl.check.declarations.first_values import TUNABLE
from ashdsl.check.declarations.settings import Settings
from ashdsl.check.tunables.derivation import Constants, Target, Tunables
from ashdsl.model import spec
from ashdsl.model.types import INT
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

_EXAMPLES: Final = {"start": "100", "gain": "900", "delay": "0", "turns": "20"}


def add_tunables(context: Context, node: tree.Beat | tree.Loop, tunables: Tunables) -> Settings:
    owner = context.symbol_of(node, TunableOwner)
    settings = Settings(context.report, node)
    for name, field in owner.fields.items():
        if (value := settings.needed(name, _EXAMPLES.get(name, "1"))) and field.span:
            context.report.refer(tree.Name(field.span, name), field)
            env = Expressions(context, context.site(TUNABLE))
            tunables.add(Target(f"{owner.name}.{name}", INT), field.span, env.expect(value, INT), env.effects)
    return settings


def check_loop(constants: Constants, node: tree.Loop, settings: Settings) -> spec.Loop:
    for field, value in settings.items():
        name = f"{node.name.text}.{field}"
        constants.admits(name, constants.values.known(name), value.span)
    shrink = settings.needed("shrink", "1 to 2")
    part = whole = None
    if isinstance(shrink, tree.Ratio):
        allowed = range(1, MAX_SHRINK + 1)
        whole = constants.number(shrink.denominator, phrase("The second number of `shrink`"), allowed)
        allowed = range((whole or MAX_SHRINK) + 1)
        fix = phrase("`shrink = 1 to 2` asks for half of the first distance. Put the smaller number first.")
        part = constants.number(shrink.numerator, phrase("The first number of `shrink`"), allowed, fix)
    elif shrink:
        fix = phrase("For half of the first distance, write `shrink = 1 to 2`.")
        constants.context.report.error(
            "WRONG_TYPE", shrink.span, phrase("`shrink` is a ratio, `a to b`."), fix
        )
    return spec.Loop(node.name.text, node.name.span, (part or 0, whole or 1))
