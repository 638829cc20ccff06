// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."

export { start, load, Fault, Lab };

const TUNABLES = {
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
  "mallet.aimed": true,
  "mallet.damage": 7,
  "mallet.damageUp": 2,
  "hairline.type": "attack",
  "hairline.tier": "starter",
  "hairline.count": 1,
  "hairline.aimed": true,
  "hairline.damage": 4,
  "hairline.amount": 2,
  "hairline.amountUp": 1,
  "hairline.appeal": 25,
  "planish.type": "attack",
  "planish.aimed": true,
  "planish.damage": 3,
  "planish.hits": 3,
  "planish.damageUp": 1,
  "planish.rating": 45,
  "slagSpray.type": "attack",
  "slagSpray.area": true,
  "slagSpray.damage": 7,
  "slagSpray.damageUp": 3,
  "slagSpray.rating": 55,
  "dropForge.type": "attack",
  "dropForge.cost": 2,
  "dropForge.aimed": true,
  "dropForge.damage": 17,
  "dropForge.damageUp": 6,
  "dropForge.rating": 50,
  "brineQuench.type": "attack",
  "brineQuench.aimed": true,
  "brineQuench.damage": 4,
  "brineQuench.amount": 3,
  "brineQuench.amountUp": 2,
  "brineQuench.rating": 50,
  "knuckleRap.type": "attack",
  "knuckleRap.aimed": true,
  "knuckleRap.damage": 6,
  "knuckleRap.amount": 1,
  "knuckleRap.amountUp": 1,
  "knuckleRap.rating": 55,
  "hastyCast.type": "attack",
  "hastyCast.aimed": true,
  "hastyCast.damage": 13,
  "hastyCast.damageUp": 4,
  "hastyCast.rating": 45,
  "flywheel.type": "attack",
  "flywheel.tier": "uncommon",
  "flywheel.cost": 0,
  "flywheel.costX": true,
  "flywheel.area": true,
  "flywheel.damage": 5,
  "flywheel.damageUp": 2,
  "flywheel.rating": 65,
  "slowChisel.type": "attack",
  "slowChisel.tier": "uncommon",
  "slowChisel.aimed": true,
  "slowChisel.retains": true,
  "slowChisel.damage": 10,
  "slowChisel.amount": 4,
  "slowChisel.amountUp": 2,
  "slowChisel.rating": 50,
  "slowChisel.appeal": 0,
  "clapper.type": "attack",
  "clapper.tier": "uncommon",
  "clapper.aimed": true,
  "clapper.damage": 8,
  "clapper.damageUp": 4,
  "clapper.rating": 45,
  "lastPour.type": "attack",
  "lastPour.tier": "rare",
  "lastPour.cost": 2,
  "lastPour.aimed": true,
  "lastPour.exhausts": true,
  "lastPour.damage": 19,
  "lastPour.damageUp": 7,
  "lastPour.amount": 15,
  "lastPour.rating": 65,
  "lastPour.appeal": 1,
  "rivet.type": "attack",
  "rivet.tier": "token",
  "rivet.cost": 0,
  "rivet.aimed": true,
  "rivet.exhausts": true,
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
  "spareTongs.retains": true,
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
  "verdigris.aimed": true,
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
  "bellows.costX": true,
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
  "rummage.exhausts": true,
  "rummage.amount": 1,
  "rummage.amountUp": 1,
  "rummage.rating": 45,
  "rummage.appeal": 150,
  "nightShift.tier": "rare",
  "nightShift.cost": 0,
  "nightShift.exhausts": true,
  "nightShift.amount": 2,
  "nightShift.amountUp": 1,
  "nightShift.rating": 55,
  "nightShift.appeal": 80,
  "bloom.tier": "rare",
  "bloom.aimed": true,
  "bloom.exhausts": true,
  "bloom.amount": 3,
  "bloom.amountUp": 1,
  "bloom.rating": 45,
  "bloom.appeal": 40,
  "dross.type": "junk",
  "dross.tier": "token",
  "dross.playable": false,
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
};

function derive(s) {
}

function rule_blk(s, c) {
  takeStep(s, "rule_blk#1");
  return checked(present(c, "rule_blk#2").design.block + checked(multiply(present(c, "rule_blk#3").up, present(c, "rule_blk#4").design.blockUp), "rule_blk#5"), "rule_blk#6");
}

function rule_amt(s, c) {
  takeStep(s, "rule_amt#1");
  return checked(present(c, "rule_amt#2").design.amount + checked(multiply(present(c, "rule_amt#3").up, present(c, "rule_amt#4").design.amountUp), "rule_amt#5"), "rule_amt#6");
}

function rule_price_nth(s, c) {
  const position = present(c, "rule_price_nth#1").design.tier;
  if (position <= 0) {
    return 0;
  }
  if (position <= 1) {
    return 35;
  }
  if (position <= 2) {
    return 60;
  }
  if (position <= 3) {
    return 105;
  }
  return 0;
}

function rule_price(s, c) {
  takeStep(s, "rule_price#1");
  return rule_price_nth(s, c);
}

function rule_draftable(s, c) {
  takeStep(s, "rule_draftable#1");
  return present(c, "rule_draftable#2").design.tier !== RARITY_starter && present(c, "rule_draftable#3").design.tier !== RARITY_token;
}

function rule_begin(s, c, t) {
  takeStep(s, "rule_begin#1");
  s.paid = present(c, "rule_begin#2").design.costX ? s.energy : present(c, "rule_begin#3").design.cost;
  s.energy = checked(s.energy - s.paid, "rule_begin#4");
  s.target = t;
  s.playedThisTurn = checked(s.playedThisTurn + 1, "rule_begin#5");
  present(c, "rule_begin#6");
  s.tally_card_casts.items[c.design.index] = checked(s.tally_card_casts.items[c.design.index] + 1, "rule_begin#7");
  movePiece(c, s.inPlay, false, "rule_begin#8");
  for (let _ = 0, _$end = hook_card_times(s, present(c, "rule_begin#9")); _ < _$end; _++) {
    takeStep(s, "rule_begin#10");
    const piece = changeable(s.hero, "rule_begin#11");
    piece.block = checked(piece.block + rule_blk(s, c), "rule_begin#12");
    if (present(c, "rule_begin#13").design.type === CARDTYPE_attack) {
      for (const e of s.enemies.list()) {
        takeStep(s, "rule_begin#14");
        if (liesIn(e, s.enemies) && (present(c, "rule_begin#15").design.area || e === t)) {
          rule_strike(s, s.hero, e, hook_card_power(s, present(c, "rule_begin#16")));
        }
      }
    }
  }
  hook_card_play(s, present(c, "rule_begin#17"));
  if (s.asking === null) {
    rule_finish(s, c);
  }
}

function rule_finish(s, c) {
  takeStep(s, "rule_finish#1");
  for (const p of s.powers.list()) {
    takeStep(s, "rule_finish#2");
    if (liesIn(p, s.powers)) {
      hook_card_cardPlayed(s, p, c);
    }
  }
  for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    takeStep(s, "rule_finish#3");
    hook_relic_cardPlayed(s, r, c);
  }
  if (present(c, "rule_finish#4").design.type === CARDTYPE_power) {
    movePiece(c, s.powers, false, "rule_finish#5");
  } else if (present(c, "rule_finish#6").design.exhausts) {
    rule_burn(s, c);
  } else {
    movePiece(c, s.discard, false, "rule_finish#7");
  }
}

function rule_ask(s, c) {
  takeStep(s, "rule_ask#1");
  if (s.hand.size > 0) {
    s.asking = c;
  }
}

function rule_burn(s, c) {
  takeStep(s, "rule_burn#1");
  movePiece(c, s.spent, false, "rule_burn#2");
  for (let p$at = 0, p$in = s.powers; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    takeStep(s, "rule_burn#3");
    hook_card_cardExhausted(s, p);
  }
}

function rule_conjure(s, c) {
  takeStep(s, "rule_conjure#1");
  const made = copyPiece(s, c, s.hand, false, "rule_conjure#2");
  if (s.hand.size > s.params.handLimit) {
    movePiece(made, s.discard, false, "rule_conjure#3");
  }
  return made;
}

function rule_drawCards(s, n) {
  takeStep(s, "rule_drawCards#1");
  for (let _ = 0, _$end = n; _ < _$end; _++) {
    takeStep(s, "rule_drawCards#2");
    if (s.draw.size === 0 && s.discard.size > 0) {
      moveZone(s.discard, s.draw, false);
      shuffleZone(s.dice[s.stream], s.draw);
      for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
        const r = r$in.items[r$at];
        takeStep(s, "rule_drawCards#3");
        hook_relic_reshuffled(s, r);
      }
    }
    if (s.draw.size > 0 && s.hand.size < s.params.handLimit) {
      movePiece(pieceAt(s.draw, 0, "rule_drawCards#4"), s.hand, false, "rule_drawCards#5");
    }
  }
}

function rule_startTurn(s) {
  takeStep(s, "rule_startTurn#1");
  s.turn = checked(s.turn + 1, "rule_startTurn#2");
  s.longestFight = Math.max(s.longestFight, s.turn);
  s.energy = checked(s.params.energyMax + s.banked, "rule_startTurn#3");
  s.banked = 0;
  s.playedThisTurn = 0;
  const piece = changeable(s.hero, "rule_startTurn#4");
  piece.block = 0;
  rule_fester(s, s.hero);
  for (let p$at = 0, p$in = s.powers; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    takeStep(s, "rule_startTurn#5");
    hook_card_turnStart(s, p);
  }
  rule_drawCards(s, s.params.handSize);
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    takeStep(s, "rule_startTurn#6");
    hook_fighter_think(s, e);
  }
}

function rule_spawn(s, design) {
  takeStep(s, "rule_spawn#1");
  const e = copyPiece(s, design, s.enemies, false, "rule_spawn#2");
  changeable(e, "rule_spawn#3");
  e.maxHp = checked(divide(checked(multiply(e.design.baseHp, checked(100 + checked(multiply(s.floor, s.params.hpPercentPerFloor), "rule_spawn#4"), "rule_spawn#5")), "rule_spawn#6"), 100) + rollDice(s.dice[s.stream], 0, 3, "rule_spawn#7"), "rule_spawn#8");
  changeable(e, "rule_spawn#9");
  e.hp = e.maxHp;
}

function rule_intend(s, e, what, n) {
  takeStep(s, "rule_intend#1");
  changeable(e, "rule_intend#2");
  e.intent = what;
  changeable(e, "rule_intend#3");
  e.intentHits = n;
}

function rule_scaled(s, a, d, base) {
  takeStep(s, "rule_scaled#1");
  const up = present(d, "rule_scaled#2").vulnerable > 0 ? s.params.vulnerablePercent : 100;
  const down = present(a, "rule_scaled#3").weak > 0 ? s.params.weakPercent : 100;
  return Math.max(0, divide(checked(multiply(checked(multiply(checked(base + present(a, "rule_scaled#4").strength, "rule_scaled#5"), up), "rule_scaled#6"), down), "rule_scaled#7"), 10000));
}

function rule_strike(s, a, d, base) {
  takeStep(s, "rule_strike#1");
  rule_batter(s, d, rule_scaled(s, a, d, base));
}

function rule_batter(s, d, n) {
  takeStep(s, "rule_batter#1");
  const absorbed = Math.min(present(d, "rule_batter#2").block, n);
  changeable(d, "rule_batter#3");
  d.block = checked(d.block - absorbed, "rule_batter#4");
  rule_wound(s, d, checked(n - absorbed, "rule_batter#5"));
}

function rule_wound(s, d, n) {
  takeStep(s, "rule_wound#1");
  if (n <= 0 || present(d, "rule_wound#2").hp <= 0) {
    return;
  }
  changeable(d, "rule_wound#3");
  d.hp = Math.max(0, checked(present(d, "rule_wound#4").hp - n, "rule_wound#5"));
  if (d === s.hero) {
    emit_wounded(s, n);
  } else if (present(d, "rule_wound#6").hp === 0) {
    movePiece(d, s.slain, false, "rule_wound#7");
    for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
      const r = r$in.items[r$at];
      takeStep(s, "rule_wound#8");
      hook_relic_enemyDied(s, r);
    }
  }
}

function rule_heal(s, n) {
  takeStep(s, "rule_heal#1");
  if (present(s.hero, "rule_heal#2").hp > 0) {
    const piece = changeable(s.hero, "rule_heal#3");
    piece.hp = Math.min(present(s.hero, "rule_heal#4").maxHp, checked(present(s.hero, "rule_heal#5").hp + n, "rule_heal#6"));
  }
}

function rule_fester(s, f) {
  takeStep(s, "rule_fester#1");
  rule_wound(s, f, present(f, "rule_fester#2").poison);
  changeable(f, "rule_fester#3");
  f.poison = Math.max(0, checked(present(f, "rule_fester#4").poison - 1, "rule_fester#5"));
}

function rule_fade(s, f) {
  takeStep(s, "rule_fade#1");
  changeable(f, "rule_fade#2");
  f.weak = Math.max(0, checked(present(f, "rule_fade#3").weak - 1, "rule_fade#4"));
  changeable(f, "rule_fade#5");
  f.vulnerable = Math.max(0, checked(present(f, "rule_fade#6").vulnerable - 1, "rule_fade#7"));
}

function rule_stock_pick_any(s, c) {
  s.query_steps += s.offer.size;
  if (s.query_steps > 20000000) {
    throw new Fault("limit", "rule_stock_pick_any#1");
  }
  for (let x$at = 0, x$in = s.offer; x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (sameDesign(x, c)) {
      return true;
    }
  }
  return false;
}

function rule_stock_pick(s, want) {
  s.passed.clear();
  for (let index = 0, index$end = s.every_card.size; index < index$end; index++) {
    const c = s.every_card.items[index];
    if (c.design.tier === want && !rule_stock_pick_any(s, c)) {
      s.passed.push(index);
    }
  }
  if (s.passed.size === 0) {
    return null;
  }
  return s.every_card.items[s.passed.items[drawBelow(s.dice[s.stream], s.passed.size)]];
}

function rule_stock(s, n) {
  takeStep(s, "rule_stock#1");
  for (const c of s.offer.list()) {
    takeStep(s, "rule_stock#2");
    if (liesIn(c, s.offer)) {
      removePiece(s, c, "rule_stock#3");
    }
  }
  for (let _ = 0, _$end = n; _ < _$end; _++) {
    takeStep(s, "rule_stock#4");
    let want = RARITY_common;
    const draw = rollWeighted(s.dice[s.stream], [10, 17, 20], "rule_stock#5");
    if (draw <= 10) {
    } else if (draw <= 17) {
      want = RARITY_uncommon;
    } else {
      want = RARITY_rare;
    }
    const found = rule_stock_pick(s, want);
    if (found !== null) {
      copyPiece(s, found, s.offer, false, "rule_stock#6");
    }
  }
}

function rule_unownedRelic_pick_any(s, r) {
  s.query_steps += s.relics.size;
  if (s.query_steps > 20000000) {
    throw new Fault("limit", "rule_unownedRelic_pick_any#1");
  }
  for (let x$at = 0, x$in = s.relics; x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (sameDesign(x, r)) {
      return true;
    }
  }
  return false;
}

function rule_unownedRelic_pick(s) {
  s.passed.clear();
  for (let index = 0, index$end = s.every_relic.size; index < index$end; index++) {
    const r = s.every_relic.items[index];
    if (!rule_unownedRelic_pick_any(s, r)) {
      s.passed.push(index);
    }
  }
  if (s.passed.size === 0) {
    return null;
  }
  return s.every_relic.items[s.passed.items[drawBelow(s.dice[s.stream], s.passed.size)]];
}

function rule_unownedRelic(s) {
  takeStep(s, "rule_unownedRelic#1");
  return rule_unownedRelic_pick(s);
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
  takeStep(s, "rule_threat#1");
  return rule_threat_sum(s);
}

function rule_worth_sum(s, c, t, n) {
  let total = 0;
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    if (present(c, "rule_worth_sum#1").design.type === CARDTYPE_attack && (present(c, "rule_worth_sum#2").design.area || e === t)) {
      total = checked(total + Math.min(checked(e.hp + e.block, "rule_worth_sum#3"), checked(multiply(n, rule_scaled(s, s.hero, e, hook_card_power(s, present(c, "rule_worth_sum#4")))), "rule_worth_sum#5")), "rule_worth_sum#6");
    }
  }
  return total;
}

function rule_worth(s, c, t) {
  takeStep(s, "rule_worth#1");
  const n = present(c, "rule_worth#2").design.costX ? s.energy : present(c, "rule_worth#3").design.hits;
  const hurt = rule_worth_sum(s, c, t, n);
  const saved = Math.min(checked(multiply(n, rule_blk(s, c)), "rule_worth#4"), Math.max(0, checked(rule_threat(s) - present(s.hero, "rule_worth#5").block, "rule_worth#6")));
  const kills = t !== null && present(c, "rule_worth#7").design.type === CARDTYPE_attack && hurt >= checked(present(t, "rule_worth#8").hp + present(t, "rule_worth#9").block, "rule_worth#10");
  const bonus = checked((kills ? 80 : 0) + (present(c, "rule_worth#11").design.type === CARDTYPE_power ? 120 : 0), "rule_worth#12");
  return divide(checked(checked(checked(checked(multiply(10, hurt), "rule_worth#13") + checked(multiply(15, saved), "rule_worth#14"), "rule_worth#15") + checked(multiply(present(c, "rule_worth#16").design.appeal, rule_amt(s, c)), "rule_worth#17"), "rule_worth#18") + bonus, "rule_worth#19"), Math.max(1, present(c, "rule_worth#20").design.costX ? s.energy : present(c, "rule_worth#21").design.cost), "rule_worth#22");
}

function hook_clapper_power(s, self) {
  return checked(checked(self.design.damage + checked(multiply(self.up, self.design.damageUp), "hook_clapper_power#1"), "hook_clapper_power#2") + divide(present(s.hero, "hook_clapper_power#3").block, 2), "hook_clapper_power#4");
}

function hook_card_power(s, self) {
  takeStep(s, "hook_card_power#1");
  switch (self.design.index) {
    case 10: // CARD_clapper
      return hook_clapper_power(s, self);
    default:
      return checked(checked(self.design.damage + checked(multiply(self.up, self.design.damageUp), "hook_card_power#2"), "hook_card_power#3") + self.stored, "hook_card_power#4");
  }
}

function hook_card_times(s, self) {
  takeStep(s, "hook_card_times#1");
  return self.design.costX ? s.paid : self.design.hits;
}

function hook_hairline_play(s, self) {
  const piece = changeable(s.target, "hook_hairline_play#1");
  piece.vulnerable = checked(piece.vulnerable + rule_amt(s, self), "hook_hairline_play#2");
}

function hook_brineQuench_play(s, self) {
  const piece = changeable(s.target, "hook_brineQuench_play#1");
  piece.poison = checked(piece.poison + rule_amt(s, self), "hook_brineQuench_play#2");
}

function hook_knuckleRap_play(s, self) {
  const piece = changeable(s.target, "hook_knuckleRap_play#1");
  piece.weak = checked(piece.weak + rule_amt(s, self), "hook_knuckleRap_play#2");
}

function hook_hastyCast_play(s, self) {
  copyPiece(s, s.every_card.items[CARD_dross], s.draw, true, "hook_hastyCast_play#1");
}

function hook_slowChisel_play(s, self) {
  changeable(self, "hook_slowChisel_play#1");
  self.stored = 0;
}

function hook_lastPour_play(s, self) {
  if (liesIn(s.target, s.slain)) {
    s.gold = checked(s.gold + rule_amt(s, self), "hook_lastPour_play#1");
  }
}

function hook_sortScrap_play(s, self) {
  rule_drawCards(s, 2);
  rule_ask(s, self);
}

function hook_rivetBox_play(s, self) {
  for (let _ = 0, _$end = rule_amt(s, self); _ < _$end; _++) {
    takeStep(s, "hook_rivetBox_play#1");
    const r = rule_conjure(s, s.every_card.items[CARD_rivet]);
    changeable(r, "hook_rivetBox_play#2");
    r.up = self.up;
  }
}

function hook_verdigris_play(s, self) {
  const piece = changeable(s.target, "hook_verdigris_play#1");
  piece.poison = checked(piece.poison + rule_amt(s, self), "hook_verdigris_play#2");
}

function hook_leadFumes_play(s, self) {
  for (let e$at = 0, e$in = s.enemies; e$at < e$in.size; e$at++) {
    const e = e$in.items[e$at];
    takeStep(s, "hook_leadFumes_play#1");
    changeable(e, "hook_leadFumes_play#2");
    e.poison = checked(e.poison + rule_amt(s, self), "hook_leadFumes_play#3");
    changeable(e, "hook_leadFumes_play#4");
    e.weak = checked(e.weak + 1, "hook_leadFumes_play#5");
  }
}

function hook_bellows_play(s, self) {
  s.banked = checked(s.banked + rule_amt(s, self), "hook_bellows_play#1");
}

function hook_meltDown_play(s, self) {
  rule_ask(s, self);
}

function hook_anneal_play(s, self) {
  rule_ask(s, self);
}

function hook_rummage_play_pick(s) {
  s.passed.clear();
  for (let index = 0, index$end = s.every_card.size; index < index$end; index++) {
    const c = s.every_card.items[index];
    if (c.design.tier === RARITY_common) {
      s.passed.push(index);
    }
  }
  if (s.passed.size === 0) {
    return null;
  }
  return s.every_card.items[s.passed.items[drawBelow(s.dice[s.stream], s.passed.size)]];
}

