"""A simulator that ashdsl generated. Edit the spec, not this file.

Use `start` and `load`, or run: python sim.py --seed 7 --commands "..."
"""

import json
import re
import sys
import traceback
from typing import Any


# fmt: off
TUNABLES = {
    "params.handSize": 4,
    "params.energyMax": 3,
    "params.playerHp": 60,
    "params.enemyHp": 52,
    "params.enemyAttack": 7,
    "params.turnLimit": 20,
    "params.difficultyStep": 2,
    "params.punishHp": 4,
    "params.lossWeight": 10,
    "params.rejectWeight": 1,
    "params.budget": 100,
    "strike.count": 3,
    "strike.cost": 1,
    "strike.damage": 6,
    "guard.count": 2,
    "guard.cost": 1,
    "guard.block": 5,
    "cleave.count": 2,
    "cleave.cost": 2,
    "cleave.damage": 12,
    "ember.count": 3,
    "ember.cost": 2,
    "ember.damage": 8,
}
# fmt: on


def derive(s):
    pass


def rule_deal(s, amount):
    take_step(s, "rule_deal#1")
    hit = min(amount, s.enemyHp)
    s.enemyHp = checked(s.enemyHp - hit, "rule_deal#2")
    s.dealt = checked(s.dealt + hit, "rule_deal#3")


def rule_refill(s):
    take_step(s, "rule_refill#1")
    while len(s.hand) < s.params.handSize and len(s.draw) > 0:
        take_step(s, "rule_refill#2")
        move_piece(piece_at(s.draw, 0, "rule_refill#3"), s.hand, False, "rule_refill#4")


def hook_card_play(s, self_):
    take_step(s, "hook_card_play#1")


def text_card(s, self_):
    take_step(s, "text_card#1")
    return ""


def param_enemyHp(s):
    return s.fight_params_enemyHp if s.overridden else s.params.enemyHp


def state_combat(s):
    s.turn = 1
    s.energy = s.params.energyMax
    s.block = 0
    s.playerHp = s.params.playerHp
    s.enemyHp = param_enemyHp(s)
    s.dealt = 0
    s.played = 0


def setup_combat(s):
    copy_zone(s, s.deck, s.draw, False, "setup_combat#1")
    s.dice[STREAM_FIGHT].shuffle(s.draw)
    rule_refill(s)


def refuse_play(s, c):
    if c.design.cost > s.energy:
        return REASON_noEnergy
    return NO_REASON


def command_play(s, c_index):
    if c_index >= len(s.hand):
        return REASON_badIndex
    c = s.hand[c_index]
    reason = refuse_play(s, c)
    if reason != NO_REASON:
        return reason
    move_piece(c, s.discard, False, "command_play#1")
    s.energy = checked(s.energy - c.design.cost, "command_play#2")
    s.block = checked(s.block + c.design.block, "command_play#3")
    s.played = checked(s.played + 1, "command_play#4")
    rule_deal(s, c.design.damage)
    hook_card_play(s, c)
    return NO_REASON


def command_endTurn(s):
    absorbed = min(s.block, s.params.enemyAttack)
    s.block = checked(s.block - absorbed, "command_endTurn#1")
    s.playerHp = max(
        0,
        checked(
            s.playerHp - checked(s.params.enemyAttack - absorbed, "command_endTurn#2"),
            "command_endTurn#3",
        ),
    )
    if s.playerHp > 0:
        s.turn = checked(s.turn + 1, "command_endTurn#4")
        s.block = 0
        s.energy = s.params.energyMax
        rule_refill(s)
    return NO_REASON


def invariant_energyInRange(s):
    was_overridden = s.overridden
    s.overridden = True
    holds = 0 <= s.energy and s.energy <= s.params.energyMax
    s.overridden = was_overridden
    return holds


def invariant_damageConserved(s):
    was_overridden = s.overridden
    s.overridden = True
    holds = checked(
        s.dealt + s.enemyHp, "invariant_damageConserved#1"
    ) == param_enemyHp(s)
    s.overridden = was_overridden
    return holds


def judge(s):
    if not invariant_energyInRange(s):
        s.broken_energyInRange = True
    if not invariant_damageConserved(s):
        s.broken_damageConserved = True
    if s.enemyHp <= 0:
        s.won = True
        s.ended = True
    elif s.playerHp <= 0 or s.turn > s.params.turnLimit:
        s.won = False
        s.ended = True
        emit_loss(s)


def emit_loss(s):
    amount = checked(s.params.punishHp * s.params.lossWeight, "emit_loss#1")
    s.frustration = checked(s.frustration + amount, "emit_loss#2")
    s.lossPoints = checked(s.lossPoints + amount, "emit_loss#2")
    amount_2 = -s.params.punishHp
    s.runHp = checked(s.runHp + amount_2, "emit_loss#3")
    s.lossHp = checked(s.lossHp + amount_2, "emit_loss#3")


def emit_reject(s):
    amount = s.params.rejectWeight
    s.frustration = checked(s.frustration + amount, "emit_reject#1")
    s.rejectPoints = checked(s.rejectPoints + amount, "emit_reject#1")


def limit_met(s):
    if s.frustration >= s.params.budget:
        s.ending = ENDING_frustration
        s.phase = PHASE_OVER
        return True
    if s.runHp <= 0:
        s.ending = ENDING_runHp
        s.phase = PHASE_OVER
        return True
    return False


def after_ashRoad(s):
    s.phase = PHASE_SCENE
    s.stream = STREAM_WORLD
    s.overridden = False
    limit_met(s)
    s.ledger.append(
        {
            "encounter": s.encounter,
            "won": s.won,
            "rejects": s.rejects - s.before_rejects,
            "lossPoints": s.lossPoints - s.before_lossPoints,
            "rejectPoints": s.rejectPoints - s.before_rejectPoints,
            "lossHp": s.lossHp - s.before_lossHp,
            "frustration": s.frustration,
            "runHp": s.runHp,
            "crossed": NAMES["ending"][s.ending],
        }
    )


def expedition_ashRoad(s):
    while s.phase == PHASE_SCENE:
        if s.fights >= s.encounters:
            s.phase = PHASE_OVER
            return
        if s.fights >= 10000:
            raise Fault("limit", "expedition_ashRoad#1")
        s.encounter = s.fights
        s.fights += 1
        s.before_rejects = s.rejects
        s.before_lossPoints = s.lossPoints
        s.before_rejectPoints = s.rejectPoints
        s.before_lossHp = s.lossHp
        enemyHp = checked(
            param_enemyHp(s)
            + checked(s.encounter * s.params.difficultyStep, "expedition_ashRoad#2"),
            "expedition_ashRoad#3",
        )
        s.fight_params_enemyHp = enemyHp
        begin_fight(s)
        if s.ended:
            after_ashRoad(s)


def start_ashRoad(s):
    s.encounters = 16
    expedition_ashRoad(s)


def go_on(s):
    if s.entry == ENTRY_combat:
        s.phase = PHASE_SCENE
        s.stream = STREAM_WORLD
        s.overridden = False
        limit_met(s)
        s.phase = PHASE_OVER
    elif s.entry == ENTRY_ashRoad:
        after_ashRoad(s)
        expedition_ashRoad(s)


def setup(s):
    s.frustration = 0
    s.start_frustration = s.frustration
    s.runHp = s.params.playerHp
    s.start_runHp = s.runHp
    for c in s.every_card:
        take_step(s, "setup#1")
        for _ in range(c.design.count):
            take_step(s, "setup#2")
            copy_piece(s, c, s.deck, False, "setup#3")


