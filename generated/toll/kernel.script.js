// kernel.js as a plain script, for engines that load no modules. Edit the spec, not this file.
// It defines one global, `kernel`, with `start`, `load` and `Fault`.

var kernel = (function () {
"use strict";

function rule_blk(s, c) {
  take_step(s, "rule_blk#1");
  return checked(present(c, "rule_blk#2").design.block + checked(multiply(present(c, "rule_blk#3").up, present(c, "rule_blk#4").design.blockUp), "rule_blk#5"), "rule_blk#6");
}

function rule_amt(s, c) {
  take_step(s, "rule_amt#1");
  return checked(present(c, "rule_amt#2").design.amount + checked(multiply(present(c, "rule_amt#3").up, present(c, "rule_amt#4").design.amountUp), "rule_amt#5"), "rule_amt#6");
}

function rule_draftable(s, c) {
  take_step(s, "rule_draftable#1");
  return present(c, "rule_draftable#2").design.tier !== RARITY_starter && present(c, "rule_draftable#3").design.tier !== RARITY_token;
}

function rule_hurts(s, c) {
  take_step(s, "rule_hurts#1");
  return present(c, "rule_hurts#2").design.type === CARDTYPE_attack || hook_card_power(s, present(c, "rule_hurts#3")) > 0;
}

function rule_worded(s, en, zh) {
  take_step(s, "rule_worded#1");
  return s.params_language === WORDING_chinese ? zh : en;
}

function rule_printed_text(s, n, whom, again) {
  const text = "﷐9c498a0b64#3c50﷒Deal ﷓" + n + "﷔﷓" + whom + "﷔﷓" + again + "﷔.﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text#1");
  }
  return text;
}

function rule_printed_text_2(s, whom, n, again) {
  const text = whom + "造成" + n + "点伤害" + again + "。";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_2#1");
  }
  return text;
}

function rule_printed_text_3(s, c, again) {
  const text = "﷐6c73d63347#b6d5﷒Gain ﷓" + String(rule_blk(s, c)) + "﷔ Block﷓" + again + "﷔.﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_3#1");
  }
  return text;
}

function rule_printed_text_4(s, c, again) {
  const text = "获得" + String(rule_blk(s, c)) + "点格挡" + again + "。";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_4#1");
  }
  return text;
}

function rule_printed_text_5(s, c, whom) {
  const text = "﷐10eed6cd6d#95b4﷒Apply ﷓" + String(present(c, "rule_printed_text_5#1").design.vulnerable) + "﷔ Vulnerable﷓" + whom + "﷔.﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_5#2");
  }
  return text;
}

function rule_printed_text_6(s, whom, c) {
  const text = whom + "施加" + String(present(c, "rule_printed_text_6#1").design.vulnerable) + "层易伤。";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_6#2");
  }
  return text;
}

function rule_printed_text_7(s, c, whom) {
  const text = "﷐ee7a1f883b#6009﷒Apply ﷓" + String(present(c, "rule_printed_text_7#1").design.weak) + "﷔ Weak﷓" + whom + "﷔.﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_7#2");
  }
  return text;
}

function rule_printed_text_8(s, whom, c) {
  const text = whom + "施加" + String(present(c, "rule_printed_text_8#1").design.weak) + "层虚弱。";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_8#2");
  }
  return text;
}

function rule_printed_text_9(s, c, whom) {
  const text = "﷐c39f55635b#c848﷒Apply ﷓" + String(present(c, "rule_printed_text_9#1").design.poison) + "﷔ Poison﷓" + whom + "﷔.﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_9#2");
  }
  return text;
}

function rule_printed_text_10(s, whom, c) {
  const text = whom + "施加" + String(present(c, "rule_printed_text_10#1").design.poison) + "层中毒。";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_printed_text_10#2");
  }
  return text;
}

function rule_printed(s, c) {
  take_step(s, "rule_printed#1");
  if (!present(c, "rule_printed#2").design.playable) {
    return rule_worded(s, "﷐504ae3dff7﷒Cannot be played.﷕", "不能打出。");
  }
  const whom = present(c, "rule_printed#3").design.area ? rule_worded(s, "﷐317c0c3a1c﷒ to every enemy﷕", "对所有敌人") : "";
  let again = present(c, "rule_printed#4").design.hits > 1 ? rule_worded(s, "﷐d9d782dfde#60ad﷒, ﷓" + String(present(c, "rule_printed#5").design.hits) + "﷔ times﷕", "，共" + String(present(c, "rule_printed#6").design.hits) + "次") : "";
  let line = "";
  let gap = "";
  if (present(c, "rule_printed#7").design.costX) {
    line = rule_worded(s, "﷐92f1c63b73﷒Spend all energy.﷕", "花费所有能量。");
    gap = " ";
    again = rule_worded(s, "﷐57f386fc08﷒ for each energy﷕", "，每点能量一次");
  }
  if (present(c, "rule_printed#8").design.damage > 0) {
    const n = hook_card_shownDamage(s, present(c, "rule_printed#9"));
    line = rule_joined(s, line, gap, rule_printed_text(s, n, whom, again), rule_printed_text_2(s, whom, n, again));
    gap = " ";
  }
  if (rule_blk(s, c) > 0) {
    line = rule_joined(s, line, gap, rule_printed_text_3(s, c, again), rule_printed_text_4(s, c, again));
    gap = " ";
  }
  if (present(c, "rule_printed#10").design.vulnerable > 0) {
    line = rule_joined(s, line, gap, rule_printed_text_5(s, c, whom), rule_printed_text_6(s, whom, c));
    gap = " ";
  }
  if (present(c, "rule_printed#11").design.weak > 0) {
    line = rule_joined(s, line, gap, rule_printed_text_7(s, c, whom), rule_printed_text_8(s, whom, c));
    gap = " ";
  }
  if (present(c, "rule_printed#12").design.poison > 0) {
    line = rule_joined(s, line, gap, rule_printed_text_9(s, c, whom), rule_printed_text_10(s, whom, c));
    gap = " ";
  }
  if (present(c, "rule_printed#13").design.strength > 0) {
    line = rule_joined(s, line, gap, "﷐3c69616518#7982﷒Gain ﷓" + String(present(c, "rule_printed#14").design.strength) + "﷔ Strength.﷕", "获得" + String(present(c, "rule_printed#15").design.strength) + "点力量。");
    gap = " ";
  }
  if (present(c, "rule_printed#16").design.energy > 0) {
    line = rule_joined(s, line, gap, "﷐abc63b8ee6#d36a﷒Gain ﷓" + String(present(c, "rule_printed#17").design.energy) + "﷔ energy.﷕", "获得" + String(present(c, "rule_printed#18").design.energy) + "点能量。");
    gap = " ";
  }
  if (present(c, "rule_printed#19").design.draws > 0) {
    line = rule_joined(s, line, gap, "﷐a479554fc1#158c﷒Draw ﷓" + String(present(c, "rule_printed#20").design.draws) + "﷔.﷕", "抽" + String(present(c, "rule_printed#21").design.draws) + "张牌。");
    gap = " ";
  }
  if (present(c, "rule_printed#22").design.retains) {
    line = rule_joined(s, line, gap, "﷐7a8e310287﷒Retain.﷕", "保留。");
    gap = " ";
  }
  if (present(c, "rule_printed#23").design.exhausts) {
    line = rule_joined(s, line, gap, "﷐01a42fa1f5﷒Exhaust.﷕", "消耗。");
  }
  return line;
}

function rule_joined_text(s, line, gap, en) {
  const text = "﷐sentences#55d8﷒﷓" + line + "﷔﷓" + gap + "﷔﷓" + en + "﷔﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_joined_text#1");
  }
  return text;
}

function rule_joined_text_2(s, line, zh) {
  const text = line + zh;
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_joined_text_2#1");
  }
  return text;
}

function rule_joined(s, line, gap, en, zh) {
  take_step(s, "rule_joined#1");
  return rule_worded(s, rule_joined_text(s, line, gap, en), rule_joined_text_2(s, line, zh));
}

function rule_foretold_nth_text(s, blows) {
  const text = "﷐86d7a3e5dd#7956﷒Will hit for ﷓" + blows + "﷔﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_foretold_nth_text#1");
  }
  return text;
}

function rule_foretold_nth(s, e, blows) {
  const position = present(e, "rule_foretold_nth#1").intent;
  if (position <= 0) {
    return rule_foretold_nth_text(s, blows);
  }
  if (position <= 1) {
    return "﷐b8b8cda228﷒Will brace﷕";
  }
  if (position <= 2) {
    return "﷐e038e5a608﷒Will hex you﷕";
  }
  return "﷐a825025edd﷒Will call for help﷕";
}

function rule_foretold_nth_2_text(s, blows) {
  const text = "准备攻击 " + blows;
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "rule_foretold_nth_2_text#1");
  }
  return text;
}

function rule_foretold_nth_2(s, e, blows) {
  const position = present(e, "rule_foretold_nth_2#1").intent;
  if (position <= 0) {
    return rule_foretold_nth_2_text(s, blows);
  }
  if (position <= 1) {
    return "准备防御";
  }
  if (position <= 2) {
    return "准备施咒";
  }
  return "准备呼叫援军";
}

function rule_foretold(s, e) {
  take_step(s, "rule_foretold#1");
  const blows = (present(e, "rule_foretold#2").intentHits === 1 ? "" : String(present(e, "rule_foretold#3").intentHits) + " × ") + String(rule_scaled(s, e, s.hero, present(e, "rule_foretold#4").design.blow));
  return rule_worded(s, rule_foretold_nth(s, e, blows), rule_foretold_nth_2(s, e, blows));
}

function rule_begin(s, c, t) {
  take_step(s, "rule_begin#1");
  s.paid = present(c, "rule_begin#2").design.costX ? s.energy : present(c, "rule_begin#3").design.cost;
  s.energy = checked(s.energy - s.paid, "rule_begin#4");
  s.target = t;
  s.playedThisTurn = checked(s.playedThisTurn + 1, "rule_begin#5");
  present(c, "rule_begin#6");
  s.tally_card_casts.items[c.design.index] = checked(s.tally_card_casts.items[c.design.index] + 1, "rule_begin#7");
  move_piece_card(s, c, s.inPlay, "rule_begin#8");
  for (let _ = 0, _$end = hook_card_times(s, present(c, "rule_begin#9")); _ < _$end; _++) {
    take_step(s, "rule_begin#10");
    const piece = changeable_fighter(s, s.hero, "rule_begin#11");
    piece.block = checked(piece.block + rule_blk(s, c), "rule_begin#12");
    if (rule_hurts(s, c)) {
      for (const e of s.enemies.list()) {
        take_step(s, "rule_begin#13");
        if (lies_in_fighter(s, e, s.enemies) && (present(c, "rule_begin#14").design.area || e === t)) {
          rule_strike(s, s.hero, e, hook_card_power(s, present(c, "rule_begin#15")));
        }
      }
    }
  }
  for (let e_2$at = 0, e_2$in = s.enemies; e_2$at < e_2$in.size; e_2$at++) {
    const e_2 = e_2$in.items[e_2$at];
    take_step(s, "rule_begin#16");
    if (present(c, "rule_begin#17").design.area || e_2 === t) {
      changeable_fighter(s, e_2, "rule_begin#18");
      e_2.vulnerable = checked(e_2.vulnerable + present(c, "rule_begin#19").design.vulnerable, "rule_begin#20");
      changeable_fighter(s, e_2, "rule_begin#21");
      e_2.weak = checked(e_2.weak + present(c, "rule_begin#22").design.weak, "rule_begin#23");
      changeable_fighter(s, e_2, "rule_begin#24");
      e_2.poison = checked(e_2.poison + present(c, "rule_begin#25").design.poison, "rule_begin#26");
    }
  }
  const piece_2 = changeable_fighter(s, s.hero, "rule_begin#27");
  piece_2.strength = checked(piece_2.strength + present(c, "rule_begin#28").design.strength, "rule_begin#29");
  s.energy = checked(s.energy + present(c, "rule_begin#30").design.energy, "rule_begin#31");
  rule_drawCards(s, present(c, "rule_begin#32").design.draws);
  hook_card_play(s, present(c, "rule_begin#33"));
  if (s.asking === null) {
    rule_finish(s, c);
  }
}

function rule_finish(s, c) {
  take_step(s, "rule_finish#1");
  for (let p$at = 0, p$in = s.powers; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    take_step(s, "rule_finish#2");
    hook_card_cardPlayed(s, p, c);
  }
  for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    take_step(s, "rule_finish#3");
    hook_relic_cardPlayed(s, r, c);
  }
  if (present(c, "rule_finish#4").design.type === CARDTYPE_power) {
    move_piece_card(s, c, s.powers, "rule_finish#5");
  } else if (present(c, "rule_finish#6").design.exhausts) {
    rule_burn(s, c);
  } else {
    move_piece_card(s, c, s.discard, "rule_finish#7");
  }
}

function rule_burn(s, c) {
  take_step(s, "rule_burn#1");
  move_piece_card(s, c, s.spent, "rule_burn#2");
  for (let p$at = 0, p$in = s.powers; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    take_step(s, "rule_burn#3");
    hook_card_cardExhausted(s, p);
  }
}

function rule_discardCard(s, c) {
  take_step(s, "rule_discardCard#1");
  move_piece_card(s, c, s.discard, "rule_discardCard#2");
  hook_card_discarded(s, present(c, "rule_discardCard#3"));
  for (let p$at = 0, p$in = s.powers; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    take_step(s, "rule_discardCard#4");
    hook_card_cardDiscarded(s, p, c);
  }
  for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    take_step(s, "rule_discardCard#5");
    hook_relic_cardDiscarded(s, r, c);
  }
}

function rule_drawCards(s, n) {
  take_step(s, "rule_drawCards#1");
  for (let _ = 0, _$end = n; _ < _$end; _++) {
    take_step(s, "rule_drawCards#2");
    if (s.draw.size === 0 && s.discard.size > 0) {
      move_zone_card(s, s.discard, s.draw);
      watched_shuffle_card_by_stream(s, s.stream, before_shuffle_card(s, s.draw));
      for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
        const r = r$in.items[r$at];
        take_step(s, "rule_drawCards#3");
        hook_relic_reshuffled(s, r);
      }
    }
    if (s.draw.size > 0 && s.hand.size < s.params_handLimit) {
      move_from_card(s, seen_zone_card(s, s.draw), 0, s.hand, "rule_drawCards#4");
    }
  }
}

function rule_startTurn(s) {
  take_step(s, "rule_startTurn#1");
  s.turn = checked(s.turn + 1, "rule_startTurn#2");
  s.longestFight = Math.max(s.longestFight, s.turn);
  s.energy = checked(s.params_energyMax + s.banked, "rule_startTurn#3");
  s.banked = 0;
  s.playedThisTurn = 0;
  const piece = changeable_fighter(s, s.hero, "rule_startTurn#4");
  piece.block = 0;
  rule_fester(s, s.hero);
  for (let p$at = 0, p$in = s.powers; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    take_step(s, "rule_startTurn#5");
    hook_card_turnStart(s, p);
  }
  for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    take_step(s, "rule_startTurn#6");
    hook_relic_turnStart(s, r);
  }
  rule_drawCards(s, s.params_handSize);
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    take_step(s, "rule_startTurn#7");
    hook_fighter_think(s, e);
  }
}

function rule_populate_pick(s) {
  s.passed.size = 0;
  for (let index = 0, index$end = s.every_fighter.size; index < index$end; index++) {
    const f = s.every_fighter.items[index];
    if (rule_livesHere(s, f)) {
      s.passed.push(index);
    }
  }
  if (s.passed.size === 0) {
    return null;
  }
  return s.every_fighter.items[s.passed.items[draw_by_stream(s, s.stream, before_draw(s, s.passed.size))]];
}

function rule_populate(s) {
  take_step(s, "rule_populate#1");
  const found = rule_populate_pick(s);
  if (found === null) {
    rule_spawn(s, s.every_fighter.items[FIGHTER_dummy]);
  } else {
    for (let _ = 0, _$end = present(found, "rule_populate#2").design.pack; _ < _$end; _++) {
      take_step(s, "rule_populate#3");
      rule_spawn(s, found);
    }
  }
}

function rule_isEnemy(s, f) {
  take_step(s, "rule_isEnemy#1");
  return rule_firstHp(s, f) > 0 && f !== s.params_heroDesign;
}

function rule_lifeless(s, f) {
  take_step(s, "rule_lifeless#1");
  return rule_firstHp(s, f) <= 0 && checked(present(f, "rule_lifeless#2").design.blow + present(f, "rule_lifeless#3").maxHp, "rule_lifeless#4") > 0 && f !== s.params_heroDesign;
}

function rule_livesHere(s, f) {
  take_step(s, "rule_livesHere#1");
  return rule_isEnemy(s, f) && present(f, "rule_livesHere#2").design.pack > 0 && present(f, "rule_livesHere#3").design.firstFloor <= s.floor && s.floor <= present(f, "rule_livesHere#4").design.lastFloor;
}

function rule_standingIn_any(s) {
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    if (is_design_fighter(s, e, FIGHTER_dummy)) {
      return true;
    }
  }
  return false;
}

function rule_standingIn_any_2(s) {
  for (let f$at = 0, f$in = s.every_fighter; f$at < f$in.size; f$at++) {
    const f = f$in.items[f$at];
    if (rule_livesHere(s, f)) {
      return true;
    }
  }
  return false;
}

function rule_standingIn_any_3(s) {
  for (let f$at = 0, f$in = s.every_fighter; f$at < f$in.size; f$at++) {
    const f = f$in.items[f$at];
    if (f !== s.every_fighter.items[FIGHTER_dummy] && rule_isEnemy(s, f)) {
      return true;
    }
  }
  return false;
}

function rule_standingIn(s) {
  take_step(s, "rule_standingIn#1");
  if (!rule_standingIn_any(s) || rule_standingIn_any_2(s)) {
    return false;
  }
  return rule_standingIn_any_3(s);
}

function rule_firstHp(s, design_) {
  take_step(s, "rule_firstHp#1");
  return present(design_, "rule_firstHp#2").design.baseHp > 0 ? present(design_, "rule_firstHp#3").design.baseHp : present(design_, "rule_firstHp#4").hp;
}

function rule_spawn(s, design_) {
  take_step(s, "rule_spawn#1");
  const e = copy_piece_fighter(s, design_, s.enemies, "rule_spawn#2");
  changeable_fighter(s, e, "rule_spawn#3");
  e.maxHp = checked(divide(checked(multiply(rule_firstHp(s, design_), checked(100 + checked(multiply(s.floor, s.params_hpPercentPerFloor), "rule_spawn#4"), "rule_spawn#5")), "rule_spawn#6"), 100) + told_roll_by_stream(s, s.stream, 0, before_draw(s, s.params_hpSpread), "rule_spawn#7"), "rule_spawn#8");
  changeable_fighter(s, e, "rule_spawn#9");
  e.hp = e.maxHp;
}

function rule_act(s, e) {
  take_step(s, "rule_act#1");
  changeable_fighter(s, e, "rule_act#2");
  e.block = 0;
  rule_fester(s, e);
  if (!lies_in_fighter(s, e, s.enemies)) {
    return;
  }
  if (present(e, "rule_act#3").intent === PLAN_hitting) {
    for (let _ = 0, _$end = present(e, "rule_act#4").intentHits; _ < _$end; _++) {
      take_step(s, "rule_act#5");
      rule_strike(s, e, s.hero, present(e, "rule_act#6").design.blow);
    }
  } else {
    hook_fighter_special(s, present(e, "rule_act#7"));
  }
  rule_fade(s, e);
}

function rule_scaled(s, a, d, base) {
  take_step(s, "rule_scaled#1");
  const up = present(d, "rule_scaled#2").vulnerable > 0 ? s.params_vulnerablePercent : 100;
  const down = present(a, "rule_scaled#3").weak > 0 ? s.params_weakPercent : 100;
  return Math.max(0, divide(checked(multiply(checked(multiply(checked(base + present(a, "rule_scaled#4").strength, "rule_scaled#5"), up), "rule_scaled#6"), down), "rule_scaled#7"), 10000));
}

function rule_strike(s, a, d, base) {
  take_step(s, "rule_strike#1");
  rule_batter(s, d, rule_scaled(s, a, d, base));
}

function rule_batter(s, d, n) {
  take_step(s, "rule_batter#1");
  const absorbed = Math.min(present(d, "rule_batter#2").block, n);
  changeable_fighter(s, d, "rule_batter#3");
  d.block = checked(d.block - absorbed, "rule_batter#4");
  rule_wound(s, d, checked(n - absorbed, "rule_batter#5"));
}

function rule_wound(s, d, n) {
  take_step(s, "rule_wound#1");
  if (n <= 0 || present(d, "rule_wound#2").hp <= 0) {
    return;
  }
  changeable_fighter(s, d, "rule_wound#3");
  d.hp = Math.max(0, checked(present(d, "rule_wound#4").hp - n, "rule_wound#5"));
  if (d === s.hero) {
    const unheard = n;
  } else if (present(d, "rule_wound#6").hp === 0) {
    move_piece_fighter(s, d, s.slain, "rule_wound#7");
    for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
      const r = r$in.items[r$at];
      take_step(s, "rule_wound#8");
      hook_relic_enemyDied(s, r);
    }
  }
}

function rule_fester(s, f) {
  take_step(s, "rule_fester#1");
  rule_wound(s, f, present(f, "rule_fester#2").poison);
  changeable_fighter(s, f, "rule_fester#3");
  f.poison = Math.max(0, checked(present(f, "rule_fester#4").poison - 1, "rule_fester#5"));
}

function rule_fade(s, f) {
  take_step(s, "rule_fade#1");
  changeable_fighter(s, f, "rule_fade#2");
  f.weak = Math.max(0, checked(present(f, "rule_fade#3").weak - 1, "rule_fade#4"));
  changeable_fighter(s, f, "rule_fade#5");
  f.vulnerable = Math.max(0, checked(present(f, "rule_fade#6").vulnerable - 1, "rule_fade#7"));
}

function rule_threat_sum(s) {
  let total = 0;
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    if (e.intent === PLAN_hitting) {
      total = checked(total + checked(multiply(e.intentHits, rule_scaled(s, e, s.hero, e.design.blow)), "rule_threat_sum#1"), "rule_threat_sum#2");
    }
  }
  return total;
}

function rule_threat(s) {
  take_step(s, "rule_threat#1");
  return rule_threat_sum(s);
}

function rule_worth_sum(s, c, t, n) {
  let total = 0;
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    if (rule_hurts(s, c) && (present(c, "rule_worth_sum#1").design.area || e === t)) {
      total = checked(total + Math.min(checked(e.hp + e.block, "rule_worth_sum#2"), checked(multiply(n, rule_scaled(s, s.hero, e, hook_card_power(s, present(c, "rule_worth_sum#3")))), "rule_worth_sum#4")), "rule_worth_sum#5");
    }
  }
  return total;
}

function rule_worth(s, c, t) {
  take_step(s, "rule_worth#1");
  const n = present(c, "rule_worth#2").design.costX ? s.energy : present(c, "rule_worth#3").design.hits;
  const hurt = rule_worth_sum(s, c, t, n);
  const saved = Math.min(checked(multiply(n, rule_blk(s, c)), "rule_worth#4"), Math.max(0, checked(rule_threat(s) - present(s.hero, "rule_worth#5").block, "rule_worth#6")));
  const kills = t !== null && rule_hurts(s, c) && hurt >= checked(present(t, "rule_worth#7").hp + present(t, "rule_worth#8").block, "rule_worth#9");
  const cursed = checked(multiply(present(c, "rule_worth#10").design.area ? s.enemies.size : 1, checked(checked(present(c, "rule_worth#11").design.vulnerable + present(c, "rule_worth#12").design.weak, "rule_worth#13") + present(c, "rule_worth#14").design.poison, "rule_worth#15")), "rule_worth#16");
  const effects = checked(checked(checked(checked(checked(multiply(present(c, "rule_worth#17").design.appeal, rule_amt(s, c)), "rule_worth#18") + checked(multiply(20, cursed), "rule_worth#19"), "rule_worth#20") + checked(multiply(50, present(c, "rule_worth#21").design.strength), "rule_worth#22"), "rule_worth#23") + checked(multiply(60, present(c, "rule_worth#24").design.energy), "rule_worth#25"), "rule_worth#26") + checked(multiply(20, present(c, "rule_worth#27").design.draws), "rule_worth#28"), "rule_worth#29");
  const bonus = checked((kills ? 80 : 0) + (present(c, "rule_worth#30").design.type === CARDTYPE_power ? 120 : 0), "rule_worth#31");
  return divide(checked(checked(checked(checked(multiply(10, hurt), "rule_worth#32") + checked(multiply(15, saved), "rule_worth#33"), "rule_worth#34") + effects, "rule_worth#35") + bonus, "rule_worth#36"), Math.max(1, present(c, "rule_worth#37").design.costX ? s.energy : present(c, "rule_worth#38").design.cost), "rule_worth#39");
}

function rule_gain(s, c) {
  take_step(s, "rule_gain#1");
  copy_piece_card(s, c, s.deck, "rule_gain#2");
}

function hook_card_power(s, self) {
  take_step(s, "hook_card_power#1");
  return checked(checked(self.design.damage + checked(multiply(self.up, self.design.damageUp), "hook_card_power#2"), "hook_card_power#3") + self.stored, "hook_card_power#4");
}

function hook_card_shownDamage_least(s) {
  let best = null;
  let record = 0;
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    const score = e.vulnerable;
    if (best === null || score < record) {
      best = e;
      record = score;
    }
  }
  return best;
}

function hook_card_shownDamage_most(s) {
  let best = null;
  let record = 0;
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    const score = e.vulnerable;
    if (best === null || score > record) {
      best = e;
      record = score;
    }
  }
  return best;
}

function hook_card_shownDamage(s, self) {
  take_step(s, "hook_card_shownDamage#1");
  if (!lies_in_card(s, self, s.hand) || s.enemies.size === 0) {
    return String(hook_card_power(s, self));
  }
  const low = rule_scaled(s, s.hero, hook_card_shownDamage_least(s), hook_card_power(s, self));
  const high = rule_scaled(s, s.hero, hook_card_shownDamage_most(s), hook_card_power(s, self));
  return low === high ? String(low) : String(low) + "–" + String(high);
}

function hook_card_times(s, self) {
  take_step(s, "hook_card_times#1");
  return self.design.costX ? s.paid : self.design.hits;
}

function hook_card_play(s, self) {
  take_step(s, "hook_card_play#1");
}

function hook_card_chosen(s, self, c) {
  take_step(s, "hook_card_chosen#1");
}

function hook_card_kept(s, self) {
  take_step(s, "hook_card_kept#1");
}

function hook_card_discarded(s, self) {
  take_step(s, "hook_card_discarded#1");
}

function hook_card_turnStart(s, self) {
  take_step(s, "hook_card_turnStart#1");
}

function hook_card_turnEnd(s, self) {
  take_step(s, "hook_card_turnEnd#1");
}

function hook_card_cardPlayed(s, self, c) {
  take_step(s, "hook_card_cardPlayed#1");
}

function hook_card_cardDiscarded(s, self, c) {
  take_step(s, "hook_card_cardDiscarded#1");
}

function hook_card_cardExhausted(s, self) {
  take_step(s, "hook_card_cardExhausted#1");
}

function hook_card_face_cost(s, self) {
  take_step(s, "hook_card_face_cost#1");
  return !self.design.playable ? "" : self.design.costX ? "﷐d279ac1b8d﷒X﷕" : String(self.design.cost);
}

function hook_card_face_up(s, self) {
  take_step(s, "hook_card_face_up#1");
  return self.up > 0 ? "true" : "false";
}

function hook_card_face_copies(s, self) {
  take_step(s, "hook_card_face_copies#1");
  return String(Math.max(1, self.design.count));
}

function text_card(s, self) {
  take_step(s, "text_card#1");
  return rule_printed(s, self);
}

function hook_fighter_think(s, self) {
  take_step(s, "hook_fighter_think#1");
}

function hook_fighter_special(s, self) {
  take_step(s, "hook_fighter_special#1");
}

function text_fighter(s, self) {
  take_step(s, "text_fighter#1");
  return self === s.hero ? String(self.hp) + "/" + String(self.maxHp) : rule_foretold(s, self);
}

function hook_relic_fightStart(s, self) {
  take_step(s, "hook_relic_fightStart#1");
}

function hook_relic_turnStart(s, self) {
  take_step(s, "hook_relic_turnStart#1");
}

function hook_relic_turnEnd(s, self) {
  take_step(s, "hook_relic_turnEnd#1");
}

function hook_relic_cardPlayed(s, self, c) {
  take_step(s, "hook_relic_cardPlayed#1");
}

function hook_relic_cardDiscarded(s, self, c) {
  take_step(s, "hook_relic_cardDiscarded#1");
}

function hook_relic_reshuffled(s, self) {
  take_step(s, "hook_relic_reshuffled#1");
}

function hook_relic_enemyDied(s, self) {
  take_step(s, "hook_relic_enemyDied#1");
}

function hook_relic_face_copies(s, self) {
  take_step(s, "hook_relic_face_copies#1");
  return String(1);
}

function text_relic(s, self) {
  take_step(s, "text_relic#1");
  return "";
}

function state_combat(s) {
  s.turn = 0;
  s.energy = 0;
  s.playedThisTurn = 0;
  s.banked = 0;
  s.paid = 0;
  s.target = null;
  s.asking = null;
}

function setup_combat(s) {
  const piece = changeable_fighter(s, s.hero, "setup_combat#1");
  piece.strength = 0;
  const piece_2 = changeable_fighter(s, s.hero, "setup_combat#2");
  piece_2.vulnerable = 0;
  const piece_3 = changeable_fighter(s, s.hero, "setup_combat#3");
  piece_3.weak = 0;
  const piece_4 = changeable_fighter(s, s.hero, "setup_combat#4");
  piece_4.poison = 0;
  copy_zone_card(s, s.deck, s.draw, "setup_combat#5");
  watched_shuffle_card_xoshiro(s, s.fight_dice, before_shuffle_card(s, s.draw));
  rule_populate(s);
  for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    take_step(s, "setup_combat#6");
    hook_relic_fightStart(s, r);
  }
  rule_startTurn(s);
}

function refuse_play(s, c) {
  if (!(s.asking === null && !c.design.aimed)) {
    return REASON_notOffered;
  }
  if (!c.design.playable) {
    return REASON_unplayable;
  }
  if (c.design.cost > s.energy) {
    return REASON_noEnergy;
  }
  return NO_REASON;
}

function command_play(s, c_index) {
  if (c_index >= s.hand.size) {
    return REASON_badIndex;
  }
  const c = s.hand.items[c_index];
  const reason = refuse_play(s, c);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  rule_begin(s, c, null);
  return NO_REASON;
}

function refuse_aim(s, c, t) {
  if (!(s.asking === null && c.design.aimed)) {
    return REASON_notOffered;
  }
  if (!c.design.playable) {
    return REASON_unplayable;
  }
  if (c.design.cost > s.energy) {
    return REASON_noEnergy;
  }
  return NO_REASON;
}

function command_aim(s, c_index, t_index) {
  if (c_index >= s.hand.size) {
    return REASON_badIndex;
  }
  const c = s.hand.items[c_index];
  if (t_index >= s.enemies.size) {
    return REASON_badIndex;
  }
  const t = s.enemies.items[t_index];
  const reason = refuse_aim(s, c, t);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  rule_begin(s, c, t);
  return NO_REASON;
}

