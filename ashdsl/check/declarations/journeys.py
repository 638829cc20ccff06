"""What lasts for a playthrough: channels, expeditions and stories."""

from __future__ import annotations

from ashdsl.check.code.commands import check_command_names, check_offered
from ashdsl.check.code.expressions import Expressions
from ashdsl.check.code.statements import Body
from ashdsl.check.context import Context, Scene, Slot
from ashdsl.check.declarations.first_values import FIRST_VALUE
from ashdsl.check.declarations.settings import Settings, at_most_one
from ashdsl.check.effects import ASKS, Demand
from ashdsl.check.placeholders import ERROR, invalid, number
from ashdsl.check.report import Scope, Symbol
from ashdsl.model import code, spec
from ashdsl.model.types import BOOL, INT
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase


def check_channel(context: Context, node: tree.Channel) -> spec.Channel:
    report, slot = context.report, context.symbol_of(node, Slot)
    written = Settings(report, node).get("start")
    env = Expressions(context, slot.effects)
    start = env.demanding(FIRST_VALUE, written, INT) if written else number(node.name.span, 0)
    limit = None
    if bound := at_most_one(
        report, only(node.members, tree.Limit), "`limit`", phrase("Keep one: a channel has one limit.")
    ):
        limit = spec.Limit(bound.operator, Expressions(context).pure(phrase("A limit"), bound.bound, INT))
    charges = only(node.members, tree.Charge)
    for name in (node.name, *(charge.name for charge in charges)):
        if name.text == "crossed":
            message = phrase("The ledger has a column `crossed` already.")
            report.error("NAME_COLLISION", name.span, message, phrase("Choose another name."))
    checked = tuple(_charge(context, charge, slot) for charge in charges)
    return spec.Channel(slot.name, node.name.span, start, limit, checked)


def _charge(context: Context, node: tree.Charge, channel: Slot) -> spec.Charge:
    signal = context.signals.find(node.signal)
    env = Expressions(context, signal.effects if signal else None)
    env.effects.touch(channel.order, channel.name, node.name.span)
    argument = None
    if node.argument:
        if signal and not signal.params:
            message = phrase("The signal `{name}` carries no value.", name=signal.name)
            fix = phrase("Write `on {name} = …`.", name=signal.name)
            context.report.error("WRONG_ARGUMENTS", node.argument.span, message, fix)
        argument = env.bind(node.argument, signal.params[0][1] if signal and signal.params else ERROR)
    amount = env.pure(phrase("A charge"), node.amount, INT)
    return spec.Charge(node.name.text, node.name.span, node.signal.text, argument, amount)


def _fight(context: Context, node: tree.Fight) -> spec.Fight:
    games = {name: entry for name, entry in context.entries.items() if entry.role == "game"}
    fix = (
        phrase("Name the spec's game: `{next}`.", next=next(iter(games)))
        if games
        else phrase("Declare a `game`, or `use` one.")
    )
    context.report.look_up(node.game, games, phrase("There is no game `{game}`.", game=node.game.text), fix)
    overrides: dict[str, code.Expr] = {}
    for field in node.overrides:
        param, name = context.params.find(field.name), f"params.{field.name.text}"
        if name in overrides:
            context.report.repeated(f"`{field.name.text}`", field.name.span, overrides[name].span)
        overrides[name] = Expressions(context).expect(field.value, param.type if param else ERROR)
    return spec.Fight(node.span, tuple(overrides.items()))


def phase(context: Context, members: tuple[tree.Node, ...], word: str) -> code.Block:
    written = [node for node in only(members, tree.Phase) if node.word == word]
    node = at_most_one(context.report, written, f"`{word}`", phrase("Join the two blocks."))
    if node is None:
        return ()
    is_given = word == "given"
    effects = context.site(Demand("`given`", ASKS)) if is_given else None
    return Body(context, effects, observer=is_given).block(node.body)


def check_expedition(context: Context, node: tree.Expedition) -> spec.Expedition:
    report, name = context.report, node.name
    written = Settings(report, node).needed("encounters", "10")
    encounters = Expressions(context).pure("`encounters`", written, INT) if written else invalid(name.span)
    fight = at_most_one(report, only(node.members, tree.Fight), "`fight`")
    if fight is None:
        message = phrase("The expedition `{name}` has no fight.", name=name.text)
        report.error("MISSING", name.span, message, phrase("Add `fight GAME()`."))
    before = phase(context, node.members, "before")
    fought = _fight(context, fight) if fight else spec.Fight(name.span, ())
    after = phase(context, node.members, "after")
    return spec.Expedition(name.text, name.span, encounters, before, fought, after)


def check_story(context: Context, node: tree.Story) -> spec.Story:
    beats = tuple(spec.Named(beat.name.text, beat.name.span) for beat in only(node.members, tree.Beat))
    written = only(node.members, tree.Scene)
    scenes = [check_scene(context, member, context.symbol_of(member, Scene)) for member in written]
    start = next((scene for scene in scenes if not scene.is_ending), None)
    if start:
        scenes.remove(start)
        scenes.insert(0, start)
    else:
        message = phrase("The story `{name}` has no scene to start in.", name=node.name.text)
        context.report.error("MISSING", node.name.span, message, phrase("Add `scene NAME { … }`."))
    for place in node.places:
        if (other := context.scenes.get(place.name.text)) and other.story != node.name.text:
            context.report.clash(place.name, other)
    places = tuple(spec.Place(p.name.text, p.span, p.role, p.parent, p.leads) for p in node.places)
    return spec.Story(node.name.text, node.name.span, beats, tuple(scenes), places)


