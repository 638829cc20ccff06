"""A simulator that ashdsl generated. Edit the spec, not this file.

Use `start` and `load`, or run: python sim.py --seed 7 --commands "..."
The spec's rules come first, then the machine that runs them, then the tunables.
"""

import json
import re
import sys
import traceback
from functools import cache
from typing import Any


def rule_deal(s, amount):
    take_step(s, "rule_deal#1")
    hit = min(amount, s.enemyHp)
    s.enemyHp = checked(s.enemyHp - hit, "rule_deal#2")
    s.dealt = checked(s.dealt + hit, "rule_deal#3")


def rule_refill(s):
    take_step(s, "rule_refill#1")
    while len(s.hand) < s.params_handSize and len(s.draw) > 0:
        take_step(s, "rule_refill#2")
        move_from_card(s, s.draw, 0, s.hand, "rule_refill#3")


def hook_card_play(s, self_):
    take_step(s, "hook_card_play#1")


def text_card(s, self_):
    take_step(s, "text_card#1")
    return ""


def param_enemyHp(s):
    return s.fight_params_enemyHp if s.overridden else s.params_enemyHp


def state_combat(s):
    s.turn = 1
    s.energy = s.params_energyMax
    s.block = 0
    s.playerHp = s.params_playerHp
    s.enemyHp = param_enemyHp(s)
    s.dealt = 0
    s.played = 0


def setup_combat(s):
    copy_zone_card(s, s.deck, s.draw, "setup_combat#1")
    shuffle_card_minstd(s, s.fight_dice, s.draw)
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
    move_piece_card(s, c, s.discard, "command_play#1")
    s.energy = checked(s.energy - c.design.cost, "command_play#2")
    s.block = checked(s.block + c.design.block, "command_play#3")
    s.played = checked(s.played + 1, "command_play#4")
    rule_deal(s, c.design.damage)
    hook_card_play(s, c)
    return NO_REASON


def command_endTurn(s):
    absorbed = min(s.block, s.params_enemyAttack)
    s.block = checked(s.block - absorbed, "command_endTurn#1")
    s.playerHp = max(
        0,
        checked(
            s.playerHp - checked(s.params_enemyAttack - absorbed, "command_endTurn#2"),
            "command_endTurn#3",
        ),
    )
    if s.playerHp > 0:
        s.turn = checked(s.turn + 1, "command_endTurn#4")
        s.block = 0
        s.energy = s.params_energyMax
        rule_refill(s)
    return NO_REASON


def invariant_energyInRange(s):
    was_overridden = s.overridden
    s.overridden = True
    holds = 0 <= s.energy and s.energy <= s.params_energyMax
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
    elif s.playerHp <= 0 or s.turn > s.params_turnLimit:
        s.won = False
        s.ended = True
        emit_loss(s)


def emit_loss(s):
    amount = checked(s.params_punishHp * s.params_lossWeight, "emit_loss#1")
    s.frustration = checked(s.frustration + amount, "emit_loss#2")
    s.lossPoints = checked(s.lossPoints + amount, "emit_loss#2")
    amount_2 = -s.params_punishHp
    s.runHp = checked(s.runHp + amount_2, "emit_loss#3")
    s.lossHp = checked(s.lossHp + amount_2, "emit_loss#3")


def emit_reject(s):
    amount = s.params_rejectWeight
    s.frustration = checked(s.frustration + amount, "emit_reject#1")
    s.rejectPoints = checked(s.rejectPoints + amount, "emit_reject#1")


def limit_met(s):
    if s.frustration >= s.params_budget:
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
            "crossed": TABLE_ending[s.ending],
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
            + checked(s.encounter * s.params_difficultyStep, "expedition_ashRoad#2"),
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
    s.runHp = s.params_playerHp
    s.start_runHp = s.runHp
    for c in s.every_card:
        take_step(s, "setup#1")
        for _ in range(c.design.count):
            take_step(s, "setup#2")
            copy_piece_card(s, c, s.deck, "setup#3")


def begin(s, entry, seed, test):
    reset(s)
    s.entry = entry
    s.seed = seed
    s.fight_seed = seed
    s.test = test
    s.phase = PHASE_SCENE
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_minstd(s, s.fight_dice, s.fight_seed, s.encounter + 2)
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


def attempt(s, opcode, index0):
    if opcode == COMMAND_play:
        return command_play(s, index0)
    elif opcode == COMMAND_endTurn:
        return command_endTurn(s)
    elif opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    elif opcode == OPCODE_CONCEDE:
        return concede(s)
    else:
        return REASON_unknownCommand


def dispatch(s, opcode, index0):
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
    reason = attempt(s, opcode, index0)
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
        and s.phase != PHASE_SCENE
        and 1 <= s.fight_seed
        and s.fight_seed <= 2147483646
    )


def policy_scripted(s):
    s.steps = 0
    if s.lap_scripted >= 6:
        s.opcode = OPCODE_CONCEDE
    else:
        if s.place_scripted == 0:
            s.word = 1
            s.opcode = COMMAND_play
            s.index0 = 0
            s.place_scripted = 1
        elif s.place_scripted == 1:
            s.word = 2
            s.opcode = COMMAND_play
            s.index0 = 1
            s.place_scripted = 2
        elif s.place_scripted == 2:
            s.word = 1
            s.opcode = COMMAND_play
            s.index0 = 0
            s.place_scripted = 3
        elif s.place_scripted == 3:
            s.word = 3
            s.opcode = COMMAND_endTurn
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


def scores_greedy(s, opcode, index0):
    if opcode == COMMAND_play:
        return score_greedy_play(s, index0)
    elif opcode == COMMAND_endTurn:
        return score_greedy_endTurn(s)
    else:
        return 0


def policy_greedy(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        start_ = position_ * 2
        score = scores_greedy(s, s.options[start_], s.options[start_ + 1])
        if position_ == 0 or score > record:
            best = position_
            record = score
    start_2 = best * 2
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 2)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start_ = draw_xoshiro(s, s.policy_dice, count) * 2
    s.opcode = s.options[start_]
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
    retire_card(s, s.draw)
    retire_card(s, s.hand)
    retire_card(s, s.discard)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    s.overridden = True
    s.place_scripted = 0
    s.lap_scripted = 0
    if s.encounter > 0:
        s.fight_seed = remainder(s.fight_seed * 48271, 2147483647)
    reseed_minstd(s, s.fight_dice, s.fight_seed, s.encounter + 2)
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
            s.options.append(COMMAND_play)
            s.options.append(c_index)
    s.options.append(COMMAND_endTurn)
    s.options.append(0)


def list_legal(s):
    s.steps = 0
    s.overridden = s.phase == PHASE_FIGHT
    s.options.clear()
    if s.phase == PHASE_FIGHT:
        legal_commands(s)