def begin(s, entry, seed, test):
    reset(s)
    s.entry = entry
    s.seed = seed
    s.fight_seed = seed
    s.test = test
    s.phase = PHASE_SCENE
    s.dice[STREAM_WORLD].reseed(s.seed, 0)
    s.dice[STREAM_POLICY].reseed(s.seed, 1)
    s.dice[STREAM_FLAVOUR].reseed(s.seed, 4294967295)
    s.dice[STREAM_FIGHT].reseed(s.fight_seed, s.encounter + 2)
    setup(s)
    state_combat(s)
    if s.entry == ENTRY_combat:
        s.fights = 1
        begin_fight(s)
        if s.ended:
            go_on(s)
    elif s.entry == ENTRY_ashRoad:
        start_ashRoad(s)


def concede(s):
    s.won = False
    s.ended = True
    emit_loss(s)
    return NO_REASON


def attempt(s, order, index0):
    if order == ORDER_play:
        return command_play(s, index0)
    elif order == ORDER_endTurn:
        return command_endTurn(s)
    elif order == ORDER_MALFORMED:
        return REASON_badIndex
    elif order == ORDER_CONCEDE:
        return concede(s)
    else:
        return REASON_unknownCommand


def dispatch(s, order, index0):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        if s.entry == ENTRY_combat:
            raise Fault("limit", "dispatch#1")
        elif s.entry == ENTRY_ashRoad:
            raise Fault("limit", "dispatch#2")
    s.commands += 1
    s.steps = 0
    s.overridden = s.phase == PHASE_FIGHT
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    reason = attempt(s, order, index0)
    if reason != NO_REASON:
        s.rejects += 1
        emit_reject(s)
    elif fighting:
        if not s.ended:
            judge(s)
        if s.ended:
            go_on(s)
    return reason


def forget_removed(s):
    pass


def active_seat(s):
    return 0


def is_consistent(s):
    return (
        0 <= s.seed
        and s.seed <= 4294967295
        and 0 <= s.commands
        and s.commands <= 1000000
        and 0 <= s.rejects
        and s.rejects <= s.commands
        and 0 <= s.fights
        and s.fights <= 10000
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and (s.phase != PHASE_SCENE or False)
        and 1 <= s.fight_seed
        and s.fight_seed <= 2147483646
    )


def policy_scripted(s):
    s.steps = 0
    if s.lap_scripted >= 6:
        s.order = ORDER_CONCEDE
    else:
        if s.place_scripted == 0:
            s.word = 1
            s.order = ORDER_play
            s.index0 = 0
            s.place_scripted = 1
        elif s.place_scripted == 1:
            s.word = 2
            s.order = ORDER_play
            s.index0 = 1
            s.place_scripted = 2
        elif s.place_scripted == 2:
            s.word = 1
            s.order = ORDER_play
            s.index0 = 0
            s.place_scripted = 3
        elif s.place_scripted == 3:
            s.word = 3
            s.order = ORDER_endTurn
            s.place_scripted = 0
            s.lap_scripted += 1


def score_greedy_play(s, c_index):
    c = s.hand[c_index]
    return checked(
        checked(
            1
            + divide(
                checked(10 * c.design.damage, "score_greedy_play#1"),
                max(1, c.design.cost),
                "score_greedy_play#2",
            ),
            "score_greedy_play#3",
        )
        + c.design.block,
        "score_greedy_play#4",
    )


def score_greedy_endTurn(s):
    return 0


def scores_greedy(s, order, index0):
    if order == ORDER_play:
        return score_greedy_play(s, index0)
    elif order == ORDER_endTurn:
        return score_greedy_endTurn(s)
    else:
        return 0


def policy_greedy(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position in range(count):
        s.steps = 0
        start_ = position * 2
        score = scores_greedy(s, s.options[start_], s.options[start_ + 1])
        if position == 0 or score > record:
            best = position
            record = score
    start_2 = best * 2
    s.order = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    start_ = s.dice[STREAM_POLICY].below(count) * 2
    s.order = s.options[start_]
    s.index0 = s.options[start_ + 1]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_scripted:
        policy_scripted(s)
    elif policy == POLICY_greedy:
        policy_greedy(s)
    elif policy == POLICY_random:
        policy_random(s)


def begin_fight(s):
    retire_zone(s, s.draw)
    retire_zone(s, s.hand)
    retire_zone(s, s.discard)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    s.overridden = True
    s.place_scripted = 0
    s.lap_scripted = 0
    if s.encounter > 0:
        s.fight_seed = remainder(s.fight_seed * 48271, 2147483647)
    s.dice[STREAM_FIGHT].reseed(s.fight_seed, s.encounter + 2)
    s.stream = STREAM_FIGHT
    state_combat(s)
    setup_combat(s)
    judge(s)


def legal_commands(s):
    candidates = 1
    candidates += len(s.hand)
    if candidates > 1000000:
        raise Fault("limit", "legal_commands#1")
    for c_index in range(len(s.hand)):
        c = s.hand[c_index]
        s.steps = 0
        if refuse_play(s, c) == NO_REASON:
            s.options.append(ORDER_play)
            s.options.append(c_index)
    s.options.append(ORDER_endTurn)
    s.options.append(0)


def list_legal(s):
    s.steps = 0
    s.overridden = s.phase == PHASE_FIGHT
    s.options = []
    if s.phase == PHASE_FIGHT:
        legal_commands(s)


def run_loop(s, loop):
    return None


def check_expects(s, test):
    return None


def plan_patience(s):
    s.overridden = False
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "energyInRange"])
    marks.append(["broken", "damageConserved"])
    rows = []
    slot = 4
    s.steps = 0
    rows.append(
        {"metric": "crossingEncounter", "row": None, "slot": slot, "constants": []}
    )
    slot += 1
    s.steps = 0
    rows.append(
        {"metric": "frustrationAtEnd", "row": None, "slot": slot, "constants": []}
    )
    slot += 1
    s.steps = 0
    rows.append(
        {"metric": "rejectSharePermille", "row": None, "slot": slot, "constants": []}
    )
    slot += 2
    return {"marks": marks, "rows": rows}


def sample_patience(s):
    if s.phase == PHASE_OVER:
        s.overridden = False
        s.steps = 0
        highest = s.encounter
        s.steps = 0
        highest_2 = s.frustration
        s.steps = 0
        total = s.rejectPoints
        s.steps = 0
        total_2 = s.frustration
        observe(s, 4, highest)
        observe(s, 5, highest_2)
        observe(s, 6, total)
        observe(s, 7, total_2)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyInRange:
        observe(s, 2, s.run)
    if s.broken_damageConserved:
        observe(s, 3, s.run)


