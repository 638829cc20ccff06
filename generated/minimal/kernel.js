// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."
// The spec's rules come first, then the machine that runs them, then the tunables.

export { start, load, Fault, Lab };

function rule_deal(s, amount) {
  take_step(s, "rule_deal#1");
  const hit = Math.min(amount, s.enemyHp);
  s.enemyHp = checked(s.enemyHp - hit, "rule_deal#2");
  s.dealt = checked(s.dealt + hit, "rule_deal#3");
}

function rule_refill(s) {
  take_step(s, "rule_refill#1");
  while (s.hand.size < s.params_handSize && s.draw.size > 0) {
    take_step(s, "rule_refill#2");
    move_from_card(s, seen_zone_card(s, s.draw), 0, s.hand, "rule_refill#3");
  }
}

function hook_card_play(s, self) {
  take_step(s, "hook_card_play#1");
}

function text_card(s, self) {
  take_step(s, "text_card#1");
  return "";
}

function state_combat(s) {
  s.turn = 1;
  s.energy = s.params_energyMax;
  s.block = 0;
  s.playerHp = s.params_playerHp;
  s.enemyHp = s.params_enemyHp;
  s.dealt = 0;
  s.played = 0;
}

function setup_combat(s) {
  copy_zone_card(s, s.deck, s.draw, "setup_combat#1");
  watched_shuffle_card_minstd(s, s.fight_dice, s.draw);
  rule_refill(s);
}

function refuse_play(s, c) {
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
  move_piece_card(s, c, s.discard, "command_play#1");
  s.energy = checked(s.energy - c.design.cost, "command_play#2");
  s.block = checked(s.block + c.design.block, "command_play#3");
  s.played = checked(s.played + 1, "command_play#4");
  rule_deal(s, c.design.damage);
  hook_card_play(s, c);
  return NO_REASON;
}

function command_endTurn(s) {
  tell_acceptance(s);
  const absorbed = Math.min(s.block, s.params_enemyAttack);
  s.block = checked(s.block - absorbed, "command_endTurn#1");
  s.playerHp = Math.max(0, checked(s.playerHp - checked(s.params_enemyAttack - absorbed, "command_endTurn#2"), "command_endTurn#3"));
  if (s.playerHp > 0) {
    s.turn = checked(s.turn + 1, "command_endTurn#4");
    s.block = 0;
    s.energy = s.params_energyMax;
    rule_refill(s);
  }
  return NO_REASON;
}

function invariant_energyInRange(s) {
  return 0 <= s.energy && s.energy <= s.params_energyMax;
}

function invariant_damageConserved(s) {
  return checked(s.dealt + s.enemyHp, "invariant_damageConserved#1") === s.params_enemyHp;
}

