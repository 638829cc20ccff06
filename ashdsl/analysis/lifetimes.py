"""What a compiled story can still read, and still reach, from each of its scenes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ashdsl.analysis.relevance import SMALL_STEP, key_of
from ashdsl.graph import components, reach
from ashdsl.lower.calls import CallGraph, callee
from ashdsl.model import code
from ashdsl.model.spec import Scene, Spec, Story


def _leads(story: Story) -> dict[str, list[str]] | None:
    """None if an amendment has added a `back`, which could lead anywhere."""
    arrows = {scene.name: [arrow for _, arrow in scene.branches if arrow] for scene in story.scenes}
    if any(arrow.then or not arrow.scene for each in arrows.values() for arrow in each):
        return None
    return {name: [arrow.scene for arrow in each if arrow.scene] for name, each in arrows.items()}


def places_beyond(story: Story, scenes: Iterable[str]) -> set[str]:
    """Those that the ways from these scenes pass, whatever their gates."""
    leads, starts = _leads(story), set(scenes)
    if leads is None or not starts <= leads.keys():
        return {place.name for place in story.places}
    ahead = set(reach(starts, leads.__getitem__))
    nodes = code.walk(tuple(scene for scene in story.scenes if scene.name in ahead))
    return {node.place for node in nodes if isinstance(node, code.Visit)}


def spent_keys(spec: Spec) -> Mapping[str, frozenset[str]]:
    """For each scene in which such a story can rest, the parts of a save that nothing will read again."""
    calls, found = CallGraph(spec, None), {}
    game_rules = (spec.kinds, spec.reactions, spec.game, spec.channels, spec.policies)
    always = _reads(calls, game_rules)
    for story in spec.stories:
        if story.places and (leads := _leads(story)):
            keys = {f"state.{field.name}" for field in spec.fields} | {
                f"visits.{p.name}" for p in story.places
            }
            needed = _needed_on_entry(story, leads, calls)
            for scene in story.scenes:
                if scene.choices or scene.fight or calls.asks(scene):
                    later = (needed[name] for name in leads[scene.name])
                    found[scene.name] = frozenset(keys.difference(always, _reads(calls, scene), *later))
    return found


def _needed_on_entry(story: Story, leads: Mapping[str, list[str]], calls: CallGraph) -> dict[str, set[str]]:
    own = {scene.name: _read_and_replaced(scene, calls) for scene in story.scenes}
    needed = {name: set(read) for name, (read, _) in own.items()}
    for group in components(leads, leads.__getitem__):
        has_grown = True
        while has_grown:
            before = sum(len(needed[name]) for name in group)
            for name in group:
                needed[name].update(*(needed[after] - own[name][1] for after in leads[name]))
            has_grown = sum(len(needed[name]) for name in group) > before
    return needed


def _read_and_replaced(scene: Scene, calls: CallGraph) -> tuple[set[str], set[str]]:
    """What it reads of the state that it is entered with, and what it is sure to assign."""
    read, replaced = set[str](), set[str]()
    can_return = any(isinstance(node, code.Return) for node in code.walk(scene.body))
    for line in scene.body:
        read |= _reads(calls, line) - replaced
        if (
            isinstance(line, code.Assign)
            and not (line.operator or can_return)
            and (key := key_of(line.target))
        ):
            replaced.add(key)
    branches = (scene.gotos, scene.fight, scene.choices, scene.otherwise)
    return read | (_reads(calls, branches) - replaced), replaced


def _reads(calls: CallGraph, root: object) -> set[str]:
    nodes = list(code.walk(root))
    nodes += code.walk(calls.code_of(calls.reached(filter(None, map(callee, nodes)))))
    unread = {node.target for node in nodes if isinstance(node, code.Assign) and _only_writes(node)}
    return {key for node in nodes if node not in unread and (key := key_of(node))}


def _only_writes(node: code.Assign) -> bool:
    amount = node.value.value if isinstance(node.value, code.Literal) else None
    return not node.operator or (
        node.operator != "*" and isinstance(amount, int) and abs(amount) <= SMALL_STEP
    )