def derive(s):
    pass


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
    return {"marks": marks, "rows": rows, "slots": slot}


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
            dispatch(s, s.opcode, s.index0)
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
    return {"marks": marks, "rows": rows, "slots": slot}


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
        observe(s, 5, percentile)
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
            dispatch(s, s.opcode, s.index0)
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
    return {"marks": marks, "rows": rows, "slots": slot}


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
            dispatch(s, s.opcode, s.index0)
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
            "hand": design_names_card(s, s.hand),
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
        "deck": design_names_card(s, s.deck),
        "ending": TABLE_ending[s.ending],
        "enemyHp": s.enemyHp,
        "energy": s.energy,
        "frustration": s.frustration,
        "hand": design_names_card(s, s.hand),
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
            s.params_punishHp * s.params_lossWeight, "make_status#1"
        )
    runHp_per_loss = 0
    if deep:
        runHp_per_loss += -s.params_punishHp
    return {
        "entry": TABLE_entry[s.entry],
        "seed": s.seed,
        "phase": TABLE_phase[s.phase],
        "scene": TABLE_scene[s.scene],
        "ending": TABLE_ending[s.ending],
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
                "limit": s.params_budget if deep else None,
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
        "design": design_name_card(s, piece),
        "title": title_of_card(s, piece),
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
                "command": COMMAND_play,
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
                "reason": TABLE_reason[reason],
                "message": message,
            }
        )
    options.append(
        {
            "command": COMMAND_endTurn,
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
        {"name": "playerHp", "value": s.playerHp, "maximum": s.params_playerHp}
    )
    values.append({"name": "energy", "value": s.energy, "maximum": s.params_energyMax})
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
    s.test = 0
    s.steps = 0
    s.stream = 0
    s.opcode = 0
    s.word = 0
    s.index0 = 0
    s.options.clear()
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
    s.overridden = False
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
    s.scoring = False
    s.fight_params_enemyHp = s.params_enemyHp


def tune(s, given):
    if given is not None and shape(given) != SHAPE_RECORD:
        raise ValueError("tunables must map names to values")
    make_lists(s)
    make_designs(s)
    for owner in list(TUNABLES):
        set_tunables(s, as_text(owner), TUNABLES.get(as_text(owner)))
    s.pinned = {}
    if given is not None:
        for key in list(given):
            name = as_text(key)
            parts = split_name(s, name)
            if parts[1] == "":
                refuse_tunable(s, name)
            values = {}
            values[parts[1]] = given.get(name)
            set_tunables(s, parts[0], values)
            s.pinned[name] = given.get(name)
    derive(s)


def start_play(s, entry, seed, test):
    low = 1
    high = MINSTD_MODULUS - 1
    if shape(seed) != SHAPE_INT or seed < low or seed > high:
        raise ValueError(
            "the seed must be a whole number from "
            + str(low)
            + " to "
            + str(high)
            + ", not "
            + describe(s, seed)
        )
    number = read_name(
        s, TABLE_entry, "ashRoad" if entry is None else entry, "the entry"
    )
    leave_look_ahead(s)
    s.fault = None
    begin(s, number, seed, read_name(s, TABLE_test, test, "the test"))


def stop_at_fault(s, code, place, site):
    leave_look_ahead(s)
    s.phase = PHASE_FAULT
    s.fault = {"code": code, "position": place, "site": site}
    forget_removed(s)


def done(s):
    return s.phase >= PHASE_OVER


def legal(s):
    list_legal(s)
    words = []
    at = 0
    while at < len(s.options):
        indices = []
        for offset in range(1):
            indices.append(s.options[at + 1 + offset])
        words.append(write_word(s, s.options[at], indices))
        at += 1 + 1
    return words


def send(s, command):
    if shape(command) != SHAPE_TEXT:
        raise ValueError("a command must be text, not " + describe(s, command))
    reading = read_word(s, as_text(command))
    return TABLE_reason[dispatch_read(s, reading[0], reading[1])]


def choose(s, policy):
    names = policy if shape(policy) == SHAPE_LIST else [policy]
    if len(names) < 1 or len(names) > max(1, len(TABLE_seat)):
        raise ValueError("give one policy, or one for each seat")
    numbers = []
    for name in names:
        numbers.append(read_name(s, TABLE_policy, name, "the policy"))
    if s.phase >= PHASE_OVER:
        return None
    choose_command(s, numbers[min(active_seat(s), len(numbers) - 1)])
    if s.word > 0 or s.opcode == OPCODE_NOTHING:
        return TABLE_words[s.word]
    return write_word(s, s.opcode, chosen_indices(s))


def digest(s):
    return make_digest(s)


def status(s, deep):
    found = make_status(s, deep)
    found["lines"] = said_lines(s)
    found["ledger"] = copied_rows(s, s.ledger)
    found["fault"] = None if s.fault is None else copied_rows(s, [s.fault])[0]
    return found


def view(s, seat):
    found = make_view(
        s,
        active_seat(s) if seat is None else read_name(s, TABLE_seat, seat, "the seat"),
    )
    for option in found.get("options"):
        option["command"] = write_word(s, option.get("command"), option.get("indices"))
    return found


def said_lines(s):
    return copied_rows(s, s.lines)


def snapshot(s):
    return [packed_numbers(s), s.lines, s.ledger, s.fault]


def restore(s, taken):
    make_lists(s)
    unpack_numbers(s, taken[0])
    s.lines = copied_rows(s, taken[1])
    s.ledger = copied_rows(s, taken[2])
    s.fault = taken[3]


def save(s):
    saved = {"format": SAVE_FORMAT, "tunables": s.pinned}
    state = save_state(s)
    for section in list(state):
        saved[as_text(section)] = state.get(as_text(section))
    saved["fault"] = s.fault
    return saved


def load_(s, saved):
    expect_key(s, saved, "format", "")
    if shape(saved.get("format")) != SHAPE_INT or saved.get("format") != SAVE_FORMAT:
        found = describe(s, saved.get("format"))
        raise ValueError(
            "the save has format "
            + found
            + ", and this kernel reads format "
            + str(SAVE_FORMAT)
        )
    expect_key(s, saved, "tunables", "")
    expect(s, shape(saved.get("tunables")) == SHAPE_RECORD, "tunables")
    tune(s, saved.get("tunables"))
    expect_key(s, saved, "fault", "")
    blank = save(s)
    for section in list(blank):
        if (
            as_text(section) != "tunables"
            and shape(blank.get(as_text(section))) == SHAPE_RECORD
        ):
            expect_keys(
                s,
                saved.get(as_text(section)),
                blank.get(as_text(section)),
                as_text(section),
            )
    for extra in list(saved):
        if position(list(blank), extra) < 0:
            expect_keys(s, saved.get(as_text(extra)), {}, as_text(extra))
    load_state(s, saved)
    reseed_xoshiro(s, s.policy_dice, s.seed, STREAM_POLICY)
    s.fault = saved.get("fault")
    expect(
        s, is_flat(s, s.fault) if s.phase == PHASE_FAULT else s.fault is None, "fault"
    )
    expect(s, is_consistent(s), "machine")


def plan(s, study):
    return plan_study(s, read_name(s, TABLE_study, study, "the study"))


def open_study(s, study):
    number = read_name(s, TABLE_study, study, "the study")
    if s.open_study != number + 1:
        for _ in range(plan_study(s, number).get("slots") - len(s.slots)):
            s.slots.append(Slot())
        s.open_study = number + 1
    for slot in s.slots:
        slot.count_ = 0
        slot.total = 0
        slot.carried = 0
        slot.lowest = MAX_INT + 1
        slot.highest = -1000000000000 - 1
    s.fault_count = 0
    s.faults = []
    return number


def play_runs(s, study, first, last):
    run_study(s, study, first, last)


def note_fault(s, code, site):
    leave_look_ahead(s)
    s.fault_count += 1
    if len(s.faults) < FAULTS_KEPT:
        s.faults.append({"run": s.run, "code": code, "site": site})
    return s.run


def summary(s):
    rows = []
    for number in range(len(s.slots)):
        slot = s.slots[number]
        if slot.count_ > 0:
            total = total_text(s, slot.carried, slot.total)
            rows.append(
                [
                    number,
                    slot.count_,
                    total,
                    slot.lowest,
                    slot.highest,
                    slot.lowest_run,
                    slot.highest_run,
                ]
            )
    return {"slots": rows, "faultCount": s.fault_count, "faults": s.faults}


def make_lists(s):
    if s.world_dice is None:
        s.world_dice = Xoshiro()
        reseed_xoshiro(s, s.world_dice, 0, 0)
        s.policy_dice = Xoshiro()
        reseed_xoshiro(s, s.policy_dice, 0, 0)
        s.fight_dice = Minstd()
        reseed_minstd(s, s.fight_dice, 0, 0)
        s.flavour_dice = Xoshiro()
        reseed_xoshiro(s, s.flavour_dice, 0, 0)


def make_designs(s):
    for card_index in range(len(TABLE_kind_card)):
        card_made = Piece_card()
        card_made.design = Design_card()
        card_made.design.index = card_index
        card_made.zone = s.every_card
        s.every_card.append(card_made)
    for card_piece in s.every_card:
        card_piece.design.count = 0
        card_piece.design.cost = 0
        card_piece.design.damage = 0
        card_piece.design.block = 0


def set_tunables(s, owner, values):
    card_index = position(TABLE_kind_card, owner)
    for key in list(values):
        member = as_text(key)
        name = owner + "." + member
        value = values.get(member)
        if not (
            set_param(s, name, value)
            or card_index >= 0
            and set_member_card(s, s.every_card[card_index], member, value, name)
        ):
            refuse_tunable(s, name)


def split_name(s, name):
    parts = ["", ""]
    at = 0
    for letter in list(name):
        if at == 0 and as_text(letter) == ".":
            at = 1
        else:
            parts[at] = parts[at] + as_text(letter)
    return parts


def refuse_tunable(s, name):
    raise ValueError(
        "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
    )


def describe(s, value):
    if shape(value) == SHAPE_LIST or shape(value) == SHAPE_RECORD:
        return "that"
    return "'" + as_text(value) + "'" if shape(value) == SHAPE_TEXT else as_text(value)


def read_name(s, names, value, what):
    number = position(names, value)
    if number < 0:
        listed = ""
        for index in range(min(len(names), MOST_LISTED)):
            if names[index] is not None:
                listed = listed + ((", " if listed != "" else "") + names[index])
        raise ValueError(
            what + " must be one of: " + listed + "; not " + describe(s, value)
        )
    return number


def leave_look_ahead(s):
    pass


def write_word(s, opcode, indices):
    command = TABLE_commands[opcode]
    name = command[0]
    digits = ""
    for at in range(command[1]):
        digits = digits + (("," if at > 0 else "") + str(indices[at]))
    return name + digits


def read_word(s, text):
    spelt = list(text)
    menu = TABLE_menus[0 if s.phase == PHASE_FIGHT else s.scene]
    reading = [OPCODE_UNKNOWN, []]
    name = ""
    for at in range(min(len(spelt), 7)):
        name = name + spelt[at]
        opcode = menu.get(name)
        indices = None if opcode is None else read_indices(s, spelt, at + 1)
        if indices is not None:
            fits = len(indices) == TABLE_commands[opcode][1]
            reading = [opcode, indices] if fits else [OPCODE_MALFORMED, []]
    return reading


def dispatch_read(s, opcode, indices):
    return dispatch(s, opcode, index_at(s, indices, 0))


def chosen_indices(s):
    return [s.index0]


def copied_rows(s, rows):
    copies = []
    for row in rows:
        copied = {}
        for key in list(row):
            copied[as_text(key)] = row.get(as_text(key))
        copies.append(copied)
    return copies


def packed_numbers(s):
    pack_state(s)
    numbers = []
    for number in s.packed:
        numbers.append(number)
    drop_frames(s)
    return numbers


def unpack_numbers(s, numbers):
    for number in numbers:
        s.packed.append(number)
    s.cursor = 0
    clear_zones(s)
    unpack_state(s)
    drop_frames(s)


def save_state(s):
    machine = {
        "entry": TABLE_entry[s.entry],
        "seed": s.seed,
        "phase": TABLE_phase[s.phase],
        "scene": TABLE_scene[s.scene],
        "ending": TABLE_ending[s.ending],
        "won": s.won,
        "ended": s.ended,
        "rejects": s.rejects,
        "commands": s.commands,
        "fights": s.fights,
        "encounter": s.encounter,
        "lines": s.lines,
        "ledger": s.ledger,
        "fight_seed": s.fight_seed,
        "encounters": s.encounters,
    }
    state = {
        "turn": s.turn,
        "energy": s.energy,
        "block": s.block,
        "playerHp": s.playerHp,
        "enemyHp": s.enemyHp,
        "dealt": s.dealt,
        "played": s.played,
    }
    channels = {
        "frustration": s.frustration,
        "lossPoints": s.lossPoints,
        "rejectPoints": s.rejectPoints,
        "runHp": s.runHp,
        "lossHp": s.lossHp,
    }
    overrides = {"params.enemyHp": s.fight_params_enemyHp}
    broken = {
        "energyInRange": s.broken_energyInRange,
        "damageConserved": s.broken_damageConserved,
    }
    beforeFight = {
        "rejects": s.before_rejects,
        "lossPoints": s.before_lossPoints,
        "rejectPoints": s.before_rejectPoints,
        "lossHp": s.before_lossHp,
    }
    channelStarts = {"frustration": s.start_frustration, "runHp": s.start_runHp}
    zones = {
        "deck": save_zone_card(s, s.deck),
        "draw": save_zone_card(s, s.draw),
        "hand": save_zone_card(s, s.hand),
        "discard": save_zone_card(s, s.discard),
    }
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_minstd(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {
        "machine": machine,
        "state": state,
        "channels": channels,
        "overrides": overrides,
        "broken": broken,
        "beforeFight": beforeFight,
        "channelStarts": channelStarts,
        "zones": zones,
        "dice": dice,
    }


def expect_key(s, holder, key, prefix):
    if (
        shape(holder) != SHAPE_RECORD
        or holder.get(key) is None
        and position(list(holder), key) < 0
    ):
        raise ValueError("the save has no " + prefix + key)


def expect(s, holds, what):
    if not holds:
        raise ValueError(
            "the save's " + what + " is damaged, or does not fit this spec"
        )


def expect_keys(s, holder, like, what):
    wanted = list(like)
    for key in wanted:
        expect_key(s, holder, as_text(key), what + ".")
    if holder is not None:
        expect(s, shape(holder) == SHAPE_RECORD, what)
        for extra in list(holder):
            if like.get(as_text(extra)) is None and position(wanted, extra) < 0:
                raise ValueError(
                    "the save has "
                    + what
                    + "."
                    + as_text(extra)
                    + ", which this spec does not"
                )


def load_state(s, save_):
    machine = save_.get("machine")
    state = save_.get("state")
    channels = save_.get("channels")
    overrides = save_.get("overrides")
    broken = save_.get("broken")
    beforeFight = save_.get("beforeFight")
    channelStarts = save_.get("channelStarts")
    zones = save_.get("zones")
    load_pieces_card(s, s.deck, zones.get("deck"), "zones.deck")
    load_pieces_card(s, s.draw, zones.get("draw"), "zones.draw")
    load_pieces_card(s, s.hand, zones.get("hand"), "zones.hand")
    load_pieces_card(s, s.discard, zones.get("discard"), "zones.discard")
    dice = save_.get("dice")
    s.entry = read_name(s, TABLE_entry, machine.get("entry"), "machine.entry")
    s.seed = read_int(s, machine.get("seed"), "machine.seed")
    s.phase = read_name(s, TABLE_phase, machine.get("phase"), "machine.phase")
    s.scene = read_name(s, TABLE_scene, machine.get("scene"), "machine.scene")
    s.ending = read_name(s, TABLE_ending, machine.get("ending"), "machine.ending")
    s.won = read_bool(s, machine.get("won"), "machine.won")
    s.ended = read_bool(s, machine.get("ended"), "machine.ended")
    s.rejects = read_int(s, machine.get("rejects"), "machine.rejects")
    s.commands = read_int(s, machine.get("commands"), "machine.commands")
    s.fights = read_int(s, machine.get("fights"), "machine.fights")
    s.encounter = read_int(s, machine.get("encounter"), "machine.encounter")
    s.lines = read_rows(s, machine.get("lines"), "machine.lines")
    s.ledger = read_rows(s, machine.get("ledger"), "machine.ledger")
    s.fight_seed = read_int(s, machine.get("fight_seed"), "machine.fight_seed")
    s.encounters = read_int(s, machine.get("encounters"), "machine.encounters")
    s.turn = read_int(s, state.get("turn"), "state.turn")
    s.energy = read_int(s, state.get("energy"), "state.energy")
    s.block = read_int(s, state.get("block"), "state.block")
    s.playerHp = read_int(s, state.get("playerHp"), "state.playerHp")
    s.enemyHp = read_int(s, state.get("enemyHp"), "state.enemyHp")
    s.dealt = read_int(s, state.get("dealt"), "state.dealt")
    s.played = read_int(s, state.get("played"), "state.played")
    s.frustration = read_int(s, channels.get("frustration"), "channels.frustration")
    s.lossPoints = read_int(s, channels.get("lossPoints"), "channels.lossPoints")
    s.rejectPoints = read_int(s, channels.get("rejectPoints"), "channels.rejectPoints")
    s.runHp = read_int(s, channels.get("runHp"), "channels.runHp")
    s.lossHp = read_int(s, channels.get("lossHp"), "channels.lossHp")
    s.fight_params_enemyHp = read_int(
        s, overrides.get("params.enemyHp"), "overrides.params.enemyHp"
    )
    s.broken_energyInRange = read_bool(
        s, broken.get("energyInRange"), "broken.energyInRange"
    )
    s.broken_damageConserved = read_bool(
        s, broken.get("damageConserved"), "broken.damageConserved"
    )
    s.before_rejects = read_int(s, beforeFight.get("rejects"), "beforeFight.rejects")
    s.before_lossPoints = read_int(
        s, beforeFight.get("lossPoints"), "beforeFight.lossPoints"
    )
    s.before_rejectPoints = read_int(
        s, beforeFight.get("rejectPoints"), "beforeFight.rejectPoints"
    )
    s.before_lossHp = read_int(s, beforeFight.get("lossHp"), "beforeFight.lossHp")
    s.start_frustration = read_int(
        s, channelStarts.get("frustration"), "channelStarts.frustration"
    )
    s.start_runHp = read_int(s, channelStarts.get("runHp"), "channelStarts.runHp")
    load_zone_card(s, s.deck, zones.get("deck"), "zones.deck")
    load_zone_card(s, s.draw, zones.get("draw"), "zones.draw")
    load_zone_card(s, s.hand, zones.get("hand"), "zones.hand")
    load_zone_card(s, s.discard, zones.get("discard"), "zones.discard")
    load_dice_xoshiro(s, s.world_dice, dice.get("world"), "dice.world")
    load_dice_minstd(s, s.fight_dice, dice.get("fight"), "dice.fight")
    load_dice_xoshiro(s, s.flavour_dice, dice.get("flavour"), "dice.flavour")


def reseed_xoshiro(s, dice, seed, k):
    dice.a = seed
    dice.b = k
    dice.c = 0
    dice.d = 0
    dice.is_seeded = False


def is_flat(s, row):
    if shape(row) != SHAPE_RECORD:
        return False
    for key in list(row):
        is_number = (
            as_text(key) != ""
            and position(list("0123456789"), list(as_text(key))[0]) >= 0
        )
        if is_number or shape(row.get(as_text(key))) > SHAPE_TEXT:
            return False
    return True


def total_text(s, high, low):
    if high < 0:
        return "-" + total_text(s, -high, -low)
    if high > 0 and low < 0:
        return total_text(s, high - 1, low + CARRY)
    if high == 0:
        return str(low)
    text = str(high)
    for _ in range(len(list(str(CARRY - 1))) - len(list(str(low)))):
        text = text + "0"
    return text + str(low)


def reseed_minstd(s, dice, seed, k):
    dice.x = seed


def set_param(s, name, value):
    number = position(TABLE_param, name)
    if number == 0:
        s.params_handSize = read_int(s, value, name)
    elif number == 1:
        s.params_energyMax = read_int(s, value, name)
    elif number == 2:
        s.params_playerHp = read_int(s, value, name)
    elif number == 3:
        s.params_enemyHp = read_int(s, value, name)
    elif number == 4:
        s.params_enemyAttack = read_int(s, value, name)
    elif number == 5:
        s.params_turnLimit = read_int(s, value, name)
    elif number == 6:
        s.params_difficultyStep = read_int(s, value, name)
    elif number == 7:
        s.params_punishHp = read_int(s, value, name)
    elif number == 8:
        s.params_lossWeight = read_int(s, value, name)
    elif number == 9:
        s.params_rejectWeight = read_int(s, value, name)
    elif number == 10:
        s.params_budget = read_int(s, value, name)
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.count = read_int(s, value, name)
    elif number == 1:
        piece.design.cost = read_int(s, value, name)
    elif number == 2:
        piece.design.damage = read_int(s, value, name)
    elif number == 3:
        piece.design.block = read_int(s, value, name)
    return number >= 0


def read_indices(s, spelt, start_):
    indices = []
    digits = list("0123456789")
    index = -1
    for at in range(start_, len(spelt)):
        digit = position(digits, spelt[at])
        if digit >= 0:
            index = min(max(index, 0) * 10 + digit, INDEX_CAP)
        elif index >= 0 and spelt[at] == "," and at + 1 < len(spelt):
            indices.append(index)
            index = -1
        else:
            return None
    if index >= 0:
        indices.append(index)
    return indices


def index_at(s, indices, at):
    return indices[at] if at < len(indices) else 0


def design_names_card(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_card[piece.design.index])
    return names


def pack_state(s):
    pack_zone_card(s, s.deck)
    pack_zone_card(s, s.draw)
    pack_zone_card(s, s.hand)
    pack_zone_card(s, s.discard)
    s.packed.append(s.entry)
    s.packed.append(s.seed)
    s.packed.append(s.phase)
    s.packed.append(s.scene)
    s.packed.append(s.ending)
    s.packed.append(1 if s.won else 0)
    s.packed.append(1 if s.ended else 0)
    s.packed.append(s.rejects)
    s.packed.append(s.commands)
    s.packed.append(s.fights)
    s.packed.append(s.encounter)
    s.packed.append(s.fight_seed)
    pack_dice_xoshiro(s, s.world_dice)
    pack_dice_xoshiro(s, s.policy_dice)
    pack_dice_minstd(s, s.fight_dice)
    pack_dice_xoshiro(s, s.flavour_dice)
    s.packed.append(s.pieces)
    s.packed.append(s.test)
    s.packed.append(s.turn)
    s.packed.append(s.energy)
    s.packed.append(s.block)
    s.packed.append(s.playerHp)
    s.packed.append(s.enemyHp)
    s.packed.append(s.dealt)
    s.packed.append(s.played)
    s.packed.append(s.frustration)
    s.packed.append(s.lossPoints)
    s.packed.append(s.rejectPoints)
    s.packed.append(s.runHp)
    s.packed.append(s.lossHp)
    s.packed.append(s.fight_params_enemyHp)
    s.packed.append(1 if s.broken_energyInRange else 0)
    s.packed.append(1 if s.broken_damageConserved else 0)
    s.packed.append(s.encounters)
    s.packed.append(s.before_rejects)
    s.packed.append(s.before_lossPoints)
    s.packed.append(s.before_rejectPoints)
    s.packed.append(s.before_lossHp)
    s.packed.append(s.start_frustration)
    s.packed.append(s.start_runHp)
    s.packed.append(s.place_scripted)
    s.packed.append(s.lap_scripted)


def drop_frames(s):
    s.packed.clear()


def clear_zones(s):
    s.deck.clear()
    s.draw.clear()
    s.hand.clear()
    s.discard.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_card(s, s.deck)
    unpack_zone_card(s, s.draw)
    unpack_zone_card(s, s.hand)
    unpack_zone_card(s, s.discard)
    s.entry = next_number(s)
    s.seed = next_number(s)
    s.phase = next_number(s)
    s.scene = next_number(s)
    s.ending = next_number(s)
    s.won = next_number(s) != 0
    s.ended = next_number(s) != 0
    s.rejects = next_number(s)
    s.commands = next_number(s)
    s.fights = next_number(s)
    s.encounter = next_number(s)
    s.fight_seed = next_number(s)
    unpack_dice_xoshiro(s, s.world_dice)
    unpack_dice_xoshiro(s, s.policy_dice)
    unpack_dice_minstd(s, s.fight_dice)
    unpack_dice_xoshiro(s, s.flavour_dice)
    s.pieces = next_number(s)
    s.test = next_number(s)
    s.turn = next_number(s)
    s.energy = next_number(s)
    s.block = next_number(s)
    s.playerHp = next_number(s)
    s.enemyHp = next_number(s)
    s.dealt = next_number(s)
    s.played = next_number(s)
    s.frustration = next_number(s)
    s.lossPoints = next_number(s)
    s.rejectPoints = next_number(s)
    s.runHp = next_number(s)
    s.lossHp = next_number(s)
    s.fight_params_enemyHp = next_number(s)
    s.broken_energyInRange = next_number(s) != 0
    s.broken_damageConserved = next_number(s) != 0
    s.encounters = next_number(s)
    s.before_rejects = next_number(s)
    s.before_lossPoints = next_number(s)
    s.before_rejectPoints = next_number(s)
    s.before_lossHp = next_number(s)
    s.start_frustration = next_number(s)
    s.start_runHp = next_number(s)
    s.place_scripted = next_number(s)
    s.lap_scripted = next_number(s)


def save_zone_card(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)])
    return rows


