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
    "params.floors": 12,
    "params.startHp": 66,
    "params.startGold": 40,
    "params.energyMax": 3,
    "params.handSize": 5,
    "params.handLimit": 9,
    "params.turnLimit": 40,
    "params.vulnerablePercent": 140,
    "params.weakPercent": 70,
    "params.hpPercentPerFloor": 5,
    "params.restPercent": 35,
    "params.scrapPrice": 55,
    "params.relicPrice": 110,
    "params.patience": 48,
    "params.heavyBlow": 7,
    "mallet.type": "attack",
    "mallet.tier": "starter",
    "mallet.count": 5,
    "mallet.aimed": True,
    "mallet.damage": 7,
    "mallet.damageUp": 2,
    "hairline.type": "attack",
    "hairline.tier": "starter",
    "hairline.count": 1,
    "hairline.aimed": True,
    "hairline.damage": 4,
    "hairline.amount": 2,
    "hairline.amountUp": 1,
    "hairline.appeal": 25,
    "planish.type": "attack",
    "planish.aimed": True,
    "planish.damage": 3,
    "planish.hits": 3,
    "planish.damageUp": 1,
    "planish.rating": 45,
    "slagSpray.type": "attack",
    "slagSpray.area": True,
    "slagSpray.damage": 7,
    "slagSpray.damageUp": 3,
    "slagSpray.rating": 55,
    "dropForge.type": "attack",
    "dropForge.cost": 2,
    "dropForge.aimed": True,
    "dropForge.damage": 17,
    "dropForge.damageUp": 6,
    "dropForge.rating": 50,
    "brineQuench.type": "attack",
    "brineQuench.aimed": True,
    "brineQuench.damage": 4,
    "brineQuench.amount": 3,
    "brineQuench.amountUp": 2,
    "brineQuench.rating": 50,
    "knuckleRap.type": "attack",
    "knuckleRap.aimed": True,
    "knuckleRap.damage": 6,
    "knuckleRap.amount": 1,
    "knuckleRap.amountUp": 1,
    "knuckleRap.rating": 55,
    "hastyCast.type": "attack",
    "hastyCast.aimed": True,
    "hastyCast.damage": 13,
    "hastyCast.damageUp": 4,
    "hastyCast.rating": 45,
    "flywheel.type": "attack",
    "flywheel.tier": "uncommon",
    "flywheel.cost": 0,
    "flywheel.costX": True,
    "flywheel.area": True,
    "flywheel.damage": 5,
    "flywheel.damageUp": 2,
    "flywheel.rating": 65,
    "slowChisel.type": "attack",
    "slowChisel.tier": "uncommon",
    "slowChisel.aimed": True,
    "slowChisel.retains": True,
    "slowChisel.damage": 10,
    "slowChisel.amount": 4,
    "slowChisel.amountUp": 2,
    "slowChisel.rating": 50,
    "slowChisel.appeal": 0,
    "clapper.type": "attack",
    "clapper.tier": "uncommon",
    "clapper.aimed": True,
    "clapper.damage": 8,
    "clapper.damageUp": 4,
    "clapper.rating": 45,
    "lastPour.type": "attack",
    "lastPour.tier": "rare",
    "lastPour.cost": 2,
    "lastPour.aimed": True,
    "lastPour.exhausts": True,
    "lastPour.damage": 19,
    "lastPour.damageUp": 7,
    "lastPour.amount": 15,
    "lastPour.rating": 65,
    "lastPour.appeal": 1,
    "rivet.type": "attack",
    "rivet.tier": "token",
    "rivet.cost": 0,
    "rivet.aimed": True,
    "rivet.exhausts": True,
    "rivet.damage": 3,
    "rivet.damageUp": 2,
    "apron.tier": "starter",
    "apron.count": 4,
    "apron.block": 6,
    "apron.blockUp": 2,
    "sandMould.cost": 2,
    "sandMould.block": 14,
    "sandMould.blockUp": 4,
    "sandMould.rating": 45,
    "spareTongs.retains": True,
    "spareTongs.block": 7,
    "spareTongs.blockUp": 3,
    "spareTongs.rating": 60,
    "sortScrap.amount": 5,
    "sortScrap.amountUp": 2,
    "sortScrap.rating": 45,
    "sortScrap.appeal": 16,
    "rivetBox.amount": 3,
    "rivetBox.rating": 50,
    "rivetBox.appeal": 30,
    "verdigris.aimed": True,
    "verdigris.amount": 5,
    "verdigris.amountUp": 2,
    "verdigris.rating": 50,
    "verdigris.appeal": 20,
    "leadFumes.tier": "uncommon",
    "leadFumes.cost": 2,
    "leadFumes.amount": 4,
    "leadFumes.amountUp": 2,
    "leadFumes.rating": 60,
    "leadFumes.appeal": 50,
    "bellows.tier": "uncommon",
    "bellows.cost": 0,
    "bellows.costX": True,
    "bellows.block": 3,
    "bellows.blockUp": 2,
    "bellows.amount": 1,
    "bellows.rating": 55,
    "bellows.appeal": 50,
    "meltDown.tier": "uncommon",
    "meltDown.cost": 0,
    "meltDown.block": 4,
    "meltDown.amount": 1,
    "meltDown.amountUp": 1,
    "meltDown.rating": 45,
    "meltDown.appeal": 30,
    "anneal.tier": "uncommon",
    "anneal.block": 6,
    "anneal.blockUp": 3,
    "anneal.rating": 50,
    "rummage.tier": "uncommon",
    "rummage.cost": 0,
    "rummage.exhausts": True,
    "rummage.amount": 1,
    "rummage.amountUp": 1,
    "rummage.rating": 45,
    "rummage.appeal": 150,
    "nightShift.tier": "rare",
    "nightShift.cost": 0,
    "nightShift.exhausts": True,
    "nightShift.amount": 2,
    "nightShift.amountUp": 1,
    "nightShift.rating": 55,
    "nightShift.appeal": 80,
    "bloom.tier": "rare",
    "bloom.aimed": True,
    "bloom.exhausts": True,
    "bloom.amount": 3,
    "bloom.amountUp": 1,
    "bloom.rating": 45,
    "bloom.appeal": 40,
    "dross.type": "junk",
    "dross.tier": "token",
    "dross.playable": False,
    "callus.type": "power",
    "callus.tier": "uncommon",
    "callus.amount": 2,
    "callus.amountUp": 1,
    "callus.block": 4,
    "callus.rating": 60,
    "ashGlaze.type": "power",
    "ashGlaze.tier": "uncommon",
    "ashGlaze.cost": 0,
    "ashGlaze.block": 3,
    "ashGlaze.amount": 3,
    "ashGlaze.amountUp": 2,
    "ashGlaze.rating": 55,
    "taintedOil.type": "power",
    "taintedOil.tier": "uncommon",
    "taintedOil.amount": 2,
    "taintedOil.amountUp": 1,
    "taintedOil.rating": 60,
    "risingHeat.type": "power",
    "risingHeat.tier": "rare",
    "risingHeat.amount": 2,
    "risingHeat.amountUp": 1,
    "risingHeat.rating": 65,
    "carillon.type": "power",
    "carillon.tier": "rare",
    "carillon.amount": 4,
    "carillon.amountUp": 3,
    "carillon.rating": 65,
    "slagling.baseHp": 12,
    "slagling.blow": 6,
    "rustHound.baseHp": 33,
    "rustHound.blow": 7,
    "kilnWidow.baseHp": 62,
    "kilnWidow.blow": 16,
    "sunkenBell.baseHp": 102,
    "sunkenBell.blow": 6,
    "tuningFork.amount": 2,
    "punchClock.amount": 7,
    "riddle.amount": 5,
    "ladle.amount": 2,
}
# fmt: on


def derive(s):
    pass


def rule_blk(s, c):
    take_step(s, "rule_blk#1")
    return checked(
        present(c, "rule_blk#2").design.block
        + checked(
            present(c, "rule_blk#3").up * present(c, "rule_blk#4").design.blockUp,
            "rule_blk#5",
        ),
        "rule_blk#6",
    )


def rule_amt(s, c):
    take_step(s, "rule_amt#1")
    return checked(
        present(c, "rule_amt#2").design.amount
        + checked(
            present(c, "rule_amt#3").up * present(c, "rule_amt#4").design.amountUp,
            "rule_amt#5",
        ),
        "rule_amt#6",
    )


def rule_price_nth(s, c):
    position = present(c, "rule_price_nth#1").design.tier
    if position <= 0:
        return 0
    if position <= 1:
        return 35
    if position <= 2:
        return 60
    if position <= 3:
        return 105
    return 0


def rule_price(s, c):
    take_step(s, "rule_price#1")
    return rule_price_nth(s, c)


def rule_draftable(s, c):
    take_step(s, "rule_draftable#1")
    return (
        present(c, "rule_draftable#2").design.tier != RARITY_starter
        and present(c, "rule_draftable#3").design.tier != RARITY_token
    )


def rule_begin(s, c, t):
    take_step(s, "rule_begin#1")
    s.paid = (
        s.energy
        if present(c, "rule_begin#2").design.costX
        else present(c, "rule_begin#3").design.cost
    )
    s.energy = checked(s.energy - s.paid, "rule_begin#4")
    s.target = t
    s.playedThisTurn = checked(s.playedThisTurn + 1, "rule_begin#5")
    present(c, "rule_begin#6")
    s.tally_card_casts[c.design.index] = checked(
        s.tally_card_casts[c.design.index] + 1, "rule_begin#7"
    )
    move_piece(c, s.inPlay, False, "rule_begin#8")
    for _ in range(hook_card_times(s, present(c, "rule_begin#9"))):
        take_step(s, "rule_begin#10")
        piece = changeable(s.hero, "rule_begin#11")
        piece.block = checked(piece.block + rule_blk(s, c), "rule_begin#12")
        if present(c, "rule_begin#13").design.type == CARDTYPE_attack:
            for e in list(s.enemies):
                take_step(s, "rule_begin#14")
                if lies_in(e, s.enemies) and (
                    present(c, "rule_begin#15").design.area or e is t
                ):
                    rule_strike(
                        s, s.hero, e, hook_card_power(s, present(c, "rule_begin#16"))
                    )
    hook_card_play(s, present(c, "rule_begin#17"))
    if s.asking is None:
        rule_finish(s, c)


def rule_finish(s, c):
    take_step(s, "rule_finish#1")
    for p in list(s.powers):
        take_step(s, "rule_finish#2")
        if lies_in(p, s.powers):
            hook_card_cardPlayed(s, p, c)
    for r in s.relics:
        take_step(s, "rule_finish#3")
        hook_relic_cardPlayed(s, r, c)
    if present(c, "rule_finish#4").design.type == CARDTYPE_power:
        move_piece(c, s.powers, False, "rule_finish#5")
    elif present(c, "rule_finish#6").design.exhausts:
        rule_burn(s, c)
    else:
        move_piece(c, s.discard, False, "rule_finish#7")


def rule_ask(s, c):
    take_step(s, "rule_ask#1")
    if len(s.hand) > 0:
        s.asking = c


def rule_burn(s, c):
    take_step(s, "rule_burn#1")
    move_piece(c, s.spent, False, "rule_burn#2")
    for p in s.powers:
        take_step(s, "rule_burn#3")
        hook_card_cardExhausted(s, p)


def rule_conjure(s, c):
    take_step(s, "rule_conjure#1")
    made = copy_piece(s, c, s.hand, False, "rule_conjure#2")
    if len(s.hand) > s.params.handLimit:
        move_piece(made, s.discard, False, "rule_conjure#3")
    return made


def rule_drawCards(s, n):
    take_step(s, "rule_drawCards#1")
    for _ in range(n):
        take_step(s, "rule_drawCards#2")
        if len(s.draw) == 0 and len(s.discard) > 0:
            move_zone(s.discard, s.draw, False)
            s.dice[s.stream].shuffle(s.draw)
            for r in s.relics:
                take_step(s, "rule_drawCards#3")
                hook_relic_reshuffled(s, r)
        if len(s.draw) > 0 and len(s.hand) < s.params.handLimit:
            move_piece(
                piece_at(s.draw, 0, "rule_drawCards#4"),
                s.hand,
                False,
                "rule_drawCards#5",
            )


def rule_startTurn(s):
    take_step(s, "rule_startTurn#1")
    s.turn = checked(s.turn + 1, "rule_startTurn#2")
    s.longestFight = max(s.longestFight, s.turn)
    s.energy = checked(s.params.energyMax + s.banked, "rule_startTurn#3")
    s.banked = 0
    s.playedThisTurn = 0
    piece = changeable(s.hero, "rule_startTurn#4")
    piece.block = 0
    rule_fester(s, s.hero)
    for p in s.powers:
        take_step(s, "rule_startTurn#5")
        hook_card_turnStart(s, p)
    rule_drawCards(s, s.params.handSize)
    for e in s.enemies:
        take_step(s, "rule_startTurn#6")
        hook_fighter_think(s, e)


def rule_spawn(s, design):
    take_step(s, "rule_spawn#1")
    e = copy_piece(s, design, s.enemies, False, "rule_spawn#2")
    changeable(e, "rule_spawn#3")
    e.maxHp = checked(
        divide(
            checked(
                e.design.baseHp
                * checked(
                    100 + checked(s.floor * s.params.hpPercentPerFloor, "rule_spawn#4"),
                    "rule_spawn#5",
                ),
                "rule_spawn#6",
            ),
            100,
        )
        + roll_dice(s.dice[s.stream], 0, 3, "rule_spawn#7"),
        "rule_spawn#8",
    )
    changeable(e, "rule_spawn#9")
    e.hp = e.maxHp


def rule_intend(s, e, what, n):
    take_step(s, "rule_intend#1")
    changeable(e, "rule_intend#2")
    e.intent = what
    changeable(e, "rule_intend#3")
    e.intentHits = n


def rule_scaled(s, a, d, base):
    take_step(s, "rule_scaled#1")
    up = (
        s.params.vulnerablePercent
        if present(d, "rule_scaled#2").vulnerable > 0
        else 100
    )
    down = s.params.weakPercent if present(a, "rule_scaled#3").weak > 0 else 100
    return max(
        0,
        divide(
            checked(
                checked(
                    checked(
                        base + present(a, "rule_scaled#4").strength, "rule_scaled#5"
                    )
                    * up,
                    "rule_scaled#6",
                )
                * down,
                "rule_scaled#7",
            ),
            10000,
        ),
    )


def rule_strike(s, a, d, base):
    take_step(s, "rule_strike#1")
    rule_batter(s, d, rule_scaled(s, a, d, base))


def rule_batter(s, d, n):
    take_step(s, "rule_batter#1")
    absorbed = min(present(d, "rule_batter#2").block, n)
    changeable(d, "rule_batter#3")
    d.block = checked(d.block - absorbed, "rule_batter#4")
    rule_wound(s, d, checked(n - absorbed, "rule_batter#5"))


def rule_wound(s, d, n):
    take_step(s, "rule_wound#1")
    if n <= 0 or present(d, "rule_wound#2").hp <= 0:
        return
    changeable(d, "rule_wound#3")
    d.hp = max(0, checked(present(d, "rule_wound#4").hp - n, "rule_wound#5"))
    if d is s.hero:
        emit_wounded(s, n)
    elif present(d, "rule_wound#6").hp == 0:
        move_piece(d, s.slain, False, "rule_wound#7")
        for r in s.relics:
            take_step(s, "rule_wound#8")
            hook_relic_enemyDied(s, r)


def rule_heal(s, n):
    take_step(s, "rule_heal#1")
    if present(s.hero, "rule_heal#2").hp > 0:
        piece = changeable(s.hero, "rule_heal#3")
        piece.hp = min(
            present(s.hero, "rule_heal#4").maxHp,
            checked(present(s.hero, "rule_heal#5").hp + n, "rule_heal#6"),
        )


def rule_fester(s, f):
    take_step(s, "rule_fester#1")
    rule_wound(s, f, present(f, "rule_fester#2").poison)
    changeable(f, "rule_fester#3")
    f.poison = max(0, checked(present(f, "rule_fester#4").poison - 1, "rule_fester#5"))


def rule_fade(s, f):
    take_step(s, "rule_fade#1")
    changeable(f, "rule_fade#2")
    f.weak = max(0, checked(present(f, "rule_fade#3").weak - 1, "rule_fade#4"))
    changeable(f, "rule_fade#5")
    f.vulnerable = max(
        0, checked(present(f, "rule_fade#6").vulnerable - 1, "rule_fade#7")
    )


def rule_stock_pick_any(s, c):
    s.query_steps += len(s.offer)
    if s.query_steps > 20000000:
        raise Fault("limit", "rule_stock_pick_any#1")
    for x in s.offer:
        if same_design(x, c):
            return True
    return False


def rule_stock_pick(s, want):
    s.passed = []
    for index in range(len(s.every_card)):
        c = s.every_card[index]
        if c.design.tier == want and not rule_stock_pick_any(s, c):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    return s.every_card[s.passed[s.dice[s.stream].below(len(s.passed))]]


def rule_stock(s, n):
    take_step(s, "rule_stock#1")
    for c in list(s.offer):
        take_step(s, "rule_stock#2")
        if lies_in(c, s.offer):
            remove_piece(s, c, "rule_stock#3")
    for _ in range(n):
        take_step(s, "rule_stock#4")
        want = RARITY_common
        draw = roll_weighted(s.dice[s.stream], [10, 17, 20], "rule_stock#5")
        if draw <= 10:
            pass
        elif draw <= 17:
            want = RARITY_uncommon
        else:
            want = RARITY_rare
        found = rule_stock_pick(s, want)
        if found is not None:
            copy_piece(s, found, s.offer, False, "rule_stock#6")


def rule_unownedRelic_pick_any(s, r):
    s.query_steps += len(s.relics)
    if s.query_steps > 20000000:
        raise Fault("limit", "rule_unownedRelic_pick_any#1")
    for x in s.relics:
        if same_design(x, r):
            return True
    return False


def rule_unownedRelic_pick(s):
    s.passed = []
    for index in range(len(s.every_relic)):
        r = s.every_relic[index]
        if not rule_unownedRelic_pick_any(s, r):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    return s.every_relic[s.passed[s.dice[s.stream].below(len(s.passed))]]