def study_patience(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_ashRoad, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_scripted(s)
            dispatch(s, s.order, s.index0)
        sample_patience(s)


def plan_crowd(s):
    s.overridden = False
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "energyInRange"])
    marks.append(["broken", "damageConserved"])
    rows = []
    slot = 4
    s.steps = 0
    rows.append({"metric": "quitPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append({"metric": "earlyQuitter", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    rows.append({"metric": "meanRejects", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows}


def sample_crowd(s):
    if s.phase == PHASE_OVER:
        s.overridden = False
        s.steps = 0
        permille = 1 if s.ending == ENDING_frustration else 0
        s.steps = 0
        percentile = s.encounter
        s.steps = 0
        mean = s.rejects
        observe(s, 4, permille)
        tabulate(s, 5, percentile)
        observe(s, 6, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyInRange:
        observe(s, 2, s.run)
    if s.broken_damageConserved:
        observe(s, 3, s.run)


def study_crowd(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_ashRoad, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_scripted(s)
            dispatch(s, s.order, s.index0)
        sample_crowd(s)


def plan_skilled(s):
    s.overridden = False
    marks = [["runs", ""], ["blocked", ""]]
    marks.append(["broken", "energyInRange"])
    marks.append(["broken", "damageConserved"])
    rows = []
    slot = 4
    s.steps = 0
    rows.append({"metric": "meanEncounter", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows}


def sample_skilled(s):
    if s.phase == PHASE_OVER:
        s.overridden = False
        s.steps = 0
        mean = s.encounter
        observe(s, 4, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyInRange:
        observe(s, 2, s.run)
    if s.broken_damageConserved:
        observe(s, 3, s.run)


def study_skilled(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_ashRoad, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_greedy(s)
            dispatch(s, s.order, s.index0)
        sample_skilled(s)


def plan_study(s, study):
    if study == STUDY_patience:
        return plan_patience(s)
    elif study == STUDY_crowd:
        return plan_crowd(s)
    elif study == STUDY_skilled:
        return plan_skilled(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_patience:
        study_patience(s, first, last)
    elif study == STUDY_crowd:
        study_crowd(s, first, last)
    elif study == STUDY_skilled:
        study_skilled(s, first, last)


def sample_study(s, study):
    if study == STUDY_patience:
        sample_patience(s)
    elif study == STUDY_crowd:
        sample_crowd(s)
    elif study == STUDY_skilled:
        sample_skilled(s)


def make_digest(s):
    s.steps = 0
    s.overridden = True
    if s.entry == ENTRY_combat:
        return {
            "block": s.block,
            "cardCount": checked(
                checked(len(s.draw) + len(s.hand), "make_digest#1") + len(s.discard),
                "make_digest#2",
            ),
            "damageConserved": invariant_damageConserved(s),
            "dealt": s.dealt,
            "enemyHp": s.enemyHp,
            "energy": s.energy,
            "hand": design_names(s.hand),
            "over": s.enemyHp <= 0 or s.playerHp <= 0,
            "played": s.played,
            "playerHp": s.playerHp,
            "turn": s.turn,
            "won": s.won,
        }
    return {
        "block": s.block,
        "cardCount": checked(
            checked(len(s.draw) + len(s.hand), "make_digest#1") + len(s.discard),
            "make_digest#2",
        ),
        "damageConserved": invariant_damageConserved(s),
        "dealt": s.dealt,
        "deck": design_names(s.deck),
        "ending": NAMES["ending"][s.ending],
        "enemyHp": s.enemyHp,
        "energy": s.energy,
        "frustration": s.frustration,
        "hand": design_names(s.hand),
        "over": s.enemyHp <= 0 or s.playerHp <= 0,
        "played": s.played,
        "playerHp": s.playerHp,
        "rejects": s.rejects,
        "runHp": s.runHp,
        "turn": s.turn,
        "won": s.won,
    }


def make_status(s, deep):
    s.steps = 0
    s.overridden = False
    broken = []
    if s.broken_energyInRange:
        broken.append("energyInRange")
    if s.broken_damageConserved:
        broken.append("damageConserved")
    frustration_per_loss = 0
    if deep:
        frustration_per_loss += checked(
            s.params.punishHp * s.params.lossWeight, "make_status#1"
        )
    runHp_per_loss = 0
    if deep:
        runHp_per_loss += -s.params.punishHp
    return {
        "entry": NAMES["entry"][s.entry],
        "seed": s.seed,
        "phase": NAMES["phase"][s.phase],
        "scene": NAMES["scene"][s.scene],
        "ending": NAMES["ending"][s.ending],
        "active": None,
        "won": s.won,
        "ended": s.ended,
        "encounter": s.encounter,
        "rejects": s.rejects,
        "broken": broken,
        "channels": [
            {
                "name": "frustration",
                "value": s.frustration,
                "start": s.start_frustration,
                "operator": ">=",
                "limit": s.params.budget if deep else None,
                "charges": {"lossPoints": s.lossPoints, "rejectPoints": s.rejectPoints},
                "perLoss": frustration_per_loss if deep else None,
            },
            {
                "name": "runHp",
                "value": s.runHp,
                "start": s.start_runHp,
                "operator": "\u003c=",
                "limit": 0 if deep else None,
                "charges": {"lossHp": s.lossHp},
                "perLoss": runHp_per_loss if deep else None,
            },
        ],
        "lines": s.lines,
        "ledger": s.ledger,
    }


def show_piece_card(s, piece):
    if piece is None:
        return None
    s.steps = 0
    return {
        "kind": "card",
        "design": design_name(piece),
        "title": title_of(piece),
        "text": text_card(s, piece),
        "stats": {
            "count": piece.design.count,
            "cost": piece.design.cost,
            "damage": piece.design.damage,
            "block": piece.design.block,
        },
        "fields": {},
    }


def zone_label_card(s, zone):
    if zone is s.deck:
        return "deck"
    if zone is s.draw:
        return "draw"
    if zone is s.hand:
        return "hand"
    if zone is s.discard:
        return "discard"
    return "every card"


def zone_seat_card(s, zone):
    return None


def show_zone_card(s, zone, seat):
    pieces = None
    pieces = []
    for piece in zone:
        pieces.append(show_piece_card(s, piece))
    return {
        "name": zone_label_card(s, zone),
        "seat": zone_seat_card(s, zone),
        "size": len(zone),
        "pieces": pieces,
    }


def show_commands(s, options):
    candidates = 1
    candidates += len(s.hand)
    if candidates > 1000000:
        raise Fault("limit", "show_commands#1")
    for c_index in range(len(s.hand)):
        c = s.hand[c_index]
        s.steps = 0
        reason = refuse_play(s, c)
        message = None
        s.steps = 0
        if not (c.design.cost <= s.energy):
            message = "Not enough energy"
        options.append(
            {
                "command": ORDER_play,
                "name": "play",
                "label": None,
                "args": [
                    {
                        "zone": zone_label_card(s, s.hand),
                        "index": c_index,
                        "piece": show_piece_card(s, c),
                    }
                ],
                "indices": [c_index],
                "reason": NAMES["reason"][reason],
                "message": message,
            }
        )
    options.append(
        {
            "command": ORDER_endTurn,
            "name": "endTurn",
            "label": None,
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def make_view(s, seat):
    values = []
    pieces = []
    zones = []
    options = []
    s.steps = 0
    s.overridden = s.phase == PHASE_FIGHT or s.scene == 0
    values.append({"name": "enemyHp", "value": s.enemyHp, "maximum": param_enemyHp(s)})
    values.append(
        {"name": "playerHp", "value": s.playerHp, "maximum": s.params.playerHp}
    )
    values.append({"name": "energy", "value": s.energy, "maximum": s.params.energyMax})
    values.append({"name": "block", "value": s.block, "maximum": None})
    values.append({"name": "turn", "value": s.turn, "maximum": None})
    zones.append(show_zone_card(s, s.hand, seat))
    zones.append(show_zone_card(s, s.draw, seat))
    zones.append(show_zone_card(s, s.discard, seat))
    s.steps = 0
    s.overridden = s.phase == PHASE_FIGHT
    if s.phase == PHASE_FIGHT:
        show_commands(s, options)
    return {"values": values, "pieces": pieces, "zones": zones, "options": options}


def reset(s):
    clear_zones(s)
    s.entry = 0
    s.seed = 0
    s.phase = 0
    s.scene = 0
    s.ending = 0
    s.won = False
    s.ended = False
    s.rejects = 0
    s.commands = 0
    s.fights = 0
    s.encounter = 0
    s.lines = []
    s.ledger = []
    s.fight_seed = 0
    s.pieces = 0
    s.steps = 0
    s.query_steps = 0
    s.stream = 0
    s.overridden = False
    s.scoring = False
    s.in_playout = False
    s.test = 0
    s.order = 0
    s.word = 0
    s.index0 = 0
    s.turn = 0
    s.energy = 0
    s.block = 0
    s.playerHp = 0
    s.enemyHp = 0
    s.dealt = 0
    s.played = 0
    s.frustration = 0
    s.lossPoints = 0
    s.rejectPoints = 0
    s.runHp = 0
    s.lossHp = 0
    s.broken_energyInRange = False
    s.broken_damageConserved = False
    s.encounters = 0
    s.before_rejects = 0
    s.before_lossPoints = 0
    s.before_rejectPoints = 0
    s.before_lossHp = 0
    s.start_frustration = 0
    s.start_runHp = 0
    s.place_scripted = 0
    s.lap_scripted = 0
    s.fight_params_enemyHp = s.params.enemyHp
    s.options = []


# The state.


class Params:
    __slots__ = [
        "pinned",
        "handSize",
        "energyMax",
        "playerHp",
        "enemyHp",
        "enemyAttack",
        "turnLimit",
        "difficultyStep",
        "punishHp",
        "lossWeight",
        "rejectWeight",
        "budget",
    ]


class Design_card:
    __slots__ = ["index", "name", "title", "count", "cost", "damage", "block"]


class Piece_card:
    __slots__ = ["design", "zone"]

    def clone(self, zone):
        piece = Piece_card()
        piece.design = self.design
        piece.zone = zone
        return piece


class State:
    __slots__ = [
        "params",
        "dice",
        "kept",
        "slots",
        "fault",
        "entry",
        "seed",
        "phase",
        "scene",
        "ending",
        "won",
        "ended",
        "rejects",
        "commands",
        "fights",
        "encounter",
        "lines",
        "ledger",
        "fight_seed",
        "pieces",
        "steps",
        "query_steps",
        "stream",
        "overridden",
        "scoring",
        "in_playout",
        "test",
        "run",
        "order",
        "word",
        "index0",
        "turn",
        "energy",
        "block",
        "playerHp",
        "enemyHp",
        "dealt",
        "played",
        "frustration",
        "lossPoints",
        "rejectPoints",
        "runHp",
        "lossHp",
        "fight_params_enemyHp",
        "broken_energyInRange",
        "broken_damageConserved",
        "encounters",
        "before_rejects",
        "before_lossPoints",
        "before_rejectPoints",
        "before_lossHp",
        "start_frustration",
        "start_runHp",
        "place_scripted",
        "lap_scripted",
        "options",
        "deck",
        "draw",
        "hand",
        "discard",
        "every_card",
    ]


# fmt: off
ENDING_frustration = 1
ENDING_runHp = 2
ENTRY_combat = 0
ENTRY_ashRoad = 1
NO_REASON = 0
NO_TEST = 0
ORDER_NOTHING = 0
ORDER_MALFORMED = 2
ORDER_CONCEDE = 3
ORDER_play = 4
ORDER_endTurn = 5
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
POLICY_scripted = 0
POLICY_greedy = 1
POLICY_random = 2
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_noEnergy = 4
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STREAM_FLAVOUR = 3
STUDY_patience = 0
STUDY_crowd = 1
STUDY_skilled = 2

MAX_INT = 1000000000000
MAX_SEED = 4294967295
MAX_PIECES = 4096
MAX_STEPS = 100000
INDEX_CAP = 1000000000
DEFAULT_ENTRY = "ashRoad"
MINSTD = True
ARITY = 1
CLASSES = [
    (Design_card, Piece_card),
]
NAMES = {
    "phase": ["fight", "scene", "over", "blocked", "fault"],
    "reason": [None, "unknownCommand", "badIndex", "notOffered", "noEnergy"],
    "entry": ["combat", "ashRoad"],
    "scene": [None],
    "ending": [None, "frustration", "runHp"],
    "branch": [],
    "policy": ["scripted", "greedy", "random"],
    "words": [None, "p0", "p1", "e"],
    "study": ["patience", "crowd", "skilled"],
    "study entry": ["ashRoad", "ashRoad", "ashRoad"],
    "test": [None],
    "loop": [],
    "seat": [],
    "kind card": ["strike", "guard", "cleave", "ember"],
}
# name, attribute, coding
PARAMS = [
    ["params.handSize", "handSize", "int"],
    ["params.energyMax", "energyMax", "int"],
    ["params.playerHp", "playerHp", "int"],
    ["params.enemyHp", "enemyHp", "int"],
    ["params.enemyAttack", "enemyAttack", "int"],
    ["params.turnLimit", "turnLimit", "int"],
    ["params.difficultyStep", "difficultyStep", "int"],
    ["params.punishHp", "punishHp", "int"],
    ["params.lossWeight", "lossWeight", "int"],
    ["params.rejectWeight", "rejectWeight", "int"],
    ["params.budget", "budget", "int"],
]
# name, attribute of `every`, whether its designs are tunable
KINDS = [
    ["card", "every_card", True],
]
# kind, whether it is a stat, name, attribute, coding, default
MEMBERS = [
    ["card", True, "count", "count", "int", 0],
    ["card", True, "cost", "cost", "int", 0],
    ["card", True, "damage", "damage", "int", 0],
    ["card", True, "block", "block", "int", 0],
]
# kind, name, title
DESIGNS = [
    ["card", "strike", "打击"],
    ["card", "guard", "防御"],
    ["card", "cleave", "重劈"],
    ["card", "ember", "余烬"],
]
# attribute, coding, section and key in a save
VARIABLES = [
    ["entry", "entry", "machine", "entry"],
    ["seed", "int", "machine", "seed"],
    ["phase", "phase", "machine", "phase"],
    ["scene", "scene", "machine", "scene"],
    ["ending", "ending", "machine", "ending"],
    ["won", "bool", "machine", "won"],
    ["ended", "bool", "machine", "ended"],
    ["rejects", "int", "machine", "rejects"],
    ["commands", "int", "machine", "commands"],
    ["fights", "int", "machine", "fights"],
    ["encounter", "int", "machine", "encounter"],
    ["lines", "data", "machine", "lines"],
    ["ledger", "data", "machine", "ledger"],
    ["fight_seed", "int", "machine", "fight_seed"],
    ["pieces", "int", None, None],
    ["steps", "int", None, None],
    ["query_steps", "int", None, None],
    ["stream", "int", None, None],
    ["overridden", "bool", None, None],
    ["scoring", "bool", None, None],
    ["in_playout", "bool", None, None],
    ["test", "int", None, None],
    ["run", "int", None, None],
    ["order", "int", None, None],
    ["word", "int", None, None],
    ["index0", "int", None, None],
    ["turn", "int", "state", "turn"],
    ["energy", "int", "state", "energy"],
    ["block", "int", "state", "block"],
    ["playerHp", "int", "state", "playerHp"],
    ["enemyHp", "int", "state", "enemyHp"],
    ["dealt", "int", "state", "dealt"],
    ["played", "int", "state", "played"],
    ["frustration", "int", "channels", "frustration"],
    ["lossPoints", "int", "channels", "lossPoints"],
    ["rejectPoints", "int", "channels", "rejectPoints"],
    ["runHp", "int", "channels", "runHp"],
    ["lossHp", "int", "channels", "lossHp"],
    ["fight_params_enemyHp", "int", "overrides", "params.enemyHp"],
    ["broken_energyInRange", "bool", "broken", "energyInRange"],
    ["broken_damageConserved", "bool", "broken", "damageConserved"],
    ["encounters", "int", "machine", "encounters"],
    ["before_rejects", "int", "beforeFight", "rejects"],
    ["before_lossPoints", "int", "beforeFight", "lossPoints"],
    ["before_rejectPoints", "int", "beforeFight", "rejectPoints"],
    ["before_lossHp", "int", "beforeFight", "lossHp"],
    ["start_frustration", "int", "channelStarts", "frustration"],
    ["start_runHp", "int", "channelStarts", "runHp"],
    ["place_scripted", "int", None, None],
    ["lap_scripted", "int", None, None],
]
# attribute, size, whether it is a stack, names, section and key in a save
ARRAYS = [
    ["options", 2000000, True, None, None, None],
]
# attribute, kind, name in a save
ZONES = [
    ["deck", "card", "deck"],
    ["draw", "card", "draw"],
    ["hand", "card", "hand"],
    ["discard", "card", "discard"],
]
# name, short name, number of indices, scene (0 in a fight)
COMMANDS = [
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["concede", None, 0, 0],
    ["play", "p", 1, 0],
    ["endTurn", "e", 0, 0],
]
# file, site, line
SITES = {"std:combat": {"rule_deal": 88, "rule_deal#1": 88, "rule_deal#2": 90, "rule_deal#3": 91, "rule_refill": 94, "rule_refill#1": 94, "rule_refill#2": 95, "rule_refill#3": 96, "rule_refill#4": 96, "hook_card_play": 17, "hook_card_play#1": 17, "text_card": 12, "text_card#1": 12, "setup_combat#1": 43, "refuse_play": 48, "command_play": 48, "command_play#1": 50, "command_play#2": 51, "command_play#3": 52, "command_play#4": 53, "command_endTurn": 58, "command_endTurn#1": 60, "command_endTurn#2": 61, "command_endTurn#3": 61, "command_endTurn#4": 63, "invariant_energyInRange": 73, "invariant_damageConserved": 74, "invariant_damageConserved#1": 74, "setup#1": 23, "setup#2": 24, "setup#3": 24, "dispatch#1": 28, "legal_commands#1": 48, "make_digest#1": 78, "make_digest#2": 78, "show_commands#1": 48}, "expedition.ash": {"emit_loss#1": 30, "emit_loss#2": 30, "emit_loss#3": 37, "emit_reject#1": 31, "after_ashRoad": 40, "expedition_ashRoad": 40, "expedition_ashRoad#1": 42, "expedition_ashRoad#2": 42, "expedition_ashRoad#3": 42, "dispatch#2": 40, "score_greedy_play": 47, "score_greedy_play#1": 48, "score_greedy_play#2": 48, "score_greedy_play#3": 48, "score_greedy_play#4": 48, "score_greedy_endTurn": 47, "plan_patience": 52, "sample_patience": 52, "plan_crowd": 62, "sample_crowd": 62, "plan_skilled": 71, "sample_skilled": 71, "make_status#1": 30}}
# fmt: on


# Faults and integers.


FIGHTING, WAITING, FINISHED, STUCK, FAULTED = range(5)


class Fault(Exception):
    """The rules did something that has no meaning, such as dividing by zero."""

    def __init__(self, code: str, site: str) -> None:
        file = next(file for file, lines in SITES.items() if site in lines)
        self.code = code
        self.site = site
        self.position = f"{file}:{SITES[file][site]}"
        self.play: Any = None
        super().__init__(f"{self.position}: fault[{code}]")

    @property
    def calls(self) -> list[str]:
        """The spec's functions that were under way, outermost first."""
        names = [
            frame.f_code.co_name for frame, _ in traceback.walk_tb(self.__traceback__)
        ]
        return [
            name for name in names if any(name in lines for lines in SITES.values())
        ]


def checked(value: int, site: str) -> int:
    if -MAX_INT <= value <= MAX_INT:
        return value
    raise Fault("overflow", site)


def divide(a: int, b: int, site: str = "") -> int:
    if b == 0:
        raise Fault("divisionByZero", site)
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int, site: str = "") -> int:
    return a - b * divide(a, b, site)


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def take_step(s: Any, site: str) -> None:
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)


def number_of(table: str, name: Any, what: str) -> int:
    if not isinstance(name, str | None) or name not in NAMES[table]:
        known = ", ".join(known for known in NAMES[table][:20] if known)
        raise ValueError(f"{what} must be one of: {known}; not {name!r}")
    return NAMES[table].index(name)


# Dice.


def mix32(x: int) -> int:
    x &= 0xFFFFFFFF
    x = (x ^ x >> 16) * 0x85EBCA6B & 0xFFFFFFFF
    x = (x ^ x >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return x ^ x >> 16


class Xoshiro:
    """xoshiro128**. Most streams of most runs are never drawn from, so seeding waits for the first draw."""

    __slots__ = ("k", "seed", "state")

    def __init__(self) -> None:
        self.reseed(0, 0)

    def reseed(self, seed: int, k: int) -> None:
        self.seed = seed
        self.k = k
        self.state: tuple[int, ...] = ()

    def words(self) -> tuple[int, ...]:
        if not self.state:
            golden = 0x9E3779B9
            a = mix32(mix32(self.seed + golden) + self.k)
            b = mix32(a + self.seed + golden)
            c = mix32(b + golden)
            self.state = (a, b, c, mix32(c + golden))
        return self.state

    def restore(self, words: Any) -> None:
        self.state = tuple(words)

    def below(self, n: int) -> int:
        a, b, c, d = self.state or self.words()
        while True:
            r = b * 5 & 0xFFFFFFFF
            r = (r << 7 | r >> 25) * 9 & 0xFFFFFFFF
            c ^= a
            d ^= b
            a, b, c = a ^ d, b ^ c, c ^ (b << 9 & 0xFFFFFFFF)
            d = (d << 11 | d >> 21) & 0xFFFFFFFF
            if r < 0x100000000 - 0x100000000 % n:
                self.state = (a, b, c, d)
                return r % n

    def shuffle(self, zone: list[Any]) -> None:
        for i in range(len(zone) - 1, 0, -1):
            j = self.below(i + 1)
            zone[i], zone[j] = zone[j], zone[i]


class Minstd:
    __slots__ = ("x",)

    def __init__(self) -> None:
        self.x = 1

    def reseed(self, seed: int, k: int) -> None:
        self.x = seed

    def words(self) -> tuple[int, ...]:
        return (self.x,)

    def restore(self, words: Any) -> None:
        (self.x,) = words

    def below(self, n: int) -> int:
        self.x = x = self.x * 48271 % 2147483647
        return x % n

    def shuffle(self, zone: list[Any]) -> None:
        x = self.x
        for i in range(len(zone) - 1, 0, -1):
            x = x * 48271 % 2147483647
            j = x % (i + 1)
            zone[i], zone[j] = zone[j], zone[i]
        self.x = x


def new_dice() -> list[Any]:
    """The streams of the world, of policies, of the fight and of flavour text."""
    return [Xoshiro(), Xoshiro(), Minstd() if MINSTD else Xoshiro(), Xoshiro()]


def roll_dice(dice: Any, low: int, high: int, site: str) -> int:
    if not 0 <= high - low <= 0xFFFFFFFF:
        raise Fault("badDice", site)
    drawn: int = dice.below(high - low + 1)
    return low + drawn


def roll_chance(dice: Any, permille: int) -> bool:
    return bool(dice.below(1000) < permille)


def roll_weighted(dice: Any, totals: list[int], site: str) -> int:
    return roll_dice(dice, 1, totals[-1], site)


# Pieces and zones. A piece's `zone` is the list that holds it, FIXED, or None once it is removed.


FIXED = object()


def present(piece: Any, site: str) -> Any:
    if piece is None:
        raise Fault("nonePiece", site)
    return piece


def changeable(piece: Any, site: str) -> Any:
    if present(piece, site).zone is FIXED:
        raise Fault("fixedPiece", site)
    return piece


def same_design(a: Any, b: Any) -> bool:
    return a is not None and b is not None and a.design is b.design


def lies_in(piece: Any, zone: Any) -> bool:
    return piece is not None and piece.zone is zone


def piece_at(zone: list[Any], index: int, site: str) -> Any:
    if not 0 <= index < len(zone):
        raise Fault("badIndex", site)
    return zone[index]


def count_pieces(s: Any, more: int, site: str) -> None:
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def copy_piece(s: Any, piece: Any, zone: list[Any], top: bool, site: str) -> Any:
    made = present(piece, site).clone(zone)
    count_pieces(s, 1, site)
    zone.insert(0 if top else len(zone), made)
    return made


def copy_zone(s: Any, source: list[Any], zone: list[Any], top: bool, site: str) -> None:
    count_pieces(s, len(source), site)
    at = 0 if top else len(zone)
    zone[at:at] = [piece.clone(zone) for piece in source]


def lift_piece(piece: Any, site: str) -> None:
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is FIXED:
        raise Fault("fixedPiece", site)
    piece.zone.remove(piece)


def move_piece(piece: Any, zone: list[Any], top: bool, site: str) -> None:
    lift_piece(piece, site)
    zone.insert(0 if top else len(zone), piece)
    piece.zone = zone


def move_zone(source: list[Any], zone: list[Any], top: bool) -> None:
    if source is not zone:
        for piece in source:
            piece.zone = zone
        at = 0 if top else len(zone)
        zone[at:at] = source
        source.clear()


def remove_piece(s: Any, piece: Any, site: str) -> None:
    lift_piece(piece, site)
    piece.zone = None
    s.pieces -= 1


def retire_zone(s: Any, zone: list[Any]) -> None:
    for piece in zone:
        piece.zone = None
    s.pieces -= len(zone)
    zone.clear()


def clear_zones(s: Any) -> None:
    for attribute, _, _ in ZONES:
        setattr(s, attribute, [])
    s.pieces = 0


def title_of(piece: Any) -> Any:
    return "none" if piece is None else piece.design.title


def design_name(piece: Any) -> Any:
    return None if piece is None else piece.design.name


def design_names(zone: list[Any]) -> list[str]:
    return [piece.design.name for piece in zone]


# New states, copies of a state, and the checkpoint that a policy looks ahead from.


def blank_value(coding: str) -> Any:
    if coding.startswith("piece "):
        return None
    return [] if coding == "data" else False if coding == "bool" else 0


def blank_state() -> Any:
    s = State()
    for attribute, coding, _, _ in VARIABLES:
        setattr(s, attribute, blank_value(coding))
    for attribute, size, is_stack, _, _, _ in ARRAYS:
        setattr(s, attribute, [] if is_stack else [0] * size)
    clear_zones(s)
    s.dice = new_dice()
    s.kept = s.fault = None
    s.slots = {}
    return s


def copy_values(source: Any, target: Any) -> None:
    """All but the zones and the tunables. References still lead to the source's pieces."""
    for attribute, coding, _, _ in VARIABLES:
        value = getattr(source, attribute)
        setattr(target, attribute, value[:] if coding == "data" else value)
    for attribute, *_ in ARRAYS:
        setattr(target, attribute, getattr(source, attribute)[:])
    for old, new in zip(source.dice, target.dice, strict=True):
        for attribute in old.__slots__:
            setattr(new, attribute, getattr(old, attribute))


def copy_state(source: Any) -> Any:
    s = blank_state()
    copy_values(source, s)
    s.params = source.params
    s.fault = source.fault
    for _, every, _ in KINDS:
        setattr(s, every, getattr(source, every))
    twins = {}
    for attribute, _, _ in ZONES:
        zone = getattr(s, attribute)
        for piece in getattr(source, attribute):
            twins[id(piece)] = piece.clone(zone)
            zone.append(twins[id(piece)])
    for holder in (s, *twins.values()):
        for attribute in holder.__slots__:
            twin = twins.get(id(getattr(holder, attribute)))
            if twin is not None:
                setattr(holder, attribute, twin)
    return s


def checkpoint(s: Any) -> None:
    values = State()
    values.dice = new_dice()
    copy_values(s, values)
    zones = [getattr(s, attribute) for attribute, _, _ in ZONES]
    s.kept = values, [
        (zone, [(piece, piece.clone(zone)) for piece in zone]) for zone in zones
    ]


def rollback(s: Any) -> None:
    (values, zones), s.kept = s.kept, None
    copy_values(values, s)
    for zone, pieces in zones:
        zone.clear()
        for piece, was in pieces:
            zone.append(piece)
            for attribute in piece.__slots__:
                setattr(piece, attribute, getattr(was, attribute))


# Tunables, which are checked here and then never change.


def is_pinned(s: Any, name: str) -> bool:
    return name in s.params.pinned


def decode_plain(coding: str, value: Any, what: str) -> Any:
    if coding == "int":
        if type(value) is not int or abs(value) > MAX_INT:
            raise ValueError(
                f"{what} must be a whole number within ±10^12, not {value!r}"
            )
    elif coding == "bool":
        if type(value) is not bool:
            raise ValueError(f"{what} must be true or false, not {value!r}")
    else:
        return number_of(coding, value, what)
    return value


def own_piece(s: Any, kind: str, design: Any, what: str) -> Any:
    every = next(every for name, every, _ in KINDS if name == kind)
    return getattr(s, every)[
        number_of("seat" if kind == "seat" else f"kind {kind}", design, what)
    ]


def decode_tunable(s: Any, coding: str, value: Any, what: str) -> Any:
    if not coding.startswith("piece "):
        return decode_plain(coding, value, what)
    return (
        None
        if value is None
        else own_piece(s, coding.removeprefix("piece "), value, what)
    )


def make_designs(s: Any) -> None:
    for (kind, every, _), (design_class, piece_class) in zip(
        KINDS, CLASSES, strict=True
    ):
        pieces = []
        for index, (_, name, title) in enumerate(
            row for row in DESIGNS if row[0] == kind
        ):
            piece = piece_class()
            piece.zone = FIXED
            piece.design = design = design_class()
            design.index, design.name, design.title = (
                index,
                name,
                name if title is None else title,
            )
            pieces.append(piece)
        setattr(s, every, pieces)


def tuned_state(tunables: Any) -> Any:
    if not isinstance(tunables, dict | None):
        raise ValueError("tunables must map names to values")
    s = blank_state()
    s.params = Params()
    s.params.pinned = dict(tunables or {})
    make_designs(s)
    values = {**TUNABLES, **s.params.pinned}

    def assign(
        holder: Any, attribute: str, coding: str, name: str, default: Any
    ) -> None:
        value = (
            decode_tunable(s, coding, values.pop(name), name)
            if name in values
            else default
        )
        setattr(holder, attribute, value)

    for name, attribute, coding in PARAMS:
        assign(s.params, attribute, coding, name, blank_value(coding))
    kinds = {kind: (getattr(s, every), tunable) for kind, every, tunable in KINDS}
    for kind, is_stat, name, attribute, coding, written in MEMBERS:
        pieces, tunable = kinds[kind]
        default = (
            blank_value(coding)
            if written is None
            else decode_tunable(s, coding, written, name)
        )
        for piece in pieces:
            holder = piece.design if is_stat else piece
            setattr(holder, attribute, default)
            if tunable:
                assign(
                    holder, attribute, coding, f"{piece.design.name}.{name}", default
                )
    if values:
        raise ValueError(
            f"there is no tunable {next(iter(values))!r}; write params.NAME or DESIGN.STAT"
        )
    derive(s)
    return s


# Saves: JSON by names, in which a piece is known by its zone and index.


SAVE_FORMAT = 1
# The policies' stream belongs to whoever is playing, and not to the game.
SAVED_STREAMS = (("world", 0), ("fight", 2), ("flavour", 3))


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def piece_fields(kind: str) -> list[Any]:
    return [row[2:5] for row in MEMBERS if row[0] == kind and not row[1]]


def save_state(s: Any) -> str:
    zones = [
        (getattr(s, attribute), kind, name) for attribute, kind, name in ZONES if name
    ]
    places = {
        id(piece): [name, index]
        for zone, _, name in zones
        for index, piece in enumerate(zone)
    }

    def encode(coding: str, value: Any) -> Any:
        if coding in NAMES:
            return NAMES[coding][value]
        if value is None or not coding.startswith("piece "):
            return value
        return value.design.name if value.zone is FIXED else places.get(id(value))

    save: dict[str, Any] = {
        "format": SAVE_FORMAT,
        "tunables": dict(sorted(s.params.pinned.items())),
    }
    for attribute, coding, section, key in VARIABLES:
        if section:
            save.setdefault(section, {})[key] = encode(coding, getattr(s, attribute))
    for attribute, _, is_stack, table, section, key in ARRAYS:
        if section:
            numbers = getattr(s, attribute)
            save.setdefault(section, {})[key] = (
                [NAMES[table][number] for number in numbers]
                if is_stack
                else {
                    name: n for name, n in zip(NAMES[table], numbers, strict=True) if n
                }
            )
    save["zones"] = {}
    for zone, kind, name in zones:
        fields = piece_fields(kind)
        save["zones"][name] = [
            [
                piece.design.name,
                {key: encode(coding, getattr(piece, at)) for key, at, coding in fields},
            ]
            for piece in zone
        ]
    save["dice"] = {name: s.dice[stream].words() for name, stream in SAVED_STREAMS}
    save["fault"] = s.fault
    return to_json(save)


def expect_shape(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the save's {what} is damaged, or does not fit this spec")


def take_saved(holder: Any, key: str, what: str) -> Any:
    """Takes the value out, so that whatever is left over can be refused."""
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(f"the save has no {what}")
    return holder.pop(key)


def expect_used_up(holder: Any, what: str) -> None:
    expect_shape(isinstance(holder, dict), what)
    if holder:
        raise ValueError(
            f"the save has {what}.{next(iter(holder))}, which this spec does not"
        )


def is_flat(value: Any) -> bool:
    if isinstance(value, str):
        return not any("\ud800" <= char <= "\udfff" for char in value)
    return value is None or (isinstance(value, int) and abs(value) < 2**53)


def is_record(row: Any) -> bool:
    return isinstance(row, dict) and all(
        is_flat(key) and not "0" <= key[:1] <= "9" and is_flat(value)
        for key, value in row.items()
    )


def parse_save(text: Any) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        save = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError("the save is not JSON text") from None
    version = take_saved(save, "format", "format")
    if type(version) is not int or version != SAVE_FORMAT:
        raise ValueError(
            f"the save has format {version!r}, and this kernel reads format {SAVE_FORMAT}"
        )
    return save


def load_state(text: Any) -> Any:
    save = parse_save(text)
    tunables = take_saved(save, "tunables", "tunables")
    expect_shape(isinstance(tunables, dict), "tunables")
    s = tuned_state(tunables)
    zones = {
        name: (getattr(s, attribute), kind) for attribute, kind, name in ZONES if name
    }

    def decode(coding: str, value: Any, what: str) -> Any:
        if coding == "data":
            expect_shape(isinstance(value, list) and all(map(is_record, value)), what)
            return value
        if not coding.startswith("piece "):
            return decode_plain(coding, value, what)
        kind = coding.removeprefix("piece ")
        if value is None or (isinstance(value, str) and kind != "seat"):
            return None if value is None else own_piece(s, kind, value, what)
        expect_shape(
            isinstance(value, list) and [type(part) for part in value] == [str, int],
            what,
        )
        zone, held = zones.get(value[0], ([], ""))
        expect_shape(held == kind and 0 <= value[1] < len(zone), what)
        return zone[value[1]]

    made = []
    for name, (zone, kind) in zones.items():
        what, fields = f"zones.{name}", piece_fields(kind)
        rows = take_saved(save.get("zones"), name, what)
        expect_shape(isinstance(rows, list), what)
        s.pieces += 0 if kind == "seat" else len(rows)
        expect_shape(
            s.pieces <= MAX_PIECES
            and (kind != "seat" or len(rows) == len(NAMES["seat"])),
            what,
        )
        for row in rows:
            expect_shape(isinstance(row, list) and len(row) == 2, what)
            zone.append(own_piece(s, kind, row[0], f"a design in {what}").clone(zone))
            made.append((zone[-1], fields, row[1], what))
    for piece, fields, values, what in made:
        for key, attribute, coding in fields:
            setattr(
                piece,
                attribute,
                decode(
                    coding, take_saved(values, key, f"{what}.{key}"), f"{what}.{key}"
                ),
            )
        expect_used_up(values, what)
    for attribute, coding, section, key in VARIABLES:
        if section:
            what = f"{section}.{key}"
            setattr(
                s,
                attribute,
                decode(coding, take_saved(save.get(section), key, what), what),
            )
    load_arrays(s, save)
    load_dice(s, save)
    s.fault = take_saved(save, "fault", "fault")
    expect_shape(is_record(s.fault) if s.phase == FAULTED else s.fault is None, "fault")
    for section, rest in save.items():
        expect_used_up(rest, section)
    expect_shape(is_consistent(s), "machine")
    return s


def load_arrays(s: Any, save: Any) -> None:
    for attribute, size, is_stack, table, section, key in ARRAYS:
        if not section:
            continue
        what, numbers = f"{section}.{key}", getattr(s, attribute)
        value = take_saved(save.get(section), key, what)
        expect_shape(
            isinstance(value, list if is_stack else dict) and len(value) <= size, what
        )
        for name in value:
            expect_shape(name is not None, what)
            if is_stack:
                numbers.append(number_of(table, name, what))
            else:
                numbers[number_of(table, name, what)] = decode_plain(
                    "int", value[name], what
                )


def load_dice(s: Any, save: Any) -> None:
    for name, stream in SAVED_STREAMS:
        words = take_saved(save.get("dice"), name, f"dice.{name}")
        fits = isinstance(words, list) and len(words) == len(s.dice[stream].words())
        top = 2147483646 if fits and len(words) == 1 else 0xFFFFFFFF
        expect_shape(
            fits and all(type(word) is int and 0 <= word <= top for word in words),
            f"dice.{name}",
        )
        s.dice[stream].restore(words)
    s.dice[1].reseed(s.seed, 1)


# Commands as words: a name and its indices.


UNKNOWN_WORD, MALFORMED_WORD = 1, 2
INDICES = re.compile(r"([0-9]+(,[0-9]+)*)?")


def make_menus() -> dict[int, list[tuple[str, int]]]:
    """The names that each scene knows, longest first."""
    menus: dict[int, list[tuple[str, int]]] = {}
    for order, (name, short, _, scene) in enumerate(COMMANDS):
        menus.setdefault(scene, []).extend(
            (known, order) for known in (name, short) if known
        )
    return {
        scene: sorted(menu, key=lambda item: -len(item[0]))
        for scene, menu in menus.items()
    }


MENUS = make_menus()


def read_word(s: Any, word: str) -> list[int]:
    """The command's number, then ARITY indices."""
    for name, order in MENUS.get(0 if s.phase == FIGHTING else s.scene, ()):
        if word.startswith(name) and INDICES.fullmatch(word, len(name)):
            digits = [
                index.lstrip("0") for index in word[len(name) :].split(",") if index
            ]
            if len(digits) != COMMANDS[order][2]:
                return [MALFORMED_WORD] + [0] * ARITY
            indices = [
                INDEX_CAP if len(index) > 9 else int(index or "0") for index in digits
            ]
            return [order, *indices] + [0] * (ARITY - len(indices))
    return [UNKNOWN_WORD] + [0] * ARITY


def write_word(s: Any, order: int, indices: list[int]) -> str:
    name, short, arity, _ = COMMANDS[order]
    word: str = short or name
    digits = ",".join(map(str, indices[:arity]))
    # Where another command is named `go2`, index 2 of `go` is written `go02`.
    while arity and read_word(s, word + digits)[0] != order:
        word += "0"
    return word + digits


# The public interface.


# A call of the spec's can take several frames, and 64 of them may be under way.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


def stop_at_fault(s: Any, fault: Fault) -> None:
    if s.kept:
        rollback(s)
    s.phase = FAULTED
    s.fault = {"code": fault.code, "position": fault.position, "site": fault.site}
    forget_removed(s)


def check_seed(seed: Any) -> None:
    low, high = (1, 2147483646) if MINSTD else (0, MAX_SEED)
    if type(seed) is not int or not low <= seed <= high:
        raise ValueError(
            f"the seed must be a whole number from {low} to {high}, not {seed!r}"
        )


class Play:
    """One playthrough."""

    def __init__(self, state: Any) -> None:
        self._state = state

    def _call(self, function: Any, *args: Any, fatal: bool = False) -> Any:
        try:
            return function(self._state, *args)
        except Fault as fault:
            if fatal:
                stop_at_fault(self._state, fault)
            fault.play = self
            raise

    def done(self) -> bool:
        return bool(self._state.phase >= FINISHED)

    def legal(self) -> list[str]:
        self._call(list_legal)
        s = self._state
        return [
            write_word(s, s.options[at], s.options[at + 1 : at + 1 + ARITY])
            for at in range(0, len(s.options), 1 + ARITY)
        ]

    def send(self, command: str) -> Any:
        """None, or the reason for rejecting the command."""
        if not isinstance(command, str):
            raise ValueError(f"a command must be text, not {command!r}")
        return NAMES["reason"][
            self._call(dispatch, *read_word(self._state, command), fatal=True)
        ]

    def choose(self, policy: Any) -> Any:
        """The command that a policy would send. A list gives a policy to each seat."""
        s = self._state
        names = list(policy) if isinstance(policy, list | tuple) else [policy]
        if len(names) not in (1, max(1, len(NAMES["seat"]))):
            raise ValueError("give one policy, or one for each seat")
        numbers = [number_of("policy", name, "the policy") for name in names]
        if self.done():
            return None
        self._call(choose_command, numbers[active_seat(s) % len(numbers)], fatal=True)
        if s.word or not s.order:
            return NAMES["words"][s.word]
        return write_word(s, s.order, [getattr(s, f"index{at}") for at in range(ARITY)])

    def digest(self) -> str:
        return to_json(self._call(make_digest))

    def status(self) -> dict[str, Any]:
        s = self._state
        try:
            status = make_status(s, True)
        except Fault:
            status = make_status(s, False)
        logs = {
            name: [dict(row) for row in status[name]] for name in ("lines", "ledger")
        }
        return {**status, **logs, "fault": s.fault and dict(s.fault)}

    def view(self, seat: Any = None) -> dict[str, Any]:
        s = self._state
        view = self._call(
            make_view,
            active_seat(s) if seat is None else number_of("seat", seat, "the seat"),
        )
        for option in view["options"]:
            option["command"] = write_word(s, option["command"], option["indices"])
        return {**self.status(), **view}

    def expects(self, test: str) -> Any:
        return self._call(check_expects, number_of("test", test, "the test"))

    def copy(self) -> "Play":
        return Play(copy_state(self._state))

    def save(self) -> str:
        return save_state(self._state)


def begin_play(s: Any, entry: Any, seed: Any, test: Any) -> Play:
    check_seed(seed)
    number = number_of("entry", DEFAULT_ENTRY if entry is None else entry, "the entry")
    s.fault = None
    play = Play(s)
    play._call(begin, number, seed, number_of("test", test, "the test"), fatal=True)
    return play


def start(entry: Any = None, seed: int = 1, tunables: Any = None) -> Play:
    return begin_play(tuned_state(tunables), entry, seed, None)


def load(text: str) -> Play:
    return Play(load_state(text))


# Many runs on one state, for ashdsl's own use.


FAULTS_KEPT = 10


def observe(s: Any, slot: int, value: int) -> None:
    seen = s.slots.get(slot)
    if seen is None:
        s.slots[slot] = [1, value, value, value, s.run, s.run, {}]
        return
    seen[0] += 1
    seen[1] += value
    if value < seen[2]:
        seen[2], seen[4] = value, s.run
    elif value > seen[3]:
        seen[3], seen[5] = value, s.run


def tabulate(s: Any, slot: int, value: int) -> None:
    observe(s, slot, value)
    histogram = s.slots[slot][6]
    histogram[value] = histogram.get(value, 0) + 1


class Lab:
    def __init__(self, tunables: Any = None) -> None:
        self._state = tuned_state(tunables)
        self._faults: list[dict[str, Any]] = []
        self._fault_count = 0

    def start(self, entry: Any = None, seed: int = 1, test: Any = None) -> Play:
        return begin_play(self._state, entry, seed, test)

    def plan(self, study: str) -> Any:
        return plan_study(self._state, number_of("study", study, "the study"))

    def loop(self, name: str) -> Any:
        return run_loop(self._state, number_of("loop", name, "the loop"))

    def run(self, study: str, first: int, last: int) -> dict[str, Any]:
        s, number = self._state, number_of("study", study, "the study")
        while first <= last:
            try:
                run_study(s, number, first, last)
                break
            except Fault as fault:
                self._note(fault, s.run)
                first = s.run + 1
        return self._take_summary()

    def replay(self, study: str, recordings: Any, first: int) -> dict[str, Any]:
        s, number = self._state, number_of("study", study, "the study")
        misfits = []
        for run, (seed, words) in enumerate(recordings, first):
            try:
                misfit = self._follow(
                    self.start(NAMES["study entry"][number], seed), words
                )
                s.run = run
                sample_study(s, number)
            except Fault as fault:
                self._note(fault, run)
                continue
            if misfit:
                misfits.append({"run": run, "scene": NAMES["scene"][s.scene], **misfit})
        return {**self._take_summary(), "misfits": misfits}

    def _follow(self, play: Play, words: list[str]) -> dict[str, Any] | None:
        """Sends the words, and says where they stopped fitting."""
        s = self._state
        for step, word in enumerate(words):
            if play.done():
                return (
                    None
                    if s.phase == FINISHED
                    else {"step": step, "command": word, "reason": "notOffered"}
                )
            fighting = s.phase == FIGHTING
            reason = play.send(word)
            if reason and not fighting and s.phase != FINISHED:
                return {"step": step, "command": word, "reason": reason}
        return (
            None
            if s.phase == FINISHED
            else {"step": len(words), "command": None, "reason": None}
        )

    def _note(self, fault: Fault, run: int) -> None:
        stop_at_fault(self._state, fault)
        self._fault_count += 1
        if len(self._faults) < FAULTS_KEPT:
            self._faults.append({"run": run, "code": fault.code, "site": fault.site})

    def _take_summary(self) -> dict[str, Any]:
        slots = [
            [
                slot,
                count,
                str(total),
                *extremes,
                [list(pair) for pair in sorted(histogram.items())] or None,
            ]
            for slot, (count, total, *extremes, histogram) in sorted(
                self._state.slots.items()
            )
        ]
        summary = {
            "slots": slots,
            "faultCount": self._fault_count,
            "faults": self._faults,
        }
        self._state.slots, self._fault_count, self._faults = {}, 0, []
        return summary


# The command line.


def main() -> int:
    import argparse

    parser = argparse.ArgumentParser(
        description="Plays the commands and prints the digest."
    )
    parser.add_argument("--entry")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--commands", default="")
    given = parser.parse_args()
    try:
        play = start(
            given.entry,
            int(given.seed) if re.fullmatch("[0-9]{1,10}", given.seed) else given.seed,
        )
        for word in re.findall("[^ \t\r\n\u00a0\u3000]+", given.commands):
            play.send(word)
        sys.stdout.buffer.write(play.digest().encode() + b"\n")
    except (Fault, ValueError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Fault) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
