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
    for p in list(s.powers):
        take_step(s, "rule_finish#2")
        if lies_in_card(s, p, s.powers):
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


def rule_ask(s, c):
    take_step(s, "rule_ask#1")
    if len(s.hand) > 0:
        s.asking = c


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


def rule_conjure(s, c):
    take_step(s, "rule_conjure#1")
    made = copy_piece_card(s, c, s.hand, "rule_conjure#2")
    if len(s.hand) > s.params_handLimit:
        move_piece_card(s, made, s.discard, "rule_conjure#3")
    return made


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


def rule_populate(s):
    take_step(s, "rule_populate#1")
    if s.here == ROOM_boss:
        rule_spawn(s, s.every_fighter[FIGHTER_sunkenBell])
    elif s.here == ROOM_elite:
        rule_spawn(s, s.every_fighter[FIGHTER_kilnWidow])
    else:
        weight = s.floor
        if weight < 0:
            raise Fault("badDice", "rule_populate#2")
        total = 6 + weight
        draw = roll_by_stream(s, s.stream, 1, before_draw(s, total), "rule_populate#3")
        if draw <= 3:
            rule_spawn(s, s.every_fighter[FIGHTER_rustHound])
        elif draw <= 6:
            for _ in range(checked(2 + divide(s.floor, 6), "rule_populate#4")):
                take_step(s, "rule_populate#5")
                rule_spawn(s, s.every_fighter[FIGHTER_slagling])
        else:
            rule_spawn(s, s.every_fighter[FIGHTER_rustHound])
            rule_spawn(s, s.every_fighter[FIGHTER_slagling])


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


def rule_intend(s, e, what, n):
    take_step(s, "rule_intend#1")
    changeable_fighter(s, e, "rule_intend#2")
    e.intent = what
    changeable_fighter(s, e, "rule_intend#3")
    e.intentHits = n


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
        emit_wounded(s, n)
    elif present(d, "rule_wound#6").hp == 0:
        move_piece_fighter(s, d, s.slain, "rule_wound#7")
        for r in s.relics:
            take_step(s, "rule_wound#8")
            hook_relic_enemyDied(s, r)


def rule_heal(s, n):
    take_step(s, "rule_heal#1")
    if present(s.hero, "rule_heal#2").hp > 0:
        piece = changeable_fighter(s, s.hero, "rule_heal#3")
        piece.hp = min(
            present(s.hero, "rule_heal#4").maxHp,
            checked(present(s.hero, "rule_heal#5").hp + n, "rule_heal#6"),
        )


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


def rule_stock_pick_any(s, c):
    s.query_steps += len(s.offer)
    if s.query_steps > 20000000:
        raise Fault("limit", "rule_stock_pick_any#1")
    for x in s.offer:
        if same_design_card(s, x, c):
            return True
    return False


def rule_stock_pick(s, want):
    s.passed.clear()
    for index in range(len(s.every_card)):
        c = s.every_card[index]
        if c.design.tier == want and not rule_stock_pick_any(s, c):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    lucky = draw_by_stream(s, s.stream, before_draw(s, len(s.passed)))
    if is_noting(s):
        for candidate in range(len(s.passed)):
            note_candidate_card(
                s, s.every_card[s.passed[candidate]], candidate, candidate == lucky
            )
    return s.every_card[s.passed[lucky]]


def rule_stock_pick_2_any(s, c):
    s.query_steps += len(s.offer)
    if s.query_steps > 20000000:
        raise Fault("limit", "rule_stock_pick_2_any#1")
    for x in s.offer:
        if same_design_card(s, x, c):
            return True
    return False


def rule_stock_pick_2(s):
    s.passed.clear()
    for index in range(len(s.every_card)):
        c = s.every_card[index]
        if rule_draftable(s, c) and not rule_stock_pick_2_any(s, c):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    lucky = draw_by_stream(s, s.stream, before_draw(s, len(s.passed)))
    if is_noting(s):
        for candidate in range(len(s.passed)):
            note_candidate_card(
                s, s.every_card[s.passed[candidate]], candidate, candidate == lucky
            )
    return s.every_card[s.passed[lucky]]


def rule_stock(s, n):
    take_step(s, "rule_stock#1")
    for c in list(s.offer):
        take_step(s, "rule_stock#2")
        if lies_in_card(s, c, s.offer):
            remove_piece_card(s, c, "rule_stock#3")
    for _ in range(n):
        take_step(s, "rule_stock#4")
        want = RARITY_common
        weight = s.params_commonWeight
        weight_2 = s.params_uncommonWeight
        weight_3 = s.params_rareWeight
        if weight < 0 or weight_2 < 0 or weight_3 < 0:
            raise Fault("badDice", "rule_stock#5")
        total = weight + weight_2
        total_2 = total + weight_3
        draw = roll_by_stream(s, s.stream, 1, before_draw(s, total_2), "rule_stock#6")
        if draw <= weight:
            pass
        elif draw <= total:
            want = RARITY_uncommon
        else:
            want = RARITY_rare
        found = rule_stock_pick(s, want)
        if found is None:
            found = rule_stock_pick_2(s)
        if found is not None:
            copy_piece_card(s, found, s.offer, "rule_stock#7")


def rule_reward(s, n):
    take_step(s, "rule_reward#1")
    rule_stock(s, n)
    for c in s.offer:
        take_step(s, "rule_reward#2")
        s.tally_card_offered[c.design.index] = checked(
            s.tally_card_offered[c.design.index] + 1, "rule_reward#3"
        )


def rule_draft(s, c):
    take_step(s, "rule_draft#1")
    present(c, "rule_draft#2")
    s.tally_card_picked[c.design.index] = checked(
        s.tally_card_picked[c.design.index] + 1, "rule_draft#3"
    )
    move_piece_card(s, c, s.deck, "rule_draft#4")


def rule_unownedRelic_pick_any(s, r):
    s.query_steps += len(s.relics)
    if s.query_steps > 20000000:
        raise Fault("limit", "rule_unownedRelic_pick_any#1")
    for x in s.relics:
        if same_design_relic(s, x, r):
            return True
    return False


def rule_unownedRelic_pick(s):
    s.passed.clear()
    for index in range(len(s.every_relic)):
        r = s.every_relic[index]
        if not rule_unownedRelic_pick_any(s, r):
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    return s.every_relic[
        s.passed[draw_by_stream(s, s.stream, before_draw(s, len(s.passed)))]
    ]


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


def rule_desire_count(s, c):
    total = 0
    for x in s.deck:
        if same_design_card(s, x, c):
            total += 1
    return total


def rule_desire(s, c):
    take_step(s, "rule_desire#1")
    return checked(
        checked(
            present(c, "rule_desire#2").design.rating
            - checked(12 * rule_desire_count(s, c), "rule_desire#3"),
            "rule_desire#4",
        )
        + told_roll_by_stream(s, s.stream, -15, 15, "rule_desire#5"),
        "rule_desire#6",
    )


def rule_foreseen(s, e, other):
    take_step(s, "rule_foreseen#1")
    return (
        rule_foretold(s, e)
        if present(e, "rule_foreseen#2").intent == PLAN_hitting
        else other
    )


def rule_price_nth(s, c):
    position_ = present(c, "rule_price_nth#1").design.tier
    if position_ <= 0:
        return 0
    if position_ <= 1:
        return 35
    if position_ <= 2:
        return 60
    if position_ <= 3:
        return 105
    return 0


def rule_price(s, c):
    take_step(s, "rule_price#1")
    return rule_price_nth(s, c)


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


def hook_hairline_play(s, self_):
    piece = changeable_fighter(s, s.target, "hook_hairline_play#1")
    piece.vulnerable = checked(
        piece.vulnerable + rule_amt(s, self_), "hook_hairline_play#2"
    )


def hook_brineQuench_play(s, self_):
    piece = changeable_fighter(s, s.target, "hook_brineQuench_play#1")
    piece.poison = checked(piece.poison + rule_amt(s, self_), "hook_brineQuench_play#2")


def hook_knuckleRap_play(s, self_):
    piece = changeable_fighter(s, s.target, "hook_knuckleRap_play#1")
    piece.weak = checked(piece.weak + rule_amt(s, self_), "hook_knuckleRap_play#2")


def hook_hastyCast_play(s, self_):
    copy_piece_card_top(s, s.every_card[CARD_dross], s.draw, "hook_hastyCast_play#1")


def hook_slowChisel_play(s, self_):
    changeable_card(s, self_, "hook_slowChisel_play#1")
    self_.stored = 0


def hook_lastPour_play(s, self_):
    if lies_in_fighter(s, s.target, s.slain):
        s.gold = checked(s.gold + rule_amt(s, self_), "hook_lastPour_play#1")


def hook_sortScrap_play(s, self_):
    rule_drawCards(s, 2)
    rule_ask(s, self_)


def hook_rivetBox_play(s, self_):
    for _ in range(rule_amt(s, self_)):
        take_step(s, "hook_rivetBox_play#1")
        r = rule_conjure(s, s.every_card[CARD_rivet])
        changeable_card(s, r, "hook_rivetBox_play#2")
        r.up = self_.up


def hook_verdigris_play(s, self_):
    piece = changeable_fighter(s, s.target, "hook_verdigris_play#1")
    piece.poison = checked(piece.poison + rule_amt(s, self_), "hook_verdigris_play#2")


def hook_leadFumes_play(s, self_):
    for e in s.enemies:
        take_step(s, "hook_leadFumes_play#1")
        changeable_fighter(s, e, "hook_leadFumes_play#2")
        e.poison = checked(e.poison + rule_amt(s, self_), "hook_leadFumes_play#3")
        changeable_fighter(s, e, "hook_leadFumes_play#4")
        e.weak = checked(e.weak + 1, "hook_leadFumes_play#5")


def hook_bellows_play(s, self_):
    s.banked = checked(s.banked + rule_amt(s, self_), "hook_bellows_play#1")


def hook_meltDown_play(s, self_):
    rule_ask(s, self_)


def hook_anneal_play(s, self_):
    rule_ask(s, self_)


def hook_rummage_play_pick(s):
    s.passed.clear()
    for index in range(len(s.every_card)):
        c = s.every_card[index]
        if c.design.tier == RARITY_common:
            s.passed.append(index)
    if len(s.passed) == 0:
        return None
    lucky = draw_by_stream(s, s.stream, before_draw(s, len(s.passed)))
    if is_noting(s):
        for candidate in range(len(s.passed)):
            note_candidate_card(
                s, s.every_card[s.passed[candidate]], candidate, candidate == lucky
            )
    return s.every_card[s.passed[lucky]]


def hook_rummage_play(s, self_):
    for _ in range(rule_amt(s, self_)):
        take_step(s, "hook_rummage_play#1")
        rule_conjure(s, hook_rummage_play_pick(s))


def hook_nightShift_play(s, self_):
    rule_wound(s, s.hero, 2)
    s.energy = checked(s.energy + rule_amt(s, self_), "hook_nightShift_play#1")
    rule_drawCards(s, 1)


def hook_bloom_play(s, self_):
    piece = changeable_fighter(s, s.target, "hook_bloom_play#1")
    piece.poison = checked(piece.poison + rule_amt(s, self_), "hook_bloom_play#2")
    for _ in range(2):
        take_step(s, "hook_bloom_play#3")
        rule_wound(s, s.target, present(s.target, "hook_bloom_play#4").poison)


def hook_callus_play(s, self_):
    piece = changeable_fighter(s, s.hero, "hook_callus_play#1")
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
    move_piece_card(s, c, s.discard, "hook_sortScrap_chosen#1")
    piece = changeable_fighter(s, s.hero, "hook_sortScrap_chosen#2")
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
    changeable_card(s, c, "hook_anneal_chosen#1")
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
    changeable_card(s, self_, "hook_slowChisel_kept#1")
    self_.stored = checked(self_.stored + rule_amt(s, self_), "hook_slowChisel_kept#2")


def hook_card_kept(s, self_):
    take_step(s, "hook_card_kept#1")
    if self_.design.index == CARD_slowChisel:
        hook_slowChisel_kept(s, self_)


def hook_card_discarded(s, self_):
    take_step(s, "hook_card_discarded#1")


def hook_risingHeat_turnStart(s, self_):
    piece = changeable_fighter(s, s.hero, "hook_risingHeat_turnStart#1")
    piece.strength = checked(
        piece.strength + rule_amt(s, self_), "hook_risingHeat_turnStart#2"
    )


def hook_card_turnStart(s, self_):
    take_step(s, "hook_card_turnStart#1")
    if self_.design.index == CARD_risingHeat:
        hook_risingHeat_turnStart(s, self_)


def hook_card_turnEnd(s, self_):
    take_step(s, "hook_card_turnEnd#1")


def hook_taintedOil_cardPlayed(s, self_, c):
    if (
        present(c, "hook_taintedOil_cardPlayed#1").design.type == CARDTYPE_attack
        and present(c, "hook_taintedOil_cardPlayed#2").design.aimed
    ):
        piece = changeable_fighter(s, s.target, "hook_taintedOil_cardPlayed#3")
        piece.poison = checked(
            piece.poison + rule_amt(s, self_), "hook_taintedOil_cardPlayed#4"
        )


def hook_carillon_cardPlayed(s, self_, c):
    if s.playedThisTurn == 3:
        for e in list(s.enemies):
            take_step(s, "hook_carillon_cardPlayed#1")
            if lies_in_fighter(s, e, s.enemies):
                rule_batter(s, e, rule_amt(s, self_))


def hook_card_cardPlayed(s, self_, c):
    take_step(s, "hook_card_cardPlayed#1")
    if self_.design.index == CARD_taintedOil:
        hook_taintedOil_cardPlayed(s, self_, c)
    elif self_.design.index == CARD_carillon:
        hook_carillon_cardPlayed(s, self_, c)


def hook_card_cardDiscarded(s, self_, c):
    take_step(s, "hook_card_cardDiscarded#1")


def hook_ashGlaze_cardExhausted(s, self_):
    piece = changeable_fighter(s, s.hero, "hook_ashGlaze_cardExhausted#1")
    piece.block = checked(
        piece.block + rule_amt(s, self_), "hook_ashGlaze_cardExhausted#2"
    )


def hook_card_cardExhausted(s, self_):
    take_step(s, "hook_card_cardExhausted#1")
    if self_.design.index == CARD_ashGlaze:
        hook_ashGlaze_cardExhausted(s, self_)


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


def text_hairline_text(s, self_):
    text = (
        "﷐hairline.text#cdba﷒Deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔. Apply ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Vulnerable.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_hairline_text#1")
    return text


def text_hairline(s, self_):
    return text_hairline_text(s, self_)


def text_brineQuench_text(s, self_):
    text = (
        "﷐brineQuench.text#cdba﷒Deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔. Apply ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Poison.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_brineQuench_text#1")
    return text


def text_brineQuench(s, self_):
    return text_brineQuench_text(s, self_)


def text_knuckleRap_text(s, self_):
    text = (
        "﷐knuckleRap.text#cdba﷒Deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔. Apply ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Weak.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_knuckleRap_text#1")
    return text


def text_knuckleRap(s, self_):
    return text_knuckleRap_text(s, self_)


def text_hastyCast_text(s, self_):
    text = (
        "﷐hastyCast.text#f8c3﷒Deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔. Put a Dross on top of your draw pile.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_hastyCast_text#1")
    return text


def text_hastyCast(s, self_):
    return text_hastyCast_text(s, self_)


def text_flywheel_text(s, self_):
    text = (
        "﷐flywheel.text#f8c3﷒Spend all energy. For each, deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔ to every enemy.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_flywheel_text#1")
    return text


def text_flywheel(s, self_):
    return text_flywheel_text(s, self_)


def text_slowChisel_text(s, self_):
    text = (
        "﷐slowChisel.text#cdba﷒Retain. Deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔. Gains ﷓"
        + str(rule_amt(s, self_))
        + "﷔ each turn you hold it, until played.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_slowChisel_text#1")
    return text


def text_slowChisel(s, self_):
    return text_slowChisel_text(s, self_)


def text_clapper_text(s, self_):
    text = (
        "﷐clapper.text#f8c3﷒Deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔, counting half your Block.﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_clapper_text#1")
    return text


def text_clapper(s, self_):
    return text_clapper_text(s, self_)


def text_lastPour_text(s, self_):
    text = (
        "﷐lastPour.text#8cc3﷒Deal ﷓"
        + hook_card_shownDamage(s, self_)
        + "﷔. If it kills, gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ gold.﷓"
        + ("﷐6697da5d2d﷒ Exhaust.﷕" if self_.design.exhausts else "")
        + "﷔﷕"
    )
    if len(list(text)) > 10000 and len(list(as_written(s, text))) > 10000:
        raise Fault("limit", "text_lastPour_text#1")
    return text


def text_lastPour(s, self_):
    return text_lastPour_text(s, self_)


def text_spareTongs(s, self_):
    return (
        "﷐spareTongs.text#8f4b﷒Retain. Gain ﷓" + str(rule_blk(s, self_)) + "﷔ Block.﷕"
    )


def text_sortScrap(s, self_):
    return (
        "﷐sortScrap.text#629e﷒Draw 2. Discard a card, then gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Block for each energy it costs.﷕"
    )


def text_rivetBox(s, self_):
    return (
        "﷐rivetBox.text#e52f﷒Add ﷓"
        + str(rule_amt(s, self_))
        + "﷔ ﷓"
        + ("﷐f3673e4a92﷒upgraded ﷕" if self_.up > 0 else "")
        + "﷔Rivets to your hand.﷕"
    )


def text_verdigris(s, self_):
    return "﷐verdigris.text#629e﷒Apply ﷓" + str(rule_amt(s, self_)) + "﷔ Poison.﷕"


def text_leadFumes(s, self_):
    return (
        "﷐leadFumes.text#629e﷒Apply ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Poison and 1 Weak to every enemy.﷕"
    )


def text_bellows(s, self_):
    return (
        "﷐bellows.text#b8f0﷒Spend all energy. For each, gain ﷓"
        + str(rule_blk(s, self_))
        + "﷔ Block. Gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ energy next turn.﷕"
    )


def text_meltDown(s, self_):
    return (
        "﷐meltDown.text#b8f0﷒Gain ﷓"
        + str(rule_blk(s, self_))
        + "﷔ Block. Exhaust a card from your hand, then gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ energy.﷕"
    )


def text_anneal(s, self_):
    return (
        "﷐anneal.text#8f4b﷒Gain ﷓"
        + str(rule_blk(s, self_))
        + "﷔ Block. Upgrade a card in your hand for this fight.﷕"
    )


def text_rummage(s, self_):
    return (
        "﷐rummage.text#e52f﷒Add ﷓"
        + str(rule_amt(s, self_))
        + "﷔ random common ﷓"
        + ("﷐4caf053ba0﷒card﷕" if rule_amt(s, self_) == 1 else "﷐c9204fec17﷒cards﷕")
        + "﷔ to your hand. Exhaust.﷕"
    )


def text_nightShift(s, self_):
    return (
        "﷐nightShift.text#629e﷒Lose 2 HP. Gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ energy and draw 1. Exhaust.﷕"
    )


def text_bloom(s, self_):
    return (
        "﷐bloom.text#629e﷒Apply ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Poison, then the target's Poison strikes twice. Exhaust.﷕"
    )


def text_callus(s, self_):
    return (
        "﷐callus.text#0d2e﷒Gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Strength and ﷓"
        + str(rule_blk(s, self_))
        + "﷔ Block.﷕"
    )


def text_ashGlaze(s, self_):
    return (
        "﷐ashGlaze.text#b8f0﷒Gain ﷓"
        + str(rule_blk(s, self_))
        + "﷔ Block. Whenever a card is exhausted, gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Block.﷕"
    )


def text_taintedOil(s, self_):
    return (
        "﷐taintedOil.text#629e﷒Your aimed attacks apply ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Poison.﷕"
    )


def text_risingHeat(s, self_):
    return (
        "﷐risingHeat.text#629e﷒At the start of each turn, gain ﷓"
        + str(rule_amt(s, self_))
        + "﷔ Strength.﷕"
    )


def text_carillon(s, self_):
    return (
        "﷐carillon.text#629e﷒Your third card each turn rings for ﷓"
        + str(rule_amt(s, self_))
        + "﷔ against every enemy.﷕"
    )


def text_card(s, self_):
    take_step(s, "text_card#1")
    if self_.design.index == CARD_hairline:
        return text_hairline(s, self_)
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
        return rule_printed(s, self_)


def hook_slagling_think(s, self_):
    draw = roll_by_stream(s, s.stream, 1, before_draw(s, 4), "hook_slagling_think#1")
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
    if self_.intent != PLAN_hexing and chance_by_stream(
        s, s.stream, before_draw(s, 400)
    ):
        rule_intend(s, self_, PLAN_hexing, 0)
    else:
        rule_intend(s, self_, PLAN_hitting, 1)


def hook_sunkenBell_think_nth(s):
    position_ = remainder(checked(s.turn - 1, "hook_sunkenBell_think_nth#1"), 4)
    if position_ <= 0:
        return PLAN_calling
    if position_ <= 1:
        return PLAN_hitting
    if position_ <= 2:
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
    copy_piece_card(s, s.every_card[CARD_dross], s.discard, "hook_slagling_special#1")


def hook_rustHound_special(s, self_):
    changeable_fighter(s, self_, "hook_rustHound_special#1")
    self_.block = checked(self_.block + 8, "hook_rustHound_special#2")
    changeable_fighter(s, self_, "hook_rustHound_special#3")
    self_.strength = checked(self_.strength + 1, "hook_rustHound_special#4")


def hook_kilnWidow_special(s, self_):
    piece = changeable_fighter(s, s.hero, "hook_kilnWidow_special#1")
    piece.weak = checked(piece.weak + 2, "hook_kilnWidow_special#2")
    piece_2 = changeable_fighter(s, s.hero, "hook_kilnWidow_special#3")
    piece_2.poison = checked(piece_2.poison + 3, "hook_kilnWidow_special#4")


def hook_sunkenBell_special(s, self_):
    if self_.intent == PLAN_hexing:
        piece = changeable_fighter(s, s.hero, "hook_sunkenBell_special#1")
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


def text_slagling(s, self_):
    return rule_foreseen(s, self_, "﷐55ef5c31bb﷒Will add a Dross to your discard pile﷕")


def text_rustHound(s, self_):
    return rule_foreseen(s, self_, "﷐66b490cfd3﷒Will gain 8 Block and 1 Strength﷕")


def text_kilnWidow(s, self_):
    return rule_foreseen(s, self_, "﷐5e1b21b8e4﷒Will give you 2 Weak and 3 Poison﷕")


def text_sunkenBell(s, self_):
    return rule_foreseen(
        s,
        self_,
        (
            "﷐299898b49b﷒Will give you 2 Vulnerable﷕"
            if self_.intent == PLAN_hexing
            else "﷐2d7904f418﷒Will call a Slagling﷕"
        ),
    )