def rule_unownedRelic(s):
    take_step(s, "rule_unownedRelic#1")
    return rule_unownedRelic_pick(s)


def rule_threat_sum(s):
    total = 0
    for e in s.enemies:
        if e.intent == PLAN_hitting:
            total = checked(
                total
                + checked(
                    e.intentHits * rule_scaled(s, e, s.hero, e.design.blow),
                    "rule_threat_sum#1",
                ),
                "rule_threat_sum#2",
            )
    return total


def rule_threat(s):
    take_step(s, "rule_threat#1")
    return rule_threat_sum(s)


def rule_worth_sum(s, c, t, n):
    total = 0
    for e in s.enemies:
        if present(c, "rule_worth_sum#1").design.type == CARDTYPE_attack and (
            present(c, "rule_worth_sum#2").design.area or e is t
        ):
            total = checked(
                total
                + min(
                    checked(e.hp + e.block, "rule_worth_sum#3"),
                    checked(
                        n
                        * rule_scaled(
                            s,
                            s.hero,
                            e,
                            hook_card_power(s, present(c, "rule_worth_sum#4")),
                        ),
                        "rule_worth_sum#5",
                    ),
                ),
                "rule_worth_sum#6",
            )
    return total


def rule_worth(s, c, t):
    take_step(s, "rule_worth#1")
    n = (
        s.energy
        if present(c, "rule_worth#2").design.costX
        else present(c, "rule_worth#3").design.hits
    )
    hurt = rule_worth_sum(s, c, t, n)
    saved = min(
        checked(n * rule_blk(s, c), "rule_worth#4"),
        max(
            0,
            checked(
                rule_threat(s) - present(s.hero, "rule_worth#5").block, "rule_worth#6"
            ),
        ),
    )
    kills = (
        t is not None
        and present(c, "rule_worth#7").design.type == CARDTYPE_attack
        and hurt
        >= checked(
            present(t, "rule_worth#8").hp + present(t, "rule_worth#9").block,
            "rule_worth#10",
        )
    )
    bonus = checked(
        (80 if kills else 0)
        + (120 if present(c, "rule_worth#11").design.type == CARDTYPE_power else 0),
        "rule_worth#12",
    )
    return divide(
        checked(
            checked(
                checked(
                    checked(10 * hurt, "rule_worth#13")
                    + checked(15 * saved, "rule_worth#14"),
                    "rule_worth#15",
                )
                + checked(
                    present(c, "rule_worth#16").design.appeal * rule_amt(s, c),
                    "rule_worth#17",
                ),
                "rule_worth#18",
            )
            + bonus,
            "rule_worth#19",
        ),
        max(
            1,
            (
                s.energy
                if present(c, "rule_worth#20").design.costX
                else present(c, "rule_worth#21").design.cost
            ),
        ),
        "rule_worth#22",
    )


def hook_clapper_power(s, self_):
    return checked(
        checked(
            self_.design.damage
            + checked(self_.up * self_.design.damageUp, "hook_clapper_power#1"),
            "hook_clapper_power#2",
        )
        + divide(present(s.hero, "hook_clapper_power#3").block, 2),
        "hook_clapper_power#4",
    )


def hook_card_power(s, self_):
    take_step(s, "hook_card_power#1")
    if self_.design.index == CARD_clapper:
        return hook_clapper_power(s, self_)
    else:
        return checked(
            checked(
                self_.design.damage
                + checked(self_.up * self_.design.damageUp, "hook_card_power#2"),
                "hook_card_power#3",
            )
            + self_.stored,
            "hook_card_power#4",
        )


def hook_card_times(s, self_):
    take_step(s, "hook_card_times#1")
    return s.paid if self_.design.costX else self_.design.hits


def hook_hairline_play(s, self_):
    piece = changeable(s.target, "hook_hairline_play#1")
    piece.vulnerable = checked(
        piece.vulnerable + rule_amt(s, self_), "hook_hairline_play#2"
    )


def hook_brineQuench_play(s, self_):
    piece = changeable(s.target, "hook_brineQuench_play#1")
    piece.poison = checked(piece.poison + rule_amt(s, self_), "hook_brineQuench_play#2")


def hook_knuckleRap_play(s, self_):
    piece = changeable(s.target, "hook_knuckleRap_play#1")
    piece.weak = checked(piece.weak + rule_amt(s, self_), "hook_knuckleRap_play#2")


def hook_hastyCast_play(s, self_):
    copy_piece(s, s.every_card[CARD_dross], s.draw, True, "hook_hastyCast_play#1")


def hook_slowChisel_play(s, self_):
    changeable(self_, "hook_slowChisel_play#1")
    self_.stored = 0


def hook_lastPour_play(s, self_):
    if lies_in(s.target, s.slain):
        s.gold = checked(s.gold + rule_amt(s, self_), "hook_lastPour_play#1")


def hook_sortScrap_play(s, self_):
    rule_drawCards(s, 2)
    rule_ask(s, self_)


def hook_rivetBox_play(s, self_):
    for _ in range(rule_amt(s, self_)):
        take_step(s, "hook_rivetBox_play#1")
        r = rule_conjure(s, s.every_card[CARD_rivet])
        changeable(r, "hook_rivetBox_play#2")
        r.up = self_.up


def hook_verdigris_play(s, self_):
    piece = changeable(s.target, "hook_verdigris_play#1")
    piece.poison = checked(piece.poison + rule_amt(s, self_), "hook_verdigris_play#2")


def hook_leadFumes_play(s, self_):
    for e in s.enemies:
        take_step(s, "hook_leadFumes_play#1")
        changeable(e, "hook_leadFumes_play#2")
        e.poison = checked(e.poison + rule_amt(s, self_), "hook_leadFumes_play#3")
        changeable(e, "hook_leadFumes_play#4")
        e.weak = checked(e.weak + 1, "hook_leadFumes_play#5")


def hook_bellows_play(s, self_):
    s.banked = checked(s.banked + rule_amt(s, self_), "hook_bellows_play#1")


def hook_meltDown_play(s, self_):
    rule_ask(s, self_)


def hook_anneal_play(s, self_):
    rule_ask(s, self_)


def hook_rummage_play_pick(s):
    s.passed = []
    for index in range(len(s.every_card)):
        c = s.every_card[index]
        if c.design.tier == RARITY_common:
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    return s.every_card[s.passed[s.dice[s.stream].below(len(s.passed))]]


def hook_rummage_play(s, self_):
    for _ in range(rule_amt(s, self_)):
        take_step(s, "hook_rummage_play#1")
        rule_conjure(s, hook_rummage_play_pick(s))


def hook_nightShift_play(s, self_):
    rule_wound(s, s.hero, 2)
    s.energy = checked(s.energy + rule_amt(s, self_), "hook_nightShift_play#1")
    rule_drawCards(s, 1)


def hook_bloom_play(s, self_):
    piece = changeable(s.target, "hook_bloom_play#1")
    piece.poison = checked(piece.poison + rule_amt(s, self_), "hook_bloom_play#2")
    for _ in range(2):
        take_step(s, "hook_bloom_play#3")
        rule_wound(s, s.target, present(s.target, "hook_bloom_play#4").poison)


def hook_callus_play(s, self_):
    piece = changeable(s.hero, "hook_callus_play#1")
    piece.strength = checked(piece.strength + rule_amt(s, self_), "hook_callus_play#2")


def hook_card_play(s, self_):
    take_step(s, "hook_card_play#1")
    if self_.design.index == CARD_hairline:
        hook_hairline_play(s, self_)
    elif self_.design.index == CARD_brineQuench:
        hook_brineQuench_play(s, self_)
    elif self_.design.index == CARD_knuckleRap:
        hook_knuckleRap_play(s, self_)
    elif self_.design.index == CARD_hastyCast:
        hook_hastyCast_play(s, self_)
    elif self_.design.index == CARD_slowChisel:
        hook_slowChisel_play(s, self_)
    elif self_.design.index == CARD_lastPour:
        hook_lastPour_play(s, self_)
    elif self_.design.index == CARD_sortScrap:
        hook_sortScrap_play(s, self_)
    elif self_.design.index == CARD_rivetBox:
        hook_rivetBox_play(s, self_)
    elif self_.design.index == CARD_verdigris:
        hook_verdigris_play(s, self_)
    elif self_.design.index == CARD_leadFumes:
        hook_leadFumes_play(s, self_)
    elif self_.design.index == CARD_bellows:
        hook_bellows_play(s, self_)
    elif self_.design.index == CARD_meltDown:
        hook_meltDown_play(s, self_)
    elif self_.design.index == CARD_anneal:
        hook_anneal_play(s, self_)
    elif self_.design.index == CARD_rummage:
        hook_rummage_play(s, self_)
    elif self_.design.index == CARD_nightShift:
        hook_nightShift_play(s, self_)
    elif self_.design.index == CARD_bloom:
        hook_bloom_play(s, self_)
    elif self_.design.index == CARD_callus:
        hook_callus_play(s, self_)


def hook_sortScrap_chosen(s, self_, c):
    move_piece(c, s.discard, False, "hook_sortScrap_chosen#1")
    piece = changeable(s.hero, "hook_sortScrap_chosen#2")
    piece.block = checked(
        piece.block
        + checked(
            rule_amt(s, self_) * present(c, "hook_sortScrap_chosen#3").design.cost,
            "hook_sortScrap_chosen#4",
        ),
        "hook_sortScrap_chosen#5",
    )


def hook_meltDown_chosen(s, self_, c):
    rule_burn(s, c)
    s.energy = checked(s.energy + rule_amt(s, self_), "hook_meltDown_chosen#1")


def hook_anneal_chosen(s, self_, c):
    changeable(c, "hook_anneal_chosen#1")
    c.up = 1


def hook_card_chosen(s, self_, c):
    take_step(s, "hook_card_chosen#1")
    if self_.design.index == CARD_sortScrap:
        hook_sortScrap_chosen(s, self_, c)
    elif self_.design.index == CARD_meltDown:
        hook_meltDown_chosen(s, self_, c)
    elif self_.design.index == CARD_anneal:
        hook_anneal_chosen(s, self_, c)


def hook_slowChisel_kept(s, self_):
    changeable(self_, "hook_slowChisel_kept#1")
    self_.stored = checked(self_.stored + rule_amt(s, self_), "hook_slowChisel_kept#2")


def hook_card_kept(s, self_):
    take_step(s, "hook_card_kept#1")
    if self_.design.index == CARD_slowChisel:
        hook_slowChisel_kept(s, self_)


def hook_risingHeat_turnStart(s, self_):
    piece = changeable(s.hero, "hook_risingHeat_turnStart#1")
    piece.strength = checked(
        piece.strength + rule_amt(s, self_), "hook_risingHeat_turnStart#2"
    )


def hook_card_turnStart(s, self_):
    take_step(s, "hook_card_turnStart#1")
    if self_.design.index == CARD_risingHeat:
        hook_risingHeat_turnStart(s, self_)


def hook_taintedOil_cardPlayed(s, self_, c):
    if (
        present(c, "hook_taintedOil_cardPlayed#1").design.type == CARDTYPE_attack
        and present(c, "hook_taintedOil_cardPlayed#2").design.aimed
    ):
        piece = changeable(s.target, "hook_taintedOil_cardPlayed#3")
        piece.poison = checked(
            piece.poison + rule_amt(s, self_), "hook_taintedOil_cardPlayed#4"
        )


def hook_carillon_cardPlayed(s, self_, c):
    if s.playedThisTurn == 3:
        for e in list(s.enemies):
            take_step(s, "hook_carillon_cardPlayed#1")
            if lies_in(e, s.enemies):
                rule_batter(s, e, rule_amt(s, self_))


def hook_card_cardPlayed(s, self_, c):
    take_step(s, "hook_card_cardPlayed#1")
    if self_.design.index == CARD_taintedOil:
        hook_taintedOil_cardPlayed(s, self_, c)
    elif self_.design.index == CARD_carillon:
        hook_carillon_cardPlayed(s, self_, c)


def hook_ashGlaze_cardExhausted(s, self_):
    piece = changeable(s.hero, "hook_ashGlaze_cardExhausted#1")
    piece.block = checked(
        piece.block + rule_amt(s, self_), "hook_ashGlaze_cardExhausted#2"
    )


def hook_card_cardExhausted(s, self_):
    take_step(s, "hook_card_cardExhausted#1")
    if self_.design.index == CARD_ashGlaze:
        hook_ashGlaze_cardExhausted(s, self_)


def text_mallet(s, self_):
    return "Deal " + str(hook_card_power(s, self_)) + "."


def text_hairline(s, self_):
    return (
        "Deal "
        + str(hook_card_power(s, self_))
        + ". Apply "
        + str(rule_amt(s, self_))
        + " Vulnerable."
    )


def text_planish(s, self_):
    return (
        "Deal "
        + str(hook_card_power(s, self_))
        + ", "
        + str(self_.design.hits)
        + " times."
    )


def text_slagSpray(s, self_):
    return "Deal " + str(hook_card_power(s, self_)) + " to every enemy."


def text_dropForge(s, self_):
    return "Deal " + str(hook_card_power(s, self_)) + "."


def text_brineQuench(s, self_):
    return (
        "Deal "
        + str(hook_card_power(s, self_))
        + ". Apply "
        + str(rule_amt(s, self_))
        + " Poison."
    )


def text_knuckleRap(s, self_):
    return (
        "Deal "
        + str(hook_card_power(s, self_))
        + ". Apply "
        + str(rule_amt(s, self_))
        + " Weak."
    )


def text_hastyCast(s, self_):
    return (
        "Deal "
        + str(hook_card_power(s, self_))
        + ". Put a Dross on top of your draw pile."
    )


def text_flywheel(s, self_):
    return (
        "Spend all energy. For each, deal "
        + str(hook_card_power(s, self_))
        + " to every enemy."
    )


def text_slowChisel(s, self_):
    return (
        "Retain. Deal "
        + str(hook_card_power(s, self_))
        + ". Gains "
        + str(rule_amt(s, self_))
        + " each turn you hold it, until played."
    )


def text_clapper(s, self_):
    return "Deal " + str(hook_card_power(s, self_)) + ", counting half your Block."


def text_lastPour(s, self_):
    return (
        "Deal "
        + str(hook_card_power(s, self_))
        + ". If it kills, gain "
        + str(rule_amt(s, self_))
        + " gold."
        + (" Exhaust." if self_.design.exhausts else "")
    )


def text_rivet(s, self_):
    return "Deal " + str(hook_card_power(s, self_)) + ". Exhaust."


def text_apron(s, self_):
    return "Gain " + str(rule_blk(s, self_)) + " Block."


def text_sandMould(s, self_):
    return "Gain " + str(rule_blk(s, self_)) + " Block."


def text_spareTongs(s, self_):
    return "Retain. Gain " + str(rule_blk(s, self_)) + " Block."


def text_sortScrap(s, self_):
    return (
        "Draw 2. Discard a card, then gain "
        + str(rule_amt(s, self_))
        + " Block for each energy it costs."
    )


def text_rivetBox(s, self_):
    return (
        "Add "
        + str(rule_amt(s, self_))
        + " "
        + ("upgraded " if self_.up > 0 else "")
        + "Rivets to your hand."
    )


def text_verdigris(s, self_):
    return "Apply " + str(rule_amt(s, self_)) + " Poison."


def text_leadFumes(s, self_):
    return "Apply " + str(rule_amt(s, self_)) + " Poison and 1 Weak to every enemy."


def text_bellows(s, self_):
    return (
        "Spend all energy. For each, gain "
        + str(rule_blk(s, self_))
        + " Block. Gain "
        + str(rule_amt(s, self_))
        + " energy next turn."
    )


def text_meltDown(s, self_):
    return (
        "Gain "
        + str(rule_blk(s, self_))
        + " Block. Exhaust a card from your hand, then gain "
        + str(rule_amt(s, self_))
        + " energy."
    )


def text_anneal(s, self_):
    return (
        "Gain "
        + str(rule_blk(s, self_))
        + " Block. Upgrade a card in your hand for this fight."
    )


def text_rummage(s, self_):
    return (
        "Add "
        + str(rule_amt(s, self_))
        + " random common "
        + ("card" if rule_amt(s, self_) == 1 else "cards")
        + " to your hand. Exhaust."
    )


def text_nightShift(s, self_):
    return "Lose 2 HP. Gain " + str(rule_amt(s, self_)) + " energy and draw 1. Exhaust."


def text_bloom(s, self_):
    return (
        "Apply "
        + str(rule_amt(s, self_))
        + " Poison, then the target's Poison strikes twice. Exhaust."
    )


def text_dross(s, self_):
    return "Cannot be played."


def text_callus(s, self_):
    return (
        "Gain "
        + str(rule_amt(s, self_))
        + " Strength and "
        + str(rule_blk(s, self_))
        + " Block."
    )


def text_ashGlaze(s, self_):
    return (
        "Gain "
        + str(rule_blk(s, self_))
        + " Block. Whenever a card is exhausted, gain "
        + str(rule_amt(s, self_))
        + " Block."
    )


def text_taintedOil(s, self_):
    return "Your aimed attacks apply " + str(rule_amt(s, self_)) + " Poison."


def text_risingHeat(s, self_):
    return "At the start of each turn, gain " + str(rule_amt(s, self_)) + " Strength."


def text_carillon(s, self_):
    return (
        "Your third card each turn rings for "
        + str(rule_amt(s, self_))
        + " against every enemy."
    )