function hook_rummage_play(s, self) {
  for (let _ = 0, _$end = rule_amt(s, self); _ < _$end; _++) {
    takeStep(s, "hook_rummage_play#1");
    rule_conjure(s, hook_rummage_play_pick(s));
  }
}

function hook_nightShift_play(s, self) {
  rule_wound(s, s.hero, 2);
  s.energy = checked(s.energy + rule_amt(s, self), "hook_nightShift_play#1");
  rule_drawCards(s, 1);
}

function hook_bloom_play(s, self) {
  const piece = changeable(s.target, "hook_bloom_play#1");
  piece.poison = checked(piece.poison + rule_amt(s, self), "hook_bloom_play#2");
  for (let _ = 0; _ < 2; _++) {
    takeStep(s, "hook_bloom_play#3");
    rule_wound(s, s.target, present(s.target, "hook_bloom_play#4").poison);
  }
}

function hook_callus_play(s, self) {
  const piece = changeable(s.hero, "hook_callus_play#1");
  piece.strength = checked(piece.strength + rule_amt(s, self), "hook_callus_play#2");
}

function hook_card_play(s, self) {
  takeStep(s, "hook_card_play#1");
  switch (self.design.index) {
    case 1: // CARD_hairline
      hook_hairline_play(s, self);
      break;
    case 5: // CARD_brineQuench
      hook_brineQuench_play(s, self);
      break;
    case 6: // CARD_knuckleRap
      hook_knuckleRap_play(s, self);
      break;
    case 7: // CARD_hastyCast
      hook_hastyCast_play(s, self);
      break;
    case 9: // CARD_slowChisel
      hook_slowChisel_play(s, self);
      break;
    case 11: // CARD_lastPour
      hook_lastPour_play(s, self);
      break;
    case 16: // CARD_sortScrap
      hook_sortScrap_play(s, self);
      break;
    case 17: // CARD_rivetBox
      hook_rivetBox_play(s, self);
      break;
    case 18: // CARD_verdigris
      hook_verdigris_play(s, self);
      break;
    case 19: // CARD_leadFumes
      hook_leadFumes_play(s, self);
      break;
    case 20: // CARD_bellows
      hook_bellows_play(s, self);
      break;
    case 21: // CARD_meltDown
      hook_meltDown_play(s, self);
      break;
    case 22: // CARD_anneal
      hook_anneal_play(s, self);
      break;
    case 23: // CARD_rummage
      hook_rummage_play(s, self);
      break;
    case 24: // CARD_nightShift
      hook_nightShift_play(s, self);
      break;
    case 25: // CARD_bloom
      hook_bloom_play(s, self);
      break;
    case 27: // CARD_callus
      hook_callus_play(s, self);
      break;
  }
}

function hook_sortScrap_chosen(s, self, c) {
  movePiece(c, s.discard, false, "hook_sortScrap_chosen#1");
  const piece = changeable(s.hero, "hook_sortScrap_chosen#2");
  piece.block = checked(piece.block + checked(multiply(rule_amt(s, self), present(c, "hook_sortScrap_chosen#3").design.cost), "hook_sortScrap_chosen#4"), "hook_sortScrap_chosen#5");
}

function hook_meltDown_chosen(s, self, c) {
  rule_burn(s, c);
  s.energy = checked(s.energy + rule_amt(s, self), "hook_meltDown_chosen#1");
}

function hook_anneal_chosen(s, self, c) {
  changeable(c, "hook_anneal_chosen#1");
  c.up = 1;
}

function hook_card_chosen(s, self, c) {
  takeStep(s, "hook_card_chosen#1");
  switch (self.design.index) {
    case 16: // CARD_sortScrap
      hook_sortScrap_chosen(s, self, c);
      break;
    case 21: // CARD_meltDown
      hook_meltDown_chosen(s, self, c);
      break;
    case 22: // CARD_anneal
      hook_anneal_chosen(s, self, c);
      break;
  }
}

function hook_slowChisel_kept(s, self) {
  changeable(self, "hook_slowChisel_kept#1");
  self.stored = checked(self.stored + rule_amt(s, self), "hook_slowChisel_kept#2");
}

function hook_card_kept(s, self) {
  takeStep(s, "hook_card_kept#1");
  switch (self.design.index) {
    case 9: // CARD_slowChisel
      hook_slowChisel_kept(s, self);
      break;
  }
}

function hook_risingHeat_turnStart(s, self) {
  const piece = changeable(s.hero, "hook_risingHeat_turnStart#1");
  piece.strength = checked(piece.strength + rule_amt(s, self), "hook_risingHeat_turnStart#2");
}

function hook_card_turnStart(s, self) {
  takeStep(s, "hook_card_turnStart#1");
  switch (self.design.index) {
    case 30: // CARD_risingHeat
      hook_risingHeat_turnStart(s, self);
      break;
  }
}

function hook_taintedOil_cardPlayed(s, self, c) {
  if (present(c, "hook_taintedOil_cardPlayed#1").design.type === CARDTYPE_attack && present(c, "hook_taintedOil_cardPlayed#2").design.aimed) {
    const piece = changeable(s.target, "hook_taintedOil_cardPlayed#3");
    piece.poison = checked(piece.poison + rule_amt(s, self), "hook_taintedOil_cardPlayed#4");
  }
}

function hook_carillon_cardPlayed(s, self, c) {
  if (s.playedThisTurn === 3) {
    for (const e of s.enemies.list()) {
      takeStep(s, "hook_carillon_cardPlayed#1");
      if (liesIn(e, s.enemies)) {
        rule_batter(s, e, rule_amt(s, self));
      }
    }
  }
}

function hook_card_cardPlayed(s, self, c) {
  takeStep(s, "hook_card_cardPlayed#1");
  switch (self.design.index) {
    case 29: // CARD_taintedOil
      hook_taintedOil_cardPlayed(s, self, c);
      break;
    case 31: // CARD_carillon
      hook_carillon_cardPlayed(s, self, c);
      break;
  }
}

function hook_ashGlaze_cardExhausted(s, self) {
  const piece = changeable(s.hero, "hook_ashGlaze_cardExhausted#1");
  piece.block = checked(piece.block + rule_amt(s, self), "hook_ashGlaze_cardExhausted#2");
}

function hook_card_cardExhausted(s, self) {
  takeStep(s, "hook_card_cardExhausted#1");
  switch (self.design.index) {
    case 28: // CARD_ashGlaze
      hook_ashGlaze_cardExhausted(s, self);
      break;
  }
}

function text_mallet(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ".";
}

function text_hairline(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ". Apply " + String(rule_amt(s, self)) + " Vulnerable.";
}

function text_planish(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ", " + String(self.design.hits) + " times.";
}

function text_slagSpray(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + " to every enemy.";
}

function text_dropForge(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ".";
}

function text_brineQuench(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ". Apply " + String(rule_amt(s, self)) + " Poison.";
}

function text_knuckleRap(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ". Apply " + String(rule_amt(s, self)) + " Weak.";
}

function text_hastyCast(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ". Put a Dross on top of your draw pile.";
}

function text_flywheel(s, self) {
  return "Spend all energy. For each, deal " + String(hook_card_power(s, self)) + " to every enemy.";
}

function text_slowChisel(s, self) {
  return "Retain. Deal " + String(hook_card_power(s, self)) + ". Gains " + String(rule_amt(s, self)) + " each turn you hold it, until played.";
}

function text_clapper(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ", counting half your Block.";
}

function text_lastPour(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ". If it kills, gain " + String(rule_amt(s, self)) + " gold." + (self.design.exhausts ? " Exhaust." : "");
}

function text_rivet(s, self) {
  return "Deal " + String(hook_card_power(s, self)) + ". Exhaust.";
}

function text_apron(s, self) {
  return "Gain " + String(rule_blk(s, self)) + " Block.";
}

function text_sandMould(s, self) {
  return "Gain " + String(rule_blk(s, self)) + " Block.";
}

function text_spareTongs(s, self) {
  return "Retain. Gain " + String(rule_blk(s, self)) + " Block.";
}

function text_sortScrap(s, self) {
  return "Draw 2. Discard a card, then gain " + String(rule_amt(s, self)) + " Block for each energy it costs.";
}

function text_rivetBox(s, self) {
  return "Add " + String(rule_amt(s, self)) + " " + (self.up > 0 ? "upgraded " : "") + "Rivets to your hand.";
}

function text_verdigris(s, self) {
  return "Apply " + String(rule_amt(s, self)) + " Poison.";
}

function text_leadFumes(s, self) {
  return "Apply " + String(rule_amt(s, self)) + " Poison and 1 Weak to every enemy.";
}

function text_bellows(s, self) {
  return "Spend all energy. For each, gain " + String(rule_blk(s, self)) + " Block. Gain " + String(rule_amt(s, self)) + " energy next turn.";
}

function text_meltDown(s, self) {
  return "Gain " + String(rule_blk(s, self)) + " Block. Exhaust a card from your hand, then gain " + String(rule_amt(s, self)) + " energy.";
}

function text_anneal(s, self) {
  return "Gain " + String(rule_blk(s, self)) + " Block. Upgrade a card in your hand for this fight.";
}

function text_rummage(s, self) {
  return "Add " + String(rule_amt(s, self)) + " random common " + (rule_amt(s, self) === 1 ? "card" : "cards") + " to your hand. Exhaust.";
}

function text_nightShift(s, self) {
  return "Lose 2 HP. Gain " + String(rule_amt(s, self)) + " energy and draw 1. Exhaust.";
}

function text_bloom(s, self) {
  return "Apply " + String(rule_amt(s, self)) + " Poison, then the target's Poison strikes twice. Exhaust.";
}

function text_dross(s, self) {
  return "Cannot be played.";
}

function text_callus(s, self) {
  return "Gain " + String(rule_amt(s, self)) + " Strength and " + String(rule_blk(s, self)) + " Block.";
}

function text_ashGlaze(s, self) {
  return "Gain " + String(rule_blk(s, self)) + " Block. Whenever a card is exhausted, gain " + String(rule_amt(s, self)) + " Block.";
}

function text_taintedOil(s, self) {
  return "Your aimed attacks apply " + String(rule_amt(s, self)) + " Poison.";
}

function text_risingHeat(s, self) {
  return "At the start of each turn, gain " + String(rule_amt(s, self)) + " Strength.";
}

function text_carillon(s, self) {
  return "Your third card each turn rings for " + String(rule_amt(s, self)) + " against every enemy.";
}

function text_card(s, self) {
  takeStep(s, "text_card#1");
  switch (self.design.index) {
    case 0: // CARD_mallet
      return text_mallet(s, self);
    case 1: // CARD_hairline
      return text_hairline(s, self);
    case 2: // CARD_planish
      return text_planish(s, self);
    case 3: // CARD_slagSpray
      return text_slagSpray(s, self);
    case 4: // CARD_dropForge
      return text_dropForge(s, self);
    case 5: // CARD_brineQuench
      return text_brineQuench(s, self);
    case 6: // CARD_knuckleRap
      return text_knuckleRap(s, self);
    case 7: // CARD_hastyCast
      return text_hastyCast(s, self);
    case 8: // CARD_flywheel
      return text_flywheel(s, self);
    case 9: // CARD_slowChisel
      return text_slowChisel(s, self);
    case 10: // CARD_clapper
      return text_clapper(s, self);
    case 11: // CARD_lastPour
      return text_lastPour(s, self);
    case 12: // CARD_rivet
      return text_rivet(s, self);
    case 13: // CARD_apron
      return text_apron(s, self);
    case 14: // CARD_sandMould
      return text_sandMould(s, self);
    case 15: // CARD_spareTongs
      return text_spareTongs(s, self);
    case 16: // CARD_sortScrap
      return text_sortScrap(s, self);
    case 17: // CARD_rivetBox
      return text_rivetBox(s, self);
    case 18: // CARD_verdigris
      return text_verdigris(s, self);
    case 19: // CARD_leadFumes
      return text_leadFumes(s, self);
    case 20: // CARD_bellows
      return text_bellows(s, self);
    case 21: // CARD_meltDown
      return text_meltDown(s, self);
    case 22: // CARD_anneal
      return text_anneal(s, self);
    case 23: // CARD_rummage
      return text_rummage(s, self);
    case 24: // CARD_nightShift
      return text_nightShift(s, self);
    case 25: // CARD_bloom
      return text_bloom(s, self);
    case 26: // CARD_dross
      return text_dross(s, self);
    case 27: // CARD_callus
      return text_callus(s, self);
    case 28: // CARD_ashGlaze
      return text_ashGlaze(s, self);
    case 29: // CARD_taintedOil
      return text_taintedOil(s, self);
    case 30: // CARD_risingHeat
      return text_risingHeat(s, self);
    case 31: // CARD_carillon
      return text_carillon(s, self);
    default:
      return "";
  }
}

function hook_slagling_think(s, self) {
  const draw = rollWeighted(s.dice[s.stream], [3, 4], "hook_slagling_think#1");
  if (draw <= 3) {
    rule_intend(s, self, PLAN_hitting, 1);
  } else {
    rule_intend(s, self, PLAN_hexing, 0);
  }
}

function hook_rustHound_think(s, self) {
  if (remainder(s.turn, 3) === 0) {
    rule_intend(s, self, PLAN_bracing, 0);
  } else {
    rule_intend(s, self, PLAN_hitting, remainder(s.turn, 3));
  }
}

function hook_kilnWidow_think(s, self) {
  if (self.intent !== PLAN_hexing && rollChance(s.dice[s.stream], 400)) {
    rule_intend(s, self, PLAN_hexing, 0);
  } else {
    rule_intend(s, self, PLAN_hitting, 1);
  }
}

function hook_sunkenBell_think_nth(s) {
  const position = remainder(checked(s.turn - 1, "hook_sunkenBell_think_nth#1"), 4);
  if (position <= 0) {
    return PLAN_calling;
  }
  if (position <= 1) {
    return PLAN_hitting;
  }
  if (position <= 2) {
    return PLAN_hexing;
  }
  return PLAN_hitting;
}

function hook_sunkenBell_think(s, self) {
  const angry = checked(multiply(self.hp, 2), "hook_sunkenBell_think#1") < self.maxHp;
  rule_intend(s, self, hook_sunkenBell_think_nth(s), angry ? 3 : 2);
}

function hook_fighter_think(s, self) {
  takeStep(s, "hook_fighter_think#1");
  switch (self.design.index) {
    case 1: // FIGHTER_slagling
      hook_slagling_think(s, self);
      break;
    case 2: // FIGHTER_rustHound
      hook_rustHound_think(s, self);
      break;
    case 3: // FIGHTER_kilnWidow
      hook_kilnWidow_think(s, self);
      break;
    case 4: // FIGHTER_sunkenBell
      hook_sunkenBell_think(s, self);
      break;
  }
}

function hook_slagling_special(s, self) {
  copyPiece(s, s.every_card.items[CARD_dross], s.discard, false, "hook_slagling_special#1");
}

function hook_rustHound_special(s, self) {
  changeable(self, "hook_rustHound_special#1");
  self.block = checked(self.block + 8, "hook_rustHound_special#2");
  changeable(self, "hook_rustHound_special#3");
  self.strength = checked(self.strength + 1, "hook_rustHound_special#4");
}

function hook_kilnWidow_special(s, self) {
  const piece = changeable(s.hero, "hook_kilnWidow_special#1");
  piece.weak = checked(piece.weak + 2, "hook_kilnWidow_special#2");
  const piece_2 = changeable(s.hero, "hook_kilnWidow_special#3");
  piece_2.poison = checked(piece_2.poison + 3, "hook_kilnWidow_special#4");
}

function hook_sunkenBell_special(s, self) {
  if (self.intent === PLAN_hexing) {
    const piece = changeable(s.hero, "hook_sunkenBell_special#1");
    piece.vulnerable = checked(piece.vulnerable + 2, "hook_sunkenBell_special#2");
  } else if (s.enemies.size < 4) {
    rule_spawn(s, s.every_fighter.items[FIGHTER_slagling]);
  }
}

function hook_fighter_special(s, self) {
  takeStep(s, "hook_fighter_special#1");
  switch (self.design.index) {
    case 1: // FIGHTER_slagling
      hook_slagling_special(s, self);
      break;
    case 2: // FIGHTER_rustHound
      hook_rustHound_special(s, self);
      break;
    case 3: // FIGHTER_kilnWidow
      hook_kilnWidow_special(s, self);
      break;
    case 4: // FIGHTER_sunkenBell
      hook_sunkenBell_special(s, self);
      break;
  }
}

function text_fighter_nth(s, self) {
  const position = self.intent;
  if (position <= 0) {
    return "Will hit " + String(self.intentHits) + " x " + String(rule_scaled(s, self, s.hero, self.design.blow));
  }
  if (position <= 1) {
    return "Will brace";
  }
  if (position <= 2) {
    return "Will hex you";
  }
  return "Will call for help";
}

function text_fighter(s, self) {
  takeStep(s, "text_fighter#1");
  return self === s.hero ? String(self.hp) + "/" + String(self.maxHp) : text_fighter_nth(s, self);
}

function hook_tuningFork_fightStart_most(s) {
  let best = null;
  let record = 0;
  for (let x$at = 0, x$in = s.enemies; x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    const score = x.hp;
    if (best === null || score > record) {
      best = x;
      record = score;
    }
  }
  return best;
}

function hook_tuningFork_fightStart(s, self) {
  const e = hook_tuningFork_fightStart_most(s);
  changeable(e, "hook_tuningFork_fightStart#1");
  e.vulnerable = checked(e.vulnerable + self.design.amount, "hook_tuningFork_fightStart#2");
}

function hook_relic_fightStart(s, self) {
  takeStep(s, "hook_relic_fightStart#1");
  switch (self.design.index) {
    case 0: // RELIC_tuningFork
      hook_tuningFork_fightStart(s, self);
      break;
  }
}

function hook_punchClock_cardPlayed(s, self, c) {
  changeable(self, "hook_punchClock_cardPlayed#1");
  self.charge = checked(self.charge + 1, "hook_punchClock_cardPlayed#2");
  if (self.charge >= self.design.amount) {
    changeable(self, "hook_punchClock_cardPlayed#3");
    self.charge = 0;
    s.energy = checked(s.energy + 1, "hook_punchClock_cardPlayed#4");
  }
}

function hook_relic_cardPlayed(s, self, c) {
  takeStep(s, "hook_relic_cardPlayed#1");
  switch (self.design.index) {
    case 1: // RELIC_punchClock
      hook_punchClock_cardPlayed(s, self, c);
      break;
  }
}

function hook_riddle_reshuffled(s, self) {
  const piece = changeable(s.hero, "hook_riddle_reshuffled#1");
  piece.block = checked(piece.block + self.design.amount, "hook_riddle_reshuffled#2");
}

function hook_relic_reshuffled(s, self) {
  takeStep(s, "hook_relic_reshuffled#1");
  switch (self.design.index) {
    case 2: // RELIC_riddle
      hook_riddle_reshuffled(s, self);
      break;
  }
}

function hook_ladle_enemyDied(s, self) {
  rule_heal(s, self.design.amount);
}

function hook_relic_enemyDied(s, self) {
  takeStep(s, "hook_relic_enemyDied#1");
  switch (self.design.index) {
    case 3: // RELIC_ladle
      hook_ladle_enemyDied(s, self);
      break;
  }
}

function text_tuningFork(s, self) {
  return "Each fight, the healthiest enemy starts with " + String(self.design.amount) + " Vulnerable.";
}

function text_punchClock(s, self) {
  return "Every " + String(self.design.amount) + " cards, gain 1 energy. (" + String(self.charge) + " so far)";
}

function text_riddle(s, self) {
  return "When you reshuffle, gain " + String(self.design.amount) + " Block.";
}

function text_ladle(s, self) {
  return "When an enemy dies, heal " + String(self.design.amount) + ".";
}