def save_dice_xoshiro(s, dice):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return [dice.a, dice.b, dice.c, dice.d]


def save_dice_minstd(s, dice):
    return [dice.x]


def load_pieces_card(s, zone, rows, what):
    every = s.every_card
    expect_list(s, rows, 0, MAX_PIECES - s.pieces, what)
    s.pieces += len(rows)
    for row in rows:
        expect_list(s, row, 2, 2, what)
        zone.append(
            clone_card(
                s,
                every[read_name(s, TABLE_kind_card, row[0], "a design in " + what)],
                zone,
            )
        )


def read_int(s, value, what):
    if shape(value) != SHAPE_INT or value > MAX_INT or value < -1000000000000:
        raise ValueError(
            what + " must be a whole number within ±10^12, not " + describe(s, value)
        )
    return value


def read_bool(s, value, what):
    if shape(value) != SHAPE_BOOL:
        raise ValueError(what + " must be true or false, not " + describe(s, value))
    return value


def read_rows(s, rows, what):
    expect(s, shape(rows) == SHAPE_LIST, what)
    for row in rows:
        expect(s, is_flat(s, row), what)
    return rows


def load_zone_card(s, zone, rows, what):
    for index in range(len(zone)):
        values = rows[index][1]
        expect(s, values is not None, what)
        expect_keys(s, values, save_fields_card(s, zone[index]), what)
        load_fields_card(s, zone[index], values, what)