def text_card(s, self_):
    take_step(s, "text_card#1")
    if self_.design.index == CARD_mallet:
        return text_mallet(s, self_)
    elif self_.design.index == CARD_hairline:
        return text_hairline(s, self_)
    elif self_.design.index == CARD_planish:
        return text_planish(s, self_)
    elif self_.design.index == CARD_slagSpray:
        return text_slagSpray(s, self_)
    elif self_.design.index == CARD_dropForge:
        return text_dropForge(s, self_)
    elif self_.design.index == CARD_brineQuench:
        return text_brineQuench(s, self_)
    elif self_.design.index == CARD_knuckleRap:
        return text_knuckleRap(s, self_)
    elif self_.design.index == CARD_hastyCast:
        return text_hastyCast(s, self_)
    elif self_.design.index == CARD_flywheel:
        return text_flywheel(s, self_)
    elif self_.design.index == CARD_slowChisel:
        return text_slowChisel(s, self_)
    elif self_.design.index == CARD_clapper:
        return text_clapper(s, self_)
    elif self_.design.index == CARD_lastPour:
        return text_lastPour(s, self_)
    elif self_.design.index == CARD_rivet:
        return text_rivet(s, self_)
    elif self_.design.index == CARD_apron:
        return text_apron(s, self_)
    elif self_.design.index == CARD_sandMould:
        return text_sandMould(s, self_)
    elif self_.design.index == CARD_spareTongs:
        return text_spareTongs(s, self_)
    elif self_.design.index == CARD_sortScrap:
        return text_sortScrap(s, self_)
    elif self_.design.index == CARD_rivetBox:
        return text_rivetBox(s, self_)
    elif self_.design.index == CARD_verdigris:
        return text_verdigris(s, self_)
    elif self_.design.index == CARD_leadFumes:
        return text_leadFumes(s, self_)
    elif self_.design.index == CARD_bellows:
        return text_bellows(s, self_)
    elif self_.design.index == CARD_meltDown:
        return text_meltDown(s, self_)
    elif self_.design.index == CARD_anneal:
        return text_anneal(s, self_)
    elif self_.design.index == CARD_rummage:
        return text_rummage(s, self_)
    elif self_.design.index == CARD_nightShift:
        return text_nightShift(s, self_)
    elif self_.design.index == CARD_bloom:
        return text_bloom(s, self_)
    elif self_.design.index == CARD_dross:
        return text_dross(s, self_)
    elif self_.design.index == CARD_callus:
        return text_callus(s, self_)
    elif self_.design.index == CARD_ashGlaze:
        return text_ashGlaze(s, self_)
    elif self_.design.index == CARD_taintedOil:
        return text_taintedOil(s, self_)
    elif self_.design.index == CARD_risingHeat:
        return text_risingHeat(s, self_)
    elif self_.design.index == CARD_carillon:
        return text_carillon(s, self_)
    else:
        return ""


def hook_slagling_think(s, self_):
    draw = roll_weighted(s.dice[s.stream], [3, 4], "hook_slagling_think#1")
    if draw <= 3:
        rule_intend(s, self_, PLAN_hitting, 1)
    else:
        rule_intend(s, self_, PLAN_hexing, 0)


def hook_rustHound_think(s, self_):
    if remainder(s.turn, 3) == 0:
        rule_intend(s, self_, PLAN_bracing, 0)
    else:
        rule_intend(s, self_, PLAN_hitting, remainder(s.turn, 3))


def hook_kilnWidow_think(s, self_):
    if self_.intent != PLAN_hexing and roll_chance(s.dice[s.stream], 400):
        rule_intend(s, self_, PLAN_hexing, 0)
    else:
        rule_intend(s, self_, PLAN_hitting, 1)


def hook_sunkenBell_think_nth(s):
    position = remainder(checked(s.turn - 1, "hook_sunkenBell_think_nth#1"), 4)
    if position <= 0:
        return PLAN_calling
    if position <= 1:
        return PLAN_hitting
    if position <= 2:
        return PLAN_hexing
    return PLAN_hitting


def hook_sunkenBell_think(s, self_):
    angry = checked(self_.hp * 2, "hook_sunkenBell_think#1") < self_.maxHp
    rule_intend(s, self_, hook_sunkenBell_think_nth(s), 3 if angry else 2)


def hook_fighter_think(s, self_):
    take_step(s, "hook_fighter_think#1")
    if self_.design.index == FIGHTER_slagling:
        hook_slagling_think(s, self_)
    elif self_.design.index == FIGHTER_rustHound:
        hook_rustHound_think(s, self_)
    elif self_.design.index == FIGHTER_kilnWidow:
        hook_kilnWidow_think(s, self_)
    elif self_.design.index == FIGHTER_sunkenBell:
        hook_sunkenBell_think(s, self_)


def hook_slagling_special(s, self_):
    copy_piece(s, s.every_card[CARD_dross], s.discard, False, "hook_slagling_special#1")


def hook_rustHound_special(s, self_):
    changeable(self_, "hook_rustHound_special#1")
    self_.block = checked(self_.block + 8, "hook_rustHound_special#2")
    changeable(self_, "hook_rustHound_special#3")
    self_.strength = checked(self_.strength + 1, "hook_rustHound_special#4")


def hook_kilnWidow_special(s, self_):
    piece = changeable(s.hero, "hook_kilnWidow_special#1")
    piece.weak = checked(piece.weak + 2, "hook_kilnWidow_special#2")
    piece_2 = changeable(s.hero, "hook_kilnWidow_special#3")
    piece_2.poison = checked(piece_2.poison + 3, "hook_kilnWidow_special#4")


def hook_sunkenBell_special(s, self_):
    if self_.intent == PLAN_hexing:
        piece = changeable(s.hero, "hook_sunkenBell_special#1")
        piece.vulnerable = checked(piece.vulnerable + 2, "hook_sunkenBell_special#2")
    elif len(s.enemies) < 4:
        rule_spawn(s, s.every_fighter[FIGHTER_slagling])


def hook_fighter_special(s, self_):
    take_step(s, "hook_fighter_special#1")
    if self_.design.index == FIGHTER_slagling:
        hook_slagling_special(s, self_)
    elif self_.design.index == FIGHTER_rustHound:
        hook_rustHound_special(s, self_)
    elif self_.design.index == FIGHTER_kilnWidow:
        hook_kilnWidow_special(s, self_)
    elif self_.design.index == FIGHTER_sunkenBell:
        hook_sunkenBell_special(s, self_)


def text_fighter_nth(s, self_):
    position = self_.intent
    if position <= 0:
        return (
            "Will hit "
            + str(self_.intentHits)
            + " x "
            + str(rule_scaled(s, self_, s.hero, self_.design.blow))
        )
    if position <= 1:
        return "Will brace"
    if position <= 2:
        return "Will hex you"
    return "Will call for help"


def text_fighter(s, self_):
    take_step(s, "text_fighter#1")
    return (
        str(self_.hp) + "/" + str(self_.maxHp)
        if self_ is s.hero
        else text_fighter_nth(s, self_)
    )


def hook_tuningFork_fightStart_most(s):
    best = None
    record = 0
    for x in s.enemies:
        score = x.hp
        if best is None or score > record:
            best = x
            record = score
    return best


def hook_tuningFork_fightStart(s, self_):
    e = hook_tuningFork_fightStart_most(s)
    changeable(e, "hook_tuningFork_fightStart#1")
    e.vulnerable = checked(
        e.vulnerable + self_.design.amount, "hook_tuningFork_fightStart#2"
    )


def hook_relic_fightStart(s, self_):
    take_step(s, "hook_relic_fightStart#1")
    if self_.design.index == RELIC_tuningFork:
        hook_tuningFork_fightStart(s, self_)


def hook_punchClock_cardPlayed(s, self_, c):
    changeable(self_, "hook_punchClock_cardPlayed#1")
    self_.charge = checked(self_.charge + 1, "hook_punchClock_cardPlayed#2")
    if self_.charge >= self_.design.amount:
        changeable(self_, "hook_punchClock_cardPlayed#3")
        self_.charge = 0
        s.energy = checked(s.energy + 1, "hook_punchClock_cardPlayed#4")


def hook_relic_cardPlayed(s, self_, c):
    take_step(s, "hook_relic_cardPlayed#1")
    if self_.design.index == RELIC_punchClock:
        hook_punchClock_cardPlayed(s, self_, c)


def hook_riddle_reshuffled(s, self_):
    piece = changeable(s.hero, "hook_riddle_reshuffled#1")
    piece.block = checked(piece.block + self_.design.amount, "hook_riddle_reshuffled#2")


def hook_relic_reshuffled(s, self_):
    take_step(s, "hook_relic_reshuffled#1")
    if self_.design.index == RELIC_riddle:
        hook_riddle_reshuffled(s, self_)


def hook_ladle_enemyDied(s, self_):
    rule_heal(s, self_.design.amount)


def hook_relic_enemyDied(s, self_):
    take_step(s, "hook_relic_enemyDied#1")
    if self_.design.index == RELIC_ladle:
        hook_ladle_enemyDied(s, self_)


def text_tuningFork(s, self_):
    return (
        "Each fight, the healthiest enemy starts with "
        + str(self_.design.amount)
        + " Vulnerable."
    )


def text_punchClock(s, self_):
    return (
        "Every "
        + str(self_.design.amount)
        + " cards, gain 1 energy. ("
        + str(self_.charge)
        + " so far)"
    )


def text_riddle(s, self_):
    return "When you reshuffle, gain " + str(self_.design.amount) + " Block."


def text_ladle(s, self_):
    return "When an enemy dies, heal " + str(self_.design.amount) + "."


def text_relic(s, self_):
    take_step(s, "text_relic#1")
    if self_.design.index == RELIC_tuningFork:
        return text_tuningFork(s, self_)
    elif self_.design.index == RELIC_punchClock:
        return text_punchClock(s, self_)
    elif self_.design.index == RELIC_riddle:
        return text_riddle(s, self_)
    elif self_.design.index == RELIC_ladle:
        return text_ladle(s, self_)
    else:
        return ""


def state_combat(s):
    s.turn = 0
    s.energy = 0
    s.playedThisTurn = 0
    s.banked = 0
    s.paid = 0
    s.target = None
    s.asking = None


def setup_combat(s):
    piece = changeable(s.hero, "setup_combat#1")
    piece.strength = 0
    piece_2 = changeable(s.hero, "setup_combat#2")
    piece_2.vulnerable = 0
    piece_3 = changeable(s.hero, "setup_combat#3")
    piece_3.weak = 0
    piece_4 = changeable(s.hero, "setup_combat#4")
    piece_4.poison = 0
    copy_zone(s, s.deck, s.draw, False, "setup_combat#5")
    s.dice[STREAM_FIGHT].shuffle(s.draw)
    if s.here == ROOM_boss:
        rule_spawn(s, s.every_fighter[FIGHTER_sunkenBell])
    elif s.here == ROOM_elite:
        rule_spawn(s, s.every_fighter[FIGHTER_kilnWidow])
    else:
        weight = s.floor
        if weight < 0:
            raise Fault("badDice", "setup_combat#6")
        total = 6 + weight
        draw = roll_weighted(s.dice[STREAM_FIGHT], [3, 6, total], "setup_combat#7")
        if draw <= 3:
            rule_spawn(s, s.every_fighter[FIGHTER_rustHound])
        elif draw <= 6:
            for _ in range(checked(2 + divide(s.floor, 6), "setup_combat#8")):
                take_step(s, "setup_combat#9")
                rule_spawn(s, s.every_fighter[FIGHTER_slagling])
        else:
            rule_spawn(s, s.every_fighter[FIGHTER_rustHound])
            rule_spawn(s, s.every_fighter[FIGHTER_slagling])
    for r in s.relics:
        take_step(s, "setup_combat#10")
        hook_relic_fightStart(s, r)
    rule_startTurn(s)


def refuse_play(s, c):
    if not (s.asking is None and not c.design.aimed):
        return REASON_notOffered
    if not c.design.playable:
        return REASON_unplayable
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
    s.lines = []
    rule_begin(s, c, None)
    return NO_REASON


def refuse_aim(s, c, t):
    if not (s.asking is None and c.design.aimed):
        return REASON_notOffered
    if c.design.cost > s.energy:
        return REASON_noEnergy
    return NO_REASON


def command_aim(s, c_index, t_index):
    if c_index >= len(s.hand):
        return REASON_badIndex
    c = s.hand[c_index]
    if t_index >= len(s.enemies):
        return REASON_badIndex
    t = s.enemies[t_index]
    reason = refuse_aim(s, c, t)
    if reason != NO_REASON:
        return reason
    s.lines = []
    rule_begin(s, c, t)
    return NO_REASON


def refuse_answer(s, c):
    if s.asking is None:
        return REASON_notOffered
    return NO_REASON


def command_answer(s, c_index):
    if c_index >= len(s.hand):
        return REASON_badIndex
    c = s.hand[c_index]
    reason = refuse_answer(s, c)
    if reason != NO_REASON:
        return reason
    s.lines = []
    source = s.asking
    s.asking = None
    hook_card_chosen(s, present(source, "command_answer#1"), c)
    if s.asking is None:
        rule_finish(s, source)
    return NO_REASON


def refuse_endTurn(s):
    if s.asking is not None:
        return REASON_notOffered
    return NO_REASON


def command_endTurn(s):
    reason = refuse_endTurn(s)
    if reason != NO_REASON:
        return reason
    s.lines = []
    if s.playedThisTurn == 0 or s.energy >= 2 and len(s.hand) > 0:
        emit_deadHand(s)
    for c in list(s.hand):
        take_step(s, "command_endTurn#1")
        if lies_in(c, s.hand):
            if c.design.retains:
                hook_card_kept(s, c)
            else:
                move_piece(c, s.discard, False, "command_endTurn#2")
    rule_fade(s, s.hero)
    for e in list(s.enemies):
        take_step(s, "command_endTurn#3")
        if lies_in(e, s.enemies) and present(s.hero, "command_endTurn#4").hp > 0:
            changeable(e, "command_endTurn#5")
            e.block = 0
            rule_fester(s, e)
            if lies_in(e, s.enemies):
                if e.intent == PLAN_hitting:
                    for _ in range(e.intentHits):
                        take_step(s, "command_endTurn#6")
                        rule_strike(s, e, s.hero, e.design.blow)
                else:
                    hook_fighter_special(s, e)
                rule_fade(s, e)
    if present(s.hero, "command_endTurn#7").hp > 0 and len(s.enemies) > 0:
        rule_startTurn(s)
    return NO_REASON


def invariant_energyNotNegative(s):
    return s.energy >= 0


def invariant_nothingStranded(s):
    return len(s.inPlay) == (0 if s.asking is None else 1)


def invariant_handFits(s):
    return len(s.hand) <= s.params.handLimit


def judge(s):
    if not invariant_energyNotNegative(s):
        s.broken_energyNotNegative = True
    if not invariant_nothingStranded(s):
        s.broken_nothingStranded = True
    if not invariant_handFits(s):
        s.broken_handFits = True
    if len(s.enemies) == 0 and present(s.hero, "judge#1").hp > 0:
        s.won = True
        s.ended = True
        emit_win(s)
    elif present(s.hero, "judge#2").hp <= 0 or s.turn > s.params.turnLimit:
        s.won = False
        s.ended = True


def emit_win(s):
    amount = -min(s.frustration, 6)
    s.frustration = checked(s.frustration + amount, "emit_win#1")
    s.relief = checked(s.relief + amount, "emit_win#1")


def emit_reject(s):
    s.frustration = checked(s.frustration + 1, "emit_reject#1")
    s.misclicks = checked(s.misclicks + 1, "emit_reject#1")


def emit_wounded(s, value):
    n = value
    amount = n if n >= s.params.heavyBlow else 0
    s.frustration = checked(s.frustration + amount, "emit_wounded#1")
    s.heavyBlows = checked(s.heavyBlows + amount, "emit_wounded#1")


def emit_deadHand(s):
    s.frustration = checked(s.frustration + 7, "emit_deadHand#1")
    s.deadHands = checked(s.deadHands + 7, "emit_deadHand#1")


def emit_poorReward(s):
    s.frustration = checked(s.frustration + 5, "emit_poorReward#1")
    s.poorRewards = checked(s.poorRewards + 5, "emit_poorReward#1")


def limit_met(s):
    if s.frustration >= s.params.patience:
        s.ending = ENDING_frustration
        s.phase = PHASE_OVER
        return True
    return False


def scene_stairs(s):
    take_step(s, "scene_stairs#1")
    s.floor = checked(s.floor + 1, "scene_stairs#2")
    s.lines.append(
        {
            "speaker": None,
            "text": "Floor "
            + str(s.floor)
            + ". "
            + str(present(s.hero, "scene_stairs#3").hp)
            + " HP, "
            + str(s.gold)
            + " gold.",
        }
    )
    if s.floor >= s.params.floors:
        s.taken[BRANCH_stairs_toBell] = 1
        return SCENE_belfry
    return NO_SCENE


def choice_stairs_delve(s):
    s.lines = []
    s.taken[BRANCH_stairs_delve] = 1
    s.here = ROOM_plain
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_brawl)
    return NO_REASON


def refuse_stairs_hunt(s):
    if not (remainder(s.floor, 3) == 2 and s.floor > 2):
        return REASON_notOffered
    return NO_REASON


def choice_stairs_hunt(s):
    reason = refuse_stairs_hunt(s)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_stairs_hunt] = 1
    s.here = ROOM_elite
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_brawl)
    return NO_REASON


def refuse_stairs_trade(s):
    if remainder(s.floor, 4) != 0:
        return REASON_notOffered
    return NO_REASON


def choice_stairs_trade(s):
    reason = refuse_stairs_trade(s)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_stairs_trade] = 1
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_shop)
    return NO_REASON


def refuse_stairs_camp(s):
    if remainder(s.floor, 4) != 3:
        return REASON_notOffered
    return NO_REASON


def choice_stairs_camp(s):
    reason = refuse_stairs_camp(s)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_stairs_camp] = 1
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_embers)
    return NO_REASON


def scene_brawl(s):
    take_step(s, "scene_brawl#1")
    if s.fights >= 10000:
        raise Fault("limit", "scene_brawl#2")
    s.encounter = s.fights
    s.fights += 1
    s.before_rejects = s.rejects
    s.before_heavyBlows = s.heavyBlows
    s.before_deadHands = s.deadHands
    s.before_poorRewards = s.poorRewards
    s.before_misclicks = s.misclicks
    s.before_relief = s.relief
    begin_fight(s)
    return leave_fight(s) if s.ended else NO_SCENE


def outcome_brawl(s):
    if s.won:
        s.taken[BRANCH_brawl_won] = 1
        return SCENE_spoils
    s.taken[BRANCH_brawl_lost] = 1
    return SCENE_drowned


