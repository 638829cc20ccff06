// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."

export { start, load, Fault, Lab };

const TUNABLES = {
  "params.litThreshold": 40,
  "params.shifted": 0,
  "landfall.target": 1,
  "ashfall.target": 2,
  "barter.target": 1,
  "welcome.target": 2,
  "supper.target": 1,
  "secrets.target": 3,
  "parting.target": 3,
  "crossroads.tension": 4,
  "crossroads.target": 4,
  "passage.tension": 4,
  "passage.target": 4,
  "storm.tension": 5,
  "storm.target": 5,
  "shelter.target": 2,
  "doorstep.tension": 4,
  "doorstep.target": 4,
  "ascent.tension": 4,
  "ascent.target": 4,
  "kindling.tension": 5,
  "kindling.target": 5,
  "reckoning.tension": 4,
  "reckoning.target": 4,
  "daybreak.target": 2,
};

function derive(s) {
  if (!s.params.pinned.has("landfall.tension")) {
    s.params.landfall_tension = checked(1 + (s.params.shifted >= 1 ? 2 : 0), "derive#1");
  }
  if (!s.params.pinned.has("ashfall.tension")) {
    s.params.ashfall_tension = checked(2 + (s.params.shifted >= 2 ? 2 : 0), "derive#2");
  }
  if (!s.params.pinned.has("barter.tension")) {
    s.params.barter_tension = checked(1 + (s.params.shifted >= 3 ? 2 : 0), "derive#3");
  }
  if (!s.params.pinned.has("welcome.tension")) {
    s.params.welcome_tension = checked(2 + (s.params.shifted >= 4 ? 2 : 0), "derive#4");
  }
  if (!s.params.pinned.has("supper.tension")) {
    s.params.supper_tension = checked(1 + (s.params.shifted >= 5 ? 2 : 0), "derive#5");
  }
  if (!s.params.pinned.has("secrets.tension")) {
    s.params.secrets_tension = checked(3 + (s.params.shifted >= 6 ? 2 : 0), "derive#6");
  }
  if (!s.params.pinned.has("parting.tension")) {
    s.params.parting_tension = checked(3 + (s.params.shifted >= 7 ? 2 : 0), "derive#7");
  }
  if (!s.params.pinned.has("shelter.tension")) {
    s.params.shelter_tension = checked(2 + (s.params.shifted >= 8 ? 2 : 0), "derive#8");
  }
  if (!s.params.pinned.has("daybreak.tension")) {
    s.params.daybreak_tension = checked(2 + (s.params.shifted >= 9 ? 2 : 0), "derive#9");
  }
}

function scene_jetty(s) {
  takeStep(s, "scene_jetty#1");
  s.lines.push({
    speaker: null,
    text: "You land on a grey coast, " + String(s.darkNights) + " nights after its light failed.",
  });
  return NO_SCENE;
}

