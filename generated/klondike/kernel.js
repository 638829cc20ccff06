// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."
// The spec's rules come first, then the machine that runs them, then the tunables.

export { start, load, Fault, Lab };

function zone_pile(s, index) {
  switch (index) {
    case 0:
      return s.pile_spade;
    case 1:
      return s.pile_heart;
    case 2:
      return s.pile_diamond;
    default:
      return s.pile_club;
  }
}

function rule_home_sum(s) {
  let total = 0;
  for (let f = 0; f < 4; f++) {
    total = checked(total + zone_pile(s, f).size, "rule_home_sum#1");
  }
  return total;
}

function rule_home(s) {
  take_step(s, "rule_home#1");
  return rule_home_sum(s);
}

function rule_last(s, cards) {
  take_step(s, "rule_last#1");
  return pieceAt(seen_zone_card(s, cards), checked(cards.size - 1, "rule_last#2"), "rule_last#3");
}

function zone_column(s, index) {
  switch (index) {
    case 0:
      return s.column_0;
    case 1:
      return s.column_1;
    case 2:
      return s.column_2;
    case 3:
      return s.column_3;
    case 4:
      return s.column_4;
    case 5:
      return s.column_5;
    case 6:
      return s.column_6;
    default:
      return s.column_7;
  }
}

function rule_columnOf_sum(s, c) {
  let total = 0;
  for (let n = 0; n < 8; n++) {
    if (lies_in_card(s, c, zone_column(s, in_range(s, n, 8, "rule_columnOf_sum#1")))) {
      total = checked(total + n, "rule_columnOf_sum#2");
    }
  }
  return total;
}

function rule_columnOf(s, c) {
  take_step(s, "rule_columnOf#1");
  return rule_columnOf_sum(s, c);
}

function rule_fits(s, c, p) {
  take_step(s, "rule_fits#1");
  if (p === s.every_place.items[PLACE_foundation]) {
    return present(c, "rule_fits#2").design.rank === checked(zone_pile(s, present(c, "rule_fits#3").design.suit).size + 1, "rule_fits#4") && c === rule_last(s, zone_column(s, in_range(s, rule_columnOf(s, c), 8, "rule_fits#5")));
  }
  const onto = zone_column(s, in_range(s, present(p, "rule_fits#6").design.number, 8, "rule_fits#7"));
  if (onto.size === 0) {
    return present(c, "rule_fits#8").design.rank === 13;
  }
  return present(c, "rule_fits#9").design.rank === checked(present(rule_last(s, onto), "rule_fits#10").design.rank - 1, "rule_fits#11") && present(c, "rule_fits#12").design.colour !== present(rule_last(s, onto), "rule_fits#13").design.colour;
}

function zone_under(s, index) {
  switch (index) {
    case 0:
      return s.under_0;
    case 1:
      return s.under_1;
    case 2:
      return s.under_2;
    case 3:
      return s.under_3;
    case 4:
      return s.under_4;
    case 5:
      return s.under_5;
    case 6:
      return s.under_6;
    default:
      return s.under_7;
  }
}

function rule_uncover(s, n) {
  take_step(s, "rule_uncover#1");
  if (zone_column(s, in_range(s, n, 8, "rule_uncover#2")).size === 0 && zone_under(s, in_range(s, n, 8, "rule_uncover#3")).size > 0) {
    move_piece_card(s, rule_last(s, zone_under(s, in_range(s, n, 8, "rule_uncover#4"))), zone_column(s, in_range(s, n, 8, "rule_uncover#5")), "rule_uncover#6");
  }
}

function rule_gain(s, c, p) {
  take_step(s, "rule_gain#1");
  const from = rule_columnOf(s, c);
  if (p === s.every_place.items[PLACE_foundation]) {
    return 20;
  }
  if (from === 0) {
    return 5;
  }
  if (index_of_card(s, c) > 0) {
    return -1;
  }
  if (zone_under(s, in_range(s, from, 8, "rule_gain#2")).size > 0) {
    return checked(30 + zone_under(s, in_range(s, from, 8, "rule_gain#3")).size, "rule_gain#4");
  }
  return present(c, "rule_gain#5").design.rank === 13 ? -1 : 10;
}

function rule_clearTable(s) {
  take_step(s, "rule_clearTable#1");
  for (let n = 1; n < 8; n++) {
    take_step(s, "rule_clearTable#2");
    move_zone_card(s, zone_column(s, in_range(s, n, 8, "rule_clearTable#3")), s.stock);
    move_zone_card(s, zone_under(s, in_range(s, n, 8, "rule_clearTable#4")), s.stock);
  }
}

function rule_put_first(s, design_) {
  for (let c$at = 0, c$in = s.stock; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    if (same_design_card(s, c, design_)) {
      return c;
    }
  }
  return null;
}

function rule_put(s, design_, cards) {
  take_step(s, "rule_put#1");
  move_piece_card(s, rule_put_first(s, design_), cards, "rule_put#2");
}

function hook_card_face_suit_nth(s, self) {
  const position = self.design.suit;
  if (position <= 0) {
    return "♠";
  }
  if (position <= 1) {
    return "♥";
  }
  if (position <= 2) {
    return "♦";
  }
  return "♣";
}

function hook_card_face_suit(s, self) {
  take_step(s, "hook_card_face_suit#1");
  return hook_card_face_suit_nth(s, self);
}

function text_card(s, self) {
  take_step(s, "text_card#1");
  return title_of_card(s, self);
}

function text_place(s, self) {
  take_step(s, "text_place#1");
  return "﷐8f716fce4a﷒Put it here.﷕";
}

function state_klondike(s) {
  s.pass = 1;
  s.moves = 0;
  s.resigned = false;
}

function setup_klondike(s) {
  copy_zone_card(s, s.every_card, s.stock, "setup_klondike#1");
  watched_shuffle_card_xoshiro(s, s.fight_dice, s.stock);
  for (let n = 1; n < 8; n++) {
    take_step(s, "setup_klondike#2");
    for (let _ = 0, _$end = n; _ < _$end; _++) {
      take_step(s, "setup_klondike#3");
      move_piece_card(s, pieceAt(s.stock, 0, "setup_klondike#4"), zone_under(s, in_range(s, n, 8, "setup_klondike#5")), "setup_klondike#6");
    }
    rule_uncover(s, n);
  }
}