function refuse_answer(s, c) {
  if (s.asking === null) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_answer(s, c_index) {
  if (c_index >= s.hand.size) {
    return REASON_badIndex;
  }
  const c = s.hand.items[c_index];
  const reason = refuse_answer(s, c);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  const source = seen_piece_card(s, s.asking);
  s.asking = null;
  hook_card_chosen(s, present(source, "command_answer#1"), c);
  if (s.asking === null) {
    rule_finish(s, source);
  }
  return NO_REASON;
}

function refuse_endTurn(s) {
  if (s.asking !== null) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_endTurn(s) {
  const reason = refuse_endTurn(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  if (s.playedThisTurn === 0 || s.energy >= 2 && s.hand.size > 0) {
  }
  for (let p$at = 0, p$in = s.powers; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    take_step(s, "command_endTurn#1");
    hook_card_turnEnd(s, p);
  }
  for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    take_step(s, "command_endTurn#2");
    hook_relic_turnEnd(s, r);
  }
  for (const c of s.hand.list()) {
    take_step(s, "command_endTurn#3");
    if (lies_in_card(s, c, s.hand)) {
      if (c.design.retains) {
        hook_card_kept(s, c);
      } else {
        rule_discardCard(s, c);
      }
    }
  }
  rule_fade(s, s.hero);
  for (const e of s.enemies.list()) {
    take_step(s, "command_endTurn#4");
    if (lies_in_fighter(s, e, s.enemies) && present(s.hero, "command_endTurn#5").hp > 0) {
      rule_act(s, e);
    }
  }
  if (present(s.hero, "command_endTurn#6").hp > 0 && s.enemies.size > 0) {
    rule_startTurn(s);
  }
  return NO_REASON;
}

function invariant_energyNotNegative(s) {
  return s.energy >= 0;
}

function invariant_nothingStranded(s) {
  return s.inPlay.size === (s.asking === null ? 0 : 1);
}

function invariant_handFits(s) {
  return s.hand.size <= s.params_handLimit;
}

function invariant_everyFloorHasAnEnemy(s) {
  return !rule_standingIn(s);
}

function invariant_everyEnemyHasBaseHp_any(s) {
  for (let f$at = 0, f$in = s.every_fighter; f$at < f$in.size; f$at++) {
    const f = f$in.items[f$at];
    if (rule_lifeless(s, f)) {
      return true;
    }
  }
  return false;
}

function invariant_everyEnemyHasBaseHp(s) {
  return !invariant_everyEnemyHasBaseHp_any(s);
}

function judge(s) {
  if (!invariant_energyNotNegative(s)) {
    s.broken_energyNotNegative = true;
  }
  if (!invariant_nothingStranded(s)) {
    s.broken_nothingStranded = true;
  }
  if (!invariant_handFits(s)) {
    s.broken_handFits = true;
  }
  if (!invariant_everyFloorHasAnEnemy(s)) {
    s.broken_everyFloorHasAnEnemy = true;
  }
  if (!invariant_everyEnemyHasBaseHp(s)) {
    s.broken_everyEnemyHasBaseHp = true;
  }
  if (s.enemies.size === 0 && present(s.hero, "judge#1").hp > 0) {
    s.won = true;
    s.ended = true;
    tell_end(s, s.won);
  } else if (present(s.hero, "judge#2").hp <= 0 || s.turn > s.params_turnLimit) {
    s.won = false;
    s.ended = true;
    tell_end(s, s.won);
  }
}

function scene_toll_1(s) {
  take_step(s, "scene_toll_1#1");
  s.taken.items[BRANCH_toll] = 1;
  s.taken.items[BRANCH_village] = 1;
  return SCENE_village_help_the_smith;
}

function wait_toll_1(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_village_3(s) {
  take_step(s, "scene_village_3#1");
  s.visits_village_help_the_smith += 1;
  s.taken.items[BRANCH_village_help_the_smith] = 1;
  compose_space(s);
  compose_part(s, "﷐fe7cd3b366﷒She lends you a hammer.﷕", false);
  compose_break(s);
  rule_gain(s, s.every_card.items[CARD_hammer]);
  compose_break(s);
  return SCENE_village_help_the_smith;
}

function wait_village_3(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_village_help_the_smith(s) {
  take_step(s, "scene_village_help_the_smith#1");
  const held1_1 = s.toll_turn_2417052023;
  s.toll_turn_2417052023 = Math.min(checked(s.toll_turn_2417052023 + 1, "scene_village_help_the_smith#2"), 1);
  if (held1_1 === 0) {
    compose_part(s, "﷐f90d10a5c1﷒The road ends at a bridge.﷕", false);
  } else {
    compose_part(s, "﷐9cadc18dc5﷒The bridge is still there.﷕", false);
  }
  compose_space(s);
  compose_part(s, "﷐76bdeec001#62f0﷒Your purse holds ﷓" + String(s.coins) + "﷔.﷕", false);
  compose_break(s);
  return NO_SCENE;
}

function refuse_village_help_the_smith_help_the_smith(s) {
  if (s.visits_village_help_the_smith !== 0) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_village_help_the_smith_help_the_smith(s) {
  const reason = refuse_village_help_the_smith_help_the_smith(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  travel(s, SCENE_village_3);
  return NO_REASON;
}

function refuse_village_help_the_smith_search_the_well(s) {
  if (s.visits_village_search_the_well !== 0) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_village_help_the_smith_search_the_well(s) {
  const reason = refuse_village_help_the_smith_search_the_well(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  travel(s, SCENE_village_2);
  return NO_REASON;
}

function choice_village_help_the_smith_go_to_the_bridge(s) {
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  travel(s, SCENE_village_1);
  return NO_REASON;
}

function scene_village_2(s) {
  take_step(s, "scene_village_2#1");
  s.visits_village_search_the_well += 1;
  s.taken.items[BRANCH_village_search_the_well] = 1;
  compose_space(s);
  compose_part(s, "﷐a2334593cc﷒Something glints.﷕", false);
  compose_break(s);
  const held3_3 = s.coins;
  const held2_2 = told_roll_xoshiro(s, s.world_dice, 1, before_draw(s, 2), "scene_village_2#2");
  s.coins = checked(held3_3 + held2_2, "scene_village_2#3");
  compose_break(s);
  return SCENE_village_help_the_smith;
}

function wait_village_2(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_village_1(s) {
  take_step(s, "scene_village_1#1");
  s.taken.items[BRANCH_village_go_to_the_bridge] = 1;
  compose_space(s);
  s.taken.items[BRANCH_bridge] = 1;
  return SCENE_bridge_pay;
}

function wait_village_1(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_bridge_1(s) {
  take_step(s, "scene_bridge_1#1");
  s.visits_bridge_pay += 1;
  s.taken.items[BRANCH_bridge_pay] = 1;
  compose_break(s);
  s.coins = checked(s.coins - s.params_TOLL, "scene_bridge_1#2");
  s.taken.items[BRANCH_across] = 1;
  return SCENE_across_2;
}

function wait_bridge_1(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_bridge_pay(s) {
  take_step(s, "scene_bridge_pay#1");
  compose_part(s, "﷐866e88674d#ae7a﷒\"Pay ﷓" + String(s.params_TOLL) + "﷔, or fight,\" says the troll.﷕", true);
  compose_tag(s, as_written(s, "voice: gravel"));
  compose_break(s);
  return NO_SCENE;
}

function refuse_bridge_pay_pay(s) {
  if (s.coins < s.params_TOLL) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_bridge_pay_pay(s) {
  const reason = refuse_bridge_pay_pay(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  travel(s, SCENE_bridge_1);
  return NO_REASON;
}

function choice_bridge_pay_fight(s) {
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  travel(s, SCENE_bridge_fight);
  return NO_REASON;
}

function scene_bridge_4(s) {
  take_step(s, "scene_bridge_4#1");
  if (s.won) {
    return SCENE_bridge_2;
  }
  return SCENE_bridge_3;
}

function wait_bridge_4(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_bridge_fight(s) {
  take_step(s, "scene_bridge_fight#1");
  s.visits_bridge_fight += 1;
  s.taken.items[BRANCH_bridge_fight] = 1;
  compose_break(s);
  if (s.fights >= 10000) {
    throw new Fault("limit", "scene_bridge_fight#2");
  }
  s.encounter = s.fights;
  s.fights += 1;
  s.before_rejects = s.rejects;
  begin_fight(s);
  return s.ended ? leave_fight(s) : NO_SCENE;
}

function outcome_bridge_fight(s) {
  if (s.won) {
    return SCENE_bridge_4;
  }
  return SCENE_bridge_4;
}

function wait_bridge_fight(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_bridge_2(s) {
  take_step(s, "scene_bridge_2#1");
  compose_space(s);
  s.taken.items[BRANCH_across] = 1;
  return SCENE_across_2;
}

function wait_bridge_2(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_bridge_3(s) {
  take_step(s, "scene_bridge_3#1");
  compose_space(s);
  s.taken.items[BRANCH_river] = 1;
  return SCENE_river_2;
}

function wait_bridge_3(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_across_2(s) {
  take_step(s, "scene_across_2#1");
  compose_part(s, "﷐38d329284d﷒You walk on into the hills.﷕", false);
  compose_break(s);
  return SCENE_across;
}

function wait_across_2(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_across(s) {
  take_step(s, "scene_across#1");
  s.ending = ENDING_across;
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_across(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_river_2(s) {
  take_step(s, "scene_river_2#1");
  compose_part(s, "﷐b7e5f63a6c﷒The river carries you home.﷕", false);
  compose_break(s);
  return SCENE_river;
}

function wait_river_2(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_river(s) {
  take_step(s, "scene_river#1");
  s.ending = ENDING_river;
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_river(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function enter(s, scene) {
  switch (scene) {
    case 1: // SCENE_toll_1
      return scene_toll_1(s);
    case 2: // SCENE_village_3
      return scene_village_3(s);
    case 3: // SCENE_village_help_the_smith
      return scene_village_help_the_smith(s);
    case 4: // SCENE_village_2
      return scene_village_2(s);
    case 5: // SCENE_village_1
      return scene_village_1(s);
    case 6: // SCENE_bridge_1
      return scene_bridge_1(s);
    case 7: // SCENE_bridge_pay
      return scene_bridge_pay(s);
    case 8: // SCENE_bridge_4
      return scene_bridge_4(s);
    case 9: // SCENE_bridge_fight
      return scene_bridge_fight(s);
    case 10: // SCENE_bridge_2
      return scene_bridge_2(s);
    case 11: // SCENE_bridge_3
      return scene_bridge_3(s);
    case 12: // SCENE_across_2
      return scene_across_2(s);
    case 13: // SCENE_across
      return scene_across(s);
    case 14: // SCENE_river_2
      return scene_river_2(s);
    case 15: // SCENE_river
      return scene_river(s);
    default:
      return NO_SCENE;
  }
}

function travel(s, scene) {
  while (scene !== NO_SCENE) {
    s.scene = scene;
    scene = enter(s, scene);
  }
}

function wait_again(s) {
  switch (s.scene) {
    case 1: // SCENE_toll_1
      return wait_toll_1(s);
    case 2: // SCENE_village_3
      return wait_village_3(s);
    case 4: // SCENE_village_2
      return wait_village_2(s);
    case 5: // SCENE_village_1
      return wait_village_1(s);
    case 6: // SCENE_bridge_1
      return wait_bridge_1(s);
    case 8: // SCENE_bridge_4
      return wait_bridge_4(s);
    case 9: // SCENE_bridge_fight
      return wait_bridge_fight(s);
    case 10: // SCENE_bridge_2
      return wait_bridge_2(s);
    case 11: // SCENE_bridge_3
      return wait_bridge_3(s);
    case 12: // SCENE_across_2
      return wait_across_2(s);
    case 13: // SCENE_across
      return wait_across(s);
    case 14: // SCENE_river_2
      return wait_river_2(s);
    case 15: // SCENE_river
      return wait_river(s);
    default:
      return NO_SCENE;
  }
}

function leave_fight(s) {
  s.phase = PHASE_SCENE;
  s.stream = STREAM_WORLD;
  s.ledger.push({
    encounter: s.encounter,
    won: s.won,
    rejects: s.rejects - s.before_rejects,
    crossed: TABLE_ending[s.ending],
  });
  if (s.phase >= PHASE_OVER) {
    return NO_SCENE;
  }
  switch (s.scene) {
    case 9: // SCENE_bridge_fight
      return outcome_bridge_fight(s);
    default:
      return NO_SCENE;
  }
}

function go_on(s) {
  switch (s.entry) {
    case 0: // ENTRY_combat
      s.phase = PHASE_SCENE;
      s.stream = STREAM_WORLD;
      s.phase = PHASE_OVER;
      break;
    case 1: // ENTRY_toll
      travel(s, leave_fight(s));
      break;
  }
}

function setup(s) {
  s.floor = 0;
  s.hero = null;
  s.longestFight = 0;
  s.coins = 2;
  s.toll_turn_2417052023 = 0;
  s.hero = copy_piece_fighter(s, s.params_heroDesign, s.party, "setup#1");
  const piece = changeable_fighter(s, s.hero, "setup#2");
  piece.maxHp = s.params_startHp;
  const piece_2 = changeable_fighter(s, s.hero, "setup#3");
  piece_2.hp = s.params_startHp;
  for (let c$at = 0, c$in = s.every_card; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    take_step(s, "setup#4");
    for (let _ = 0, _$end = c.design.count; _ < _$end; _++) {
      take_step(s, "setup#5");
      copy_piece_card(s, c, s.deck, "setup#6");
    }
  }
}

function begin(s, entry, seed, test) {
  reset(s);
  s.entry = entry;
  s.seed = seed;
  s.test = test;
  s.phase = PHASE_SCENE;
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  start_noting(s);
  setup(s);
  state_combat(s);
  switch (s.entry) {
    case 0: // ENTRY_combat
      s.fights = 1;
      begin_fight(s);
      if (s.ended) {
        go_on(s);
      }
      break;
    case 1: // ENTRY_toll
      travel(s, SCENE_toll_1);
      break;
  }
  forget_removed(s);
  stop_noting(s);
}

function concede(s) {
  tell_acceptance(s);
  s.lines = [];
  begin_composing(s);
  s.won = false;
  s.ended = true;
  tell_end(s, s.won);
  return NO_REASON;
}

function attempt(s, opcode, index0, index1) {
  switch (opcode) {
    case 4: // COMMAND_play
      return command_play(s, index0);
    case 5: // COMMAND_aim
      return command_aim(s, index0, index1);
    case 6: // COMMAND_answer
      return command_answer(s, index0);
    case 7: // COMMAND_endTurn
      return command_endTurn(s);
    case 8: // COMMAND_village_help_the_smith_help_the_smith
      return choice_village_help_the_smith_help_the_smith(s);
    case 9: // COMMAND_village_help_the_smith_search_the_well
      return choice_village_help_the_smith_search_the_well(s);
    case 10: // COMMAND_village_help_the_smith_go_to_the_bridge
      return choice_village_help_the_smith_go_to_the_bridge(s);
    case 11: // COMMAND_bridge_pay_pay
      return choice_bridge_pay_pay(s);
    case 12: // COMMAND_bridge_pay_fight
      return choice_bridge_pay_fight(s);
    case 2: // OPCODE_MALFORMED
      return REASON_badIndex;
    case 3: // OPCODE_CONCEDE
      return concede(s);
    default:
      return REASON_unknownCommand;
  }
}

function dispatch(s, opcode, index0, index1) {
  if (s.phase >= PHASE_OVER) {
    return NO_REASON;
  }
  if (s.commands >= 1000000) {
    switch (s.entry) {
      case 0: // ENTRY_combat
        throw new Fault("limit", "dispatch#1");
      case 1: // ENTRY_toll
        throw new Fault("limit", "dispatch#2");
    }
  }
  s.commands += 1;
  s.steps = 0;
  s.query_steps = 0;
  const fighting_ = s.phase === PHASE_FIGHT;
  s.stream = fighting_ ? STREAM_FIGHT : STREAM_WORLD;
  const reason = attempt(s, opcode, index0, index1);
  if (reason !== NO_REASON) {
    s.rejects += 1;
    if (!fighting_) {
      if (s.phase < PHASE_OVER) {
        travel(s, wait_again(s));
      }
    }
  } else if (fighting_) {
    if (!s.ended) {
      judge(s);
    }
    if (s.ended) {
      go_on(s);
    }
  }
  forget_removed(s);
  return reason;
}

function wait_in_scene(s) {
  travel(s, wait_again(s));
}

function forget_removed(s) {
  if (lies_in_fighter(s, s.hero, null)) {
    s.hero = null;
  }
  if (lies_in_fighter(s, s.target, null)) {
    s.target = null;
  }
  if (lies_in_card(s, s.asking, null)) {
    s.asking = null;
  }
}

function active_seat(s) {
  return 0;
}

function is_consistent(s) {
  return 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && (s.entry === ENTRY_toll ? s.scene > 0 || s.phase >= PHASE_OVER : s.phase !== PHASE_SCENE);
}

function score_greedy_play(s, c_index) {
  const c = s.hand.items[c_index];
  return rule_worth(s, c, null);
}

function score_greedy_aim(s, c_index, t_index) {
  const c = s.hand.items[c_index];
  const t = s.enemies.items[t_index];
  return rule_worth(s, c, t);
}

function score_greedy_answer(s, c_index) {
  const c = s.hand.items[c_index];
  return c.design.playable ? 0 - c.design.rating : 100;
}

function score_greedy_endTurn(s) {
  return 1;
}

function scores_greedy(s, opcode, index0, index1) {
  switch (opcode) {
    case 4: // COMMAND_play
      return score_greedy_play(s, index0);
    case 5: // COMMAND_aim
      return score_greedy_aim(s, index0, index1);
    case 6: // COMMAND_answer
      return score_greedy_answer(s, index0);
    case 7: // COMMAND_endTurn
      return score_greedy_endTurn(s);
    default:
      return 0;
  }
}

function policy_greedy(s) {
  list_legal(s);
  const count = divide(s.options.size, 3);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  s.watcher = 0;
  s.is_watched = true;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start_ = multiply(position, 3);
    const score = scores_greedy(s, s.options.items[start_], s.options.items[start_ + 1], s.options.items[start_ + 2]);
    if (position === 0 || score > record) {
      best = position;
      record = score;
    }
  }
  const start_2 = multiply(best, 3);
  s.opcode = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.index1 = s.options.items[start_2 + 2];
  s.is_watched = false;
  s.scoring = false;
}

function policy_random(s) {
  list_legal(s);
  const count = divide(s.options.size, 3);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  const start_ = multiply(draw_xoshiro(s, s.policy_dice, count), 3);
  s.opcode = s.options.items[start_];
  s.index0 = s.options.items[start_ + 1];
  s.index1 = s.options.items[start_ + 2];
}

function choose_command(s, policy) {
  s.word = 0;
  switch (policy) {
    case 0: // POLICY_greedy
      policy_greedy(s);
      break;
    case 1: // POLICY_random
      policy_random(s);
      break;
  }
}

function begin_fight(s) {
  if (lies_in_fighter(s, s.hero, s.enemies) || lies_in_fighter(s, s.hero, s.slain)) {
    s.hero = null;
  }
  if (lies_in_fighter(s, s.target, s.enemies) || lies_in_fighter(s, s.target, s.slain)) {
    s.target = null;
  }
  if (lies_in_card(s, seen_piece_card(s, s.asking), s.draw) || lies_in_card(s, seen_piece_card(s, s.asking), s.hand) || lies_in_card(s, seen_piece_card(s, s.asking), s.discard) || lies_in_card(s, seen_piece_card(s, s.asking), s.spent) || lies_in_card(s, seen_piece_card(s, s.asking), s.inPlay) || lies_in_card(s, seen_piece_card(s, s.asking), s.powers)) {
    s.asking = null;
  }
  retire_card(s, s.draw);
  retire_card(s, s.hand);
  retire_card(s, s.discard);
  retire_card(s, s.spent);
  retire_card(s, s.inPlay);
  retire_card(s, s.powers);
  retire_fighter(s, s.enemies);
  retire_fighter(s, s.slain);
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  s.stream = STREAM_FIGHT;
  state_combat(s);
  setup_combat(s);
  judge(s);
}

function legal_commands(s) {
  let candidates = 1;
  candidates += s.hand.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_commands#1");
  }
  for (let c_index = 0, c_index$end = s.hand.size; c_index < c_index$end; c_index++) {
    const c = s.hand.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (refuse_play(s, c) === NO_REASON) {
      s.options.push(COMMAND_play);
      s.options.push(c_index);
      s.options.push(0);
    }
  }
  for (let c_index_2 = 0, c_index_2$end = s.hand.size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = s.hand.items[c_index_2];
    candidates += s.enemies.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#2");
    }
    for (let t_index = 0, t_index$end = s.enemies.size; t_index < t_index$end; t_index++) {
      const t = s.enemies.items[t_index];
      s.steps = 0;
      s.query_steps = 0;
      if (refuse_aim(s, c_2, t) === NO_REASON) {
        s.options.push(COMMAND_aim);
        s.options.push(c_index_2);
        s.options.push(t_index);
      }
    }
  }
  candidates += s.hand.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_commands#3");
  }
  for (let c_index_3 = 0, c_index_3$end = s.hand.size; c_index_3 < c_index_3$end; c_index_3++) {
    const c_3 = s.hand.items[c_index_3];
    s.steps = 0;
    s.query_steps = 0;
    if (refuse_answer(s, c_3) === NO_REASON) {
      s.options.push(COMMAND_answer);
      s.options.push(c_index_3);
      s.options.push(0);
    }
  }
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_endTurn(s) === NO_REASON) {
    s.options.push(COMMAND_endTurn);
    s.options.push(0);
    s.options.push(0);
  }
}

function legal_in_village_help_the_smith(s) {
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_village_help_the_smith_help_the_smith(s) === NO_REASON) {
    s.options.push(COMMAND_village_help_the_smith_help_the_smith);
    s.options.push(0);
    s.options.push(0);
  }
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_village_help_the_smith_search_the_well(s) === NO_REASON) {
    s.options.push(COMMAND_village_help_the_smith_search_the_well);
    s.options.push(0);
    s.options.push(0);
  }
  s.options.push(COMMAND_village_help_the_smith_go_to_the_bridge);
  s.options.push(0);
  s.options.push(0);
}

function legal_in_bridge_pay(s) {
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_bridge_pay_pay(s) === NO_REASON) {
    s.options.push(COMMAND_bridge_pay_pay);
    s.options.push(0);
    s.options.push(0);
  }
  s.options.push(COMMAND_bridge_pay_fight);
  s.options.push(0);
  s.options.push(0);
}

function list_legal(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.options.size = 0;
  if (s.phase === PHASE_FIGHT) {
    legal_commands(s);
  } else if (s.phase === PHASE_SCENE) {
    switch (s.scene) {
      case 3: // SCENE_village_help_the_smith
        legal_in_village_help_the_smith(s);
        break;
      case 7: // SCENE_bridge_pay
        legal_in_bridge_pay(s);
        break;
    }
  }
}

function derive(s) {
  derive_stats(s, 0, 11);
}

function derive_stats(s, first, stop) {
  for (let row = first, row$end = stop; row < row$end; row++) {
    s.deriving = TABLE_derived_design[row] + 0;
    const formula = TABLE_derived_formula[row] + 0;
    switch (formula) {
      case 0:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".aimed")) {
          s.every_card.items[s.deriving].design.aimed = !s.every_card.items[s.deriving].design.area && checked(checked(checked(s.every_card.items[s.deriving].design.damage + s.every_card.items[s.deriving].design.vulnerable, "derive_stats#1") + s.every_card.items[s.deriving].design.weak, "derive_stats#2") + s.every_card.items[s.deriving].design.poison, "derive_stats#3") > 0;
        }
        break;
      case 1:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".type")) {
          s.every_card.items[s.deriving].design.type = s.every_card.items[s.deriving].design.damage > 0 ? CARDTYPE_attack : CARDTYPE_skill;
        }
        break;
      case 2:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".tier")) {
          s.every_card.items[s.deriving].design.tier = s.every_card.items[s.deriving].design.count > 0 ? RARITY_starter : RARITY_common;
        }
        break;
      case 3:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".rating")) {
          s.steps = 0;
          s.query_steps = 0;
          s.every_card.items[s.deriving].design.rating = rule_draftable(s, s.every_card.items[s.deriving]) ? 50 : 0;
        }
        break;
    }
  }
}

function plan_travellers(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  for (let scene = 1; scene < 16; scene++) {
    marks.push(["blocked", TABLE_scene[scene]]);
  }
  marks.push(["broken", "energyNotNegative"]);
  marks.push(["broken", "nothingStranded"]);
  marks.push(["broken", "handFits"]);
  marks.push(["broken", "everyFloorHasAnEnemy"]);
  marks.push(["broken", "everyEnemyHasBaseHp"]);
  for (let branch = 0; branch < 10; branch++) {
    marks.push(["branch", TABLE_branch[branch]]);
  }
  const rows = [];
  let slot = 32;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "crossing", row: null, slot: slot, constants: [] });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "paying", row: null, slot: slot, constants: [] });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "armedWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "stuck", row: null, slot: slot, constants: [] });
  slot += 0;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_travellers(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const permille = s.ending === ENDING_across ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_2 = s.visits_bridge_pay > 0 ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const counts = s.visits_village_help_the_smith > 0 && s.visits_bridge_fight > 0;
    const permille_3 = counts ? (s.won ? 1 : 0) : 0;
    observe(s, 32, permille);
    observe(s, 33, permille_2);
    if (counts) {
      observe(s, 34, permille_3);
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_energyNotNegative) {
    observe(s, 17, s.run);
  }
  if (s.broken_nothingStranded) {
    observe(s, 18, s.run);
  }
  if (s.broken_handFits) {
    observe(s, 19, s.run);
  }
  if (s.broken_everyFloorHasAnEnemy) {
    observe(s, 20, s.run);
  }
  if (s.broken_everyEnemyHasBaseHp) {
    observe(s, 21, s.run);
  }
  for (let branch = 0; branch < 10; branch++) {
    if (s.taken.items[branch] !== 0) {
      observe(s, branch + 22, s.run);
    }
  }
}

function study_travellers(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_toll, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_random(s);
      start_noting(s);
      if (s.opcode === OPCODE_NOTHING) {
        s.phase = PHASE_BLOCKED;
      } else {
        dispatch(s, s.opcode, s.index0, s.index1);
      }
      stop_noting(s);
    }
    sample_travellers(s);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_travellers
      return plan_travellers(s);
    default:
      return null;
  }
}

function run_study(s, study, first, last) {
  switch (study) {
    case 0: // STUDY_travellers
      study_travellers(s, first, last);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  s.query_steps = 0;
  if (s.entry === ENTRY_combat) {
    return {
      asking: design_name_card(s, s.asking),
      banked: s.banked,
      discard: design_names_card(s, s.discard),
      draw: design_names_card(s, s.draw),
      enemies: design_names_fighter(s, s.enemies),
      energy: s.energy,
      hand: design_names_card(s, s.hand),
      inPlay: design_names_card(s, s.inPlay),
      paid: s.paid,
      playedThisTurn: s.playedThisTurn,
      powers: design_names_card(s, s.powers),
      slain: design_names_fighter(s, s.slain),
      spent: design_names_card(s, s.spent),
      target: design_name_fighter(s, s.target),
      turn: s.turn,
      won: s.won,
    };
  }
  return {
    asking: design_name_card(s, s.asking),
    banked: s.banked,
    coins: s.coins,
    deck: design_names_card(s, s.deck),
    discard: design_names_card(s, s.discard),
    draw: design_names_card(s, s.draw),
    ending: TABLE_ending[s.ending],
    enemies: design_names_fighter(s, s.enemies),
    energy: s.energy,
    floor: s.floor,
    hand: design_names_card(s, s.hand),
    hero: design_name_fighter(s, s.hero),
    inPlay: design_names_card(s, s.inPlay),
    longestFight: s.longestFight,
    offer: design_names_card(s, s.offer),
    paid: s.paid,
    party: design_names_fighter(s, s.party),
    playedThisTurn: s.playedThisTurn,
    powers: design_names_card(s, s.powers),
    rejects: s.rejects,
    relics: design_names_relic(s, s.relics),
    slain: design_names_fighter(s, s.slain),
    spent: design_names_card(s, s.spent),
    target: design_name_fighter(s, s.target),
    turn: s.turn,
    won: s.won,
  };
}

function make_status(s, deep) {
  s.steps = 0;
  s.query_steps = 0;
  const broken = [];
  if (s.broken_energyNotNegative) {
    broken.push("energyNotNegative");
  }
  if (s.broken_nothingStranded) {
    broken.push("nothingStranded");
  }
  if (s.broken_handFits) {
    broken.push("handFits");
  }
  if (s.broken_everyFloorHasAnEnemy) {
    broken.push("everyFloorHasAnEnemy");
  }
  if (s.broken_everyEnemyHasBaseHp) {
    broken.push("everyEnemyHasBaseHp");
  }
  return {
    entry: TABLE_entry[s.entry],
    seed: s.seed,
    phase: TABLE_phase[s.phase],
    scene: TABLE_scene[s.scene],
    ending: TABLE_ending[s.ending],
    active: null,
    won: s.won,
    ended: s.ended,
    encounter: s.encounter,
    rejects: s.rejects,
    broken: broken,
    channels: [],
    lines: s.lines,
    ledger: s.ledger,
  };
}

function show_piece_card(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  s.query_steps = 0;
  return {
    id: piece_id_card(s, piece),
    kind: "card",
    design: design_name_card(s, piece),
    title: spoken(s, title_of_card(s, piece)),
    text: spoken(s, text_card(s, piece)),
    stats: {
      count: piece.design.count,
      cost: piece.design.cost,
      damage: piece.design.damage,
      hits: piece.design.hits,
      block: piece.design.block,
      vulnerable: piece.design.vulnerable,
      weak: piece.design.weak,
      poison: piece.design.poison,
      strength: piece.design.strength,
      energy: piece.design.energy,
      draws: piece.design.draws,
      amount: piece.design.amount,
      damageUp: piece.design.damageUp,
      blockUp: piece.design.blockUp,
      amountUp: piece.design.amountUp,
      costX: piece.design.costX,
      area: piece.design.area,
      exhausts: piece.design.exhausts,
      retains: piece.design.retains,
      playable: piece.design.playable,
      aimed: piece.design.aimed,
      type: TABLE_enum_cardType[piece.design.type],
      tier: TABLE_enum_rarity[piece.design.tier],
      rating: piece.design.rating,
      appeal: piece.design.appeal,
    },
    fields: { up: piece.up, stored: piece.stored },
    face: {
      cost: spoken(s, hook_card_face_cost(s, piece)),
      up: spoken(s, hook_card_face_up(s, piece)),
      copies: spoken(s, hook_card_face_copies(s, piece)),
    },
  };
}

function zone_label_card(s, zone) {
  if (zone === s.deck) {
    return "deck";
  }
  if (zone === s.offer) {
    return "offer";
  }
  if (zone === s.draw) {
    return "draw";
  }
  if (zone === s.hand) {
    return "hand";
  }
  if (zone === s.discard) {
    return "discard";
  }
  if (zone === s.spent) {
    return "spent";
  }
  if (zone === s.inPlay) {
    return "inPlay";
  }
  if (zone === s.powers) {
    return "powers";
  }
  return "every card";
}

function zone_seat_card(s, zone) {
  return null;
}

function show_zone_card(s, zone, seat) {
  let pieces = null;
  if (sees_card(s, zone, seat)) {
    pieces = [];
    for (let piece$at = 0, piece$in = listed_zone_card(s, zone); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      pieces.push(show_piece_card(s, piece));
    }
  }
  return {
    name: zone_label_card(s, zone),
    seat: zone_seat_card(s, zone),
    size: listed_zone_card(s, zone).size,
    pieces: pieces,
  };
}

function show_piece_fighter(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  s.query_steps = 0;
  return {
    id: piece_id_fighter(s, piece),
    kind: "fighter",
    design: design_name_fighter(s, piece),
    title: spoken(s, title_of_fighter(s, piece)),
    text: spoken(s, text_fighter(s, piece)),
    stats: {
      baseHp: piece.design.baseHp,
      blow: piece.design.blow,
      firstFloor: piece.design.firstFloor,
      lastFloor: piece.design.lastFloor,
      pack: piece.design.pack,
    },
    fields: {
      hp: piece.hp,
      maxHp: piece.maxHp,
      block: piece.block,
      strength: piece.strength,
      vulnerable: piece.vulnerable,
      weak: piece.weak,
      poison: piece.poison,
      intent: TABLE_enum_plan[piece.intent],
      intentHits: piece.intentHits,
    },
  };
}

function zone_label_fighter(s, zone) {
  if (zone === s.party) {
    return "party";
  }
  if (zone === s.enemies) {
    return "enemies";
  }
  if (zone === s.slain) {
    return "slain";
  }
  return "every fighter";
}

function zone_seat_fighter(s, zone) {
  return null;
}

function show_zone_fighter(s, zone, seat) {
  let pieces = null;
  pieces = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    pieces.push(show_piece_fighter(s, piece));
  }
  return {
    name: zone_label_fighter(s, zone),
    seat: zone_seat_fighter(s, zone),
    size: zone.size,
    pieces: pieces,
  };
}

function show_piece_relic(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  s.query_steps = 0;
  return {
    id: piece_id_relic(s, piece),
    kind: "relic",
    design: design_name_relic(s, piece),
    title: spoken(s, title_of_relic(s, piece)),
    text: spoken(s, text_relic(s, piece)),
    stats: { amount: piece.design.amount },
    fields: { charge: piece.charge },
    face: {
      copies: spoken(s, hook_relic_face_copies(s, piece)),
    },
  };
}

function zone_label_relic(s, zone) {
  if (zone === s.relics) {
    return "relics";
  }
  return "every relic";
}

function zone_seat_relic(s, zone) {
  return null;
}

function show_zone_relic(s, zone, seat) {
  let pieces = null;
  pieces = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    pieces.push(show_piece_relic(s, piece));
  }
  return {
    name: zone_label_relic(s, zone),
    seat: zone_seat_relic(s, zone),
    size: zone.size,
    pieces: pieces,
  };
}

function make_table(s, seat) {
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  const values = [];
  const pieces = [];
  const zones = [];
  s.steps = 0;
  s.query_steps = 0;
  if (s.scene !== 0 && !(s.phase === PHASE_FIGHT)) {
    values.push({ name: "coins", value: s.coins, maximum: null });
    zones.push(show_zone_card(s, s.deck, seat));
  } else {
    pieces.push({ name: "hero", piece: show_piece_fighter(s, s.hero) });
    values.push({
      name: "energy",
      value: s.energy,
      maximum: s.params_energyMax,
    });
    zones.push(show_zone_fighter(s, s.enemies, seat));
    zones.push(show_zone_card(s, s.hand, seat));
    zones.push(show_zone_card(s, s.powers, seat));
    zones.push(show_zone_relic(s, s.relics, seat));
    zones.push(show_zone_card(s, s.draw, seat));
    zones.push(show_zone_card(s, s.discard, seat));
  }
  s.is_watched = false;
  return { values: values, pieces: pieces, zones: zones };
}

function show_commands_text(s, c) {
  const text = rule_worded(s, "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔﷕", "打出" + title_of_card(s, c));
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "show_commands_text#1");
  }
  return text;
}