def wait_brawl(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_belfry(s):
    take_step(s, "scene_belfry#1")
    s.here = ROOM_boss
    if s.fights >= 10000:
        raise Fault("limit", "scene_belfry#2")
    s.encounter = s.fights
    s.fights += 1
    s.before_rejects = s.rejects
    s.before_heavyBlows = s.heavyBlows
    s.before_deadHands = s.deadHands
    s.before_poorRewards = s.poorRewards
    s.before_misclicks = s.misclicks
    s.before_relief = s.relief
    begin_fight(s)
    return leave_fight(s) if s.ended else NO_SCENE


def outcome_belfry(s):
    if s.won:
        s.taken[BRANCH_belfry_won] = 1
        return SCENE_rung
    s.taken[BRANCH_belfry_lost] = 1
    return SCENE_drowned


def wait_belfry(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_spoils(s):
    take_step(s, "scene_spoils#1")
    s.gold = checked(
        s.gold + roll_dice(s.dice[STREAM_WORLD], 14, 24, "scene_spoils#2"),
        "scene_spoils#3",
    )
    if s.here == ROOM_elite:
        r = rule_unownedRelic(s)
        if r is not None:
            copy_piece(s, r, s.relics, False, "scene_spoils#4")
            s.lines.append(
                {"speaker": None, "text": "You find the " + title_of(r) + "."}
            )
    rule_stock(s, 3)
    for c in s.offer:
        take_step(s, "scene_spoils#5")
        s.tally_card_offered[c.design.index] = checked(
            s.tally_card_offered[c.design.index] + 1, "scene_spoils#6"
        )
    return NO_SCENE


def choice_spoils_take(s, c_index):
    if c_index >= len(s.offer):
        return REASON_badIndex
    c = s.offer[c_index]
    s.lines = []
    s.taken[BRANCH_spoils_take] = 1
    s.tally_card_picked[c.design.index] = checked(
        s.tally_card_picked[c.design.index] + 1, "choice_spoils_take#1"
    )
    if s.floor <= 3:
        s.tally_card_pickedEarly[c.design.index] = checked(
            s.tally_card_pickedEarly[c.design.index] + 1, "choice_spoils_take#2"
        )
    move_piece(c, s.deck, False, "choice_spoils_take#3")
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_stairs)
    return NO_REASON


def choice_spoils_skip(s):
    s.lines = []
    s.taken[BRANCH_spoils_skip] = 1
    emit_poorReward(s)
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_stairs)
    return NO_REASON


def scene_shop(s):
    take_step(s, "scene_shop#1")
    rule_stock(s, 5)
    s.scrapped = False
    for r in list(s.shelf):
        take_step(s, "scene_shop#2")
        if lies_in(r, s.shelf):
            remove_piece(s, r, "scene_shop#3")
    ware = rule_unownedRelic(s)
    if ware is not None:
        copy_piece(s, ware, s.shelf, False, "scene_shop#4")
    return NO_SCENE


def refuse_shop_buy(s, c):
    if s.gold < rule_price(s, c):
        return REASON_tooPoor
    return NO_REASON


def choice_shop_buy(s, c_index):
    if c_index >= len(s.offer):
        return REASON_badIndex
    c = s.offer[c_index]
    reason = refuse_shop_buy(s, c)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_shop_buy] = 1
    s.gold = checked(s.gold - rule_price(s, c), "choice_shop_buy#1")
    move_piece(c, s.deck, False, "choice_shop_buy#2")
    if limit_met(s):
        return NO_REASON
    return NO_REASON


def refuse_shop_buyRelic(s, r):
    if s.gold < s.params.relicPrice:
        return REASON_tooPoor
    return NO_REASON


def choice_shop_buyRelic(s, r_index):
    if r_index >= len(s.shelf):
        return REASON_badIndex
    r = s.shelf[r_index]
    reason = refuse_shop_buyRelic(s, r)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_shop_buyRelic] = 1
    s.gold = checked(s.gold - s.params.relicPrice, "choice_shop_buyRelic#1")
    move_piece(r, s.relics, False, "choice_shop_buyRelic#2")
    if limit_met(s):
        return NO_REASON
    return NO_REASON


def refuse_shop_scrap(s, c):
    if s.scrapped:
        return REASON_notOffered
    if s.gold < s.params.scrapPrice:
        return REASON_tooPoor
    return NO_REASON


def choice_shop_scrap(s, c_index):
    if c_index >= len(s.deck):
        return REASON_badIndex
    c = s.deck[c_index]
    reason = refuse_shop_scrap(s, c)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_shop_scrap] = 1
    s.gold = checked(s.gold - s.params.scrapPrice, "choice_shop_scrap#1")
    s.scrapped = True
    remove_piece(s, c, "choice_shop_scrap#2")
    if limit_met(s):
        return NO_REASON
    return NO_REASON


def choice_shop_leave(s):
    s.lines = []
    s.taken[BRANCH_shop_leave] = 1
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_stairs)
    return NO_REASON


def scene_embers(s):
    take_step(s, "scene_embers#1")
    return NO_SCENE


def choice_embers_sleep(s):
    s.lines = []
    s.taken[BRANCH_embers_sleep] = 1
    rule_heal(
        s,
        divide(
            checked(
                present(s.hero, "choice_embers_sleep#1").maxHp * s.params.restPercent,
                "choice_embers_sleep#2",
            ),
            100,
        ),
    )
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_stairs)
    return NO_REASON


def refuse_embers_temper(s, c):
    if c.up != 0:
        return REASON_notOffered
    return NO_REASON


def choice_embers_temper(s, c_index):
    if c_index >= len(s.deck):
        return REASON_badIndex
    c = s.deck[c_index]
    reason = refuse_embers_temper(s, c)
    if reason != NO_REASON:
        return reason
    s.lines = []
    s.taken[BRANCH_embers_temper] = 1
    changeable(c, "choice_embers_temper#1")
    c.up = 1
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_stairs)
    return NO_REASON


def scene_rung(s):
    take_step(s, "scene_rung#1")
    s.ending = ENDING_rung
    s.lines.append(
        {"speaker": None, "text": "The bell sounds once, and the water goes down."}
    )
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_rung(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_drowned(s):
    take_step(s, "scene_drowned#1")
    s.ending = ENDING_drowned
    s.lines.append(
        {
            "speaker": None,
            "text": "The foundry keeps you on floor " + str(s.floor) + ".",
        }
    )
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_drowned(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def enter(s, scene):
    if scene == SCENE_stairs:
        return scene_stairs(s)
    elif scene == SCENE_brawl:
        return scene_brawl(s)
    elif scene == SCENE_belfry:
        return scene_belfry(s)
    elif scene == SCENE_spoils:
        return scene_spoils(s)
    elif scene == SCENE_shop:
        return scene_shop(s)
    elif scene == SCENE_embers:
        return scene_embers(s)
    elif scene == SCENE_rung:
        return scene_rung(s)
    elif scene == SCENE_drowned:
        return scene_drowned(s)
    else:
        return NO_SCENE


def travel(s, scene):
    while scene != NO_SCENE:
        s.scene = scene
        scene = enter(s, scene)


def wait_again(s):
    if s.scene == SCENE_brawl:
        return wait_brawl(s)
    elif s.scene == SCENE_belfry:
        return wait_belfry(s)
    elif s.scene == SCENE_rung:
        return wait_rung(s)
    elif s.scene == SCENE_drowned:
        return wait_drowned(s)
    else:
        return NO_SCENE


def leave_fight(s):
    s.phase = PHASE_SCENE
    s.stream = STREAM_WORLD
    limit_met(s)
    s.ledger.append(
        {
            "encounter": s.encounter,
            "won": s.won,
            "rejects": s.rejects - s.before_rejects,
            "heavyBlows": s.heavyBlows - s.before_heavyBlows,
            "deadHands": s.deadHands - s.before_deadHands,
            "poorRewards": s.poorRewards - s.before_poorRewards,
            "misclicks": s.misclicks - s.before_misclicks,
            "relief": s.relief - s.before_relief,
            "frustration": s.frustration,
            "crossed": NAMES["ending"][s.ending],
        }
    )
    if s.phase >= PHASE_OVER:
        return NO_SCENE
    if s.scene == SCENE_brawl:
        return outcome_brawl(s)
    elif s.scene == SCENE_belfry:
        return outcome_belfry(s)
    else:
        return NO_SCENE


def go_on(s):
    if s.entry == ENTRY_combat:
        s.phase = PHASE_SCENE
        s.stream = STREAM_WORLD
        limit_met(s)
        s.phase = PHASE_OVER
    elif s.entry == ENTRY_descent:
        travel(s, leave_fight(s))


def setup(s):
    s.floor = 0
    s.gold = s.params.startGold
    s.here = ROOM_plain
    s.scrapped = False
    s.hero = None
    s.longestFight = 0
    s.frustration = 0
    s.start_frustration = s.frustration
    s.hero = copy_piece(s, s.every_fighter[FIGHTER_founder], s.party, False, "setup#1")
    piece = changeable(s.hero, "setup#2")
    piece.maxHp = s.params.startHp
    piece_2 = changeable(s.hero, "setup#3")
    piece_2.hp = s.params.startHp
    for c in s.every_card:
        take_step(s, "setup#4")
        for _ in range(c.design.count):
            take_step(s, "setup#5")
            copy_piece(s, c, s.deck, False, "setup#6")


def begin(s, entry, seed, test):
    reset(s)
    s.entry = entry
    s.seed = seed
    s.test = test
    s.phase = PHASE_SCENE
    s.dice[STREAM_WORLD].reseed(s.seed, 0)
    s.dice[STREAM_POLICY].reseed(s.seed, 1)
    s.dice[STREAM_FLAVOUR].reseed(s.seed, 4294967295)
    s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2)
    setup(s)
    state_combat(s)
    if s.entry == ENTRY_combat:
        s.fights = 1
        begin_fight(s)
        if s.ended:
            go_on(s)
    elif s.entry == ENTRY_descent:
        travel(s, SCENE_stairs)
    forget_removed(s)


def concede(s):
    s.lines = []
    s.won = False
    s.ended = True
    return NO_REASON


def attempt(s, order, index0, index1):
    if order == ORDER_play:
        return command_play(s, index0)
    elif order == ORDER_aim:
        return command_aim(s, index0, index1)
    elif order == ORDER_answer:
        return command_answer(s, index0)
    elif order == ORDER_endTurn:
        return command_endTurn(s)
    elif order == ORDER_stairs_delve:
        return choice_stairs_delve(s)
    elif order == ORDER_stairs_hunt:
        return choice_stairs_hunt(s)
    elif order == ORDER_stairs_trade:
        return choice_stairs_trade(s)
    elif order == ORDER_stairs_camp:
        return choice_stairs_camp(s)
    elif order == ORDER_spoils_take:
        return choice_spoils_take(s, index0)
    elif order == ORDER_spoils_skip:
        return choice_spoils_skip(s)
    elif order == ORDER_shop_buy:
        return choice_shop_buy(s, index0)
    elif order == ORDER_shop_buyRelic:
        return choice_shop_buyRelic(s, index0)
    elif order == ORDER_shop_scrap:
        return choice_shop_scrap(s, index0)
    elif order == ORDER_shop_leave:
        return choice_shop_leave(s)
    elif order == ORDER_embers_sleep:
        return choice_embers_sleep(s)
    elif order == ORDER_embers_temper:
        return choice_embers_temper(s, index0)
    elif order == ORDER_MALFORMED:
        return REASON_badIndex
    elif order == ORDER_CONCEDE:
        return concede(s)
    else:
        return REASON_unknownCommand


def dispatch(s, order, index0, index1):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        if s.entry == ENTRY_combat:
            raise Fault("limit", "dispatch#1")
        elif s.entry == ENTRY_descent:
            raise Fault("limit", "dispatch#2")
    s.commands += 1
    s.steps = 0
    s.query_steps = 0
    fighting = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting else STREAM_WORLD
    reason = attempt(s, order, index0, index1)
    if reason != NO_REASON:
        s.rejects += 1
        emit_reject(s)
        if not fighting:
            limit_met(s)
            if s.phase < PHASE_OVER:
                travel(s, wait_again(s))
    elif fighting:
        if not s.ended:
            judge(s)
        if s.ended:
            go_on(s)
    forget_removed(s)
    return reason


def forget_removed(s):
    if lies_in(s.hero, None):
        s.hero = None
    if lies_in(s.target, None):
        s.target = None
    if lies_in(s.asking, None):
        s.asking = None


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
        and (s.phase != PHASE_SCENE or s.entry == ENTRY_descent and s.scene > 0)
    )


def score_greedy_play(s, c_index):
    c = s.hand[c_index]
    return rule_worth(s, c, None)


def score_greedy_aim(s, c_index, t_index):
    c = s.hand[c_index]
    t = s.enemies[t_index]
    return rule_worth(s, c, t)


def score_greedy_answer(s, c_index):
    c = s.hand[c_index]
    return (
        checked(
            c.design.rating - checked(100 * c.up, "score_greedy_answer#1"),
            "score_greedy_answer#2",
        )
        if same_design(s.asking, s.every_card[CARD_anneal])
        else -c.design.rating if c.design.playable else 100
    )


def score_greedy_endTurn(s):
    return 1


def score_greedy_stairs_delve(s):
    return 10


def score_greedy_stairs_hunt(s):
    return (
        20
        if checked(
            present(s.hero, "score_greedy_stairs_hunt#1").hp * 10,
            "score_greedy_stairs_hunt#2",
        )
        >= checked(
            present(s.hero, "score_greedy_stairs_hunt#3").maxHp * 7,
            "score_greedy_stairs_hunt#4",
        )
        else 0
    )


def score_greedy_stairs_trade(s):
    return 30 if s.gold >= 70 else 0


def score_greedy_stairs_camp(s):
    return 30


def score_greedy_spoils_take_count(s, c):
    total = 0
    for x in s.deck:
        if same_design(x, c):
            total += 1
    return total


def score_greedy_spoils_take(s, c_index):
    c = s.offer[c_index]
    return checked(
        checked(
            c.design.rating
            - checked(
                12 * score_greedy_spoils_take_count(s, c), "score_greedy_spoils_take#1"
            ),
            "score_greedy_spoils_take#2",
        )
        + roll_dice(s.dice[STREAM_POLICY], -15, 15, "score_greedy_spoils_take#3"),
        "score_greedy_spoils_take#4",
    )


def score_greedy_spoils_skip(s):
    return 38


def score_greedy_shop_buy(s, c_index):
    c = s.offer[c_index]
    return checked(c.design.rating - 50, "score_greedy_shop_buy#1")


def score_greedy_shop_buyRelic(s, r_index):
    r = s.shelf[r_index]
    return 40


def score_greedy_shop_scrap(s, c_index):
    c = s.deck[c_index]
    return 12 if same_design(c, s.every_card[CARD_mallet]) else -1


def score_greedy_shop_leave(s):
    return 0


def score_greedy_embers_sleep(s):
    return (
        200
        if checked(
            present(s.hero, "score_greedy_embers_sleep#1").hp * 2,
            "score_greedy_embers_sleep#2",
        )
        < present(s.hero, "score_greedy_embers_sleep#3").maxHp
        else 0
    )


def score_greedy_embers_temper(s, c_index):
    c = s.deck[c_index]
    return checked(1 + c.design.rating, "score_greedy_embers_temper#1")


def scores_greedy(s, order, index0, index1):
    if order == ORDER_play:
        return score_greedy_play(s, index0)
    elif order == ORDER_aim:
        return score_greedy_aim(s, index0, index1)
    elif order == ORDER_answer:
        return score_greedy_answer(s, index0)
    elif order == ORDER_endTurn:
        return score_greedy_endTurn(s)
    elif order == ORDER_stairs_delve:
        return score_greedy_stairs_delve(s)
    elif order == ORDER_stairs_hunt:
        return score_greedy_stairs_hunt(s)
    elif order == ORDER_stairs_trade:
        return score_greedy_stairs_trade(s)
    elif order == ORDER_stairs_camp:
        return score_greedy_stairs_camp(s)
    elif order == ORDER_spoils_take:
        return score_greedy_spoils_take(s, index0)
    elif order == ORDER_spoils_skip:
        return score_greedy_spoils_skip(s)
    elif order == ORDER_shop_buy:
        return score_greedy_shop_buy(s, index0)
    elif order == ORDER_shop_buyRelic:
        return score_greedy_shop_buyRelic(s, index0)
    elif order == ORDER_shop_scrap:
        return score_greedy_shop_scrap(s, index0)
    elif order == ORDER_shop_leave:
        return score_greedy_shop_leave(s)
    elif order == ORDER_embers_sleep:
        return score_greedy_embers_sleep(s)
    elif order == ORDER_embers_temper:
        return score_greedy_embers_temper(s, index0)
    else:
        return 0


