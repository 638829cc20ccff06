"""Which parts of a state can change what happens next. A search merges states that agree in those."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ashdsl.model import code
from ashdsl.model.spec import Channel, Fight, Spec

SMALL_STEP = 1000
"""A counter that grows by no more than this takes 10⁹ steps to overflow, which a search passes over."""


class Interval(NamedTuple):
    """A value beyond one of these means the same as that bound."""

    low: int | None
    high: int | None


Bounds = Mapping[str, Interval | None]
"""By a save's `section.key`; None where nothing reads the value."""
Constant = Callable[[code.Expr], int | None]


def bounds(spec: Spec, entry: str, has_policy: bool, has_seed: bool) -> Bounds:
    nodes = list(code.walk((spec.played, spec.globals, spec.policies if has_policy else ())))
    constant = _constants(spec, nodes)
    uses = Counter(key for node in nodes if (key := key_of(node)))
    highest: dict[str, int] = {}
    for node in nodes:
        if isinstance(node, code.Assign) and isinstance(node.target, code.StateRef):
            if node.operator is None or (node.operator != "*" and _is_small(constant(node.value))):
                uses[f"state.{node.target.name}"] -= 1
        elif isinstance(node, code.Compare):
            # These only ever rise, so once past every number that they are compared with, they stay past.
            for counter, other in ((node.left, node.right), (node.right, node.left)):
                key = key_of(counter) if isinstance(counter, code.Visits | code.Status) else None
                if key and (number := constant(other)) is not None:
                    uses[key] -= 1
                    highest[key] = max(highest.get(key, 1), number + 1)

    fields = (*spec.fields, *(spec.game.fields if spec.game else ()))
    found: dict[str, Interval | None] = dict.fromkeys(["machine.rejects", "machine.encounter"])
    found |= {f"state.{field.name}": None for field in fields}
    found |= {key: Interval(None, high) for key, high in highest.items()}
    emitted = {node.signal for node in nodes if isinstance(node, code.Emit)}
    for channel in spec.channels:
        if channel.limit or all(_is_small(constant(charge.amount)) for charge in channel.charges):
            found |= {f"channels.{charge.name}": None for charge in channel.charges}
            kept = _past_saving(channel, constant, emitted) if channel.limit else None
            found[f"channels.{channel.name}"] = kept
    found = {key: kept for key, kept in found.items() if not uses[key]}

    # The count of fights gives `encounter`, ends an expedition, and picks each fight's dice.
    if has_seed or uses["machine.encounter"] or any(item.name == entry for item in spec.expeditions):
        found.pop("machine.encounter", None)
    else:
        found["machine.fights"] = found["machine.encounter"]
    return found


def rejections_matter(spec: Spec, found: Bounds) -> bool:
    """After a rejection outside a fight, limits are tested, so one may be met there first."""
    charged = any(charge.signal == "reject" for channel in spec.channels for charge in channel.charges)
    limited = bool(spec.stories or spec.questions) and any(channel.limit for channel in spec.channels)
    return charged or limited or found.get("machine.rejects", 0) is not None


def _past_saving(channel: Channel, constant: Constant, emitted: set[str]) -> Interval:
    """The value from which the limit is met at its next test, whatever the end of a fight gives back."""
    assert channel.limit
    towards = 1 if channel.limit.operator == ">=" else -1
    edge = constant(channel.limit.bound)
    for charge in channel.charges:
        amount = constant(charge.amount)
        comes_once = charge.signal in {"win", "loss"} - emitted
        if edge is None or amount is None or (towards * amount < 0 and not comes_once):
            return Interval(None, None)
        edge -= amount if towards * amount < 0 else 0
    return Interval(None, edge) if towards > 0 else Interval(edge, None)


def _constants(spec: Spec, nodes: Sequence[code.Node]) -> Constant:
    overridden = {name for node in nodes if isinstance(node, Fight) for name, _ in node.overrides}
    values = {tunable.name: tunable.value for tunable in spec.tunables if tunable.name not in overridden}

    def constant(node: code.Expr) -> int | None:
        match node:
            case code.Literal():
                value = node.value
            case code.ParamRef():
                value = values.get(node.name)
            case code.Negate():
                inner = constant(node.operand)
                value = None if inner is None else -inner
            case _:
                value = None
        return value if type(value) is int else None

    return constant


def key_of(node: code.Node) -> str | None:
    match node:
        case code.StateRef():
            return f"state.{node.name}"
        case code.AccountRef():
            return f"channels.{node.name}"
        case code.Visits():
            return f"visits.{node.scene}" + (f".{node.choice}" if node.choice else "")
        case code.Status(name="rejects" | "encounter"):
            return f"machine.{node.name}"
    return None


def _is_small(amount: int | None) -> bool:
    return amount is not None and abs(amount) <= SMALL_STEP
