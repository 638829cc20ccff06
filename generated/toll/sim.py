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


def rule_draftable(s, c):
    take_step(s, "rule_draftable#1")
    return (
        present(c, "rule_draftable#2").design.tier != RARITY_starter
        and present(c, "rule_draftable#3").design.tier != RARITY_token
    )


def rule_hurts(s, c):
    take_step(s, "rule_hurts#1")
    return (
        present(c, "rule_hurts#2").design.type == CARDTYPE_attack
        or hook_card_power(s, present(c, "rule_hurts#3")) > 0
    )


def rule_worded(s, en, zh):
    take_step(s, "rule_worded#1")
    return zh if s.params_language == WORDING_chinese else en


def rule_printed_text(s, n, whom, again):
    text = "﷐9c498a0b64#3c50﷒Deal ﷓" + n + "﷔﷓" + whom + "﷔﷓" + again + "﷔.﷕"
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text#1")
    return text


def rule_printed_text_2(s, whom, n, again):
    text = whom + "造成" + n + "点伤害" + again + "。"
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_2#1")
    return text


def rule_printed_text_3(s, c, again):
    text = "﷐6c73d63347#b6d5﷒Gain ﷓" + str(rule_blk(s, c)) + "﷔ Block﷓" + again + "﷔.﷕"
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_3#1")
    return text


def rule_printed_text_4(s, c, again):
    text = "获得" + str(rule_blk(s, c)) + "点格挡" + again + "。"
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_4#1")
    return text


def rule_printed_text_5(s, c, whom):
    text = (
        "﷐10eed6cd6d#95b4﷒Apply ﷓"
        + str(present(c, "rule_printed_text_5#1").design.vulnerable)
        + "﷔ Vulnerable﷓"
        + whom
        + "﷔.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_5#2")
    return text


