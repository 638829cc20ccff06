// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."

export { start, load, Fault, Lab };

const TUNABLES = {
  "params.handSize": 3,
  "params.energyMax": 2,
  "params.playerHp": 30,
  "params.enemyHp": 20,
  "params.enemyAttack": 4,
  "params.turnLimit": 20,
  "params.rewardGold": 5,
  "strike.count": 4,
  "strike.cost": 1,
  "strike.damage": 5,
  "guard.count": 2,
  "guard.cost": 1,
  "guard.block": 3,
};

function derive(s) {
}

function rule_deal(s, amount) {
  takeStep(s, "rule_deal#1");
  const hit = Math.min(amount, s.enemyHp);
  s.enemyHp = checked(s.enemyHp - hit, "rule_deal#2");
  s.dealt = checked(s.dealt + hit, "rule_deal#3");
}

function rule_refill(s) {
  takeStep(s, "rule_refill#1");
  while (s.hand.size < s.params.handSize && s.draw.size > 0) {
    takeStep(s, "rule_refill#2");
    movePiece(pieceAt(s.draw, 0, "rule_refill#3"), s.hand, false, "rule_refill#4");
  }
}

function hook_card_play(s, self) {
  takeStep(s, "hook_card_play#1");
}

function text_card(s, self) {
  takeStep(s, "text_card#1");
  return "";
}

function state_combat(s) {
  s.turn = 1;
  s.energy = s.params.energyMax;
  s.block = 0;
  s.playerHp = s.params.playerHp;
  s.enemyHp = s.params.enemyHp;
  s.dealt = 0;
  s.played = 0;
}

function setup_combat(s) {
  copyZone(s, s.deck, s.draw, false, "setup_combat#1");
  shuffleZone(s.dice[STREAM_FIGHT], s.draw);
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
  movePiece(c, s.discard, false, "command_play#1");
  s.energy = checked(s.energy - c.design.cost, "command_play#2");
  s.block = checked(s.block + c.design.block, "command_play#3");
  s.played = checked(s.played + 1, "command_play#4");
  rule_deal(s, c.design.damage);
  hook_card_play(s, c);
  return NO_REASON;
}

function command_endTurn(s) {
  const absorbed = Math.min(s.block, s.params.enemyAttack);
  s.block = checked(s.block - absorbed, "command_endTurn#1");
  s.playerHp = Math.max(0, checked(s.playerHp - checked(s.params.enemyAttack - absorbed, "command_endTurn#2"), "command_endTurn#3"));
  if (s.playerHp > 0) {
    s.turn = checked(s.turn + 1, "command_endTurn#4");
    s.block = 0;
    s.energy = s.params.energyMax;
    rule_refill(s);
  }
  return NO_REASON;
}

function invariant_energyInRange(s) {
  return 0 <= s.energy && s.energy <= s.params.energyMax;
}