function show_commands_text_2(s, c, t) {
  const text = rule_worded(s, "﷐556082523a#919f﷒Play ﷓" + title_of_card(s, c) + "﷔ at ﷓" + title_of_fighter(s, t) + "﷔﷕", "对" + title_of_fighter(s, t) + "打出" + title_of_card(s, c));
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "show_commands_text_2#1");
  }
  return text;
}

function show_commands_text_3_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "show_commands_text_3_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function begin_veil(s) {
  const had_peeked = s.peeked;
  s.peeked = false;
  return had_peeked;
}

function veil(s, had_peeked, text) {
  if (s.peeked) {
    s.peeked = had_peeked;
    return "?";
  }
  s.peeked = had_peeked;
  return text;
}

function show_commands_text_3_look_2(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "show_commands_text_3_look_2#1");
    }
    s.peeked = true;
  }
  return value;
}

function show_commands_text_3(s) {
  const text = veil(s, begin_veil(s), rule_worded(s, "﷐42ebc48ede#8636﷒Choose a card for ﷓" + veil(s, begin_veil(s), title_of_card(s, show_commands_text_3_look(s, s.asking))) + "﷔﷕", "为" + veil(s, begin_veil(s), title_of_card(s, show_commands_text_3_look_2(s, s.asking))) + "选一张牌"));
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "show_commands_text_3#1");
  }
  return text;
}

function show_commands(s, options) {
  let candidates = 1;
  candidates += s.hand.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_commands#1");
  }
  for (let c_index = 0, c_index$end = s.hand.size; c_index < c_index$end; c_index++) {
    const c = s.hand.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    const reason = refuse_play(s, c);
    if (reason !== REASON_notOffered) {
      let message = null;
      s.steps = 0;
      s.query_steps = 0;
      if (!c.design.playable) {
        message = "﷐9e6e118d6e﷒That card cannot be played﷕";
      } else if (!(c.design.cost <= s.energy)) {
        message = "﷐2920379d50﷒Not enough energy﷕";
      }
      options.push({
        command: COMMAND_play,
        name: "play",
        label: show_commands_text(s, c),
        args: [{
          zone: zone_label_card(s, s.hand),
          index: c_index,
          piece: show_piece_card(s, c),
        }],
        indices: [c_index],
        reason: TABLE_reason[reason],
        message: message,
      });
    }
  }
  for (let c_index_2 = 0, c_index_2$end = s.hand.size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = s.hand.items[c_index_2];
    candidates += s.enemies.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#2");
    }
    for (let t_index = 0, t_index$end = s.enemies.size; t_index < t_index$end; t_index++) {
      const t = s.enemies.items[t_index];
      s.steps = 0;
      s.query_steps = 0;
      const reason_2 = refuse_aim(s, c_2, t);
      if (reason_2 !== REASON_notOffered) {
        let message_2 = null;
        s.steps = 0;
        s.query_steps = 0;
        if (!c_2.design.playable) {
          message_2 = "﷐9e6e118d6e﷒That card cannot be played﷕";
        } else if (!(c_2.design.cost <= s.energy)) {
          message_2 = "﷐2920379d50﷒Not enough energy﷕";
        }
        options.push({
          command: COMMAND_aim,
          name: "aim",
          label: show_commands_text_2(s, c_2, t),
          args: [{
            zone: zone_label_card(s, s.hand),
            index: c_index_2,
            piece: show_piece_card(s, c_2),
          }, {
            zone: zone_label_fighter(s, s.enemies),
            index: t_index,
            piece: show_piece_fighter(s, t),
          }],
          indices: [c_index_2, t_index],
          reason: TABLE_reason[reason_2],
          message: message_2,
        });
      }
    }
  }
  candidates += s.hand.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_commands#3");
  }
  for (let c_index_3 = 0, c_index_3$end = s.hand.size; c_index_3 < c_index_3$end; c_index_3++) {
    const c_3 = s.hand.items[c_index_3];
    s.steps = 0;
    s.query_steps = 0;
    const reason_3 = refuse_answer(s, c_3);
    if (reason_3 !== REASON_notOffered) {
      options.push({
        command: COMMAND_answer,
        name: "answer",
        label: veil(s, begin_veil(s), show_commands_text_3(s)),
        args: [{
          zone: zone_label_card(s, s.hand),
          index: c_index_3,
          piece: show_piece_card(s, c_3),
        }],
        indices: [c_index_3],
        reason: TABLE_reason[reason_3],
        message: null,
      });
    }
  }
  s.steps = 0;
  s.query_steps = 0;
  const reason_4 = refuse_endTurn(s);
  if (reason_4 !== REASON_notOffered) {
    options.push({
      command: COMMAND_endTurn,
      name: "endTurn",
      label: "﷐401bd12ee0﷒End turn﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason_4],
      message: null,
    });
  }
}

function show_choices_village_help_the_smith(s, options) {
  s.steps = 0;
  s.query_steps = 0;
  const reason = refuse_village_help_the_smith_help_the_smith(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: COMMAND_village_help_the_smith_help_the_smith,
      name: "help_the_smith",
      label: "﷐94ab35c785﷒Help the smith﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason],
      message: null,
    });
  }
  s.steps = 0;
  s.query_steps = 0;
  const reason_2 = refuse_village_help_the_smith_search_the_well(s);
  if (reason_2 !== REASON_notOffered) {
    options.push({
      command: COMMAND_village_help_the_smith_search_the_well,
      name: "search_the_well",
      label: "﷐f71bca9823﷒Search the well﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason_2],
      message: null,
    });
  }
  options.push({
    command: COMMAND_village_help_the_smith_go_to_the_bridge,
    name: "go_to_the_bridge",
    label: "﷐b2b1f1c939﷒Go to the bridge﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_bridge_pay(s, options) {
  s.steps = 0;
  s.query_steps = 0;
  const reason = refuse_bridge_pay_pay(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: COMMAND_bridge_pay_pay,
      name: "pay",
      label: "﷐d5a6acfd8c﷒Pay﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason],
      message: null,
    });
  }
  options.push({
    command: COMMAND_bridge_pay_fight,
    name: "fight",
    label: "﷐2ec5609284﷒Fight﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function make_view(s, seat) {
  const shown = make_table(s, seat);
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  const options = [];
  s.steps = 0;
  s.query_steps = 0;
  list_legal(s);
  if (s.phase === PHASE_FIGHT) {
    show_commands(s, options);
  } else if (s.phase === PHASE_SCENE) {
    switch (s.scene) {
      case 3: // SCENE_village_help_the_smith
        show_choices_village_help_the_smith(s, options);
        break;
      case 7: // SCENE_bridge_pay
        show_choices_bridge_pay(s, options);
        break;
    }
  }
  s.is_watched = false;
  return {
    values: item(shown, "values"),
    pieces: item(shown, "pieces"),
    zones: item(shown, "zones"),
    options: options,
  };
}

function show_designed_card(s, zone, index, found) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    if (piece.design.index === index) {
      found.push(show_piece_card(s, piece));
    }
  }
}

function show_designed_fighter(s, zone, index, found) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    if (piece.design.index === index) {
      found.push(show_piece_fighter(s, piece));
    }
  }
}

function make_designed(s, name, are_copies) {
  s.watcher = SEER_ALL;
  s.is_watched = true;
  s.scoring = false;
  let index = 0;
  const found = [];
  s.steps = 0;
  s.query_steps = 0;
  index = TABLE_kind_card.indexOf(name);
  if (index >= 0) {
    if (!are_copies) {
      show_designed_card(s, s.every_card, index, found);
    } else {
      show_designed_card(s, s.deck, index, found);
      show_designed_card(s, s.offer, index, found);
      show_designed_card(s, s.draw, index, found);
      show_designed_card(s, s.hand, index, found);
      show_designed_card(s, s.discard, index, found);
      show_designed_card(s, s.spent, index, found);
      show_designed_card(s, s.inPlay, index, found);
      show_designed_card(s, s.powers, index, found);
    }
    return found;
  }
  index = TABLE_kind_fighter.indexOf(name);
  if (index >= 0) {
    if (!are_copies) {
      show_designed_fighter(s, s.every_fighter, index, found);
    } else {
      show_designed_fighter(s, s.party, index, found);
      show_designed_fighter(s, s.enemies, index, found);
      show_designed_fighter(s, s.slain, index, found);
    }
    return found;
  }
  s.is_watched = false;
  return null;
}

function make_glance(s, seat) {
  const values = {};
  put(values, "coins", s.coins);
  put(values, "energy", s.energy);
  return values;
}

function start_anew(s, seed, computes) {
  reset(s);
  s.seed = seed;
  s.phase = PHASE_SCENE;
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  if (computes) {
    s.floor = 0;
    s.hero = null;
    s.longestFight = 0;
    s.coins = 2;
    s.toll_turn_2417052023 = 0;
  }
  if (!lies_in_fighter(s, s.hero, s.every_fighter)) {
    s.hero = null;
  }
  if (!lies_in_fighter(s, s.target, s.every_fighter)) {
    s.target = null;
  }
  if (!lies_in_card(s, s.asking, s.every_card)) {
    s.asking = null;
  }
  clear_zones(s);
}

function fill_in(s, unset) {
  s.steps = 0;
  s.query_steps = 0;
  if (item(unset, "state.hero") !== null) {
    for (const lacking of item(unset, "state.hero")) {
      s.hero = null;
    }
  }
  if (item(unset, "state.turn") !== null) {
    for (const lacking_2 of item(unset, "state.turn")) {
      s.turn = 0;
    }
  }
  if (item(unset, "state.energy") !== null) {
    for (const lacking_3 of item(unset, "state.energy")) {
      s.energy = 0;
    }
  }
  if (item(unset, "state.playedThisTurn") !== null) {
    for (const lacking_4 of item(unset, "state.playedThisTurn")) {
      s.playedThisTurn = 0;
    }
  }
  if (item(unset, "state.banked") !== null) {
    for (const lacking_5 of item(unset, "state.banked")) {
      s.banked = 0;
    }
  }
  if (item(unset, "state.paid") !== null) {
    for (const lacking_6 of item(unset, "state.paid")) {
      s.paid = 0;
    }
  }
  if (item(unset, "state.target") !== null) {
    for (const lacking_7 of item(unset, "state.target")) {
      s.target = null;
    }
  }
  if (item(unset, "state.asking") !== null) {
    for (const lacking_8 of item(unset, "state.asking")) {
      s.asking = null;
    }
  }
  forget_removed(s);
}

function wait_on(s) {
  if (s.phase === PHASE_SCENE && !false) {
    s.steps = 0;
    s.query_steps = 0;
    start_noting(s);
    wait_in_scene(s);
    stop_noting(s);
  }
  forget_removed(s);
}

function reset(s) {
  clear_zones(s);
  s.entry = 0;
  s.seed = 0;
  s.phase = 0;
  s.scene = 0;
  s.ending = 0;
  s.won = false;
  s.ended = false;
  s.rejects = 0;
  s.commands = 0;
  s.fights = 0;
  s.encounter = 0;
  s.lines = [];
  s.ledger = [];
  s.pieces = 0;
  s.test = 0;
  s.steps = 0;
  s.stream = 0;
  s.opcode = 0;
  s.word = 0;
  s.index0 = 0;
  s.index1 = 0;
  s.options.size = 0;
  s.floor = 0;
  s.hero = null;
  s.longestFight = 0;
  s.coins = 0;
  s.toll_turn_2417052023 = 0;
  s.turn = 0;
  s.energy = 0;
  s.playedThisTurn = 0;
  s.banked = 0;
  s.paid = 0;
  s.target = null;
  s.asking = null;
  for (let at = 0; at < 3; at++) {
    s.tally_card_casts.items[at] = 0;
  }
  s.passed.size = 0;
  s.query_steps = 0;
  for (let at = 0; at < 3; at++) {
    s.tally_card_offered.items[at] = 0;
  }
  for (let at = 0; at < 3; at++) {
    s.tally_card_picked.items[at] = 0;
  }
  s.broken_energyNotNegative = false;
  s.broken_nothingStranded = false;
  s.broken_handFits = false;
  s.broken_everyFloorHasAnEnemy = false;
  s.broken_everyEnemyHasBaseHp = false;
  for (let at = 0; at < 10; at++) {
    s.taken.items[at] = 0;
  }
  s.visits_village_help_the_smith = 0;
  s.visits_village_search_the_well = 0;
  s.visits_bridge_pay = 0;
  s.visits_bridge_fight = 0;
  s.before_rejects = 0;
  s.watcher = 0;
  s.is_watched = false;
  s.scoring = false;
  s.deriving = 0;
  s.peeked = false;
  begin_composing(s);
}

function tune(s, given) {
  if (given !== null && shape(given) !== SHAPE_RECORD) {
    throw new RangeError("tunables must map names to values");
  }
  make_lists(s);
  make_designs(s);
  for (const owner of Object.keys(TUNABLES)) {
    set_tunables(s, String(owner), item(TUNABLES, String(owner)));
  }
  s.pinned = {};
  if (given !== null) {
    for (const key of Object.keys(given)) {
      pin(s, String(key), item(given, String(key)));
    }
  }
  derive(s);
}

function start_play(s, entry, seed, test) {
  const low = 0;
  const high = MAX_SEED;
  if (shape(seed) !== SHAPE_INT || (seed + 0) < low || (seed + 0) > high) {
    throw new RangeError("the seed must be a whole number from " + String(low) + " to " + String(high) + ", not " + describe(s, seed));
  }
  const number = read_name(s, TABLE_entry, entry === null ? "toll" : entry, "the entry");
  leave_look_ahead(s);
  begin_live(s, number, seed + 0, read_name(s, TABLE_test, test, "the test"));
}

function stop_at_fault(s, code, place, site) {
  leave_look_ahead(s);
  stop_watching(s);
  s.phase = PHASE_FAULT;
  s.fault = { code: code, position: place, site: site };
  forget_removed(s);
}

function done(s) {
  return s.phase >= PHASE_OVER;
}

function legal(s) {
  stop_watching(s);
  list_legal(s);
  const words = [];
  let at = 0;
  while (at < s.options.size) {
    const indices = [];
    for (let offset = 0; offset < 2; offset++) {
      indices.push(s.options.items[at + 1 + offset]);
    }
    words.push(write_word(s, s.options.items[at], indices));
    at += 1 + 2;
  }
  return words;
}

function send(s, command) {
  if (shape(command) !== SHAPE_TEXT) {
    throw new RangeError("a command must be text, not " + describe(s, command));
  }
  const reading = read_word(s, String(command));
  if (s.words.length >= LONGEST_REPLAY) {
    rebase(s);
  }
  s.words.push(command);
  s.is_live = true;
  stop_watching(s);
  start_noting(s);
  const reason = dispatch_read(s, reading[0] + 0, reading[1]);
  stop_noting(s);
  s.is_live = false;
  return TABLE_reason[reason];
}

function choose(s, policy) {
  const names = shape(policy) === SHAPE_LIST ? policy : [policy];
  if (names.length < 1 || names.length > Math.max(1, TABLE_seat.length)) {
    throw new RangeError("give one policy, or one for each seat");
  }
  const numbers = [];
  for (const name of names) {
    numbers.push(read_name(s, TABLE_policy, name, "the policy"));
  }
  if (s.phase >= PHASE_OVER) {
    return null;
  }
  stop_watching(s);
  choose_command(s, numbers[Math.min(active_seat(s), numbers.length - 1)] + 0);
  if (s.word > 0 || s.opcode === OPCODE_NOTHING) {
    return TABLE_words[s.word];
  }
  return write_word(s, s.opcode, chosen_indices(s));
}

function digest(s) {
  stop_watching(s);
  return make_digest(s);
}

function status(s, deep) {
  stop_watching(s);
  const found = make_status(s, deep);
  put(found, "lines", said_lines(s));
  put(found, "ledger", copied_rows(s, s.ledger));
  put(found, "fault", s.fault === null ? null : copied_rows(s, [s.fault])[0]);
  return found;
}

function view(s, seat) {
  s.viewer = read_viewer(s, seat);
  const found = make_view(s, s.viewer);
  for (const option of item(found, "options")) {
    put(option, "command", write_word(s, item(option, "command") + 0, item(option, "indices")));
  }
  speak_view(s, found);
  return found;
}

function fighting(s) {
  return s.phase === PHASE_FIGHT;
}

function said_lines(s) {
  return spoken_lines(s, copied_rows(s, s.lines));
}

function snapshot(s) {
  const taken = state_now(s);
  taken.push(s.base);
  taken.push(s.words);
  return taken;
}

function restore(s, taken) {
  restore_state(s, taken);
  s.base = taken[6];
  s.words = [];
  for (const each of taken[7]) {
    s.words.push(each);
  }
}

function save(s) {
  const saved = { format: SAVE_FORMAT, tunables: s.pinned };
  const state = unmarked_state(s);
  for (const section of Object.keys(state)) {
    put(saved, String(section), item(state, String(section)));
  }
  const knowledge = save_knowledge(s);
  for (const name of Object.keys(knowledge)) {
    if (item(knowledge, String(name)) !== null) {
      put(saved, "knowledge", knowledge);
    }
  }
  const ids = save_ids(s);
  if (ids !== null) {
    put(saved, "ids", ids);
  }
  put(saved, "fault", s.fault);
  return saved;
}

function load_(s, saved) {
  expect_sections(s, saved);
  s.dropped = [];
  s.unset = {};
  tune(s, item(saved, "tunables"));
  for (let at = 0, at$end = s.dropped.length; at < at$end; at++) {
    s.dropped[at] = "tunables." + String(s.dropped[at]);
  }
  restart_ids(s);
  const frames = saved_frames(s, item(saved, "waiting"));
  if (frames.length > 0) {
    refuse_place(s, frames[0], ", which this spec no longer has");
  }
  load_sections(s, saved, false);
  if (Object.keys(s.unset).length > 0) {
    load_sections(s, saved, true);
  }
  expect_place(s);
  const lines = read_rows(s, item(item(saved, "machine"), "lines"), "machine.lines");
  s.lines = [];
  fill_in(s, s.unset);
  s.lines = lines;
  mark_again(s, item(saved, "wordings"));
  load_streams(s, item(saved, "dice"));
  reseed_xoshiro(s, s.policy_dice, s.seed, STREAM_POLICY);
  const is_told_ = shape(item(saved, "knowledge")) === SHAPE_RECORD && has_same_seats(s);
  load_knowledge(s, is_told_ ? item(saved, "knowledge") : {});
  s.unset = null;
  s.fault = item(saved, "fault");
  expect(s, s.phase === PHASE_FAULT ? is_flat(s, s.fault) : s.fault === null, "fault");
  expect(s, is_consistent(s), "machine");
  load_ids(s, item(saved, "ids"));
  s.is_live = true;
  wait_on(s);
  s.is_live = false;
  rebase(s);
}

function retell(s, seat) {
  s.viewer = read_viewer(s, seat);
  s.sights = null;
  s.happenings = [];
  const sights = {
    after: sight_of(s, make_view(s, s.viewer)),
    before: sight_of(s, null),
    lines: s.lines,
  };
  put(sights, "status", make_status(s, false));
  const words = s.words;
  if (s.base !== null) {
    restore_state(s, s.base);
  } else if (words.length > 0) {
    begin_live(s, s.entry, s.seed, s.test);
  }
  s.words = [];
  for (let index = 0, index$end = words.length - 1; index < index$end; index++) {
    send(s, words[index]);
  }
  if (words.length > 0) {
    put(sights, "before", sight_of(s, make_view(s, s.viewer)));
  }
  s.sights = sights;
  s.glanced = [{}, {}];
  s.glances_left = MOST_GLANCES;
  s.is_telling = true;
  if (words.length > 0) {
    glance(s);
    put(sights, "refusal", send(s, words[words.length - 1]));
  } else if (s.base === null) {
    begin_live(s, s.entry, s.seed, s.test);
  }
  return told(s);
}

function told(s) {
  const events = [];
  if (s.sights === null) {
    return events;
  }
  s.is_telling = false;
  const before = item(s.sights, "before");
  const held = {
    values: merged(s, item(before, "values"), {}),
    faces: merged(s, item(before, "faces"), {}),
  };
  put(held, "zones", merged(s, item(before, "zones"), {}));
  const fresh = fresh_zones(s);
  for (const name of Object.keys(fresh)) {
    if ((item(fresh, String(name)) + 0) < 0) {
      lay_empty(s, String(name), held, events);
    }
  }
  for (let index = 0, index$end = s.happenings.length; index < index$end; index++) {
    const happening = s.happenings[index];
    if (String(item(happening, "type")) !== "cleared") {
      pass_on(s, happening, held, events);
    } else if (same_data(s, item(fresh, String(item(happening, "zone")[0])), index)) {
      lay_empty(s, String(item(happening, "zone")[0]), held, events);
    }
  }
  if (item(s.sights, "is_unsure") === null || !item(s.sights, "is_unsure")) {
    settle(s, held, events);
  } else if (item(s.sights, "has_table") !== null) {
    settle_faces(s, held, events);
    settle_values(s, held, events);
  }
  const status_ = item(s.sights, "status");
  if (item(status_, "asking") !== null && item(s.sights, "refusal") === null) {
    const prompt = item(item(s.sights, "after"), "prompt");
    events.push({
      type: "asked",
      seat: item(status_, "active"),
      name: item(status_, "asking"),
      prompt: prompt,
    });
    add_wording(s, events[events.length - 1], prompt, "prompt", "promptId", "promptTags");
  }
  return events;
}

function dropped(s) {
  const names = [];
  if (s.dropped !== null) {
    for (const name of s.dropped) {
      names.push(name);
    }
  }
  return names;
}

function speak(s, language) {
  if (language !== null) {
    if (languages(s).length === 0) {
      throw new RangeError("this kernel has no translations");
    }
    read_name(s, languages(s), language, "the language");
  }
  s.language = language;
  s.spoken = null;
}

function languages(s) {
  return Object.keys(TABLE_texts_in);
}

function translate(s, name) {
  if (shape(name) !== SHAPE_TEXT) {
    throw new RangeError("a name must be text");
  }
  return name_in(s, s.language, String(name));
}

function preview(s, command) {
  s.viewer = active_seat(s);
  s.happenings = [];
  const view_ = make_view(s, s.viewer);
  const status_ = make_status(s, false);
  let is_blind = item(view_, "sealed") !== null && item(view_, "sealed");
  is_blind = is_blind || TABLE_unsure_question.indexOf(item(status_, "asking")) >= 0;
  s.sights = {
    before: sight_of(s, view_),
    after: sight_of(s, view_),
    status: {},
    is_unsure: true,
  };
  put(s.sights, "is_blind", is_blind);
  put(s.sights, "setting", setting(s));
  s.glanced = [{}, {}];
  s.glances_left = MOST_GLANCES;
  s.previewing = PREVIEWING_TESTS;
  const is_over = s.phase >= PHASE_OVER;
  if (send(s, command) !== null || is_over) {
    return [];
  }
  s.previewing = PREVIEWING_TABLE;
  s.is_telling = false;
  put(s.sights, "after", sight_of(s, make_table(s, s.viewer)));
  put(s.sights, "has_table", true);
  s.previewing = PREVIEWING_NOTHING;
  put(s.sights, "status", make_status(s, false));
  put(s.sights, "is_unsure", false);
  return previewed(s);
}

function preview_so_far(s) {
  s.is_telling = s.previewing >= PREVIEWING_RULES;
  glance(s);
  if (s.sights !== null && s.previewing === PREVIEWING_RULES && String(item(s.sights, "setting")) === setting(s)) {
    s.is_telling = false;
    s.previewing = PREVIEWING_TABLE;
    stop_watching(s);
    forget_removed(s);
    const midway = sight_of(s, make_table(s, s.viewer));
    put(midway, "zones", item(item(s.sights, "before"), "zones"));
    put(s.sights, "after", midway);
    put(s.sights, "has_table", true);
  }
  return previewed(s);
}

function previewed(s) {
  let events = [];
  if (s.sights !== null) {
    put(s.sights, "lines", s.lines);
    events = told(s);
  }
  if (s.sights === null || item(s.sights, "is_unsure")) {
    events.push({ type: "unsure" });
  }
  return events;
}

function design(s, name) {
  return designed(s, name, false)[0];
}

function copies(s, name) {
  return designed(s, name, true);
}

function memory(s) {
  const dice = s.policy_dice;
  if (!dice.is_seeded) {
    finish_seeding(s, dice);
  }
  return {
    dice: [dice.a >>> 0, dice.b >>> 0, dice.c >>> 0, dice.d >>> 0],
    scripts: save_cursors(s),
  };
}

function remember(s, kept) {
  if (!is_memory(s, kept)) {
    throw new RangeError("the text is not one that memory() gave");
  }
  const dice = s.policy_dice;
  dice.a = (item(kept, "dice")[0] + 0) | 0;
  dice.b = (item(kept, "dice")[1] + 0) | 0;
  dice.c = (item(kept, "dice")[2] + 0) | 0;
  dice.d = (item(kept, "dice")[3] + 0) | 0;
  dice.is_seeded = true;
  load_cursors(s, item(kept, "scripts"));
}

function recount(s, words, seat) {
  s.viewer = read_viewer(s, seat);
  if (shape(words) !== SHAPE_LIST || words.length === 0 || legal(s).indexOf(words[0]) < 0) {
    return null;
  }
  for (const option of item(make_view(s, active_seat(s)), "options")) {
    if (write_word(s, item(option, "command") + 0, item(option, "indices")) === String(words[0])) {
      const pieces = [];
      for (const argument of item(option, "args")) {
        pieces.push(item(argument, "piece"));
      }
      return spoken_recount(s, {
        name: item(option, "name"),
        label: item(option, "label"),
        pieces: pieces,
      });
    }
  }
  return null;
}

function plan(s, study) {
  return plan_study(s, read_name(s, TABLE_study, study, "the study"));
}

function open_study(s, study) {
  const number = read_name(s, TABLE_study, study, "the study");
  if (s.open_study !== number + 1) {
    for (let _ = 0, _$end = (item(plan_study(s, number), "slots") + 0) - s.slots.size; _ < _$end; _++) {
      s.slots.push(new Slot());
    }
    s.open_study = number + 1;
    s.needs_notes = false;
  }
  for (let slot$at = 0, slot$in = s.slots; slot$at < slot$in.size; slot$at++) {
    const slot = slot$in.items[slot$at];
    slot.count_ = 0;
    slot.total = 0;
    slot.carried = 0;
    slot.lowest = MAX_INT + 1;
    slot.highest = -1000000000000 - 1;
  }
  s.fault_count = 0;
  s.faults = [];
  return number;
}

function play_runs(s, study, first, last) {
  s.is_forgetful = !s.needs_notes;
  run_study(s, study + 0, first + 0, last + 0);
}

function note_fault(s, code, site) {
  leave_look_ahead(s);
  if (String(code) === "forgetful") {
    s.needs_notes = true;
    return s.run - 1;
  }
  s.fault_count += 1;
  if (s.faults.length < FAULTS_KEPT) {
    s.faults.push({ run: s.run, code: code, site: site });
  }
  return s.run;
}

function summary(s) {
  const rows = [];
  for (let number = 0, number$end = s.slots.size; number < number$end; number++) {
    const slot = s.slots.items[number];
    if (slot.count_ > 0) {
      const total = total_text(s, slot.carried, slot.total);
      rows.push([number, slot.count_, total, slot.lowest, slot.highest, slot.lowest_run, slot.highest_run]);
    }
  }
  return {
    slots: rows,
    faultCount: s.fault_count,
    faults: s.faults,
  };
}

function tunable(s, name) {
  const parts = split_name(s, String(name));
  return item(tunables_of(s, String(parts[0])), String(parts[1]));
}

function make_lists(s) {
  if (s.world_dice === null) {
    s.world_dice = new Xoshiro();
    reseed_xoshiro(s, s.world_dice, 0, 0);
    s.policy_dice = new Xoshiro();
    reseed_xoshiro(s, s.policy_dice, 0, 0);
    s.fight_dice = new Xoshiro();
    reseed_xoshiro(s, s.fight_dice, 0, 0);
    s.flavour_dice = new Xoshiro();
    reseed_xoshiro(s, s.flavour_dice, 0, 0);
    for (let in_tally_card_casts = 0; in_tally_card_casts < 3; in_tally_card_casts++) {
      s.tally_card_casts.push(0);
    }
    for (let in_tally_card_offered = 0; in_tally_card_offered < 3; in_tally_card_offered++) {
      s.tally_card_offered.push(0);
    }
    for (let in_tally_card_picked = 0; in_tally_card_picked < 3; in_tally_card_picked++) {
      s.tally_card_picked.push(0);
    }
    for (let in_taken = 0; in_taken < 10; in_taken++) {
      s.taken.push(0);
    }
  }
}