def policy_greedy(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position in range(count):
        s.steps = 0
        s.query_steps = 0
        start_ = position * 3
        score = scores_greedy(
            s, s.options[start_], s.options[start_ + 1], s.options[start_ + 2]
        )
        if position == 0 or score > record:
            best = position
            record = score
    start_2 = best * 3
    s.order = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.index1 = s.options[start_2 + 2]
    s.scoring = False


def score_blindDraft_play(s, c_index):
    c = s.hand[c_index]
    return rule_worth(s, c, None)


def score_blindDraft_aim(s, c_index, t_index):
    c = s.hand[c_index]
    t = s.enemies[t_index]
    return rule_worth(s, c, t)


def score_blindDraft_answer(s, c_index):
    c = s.hand[c_index]
    return (
        checked(
            c.design.rating - checked(100 * c.up, "score_blindDraft_answer#1"),
            "score_blindDraft_answer#2",
        )
        if same_design(s.asking, s.every_card[CARD_anneal])
        else -c.design.rating if c.design.playable else 100
    )


def score_blindDraft_endTurn(s):
    return 1


def score_blindDraft_stairs_delve(s):
    return 10


def score_blindDraft_stairs_hunt(s):
    return (
        20
        if checked(
            present(s.hero, "score_blindDraft_stairs_hunt#1").hp * 10,
            "score_blindDraft_stairs_hunt#2",
        )
        >= checked(
            present(s.hero, "score_blindDraft_stairs_hunt#3").maxHp * 7,
            "score_blindDraft_stairs_hunt#4",
        )
        else 0
    )


def score_blindDraft_stairs_trade(s):
    return 30 if s.gold >= 70 else 0


def score_blindDraft_stairs_camp(s):
    return 30


def score_blindDraft_spoils_take(s, c_index):
    c = s.offer[c_index]
    return roll_dice(s.dice[STREAM_POLICY], 1, 100, "score_blindDraft_spoils_take#1")


def score_blindDraft_spoils_skip(s):
    return 0


def score_blindDraft_shop_buy(s, c_index):
    c = s.offer[c_index]
    return checked(c.design.rating - 50, "score_blindDraft_shop_buy#1")


def score_blindDraft_shop_buyRelic(s, r_index):
    r = s.shelf[r_index]
    return 40


def score_blindDraft_shop_scrap(s, c_index):
    c = s.deck[c_index]
    return 12 if same_design(c, s.every_card[CARD_mallet]) else -1


def score_blindDraft_shop_leave(s):
    return 0


def score_blindDraft_embers_sleep(s):
    return (
        200
        if checked(
            present(s.hero, "score_blindDraft_embers_sleep#1").hp * 2,
            "score_blindDraft_embers_sleep#2",
        )
        < present(s.hero, "score_blindDraft_embers_sleep#3").maxHp
        else 0
    )


def score_blindDraft_embers_temper(s, c_index):
    c = s.deck[c_index]
    return checked(1 + c.design.rating, "score_blindDraft_embers_temper#1")


def scores_blindDraft(s, order, index0, index1):
    if order == ORDER_play:
        return score_blindDraft_play(s, index0)
    elif order == ORDER_aim:
        return score_blindDraft_aim(s, index0, index1)
    elif order == ORDER_answer:
        return score_blindDraft_answer(s, index0)
    elif order == ORDER_endTurn:
        return score_blindDraft_endTurn(s)
    elif order == ORDER_stairs_delve:
        return score_blindDraft_stairs_delve(s)
    elif order == ORDER_stairs_hunt:
        return score_blindDraft_stairs_hunt(s)
    elif order == ORDER_stairs_trade:
        return score_blindDraft_stairs_trade(s)
    elif order == ORDER_stairs_camp:
        return score_blindDraft_stairs_camp(s)
    elif order == ORDER_spoils_take:
        return score_blindDraft_spoils_take(s, index0)
    elif order == ORDER_spoils_skip:
        return score_blindDraft_spoils_skip(s)
    elif order == ORDER_shop_buy:
        return score_blindDraft_shop_buy(s, index0)
    elif order == ORDER_shop_buyRelic:
        return score_blindDraft_shop_buyRelic(s, index0)
    elif order == ORDER_shop_scrap:
        return score_blindDraft_shop_scrap(s, index0)
    elif order == ORDER_shop_leave:
        return score_blindDraft_shop_leave(s)
    elif order == ORDER_embers_sleep:
        return score_blindDraft_embers_sleep(s)
    elif order == ORDER_embers_temper:
        return score_blindDraft_embers_temper(s, index0)
    else:
        return 0


def policy_blindDraft(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    s.stream = STREAM_POLICY
    s.scoring = True
    best = 0
    record = 0
    for position in range(count):
        s.steps = 0
        s.query_steps = 0
        start_ = position * 3
        score = scores_blindDraft(
            s, s.options[start_], s.options[start_ + 1], s.options[start_ + 2]
        )
        if position == 0 or score > record:
            best = position
            record = score
    start_2 = best * 3
    s.order = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.index1 = s.options[start_2 + 2]
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.order = ORDER_CONCEDE if s.phase == PHASE_FIGHT else ORDER_NOTHING
        return
    start_ = s.dice[STREAM_POLICY].below(count) * 3
    s.order = s.options[start_]
    s.index0 = s.options[start_ + 1]
    s.index1 = s.options[start_ + 2]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_greedy:
        policy_greedy(s)
    elif policy == POLICY_blindDraft:
        policy_blindDraft(s)
    elif policy == POLICY_random:
        policy_random(s)


def given_discardMidEffect(s):
    for c in list(s.hand):
        take_step(s, "given_discardMidEffect#1")
        if lies_in(c, s.hand):
            remove_piece(s, c, "given_discardMidEffect#2")
    copy_piece(
        s, s.every_card[CARD_sortScrap], s.hand, False, "given_discardMidEffect#3"
    )
    copy_piece(
        s, s.every_card[CARD_dropForge], s.hand, False, "given_discardMidEffect#4"
    )


def begin_fight(s):
    if lies_in(s.hero, s.enemies) or lies_in(s.hero, s.slain):
        s.hero = None
    if lies_in(s.target, s.enemies) or lies_in(s.target, s.slain):
        s.target = None
    if (
        lies_in(s.asking, s.draw)
        or lies_in(s.asking, s.hand)
        or lies_in(s.asking, s.discard)
        or lies_in(s.asking, s.spent)
        or lies_in(s.asking, s.inPlay)
        or lies_in(s.asking, s.powers)
    ):
        s.asking = None
    retire_zone(s, s.draw)
    retire_zone(s, s.hand)
    retire_zone(s, s.discard)
    retire_zone(s, s.spent)
    retire_zone(s, s.inPlay)
    retire_zone(s, s.powers)
    retire_zone(s, s.enemies)
    retire_zone(s, s.slain)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2)
    s.stream = STREAM_FIGHT
    state_combat(s)
    setup_combat(s)
    if s.test == TEST_discardMidEffect:
        given_discardMidEffect(s)
    judge(s)


def legal_commands(s):
    candidates = 1
    candidates += len(s.hand)
    if candidates > 1000000:
        raise Fault("limit", "legal_commands#1")
    for c_index in range(len(s.hand)):
        c = s.hand[c_index]
        s.steps = 0
        s.query_steps = 0
        if refuse_play(s, c) == NO_REASON:
            s.options.append(ORDER_play)
            s.options.append(c_index)
            s.options.append(0)
    for c_index_2 in range(len(s.hand)):
        c_2 = s.hand[c_index_2]
        candidates += len(s.enemies)
        if candidates > 1000000:
            raise Fault("limit", "legal_commands#2")
        for t_index in range(len(s.enemies)):
            t = s.enemies[t_index]
            s.steps = 0
            s.query_steps = 0
            if refuse_aim(s, c_2, t) == NO_REASON:
                s.options.append(ORDER_aim)
                s.options.append(c_index_2)
                s.options.append(t_index)
    candidates += len(s.hand)
    if candidates > 1000000:
        raise Fault("limit", "legal_commands#3")
    for c_index_3 in range(len(s.hand)):
        c_3 = s.hand[c_index_3]
        s.steps = 0
        s.query_steps = 0
        if refuse_answer(s, c_3) == NO_REASON:
            s.options.append(ORDER_answer)
            s.options.append(c_index_3)
            s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_endTurn(s) == NO_REASON:
        s.options.append(ORDER_endTurn)
        s.options.append(0)
        s.options.append(0)


def legal_in_stairs(s):
    s.options.append(ORDER_stairs_delve)
    s.options.append(0)
    s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_stairs_hunt(s) == NO_REASON:
        s.options.append(ORDER_stairs_hunt)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_stairs_trade(s) == NO_REASON:
        s.options.append(ORDER_stairs_trade)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_stairs_camp(s) == NO_REASON:
        s.options.append(ORDER_stairs_camp)
        s.options.append(0)
        s.options.append(0)


def legal_in_spoils(s):
    candidates = 1
    candidates += len(s.offer)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_spoils#1")
    for c_index in range(len(s.offer)):
        c = s.offer[c_index]
        s.options.append(ORDER_spoils_take)
        s.options.append(c_index)
        s.options.append(0)
    s.options.append(ORDER_spoils_skip)
    s.options.append(0)
    s.options.append(0)


def legal_in_shop(s):
    candidates = 1
    candidates += len(s.offer)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_shop#1")
    for c_index in range(len(s.offer)):
        c = s.offer[c_index]
        s.steps = 0
        s.query_steps = 0
        if refuse_shop_buy(s, c) == NO_REASON:
            s.options.append(ORDER_shop_buy)
            s.options.append(c_index)
            s.options.append(0)
    candidates += len(s.shelf)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_shop#2")
    for r_index in range(len(s.shelf)):
        r = s.shelf[r_index]
        s.steps = 0
        s.query_steps = 0
        if refuse_shop_buyRelic(s, r) == NO_REASON:
            s.options.append(ORDER_shop_buyRelic)
            s.options.append(r_index)
            s.options.append(0)
    candidates += len(s.deck)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_shop#3")
    for c_index_2 in range(len(s.deck)):
        c_2 = s.deck[c_index_2]
        s.steps = 0
        s.query_steps = 0
        if refuse_shop_scrap(s, c_2) == NO_REASON:
            s.options.append(ORDER_shop_scrap)
            s.options.append(c_index_2)
            s.options.append(0)
    s.options.append(ORDER_shop_leave)
    s.options.append(0)
    s.options.append(0)


def legal_in_embers(s):
    candidates = 1
    s.options.append(ORDER_embers_sleep)
    s.options.append(0)
    s.options.append(0)
    candidates += len(s.deck)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_embers#1")
    for c_index in range(len(s.deck)):
        c = s.deck[c_index]
        s.steps = 0
        s.query_steps = 0
        if refuse_embers_temper(s, c) == NO_REASON:
            s.options.append(ORDER_embers_temper)
            s.options.append(c_index)
            s.options.append(0)


def list_legal(s):
    s.steps = 0
    s.query_steps = 0
    s.options = []
    if s.phase == PHASE_FIGHT:
        legal_commands(s)
    elif s.phase == PHASE_SCENE:
        if s.scene == SCENE_stairs:
            legal_in_stairs(s)
        elif s.scene == SCENE_spoils:
            legal_in_spoils(s)
        elif s.scene == SCENE_shop:
            legal_in_shop(s)
        elif s.scene == SCENE_embers:
            legal_in_embers(s)


def run_loop(s, loop):
    return None


def expect_discardMidEffect(s):
    results = []
    s.steps = 0
    s.query_steps = 0
    results.append(
        present(s.hero, "expect_discardMidEffect#1").block
        == checked(
            2 * s.every_card[CARD_sortScrap].design.amount, "expect_discardMidEffect#2"
        )
        and s.asking is None
        and len(s.hand) == 2
        and len(s.discard) == 2
    )
    return results


def check_expects(s, test):
    if test == TEST_discardMidEffect:
        return expect_discardMidEffect(s)
    else:
        return None


def plan_health(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", NAMES["scene"][scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    for branch in range(17):
        marks.append(["branch", NAMES["branch"][branch]])
    rows = []
    slot = 30
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "winPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "quitPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append(
        {"metric": "medianDeathFloor", "row": None, "slot": slot, "constants": []}
    )
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "slog", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    stop = s.params.floors + 1
    if stop - 1 > 100000:
        raise Fault("limit", "plan_health#1")
    for f in range(1, stop):
        s.steps = 0
        s.query_steps = 0
        rows.append({"metric": "deaths", "row": f, "slot": slot, "constants": []})
        slot += 1
    for c in s.every_card:
        s.steps = 0
        s.query_steps = 0
        if rule_draftable(s, c):
            s.steps = 0
            s.query_steps = 0
            rows.append(
                {
                    "metric": "pickRate",
                    "row": design_name(c),
                    "slot": slot,
                    "constants": [],
                }
            )
            slot += 2
    for r in s.every_relic:
        s.steps = 0
        s.query_steps = 0
        s.steps = 0
        s.query_steps = 0
        rows.append(
            {
                "metric": "relicWins",
                "row": design_name(r),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    return {"marks": marks, "rows": rows}


def sample_health_any(s, r):
    for x in s.relics:
        if same_design(x, r):
            return True
    return False


def sample_health(s):
    if s.phase == PHASE_OVER:
        s.to_observe_health = []
        s.to_tabulate_health = []
        slot = 30
        s.steps = 0
        s.query_steps = 0
        s.to_observe_health.append(1 if s.ending == ENDING_rung else 0)
        s.to_observe_health.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_observe_health.append(1 if s.ending == ENDING_frustration else 0)
        s.to_observe_health.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        if s.ending == ENDING_drowned:
            s.to_tabulate_health.append(s.floor)
            s.to_tabulate_health.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        s.to_tabulate_health.append(s.longestFight)
        s.to_tabulate_health.append(slot)
        slot += 1
        s.steps = 0
        s.query_steps = 0
        stop = s.params.floors + 1
        if stop - 1 > 100000:
            raise Fault("limit", "sample_health#1")
        for f in range(1, stop):
            s.steps = 0
            s.query_steps = 0
            s.to_observe_health.append(
                1 if s.ending == ENDING_drowned and s.floor == f else 0
            )
            s.to_observe_health.append(slot)
            slot += 1
        for c in s.every_card:
            s.steps = 0
            s.query_steps = 0
            if rule_draftable(s, c):
                s.steps = 0
                s.query_steps = 0
                s.to_observe_health.append(s.tally_card_picked[c.design.index])
                s.to_observe_health.append(slot)
                slot += 1
                s.steps = 0
                s.query_steps = 0
                s.to_observe_health.append(s.tally_card_offered[c.design.index])
                s.to_observe_health.append(slot)
                slot += 1
        for r in s.every_relic:
            s.steps = 0
            s.query_steps = 0
            s.steps = 0
            s.query_steps = 0
            if sample_health_any(s, r):
                s.to_observe_health.append(1 if s.ending == ENDING_rung else 0)
                s.to_observe_health.append(slot)
            slot += 1
        while len(s.to_observe_health) > 0:
            observe(s, s.to_observe_health.pop(), s.to_observe_health.pop())
        while len(s.to_tabulate_health) > 0:
            tabulate(s, s.to_tabulate_health.pop(), s.to_tabulate_health.pop())
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 13, s.run)


def study_health(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_greedy(s)
            if s.order == ORDER_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.order, s.index0, s.index1)
        sample_health(s)


def plan_cardPower(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", NAMES["scene"][scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    for branch in range(17):
        marks.append(["branch", NAMES["branch"][branch]])
    rows = []
    slot = 30
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "winPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    for c in s.every_card:
        s.steps = 0
        s.query_steps = 0
        if rule_draftable(s, c):
            s.steps = 0
            s.query_steps = 0
            rows.append(
                {
                    "metric": "winRate",
                    "row": design_name(c),
                    "slot": slot,
                    "constants": [],
                }
            )
            slot += 1
    for c_2 in s.every_card:
        s.steps = 0
        s.query_steps = 0
        if rule_draftable(s, c_2):
            s.steps = 0
            s.query_steps = 0
            rows.append(
                {
                    "metric": "lift",
                    "row": design_name(c_2),
                    "slot": slot,
                    "constants": [],
                }
            )
            slot += 2
    for c_3 in s.every_card:
        s.steps = 0
        s.query_steps = 0
        if rule_draftable(s, c_3):
            s.steps = 0
            s.query_steps = 0
            rows.append(
                {
                    "metric": "castsWhenPicked",
                    "row": design_name(c_3),
                    "slot": slot,
                    "constants": [],
                }
            )
            slot += 1
    return {"marks": marks, "rows": rows}


def sample_cardPower(s):
    if s.phase == PHASE_OVER:
        s.to_observe_cardPower = []
        s.to_tabulate_cardPower = []
        slot = 30
        s.steps = 0
        s.query_steps = 0
        s.to_observe_cardPower.append(1 if s.ending == ENDING_rung else 0)
        s.to_observe_cardPower.append(slot)
        slot += 1
        for c in s.every_card:
            s.steps = 0
            s.query_steps = 0
            if rule_draftable(s, c):
                s.steps = 0
                s.query_steps = 0
                if s.tally_card_pickedEarly[c.design.index] > 0:
                    s.to_observe_cardPower.append(1 if s.ending == ENDING_rung else 0)
                    s.to_observe_cardPower.append(slot)
                slot += 1
        for c_2 in s.every_card:
            s.steps = 0
            s.query_steps = 0
            if rule_draftable(s, c_2):
                s.steps = 0
                s.query_steps = 0
                if s.tally_card_pickedEarly[c_2.design.index] > 0 and s.floor > 3:
                    s.to_observe_cardPower.append(1 if s.ending == ENDING_rung else 0)
                    s.to_observe_cardPower.append(slot)
                slot += 1
                s.steps = 0
                s.query_steps = 0
                if s.tally_card_pickedEarly[c_2.design.index] == 0 and s.floor > 3:
                    s.to_observe_cardPower.append(1 if s.ending == ENDING_rung else 0)
                    s.to_observe_cardPower.append(slot)
                slot += 1
        for c_3 in s.every_card:
            s.steps = 0
            s.query_steps = 0
            if rule_draftable(s, c_3):
                s.steps = 0
                s.query_steps = 0
                if s.tally_card_picked[c_3.design.index] > 0:
                    s.to_observe_cardPower.append(s.tally_card_casts[c_3.design.index])
                    s.to_observe_cardPower.append(slot)
                slot += 1
        while len(s.to_observe_cardPower) > 0:
            observe(s, s.to_observe_cardPower.pop(), s.to_observe_cardPower.pop())
        while len(s.to_tabulate_cardPower) > 0:
            tabulate(s, s.to_tabulate_cardPower.pop(), s.to_tabulate_cardPower.pop())
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 13, s.run)


def study_cardPower(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_blindDraft(s)
            if s.order == ORDER_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.order, s.index0, s.index1)
        sample_cardPower(s)


def plan_oneCard(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", NAMES["scene"][scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    for branch in range(17):
        marks.append(["branch", NAMES["branch"][branch]])
    rows = []
    slot = 30
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "winsWithForge", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "forgeCasts", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows}


def sample_oneCard(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        counts = s.tally_card_picked[s.every_card[CARD_dropForge].design.index] > 0
        permille = (1 if s.ending == ENDING_rung else 0) if counts else 0
        s.steps = 0
        s.query_steps = 0
        counts_2 = s.tally_card_picked[s.every_card[CARD_dropForge].design.index] > 0
        mean = (
            s.tally_card_casts[s.every_card[CARD_dropForge].design.index]
            if counts_2
            else 0
        )
        if counts:
            observe(s, 30, permille)
        if counts_2:
            observe(s, 31, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 13, s.run)


def study_oneCard(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_blindDraft(s)
            if s.order == ORDER_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.order, s.index0, s.index1)
        sample_oneCard(s)


def plan_study(s, study):
    if study == STUDY_health:
        return plan_health(s)
    elif study == STUDY_cardPower:
        return plan_cardPower(s)
    elif study == STUDY_oneCard:
        return plan_oneCard(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_health:
        study_health(s, first, last)
    elif study == STUDY_cardPower:
        study_cardPower(s, first, last)
    elif study == STUDY_oneCard:
        study_oneCard(s, first, last)


def sample_study(s, study):
    if study == STUDY_health:
        sample_health(s)
    elif study == STUDY_cardPower:
        sample_cardPower(s)
    elif study == STUDY_oneCard:
        sample_oneCard(s)


def make_digest(s):
    s.steps = 0
    s.query_steps = 0
    if s.entry == ENTRY_combat:
        return {
            "asking": design_name(s.asking),
            "banked": s.banked,
            "discard": design_names(s.discard),
            "draw": design_names(s.draw),
            "enemies": design_names(s.enemies),
            "energy": s.energy,
            "hand": design_names(s.hand),
            "inPlay": design_names(s.inPlay),
            "paid": s.paid,
            "playedThisTurn": s.playedThisTurn,
            "powers": design_names(s.powers),
            "slain": design_names(s.slain),
            "spent": design_names(s.spent),
            "target": design_name(s.target),
            "turn": s.turn,
            "won": s.won,
        }
    return {
        "asking": design_name(s.asking),
        "banked": s.banked,
        "deck": design_names(s.deck),
        "discard": design_names(s.discard),
        "draw": design_names(s.draw),
        "ending": NAMES["ending"][s.ending],
        "enemies": design_names(s.enemies),
        "energy": s.energy,
        "floor": s.floor,
        "frustration": s.frustration,
        "gold": s.gold,
        "hand": design_names(s.hand),
        "here": NAMES["enum room"][s.here],
        "hero": design_name(s.hero),
        "inPlay": design_names(s.inPlay),
        "longestFight": s.longestFight,
        "offer": design_names(s.offer),
        "paid": s.paid,
        "party": design_names(s.party),
        "playedThisTurn": s.playedThisTurn,
        "powers": design_names(s.powers),
        "rejects": s.rejects,
        "relics": design_names(s.relics),
        "scrapped": s.scrapped,
        "shelf": design_names(s.shelf),
        "slain": design_names(s.slain),
        "spent": design_names(s.spent),
        "target": design_name(s.target),
        "turn": s.turn,
        "won": s.won,
    }


def make_status(s, deep):
    s.steps = 0
    s.query_steps = 0
    broken = []
    if s.broken_energyNotNegative:
        broken.append("energyNotNegative")
    if s.broken_nothingStranded:
        broken.append("nothingStranded")
    if s.broken_handFits:
        broken.append("handFits")
    frustration_per_loss = 0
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
                "limit": s.params.patience if deep else None,
                "charges": {
                    "heavyBlows": s.heavyBlows,
                    "deadHands": s.deadHands,
                    "poorRewards": s.poorRewards,
                    "misclicks": s.misclicks,
                    "relief": s.relief,
                },
                "perLoss": frustration_per_loss if deep else None,
            }
        ],
        "lines": s.lines,
        "ledger": s.ledger,
    }


def show_piece_fighter(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "kind": "fighter",
        "design": design_name(piece),
        "title": title_of(piece),
        "text": text_fighter(s, piece),
        "stats": {"baseHp": piece.design.baseHp, "blow": piece.design.blow},
        "fields": {
            "hp": piece.hp,
            "maxHp": piece.maxHp,
            "block": piece.block,
            "strength": piece.strength,
            "vulnerable": piece.vulnerable,
            "weak": piece.weak,
            "poison": piece.poison,
            "intent": NAMES["enum plan"][piece.intent],
            "intentHits": piece.intentHits,
        },
    }


def zone_label_fighter(s, zone):
    if zone is s.party:
        return "party"
    if zone is s.enemies:
        return "enemies"
    if zone is s.slain:
        return "slain"
    return "every fighter"


def zone_seat_fighter(s, zone):
    return None


def show_zone_fighter(s, zone, seat):
    pieces = None
    pieces = []
    for piece in zone:
        pieces.append(show_piece_fighter(s, piece))
    return {
        "name": zone_label_fighter(s, zone),
        "seat": zone_seat_fighter(s, zone),
        "size": len(zone),
        "pieces": pieces,
    }


def show_piece_card(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "kind": "card",
        "design": design_name(piece),
        "title": title_of(piece),
        "text": text_card(s, piece),
        "stats": {
            "type": NAMES["enum cardType"][piece.design.type],
            "tier": NAMES["enum rarity"][piece.design.tier],
            "count": piece.design.count,
            "cost": piece.design.cost,
            "costX": piece.design.costX,
            "aimed": piece.design.aimed,
            "area": piece.design.area,
            "exhausts": piece.design.exhausts,
            "retains": piece.design.retains,
            "playable": piece.design.playable,
            "damage": piece.design.damage,
            "hits": piece.design.hits,
            "block": piece.design.block,
            "amount": piece.design.amount,
            "damageUp": piece.design.damageUp,
            "blockUp": piece.design.blockUp,
            "amountUp": piece.design.amountUp,
            "rating": piece.design.rating,
            "appeal": piece.design.appeal,
        },
        "fields": {"up": piece.up, "stored": piece.stored},
    }


def zone_label_card(s, zone):
    if zone is s.deck:
        return "deck"
    if zone is s.offer:
        return "offer"
    if zone is s.draw:
        return "draw"
    if zone is s.hand:
        return "hand"
    if zone is s.discard:
        return "discard"
    if zone is s.spent:
        return "spent"
    if zone is s.inPlay:
        return "inPlay"
    if zone is s.powers:
        return "powers"
    return "every card"


def zone_seat_card(s, zone):
    return None


def sees_card(s, zone, seat):
    if zone is s.draw:
        return False
    return True


def show_zone_card(s, zone, seat):
    pieces = None
    if sees_card(s, zone, seat):
        pieces = []
        for piece in zone:
            pieces.append(show_piece_card(s, piece))
    return {
        "name": zone_label_card(s, zone),
        "seat": zone_seat_card(s, zone),
        "size": len(zone),
        "pieces": pieces,
    }


def show_piece_relic(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "kind": "relic",
        "design": design_name(piece),
        "title": title_of(piece),
        "text": text_relic(s, piece),
        "stats": {"amount": piece.design.amount},
        "fields": {"charge": piece.charge},
    }


def zone_label_relic(s, zone):
    if zone is s.relics:
        return "relics"
    if zone is s.shelf:
        return "shelf"
    return "every relic"


def zone_seat_relic(s, zone):
    return None


def show_zone_relic(s, zone, seat):
    pieces = None
    pieces = []
    for piece in zone:
        pieces.append(show_piece_relic(s, piece))
    return {
        "name": zone_label_relic(s, zone),
        "seat": zone_seat_relic(s, zone),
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
        s.query_steps = 0
        reason = refuse_play(s, c)
        if reason != REASON_notOffered:
            message = None
            s.steps = 0
            s.query_steps = 0
            if not c.design.playable:
                message = "That card cannot be played"
            elif not (c.design.cost <= s.energy):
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
    for c_index_2 in range(len(s.hand)):
        c_2 = s.hand[c_index_2]
        candidates += len(s.enemies)
        if candidates > 1000000:
            raise Fault("limit", "show_commands#2")
        for t_index in range(len(s.enemies)):
            t = s.enemies[t_index]
            s.steps = 0
            s.query_steps = 0
            reason_2 = refuse_aim(s, c_2, t)
            if reason_2 != REASON_notOffered:
                message_2 = None
                s.steps = 0
                s.query_steps = 0
                if not (c_2.design.cost <= s.energy):
                    message_2 = "Not enough energy"
                options.append(
                    {
                        "command": ORDER_aim,
                        "name": "aim",
                        "label": None,
                        "args": [
                            {
                                "zone": zone_label_card(s, s.hand),
                                "index": c_index_2,
                                "piece": show_piece_card(s, c_2),
                            },
                            {
                                "zone": zone_label_fighter(s, s.enemies),
                                "index": t_index,
                                "piece": show_piece_fighter(s, t),
                            },
                        ],
                        "indices": [c_index_2, t_index],
                        "reason": NAMES["reason"][reason_2],
                        "message": message_2,
                    }
                )
    candidates += len(s.hand)
    if candidates > 1000000:
        raise Fault("limit", "show_commands#3")
    for c_index_3 in range(len(s.hand)):
        c_3 = s.hand[c_index_3]
        s.steps = 0
        s.query_steps = 0
        reason_3 = refuse_answer(s, c_3)
        if reason_3 != REASON_notOffered:
            options.append(
                {
                    "command": ORDER_answer,
                    "name": "answer",
                    "label": "Choose a card for " + title_of(s.asking),
                    "args": [
                        {
                            "zone": zone_label_card(s, s.hand),
                            "index": c_index_3,
                            "piece": show_piece_card(s, c_3),
                        }
                    ],
                    "indices": [c_index_3],
                    "reason": NAMES["reason"][reason_3],
                    "message": None,
                }
            )
    s.steps = 0
    s.query_steps = 0
    reason_4 = refuse_endTurn(s)
    if reason_4 != REASON_notOffered:
        options.append(
            {
                "command": ORDER_endTurn,
                "name": "endTurn",
                "label": "End turn",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason_4],
                "message": None,
            }
        )


def show_choices_stairs(s, options):
    options.append(
        {
            "command": ORDER_stairs_delve,
            "name": "delve",
            "label": "Follow the scraping",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    s.steps = 0
    s.query_steps = 0
    reason = refuse_stairs_hunt(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": ORDER_stairs_hunt,
                "name": "hunt",
                "label": "Open the warm door",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason],
                "message": None,
            }
        )
    s.steps = 0
    s.query_steps = 0
    reason_2 = refuse_stairs_trade(s)
    if reason_2 != REASON_notOffered:
        options.append(
            {
                "command": ORDER_stairs_trade,
                "name": "trade",
                "label": "Visit the tinker",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason_2],
                "message": None,
            }
        )
    s.steps = 0
    s.query_steps = 0
    reason_3 = refuse_stairs_camp(s)
    if reason_3 != REASON_notOffered:
        options.append(
            {
                "command": ORDER_stairs_camp,
                "name": "camp",
                "label": "Sit by the embers",
                "args": [],
                "indices": [],
                "reason": NAMES["reason"][reason_3],
                "message": None,
            }
        )


def show_choices_spoils(s, options):
    candidates = 1
    candidates += len(s.offer)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_spoils#1")
    for c_index in range(len(s.offer)):
        c = s.offer[c_index]
        s.steps = 0
        s.query_steps = 0
        options.append(
            {
                "command": ORDER_spoils_take,
                "name": "take",
                "label": "Take " + title_of(c),
                "args": [
                    {
                        "zone": zone_label_card(s, s.offer),
                        "index": c_index,
                        "piece": show_piece_card(s, c),
                    }
                ],
                "indices": [c_index],
                "reason": None,
                "message": None,
            }
        )
    options.append(
        {
            "command": ORDER_spoils_skip,
            "name": "skip",
            "label": "Take nothing",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_shop(s, options):
    candidates = 1
    candidates += len(s.offer)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_shop#1")
    for c_index in range(len(s.offer)):
        c = s.offer[c_index]
        s.steps = 0
        s.query_steps = 0
        reason = refuse_shop_buy(s, c)
        message = None
        s.steps = 0
        s.query_steps = 0
        if not (s.gold >= rule_price(s, c)):
            message = "Not enough gold"
        options.append(
            {
                "command": ORDER_shop_buy,
                "name": "buy",
                "label": title_of(c) + ": " + str(rule_price(s, c)) + " gold",
                "args": [
                    {
                        "zone": zone_label_card(s, s.offer),
                        "index": c_index,
                        "piece": show_piece_card(s, c),
                    }
                ],
                "indices": [c_index],
                "reason": NAMES["reason"][reason],
                "message": message,
            }
        )
    candidates += len(s.shelf)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_shop#2")
    for r_index in range(len(s.shelf)):
        r = s.shelf[r_index]
        s.steps = 0
        s.query_steps = 0
        reason_2 = refuse_shop_buyRelic(s, r)
        message_2 = None
        s.steps = 0
        s.query_steps = 0
        if not (s.gold >= s.params.relicPrice):
            message_2 = "Not enough gold"
        options.append(
            {
                "command": ORDER_shop_buyRelic,
                "name": "buyRelic",
                "label": title_of(r) + ": " + str(s.params.relicPrice) + " gold",
                "args": [
                    {
                        "zone": zone_label_relic(s, s.shelf),
                        "index": r_index,
                        "piece": show_piece_relic(s, r),
                    }
                ],
                "indices": [r_index],
                "reason": NAMES["reason"][reason_2],
                "message": message_2,
            }
        )
    candidates += len(s.deck)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_shop#3")
    for c_index_2 in range(len(s.deck)):
        c_2 = s.deck[c_index_2]
        s.steps = 0
        s.query_steps = 0
        reason_3 = refuse_shop_scrap(s, c_2)
        if reason_3 != REASON_notOffered:
            message_3 = None
            s.steps = 0
            s.query_steps = 0
            if not (s.gold >= s.params.scrapPrice):
                message_3 = "Not enough gold"
            options.append(
                {
                    "command": ORDER_shop_scrap,
                    "name": "scrap",
                    "label": "Scrap "
                    + title_of(c_2)
                    + ": "
                    + str(s.params.scrapPrice)
                    + " gold",
                    "args": [
                        {
                            "zone": zone_label_card(s, s.deck),
                            "index": c_index_2,
                            "piece": show_piece_card(s, c_2),
                        }
                    ],
                    "indices": [c_index_2],
                    "reason": NAMES["reason"][reason_3],
                    "message": message_3,
                }
            )
    options.append(
        {
            "command": ORDER_shop_leave,
            "name": "leave",
            "label": "Move on",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_embers(s, options):
    candidates = 1
    options.append(
        {
            "command": ORDER_embers_sleep,
            "name": "sleep",
            "label": "Sleep",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )
    candidates += len(s.deck)
    if candidates > 1000000:
        raise Fault("limit", "show_choices_embers#1")
    for c_index in range(len(s.deck)):
        c = s.deck[c_index]
        s.steps = 0
        s.query_steps = 0
        reason = refuse_embers_temper(s, c)
        if reason != REASON_notOffered:
            options.append(
                {
                    "command": ORDER_embers_temper,
                    "name": "temper",
                    "label": "Upgrade " + title_of(c),
                    "args": [
                        {
                            "zone": zone_label_card(s, s.deck),
                            "index": c_index,
                            "piece": show_piece_card(s, c),
                        }
                    ],
                    "indices": [c_index],
                    "reason": NAMES["reason"][reason],
                    "message": None,
                }
            )


def make_view(s, seat):
    values = []
    pieces = []
    zones = []
    options = []
    s.steps = 0
    s.query_steps = 0
    if s.scene != 0 and not (s.phase == PHASE_FIGHT):
        values.append({"name": "floor", "value": s.floor, "maximum": None})
        values.append({"name": "gold", "value": s.gold, "maximum": None})
        values.append(
            {"name": "here", "value": NAMES["enum room"][s.here], "maximum": None}
        )
        values.append({"name": "scrapped", "value": s.scrapped, "maximum": None})
        pieces.append({"name": "hero", "piece": show_piece_fighter(s, s.hero)})
        values.append(
            {"name": "longestFight", "value": s.longestFight, "maximum": None}
        )
        zones.append(show_zone_fighter(s, s.party, seat))
        zones.append(show_zone_card(s, s.deck, seat))
        zones.append(show_zone_card(s, s.offer, seat))
        zones.append(show_zone_relic(s, s.relics, seat))
        zones.append(show_zone_relic(s, s.shelf, seat))
    else:
        pieces.append({"name": "hero", "piece": show_piece_fighter(s, s.hero)})
        values.append({"name": "energy", "value": s.energy, "maximum": None})
        zones.append(show_zone_fighter(s, s.enemies, seat))
        zones.append(show_zone_card(s, s.hand, seat))
        zones.append(show_zone_card(s, s.powers, seat))
        zones.append(show_zone_relic(s, s.relics, seat))
        zones.append(show_zone_card(s, s.draw, seat))
        zones.append(show_zone_card(s, s.discard, seat))
    s.steps = 0
    s.query_steps = 0
    list_legal(s)
    if s.phase == PHASE_FIGHT:
        show_commands(s, options)
    elif s.phase == PHASE_SCENE:
        if s.scene == SCENE_stairs:
            show_choices_stairs(s, options)
        elif s.scene == SCENE_spoils:
            show_choices_spoils(s, options)
        elif s.scene == SCENE_shop:
            show_choices_shop(s, options)
        elif s.scene == SCENE_embers:
            show_choices_embers(s, options)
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
    s.index1 = 0
    s.floor = 0
    s.gold = 0
    s.here = 0
    s.scrapped = False
    s.hero = None
    s.longestFight = 0
    s.turn = 0
    s.energy = 0
    s.playedThisTurn = 0
    s.banked = 0
    s.paid = 0
    s.target = None
    s.asking = None
    s.frustration = 0
    s.heavyBlows = 0
    s.deadHands = 0
    s.poorRewards = 0
    s.misclicks = 0
    s.relief = 0
    s.broken_energyNotNegative = False
    s.broken_nothingStranded = False
    s.broken_handFits = False
    s.before_rejects = 0
    s.before_heavyBlows = 0
    s.before_deadHands = 0
    s.before_poorRewards = 0
    s.before_misclicks = 0
    s.before_relief = 0
    s.start_frustration = 0
    s.options = []
    s.tally_card_casts = [0] * 32
    s.passed = []
    s.taken = [0] * 17
    s.tally_card_offered = [0] * 32
    s.tally_card_picked = [0] * 32
    s.tally_card_pickedEarly = [0] * 32
    s.to_observe_health = []
    s.to_tabulate_health = []
    s.to_observe_cardPower = []
    s.to_tabulate_cardPower = []


# The state.


class Params:
    __slots__ = [
        "pinned",
        "floors",
        "startHp",
        "startGold",
        "energyMax",
        "handSize",
        "handLimit",
        "turnLimit",
        "vulnerablePercent",
        "weakPercent",
        "hpPercentPerFloor",
        "restPercent",
        "scrapPrice",
        "relicPrice",
        "patience",
        "heavyBlow",
    ]


class Design_card:
    __slots__ = [
        "index",
        "name",
        "title",
        "type",
        "tier",
        "count",
        "cost",
        "costX",
        "aimed",
        "area",
        "exhausts",
        "retains",
        "playable",
        "damage",
        "hits",
        "block",
        "amount",
        "damageUp",
        "blockUp",
        "amountUp",
        "rating",
        "appeal",
    ]


class Piece_card:
    __slots__ = ["design", "zone", "up", "stored"]

    def clone(self, zone):
        piece = Piece_card()
        piece.design = self.design
        piece.zone = zone
        piece.up = self.up
        piece.stored = self.stored
        return piece


class Design_fighter:
    __slots__ = ["index", "name", "title", "baseHp", "blow"]


class Piece_fighter:
    __slots__ = [
        "design",
        "zone",
        "hp",
        "maxHp",
        "block",
        "strength",
        "vulnerable",
        "weak",
        "poison",
        "intent",
        "intentHits",
    ]

    def clone(self, zone):
        piece = Piece_fighter()
        piece.design = self.design
        piece.zone = zone
        piece.hp = self.hp
        piece.maxHp = self.maxHp
        piece.block = self.block
        piece.strength = self.strength
        piece.vulnerable = self.vulnerable
        piece.weak = self.weak
        piece.poison = self.poison
        piece.intent = self.intent
        piece.intentHits = self.intentHits
        return piece


class Design_relic:
    __slots__ = ["index", "name", "title", "amount"]


class Piece_relic:
    __slots__ = ["design", "zone", "charge"]

    def clone(self, zone):
        piece = Piece_relic()
        piece.design = self.design
        piece.zone = zone
        piece.charge = self.charge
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
        "index1",
        "floor",
        "gold",
        "here",
        "scrapped",
        "hero",
        "longestFight",
        "turn",
        "energy",
        "playedThisTurn",
        "banked",
        "paid",
        "target",
        "asking",
        "frustration",
        "heavyBlows",
        "deadHands",
        "poorRewards",
        "misclicks",
        "relief",
        "broken_energyNotNegative",
        "broken_nothingStranded",
        "broken_handFits",
        "before_rejects",
        "before_heavyBlows",
        "before_deadHands",
        "before_poorRewards",
        "before_misclicks",
        "before_relief",
        "start_frustration",
        "options",
        "tally_card_casts",
        "passed",
        "taken",
        "tally_card_offered",
        "tally_card_picked",
        "tally_card_pickedEarly",
        "to_observe_health",
        "to_tabulate_health",
        "to_observe_cardPower",
        "to_tabulate_cardPower",
        "party",
        "deck",
        "offer",
        "relics",
        "shelf",
        "draw",
        "hand",
        "discard",
        "spent",
        "inPlay",
        "powers",
        "enemies",
        "slain",
        "every_card",
        "every_fighter",
        "every_relic",
    ]


# fmt: off
BRANCH_stairs_toBell = 0
BRANCH_stairs_delve = 1
BRANCH_stairs_hunt = 2
BRANCH_stairs_trade = 3
BRANCH_stairs_camp = 4
BRANCH_brawl_won = 5
BRANCH_brawl_lost = 6
BRANCH_belfry_won = 7
BRANCH_belfry_lost = 8
BRANCH_spoils_take = 9
BRANCH_spoils_skip = 10
BRANCH_shop_buy = 11
BRANCH_shop_buyRelic = 12
BRANCH_shop_scrap = 13
BRANCH_shop_leave = 14
BRANCH_embers_sleep = 15
BRANCH_embers_temper = 16
CARD_mallet = 0
CARD_hairline = 1
CARD_planish = 2
CARD_slagSpray = 3
CARD_dropForge = 4
CARD_brineQuench = 5
CARD_knuckleRap = 6
CARD_hastyCast = 7
CARD_flywheel = 8
CARD_slowChisel = 9
CARD_clapper = 10
CARD_lastPour = 11
CARD_rivet = 12
CARD_apron = 13
CARD_sandMould = 14
CARD_spareTongs = 15
CARD_sortScrap = 16
CARD_rivetBox = 17
CARD_verdigris = 18
CARD_leadFumes = 19
CARD_bellows = 20
CARD_meltDown = 21
CARD_anneal = 22
CARD_rummage = 23
CARD_nightShift = 24
CARD_bloom = 25
CARD_dross = 26
CARD_callus = 27
CARD_ashGlaze = 28
CARD_taintedOil = 29
CARD_risingHeat = 30
CARD_carillon = 31
CARDTYPE_attack = 0
CARDTYPE_power = 2
ENDING_rung = 1
ENDING_drowned = 2
ENDING_frustration = 3
ENTRY_combat = 0
ENTRY_descent = 1
FIGHTER_founder = 0
FIGHTER_slagling = 1
FIGHTER_rustHound = 2
FIGHTER_kilnWidow = 3
FIGHTER_sunkenBell = 4
NO_REASON = 0
NO_SCENE = 0
NO_TEST = 0
ORDER_NOTHING = 0
ORDER_MALFORMED = 2
ORDER_CONCEDE = 3
ORDER_play = 4
ORDER_aim = 5
ORDER_answer = 6
ORDER_endTurn = 7
ORDER_stairs_delve = 8
ORDER_stairs_hunt = 9
ORDER_stairs_trade = 10
ORDER_stairs_camp = 11
ORDER_spoils_take = 12
ORDER_spoils_skip = 13
ORDER_shop_buy = 14
ORDER_shop_buyRelic = 15
ORDER_shop_scrap = 16
ORDER_shop_leave = 17
ORDER_embers_sleep = 18
ORDER_embers_temper = 19
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_BLOCKED = 3
PLAN_hitting = 0
PLAN_bracing = 1
PLAN_hexing = 2
PLAN_calling = 3
POLICY_greedy = 0
POLICY_blindDraft = 1
POLICY_random = 2
RARITY_starter = 0
RARITY_common = 1
RARITY_uncommon = 2
RARITY_rare = 3
RARITY_token = 4
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
REASON_unplayable = 4
REASON_noEnergy = 5
REASON_tooPoor = 6
RELIC_tuningFork = 0
RELIC_punchClock = 1
RELIC_riddle = 2
RELIC_ladle = 3
ROOM_plain = 0
ROOM_elite = 1
ROOM_boss = 2
SCENE_stairs = 1
SCENE_brawl = 2
SCENE_belfry = 3
SCENE_spoils = 4
SCENE_shop = 5
SCENE_embers = 6
SCENE_rung = 7
SCENE_drowned = 8
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STREAM_FLAVOUR = 3
STUDY_health = 0
STUDY_cardPower = 1
STUDY_oneCard = 2
TEST_discardMidEffect = 1

MAX_INT = 1000000000000
MAX_SEED = 4294967295
MAX_PIECES = 4096
MAX_STEPS = 100000
INDEX_CAP = 1000000000
DEFAULT_ENTRY = "descent"
MINSTD = False
ARITY = 2
CLASSES = [
    (Design_card, Piece_card),
    (Design_fighter, Piece_fighter),
    (Design_relic, Piece_relic),
]
NAMES = {
    "phase": ["fight", "scene", "over", "blocked", "fault"],
    "reason": [None, "unknownCommand", "badIndex", "notOffered", "unplayable", "noEnergy", "tooPoor"],
    "entry": ["combat", "descent"],
    "scene": [None, "stairs", "brawl", "belfry", "spoils", "shop", "embers", "rung", "drowned"],
    "ending": [None, "rung", "drowned", "frustration"],
    "branch": ["stairs.toBell", "stairs.delve", "stairs.hunt", "stairs.trade", "stairs.camp", "brawl.won", "brawl.lost", "belfry.won", "belfry.lost", "spoils.take", "spoils.skip", "shop.buy", "shop.buyRelic", "shop.scrap", "shop.leave", "embers.sleep", "embers.temper"],
    "policy": ["greedy", "blindDraft", "random"],
    "words": [None],
    "study": ["health", "cardPower", "oneCard"],
    "study entry": ["descent", "descent", "descent"],
    "test": [None, "discardMidEffect"],
    "loop": [],
    "seat": [],
    "enum cardType": ["attack", "skill", "power", "junk"],
    "enum rarity": ["starter", "common", "uncommon", "rare", "token"],
    "enum plan": ["hitting", "bracing", "hexing", "calling"],
    "enum room": ["plain", "elite", "boss"],
    "kind card": ["mallet", "hairline", "planish", "slagSpray", "dropForge", "brineQuench", "knuckleRap", "hastyCast", "flywheel", "slowChisel", "clapper", "lastPour", "rivet", "apron", "sandMould", "spareTongs", "sortScrap", "rivetBox", "verdigris", "leadFumes", "bellows", "meltDown", "anneal", "rummage", "nightShift", "bloom", "dross", "callus", "ashGlaze", "taintedOil", "risingHeat", "carillon"],
    "kind fighter": ["founder", "slagling", "rustHound", "kilnWidow", "sunkenBell"],
    "kind relic": ["tuningFork", "punchClock", "riddle", "ladle"],
}
# name, attribute, coding
PARAMS = [
    ["params.floors", "floors", "int"],
    ["params.startHp", "startHp", "int"],
    ["params.startGold", "startGold", "int"],
    ["params.energyMax", "energyMax", "int"],
    ["params.handSize", "handSize", "int"],
    ["params.handLimit", "handLimit", "int"],
    ["params.turnLimit", "turnLimit", "int"],
    ["params.vulnerablePercent", "vulnerablePercent", "int"],
    ["params.weakPercent", "weakPercent", "int"],
    ["params.hpPercentPerFloor", "hpPercentPerFloor", "int"],
    ["params.restPercent", "restPercent", "int"],
    ["params.scrapPrice", "scrapPrice", "int"],
    ["params.relicPrice", "relicPrice", "int"],
    ["params.patience", "patience", "int"],
    ["params.heavyBlow", "heavyBlow", "int"],
]
# name, attribute of `every`, whether its designs are tunable
KINDS = [
    ["card", "every_card", True],
    ["fighter", "every_fighter", True],
    ["relic", "every_relic", True],
]
# kind, whether it is a stat, name, attribute, coding, default
MEMBERS = [
    ["card", True, "type", "type", "enum cardType", "skill"],
    ["card", True, "tier", "tier", "enum rarity", "common"],
    ["card", True, "count", "count", "int", 0],
    ["card", True, "cost", "cost", "int", 1],
    ["card", True, "costX", "costX", "bool", False],
    ["card", True, "aimed", "aimed", "bool", False],
    ["card", True, "area", "area", "bool", False],
    ["card", True, "exhausts", "exhausts", "bool", False],
    ["card", True, "retains", "retains", "bool", False],
    ["card", True, "playable", "playable", "bool", True],
    ["card", True, "damage", "damage", "int", 0],
    ["card", True, "hits", "hits", "int", 1],
    ["card", True, "block", "block", "int", 0],
    ["card", True, "amount", "amount", "int", 0],
    ["card", True, "damageUp", "damageUp", "int", 0],
    ["card", True, "blockUp", "blockUp", "int", 0],
    ["card", True, "amountUp", "amountUp", "int", 0],
    ["card", True, "rating", "rating", "int", 0],
    ["card", True, "appeal", "appeal", "int", 15],
    ["card", False, "up", "up", "int", 0],
    ["card", False, "stored", "stored", "int", 0],
    ["fighter", True, "baseHp", "baseHp", "int", 0],
    ["fighter", True, "blow", "blow", "int", 0],
    ["fighter", False, "hp", "hp", "int", 0],
    ["fighter", False, "maxHp", "maxHp", "int", 0],
    ["fighter", False, "block", "block", "int", 0],
    ["fighter", False, "strength", "strength", "int", 0],
    ["fighter", False, "vulnerable", "vulnerable", "int", 0],
    ["fighter", False, "weak", "weak", "int", 0],
    ["fighter", False, "poison", "poison", "int", 0],
    ["fighter", False, "intent", "intent", "enum plan", "hitting"],
    ["fighter", False, "intentHits", "intentHits", "int", 1],
    ["relic", True, "amount", "amount", "int", 0],
    ["relic", False, "charge", "charge", "int", 0],
]
# kind, name, title
DESIGNS = [
    ["card", "mallet", "Mallet"],
    ["card", "hairline", "Hairline Crack"],
    ["card", "planish", "Planish"],
    ["card", "slagSpray", "Slag Spray"],
    ["card", "dropForge", "Drop Forge"],
    ["card", "brineQuench", "Brine Quench"],
    ["card", "knuckleRap", "Knuckle Rap"],
    ["card", "hastyCast", "Hasty Cast"],
    ["card", "flywheel", "Flywheel"],
    ["card", "slowChisel", "Slow Chisel"],
    ["card", "clapper", "Clapper"],
    ["card", "lastPour", "Last Pour"],
    ["card", "rivet", "Rivet"],
    ["card", "apron", "Leather Apron"],
    ["card", "sandMould", "Sand Mould"],
    ["card", "spareTongs", "Spare Tongs"],
    ["card", "sortScrap", "Sort the Scrap"],
    ["card", "rivetBox", "Box of Rivets"],
    ["card", "verdigris", "Verdigris"],
    ["card", "leadFumes", "Lead Fumes"],
    ["card", "bellows", "Bellows"],
    ["card", "meltDown", "Melt Down"],
    ["card", "anneal", "Anneal"],
    ["card", "rummage", "Rummage"],
    ["card", "nightShift", "Night Shift"],
    ["card", "bloom", "Green Bloom"],
    ["card", "dross", "Dross"],
    ["card", "callus", "Callus"],
    ["card", "ashGlaze", "Ash Glaze"],
    ["card", "taintedOil", "Tainted Oil"],
    ["card", "risingHeat", "Rising Heat"],
    ["card", "carillon", "Carillon"],
    ["fighter", "founder", "The Founder"],
    ["fighter", "slagling", "Slagling"],
    ["fighter", "rustHound", "Rust Hound"],
    ["fighter", "kilnWidow", "Kiln Widow"],
    ["fighter", "sunkenBell", "The Sunken Bell"],
    ["relic", "tuningFork", "Tuning Fork"],
    ["relic", "punchClock", "Punch Clock"],
    ["relic", "riddle", "Foundry Sieve"],
    ["relic", "ladle", "Dented Ladle"],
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
    ["index1", "int", None, None],
    ["floor", "int", "state", "floor"],
    ["gold", "int", "state", "gold"],
    ["here", "enum room", "state", "here"],
    ["scrapped", "bool", "state", "scrapped"],
    ["hero", "piece fighter", "state", "hero"],
    ["longestFight", "int", "state", "longestFight"],
    ["turn", "int", "state", "turn"],
    ["energy", "int", "state", "energy"],
    ["playedThisTurn", "int", "state", "playedThisTurn"],
    ["banked", "int", "state", "banked"],
    ["paid", "int", "state", "paid"],
    ["target", "piece fighter", "state", "target"],
    ["asking", "piece card", "state", "asking"],
    ["frustration", "int", "channels", "frustration"],
    ["heavyBlows", "int", "channels", "heavyBlows"],
    ["deadHands", "int", "channels", "deadHands"],
    ["poorRewards", "int", "channels", "poorRewards"],
    ["misclicks", "int", "channels", "misclicks"],
    ["relief", "int", "channels", "relief"],
    ["broken_energyNotNegative", "bool", "broken", "energyNotNegative"],
    ["broken_nothingStranded", "bool", "broken", "nothingStranded"],
    ["broken_handFits", "bool", "broken", "handFits"],
    ["before_rejects", "int", "beforeFight", "rejects"],
    ["before_heavyBlows", "int", "beforeFight", "heavyBlows"],
    ["before_deadHands", "int", "beforeFight", "deadHands"],
    ["before_poorRewards", "int", "beforeFight", "poorRewards"],
    ["before_misclicks", "int", "beforeFight", "misclicks"],
    ["before_relief", "int", "beforeFight", "relief"],
    ["start_frustration", "int", "channelStarts", "frustration"],
]
# attribute, size, whether it is a stack, names, section and key in a save
ARRAYS = [
    ["options", 3000000, True, None, None, None],
    ["tally_card_casts", 32, False, "kind card", "tallies", "card.casts"],
    ["passed", 4096, True, None, None, None],
    ["taken", 17, False, None, None, None],
    ["tally_card_offered", 32, False, "kind card", "tallies", "card.offered"],
    ["tally_card_picked", 32, False, "kind card", "tallies", "card.picked"],
    ["tally_card_pickedEarly", 32, False, "kind card", "tallies", "card.pickedEarly"],
    ["to_observe_health", 200144, True, None, None, None],
    ["to_tabulate_health", 200144, True, None, None, None],
    ["to_observe_cardPower", 258, True, None, None, None],
    ["to_tabulate_cardPower", 258, True, None, None, None],
]
# attribute, kind, name in a save
ZONES = [
    ["party", "fighter", "party"],
    ["deck", "card", "deck"],
    ["offer", "card", "offer"],
    ["relics", "relic", "relics"],
    ["shelf", "relic", "shelf"],
    ["draw", "card", "draw"],
    ["hand", "card", "hand"],
    ["discard", "card", "discard"],
    ["spent", "card", "spent"],
    ["inPlay", "card", "inPlay"],
    ["powers", "card", "powers"],
    ["enemies", "fighter", "enemies"],
    ["slain", "fighter", "slain"],
]
# name, short name, number of indices, scene (0 in a fight)
COMMANDS = [
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["", None, 0, -1],
    ["concede", None, 0, 0],
    ["play", "p", 1, 0],
    ["aim", "a", 2, 0],
    ["answer", "c", 1, 0],
    ["endTurn", "e", 0, 0],
    ["delve", None, 0, 1],
    ["hunt", None, 0, 1],
    ["trade", None, 0, 1],
    ["camp", None, 0, 1],
    ["take", None, 1, 4],
    ["skip", None, 0, 4],
    ["buy", None, 1, 5],
    ["buyRelic", None, 1, 5],
    ["scrap", None, 1, 5],
    ["leave", None, 0, 5],
    ["sleep", None, 0, 6],
    ["temper", None, 1, 6],
]
# file, site, line
SITES = {"deckbuilder.ash": {"rule_blk": 63, "rule_blk#1": 63, "rule_blk#2": 63, "rule_blk#3": 63, "rule_blk#4": 63, "rule_blk#5": 63, "rule_blk#6": 63, "rule_amt": 64, "rule_amt#1": 64, "rule_amt#2": 64, "rule_amt#3": 64, "rule_amt#4": 64, "rule_amt#5": 64, "rule_amt#6": 64, "rule_price": 65, "rule_price#1": 65, "rule_price_nth#1": 65, "rule_draftable": 66, "rule_draftable#1": 66, "rule_draftable#2": 66, "rule_draftable#3": 66, "rule_begin": 404, "rule_begin#1": 404, "rule_begin#2": 405, "rule_begin#3": 405, "rule_begin#4": 406, "rule_begin#5": 408, "rule_begin#6": 409, "rule_begin#7": 409, "rule_begin#8": 410, "rule_begin#9": 411, "rule_begin#10": 411, "rule_begin#11": 412, "rule_begin#12": 412, "rule_begin#13": 413, "rule_begin#14": 414, "rule_begin#15": 414, "rule_begin#16": 414, "rule_begin#17": 417, "rule_finish": 421, "rule_finish#1": 421, "rule_finish#2": 422, "rule_finish#3": 423, "rule_finish#4": 424, "rule_finish#5": 424, "rule_finish#6": 424, "rule_finish#7": 424, "rule_ask": 428, "rule_ask#1": 428, "rule_burn": 430, "rule_burn#1": 430, "rule_burn#2": 430, "rule_burn#3": 430, "rule_conjure": 432, "rule_conjure#1": 432, "rule_conjure#2": 433, "rule_conjure#3": 434, "rule_drawCards": 438, "rule_drawCards#1": 438, "rule_drawCards#2": 439, "rule_drawCards#3": 443, "rule_drawCards#4": 445, "rule_drawCards#5": 445, "rule_startTurn": 449, "rule_startTurn#1": 449, "rule_startTurn#2": 450, "rule_startTurn#3": 452, "rule_startTurn#4": 453, "rule_startTurn#5": 455, "rule_startTurn#6": 457, "rule_spawn": 460, "rule_spawn#1": 460, "rule_spawn#2": 461, "rule_spawn#3": 462, "rule_spawn#4": 462, "rule_spawn#5": 462, "rule_spawn#6": 462, "rule_spawn#7": 462, "rule_spawn#8": 462, "rule_spawn#9": 463, "rule_intend": 466, "rule_intend#1": 466, "rule_intend#2": 466, "rule_intend#3": 466, "rule_scaled": 469, "rule_scaled#1": 469, "rule_scaled#2": 470, "rule_scaled#3": 471, "rule_scaled#4": 472, "rule_scaled#5": 472, "rule_scaled#6": 472, "rule_scaled#7": 472, "rule_strike": 475, "rule_strike#1": 475, "rule_batter": 478, "rule_batter#1": 478, "rule_batter#2": 479, "rule_batter#3": 480, "rule_batter#4": 480, "rule_batter#5": 481, "rule_wound": 485, "rule_wound#1": 485, "rule_wound#2": 486, "rule_wound#3": 487, "rule_wound#4": 487, "rule_wound#5": 487, "rule_wound#6": 488, "rule_wound#7": 489, "rule_wound#8": 490, "rule_heal": 494, "rule_heal#1": 494, "rule_heal#2": 494, "rule_heal#3": 494, "rule_heal#4": 494, "rule_heal#5": 494, "rule_heal#6": 494, "rule_fester": 495, "rule_fester#1": 495, "rule_fester#2": 495, "rule_fester#3": 495, "rule_fester#4": 495, "rule_fester#5": 495, "rule_fade": 496, "rule_fade#1": 496, "rule_fade#2": 496, "rule_fade#3": 496, "rule_fade#4": 496, "rule_fade#5": 496, "rule_fade#6": 496, "rule_fade#7": 496, "rule_stock": 501, "rule_stock#1": 501, "rule_stock#2": 502, "rule_stock#3": 502, "rule_stock#4": 503, "rule_stock#5": 505, "rule_stock_pick_any#1": 506, "rule_stock#6": 507, "rule_unownedRelic": 511, "rule_unownedRelic#1": 511, "rule_unownedRelic_pick_any#1": 511, "rule_threat": 574, "rule_threat#1": 574, "rule_threat_sum#1": 575, "rule_threat_sum#2": 575, "rule_worth": 579, "rule_worth#1": 579, "rule_worth#2": 580, "rule_worth#3": 580, "rule_worth_sum#1": 581, "rule_worth_sum#2": 581, "rule_worth_sum#3": 582, "rule_worth_sum#4": 582, "rule_worth_sum#5": 582, "rule_worth_sum#6": 581, "rule_worth#4": 583, "rule_worth#5": 583, "rule_worth#6": 583, "rule_worth#7": 584, "rule_worth#8": 584, "rule_worth#9": 584, "rule_worth#10": 584, "rule_worth#11": 585, "rule_worth#12": 585, "rule_worth#13": 586, "rule_worth#14": 586, "rule_worth#15": 586, "rule_worth#16": 586, "rule_worth#17": 586, "rule_worth#18": 586, "rule_worth#19": 586, "rule_worth#20": 586, "rule_worth#21": 586, "rule_worth#22": 586, "hook_card_power#1": 30, "hook_clapper_power": 120, "hook_clapper_power#1": 120, "hook_clapper_power#2": 120, "hook_clapper_power#3": 120, "hook_clapper_power#4": 120, "hook_card_power#2": 30, "hook_card_power#3": 30, "hook_card_power#4": 30, "hook_card_times": 31, "hook_card_times#1": 31, "hook_card_play#1": 32, "hook_hairline_play": 77, "hook_hairline_play#1": 77, "hook_hairline_play#2": 77, "hook_brineQuench_play": 94, "hook_brineQuench_play#1": 94, "hook_brineQuench_play#2": 94, "hook_knuckleRap_play": 99, "hook_knuckleRap_play#1": 99, "hook_knuckleRap_play#2": 99, "hook_hastyCast_play": 104, "hook_hastyCast_play#1": 104, "hook_slowChisel_play": 115, "hook_slowChisel_play#1": 115, "hook_lastPour_play": 126, "hook_lastPour_play#1": 126, "hook_sortScrap_play": 150, "hook_rivetBox_play": 156, "hook_rivetBox_play#1": 156, "hook_rivetBox_play#2": 156, "hook_verdigris_play": 161, "hook_verdigris_play#1": 161, "hook_verdigris_play#2": 161, "hook_leadFumes_play": 166, "hook_leadFumes_play#1": 166, "hook_leadFumes_play#2": 166, "hook_leadFumes_play#3": 166, "hook_leadFumes_play#4": 166, "hook_leadFumes_play#5": 166, "hook_bellows_play": 171, "hook_bellows_play#1": 171, "hook_meltDown_play": 176, "hook_anneal_play": 182, "hook_rummage_play": 188, "hook_rummage_play#1": 188, "hook_nightShift_play": 193, "hook_nightShift_play#1": 193, "hook_bloom_play": 198, "hook_bloom_play#1": 198, "hook_bloom_play#2": 198, "hook_bloom_play#3": 198, "hook_bloom_play#4": 198, "hook_callus_play": 210, "hook_callus_play#1": 210, "hook_callus_play#2": 210, "hook_card_chosen#1": 33, "hook_sortScrap_chosen": 151, "hook_sortScrap_chosen#1": 151, "hook_sortScrap_chosen#2": 151, "hook_sortScrap_chosen#3": 151, "hook_sortScrap_chosen#4": 151, "hook_sortScrap_chosen#5": 151, "hook_meltDown_chosen": 177, "hook_meltDown_chosen#1": 177, "hook_anneal_chosen": 183, "hook_anneal_chosen#1": 183, "hook_card_kept#1": 34, "hook_slowChisel_kept": 114, "hook_slowChisel_kept#1": 114, "hook_slowChisel_kept#2": 114, "hook_card_turnStart#1": 37, "hook_risingHeat_turnStart": 225, "hook_risingHeat_turnStart#1": 225, "hook_risingHeat_turnStart#2": 225, "hook_card_cardPlayed#1": 38, "hook_taintedOil_cardPlayed": 220, "hook_taintedOil_cardPlayed#1": 220, "hook_taintedOil_cardPlayed#2": 220, "hook_taintedOil_cardPlayed#3": 220, "hook_taintedOil_cardPlayed#4": 220, "hook_carillon_cardPlayed": 230, "hook_carillon_cardPlayed#1": 230, "hook_card_cardExhausted#1": 39, "hook_ashGlaze_cardExhausted": 215, "hook_ashGlaze_cardExhausted#1": 215, "hook_ashGlaze_cardExhausted#2": 215, "text_card#1": 19, "text_mallet": 72, "text_hairline": 76, "text_planish": 81, "text_slagSpray": 85, "text_dropForge": 89, "text_brineQuench": 93, "text_knuckleRap": 98, "text_hastyCast": 103, "text_flywheel": 108, "text_slowChisel": 113, "text_clapper": 119, "text_lastPour": 125, "text_rivet": 130, "text_apron": 137, "text_sandMould": 141, "text_spareTongs": 145, "text_sortScrap": 149, "text_rivetBox": 155, "text_verdigris": 160, "text_leadFumes": 165, "text_bellows": 170, "text_meltDown": 175, "text_anneal": 181, "text_rummage": 187, "text_nightShift": 192, "text_bloom": 197, "text_dross": 202, "text_callus": 209, "text_ashGlaze": 214, "text_taintedOil": 219, "text_risingHeat": 224, "text_carillon": 229, "hook_fighter_think#1": 50, "hook_slagling_think": 266, "hook_slagling_think#1": 266, "hook_rustHound_think": 273, "hook_kilnWidow_think": 280, "hook_sunkenBell_think": 287, "hook_sunkenBell_think#1": 288, "hook_sunkenBell_think_nth#1": 289, "hook_fighter_special#1": 51, "hook_slagling_special": 267, "hook_slagling_special#1": 267, "hook_rustHound_special": 274, "hook_rustHound_special#1": 274, "hook_rustHound_special#2": 274, "hook_rustHound_special#3": 274, "hook_rustHound_special#4": 274, "hook_kilnWidow_special": 281, "hook_kilnWidow_special#1": 281, "hook_kilnWidow_special#2": 281, "hook_kilnWidow_special#3": 281, "hook_kilnWidow_special#4": 281, "hook_sunkenBell_special": 291, "hook_sunkenBell_special#1": 292, "hook_sunkenBell_special#2": 292, "text_fighter": 47, "text_fighter#1": 47, "hook_relic_fightStart#1": 57, "hook_tuningFork_fightStart": 238, "hook_tuningFork_fightStart#1": 238, "hook_tuningFork_fightStart#2": 238, "hook_relic_cardPlayed#1": 58, "hook_punchClock_cardPlayed": 243, "hook_punchClock_cardPlayed#1": 244, "hook_punchClock_cardPlayed#2": 244, "hook_punchClock_cardPlayed#3": 245, "hook_punchClock_cardPlayed#4": 245, "hook_relic_reshuffled#1": 59, "hook_riddle_reshuffled": 251, "hook_riddle_reshuffled#1": 251, "hook_riddle_reshuffled#2": 251, "hook_relic_enemyDied#1": 60, "hook_ladle_enemyDied": 256, "text_relic#1": 54, "text_tuningFork": 237, "text_punchClock": 242, "text_riddle": 250, "text_ladle": 255, "setup_combat#1": 350, "setup_combat#2": 350, "setup_combat#3": 350, "setup_combat#4": 350, "setup_combat#5": 351, "setup_combat#6": 354, "setup_combat#7": 354, "setup_combat#8": 356, "setup_combat#9": 356, "setup_combat#10": 360, "refuse_play": 364, "command_play": 364, "refuse_aim": 369, "command_aim": 369, "refuse_answer": 373, "command_answer": 373, "command_answer#1": 376, "refuse_endTurn": 379, "command_endTurn": 379, "command_endTurn#1": 381, "command_endTurn#2": 381, "command_endTurn#3": 383, "command_endTurn#4": 383, "command_endTurn#5": 384, "command_endTurn#6": 387, "command_endTurn#7": 391, "invariant_energyNotNegative": 397, "invariant_nothingStranded": 398, "invariant_handFits": 399, "judge#1": 394, "judge#2": 395, "emit_win#1": 327, "emit_reject#1": 326, "emit_wounded#1": 323, "emit_deadHand#1": 324, "emit_poorReward#1": 325, "scene_stairs": 514, "scene_stairs#1": 514, "scene_stairs#2": 515, "scene_stairs#3": 516, "choice_stairs_delve": 518, "refuse_stairs_hunt": 519, "choice_stairs_hunt": 519, "refuse_stairs_trade": 520, "choice_stairs_trade": 520, "refuse_stairs_camp": 521, "choice_stairs_camp": 521, "scene_brawl": 523, "scene_brawl#1": 523, "scene_brawl#2": 523, "outcome_brawl": 523, "wait_brawl": 523, "scene_belfry": 524, "scene_belfry#1": 524, "scene_belfry#2": 524, "outcome_belfry": 524, "wait_belfry": 524, "scene_spoils": 526, "scene_spoils#1": 526, "scene_spoils#2": 527, "scene_spoils#3": 527, "scene_spoils#4": 530, "scene_spoils#5": 533, "scene_spoils#6": 533, "choice_spoils_take": 534, "choice_spoils_take#1": 535, "choice_spoils_take#2": 536, "choice_spoils_take#3": 537, "choice_spoils_skip": 539, "scene_shop": 542, "scene_shop#1": 542, "scene_shop#2": 545, "scene_shop#3": 545, "scene_shop#4": 547, "refuse_shop_buy": 548, "choice_shop_buy": 548, "choice_shop_buy#1": 550, "choice_shop_buy#2": 550, "refuse_shop_buyRelic": 552, "choice_shop_buyRelic": 552, "choice_shop_buyRelic#1": 554, "choice_shop_buyRelic#2": 554, "refuse_shop_scrap": 556, "choice_shop_scrap": 556, "choice_shop_scrap#1": 558, "choice_shop_scrap#2": 558, "choice_shop_leave": 560, "scene_embers": 563, "scene_embers#1": 563, "choice_embers_sleep": 564, "choice_embers_sleep#1": 564, "choice_embers_sleep#2": 564, "refuse_embers_temper": 565, "choice_embers_temper": 565, "choice_embers_temper#1": 565, "scene_rung": 568, "scene_rung#1": 568, "wait_rung": 568, "scene_drowned": 569, "scene_drowned#1": 569, "wait_drowned": 569, "setup#1": 310, "setup#2": 311, "setup#3": 311, "setup#4": 312, "setup#5": 312, "setup#6": 312, "dispatch#1": 332, "dispatch#2": 513, "score_greedy_play": 589, "score_greedy_aim": 589, "score_greedy_answer": 589, "score_greedy_answer#1": 592, "score_greedy_answer#2": 592, "score_greedy_endTurn": 589, "score_greedy_stairs_delve": 589, "score_greedy_stairs_hunt": 589, "score_greedy_stairs_hunt#1": 595, "score_greedy_stairs_hunt#2": 595, "score_greedy_stairs_hunt#3": 595, "score_greedy_stairs_hunt#4": 595, "score_greedy_stairs_trade": 589, "score_greedy_stairs_camp": 589, "score_greedy_spoils_take": 589, "score_greedy_spoils_take#1": 598, "score_greedy_spoils_take#2": 598, "score_greedy_spoils_take#3": 598, "score_greedy_spoils_take#4": 598, "score_greedy_spoils_skip": 589, "score_greedy_shop_buy": 589, "score_greedy_shop_buy#1": 600, "score_greedy_shop_buyRelic": 589, "score_greedy_shop_scrap": 589, "score_greedy_shop_leave": 589, "score_greedy_embers_sleep": 589, "score_greedy_embers_sleep#1": 604, "score_greedy_embers_sleep#2": 604, "score_greedy_embers_sleep#3": 604, "score_greedy_embers_temper": 589, "score_greedy_embers_temper#1": 605, "score_blindDraft_play": 609, "score_blindDraft_aim": 609, "score_blindDraft_answer": 609, "score_blindDraft_answer#1": 592, "score_blindDraft_answer#2": 592, "score_blindDraft_endTurn": 609, "score_blindDraft_stairs_delve": 609, "score_blindDraft_stairs_hunt": 609, "score_blindDraft_stairs_hunt#1": 595, "score_blindDraft_stairs_hunt#2": 595, "score_blindDraft_stairs_hunt#3": 595, "score_blindDraft_stairs_hunt#4": 595, "score_blindDraft_stairs_trade": 609, "score_blindDraft_stairs_camp": 609, "score_blindDraft_spoils_take": 609, "score_blindDraft_spoils_take#1": 610, "score_blindDraft_spoils_skip": 609, "score_blindDraft_shop_buy": 609, "score_blindDraft_shop_buy#1": 600, "score_blindDraft_shop_buyRelic": 609, "score_blindDraft_shop_scrap": 609, "score_blindDraft_shop_leave": 609, "score_blindDraft_embers_sleep": 609, "score_blindDraft_embers_sleep#1": 604, "score_blindDraft_embers_sleep#2": 604, "score_blindDraft_embers_sleep#3": 604, "score_blindDraft_embers_temper": 609, "score_blindDraft_embers_temper#1": 605, "given_discardMidEffect": 666, "given_discardMidEffect#1": 670, "given_discardMidEffect#2": 670, "given_discardMidEffect#3": 671, "given_discardMidEffect#4": 671, "legal_commands#1": 364, "legal_commands#2": 369, "legal_commands#3": 373, "legal_in_spoils#1": 534, "legal_in_shop#1": 548, "legal_in_shop#2": 552, "legal_in_shop#3": 556, "legal_in_embers#1": 565, "expect_discardMidEffect": 666, "expect_discardMidEffect#1": 674, "expect_discardMidEffect#2": 674, "plan_health": 616, "plan_health#1": 624, "sample_health": 616, "sample_health#1": 624, "plan_cardPower": 635, "sample_cardPower": 635, "plan_oneCard": 652, "sample_oneCard": 652, "show_commands#1": 364, "show_commands#2": 369, "show_commands#3": 373, "show_choices_spoils#1": 534, "show_choices_shop#1": 548, "show_choices_shop#2": 552, "show_choices_shop#3": 556, "show_choices_embers#1": 565}}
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