function invariant_damageConserved(s) {
  return checked(s.dealt + s.enemyHp, "invariant_damageConserved#1") === s.params.enemyHp;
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
  } else if (s.playerHp <= 0 || s.turn > s.params.turnLimit) {
    s.won = false;
    s.ended = true;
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
    takeStep(s, "setup#1");
    for (let _ = 0, _$end = c.design.count; _ < _$end; _++) {
      takeStep(s, "setup#2");
      copyPiece(s, c, s.deck, false, "setup#3");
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
  s.dice[STREAM_WORLD].reseed(s.seed, 0);
  s.dice[STREAM_POLICY].reseed(s.seed, 1);
  s.dice[STREAM_FLAVOUR].reseed(s.seed, 4294967295);
  s.dice[STREAM_FIGHT].reseed(s.fight_seed, s.encounter + 2);
  setup(s);
  state_combat(s);
  s.fights = 1;
  begin_fight(s);
  if (s.ended) {
    go_on(s);
  }
}

function concede(s) {
  s.won = false;
  s.ended = true;
  return NO_REASON;
}

function attempt(s, order, index0) {
  switch (order) {
    case 4: // ORDER_play
      return command_play(s, index0);
    case 5: // ORDER_endTurn
      return command_endTurn(s);
    case 2: // ORDER_MALFORMED
      return REASON_badIndex;
    case 3: // ORDER_CONCEDE
      return concede(s);
    default:
      return REASON_unknownCommand;
  }
}

function dispatch(s, order, index0) {
  if (s.phase >= PHASE_OVER) {
    return NO_REASON;
  }
  if (s.commands >= 1000000) {
    throw new Fault("limit", "dispatch#1");
  }
  s.commands += 1;
  s.steps = 0;
  const fighting = s.phase === PHASE_FIGHT;
  s.stream = fighting ? STREAM_FIGHT : STREAM_WORLD;
  const reason = attempt(s, order, index0);
  if (reason !== NO_REASON) {
    s.rejects += 1;
  } else if (fighting) {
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
  return 0 <= s.seed && s.seed <= 4294967295 && 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && (s.phase !== PHASE_SCENE || false) && 1 <= s.fight_seed && s.fight_seed <= 2147483646;
}

function policy_scripted(s) {
  s.steps = 0;
  if (s.lap_scripted >= 5) {
    s.order = ORDER_CONCEDE;
  } else {
    switch (s.place_scripted) {
      case 0:
        s.word = 1;
        s.order = ORDER_play;
        s.index0 = 0;
        s.place_scripted = 1;
        break;
      case 1:
        s.word = 1;
        s.order = ORDER_play;
        s.index0 = 0;
        s.place_scripted = 2;
        break;
      case 2:
        s.word = 2;
        s.order = ORDER_endTurn;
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
    s.order = s.phase === PHASE_FIGHT ? ORDER_CONCEDE : ORDER_NOTHING;
    return;
  }
  const start_ = multiply(drawBelow(s.dice[STREAM_POLICY], count), 2);
  s.order = s.options.items[start_];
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
  retireZone(s, s.draw);
  retireZone(s, s.hand);
  retireZone(s, s.discard);
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  s.place_scripted = 0;
  s.lap_scripted = 0;
  if (s.encounter > 0) {
    s.fight_seed = remainder(multiply(s.fight_seed, 48271), 2147483647);
  }
  s.dice[STREAM_FIGHT].reseed(s.fight_seed, s.encounter + 2);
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
      s.options.push(ORDER_play);
      s.options.push(c_index);
    }
  }
  s.options.push(ORDER_endTurn);
  s.options.push(0);
}

function list_legal(s) {
  s.steps = 0;
  s.options.clear();
  if (s.phase === PHASE_FIGHT) {
    legal_commands(s);
  }
}

function run_loop(s, loop) {
  return null;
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
    constants: [s.params.playerHp],
  });
  slot += 1;
  return { marks: marks, rows: rows };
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
      dispatch(s, s.order, s.index0);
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

