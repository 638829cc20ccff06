"""What one seat is shown, which is never more than it knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from ashdsl.builtins import MAX_PIECES
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Seer
from ashdsl.ir.build import (
    NULL,
    Operand,
    all_of,
    any_of,
    assign,
    call,
    cell,
    do,
    either,
    entry,
    give,
    number,
    op,
    record,
    run,
    text_stats,
    when,
    zero,
)
from ashdsl.ir.program import Life, Member, Variable
from ashdsl.ir.types import PieceType, StackType, kind_of
from ashdsl.lower import arrays, secrets
from ashdsl.lower.commands import TESTS, Menu, Offer, by_menu, candidate_counter, menu_name, open_menu, reason
from ashdsl.lower.digests import Labelled, as_data, game_state, state_of, takes_part, whole
from ashdsl.lower.seats import seat_at
from ashdsl.lower.sources import Pieces
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import SEAT
from ashdsl.lower.unit import Asking, Unit
from ashdsl.model import code, types
from ashdsl.model import spec as model
from ashdsl.model.control import locals_read

_SECTIONS: Final = ("values", "pieces", "zones")


def _lower_table(unit: Unit) -> None:
    spec, game = unit.spec, unit.spec.game
    body = Body(unit, "make_table")
    body.is_watched = True
    seat = body.parameter("seat")
    lists = {name: body.temporary(name, ir.DATA) for name in _SECTIONS}

    def show(items: Iterable[model.Shown]) -> list[ir.Stmt]:
        return [line for item in items for line in _show(body, item, lists, seat)]

    def show_state(state: Iterable[Labelled]) -> list[ir.Stmt]:
        return [
            line for item in _plainly(state) for line in when(takes_part(unit, item.value), *show([item]))
        ]

    lasting = _plainly(state_of(spec.open_fields, spec.zones)) if spec.show is None else spec.show
    shown = show(lasting)
    if game:
        in_game = (
            show(game.show) if game.show is not None else [*show(lasting), *show_state(game_state(game))]
        )
        elsewhere: list[ir.Expr] = [op("ne", unit.machine.scene, 0)] if spec.stories else []
        # A question may come before the game's own state has been set up.
        elsewhere += [unit.is_waiting] if unit.machine.waiting else []
        between_fights = all_of([any_of(elsewhere), op("not", unit.in_fight)])
        shown = when(between_fights, *shown, otherwise=in_game) if elsewhere else in_game
    lines = [
        *(ir.Let(items, op("list")) for items in lists.values()),
        *unit.start_afresh(),
        *unit.set_overridden(op("or", unit.in_fight, op("eq", unit.machine.scene, 0))),
        *shown,
    ]
    body.finish([*secrets.watching(unit, seat, lines), give(record(lists.items()))], ir.DATA)


def lower_view(unit: Unit, offered: dict[Menu, list[Offer]]) -> None:
    _lower_table(unit)
    spec, body = unit.spec, Body(unit, "make_view")
    body.is_watched = True
    seat = body.parameter("seat")
    table, options = body.temporary("shown", ir.DATA), body.temporary("options", ir.DATA)
    prompt = body.temporary("prompt", ir.DATA) if unit.machine.waiting else None
    calls = {menu: _list_options(unit, menu, offers, options, prompt) for menu, offers in offered.items()}
    # Listing meets the limit on offers cheaply, before a record has been made for each.
    can_be_many = any(len(c.args) > 1 or len(c.zones) < len(c.args) for c in spec.offers)
    offer = [*([run("list_legal")] if can_be_many else []), *by_menu(unit, calls)]
    lines: list[ir.Stmt] = [ir.Let(options, op("list")), *([ir.Let(prompt, NULL)] if prompt else [])]
    more = [*([("prompt", prompt)] if prompt else []), *_seating(body, lines)]
    if any(say.audience or secrets.named_in(unit, say.text) for say in spec.says):
        more.append(("lines", op("heard_lines", seat)))
    lines += [*unit.prepare(), *when(op("eq", seat, unit.mover) if unit.machine.active else None, *offer)]
    made = record([*((name, cell(table, name)) for name in _SECTIONS), ("options", options), *more])
    laying = ir.Let(table, call("make_table", seat, result=ir.DATA))
    body.finish([laying, *secrets.watching(unit, seat, lines), give(made)], ir.DATA)


def lower_design(unit: Unit) -> None:
    body = Body(unit, "make_designed")
    name, are_copies = body.parameter("name", ir.DATA), body.parameter("are_copies", ir.BOOL)
    at, found = body.temporary("index"), body.temporary("found", ir.DATA)
    lines = [
        ir.Let(at, number(0)),
        ir.Let(found, op("list")),
        *unit.start_afresh(),
        *unit.set_overridden(op("or", unit.in_fight, op("eq", unit.machine.scene, 0))),
    ]
    for kind in (unit.storage.kinds[each.name] for each in unit.spec.kinds if each.designs):
        zones = (zone.ref for zone in unit.storage.placed.values() if zone.kind == kind.name)
        copies = [_add_designed(unit, zone, at, found) for zone in zones]
        adding = when(op("not", are_copies), _add_designed(unit, kind.every, at, found), otherwise=copies)
        lines.append(assign(at, op("position", ir.Table(ir.DATA, kind.names), name)))
        lines += when(op("ge", at, 0), *adding, give(found))
    body.finish([*secrets.watching(unit, number(Seer.ALL), lines), give(None)], ir.DATA)


def _add_designed(unit: Unit, source: ir.Expr, design: ir.Expr, into: ir.Expr) -> ir.Stmt:
    zone, index, found = ir.Local(source.type, "zone"), ir.Local(ir.INT, "index"), ir.Local(ir.DATA, "found")
    piece = ir.Local(PieceType(kind_of(source.type)), "piece")

    def add() -> list[ir.Stmt]:
        turn = when(op("eq", op("design_index", piece), index), do("push", found, shown_piece(unit, piece)))
        return [ir.ForEach(piece, zone, tuple(turn))]

    key = ("show_designed", kind_of(source.type))
    return run(unit.helper(key, add, zone, index, found, result=ir.VOID), source, design, into)


def _seating(body: Body, into: list[ir.Stmt]) -> Iterator[tuple[str, ir.Expr]]:
    """Whether an answer given now is sealed, and who takes part, in specs where either can vary."""
    unit = body.unit
    if any(asking.question.is_for_all for asking in unit.askings):
        yield "sealed", unit.is_sealed
    if unit.playing_count:
        names, index = body.temporary("playing", ir.DATA), body.temporary("index")
        each = ir.ForRange(index, number(0), unit.playing, (do("push", names, entry("seat", index)),))
        into += [ir.Let(names, op("list")), each]
        yield "playing", names


def _plainly(state: Iterable[Labelled]) -> list[model.Shown]:
    return [model.Shown(label, value, None) for label, value in state]


def _show(body: Body, item: model.Shown, lists: dict[str, ir.Local], seat: ir.Expr) -> list[ir.Stmt]:
    unit, of, lines = body.unit, item.value.type, list[ir.Stmt]()
    is_personal = item.me in locals_read((item.value, item.maximum))
    if item.me and is_personal:
        lines.append(ir.Let(body.bind(item.me, never_none=True), seat_at(unit, seat)))
    peeked = unit.machine.peeked if unit.secrecy.may_peek(item) else None
    lines += [assign(peeked, False)] if peeked else []

    def add(section: str, shown: ir.Expr, *blank: str) -> list[ir.Stmt]:
        """`blank` are the keys that are null if it was not the viewer's to know."""
        if not peeked:
            return [do("push", lists[section], shown)]
        made, hidden = body.temporary("item", ir.DATA), record(dict.fromkeys(blank).items(), hidden=True)
        stand_in = do("push", lists[section], record([("name", item.label), *hidden.entries]))
        told = when(op("not", peeked), do("push", lists[section], made), otherwise=[stand_in] * bool(blank))
        return [ir.Let(made, shown), *told]

    if isinstance(of, types.ArrayType) and isinstance(of.element, types.ZoneType):
        start, at = body.hold(arrays.start_of(body, item.value), "start", lines), body.temporary("index")
        shown = _zone(unit, arrays.element_at(body, item.value, arrays.plus(start, at)), seat)
        lines.append(ir.ForRange(at, number(0), number(of.length), tuple(add("zones", shown))))
    elif isinstance(of, types.ZoneType):
        lines += add("zones", _zone(unit, body.expr(item.value), seat))
    elif isinstance(of, types.PieceType):
        lines += add(
            "pieces", record(name=item.label, piece=shown_piece(unit, body.expr(item.value))), "piece"
        )
    else:
        value = unit.storage.wording.spoken(whole(body, item.value))
        shown = record(name=item.label, value=value, maximum=body.optional(item.maximum))
        lines += add("values", shown, "value", "maximum")
    return [
        *when(op("ne", seat, Seer.ALL) if is_personal else None, *lines),
        *_revealed(body, item, lists, seat),
    ]