function make_designs(s) {
  for (let card_index = 0, card_index$end = TABLE_kind_card.length; card_index < card_index$end; card_index++) {
    const card_made = new Piece_card();
    card_made.design = new Design_card();
    card_made.design.index = card_index;
    card_made.zone = s.every_card;
    card_made.note_0 = 0;
    card_made.id_0 = 0;
    s.every_card.push(card_made);
  }
  for (let fighter_index = 0, fighter_index$end = TABLE_kind_fighter.length; fighter_index < fighter_index$end; fighter_index++) {
    const fighter_made = new Piece_fighter();
    fighter_made.design = new Design_fighter();
    fighter_made.design.index = fighter_index;
    fighter_made.zone = s.every_fighter;
    fighter_made.id_0 = 0;
    s.every_fighter.push(fighter_made);
  }
  for (let relic_index = 0, relic_index$end = TABLE_kind_relic.length; relic_index < relic_index$end; relic_index++) {
    const relic_made = new Piece_relic();
    relic_made.design = new Design_relic();
    relic_made.design.index = relic_index;
    relic_made.zone = s.every_relic;
    relic_made.id_0 = 0;
    s.every_relic.push(relic_made);
  }
  for (let card_piece$at = 0, card_piece$in = s.every_card; card_piece$at < card_piece$in.size; card_piece$at++) {
    const card_piece = card_piece$in.items[card_piece$at];
    card_piece.design.count = 0;
    card_piece.design.cost = 1;
    card_piece.design.damage = 0;
    card_piece.design.hits = 1;
    card_piece.design.block = 0;
    card_piece.design.vulnerable = 0;
    card_piece.design.weak = 0;
    card_piece.design.poison = 0;
    card_piece.design.strength = 0;
    card_piece.design.energy = 0;
    card_piece.design.draws = 0;
    card_piece.design.amount = 0;
    card_piece.design.damageUp = 0;
    card_piece.design.blockUp = 0;
    card_piece.design.amountUp = 0;
    card_piece.design.costX = false;
    card_piece.design.area = false;
    card_piece.design.exhausts = false;
    card_piece.design.retains = false;
    card_piece.design.playable = true;
    card_piece.design.aimed = false;
    card_piece.design.type = 0;
    card_piece.design.tier = 0;
    card_piece.design.rating = 0;
    card_piece.design.appeal = 15;
    card_piece.up = 0;
    card_piece.stored = 0;
  }
  for (let fighter_piece$at = 0, fighter_piece$in = s.every_fighter; fighter_piece$at < fighter_piece$in.size; fighter_piece$at++) {
    const fighter_piece = fighter_piece$in.items[fighter_piece$at];
    fighter_piece.design.baseHp = 0;
    fighter_piece.design.blow = 0;
    fighter_piece.design.firstFloor = 0;
    fighter_piece.design.lastFloor = 999;
    fighter_piece.design.pack = 1;
    fighter_piece.hp = 0;
    fighter_piece.maxHp = 0;
    fighter_piece.block = 0;
    fighter_piece.strength = 0;
    fighter_piece.vulnerable = 0;
    fighter_piece.weak = 0;
    fighter_piece.poison = 0;
    fighter_piece.intent = 0;
    fighter_piece.intentHits = 1;
  }
  for (let relic_piece$at = 0, relic_piece$in = s.every_relic; relic_piece$at < relic_piece$in.size; relic_piece$at++) {
    const relic_piece = relic_piece$in.items[relic_piece$at];
    relic_piece.design.amount = 0;
    relic_piece.charge = 0;
  }
}

function set_tunables(s, owner, values) {
  const card_index = TABLE_kind_card.indexOf(owner);
  const fighter_index = TABLE_kind_fighter.indexOf(owner);
  const relic_index = TABLE_kind_relic.indexOf(owner);
  for (const key of Object.keys(values)) {
    const member = String(key);
    const name = owner + "." + member;
    const value = item(values, member);
    if (!(set_param(s, name, value) || card_index >= 0 && set_member_card(s, s.every_card.items[card_index], member, value, name) || fighter_index >= 0 && set_member_fighter(s, s.every_fighter.items[fighter_index], member, value, name) || relic_index >= 0 && set_member_relic(s, s.every_relic.items[relic_index], member, value, name))) {
      refuse_tunable(s, name);
    }
  }
}

function pin(s, name, value) {
  const parts = split_name(s, name);
  const misfits = s.misfits;
  if (String(parts[1]) === "") {
    refuse_tunable(s, name);
  } else {
    const values = {};
    put(values, String(parts[1]), value);
    set_tunables(s, String(parts[0]), values);
  }
  if (s.misfits === misfits) {
    put(s.pinned, name, value);
  }
}

function describe(s, value) {
  if (shape(value) === SHAPE_LIST || shape(value) === SHAPE_RECORD) {
    return "that";
  }
  return shape(value) === SHAPE_TEXT ? "'" + String(value) + "'" : String(value);
}

function read_name(s, names, value, what) {
  const number = names.indexOf(value);
  if (number < 0) {
    let listed = "";
    for (let index = 0, index$end = Math.min(names.length, MOST_LISTED); index < index$end; index++) {
      if (names[index] !== null) {
        listed = listed + ((listed !== "" ? ", " : "") + String(names[index]));
      }
    }
    throw new RangeError(what + " must be one of: " + listed + "; not " + describe(s, value));
  }
  return number;
}

function leave_look_ahead(s) {
  s.is_noting = false;
  s.is_live = false;
}

function begin_live(s, entry, seed, test) {
  s.fault = null;
  s.is_forgetful = false;
  s.base = null;
  s.words = [];
  s.is_live = true;
  restart_ids(s);
  begin(s, entry, seed, test);
  s.is_live = false;
}

function stop_watching(s) {
  s.is_watched = false;
}

function write_word(s, opcode, indices) {
  const command = TABLE_commands[opcode];
  const name = String(command[0]);
  let digits = "";
  for (let at = 0, at$end = command[1] + 0; at < at$end; at++) {
    digits = digits + ((at > 0 ? "," : "") + String(indices[at] + 0));
  }
  return name + digits;
}

function read_word(s, text) {
  const spelt = [...text];
  const menu = TABLE_menus[s.phase === PHASE_FIGHT ? 0 : s.scene];
  let reading = [OPCODE_UNKNOWN, []];
  let name = "";
  for (let at = 0, at$end = Math.min(spelt.length, 16); at < at$end; at++) {
    name = name + String(spelt[at]);
    const opcode = item(menu, name);
    const indices = opcode === null ? null : read_indices(s, spelt, at + 1);
    if (indices !== null) {
      const fits = indices.length === (TABLE_commands[opcode + 0][1] + 0);
      reading = fits ? [opcode, indices] : [OPCODE_MALFORMED, []];
    }
  }
  return reading;
}

function rebase(s) {
  s.base = state_now(s);
  s.base[1] = copied_rows(s, s.lines);
  s.base[2] = copied_rows(s, s.ledger);
  s.words = [];
}

function start_noting(s) {
  s.is_noting = !s.is_forgetful;
  if (s.is_noting) {
    open_notes(s);
  }
}

function dispatch_read(s, opcode, indices) {
  return dispatch(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1));
}

function stop_noting(s) {
  if (s.is_noting) {
    s.is_noting = false;
    close_notes(s);
  }
}

function chosen_indices(s) {
  return [s.index0, s.index1];
}

function copied_rows(s, rows) {
  const copies_ = [];
  for (const row of rows) {
    const copied = {};
    for (const key of Object.keys(row)) {
      put(copied, String(key), item(row, String(key)));
    }
    copies_.push(copied);
  }
  return copies_;
}

function read_viewer(s, seat) {
  if (shape(seat) === SHAPE_TEXT && String(seat) === "*") {
    return SEER_ALL;
  }
  return seat === null ? active_seat(s) : read_name(s, TABLE_seat, seat, "the seat");
}

function speak_view(s, view_) {
  for (const option of item(view_, "options")) {
    add_wording(s, option, item(option, "label"), "label", "lineId", "tags");
    put(option, "message", item(option, "message") === null ? null : spoken(s, String(item(option, "message"))));
  }
  if (item(view_, "lines") !== null) {
    spoken_lines(s, item(view_, "lines"));
  }
}

function spoken_lines(s, lines) {
  for (const line of lines) {
    speak_line(s, line);
  }
  return lines;
}

function state_now(s) {
  const texts = null;
  return [packed_numbers(s), s.lines, s.ledger, s.fault, texts, all_ids(s)];
}

function restore_state(s, taken) {
  make_lists(s);
  unpack_numbers(s, taken[0]);
  s.lines = copied_rows(s, taken[1]);
  s.ledger = copied_rows(s, taken[2]);
  s.fault = taken[3];
  set_all_ids(s, taken[5]);
}

function unmarked_state(s) {
  const wordings = { format: WORDINGS_FORMAT, lines: [], texts: [] };
  const plain = { format: WORDINGS_FORMAT, lines: [], texts: [] };
  const lines = s.lines;
  s.lines = copied_rows(s, lines);
  for (const line of s.lines) {
    put(line, "text", unmark(s, item(line, "text"), item(wordings, "lines")));
    item(plain, "lines").push(item(line, "text"));
  }
  const state = save_state(s);
  s.lines = lines;
  if (!same_data(s, wordings, plain)) {
    put(state, "wordings", wordings);
  }
  return state;
}

function save_knowledge(s) {
  return { card: save_notes_card(s, s.every_card) };
}

function save_ids(s) {
  const rows = all_ids(s);
  for (const row of rows) {
    let last = 0;
    for (let index = 1, index$end = row.length; index < index$end; index++) {
      if ((row[index] + 0) !== 0) {
        last += 1;
        if ((row[index] + 0) !== last) {
          return rows;
        }
      }
    }
    if ((row[0] + 0) !== last) {
      return rows;
    }
  }
  return null;
}

function expect_sections(s, saved) {
  if (shape(saved) !== SHAPE_RECORD || !has_key(s, saved, "format")) {
    throw new RangeError("the save has no format");
  }
  if (shape(item(saved, "format")) !== SHAPE_INT || (item(saved, "format") + 0) !== SAVE_FORMAT) {
    const found = describe(s, item(saved, "format"));
    throw new RangeError("the save has format " + found + ", and this kernel reads format " + String(SAVE_FORMAT));
  }
  for (const section of ["tunables", "machine", "zones", "dice"]) {
    expect(s, shape(item(saved, String(section))) === SHAPE_RECORD, String(section));
  }
  expect(s, has_key(s, saved, "fault"), "fault");
  expect(s, item(item(saved, "machine"), "active") !== null || !has_key(s, item(saved, "machine"), "active"), "machine");
  const seed = item(item(saved, "machine"), "seed");
  expect(s, shape(seed) === SHAPE_INT && (seed + 0) >= 0 && (seed + 0) <= MAX_SEED, "machine.seed");
}

function restart_ids(s) {
  s.last_ids = [];
  for (let _ = 0; _ < 1; _++) {
    s.last_ids.push(0);
  }
}

function saved_frames(s, waiting) {
  if (waiting === null) {
    return [];
  }
  expect(s, shape(waiting) === SHAPE_RECORD && shape(item(waiting, "frames")) === SHAPE_LIST, "waiting");
  return item(waiting, "frames");
}

function refuse_place(s, frame, why) {
  expect(s, shape(frame) === SHAPE_RECORD && shape(item(frame, "at")) === SHAPE_TEXT, "waiting");
  throw new RangeError("the save waits at '" + String(item(frame, "at")) + "'" + why);
}

function load_sections(s, saved, computes) {
  start_anew(s, item(item(saved, "machine"), "seed") + 0, computes);
  s.unset = {};
  s.sources = {};
  const blank = save_state(s);
  const told_ = ["state", "channels", "tallies", "visits", "broken", "overrides", "zones"];
  for (const section of told_) {
    if (item(blank, String(section)) === null) {
      put(blank, String(section), {});
    }
  }
  const fitted = {};
  for (const section_2 of Object.keys(blank)) {
    const name = String(section_2);
    put(fitted, name, matched(s, item(saved, name), item(blank, name), name, told_.indexOf(section_2) >= 0));
  }
  load_state(s, fitted);
  for (const key of ["won", "ended", "rejects", "commands", "fights", "encounter"]) {
    expect(s, item(s.unset, "machine." + String(key)) === null, "machine." + String(key));
  }
}

function expect_place(s) {
  const is_asking = false;
  if (s.phase === PHASE_FIGHT || s.phase === PHASE_SCENE && !is_asking) {
    const what = s.phase === PHASE_FIGHT ? "fight" : "choices";
    if (s.scene > 0 && TABLE_scene_offers[s.scene].indexOf(what) < 0) {
      throw new RangeError("the save stands at the scene '" + TABLE_scene[s.scene] + "', which has no " + what + " now");
    }
  }
}

function read_rows(s, rows, what) {
  expect(s, shape(rows) === SHAPE_LIST, what);
  for (const row of rows) {
    expect(s, is_flat(s, row), what);
  }
  return rows;
}

function mark_again(s, wordings) {
  for (let at = 0, at$end = s.lines.length; at < at$end; at++) {
    put(s.lines[at], "text", remarked(s, item(s.lines[at], "text"), wordings, "lines", at));
  }
}

function load_streams(s, dice) {
  load_dice_xoshiro(s, s.world_dice, item(dice, "world"), "dice.world");
  load_dice_xoshiro(s, s.fight_dice, item(dice, "fight"), "dice.fight");
  load_dice_xoshiro(s, s.flavour_dice, item(dice, "flavour"), "dice.flavour");
}

function reseed_xoshiro(s, dice, seed, k) {
  dice.a = seed | 0;
  dice.b = k | 0;
  dice.c = 0;
  dice.d = 0;
  dice.is_seeded = false;
}

function has_same_seats(s) {
  return true;
}

function load_knowledge(s, saved) {
  load_notes_card(s, s.every_card, item(saved, "card"));
}

function expect(s, holds, what) {
  if (!holds) {
    throw new RangeError("the save's " + what + " is damaged");
  }
}

function is_flat(s, row) {
  if (shape(row) !== SHAPE_RECORD) {
    return false;
  }
  for (const key of Object.keys(row)) {
    const is_number = String(key) !== "" && [..."0123456789"].indexOf([...String(key)][0]) >= 0;
    if (is_number || shape(item(row, String(key))) > SHAPE_TEXT) {
      return false;
    }
  }
  return true;
}

function load_ids(s, rows) {
  set_all_ids(s, null);
  if (shape(rows) === SHAPE_LIST && rows.length === 1) {
    const length = all_ids(s)[0].length;
    for (const row of rows) {
      if (shape(row) !== SHAPE_LIST || row.length !== length || !are_ids(s, row)) {
        return;
      }
    }
    set_all_ids(s, rows);
  }
}

function sight_of(s, view_) {
  const sight = { values: {}, pieces: {}, zones: {}, faces: {}, prompt: null };
  if (view_ !== null) {
    put(sight, "prompt", item(view_, "prompt"));
    for (const section of ["values", "pieces", "zones"]) {
      for (const item_ of item(view_, String(section))) {
        put(item(sight, String(section)), String(item(item_, "name")), item_);
        add_face(s, item(sight, "faces"), item(item_, "piece"));
        for (const piece of item(item_, "pieces") === null ? [] : item(item_, "pieces")) {
          add_face(s, item(sight, "faces"), piece);
        }
      }
    }
  }
  return sight;
}

function glance(s) {
  if (s.is_telling && s.glances_left > 0) {
    s.glances_left -= 1;
    const values = make_glance(s, s.viewer);
    for (const name of Object.keys(values)) {
      const earlier = item(s.glanced[0], String(name));
      if (earlier !== null && !same_data(s, earlier, item(values, String(name)))) {
        s.happenings.push({
          type: "changed",
          name: name,
          value: item(values, String(name)),
        });
      }
    }
    s.glanced[0] = values;
    glance_at_pieces(s);
  }
}

function merged(s, first, second) {
  const both = {};
  for (const source of [first, second]) {
    for (const key of Object.keys(source)) {
      put(both, String(key), item(source, String(key)));
    }
  }
  return both;
}

function fresh_zones(s) {
  const sizes = {};
  const cleared = {};
  for (let index = 0, index$end = s.happenings.length; index < index$end; index++) {
    const happening = s.happenings[index];
    if (String(item(happening, "type")) === "cleared") {
      put(sizes, String(item(happening, "zone")[0]), 0);
      put(cleared, String(item(happening, "zone")[0]), index);
    } else if (["made", "moved", "removed"].indexOf(item(happening, "type")) >= 0) {
      count_in(s, sizes, item(happening, "zone"), 1);
      count_in(s, sizes, item(happening, "from"), -1);
    }
  }
  const fresh = {};
  for (const key of Object.keys(item(item(s.sights, "after"), "zones"))) {
    const name = String(key);
    const size = item(sizes, name) === null ? 0 : item(sizes, name) + 0;
    if (item(item(item(s.sights, "before"), "zones"), name) === null && size === (item(item(item(item(s.sights, "after"), "zones"), name), "size") + 0)) {
      put(fresh, name, item(cleared, name) === null ? -1 : item(cleared, name) + 0);
    }
  }
  return fresh;
}

function lay_empty(s, name, held, events) {
  const zone = item(item(item(s.sights, "after"), "zones"), name);
  const empty = merged(s, zone, {
    size: 0,
    pieces: item(zone, "pieces") === null ? null : [],
  });
  if (item(zone, "known") !== null) {
    put(empty, "known", []);
  }
  put(item(held, "zones"), name, empty);
  events.push(merged(s, { type: "laid" }, empty));
}

function same_data(s, first, second) {
  if (shape(first) !== shape(second)) {
    return false;
  }
  if (shape(first) === SHAPE_LIST) {
    let is_same = first.length === second.length;
    for (let index = 0, index$end = first.length; index < index$end; index++) {
      is_same = is_same && same_data(s, first[index], second[index]);
    }
    return is_same;
  }
  if (shape(first) === SHAPE_RECORD) {
    let is_alike = Object.keys(first).length === Object.keys(second).length;
    for (const key of Object.keys(first)) {
      is_alike = is_alike && same_data(s, item(first, String(key)), item(second, String(key)));
    }
    return is_alike;
  }
  return [first].indexOf(second) === 0;
}

function pass_on(s, happening, held, events) {
  const what = String(item(happening, "type"));
  if (what === "changed") {
    pass_on_change(s, String(item(happening, "name")), item(happening, "value"), held, events);
  } else if (what === "said") {
    const line = item(s.sights, "lines")[item(happening, "line") + 0];
    if (item(line, "to") === null || TABLE_seat.indexOf(item(line, "to")) === s.viewer) {
      events.push({
        type: what,
        speaker: item(line, "speaker"),
        text: item(line, "text"),
      });
      put(events[events.length - 1], "tags", item(line, "tags"));
      speak_line(s, events[events.length - 1]);
    }
  } else if (what === "shuffled") {
    if (is_told(s, item(happening, "zone"))) {
      events.push(merged(s, happening, { zone: item(happening, "zone")[0] }));
    }
  } else if (item(happening, "zone") === null && item(happening, "from") === null && item(happening, "piece") === null) {
    events.push(happening);
  } else {
    pass_on_piece(s, happening, held, events);
  }
}

function settle(s, held, events) {
  const before = item(s.sights, "before");
  const after = item(s.sights, "after");
  for (const section of ["values", "pieces", "zones"]) {
    for (const name of Object.keys(item(before, String(section)))) {
      if (item(item(after, String(section)), String(name)) === null) {
        events.push({ type: "left", name: name, section: section });
      }
    }
  }
  for (const name_2 of Object.keys(item(after, "zones"))) {
    const zone = item(item(after, "zones"), String(name_2));
    const earlier = item(item(held, "zones"), String(name_2));
    if (earlier === null || !same_data(s, item(earlier, "known"), item(zone, "known"))) {
      events.push(merged(s, { type: "laid" }, zone));
    }
  }
  settle_faces(s, held, events);
  for (const name_3 of Object.keys(item(after, "pieces"))) {
    const item_ = item(item(after, "pieces"), String(name_3));
    if (!points_alike(s, item(item(before, "pieces"), String(name_3)), item_)) {
      events.push(merged(s, { type: "pointed" }, merged(s, item_, { hidden: item(item_, "hidden") !== null })));
    }
  }
  settle_values(s, held, events);
}

function settle_faces(s, held, events) {
  const faces = item(item(s.sights, "after"), "faces");
  for (const key of Object.keys(faces)) {
    const face = item(faces, String(key));
    if (item(item(held, "faces"), String(key)) !== null && !same_data(s, item(item(held, "faces"), String(key)), face)) {
      events.push({ type: "altered", id: item(face, "id"), piece: face });
    }
  }
}

function settle_values(s, held, events) {
  for (const name of Object.keys(item(item(s.sights, "after"), "values"))) {
    const value = item(item(item(s.sights, "after"), "values"), String(name));
    if (!same_data(s, item(item(held, "values"), String(name)), value)) {
      events.push(merged(s, { type: "changed" }, merged(s, value, { hidden: item(value, "hidden") !== null })));
    }
  }
}

function add_wording(s, into, text, text_key, id_key, tags_key) {
  const words = [];
  let word = "";
  let is_in_id = true;
  const spelt = [...(text === null ? "" : String(text))];
  for (let at = 1, at$end = spelt.length > 0 && String(spelt[0]).codePointAt(0) === MARKER_OPEN ? spelt.length : 0; at < at$end; at++) {
    const point = String(spelt[at]).codePointAt(0);
    if (point === MARKER_TAG || point === MARKER_BODY) {
      words.push(word);
      word = "";
      is_in_id = true;
    } else if (String(spelt[at]) === "#") {
      is_in_id = false;
    } else if (is_in_id) {
      word = word + String(spelt[at]);
    }
    if (point === MARKER_BODY || point === MARKER_CLOSE) {
      break;
    }
  }
  const tags = [];
  for (let at_2 = 1, at_2$end = words.length; at_2 < at_2$end; at_2++) {
    tags.push(words[at_2]);
  }
  put(into, text_key, text === null ? null : spoken(s, String(text)));
  put(into, id_key, words.length > 0 ? words[0] : null);
  put(into, tags_key, tags);
}

function name_in(s, language, name) {
  const found = language === null ? null : item(item(TABLE_names_in, String(language)), name);
  return found === null ? name : String(found);
}

function setting(s) {
  return String(s.phase) + " " + String(s.scene) + " " + String(s.fights);
}

function designed(s, name, are_copies) {
  const found = make_designed(s, name, are_copies);
  if (found === null) {
    throw new RangeError("there is no design " + describe(s, name));
  }
  for (const piece of found) {
    put(piece, "id", null);
  }
  return found;
}

function finish_seeding(s, dice) {
  const seed = dice.a;
  dice.a = mix(s, (mix(s, (seed + (-1640531527)) | 0) + dice.b) | 0);
  dice.b = mix(s, (((dice.a + seed) | 0) + (-1640531527)) | 0);
  dice.c = mix(s, (dice.b + (-1640531527)) | 0);
  dice.d = mix(s, (dice.c + (-1640531527)) | 0);
  dice.is_seeded = true;
}

function save_cursors(s) {
  const scripts = {};
  return scripts;
}

function is_memory(s, kept) {
  if (shape(kept) !== SHAPE_RECORD || shape(item(kept, "scripts")) !== SHAPE_RECORD) {
    return false;
  }
  let is_sound = are_counts(s, item(kept, "dice"), MAX_OUTCOMES) && item(kept, "dice").length === 4;
  for (const name of Object.keys(item(kept, "scripts"))) {
    const row = item(item(kept, "scripts"), String(name));
    is_sound = is_sound && are_counts(s, row, MAX_INT) && row.length === 2;
  }
  return is_sound;
}

function load_cursors(s, scripts) {
}

function spoken_recount(s, move) {
  if (move !== null && item(move, "label") !== null) {
    put(move, "label", spoken(s, String(item(move, "label"))));
  }
  return move;
}

function total_text(s, high, low) {
  if (high < 0) {
    return "-" + total_text(s, 0 - high, 0 - low);
  }
  if (high > 0 && low < 0) {
    return total_text(s, high - 1, low + CARRY);
  }
  if (high === 0) {
    return String(low);
  }
  let text = String(high);
  for (let _ = 0, _$end = [...String(CARRY - 1)].length - [...String(low)].length; _ < _$end; _++) {
    text = text + "0";
  }
  return text + String(low);
}

function split_name(s, name) {
  const parts = ["", ""];
  let at = 0;
  for (const letter of [...name]) {
    if (at === 0 && String(letter) === ".") {
      at = 1;
    } else {
      parts[at] = String(parts[at]) + String(letter);
    }
  }
  return parts;
}

function tunables_of(s, owner) {
  if (owner === "params") {
    return {
      language: TABLE_enum_wording[s.params_language],
      heroDesign: save_piece_fighter(s, s.params_heroDesign),
      startHp: s.params_startHp,
      energyMax: s.params_energyMax,
      handSize: s.params_handSize,
      handLimit: s.params_handLimit,
      turnLimit: s.params_turnLimit,
      vulnerablePercent: s.params_vulnerablePercent,
      weakPercent: s.params_weakPercent,
      hpPercentPerFloor: s.params_hpPercentPerFloor,
      hpSpread: s.params_hpSpread,
      commonWeight: s.params_commonWeight,
      uncommonWeight: s.params_uncommonWeight,
      rareWeight: s.params_rareWeight,
      TOLL: s.params_TOLL,
    };
  }
  const card_index = TABLE_kind_card.indexOf(owner);
  if (card_index >= 0) {
    return {
      count: s.every_card.items[card_index].design.count,
      cost: s.every_card.items[card_index].design.cost,
      damage: s.every_card.items[card_index].design.damage,
      hits: s.every_card.items[card_index].design.hits,
      block: s.every_card.items[card_index].design.block,
      vulnerable: s.every_card.items[card_index].design.vulnerable,
      weak: s.every_card.items[card_index].design.weak,
      poison: s.every_card.items[card_index].design.poison,
      strength: s.every_card.items[card_index].design.strength,
      energy: s.every_card.items[card_index].design.energy,
      draws: s.every_card.items[card_index].design.draws,
      amount: s.every_card.items[card_index].design.amount,
      damageUp: s.every_card.items[card_index].design.damageUp,
      blockUp: s.every_card.items[card_index].design.blockUp,
      amountUp: s.every_card.items[card_index].design.amountUp,
      costX: s.every_card.items[card_index].design.costX,
      area: s.every_card.items[card_index].design.area,
      exhausts: s.every_card.items[card_index].design.exhausts,
      retains: s.every_card.items[card_index].design.retains,
      playable: s.every_card.items[card_index].design.playable,
      aimed: s.every_card.items[card_index].design.aimed,
      type: TABLE_enum_cardType[s.every_card.items[card_index].design.type],
      tier: TABLE_enum_rarity[s.every_card.items[card_index].design.tier],
      rating: s.every_card.items[card_index].design.rating,
      appeal: s.every_card.items[card_index].design.appeal,
      up: s.every_card.items[card_index].up,
      stored: s.every_card.items[card_index].stored,
    };
  }
  const fighter_index = TABLE_kind_fighter.indexOf(owner);
  if (fighter_index >= 0) {
    return {
      baseHp: s.every_fighter.items[fighter_index].design.baseHp,
      blow: s.every_fighter.items[fighter_index].design.blow,
      firstFloor: s.every_fighter.items[fighter_index].design.firstFloor,
      lastFloor: s.every_fighter.items[fighter_index].design.lastFloor,
      pack: s.every_fighter.items[fighter_index].design.pack,
      hp: s.every_fighter.items[fighter_index].hp,
      maxHp: s.every_fighter.items[fighter_index].maxHp,
      block: s.every_fighter.items[fighter_index].block,
      strength: s.every_fighter.items[fighter_index].strength,
      vulnerable: s.every_fighter.items[fighter_index].vulnerable,
      weak: s.every_fighter.items[fighter_index].weak,
      poison: s.every_fighter.items[fighter_index].poison,
      intent: TABLE_enum_plan[s.every_fighter.items[fighter_index].intent],
      intentHits: s.every_fighter.items[fighter_index].intentHits,
    };
  }
  const relic_index = TABLE_kind_relic.indexOf(owner);
  if (relic_index >= 0) {
    return {
      amount: s.every_relic.items[relic_index].design.amount,
      charge: s.every_relic.items[relic_index].charge,
    };
  }
  return {};
}

function set_param(s, name, value) {
  const number = TABLE_param.indexOf(name);
  switch (number) {
    case 0:
      s.params_language = read_member(s, TABLE_enum_wording, value, s.params_language, name);
      break;
    case 1:
      s.params_heroDesign = read_design_fighter(s, s.every_fighter, value, s.params_heroDesign, name);
      break;
    case 2:
      s.params_startHp = read_int(s, value, s.params_startHp, name);
      break;
    case 3:
      s.params_energyMax = read_int(s, value, s.params_energyMax, name);
      break;
    case 4:
      s.params_handSize = read_int(s, value, s.params_handSize, name);
      break;
    case 5:
      s.params_handLimit = read_int(s, value, s.params_handLimit, name);
      break;
    case 6:
      s.params_turnLimit = read_int(s, value, s.params_turnLimit, name);
      break;
    case 7:
      s.params_vulnerablePercent = read_int(s, value, s.params_vulnerablePercent, name);
      break;
    case 8:
      s.params_weakPercent = read_int(s, value, s.params_weakPercent, name);
      break;
    case 9:
      s.params_hpPercentPerFloor = read_int(s, value, s.params_hpPercentPerFloor, name);
      break;
    case 10:
      s.params_hpSpread = read_int(s, value, s.params_hpSpread, name);
      break;
    case 11:
      s.params_commonWeight = read_int(s, value, s.params_commonWeight, name);
      break;
    case 12:
      s.params_uncommonWeight = read_int(s, value, s.params_uncommonWeight, name);
      break;
    case 13:
      s.params_rareWeight = read_int(s, value, s.params_rareWeight, name);
      break;
    case 14:
      s.params_TOLL = read_int(s, value, s.params_TOLL, name);
      break;
  }
  return number >= 0;
}

function set_member_card(s, piece, member, value, name) {
  const number = TABLE_member_of_card.indexOf(member);
  switch (number) {
    case 0:
      piece.design.count = read_int(s, value, piece.design.count, name);
      break;
    case 1:
      piece.design.cost = read_int(s, value, piece.design.cost, name);
      break;
    case 2:
      piece.design.damage = read_int(s, value, piece.design.damage, name);
      break;
    case 3:
      piece.design.hits = read_int(s, value, piece.design.hits, name);
      break;
    case 4:
      piece.design.block = read_int(s, value, piece.design.block, name);
      break;
    case 5:
      piece.design.vulnerable = read_int(s, value, piece.design.vulnerable, name);
      break;
    case 6:
      piece.design.weak = read_int(s, value, piece.design.weak, name);
      break;
    case 7:
      piece.design.poison = read_int(s, value, piece.design.poison, name);
      break;
    case 8:
      piece.design.strength = read_int(s, value, piece.design.strength, name);
      break;
    case 9:
      piece.design.energy = read_int(s, value, piece.design.energy, name);
      break;
    case 10:
      piece.design.draws = read_int(s, value, piece.design.draws, name);
      break;
    case 11:
      piece.design.amount = read_int(s, value, piece.design.amount, name);
      break;
    case 12:
      piece.design.damageUp = read_int(s, value, piece.design.damageUp, name);
      break;
    case 13:
      piece.design.blockUp = read_int(s, value, piece.design.blockUp, name);
      break;
    case 14:
      piece.design.amountUp = read_int(s, value, piece.design.amountUp, name);
      break;
    case 15:
      piece.design.costX = read_bool(s, value, piece.design.costX, name);
      break;
    case 16:
      piece.design.area = read_bool(s, value, piece.design.area, name);
      break;
    case 17:
      piece.design.exhausts = read_bool(s, value, piece.design.exhausts, name);
      break;
    case 18:
      piece.design.retains = read_bool(s, value, piece.design.retains, name);
      break;
    case 19:
      piece.design.playable = read_bool(s, value, piece.design.playable, name);
      break;
    case 20:
      piece.design.aimed = read_bool(s, value, piece.design.aimed, name);
      break;
    case 21:
      piece.design.type = read_member(s, TABLE_enum_cardType, value, piece.design.type, name);
      break;
    case 22:
      piece.design.tier = read_member(s, TABLE_enum_rarity, value, piece.design.tier, name);
      break;
    case 23:
      piece.design.rating = read_int(s, value, piece.design.rating, name);
      break;
    case 24:
      piece.design.appeal = read_int(s, value, piece.design.appeal, name);
      break;
    case 25:
      piece.up = read_int(s, value, piece.up, name);
      break;
    case 26:
      piece.stored = read_int(s, value, piece.stored, name);
      break;
  }
  return number >= 0;
}