def check_scene(context: Context, node: tree.Scene, scene: Scene) -> spec.Scene:
    report, members = context.report, node.members
    if node.beat:
        beat = context.owners.get(node.beat.text)
        if beat and beat.role == "beat":
            report.refer(node.beat, beat)
        else:
            beats = (name for name, owner in context.owners.items() if owner.role == "beat")
            fix = phrase(
                "Declare it in the story: `beat {beat} {{ tension = 1; target = 1 }}`.", beat=node.beat.text
            )
            report.unknown(node.beat, phrase("There is no beat `{beat}`.", beat=node.beat.text), beats, fix)
    body = Body(context).block(member for member in members if isinstance(member, tree.StmtBase))
    _check_branches(context, node)
    gotos = tuple(_goto(context, goto, scene) for goto in only(members, tree.Goto))
    fight = otherwise = None
    if written := at_most_one(
        report, only(members, tree.SceneFight), "`fight`", phrase("Give each its own scene.")
    ):
        won, lost = _arrow(context, written.won, scene), _arrow(context, written.lost, scene)
        fight = spec.SceneFight(_fight(context, written.fight), won, lost)
    choices = tuple(_choice(context, choice, scene) for choice in only(members, tree.Choice))
    check_command_names(context, [choice.command for choice in only(members, tree.Choice)])
    if last := at_most_one(report, only(members, tree.Otherwise), "`otherwise`"):
        otherwise = spec.Otherwise(Body(context).block(last.body), _arrow(context, last.arrow, scene))
    beat_name = node.beat.text if node.beat else None
    return spec.Scene(
        scene.name, node.name.span, node.is_ending, beat_name, body, gotos, fight, choices, otherwise
    )


def _goto(context: Context, node: tree.Goto, scene: Scene) -> spec.Goto:
    name = node.name or node.arrow.scene
    when = Expressions(context).pure(phrase("A `when`"), node.when, BOOL) if node.when else None
    return spec.Goto(name.text, name.span, when, _arrow(context, node.arrow, scene))


def _choice(context: Context, node: tree.Choice, scene: Scene) -> spec.Choice:
    name = node.command.name
    symbol = context.declared.get(node.command) or Symbol("choice", name.text, name.span)
    context.report.refer(name, symbol)
    command = check_offered(Body(context), node.command, symbol, scene.name)
    return spec.Choice(command, node.once, _arrow(context, node.arrow, scene) if node.arrow else None)


def _check_branches(context: Context, node: tree.Scene) -> None:
    report = context.report
    branches = [member for member in node.members if not isinstance(member, tree.StmtBase)]
    waiting = [branch for branch in branches if isinstance(branch, tree.Choice | tree.Otherwise)]
    has_fight = any(isinstance(branch, tree.SceneFight) for branch in branches)
    if node.is_ending and branches:
        message = phrase("An ending is the last scene, so nothing can lead on from it.")
        report.error(
            "MISPLACED",
            branches[0].span,
            message,
            phrase("Make it a scene: `scene {name}`.", name=node.name.text),
        )
    elif has_fight and waiting:
        message = phrase("A scene with a fight leaves by `won` or `lost`, so this would never be offered.")
        report.error(
            "MISPLACED", waiting[0].span, message, phrase("Move it to a scene before or after the fight.")
        )
    taken: Scope[Symbol] = Scope(report, "branch")
    for name in ("won", "lost") * has_fight + ("otherwise",) * bool(only(branches, tree.Otherwise)):
        taken[name] = Symbol("branch", name, None)
    for branch in branches:
        if isinstance(branch, tree.Goto | tree.Choice):
            own = (
                branch.command.name if isinstance(branch, tree.Choice) else branch.name or branch.arrow.scene
            )
            if own.text in taken:
                fix = phrase("Each branch of a scene needs its own name. ")
                is_goto = isinstance(branch, tree.Goto)
                fix += (
                    phrase("Name this one: `goto NAME … -> …`.")
                    if is_goto
                    else phrase("Rename one of the two.")
                )
                report.clash(own, taken[own.text], fix)
            taken.setdefault(own.text, Symbol("branch", own.text, own.span))


def _arrow(context: Context, node: tree.Arrow, origin: Scene) -> spec.Arrow:
    for name in filter(None, (node.scene, node.then)):
        if name.text == "back":
            if node.then:
                message = phrase("`back` cannot be part of `a then b`.")
                fix = phrase("Go to a scene that has `goto -> back`.")
                context.report.error("MISPLACED", name.span, message, fix)
        elif (scene := context.scenes.find(name)) and scene.story != origin.story:
            message = phrase(
                "The scene `{name}` is in another story, `{story}`.", name=scene.name, story=scene.story
            )
            context.report.error(
                "MISPLACED", name.span, message, phrase("Lead to a scene of `{story}`.", story=origin.story)
            )
    target = None if node.scene.text == "back" else node.scene.text
    return spec.Arrow(node.span, target, node.then.text if node.then else None)