def _revealed(body: Body, item: model.Shown, lists: dict[str, ir.Local], seat: ir.Expr) -> list[ir.Stmt]:
    """Beside `me.hand`, each other hand in which the viewer knows a piece, so that a `reveal` shows."""
    unit, zone = body.unit, item.value
    is_own = (
        isinstance(zone, code.SeatZone)
        and isinstance(zone.type, types.ZoneType)
        and item.me in locals_read(zone)
    )
    if not (is_own and code.Reveal in unit.used and secrets.is_noted(unit, zone)):
        return []
    assert isinstance(zone, code.SeatZone) and unit.spec.game
    if any(
        isinstance(o.value, code.SeatZone) and o.value.name == zone.name and o is not item
        for o in unit.spec.game.show or ()
    ):
        return []
    other, found = body.temporary("other"), _known_pieces(unit, types.kind_of(zone.type))
    theirs = unit.seat_zone(seat_at(unit, other), zone.name, found.type)
    listing = when(op("gt", op("size", found), 0), do("push", lists["zones"], _zone(unit, theirs, seat)))
    turn = when(op("ne", other, seat), do("list_known", theirs, seat, found), *listing)
    return [ir.ForRange(other, number(0), unit.playing, tuple(turn))]


def _known_pieces(unit: Unit, kind: str) -> ir.Global:
    return unit.storage.once(Variable("known", StackType(PieceType(kind), MAX_PIECES), Life.LOCAL), kind)