function choice_jetty_hail(s) {
  s.lines = [];
  s.taken.items[BRANCH_jetty_hail] = 1;
  s.affection = checked(s.affection + 10, "choice_jetty_hail#1");
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_jetty_haul(s) {
  s.lines = [];
  s.taken.items[BRANCH_jetty_haul] = 1;
  s.coins = checked(s.coins + 1, "choice_jetty_haul#1");
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_jetty_roam(s) {
  s.lines = [];
  s.taken.items[BRANCH_jetty_roam] = 1;
  travel(s, SCENE_strand);
  return NO_REASON;
}

function scene_strand(s) {
  takeStep(s, "scene_strand#1");
  s.lines.push({
    speaker: null,
    text: "Warm ash settles on the ribs of a ship.",
  });
  return NO_SCENE;
}

function choice_strand_comb(s) {
  s.lines = [];
  s.taken.items[BRANCH_strand_comb] = 1;
  s.sawWreck = true;
  travel(s, SCENE_wreck);
  return NO_REASON;
}

function choice_strand_trek(s) {
  s.lines = [];
  s.taken.items[BRANCH_strand_trek] = 1;
  travel(s, SCENE_market);
  return NO_REASON;
}

function scene_wreck(s) {
  takeStep(s, "scene_wreck#1");
  s.lines.push({
    speaker: null,
    text: "The hold has not been picked quite clean.",
  });
  return NO_SCENE;
}

function choice_wreck_rope(s) {
  s.lines = [];
  s.taken.items[BRANCH_wreck_rope] = 1;
  s.hasRope = true;
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_wreck_cask(s) {
  s.lines = [];
  s.taken.items[BRANCH_wreck_cask] = 1;
  s.oil = checked(s.oil + 1, "choice_wreck_cask#1");
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_wreck_quit(s) {
  s.lines = [];
  s.taken.items[BRANCH_wreck_quit] = 1;
  travel(s, SCENE_market);
  return NO_REASON;
}

function scene_market(s) {
  takeStep(s, "scene_market#1");
  s.lines.push({
    speaker: null,
    text: "One stall is open, under a sagging awning.",
  });
  return NO_SCENE;
}

function choice_market_buy(s) {
  s.lines = [];
  s.taken.items[BRANCH_market_buy] = 1;
  s.oil = checked(s.oil + 1, "choice_market_buy#1");
  s.coins = checked(s.coins - 1, "choice_market_buy#2");
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function choice_market_tea(s) {
  s.lines = [];
  s.taken.items[BRANCH_market_tea] = 1;
  s.affection = checked(s.affection + 10, "choice_market_tea#1");
  s.coins = checked(s.coins - 1, "choice_market_tea#2");
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function choice_market_sell(s) {
  s.lines = [];
  s.taken.items[BRANCH_market_sell] = 1;
  s.coins = checked(s.coins + 2, "choice_market_sell#1");
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function choice_market_nod(s) {
  s.lines = [];
  s.taken.items[BRANCH_market_nod] = 1;
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function scene_cottage(s) {
  takeStep(s, "scene_cottage#1");
  s.lines.push({
    speaker: null,
    text: "Maren's step is the only one that has been swept.",
  });
  return NO_SCENE;
}

function choice_cottage_knock(s) {
  s.lines = [];
  s.taken.items[BRANCH_cottage_knock] = 1;
  s.affection = checked(s.affection + 10, "choice_cottage_knock#1");
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function choice_cottage_barge(s) {
  s.lines = [];
  s.taken.items[BRANCH_cottage_barge] = 1;
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function choice_cottage_pry(s) {
  s.lines = [];
  s.taken.items[BRANCH_cottage_pry] = 1;
  travel(s, SCENE_shed);
  return NO_REASON;
}

function scene_shed(s) {
  takeStep(s, "scene_shed#1");
  s.lines.push({
    speaker: null,
    text: "You can carry one thing without clanking.",
  });
  return NO_SCENE;
}

function choice_shed_can(s) {
  s.lines = [];
  s.taken.items[BRANCH_shed_can] = 1;
  s.oil = checked(s.oil + 1, "choice_shed_can#1");
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function choice_shed_coil(s) {
  s.lines = [];
  s.taken.items[BRANCH_shed_coil] = 1;
  s.hasRope = true;
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function scene_kitchen(s) {
  takeStep(s, "scene_kitchen#1");
  s.lines.push({
    speaker: "Maren",
    text: "My knees gave out before the lamp did.",
  });
  return NO_SCENE;
}

function choice_kitchen_stir(s) {
  s.lines = [];
  s.taken.items[BRANCH_kitchen_stir] = 1;
  s.affection = checked(s.affection + 10, "choice_kitchen_stir#1");
  travel(s, SCENE_loft);
  return NO_REASON;
}

function choice_kitchen_ask(s) {
  s.lines = [];
  s.taken.items[BRANCH_kitchen_ask] = 1;
  s.affection = checked(s.affection + 10, "choice_kitchen_ask#1");
  travel(s, SCENE_loft);
  return NO_REASON;
}

function choice_kitchen_eat(s) {
  s.lines = [];
  s.taken.items[BRANCH_kitchen_eat] = 1;
  travel(s, SCENE_loft);
  return NO_REASON;
}

function scene_loft(s) {
  takeStep(s, "scene_loft#1");
  s.lines.push({
    speaker: null,
    text: "A journal props up the short leg of the bed.",
  });
  return NO_SCENE;
}

function choice_loft_read(s) {
  s.lines = [];
  s.taken.items[BRANCH_loft_read] = 1;
  s.foundJournal = true;
  travel(s, SCENE_pages);
  return NO_REASON;
}

function choice_loft_nap(s) {
  s.lines = [];
  s.taken.items[BRANCH_loft_nap] = 1;
  travel(s, SCENE_porch);
  return NO_REASON;
}

function scene_pages(s) {
  takeStep(s, "scene_pages#1");
  s.lines.push({
    speaker: null,
    text: "It lists every ship she saved, and one she did not.",
  });
  return NO_SCENE;
}

function choice_pages_own(s) {
  s.lines = [];
  s.taken.items[BRANCH_pages_own] = 1;
  s.affection = checked(s.affection + 10, "choice_pages_own#1");
  travel(s, SCENE_porch);
  return NO_REASON;
}

function choice_pages_hide(s) {
  s.lines = [];
  s.taken.items[BRANCH_pages_hide] = 1;
  travel(s, SCENE_porch);
  return NO_REASON;
}

function scene_porch(s) {
  takeStep(s, "scene_porch#1");
  s.lines.push({
    speaker: "Maren",
    text: "Take the key. I will follow at my own pace.",
  });
  return NO_SCENE;
}

function choice_porch_key(s) {
  s.lines = [];
  s.taken.items[BRANCH_porch_key] = 1;
  s.hasKey = true;
  travel(s, SCENE_fork);
  return NO_REASON;
}

function choice_porch_hug(s) {
  s.lines = [];
  s.taken.items[BRANCH_porch_hug] = 1;
  s.hasKey = true;
  s.affection = checked(s.affection + 10, "choice_porch_hug#1");
  travel(s, SCENE_fork);
  return NO_REASON;
}

function choice_porch_slip(s) {
  s.lines = [];
  s.taken.items[BRANCH_porch_slip] = 1;
  travel(s, SCENE_fork);
  return NO_REASON;
}

function scene_fork(s) {
  takeStep(s, "scene_fork#1");
  s.lines.push({
    speaker: null,
    text: "The signpost is buried to its arms.",
  });
  return NO_SCENE;
}

function choice_fork_cliff(s) {
  s.lines = [];
  s.taken.items[BRANCH_fork_cliff] = 1;
  travel(s, SCENE_ledge);
  return NO_REASON;
}

function refuse_fork_flats(s) {
  if (s.springTide) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_fork_flats(s) {
  const reason = refuse_fork_flats(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_fork_flats] = 1;
  travel(s, SCENE_causeway);
  return NO_REASON;
}

function scene_ledge(s) {
  takeStep(s, "scene_ledge#1");
  s.lines.push({
    speaker: null,
    text: "The path narrows to the width of a boot.",
  });
  return NO_SCENE;
}

function refuse_ledge_tie(s) {
  if (!s.hasRope) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_ledge_tie(s) {
  const reason = refuse_ledge_tie(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_ledge_tie] = 1;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function choice_ledge_crawl(s) {
  s.lines = [];
  s.taken.items[BRANCH_ledge_crawl] = 1;
  s.soaked = true;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function scene_causeway(s) {
  takeStep(s, "scene_causeway#1");
  s.lines.push({
    speaker: null,
    text: "Black water slides between the stones.",
  });
  return NO_SCENE;
}

function choice_causeway_wade(s) {
  s.lines = [];
  s.taken.items[BRANCH_causeway_wade] = 1;
  s.soaked = true;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function choice_causeway_hop(s) {
  s.lines = [];
  s.taken.items[BRANCH_causeway_hop] = 1;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function scene_squall(s) {
  takeStep(s, "scene_squall#1");
  s.lines.push({
    speaker: null,
    text: "The wind turns, full of cinders.",
  });
  if (s.soaked) {
    s.taken.items[BRANCH_squall_toChapel] = 1;
    return SCENE_chapel;
  }
  s.taken.items[BRANCH_squall_toDoor] = 1;
  return SCENE_door;
}

function wait_squall(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_chapel(s) {
  takeStep(s, "scene_chapel#1");
  s.lines.push({
    speaker: null,
    text: "You share half a roof with a gull.",
  });
  return NO_SCENE;
}

function choice_chapel_ring(s) {
  s.lines = [];
  s.taken.items[BRANCH_chapel_ring] = 1;
  s.bellRung = true;
  travel(s, SCENE_door);
  return NO_REASON;
}

function choice_chapel_dry(s) {
  s.lines = [];
  s.taken.items[BRANCH_chapel_dry] = 1;
  s.soaked = false;
  travel(s, SCENE_door);
  return NO_REASON;
}

function choice_chapel_feed(s) {
  s.lines = [];
  s.taken.items[BRANCH_chapel_feed] = 1;
  s.fedGull = true;
  travel(s, SCENE_door);
  return NO_REASON;
}

function scene_door(s) {
  takeStep(s, "scene_door#1");
  s.lines.push({
    speaker: null,
    text: "The lighthouse door rattles in its frame.",
  });
  return NO_SCENE;
}

function choice_door_enter(s) {
  s.lines = [];
  s.taken.items[BRANCH_door_enter] = 1;
  travel(s, SCENE_stair);
  return NO_REASON;
}

function scene_stair(s) {
  takeStep(s, "scene_stair#1");
  s.lines.push({
    speaker: null,
    text: "Maren catches up with you at the foot of the stairs.",
  });
  return NO_SCENE;
}

function choice_stair_arm(s) {
  s.lines = [];
  s.taken.items[BRANCH_stair_arm] = 1;
  s.affection = checked(s.affection + 10, "choice_stair_arm#1");
  travel(s, SCENE_lampRoom);
  return NO_REASON;
}

function choice_stair_rush(s) {
  s.lines = [];
  s.taken.items[BRANCH_stair_rush] = 1;
  travel(s, SCENE_lampRoom);
  return NO_REASON;
}

function choice_stair_plod(s) {
  s.lines = [];
  s.taken.items[BRANCH_stair_plod] = 1;
  travel(s, SCENE_lampRoom);
  return NO_REASON;
}

function scene_lampRoom(s) {
  takeStep(s, "scene_lampRoom#1");
  s.lines.push({
    speaker: null,
    text: "The lens is whole, but the well is dry.",
  });
  return NO_SCENE;
}

function refuse_lampRoom_fill(s) {
  if (s.oil < 1) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_lampRoom_fill(s) {
  const reason = refuse_lampRoom_fill(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_lampRoom_fill] = 1;
  s.oil = checked(s.oil - 1, "choice_lampRoom_fill#1");
  s.lampLit = true;
  travel(s, SCENE_gallery);
  return NO_REASON;
}

function refuse_lampRoom_burn(s) {
  if (!s.foundJournal) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_lampRoom_burn(s) {
  const reason = refuse_lampRoom_burn(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_lampRoom_burn] = 1;
  s.foundJournal = false;
  s.lampLit = true;
  travel(s, SCENE_gallery);
  return NO_REASON;
}

function choice_lampRoom_blow(s) {
  s.lines = [];
  s.taken.items[BRANCH_lampRoom_blow] = 1;
  travel(s, SCENE_gallery);
  return NO_REASON;
}

function scene_gallery(s) {
  takeStep(s, "scene_gallery#1");
  s.lines.push({
    speaker: null,
    text: "A sail is standing in towards the reef.",
  });
  if (s.lampLit) {
    s.taken.items[BRANCH_gallery_toBeam] = 1;
    return SCENE_beam;
  }
  s.taken.items[BRANCH_gallery_toGloom] = 1;
  return SCENE_gloom;
}

function wait_gallery(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_beam(s) {
  takeStep(s, "scene_beam#1");
  s.lines.push({
    speaker: null,
    text: "The light swings out, and the ship comes about.",
  });
  return NO_SCENE;
}

function choice_beam_wave(s) {
  s.lines = [];
  s.taken.items[BRANCH_beam_wave] = 1;
  travel(s, SCENE_question);
  return NO_REASON;
}

function choice_beam_trim(s) {
  s.lines = [];
  s.taken.items[BRANCH_beam_trim] = 1;
  travel(s, SCENE_question);
  return NO_REASON;
}

function scene_gloom(s) {
  takeStep(s, "scene_gloom#1");
  s.lines.push({
    speaker: null,
    text: "The ship feels her way by the sound of the surf.",
  });
  return NO_SCENE;
}

function choice_gloom_yell(s) {
  s.lines = [];
  s.taken.items[BRANCH_gloom_yell] = 1;
  s.shouted = true;
  travel(s, SCENE_question);
  return NO_REASON;
}

function choice_gloom_pray(s) {
  s.lines = [];
  s.taken.items[BRANCH_gloom_pray] = 1;
  travel(s, SCENE_question);
  return NO_REASON;
}

function scene_question(s) {
  takeStep(s, "scene_question#1");
  s.lines.push({
    speaker: "Maren",
    text: "Somebody has to be here tomorrow.",
  });
  return NO_SCENE;
}

function refuse_question_stay(s) {
  if (!(s.foundJournal && s.affection >= s.params.litThreshold)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_question_stay(s) {
  const reason = refuse_question_stay(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.lines = [];
  s.taken.items[BRANCH_question_stay] = 1;
  travel(s, SCENE_keeper);
  return NO_REASON;
}

function choice_question_sail(s) {
  s.lines = [];
  s.taken.items[BRANCH_question_sail] = 1;
  travel(s, SCENE_ferry);
  return NO_REASON;
}

function choice_question_sit(s) {
  s.lines = [];
  s.taken.items[BRANCH_question_sit] = 1;
  travel(s, SCENE_vigil);
  return NO_REASON;
}

function scene_vigil(s) {
  takeStep(s, "scene_vigil#1");
  s.lines.push({ speaker: null, text: "The last hour is the coldest." });
  if (!s.lampLit) {
    s.taken.items[BRANCH_vigil_toCinders] = 1;
    return SCENE_cinders;
  }
  s.taken.items[BRANCH_vigil_toDawn] = 1;
  return SCENE_dawn;
}

function wait_vigil(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_ferry(s) {
  takeStep(s, "scene_ferry#1");
  s.ending = ENDING_ferry;
  s.lines.push({
    speaker: null,
    text: "The coast fades astern, grey into grey.",
  });
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_ferry(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_cinders(s) {
  takeStep(s, "scene_cinders#1");
  s.ending = ENDING_cinders;
  s.lines.push({
    speaker: null,
    text: "By morning the ash has covered the glass.",
  });
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_cinders(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_dawn(s) {
  takeStep(s, "scene_dawn#1");
  s.ending = ENDING_dawn;
  s.lines.push({
    speaker: null,
    text: "The sun comes up and takes over the watch.",
  });
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_dawn(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_keeper(s) {
  takeStep(s, "scene_keeper#1");
  s.ending = ENDING_keeper;
  s.lines.push({
    speaker: null,
    text: "The next page of the journal is in your hand.",
  });
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_keeper(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function enter(s, scene) {
  switch (scene) {
    case 1: // SCENE_jetty
      return scene_jetty(s);
    case 2: // SCENE_strand
      return scene_strand(s);
    case 3: // SCENE_wreck
      return scene_wreck(s);
    case 4: // SCENE_market
      return scene_market(s);
    case 5: // SCENE_cottage
      return scene_cottage(s);
    case 6: // SCENE_shed
      return scene_shed(s);
    case 7: // SCENE_kitchen
      return scene_kitchen(s);
    case 8: // SCENE_loft
      return scene_loft(s);
    case 9: // SCENE_pages
      return scene_pages(s);
    case 10: // SCENE_porch
      return scene_porch(s);
    case 11: // SCENE_fork
      return scene_fork(s);
    case 12: // SCENE_ledge
      return scene_ledge(s);
    case 13: // SCENE_causeway
      return scene_causeway(s);
    case 14: // SCENE_squall
      return scene_squall(s);
    case 15: // SCENE_chapel
      return scene_chapel(s);
    case 16: // SCENE_door
      return scene_door(s);
    case 17: // SCENE_stair
      return scene_stair(s);
    case 18: // SCENE_lampRoom
      return scene_lampRoom(s);
    case 19: // SCENE_gallery
      return scene_gallery(s);
    case 20: // SCENE_beam
      return scene_beam(s);
    case 21: // SCENE_gloom
      return scene_gloom(s);
    case 22: // SCENE_question
      return scene_question(s);
    case 23: // SCENE_vigil
      return scene_vigil(s);
    case 24: // SCENE_ferry
      return scene_ferry(s);
    case 25: // SCENE_cinders
      return scene_cinders(s);
    case 26: // SCENE_dawn
      return scene_dawn(s);
    case 27: // SCENE_keeper
      return scene_keeper(s);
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
    case 14: // SCENE_squall
      return wait_squall(s);
    case 19: // SCENE_gallery
      return wait_gallery(s);
    case 23: // SCENE_vigil
      return wait_vigil(s);
    case 24: // SCENE_ferry
      return wait_ferry(s);
    case 25: // SCENE_cinders
      return wait_cinders(s);
    case 26: // SCENE_dawn
      return wait_dawn(s);
    case 27: // SCENE_keeper
      return wait_keeper(s);
    default:
      return NO_SCENE;
  }
}

function setup(s) {
  s.affection = 0;
  s.oil = 0;
  s.foundJournal = false;
  s.hasRope = false;
  s.soaked = false;
  s.lampLit = false;
  s.coins = 2;
  s.hasKey = false;
  s.sawWreck = false;
  s.bellRung = false;
  s.fedGull = false;
  s.shouted = false;
  s.darkNights = 12;
  s.springTide = false;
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
  travel(s, SCENE_jetty);
}

function attempt(s, order) {
  switch (order) {
    case 4: // ORDER_jetty_hail
      return choice_jetty_hail(s);
    case 5: // ORDER_jetty_haul
      return choice_jetty_haul(s);
    case 6: // ORDER_jetty_roam
      return choice_jetty_roam(s);
    case 7: // ORDER_strand_comb
      return choice_strand_comb(s);
    case 8: // ORDER_strand_trek
      return choice_strand_trek(s);
    case 9: // ORDER_wreck_rope
      return choice_wreck_rope(s);
    case 10: // ORDER_wreck_cask
      return choice_wreck_cask(s);
    case 11: // ORDER_wreck_quit
      return choice_wreck_quit(s);
    case 12: // ORDER_market_buy
      return choice_market_buy(s);
    case 13: // ORDER_market_tea
      return choice_market_tea(s);
    case 14: // ORDER_market_sell
      return choice_market_sell(s);
    case 15: // ORDER_market_nod
      return choice_market_nod(s);
    case 16: // ORDER_cottage_knock
      return choice_cottage_knock(s);
    case 17: // ORDER_cottage_barge
      return choice_cottage_barge(s);
    case 18: // ORDER_cottage_pry
      return choice_cottage_pry(s);
    case 19: // ORDER_shed_can
      return choice_shed_can(s);
    case 20: // ORDER_shed_coil
      return choice_shed_coil(s);
    case 21: // ORDER_kitchen_stir
      return choice_kitchen_stir(s);
    case 22: // ORDER_kitchen_ask
      return choice_kitchen_ask(s);
    case 23: // ORDER_kitchen_eat
      return choice_kitchen_eat(s);
    case 24: // ORDER_loft_read
      return choice_loft_read(s);
    case 25: // ORDER_loft_nap
      return choice_loft_nap(s);
    case 26: // ORDER_pages_own
      return choice_pages_own(s);
    case 27: // ORDER_pages_hide
      return choice_pages_hide(s);
    case 28: // ORDER_porch_key
      return choice_porch_key(s);
    case 29: // ORDER_porch_hug
      return choice_porch_hug(s);
    case 30: // ORDER_porch_slip
      return choice_porch_slip(s);
    case 31: // ORDER_fork_cliff
      return choice_fork_cliff(s);
    case 32: // ORDER_fork_flats
      return choice_fork_flats(s);
    case 33: // ORDER_ledge_tie
      return choice_ledge_tie(s);
    case 34: // ORDER_ledge_crawl
      return choice_ledge_crawl(s);
    case 35: // ORDER_causeway_wade
      return choice_causeway_wade(s);
    case 36: // ORDER_causeway_hop
      return choice_causeway_hop(s);
    case 37: // ORDER_chapel_ring
      return choice_chapel_ring(s);
    case 38: // ORDER_chapel_dry
      return choice_chapel_dry(s);
    case 39: // ORDER_chapel_feed
      return choice_chapel_feed(s);
    case 40: // ORDER_door_enter
      return choice_door_enter(s);
    case 41: // ORDER_stair_arm
      return choice_stair_arm(s);
    case 42: // ORDER_stair_rush
      return choice_stair_rush(s);
    case 43: // ORDER_stair_plod
      return choice_stair_plod(s);
    case 44: // ORDER_lampRoom_fill
      return choice_lampRoom_fill(s);
    case 45: // ORDER_lampRoom_burn
      return choice_lampRoom_burn(s);
    case 46: // ORDER_lampRoom_blow
      return choice_lampRoom_blow(s);
    case 47: // ORDER_beam_wave
      return choice_beam_wave(s);
    case 48: // ORDER_beam_trim
      return choice_beam_trim(s);
    case 49: // ORDER_gloom_yell
      return choice_gloom_yell(s);
    case 50: // ORDER_gloom_pray
      return choice_gloom_pray(s);
    case 51: // ORDER_question_stay
      return choice_question_stay(s);
    case 52: // ORDER_question_sail
      return choice_question_sail(s);
    case 53: // ORDER_question_sit
      return choice_question_sit(s);
    case 2: // ORDER_MALFORMED
      return REASON_badIndex;
    default:
      return REASON_unknownCommand;
  }
}

function dispatch(s, order) {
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
  const reason = attempt(s, order);
  if (reason !== NO_REASON) {
    s.rejects += 1;
    if (!fighting) {
      if (s.phase < PHASE_OVER) {
        travel(s, wait_again(s));
      }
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
  return 0 <= s.seed && s.seed <= 4294967295 && 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 0 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && (s.phase !== PHASE_SCENE || s.entry === ENTRY_lighthouse && s.scene > 0);
}

function policy_random(s) {
  list_legal(s);
  const count = divide(s.options.size, 1);
  if (count === 0) {
    s.order = s.phase === PHASE_FIGHT ? ORDER_CONCEDE : ORDER_NOTHING;
    return;
  }
  const start_ = multiply(drawBelow(s.dice[STREAM_POLICY], count), 1);
  s.order = s.options.items[start_];
}

function choose_command(s, policy) {
  s.word = 0;
  switch (policy) {
    case 0: // POLICY_random
      policy_random(s);
      break;
  }
}

function legal_in_jetty(s) {
  s.options.push(ORDER_jetty_hail);
  s.options.push(ORDER_jetty_haul);
  s.options.push(ORDER_jetty_roam);
}

function legal_in_strand(s) {
  s.options.push(ORDER_strand_comb);
  s.options.push(ORDER_strand_trek);
}

function legal_in_wreck(s) {
  s.options.push(ORDER_wreck_rope);
  s.options.push(ORDER_wreck_cask);
  s.options.push(ORDER_wreck_quit);
}

function legal_in_market(s) {
  s.options.push(ORDER_market_buy);
  s.options.push(ORDER_market_tea);
  s.options.push(ORDER_market_sell);
  s.options.push(ORDER_market_nod);
}

function legal_in_cottage(s) {
  s.options.push(ORDER_cottage_knock);
  s.options.push(ORDER_cottage_barge);
  s.options.push(ORDER_cottage_pry);
}

function legal_in_shed(s) {
  s.options.push(ORDER_shed_can);
  s.options.push(ORDER_shed_coil);
}

function legal_in_kitchen(s) {
  s.options.push(ORDER_kitchen_stir);
  s.options.push(ORDER_kitchen_ask);
  s.options.push(ORDER_kitchen_eat);
}

function legal_in_loft(s) {
  s.options.push(ORDER_loft_read);
  s.options.push(ORDER_loft_nap);
}

function legal_in_pages(s) {
  s.options.push(ORDER_pages_own);
  s.options.push(ORDER_pages_hide);
}

function legal_in_porch(s) {
  s.options.push(ORDER_porch_key);
  s.options.push(ORDER_porch_hug);
  s.options.push(ORDER_porch_slip);
}

function legal_in_fork(s) {
  s.options.push(ORDER_fork_cliff);
  s.steps = 0;
  if (refuse_fork_flats(s) === NO_REASON) {
    s.options.push(ORDER_fork_flats);
  }
}

function legal_in_ledge(s) {
  s.steps = 0;
  if (refuse_ledge_tie(s) === NO_REASON) {
    s.options.push(ORDER_ledge_tie);
  }
  s.options.push(ORDER_ledge_crawl);
}

function legal_in_causeway(s) {
  s.options.push(ORDER_causeway_wade);
  s.options.push(ORDER_causeway_hop);
}

function legal_in_chapel(s) {
  s.options.push(ORDER_chapel_ring);
  s.options.push(ORDER_chapel_dry);
  s.options.push(ORDER_chapel_feed);
}

function legal_in_door(s) {
  s.options.push(ORDER_door_enter);
}

function legal_in_stair(s) {
  s.options.push(ORDER_stair_arm);
  s.options.push(ORDER_stair_rush);
  s.options.push(ORDER_stair_plod);
}

function legal_in_lampRoom(s) {
  s.steps = 0;
  if (refuse_lampRoom_fill(s) === NO_REASON) {
    s.options.push(ORDER_lampRoom_fill);
  }
  s.steps = 0;
  if (refuse_lampRoom_burn(s) === NO_REASON) {
    s.options.push(ORDER_lampRoom_burn);
  }
  s.options.push(ORDER_lampRoom_blow);
}

function legal_in_beam(s) {
  s.options.push(ORDER_beam_wave);
  s.options.push(ORDER_beam_trim);
}

function legal_in_gloom(s) {
  s.options.push(ORDER_gloom_yell);
  s.options.push(ORDER_gloom_pray);
}

function legal_in_question(s) {
  s.steps = 0;
  if (refuse_question_stay(s) === NO_REASON) {
    s.options.push(ORDER_question_stay);
  }
  s.options.push(ORDER_question_sail);
  s.options.push(ORDER_question_sit);
}

function list_legal(s) {
  s.steps = 0;
  s.options.clear();
  if (s.phase === PHASE_SCENE) {
    switch (s.scene) {
      case 1: // SCENE_jetty
        legal_in_jetty(s);
        break;
      case 2: // SCENE_strand
        legal_in_strand(s);
        break;
      case 3: // SCENE_wreck
        legal_in_wreck(s);
        break;
      case 4: // SCENE_market
        legal_in_market(s);
        break;
      case 5: // SCENE_cottage
        legal_in_cottage(s);
        break;
      case 6: // SCENE_shed
        legal_in_shed(s);
        break;
      case 7: // SCENE_kitchen
        legal_in_kitchen(s);
        break;
      case 8: // SCENE_loft
        legal_in_loft(s);
        break;
      case 9: // SCENE_pages
        legal_in_pages(s);
        break;
      case 10: // SCENE_porch
        legal_in_porch(s);
        break;
      case 11: // SCENE_fork
        legal_in_fork(s);
        break;
      case 12: // SCENE_ledge
        legal_in_ledge(s);
        break;
      case 13: // SCENE_causeway
        legal_in_causeway(s);
        break;
      case 15: // SCENE_chapel
        legal_in_chapel(s);
        break;
      case 16: // SCENE_door
        legal_in_door(s);
        break;
      case 17: // SCENE_stair
        legal_in_stair(s);
        break;
      case 18: // SCENE_lampRoom
        legal_in_lampRoom(s);
        break;
      case 20: // SCENE_beam
        legal_in_beam(s);
        break;
      case 21: // SCENE_gloom
        legal_in_gloom(s);
        break;
      case 22: // SCENE_question
        legal_in_question(s);
        break;
    }
  }
}

function run_loop(s, loop) {
  return null;
}

function check_expects(s, test) {
  return null;
}

function plan_recorded(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  for (let scene = 1; scene < 28; scene++) {
    marks.push(["blocked", NAMES["scene"][scene]]);
  }
  for (let branch = 0; branch < 56; branch++) {
    marks.push(["branch", NAMES["branch"][branch]]);
  }
  const rows = [];
  let slot = 85;
  s.steps = 0;
  rows.push({ metric: "coverage", row: null, slot: slot, constants: [] });
  slot += 0;
  s.steps = 0;
  rows.push({
    metric: "endingEntropy",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  rows.push({
    metric: "tension",
    row: null,
    slot: slot,
    constants: [s.params.landfall_target, s.params.landfall_tension, s.params.ashfall_target, s.params.ashfall_tension, s.params.barter_target, s.params.barter_tension, s.params.welcome_target, s.params.welcome_tension, s.params.supper_target, s.params.supper_tension, s.params.secrets_target, s.params.secrets_tension, s.params.parting_target, s.params.parting_tension, s.params.crossroads_target, s.params.crossroads_tension, s.params.passage_target, s.params.passage_tension, s.params.storm_target, s.params.storm_tension, s.params.shelter_target, s.params.shelter_tension, s.params.doorstep_target, s.params.doorstep_tension, s.params.ascent_target, s.params.ascent_tension, s.params.kindling_target, s.params.kindling_tension, s.params.reckoning_target, s.params.reckoning_tension, s.params.daybreak_target, s.params.daybreak_tension],
  });
  slot += 0;
  s.steps = 0;
  rows.push({ metric: "residual", row: null, slot: slot, constants: [] });
  slot += 0;
  return { marks: marks, rows: rows };
}

function sample_recorded(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    const entropy = s.ending;
    tabulate(s, 85, entropy);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  for (let branch = 0; branch < 56; branch++) {
    if (s.taken.items[branch] !== 0) {
      observe(s, branch + 29, s.run);
    }
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_recorded
      return plan_recorded(s);
    default:
      return null;
  }
}

function run_study(s, study, first, last) {
}

function sample_study(s, study) {
  switch (study) {
    case 0: // STUDY_recorded
      sample_recorded(s);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  return {
    affection: s.affection,
    bellRung: s.bellRung,
    coins: s.coins,
    darkNights: s.darkNights,
    ending: NAMES["ending"][s.ending],
    fedGull: s.fedGull,
    foundJournal: s.foundJournal,
    hasKey: s.hasKey,
    hasRope: s.hasRope,
    lampLit: s.lampLit,
    oil: s.oil,
    rejects: s.rejects,
    sawWreck: s.sawWreck,
    shouted: s.shouted,
    soaked: s.soaked,
    springTide: s.springTide,
  };
}

function make_status(s, deep) {
  s.steps = 0;
  const broken = [];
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

function show_choices_jetty(s, options) {
  options.push({
    command: ORDER_jetty_hail,
    name: "hail",
    label: "Greet the old keeper",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_jetty_haul,
    name: "haul",
    label: "Unload crates for a coin",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_jetty_roam,
    name: "roam",
    label: "Wander down the shore",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_strand(s, options) {
  options.push({
    command: ORDER_strand_comb,
    name: "comb",
    label: "Search the hull",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_strand_trek,
    name: "trek",
    label: "Head for the village",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_wreck(s, options) {
  options.push({
    command: ORDER_wreck_rope,
    name: "rope",
    label: "Cut a length of rigging",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_wreck_cask,
    name: "cask",
    label: "Roll out a cask of oil",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_wreck_quit,
    name: "quit",
    label: "Leave it to the crabs",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_market(s, options) {
  options.push({
    command: ORDER_market_buy,
    name: "buy",
    label: "Buy lamp oil",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_market_tea,
    name: "tea",
    label: "Buy tea for the keeper",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_market_sell,
    name: "sell",
    label: "Sell your scarf",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_market_nod,
    name: "nod",
    label: "Nod and go by",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_cottage(s, options) {
  options.push({
    command: ORDER_cottage_knock,
    name: "knock",
    label: "Knock, and wipe your boots",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_cottage_barge,
    name: "barge",
    label: "Walk straight in",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_cottage_pry,
    name: "pry",
    label: "Try the shed",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_shed(s, options) {
  options.push({
    command: ORDER_shed_can,
    name: "can",
    label: "Take the oil can",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_shed_coil,
    name: "coil",
    label: "Take the coil of rope",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_kitchen(s, options) {
  options.push({
    command: ORDER_kitchen_stir,
    name: "stir",
    label: "Take over the pot",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_kitchen_ask,
    name: "ask",
    label: "Ask about her years up there",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_kitchen_eat,
    name: "eat",
    label: "Eat in silence",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_loft(s, options) {
  options.push({
    command: ORDER_loft_read,
    name: "read",
    label: "Ease it out",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_loft_nap,
    name: "nap",
    label: "Sleep",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_pages(s, options) {
  options.push({
    command: ORDER_pages_own,
    name: "own",
    label: "Tell her you have read it",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_pages_hide,
    name: "hide",
    label: "Tuck it inside your coat",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_porch(s, options) {
  options.push({
    command: ORDER_porch_key,
    name: "key",
    label: "Pocket it",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_porch_hug,
    name: "hug",
    label: "Take it, and her hand with it",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_porch_slip,
    name: "slip",
    label: "Hurry off without it",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_fork(s, options) {
  options.push({
    command: ORDER_fork_cliff,
    name: "cliff",
    label: "Go by the cliff",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  s.steps = 0;
  const reason = refuse_fork_flats(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: ORDER_fork_flats,
      name: "flats",
      label: "Go by the flats",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason],
      message: null,
    });
  }
}

function show_choices_ledge(s, options) {
  s.steps = 0;
  const reason = refuse_ledge_tie(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: ORDER_ledge_tie,
      name: "tie",
      label: "Rope yourself across",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason],
      message: null,
    });
  }
  options.push({
    command: ORDER_ledge_crawl,
    name: "crawl",
    label: "Crawl through the spray",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_causeway(s, options) {
  options.push({
    command: ORDER_causeway_wade,
    name: "wade",
    label: "Wade",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_causeway_hop,
    name: "hop",
    label: "Jump from stone to stone",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_chapel(s, options) {
  options.push({
    command: ORDER_chapel_ring,
    name: "ring",
    label: "Ring the bell",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_chapel_dry,
    name: "dry",
    label: "Dry your clothes",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_chapel_feed,
    name: "feed",
    label: "Give up your crust",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_door(s, options) {
  options.push({
    command: ORDER_door_enter,
    name: "enter",
    label: "Go in",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_stair(s, options) {
  options.push({
    command: ORDER_stair_arm,
    name: "arm",
    label: "Give her your arm",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_stair_rush,
    name: "rush",
    label: "Run ahead",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_stair_plod,
    name: "plod",
    label: "Count the steps",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_lampRoom(s, options) {
  s.steps = 0;
  const reason = refuse_lampRoom_fill(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: ORDER_lampRoom_fill,
      name: "fill",
      label: "Pour in oil",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason],
      message: null,
    });
  }
  s.steps = 0;
  const reason_2 = refuse_lampRoom_burn(s);
  if (reason_2 !== REASON_notOffered) {
    options.push({
      command: ORDER_lampRoom_burn,
      name: "burn",
      label: "Burn the journal",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason_2],
      message: null,
    });
  }
  options.push({
    command: ORDER_lampRoom_blow,
    name: "blow",
    label: "Blow on the dead wick",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_beam(s, options) {
  options.push({
    command: ORDER_beam_wave,
    name: "wave",
    label: "Wave to the deck",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_beam_trim,
    name: "trim",
    label: "Trim the wick",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_gloom(s, options) {
  options.push({
    command: ORDER_gloom_yell,
    name: "yell",
    label: "Shout a warning",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_gloom_pray,
    name: "pray",
    label: "Hold your breath",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_question(s, options) {
  s.steps = 0;
  const reason = refuse_question_stay(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: ORDER_question_stay,
      name: "stay",
      label: "Take her place",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason],
      message: null,
    });
  }
  options.push({
    command: ORDER_question_sail,
    name: "sail",
    label: "Go down to the boat",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ORDER_question_sit,
    name: "sit",
    label: "Sit out the night",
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
  values.push({ name: "affection", value: s.affection, maximum: null });
  values.push({ name: "oil", value: s.oil, maximum: null });
  values.push({
    name: "foundJournal",
    value: s.foundJournal,
    maximum: null,
  });
  values.push({ name: "hasRope", value: s.hasRope, maximum: null });
  values.push({ name: "soaked", value: s.soaked, maximum: null });
  values.push({ name: "lampLit", value: s.lampLit, maximum: null });
  values.push({ name: "coins", value: s.coins, maximum: null });
  values.push({ name: "hasKey", value: s.hasKey, maximum: null });
  values.push({ name: "sawWreck", value: s.sawWreck, maximum: null });
  values.push({ name: "bellRung", value: s.bellRung, maximum: null });
  values.push({ name: "fedGull", value: s.fedGull, maximum: null });
  values.push({ name: "shouted", value: s.shouted, maximum: null });
  values.push({ name: "darkNights", value: s.darkNights, maximum: null });
  values.push({ name: "springTide", value: s.springTide, maximum: null });
  s.steps = 0;
  if (s.phase === PHASE_SCENE) {
    switch (s.scene) {
      case 1: // SCENE_jetty
        show_choices_jetty(s, options);
        break;
      case 2: // SCENE_strand
        show_choices_strand(s, options);
        break;
      case 3: // SCENE_wreck
        show_choices_wreck(s, options);
        break;
      case 4: // SCENE_market
        show_choices_market(s, options);
        break;
      case 5: // SCENE_cottage
        show_choices_cottage(s, options);
        break;
      case 6: // SCENE_shed
        show_choices_shed(s, options);
        break;
      case 7: // SCENE_kitchen
        show_choices_kitchen(s, options);
        break;
      case 8: // SCENE_loft
        show_choices_loft(s, options);
        break;
      case 9: // SCENE_pages
        show_choices_pages(s, options);
        break;
      case 10: // SCENE_porch
        show_choices_porch(s, options);
        break;
      case 11: // SCENE_fork
        show_choices_fork(s, options);
        break;
      case 12: // SCENE_ledge
        show_choices_ledge(s, options);
        break;
      case 13: // SCENE_causeway
        show_choices_causeway(s, options);
        break;
      case 15: // SCENE_chapel
        show_choices_chapel(s, options);
        break;
      case 16: // SCENE_door
        show_choices_door(s, options);
        break;
      case 17: // SCENE_stair
        show_choices_stair(s, options);
        break;
      case 18: // SCENE_lampRoom
        show_choices_lampRoom(s, options);
        break;
      case 20: // SCENE_beam
        show_choices_beam(s, options);
        break;
      case 21: // SCENE_gloom
        show_choices_gloom(s, options);
        break;
      case 22: // SCENE_question
        show_choices_question(s, options);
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
  s.affection = 0;
  s.oil = 0;
  s.foundJournal = false;
  s.hasRope = false;
  s.soaked = false;
  s.lampLit = false;
  s.coins = 0;
  s.hasKey = false;
  s.sawWreck = false;
  s.bellRung = false;
  s.fedGull = false;
  s.shouted = false;
  s.darkNights = 0;
  s.springTide = false;
  s.options.clear();
  s.taken.clear();
}

// The state. Each field is declared, so that objects keep one shape and stay fast.

class Params {
  pinned = new Map();
  litThreshold = 0;
  shifted = 0;
  landfall_tension = 0;
  landfall_target = 0;
  ashfall_tension = 0;
  ashfall_target = 0;
  barter_tension = 0;
  barter_target = 0;
  welcome_tension = 0;
  welcome_target = 0;
  supper_tension = 0;
  supper_target = 0;
  secrets_tension = 0;
  secrets_target = 0;
  parting_tension = 0;
  parting_target = 0;
  crossroads_tension = 0;
  crossroads_target = 0;
  passage_tension = 0;
  passage_target = 0;
  storm_tension = 0;
  storm_target = 0;
  shelter_tension = 0;
  shelter_target = 0;
  doorstep_tension = 0;
  doorstep_target = 0;
  ascent_tension = 0;
  ascent_target = 0;
  kindling_tension = 0;
  kindling_target = 0;
  reckoning_tension = 0;
  reckoning_target = 0;
  daybreak_tension = 0;
  daybreak_target = 0;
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
  affection = 0;
  oil = 0;
  foundJournal = false;
  hasRope = false;
  soaked = false;
  lampLit = false;
  coins = 0;
  hasKey = false;
  sawWreck = false;
  bellRung = false;
  fedGull = false;
  shouted = false;
  darkNights = 0;
  springTide = false;
  options = new Numbers(0);
  taken = new Numbers(56);
}

function clearZones(s) {
  s.pieces = 0;
}

const BRANCH_jetty_hail = 0;
const BRANCH_jetty_haul = 1;
const BRANCH_jetty_roam = 2;
const BRANCH_strand_comb = 3;
const BRANCH_strand_trek = 4;
const BRANCH_wreck_rope = 5;
const BRANCH_wreck_cask = 6;
const BRANCH_wreck_quit = 7;
const BRANCH_market_buy = 8;
const BRANCH_market_tea = 9;
const BRANCH_market_sell = 10;
const BRANCH_market_nod = 11;
const BRANCH_cottage_knock = 12;
const BRANCH_cottage_barge = 13;
const BRANCH_cottage_pry = 14;
const BRANCH_shed_can = 15;
const BRANCH_shed_coil = 16;
const BRANCH_kitchen_stir = 17;
const BRANCH_kitchen_ask = 18;
const BRANCH_kitchen_eat = 19;
const BRANCH_loft_read = 20;
const BRANCH_loft_nap = 21;
const BRANCH_pages_own = 22;
const BRANCH_pages_hide = 23;
const BRANCH_porch_key = 24;
const BRANCH_porch_hug = 25;
const BRANCH_porch_slip = 26;
const BRANCH_fork_cliff = 27;
const BRANCH_fork_flats = 28;
const BRANCH_ledge_tie = 29;
const BRANCH_ledge_crawl = 30;
const BRANCH_causeway_wade = 31;
const BRANCH_causeway_hop = 32;
const BRANCH_squall_toChapel = 33;
const BRANCH_squall_toDoor = 34;
const BRANCH_chapel_ring = 35;
const BRANCH_chapel_dry = 36;
const BRANCH_chapel_feed = 37;
const BRANCH_door_enter = 38;
const BRANCH_stair_arm = 39;
const BRANCH_stair_rush = 40;
const BRANCH_stair_plod = 41;
const BRANCH_lampRoom_fill = 42;
const BRANCH_lampRoom_burn = 43;
const BRANCH_lampRoom_blow = 44;
const BRANCH_gallery_toBeam = 45;
const BRANCH_gallery_toGloom = 46;
const BRANCH_beam_wave = 47;
const BRANCH_beam_trim = 48;
const BRANCH_gloom_yell = 49;
const BRANCH_gloom_pray = 50;
const BRANCH_question_stay = 51;
const BRANCH_question_sail = 52;
const BRANCH_question_sit = 53;
const BRANCH_vigil_toCinders = 54;
const BRANCH_vigil_toDawn = 55;
const ENDING_ferry = 1;
const ENDING_cinders = 2;
const ENDING_dawn = 3;
const ENDING_keeper = 4;
const ENTRY_lighthouse = 0;
const NO_REASON = 0;
const NO_SCENE = 0;
const ORDER_NOTHING = 0;
const ORDER_MALFORMED = 2;
const ORDER_CONCEDE = 3;
const ORDER_jetty_hail = 4;
const ORDER_jetty_haul = 5;
const ORDER_jetty_roam = 6;
const ORDER_strand_comb = 7;
const ORDER_strand_trek = 8;
const ORDER_wreck_rope = 9;
const ORDER_wreck_cask = 10;
const ORDER_wreck_quit = 11;
const ORDER_market_buy = 12;
const ORDER_market_tea = 13;
const ORDER_market_sell = 14;
const ORDER_market_nod = 15;
const ORDER_cottage_knock = 16;
const ORDER_cottage_barge = 17;
const ORDER_cottage_pry = 18;
const ORDER_shed_can = 19;
const ORDER_shed_coil = 20;
const ORDER_kitchen_stir = 21;
const ORDER_kitchen_ask = 22;
const ORDER_kitchen_eat = 23;
const ORDER_loft_read = 24;
const ORDER_loft_nap = 25;
const ORDER_pages_own = 26;
const ORDER_pages_hide = 27;
const ORDER_porch_key = 28;
const ORDER_porch_hug = 29;
const ORDER_porch_slip = 30;
const ORDER_fork_cliff = 31;
const ORDER_fork_flats = 32;
const ORDER_ledge_tie = 33;
const ORDER_ledge_crawl = 34;
const ORDER_causeway_wade = 35;
const ORDER_causeway_hop = 36;
const ORDER_chapel_ring = 37;
const ORDER_chapel_dry = 38;
const ORDER_chapel_feed = 39;
const ORDER_door_enter = 40;
const ORDER_stair_arm = 41;
const ORDER_stair_rush = 42;
const ORDER_stair_plod = 43;
const ORDER_lampRoom_fill = 44;
const ORDER_lampRoom_burn = 45;
const ORDER_lampRoom_blow = 46;
const ORDER_beam_wave = 47;
const ORDER_beam_trim = 48;
const ORDER_gloom_yell = 49;
const ORDER_gloom_pray = 50;
const ORDER_question_stay = 51;
const ORDER_question_sail = 52;
const ORDER_question_sit = 53;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const PHASE_BLOCKED = 3;
const POLICY_random = 0;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const SCENE_jetty = 1;
const SCENE_strand = 2;
const SCENE_wreck = 3;
const SCENE_market = 4;
const SCENE_cottage = 5;
const SCENE_shed = 6;
const SCENE_kitchen = 7;
const SCENE_loft = 8;
const SCENE_pages = 9;
const SCENE_porch = 10;
const SCENE_fork = 11;
const SCENE_ledge = 12;
const SCENE_causeway = 13;
const SCENE_squall = 14;
const SCENE_chapel = 15;
const SCENE_door = 16;
const SCENE_stair = 17;
const SCENE_lampRoom = 18;
const SCENE_gallery = 19;
const SCENE_beam = 20;
const SCENE_gloom = 21;
const SCENE_question = 22;
const SCENE_vigil = 23;
const SCENE_ferry = 24;
const SCENE_cinders = 25;
const SCENE_dawn = 26;
const SCENE_keeper = 27;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STREAM_FLAVOUR = 3;
const STUDY_recorded = 0;

const MAX_INT = 1000000000000;
const MAX_SEED = 4294967295;
const MAX_PIECES = 4096;
const MAX_STEPS = 100000;
const INDEX_CAP = 1000000000;
const DEFAULT_ENTRY = "lighthouse";
const MINSTD = false;
const ARITY = 0;
const CLASSES = [
];
const NAMES = {
  "phase": ["fight", "scene", "over", "blocked", "fault"],
  "reason": [null, "unknownCommand", "badIndex", "notOffered"],
  "entry": ["lighthouse"],
  "scene": [null, "jetty", "strand", "wreck", "market", "cottage", "shed", "kitchen", "loft", "pages", "porch", "fork", "ledge", "causeway", "squall", "chapel", "door", "stair", "lampRoom", "gallery", "beam", "gloom", "question", "vigil", "ferry", "cinders", "dawn", "keeper"],
  "ending": [null, "ferry", "cinders", "dawn", "keeper"],
  "branch": ["jetty.hail", "jetty.haul", "jetty.roam", "strand.comb", "strand.trek", "wreck.rope", "wreck.cask", "wreck.quit", "market.buy", "market.tea", "market.sell", "market.nod", "cottage.knock", "cottage.barge", "cottage.pry", "shed.can", "shed.coil", "kitchen.stir", "kitchen.ask", "kitchen.eat", "loft.read", "loft.nap", "pages.own", "pages.hide", "porch.key", "porch.hug", "porch.slip", "fork.cliff", "fork.flats", "ledge.tie", "ledge.crawl", "causeway.wade", "causeway.hop", "squall.toChapel", "squall.toDoor", "chapel.ring", "chapel.dry", "chapel.feed", "door.enter", "stair.arm", "stair.rush", "stair.plod", "lampRoom.fill", "lampRoom.burn", "lampRoom.blow", "gallery.toBeam", "gallery.toGloom", "beam.wave", "beam.trim", "gloom.yell", "gloom.pray", "question.stay", "question.sail", "question.sit", "vigil.toCinders", "vigil.toDawn"],
  "policy": ["random"],
  "words": [null],
  "study": ["recorded"],
  "study entry": ["lighthouse"],
  "test": [null],
  "loop": [],
  "seat": [],
};
// name, attribute, coding
const PARAMS = [
  ["params.litThreshold", "litThreshold", "int"],
  ["params.shifted", "shifted", "int"],
  ["landfall.tension", "landfall_tension", "int"],
  ["landfall.target", "landfall_target", "int"],
  ["ashfall.tension", "ashfall_tension", "int"],
  ["ashfall.target", "ashfall_target", "int"],
  ["barter.tension", "barter_tension", "int"],
  ["barter.target", "barter_target", "int"],
  ["welcome.tension", "welcome_tension", "int"],
  ["welcome.target", "welcome_target", "int"],
  ["supper.tension", "supper_tension", "int"],
  ["supper.target", "supper_target", "int"],
  ["secrets.tension", "secrets_tension", "int"],
  ["secrets.target", "secrets_target", "int"],
  ["parting.tension", "parting_tension", "int"],
  ["parting.target", "parting_target", "int"],
  ["crossroads.tension", "crossroads_tension", "int"],
  ["crossroads.target", "crossroads_target", "int"],
  ["passage.tension", "passage_tension", "int"],
  ["passage.target", "passage_target", "int"],
  ["storm.tension", "storm_tension", "int"],
  ["storm.target", "storm_target", "int"],
  ["shelter.tension", "shelter_tension", "int"],
  ["shelter.target", "shelter_target", "int"],
  ["doorstep.tension", "doorstep_tension", "int"],
  ["doorstep.target", "doorstep_target", "int"],
  ["ascent.tension", "ascent_tension", "int"],
  ["ascent.target", "ascent_target", "int"],
  ["kindling.tension", "kindling_tension", "int"],
  ["kindling.target", "kindling_target", "int"],
  ["reckoning.tension", "reckoning_tension", "int"],
  ["reckoning.target", "reckoning_target", "int"],
  ["daybreak.tension", "daybreak_tension", "int"],
  ["daybreak.target", "daybreak_target", "int"],
];
// name, attribute of `every`, whether its designs are tunable
const KINDS = [
];
// kind, whether it is a stat, name, attribute, coding, default
const MEMBERS = [
];
// kind, name, title
const DESIGNS = [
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
  ["affection", "int", "state", "affection"],
  ["oil", "int", "state", "oil"],
  ["foundJournal", "bool", "state", "foundJournal"],
  ["hasRope", "bool", "state", "hasRope"],
  ["soaked", "bool", "state", "soaked"],
  ["lampLit", "bool", "state", "lampLit"],
  ["coins", "int", "state", "coins"],
  ["hasKey", "bool", "state", "hasKey"],
  ["sawWreck", "bool", "state", "sawWreck"],
  ["bellRung", "bool", "state", "bellRung"],
  ["fedGull", "bool", "state", "fedGull"],
  ["shouted", "bool", "state", "shouted"],
  ["darkNights", "int", "state", "darkNights"],
  ["springTide", "bool", "state", "springTide"],
];
// attribute, size, whether it is a stack, names, section and key in a save
const ARRAYS = [
  ["options", 1000000, true, null, null, null],
  ["taken", 56, false, null, null, null],
];
// attribute, kind, name in a save
const ZONES = [
];
// name, short name, number of indices, scene (0 in a fight)
const COMMANDS = [
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["concede", null, 0, 0],
  ["hail", null, 0, 1],
  ["haul", null, 0, 1],
  ["roam", null, 0, 1],
  ["comb", null, 0, 2],
  ["trek", null, 0, 2],
  ["rope", null, 0, 3],
  ["cask", null, 0, 3],
  ["quit", null, 0, 3],
  ["buy", null, 0, 4],
  ["tea", null, 0, 4],
  ["sell", null, 0, 4],
  ["nod", null, 0, 4],
  ["knock", null, 0, 5],
  ["barge", null, 0, 5],
  ["pry", null, 0, 5],
  ["can", null, 0, 6],
  ["coil", null, 0, 6],
  ["stir", null, 0, 7],
  ["ask", null, 0, 7],
  ["eat", null, 0, 7],
  ["read", null, 0, 8],
  ["nap", null, 0, 8],
  ["own", null, 0, 9],
  ["hide", null, 0, 9],
  ["key", null, 0, 10],
  ["hug", null, 0, 10],
  ["slip", null, 0, 10],
  ["cliff", null, 0, 11],
  ["flats", null, 0, 11],
  ["tie", null, 0, 12],
  ["crawl", null, 0, 12],
  ["wade", null, 0, 13],
  ["hop", null, 0, 13],
  ["ring", null, 0, 15],
  ["dry", null, 0, 15],
  ["feed", null, 0, 15],
  ["enter", null, 0, 16],
  ["arm", null, 0, 17],
  ["rush", null, 0, 17],
  ["plod", null, 0, 17],
  ["fill", null, 0, 18],
  ["burn", null, 0, 18],
  ["blow", null, 0, 18],
  ["wave", null, 0, 20],
  ["trim", null, 0, 20],
  ["yell", null, 0, 21],
  ["pray", null, 0, 21],
  ["stay", null, 0, 22],
  ["sail", null, 0, 22],
  ["sit", null, 0, 22],
];
// file, site, line
const SITES = {"lighthouse.ash": {"derive#1": 20, "derive#2": 21, "derive#3": 22, "derive#4": 23, "derive#5": 24, "derive#6": 25, "derive#7": 26, "derive#8": 30, "derive#9": 35, "scene_jetty": 37, "scene_jetty#1": 37, "choice_jetty_hail": 39, "choice_jetty_hail#1": 39, "choice_jetty_haul": 40, "choice_jetty_haul#1": 40, "choice_jetty_roam": 41, "scene_strand": 43, "scene_strand#1": 43, "choice_strand_comb": 45, "choice_strand_trek": 46, "scene_wreck": 48, "scene_wreck#1": 48, "choice_wreck_rope": 50, "choice_wreck_cask": 51, "choice_wreck_cask#1": 51, "choice_wreck_quit": 52, "scene_market": 54, "scene_market#1": 54, "choice_market_buy": 56, "choice_market_buy#1": 56, "choice_market_buy#2": 56, "choice_market_tea": 57, "choice_market_tea#1": 57, "choice_market_tea#2": 57, "choice_market_sell": 58, "choice_market_sell#1": 58, "choice_market_nod": 59, "scene_cottage": 61, "scene_cottage#1": 61, "choice_cottage_knock": 63, "choice_cottage_knock#1": 63, "choice_cottage_barge": 64, "choice_cottage_pry": 65, "scene_shed": 67, "scene_shed#1": 67, "choice_shed_can": 69, "choice_shed_can#1": 69, "choice_shed_coil": 70, "scene_kitchen": 72, "scene_kitchen#1": 72, "choice_kitchen_stir": 74, "choice_kitchen_stir#1": 74, "choice_kitchen_ask": 75, "choice_kitchen_ask#1": 75, "choice_kitchen_eat": 76, "scene_loft": 78, "scene_loft#1": 78, "choice_loft_read": 80, "choice_loft_nap": 81, "scene_pages": 83, "scene_pages#1": 83, "choice_pages_own": 85, "choice_pages_own#1": 85, "choice_pages_hide": 86, "scene_porch": 88, "scene_porch#1": 88, "choice_porch_key": 90, "choice_porch_hug": 91, "choice_porch_hug#1": 91, "choice_porch_slip": 92, "scene_fork": 94, "scene_fork#1": 94, "choice_fork_cliff": 96, "refuse_fork_flats": 97, "choice_fork_flats": 97, "scene_ledge": 99, "scene_ledge#1": 99, "refuse_ledge_tie": 101, "choice_ledge_tie": 101, "choice_ledge_crawl": 102, "scene_causeway": 104, "scene_causeway#1": 104, "choice_causeway_wade": 106, "choice_causeway_hop": 107, "scene_squall": 109, "scene_squall#1": 109, "wait_squall": 109, "scene_chapel": 114, "scene_chapel#1": 114, "choice_chapel_ring": 116, "choice_chapel_dry": 117, "choice_chapel_feed": 118, "scene_door": 120, "scene_door#1": 120, "choice_door_enter": 122, "scene_stair": 124, "scene_stair#1": 124, "choice_stair_arm": 126, "choice_stair_arm#1": 126, "choice_stair_rush": 127, "choice_stair_plod": 128, "scene_lampRoom": 130, "scene_lampRoom#1": 130, "refuse_lampRoom_fill": 132, "choice_lampRoom_fill": 132, "choice_lampRoom_fill#1": 132, "refuse_lampRoom_burn": 133, "choice_lampRoom_burn": 133, "choice_lampRoom_blow": 134, "scene_gallery": 136, "scene_gallery#1": 136, "wait_gallery": 136, "scene_beam": 141, "scene_beam#1": 141, "choice_beam_wave": 143, "choice_beam_trim": 144, "scene_gloom": 146, "scene_gloom#1": 146, "choice_gloom_yell": 148, "choice_gloom_pray": 149, "scene_question": 151, "scene_question#1": 151, "refuse_question_stay": 153, "choice_question_stay": 153, "choice_question_sail": 154, "choice_question_sit": 155, "scene_vigil": 157, "scene_vigil#1": 157, "wait_vigil": 157, "scene_ferry": 163, "scene_ferry#1": 163, "wait_ferry": 163, "scene_cinders": 164, "scene_cinders#1": 164, "wait_cinders": 164, "scene_dawn": 165, "scene_dawn#1": 165, "wait_dawn": 165, "scene_keeper": 166, "scene_keeper#1": 166, "wait_keeper": 166, "dispatch#1": 18, "plan_recorded": 169, "sample_recorded": 169}};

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
