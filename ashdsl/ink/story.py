"""Compiles an ink story to the declarations of a spec: fields, params, rules and a story."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence

from ashdsl.diagnostics import Diagnostic, is_meant
from ashdsl.ink import nodes as ink
from ashdsl.ink.blocks import Graph
from ashdsl.ink.functions import Functions, temp_names
from ashdsl.ink.helpers import helpers
from ashdsl.ink.making import At
from ashdsl.ink.outline import Outline, Place, identifier, unused
from ashdsl.ink.readers import default_study
from ashdsl.ink.unit import Facts, Host, Unit
from ashdsl.ink.values import LIST, Value, Variable
from ashdsl.ink.weave import Weaver
from ashdsl.nodes import without_collecting
from ashdsl.syntax import tree
from ashdsl.wording.phrases import phrase

FRAMES = 10_000
"""Enough for the deepest nesting that the parser allows."""


@without_collecting()
def compile_story(
    outline: Outline, around: Sequence[tree.Node], *, is_alone: bool
) -> tuple[list[tree.Declaration], list[Diagnostic]]:
    """`around` is the rest of the spec. With an error, there are no declarations."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), FRAMES))
    host, facts = Host(around), Facts(has_grown=True)
    outline.name_choices(host.commands)
    while facts.has_grown:
        facts.has_grown = False
        unit = Unit(outline, host, facts)
        graph = _make_pass(unit)
    if errors := [each for each in unit.diagnostics if each.severity == "error"]:
        return [], errors
    _warn(unit, graph)
    at, scenes = At(outline.top.span), graph.scenes()
    declarations: list[tree.Declaration] = [
        tree.Params(at.span, tuple(_tunables(outline))),
        tree.State(at.span, tuple(unit.fields.values())),
        *helpers(unit, graph),
        *unit.rules,
        tree.Story(at.span, at.name(outline.name), tuple(scenes), tuple(_places(outline, graph))),
        *(default_study(unit, scenes) if is_alone else ()),
    ]
    return declarations, [
        each for each in unit.diagnostics if each.span and not is_meant(each.code, each.span)
    ]


def _make_pass(unit: Unit) -> Graph:
    graph, functions = Graph(unit), Functions(unit)
    flows = [flow for flow in unit.outline.flows if flow.role != "function"]
    unit.temps = {flow: _temps(flow, is_top=flow is unit.outline.top) for flow in flows}
    weavers = [Weaver(functions, graph, flow) for flow in flows]
    for declared in unit.outline.globals.values():
        _declare(weavers[0], declared)
    for weaver in weavers:
        weaver.make()
    functions.finish()
    graph.settle(unused("option", unit.host.commands))
    return graph


def _temps(flow: Place, *, is_top: bool) -> dict[str, Variable]:
    roles = dict.fromkeys(temp_names(flow), "temp") | {
        p.name: "pointer" if p.is_ref else "temp" for p in flow.params
    }
    prefix = "" if is_top else f"{flow.path}."
    return {name: Variable(prefix + identifier(name), role, flow) for name, role in roles.items()}


def _declare(top: Weaver, declared: ink.Global | ink.ListDeclaration) -> None:
    span, lists = declared.name.span, top.unit.lists
    if isinstance(declared, ink.ListDeclaration):
        held = (index for index in lists.of_origin(declared.name.text) if lists.entries[index].item.is_set)
        value = Value(LIST, lists.at(span).literal(held, declared.name.text))
    elif declared.is_constant:
        top.value(declared.name)
        return
    elif all(_is_fixed(top, node) for node in ink.walk(declared.value)):
        value = top.value(declared.value)
    else:
        value = top.refuse_first_value(declared)
    variable = Variable(identifier(declared.name.text), "global")
    shape = top.facts.widen(variable, value.shape)
    words = (top.truth(value),) if top.is_bool(variable) else top.fitted(value, shape)
    for slot, word in zip(top.slots(variable, span), words, strict=True):
        top.unit.fields[slot] = At(span).field(slot, word)


def _is_fixed(top: Weaver, node: ink.Node) -> bool:
    return not (
        isinstance(node, ink.Call | ink.Binary) or (isinstance(node, ink.Name) and top.variable(node))
    )


def _tunables(outline: Outline) -> Iterator[tree.Field]:
    for name, declared in outline.globals.items():
        if (
            isinstance(declared, ink.Global)
            and declared.is_constant
            and isinstance(declared.value, ink.Number)
        ):
            value = At(declared.value.span).expr(declared.value.value)
            yield At(declared.name.span).field(identifier(name), value)


def _places(outline: Outline, graph: Graph) -> Iterator[tree.Place]:
    """Each knot or stitch comes before what it holds."""
    points: dict[Place | None, list[Place]] = {}
    for point in sorted(outline.points.values(), key=lambda each: each.span.start):
        points.setdefault(point.parent, []).append(point)
    for flow in outline.flows:
        for place in (flow, *points.get(flow, ())):
            at, parent = At(place.span), place.parent.path if place.parent else None
            leads = tuple(other.path for other in graph.links.get(place, ()) if other is not place)
            yield tree.Place(at.span, at.name(place.path), place.role, parent, leads)


def _warn(unit: Unit, graph: Graph) -> None:
    reached = graph.reached([unit.outline.top])
    entered = {flow for block in reached for flow in block.flow.flows}
    for flow in unit.outline.flows:
        if flow.role != "function" and flow not in entered and (not flow.parent or flow.parent in entered):
            message = phrase("Nothing leads to `{name}` from the start of the story.", name=flow.path)
            fix = phrase("Add a branch with `-> {name}`, or remove it.", name=flow.path)
            unit.warn("UNREACHED_SCENE", flow.span, message, fix)
    for block in sorted(set(graph.loose_ends) & set(reached), key=lambda each: each.name):
        fix = phrase("Add a choice, a divert or `-> END` after it.")
        unit.warn("DEAD_END", block.span, phrase("The story can run out of content after this."), fix)