def shown_piece(unit: Unit, value: ir.Expr, *, is_bare: bool = False) -> ir.Expr:
    """For a piece that the watcher knows."""
    kind, piece = kind_of(value.type), ir.Local(value.type, "piece")
    hidden = [field.name for field in unit.secrecy.seat_fields] if value.type == SEAT else []

    face = () if is_bare else next((each.face for each in unit.spec.kinds if each.name == kind), ())

    spoken = unit.storage.wording.spoken

    def told(text: ir.Expr, *callee: str) -> ir.Expr:
        return spoken(secrets.veiled(unit, text) if callee in unit.secrecy.peeking else text)

    def computed(*callee: str) -> ir.Expr:
        return told(Body(unit, "").call(unit.name(*callee), piece, result=ir.TEXT, deeper=True), *callee)

    def member(of: Member) -> ir.Expr:
        shown = as_data(of.of(piece), of.type)
        shown = shown if of.is_stat else secrets.masked(unit, of.of(piece), shown)
        if of.name in hidden:
            return either(op("eq", op("design_index", piece), unit.machine.watcher), shown, None)
        return shown

    def describe() -> list[ir.Stmt]:
        text: Operand = "" if value.type == SEAT else computed("text", kind)
        members = () if is_bare else unit.storage.kinds[kind].members
        stats, fields = (
            {m.name: member(m) for m in members if m.is_stat == wanted} for wanted in (True, False)
        )
        stats |= {name: spoken(text) for name, text in text_stats(unit.storage.kinds[kind], piece).items()}
        names = record(
            id=op("piece_id", piece),
            kind=kind,
            design=op("design_name", piece),
            title=told(Body(unit, "").title(piece), "title", kind),
            text=text,
            stats=record(stats.items()),
            fields=record(fields.items()),
        )
        if face:
            names = record(names.entries, face=record((n, computed("hook", kind, hook)) for n, hook in face))
        return [*when(op("eq", piece, zero(piece.type)), give(None)), *unit.restart_steps(), give(names)]

    key = ("show_name" if is_bare else "show_piece", kind)
    return call(unit.helper(key, describe, piece, result=ir.DATA), value, result=ir.DATA)