function set_member_fighter(s, piece, member, value, name) {
  const number = TABLE_member_of_fighter.indexOf(member);
  switch (number) {
    case 0:
      piece.design.baseHp = read_int(s, value, piece.design.baseHp, name);
      break;
    case 1:
      piece.design.blow = read_int(s, value, piece.design.blow, name);
      break;
    case 2:
      piece.design.firstFloor = read_int(s, value, piece.design.firstFloor, name);
      break;
    case 3:
      piece.design.lastFloor = read_int(s, value, piece.design.lastFloor, name);
      break;
    case 4:
      piece.design.pack = read_int(s, value, piece.design.pack, name);
      break;
    case 5:
      piece.hp = read_int(s, value, piece.hp, name);
      break;
    case 6:
      piece.maxHp = read_int(s, value, piece.maxHp, name);
      break;
    case 7:
      piece.block = read_int(s, value, piece.block, name);
      break;
    case 8:
      piece.strength = read_int(s, value, piece.strength, name);
      break;
    case 9:
      piece.vulnerable = read_int(s, value, piece.vulnerable, name);
      break;
    case 10:
      piece.weak = read_int(s, value, piece.weak, name);
      break;
    case 11:
      piece.poison = read_int(s, value, piece.poison, name);
      break;
    case 12:
      piece.intent = read_member(s, TABLE_enum_plan, value, piece.intent, name);
      break;
    case 13:
      piece.intentHits = read_int(s, value, piece.intentHits, name);
      break;
  }
  return number >= 0;
}

function set_member_relic(s, piece, member, value, name) {
  const number = TABLE_member_of_relic.indexOf(member);
  switch (number) {
    case 0:
      piece.design.amount = read_int(s, value, piece.design.amount, name);
      break;
    case 1:
      piece.charge = read_int(s, value, piece.charge, name);
      break;
  }
  return number >= 0;
}

function refuse_tunable(s, name) {
  if (s.unset !== null) {
    drop(s, name);
  } else {
    throw new RangeError("there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT");
  }
}

function lies_in_fighter(s, piece, zone) {
  return piece !== null && piece.zone === zone;
}

function lies_in_card(s, piece, zone) {
  return piece !== null && piece.zone === zone;
}

function read_indices(s, spelt, start_) {
  const indices = [];
  const digits = [..."0123456789"];
  let index = -1;
  for (let at = start_, at$end = spelt.length; at < at$end; at++) {
    const digit = digits.indexOf(spelt[at]);
    if (digit >= 0) {
      index = Math.min(multiply(Math.max(index, 0), 10) + digit, INDEX_CAP);
    } else if (index >= 0 && String(spelt[at]) === "," && at + 1 < spelt.length) {
      indices.push(index);
      index = -1;
    } else {
      return null;
    }
  }
  if (index >= 0) {
    indices.push(index);
  }
  return indices;
}

function open_notes(s) {
  open_notes_of_card(s, s.every_card);
}

function index_at(s, indices, at) {
  return at < indices.length ? (indices[at] + 0) : 0;
}

function close_notes(s) {
  address_lines_card(s, s.every_card);
  close_notes_of_card(s, s.every_card);
}

function design_name_card(s, piece) {
  return piece === null ? null : TABLE_kind_card[piece.design.index];
}

function design_names_card(s, zone) {
  const names = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    names.push(TABLE_kind_card[piece.design.index]);
  }
  return names;
}

function design_names_fighter(s, zone) {
  const names = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    names.push(TABLE_kind_fighter[piece.design.index]);
  }
  return names;
}

function design_name_fighter(s, piece) {
  return piece === null ? null : TABLE_kind_fighter[piece.design.index];
}

function design_names_relic(s, zone) {
  const names = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    names.push(TABLE_kind_relic[piece.design.index]);
  }
  return names;
}

function spoken(s, text) {
  if (s.spoken === null || s.spoken_count >= MOST_REMEMBERED) {
    s.spoken = {};
    s.spoken_count = 0;
  }
  if (item(s.spoken, text) === null) {
    put(s.spoken, text, put_into(s, s.language, text));
    s.spoken_count += 1;
  }
  return String(item(s.spoken, text));
}

function speak_line(s, line) {
  const written = item(line, "tags");
  add_wording(s, line, item(line, "text"), "text", "lineId", "tags");
  if (written !== null) {
    put(line, "tags", listed_tags(s, String(written)));
  }
  put(line, "speakerName", item(line, "speaker") === null ? null : name_in(s, s.language, String(item(line, "speaker"))));
}

function packed_numbers(s) {
  pack_state(s);
  const numbers = [];
  for (let number$at = 0, number$in = s.packed; number$at < number$in.size; number$at++) {
    const number = number$in.items[number$at];
    numbers.push(number);
  }
  drop_frames(s);
  return numbers;
}

function all_ids(s) {
  const rows = [];
  for (let viewer = 0; viewer < 1; viewer++) {
    const row = [s.last_ids[viewer]];
    list_ids(s, viewer, row);
    rows.push(row);
  }
  return rows;
}

function unpack_numbers(s, numbers) {
  for (const number of numbers) {
    s.packed.push(number + 0);
  }
  s.cursor = 0;
  clear_zones(s);
  unpack_state(s);
  drop_frames(s);
}

function set_all_ids(s, rows) {
  restart_ids(s);
  for (let viewer = 0; viewer < 1; viewer++) {
    if (rows !== null) {
      s.last_ids[viewer] = rows[viewer][0];
    }
    s.cursor = 1;
    read_ids(s, viewer, rows === null ? null : rows[viewer]);
  }
}

function unmark(s, text, marked) {
  marked.push(text);
  return shape(text) === SHAPE_TEXT ? as_written(s, String(text)) : text;
}

function save_state(s) {
  const machine = {
    entry: TABLE_entry[s.entry],
    seed: s.seed,
    phase: TABLE_phase[s.phase],
    scene: TABLE_scene[s.scene],
    ending: TABLE_ending[s.ending],
    won: s.won,
    ended: s.ended,
    rejects: s.rejects,
    commands: s.commands,
    fights: s.fights,
    encounter: s.encounter,
    lines: s.lines,
    ledger: s.ledger,
  };
  const state = {
    floor: s.floor,
    hero: save_piece_fighter(s, s.hero),
    longestFight: s.longestFight,
    coins: s.coins,
    "toll.turn_2417052023": s.toll_turn_2417052023,
    turn: s.turn,
    energy: s.energy,
    playedThisTurn: s.playedThisTurn,
    banked: s.banked,
    paid: s.paid,
    target: save_piece_fighter(s, s.target),
    asking: save_piece_card(s, s.asking),
  };
  const broken = {
    energyNotNegative: s.broken_energyNotNegative,
    nothingStranded: s.broken_nothingStranded,
    handFits: s.broken_handFits,
    everyFloorHasAnEnemy: s.broken_everyFloorHasAnEnemy,
    everyEnemyHasBaseHp: s.broken_everyEnemyHasBaseHp,
  };
  const visits = {
    "village.help_the_smith": s.visits_village_help_the_smith,
    "village.search_the_well": s.visits_village_search_the_well,
    "bridge.pay": s.visits_bridge_pay,
    "bridge.fight": s.visits_bridge_fight,
  };
  const beforeFight = { rejects: s.before_rejects };
  const named = {};
  for (let at = 0, at$end = s.tally_card_casts.size; at < at$end; at++) {
    if (s.tally_card_casts.items[at] !== 0) {
      put(named, TABLE_kind_card[at], s.tally_card_casts.items[at]);
    }
  }
  const named_2 = {};
  for (let at_2 = 0, at_2$end = s.tally_card_offered.size; at_2 < at_2$end; at_2++) {
    if (s.tally_card_offered.items[at_2] !== 0) {
      put(named_2, TABLE_kind_card[at_2], s.tally_card_offered.items[at_2]);
    }
  }
  const named_3 = {};
  for (let at_3 = 0, at_3$end = s.tally_card_picked.size; at_3 < at_3$end; at_3++) {
    if (s.tally_card_picked.items[at_3] !== 0) {
      put(named_3, TABLE_kind_card[at_3], s.tally_card_picked.items[at_3]);
    }
  }
  const tallies = {
    "card.casts": named,
    "card.offered": named_2,
    "card.picked": named_3,
  };
  const zones = {
    party: save_zone_fighter(s, s.party),
    deck: save_zone_card(s, s.deck),
    offer: save_zone_card(s, s.offer),
    relics: save_zone_relic(s, s.relics),
    draw: save_zone_card(s, s.draw),
    hand: save_zone_card(s, s.hand),
    discard: save_zone_card(s, s.discard),
    spent: save_zone_card(s, s.spent),
    inPlay: save_zone_card(s, s.inPlay),
    powers: save_zone_card(s, s.powers),
    enemies: save_zone_fighter(s, s.enemies),
    slain: save_zone_fighter(s, s.slain),
  };
  const dice = {
    world: save_dice_xoshiro(s, s.world_dice),
    fight: save_dice_xoshiro(s, s.fight_dice),
    flavour: save_dice_xoshiro(s, s.flavour_dice),
  };
  return {
    machine: machine,
    state: state,
    broken: broken,
    visits: visits,
    beforeFight: beforeFight,
    tallies: tallies,
    zones: zones,
    dice: dice,
  };
}

function save_notes_card(s, like) {
  if (is_blank_card(s, like)) {
    return null;
  }
  const notes = {};
  for (let number = 0; number < 1; number++) {
    put(notes, String(zone_name_card(s, hiding_card(s, like, number))), notes_in_card(s, hiding_card(s, like, number)));
  }
  return {
    notes: notes,
    gone: save_zone_card(s, s.gone_card),
    goneNotes: notes_in_card(s, s.gone_card),
  };
}

function has_key(s, holder, key) {
  return item(holder, key) !== null || Object.keys(holder).indexOf(key) >= 0;
}

function matched(s, holder, like, what, is_told_) {
  const found = {};
  const wanted = Object.keys(like);
  for (const key of wanted) {
    put(found, String(key), {});
  }
  if (holder !== null) {
    expect(s, shape(holder) === SHAPE_RECORD, what);
    for (const key_2 of Object.keys(holder)) {
      const later = -1;
      if (has_key(s, like, String(key_2))) {
        if (is_absent(s, item(holder, String(key_2))) && shape(item(like, String(key_2))) !== SHAPE_RECORD) {
          expect(s, false, what + "." + String(key_2));
        }
        put(found, String(key_2), item(holder, String(key_2)));
      } else if (is_told_) {
        drop(s, what + "." + String(key_2));
      }
    }
  }
  return found;
}

function load_state(s, save_) {
  const machine = item(save_, "machine");
  const state = item(save_, "state");
  const broken = item(save_, "broken");
  const visits = item(save_, "visits");
  const beforeFight = item(save_, "beforeFight");
  const tallies = item(save_, "tallies");
  const zones = item(save_, "zones");
  load_pieces_fighter(s, s.party, item(zones, "party"), "party");
  load_pieces_card(s, s.deck, item(zones, "deck"), "deck");
  load_pieces_card(s, s.offer, item(zones, "offer"), "offer");
  load_pieces_relic(s, s.relics, item(zones, "relics"), "relics");
  load_pieces_card(s, s.draw, item(zones, "draw"), "draw");
  load_pieces_card(s, s.hand, item(zones, "hand"), "hand");
  load_pieces_card(s, s.discard, item(zones, "discard"), "discard");
  load_pieces_card(s, s.spent, item(zones, "spent"), "spent");
  load_pieces_card(s, s.inPlay, item(zones, "inPlay"), "inPlay");
  load_pieces_card(s, s.powers, item(zones, "powers"), "powers");
  load_pieces_fighter(s, s.enemies, item(zones, "enemies"), "enemies");
  load_pieces_fighter(s, s.slain, item(zones, "slain"), "slain");
  s.entry = needed_name(s, TABLE_entry, item(machine, "entry"), "entry");
  s.seed = read_int(s, item(machine, "seed"), s.seed, "machine.seed");
  s.phase = needed_name(s, TABLE_phase, item(machine, "phase"), "phase");
  s.scene = needed_name(s, TABLE_scene, item(machine, "scene"), "scene");
  s.ending = read_member(s, TABLE_ending, item(machine, "ending"), s.ending, "machine.ending");
  s.won = read_bool(s, item(machine, "won"), s.won, "machine.won");
  s.ended = read_bool(s, item(machine, "ended"), s.ended, "machine.ended");
  s.rejects = read_int(s, item(machine, "rejects"), s.rejects, "machine.rejects");
  s.commands = read_int(s, item(machine, "commands"), s.commands, "machine.commands");
  s.fights = read_int(s, item(machine, "fights"), s.fights, "machine.fights");
  s.encounter = read_int(s, item(machine, "encounter"), s.encounter, "machine.encounter");
  s.lines = read_rows(s, item(machine, "lines"), "machine.lines");
  s.ledger = read_rows(s, item(machine, "ledger"), "machine.ledger");
  s.floor = read_int(s, item(state, "floor"), s.floor, "state.floor");
  s.hero = read_piece_fighter(s, s.every_fighter, item(state, "hero"), s.hero, "state.hero");
  s.longestFight = read_int(s, item(state, "longestFight"), s.longestFight, "state.longestFight");
  s.coins = read_int(s, item(state, "coins"), s.coins, "state.coins");
  s.toll_turn_2417052023 = read_int(s, item(state, "toll.turn_2417052023"), s.toll_turn_2417052023, "state.toll.turn_2417052023");
  s.turn = read_int(s, item(state, "turn"), s.turn, "state.turn");
  s.energy = read_int(s, item(state, "energy"), s.energy, "state.energy");
  s.playedThisTurn = read_int(s, item(state, "playedThisTurn"), s.playedThisTurn, "state.playedThisTurn");
  s.banked = read_int(s, item(state, "banked"), s.banked, "state.banked");
  s.paid = read_int(s, item(state, "paid"), s.paid, "state.paid");
  s.target = read_piece_fighter(s, s.every_fighter, item(state, "target"), s.target, "state.target");
  s.asking = read_piece_card(s, s.every_card, item(state, "asking"), s.asking, "state.asking");
  s.broken_energyNotNegative = read_bool(s, item(broken, "energyNotNegative"), s.broken_energyNotNegative, "broken.energyNotNegative");
  s.broken_nothingStranded = read_bool(s, item(broken, "nothingStranded"), s.broken_nothingStranded, "broken.nothingStranded");
  s.broken_handFits = read_bool(s, item(broken, "handFits"), s.broken_handFits, "broken.handFits");
  s.broken_everyFloorHasAnEnemy = read_bool(s, item(broken, "everyFloorHasAnEnemy"), s.broken_everyFloorHasAnEnemy, "broken.everyFloorHasAnEnemy");
  s.broken_everyEnemyHasBaseHp = read_bool(s, item(broken, "everyEnemyHasBaseHp"), s.broken_everyEnemyHasBaseHp, "broken.everyEnemyHasBaseHp");
  s.visits_village_help_the_smith = read_int(s, item(visits, "village.help_the_smith"), s.visits_village_help_the_smith, "visits.village.help_the_smith");
  s.visits_village_search_the_well = read_int(s, item(visits, "village.search_the_well"), s.visits_village_search_the_well, "visits.village.search_the_well");
  s.visits_bridge_pay = read_int(s, item(visits, "bridge.pay"), s.visits_bridge_pay, "visits.bridge.pay");
  s.visits_bridge_fight = read_int(s, item(visits, "bridge.fight"), s.visits_bridge_fight, "visits.bridge.fight");
  s.before_rejects = read_int(s, item(beforeFight, "rejects"), s.before_rejects, "beforeFight.rejects");
  expect(s, shape(item(tallies, "card.casts")) === SHAPE_RECORD, "tallies.card.casts");
  for (let at = 0; at < 3; at++) {
    s.tally_card_casts.items[at] = 0;
  }
  const names = Object.keys(item(tallies, "card.casts"));
  for (let at_ = 0, at_$end = names.length; at_ < at_$end; at_++) {
    const key = String(names[at_]);
    const index = find_name(s, TABLE_kind_card, key);
    if (index < 0) {
      drop(s, "tallies.card.casts." + key);
    } else {
      s.tally_card_casts.items[index] = read_int(s, item(item(tallies, "card.casts"), key), s.tally_card_casts.items[index], "tallies.card.casts");
    }
  }
  expect(s, shape(item(tallies, "card.offered")) === SHAPE_RECORD, "tallies.card.offered");
  for (let at = 0; at < 3; at++) {
    s.tally_card_offered.items[at] = 0;
  }
  const names_2 = Object.keys(item(tallies, "card.offered"));
  for (let at_2 = 0, at_2$end = names_2.length; at_2 < at_2$end; at_2++) {
    const key_2 = String(names_2[at_2]);
    const index_2 = find_name(s, TABLE_kind_card, key_2);
    if (index_2 < 0) {
      drop(s, "tallies.card.offered." + key_2);
    } else {
      s.tally_card_offered.items[index_2] = read_int(s, item(item(tallies, "card.offered"), key_2), s.tally_card_offered.items[index_2], "tallies.card.offered");
    }
  }
  expect(s, shape(item(tallies, "card.picked")) === SHAPE_RECORD, "tallies.card.picked");
  for (let at = 0; at < 3; at++) {
    s.tally_card_picked.items[at] = 0;
  }
  const names_3 = Object.keys(item(tallies, "card.picked"));
  for (let at_3 = 0, at_3$end = names_3.length; at_3 < at_3$end; at_3++) {
    const key_3 = String(names_3[at_3]);
    const index_3 = find_name(s, TABLE_kind_card, key_3);
    if (index_3 < 0) {
      drop(s, "tallies.card.picked." + key_3);
    } else {
      s.tally_card_picked.items[index_3] = read_int(s, item(item(tallies, "card.picked"), key_3), s.tally_card_picked.items[index_3], "tallies.card.picked");
    }
  }
  load_zone_fighter(s, s.party, item(zones, "party"), "party");
  load_zone_card(s, s.deck, item(zones, "deck"), "deck");
  load_zone_card(s, s.offer, item(zones, "offer"), "offer");
  load_zone_relic(s, s.relics, item(zones, "relics"), "relics");
  load_zone_card(s, s.draw, item(zones, "draw"), "draw");
  load_zone_card(s, s.hand, item(zones, "hand"), "hand");
  load_zone_card(s, s.discard, item(zones, "discard"), "discard");
  load_zone_card(s, s.spent, item(zones, "spent"), "spent");
  load_zone_card(s, s.inPlay, item(zones, "inPlay"), "inPlay");
  load_zone_card(s, s.powers, item(zones, "powers"), "powers");
  load_zone_fighter(s, s.enemies, item(zones, "enemies"), "enemies");
  load_zone_fighter(s, s.slain, item(zones, "slain"), "slain");
}

function remarked(s, text, wordings, part, at) {
  if (shape(wordings) !== SHAPE_RECORD || shape(text) !== SHAPE_TEXT) {
    return text;
  }
  const marked = item(wordings, part);
  if ([WORDINGS_FORMAT].indexOf(item(wordings, "format")) < 0 || shape(marked) !== SHAPE_LIST || at >= marked.length) {
    return text;
  }
  return shape(marked[at]) === SHAPE_TEXT && as_written(s, String(marked[at])) === String(text) ? marked[at] : text;
}

function load_dice_xoshiro(s, dice, words, what) {
  expect(s, shape(words) === SHAPE_LIST && (words.length === 4 || words.length === 1 && what === "dice.fight"), what);
  if (words.length !== 4) {
    drop(s, what);
  } else {
    dice.a = read_dice_word(s, words[0], MAX_SEED, what);
    dice.b = read_dice_word(s, words[1], MAX_SEED, what);
    dice.c = read_dice_word(s, words[2], MAX_SEED, what);
    dice.d = read_dice_word(s, words[3], MAX_SEED, what);
    dice.is_seeded = true;
  }
}

function load_notes_card(s, like, saved) {
  const notes = fitting_notes_card(s, like, saved);
  for (let number = 0; number < 1; number++) {
    const zone = hiding_card(s, like, number);
    read_notes_card(s, zone, notes === null ? null : item(notes, String(zone_name_card(s, zone))));
  }
  if (notes !== null) {
    load_gone_card(s, s.gone_card, saved);
  }
}

function are_ids(s, row) {
  const taken = {};
  for (let index = 0, index$end = row.length; index < index$end; index++) {
    if (shape(row[index]) !== SHAPE_INT || (row[index] + 0) < 0 || (row[index] + 0) > Math.min(row[0] + 0, MAX_INT)) {
      return false;
    }
    if (index > 0 && (row[index] + 0) > 0 && item(taken, String(row[index])) !== null) {
      return false;
    }
    put(taken, String(row[index]), index === 0 ? null : true);
  }
  return true;
}

function add_face(s, faces, piece) {
  if (piece !== null && item(piece, "id") !== null) {
    put(faces, face_key(s, piece), piece);
  }
}

function glance_at_pieces(s) {
  glance_at_fighter(s, s.party);
  glance_at_card(s, s.deck);
  glance_at_card(s, s.offer);
  glance_at_relic(s, s.relics);
  glance_at_card(s, s.draw);
  glance_at_card(s, s.hand);
  glance_at_card(s, s.discard);
  glance_at_card(s, s.spent);
  glance_at_card(s, s.inPlay);
  glance_at_card(s, s.powers);
  glance_at_fighter(s, s.enemies);
  glance_at_fighter(s, s.slain);
}

function count_in(s, sizes, place, more) {
  if (place !== null) {
    const name = String(place[0]);
    put(sizes, name, more + (item(sizes, name) === null ? 0 : item(sizes, name) + 0));
  }
}

function pass_on_change(s, name, value, held, events) {
  const shown = item(item(held, "values"), name);
  const after = item(item(item(s.sights, "after"), "values"), name);
  if (shown !== null && item(shown, "hidden") === null && (after === null || item(after, "hidden") === null)) {
    put(item(held, "values"), name, merged(s, shown, { value: value }));
    events.push(merged(s, { type: "changed" }, merged(s, item(item(held, "values"), name), { hidden: false })));
  }
}

function is_told(s, place) {
  return place !== null && (place[1] || listing_of(s, place) !== null);
}

function pass_on_piece(s, happening, held, events) {
  const what = String(item(happening, "type"));
  if (item(happening, "clears") !== null && item(item(held, "zones"), String(item(happening, "from")[0])) === null) {
    return;
  }
  const face = face_for(s, happening, held);
  let event = {
    type: what,
    id: face === null ? null : item(face, "id"),
    piece: face,
  };
  if (what === "reacted") {
    event = merged(s, event, {
      timing: item(happening, "timing"),
      rule: item(happening, "rule"),
    });
  } else if (what !== "altered") {
    if (item(happening, "from") !== null) {
      put(event, "from", item(happening, "from")[0]);
      put(event, "fromIndex", is_told(s, item(happening, "from")) ? item(happening, "fromIndex") : null);
    }
    if (item(happening, "zone") !== null) {
      put(event, "zone", item(happening, "zone")[0]);
      put(event, "index", is_told(s, item(happening, "zone")) ? item(happening, "index") : null);
    }
  }
  const has_moved = what !== "reacted" && what !== "altered";
  if (face !== null || has_moved && (is_told(s, item(happening, "zone")) || is_told(s, item(happening, "from")))) {
    events.push(event);
  }
}

function points_alike(s, earlier, later) {
  if (earlier === null || item(earlier, "piece") === null || item(later, "piece") === null || item(item(later, "piece"), "id") === null) {
    return same_data(s, earlier, later);
  }
  return same_data(s, item(item(earlier, "piece"), "id"), item(item(later, "piece"), "id"));
}

function mix(s, x) {
  x = Math.imul(x ^ (x >>> 16), -2048144789);
  x = Math.imul(x ^ (x >>> 13), -1028477387);
  return x ^ (x >>> 16);
}

function are_counts(s, row, stop) {
  if (shape(row) !== SHAPE_LIST) {
    return false;
  }
  let is_sound = true;
  for (const each of row) {
    is_sound = is_sound && shape(each) === SHAPE_INT && (each + 0) >= 0 && (each + 0) < stop;
  }
  return is_sound;
}

function save_piece_fighter(s, piece) {
  if (piece === null || piece.zone === null) {
    return null;
  }
  if (piece.zone === s.every_fighter) {
    return TABLE_kind_fighter[piece.design.index];
  }
  return [zone_name_fighter(s, piece.zone), piece.zone.position(piece)];
}

function read_member(s, names, value, first, what) {
  if (s.unset !== null) {
    const number = find_name(s, names, value);
    if (number >= 0) {
      return number;
    }
    misfit(s, value, what);
    return first;
  }
  return read_name(s, names, value, what);
}

function read_design_fighter(s, like, value, first, what) {
  const number = value === null ? -1 : read_member(s, TABLE_kind_fighter, value, -1, what);
  if (number >= 0) {
    return s.every_fighter.items[number];
  }
  return value === null ? null : first;
}

function read_int(s, value, first, what) {
  if (shape(value) === SHAPE_INT && (value + 0) <= MAX_INT && (value + 0) >= -1000000000000) {
    return value + 0;
  }
  refuse_value(s, value, what, "a whole number within ±10^12");
  return first;
}

function read_bool(s, value, first, what) {
  if (shape(value) === SHAPE_BOOL) {
    return value;
  }
  refuse_value(s, value, what, "true or false");
  return first;
}

function drop(s, what) {
  s.misfits += 1;
  if (s.dropped.indexOf(what) < 0) {
    s.dropped.push(what);
  }
}

function is_pinned(s, name) {
  return Object.keys(s.pinned).indexOf(name) >= 0;
}

function open_notes_of_card(s, like) {
  s.card_picked = null;
  s.card_mentioned.size = 0;
  s.card_mentions = null;
}

function address_lines_card(s, like) {
  for (let mention = 0, mention$end = s.phase < PHASE_OVER ? s.card_mentioned.size : 0; mention < mention$end; mention++) {
    const keeper = keeper_of_card(s, like, mention);
    if (keeper !== null) {
      put(s.lines[s.card_mentions[mention][0] + 0], "to", keeper);
    }
  }
}

function close_notes_of_card(s, like) {
  for (let mention = 0, mention$end = s.card_mentioned.size; mention < mention$end; mention++) {
    const keeper = keeper_of_card(s, like, mention);
    const at = s.card_mentions[mention][0] + 0;
    const line = s.lines[at];
    if (keeper !== null && item(line, "to") !== null && String(item(line, "to")) !== String(keeper)) {
      s.lines[at] = {
        speaker: item(line, "speaker"),
        text: item(line, "text"),
      };
    }
  }
  drop_forgotten_card(s, like);
}

function draw_xoshiro(s, dice, count) {
  if (!dice.is_seeded) {
    finish_seeding(s, dice);
  }
  while (true) {
    const b = dice.b;
    const c = dice.c ^ dice.a;
    const d = dice.d ^ b;
    dice.a = dice.a ^ d;
    dice.b = b ^ c;
    dice.c = c ^ Math.imul(b, 512);
    dice.d = Math.imul(d, 2048) ^ (d >>> 21);
    const spun = Math.imul(b, 5);
    const drawn = Math.imul(Math.imul(spun, 128) ^ (spun >>> 25), 9);
    if (count === MAX_OUTCOMES) {
      return drawn >>> 0;
    }
    const rest = ((drawn >>> 0) % ((count | 0) >>> 0) | 0) >>> 0;
    if ((drawn >>> 0) - rest + count <= MAX_OUTCOMES) {
      return rest;
    }
  }
}

function put_into(s, language, text) {
  let made = "";
  let passage = null;
  for (const letter of [...text]) {
    const point = String(letter).codePointAt(0);
    if (point < MARKER_OPEN || point > MARKER_CLOSE) {
      made = made + String(letter);
    } else if (point === MARKER_OPEN) {
      passage = {
        outer: passage,
        before: made,
        key: null,
        holes: [],
        start: "",
      };
      made = "";
    } else if (passage !== null) {
      if (point === MARKER_CLOSE) {
        made = String(item(passage, "before")) + translation(s, language, passage, made);
        passage = item(passage, "outer");
      } else if (point === MARKER_HOLE) {
        put(passage, "start", made);
        made = "";
      } else if (point === MARKER_FILLED) {
        item(passage, "holes").push(made);
        made = String(item(passage, "start")) + made;
        put(passage, "start", "");
      } else {
        put(passage, "key", item(passage, "key") === null ? made : item(passage, "key"));
        made = "";
      }
    }
  }
  return made;
}

function listed_tags(s, written) {
  const tags = [];
  let tag = "";
  for (const letter of [...written]) {
    if (String(letter) === "\n") {
      tags.push(tag);
      tag = "";
    } else {
      tag = tag + String(letter);
    }
  }
  return tags;
}