def rule_printed_text_6(s, whom, c):
    text = (
        whom
        + "施加"
        + str(present(c, "rule_printed_text_6#1").design.vulnerable)
        + "层易伤。"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_6#2")
    return text


def rule_printed_text_7(s, c, whom):
    text = (
        "﷐ee7a1f883b#6009﷒Apply ﷓"
        + str(present(c, "rule_printed_text_7#1").design.weak)
        + "﷔ Weak﷓"
        + whom
        + "﷔.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_7#2")
    return text


def rule_printed_text_8(s, whom, c):
    text = (
        whom
        + "施加"
        + str(present(c, "rule_printed_text_8#1").design.weak)
        + "层虚弱。"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_8#2")
    return text


def rule_printed_text_9(s, c, whom):
    text = (
        "﷐c39f55635b#c848﷒Apply ﷓"
        + str(present(c, "rule_printed_text_9#1").design.poison)
        + "﷔ Poison﷓"
        + whom
        + "﷔.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_9#2")
    return text


def rule_printed_text_10(s, whom, c):
    text = (
        whom
        + "施加"
        + str(present(c, "rule_printed_text_10#1").design.poison)
        + "层中毒。"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_printed_text_10#2")
    return text


def rule_printed(s, c):
    take_step(s, "rule_printed#1")
    if not present(c, "rule_printed#2").design.playable:
        return rule_worded(s, "﷐504ae3dff7﷒Cannot be played.﷕", "不能打出。")
    whom = (
        rule_worded(s, "﷐317c0c3a1c﷒ to every enemy﷕", "对所有敌人")
        if present(c, "rule_printed#3").design.area
        else ""
    )
    again = (
        rule_worded(
            s,
            "﷐d9d782dfde#60ad﷒, ﷓"
            + str(present(c, "rule_printed#5").design.hits)
            + "﷔ times﷕",
            "，共" + str(present(c, "rule_printed#6").design.hits) + "次",
        )
        if present(c, "rule_printed#4").design.hits > 1
        else ""
    )
    line = ""
    gap = ""
    if present(c, "rule_printed#7").design.costX:
        line = rule_worded(s, "﷐92f1c63b73﷒Spend all energy.﷕", "花费所有能量。")
        gap = " "
        again = rule_worded(s, "﷐57f386fc08﷒ for each energy﷕", "，每点能量一次")
    if present(c, "rule_printed#8").design.damage > 0:
        n = hook_card_shownDamage(s, present(c, "rule_printed#9"))
        line = rule_joined(
            s,
            line,
            gap,
            rule_printed_text(s, n, whom, again),
            rule_printed_text_2(s, whom, n, again),
        )
        gap = " "
    if rule_blk(s, c) > 0:
        line = rule_joined(
            s,
            line,
            gap,
            rule_printed_text_3(s, c, again),
            rule_printed_text_4(s, c, again),
        )
        gap = " "
    if present(c, "rule_printed#10").design.vulnerable > 0:
        line = rule_joined(
            s,
            line,
            gap,
            rule_printed_text_5(s, c, whom),
            rule_printed_text_6(s, whom, c),
        )
        gap = " "
    if present(c, "rule_printed#11").design.weak > 0:
        line = rule_joined(
            s,
            line,
            gap,
            rule_printed_text_7(s, c, whom),
            rule_printed_text_8(s, whom, c),
        )
        gap = " "
    if present(c, "rule_printed#12").design.poison > 0:
        line = rule_joined(
            s,
            line,
            gap,
            rule_printed_text_9(s, c, whom),
            rule_printed_text_10(s, whom, c),
        )
        gap = " "
    if present(c, "rule_printed#13").design.strength > 0:
        line = rule_joined(
            s,
            line,
            gap,
            "﷐3c69616518#7982﷒Gain ﷓"
            + str(present(c, "rule_printed#14").design.strength)
            + "﷔ Strength.﷕",
            "获得" + str(present(c, "rule_printed#15").design.strength) + "点力量。",
        )
        gap = " "
    if present(c, "rule_printed#16").design.energy > 0:
        line = rule_joined(
            s,
            line,
            gap,
            "﷐abc63b8ee6#d36a﷒Gain ﷓"
            + str(present(c, "rule_printed#17").design.energy)
            + "﷔ energy.﷕",
            "获得" + str(present(c, "rule_printed#18").design.energy) + "点能量。",
        )
        gap = " "
    if present(c, "rule_printed#19").design.draws > 0:
        line = rule_joined(
            s,
            line,
            gap,
            "﷐a479554fc1#158c﷒Draw ﷓"
            + str(present(c, "rule_printed#20").design.draws)
            + "﷔.﷕",
            "抽" + str(present(c, "rule_printed#21").design.draws) + "张牌。",
        )
        gap = " "
    if present(c, "rule_printed#22").design.retains:
        line = rule_joined(s, line, gap, "﷐7a8e310287﷒Retain.﷕", "保留。")
        gap = " "
    if present(c, "rule_printed#23").design.exhausts:
        line = rule_joined(s, line, gap, "﷐01a42fa1f5﷒Exhaust.﷕", "消耗。")
    return line


def rule_joined_text(s, line, gap, en):
    text = "﷐sentences#55d8﷒﷓" + line + "﷔﷓" + gap + "﷔﷓" + en + "﷔﷕"
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_joined_text#1")
    return text


def rule_joined_text_2(s, line, zh):
    text = line + zh
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_joined_text_2#1")
    return text


def rule_joined(s, line, gap, en, zh):
    take_step(s, "rule_joined#1")
    return rule_worded(
        s, rule_joined_text(s, line, gap, en), rule_joined_text_2(s, line, zh)
    )


def rule_foretold_nth_text(s, blows):
    text = "﷐86d7a3e5dd#7956﷒Will hit for ﷓" + blows + "﷔﷕"
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_foretold_nth_text#1")
    return text


def rule_foretold_nth(s, e, blows):
    position_ = present(e, "rule_foretold_nth#1").intent
    if position_ <= 0:
        return rule_foretold_nth_text(s, blows)
    if position_ <= 1:
        return "﷐b8b8cda228﷒Will brace﷕"
    if position_ <= 2:
        return "﷐e038e5a608﷒Will hex you﷕"
    return "﷐a825025edd﷒Will call for help﷕"


def rule_foretold_nth_2_text(s, blows):
    text = "准备攻击 " + blows
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "rule_foretold_nth_2_text#1")
    return text


def rule_foretold_nth_2(s, e, blows):
    position_ = present(e, "rule_foretold_nth_2#1").intent
    if position_ <= 0:
        return rule_foretold_nth_2_text(s, blows)
    if position_ <= 1:
        return "准备防御"
    if position_ <= 2:
        return "准备施咒"
    return "准备呼叫援军"


def rule_foretold(s, e):
    take_step(s, "rule_foretold#1")
    blows = (
        ""
        if present(e, "rule_foretold#2").intentHits == 1
        else str(present(e, "rule_foretold#3").intentHits) + " × "
    ) + str(rule_scaled(s, e, s.hero, present(e, "rule_foretold#4").design.blow))
    return rule_worded(
        s, rule_foretold_nth(s, e, blows), rule_foretold_nth_2(s, e, blows)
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
    move_piece_card(s, c, s.inPlay, "rule_begin#8")
    for _ in range(hook_card_times(s, present(c, "rule_begin#9"))):
        take_step(s, "rule_begin#10")
        piece = changeable_fighter(s, s.hero, "rule_begin#11")
        piece.block = checked(piece.block + rule_blk(s, c), "rule_begin#12")
        if rule_hurts(s, c):
            for e in list(s.enemies):
                take_step(s, "rule_begin#13")
                if lies_in_fighter(s, e, s.enemies) and (
                    present(c, "rule_begin#14").design.area or e is t
                ):
                    rule_strike(
                        s, s.hero, e, hook_card_power(s, present(c, "rule_begin#15"))
                    )
    for e_2 in s.enemies:
        take_step(s, "rule_begin#16")
        if present(c, "rule_begin#17").design.area or e_2 is t:
            changeable_fighter(s, e_2, "rule_begin#18")
            e_2.vulnerable = checked(
                e_2.vulnerable + present(c, "rule_begin#19").design.vulnerable,
                "rule_begin#20",
            )
            changeable_fighter(s, e_2, "rule_begin#21")
            e_2.weak = checked(
                e_2.weak + present(c, "rule_begin#22").design.weak, "rule_begin#23"
            )
            changeable_fighter(s, e_2, "rule_begin#24")
            e_2.poison = checked(
                e_2.poison + present(c, "rule_begin#25").design.poison, "rule_begin#26"
            )
    piece_2 = changeable_fighter(s, s.hero, "rule_begin#27")
    piece_2.strength = checked(
        piece_2.strength + present(c, "rule_begin#28").design.strength, "rule_begin#29"
    )
    s.energy = checked(
        s.energy + present(c, "rule_begin#30").design.energy, "rule_begin#31"
    )
    rule_drawCards(s, present(c, "rule_begin#32").design.draws)
    hook_card_play(s, present(c, "rule_begin#33"))
    if s.asking is None:
        rule_finish(s, c)


def rule_finish(s, c):
    take_step(s, "rule_finish#1")
    for p in s.powers:
        take_step(s, "rule_finish#2")
        hook_card_cardPlayed(s, p, c)
    for r in s.relics:
        take_step(s, "rule_finish#3")
        hook_relic_cardPlayed(s, r, c)
    if present(c, "rule_finish#4").design.type == CARDTYPE_power:
        move_piece_card(s, c, s.powers, "rule_finish#5")
    elif present(c, "rule_finish#6").design.exhausts:
        rule_burn(s, c)
    else:
        move_piece_card(s, c, s.discard, "rule_finish#7")


def rule_burn(s, c):
    take_step(s, "rule_burn#1")
    move_piece_card(s, c, s.spent, "rule_burn#2")
    for p in s.powers:
        take_step(s, "rule_burn#3")
        hook_card_cardExhausted(s, p)


def rule_discardCard(s, c):
    take_step(s, "rule_discardCard#1")
    move_piece_card(s, c, s.discard, "rule_discardCard#2")
    hook_card_discarded(s, present(c, "rule_discardCard#3"))
    for p in s.powers:
        take_step(s, "rule_discardCard#4")
        hook_card_cardDiscarded(s, p, c)
    for r in s.relics:
        take_step(s, "rule_discardCard#5")
        hook_relic_cardDiscarded(s, r, c)


def rule_drawCards(s, n):
    take_step(s, "rule_drawCards#1")
    for _ in range(n):
        take_step(s, "rule_drawCards#2")
        if len(s.draw) == 0 and len(s.discard) > 0:
            move_zone_card(s, s.discard, s.draw)
            watched_shuffle_card_by_stream(s, s.stream, before_shuffle_card(s, s.draw))
            for r in s.relics:
                take_step(s, "rule_drawCards#3")
                hook_relic_reshuffled(s, r)
        if len(s.draw) > 0 and len(s.hand) < s.params_handLimit:
            move_from_card(s, seen_zone_card(s, s.draw), 0, s.hand, "rule_drawCards#4")


def rule_startTurn(s):
    take_step(s, "rule_startTurn#1")
    s.turn = checked(s.turn + 1, "rule_startTurn#2")
    s.longestFight = max(s.longestFight, s.turn)
    s.energy = checked(s.params_energyMax + s.banked, "rule_startTurn#3")
    s.banked = 0
    s.playedThisTurn = 0
    piece = changeable_fighter(s, s.hero, "rule_startTurn#4")
    piece.block = 0
    rule_fester(s, s.hero)
    for p in s.powers:
        take_step(s, "rule_startTurn#5")
        hook_card_turnStart(s, p)
    for r in s.relics:
        take_step(s, "rule_startTurn#6")
        hook_relic_turnStart(s, r)
    rule_drawCards(s, s.params_handSize)
    for e in s.enemies:
        take_step(s, "rule_startTurn#7")
        hook_fighter_think(s, e)


def rule_populate_pick(s):
    s.passed.clear()
    for index in range(len(s.every_fighter)):
        f = s.every_fighter[index]
        if rule_livesHere(s, f):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    return s.every_fighter[
        s.passed[draw_by_stream(s, s.stream, before_draw(s, len(s.passed)))]
    ]


def rule_populate(s):
    take_step(s, "rule_populate#1")
    found = rule_populate_pick(s)
    if found is None:
        rule_spawn(s, s.every_fighter[FIGHTER_dummy])
    else:
        for _ in range(present(found, "rule_populate#2").design.pack):
            take_step(s, "rule_populate#3")
            rule_spawn(s, found)


def rule_isEnemy(s, f):
    take_step(s, "rule_isEnemy#1")
    return rule_firstHp(s, f) > 0 and f is not s.params_heroDesign


def rule_lifeless(s, f):
    take_step(s, "rule_lifeless#1")
    return (
        rule_firstHp(s, f) <= 0
        and checked(
            present(f, "rule_lifeless#2").design.blow
            + present(f, "rule_lifeless#3").maxHp,
            "rule_lifeless#4",
        )
        > 0
        and f is not s.params_heroDesign
    )


def rule_livesHere(s, f):
    take_step(s, "rule_livesHere#1")
    return (
        rule_isEnemy(s, f)
        and present(f, "rule_livesHere#2").design.pack > 0
        and present(f, "rule_livesHere#3").design.firstFloor <= s.floor
        and s.floor <= present(f, "rule_livesHere#4").design.lastFloor
    )


def rule_standingIn_any(s):
    for e in s.enemies:
        if is_design_fighter(s, e, FIGHTER_dummy):
            return True
    return False


def rule_standingIn_any_2(s):
    for f in s.every_fighter:
        if rule_livesHere(s, f):
            return True
    return False


def rule_standingIn_any_3(s):
    for f in s.every_fighter:
        if f is not s.every_fighter[FIGHTER_dummy] and rule_isEnemy(s, f):
            return True
    return False


def rule_standingIn(s):
    take_step(s, "rule_standingIn#1")
    if not rule_standingIn_any(s) or rule_standingIn_any_2(s):
        return False
    return rule_standingIn_any_3(s)


def rule_firstHp(s, design_):
    take_step(s, "rule_firstHp#1")
    return (
        present(design_, "rule_firstHp#3").design.baseHp
        if present(design_, "rule_firstHp#2").design.baseHp > 0
        else present(design_, "rule_firstHp#4").hp
    )


def rule_spawn(s, design_):
    take_step(s, "rule_spawn#1")
    e = copy_piece_fighter(s, design_, s.enemies, "rule_spawn#2")
    changeable_fighter(s, e, "rule_spawn#3")
    e.maxHp = checked(
        divide(
            checked(
                rule_firstHp(s, design_)
                * checked(
                    100 + checked(s.floor * s.params_hpPercentPerFloor, "rule_spawn#4"),
                    "rule_spawn#5",
                ),
                "rule_spawn#6",
            ),
            100,
        )
        + told_roll_by_stream(
            s, s.stream, 0, before_draw(s, s.params_hpSpread), "rule_spawn#7"
        ),
        "rule_spawn#8",
    )
    changeable_fighter(s, e, "rule_spawn#9")
    e.hp = e.maxHp


def rule_act(s, e):
    take_step(s, "rule_act#1")
    changeable_fighter(s, e, "rule_act#2")
    e.block = 0
    rule_fester(s, e)
    if not lies_in_fighter(s, e, s.enemies):
        return
    if present(e, "rule_act#3").intent == PLAN_hitting:
        for _ in range(present(e, "rule_act#4").intentHits):
            take_step(s, "rule_act#5")
            rule_strike(s, e, s.hero, present(e, "rule_act#6").design.blow)
    else:
        hook_fighter_special(s, present(e, "rule_act#7"))
    rule_fade(s, e)


def rule_scaled(s, a, d, base):
    take_step(s, "rule_scaled#1")
    up = (
        s.params_vulnerablePercent
        if present(d, "rule_scaled#2").vulnerable > 0
        else 100
    )
    down = s.params_weakPercent if present(a, "rule_scaled#3").weak > 0 else 100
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
    changeable_fighter(s, d, "rule_batter#3")
    d.block = checked(d.block - absorbed, "rule_batter#4")
    rule_wound(s, d, checked(n - absorbed, "rule_batter#5"))


def rule_wound(s, d, n):
    take_step(s, "rule_wound#1")
    if n <= 0 or present(d, "rule_wound#2").hp <= 0:
        return
    changeable_fighter(s, d, "rule_wound#3")
    d.hp = max(0, checked(present(d, "rule_wound#4").hp - n, "rule_wound#5"))
    if d is s.hero:
        unheard = n
    elif present(d, "rule_wound#6").hp == 0:
        move_piece_fighter(s, d, s.slain, "rule_wound#7")
        for r in s.relics:
            take_step(s, "rule_wound#8")
            hook_relic_enemyDied(s, r)


def rule_fester(s, f):
    take_step(s, "rule_fester#1")
    rule_wound(s, f, present(f, "rule_fester#2").poison)
    changeable_fighter(s, f, "rule_fester#3")
    f.poison = max(0, checked(present(f, "rule_fester#4").poison - 1, "rule_fester#5"))


def rule_fade(s, f):
    take_step(s, "rule_fade#1")
    changeable_fighter(s, f, "rule_fade#2")
    f.weak = max(0, checked(present(f, "rule_fade#3").weak - 1, "rule_fade#4"))
    changeable_fighter(s, f, "rule_fade#5")
    f.vulnerable = max(
        0, checked(present(f, "rule_fade#6").vulnerable - 1, "rule_fade#7")
    )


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
        if rule_hurts(s, c) and (present(c, "rule_worth_sum#1").design.area or e is t):
            total = checked(
                total
                + min(
                    checked(e.hp + e.block, "rule_worth_sum#2"),
                    checked(
                        n
                        * rule_scaled(
                            s,
                            s.hero,
                            e,
                            hook_card_power(s, present(c, "rule_worth_sum#3")),
                        ),
                        "rule_worth_sum#4",
                    ),
                ),
                "rule_worth_sum#5",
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
        and rule_hurts(s, c)
        and hurt
        >= checked(
            present(t, "rule_worth#7").hp + present(t, "rule_worth#8").block,
            "rule_worth#9",
        )
    )
    cursed = checked(
        (len(s.enemies) if present(c, "rule_worth#10").design.area else 1)
        * checked(
            checked(
                present(c, "rule_worth#11").design.vulnerable
                + present(c, "rule_worth#12").design.weak,
                "rule_worth#13",
            )
            + present(c, "rule_worth#14").design.poison,
            "rule_worth#15",
        ),
        "rule_worth#16",
    )
    effects = checked(
        checked(
            checked(
                checked(
                    checked(
                        present(c, "rule_worth#17").design.appeal * rule_amt(s, c),
                        "rule_worth#18",
                    )
                    + checked(20 * cursed, "rule_worth#19"),
                    "rule_worth#20",
                )
                + checked(
                    50 * present(c, "rule_worth#21").design.strength, "rule_worth#22"
                ),
                "rule_worth#23",
            )
            + checked(60 * present(c, "rule_worth#24").design.energy, "rule_worth#25"),
            "rule_worth#26",
        )
        + checked(20 * present(c, "rule_worth#27").design.draws, "rule_worth#28"),
        "rule_worth#29",
    )
    bonus = checked(
        (80 if kills else 0)
        + (120 if present(c, "rule_worth#30").design.type == CARDTYPE_power else 0),
        "rule_worth#31",
    )
    return divide(
        checked(
            checked(
                checked(
                    checked(10 * hurt, "rule_worth#32")
                    + checked(15 * saved, "rule_worth#33"),
                    "rule_worth#34",
                )
                + effects,
                "rule_worth#35",
            )
            + bonus,
            "rule_worth#36",
        ),
        max(
            1,
            (
                s.energy
                if present(c, "rule_worth#37").design.costX
                else present(c, "rule_worth#38").design.cost
            ),
        ),
        "rule_worth#39",
    )


def rule_gain(s, c):
    take_step(s, "rule_gain#1")
    copy_piece_card(s, c, s.deck, "rule_gain#2")


def hook_card_power(s, self_):
    take_step(s, "hook_card_power#1")
    return checked(
        checked(
            self_.design.damage
            + checked(self_.up * self_.design.damageUp, "hook_card_power#2"),
            "hook_card_power#3",
        )
        + self_.stored,
        "hook_card_power#4",
    )


def hook_card_shownDamage_least(s):
    best = None
    record = 0
    for e in s.enemies:
        score = e.vulnerable
        if best is None or score < record:
            best = e
            record = score
    return best


def hook_card_shownDamage_most(s):
    best = None
    record = 0
    for e in s.enemies:
        score = e.vulnerable
        if best is None or score > record:
            best = e
            record = score
    return best


def hook_card_shownDamage(s, self_):
    take_step(s, "hook_card_shownDamage#1")
    if not lies_in_card(s, self_, s.hand) or len(s.enemies) == 0:
        return str(hook_card_power(s, self_))
    low = rule_scaled(
        s, s.hero, hook_card_shownDamage_least(s), hook_card_power(s, self_)
    )
    high = rule_scaled(
        s, s.hero, hook_card_shownDamage_most(s), hook_card_power(s, self_)
    )
    return str(low) if low == high else str(low) + "–" + str(high)


def hook_card_times(s, self_):
    take_step(s, "hook_card_times#1")
    return s.paid if self_.design.costX else self_.design.hits


def hook_card_play(s, self_):
    take_step(s, "hook_card_play#1")


def hook_card_chosen(s, self_, c):
    take_step(s, "hook_card_chosen#1")


def hook_card_kept(s, self_):
    take_step(s, "hook_card_kept#1")


def hook_card_discarded(s, self_):
    take_step(s, "hook_card_discarded#1")


def hook_card_turnStart(s, self_):
    take_step(s, "hook_card_turnStart#1")


def hook_card_turnEnd(s, self_):
    take_step(s, "hook_card_turnEnd#1")


def hook_card_cardPlayed(s, self_, c):
    take_step(s, "hook_card_cardPlayed#1")


def hook_card_cardDiscarded(s, self_, c):
    take_step(s, "hook_card_cardDiscarded#1")


def hook_card_cardExhausted(s, self_):
    take_step(s, "hook_card_cardExhausted#1")


def hook_card_face_cost(s, self_):
    take_step(s, "hook_card_face_cost#1")
    return (
        ""
        if not self_.design.playable
        else "﷐d279ac1b8d﷒X﷕" if self_.design.costX else str(self_.design.cost)
    )


def hook_card_face_up(s, self_):
    take_step(s, "hook_card_face_up#1")
    return "true" if self_.up > 0 else "false"


def hook_card_face_copies(s, self_):
    take_step(s, "hook_card_face_copies#1")
    return str(max(1, self_.design.count))


def text_card(s, self_):
    take_step(s, "text_card#1")
    return rule_printed(s, self_)


def hook_fighter_think(s, self_):
    take_step(s, "hook_fighter_think#1")


def hook_fighter_special(s, self_):
    take_step(s, "hook_fighter_special#1")


def text_fighter(s, self_):
    take_step(s, "text_fighter#1")
    return (
        str(self_.hp) + "/" + str(self_.maxHp)
        if self_ is s.hero
        else rule_foretold(s, self_)
    )


def hook_relic_fightStart(s, self_):
    take_step(s, "hook_relic_fightStart#1")


def hook_relic_turnStart(s, self_):
    take_step(s, "hook_relic_turnStart#1")


def hook_relic_turnEnd(s, self_):
    take_step(s, "hook_relic_turnEnd#1")


def hook_relic_cardPlayed(s, self_, c):
    take_step(s, "hook_relic_cardPlayed#1")


def hook_relic_cardDiscarded(s, self_, c):
    take_step(s, "hook_relic_cardDiscarded#1")


def hook_relic_reshuffled(s, self_):
    take_step(s, "hook_relic_reshuffled#1")


def hook_relic_enemyDied(s, self_):
    take_step(s, "hook_relic_enemyDied#1")


def hook_relic_face_copies(s, self_):
    take_step(s, "hook_relic_face_copies#1")
    return str(1)


def text_relic(s, self_):
    take_step(s, "text_relic#1")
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
    piece = changeable_fighter(s, s.hero, "setup_combat#1")
    piece.strength = 0
    piece_2 = changeable_fighter(s, s.hero, "setup_combat#2")
    piece_2.vulnerable = 0
    piece_3 = changeable_fighter(s, s.hero, "setup_combat#3")
    piece_3.weak = 0
    piece_4 = changeable_fighter(s, s.hero, "setup_combat#4")
    piece_4.poison = 0
    copy_zone_card(s, s.deck, s.draw, "setup_combat#5")
    watched_shuffle_card_xoshiro(s, s.fight_dice, before_shuffle_card(s, s.draw))
    rule_populate(s)
    for r in s.relics:
        take_step(s, "setup_combat#6")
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
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    rule_begin(s, c, None)
    return NO_REASON


def refuse_aim(s, c, t):
    if not (s.asking is None and c.design.aimed):
        return REASON_notOffered
    if not c.design.playable:
        return REASON_unplayable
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
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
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
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    source = seen_piece_card(s, s.asking)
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
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    if s.playedThisTurn == 0 or s.energy >= 2 and len(s.hand) > 0:
        pass
    for p in s.powers:
        take_step(s, "command_endTurn#1")
        hook_card_turnEnd(s, p)
    for r in s.relics:
        take_step(s, "command_endTurn#2")
        hook_relic_turnEnd(s, r)
    for c in list(s.hand):
        take_step(s, "command_endTurn#3")
        if lies_in_card(s, c, s.hand):
            if c.design.retains:
                hook_card_kept(s, c)
            else:
                rule_discardCard(s, c)
    rule_fade(s, s.hero)
    for e in list(s.enemies):
        take_step(s, "command_endTurn#4")
        if (
            lies_in_fighter(s, e, s.enemies)
            and present(s.hero, "command_endTurn#5").hp > 0
        ):
            rule_act(s, e)
    if present(s.hero, "command_endTurn#6").hp > 0 and len(s.enemies) > 0:
        rule_startTurn(s)
    return NO_REASON


def invariant_energyNotNegative(s):
    return s.energy >= 0


def invariant_nothingStranded(s):
    return len(s.inPlay) == (0 if s.asking is None else 1)


def invariant_handFits(s):
    return len(s.hand) <= s.params_handLimit


def invariant_everyFloorHasAnEnemy(s):
    return not rule_standingIn(s)


def invariant_everyEnemyHasBaseHp_any(s):
    for f in s.every_fighter:
        if rule_lifeless(s, f):
            return True
    return False


def invariant_everyEnemyHasBaseHp(s):
    return not invariant_everyEnemyHasBaseHp_any(s)


def judge(s):
    if not invariant_energyNotNegative(s):
        s.broken_energyNotNegative = True
    if not invariant_nothingStranded(s):
        s.broken_nothingStranded = True
    if not invariant_handFits(s):
        s.broken_handFits = True
    if not invariant_everyFloorHasAnEnemy(s):
        s.broken_everyFloorHasAnEnemy = True
    if not invariant_everyEnemyHasBaseHp(s):
        s.broken_everyEnemyHasBaseHp = True
    if len(s.enemies) == 0 and present(s.hero, "judge#1").hp > 0:
        s.won = True
        s.ended = True
        tell_end(s, s.won)
    elif present(s.hero, "judge#2").hp <= 0 or s.turn > s.params_turnLimit:
        s.won = False
        s.ended = True
        tell_end(s, s.won)


def scene_toll_1(s):
    take_step(s, "scene_toll_1#1")
    s.taken[BRANCH_toll] = 1
    s.taken[BRANCH_village] = 1
    return SCENE_village_help_the_smith


def wait_toll_1(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_village_3(s):
    take_step(s, "scene_village_3#1")
    s.visits_village_help_the_smith += 1
    s.taken[BRANCH_village_help_the_smith] = 1
    compose_space(s)
    compose_part(s, "﷐fe7cd3b366﷒She lends you a hammer.﷕", False)
    compose_break(s)
    rule_gain(s, s.every_card[CARD_hammer])
    compose_break(s)
    return SCENE_village_help_the_smith


def wait_village_3(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_village_help_the_smith(s):
    take_step(s, "scene_village_help_the_smith#1")
    held1_1 = s.toll_turn_2417052023
    s.toll_turn_2417052023 = min(
        checked(s.toll_turn_2417052023 + 1, "scene_village_help_the_smith#2"), 1
    )
    if held1_1 == 0:
        compose_part(s, "﷐f90d10a5c1﷒The road ends at a bridge.﷕", False)
    else:
        compose_part(s, "﷐9cadc18dc5﷒The bridge is still there.﷕", False)
    compose_space(s)
    compose_part(s, "﷐76bdeec001#62f0﷒Your purse holds ﷓" + str(s.coins) + "﷔.﷕", False)
    compose_break(s)
    return NO_SCENE


def refuse_village_help_the_smith_help_the_smith(s):
    if s.visits_village_help_the_smith != 0:
        return REASON_notOffered
    return NO_REASON


def choice_village_help_the_smith_help_the_smith(s):
    reason = refuse_village_help_the_smith_help_the_smith(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    travel(s, SCENE_village_3)
    return NO_REASON


def refuse_village_help_the_smith_search_the_well(s):
    if s.visits_village_search_the_well != 0:
        return REASON_notOffered
    return NO_REASON


def choice_village_help_the_smith_search_the_well(s):
    reason = refuse_village_help_the_smith_search_the_well(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    travel(s, SCENE_village_2)
    return NO_REASON


def choice_village_help_the_smith_go_to_the_bridge(s):
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    travel(s, SCENE_village_1)
    return NO_REASON


def scene_village_2(s):
    take_step(s, "scene_village_2#1")
    s.visits_village_search_the_well += 1
    s.taken[BRANCH_village_search_the_well] = 1
    compose_space(s)
    compose_part(s, "﷐a2334593cc﷒Something glints.﷕", False)
    compose_break(s)
    held3_3 = s.coins
    held2_2 = told_roll_xoshiro(
        s, s.world_dice, 1, before_draw(s, 2), "scene_village_2#2"
    )
    s.coins = checked(held3_3 + held2_2, "scene_village_2#3")
    compose_break(s)
    return SCENE_village_help_the_smith


def wait_village_2(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_village_1(s):
    take_step(s, "scene_village_1#1")
    s.taken[BRANCH_village_go_to_the_bridge] = 1
    compose_space(s)
    s.taken[BRANCH_bridge] = 1
    return SCENE_bridge_pay


def wait_village_1(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_bridge_1(s):
    take_step(s, "scene_bridge_1#1")
    s.visits_bridge_pay += 1
    s.taken[BRANCH_bridge_pay] = 1
    compose_break(s)
    s.coins = checked(s.coins - s.params_TOLL, "scene_bridge_1#2")
    s.taken[BRANCH_across] = 1
    return SCENE_across_2


def wait_bridge_1(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_bridge_pay(s):
    take_step(s, "scene_bridge_pay#1")
    compose_part(
        s,
        '﷐866e88674d#ae7a﷒"Pay ﷓'
        + str(s.params_TOLL)
        + '﷔, or fight," says the troll.﷕',
        True,
    )
    compose_tag(s, as_written(s, "voice: gravel"))
    compose_break(s)
    return NO_SCENE


def refuse_bridge_pay_pay(s):
    if s.coins < s.params_TOLL:
        return REASON_notOffered
    return NO_REASON


def choice_bridge_pay_pay(s):
    reason = refuse_bridge_pay_pay(s)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    travel(s, SCENE_bridge_1)
    return NO_REASON


def choice_bridge_pay_fight(s):
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    travel(s, SCENE_bridge_fight)
    return NO_REASON


def scene_bridge_4(s):
    take_step(s, "scene_bridge_4#1")
    if s.won:
        return SCENE_bridge_2
    return SCENE_bridge_3


def wait_bridge_4(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_bridge_fight(s):
    take_step(s, "scene_bridge_fight#1")
    s.visits_bridge_fight += 1
    s.taken[BRANCH_bridge_fight] = 1
    compose_break(s)
    if s.fights >= 10000:
        raise Fault("limit", "scene_bridge_fight#2")
    s.encounter = s.fights
    s.fights += 1
    s.before_rejects = s.rejects
    begin_fight(s)
    return leave_fight(s) if s.ended else NO_SCENE


def outcome_bridge_fight(s):
    if s.won:
        return SCENE_bridge_4
    return SCENE_bridge_4


def wait_bridge_fight(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_bridge_2(s):
    take_step(s, "scene_bridge_2#1")
    compose_space(s)
    s.taken[BRANCH_across] = 1
    return SCENE_across_2


def wait_bridge_2(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_bridge_3(s):
    take_step(s, "scene_bridge_3#1")
    compose_space(s)
    s.taken[BRANCH_river] = 1
    return SCENE_river_2


def wait_bridge_3(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_across_2(s):
    take_step(s, "scene_across_2#1")
    compose_part(s, "﷐38d329284d﷒You walk on into the hills.﷕", False)
    compose_break(s)
    return SCENE_across


def wait_across_2(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_across(s):
    take_step(s, "scene_across#1")
    s.ending = ENDING_across
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_across(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_river_2(s):
    take_step(s, "scene_river_2#1")
    compose_part(s, "﷐b7e5f63a6c﷒The river carries you home.﷕", False)
    compose_break(s)
    return SCENE_river


def wait_river_2(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def scene_river(s):
    take_step(s, "scene_river#1")
    s.ending = ENDING_river
    s.phase = PHASE_OVER
    return NO_SCENE


def wait_river(s):
    forget_removed(s)
    s.phase = PHASE_BLOCKED
    return NO_SCENE


def enter(s, scene):
    if scene == SCENE_toll_1:
        return scene_toll_1(s)
    elif scene == SCENE_village_3:
        return scene_village_3(s)
    elif scene == SCENE_village_help_the_smith:
        return scene_village_help_the_smith(s)
    elif scene == SCENE_village_2:
        return scene_village_2(s)
    elif scene == SCENE_village_1:
        return scene_village_1(s)
    elif scene == SCENE_bridge_1:
        return scene_bridge_1(s)
    elif scene == SCENE_bridge_pay:
        return scene_bridge_pay(s)
    elif scene == SCENE_bridge_4:
        return scene_bridge_4(s)
    elif scene == SCENE_bridge_fight:
        return scene_bridge_fight(s)
    elif scene == SCENE_bridge_2:
        return scene_bridge_2(s)
    elif scene == SCENE_bridge_3:
        return scene_bridge_3(s)
    elif scene == SCENE_across_2:
        return scene_across_2(s)
    elif scene == SCENE_across:
        return scene_across(s)
    elif scene == SCENE_river_2:
        return scene_river_2(s)
    elif scene == SCENE_river:
        return scene_river(s)
    else:
        return NO_SCENE


def travel(s, scene):
    while scene != NO_SCENE:
        s.scene = scene
        scene = enter(s, scene)


def wait_again(s):
    if s.scene == SCENE_toll_1:
        return wait_toll_1(s)
    elif s.scene == SCENE_village_3:
        return wait_village_3(s)
    elif s.scene == SCENE_village_2:
        return wait_village_2(s)
    elif s.scene == SCENE_village_1:
        return wait_village_1(s)
    elif s.scene == SCENE_bridge_1:
        return wait_bridge_1(s)
    elif s.scene == SCENE_bridge_4:
        return wait_bridge_4(s)
    elif s.scene == SCENE_bridge_fight:
        return wait_bridge_fight(s)
    elif s.scene == SCENE_bridge_2:
        return wait_bridge_2(s)
    elif s.scene == SCENE_bridge_3:
        return wait_bridge_3(s)
    elif s.scene == SCENE_across_2:
        return wait_across_2(s)
    elif s.scene == SCENE_across:
        return wait_across(s)
    elif s.scene == SCENE_river_2:
        return wait_river_2(s)
    elif s.scene == SCENE_river:
        return wait_river(s)
    else:
        return NO_SCENE


def leave_fight(s):
    s.phase = PHASE_SCENE
    s.stream = STREAM_WORLD
    s.ledger.append(
        {
            "encounter": s.encounter,
            "won": s.won,
            "rejects": s.rejects - s.before_rejects,
            "crossed": TABLE_ending[s.ending],
        }
    )
    if s.phase >= PHASE_OVER:
        return NO_SCENE
    if s.scene == SCENE_bridge_fight:
        return outcome_bridge_fight(s)
    else:
        return NO_SCENE


def go_on(s):
    if s.entry == ENTRY_combat:
        s.phase = PHASE_SCENE
        s.stream = STREAM_WORLD
        s.phase = PHASE_OVER
    elif s.entry == ENTRY_toll:
        travel(s, leave_fight(s))


def setup(s):
    s.floor = 0
    s.hero = None
    s.longestFight = 0
    s.coins = 2
    s.toll_turn_2417052023 = 0
    s.hero = copy_piece_fighter(s, s.params_heroDesign, s.party, "setup#1")
    piece = changeable_fighter(s, s.hero, "setup#2")
    piece.maxHp = s.params_startHp
    piece_2 = changeable_fighter(s, s.hero, "setup#3")
    piece_2.hp = s.params_startHp
    for c in s.every_card:
        take_step(s, "setup#4")
        for _ in range(c.design.count):
            take_step(s, "setup#5")
            copy_piece_card(s, c, s.deck, "setup#6")


def begin(s, entry, seed, test):
    reset(s)
    s.entry = entry
    s.seed = seed
    s.test = test
    s.phase = PHASE_SCENE
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    start_noting(s)
    setup(s)
    state_combat(s)
    if s.entry == ENTRY_combat:
        s.fights = 1
        begin_fight(s)
        if s.ended:
            go_on(s)
    elif s.entry == ENTRY_toll:
        travel(s, SCENE_toll_1)
    forget_removed(s)
    stop_noting(s)


def concede(s):
    tell_acceptance(s)
    s.lines = []
    begin_composing(s)
    s.won = False
    s.ended = True
    tell_end(s, s.won)
    return NO_REASON


def attempt(s, opcode, index0, index1):
    if opcode == COMMAND_play:
        return command_play(s, index0)
    elif opcode == COMMAND_aim:
        return command_aim(s, index0, index1)
    elif opcode == COMMAND_answer:
        return command_answer(s, index0)
    elif opcode == COMMAND_endTurn:
        return command_endTurn(s)
    elif opcode == COMMAND_village_help_the_smith_help_the_smith:
        return choice_village_help_the_smith_help_the_smith(s)
    elif opcode == COMMAND_village_help_the_smith_search_the_well:
        return choice_village_help_the_smith_search_the_well(s)
    elif opcode == COMMAND_village_help_the_smith_go_to_the_bridge:
        return choice_village_help_the_smith_go_to_the_bridge(s)
    elif opcode == COMMAND_bridge_pay_pay:
        return choice_bridge_pay_pay(s)
    elif opcode == COMMAND_bridge_pay_fight:
        return choice_bridge_pay_fight(s)
    elif opcode == OPCODE_MALFORMED:
        return REASON_badIndex
    elif opcode == OPCODE_CONCEDE:
        return concede(s)
    else:
        return REASON_unknownCommand


def dispatch(s, opcode, index0, index1):
    if s.phase >= PHASE_OVER:
        return NO_REASON
    if s.commands >= 1000000:
        if s.entry == ENTRY_combat:
            raise Fault("limit", "dispatch#1")
        elif s.entry == ENTRY_toll:
            raise Fault("limit", "dispatch#2")
    s.commands += 1
    s.steps = 0
    s.query_steps = 0
    fighting_ = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting_ else STREAM_WORLD
    reason = attempt(s, opcode, index0, index1)
    if reason != NO_REASON:
        s.rejects += 1
        if not fighting_:
            if s.phase < PHASE_OVER:
                travel(s, wait_again(s))
    elif fighting_:
        if not s.ended:
            judge(s)
        if s.ended:
            go_on(s)
    forget_removed(s)
    return reason


def wait_in_scene(s):
    travel(s, wait_again(s))


def forget_removed(s):
    if lies_in_fighter(s, s.hero, None):
        s.hero = None
    if lies_in_fighter(s, s.target, None):
        s.target = None
    if lies_in_card(s, s.asking, None):
        s.asking = None


def active_seat(s):
    return 0


def is_consistent(s):
    return (
        0 <= s.commands
        and s.commands <= 1000000
        and 0 <= s.rejects
        and s.rejects <= s.commands
        and 0 <= s.fights
        and s.fights <= 10000
        and s.encounter == max(0, s.fights - 1)
        and (s.phase != PHASE_FIGHT or s.fights > 0 and not s.ended)
        and (
            s.scene > 0 or s.phase >= PHASE_OVER
            if s.entry == ENTRY_toll
            else s.phase != PHASE_SCENE
        )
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
    return -c.design.rating if c.design.playable else 100


def score_greedy_endTurn(s):
    return 1


def scores_greedy(s, opcode, index0, index1):
    if opcode == COMMAND_play:
        return score_greedy_play(s, index0)
    elif opcode == COMMAND_aim:
        return score_greedy_aim(s, index0, index1)
    elif opcode == COMMAND_answer:
        return score_greedy_answer(s, index0)
    elif opcode == COMMAND_endTurn:
        return score_greedy_endTurn(s)
    else:
        return 0


def policy_greedy(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = 0
    s.is_watched = True
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        s.query_steps = 0
        start_ = position_ * 3
        score = scores_greedy(
            s, s.options[start_], s.options[start_ + 1], s.options[start_ + 2]
        )
        if position_ == 0 or score > record:
            best = position_
            record = score
    start_2 = best * 3
    s.opcode = s.options[start_2]
    s.index0 = s.options[start_2 + 1]
    s.index1 = s.options[start_2 + 2]
    s.is_watched = False
    s.scoring = False


def policy_random(s):
    list_legal(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start_ = draw_xoshiro(s, s.policy_dice, count) * 3
    s.opcode = s.options[start_]
    s.index0 = s.options[start_ + 1]
    s.index1 = s.options[start_ + 2]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_greedy:
        policy_greedy(s)
    elif policy == POLICY_random:
        policy_random(s)


def begin_fight(s):
    if lies_in_fighter(s, s.hero, s.enemies) or lies_in_fighter(s, s.hero, s.slain):
        s.hero = None
    if lies_in_fighter(s, s.target, s.enemies) or lies_in_fighter(s, s.target, s.slain):
        s.target = None
    if (
        lies_in_card(s, seen_piece_card(s, s.asking), s.draw)
        or lies_in_card(s, seen_piece_card(s, s.asking), s.hand)
        or lies_in_card(s, seen_piece_card(s, s.asking), s.discard)
        or lies_in_card(s, seen_piece_card(s, s.asking), s.spent)
        or lies_in_card(s, seen_piece_card(s, s.asking), s.inPlay)
        or lies_in_card(s, seen_piece_card(s, s.asking), s.powers)
    ):
        s.asking = None
    retire_card(s, s.draw)
    retire_card(s, s.hand)
    retire_card(s, s.discard)
    retire_card(s, s.spent)
    retire_card(s, s.inPlay)
    retire_card(s, s.powers)
    retire_fighter(s, s.enemies)
    retire_fighter(s, s.slain)
    s.phase = PHASE_FIGHT
    s.won = False
    s.ended = False
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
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
        s.query_steps = 0
        if refuse_play(s, c) == NO_REASON:
            s.options.append(COMMAND_play)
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
                s.options.append(COMMAND_aim)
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
            s.options.append(COMMAND_answer)
            s.options.append(c_index_3)
            s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_endTurn(s) == NO_REASON:
        s.options.append(COMMAND_endTurn)
        s.options.append(0)
        s.options.append(0)


def legal_in_village_help_the_smith(s):
    s.steps = 0
    s.query_steps = 0
    if refuse_village_help_the_smith_help_the_smith(s) == NO_REASON:
        s.options.append(COMMAND_village_help_the_smith_help_the_smith)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_village_help_the_smith_search_the_well(s) == NO_REASON:
        s.options.append(COMMAND_village_help_the_smith_search_the_well)
        s.options.append(0)
        s.options.append(0)
    s.options.append(COMMAND_village_help_the_smith_go_to_the_bridge)
    s.options.append(0)
    s.options.append(0)


def legal_in_bridge_pay(s):
    s.steps = 0
    s.query_steps = 0
    if refuse_bridge_pay_pay(s) == NO_REASON:
        s.options.append(COMMAND_bridge_pay_pay)
        s.options.append(0)
        s.options.append(0)
    s.options.append(COMMAND_bridge_pay_fight)
    s.options.append(0)
    s.options.append(0)


def list_legal(s):
    s.steps = 0
    s.query_steps = 0
    s.options.clear()
    if s.phase == PHASE_FIGHT:
        legal_commands(s)
    elif s.phase == PHASE_SCENE:
        if s.scene == SCENE_village_help_the_smith:
            legal_in_village_help_the_smith(s)
        elif s.scene == SCENE_bridge_pay:
            legal_in_bridge_pay(s)


def derive(s):
    derive_stats(s, 0, 11)


def derive_stats(s, first, stop):
    for row in range(first, stop):
        s.deriving = TABLE_derived_design[row]
        formula = TABLE_derived_formula[row]
        if formula == 0:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".aimed"):
                s.every_card[s.deriving].design.aimed = (
                    not s.every_card[s.deriving].design.area
                    and checked(
                        checked(
                            checked(
                                s.every_card[s.deriving].design.damage
                                + s.every_card[s.deriving].design.vulnerable,
                                "derive_stats#1",
                            )
                            + s.every_card[s.deriving].design.weak,
                            "derive_stats#2",
                        )
                        + s.every_card[s.deriving].design.poison,
                        "derive_stats#3",
                    )
                    > 0
                )
        elif formula == 1:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".type"):
                s.every_card[s.deriving].design.type = (
                    CARDTYPE_attack
                    if s.every_card[s.deriving].design.damage > 0
                    else CARDTYPE_skill
                )
        elif formula == 2:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".tier"):
                s.every_card[s.deriving].design.tier = (
                    RARITY_starter
                    if s.every_card[s.deriving].design.count > 0
                    else RARITY_common
                )
        elif formula == 3:
            if not is_pinned(s, TABLE_kind_card[s.deriving] + ".rating"):
                s.steps = 0
                s.query_steps = 0
                s.every_card[s.deriving].design.rating = (
                    50 if rule_draftable(s, s.every_card[s.deriving]) else 0
                )


def plan_travellers(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 16):
        marks.append(["blocked", TABLE_scene[scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    marks.append(["broken", "everyFloorHasAnEnemy"])
    marks.append(["broken", "everyEnemyHasBaseHp"])
    for branch in range(10):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 32
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "crossing", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "paying", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "armedWins", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "stuck", "row": None, "slot": slot, "constants": []})
    slot += 0
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_travellers(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = 1 if s.ending == ENDING_across else 0
        s.steps = 0
        s.query_steps = 0
        permille_2 = 1 if s.visits_bridge_pay > 0 else 0
        s.steps = 0
        s.query_steps = 0
        counts = s.visits_village_help_the_smith > 0 and s.visits_bridge_fight > 0
        permille_3 = (1 if s.won else 0) if counts else 0
        observe(s, 32, permille)
        observe(s, 33, permille_2)
        if counts:
            observe(s, 34, permille_3)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 17, s.run)
    if s.broken_nothingStranded:
        observe(s, 18, s.run)
    if s.broken_handFits:
        observe(s, 19, s.run)
    if s.broken_everyFloorHasAnEnemy:
        observe(s, 20, s.run)
    if s.broken_everyEnemyHasBaseHp:
        observe(s, 21, s.run)
    for branch in range(10):
        if s.taken[branch] != 0:
            observe(s, branch + 22, s.run)


def study_travellers(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_toll, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_random(s)
            start_noting(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_travellers(s)


def plan_study(s, study):
    if study == STUDY_travellers:
        return plan_travellers(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_travellers:
        study_travellers(s, first, last)


def make_digest(s):
    s.steps = 0
    s.query_steps = 0
    if s.entry == ENTRY_combat:
        return {
            "asking": design_name_card(s, s.asking),
            "banked": s.banked,
            "discard": design_names_card(s, s.discard),
            "draw": design_names_card(s, s.draw),
            "enemies": design_names_fighter(s, s.enemies),
            "energy": s.energy,
            "hand": design_names_card(s, s.hand),
            "inPlay": design_names_card(s, s.inPlay),
            "paid": s.paid,
            "playedThisTurn": s.playedThisTurn,
            "powers": design_names_card(s, s.powers),
            "slain": design_names_fighter(s, s.slain),
            "spent": design_names_card(s, s.spent),
            "target": design_name_fighter(s, s.target),
            "turn": s.turn,
            "won": s.won,
        }
    return {
        "asking": design_name_card(s, s.asking),
        "banked": s.banked,
        "coins": s.coins,
        "deck": design_names_card(s, s.deck),
        "discard": design_names_card(s, s.discard),
        "draw": design_names_card(s, s.draw),
        "ending": TABLE_ending[s.ending],
        "enemies": design_names_fighter(s, s.enemies),
        "energy": s.energy,
        "floor": s.floor,
        "hand": design_names_card(s, s.hand),
        "hero": design_name_fighter(s, s.hero),
        "inPlay": design_names_card(s, s.inPlay),
        "longestFight": s.longestFight,
        "offer": design_names_card(s, s.offer),
        "paid": s.paid,
        "party": design_names_fighter(s, s.party),
        "playedThisTurn": s.playedThisTurn,
        "powers": design_names_card(s, s.powers),
        "rejects": s.rejects,
        "relics": design_names_relic(s, s.relics),
        "slain": design_names_fighter(s, s.slain),
        "spent": design_names_card(s, s.spent),
        "target": design_name_fighter(s, s.target),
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
    if s.broken_everyFloorHasAnEnemy:
        broken.append("everyFloorHasAnEnemy")
    if s.broken_everyEnemyHasBaseHp:
        broken.append("everyEnemyHasBaseHp")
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
        "channels": [],
        "lines": s.lines,
        "ledger": s.ledger,
    }


def show_piece_card(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "id": piece_id_card(s, piece),
        "kind": "card",
        "design": design_name_card(s, piece),
        "title": spoken(s, title_of_card(s, piece)),
        "text": spoken(s, text_card(s, piece)),
        "stats": {
            "count": piece.design.count,
            "cost": piece.design.cost,
            "damage": piece.design.damage,
            "hits": piece.design.hits,
            "block": piece.design.block,
            "vulnerable": piece.design.vulnerable,
            "weak": piece.design.weak,
            "poison": piece.design.poison,
            "strength": piece.design.strength,
            "energy": piece.design.energy,
            "draws": piece.design.draws,
            "amount": piece.design.amount,
            "damageUp": piece.design.damageUp,
            "blockUp": piece.design.blockUp,
            "amountUp": piece.design.amountUp,
            "costX": piece.design.costX,
            "area": piece.design.area,
            "exhausts": piece.design.exhausts,
            "retains": piece.design.retains,
            "playable": piece.design.playable,
            "aimed": piece.design.aimed,
            "type": TABLE_enum_cardType[piece.design.type],
            "tier": TABLE_enum_rarity[piece.design.tier],
            "rating": piece.design.rating,
            "appeal": piece.design.appeal,
        },
        "fields": {"up": piece.up, "stored": piece.stored},
        "face": {
            "cost": spoken(s, hook_card_face_cost(s, piece)),
            "up": spoken(s, hook_card_face_up(s, piece)),
            "copies": spoken(s, hook_card_face_copies(s, piece)),
        },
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


def show_zone_card(s, zone, seat):
    pieces = None
    if sees_card(s, zone, seat):
        pieces = []
        for piece in listed_zone_card(s, zone):
            pieces.append(show_piece_card(s, piece))
    return {
        "name": zone_label_card(s, zone),
        "seat": zone_seat_card(s, zone),
        "size": len(listed_zone_card(s, zone)),
        "pieces": pieces,
    }


def show_piece_fighter(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "id": piece_id_fighter(s, piece),
        "kind": "fighter",
        "design": design_name_fighter(s, piece),
        "title": spoken(s, title_of_fighter(s, piece)),
        "text": spoken(s, text_fighter(s, piece)),
        "stats": {
            "baseHp": piece.design.baseHp,
            "blow": piece.design.blow,
            "firstFloor": piece.design.firstFloor,
            "lastFloor": piece.design.lastFloor,
            "pack": piece.design.pack,
        },
        "fields": {
            "hp": piece.hp,
            "maxHp": piece.maxHp,
            "block": piece.block,
            "strength": piece.strength,
            "vulnerable": piece.vulnerable,
            "weak": piece.weak,
            "poison": piece.poison,
            "intent": TABLE_enum_plan[piece.intent],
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


def show_piece_relic(s, piece):
    if piece is None:
        return None
    s.steps = 0
    s.query_steps = 0
    return {
        "id": piece_id_relic(s, piece),
        "kind": "relic",
        "design": design_name_relic(s, piece),
        "title": spoken(s, title_of_relic(s, piece)),
        "text": spoken(s, text_relic(s, piece)),
        "stats": {"amount": piece.design.amount},
        "fields": {"charge": piece.charge},
        "face": {"copies": spoken(s, hook_relic_face_copies(s, piece))},
    }


def zone_label_relic(s, zone):
    if zone is s.relics:
        return "relics"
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


def make_table(s, seat):
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    values = []
    pieces = []
    zones = []
    s.steps = 0
    s.query_steps = 0
    if s.scene != 0 and not (s.phase == PHASE_FIGHT):
        values.append({"name": "coins", "value": s.coins, "maximum": None})
        zones.append(show_zone_card(s, s.deck, seat))
    else:
        pieces.append({"name": "hero", "piece": show_piece_fighter(s, s.hero)})
        values.append(
            {"name": "energy", "value": s.energy, "maximum": s.params_energyMax}
        )
        zones.append(show_zone_fighter(s, s.enemies, seat))
        zones.append(show_zone_card(s, s.hand, seat))
        zones.append(show_zone_card(s, s.powers, seat))
        zones.append(show_zone_relic(s, s.relics, seat))
        zones.append(show_zone_card(s, s.draw, seat))
        zones.append(show_zone_card(s, s.discard, seat))
    s.is_watched = False
    return {"values": values, "pieces": pieces, "zones": zones}


def show_commands_text(s, c):
    text = rule_worded(
        s,
        "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔﷕",
        "打出" + title_of_card(s, c),
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "show_commands_text#1")
    return text


def show_commands_text_2(s, c, t):
    text = rule_worded(
        s,
        "﷐556082523a#919f﷒Play ﷓"
        + title_of_card(s, c)
        + "﷔ at ﷓"
        + title_of_fighter(s, t)
        + "﷔﷕",
        "对" + title_of_fighter(s, t) + "打出" + title_of_card(s, c),
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "show_commands_text_2#1")
    return text


def show_commands_text_3_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "show_commands_text_3_look#1")
        s.peeked = True
    return value


def begin_veil(s):
    had_peeked = s.peeked
    s.peeked = False
    return had_peeked


def veil(s, had_peeked, text):
    if s.peeked:
        s.peeked = had_peeked
        return "?"
    s.peeked = had_peeked
    return text


def show_commands_text_3_look_2(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "show_commands_text_3_look_2#1")
        s.peeked = True
    return value


def show_commands_text_3(s):
    text = veil(
        s,
        begin_veil(s),
        rule_worded(
            s,
            "﷐42ebc48ede#8636﷒Choose a card for ﷓"
            + veil(
                s,
                begin_veil(s),
                title_of_card(s, show_commands_text_3_look(s, s.asking)),
            )
            + "﷔﷕",
            "为"
            + veil(
                s,
                begin_veil(s),
                title_of_card(s, show_commands_text_3_look_2(s, s.asking)),
            )
            + "选一张牌",
        ),
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "show_commands_text_3#1")
    return text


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
                message = "﷐9e6e118d6e﷒That card cannot be played﷕"
            elif not (c.design.cost <= s.energy):
                message = "﷐2920379d50﷒Not enough energy﷕"
            options.append(
                {
                    "command": COMMAND_play,
                    "name": "play",
                    "label": show_commands_text(s, c),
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
                if not c_2.design.playable:
                    message_2 = "﷐9e6e118d6e﷒That card cannot be played﷕"
                elif not (c_2.design.cost <= s.energy):
                    message_2 = "﷐2920379d50﷒Not enough energy﷕"
                options.append(
                    {
                        "command": COMMAND_aim,
                        "name": "aim",
                        "label": show_commands_text_2(s, c_2, t),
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
                        "reason": TABLE_reason[reason_2],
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
                    "command": COMMAND_answer,
                    "name": "answer",
                    "label": veil(s, begin_veil(s), show_commands_text_3(s)),
                    "args": [
                        {
                            "zone": zone_label_card(s, s.hand),
                            "index": c_index_3,
                            "piece": show_piece_card(s, c_3),
                        }
                    ],
                    "indices": [c_index_3],
                    "reason": TABLE_reason[reason_3],
                    "message": None,
                }
            )
    s.steps = 0
    s.query_steps = 0
    reason_4 = refuse_endTurn(s)
    if reason_4 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_endTurn,
                "name": "endTurn",
                "label": "﷐401bd12ee0﷒End turn﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_4],
                "message": None,
            }
        )


def show_choices_village_help_the_smith(s, options):
    s.steps = 0
    s.query_steps = 0
    reason = refuse_village_help_the_smith_help_the_smith(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_village_help_the_smith_help_the_smith,
                "name": "help_the_smith",
                "label": "﷐94ab35c785﷒Help the smith﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    s.steps = 0
    s.query_steps = 0
    reason_2 = refuse_village_help_the_smith_search_the_well(s)
    if reason_2 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_village_help_the_smith_search_the_well,
                "name": "search_the_well",
                "label": "﷐f71bca9823﷒Search the well﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_2],
                "message": None,
            }
        )
    options.append(
        {
            "command": COMMAND_village_help_the_smith_go_to_the_bridge,
            "name": "go_to_the_bridge",
            "label": "﷐b2b1f1c939﷒Go to the bridge﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def show_choices_bridge_pay(s, options):
    s.steps = 0
    s.query_steps = 0
    reason = refuse_bridge_pay_pay(s)
    if reason != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_bridge_pay_pay,
                "name": "pay",
                "label": "﷐d5a6acfd8c﷒Pay﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    options.append(
        {
            "command": COMMAND_bridge_pay_fight,
            "name": "fight",
            "label": "﷐2ec5609284﷒Fight﷕",
            "args": [],
            "indices": [],
            "reason": None,
            "message": None,
        }
    )


def make_view(s, seat):
    shown = make_table(s, seat)
    s.watcher = seat
    s.is_watched = True
    s.scoring = False
    options = []
    s.steps = 0
    s.query_steps = 0
    list_legal(s)
    if s.phase == PHASE_FIGHT:
        show_commands(s, options)
    elif s.phase == PHASE_SCENE:
        if s.scene == SCENE_village_help_the_smith:
            show_choices_village_help_the_smith(s, options)
        elif s.scene == SCENE_bridge_pay:
            show_choices_bridge_pay(s, options)
    s.is_watched = False
    return {
        "values": shown.get("values"),
        "pieces": shown.get("pieces"),
        "zones": shown.get("zones"),
        "options": options,
    }


def show_designed_card(s, zone, index, found):
    for piece in zone:
        if piece.design.index == index:
            found.append(show_piece_card(s, piece))


def show_designed_fighter(s, zone, index, found):
    for piece in zone:
        if piece.design.index == index:
            found.append(show_piece_fighter(s, piece))


def make_designed(s, name, are_copies):
    s.watcher = SEER_ALL
    s.is_watched = True
    s.scoring = False
    index = 0
    found = []
    s.steps = 0
    s.query_steps = 0
    index = position(TABLE_kind_card, name)
    if index >= 0:
        if not are_copies:
            show_designed_card(s, s.every_card, index, found)
        else:
            show_designed_card(s, s.deck, index, found)
            show_designed_card(s, s.offer, index, found)
            show_designed_card(s, s.draw, index, found)
            show_designed_card(s, s.hand, index, found)
            show_designed_card(s, s.discard, index, found)
            show_designed_card(s, s.spent, index, found)
            show_designed_card(s, s.inPlay, index, found)
            show_designed_card(s, s.powers, index, found)
        return found
    index = position(TABLE_kind_fighter, name)
    if index >= 0:
        if not are_copies:
            show_designed_fighter(s, s.every_fighter, index, found)
        else:
            show_designed_fighter(s, s.party, index, found)
            show_designed_fighter(s, s.enemies, index, found)
            show_designed_fighter(s, s.slain, index, found)
        return found
    s.is_watched = False
    return None


def make_glance(s, seat):
    values = {}
    values["coins"] = s.coins
    values["energy"] = s.energy
    return values


def start_anew(s, seed, computes):
    reset(s)
    s.seed = seed
    s.phase = PHASE_SCENE
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    if computes:
        s.floor = 0
        s.hero = None
        s.longestFight = 0
        s.coins = 2
        s.toll_turn_2417052023 = 0
    if not lies_in_fighter(s, s.hero, s.every_fighter):
        s.hero = None
    if not lies_in_fighter(s, s.target, s.every_fighter):
        s.target = None
    if not lies_in_card(s, s.asking, s.every_card):
        s.asking = None
    clear_zones(s)


def fill_in(s, unset):
    s.steps = 0
    s.query_steps = 0
    if unset.get("state.hero") is not None:
        for lacking in unset.get("state.hero"):
            s.hero = None
    if unset.get("state.turn") is not None:
        for lacking_2 in unset.get("state.turn"):
            s.turn = 0
    if unset.get("state.energy") is not None:
        for lacking_3 in unset.get("state.energy"):
            s.energy = 0
    if unset.get("state.playedThisTurn") is not None:
        for lacking_4 in unset.get("state.playedThisTurn"):
            s.playedThisTurn = 0
    if unset.get("state.banked") is not None:
        for lacking_5 in unset.get("state.banked"):
            s.banked = 0
    if unset.get("state.paid") is not None:
        for lacking_6 in unset.get("state.paid"):
            s.paid = 0
    if unset.get("state.target") is not None:
        for lacking_7 in unset.get("state.target"):
            s.target = None
    if unset.get("state.asking") is not None:
        for lacking_8 in unset.get("state.asking"):
            s.asking = None
    forget_removed(s)


def wait_on(s):
    if s.phase == PHASE_SCENE and not False:
        s.steps = 0
        s.query_steps = 0
        start_noting(s)
        wait_in_scene(s)
        stop_noting(s)
    forget_removed(s)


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
    s.test = 0
    s.steps = 0
    s.stream = 0
    s.opcode = 0
    s.word = 0
    s.index0 = 0
    s.index1 = 0
    s.options.clear()
    s.floor = 0
    s.hero = None
    s.longestFight = 0
    s.coins = 0
    s.toll_turn_2417052023 = 0
    s.turn = 0
    s.energy = 0
    s.playedThisTurn = 0
    s.banked = 0
    s.paid = 0
    s.target = None
    s.asking = None
    for at in range(3):
        s.tally_card_casts[at] = 0
    s.passed.clear()
    s.query_steps = 0
    for at in range(3):
        s.tally_card_offered[at] = 0
    for at in range(3):
        s.tally_card_picked[at] = 0
    s.broken_energyNotNegative = False
    s.broken_nothingStranded = False
    s.broken_handFits = False
    s.broken_everyFloorHasAnEnemy = False
    s.broken_everyEnemyHasBaseHp = False
    for at in range(10):
        s.taken[at] = 0
    s.visits_village_help_the_smith = 0
    s.visits_village_search_the_well = 0
    s.visits_bridge_pay = 0
    s.visits_bridge_fight = 0
    s.before_rejects = 0
    s.watcher = 0
    s.is_watched = False
    s.scoring = False
    s.deriving = 0
    s.peeked = False
    begin_composing(s)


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
            pin(s, as_text(key), given.get(as_text(key)))
    derive(s)


def start_play(s, entry, seed, test):
    low = 0
    high = MAX_SEED
    if shape(seed) != SHAPE_INT or seed < low or seed > high:
        raise ValueError(
            "the seed must be a whole number from "
            + str(low)
            + " to "
            + str(high)
            + ", not "
            + describe(s, seed)
        )
    number = read_name(s, TABLE_entry, "toll" if entry is None else entry, "the entry")
    leave_look_ahead(s)
    begin_live(s, number, seed, read_name(s, TABLE_test, test, "the test"))


def stop_at_fault(s, code, place, site):
    leave_look_ahead(s)
    stop_watching(s)
    s.phase = PHASE_FAULT
    s.fault = {"code": code, "position": place, "site": site}
    forget_removed(s)


def done(s):
    return s.phase >= PHASE_OVER


def legal(s):
    stop_watching(s)
    list_legal(s)
    words = []
    at = 0
    while at < len(s.options):
        indices = []
        for offset in range(2):
            indices.append(s.options[at + 1 + offset])
        words.append(write_word(s, s.options[at], indices))
        at += 1 + 2
    return words


def send(s, command):
    if shape(command) != SHAPE_TEXT:
        raise ValueError("a command must be text, not " + describe(s, command))
    reading = read_word(s, as_text(command))
    if len(s.words) >= LONGEST_REPLAY:
        rebase(s)
    s.words.append(command)
    s.is_live = True
    stop_watching(s)
    start_noting(s)
    reason = dispatch_read(s, reading[0], reading[1])
    stop_noting(s)
    s.is_live = False
    return TABLE_reason[reason]


def choose(s, policy):
    names = policy if shape(policy) == SHAPE_LIST else [policy]
    if len(names) < 1 or len(names) > max(1, len(TABLE_seat)):
        raise ValueError("give one policy, or one for each seat")
    numbers = []
    for name in names:
        numbers.append(read_name(s, TABLE_policy, name, "the policy"))
    if s.phase >= PHASE_OVER:
        return None
    stop_watching(s)
    choose_command(s, numbers[min(active_seat(s), len(numbers) - 1)])
    if s.word > 0 or s.opcode == OPCODE_NOTHING:
        return TABLE_words[s.word]
    return write_word(s, s.opcode, chosen_indices(s))


def digest(s):
    stop_watching(s)
    return make_digest(s)


def status(s, deep):
    stop_watching(s)
    found = make_status(s, deep)
    found["lines"] = said_lines(s)
    found["ledger"] = copied_rows(s, s.ledger)
    found["fault"] = None if s.fault is None else copied_rows(s, [s.fault])[0]
    return found


def view(s, seat):
    s.viewer = read_viewer(s, seat)
    found = make_view(s, s.viewer)
    for option in found.get("options"):
        option["command"] = write_word(s, option.get("command"), option.get("indices"))
    speak_view(s, found)
    return found


def fighting(s):
    return s.phase == PHASE_FIGHT


def said_lines(s):
    return spoken_lines(s, copied_rows(s, s.lines))


def snapshot(s):
    taken = state_now(s)
    taken.append(s.base)
    taken.append(s.words)
    return taken


def restore(s, taken):
    restore_state(s, taken)
    s.base = taken[6]
    s.words = []
    for each in taken[7]:
        s.words.append(each)


def save(s):
    saved = {"format": SAVE_FORMAT, "tunables": s.pinned}
    state = unmarked_state(s)
    for section in list(state):
        saved[as_text(section)] = state.get(as_text(section))
    knowledge = save_knowledge(s)
    for name in list(knowledge):
        if knowledge.get(as_text(name)) is not None:
            saved["knowledge"] = knowledge
    ids = save_ids(s)
    if ids is not None:
        saved["ids"] = ids
    saved["fault"] = s.fault
    return saved


def load_(s, saved):
    expect_sections(s, saved)
    s.dropped = []
    s.unset = {}
    tune(s, saved.get("tunables"))
    for at in range(len(s.dropped)):
        s.dropped[at] = "tunables." + as_text(s.dropped[at])
    restart_ids(s)
    frames = saved_frames(s, saved.get("waiting"))
    if len(frames) > 0:
        refuse_place(s, frames[0], ", which this spec no longer has")
    load_sections(s, saved, False)
    if len(list(s.unset)) > 0:
        load_sections(s, saved, True)
    expect_place(s)
    lines = read_rows(s, saved.get("machine").get("lines"), "machine.lines")
    s.lines = []
    fill_in(s, s.unset)
    s.lines = lines
    mark_again(s, saved.get("wordings"))
    load_streams(s, saved.get("dice"))
    reseed_xoshiro(s, s.policy_dice, s.seed, STREAM_POLICY)
    is_told_ = shape(saved.get("knowledge")) == SHAPE_RECORD and has_same_seats(s)
    load_knowledge(s, saved.get("knowledge") if is_told_ else {})
    s.unset = None
    s.fault = saved.get("fault")
    expect(
        s, is_flat(s, s.fault) if s.phase == PHASE_FAULT else s.fault is None, "fault"
    )
    expect(s, is_consistent(s), "machine")
    load_ids(s, saved.get("ids"))
    s.is_live = True
    wait_on(s)
    s.is_live = False
    rebase(s)


def retell(s, seat):
    s.viewer = read_viewer(s, seat)
    s.sights = None
    s.happenings = []
    sights = {
        "after": sight_of(s, make_view(s, s.viewer)),
        "before": sight_of(s, None),
        "lines": s.lines,
    }
    sights["status"] = make_status(s, False)
    words = s.words
    if s.base is not None:
        restore_state(s, s.base)
    elif len(words) > 0:
        begin_live(s, s.entry, s.seed, s.test)
    s.words = []
    for index in range(len(words) - 1):
        send(s, words[index])
    if len(words) > 0:
        sights["before"] = sight_of(s, make_view(s, s.viewer))
    s.sights = sights
    s.glanced = [{}, {}]
    s.glances_left = MOST_GLANCES
    s.is_telling = True
    if len(words) > 0:
        glance(s)
        sights["refusal"] = send(s, words[len(words) - 1])
    elif s.base is None:
        begin_live(s, s.entry, s.seed, s.test)
    return told(s)


def told(s):
    events = []
    if s.sights is None:
        return events
    s.is_telling = False
    before = s.sights.get("before")
    held = {
        "values": merged(s, before.get("values"), {}),
        "faces": merged(s, before.get("faces"), {}),
    }
    held["zones"] = merged(s, before.get("zones"), {})
    fresh = fresh_zones(s)
    for name in list(fresh):
        if fresh.get(as_text(name)) < 0:
            lay_empty(s, as_text(name), held, events)
    for index in range(len(s.happenings)):
        happening = s.happenings[index]
        if as_text(happening.get("type")) != "cleared":
            pass_on(s, happening, held, events)
        elif same_data(s, fresh.get(as_text(happening.get("zone")[0])), index):
            lay_empty(s, as_text(happening.get("zone")[0]), held, events)
    if s.sights.get("is_unsure") is None or not s.sights.get("is_unsure"):
        settle(s, held, events)
    elif s.sights.get("has_table") is not None:
        settle_faces(s, held, events)
        settle_values(s, held, events)
    status_ = s.sights.get("status")
    if status_.get("asking") is not None and s.sights.get("refusal") is None:
        prompt = s.sights.get("after").get("prompt")
        events.append(
            {
                "type": "asked",
                "seat": status_.get("active"),
                "name": status_.get("asking"),
                "prompt": prompt,
            }
        )
        add_wording(
            s, events[len(events) - 1], prompt, "prompt", "promptId", "promptTags"
        )
    return events


def dropped(s):
    names = []
    if s.dropped is not None:
        for name in s.dropped:
            names.append(name)
    return names


def speak(s, language):
    if language is not None:
        if len(languages(s)) == 0:
            raise ValueError("this kernel has no translations")
        read_name(s, languages(s), language, "the language")
    s.language = language
    s.spoken = None


def languages(s):
    return list(TABLE_texts_in)


def translate(s, name):
    if shape(name) != SHAPE_TEXT:
        raise ValueError("a name must be text")
    return name_in(s, s.language, as_text(name))


def preview(s, command):
    s.viewer = active_seat(s)
    s.happenings = []
    view_ = make_view(s, s.viewer)
    status_ = make_status(s, False)
    is_blind = view_.get("sealed") is not None and view_.get("sealed")
    is_blind = is_blind or position(TABLE_unsure_question, status_.get("asking")) >= 0
    s.sights = {
        "before": sight_of(s, view_),
        "after": sight_of(s, view_),
        "status": {},
        "is_unsure": True,
    }
    s.sights["is_blind"] = is_blind
    s.sights["setting"] = setting(s)
    s.glanced = [{}, {}]
    s.glances_left = MOST_GLANCES
    s.previewing = PREVIEWING_TESTS
    is_over = s.phase >= PHASE_OVER
    if send(s, command) is not None or is_over:
        return []
    s.previewing = PREVIEWING_TABLE
    s.is_telling = False
    s.sights["after"] = sight_of(s, make_table(s, s.viewer))
    s.sights["has_table"] = True
    s.previewing = PREVIEWING_NOTHING
    s.sights["status"] = make_status(s, False)
    s.sights["is_unsure"] = False
    return previewed(s)


def preview_so_far(s):
    s.is_telling = s.previewing >= PREVIEWING_RULES
    glance(s)
    if (
        s.sights is not None
        and s.previewing == PREVIEWING_RULES
        and as_text(s.sights.get("setting")) == setting(s)
    ):
        s.is_telling = False
        s.previewing = PREVIEWING_TABLE
        stop_watching(s)
        forget_removed(s)
        midway = sight_of(s, make_table(s, s.viewer))
        midway["zones"] = s.sights.get("before").get("zones")
        s.sights["after"] = midway
        s.sights["has_table"] = True
    return previewed(s)


def previewed(s):
    events = []
    if s.sights is not None:
        s.sights["lines"] = s.lines
        events = told(s)
    if s.sights is None or s.sights.get("is_unsure"):
        events.append({"type": "unsure"})
    return events


def design(s, name):
    return designed(s, name, False)[0]


def copies(s, name):
    return designed(s, name, True)


def memory(s):
    dice = s.policy_dice
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return {"dice": [dice.a, dice.b, dice.c, dice.d], "scripts": save_cursors(s)}


def remember(s, kept):
    if not is_memory(s, kept):
        raise ValueError("the text is not one that memory() gave")
    dice = s.policy_dice
    dice.a = kept.get("dice")[0]
    dice.b = kept.get("dice")[1]
    dice.c = kept.get("dice")[2]
    dice.d = kept.get("dice")[3]
    dice.is_seeded = True
    load_cursors(s, kept.get("scripts"))


def recount(s, words, seat):
    s.viewer = read_viewer(s, seat)
    if (
        shape(words) != SHAPE_LIST
        or len(words) == 0
        or position(legal(s), words[0]) < 0
    ):
        return None
    for option in make_view(s, active_seat(s)).get("options"):
        if write_word(s, option.get("command"), option.get("indices")) == as_text(
            words[0]
        ):
            pieces = []
            for argument in option.get("args"):
                pieces.append(argument.get("piece"))
            return spoken_recount(
                s,
                {
                    "name": option.get("name"),
                    "label": option.get("label"),
                    "pieces": pieces,
                },
            )
    return None


def plan(s, study):
    return plan_study(s, read_name(s, TABLE_study, study, "the study"))


def open_study(s, study):
    number = read_name(s, TABLE_study, study, "the study")
    if s.open_study != number + 1:
        for _ in range(plan_study(s, number).get("slots") - len(s.slots)):
            s.slots.append(Slot())
        s.open_study = number + 1
        s.needs_notes = False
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
    s.is_forgetful = not s.needs_notes
    run_study(s, study, first, last)


def note_fault(s, code, site):
    leave_look_ahead(s)
    if as_text(code) == "forgetful":
        s.needs_notes = True
        return s.run - 1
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


def tunable(s, name):
    parts = split_name(s, as_text(name))
    return tunables_of(s, as_text(parts[0])).get(as_text(parts[1]))


def make_lists(s):
    if s.world_dice is None:
        s.world_dice = Xoshiro()
        reseed_xoshiro(s, s.world_dice, 0, 0)
        s.policy_dice = Xoshiro()
        reseed_xoshiro(s, s.policy_dice, 0, 0)
        s.fight_dice = Xoshiro()
        reseed_xoshiro(s, s.fight_dice, 0, 0)
        s.flavour_dice = Xoshiro()
        reseed_xoshiro(s, s.flavour_dice, 0, 0)
        for in_tally_card_casts in range(3):
            s.tally_card_casts.append(0)
        for in_tally_card_offered in range(3):
            s.tally_card_offered.append(0)
        for in_tally_card_picked in range(3):
            s.tally_card_picked.append(0)
        for in_taken in range(10):
            s.taken.append(0)


def make_designs(s):
    for card_index in range(len(TABLE_kind_card)):
        card_made = Piece_card()
        card_made.design = Design_card()
        card_made.design.index = card_index
        card_made.zone = s.every_card
        card_made.note_0 = 0
        card_made.id_0 = 0
        s.every_card.append(card_made)
    for fighter_index in range(len(TABLE_kind_fighter)):
        fighter_made = Piece_fighter()
        fighter_made.design = Design_fighter()
        fighter_made.design.index = fighter_index
        fighter_made.zone = s.every_fighter
        fighter_made.id_0 = 0
        s.every_fighter.append(fighter_made)
    for relic_index in range(len(TABLE_kind_relic)):
        relic_made = Piece_relic()
        relic_made.design = Design_relic()
        relic_made.design.index = relic_index
        relic_made.zone = s.every_relic
        relic_made.id_0 = 0
        s.every_relic.append(relic_made)
    for card_piece in s.every_card:
        card_piece.design.count = 0
        card_piece.design.cost = 1
        card_piece.design.damage = 0
        card_piece.design.hits = 1
        card_piece.design.block = 0
        card_piece.design.vulnerable = 0
        card_piece.design.weak = 0
        card_piece.design.poison = 0
        card_piece.design.strength = 0
        card_piece.design.energy = 0
        card_piece.design.draws = 0
        card_piece.design.amount = 0
        card_piece.design.damageUp = 0
        card_piece.design.blockUp = 0
        card_piece.design.amountUp = 0
        card_piece.design.costX = False
        card_piece.design.area = False
        card_piece.design.exhausts = False
        card_piece.design.retains = False
        card_piece.design.playable = True
        card_piece.design.aimed = False
        card_piece.design.type = 0
        card_piece.design.tier = 0
        card_piece.design.rating = 0
        card_piece.design.appeal = 15
        card_piece.up = 0
        card_piece.stored = 0
    for fighter_piece in s.every_fighter:
        fighter_piece.design.baseHp = 0
        fighter_piece.design.blow = 0
        fighter_piece.design.firstFloor = 0
        fighter_piece.design.lastFloor = 999
        fighter_piece.design.pack = 1
        fighter_piece.hp = 0
        fighter_piece.maxHp = 0
        fighter_piece.block = 0
        fighter_piece.strength = 0
        fighter_piece.vulnerable = 0
        fighter_piece.weak = 0
        fighter_piece.poison = 0
        fighter_piece.intent = 0
        fighter_piece.intentHits = 1
    for relic_piece in s.every_relic:
        relic_piece.design.amount = 0
        relic_piece.charge = 0


def set_tunables(s, owner, values):
    card_index = position(TABLE_kind_card, owner)
    fighter_index = position(TABLE_kind_fighter, owner)
    relic_index = position(TABLE_kind_relic, owner)
    for key in list(values):
        member = as_text(key)
        name = owner + "." + member
        value = values.get(member)
        if not (
            set_param(s, name, value)
            or card_index >= 0
            and set_member_card(s, s.every_card[card_index], member, value, name)
            or fighter_index >= 0
            and set_member_fighter(
                s, s.every_fighter[fighter_index], member, value, name
            )
            or relic_index >= 0
            and set_member_relic(s, s.every_relic[relic_index], member, value, name)
        ):
            refuse_tunable(s, name)


def pin(s, name, value):
    parts = split_name(s, name)
    misfits = s.misfits
    if as_text(parts[1]) == "":
        refuse_tunable(s, name)
    else:
        values = {}
        values[as_text(parts[1])] = value
        set_tunables(s, as_text(parts[0]), values)
    if s.misfits == misfits:
        s.pinned[name] = value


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
                listed = listed + (
                    (", " if listed != "" else "") + as_text(names[index])
                )
        raise ValueError(
            what + " must be one of: " + listed + "; not " + describe(s, value)
        )
    return number


def leave_look_ahead(s):
    s.is_noting = False
    s.is_live = False


def begin_live(s, entry, seed, test):
    s.fault = None
    s.is_forgetful = False
    s.base = None
    s.words = []
    s.is_live = True
    restart_ids(s)
    begin(s, entry, seed, test)
    s.is_live = False


def stop_watching(s):
    s.is_watched = False


def write_word(s, opcode, indices):
    command = TABLE_commands[opcode]
    name = as_text(command[0])
    digits = ""
    for at in range(command[1]):
        digits = digits + (("," if at > 0 else "") + str(indices[at]))
    return name + digits


def read_word(s, text):
    spelt = list(text)
    menu = TABLE_menus[0 if s.phase == PHASE_FIGHT else s.scene]
    reading = [OPCODE_UNKNOWN, []]
    name = ""
    for at in range(min(len(spelt), 16)):
        name = name + as_text(spelt[at])
        opcode = menu.get(name)
        indices = None if opcode is None else read_indices(s, spelt, at + 1)
        if indices is not None:
            fits = len(indices) == TABLE_commands[opcode][1]
            reading = [opcode, indices] if fits else [OPCODE_MALFORMED, []]
    return reading


def rebase(s):
    s.base = state_now(s)
    s.base[1] = copied_rows(s, s.lines)
    s.base[2] = copied_rows(s, s.ledger)
    s.words = []


def start_noting(s):
    s.is_noting = not s.is_forgetful
    if s.is_noting:
        open_notes(s)


def dispatch_read(s, opcode, indices):
    return dispatch(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1))


def stop_noting(s):
    if s.is_noting:
        s.is_noting = False
        close_notes(s)


def chosen_indices(s):
    return [s.index0, s.index1]


def copied_rows(s, rows):
    copies_ = []
    for row in rows:
        copied = {}
        for key in list(row):
            copied[as_text(key)] = row.get(as_text(key))
        copies_.append(copied)
    return copies_


def read_viewer(s, seat):
    if shape(seat) == SHAPE_TEXT and as_text(seat) == "*":
        return SEER_ALL
    return (
        active_seat(s) if seat is None else read_name(s, TABLE_seat, seat, "the seat")
    )


def speak_view(s, view_):
    for option in view_.get("options"):
        add_wording(s, option, option.get("label"), "label", "lineId", "tags")
        option["message"] = (
            None
            if option.get("message") is None
            else spoken(s, as_text(option.get("message")))
        )
    if view_.get("lines") is not None:
        spoken_lines(s, view_.get("lines"))


def spoken_lines(s, lines):
    for line in lines:
        speak_line(s, line)
    return lines


def state_now(s):
    texts = None
    return [packed_numbers(s), s.lines, s.ledger, s.fault, texts, all_ids(s)]


def restore_state(s, taken):
    make_lists(s)
    unpack_numbers(s, taken[0])
    s.lines = copied_rows(s, taken[1])
    s.ledger = copied_rows(s, taken[2])
    s.fault = taken[3]
    set_all_ids(s, taken[5])


def unmarked_state(s):
    wordings = {"format": WORDINGS_FORMAT, "lines": [], "texts": []}
    plain = {"format": WORDINGS_FORMAT, "lines": [], "texts": []}
    lines = s.lines
    s.lines = copied_rows(s, lines)
    for line in s.lines:
        line["text"] = unmark(s, line.get("text"), wordings.get("lines"))
        plain.get("lines").append(line.get("text"))
    state = save_state(s)
    s.lines = lines
    if not same_data(s, wordings, plain):
        state["wordings"] = wordings
    return state


def save_knowledge(s):
    return {"card": save_notes_card(s, s.every_card)}


def save_ids(s):
    rows = all_ids(s)
    for row in rows:
        last = 0
        for index in range(1, len(row)):
            if row[index] != 0:
                last += 1
                if row[index] != last:
                    return rows
        if row[0] != last:
            return rows
    return None


def expect_sections(s, saved):
    if shape(saved) != SHAPE_RECORD or not has_key(s, saved, "format"):
        raise ValueError("the save has no format")
    if shape(saved.get("format")) != SHAPE_INT or saved.get("format") != SAVE_FORMAT:
        found = describe(s, saved.get("format"))
        raise ValueError(
            "the save has format "
            + found
            + ", and this kernel reads format "
            + str(SAVE_FORMAT)
        )
    for section in ["tunables", "machine", "zones", "dice"]:
        expect(s, shape(saved.get(as_text(section))) == SHAPE_RECORD, as_text(section))
    expect(s, has_key(s, saved, "fault"), "fault")
    expect(
        s,
        saved.get("machine").get("active") is not None
        or not has_key(s, saved.get("machine"), "active"),
        "machine",
    )
    seed = saved.get("machine").get("seed")
    expect(
        s, shape(seed) == SHAPE_INT and seed >= 0 and seed <= MAX_SEED, "machine.seed"
    )


def restart_ids(s):
    s.last_ids = []
    for _ in range(1):
        s.last_ids.append(0)


def saved_frames(s, waiting):
    if waiting is None:
        return []
    expect(
        s,
        shape(waiting) == SHAPE_RECORD and shape(waiting.get("frames")) == SHAPE_LIST,
        "waiting",
    )
    return waiting.get("frames")


def refuse_place(s, frame, why):
    expect(
        s,
        shape(frame) == SHAPE_RECORD and shape(frame.get("at")) == SHAPE_TEXT,
        "waiting",
    )
    raise ValueError("the save waits at '" + as_text(frame.get("at")) + "'" + why)


def load_sections(s, saved, computes):
    start_anew(s, saved.get("machine").get("seed"), computes)
    s.unset = {}
    s.sources = {}
    blank = save_state(s)
    told_ = ["state", "channels", "tallies", "visits", "broken", "overrides", "zones"]
    for section in told_:
        if blank.get(as_text(section)) is None:
            blank[as_text(section)] = {}
    fitted = {}
    for section_2 in list(blank):
        name = as_text(section_2)
        fitted[name] = matched(
            s, saved.get(name), blank.get(name), name, position(told_, section_2) >= 0
        )
    load_state(s, fitted)
    for key in ["won", "ended", "rejects", "commands", "fights", "encounter"]:
        expect(
            s, s.unset.get("machine." + as_text(key)) is None, "machine." + as_text(key)
        )


def expect_place(s):
    is_asking = False
    if s.phase == PHASE_FIGHT or s.phase == PHASE_SCENE and not is_asking:
        what = "fight" if s.phase == PHASE_FIGHT else "choices"
        if s.scene > 0 and position(TABLE_scene_offers[s.scene], what) < 0:
            raise ValueError(
                "the save stands at the scene '"
                + TABLE_scene[s.scene]
                + "', which has no "
                + what
                + " now"
            )


def read_rows(s, rows, what):
    expect(s, shape(rows) == SHAPE_LIST, what)
    for row in rows:
        expect(s, is_flat(s, row), what)
    return rows


def mark_again(s, wordings):
    for at in range(len(s.lines)):
        s.lines[at]["text"] = remarked(
            s, s.lines[at].get("text"), wordings, "lines", at
        )


def load_streams(s, dice):
    load_dice_xoshiro(s, s.world_dice, dice.get("world"), "dice.world")
    load_dice_xoshiro(s, s.fight_dice, dice.get("fight"), "dice.fight")
    load_dice_xoshiro(s, s.flavour_dice, dice.get("flavour"), "dice.flavour")


def reseed_xoshiro(s, dice, seed, k):
    dice.a = seed
    dice.b = k
    dice.c = 0
    dice.d = 0
    dice.is_seeded = False


def has_same_seats(s):
    return True


def load_knowledge(s, saved):
    load_notes_card(s, s.every_card, saved.get("card"))


def expect(s, holds, what):
    if not holds:
        raise ValueError("the save's " + what + " is damaged")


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


def load_ids(s, rows):
    set_all_ids(s, None)
    if shape(rows) == SHAPE_LIST and len(rows) == 1:
        length = len(all_ids(s)[0])
        for row in rows:
            if shape(row) != SHAPE_LIST or len(row) != length or not are_ids(s, row):
                return
        set_all_ids(s, rows)


def sight_of(s, view_):
    sight = {
        "values": {},
        "pieces": {},
        "zones": {},
        "faces": {},
        "prompt": None,
    }
    if view_ is not None:
        sight["prompt"] = view_.get("prompt")
        for section in ["values", "pieces", "zones"]:
            for item in view_.get(as_text(section)):
                sight.get(as_text(section))[as_text(item.get("name"))] = item
                add_face(s, sight.get("faces"), item.get("piece"))
                for piece in [] if item.get("pieces") is None else item.get("pieces"):
                    add_face(s, sight.get("faces"), piece)
    return sight


def glance(s):
    if s.is_telling and s.glances_left > 0:
        s.glances_left -= 1
        values = make_glance(s, s.viewer)
        for name in list(values):
            earlier = s.glanced[0].get(as_text(name))
            if earlier is not None and not same_data(
                s, earlier, values.get(as_text(name))
            ):
                s.happenings.append(
                    {
                        "type": "changed",
                        "name": name,
                        "value": values.get(as_text(name)),
                    }
                )
        s.glanced[0] = values
        glance_at_pieces(s)


def merged(s, first, second):
    both = {}
    for source in [first, second]:
        for key in list(source):
            both[as_text(key)] = source.get(as_text(key))
    return both


def fresh_zones(s):
    sizes = {}
    cleared = {}
    for index in range(len(s.happenings)):
        happening = s.happenings[index]
        if as_text(happening.get("type")) == "cleared":
            sizes[as_text(happening.get("zone")[0])] = 0
            cleared[as_text(happening.get("zone")[0])] = index
        elif position(["made", "moved", "removed"], happening.get("type")) >= 0:
            count_in(s, sizes, happening.get("zone"), 1)
            count_in(s, sizes, happening.get("from"), -1)
    fresh = {}
    for key in list(s.sights.get("after").get("zones")):
        name = as_text(key)
        size = 0 if sizes.get(name) is None else sizes.get(name)
        if s.sights.get("before").get("zones").get(
            name
        ) is None and size == s.sights.get("after").get("zones").get(name).get("size"):
            fresh[name] = -1 if cleared.get(name) is None else cleared.get(name)
    return fresh


def lay_empty(s, name, held, events):
    zone = s.sights.get("after").get("zones").get(name)
    empty = merged(
        s, zone, {"size": 0, "pieces": None if zone.get("pieces") is None else []}
    )
    if zone.get("known") is not None:
        empty["known"] = []
    held.get("zones")[name] = empty
    events.append(merged(s, {"type": "laid"}, empty))


def same_data(s, first, second):
    if shape(first) != shape(second):
        return False
    if shape(first) == SHAPE_LIST:
        is_same = len(first) == len(second)
        for index in range(len(first)):
            is_same = is_same and same_data(s, first[index], second[index])
        return is_same
    if shape(first) == SHAPE_RECORD:
        is_alike = len(list(first)) == len(list(second))
        for key in list(first):
            is_alike = is_alike and same_data(
                s, first.get(as_text(key)), second.get(as_text(key))
            )
        return is_alike
    return position([first], second) == 0


def pass_on(s, happening, held, events):
    what = as_text(happening.get("type"))
    if what == "changed":
        pass_on_change(
            s, as_text(happening.get("name")), happening.get("value"), held, events
        )
    elif what == "said":
        line = s.sights.get("lines")[happening.get("line")]
        if line.get("to") is None or position(TABLE_seat, line.get("to")) == s.viewer:
            events.append(
                {"type": what, "speaker": line.get("speaker"), "text": line.get("text")}
            )
            events[len(events) - 1]["tags"] = line.get("tags")
            speak_line(s, events[len(events) - 1])
    elif what == "shuffled":
        if is_told(s, happening.get("zone")):
            events.append(merged(s, happening, {"zone": happening.get("zone")[0]}))
    elif (
        happening.get("zone") is None
        and happening.get("from") is None
        and happening.get("piece") is None
    ):
        events.append(happening)
    else:
        pass_on_piece(s, happening, held, events)


def settle(s, held, events):
    before = s.sights.get("before")
    after = s.sights.get("after")
    for section in ["values", "pieces", "zones"]:
        for name in list(before.get(as_text(section))):
            if after.get(as_text(section)).get(as_text(name)) is None:
                events.append({"type": "left", "name": name, "section": section})
    for name_2 in list(after.get("zones")):
        zone = after.get("zones").get(as_text(name_2))
        earlier = held.get("zones").get(as_text(name_2))
        if earlier is None or not same_data(s, earlier.get("known"), zone.get("known")):
            events.append(merged(s, {"type": "laid"}, zone))
    settle_faces(s, held, events)
    for name_3 in list(after.get("pieces")):
        item = after.get("pieces").get(as_text(name_3))
        if not points_alike(s, before.get("pieces").get(as_text(name_3)), item):
            events.append(
                merged(
                    s,
                    {"type": "pointed"},
                    merged(s, item, {"hidden": item.get("hidden") is not None}),
                )
            )
    settle_values(s, held, events)


def settle_faces(s, held, events):
    faces = s.sights.get("after").get("faces")
    for key in list(faces):
        face = faces.get(as_text(key))
        if held.get("faces").get(as_text(key)) is not None and not same_data(
            s, held.get("faces").get(as_text(key)), face
        ):
            events.append({"type": "altered", "id": face.get("id"), "piece": face})


def settle_values(s, held, events):
    for name in list(s.sights.get("after").get("values")):
        value = s.sights.get("after").get("values").get(as_text(name))
        if not same_data(s, held.get("values").get(as_text(name)), value):
            events.append(
                merged(
                    s,
                    {"type": "changed"},
                    merged(s, value, {"hidden": value.get("hidden") is not None}),
                )
            )


def add_wording(s, into, text, text_key, id_key, tags_key):
    words = []
    word = ""
    is_in_id = True
    spelt = list("" if text is None else as_text(text))
    for at in range(
        1, len(spelt) if len(spelt) > 0 and ord(as_text(spelt[0])) == MARKER_OPEN else 0
    ):
        point = ord(as_text(spelt[at]))
        if point == MARKER_TAG or point == MARKER_BODY:
            words.append(word)
            word = ""
            is_in_id = True
        elif as_text(spelt[at]) == "#":
            is_in_id = False
        elif is_in_id:
            word = word + as_text(spelt[at])
        if point == MARKER_BODY or point == MARKER_CLOSE:
            break
    tags = []
    for at_2 in range(1, len(words)):
        tags.append(words[at_2])
    into[text_key] = None if text is None else spoken(s, as_text(text))
    into[id_key] = words[0] if len(words) > 0 else None
    into[tags_key] = tags


def name_in(s, language, name):
    found = (
        None if language is None else TABLE_names_in.get(as_text(language)).get(name)
    )
    return name if found is None else as_text(found)


def setting(s):
    return str(s.phase) + " " + str(s.scene) + " " + str(s.fights)


def designed(s, name, are_copies):
    found = make_designed(s, name, are_copies)
    if found is None:
        raise ValueError("there is no design " + describe(s, name))
    for piece in found:
        piece["id"] = None
    return found


def finish_seeding(s, dice):
    seed = dice.a
    dice.a = mix(s, mix(s, seed + 2654435769 & 0xFFFFFFFF) + dice.b & 0xFFFFFFFF)
    dice.b = mix(s, (dice.a + seed & 0xFFFFFFFF) + 2654435769 & 0xFFFFFFFF)
    dice.c = mix(s, dice.b + 2654435769 & 0xFFFFFFFF)
    dice.d = mix(s, dice.c + 2654435769 & 0xFFFFFFFF)
    dice.is_seeded = True


def save_cursors(s):
    scripts = {}
    return scripts


def is_memory(s, kept):
    if shape(kept) != SHAPE_RECORD or shape(kept.get("scripts")) != SHAPE_RECORD:
        return False
    is_sound = (
        are_counts(s, kept.get("dice"), MAX_OUTCOMES) and len(kept.get("dice")) == 4
    )
    for name in list(kept.get("scripts")):
        row = kept.get("scripts").get(as_text(name))
        is_sound = is_sound and are_counts(s, row, MAX_INT) and len(row) == 2
    return is_sound


def load_cursors(s, scripts):
    pass


def spoken_recount(s, move):
    if move is not None and move.get("label") is not None:
        move["label"] = spoken(s, as_text(move.get("label")))
    return move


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


def split_name(s, name):
    parts = ["", ""]
    at = 0
    for letter in list(name):
        if at == 0 and as_text(letter) == ".":
            at = 1
        else:
            parts[at] = as_text(parts[at]) + as_text(letter)
    return parts


def tunables_of(s, owner):
    if owner == "params":
        return {
            "language": TABLE_enum_wording[s.params_language],
            "heroDesign": save_piece_fighter(s, s.params_heroDesign),
            "startHp": s.params_startHp,
            "energyMax": s.params_energyMax,
            "handSize": s.params_handSize,
            "handLimit": s.params_handLimit,
            "turnLimit": s.params_turnLimit,
            "vulnerablePercent": s.params_vulnerablePercent,
            "weakPercent": s.params_weakPercent,
            "hpPercentPerFloor": s.params_hpPercentPerFloor,
            "hpSpread": s.params_hpSpread,
            "commonWeight": s.params_commonWeight,
            "uncommonWeight": s.params_uncommonWeight,
            "rareWeight": s.params_rareWeight,
            "TOLL": s.params_TOLL,
        }
    card_index = position(TABLE_kind_card, owner)
    if card_index >= 0:
        return {
            "count": s.every_card[card_index].design.count,
            "cost": s.every_card[card_index].design.cost,
            "damage": s.every_card[card_index].design.damage,
            "hits": s.every_card[card_index].design.hits,
            "block": s.every_card[card_index].design.block,
            "vulnerable": s.every_card[card_index].design.vulnerable,
            "weak": s.every_card[card_index].design.weak,
            "poison": s.every_card[card_index].design.poison,
            "strength": s.every_card[card_index].design.strength,
            "energy": s.every_card[card_index].design.energy,
            "draws": s.every_card[card_index].design.draws,
            "amount": s.every_card[card_index].design.amount,
            "damageUp": s.every_card[card_index].design.damageUp,
            "blockUp": s.every_card[card_index].design.blockUp,
            "amountUp": s.every_card[card_index].design.amountUp,
            "costX": s.every_card[card_index].design.costX,
            "area": s.every_card[card_index].design.area,
            "exhausts": s.every_card[card_index].design.exhausts,
            "retains": s.every_card[card_index].design.retains,
            "playable": s.every_card[card_index].design.playable,
            "aimed": s.every_card[card_index].design.aimed,
            "type": TABLE_enum_cardType[s.every_card[card_index].design.type],
            "tier": TABLE_enum_rarity[s.every_card[card_index].design.tier],
            "rating": s.every_card[card_index].design.rating,
            "appeal": s.every_card[card_index].design.appeal,
            "up": s.every_card[card_index].up,
            "stored": s.every_card[card_index].stored,
        }
    fighter_index = position(TABLE_kind_fighter, owner)
    if fighter_index >= 0:
        return {
            "baseHp": s.every_fighter[fighter_index].design.baseHp,
            "blow": s.every_fighter[fighter_index].design.blow,
            "firstFloor": s.every_fighter[fighter_index].design.firstFloor,
            "lastFloor": s.every_fighter[fighter_index].design.lastFloor,
            "pack": s.every_fighter[fighter_index].design.pack,
            "hp": s.every_fighter[fighter_index].hp,
            "maxHp": s.every_fighter[fighter_index].maxHp,
            "block": s.every_fighter[fighter_index].block,
            "strength": s.every_fighter[fighter_index].strength,
            "vulnerable": s.every_fighter[fighter_index].vulnerable,
            "weak": s.every_fighter[fighter_index].weak,
            "poison": s.every_fighter[fighter_index].poison,
            "intent": TABLE_enum_plan[s.every_fighter[fighter_index].intent],
            "intentHits": s.every_fighter[fighter_index].intentHits,
        }
    relic_index = position(TABLE_kind_relic, owner)
    if relic_index >= 0:
        return {
            "amount": s.every_relic[relic_index].design.amount,
            "charge": s.every_relic[relic_index].charge,
        }
    return {}


def set_param(s, name, value):
    number = position(TABLE_param, name)
    if number == 0:
        s.params_language = read_member(
            s, TABLE_enum_wording, value, s.params_language, name
        )
    elif number == 1:
        s.params_heroDesign = read_design_fighter(
            s, s.every_fighter, value, s.params_heroDesign, name
        )
    elif number == 2:
        s.params_startHp = read_int(s, value, s.params_startHp, name)
    elif number == 3:
        s.params_energyMax = read_int(s, value, s.params_energyMax, name)
    elif number == 4:
        s.params_handSize = read_int(s, value, s.params_handSize, name)
    elif number == 5:
        s.params_handLimit = read_int(s, value, s.params_handLimit, name)
    elif number == 6:
        s.params_turnLimit = read_int(s, value, s.params_turnLimit, name)
    elif number == 7:
        s.params_vulnerablePercent = read_int(
            s, value, s.params_vulnerablePercent, name
        )
    elif number == 8:
        s.params_weakPercent = read_int(s, value, s.params_weakPercent, name)
    elif number == 9:
        s.params_hpPercentPerFloor = read_int(
            s, value, s.params_hpPercentPerFloor, name
        )
    elif number == 10:
        s.params_hpSpread = read_int(s, value, s.params_hpSpread, name)
    elif number == 11:
        s.params_commonWeight = read_int(s, value, s.params_commonWeight, name)
    elif number == 12:
        s.params_uncommonWeight = read_int(s, value, s.params_uncommonWeight, name)
    elif number == 13:
        s.params_rareWeight = read_int(s, value, s.params_rareWeight, name)
    elif number == 14:
        s.params_TOLL = read_int(s, value, s.params_TOLL, name)
    return number >= 0


def set_member_card(s, piece, member, value, name):
    number = position(TABLE_member_of_card, member)
    if number == 0:
        piece.design.count = read_int(s, value, piece.design.count, name)
    elif number == 1:
        piece.design.cost = read_int(s, value, piece.design.cost, name)
    elif number == 2:
        piece.design.damage = read_int(s, value, piece.design.damage, name)
    elif number == 3:
        piece.design.hits = read_int(s, value, piece.design.hits, name)
    elif number == 4:
        piece.design.block = read_int(s, value, piece.design.block, name)
    elif number == 5:
        piece.design.vulnerable = read_int(s, value, piece.design.vulnerable, name)
    elif number == 6:
        piece.design.weak = read_int(s, value, piece.design.weak, name)
    elif number == 7:
        piece.design.poison = read_int(s, value, piece.design.poison, name)
    elif number == 8:
        piece.design.strength = read_int(s, value, piece.design.strength, name)
    elif number == 9:
        piece.design.energy = read_int(s, value, piece.design.energy, name)
    elif number == 10:
        piece.design.draws = read_int(s, value, piece.design.draws, name)
    elif number == 11:
        piece.design.amount = read_int(s, value, piece.design.amount, name)
    elif number == 12:
        piece.design.damageUp = read_int(s, value, piece.design.damageUp, name)
    elif number == 13:
        piece.design.blockUp = read_int(s, value, piece.design.blockUp, name)
    elif number == 14:
        piece.design.amountUp = read_int(s, value, piece.design.amountUp, name)
    elif number == 15:
        piece.design.costX = read_bool(s, value, piece.design.costX, name)
    elif number == 16:
        piece.design.area = read_bool(s, value, piece.design.area, name)
    elif number == 17:
        piece.design.exhausts = read_bool(s, value, piece.design.exhausts, name)
    elif number == 18:
        piece.design.retains = read_bool(s, value, piece.design.retains, name)
    elif number == 19:
        piece.design.playable = read_bool(s, value, piece.design.playable, name)
    elif number == 20:
        piece.design.aimed = read_bool(s, value, piece.design.aimed, name)
    elif number == 21:
        piece.design.type = read_member(
            s, TABLE_enum_cardType, value, piece.design.type, name
        )
    elif number == 22:
        piece.design.tier = read_member(
            s, TABLE_enum_rarity, value, piece.design.tier, name
        )
    elif number == 23:
        piece.design.rating = read_int(s, value, piece.design.rating, name)
    elif number == 24:
        piece.design.appeal = read_int(s, value, piece.design.appeal, name)
    elif number == 25:
        piece.up = read_int(s, value, piece.up, name)
    elif number == 26:
        piece.stored = read_int(s, value, piece.stored, name)
    return number >= 0


def set_member_fighter(s, piece, member, value, name):
    number = position(TABLE_member_of_fighter, member)
    if number == 0:
        piece.design.baseHp = read_int(s, value, piece.design.baseHp, name)
    elif number == 1:
        piece.design.blow = read_int(s, value, piece.design.blow, name)
    elif number == 2:
        piece.design.firstFloor = read_int(s, value, piece.design.firstFloor, name)
    elif number == 3:
        piece.design.lastFloor = read_int(s, value, piece.design.lastFloor, name)
    elif number == 4:
        piece.design.pack = read_int(s, value, piece.design.pack, name)
    elif number == 5:
        piece.hp = read_int(s, value, piece.hp, name)
    elif number == 6:
        piece.maxHp = read_int(s, value, piece.maxHp, name)
    elif number == 7:
        piece.block = read_int(s, value, piece.block, name)
    elif number == 8:
        piece.strength = read_int(s, value, piece.strength, name)
    elif number == 9:
        piece.vulnerable = read_int(s, value, piece.vulnerable, name)
    elif number == 10:
        piece.weak = read_int(s, value, piece.weak, name)
    elif number == 11:
        piece.poison = read_int(s, value, piece.poison, name)
    elif number == 12:
        piece.intent = read_member(s, TABLE_enum_plan, value, piece.intent, name)
    elif number == 13:
        piece.intentHits = read_int(s, value, piece.intentHits, name)
    return number >= 0


def set_member_relic(s, piece, member, value, name):
    number = position(TABLE_member_of_relic, member)
    if number == 0:
        piece.design.amount = read_int(s, value, piece.design.amount, name)
    elif number == 1:
        piece.charge = read_int(s, value, piece.charge, name)
    return number >= 0


def refuse_tunable(s, name):
    if s.unset is not None:
        drop(s, name)
    else:
        raise ValueError(
            "there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT"
        )


def lies_in_fighter(s, piece, zone):
    return piece is not None and piece.zone is zone


def lies_in_card(s, piece, zone):
    return piece is not None and piece.zone is zone


def read_indices(s, spelt, start_):
    indices = []
    digits = list("0123456789")
    index = -1
    for at in range(start_, len(spelt)):
        digit = position(digits, spelt[at])
        if digit >= 0:
            index = min(max(index, 0) * 10 + digit, INDEX_CAP)
        elif index >= 0 and as_text(spelt[at]) == "," and at + 1 < len(spelt):
            indices.append(index)
            index = -1
        else:
            return None
    if index >= 0:
        indices.append(index)
    return indices


def open_notes(s):
    open_notes_of_card(s, s.every_card)


def index_at(s, indices, at):
    return indices[at] if at < len(indices) else 0


def close_notes(s):
    address_lines_card(s, s.every_card)
    close_notes_of_card(s, s.every_card)


def design_name_card(s, piece):
    return None if piece is None else TABLE_kind_card[piece.design.index]


def design_names_card(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_card[piece.design.index])
    return names


def design_names_fighter(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_fighter[piece.design.index])
    return names


def design_name_fighter(s, piece):
    return None if piece is None else TABLE_kind_fighter[piece.design.index]


def design_names_relic(s, zone):
    names = []
    for piece in zone:
        names.append(TABLE_kind_relic[piece.design.index])
    return names


def spoken(s, text):
    if s.spoken is None or s.spoken_count >= MOST_REMEMBERED:
        s.spoken = {}
        s.spoken_count = 0
    if s.spoken.get(text) is None:
        s.spoken[text] = put_into(s, s.language, text)
        s.spoken_count += 1
    return as_text(s.spoken.get(text))


def speak_line(s, line):
    written = line.get("tags")
    add_wording(s, line, line.get("text"), "text", "lineId", "tags")
    if written is not None:
        line["tags"] = listed_tags(s, as_text(written))
    line["speakerName"] = (
        None
        if line.get("speaker") is None
        else name_in(s, s.language, as_text(line.get("speaker")))
    )


def packed_numbers(s):
    pack_state(s)
    numbers = []
    for number in s.packed:
        numbers.append(number)
    drop_frames(s)
    return numbers


def all_ids(s):
    rows = []
    for viewer in range(1):
        row = [s.last_ids[viewer]]
        list_ids(s, viewer, row)
        rows.append(row)
    return rows


def unpack_numbers(s, numbers):
    for number in numbers:
        s.packed.append(number)
    s.cursor = 0
    clear_zones(s)
    unpack_state(s)
    drop_frames(s)


def set_all_ids(s, rows):
    restart_ids(s)
    for viewer in range(1):
        if rows is not None:
            s.last_ids[viewer] = rows[viewer][0]
        s.cursor = 1
        read_ids(s, viewer, None if rows is None else rows[viewer])


def unmark(s, text, marked):
    marked.append(text)
    return as_written(s, as_text(text)) if shape(text) == SHAPE_TEXT else text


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
    }
    state = {
        "floor": s.floor,
        "hero": save_piece_fighter(s, s.hero),
        "longestFight": s.longestFight,
        "coins": s.coins,
        "toll.turn_2417052023": s.toll_turn_2417052023,
        "turn": s.turn,
        "energy": s.energy,
        "playedThisTurn": s.playedThisTurn,
        "banked": s.banked,
        "paid": s.paid,
        "target": save_piece_fighter(s, s.target),
        "asking": save_piece_card(s, s.asking),
    }
    broken = {
        "energyNotNegative": s.broken_energyNotNegative,
        "nothingStranded": s.broken_nothingStranded,
        "handFits": s.broken_handFits,
        "everyFloorHasAnEnemy": s.broken_everyFloorHasAnEnemy,
        "everyEnemyHasBaseHp": s.broken_everyEnemyHasBaseHp,
    }
    visits = {
        "village.help_the_smith": s.visits_village_help_the_smith,
        "village.search_the_well": s.visits_village_search_the_well,
        "bridge.pay": s.visits_bridge_pay,
        "bridge.fight": s.visits_bridge_fight,
    }
    beforeFight = {"rejects": s.before_rejects}
    named = {}
    for at in range(len(s.tally_card_casts)):
        if s.tally_card_casts[at] != 0:
            named[TABLE_kind_card[at]] = s.tally_card_casts[at]
    named_2 = {}
    for at_2 in range(len(s.tally_card_offered)):
        if s.tally_card_offered[at_2] != 0:
            named_2[TABLE_kind_card[at_2]] = s.tally_card_offered[at_2]
    named_3 = {}
    for at_3 in range(len(s.tally_card_picked)):
        if s.tally_card_picked[at_3] != 0:
            named_3[TABLE_kind_card[at_3]] = s.tally_card_picked[at_3]
    tallies = {"card.casts": named, "card.offered": named_2, "card.picked": named_3}
    zones = {
        "party": save_zone_fighter(s, s.party),
        "deck": save_zone_card(s, s.deck),
        "offer": save_zone_card(s, s.offer),
        "relics": save_zone_relic(s, s.relics),
        "draw": save_zone_card(s, s.draw),
        "hand": save_zone_card(s, s.hand),
        "discard": save_zone_card(s, s.discard),
        "spent": save_zone_card(s, s.spent),
        "inPlay": save_zone_card(s, s.inPlay),
        "powers": save_zone_card(s, s.powers),
        "enemies": save_zone_fighter(s, s.enemies),
        "slain": save_zone_fighter(s, s.slain),
    }
    dice = {
        "world": save_dice_xoshiro(s, s.world_dice),
        "fight": save_dice_xoshiro(s, s.fight_dice),
        "flavour": save_dice_xoshiro(s, s.flavour_dice),
    }
    return {
        "machine": machine,
        "state": state,
        "broken": broken,
        "visits": visits,
        "beforeFight": beforeFight,
        "tallies": tallies,
        "zones": zones,
        "dice": dice,
    }


def save_notes_card(s, like):
    if is_blank_card(s, like):
        return None
    notes = {}
    for number in range(1):
        notes[as_text(zone_name_card(s, hiding_card(s, like, number)))] = notes_in_card(
            s, hiding_card(s, like, number)
        )
    return {
        "notes": notes,
        "gone": save_zone_card(s, s.gone_card),
        "goneNotes": notes_in_card(s, s.gone_card),
    }


def has_key(s, holder, key):
    return holder.get(key) is not None or position(list(holder), key) >= 0


def matched(s, holder, like, what, is_told_):
    found = {}
    wanted = list(like)
    for key in wanted:
        found[as_text(key)] = {}
    if holder is not None:
        expect(s, shape(holder) == SHAPE_RECORD, what)
        for key_2 in list(holder):
            later = -1
            if has_key(s, like, as_text(key_2)):
                if (
                    is_absent(s, holder.get(as_text(key_2)))
                    and shape(like.get(as_text(key_2))) != SHAPE_RECORD
                ):
                    expect(s, False, what + "." + as_text(key_2))
                found[as_text(key_2)] = holder.get(as_text(key_2))
            elif is_told_:
                drop(s, what + "." + as_text(key_2))
    return found


def load_state(s, save_):
    machine = save_.get("machine")
    state = save_.get("state")
    broken = save_.get("broken")
    visits = save_.get("visits")
    beforeFight = save_.get("beforeFight")
    tallies = save_.get("tallies")
    zones = save_.get("zones")
    load_pieces_fighter(s, s.party, zones.get("party"), "party")
    load_pieces_card(s, s.deck, zones.get("deck"), "deck")
    load_pieces_card(s, s.offer, zones.get("offer"), "offer")
    load_pieces_relic(s, s.relics, zones.get("relics"), "relics")
    load_pieces_card(s, s.draw, zones.get("draw"), "draw")
    load_pieces_card(s, s.hand, zones.get("hand"), "hand")
    load_pieces_card(s, s.discard, zones.get("discard"), "discard")
    load_pieces_card(s, s.spent, zones.get("spent"), "spent")
    load_pieces_card(s, s.inPlay, zones.get("inPlay"), "inPlay")
    load_pieces_card(s, s.powers, zones.get("powers"), "powers")
    load_pieces_fighter(s, s.enemies, zones.get("enemies"), "enemies")
    load_pieces_fighter(s, s.slain, zones.get("slain"), "slain")
    s.entry = needed_name(s, TABLE_entry, machine.get("entry"), "entry")
    s.seed = read_int(s, machine.get("seed"), s.seed, "machine.seed")
    s.phase = needed_name(s, TABLE_phase, machine.get("phase"), "phase")
    s.scene = needed_name(s, TABLE_scene, machine.get("scene"), "scene")
    s.ending = read_member(
        s, TABLE_ending, machine.get("ending"), s.ending, "machine.ending"
    )
    s.won = read_bool(s, machine.get("won"), s.won, "machine.won")
    s.ended = read_bool(s, machine.get("ended"), s.ended, "machine.ended")
    s.rejects = read_int(s, machine.get("rejects"), s.rejects, "machine.rejects")
    s.commands = read_int(s, machine.get("commands"), s.commands, "machine.commands")
    s.fights = read_int(s, machine.get("fights"), s.fights, "machine.fights")
    s.encounter = read_int(
        s, machine.get("encounter"), s.encounter, "machine.encounter"
    )
    s.lines = read_rows(s, machine.get("lines"), "machine.lines")
    s.ledger = read_rows(s, machine.get("ledger"), "machine.ledger")
    s.floor = read_int(s, state.get("floor"), s.floor, "state.floor")
    s.hero = read_piece_fighter(
        s, s.every_fighter, state.get("hero"), s.hero, "state.hero"
    )
    s.longestFight = read_int(
        s, state.get("longestFight"), s.longestFight, "state.longestFight"
    )
    s.coins = read_int(s, state.get("coins"), s.coins, "state.coins")
    s.toll_turn_2417052023 = read_int(
        s,
        state.get("toll.turn_2417052023"),
        s.toll_turn_2417052023,
        "state.toll.turn_2417052023",
    )
    s.turn = read_int(s, state.get("turn"), s.turn, "state.turn")
    s.energy = read_int(s, state.get("energy"), s.energy, "state.energy")
    s.playedThisTurn = read_int(
        s, state.get("playedThisTurn"), s.playedThisTurn, "state.playedThisTurn"
    )
    s.banked = read_int(s, state.get("banked"), s.banked, "state.banked")
    s.paid = read_int(s, state.get("paid"), s.paid, "state.paid")
    s.target = read_piece_fighter(
        s, s.every_fighter, state.get("target"), s.target, "state.target"
    )
    s.asking = read_piece_card(
        s, s.every_card, state.get("asking"), s.asking, "state.asking"
    )
    s.broken_energyNotNegative = read_bool(
        s,
        broken.get("energyNotNegative"),
        s.broken_energyNotNegative,
        "broken.energyNotNegative",
    )
    s.broken_nothingStranded = read_bool(
        s,
        broken.get("nothingStranded"),
        s.broken_nothingStranded,
        "broken.nothingStranded",
    )
    s.broken_handFits = read_bool(
        s, broken.get("handFits"), s.broken_handFits, "broken.handFits"
    )
    s.broken_everyFloorHasAnEnemy = read_bool(
        s,
        broken.get("everyFloorHasAnEnemy"),
        s.broken_everyFloorHasAnEnemy,
        "broken.everyFloorHasAnEnemy",
    )
    s.broken_everyEnemyHasBaseHp = read_bool(
        s,
        broken.get("everyEnemyHasBaseHp"),
        s.broken_everyEnemyHasBaseHp,
        "broken.everyEnemyHasBaseHp",
    )
    s.visits_village_help_the_smith = read_int(
        s,
        visits.get("village.help_the_smith"),
        s.visits_village_help_the_smith,
        "visits.village.help_the_smith",
    )
    s.visits_village_search_the_well = read_int(
        s,
        visits.get("village.search_the_well"),
        s.visits_village_search_the_well,
        "visits.village.search_the_well",
    )
    s.visits_bridge_pay = read_int(
        s, visits.get("bridge.pay"), s.visits_bridge_pay, "visits.bridge.pay"
    )
    s.visits_bridge_fight = read_int(
        s, visits.get("bridge.fight"), s.visits_bridge_fight, "visits.bridge.fight"
    )
    s.before_rejects = read_int(
        s, beforeFight.get("rejects"), s.before_rejects, "beforeFight.rejects"
    )
    expect(s, shape(tallies.get("card.casts")) == SHAPE_RECORD, "tallies.card.casts")
    for at in range(3):
        s.tally_card_casts[at] = 0
    names = list(tallies.get("card.casts"))
    for at_ in range(len(names)):
        key = as_text(names[at_])
        index = find_name(s, TABLE_kind_card, key)
        if index < 0:
            drop(s, "tallies.card.casts." + key)
        else:
            s.tally_card_casts[index] = read_int(
                s,
                tallies.get("card.casts").get(key),
                s.tally_card_casts[index],
                "tallies.card.casts",
            )
    expect(
        s, shape(tallies.get("card.offered")) == SHAPE_RECORD, "tallies.card.offered"
    )
    for at in range(3):
        s.tally_card_offered[at] = 0
    names_2 = list(tallies.get("card.offered"))
    for at_2 in range(len(names_2)):
        key_2 = as_text(names_2[at_2])
        index_2 = find_name(s, TABLE_kind_card, key_2)
        if index_2 < 0:
            drop(s, "tallies.card.offered." + key_2)
        else:
            s.tally_card_offered[index_2] = read_int(
                s,
                tallies.get("card.offered").get(key_2),
                s.tally_card_offered[index_2],
                "tallies.card.offered",
            )
    expect(s, shape(tallies.get("card.picked")) == SHAPE_RECORD, "tallies.card.picked")
    for at in range(3):
        s.tally_card_picked[at] = 0
    names_3 = list(tallies.get("card.picked"))
    for at_3 in range(len(names_3)):
        key_3 = as_text(names_3[at_3])
        index_3 = find_name(s, TABLE_kind_card, key_3)
        if index_3 < 0:
            drop(s, "tallies.card.picked." + key_3)
        else:
            s.tally_card_picked[index_3] = read_int(
                s,
                tallies.get("card.picked").get(key_3),
                s.tally_card_picked[index_3],
                "tallies.card.picked",
            )
    load_zone_fighter(s, s.party, zones.get("party"), "party")
    load_zone_card(s, s.deck, zones.get("deck"), "deck")
    load_zone_card(s, s.offer, zones.get("offer"), "offer")
    load_zone_relic(s, s.relics, zones.get("relics"), "relics")
    load_zone_card(s, s.draw, zones.get("draw"), "draw")
    load_zone_card(s, s.hand, zones.get("hand"), "hand")
    load_zone_card(s, s.discard, zones.get("discard"), "discard")
    load_zone_card(s, s.spent, zones.get("spent"), "spent")
    load_zone_card(s, s.inPlay, zones.get("inPlay"), "inPlay")
    load_zone_card(s, s.powers, zones.get("powers"), "powers")
    load_zone_fighter(s, s.enemies, zones.get("enemies"), "enemies")
    load_zone_fighter(s, s.slain, zones.get("slain"), "slain")


def remarked(s, text, wordings, part, at):
    if shape(wordings) != SHAPE_RECORD or shape(text) != SHAPE_TEXT:
        return text
    marked = wordings.get(part)
    if (
        position([WORDINGS_FORMAT], wordings.get("format")) < 0
        or shape(marked) != SHAPE_LIST
        or at >= len(marked)
    ):
        return text
    return (
        marked[at]
        if shape(marked[at]) == SHAPE_TEXT
        and as_written(s, as_text(marked[at])) == as_text(text)
        else text
    )


def load_dice_xoshiro(s, dice, words, what):
    expect(
        s,
        shape(words) == SHAPE_LIST
        and (len(words) == 4 or len(words) == 1 and what == "dice.fight"),
        what,
    )
    if len(words) != 4:
        drop(s, what)
    else:
        dice.a = read_dice_word(s, words[0], MAX_SEED, what)
        dice.b = read_dice_word(s, words[1], MAX_SEED, what)
        dice.c = read_dice_word(s, words[2], MAX_SEED, what)
        dice.d = read_dice_word(s, words[3], MAX_SEED, what)
        dice.is_seeded = True


def load_notes_card(s, like, saved):
    notes = fitting_notes_card(s, like, saved)
    for number in range(1):
        zone = hiding_card(s, like, number)
        read_notes_card(
            s,
            zone,
            None if notes is None else notes.get(as_text(zone_name_card(s, zone))),
        )
    if notes is not None:
        load_gone_card(s, s.gone_card, saved)


def are_ids(s, row):
    taken = {}
    for index in range(len(row)):
        if (
            shape(row[index]) != SHAPE_INT
            or row[index] < 0
            or row[index] > min(row[0], MAX_INT)
        ):
            return False
        if index > 0 and row[index] > 0 and taken.get(as_text(row[index])) is not None:
            return False
        taken[as_text(row[index])] = None if index == 0 else True
    return True


def add_face(s, faces, piece):
    if piece is not None and piece.get("id") is not None:
        faces[face_key(s, piece)] = piece


def glance_at_pieces(s):
    glance_at_fighter(s, s.party)
    glance_at_card(s, s.deck)
    glance_at_card(s, s.offer)
    glance_at_relic(s, s.relics)
    glance_at_card(s, s.draw)
    glance_at_card(s, s.hand)
    glance_at_card(s, s.discard)
    glance_at_card(s, s.spent)
    glance_at_card(s, s.inPlay)
    glance_at_card(s, s.powers)
    glance_at_fighter(s, s.enemies)
    glance_at_fighter(s, s.slain)


def count_in(s, sizes, place, more):
    if place is not None:
        name = as_text(place[0])
        sizes[name] = more + (0 if sizes.get(name) is None else sizes.get(name))


def pass_on_change(s, name, value, held, events):
    shown = held.get("values").get(name)
    after = s.sights.get("after").get("values").get(name)
    if (
        shown is not None
        and shown.get("hidden") is None
        and (after is None or after.get("hidden") is None)
    ):
        held.get("values")[name] = merged(s, shown, {"value": value})
        events.append(
            merged(
                s,
                {"type": "changed"},
                merged(s, held.get("values").get(name), {"hidden": False}),
            )
        )


def is_told(s, place):
    return place is not None and (place[1] or listing_of(s, place) is not None)


def pass_on_piece(s, happening, held, events):
    what = as_text(happening.get("type"))
    if (
        happening.get("clears") is not None
        and held.get("zones").get(as_text(happening.get("from")[0])) is None
    ):
        return
    face = face_for(s, happening, held)
    event = {
        "type": what,
        "id": None if face is None else face.get("id"),
        "piece": face,
    }
    if what == "reacted":
        event = merged(
            s, event, {"timing": happening.get("timing"), "rule": happening.get("rule")}
        )
    elif what != "altered":
        if happening.get("from") is not None:
            event["from"] = happening.get("from")[0]
            event["fromIndex"] = (
                happening.get("fromIndex")
                if is_told(s, happening.get("from"))
                else None
            )
        if happening.get("zone") is not None:
            event["zone"] = happening.get("zone")[0]
            event["index"] = (
                happening.get("index") if is_told(s, happening.get("zone")) else None
            )
    has_moved = what != "reacted" and what != "altered"
    if (
        face is not None
        or has_moved
        and (is_told(s, happening.get("zone")) or is_told(s, happening.get("from")))
    ):
        events.append(event)


def points_alike(s, earlier, later):
    if (
        earlier is None
        or earlier.get("piece") is None
        or later.get("piece") is None
        or later.get("piece").get("id") is None
    ):
        return same_data(s, earlier, later)
    return same_data(s, earlier.get("piece").get("id"), later.get("piece").get("id"))


def mix(s, x):
    x = (x ^ (x >> 16)) * 2246822507 & 0xFFFFFFFF
    x = (x ^ (x >> 13)) * 3266489909 & 0xFFFFFFFF
    return x ^ (x >> 16)


def are_counts(s, row, stop):
    if shape(row) != SHAPE_LIST:
        return False
    is_sound = True
    for each in row:
        is_sound = is_sound and shape(each) == SHAPE_INT and each >= 0 and each < stop
    return is_sound


def save_piece_fighter(s, piece):
    if piece is None or piece.zone is None:
        return None
    if piece.zone is s.every_fighter:
        return TABLE_kind_fighter[piece.design.index]
    return [zone_name_fighter(s, piece.zone), piece.zone.index(piece)]


def read_member(s, names, value, first, what):
    if s.unset is not None:
        number = find_name(s, names, value)
        if number >= 0:
            return number
        misfit(s, value, what)
        return first
    return read_name(s, names, value, what)


def read_design_fighter(s, like, value, first, what):
    number = (
        -1 if value is None else read_member(s, TABLE_kind_fighter, value, -1, what)
    )
    if number >= 0:
        return s.every_fighter[number]
    return None if value is None else first


def read_int(s, value, first, what):
    if shape(value) == SHAPE_INT and value <= MAX_INT and value >= -1000000000000:
        return value
    refuse_value(s, value, what, "a whole number within ±10^12")
    return first


def read_bool(s, value, first, what):
    if shape(value) == SHAPE_BOOL:
        return value
    refuse_value(s, value, what, "true or false")
    return first


def drop(s, what):
    s.misfits += 1
    if position(s.dropped, what) < 0:
        s.dropped.append(what)


def is_pinned(s, name):
    return position(list(s.pinned), name) >= 0


def open_notes_of_card(s, like):
    s.card_picked = None
    s.card_mentioned.clear()
    s.card_mentions = None


def address_lines_card(s, like):
    for mention in range(len(s.card_mentioned) if s.phase < PHASE_OVER else 0):
        keeper = keeper_of_card(s, like, mention)
        if keeper is not None:
            s.lines[s.card_mentions[mention][0]]["to"] = keeper


def close_notes_of_card(s, like):
    for mention in range(len(s.card_mentioned)):
        keeper = keeper_of_card(s, like, mention)
        at = s.card_mentions[mention][0]
        line = s.lines[at]
        if (
            keeper is not None
            and line.get("to") is not None
            and as_text(line.get("to")) != as_text(keeper)
        ):
            s.lines[at] = {"speaker": line.get("speaker"), "text": line.get("text")}
    drop_forgotten_card(s, like)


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


def put_into(s, language, text):
    made = ""
    passage = None
    for letter in list(text):
        point = ord(as_text(letter))
        if point < MARKER_OPEN or point > MARKER_CLOSE:
            made = made + as_text(letter)
        elif point == MARKER_OPEN:
            passage = {
                "outer": passage,
                "before": made,
                "key": None,
                "holes": [],
                "start": "",
            }
            made = ""
        elif passage is not None:
            if point == MARKER_CLOSE:
                made = as_text(passage.get("before")) + translation(
                    s, language, passage, made
                )
                passage = passage.get("outer")
            elif point == MARKER_HOLE:
                passage["start"] = made
                made = ""
            elif point == MARKER_FILLED:
                passage.get("holes").append(made)
                made = as_text(passage.get("start")) + made
                passage["start"] = ""
            else:
                passage["key"] = (
                    made if passage.get("key") is None else passage.get("key")
                )
                made = ""
    return made


def listed_tags(s, written):
    tags = []
    tag = ""
    for letter in list(written):
        if as_text(letter) == "\n":
            tags.append(tag)
            tag = ""
        else:
            tag = tag + as_text(letter)
    return tags


def pack_state(s):
    pack_zone_fighter(s, s.party)
    pack_zone_card(s, s.deck)
    pack_zone_card(s, s.offer)
    pack_zone_relic(s, s.relics)
    pack_zone_card(s, s.draw)
    pack_zone_card(s, s.hand)
    pack_zone_card(s, s.discard)
    pack_zone_card(s, s.spent)
    pack_zone_card(s, s.inPlay)
    pack_zone_card(s, s.powers)
    pack_zone_fighter(s, s.enemies)
    pack_zone_fighter(s, s.slain)
    pack_zone_card(s, s.gone_card)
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
    pack_dice_xoshiro(s, s.world_dice)
    pack_dice_xoshiro(s, s.policy_dice)
    pack_dice_xoshiro(s, s.fight_dice)
    pack_dice_xoshiro(s, s.flavour_dice)
    s.packed.append(s.pieces)
    s.packed.append(s.test)
    s.packed.append(s.floor)
    s.packed.append(piece_number_fighter(s, s.hero))
    s.packed.append(s.longestFight)
    s.packed.append(s.coins)
    s.packed.append(s.toll_turn_2417052023)
    s.packed.append(s.turn)
    s.packed.append(s.energy)
    s.packed.append(s.playedThisTurn)
    s.packed.append(s.banked)
    s.packed.append(s.paid)
    s.packed.append(piece_number_fighter(s, s.target))
    s.packed.append(piece_number_card(s, s.asking))
    for piece in s.party:
        s.packed.append(piece.hp)
        s.packed.append(piece.maxHp)
        s.packed.append(piece.block)
        s.packed.append(piece.strength)
        s.packed.append(piece.vulnerable)
        s.packed.append(piece.weak)
        s.packed.append(piece.poison)
        s.packed.append(piece.intent)
        s.packed.append(piece.intentHits)
    for piece_2 in s.deck:
        s.packed.append(piece_2.up)
        s.packed.append(piece_2.stored)
        s.packed.append(piece_2.note_0)
    for piece_3 in s.offer:
        s.packed.append(piece_3.up)
        s.packed.append(piece_3.stored)
        s.packed.append(piece_3.note_0)
    for piece_4 in s.relics:
        s.packed.append(piece_4.charge)
    for piece_5 in s.draw:
        s.packed.append(piece_5.up)
        s.packed.append(piece_5.stored)
        s.packed.append(piece_5.note_0)
    for piece_6 in s.hand:
        s.packed.append(piece_6.up)
        s.packed.append(piece_6.stored)
        s.packed.append(piece_6.note_0)
    for piece_7 in s.discard:
        s.packed.append(piece_7.up)
        s.packed.append(piece_7.stored)
        s.packed.append(piece_7.note_0)
    for piece_8 in s.spent:
        s.packed.append(piece_8.up)
        s.packed.append(piece_8.stored)
        s.packed.append(piece_8.note_0)
    for piece_9 in s.inPlay:
        s.packed.append(piece_9.up)
        s.packed.append(piece_9.stored)
        s.packed.append(piece_9.note_0)
    for piece_10 in s.powers:
        s.packed.append(piece_10.up)
        s.packed.append(piece_10.stored)
        s.packed.append(piece_10.note_0)
    for piece_11 in s.enemies:
        s.packed.append(piece_11.hp)
        s.packed.append(piece_11.maxHp)
        s.packed.append(piece_11.block)
        s.packed.append(piece_11.strength)
        s.packed.append(piece_11.vulnerable)
        s.packed.append(piece_11.weak)
        s.packed.append(piece_11.poison)
        s.packed.append(piece_11.intent)
        s.packed.append(piece_11.intentHits)
    for piece_12 in s.slain:
        s.packed.append(piece_12.hp)
        s.packed.append(piece_12.maxHp)
        s.packed.append(piece_12.block)
        s.packed.append(piece_12.strength)
        s.packed.append(piece_12.vulnerable)
        s.packed.append(piece_12.weak)
        s.packed.append(piece_12.poison)
        s.packed.append(piece_12.intent)
        s.packed.append(piece_12.intentHits)
    for piece_13 in s.gone_card:
        s.packed.append(piece_13.up)
        s.packed.append(piece_13.stored)
        s.packed.append(piece_13.note_0)
    for at in range(len(s.tally_card_casts)):
        s.packed.append(s.tally_card_casts[at])
    for at_2 in range(len(s.tally_card_offered)):
        s.packed.append(s.tally_card_offered[at_2])
    for at_3 in range(len(s.tally_card_picked)):
        s.packed.append(s.tally_card_picked[at_3])
    s.packed.append(1 if s.broken_energyNotNegative else 0)
    s.packed.append(1 if s.broken_nothingStranded else 0)
    s.packed.append(1 if s.broken_handFits else 0)
    s.packed.append(1 if s.broken_everyFloorHasAnEnemy else 0)
    s.packed.append(1 if s.broken_everyEnemyHasBaseHp else 0)
    s.packed.append(s.visits_village_help_the_smith)
    s.packed.append(s.visits_village_search_the_well)
    s.packed.append(s.visits_bridge_pay)
    s.packed.append(s.visits_bridge_fight)
    s.packed.append(s.before_rejects)


def drop_frames(s):
    s.packed.clear()
    s.card_kept.clear()
    s.fighter_kept.clear()


def list_ids(s, viewer, into):
    list_ids_in_fighter(s, s.party, viewer, into)
    list_ids_in_card(s, s.deck, viewer, into)
    list_ids_in_card(s, s.offer, viewer, into)
    list_ids_in_relic(s, s.relics, viewer, into)
    list_ids_in_card(s, s.draw, viewer, into)
    list_ids_in_card(s, s.hand, viewer, into)
    list_ids_in_card(s, s.discard, viewer, into)
    list_ids_in_card(s, s.spent, viewer, into)
    list_ids_in_card(s, s.inPlay, viewer, into)
    list_ids_in_card(s, s.powers, viewer, into)
    list_ids_in_fighter(s, s.enemies, viewer, into)
    list_ids_in_fighter(s, s.slain, viewer, into)


def clear_zones(s):
    s.party.clear()
    s.deck.clear()
    s.offer.clear()
    s.relics.clear()
    s.draw.clear()
    s.hand.clear()
    s.discard.clear()
    s.spent.clear()
    s.inPlay.clear()
    s.powers.clear()
    s.enemies.clear()
    s.slain.clear()
    s.gone_card.clear()
    s.pieces = 0


def unpack_state(s):
    unpack_zone_fighter(s, s.party)
    unpack_zone_card(s, s.deck)
    unpack_zone_card(s, s.offer)
    unpack_zone_relic(s, s.relics)
    unpack_zone_card(s, s.draw)
    unpack_zone_card(s, s.hand)
    unpack_zone_card(s, s.discard)
    unpack_zone_card(s, s.spent)
    unpack_zone_card(s, s.inPlay)
    unpack_zone_card(s, s.powers)
    unpack_zone_fighter(s, s.enemies)
    unpack_zone_fighter(s, s.slain)
    unpack_zone_card(s, s.gone_card)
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
    unpack_dice_xoshiro(s, s.world_dice)
    unpack_dice_xoshiro(s, s.policy_dice)
    unpack_dice_xoshiro(s, s.fight_dice)
    unpack_dice_xoshiro(s, s.flavour_dice)
    s.pieces = next_number(s)
    s.test = next_number(s)
    s.floor = next_number(s)
    s.hero = next_piece_fighter(s, s.every_fighter)
    s.longestFight = next_number(s)
    s.coins = next_number(s)
    s.toll_turn_2417052023 = next_number(s)
    s.turn = next_number(s)
    s.energy = next_number(s)
    s.playedThisTurn = next_number(s)
    s.banked = next_number(s)
    s.paid = next_number(s)
    s.target = next_piece_fighter(s, s.every_fighter)
    s.asking = next_piece_card(s, s.every_card)
    for piece in s.party:
        piece.hp = next_number(s)
        piece.maxHp = next_number(s)
        piece.block = next_number(s)
        piece.strength = next_number(s)
        piece.vulnerable = next_number(s)
        piece.weak = next_number(s)
        piece.poison = next_number(s)
        piece.intent = next_number(s)
        piece.intentHits = next_number(s)
    for piece_2 in s.deck:
        piece_2.up = next_number(s)
        piece_2.stored = next_number(s)
        piece_2.note_0 = next_number(s)
    for piece_3 in s.offer:
        piece_3.up = next_number(s)
        piece_3.stored = next_number(s)
        piece_3.note_0 = next_number(s)
    for piece_4 in s.relics:
        piece_4.charge = next_number(s)
    for piece_5 in s.draw:
        piece_5.up = next_number(s)
        piece_5.stored = next_number(s)
        piece_5.note_0 = next_number(s)
    for piece_6 in s.hand:
        piece_6.up = next_number(s)
        piece_6.stored = next_number(s)
        piece_6.note_0 = next_number(s)
    for piece_7 in s.discard:
        piece_7.up = next_number(s)
        piece_7.stored = next_number(s)
        piece_7.note_0 = next_number(s)
    for piece_8 in s.spent:
        piece_8.up = next_number(s)
        piece_8.stored = next_number(s)
        piece_8.note_0 = next_number(s)
    for piece_9 in s.inPlay:
        piece_9.up = next_number(s)
        piece_9.stored = next_number(s)
        piece_9.note_0 = next_number(s)
    for piece_10 in s.powers:
        piece_10.up = next_number(s)
        piece_10.stored = next_number(s)
        piece_10.note_0 = next_number(s)
    for piece_11 in s.enemies:
        piece_11.hp = next_number(s)
        piece_11.maxHp = next_number(s)
        piece_11.block = next_number(s)
        piece_11.strength = next_number(s)
        piece_11.vulnerable = next_number(s)
        piece_11.weak = next_number(s)
        piece_11.poison = next_number(s)
        piece_11.intent = next_number(s)
        piece_11.intentHits = next_number(s)
    for piece_12 in s.slain:
        piece_12.hp = next_number(s)
        piece_12.maxHp = next_number(s)
        piece_12.block = next_number(s)
        piece_12.strength = next_number(s)
        piece_12.vulnerable = next_number(s)
        piece_12.weak = next_number(s)
        piece_12.poison = next_number(s)
        piece_12.intent = next_number(s)
        piece_12.intentHits = next_number(s)
    for piece_13 in s.gone_card:
        piece_13.up = next_number(s)
        piece_13.stored = next_number(s)
        piece_13.note_0 = next_number(s)
    for at in range(len(s.tally_card_casts)):
        s.tally_card_casts[at] = next_number(s)
    for at_2 in range(len(s.tally_card_offered)):
        s.tally_card_offered[at_2] = next_number(s)
    for at_3 in range(len(s.tally_card_picked)):
        s.tally_card_picked[at_3] = next_number(s)
    s.broken_energyNotNegative = next_number(s) != 0
    s.broken_nothingStranded = next_number(s) != 0
    s.broken_handFits = next_number(s) != 0
    s.broken_everyFloorHasAnEnemy = next_number(s) != 0
    s.broken_everyEnemyHasBaseHp = next_number(s) != 0
    s.visits_village_help_the_smith = next_number(s)
    s.visits_village_search_the_well = next_number(s)
    s.visits_bridge_pay = next_number(s)
    s.visits_bridge_fight = next_number(s)
    s.before_rejects = next_number(s)


def read_ids(s, viewer, ids):
    read_ids_in_fighter(s, s.party, viewer, ids)
    read_ids_in_card(s, s.deck, viewer, ids)
    read_ids_in_card(s, s.offer, viewer, ids)
    read_ids_in_relic(s, s.relics, viewer, ids)
    read_ids_in_card(s, s.draw, viewer, ids)
    read_ids_in_card(s, s.hand, viewer, ids)
    read_ids_in_card(s, s.discard, viewer, ids)
    read_ids_in_card(s, s.spent, viewer, ids)
    read_ids_in_card(s, s.inPlay, viewer, ids)
    read_ids_in_card(s, s.powers, viewer, ids)
    read_ids_in_fighter(s, s.enemies, viewer, ids)
    read_ids_in_fighter(s, s.slain, viewer, ids)


def as_written(s, text):
    return put_into(s, None, text)


def save_piece_card(s, piece):
    if piece is None or piece.zone is None:
        return None
    if piece.zone is s.every_card:
        return TABLE_kind_card[piece.design.index]
    return [zone_name_card(s, piece.zone), piece.zone.index(piece)]


def save_zone_fighter(s, zone):
    rows = []
    for piece in zone:
        rows.append(
            [TABLE_kind_fighter[piece.design.index], save_fields_fighter(s, piece)]
        )
    return rows


def save_zone_card(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)])
    return rows


def save_zone_relic(s, zone):
    rows = []
    for piece in zone:
        rows.append([TABLE_kind_relic[piece.design.index], save_fields_relic(s, piece)])
    return rows


def save_dice_xoshiro(s, dice):
    if not dice.is_seeded:
        finish_seeding(s, dice)
    return [dice.a, dice.b, dice.c, dice.d]


def is_blank_card(s, like):
    for number in range(1):
        for piece in hiding_card(s, like, number):
            for seat in range(1):
                if note_of_card(s, piece, seat) != BLANK and not sees_card(
                    s, piece.zone, seat
                ):
                    return False
    return len(s.gone_card) == 0


def zone_name_card(s, zone):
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
    return None


def hiding_card(s, like, number):
    if number == 0:
        return s.draw
    else:
        return s.gone_card


def notes_in_card(s, zone):
    rows = []
    for piece in zone:
        row = []
        for seat in range(1):
            row.append(note_of_card(s, piece, seat))
        rows.append(row)
    return rows


def is_absent(s, value):
    return shape(value) == SHAPE_RECORD and len(list(value)) == 0


def load_pieces_fighter(s, zone, rows, name):
    what = "zones." + name
    every = s.every_fighter
    sources = []
    if is_absent(s, rows):
        rows = []
    expect_list(s, rows, 0, MAX_PIECES - s.pieces, what)
    for at in range(len(rows)):
        expect_list(s, rows[at], 2, 2, what)
        expect(
            s,
            shape(rows[at][0]) == SHAPE_TEXT and shape(rows[at][1]) == SHAPE_RECORD,
            what,
        )
        design_ = find_name(s, TABLE_kind_fighter, rows[at][0])
        if design_ < 0:
            drop(s, "designs." + as_text(rows[at][0]))
        else:
            zone.append(clone_fighter(s, every[design_], zone))
            sources.append(at)
            s.pieces += 1
    s.sources[name] = {"count": len(rows), "rows": sources}


def load_pieces_card(s, zone, rows, name):
    what = "zones." + name
    every = s.every_card
    sources = []
    if is_absent(s, rows):
        rows = []
    expect_list(s, rows, 0, MAX_PIECES - s.pieces, what)
    for at in range(len(rows)):
        expect_list(s, rows[at], 2, 2, what)
        expect(
            s,
            shape(rows[at][0]) == SHAPE_TEXT and shape(rows[at][1]) == SHAPE_RECORD,
            what,
        )
        design_ = find_name(s, TABLE_kind_card, rows[at][0])
        if design_ < 0:
            drop(s, "designs." + as_text(rows[at][0]))
        else:
            zone.append(clone_card(s, every[design_], zone))
            sources.append(at)
            s.pieces += 1
    s.sources[name] = {"count": len(rows), "rows": sources}


def load_pieces_relic(s, zone, rows, name):
    what = "zones." + name
    every = s.every_relic
    sources = []
    if is_absent(s, rows):
        rows = []
    expect_list(s, rows, 0, MAX_PIECES - s.pieces, what)
    for at in range(len(rows)):
        expect_list(s, rows[at], 2, 2, what)
        expect(
            s,
            shape(rows[at][0]) == SHAPE_TEXT and shape(rows[at][1]) == SHAPE_RECORD,
            what,
        )
        design_ = find_name(s, TABLE_kind_relic, rows[at][0])
        if design_ < 0:
            drop(s, "designs." + as_text(rows[at][0]))
        else:
            zone.append(clone_relic(s, every[design_], zone))
            sources.append(at)
            s.pieces += 1
    s.sources[name] = {"count": len(rows), "rows": sources}


def needed_name(s, names, name, what):
    number = find_name(s, names, name)
    if number < 0:
        expect(s, shape(name) == SHAPE_TEXT, what)
        raise ValueError(
            "the save needs the "
            + what
            + " '"
            + as_text(name)
            + "', which this spec no longer has"
        )
    return number


def read_piece_fighter(s, like, value, first, what):
    is_pair = shape(value) == SHAPE_LIST and len(value) == 2
    if not (is_pair and shape(value[0]) == SHAPE_TEXT and shape(value[1]) == SHAPE_INT):
        return read_design_fighter(s, like, value, first, what)
    names = list(s.sources)
    number = find_name(s, names, value[0])
    zone = None if number < 0 else zone_named_fighter(s, like, as_text(names[number]))
    index = -1
    if zone is not None:
        source = s.sources.get(as_text(names[number]))
        expect(s, value[1] >= 0 and value[1] < source.get("count"), what)
        index = position(source.get("rows"), value[1])
    if index < 0:
        drop(s, what)
    return None if index < 0 else zone[index]


def read_piece_card(s, like, value, first, what):
    is_pair = shape(value) == SHAPE_LIST and len(value) == 2
    if not (is_pair and shape(value[0]) == SHAPE_TEXT and shape(value[1]) == SHAPE_INT):
        return read_design_card(s, like, value, first, what)
    names = list(s.sources)
    number = find_name(s, names, value[0])
    zone = None if number < 0 else zone_named_card(s, like, as_text(names[number]))
    index = -1
    if zone is not None:
        source = s.sources.get(as_text(names[number]))
        expect(s, value[1] >= 0 and value[1] < source.get("count"), what)
        index = position(source.get("rows"), value[1])
    if index < 0:
        drop(s, what)
    return None if index < 0 else zone[index]


def find_name(s, names, name):
    number = position(names, name)
    return number


def load_zone_fighter(s, zone, rows, name):
    for index in range(len(zone)):
        at = s.sources.get(name).get("rows")[index]
        values = None if at < 0 else rows[at][1]
        s.element = index
        load_fields_fighter(
            s,
            zone[index],
            matched(
                s,
                values,
                save_fields_fighter(s, zone[index]),
                "fields." + "fighter",
                True,
            ),
        )


def load_zone_card(s, zone, rows, name):
    for index in range(len(zone)):
        at = s.sources.get(name).get("rows")[index]
        values = None if at < 0 else rows[at][1]
        s.element = index
        load_fields_card(
            s,
            zone[index],
            matched(
                s, values, save_fields_card(s, zone[index]), "fields." + "card", True
            ),
        )


def load_zone_relic(s, zone, rows, name):
    for index in range(len(zone)):
        at = s.sources.get(name).get("rows")[index]
        values = None if at < 0 else rows[at][1]
        s.element = index
        load_fields_relic(
            s,
            zone[index],
            matched(
                s, values, save_fields_relic(s, zone[index]), "fields." + "relic", True
            ),
        )


def read_dice_word(s, value, most, what):
    expect(s, shape(value) == SHAPE_INT and value >= 0 and value <= most, what)
    return value


def fitting_notes_card(s, like, saved):
    if shape(saved) != SHAPE_RECORD or shape(saved.get("notes")) != SHAPE_RECORD:
        return None
    zones = {}
    for number in range(1):
        zones[as_text(zone_name_card(s, hiding_card(s, like, number)))] = number
    notes = matched(s, saved.get("notes"), zones, "knowledge", False)
    for name in list(zones):
        if is_absent(s, notes.get(as_text(name))):
            notes[as_text(name)] = []
        rows = notes.get(as_text(name))
        if shape(rows) != SHAPE_LIST or len(rows) != len(
            hiding_card(s, like, zones.get(as_text(name)))
        ):
            return None
        if len(rows) > 0 and shape(rows[0]) == SHAPE_LIST and len(rows[0]) != 1:
            return None
    return notes


def read_notes_card(s, zone, rows):
    for index in range(len(zone)):
        for seat in range(1):
            note = BLANK
            if rows is not None:
                expect_list(s, rows[index], 1, 1, "knowledge")
                written = rows[index][seat]
                is_number = shape(written) == SHAPE_INT
                expect(
                    s,
                    is_number and written >= 0 and written <= HIGHEST_NOTE,
                    "knowledge",
                )
                note = written
            set_note_card(
                s, zone[index], seat, SEEN if sees_card(s, zone, seat) else note
            )


def load_gone_card(s, gone, saved):
    pieces = s.pieces
    dropped_ = s.dropped
    s.pieces = 0
    s.dropped = []
    expect_list(s, saved.get("gone"), 0, MAX_PIECES, "knowledge")
    expect_list(
        s,
        saved.get("goneNotes"),
        len(saved.get("gone")),
        len(saved.get("gone")),
        "knowledge",
    )
    load_pieces_card(s, gone, saved.get("gone"), "")
    load_zone_card(s, gone, saved.get("gone"), "")
    rows = []
    for at in s.sources.get("").get("rows"):
        rows.append(saved.get("goneNotes")[at])
    read_notes_card(s, gone, rows)
    for piece in gone:
        drop_references_card(s, piece)
    s.pieces = pieces
    s.dropped = dropped_


def face_key(s, piece):
    return "#" + str(piece.get("id"))


def glance_at_fighter(s, zone):
    for piece in zone:
        number = good_id_fighter(s, piece, viewer_of(s, s.viewer))
        if number > 0:
            fields = plain_fields_fighter(s, piece, s.viewer)
            earlier = s.glanced[1].get(str(number))
            s.glanced[1][str(number)] = fields
            if earlier is not None and not same_data(s, earlier, fields):
                s.happenings.append(about_fighter(s, piece, "altered", number))


def glance_at_card(s, zone):
    for piece in zone:
        number = good_id_card(s, piece, viewer_of(s, s.viewer))
        if number > 0:
            fields = plain_fields_card(s, piece, s.viewer)
            earlier = s.glanced[1].get(str(number))
            s.glanced[1][str(number)] = fields
            if earlier is not None and not same_data(s, earlier, fields):
                s.happenings.append(about_card(s, piece, "altered", number))


def glance_at_relic(s, zone):
    for piece in zone:
        number = good_id_relic(s, piece, viewer_of(s, s.viewer))
        if number > 0:
            fields = plain_fields_relic(s, piece, s.viewer)
            earlier = s.glanced[1].get(str(number))
            s.glanced[1][str(number)] = fields
            if earlier is not None and not same_data(s, earlier, fields):
                s.happenings.append(about_relic(s, piece, "altered", number))


def listing_of(s, place):
    if place is None:
        return None
    after = s.sights.get("after").get("zones").get(as_text(place[0]))
    return (
        s.sights.get("before").get("zones").get(as_text(place[0]))
        if after is None
        else after
    )


def face_for(s, happening, held):
    bare = happening.get("piece")
    if bare is None:
        return None
    key = face_key(s, bare)
    whole = s.sights.get("after").get("faces").get(key)
    whole = held.get("faces").get(key) if whole is None else whole
    is_in_sight = (
        whole is not None
        or is_displayed(s, happening.get("zone"))
        or is_displayed(s, happening.get("from"))
    )
    if not is_in_sight and (
        is_kept_back(s, happening.get("zone")) or is_kept_back(s, happening.get("from"))
    ):
        return None
    held.get("faces")[key] = (
        bare if whole is None else merged(s, whole, {"fields": bare.get("fields")})
    )
    return held.get("faces").get(key)


def sees_card(s, zone, seat):
    seer = seer_of_card(s, zone)
    return seer == SEER_ALL or seer == seat


def listed_zone_card(s, zone):
    if s.previewing != PREVIEWING_NOTHING and is_unshown_card(s, zone):
        passes_in_views(s)
    elif s.previewing == PREVIEWING_RULES and is_personal_card(s, zone):
        mine = s.sights.get("before").get("zones").get(as_text(zone_name_card(s, zone)))
        if mine is None:
            doubt(s)
    return zone


def piece_id_fighter(s, piece):
    if piece.zone is s.every_fighter:
        return None
    return id_or_null(s, good_id_fighter(s, piece, viewer_of(s, s.viewer)))


def title_of_fighter(s, piece):
    return "none" if piece is None else TABLE_title_of_fighter[piece.design.index]


def zone_name_fighter(s, zone):
    if zone is s.party:
        return "party"
    if zone is s.enemies:
        return "enemies"
    if zone is s.slain:
        return "slain"
    return None


def misfit(s, value, what):
    s.misfits += 1
    if not is_absent(s, value):
        is_large = shape(value) == SHAPE_INT and (
            value > MAX_INT or value < -1000000000000
        )
        expect(s, shape(value) < SHAPE_RECORD and not is_large, what)
        drop(s, what)
    if s.unset.get(what) is None:
        s.unset[what] = []
    s.unset.get(what).append(s.element)


def refuse_value(s, value, what, wanted):
    if s.unset is not None:
        misfit(s, value, what)
    else:
        raise ValueError(what + " must be " + wanted + ", not " + describe(s, value))


def take_step(s, site):
    s.steps += 1
    if s.steps > MAX_STEPS:
        raise Fault("limit", site)
    if s.is_telling:
        glance(s)


def begin_composing(s):
    s.open_line = 0
    s.gap = NO_GAP
    s.is_broken = False
    s.is_glued = False
    s.silent_gaps = None
    s.next_tags = None


def copy_piece_fighter(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_fighter(s, piece)
    return add_copy_fighter(s, piece, zone)


def changeable_fighter(s, piece, site):
    if piece is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_fighter:
        raise Fault("fixedPiece", site)
    return piece


def copy_piece_card(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_card(s, piece)
    return add_copy_card(s, piece, zone)


def seen_piece_card(s, piece):
    if (
        s.previewing == PREVIEWING_RULES
        and piece is not None
        and not is_known_card(s, piece, s.viewer)
    ):
        doubt(s)
    return piece


def retire_card(s, zone):
    before_clearing_card(s, zone)
    note_clearing_card(s, zone)
    for piece in zone:
        discard_card(s, piece)
    s.pieces -= len(zone)
    zone.clear()


def retire_fighter(s, zone):
    before_clearing_fighter(s, zone)
    for piece in zone:
        discard_fighter(s, piece)
    s.pieces -= len(zone)
    zone.clear()


def tell_end(s, won):
    if s.is_telling:
        tell(s, {"type": "ended", "won": won})


def keeper_of_card(s, like, mention):
    piece = s.card_mentioned[mention]
    if piece.zone is not None and seer_of_card(s, piece.zone) >= 0:
        for seat in range(s.card_mentions[mention][1]):
            if note_of_card(s, piece, seat) != SEEN:
                return TABLE_seat[seer_of_card(s, piece.zone)]
    return None


def drop_forgotten_card(s, like):
    gone = s.gone_card
    kept = 0
    for index in range(len(gone)):
        piece = gone[index]
        matters = False
        for seat in range(1):
            lot = lot_of_card(s, piece, seat)
            matters = matters or lot >= SHARED and has_lot_card(s, like, seat, lot, 1)
        if matters:
            gone[kept] = piece
            kept += 1
        else:
            piece.zone = None
    del gone[kept:]


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


def piece_id_card(s, piece):
    if piece.zone is s.every_card:
        return None
    return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)))


def translation(s, language, passage, written):
    if language is None or passage.get("key") is None:
        return name_in(s, language, written)
    pattern = TABLE_texts_in.get(as_text(language)).get(as_text(passage.get("key")))
    if pattern is None:
        return written
    made = filled(s, pattern, passage.get("holes"))
    return (
        made
        if len(passage.get("holes")) == 0 or len(list(made)) <= LONGEST_TRANSLATION
        else written
    )


def pack_zone_fighter(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)
        piece.number = len(s.fighter_kept)
        s.fighter_kept.append(piece)


def pack_zone_card(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)
        piece.number = len(s.card_kept)
        s.card_kept.append(piece)


def pack_zone_relic(s, zone):
    s.packed.append(len(zone))
    for piece in zone:
        s.packed.append(piece.design.index)


def pack_dice_xoshiro(s, dice):
    s.packed.append(1 if dice.is_seeded else 0)
    s.packed.append(dice.a)
    s.packed.append(dice.b)
    s.packed.append(dice.c)
    s.packed.append(dice.d)


def piece_number_fighter(s, piece):
    if piece is None:
        return 0
    if piece.zone is s.every_fighter:
        return -1 - piece.design.index
    return 0 if piece.zone is None else piece.number + 1


def piece_number_card(s, piece):
    if piece is None:
        return 0
    if piece.zone is s.every_card:
        return -1 - piece.design.index
    return 0 if piece.zone is None else piece.number + 1


def list_ids_in_fighter(s, zone, viewer, into):
    for piece in zone:
        into.append(good_id_fighter(s, piece, viewer))


def list_ids_in_card(s, zone, viewer, into):
    for piece in zone:
        into.append(good_id_card(s, piece, viewer))


def list_ids_in_relic(s, zone, viewer, into):
    for piece in zone:
        into.append(good_id_relic(s, piece, viewer))


def unpack_zone_fighter(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_fighter[next_number(s)]
        piece = clone_fighter(s, piece, zone)
        s.fighter_kept.append(piece)
        zone.append(piece)


def unpack_zone_card(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_card[next_number(s)]
        piece = clone_card(s, piece, zone)
        s.card_kept.append(piece)
        zone.append(piece)


def unpack_zone_relic(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_relic[next_number(s)]
        piece = clone_relic(s, piece, zone)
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


def next_piece_fighter(s, like):
    number = s.packed[s.cursor]
    s.cursor += 1
    if number < 0:
        return s.every_fighter[-1 - number]
    return None if number == 0 else s.fighter_kept[number - 1]


def next_piece_card(s, like):
    number = s.packed[s.cursor]
    s.cursor += 1
    if number < 0:
        return s.every_card[-1 - number]
    return None if number == 0 else s.card_kept[number - 1]


def read_ids_in_fighter(s, zone, viewer, ids):
    for piece in zone:
        set_id_fighter(s, piece, viewer, 0 if ids is None else ids[s.cursor])
        s.cursor += 1
        give_id_fighter(s, piece, viewer)


def read_ids_in_card(s, zone, viewer, ids):
    for piece in zone:
        set_id_card(s, piece, viewer, 0 if ids is None else ids[s.cursor])
        s.cursor += 1
        give_id_card(s, piece, viewer)


def read_ids_in_relic(s, zone, viewer, ids):
    for piece in zone:
        set_id_relic(s, piece, viewer, 0 if ids is None else ids[s.cursor])
        s.cursor += 1
        give_id_relic(s, piece, viewer)


def save_fields_fighter(s, piece):
    return {
        "hp": piece.hp,
        "maxHp": piece.maxHp,
        "block": piece.block,
        "strength": piece.strength,
        "vulnerable": piece.vulnerable,
        "weak": piece.weak,
        "poison": piece.poison,
        "intent": TABLE_enum_plan[piece.intent],
        "intentHits": piece.intentHits,
    }


def save_fields_card(s, piece):
    return {"up": piece.up, "stored": piece.stored}


def save_fields_relic(s, piece):
    return {"charge": piece.charge}


def note_of_card(s, piece, seat):
    return piece.note_0


def expect_list(s, value, fewest, most, what):
    expect(
        s,
        shape(value) == SHAPE_LIST and len(value) >= fewest and len(value) <= most,
        what,
    )


def clone_fighter(s, piece, zone):
    made = Piece_fighter()
    made.design = piece.design
    made.zone = zone
    made.hp = piece.hp
    made.maxHp = piece.maxHp
    made.block = piece.block
    made.strength = piece.strength
    made.vulnerable = piece.vulnerable
    made.weak = piece.weak
    made.poison = piece.poison
    made.intent = piece.intent
    made.intentHits = piece.intentHits
    made.id_0 = 0
    return made


def clone_card(s, piece, zone):
    made = Piece_card()
    made.design = piece.design
    made.zone = zone
    made.up = piece.up
    made.stored = piece.stored
    made.note_0 = piece.note_0
    made.id_0 = 0
    return made


def clone_relic(s, piece, zone):
    made = Piece_relic()
    made.design = piece.design
    made.zone = zone
    made.charge = piece.charge
    made.id_0 = 0
    return made


def zone_named_fighter(s, like, name):
    if name == "party":
        return s.party
    if name == "enemies":
        return s.enemies
    if name == "slain":
        return s.slain
    return None


def read_design_card(s, like, value, first, what):
    number = -1 if value is None else read_member(s, TABLE_kind_card, value, -1, what)
    if number >= 0:
        return s.every_card[number]
    return None if value is None else first


def zone_named_card(s, like, name):
    if name == "deck":
        return s.deck
    if name == "offer":
        return s.offer
    if name == "draw":
        return s.draw
    if name == "hand":
        return s.hand
    if name == "discard":
        return s.discard
    if name == "spent":
        return s.spent
    if name == "inPlay":
        return s.inPlay
    if name == "powers":
        return s.powers
    return None


def load_fields_fighter(s, piece, values):
    piece.hp = read_int(s, values.get("hp"), piece.hp, "fields.fighter.hp")
    piece.maxHp = read_int(s, values.get("maxHp"), piece.maxHp, "fields.fighter.maxHp")
    piece.block = read_int(s, values.get("block"), piece.block, "fields.fighter.block")
    piece.strength = read_int(
        s, values.get("strength"), piece.strength, "fields.fighter.strength"
    )
    piece.vulnerable = read_int(
        s, values.get("vulnerable"), piece.vulnerable, "fields.fighter.vulnerable"
    )
    piece.weak = read_int(s, values.get("weak"), piece.weak, "fields.fighter.weak")
    piece.poison = read_int(
        s, values.get("poison"), piece.poison, "fields.fighter.poison"
    )
    piece.intent = read_member(
        s, TABLE_enum_plan, values.get("intent"), piece.intent, "fields.fighter.intent"
    )
    piece.intentHits = read_int(
        s, values.get("intentHits"), piece.intentHits, "fields.fighter.intentHits"
    )


def load_fields_card(s, piece, values):
    piece.up = read_int(s, values.get("up"), piece.up, "fields.card.up")
    piece.stored = read_int(s, values.get("stored"), piece.stored, "fields.card.stored")


def load_fields_relic(s, piece, values):
    piece.charge = read_int(
        s, values.get("charge"), piece.charge, "fields.relic.charge"
    )


def set_note_card(s, piece, seat, note):
    piece.note_0 = note


def drop_references_card(s, piece):
    pass


def good_id_fighter(s, piece, viewer):
    return (
        id_of_fighter(s, piece, viewer)
        if is_known_fighter(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


def viewer_of(s, seat):
    if 1 == 1:
        return 0
    return 1 if seat == SEER_ALL else seat


def plain_fields_fighter(s, piece, seat):
    return {
        "hp": piece.hp,
        "maxHp": piece.maxHp,
        "block": piece.block,
        "strength": piece.strength,
        "vulnerable": piece.vulnerable,
        "weak": piece.weak,
        "poison": piece.poison,
        "intent": TABLE_enum_plan[piece.intent],
        "intentHits": piece.intentHits,
    }


def about_fighter(s, piece, what, number):
    face = None
    if number > 0:
        face = {
            "id": number,
            "kind": "fighter",
            "design": TABLE_kind_fighter[piece.design.index],
            "title": TABLE_title_of_fighter[piece.design.index],
            "text": "",
            "stats": plain_stats_fighter(s, piece),
            "fields": plain_fields_fighter(s, piece, s.viewer),
        }
        face["title"] = spoken(s, as_text(face.get("title")))
        s.glanced[1][str(number)] = face.get("fields")
    return {
        "type": what,
        "id": id_or_null(s, number),
        "piece": face,
        "zone": place_of_fighter(s, piece.zone),
    }


def good_id_card(s, piece, viewer):
    return (
        id_of_card(s, piece, viewer)
        if is_known_card(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


def plain_fields_card(s, piece, seat):
    return {"up": piece.up, "stored": piece.stored}


def about_card(s, piece, what, number):
    face = None
    if number > 0:
        face = {
            "id": number,
            "kind": "card",
            "design": TABLE_kind_card[piece.design.index],
            "title": TABLE_title_of_card[piece.design.index],
            "text": "",
            "stats": plain_stats_card(s, piece),
            "fields": plain_fields_card(s, piece, s.viewer),
        }
        face["title"] = spoken(s, as_text(face.get("title")))
        s.glanced[1][str(number)] = face.get("fields")
    return {
        "type": what,
        "id": id_or_null(s, number),
        "piece": face,
        "zone": place_of_card(s, piece.zone),
    }


def good_id_relic(s, piece, viewer):
    return (
        id_of_relic(s, piece, viewer)
        if is_known_relic(s, piece, seat_of_viewer(s, viewer))
        else 0
    )


def plain_fields_relic(s, piece, seat):
    return {"charge": piece.charge}


def about_relic(s, piece, what, number):
    face = None
    if number > 0:
        face = {
            "id": number,
            "kind": "relic",
            "design": TABLE_kind_relic[piece.design.index],
            "title": TABLE_title_of_relic[piece.design.index],
            "text": "",
            "stats": plain_stats_relic(s, piece),
            "fields": plain_fields_relic(s, piece, s.viewer),
        }
        face["title"] = spoken(s, as_text(face.get("title")))
        s.glanced[1][str(number)] = face.get("fields")
    return {
        "type": what,
        "id": id_or_null(s, number),
        "piece": face,
        "zone": place_of_relic(s, piece.zone),
    }


def is_displayed(s, place):
    return (
        listing_of(s, place) is not None
        and listing_of(s, place).get("pieces") is not None
    )


def is_kept_back(s, place):
    return place is not None and not is_told(s, place)


def seer_of_card(s, zone):
    if zone is s.draw:
        return SEER_NOBODY
    if zone is s.gone_card:
        return SEER_NOBODY
    return SEER_ALL


def is_unshown_card(s, zone):
    return zone is s.offer


def is_personal_card(s, zone):
    return False


def passes_in_views(s):
    if s.previewing == PREVIEWING_TABLE:
        raise Fault("unsure", "rule_blk")
    doubt(s)
    return True


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "rule_blk")


def id_or_null(s, number):
    return None if number == 0 else number


def piece_id_relic(s, piece):
    if piece.zone is s.every_relic:
        return None
    return id_or_null(s, good_id_relic(s, piece, viewer_of(s, s.viewer)))


def design_name_relic(s, piece):
    return None if piece is None else TABLE_kind_relic[piece.design.index]


def title_of_relic(s, piece):
    return "none" if piece is None else TABLE_title_of_relic[piece.design.index]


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


def count_pieces(s, more, site):
    if s.pieces + more > MAX_PIECES:
        raise Fault("limit", site)
    s.pieces += more


def before_change_fighter(s, piece):
    glance(s)
    drop_stale_ids_fighter(s, piece)
    s.arrivals = 0


def add_copy_fighter(s, piece, zone):
    made = clone_fighter(s, piece, zone)
    zone.append(made)
    if s.is_live:
        after_copy_fighter(s, made, piece, len(zone) - 1)
    return made


def before_change_card(s, piece):
    glance(s)
    drop_stale_ids_card(s, piece)
    s.arrivals = 0


def add_copy_card(s, piece, zone):
    made = clone_card(s, piece, zone)
    zone.append(made)
    note_copy_card(s, made, piece)
    if s.is_live:
        after_copy_card(s, made, piece, len(zone) - 1)
    return made


def is_known_card(s, piece, seat):
    if 1 == 0 or piece.zone is None or sees_card(s, piece.zone, seat):
        return True
    return highest_note_card(s, piece, seat) == SEEN


def before_clearing_card(s, zone):
    if s.is_telling:
        glance(s)
        for piece in zone:
            number = good_id_card(s, piece, viewer_of(s, s.viewer))
            happening = about_card(s, piece, "removed", number)
            happening["from"] = happening.get("zone")
            happening["fromIndex"] = 0 if number > 0 else None
            happening["zone"] = None
            happening["clears"] = True
            s.happenings.append(happening)
        s.happenings.append({"type": "cleared", "zone": place_of_card(s, zone)})


def note_clearing_card(s, zone):
    if s.is_noting and seer_of_card(s, zone) != SEER_ALL:
        for piece in zone:
            note_removal_card(s, piece)


def discard_card(s, piece):
    piece.zone = None


def before_clearing_fighter(s, zone):
    if s.is_telling:
        glance(s)
        for piece in zone:
            number = good_id_fighter(s, piece, viewer_of(s, s.viewer))
            happening = about_fighter(s, piece, "removed", number)
            happening["from"] = happening.get("zone")
            happening["fromIndex"] = 0 if number > 0 else None
            happening["zone"] = None
            happening["clears"] = True
            s.happenings.append(happening)
        s.happenings.append({"type": "cleared", "zone": place_of_fighter(s, zone)})


def discard_fighter(s, piece):
    piece.zone = None


def copy_zone_card(s, source, zone, site):
    count_pieces(s, len(source), site)
    if s.is_live:
        before_changes_card(s, source)
    for index in range(len(source)):
        add_copy_card(s, source[index], zone)


def watched_shuffle_card_xoshiro(s, dice, zone):
    note_shuffle_card(s, zone)
    shuffle_card_xoshiro(s, dice, zone)
    if s.is_telling:
        ids = None
        if sees_card(s, zone, s.viewer):
            ids = []
            for piece in zone:
                ids.append(id_of_card(s, piece, viewer_of(s, s.viewer)))
        tell(s, {"type": "shuffled", "zone": place_of_card(s, zone), "ids": ids})


def before_shuffle_card(s, zone):
    doubt(s)
    return zone


def tell_acceptance(s):
    if s.previewing == PREVIEWING_TESTS:
        s.previewing = PREVIEWING_RULES
        s.is_telling = True
        glance(s)
        if s.sights.get("is_blind"):
            doubt(s)


def tell(s, happening):
    if s.is_telling:
        glance(s)
        s.happenings.append(happening)


def lot_of_card(s, piece, seat):
    return divide(note_of_card(s, piece, seat), 2)


def has_lot_card(s, like, seat, lot, zones):
    for number in range(zones):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == lot:
                return True
    return False


def knows_card(s, piece, seat, site):
    if piece is None or piece.zone is not None and sees_card(s, piece.zone, seat):
        return True
    require_notes(s, site)
    return highest_note_card(s, piece, seat) == SEEN


def filled(s, pattern, holes):
    made = ""
    for part in pattern:
        if shape(part) == SHAPE_TEXT:
            made = made + as_text(part)
        elif shape(part) == SHAPE_INT:
            made = made + inserted(s, holes, part)
        else:
            sample = plural_sample(s, inserted(s, holes, part[0]))
            made = made + filled(s, part[2 + TABLE_plural_rule[part[1]][sample]], holes)
    return made


def set_id_fighter(s, piece, viewer, number):
    piece.id_0 = number


def give_id_fighter(s, piece, viewer):
    if id_of_fighter(s, piece, viewer) == 0 and is_known_fighter(
        s, piece, seat_of_viewer(s, viewer)
    ):
        s.last_ids[viewer] = s.last_ids[viewer] + 1
        set_id_fighter(s, piece, viewer, s.last_ids[viewer])


def set_id_card(s, piece, viewer, number):
    piece.id_0 = number


def give_id_card(s, piece, viewer):
    if id_of_card(s, piece, viewer) == 0 and is_known_card(
        s, piece, seat_of_viewer(s, viewer)
    ):
        s.last_ids[viewer] = s.last_ids[viewer] + 1
        set_id_card(s, piece, viewer, s.last_ids[viewer])


def set_id_relic(s, piece, viewer, number):
    piece.id_0 = number


def give_id_relic(s, piece, viewer):
    if id_of_relic(s, piece, viewer) == 0 and is_known_relic(
        s, piece, seat_of_viewer(s, viewer)
    ):
        s.last_ids[viewer] = s.last_ids[viewer] + 1
        set_id_relic(s, piece, viewer, s.last_ids[viewer])


def is_known_fighter(s, piece, seat):
    if 0 == 0 or piece.zone is None or sees_fighter(s, piece.zone, seat):
        return True
    return False


def seat_of_viewer(s, viewer):
    return viewer if viewer < 1 else SEER_ALL


def id_of_fighter(s, piece, viewer):
    return piece.id_0


def plain_stats_fighter(s, piece):
    return {
        "baseHp": piece.design.baseHp,
        "blow": piece.design.blow,
        "firstFloor": piece.design.firstFloor,
        "lastFloor": piece.design.lastFloor,
        "pack": piece.design.pack,
    }


def place_of_fighter(s, zone):
    return (
        None
        if zone is None
        else [zone_name_fighter(s, zone), seer_of_fighter(s, zone) != SEER_ALL]
    )


def id_of_card(s, piece, viewer):
    return piece.id_0


def plain_stats_card(s, piece):
    return {
        "count": piece.design.count,
        "cost": piece.design.cost,
        "damage": piece.design.damage,
        "hits": piece.design.hits,
        "block": piece.design.block,
        "vulnerable": piece.design.vulnerable,
        "weak": piece.design.weak,
        "poison": piece.design.poison,
        "strength": piece.design.strength,
        "energy": piece.design.energy,
        "draws": piece.design.draws,
        "amount": piece.design.amount,
        "damageUp": piece.design.damageUp,
        "blockUp": piece.design.blockUp,
        "amountUp": piece.design.amountUp,
        "costX": piece.design.costX,
        "area": piece.design.area,
        "exhausts": piece.design.exhausts,
        "retains": piece.design.retains,
        "playable": piece.design.playable,
        "aimed": piece.design.aimed,
        "type": TABLE_enum_cardType[piece.design.type],
        "tier": TABLE_enum_rarity[piece.design.tier],
        "rating": piece.design.rating,
        "appeal": piece.design.appeal,
    }


def place_of_card(s, zone):
    return (
        None
        if zone is None
        else [zone_name_card(s, zone), seer_of_card(s, zone) != SEER_ALL]
    )


def is_known_relic(s, piece, seat):
    if 0 == 0 or piece.zone is None or sees_relic(s, piece.zone, seat):
        return True
    return False


def id_of_relic(s, piece, viewer):
    return piece.id_0


def plain_stats_relic(s, piece):
    return {"amount": piece.design.amount}


def place_of_relic(s, zone):
    return (
        None
        if zone is None
        else [zone_name_relic(s, zone), seer_of_relic(s, zone) != SEER_ALL]
    )


def drop_stale_ids_fighter(s, piece):
    if 0 > 0 and s.is_live and piece is not None:
        for viewer in range(1):
            set_id_fighter(s, piece, viewer, good_id_fighter(s, piece, viewer))


def after_copy_fighter(s, made, original, index):
    after_move_fighter(s, made, None, 0, index)


def drop_stale_ids_card(s, piece):
    if 1 > 0 and s.is_live and piece is not None:
        for viewer in range(1):
            set_id_card(s, piece, viewer, good_id_card(s, piece, viewer))


def note_copy_card(s, made, original):
    if not s.is_noting:
        return
    for seat in range(1):
        if sees_card(s, made.zone, seat):
            see_card(s, original, seat)
            set_note_card(s, made, seat, SEEN)
        elif lot_of_card(s, made, seat) == SEEN:
            set_lot_card(s, made, seat, ALONE)
    if original is s.card_picked and seer_of_card(s, made.zone) != SEER_ALL:
        note_lottery_card(s, made)


def after_copy_card(s, made, original, index):
    if original.zone is not None and original.zone is not s.every_card:
        after_reveal_card(s, original, -1)
    after_move_card(s, made, None, 0, index)


def highest_note_card(s, piece, seat):
    if seat != SEER_ALL:
        return note_of_card(s, piece, seat)
    highest = SEEN
    for each in range(1):
        highest = max(highest, note_of_card(s, piece, each))
    return highest


def note_removal_card(s, piece):
    note_move_card(s, piece, s.gone_card)


def before_changes_card(s, zone):
    glance(s)
    for piece in zone:
        drop_stale_ids_card(s, piece)
    s.arrivals = 0


def note_shuffle_card(s, zone):
    if s.is_noting:
        loosen_card(s, zone, SEEN)


def shuffle_card_xoshiro(s, dice, zone):
    count = len(zone)
    while count > 1:
        other = draw_xoshiro(s, dice, count)
        count -= 1
        piece = zone[count]
        zone[count] = zone[other]
        zone[other] = piece


def compose_space(s):
    if not s.is_broken:
        s.gap = max(s.gap, LOOSE_GAP)


def compose_part(s, text, is_spaced):
    if is_line_open(s):
        line = s.lines[s.open_line - 1]
        line["text"] = (
            as_text(line.get("text")) + ("" if s.gap == NO_GAP else " ") + text
        )
    else:
        s.lines.append({"speaker": None, "text": text})
        s.open_line = len(s.lines)
        if s.next_tags is not None:
            s.lines[s.open_line - 1]["tags"] = s.next_tags
        s.next_tags = None
        tell_line(s)
    s.gap = FIRM_GAP if is_spaced else NO_GAP
    s.is_broken = False
    s.is_glued = False
    s.silent_gaps = None


def compose_break(s):
    if not s.is_glued and s.silent_gaps is None:
        s.is_broken = True


def told_roll_xoshiro(s, dice, low, high, site):
    value = roll_xoshiro(s, dice, low, high, site)
    if s.is_telling:
        tell(s, {"type": "rolled", "low": low, "high": high, "value": value})
    return value


def before_draw(s, bound):
    doubt(s)
    return bound


def compose_tag(s, tag):
    if is_line_open(s):
        line = s.lines[s.open_line - 1]
        line["tags"] = with_tag(s, line.get("tags"), tag)
    else:
        s.open_line = 0
        s.next_tags = with_tag(s, s.next_tags, tag)


def move_piece_card(s, piece, zone, site):
    index = movable_index_card(s, piece, site)
    carry_card(s, piece.zone, index, zone)


def require_notes(s, site):
    if s.is_forgetful:
        raise Fault("forgetful", site)


def inserted(s, holes, at):
    return as_text(holes[at]) if at < len(holes) else ""


def plural_sample(s, number):
    digits = list("0123456789")
    rest = -1
    is_large = False
    for letter in list(number):
        digit = position(digits, letter)
        if digit >= 0:
            rest = max(rest, 0) * 10 + digit
            is_large = is_large or rest >= 200
            rest = remainder(rest, MILLION)
    if rest < 0:
        return 100
    if not is_large:
        return rest
    return 200 if rest == 0 else 100 + remainder(rest, 100)


def sees_fighter(s, zone, seat):
    seer = seer_of_fighter(s, zone)
    return seer == SEER_ALL or seer == seat


def seer_of_fighter(s, zone):
    return SEER_ALL


def sees_relic(s, zone, seat):
    seer = seer_of_relic(s, zone)
    return seer == SEER_ALL or seer == seat


def zone_name_relic(s, zone):
    if zone is s.relics:
        return "relics"
    return None


def seer_of_relic(s, zone):
    return SEER_ALL


def after_move_fighter(s, piece, source, left, index):
    if not s.is_live:
        return
    was_known = id_of_fighter(s, piece, viewer_of(s, s.viewer)) > 0
    if piece.zone is not None:
        give_ids_fighter(s, piece)
    if s.is_telling:
        what = (
            "made" if source is None else "removed" if piece.zone is None else "moved"
        )
        happening = about_fighter(
            s, piece, what, id_of_fighter(s, piece, viewer_of(s, s.viewer))
        )
        happening["index"] = index if is_known_fighter(s, piece, s.viewer) else None
        happening["from"] = place_of_fighter(s, source)
        happening["fromIndex"] = left if was_known else None
        s.happenings.append(happening)
        s.arrivals += 1


def see_card(s, piece, seat):
    if (
        is_loose_card(s, piece, seat)
        and lot_of_card(s, piece, seat) != SEEN
        and piece.zone is not None
    ):
        for other in piece.zone:
            is_equal = other.design is piece.design and same_fields_card(
                s, other, piece
            )
            if is_equal and note_of_card(s, other, seat) == SEEN + 1:
                set_note_card(s, other, seat, note_of_card(s, piece, seat))
                break
    set_note_card(s, piece, seat, SEEN)


def set_lot_card(s, piece, seat, lot):
    set_note_card(s, piece, seat, 2 * lot + remainder(note_of_card(s, piece, seat), 2))


def note_lottery_card(s, made):
    for seat in range(1):
        if not sees_card(s, made.zone, seat):
            set_note_card(s, made, seat, 2 * free_lot_card(s, made.zone, seat))
    for other in s.card_passed_over:
        copied = keep_in_mind_card(s, other)
        for each in range(1 if copied is not None else 0):
            set_note_card(s, copied, each, note_of_card(s, made, each))


def after_reveal_card(s, piece, index):
    if not s.is_live:
        return
    was_known = id_of_card(s, piece, viewer_of(s, s.viewer)) > 0
    give_ids_card(s, piece)
    number = id_of_card(s, piece, viewer_of(s, s.viewer))
    if (
        s.is_telling
        and index >= 0
        and number > 0
        and not (was_known and sees_card(s, piece.zone, s.viewer))
    ):
        happening = about_card(s, piece, "revealed", number)
        happening["index"] = index
        s.happenings.append(happening)


def after_move_card(s, piece, source, left, index):
    if not s.is_live:
        return
    was_known = id_of_card(s, piece, viewer_of(s, s.viewer)) > 0
    if piece.zone is not None:
        give_ids_card(s, piece)
    if s.is_telling:
        what = (
            "made" if source is None else "removed" if piece.zone is None else "moved"
        )
        happening = about_card(
            s, piece, what, id_of_card(s, piece, viewer_of(s, s.viewer))
        )
        happening["index"] = index if is_known_card(s, piece, s.viewer) else None
        happening["from"] = place_of_card(s, source)
        happening["fromIndex"] = left if was_known else None
        s.happenings.append(happening)
        s.arrivals += 1


def note_move_card(s, piece, zone):
    if (
        not s.is_noting
        or piece is None
        or piece.zone is None
        or piece.zone is s.every_card
    ):
        return
    is_missed = False
    for seat in range(1):
        if sees_card(s, zone, seat):
            see_card(s, piece, seat)
        elif is_loose_card(s, piece, seat) and zone is not piece.zone:
            mingle_card(s, piece.zone, seat, SEEN)
            set_note_card(s, piece, seat, 2 * lot_of_card(s, piece, seat))
        is_missed = is_missed or lot_of_card(s, piece, seat) >= SHARED
    if zone is s.gone_card and is_missed:
        keep_in_mind_card(s, piece)


def loosen_card(s, zone, lowest):
    for seat in range(1):
        if len(zone) > 1 and not sees_card(s, zone, seat):
            for piece in zone:
                set_note_card(s, piece, seat, 2 * lot_of_card(s, piece, seat) + 1)
            mingle_card(s, zone, seat, lowest)


def draw_by_stream(s, dice, count):
    return (
        draw_xoshiro(s, s.fight_dice, count)
        if dice == STREAM_FIGHT
        else draw_xoshiro(s, other_dice(s, dice), count)
    )


def told_roll_by_stream(s, dice, low, high, site):
    value = roll_by_stream(s, dice, low, high, site)
    if s.is_telling:
        tell(s, {"type": "rolled", "low": low, "high": high, "value": value})
    return value


def move_zone_card(s, source, zone):
    if s.is_live:
        before_changes_card(s, source)
    if source is not zone:
        count = len(source)
        for index in range(count):
            piece = source[index]
            zone.append(piece)
            piece.zone = zone
        source.clear()
        note_arrivals_card(s, zone)
        if s.is_live:
            first = len(zone) - count
            for at in range(first, first + count):
                after_move_card(s, zone[at], source, 0, at)


def watched_shuffle_card_by_stream(s, dice, zone):
    note_shuffle_card(s, zone)
    shuffle_card_by_stream(s, dice, zone)
    if s.is_telling:
        ids = None
        if sees_card(s, zone, s.viewer):
            ids = []
            for piece in zone:
                ids.append(id_of_card(s, piece, viewer_of(s, s.viewer)))
        tell(s, {"type": "shuffled", "zone": place_of_card(s, zone), "ids": ids})


def move_from_card(s, source, index, zone, site):
    if index < 0 or index >= len(source):
        raise Fault("badIndex", site)
    carry_card(s, source, index, zone)


def seen_zone_card(s, zone):
    if (
        s.previewing == PREVIEWING_RULES
        and len(zone) > 0
        and not sees_card(s, zone, s.viewer)
    ):
        doubt(s)
    return zone


def is_line_open(s):
    return not s.is_broken and s.open_line > 0 and s.open_line == len(s.lines)


def tell_line(s):
    if s.is_telling:
        tell(s, {"type": "said", "line": len(s.lines) - 1})


def roll_xoshiro(s, dice, low, high, site):
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw_xoshiro(s, dice, high - low + 1)


def with_tag(s, tags, tag):
    return tag + "\n" if tags is None else as_text(tags) + tag + "\n"


def movable_index_card(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


def carry_card(s, source, index, zone):
    if s.is_live:
        before_change_card(s, source[index])
    note_move_card(s, source[index], zone)
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone
    if s.is_live:
        after_move_card(s, piece, source, index, len(zone) - 1)


def is_design_fighter(s, piece, index):
    return piece is not None and piece.design.index == index


def give_ids_fighter(s, piece):
    for viewer in range(1):
        give_id_fighter(s, piece, viewer)


def is_loose_card(s, piece, seat):
    return remainder(note_of_card(s, piece, seat), 2) == 1


def same_fields_card(s, first, second):
    return first.up == second.up and first.stored == second.stored


def free_lot_card(s, like, seat):
    lot = SHARED
    while has_lot_card(s, like, seat, lot, 1 + 1):
        lot += 1
    return lot


def keep_in_mind_card(s, piece):
    gone = s.gone_card
    made = None if len(gone) >= MAX_PIECES else clone_card(s, piece, gone)
    if made is not None:
        drop_references_card(s, made)
        gone.append(made)
    return made


def give_ids_card(s, piece):
    for viewer in range(1):
        give_id_card(s, piece, viewer)


def mingle_card(s, zone, seat, lowest):
    count = 0
    joined = SEEN
    for piece in zone:
        if is_loose_card(s, piece, seat) and lot_of_card(s, piece, seat) >= lowest:
            count += 1
            joined = max(joined, lot_of_card(s, piece, seat))
    if count > 1:
        if joined < SHARED:
            joined = free_lot_card(s, zone, seat)
        for each in zone:
            lot = lot_of_card(s, each, seat)
            if is_loose_card(s, each, seat) and lot >= lowest and lot != joined:
                set_lot_card(s, each, seat, joined)
                if lot >= SHARED:
                    rename_lot_card(s, zone, seat, lot, joined)


def other_dice(s, stream):
    if stream == STREAM_WORLD:
        return s.world_dice
    return s.policy_dice if stream == STREAM_POLICY else s.flavour_dice


def roll_by_stream(s, dice, low, high, site):
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw_by_stream(s, dice, high - low + 1)


def move_piece_fighter(s, piece, zone, site):
    index = movable_index_fighter(s, piece, site)
    carry_fighter(s, piece.zone, index, zone)


def note_arrivals_card(s, zone):
    if s.is_noting:
        for seat in range(1):
            if sees_card(s, zone, seat):
                reveal_zone_card(s, zone, seat)
            else:
                mingle_card(s, zone, seat, ALONE)


def shuffle_card_by_stream(s, dice, zone):
    if dice == STREAM_FIGHT:
        shuffle_card_xoshiro(s, s.fight_dice, zone)
    else:
        shuffle_card_xoshiro(s, other_dice(s, dice), zone)
    return


def rename_lot_card(s, like, seat, old, new):
    for number in range(1 + 1):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == old:
                set_lot_card(s, piece, seat, new)


def movable_index_fighter(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_fighter:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


def carry_fighter(s, source, index, zone):
    if s.is_live:
        before_change_fighter(s, source[index])
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone
    if s.is_live:
        after_move_fighter(s, piece, source, index, len(zone) - 1)


def reveal_zone_card(s, zone, seat):
    for each in range(1):
        if seat == SEER_ALL or seat == each:
            for piece in zone:
                set_note_card(s, piece, each, SEEN)


# fmt: off
TABLE_branch = [
    "(toll)",
    "village",
    "village.help_the_smith",
    "village.search_the_well",
    "village.go_to_the_bridge",
    "bridge",
    "bridge.pay",
    "bridge.fight",
    "across",
    "river",
]
TABLE_commands = [
    ["", 0],
    ["", 0],
    ["", 0],
    ["concede", 0],
    ["p", 1],
    ["a", 2],
    ["c", 1],
    ["e", 0],
    ["help_the_smith", 0],
    ["search_the_well", 0],
    ["go_to_the_bridge", 0],
    ["pay", 0],
    ["fight", 0],
]
TABLE_derived_design = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2]
TABLE_derived_formula = [0, 1, 2, 2, 3, 0, 1, 3, 0, 1, 3]
TABLE_ending = [None, "across", "river"]
TABLE_entry = ["combat", "toll"]
TABLE_enum_cardType = ["attack", "skill", "power", "junk"]
TABLE_enum_plan = ["hitting", "bracing", "hexing", "calling"]
TABLE_enum_rarity = ["starter", "common", "uncommon", "rare", "token"]
TABLE_enum_wording = ["english", "chinese"]
TABLE_kind_card = ["jab", "duck", "hammer"]
TABLE_kind_fighter = ["player", "dummy", "troll"]
TABLE_kind_relic = []
TABLE_member_of_card = [
    "count",
    "cost",
    "damage",
    "hits",
    "block",
    "vulnerable",
    "weak",
    "poison",
    "strength",
    "energy",
    "draws",
    "amount",
    "damageUp",
    "blockUp",
    "amountUp",
    "costX",
    "area",
    "exhausts",
    "retains",
    "playable",
    "aimed",
    "type",
    "tier",
    "rating",
    "appeal",
    "up",
    "stored",
]
TABLE_member_of_fighter = [
    "baseHp",
    "blow",
    "firstFloor",
    "lastFloor",
    "pack",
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
TABLE_member_of_relic = ["amount", "charge"]
TABLE_menus = [
    {
        "concede": 3,
        "play": 4,
        "p": 4,
        "aim": 5,
        "a": 5,
        "answer": 6,
        "c": 6,
        "endTurn": 7,
        "e": 7,
    },
    {},
    {},
    {"help_the_smith": 8, "search_the_well": 9, "go_to_the_bridge": 10},
    {},
    {},
    {},
    {"pay": 11, "fight": 12},
    {},
    {},
    {},
    {},
    {},
    {},
    {},
    {},
]
TABLE_names_in = {
    "en": {
        "discard": "Discard pile",
        "draw": "Draw pile",
        "hp": "Health",
        "spent": "Exhausted",
        "up": "Upgraded",
    },
    "zh": {
        "Exhaust": "消耗",
        "Retain": "保留",
        "across": "过了桥",
        "aim": "打出",
        "aimed": "指定目标",
        "amount": "数值",
        "amountUp": "升级数值",
        "answer": "选择",
        "appeal": "吸引力",
        "area": "群体",
        "attack": "攻击",
        "baseHp": "基础生命",
        "block": "格挡",
        "blockUp": "升级格挡",
        "blow": "攻击力",
        "bracing": "防御",
        "calling": "呼叫援军",
        "card": "卡牌",
        "charge": "计数",
        "chinese": "中文",
        "coins": "硬币",
        "combat": "战斗",
        "common": "普通",
        "copies": "份数",
        "cost": "费用",
        "costX": "X费",
        "count": "数量",
        "damage": "伤害",
        "damageUp": "升级伤害",
        "deck": "牌组",
        "deckbuilder": "牌组构筑",
        "discard": "弃牌堆",
        "draw": "抽牌堆",
        "draws": "抽牌",
        "enemies": "敌人",
        "energy": "能量",
        "english": "英文",
        "exhausts": "消耗",
        "firstFloor": "起始层",
        "floor": "层数",
        "hand": "手牌",
        "hero": "英雄",
        "hexing": "施咒",
        "hits": "次数",
        "hitting": "攻击",
        "hp": "生命",
        "inPlay": "结算区",
        "intent": "意图",
        "intentHits": "攻击次数",
        "junk": "废牌",
        "lastFloor": "结束层",
        "longestFight": "最长战斗",
        "maxHp": "最大生命",
        "offer": "待选",
        "pack": "数量",
        "party": "队伍",
        "play": "打出",
        "playable": "可打出",
        "poison": "中毒",
        "power": "能力",
        "powers": "能力",
        "rare": "稀有",
        "rating": "评分",
        "relic": "遗物",
        "relics": "遗物",
        "retains": "保留",
        "river": "落水",
        "skill": "技能",
        "slain": "阵亡区",
        "spent": "消耗堆",
        "starter": "初始",
        "stored": "蓄积",
        "strength": "力量",
        "tier": "稀有度",
        "token": "衍生",
        "toll": "过桥费",
        "turn": "回合",
        "type": "类型",
        "uncommon": "罕见",
        "up": "升级",
        "vulnerable": "易伤",
        "weak": "虚弱",
    },
}
TABLE_param = [
    "params.language",
    "params.heroDesign",
    "params.startHp",
    "params.energyMax",
    "params.handSize",
    "params.handLimit",
    "params.turnLimit",
    "params.vulnerablePercent",
    "params.weakPercent",
    "params.hpPercentPerFloor",
    "params.hpSpread",
    "params.commonWeight",
    "params.uncommonWeight",
    "params.rareWeight",
    "params.TOLL",
]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_plural_rule = []
TABLE_policy = ["greedy", "random"]
TABLE_reason = [None, "unknownCommand", "badIndex", "notOffered", "unplayable", "noEnergy"]
TABLE_scene = [
    None,
    "(toll).1",
    "village.3",
    "village.help_the_smith",
    "village.2",
    "village.1",
    "bridge.1",
    "bridge.pay",
    "bridge.4",
    "bridge.fight",
    "bridge.2",
    "bridge.3",
    "across.2",
    "across",
    "river.2",
    "river",
]
TABLE_scene_offers = [
    [],
    [],
    [],
    ["choices"],
    [],
    [],
    [],
    ["choices"],
    [],
    ["fight"],
    [],
    [],
    [],
    [],
    [],
    [],
]
TABLE_seat = []
TABLE_study = ["travellers"]
TABLE_test = [None]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "01a42fa1f5": ["消耗。"],
        "10eed6cd6d#95b4": [1, "施加", 0, "层易伤。"],
        "2920379d50": ["能量不足"],
        "2ec5609284": ["战斗"],
        "317c0c3a1c": ["对所有敌人"],
        "38d329284d": ["你继续向山里走去。"],
        "3c69616518#7982": ["获得", 0, "点力量。"],
        "401bd12ee0": ["结束回合"],
        "42ebc48ede#8636": ["为", 0, "选一张牌"],
        "504ae3dff7": ["不能打出。"],
        "556082523a#919f": ["对", 1, "打出", 0],
        "57f386fc08": ["，每点能量一次"],
        "6ba85ccfa6#2e7d": ["打出", 0],
        "6c73d63347#b6d5": ["获得", 0, "点格挡", 1, "。"],
        "76bdeec001#62f0": ["你的钱袋里有 ", 0, " 枚硬币。"],
        "7a8e310287": ["保留。"],
        "866e88674d#ae7a": ["“交 ", 0, " 枚硬币，不然就打一场。”巨魔说。"],
        "86d7a3e5dd#7956": ["准备攻击 ", 0],
        "92f1c63b73": ["花费所有能量。"],
        "94ab35c785": ["帮铁匠干活"],
        "9c498a0b64#3c50": [1, "造成", 0, "点伤害", 2, "。"],
        "9cadc18dc5": ["桥还在那里。"],
        "9e6e118d6e": ["这张牌不能打出"],
        "a2334593cc": ["有东西在闪光。"],
        "a479554fc1#158c": ["抽", 0, "张牌。"],
        "a825025edd": ["准备呼叫援军"],
        "abc63b8ee6#d36a": ["获得", 0, "点能量。"],
        "b2b1f1c939": ["走向那座桥"],
        "b7e5f63a6c": ["河水把你冲回了家。"],
        "b8b8cda228": ["准备防御"],
        "c39f55635b#c848": [1, "施加", 0, "层中毒。"],
        "d279ac1b8d": ["X"],
        "d5a6acfd8c": ["交钱"],
        "d9d782dfde#60ad": ["，共", 0, "次"],
        "duck.title": ["闪避"],
        "dummy.title": ["训练假人"],
        "e038e5a608": ["准备施咒"],
        "ee7a1f883b#6009": [1, "施加", 0, "层虚弱。"],
        "f71bca9823": ["到井里找找"],
        "f90d10a5c1": ["路的尽头是一座桥。"],
        "fe7cd3b366": ["她借给你一把锤子。"],
        "hammer.title": ["铁锤"],
        "jab.title": ["刺拳"],
        "player.title": ["你"],
        "sentences#55d8": [0, 2],
        "troll.title": ["巨魔"],
    },
}
TABLE_title_of_card = ["﷐jab.title﷒Jab﷕", "﷐duck.title﷒Duck﷕", "﷐hammer.title﷒Hammer﷕"]
TABLE_title_of_fighter = [
    "﷐player.title﷒You﷕",
    "﷐dummy.title﷒Training Dummy﷕",
    "﷐troll.title﷒Troll﷕",
]
TABLE_title_of_relic = []
TABLE_unsure_question = []
TABLE_words = [None]
TUNABLES = {
    "params": {
        "language": "english",
        "heroDesign": "player",
        "startHp": 20,
        "energyMax": 3,
        "handSize": 5,
        "handLimit": 9,
        "turnLimit": 40,
        "vulnerablePercent": 140,
        "weakPercent": 70,
        "hpPercentPerFloor": 5,
        "hpSpread": 3,
        "commonWeight": 10,
        "uncommonWeight": 7,
        "rareWeight": 3,
        "TOLL": 3,
    },
    "jab": {
        "count": 5,
        "damage": 4,
    },
    "duck": {
        "count": 3,
        "block": 4,
    },
    "hammer": {
        "damage": 12,
        "tier": "token",
    },
    "dummy": {
        "baseHp": 30,
        "blow": 6,
        "pack": 0,
    },
    "troll": {
        "baseHp": 30,
        "blow": 9,
    },
}

MAX_INT = 1000000000000
ALONE = 1
BLANK = 5
BRANCH_toll = 0
BRANCH_village = 1
BRANCH_village_help_the_smith = 2
BRANCH_village_search_the_well = 3
BRANCH_village_go_to_the_bridge = 4
BRANCH_bridge = 5
BRANCH_bridge_pay = 6
BRANCH_bridge_fight = 7
BRANCH_across = 8
BRANCH_river = 9
CARD_hammer = 2
CARDTYPE_attack = 0
CARDTYPE_skill = 1
CARDTYPE_power = 2
CARRY = 1000000000000000
COMMAND_play = 4
COMMAND_aim = 5
COMMAND_answer = 6
COMMAND_endTurn = 7
COMMAND_village_help_the_smith_help_the_smith = 8
COMMAND_village_help_the_smith_search_the_well = 9
COMMAND_village_help_the_smith_go_to_the_bridge = 10
COMMAND_bridge_pay_pay = 11
COMMAND_bridge_pay_fight = 12
ENDING_across = 1
ENDING_river = 2
ENTRY_combat = 0
ENTRY_toll = 1
FAULTS_KEPT = 10
FIGHTER_dummy = 1
FIRM_GAP = 2
HIGHEST_NOTE = 1000000
INDEX_CAP = 1000000000
LONGEST_REPLAY = 32
LONGEST_TRANSLATION = 100000
LOOSE_GAP = 1
MARKER_OPEN = 64976
MARKER_TAG = 64977
MARKER_BODY = 64978
MARKER_HOLE = 64979
MARKER_FILLED = 64980
MARKER_CLOSE = 64981
MAX_PIECES = 4096
MAX_STEPS = 100000
MAX_SEED = 4294967295
MAX_OUTCOMES = 4294967296
MILLION = 1000000
MOST_LISTED = 20
MOST_GLANCES = 500
MOST_REMEMBERED = 500
NO_GAP = 0
NO_REASON = 0
NO_SCENE = 0
NO_TEST = 0
OPCODE_NOTHING = 0
OPCODE_UNKNOWN = 1
OPCODE_MALFORMED = 2
OPCODE_CONCEDE = 3
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_BLOCKED = 3
PHASE_FAULT = 4
PLAN_hitting = 0
POLICY_greedy = 0
POLICY_random = 1
PREVIEWING_NOTHING = 0
PREVIEWING_TESTS = 1
PREVIEWING_RULES = 2
PREVIEWING_TABLE = 3
RARITY_starter = 0
RARITY_common = 1
RARITY_token = 4
REASON_unknownCommand = 1
REASON_badIndex = 2
REASON_notOffered = 3
REASON_unplayable = 4
REASON_noEnergy = 5
SAVE_FORMAT = 1
SCENE_toll_1 = 1
SCENE_village_3 = 2
SCENE_village_help_the_smith = 3
SCENE_village_2 = 4
SCENE_village_1 = 5
SCENE_bridge_1 = 6
SCENE_bridge_pay = 7
SCENE_bridge_4 = 8
SCENE_bridge_fight = 9
SCENE_bridge_2 = 10
SCENE_bridge_3 = 11
SCENE_across_2 = 12
SCENE_across = 13
SCENE_river_2 = 14
SCENE_river = 15
SEEN = 0
SEER_NOBODY = -2
SEER_ALL = -1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
SHARED = 2
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_travellers = 0
WORDING_chinese = 1
WORDINGS_FORMAT = 1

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
    "fighting": fighting,
    "said_lines": said_lines,
    "snapshot": snapshot,
    "restore": restore,
    "save": save,
    "load": load_,
    "retell": retell,
    "told": told,
    "dropped": dropped,
    "speak": speak,
    "languages": languages,
    "translate": translate,
    "preview": preview,
    "preview_so_far": preview_so_far,
    "previewed": previewed,
    "design": design,
    "copies": copies,
    "memory": memory,
    "remember": remember,
    "recount": recount,
    "plan": plan,
    "open_study": open_study,
    "play_runs": play_runs,
    "note_fault": note_fault,
    "summary": summary,
    "tunable": tunable,
}
# For each file: how many lines further down, and the sites that stand there.
SITES = {
    "std:deckbuilder": [
        [32, "derive_stats#1", "derive_stats#2", "derive_stats#3"],
        [8, "text_card", "text_card#1"],
        [2, "hook_card_power", "hook_card_power#1", "hook_card_power#2"],
        [0, "hook_card_power#3", "hook_card_power#4"],
        [2, "hook_card_shownDamage", "hook_card_shownDamage#1"],
        [6, "hook_card_times", "hook_card_times#1"],
        [1, "hook_card_play", "hook_card_play#1"],
        [1, "hook_card_chosen", "hook_card_chosen#1"],
        [1, "hook_card_kept", "hook_card_kept#1"],
        [1, "hook_card_discarded", "hook_card_discarded#1"],
        [3, "hook_card_turnStart", "hook_card_turnStart#1"],
        [1, "hook_card_turnEnd", "hook_card_turnEnd#1"],
        [1, "hook_card_cardPlayed", "hook_card_cardPlayed#1"],
        [1, "hook_card_cardDiscarded", "hook_card_cardDiscarded#1"],
        [1, "hook_card_cardExhausted", "hook_card_cardExhausted#1"],
        [9, "text_fighter", "text_fighter#1"],
        [1, "hook_fighter_think", "hook_fighter_think#1"],
        [1, "hook_fighter_special", "hook_fighter_special#1"],
        [3, "text_relic", "text_relic#1"],
        [3, "hook_relic_fightStart", "hook_relic_fightStart#1"],
        [1, "hook_relic_turnStart", "hook_relic_turnStart#1"],
        [1, "hook_relic_turnEnd", "hook_relic_turnEnd#1"],
        [1, "hook_relic_cardPlayed", "hook_relic_cardPlayed#1"],
        [1, "hook_relic_cardDiscarded", "hook_relic_cardDiscarded#1"],
        [1, "hook_relic_reshuffled", "hook_relic_reshuffled#1"],
        [1, "hook_relic_enemyDied", "hook_relic_enemyDied#1"],
        [8, "rule_blk", "rule_blk#1", "rule_blk#2"],
        [0, "rule_blk#3", "rule_blk#4", "rule_blk#5"],
        [0, "rule_blk#6"],
        [1, "rule_amt", "rule_amt#1", "rule_amt#2"],
        [0, "rule_amt#3", "rule_amt#4", "rule_amt#5"],
        [0, "rule_amt#6"],
        [1, "rule_draftable", "rule_draftable#1", "rule_draftable#2"],
        [0, "rule_draftable#3"],
        [1, "rule_hurts", "rule_hurts#1", "rule_hurts#2"],
        [0, "rule_hurts#3"],
        [5, "rule_worded", "rule_worded#1"],
        [3, "rule_printed", "rule_printed#1"],
        [1, "rule_printed#2"],
        [1, "rule_printed#3"],
        [1, "rule_printed#4", "rule_printed#5", "rule_printed#6"],
        [3, "rule_printed#7"],
        [4, "rule_printed#8"],
        [1, "rule_printed#9"],
        [1, "rule_printed_text#1", "rule_printed_text_2#1"],
        [3, "rule_printed_text_3#1", "rule_printed_text_4#1"],
        [2, "rule_printed#10"],
        [
            1,
            "rule_printed_text_5#1",
            "rule_printed_text_5#2",
            "rule_printed_text_6#1",
        ],
        [0, "rule_printed_text_6#2"],
        [2, "rule_printed#11"],
        [
            1,
            "rule_printed_text_7#1",
            "rule_printed_text_7#2",
            "rule_printed_text_8#1",
        ],
        [0, "rule_printed_text_8#2"],
        [2, "rule_printed#12"],
        [
            1,
            "rule_printed_text_9#1",
            "rule_printed_text_9#2",
            "rule_printed_text_10#1",
        ],
        [0, "rule_printed_text_10#2"],
        [2, "rule_printed#13"],
        [1, "rule_printed#14", "rule_printed#15"],
        [2, "rule_printed#16", "rule_printed#17", "rule_printed#18"],
        [1, "rule_printed#19", "rule_printed#20", "rule_printed#21"],
        [1, "rule_printed#22"],
        [1, "rule_printed#23"],
        [4, "rule_joined", "rule_joined#1"],
        [1, "rule_joined_text#1", "rule_joined_text_2#1"],
        [4, "rule_foretold", "rule_foretold#1"],
        [1, "rule_foretold#2", "rule_foretold#3", "rule_foretold#4"],
        [2, "rule_foretold_nth#1", "rule_foretold_nth_text#1"],
        [1, "rule_foretold_nth_2#1", "rule_foretold_nth_2_text#1"],
        [12, "setup#1"],
        [1, "setup#2", "setup#3"],
        [1, "setup#4", "setup#5", "setup#6"],
        [8, "dispatch#1"],
        [8, "notes#1"],
        [10, "setup_combat#1", "setup_combat#2", "setup_combat#3"],
        [0, "setup_combat#4"],
        [1, "setup_combat#5"],
        [3, "setup_combat#6"],
        [4, "refuse_play", "command_play", "legal_commands#1"],
        [0, "show_commands#1", "show_commands_text#1"],
        [5, "refuse_aim", "command_aim", "legal_commands#2"],
        [0, "show_commands#2", "show_commands_text_2#1"],
        [5, "refuse_answer", "command_answer", "legal_commands#3"],
        [
            0,
            "show_commands#3",
            "show_commands_text_3_look#1",
            "show_commands_text_3_look_2#1",
        ],
        [0, "show_commands_text_3#1"],
        [3, "command_answer#1"],
        [3, "refuse_endTurn", "command_endTurn"],
        [2, "command_endTurn#1"],
        [1, "command_endTurn#2"],
        [1, "command_endTurn#3"],
        [2, "command_endTurn#4", "command_endTurn#5"],
        [1, "command_endTurn#6"],
        [3, "judge#1"],
        [1, "judge#2"],
        [2, "invariant_energyNotNegative"],
        [1, "invariant_nothingStranded"],
        [1, "invariant_handFits"],
        [3, "invariant_everyFloorHasAnEnemy"],
        [1, "invariant_everyEnemyHasBaseHp"],
        [7, "rule_begin", "rule_begin#1"],
        [1, "rule_begin#2", "rule_begin#3"],
        [1, "rule_begin#4"],
        [2, "rule_begin#5"],
        [1, "rule_begin#6", "rule_begin#7"],
        [1, "rule_begin#8"],
        [1, "rule_begin#9", "rule_begin#10"],
        [1, "rule_begin#11", "rule_begin#12"],
        [2, "rule_begin#13", "rule_begin#14", "rule_begin#15"],
        [3, "rule_begin#16", "rule_begin#17"],
        [1, "rule_begin#18", "rule_begin#19", "rule_begin#20"],
        [0, "rule_begin#21", "rule_begin#22", "rule_begin#23"],
        [0, "rule_begin#24", "rule_begin#25", "rule_begin#26"],
        [2, "rule_begin#27", "rule_begin#28", "rule_begin#29"],
        [1, "rule_begin#30", "rule_begin#31"],
        [1, "rule_begin#32"],
        [1, "rule_begin#33"],
        [4, "rule_finish", "rule_finish#1"],
        [1, "rule_finish#2"],
        [1, "rule_finish#3"],
        [1, "rule_finish#4", "rule_finish#5", "rule_finish#6"],
        [0, "rule_finish#7"],
        [4, "rule_ask", "rule_ask#1"],
        [2, "rule_burn", "rule_burn#1", "rule_burn#2"],
        [0, "rule_burn#3"],
        [2, "rule_discardCard", "rule_discardCard#1"],
        [1, "rule_discardCard#2"],
        [1, "rule_discardCard#3"],
        [1, "rule_discardCard#4"],
        [1, "rule_discardCard#5"],
        [3, "rule_conjure", "rule_conjure#1"],
        [1, "rule_conjure#2"],
        [1, "rule_conjure#3"],
        [4, "rule_drawCards", "rule_drawCards#1"],
        [1, "rule_drawCards#2"],
        [4, "rule_drawCards#3"],
        [2, "rule_drawCards#4", "rule_drawCards#5"],
        [4, "rule_startTurn", "rule_startTurn#1"],
        [1, "rule_startTurn#2"],
        [2, "rule_startTurn#3"],
        [1, "rule_startTurn#4"],
        [2, "rule_startTurn#5"],
        [1, "rule_startTurn#6"],
        [2, "rule_startTurn#7"],
        [5, "rule_populate", "rule_populate#1"],
        [2, "rule_populate#2", "rule_populate#3"],
        [3, "rule_isEnemy", "rule_isEnemy#1"],
        [1, "rule_lifeless", "rule_lifeless#1", "rule_lifeless#2"],
        [0, "rule_lifeless#3", "rule_lifeless#4"],
        [2, "rule_livesHere", "rule_livesHere#1"],
        [1, "rule_livesHere#2", "rule_livesHere#3", "rule_livesHere#4"],
        [4, "rule_standingIn", "rule_standingIn#1"],
        [6, "rule_firstHp", "rule_firstHp#1", "rule_firstHp#2"],
        [0, "rule_firstHp#3", "rule_firstHp#4"],
        [2, "rule_spawn", "rule_spawn#1"],
        [1, "rule_spawn#2"],
        [1, "rule_spawn#3", "rule_spawn#4", "rule_spawn#5"],
        [0, "rule_spawn#6", "rule_spawn#7", "rule_spawn#8"],
        [1, "rule_spawn#9"],
        [3, "rule_intend", "rule_intend#1", "rule_intend#2"],
        [0, "rule_intend#3"],
        [2, "rule_act", "rule_act#1"],
        [1, "rule_act#2"],
        [3, "rule_act#3", "rule_act#4", "rule_act#5"],
        [0, "rule_act#6", "rule_act#7"],
        [7, "rule_scaled", "rule_scaled#1"],
        [1, "rule_scaled#2"],
        [1, "rule_scaled#3"],
        [1, "rule_scaled#4", "rule_scaled#5", "rule_scaled#6"],
        [0, "rule_scaled#7"],
        [3, "rule_strike", "rule_strike#1"],
        [3, "rule_batter", "rule_batter#1"],
        [1, "rule_batter#2"],
        [1, "rule_batter#3", "rule_batter#4"],
        [1, "rule_batter#5"],
        [4, "rule_wound", "rule_wound#1"],
        [1, "rule_wound#2"],
        [1, "rule_wound#3", "rule_wound#4", "rule_wound#5"],
        [1, "rule_wound#6"],
        [1, "rule_wound#7"],
        [1, "rule_wound#8"],
        [4, "rule_heal", "rule_heal#1", "rule_heal#2"],
        [0, "rule_heal#3", "rule_heal#4", "rule_heal#5"],
        [0, "rule_heal#6"],
        [1, "rule_fester", "rule_fester#1", "rule_fester#2"],
        [0, "rule_fester#3", "rule_fester#4", "rule_fester#5"],
        [1, "rule_fade", "rule_fade#1", "rule_fade#2"],
        [0, "rule_fade#3", "rule_fade#4", "rule_fade#5"],
        [0, "rule_fade#6", "rule_fade#7"],
        [5, "rule_stock", "rule_stock#1"],
        [1, "rule_stock#2", "rule_stock#3"],
        [1, "rule_stock#4"],
        [2, "rule_stock#5", "rule_stock#6"],
        [5, "rule_stock_pick_any#1"],
        [1, "rule_stock_pick_2_any#1"],
        [1, "rule_stock#7"],
        [4, "rule_reward", "rule_reward#1", "rule_reward#2"],
        [0, "rule_reward#3"],
        [1, "rule_draft", "rule_draft#1", "rule_draft#2"],
        [0, "rule_draft#3", "rule_draft#4"],
        [
            1,
            "rule_unownedRelic",
            "rule_unownedRelic#1",
            "rule_unownedRelic_pick_any#1",
        ],
        [4, "rule_threat", "rule_threat#1"],
        [1, "rule_threat_sum#1", "rule_threat_sum#2"],
        [4, "rule_worth", "rule_worth#1"],
        [1, "rule_worth#2", "rule_worth#3"],
        [1, "rule_worth_sum#1", "rule_worth_sum#5"],
        [1, "rule_worth_sum#2", "rule_worth_sum#3", "rule_worth_sum#4"],
        [1, "rule_worth#4", "rule_worth#5", "rule_worth#6"],
        [1, "rule_worth#7", "rule_worth#8", "rule_worth#9"],
        [1, "rule_worth#10", "rule_worth#11", "rule_worth#12"],
        [0, "rule_worth#13", "rule_worth#14", "rule_worth#15"],
        [0, "rule_worth#16"],
        [1, "rule_worth#17", "rule_worth#18", "rule_worth#19"],
        [0, "rule_worth#20", "rule_worth#21", "rule_worth#22"],
        [0, "rule_worth#23", "rule_worth#24", "rule_worth#25"],
        [0, "rule_worth#26", "rule_worth#27", "rule_worth#28"],
        [0, "rule_worth#29"],
        [1, "rule_worth#30", "rule_worth#31"],
        [1, "rule_worth#32", "rule_worth#33", "rule_worth#34"],
        [0, "rule_worth#35", "rule_worth#36", "rule_worth#37"],
        [0, "rule_worth#38", "rule_worth#39"],
        [4, "rule_desire", "rule_desire#1", "rule_desire#2"],
        [0, "rule_desire#3", "rule_desire#4", "rule_desire#5"],
        [0, "rule_desire#6"],
        [2, "score_greedy_play", "score_greedy_aim", "score_greedy_answer"],
        [0, "score_greedy_endTurn"],
        [11, "hook_card_face_cost", "hook_card_face_cost#1"],
        [1, "hook_card_face_up", "hook_card_face_up#1"],
        [2, "hook_card_face_copies", "hook_card_face_copies#1"],
        [3, "hook_relic_face_copies", "hook_relic_face_copies#1"],
    ],
    "toll.ash": [
        [13, "rule_gain", "rule_gain#1", "rule_gain#2"],
        [4, "plan_travellers", "sample_travellers"],
    ],
    "toll.ink": [
        [1, "scene_toll_1", "scene_toll_1#1", "wait_toll_1"],
        [0, "dispatch#2"],
        [9, "scene_village_help_the_smith#2"],
        [1, "scene_village_3", "scene_village_3#1", "wait_village_3"],
        [
            0,
            "scene_village_help_the_smith",
            "scene_village_help_the_smith#1",
            "refuse_village_help_the_smith_help_the_smith",
        ],
        [0, "choice_village_help_the_smith_help_the_smith"],
        [
            3,
            "refuse_village_help_the_smith_search_the_well",
            "choice_village_help_the_smith_search_the_well",
            "scene_village_2",
        ],
        [0, "scene_village_2#1", "wait_village_2"],
        [1, "scene_village_2#2", "scene_village_2#3"],
        [
            2,
            "choice_village_help_the_smith_go_to_the_bridge",
            "scene_village_1",
            "scene_village_1#1",
        ],
        [0, "wait_village_1"],
        [4, "scene_bridge_1", "scene_bridge_1#1", "wait_bridge_1"],
        [0, "scene_bridge_pay", "scene_bridge_pay#1", "refuse_bridge_pay_pay"],
        [0, "choice_bridge_pay_pay"],
        [1, "scene_bridge_1#2"],
        [2, "choice_bridge_pay_fight"],
        [1, "scene_bridge_4", "scene_bridge_4#1", "wait_bridge_4"],
        [0, "scene_bridge_fight", "scene_bridge_fight#1", "scene_bridge_fight#2"],
        [0, "outcome_bridge_fight", "wait_bridge_fight", "scene_bridge_2"],
        [0, "scene_bridge_2#1", "wait_bridge_2", "scene_bridge_3"],
        [0, "scene_bridge_3#1", "wait_bridge_3"],
        [2, "scene_across_2", "scene_across_2#1", "wait_across_2"],
        [2, "scene_across", "scene_across#1", "wait_across"],
        [2, "scene_river_2", "scene_river_2#1", "wait_river_2"],
        [2, "scene_river", "scene_river#1", "wait_river"],
    ],
}


class Xoshiro:
    __slots__ = ["is_seeded", "a", "b", "c", "d"]


class Slot:
    __slots__ = [
        "count_", "total", "carried", "lowest", "highest", "lowest_run",
        "highest_run"
    ]


class Piece_card:
    __slots__ = ["design", "zone", "note_0", "id_0", "up", "stored", "number"]


class Design_card:
    __slots__ = [
        "index", "count", "cost", "damage", "hits", "block", "vulnerable",
        "weak", "poison", "strength", "energy", "draws", "amount",
        "damageUp", "blockUp", "amountUp", "costX", "area", "exhausts",
        "retains", "playable", "aimed", "type", "tier", "rating", "appeal"
    ]


class Piece_fighter:
    __slots__ = [
        "design", "zone", "id_0", "hp", "maxHp", "block", "strength",
        "vulnerable", "weak", "poison", "intent", "intentHits", "number"
    ]


class Design_fighter:
    __slots__ = ["index", "baseHp", "blow", "firstFloor", "lastFloor", "pack"]


class Piece_relic:
    __slots__ = ["design", "zone", "id_0", "charge"]


class Design_relic:
    __slots__ = ["index", "amount"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "world_dice", "policy_dice", "fight_dice", "flavour_dice", "pieces",
        "test", "steps", "stream", "run", "opcode", "word", "index0",
        "index1", "options", "floor", "hero", "longestFight", "coins",
        "toll_turn_2417052023", "turn", "energy", "playedThisTurn",
        "banked", "paid", "target", "asking", "params_language",
        "params_heroDesign", "params_startHp", "params_energyMax",
        "params_handSize", "params_handLimit", "params_turnLimit",
        "params_vulnerablePercent", "params_weakPercent",
        "params_hpPercentPerFloor", "params_hpSpread",
        "params_commonWeight", "params_uncommonWeight", "params_rareWeight",
        "params_TOLL", "party", "deck", "offer", "relics", "draw", "hand",
        "discard", "spent", "inPlay", "powers", "enemies", "slain",
        "every_card", "every_fighter", "every_relic", "gone_card",
        "tally_card_casts", "passed", "query_steps", "tally_card_offered",
        "tally_card_picked", "broken_energyNotNegative",
        "broken_nothingStranded", "broken_handFits",
        "broken_everyFloorHasAnEnemy", "broken_everyEnemyHasBaseHp",
        "taken", "visits_village_help_the_smith",
        "visits_village_search_the_well", "visits_bridge_pay",
        "visits_bridge_fight", "before_rejects", "watcher", "is_watched",
        "scoring", "deriving", "peeked", "pinned", "fault", "words",
        "is_live", "viewer", "base", "dropped", "unset", "sights",
        "happenings", "glanced", "glances_left", "is_telling", "language",
        "spoken", "previewing", "open_study", "slots", "needs_notes",
        "fault_count", "faults", "is_forgetful", "misfits", "is_noting",
        "last_ids", "sources", "spoken_count", "packed", "cursor",
        "card_picked", "card_mentioned", "card_mentions", "card_kept",
        "fighter_kept", "element", "open_line", "gap", "is_broken",
        "is_glued", "silent_gaps", "next_tags", "arrivals",
        "card_passed_over", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.index1 = s.floor = s.longestFight = 0
        s.coins = s.toll_turn_2417052023 = s.turn = s.energy = 0
        s.playedThisTurn = s.banked = s.paid = s.params_language = 0
        s.params_startHp = s.params_energyMax = s.params_handSize = s.params_handLimit = 0
        s.params_turnLimit = s.params_vulnerablePercent = s.params_weakPercent = s.params_hpPercentPerFloor = 0
        s.params_hpSpread = s.params_commonWeight = s.params_uncommonWeight = s.params_rareWeight = 0
        s.params_TOLL = s.query_steps = s.visits_village_help_the_smith = s.visits_village_search_the_well = 0
        s.visits_bridge_pay = s.visits_bridge_fight = s.before_rejects = s.watcher = 0
        s.deriving = s.viewer = s.glances_left = s.previewing = 0
        s.open_study = s.fault_count = s.misfits = s.spoken_count = 0
        s.cursor = s.element = s.open_line = s.gap = 0
        s.arrivals = 0
        s.won = s.ended = s.broken_energyNotNegative = s.broken_nothingStranded = False
        s.broken_handFits = s.broken_everyFloorHasAnEnemy = s.broken_everyEnemyHasBaseHp = s.is_watched = False
        s.scoring = s.peeked = s.is_live = s.is_telling = False
        s.needs_notes = s.is_forgetful = s.is_noting = s.is_broken = False
        s.is_glued = False
        s.lines = s.ledger = s.world_dice = s.policy_dice = None
        s.fight_dice = s.flavour_dice = s.hero = s.target = None
        s.asking = s.params_heroDesign = s.pinned = s.fault = None
        s.words = s.base = s.dropped = s.unset = None
        s.sights = s.happenings = s.glanced = s.language = None
        s.spoken = s.faults = s.last_ids = s.sources = None
        s.card_picked = s.card_mentions = s.silent_gaps = s.next_tags = None
        s.options = []
        s.party = []
        s.deck = []
        s.offer = []
        s.relics = []
        s.draw = []
        s.hand = []
        s.discard = []
        s.spent = []
        s.inPlay = []
        s.powers = []
        s.enemies = []
        s.slain = []
        s.every_card = []
        s.every_fighter = []
        s.every_relic = []
        s.gone_card = []
        s.tally_card_casts = []
        s.passed = []
        s.tally_card_offered = []
        s.tally_card_picked = []
        s.taken = []
        s.slots = []
        s.packed = []
        s.card_mentioned = []
        s.card_kept = []
        s.fighter_kept = []
        s.card_passed_over = []


def share_tunables(s, tuned):
    s.params_language = tuned.params_language
    s.params_heroDesign = tuned.params_heroDesign
    s.params_startHp = tuned.params_startHp
    s.params_energyMax = tuned.params_energyMax
    s.params_handSize = tuned.params_handSize
    s.params_handLimit = tuned.params_handLimit
    s.params_turnLimit = tuned.params_turnLimit
    s.params_vulnerablePercent = tuned.params_vulnerablePercent
    s.params_weakPercent = tuned.params_weakPercent
    s.params_hpPercentPerFloor = tuned.params_hpPercentPerFloor
    s.params_hpSpread = tuned.params_hpSpread
    s.params_commonWeight = tuned.params_commonWeight
    s.params_uncommonWeight = tuned.params_uncommonWeight
    s.params_rareWeight = tuned.params_rareWeight
    s.params_TOLL = tuned.params_TOLL
    s.every_card = tuned.every_card
    s.every_fighter = tuned.every_fighter
    s.every_relic = tuned.every_relic
    s.pinned = tuned.pinned
    s.dropped = tuned.dropped
    s.language = tuned.language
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


def parse_json(text: Any, what: str) -> Any:
    def as_js_reads(digits: str) -> Any:
        return int(float(digits)) if float(digits).is_integer() else float(digits)

    try:
        value = json.loads(text.removeprefix("\ufeff"), parse_float=as_js_reads)
        # Half a surrogate pair is no text.
        to_json(value).encode()
    except (ValueError, RecursionError, AttributeError, TypeError):
        raise ValueError(f"{what} is not JSON text") from None
    return value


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

    def events(self, seat: Any = None) -> Any:
        return self.copy()._attempt("retell", [seat], "told")

    def preview(self, command: str) -> Any:
        return self.copy()._attempt("preview", [command], "preview_so_far", "previewed")

    def _attempt(self, name: str, args: Any, *fallbacks: str) -> Any:
        """After each fault, the next fallback."""
        try:
            return self._call(name, *args)
        except Fault:
            if not fallbacks:
                raise
        return self._attempt(fallbacks[0], [], *fallbacks[1:])

    def design(self, name: str) -> Any:
        return self.copy()._call("design", name)

    def copies(self, name: str) -> Any:
        return self.copy()._call("copies", name)

    def languages(self) -> Any:
        return self._call("languages")

    def speak(self, language: Any = None) -> None:
        """With None, texts are as the spec has them."""
        self._call("speak", language)

    def translate(self, name: str) -> Any:
        return self._call("translate", name)

    def memory(self) -> str:
        return to_json(self._call("memory"))

    def remember(self, text: str) -> None:
        self._call("remember", parse_json(text, "the memory"))

    def recount(self, words: Any, seat: Any = None) -> Any:
        return self.copy()._call("recount", words, seat)

    def expects(self, test: str) -> Any:
        return self._call("expects", test)

    def copy(self) -> "Play":
        twin = Play(State())
        share_tunables(twin._state, self._state)
        twin._call("restore", self._call("snapshot"))
        return twin

    def save(self) -> str:
        return to_json(self._call("save"))

    def dropped(self) -> Any:
        """The names of what the loaded save had, and this spec has no place for."""
        return self._call("dropped")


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
        for run, recording in enumerate(recordings, first):
            try:
                misfits.append(self.call("replay_run", number, run, *recording))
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
    try:
        play._call("load", parse_json(text, "the save"))
    except Fault as fault:
        raise ValueError(f"the rules fault on this save: {fault}") from None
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