function text_relic(s, self) {
  takeStep(s, "text_relic#1");
  switch (self.design.index) {
    case 0: // RELIC_tuningFork
      return text_tuningFork(s, self);
    case 1: // RELIC_punchClock
      return text_punchClock(s, self);
    case 2: // RELIC_riddle
      return text_riddle(s, self);
    case 3: // RELIC_ladle
      return text_ladle(s, self);
    default:
      return "";
  }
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
  const piece = changeable(s.hero, "setup_combat#1");
  piece.strength = 0;
  const piece_2 = changeable(s.hero, "setup_combat#2");
  piece_2.vulnerable = 0;
  const piece_3 = changeable(s.hero, "setup_combat#3");
  piece_3.weak = 0;
  const piece_4 = changeable(s.hero, "setup_combat#4");
  piece_4.poison = 0;
  copyZone(s, s.deck, s.draw, false, "setup_combat#5");
  shuffleZone(s.dice[STREAM_FIGHT], s.draw);
  if (s.here === ROOM_boss) {
    rule_spawn(s, s.every_fighter.items[FIGHTER_sunkenBell]);
  } else if (s.here === ROOM_elite) {
    rule_spawn(s, s.every_fighter.items[FIGHTER_kilnWidow]);
  } else {
    const weight = s.floor;
    if (weight < 0) {
      throw new Fault("badDice", "setup_combat#6");
    }
    const total = 6 + weight;
    const draw = rollWeighted(s.dice[STREAM_FIGHT], [3, 6, total], "setup_combat#7");
    if (draw <= 3) {
      rule_spawn(s, s.every_fighter.items[FIGHTER_rustHound]);
    } else if (draw <= 6) {
      for (let _ = 0, _$end = checked(2 + divide(s.floor, 6), "setup_combat#8"); _ < _$end; _++) {
        takeStep(s, "setup_combat#9");
        rule_spawn(s, s.every_fighter.items[FIGHTER_slagling]);
      }
    } else {
      rule_spawn(s, s.every_fighter.items[FIGHTER_rustHound]);
      rule_spawn(s, s.every_fighter.items[FIGHTER_slagling]);
    }
  }
  for (let r$at = 0, r$in = s.relics; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    takeStep(s, "setup_combat#10");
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
  s.lines = [];
  rule_begin(s, c, null);
  return NO_REASON;
}

function refuse_aim(s, c, t) {
  if (!(s.asking === null && c.design.aimed)) {
    return REASON_notOffered;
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
  s.lines = [];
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
  s.lines = [];
  const source = s.asking;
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
  s.lines = [];
  if (s.playedThisTurn === 0 || s.energy >= 2 && s.hand.size > 0) {
    emit_deadHand(s);
  }
  for (const c of s.hand.list()) {
    takeStep(s, "command_endTurn#1");
    if (liesIn(c, s.hand)) {
      if (c.design.retains) {
        hook_card_kept(s, c);
      } else {
        movePiece(c, s.discard, false, "command_endTurn#2");
      }
    }
  }
  rule_fade(s, s.hero);
  for (const e of s.enemies.list()) {
    takeStep(s, "command_endTurn#3");
    if (liesIn(e, s.enemies) && present(s.hero, "command_endTurn#4").hp > 0) {
      changeable(e, "command_endTurn#5");
      e.block = 0;
      rule_fester(s, e);
      if (liesIn(e, s.enemies)) {
        if (e.intent === PLAN_hitting) {
          for (let _ = 0, _$end = e.intentHits; _ < _$end; _++) {
            takeStep(s, "command_endTurn#6");
            rule_strike(s, e, s.hero, e.design.blow);
          }
        } else {
          hook_fighter_special(s, e);
        }
        rule_fade(s, e);
      }
    }
  }
  if (present(s.hero, "command_endTurn#7").hp > 0 && s.enemies.size > 0) {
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
  return s.hand.size <= s.params.handLimit;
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
  if (s.enemies.size === 0 && present(s.hero, "judge#1").hp > 0) {
    s.won = true;
    s.ended = true;
    emit_win(s);
  } else if (present(s.hero, "judge#2").hp <= 0 || s.turn > s.params.turnLimit) {
    s.won = false;
    s.ended = true;
  }
}

function emit_win(s) {
  const amount = 0 - Math.min(s.frustration, 6);
  s.frustration = checked(s.frustration + amount, "emit_win#1");
  s.relief = checked(s.relief + amount, "emit_win#1");
}

function emit_reject(s) {
  s.frustration = checked(s.frustration + 1, "emit_reject#1");
  s.misclicks = checked(s.misclicks + 1, "emit_reject#1");
}

function emit_wounded(s, value) {
  const n = value;
  const amount = n >= s.params.heavyBlow ? n : 0;
  s.frustration = checked(s.frustration + amount, "emit_wounded#1");
  s.heavyBlows = checked(s.heavyBlows + amount, "emit_wounded#1");
}

function emit_deadHand(s) {
  s.frustration = checked(s.frustration + 7, "emit_deadHand#1");
  s.deadHands = checked(s.deadHands + 7, "emit_deadHand#1");
}

function emit_poorReward(s) {
  s.frustration = checked(s.frustration + 5, "emit_poorReward#1");
  s.poorRewards = checked(s.poorRewards + 5, "emit_poorReward#1");
}

function limit_met(s) {
  if (s.frustration >= s.params.patience) {
    s.ending = ENDING_frustration;
    s.phase = PHASE_OVER;
    return true;
  }
  return false;
}

function scene_stairs(s) {
  takeStep(s, "scene_stairs#1");
  s.floor = checked(s.floor + 1, "scene_stairs#2");
  s.lines.push({
    speaker: null,
    text: "Floor " + String(s.floor) + ". " + String(present(s.hero, "scene_stairs#3").hp) + " HP, " + String(s.gold) + " gold.",
  });
  if (s.floor >= s.params.floors) {
    s.taken.items[BRANCH_stairs_toBell] = 1;
    return SCENE_belfry;
  }
  return NO_SCENE;
}

function choice_stairs_delve(s) {
  s.lines = [];
  s.taken.items[BRANCH_stairs_delve] = 1;
  s.here = ROOM_plain;
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_brawl);
  return NO_REASON;
}

function refuse_stairs_hunt(s) {
  if (!(remainder(s.floor, 3) === 2 && s.floor > 2)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_stairs_hunt(s) {
  const reason = refuse_stairs_hunt(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_stairs_hunt] = 1;
  s.here = ROOM_elite;
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_brawl);
  return NO_REASON;
}

function refuse_stairs_trade(s) {
  if (remainder(s.floor, 4) !== 0) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_stairs_trade(s) {
  const reason = refuse_stairs_trade(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_stairs_trade] = 1;
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_shop);
  return NO_REASON;
}

function refuse_stairs_camp(s) {
  if (remainder(s.floor, 4) !== 3) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_stairs_camp(s) {
  const reason = refuse_stairs_camp(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_stairs_camp] = 1;
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_embers);
  return NO_REASON;
}

function scene_brawl(s) {
  takeStep(s, "scene_brawl#1");
  if (s.fights >= 10000) {
    throw new Fault("limit", "scene_brawl#2");
  }
  s.encounter = s.fights;
  s.fights += 1;
  s.before_rejects = s.rejects;
  s.before_heavyBlows = s.heavyBlows;
  s.before_deadHands = s.deadHands;
  s.before_poorRewards = s.poorRewards;
  s.before_misclicks = s.misclicks;
  s.before_relief = s.relief;
  begin_fight(s);
  return s.ended ? leave_fight(s) : NO_SCENE;
}

function outcome_brawl(s) {
  if (s.won) {
    s.taken.items[BRANCH_brawl_won] = 1;
    return SCENE_spoils;
  }
  s.taken.items[BRANCH_brawl_lost] = 1;
  return SCENE_drowned;
}

function wait_brawl(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_belfry(s) {
  takeStep(s, "scene_belfry#1");
  s.here = ROOM_boss;
  if (s.fights >= 10000) {
    throw new Fault("limit", "scene_belfry#2");
  }
  s.encounter = s.fights;
  s.fights += 1;
  s.before_rejects = s.rejects;
  s.before_heavyBlows = s.heavyBlows;
  s.before_deadHands = s.deadHands;
  s.before_poorRewards = s.poorRewards;
  s.before_misclicks = s.misclicks;
  s.before_relief = s.relief;
  begin_fight(s);
  return s.ended ? leave_fight(s) : NO_SCENE;
}

function outcome_belfry(s) {
  if (s.won) {
    s.taken.items[BRANCH_belfry_won] = 1;
    return SCENE_rung;
  }
  s.taken.items[BRANCH_belfry_lost] = 1;
  return SCENE_drowned;
}

function wait_belfry(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_spoils(s) {
  takeStep(s, "scene_spoils#1");
  s.gold = checked(s.gold + rollDice(s.dice[STREAM_WORLD], 14, 24, "scene_spoils#2"), "scene_spoils#3");
  if (s.here === ROOM_elite) {
    const r = rule_unownedRelic(s);
    if (r !== null) {
      copyPiece(s, r, s.relics, false, "scene_spoils#4");
      s.lines.push({
        speaker: null,
        text: "You find the " + titleOf(r) + ".",
      });
    }
  }
  rule_stock(s, 3);
  for (let c$at = 0, c$in = s.offer; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    takeStep(s, "scene_spoils#5");
    s.tally_card_offered.items[c.design.index] = checked(s.tally_card_offered.items[c.design.index] + 1, "scene_spoils#6");
  }
  return NO_SCENE;
}

function choice_spoils_take(s, c_index) {
  if (c_index >= s.offer.size) {
    return REASON_badIndex;
  }
  const c = s.offer.items[c_index];
  s.lines = [];
  s.taken.items[BRANCH_spoils_take] = 1;
  s.tally_card_picked.items[c.design.index] = checked(s.tally_card_picked.items[c.design.index] + 1, "choice_spoils_take#1");
  if (s.floor <= 3) {
    s.tally_card_pickedEarly.items[c.design.index] = checked(s.tally_card_pickedEarly.items[c.design.index] + 1, "choice_spoils_take#2");
  }
  movePiece(c, s.deck, false, "choice_spoils_take#3");
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_stairs);
  return NO_REASON;
}

function choice_spoils_skip(s) {
  s.lines = [];
  s.taken.items[BRANCH_spoils_skip] = 1;
  emit_poorReward(s);
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_stairs);
  return NO_REASON;
}

function scene_shop(s) {
  takeStep(s, "scene_shop#1");
  rule_stock(s, 5);
  s.scrapped = false;
  for (const r of s.shelf.list()) {
    takeStep(s, "scene_shop#2");
    if (liesIn(r, s.shelf)) {
      removePiece(s, r, "scene_shop#3");
    }
  }
  const ware = rule_unownedRelic(s);
  if (ware !== null) {
    copyPiece(s, ware, s.shelf, false, "scene_shop#4");
  }
  return NO_SCENE;
}

function refuse_shop_buy(s, c) {
  if (s.gold < rule_price(s, c)) {
    return REASON_tooPoor;
  }
  return NO_REASON;
}

function choice_shop_buy(s, c_index) {
  if (c_index >= s.offer.size) {
    return REASON_badIndex;
  }
  const c = s.offer.items[c_index];
  const reason = refuse_shop_buy(s, c);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_shop_buy] = 1;
  s.gold = checked(s.gold - rule_price(s, c), "choice_shop_buy#1");
  movePiece(c, s.deck, false, "choice_shop_buy#2");
  if (limit_met(s)) {
    return NO_REASON;
  }
  return NO_REASON;
}

function refuse_shop_buyRelic(s, r) {
  if (s.gold < s.params.relicPrice) {
    return REASON_tooPoor;
  }
  return NO_REASON;
}

function choice_shop_buyRelic(s, r_index) {
  if (r_index >= s.shelf.size) {
    return REASON_badIndex;
  }
  const r = s.shelf.items[r_index];
  const reason = refuse_shop_buyRelic(s, r);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_shop_buyRelic] = 1;
  s.gold = checked(s.gold - s.params.relicPrice, "choice_shop_buyRelic#1");
  movePiece(r, s.relics, false, "choice_shop_buyRelic#2");
  if (limit_met(s)) {
    return NO_REASON;
  }
  return NO_REASON;
}

function refuse_shop_scrap(s, c) {
  if (s.scrapped) {
    return REASON_notOffered;
  }
  if (s.gold < s.params.scrapPrice) {
    return REASON_tooPoor;
  }
  return NO_REASON;
}

function choice_shop_scrap(s, c_index) {
  if (c_index >= s.deck.size) {
    return REASON_badIndex;
  }
  const c = s.deck.items[c_index];
  const reason = refuse_shop_scrap(s, c);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_shop_scrap] = 1;
  s.gold = checked(s.gold - s.params.scrapPrice, "choice_shop_scrap#1");
  s.scrapped = true;
  removePiece(s, c, "choice_shop_scrap#2");
  if (limit_met(s)) {
    return NO_REASON;
  }
  return NO_REASON;
}

function choice_shop_leave(s) {
  s.lines = [];
  s.taken.items[BRANCH_shop_leave] = 1;
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_stairs);
  return NO_REASON;
}

function scene_embers(s) {
  takeStep(s, "scene_embers#1");
  return NO_SCENE;
}

function choice_embers_sleep(s) {
  s.lines = [];
  s.taken.items[BRANCH_embers_sleep] = 1;
  rule_heal(s, divide(checked(multiply(present(s.hero, "choice_embers_sleep#1").maxHp, s.params.restPercent), "choice_embers_sleep#2"), 100));
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_stairs);
  return NO_REASON;
}

function refuse_embers_temper(s, c) {
  if (c.up !== 0) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_embers_temper(s, c_index) {
  if (c_index >= s.deck.size) {
    return REASON_badIndex;
  }
  const c = s.deck.items[c_index];
  const reason = refuse_embers_temper(s, c);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_embers_temper] = 1;
  changeable(c, "choice_embers_temper#1");
  c.up = 1;
  if (limit_met(s)) {
    return NO_REASON;
  }
  travel(s, SCENE_stairs);
  return NO_REASON;
}