def text_fighter(s, self_):
    take_step(s, "text_fighter#1")
    if self_.design.index == FIGHTER_slagling:
        return text_slagling(s, self_)
    elif self_.design.index == FIGHTER_rustHound:
        return text_rustHound(s, self_)
    elif self_.design.index == FIGHTER_kilnWidow:
        return text_kilnWidow(s, self_)
    elif self_.design.index == FIGHTER_sunkenBell:
        return text_sunkenBell(s, self_)
    else:
        return (
            str(self_.hp) + "/" + str(self_.maxHp)
            if self_ is s.hero
            else rule_foretold(s, self_)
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
    changeable_fighter(s, e, "hook_tuningFork_fightStart#1")
    e.vulnerable = checked(
        e.vulnerable + self_.design.amount, "hook_tuningFork_fightStart#2"
    )


def hook_relic_fightStart(s, self_):
    take_step(s, "hook_relic_fightStart#1")
    if self_.design.index == RELIC_tuningFork:
        hook_tuningFork_fightStart(s, self_)


def hook_relic_turnStart(s, self_):
    take_step(s, "hook_relic_turnStart#1")


def hook_relic_turnEnd(s, self_):
    take_step(s, "hook_relic_turnEnd#1")


def hook_punchClock_cardPlayed(s, self_, c):
    changeable_relic(s, self_, "hook_punchClock_cardPlayed#1")
    self_.charge = checked(self_.charge + 1, "hook_punchClock_cardPlayed#2")
    if self_.charge >= self_.design.amount:
        changeable_relic(s, self_, "hook_punchClock_cardPlayed#3")
        self_.charge = 0
        s.energy = checked(s.energy + 1, "hook_punchClock_cardPlayed#4")


def hook_relic_cardPlayed(s, self_, c):
    take_step(s, "hook_relic_cardPlayed#1")
    if self_.design.index == RELIC_punchClock:
        hook_punchClock_cardPlayed(s, self_, c)


def hook_relic_cardDiscarded(s, self_, c):
    take_step(s, "hook_relic_cardDiscarded#1")


def hook_riddle_reshuffled(s, self_):
    piece = changeable_fighter(s, s.hero, "hook_riddle_reshuffled#1")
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


def hook_relic_face_copies(s, self_):
    take_step(s, "hook_relic_face_copies#1")
    return str(1)


def text_tuningFork(s, self_):
    return (
        "﷐tuningFork.text#413b﷒Each fight, the healthiest enemy starts with ﷓"
        + str(self_.design.amount)
        + "﷔ Vulnerable.﷕"
    )


def text_punchClock(s, self_):
    return (
        "﷐punchClock.text#5e84﷒Every ﷓"
        + str(self_.design.amount)
        + "﷔ cards, gain 1 energy. (﷓"
        + str(self_.charge)
        + "﷔ so far)﷕"
    )


def text_riddle(s, self_):
    return (
        "﷐riddle.text#413b﷒When you reshuffle, gain ﷓"
        + str(self_.design.amount)
        + "﷔ Block.﷕"
    )


def text_ladle(s, self_):
    return (
        "﷐ladle.text#413b﷒When an enemy dies, heal ﷓" + str(self_.design.amount) + "﷔.﷕"
    )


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
    if s.playedThisTurn == 0 or s.energy >= 2 and len(s.hand) > 0:
        emit_deadHand(s)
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
    if not s.imagining:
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
        emit_win(s)
    elif present(s.hero, "judge#2").hp <= 0 or s.turn > s.params_turnLimit:
        s.won = False
        s.ended = True
        tell_end(s, s.won)


def emit_win(s):
    amount = -min(s.frustration, 6)
    s.frustration = checked(s.frustration + amount, "emit_win#1")
    s.relief = checked(s.relief + amount, "emit_win#1")


def emit_reject(s):
    s.frustration = checked(s.frustration + 1, "emit_reject#1")
    s.misclicks = checked(s.misclicks + 1, "emit_reject#1")


def emit_wounded(s, value):
    n = value
    amount = n if n >= s.params_heavyBlow else 0
    s.frustration = checked(s.frustration + amount, "emit_wounded#1")
    s.heavyBlows = checked(s.heavyBlows + amount, "emit_wounded#1")


def emit_deadHand(s):
    s.frustration = checked(s.frustration + 7, "emit_deadHand#1")
    s.deadHands = checked(s.deadHands + 7, "emit_deadHand#1")


def emit_poorReward(s):
    s.frustration = checked(s.frustration + 5, "emit_poorReward#1")
    s.poorRewards = checked(s.poorRewards + 5, "emit_poorReward#1")


def limit_met(s):
    if s.frustration >= s.params_patience:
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
            "text": "﷐05680ae90a#85e4﷒Floor ﷓"
            + str(s.floor)
            + "﷔. ﷓"
            + str(present(s.hero, "scene_stairs#3").hp)
            + "﷔ HP, ﷓"
            + str(s.gold)
            + "﷔ gold.﷕",
        }
    )
    tell_line(s)
    if s.floor >= s.params_floors:
        s.taken[BRANCH_stairs_toBell] = 1
        return SCENE_belfry
    return NO_SCENE


def choice_stairs_delve(s):
    tell_acceptance(s)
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
    tell_acceptance(s)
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
    tell_acceptance(s)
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
    tell_acceptance(s)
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
        s.gold
        + told_roll_xoshiro(s, s.world_dice, 14, before_draw(s, 24), "scene_spoils#2"),
        "scene_spoils#3",
    )
    if s.here == ROOM_elite:
        r = rule_unownedRelic(s)
        if r is not None:
            copy_piece_relic(s, r, s.relics, "scene_spoils#4")
            s.lines.append(
                {
                    "speaker": None,
                    "text": "﷐5f59c1637a#4543﷒You find the ﷓"
                    + title_of_relic(s, r)
                    + "﷔.﷕",
                }
            )
            tell_line(s)
    rule_reward(s, 3)
    return NO_SCENE


def choice_spoils_take(s, c_index):
    if c_index >= len(s.offer):
        return REASON_badIndex
    c = s.offer[c_index]
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_spoils_take] = 1
    rule_draft(s, c)
    if s.floor <= 3:
        s.tally_card_pickedEarly[c.design.index] = checked(
            s.tally_card_pickedEarly[c.design.index] + 1, "choice_spoils_take#1"
        )
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_stairs)
    return NO_REASON


def choice_spoils_skip(s):
    tell_acceptance(s)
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
        if lies_in_relic(s, r, s.shelf):
            remove_piece_relic(s, r, "scene_shop#3")
    ware = rule_unownedRelic(s)
    if ware is not None:
        copy_piece_relic(s, ware, s.shelf, "scene_shop#4")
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
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_shop_buy] = 1
    s.gold = checked(s.gold - rule_price(s, c), "choice_shop_buy#1")
    move_piece_card(s, c, s.deck, "choice_shop_buy#2")
    if limit_met(s):
        return NO_REASON
    return NO_REASON


def refuse_shop_buyRelic(s, r):
    if s.gold < s.params_relicPrice:
        return REASON_tooPoor
    return NO_REASON


def choice_shop_buyRelic(s, r_index):
    if r_index >= len(s.shelf):
        return REASON_badIndex
    r = s.shelf[r_index]
    reason = refuse_shop_buyRelic(s, r)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_shop_buyRelic] = 1
    s.gold = checked(s.gold - s.params_relicPrice, "choice_shop_buyRelic#1")
    move_piece_relic(s, r, s.relics, "choice_shop_buyRelic#2")
    if limit_met(s):
        return NO_REASON
    return NO_REASON


def refuse_shop_scrap(s, c):
    if s.scrapped:
        return REASON_notOffered
    if s.gold < s.params_scrapPrice:
        return REASON_tooPoor
    return NO_REASON


def choice_shop_scrap(s, c_index):
    if c_index >= len(s.deck):
        return REASON_badIndex
    c = s.deck[c_index]
    reason = refuse_shop_scrap(s, c)
    if reason != NO_REASON:
        return reason
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_shop_scrap] = 1
    s.gold = checked(s.gold - s.params_scrapPrice, "choice_shop_scrap#1")
    s.scrapped = True
    remove_piece_card(s, c, "choice_shop_scrap#2")
    if limit_met(s):
        return NO_REASON
    return NO_REASON


def choice_shop_leave(s):
    tell_acceptance(s)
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
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_embers_sleep] = 1
    rule_heal(
        s,
        divide(
            checked(
                present(s.hero, "choice_embers_sleep#1").maxHp * s.params_restPercent,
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
    tell_acceptance(s)
    s.lines = []
    s.taken[BRANCH_embers_temper] = 1
    changeable_card(s, c, "choice_embers_temper#1")
    c.up = 1
    if limit_met(s):
        return NO_REASON
    travel(s, SCENE_stairs)
    return NO_REASON


def scene_rung(s):
    take_step(s, "scene_rung#1")
    s.ending = ENDING_rung
    s.lines.append(
        {
            "speaker": None,
            "text": "﷐62dea888f2﷒The bell sounds once, and the water goes down.﷕",
        }
    )
    tell_line(s)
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
            "text": "﷐243a4f5a75#a3e1﷒The foundry keeps you on floor ﷓"
            + str(s.floor)
            + "﷔.﷕",
        }
    )
    tell_line(s)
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
            "crossed": TABLE_ending[s.ending],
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
    if s.in_playout:
        s.phase = PHASE_OVER
        return
    if s.entry == ENTRY_combat:
        s.phase = PHASE_SCENE
        s.stream = STREAM_WORLD
        limit_met(s)
        s.phase = PHASE_OVER
    elif s.entry == ENTRY_descent:
        travel(s, leave_fight(s))


def setup(s):
    s.floor = 0
    s.hero = None
    s.longestFight = 0
    s.gold = s.params_startGold
    s.here = ROOM_plain
    s.scrapped = False
    s.frustration = 0
    s.start_frustration = s.frustration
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
    elif s.entry == ENTRY_descent:
        travel(s, SCENE_stairs)
    forget_removed(s)
    stop_noting(s)


def concede(s):
    tell_acceptance(s)
    s.lines = []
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
    elif opcode == COMMAND_stairs_delve:
        return choice_stairs_delve(s)
    elif opcode == COMMAND_stairs_hunt:
        return choice_stairs_hunt(s)
    elif opcode == COMMAND_stairs_trade:
        return choice_stairs_trade(s)
    elif opcode == COMMAND_stairs_camp:
        return choice_stairs_camp(s)
    elif opcode == COMMAND_spoils_take:
        return choice_spoils_take(s, index0)
    elif opcode == COMMAND_spoils_skip:
        return choice_spoils_skip(s)
    elif opcode == COMMAND_shop_buy:
        return choice_shop_buy(s, index0)
    elif opcode == COMMAND_shop_buyRelic:
        return choice_shop_buyRelic(s, index0)
    elif opcode == COMMAND_shop_scrap:
        return choice_shop_scrap(s, index0)
    elif opcode == COMMAND_shop_leave:
        return choice_shop_leave(s)
    elif opcode == COMMAND_embers_sleep:
        return choice_embers_sleep(s)
    elif opcode == COMMAND_embers_temper:
        return choice_embers_temper(s, index0)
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
        elif s.entry == ENTRY_descent:
            raise Fault("limit", "dispatch#2")
    s.commands += 1
    s.steps = 0
    s.query_steps = 0
    fighting_ = s.phase == PHASE_FIGHT
    s.stream = STREAM_FIGHT if fighting_ else STREAM_WORLD
    reason = attempt(s, opcode, index0, index1)
    if reason != NO_REASON:
        s.rejects += 1
        emit_reject(s)
        if not fighting_:
            limit_met(s)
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
            if s.entry == ENTRY_descent
            else s.phase != PHASE_SCENE
        )
    )


def omits(s, command, design_):
    for entry in range(divide(len(s.omitted), 3)):
        if (
            s.omitted[entry * 3 + 0] == 0
            and s.omitted[entry * 3 + 1] == command
            and s.omitted[entry * 3 + 2] == design_
        ):
            return True
    return False


def is_omitted(s, opcode, index0, index1):
    if opcode == COMMAND_spoils_take:
        if omits(s, OMITTED_take, -1):
            return True
        c = s.offer[index0]
        if omits(s, OMITTED_take, c.design.index) and knows_card(s, c, 0, "notes#1"):
            return True
    return False


def list_choices(s):
    list_legal(s)
    if len(s.omitted) == 0:
        return
    kept = 0
    for position_ in range(divide(len(s.options), 3)):
        start_ = position_ * 3
        s.steps = 0
        s.query_steps = 0
        if not is_omitted(
            s, s.options[start_], s.options[start_ + 1], s.options[start_ + 2]
        ):
            s.options[kept] = s.options[start_]
            kept += 1
            s.options[kept] = s.options[start_ + 1]
            kept += 1
            s.options[kept] = s.options[start_ + 2]
            kept += 1
    if kept > 0:
        del s.options[kept:]


def score_greedy_play(s, c_index):
    c = s.hand[c_index]
    return rule_worth(s, c, None)


def score_greedy_aim(s, c_index, t_index):
    c = s.hand[c_index]
    t = s.enemies[t_index]
    return rule_worth(s, c, t)


def score_greedy_answer_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_greedy_answer_look#1")
        s.peeked = True
    return value


def score_greedy_answer(s, c_index):
    c = s.hand[c_index]
    return (
        checked(
            c.design.rating - checked(100 * c.up, "score_greedy_answer#1"),
            "score_greedy_answer#2",
        )
        if is_design_card(s, score_greedy_answer_look(s, s.asking), CARD_anneal)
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


def score_greedy_spoils_take(s, c_index):
    c = s.offer[c_index]
    return rule_desire(s, c)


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
    return 12 if is_design_card(s, c, CARD_mallet) else -1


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


def scores_greedy(s, opcode, index0, index1):
    if opcode == COMMAND_play:
        return score_greedy_play(s, index0)
    elif opcode == COMMAND_aim:
        return score_greedy_aim(s, index0, index1)
    elif opcode == COMMAND_answer:
        return score_greedy_answer(s, index0)
    elif opcode == COMMAND_endTurn:
        return score_greedy_endTurn(s)
    elif opcode == COMMAND_stairs_delve:
        return score_greedy_stairs_delve(s)
    elif opcode == COMMAND_stairs_hunt:
        return score_greedy_stairs_hunt(s)
    elif opcode == COMMAND_stairs_trade:
        return score_greedy_stairs_trade(s)
    elif opcode == COMMAND_stairs_camp:
        return score_greedy_stairs_camp(s)
    elif opcode == COMMAND_spoils_take:
        return score_greedy_spoils_take(s, index0)
    elif opcode == COMMAND_spoils_skip:
        return score_greedy_spoils_skip(s)
    elif opcode == COMMAND_shop_buy:
        return score_greedy_shop_buy(s, index0)
    elif opcode == COMMAND_shop_buyRelic:
        return score_greedy_shop_buyRelic(s, index0)
    elif opcode == COMMAND_shop_scrap:
        return score_greedy_shop_scrap(s, index0)
    elif opcode == COMMAND_shop_leave:
        return score_greedy_shop_leave(s)
    elif opcode == COMMAND_embers_sleep:
        return score_greedy_embers_sleep(s)
    elif opcode == COMMAND_embers_temper:
        return score_greedy_embers_temper(s, index0)
    else:
        return 0


def policy_greedy(s):
    list_choices(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = 0
    s.is_watched = not s.imagining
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


def score_blindDraft_play(s, c_index):
    c = s.hand[c_index]
    return rule_worth(s, c, None)


def score_blindDraft_aim(s, c_index, t_index):
    c = s.hand[c_index]
    t = s.enemies[t_index]
    return rule_worth(s, c, t)


def score_blindDraft_answer_look(s, value):
    if s.is_watched and not knows_card(s, value, s.watcher, "notes#1"):
        if s.scoring:
            raise Fault("hiddenZone", "score_blindDraft_answer_look#1")
        s.peeked = True
    return value


def score_blindDraft_answer(s, c_index):
    c = s.hand[c_index]
    return (
        checked(
            c.design.rating - checked(100 * c.up, "score_blindDraft_answer#1"),
            "score_blindDraft_answer#2",
        )
        if is_design_card(s, score_blindDraft_answer_look(s, s.asking), CARD_anneal)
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
    return told_roll_xoshiro(s, s.policy_dice, 1, 100, "score_blindDraft_spoils_take#1")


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
    return 12 if is_design_card(s, c, CARD_mallet) else -1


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


def scores_blindDraft(s, opcode, index0, index1):
    if opcode == COMMAND_play:
        return score_blindDraft_play(s, index0)
    elif opcode == COMMAND_aim:
        return score_blindDraft_aim(s, index0, index1)
    elif opcode == COMMAND_answer:
        return score_blindDraft_answer(s, index0)
    elif opcode == COMMAND_endTurn:
        return score_blindDraft_endTurn(s)
    elif opcode == COMMAND_stairs_delve:
        return score_blindDraft_stairs_delve(s)
    elif opcode == COMMAND_stairs_hunt:
        return score_blindDraft_stairs_hunt(s)
    elif opcode == COMMAND_stairs_trade:
        return score_blindDraft_stairs_trade(s)
    elif opcode == COMMAND_stairs_camp:
        return score_blindDraft_stairs_camp(s)
    elif opcode == COMMAND_spoils_take:
        return score_blindDraft_spoils_take(s, index0)
    elif opcode == COMMAND_spoils_skip:
        return score_blindDraft_spoils_skip(s)
    elif opcode == COMMAND_shop_buy:
        return score_blindDraft_shop_buy(s, index0)
    elif opcode == COMMAND_shop_buyRelic:
        return score_blindDraft_shop_buyRelic(s, index0)
    elif opcode == COMMAND_shop_scrap:
        return score_blindDraft_shop_scrap(s, index0)
    elif opcode == COMMAND_shop_leave:
        return score_blindDraft_shop_leave(s)
    elif opcode == COMMAND_embers_sleep:
        return score_blindDraft_embers_sleep(s)
    elif opcode == COMMAND_embers_temper:
        return score_blindDraft_embers_temper(s, index0)
    else:
        return 0


def policy_blindDraft(s):
    list_choices(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    s.stream = STREAM_POLICY
    s.watcher = 0
    s.is_watched = not s.imagining
    s.scoring = True
    best = 0
    record = 0
    for position_ in range(count):
        s.steps = 0
        s.query_steps = 0
        start_ = position_ * 3
        score = scores_blindDraft(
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


def observed(s, hash):
    seat = 0
    hash = remainder(hash * 8191 + seat, 1000000000039)
    hash = remainder(hash * 8191 + s.scene, 1000000000039)
    for item in s.options:
        hash = remainder(hash * 8191 + item, 1000000000039)
    hash = remainder(hash * 8191 + s.frustration, 1000000000039)
    hash = remainder(hash * 8191 + s.heavyBlows, 1000000000039)
    hash = remainder(hash * 8191 + s.deadHands, 1000000000039)
    hash = remainder(hash * 8191 + s.poorRewards, 1000000000039)
    hash = remainder(hash * 8191 + s.misclicks, 1000000000039)
    hash = remainder(hash * 8191 + s.relief, 1000000000039)
    hash = remainder(hash * 8191 + s.floor, 1000000000039)
    hash = remainder(
        hash * 8191 + (-1 if s.hero is None else s.hero.design.index), 1000000000039
    )
    hash = remainder(hash * 8191 + s.longestFight, 1000000000039)
    hash = remainder(hash * 8191 + s.gold, 1000000000039)
    hash = remainder(hash * 8191 + s.here, 1000000000039)
    hash = remainder(hash * 8191 + (1 if s.scrapped else 0), 1000000000039)
    hash = remainder(hash * 8191 + s.turn, 1000000000039)
    hash = remainder(hash * 8191 + s.energy, 1000000000039)
    hash = remainder(hash * 8191 + s.playedThisTurn, 1000000000039)
    hash = remainder(hash * 8191 + s.banked, 1000000000039)
    hash = remainder(hash * 8191 + s.paid, 1000000000039)
    hash = remainder(
        hash * 8191 + (-1 if s.target is None else s.target.design.index), 1000000000039
    )
    hash = remainder(
        hash * 8191
        + (
            -1
            if s.asking is None
            else (
                s.asking.design.index
                if knows_card(s, s.asking, seat, "notes#1")
                else -2
            )
        ),
        1000000000039,
    )
    hash = remainder(hash * 8191 + len(s.party), 1000000000039)
    for piece in s.party:
        hash = remainder(hash * 8191 + piece.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece.hp, 1000000000039)
        hash = remainder(hash * 8191 + piece.maxHp, 1000000000039)
        hash = remainder(hash * 8191 + piece.block, 1000000000039)
        hash = remainder(hash * 8191 + piece.strength, 1000000000039)
        hash = remainder(hash * 8191 + piece.vulnerable, 1000000000039)
        hash = remainder(hash * 8191 + piece.weak, 1000000000039)
        hash = remainder(hash * 8191 + piece.poison, 1000000000039)
        hash = remainder(hash * 8191 + piece.intent, 1000000000039)
        hash = remainder(hash * 8191 + piece.intentHits, 1000000000039)
    hash = remainder(hash * 8191 + len(s.deck), 1000000000039)
    if sees_card(s, s.deck, seat):
        for piece_2 in s.deck:
            hash = remainder(hash * 8191 + piece_2.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_2.up, 1000000000039)
            hash = remainder(hash * 8191 + piece_2.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.offer), 1000000000039)
    if sees_card(s, s.offer, seat):
        for piece_3 in s.offer:
            hash = remainder(hash * 8191 + piece_3.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_3.up, 1000000000039)
            hash = remainder(hash * 8191 + piece_3.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.relics), 1000000000039)
    for piece_4 in s.relics:
        hash = remainder(hash * 8191 + piece_4.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_4.charge, 1000000000039)
    hash = remainder(hash * 8191 + len(s.shelf), 1000000000039)
    for piece_5 in s.shelf:
        hash = remainder(hash * 8191 + piece_5.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_5.charge, 1000000000039)
    hash = remainder(hash * 8191 + len(s.draw), 1000000000039)
    if sees_card(s, s.draw, seat):
        for piece_6 in s.draw:
            if knows_card(s, piece_6, seat, "notes#1"):
                hash = remainder(hash * 8191 + piece_6.design.index, 1000000000039)
                hash = remainder(hash * 8191 + piece_6.up, 1000000000039)
                hash = remainder(hash * 8191 + piece_6.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.hand), 1000000000039)
    if sees_card(s, s.hand, seat):
        for piece_7 in s.hand:
            hash = remainder(hash * 8191 + piece_7.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_7.up, 1000000000039)
            hash = remainder(hash * 8191 + piece_7.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.discard), 1000000000039)
    if sees_card(s, s.discard, seat):
        for piece_8 in s.discard:
            hash = remainder(hash * 8191 + piece_8.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_8.up, 1000000000039)
            hash = remainder(hash * 8191 + piece_8.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.spent), 1000000000039)
    if sees_card(s, s.spent, seat):
        for piece_9 in s.spent:
            hash = remainder(hash * 8191 + piece_9.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_9.up, 1000000000039)
            hash = remainder(hash * 8191 + piece_9.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.inPlay), 1000000000039)
    if sees_card(s, s.inPlay, seat):
        for piece_10 in s.inPlay:
            hash = remainder(hash * 8191 + piece_10.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_10.up, 1000000000039)
            hash = remainder(hash * 8191 + piece_10.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.powers), 1000000000039)
    if sees_card(s, s.powers, seat):
        for piece_11 in s.powers:
            hash = remainder(hash * 8191 + piece_11.design.index, 1000000000039)
            hash = remainder(hash * 8191 + piece_11.up, 1000000000039)
            hash = remainder(hash * 8191 + piece_11.stored, 1000000000039)
    hash = remainder(hash * 8191 + len(s.enemies), 1000000000039)
    for piece_12 in s.enemies:
        hash = remainder(hash * 8191 + piece_12.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.hp, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.maxHp, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.block, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.strength, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.vulnerable, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.weak, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.poison, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.intent, 1000000000039)
        hash = remainder(hash * 8191 + piece_12.intentHits, 1000000000039)
    hash = remainder(hash * 8191 + len(s.slain), 1000000000039)
    for piece_13 in s.slain:
        hash = remainder(hash * 8191 + piece_13.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.hp, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.maxHp, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.block, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.strength, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.vulnerable, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.weak, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.poison, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.intent, 1000000000039)
        hash = remainder(hash * 8191 + piece_13.intentHits, 1000000000039)
    return hash