function refuse_turn(s) {
  if (s.stock.size <= 0) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_turn(s) {
  const reason = refuse_turn(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  move_zone_card(s, s.column_0, s.under_0);
  for (let _ = 0, _$end = Math.min(s.params_cardsTurned, s.stock.size); _ < _$end; _++) {
    take_step(s, "command_turn#1");
    move_from_card(s, seen_zone_card(s, s.stock), 0, s.under_0, "command_turn#2");
  }
  rule_uncover(s, 0);
  return NO_REASON;
}

function refuse_redeal(s) {
  if (!(s.stock.size === 0 && s.column_0.size > 0)) {
    return REASON_notOffered;
  }
  if (s.pass >= s.params_passes) {
    return REASON_lastPass;
  }
  return NO_REASON;
}

function command_redeal(s) {
  const reason = refuse_redeal(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.pass = checked(s.pass + 1, "command_redeal#1");
  move_zone_card(s, seen_zone_card(s, s.under_0), s.stock);
  move_zone_card(s, s.column_0, s.stock);
  return NO_REASON;
}

function refuse_resign(s) {
  if (s.stock.size !== 0) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_resign(s) {
  const reason = refuse_resign(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.resigned = true;
  return NO_REASON;
}

function command_shift(s, c_index, p_index) {
  if (c_index >= s.column_0.size + s.column_1.size + s.column_2.size + s.column_3.size + s.column_4.size + s.column_5.size + s.column_6.size + s.column_7.size) {
    return REASON_badIndex;
  }
  const c = c_index < s.column_0.size ? s.column_0.items[c_index] : c_index - s.column_0.size < s.column_1.size ? s.column_1.items[c_index - s.column_0.size] : c_index - s.column_0.size - s.column_1.size < s.column_2.size ? s.column_2.items[c_index - s.column_0.size - s.column_1.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size < s.column_3.size ? s.column_3.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size < s.column_4.size ? s.column_4.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size < s.column_5.size ? s.column_5.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size < s.column_6.size ? s.column_6.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size] : s.column_7.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size - s.column_6.size];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  if (!rule_fits(s, c, p)) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  const from = rule_columnOf(s, c);
  const onto = p === s.every_place.items[PLACE_foundation] ? zone_pile(s, c.design.suit) : zone_column(s, in_range(s, p.design.number, 8, "command_shift#1"));
  const zone = zone_column(s, in_range(s, from, 8, "command_shift#2"));
  for (const x of seen_zone_card(s, zone).list()) {
    take_step(s, "command_shift#3");
    if (lies_in_card(s, x, zone) && x.design.rank <= c.design.rank) {
      move_piece_card(s, x, onto, "command_shift#4");
    }
  }
  rule_uncover(s, from);
  s.moves = checked(s.moves + 1, "command_shift#5");
  return NO_REASON;
}

function judge(s) {
  if (rule_home(s) === 52) {
    s.won = true;
    s.ended = true;
    tell_end(s, s.won);
  } else if (s.resigned || s.moves >= s.params_moveLimit) {
    s.won = false;
    s.ended = true;
    tell_end(s, s.won);
  }
}

function go_on(s) {
  s.phase = PHASE_SCENE;
  s.stream = STREAM_WORLD;
  s.phase = PHASE_OVER;
}

function setup(s) {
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
  setup(s);
  state_klondike(s);
  s.fights = 1;
  begin_fight(s);
  if (s.ended) {
    go_on(s);
  }
}

function concede(s) {
  tell_acceptance(s);
  s.won = false;
  s.ended = true;
  tell_end(s, s.won);
  return NO_REASON;
}

function attempt(s, opcode, index0, index1) {
  switch (opcode) {
    case 4: // COMMAND_turn
      return command_turn(s);
    case 5: // COMMAND_redeal
      return command_redeal(s);
    case 6: // COMMAND_resign
      return command_resign(s);
    case 7: // COMMAND_shift
      return command_shift(s, index0, index1);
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
    throw new Fault("limit", "dispatch#1");
  }
  s.commands += 1;
  s.steps = 0;
  const fighting_ = s.phase === PHASE_FIGHT;
  s.stream = fighting_ ? STREAM_FIGHT : STREAM_WORLD;
  const reason = attempt(s, opcode, index0, index1);
  if (reason !== NO_REASON) {
    s.rejects += 1;
  } else if (fighting_) {
    if (!s.ended) {
      judge(s);
    }
    if (s.ended) {
      go_on(s);
    }
  }
  return reason;
}

function forget_removed(s) {
}

function active_seat(s) {
  return 0;
}

function is_consistent(s) {
  return 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && s.phase !== PHASE_SCENE;
}

function score_digger_turn(s) {
  return 1;
}

function score_digger_redeal(s) {
  return 1;
}

function score_digger_resign(s) {
  return 0;
}

function score_digger_shift(s, c_index, p_index) {
  const c = c_index < s.column_0.size ? s.column_0.items[c_index] : c_index - s.column_0.size < s.column_1.size ? s.column_1.items[c_index - s.column_0.size] : c_index - s.column_0.size - s.column_1.size < s.column_2.size ? s.column_2.items[c_index - s.column_0.size - s.column_1.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size < s.column_3.size ? s.column_3.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size < s.column_4.size ? s.column_4.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size < s.column_5.size ? s.column_5.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size < s.column_6.size ? s.column_6.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size] : s.column_7.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size - s.column_6.size];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, p);
}

function scores_digger(s, opcode, index0, index1) {
  switch (opcode) {
    case 4: // COMMAND_turn
      return score_digger_turn(s);
    case 5: // COMMAND_redeal
      return score_digger_redeal(s);
    case 6: // COMMAND_resign
      return score_digger_resign(s);
    case 7: // COMMAND_shift
      return score_digger_shift(s, index0, index1);
    default:
      return 0;
  }
}

function policy_digger(s) {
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
    const start_ = multiply(position, 3);
    const score = scores_digger(s, s.options.items[start_], s.options.items[start_ + 1], s.options.items[start_ + 2]);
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
    case 0: // POLICY_digger
      policy_digger(s);
      break;
    case 1: // POLICY_random
      policy_random(s);
      break;
  }
}

function given_aRunMovesWholeAndUncoversACard(s) {
  rule_clearTable(s);
  rule_put(s, s.every_card.items[CARD_club2], s.under_1);
  rule_put(s, s.every_card.items[CARD_heart9], s.column_1);
  rule_put(s, s.every_card.items[CARD_spade8], s.column_1);
  rule_put(s, s.every_card.items[CARD_club10], s.column_2);
}

function given_coloursMustAlternate(s) {
  rule_clearTable(s);
  rule_put(s, s.every_card.items[CARD_spade9], s.column_1);
  rule_put(s, s.every_card.items[CARD_club10], s.column_2);
}

function given_onlyAKingFillsAGap(s) {
  rule_clearTable(s);
  rule_put(s, s.every_card.items[CARD_heartQ], s.column_1);
  rule_put(s, s.every_card.items[CARD_clubK], s.column_2);
}

function given_aCoveredCardCannotGoHome(s) {
  rule_clearTable(s);
  rule_put(s, s.every_card.items[CARD_heartA], s.pile_heart);
  rule_put(s, s.every_card.items[CARD_heart2], s.column_1);
  rule_put(s, s.every_card.items[CARD_spadeA], s.column_1);
}

function begin_fight(s) {
  retire_card(s, s.stock);
  retire_card(s, s.under_0);
  retire_card(s, s.under_1);
  retire_card(s, s.under_2);
  retire_card(s, s.under_3);
  retire_card(s, s.under_4);
  retire_card(s, s.under_5);
  retire_card(s, s.under_6);
  retire_card(s, s.under_7);
  retire_card(s, s.column_0);
  retire_card(s, s.column_1);
  retire_card(s, s.column_2);
  retire_card(s, s.column_3);
  retire_card(s, s.column_4);
  retire_card(s, s.column_5);
  retire_card(s, s.column_6);
  retire_card(s, s.column_7);
  retire_card(s, s.pile_spade);
  retire_card(s, s.pile_heart);
  retire_card(s, s.pile_diamond);
  retire_card(s, s.pile_club);
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  s.stream = STREAM_FIGHT;
  state_klondike(s);
  setup_klondike(s);
  switch (s.test) {
    case 2: // TEST_aRunMovesWholeAndUncoversACard
      given_aRunMovesWholeAndUncoversACard(s);
      break;
    case 3: // TEST_coloursMustAlternate
      given_coloursMustAlternate(s);
      break;
    case 4: // TEST_onlyAKingFillsAGap
      given_onlyAKingFillsAGap(s);
      break;
    case 5: // TEST_aCoveredCardCannotGoHome
      given_aCoveredCardCannotGoHome(s);
      break;
  }
  judge(s);
}

function legal_commands(s) {
  let candidates = 3;
  s.steps = 0;
  if (refuse_turn(s) === NO_REASON) {
    s.options.push(COMMAND_turn);
    s.options.push(0);
    s.options.push(0);
  }
  s.steps = 0;
  if (refuse_redeal(s) === NO_REASON) {
    s.options.push(COMMAND_redeal);
    s.options.push(0);
    s.options.push(0);
  }
  s.steps = 0;
  if (refuse_resign(s) === NO_REASON) {
    s.options.push(COMMAND_resign);
    s.options.push(0);
    s.options.push(0);
  }
  for (let c_index = 0, c_index$end = s.column_0.size + s.column_1.size + s.column_2.size + s.column_3.size + s.column_4.size + s.column_5.size + s.column_6.size + s.column_7.size; c_index < c_index$end; c_index++) {
    const c = c_index < s.column_0.size ? s.column_0.items[c_index] : c_index - s.column_0.size < s.column_1.size ? s.column_1.items[c_index - s.column_0.size] : c_index - s.column_0.size - s.column_1.size < s.column_2.size ? s.column_2.items[c_index - s.column_0.size - s.column_1.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size < s.column_3.size ? s.column_3.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size < s.column_4.size ? s.column_4.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size < s.column_5.size ? s.column_5.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size < s.column_6.size ? s.column_6.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size] : s.column_7.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size - s.column_6.size];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#1");
    }
    for (let p_index = 0, p_index$end = s.every_place.size; p_index < p_index$end; p_index++) {
      const p = s.every_place.items[p_index];
      s.steps = 0;
      if (rule_fits(s, c, p)) {
        s.options.push(COMMAND_shift);
        s.options.push(c_index);
        s.options.push(p_index);
      }
    }
  }
}

function list_legal(s) {
  s.steps = 0;
  s.options.size = 0;
  if (s.phase === PHASE_FIGHT) {
    legal_commands(s);
  }
}

function derive(s) {
  derive_stats(s, 0, 52);
}

function derive_stats(s, first, stop) {
  for (let row = first, row$end = stop; row < row$end; row++) {
    s.deriving = TABLE_derived_design[row] + 0;
    const formula = TABLE_derived_formula[row] + 0;
    switch (formula) {
      case 0:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".colour")) {
          s.every_card.items[s.deriving].design.colour = s.every_card.items[s.deriving].design.suit === FAMILY_heart || s.every_card.items[s.deriving].design.suit === FAMILY_diamond ? INK_red : INK_black;
        }
        break;
    }
  }
}

function expect_theDeal_all(s) {
  for (let n = 1; n < 8; n++) {
    if (!(zone_under(s, in_range(s, n, 8, "expect_theDeal_all#1")).size === checked(n - 1, "expect_theDeal_all#2") && zone_column(s, in_range(s, n, 8, "expect_theDeal_all#3")).size === 1)) {
      return false;
    }
  }
  return true;
}

function expect_theDeal(s) {
  const results = [];
  s.steps = 0;
  results.push(s.stock.size === 24);
  s.steps = 0;
  results.push(expect_theDeal_all(s));
  return results;
}

function expect_aRunMovesWholeAndUncoversACard(s) {
  const results = [];
  s.steps = 0;
  results.push(s.column_2.size === 3 && is_design_card(s, pieceAt(s.column_2, 2, "expect_aRunMovesWholeAndUncoversACard#1"), CARD_spade8) && is_design_card(s, pieceAt(s.column_1, 0, "expect_aRunMovesWholeAndUncoversACard#2"), CARD_club2) && s.under_1.size === 0);
  return results;
}

function expect_coloursMustAlternate(s) {
  const results = [];
  s.steps = 0;
  results.push(s.rejects === 1);
  return results;
}

function expect_onlyAKingFillsAGap(s) {
  const results = [];
  s.steps = 0;
  results.push(s.rejects === 1 && is_design_card(s, pieceAt(s.column_3, 0, "expect_onlyAKingFillsAGap#1"), CARD_clubK));
  return results;
}

function expect_aCoveredCardCannotGoHome(s) {
  const results = [];
  s.steps = 0;
  results.push(s.rejects === 1 && s.pile_heart.size === 2 && s.pile_spade.size === 1);
  return results;
}

function expect_theStockRunsOut(s) {
  const results = [];
  s.steps = 0;
  results.push(s.pass === 2 && s.rejects === 1 && s.under_0.size === 23);
  return results;
}

function check_expects(s, test) {
  switch (test) {
    case 1: // TEST_theDeal
      return expect_theDeal(s);
    case 2: // TEST_aRunMovesWholeAndUncoversACard
      return expect_aRunMovesWholeAndUncoversACard(s);
    case 3: // TEST_coloursMustAlternate
      return expect_coloursMustAlternate(s);
    case 4: // TEST_onlyAKingFillsAGap
      return expect_onlyAKingFillsAGap(s);
    case 5: // TEST_aCoveredCardCannotGoHome
      return expect_aCoveredCardCannotGoHome(s);
    case 6: // TEST_theStockRunsOut
      return expect_theStockRunsOut(s);
    default:
      return null;
  }
}