function scene_rung(s) {
  takeStep(s, "scene_rung#1");
  s.ending = ENDING_rung;
  s.lines.push({
    speaker: null,
    text: "The bell sounds once, and the water goes down.",
  });
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_rung(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_drowned(s) {
  takeStep(s, "scene_drowned#1");
  s.ending = ENDING_drowned;
  s.lines.push({
    speaker: null,
    text: "The foundry keeps you on floor " + String(s.floor) + ".",
  });
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_drowned(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function enter(s, scene) {
  switch (scene) {
    case 1: // SCENE_stairs
      return scene_stairs(s);
    case 2: // SCENE_brawl
      return scene_brawl(s);
    case 3: // SCENE_belfry
      return scene_belfry(s);
    case 4: // SCENE_spoils
      return scene_spoils(s);
    case 5: // SCENE_shop
      return scene_shop(s);
    case 6: // SCENE_embers
      return scene_embers(s);
    case 7: // SCENE_rung
      return scene_rung(s);
    case 8: // SCENE_drowned
      return scene_drowned(s);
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
    case 2: // SCENE_brawl
      return wait_brawl(s);
    case 3: // SCENE_belfry
      return wait_belfry(s);
    case 7: // SCENE_rung
      return wait_rung(s);
    case 8: // SCENE_drowned
      return wait_drowned(s);
    default:
      return NO_SCENE;
  }
}

function leave_fight(s) {
  s.phase = PHASE_SCENE;
  s.stream = STREAM_WORLD;
  limit_met(s);
  s.ledger.push({
    encounter: s.encounter,
    won: s.won,
    rejects: s.rejects - s.before_rejects,
    heavyBlows: s.heavyBlows - s.before_heavyBlows,
    deadHands: s.deadHands - s.before_deadHands,
    poorRewards: s.poorRewards - s.before_poorRewards,
    misclicks: s.misclicks - s.before_misclicks,
    relief: s.relief - s.before_relief,
    frustration: s.frustration,
    crossed: NAMES["ending"][s.ending],
  });
  if (s.phase >= PHASE_OVER) {
    return NO_SCENE;
  }
  switch (s.scene) {
    case 2: // SCENE_brawl
      return outcome_brawl(s);
    case 3: // SCENE_belfry
      return outcome_belfry(s);
    default:
      return NO_SCENE;
  }
}

function go_on(s) {
  switch (s.entry) {
    case 0: // ENTRY_combat
      s.phase = PHASE_SCENE;
      s.stream = STREAM_WORLD;
      limit_met(s);
      s.phase = PHASE_OVER;
      break;
    case 1: // ENTRY_descent
      travel(s, leave_fight(s));
      break;
  }
}

function setup(s) {
  s.floor = 0;
  s.gold = s.params.startGold;
  s.here = ROOM_plain;
  s.scrapped = false;
  s.hero = null;
  s.longestFight = 0;
  s.frustration = 0;
  s.start_frustration = s.frustration;
  s.hero = copyPiece(s, s.every_fighter.items[FIGHTER_founder], s.party, false, "setup#1");
  const piece = changeable(s.hero, "setup#2");
  piece.maxHp = s.params.startHp;
  const piece_2 = changeable(s.hero, "setup#3");
  piece_2.hp = s.params.startHp;
  for (let c$at = 0, c$in = s.every_card; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    takeStep(s, "setup#4");
    for (let _ = 0, _$end = c.design.count; _ < _$end; _++) {
      takeStep(s, "setup#5");
      copyPiece(s, c, s.deck, false, "setup#6");
    }
  }
}

function begin(s, entry, seed, test) {
  reset(s);
  s.entry = entry;
  s.seed = seed;
  s.test = test;
  s.phase = PHASE_SCENE;
  s.dice[STREAM_WORLD].reseed(s.seed, 0);
  s.dice[STREAM_POLICY].reseed(s.seed, 1);
  s.dice[STREAM_FLAVOUR].reseed(s.seed, 4294967295);
  s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2);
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
    case 1: // ENTRY_descent
      travel(s, SCENE_stairs);
      break;
  }
  forget_removed(s);
}

function concede(s) {
  s.lines = [];
  s.won = false;
  s.ended = true;
  return NO_REASON;
}

function attempt(s, order, index0, index1) {
  switch (order) {
    case 4: // ORDER_play
      return command_play(s, index0);
    case 5: // ORDER_aim
      return command_aim(s, index0, index1);
    case 6: // ORDER_answer
      return command_answer(s, index0);
    case 7: // ORDER_endTurn
      return command_endTurn(s);
    case 8: // ORDER_stairs_delve
      return choice_stairs_delve(s);
    case 9: // ORDER_stairs_hunt
      return choice_stairs_hunt(s);
    case 10: // ORDER_stairs_trade
      return choice_stairs_trade(s);
    case 11: // ORDER_stairs_camp
      return choice_stairs_camp(s);
    case 12: // ORDER_spoils_take
      return choice_spoils_take(s, index0);
    case 13: // ORDER_spoils_skip
      return choice_spoils_skip(s);
    case 14: // ORDER_shop_buy
      return choice_shop_buy(s, index0);
    case 15: // ORDER_shop_buyRelic
      return choice_shop_buyRelic(s, index0);
    case 16: // ORDER_shop_scrap
      return choice_shop_scrap(s, index0);
    case 17: // ORDER_shop_leave
      return choice_shop_leave(s);
    case 18: // ORDER_embers_sleep
      return choice_embers_sleep(s);
    case 19: // ORDER_embers_temper
      return choice_embers_temper(s, index0);
    case 2: // ORDER_MALFORMED
      return REASON_badIndex;
    case 3: // ORDER_CONCEDE
      return concede(s);
    default:
      return REASON_unknownCommand;
  }
}

function dispatch(s, order, index0, index1) {
  if (s.phase >= PHASE_OVER) {
    return NO_REASON;
  }
  if (s.commands >= 1000000) {
    switch (s.entry) {
      case 0: // ENTRY_combat
        throw new Fault("limit", "dispatch#1");
      case 1: // ENTRY_descent
        throw new Fault("limit", "dispatch#2");
    }
  }
  s.commands += 1;
  s.steps = 0;
  s.query_steps = 0;
  const fighting = s.phase === PHASE_FIGHT;
  s.stream = fighting ? STREAM_FIGHT : STREAM_WORLD;
  const reason = attempt(s, order, index0, index1);
  if (reason !== NO_REASON) {
    s.rejects += 1;
    emit_reject(s);
    if (!fighting) {
      limit_met(s);
      if (s.phase < PHASE_OVER) {
        travel(s, wait_again(s));
      }
    }
  } else if (fighting) {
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

function forget_removed(s) {
  if (liesIn(s.hero, null)) {
    s.hero = null;
  }
  if (liesIn(s.target, null)) {
    s.target = null;
  }
  if (liesIn(s.asking, null)) {
    s.asking = null;
  }
}

function active_seat(s) {
  return 0;
}

function is_consistent(s) {
  return 0 <= s.seed && s.seed <= 4294967295 && 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && (s.phase !== PHASE_SCENE || s.entry === ENTRY_descent && s.scene > 0);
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
  return sameDesign(s.asking, s.every_card.items[CARD_anneal]) ? checked(c.design.rating - checked(multiply(100, c.up), "score_greedy_answer#1"), "score_greedy_answer#2") : c.design.playable ? 0 - c.design.rating : 100;
}

function score_greedy_endTurn(s) {
  return 1;
}

function score_greedy_stairs_delve(s) {
  return 10;
}

function score_greedy_stairs_hunt(s) {
  return checked(multiply(present(s.hero, "score_greedy_stairs_hunt#1").hp, 10), "score_greedy_stairs_hunt#2") >= checked(multiply(present(s.hero, "score_greedy_stairs_hunt#3").maxHp, 7), "score_greedy_stairs_hunt#4") ? 20 : 0;
}

function score_greedy_stairs_trade(s) {
  return s.gold >= 70 ? 30 : 0;
}

function score_greedy_stairs_camp(s) {
  return 30;
}

function score_greedy_spoils_take_count(s, c) {
  let total = 0;
  for (let x$at = 0, x$in = s.deck; x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (sameDesign(x, c)) {
      total += 1;
    }
  }
  return total;
}

function score_greedy_spoils_take(s, c_index) {
  const c = s.offer.items[c_index];
  return checked(checked(c.design.rating - checked(multiply(12, score_greedy_spoils_take_count(s, c)), "score_greedy_spoils_take#1"), "score_greedy_spoils_take#2") + rollDice(s.dice[STREAM_POLICY], -15, 15, "score_greedy_spoils_take#3"), "score_greedy_spoils_take#4");
}

function score_greedy_spoils_skip(s) {
  return 38;
}

function score_greedy_shop_buy(s, c_index) {
  const c = s.offer.items[c_index];
  return checked(c.design.rating - 50, "score_greedy_shop_buy#1");
}

function score_greedy_shop_buyRelic(s, r_index) {
  const r = s.shelf.items[r_index];
  return 40;
}

function score_greedy_shop_scrap(s, c_index) {
  const c = s.deck.items[c_index];
  return sameDesign(c, s.every_card.items[CARD_mallet]) ? 12 : -1;
}

function score_greedy_shop_leave(s) {
  return 0;
}

function score_greedy_embers_sleep(s) {
  return checked(multiply(present(s.hero, "score_greedy_embers_sleep#1").hp, 2), "score_greedy_embers_sleep#2") < present(s.hero, "score_greedy_embers_sleep#3").maxHp ? 200 : 0;
}

function score_greedy_embers_temper(s, c_index) {
  const c = s.deck.items[c_index];
  return checked(1 + c.design.rating, "score_greedy_embers_temper#1");
}

function scores_greedy(s, order, index0, index1) {
  switch (order) {
    case 4: // ORDER_play
      return score_greedy_play(s, index0);
    case 5: // ORDER_aim
      return score_greedy_aim(s, index0, index1);
    case 6: // ORDER_answer
      return score_greedy_answer(s, index0);
    case 7: // ORDER_endTurn
      return score_greedy_endTurn(s);
    case 8: // ORDER_stairs_delve
      return score_greedy_stairs_delve(s);
    case 9: // ORDER_stairs_hunt
      return score_greedy_stairs_hunt(s);
    case 10: // ORDER_stairs_trade
      return score_greedy_stairs_trade(s);
    case 11: // ORDER_stairs_camp
      return score_greedy_stairs_camp(s);
    case 12: // ORDER_spoils_take
      return score_greedy_spoils_take(s, index0);
    case 13: // ORDER_spoils_skip
      return score_greedy_spoils_skip(s);
    case 14: // ORDER_shop_buy
      return score_greedy_shop_buy(s, index0);
    case 15: // ORDER_shop_buyRelic
      return score_greedy_shop_buyRelic(s, index0);
    case 16: // ORDER_shop_scrap
      return score_greedy_shop_scrap(s, index0);
    case 17: // ORDER_shop_leave
      return score_greedy_shop_leave(s);
    case 18: // ORDER_embers_sleep
      return score_greedy_embers_sleep(s);
    case 19: // ORDER_embers_temper
      return score_greedy_embers_temper(s, index0);
    default:
      return 0;
  }
}

function policy_greedy(s) {
  list_legal(s);
  const count = divide(s.options.size, 3);
  if (count === 0) {
    s.order = s.phase === PHASE_FIGHT ? ORDER_CONCEDE : ORDER_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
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
  s.order = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.index1 = s.options.items[start_2 + 2];
  s.scoring = false;
}

function score_blindDraft_play(s, c_index) {
  const c = s.hand.items[c_index];
  return rule_worth(s, c, null);
}

function score_blindDraft_aim(s, c_index, t_index) {
  const c = s.hand.items[c_index];
  const t = s.enemies.items[t_index];
  return rule_worth(s, c, t);
}

function score_blindDraft_answer(s, c_index) {
  const c = s.hand.items[c_index];
  return sameDesign(s.asking, s.every_card.items[CARD_anneal]) ? checked(c.design.rating - checked(multiply(100, c.up), "score_blindDraft_answer#1"), "score_blindDraft_answer#2") : c.design.playable ? 0 - c.design.rating : 100;
}

function score_blindDraft_endTurn(s) {
  return 1;
}

function score_blindDraft_stairs_delve(s) {
  return 10;
}

function score_blindDraft_stairs_hunt(s) {
  return checked(multiply(present(s.hero, "score_blindDraft_stairs_hunt#1").hp, 10), "score_blindDraft_stairs_hunt#2") >= checked(multiply(present(s.hero, "score_blindDraft_stairs_hunt#3").maxHp, 7), "score_blindDraft_stairs_hunt#4") ? 20 : 0;
}

function score_blindDraft_stairs_trade(s) {
  return s.gold >= 70 ? 30 : 0;
}

function score_blindDraft_stairs_camp(s) {
  return 30;
}

function score_blindDraft_spoils_take(s, c_index) {
  const c = s.offer.items[c_index];
  return rollDice(s.dice[STREAM_POLICY], 1, 100, "score_blindDraft_spoils_take#1");
}

function score_blindDraft_spoils_skip(s) {
  return 0;
}

function score_blindDraft_shop_buy(s, c_index) {
  const c = s.offer.items[c_index];
  return checked(c.design.rating - 50, "score_blindDraft_shop_buy#1");
}

function score_blindDraft_shop_buyRelic(s, r_index) {
  const r = s.shelf.items[r_index];
  return 40;
}

function score_blindDraft_shop_scrap(s, c_index) {
  const c = s.deck.items[c_index];
  return sameDesign(c, s.every_card.items[CARD_mallet]) ? 12 : -1;
}

function score_blindDraft_shop_leave(s) {
  return 0;
}

function score_blindDraft_embers_sleep(s) {
  return checked(multiply(present(s.hero, "score_blindDraft_embers_sleep#1").hp, 2), "score_blindDraft_embers_sleep#2") < present(s.hero, "score_blindDraft_embers_sleep#3").maxHp ? 200 : 0;
}

function score_blindDraft_embers_temper(s, c_index) {
  const c = s.deck.items[c_index];
  return checked(1 + c.design.rating, "score_blindDraft_embers_temper#1");
}

function scores_blindDraft(s, order, index0, index1) {
  switch (order) {
    case 4: // ORDER_play
      return score_blindDraft_play(s, index0);
    case 5: // ORDER_aim
      return score_blindDraft_aim(s, index0, index1);
    case 6: // ORDER_answer
      return score_blindDraft_answer(s, index0);
    case 7: // ORDER_endTurn
      return score_blindDraft_endTurn(s);
    case 8: // ORDER_stairs_delve
      return score_blindDraft_stairs_delve(s);
    case 9: // ORDER_stairs_hunt
      return score_blindDraft_stairs_hunt(s);
    case 10: // ORDER_stairs_trade
      return score_blindDraft_stairs_trade(s);
    case 11: // ORDER_stairs_camp
      return score_blindDraft_stairs_camp(s);
    case 12: // ORDER_spoils_take
      return score_blindDraft_spoils_take(s, index0);
    case 13: // ORDER_spoils_skip
      return score_blindDraft_spoils_skip(s);
    case 14: // ORDER_shop_buy
      return score_blindDraft_shop_buy(s, index0);
    case 15: // ORDER_shop_buyRelic
      return score_blindDraft_shop_buyRelic(s, index0);
    case 16: // ORDER_shop_scrap
      return score_blindDraft_shop_scrap(s, index0);
    case 17: // ORDER_shop_leave
      return score_blindDraft_shop_leave(s);
    case 18: // ORDER_embers_sleep
      return score_blindDraft_embers_sleep(s);
    case 19: // ORDER_embers_temper
      return score_blindDraft_embers_temper(s, index0);
    default:
      return 0;
  }
}

function policy_blindDraft(s) {
  list_legal(s);
  const count = divide(s.options.size, 3);
  if (count === 0) {
    s.order = s.phase === PHASE_FIGHT ? ORDER_CONCEDE : ORDER_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start_ = multiply(position, 3);
    const score = scores_blindDraft(s, s.options.items[start_], s.options.items[start_ + 1], s.options.items[start_ + 2]);
    if (position === 0 || score > record) {
      best = position;
      record = score;
    }
  }
  const start_2 = multiply(best, 3);
  s.order = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.index1 = s.options.items[start_2 + 2];
  s.scoring = false;
}

function policy_random(s) {
  list_legal(s);
  const count = divide(s.options.size, 3);
  if (count === 0) {
    s.order = s.phase === PHASE_FIGHT ? ORDER_CONCEDE : ORDER_NOTHING;
    return;
  }
  const start_ = multiply(drawBelow(s.dice[STREAM_POLICY], count), 3);
  s.order = s.options.items[start_];
  s.index0 = s.options.items[start_ + 1];
  s.index1 = s.options.items[start_ + 2];
}

function choose_command(s, policy) {
  s.word = 0;
  switch (policy) {
    case 0: // POLICY_greedy
      policy_greedy(s);
      break;
    case 1: // POLICY_blindDraft
      policy_blindDraft(s);
      break;
    case 2: // POLICY_random
      policy_random(s);
      break;
  }
}

function given_discardMidEffect(s) {
  for (const c of s.hand.list()) {
    takeStep(s, "given_discardMidEffect#1");
    if (liesIn(c, s.hand)) {
      removePiece(s, c, "given_discardMidEffect#2");
    }
  }
  copyPiece(s, s.every_card.items[CARD_sortScrap], s.hand, false, "given_discardMidEffect#3");
  copyPiece(s, s.every_card.items[CARD_dropForge], s.hand, false, "given_discardMidEffect#4");
}

function begin_fight(s) {
  if (liesIn(s.hero, s.enemies) || liesIn(s.hero, s.slain)) {
    s.hero = null;
  }
  if (liesIn(s.target, s.enemies) || liesIn(s.target, s.slain)) {
    s.target = null;
  }
  if (liesIn(s.asking, s.draw) || liesIn(s.asking, s.hand) || liesIn(s.asking, s.discard) || liesIn(s.asking, s.spent) || liesIn(s.asking, s.inPlay) || liesIn(s.asking, s.powers)) {
    s.asking = null;
  }
  retireZone(s, s.draw);
  retireZone(s, s.hand);
  retireZone(s, s.discard);
  retireZone(s, s.spent);
  retireZone(s, s.inPlay);
  retireZone(s, s.powers);
  retireZone(s, s.enemies);
  retireZone(s, s.slain);
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2);
  s.stream = STREAM_FIGHT;
  state_combat(s);
  setup_combat(s);
  switch (s.test) {
    case 1: // TEST_discardMidEffect
      given_discardMidEffect(s);
      break;
  }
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
      s.options.push(ORDER_play);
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
        s.options.push(ORDER_aim);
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
      s.options.push(ORDER_answer);
      s.options.push(c_index_3);
      s.options.push(0);
    }
  }
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_endTurn(s) === NO_REASON) {
    s.options.push(ORDER_endTurn);
    s.options.push(0);
    s.options.push(0);
  }
}

function legal_in_stairs(s) {
  s.options.push(ORDER_stairs_delve);
  s.options.push(0);
  s.options.push(0);
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_stairs_hunt(s) === NO_REASON) {
    s.options.push(ORDER_stairs_hunt);
    s.options.push(0);
    s.options.push(0);
  }
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_stairs_trade(s) === NO_REASON) {
    s.options.push(ORDER_stairs_trade);
    s.options.push(0);
    s.options.push(0);
  }
  s.steps = 0;
  s.query_steps = 0;
  if (refuse_stairs_camp(s) === NO_REASON) {
    s.options.push(ORDER_stairs_camp);
    s.options.push(0);
    s.options.push(0);
  }
}

function legal_in_spoils(s) {
  let candidates = 1;
  candidates += s.offer.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_spoils#1");
  }
  for (let c_index = 0, c_index$end = s.offer.size; c_index < c_index$end; c_index++) {
    const c = s.offer.items[c_index];
    s.options.push(ORDER_spoils_take);
    s.options.push(c_index);
    s.options.push(0);
  }
  s.options.push(ORDER_spoils_skip);
  s.options.push(0);
  s.options.push(0);
}

function legal_in_shop(s) {
  let candidates = 1;
  candidates += s.offer.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_shop#1");
  }
  for (let c_index = 0, c_index$end = s.offer.size; c_index < c_index$end; c_index++) {
    const c = s.offer.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (refuse_shop_buy(s, c) === NO_REASON) {
      s.options.push(ORDER_shop_buy);
      s.options.push(c_index);
      s.options.push(0);
    }
  }
  candidates += s.shelf.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_shop#2");
  }
  for (let r_index = 0, r_index$end = s.shelf.size; r_index < r_index$end; r_index++) {
    const r = s.shelf.items[r_index];
    s.steps = 0;
    s.query_steps = 0;
    if (refuse_shop_buyRelic(s, r) === NO_REASON) {
      s.options.push(ORDER_shop_buyRelic);
      s.options.push(r_index);
      s.options.push(0);
    }
  }
  candidates += s.deck.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_shop#3");
  }
  for (let c_index_2 = 0, c_index_2$end = s.deck.size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = s.deck.items[c_index_2];
    s.steps = 0;
    s.query_steps = 0;
    if (refuse_shop_scrap(s, c_2) === NO_REASON) {
      s.options.push(ORDER_shop_scrap);
      s.options.push(c_index_2);
      s.options.push(0);
    }
  }
  s.options.push(ORDER_shop_leave);
  s.options.push(0);
  s.options.push(0);
}

function legal_in_embers(s) {
  let candidates = 1;
  s.options.push(ORDER_embers_sleep);
  s.options.push(0);
  s.options.push(0);
  candidates += s.deck.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_embers#1");
  }
  for (let c_index = 0, c_index$end = s.deck.size; c_index < c_index$end; c_index++) {
    const c = s.deck.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (refuse_embers_temper(s, c) === NO_REASON) {
      s.options.push(ORDER_embers_temper);
      s.options.push(c_index);
      s.options.push(0);
    }
  }
}

function list_legal(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.options.clear();
  if (s.phase === PHASE_FIGHT) {
    legal_commands(s);
  } else if (s.phase === PHASE_SCENE) {
    switch (s.scene) {
      case 1: // SCENE_stairs
        legal_in_stairs(s);
        break;
      case 4: // SCENE_spoils
        legal_in_spoils(s);
        break;
      case 5: // SCENE_shop
        legal_in_shop(s);
        break;
      case 6: // SCENE_embers
        legal_in_embers(s);
        break;
    }
  }
}

function run_loop(s, loop) {
  return null;
}

function expect_discardMidEffect(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  results.push(present(s.hero, "expect_discardMidEffect#1").block === checked(multiply(2, s.every_card.items[CARD_sortScrap].design.amount), "expect_discardMidEffect#2") && s.asking === null && s.hand.size === 2 && s.discard.size === 2);
  return results;
}

function check_expects(s, test) {
  switch (test) {
    case 1: // TEST_discardMidEffect
      return expect_discardMidEffect(s);
    default:
      return null;
  }
}

function plan_health(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  for (let scene = 1; scene < 9; scene++) {
    marks.push(["blocked", NAMES["scene"][scene]]);
  }
  marks.push(["broken", "energyNotNegative"]);
  marks.push(["broken", "nothingStranded"]);
  marks.push(["broken", "handFits"]);
  for (let branch = 0; branch < 17; branch++) {
    marks.push(["branch", NAMES["branch"][branch]]);
  }
  const rows = [];
  let slot = 30;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "winPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "quitPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "medianDeathFloor",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "slog", row: null, slot: slot, constants: [] });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  const stop = s.params.floors + 1;
  if (stop - 1 > 100000) {
    throw new Fault("limit", "plan_health#1");
  }
  for (let f = 1, f$end = stop; f < f$end; f++) {
    s.steps = 0;
    s.query_steps = 0;
    rows.push({ metric: "deaths", row: f, slot: slot, constants: [] });
    slot += 1;
  }
  for (let c$at = 0, c$in = s.every_card; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_draftable(s, c)) {
      s.steps = 0;
      s.query_steps = 0;
      rows.push({
        metric: "pickRate",
        row: designName(c),
        slot: slot,
        constants: [],
      });
      slot += 2;
    }
  }
  for (let r$at = 0, r$in = s.every_relic; r$at < r$in.size; r$at++) {
    const r = r$in.items[r$at];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "relicWins",
      row: designName(r),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  return { marks: marks, rows: rows };
}

function sample_health_any(s, r) {
  for (let x$at = 0, x$in = s.relics; x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (sameDesign(x, r)) {
      return true;
    }
  }
  return false;
}

function sample_health(s) {
  if (s.phase === PHASE_OVER) {
    s.to_observe_health.clear();
    s.to_tabulate_health.clear();
    let slot = 30;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_health.push(s.ending === ENDING_rung ? 1 : 0);
    s.to_observe_health.push(slot);
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_health.push(s.ending === ENDING_frustration ? 1 : 0);
    s.to_observe_health.push(slot);
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    if (s.ending === ENDING_drowned) {
      s.to_tabulate_health.push(s.floor);
      s.to_tabulate_health.push(slot);
    }
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    s.to_tabulate_health.push(s.longestFight);
    s.to_tabulate_health.push(slot);
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    const stop = s.params.floors + 1;
    if (stop - 1 > 100000) {
      throw new Fault("limit", "sample_health#1");
    }
    for (let f = 1, f$end = stop; f < f$end; f++) {
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_health.push(s.ending === ENDING_drowned && s.floor === f ? 1 : 0);
      s.to_observe_health.push(slot);
      slot += 1;
    }
    for (let c$at = 0, c$in = s.every_card; c$at < c$in.size; c$at++) {
      const c = c$in.items[c$at];
      s.steps = 0;
      s.query_steps = 0;
      if (rule_draftable(s, c)) {
        s.steps = 0;
        s.query_steps = 0;
        s.to_observe_health.push(s.tally_card_picked.items[c.design.index]);
        s.to_observe_health.push(slot);
        slot += 1;
        s.steps = 0;
        s.query_steps = 0;
        s.to_observe_health.push(s.tally_card_offered.items[c.design.index]);
        s.to_observe_health.push(slot);
        slot += 1;
      }
    }
    for (let r$at = 0, r$in = s.every_relic; r$at < r$in.size; r$at++) {
      const r = r$in.items[r$at];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      if (sample_health_any(s, r)) {
        s.to_observe_health.push(s.ending === ENDING_rung ? 1 : 0);
        s.to_observe_health.push(slot);
      }
      slot += 1;
    }
    while (s.to_observe_health.size > 0) {
      observe(s, s.to_observe_health.pop(), s.to_observe_health.pop());
    }
    while (s.to_tabulate_health.size > 0) {
      tabulate(s, s.to_tabulate_health.pop(), s.to_tabulate_health.pop());
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_energyNotNegative) {
    observe(s, 10, s.run);
  }
  if (s.broken_nothingStranded) {
    observe(s, 11, s.run);
  }
  if (s.broken_handFits) {
    observe(s, 12, s.run);
  }
  for (let branch = 0; branch < 17; branch++) {
    if (s.taken.items[branch] !== 0) {
      observe(s, branch + 13, s.run);
    }
  }
}

function study_health(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_descent, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_greedy(s);
      if (s.order === ORDER_NOTHING) {
        s.phase = PHASE_BLOCKED;
      } else {
        dispatch(s, s.order, s.index0, s.index1);
      }
    }
    sample_health(s);
  }
}

function plan_cardPower(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  for (let scene = 1; scene < 9; scene++) {
    marks.push(["blocked", NAMES["scene"][scene]]);
  }
  marks.push(["broken", "energyNotNegative"]);
  marks.push(["broken", "nothingStranded"]);
  marks.push(["broken", "handFits"]);
  for (let branch = 0; branch < 17; branch++) {
    marks.push(["branch", NAMES["branch"][branch]]);
  }
  const rows = [];
  let slot = 30;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "winPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  for (let c$at = 0, c$in = s.every_card; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_draftable(s, c)) {
      s.steps = 0;
      s.query_steps = 0;
      rows.push({
        metric: "winRate",
        row: designName(c),
        slot: slot,
        constants: [],
      });
      slot += 1;
    }
  }
  for (let c_2$at = 0, c_2$in = s.every_card; c_2$at < c_2$in.size; c_2$at++) {
    const c_2 = c_2$in.items[c_2$at];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_draftable(s, c_2)) {
      s.steps = 0;
      s.query_steps = 0;
      rows.push({
        metric: "lift",
        row: designName(c_2),
        slot: slot,
        constants: [],
      });
      slot += 2;
    }
  }
  for (let c_3$at = 0, c_3$in = s.every_card; c_3$at < c_3$in.size; c_3$at++) {
    const c_3 = c_3$in.items[c_3$at];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_draftable(s, c_3)) {
      s.steps = 0;
      s.query_steps = 0;
      rows.push({
        metric: "castsWhenPicked",
        row: designName(c_3),
        slot: slot,
        constants: [],
      });
      slot += 1;
    }
  }
  return { marks: marks, rows: rows };
}