function sample_study(s, study) {
  switch (study) {
    case 0: // STUDY_margin
      sample_margin(s);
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
    hand: designNames(s.hand),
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
    kind: "card",
    design: designName(piece),
    title: titleOf(piece),
    text: text_card(s, piece),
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
  pieces = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    pieces.push(show_piece_card(s, piece));
  }
  return {
    name: zone_label_card(s, zone),
    seat: zone_seat_card(s, zone),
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
    const reason = refuse_play(s, c);
    let message = null;
    s.steps = 0;
    if (!(c.design.cost <= s.energy)) {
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
  options.push({
    command: ORDER_endTurn,
    name: "endTurn",
    label: null,
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function make_view(s, seat) {
  const values = [];
  const pieces = [];
  const zones = [];
  const options = [];
  s.steps = 0;
  values.push({
    name: "enemyHp",
    value: s.enemyHp,
    maximum: s.params.enemyHp,
  });
  values.push({
    name: "playerHp",
    value: s.playerHp,
    maximum: s.params.playerHp,
  });
  values.push({
    name: "energy",
    value: s.energy,
    maximum: s.params.energyMax,
  });
  values.push({ name: "block", value: s.block, maximum: null });
  values.push({ name: "turn", value: s.turn, maximum: null });
  zones.push(show_zone_card(s, s.hand, seat));
  zones.push(show_zone_card(s, s.draw, seat));
  zones.push(show_zone_card(s, s.discard, seat));
  s.steps = 0;
  if (s.phase === PHASE_FIGHT) {
    show_commands(s, options);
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
  s.fight_seed = 0;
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
  s.options.clear();
}

// The state. Each field is declared, so that objects keep one shape and stay fast.

class Params {
  pinned = new Map();
  handSize = 0;
  energyMax = 0;
  playerHp = 0;
  enemyHp = 0;
  enemyAttack = 0;
  turnLimit = 0;
  rewardGold = 0;
}

class Design_card {
  index = 0;
  name = "";
  title = "";
  count = 0;
  cost = 0;
  damage = 0;
  block = 0;
}

class Piece_card {
  constructor(design, zone) {
    this.design = design;
    this.zone = zone;
  }

  clone(zone) {
    const piece = new Piece_card(this.design, zone);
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
  fight_seed = 0;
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
  turn = 0;
  energy = 0;
  block = 0;
  playerHp = 0;
  enemyHp = 0;
  dealt = 0;
  played = 0;
  broken_energyInRange = false;
  broken_damageConserved = false;
  place_scripted = 0;
  lap_scripted = 0;
  options = new Numbers(0);
  deck = new Zone();
  draw = new Zone();
  hand = new Zone();
  discard = new Zone();
  every_card = new Zone();
}

function clearZones(s) {
  s.deck.size = 0;
  s.draw.size = 0;
  s.hand.size = 0;
  s.discard.size = 0;
  s.pieces = 0;
}

const ENTRY_combat = 0;
const NO_REASON = 0;
const NO_TEST = 0;
const ORDER_NOTHING = 0;
const ORDER_MALFORMED = 2;
const ORDER_CONCEDE = 3;
const ORDER_play = 4;
const ORDER_endTurn = 5;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const POLICY_scripted = 0;
const POLICY_random = 1;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_noEnergy = 4;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STREAM_FLAVOUR = 3;
const STUDY_margin = 0;
const TEST_baseline = 1;

const MAX_INT = 1000000000000;
const MAX_SEED = 4294967295;
const MAX_PIECES = 4096;
const MAX_STEPS = 100000;
const INDEX_CAP = 1000000000;
const DEFAULT_ENTRY = "combat";
const MINSTD = true;
const ARITY = 1;
const CLASSES = [
  [Design_card, Piece_card],
];
const NAMES = {
  "phase": ["fight", "scene", "over", "blocked", "fault"],
  "reason": [null, "unknownCommand", "badIndex", "notOffered", "noEnergy"],
  "entry": ["combat"],
  "scene": [null],
  "ending": [null],
  "branch": [],
  "policy": ["scripted", "random"],
  "words": [null, "p0", "e"],
  "study": ["margin"],
  "study entry": ["combat"],
  "test": [null, "baseline"],
  "loop": [],
  "seat": [],
  "kind card": ["strike", "guard"],
};
// name, attribute, coding
const PARAMS = [
  ["params.handSize", "handSize", "int"],
  ["params.energyMax", "energyMax", "int"],
  ["params.playerHp", "playerHp", "int"],
  ["params.enemyHp", "enemyHp", "int"],
  ["params.enemyAttack", "enemyAttack", "int"],
  ["params.turnLimit", "turnLimit", "int"],
  ["params.rewardGold", "rewardGold", "int"],
];
// name, attribute of `every`, whether its designs are tunable
const KINDS = [
  ["card", "every_card", true],
];
// kind, whether it is a stat, name, attribute, coding, default
const MEMBERS = [
  ["card", true, "count", "count", "int", 0],
  ["card", true, "cost", "cost", "int", 0],
  ["card", true, "damage", "damage", "int", 0],
  ["card", true, "block", "block", "int", 0],
];
// kind, name, title
const DESIGNS = [
  ["card", "strike", "打击"],
  ["card", "guard", "防御"],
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
  ["fight_seed", "int", "machine", "fight_seed"],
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
  ["turn", "int", "state", "turn"],
  ["energy", "int", "state", "energy"],
  ["block", "int", "state", "block"],
  ["playerHp", "int", "state", "playerHp"],
  ["enemyHp", "int", "state", "enemyHp"],
  ["dealt", "int", "state", "dealt"],
  ["played", "int", "state", "played"],
  ["broken_energyInRange", "bool", "broken", "energyInRange"],
  ["broken_damageConserved", "bool", "broken", "damageConserved"],
  ["place_scripted", "int", null, null],
  ["lap_scripted", "int", null, null],
];
// attribute, size, whether it is a stack, names, section and key in a save
const ARRAYS = [
  ["options", 2000000, true, null, null, null],
];
// attribute, kind, name in a save
const ZONES = [
  ["deck", "card", "deck"],
  ["draw", "card", "draw"],
  ["hand", "card", "hand"],
  ["discard", "card", "discard"],
];
// name, short name, number of indices, scene (0 in a fight)
const COMMANDS = [
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["concede", null, 0, 0],
  ["play", "p", 1, 0],
  ["endTurn", "e", 0, 0],
];
// file, site, line
const SITES = {"std:combat": {"rule_deal": 88, "rule_deal#1": 88, "rule_deal#2": 90, "rule_deal#3": 91, "rule_refill": 94, "rule_refill#1": 94, "rule_refill#2": 95, "rule_refill#3": 96, "rule_refill#4": 96, "hook_card_play": 17, "hook_card_play#1": 17, "text_card": 12, "text_card#1": 12, "setup_combat#1": 43, "refuse_play": 48, "command_play": 48, "command_play#1": 50, "command_play#2": 51, "command_play#3": 52, "command_play#4": 53, "command_endTurn": 58, "command_endTurn#1": 60, "command_endTurn#2": 61, "command_endTurn#3": 61, "command_endTurn#4": 63, "invariant_energyInRange": 73, "invariant_damageConserved": 74, "invariant_damageConserved#1": 74, "setup#1": 23, "setup#2": 24, "setup#3": 24, "dispatch#1": 28, "legal_commands#1": 48, "make_digest#1": 78, "make_digest#2": 78, "show_commands#1": 48}, "minimal.ash": {"expect_baseline": 14, "plan_margin": 23, "sample_margin": 23}};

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