function pack_state(s) {
  pack_zone_fighter(s, s.party);
  pack_zone_card(s, s.deck);
  pack_zone_card(s, s.offer);
  pack_zone_relic(s, s.relics);
  pack_zone_card(s, s.draw);
  pack_zone_card(s, s.hand);
  pack_zone_card(s, s.discard);
  pack_zone_card(s, s.spent);
  pack_zone_card(s, s.inPlay);
  pack_zone_card(s, s.powers);
  pack_zone_fighter(s, s.enemies);
  pack_zone_fighter(s, s.slain);
  pack_zone_card(s, s.gone_card);
  s.packed.push(s.entry);
  s.packed.push(s.seed);
  s.packed.push(s.phase);
  s.packed.push(s.scene);
  s.packed.push(s.ending);
  s.packed.push(s.won ? 1 : 0);
  s.packed.push(s.ended ? 1 : 0);
  s.packed.push(s.rejects);
  s.packed.push(s.commands);
  s.packed.push(s.fights);
  s.packed.push(s.encounter);
  pack_dice_xoshiro(s, s.world_dice);
  pack_dice_xoshiro(s, s.policy_dice);
  pack_dice_xoshiro(s, s.fight_dice);
  pack_dice_xoshiro(s, s.flavour_dice);
  s.packed.push(s.pieces);
  s.packed.push(s.test);
  s.packed.push(s.floor);
  s.packed.push(piece_number_fighter(s, s.hero));
  s.packed.push(s.longestFight);
  s.packed.push(s.coins);
  s.packed.push(s.toll_turn_2417052023);
  s.packed.push(s.turn);
  s.packed.push(s.energy);
  s.packed.push(s.playedThisTurn);
  s.packed.push(s.banked);
  s.packed.push(s.paid);
  s.packed.push(piece_number_fighter(s, s.target));
  s.packed.push(piece_number_card(s, s.asking));
  for (let piece$at = 0, piece$in = s.party; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.hp);
    s.packed.push(piece.maxHp);
    s.packed.push(piece.block);
    s.packed.push(piece.strength);
    s.packed.push(piece.vulnerable);
    s.packed.push(piece.weak);
    s.packed.push(piece.poison);
    s.packed.push(piece.intent);
    s.packed.push(piece.intentHits);
  }
  for (let piece_2$at = 0, piece_2$in = s.deck; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    s.packed.push(piece_2.up);
    s.packed.push(piece_2.stored);
    s.packed.push(piece_2.note_0);
  }
  for (let piece_3$at = 0, piece_3$in = s.offer; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    s.packed.push(piece_3.up);
    s.packed.push(piece_3.stored);
    s.packed.push(piece_3.note_0);
  }
  for (let piece_4$at = 0, piece_4$in = s.relics; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    s.packed.push(piece_4.charge);
  }
  for (let piece_5$at = 0, piece_5$in = s.draw; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    s.packed.push(piece_5.up);
    s.packed.push(piece_5.stored);
    s.packed.push(piece_5.note_0);
  }
  for (let piece_6$at = 0, piece_6$in = s.hand; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    s.packed.push(piece_6.up);
    s.packed.push(piece_6.stored);
    s.packed.push(piece_6.note_0);
  }
  for (let piece_7$at = 0, piece_7$in = s.discard; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    s.packed.push(piece_7.up);
    s.packed.push(piece_7.stored);
    s.packed.push(piece_7.note_0);
  }
  for (let piece_8$at = 0, piece_8$in = s.spent; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    s.packed.push(piece_8.up);
    s.packed.push(piece_8.stored);
    s.packed.push(piece_8.note_0);
  }
  for (let piece_9$at = 0, piece_9$in = s.inPlay; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    s.packed.push(piece_9.up);
    s.packed.push(piece_9.stored);
    s.packed.push(piece_9.note_0);
  }
  for (let piece_10$at = 0, piece_10$in = s.powers; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    s.packed.push(piece_10.up);
    s.packed.push(piece_10.stored);
    s.packed.push(piece_10.note_0);
  }
  for (let piece_11$at = 0, piece_11$in = s.enemies; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    s.packed.push(piece_11.hp);
    s.packed.push(piece_11.maxHp);
    s.packed.push(piece_11.block);
    s.packed.push(piece_11.strength);
    s.packed.push(piece_11.vulnerable);
    s.packed.push(piece_11.weak);
    s.packed.push(piece_11.poison);
    s.packed.push(piece_11.intent);
    s.packed.push(piece_11.intentHits);
  }
  for (let piece_12$at = 0, piece_12$in = s.slain; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    s.packed.push(piece_12.hp);
    s.packed.push(piece_12.maxHp);
    s.packed.push(piece_12.block);
    s.packed.push(piece_12.strength);
    s.packed.push(piece_12.vulnerable);
    s.packed.push(piece_12.weak);
    s.packed.push(piece_12.poison);
    s.packed.push(piece_12.intent);
    s.packed.push(piece_12.intentHits);
  }
  for (let piece_13$at = 0, piece_13$in = s.gone_card; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    s.packed.push(piece_13.up);
    s.packed.push(piece_13.stored);
    s.packed.push(piece_13.note_0);
  }
  for (let at = 0, at$end = s.tally_card_casts.size; at < at$end; at++) {
    s.packed.push(s.tally_card_casts.items[at]);
  }
  for (let at_2 = 0, at_2$end = s.tally_card_offered.size; at_2 < at_2$end; at_2++) {
    s.packed.push(s.tally_card_offered.items[at_2]);
  }
  for (let at_3 = 0, at_3$end = s.tally_card_picked.size; at_3 < at_3$end; at_3++) {
    s.packed.push(s.tally_card_picked.items[at_3]);
  }
  s.packed.push(s.broken_energyNotNegative ? 1 : 0);
  s.packed.push(s.broken_nothingStranded ? 1 : 0);
  s.packed.push(s.broken_handFits ? 1 : 0);
  s.packed.push(s.broken_everyFloorHasAnEnemy ? 1 : 0);
  s.packed.push(s.broken_everyEnemyHasBaseHp ? 1 : 0);
  s.packed.push(s.visits_village_help_the_smith);
  s.packed.push(s.visits_village_search_the_well);
  s.packed.push(s.visits_bridge_pay);
  s.packed.push(s.visits_bridge_fight);
  s.packed.push(s.before_rejects);
}

function drop_frames(s) {
  s.packed.size = 0;
  s.card_kept.size = 0;
  s.fighter_kept.size = 0;
}

function list_ids(s, viewer, into) {
  list_ids_in_fighter(s, s.party, viewer, into);
  list_ids_in_card(s, s.deck, viewer, into);
  list_ids_in_card(s, s.offer, viewer, into);
  list_ids_in_relic(s, s.relics, viewer, into);
  list_ids_in_card(s, s.draw, viewer, into);
  list_ids_in_card(s, s.hand, viewer, into);
  list_ids_in_card(s, s.discard, viewer, into);
  list_ids_in_card(s, s.spent, viewer, into);
  list_ids_in_card(s, s.inPlay, viewer, into);
  list_ids_in_card(s, s.powers, viewer, into);
  list_ids_in_fighter(s, s.enemies, viewer, into);
  list_ids_in_fighter(s, s.slain, viewer, into);
}

function clear_zones(s) {
  s.party.size = 0;
  s.deck.size = 0;
  s.offer.size = 0;
  s.relics.size = 0;
  s.draw.size = 0;
  s.hand.size = 0;
  s.discard.size = 0;
  s.spent.size = 0;
  s.inPlay.size = 0;
  s.powers.size = 0;
  s.enemies.size = 0;
  s.slain.size = 0;
  s.gone_card.size = 0;
  s.pieces = 0;
}

function unpack_state(s) {
  unpack_zone_fighter(s, s.party);
  unpack_zone_card(s, s.deck);
  unpack_zone_card(s, s.offer);
  unpack_zone_relic(s, s.relics);
  unpack_zone_card(s, s.draw);
  unpack_zone_card(s, s.hand);
  unpack_zone_card(s, s.discard);
  unpack_zone_card(s, s.spent);
  unpack_zone_card(s, s.inPlay);
  unpack_zone_card(s, s.powers);
  unpack_zone_fighter(s, s.enemies);
  unpack_zone_fighter(s, s.slain);
  unpack_zone_card(s, s.gone_card);
  s.entry = next_number(s);
  s.seed = next_number(s);
  s.phase = next_number(s);
  s.scene = next_number(s);
  s.ending = next_number(s);
  s.won = next_number(s) !== 0;
  s.ended = next_number(s) !== 0;
  s.rejects = next_number(s);
  s.commands = next_number(s);
  s.fights = next_number(s);
  s.encounter = next_number(s);
  unpack_dice_xoshiro(s, s.world_dice);
  unpack_dice_xoshiro(s, s.policy_dice);
  unpack_dice_xoshiro(s, s.fight_dice);
  unpack_dice_xoshiro(s, s.flavour_dice);
  s.pieces = next_number(s);
  s.test = next_number(s);
  s.floor = next_number(s);
  s.hero = next_piece_fighter(s, s.every_fighter);
  s.longestFight = next_number(s);
  s.coins = next_number(s);
  s.toll_turn_2417052023 = next_number(s);
  s.turn = next_number(s);
  s.energy = next_number(s);
  s.playedThisTurn = next_number(s);
  s.banked = next_number(s);
  s.paid = next_number(s);
  s.target = next_piece_fighter(s, s.every_fighter);
  s.asking = next_piece_card(s, s.every_card);
  for (let piece$at = 0, piece$in = s.party; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    piece.hp = next_number(s);
    piece.maxHp = next_number(s);
    piece.block = next_number(s);
    piece.strength = next_number(s);
    piece.vulnerable = next_number(s);
    piece.weak = next_number(s);
    piece.poison = next_number(s);
    piece.intent = next_number(s);
    piece.intentHits = next_number(s);
  }
  for (let piece_2$at = 0, piece_2$in = s.deck; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    piece_2.up = next_number(s);
    piece_2.stored = next_number(s);
    piece_2.note_0 = next_number(s);
  }
  for (let piece_3$at = 0, piece_3$in = s.offer; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    piece_3.up = next_number(s);
    piece_3.stored = next_number(s);
    piece_3.note_0 = next_number(s);
  }
  for (let piece_4$at = 0, piece_4$in = s.relics; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    piece_4.charge = next_number(s);
  }
  for (let piece_5$at = 0, piece_5$in = s.draw; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    piece_5.up = next_number(s);
    piece_5.stored = next_number(s);
    piece_5.note_0 = next_number(s);
  }
  for (let piece_6$at = 0, piece_6$in = s.hand; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    piece_6.up = next_number(s);
    piece_6.stored = next_number(s);
    piece_6.note_0 = next_number(s);
  }
  for (let piece_7$at = 0, piece_7$in = s.discard; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    piece_7.up = next_number(s);
    piece_7.stored = next_number(s);
    piece_7.note_0 = next_number(s);
  }
  for (let piece_8$at = 0, piece_8$in = s.spent; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    piece_8.up = next_number(s);
    piece_8.stored = next_number(s);
    piece_8.note_0 = next_number(s);
  }
  for (let piece_9$at = 0, piece_9$in = s.inPlay; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    piece_9.up = next_number(s);
    piece_9.stored = next_number(s);
    piece_9.note_0 = next_number(s);
  }
  for (let piece_10$at = 0, piece_10$in = s.powers; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    piece_10.up = next_number(s);
    piece_10.stored = next_number(s);
    piece_10.note_0 = next_number(s);
  }
  for (let piece_11$at = 0, piece_11$in = s.enemies; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    piece_11.hp = next_number(s);
    piece_11.maxHp = next_number(s);
    piece_11.block = next_number(s);
    piece_11.strength = next_number(s);
    piece_11.vulnerable = next_number(s);
    piece_11.weak = next_number(s);
    piece_11.poison = next_number(s);
    piece_11.intent = next_number(s);
    piece_11.intentHits = next_number(s);
  }
  for (let piece_12$at = 0, piece_12$in = s.slain; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    piece_12.hp = next_number(s);
    piece_12.maxHp = next_number(s);
    piece_12.block = next_number(s);
    piece_12.strength = next_number(s);
    piece_12.vulnerable = next_number(s);
    piece_12.weak = next_number(s);
    piece_12.poison = next_number(s);
    piece_12.intent = next_number(s);
    piece_12.intentHits = next_number(s);
  }
  for (let piece_13$at = 0, piece_13$in = s.gone_card; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    piece_13.up = next_number(s);
    piece_13.stored = next_number(s);
    piece_13.note_0 = next_number(s);
  }
  for (let at = 0, at$end = s.tally_card_casts.size; at < at$end; at++) {
    s.tally_card_casts.items[at] = next_number(s);
  }
  for (let at_2 = 0, at_2$end = s.tally_card_offered.size; at_2 < at_2$end; at_2++) {
    s.tally_card_offered.items[at_2] = next_number(s);
  }
  for (let at_3 = 0, at_3$end = s.tally_card_picked.size; at_3 < at_3$end; at_3++) {
    s.tally_card_picked.items[at_3] = next_number(s);
  }
  s.broken_energyNotNegative = next_number(s) !== 0;
  s.broken_nothingStranded = next_number(s) !== 0;
  s.broken_handFits = next_number(s) !== 0;
  s.broken_everyFloorHasAnEnemy = next_number(s) !== 0;
  s.broken_everyEnemyHasBaseHp = next_number(s) !== 0;
  s.visits_village_help_the_smith = next_number(s);
  s.visits_village_search_the_well = next_number(s);
  s.visits_bridge_pay = next_number(s);
  s.visits_bridge_fight = next_number(s);
  s.before_rejects = next_number(s);
}

function read_ids(s, viewer, ids) {
  read_ids_in_fighter(s, s.party, viewer, ids);
  read_ids_in_card(s, s.deck, viewer, ids);
  read_ids_in_card(s, s.offer, viewer, ids);
  read_ids_in_relic(s, s.relics, viewer, ids);
  read_ids_in_card(s, s.draw, viewer, ids);
  read_ids_in_card(s, s.hand, viewer, ids);
  read_ids_in_card(s, s.discard, viewer, ids);
  read_ids_in_card(s, s.spent, viewer, ids);
  read_ids_in_card(s, s.inPlay, viewer, ids);
  read_ids_in_card(s, s.powers, viewer, ids);
  read_ids_in_fighter(s, s.enemies, viewer, ids);
  read_ids_in_fighter(s, s.slain, viewer, ids);
}

function as_written(s, text) {
  return put_into(s, null, text);
}

function save_piece_card(s, piece) {
  if (piece === null || piece.zone === null) {
    return null;
  }
  if (piece.zone === s.every_card) {
    return TABLE_kind_card[piece.design.index];
  }
  return [zone_name_card(s, piece.zone), piece.zone.position(piece)];
}

function save_zone_fighter(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    rows.push([TABLE_kind_fighter[piece.design.index], save_fields_fighter(s, piece)]);
  }
  return rows;
}

function save_zone_card(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    rows.push([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)]);
  }
  return rows;
}

function save_zone_relic(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    rows.push([TABLE_kind_relic[piece.design.index], save_fields_relic(s, piece)]);
  }
  return rows;
}

function save_dice_xoshiro(s, dice) {
  if (!dice.is_seeded) {
    finish_seeding(s, dice);
  }
  return [dice.a >>> 0, dice.b >>> 0, dice.c >>> 0, dice.d >>> 0];
}

function is_blank_card(s, like) {
  for (let number = 0; number < 1; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      for (let seat = 0; seat < 1; seat++) {
        if (note_of_card(s, piece, seat) !== BLANK && !sees_card(s, piece.zone, seat)) {
          return false;
        }
      }
    }
  }
  return s.gone_card.size === 0;
}

function zone_name_card(s, zone) {
  if (zone === s.deck) {
    return "deck";
  }
  if (zone === s.offer) {
    return "offer";
  }
  if (zone === s.draw) {
    return "draw";
  }
  if (zone === s.hand) {
    return "hand";
  }
  if (zone === s.discard) {
    return "discard";
  }
  if (zone === s.spent) {
    return "spent";
  }
  if (zone === s.inPlay) {
    return "inPlay";
  }
  if (zone === s.powers) {
    return "powers";
  }
  return null;
}

function hiding_card(s, like, number) {
  switch (number) {
    case 0:
      return s.draw;
    default:
      return s.gone_card;
  }
}

function notes_in_card(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    const row = [];
    for (let seat = 0; seat < 1; seat++) {
      row.push(note_of_card(s, piece, seat));
    }
    rows.push(row);
  }
  return rows;
}

function is_absent(s, value) {
  return shape(value) === SHAPE_RECORD && Object.keys(value).length === 0;
}

function load_pieces_fighter(s, zone, rows, name) {
  const what = "zones." + name;
  const every = s.every_fighter;
  const sources = [];
  if (is_absent(s, rows)) {
    rows = [];
  }
  expect_list(s, rows, 0, MAX_PIECES - s.pieces, what);
  for (let at = 0, at$end = rows.length; at < at$end; at++) {
    expect_list(s, rows[at], 2, 2, what);
    expect(s, shape(rows[at][0]) === SHAPE_TEXT && shape(rows[at][1]) === SHAPE_RECORD, what);
    const design_ = find_name(s, TABLE_kind_fighter, rows[at][0]);
    if (design_ < 0) {
      drop(s, "designs." + String(rows[at][0]));
    } else {
      zone.push(clone_fighter(s, every.items[design_], zone));
      sources.push(at);
      s.pieces += 1;
    }
  }
  put(s.sources, name, { count: rows.length, rows: sources });
}

function load_pieces_card(s, zone, rows, name) {
  const what = "zones." + name;
  const every = s.every_card;
  const sources = [];
  if (is_absent(s, rows)) {
    rows = [];
  }
  expect_list(s, rows, 0, MAX_PIECES - s.pieces, what);
  for (let at = 0, at$end = rows.length; at < at$end; at++) {
    expect_list(s, rows[at], 2, 2, what);
    expect(s, shape(rows[at][0]) === SHAPE_TEXT && shape(rows[at][1]) === SHAPE_RECORD, what);
    const design_ = find_name(s, TABLE_kind_card, rows[at][0]);
    if (design_ < 0) {
      drop(s, "designs." + String(rows[at][0]));
    } else {
      zone.push(clone_card(s, every.items[design_], zone));
      sources.push(at);
      s.pieces += 1;
    }
  }
  put(s.sources, name, { count: rows.length, rows: sources });
}

function load_pieces_relic(s, zone, rows, name) {
  const what = "zones." + name;
  const every = s.every_relic;
  const sources = [];
  if (is_absent(s, rows)) {
    rows = [];
  }
  expect_list(s, rows, 0, MAX_PIECES - s.pieces, what);
  for (let at = 0, at$end = rows.length; at < at$end; at++) {
    expect_list(s, rows[at], 2, 2, what);
    expect(s, shape(rows[at][0]) === SHAPE_TEXT && shape(rows[at][1]) === SHAPE_RECORD, what);
    const design_ = find_name(s, TABLE_kind_relic, rows[at][0]);
    if (design_ < 0) {
      drop(s, "designs." + String(rows[at][0]));
    } else {
      zone.push(clone_relic(s, every.items[design_], zone));
      sources.push(at);
      s.pieces += 1;
    }
  }
  put(s.sources, name, { count: rows.length, rows: sources });
}

function needed_name(s, names, name, what) {
  const number = find_name(s, names, name);
  if (number < 0) {
    expect(s, shape(name) === SHAPE_TEXT, what);
    throw new RangeError("the save needs the " + what + " '" + String(name) + "', which this spec no longer has");
  }
  return number;
}

function read_piece_fighter(s, like, value, first, what) {
  const is_pair = shape(value) === SHAPE_LIST && value.length === 2;
  if (!(is_pair && shape(value[0]) === SHAPE_TEXT && shape(value[1]) === SHAPE_INT)) {
    return read_design_fighter(s, like, value, first, what);
  }
  const names = Object.keys(s.sources);
  const number = find_name(s, names, value[0]);
  const zone = number < 0 ? null : zone_named_fighter(s, like, String(names[number]));
  let index = -1;
  if (zone !== null) {
    const source = item(s.sources, String(names[number]));
    expect(s, (value[1] + 0) >= 0 && (value[1] + 0) < (item(source, "count") + 0), what);
    index = item(source, "rows").indexOf(value[1]);
  }
  if (index < 0) {
    drop(s, what);
  }
  return index < 0 ? null : zone.items[index];
}

function read_piece_card(s, like, value, first, what) {
  const is_pair = shape(value) === SHAPE_LIST && value.length === 2;
  if (!(is_pair && shape(value[0]) === SHAPE_TEXT && shape(value[1]) === SHAPE_INT)) {
    return read_design_card(s, like, value, first, what);
  }
  const names = Object.keys(s.sources);
  const number = find_name(s, names, value[0]);
  const zone = number < 0 ? null : zone_named_card(s, like, String(names[number]));
  let index = -1;
  if (zone !== null) {
    const source = item(s.sources, String(names[number]));
    expect(s, (value[1] + 0) >= 0 && (value[1] + 0) < (item(source, "count") + 0), what);
    index = item(source, "rows").indexOf(value[1]);
  }
  if (index < 0) {
    drop(s, what);
  }
  return index < 0 ? null : zone.items[index];
}

function find_name(s, names, name) {
  const number = names.indexOf(name);
  return number;
}

function load_zone_fighter(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_fighter(s, zone.items[index], matched(s, values, save_fields_fighter(s, zone.items[index]), "fields." + "fighter", true));
  }
}

function load_zone_card(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_card(s, zone.items[index], matched(s, values, save_fields_card(s, zone.items[index]), "fields." + "card", true));
  }
}

function load_zone_relic(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_relic(s, zone.items[index], matched(s, values, save_fields_relic(s, zone.items[index]), "fields." + "relic", true));
  }
}

function read_dice_word(s, value, most, what) {
  expect(s, shape(value) === SHAPE_INT && (value + 0) >= 0 && (value + 0) <= most, what);
  return (value + 0) | 0;
}

function fitting_notes_card(s, like, saved) {
  if (shape(saved) !== SHAPE_RECORD || shape(item(saved, "notes")) !== SHAPE_RECORD) {
    return null;
  }
  const zones = {};
  for (let number = 0; number < 1; number++) {
    put(zones, String(zone_name_card(s, hiding_card(s, like, number))), number);
  }
  const notes = matched(s, item(saved, "notes"), zones, "knowledge", false);
  for (const name of Object.keys(zones)) {
    if (is_absent(s, item(notes, String(name)))) {
      put(notes, String(name), []);
    }
    const rows = item(notes, String(name));
    if (shape(rows) !== SHAPE_LIST || rows.length !== hiding_card(s, like, item(zones, String(name)) + 0).size) {
      return null;
    }
    if (rows.length > 0 && shape(rows[0]) === SHAPE_LIST && rows[0].length !== 1) {
      return null;
    }
  }
  return notes;
}

function read_notes_card(s, zone, rows) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    for (let seat = 0; seat < 1; seat++) {
      let note = BLANK;
      if (rows !== null) {
        expect_list(s, rows[index], 1, 1, "knowledge");
        const written = rows[index][seat];
        const is_number = shape(written) === SHAPE_INT;
        expect(s, is_number && (written + 0) >= 0 && (written + 0) <= HIGHEST_NOTE, "knowledge");
        note = written + 0;
      }
      set_note_card(s, zone.items[index], seat, sees_card(s, zone, seat) ? SEEN : note);
    }
  }
}

function load_gone_card(s, gone, saved) {
  const pieces = s.pieces;
  const dropped_ = s.dropped;
  s.pieces = 0;
  s.dropped = [];
  expect_list(s, item(saved, "gone"), 0, MAX_PIECES, "knowledge");
  expect_list(s, item(saved, "goneNotes"), item(saved, "gone").length, item(saved, "gone").length, "knowledge");
  load_pieces_card(s, gone, item(saved, "gone"), "");
  load_zone_card(s, gone, item(saved, "gone"), "");
  const rows = [];
  for (const at of item(item(s.sources, ""), "rows")) {
    rows.push(item(saved, "goneNotes")[at + 0]);
  }
  read_notes_card(s, gone, rows);
  for (let piece$at = 0, piece$in = gone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    drop_references_card(s, piece);
  }
  s.pieces = pieces;
  s.dropped = dropped_;
}

function face_key(s, piece) {
  return "#" + String(item(piece, "id") + 0);
}

function glance_at_fighter(s, zone) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    const number = good_id_fighter(s, piece, viewer_of(s, s.viewer));
    if (number > 0) {
      const fields = plain_fields_fighter(s, piece, s.viewer);
      const earlier = item(s.glanced[1], String(number));
      put(s.glanced[1], String(number), fields);
      if (earlier !== null && !same_data(s, earlier, fields)) {
        s.happenings.push(about_fighter(s, piece, "altered", number));
      }
    }
  }
}

function glance_at_card(s, zone) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    const number = good_id_card(s, piece, viewer_of(s, s.viewer));
    if (number > 0) {
      const fields = plain_fields_card(s, piece, s.viewer);
      const earlier = item(s.glanced[1], String(number));
      put(s.glanced[1], String(number), fields);
      if (earlier !== null && !same_data(s, earlier, fields)) {
        s.happenings.push(about_card(s, piece, "altered", number));
      }
    }
  }
}

function glance_at_relic(s, zone) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    const number = good_id_relic(s, piece, viewer_of(s, s.viewer));
    if (number > 0) {
      const fields = plain_fields_relic(s, piece, s.viewer);
      const earlier = item(s.glanced[1], String(number));
      put(s.glanced[1], String(number), fields);
      if (earlier !== null && !same_data(s, earlier, fields)) {
        s.happenings.push(about_relic(s, piece, "altered", number));
      }
    }
  }
}

function listing_of(s, place) {
  if (place === null) {
    return null;
  }
  const after = item(item(item(s.sights, "after"), "zones"), String(place[0]));
  return after === null ? item(item(item(s.sights, "before"), "zones"), String(place[0])) : after;
}

function face_for(s, happening, held) {
  const bare = item(happening, "piece");
  if (bare === null) {
    return null;
  }
  const key = face_key(s, bare);
  let whole = item(item(item(s.sights, "after"), "faces"), key);
  whole = whole === null ? item(item(held, "faces"), key) : whole;
  const is_in_sight = whole !== null || is_displayed(s, item(happening, "zone")) || is_displayed(s, item(happening, "from"));
  if (!is_in_sight && (is_kept_back(s, item(happening, "zone")) || is_kept_back(s, item(happening, "from")))) {
    return null;
  }
  put(item(held, "faces"), key, whole === null ? bare : merged(s, whole, { fields: item(bare, "fields") }));
  return item(item(held, "faces"), key);
}

function sees_card(s, zone, seat) {
  const seer = seer_of_card(s, zone);
  return seer === SEER_ALL || seer === seat;
}

function listed_zone_card(s, zone) {
  if (s.previewing !== PREVIEWING_NOTHING && is_unshown_card(s, zone)) {
    passes_in_views(s);
  } else if (s.previewing === PREVIEWING_RULES && is_personal_card(s, zone)) {
    const mine = item(item(item(s.sights, "before"), "zones"), String(zone_name_card(s, zone)));
    if (mine === null) {
      doubt(s);
    }
  }
  return zone;
}

function piece_id_fighter(s, piece) {
  if (piece.zone === s.every_fighter) {
    return null;
  }
  return id_or_null(s, good_id_fighter(s, piece, viewer_of(s, s.viewer)));
}

function title_of_fighter(s, piece) {
  return piece === null ? "none" : TABLE_title_of_fighter[piece.design.index];
}

function zone_name_fighter(s, zone) {
  if (zone === s.party) {
    return "party";
  }
  if (zone === s.enemies) {
    return "enemies";
  }
  if (zone === s.slain) {
    return "slain";
  }
  return null;
}

function misfit(s, value, what) {
  s.misfits += 1;
  if (!is_absent(s, value)) {
    const is_large = shape(value) === SHAPE_INT && ((value + 0) > MAX_INT || (value + 0) < -1000000000000);
    expect(s, shape(value) < SHAPE_RECORD && !is_large, what);
    drop(s, what);
  }
  if (item(s.unset, what) === null) {
    put(s.unset, what, []);
  }
  item(s.unset, what).push(s.element);
}

function refuse_value(s, value, what, wanted) {
  if (s.unset !== null) {
    misfit(s, value, what);
  } else {
    throw new RangeError(what + " must be " + wanted + ", not " + describe(s, value));
  }
}

function take_step(s, site) {
  s.steps += 1;
  if (s.steps > MAX_STEPS) {
    throw new Fault("limit", site);
  }
  if (s.is_telling) {
    glance(s);
  }
}

function begin_composing(s) {
  s.open_line = 0;
  s.gap = NO_GAP;
  s.is_broken = false;
  s.is_glued = false;
  s.silent_gaps = null;
  s.next_tags = null;
}

function copy_piece_fighter(s, piece, zone, site) {
  if (piece === null) {
    throw new Fault("nonePiece", site);
  }
  count_pieces(s, 1, site);
  if (s.is_live) {
    before_change_fighter(s, piece);
  }
  return add_copy_fighter(s, piece, zone);
}

function changeable_fighter(s, piece, site) {
  if (piece === null) {
    throw new Fault("nonePiece", site);
  }
  if (piece.zone === s.every_fighter) {
    throw new Fault("fixedPiece", site);
  }
  return piece;
}

function copy_piece_card(s, piece, zone, site) {
  if (piece === null) {
    throw new Fault("nonePiece", site);
  }
  count_pieces(s, 1, site);
  if (s.is_live) {
    before_change_card(s, piece);
  }
  return add_copy_card(s, piece, zone);
}

function seen_piece_card(s, piece) {
  if (s.previewing === PREVIEWING_RULES && piece !== null && !is_known_card(s, piece, s.viewer)) {
    doubt(s);
  }
  return piece;
}

function retire_card(s, zone) {
  before_clearing_card(s, zone);
  note_clearing_card(s, zone);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    discard_card(s, piece);
  }
  s.pieces -= zone.size;
  zone.size = 0;
}

function retire_fighter(s, zone) {
  before_clearing_fighter(s, zone);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    discard_fighter(s, piece);
  }
  s.pieces -= zone.size;
  zone.size = 0;
}

function tell_end(s, won) {
  if (s.is_telling) {
    tell(s, { type: "ended", won: won });
  }
}

function keeper_of_card(s, like, mention) {
  const piece = s.card_mentioned.items[mention];
  if (piece.zone !== null && seer_of_card(s, piece.zone) >= 0) {
    for (let seat = 0, seat$end = s.card_mentions[mention][1] + 0; seat < seat$end; seat++) {
      if (note_of_card(s, piece, seat) !== SEEN) {
        return TABLE_seat[seer_of_card(s, piece.zone)];
      }
    }
  }
  return null;
}

function drop_forgotten_card(s, like) {
  const gone = s.gone_card;
  let kept = 0;
  for (let index = 0, index$end = gone.size; index < index$end; index++) {
    const piece = gone.items[index];
    let matters = false;
    for (let seat = 0; seat < 1; seat++) {
      const lot = lot_of_card(s, piece, seat);
      matters = matters || lot >= SHARED && has_lot_card(s, like, seat, lot, 1);
    }
    if (matters) {
      gone.items[kept] = piece;
      kept += 1;
    } else {
      piece.zone = null;
    }
  }
  gone.size = kept;
}

function title_of_card(s, piece) {
  return piece === null ? "none" : TABLE_title_of_card[piece.design.index];
}

function piece_id_card(s, piece) {
  if (piece.zone === s.every_card) {
    return null;
  }
  return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)));
}

function translation(s, language, passage, written) {
  if (language === null || item(passage, "key") === null) {
    return name_in(s, language, written);
  }
  const pattern = item(item(TABLE_texts_in, String(language)), String(item(passage, "key")));
  if (pattern === null) {
    return written;
  }
  const made = filled(s, pattern, item(passage, "holes"));
  return item(passage, "holes").length === 0 || [...made].length <= LONGEST_TRANSLATION ? made : written;
}

function pack_zone_fighter(s, zone) {
  s.packed.push(zone.size);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.design.index);
    piece.number = s.fighter_kept.size;
    s.fighter_kept.push(piece);
  }
}

function pack_zone_card(s, zone) {
  s.packed.push(zone.size);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.design.index);
    piece.number = s.card_kept.size;
    s.card_kept.push(piece);
  }
}

function pack_zone_relic(s, zone) {
  s.packed.push(zone.size);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.design.index);
  }
}

function pack_dice_xoshiro(s, dice) {
  s.packed.push(dice.is_seeded ? 1 : 0);
  s.packed.push(dice.a >>> 0);
  s.packed.push(dice.b >>> 0);
  s.packed.push(dice.c >>> 0);
  s.packed.push(dice.d >>> 0);
}

function piece_number_fighter(s, piece) {
  if (piece === null) {
    return 0;
  }
  if (piece.zone === s.every_fighter) {
    return -1 - piece.design.index;
  }
  return piece.zone === null ? 0 : piece.number + 1;
}

function piece_number_card(s, piece) {
  if (piece === null) {
    return 0;
  }
  if (piece.zone === s.every_card) {
    return -1 - piece.design.index;
  }
  return piece.zone === null ? 0 : piece.number + 1;
}

function list_ids_in_fighter(s, zone, viewer, into) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    into.push(good_id_fighter(s, piece, viewer));
  }
}

function list_ids_in_card(s, zone, viewer, into) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    into.push(good_id_card(s, piece, viewer));
  }
}

function list_ids_in_relic(s, zone, viewer, into) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    into.push(good_id_relic(s, piece, viewer));
  }
}

function unpack_zone_fighter(s, zone) {
  zone.size = 0;
  for (let _ = 0, _$end = next_number(s); _ < _$end; _++) {
    let piece = s.every_fighter.items[next_number(s)];
    piece = clone_fighter(s, piece, zone);
    s.fighter_kept.push(piece);
    zone.push(piece);
  }
}

function unpack_zone_card(s, zone) {
  zone.size = 0;
  for (let _ = 0, _$end = next_number(s); _ < _$end; _++) {
    let piece = s.every_card.items[next_number(s)];
    piece = clone_card(s, piece, zone);
    s.card_kept.push(piece);
    zone.push(piece);
  }
}