function judge(s) {
  if (!invariant_energyInRange(s)) {
    s.broken_energyInRange = true;
  }
  if (!invariant_damageConserved(s)) {
    s.broken_damageConserved = true;
  }
  if (s.enemyHp <= 0) {
    s.won = true;
    s.ended = true;
    tell_end(s, s.won);
  } else if (s.playerHp <= 0 || s.turn > s.params_turnLimit) {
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
  for (let c$at = 0, c$in = s.every_card; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    take_step(s, "setup#1");
    for (let _ = 0, _$end = c.design.count; _ < _$end; _++) {
      take_step(s, "setup#2");
      copy_piece_card(s, c, s.deck, "setup#3");
    }
  }
}

function begin(s, entry, seed, test) {
  reset(s);
  s.entry = entry;
  s.seed = seed;
  s.fight_seed = seed;
  s.test = test;
  s.phase = PHASE_SCENE;
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_minstd(s, s.fight_dice, s.fight_seed, s.encounter + 2);
  setup(s);
  state_combat(s);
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

function attempt(s, opcode, index0) {
  switch (opcode) {
    case 4: // COMMAND_play
      return command_play(s, index0);
    case 5: // COMMAND_endTurn
      return command_endTurn(s);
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
  return 0;
}

function is_consistent(s) {
  return 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && s.phase !== PHASE_SCENE && 1 <= s.fight_seed && s.fight_seed <= 2147483646;
}

function policy_scripted(s) {
  s.steps = 0;
  if (s.lap_scripted >= 5) {
    s.opcode = OPCODE_CONCEDE;
  } else {
    switch (s.place_scripted) {
      case 0:
        s.word = 1;
        s.opcode = COMMAND_play;
        s.index0 = 0;
        s.place_scripted = 1;
        break;
      case 1:
        s.word = 1;
        s.opcode = COMMAND_play;
        s.index0 = 0;
        s.place_scripted = 2;
        break;
      case 2:
        s.word = 2;
        s.opcode = COMMAND_endTurn;
        s.place_scripted = 0;
        s.lap_scripted += 1;
        break;
    }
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
    case 0: // POLICY_scripted
      policy_scripted(s);
      break;
    case 1: // POLICY_random
      policy_random(s);
      break;
  }
}

function begin_fight(s) {
  retire_card(s, s.draw);
  retire_card(s, s.hand);
  retire_card(s, s.discard);
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  s.place_scripted = 0;
  s.lap_scripted = 0;
  if (s.encounter > 0) {
    s.fight_seed = remainder(multiply(s.fight_seed, 48271), 2147483647);
  }
  reseed_minstd(s, s.fight_dice, s.fight_seed, s.encounter + 2);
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
    if (refuse_play(s, c) === NO_REASON) {
      s.options.push(COMMAND_play);
      s.options.push(c_index);
    }
  }
  s.options.push(COMMAND_endTurn);
  s.options.push(0);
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

function expect_baseline(s) {
  const results = [];
  s.steps = 0;
  results.push(s.won && s.playerHp === 28 && s.turn === 3);
  return results;
}

function check_expects(s, test) {
  switch (test) {
    case 1: // TEST_baseline
      return expect_baseline(s);
    default:
      return null;
  }
}

function plan_margin(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "energyInRange"]);
  marks.push(["broken", "damageConserved"]);
  const rows = [];
  let slot = 4;
  s.steps = 0;
  rows.push({
    metric: "hpMarginPermille",
    row: null,
    slot: slot,
    constants: [s.params_playerHp],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_margin(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    const total = s.playerHp;
    observe(s, 4, total);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_energyInRange) {
    observe(s, 2, s.run);
  }
  if (s.broken_damageConserved) {
    observe(s, 3, s.run);
  }
}

function study_margin(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_combat, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_scripted(s);
      dispatch(s, s.opcode, s.index0);
    }
    sample_margin(s);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_margin
      return plan_margin(s);
    default:
      return null;
  }
}

function run_study(s, study, first, last) {
  switch (study) {
    case 0: // STUDY_margin
      study_margin(s, first, last);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  return {
    block: s.block,
    cardCount: checked(checked(s.draw.size + s.hand.size, "make_digest#1") + s.discard.size, "make_digest#2"),
    damageConserved: invariant_damageConserved(s),
    dealt: s.dealt,
    enemyHp: s.enemyHp,
    energy: s.energy,
    hand: design_names_card(s, s.hand),
    over: s.enemyHp <= 0 || s.playerHp <= 0,
    played: s.played,
    playerHp: s.playerHp,
    turn: s.turn,
    won: s.won,
  };
}

function make_status(s, deep) {
  s.steps = 0;
  const broken = [];
  if (s.broken_energyInRange) {
    broken.push("energyInRange");
  }
  if (s.broken_damageConserved) {
    broken.push("damageConserved");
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
      block: piece.design.block,
    },
    fields: {},
  };
}

function zone_label_card(s, zone) {
  if (zone === s.deck) {
    return "deck";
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
  const values = [];
  const pieces = [];
  const zones = [];
  s.steps = 0;
  values.push({
    name: "enemyHp",
    value: s.enemyHp,
    maximum: s.params_enemyHp,
  });
  values.push({
    name: "playerHp",
    value: s.playerHp,
    maximum: s.params_playerHp,
  });
  values.push({
    name: "energy",
    value: s.energy,
    maximum: s.params_energyMax,
  });
  values.push({ name: "block", value: s.block, maximum: null });
  values.push({ name: "turn", value: s.turn, maximum: null });
  zones.push(show_zone_card(s, s.hand, seat));
  zones.push(show_zone_card(s, s.draw, seat));
  zones.push(show_zone_card(s, s.discard, seat));
  return { values: values, pieces: pieces, zones: zones };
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
    const reason = refuse_play(s, c);
    let message = null;
    s.steps = 0;
    if (!(c.design.cost <= s.energy)) {
      message = "﷐2920379d50﷒Not enough energy﷕";
    }
    options.push({
      command: COMMAND_play,
      name: "play",
      label: null,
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
  options.push({
    command: COMMAND_endTurn,
    name: "endTurn",
    label: null,
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function make_view(s, seat) {
  const shown = make_table(s, seat);
  const options = [];
  s.steps = 0;
  if (s.phase === PHASE_FIGHT) {
    show_commands(s, options);
  }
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

function make_designed(s, name, are_copies) {
  let index = 0;
  const found = [];
  s.steps = 0;
  index = TABLE_kind_card.indexOf(name);
  if (index >= 0) {
    if (!are_copies) {
      show_designed_card(s, s.every_card, index, found);
    } else {
      show_designed_card(s, s.deck, index, found);
      show_designed_card(s, s.draw, index, found);
      show_designed_card(s, s.hand, index, found);
      show_designed_card(s, s.discard, index, found);
    }
    return found;
  }
  return null;
}

function make_glance(s, seat) {
  const values = {};
  put(values, "enemyHp", s.enemyHp);
  put(values, "playerHp", s.playerHp);
  put(values, "energy", s.energy);
  put(values, "block", s.block);
  put(values, "turn", s.turn);
  return values;
}

function start_anew(s, seed, computes) {
  reset(s);
  s.seed = seed;
  s.phase = PHASE_SCENE;
  s.fight_seed = Math.max(1, Math.min(seed, 2147483646));
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_minstd(s, s.fight_dice, s.fight_seed, s.encounter + 2);
  clear_zones(s);
}

function fill_in(s, unset) {
  s.steps = 0;
  if (item(unset, "state.turn") !== null) {
    for (const lacking of item(unset, "state.turn")) {
      s.turn = 1;
    }
  }
  if (item(unset, "state.energy") !== null) {
    for (const lacking_2 of item(unset, "state.energy")) {
      s.energy = s.params_energyMax;
    }
  }
  if (item(unset, "state.block") !== null) {
    for (const lacking_3 of item(unset, "state.block")) {
      s.block = 0;
    }
  }
  if (item(unset, "state.playerHp") !== null) {
    for (const lacking_4 of item(unset, "state.playerHp")) {
      s.playerHp = s.params_playerHp;
    }
  }
  if (item(unset, "state.enemyHp") !== null) {
    for (const lacking_5 of item(unset, "state.enemyHp")) {
      s.enemyHp = s.params_enemyHp;
    }
  }
  if (item(unset, "state.dealt") !== null) {
    for (const lacking_6 of item(unset, "state.dealt")) {
      s.dealt = 0;
    }
  }
  if (item(unset, "state.played") !== null) {
    for (const lacking_7 of item(unset, "state.played")) {
      s.played = 0;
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
  s.fight_seed = 0;
  s.pieces = 0;
  s.test = 0;
  s.steps = 0;
  s.stream = 0;
  s.opcode = 0;
  s.word = 0;
  s.index0 = 0;
  s.options.size = 0;
  s.turn = 0;
  s.energy = 0;
  s.block = 0;
  s.playerHp = 0;
  s.enemyHp = 0;
  s.dealt = 0;
  s.played = 0;
  s.broken_energyInRange = false;
  s.broken_damageConserved = false;
  s.place_scripted = 0;
  s.lap_scripted = 0;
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
  const low = 1;
  const high = MINSTD_MODULUS - 1;
  if (shape(seed) !== SHAPE_INT || (seed + 0) < low || (seed + 0) > high) {
    throw new RangeError("the seed must be a whole number from " + String(low) + " to " + String(high) + ", not " + describe(s, seed));
  }
  const number = read_name(s, TABLE_entry, entry === null ? "combat" : entry, "the entry");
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
    s.fight_dice = new Minstd();
    reseed_minstd(s, s.fight_dice, 0, 0);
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
  for (let card_piece$at = 0, card_piece$in = s.every_card; card_piece$at < card_piece$in.size; card_piece$at++) {
    const card_piece = card_piece$in.items[card_piece$at];
    card_piece.design.count = 0;
    card_piece.design.cost = 0;
    card_piece.design.damage = 0;
    card_piece.design.block = 0;
  }
}

function set_tunables(s, owner, values) {
  const card_index = TABLE_kind_card.indexOf(owner);
  for (const key of Object.keys(values)) {
    const member = String(key);
    const name = owner + "." + member;
    const value = item(values, member);
    if (!(set_param(s, name, value) || card_index >= 0 && set_member_card(s, s.every_card.items[card_index], member, value, name))) {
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
  load_dice_minstd(s, s.fight_dice, item(dice, "fight"), "dice.fight");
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
  note_cursor(s, scripts, "scripted", s.place_scripted, s.lap_scripted);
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
  s.place_scripted = cursor_in(s, scripts, "scripted", 3, 0);
  s.lap_scripted = cursor_in(s, scripts, "scripted", 3, 1);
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

function reseed_minstd(s, dice, seed, k) {
  dice.x = seed | 0;
}

function set_param(s, name, value) {
  const number = TABLE_param.indexOf(name);
  switch (number) {
    case 0:
      s.params_handSize = read_int(s, value, s.params_handSize, name);
      break;
    case 1:
      s.params_energyMax = read_int(s, value, s.params_energyMax, name);
      break;
    case 2:
      s.params_playerHp = read_int(s, value, s.params_playerHp, name);
      break;
    case 3:
      s.params_enemyHp = read_int(s, value, s.params_enemyHp, name);
      break;
    case 4:
      s.params_enemyAttack = read_int(s, value, s.params_enemyAttack, name);
      break;
    case 5:
      s.params_turnLimit = read_int(s, value, s.params_turnLimit, name);
      break;
    case 6:
      s.params_rewardGold = read_int(s, value, s.params_rewardGold, name);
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
      piece.design.block = read_int(s, value, piece.design.block, name);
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
    fight_seed: s.fight_seed,
  };
  const state = {
    turn: s.turn,
    energy: s.energy,
    block: s.block,
    playerHp: s.playerHp,
    enemyHp: s.enemyHp,
    dealt: s.dealt,
    played: s.played,
  };
  const broken = {
    energyInRange: s.broken_energyInRange,
    damageConserved: s.broken_damageConserved,
  };
  const zones = {
    deck: save_zone_card(s, s.deck),
    draw: save_zone_card(s, s.draw),
    hand: save_zone_card(s, s.hand),
    discard: save_zone_card(s, s.discard),
  };
  const dice = {
    world: save_dice_xoshiro(s, s.world_dice),
    fight: save_dice_minstd(s, s.fight_dice),
    flavour: save_dice_xoshiro(s, s.flavour_dice),
  };
  return {
    machine: machine,
    state: state,
    broken: broken,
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
  const broken = item(save_, "broken");
  const zones = item(save_, "zones");
  load_pieces_card(s, s.deck, item(zones, "deck"), "deck");
  load_pieces_card(s, s.draw, item(zones, "draw"), "draw");
  load_pieces_card(s, s.hand, item(zones, "hand"), "hand");
  load_pieces_card(s, s.discard, item(zones, "discard"), "discard");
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
  s.fight_seed = read_int(s, item(machine, "fight_seed"), s.fight_seed, "machine.fight_seed");
  s.turn = read_int(s, item(state, "turn"), s.turn, "state.turn");
  s.energy = read_int(s, item(state, "energy"), s.energy, "state.energy");
  s.block = read_int(s, item(state, "block"), s.block, "state.block");
  s.playerHp = read_int(s, item(state, "playerHp"), s.playerHp, "state.playerHp");
  s.enemyHp = read_int(s, item(state, "enemyHp"), s.enemyHp, "state.enemyHp");
  s.dealt = read_int(s, item(state, "dealt"), s.dealt, "state.dealt");
  s.played = read_int(s, item(state, "played"), s.played, "state.played");
  s.broken_energyInRange = read_bool(s, item(broken, "energyInRange"), s.broken_energyInRange, "broken.energyInRange");
  s.broken_damageConserved = read_bool(s, item(broken, "damageConserved"), s.broken_damageConserved, "broken.damageConserved");
  load_zone_card(s, s.deck, item(zones, "deck"), "deck");
  load_zone_card(s, s.draw, item(zones, "draw"), "draw");
  load_zone_card(s, s.hand, item(zones, "hand"), "hand");
  load_zone_card(s, s.discard, item(zones, "discard"), "discard");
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

function load_dice_minstd(s, dice, words, what) {
  expect(s, shape(words) === SHAPE_LIST && (words.length === 4 || words.length === 1 && what === "dice.fight"), what);
  if (words.length !== 1) {
    drop(s, what);
  } else {
    dice.x = read_dice_word(s, words[0], MINSTD_MODULUS - 1, what);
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

function note_cursor(s, scripts, name, place, lap) {
  if (place > 0 || lap > 0) {
    put(scripts, name, [place, lap]);
  }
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

function cursor_in(s, scripts, name, length, part) {
  const row = item(scripts, name);
  return row === null || (row[0] + 0) >= length ? 0 : row[part] + 0;
}

function read_int(s, value, first, what) {
  if (shape(value) === SHAPE_INT && (value + 0) <= MAX_INT && (value + 0) >= -1000000000000) {
    return value + 0;
  }
  refuse_value(s, value, what, "a whole number within ±10^12");
  return first;
}

function drop(s, what) {
  s.misfits += 1;
  if (s.dropped.indexOf(what) < 0) {
    s.dropped.push(what);
  }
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

function pack_state(s) {
  pack_zone_card(s, s.deck);
  pack_zone_card(s, s.draw);
  pack_zone_card(s, s.hand);
  pack_zone_card(s, s.discard);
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
  s.packed.push(s.fight_seed);
  pack_dice_xoshiro(s, s.world_dice);
  pack_dice_xoshiro(s, s.policy_dice);
  pack_dice_minstd(s, s.fight_dice);
  pack_dice_xoshiro(s, s.flavour_dice);
  s.packed.push(s.pieces);
  s.packed.push(s.test);
  s.packed.push(s.turn);
  s.packed.push(s.energy);
  s.packed.push(s.block);
  s.packed.push(s.playerHp);
  s.packed.push(s.enemyHp);
  s.packed.push(s.dealt);
  s.packed.push(s.played);
  s.packed.push(s.broken_energyInRange ? 1 : 0);
  s.packed.push(s.broken_damageConserved ? 1 : 0);
  s.packed.push(s.place_scripted);
  s.packed.push(s.lap_scripted);
}

function drop_frames(s) {
  s.packed.size = 0;
}

function list_ids(s, viewer, into) {
  list_ids_in_card(s, s.deck, viewer, into);
  list_ids_in_card(s, s.draw, viewer, into);
  list_ids_in_card(s, s.hand, viewer, into);
  list_ids_in_card(s, s.discard, viewer, into);
}

function clear_zones(s) {
  s.deck.size = 0;
  s.draw.size = 0;
  s.hand.size = 0;
  s.discard.size = 0;
  s.pieces = 0;
}

function unpack_state(s) {
  unpack_zone_card(s, s.deck);
  unpack_zone_card(s, s.draw);
  unpack_zone_card(s, s.hand);
  unpack_zone_card(s, s.discard);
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
  s.fight_seed = next_number(s);
  unpack_dice_xoshiro(s, s.world_dice);
  unpack_dice_xoshiro(s, s.policy_dice);
  unpack_dice_minstd(s, s.fight_dice);
  unpack_dice_xoshiro(s, s.flavour_dice);
  s.pieces = next_number(s);
  s.test = next_number(s);
  s.turn = next_number(s);
  s.energy = next_number(s);
  s.block = next_number(s);
  s.playerHp = next_number(s);
  s.enemyHp = next_number(s);
  s.dealt = next_number(s);
  s.played = next_number(s);
  s.broken_energyInRange = next_number(s) !== 0;
  s.broken_damageConserved = next_number(s) !== 0;
  s.place_scripted = next_number(s);
  s.lap_scripted = next_number(s);
}

function read_ids(s, viewer, ids) {
  read_ids_in_card(s, s.deck, viewer, ids);
  read_ids_in_card(s, s.draw, viewer, ids);
  read_ids_in_card(s, s.hand, viewer, ids);
  read_ids_in_card(s, s.discard, viewer, ids);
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

function save_dice_minstd(s, dice) {
  return [dice.x >>> 0];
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

function sees_card(s, zone, seat) {
  const seer = seer_of_card(s, zone);
  return seer === SEER_ALL || seer === seat;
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

function retire_card(s, zone) {
  before_clearing_card(s, zone);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    discard_card(s, piece);
  }
  s.pieces -= zone.size;
  zone.size = 0;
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

function title_of_card(s, piece) {
  return piece === null ? "none" : TABLE_title_of_card[piece.design.index];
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

function pack_dice_minstd(s, dice) {
  s.packed.push(dice.x >>> 0);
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

function unpack_dice_minstd(s, dice) {
  dice.x = next_number(s) | 0;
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

function find_name(s, names, name) {
  const number = names.indexOf(name);
  return number;
}

function clone_card(s, piece, zone) {
  const made = new Piece_card();
  made.design = piece.design;
  made.zone = zone;
  made.id_0 = 0;
  return made;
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

function load_fields_card(s, piece, values) {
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
  return SEER_ALL;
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

function before_change_card(s, piece) {
  glance(s);
  drop_stale_ids_card(s, piece);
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

function watched_shuffle_card_minstd(s, dice, zone) {
  shuffle_card_minstd(s, dice, zone);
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

function move_piece_card(s, piece, zone, site) {
  const index = movable_index_card(s, piece, site);
  carry_card(s, piece.zone, index, zone);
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

function drop_stale_ids_card(s, piece) {
  if (1 > 0 && s.is_live && piece !== null) {
    for (let viewer = 0; viewer < 1; viewer++) {
      set_id_card(s, piece, viewer, good_id_card(s, piece, viewer));
    }
  }
}

function after_copy_card(s, made, original, index) {
  after_move_card(s, made, null, 0, index);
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

function before_changes_card(s, zone) {
  glance(s);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    drop_stale_ids_card(s, piece);
  }
  s.arrivals = 0;
}

function shuffle_card_minstd(s, dice, zone) {
  let count = zone.size;
  let x = dice.x;
  while (count > 1) {
    x = lehmer(x);
    dice.x = x;
    const other = ((x >>> 0) % ((count | 0) >>> 0) | 0) >>> 0;
    count -= 1;
    const piece = zone.items[count];
    zone.items[count] = zone.items[other];
    zone.items[other] = piece;
  }
}

function id_of_card(s, piece, viewer) {
  return piece.id_0;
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

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "rule_deal");
  }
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

function is_known_card(s, piece, seat) {
  if (1 === 0 || piece.zone === null || sees_card(s, piece.zone, seat)) {
    return true;
  }
  return false;
}

function seat_of_viewer(s, viewer) {
  return viewer < 1 ? viewer : SEER_ALL;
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

function plain_stats_card(s, piece) {
  return {
    count: piece.design.count,
    cost: piece.design.cost,
    damage: piece.design.damage,
    block: piece.design.block,
  };
}

function plain_fields_card(s, piece, seat) {
  return {};
}

function zone_name_card(s, zone) {
  if (zone === s.deck) {
    return "deck";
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
  return null;
}

function give_ids_card(s, piece) {
  for (let viewer = 0; viewer < 1; viewer++) {
    give_id_card(s, piece, viewer);
  }
}

const TABLE_commands = [["", 0], ["", 0], ["", 0], ["concede", 0], ["p", 1], ["e", 0]];
const TABLE_ending = [null];
const TABLE_entry = ["combat"];
const TABLE_kind_card = ["strike", "guard"];
const TABLE_member_of_card = ["count", "cost", "damage", "block"];
const TABLE_menus = [{concede: 3, play: 4, p: 4, endTurn: 5, e: 5}];
const TABLE_names_in = {
  en: {
    discard: "Discard pile",
    draw: "Draw pile",
    enemyHp: "Enemy health",
    playerHp: "Your health",
  },
  zh: {
    block: "格挡",
    card: "卡牌",
    combat: "战斗",
    cost: "费用",
    count: "数量",
    damage: "伤害",
    dealt: "累计伤害",
    deck: "牌组",
    discard: "弃牌堆",
    draw: "抽牌堆",
    endTurn: "结束回合",
    enemyHp: "敌方生命",
    energy: "能量",
    hand: "手牌",
    play: "打出",
    played: "已出牌数",
    playerHp: "我方生命",
    turn: "回合",
  },
};
const TABLE_param = [
  "params.handSize",
  "params.energyMax",
  "params.playerHp",
  "params.enemyHp",
  "params.enemyAttack",
  "params.turnLimit",
  "params.rewardGold",
];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_plural_rule = [];
const TABLE_policy = ["scripted", "random"];
const TABLE_reason = [null, "unknownCommand", "badIndex", "notOffered", "noEnergy"];
const TABLE_scene = [null];
const TABLE_scene_offers = [[]];
const TABLE_seat = [];
const TABLE_study = ["margin"];
const TABLE_test = [null, "baseline"];
const TABLE_texts_in = {
  en: {},
  zh: {"2920379d50": ["能量不足"], "guard.title": ["防御"], "strike.title": ["打击"]},
};
const TABLE_title_of_card = ["﷐strike.title﷒打击﷕", "﷐guard.title﷒防御﷕"];
const TABLE_unsure_question = [];
const TABLE_words = [null, "p0", "e"];
const TUNABLES = {
  params: {
    handSize: 3,
    energyMax: 2,
    playerHp: 30,
    enemyHp: 20,
    enemyAttack: 4,
    turnLimit: 20,
    rewardGold: 5,
  },
  strike: {
    count: 4,
    cost: 1,
    damage: 5,
  },
  guard: {
    count: 2,
    cost: 1,
    block: 3,
  },
};

const MAX_INT = 1000000000000;
const CARRY = 1000000000000000;
const COMMAND_play = 4;
const COMMAND_endTurn = 5;
const ENTRY_combat = 0;
const FAULTS_KEPT = 10;
const INDEX_CAP = 1000000000;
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
const MINSTD_MODULUS = 2147483647;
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
const POLICY_scripted = 0;
const POLICY_random = 1;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_noEnergy = 4;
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
const STUDY_margin = 0;
const TEST_baseline = 1;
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
  "minimal.ash": [
    [14, "expect_baseline"],
    [9, "plan_margin", "sample_margin"],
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

class Minstd {
  x = 0;
}

class Piece_card {
  design = null;
  zone = null;
  id_0 = 0;
}

class Design_card {
  index = 0;
  count = 0;
  cost = 0;
  damage = 0;
  block = 0;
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
  fight_seed = 0;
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
  turn = 0;
  energy = 0;
  block = 0;
  playerHp = 0;
  enemyHp = 0;
  dealt = 0;
  played = 0;
  params_handSize = 0;
  params_energyMax = 0;
  params_playerHp = 0;
  params_enemyHp = 0;
  params_enemyAttack = 0;
  params_turnLimit = 0;
  params_rewardGold = 0;
  deck = new List();
  draw = new List();
  hand = new List();
  discard = new List();
  every_card = new List();
  broken_energyInRange = false;
  broken_damageConserved = false;
  place_scripted = 0;
  lap_scripted = 0;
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
  s.params_handSize = tuned.params_handSize;
  s.params_energyMax = tuned.params_energyMax;
  s.params_playerHp = tuned.params_playerHp;
  s.params_enemyHp = tuned.params_enemyHp;
  s.params_enemyAttack = tuned.params_enemyAttack;
  s.params_turnLimit = tuned.params_turnLimit;
  s.params_rewardGold = tuned.params_rewardGold;
  s.every_card = tuned.every_card;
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