def chosen_position(s):
    for position_ in range(divide(len(s.options), 3)):
        start_ = position_ * 3
        if (
            s.options[start_] == s.opcode
            and s.options[start_ + 1] == s.index0
            and s.options[start_ + 2] == s.index1
        ):
            return position_
    return -1


def descend_thoughtful(s, path, is_sure):
    list_choices(s)
    count = divide(len(s.options), 3)
    if count == 0:
        return False
    position_ = 0
    if count > 1:
        position_ = enter_node(
            s, path if is_sure else observed(s, path), count, 0, is_sure
        )
        if position_ == DESCENT_LEAVE:
            return False
        if position_ == DESCENT_FOLLOW:
            policy_greedy(s)
            position_ = max(0, chosen_position(s))
        take_edge(s, position_)
    start_ = position_ * 3
    s.opcode = s.options[start_]
    s.index0 = s.options[start_ + 1]
    s.index1 = s.options[start_ + 2]
    return True


def playout_thoughtful(s, position_, seed):
    determinize(s, seed)
    s.imagining = True
    s.in_playout = s.phase == PHASE_FIGHT
    start_ = position_ * 3
    s.opcode = s.options[start_]
    s.index0 = s.options[start_ + 1]
    s.index1 = s.options[start_ + 2]
    path = 0
    sent = 0
    fights = s.fights
    is_sure = True
    while True:
        path = remainder(
            remainder(
                remainder(path * 8191 + s.opcode, 1000000000039) * 8191 + s.index0,
                1000000000039,
            )
            * 8191
            + s.index1,
            1000000000039,
        )
        if s.opcode == OPCODE_NOTHING:
            s.phase = PHASE_BLOCKED
        else:
            dispatch(s, s.opcode, s.index0, s.index1)
        sent += 1
        is_sure = is_sure and s.fights == fights and not has_rolled(s, 0)
        if s.phase >= PHASE_OVER or sent >= 2000:
            break
        if not descend_thoughtful(s, path, is_sure):
            break
    is_exact = is_sure and s.phase >= PHASE_OVER
    while s.phase < PHASE_OVER and sent < 2000:
        policy_greedy(s)
        if s.opcode == OPCODE_NOTHING:
            s.phase = PHASE_BLOCKED
        else:
            dispatch(s, s.opcode, s.index0, s.index1)
        sent += 1
    s.steps = 0
    s.query_steps = 0
    for seat in range(1):
        s.steps = 0
        s.query_steps = 0
        note_outcome(
            s, seat, 1000 if s.phase == PHASE_OVER and s.won and s.ending <= 2 else 0, 0
        )
    back_up(s, is_exact, is_sure and s.fights == fights and not has_rolled(s, 0))