function unpack_zone_relic(s, zone) {
  zone.size = 0;
  for (let _ = 0, _$end = next_number(s); _ < _$end; _++) {
    let piece = s.every_relic.items[next_number(s)];
    piece = clone_relic(s, piece, zone);
    zone.push(piece);
  }
}

function next_number(s) {
  s.cursor += 1;
  return s.packed.items[s.cursor - 1];
}

function unpack_dice_xoshiro(s, dice) {
  dice.is_seeded = next_number(s) !== 0;
  dice.a = next_number(s) | 0;
  dice.b = next_number(s) | 0;
  dice.c = next_number(s) | 0;
  dice.d = next_number(s) | 0;
}

function next_piece_fighter(s, like) {
  const number = s.packed.items[s.cursor];
  s.cursor += 1;
  if (number < 0) {
    return s.every_fighter.items[-1 - number];
  }
  return number === 0 ? null : s.fighter_kept.items[number - 1];
}

function next_piece_card(s, like) {
  const number = s.packed.items[s.cursor];
  s.cursor += 1;
  if (number < 0) {
    return s.every_card.items[-1 - number];
  }
  return number === 0 ? null : s.card_kept.items[number - 1];
}

function read_ids_in_fighter(s, zone, viewer, ids) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    set_id_fighter(s, piece, viewer, ids === null ? 0 : ids[s.cursor] + 0);
    s.cursor += 1;
    give_id_fighter(s, piece, viewer);
  }
}

function read_ids_in_card(s, zone, viewer, ids) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    set_id_card(s, piece, viewer, ids === null ? 0 : ids[s.cursor] + 0);
    s.cursor += 1;
    give_id_card(s, piece, viewer);
  }
}

function read_ids_in_relic(s, zone, viewer, ids) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    set_id_relic(s, piece, viewer, ids === null ? 0 : ids[s.cursor] + 0);
    s.cursor += 1;
    give_id_relic(s, piece, viewer);
  }
}

function save_fields_fighter(s, piece) {
  return {
    hp: piece.hp,
    maxHp: piece.maxHp,
    block: piece.block,
    strength: piece.strength,
    vulnerable: piece.vulnerable,
    weak: piece.weak,
    poison: piece.poison,
    intent: TABLE_enum_plan[piece.intent],
    intentHits: piece.intentHits,
  };
}

function save_fields_card(s, piece) {
  return { up: piece.up, stored: piece.stored };
}

function save_fields_relic(s, piece) {
  return { charge: piece.charge };
}

function note_of_card(s, piece, seat) {
  return piece.note_0;
}

function expect_list(s, value, fewest, most, what) {
  expect(s, shape(value) === SHAPE_LIST && value.length >= fewest && value.length <= most, what);
}

function clone_fighter(s, piece, zone) {
  const made = new Piece_fighter();
  made.design = piece.design;
  made.zone = zone;
  made.hp = piece.hp;
  made.maxHp = piece.maxHp;
  made.block = piece.block;
  made.strength = piece.strength;
  made.vulnerable = piece.vulnerable;
  made.weak = piece.weak;
  made.poison = piece.poison;
  made.intent = piece.intent;
  made.intentHits = piece.intentHits;
  made.id_0 = 0;
  return made;
}

function clone_card(s, piece, zone) {
  const made = new Piece_card();
  made.design = piece.design;
  made.zone = zone;
  made.up = piece.up;
  made.stored = piece.stored;
  made.note_0 = piece.note_0;
  made.id_0 = 0;
  return made;
}

function clone_relic(s, piece, zone) {
  const made = new Piece_relic();
  made.design = piece.design;
  made.zone = zone;
  made.charge = piece.charge;
  made.id_0 = 0;
  return made;
}

function zone_named_fighter(s, like, name) {
  if (name === "party") {
    return s.party;
  }
  if (name === "enemies") {
    return s.enemies;
  }
  if (name === "slain") {
    return s.slain;
  }
  return null;
}

function read_design_card(s, like, value, first, what) {
  const number = value === null ? -1 : read_member(s, TABLE_kind_card, value, -1, what);
  if (number >= 0) {
    return s.every_card.items[number];
  }
  return value === null ? null : first;
}

function zone_named_card(s, like, name) {
  if (name === "deck") {
    return s.deck;
  }
  if (name === "offer") {
    return s.offer;
  }
  if (name === "draw") {
    return s.draw;
  }
  if (name === "hand") {
    return s.hand;
  }
  if (name === "discard") {
    return s.discard;
  }
  if (name === "spent") {
    return s.spent;
  }
  if (name === "inPlay") {
    return s.inPlay;
  }
  if (name === "powers") {
    return s.powers;
  }
  return null;
}

function load_fields_fighter(s, piece, values) {
  piece.hp = read_int(s, item(values, "hp"), piece.hp, "fields.fighter.hp");
  piece.maxHp = read_int(s, item(values, "maxHp"), piece.maxHp, "fields.fighter.maxHp");
  piece.block = read_int(s, item(values, "block"), piece.block, "fields.fighter.block");
  piece.strength = read_int(s, item(values, "strength"), piece.strength, "fields.fighter.strength");
  piece.vulnerable = read_int(s, item(values, "vulnerable"), piece.vulnerable, "fields.fighter.vulnerable");
  piece.weak = read_int(s, item(values, "weak"), piece.weak, "fields.fighter.weak");
  piece.poison = read_int(s, item(values, "poison"), piece.poison, "fields.fighter.poison");
  piece.intent = read_member(s, TABLE_enum_plan, item(values, "intent"), piece.intent, "fields.fighter.intent");
  piece.intentHits = read_int(s, item(values, "intentHits"), piece.intentHits, "fields.fighter.intentHits");
}

function load_fields_card(s, piece, values) {
  piece.up = read_int(s, item(values, "up"), piece.up, "fields.card.up");
  piece.stored = read_int(s, item(values, "stored"), piece.stored, "fields.card.stored");
}

function load_fields_relic(s, piece, values) {
  piece.charge = read_int(s, item(values, "charge"), piece.charge, "fields.relic.charge");
}

function set_note_card(s, piece, seat, note) {
  piece.note_0 = note;
}

function drop_references_card(s, piece) {
}

function good_id_fighter(s, piece, viewer) {
  return is_known_fighter(s, piece, seat_of_viewer(s, viewer)) ? id_of_fighter(s, piece, viewer) : 0;
}

function viewer_of(s, seat) {
  if (1 === 1) {
    return 0;
  }
  return seat === SEER_ALL ? 1 : seat;
}

function plain_fields_fighter(s, piece, seat) {
  return {
    hp: piece.hp,
    maxHp: piece.maxHp,
    block: piece.block,
    strength: piece.strength,
    vulnerable: piece.vulnerable,
    weak: piece.weak,
    poison: piece.poison,
    intent: TABLE_enum_plan[piece.intent],
    intentHits: piece.intentHits,
  };
}

function about_fighter(s, piece, what, number) {
  let face = null;
  if (number > 0) {
    face = {
      id: number,
      kind: "fighter",
      design: TABLE_kind_fighter[piece.design.index],
      title: TABLE_title_of_fighter[piece.design.index],
      text: "",
      stats: plain_stats_fighter(s, piece),
      fields: plain_fields_fighter(s, piece, s.viewer),
    };
    put(face, "title", spoken(s, String(item(face, "title"))));
    put(s.glanced[1], String(number), item(face, "fields"));
  }
  return {
    type: what,
    id: id_or_null(s, number),
    piece: face,
    zone: place_of_fighter(s, piece.zone),
  };
}

function good_id_card(s, piece, viewer) {
  return is_known_card(s, piece, seat_of_viewer(s, viewer)) ? id_of_card(s, piece, viewer) : 0;
}

function plain_fields_card(s, piece, seat) {
  return { up: piece.up, stored: piece.stored };
}

function about_card(s, piece, what, number) {
  let face = null;
  if (number > 0) {
    face = {
      id: number,
      kind: "card",
      design: TABLE_kind_card[piece.design.index],
      title: TABLE_title_of_card[piece.design.index],
      text: "",
      stats: plain_stats_card(s, piece),
      fields: plain_fields_card(s, piece, s.viewer),
    };
    put(face, "title", spoken(s, String(item(face, "title"))));
    put(s.glanced[1], String(number), item(face, "fields"));
  }
  return {
    type: what,
    id: id_or_null(s, number),
    piece: face,
    zone: place_of_card(s, piece.zone),
  };
}

function good_id_relic(s, piece, viewer) {
  return is_known_relic(s, piece, seat_of_viewer(s, viewer)) ? id_of_relic(s, piece, viewer) : 0;
}

function plain_fields_relic(s, piece, seat) {
  return { charge: piece.charge };
}

function about_relic(s, piece, what, number) {
  let face = null;
  if (number > 0) {
    face = {
      id: number,
      kind: "relic",
      design: TABLE_kind_relic[piece.design.index],
      title: TABLE_title_of_relic[piece.design.index],
      text: "",
      stats: plain_stats_relic(s, piece),
      fields: plain_fields_relic(s, piece, s.viewer),
    };
    put(face, "title", spoken(s, String(item(face, "title"))));
    put(s.glanced[1], String(number), item(face, "fields"));
  }
  return {
    type: what,
    id: id_or_null(s, number),
    piece: face,
    zone: place_of_relic(s, piece.zone),
  };
}

function is_displayed(s, place) {
  return listing_of(s, place) !== null && item(listing_of(s, place), "pieces") !== null;
}

function is_kept_back(s, place) {
  return place !== null && !is_told(s, place);
}

function seer_of_card(s, zone) {
  if (zone === s.draw) {
    return SEER_NOBODY;
  }
  if (zone === s.gone_card) {
    return SEER_NOBODY;
  }
  return SEER_ALL;
}

function is_unshown_card(s, zone) {
  return zone === s.offer;
}

function is_personal_card(s, zone) {
  return false;
}

function passes_in_views(s) {
  if (s.previewing === PREVIEWING_TABLE) {
    throw new Fault("unsure", "rule_blk");
  }
  doubt(s);
  return true;
}

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "rule_blk");
  }
}

function id_or_null(s, number) {
  return number === 0 ? null : number;
}

function piece_id_relic(s, piece) {
  if (piece.zone === s.every_relic) {
    return null;
  }
  return id_or_null(s, good_id_relic(s, piece, viewer_of(s, s.viewer)));
}

function design_name_relic(s, piece) {
  return piece === null ? null : TABLE_kind_relic[piece.design.index];
}

function title_of_relic(s, piece) {
  return piece === null ? "none" : TABLE_title_of_relic[piece.design.index];
}

function observe(s, number, value) {
  const slot = s.slots.items[number];
  slot.count_ += 1;
  let total = slot.total + value;
  if (total >= CARRY || total <= -1000000000000000) {
    slot.carried += divide(total, CARRY);
    total = remainder(total, CARRY);
  }
  slot.total = total;
  if (value < slot.lowest) {
    slot.lowest = value;
    slot.lowest_run = s.run;
  }
  if (value > slot.highest) {
    slot.highest = value;
    slot.highest_run = s.run;
  }
}

function count_pieces(s, more, site) {
  if (s.pieces + more > MAX_PIECES) {
    throw new Fault("limit", site);
  }
  s.pieces += more;
}

function before_change_fighter(s, piece) {
  glance(s);
  drop_stale_ids_fighter(s, piece);
  s.arrivals = 0;
}

function add_copy_fighter(s, piece, zone) {
  const made = clone_fighter(s, piece, zone);
  zone.push(made);
  if (s.is_live) {
    after_copy_fighter(s, made, piece, zone.size - 1);
  }
  return made;
}

function before_change_card(s, piece) {
  glance(s);
  drop_stale_ids_card(s, piece);
  s.arrivals = 0;
}

function add_copy_card(s, piece, zone) {
  const made = clone_card(s, piece, zone);
  zone.push(made);
  note_copy_card(s, made, piece);
  if (s.is_live) {
    after_copy_card(s, made, piece, zone.size - 1);
  }
  return made;
}

function is_known_card(s, piece, seat) {
  if (1 === 0 || piece.zone === null || sees_card(s, piece.zone, seat)) {
    return true;
  }
  return highest_note_card(s, piece, seat) === SEEN;
}

function before_clearing_card(s, zone) {
  if (s.is_telling) {
    glance(s);
    for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      const number = good_id_card(s, piece, viewer_of(s, s.viewer));
      const happening = about_card(s, piece, "removed", number);
      put(happening, "from", item(happening, "zone"));
      put(happening, "fromIndex", number > 0 ? 0 : null);
      put(happening, "zone", null);
      put(happening, "clears", true);
      s.happenings.push(happening);
    }
    s.happenings.push({ type: "cleared", zone: place_of_card(s, zone) });
  }
}

function note_clearing_card(s, zone) {
  if (s.is_noting && seer_of_card(s, zone) !== SEER_ALL) {
    for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      note_removal_card(s, piece);
    }
  }
}

function discard_card(s, piece) {
  piece.zone = null;
}

function before_clearing_fighter(s, zone) {
  if (s.is_telling) {
    glance(s);
    for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      const number = good_id_fighter(s, piece, viewer_of(s, s.viewer));
      const happening = about_fighter(s, piece, "removed", number);
      put(happening, "from", item(happening, "zone"));
      put(happening, "fromIndex", number > 0 ? 0 : null);
      put(happening, "zone", null);
      put(happening, "clears", true);
      s.happenings.push(happening);
    }
    s.happenings.push({ type: "cleared", zone: place_of_fighter(s, zone) });
  }
}

function discard_fighter(s, piece) {
  piece.zone = null;
}

function copy_zone_card(s, source, zone, site) {
  count_pieces(s, source.size, site);
  if (s.is_live) {
    before_changes_card(s, source);
  }
  for (let index = 0, index$end = source.size; index < index$end; index++) {
    add_copy_card(s, source.items[index], zone);
  }
}

function watched_shuffle_card_xoshiro(s, dice, zone) {
  note_shuffle_card(s, zone);
  shuffle_card_xoshiro(s, dice, zone);
  if (s.is_telling) {
    let ids = null;
    if (sees_card(s, zone, s.viewer)) {
      ids = [];
      for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
        const piece = piece$in.items[piece$at];
        ids.push(id_of_card(s, piece, viewer_of(s, s.viewer)));
      }
    }
    tell(s, {
      type: "shuffled",
      zone: place_of_card(s, zone),
      ids: ids,
    });
  }
}

function before_shuffle_card(s, zone) {
  doubt(s);
  return zone;
}

function tell_acceptance(s) {
  if (s.previewing === PREVIEWING_TESTS) {
    s.previewing = PREVIEWING_RULES;
    s.is_telling = true;
    glance(s);
    if (item(s.sights, "is_blind")) {
      doubt(s);
    }
  }
}

function tell(s, happening) {
  if (s.is_telling) {
    glance(s);
    s.happenings.push(happening);
  }
}

function lot_of_card(s, piece, seat) {
  return divide(note_of_card(s, piece, seat), 2);
}

function has_lot_card(s, like, seat, lot, zones) {
  for (let number = 0, number$end = zones; number < number$end; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      if (lot_of_card(s, piece, seat) === lot) {
        return true;
      }
    }
  }
  return false;
}

function knows_card(s, piece, seat, site) {
  if (piece === null || piece.zone !== null && sees_card(s, piece.zone, seat)) {
    return true;
  }
  require_notes(s, site);
  return highest_note_card(s, piece, seat) === SEEN;
}

function filled(s, pattern, holes) {
  let made = "";
  for (const part of pattern) {
    if (shape(part) === SHAPE_TEXT) {
      made = made + String(part);
    } else if (shape(part) === SHAPE_INT) {
      made = made + inserted(s, holes, part + 0);
    } else {
      const sample = plural_sample(s, inserted(s, holes, part[0] + 0));
      made = made + filled(s, part[2 + (TABLE_plural_rule[part[1] + 0][sample] + 0)], holes);
    }
  }
  return made;
}

function set_id_fighter(s, piece, viewer, number) {
  piece.id_0 = number;
}

function give_id_fighter(s, piece, viewer) {
  if (id_of_fighter(s, piece, viewer) === 0 && is_known_fighter(s, piece, seat_of_viewer(s, viewer))) {
    s.last_ids[viewer] = (s.last_ids[viewer] + 0) + 1;
    set_id_fighter(s, piece, viewer, s.last_ids[viewer] + 0);
  }
}

function set_id_card(s, piece, viewer, number) {
  piece.id_0 = number;
}

function give_id_card(s, piece, viewer) {
  if (id_of_card(s, piece, viewer) === 0 && is_known_card(s, piece, seat_of_viewer(s, viewer))) {
    s.last_ids[viewer] = (s.last_ids[viewer] + 0) + 1;
    set_id_card(s, piece, viewer, s.last_ids[viewer] + 0);
  }
}

function set_id_relic(s, piece, viewer, number) {
  piece.id_0 = number;
}

function give_id_relic(s, piece, viewer) {
  if (id_of_relic(s, piece, viewer) === 0 && is_known_relic(s, piece, seat_of_viewer(s, viewer))) {
    s.last_ids[viewer] = (s.last_ids[viewer] + 0) + 1;
    set_id_relic(s, piece, viewer, s.last_ids[viewer] + 0);
  }
}

function is_known_fighter(s, piece, seat) {
  if (0 === 0 || piece.zone === null || sees_fighter(s, piece.zone, seat)) {
    return true;
  }
  return false;
}

function seat_of_viewer(s, viewer) {
  return viewer < 1 ? viewer : SEER_ALL;
}

function id_of_fighter(s, piece, viewer) {
  return piece.id_0;
}

function plain_stats_fighter(s, piece) {
  return {
    baseHp: piece.design.baseHp,
    blow: piece.design.blow,
    firstFloor: piece.design.firstFloor,
    lastFloor: piece.design.lastFloor,
    pack: piece.design.pack,
  };
}

function place_of_fighter(s, zone) {
  return zone === null ? null : [zone_name_fighter(s, zone), seer_of_fighter(s, zone) !== SEER_ALL];
}

function id_of_card(s, piece, viewer) {
  return piece.id_0;
}

function plain_stats_card(s, piece) {
  return {
    count: piece.design.count,
    cost: piece.design.cost,
    damage: piece.design.damage,
    hits: piece.design.hits,
    block: piece.design.block,
    vulnerable: piece.design.vulnerable,
    weak: piece.design.weak,
    poison: piece.design.poison,
    strength: piece.design.strength,
    energy: piece.design.energy,
    draws: piece.design.draws,
    amount: piece.design.amount,
    damageUp: piece.design.damageUp,
    blockUp: piece.design.blockUp,
    amountUp: piece.design.amountUp,
    costX: piece.design.costX,
    area: piece.design.area,
    exhausts: piece.design.exhausts,
    retains: piece.design.retains,
    playable: piece.design.playable,
    aimed: piece.design.aimed,
    type: TABLE_enum_cardType[piece.design.type],
    tier: TABLE_enum_rarity[piece.design.tier],
    rating: piece.design.rating,
    appeal: piece.design.appeal,
  };
}

function place_of_card(s, zone) {
  return zone === null ? null : [zone_name_card(s, zone), seer_of_card(s, zone) !== SEER_ALL];
}

function is_known_relic(s, piece, seat) {
  if (0 === 0 || piece.zone === null || sees_relic(s, piece.zone, seat)) {
    return true;
  }
  return false;
}

function id_of_relic(s, piece, viewer) {
  return piece.id_0;
}

function plain_stats_relic(s, piece) {
  return { amount: piece.design.amount };
}

function place_of_relic(s, zone) {
  return zone === null ? null : [zone_name_relic(s, zone), seer_of_relic(s, zone) !== SEER_ALL];
}

function drop_stale_ids_fighter(s, piece) {
  if (0 > 0 && s.is_live && piece !== null) {
    for (let viewer = 0; viewer < 1; viewer++) {
      set_id_fighter(s, piece, viewer, good_id_fighter(s, piece, viewer));
    }
  }
}

function after_copy_fighter(s, made, original, index) {
  after_move_fighter(s, made, null, 0, index);
}

function drop_stale_ids_card(s, piece) {
  if (1 > 0 && s.is_live && piece !== null) {
    for (let viewer = 0; viewer < 1; viewer++) {
      set_id_card(s, piece, viewer, good_id_card(s, piece, viewer));
    }
  }
}

function note_copy_card(s, made, original) {
  if (!s.is_noting) {
    return;
  }
  for (let seat = 0; seat < 1; seat++) {
    if (sees_card(s, made.zone, seat)) {
      see_card(s, original, seat);
      set_note_card(s, made, seat, SEEN);
    } else if (lot_of_card(s, made, seat) === SEEN) {
      set_lot_card(s, made, seat, ALONE);
    }
  }
  if (original === s.card_picked && seer_of_card(s, made.zone) !== SEER_ALL) {
    note_lottery_card(s, made);
  }
}

function after_copy_card(s, made, original, index) {
  if (original.zone !== null && original.zone !== s.every_card) {
    after_reveal_card(s, original, -1);
  }
  after_move_card(s, made, null, 0, index);
}

function highest_note_card(s, piece, seat) {
  if (seat !== SEER_ALL) {
    return note_of_card(s, piece, seat);
  }
  let highest = SEEN;
  for (let each = 0; each < 1; each++) {
    highest = Math.max(highest, note_of_card(s, piece, each));
  }
  return highest;
}

function note_removal_card(s, piece) {
  note_move_card(s, piece, s.gone_card);
}

function before_changes_card(s, zone) {
  glance(s);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    drop_stale_ids_card(s, piece);
  }
  s.arrivals = 0;
}

function note_shuffle_card(s, zone) {
  if (s.is_noting) {
    loosen_card(s, zone, SEEN);
  }
}

function shuffle_card_xoshiro(s, dice, zone) {
  let count = zone.size;
  while (count > 1) {
    const other = draw_xoshiro(s, dice, count);
    count -= 1;
    const piece = zone.items[count];
    zone.items[count] = zone.items[other];
    zone.items[other] = piece;
  }
}

function compose_space(s) {
  if (!s.is_broken) {
    s.gap = Math.max(s.gap, LOOSE_GAP);
  }
}

function compose_part(s, text, is_spaced) {
  if (is_line_open(s)) {
    const line = s.lines[s.open_line - 1];
    put(line, "text", String(item(line, "text")) + (s.gap === NO_GAP ? "" : " ") + text);
  } else {
    s.lines.push({ speaker: null, text: text });
    s.open_line = s.lines.length;
    if (s.next_tags !== null) {
      put(s.lines[s.open_line - 1], "tags", s.next_tags);
    }
    s.next_tags = null;
    tell_line(s);
  }
  s.gap = is_spaced ? FIRM_GAP : NO_GAP;
  s.is_broken = false;
  s.is_glued = false;
  s.silent_gaps = null;
}

function compose_break(s) {
  if (!s.is_glued && s.silent_gaps === null) {
    s.is_broken = true;
  }
}

function told_roll_xoshiro(s, dice, low, high, site) {
  const value = roll_xoshiro(s, dice, low, high, site);
  if (s.is_telling) {
    tell(s, { type: "rolled", low: low, high: high, value: value });
  }
  return value;
}

function before_draw(s, bound) {
  doubt(s);
  return bound;
}

function compose_tag(s, tag) {
  if (is_line_open(s)) {
    const line = s.lines[s.open_line - 1];
    put(line, "tags", with_tag(s, item(line, "tags"), tag));
  } else {
    s.open_line = 0;
    s.next_tags = with_tag(s, s.next_tags, tag);
  }
}

function move_piece_card(s, piece, zone, site) {
  const index = movable_index_card(s, piece, site);
  carry_card(s, piece.zone, index, zone);
}

function require_notes(s, site) {
  if (s.is_forgetful) {
    throw new Fault("forgetful", site);
  }
}

function inserted(s, holes, at) {
  return at < holes.length ? String(holes[at]) : "";
}

function plural_sample(s, number) {
  const digits = [..."0123456789"];
  let rest = -1;
  let is_large = false;
  for (const letter of [...number]) {
    const digit = digits.indexOf(letter);
    if (digit >= 0) {
      rest = multiply(Math.max(rest, 0), 10) + digit;
      is_large = is_large || rest >= 200;
      rest = remainder(rest, MILLION);
    }
  }
  if (rest < 0) {
    return 100;
  }
  if (!is_large) {
    return rest;
  }
  return rest === 0 ? 200 : 100 + remainder(rest, 100);
}

function sees_fighter(s, zone, seat) {
  const seer = seer_of_fighter(s, zone);
  return seer === SEER_ALL || seer === seat;
}

function seer_of_fighter(s, zone) {
  return SEER_ALL;
}

function sees_relic(s, zone, seat) {
  const seer = seer_of_relic(s, zone);
  return seer === SEER_ALL || seer === seat;
}

function zone_name_relic(s, zone) {
  if (zone === s.relics) {
    return "relics";
  }
  return null;
}

function seer_of_relic(s, zone) {
  return SEER_ALL;
}

function after_move_fighter(s, piece, source, left, index) {
  if (!s.is_live) {
    return;
  }
  const was_known = id_of_fighter(s, piece, viewer_of(s, s.viewer)) > 0;
  if (piece.zone !== null) {
    give_ids_fighter(s, piece);
  }
  if (s.is_telling) {
    const what = source === null ? "made" : piece.zone === null ? "removed" : "moved";
    const happening = about_fighter(s, piece, what, id_of_fighter(s, piece, viewer_of(s, s.viewer)));
    put(happening, "index", is_known_fighter(s, piece, s.viewer) ? index : null);
    put(happening, "from", place_of_fighter(s, source));
    put(happening, "fromIndex", was_known ? left : null);
    s.happenings.push(happening);
    s.arrivals += 1;
  }
}

function see_card(s, piece, seat) {
  if (is_loose_card(s, piece, seat) && lot_of_card(s, piece, seat) !== SEEN && piece.zone !== null) {
    for (let other$at = 0, other$in = piece.zone; other$at < other$in.size; other$at++) {
      const other = other$in.items[other$at];
      const is_equal = other.design === piece.design && same_fields_card(s, other, piece);
      if (is_equal && note_of_card(s, other, seat) === SEEN + 1) {
        set_note_card(s, other, seat, note_of_card(s, piece, seat));
        break;
      }
    }
  }
  set_note_card(s, piece, seat, SEEN);
}

function set_lot_card(s, piece, seat, lot) {
  set_note_card(s, piece, seat, multiply(2, lot) + remainder(note_of_card(s, piece, seat), 2));
}

function note_lottery_card(s, made) {
  for (let seat = 0; seat < 1; seat++) {
    if (!sees_card(s, made.zone, seat)) {
      set_note_card(s, made, seat, multiply(2, free_lot_card(s, made.zone, seat)));
    }
  }
  for (let other$at = 0, other$in = s.card_passed_over; other$at < other$in.size; other$at++) {
    const other = other$in.items[other$at];
    const copied = keep_in_mind_card(s, other);
    for (let each = 0, each$end = copied !== null ? 1 : 0; each < each$end; each++) {
      set_note_card(s, copied, each, note_of_card(s, made, each));
    }
  }
}

function after_reveal_card(s, piece, index) {
  if (!s.is_live) {
    return;
  }
  const was_known = id_of_card(s, piece, viewer_of(s, s.viewer)) > 0;
  give_ids_card(s, piece);
  const number = id_of_card(s, piece, viewer_of(s, s.viewer));
  if (s.is_telling && index >= 0 && number > 0 && !(was_known && sees_card(s, piece.zone, s.viewer))) {
    const happening = about_card(s, piece, "revealed", number);
    put(happening, "index", index);
    s.happenings.push(happening);
  }
}

function after_move_card(s, piece, source, left, index) {
  if (!s.is_live) {
    return;
  }
  const was_known = id_of_card(s, piece, viewer_of(s, s.viewer)) > 0;
  if (piece.zone !== null) {
    give_ids_card(s, piece);
  }
  if (s.is_telling) {
    const what = source === null ? "made" : piece.zone === null ? "removed" : "moved";
    const happening = about_card(s, piece, what, id_of_card(s, piece, viewer_of(s, s.viewer)));
    put(happening, "index", is_known_card(s, piece, s.viewer) ? index : null);
    put(happening, "from", place_of_card(s, source));
    put(happening, "fromIndex", was_known ? left : null);
    s.happenings.push(happening);
    s.arrivals += 1;
  }
}

function note_move_card(s, piece, zone) {
  if (!s.is_noting || piece === null || piece.zone === null || piece.zone === s.every_card) {
    return;
  }
  let is_missed = false;
  for (let seat = 0; seat < 1; seat++) {
    if (sees_card(s, zone, seat)) {
      see_card(s, piece, seat);
    } else if (is_loose_card(s, piece, seat) && zone !== piece.zone) {
      mingle_card(s, piece.zone, seat, SEEN);
      set_note_card(s, piece, seat, multiply(2, lot_of_card(s, piece, seat)));
    }
    is_missed = is_missed || lot_of_card(s, piece, seat) >= SHARED;
  }
  if (zone === s.gone_card && is_missed) {
    keep_in_mind_card(s, piece);
  }
}

function loosen_card(s, zone, lowest) {
  for (let seat = 0; seat < 1; seat++) {
    if (zone.size > 1 && !sees_card(s, zone, seat)) {
      for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
        const piece = piece$in.items[piece$at];
        set_note_card(s, piece, seat, multiply(2, lot_of_card(s, piece, seat)) + 1);
      }
      mingle_card(s, zone, seat, lowest);
    }
  }
}

function draw_by_stream(s, dice, count) {
  return dice === STREAM_FIGHT ? draw_xoshiro(s, s.fight_dice, count) : draw_xoshiro(s, other_dice(s, dice), count);
}

function told_roll_by_stream(s, dice, low, high, site) {
  const value = roll_by_stream(s, dice, low, high, site);
  if (s.is_telling) {
    tell(s, { type: "rolled", low: low, high: high, value: value });
  }
  return value;
}

function move_zone_card(s, source, zone) {
  if (s.is_live) {
    before_changes_card(s, source);
  }
  if (source !== zone) {
    const count = source.size;
    for (let index = 0, index$end = count; index < index$end; index++) {
      const piece = source.items[index];
      zone.push(piece);
      piece.zone = zone;
    }
    source.size = 0;
    note_arrivals_card(s, zone);
    if (s.is_live) {
      const first = zone.size - count;
      for (let at = first, at$end = first + count; at < at$end; at++) {
        after_move_card(s, zone.items[at], source, 0, at);
      }
    }
  }
}

function watched_shuffle_card_by_stream(s, dice, zone) {
  note_shuffle_card(s, zone);
  shuffle_card_by_stream(s, dice, zone);
  if (s.is_telling) {
    let ids = null;
    if (sees_card(s, zone, s.viewer)) {
      ids = [];
      for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
        const piece = piece$in.items[piece$at];
        ids.push(id_of_card(s, piece, viewer_of(s, s.viewer)));
      }
    }
    tell(s, {
      type: "shuffled",
      zone: place_of_card(s, zone),
      ids: ids,
    });
  }
}

function move_from_card(s, source, index, zone, site) {
  if (index < 0 || index >= source.size) {
    throw new Fault("badIndex", site);
  }
  carry_card(s, source, index, zone);
}

function seen_zone_card(s, zone) {
  if (s.previewing === PREVIEWING_RULES && zone.size > 0 && !sees_card(s, zone, s.viewer)) {
    doubt(s);
  }
  return zone;
}

function is_line_open(s) {
  return !s.is_broken && s.open_line > 0 && s.open_line === s.lines.length;
}

function tell_line(s) {
  if (s.is_telling) {
    tell(s, { type: "said", line: s.lines.length - 1 });
  }
}

function roll_xoshiro(s, dice, low, high, site) {
  if (high < low || high - low >= MAX_OUTCOMES) {
    throw new Fault("badDice", site);
  }
  return low + draw_xoshiro(s, dice, high - low + 1);
}

function with_tag(s, tags, tag) {
  return tags === null ? tag + "\n" : String(tags) + tag + "\n";
}