function sample_cardPower(s) {
  if (s.phase === PHASE_OVER) {
    s.to_observe_cardPower.clear();
    s.to_tabulate_cardPower.clear();
    let slot = 30;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_cardPower.push(s.ending === ENDING_rung ? 1 : 0);
    s.to_observe_cardPower.push(slot);
    slot += 1;
    for (let c$at = 0, c$in = s.every_card; c$at < c$in.size; c$at++) {
      const c = c$in.items[c$at];
      s.steps = 0;
      s.query_steps = 0;
      if (rule_draftable(s, c)) {
        s.steps = 0;
        s.query_steps = 0;
        if (s.tally_card_pickedEarly.items[c.design.index] > 0) {
          s.to_observe_cardPower.push(s.ending === ENDING_rung ? 1 : 0);
          s.to_observe_cardPower.push(slot);
        }
        slot += 1;
      }
    }
    for (let c_2$at = 0, c_2$in = s.every_card; c_2$at < c_2$in.size; c_2$at++) {
      const c_2 = c_2$in.items[c_2$at];
      s.steps = 0;
      s.query_steps = 0;
      if (rule_draftable(s, c_2)) {
        s.steps = 0;
        s.query_steps = 0;
        if (s.tally_card_pickedEarly.items[c_2.design.index] > 0 && s.floor > 3) {
          s.to_observe_cardPower.push(s.ending === ENDING_rung ? 1 : 0);
          s.to_observe_cardPower.push(slot);
        }
        slot += 1;
        s.steps = 0;
        s.query_steps = 0;
        if (s.tally_card_pickedEarly.items[c_2.design.index] === 0 && s.floor > 3) {
          s.to_observe_cardPower.push(s.ending === ENDING_rung ? 1 : 0);
          s.to_observe_cardPower.push(slot);
        }
        slot += 1;
      }
    }
    for (let c_3$at = 0, c_3$in = s.every_card; c_3$at < c_3$in.size; c_3$at++) {
      const c_3 = c_3$in.items[c_3$at];
      s.steps = 0;
      s.query_steps = 0;
      if (rule_draftable(s, c_3)) {
        s.steps = 0;
        s.query_steps = 0;
        if (s.tally_card_picked.items[c_3.design.index] > 0) {
          s.to_observe_cardPower.push(s.tally_card_casts.items[c_3.design.index]);
          s.to_observe_cardPower.push(slot);
        }
        slot += 1;
      }
    }
    while (s.to_observe_cardPower.size > 0) {
      observe(s, s.to_observe_cardPower.pop(), s.to_observe_cardPower.pop());
    }
    while (s.to_tabulate_cardPower.size > 0) {
      tabulate(s, s.to_tabulate_cardPower.pop(), s.to_tabulate_cardPower.pop());
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_energyNotNegative) {
    observe(s, 10, s.run);
  }
  if (s.broken_nothingStranded) {
    observe(s, 11, s.run);
  }
  if (s.broken_handFits) {
    observe(s, 12, s.run);
  }
  for (let branch = 0; branch < 17; branch++) {
    if (s.taken.items[branch] !== 0) {
      observe(s, branch + 13, s.run);
    }
  }
}

function study_cardPower(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_descent, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_blindDraft(s);
      if (s.order === ORDER_NOTHING) {
        s.phase = PHASE_BLOCKED;
      } else {
        dispatch(s, s.order, s.index0, s.index1);
      }
    }
    sample_cardPower(s);
  }
}

function plan_oneCard(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  for (let scene = 1; scene < 9; scene++) {
    marks.push(["blocked", NAMES["scene"][scene]]);
  }
  marks.push(["broken", "energyNotNegative"]);
  marks.push(["broken", "nothingStranded"]);
  marks.push(["broken", "handFits"]);
  for (let branch = 0; branch < 17; branch++) {
    marks.push(["branch", NAMES["branch"][branch]]);
  }
  const rows = [];
  let slot = 30;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "winsWithForge",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "forgeCasts",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows };
}

function sample_oneCard(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const counts = s.tally_card_picked.items[s.every_card.items[CARD_dropForge].design.index] > 0;
    const permille = counts ? (s.ending === ENDING_rung ? 1 : 0) : 0;
    s.steps = 0;
    s.query_steps = 0;
    const counts_2 = s.tally_card_picked.items[s.every_card.items[CARD_dropForge].design.index] > 0;
    const mean = counts_2 ? s.tally_card_casts.items[s.every_card.items[CARD_dropForge].design.index] : 0;
    if (counts) {
      observe(s, 30, permille);
    }
    if (counts_2) {
      observe(s, 31, mean);
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_energyNotNegative) {
    observe(s, 10, s.run);
  }
  if (s.broken_nothingStranded) {
    observe(s, 11, s.run);
  }
  if (s.broken_handFits) {
    observe(s, 12, s.run);
  }
  for (let branch = 0; branch < 17; branch++) {
    if (s.taken.items[branch] !== 0) {
      observe(s, branch + 13, s.run);
    }
  }
}

function study_oneCard(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_descent, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_blindDraft(s);
      if (s.order === ORDER_NOTHING) {
        s.phase = PHASE_BLOCKED;
      } else {
        dispatch(s, s.order, s.index0, s.index1);
      }
    }
    sample_oneCard(s);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_health
      return plan_health(s);
    case 1: // STUDY_cardPower
      return plan_cardPower(s);
    case 2: // STUDY_oneCard
      return plan_oneCard(s);
    default:
      return null;
  }
}

function run_study(s, study, first, last) {
  switch (study) {
    case 0: // STUDY_health
      study_health(s, first, last);
      break;
    case 1: // STUDY_cardPower
      study_cardPower(s, first, last);
      break;
    case 2: // STUDY_oneCard
      study_oneCard(s, first, last);
      break;
  }
}