def policy_thoughtful(s):
    list_choices(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    if count == 1:
        start_2 = 0 * 3
        s.opcode = s.options[start_2]
        s.index0 = s.options[start_2 + 1]
        s.index1 = s.options[start_2 + 2]
    else:
        policy_greedy(s)
        favourite = chosen_position(s)
        seed = draw_xoshiro(s, s.policy_dice, 4294967296)
        s.steps = 0
        s.query_steps = 0
        begin_thought(
            s, count, favourite, min(20, 1000000), seed, 0, 1, AIM_FIRST_PLACE
        )
        checkpoint(s)
        forget_secrets(s)
        checkpoint(s)
        while True:
            position_ = next_trial(s)
            if position_ < 0:
                break
            playout_thoughtful(
                s, position_, remainder(seed + deal_number(s), 4294967296)
            )
            rewind(s)
        rollback(s)
        rollback(s)
        start_ = conclusion(s) * 3
        s.opcode = s.options[start_]
        s.index0 = s.options[start_ + 1]
        s.index1 = s.options[start_ + 2]


def policy_random(s):
    list_choices(s)
    count = divide(len(s.options), 3)
    if count == 0:
        s.opcode = OPCODE_CONCEDE if s.phase == PHASE_FIGHT else OPCODE_NOTHING
        return
    start_ = draw_xoshiro(s, s.policy_dice, count) * 3
    s.opcode = s.options[start_]
    s.index0 = s.options[start_ + 1]
    s.index1 = s.options[start_ + 2]


def policy_greedy_without_take_mallet(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_mallet)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_hairline(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_hairline)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_planish(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_planish)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_slagSpray(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_slagSpray)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_dropForge(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_dropForge)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_brineQuench(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_brineQuench)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_knuckleRap(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_knuckleRap)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_hastyCast(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_hastyCast)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_flywheel(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_flywheel)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_slowChisel(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_slowChisel)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_clapper(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_clapper)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_lastPour(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_lastPour)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_rivet(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_rivet)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_apron(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_apron)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_sandMould(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_sandMould)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_spareTongs(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_spareTongs)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_sortScrap(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_sortScrap)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_rivetBox(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_rivetBox)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_verdigris(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_verdigris)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_leadFumes(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_leadFumes)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_bellows(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_bellows)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_meltDown(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_meltDown)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_anneal(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_anneal)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_rummage(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_rummage)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_nightShift(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_nightShift)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_bloom(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_bloom)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_dross(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_dross)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_callus(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_callus)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_ashGlaze(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_ashGlaze)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_taintedOil(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_taintedOil)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_risingHeat(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_risingHeat)
    policy_greedy(s)
    del s.omitted[before:]


def policy_greedy_without_take_carillon(s):
    before = len(s.omitted)
    s.omitted.append(0)
    s.omitted.append(OMITTED_take)
    s.omitted.append(CARD_carillon)
    policy_greedy(s)
    del s.omitted[before:]


def choose_command(s, policy):
    s.word = 0
    if policy == POLICY_greedy:
        policy_greedy(s)
    elif policy == POLICY_blindDraft:
        policy_blindDraft(s)
    elif policy == POLICY_thoughtful:
        policy_thoughtful(s)
    elif policy == POLICY_random:
        policy_random(s)
    elif policy == POLICY_greedy_without_take_mallet:
        policy_greedy_without_take_mallet(s)
    elif policy == POLICY_greedy_without_take_hairline:
        policy_greedy_without_take_hairline(s)
    elif policy == POLICY_greedy_without_take_planish:
        policy_greedy_without_take_planish(s)
    elif policy == POLICY_greedy_without_take_slagSpray:
        policy_greedy_without_take_slagSpray(s)
    elif policy == POLICY_greedy_without_take_dropForge:
        policy_greedy_without_take_dropForge(s)
    elif policy == POLICY_greedy_without_take_brineQuench:
        policy_greedy_without_take_brineQuench(s)
    elif policy == POLICY_greedy_without_take_knuckleRap:
        policy_greedy_without_take_knuckleRap(s)
    elif policy == POLICY_greedy_without_take_hastyCast:
        policy_greedy_without_take_hastyCast(s)
    elif policy == POLICY_greedy_without_take_flywheel:
        policy_greedy_without_take_flywheel(s)
    elif policy == POLICY_greedy_without_take_slowChisel:
        policy_greedy_without_take_slowChisel(s)
    elif policy == POLICY_greedy_without_take_clapper:
        policy_greedy_without_take_clapper(s)
    elif policy == POLICY_greedy_without_take_lastPour:
        policy_greedy_without_take_lastPour(s)
    elif policy == POLICY_greedy_without_take_rivet:
        policy_greedy_without_take_rivet(s)
    elif policy == POLICY_greedy_without_take_apron:
        policy_greedy_without_take_apron(s)
    elif policy == POLICY_greedy_without_take_sandMould:
        policy_greedy_without_take_sandMould(s)
    elif policy == POLICY_greedy_without_take_spareTongs:
        policy_greedy_without_take_spareTongs(s)
    elif policy == POLICY_greedy_without_take_sortScrap:
        policy_greedy_without_take_sortScrap(s)
    elif policy == POLICY_greedy_without_take_rivetBox:
        policy_greedy_without_take_rivetBox(s)
    elif policy == POLICY_greedy_without_take_verdigris:
        policy_greedy_without_take_verdigris(s)
    elif policy == POLICY_greedy_without_take_leadFumes:
        policy_greedy_without_take_leadFumes(s)
    elif policy == POLICY_greedy_without_take_bellows:
        policy_greedy_without_take_bellows(s)
    elif policy == POLICY_greedy_without_take_meltDown:
        policy_greedy_without_take_meltDown(s)
    elif policy == POLICY_greedy_without_take_anneal:
        policy_greedy_without_take_anneal(s)
    elif policy == POLICY_greedy_without_take_rummage:
        policy_greedy_without_take_rummage(s)
    elif policy == POLICY_greedy_without_take_nightShift:
        policy_greedy_without_take_nightShift(s)
    elif policy == POLICY_greedy_without_take_bloom:
        policy_greedy_without_take_bloom(s)
    elif policy == POLICY_greedy_without_take_dross:
        policy_greedy_without_take_dross(s)
    elif policy == POLICY_greedy_without_take_callus:
        policy_greedy_without_take_callus(s)
    elif policy == POLICY_greedy_without_take_ashGlaze:
        policy_greedy_without_take_ashGlaze(s)
    elif policy == POLICY_greedy_without_take_taintedOil:
        policy_greedy_without_take_taintedOil(s)
    elif policy == POLICY_greedy_without_take_risingHeat:
        policy_greedy_without_take_risingHeat(s)
    elif policy == POLICY_greedy_without_take_carillon:
        policy_greedy_without_take_carillon(s)


def given_discardMidEffect(s):
    for c in list(s.hand):
        take_step(s, "given_discardMidEffect#1")
        if lies_in_card(s, c, s.hand):
            remove_piece_card(s, c, "given_discardMidEffect#2")
    copy_piece_card(s, s.every_card[CARD_sortScrap], s.hand, "given_discardMidEffect#3")
    copy_piece_card(s, s.every_card[CARD_dropForge], s.hand, "given_discardMidEffect#4")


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
    if s.test == TEST_discardMidEffect:
        given_discardMidEffect(s)
    judge(s)


def imagine_secrets(s, seat):
    deal_faces_card(s, s.every_card, seat, "notes#1")


def determinize(s, seed):
    s.seed = seed
    reseed_xoshiro(s, s.world_dice, s.seed, 0)
    reseed_xoshiro(s, s.policy_dice, s.seed, 1)
    reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
    s.is_watched = False
    if not s.imagining:
        imagine_secrets(s, 0)


def forget_secrets(s):
    if s.imagining:
        return
    seat = 0
    begin_forgetting_card(s, s.every_card, "notes#1")
    forget_place_card(s, s.asking, seat)
    forget_faces_card(s, s.every_card, seat)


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


def legal_in_stairs(s):
    s.options.append(COMMAND_stairs_delve)
    s.options.append(0)
    s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_stairs_hunt(s) == NO_REASON:
        s.options.append(COMMAND_stairs_hunt)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_stairs_trade(s) == NO_REASON:
        s.options.append(COMMAND_stairs_trade)
        s.options.append(0)
        s.options.append(0)
    s.steps = 0
    s.query_steps = 0
    if refuse_stairs_camp(s) == NO_REASON:
        s.options.append(COMMAND_stairs_camp)
        s.options.append(0)
        s.options.append(0)


def legal_in_spoils(s):
    candidates = 1
    candidates += len(s.offer)
    if candidates > 1000000:
        raise Fault("limit", "legal_in_spoils#1")
    for c_index in range(len(s.offer)):
        c = s.offer[c_index]
        s.options.append(COMMAND_spoils_take)
        s.options.append(c_index)
        s.options.append(0)
    s.options.append(COMMAND_spoils_skip)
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
            s.options.append(COMMAND_shop_buy)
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
            s.options.append(COMMAND_shop_buyRelic)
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
            s.options.append(COMMAND_shop_scrap)
            s.options.append(c_index_2)
            s.options.append(0)
    s.options.append(COMMAND_shop_leave)
    s.options.append(0)
    s.options.append(0)


def legal_in_embers(s):
    candidates = 1
    s.options.append(COMMAND_embers_sleep)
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
            s.options.append(COMMAND_embers_temper)
            s.options.append(c_index)
            s.options.append(0)


def list_legal(s):
    s.steps = 0
    s.query_steps = 0
    s.options.clear()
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


def derive(s):
    derive_stats(s, 0, 75)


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
        marks.append(["blocked", TABLE_scene[scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    marks.append(["broken", "everyFloorHasAnEnemy"])
    marks.append(["broken", "everyEnemyHasBaseHp"])
    for branch in range(17):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 32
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
    stop = s.params_floors + 1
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
                    "row": design_name_card(s, c),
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
                "row": design_name_relic(s, r),
                "slot": slot,
                "constants": [],
            }
        )
        slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_health_any(s, r):
    for x in s.relics:
        if same_design_relic(s, x, r):
            return True
    return False


def sample_health(s):
    if s.phase == PHASE_OVER:
        s.to_observe_health.clear()
        s.to_tabulate_health.clear()
        slot = 32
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
        stop = s.params_floors + 1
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
        for pair in range(divide(len(s.to_observe_health), 2)):
            observe(
                s, s.to_observe_health[pair * 2 + 1], s.to_observe_health[pair * 2 + 0]
            )
        for pair_2 in range(divide(len(s.to_tabulate_health), 2)):
            observe(
                s,
                s.to_tabulate_health[pair_2 * 2 + 1],
                s.to_tabulate_health[pair_2 * 2 + 0],
            )
            tabulate(
                s,
                s.to_tabulate_health[pair_2 * 2 + 1],
                s.to_tabulate_health[pair_2 * 2 + 0],
            )
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    if s.broken_everyFloorHasAnEnemy:
        observe(s, 13, s.run)
    if s.broken_everyEnemyHasBaseHp:
        observe(s, 14, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 15, s.run)


def study_health(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_greedy(s)
            start_noting(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_health(s)


def plan_cardPower(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", TABLE_scene[scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    marks.append(["broken", "everyFloorHasAnEnemy"])
    marks.append(["broken", "everyEnemyHasBaseHp"])
    for branch in range(17):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 32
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
                    "row": design_name_card(s, c),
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
                    "row": design_name_card(s, c_2),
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
                    "row": design_name_card(s, c_3),
                    "slot": slot,
                    "constants": [],
                }
            )
            slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_cardPower(s):
    if s.phase == PHASE_OVER:
        s.to_observe_cardPower.clear()
        s.to_tabulate_cardPower.clear()
        slot = 32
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
        for pair in range(divide(len(s.to_observe_cardPower), 2)):
            observe(
                s,
                s.to_observe_cardPower[pair * 2 + 1],
                s.to_observe_cardPower[pair * 2 + 0],
            )
        for pair_2 in range(divide(len(s.to_tabulate_cardPower), 2)):
            observe(
                s,
                s.to_tabulate_cardPower[pair_2 * 2 + 1],
                s.to_tabulate_cardPower[pair_2 * 2 + 0],
            )
            tabulate(
                s,
                s.to_tabulate_cardPower[pair_2 * 2 + 1],
                s.to_tabulate_cardPower[pair_2 * 2 + 0],
            )
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    if s.broken_everyFloorHasAnEnemy:
        observe(s, 13, s.run)
    if s.broken_everyEnemyHasBaseHp:
        observe(s, 14, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 15, s.run)


def study_cardPower(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_blindDraft(s)
            start_noting(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_cardPower(s)


def plan_oneCard(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", TABLE_scene[scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    marks.append(["broken", "everyFloorHasAnEnemy"])
    marks.append(["broken", "everyEnemyHasBaseHp"])
    for branch in range(17):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 32
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "winsWithForge", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "forgeCasts", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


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
            observe(s, 32, permille)
        if counts_2:
            observe(s, 33, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    if s.broken_everyFloorHasAnEnemy:
        observe(s, 13, s.run)
    if s.broken_everyEnemyHasBaseHp:
        observe(s, 14, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 15, s.run)


def study_oneCard(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_blindDraft(s)
            start_noting(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_oneCard(s)


def plan_ladder(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", TABLE_scene[scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    marks.append(["broken", "everyFloorHasAnEnemy"])
    marks.append(["broken", "everyEnemyHasBaseHp"])
    for branch in range(17):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 32
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "winPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "floorMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_ladder(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = 1 if s.ending == ENDING_rung else 0
        s.steps = 0
        s.query_steps = 0
        mean = checked(1000 * s.floor, "sample_ladder#1")
        observe(s, 32, permille)
        observe(s, 33, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    if s.broken_everyFloorHasAnEnemy:
        observe(s, 13, s.run)
    if s.broken_everyEnemyHasBaseHp:
        observe(s, 14, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 15, s.run)


def study_ladder(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            policy_greedy(s)
            start_noting(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_ladder(s)


def plan_skill(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", TABLE_scene[scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    marks.append(["broken", "everyFloorHasAnEnemy"])
    marks.append(["broken", "everyEnemyHasBaseHp"])
    for branch in range(17):
        marks.append(["branch", TABLE_branch[branch]])
    rows = []
    slot = 32
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "winPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "floorMilli", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_skill(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = 1 if s.ending == ENDING_rung else 0
        s.steps = 0
        s.query_steps = 0
        mean = checked(1000 * s.floor, "sample_skill#1")
        observe(s, 32, permille)
        observe(s, 33, mean)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    if s.broken_everyFloorHasAnEnemy:
        observe(s, 13, s.run)
    if s.broken_everyEnemyHasBaseHp:
        observe(s, 14, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 15, s.run)


def study_skill(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        while s.phase < PHASE_OVER:
            stand_in_first = s.stand_in_first
            if stand_in_first == IN_random:
                policy_random(s)
            elif stand_in_first == IN_greedy:
                policy_greedy(s)
            elif stand_in_first == IN_thoughtful:
                policy_thoughtful(s)
            else:
                policy_greedy(s)
            start_noting(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_skill(s)


def plan_rewards(s):
    marks = [["runs", ""], ["blocked", ""]]
    for scene in range(1, 9):
        marks.append(["blocked", TABLE_scene[scene]])
    marks.append(["broken", "energyNotNegative"])
    marks.append(["broken", "nothingStranded"])
    marks.append(["broken", "handFits"])
    marks.append(["broken", "everyFloorHasAnEnemy"])
    marks.append(["broken", "everyEnemyHasBaseHp"])
    for branch in range(17):
        marks.append(["branch", TABLE_branch[branch]])
    marks.append(["played", ""])
    rows = []
    slot = 33
    s.steps = 0
    s.query_steps = 0
    rows.append({"metric": "winPermille", "row": None, "slot": slot, "constants": []})
    slot += 1
    return {"marks": marks, "rows": rows, "slots": slot}


def sample_rewards(s):
    if s.phase == PHASE_OVER:
        s.steps = 0
        s.query_steps = 0
        permille = 1 if s.ending == ENDING_rung else 0
        observe(s, 33, permille)
        observe(s, 0, s.run)
    else:
        observe(s, s.scene + 1, s.run)
    if s.broken_energyNotNegative:
        observe(s, 10, s.run)
    if s.broken_nothingStranded:
        observe(s, 11, s.run)
    if s.broken_handFits:
        observe(s, 12, s.run)
    if s.broken_everyFloorHasAnEnemy:
        observe(s, 13, s.run)
    if s.broken_everyEnemyHasBaseHp:
        observe(s, 14, s.run)
    for branch in range(17):
        if s.taken[branch] != 0:
            observe(s, branch + 15, s.run)


def study_rewards(s, first, last):
    for run in range(first, last + 1):
        s.run = run
        begin(s, ENTRY_descent, run, NO_TEST)
        sent = 1
        while s.phase < PHASE_OVER:
            stand_in_first = s.stand_in_first
            if stand_in_first == IN_greedy_without_take_mallet:
                policy_greedy_without_take_mallet(s)
            elif stand_in_first == IN_greedy_without_take_hairline:
                policy_greedy_without_take_hairline(s)
            elif stand_in_first == IN_greedy_without_take_planish:
                policy_greedy_without_take_planish(s)
            elif stand_in_first == IN_greedy_without_take_slagSpray:
                policy_greedy_without_take_slagSpray(s)
            elif stand_in_first == IN_greedy_without_take_dropForge:
                policy_greedy_without_take_dropForge(s)
            elif stand_in_first == IN_greedy_without_take_brineQuench:
                policy_greedy_without_take_brineQuench(s)
            elif stand_in_first == IN_greedy_without_take_knuckleRap:
                policy_greedy_without_take_knuckleRap(s)
            elif stand_in_first == IN_greedy_without_take_hastyCast:
                policy_greedy_without_take_hastyCast(s)
            elif stand_in_first == IN_greedy_without_take_flywheel:
                policy_greedy_without_take_flywheel(s)
            elif stand_in_first == IN_greedy_without_take_slowChisel:
                policy_greedy_without_take_slowChisel(s)
            elif stand_in_first == IN_greedy_without_take_clapper:
                policy_greedy_without_take_clapper(s)
            elif stand_in_first == IN_greedy_without_take_lastPour:
                policy_greedy_without_take_lastPour(s)
            elif stand_in_first == IN_greedy_without_take_rivet:
                policy_greedy_without_take_rivet(s)
            elif stand_in_first == IN_greedy_without_take_apron:
                policy_greedy_without_take_apron(s)
            elif stand_in_first == IN_greedy_without_take_sandMould:
                policy_greedy_without_take_sandMould(s)
            elif stand_in_first == IN_greedy_without_take_spareTongs:
                policy_greedy_without_take_spareTongs(s)
            elif stand_in_first == IN_greedy_without_take_sortScrap:
                policy_greedy_without_take_sortScrap(s)
            elif stand_in_first == IN_greedy_without_take_rivetBox:
                policy_greedy_without_take_rivetBox(s)
            elif stand_in_first == IN_greedy_without_take_verdigris:
                policy_greedy_without_take_verdigris(s)
            elif stand_in_first == IN_greedy_without_take_leadFumes:
                policy_greedy_without_take_leadFumes(s)
            elif stand_in_first == IN_greedy_without_take_bellows:
                policy_greedy_without_take_bellows(s)
            elif stand_in_first == IN_greedy_without_take_meltDown:
                policy_greedy_without_take_meltDown(s)
            elif stand_in_first == IN_greedy_without_take_anneal:
                policy_greedy_without_take_anneal(s)
            elif stand_in_first == IN_greedy_without_take_rummage:
                policy_greedy_without_take_rummage(s)
            elif stand_in_first == IN_greedy_without_take_nightShift:
                policy_greedy_without_take_nightShift(s)
            elif stand_in_first == IN_greedy_without_take_bloom:
                policy_greedy_without_take_bloom(s)
            elif stand_in_first == IN_greedy_without_take_dross:
                policy_greedy_without_take_dross(s)
            elif stand_in_first == IN_greedy_without_take_callus:
                policy_greedy_without_take_callus(s)
            elif stand_in_first == IN_greedy_without_take_ashGlaze:
                policy_greedy_without_take_ashGlaze(s)
            elif stand_in_first == IN_greedy_without_take_taintedOil:
                policy_greedy_without_take_taintedOil(s)
            elif stand_in_first == IN_greedy_without_take_risingHeat:
                policy_greedy_without_take_risingHeat(s)
            elif stand_in_first == IN_greedy_without_take_carillon:
                policy_greedy_without_take_carillon(s)
            else:
                policy_greedy(s)
            sent = remainder(sent * 1000003 + s.opcode, 2147483647)
            sent = remainder(sent * 1000003 + s.index0, 2147483647)
            sent = remainder(sent * 1000003 + s.index1, 2147483647)
            start_noting(s)
            if s.opcode == OPCODE_NOTHING:
                s.phase = PHASE_BLOCKED
            else:
                dispatch(s, s.opcode, s.index0, s.index1)
            stop_noting(s)
        sample_rewards(s)
        observe(s, 32, 0)
        tabulate(s, 32, remainder(run, 1000000) * 2147483647 + sent)


def plan_study(s, study):
    if study == STUDY_health:
        return plan_health(s)
    elif study == STUDY_cardPower:
        return plan_cardPower(s)
    elif study == STUDY_oneCard:
        return plan_oneCard(s)
    elif study == STUDY_ladder:
        return plan_ladder(s)
    elif study == STUDY_skill:
        return plan_skill(s)
    elif study == STUDY_rewards:
        return plan_rewards(s)
    else:
        return None


def run_study(s, study, first, last):
    if study == STUDY_health:
        study_health(s, first, last)
    elif study == STUDY_cardPower:
        study_cardPower(s, first, last)
    elif study == STUDY_oneCard:
        study_oneCard(s, first, last)
    elif study == STUDY_ladder:
        study_ladder(s, first, last)
    elif study == STUDY_skill:
        study_skill(s, first, last)
    elif study == STUDY_rewards:
        study_rewards(s, first, last)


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
        "deck": design_names_card(s, s.deck),
        "discard": design_names_card(s, s.discard),
        "draw": design_names_card(s, s.draw),
        "ending": TABLE_ending[s.ending],
        "enemies": design_names_fighter(s, s.enemies),
        "energy": s.energy,
        "floor": s.floor,
        "frustration": s.frustration,
        "gold": s.gold,
        "hand": design_names_card(s, s.hand),
        "here": TABLE_enum_room[s.here],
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
        "scrapped": s.scrapped,
        "shelf": design_names_relic(s, s.shelf),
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
    frustration_per_loss = 0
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
                "limit": s.params_patience if deep else None,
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
        pieces.append({"name": "hero", "piece": show_piece_fighter(s, s.hero)})
        values.append({"name": "floor", "value": s.floor, "maximum": None})
        values.append({"name": "gold", "value": s.gold, "maximum": None})
        zones.append(show_zone_card(s, s.deck, seat))
        zones.append(show_zone_relic(s, s.relics, seat))
        zones.append(show_zone_card(s, s.offer, seat))
        zones.append(show_zone_relic(s, s.shelf, seat))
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


def show_choices_stairs(s, options):
    options.append(
        {
            "command": COMMAND_stairs_delve,
            "name": "delve",
            "label": "﷐075460eb0e﷒Follow the scraping﷕",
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
                "command": COMMAND_stairs_hunt,
                "name": "hunt",
                "label": "﷐e247cadfc4﷒Open the warm door﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason],
                "message": None,
            }
        )
    s.steps = 0
    s.query_steps = 0
    reason_2 = refuse_stairs_trade(s)
    if reason_2 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_stairs_trade,
                "name": "trade",
                "label": "﷐47a60c6a8c﷒Visit the tinker﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_2],
                "message": None,
            }
        )
    s.steps = 0
    s.query_steps = 0
    reason_3 = refuse_stairs_camp(s)
    if reason_3 != REASON_notOffered:
        options.append(
            {
                "command": COMMAND_stairs_camp,
                "name": "camp",
                "label": "﷐4f05b6f29b﷒Sit by the embers﷕",
                "args": [],
                "indices": [],
                "reason": TABLE_reason[reason_3],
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
                "command": COMMAND_spoils_take,
                "name": "take",
                "label": "﷐e353b2fe0f#2e7d﷒Take ﷓" + title_of_card(s, c) + "﷔﷕",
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
            "command": COMMAND_spoils_skip,
            "name": "skip",
            "label": "﷐ac7488e133﷒Take nothing﷕",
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
            message = "﷐57a06a02ba﷒Not enough gold﷕"
        options.append(
            {
                "command": COMMAND_shop_buy,
                "name": "buy",
                "label": "﷐0d8b84fca0#ec57﷒﷓"
                + title_of_card(s, c)
                + "﷔: ﷓"
                + str(rule_price(s, c))
                + "﷔ gold﷕",
                "args": [
                    {
                        "zone": zone_label_card(s, s.offer),
                        "index": c_index,
                        "piece": show_piece_card(s, c),
                    }
                ],
                "indices": [c_index],
                "reason": TABLE_reason[reason],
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
        if not (s.gold >= s.params_relicPrice):
            message_2 = "﷐57a06a02ba﷒Not enough gold﷕"
        options.append(
            {
                "command": COMMAND_shop_buyRelic,
                "name": "buyRelic",
                "label": "﷐15d3cc555d#ed96﷒﷓"
                + title_of_relic(s, r)
                + "﷔: ﷓"
                + str(s.params_relicPrice)
                + "﷔ gold﷕",
                "args": [
                    {
                        "zone": zone_label_relic(s, s.shelf),
                        "index": r_index,
                        "piece": show_piece_relic(s, r),
                    }
                ],
                "indices": [r_index],
                "reason": TABLE_reason[reason_2],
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
            if not (s.gold >= s.params_scrapPrice):
                message_3 = "﷐57a06a02ba﷒Not enough gold﷕"
            options.append(
                {
                    "command": COMMAND_shop_scrap,
                    "name": "scrap",
                    "label": "﷐2495a6354e#91f0﷒Scrap ﷓"
                    + title_of_card(s, c_2)
                    + "﷔: ﷓"
                    + str(s.params_scrapPrice)
                    + "﷔ gold﷕",
                    "args": [
                        {
                            "zone": zone_label_card(s, s.deck),
                            "index": c_index_2,
                            "piece": show_piece_card(s, c_2),
                        }
                    ],
                    "indices": [c_index_2],
                    "reason": TABLE_reason[reason_3],
                    "message": message_3,
                }
            )
    options.append(
        {
            "command": COMMAND_shop_leave,
            "name": "leave",
            "label": "﷐e0a9c5b8cb﷒Move on﷕",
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
            "command": COMMAND_embers_sleep,
            "name": "sleep",
            "label": "﷐fdb8052043﷒Sleep﷕",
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
                    "command": COMMAND_embers_temper,
                    "name": "temper",
                    "label": "﷐2c6e52ba78#2e7d﷒Upgrade ﷓" + title_of_card(s, c) + "﷔﷕",
                    "args": [
                        {
                            "zone": zone_label_card(s, s.deck),
                            "index": c_index,
                            "piece": show_piece_card(s, c),
                        }
                    ],
                    "indices": [c_index],
                    "reason": TABLE_reason[reason],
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
        if s.scene == SCENE_stairs:
            show_choices_stairs(s, options)
        elif s.scene == SCENE_spoils:
            show_choices_spoils(s, options)
        elif s.scene == SCENE_shop:
            show_choices_shop(s, options)
        elif s.scene == SCENE_embers:
            show_choices_embers(s, options)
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


def show_designed_relic(s, zone, index, found):
    for piece in zone:
        if piece.design.index == index:
            found.append(show_piece_relic(s, piece))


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
    index = position(TABLE_kind_relic, name)
    if index >= 0:
        if not are_copies:
            show_designed_relic(s, s.every_relic, index, found)
        else:
            show_designed_relic(s, s.relics, index, found)
            show_designed_relic(s, s.shelf, index, found)
        return found
    s.is_watched = False
    return None


def make_glance(s, seat):
    values = {}
    values["floor"] = s.floor
    values["gold"] = s.gold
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
        s.gold = s.params_startGold
        s.here = ROOM_plain
        s.scrapped = False
        s.frustration = 0
        s.start_frustration = s.frustration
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
    s.gold = 0
    s.here = 0
    s.scrapped = False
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
    for at in range(32):
        s.tally_card_casts[at] = 0
    s.query_steps = 0
    s.passed.clear()
    for at in range(32):
        s.tally_card_offered[at] = 0
    for at in range(32):
        s.tally_card_picked[at] = 0
    s.broken_energyNotNegative = False
    s.broken_nothingStranded = False
    s.broken_handFits = False
    s.broken_everyFloorHasAnEnemy = False
    s.broken_everyEnemyHasBaseHp = False
    s.imagining = False
    for at in range(17):
        s.taken[at] = 0
    s.before_rejects = 0
    s.before_heavyBlows = 0
    s.before_deadHands = 0
    s.before_poorRewards = 0
    s.before_misclicks = 0
    s.before_relief = 0
    for at in range(32):
        s.tally_card_pickedEarly[at] = 0
    s.in_playout = False
    s.start_frustration = 0
    s.omitted.clear()
    s.watcher = 0
    s.scoring = False
    s.peeked = False
    s.is_watched = False
    s.deriving = 0
    s.to_observe_health.clear()
    s.to_tabulate_health.clear()
    s.to_observe_cardPower.clear()
    s.to_tabulate_cardPower.clear()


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
    number = read_name(
        s, TABLE_entry, "descent" if entry is None else entry, "the entry"
    )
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


def expects(s, test):
    stop_watching(s)
    return check_expects(s, read_name(s, TABLE_test, test, "the test"))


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
        for in_tally_card_casts in range(32):
            s.tally_card_casts.append(0)
        for in_tally_card_offered in range(32):
            s.tally_card_offered.append(0)
        for in_tally_card_picked in range(32):
            s.tally_card_picked.append(0)
        for in_taken in range(17):
            s.taken.append(0)
        for in_tally_card_pickedEarly in range(32):
            s.tally_card_pickedEarly.append(0)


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
    while s.checkpoints > 0:
        rollback(s)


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
    for at in range(min(len(spelt), 8)):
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
            "floors": s.params_floors,
            "startGold": s.params_startGold,
            "restPercent": s.params_restPercent,
            "scrapPrice": s.params_scrapPrice,
            "relicPrice": s.params_relicPrice,
            "patience": s.params_patience,
            "heavyBlow": s.params_heavyBlow,
        }
    if owner == "the lineup":
        return {"first": TABLE_stand_in[s.stand_in_first]}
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
        s.params_floors = read_int(s, value, s.params_floors, name)
    elif number == 15:
        s.params_startGold = read_int(s, value, s.params_startGold, name)
    elif number == 16:
        s.params_restPercent = read_int(s, value, s.params_restPercent, name)
    elif number == 17:
        s.params_scrapPrice = read_int(s, value, s.params_scrapPrice, name)
    elif number == 18:
        s.params_relicPrice = read_int(s, value, s.params_relicPrice, name)
    elif number == 19:
        s.params_patience = read_int(s, value, s.params_patience, name)
    elif number == 20:
        s.params_heavyBlow = read_int(s, value, s.params_heavyBlow, name)
    elif number == 21:
        s.stand_in_first = read_member(s, TABLE_stand_in, value, s.stand_in_first, name)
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


def rollback(s):
    s.checkpoints -= 1
    start_ = s.packed[len(s.packed) - 1]
    s.cursor = start_
    restore_frame(s)
    del s.packed[start_:]
    if s.checkpoints == 0:
        s.lines = s.kept_lines
        s.ledger = s.kept_ledger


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
    add_wording(s, line, line.get("text"), "text", "lineId", "tags")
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
        "gold": s.gold,
        "here": TABLE_enum_room[s.here],
        "scrapped": s.scrapped,
        "turn": s.turn,
        "energy": s.energy,
        "playedThisTurn": s.playedThisTurn,
        "banked": s.banked,
        "paid": s.paid,
        "target": save_piece_fighter(s, s.target),
        "asking": save_piece_card(s, s.asking),
    }
    channels = {
        "frustration": s.frustration,
        "heavyBlows": s.heavyBlows,
        "deadHands": s.deadHands,
        "poorRewards": s.poorRewards,
        "misclicks": s.misclicks,
        "relief": s.relief,
    }
    broken = {
        "energyNotNegative": s.broken_energyNotNegative,
        "nothingStranded": s.broken_nothingStranded,
        "handFits": s.broken_handFits,
        "everyFloorHasAnEnemy": s.broken_everyFloorHasAnEnemy,
        "everyEnemyHasBaseHp": s.broken_everyEnemyHasBaseHp,
    }
    beforeFight = {
        "rejects": s.before_rejects,
        "heavyBlows": s.before_heavyBlows,
        "deadHands": s.before_deadHands,
        "poorRewards": s.before_poorRewards,
        "misclicks": s.before_misclicks,
        "relief": s.before_relief,
    }
    channelStarts = {"frustration": s.start_frustration}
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
    named_4 = {}
    for at_4 in range(len(s.tally_card_pickedEarly)):
        if s.tally_card_pickedEarly[at_4] != 0:
            named_4[TABLE_kind_card[at_4]] = s.tally_card_pickedEarly[at_4]
    tallies = {
        "card.casts": named,
        "card.offered": named_2,
        "card.picked": named_3,
        "card.pickedEarly": named_4,
    }
    zones = {
        "party": save_zone_fighter(s, s.party),
        "deck": save_zone_card(s, s.deck),
        "offer": save_zone_card(s, s.offer),
        "relics": save_zone_relic(s, s.relics),
        "shelf": save_zone_relic(s, s.shelf),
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
        "channels": channels,
        "broken": broken,
        "beforeFight": beforeFight,
        "channelStarts": channelStarts,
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
    channels = save_.get("channels")
    broken = save_.get("broken")
    beforeFight = save_.get("beforeFight")
    channelStarts = save_.get("channelStarts")
    tallies = save_.get("tallies")
    zones = save_.get("zones")
    load_pieces_fighter(s, s.party, zones.get("party"), "party")
    load_pieces_card(s, s.deck, zones.get("deck"), "deck")
    load_pieces_card(s, s.offer, zones.get("offer"), "offer")
    load_pieces_relic(s, s.relics, zones.get("relics"), "relics")
    load_pieces_relic(s, s.shelf, zones.get("shelf"), "shelf")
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
    s.gold = read_int(s, state.get("gold"), s.gold, "state.gold")
    s.here = read_member(s, TABLE_enum_room, state.get("here"), s.here, "state.here")
    s.scrapped = read_bool(s, state.get("scrapped"), s.scrapped, "state.scrapped")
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
    s.frustration = read_int(
        s, channels.get("frustration"), s.frustration, "channels.frustration"
    )
    s.heavyBlows = read_int(
        s, channels.get("heavyBlows"), s.heavyBlows, "channels.heavyBlows"
    )
    s.deadHands = read_int(
        s, channels.get("deadHands"), s.deadHands, "channels.deadHands"
    )
    s.poorRewards = read_int(
        s, channels.get("poorRewards"), s.poorRewards, "channels.poorRewards"
    )
    s.misclicks = read_int(
        s, channels.get("misclicks"), s.misclicks, "channels.misclicks"
    )
    s.relief = read_int(s, channels.get("relief"), s.relief, "channels.relief")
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
    s.before_rejects = read_int(
        s, beforeFight.get("rejects"), s.before_rejects, "beforeFight.rejects"
    )
    s.before_heavyBlows = read_int(
        s, beforeFight.get("heavyBlows"), s.before_heavyBlows, "beforeFight.heavyBlows"
    )
    s.before_deadHands = read_int(
        s, beforeFight.get("deadHands"), s.before_deadHands, "beforeFight.deadHands"
    )
    s.before_poorRewards = read_int(
        s,
        beforeFight.get("poorRewards"),
        s.before_poorRewards,
        "beforeFight.poorRewards",
    )
    s.before_misclicks = read_int(
        s, beforeFight.get("misclicks"), s.before_misclicks, "beforeFight.misclicks"
    )
    s.before_relief = read_int(
        s, beforeFight.get("relief"), s.before_relief, "beforeFight.relief"
    )
    s.start_frustration = read_int(
        s,
        channelStarts.get("frustration"),
        s.start_frustration,
        "channelStarts.frustration",
    )
    expect(s, shape(tallies.get("card.casts")) == SHAPE_RECORD, "tallies.card.casts")
    for at in range(32):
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
    for at in range(32):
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
    for at in range(32):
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
    expect(
        s,
        shape(tallies.get("card.pickedEarly")) == SHAPE_RECORD,
        "tallies.card.pickedEarly",
    )
    for at in range(32):
        s.tally_card_pickedEarly[at] = 0
    names_4 = list(tallies.get("card.pickedEarly"))
    for at_4 in range(len(names_4)):
        key_4 = as_text(names_4[at_4])
        index_4 = find_name(s, TABLE_kind_card, key_4)
        if index_4 < 0:
            drop(s, "tallies.card.pickedEarly." + key_4)
        else:
            s.tally_card_pickedEarly[index_4] = read_int(
                s,
                tallies.get("card.pickedEarly").get(key_4),
                s.tally_card_pickedEarly[index_4],
                "tallies.card.pickedEarly",
            )
    load_zone_fighter(s, s.party, zones.get("party"), "party")
    load_zone_card(s, s.deck, zones.get("deck"), "deck")
    load_zone_card(s, s.offer, zones.get("offer"), "offer")
    load_zone_relic(s, s.relics, zones.get("relics"), "relics")
    load_zone_relic(s, s.shelf, zones.get("shelf"), "shelf")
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
    glance_at_relic(s, s.shelf)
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


def restore_frame(s):
    card_base = next_number(s)
    s.card_cursor = card_base + 0
    fighter_base = next_number(s)
    s.fighter_cursor = fighter_base + 0
    relic_base = next_number(s)
    s.relic_cursor = relic_base + 0
    unpack_state_in_place(s)
    s.steps = next_number(s)
    s.stream = next_number(s)
    s.run = next_number(s)
    s.opcode = next_number(s)
    s.word = next_number(s)
    s.index0 = next_number(s)
    s.index1 = next_number(s)
    s.options.clear()
    for at in range(next_number(s)):
        s.options.append(0)
        s.options[at] = next_number(s)
    s.query_steps = next_number(s)
    s.passed.clear()
    for at_2 in range(next_number(s)):
        s.passed.append(0)
        s.passed[at_2] = next_number(s)
    s.imagining = next_number(s) != 0
    for at_3 in range(len(s.taken)):
        s.taken[at_3] = next_number(s)
    s.in_playout = next_number(s) != 0
    s.omitted.clear()
    for at_4 in range(next_number(s)):
        s.omitted.append(0)
        s.omitted[at_4] = next_number(s)
    s.watcher = next_number(s)
    s.scoring = next_number(s) != 0
    s.peeked = next_number(s) != 0
    s.is_watched = next_number(s) != 0
    s.deriving = next_number(s)
    s.to_observe_health.clear()
    for at_5 in range(next_number(s)):
        s.to_observe_health.append(0)
        s.to_observe_health[at_5] = next_number(s)
    s.to_tabulate_health.clear()
    for at_6 in range(next_number(s)):
        s.to_tabulate_health.append(0)
        s.to_tabulate_health[at_6] = next_number(s)
    s.to_observe_cardPower.clear()
    for at_7 in range(next_number(s)):
        s.to_observe_cardPower.append(0)
        s.to_observe_cardPower[at_7] = next_number(s)
    s.to_tabulate_cardPower.clear()
    for at_8 in range(next_number(s)):
        s.to_tabulate_cardPower.append(0)
        s.to_tabulate_cardPower[at_8] = next_number(s)
    del s.card_kept[card_base:]
    del s.fighter_kept[fighter_base:]
    del s.relic_kept[relic_base:]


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


def begin_thought(s, count, favourite, playouts, seed, seat, seats, aim):
    s.has_favourite = favourite >= 0
    s.playouts_left = playouts
    s.thinker = seat
    s.aim = aim
    s.enough = (
        FULL if aim == AIM_TEST or aim == AIM_FIRST_PLACE and seats > 1 else LARGEST + 1
    )
    s.deal = 0
    s.played = 0
    s.goal_unit = 1
    s.margins = 0
    s.usual_margin = 0
    s.has_met_luck = False
    clear_tree(s, playouts, seats)
    first = favourite if favourite >= 0 else remainder(seed, count)
    tried = max(1, min(count, playouts, MOST_CANDIDATES))
    s.candidates.clear()
    s.contenders.clear()
    s.leads.clear()
    s.squared_leads.clear()
    for index in range(tried):
        s.candidates.append(remainder(first + divide(index * count, tried), count))
        s.contenders.append(index)
        s.leads.append(0)
        s.squared_leads.append(0)
    new_node(s, 0, tried)
    s.turn_ = 0
    plan_rounds(s)


def checkpoint(s):
    if s.checkpoints == 0:
        s.kept_lines = s.lines
        s.kept_ledger = s.ledger
        s.lines = []
        s.ledger = []
    start_ = len(s.packed)
    keep_frame(s)
    s.packed.append(start_)
    s.checkpoints += 1


def next_trial(s):
    if s.playouts_left <= 0 or s.tree[SOLUTION] >= 0 or len(s.candidates) == 1:
        return -1
    if not is_in_rounds(s):
        s.deal += 1
        s.usual_margin = divide(s.margins, s.played)
        s.trial = best_edge(s, 0, s.thinker)
    else:
        if s.turn_ == len(s.contenders):
            end_round(s)
        if s.turn_ == 0 and s.playouts_left < len(s.contenders):
            return -1
        s.trial = s.contenders[s.turn_]
        s.turn_ += 1
    s.playouts_left -= 1
    s.node = 0
    s.mover = s.thinker
    s.has_grown = False
    take_edge(s, s.trial)
    return s.candidates[s.trial]


def deal_number(s):
    return s.deal


def rewind(s):
    s.cursor = s.packed[len(s.packed) - 1]
    restore_frame_stays(s)
    s.lines = []
    s.ledger = []


def conclusion(s):
    best = s.tree[SOLUTION]
    if (
        best >= 0
        and mean_of(s, best) < s.enough
        and s.aim != AIM_NUMBER
        and len(s.worths) > 1
    ):
        best = hardest_to_answer(s, mean_of(s, best))
    if best < 0 and s.has_met_luck:
        rank_contenders(s)
        best = s.contenders[min(1 if s.has_favourite else 0, len(s.contenders) - 1)]
        if s.has_favourite and not leads_clearly(s, best):
            best = 0
    elif best < 0:
        best = most_trusted(s)
    return s.candidates[
        0 if s.has_favourite and mean_of(s, best) <= mean_of(s, 0) else best
    ]


def title_of_card(s, piece):
    return "none" if piece is None else TABLE_title_of_card[piece.design.index]


def title_of_relic(s, piece):
    return "none" if piece is None else TABLE_title_of_relic[piece.design.index]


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


def pack_state(s):
    pack_zone_fighter(s, s.party)
    pack_zone_card(s, s.deck)
    pack_zone_card(s, s.offer)
    pack_zone_relic(s, s.relics)
    pack_zone_relic(s, s.shelf)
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
    s.packed.append(s.gold)
    s.packed.append(s.here)
    s.packed.append(1 if s.scrapped else 0)
    s.packed.append(s.turn)
    s.packed.append(s.energy)
    s.packed.append(s.playedThisTurn)
    s.packed.append(s.banked)
    s.packed.append(s.paid)
    s.packed.append(piece_number_fighter(s, s.target))
    s.packed.append(piece_number_card(s, s.asking))
    s.packed.append(s.frustration)
    s.packed.append(s.heavyBlows)
    s.packed.append(s.deadHands)
    s.packed.append(s.poorRewards)
    s.packed.append(s.misclicks)
    s.packed.append(s.relief)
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
    for piece_5 in s.shelf:
        s.packed.append(piece_5.charge)
    for piece_6 in s.draw:
        s.packed.append(piece_6.up)
        s.packed.append(piece_6.stored)
        s.packed.append(piece_6.note_0)
    for piece_7 in s.hand:
        s.packed.append(piece_7.up)
        s.packed.append(piece_7.stored)
        s.packed.append(piece_7.note_0)
    for piece_8 in s.discard:
        s.packed.append(piece_8.up)
        s.packed.append(piece_8.stored)
        s.packed.append(piece_8.note_0)
    for piece_9 in s.spent:
        s.packed.append(piece_9.up)
        s.packed.append(piece_9.stored)
        s.packed.append(piece_9.note_0)
    for piece_10 in s.inPlay:
        s.packed.append(piece_10.up)
        s.packed.append(piece_10.stored)
        s.packed.append(piece_10.note_0)
    for piece_11 in s.powers:
        s.packed.append(piece_11.up)
        s.packed.append(piece_11.stored)
        s.packed.append(piece_11.note_0)
    for piece_12 in s.enemies:
        s.packed.append(piece_12.hp)
        s.packed.append(piece_12.maxHp)
        s.packed.append(piece_12.block)
        s.packed.append(piece_12.strength)
        s.packed.append(piece_12.vulnerable)
        s.packed.append(piece_12.weak)
        s.packed.append(piece_12.poison)
        s.packed.append(piece_12.intent)
        s.packed.append(piece_12.intentHits)
    for piece_13 in s.slain:
        s.packed.append(piece_13.hp)
        s.packed.append(piece_13.maxHp)
        s.packed.append(piece_13.block)
        s.packed.append(piece_13.strength)
        s.packed.append(piece_13.vulnerable)
        s.packed.append(piece_13.weak)
        s.packed.append(piece_13.poison)
        s.packed.append(piece_13.intent)
        s.packed.append(piece_13.intentHits)
    for piece_14 in s.gone_card:
        s.packed.append(piece_14.up)
        s.packed.append(piece_14.stored)
        s.packed.append(piece_14.note_0)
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
    s.packed.append(s.before_rejects)
    s.packed.append(s.before_heavyBlows)
    s.packed.append(s.before_deadHands)
    s.packed.append(s.before_poorRewards)
    s.packed.append(s.before_misclicks)
    s.packed.append(s.before_relief)
    for at_4 in range(len(s.tally_card_pickedEarly)):
        s.packed.append(s.tally_card_pickedEarly[at_4])
    s.packed.append(s.start_frustration)


def drop_frames(s):
    s.packed.clear()
    s.card_kept.clear()
    s.fighter_kept.clear()
    s.relic_kept.clear()


def list_ids(s, viewer, into):
    list_ids_in_fighter(s, s.party, viewer, into)
    list_ids_in_card(s, s.deck, viewer, into)
    list_ids_in_card(s, s.offer, viewer, into)
    list_ids_in_relic(s, s.relics, viewer, into)
    list_ids_in_relic(s, s.shelf, viewer, into)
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
    s.shelf.clear()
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
    unpack_zone_relic(s, s.shelf)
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
    s.gold = next_number(s)
    s.here = next_number(s)
    s.scrapped = next_number(s) != 0
    s.turn = next_number(s)
    s.energy = next_number(s)
    s.playedThisTurn = next_number(s)
    s.banked = next_number(s)
    s.paid = next_number(s)
    s.target = next_piece_fighter(s, s.every_fighter)
    s.asking = next_piece_card(s, s.every_card)
    s.frustration = next_number(s)
    s.heavyBlows = next_number(s)
    s.deadHands = next_number(s)
    s.poorRewards = next_number(s)
    s.misclicks = next_number(s)
    s.relief = next_number(s)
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
    for piece_5 in s.shelf:
        piece_5.charge = next_number(s)
    for piece_6 in s.draw:
        piece_6.up = next_number(s)
        piece_6.stored = next_number(s)
        piece_6.note_0 = next_number(s)
    for piece_7 in s.hand:
        piece_7.up = next_number(s)
        piece_7.stored = next_number(s)
        piece_7.note_0 = next_number(s)
    for piece_8 in s.discard:
        piece_8.up = next_number(s)
        piece_8.stored = next_number(s)
        piece_8.note_0 = next_number(s)
    for piece_9 in s.spent:
        piece_9.up = next_number(s)
        piece_9.stored = next_number(s)
        piece_9.note_0 = next_number(s)
    for piece_10 in s.inPlay:
        piece_10.up = next_number(s)
        piece_10.stored = next_number(s)
        piece_10.note_0 = next_number(s)
    for piece_11 in s.powers:
        piece_11.up = next_number(s)
        piece_11.stored = next_number(s)
        piece_11.note_0 = next_number(s)
    for piece_12 in s.enemies:
        piece_12.hp = next_number(s)
        piece_12.maxHp = next_number(s)
        piece_12.block = next_number(s)
        piece_12.strength = next_number(s)
        piece_12.vulnerable = next_number(s)
        piece_12.weak = next_number(s)
        piece_12.poison = next_number(s)
        piece_12.intent = next_number(s)
        piece_12.intentHits = next_number(s)
    for piece_13 in s.slain:
        piece_13.hp = next_number(s)
        piece_13.maxHp = next_number(s)
        piece_13.block = next_number(s)
        piece_13.strength = next_number(s)
        piece_13.vulnerable = next_number(s)
        piece_13.weak = next_number(s)
        piece_13.poison = next_number(s)
        piece_13.intent = next_number(s)
        piece_13.intentHits = next_number(s)
    for piece_14 in s.gone_card:
        piece_14.up = next_number(s)
        piece_14.stored = next_number(s)
        piece_14.note_0 = next_number(s)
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
    s.before_rejects = next_number(s)
    s.before_heavyBlows = next_number(s)
    s.before_deadHands = next_number(s)
    s.before_poorRewards = next_number(s)
    s.before_misclicks = next_number(s)
    s.before_relief = next_number(s)
    for at_4 in range(len(s.tally_card_pickedEarly)):
        s.tally_card_pickedEarly[at_4] = next_number(s)
    s.start_frustration = next_number(s)


def read_ids(s, viewer, ids):
    read_ids_in_fighter(s, s.party, viewer, ids)
    read_ids_in_card(s, s.deck, viewer, ids)
    read_ids_in_card(s, s.offer, viewer, ids)
    read_ids_in_relic(s, s.relics, viewer, ids)
    read_ids_in_relic(s, s.shelf, viewer, ids)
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


def piece_id_fighter(s, piece):
    if piece.zone is s.every_fighter:
        return None
    return id_or_null(s, good_id_fighter(s, piece, viewer_of(s, s.viewer)))


def title_of_fighter(s, piece):
    return "none" if piece is None else TABLE_title_of_fighter[piece.design.index]


def sees_card(s, zone, seat):
    seer = seer_of_card(s, zone)
    return seer == SEER_ALL or seer == seat


def design_name_relic(s, piece):
    return None if piece is None else TABLE_kind_relic[piece.design.index]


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


def next_number(s):
    s.cursor += 1
    return s.packed[s.cursor - 1]


def unpack_state_in_place(s):
    unpack_zone_fighter_in_place(s, s.party)
    unpack_zone_card_in_place(s, s.deck)
    unpack_zone_card_in_place(s, s.offer)
    unpack_zone_relic_in_place(s, s.relics)
    unpack_zone_relic_in_place(s, s.shelf)
    unpack_zone_card_in_place(s, s.draw)
    unpack_zone_card_in_place(s, s.hand)
    unpack_zone_card_in_place(s, s.discard)
    unpack_zone_card_in_place(s, s.spent)
    unpack_zone_card_in_place(s, s.inPlay)
    unpack_zone_card_in_place(s, s.powers)
    unpack_zone_fighter_in_place(s, s.enemies)
    unpack_zone_fighter_in_place(s, s.slain)
    unpack_zone_card_in_place(s, s.gone_card)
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
    s.gold = next_number(s)
    s.here = next_number(s)
    s.scrapped = next_number(s) != 0
    s.turn = next_number(s)
    s.energy = next_number(s)
    s.playedThisTurn = next_number(s)
    s.banked = next_number(s)
    s.paid = next_number(s)
    s.target = next_piece_fighter(s, s.every_fighter)
    s.asking = next_piece_card(s, s.every_card)
    s.frustration = next_number(s)
    s.heavyBlows = next_number(s)
    s.deadHands = next_number(s)
    s.poorRewards = next_number(s)
    s.misclicks = next_number(s)
    s.relief = next_number(s)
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
    for piece_5 in s.shelf:
        piece_5.charge = next_number(s)
    for piece_6 in s.draw:
        piece_6.up = next_number(s)
        piece_6.stored = next_number(s)
        piece_6.note_0 = next_number(s)
    for piece_7 in s.hand:
        piece_7.up = next_number(s)
        piece_7.stored = next_number(s)
        piece_7.note_0 = next_number(s)
    for piece_8 in s.discard:
        piece_8.up = next_number(s)
        piece_8.stored = next_number(s)
        piece_8.note_0 = next_number(s)
    for piece_9 in s.spent:
        piece_9.up = next_number(s)
        piece_9.stored = next_number(s)
        piece_9.note_0 = next_number(s)
    for piece_10 in s.inPlay:
        piece_10.up = next_number(s)
        piece_10.stored = next_number(s)
        piece_10.note_0 = next_number(s)
    for piece_11 in s.powers:
        piece_11.up = next_number(s)
        piece_11.stored = next_number(s)
        piece_11.note_0 = next_number(s)
    for piece_12 in s.enemies:
        piece_12.hp = next_number(s)
        piece_12.maxHp = next_number(s)
        piece_12.block = next_number(s)
        piece_12.strength = next_number(s)
        piece_12.vulnerable = next_number(s)
        piece_12.weak = next_number(s)
        piece_12.poison = next_number(s)
        piece_12.intent = next_number(s)
        piece_12.intentHits = next_number(s)
    for piece_13 in s.slain:
        piece_13.hp = next_number(s)
        piece_13.maxHp = next_number(s)
        piece_13.block = next_number(s)
        piece_13.strength = next_number(s)
        piece_13.vulnerable = next_number(s)
        piece_13.weak = next_number(s)
        piece_13.poison = next_number(s)
        piece_13.intent = next_number(s)
        piece_13.intentHits = next_number(s)
    for piece_14 in s.gone_card:
        piece_14.up = next_number(s)
        piece_14.stored = next_number(s)
        piece_14.note_0 = next_number(s)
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
    s.before_rejects = next_number(s)
    s.before_heavyBlows = next_number(s)
    s.before_deadHands = next_number(s)
    s.before_poorRewards = next_number(s)
    s.before_misclicks = next_number(s)
    s.before_relief = next_number(s)
    for at_4 in range(len(s.tally_card_pickedEarly)):
        s.tally_card_pickedEarly[at_4] = next_number(s)
    s.start_frustration = next_number(s)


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


def clear_tree(s, playouts, seats):
    s.tree.clear()
    s.trail.clear()
    s.buckets.clear()
    for _ in range(min(2 * max(1, playouts) + 1, MOST_BUCKETS)):
        s.buckets.append(0)
    s.worths.clear()
    s.origins.clear()
    s.worst.clear()
    s.finest.clear()
    for u__2 in range(seats):
        s.worths.append(0)
        s.origins.append(0)
        s.worst.append(0)
        s.finest.append(0)


def new_node(s, key, count):
    s.tree.append(key)
    s.tree.append(count)
    s.tree.append(0)
    s.tree.append(-1)
    for _ in range(count * EDGE):
        s.tree.append(0)


def plan_rounds(s):
    halvings = 1
    left = len(s.contenders)
    while left > 2:
        left = divide(left + 1, 2)
        halvings += 1
    s.rounds_left = max(1, divide(s.playouts_left, halvings * len(s.contenders)))


def keep_frame(s):
    s.packed.append(len(s.card_kept))
    s.packed.append(len(s.fighter_kept))
    s.packed.append(len(s.relic_kept))
    pack_state(s)
    s.packed.append(s.steps)
    s.packed.append(s.stream)
    s.packed.append(s.run)
    s.packed.append(s.opcode)
    s.packed.append(s.word)
    s.packed.append(s.index0)
    s.packed.append(s.index1)
    s.packed.append(len(s.options))
    for at in range(len(s.options)):
        s.packed.append(s.options[at])
    s.packed.append(s.query_steps)
    s.packed.append(len(s.passed))
    for at_2 in range(len(s.passed)):
        s.packed.append(s.passed[at_2])
    s.packed.append(1 if s.imagining else 0)
    for at_3 in range(len(s.taken)):
        s.packed.append(s.taken[at_3])
    s.packed.append(1 if s.in_playout else 0)
    s.packed.append(len(s.omitted))
    for at_4 in range(len(s.omitted)):
        s.packed.append(s.omitted[at_4])
    s.packed.append(s.watcher)
    s.packed.append(1 if s.scoring else 0)
    s.packed.append(1 if s.peeked else 0)
    s.packed.append(1 if s.is_watched else 0)
    s.packed.append(s.deriving)
    s.packed.append(len(s.to_observe_health))
    for at_5 in range(len(s.to_observe_health)):
        s.packed.append(s.to_observe_health[at_5])
    s.packed.append(len(s.to_tabulate_health))
    for at_6 in range(len(s.to_tabulate_health)):
        s.packed.append(s.to_tabulate_health[at_6])
    s.packed.append(len(s.to_observe_cardPower))
    for at_7 in range(len(s.to_observe_cardPower)):
        s.packed.append(s.to_observe_cardPower[at_7])
    s.packed.append(len(s.to_tabulate_cardPower))
    for at_8 in range(len(s.to_tabulate_cardPower)):
        s.packed.append(s.to_tabulate_cardPower[at_8])


def begin_forgetting_card(s, like, site):
    require_notes(s, site)
    s.ranked = 0
    for number in range(1):
        for piece in hiding_card(s, like, number):
            piece.rank = 0


def forget_place_card(s, piece, seat):
    is_unseen = (
        piece is not None
        and piece.zone is not None
        and not sees_card(s, piece.zone, seat)
    )
    if is_unseen and is_loose_card(s, piece, seat) and piece.rank == 0:
        mingle_card(s, piece.zone, seat, SEEN)
        s.ranked += 1
        piece.rank = s.ranked


def forget_faces_card(s, like, seat):
    s.card_is_jumbled = False
    for number in range(1):
        sort_loose_card(s, hiding_card(s, like, number), seat)
    s.card_places.clear()
    for number_2 in range(1):
        for piece in hiding_card(s, like, number_2):
            if lot_of_card(s, piece, seat) >= SHARED:
                gather_lot_card(s, like, seat, lot_of_card(s, piece, seat))
    for number_3 in range(1):
        for each in hiding_card(s, like, number_3):
            for other in range(1):
                set_note_card(
                    s,
                    each,
                    other,
                    2 * ALONE
                    + (1 if other == seat and is_loose_card(s, each, seat) else 0),
                )


def is_in_rounds(s):
    return s.has_met_luck or s.played < len(s.candidates)


def best_edge(s, node, mover):
    if s.tree[node + SOLUTION] >= 0:
        return s.tree[node + SOLUTION]
    count = s.tree[node + COUNT]
    daring = DARING if node == 0 else DEEP_DARING
    reach = divide(
        (s.finest[mover] - s.worst[mover] + 1)
        * daring
        * root_of_log(s, s.tree[node + PASSES]),
        100,
    )
    best = -1
    record = 0
    index = remainder(s.deal, count)
    for _ in range(count):
        edge = edge_of(s, node, index)
        if s.tree[edge + VISITS] == 0:
            return index
        bound = s.tree[edge + MEAN]
        if s.tree[edge + PROVEN] == 0:
            bound += divide(reach, s.tree[edge + WEIGHT])
        if best < 0 or bound > record:
            best = index
            record = bound
        index = index + 1 if index + 1 < count else 0
    return best


def end_round(s):
    s.turn_ = 0
    s.deal += 1
    s.usual_margin = divide(s.margins, s.played)
    s.rounds_left -= 1
    if s.rounds_left == 0 and len(s.contenders) > 2:
        rank_contenders(s)
        del s.contenders[divide(len(s.contenders) + 1, 2) :]
        plan_rounds(s)


def take_edge(s, index):
    s.trail.append(s.node)
    s.trail.append(index)
    s.trail.append(s.mover)


def has_rolled(s, fight_seed):
    return is_used_xoshiro(s, s.fight_dice, fight_seed) or s.world_dice.is_seeded


def note_outcome(s, seat, reached, margin):
    if s.aim == AIM_NUMBER:
        if s.played == 0:
            s.origins[seat] = reached
        while (
            divide(
                max(reached - s.origins[seat], s.origins[seat] - reached) * FINEST,
                s.goal_unit,
            )
            > LARGEST
        ):
            coarsen(s)
        s.worths[seat] = divide((reached - s.origins[seat]) * FINEST, s.goal_unit)
    elif s.aim == AIM_TEST:
        s.worths[seat] = reached * FULL
    else:
        size = min(max(margin, -margin), 1000000000)
        if s.played == 0 and seat == 0:
            s.usual_margin = size
        if seat == s.thinker:
            s.margins += size
        squashed = divide(MARGIN_WEIGHT * size, size + max(1, s.usual_margin))
        s.worths[seat] = divide(reached * FULL, WHOLE_SHARE) + (
            squashed if margin > 0 else -squashed
        )


def back_up(s, is_exact, had_no_luck):
    if not had_no_luck and s.played < len(s.candidates):
        s.has_met_luck = True
    if s.trial == 0:
        s.favourite_worth = s.worths[s.thinker]
    lead = s.worths[s.thinker] - s.favourite_worth
    s.leads[s.trial] += lead
    s.squared_leads[s.trial] += lead * lead
    s.played += 1
    learn(s, is_exact)


def restore_frame_stays(s):
    card_base = next_number(s)
    s.card_cursor = card_base + 0
    fighter_base = next_number(s)
    s.fighter_cursor = fighter_base + 0
    relic_base = next_number(s)
    s.relic_cursor = relic_base + 0
    unpack_state_in_place(s)
    s.steps = next_number(s)
    s.stream = next_number(s)
    s.run = next_number(s)
    s.opcode = next_number(s)
    s.word = next_number(s)
    s.index0 = next_number(s)
    s.index1 = next_number(s)
    s.options.clear()
    for at in range(next_number(s)):
        s.options.append(0)
        s.options[at] = next_number(s)
    s.query_steps = next_number(s)
    s.passed.clear()
    for at_2 in range(next_number(s)):
        s.passed.append(0)
        s.passed[at_2] = next_number(s)
    s.imagining = next_number(s) != 0
    for at_3 in range(len(s.taken)):
        s.taken[at_3] = next_number(s)
    s.in_playout = next_number(s) != 0
    s.omitted.clear()
    for at_4 in range(next_number(s)):
        s.omitted.append(0)
        s.omitted[at_4] = next_number(s)
    s.watcher = next_number(s)
    s.scoring = next_number(s) != 0
    s.peeked = next_number(s) != 0
    s.is_watched = next_number(s) != 0
    s.deriving = next_number(s)
    s.to_observe_health.clear()
    for at_5 in range(next_number(s)):
        s.to_observe_health.append(0)
        s.to_observe_health[at_5] = next_number(s)
    s.to_tabulate_health.clear()
    for at_6 in range(next_number(s)):
        s.to_tabulate_health.append(0)
        s.to_tabulate_health[at_6] = next_number(s)
    s.to_observe_cardPower.clear()
    for at_7 in range(next_number(s)):
        s.to_observe_cardPower.append(0)
        s.to_observe_cardPower[at_7] = next_number(s)
    s.to_tabulate_cardPower.clear()
    for at_8 in range(next_number(s)):
        s.to_tabulate_cardPower.append(0)
        s.to_tabulate_cardPower[at_8] = next_number(s)


def mean_of(s, candidate):
    return s.tree[edge_of(s, 0, candidate) + MEAN]


def hardest_to_answer(s, worth):
    best = s.tree[SOLUTION]
    for index in range(len(s.candidates)):
        if mean_of(s, index) >= worth and visits_of(s, index) > visits_of(s, best):
            best = index
    return best


def rank_contenders(s):
    start_ = 1 if s.has_favourite else 0
    for index in range(start_ + 1, len(s.contenders)):
        moved = s.contenders[index]
        at = index
        while at > start_ and mean_of(s, s.contenders[at - 1]) < mean_of(s, moved):
            s.contenders[at] = s.contenders[at - 1]
            at -= 1
        s.contenders[at] = moved


def leads_clearly(s, candidate):
    rounds = visits_of(s, candidate)
    lead = s.leads[candidate]
    scatter = max(0, s.squared_leads[candidate] - divide(lead, max(1, rounds)) * lead)
    return lead > root_of(s, scatter + divide(scatter, max(1, rounds - 1)))


def most_trusted(s):
    best = -1
    for index in range(len(s.candidates)):
        is_open = s.tree[edge_of(s, 0, index) + PROVEN] == 0
        if is_open and (best < 0 or is_better_tried(s, index, best)):
            best = index
    for index_2 in range(len(s.candidates)):
        if (
            best < 0
            or s.tree[edge_of(s, 0, index_2) + PROVEN] > 0
            and mean_of(s, index_2) > mean_of(s, best)
        ):
            best = index_2
    return best


def piece_id_card(s, piece):
    if piece.zone is s.every_card:
        return None
    return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)))


def piece_id_relic(s, piece):
    if piece.zone is s.every_relic:
        return None
    return id_or_null(s, good_id_relic(s, piece, viewer_of(s, s.viewer)))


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
        piece.number = len(s.relic_kept)
        s.relic_kept.append(piece)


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
        s.relic_kept.append(piece)
        zone.append(piece)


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


def id_or_null(s, number):
    return None if number == 0 else number


def seer_of_card(s, zone):
    if zone is s.draw:
        return SEER_NOBODY
    if zone is s.gone_card:
        return SEER_NOBODY
    return SEER_ALL


def unpack_zone_fighter_in_place(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_fighter[next_number(s)]
        design_ = piece.design
        piece = s.fighter_kept[s.fighter_cursor]
        s.fighter_cursor += 1
        piece.zone = zone
        zone.append(piece)


def unpack_zone_card_in_place(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_card[next_number(s)]
        design_ = piece.design
        piece = s.card_kept[s.card_cursor]
        piece.design = design_
        s.card_cursor += 1
        piece.zone = zone
        zone.append(piece)


def unpack_zone_relic_in_place(s, zone):
    zone.clear()
    for _ in range(next_number(s)):
        piece = s.every_relic[next_number(s)]
        design_ = piece.design
        piece = s.relic_kept[s.relic_cursor]
        s.relic_cursor += 1
        piece.zone = zone
        zone.append(piece)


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


def doubt(s):
    if s.previewing == PREVIEWING_RULES:
        raise Fault("unsure", "rule_blk")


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


def remove_piece_card(s, piece, site):
    index = movable_index_card(s, piece, site)
    source = piece.zone
    if s.is_live:
        before_change_card(s, piece)
    note_removal_card(s, piece)
    source.pop(index)
    discard_card(s, piece)
    s.pieces -= 1
    if s.is_live:
        after_move_card(s, piece, source, index, 0)


def tell_acceptance(s):
    if s.previewing == PREVIEWING_TESTS:
        s.previewing = PREVIEWING_RULES
        s.is_telling = True
        glance(s)
        if s.sights.get("is_blind"):
            doubt(s)


def move_piece_card(s, piece, zone, site):
    index = movable_index_card(s, piece, site)
    carry_card(s, piece.zone, index, zone)


def move_piece_relic(s, piece, zone, site):
    index = movable_index_relic(s, piece, site)
    carry_relic(s, piece.zone, index, zone)


def changeable_card(s, piece, site):
    if piece is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece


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


def is_design_card(s, piece, index):
    return piece is not None and piece.design.index == index


def told_roll_xoshiro(s, dice, low, high, site):
    value = roll_xoshiro(s, dice, low, high, site)
    if s.is_telling:
        tell(s, {"type": "rolled", "low": low, "high": high, "value": value})
    return value


def require_notes(s, site):
    if s.is_forgetful:
        raise Fault("forgetful", site)


def is_loose_card(s, piece, seat):
    return remainder(note_of_card(s, piece, seat), 2) == 1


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


def sort_loose_card(s, zone, seat):
    loose = lift_loose_card(s, zone, seat)
    for index in range(len(loose)):
        piece = loose[index]
        if piece.rank > 0 or lot_of_card(s, piece, seat) < SHARED:
            s.card_is_jumbled = True
        at = index
        while at > 0 and lies_before_card(s, piece, loose[at - 1], seat):
            loose[at] = loose[at - 1]
            at -= 1
        loose[at] = piece
    lay_loose_card(s, zone, seat)


def gather_lot_card(s, like, seat, lot):
    places = s.card_places
    start_ = len(places)
    for number in range(1 + 1):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == lot:
                set_lot_card(s, piece, seat, ALONE)
                places.append(piece)
    gap = len(places) - start_
    while gap > 1:
        gap = divide(gap, 3) + 1 if gap > 2 else 1
        for index in range(start_ + gap, len(places)):
            at = index
            while at - gap >= start_ and sorts_before_card(
                s, places[at], places[at - gap]
            ):
                swap_faces_card(s, places[at], places[at - gap])
                at -= gap
    places.append(None)


def root_of_log(s, passes):
    result = ONE
    left = passes
    while left > 1:
        left = divide(left, 2)
        result += divide(ONE, 6)
    return result


def edge_of(s, node, index):
    return node + NODE + index * EDGE


def is_used_xoshiro(s, dice, seed):
    return dice.is_seeded


def enter_node(s, key, count, mover, is_sure):
    if s.has_grown:
        return DESCENT_LEAVE
    bucket = remainder(max(key, -key), len(s.buckets))
    while s.buckets[bucket] > 0 and s.tree[s.buckets[bucket] + KEY] != key:
        bucket = remainder(bucket + 1, len(s.buckets))
    s.node = s.buckets[bucket]
    s.mover = mover
    if s.node == 0:
        if len(s.tree) + NODE + count * EDGE > TREE_ROOM:
            return DESCENT_LEAVE
        s.node = len(s.tree)
        s.buckets[bucket] = s.node
        s.has_grown = True
        new_node(s, key, count)
        return DESCENT_FOLLOW
    if s.tree[s.node + COUNT] != count:
        return DESCENT_LEAVE
    if s.has_favourite and not is_sure and s.tree[s.node + PASSES] < PATIENCE * count:
        return DESCENT_FOLLOW
    return best_edge(s, s.node, mover)


def coarsen(s):
    s.goal_unit = s.goal_unit * COARSER
    s.favourite_worth = divide(s.favourite_worth, COARSER)
    for index in range(len(s.candidates)):
        s.leads[index] = divide(s.leads[index], COARSER)
        s.squared_leads[index] = divide(s.squared_leads[index], COARSER * COARSER)
    scale_tree(s, COARSER)


def learn(s, is_exact):
    for seat in range(len(s.worths)):
        is_first = s.tree[PASSES] == 0
        s.worst[seat] = (
            s.worths[seat] if is_first else min(s.worst[seat], s.worths[seat])
        )
        s.finest[seat] = (
            s.worths[seat] if is_first else max(s.finest[seat], s.worths[seat])
        )
    is_proof = is_exact
    at = len(s.trail) - 3
    while at >= 0:
        node = s.trail[at]
        edge = edge_of(s, node, s.trail[at + 1])
        worth = s.worths[s.trail[at + 2]]
        visits = s.tree[edge + VISITS] + 1
        s.tree[node + PASSES] += 1
        s.tree[edge + VISITS] = visits
        s.tree[edge + TOTAL] += worth
        s.tree[edge + WEIGHT] = refined_root(
            s, visits * ONE * ONE, s.tree[edge + WEIGHT] + ONE
        )
        if is_proof:
            s.tree[edge + PROVEN] = 1
            s.tree[edge + MEAN] = worth
            settle_node(s, node)
            is_proof = s.tree[node + SOLUTION] == s.trail[at + 1]
        elif s.tree[edge + PROVEN] == 0:
            s.tree[edge + MEAN] = divide(s.tree[edge + TOTAL], visits)
        at -= 3
    s.trail.clear()


def visits_of(s, candidate):
    return s.tree[edge_of(s, 0, candidate) + VISITS]


def root_of(s, value):
    guess = 1
    while guess * guess < divide(value, 4):
        guess = guess * 2
    return refined_root(s, value, guess * 2 + 1)


def is_better_tried(s, first, second):
    if visits_of(s, first) == visits_of(s, second):
        return mean_of(s, first) > mean_of(s, second)
    return visits_of(s, first) > visits_of(s, second)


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


def same_design_relic(s, first, second):
    return first is not None and second is not None and first.design is second.design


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


def roll_by_stream(s, dice, low, high, site):
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw_by_stream(s, dice, high - low + 1)


def before_draw(s, bound):
    doubt(s)
    return bound


def movable_index_card(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_card:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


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


def tell_line(s):
    if s.is_telling:
        tell(s, {"type": "said", "line": len(s.lines) - 1})


def copy_piece_relic(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_relic(s, piece)
    return add_copy_relic(s, piece, zone)


def lies_in_relic(s, piece, zone):
    return piece is not None and piece.zone is zone


def remove_piece_relic(s, piece, site):
    index = movable_index_relic(s, piece, site)
    source = piece.zone
    if s.is_live:
        before_change_relic(s, piece)
    source.pop(index)
    discard_relic(s, piece)
    s.pieces -= 1
    if s.is_live:
        after_move_relic(s, piece, source, index, 0)


def carry_card(s, source, index, zone):
    if s.is_live:
        before_change_card(s, source[index])
    note_move_card(s, source[index], zone)
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone
    if s.is_live:
        after_move_card(s, piece, source, index, len(zone) - 1)


def movable_index_relic(s, piece, site):
    if piece is None or piece.zone is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_relic:
        raise Fault("fixedPiece", site)
    return piece.zone.index(piece)


def carry_relic(s, source, index, zone):
    if s.is_live:
        before_change_relic(s, source[index])
    piece = source.pop(index)
    zone.append(piece)
    piece.zone = zone
    if s.is_live:
        after_move_relic(s, piece, source, index, len(zone) - 1)


def told_roll_by_stream(s, dice, low, high, site):
    value = roll_by_stream(s, dice, low, high, site)
    if s.is_telling:
        tell(s, {"type": "rolled", "low": low, "high": high, "value": value})
    return value


def roll_xoshiro(s, dice, low, high, site):
    if high < low or high - low >= MAX_OUTCOMES:
        raise Fault("badDice", site)
    return low + draw_xoshiro(s, dice, high - low + 1)


def free_lot_card(s, like, seat):
    lot = SHARED
    while has_lot_card(s, like, seat, lot, 1 + 1):
        lot += 1
    return lot


def set_lot_card(s, piece, seat, lot):
    set_note_card(s, piece, seat, 2 * lot + remainder(note_of_card(s, piece, seat), 2))


def rename_lot_card(s, like, seat, old, new):
    for number in range(1 + 1):
        for piece in hiding_card(s, like, number):
            if lot_of_card(s, piece, seat) == old:
                set_lot_card(s, piece, seat, new)


def lift_loose_card(s, zone, seat):
    spare = s.card_spare
    spare.clear()
    for piece in zone:
        if is_loose_card(s, piece, seat):
            spare.append(piece)
    return spare


def lies_before_card(s, first, second, seat):
    if first.rank != second.rank:
        return first.rank > second.rank
    if lot_of_card(s, first, seat) != lot_of_card(s, second, seat):
        return lot_of_card(s, first, seat) < lot_of_card(s, second, seat)
    return lot_of_card(s, first, seat) < SHARED and sorts_before_card(s, first, second)


def lay_loose_card(s, zone, seat):
    laid = 0
    for index in range(len(zone)):
        if is_loose_card(s, zone[index], seat):
            zone[index] = s.card_spare[laid]
            laid += 1


def sorts_before_card(s, first, second):
    if first.design.index != second.design.index:
        return first.design.index < second.design.index
    if first.up != second.up:
        return first.up < second.up
    if first.stored != second.stored:
        return first.stored < second.stored
    return False


def swap_faces_card(s, first, second):
    held_0 = first.design
    first.design = second.design
    second.design = held_0
    held_1 = first.up
    first.up = second.up
    second.up = held_1
    held_2 = first.stored
    first.stored = second.stored
    second.stored = held_2


def deal_faces_card(s, like, seat, site):
    places = s.card_places
    start_ = 0
    for end in range(len(places)):
        if places[end] is None:
            count = end - start_
            while count > 1:
                other = draw_xoshiro(s, s.world_dice, count)
                count -= 1
                swap_faces_card(s, places[start_ + count], places[start_ + other])
            start_ = end + 1
    for number in range(1 if s.card_is_jumbled else 0):
        shuffle_card_xoshiro(
            s, s.world_dice, lift_loose_card(s, hiding_card(s, like, number), seat)
        )
        lay_loose_card(s, hiding_card(s, like, number), seat)


def scale_tree(s, divisor):
    for seat in range(len(s.worths)):
        s.worths[seat] = divide(s.worths[seat], divisor)
        s.worst[seat] = divide(s.worst[seat], divisor)
        s.finest[seat] = divide(s.finest[seat], divisor)
    node = 0
    while node < len(s.tree):
        for index in range(s.tree[node + COUNT]):
            s.tree[edge_of(s, node, index) + TOTAL] = divide(
                s.tree[edge_of(s, node, index) + TOTAL], divisor
            )
            s.tree[edge_of(s, node, index) + MEAN] = divide(
                s.tree[edge_of(s, node, index) + MEAN], divisor
            )
        node = edge_of(s, node, s.tree[node + COUNT])


def refined_root(s, value, above):
    guess = above
    while guess > 0 and divide(value, guess) < guess:
        guess = divide(guess + divide(value, guess), 2)
    return guess


def settle_node(s, node):
    best = -1
    is_whole = True
    for index in range(s.tree[node + COUNT]):
        edge = edge_of(s, node, index)
        if s.tree[edge + PROVEN] == 0:
            is_whole = False
        elif best < 0 or s.tree[edge + MEAN] > s.tree[edge_of(s, node, best) + MEAN]:
            best = index
    if is_whole or s.tree[edge_of(s, node, best) + MEAN] >= s.enough:
        s.tree[node + SOLUTION] = best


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
    if zone is s.shelf:
        return "shelf"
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


def give_ids_card(s, piece):
    for viewer in range(1):
        give_id_card(s, piece, viewer)


def before_change_relic(s, piece):
    glance(s)
    drop_stale_ids_relic(s, piece)
    s.arrivals = 0


def add_copy_relic(s, piece, zone):
    made = clone_relic(s, piece, zone)
    zone.append(made)
    if s.is_live:
        after_copy_relic(s, made, piece, len(zone) - 1)
    return made


def discard_relic(s, piece):
    piece.zone = None


def after_move_relic(s, piece, source, left, index):
    if not s.is_live:
        return
    was_known = id_of_relic(s, piece, viewer_of(s, s.viewer)) > 0
    if piece.zone is not None:
        give_ids_relic(s, piece)
    if s.is_telling:
        what = (
            "made" if source is None else "removed" if piece.zone is None else "moved"
        )
        happening = about_relic(
            s, piece, what, id_of_relic(s, piece, viewer_of(s, s.viewer))
        )
        happening["index"] = index if is_known_relic(s, piece, s.viewer) else None
        happening["from"] = place_of_relic(s, source)
        happening["fromIndex"] = left if was_known else None
        s.happenings.append(happening)
        s.arrivals += 1


def is_design_fighter(s, piece, index):
    return piece is not None and piece.design.index == index


def same_design_card(s, first, second):
    return first is not None and second is not None and first.design is second.design


def give_ids_fighter(s, piece):
    for viewer in range(1):
        give_id_fighter(s, piece, viewer)


def same_fields_card(s, first, second):
    return first.up == second.up and first.stored == second.stored


def keep_in_mind_card(s, piece):
    gone = s.gone_card
    made = None if len(gone) >= MAX_PIECES else clone_card(s, piece, gone)
    if made is not None:
        drop_references_card(s, made)
        gone.append(made)
    return made


def other_dice(s, stream):
    if stream == STREAM_WORLD:
        return s.world_dice
    return s.policy_dice if stream == STREAM_POLICY else s.flavour_dice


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


def chance_by_stream(s, dice, permille):
    return draw_by_stream(s, dice, 1000) < permille


def drop_stale_ids_relic(s, piece):
    if 0 > 0 and s.is_live and piece is not None:
        for viewer in range(1):
            set_id_relic(s, piece, viewer, good_id_relic(s, piece, viewer))


def after_copy_relic(s, made, original, index):
    after_move_relic(s, made, None, 0, index)


def is_noting(s):
    return s.is_noting


def note_candidate_card(s, piece, number, is_picked):
    if number == 0:
        s.card_passed_over.clear()
    if is_picked:
        s.card_picked = piece
    elif len(s.card_passed_over) < MAX_PIECES:
        s.card_passed_over.append(piece)


def give_ids_relic(s, piece):
    for viewer in range(1):
        give_id_relic(s, piece, viewer)


def copy_piece_card_top(s, piece, zone, site):
    if piece is None:
        raise Fault("nonePiece", site)
    count_pieces(s, 1, site)
    if s.is_live:
        before_change_card(s, piece)
    return add_copy_card_top(s, piece, zone)


def changeable_relic(s, piece, site):
    if piece is None:
        raise Fault("nonePiece", site)
    if piece.zone is s.every_relic:
        raise Fault("fixedPiece", site)
    return piece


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


def add_copy_card_top(s, piece, zone):
    made = clone_card(s, piece, zone)
    zone.insert(0, made)
    note_copy_card(s, made, piece)
    if s.is_live:
        after_copy_card(s, made, piece, 0)
    return made


# fmt: off
TABLE_branch = [
    "stairs.toBell",
    "stairs.delve",
    "stairs.hunt",
    "stairs.trade",
    "stairs.camp",
    "brawl.won",
    "brawl.lost",
    "belfry.won",
    "belfry.lost",
    "spoils.take",
    "spoils.skip",
    "shop.buy",
    "shop.buyRelic",
    "shop.scrap",
    "shop.leave",
    "embers.sleep",
    "embers.temper",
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
    ["delve", 0],
    ["hunt", 0],
    ["trade", 0],
    ["camp", 0],
    ["take", 1],
    ["skip", 0],
    ["buy", 1],
    ["buyRelic", 1],
    ["scrap", 1],
    ["leave", 0],
    ["sleep", 0],
    ["temper", 1],
]
TABLE_derived_design = [
    0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 13, 14, 15, 16, 17, 18,
    0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7,
    8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14,
    15, 15, 16, 16, 17, 17, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23,
    23, 24, 24, 25, 26, 26, 27, 28, 29, 30, 31,
]
TABLE_derived_formula = [
    0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    3, 0, 1, 3, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
    0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 3, 0, 1, 3, 0, 1,
    0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
    1, 0, 1, 1, 0, 3, 0, 0, 0, 0, 0,
]
TABLE_ending = [None, "rung", "drowned", "frustration"]
TABLE_entry = ["combat", "descent"]
TABLE_enum_cardType = ["attack", "skill", "power", "junk"]
TABLE_enum_plan = ["hitting", "bracing", "hexing", "calling"]
TABLE_enum_rarity = ["starter", "common", "uncommon", "rare", "token"]
TABLE_enum_room = ["plain", "elite", "boss"]
TABLE_enum_wording = ["english", "chinese"]
TABLE_kind_card = [
    "mallet",
    "hairline",
    "planish",
    "slagSpray",
    "dropForge",
    "brineQuench",
    "knuckleRap",
    "hastyCast",
    "flywheel",
    "slowChisel",
    "clapper",
    "lastPour",
    "rivet",
    "apron",
    "sandMould",
    "spareTongs",
    "sortScrap",
    "rivetBox",
    "verdigris",
    "leadFumes",
    "bellows",
    "meltDown",
    "anneal",
    "rummage",
    "nightShift",
    "bloom",
    "dross",
    "callus",
    "ashGlaze",
    "taintedOil",
    "risingHeat",
    "carillon",
]
TABLE_kind_fighter = [
    "player",
    "dummy",
    "founder",
    "slagling",
    "rustHound",
    "kilnWidow",
    "sunkenBell",
]
TABLE_kind_relic = ["tuningFork", "punchClock", "riddle", "ladle"]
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
    {"delve": 8, "hunt": 9, "trade": 10, "camp": 11},
    {},
    {},
    {"take": 12, "skip": 13},
    {"buy": 14, "buyRelic": 15, "scrap": 16, "leave": 17},
    {"sleep": 18, "temper": 19},
    {},
    {},
]
TABLE_names_in = {
    "en": {
        "discard": "Discard pile",
        "draw": "Draw pile",
        "hp": "Health",
        "rung": "The bell is silent",
        "spent": "Exhausted",
        "temper": "Upgrade",
        "up": "Upgraded",
    },
    "zh": {
        "Dross": "炉渣",
        "Exhaust": "消耗",
        "Retain": "保留",
        "Rivets": "铆钉",
        "aim": "打出",
        "aimed": "指定目标",
        "amount": "数值",
        "amountUp": "升级数值",
        "answer": "选择",
        "appeal": "吸引力",
        "area": "群体",
        "attack": "攻击",
        "baseHp": "基础生命",
        "belfry": "钟楼",
        "block": "格挡",
        "blockUp": "升级格挡",
        "blow": "攻击力",
        "boss": "首领",
        "bracing": "防御",
        "brawl": "混战",
        "buy": "购买",
        "buyRelic": "购买遗物",
        "calling": "呼叫援军",
        "card": "卡牌",
        "charge": "计数",
        "chinese": "中文",
        "combat": "战斗",
        "common": "普通",
        "copies": "份数",
        "cost": "费用",
        "costX": "X费",
        "count": "数量",
        "damage": "伤害",
        "damageUp": "升级伤害",
        "deadHands": "浪费的回合",
        "deck": "牌组",
        "deckbuilder": "牌组构筑",
        "descent": "下行",
        "discard": "弃牌堆",
        "draw": "抽牌堆",
        "draws": "抽牌",
        "drowned": "溺亡",
        "elite": "精英",
        "embers": "余烬旁",
        "enemies": "敌人",
        "energy": "能量",
        "english": "英文",
        "exhausts": "消耗",
        "firstFloor": "起始层",
        "floor": "层数",
        "frustration": "挫败感",
        "gold": "金币",
        "hand": "手牌",
        "heavyBlows": "重击",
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
        "misclicks": "误操作",
        "offer": "待选",
        "pack": "数量",
        "party": "队伍",
        "plain": "普通敌人",
        "play": "打出",
        "playable": "可打出",
        "poison": "中毒",
        "poorRewards": "放弃的奖励",
        "power": "能力",
        "powers": "能力",
        "rare": "稀有",
        "rating": "评分",
        "relic": "遗物",
        "relics": "遗物",
        "relief": "宽慰",
        "retains": "保留",
        "rung": "钟声止息",
        "scrap": "销毁",
        "shelf": "货架",
        "shop": "修补匠",
        "skill": "技能",
        "slain": "阵亡区",
        "spent": "消耗堆",
        "spoils": "战利品",
        "stairs": "楼梯",
        "starter": "初始",
        "stored": "蓄积",
        "strength": "力量",
        "take": "拿走",
        "temper": "升级",
        "tier": "稀有度",
        "token": "衍生",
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
    "params.floors",
    "params.startGold",
    "params.restPercent",
    "params.scrapPrice",
    "params.relicPrice",
    "params.patience",
    "params.heavyBlow",
    "the lineup.first",
]
TABLE_phase = ["fight", "scene", "over", "blocked", "fault"]
TABLE_plural_rule = []
TABLE_policy = [
    "greedy",
    "blindDraft",
    "thoughtful",
    "random",
    "greedy without take(mallet)",
    "greedy without take(hairline)",
    "greedy without take(planish)",
    "greedy without take(slagSpray)",
    "greedy without take(dropForge)",
    "greedy without take(brineQuench)",
    "greedy without take(knuckleRap)",
    "greedy without take(hastyCast)",
    "greedy without take(flywheel)",
    "greedy without take(slowChisel)",
    "greedy without take(clapper)",
    "greedy without take(lastPour)",
    "greedy without take(rivet)",
    "greedy without take(apron)",
    "greedy without take(sandMould)",
    "greedy without take(spareTongs)",
    "greedy without take(sortScrap)",
    "greedy without take(rivetBox)",
    "greedy without take(verdigris)",
    "greedy without take(leadFumes)",
    "greedy without take(bellows)",
    "greedy without take(meltDown)",
    "greedy without take(anneal)",
    "greedy without take(rummage)",
    "greedy without take(nightShift)",
    "greedy without take(bloom)",
    "greedy without take(dross)",
    "greedy without take(callus)",
    "greedy without take(ashGlaze)",
    "greedy without take(taintedOil)",
    "greedy without take(risingHeat)",
    "greedy without take(carillon)",
]
TABLE_reason = [
    None,
    "unknownCommand",
    "badIndex",
    "notOffered",
    "unplayable",
    "noEnergy",
    "tooPoor",
]
TABLE_scene = [
    None,
    "stairs",
    "brawl",
    "belfry",
    "spoils",
    "shop",
    "embers",
    "rung",
    "drowned",
]
TABLE_scene_offers = [
    [],
    ["choices"],
    ["fight"],
    ["fight"],
    ["choices"],
    ["choices"],
    ["choices"],
    [],
    [],
]
TABLE_seat = []
TABLE_stand_in = [
    None,
    "random",
    "greedy",
    "thoughtful",
    "greedy without take(mallet)",
    "greedy without take(hairline)",
    "greedy without take(planish)",
    "greedy without take(slagSpray)",
    "greedy without take(dropForge)",
    "greedy without take(brineQuench)",
    "greedy without take(knuckleRap)",
    "greedy without take(hastyCast)",
    "greedy without take(flywheel)",
    "greedy without take(slowChisel)",
    "greedy without take(clapper)",
    "greedy without take(lastPour)",
    "greedy without take(rivet)",
    "greedy without take(apron)",
    "greedy without take(sandMould)",
    "greedy without take(spareTongs)",
    "greedy without take(sortScrap)",
    "greedy without take(rivetBox)",
    "greedy without take(verdigris)",
    "greedy without take(leadFumes)",
    "greedy without take(bellows)",
    "greedy without take(meltDown)",
    "greedy without take(anneal)",
    "greedy without take(rummage)",
    "greedy without take(nightShift)",
    "greedy without take(bloom)",
    "greedy without take(dross)",
    "greedy without take(callus)",
    "greedy without take(ashGlaze)",
    "greedy without take(taintedOil)",
    "greedy without take(risingHeat)",
    "greedy without take(carillon)",
]
TABLE_study = ["health", "cardPower", "oneCard", "ladder", "skill", "rewards"]
TABLE_test = [None, "discardMidEffect"]
TABLE_texts_in = {
    "en": {},
    "zh": {
        "01a42fa1f5": ["消耗。"],
        "05680ae90a#85e4": ["第", 0, "层。生命", 1, "，金币", 2, "。"],
        "075460eb0e": ["循着刮擦声走"],
        "0d8b84fca0#ec57": [0, "：", 1, "金币"],
        "10eed6cd6d#95b4": [1, "施加", 0, "层易伤。"],
        "15d3cc555d#ed96": [0, "：", 1, "金币"],
        "243a4f5a75#a3e1": ["铸钟厂把你留在了第", 0, "层。"],
        "2495a6354e#91f0": ["销毁", 0, "：", 1, "金币"],
        "2920379d50": ["能量不足"],
        "299898b49b": ["准备对你施加2层易伤"],
        "2c6e52ba78#2e7d": ["升级", 0],
        "2d7904f418": ["准备召来一只渣灵"],
        "317c0c3a1c": ["对所有敌人"],
        "3c69616518#7982": ["获得", 0, "点力量。"],
        "401bd12ee0": ["结束回合"],
        "42ebc48ede#8636": ["为", 0, "选一张牌"],
        "47a60c6a8c": ["拜访修补匠"],
        "4caf053ba0": ["牌"],
        "4f05b6f29b": ["在余烬旁坐下"],
        "504ae3dff7": ["不能打出。"],
        "556082523a#919f": ["对", 1, "打出", 0],
        "55ef5c31bb": ["准备将一张炉渣放入你的弃牌堆"],
        "57a06a02ba": ["金币不足"],
        "57f386fc08": ["，每点能量一次"],
        "5e1b21b8e4": ["准备对你施加2层虚弱和3层中毒"],
        "5f59c1637a#4543": ["你找到了", 0, "。"],
        "62dea888f2": ["钟响了一声，水退了下去。"],
        "6697da5d2d": ["消耗。"],
        "66b490cfd3": ["准备获得8点格挡和1点力量"],
        "6ba85ccfa6#2e7d": ["打出", 0],
        "6c73d63347#b6d5": ["获得", 0, "点格挡", 1, "。"],
        "7a8e310287": ["保留。"],
        "86d7a3e5dd#7956": ["准备攻击 ", 0],
        "92f1c63b73": ["花费所有能量。"],
        "9c498a0b64#3c50": [1, "造成", 0, "点伤害", 2, "。"],
        "9e6e118d6e": ["这张牌不能打出"],
        "a479554fc1#158c": ["抽", 0, "张牌。"],
        "a825025edd": ["准备呼叫援军"],
        "abc63b8ee6#d36a": ["获得", 0, "点能量。"],
        "ac7488e133": ["什么也不拿"],
        "anneal.text#8f4b": ["获得", 0, "点格挡。在本场战斗中升级一张手牌。"],
        "anneal.title": ["退火"],
        "apron.title": ["皮围裙"],
        "ashGlaze.text#b8f0": ["获得", 0, "点格挡。每当有牌被消耗，获得", 1, "点格挡。"],
        "ashGlaze.title": ["灰釉"],
        "b8b8cda228": ["准备防御"],
        "bellows.text#b8f0": ["花费所有能量。每点能量获得", 0, "点格挡。下回合获得", 1, "点能量。"],
        "bellows.title": ["风箱"],
        "bloom.text#629e": ["施加", 0, "层中毒，然后目标的中毒发作两次。消耗。"],
        "bloom.title": ["绿锈蔓延"],
        "brineQuench.text#cdba": ["造成", 0, "点伤害。施加", 1, "层中毒。"],
        "brineQuench.title": ["盐水淬火"],
        "c39f55635b#c848": [1, "施加", 0, "层中毒。"],
        "c9204fec17": ["牌"],
        "callus.text#0d2e": ["获得", 0, "点力量和", 1, "点格挡。"],
        "callus.title": ["老茧"],
        "carillon.text#629e": ["每回合你打出第三张牌时，钟声对所有敌人造成", 0, "点伤害。"],
        "carillon.title": ["排钟"],
        "clapper.text#f8c3": ["造成", 0, "点伤害，已计入你格挡的一半。"],
        "clapper.title": ["钟舌"],
        "d279ac1b8d": ["X"],
        "d9d782dfde#60ad": ["，共", 0, "次"],
        "dropForge.title": ["落锤锻"],
        "dross.title": ["炉渣"],
        "dummy.title": ["训练假人"],
        "e038e5a608": ["准备施咒"],
        "e0a9c5b8cb": ["继续前进"],
        "e247cadfc4": ["推开温热的门"],
        "e353b2fe0f#2e7d": ["拿走", 0],
        "ee7a1f883b#6009": [1, "施加", 0, "层虚弱。"],
        "f3673e4a92": ["升级过的"],
        "fdb8052043": ["睡觉"],
        "flywheel.text#f8c3": ["花费所有能量。每点能量对所有敌人造成", 0, "点伤害。"],
        "flywheel.title": ["飞轮"],
        "founder.title": ["铸钟人"],
        "hairline.text#cdba": ["造成", 0, "点伤害。施加", 1, "层易伤。"],
        "hairline.title": ["细裂纹"],
        "hastyCast.text#f8c3": ["造成", 0, "点伤害。将一张炉渣放到抽牌堆顶。"],
        "hastyCast.title": ["仓促浇铸"],
        "kilnWidow.title": ["窑寡妇"],
        "knuckleRap.text#cdba": ["造成", 0, "点伤害。施加", 1, "层虚弱。"],
        "knuckleRap.title": ["敲指节"],
        "ladle.text#413b": ["每当有敌人死亡，回复", 0, "点生命。"],
        "ladle.title": ["瘪口铁勺"],
        "lastPour.text#8cc3": ["造成", 0, "点伤害。若击杀敌人，获得", 1, "枚金币。", 2],
        "lastPour.title": ["最后一炉"],
        "leadFumes.text#629e": ["对所有敌人施加", 0, "层中毒和1层虚弱。"],
        "leadFumes.title": ["铅烟"],
        "mallet.title": ["木槌"],
        "meltDown.text#b8f0": ["获得", 0, "点格挡。消耗一张手牌，然后获得", 1, "点能量。"],
        "meltDown.title": ["回炉"],
        "nightShift.text#629e": ["失去2点生命。获得", 0, "点能量，抽1张牌。消耗。"],
        "nightShift.title": ["夜班"],
        "planish.title": ["敲平"],
        "player.title": ["你"],
        "punchClock.text#5e84": ["每打出", 0, "张牌，获得1点能量。（已打出", 1, "张）"],
        "punchClock.title": ["打卡钟"],
        "riddle.text#413b": ["每次重洗牌堆时，获得", 0, "点格挡。"],
        "riddle.title": ["铸造筛"],
        "risingHeat.text#629e": ["每回合开始时，获得", 0, "点力量。"],
        "risingHeat.title": ["炉温渐升"],
        "rivet.title": ["铆钉"],
        "rivetBox.text#e52f": ["将", 0, "张", 1, "铆钉加入手牌。"],
        "rivetBox.title": ["一盒铆钉"],
        "rummage.text#e52f": ["将", 0, "张随机普通", 1, "加入手牌。消耗。"],
        "rummage.title": ["翻找"],
        "rustHound.title": ["锈犬"],
        "sandMould.title": ["砂模"],
        "sentences#55d8": [0, 2],
        "slagSpray.title": ["熔渣飞溅"],
        "slagling.title": ["渣灵"],
        "slowChisel.text#cdba": ["保留。造成", 0, "点伤害。打出前每保留一回合，伤害增加", 1, "点。"],
        "slowChisel.title": ["慢凿"],
        "sortScrap.text#629e": ["抽2张牌。弃一张牌，它每有1点费用，获得", 0, "点格挡。"],
        "sortScrap.title": ["分拣废料"],
        "spareTongs.text#8f4b": ["保留。获得", 0, "点格挡。"],
        "spareTongs.title": ["备用火钳"],
        "sunkenBell.title": ["沉钟"],
        "taintedOil.text#629e": ["你指定目标的攻击施加", 0, "层中毒。"],
        "taintedOil.title": ["毒油"],
        "tuningFork.text#413b": ["每场战斗开始时，生命最高的敌人获得", 0, "层易伤。"],
        "tuningFork.title": ["音叉"],
        "verdigris.text#629e": ["施加", 0, "层中毒。"],
        "verdigris.title": ["铜绿"],
    },
}
TABLE_title_of_card = [
    "﷐mallet.title﷒Mallet﷕",
    "﷐hairline.title﷒Hairline Crack﷕",
    "﷐planish.title﷒Planish﷕",
    "﷐slagSpray.title﷒Slag Spray﷕",
    "﷐dropForge.title﷒Drop Forge﷕",
    "﷐brineQuench.title﷒Brine Quench﷕",
    "﷐knuckleRap.title﷒Knuckle Rap﷕",
    "﷐hastyCast.title﷒Hasty Cast﷕",
    "﷐flywheel.title﷒Flywheel﷕",
    "﷐slowChisel.title﷒Slow Chisel﷕",
    "﷐clapper.title﷒Clapper﷕",
    "﷐lastPour.title﷒Last Pour﷕",
    "﷐rivet.title﷒Rivet﷕",
    "﷐apron.title﷒Leather Apron﷕",
    "﷐sandMould.title﷒Sand Mould﷕",
    "﷐spareTongs.title﷒Spare Tongs﷕",
    "﷐sortScrap.title﷒Sort the Scrap﷕",
    "﷐rivetBox.title﷒Box of Rivets﷕",
    "﷐verdigris.title﷒Verdigris﷕",
    "﷐leadFumes.title﷒Lead Fumes﷕",
    "﷐bellows.title﷒Bellows﷕",
    "﷐meltDown.title﷒Melt Down﷕",
    "﷐anneal.title﷒Anneal﷕",
    "﷐rummage.title﷒Rummage﷕",
    "﷐nightShift.title﷒Night Shift﷕",
    "﷐bloom.title﷒Green Bloom﷕",
    "﷐dross.title﷒Dross﷕",
    "﷐callus.title﷒Callus﷕",
    "﷐ashGlaze.title﷒Ash Glaze﷕",
    "﷐taintedOil.title﷒Tainted Oil﷕",
    "﷐risingHeat.title﷒Rising Heat﷕",
    "﷐carillon.title﷒Carillon﷕",
]
TABLE_title_of_fighter = [
    "﷐player.title﷒You﷕",
    "﷐dummy.title﷒Training Dummy﷕",
    "﷐founder.title﷒The Founder﷕",
    "﷐slagling.title﷒Slagling﷕",
    "﷐rustHound.title﷒Rust Hound﷕",
    "﷐kilnWidow.title﷒Kiln Widow﷕",
    "﷐sunkenBell.title﷒The Sunken Bell﷕",
]
TABLE_title_of_relic = [
    "﷐tuningFork.title﷒Tuning Fork﷕",
    "﷐punchClock.title﷒Punch Clock﷕",
    "﷐riddle.title﷒Foundry Sieve﷕",
    "﷐ladle.title﷒Dented Ladle﷕",
]
TABLE_unsure_question = []
TABLE_words = [None]
TUNABLES = {
    "params": {
        "language": "english",
        "heroDesign": "founder",
        "startHp": 66,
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
        "floors": 12,
        "startGold": 40,
        "restPercent": 35,
        "scrapPrice": 55,
        "relicPrice": 110,
        "patience": 48,
        "heavyBlow": 7,
    },
    "mallet": {
        "count": 5,
        "damage": 7,
        "damageUp": 2,
    },
    "hairline": {
        "count": 1,
        "damage": 4,
        "amount": 2,
        "amountUp": 1,
        "appeal": 25,
    },
    "planish": {
        "damage": 3,
        "hits": 3,
        "damageUp": 1,
        "rating": 45,
    },
    "slagSpray": {
        "area": True,
        "damage": 7,
        "damageUp": 3,
        "rating": 55,
    },
    "dropForge": {
        "cost": 2,
        "damage": 17,
        "damageUp": 6,
        "rating": 50,
    },
    "brineQuench": {
        "damage": 4,
        "amount": 3,
        "amountUp": 2,
        "rating": 50,
    },
    "knuckleRap": {
        "damage": 6,
        "amount": 1,
        "amountUp": 1,
        "rating": 55,
    },
    "hastyCast": {
        "damage": 13,
        "damageUp": 4,
        "rating": 45,
    },
    "flywheel": {
        "tier": "uncommon",
        "cost": 0,
        "costX": True,
        "area": True,
        "damage": 5,
        "damageUp": 2,
        "rating": 65,
    },
    "slowChisel": {
        "tier": "uncommon",
        "retains": True,
        "damage": 10,
        "amount": 4,
        "amountUp": 2,
        "rating": 50,
        "appeal": 0,
    },
    "clapper": {
        "tier": "uncommon",
        "damage": 8,
        "damageUp": 4,
        "rating": 45,
    },
    "lastPour": {
        "tier": "rare",
        "cost": 2,
        "exhausts": True,
        "damage": 19,
        "damageUp": 7,
        "amount": 15,
        "rating": 65,
        "appeal": 1,
    },
    "rivet": {
        "tier": "token",
        "cost": 0,
        "exhausts": True,
        "damage": 3,
        "damageUp": 2,
    },
    "apron": {
        "count": 4,
        "block": 6,
        "blockUp": 2,
    },
    "sandMould": {
        "cost": 2,
        "block": 14,
        "blockUp": 4,
        "rating": 45,
    },
    "spareTongs": {
        "retains": True,
        "block": 7,
        "blockUp": 3,
        "rating": 60,
    },
    "sortScrap": {
        "amount": 5,
        "amountUp": 2,
        "rating": 45,
        "appeal": 16,
    },
    "rivetBox": {
        "amount": 3,
        "rating": 50,
        "appeal": 30,
    },
    "verdigris": {
        "aimed": True,
        "amount": 5,
        "amountUp": 2,
        "rating": 50,
        "appeal": 20,
    },
    "leadFumes": {
        "tier": "uncommon",
        "cost": 2,
        "amount": 4,
        "amountUp": 2,
        "rating": 60,
        "appeal": 50,
    },
    "bellows": {
        "tier": "uncommon",
        "cost": 0,
        "costX": True,
        "block": 3,
        "blockUp": 2,
        "amount": 1,
        "rating": 55,
        "appeal": 50,
    },
    "meltDown": {
        "tier": "uncommon",
        "cost": 0,
        "block": 4,
        "amount": 1,
        "amountUp": 1,
        "rating": 45,
        "appeal": 30,
    },
    "anneal": {
        "tier": "uncommon",
        "block": 6,
        "blockUp": 3,
        "rating": 50,
    },
    "rummage": {
        "tier": "uncommon",
        "cost": 0,
        "exhausts": True,
        "amount": 1,
        "amountUp": 1,
        "rating": 45,
        "appeal": 150,
    },
    "nightShift": {
        "tier": "rare",
        "cost": 0,
        "exhausts": True,
        "amount": 2,
        "amountUp": 1,
        "rating": 55,
        "appeal": 80,
    },
    "bloom": {
        "tier": "rare",
        "aimed": True,
        "exhausts": True,
        "amount": 3,
        "amountUp": 1,
        "rating": 45,
        "appeal": 40,
    },
    "dross": {
        "type": "junk",
        "tier": "token",
        "playable": False,
    },
    "callus": {
        "type": "power",
        "tier": "uncommon",
        "amount": 2,
        "amountUp": 1,
        "block": 4,
        "rating": 60,
    },
    "ashGlaze": {
        "type": "power",
        "tier": "uncommon",
        "cost": 0,
        "block": 3,
        "amount": 3,
        "amountUp": 2,
        "rating": 55,
    },
    "taintedOil": {
        "type": "power",
        "tier": "uncommon",
        "amount": 2,
        "amountUp": 1,
        "rating": 60,
    },
    "risingHeat": {
        "type": "power",
        "tier": "rare",
        "amount": 2,
        "amountUp": 1,
        "rating": 65,
    },
    "carillon": {
        "type": "power",
        "tier": "rare",
        "amount": 4,
        "amountUp": 3,
        "rating": 65,
    },
    "dummy": {
        "baseHp": 30,
        "blow": 6,
        "pack": 0,
    },
    "slagling": {
        "baseHp": 12,
        "blow": 6,
    },
    "rustHound": {
        "baseHp": 33,
        "blow": 7,
    },
    "kilnWidow": {
        "baseHp": 62,
        "blow": 16,
    },
    "sunkenBell": {
        "baseHp": 102,
        "blow": 6,
    },
    "tuningFork": {
        "amount": 2,
    },
    "punchClock": {
        "amount": 7,
    },
    "riddle": {
        "amount": 5,
    },
    "ladle": {
        "amount": 2,
    },
}

MAX_INT = 1000000000000
AIM_FIRST_PLACE = 0
AIM_TEST = 1
AIM_NUMBER = 2
ALONE = 1
BLANK = 5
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
CARDTYPE_skill = 1
CARDTYPE_power = 2
CARRY = 1000000000000000
COARSER = 4
COMMAND_play = 4
COMMAND_aim = 5
COMMAND_answer = 6
COMMAND_endTurn = 7
COMMAND_stairs_delve = 8
COMMAND_stairs_hunt = 9
COMMAND_stairs_trade = 10
COMMAND_stairs_camp = 11
COMMAND_spoils_take = 12
COMMAND_spoils_skip = 13
COMMAND_shop_buy = 14
COMMAND_shop_buyRelic = 15
COMMAND_shop_scrap = 16
COMMAND_shop_leave = 17
COMMAND_embers_sleep = 18
COMMAND_embers_temper = 19
COUNT = 1
DARING = 60
DEEP_DARING = 80
DESCENT_LEAVE = -2
DESCENT_FOLLOW = -1
EDGE = 5
ENDING_rung = 1
ENDING_drowned = 2
ENDING_frustration = 3
ENTRY_combat = 0
ENTRY_descent = 1
FAULTS_KEPT = 10
FIGHTER_dummy = 1
FIGHTER_slagling = 3
FIGHTER_rustHound = 4
FIGHTER_kilnWidow = 5
FIGHTER_sunkenBell = 6
FINEST = 1000
FULL = 10000
HIGHEST_NOTE = 1000000
IN_random = 1
IN_greedy = 2
IN_thoughtful = 3
IN_greedy_without_take_mallet = 4
IN_greedy_without_take_hairline = 5
IN_greedy_without_take_planish = 6
IN_greedy_without_take_slagSpray = 7
IN_greedy_without_take_dropForge = 8
IN_greedy_without_take_brineQuench = 9
IN_greedy_without_take_knuckleRap = 10
IN_greedy_without_take_hastyCast = 11
IN_greedy_without_take_flywheel = 12
IN_greedy_without_take_slowChisel = 13
IN_greedy_without_take_clapper = 14
IN_greedy_without_take_lastPour = 15
IN_greedy_without_take_rivet = 16
IN_greedy_without_take_apron = 17
IN_greedy_without_take_sandMould = 18
IN_greedy_without_take_spareTongs = 19
IN_greedy_without_take_sortScrap = 20
IN_greedy_without_take_rivetBox = 21
IN_greedy_without_take_verdigris = 22
IN_greedy_without_take_leadFumes = 23
IN_greedy_without_take_bellows = 24
IN_greedy_without_take_meltDown = 25
IN_greedy_without_take_anneal = 26
IN_greedy_without_take_rummage = 27
IN_greedy_without_take_nightShift = 28
IN_greedy_without_take_bloom = 29
IN_greedy_without_take_dross = 30
IN_greedy_without_take_callus = 31
IN_greedy_without_take_ashGlaze = 32
IN_greedy_without_take_taintedOil = 33
IN_greedy_without_take_risingHeat = 34
IN_greedy_without_take_carillon = 35
INDEX_CAP = 1000000000
KEY = 0
LARGEST = 30000
LONGEST_REPLAY = 32
LONGEST_TRANSLATION = 100000
MARGIN_WEIGHT = 10000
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
MEAN = 2
MILLION = 1000000
MOST_LISTED = 20
MOST_GLANCES = 500
MOST_REMEMBERED = 500
MOST_CANDIDATES = 4096
MOST_BUCKETS = 149796
NO_REASON = 0
NO_SCENE = 0
NO_TEST = 0
NODE = 4
OMITTED_take = 0
ONE = 64
OPCODE_NOTHING = 0
OPCODE_UNKNOWN = 1
OPCODE_MALFORMED = 2
OPCODE_CONCEDE = 3
PASSES = 2
PATIENCE = 8
PHASE_FIGHT = 0
PHASE_SCENE = 1
PHASE_OVER = 2
PHASE_BLOCKED = 3
PHASE_FAULT = 4
PLAN_hitting = 0
PLAN_bracing = 1
PLAN_hexing = 2
PLAN_calling = 3
POLICY_greedy = 0
POLICY_blindDraft = 1
POLICY_thoughtful = 2
POLICY_random = 3
POLICY_greedy_without_take_mallet = 4
POLICY_greedy_without_take_hairline = 5
POLICY_greedy_without_take_planish = 6
POLICY_greedy_without_take_slagSpray = 7
POLICY_greedy_without_take_dropForge = 8
POLICY_greedy_without_take_brineQuench = 9
POLICY_greedy_without_take_knuckleRap = 10
POLICY_greedy_without_take_hastyCast = 11
POLICY_greedy_without_take_flywheel = 12
POLICY_greedy_without_take_slowChisel = 13
POLICY_greedy_without_take_clapper = 14
POLICY_greedy_without_take_lastPour = 15
POLICY_greedy_without_take_rivet = 16
POLICY_greedy_without_take_apron = 17
POLICY_greedy_without_take_sandMould = 18
POLICY_greedy_without_take_spareTongs = 19
POLICY_greedy_without_take_sortScrap = 20
POLICY_greedy_without_take_rivetBox = 21
POLICY_greedy_without_take_verdigris = 22
POLICY_greedy_without_take_leadFumes = 23
POLICY_greedy_without_take_bellows = 24
POLICY_greedy_without_take_meltDown = 25
POLICY_greedy_without_take_anneal = 26
POLICY_greedy_without_take_rummage = 27
POLICY_greedy_without_take_nightShift = 28
POLICY_greedy_without_take_bloom = 29
POLICY_greedy_without_take_dross = 30
POLICY_greedy_without_take_callus = 31
POLICY_greedy_without_take_ashGlaze = 32
POLICY_greedy_without_take_taintedOil = 33
POLICY_greedy_without_take_risingHeat = 34
POLICY_greedy_without_take_carillon = 35
PREVIEWING_NOTHING = 0
PREVIEWING_TESTS = 1
PREVIEWING_RULES = 2
PREVIEWING_TABLE = 3
PROVEN = 4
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
SAVE_FORMAT = 1
SCENE_stairs = 1
SCENE_brawl = 2
SCENE_belfry = 3
SCENE_spoils = 4
SCENE_shop = 5
SCENE_embers = 6
SCENE_rung = 7
SCENE_drowned = 8
SEEN = 0
SEER_NOBODY = -2
SEER_ALL = -1
SHAPE_BOOL = 1
SHAPE_INT = 2
SHAPE_TEXT = 3
SHAPE_LIST = 4
SHAPE_RECORD = 5
SHARED = 2
SOLUTION = 3
STREAM_WORLD = 0
STREAM_POLICY = 1
STREAM_FIGHT = 2
STUDY_health = 0
STUDY_cardPower = 1
STUDY_oneCard = 2
STUDY_ladder = 3
STUDY_skill = 4
STUDY_rewards = 5
TEST_discardMidEffect = 1
TOTAL = 1
TREE_ROOM = 1048576
VISITS = 0
WEIGHT = 3
WHOLE_SHARE = 1000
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
    "expects": expects,
    "tunable": tunable,
}
# For each file: how many lines further down, and the sites that stand there.
SITES = {
    "std:deckbuilder": [
        [32, "derive_stats#1", "derive_stats#2", "derive_stats#3"],
        [8, "text_card#1"],
        [2, "hook_card_power#1", "hook_card_power#2", "hook_card_power#3"],
        [0, "hook_card_power#4"],
        [2, "hook_card_shownDamage", "hook_card_shownDamage#1"],
        [6, "hook_card_times", "hook_card_times#1"],
        [1, "hook_card_play#1"],
        [1, "hook_card_chosen#1"],
        [1, "hook_card_kept#1"],
        [1, "hook_card_discarded", "hook_card_discarded#1"],
        [3, "hook_card_turnStart#1"],
        [1, "hook_card_turnEnd", "hook_card_turnEnd#1"],
        [1, "hook_card_cardPlayed#1"],
        [1, "hook_card_cardDiscarded", "hook_card_cardDiscarded#1"],
        [1, "hook_card_cardExhausted#1"],
        [9, "text_fighter#1"],
        [1, "hook_fighter_think#1"],
        [1, "hook_fighter_special#1"],
        [3, "text_relic#1"],
        [3, "hook_relic_fightStart#1"],
        [1, "hook_relic_turnStart", "hook_relic_turnStart#1"],
        [1, "hook_relic_turnEnd", "hook_relic_turnEnd#1"],
        [1, "hook_relic_cardPlayed#1"],
        [1, "hook_relic_cardDiscarded", "hook_relic_cardDiscarded#1"],
        [1, "hook_relic_reshuffled#1"],
        [1, "hook_relic_enemyDied#1"],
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
        [10, "rule_isEnemy", "rule_isEnemy#1"],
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
        [
            0,
            "score_greedy_endTurn",
            "score_greedy_stairs_delve",
            "score_greedy_stairs_hunt",
        ],
        [
            0,
            "score_greedy_stairs_trade",
            "score_greedy_stairs_camp",
            "score_greedy_spoils_take",
        ],
        [
            0,
            "score_greedy_spoils_skip",
            "score_greedy_shop_buy",
            "score_greedy_shop_buyRelic",
        ],
        [
            0,
            "score_greedy_shop_scrap",
            "score_greedy_shop_leave",
            "score_greedy_embers_sleep",
        ],
        [0, "score_greedy_embers_temper"],
        [11, "hook_card_face_cost", "hook_card_face_cost#1"],
        [1, "hook_card_face_up", "hook_card_face_up#1"],
        [2, "hook_card_face_copies", "hook_card_face_copies#1"],
        [3, "hook_relic_face_copies", "hook_relic_face_copies#1"],
    ],
    "deckbuilder.ash": [
        [22, "text_hairline", "text_hairline_text#1"],
        [1, "hook_hairline_play", "hook_hairline_play#1", "hook_hairline_play#2"],
        [7, "text_brineQuench", "text_brineQuench_text#1"],
        [
            1,
            "hook_brineQuench_play",
            "hook_brineQuench_play#1",
            "hook_brineQuench_play#2",
        ],
        [4, "text_knuckleRap", "text_knuckleRap_text#1"],
        [
            1,
            "hook_knuckleRap_play",
            "hook_knuckleRap_play#1",
            "hook_knuckleRap_play#2",
        ],
        [4, "text_hastyCast", "text_hastyCast_text#1"],
        [1, "hook_hastyCast_play", "hook_hastyCast_play#1"],
        [4, "text_flywheel", "text_flywheel_text#1"],
        [5, "text_slowChisel", "text_slowChisel_text#1"],
        [
            1,
            "hook_slowChisel_kept",
            "hook_slowChisel_kept#1",
            "hook_slowChisel_kept#2",
        ],
        [1, "hook_slowChisel_play", "hook_slowChisel_play#1"],
        [4, "text_clapper", "text_clapper_text#1"],
        [1, "hook_clapper_power", "hook_clapper_power#1", "hook_clapper_power#2"],
        [0, "hook_clapper_power#3", "hook_clapper_power#4"],
        [5, "text_lastPour", "text_lastPour_text#1"],
        [1, "hook_lastPour_play", "hook_lastPour_play#1"],
        [10, "text_spareTongs"],
        [5, "text_sortScrap"],
        [1, "hook_sortScrap_play"],
        [
            1,
            "hook_sortScrap_chosen",
            "hook_sortScrap_chosen#1",
            "hook_sortScrap_chosen#2",
        ],
        [
            0,
            "hook_sortScrap_chosen#3",
            "hook_sortScrap_chosen#4",
            "hook_sortScrap_chosen#5",
        ],
        [4, "text_rivetBox"],
        [1, "hook_rivetBox_play", "hook_rivetBox_play#1", "hook_rivetBox_play#2"],
        [4, "text_verdigris"],
        [1, "hook_verdigris_play", "hook_verdigris_play#1", "hook_verdigris_play#2"],
        [4, "text_leadFumes"],
        [1, "hook_leadFumes_play", "hook_leadFumes_play#1", "hook_leadFumes_play#2"],
        [
            0,
            "hook_leadFumes_play#3",
            "hook_leadFumes_play#4",
            "hook_leadFumes_play#5",
        ],
        [4, "text_bellows"],
        [1, "hook_bellows_play", "hook_bellows_play#1"],
        [4, "text_meltDown"],
        [1, "hook_meltDown_play"],
        [1, "hook_meltDown_chosen", "hook_meltDown_chosen#1"],
        [4, "text_anneal"],
        [1, "hook_anneal_play"],
        [1, "hook_anneal_chosen", "hook_anneal_chosen#1"],
        [4, "text_rummage"],
        [1, "hook_rummage_play", "hook_rummage_play#1"],
        [4, "text_nightShift"],
        [1, "hook_nightShift_play", "hook_nightShift_play#1"],
        [4, "text_bloom"],
        [1, "hook_bloom_play", "hook_bloom_play#1", "hook_bloom_play#2"],
        [0, "hook_bloom_play#3", "hook_bloom_play#4"],
        [8, "text_callus"],
        [1, "hook_callus_play", "hook_callus_play#1", "hook_callus_play#2"],
        [4, "text_ashGlaze"],
        [
            1,
            "hook_ashGlaze_cardExhausted",
            "hook_ashGlaze_cardExhausted#1",
            "hook_ashGlaze_cardExhausted#2",
        ],
        [4, "text_taintedOil"],
        [
            1,
            "hook_taintedOil_cardPlayed",
            "hook_taintedOil_cardPlayed#1",
            "hook_taintedOil_cardPlayed#2",
        ],
        [0, "hook_taintedOil_cardPlayed#3", "hook_taintedOil_cardPlayed#4"],
        [4, "text_risingHeat"],
        [
            1,
            "hook_risingHeat_turnStart",
            "hook_risingHeat_turnStart#1",
            "hook_risingHeat_turnStart#2",
        ],
        [4, "text_carillon"],
        [1, "hook_carillon_cardPlayed", "hook_carillon_cardPlayed#1"],
        [7, "text_tuningFork"],
        [
            1,
            "hook_tuningFork_fightStart",
            "hook_tuningFork_fightStart#1",
            "hook_tuningFork_fightStart#2",
        ],
        [4, "text_punchClock"],
        [1, "hook_punchClock_cardPlayed"],
        [1, "hook_punchClock_cardPlayed#1", "hook_punchClock_cardPlayed#2"],
        [1, "hook_punchClock_cardPlayed#3", "hook_punchClock_cardPlayed#4"],
        [5, "text_riddle"],
        [
            1,
            "hook_riddle_reshuffled",
            "hook_riddle_reshuffled#1",
            "hook_riddle_reshuffled#2",
        ],
        [4, "text_ladle"],
        [1, "hook_ladle_enemyDied"],
        [8, "rule_foreseen", "rule_foreseen#1", "rule_foreseen#2"],
        [5, "hook_slagling_think", "hook_slagling_think#1"],
        [1, "text_slagling"],
        [1, "hook_slagling_special", "hook_slagling_special#1"],
        [6, "hook_rustHound_think"],
        [1, "text_rustHound"],
        [
            1,
            "hook_rustHound_special",
            "hook_rustHound_special#1",
            "hook_rustHound_special#2",
        ],
        [0, "hook_rustHound_special#3", "hook_rustHound_special#4"],
        [6, "hook_kilnWidow_think"],
        [1, "text_kilnWidow"],
        [
            1,
            "hook_kilnWidow_special",
            "hook_kilnWidow_special#1",
            "hook_kilnWidow_special#2",
        ],
        [0, "hook_kilnWidow_special#3", "hook_kilnWidow_special#4"],
        [6, "hook_sunkenBell_think"],
        [1, "hook_sunkenBell_think#1"],
        [1, "hook_sunkenBell_think_nth#1"],
        [2, "text_sunkenBell"],
        [1, "hook_sunkenBell_special"],
        [1, "hook_sunkenBell_special#1", "hook_sunkenBell_special#2"],
        [18, "emit_wounded#1"],
        [1, "emit_deadHand#1"],
        [1, "emit_poorReward#1"],
        [1, "emit_reject#1"],
        [1, "emit_win#1"],
        [3, "rule_populate", "rule_populate#1"],
        [2, "rule_populate#2", "rule_populate#3"],
        [2, "rule_populate#4", "rule_populate#5"],
        [6, "rule_price", "rule_price#1", "rule_price_nth#1"],
        [2, "dispatch#2"],
        [1, "scene_stairs", "scene_stairs#1"],
        [1, "scene_stairs#2"],
        [1, "scene_stairs#3"],
        [2, "choice_stairs_delve"],
        [1, "refuse_stairs_hunt", "choice_stairs_hunt"],
        [1, "refuse_stairs_trade", "choice_stairs_trade"],
        [1, "refuse_stairs_camp", "choice_stairs_camp"],
        [2, "scene_brawl", "scene_brawl#1", "scene_brawl#2"],
        [0, "outcome_brawl", "wait_brawl"],
        [1, "scene_belfry", "scene_belfry#1", "scene_belfry#2"],
        [0, "outcome_belfry", "wait_belfry"],
        [2, "scene_spoils", "scene_spoils#1"],
        [1, "scene_spoils#2", "scene_spoils#3"],
        [3, "scene_spoils#4"],
        [3, "choice_spoils_take", "legal_in_spoils#1", "show_choices_spoils#1"],
        [2, "choice_spoils_take#1"],
        [2, "choice_spoils_skip"],
        [3, "scene_shop", "scene_shop#1"],
        [3, "scene_shop#2", "scene_shop#3"],
        [2, "scene_shop#4"],
        [1, "refuse_shop_buy", "choice_shop_buy", "legal_in_shop#1"],
        [0, "show_choices_shop#1"],
        [2, "choice_shop_buy#1", "choice_shop_buy#2"],
        [2, "refuse_shop_buyRelic", "choice_shop_buyRelic", "legal_in_shop#2"],
        [0, "show_choices_shop#2"],
        [2, "choice_shop_buyRelic#1", "choice_shop_buyRelic#2"],
        [2, "refuse_shop_scrap", "choice_shop_scrap", "legal_in_shop#3"],
        [0, "show_choices_shop#3"],
        [2, "choice_shop_scrap#1", "choice_shop_scrap#2"],
        [2, "choice_shop_leave"],
        [3, "scene_embers", "scene_embers#1"],
        [1, "choice_embers_sleep", "choice_embers_sleep#1", "choice_embers_sleep#2"],
        [
            1,
            "refuse_embers_temper",
            "choice_embers_temper",
            "choice_embers_temper#1",
        ],
        [0, "legal_in_embers#1", "show_choices_embers#1"],
        [3, "scene_rung", "scene_rung#1", "wait_rung"],
        [1, "scene_drowned", "scene_drowned#1", "wait_drowned"],
        [
            6,
            "score_greedy_answer_look#1",
            "score_greedy_answer#1",
            "score_greedy_answer#2",
        ],
        [
            0,
            "score_blindDraft_answer_look#1",
            "score_blindDraft_answer#1",
            "score_blindDraft_answer#2",
        ],
        [
            2,
            "score_greedy_stairs_hunt#1",
            "score_greedy_stairs_hunt#2",
            "score_greedy_stairs_hunt#3",
        ],
        [
            0,
            "score_greedy_stairs_hunt#4",
            "score_blindDraft_stairs_hunt#1",
            "score_blindDraft_stairs_hunt#2",
        ],
        [0, "score_blindDraft_stairs_hunt#3", "score_blindDraft_stairs_hunt#4"],
        [5, "score_greedy_shop_buy#1", "score_blindDraft_shop_buy#1"],
        [
            4,
            "score_greedy_embers_sleep#1",
            "score_greedy_embers_sleep#2",
            "score_greedy_embers_sleep#3",
        ],
        [
            0,
            "score_blindDraft_embers_sleep#1",
            "score_blindDraft_embers_sleep#2",
            "score_blindDraft_embers_sleep#3",
        ],
        [1, "score_greedy_embers_temper#1", "score_blindDraft_embers_temper#1"],
        [
            4,
            "score_blindDraft_play",
            "score_blindDraft_aim",
            "score_blindDraft_answer",
        ],
        [
            0,
            "score_blindDraft_endTurn",
            "score_blindDraft_stairs_delve",
            "score_blindDraft_stairs_hunt",
        ],
        [
            0,
            "score_blindDraft_stairs_trade",
            "score_blindDraft_stairs_camp",
            "score_blindDraft_spoils_take",
        ],
        [
            0,
            "score_blindDraft_spoils_skip",
            "score_blindDraft_shop_buy",
            "score_blindDraft_shop_buyRelic",
        ],
        [
            0,
            "score_blindDraft_shop_scrap",
            "score_blindDraft_shop_leave",
            "score_blindDraft_embers_sleep",
        ],
        [0, "score_blindDraft_embers_temper"],
        [1, "score_blindDraft_spoils_take#1"],
        [5, "playout_thoughtful"],
        [4, "plan_health", "sample_health"],
        [8, "plan_health#1", "sample_health#1"],
        [11, "plan_cardPower", "sample_cardPower"],
        [17, "plan_oneCard", "sample_oneCard"],
        [11, "plan_rewards", "sample_rewards"],
        [7, "plan_ladder", "sample_ladder", "plan_skill"],
        [0, "sample_skill"],
        [5, "sample_ladder#1", "sample_skill#1"],
        [9, "given_discardMidEffect", "expect_discardMidEffect"],
        [4, "given_discardMidEffect#1", "given_discardMidEffect#2"],
        [1, "given_discardMidEffect#3", "given_discardMidEffect#4"],
        [3, "expect_discardMidEffect#1", "expect_discardMidEffect#2"],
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
    __slots__ = ["design", "zone", "note_0", "id_0", "up", "stored", "rank", "number"]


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
    __slots__ = ["design", "zone", "id_0", "charge", "number"]


class Design_relic:
    __slots__ = ["index", "amount"]


class State:
    __slots__ = [
        "entry", "seed", "phase", "scene", "ending", "won", "ended",
        "rejects", "commands", "fights", "encounter", "lines", "ledger",
        "world_dice", "policy_dice", "fight_dice", "flavour_dice", "pieces",
        "test", "steps", "stream", "run", "opcode", "word", "index0",
        "index1", "options", "floor", "hero", "longestFight", "gold",
        "here", "scrapped", "turn", "energy", "playedThisTurn", "banked",
        "paid", "target", "asking", "frustration", "heavyBlows",
        "deadHands", "poorRewards", "misclicks", "relief",
        "params_language", "params_heroDesign", "params_startHp",
        "params_energyMax", "params_handSize", "params_handLimit",
        "params_turnLimit", "params_vulnerablePercent",
        "params_weakPercent", "params_hpPercentPerFloor", "params_hpSpread",
        "params_commonWeight", "params_uncommonWeight", "params_rareWeight",
        "params_floors", "params_startGold", "params_restPercent",
        "params_scrapPrice", "params_relicPrice", "params_patience",
        "params_heavyBlow", "party", "deck", "offer", "relics", "shelf",
        "draw", "hand", "discard", "spent", "inPlay", "powers", "enemies",
        "slain", "every_card", "every_fighter", "every_relic", "gone_card",
        "tally_card_casts", "query_steps", "passed", "tally_card_offered",
        "tally_card_picked", "broken_energyNotNegative",
        "broken_nothingStranded", "broken_handFits",
        "broken_everyFloorHasAnEnemy", "broken_everyEnemyHasBaseHp",
        "imagining", "taken", "before_rejects", "before_heavyBlows",
        "before_deadHands", "before_poorRewards", "before_misclicks",
        "before_relief", "tally_card_pickedEarly", "in_playout",
        "start_frustration", "omitted", "watcher", "scoring", "peeked",
        "is_watched", "deriving", "to_observe_health", "to_tabulate_health",
        "to_observe_cardPower", "to_tabulate_cardPower", "stand_in_first",
        "pinned", "fault", "words", "is_live", "viewer", "base", "dropped",
        "unset", "sights", "happenings", "glanced", "glances_left",
        "is_telling", "language", "spoken", "previewing", "open_study",
        "slots", "needs_notes", "fault_count", "faults", "is_forgetful",
        "misfits", "is_noting", "checkpoints", "last_ids", "sources",
        "packed", "cursor", "kept_lines", "kept_ledger", "spoken_count",
        "card_kept", "card_cursor", "fighter_kept", "fighter_cursor",
        "relic_kept", "relic_cursor", "card_picked", "card_mentioned",
        "card_mentions", "has_favourite", "playouts_left", "thinker", "aim",
        "enough", "deal", "played", "goal_unit", "margins", "usual_margin",
        "has_met_luck", "candidates", "contenders", "leads",
        "squared_leads", "turn_", "tree", "trial", "node", "mover",
        "has_grown", "worths", "element", "trail", "buckets", "origins",
        "worst", "finest", "rounds_left", "ranked", "card_is_jumbled",
        "card_places", "favourite_worth", "arrivals", "card_spare",
        "card_passed_over", "histograms"
    ]

    def __init__(s):
        s.entry = s.seed = s.phase = s.scene = 0
        s.ending = s.rejects = s.commands = s.fights = 0
        s.encounter = s.pieces = s.test = s.steps = 0
        s.stream = s.run = s.opcode = s.word = 0
        s.index0 = s.index1 = s.floor = s.longestFight = 0
        s.gold = s.here = s.turn = s.energy = 0
        s.playedThisTurn = s.banked = s.paid = s.frustration = 0
        s.heavyBlows = s.deadHands = s.poorRewards = s.misclicks = 0
        s.relief = s.params_language = s.params_startHp = s.params_energyMax = 0
        s.params_handSize = s.params_handLimit = s.params_turnLimit = s.params_vulnerablePercent = 0
        s.params_weakPercent = s.params_hpPercentPerFloor = s.params_hpSpread = s.params_commonWeight = 0
        s.params_uncommonWeight = s.params_rareWeight = s.params_floors = s.params_startGold = 0
        s.params_restPercent = s.params_scrapPrice = s.params_relicPrice = s.params_patience = 0
        s.params_heavyBlow = s.query_steps = s.before_rejects = s.before_heavyBlows = 0
        s.before_deadHands = s.before_poorRewards = s.before_misclicks = s.before_relief = 0
        s.start_frustration = s.watcher = s.deriving = s.stand_in_first = 0
        s.viewer = s.glances_left = s.previewing = s.open_study = 0
        s.fault_count = s.misfits = s.checkpoints = s.cursor = 0
        s.spoken_count = s.card_cursor = s.fighter_cursor = s.relic_cursor = 0
        s.playouts_left = s.thinker = s.aim = s.enough = 0
        s.deal = s.played = s.goal_unit = s.margins = 0
        s.usual_margin = s.turn_ = s.trial = s.node = 0
        s.mover = s.element = s.rounds_left = s.ranked = 0
        s.favourite_worth = s.arrivals = 0
        s.won = s.ended = s.scrapped = s.broken_energyNotNegative = False
        s.broken_nothingStranded = s.broken_handFits = s.broken_everyFloorHasAnEnemy = s.broken_everyEnemyHasBaseHp = False
        s.imagining = s.in_playout = s.scoring = s.peeked = False
        s.is_watched = s.is_live = s.is_telling = s.needs_notes = False
        s.is_forgetful = s.is_noting = s.has_favourite = s.has_met_luck = False
        s.has_grown = s.card_is_jumbled = False
        s.lines = s.ledger = s.world_dice = s.policy_dice = None
        s.fight_dice = s.flavour_dice = s.hero = s.target = None
        s.asking = s.params_heroDesign = s.pinned = s.fault = None
        s.words = s.base = s.dropped = s.unset = None
        s.sights = s.happenings = s.glanced = s.language = None
        s.spoken = s.faults = s.last_ids = s.sources = None
        s.kept_lines = s.kept_ledger = s.card_picked = s.card_mentions = None
        s.options = []
        s.party = []
        s.deck = []
        s.offer = []
        s.relics = []
        s.shelf = []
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
        s.tally_card_pickedEarly = []
        s.omitted = []
        s.to_observe_health = []
        s.to_tabulate_health = []
        s.to_observe_cardPower = []
        s.to_tabulate_cardPower = []
        s.slots = []
        s.packed = []
        s.card_kept = []
        s.fighter_kept = []
        s.relic_kept = []
        s.card_mentioned = []
        s.candidates = []
        s.contenders = []
        s.leads = []
        s.squared_leads = []
        s.tree = []
        s.worths = []
        s.trail = []
        s.buckets = []
        s.origins = []
        s.worst = []
        s.finest = []
        s.card_places = []
        s.card_spare = []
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
    s.params_floors = tuned.params_floors
    s.params_startGold = tuned.params_startGold
    s.params_restPercent = tuned.params_restPercent
    s.params_scrapPrice = tuned.params_scrapPrice
    s.params_relicPrice = tuned.params_relicPrice
    s.params_patience = tuned.params_patience
    s.params_heavyBlow = tuned.params_heavyBlow
    s.every_card = tuned.every_card
    s.every_fighter = tuned.every_fighter
    s.every_relic = tuned.every_relic
    s.stand_in_first = tuned.stand_in_first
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
