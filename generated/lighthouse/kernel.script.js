// kernel.js as a plain script, for engines that load no modules. Edit the spec, not this file.
// It defines one global, `kernel`, with `start`, `load` and `Fault`.

var kernel = (function () {
"use strict";

function scene_jetty(s) {
  take_step(s, "scene_jetty#1");
  s.lines.push({
    speaker: null,
    text: "﷐5175a7305c#2f64﷒You land on a grey coast, ﷓" + String(s.darkNights) + "﷔ nights after its light failed.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_jetty_hail(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_jetty_hail] = 1;
  s.affection = checked(s.affection + 10, "choice_jetty_hail#1");
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_jetty_haul(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_jetty_haul] = 1;
  s.coins = checked(s.coins + 1, "choice_jetty_haul#1");
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_jetty_roam(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_jetty_roam] = 1;
  travel(s, SCENE_strand);
  return NO_REASON;
}

function scene_strand(s) {
  take_step(s, "scene_strand#1");
  s.lines.push({
    speaker: null,
    text: "﷐65bc8d4a8c﷒Warm ash settles on the ribs of a ship.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_strand_comb(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_strand_comb] = 1;
  s.sawWreck = true;
  travel(s, SCENE_wreck);
  return NO_REASON;
}

function choice_strand_trek(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_strand_trek] = 1;
  travel(s, SCENE_market);
  return NO_REASON;
}

function scene_wreck(s) {
  take_step(s, "scene_wreck#1");
  s.lines.push({
    speaker: null,
    text: "﷐00b4168d5f﷒The hold has not been picked quite clean.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_wreck_rope(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_wreck_rope] = 1;
  s.hasRope = true;
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_wreck_cask(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_wreck_cask] = 1;
  s.oil = checked(s.oil + 1, "choice_wreck_cask#1");
  travel(s, SCENE_market);
  return NO_REASON;
}

function choice_wreck_quit(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_wreck_quit] = 1;
  travel(s, SCENE_market);
  return NO_REASON;
}

function scene_market(s) {
  take_step(s, "scene_market#1");
  s.lines.push({
    speaker: null,
    text: "﷐7a261200f1﷒One stall is open, under a sagging awning.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_market_buy(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_market_buy] = 1;
  s.oil = checked(s.oil + 1, "choice_market_buy#1");
  s.coins = checked(s.coins - 1, "choice_market_buy#2");
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function choice_market_tea(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_market_tea] = 1;
  s.affection = checked(s.affection + 10, "choice_market_tea#1");
  s.coins = checked(s.coins - 1, "choice_market_tea#2");
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function choice_market_sell(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_market_sell] = 1;
  s.coins = checked(s.coins + 2, "choice_market_sell#1");
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function choice_market_nod(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_market_nod] = 1;
  travel(s, SCENE_cottage);
  return NO_REASON;
}

function scene_cottage(s) {
  take_step(s, "scene_cottage#1");
  s.lines.push({
    speaker: null,
    text: "﷐1d4d557f0f﷒Maren's step is the only one that has been swept.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_cottage_knock(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_cottage_knock] = 1;
  s.affection = checked(s.affection + 10, "choice_cottage_knock#1");
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function choice_cottage_barge(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_cottage_barge] = 1;
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function choice_cottage_pry(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_cottage_pry] = 1;
  travel(s, SCENE_shed);
  return NO_REASON;
}

function scene_shed(s) {
  take_step(s, "scene_shed#1");
  s.lines.push({
    speaker: null,
    text: "﷐2aa633fd42﷒You can carry one thing without clanking.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_shed_can(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_shed_can] = 1;
  s.oil = checked(s.oil + 1, "choice_shed_can#1");
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function choice_shed_coil(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_shed_coil] = 1;
  s.hasRope = true;
  travel(s, SCENE_kitchen);
  return NO_REASON;
}

function scene_kitchen(s) {
  take_step(s, "scene_kitchen#1");
  s.lines.push({
    speaker: "Maren",
    text: "﷐1238451a57﷒My knees gave out before the lamp did.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_kitchen_stir(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_kitchen_stir] = 1;
  s.affection = checked(s.affection + 10, "choice_kitchen_stir#1");
  travel(s, SCENE_loft);
  return NO_REASON;
}

function choice_kitchen_ask(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_kitchen_ask] = 1;
  s.affection = checked(s.affection + 10, "choice_kitchen_ask#1");
  travel(s, SCENE_loft);
  return NO_REASON;
}

function choice_kitchen_eat(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_kitchen_eat] = 1;
  travel(s, SCENE_loft);
  return NO_REASON;
}

function scene_loft(s) {
  take_step(s, "scene_loft#1");
  s.lines.push({
    speaker: null,
    text: "﷐d97c50588f﷒A journal props up the short leg of the bed.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_loft_read(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_loft_read] = 1;
  s.foundJournal = true;
  travel(s, SCENE_pages);
  return NO_REASON;
}

function choice_loft_nap(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_loft_nap] = 1;
  travel(s, SCENE_porch);
  return NO_REASON;
}

function scene_pages(s) {
  take_step(s, "scene_pages#1");
  s.lines.push({
    speaker: null,
    text: "﷐3c0d93c79a﷒It lists every ship she saved, and one she did not.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_pages_own(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_pages_own] = 1;
  s.affection = checked(s.affection + 10, "choice_pages_own#1");
  travel(s, SCENE_porch);
  return NO_REASON;
}

function choice_pages_hide(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_pages_hide] = 1;
  travel(s, SCENE_porch);
  return NO_REASON;
}

function scene_porch(s) {
  take_step(s, "scene_porch#1");
  s.lines.push({
    speaker: "Maren",
    text: "﷐29d6f79b49﷒Take the key. I will follow at my own pace.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_porch_key(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_porch_key] = 1;
  s.hasKey = true;
  travel(s, SCENE_fork);
  return NO_REASON;
}

function choice_porch_hug(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_porch_hug] = 1;
  s.hasKey = true;
  s.affection = checked(s.affection + 10, "choice_porch_hug#1");
  travel(s, SCENE_fork);
  return NO_REASON;
}

function choice_porch_slip(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_porch_slip] = 1;
  travel(s, SCENE_fork);
  return NO_REASON;
}

function scene_fork(s) {
  take_step(s, "scene_fork#1");
  s.lines.push({
    speaker: null,
    text: "﷐89781e8df3﷒The signpost is buried to its arms.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_fork_cliff(s) {
  tell_acceptance(s);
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
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_fork_flats] = 1;
  travel(s, SCENE_causeway);
  return NO_REASON;
}

function scene_ledge(s) {
  take_step(s, "scene_ledge#1");
  s.lines.push({
    speaker: null,
    text: "﷐10f5e534ed﷒The path narrows to the width of a boot.﷕",
  });
  tell_line(s);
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
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_ledge_tie] = 1;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function choice_ledge_crawl(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_ledge_crawl] = 1;
  s.soaked = true;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function scene_causeway(s) {
  take_step(s, "scene_causeway#1");
  s.lines.push({
    speaker: null,
    text: "﷐96e5d6e7df﷒Black water slides between the stones.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_causeway_wade(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_causeway_wade] = 1;
  s.soaked = true;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function choice_causeway_hop(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_causeway_hop] = 1;
  travel(s, SCENE_squall);
  return NO_REASON;
}

function scene_squall(s) {
  take_step(s, "scene_squall#1");
  s.lines.push({
    speaker: null,
    text: "﷐4fc6be2277﷒The wind turns, full of cinders.﷕",
  });
  tell_line(s);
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
  take_step(s, "scene_chapel#1");
  s.lines.push({
    speaker: null,
    text: "﷐5653c51fb3﷒You share half a roof with a gull.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_chapel_ring(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_chapel_ring] = 1;
  s.bellRung = true;
  travel(s, SCENE_door);
  return NO_REASON;
}

function choice_chapel_dry(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_chapel_dry] = 1;
  s.soaked = false;
  travel(s, SCENE_door);
  return NO_REASON;
}

function choice_chapel_feed(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_chapel_feed] = 1;
  s.fedGull = true;
  travel(s, SCENE_door);
  return NO_REASON;
}

function scene_door(s) {
  take_step(s, "scene_door#1");
  s.lines.push({
    speaker: null,
    text: "﷐9fd0e7e223﷒The lighthouse door rattles in its frame.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_door_enter(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_door_enter] = 1;
  travel(s, SCENE_stair);
  return NO_REASON;
}

function scene_stair(s) {
  take_step(s, "scene_stair#1");
  s.lines.push({
    speaker: null,
    text: "﷐f767f3e5cc﷒Maren catches up with you at the foot of the stairs.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_stair_arm(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_stair_arm] = 1;
  s.affection = checked(s.affection + 10, "choice_stair_arm#1");
  travel(s, SCENE_lampRoom);
  return NO_REASON;
}

function choice_stair_rush(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_stair_rush] = 1;
  travel(s, SCENE_lampRoom);
  return NO_REASON;
}

function choice_stair_plod(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_stair_plod] = 1;
  travel(s, SCENE_lampRoom);
  return NO_REASON;
}

function scene_lampRoom(s) {
  take_step(s, "scene_lampRoom#1");
  s.lines.push({
    speaker: null,
    text: "﷐a7f54ffe2c﷒The lens is whole, but the well is dry.﷕",
  });
  tell_line(s);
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
  tell_acceptance(s);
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
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_lampRoom_burn] = 1;
  s.foundJournal = false;
  s.lampLit = true;
  travel(s, SCENE_gallery);
  return NO_REASON;
}

function choice_lampRoom_blow(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_lampRoom_blow] = 1;
  travel(s, SCENE_gallery);
  return NO_REASON;
}

function scene_gallery(s) {
  take_step(s, "scene_gallery#1");
  s.lines.push({
    speaker: null,
    text: "﷐71646463ea﷒A sail is standing in towards the reef.﷕",
  });
  tell_line(s);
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
  take_step(s, "scene_beam#1");
  s.lines.push({
    speaker: null,
    text: "﷐facafe011b﷒The light swings out, and the ship comes about.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_beam_wave(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_beam_wave] = 1;
  travel(s, SCENE_question);
  return NO_REASON;
}

function choice_beam_trim(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_beam_trim] = 1;
  travel(s, SCENE_question);
  return NO_REASON;
}

function scene_gloom(s) {
  take_step(s, "scene_gloom#1");
  s.lines.push({
    speaker: null,
    text: "﷐321a5fcb93﷒The ship feels her way by the sound of the surf.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function choice_gloom_yell(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_gloom_yell] = 1;
  s.shouted = true;
  travel(s, SCENE_question);
  return NO_REASON;
}

function choice_gloom_pray(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_gloom_pray] = 1;
  travel(s, SCENE_question);
  return NO_REASON;
}

function scene_question(s) {
  take_step(s, "scene_question#1");
  s.lines.push({
    speaker: "Maren",
    text: "﷐47740a8945﷒Somebody has to be here tomorrow.﷕",
  });
  tell_line(s);
  return NO_SCENE;
}

function refuse_question_stay(s) {
  if (!(s.foundJournal && s.affection >= s.params_litThreshold)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function choice_question_stay(s) {
  const reason = refuse_question_stay(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_question_stay] = 1;
  travel(s, SCENE_keeper);
  return NO_REASON;
}

function choice_question_sail(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_question_sail] = 1;
  travel(s, SCENE_ferry);
  return NO_REASON;
}

function choice_question_sit(s) {
  tell_acceptance(s);
  s.lines = [];
  s.taken.items[BRANCH_question_sit] = 1;
  travel(s, SCENE_vigil);
  return NO_REASON;
}

function scene_vigil(s) {
  take_step(s, "scene_vigil#1");
  s.lines.push({
    speaker: null,
    text: "﷐136b430456﷒The last hour is the coldest.﷕",
  });
  tell_line(s);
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
  take_step(s, "scene_ferry#1");
  s.ending = ENDING_ferry;
  s.lines.push({
    speaker: null,
    text: "﷐e2f4f859db﷒The coast fades astern, grey into grey.﷕",
  });
  tell_line(s);
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_ferry(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_cinders(s) {
  take_step(s, "scene_cinders#1");
  s.ending = ENDING_cinders;
  s.lines.push({
    speaker: null,
    text: "﷐0fa69d004d﷒By morning the ash has covered the glass.﷕",
  });
  tell_line(s);
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_cinders(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_dawn(s) {
  take_step(s, "scene_dawn#1");
  s.ending = ENDING_dawn;
  s.lines.push({
    speaker: null,
    text: "﷐0f1081ac99﷒The sun comes up and takes over the watch.﷕",
  });
  tell_line(s);
  s.phase = PHASE_OVER;
  return NO_SCENE;
}

function wait_dawn(s) {
  forget_removed(s);
  s.phase = PHASE_BLOCKED;
  return NO_SCENE;
}

function scene_keeper(s) {
  take_step(s, "scene_keeper#1");
  s.ending = ENDING_keeper;
  s.lines.push({
    speaker: null,
    text: "﷐073e1784fe﷒The next page of the journal is in your hand.﷕",
  });
  tell_line(s);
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
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  setup(s);
  travel(s, SCENE_jetty);
}

function attempt(s, opcode) {
  switch (opcode) {
    case 4: // COMMAND_jetty_hail
      return choice_jetty_hail(s);
    case 5: // COMMAND_jetty_haul
      return choice_jetty_haul(s);
    case 6: // COMMAND_jetty_roam
      return choice_jetty_roam(s);
    case 7: // COMMAND_strand_comb
      return choice_strand_comb(s);
    case 8: // COMMAND_strand_trek
      return choice_strand_trek(s);
    case 9: // COMMAND_wreck_rope
      return choice_wreck_rope(s);
    case 10: // COMMAND_wreck_cask
      return choice_wreck_cask(s);
    case 11: // COMMAND_wreck_quit
      return choice_wreck_quit(s);
    case 12: // COMMAND_market_buy
      return choice_market_buy(s);
    case 13: // COMMAND_market_tea
      return choice_market_tea(s);
    case 14: // COMMAND_market_sell
      return choice_market_sell(s);
    case 15: // COMMAND_market_nod
      return choice_market_nod(s);
    case 16: // COMMAND_cottage_knock
      return choice_cottage_knock(s);
    case 17: // COMMAND_cottage_barge
      return choice_cottage_barge(s);
    case 18: // COMMAND_cottage_pry
      return choice_cottage_pry(s);
    case 19: // COMMAND_shed_can
      return choice_shed_can(s);
    case 20: // COMMAND_shed_coil
      return choice_shed_coil(s);
    case 21: // COMMAND_kitchen_stir
      return choice_kitchen_stir(s);
    case 22: // COMMAND_kitchen_ask
      return choice_kitchen_ask(s);
    case 23: // COMMAND_kitchen_eat
      return choice_kitchen_eat(s);
    case 24: // COMMAND_loft_read
      return choice_loft_read(s);
    case 25: // COMMAND_loft_nap
      return choice_loft_nap(s);
    case 26: // COMMAND_pages_own
      return choice_pages_own(s);
    case 27: // COMMAND_pages_hide
      return choice_pages_hide(s);
    case 28: // COMMAND_porch_key
      return choice_porch_key(s);
    case 29: // COMMAND_porch_hug
      return choice_porch_hug(s);
    case 30: // COMMAND_porch_slip
      return choice_porch_slip(s);
    case 31: // COMMAND_fork_cliff
      return choice_fork_cliff(s);
    case 32: // COMMAND_fork_flats
      return choice_fork_flats(s);
    case 33: // COMMAND_ledge_tie
      return choice_ledge_tie(s);
    case 34: // COMMAND_ledge_crawl
      return choice_ledge_crawl(s);
    case 35: // COMMAND_causeway_wade
      return choice_causeway_wade(s);
    case 36: // COMMAND_causeway_hop
      return choice_causeway_hop(s);
    case 37: // COMMAND_chapel_ring
      return choice_chapel_ring(s);
    case 38: // COMMAND_chapel_dry
      return choice_chapel_dry(s);
    case 39: // COMMAND_chapel_feed
      return choice_chapel_feed(s);
    case 40: // COMMAND_door_enter
      return choice_door_enter(s);
    case 41: // COMMAND_stair_arm
      return choice_stair_arm(s);
    case 42: // COMMAND_stair_rush
      return choice_stair_rush(s);
    case 43: // COMMAND_stair_plod
      return choice_stair_plod(s);
    case 44: // COMMAND_lampRoom_fill
      return choice_lampRoom_fill(s);
    case 45: // COMMAND_lampRoom_burn
      return choice_lampRoom_burn(s);
    case 46: // COMMAND_lampRoom_blow
      return choice_lampRoom_blow(s);
    case 47: // COMMAND_beam_wave
      return choice_beam_wave(s);
    case 48: // COMMAND_beam_trim
      return choice_beam_trim(s);
    case 49: // COMMAND_gloom_yell
      return choice_gloom_yell(s);
    case 50: // COMMAND_gloom_pray
      return choice_gloom_pray(s);
    case 51: // COMMAND_question_stay
      return choice_question_stay(s);
    case 52: // COMMAND_question_sail
      return choice_question_sail(s);
    case 53: // COMMAND_question_sit
      return choice_question_sit(s);
    case 2: // OPCODE_MALFORMED
      return REASON_badIndex;
    default:
      return REASON_unknownCommand;
  }
}

function dispatch(s, opcode) {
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
  const reason = attempt(s, opcode);
  if (reason !== NO_REASON) {
    s.rejects += 1;
    if (!fighting_) {
      if (s.phase < PHASE_OVER) {
        travel(s, wait_again(s));
      }
    }
  }
  return reason;
}

function wait_in_scene(s) {
  travel(s, wait_again(s));
}

function forget_removed(s) {
}

function active_seat(s) {
  return 0;
}

function is_consistent(s) {
  return 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && (s.entry === ENTRY_lighthouse ? s.scene > 0 || s.phase >= PHASE_OVER : s.phase !== PHASE_SCENE) && s.phase !== PHASE_FIGHT;
}

function policy_random(s) {
  list_legal(s);
  const count = divide(s.options.size, 1);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  const start_ = multiply(draw_xoshiro(s, s.policy_dice, count), 1);
  s.opcode = s.options.items[start_];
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
  s.options.push(COMMAND_jetty_hail);
  s.options.push(COMMAND_jetty_haul);
  s.options.push(COMMAND_jetty_roam);
}

function legal_in_strand(s) {
  s.options.push(COMMAND_strand_comb);
  s.options.push(COMMAND_strand_trek);
}

function legal_in_wreck(s) {
  s.options.push(COMMAND_wreck_rope);
  s.options.push(COMMAND_wreck_cask);
  s.options.push(COMMAND_wreck_quit);
}

function legal_in_market(s) {
  s.options.push(COMMAND_market_buy);
  s.options.push(COMMAND_market_tea);
  s.options.push(COMMAND_market_sell);
  s.options.push(COMMAND_market_nod);
}

function legal_in_cottage(s) {
  s.options.push(COMMAND_cottage_knock);
  s.options.push(COMMAND_cottage_barge);
  s.options.push(COMMAND_cottage_pry);
}

function legal_in_shed(s) {
  s.options.push(COMMAND_shed_can);
  s.options.push(COMMAND_shed_coil);
}

function legal_in_kitchen(s) {
  s.options.push(COMMAND_kitchen_stir);
  s.options.push(COMMAND_kitchen_ask);
  s.options.push(COMMAND_kitchen_eat);
}

function legal_in_loft(s) {
  s.options.push(COMMAND_loft_read);
  s.options.push(COMMAND_loft_nap);
}

function legal_in_pages(s) {
  s.options.push(COMMAND_pages_own);
  s.options.push(COMMAND_pages_hide);
}

function legal_in_porch(s) {
  s.options.push(COMMAND_porch_key);
  s.options.push(COMMAND_porch_hug);
  s.options.push(COMMAND_porch_slip);
}

function legal_in_fork(s) {
  s.options.push(COMMAND_fork_cliff);
  s.steps = 0;
  if (refuse_fork_flats(s) === NO_REASON) {
    s.options.push(COMMAND_fork_flats);
  }
}

function legal_in_ledge(s) {
  s.steps = 0;
  if (refuse_ledge_tie(s) === NO_REASON) {
    s.options.push(COMMAND_ledge_tie);
  }
  s.options.push(COMMAND_ledge_crawl);
}

function legal_in_causeway(s) {
  s.options.push(COMMAND_causeway_wade);
  s.options.push(COMMAND_causeway_hop);
}

function legal_in_chapel(s) {
  s.options.push(COMMAND_chapel_ring);
  s.options.push(COMMAND_chapel_dry);
  s.options.push(COMMAND_chapel_feed);
}

function legal_in_door(s) {
  s.options.push(COMMAND_door_enter);
}

function legal_in_stair(s) {
  s.options.push(COMMAND_stair_arm);
  s.options.push(COMMAND_stair_rush);
  s.options.push(COMMAND_stair_plod);
}

function legal_in_lampRoom(s) {
  s.steps = 0;
  if (refuse_lampRoom_fill(s) === NO_REASON) {
    s.options.push(COMMAND_lampRoom_fill);
  }
  s.steps = 0;
  if (refuse_lampRoom_burn(s) === NO_REASON) {
    s.options.push(COMMAND_lampRoom_burn);
  }
  s.options.push(COMMAND_lampRoom_blow);
}

function legal_in_beam(s) {
  s.options.push(COMMAND_beam_wave);
  s.options.push(COMMAND_beam_trim);
}

function legal_in_gloom(s) {
  s.options.push(COMMAND_gloom_yell);
  s.options.push(COMMAND_gloom_pray);
}

function legal_in_question(s) {
  s.steps = 0;
  if (refuse_question_stay(s) === NO_REASON) {
    s.options.push(COMMAND_question_stay);
  }
  s.options.push(COMMAND_question_sail);
  s.options.push(COMMAND_question_sit);
}

function list_legal(s) {
  s.steps = 0;
  s.options.size = 0;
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

function derive(s) {
  if (!is_pinned(s, "landfall.tension")) {
    s.landfall_tension = checked(1 + (s.params_shifted >= 1 ? 2 : 0), "derive#1");
  }
  if (!is_pinned(s, "ashfall.tension")) {
    s.ashfall_tension = checked(2 + (s.params_shifted >= 2 ? 2 : 0), "derive#2");
  }
  if (!is_pinned(s, "barter.tension")) {
    s.barter_tension = checked(1 + (s.params_shifted >= 3 ? 2 : 0), "derive#3");
  }
  if (!is_pinned(s, "welcome.tension")) {
    s.welcome_tension = checked(2 + (s.params_shifted >= 4 ? 2 : 0), "derive#4");
  }
  if (!is_pinned(s, "supper.tension")) {
    s.supper_tension = checked(1 + (s.params_shifted >= 5 ? 2 : 0), "derive#5");
  }
  if (!is_pinned(s, "secrets.tension")) {
    s.secrets_tension = checked(3 + (s.params_shifted >= 6 ? 2 : 0), "derive#6");
  }
  if (!is_pinned(s, "parting.tension")) {
    s.parting_tension = checked(3 + (s.params_shifted >= 7 ? 2 : 0), "derive#7");
  }
  if (!is_pinned(s, "shelter.tension")) {
    s.shelter_tension = checked(2 + (s.params_shifted >= 8 ? 2 : 0), "derive#8");
  }
  if (!is_pinned(s, "daybreak.tension")) {
    s.daybreak_tension = checked(2 + (s.params_shifted >= 9 ? 2 : 0), "derive#9");
  }
}

function plan_recorded(s) {
  const marks = [["runs", ""], ["blocked", ""]];
  for (let scene = 1; scene < 28; scene++) {
    marks.push(["blocked", TABLE_scene[scene]]);
  }
  for (let branch = 0; branch < 56; branch++) {
    marks.push(["branch", TABLE_branch[branch]]);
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
    constants: [s.landfall_target, s.landfall_tension, s.ashfall_target, s.ashfall_tension, s.barter_target, s.barter_tension, s.welcome_target, s.welcome_tension, s.supper_target, s.supper_tension, s.secrets_target, s.secrets_tension, s.parting_target, s.parting_tension, s.crossroads_target, s.crossroads_tension, s.passage_target, s.passage_tension, s.storm_target, s.storm_tension, s.shelter_target, s.shelter_tension, s.doorstep_target, s.doorstep_tension, s.ascent_target, s.ascent_tension, s.kindling_target, s.kindling_tension, s.reckoning_target, s.reckoning_tension, s.daybreak_target, s.daybreak_tension],
  });
  slot += 0;
  s.steps = 0;
  rows.push({ metric: "residual", row: null, slot: slot, constants: [] });
  slot += 0;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_recorded(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    const entropy = s.ending;
    observe(s, 85, entropy);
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
    ending: TABLE_ending[s.ending],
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

function make_table(s, seat) {
  const values = [];
  const pieces = [];
  const zones = [];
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
  return { values: values, pieces: pieces, zones: zones };
}

function show_choices_jetty(s, options) {
  options.push({
    command: COMMAND_jetty_hail,
    name: "hail",
    label: "﷐76732b7e5c﷒Greet the old keeper﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_jetty_haul,
    name: "haul",
    label: "﷐dd4c5cb9a9﷒Unload crates for a coin﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_jetty_roam,
    name: "roam",
    label: "﷐300659545e﷒Wander down the shore﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_strand(s, options) {
  options.push({
    command: COMMAND_strand_comb,
    name: "comb",
    label: "﷐3d9c0412c1﷒Search the hull﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_strand_trek,
    name: "trek",
    label: "﷐9e6383c720﷒Head for the village﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_wreck(s, options) {
  options.push({
    command: COMMAND_wreck_rope,
    name: "rope",
    label: "﷐1c83e000a6﷒Cut a length of rigging﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_wreck_cask,
    name: "cask",
    label: "﷐0208822e2d﷒Roll out a cask of oil﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_wreck_quit,
    name: "quit",
    label: "﷐a5eed977e0﷒Leave it to the crabs﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_market(s, options) {
  options.push({
    command: COMMAND_market_buy,
    name: "buy",
    label: "﷐35f0c1feb6﷒Buy lamp oil﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_market_tea,
    name: "tea",
    label: "﷐84afa0148d﷒Buy tea for the keeper﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_market_sell,
    name: "sell",
    label: "﷐47c18afae7﷒Sell your scarf﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_market_nod,
    name: "nod",
    label: "﷐92db335a87﷒Nod and go by﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_cottage(s, options) {
  options.push({
    command: COMMAND_cottage_knock,
    name: "knock",
    label: "﷐12f633842c﷒Knock, and wipe your boots﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_cottage_barge,
    name: "barge",
    label: "﷐314a5a7967﷒Walk straight in﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_cottage_pry,
    name: "pry",
    label: "﷐cda8ec123c﷒Try the shed﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_shed(s, options) {
  options.push({
    command: COMMAND_shed_can,
    name: "can",
    label: "﷐40c5576e35﷒Take the oil can﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_shed_coil,
    name: "coil",
    label: "﷐e126531a45﷒Take the coil of rope﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_kitchen(s, options) {
  options.push({
    command: COMMAND_kitchen_stir,
    name: "stir",
    label: "﷐6d358c67e8﷒Take over the pot﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_kitchen_ask,
    name: "ask",
    label: "﷐67433a0819﷒Ask about her years up there﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_kitchen_eat,
    name: "eat",
    label: "﷐13a58ece30﷒Eat in silence﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_loft(s, options) {
  options.push({
    command: COMMAND_loft_read,
    name: "read",
    label: "﷐e2c36ba6c5﷒Ease it out﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_loft_nap,
    name: "nap",
    label: "﷐fdb8052043﷒Sleep﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_pages(s, options) {
  options.push({
    command: COMMAND_pages_own,
    name: "own",
    label: "﷐de913c6913﷒Tell her you have read it﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_pages_hide,
    name: "hide",
    label: "﷐1bc2abb26e﷒Tuck it inside your coat﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_porch(s, options) {
  options.push({
    command: COMMAND_porch_key,
    name: "key",
    label: "﷐b037a6acf4﷒Pocket it﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_porch_hug,
    name: "hug",
    label: "﷐15f16341ed﷒Take it, and her hand with it﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_porch_slip,
    name: "slip",
    label: "﷐a57100ca07﷒Hurry off without it﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_fork(s, options) {
  options.push({
    command: COMMAND_fork_cliff,
    name: "cliff",
    label: "﷐b4320b1864﷒Go by the cliff﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  s.steps = 0;
  const reason = refuse_fork_flats(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: COMMAND_fork_flats,
      name: "flats",
      label: "﷐b8973cafe2﷒Go by the flats﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason],
      message: null,
    });
  }
}

function show_choices_ledge(s, options) {
  s.steps = 0;
  const reason = refuse_ledge_tie(s);
  if (reason !== REASON_notOffered) {
    options.push({
      command: COMMAND_ledge_tie,
      name: "tie",
      label: "﷐62b87553a1﷒Rope yourself across﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason],
      message: null,
    });
  }
  options.push({
    command: COMMAND_ledge_crawl,
    name: "crawl",
    label: "﷐2a6a2cb079﷒Crawl through the spray﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_causeway(s, options) {
  options.push({
    command: COMMAND_causeway_wade,
    name: "wade",
    label: "﷐63f6eee335﷒Wade﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_causeway_hop,
    name: "hop",
    label: "﷐31d1f8c05e﷒Jump from stone to stone﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_chapel(s, options) {
  options.push({
    command: COMMAND_chapel_ring,
    name: "ring",
    label: "﷐c1f5a9ff4e﷒Ring the bell﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_chapel_dry,
    name: "dry",
    label: "﷐08dce9ff5f﷒Dry your clothes﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_chapel_feed,
    name: "feed",
    label: "﷐a9f62479c9﷒Give up your crust﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_door(s, options) {
  options.push({
    command: COMMAND_door_enter,
    name: "enter",
    label: "﷐4232fca1e8﷒Go in﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_stair(s, options) {
  options.push({
    command: COMMAND_stair_arm,
    name: "arm",
    label: "﷐b891d2f436﷒Give her your arm﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_stair_rush,
    name: "rush",
    label: "﷐2618476733﷒Run ahead﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_stair_plod,
    name: "plod",
    label: "﷐c97691b153﷒Count the steps﷕",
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
      command: COMMAND_lampRoom_fill,
      name: "fill",
      label: "﷐c8fbaba3a4﷒Pour in oil﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason],
      message: null,
    });
  }
  s.steps = 0;
  const reason_2 = refuse_lampRoom_burn(s);
  if (reason_2 !== REASON_notOffered) {
    options.push({
      command: COMMAND_lampRoom_burn,
      name: "burn",
      label: "﷐41412de219﷒Burn the journal﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason_2],
      message: null,
    });
  }
  options.push({
    command: COMMAND_lampRoom_blow,
    name: "blow",
    label: "﷐ce3242f888﷒Blow on the dead wick﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_beam(s, options) {
  options.push({
    command: COMMAND_beam_wave,
    name: "wave",
    label: "﷐f44f25d43f﷒Wave to the deck﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_beam_trim,
    name: "trim",
    label: "﷐0a4abf8059﷒Trim the wick﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_gloom(s, options) {
  options.push({
    command: COMMAND_gloom_yell,
    name: "yell",
    label: "﷐ccf7112c60﷒Shout a warning﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_gloom_pray,
    name: "pray",
    label: "﷐6a68f27f7d﷒Hold your breath﷕",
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
      command: COMMAND_question_stay,
      name: "stay",
      label: "﷐b3017590c5﷒Take her place﷕",
      args: [],
      indices: [],
      reason: TABLE_reason[reason],
      message: null,
    });
  }
  options.push({
    command: COMMAND_question_sail,
    name: "sail",
    label: "﷐25022f841d﷒Go down to the boat﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: COMMAND_question_sit,
    name: "sit",
    label: "﷐ddba3697df﷒Sit out the night﷕",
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
  put(values, "affection", s.affection);
  put(values, "oil", s.oil);
  put(values, "foundJournal", s.foundJournal);
  put(values, "hasRope", s.hasRope);
  put(values, "soaked", s.soaked);
  put(values, "lampLit", s.lampLit);
  put(values, "coins", s.coins);
  put(values, "hasKey", s.hasKey);
  put(values, "sawWreck", s.sawWreck);
  put(values, "bellRung", s.bellRung);
  put(values, "fedGull", s.fedGull);
  put(values, "shouted", s.shouted);
  put(values, "darkNights", s.darkNights);
  put(values, "springTide", s.springTide);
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
  clear_zones(s);
}

function fill_in(s, unset) {
  s.steps = 0;
}

function wait_on(s) {
  if (s.phase === PHASE_SCENE && !false) {
    s.steps = 0;
    wait_in_scene(s);
  }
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
  s.options.size = 0;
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
  for (let at = 0; at < 56; at++) {
    s.taken.items[at] = 0;
  }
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
  const number = read_name(s, TABLE_entry, entry === null ? "lighthouse" : entry, "the entry");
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
    for (let offset = 0; offset < 0; offset++) {
      indices.push(s.options.items[at + 1 + offset]);
    }
    words.push(write_word(s, s.options.items[at], indices));
    at += 1 + 0;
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

function replay_run(s, study, run, seed, words, rejected) {
  s.run = run + 0;
  start_play(s, TABLE_study_entry[study + 0], seed, null);
  let step = 0;
  let reason = null;
  while (step < words.length && s.phase !== PHASE_OVER) {
    if (s.phase > PHASE_OVER) {
      reason = "notOffered";
      break;
    }
    const in_fight = s.phase === PHASE_FIGHT;
    reason = send(s, words[step]);
    if (reason !== null && !in_fight && rejected.indexOf(step) < 0) {
      break;
    }
    reason = null;
    step += 1;
  }
  sample_study(s, study + 0);
  if (s.phase === PHASE_OVER) {
    return null;
  }
  const command = step < words.length ? words[step] : null;
  return {
    run: run,
    scene: TABLE_scene[s.scene],
    step: step,
    command: command,
    reason: reason,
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
    for (let in_taken = 0; in_taken < 56; in_taken++) {
      s.taken.push(0);
    }
  }
}

function make_designs(s) {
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
  return dispatch(s, opcode);
}

function chosen_indices(s) {
  return [];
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
      litThreshold: s.params_litThreshold,
      shifted: s.params_shifted,
    };
  }
  if (owner === "landfall") {
    return {
      tension: s.landfall_tension,
      target: s.landfall_target,
    };
  }
  if (owner === "ashfall") {
    return { tension: s.ashfall_tension, target: s.ashfall_target };
  }
  if (owner === "barter") {
    return { tension: s.barter_tension, target: s.barter_target };
  }
  if (owner === "welcome") {
    return { tension: s.welcome_tension, target: s.welcome_target };
  }
  if (owner === "supper") {
    return { tension: s.supper_tension, target: s.supper_target };
  }
  if (owner === "secrets") {
    return { tension: s.secrets_tension, target: s.secrets_target };
  }
  if (owner === "parting") {
    return { tension: s.parting_tension, target: s.parting_target };
  }
  if (owner === "crossroads") {
    return {
      tension: s.crossroads_tension,
      target: s.crossroads_target,
    };
  }
  if (owner === "passage") {
    return { tension: s.passage_tension, target: s.passage_target };
  }
  if (owner === "storm") {
    return { tension: s.storm_tension, target: s.storm_target };
  }
  if (owner === "shelter") {
    return { tension: s.shelter_tension, target: s.shelter_target };
  }
  if (owner === "doorstep") {
    return {
      tension: s.doorstep_tension,
      target: s.doorstep_target,
    };
  }
  if (owner === "ascent") {
    return { tension: s.ascent_tension, target: s.ascent_target };
  }
  if (owner === "kindling") {
    return {
      tension: s.kindling_tension,
      target: s.kindling_target,
    };
  }
  if (owner === "reckoning") {
    return {
      tension: s.reckoning_tension,
      target: s.reckoning_target,
    };
  }
  if (owner === "daybreak") {
    return {
      tension: s.daybreak_tension,
      target: s.daybreak_target,
    };
  }
  return {};
}

function set_param(s, name, value) {
  const number = TABLE_param.indexOf(name);
  switch (number) {
    case 0:
      s.params_litThreshold = read_int(s, value, s.params_litThreshold, name);
      break;
    case 1:
      s.params_shifted = read_int(s, value, s.params_shifted, name);
      break;
    case 2:
      s.landfall_tension = read_int(s, value, s.landfall_tension, name);
      break;
    case 3:
      s.landfall_target = read_int(s, value, s.landfall_target, name);
      break;
    case 4:
      s.ashfall_tension = read_int(s, value, s.ashfall_tension, name);
      break;
    case 5:
      s.ashfall_target = read_int(s, value, s.ashfall_target, name);
      break;
    case 6:
      s.barter_tension = read_int(s, value, s.barter_tension, name);
      break;
    case 7:
      s.barter_target = read_int(s, value, s.barter_target, name);
      break;
    case 8:
      s.welcome_tension = read_int(s, value, s.welcome_tension, name);
      break;
    case 9:
      s.welcome_target = read_int(s, value, s.welcome_target, name);
      break;
    case 10:
      s.supper_tension = read_int(s, value, s.supper_tension, name);
      break;
    case 11:
      s.supper_target = read_int(s, value, s.supper_target, name);
      break;
    case 12:
      s.secrets_tension = read_int(s, value, s.secrets_tension, name);
      break;
    case 13:
      s.secrets_target = read_int(s, value, s.secrets_target, name);
      break;
    case 14:
      s.parting_tension = read_int(s, value, s.parting_tension, name);
      break;
    case 15:
      s.parting_target = read_int(s, value, s.parting_target, name);
      break;
    case 16:
      s.crossroads_tension = read_int(s, value, s.crossroads_tension, name);
      break;
    case 17:
      s.crossroads_target = read_int(s, value, s.crossroads_target, name);
      break;
    case 18:
      s.passage_tension = read_int(s, value, s.passage_tension, name);
      break;
    case 19:
      s.passage_target = read_int(s, value, s.passage_target, name);
      break;
    case 20:
      s.storm_tension = read_int(s, value, s.storm_tension, name);
      break;
    case 21:
      s.storm_target = read_int(s, value, s.storm_target, name);
      break;
    case 22:
      s.shelter_tension = read_int(s, value, s.shelter_tension, name);
      break;
    case 23:
      s.shelter_target = read_int(s, value, s.shelter_target, name);
      break;
    case 24:
      s.doorstep_tension = read_int(s, value, s.doorstep_tension, name);
      break;
    case 25:
      s.doorstep_target = read_int(s, value, s.doorstep_target, name);
      break;
    case 26:
      s.ascent_tension = read_int(s, value, s.ascent_tension, name);
      break;
    case 27:
      s.ascent_target = read_int(s, value, s.ascent_target, name);
      break;
    case 28:
      s.kindling_tension = read_int(s, value, s.kindling_tension, name);
      break;
    case 29:
      s.kindling_target = read_int(s, value, s.kindling_target, name);
      break;
    case 30:
      s.reckoning_tension = read_int(s, value, s.reckoning_tension, name);
      break;
    case 31:
      s.reckoning_target = read_int(s, value, s.reckoning_target, name);
      break;
    case 32:
      s.daybreak_tension = read_int(s, value, s.daybreak_tension, name);
      break;
    case 33:
      s.daybreak_target = read_int(s, value, s.daybreak_target, name);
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

function is_pinned(s, name) {
  return Object.keys(s.pinned).indexOf(name) >= 0;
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
  const state = {
    affection: s.affection,
    oil: s.oil,
    foundJournal: s.foundJournal,
    hasRope: s.hasRope,
    soaked: s.soaked,
    lampLit: s.lampLit,
    coins: s.coins,
    hasKey: s.hasKey,
    sawWreck: s.sawWreck,
    bellRung: s.bellRung,
    fedGull: s.fedGull,
    shouted: s.shouted,
    darkNights: s.darkNights,
    springTide: s.springTide,
  };
  const zones = {};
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
  s.affection = read_int(s, item(state, "affection"), s.affection, "state.affection");
  s.oil = read_int(s, item(state, "oil"), s.oil, "state.oil");
  s.foundJournal = read_bool(s, item(state, "foundJournal"), s.foundJournal, "state.foundJournal");
  s.hasRope = read_bool(s, item(state, "hasRope"), s.hasRope, "state.hasRope");
  s.soaked = read_bool(s, item(state, "soaked"), s.soaked, "state.soaked");
  s.lampLit = read_bool(s, item(state, "lampLit"), s.lampLit, "state.lampLit");
  s.coins = read_int(s, item(state, "coins"), s.coins, "state.coins");
  s.hasKey = read_bool(s, item(state, "hasKey"), s.hasKey, "state.hasKey");
  s.sawWreck = read_bool(s, item(state, "sawWreck"), s.sawWreck, "state.sawWreck");
  s.bellRung = read_bool(s, item(state, "bellRung"), s.bellRung, "state.bellRung");
  s.fedGull = read_bool(s, item(state, "fedGull"), s.fedGull, "state.fedGull");
  s.shouted = read_bool(s, item(state, "shouted"), s.shouted, "state.shouted");
  s.darkNights = read_int(s, item(state, "darkNights"), s.darkNights, "state.darkNights");
  s.springTide = read_bool(s, item(state, "springTide"), s.springTide, "state.springTide");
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
  s.packed.push(s.affection);
  s.packed.push(s.oil);
  s.packed.push(s.foundJournal ? 1 : 0);
  s.packed.push(s.hasRope ? 1 : 0);
  s.packed.push(s.soaked ? 1 : 0);
  s.packed.push(s.lampLit ? 1 : 0);
  s.packed.push(s.coins);
  s.packed.push(s.hasKey ? 1 : 0);
  s.packed.push(s.sawWreck ? 1 : 0);
  s.packed.push(s.bellRung ? 1 : 0);
  s.packed.push(s.fedGull ? 1 : 0);
  s.packed.push(s.shouted ? 1 : 0);
  s.packed.push(s.darkNights);
  s.packed.push(s.springTide ? 1 : 0);
}

function drop_frames(s) {
  s.packed.size = 0;
}

function list_ids(s, viewer, into) {
}

function clear_zones(s) {
  s.pieces = 0;
}

function unpack_state(s) {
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
  s.affection = next_number(s);
  s.oil = next_number(s);
  s.foundJournal = next_number(s) !== 0;
  s.hasRope = next_number(s) !== 0;
  s.soaked = next_number(s) !== 0;
  s.lampLit = next_number(s) !== 0;
  s.coins = next_number(s);
  s.hasKey = next_number(s) !== 0;
  s.sawWreck = next_number(s) !== 0;
  s.bellRung = next_number(s) !== 0;
  s.fedGull = next_number(s) !== 0;
  s.shouted = next_number(s) !== 0;
  s.darkNights = next_number(s);
  s.springTide = next_number(s) !== 0;
}

function read_ids(s, viewer, ids) {
}

function as_written(s, text) {
  return put_into(s, null, text);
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

function refuse_value(s, value, what, wanted) {
  if (s.unset !== null) {
    misfit(s, value, what);
  } else {
    throw new RangeError(what + " must be " + wanted + ", not " + describe(s, value));
  }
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

function pack_dice_xoshiro(s, dice) {
  s.packed.push(dice.is_seeded ? 1 : 0);
  s.packed.push(dice.a >>> 0);
  s.packed.push(dice.b >>> 0);
  s.packed.push(dice.c >>> 0);
  s.packed.push(dice.d >>> 0);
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

function is_displayed(s, place) {
  return listing_of(s, place) !== null && item(listing_of(s, place), "pieces") !== null;
}

function is_kept_back(s, place) {
  return place !== null && !is_told(s, place);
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

function take_step(s, site) {
  s.steps += 1;
  if (s.steps > MAX_STEPS) {
    throw new Fault("limit", site);
  }
  if (s.is_telling) {
    glance(s);
  }
}

function tell_line(s) {
  if (s.is_telling) {
    tell(s, { type: "said", line: s.lines.length - 1 });
  }
}

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "scene_jetty");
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

function tell(s, happening) {
  if (s.is_telling) {
    glance(s);
    s.happenings.push(happening);
  }
}

const TABLE_branch = [
  "jetty.hail",
  "jetty.haul",
  "jetty.roam",
  "strand.comb",
  "strand.trek",
  "wreck.rope",
  "wreck.cask",
  "wreck.quit",
  "market.buy",
  "market.tea",
  "market.sell",
  "market.nod",
  "cottage.knock",
  "cottage.barge",
  "cottage.pry",
  "shed.can",
  "shed.coil",
  "kitchen.stir",
  "kitchen.ask",
  "kitchen.eat",
  "loft.read",
  "loft.nap",
  "pages.own",
  "pages.hide",
  "porch.key",
  "porch.hug",
  "porch.slip",
  "fork.cliff",
  "fork.flats",
  "ledge.tie",
  "ledge.crawl",
  "causeway.wade",
  "causeway.hop",
  "squall.toChapel",
  "squall.toDoor",
  "chapel.ring",
  "chapel.dry",
  "chapel.feed",
  "door.enter",
  "stair.arm",
  "stair.rush",
  "stair.plod",
  "lampRoom.fill",
  "lampRoom.burn",
  "lampRoom.blow",
  "gallery.toBeam",
  "gallery.toGloom",
  "beam.wave",
  "beam.trim",
  "gloom.yell",
  "gloom.pray",
  "question.stay",
  "question.sail",
  "question.sit",
  "vigil.toCinders",
  "vigil.toDawn",
];
const TABLE_commands = [
  ["", 0],
  ["", 0],
  ["", 0],
  ["concede", 0],
  ["hail", 0],
  ["haul", 0],
  ["roam", 0],
  ["comb", 0],
  ["trek", 0],
  ["rope", 0],
  ["cask", 0],
  ["quit", 0],
  ["buy", 0],
  ["tea", 0],
  ["sell", 0],
  ["nod", 0],
  ["knock", 0],
  ["barge", 0],
  ["pry", 0],
  ["can", 0],
  ["coil", 0],
  ["stir", 0],
  ["ask", 0],
  ["eat", 0],
  ["read", 0],
  ["nap", 0],
  ["own", 0],
  ["hide", 0],
  ["key", 0],
  ["hug", 0],
  ["slip", 0],
  ["cliff", 0],
  ["flats", 0],
  ["tie", 0],
  ["crawl", 0],
  ["wade", 0],
  ["hop", 0],
  ["ring", 0],
  ["dry", 0],
  ["feed", 0],
  ["enter", 0],
  ["arm", 0],
  ["rush", 0],
  ["plod", 0],
  ["fill", 0],
  ["burn", 0],
  ["blow", 0],
  ["wave", 0],
  ["trim", 0],
  ["yell", 0],
  ["pray", 0],
  ["stay", 0],
  ["sail", 0],
  ["sit", 0],
];
const TABLE_ending = [null, "ferry", "cinders", "dawn", "keeper"];
const TABLE_entry = ["lighthouse"];
const TABLE_menus = [
  {concede: 3},
  {hail: 4, haul: 5, roam: 6},
  {comb: 7, trek: 8},
  {rope: 9, cask: 10, quit: 11},
  {buy: 12, tea: 13, sell: 14, nod: 15},
  {knock: 16, barge: 17, pry: 18},
  {can: 19, coil: 20},
  {stir: 21, ask: 22, eat: 23},
  {read: 24, nap: 25},
  {own: 26, hide: 27},
  {key: 28, hug: 29, slip: 30},
  {cliff: 31, flats: 32},
  {tie: 33, crawl: 34},
  {wade: 35, hop: 36},
  {},
  {ring: 37, dry: 38, feed: 39},
  {enter: 40},
  {arm: 41, rush: 42, plod: 43},
  {fill: 44, burn: 45, blow: 46},
  {},
  {wave: 47, trim: 48},
  {yell: 49, pray: 50},
  {stay: 51, sail: 52, sit: 53},
  {},
  {},
  {},
  {},
  {},
];
const TABLE_names_in = {
  en: {foundJournal: "Journal", hasKey: "Key", hasRope: "Rope"},
  zh: {
    Maren: "玛伦",
    affection: "好感",
    beam: "光束",
    bellRung: "敲过钟",
    causeway: "堤道",
    chapel: "小教堂",
    cinders: "余烬",
    coins: "硬币",
    cottage: "小屋",
    darkNights: "无灯之夜",
    dawn: "黎明",
    door: "塔门",
    fedGull: "喂过海鸥",
    ferry: "渡船",
    fork: "岔路",
    foundJournal: "日志",
    gallery: "回廊",
    gloom: "昏暗",
    hasKey: "钥匙",
    hasRope: "绳子",
    jetty: "栈桥",
    keeper: "守灯人",
    kitchen: "厨房",
    lampLit: "灯已点亮",
    lampRoom: "灯室",
    ledge: "崖径",
    lighthouse: "灯塔",
    loft: "阁楼",
    market: "集市",
    oil: "灯油",
    pages: "书页",
    porch: "门廊",
    question: "抉择",
    sawWreck: "看过沉船",
    shed: "棚屋",
    shouted: "呼喊过",
    soaked: "湿透",
    springTide: "大潮",
    squall: "狂风",
    stair: "楼梯",
    strand: "海滩",
    vigil: "守夜",
    wreck: "沉船",
  },
};
const TABLE_param = [
  "params.litThreshold",
  "params.shifted",
  "landfall.tension",
  "landfall.target",
  "ashfall.tension",
  "ashfall.target",
  "barter.tension",
  "barter.target",
  "welcome.tension",
  "welcome.target",
  "supper.tension",
  "supper.target",
  "secrets.tension",
  "secrets.target",
  "parting.tension",
  "parting.target",
  "crossroads.tension",
  "crossroads.target",
  "passage.tension",
  "passage.target",
  "storm.tension",
  "storm.target",
  "shelter.tension",
  "shelter.target",
  "doorstep.tension",
  "doorstep.target",
  "ascent.tension",
  "ascent.target",
  "kindling.tension",
  "kindling.target",
  "reckoning.tension",
  "reckoning.target",
  "daybreak.tension",
  "daybreak.target",
];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_plural_rule = [];
const TABLE_policy = ["random"];
const TABLE_reason = [null, "unknownCommand", "badIndex", "notOffered"];
const TABLE_scene = [
  null,
  "jetty",
  "strand",
  "wreck",
  "market",
  "cottage",
  "shed",
  "kitchen",
  "loft",
  "pages",
  "porch",
  "fork",
  "ledge",
  "causeway",
  "squall",
  "chapel",
  "door",
  "stair",
  "lampRoom",
  "gallery",
  "beam",
  "gloom",
  "question",
  "vigil",
  "ferry",
  "cinders",
  "dawn",
  "keeper",
];
const TABLE_scene_offers = [
  [],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  [],
  ["choices"],
  ["choices"],
  ["choices"],
  ["choices"],
  [],
  ["choices"],
  ["choices"],
  ["choices"],
  [],
  [],
  [],
  [],
  [],
];
const TABLE_seat = [];
const TABLE_study = ["recorded"];
const TABLE_study_entry = ["lighthouse"];
const TABLE_test = [null];
const TABLE_texts_in = {
  en: {},
  zh: {
    "00b4168d5f": ["货舱还没有被搜刮干净。"],
    "0208822e2d": ["滚出一桶灯油"],
    "073e1784fe": ["日志的下一页，是你的笔迹。"],
    "08dce9ff5f": ["晾干衣服"],
    "0a4abf8059": ["修剪灯芯"],
    "0f1081ac99": ["太阳升起，接过了这班岗。"],
    "0fa69d004d": ["到了早晨，灰烬已经盖住了玻璃。"],
    "10f5e534ed": ["小路窄得只容得下一只靴子。"],
    "1238451a57": ["灯还没坏，我的膝盖先不行了。"],
    "12f633842c": ["敲门，擦净靴子"],
    "136b430456": ["最后一个钟头最冷。"],
    "13a58ece30": ["默默吃饭"],
    "15f16341ed": ["接过钥匙，也握住她的手"],
    "1bc2abb26e": ["把它揣进外套"],
    "1c83e000a6": ["割下一段索具"],
    "1d4d557f0f": ["只有玛伦门前的台阶扫过。"],
    "25022f841d": ["下去登船"],
    "2618476733": ["抢先跑上去"],
    "29d6f79b49": ["拿上钥匙。我慢慢跟上来。"],
    "2a6a2cb079": ["顶着浪花爬过去"],
    "2aa633fd42": ["只拿一样东西，才不会叮当作响。"],
    "300659545e": ["沿着海岸闲逛"],
    "314a5a7967": ["径直走进去"],
    "31d1f8c05e": ["踩着石头跳过去"],
    "321a5fcb93": ["船听着浪声，摸索前行。"],
    "35f0c1feb6": ["买灯油"],
    "3c0d93c79a": ["上面记着她救下的每一艘船，还有没能救下的那一艘。"],
    "3d9c0412c1": ["搜查船身"],
    "40c5576e35": ["拿油壶"],
    "41412de219": ["烧掉日志"],
    "4232fca1e8": ["进去"],
    "47740a8945": ["明天总得有人在这里。"],
    "47c18afae7": ["卖掉围巾"],
    "4fc6be2277": ["风转了向，裹满火星。"],
    "5175a7305c#2f64": ["你登上一片灰色的海岸，这里的灯已经熄了 ", 0, " 夜。"],
    "5653c51fb3": ["你和一只海鸥同在半片屋顶下。"],
    "62b87553a1": ["系上绳子过去"],
    "63f6eee335": ["蹚过去"],
    "65bc8d4a8c": ["温热的灰烬落在一艘船的肋骨上。"],
    "67433a0819": ["问起她在塔上的岁月"],
    "6a68f27f7d": ["屏住呼吸"],
    "6d358c67e8": ["接手照看锅子"],
    "71646463ea": ["一片帆正朝礁石驶来。"],
    "76732b7e5c": ["向年迈的守灯人问好"],
    "7a261200f1": ["只有一个摊子还开着，顶上的雨篷耷拉着。"],
    "84afa0148d": ["给守灯人买茶"],
    "89781e8df3": ["路标被埋得只剩下指路的横木。"],
    "92db335a87": ["点点头，走过去"],
    "96e5d6e7df": ["黑色的水在石头间滑过。"],
    "9e6383c720": ["往村里去"],
    "9fd0e7e223": ["灯塔的门在门框里哐当作响。"],
    a57100ca07: ["不拿钥匙，匆匆上路"],
    a5eed977e0: ["留给螃蟹吧"],
    a7f54ffe2c: ["透镜完好，油槽却是干的。"],
    a9f62479c9: ["让出你的面包皮"],
    b037a6acf4: ["收进口袋"],
    b3017590c5: ["接替她"],
    b4320b1864: ["走悬崖"],
    b891d2f436: ["伸手搀她"],
    b8973cafe2: ["走滩涂"],
    c1f5a9ff4e: ["敲钟"],
    c8fbaba3a4: ["倒入灯油"],
    c97691b153: ["数着台阶走"],
    ccf7112c60: ["大声示警"],
    cda8ec123c: ["去棚屋看看"],
    ce3242f888: ["吹一吹熄灭的灯芯"],
    d97c50588f: ["一本日志垫在那条短了一截的床腿下。"],
    dd4c5cb9a9: ["卸货箱，挣一枚硬币"],
    ddba3697df: ["坐等天亮"],
    de913c6913: ["告诉她你读过了"],
    e126531a45: ["拿那卷绳子"],
    e2c36ba6c5: ["轻轻抽出来"],
    e2f4f859db: ["海岸在船尾淡去，灰色融进灰色。"],
    f44f25d43f: ["向甲板挥手"],
    f767f3e5cc: ["玛伦在楼梯脚下赶上了你。"],
    facafe011b: ["灯光扫了出去，船掉转了头。"],
    fdb8052043: ["睡觉"],
  },
};
const TABLE_unsure_question = [];
const TABLE_words = [null];
const TUNABLES = {
  params: {
    litThreshold: 40,
    shifted: 0,
  },
  landfall: {
    target: 1,
  },
  ashfall: {
    target: 2,
  },
  barter: {
    target: 1,
  },
  welcome: {
    target: 2,
  },
  supper: {
    target: 1,
  },
  secrets: {
    target: 3,
  },
  parting: {
    target: 3,
  },
  crossroads: {
    tension: 4,
    target: 4,
  },
  passage: {
    tension: 4,
    target: 4,
  },
  storm: {
    tension: 5,
    target: 5,
  },
  shelter: {
    target: 2,
  },
  doorstep: {
    tension: 4,
    target: 4,
  },
  ascent: {
    tension: 4,
    target: 4,
  },
  kindling: {
    tension: 5,
    target: 5,
  },
  reckoning: {
    tension: 4,
    target: 4,
  },
  daybreak: {
    target: 2,
  },
};

const MAX_INT = 1000000000000;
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
const CARRY = 1000000000000000;
const COMMAND_jetty_hail = 4;
const COMMAND_jetty_haul = 5;
const COMMAND_jetty_roam = 6;
const COMMAND_strand_comb = 7;
const COMMAND_strand_trek = 8;
const COMMAND_wreck_rope = 9;
const COMMAND_wreck_cask = 10;
const COMMAND_wreck_quit = 11;
const COMMAND_market_buy = 12;
const COMMAND_market_tea = 13;
const COMMAND_market_sell = 14;
const COMMAND_market_nod = 15;
const COMMAND_cottage_knock = 16;
const COMMAND_cottage_barge = 17;
const COMMAND_cottage_pry = 18;
const COMMAND_shed_can = 19;
const COMMAND_shed_coil = 20;
const COMMAND_kitchen_stir = 21;
const COMMAND_kitchen_ask = 22;
const COMMAND_kitchen_eat = 23;
const COMMAND_loft_read = 24;
const COMMAND_loft_nap = 25;
const COMMAND_pages_own = 26;
const COMMAND_pages_hide = 27;
const COMMAND_porch_key = 28;
const COMMAND_porch_hug = 29;
const COMMAND_porch_slip = 30;
const COMMAND_fork_cliff = 31;
const COMMAND_fork_flats = 32;
const COMMAND_ledge_tie = 33;
const COMMAND_ledge_crawl = 34;
const COMMAND_causeway_wade = 35;
const COMMAND_causeway_hop = 36;
const COMMAND_chapel_ring = 37;
const COMMAND_chapel_dry = 38;
const COMMAND_chapel_feed = 39;
const COMMAND_door_enter = 40;
const COMMAND_stair_arm = 41;
const COMMAND_stair_rush = 42;
const COMMAND_stair_plod = 43;
const COMMAND_lampRoom_fill = 44;
const COMMAND_lampRoom_burn = 45;
const COMMAND_lampRoom_blow = 46;
const COMMAND_beam_wave = 47;
const COMMAND_beam_trim = 48;
const COMMAND_gloom_yell = 49;
const COMMAND_gloom_pray = 50;
const COMMAND_question_stay = 51;
const COMMAND_question_sail = 52;
const COMMAND_question_sit = 53;
const ENDING_ferry = 1;
const ENDING_cinders = 2;
const ENDING_dawn = 3;
const ENDING_keeper = 4;
const ENTRY_lighthouse = 0;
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
const MAX_STEPS = 100000;
const MAX_SEED = 4294967295;
const MAX_OUTCOMES = 4294967296;
const MILLION = 1000000;
const MOST_LISTED = 20;
const MOST_GLANCES = 500;
const MOST_REMEMBERED = 500;
const NO_REASON = 0;
const NO_SCENE = 0;
const OPCODE_NOTHING = 0;
const OPCODE_UNKNOWN = 1;
const OPCODE_MALFORMED = 2;
const OPCODE_CONCEDE = 3;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const PHASE_BLOCKED = 3;
const PHASE_FAULT = 4;
const POLICY_random = 0;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const SAVE_FORMAT = 1;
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
const SEER_ALL = -1;
const SHAPE_BOOL = 1;
const SHAPE_INT = 2;
const SHAPE_TEXT = 3;
const SHAPE_LIST = 4;
const SHAPE_RECORD = 5;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STUDY_recorded = 0;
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
  replay_run: replay_run,
  tunable: tunable,
};
// For each file: how many lines further down, and the sites that stand there.
const SITES = {
  "lighthouse.ash": [
    [18, "dispatch#1"],
    [2, "derive#1"],
    [1, "derive#2"],
    [1, "derive#3"],
    [1, "derive#4"],
    [1, "derive#5"],
    [1, "derive#6"],
    [1, "derive#7"],
    [4, "derive#8"],
    [5, "derive#9"],
    [2, "scene_jetty", "scene_jetty#1"],
    [2, "choice_jetty_hail", "choice_jetty_hail#1"],
    [1, "choice_jetty_haul", "choice_jetty_haul#1"],
    [1, "choice_jetty_roam"],
    [2, "scene_strand", "scene_strand#1"],
    [2, "choice_strand_comb"],
    [1, "choice_strand_trek"],
    [2, "scene_wreck", "scene_wreck#1"],
    [2, "choice_wreck_rope"],
    [1, "choice_wreck_cask", "choice_wreck_cask#1"],
    [1, "choice_wreck_quit"],
    [2, "scene_market", "scene_market#1"],
    [2, "choice_market_buy", "choice_market_buy#1", "choice_market_buy#2"],
    [1, "choice_market_tea", "choice_market_tea#1", "choice_market_tea#2"],
    [1, "choice_market_sell", "choice_market_sell#1"],
    [1, "choice_market_nod"],
    [2, "scene_cottage", "scene_cottage#1"],
    [2, "choice_cottage_knock", "choice_cottage_knock#1"],
    [1, "choice_cottage_barge"],
    [1, "choice_cottage_pry"],
    [2, "scene_shed", "scene_shed#1"],
    [2, "choice_shed_can", "choice_shed_can#1"],
    [1, "choice_shed_coil"],
    [2, "scene_kitchen", "scene_kitchen#1"],
    [2, "choice_kitchen_stir", "choice_kitchen_stir#1"],
    [1, "choice_kitchen_ask", "choice_kitchen_ask#1"],
    [1, "choice_kitchen_eat"],
    [2, "scene_loft", "scene_loft#1"],
    [2, "choice_loft_read"],
    [1, "choice_loft_nap"],
    [2, "scene_pages", "scene_pages#1"],
    [2, "choice_pages_own", "choice_pages_own#1"],
    [1, "choice_pages_hide"],
    [2, "scene_porch", "scene_porch#1"],
    [2, "choice_porch_key"],
    [1, "choice_porch_hug", "choice_porch_hug#1"],
    [1, "choice_porch_slip"],
    [2, "scene_fork", "scene_fork#1"],
    [2, "choice_fork_cliff"],
    [1, "refuse_fork_flats", "choice_fork_flats"],
    [2, "scene_ledge", "scene_ledge#1"],
    [2, "refuse_ledge_tie", "choice_ledge_tie"],
    [1, "choice_ledge_crawl"],
    [2, "scene_causeway", "scene_causeway#1"],
    [2, "choice_causeway_wade"],
    [1, "choice_causeway_hop"],
    [2, "scene_squall", "scene_squall#1", "wait_squall"],
    [5, "scene_chapel", "scene_chapel#1"],
    [2, "choice_chapel_ring"],
    [1, "choice_chapel_dry"],
    [1, "choice_chapel_feed"],
    [2, "scene_door", "scene_door#1"],
    [2, "choice_door_enter"],
    [2, "scene_stair", "scene_stair#1"],
    [2, "choice_stair_arm", "choice_stair_arm#1"],
    [1, "choice_stair_rush"],
    [1, "choice_stair_plod"],
    [2, "scene_lampRoom", "scene_lampRoom#1"],
    [
      2,
      "refuse_lampRoom_fill",
      "choice_lampRoom_fill",
      "choice_lampRoom_fill#1",
    ],
    [1, "refuse_lampRoom_burn", "choice_lampRoom_burn"],
    [1, "choice_lampRoom_blow"],
    [2, "scene_gallery", "scene_gallery#1", "wait_gallery"],
    [5, "scene_beam", "scene_beam#1"],
    [2, "choice_beam_wave"],
    [1, "choice_beam_trim"],
    [2, "scene_gloom", "scene_gloom#1"],
    [2, "choice_gloom_yell"],
    [1, "choice_gloom_pray"],
    [2, "scene_question", "scene_question#1"],
    [2, "refuse_question_stay", "choice_question_stay"],
    [1, "choice_question_sail"],
    [1, "choice_question_sit"],
    [2, "scene_vigil", "scene_vigil#1", "wait_vigil"],
    [6, "scene_ferry", "scene_ferry#1", "wait_ferry"],
    [1, "scene_cinders", "scene_cinders#1", "wait_cinders"],
    [1, "scene_dawn", "scene_dawn#1", "wait_dawn"],
    [1, "scene_keeper", "scene_keeper#1", "wait_keeper"],
    [3, "plan_recorded", "sample_recorded"],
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
  options = new List();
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
  params_litThreshold = 0;
  params_shifted = 0;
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
  taken = new List();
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
}

function shareTunables(s, tuned) {
  s.params_litThreshold = tuned.params_litThreshold;
  s.params_shifted = tuned.params_shifted;
  s.landfall_tension = tuned.landfall_tension;
  s.landfall_target = tuned.landfall_target;
  s.ashfall_tension = tuned.ashfall_tension;
  s.ashfall_target = tuned.ashfall_target;
  s.barter_tension = tuned.barter_tension;
  s.barter_target = tuned.barter_target;
  s.welcome_tension = tuned.welcome_tension;
  s.welcome_target = tuned.welcome_target;
  s.supper_tension = tuned.supper_tension;
  s.supper_target = tuned.supper_target;
  s.secrets_tension = tuned.secrets_tension;
  s.secrets_target = tuned.secrets_target;
  s.parting_tension = tuned.parting_tension;
  s.parting_target = tuned.parting_target;
  s.crossroads_tension = tuned.crossroads_tension;
  s.crossroads_target = tuned.crossroads_target;
  s.passage_tension = tuned.passage_tension;
  s.passage_target = tuned.passage_target;
  s.storm_tension = tuned.storm_tension;
  s.storm_target = tuned.storm_target;
  s.shelter_tension = tuned.shelter_tension;
  s.shelter_target = tuned.shelter_target;
  s.doorstep_tension = tuned.doorstep_tension;
  s.doorstep_target = tuned.doorstep_target;
  s.ascent_tension = tuned.ascent_tension;
  s.ascent_target = tuned.ascent_target;
  s.kindling_tension = tuned.kindling_tension;
  s.kindling_target = tuned.kindling_target;
  s.reckoning_tension = tuned.reckoning_tension;
  s.reckoning_target = tuned.reckoning_target;
  s.daybreak_tension = tuned.daybreak_tension;
  s.daybreak_target = tuned.daybreak_target;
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