function sample_study(s, study) {
  switch (study) {
    case 0: // STUDY_health
      sample_health(s);
      break;
    case 1: // STUDY_cardPower
      sample_cardPower(s);
      break;
    case 2: // STUDY_oneCard
      sample_oneCard(s);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  s.query_steps = 0;
  if (s.entry === ENTRY_combat) {
    return {
      asking: designName(s.asking),
      banked: s.banked,
      discard: designNames(s.discard),
      draw: designNames(s.draw),
      enemies: designNames(s.enemies),
      energy: s.energy,
      hand: designNames(s.hand),
      inPlay: designNames(s.inPlay),
      paid: s.paid,
      playedThisTurn: s.playedThisTurn,
      powers: designNames(s.powers),
      slain: designNames(s.slain),
      spent: designNames(s.spent),
      target: designName(s.target),
      turn: s.turn,
      won: s.won,
    };
  }
  return {
    asking: designName(s.asking),
    banked: s.banked,
    deck: designNames(s.deck),
    discard: designNames(s.discard),
    draw: designNames(s.draw),
    ending: NAMES["ending"][s.ending],
    enemies: designNames(s.enemies),
    energy: s.energy,
    floor: s.floor,
    frustration: s.frustration,
    gold: s.gold,
    hand: designNames(s.hand),
    here: NAMES["enum room"][s.here],
    hero: designName(s.hero),
    inPlay: designNames(s.inPlay),
    longestFight: s.longestFight,
    offer: designNames(s.offer),
    paid: s.paid,
    party: designNames(s.party),
    playedThisTurn: s.playedThisTurn,
    powers: designNames(s.powers),
    rejects: s.rejects,
    relics: designNames(s.relics),
    scrapped: s.scrapped,
    shelf: designNames(s.shelf),
    slain: designNames(s.slain),
    spent: designNames(s.spent),
    target: designName(s.target),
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
  const frustration_per_loss = 0;
  return {
    entry: NAMES["entry"][s.entry],
    seed: s.seed,
    phase: NAMES["phase"][s.phase],
    scene: NAMES["scene"][s.scene],
    ending: NAMES["ending"][s.ending],
    active: null,
    won: s.won,
    ended: s.ended,
    encounter: s.encounter,
    rejects: s.rejects,
    broken: broken,
    channels: [{
      name: "frustration",
      value: s.frustration,
      start: s.start_frustration,
      operator: ">=",
      limit: deep ? s.params.patience : null,
      charges: {
        heavyBlows: s.heavyBlows,
        deadHands: s.deadHands,
        poorRewards: s.poorRewards,
        misclicks: s.misclicks,
        relief: s.relief,
      },
      perLoss: deep ? frustration_per_loss : null,
    }],
    lines: s.lines,
    ledger: s.ledger,
  };
}

function show_piece_fighter(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  s.query_steps = 0;
  return {
    kind: "fighter",
    design: designName(piece),
    title: titleOf(piece),
    text: text_fighter(s, piece),
    stats: { baseHp: piece.design.baseHp, blow: piece.design.blow },
    fields: {
      hp: piece.hp,
      maxHp: piece.maxHp,
      block: piece.block,
      strength: piece.strength,
      vulnerable: piece.vulnerable,
      weak: piece.weak,
      poison: piece.poison,
      intent: NAMES["enum plan"][piece.intent],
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

function show_piece_card(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  s.query_steps = 0;
  return {
    kind: "card",
    design: designName(piece),
    title: titleOf(piece),
    text: text_card(s, piece),
    stats: {
      type: NAMES["enum cardType"][piece.design.type],
      tier: NAMES["enum rarity"][piece.design.tier],
      count: piece.design.count,
      cost: piece.design.cost,
      costX: piece.design.costX,
      aimed: piece.design.aimed,
      area: piece.design.area,
      exhausts: piece.design.exhausts,
      retains: piece.design.retains,
      playable: piece.design.playable,
      damage: piece.design.damage,
      hits: piece.design.hits,
      block: piece.design.block,
      amount: piece.design.amount,
      damageUp: piece.design.damageUp,
      blockUp: piece.design.blockUp,
      amountUp: piece.design.amountUp,
      rating: piece.design.rating,
      appeal: piece.design.appeal,
    },
    fields: { up: piece.up, stored: piece.stored },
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

function sees_card(s, zone, seat) {
  if (zone === s.draw) {
    return false;
  }
  return true;
}

function show_zone_card(s, zone, seat) {
  let pieces = null;
  if (sees_card(s, zone, seat)) {
    pieces = [];
    for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      pieces.push(show_piece_card(s, piece));
    }
  }
  return {
    name: zone_label_card(s, zone),
    seat: zone_seat_card(s, zone),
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
    kind: "relic",
    design: designName(piece),
    title: titleOf(piece),
    text: text_relic(s, piece),
    stats: { amount: piece.design.amount },
    fields: { charge: piece.charge },
  };
}

function zone_label_relic(s, zone) {
  if (zone === s.relics) {
    return "relics";
  }
  if (zone === s.shelf) {
    return "shelf";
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
        message = "That card cannot be played";
      } else if (!(c.design.cost <= s.energy)) {
        message = "Not enough energy";
      }
      options.push({
        command: ORDER_play,
        name: "play",
        label: null,
        args: [{
          zone: zone_label_card(s, s.hand),
          index: c_index,
          piece: show_piece_card(s, c),
        }],
        indices: [c_index],
        reason: NAMES["reason"][reason],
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
        if (!(c_2.design.cost <= s.energy)) {
          message_2 = "Not enough energy";
        }
        options.push({
          command: ORDER_aim,
          name: "aim",
          label: null,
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
          reason: NAMES["reason"][reason_2],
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
        command: ORDER_answer,
        name: "answer",
        label: "Choose a card for " + titleOf(s.asking),
        args: [{
          zone: zone_label_card(s, s.hand),
          index: c_index_3,
          piece: show_piece_card(s, c_3),
        }],
        indices: [c_index_3],
        reason: NAMES["reason"][reason_3],
        message: null,
      });
    }
  }
  s.steps = 0;
  s.query_steps = 0;
  const reason_4 = refuse_endTurn(s);
  if (reason_4 !== REASON_notOffered) {
    options.push({
      command: ORDER_endTurn,
      name: "endTurn",
      label: "End turn",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason_4],
      message: null,
    });
  }
}

function show_choices_stairs(s, options) {
  options.push({
    command: ORDER_stairs_delve,
    name: "delve",
    label: "Follow the scraping",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  s.steps = 0;
  s.query_steps = 0;
  const reason = refuse_stairs_hunt(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: ORDER_stairs_hunt,
      name: "hunt",
      label: "Open the warm door",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason],
      message: null,
    });
  }
  s.steps = 0;
  s.query_steps = 0;
  const reason_2 = refuse_stairs_trade(s);
  if (reason_2 !== REASON_notOffered) {
    options.push({
      command: ORDER_stairs_trade,
      name: "trade",
      label: "Visit the tinker",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason_2],
      message: null,
    });
  }
  s.steps = 0;
  s.query_steps = 0;
  const reason_3 = refuse_stairs_camp(s);
  if (reason_3 !== REASON_notOffered) {
    options.push({
      command: ORDER_stairs_camp,
      name: "camp",
      label: "Sit by the embers",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason_3],
      message: null,
    });
  }
}

function show_choices_spoils(s, options) {
  let candidates = 1;
  candidates += s.offer.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_spoils#1");
  }
  for (let c_index = 0, c_index$end = s.offer.size; c_index < c_index$end; c_index++) {
    const c = s.offer.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ORDER_spoils_take,
      name: "take",
      label: "Take " + titleOf(c),
      args: [{
        zone: zone_label_card(s, s.offer),
        index: c_index,
        piece: show_piece_card(s, c),
      }],
      indices: [c_index],
      reason: null,
      message: null,
    });
  }
  options.push({
    command: ORDER_spoils_skip,
    name: "skip",
    label: "Take nothing",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_shop(s, options) {
  let candidates = 1;
  candidates += s.offer.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_shop#1");
  }
  for (let c_index = 0, c_index$end = s.offer.size; c_index < c_index$end; c_index++) {
    const c = s.offer.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    const reason = refuse_shop_buy(s, c);
    let message = null;
    s.steps = 0;
    s.query_steps = 0;
    if (!(s.gold >= rule_price(s, c))) {
      message = "Not enough gold";
    }
    options.push({
      command: ORDER_shop_buy,
      name: "buy",
      label: titleOf(c) + ": " + String(rule_price(s, c)) + " gold",
      args: [{
        zone: zone_label_card(s, s.offer),
        index: c_index,
        piece: show_piece_card(s, c),
      }],
      indices: [c_index],
      reason: NAMES["reason"][reason],
      message: message,
    });
  }
  candidates += s.shelf.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_shop#2");
  }
  for (let r_index = 0, r_index$end = s.shelf.size; r_index < r_index$end; r_index++) {
    const r = s.shelf.items[r_index];
    s.steps = 0;
    s.query_steps = 0;
    const reason_2 = refuse_shop_buyRelic(s, r);
    let message_2 = null;
    s.steps = 0;
    s.query_steps = 0;
    if (!(s.gold >= s.params.relicPrice)) {
      message_2 = "Not enough gold";
    }
    options.push({
      command: ORDER_shop_buyRelic,
      name: "buyRelic",
      label: titleOf(r) + ": " + String(s.params.relicPrice) + " gold",
      args: [{
        zone: zone_label_relic(s, s.shelf),
        index: r_index,
        piece: show_piece_relic(s, r),
      }],
      indices: [r_index],
      reason: NAMES["reason"][reason_2],
      message: message_2,
    });
  }
  candidates += s.deck.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_shop#3");
  }
  for (let c_index_2 = 0, c_index_2$end = s.deck.size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = s.deck.items[c_index_2];
    s.steps = 0;
    s.query_steps = 0;
    const reason_3 = refuse_shop_scrap(s, c_2);
    if (reason_3 !== REASON_notOffered) {
      let message_3 = null;
      s.steps = 0;
      s.query_steps = 0;
      if (!(s.gold >= s.params.scrapPrice)) {
        message_3 = "Not enough gold";
      }
      options.push({
        command: ORDER_shop_scrap,
        name: "scrap",
        label: "Scrap " + titleOf(c_2) + ": " + String(s.params.scrapPrice) + " gold",
        args: [{
          zone: zone_label_card(s, s.deck),
          index: c_index_2,
          piece: show_piece_card(s, c_2),
        }],
        indices: [c_index_2],
        reason: NAMES["reason"][reason_3],
        message: message_3,
      });
    }
  }
  options.push({
    command: ORDER_shop_leave,
    name: "leave",
    label: "Move on",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_embers(s, options) {
  let candidates = 1;
  options.push({
    command: ORDER_embers_sleep,
    name: "sleep",
    label: "Sleep",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  candidates += s.deck.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_embers#1");
  }
  for (let c_index = 0, c_index$end = s.deck.size; c_index < c_index$end; c_index++) {
    const c = s.deck.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    const reason = refuse_embers_temper(s, c);
    if (reason !== REASON_notOffered) {
      options.push({
        command: ORDER_embers_temper,
        name: "temper",
        label: "Upgrade " + titleOf(c),
        args: [{
          zone: zone_label_card(s, s.deck),
          index: c_index,
          piece: show_piece_card(s, c),
        }],
        indices: [c_index],
        reason: NAMES["reason"][reason],
        message: null,
      });
    }
  }
}

function make_view(s, seat) {
  const values = [];
  const pieces = [];
  const zones = [];
  const options = [];
  s.steps = 0;
  s.query_steps = 0;
  if (s.scene !== 0 && !(s.phase === PHASE_FIGHT)) {
    values.push({ name: "floor", value: s.floor, maximum: null });
    values.push({ name: "gold", value: s.gold, maximum: null });
    values.push({
      name: "here",
      value: NAMES["enum room"][s.here],
      maximum: null,
    });
    values.push({ name: "scrapped", value: s.scrapped, maximum: null });
    pieces.push({ name: "hero", piece: show_piece_fighter(s, s.hero) });
    values.push({
      name: "longestFight",
      value: s.longestFight,
      maximum: null,
    });
    zones.push(show_zone_fighter(s, s.party, seat));
    zones.push(show_zone_card(s, s.deck, seat));
    zones.push(show_zone_card(s, s.offer, seat));
    zones.push(show_zone_relic(s, s.relics, seat));
    zones.push(show_zone_relic(s, s.shelf, seat));
  } else {
    pieces.push({ name: "hero", piece: show_piece_fighter(s, s.hero) });
    values.push({ name: "energy", value: s.energy, maximum: null });
    zones.push(show_zone_fighter(s, s.enemies, seat));
    zones.push(show_zone_card(s, s.hand, seat));
    zones.push(show_zone_card(s, s.powers, seat));
    zones.push(show_zone_relic(s, s.relics, seat));
    zones.push(show_zone_card(s, s.draw, seat));
    zones.push(show_zone_card(s, s.discard, seat));
  }
  s.steps = 0;
  s.query_steps = 0;
  list_legal(s);
  if (s.phase === PHASE_FIGHT) {
    show_commands(s, options);
  } else if (s.phase === PHASE_SCENE) {
    switch (s.scene) {
      case 1: // SCENE_stairs
        show_choices_stairs(s, options);
        break;
      case 4: // SCENE_spoils
        show_choices_spoils(s, options);
        break;
      case 5: // SCENE_shop
        show_choices_shop(s, options);
        break;
      case 6: // SCENE_embers
        show_choices_embers(s, options);
        break;
    }
  }
  return {
    values: values,
    pieces: pieces,
    zones: zones,
    options: options,
  };
}

function reset(s) {
  clearZones(s);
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
  s.steps = 0;
  s.query_steps = 0;
  s.stream = 0;
  s.overridden = false;
  s.scoring = false;
  s.in_playout = false;
  s.test = 0;
  s.order = 0;
  s.word = 0;
  s.index0 = 0;
  s.index1 = 0;
  s.floor = 0;
  s.gold = 0;
  s.here = 0;
  s.scrapped = false;
  s.hero = null;
  s.longestFight = 0;
  s.turn = 0;
  s.energy = 0;
  s.playedThisTurn = 0;
  s.banked = 0;
  s.paid = 0;
  s.target = null;
  s.asking = null;
  s.frustration = 0;
  s.heavyBlows = 0;
  s.deadHands = 0;
  s.poorRewards = 0;
  s.misclicks = 0;
  s.relief = 0;
  s.broken_energyNotNegative = false;
  s.broken_nothingStranded = false;
  s.broken_handFits = false;
  s.before_rejects = 0;
  s.before_heavyBlows = 0;
  s.before_deadHands = 0;
  s.before_poorRewards = 0;
  s.before_misclicks = 0;
  s.before_relief = 0;
  s.start_frustration = 0;
  s.options.clear();
  s.tally_card_casts.clear();
  s.passed.clear();
  s.taken.clear();
  s.tally_card_offered.clear();
  s.tally_card_picked.clear();
  s.tally_card_pickedEarly.clear();
  s.to_observe_health.clear();
  s.to_tabulate_health.clear();
  s.to_observe_cardPower.clear();
  s.to_tabulate_cardPower.clear();
}

// The state. Each field is declared, so that objects keep one shape and stay fast.

class Params {
  pinned = new Map();
  floors = 0;
  startHp = 0;
  startGold = 0;
  energyMax = 0;
  handSize = 0;
  handLimit = 0;
  turnLimit = 0;
  vulnerablePercent = 0;
  weakPercent = 0;
  hpPercentPerFloor = 0;
  restPercent = 0;
  scrapPrice = 0;
  relicPrice = 0;
  patience = 0;
  heavyBlow = 0;
}

class Design_card {
  index = 0;
  name = "";
  title = "";
  type = 0;
  tier = 0;
  count = 0;
  cost = 0;
  costX = false;
  aimed = false;
  area = false;
  exhausts = false;
  retains = false;
  playable = false;
  damage = 0;
  hits = 0;
  block = 0;
  amount = 0;
  damageUp = 0;
  blockUp = 0;
  amountUp = 0;
  rating = 0;
  appeal = 0;
}

class Piece_card {
  constructor(design, zone) {
    this.design = design;
    this.zone = zone;
    this.up = 0;
    this.stored = 0;
  }

  clone(zone) {
    const piece = new Piece_card(this.design, zone);
    piece.up = this.up;
    piece.stored = this.stored;
    return piece;
  }
}

class Design_fighter {
  index = 0;
  name = "";
  title = "";
  baseHp = 0;
  blow = 0;
}

class Piece_fighter {
  constructor(design, zone) {
    this.design = design;
    this.zone = zone;
    this.hp = 0;
    this.maxHp = 0;
    this.block = 0;
    this.strength = 0;
    this.vulnerable = 0;
    this.weak = 0;
    this.poison = 0;
    this.intent = 0;
    this.intentHits = 0;
  }

  clone(zone) {
    const piece = new Piece_fighter(this.design, zone);
    piece.hp = this.hp;
    piece.maxHp = this.maxHp;
    piece.block = this.block;
    piece.strength = this.strength;
    piece.vulnerable = this.vulnerable;
    piece.weak = this.weak;
    piece.poison = this.poison;
    piece.intent = this.intent;
    piece.intentHits = this.intentHits;
    return piece;
  }
}

class Design_relic {
  index = 0;
  name = "";
  title = "";
  amount = 0;
}

class Piece_relic {
  constructor(design, zone) {
    this.design = design;
    this.zone = zone;
    this.charge = 0;
  }

  clone(zone) {
    const piece = new Piece_relic(this.design, zone);
    piece.charge = this.charge;
    return piece;
  }
}

class State {
  params = null;
  dice = newDice();
  kept = null;
  slots = [];
  fault = null;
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
  lines = [];
  ledger = [];
  pieces = 0;
  steps = 0;
  query_steps = 0;
  stream = 0;
  overridden = false;
  scoring = false;
  in_playout = false;
  test = 0;
  run = 0;
  order = 0;
  word = 0;
  index0 = 0;
  index1 = 0;
  floor = 0;
  gold = 0;
  here = 0;
  scrapped = false;
  hero = null;
  longestFight = 0;
  turn = 0;
  energy = 0;
  playedThisTurn = 0;
  banked = 0;
  paid = 0;
  target = null;
  asking = null;
  frustration = 0;
  heavyBlows = 0;
  deadHands = 0;
  poorRewards = 0;
  misclicks = 0;
  relief = 0;
  broken_energyNotNegative = false;
  broken_nothingStranded = false;
  broken_handFits = false;
  before_rejects = 0;
  before_heavyBlows = 0;
  before_deadHands = 0;
  before_poorRewards = 0;
  before_misclicks = 0;
  before_relief = 0;
  start_frustration = 0;
  options = new Numbers(0);
  tally_card_casts = new Numbers(32);
  passed = new Numbers(0);
  taken = new Numbers(17);
  tally_card_offered = new Numbers(32);
  tally_card_picked = new Numbers(32);
  tally_card_pickedEarly = new Numbers(32);
  to_observe_health = new Numbers(0);
  to_tabulate_health = new Numbers(0);
  to_observe_cardPower = new Numbers(0);
  to_tabulate_cardPower = new Numbers(0);
  party = new Zone();
  deck = new Zone();
  offer = new Zone();
  relics = new Zone();
  shelf = new Zone();
  draw = new Zone();
  hand = new Zone();
  discard = new Zone();
  spent = new Zone();
  inPlay = new Zone();
  powers = new Zone();
  enemies = new Zone();
  slain = new Zone();
  every_card = new Zone();
  every_fighter = new Zone();
  every_relic = new Zone();
}

function clearZones(s) {
  s.party.size = 0;
  s.deck.size = 0;
  s.offer.size = 0;
  s.relics.size = 0;
  s.shelf.size = 0;
  s.draw.size = 0;
  s.hand.size = 0;
  s.discard.size = 0;
  s.spent.size = 0;
  s.inPlay.size = 0;
  s.powers.size = 0;
  s.enemies.size = 0;
  s.slain.size = 0;
  s.pieces = 0;
}

const BRANCH_stairs_toBell = 0;
const BRANCH_stairs_delve = 1;
const BRANCH_stairs_hunt = 2;
const BRANCH_stairs_trade = 3;
const BRANCH_stairs_camp = 4;
const BRANCH_brawl_won = 5;
const BRANCH_brawl_lost = 6;
const BRANCH_belfry_won = 7;
const BRANCH_belfry_lost = 8;
const BRANCH_spoils_take = 9;
const BRANCH_spoils_skip = 10;
const BRANCH_shop_buy = 11;
const BRANCH_shop_buyRelic = 12;
const BRANCH_shop_scrap = 13;
const BRANCH_shop_leave = 14;
const BRANCH_embers_sleep = 15;
const BRANCH_embers_temper = 16;
const CARD_mallet = 0;
const CARD_hairline = 1;
const CARD_planish = 2;
const CARD_slagSpray = 3;
const CARD_dropForge = 4;
const CARD_brineQuench = 5;
const CARD_knuckleRap = 6;
const CARD_hastyCast = 7;
const CARD_flywheel = 8;
const CARD_slowChisel = 9;
const CARD_clapper = 10;
const CARD_lastPour = 11;
const CARD_rivet = 12;
const CARD_apron = 13;
const CARD_sandMould = 14;
const CARD_spareTongs = 15;
const CARD_sortScrap = 16;
const CARD_rivetBox = 17;
const CARD_verdigris = 18;
const CARD_leadFumes = 19;
const CARD_bellows = 20;
const CARD_meltDown = 21;
const CARD_anneal = 22;
const CARD_rummage = 23;
const CARD_nightShift = 24;
const CARD_bloom = 25;
const CARD_dross = 26;
const CARD_callus = 27;
const CARD_ashGlaze = 28;
const CARD_taintedOil = 29;
const CARD_risingHeat = 30;
const CARD_carillon = 31;
const CARDTYPE_attack = 0;
const CARDTYPE_power = 2;
const ENDING_rung = 1;
const ENDING_drowned = 2;
const ENDING_frustration = 3;
const ENTRY_combat = 0;
const ENTRY_descent = 1;
const FIGHTER_founder = 0;
const FIGHTER_slagling = 1;
const FIGHTER_rustHound = 2;
const FIGHTER_kilnWidow = 3;
const FIGHTER_sunkenBell = 4;
const NO_REASON = 0;
const NO_SCENE = 0;
const NO_TEST = 0;
const ORDER_NOTHING = 0;
const ORDER_MALFORMED = 2;
const ORDER_CONCEDE = 3;
const ORDER_play = 4;
const ORDER_aim = 5;
const ORDER_answer = 6;
const ORDER_endTurn = 7;
const ORDER_stairs_delve = 8;
const ORDER_stairs_hunt = 9;
const ORDER_stairs_trade = 10;
const ORDER_stairs_camp = 11;
const ORDER_spoils_take = 12;
const ORDER_spoils_skip = 13;
const ORDER_shop_buy = 14;
const ORDER_shop_buyRelic = 15;
const ORDER_shop_scrap = 16;
const ORDER_shop_leave = 17;
const ORDER_embers_sleep = 18;
const ORDER_embers_temper = 19;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const PHASE_BLOCKED = 3;
const PLAN_hitting = 0;
const PLAN_bracing = 1;
const PLAN_hexing = 2;
const PLAN_calling = 3;
const POLICY_greedy = 0;
const POLICY_blindDraft = 1;
const POLICY_random = 2;
const RARITY_starter = 0;
const RARITY_common = 1;
const RARITY_uncommon = 2;
const RARITY_rare = 3;
const RARITY_token = 4;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const REASON_unplayable = 4;
const REASON_noEnergy = 5;
const REASON_tooPoor = 6;
const RELIC_tuningFork = 0;
const RELIC_punchClock = 1;
const RELIC_riddle = 2;
const RELIC_ladle = 3;
const ROOM_plain = 0;
const ROOM_elite = 1;
const ROOM_boss = 2;
const SCENE_stairs = 1;
const SCENE_brawl = 2;
const SCENE_belfry = 3;
const SCENE_spoils = 4;
const SCENE_shop = 5;
const SCENE_embers = 6;
const SCENE_rung = 7;
const SCENE_drowned = 8;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STREAM_FLAVOUR = 3;
const STUDY_health = 0;
const STUDY_cardPower = 1;
const STUDY_oneCard = 2;
const TEST_discardMidEffect = 1;

const MAX_INT = 1000000000000;
const MAX_SEED = 4294967295;
const MAX_PIECES = 4096;
const MAX_STEPS = 100000;
const INDEX_CAP = 1000000000;
const DEFAULT_ENTRY = "descent";
const MINSTD = false;
const ARITY = 2;
const CLASSES = [
  [Design_card, Piece_card],
  [Design_fighter, Piece_fighter],
  [Design_relic, Piece_relic],
];
const NAMES = {
  "phase": ["fight", "scene", "over", "blocked", "fault"],
  "reason": [null, "unknownCommand", "badIndex", "notOffered", "unplayable", "noEnergy", "tooPoor"],
  "entry": ["combat", "descent"],
  "scene": [null, "stairs", "brawl", "belfry", "spoils", "shop", "embers", "rung", "drowned"],
  "ending": [null, "rung", "drowned", "frustration"],
  "branch": ["stairs.toBell", "stairs.delve", "stairs.hunt", "stairs.trade", "stairs.camp", "brawl.won", "brawl.lost", "belfry.won", "belfry.lost", "spoils.take", "spoils.skip", "shop.buy", "shop.buyRelic", "shop.scrap", "shop.leave", "embers.sleep", "embers.temper"],
  "policy": ["greedy", "blindDraft", "random"],
  "words": [null],
  "study": ["health", "cardPower", "oneCard"],
  "study entry": ["descent", "descent", "descent"],
  "test": [null, "discardMidEffect"],
  "loop": [],
  "seat": [],
  "enum cardType": ["attack", "skill", "power", "junk"],
  "enum rarity": ["starter", "common", "uncommon", "rare", "token"],
  "enum plan": ["hitting", "bracing", "hexing", "calling"],
  "enum room": ["plain", "elite", "boss"],
  "kind card": ["mallet", "hairline", "planish", "slagSpray", "dropForge", "brineQuench", "knuckleRap", "hastyCast", "flywheel", "slowChisel", "clapper", "lastPour", "rivet", "apron", "sandMould", "spareTongs", "sortScrap", "rivetBox", "verdigris", "leadFumes", "bellows", "meltDown", "anneal", "rummage", "nightShift", "bloom", "dross", "callus", "ashGlaze", "taintedOil", "risingHeat", "carillon"],
  "kind fighter": ["founder", "slagling", "rustHound", "kilnWidow", "sunkenBell"],
  "kind relic": ["tuningFork", "punchClock", "riddle", "ladle"],
};
// name, attribute, coding
const PARAMS = [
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
];
// name, attribute of `every`, whether its designs are tunable
const KINDS = [
  ["card", "every_card", true],
  ["fighter", "every_fighter", true],
  ["relic", "every_relic", true],
];
// kind, whether it is a stat, name, attribute, coding, default
const MEMBERS = [
  ["card", true, "type", "type", "enum cardType", "skill"],
  ["card", true, "tier", "tier", "enum rarity", "common"],
  ["card", true, "count", "count", "int", 0],
  ["card", true, "cost", "cost", "int", 1],
  ["card", true, "costX", "costX", "bool", false],
  ["card", true, "aimed", "aimed", "bool", false],
  ["card", true, "area", "area", "bool", false],
  ["card", true, "exhausts", "exhausts", "bool", false],
  ["card", true, "retains", "retains", "bool", false],
  ["card", true, "playable", "playable", "bool", true],
  ["card", true, "damage", "damage", "int", 0],
  ["card", true, "hits", "hits", "int", 1],
  ["card", true, "block", "block", "int", 0],
  ["card", true, "amount", "amount", "int", 0],
  ["card", true, "damageUp", "damageUp", "int", 0],
  ["card", true, "blockUp", "blockUp", "int", 0],
  ["card", true, "amountUp", "amountUp", "int", 0],
  ["card", true, "rating", "rating", "int", 0],
  ["card", true, "appeal", "appeal", "int", 15],
  ["card", false, "up", "up", "int", 0],
  ["card", false, "stored", "stored", "int", 0],
  ["fighter", true, "baseHp", "baseHp", "int", 0],
  ["fighter", true, "blow", "blow", "int", 0],
  ["fighter", false, "hp", "hp", "int", 0],
  ["fighter", false, "maxHp", "maxHp", "int", 0],
  ["fighter", false, "block", "block", "int", 0],
  ["fighter", false, "strength", "strength", "int", 0],
  ["fighter", false, "vulnerable", "vulnerable", "int", 0],
  ["fighter", false, "weak", "weak", "int", 0],
  ["fighter", false, "poison", "poison", "int", 0],
  ["fighter", false, "intent", "intent", "enum plan", "hitting"],
  ["fighter", false, "intentHits", "intentHits", "int", 1],
  ["relic", true, "amount", "amount", "int", 0],
  ["relic", false, "charge", "charge", "int", 0],
];
// kind, name, title
const DESIGNS = [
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
];
// attribute, coding, section and key in a save
const VARIABLES = [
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
  ["pieces", "int", null, null],
  ["steps", "int", null, null],
  ["query_steps", "int", null, null],
  ["stream", "int", null, null],
  ["overridden", "bool", null, null],
  ["scoring", "bool", null, null],
  ["in_playout", "bool", null, null],
  ["test", "int", null, null],
  ["run", "int", null, null],
  ["order", "int", null, null],
  ["word", "int", null, null],
  ["index0", "int", null, null],
  ["index1", "int", null, null],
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
];
// attribute, size, whether it is a stack, names, section and key in a save
const ARRAYS = [
  ["options", 3000000, true, null, null, null],
  ["tally_card_casts", 32, false, "kind card", "tallies", "card.casts"],
  ["passed", 4096, true, null, null, null],
  ["taken", 17, false, null, null, null],
  ["tally_card_offered", 32, false, "kind card", "tallies", "card.offered"],
  ["tally_card_picked", 32, false, "kind card", "tallies", "card.picked"],
  ["tally_card_pickedEarly", 32, false, "kind card", "tallies", "card.pickedEarly"],
  ["to_observe_health", 200144, true, null, null, null],
  ["to_tabulate_health", 200144, true, null, null, null],
  ["to_observe_cardPower", 258, true, null, null, null],
  ["to_tabulate_cardPower", 258, true, null, null, null],
];
// attribute, kind, name in a save
const ZONES = [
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
];
// name, short name, number of indices, scene (0 in a fight)
const COMMANDS = [
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["concede", null, 0, 0],
  ["play", "p", 1, 0],
  ["aim", "a", 2, 0],
  ["answer", "c", 1, 0],
  ["endTurn", "e", 0, 0],
  ["delve", null, 0, 1],
  ["hunt", null, 0, 1],
  ["trade", null, 0, 1],
  ["camp", null, 0, 1],
  ["take", null, 1, 4],
  ["skip", null, 0, 4],
  ["buy", null, 1, 5],
  ["buyRelic", null, 1, 5],
  ["scrap", null, 1, 5],
  ["leave", null, 0, 5],
  ["sleep", null, 0, 6],
  ["temper", null, 1, 6],
];
// file, site, line
const SITES = {"deckbuilder.ash": {"rule_blk": 63, "rule_blk#1": 63, "rule_blk#2": 63, "rule_blk#3": 63, "rule_blk#4": 63, "rule_blk#5": 63, "rule_blk#6": 63, "rule_amt": 64, "rule_amt#1": 64, "rule_amt#2": 64, "rule_amt#3": 64, "rule_amt#4": 64, "rule_amt#5": 64, "rule_amt#6": 64, "rule_price": 65, "rule_price#1": 65, "rule_price_nth#1": 65, "rule_draftable": 66, "rule_draftable#1": 66, "rule_draftable#2": 66, "rule_draftable#3": 66, "rule_begin": 404, "rule_begin#1": 404, "rule_begin#2": 405, "rule_begin#3": 405, "rule_begin#4": 406, "rule_begin#5": 408, "rule_begin#6": 409, "rule_begin#7": 409, "rule_begin#8": 410, "rule_begin#9": 411, "rule_begin#10": 411, "rule_begin#11": 412, "rule_begin#12": 412, "rule_begin#13": 413, "rule_begin#14": 414, "rule_begin#15": 414, "rule_begin#16": 414, "rule_begin#17": 417, "rule_finish": 421, "rule_finish#1": 421, "rule_finish#2": 422, "rule_finish#3": 423, "rule_finish#4": 424, "rule_finish#5": 424, "rule_finish#6": 424, "rule_finish#7": 424, "rule_ask": 428, "rule_ask#1": 428, "rule_burn": 430, "rule_burn#1": 430, "rule_burn#2": 430, "rule_burn#3": 430, "rule_conjure": 432, "rule_conjure#1": 432, "rule_conjure#2": 433, "rule_conjure#3": 434, "rule_drawCards": 438, "rule_drawCards#1": 438, "rule_drawCards#2": 439, "rule_drawCards#3": 443, "rule_drawCards#4": 445, "rule_drawCards#5": 445, "rule_startTurn": 449, "rule_startTurn#1": 449, "rule_startTurn#2": 450, "rule_startTurn#3": 452, "rule_startTurn#4": 453, "rule_startTurn#5": 455, "rule_startTurn#6": 457, "rule_spawn": 460, "rule_spawn#1": 460, "rule_spawn#2": 461, "rule_spawn#3": 462, "rule_spawn#4": 462, "rule_spawn#5": 462, "rule_spawn#6": 462, "rule_spawn#7": 462, "rule_spawn#8": 462, "rule_spawn#9": 463, "rule_intend": 466, "rule_intend#1": 466, "rule_intend#2": 466, "rule_intend#3": 466, "rule_scaled": 469, "rule_scaled#1": 469, "rule_scaled#2": 470, "rule_scaled#3": 471, "rule_scaled#4": 472, "rule_scaled#5": 472, "rule_scaled#6": 472, "rule_scaled#7": 472, "rule_strike": 475, "rule_strike#1": 475, "rule_batter": 478, "rule_batter#1": 478, "rule_batter#2": 479, "rule_batter#3": 480, "rule_batter#4": 480, "rule_batter#5": 481, "rule_wound": 485, "rule_wound#1": 485, "rule_wound#2": 486, "rule_wound#3": 487, "rule_wound#4": 487, "rule_wound#5": 487, "rule_wound#6": 488, "rule_wound#7": 489, "rule_wound#8": 490, "rule_heal": 494, "rule_heal#1": 494, "rule_heal#2": 494, "rule_heal#3": 494, "rule_heal#4": 494, "rule_heal#5": 494, "rule_heal#6": 494, "rule_fester": 495, "rule_fester#1": 495, "rule_fester#2": 495, "rule_fester#3": 495, "rule_fester#4": 495, "rule_fester#5": 495, "rule_fade": 496, "rule_fade#1": 496, "rule_fade#2": 496, "rule_fade#3": 496, "rule_fade#4": 496, "rule_fade#5": 496, "rule_fade#6": 496, "rule_fade#7": 496, "rule_stock": 501, "rule_stock#1": 501, "rule_stock#2": 502, "rule_stock#3": 502, "rule_stock#4": 503, "rule_stock#5": 505, "rule_stock_pick_any#1": 506, "rule_stock#6": 507, "rule_unownedRelic": 511, "rule_unownedRelic#1": 511, "rule_unownedRelic_pick_any#1": 511, "rule_threat": 574, "rule_threat#1": 574, "rule_threat_sum#1": 575, "rule_threat_sum#2": 575, "rule_worth": 579, "rule_worth#1": 579, "rule_worth#2": 580, "rule_worth#3": 580, "rule_worth_sum#1": 581, "rule_worth_sum#2": 581, "rule_worth_sum#3": 582, "rule_worth_sum#4": 582, "rule_worth_sum#5": 582, "rule_worth_sum#6": 581, "rule_worth#4": 583, "rule_worth#5": 583, "rule_worth#6": 583, "rule_worth#7": 584, "rule_worth#8": 584, "rule_worth#9": 584, "rule_worth#10": 584, "rule_worth#11": 585, "rule_worth#12": 585, "rule_worth#13": 586, "rule_worth#14": 586, "rule_worth#15": 586, "rule_worth#16": 586, "rule_worth#17": 586, "rule_worth#18": 586, "rule_worth#19": 586, "rule_worth#20": 586, "rule_worth#21": 586, "rule_worth#22": 586, "hook_card_power#1": 30, "hook_clapper_power": 120, "hook_clapper_power#1": 120, "hook_clapper_power#2": 120, "hook_clapper_power#3": 120, "hook_clapper_power#4": 120, "hook_card_power#2": 30, "hook_card_power#3": 30, "hook_card_power#4": 30, "hook_card_times": 31, "hook_card_times#1": 31, "hook_card_play#1": 32, "hook_hairline_play": 77, "hook_hairline_play#1": 77, "hook_hairline_play#2": 77, "hook_brineQuench_play": 94, "hook_brineQuench_play#1": 94, "hook_brineQuench_play#2": 94, "hook_knuckleRap_play": 99, "hook_knuckleRap_play#1": 99, "hook_knuckleRap_play#2": 99, "hook_hastyCast_play": 104, "hook_hastyCast_play#1": 104, "hook_slowChisel_play": 115, "hook_slowChisel_play#1": 115, "hook_lastPour_play": 126, "hook_lastPour_play#1": 126, "hook_sortScrap_play": 150, "hook_rivetBox_play": 156, "hook_rivetBox_play#1": 156, "hook_rivetBox_play#2": 156, "hook_verdigris_play": 161, "hook_verdigris_play#1": 161, "hook_verdigris_play#2": 161, "hook_leadFumes_play": 166, "hook_leadFumes_play#1": 166, "hook_leadFumes_play#2": 166, "hook_leadFumes_play#3": 166, "hook_leadFumes_play#4": 166, "hook_leadFumes_play#5": 166, "hook_bellows_play": 171, "hook_bellows_play#1": 171, "hook_meltDown_play": 176, "hook_anneal_play": 182, "hook_rummage_play": 188, "hook_rummage_play#1": 188, "hook_nightShift_play": 193, "hook_nightShift_play#1": 193, "hook_bloom_play": 198, "hook_bloom_play#1": 198, "hook_bloom_play#2": 198, "hook_bloom_play#3": 198, "hook_bloom_play#4": 198, "hook_callus_play": 210, "hook_callus_play#1": 210, "hook_callus_play#2": 210, "hook_card_chosen#1": 33, "hook_sortScrap_chosen": 151, "hook_sortScrap_chosen#1": 151, "hook_sortScrap_chosen#2": 151, "hook_sortScrap_chosen#3": 151, "hook_sortScrap_chosen#4": 151, "hook_sortScrap_chosen#5": 151, "hook_meltDown_chosen": 177, "hook_meltDown_chosen#1": 177, "hook_anneal_chosen": 183, "hook_anneal_chosen#1": 183, "hook_card_kept#1": 34, "hook_slowChisel_kept": 114, "hook_slowChisel_kept#1": 114, "hook_slowChisel_kept#2": 114, "hook_card_turnStart#1": 37, "hook_risingHeat_turnStart": 225, "hook_risingHeat_turnStart#1": 225, "hook_risingHeat_turnStart#2": 225, "hook_card_cardPlayed#1": 38, "hook_taintedOil_cardPlayed": 220, "hook_taintedOil_cardPlayed#1": 220, "hook_taintedOil_cardPlayed#2": 220, "hook_taintedOil_cardPlayed#3": 220, "hook_taintedOil_cardPlayed#4": 220, "hook_carillon_cardPlayed": 230, "hook_carillon_cardPlayed#1": 230, "hook_card_cardExhausted#1": 39, "hook_ashGlaze_cardExhausted": 215, "hook_ashGlaze_cardExhausted#1": 215, "hook_ashGlaze_cardExhausted#2": 215, "text_card#1": 19, "text_mallet": 72, "text_hairline": 76, "text_planish": 81, "text_slagSpray": 85, "text_dropForge": 89, "text_brineQuench": 93, "text_knuckleRap": 98, "text_hastyCast": 103, "text_flywheel": 108, "text_slowChisel": 113, "text_clapper": 119, "text_lastPour": 125, "text_rivet": 130, "text_apron": 137, "text_sandMould": 141, "text_spareTongs": 145, "text_sortScrap": 149, "text_rivetBox": 155, "text_verdigris": 160, "text_leadFumes": 165, "text_bellows": 170, "text_meltDown": 175, "text_anneal": 181, "text_rummage": 187, "text_nightShift": 192, "text_bloom": 197, "text_dross": 202, "text_callus": 209, "text_ashGlaze": 214, "text_taintedOil": 219, "text_risingHeat": 224, "text_carillon": 229, "hook_fighter_think#1": 50, "hook_slagling_think": 266, "hook_slagling_think#1": 266, "hook_rustHound_think": 273, "hook_kilnWidow_think": 280, "hook_sunkenBell_think": 287, "hook_sunkenBell_think#1": 288, "hook_sunkenBell_think_nth#1": 289, "hook_fighter_special#1": 51, "hook_slagling_special": 267, "hook_slagling_special#1": 267, "hook_rustHound_special": 274, "hook_rustHound_special#1": 274, "hook_rustHound_special#2": 274, "hook_rustHound_special#3": 274, "hook_rustHound_special#4": 274, "hook_kilnWidow_special": 281, "hook_kilnWidow_special#1": 281, "hook_kilnWidow_special#2": 281, "hook_kilnWidow_special#3": 281, "hook_kilnWidow_special#4": 281, "hook_sunkenBell_special": 291, "hook_sunkenBell_special#1": 292, "hook_sunkenBell_special#2": 292, "text_fighter": 47, "text_fighter#1": 47, "hook_relic_fightStart#1": 57, "hook_tuningFork_fightStart": 238, "hook_tuningFork_fightStart#1": 238, "hook_tuningFork_fightStart#2": 238, "hook_relic_cardPlayed#1": 58, "hook_punchClock_cardPlayed": 243, "hook_punchClock_cardPlayed#1": 244, "hook_punchClock_cardPlayed#2": 244, "hook_punchClock_cardPlayed#3": 245, "hook_punchClock_cardPlayed#4": 245, "hook_relic_reshuffled#1": 59, "hook_riddle_reshuffled": 251, "hook_riddle_reshuffled#1": 251, "hook_riddle_reshuffled#2": 251, "hook_relic_enemyDied#1": 60, "hook_ladle_enemyDied": 256, "text_relic#1": 54, "text_tuningFork": 237, "text_punchClock": 242, "text_riddle": 250, "text_ladle": 255, "setup_combat#1": 350, "setup_combat#2": 350, "setup_combat#3": 350, "setup_combat#4": 350, "setup_combat#5": 351, "setup_combat#6": 354, "setup_combat#7": 354, "setup_combat#8": 356, "setup_combat#9": 356, "setup_combat#10": 360, "refuse_play": 364, "command_play": 364, "refuse_aim": 369, "command_aim": 369, "refuse_answer": 373, "command_answer": 373, "command_answer#1": 376, "refuse_endTurn": 379, "command_endTurn": 379, "command_endTurn#1": 381, "command_endTurn#2": 381, "command_endTurn#3": 383, "command_endTurn#4": 383, "command_endTurn#5": 384, "command_endTurn#6": 387, "command_endTurn#7": 391, "invariant_energyNotNegative": 397, "invariant_nothingStranded": 398, "invariant_handFits": 399, "judge#1": 394, "judge#2": 395, "emit_win#1": 327, "emit_reject#1": 326, "emit_wounded#1": 323, "emit_deadHand#1": 324, "emit_poorReward#1": 325, "scene_stairs": 514, "scene_stairs#1": 514, "scene_stairs#2": 515, "scene_stairs#3": 516, "choice_stairs_delve": 518, "refuse_stairs_hunt": 519, "choice_stairs_hunt": 519, "refuse_stairs_trade": 520, "choice_stairs_trade": 520, "refuse_stairs_camp": 521, "choice_stairs_camp": 521, "scene_brawl": 523, "scene_brawl#1": 523, "scene_brawl#2": 523, "outcome_brawl": 523, "wait_brawl": 523, "scene_belfry": 524, "scene_belfry#1": 524, "scene_belfry#2": 524, "outcome_belfry": 524, "wait_belfry": 524, "scene_spoils": 526, "scene_spoils#1": 526, "scene_spoils#2": 527, "scene_spoils#3": 527, "scene_spoils#4": 530, "scene_spoils#5": 533, "scene_spoils#6": 533, "choice_spoils_take": 534, "choice_spoils_take#1": 535, "choice_spoils_take#2": 536, "choice_spoils_take#3": 537, "choice_spoils_skip": 539, "scene_shop": 542, "scene_shop#1": 542, "scene_shop#2": 545, "scene_shop#3": 545, "scene_shop#4": 547, "refuse_shop_buy": 548, "choice_shop_buy": 548, "choice_shop_buy#1": 550, "choice_shop_buy#2": 550, "refuse_shop_buyRelic": 552, "choice_shop_buyRelic": 552, "choice_shop_buyRelic#1": 554, "choice_shop_buyRelic#2": 554, "refuse_shop_scrap": 556, "choice_shop_scrap": 556, "choice_shop_scrap#1": 558, "choice_shop_scrap#2": 558, "choice_shop_leave": 560, "scene_embers": 563, "scene_embers#1": 563, "choice_embers_sleep": 564, "choice_embers_sleep#1": 564, "choice_embers_sleep#2": 564, "refuse_embers_temper": 565, "choice_embers_temper": 565, "choice_embers_temper#1": 565, "scene_rung": 568, "scene_rung#1": 568, "wait_rung": 568, "scene_drowned": 569, "scene_drowned#1": 569, "wait_drowned": 569, "setup#1": 310, "setup#2": 311, "setup#3": 311, "setup#4": 312, "setup#5": 312, "setup#6": 312, "dispatch#1": 332, "dispatch#2": 513, "score_greedy_play": 589, "score_greedy_aim": 589, "score_greedy_answer": 589, "score_greedy_answer#1": 592, "score_greedy_answer#2": 592, "score_greedy_endTurn": 589, "score_greedy_stairs_delve": 589, "score_greedy_stairs_hunt": 589, "score_greedy_stairs_hunt#1": 595, "score_greedy_stairs_hunt#2": 595, "score_greedy_stairs_hunt#3": 595, "score_greedy_stairs_hunt#4": 595, "score_greedy_stairs_trade": 589, "score_greedy_stairs_camp": 589, "score_greedy_spoils_take": 589, "score_greedy_spoils_take#1": 598, "score_greedy_spoils_take#2": 598, "score_greedy_spoils_take#3": 598, "score_greedy_spoils_take#4": 598, "score_greedy_spoils_skip": 589, "score_greedy_shop_buy": 589, "score_greedy_shop_buy#1": 600, "score_greedy_shop_buyRelic": 589, "score_greedy_shop_scrap": 589, "score_greedy_shop_leave": 589, "score_greedy_embers_sleep": 589, "score_greedy_embers_sleep#1": 604, "score_greedy_embers_sleep#2": 604, "score_greedy_embers_sleep#3": 604, "score_greedy_embers_temper": 589, "score_greedy_embers_temper#1": 605, "score_blindDraft_play": 609, "score_blindDraft_aim": 609, "score_blindDraft_answer": 609, "score_blindDraft_answer#1": 592, "score_blindDraft_answer#2": 592, "score_blindDraft_endTurn": 609, "score_blindDraft_stairs_delve": 609, "score_blindDraft_stairs_hunt": 609, "score_blindDraft_stairs_hunt#1": 595, "score_blindDraft_stairs_hunt#2": 595, "score_blindDraft_stairs_hunt#3": 595, "score_blindDraft_stairs_hunt#4": 595, "score_blindDraft_stairs_trade": 609, "score_blindDraft_stairs_camp": 609, "score_blindDraft_spoils_take": 609, "score_blindDraft_spoils_take#1": 610, "score_blindDraft_spoils_skip": 609, "score_blindDraft_shop_buy": 609, "score_blindDraft_shop_buy#1": 600, "score_blindDraft_shop_buyRelic": 609, "score_blindDraft_shop_scrap": 609, "score_blindDraft_shop_leave": 609, "score_blindDraft_embers_sleep": 609, "score_blindDraft_embers_sleep#1": 604, "score_blindDraft_embers_sleep#2": 604, "score_blindDraft_embers_sleep#3": 604, "score_blindDraft_embers_temper": 609, "score_blindDraft_embers_temper#1": 605, "given_discardMidEffect": 666, "given_discardMidEffect#1": 670, "given_discardMidEffect#2": 670, "given_discardMidEffect#3": 671, "given_discardMidEffect#4": 671, "legal_commands#1": 364, "legal_commands#2": 369, "legal_commands#3": 373, "legal_in_spoils#1": 534, "legal_in_shop#1": 548, "legal_in_shop#2": 552, "legal_in_shop#3": 556, "legal_in_embers#1": 565, "expect_discardMidEffect": 666, "expect_discardMidEffect#1": 674, "expect_discardMidEffect#2": 674, "plan_health": 616, "plan_health#1": 624, "sample_health": 616, "sample_health#1": 624, "plan_cardPower": 635, "sample_cardPower": 635, "plan_oneCard": 652, "sample_oneCard": 652, "show_commands#1": 364, "show_commands#2": 369, "show_commands#3": 373, "show_choices_spoils#1": 534, "show_choices_shop#1": 548, "show_choices_shop#2": 552, "show_choices_shop#3": 556, "show_choices_embers#1": 565}};

// Faults and integers. A value within ±10¹² is exact in a double, and `+ 0` turns -0 into 0.

const FIGHTING = 0;
const FINISHED = 2;
const FAULTED = 4;

/** The rules did something that has no meaning, such as dividing by zero. */
class Fault extends Error {
  constructor(code, site) {
    const [file, lines] = Object.entries(SITES).find(([, known]) => Object.hasOwn(known, site));
    const position = `${file}:${lines[site]}`;
    super(`${position}: fault[${code}]`);
    Object.assign(this, { name: "Fault", code, site, position, play: null });
  }
}

function checked(value, site) {
  if (value > MAX_INT || value < -MAX_INT) throw new Fault("overflow", site);
  return value;
}

function multiply(a, b) {
  return a * b + 0;
}

function divide(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return Math.trunc(a / b) + 0;
}

function remainder(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return (a % b) + 0;
}

function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

function takeStep(s, site) {
  if (++s.steps > MAX_STEPS) throw new Fault("limit", site);
}

/** A table of that many zeros; with none, a stack. */
class Numbers {
  constructor(zeros) {
    this.items = new Array(zeros).fill(0);
    this.zeros = zeros;
    this.size = zeros;
  }

  clear() {
    this.size = this.zeros;
    for (let at = 0; at < this.zeros; at++) this.items[at] = 0;
  }

  push(value) {
    this.items[this.size++] = value;
  }

  pop() {
    return this.items[--this.size];
  }

  list() {
    return this.items.slice(0, this.size);
  }
}

function describe(value) {
  return typeof value === "string" ? `'${value}'` : typeof value === "object" && value ? "that" : String(value);
}

function numberOf(table, name, what) {
  const number = NAMES[table].indexOf(name);
  if (number < 0) {
    const known = NAMES[table].slice(0, 20).filter(Boolean).join(", ");
    throw new RangeError(`${what} must be one of: ${known}; not ${describe(name)}`);
  }
  return number;
}

// Dice.

function mix32(x) {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** xoshiro128**. Most streams of most runs are never drawn from, so seeding waits for the first draw. */
class Xoshiro {
  state = new Int32Array(4);
  seed = 0;
  k = 0;
  seeded = false;

  reseed(seed, k) {
    this.seed = seed | 0;
    this.k = k | 0;
    this.seeded = false;
  }

  ready() {
    const state = this.state;
    if (!this.seeded) {
      const golden = 0x9e3779b9 | 0;
      state[0] = mix32((mix32((this.seed + golden) | 0) + this.k) | 0);
      state[1] = mix32((state[0] + this.seed + golden) | 0);
      state[2] = mix32((state[1] + golden) | 0);
      state[3] = mix32((state[2] + golden) | 0);
      this.seeded = true;
    }
    return state;
  }

  words() {
    return Array.from(this.ready(), (word) => word >>> 0);
  }

  restore(words) {
    this.state.set(words);
    this.seeded = true;
  }

  follow(other) {
    this.reseed(other.seed, other.k);
    if (other.seeded) this.restore(other.state);
  }

  below(n) {
    const state = this.ready();
    for (;;) {
      const b = state[1];
      const spun = Math.imul(b, 5);
      const r = Math.imul((spun << 7) | (spun >>> 25), 9) >>> 0;
      const c = state[2] ^ state[0];
      const d = state[3] ^ b;
      state[0] ^= d;
      state[1] = b ^ c;
      state[2] = c ^ (b << 9);
      state[3] = (d << 11) | (d >>> 21);
      if (n > 0xffffffff) return r;
      // The draw counts if the whole group of n that it falls in lies below 2³².
      const rest = (r % (n >>> 0)) >>> 0;
      if (r - rest + n <= 0x100000000) return rest;
    }
  }
}

class Minstd {
  x = 1;

  reseed(seed) {
    this.x = seed | 0;
  }

  words() {
    return [this.x];
  }

  restore(words) {
    this.x = words[0] | 0;
  }

  follow(other) {
    this.x = other.x;
  }

  below(n) {
    // 2³¹ is 1 modulo 2³¹ - 1, so the product's high part is added to its low part.
    const upper = Math.imul(this.x >>> 15, 48271);
    const sum = (Math.imul(this.x & 0x7fff, 48271) + ((upper & 0xffff) << 15) + (upper >>> 16)) | 0;
    this.x = ((sum & 0x7fffffff) + (sum >>> 31)) | 0;
    return this.x % n;
  }
}

/** The streams of the world, of policies, of the fight and of flavour text. */
function newDice() {
  return [new Xoshiro(), new Xoshiro(), MINSTD ? new Minstd() : new Xoshiro(), new Xoshiro()];
}

// Every draw goes through this function, so that `ashdsl explore` can try each outcome in its place.
function drawBelow(dice, n) {
  return dice.below(n);
}

function rollDice(dice, low, high, site) {
  if (high < low || high - low > 0xffffffff) throw new Fault("badDice", site);
  return low + drawBelow(dice, high - low + 1);
}

function rollChance(dice, permille) {
  return drawBelow(dice, 1000) < permille;
}

function rollWeighted(dice, totals, site) {
  return rollDice(dice, 1, totals[totals.length - 1], site);
}

function shuffleZone(dice, zone) {
  const items = zone.items;
  for (let i = zone.size - 1; i > 0; i--) {
    const j = drawBelow(dice, i + 1);
    const piece = items[i];
    items[i] = items[j];
    items[j] = piece;
  }
}

// Pieces and zones. A piece's `zone` is the one that holds it, FIXED, or null once it is removed.

/** Its pieces are the first `size` items. The array never shrinks, so a reused state allocates little. */
class Zone {
  items = [];
  size = 0;

  list() {
    return this.items.slice(0, this.size);
  }

  add(piece, top) {
    const items = this.items;
    let at = this.size++;
    items[at] = piece;
    if (!top) return;
    for (; at > 0; at--) items[at] = items[at - 1];
    items[0] = piece;
  }

  addAll(other) {
    for (let at = 0; at < other.size; at++) this.items[this.size + at] = other.items[at];
    this.size += other.size;
  }

  take(at) {
    const items = this.items;
    const piece = items[at];
    for (const size = --this.size; at < size; at++) items[at] = items[at + 1];
    return piece;
  }

  /** Turns the last `count` pieces into the first. */
  raise(count) {
    const pieces = this.list();
    for (let at = 0; at < this.size; at++) this.items[(at + count) % this.size] = pieces[at];
  }
}

const FIXED = new Zone();

function present(piece, site) {
  if (piece === null) throw new Fault("nonePiece", site);
  return piece;
}

function changeable(piece, site) {
  if (present(piece, site).zone === FIXED) throw new Fault("fixedPiece", site);
  return piece;
}

function sameDesign(a, b) {
  return a !== null && b !== null && a.design === b.design;
}

function liesIn(piece, zone) {
  return piece !== null && piece.zone === zone;
}

function pieceAt(zone, index, site) {
  if (index < 0 || index >= zone.size) throw new Fault("badIndex", site);
  return zone.items[index];
}

function countPieces(s, more, site) {
  if (s.pieces + more > MAX_PIECES) throw new Fault("limit", site);
  s.pieces += more;
}

function copyPiece(s, piece, zone, top, site) {
  const made = present(piece, site).clone(zone);
  countPieces(s, 1, site);
  zone.add(made, top);
  return made;
}

function copyZone(s, source, zone, top, site) {
  const count = source.size;
  countPieces(s, count, site);
  for (let at = 0; at < count; at++) zone.add(source.items[at].clone(zone), false);
  if (top) zone.raise(count);
}

function liftPiece(piece, site) {
  if (piece === null || piece.zone === null) throw new Fault("nonePiece", site);
  if (piece.zone === FIXED) throw new Fault("fixedPiece", site);
  const items = piece.zone.items;
  const size = --piece.zone.size;
  let at = 0;
  while (items[at] !== piece) at++;
  for (; at < size; at++) items[at] = items[at + 1];
}

function movePiece(piece, zone, top, site) {
  liftPiece(piece, site);
  zone.add(piece, top);
  piece.zone = zone;
}

function moveZone(source, zone, top) {
  if (source === zone) return;
  for (let at = 0; at < source.size; at++) {
    source.items[at].zone = zone;
    zone.add(source.items[at], false);
  }
  if (top) zone.raise(source.size);
  source.size = 0;
}

function removePiece(s, piece, site) {
  liftPiece(piece, site);
  piece.zone = null;
  s.pieces -= 1;
}

function retireZone(s, zone) {
  for (let at = 0; at < zone.size; at++) zone.items[at].zone = null;
  s.pieces -= zone.size;
  zone.size = 0;
}

function titleOf(piece) {
  return piece === null ? "none" : piece.design.title;
}

function designName(piece) {
  return piece === null ? null : piece.design.name;
}

function designNames(zone) {
  return zone.list().map(designName);
}

// Copies of a state, and the checkpoint that a policy looks ahead from.

/** All but the zones and the tunables. References still lead to the source's pieces. */
function copyValues(source, target) {
  for (const [attribute, coding] of VARIABLES) {
    target[attribute] = coding === "data" ? source[attribute].slice() : source[attribute];
  }
  for (const [attribute] of ARRAYS) {
    target[attribute].items = source[attribute].list();
    target[attribute].size = source[attribute].size;
  }
  target.dice.forEach((dice, stream) => dice.follow(source.dice[stream]));
}

function copyState(source) {
  const s = new State();
  copyValues(source, s);
  s.params = source.params;
  s.fault = source.fault;
  for (const [, every] of KINDS) s[every] = source[every];
  const twins = new Map();
  for (const [attribute] of ZONES) {
    for (const piece of source[attribute].list()) {
      twins.set(piece, piece.clone(s[attribute]));
      s[attribute].add(twins.get(piece), false);
    }
  }
  const relink = (holder, attribute, coding) => {
    if (coding.startsWith("piece ")) holder[attribute] = twins.get(holder[attribute]) ?? holder[attribute];
  };
  for (const [attribute, coding] of VARIABLES) relink(s, attribute, coding);
  for (const [zone, kind] of ZONES) {
    for (const [, attribute, coding] of FIELDS.get(kind)) {
      for (const piece of s[zone].list()) relink(piece, attribute, coding);
    }
  }
  return s;
}

// A checkpoint is used up before the next is taken, so one spare state serves them all.
let spareState = null;

function checkpoint(s) {
  spareState ??= new State();
  copyValues(s, spareState);
  s.kept = ZONES.map(([attribute, kind]) => {
    const pieces = s[attribute].list();
    return { pieces, were: FIELDS.get(kind).length ? pieces.map((piece) => piece.clone(null)) : null };
  });
}

function rollback(s) {
  copyValues(spareState, s);
  ZONES.forEach(([attribute, kind], number) => {
    const { pieces, were } = s.kept[number];
    const zone = s[attribute];
    zone.size = 0;
    for (const piece of pieces) {
      piece.zone = zone;
      zone.add(piece, false);
    }
    for (const [, field] of FIELDS.get(kind)) pieces.forEach((piece, at) => (piece[field] = were[at][field]));
  });
  s.kept = null;
}

// Tunables, which are checked here and then never change.

/** For each kind, its pieces' own fields: name, attribute, coding. */
const FIELDS = new Map(
  KINDS.map(([kind]) => [kind, MEMBERS.filter((row) => row[0] === kind && !row[1]).map((row) => row.slice(2, 5))]),
);

function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function decodePlain(coding, value, what) {
  if (coding === "int") {
    if (Number.isInteger(value) && Math.abs(value) <= MAX_INT) return value + 0;
    throw new RangeError(`${what} must be a whole number within ±10^12, not ${describe(value)}`);
  }
  if (coding !== "bool") return numberOf(coding, value, what);
  if (typeof value === "boolean") return value;
  throw new RangeError(`${what} must be true or false, not ${describe(value)}`);
}

function ownPiece(s, kind, design, what) {
  const [, every] = KINDS.find(([name]) => name === kind);
  return s[every].items[numberOf(kind === "seat" ? kind : `kind ${kind}`, design, what)];
}

function pieceKind(coding) {
  return coding.startsWith("piece ") ? coding.slice("piece ".length) : null;
}

function decodeTunable(s, coding, value, what) {
  if (pieceKind(coding) === null) return decodePlain(coding, value, what);
  return value === null ? null : ownPiece(s, pieceKind(coding), value, what);
}

function makeDesigns(s) {
  KINDS.forEach(([kind, every], number) => {
    const [Design, Piece] = CLASSES[number];
    for (const [, name, title] of DESIGNS.filter((row) => row[0] === kind)) {
      const design = Object.assign(new Design(), { index: s[every].size, name, title: title ?? name });
      s[every].add(new Piece(design, FIXED), false);
    }
  });
}

function tunedState(tunables) {
  if (!isObject(tunables ?? {})) throw new RangeError("tunables must map names to values");
  const s = new State();
  s.params = new Params();
  s.params.pinned = new Map(Object.entries(tunables ?? {}));
  makeDesigns(s);
  const values = new Map([...Object.entries(TUNABLES), ...s.params.pinned]);
  const assign = (holder, attribute, coding, name) => {
    if (values.has(name)) holder[attribute] = decodeTunable(s, coding, values.get(name), name);
    values.delete(name);
  };
  for (const [name, attribute, coding] of PARAMS) assign(s.params, attribute, coding, name);
  for (const [kind, isStat, name, attribute, coding, written] of MEMBERS) {
    const [, every, tunable] = KINDS.find((row) => row[0] === kind);
    for (const piece of s[every].list()) {
      const holder = isStat ? piece.design : piece;
      if (written !== null) holder[attribute] = decodeTunable(s, coding, written, name);
      if (tunable) assign(holder, attribute, coding, `${piece.design.name}.${name}`);
    }
  }
  for (const name of values.keys()) {
    throw new RangeError(`there is no tunable '${name}'; write params.NAME or DESIGN.STAT`);
  }
  derive(s);
  return s;
}

// Saves: JSON by names, in which a piece is known by its zone and index.

const SAVE_FORMAT = 1;
// The policies' stream belongs to whoever is playing, and not to the game.
const SAVED_STREAMS = [["world", 0], ["fight", 2], ["flavour", 3]];

function byCodePoint([a], [b]) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

function saveState(s) {
  const zones = ZONES.filter(([, , name]) => name).map(([attribute, kind, name]) => [s[attribute].list(), kind, name]);
  const encode = (coding, value) => {
    if (Object.hasOwn(NAMES, coding)) return NAMES[coding][value];
    if (value === null || pieceKind(coding) === null) return value;
    if (value.zone === FIXED) return value.design.name;
    const home = ZONES.find(([attribute]) => s[attribute] === value.zone);
    return home ? [home[2], value.zone.items.indexOf(value)] : null;
  };
  const save = { format: SAVE_FORMAT, tunables: Object.fromEntries([...s.params.pinned].sort(byCodePoint)) };
  // With no prototype, any name of the spec's can be a key.
  const put = (section, key, value) => ((save[section] ??= Object.create(null))[key] = value);
  for (const [attribute, coding, section, key] of VARIABLES) {
    if (section) put(section, key, encode(coding, s[attribute]));
  }
  for (const [attribute, , isStack, table, section, key] of ARRAYS) {
    if (!section) continue;
    const numbers = s[attribute].list();
    const counts = () => Object.fromEntries(numbers.map((n, at) => [NAMES[table][at], n]).filter(([, n]) => n));
    put(section, key, isStack ? numbers.map((number) => NAMES[table][number]) : counts());
  }
  save.zones = Object.create(null);
  for (const [pieces, kind, name] of zones) {
    const fieldsOf = (piece) => FIELDS.get(kind).map(([key, at, coding]) => [key, encode(coding, piece[at])]);
    put("zones", name, pieces.map((piece) => [piece.design.name, Object.fromEntries(fieldsOf(piece))]));
  }
  for (const [name, stream] of SAVED_STREAMS) put("dice", name, s.dice[stream].words());
  save.fault = s.fault;
  return JSON.stringify(save);
}

function expectShape(holds, what) {
  if (!holds) throw new RangeError(`the save's ${what} is damaged, or does not fit this spec`);
}

/** Takes the value out, so that whatever is left over can be refused. */
function takeSaved(holder, key, what) {
  if (!isObject(holder) || !Object.hasOwn(holder, key)) throw new RangeError(`the save has no ${what}`);
  const value = holder[key];
  delete holder[key];
  return value;
}

function expectUsedUp(holder, what) {
  expectShape(isObject(holder), what);
  for (const key of Object.keys(holder)) throw new RangeError(`the save has ${what}.${key}, which this spec does not`);
}

function isFlat(value) {
  if (typeof value === "string") return !/\p{Surrogate}/u.test(value);
  return value === null || typeof value === "boolean" || Number.isSafeInteger(value);
}

function isRecord(row) {
  const fits = ([key, value]) => isFlat(key) && !/^[0-9]/.test(key) && isFlat(value);
  return isObject(row) && Object.entries(row).every(fits);
}

function parseSave(text) {
  let save;
  try {
    save = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new RangeError("the save is not JSON text");
  }
  const version = takeSaved(save, "format", "format");
  if (version !== SAVE_FORMAT) {
    throw new RangeError(`the save has format ${describe(version)}, and this kernel reads format ${SAVE_FORMAT}`);
  }
  return save;
}

function loadState(text) {
  const save = parseSave(text);
  const tunables = takeSaved(save, "tunables", "tunables");
  expectShape(isObject(tunables), "tunables");
  const s = tunedState(tunables);
  const zones = new Map(ZONES.filter(([, , name]) => name).map(([attribute, kind, name]) => [name, [s[attribute], kind]]));
  const decode = (coding, value, what) => {
    if (coding === "data") {
      expectShape(Array.isArray(value) && value.every(isRecord), what);
      return value;
    }
    const kind = pieceKind(coding);
    if (kind === null) return decodePlain(coding, value, what);
    if (value === null) return null;
    if (typeof value === "string" && kind !== "seat") return ownPiece(s, kind, value, what);
    expectShape(Array.isArray(value) && value.length === 2 && Number.isInteger(value[1]), what);
    const [zone, held] = zones.get(value[0]) ?? [];
    expectShape(held === kind && value[1] >= 0 && value[1] < zone.size, what);
    return zone.items[value[1]];
  };

  const made = [];
  for (const [name, [zone, kind]] of zones) {
    const what = `zones.${name}`;
    const rows = takeSaved(save.zones, name, what);
    expectShape(Array.isArray(rows), what);
    s.pieces += kind === "seat" ? 0 : rows.length;
    expectShape(s.pieces <= MAX_PIECES && (kind !== "seat" || rows.length === NAMES.seat.length), what);
    for (const row of rows) {
      expectShape(Array.isArray(row) && row.length === 2, what);
      const piece = ownPiece(s, kind, row[0], `a design in ${what}`).clone(zone);
      zone.add(piece, false);
      made.push([piece, FIELDS.get(kind), row[1], what]);
    }
  }
  for (const [piece, fields, values, what] of made) {
    for (const [key, attribute, coding] of fields) {
      piece[attribute] = decode(coding, takeSaved(values, key, `${what}.${key}`), `${what}.${key}`);
    }
    expectUsedUp(values, what);
  }
  for (const [attribute, coding, section, key] of VARIABLES) {
    const what = `${section}.${key}`;
    if (section) s[attribute] = decode(coding, takeSaved(save[section], key, what), what);
  }
  loadArrays(s, save);
  loadDice(s, save);
  s.fault = takeSaved(save, "fault", "fault");
  expectShape(s.phase === FAULTED ? isRecord(s.fault) : s.fault === null, "fault");
  for (const [section, rest] of Object.entries(save)) expectUsedUp(rest, section);
  expectShape(is_consistent(s), "machine");
  return s;
}

function loadArrays(s, save) {
  for (const [attribute, size, isStack, table, section, key] of ARRAYS) {
    if (!section) continue;
    const what = `${section}.${key}`;
    const value = takeSaved(save[section], key, what);
    expectShape((isStack ? Array.isArray(value) : isObject(value)) && Object.keys(value).length <= size, what);
    for (const name of isStack ? value : Object.keys(value)) {
      expectShape(name !== null, what);
      if (isStack) s[attribute].push(numberOf(table, name, what));
      else s[attribute].items[numberOf(table, name, what)] = decodePlain("int", value[name], what);
    }
  }
}

function loadDice(s, save) {
  for (const [name, stream] of SAVED_STREAMS) {
    const words = takeSaved(save.dice, name, `dice.${name}`);
    const fits = Array.isArray(words) && words.length === s.dice[stream].words().length;
    const top = fits && words.length === 1 ? 2147483646 : 0xffffffff;
    expectShape(fits && words.every((word) => Number.isInteger(word) && word >= 0 && word <= top), `dice.${name}`);
    s.dice[stream].restore(words);
  }
  s.dice[1].reseed(s.seed, 1);
}

// Commands as words: a name and its indices.

const UNKNOWN_WORD = 1;
const MALFORMED_WORD = 2;

/** The names that each scene knows, longest first. */
function makeMenus() {
  const menus = new Map();
  COMMANDS.forEach(([name, short, , scene], order) => {
    if (!menus.has(scene)) menus.set(scene, []);
    menus.get(scene).push(...[name, short].filter(Boolean).map((known) => [known, order]));
  });
  for (const menu of menus.values()) menu.sort(([a], [b]) => b.length - a.length);
  return menus;
}

const MENUS = makeMenus();

/** The command's number, then ARITY indices. */
function readWord(s, word) {
  const padded = (...given) => [...given, ...new Array(1 + ARITY - given.length).fill(0)];
  for (const [name, order] of MENUS.get(s.phase === FIGHTING ? 0 : s.scene) ?? []) {
    if (!word.startsWith(name)) continue;
    const digits = word === name ? [] : word.slice(name.length).split(",");
    if (!digits.every((index) => /^[0-9]+$/.test(index))) continue;
    if (digits.length !== COMMANDS[order][2]) return padded(MALFORMED_WORD);
    return padded(order, ...digits.map((index) => Math.min(Number(index), INDEX_CAP)));
  }
  return padded(UNKNOWN_WORD);
}

function writeWord(s, order, indices) {
  const [name, short, arity] = COMMANDS[order];
  const digits = indices.slice(0, arity).join(",");
  let word = short ?? name;
  // Where another command is named `go2`, index 2 of `go` is written `go02`.
  while (arity && readWord(s, word + digits)[0] !== order) word += "0";
  return word + digits;
}

// The public interface.

function stopAtFault(s, { code, position, site }) {
  if (s.kept) rollback(s);
  s.phase = FAULTED;
  s.fault = { code, position, site };
  forget_removed(s);
}

function checkSeed(seed) {
  const [low, high] = MINSTD ? [1, 2147483646] : [0, MAX_SEED];
  if (!Number.isInteger(seed) || seed < low || seed > high) {
    throw new RangeError(`the seed must be a whole number from ${low} to ${high}, not ${describe(seed)}`);
  }
}

/** One playthrough. */
class Play {
  constructor(state) {
    this._state = state;
  }

  _call(fatal, run, ...args) {
    try {
      return run(this._state, ...args);
    } catch (error) {
      if (error instanceof Fault) {
        if (fatal) stopAtFault(this._state, error);
        error.play = this;
      }
      throw error;
    }
  }

  done() {
    return this._state.phase >= FINISHED;
  }

  legal() {
    this._call(false, list_legal);
    const s = this._state;
    const options = s.options.list();
    const words = [];
    for (let at = 0; at < options.length; at += 1 + ARITY) {
      words.push(writeWord(s, options[at], options.slice(at + 1, at + 1 + ARITY)));
    }
    return words;
  }

  /** Null, or the reason for rejecting the command. */
  send(command) {
    if (typeof command !== "string") throw new RangeError(`a command must be text, not ${describe(command)}`);
    return NAMES.reason[this._call(true, dispatch, ...readWord(this._state, command))];
  }

  /** The command that a policy would send. A list gives a policy to each seat. */
  choose(policy) {
    const s = this._state;
    const names = Array.isArray(policy) ? policy : [policy];
    if (names.length !== 1 && names.length !== Math.max(1, NAMES.seat.length)) {
      throw new RangeError("give one policy, or one for each seat");
    }
    const numbers = names.map((name) => numberOf("policy", name, "the policy"));
    if (this.done()) return null;
    this._call(true, choose_command, numbers[active_seat(s) % numbers.length]);
    if (s.word || !s.order) return NAMES.words[s.word];
    return writeWord(s, s.order, Array.from({ length: ARITY }, (_, at) => s[`index${at}`]));
  }

  digest() {
    return JSON.stringify(this._call(false, make_digest));
  }

  status() {
    const s = this._state;
    let status;
    try {
      status = make_status(s, true);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      status = make_status(s, false);
    }
    const copied = (rows) => rows.map((row) => ({ ...row }));
    return { ...status, lines: copied(status.lines), ledger: copied(status.ledger), fault: s.fault && { ...s.fault } };
  }

  view(seat = null) {
    const s = this._state;
    const view = this._call(false, make_view, seat === null ? active_seat(s) : numberOf("seat", seat, "the seat"));
    for (const option of view.options) {
      option.command = writeWord(s, option.command, option.indices);
    }
    return { ...this.status(), ...view };
  }

  expects(test) {
    return this._call(false, check_expects, numberOf("test", test, "the test"));
  }

  copy() {
    return new Play(copyState(this._state));
  }

  save() {
    return saveState(this._state);
  }
}

function beginPlay(s, entry, seed, test) {
  checkSeed(seed);
  const number = numberOf("entry", entry ?? DEFAULT_ENTRY, "the entry");
  s.fault = null;
  const play = new Play(s);
  play._call(true, begin, number, seed + 0, numberOf("test", test ?? null, "the test"));
  return play;
}

function start(entry = null, seed = 1, tunables = null) {
  return beginPlay(tunedState(tunables), entry, seed, null);
}

function load(text) {
  return new Play(loadState(text));
}

// Many runs on one state, for ashdsl's own use.

const FAULTS_KEPT = 10;

class Slot {
  count = 0;
  total = 0;
  spilled = 0n;
  histogram = null;

  constructor(value, run) {
    this.lowest = this.highest = value;
    this.lowestRun = this.highestRun = run;
  }
}

function observe(s, slot, value) {
  const seen = (s.slots[slot] ??= new Slot(value, s.run));
  seen.count += 1;
  seen.total += value;
  if (Math.abs(seen.total) > 2 ** 52) {
    seen.spilled += BigInt(seen.total);
    seen.total = 0;
  }
  if (value < seen.lowest) {
    seen.lowest = value;
    seen.lowestRun = s.run;
  } else if (value > seen.highest) {
    seen.highest = value;
    seen.highestRun = s.run;
  }
}

function tabulate(s, slot, value) {
  observe(s, slot, value);
  const histogram = (s.slots[slot].histogram ??= new Map());
  histogram.set(value, (histogram.get(value) ?? 0) + 1);
}

/** Empties the slots, and gives those that saw a value. */
function takeSlots(s) {
  const rows = s.slots.flatMap((seen, slot) => {
    const total = String(seen.spilled + BigInt(seen.total));
    const histogram = seen.histogram && [...seen.histogram].sort(([a], [b]) => a - b);
    return [[slot, seen.count, total, seen.lowest, seen.highest, seen.lowestRun, seen.highestRun, histogram]];
  });
  s.slots = [];
  return rows;
}

class Lab {
  constructor(tunables = null) {
    this._state = tunedState(tunables);
    this._faults = [];
    this._faultCount = 0;
  }

  start(entry = null, seed = 1, test = null) {
    return beginPlay(this._state, entry, seed, test);
  }

  /** What a tunable comes to here, as `start` would take it. */
  tunable(name) {
    const plain = (holder, attribute, coding) => {
      const value = holder[attribute];
      return pieceKind(coding) === null ? (NAMES[coding]?.[value] ?? value) : (value?.design.name ?? null);
    };
    const param = PARAMS.find((row) => row[0] === name);
    if (param) return plain(this._state.params, ...param.slice(1));
    const [owner, member] = name.split(".");
    const [kind] = DESIGNS.find(([, design]) => design === owner);
    const [, isStat, , attribute, coding] = MEMBERS.find((row) => row[0] === kind && row[2] === member);
    const piece = ownPiece(this._state, kind, owner, owner);
    return plain(isStat ? piece.design : piece, attribute, coding);
  }

  plan(study) {
    return plan_study(this._state, numberOf("study", study, "the study"));
  }

  loop(name) {
    return run_loop(this._state, numberOf("loop", name, "the loop"));
  }

  run(study, first, last) {
    const s = this._state;
    const number = numberOf("study", study, "the study");
    while (first <= last) {
      try {
        run_study(s, number, first, last);
        break;
      } catch (error) {
        this._note(error, s.run);
        first = s.run + 1;
      }
    }
    return this._takeSummary();
  }

  replay(study, recordings, first) {
    const s = this._state;
    const number = numberOf("study", study, "the study");
    const misfits = [];
    recordings.forEach(([seed, words], offset) => {
      const run = first + offset;
      try {
        const misfit = this._follow(this.start(NAMES["study entry"][number], seed), words);
        s.run = run;
        sample_study(s, number);
        if (misfit) misfits.push({ run, scene: NAMES.scene[s.scene], ...misfit });
      } catch (error) {
        this._note(error, run);
      }
    });
    return { ...this._takeSummary(), misfits };
  }

  /** Sends the words, and says where they stopped fitting. */
  _follow(play, words) {
    const s = this._state;
    for (const [step, command] of words.entries()) {
      if (play.done()) return s.phase === FINISHED ? null : { step, command, reason: "notOffered" };
      const fighting = s.phase === FIGHTING;
      const reason = play.send(command);
      if (reason && !fighting && s.phase !== FINISHED) return { step, command, reason };
    }
    return s.phase === FINISHED ? null : { step: words.length, command: null, reason: null };
  }

  _note(error, run) {
    if (!(error instanceof Fault)) throw error;
    stopAtFault(this._state, error);
    this._faultCount += 1;
    if (this._faults.length < FAULTS_KEPT) this._faults.push({ run, code: error.code, site: error.site });
  }

  _takeSummary() {
    const summary = { slots: takeSlots(this._state), faultCount: this._faultCount, faults: this._faults };
    this._faultCount = 0;
    this._faults = [];
    return summary;
  }
}

// The command line. It runs only when Node was given this very file.

async function main(host) {
  // The names are put together so that a bundler for browsers leaves them alone.
  const [fs, url, util] = await Promise.all(["fs", "url", "util"].map((name) => import(`node:${name}`)));
  const file = fs.realpathSync(url.fileURLToPath(import.meta.url));
  if (!fs.existsSync(host.argv[1]) || fs.realpathSync(host.argv[1]) !== file) return;
  try {
    const text = { type: "string" };
    const { values } = util.parseArgs({ options: { entry: text, seed: text, commands: text } });
    const { entry, seed = "1", commands = "" } = values;
    const play = start(entry, /^[0-9]{1,10}$/.test(seed) ? Number(seed) : seed);
    for (const word of commands.match(/[^ \t\r\n\u00a0\u3000]+/g) ?? []) play.send(word);
    console.log(play.digest());
  } catch (error) {
    console.error(error.message);
    host.exitCode = error instanceof Fault ? 1 : 2;
  }
}

if (globalThis.process?.argv?.[1] && import.meta.url?.startsWith("file:")) main(globalThis.process).catch(() => {});