def load_dice_xoshiro(s, dice, words, what):
    expect_list(s, words, 4, 4, what)
    dice.a = read_dice_word(s, words[0], MAX_SEED, what)
    dice.b = read_dice_word(s, words[1], MAX_SEED, what)
    dice.c = read_dice_word(s, words[2], MAX_SEED, what)
    dice.d = read_dice_word(s, words[3], MAX_SEED, what)
    dice.is_seeded = True


def load_dice_minstd(s, dice, words, what):
    expect_list(s, words, 1, 1, what)
    dice.x = read_dice_word(s, words[0], MINSTD_MODULUS - 1, what)


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)


def copy_piece_card(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    made = clone_card(s, piece, zone)
    zone.append(made)
    return made


def retire_card(s, zone):
    for piece in zone:
        discard_card(s, piece)
    s.pieces -= len(zone)
    zone.clear()


def draw_xoshiro(s, dice, count):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    while True:
        b = dice.b
        c = dice.c ^ dice.a
        d = dice.d ^ b
        dice.a = dice.a ^ d
        dice.b = b ^ c
        dice.c = c ^ (b * 512 & 0xFFFFFFFF)
        dice.d = (d * 2048 & 0xFFFFFFFF) ^ (d >> 21)
        spun = b * 5 & 0xFFFFFFFF
        drawn = ((spun * 128 & 0xFFFFFFFF) ^ (spun >> 25)) * 9 & 0xFFFFFFFF
        if count == MAX_OUTCOMES:
            return drawn
        rest = drawn % count
        if drawn - rest + count <= MAX_OUTCOMES:
            return rest


def pack_zone_card(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)


def pack_dice_xoshiro(s, dice):
    s.packed.append(1 if dice.is_seeded else 0)
    s.packed.append(dice.a)
    s.packed.append(dice.b)
    s.packed.append(dice.c)
    s.packed.append(dice.d)


def pack_dice_minstd(s, dice):
    s.packed.append(dice.x)


def unpack_zone_card(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_card[next_number(s)]
        piece = clone_card(s, piece, zone)
        zone.append(piece)


def next_number(s):
    s.cursor += 1
    return s.packed[s.cursor - 1]


def unpack_dice_xoshiro(s, dice):
    dice.is_seeded = next_number(s) != 0
    dice.a = next_number(s)
    dice.b = next_number(s)
    dice.c = next_number(s)
    dice.d = next_number(s)


def unpack_dice_minstd(s, dice):
    dice.x = next_number(s)


def save_fields_card(s, piece):
    return {}


def finish_seeding(s, dice):
    seed = dice.a
    dice.a = mix(s, mix(s, seed + 2654435769 & 0xFFFFFFFF) + dice.b & 0xFFFFFFFF)
    dice.b = mix(s, (dice.a + seed & 0xFFFFFFFF) + 2654435769 & 0xFFFFFFFF)
    dice.c = mix(s, dice.b + 2654435769 & 0xFFFFFFFF)
    dice.d = mix(s, dice.c + 2654435769 & 0xFFFFFFFF)
    dice.is_seeded = True


def expect_list(s, value, fewest, most, what):
    expect(
        s,
        shape(value) == SHAPE_LIST and len(value) >= fewest and len(value) <= most,
        what,
    )


def clone_card(s, piece, zone):
    made = Piece_card()
    made.design = piece.design
    made.zone = zone
    return made


def load_fields_card(s, piece, values, what):
    pass


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def count_pieces(s, more, site):
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def discard_card(s, piece):
    piece.zone = None


def copy_zone_card(s, source, zone, site):
    count_pieces(s, len(source), site)
    for index in range(len(source)):
        made = clone_card(s, source[index], zone)
        zone.append(made)


def shuffle_card_minstd(s, dice, zone):
    count = len(zone)
    x = dice.x
    while count > 1:
        x = x * 48271 % 2147483647
        dice.x = x
        other = x % count
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


def mix(s, x):
    x = (x ^ (x >> 16)) * 2246822507 & 0xFFFFFFFF
    x = (x ^ (x >> 13)) * 3266489909 & 0xFFFFFFFF
    return x ^ (x >> 16)


def observe(s, number, value):
    slot = s.slots[number]
    slot.count_ += 1
    total = slot.total + value
    if total >= CARRY or total <= -1000000000000000:
        slot.carried += divide(total, CARRY)
        total = remainder(total, CARRY)
    slot.total = total
    if value < slot.lowest:
        slot.lowest = value
        slot.lowest_run = s.run
    if value > slot.highest:
        slot.highest = value
        slot.highest_run = s.run


def move_from_card(s, source, index, zone, site):
    if index < 0 or index >= len(source):
        raise Fault("badIndex", site)
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone


def move_piece_card(s, piece, zone, site):
    lift_piece_card(s, piece, site)
    zone.append(piece)
    piece.zone = zone


def lift_piece_card(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    home = piece.zone
    if home is s.every_card:
        raise Fault("fixedPiece", site)
    home.remove(piece)


# fmt: off
TABLE_commands = [["", 0], ["", 0], ["", 0], ["concede", 0], ["p", 1], ["e", 0]]
TABLE_ending = [None, "frustration", "runHp"]
TABLE_entry = ["combat", "ashRoad"]
TABLE_kind_card = ["strike", "guard", "cleave", "ember"]
TABLE_member_of_card = ["count", "cost", "damage", "block"]
TABLE_menus = [{"concede": 3, "play": 4, "p": 4, "endTurn": 5, "e": 5}]
TABLE_param = [
    "params.handSize",
    "params.energyMax",
    "params.playerHp",
    "params.enemyHp",
    "params.enemyAttack",
    "params.turnLimit",
    "params.difficultyStep",
    "params.punishHp",
    "params.lossWeight",
    "params.rejectWeight",
    "params.budget",
]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_policy = ["scripted", "greedy", "random"]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered", "noEnergy"]
TABLE_scene = [None]
TABLE_seat = []
TABLE_study = ["patience", "crowd", "skilled"]
TABLE_test = [None]
TABLE_title_of_card = ["打击", "防御", "重劈", "余烬"]
TABLE_words = [None, "p0", "p1", "e"]
TUNABLES = {
    "params": {
        "handSize": 4,
        "energyMax": 3,
        "playerHp": 60,
        "enemyHp": 52,
        "enemyAttack": 7,
        "turnLimit": 20,
        "difficultyStep": 2,
        "punishHp": 4,
        "lossWeight": 10,
        "rejectWeight": 1,
        "budget": 100,
    },
    "strike": {
        "count": 3,
        "cost": 1,
        "damage": 6,
    },
    "guard": {
        "count": 2,
        "cost": 1,
        "block": 5,
    },
    "cleave": {
        "count": 2,
        "cost": 2,
        "damage": 12,
    },
    "ember": {
        "count": 3,
        "cost": 2,
        "damage": 8,
    },
}

MAX_INT = 1000000000000
CARRY = 1000000000000000
COMMAND_play = 4
COMMAND_endTurn = 5
ENDING_frustration = 1
ENDING_runHp = 2
ENTRY_combat = 0
ENTRY_ashRoad = 1
FAULTS_KEPT = 10
INDEX_CAP = 1000000000
MAX_PIECES = 4096
MAX_STEPS = 100000
MAX_SEED = 4294967295
MAX_OUTCOMES = 4294967296
MINSTD_MODULUS = 2147483647
MOST_LISTED = 20
NO_REASON = 0
NO_TEST = 0
OPCODE_NOTHING = 0
OPCODE_UNKNOWN = 1
OPCODE_MALFORMED = 2
OPCODE_CONCEDE = 3
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_FAULT = 4
POLICY_scripted = 0
POLICY_greedy = 1
POLICY_random = 2
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_noEnergy = 4
SAVE_FORMAT = 1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_patience = 0
STUDY_crowd = 1
STUDY_skilled = 2

ENTRY_POINTS = {
    "tune": tune,
    "start_play": start_play,
    "stop_at_fault": stop_at_fault,
    "done": done,
    "legal": legal,
    "send": send,
    "choose": choose,
    "digest": digest,
    "status": status,
    "view": view,
    "said_lines": said_lines,
    "snapshot": snapshot,
    "restore": restore,
    "save": save,
    "load": load_,
    "plan": plan,
    "open_study": open_study,
    "play_runs": play_runs,
    "note_fault": note_fault,
    "summary": summary,
}
# For each file: how many lines further down, and the sites that stand there.
SITES = {
    "std:combat": [
        [12, "text_card", "text_card#1"],
        [5, "hook_card_play", "hook_card_play#1"],
        [6, "setup#1"],
        [1, "setup#2", "setup#3"],
        [4, "dispatch#1"],
        [15, "setup_combat#1"],
        [5, "refuse_play", "command_play", "legal_commands#1"],
        [0, "show_commands#1"],
        [2, "command_play#1"],
        [1, "command_play#2"],
        [1, "command_play#3"],
        [1, "command_play#4"],
        [5, "command_endTurn"],
        [2, "command_endTurn#1"],
        [1, "command_endTurn#2", "command_endTurn#3"],
        [2, "command_endTurn#4"],
        [10, "invariant_energyInRange"],
        [1, "invariant_damageConserved", "invariant_damageConserved#1"],
        [4, "make_digest#1", "make_digest#2"],
        [10, "rule_deal", "rule_deal#1"],
        [2, "rule_deal#2"],
        [1, "rule_deal#3"],
        [3, "rule_refill", "rule_refill#1"],
        [1, "rule_refill#2"],
        [1, "rule_refill#3", "rule_refill#4"],
    ],
    "expedition.ash": [
        [30, "emit_loss#1", "emit_loss#2", "make_status#1"],
        [1, "emit_reject#1"],
        [6, "emit_loss#3"],
        [3, "after_ashRoad", "expedition_ashRoad", "dispatch#2"],
        [2, "expedition_ashRoad#1", "expedition_ashRoad#2", "expedition_ashRoad#3"],
        [5, "score_greedy_play", "score_greedy_endTurn"],
        [1, "score_greedy_play#1", "score_greedy_play#2", "score_greedy_play#3"],
        [0, "score_greedy_play#4"],
        [4, "plan_patience", "sample_patience"],
        [10, "plan_crowd", "sample_crowd"],
        [9, "plan_skilled", "sample_skilled"],
    ],
}


class Slot:
    __slots__ = [
        "count_", "total", "carried", "lowest", "highest", "lowest_run",
        "highest_run"
    ]


class Xoshiro:
    __slots__ = ["a", "b", "c", "d", "is_seeded"]


class Minstd:
    __slots__ = ["x"]


class Piece_card:
    __slots__ = ["design", "zone"]


class Design_card:
    __slots__ = ["index", "count", "cost", "damage", "block"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "fight_seed", "world_dice", "policy_dice", "fight_dice",
        "flavour_dice", "pieces", "test", "steps", "stream", "run",
        "opcode", "word", "index0", "options", "turn", "energy", "block",
        "playerHp", "enemyHp", "dealt", "played", "frustration",
        "lossPoints", "rejectPoints", "runHp", "lossHp", "params_handSize",
        "params_energyMax", "params_playerHp", "params_enemyHp",
        "params_enemyAttack", "params_turnLimit", "params_difficultyStep",
        "params_punishHp", "params_lossWeight", "params_rejectWeight",
        "params_budget", "deck", "draw", "hand", "discard", "every_card",
        "fight_params_enemyHp", "overridden", "broken_energyInRange",
        "broken_damageConserved", "encounters", "before_rejects",
        "before_lossPoints", "before_rejectPoints", "before_lossHp",
        "start_frustration", "start_runHp", "place_scripted",
        "lap_scripted", "scoring", "pinned", "fault", "open_study", "slots",
        "fault_count", "faults", "packed", "cursor", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.fight_seed = s.pieces = s.test = 0
        s.steps = s.stream = s.run = s.opcode = 0
        s.word = s.index0 = s.turn = s.energy = 0
        s.block = s.playerHp = s.enemyHp = s.dealt = 0
        s.played = s.frustration = s.lossPoints = s.rejectPoints = 0
        s.runHp = s.lossHp = s.params_handSize = s.params_energyMax = 0
        s.params_playerHp = s.params_enemyHp = s.params_enemyAttack = s.params_turnLimit = 0
        s.params_difficultyStep = s.params_punishHp = s.params_lossWeight = s.params_rejectWeight = 0
        s.params_budget = s.fight_params_enemyHp = s.encounters = s.before_rejects = 0
        s.before_lossPoints = s.before_rejectPoints = s.before_lossHp = s.start_frustration = 0
        s.start_runHp = s.place_scripted = s.lap_scripted = s.open_study = 0
        s.fault_count = s.cursor = 0
        s.won = s.ended = s.overridden = s.broken_energyInRange = False
        s.broken_damageConserved = s.scoring = False
        s.lines = s.ledger = s.world_dice = s.policy_dice = None
        s.fight_dice = s.flavour_dice = s.pinned = s.fault = None
        s.faults = None
        s.options = []
        s.deck = []
        s.draw = []
        s.hand = []
        s.discard = []
        s.every_card = []
        s.slots = []
        s.packed = []


def share_tunables(s, tuned):
    s.params_handSize = tuned.params_handSize
    s.params_energyMax = tuned.params_energyMax
    s.params_playerHp = tuned.params_playerHp
    s.params_enemyHp = tuned.params_enemyHp
    s.params_enemyAttack = tuned.params_enemyAttack
    s.params_turnLimit = tuned.params_turnLimit
    s.params_difficultyStep = tuned.params_difficultyStep
    s.params_punishHp = tuned.params_punishHp
    s.params_lossWeight = tuned.params_lossWeight
    s.params_rejectWeight = tuned.params_rejectWeight
    s.params_budget = tuned.params_budget
    s.every_card = tuned.every_card
    s.pinned = tuned.pinned
# fmt: on


# The runtime.

# A call of the spec's can take several frames, and 64 of them may be under way.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


@cache
def site_positions() -> dict[str, str]:
    positions = {}
    for file, rows in SITES.items():
        line = 0
        for further, *sites in rows:
            line += further
            positions.update(dict.fromkeys(sites, f"{file}:{line}"))
    return positions


class Fault(Exception):
    """The rules did something that has no meaning, such as dividing by zero."""

    def __init__(self, code: str, site: str) -> None:
        self.code = code
        self.site = site
        self.position = site_positions()[site]
        self.play: Any = None
        super().__init__(f"{self.position}: fault[{code}]")

    @property
    def calls(self) -> list[str]:
        """The spec's functions that were under way, outermost first."""
        frames = traceback.walk_tb(self.__traceback__)
        names = [frame.f_code.co_name for frame, _ in frames]
        return [name for name in names if name in site_positions()]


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


def present(piece: Any, site: str) -> Any:
    if piece is None:
        raise Fault("nonePiece", site)
    return piece


def piece_at(zone: list[Any], index: int, site: str) -> Any:
    if not 0 <= index < len(zone):
        raise Fault("badIndex", site)
    return zone[index]


def position(items: list[Any], item: Any) -> int:
    return items.index(item) if item in items else -1


def as_text(value: Any) -> str:
    # str() of an enum's member would give its name.
    return str.__str__(value) if isinstance(value, str) else str(value)


def shape(value: Any) -> int:
    """Null, bool, int, text, list, record or other, from 0."""
    if type(value) is int:
        return 2 if abs(value) < 2**53 else 6
    sorts: Any = (type(None), bool, (), str, (list, tuple), dict, object)
    return next(at for at, sort in enumerate(sorts) if isinstance(value, sort))


def tabulate(s: Any, slot: int, value: int) -> None:
    histogram = s.histograms.setdefault(slot, {})
    histogram[value] = histogram.get(value, 0) + 1


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse_save(text: Any) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        save = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
        # Half a surrogate pair is no text.
        to_json(save).encode()
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError("the save is not JSON text") from None
    return save


class Play:
    """One playthrough."""

    def __init__(self, state: Any) -> None:
        self._state = state

    def _call(self, name: str, *args: Any, fatal: bool = False) -> Any:
        try:
            return ENTRY_POINTS[name](self._state, *args)
        except Fault as fault:
            if fatal:
                self._call("stop_at_fault", fault.code, fault.position, fault.site)
            fault.play = self
            raise

    def done(self) -> Any:
        return self._call("done")

    def legal(self) -> Any:
        return self._call("legal")

    def send(self, command: str) -> Any:
        """None, or the reason for rejecting the command."""
        return self._call("send", command, fatal=True)

    def choose(self, policy: Any) -> Any:
        """The command that a policy would send. A list gives a policy to each seat."""
        return self._call("choose", policy, fatal=True)

    def digest(self) -> str:
        return to_json(self._call("digest"))

    def status(self) -> Any:
        try:
            return self._call("status", True)
        except Fault:
            return self._call("status", False)

    def view(self, seat: Any = None) -> Any:
        view = self._call("view", seat)
        return {**self.status(), **view}

    def expects(self, test: str) -> Any:
        return self._call("expects", test)

    def copy(self) -> "Play":
        twin = Play(State())
        share_tunables(twin._state, self._state)
        twin._call("restore", self._call("snapshot"))
        return twin

    def save(self) -> str:
        return to_json(self._call("save"))


class Lab:
    """Many runs on one state, for ashdsl's own use."""

    def __init__(self, tunables: Any = None) -> None:
        self._state = State()
        self.call("tune", tunables)

    def call(self, name: str, *args: Any) -> Any:
        return ENTRY_POINTS[name](self._state, *args)

    def start(self, entry: Any = None, seed: int = 1, test: Any = None) -> Play:
        play = Play(self._state)
        play._call("start_play", entry, seed, test, fatal=True)
        return play

    def tunable(self, name: str) -> Any:
        return self.call("tunable", name)

    def plan(self, study: str) -> Any:
        return self.call("plan", study)

    def loop(self, name: str) -> Any:
        return self.call("loop", name)

    def run(self, study: str, first: int, last: int) -> Any:
        number = self._open(study)
        while first <= last:
            try:
                self.call("play_runs", number, first, last)
                break
            except Fault as fault:
                first = self.call("note_fault", fault.code, fault.site) + 1
        return self._summary()

    def replay(self, study: str, recordings: Any, first: int) -> Any:
        number, misfits = self._open(study), []
        for run, (seed, words) in enumerate(recordings, first):
            try:
                misfits.append(self.call("replay_run", number, run, seed, words))
            except Fault as fault:
                self.call("note_fault", fault.code, fault.site)
        return {**self._summary(), "misfits": [*filter(None, misfits)]}

    def _open(self, study: str) -> Any:
        self._state.histograms = {}
        return self.call("open_study", study)

    def _summary(self) -> Any:
        summary = self.call("summary")
        for row in summary["slots"]:
            counts = self._state.histograms.get(row[0])
            row.append(counts and [list(pair) for pair in sorted(counts.items())])
        return summary


def start(entry: Any = None, seed: int = 1, tunables: Any = None) -> Play:
    return Lab(tunables).start(entry, seed)


def load(text: str) -> Play:
    play = Play(State())
    play._call("load", parse_save(text))
    return play


def main() -> int:
    import argparse

    parser = argparse.ArgumentParser(description="Plays commands; prints the digest.")
    parser.add_argument("--entry")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--commands", default="")
    given = parser.parse_args()
    is_number = re.fullmatch("[0-9]{1,10}", given.seed)
    try:
        play = start(given.entry, int(given.seed) if is_number else given.seed)
        for word in re.findall("[^ \t\r\n\u00a0\u3000]+", given.commands):
            play.send(word)
        sys.stdout.buffer.write(play.digest().encode() + b"\n")
    except (Fault, ValueError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Fault) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