def shown_argument(unit: Unit, value: ir.Expr) -> ir.Expr:
    """`show` says which of a seat's fields a player sees."""
    game = unit.spec.game
    return shown_piece(unit, value, is_bare=value.type == SEAT and bool(game and game.show is not None))


def _zone_names(unit: Unit, value: ir.Expr, part: str) -> ir.Expr:
    """The zone's `label`, or the `seat` that it belongs to."""
    kind, zone = kind_of(value.type), ir.Local(value.type, "zone")

    def find() -> list[ir.Stmt]:
        known = [placed for placed in unit.storage.placed.values() if placed.kind == kind]
        answers = [(placed.ref, placed.label if part == "label" else placed.seat) for placed in known]
        lines = [
            line for ref, answer in answers if answer for line in when(op("eq", zone, ref), give(answer))
        ]
        return [*lines, give(f"every {kind}" if part == "label" else None)]

    return call(unit.helper((f"zone_{part}", kind), find, zone, result=ir.DATA), value, result=ir.DATA)


def _zone(unit: Unit, value: ir.Expr, viewer: ir.Expr) -> ir.Expr:
    zone, seat = ir.Local(value.type, "zone"), ir.Local(ir.INT, "seat")
    kind = kind_of(value.type)
    pieces, piece = ir.Local(ir.DATA, "pieces"), ir.Local(PieceType(kind), "piece")

    def describe() -> list[ir.Stmt]:
        listed = (
            assign(pieces, op("list")),
            ir.ForEach(piece, zone, (do("push", pieces, shown_piece(unit, piece)),)),
        )
        name, owner = _zone_names(unit, zone, "label"), _zone_names(unit, zone, "seat")
        shown = record(name=name, seat=owner, size=op("size", zone), pieces=pieces)
        remembers = code.Reveal in unit.used and kind_of(zone.type) in unit.noted_kinds
        return [
            ir.Let(pieces, ir.Const(ir.DATA, None)),
            *when(secrets.sees(unit, zone, seat), *listed, otherwise=with_known(shown) if remembers else ()),
            give(shown),
        ]

    def with_known(shown: ir.Record) -> list[ir.Stmt]:
        found = _known_pieces(unit, kind)
        known, each = ir.Local(ir.DATA, "known"), ir.Local(piece.type, "seen")
        index = either(secrets.knows(unit, each, seat), op("index_of", each), None)
        return [
            do("list_known", zone, seat, found),
            ir.Let(known, op("list")),
            ir.ForEach(each, found, (do("push", known, record(index=index, piece=shown_piece(unit, each))),)),
            give(record(shown.entries, known=known)),
        ]

    name = unit.helper(("show_zone", kind_of(value.type)), describe, zone, seat, result=ir.DATA)
    return call(name, value, viewer, result=ir.DATA)