function movable_index_card(s, piece, site) {
  if (piece === null || piece.zone === null) {
    throw new Fault("nonePiece", site);
  }
  if (piece.zone === s.every_card) {
    throw new Fault("fixedPiece", site);
  }
  return piece.zone.position(piece);
}

function carry_card(s, source, index, zone) {
  if (s.is_live) {
    before_change_card(s, source.items[index]);
  }
  note_move_card(s, source.items[index], zone);
  const piece = source.take(index);
  zone.push(piece);
  piece.zone = zone;
  if (s.is_live) {
    after_move_card(s, piece, source, index, zone.size - 1);
  }
}

function is_design_fighter(s, piece, index) {
  return piece !== null && piece.design.index === index;
}

function give_ids_fighter(s, piece) {
  for (let viewer = 0; viewer < 1; viewer++) {
    give_id_fighter(s, piece, viewer);
  }
}

function is_loose_card(s, piece, seat) {
  return remainder(note_of_card(s, piece, seat), 2) === 1;
}

function same_fields_card(s, first, second) {
  return first.up === second.up && first.stored === second.stored;
}

function free_lot_card(s, like, seat) {
  let lot = SHARED;
  while (has_lot_card(s, like, seat, lot, 1 + 1)) {
    lot += 1;
  }
  return lot;
}

function keep_in_mind_card(s, piece) {
  const gone = s.gone_card;
  const made = gone.size >= MAX_PIECES ? null : clone_card(s, piece, gone);
  if (made !== null) {
    drop_references_card(s, made);
    gone.push(made);
  }
  return made;
}

function give_ids_card(s, piece) {
  for (let viewer = 0; viewer < 1; viewer++) {
    give_id_card(s, piece, viewer);
  }
}

function mingle_card(s, zone, seat, lowest) {
  let count = 0;
  let joined = SEEN;
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    if (is_loose_card(s, piece, seat) && lot_of_card(s, piece, seat) >= lowest) {
      count += 1;
      joined = Math.max(joined, lot_of_card(s, piece, seat));
    }
  }
  if (count > 1) {
    if (joined < SHARED) {
      joined = free_lot_card(s, zone, seat);
    }
    for (let each$at = 0, each$in = zone; each$at < each$in.size; each$at++) {
      const each = each$in.items[each$at];
      const lot = lot_of_card(s, each, seat);
      if (is_loose_card(s, each, seat) && lot >= lowest && lot !== joined) {
        set_lot_card(s, each, seat, joined);
        if (lot >= SHARED) {
          rename_lot_card(s, zone, seat, lot, joined);
        }
      }
    }
  }
}

function other_dice(s, stream) {
  if (stream === STREAM_WORLD) {
    return s.world_dice;
  }
  return stream === STREAM_POLICY ? s.policy_dice : s.flavour_dice;
}

function roll_by_stream(s, dice, low, high, site) {
  if (high < low || high - low >= MAX_OUTCOMES) {
    throw new Fault("badDice", site);
  }
  return low + draw_by_stream(s, dice, high - low + 1);
}

function move_piece_fighter(s, piece, zone, site) {
  const index = movable_index_fighter(s, piece, site);
  carry_fighter(s, piece.zone, index, zone);
}

function note_arrivals_card(s, zone) {
  if (s.is_noting) {
    for (let seat = 0; seat < 1; seat++) {
      if (sees_card(s, zone, seat)) {
        reveal_zone_card(s, zone, seat);
      } else {
        mingle_card(s, zone, seat, ALONE);
      }
    }
  }
}

function shuffle_card_by_stream(s, dice, zone) {
  if (dice === STREAM_FIGHT) {
    shuffle_card_xoshiro(s, s.fight_dice, zone);
  } else {
    shuffle_card_xoshiro(s, other_dice(s, dice), zone);
  }
  return;
}

function rename_lot_card(s, like, seat, old, new_) {
  for (let number = 0, number$end = 1 + 1; number < number$end; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      if (lot_of_card(s, piece, seat) === old) {
        set_lot_card(s, piece, seat, new_);
      }
    }
  }
}

function movable_index_fighter(s, piece, site) {
  if (piece === null || piece.zone === null) {
    throw new Fault("nonePiece", site);
  }
  if (piece.zone === s.every_fighter) {
    throw new Fault("fixedPiece", site);
  }
  return piece.zone.position(piece);
}

function carry_fighter(s, source, index, zone) {
  if (s.is_live) {
    before_change_fighter(s, source.items[index]);
  }
  const piece = source.take(index);
  zone.push(piece);
  piece.zone = zone;
  if (s.is_live) {
    after_move_fighter(s, piece, source, index, zone.size - 1);
  }
}

function reveal_zone_card(s, zone, seat) {
  for (let each = 0; each < 1; each++) {
    if (seat === SEER_ALL || seat === each) {
      for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
        const piece = piece$in.items[piece$at];
        set_note_card(s, piece, each, SEEN);
      }
    }
  }
}

const TABLE_branch = [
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
];
const TABLE_commands = [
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
];
const TABLE_derived_design = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2];
const TABLE_derived_formula = [0, 1, 2, 2, 3, 0, 1, 3, 0, 1, 3];
const TABLE_ending = [null, "across", "river"];
const TABLE_entry = ["combat", "toll"];
const TABLE_enum_cardType = ["attack", "skill", "power", "junk"];
const TABLE_enum_plan = ["hitting", "bracing", "hexing", "calling"];
const TABLE_enum_rarity = ["starter", "common", "uncommon", "rare", "token"];
const TABLE_enum_wording = ["english", "chinese"];
const TABLE_kind_card = ["jab", "duck", "hammer"];
const TABLE_kind_fighter = ["player", "dummy", "troll"];
const TABLE_kind_relic = [];
const TABLE_member_of_card = [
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
];
const TABLE_member_of_fighter = [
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
];
const TABLE_member_of_relic = ["amount", "charge"];
const TABLE_menus = [
  {concede: 3, play: 4, p: 4, aim: 5, a: 5, answer: 6, c: 6, endTurn: 7, e: 7},
  {},
  {},
  {help_the_smith: 8, search_the_well: 9, go_to_the_bridge: 10},
  {},
  {},
  {},
  {pay: 11, fight: 12},
  {},
  {},
  {},
  {},
  {},
  {},
  {},
  {},
];
const TABLE_names_in = {
  en: {
    discard: "Discard pile",
    draw: "Draw pile",
    hp: "Health",
    spent: "Exhausted",
    up: "Upgraded",
  },
  zh: {
    Exhaust: "消耗",
    Retain: "保留",
    across: "过了桥",
    aim: "打出",
    aimed: "指定目标",
    amount: "数值",
    amountUp: "升级数值",
    answer: "选择",
    appeal: "吸引力",
    area: "群体",
    attack: "攻击",
    baseHp: "基础生命",
    block: "格挡",
    blockUp: "升级格挡",
    blow: "攻击力",
    bracing: "防御",
    calling: "呼叫援军",
    card: "卡牌",
    charge: "计数",
    chinese: "中文",
    coins: "硬币",
    combat: "战斗",
    common: "普通",
    copies: "份数",
    cost: "费用",
    costX: "X费",
    count: "数量",
    damage: "伤害",
    damageUp: "升级伤害",
    deck: "牌组",
    deckbuilder: "牌组构筑",
    discard: "弃牌堆",
    draw: "抽牌堆",
    draws: "抽牌",
    enemies: "敌人",
    energy: "能量",
    english: "英文",
    exhausts: "消耗",
    firstFloor: "起始层",
    floor: "层数",
    hand: "手牌",
    hero: "英雄",
    hexing: "施咒",
    hits: "次数",
    hitting: "攻击",
    hp: "生命",
    inPlay: "结算区",
    intent: "意图",
    intentHits: "攻击次数",
    junk: "废牌",
    lastFloor: "结束层",
    longestFight: "最长战斗",
    maxHp: "最大生命",
    offer: "待选",
    pack: "数量",
    party: "队伍",
    play: "打出",
    playable: "可打出",
    poison: "中毒",
    power: "能力",
    powers: "能力",
    rare: "稀有",
    rating: "评分",
    relic: "遗物",
    relics: "遗物",
    retains: "保留",
    river: "落水",
    skill: "技能",
    slain: "阵亡区",
    spent: "消耗堆",
    starter: "初始",
    stored: "蓄积",
    strength: "力量",
    tier: "稀有度",
    token: "衍生",
    toll: "过桥费",
    turn: "回合",
    type: "类型",
    uncommon: "罕见",
    up: "升级",
    vulnerable: "易伤",
    weak: "虚弱",
  },
};
const TABLE_param = [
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
];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_plural_rule = [];
const TABLE_policy = ["greedy", "random"];
const TABLE_reason = [null, "unknownCommand", "badIndex", "notOffered", "unplayable", "noEnergy"];
const TABLE_scene = [
  null,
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
];
const TABLE_scene_offers = [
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
];
const TABLE_seat = [];
const TABLE_study = ["travellers"];
const TABLE_test = [null];
const TABLE_texts_in = {
  en: {},
  zh: {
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
    a2334593cc: ["有东西在闪光。"],
    "a479554fc1#158c": ["抽", 0, "张牌。"],
    a825025edd: ["准备呼叫援军"],
    "abc63b8ee6#d36a": ["获得", 0, "点能量。"],
    b2b1f1c939: ["走向那座桥"],
    b7e5f63a6c: ["河水把你冲回了家。"],
    b8b8cda228: ["准备防御"],
    "c39f55635b#c848": [1, "施加", 0, "层中毒。"],
    d279ac1b8d: ["X"],
    d5a6acfd8c: ["交钱"],
    "d9d782dfde#60ad": ["，共", 0, "次"],
    "duck.title": ["闪避"],
    "dummy.title": ["训练假人"],
    e038e5a608: ["准备施咒"],
    "ee7a1f883b#6009": [1, "施加", 0, "层虚弱。"],
    f71bca9823: ["到井里找找"],
    f90d10a5c1: ["路的尽头是一座桥。"],
    fe7cd3b366: ["她借给你一把锤子。"],
    "hammer.title": ["铁锤"],
    "jab.title": ["刺拳"],
    "player.title": ["你"],
    "sentences#55d8": [0, 2],
    "troll.title": ["巨魔"],
  },
};
const TABLE_title_of_card = ["﷐jab.title﷒Jab﷕", "﷐duck.title﷒Duck﷕", "﷐hammer.title﷒Hammer﷕"];
const TABLE_title_of_fighter = [
  "﷐player.title﷒You﷕",
  "﷐dummy.title﷒Training Dummy﷕",
  "﷐troll.title﷒Troll﷕",
];
const TABLE_title_of_relic = [];
const TABLE_unsure_question = [];
const TABLE_words = [null];
const TUNABLES = {
  params: {
    language: "english",
    heroDesign: "player",
    startHp: 20,
    energyMax: 3,
    handSize: 5,
    handLimit: 9,
    turnLimit: 40,
    vulnerablePercent: 140,
    weakPercent: 70,
    hpPercentPerFloor: 5,
    hpSpread: 3,
    commonWeight: 10,
    uncommonWeight: 7,
    rareWeight: 3,
    TOLL: 3,
  },
  jab: {
    count: 5,
    damage: 4,
  },
  duck: {
    count: 3,
    block: 4,
  },
  hammer: {
    damage: 12,
    tier: "token",
  },
  dummy: {
    baseHp: 30,
    blow: 6,
    pack: 0,
  },
  troll: {
    baseHp: 30,
    blow: 9,
  },
};

const MAX_INT = 1000000000000;
const ALONE = 1;
const BLANK = 5;
const BRANCH_toll = 0;
const BRANCH_village = 1;
const BRANCH_village_help_the_smith = 2;
const BRANCH_village_search_the_well = 3;
const BRANCH_village_go_to_the_bridge = 4;
const BRANCH_bridge = 5;
const BRANCH_bridge_pay = 6;
const BRANCH_bridge_fight = 7;
const BRANCH_across = 8;
const BRANCH_river = 9;
const CARD_hammer = 2;
const CARDTYPE_attack = 0;
const CARDTYPE_skill = 1;
const CARDTYPE_power = 2;
const CARRY = 1000000000000000;
const COMMAND_play = 4;
const COMMAND_aim = 5;
const COMMAND_answer = 6;
const COMMAND_endTurn = 7;
const COMMAND_village_help_the_smith_help_the_smith = 8;
const COMMAND_village_help_the_smith_search_the_well = 9;
const COMMAND_village_help_the_smith_go_to_the_bridge = 10;
const COMMAND_bridge_pay_pay = 11;
const COMMAND_bridge_pay_fight = 12;
const ENDING_across = 1;
const ENDING_river = 2;
const ENTRY_combat = 0;
const ENTRY_toll = 1;
const FAULTS_KEPT = 10;
const FIGHTER_dummy = 1;
const FIRM_GAP = 2;
const HIGHEST_NOTE = 1000000;
const INDEX_CAP = 1000000000;
const LONGEST_REPLAY = 32;
const LONGEST_TRANSLATION = 100000;
const LOOSE_GAP = 1;
const MARKER_OPEN = 64976;
const MARKER_TAG = 64977;
const MARKER_BODY = 64978;
const MARKER_HOLE = 64979;
const MARKER_FILLED = 64980;
const MARKER_CLOSE = 64981;
const MAX_PIECES = 4096;
const MAX_STEPS = 100000;
const MAX_SEED = 4294967295;
const MAX_OUTCOMES = 4294967296;
const MILLION = 1000000;
const MOST_LISTED = 20;
const MOST_GLANCES = 500;
const MOST_REMEMBERED = 500;
const NO_GAP = 0;
const NO_REASON = 0;
const NO_SCENE = 0;
const NO_TEST = 0;
const OPCODE_NOTHING = 0;
const OPCODE_UNKNOWN = 1;
const OPCODE_MALFORMED = 2;
const OPCODE_CONCEDE = 3;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const PHASE_BLOCKED = 3;
const PHASE_FAULT = 4;
const PLAN_hitting = 0;
const POLICY_greedy = 0;
const POLICY_random = 1;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const RARITY_starter = 0;
const RARITY_common = 1;
const RARITY_token = 4;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const REASON_unplayable = 4;
const REASON_noEnergy = 5;
const SAVE_FORMAT = 1;
const SCENE_toll_1 = 1;
const SCENE_village_3 = 2;
const SCENE_village_help_the_smith = 3;
const SCENE_village_2 = 4;
const SCENE_village_1 = 5;
const SCENE_bridge_1 = 6;
const SCENE_bridge_pay = 7;
const SCENE_bridge_4 = 8;
const SCENE_bridge_fight = 9;
const SCENE_bridge_2 = 10;
const SCENE_bridge_3 = 11;
const SCENE_across_2 = 12;
const SCENE_across = 13;
const SCENE_river_2 = 14;
const SCENE_river = 15;
const SEEN = 0;
const SEER_NOBODY = -2;
const SEER_ALL = -1;
const SHAPE_BOOL = 1;
const SHAPE_INT = 2;
const SHAPE_TEXT = 3;
const SHAPE_LIST = 4;
const SHAPE_RECORD = 5;
const SHARED = 2;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STUDY_travellers = 0;
const WORDING_chinese = 1;
const WORDINGS_FORMAT = 1;

const ENTRY_POINTS = {
  tune: tune,
  start_play: start_play,
  stop_at_fault: stop_at_fault,
  done: done,
  legal: legal,
  send: send,
  choose: choose,
  digest: digest,
  status: status,
  view: view,
  fighting: fighting,
  said_lines: said_lines,
  snapshot: snapshot,
  restore: restore,
  save: save,
  load: load_,
  retell: retell,
  told: told,
  dropped: dropped,
  speak: speak,
  languages: languages,
  translate: translate,
  preview: preview,
  preview_so_far: preview_so_far,
  previewed: previewed,
  design: design,
  copies: copies,
  memory: memory,
  remember: remember,
  recount: recount,
  plan: plan,
  open_study: open_study,
  play_runs: play_runs,
  note_fault: note_fault,
  summary: summary,
  tunable: tunable,
};
// For each file: how many lines further down, and the sites that stand there.
const SITES = {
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
};

// Each field is declared, so that objects keep one shape and stay fast.

class Xoshiro {
  is_seeded = false;
  a = 0;
  b = 0;
  c = 0;
  d = 0;
}

class Slot {
  count_ = 0;
  total = 0;
  carried = 0;
  lowest = 0;
  highest = 0;
  lowest_run = 0;
  highest_run = 0;
}

class Piece_card {
  design = null;
  zone = null;
  note_0 = 0;
  id_0 = 0;
  up = 0;
  stored = 0;
  number = 0;
}

class Design_card {
  index = 0;
  count = 0;
  cost = 0;
  damage = 0;
  hits = 0;
  block = 0;
  vulnerable = 0;
  weak = 0;
  poison = 0;
  strength = 0;
  energy = 0;
  draws = 0;
  amount = 0;
  damageUp = 0;
  blockUp = 0;
  amountUp = 0;
  costX = false;
  area = false;
  exhausts = false;
  retains = false;
  playable = false;
  aimed = false;
  type = 0;
  tier = 0;
  rating = 0;
  appeal = 0;
}

class Piece_fighter {
  design = null;
  zone = null;
  id_0 = 0;
  hp = 0;
  maxHp = 0;
  block = 0;
  strength = 0;
  vulnerable = 0;
  weak = 0;
  poison = 0;
  intent = 0;
  intentHits = 0;
  number = 0;
}

class Design_fighter {
  index = 0;
  baseHp = 0;
  blow = 0;
  firstFloor = 0;
  lastFloor = 0;
  pack = 0;
}

class Piece_relic {
  design = null;
  zone = null;
  id_0 = 0;
  charge = 0;
}

class Design_relic {
  index = 0;
  amount = 0;
}

class State {
  histograms = [];
  entry = 0;
  seed = 0;
  phase = 0;
  scene = 0;
  ending = 0;
  won = false;
  ended = false;
  rejects = 0;
  commands = 0;
  fights = 0;
  encounter = 0;
  lines = null;
  ledger = null;
  world_dice = null;
  policy_dice = null;
  fight_dice = null;
  flavour_dice = null;
  pieces = 0;
  test = 0;
  steps = 0;
  stream = 0;
  run = 0;
  opcode = 0;
  word = 0;
  index0 = 0;
  index1 = 0;
  options = new List();
  floor = 0;
  hero = null;
  longestFight = 0;
  coins = 0;
  toll_turn_2417052023 = 0;
  turn = 0;
  energy = 0;
  playedThisTurn = 0;
  banked = 0;
  paid = 0;
  target = null;
  asking = null;
  params_language = 0;
  params_heroDesign = null;
  params_startHp = 0;
  params_energyMax = 0;
  params_handSize = 0;
  params_handLimit = 0;
  params_turnLimit = 0;
  params_vulnerablePercent = 0;
  params_weakPercent = 0;
  params_hpPercentPerFloor = 0;
  params_hpSpread = 0;
  params_commonWeight = 0;
  params_uncommonWeight = 0;
  params_rareWeight = 0;
  params_TOLL = 0;
  party = new List();
  deck = new List();
  offer = new List();
  relics = new List();
  draw = new List();
  hand = new List();
  discard = new List();
  spent = new List();
  inPlay = new List();
  powers = new List();
  enemies = new List();
  slain = new List();
  every_card = new List();
  every_fighter = new List();
  every_relic = new List();
  gone_card = new List();
  tally_card_casts = new List();
  passed = new List();
  query_steps = 0;
  tally_card_offered = new List();
  tally_card_picked = new List();
  broken_energyNotNegative = false;
  broken_nothingStranded = false;
  broken_handFits = false;
  broken_everyFloorHasAnEnemy = false;
  broken_everyEnemyHasBaseHp = false;
  taken = new List();
  visits_village_help_the_smith = 0;
  visits_village_search_the_well = 0;
  visits_bridge_pay = 0;
  visits_bridge_fight = 0;
  before_rejects = 0;
  watcher = 0;
  is_watched = false;
  scoring = false;
  deriving = 0;
  peeked = false;
  pinned = null;
  fault = null;
  words = null;
  is_live = false;
  viewer = 0;
  base = null;
  dropped = null;
  unset = null;
  sights = null;
  happenings = null;
  glanced = null;
  glances_left = 0;
  is_telling = false;
  language = null;
  spoken = null;
  previewing = 0;
  open_study = 0;
  slots = new List();
  needs_notes = false;
  fault_count = 0;
  faults = null;
  is_forgetful = false;
  misfits = 0;
  is_noting = false;
  last_ids = null;
  sources = null;
  spoken_count = 0;
  packed = new List();
  cursor = 0;
  card_picked = null;
  card_mentioned = new List();
  card_mentions = null;
  card_kept = new List();
  fighter_kept = new List();
  element = 0;
  open_line = 0;
  gap = 0;
  is_broken = false;
  is_glued = false;
  silent_gaps = null;
  next_tags = null;
  arrivals = 0;
  card_passed_over = new List();
}

function shareTunables(s, tuned) {
  s.params_language = tuned.params_language;
  s.params_heroDesign = tuned.params_heroDesign;
  s.params_startHp = tuned.params_startHp;
  s.params_energyMax = tuned.params_energyMax;
  s.params_handSize = tuned.params_handSize;
  s.params_handLimit = tuned.params_handLimit;
  s.params_turnLimit = tuned.params_turnLimit;
  s.params_vulnerablePercent = tuned.params_vulnerablePercent;
  s.params_weakPercent = tuned.params_weakPercent;
  s.params_hpPercentPerFloor = tuned.params_hpPercentPerFloor;
  s.params_hpSpread = tuned.params_hpSpread;
  s.params_commonWeight = tuned.params_commonWeight;
  s.params_uncommonWeight = tuned.params_uncommonWeight;
  s.params_rareWeight = tuned.params_rareWeight;
  s.params_TOLL = tuned.params_TOLL;
  s.every_card = tuned.every_card;
  s.every_fighter = tuned.every_fighter;
  s.every_relic = tuned.every_relic;
  s.pinned = tuned.pinned;
  s.dropped = tuned.dropped;
  s.language = tuned.language;
}

// The primitives that are no single expression.
/* oxlint-disable no-unused-vars */

/** @type {Map<string, string>} */
const sitePositions = new Map();
for (const [file, rows] of Object.entries(SITES)) {
  let line = 0;
  for (const [further, ...sites] of rows) {
    line += further;
    for (const site of sites) sitePositions.set(site, `${file}:${line}`);
  }
}

/** The rules did something that has no meaning, such as dividing by zero. */
class Fault extends Error {
  /** @param {string} code @param {string} site */
  constructor(code, site) {
    super(`${sitePositions.get(site)}: fault[${code}]`);
    this.name = "Fault";
    this.code = code;
    this.site = site;
    this.position = sitePositions.get(site);
    /** @type {Play | null} */
    this.play = null;
  }
}

/** @param {number} value @param {string} site */
function checked(value, site) {
  if (value > MAX_INT || value < -MAX_INT) throw new Fault("overflow", site);
  return value;
}

/** @param {number} a @param {number} b */
function multiply(a, b) {
  return a * b + 0;
}

/** @param {number} a @param {number} b @param {string} site */
function divide(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return Math.trunc(a / b) + 0;
}

/** @param {number} a @param {number} b @param {string} site */
function remainder(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return (a % b) + 0;
}

/** @param {number} x */
function lehmer(x) {
  // 2³¹ is 1 modulo 2³¹ - 1, so the product's high part is added to its low part.
  const upper = Math.imul(x >>> 15, 48271);
  const sum = (Math.imul(x & 0x7fff, 48271) + ((upper & 0xffff) << 15) + (upper >>> 16)) | 0;
  return ((sum & 0x7fffffff) + (sum >>> 31)) | 0;
}

/** @param {unknown} piece @param {string} site */
function present(piece, site) {
  if (piece === null) throw new Fault("nonePiece", site);
  return piece;
}

/** Its elements are the first `size` items. The array never shrinks, so a reused state allocates little. */
class List {
  /** @type {unknown[]} */
  items = [];
  size = 0;

  list() {
    return this.items.slice(0, this.size);
  }

  /** @param {unknown} element */
  push(element) {
    this.items[this.size++] = element;
  }

  /** @param {unknown} element */
  prepend(element) {
    const items = this.items;
    for (let at = this.size++; at > 0; at--) items[at] = items[at - 1];
    items[0] = element;
  }

  /** @param {List} other */
  extend(other) {
    for (let at = 0; at < other.size; at++) this.items[this.size + at] = other.items[at];
    this.size += other.size;
  }

  /** @param {unknown} element */
  position(element) {
    let at = 0;
    while (this.items[at] !== element) at++;
    return at;
  }

  /** @param {number} at */
  take(at) {
    const items = this.items;
    const element = items[at];
    for (const size = --this.size; at < size; at++) items[at] = items[at + 1];
    return element;
  }
}

/** @param {List} zone @param {number} index @param {string} site */
function pieceAt(zone, index, site) {
  if (index < 0 || index >= zone.size) throw new Fault("badIndex", site);
  return zone.items[index];
}

/** @param {Record<string, unknown>} record @param {string} key */
function item(record, key) {
  return Object.hasOwn(record, key) ? record[key] : null;
}

/** @param {Record<string, unknown>} record @param {string} key @param {unknown} value */
function put(record, key, value) {
  if (key === "__proto__") Object.defineProperty(record, key, { value, enumerable: true, writable: true });
  else record[key] = value;
}

/** Null, bool, int, text, list, record or other, from 0. @param {unknown} value */
function shape(value) {
  if (value === null) return 0;
  if (typeof value === "object") return Array.isArray(value) ? 4 : 5;
  return typeof value === "boolean" ? 1 : Number.isSafeInteger(value) ? 2 : typeof value === "string" ? 3 : 6;
}

/** @param {State} s @param {number} slot @param {number} value */
function tabulate(s, slot, value) {
  const histogram = (s.histograms[slot] ??= new Map());
  histogram.set(value, (histogram.get(value) ?? 0) + 1);
}

// The kernel's interface.
/* oxlint-disable no-unused-vars */

/** @param {string} text @param {string} what */
function parseJson(text, what) {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""), (key, value) => {
      // Half a surrogate pair is no text, and these throw at one.
      encodeURI(typeof value === "string" ? `${key} ${value}` : key);
      return value;
    });
  } catch {
    throw new RangeError(`${what} is not JSON text`);
  }
}

/** One playthrough. */
class Play {
  /** @param {State} state */
  constructor(state) {
    this._state = state;
  }

  /** @param {string} name @param {unknown[]} args @returns {any} */
  _call(name, args = [], fatal = false) {
    try {
      return ENTRY_POINTS[name](this._state, ...args);
    } catch (error) {
      if (error instanceof Fault) {
        if (fatal) this._call("stop_at_fault", [error.code, error.position, error.site]);
        error.play = this;
      }
      throw error;
    }
  }

  done() {
    return this._call("done");
  }

  legal() {
    return this._call("legal");
  }

  /** Null, or the reason for rejecting the command. @param {string} command */
  send(command) {
    return this._call("send", [command], true);
  }

  /** The command that a policy would send. A list gives a policy to each seat. @param {string | string[]} policy */
  choose(policy) {
    return this._call("choose", [policy], true);
  }

  digest() {
    return JSON.stringify(this._call("digest"));
  }

  status() {
    try {
      return this._call("status", [true]);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return this._call("status", [false]);
    }
  }

  /** @param {string | null} seat */
  view(seat = null) {
    const view = this._call("view", [seat]);
    return { ...this.status(), ...view };
  }

  /** @param {string | null} seat */
  events(seat = null) {
    return this.copy()._attempt("retell", [seat], ["told"]);
  }

  /** @param {string} command */
  preview(command) {
    return this.copy()._attempt("preview", [command], ["preview_so_far", "previewed"]);
  }

  /** After each fault, the next fallback. @param {string} name @param {unknown[]} args @param {string[]} fallbacks @returns {any} */
  _attempt(name, args, fallbacks) {
    try {
      return this._call(name, args);
    } catch (error) {
      if (!(error instanceof Fault && fallbacks[0])) throw error;
      return this._attempt(fallbacks[0], [], fallbacks.slice(1));
    }
  }

  /** @param {string} name */
  design(name) {
    return this.copy()._call("design", [name]);
  }

  /** @param {string} name */
  copies(name) {
    return this.copy()._call("copies", [name]);
  }

  languages() {
    return this._call("languages");
  }

  /** With null, texts are as the spec has them. @param {string | null} language */
  speak(language = null) {
    this._call("speak", [language]);
  }

  /** @param {string} name */
  translate(name) {
    return this._call("translate", [name]);
  }

  memory() {
    return JSON.stringify(this._call("memory"));
  }

  /** @param {string} text */
  remember(text) {
    this._call("remember", [parseJson(text, "the memory")]);
  }

  /** @param {string[]} words @param {string | null} seat */
  recount(words, seat = null) {
    return this.copy()._call("recount", [words, seat]);
  }

  /** @param {string} test */
  expects(test) {
    return this._call("expects", [test]);
  }

  copy() {
    const twin = new Play(new State());
    shareTunables(twin._state, this._state);
    twin._call("restore", [this._call("snapshot")]);
    return twin;
  }

  save() {
    return JSON.stringify(this._call("save"));
  }

  /** The names of what the loaded save had, and this spec has no place for. */
  dropped() {
    return this._call("dropped");
  }
}

/** Many runs on one state, for ashdsl's own use. */
class Lab {
  /** @param {object | null} tunables */
  constructor(tunables = null) {
    /** @type {State} */
    this._state = new State();
    this.call("tune", tunables instanceof Map ? Object.fromEntries(tunables) : tunables);
  }

  /** @param {string} name @param {unknown[]} args */
  call(name, ...args) {
    return ENTRY_POINTS[name](this._state, ...args);
  }

  /** @param {string | null} entry @param {unknown} seed @param {string | null} test */
  start(entry = null, seed = 1, test = null) {
    const play = new Play(this._state);
    play._call("start_play", [entry, seed, test], true);
    return play;
  }

  /** @param {string} name */
  tunable(name) {
    return this.call("tunable", name);
  }

  /** @param {string} study */
  plan(study) {
    return this.call("plan", study);
  }

  /** @param {string} name */
  loop(name) {
    return this.call("loop", name);
  }

  /** @param {string} study @param {number} first @param {number} last */
  run(study, first, last) {
    const number = this._open(study);
    while (first <= last) {
      try {
        this.call("play_runs", number, first, last);
        break;
      } catch (error) {
        first = this._note(error) + 1;
      }
    }
    return this._summary();
  }

  /** @param {string} study @param {[number, string[], number[]][]} recordings @param {number} first */
  replay(study, recordings, first) {
    const number = this._open(study);
    const misfits = recordings.flatMap((recording, offset) => {
      try {
        return this.call("replay_run", number, first + offset, ...recording) ?? [];
      } catch (error) {
        this._note(error);
        return [];
      }
    });
    return { ...this._summary(), misfits };
  }

  /** @param {string} study */
  _open(study) {
    this._state.histograms = [];
    return this.call("open_study", study);
  }

  /** @param {unknown} error */
  _note(error) {
    if (!(error instanceof Fault)) throw error;
    return this.call("note_fault", error.code, error.site);
  }

  _summary() {
    const summary = this.call("summary");
    for (const row of summary.slots) {
      const counts = this._state.histograms[row[0]];
      row.push(counts ? [...counts].sort(([a], [b]) => a - b) : null);
    }
    return summary;
  }
}

/** @param {string | null} entry @param {unknown} seed @param {object | null} tunables */
function start(entry = null, seed = 1, tunables = null) {
  return new Lab(tunables).start(entry, seed);
}

/** @param {string} text */
function load(text) {
  const play = new Play(new State());
  try {
    play._call("load", [parseJson(text, "the save")]);
  } catch (error) {
    throw error instanceof Fault ? new RangeError(`the rules fault on this save: ${error.message}`) : error;
  }
  return play;
}

return { start, load, Fault };
})();
