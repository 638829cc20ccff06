// kernel.js as a plain script, for engines that load no modules. Edit the spec, not this file.
// It defines one global, `kernel`, with `start`, `load` and `Fault`.

var kernel = (function () {
"use strict";

function rule_discs_sum(s, depth) {
  let total = 0;
  for (let x = 0; x < 7; x++) {
    total = checked(total + s.height.items[in_range(s, x, 7, "rule_discs_sum#1")], "rule_discs_sum#2");
  }
  return total;
}

function rule_discs(s, depth) {
  if (depth > 64) {
    throw new Fault("limit", "rule_discs#1");
  }
  take_step(s, "rule_discs#2");
  return rule_discs_sum(s, depth);
}

function rule_longest(s, depth, s_, x, y) {
  if (depth > 64) {
    throw new Fault("limit", "rule_longest#1");
  }
  take_step(s, "rule_longest#2");
  return Math.max(rule_line(s, depth + 1, s_, x, y, 1, 0), rule_line(s, depth + 1, s_, x, y, 0, 1), rule_line(s, depth + 1, s_, x, y, 1, 1), rule_line(s, depth + 1, s_, x, y, 1, -1));
}

function rule_line(s, depth, s_, x, y, dx, dy) {
  if (depth > 64) {
    throw new Fault("limit", "rule_line#1");
  }
  take_step(s, "rule_line#2");
  return checked(checked(1 + rule_ray(s, depth + 1, s_, checked(x + dx, "rule_line#3"), checked(y + dy, "rule_line#4"), dx, dy), "rule_line#5") + rule_ray(s, depth + 1, s_, checked(x - dx, "rule_line#6"), checked(y - dy, "rule_line#7"), 0 - dx, 0 - dy), "rule_line#8");
}

function rule_ray(s, depth, s_, x, y, dx, dy) {
  if (depth > 64) {
    throw new Fault("limit", "rule_ray#1");
  }
  take_step(s, "rule_ray#2");
  if (x < 0 || x > 6 || y < 0 || y > 5 || s.board.items[multiply(in_range(s, x, 7, "rule_ray#3"), 6) + in_range(s, y, 6, "rule_ray#4")] !== s_) {
    return 0;
  }
  return checked(1 + rule_ray(s, depth + 1, s_, checked(x + dx, "rule_ray#5"), checked(y + dy, "rule_ray#6"), dx, dy), "rule_ray#7");
}

function score(s, s_) {
  return s_.lined ? 1 : 0;
}

function state_four(s) {
  s.active = s.seats.items[0];
  for (let self$at = 0, self$in = s.seats; self$at < self$in.size; self$at++) {
    const self = self$in.items[self$at];
    self.lined = false;
  }
  for (let element = 0; element < 42; element++) {
    s.board.items[element] = null;
  }
  for (let element_2 = 0; element_2 < 7; element_2++) {
    s.height.items[element_2] = 0;
  }
}

function setup_four(s) {
}

function next_seat(s, seat) {
  return s.seats.items[remainder(seat.design.index + 1, 2)];
}

function command_drop(s, x_index) {
  const me = s.active;
  if (x_index < 0 || x_index >= 7) {
    return REASON_badIndex;
  }
  const x = x_index;
  if (s.height.items[in_range(s, x, 7, "command_drop#1")] >= 6) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  me.lined = rule_longest(s, 0 + 1, me, x, s.height.items[in_range(s, x, 7, "command_drop#2")]) >= 4;
  const index = multiply(in_range(s, x, 7, "command_drop#3"), 6) + in_range(s, s.height.items[in_range(s, x, 7, "command_drop#4")], 6, "command_drop#5");
  s.board.items[index] = me;
  const index_2 = in_range(s, x, 7, "command_drop#6");
  s.height.items[index_2] = checked(s.height.items[index_2] + 1, "command_drop#7");
  s.active = next_seat(s, me);
  return NO_REASON;
}

function is_above(s, seat, other) {
  if (seat === s.conceded) {
    return false;
  }
  if (other === s.conceded) {
    return true;
  }
  const lead_1 = score(s, seat) - score(s, other);
  if (lead_1 !== 0) {
    return lead_1 > 0;
  }
  return false;
}

function first_is_alone_ahead(s) {
  for (let index = 1; index < 2; index++) {
    if (!is_above(s, s.seats.items[0], s.seats.items[index])) {
      return false;
    }
  }
  return true;
}

function judge(s) {
  if (s.seats.items[SEAT_red].lined || s.seats.items[SEAT_yellow].lined || rule_discs(s, 0 + 1) === 42) {
    s.won = first_is_alone_ahead(s);
    s.ended = true;
    tell_end(s, s.won);
  }
}

function go_on(s) {
  if (s.in_playout) {
    s.phase = PHASE_OVER;
    return;
  }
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
  state_four(s);
  s.fights = 1;
  begin_fight(s);
  if (s.ended) {
    go_on(s);
  }
}

function concede(s) {
  tell_acceptance(s);
  s.conceded = s.seats.items[s.active.design.index];
  s.won = s.active.design.index !== 0 && first_is_alone_ahead(s);
  s.ended = true;
  tell_end(s, s.won);
  return NO_REASON;
}

function attempt(s, opcode, index0) {
  switch (opcode) {
    case 4: // COMMAND_drop
      return command_drop(s, index0);
    case 2: // OPCODE_MALFORMED
      return REASON_badIndex;
    case 3: // OPCODE_CONCEDE
      return concede(s);
    default:
      return REASON_unknownCommand;
  }
}

function dispatch(s, opcode, index0) {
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
  const reason = attempt(s, opcode, index0);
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
  return s.active.design.index;
}

function is_consistent(s) {
  return 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && s.phase !== PHASE_SCENE && lies_in_seat(s, s.active, s.seats);
}

function magnitude(s, value) {
  return Math.max(value, 0 - value);
}

function score_alert_drop(s, x_index) {
  const x = x_index;
  const me = s.active;
  return rule_longest(s, 0 + 1, me, x, s.height.items[in_range(s, x, 7, "score_alert_drop#1")]) >= 4 ? 100 : rule_longest(s, 0 + 1, next_seat(s, me), x, s.height.items[in_range(s, x, 7, "score_alert_drop#2")]) >= 4 ? 50 : checked(told_roll_xoshiro(s, s.policy_dice, 0, 3, "score_alert_drop#3") - magnitude(s, checked(x - 3, "score_alert_drop#4")), "score_alert_drop#5");
}

function scores_alert(s, opcode, index0) {
  switch (opcode) {
    case 4: // COMMAND_drop
      return score_alert_drop(s, index0);
    default:
      return 0;
  }
}

function policy_alert(s) {
  list_legal(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    const start_ = multiply(position, 2);
    const score_ = scores_alert(s, s.options.items[start_], s.options.items[start_ + 1]);
    if (position === 0 || score_ > record) {
      best = position;
      record = score_;
    }
  }
  const start_2 = multiply(best, 2);
  s.opcode = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
}

function observed(s, hash) {
  const seat = s.active.design.index;
  hash = remainder(multiply(hash, 8191) + seat, 1000000000039);
  hash = remainder(multiply(hash, 8191) + s.scene, 1000000000039);
  for (let item_$at = 0, item_$in = s.options; item_$at < item_$in.size; item_$at++) {
    const item_ = item_$in.items[item_$at];
    hash = remainder(multiply(hash, 8191) + item_, 1000000000039);
  }
  for (let item_2$at = 0, item_2$in = s.board; item_2$at < item_2$in.size; item_2$at++) {
    const item_2 = item_2$in.items[item_2$at];
    hash = remainder(multiply(hash, 8191) + (item_2 === null ? -1 : item_2.design.index), 1000000000039);
  }
  for (let item_3$at = 0, item_3$in = s.height; item_3$at < item_3$in.size; item_3$at++) {
    const item_3 = item_3$in.items[item_3$at];
    hash = remainder(multiply(hash, 8191) + item_3, 1000000000039);
  }
  for (let index = 0; index < 2; index++) {
    hash = remainder(multiply(hash, 8191) + (s.seats.items[index].lined ? 1 : 0), 1000000000039);
  }
  return hash;
}

function chosen_position(s) {
  for (let position = 0, position$end = divide(s.options.size, 2); position < position$end; position++) {
    const start_ = multiply(position, 2);
    if (s.options.items[start_] === s.opcode && s.options.items[start_ + 1] === s.index0) {
      return position;
    }
  }
  return -1;
}

function descend_strong(s, path, is_sure) {
  list_legal(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    return false;
  }
  let position = 0;
  if (count > 1) {
    position = enter_node(s, is_sure ? path : observed(s, path), count, s.active.design.index, is_sure);
    if (position === DESCENT_LEAVE) {
      return false;
    }
    if (position === DESCENT_FOLLOW) {
      policy_random(s);
      position = Math.max(0, chosen_position(s));
    }
    take_edge(s, position);
  }
  const start_ = multiply(position, 2);
  s.opcode = s.options.items[start_];
  s.index0 = s.options.items[start_ + 1];
  return true;
}

function share_of_first(s, seat) {
  if (s.phase !== PHASE_OVER || !s.ended || 2 === 1 && !s.won) {
    return 0;
  }
  let sharers = 1;
  for (let index = 0; index < 2; index++) {
    const other = s.seats.items[index];
    if (other !== seat) {
      if (is_above(s, other, seat)) {
        return 0;
      }
      if (!is_above(s, seat, other)) {
        sharers += 1;
      }
    }
  }
  return divide(1000, sharers);
}

function margin(s, seat) {
  const own = score(s, seat);
  let least = 2 === 1 ? own : 2000000000000;
  for (let index = 0; index < 2; index++) {
    const other = s.seats.items[index];
    if (other !== seat) {
      least = Math.min(least, own - score(s, other));
    }
  }
  return least;
}

function playout_strong(s, position, seed) {
  determinize(s, seed);
  s.imagining = true;
  s.in_playout = s.phase === PHASE_FIGHT;
  const start_ = multiply(position, 2);
  s.opcode = s.options.items[start_];
  s.index0 = s.options.items[start_ + 1];
  let path = 0;
  let sent = 0;
  const fights = s.fights;
  let is_sure = true;
  while (true) {
    path = remainder(multiply(remainder(multiply(path, 8191) + s.opcode, 1000000000039), 8191) + s.index0, 1000000000039);
    dispatch(s, s.opcode, s.index0);
    sent += 1;
    is_sure = is_sure && s.fights === fights && !has_rolled(s, 0);
    if (s.phase >= PHASE_OVER || sent >= 2000) {
      break;
    }
    if (!descend_strong(s, path, is_sure)) {
      break;
    }
  }
  const is_exact = is_sure && s.phase >= PHASE_OVER;
  while (s.phase < PHASE_OVER && sent < 2000) {
    policy_random(s);
    dispatch(s, s.opcode, s.index0);
    sent += 1;
  }
  s.steps = 0;
  for (let seat = 0; seat < 2; seat++) {
    s.steps = 0;
    const judged = s.seats.items[seat];
    note_outcome(s, seat, share_of_first(s, judged), margin(s, judged));
  }
  back_up(s, is_exact, is_sure && s.fights === fights && !has_rolled(s, 0));
}

function policy_strong(s) {
  list_legal(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  if (count === 1) {
    const start_2 = multiply(0, 2);
    s.opcode = s.options.items[start_2];
    s.index0 = s.options.items[start_2 + 1];
  } else {
    const favourite = -1;
    const seed = draw_xoshiro(s, s.policy_dice, 4294967296);
    s.steps = 0;
    begin_thought(s, count, favourite, Math.min(1000, 1000000), seed, s.active.design.index, 2, AIM_FIRST_PLACE);
    checkpoint(s);
    while (true) {
      const position = next_trial(s);
      if (position < 0) {
        break;
      }
      playout_strong(s, position, remainder(seed + deal_number(s), 4294967296));
      rewind(s);
    }
    rollback(s);
    const start_ = multiply(conclusion(s), 2);
    s.opcode = s.options.items[start_];
    s.index0 = s.options.items[start_ + 1];
  }
}

function policy_random(s) {
  list_legal(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  const start_ = multiply(draw_xoshiro(s, s.policy_dice, count), 2);
  s.opcode = s.options.items[start_];
  s.index0 = s.options.items[start_ + 1];
}

function choose_command(s, policy) {
  s.word = 0;
  switch (policy) {
    case 0: // POLICY_alert
      policy_alert(s);
      break;
    case 1: // POLICY_strong
      policy_strong(s);
      break;
    case 2: // POLICY_random
      policy_random(s);
      break;
  }
}

function begin_fight(s) {
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  s.conceded = null;
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  s.stream = STREAM_FIGHT;
  state_four(s);
  setup_four(s);
  judge(s);
}

function determinize(s, seed) {
  s.seed = seed;
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
}

function legal_commands(s) {
  let candidates = 0;
  candidates += Math.max(0, 7 - 0);
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_commands#1");
  }
  for (let x_index = 0; x_index < 7; x_index++) {
    const x = x_index;
    s.steps = 0;
    if (s.height.items[in_range(s, x, 7, "legal_commands#2")] < 6) {
      s.options.push(COMMAND_drop);
      s.options.push(x_index);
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
}

function expect_upright(s) {
  const results = [];
  s.steps = 0;
  results.push(s.won && s.board.items[3] === s.seats.items[SEAT_red]);
  return results;
}

function rank(s, seat) {
  let rank_ = 1;
  for (let index = 0; index < 2; index++) {
    const other = s.seats.items[index];
    if (other !== seat && is_above(s, other, seat)) {
      rank_ += 1;
    }
  }
  return rank_;
}

function expect_closesAGap(s) {
  const results = [];
  s.steps = 0;
  results.push(s.ended && rank(s, s.seats.items[SEAT_yellow]) === 1 && rank(s, s.seats.items[SEAT_red]) === 2);
  return results;
}

function expect_slanting(s) {
  const results = [];
  s.steps = 0;
  results.push(s.won && rule_discs(s, 0 + 1) === 11);
  return results;
}

function expect_aFullColumn(s) {
  const results = [];
  s.steps = 0;
  results.push(s.rejects === 2 && s.height.items[3] === 6 && s.active === s.seats.items[SEAT_red]);
  return results;
}

function check_expects(s, test) {
  switch (test) {
    case 1: // TEST_upright
      return expect_upright(s);
    case 2: // TEST_closesAGap
      return expect_closesAGap(s);
    case 3: // TEST_slanting
      return expect_slanting(s);
    case 4: // TEST_aFullColumn
      return expect_aFullColumn(s);
    default:
      return null;
  }
}

function plan_chance(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  const rows = [];
  let slot = 2;
  s.steps = 0;
  rows.push({
    metric: "firstWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  rows.push({
    metric: "secondWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  rows.push({ metric: "draws", row: null, slot: slot, constants: [] });
  slot += 1;
  s.steps = 0;
  rows.push({
    metric: "discsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_chance(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    const permille = s.won ? 1 : 0;
    s.steps = 0;
    const permille_2 = s.seats.items[SEAT_yellow].lined ? 1 : 0;
    s.steps = 0;
    const permille_3 = rank(s, s.seats.items[SEAT_red]) === rank(s, s.seats.items[SEAT_yellow]) ? 1 : 0;
    s.steps = 0;
    const mean = checked(multiply(1000, rule_discs(s, 0 + 1)), "sample_chance#1");
    observe(s, 2, permille);
    observe(s, 3, permille_2);
    observe(s, 4, permille_3);
    observe(s, 5, mean);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_chance(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_four, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_random(s);
      dispatch(s, s.opcode, s.index0);
    }
    sample_chance(s);
  }
}

function plan_skill(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  const rows = [];
  let slot = 2;
  s.steps = 0;
  rows.push({
    metric: "alertWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  rows.push({
    metric: "discsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function seat_of_alert_in_alert_random(s) {
  for (let index = 0; index < 2; index++) {
    const place = remainder(index + 2 - s.rotation, 2);
    if (place === 0) {
      return s.seats.items[index];
    }
  }
  return null;
}

function sample_skill(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    const permille = present(seat_of_alert_in_alert_random(s), "sample_skill#1").lined ? 1 : 0;
    s.steps = 0;
    const mean = checked(multiply(1000, rule_discs(s, 0 + 1)), "sample_skill#2");
    observe(s, 2, permille);
    observe(s, 3, mean);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_skill(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_four, divide(run, 2), NO_TEST);
    s.rotation = remainder(run, 2);
    while (s.phase < PHASE_OVER) {
      const place = remainder(s.active.design.index + 2 - s.rotation, 2);
      switch (place) {
        case 0:
          policy_alert(s);
          break;
        default:
          policy_random(s);
          break;
      }
      dispatch(s, s.opcode, s.index0);
    }
    sample_skill(s);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_chance
      return plan_chance(s);
    case 1: // STUDY_skill
      return plan_skill(s);
    default:
      return null;
  }
}

function run_study(s, study, first, last) {
  switch (study) {
    case 0: // STUDY_chance
      study_chance(s, first, last);
      break;
    case 1: // STUDY_skill
      study_skill(s, first, last);
      break;
  }
}

function make_digest_array(s, depth) {
  const items = [];
  for (let index = 0; index < 7; index++) {
    const items_2 = [];
    for (let index_2 = 0; index_2 < 6; index_2++) {
      items_2.push(design_name_seat(s, s.board.items[multiply(index, 6) + index_2]));
    }
    items.push(items_2);
  }
  return items;
}

function make_digest_array_2(s, depth) {
  const items = [];
  for (let index = 0; index < 7; index++) {
    items.push(s.height.items[index]);
  }
  return items;
}

function make_digest(s) {
  s.steps = 0;
  return {
    active: design_name_seat(s, s.active),
    board: make_digest_array(s, 0),
    height: make_digest_array_2(s, 0),
    "red.lined": s.seats.items[SEAT_red].lined,
    won: s.won,
    "yellow.lined": s.seats.items[SEAT_yellow].lined,
  };
}

function ranks(s) {
  const ranks_ = {};
  for (let index = 0; index < 2; index++) {
    put(ranks_, TABLE_seat[index], rank(s, s.seats.items[index]));
  }
  return ranks_;
}

function make_status(s, deep) {
  s.steps = 0;
  const broken = [];
  let ranks_ = null;
  if (deep && s.ended) {
    ranks_ = ranks(s);
  }
  return {
    entry: TABLE_entry[s.entry],
    seed: s.seed,
    phase: TABLE_phase[s.phase],
    scene: TABLE_scene[s.scene],
    ending: TABLE_ending[s.ending],
    active: design_name_seat(s, s.active),
    won: s.won,
    ended: s.ended,
    encounter: s.encounter,
    rejects: s.rejects,
    broken: broken,
    channels: [],
    lines: s.lines,
    ledger: s.ledger,
    ranks: ranks_,
  };
}

function show_piece_seat(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  return {
    id: piece_id_seat(s, piece),
    kind: "seat",
    design: design_name_seat(s, piece),
    title: spoken(s, title_of_seat(s, piece)),
    text: "",
    stats: {},
    fields: { lined: piece.lined },
  };
}

function make_table_array(s, depth) {
  const items = [];
  for (let index = 0; index < 7; index++) {
    const items_2 = [];
    for (let index_2 = 0; index_2 < 6; index_2++) {
      items_2.push(design_name_seat(s, s.board.items[multiply(index, 6) + index_2]));
    }
    items.push(items_2);
  }
  return items;
}

function make_table(s, seat) {
  const values = [];
  const pieces = [];
  const zones = [];
  s.steps = 0;
  pieces.push({ name: "active", piece: show_piece_seat(s, s.active) });
  values.push({
    name: "board",
    value: make_table_array(s, 0),
    maximum: null,
  });
  return { values: values, pieces: pieces, zones: zones };
}

function show_commands(s, options) {
  let candidates = 0;
  candidates += Math.max(0, 7 - 0);
  if (candidates > 1000000) {
    throw new Fault("limit", "show_commands#1");
  }
  for (let x_index = 0; x_index < 7; x_index++) {
    const x = x_index;
    s.steps = 0;
    if (s.height.items[in_range(s, x, 7, "show_commands#2")] < 6) {
      s.steps = 0;
      options.push({
        command: COMMAND_drop,
        name: "drop",
        label: "﷐96a9a53c23#ab69﷒Column ﷓" + String(checked(x + 1, "show_commands#3")) + "﷔﷕",
        args: [],
        indices: [x_index],
        reason: null,
        message: null,
      });
    }
  }
}

function make_view(s, seat) {
  const shown = make_table(s, seat);
  const options = [];
  s.steps = 0;
  if (seat === s.active.design.index) {
    list_legal(s);
    if (s.phase === PHASE_FIGHT) {
      show_commands(s, options);
    }
  }
  return {
    values: item(shown, "values"),
    pieces: item(shown, "pieces"),
    zones: item(shown, "zones"),
    options: options,
  };
}

function make_designed(s, name, are_copies) {
  const index = 0;
  const found = [];
  s.steps = 0;
  return null;
}

function make_glance(s, seat) {
  const values = {};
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
  for (let in_board = 0, in_board$end = s.board.size; in_board < in_board$end; in_board++) {
    if (!lies_in_seat(s, s.board.items[in_board], s.every_seat)) {
      s.board.items[in_board] = null;
    }
  }
  s.active = null;
  clear_zones(s);
}

function fill_in(s, unset) {
  s.steps = 0;
  if (s.active === null) {
    s.active = s.seats.items[0];
  }
  if (item(unset, "state.board") !== null) {
    for (const lacking of item(unset, "state.board")) {
      s.board.items[lacking + 0] = null;
    }
  }
  if (item(unset, "fields.seat.lined") !== null) {
    for (const lacking_2 of item(unset, "fields.seat.lined")) {
      const self = s.seats.items[lacking_2 + 0];
      self.lined = false;
    }
  }
  if (item(unset, "state.height") !== null) {
    for (const lacking_3 of item(unset, "state.height")) {
      s.height.items[lacking_3 + 0] = 0;
    }
  }
}

function wait_on(s) {
}

function reset(s) {
  clear_zones(s);
  copy_zone_seat(s, s.every_seat, s.seats, "");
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
  s.active = null;
  s.pieces = 0;
  s.test = 0;
  s.steps = 0;
  s.stream = 0;
  s.opcode = 0;
  s.word = 0;
  s.index0 = 0;
  s.options.size = 0;
  for (let at = 0; at < 42; at++) {
    s.board.items[at] = null;
  }
  for (let at = 0; at < 7; at++) {
    s.height.items[at] = 0;
  }
  s.conceded = null;
  s.in_playout = false;
  s.imagining = false;
  s.rotation = 0;
  s.active = s.seats.items[0];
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
  const number = read_name(s, TABLE_entry, entry === null ? "four" : entry, "the entry");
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
    for (let offset = 0; offset < 1; offset++) {
      indices.push(s.options.items[at + 1 + offset]);
    }
    words.push(write_word(s, s.options.items[at], indices));
    at += 1 + 1;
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
    for (let in_board = 0; in_board < 42; in_board++) {
      s.board.push(null);
    }
    for (let in_height = 0; in_height < 7; in_height++) {
      s.height.push(0);
    }
  }
}

function make_designs(s) {
  for (let seat_index = 0, seat_index$end = TABLE_seat.length; seat_index < seat_index$end; seat_index++) {
    const seat_made = new Piece_seat();
    seat_made.design = new Design_seat();
    seat_made.design.index = seat_index;
    seat_made.zone = s.every_seat;
    s.every_seat.push(seat_made);
  }
  for (let seat_piece$at = 0, seat_piece$in = s.every_seat; seat_piece$at < seat_piece$in.size; seat_piece$at++) {
    const seat_piece = seat_piece$in.items[seat_piece$at];
    seat_piece.lined = false;
  }
}

function set_tunables(s, owner, values) {
  for (const key of Object.keys(values)) {
    const member = String(key);
    const name = owner + "." + member;
    const value = item(values, member);
    if (!set_param(s, name, value)) {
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
  while (s.checkpoints > 0) {
    rollback(s);
  }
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
  return dispatch(s, opcode, index_at(s, indices, 0));
}

function chosen_indices(s) {
  return [s.index0];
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
  if (is_asking && !has_same_seats(s)) {
    throw new RangeError("the save waits at a question, and the game has other seats now");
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

function set_param(s, name, value) {
  const number = TABLE_param.indexOf(name);
  return number >= 0;
}

function refuse_tunable(s, name) {
  if (s.unset !== null) {
    drop(s, name);
  } else {
    throw new RangeError("there is no tunable '" + name + "'; write params.NAME or DESIGN.STAT");
  }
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

function rollback(s) {
  s.checkpoints -= 1;
  const start_ = s.packed.items[s.packed.size - 1];
  s.cursor = start_;
  restore_frame(s);
  s.packed.size = start_;
  if (s.checkpoints === 0) {
    s.lines = s.kept_lines;
    s.ledger = s.kept_ledger;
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

function design_name_seat(s, piece) {
  return piece === null ? null : TABLE_seat[piece.design.index];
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
    active: save_piece_seat(s, s.active),
    conceded: save_piece_seat(s, s.conceded),
  };
  const items = [];
  for (let item_$at = 0, item_$in = s.board; item_$at < item_$in.size; item_$at++) {
    const item_ = item_$in.items[item_$at];
    items.push(save_piece_seat(s, item_));
  }
  const items_2 = [];
  for (let item_2$at = 0, item_2$in = s.height; item_2$at < item_2$in.size; item_2$at++) {
    const item_2 = item_2$in.items[item_2$at];
    items_2.push(item_2);
  }
  const state = { board: items, height: items_2 };
  const zones = { "every seat": save_zone_seat(s, s.seats) };
  const dice = {
    world: save_dice_xoshiro(s, s.world_dice),
    fight: save_dice_xoshiro(s, s.fight_dice),
    flavour: save_dice_xoshiro(s, s.flavour_dice),
  };
  return {
    machine: machine,
    state: state,
    arrays: { board: [7, 6], height: [7] },
    zones: zones,
    dice: dice,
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
  const zones = item(save_, "zones");
  load_pieces_seat(s, s.seats, item(zones, "every seat"), "every seat");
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
  s.active = read_piece_seat(s, s.every_seat, item(machine, "active"), s.active, "machine.active");
  s.conceded = read_piece_seat(s, s.every_seat, item(machine, "conceded"), s.conceded, "machine.conceded");
  const items = rearranged(s, item(state, "board"), item(item(save_, "arrays"), "board"), [7, 6], 42, "state.board");
  for (let at = 0, at$end = items.length; at < at$end; at++) {
    s.element = at;
    s.board.items[at] = read_piece_seat(s, s.every_seat, items[at], s.board.items[at], "state.board");
  }
  const items_2 = rearranged(s, item(state, "height"), item(item(save_, "arrays"), "height"), [7], 7, "state.height");
  for (let at_2 = 0, at_2$end = items_2.length; at_2 < at_2$end; at_2++) {
    s.element = at_2;
    s.height.items[at_2] = read_int(s, items_2[at_2], s.height.items[at_2], "state.height");
  }
  load_zone_seat(s, s.seats, item(zones, "every seat"), "every seat");
}

function has_same_seats(s) {
  const rows = item(item(s.sources, "every seat"), "rows");
  for (let at = 0, at$end = rows.length; at < at$end; at++) {
    if ((rows[at] + 0) !== at) {
      return false;
    }
  }
  return (item(item(s.sources, "every seat"), "count") + 0) === rows.length;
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

function lies_in_seat(s, piece, zone) {
  return piece !== null && piece.zone === zone;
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

function drop(s, what) {
  s.misfits += 1;
  if (s.dropped.indexOf(what) < 0) {
    s.dropped.push(what);
  }
}

function restore_frame(s) {
  const seat_base = next_number(s);
  s.seat_cursor = seat_base + 0;
  unpack_state_in_place(s);
  s.steps = next_number(s);
  s.stream = next_number(s);
  s.run = next_number(s);
  s.opcode = next_number(s);
  s.word = next_number(s);
  s.index0 = next_number(s);
  s.options.size = 0;
  for (let at = 0, at$end = next_number(s); at < at$end; at++) {
    s.options.push(0);
    s.options.items[at] = next_number(s);
  }
  s.in_playout = next_number(s) !== 0;
  s.imagining = next_number(s) !== 0;
  s.rotation = next_number(s);
  s.seat_kept.size = seat_base;
}

function in_range(s, index, length, site) {
  if (index < 0 || index >= length) {
    throw new Fault("badIndex", site);
  }
  return index;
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

function begin_thought(s, count, favourite, playouts, seed, seat, seats, aim) {
  s.has_favourite = favourite >= 0;
  s.playouts_left = playouts;
  s.thinker = seat;
  s.aim = aim;
  s.enough = aim === AIM_TEST || aim === AIM_FIRST_PLACE && seats > 1 ? FULL : LARGEST + 1;
  s.deal = 0;
  s.played = 0;
  s.goal_unit = 1;
  s.margins = 0;
  s.usual_margin = 0;
  s.has_met_luck = false;
  clear_tree(s, playouts, seats);
  const first = favourite >= 0 ? favourite : remainder(seed, count);
  const tried = Math.max(1, Math.min(count, playouts, MOST_CANDIDATES));
  s.candidates.size = 0;
  s.contenders.size = 0;
  s.leads.size = 0;
  s.squared_leads.size = 0;
  for (let index = 0, index$end = tried; index < index$end; index++) {
    s.candidates.push(remainder(first + divide(multiply(index, count), tried), count));
    s.contenders.push(index);
    s.leads.push(0);
    s.squared_leads.push(0);
  }
  new_node(s, 0, tried);
  s.turn = 0;
  plan_rounds(s);
}

function checkpoint(s) {
  if (s.checkpoints === 0) {
    s.kept_lines = s.lines;
    s.kept_ledger = s.ledger;
    s.lines = [];
    s.ledger = [];
  }
  const start_ = s.packed.size;
  keep_frame(s);
  s.packed.push(start_);
  s.checkpoints += 1;
}

function next_trial(s) {
  if (s.playouts_left <= 0 || s.tree.items[SOLUTION] >= 0 || s.candidates.size === 1) {
    return -1;
  }
  if (!is_in_rounds(s)) {
    s.deal += 1;
    s.usual_margin = divide(s.margins, s.played);
    s.trial = best_edge(s, 0, s.thinker);
  } else {
    if (s.turn === s.contenders.size) {
      end_round(s);
    }
    if (s.turn === 0 && s.playouts_left < s.contenders.size) {
      return -1;
    }
    s.trial = s.contenders.items[s.turn];
    s.turn += 1;
  }
  s.playouts_left -= 1;
  s.node = 0;
  s.mover = s.thinker;
  s.has_grown = false;
  take_edge(s, s.trial);
  return s.candidates.items[s.trial];
}

function deal_number(s) {
  return s.deal;
}

function rewind(s) {
  s.cursor = s.packed.items[s.packed.size - 1];
  restore_frame_stays(s);
  s.lines = [];
  s.ledger = [];
}

function conclusion(s) {
  let best = s.tree.items[SOLUTION];
  if (best >= 0 && mean_of(s, best) < s.enough && s.aim !== AIM_NUMBER && s.worths.size > 1) {
    best = hardest_to_answer(s, mean_of(s, best));
  }
  if (best < 0 && s.has_met_luck) {
    rank_contenders(s);
    best = s.contenders.items[Math.min(s.has_favourite ? 1 : 0, s.contenders.size - 1)];
    if (s.has_favourite && !leads_clearly(s, best)) {
      best = 0;
    }
  } else if (best < 0) {
    best = most_trusted(s);
  }
  return s.candidates.items[s.has_favourite && mean_of(s, best) <= mean_of(s, 0) ? 0 : best];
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
  pack_zone_seat(s, s.seats);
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
  s.packed.push(piece_number_seat(s, s.active));
  pack_dice_xoshiro(s, s.world_dice);
  pack_dice_xoshiro(s, s.policy_dice);
  pack_dice_xoshiro(s, s.fight_dice);
  pack_dice_xoshiro(s, s.flavour_dice);
  s.packed.push(s.pieces);
  s.packed.push(s.test);
  for (let at = 0, at$end = s.board.size; at < at$end; at++) {
    s.packed.push(piece_number_seat(s, s.board.items[at]));
  }
  for (let at_2 = 0, at_2$end = s.height.size; at_2 < at_2$end; at_2++) {
    s.packed.push(s.height.items[at_2]);
  }
  for (let piece$at = 0, piece$in = s.seats; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.lined ? 1 : 0);
  }
  s.packed.push(piece_number_seat(s, s.conceded));
}

function drop_frames(s) {
  s.packed.size = 0;
  s.seat_kept.size = 0;
}

function list_ids(s, viewer, into) {
}

function clear_zones(s) {
  s.seats.size = 0;
  s.pieces = 0;
}

function unpack_state(s) {
  unpack_zone_seat(s, s.seats);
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
  s.active = next_piece_seat(s, s.every_seat);
  unpack_dice_xoshiro(s, s.world_dice);
  unpack_dice_xoshiro(s, s.policy_dice);
  unpack_dice_xoshiro(s, s.fight_dice);
  unpack_dice_xoshiro(s, s.flavour_dice);
  s.pieces = next_number(s);
  s.test = next_number(s);
  for (let at = 0, at$end = s.board.size; at < at$end; at++) {
    s.board.items[at] = next_piece_seat(s, s.every_seat);
  }
  for (let at_2 = 0, at_2$end = s.height.size; at_2 < at_2$end; at_2++) {
    s.height.items[at_2] = next_number(s);
  }
  for (let piece$at = 0, piece$in = s.seats; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    piece.lined = next_number(s) !== 0;
  }
  s.conceded = next_piece_seat(s, s.every_seat);
}

function read_ids(s, viewer, ids) {
}

function as_written(s, text) {
  return put_into(s, null, text);
}

function save_piece_seat(s, piece) {
  if (piece === null || piece.zone === null) {
    return null;
  }
  if (piece.zone === s.every_seat) {
    return TABLE_seat[piece.design.index];
  }
  return [zone_name_seat(s, piece.zone), piece.zone.position(piece)];
}

function save_zone_seat(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    rows.push([TABLE_seat[piece.design.index], save_fields_seat(s, piece)]);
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

function load_pieces_seat(s, zone, rows, name) {
  const what = "zones." + name;
  const every = s.every_seat;
  const sources = [];
  for (let seat$at = 0, seat$in = every; seat$at < seat$in.size; seat$at++) {
    const seat = seat$in.items[seat$at];
    zone.push(clone_seat(s, seat, zone));
    sources.push(-1);
  }
  if (is_absent(s, rows)) {
    rows = [];
  }
  expect_list(s, rows, 0, MAX_PIECES - s.pieces, what);
  for (let at = 0, at$end = rows.length; at < at$end; at++) {
    expect_list(s, rows[at], 2, 2, what);
    expect(s, shape(rows[at][0]) === SHAPE_TEXT && shape(rows[at][1]) === SHAPE_RECORD, what);
    const design_ = find_name(s, TABLE_seat, rows[at][0]);
    if (design_ < 0) {
      drop(s, "designs." + String(rows[at][0]));
    } else {
      expect(s, (sources[design_] + 0) < 0, what);
      sources[design_] = at;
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

function read_bool(s, value, first, what) {
  if (shape(value) === SHAPE_BOOL) {
    return value;
  }
  refuse_value(s, value, what, "true or false");
  return first;
}

function read_piece_seat(s, like, value, first, what) {
  const is_pair = shape(value) === SHAPE_LIST && value.length === 2;
  if (!(is_pair && shape(value[0]) === SHAPE_TEXT && shape(value[1]) === SHAPE_INT)) {
    return read_design_seat(s, like, value, first, what);
  }
  const names = Object.keys(s.sources);
  const number = find_name(s, names, value[0]);
  const zone = number < 0 ? null : zone_named_seat(s, like, String(names[number]));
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

function rearranged(s, values, saved_axes, axes, length, what) {
  if (is_absent(s, saved_axes) && shape(values) === SHAPE_LIST && values.length === length) {
    return values;
  }
  const found = [];
  for (let _ = 0, _$end = length; _ < _$end; _++) {
    found.push({});
  }
  if (is_absent(s, saved_axes)) {
    misfit(s, values, what);
    put(s.unset, what, []);
    return found;
  }
  expect_list(s, saved_axes, 1, 3, what);
  expect(s, shape(values) === SHAPE_LIST, what);
  let count = 1;
  for (const axis of saved_axes) {
    const is_axis = shape(axis) === SHAPE_INT || shape(axis) === SHAPE_LIST;
    expect(s, is_axis && axis_length(s, axis) > 0 && axis_length(s, axis) <= divide(values.length, count), what);
    count = multiply(count, axis_length(s, axis));
  }
  expect(s, count === values.length, what);
  for (let at = 0, at$end = count; at < at$end; at++) {
    const index = saved_axes.length === axes.length ? index_now(s, at, count, saved_axes, axes) : -1;
    if (index < 0) {
      drop(s, what);
    } else {
      found[index] = values[at];
    }
  }
  return found;
}

function load_zone_seat(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_seat(s, zone.items[index], matched(s, values, save_fields_seat(s, zone.items[index]), "fields." + "seat", true));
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

function piece_id_seat(s, piece) {
  return null;
}

function title_of_seat(s, piece) {
  return piece === null ? "none" : TABLE_title_of_seat[piece.design.index];
}

function next_number(s) {
  s.cursor += 1;
  return s.packed.items[s.cursor - 1];
}

function unpack_state_in_place(s) {
  unpack_zone_seat_in_place(s, s.seats);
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
  s.active = next_piece_seat(s, s.every_seat);
  unpack_dice_xoshiro(s, s.world_dice);
  unpack_dice_xoshiro(s, s.policy_dice);
  unpack_dice_xoshiro(s, s.fight_dice);
  unpack_dice_xoshiro(s, s.flavour_dice);
  s.pieces = next_number(s);
  s.test = next_number(s);
  for (let at = 0, at$end = s.board.size; at < at$end; at++) {
    s.board.items[at] = next_piece_seat(s, s.every_seat);
  }
  for (let at_2 = 0, at_2$end = s.height.size; at_2 < at_2$end; at_2++) {
    s.height.items[at_2] = next_number(s);
  }
  for (let piece$at = 0, piece$in = s.seats; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    piece.lined = next_number(s) !== 0;
  }
  s.conceded = next_piece_seat(s, s.every_seat);
}

function copy_zone_seat(s, source, zone, site) {
  count_pieces(s, source.size, site);
  for (let index = 0, index$end = source.size; index < index$end; index++) {
    add_copy_seat(s, source.items[index], zone);
  }
}

function tell_end(s, won) {
  if (s.is_telling) {
    tell(s, { type: "ended", won: won });
  }
}

function clear_tree(s, playouts, seats) {
  s.tree.size = 0;
  s.trail.size = 0;
  s.buckets.size = 0;
  for (let _ = 0, _$end = Math.min(multiply(2, Math.max(1, playouts)) + 1, MOST_BUCKETS); _ < _$end; _++) {
    s.buckets.push(0);
  }
  s.worths.size = 0;
  s.origins.size = 0;
  s.worst.size = 0;
  s.finest.size = 0;
  for (let u__2 = 0, u__2$end = seats; u__2 < u__2$end; u__2++) {
    s.worths.push(0);
    s.origins.push(0);
    s.worst.push(0);
    s.finest.push(0);
  }
}

function new_node(s, key, count) {
  s.tree.push(key);
  s.tree.push(count);
  s.tree.push(0);
  s.tree.push(-1);
  for (let _ = 0, _$end = multiply(count, EDGE); _ < _$end; _++) {
    s.tree.push(0);
  }
}

function plan_rounds(s) {
  let halvings = 1;
  let left = s.contenders.size;
  while (left > 2) {
    left = divide(left + 1, 2);
    halvings += 1;
  }
  s.rounds_left = Math.max(1, divide(s.playouts_left, multiply(halvings, s.contenders.size)));
}

function keep_frame(s) {
  s.packed.push(s.seat_kept.size);
  pack_state(s);
  s.packed.push(s.steps);
  s.packed.push(s.stream);
  s.packed.push(s.run);
  s.packed.push(s.opcode);
  s.packed.push(s.word);
  s.packed.push(s.index0);
  s.packed.push(s.options.size);
  for (let at = 0, at$end = s.options.size; at < at$end; at++) {
    s.packed.push(s.options.items[at]);
  }
  s.packed.push(s.in_playout ? 1 : 0);
  s.packed.push(s.imagining ? 1 : 0);
  s.packed.push(s.rotation);
}

function is_in_rounds(s) {
  return s.has_met_luck || s.played < s.candidates.size;
}

function best_edge(s, node, mover) {
  if (s.tree.items[node + SOLUTION] >= 0) {
    return s.tree.items[node + SOLUTION];
  }
  const count = s.tree.items[node + COUNT];
  const daring = node === 0 ? DARING : DEEP_DARING;
  const reach = divide(multiply(multiply(s.finest.items[mover] - s.worst.items[mover] + 1, daring), root_of_log(s, s.tree.items[node + PASSES])), 100);
  let best = -1;
  let record = 0;
  let index = remainder(s.deal, count);
  for (let _ = 0, _$end = count; _ < _$end; _++) {
    const edge = edge_of(s, node, index);
    if (s.tree.items[edge + VISITS] === 0) {
      return index;
    }
    let bound = s.tree.items[edge + MEAN];
    if (s.tree.items[edge + PROVEN] === 0) {
      bound += divide(reach, s.tree.items[edge + WEIGHT]);
    }
    if (best < 0 || bound > record) {
      best = index;
      record = bound;
    }
    index = index + 1 < count ? index + 1 : 0;
  }
  return best;
}

function end_round(s) {
  s.turn = 0;
  s.deal += 1;
  s.usual_margin = divide(s.margins, s.played);
  s.rounds_left -= 1;
  if (s.rounds_left === 0 && s.contenders.size > 2) {
    rank_contenders(s);
    s.contenders.size = divide(s.contenders.size + 1, 2);
    plan_rounds(s);
  }
}

function take_edge(s, index) {
  s.trail.push(s.node);
  s.trail.push(index);
  s.trail.push(s.mover);
}

function has_rolled(s, fight_seed) {
  return is_used_xoshiro(s, s.fight_dice, fight_seed) || s.world_dice.is_seeded;
}

function note_outcome(s, seat, reached, margin_) {
  if (s.aim === AIM_NUMBER) {
    if (s.played === 0) {
      s.origins.items[seat] = reached;
    }
    while (divide(multiply(Math.max(reached - s.origins.items[seat], s.origins.items[seat] - reached), FINEST), s.goal_unit) > LARGEST) {
      coarsen(s);
    }
    s.worths.items[seat] = divide(multiply(reached - s.origins.items[seat], FINEST), s.goal_unit);
  } else if (s.aim === AIM_TEST) {
    s.worths.items[seat] = multiply(reached, FULL);
  } else {
    const size = Math.min(Math.max(margin_, 0 - margin_), 1000000000);
    if (s.played === 0 && seat === 0) {
      s.usual_margin = size;
    }
    if (seat === s.thinker) {
      s.margins += size;
    }
    const squashed = divide(multiply(MARGIN_WEIGHT, size), size + Math.max(1, s.usual_margin));
    s.worths.items[seat] = divide(multiply(reached, FULL), WHOLE_SHARE) + (margin_ > 0 ? squashed : 0 - squashed);
  }
}

function back_up(s, is_exact, had_no_luck) {
  if (!had_no_luck && s.played < s.candidates.size) {
    s.has_met_luck = true;
  }
  if (s.trial === 0) {
    s.favourite_worth = s.worths.items[s.thinker];
  }
  const lead = s.worths.items[s.thinker] - s.favourite_worth;
  s.leads.items[s.trial] += lead;
  s.squared_leads.items[s.trial] += multiply(lead, lead);
  s.played += 1;
  learn(s, is_exact);
}

function restore_frame_stays(s) {
  const seat_base = next_number(s);
  s.seat_cursor = seat_base + 0;
  unpack_state_in_place(s);
  s.steps = next_number(s);
  s.stream = next_number(s);
  s.run = next_number(s);
  s.opcode = next_number(s);
  s.word = next_number(s);
  s.index0 = next_number(s);
  s.options.size = 0;
  for (let at = 0, at$end = next_number(s); at < at$end; at++) {
    s.options.push(0);
    s.options.items[at] = next_number(s);
  }
  s.in_playout = next_number(s) !== 0;
  s.imagining = next_number(s) !== 0;
  s.rotation = next_number(s);
}

function mean_of(s, candidate) {
  return s.tree.items[edge_of(s, 0, candidate) + MEAN];
}

function hardest_to_answer(s, worth) {
  let best = s.tree.items[SOLUTION];
  for (let index = 0, index$end = s.candidates.size; index < index$end; index++) {
    if (mean_of(s, index) >= worth && visits_of(s, index) > visits_of(s, best)) {
      best = index;
    }
  }
  return best;
}

function rank_contenders(s) {
  const start_ = s.has_favourite ? 1 : 0;
  for (let index = start_ + 1, index$end = s.contenders.size; index < index$end; index++) {
    const moved = s.contenders.items[index];
    let at = index;
    while (at > start_ && mean_of(s, s.contenders.items[at - 1]) < mean_of(s, moved)) {
      s.contenders.items[at] = s.contenders.items[at - 1];
      at -= 1;
    }
    s.contenders.items[at] = moved;
  }
}

function leads_clearly(s, candidate) {
  const rounds = visits_of(s, candidate);
  const lead = s.leads.items[candidate];
  const scatter = Math.max(0, s.squared_leads.items[candidate] - multiply(divide(lead, Math.max(1, rounds)), lead));
  return lead > root_of(s, scatter + divide(scatter, Math.max(1, rounds - 1)));
}

function most_trusted(s) {
  let best = -1;
  for (let index = 0, index$end = s.candidates.size; index < index$end; index++) {
    const is_open = s.tree.items[edge_of(s, 0, index) + PROVEN] === 0;
    if (is_open && (best < 0 || is_better_tried(s, index, best))) {
      best = index;
    }
  }
  for (let index_2 = 0, index_2$end = s.candidates.size; index_2 < index_2$end; index_2++) {
    if (best < 0 || s.tree.items[edge_of(s, 0, index_2) + PROVEN] > 0 && mean_of(s, index_2) > mean_of(s, best)) {
      best = index_2;
    }
  }
  return best;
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

function pack_zone_seat(s, zone) {
  s.packed.push(zone.size);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.design.index);
    piece.number = s.seat_kept.size;
    s.seat_kept.push(piece);
  }
}

function piece_number_seat(s, piece) {
  if (piece === null) {
    return 0;
  }
  if (piece.zone === s.every_seat) {
    return -1 - piece.design.index;
  }
  return piece.zone === null ? 0 : piece.number + 1;
}

function pack_dice_xoshiro(s, dice) {
  s.packed.push(dice.is_seeded ? 1 : 0);
  s.packed.push(dice.a >>> 0);
  s.packed.push(dice.b >>> 0);
  s.packed.push(dice.c >>> 0);
  s.packed.push(dice.d >>> 0);
}

function unpack_zone_seat(s, zone) {
  zone.size = 0;
  for (let _ = 0, _$end = next_number(s); _ < _$end; _++) {
    let piece = s.every_seat.items[next_number(s)];
    piece = clone_seat(s, piece, zone);
    s.seat_kept.push(piece);
    zone.push(piece);
  }
}

function next_piece_seat(s, like) {
  const number = s.packed.items[s.cursor];
  s.cursor += 1;
  if (number < 0) {
    return s.every_seat.items[-1 - number];
  }
  return number === 0 ? null : s.seat_kept.items[number - 1];
}

function unpack_dice_xoshiro(s, dice) {
  dice.is_seeded = next_number(s) !== 0;
  dice.a = next_number(s) | 0;
  dice.b = next_number(s) | 0;
  dice.c = next_number(s) | 0;
  dice.d = next_number(s) | 0;
}

function zone_name_seat(s, zone) {
  if (zone === s.seats) {
    return "every seat";
  }
  return null;
}

function save_fields_seat(s, piece) {
  return { lined: piece.lined };
}

function clone_seat(s, piece, zone) {
  const made = new Piece_seat();
  made.design = piece.design;
  made.zone = zone;
  made.lined = piece.lined;
  return made;
}

function expect_list(s, value, fewest, most, what) {
  expect(s, shape(value) === SHAPE_LIST && value.length >= fewest && value.length <= most, what);
}

function find_name(s, names, name) {
  const number = names.indexOf(name);
  return number;
}

function refuse_value(s, value, what, wanted) {
  if (s.unset !== null) {
    misfit(s, value, what);
  } else {
    throw new RangeError(what + " must be " + wanted + ", not " + describe(s, value));
  }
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

function read_design_seat(s, like, value, first, what) {
  const number = value === null ? -1 : read_member(s, TABLE_seat, value, -1, what);
  if (number >= 0) {
    return s.every_seat.items[number];
  }
  return value === null ? null : first;
}

function zone_named_seat(s, like, name) {
  if (name === "every seat") {
    return s.seats;
  }
  return null;
}

function axis_length(s, axis) {
  return shape(axis) === SHAPE_INT ? (axis + 0) : axis.length;
}

function index_now(s, at, count, saved_axes, axes) {
  let index = 0;
  for (let number = 0, number$end = axes.length; number < number$end; number++) {
    const was = saved_axes[number];
    count = divide(count, axis_length(s, was));
    let step = remainder(divide(at, count), axis_length(s, was));
    if (shape(was) !== shape(axes[number])) {
      return -1;
    }
    if (shape(was) === SHAPE_LIST) {
      step = find_name(s, axes[number], was[step]);
    }
    if (step < 0 || step >= axis_length(s, axes[number])) {
      return -1;
    }
    index = multiply(index, axis_length(s, axes[number])) + step;
  }
  return index;
}

function load_fields_seat(s, piece, values) {
  piece.lined = read_bool(s, item(values, "lined"), piece.lined, "fields.seat.lined");
}

function is_displayed(s, place) {
  return listing_of(s, place) !== null && item(listing_of(s, place), "pieces") !== null;
}

function is_kept_back(s, place) {
  return place !== null && !is_told(s, place);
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

function take_step(s, site) {
  s.steps += 1;
  if (s.steps > MAX_STEPS) {
    throw new Fault("limit", site);
  }
  if (s.is_telling) {
    glance(s);
  }
}

function unpack_zone_seat_in_place(s, zone) {
  zone.size = 0;
  for (let _ = 0, _$end = next_number(s); _ < _$end; _++) {
    let piece = s.every_seat.items[next_number(s)];
    const design_ = piece.design;
    piece = s.seat_kept.items[s.seat_cursor];
    s.seat_cursor += 1;
    piece.zone = zone;
    zone.push(piece);
  }
}

function count_pieces(s, more, site) {
  if (s.pieces + more > MAX_PIECES) {
    throw new Fault("limit", site);
  }
  s.pieces += more;
}

function add_copy_seat(s, piece, zone) {
  const made = clone_seat(s, piece, zone);
  zone.push(made);
  return made;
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

function told_roll_xoshiro(s, dice, low, high, site) {
  const value = roll_xoshiro(s, dice, low, high, site);
  if (s.is_telling) {
    tell(s, { type: "rolled", low: low, high: high, value: value });
  }
  return value;
}

function root_of_log(s, passes) {
  let result = ONE;
  let left = passes;
  while (left > 1) {
    left = divide(left, 2);
    result += divide(ONE, 6);
  }
  return result;
}

function edge_of(s, node, index) {
  return node + NODE + multiply(index, EDGE);
}

function is_used_xoshiro(s, dice, seed) {
  return dice.is_seeded;
}

function enter_node(s, key, count, mover, is_sure) {
  if (s.has_grown) {
    return DESCENT_LEAVE;
  }
  let bucket = remainder(Math.max(key, 0 - key), s.buckets.size);
  while (s.buckets.items[bucket] > 0 && s.tree.items[s.buckets.items[bucket] + KEY] !== key) {
    bucket = remainder(bucket + 1, s.buckets.size);
  }
  s.node = s.buckets.items[bucket];
  s.mover = mover;
  if (s.node === 0) {
    if (s.tree.size + NODE + multiply(count, EDGE) > TREE_ROOM) {
      return DESCENT_LEAVE;
    }
    s.node = s.tree.size;
    s.buckets.items[bucket] = s.node;
    s.has_grown = true;
    new_node(s, key, count);
    return DESCENT_FOLLOW;
  }
  if (s.tree.items[s.node + COUNT] !== count) {
    return DESCENT_LEAVE;
  }
  if (s.has_favourite && !is_sure && s.tree.items[s.node + PASSES] < multiply(PATIENCE, count)) {
    return DESCENT_FOLLOW;
  }
  return best_edge(s, s.node, mover);
}

function coarsen(s) {
  s.goal_unit = multiply(s.goal_unit, COARSER);
  s.favourite_worth = divide(s.favourite_worth, COARSER);
  for (let index = 0, index$end = s.candidates.size; index < index$end; index++) {
    s.leads.items[index] = divide(s.leads.items[index], COARSER);
    s.squared_leads.items[index] = divide(s.squared_leads.items[index], multiply(COARSER, COARSER));
  }
  scale_tree(s, COARSER);
}

function learn(s, is_exact) {
  for (let seat = 0, seat$end = s.worths.size; seat < seat$end; seat++) {
    const is_first = s.tree.items[PASSES] === 0;
    s.worst.items[seat] = is_first ? s.worths.items[seat] : Math.min(s.worst.items[seat], s.worths.items[seat]);
    s.finest.items[seat] = is_first ? s.worths.items[seat] : Math.max(s.finest.items[seat], s.worths.items[seat]);
  }
  let is_proof = is_exact;
  let at = s.trail.size - 3;
  while (at >= 0) {
    const node = s.trail.items[at];
    const edge = edge_of(s, node, s.trail.items[at + 1]);
    const worth = s.worths.items[s.trail.items[at + 2]];
    const visits = s.tree.items[edge + VISITS] + 1;
    s.tree.items[node + PASSES] += 1;
    s.tree.items[edge + VISITS] = visits;
    s.tree.items[edge + TOTAL] += worth;
    s.tree.items[edge + WEIGHT] = refined_root(s, multiply(multiply(visits, ONE), ONE), s.tree.items[edge + WEIGHT] + ONE);
    if (is_proof) {
      s.tree.items[edge + PROVEN] = 1;
      s.tree.items[edge + MEAN] = worth;
      settle_node(s, node);
      is_proof = s.tree.items[node + SOLUTION] === s.trail.items[at + 1];
    } else if (s.tree.items[edge + PROVEN] === 0) {
      s.tree.items[edge + MEAN] = divide(s.tree.items[edge + TOTAL], visits);
    }
    at -= 3;
  }
  s.trail.size = 0;
}

function visits_of(s, candidate) {
  return s.tree.items[edge_of(s, 0, candidate) + VISITS];
}

function root_of(s, value) {
  let guess = 1;
  while (multiply(guess, guess) < divide(value, 4)) {
    guess = multiply(guess, 2);
  }
  return refined_root(s, value, multiply(guess, 2) + 1);
}

function is_better_tried(s, first, second) {
  if (visits_of(s, first) === visits_of(s, second)) {
    return mean_of(s, first) > mean_of(s, second);
  }
  return visits_of(s, first) > visits_of(s, second);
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

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "rule_discs");
  }
}

function roll_xoshiro(s, dice, low, high, site) {
  if (high < low || high - low >= MAX_OUTCOMES) {
    throw new Fault("badDice", site);
  }
  return low + draw_xoshiro(s, dice, high - low + 1);
}

function scale_tree(s, divisor) {
  for (let seat = 0, seat$end = s.worths.size; seat < seat$end; seat++) {
    s.worths.items[seat] = divide(s.worths.items[seat], divisor);
    s.worst.items[seat] = divide(s.worst.items[seat], divisor);
    s.finest.items[seat] = divide(s.finest.items[seat], divisor);
  }
  let node = 0;
  while (node < s.tree.size) {
    for (let index = 0, index$end = s.tree.items[node + COUNT]; index < index$end; index++) {
      s.tree.items[edge_of(s, node, index) + TOTAL] = divide(s.tree.items[edge_of(s, node, index) + TOTAL], divisor);
      s.tree.items[edge_of(s, node, index) + MEAN] = divide(s.tree.items[edge_of(s, node, index) + MEAN], divisor);
    }
    node = edge_of(s, node, s.tree.items[node + COUNT]);
  }
}

function refined_root(s, value, above) {
  let guess = above;
  while (guess > 0 && divide(value, guess) < guess) {
    guess = divide(guess + divide(value, guess), 2);
  }
  return guess;
}

function settle_node(s, node) {
  let best = -1;
  let is_whole = true;
  for (let index = 0, index$end = s.tree.items[node + COUNT]; index < index$end; index++) {
    const edge = edge_of(s, node, index);
    if (s.tree.items[edge + PROVEN] === 0) {
      is_whole = false;
    } else if (best < 0 || s.tree.items[edge + MEAN] > s.tree.items[edge_of(s, node, best) + MEAN]) {
      best = index;
    }
  }
  if (is_whole || s.tree.items[edge_of(s, node, best) + MEAN] >= s.enough) {
    s.tree.items[node + SOLUTION] = best;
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

const TABLE_commands = [["", 0], ["", 0], ["", 0], ["concede", 0], ["d", 1]];
const TABLE_ending = [null];
const TABLE_entry = ["four"];
const TABLE_menus = [{concede: 3, drop: 4, d: 4}];
const TABLE_names_in = {
  zh: {
    active: "当前玩家",
    board: "棋盘",
    drop: "落子",
    four: "四子棋",
    red: "红方",
    yellow: "黄方",
  },
};
const TABLE_param = [];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_plural_rule = [];
const TABLE_policy = ["alert", "strong", "random"];
const TABLE_reason = [null, "unknownCommand", "badIndex", "notOffered"];
const TABLE_scene = [null];
const TABLE_scene_offers = [[]];
const TABLE_seat = ["red", "yellow"];
const TABLE_study = ["chance", "skill"];
const TABLE_test = [null, "upright", "closesAGap", "slanting", "aFullColumn"];
const TABLE_texts_in = {zh: {"96a9a53c23#ab69": ["第 ", 0, " 列"]}};
const TABLE_title_of_seat = ["﷐red﷕", "﷐yellow﷕"];
const TABLE_unsure_question = [];
const TABLE_words = [null];
const TUNABLES = {};

const MAX_INT = 1000000000000;
const AIM_FIRST_PLACE = 0;
const AIM_TEST = 1;
const AIM_NUMBER = 2;
const CARRY = 1000000000000000;
const COARSER = 4;
const COMMAND_drop = 4;
const COUNT = 1;
const DARING = 60;
const DEEP_DARING = 80;
const DESCENT_LEAVE = -2;
const DESCENT_FOLLOW = -1;
const EDGE = 5;
const ENTRY_four = 0;
const FAULTS_KEPT = 10;
const FINEST = 1000;
const FULL = 10000;
const INDEX_CAP = 1000000000;
const KEY = 0;
const LARGEST = 30000;
const LONGEST_REPLAY = 32;
const LONGEST_TRANSLATION = 100000;
const MARGIN_WEIGHT = 10000;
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
const MEAN = 2;
const MILLION = 1000000;
const MOST_LISTED = 20;
const MOST_GLANCES = 500;
const MOST_REMEMBERED = 500;
const MOST_CANDIDATES = 4096;
const MOST_BUCKETS = 149796;
const NO_REASON = 0;
const NO_TEST = 0;
const NODE = 4;
const ONE = 64;
const OPCODE_NOTHING = 0;
const OPCODE_UNKNOWN = 1;
const OPCODE_MALFORMED = 2;
const OPCODE_CONCEDE = 3;
const PASSES = 2;
const PATIENCE = 8;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const PHASE_FAULT = 4;
const POLICY_alert = 0;
const POLICY_strong = 1;
const POLICY_random = 2;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const PROVEN = 4;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const SAVE_FORMAT = 1;
const SEAT_red = 0;
const SEAT_yellow = 1;
const SEER_ALL = -1;
const SHAPE_BOOL = 1;
const SHAPE_INT = 2;
const SHAPE_TEXT = 3;
const SHAPE_LIST = 4;
const SHAPE_RECORD = 5;
const SOLUTION = 3;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STUDY_chance = 0;
const STUDY_skill = 1;
const TEST_upright = 1;
const TEST_closesAGap = 2;
const TEST_slanting = 3;
const TEST_aFullColumn = 4;
const TOTAL = 1;
const TREE_ROOM = 1048576;
const VISITS = 0;
const WEIGHT = 3;
const WHOLE_SHARE = 1000;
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
};
// For each file: how many lines further down, and the sites that stand there.
const SITES = {
  "four.ash": [
    [3, "dispatch#1"],
    [4, "command_drop", "command_drop#1", "legal_commands#1"],
    [0, "legal_commands#2", "show_commands#1", "show_commands#2"],
    [0, "show_commands#3"],
    [1, "command_drop#2"],
    [1, "command_drop#3", "command_drop#4", "command_drop#5"],
    [1, "command_drop#6", "command_drop#7"],
    [5, "score"],
    [4, "rule_discs", "rule_discs#1", "rule_discs#2"],
    [0, "rule_discs_sum#1", "rule_discs_sum#2"],
    [3, "rule_longest", "rule_longest#1", "rule_longest#2"],
    [3, "rule_line", "rule_line#1", "rule_line#2"],
    [1, "rule_line#3", "rule_line#4", "rule_line#5"],
    [0, "rule_line#6", "rule_line#7", "rule_line#8"],
    [2, "rule_ray", "rule_ray#1", "rule_ray#2"],
    [1, "rule_ray#3", "rule_ray#4"],
    [1, "rule_ray#5", "rule_ray#6", "rule_ray#7"],
    [4, "score_alert_drop"],
    [1, "score_alert_drop#1"],
    [1, "score_alert_drop#2"],
    [1, "score_alert_drop#3", "score_alert_drop#4", "score_alert_drop#5"],
    [2, "playout_strong"],
    [2, "plan_chance", "sample_chance"],
    [6, "sample_chance#1"],
    [3, "plan_skill", "sample_skill"],
    [3, "sample_skill#1"],
    [1, "sample_skill#2"],
    [4, "expect_upright"],
    [1, "expect_closesAGap"],
    [1, "expect_slanting"],
    [1, "expect_aFullColumn"],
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

class Piece_seat {
  design = null;
  zone = null;
  lined = false;
  number = 0;
}

class Design_seat {
  index = 0;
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
  active = null;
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
  options = new List();
  board = new List();
  height = new List();
  every_seat = new List();
  seats = new List();
  conceded = null;
  in_playout = false;
  imagining = false;
  rotation = 0;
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
  checkpoints = 0;
  last_ids = null;
  sources = null;
  packed = new List();
  cursor = 0;
  kept_lines = null;
  kept_ledger = null;
  spoken_count = 0;
  element = 0;
  seat_kept = new List();
  seat_cursor = 0;
  has_favourite = false;
  playouts_left = 0;
  thinker = 0;
  aim = 0;
  enough = 0;
  deal = 0;
  played = 0;
  goal_unit = 0;
  margins = 0;
  usual_margin = 0;
  has_met_luck = false;
  candidates = new List();
  contenders = new List();
  leads = new List();
  squared_leads = new List();
  turn = 0;
  tree = new List();
  trial = 0;
  node = 0;
  mover = 0;
  has_grown = false;
  worths = new List();
  trail = new List();
  buckets = new List();
  origins = new List();
  worst = new List();
  finest = new List();
  rounds_left = 0;
  favourite_worth = 0;
}

function shareTunables(s, tuned) {
  s.every_seat = tuned.every_seat;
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