def _list_options(
    unit: Unit, menu: Menu, offers: Sequence[Offer], into: ir.Expr, prompt: ir.Local | None
) -> list[ir.Stmt]:
    body = Body(unit, unit.name("show_choices", menu_name(menu)) if menu else unit.name("show_commands"))
    options = body.parameter("options", ir.DATA)
    body.is_watched, body.doubted = True, held_pieces(unit, menu)
    counter, lines = candidate_counter(body, offers)
    lines += open_menu(body, offers, *TESTS, "label")
    for offer in offers:
        lines += offer.each_candidate(
            body,
            counter,
            lambda zones, indices, offer=offer: _option(body, offer, zones, indices, options),  # type: ignore[misc]
        )
    if prompt and isinstance(menu, Asking) and menu.question.prompt:
        body.finish([*lines, *unit.restart_steps(), give(body.veiled(menu.question.prompt))], ir.DATA)
        return [assign(prompt, call(body.name, into, result=ir.DATA))]
    body.finish(lines)
    return [run(body.name, into)]


def _option(
    body: Body, offer: Offer, sources: Sequence[Pieces | None], indices: Sequence[ir.Expr], options: ir.Expr
) -> list[ir.Stmt]:
    unit, command = body.unit, offer.command
    label = label_of(unit, command)
    lines = unit.restart_steps() if offer.can_refuse or command.args or _computes(command.label) else []
    why = body.hold(offer.refusal(body), "reason", lines) if offer.can_refuse else reason(unit, None)
    args, visible = [], []
    for arg, pieces, index in zip(command.args, sources, indices, strict=True):
        if pieces is None or isinstance(arg.source, code.Numbers):
            continue
        zone, index = (
            pieces.located(index, lambda zone, _: zone),
            pieces.located(index, lambda _, within: within),
        )
        piece = shown_argument(unit, body.local(arg.local))
        if unit.secrecy.is_guarded(arg.source):
            visible.append(secrets.may_read(unit, body.local(arg.local), unit.mover))
            piece = either(visible[-1], piece, None)
        args.append(record(zone=_zone_names(unit, zone, "label"), index=index, piece=piece))

    def if_visible(text: ir.Expr) -> ir.Expr:
        return either(all_of(visible), text, None) if visible else text

    explain: list[ir.Stmt] = []
    message: Operand = None
    if any(need.message for need in command.requires):
        message = body.temporary("message", ir.DATA)
        # Two `require`s may share a reason, so the message is that of the first that fails.
        arms = tuple(
            (
                op("not", body.expr(need.test)),
                (assign(message, if_visible(body.veiled(need.message)) if need.message else None),),
            )
            for need in command.requires
        )
        explain = [ir.Let(message, ir.Const(ir.DATA, None)), *unit.restart_steps(), ir.If(arms)]
    option = record(
        command=offer.opcode,
        name=command.name,
        label=if_visible(body.veiled(label)) if label else None,
        args=op("list", *args),
        indices=op("list", *indices),
        reason=entry("reason", why) if offer.can_refuse else None,
        message=message,
    )
    on_offer = op("ne", why, reason(unit, "notOffered")) if offer.once or command.when else None
    return [*lines, *when(on_offer, *explain, do("push", options, option))]


def held_pieces(unit: Unit, menu: Menu) -> list[code.Local]:
    """The locals of a question that may hold a piece which nobody has shown to the seat that is asked."""
    captured = menu.captured if isinstance(menu, Asking) else ()
    kinds = unit.secrecy.guarded_kinds
    held = ((each, types.element_of(each.type)) for each in captured)
    return [each for each, of in held if isinstance(of, types.PieceType) and of.kind in kinds]


def label_of(unit: Unit, command: code.Command) -> code.Expr | None:
    """Ends with each number or member that it does not use, or nothing would tell the options apart."""
    used = locals_read(command.label)
    unused = [
        arg.local for arg in command.args if isinstance(arg.source, code.Numbers) and arg.local not in used
    ]
    if not unused:
        return command.label
    span = (command.label or command).span
    wording = unit.storage.wording
    parts: list[str | code.Expr] = [wording.name(command.name)]
    if isinstance(command.label, code.Text):
        parts = [command.label] if command.label in wording.script.passages else list(command.label.parts)
    for local in unused:
        parts += [" ", code.LocalRef(span, local.type, local)]
    return code.Text(span, types.TEXT, tuple(parts))


def _computes(text: code.Expr | None) -> bool:
    return any(node is not text for node in code.walk(text))