function plan_patience(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  const rows = [];
  let slot = 2;
  s.steps = 0;
  rows.push({
    metric: "winPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  rows.push({
    metric: "cardsHome",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  rows.push({
    metric: "deadDealsPerMillion",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_patience(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    const permille = s.won ? 1 : 0;
    s.steps = 0;
    const mean = rule_home(s);
    s.steps = 0;
    const mean_2 = s.moves === 0 ? 1000000 : 0;
    observe(s, 2, permille);
    observe(s, 3, mean);
    observe(s, 4, mean_2);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_patience(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_klondike, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_digger(s);
      dispatch(s, s.opcode, s.index0, s.index1);
    }
    sample_patience(s);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_patience
      return plan_patience(s);
    default:
      return null;
  }
}

function run_study(s, study, first, last) {
  switch (study) {
    case 0: // STUDY_patience
      study_patience(s, first, last);
      break;
  }
}

function make_digest_array(s) {
  const items = [];
  for (let index = 0; index < 8; index++) {
    items.push(design_names_card(s, zone_under(s, index)));
  }
  return items;
}

function make_digest_array_2(s) {
  const items = [];
  for (let index = 0; index < 8; index++) {
    items.push(design_names_card(s, zone_column(s, index)));
  }
  return items;
}

function make_digest_array_3(s) {
  const items = [];
  for (let index = 0; index < 4; index++) {
    items.push(design_names_card(s, zone_pile(s, index)));
  }
  return items;
}

function make_digest(s) {
  s.steps = 0;
  return {
    column: make_digest_array_2(s),
    moves: s.moves,
    pass: s.pass,
    pile: make_digest_array_3(s),
    resigned: s.resigned,
    stock: design_names_card(s, s.stock),
    under: make_digest_array(s),
    won: s.won,
  };
}

function make_status(s, deep) {
  s.steps = 0;
  const broken = [];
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
  return {
    id: piece_id_card(s, piece),
    kind: "card",
    design: design_name_card(s, piece),
    title: spoken(s, title_of_card(s, piece)),
    text: spoken(s, text_card(s, piece)),
    stats: {
      colour: TABLE_enum_ink[piece.design.colour],
      rank: piece.design.rank,
      suit: TABLE_enum_family[piece.design.suit],
    },
    fields: {},
    face: { suit: spoken(s, hook_card_face_suit(s, piece)) },
  };
}

function zone_label_card(s, zone) {
  if (zone === s.stock) {
    return "stock";
  }
  if (zone === s.under_0) {
    return "under[0]";
  }
  if (zone === s.under_1) {
    return "under[1]";
  }
  if (zone === s.under_2) {
    return "under[2]";
  }
  if (zone === s.under_3) {
    return "under[3]";
  }
  if (zone === s.under_4) {
    return "under[4]";
  }
  if (zone === s.under_5) {
    return "under[5]";
  }
  if (zone === s.under_6) {
    return "under[6]";
  }
  if (zone === s.under_7) {
    return "under[7]";
  }
  if (zone === s.column_0) {
    return "column[0]";
  }
  if (zone === s.column_1) {
    return "column[1]";
  }
  if (zone === s.column_2) {
    return "column[2]";
  }
  if (zone === s.column_3) {
    return "column[3]";
  }
  if (zone === s.column_4) {
    return "column[4]";
  }
  if (zone === s.column_5) {
    return "column[5]";
  }
  if (zone === s.column_6) {
    return "column[6]";
  }
  if (zone === s.column_7) {
    return "column[7]";
  }
  if (zone === s.pile_spade) {
    return "pile[spade]";
  }
  if (zone === s.pile_heart) {
    return "pile[heart]";
  }
  if (zone === s.pile_diamond) {
    return "pile[diamond]";
  }
  if (zone === s.pile_club) {
    return "pile[club]";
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

function make_table(s, seat) {
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  const values = [];
  const pieces = [];
  const zones = [];
  s.steps = 0;
  values.push({ name: "cardsHome", value: rule_home(s), maximum: 52 });
  values.push({ name: "pass", value: s.pass, maximum: s.params_passes });
  values.push({ name: "moves", value: s.moves, maximum: null });
  for (let index = 0; index < 4; index++) {
    zones.push(show_zone_card(s, zone_pile(s, index), seat));
  }
  zones.push(show_zone_card(s, s.stock, seat));
  zones.push(show_zone_card(s, s.under_0, seat));
  zones.push(show_zone_card(s, s.column_0, seat));
  zones.push(show_zone_card(s, s.under_1, seat));
  zones.push(show_zone_card(s, s.column_1, seat));
  zones.push(show_zone_card(s, s.under_2, seat));
  zones.push(show_zone_card(s, s.column_2, seat));
  zones.push(show_zone_card(s, s.under_3, seat));
  zones.push(show_zone_card(s, s.column_3, seat));
  zones.push(show_zone_card(s, s.under_4, seat));
  zones.push(show_zone_card(s, s.column_4, seat));
  zones.push(show_zone_card(s, s.under_5, seat));
  zones.push(show_zone_card(s, s.column_5, seat));
  zones.push(show_zone_card(s, s.under_6, seat));
  zones.push(show_zone_card(s, s.column_6, seat));
  zones.push(show_zone_card(s, s.under_7, seat));
  zones.push(show_zone_card(s, s.column_7, seat));
  s.is_watched = false;
  return { values: values, pieces: pieces, zones: zones };
}

function show_piece_place(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  return {
    id: piece_id_place(s, piece),
    kind: "place",
    design: design_name_place(s, piece),
    title: spoken(s, title_of_place(s, piece)),
    text: spoken(s, text_place(s, piece)),
    stats: { number: piece.design.number },
    fields: {},
  };
}

function zone_label_place(s, zone) {
  return "every place";
}

function show_commands(s, options) {
  let candidates = 3;
  s.steps = 0;
  const reason = refuse_turn(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: COMMAND_turn,
      name: "turn",
      label: "﷐2fd977918f﷒Turn the stock﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason],
      message: null,
    });
  }
  s.steps = 0;
  const reason_2 = refuse_redeal(s);
  if (reason_2 !== REASON_notOffered) {
    let message = null;
    s.steps = 0;
    if (!(s.pass < s.params_passes)) {
      message = "﷐659f48a13f﷒That was the last pass﷕";
    }
    options.push({
      command: COMMAND_redeal,
      name: "redeal",
      label: "﷐297d1067d9﷒Turn the waste over﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason_2],
      message: message,
    });
  }
  s.steps = 0;
  const reason_3 = refuse_resign(s);
  if (reason_3 !== REASON_notOffered) {
    options.push({
      command: COMMAND_resign,
      name: "resign",
      label: "﷐3ae2d1116a﷒Give up﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason_3],
      message: null,
    });
  }
  for (let c_index = 0, c_index$end = s.column_0.size + s.column_1.size + s.column_2.size + s.column_3.size + s.column_4.size + s.column_5.size + s.column_6.size + s.column_7.size; c_index < c_index$end; c_index++) {
    const c = c_index < s.column_0.size ? s.column_0.items[c_index] : c_index - s.column_0.size < s.column_1.size ? s.column_1.items[c_index - s.column_0.size] : c_index - s.column_0.size - s.column_1.size < s.column_2.size ? s.column_2.items[c_index - s.column_0.size - s.column_1.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size < s.column_3.size ? s.column_3.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size < s.column_4.size ? s.column_4.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size < s.column_5.size ? s.column_5.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size] : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size < s.column_6.size ? s.column_6.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size] : s.column_7.items[c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size - s.column_6.size];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#1");
    }
    for (let p_index = 0, p_index$end = s.every_place.size; p_index < p_index$end; p_index++) {
      const p = s.every_place.items[p_index];
      s.steps = 0;
      if (rule_fits(s, c, p)) {
        s.steps = 0;
        options.push({
          command: COMMAND_shift,
          name: "shift",
          label: "﷐78db1680dd#3384﷒﷓" + title_of_card(s, c) + "﷔ to ﷓" + title_of_place(s, p) + "﷔﷕",
          args: [{
            zone: zone_label_card(s, c_index < s.column_0.size ? s.column_0 : c_index - s.column_0.size < s.column_1.size ? s.column_1 : c_index - s.column_0.size - s.column_1.size < s.column_2.size ? s.column_2 : c_index - s.column_0.size - s.column_1.size - s.column_2.size < s.column_3.size ? s.column_3 : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size < s.column_4.size ? s.column_4 : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size < s.column_5.size ? s.column_5 : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size < s.column_6.size ? s.column_6 : s.column_7),
            index: c_index < s.column_0.size ? c_index : c_index - s.column_0.size < s.column_1.size ? c_index - s.column_0.size : c_index - s.column_0.size - s.column_1.size < s.column_2.size ? c_index - s.column_0.size - s.column_1.size : c_index - s.column_0.size - s.column_1.size - s.column_2.size < s.column_3.size ? c_index - s.column_0.size - s.column_1.size - s.column_2.size : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size < s.column_4.size ? c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size < s.column_5.size ? c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size < s.column_6.size ? c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size : c_index - s.column_0.size - s.column_1.size - s.column_2.size - s.column_3.size - s.column_4.size - s.column_5.size - s.column_6.size,
            piece: show_piece_card(s, c),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index,
            piece: show_piece_place(s, p),
          }],
          indices: [c_index, p_index],
          reason: null,
          message: null,
        });
      }
    }
  }
}

function make_view(s, seat) {
  const shown = make_table(s, seat);
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  const options = [];
  s.steps = 0;
  list_legal(s);
  if (s.phase === PHASE_FIGHT) {
    show_commands(s, options);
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

function show_designed_place(s, zone, index, found) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    if (piece.design.index === index) {
      found.push(show_piece_place(s, piece));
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
  index = TABLE_kind_card.indexOf(name);
  if (index >= 0) {
    if (!are_copies) {
      show_designed_card(s, s.every_card, index, found);
    } else {
      show_designed_card(s, s.stock, index, found);
      show_designed_card(s, s.under_0, index, found);
      show_designed_card(s, s.under_1, index, found);
      show_designed_card(s, s.under_2, index, found);
      show_designed_card(s, s.under_3, index, found);
      show_designed_card(s, s.under_4, index, found);
      show_designed_card(s, s.under_5, index, found);
      show_designed_card(s, s.under_6, index, found);
      show_designed_card(s, s.under_7, index, found);
      show_designed_card(s, s.column_0, index, found);
      show_designed_card(s, s.column_1, index, found);
      show_designed_card(s, s.column_2, index, found);
      show_designed_card(s, s.column_3, index, found);
      show_designed_card(s, s.column_4, index, found);
      show_designed_card(s, s.column_5, index, found);
      show_designed_card(s, s.column_6, index, found);
      show_designed_card(s, s.column_7, index, found);
      show_designed_card(s, s.pile_spade, index, found);
      show_designed_card(s, s.pile_heart, index, found);
      show_designed_card(s, s.pile_diamond, index, found);
      show_designed_card(s, s.pile_club, index, found);
    }
    return found;
  }
  index = TABLE_kind_place.indexOf(name);
  if (index >= 0) {
    if (!are_copies) {
      show_designed_place(s, s.every_place, index, found);
    }
    return found;
  }
  s.is_watched = false;
  return null;
}

function make_glance(s, seat) {
  const values = {};
  put(values, "pass", s.pass);
  put(values, "moves", s.moves);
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
  clear_zones(s);
}

function fill_in(s, unset) {
  s.steps = 0;
  if (item(unset, "state.pass") !== null) {
    for (const lacking of item(unset, "state.pass")) {
      s.pass = 1;
    }
  }
  if (item(unset, "state.moves") !== null) {
    for (const lacking_2 of item(unset, "state.moves")) {
      s.moves = 0;
    }
  }
  if (item(unset, "state.resigned") !== null) {
    for (const lacking_3 of item(unset, "state.resigned")) {
      s.resigned = false;
    }
  }
}

function wait_on(s) {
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
  s.pass = 0;
  s.moves = 0;
  s.resigned = false;
  s.watcher = 0;
  s.is_watched = false;
  s.scoring = false;
  s.deriving = 0;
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
  const number = read_name(s, TABLE_entry, entry === null ? "klondike" : entry, "the entry");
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
  const reason = dispatch_read(s, reading[0] + 0, reading[1]);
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
  }
  for (let slot$at = 0, slot$in = s.slots; slot$at < slot$in.size; slot$at++) {
    const slot = slot$in.items[slot$at];
    slot.count = 0;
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
  run_study(s, study + 0, first + 0, last + 0);
}

function note_fault(s, code, site) {
  leave_look_ahead(s);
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
    if (slot.count > 0) {
      const total = total_text(s, slot.carried, slot.total);
      rows.push([number, slot.count, total, slot.lowest, slot.highest, slot.lowest_run, slot.highest_run]);
    }
  }
  return {
    slots: rows,
    faultCount: s.fault_count,
    faults: s.faults,
  };
}

function expects(s, test) {
  stop_watching(s);
  return check_expects(s, read_name(s, TABLE_test, test, "the test"));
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
  }
}

function make_designs(s) {
  for (let card_index = 0, card_index$end = TABLE_kind_card.length; card_index < card_index$end; card_index++) {
    const card_made = new Piece_card();
    card_made.design = new Design_card();
    card_made.design.index = card_index;
    card_made.zone = s.every_card;
    card_made.id_0 = 0;
    s.every_card.push(card_made);
  }
  for (let place_index = 0, place_index$end = TABLE_kind_place.length; place_index < place_index$end; place_index++) {
    const place_made = new Piece_place();
    place_made.design = new Design_place();
    place_made.design.index = place_index;
    place_made.zone = s.every_place;
    place_made.id_0 = 0;
    s.every_place.push(place_made);
  }
  for (let card_piece$at = 0, card_piece$in = s.every_card; card_piece$at < card_piece$in.size; card_piece$at++) {
    const card_piece = card_piece$in.items[card_piece$at];
    card_piece.design.colour = 0;
    card_piece.design.rank = 1;
    card_piece.design.suit = 0;
  }
  for (let place_piece$at = 0, place_piece$in = s.every_place; place_piece$at < place_piece$in.size; place_piece$at++) {
    const place_piece = place_piece$in.items[place_piece$at];
    place_piece.design.number = 0;
  }
}

function set_tunables(s, owner, values) {
  const card_index = TABLE_kind_card.indexOf(owner);
  const place_index = TABLE_kind_place.indexOf(owner);
  for (const key of Object.keys(values)) {
    const member = String(key);
    const name = owner + "." + member;
    const value = item(values, member);
    if (!(set_param(s, name, value) || card_index >= 0 && set_member_card(s, s.every_card.items[card_index], member, value, name) || place_index >= 0 && set_member_place(s, s.every_place.items[place_index], member, value, name))) {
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
  s.is_live = false;
}

function begin_live(s, entry, seed, test) {
  s.fault = null;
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
  for (let at = 0, at$end = Math.min(spelt.length, 7); at < at$end; at++) {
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

function dispatch_read(s, opcode, indices) {
  return dispatch(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1));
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
      cardsTurned: s.params_cardsTurned,
      passes: s.params_passes,
      moveLimit: s.params_moveLimit,
    };
  }
  const card_index = TABLE_kind_card.indexOf(owner);
  if (card_index >= 0) {
    return {
      colour: TABLE_enum_ink[s.every_card.items[card_index].design.colour],
      rank: s.every_card.items[card_index].design.rank,
      suit: TABLE_enum_family[s.every_card.items[card_index].design.suit],
    };
  }
  const place_index = TABLE_kind_place.indexOf(owner);
  if (place_index >= 0) {
    return {
      number: s.every_place.items[place_index].design.number,
    };
  }
  return {};
}

function set_param(s, name, value) {
  const number = TABLE_param.indexOf(name);
  switch (number) {
    case 0:
      s.params_cardsTurned = read_int(s, value, s.params_cardsTurned, name);
      break;
    case 1:
      s.params_passes = read_int(s, value, s.params_passes, name);
      break;
    case 2:
      s.params_moveLimit = read_int(s, value, s.params_moveLimit, name);
      break;
  }
  return number >= 0;
}

function set_member_card(s, piece, member, value, name) {
  const number = TABLE_member_of_card.indexOf(member);
  switch (number) {
    case 0:
      piece.design.colour = read_member(s, TABLE_enum_ink, value, piece.design.colour, name);
      break;
    case 1:
      piece.design.rank = read_int(s, value, piece.design.rank, name);
      break;
    case 2:
      piece.design.suit = read_member(s, TABLE_enum_family, value, piece.design.suit, name);
      break;
  }
  return number >= 0;
}

function set_member_place(s, piece, member, value, name) {
  const number = TABLE_member_of_place.indexOf(member);
  switch (number) {
    case 0:
      piece.design.number = read_int(s, value, piece.design.number, name);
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

function index_at(s, indices, at) {
  return at < indices.length ? (indices[at] + 0) : 0;
}

function design_names_card(s, zone) {
  const names = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    names.push(TABLE_kind_card[piece.design.index]);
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
  add_wording(s, line, item(line, "text"), "text", "lineId", "tags");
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
  const state = { pass: s.pass, moves: s.moves, resigned: s.resigned };
  const zones = {
    stock: save_zone_card(s, s.stock),
    "under[0]": save_zone_card(s, s.under_0),
    "under[1]": save_zone_card(s, s.under_1),
    "under[2]": save_zone_card(s, s.under_2),
    "under[3]": save_zone_card(s, s.under_3),
    "under[4]": save_zone_card(s, s.under_4),
    "under[5]": save_zone_card(s, s.under_5),
    "under[6]": save_zone_card(s, s.under_6),
    "under[7]": save_zone_card(s, s.under_7),
    "column[0]": save_zone_card(s, s.column_0),
    "column[1]": save_zone_card(s, s.column_1),
    "column[2]": save_zone_card(s, s.column_2),
    "column[3]": save_zone_card(s, s.column_3),
    "column[4]": save_zone_card(s, s.column_4),
    "column[5]": save_zone_card(s, s.column_5),
    "column[6]": save_zone_card(s, s.column_6),
    "column[7]": save_zone_card(s, s.column_7),
    "pile[spade]": save_zone_card(s, s.pile_spade),
    "pile[heart]": save_zone_card(s, s.pile_heart),
    "pile[diamond]": save_zone_card(s, s.pile_diamond),
    "pile[club]": save_zone_card(s, s.pile_club),
  };
  const dice = {
    world: save_dice_xoshiro(s, s.world_dice),
    fight: save_dice_xoshiro(s, s.fight_dice),
    flavour: save_dice_xoshiro(s, s.flavour_dice),
  };
  return { machine: machine, state: state, zones: zones, dice: dice };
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
  const zones = item(save_, "zones");
  load_pieces_card(s, s.stock, item(zones, "stock"), "stock");
  load_pieces_card(s, s.under_0, item(zones, "under[0]"), "under[0]");
  load_pieces_card(s, s.under_1, item(zones, "under[1]"), "under[1]");
  load_pieces_card(s, s.under_2, item(zones, "under[2]"), "under[2]");
  load_pieces_card(s, s.under_3, item(zones, "under[3]"), "under[3]");
  load_pieces_card(s, s.under_4, item(zones, "under[4]"), "under[4]");
  load_pieces_card(s, s.under_5, item(zones, "under[5]"), "under[5]");
  load_pieces_card(s, s.under_6, item(zones, "under[6]"), "under[6]");
  load_pieces_card(s, s.under_7, item(zones, "under[7]"), "under[7]");
  load_pieces_card(s, s.column_0, item(zones, "column[0]"), "column[0]");
  load_pieces_card(s, s.column_1, item(zones, "column[1]"), "column[1]");
  load_pieces_card(s, s.column_2, item(zones, "column[2]"), "column[2]");
  load_pieces_card(s, s.column_3, item(zones, "column[3]"), "column[3]");
  load_pieces_card(s, s.column_4, item(zones, "column[4]"), "column[4]");
  load_pieces_card(s, s.column_5, item(zones, "column[5]"), "column[5]");
  load_pieces_card(s, s.column_6, item(zones, "column[6]"), "column[6]");
  load_pieces_card(s, s.column_7, item(zones, "column[7]"), "column[7]");
  load_pieces_card(s, s.pile_spade, item(zones, "pile[spade]"), "pile[spade]");
  load_pieces_card(s, s.pile_heart, item(zones, "pile[heart]"), "pile[heart]");
  load_pieces_card(s, s.pile_diamond, item(zones, "pile[diamond]"), "pile[diamond]");
  load_pieces_card(s, s.pile_club, item(zones, "pile[club]"), "pile[club]");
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
  s.pass = read_int(s, item(state, "pass"), s.pass, "state.pass");
  s.moves = read_int(s, item(state, "moves"), s.moves, "state.moves");
  s.resigned = read_bool(s, item(state, "resigned"), s.resigned, "state.resigned");
  load_zone_card(s, s.stock, item(zones, "stock"), "stock");
  load_zone_card(s, s.under_0, item(zones, "under[0]"), "under[0]");
  load_zone_card(s, s.under_1, item(zones, "under[1]"), "under[1]");
  load_zone_card(s, s.under_2, item(zones, "under[2]"), "under[2]");
  load_zone_card(s, s.under_3, item(zones, "under[3]"), "under[3]");
  load_zone_card(s, s.under_4, item(zones, "under[4]"), "under[4]");
  load_zone_card(s, s.under_5, item(zones, "under[5]"), "under[5]");
  load_zone_card(s, s.under_6, item(zones, "under[6]"), "under[6]");
  load_zone_card(s, s.under_7, item(zones, "under[7]"), "under[7]");
  load_zone_card(s, s.column_0, item(zones, "column[0]"), "column[0]");
  load_zone_card(s, s.column_1, item(zones, "column[1]"), "column[1]");
  load_zone_card(s, s.column_2, item(zones, "column[2]"), "column[2]");
  load_zone_card(s, s.column_3, item(zones, "column[3]"), "column[3]");
  load_zone_card(s, s.column_4, item(zones, "column[4]"), "column[4]");
  load_zone_card(s, s.column_5, item(zones, "column[5]"), "column[5]");
  load_zone_card(s, s.column_6, item(zones, "column[6]"), "column[6]");
  load_zone_card(s, s.column_7, item(zones, "column[7]"), "column[7]");
  load_zone_card(s, s.pile_spade, item(zones, "pile[spade]"), "pile[spade]");
  load_zone_card(s, s.pile_heart, item(zones, "pile[heart]"), "pile[heart]");
  load_zone_card(s, s.pile_diamond, item(zones, "pile[diamond]"), "pile[diamond]");
  load_zone_card(s, s.pile_club, item(zones, "pile[club]"), "pile[club]");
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

function read_int(s, value, first, what) {
  if (shape(value) === SHAPE_INT && (value + 0) <= MAX_INT && (value + 0) >= -1000000000000) {
    return value + 0;
  }
  refuse_value(s, value, what, "a whole number within ±10^12");
  return first;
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

function drop(s, what) {
  s.misfits += 1;
  if (s.dropped.indexOf(what) < 0) {
    s.dropped.push(what);
  }
}

function is_pinned(s, name) {
  return Object.keys(s.pinned).indexOf(name) >= 0;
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

function title_of_card(s, piece) {
  return piece === null ? "none" : TABLE_title_of_card[piece.design.index];
}

function title_of_place(s, piece) {
  return piece === null ? "none" : TABLE_title_of_place[piece.design.index];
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

function pack_state(s) {
  pack_zone_card(s, s.stock);
  pack_zone_card(s, s.under_0);
  pack_zone_card(s, s.under_1);
  pack_zone_card(s, s.under_2);
  pack_zone_card(s, s.under_3);
  pack_zone_card(s, s.under_4);
  pack_zone_card(s, s.under_5);
  pack_zone_card(s, s.under_6);
  pack_zone_card(s, s.under_7);
  pack_zone_card(s, s.column_0);
  pack_zone_card(s, s.column_1);
  pack_zone_card(s, s.column_2);
  pack_zone_card(s, s.column_3);
  pack_zone_card(s, s.column_4);
  pack_zone_card(s, s.column_5);
  pack_zone_card(s, s.column_6);
  pack_zone_card(s, s.column_7);
  pack_zone_card(s, s.pile_spade);
  pack_zone_card(s, s.pile_heart);
  pack_zone_card(s, s.pile_diamond);
  pack_zone_card(s, s.pile_club);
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
  s.packed.push(s.pass);
  s.packed.push(s.moves);
  s.packed.push(s.resigned ? 1 : 0);
}

function drop_frames(s) {
  s.packed.size = 0;
}

function list_ids(s, viewer, into) {
  list_ids_in_card(s, s.stock, viewer, into);
  list_ids_in_card(s, s.under_0, viewer, into);
  list_ids_in_card(s, s.under_1, viewer, into);
  list_ids_in_card(s, s.under_2, viewer, into);
  list_ids_in_card(s, s.under_3, viewer, into);
  list_ids_in_card(s, s.under_4, viewer, into);
  list_ids_in_card(s, s.under_5, viewer, into);
  list_ids_in_card(s, s.under_6, viewer, into);
  list_ids_in_card(s, s.under_7, viewer, into);
  list_ids_in_card(s, s.column_0, viewer, into);
  list_ids_in_card(s, s.column_1, viewer, into);
  list_ids_in_card(s, s.column_2, viewer, into);
  list_ids_in_card(s, s.column_3, viewer, into);
  list_ids_in_card(s, s.column_4, viewer, into);
  list_ids_in_card(s, s.column_5, viewer, into);
  list_ids_in_card(s, s.column_6, viewer, into);
  list_ids_in_card(s, s.column_7, viewer, into);
  list_ids_in_card(s, s.pile_spade, viewer, into);
  list_ids_in_card(s, s.pile_heart, viewer, into);
  list_ids_in_card(s, s.pile_diamond, viewer, into);
  list_ids_in_card(s, s.pile_club, viewer, into);
}

function clear_zones(s) {
  s.stock.size = 0;
  s.under_0.size = 0;
  s.under_1.size = 0;
  s.under_2.size = 0;
  s.under_3.size = 0;
  s.under_4.size = 0;
  s.under_5.size = 0;
  s.under_6.size = 0;
  s.under_7.size = 0;
  s.column_0.size = 0;
  s.column_1.size = 0;
  s.column_2.size = 0;
  s.column_3.size = 0;
  s.column_4.size = 0;
  s.column_5.size = 0;
  s.column_6.size = 0;
  s.column_7.size = 0;
  s.pile_spade.size = 0;
  s.pile_heart.size = 0;
  s.pile_diamond.size = 0;
  s.pile_club.size = 0;
  s.pieces = 0;
}

function unpack_state(s) {
  unpack_zone_card(s, s.stock);
  unpack_zone_card(s, s.under_0);
  unpack_zone_card(s, s.under_1);
  unpack_zone_card(s, s.under_2);
  unpack_zone_card(s, s.under_3);
  unpack_zone_card(s, s.under_4);
  unpack_zone_card(s, s.under_5);
  unpack_zone_card(s, s.under_6);
  unpack_zone_card(s, s.under_7);
  unpack_zone_card(s, s.column_0);
  unpack_zone_card(s, s.column_1);
  unpack_zone_card(s, s.column_2);
  unpack_zone_card(s, s.column_3);
  unpack_zone_card(s, s.column_4);
  unpack_zone_card(s, s.column_5);
  unpack_zone_card(s, s.column_6);
  unpack_zone_card(s, s.column_7);
  unpack_zone_card(s, s.pile_spade);
  unpack_zone_card(s, s.pile_heart);
  unpack_zone_card(s, s.pile_diamond);
  unpack_zone_card(s, s.pile_club);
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
  s.pass = next_number(s);
  s.moves = next_number(s);
  s.resigned = next_number(s) !== 0;
}

function read_ids(s, viewer, ids) {
  read_ids_in_card(s, s.stock, viewer, ids);
  read_ids_in_card(s, s.under_0, viewer, ids);
  read_ids_in_card(s, s.under_1, viewer, ids);
  read_ids_in_card(s, s.under_2, viewer, ids);
  read_ids_in_card(s, s.under_3, viewer, ids);
  read_ids_in_card(s, s.under_4, viewer, ids);
  read_ids_in_card(s, s.under_5, viewer, ids);
  read_ids_in_card(s, s.under_6, viewer, ids);
  read_ids_in_card(s, s.under_7, viewer, ids);
  read_ids_in_card(s, s.column_0, viewer, ids);
  read_ids_in_card(s, s.column_1, viewer, ids);
  read_ids_in_card(s, s.column_2, viewer, ids);
  read_ids_in_card(s, s.column_3, viewer, ids);
  read_ids_in_card(s, s.column_4, viewer, ids);
  read_ids_in_card(s, s.column_5, viewer, ids);
  read_ids_in_card(s, s.column_6, viewer, ids);
  read_ids_in_card(s, s.column_7, viewer, ids);
  read_ids_in_card(s, s.pile_spade, viewer, ids);
  read_ids_in_card(s, s.pile_heart, viewer, ids);
  read_ids_in_card(s, s.pile_diamond, viewer, ids);
  read_ids_in_card(s, s.pile_club, viewer, ids);
}

function as_written(s, text) {
  return put_into(s, null, text);
}

function save_zone_card(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    rows.push([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)]);
  }
  return rows;
}

function save_dice_xoshiro(s, dice) {
  if (!dice.is_seeded) {
    finish_seeding(s, dice);
  }
  return [dice.a >>> 0, dice.b >>> 0, dice.c >>> 0, dice.d >>> 0];
}

function is_absent(s, value) {
  return shape(value) === SHAPE_RECORD && Object.keys(value).length === 0;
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

function needed_name(s, names, name, what) {
  const number = find_name(s, names, name);
  if (number < 0) {
    expect(s, shape(name) === SHAPE_TEXT, what);
    throw new RangeError("the save needs the " + what + " '" + String(name) + "', which this spec no longer has");
  }
  return number;
}

function read_bool(s, value, first, what) {
  if (shape(value) === SHAPE_BOOL) {
    return value;
  }
  refuse_value(s, value, what, "true or false");
  return first;
}

function load_zone_card(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_card(s, zone.items[index], matched(s, values, save_fields_card(s, zone.items[index]), "fields." + "card", true));
  }
}

function read_dice_word(s, value, most, what) {
  expect(s, shape(value) === SHAPE_INT && (value + 0) >= 0 && (value + 0) <= most, what);
  return (value + 0) | 0;
}

function face_key(s, piece) {
  return "#" + String(item(piece, "id") + 0);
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

function take_step(s, site) {
  s.steps += 1;
  if (s.steps > MAX_STEPS) {
    throw new Fault("limit", site);
  }
  if (s.is_telling) {
    glance(s);
  }
}

function sees_card(s, zone, seat) {
  const seer = seer_of_card(s, zone);
  return seer === SEER_ALL || seer === seat;
}

function is_design_card(s, piece, index) {
  return piece !== null && piece.design.index === index;
}

function refuse_value(s, value, what, wanted) {
  if (s.unset !== null) {
    misfit(s, value, what);
  } else {
    throw new RangeError(what + " must be " + wanted + ", not " + describe(s, value));
  }
}

function find_name(s, names, name) {
  const number = names.indexOf(name);
  return number;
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

function retire_card(s, zone) {
  before_clearing_card(s, zone);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    discard_card(s, piece);
  }
  s.pieces -= zone.size;
  zone.size = 0;
}

function in_range(s, index, length, site) {
  if (index < 0 || index >= length) {
    throw new Fault("badIndex", site);
  }
  return index;
}

function tell_end(s, won) {
  if (s.is_telling) {
    tell(s, { type: "ended", won: won });
  }
}

function piece_id_card(s, piece) {
  if (piece.zone === s.every_card) {
    return null;
  }
  return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)));
}

function design_name_card(s, piece) {
  return piece === null ? null : TABLE_kind_card[piece.design.index];
}

function piece_id_place(s, piece) {
  if (piece.zone === s.every_place) {
    return null;
  }
  return id_or_null(s, good_id_place(s, piece, viewer_of(s, s.viewer)));
}

function design_name_place(s, piece) {
  return piece === null ? null : TABLE_kind_place[piece.design.index];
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

function pack_zone_card(s, zone) {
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

function list_ids_in_card(s, zone, viewer, into) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    into.push(good_id_card(s, piece, viewer));
  }
}

function unpack_zone_card(s, zone) {
  zone.size = 0;
  for (let _ = 0, _$end = next_number(s); _ < _$end; _++) {
    let piece = s.every_card.items[next_number(s)];
    piece = clone_card(s, piece, zone);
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

function read_ids_in_card(s, zone, viewer, ids) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    set_id_card(s, piece, viewer, ids === null ? 0 : ids[s.cursor] + 0);
    s.cursor += 1;
    give_id_card(s, piece, viewer);
  }
}

function save_fields_card(s, piece) {
  return {};
}

function expect_list(s, value, fewest, most, what) {
  expect(s, shape(value) === SHAPE_LIST && value.length >= fewest && value.length <= most, what);
}

function clone_card(s, piece, zone) {
  const made = new Piece_card();
  made.design = piece.design;
  made.zone = zone;
  made.id_0 = 0;
  return made;
}

function load_fields_card(s, piece, values) {
}

function is_displayed(s, place) {
  return listing_of(s, place) !== null && item(listing_of(s, place), "pieces") !== null;
}

function is_kept_back(s, place) {
  return place !== null && !is_told(s, place);
}

function seer_of_card(s, zone) {
  if (zone === s.stock) {
    return SEER_NOBODY;
  }
  if (zone === s.under_0) {
    return SEER_NOBODY;
  }
  if (zone === s.under_1) {
    return SEER_NOBODY;
  }
  if (zone === s.under_2) {
    return SEER_NOBODY;
  }
  if (zone === s.under_3) {
    return SEER_NOBODY;
  }
  if (zone === s.under_4) {
    return SEER_NOBODY;
  }
  if (zone === s.under_5) {
    return SEER_NOBODY;
  }
  if (zone === s.under_6) {
    return SEER_NOBODY;
  }
  if (zone === s.under_7) {
    return SEER_NOBODY;
  }
  return SEER_ALL;
}

function observe(s, number, value) {
  const slot = s.slots.items[number];
  slot.count += 1;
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

function discard_card(s, piece) {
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

function move_piece_card(s, piece, zone, site) {
  const index = movable_index_card(s, piece, site);
  carry_card(s, piece.zone, index, zone);
}

function seen_zone_card(s, zone) {
  if (s.previewing === PREVIEWING_RULES && zone.size > 0 && !sees_card(s, zone, s.viewer)) {
    doubt(s);
  }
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
    if (s.is_live) {
      const first = zone.size - count;
      for (let at = first, at$end = first + count; at < at$end; at++) {
        after_move_card(s, zone.items[at], source, 0, at);
      }
    }
  }
}

function move_from_card(s, source, index, zone, site) {
  if (index < 0 || index >= source.size) {
    throw new Fault("badIndex", site);
  }
  carry_card(s, source, index, zone);
}

function lies_in_card(s, piece, zone) {
  return piece !== null && piece.zone === zone;
}

function tell(s, happening) {
  if (s.is_telling) {
    glance(s);
    s.happenings.push(happening);
  }
}

function id_or_null(s, number) {
  return number === 0 ? null : number;
}

function good_id_card(s, piece, viewer) {
  return is_known_card(s, piece, seat_of_viewer(s, viewer)) ? id_of_card(s, piece, viewer) : 0;
}

function viewer_of(s, seat) {
  if (1 === 1) {
    return 0;
  }
  return seat === SEER_ALL ? 1 : seat;
}

function good_id_place(s, piece, viewer) {
  return is_known_place(s, piece, seat_of_viewer(s, viewer)) ? id_of_place(s, piece, viewer) : 0;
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

function set_id_card(s, piece, viewer, number) {
  piece.id_0 = number;
}

function give_id_card(s, piece, viewer) {
  if (id_of_card(s, piece, viewer) === 0 && is_known_card(s, piece, seat_of_viewer(s, viewer))) {
    s.last_ids[viewer] = (s.last_ids[viewer] + 0) + 1;
    set_id_card(s, piece, viewer, s.last_ids[viewer] + 0);
  }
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

function place_of_card(s, zone) {
  return zone === null ? null : [zone_name_card(s, zone), seer_of_card(s, zone) !== SEER_ALL];
}

function count_pieces(s, more, site) {
  if (s.pieces + more > MAX_PIECES) {
    throw new Fault("limit", site);
  }
  s.pieces += more;
}

function before_changes_card(s, zone) {
  glance(s);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    drop_stale_ids_card(s, piece);
  }
  s.arrivals = 0;
}

function add_copy_card(s, piece, zone) {
  const made = clone_card(s, piece, zone);
  zone.push(made);
  if (s.is_live) {
    after_copy_card(s, made, piece, zone.size - 1);
  }
  return made;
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

function id_of_card(s, piece, viewer) {
  return piece.id_0;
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
  const piece = source.take(index);
  zone.push(piece);
  piece.zone = zone;
  if (s.is_live) {
    after_move_card(s, piece, source, index, zone.size - 1);
  }
}

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "rule_home");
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

function index_of_card(s, piece) {
  if (piece === null || piece.zone === null || piece.zone === s.every_card) {
    return -1;
  }
  return piece.zone.position(piece);
}

function is_known_card(s, piece, seat) {
  if (9 === 0 || piece.zone === null || sees_card(s, piece.zone, seat)) {
    return true;
  }
  return false;
}

function seat_of_viewer(s, viewer) {
  return viewer < 1 ? viewer : SEER_ALL;
}

function is_known_place(s, piece, seat) {
  if (0 === 0 || piece.zone === null || sees_place(s, piece.zone, seat)) {
    return true;
  }
  return false;
}

function id_of_place(s, piece, viewer) {
  return piece.id_0;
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

function plain_stats_card(s, piece) {
  return {
    colour: TABLE_enum_ink[piece.design.colour],
    rank: piece.design.rank,
    suit: TABLE_enum_family[piece.design.suit],
  };
}

function plain_fields_card(s, piece, seat) {
  return {};
}

function zone_name_card(s, zone) {
  if (zone === s.stock) {
    return "stock";
  }
  if (zone === s.under_0) {
    return "under[0]";
  }
  if (zone === s.under_1) {
    return "under[1]";
  }
  if (zone === s.under_2) {
    return "under[2]";
  }
  if (zone === s.under_3) {
    return "under[3]";
  }
  if (zone === s.under_4) {
    return "under[4]";
  }
  if (zone === s.under_5) {
    return "under[5]";
  }
  if (zone === s.under_6) {
    return "under[6]";
  }
  if (zone === s.under_7) {
    return "under[7]";
  }
  if (zone === s.column_0) {
    return "column[0]";
  }
  if (zone === s.column_1) {
    return "column[1]";
  }
  if (zone === s.column_2) {
    return "column[2]";
  }
  if (zone === s.column_3) {
    return "column[3]";
  }
  if (zone === s.column_4) {
    return "column[4]";
  }
  if (zone === s.column_5) {
    return "column[5]";
  }
  if (zone === s.column_6) {
    return "column[6]";
  }
  if (zone === s.column_7) {
    return "column[7]";
  }
  if (zone === s.pile_spade) {
    return "pile[spade]";
  }
  if (zone === s.pile_heart) {
    return "pile[heart]";
  }
  if (zone === s.pile_diamond) {
    return "pile[diamond]";
  }
  if (zone === s.pile_club) {
    return "pile[club]";
  }
  return null;
}

function drop_stale_ids_card(s, piece) {
  if (9 > 0 && s.is_live && piece !== null) {
    for (let viewer = 0; viewer < 1; viewer++) {
      set_id_card(s, piece, viewer, good_id_card(s, piece, viewer));
    }
  }
}

function after_copy_card(s, made, original, index) {
  after_move_card(s, made, null, 0, index);
}

function before_change_card(s, piece) {
  glance(s);
  drop_stale_ids_card(s, piece);
  s.arrivals = 0;
}

function same_design_card(s, first, second) {
  return first !== null && second !== null && first.design === second.design;
}

function give_ids_card(s, piece) {
  for (let viewer = 0; viewer < 1; viewer++) {
    give_id_card(s, piece, viewer);
  }
}

function sees_place(s, zone, seat) {
  const seer = seer_of_place(s, zone);
  return seer === SEER_ALL || seer === seat;
}

function seer_of_place(s, zone) {
  return SEER_ALL;
}

const TABLE_commands = [
  ["", 0],
  ["", 0],
  ["", 0],
  ["concede", 0],
  ["t", 0],
  ["r", 0],
  ["resign", 0],
  ["s", 2],
];
const TABLE_derived_design = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
  32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47,
  48, 49, 50, 51,
];
const TABLE_derived_formula = [
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0,
];
const TABLE_ending = [null];
const TABLE_entry = ["klondike"];
const TABLE_enum_family = ["spade", "heart", "diamond", "club"];
const TABLE_enum_ink = ["red", "black"];
const TABLE_kind_card = [
  "spadeA",
  "spade2",
  "spade3",
  "spade4",
  "spade5",
  "spade6",
  "spade7",
  "spade8",
  "spade9",
  "spade10",
  "spadeJ",
  "spadeQ",
  "spadeK",
  "heartA",
  "heart2",
  "heart3",
  "heart4",
  "heart5",
  "heart6",
  "heart7",
  "heart8",
  "heart9",
  "heart10",
  "heartJ",
  "heartQ",
  "heartK",
  "diamondA",
  "diamond2",
  "diamond3",
  "diamond4",
  "diamond5",
  "diamond6",
  "diamond7",
  "diamond8",
  "diamond9",
  "diamond10",
  "diamondJ",
  "diamondQ",
  "diamondK",
  "clubA",
  "club2",
  "club3",
  "club4",
  "club5",
  "club6",
  "club7",
  "club8",
  "club9",
  "club10",
  "clubJ",
  "clubQ",
  "clubK",
];
const TABLE_kind_place = [
  "foundation",
  "place1",
  "place2",
  "place3",
  "place4",
  "place5",
  "place6",
  "place7",
];
const TABLE_member_of_card = ["colour", "rank", "suit"];
const TABLE_member_of_place = ["number"];
const TABLE_menus = [{concede: 3, turn: 4, t: 4, redeal: 5, r: 5, resign: 6, shift: 7, s: 7}];
const TABLE_names_in = {
  en: {
    club: "Clubs",
    "column[0]": "Waste",
    diamond: "Diamonds",
    heart: "Hearts",
    pile: "Foundation",
    spade: "Spades",
  },
  zh: {
    black: "黑色",
    cardsHome: "已收的牌",
    club: "梅花",
    colour: "颜色",
    column: "列",
    "column[0]": "翻开的牌",
    diamond: "方块",
    heart: "红心",
    klondike: "克朗代克接龙",
    moves: "步数",
    number: "编号",
    pass: "遍数",
    pile: "收牌区",
    rank: "点数",
    red: "红色",
    shift: "移动",
    spade: "黑桃",
    stock: "牌堆",
    suit: "花色",
    under: "盖着的牌",
  },
};
const TABLE_param = ["params.cardsTurned", "params.passes", "params.moveLimit"];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_plural_rule = [];
const TABLE_policy = ["digger", "random"];
const TABLE_reason = [null, "unknownCommand", "badIndex", "notOffered", "lastPass"];
const TABLE_scene = [null];
const TABLE_scene_offers = [[]];
const TABLE_seat = [];
const TABLE_study = ["patience"];
const TABLE_test = [
  null,
  "theDeal",
  "aRunMovesWholeAndUncoversACard",
  "coloursMustAlternate",
  "onlyAKingFillsAGap",
  "aCoveredCardCannotGoHome",
  "theStockRunsOut",
];
const TABLE_texts_in = {
  en: {},
  zh: {
    "297d1067d9": ["重新翻一遍"],
    "2fd977918f": ["翻牌"],
    "3ae2d1116a": ["放弃"],
    "659f48a13f": ["已经是最后一遍"],
    "78db1680dd#3384": ["把 ", 0, " 移到", 1],
    "8f716fce4a": ["放到这里。"],
    "clubA.title": ["A♣"],
    "clubJ.title": ["J♣"],
    "clubK.title": ["K♣"],
    "clubQ.title": ["Q♣"],
    "diamondA.title": ["A♦"],
    "diamondJ.title": ["J♦"],
    "diamondK.title": ["K♦"],
    "diamondQ.title": ["Q♦"],
    "foundation.title": ["收牌区"],
    "heartA.title": ["A♥"],
    "heartJ.title": ["J♥"],
    "heartK.title": ["K♥"],
    "heartQ.title": ["Q♥"],
    "place1.title": ["第 1 列"],
    "place2.title": ["第 2 列"],
    "place3.title": ["第 3 列"],
    "place4.title": ["第 4 列"],
    "place5.title": ["第 5 列"],
    "place6.title": ["第 6 列"],
    "place7.title": ["第 7 列"],
    "spadeA.title": ["A♠"],
    "spadeJ.title": ["J♠"],
    "spadeK.title": ["K♠"],
    "spadeQ.title": ["Q♠"],
  },
};
const TABLE_title_of_card = [
  "﷐spadeA.title﷒A♠﷕",
  "2♠",
  "3♠",
  "4♠",
  "5♠",
  "6♠",
  "7♠",
  "8♠",
  "9♠",
  "10♠",
  "﷐spadeJ.title﷒J♠﷕",
  "﷐spadeQ.title﷒Q♠﷕",
  "﷐spadeK.title﷒K♠﷕",
  "﷐heartA.title﷒A♥﷕",
  "2♥",
  "3♥",
  "4♥",
  "5♥",
  "6♥",
  "7♥",
  "8♥",
  "9♥",
  "10♥",
  "﷐heartJ.title﷒J♥﷕",
  "﷐heartQ.title﷒Q♥﷕",
  "﷐heartK.title﷒K♥﷕",
  "﷐diamondA.title﷒A♦﷕",
  "2♦",
  "3♦",
  "4♦",
  "5♦",
  "6♦",
  "7♦",
  "8♦",
  "9♦",
  "10♦",
  "﷐diamondJ.title﷒J♦﷕",
  "﷐diamondQ.title﷒Q♦﷕",
  "﷐diamondK.title﷒K♦﷕",
  "﷐clubA.title﷒A♣﷕",
  "2♣",
  "3♣",
  "4♣",
  "5♣",
  "6♣",
  "7♣",
  "8♣",
  "9♣",
  "10♣",
  "﷐clubJ.title﷒J♣﷕",
  "﷐clubQ.title﷒Q♣﷕",
  "﷐clubK.title﷒K♣﷕",
];
const TABLE_title_of_place = [
  "﷐foundation.title﷒Foundation﷕",
  "﷐place1.title﷒Column 1﷕",
  "﷐place2.title﷒Column 2﷕",
  "﷐place3.title﷒Column 3﷕",
  "﷐place4.title﷒Column 4﷕",
  "﷐place5.title﷒Column 5﷕",
  "﷐place6.title﷒Column 6﷕",
  "﷐place7.title﷒Column 7﷕",
];
const TABLE_unsure_question = [];
const TABLE_words = [null];
const TUNABLES = {
  params: {
    cardsTurned: 3,
    passes: 3,
    moveLimit: 400,
  },
  spadeA: {
    rank: 1,
    suit: "spade",
  },
  spade2: {
    rank: 2,
    suit: "spade",
  },
  spade3: {
    rank: 3,
    suit: "spade",
  },
  spade4: {
    rank: 4,
    suit: "spade",
  },
  spade5: {
    rank: 5,
    suit: "spade",
  },
  spade6: {
    rank: 6,
    suit: "spade",
  },
  spade7: {
    rank: 7,
    suit: "spade",
  },
  spade8: {
    rank: 8,
    suit: "spade",
  },
  spade9: {
    rank: 9,
    suit: "spade",
  },
  spade10: {
    rank: 10,
    suit: "spade",
  },
  spadeJ: {
    rank: 11,
    suit: "spade",
  },
  spadeQ: {
    rank: 12,
    suit: "spade",
  },
  spadeK: {
    rank: 13,
    suit: "spade",
  },
  heartA: {
    rank: 1,
    suit: "heart",
  },
  heart2: {
    rank: 2,
    suit: "heart",
  },
  heart3: {
    rank: 3,
    suit: "heart",
  },
  heart4: {
    rank: 4,
    suit: "heart",
  },
  heart5: {
    rank: 5,
    suit: "heart",
  },
  heart6: {
    rank: 6,
    suit: "heart",
  },
  heart7: {
    rank: 7,
    suit: "heart",
  },
  heart8: {
    rank: 8,
    suit: "heart",
  },
  heart9: {
    rank: 9,
    suit: "heart",
  },
  heart10: {
    rank: 10,
    suit: "heart",
  },
  heartJ: {
    rank: 11,
    suit: "heart",
  },
  heartQ: {
    rank: 12,
    suit: "heart",
  },
  heartK: {
    rank: 13,
    suit: "heart",
  },
  diamondA: {
    rank: 1,
    suit: "diamond",
  },
  diamond2: {
    rank: 2,
    suit: "diamond",
  },
  diamond3: {
    rank: 3,
    suit: "diamond",
  },
  diamond4: {
    rank: 4,
    suit: "diamond",
  },
  diamond5: {
    rank: 5,
    suit: "diamond",
  },
  diamond6: {
    rank: 6,
    suit: "diamond",
  },
  diamond7: {
    rank: 7,
    suit: "diamond",
  },
  diamond8: {
    rank: 8,
    suit: "diamond",
  },
  diamond9: {
    rank: 9,
    suit: "diamond",
  },
  diamond10: {
    rank: 10,
    suit: "diamond",
  },
  diamondJ: {
    rank: 11,
    suit: "diamond",
  },
  diamondQ: {
    rank: 12,
    suit: "diamond",
  },
  diamondK: {
    rank: 13,
    suit: "diamond",
  },
  clubA: {
    rank: 1,
    suit: "club",
  },
  club2: {
    rank: 2,
    suit: "club",
  },
  club3: {
    rank: 3,
    suit: "club",
  },
  club4: {
    rank: 4,
    suit: "club",
  },
  club5: {
    rank: 5,
    suit: "club",
  },
  club6: {
    rank: 6,
    suit: "club",
  },
  club7: {
    rank: 7,
    suit: "club",
  },
  club8: {
    rank: 8,
    suit: "club",
  },
  club9: {
    rank: 9,
    suit: "club",
  },
  club10: {
    rank: 10,
    suit: "club",
  },
  clubJ: {
    rank: 11,
    suit: "club",
  },
  clubQ: {
    rank: 12,
    suit: "club",
  },
  clubK: {
    rank: 13,
    suit: "club",
  },
  place1: {
    number: 1,
  },
  place2: {
    number: 2,
  },
  place3: {
    number: 3,
  },
  place4: {
    number: 4,
  },
  place5: {
    number: 5,
  },
  place6: {
    number: 6,
  },
  place7: {
    number: 7,
  },
};

const MAX_INT = 1000000000000;
const CARD_spadeA = 0;
const CARD_spade8 = 7;
const CARD_spade9 = 8;
const CARD_heartA = 13;
const CARD_heart2 = 14;
const CARD_heart9 = 21;
const CARD_heartQ = 24;
const CARD_club2 = 40;
const CARD_club10 = 48;
const CARD_clubK = 51;
const CARRY = 1000000000000000;
const COMMAND_turn = 4;
const COMMAND_redeal = 5;
const COMMAND_resign = 6;
const COMMAND_shift = 7;
const ENTRY_klondike = 0;
const FAMILY_heart = 1;
const FAMILY_diamond = 2;
const FAULTS_KEPT = 10;
const INDEX_CAP = 1000000000;
const INK_red = 0;
const INK_black = 1;
const LONGEST_REPLAY = 32;
const LONGEST_TRANSLATION = 100000;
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
const NO_REASON = 0;
const NO_TEST = 0;
const OPCODE_NOTHING = 0;
const OPCODE_UNKNOWN = 1;
const OPCODE_MALFORMED = 2;
const OPCODE_CONCEDE = 3;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const PHASE_FAULT = 4;
const PLACE_foundation = 0;
const POLICY_digger = 0;
const POLICY_random = 1;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const REASON_lastPass = 4;
const SAVE_FORMAT = 1;
const SEER_NOBODY = -2;
const SEER_ALL = -1;
const SHAPE_BOOL = 1;
const SHAPE_INT = 2;
const SHAPE_TEXT = 3;
const SHAPE_LIST = 4;
const SHAPE_RECORD = 5;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STUDY_patience = 0;
const TEST_theDeal = 1;
const TEST_aRunMovesWholeAndUncoversACard = 2;
const TEST_coloursMustAlternate = 3;
const TEST_onlyAKingFillsAGap = 4;
const TEST_aCoveredCardCannotGoHome = 5;
const TEST_theStockRunsOut = 6;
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
  expects: expects,
  tunable: tunable,
};
// For each file: how many lines further down, and the sites that stand there.
const SITES = {
  "klondike.ash": [
    [13, "text_card", "text_card#1"],
    [2, "text_place", "text_place#1"],
    [11, "dispatch#1"],
    [5, "notes#1"],
    [6, "setup_klondike#1"],
    [2, "setup_klondike#2"],
    [1, "setup_klondike#3", "setup_klondike#4", "setup_klondike#5"],
    [0, "setup_klondike#6"],
    [5, "refuse_turn", "command_turn"],
    [2, "command_turn#1", "command_turn#2", "command_turn#3"],
    [3, "refuse_redeal", "command_redeal"],
    [2, "command_redeal#1"],
    [4, "refuse_resign", "command_resign"],
    [2, "command_shift", "legal_commands#1", "show_commands#1"],
    [5, "command_shift#1"],
    [1, "command_shift#2", "command_shift#3", "command_shift#4"],
    [2, "command_shift#5"],
    [21, "rule_home", "rule_home#1", "rule_home_sum#1"],
    [1, "rule_last", "rule_last#1", "rule_last#2"],
    [0, "rule_last#3"],
    [1, "rule_columnOf", "rule_columnOf#1", "rule_columnOf_sum#1"],
    [0, "rule_columnOf_sum#2"],
    [2, "rule_fits", "rule_fits#1"],
    [1, "rule_fits#2", "rule_fits#3", "rule_fits#4"],
    [0, "rule_fits#5"],
    [1, "rule_fits#6", "rule_fits#7"],
    [1, "rule_fits#8"],
    [1, "rule_fits#9", "rule_fits#10", "rule_fits#11"],
    [0, "rule_fits#12", "rule_fits#13"],
    [3, "rule_uncover", "rule_uncover#1"],
    [1, "rule_uncover#2", "rule_uncover#3", "rule_uncover#4"],
    [0, "rule_uncover#5", "rule_uncover#6"],
    [6, "rule_gain", "rule_gain#1"],
    [5, "rule_gain#2", "rule_gain#3", "rule_gain#4"],
    [1, "rule_gain#5"],
    [3, "score_digger_turn", "score_digger_redeal", "score_digger_resign"],
    [0, "score_digger_shift"],
    [5, "plan_patience", "sample_patience"],
    [14, "rule_clearTable", "rule_clearTable#1", "rule_clearTable#2"],
    [0, "rule_clearTable#3", "rule_clearTable#4"],
    [1, "rule_put", "rule_put#1", "rule_put#2"],
    [2, "expect_theDeal"],
    [2, "expect_theDeal_all#1", "expect_theDeal_all#2", "expect_theDeal_all#3"],
    [
      3,
      "given_aRunMovesWholeAndUncoversACard",
      "expect_aRunMovesWholeAndUncoversACard",
    ],
    [
      6,
      "expect_aRunMovesWholeAndUncoversACard#1",
      "expect_aRunMovesWholeAndUncoversACard#2",
    ],
    [3, "given_coloursMustAlternate", "expect_coloursMustAlternate"],
    [6, "given_onlyAKingFillsAGap", "expect_onlyAKingFillsAGap"],
    [3, "expect_onlyAKingFillsAGap#1"],
    [3, "given_aCoveredCardCannotGoHome", "expect_aCoveredCardCannotGoHome"],
    [6, "expect_theStockRunsOut"],
    [82, "hook_card_face_suit", "hook_card_face_suit#1"],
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
  count = 0;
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
  id_0 = 0;
}

class Design_card {
  index = 0;
  colour = 0;
  rank = 0;
  suit = 0;
}

class Piece_place {
  design = null;
  zone = null;
  id_0 = 0;
}

class Design_place {
  index = 0;
  number = 0;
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
  pass = 0;
  moves = 0;
  resigned = false;
  params_cardsTurned = 0;
  params_passes = 0;
  params_moveLimit = 0;
  stock = new List();
  under_0 = new List();
  under_1 = new List();
  under_2 = new List();
  under_3 = new List();
  under_4 = new List();
  under_5 = new List();
  under_6 = new List();
  under_7 = new List();
  column_0 = new List();
  column_1 = new List();
  column_2 = new List();
  column_3 = new List();
  column_4 = new List();
  column_5 = new List();
  column_6 = new List();
  column_7 = new List();
  pile_spade = new List();
  pile_heart = new List();
  pile_diamond = new List();
  pile_club = new List();
  every_card = new List();
  every_place = new List();
  watcher = 0;
  is_watched = false;
  scoring = false;
  deriving = 0;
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
  fault_count = 0;
  faults = null;
  misfits = 0;
  last_ids = null;
  sources = null;
  spoken_count = 0;
  packed = new List();
  cursor = 0;
  element = 0;
  arrivals = 0;
}

function shareTunables(s, tuned) {
  s.params_cardsTurned = tuned.params_cardsTurned;
  s.params_passes = tuned.params_passes;
  s.params_moveLimit = tuned.params_moveLimit;
  s.every_card = tuned.every_card;
  s.every_place = tuned.every_place;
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

// The command line. It runs only when Node was given this very file.

/** @param {NodeJS.Process} host */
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
    console.error(error instanceof Error ? error.message : error);
    host.exitCode = error instanceof Fault ? 1 : 2;
  }
}

if (globalThis.process?.argv?.[1] && import.meta.url?.startsWith("file:")) main(globalThis.process).catch(() => {});
