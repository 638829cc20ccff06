// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."
// The spec's rules come first, then the machine that runs them, then the tunables.

export { start, load, Fault, Lab };

function rule_make(s, d, face, into) {
  take_step(s, "rule_make#1");
  const c = copy_piece_card(s, d, into, "rule_make#2");
  changeable_card(s, c, "rule_make#3");
  c.face = face;
}

function rule_named_nth(s, face) {
  const position = checked(face - 10, "rule_named_nth#1");
  if (position <= 0) {
    return String(face);
  }
  if (position <= 1) {
    return "﷐57ab51b59b﷒jack﷕";
  }
  if (position <= 2) {
    return "﷐c71c2c9381﷒queen﷕";
  }
  if (position <= 3) {
    return "﷐21ea567ae1﷒king﷕";
  }
  return "﷐d869c3c121﷒ace﷕";
}

function rule_named(s, face) {
  take_step(s, "rule_named#1");
  return rule_named_nth(s, face);
}

function index_of_card(s, piece) {
  return lies_in_card(s, piece, s.removed_card) ? -1 : index_of_card_(s, piece);
}

function rule_later(s, a, b) {
  take_step(s, "rule_later#1");
  return index_of_card(s, a) > index_of_card(s, b);
}

function rule_opens(s, c) {
  take_step(s, "rule_opens#1");
  return is_design_card(s, c, CARD_club) && present(c, "rule_opens#2").face === 2;
}

function rule_penalty(s, c) {
  take_step(s, "rule_penalty#1");
  return is_design_card(s, c, CARD_heart) ? 1 : is_design_card(s, c, CARD_spade) && present(c, "rule_penalty#2").face === 12 ? 13 : 0;
}

function rule_allowed_any(s) {
  for (let x$at = 0, x$in = s.gone; x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (rule_penalty(s, x) > 0) {
      return true;
    }
  }
  return false;
}

function seat_hand(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_hand;
  }
  if (seat.design.index === SEAT_east) {
    return s.east_hand;
  }
  if (seat.design.index === SEAT_south) {
    return s.south_hand;
  }
  return s.west_hand;
}

function rule_allowed_all(s, s_) {
  const zone = seat_hand(s, present(s_, "rule_allowed_all#1"));
  for (let x$at = 0, x$in = seen_zone_card(s, zone); x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (!is_design_card(s, x, CARD_heart)) {
      return false;
    }
  }
  return true;
}

function rule_allowed_any_2(s, s_) {
  const zone = seat_hand(s, present(s_, "rule_allowed_any_2#1"));
  for (let x$at = 0, x$in = seen_zone_card(s, zone); x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (same_design_card(s, x, pieceAt(s.trick, 0, "rule_allowed_any_2#2"))) {
      return true;
    }
  }
  return false;
}

function rule_allowed_all_2(s, s_) {
  const zone = seat_hand(s, present(s_, "rule_allowed_all_2#1"));
  for (let x$at = 0, x$in = seen_zone_card(s, zone); x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (rule_penalty(s, x) <= 0) {
      return false;
    }
  }
  return true;
}

function rule_allowed(s, s_, c) {
  take_step(s, "rule_allowed#1");
  if (s.trick.size === 0) {
    if (s.gone.size === 0) {
      return rule_opens(s, c);
    }
    return !is_design_card(s, c, CARD_heart) || rule_allowed_any(s) || rule_allowed_all(s, s_);
  }
  if (rule_allowed_any_2(s, s_)) {
    return same_design_card(s, c, pieceAt(s.trick, 0, "rule_allowed#2"));
  }
  return s.gone.size > 0 || rule_penalty(s, c) === 0 || rule_allowed_all_2(s, s_);
}

function rule_danger(s, c) {
  take_step(s, "rule_danger#1");
  return checked(present(c, "rule_danger#2").face + checked(multiply(2, rule_penalty(s, c)), "rule_danger#3"), "rule_danger#4");
}

function rule_ducks_any(s, c) {
  for (let x$at = 0, x$in = s.trick; x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (same_design_card(s, x, c) && x.face > present(c, "rule_ducks_any#1").face) {
      return true;
    }
  }
  return false;
}

function rule_ducks(s, c) {
  take_step(s, "rule_ducks#1");
  return s.trick.size > 0 && (!same_design_card(s, c, pieceAt(s.trick, 0, "rule_ducks#2")) || rule_ducks_any(s, c));
}

function rule_redeal(s, s_, a, m, b, n) {
  take_step(s, "rule_redeal#1");
  const zone = seat_hand(s, present(s_, "rule_redeal#2"));
  for (const c of seen_zone_card(s, zone).list()) {
    take_step(s, "rule_redeal#3");
    if (lies_in_card(s, c, zone)) {
      remove_piece_card(s, c, "rule_redeal#4");
    }
  }
  rule_make(s, a, m, seat_hand(s, present(s_, "rule_redeal#5")));
  rule_make(s, b, n, seat_hand(s, present(s_, "rule_redeal#6")));
}

function hook_card_face_suit(s, self) {
  take_step(s, "hook_card_face_suit#1");
  return is_design_card(s, self, CARD_club) ? "♣" : is_design_card(s, self, CARD_diamond) ? "♦" : is_design_card(s, self, CARD_heart) ? "♥" : "♠";
}

function text_card(s, self) {
  take_step(s, "text_card#1");
  return "";
}

function title_club_text(s, self) {
  const text = "﷐club.computedTitle#9c16﷒﷓" + rule_named(s, self.face) + "﷔ of clubs﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "title_club_text#1");
  }
  return text;
}

function title_club(s, self) {
  return title_club_text(s, self);
}

function title_diamond_text(s, self) {
  const text = "﷐diamond.computedTitle#9c16﷒﷓" + rule_named(s, self.face) + "﷔ of diamonds﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "title_diamond_text#1");
  }
  return text;
}

function title_diamond(s, self) {
  return title_diamond_text(s, self);
}

function title_heart_text(s, self) {
  const text = "﷐heart.computedTitle#9c16﷒﷓" + rule_named(s, self.face) + "﷔ of hearts﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "title_heart_text#1");
  }
  return text;
}

function title_heart(s, self) {
  return title_heart_text(s, self);
}

function title_spade_text(s, self) {
  const text = "﷐spade.computedTitle#9c16﷒﷓" + rule_named(s, self.face) + "﷔ of spades﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "title_spade_text#1");
  }
  return text;
}

function title_spade(s, self) {
  return title_spade_text(s, self);
}

function title_card(s, self) {
  if (self === null) {
    return "none";
  }
  take_step(s, "title_card#1");
  switch (self.design.index) {
    case 0: // CARD_club
      return title_club(s, self);
    case 1: // CARD_diamond
      return title_diamond(s, self);
    case 2: // CARD_heart
      return title_heart(s, self);
    case 3: // CARD_spade
      return title_spade(s, self);
    default:
      return title_of_card(s, self);
  }
}

function score(s, s_) {
  return 0 - s_.points;
}

function state_hearts(s) {
  s.active = s.seats.items[0];
  for (let self$at = 0, self$in = s.seats; self$at < self$in.size; self$at++) {
    const self = self$in.items[self$at];
    self.points = 0;
  }
}

function setup_hearts(s) {
  for (let d$at = 0, d$in = s.every_card; d$at < d$in.size; d$at++) {
    const d = d$in.items[d$at];
    take_step(s, "setup_hearts#1");
    for (let n = 2; n < 15; n++) {
      take_step(s, "setup_hearts#2");
      rule_make(s, d, n, s.deck);
    }
  }
  watched_shuffle_card_xoshiro(s, s.fight_dice, before_shuffle_card(s, s.deck));
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    take_step(s, "setup_hearts#3");
    for (let _ = 0; _ < 13; _++) {
      take_step(s, "setup_hearts#4");
      move_piece_card(s, pieceAt(seen_zone_card(s, s.deck), 0, "setup_hearts#5"), seat_hand(s, s_), "setup_hearts#6");
    }
  }
}

function next_seat(s, seat) {
  return s.seats.items[remainder(seat.design.index + 1, 4)];
}

function flow_first_any(s, s_) {
  const zone = seat_hand(s, s_);
  s.query_steps += zone.size;
  if (s.query_steps > 20000000) {
    throw new Fault("limit", "flow_first_any#1");
  }
  for (let c$at = 0, c$in = seen_zone_card(s, zone); c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    if (rule_opens(s, c)) {
      return true;
    }
  }
  return false;
}

function flow_first(s) {
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    if (flow_first_any(s, s_)) {
      return s_;
    }
  }
  return null;
}

function flow_sum(s) {
  let total = 0;
  for (let c$at = 0, c$in = s.trick; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    total = checked(total + rule_penalty(s, c), "flow_sum#1");
  }
  return total;
}

function flow_any(s) {
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    if (s_.points === 26) {
      return true;
    }
  }
  return false;
}

function flow(s) {
  let at = 0;
  let sealed = 0;
  let sealed_pass_a = 0;
  let sealed_pass_b = 0;
  let sealed_pass_c = 0;
  let asked = 0;
  let answer_ = 0;
  let argument = null;
  let best = null;
  let first = 0;
  let passed = 0;
  let stop = 0;
  let s_ = null;
  let c_2 = null;
  let result = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 3: // AT_flow_at_choose_pass
        sealed_pass_c = pop_kept_int(s);
        for (let in_sealed_pass_c = 0; in_sealed_pass_c < 4; in_sealed_pass_c++) {
          s.flow_sealed_pass_c.items[sealed_pass_c + 3 - in_sealed_pass_c] = pop_kept_card(s);
        }
        sealed_pass_b = pop_kept_int(s);
        for (let in_sealed_pass_b = 0; in_sealed_pass_b < 4; in_sealed_pass_b++) {
          s.flow_sealed_pass_b.items[sealed_pass_b + 3 - in_sealed_pass_b] = pop_kept_card(s);
        }
        sealed_pass_a = pop_kept_int(s);
        for (let in_sealed_pass_a = 0; in_sealed_pass_a < 4; in_sealed_pass_a++) {
          s.flow_sealed_pass_a.items[sealed_pass_a + 3 - in_sealed_pass_a] = pop_kept_card(s);
        }
        sealed = pop_kept_int(s);
        for (let in_sealed = 0; in_sealed < 4; in_sealed++) {
          s.flow_sealed.items[sealed + 3 - in_sealed] = pop_kept_int(s);
        }
        asked = pop_kept_int(s);
        break;
      case 4: // AT_flow_at_choose_play
        stop = pop_kept_int(s);
        s_ = pop_kept_seat(s);
        passed = pop_kept_int(s);
        first = pop_kept_int(s);
        best = pop_kept_card(s);
        break;
    }
  }
  if (at <= AT_flow_at_choose_pass) {
    if (at === 0 ? s.params_passing : at <= AT_flow_at_choose_pass) {
      if (at === 0) {
        sealed = 0;
        for (let element = 0; element < 4; element++) {
          s.flow_sealed.items[sealed + element] = 0;
        }
        sealed_pass_a = 0;
        for (let element_2 = 0; element_2 < 4; element_2++) {
          s.flow_sealed_pass_a.items[sealed_pass_a + element_2] = null;
        }
        sealed_pass_b = 0;
        for (let element_3 = 0; element_3 < 4; element_3++) {
          s.flow_sealed_pass_b.items[sealed_pass_b + element_3] = null;
        }
        sealed_pass_c = 0;
        for (let element_4 = 0; element_4 < 4; element_4++) {
          s.flow_sealed_pass_c.items[sealed_pass_c + element_4] = null;
        }
        asked = 0;
      }
      while (at !== 0 || asked < 4) {
        if (at === 0) {
          argument = s.seats.items[asked];
        }
        at = 0;
        answer_ = flow_choose_pass(s, argument);
        if (s.waiting.size > 0) {
          s.kept_int.push(asked);
          for (let in_sealed_2 = 0; in_sealed_2 < 4; in_sealed_2++) {
            s.kept_int.push(s.flow_sealed.items[sealed + in_sealed_2]);
          }
          s.kept_int.push(sealed);
          for (let in_sealed_pass_a_2 = 0; in_sealed_pass_a_2 < 4; in_sealed_pass_a_2++) {
            s.kept_card.push(seen_piece_card(s, s.flow_sealed_pass_a.items[sealed_pass_a + in_sealed_pass_a_2]));
          }
          s.kept_int.push(sealed_pass_a);
          for (let in_sealed_pass_b_2 = 0; in_sealed_pass_b_2 < 4; in_sealed_pass_b_2++) {
            s.kept_card.push(seen_piece_card(s, s.flow_sealed_pass_b.items[sealed_pass_b + in_sealed_pass_b_2]));
          }
          s.kept_int.push(sealed_pass_b);
          for (let in_sealed_pass_c_2 = 0; in_sealed_pass_c_2 < 4; in_sealed_pass_c_2++) {
            s.kept_card.push(seen_piece_card(s, s.flow_sealed_pass_c.items[sealed_pass_c + in_sealed_pass_c_2]));
          }
          s.kept_int.push(sealed_pass_c);
          s.waiting.push(AT_flow_at_choose_pass);
          return;
        }
        s.flow_sealed.items[sealed + asked] = answer_;
        if (answer_ === 1) {
          s.flow_sealed_pass_a.items[sealed_pass_a + asked] = seen_piece_card(s, s.carried_card_0);
          s.flow_sealed_pass_b.items[sealed_pass_b + asked] = seen_piece_card(s, s.carried_card_1);
          s.flow_sealed_pass_c.items[sealed_pass_c + asked] = seen_piece_card(s, s.carried_card_2);
        }
        asked += 1;
      }
      for (let sealer = 0; sealer < 4; sealer++) {
        if (s.flow_sealed.items[sealed + sealer] === 1) {
          note_choice_card(s, seen_piece_card(s, s.flow_sealed_pass_a.items[sealed_pass_a + sealer]), sealer, true);
          note_choice_card(s, seen_piece_card(s, s.flow_sealed_pass_b.items[sealed_pass_b + sealer]), sealer, true);
          note_choice_card(s, seen_piece_card(s, s.flow_sealed_pass_c.items[sealed_pass_c + sealer]), sealer, true);
        }
      }
      for (let turn = 0; turn < 4; turn++) {
        const me = s.seats.items[turn];
        if (s.flow_sealed.items[sealed + turn] === 1) {
          const a = seen_piece_card(s, s.flow_sealed_pass_a.items[sealed_pass_a + turn]);
          const b = seen_piece_card(s, s.flow_sealed_pass_b.items[sealed_pass_b + turn]);
          const c = seen_piece_card(s, s.flow_sealed_pass_c.items[sealed_pass_c + turn]);
          move_piece_card(s, a, seat_hand(s, next_seat(s, me)), "flow#1");
          move_piece_card(s, b, seat_hand(s, next_seat(s, me)), "flow#2");
          move_piece_card(s, c, seat_hand(s, next_seat(s, me)), "flow#3");
        }
      }
    }
    s.active = present(flow_first(s), "flow#4");
  }
  while (at !== 0 || seat_hand(s, s.active).size > 0) {
    if (at === 0) {
      take_step(s, "flow#5");
      best = null;
      first = s.active.design.index;
      passed = 0;
      stop = s.seats.size;
    }
    while (at !== 0 || passed < stop) {
      if (at === 0) {
        s_ = s.seats.items[remainder(first + passed, s.seats.size)];
        take_step(s, "flow#6");
      }
      at = 0;
      result = flow_choose_play(s, s_, s_);
      if (s.waiting.size > 0) {
        s.kept_card.push(best);
        s.kept_int.push(first);
        s.kept_int.push(passed);
        s.kept_seat.push(s_);
        s.kept_int.push(stop);
        s.waiting.push(AT_flow_at_choose_play);
        return;
      }
      c_2 = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
      move_piece_card(s, c_2, s.trick, "flow#7");
      if (best === null || same_design_card(s, c_2, best) && present(c_2, "flow#8").face > present(best, "flow#9").face) {
        best = c_2;
        s.active = s_;
      }
      passed += 1;
    }
    const piece = s.active;
    piece.points = checked(piece.points + flow_sum(s), "flow#10");
    move_zone_card(s, s.trick, s.gone);
  }
  if (flow_any(s)) {
    for (let s_2$at = 0, s_2$in = s.seats; s_2$at < s_2$in.size; s_2$at++) {
      const s_2 = s_2$in.items[s_2$at];
      take_step(s, "flow#11");
      s_2.points = checked(26 - s_2.points, "flow#12");
    }
  }
}

function judge(s) {
}

function go_on(s) {
  s.phase = PHASE_SCENE;
  s.stream = STREAM_WORLD;
  s.phase = PHASE_OVER;
}

function setup(s) {
}

function start_(s) {
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    setup(s);
    state_hearts(s);
    s.fights = 1;
  }
  begin_fight(s);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_start_at_begin_fight);
    return;
  }
  if (s.ended) {
    go_on(s);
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
  start_(s);
  settle(s);
  stop_noting(s);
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
  for (let index = 1; index < 4; index++) {
    if (!is_above(s, s.seats.items[0], s.seats.items[index])) {
      return false;
    }
  }
  return true;
}

function concede(s) {
  tell_acceptance(s);
  s.conceded = s.seats.items[s.conceder];
  s.won = s.conceder !== 0 && first_is_alone_ahead(s);
  s.ended = true;
  tell_end(s, s.won);
  return NO_REASON;
}

function attempt(s, opcode, index0, index1, index2) {
  switch (opcode) {
    case 2: // OPCODE_MALFORMED
      return REASON_badIndex;
    case 3: // OPCODE_CONCEDE
      return concede(s);
    default:
      return opcode > OPCODE_CONCEDE ? REASON_notOffered : REASON_unknownCommand;
  }
}

function carry_out(s, opcode, index0, index1, index2, fighting_) {
  const reason = attempt(s, opcode, index0, index1, index2);
  if (reason !== NO_REASON) {
    s.refusal = reason;
    s.rejects += 1;
  } else if (fighting_) {
    if (!s.ended) {
      judge(s);
    }
    if (s.ended) {
      go_on(s);
    }
  }
}

function deciding_seat(s) {
  return s.waiting.size > 0 ? s.kept_seat.items[0] : s.active;
}

function dispatch(s, opcode, index0, index1, index2) {
  if (s.phase >= PHASE_OVER) {
    return NO_REASON;
  }
  if (s.commands >= 1000000) {
    throw new Fault("limit", "dispatch#1");
  }
  s.commands += 1;
  s.steps = 0;
  s.query_steps = 0;
  const fighting_ = s.phase === PHASE_FIGHT;
  s.stream = fighting_ ? STREAM_FIGHT : STREAM_WORLD;
  if (fighting_ && opcode === OPCODE_CONCEDE) {
    s.conceder = deciding_seat(s).design.index;
    abandon(s);
  }
  if (s.waiting.size > 0) {
    s.refusal = answer(s, opcode, index0, index1, index2);
    if (s.refusal !== NO_REASON) {
      s.rejects += 1;
    } else {
      retire_card(s, s.removed_card);
      resume(s);
    }
  } else {
    s.refusal = NO_REASON;
    carry_out(s, opcode, index0, index1, index2, fighting_);
  }
  settle(s);
  return s.refusal;
}

function can_flow_choose_pass(s, me) {
  let candidates = 0;
  const zone = seat_hand(s, me);
  for (let a_index = 0, a_index$end = zone.size; a_index < a_index$end; a_index++) {
    const a = seen_zone_card(s, zone).items[a_index];
    const zone_2 = seat_hand(s, me);
    candidates += 1;
    if (candidates > 1000000) {
      throw new Fault("limit", "can_flow_choose_pass#1");
    }
    for (let b_index = 0, b_index$end = zone_2.size; b_index < b_index$end; b_index++) {
      const b = seen_zone_card(s, zone_2).items[b_index];
      if (rule_later(s, b, a)) {
        const zone_3 = seat_hand(s, me);
        candidates += zone_3.size;
        if (candidates > 1000000) {
          throw new Fault("limit", "can_flow_choose_pass#2");
        }
        for (let c_index = 0, c_index$end = zone_3.size; c_index < c_index$end; c_index++) {
          const c = seen_zone_card(s, zone_3).items[c_index];
          if (rule_later(s, c, b)) {
            return true;
          }
        }
      }
    }
  }
  return false;
}

function flow_choose_pass(s, me) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (!can_flow_choose_pass(s, me)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.waiting.push(AT_flow_choose_pass);
  return 0;
}

function choice_flow_choose_pass_pass(s, a_index, b_index, c_index) {
  const me = s.kept_seat.items[0];
  const zone = seat_hand(s, me);
  if (a_index >= zone.size) {
    return REASON_badIndex;
  }
  const a = seen_zone_card(s, zone).items[a_index];
  const zone_2 = seat_hand(s, me);
  if (b_index >= zone_2.size) {
    return REASON_badIndex;
  }
  const b = seen_zone_card(s, zone_2).items[b_index];
  if (!rule_later(s, b, a)) {
    return REASON_notOffered;
  }
  const zone_3 = seat_hand(s, me);
  if (c_index >= zone_3.size) {
    return REASON_badIndex;
  }
  const c = seen_zone_card(s, zone_3).items[c_index];
  if (!rule_later(s, c, b)) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, a);
  tell_argument_card(s, b);
  tell_argument_card(s, c);
  s.answer = 1;
  s.carried_card_0 = a;
  s.carried_card_1 = b;
  s.carried_card_2 = c;
  return NO_REASON;
}

function can_flow_choose_play(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_flow_choose_play#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_flow_choose_play#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = seen_zone_card(s, zone).items[c_index];
    if (rule_allowed(s, s_, c)) {
      return true;
    }
  }
  return false;
}

function flow_choose_play(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (!can_flow_choose_play(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_flow_choose_play);
  return 0;
}

function choice_flow_choose_play_play(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_flow_choose_play_play#1"));
  if (c_index >= zone.size) {
    return REASON_badIndex;
  }
  const c = seen_zone_card(s, zone).items[c_index];
  if (!rule_allowed(s, s_, c)) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function answer(s, opcode, index0, index1, index2) {
  switch (s.waiting.items[0]) {
    case 1: // AT_flow_choose_pass
      switch (opcode) {
        case 4: // ANSWER_pass
          return choice_flow_choose_pass_pass(s, index0, index1, index2);
      }
      break;
    case 2: // AT_flow_choose_play
      switch (opcode) {
        case 5: // ANSWER_play
          return choice_flow_choose_play_play(s, index0);
      }
      break;
  }
  if (opcode === OPCODE_MALFORMED) {
    return REASON_badIndex;
  }
  if (opcode <= OPCODE_CONCEDE) {
    return REASON_unknownCommand;
  }
  return REASON_notOffered;
}

function still_flow_choose_pass(s) {
  const me = s.kept_seat.items[0];
  return can_flow_choose_pass(s, me);
}

function still_flow_choose_play(s) {
  const me = s.kept_seat.items[0];
  const s_ = s.kept_seat.items[1];
  return can_flow_choose_play(s, me, s_);
}

function is_answerable(s) {
  s.steps = 0;
  s.query_steps = 0;
  switch (s.waiting.items[0]) {
    case 1: // AT_flow_choose_pass
      return still_flow_choose_pass(s);
    case 2: // AT_flow_choose_play
      return still_flow_choose_play(s);
  }
  return true;
}

function forget_removed(s) {
}

function active_seat(s) {
  return deciding_seat(s).design.index;
}

function is_consistent(s) {
  return 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && (s.waiting.size > 0 ? s.phase !== PHASE_OVER : s.phase !== PHASE_SCENE) && lies_in_seat(s, s.active, s.seats);
}

function argument_pass_0_flow_choose_pass(s, index_0) {
  const me = s.kept_seat.items[0];
  const zone = seat_hand(s, me);
  return zone.items[index_0];
}

function argument_pass_0(s, index_0) {
  return argument_pass_0_flow_choose_pass(s, index_0);
}

function argument_pass_1_flow_choose_pass(s, index_0, index_1) {
  const me = s.kept_seat.items[0];
  const zone = seat_hand(s, me);
  const a = zone.items[index_0];
  const zone_2 = seat_hand(s, me);
  return zone_2.items[index_1];
}

function argument_pass_1(s, index_0, index_1) {
  return argument_pass_1_flow_choose_pass(s, index_0, index_1);
}

function argument_pass_2_flow_choose_pass(s, index_0, index_1, index_2) {
  const me = s.kept_seat.items[0];
  const zone = seat_hand(s, me);
  const a = zone.items[index_0];
  const zone_2 = seat_hand(s, me);
  const b = zone_2.items[index_1];
  const zone_3 = seat_hand(s, me);
  return zone_3.items[index_2];
}

function argument_pass_2(s, index_0, index_1, index_2) {
  return argument_pass_2_flow_choose_pass(s, index_0, index_1, index_2);
}

function score_wary_pass(s, a_index, b_index, c_index) {
  const a = argument_pass_0(s, a_index);
  if (s.is_watched && !knows_card(s, a, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_wary_pass#1");
    }
    s.peeked = true;
  }
  const b = argument_pass_1(s, a_index, b_index);
  if (s.is_watched && !knows_card(s, b, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_wary_pass#2");
    }
    s.peeked = true;
  }
  const c = argument_pass_2(s, a_index, b_index, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_wary_pass#3");
    }
    s.peeked = true;
  }
  return checked(checked(rule_danger(s, a) + rule_danger(s, b), "score_wary_pass#4") + rule_danger(s, c), "score_wary_pass#5");
}

function argument_play_0_flow_choose_play(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "argument_play_0_flow_choose_play#1"));
  return zone.items[index_0];
}

function argument_play_0(s, index_0) {
  return argument_play_0_flow_choose_play(s, index_0);
}

function score_wary_play(s, c_index) {
  const c = argument_play_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_wary_play#1");
    }
    s.peeked = true;
  }
  return rule_ducks(s, c) ? rule_danger(s, c) : 0 - rule_danger(s, c);
}

function scores_wary(s, opcode, index0, index1, index2) {
  switch (opcode) {
    case 4: // ANSWER_pass
      return score_wary_pass(s, index0, index1, index2);
    case 5: // ANSWER_play
      return score_wary_play(s, index0);
    default:
      return 0;
  }
}

function policy_wary(s) {
  list_legal(s);
  const count = divide(s.options.size, 4);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  s.watcher = deciding_seat(s).design.index;
  s.is_watched = true;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start__ = multiply(position, 4);
    const score_ = scores_wary(s, s.options.items[start__], s.options.items[start__ + 1], s.options.items[start__ + 2], s.options.items[start__ + 3]);
    if (position === 0 || score_ > record) {
      best = position;
      record = score_;
    }
  }
  const start_2 = multiply(best, 4);
  s.opcode = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.index1 = s.options.items[start_2 + 2];
  s.index2 = s.options.items[start_2 + 3];
  s.is_watched = false;
  s.scoring = false;
}

function policy_random(s) {
  list_legal(s);
  const count = divide(s.options.size, 4);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  const start__ = multiply(draw_xoshiro(s, s.policy_dice, count), 4);
  s.opcode = s.options.items[start__];
  s.index0 = s.options.items[start__ + 1];
  s.index1 = s.options.items[start__ + 2];
  s.index2 = s.options.items[start__ + 3];
}

function choose_command(s, policy) {
  s.word = 0;
  switch (policy) {
    case 0: // POLICY_wary
      policy_wary(s);
      break;
    case 1: // POLICY_random
      policy_random(s);
      break;
  }
}

function given_twoTricks(s) {
  rule_redeal(s, s.seats.items[SEAT_east], s.every_card.items[CARD_club], 9, s.every_card.items[CARD_club], 2);
  rule_redeal(s, s.seats.items[SEAT_south], s.every_card.items[CARD_club], 5, s.every_card.items[CARD_spade], 3);
  rule_redeal(s, s.seats.items[SEAT_west], s.every_card.items[CARD_spade], 12, s.every_card.items[CARD_diamond], 14);
  rule_redeal(s, s.seats.items[SEAT_north], s.every_card.items[CARD_heart], 4, s.every_card.items[CARD_heart], 7);
}

function given_shootsTheMoon(s) {
  rule_redeal(s, s.seats.items[SEAT_north], s.every_card.items[CARD_club], 14, s.every_card.items[CARD_spade], 14);
  rule_redeal(s, s.seats.items[SEAT_east], s.every_card.items[CARD_club], 2, s.every_card.items[CARD_spade], 12);
  rule_redeal(s, s.seats.items[SEAT_south], s.every_card.items[CARD_club], 3, s.every_card.items[CARD_spade], 2);
  rule_redeal(s, s.seats.items[SEAT_west], s.every_card.items[CARD_club], 4, s.every_card.items[CARD_spade], 3);
  const piece = s.seats.items[SEAT_north];
  piece.points = 13;
}

function given_passesToTheLeft(s) {
  const piece = changeable_card(s, pieceAt(seen_zone_card(s, s.west_hand), 12, "given_passesToTheLeft#1"), "given_passesToTheLeft#2");
  piece.face = 99;
}

function begin_fight(s) {
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    retire_card(s, s.deck);
    retire_card(s, s.trick);
    retire_card(s, s.gone);
    retire_card(s, s.north_hand);
    retire_card(s, s.east_hand);
    retire_card(s, s.south_hand);
    retire_card(s, s.west_hand);
    s.phase = PHASE_FIGHT;
    s.won = false;
    s.ended = false;
    s.conceded = null;
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
    s.stream = STREAM_FIGHT;
    state_hearts(s);
    setup_hearts(s);
    switch (s.test) {
      case 1: // TEST_twoTricks
        given_twoTricks(s);
        break;
      case 2: // TEST_shootsTheMoon
        given_shootsTheMoon(s);
        break;
      case 4: // TEST_passesToTheLeft
        given_passesToTheLeft(s);
        break;
    }
    s.flowing = true;
  }
  flow(s);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_begin_fight_at_flow);
    return;
  }
  s.flowing = false;
  judge(s);
  if (!s.ended) {
    s.won = first_is_alone_ahead(s);
    s.ended = true;
    tell_end(s, s.won);
  }
}

function pop_kept_int(s) {
  const last = s.kept_int.size - 1;
  const value = s.kept_int.items[last];
  s.kept_int.size = last;
  return value;
}

function pop_kept_card(s) {
  const last = s.kept_card.size - 1;
  const value = seen_piece_card(s, s.kept_card.items[last]);
  s.kept_card.size = last;
  return value;
}

function pop_kept_seat(s) {
  const last = s.kept_seat.size - 1;
  const value = s.kept_seat.items[last];
  s.kept_seat.size = last;
  return value;
}

function pop_waiting(s) {
  const last = s.waiting.size - 1;
  const value = s.waiting.items[last];
  s.waiting.size = last;
  return value;
}

function resume(s) {
  const outermost = s.waiting.items[s.waiting.size - 1];
  if (outermost >= 5 && outermost <= 5) {
    start_(s);
  }
}

function abandon(s) {
  s.waiting.size = 0;
  s.kept_seat.size = 0;
  s.kept_int.size = 0;
  s.kept_card.size = 0;
  retire_card(s, s.removed_card);
  s.flowing = false;
}

function shelve_card(s, piece) {
  if (lies_in_card(s, piece, null)) {
    shelve_piece_card(s, piece, s.removed_card, "shelve_card#1");
  }
}

function settle(s) {
  while (s.waiting.size > 0 && s.phase === PHASE_FIGHT && s.ended) {
    abandon(s);
    go_on(s);
  }
  forget_removed(s);
  for (let in_kept_card$at = 0, in_kept_card$in = s.kept_card; in_kept_card$at < in_kept_card$in.size; in_kept_card$at++) {
    const in_kept_card = in_kept_card$in.items[in_kept_card$at];
    shelve_card(s, in_kept_card);
  }
}

function legal_commands(s) {
}

function legal_in_flow_choose_pass(s) {
  let candidates = 0;
  const me = s.kept_seat.items[0];
  const zone = seat_hand(s, me);
  for (let a_index = 0, a_index$end = zone.size; a_index < a_index$end; a_index++) {
    const a = zone.items[a_index];
    const zone_2 = seat_hand(s, me);
    candidates += 1;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_in_flow_choose_pass#1");
    }
    for (let b_index = 0, b_index$end = zone_2.size; b_index < b_index$end; b_index++) {
      const b = zone_2.items[b_index];
      s.steps = 0;
      s.query_steps = 0;
      if (rule_later(s, b, a)) {
        const zone_3 = seat_hand(s, me);
        candidates += zone_3.size;
        if (candidates > 1000000) {
          throw new Fault("limit", "legal_in_flow_choose_pass#2");
        }
        for (let c_index = 0, c_index$end = zone_3.size; c_index < c_index$end; c_index++) {
          const c = zone_3.items[c_index];
          s.steps = 0;
          s.query_steps = 0;
          if (rule_later(s, c, b)) {
            s.options.push(ANSWER_pass);
            s.options.push(a_index);
            s.options.push(b_index);
            s.options.push(c_index);
          }
        }
      }
    }
  }
}

function legal_in_flow_choose_play(s) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_flow_choose_play#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_flow_choose_play#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_allowed(s, s_, c)) {
      s.options.push(ANSWER_play);
      s.options.push(c_index);
      s.options.push(0);
      s.options.push(0);
    }
  }
}

function list_legal(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.options.size = 0;
  if (s.waiting.size > 0) {
    if (s.phase < PHASE_OVER) {
      switch (s.waiting.items[0]) {
        case 1: // AT_flow_choose_pass
          legal_in_flow_choose_pass(s);
          break;
        case 2: // AT_flow_choose_play
          legal_in_flow_choose_play(s);
          break;
      }
    }
  } else if (s.phase === PHASE_FIGHT) {
    legal_commands(s);
  }
}

function derive(s) {
}

function rank(s, seat) {
  let rank_ = 1;
  for (let index = 0; index < 4; index++) {
    const other = s.seats.items[index];
    if (other !== seat && is_above(s, other, seat)) {
      rank_ += 1;
    }
  }
  return rank_;
}

function expect_twoTricks(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  results.push(s.rejects === 2 && s.ended && s.seats.items[SEAT_south].points === 1 && s.seats.items[SEAT_west].points === 14);
  s.steps = 0;
  s.query_steps = 0;
  results.push(rank(s, s.seats.items[SEAT_north]) === 1 && rank(s, s.seats.items[SEAT_east]) === 1 && rank(s, s.seats.items[SEAT_south]) === 3 && !s.won);
  return results;
}

function expect_shootsTheMoon(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  results.push(s.won && s.seats.items[SEAT_north].points === 0 && s.seats.items[SEAT_west].points === 26);
  return results;
}

function expect_nothingMovesUntilAllHavePassed_all(s) {
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    if (seat_hand(s, s_).size !== 13) {
      return false;
    }
  }
  return true;
}

function expect_nothingMovesUntilAllHavePassed(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  results.push(s.rejects === 1 && expect_nothingMovesUntilAllHavePassed_all(s));
  return results;
}

function expect_passesToTheLeft(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  results.push(s.rejects === 0 && pieceAt(s.north_hand, 12, "expect_passesToTheLeft#1").face === 99 && s.west_hand.size === 13);
  return results;
}

function check_expects(s, test) {
  switch (test) {
    case 1: // TEST_twoTricks
      return expect_twoTricks(s);
    case 2: // TEST_shootsTheMoon
      return expect_shootsTheMoon(s);
    case 3: // TEST_nothingMovesUntilAllHavePassed
      return expect_nothingMovesUntilAllHavePassed(s);
    case 4: // TEST_passesToTheLeft
      return expect_passesToTheLeft(s);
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
  s.query_steps = 0;
  rows.push({
    metric: "pointsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "cleanPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "moonPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "tiedPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_chance_sum(s) {
  let total = 0;
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    total = checked(total + s_.points, "sample_chance_sum#1");
  }
  return total;
}

function sample_chance_count(s) {
  let total = 0;
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    if (rank(s, s_) === 1) {
      total += 1;
    }
  }
  return total;
}

function sample_chance(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const mean = checked(multiply(1000, s.seats.items[SEAT_north].points), "sample_chance#1");
    s.steps = 0;
    s.query_steps = 0;
    const permille = s.seats.items[SEAT_north].points === 0 ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_2 = sample_chance_sum(s) === 78 ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_3 = sample_chance_count(s) > 1 ? 1 : 0;
    observe(s, 2, mean);
    observe(s, 3, permille);
    observe(s, 4, permille_2);
    observe(s, 5, permille_3);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_chance(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_hearts, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_random(s);
      start_noting(s);
      dispatch(s, s.opcode, s.index0, s.index1, s.index2);
      stop_noting(s);
    }
    sample_chance(s);
  }
}

function plan_passed(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  const rows = [];
  let slot = 2;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "pointsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "cleanPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "moonPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "tiedPermille",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_passed_sum(s) {
  let total = 0;
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    total = checked(total + s_.points, "sample_passed_sum#1");
  }
  return total;
}

function sample_passed_count(s) {
  let total = 0;
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    if (rank(s, s_) === 1) {
      total += 1;
    }
  }
  return total;
}

function sample_passed(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const mean = checked(multiply(1000, s.seats.items[SEAT_north].points), "sample_passed#1");
    s.steps = 0;
    s.query_steps = 0;
    const permille = s.seats.items[SEAT_north].points === 0 ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_2 = sample_passed_sum(s) === 78 ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_3 = sample_passed_count(s) > 1 ? 1 : 0;
    observe(s, 2, mean);
    observe(s, 3, permille);
    observe(s, 4, permille_2);
    observe(s, 5, permille_3);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_passed(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_hearts, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_random(s);
      start_noting(s);
      dispatch(s, s.opcode, s.index0, s.index1, s.index2);
      stop_noting(s);
    }
    sample_passed(s);
  }
}

function plan_skill(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  const rows = [];
  let slot = 2;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "waryMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "waryFirst",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { sides: 4, marks: marks, rows: rows, slots: slot };
}

function seat_of_wary_in_wary_random(s) {
  for (let index = 0; index < 4; index++) {
    const place = remainder(index + 4 - s.rotation, 4);
    if (place === 0) {
      return s.seats.items[index];
    }
  }
  return null;
}

function sample_skill(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const mean = checked(multiply(1000, present(seat_of_wary_in_wary_random(s), "sample_skill#1").points), "sample_skill#2");
    s.steps = 0;
    s.query_steps = 0;
    const permille = rank(s, present(seat_of_wary_in_wary_random(s), "sample_skill#3")) === 1 ? 1 : 0;
    observe(s, 2, mean);
    observe(s, 3, permille);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_skill(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_hearts, divide(run, 4), NO_TEST);
    s.rotation = remainder(run, 4);
    while (s.phase < PHASE_OVER) {
      const place = remainder(deciding_seat(s).design.index + 4 - s.rotation, 4);
      switch (place) {
        case 0:
          policy_wary(s);
          break;
        default:
          policy_random(s);
          break;
      }
      start_noting(s);
      dispatch(s, s.opcode, s.index0, s.index1, s.index2);
      stop_noting(s);
    }
    sample_skill(s);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_chance
      return plan_chance(s);
    case 1: // STUDY_passed
      return plan_passed(s);
    case 2: // STUDY_skill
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
    case 1: // STUDY_passed
      study_passed(s, first, last);
      break;
    case 2: // STUDY_skill
      study_skill(s, first, last);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  s.query_steps = 0;
  const digest_ = {};
  put(digest_, "active", design_name_seat(s, s.active));
  if (s.waiting.size > 0) {
    put(digest_, "asking", s.waiting.size > 0 ? TABLE_asking[s.waiting.items[0]] : null);
  }
  put(digest_, "deck", design_names_card(s, s.deck));
  put(digest_, "east.hand", design_names_card(s, s.east_hand));
  put(digest_, "east.points", s.seats.items[SEAT_east].points);
  put(digest_, "gone", design_names_card(s, s.gone));
  put(digest_, "north.hand", design_names_card(s, s.north_hand));
  put(digest_, "north.points", s.seats.items[SEAT_north].points);
  put(digest_, "south.hand", design_names_card(s, s.south_hand));
  put(digest_, "south.points", s.seats.items[SEAT_south].points);
  put(digest_, "trick", design_names_card(s, s.trick));
  put(digest_, "west.hand", design_names_card(s, s.west_hand));
  put(digest_, "west.points", s.seats.items[SEAT_west].points);
  put(digest_, "won", s.won);
  return digest_;
}

function ranks(s) {
  const ranks_ = {};
  for (let index = 0; index < 4; index++) {
    put(ranks_, TABLE_seat[index], rank(s, s.seats.items[index]));
  }
  return ranks_;
}

function make_status(s, deep) {
  s.steps = 0;
  s.query_steps = 0;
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
    active: design_name_seat(s, deciding_seat(s)),
    won: s.won,
    ended: s.ended,
    encounter: s.encounter,
    rejects: s.rejects,
    broken: broken,
    channels: [],
    lines: s.lines,
    ledger: s.ledger,
    asking: s.waiting.size > 0 ? TABLE_asking[s.waiting.items[0]] : null,
    ranks: ranks_,
  };
}

function show_piece_seat(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  s.query_steps = 0;
  return {
    id: piece_id_seat(s, piece),
    kind: "seat",
    design: design_name_seat(s, piece),
    title: spoken(s, title_of_seat(s, piece)),
    text: "",
    stats: {},
    fields: { points: piece.points },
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
    title: spoken(s, title_card(s, piece)),
    text: spoken(s, text_card(s, piece)),
    stats: {},
    fields: { face: piece.face },
    face: { suit: spoken(s, hook_card_face_suit(s, piece)) },
  };
}

function zone_label_card(s, zone) {
  if (zone === s.deck) {
    return "deck";
  }
  if (zone === s.trick) {
    return "trick";
  }
  if (zone === s.gone) {
    return "gone";
  }
  if (zone === s.north_hand) {
    return "north.hand";
  }
  if (zone === s.east_hand) {
    return "east.hand";
  }
  if (zone === s.south_hand) {
    return "south.hand";
  }
  if (zone === s.west_hand) {
    return "west.hand";
  }
  return "every card";
}

function zone_seat_card(s, zone) {
  if (zone === s.north_hand) {
    return "north";
  }
  if (zone === s.east_hand) {
    return "east";
  }
  if (zone === s.south_hand) {
    return "south";
  }
  if (zone === s.west_hand) {
    return "west";
  }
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
  s.query_steps = 0;
  if (s.waiting.size > 0 && !(s.phase === PHASE_FIGHT)) {
  } else {
    values.push({
      name: "north.points",
      value: s.seats.items[SEAT_north].points,
      maximum: null,
    });
    values.push({
      name: "east.points",
      value: s.seats.items[SEAT_east].points,
      maximum: null,
    });
    values.push({
      name: "south.points",
      value: s.seats.items[SEAT_south].points,
      maximum: null,
    });
    values.push({
      name: "west.points",
      value: s.seats.items[SEAT_west].points,
      maximum: null,
    });
    pieces.push({ name: "taker", piece: show_piece_seat(s, s.active) });
    zones.push(show_zone_card(s, s.trick, seat));
    if (seat !== SEER_ALL) {
      const me = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_hand(s, me), seat));
    }
  }
  s.is_watched = false;
  return { values: values, pieces: pieces, zones: zones };
}

function show_commands(s, options) {
}

function show_choices_flow_choose_pass_text(s, a, b, c) {
  const text = title_card(s, a) + ", " + title_card(s, b) + ", " + title_card(s, c);
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "show_choices_flow_choose_pass_text#1");
  }
  return text;
}

function show_choices_flow_choose_pass(s, options) {
  let candidates = 0;
  const me = s.kept_seat.items[0];
  const zone = seat_hand(s, me);
  for (let a_index = 0, a_index$end = zone.size; a_index < a_index$end; a_index++) {
    const a = zone.items[a_index];
    const zone_2 = seat_hand(s, me);
    candidates += 1;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_choices_flow_choose_pass#1");
    }
    for (let b_index = 0, b_index$end = zone_2.size; b_index < b_index$end; b_index++) {
      const b = zone_2.items[b_index];
      s.steps = 0;
      s.query_steps = 0;
      if (rule_later(s, b, a)) {
        const zone_3 = seat_hand(s, me);
        candidates += zone_3.size;
        if (candidates > 1000000) {
          throw new Fault("limit", "show_choices_flow_choose_pass#2");
        }
        for (let c_index = 0, c_index$end = zone_3.size; c_index < c_index$end; c_index++) {
          const c = zone_3.items[c_index];
          s.steps = 0;
          s.query_steps = 0;
          if (rule_later(s, c, b)) {
            s.steps = 0;
            s.query_steps = 0;
            options.push({
              command: ANSWER_pass,
              name: "pass",
              label: knows_card(s, a, deciding_seat(s).design.index, "notes#1") && knows_card(s, b, deciding_seat(s).design.index, "notes#1") && knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? show_choices_flow_choose_pass_text(s, a, b, c) : null,
              args: [{
                zone: zone_label_card(s, zone),
                index: a_index,
                piece: knows_card(s, a, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, a) : null,
              }, {
                zone: zone_label_card(s, zone_2),
                index: b_index,
                piece: knows_card(s, b, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, b) : null,
              }, {
                zone: zone_label_card(s, zone_3),
                index: c_index,
                piece: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, c) : null,
              }],
              indices: [a_index, b_index, c_index],
              reason: null,
              message: null,
            });
          }
        }
      }
    }
  }
  s.steps = 0;
  s.query_steps = 0;
  return "﷐029fde0599﷒Pass three cards to the left.﷕";
}

function show_choices_flow_choose_play_text(s, c) {
  const text = "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_card(s, c) + "﷔﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "show_choices_flow_choose_play_text#1");
  }
  return text;
}

function show_choices_flow_choose_play(s, options) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_flow_choose_play#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_flow_choose_play#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_allowed(s, s_, c)) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_play,
        name: "play",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? show_choices_flow_choose_play_text(s, c) : null,
        args: [{
          zone: zone_label_card(s, zone),
          index: c_index,
          piece: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, c) : null,
        }],
        indices: [c_index],
        reason: null,
        message: null,
      });
    }
  }
}

function make_view(s, seat) {
  const shown = make_table(s, seat);
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  const options = [];
  let prompt = null;
  s.steps = 0;
  s.query_steps = 0;
  if (seat === deciding_seat(s).design.index) {
    list_legal(s);
    if (s.waiting.size > 0) {
      if (s.phase < PHASE_OVER) {
        switch (s.waiting.items[0]) {
          case 1: // AT_flow_choose_pass
            prompt = show_choices_flow_choose_pass(s, options);
            break;
          case 2: // AT_flow_choose_play
            show_choices_flow_choose_play(s, options);
            break;
        }
      }
    } else if (s.phase === PHASE_FIGHT) {
      show_commands(s, options);
    }
  }
  s.is_watched = false;
  return {
    values: item(shown, "values"),
    pieces: item(shown, "pieces"),
    zones: item(shown, "zones"),
    options: options,
    prompt: prompt,
    sealed: s.waiting.size > 0 && s.waiting.items[0] === AT_flow_choose_pass,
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
      show_designed_card(s, s.trick, index, found);
      show_designed_card(s, s.gone, index, found);
      show_designed_card(s, s.north_hand, index, found);
      show_designed_card(s, s.east_hand, index, found);
      show_designed_card(s, s.south_hand, index, found);
      show_designed_card(s, s.west_hand, index, found);
    }
    return found;
  }
  s.is_watched = false;
  return null;
}

function make_glance(s, seat) {
  const values = {};
  put(values, "north.points", s.seats.items[SEAT_north].points);
  put(values, "east.points", s.seats.items[SEAT_east].points);
  put(values, "south.points", s.seats.items[SEAT_south].points);
  put(values, "west.points", s.seats.items[SEAT_west].points);
  return values;
}

function recount_flow_choose_pass_pass_text(s, a, b, c) {
  const text = title_card(s, a) + ", " + title_card(s, b) + ", " + title_card(s, c);
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "recount_flow_choose_pass_pass_text#1");
  }
  return text;
}

function recount_flow_choose_pass_pass(s, a_index, b_index, c_index, words, seat) {
  const me = s.kept_seat.items[0];
  const zone = seat_hand(s, me);
  const a = zone.items[a_index];
  const zone_2 = seat_hand(s, me);
  const b = zone_2.items[b_index];
  const zone_3 = seat_hand(s, me);
  const c = zone_3.items[c_index];
  start_noting(s);
  note_choice_card(s, a, deciding_seat(s).design.index, true);
  note_choice_card(s, b, deciding_seat(s).design.index, true);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = recount_flow_choose_pass_pass_text(s, a, b, c);
  const shown = show_piece_card(s, a);
  const shown_2 = show_piece_card(s, b);
  const shown_3 = show_piece_card(s, c);
  const was_known = knows_card(s, a, seat, "notes#1");
  const was_known_2 = knows_card(s, b, seat, "notes#1");
  const was_known_3 = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "pass",
    label: (was_known || knows_card(s, a, seat, "notes#1")) && (was_known_2 || knows_card(s, b, seat, "notes#1")) && (was_known_3 || knows_card(s, c, seat, "notes#1")) ? label : null,
    pieces: [was_known || knows_card(s, a, seat, "notes#1") ? shown : null, was_known_2 || knows_card(s, b, seat, "notes#1") ? shown_2 : null, was_known_3 || knows_card(s, c, seat, "notes#1") ? shown_3 : null],
  };
}

function recount_flow_choose_play_play_text(s, c) {
  const text = "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_card(s, c) + "﷔﷕";
  if ([...text].length > 10000 && [...as_written(s, text)].length > 10000) {
    throw new Fault("limit", "recount_flow_choose_play_play_text#1");
  }
  return text;
}

function recount_flow_choose_play_play(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_flow_choose_play_play#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = recount_flow_choose_play_play_text(s, c);
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "play",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function make_recount(s, opcode, index0, index1, index2, words, seat) {
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  s.steps = 0;
  s.query_steps = 0;
  if (s.waiting.size > 0) {
    if (s.phase < PHASE_OVER) {
      switch (s.waiting.items[0]) {
        case 1: // AT_flow_choose_pass
          switch (opcode) {
            case 4: // ANSWER_pass
              return recount_flow_choose_pass_pass(s, index0, index1, index2, words, seat);
          }
          break;
        case 2: // AT_flow_choose_play
          switch (opcode) {
            case 5: // ANSWER_play
              return recount_flow_choose_play_play(s, index0, words, seat);
          }
          break;
      }
    }
  }
  s.is_watched = false;
  return null;
}

function start_anew(s, seed, computes) {
  reset(s);
  s.seed = seed;
  s.phase = PHASE_SCENE;
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  s.active = null;
  clear_zones(s);
}

function fill_in(s, unset) {
  s.steps = 0;
  s.query_steps = 0;
  if (s.active === null) {
    s.active = s.seats.items[0];
  }
  if (item(unset, "fields.seat.points") !== null) {
    for (const lacking of item(unset, "fields.seat.points")) {
      const self = s.seats.items[lacking + 0];
      self.points = 0;
    }
  }
  settle(s);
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
  s.index1 = 0;
  s.index2 = 0;
  s.options.size = 0;
  s.waiting.size = 0;
  s.query_steps = 0;
  s.conceded = null;
  s.kept_seat.size = 0;
  s.flowing = false;
  s.scoring = false;
  s.peeked = false;
  s.is_watched = false;
  s.watcher = 0;
  s.kept_int.size = 0;
  s.kept_card.size = 0;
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
  const number = read_name(s, TABLE_entry, entry === null ? "hearts" : entry, "the entry");
  leave_look_ahead(s);
  begin_live(s, number, seed + 0, read_name(s, TABLE_test, test, "the test"));
}

function stop_at_fault(s, code, place, site) {
  leave_look_ahead(s);
  stop_watching(s);
  s.phase = PHASE_FAULT;
  s.fault = { code: code, position: place, site: site };
  abandon(s);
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
    for (let offset = 0; offset < 3; offset++) {
      indices.push(s.options.items[at + 1 + offset]);
    }
    words.push(write_word(s, s.options.items[at], indices));
    at += 1 + 3;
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
  load_sections(s, saved, false);
  if (Object.keys(s.unset).length > 0) {
    load_sections(s, saved, true);
  }
  load_frames(s, frames);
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
  if (s.waiting.size > 0 && s.phase < PHASE_OVER && !is_answerable(s)) {
    refuse_place(s, frames[0], ", which this spec leaves with no legal answer");
  }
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
    settle_(s, held, events);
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
  if (s.waiting.size > 0) {
    put(item(s.sights, "after"), "prompt", item(make_view(s, s.viewer), "prompt"));
  }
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
  const reading = read_word(s, String(words[0]));
  return spoken_recount(s, recount_read(s, reading[0] + 0, reading[1], words, s.viewer));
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
    for (let in_flow_sealed = 0; in_flow_sealed < 4; in_flow_sealed++) {
      s.flow_sealed.push(0);
    }
    for (let in_flow_sealed_pass_a = 0; in_flow_sealed_pass_a < 4; in_flow_sealed_pass_a++) {
      s.flow_sealed_pass_a.push(null);
    }
    for (let in_flow_sealed_pass_b = 0; in_flow_sealed_pass_b < 4; in_flow_sealed_pass_b++) {
      s.flow_sealed_pass_b.push(null);
    }
    for (let in_flow_sealed_pass_c = 0; in_flow_sealed_pass_c < 4; in_flow_sealed_pass_c++) {
      s.flow_sealed_pass_c.push(null);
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
    card_made.note_1 = 0;
    card_made.note_2 = 0;
    card_made.note_3 = 0;
    card_made.id_0 = 0;
    card_made.id_1 = 0;
    card_made.id_2 = 0;
    card_made.id_3 = 0;
    card_made.id_4 = 0;
    s.every_card.push(card_made);
  }
  for (let seat_index = 0, seat_index$end = TABLE_seat.length; seat_index < seat_index$end; seat_index++) {
    const seat_made = new Piece_seat();
    seat_made.design = new Design_seat();
    seat_made.design.index = seat_index;
    seat_made.zone = s.every_seat;
    s.every_seat.push(seat_made);
  }
  for (let card_piece$at = 0, card_piece$in = s.every_card; card_piece$at < card_piece$in.size; card_piece$at++) {
    const card_piece = card_piece$in.items[card_piece$at];
    card_piece.face = 0;
  }
  for (let seat_piece$at = 0, seat_piece$in = s.every_seat; seat_piece$at < seat_piece$in.size; seat_piece$at++) {
    const seat_piece = seat_piece$in.items[seat_piece$at];
    seat_piece.points = 0;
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
  for (let at = 0, at$end = Math.min(spelt.length, 7); at < at$end; at++) {
    name = name + String(spelt[at]);
    let opcode = item(menu, name);
    if (item(TABLE_answers, name) !== null && (opcode === null || s.waiting.size > 0)) {
      opcode = item(TABLE_answers, name);
    }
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
  return dispatch(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1), index_at(s, indices, 2));
}

function stop_noting(s) {
  if (s.is_noting) {
    s.is_noting = false;
    close_notes(s);
  }
}

function chosen_indices(s) {
  return [s.index0, s.index1, s.index2];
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
  add_wording(s, view_, item(view_, "prompt"), "prompt", "promptId", "promptTags");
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
  for (let _ = 0; _ < 5; _++) {
    s.last_ids.push(0);
  }
}

function saved_frames(s, waiting) {
  if (waiting === null) {
    return [];
  }
  expect(s, shape(waiting) === SHAPE_RECORD && shape(item(waiting, "frames")) === SHAPE_LIST, "waiting");
  expect(s, shape(item(waiting, "seal")) === SHAPE_INT && (item(waiting, "seal") + 0) === seal_of(s, waiting, 0), "waiting");
  return item(waiting, "frames");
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

function load_frames(s, frames) {
  let callee = 0;
  for (const frame of frames) {
    expect(s, shape(frame) === SHAPE_RECORD, "waiting");
    const point = find_point(s, frame);
    if (point <= 0) {
      refuse_place(s, frame, ", which this spec no longer has, or reaches in another way");
    }
    const layout = TABLE_frame[point];
    if ((layout[1] + 0) !== callee) {
      refuse_place(s, frame, ", which no longer leads to its question");
    }
    if (layout[5] && has_lost_pieces(s)) {
      refuse_place(s, frame, " in a loop over a zone, and some of its pieces are gone");
    }
    callee = layout[0] + 0;
    s.waiting.push(point);
    load_locals(s, frame, layout[2]);
  }
  expect(s, callee === 0 || TABLE_outermost.indexOf(callee) >= 0, "waiting");
}

function expect_place(s) {
  const is_asking = s.waiting.size > 0;
  if (s.phase === PHASE_FIGHT || s.phase === PHASE_SCENE && !is_asking) {
    const what = s.phase === PHASE_FIGHT ? "fight" : "choices";
    if (s.scene > 0 && TABLE_scene_offers[s.scene].indexOf(what) < 0) {
      throw new RangeError("the save stands at the scene '" + TABLE_scene[s.scene] + "', which has no " + what + " now");
    }
  }
  if (s.phase === PHASE_FIGHT && !is_asking) {
    throw new RangeError("the save stands between the commands of a fight, and the game has a flow now");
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

function has_same_seats(s) {
  const rows = item(item(s.sources, "every seat"), "rows");
  for (let at = 0, at$end = rows.length; at < at$end; at++) {
    if ((rows[at] + 0) !== at) {
      return false;
    }
  }
  return (item(item(s.sources, "every seat"), "count") + 0) === rows.length;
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

function refuse_place(s, frame, why) {
  expect(s, shape(frame) === SHAPE_RECORD && shape(item(frame, "at")) === SHAPE_TEXT, "waiting");
  throw new RangeError("the save waits at '" + String(item(frame, "at")) + "'" + why);
}

function load_ids(s, rows) {
  set_all_ids(s, null);
  if (shape(rows) === SHAPE_LIST && rows.length === 5) {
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

function settle_(s, held, events) {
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

function recount_read(s, opcode, indices, words, seat) {
  return make_recount(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1), index_at(s, indices, 2), words, seat);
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
  switch (number) {
    case 0:
      s.params_passing = read_bool(s, value, s.params_passing, name);
      break;
  }
  return number >= 0;
}

function set_member_card(s, piece, member, value, name) {
  const number = TABLE_member_of_card.indexOf(member);
  switch (number) {
    case 0:
      piece.face = read_int(s, value, piece.face, name);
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

function read_indices(s, spelt, start__) {
  const indices = [];
  const digits = [..."0123456789"];
  let index = -1;
  for (let at = start__, at$end = spelt.length; at < at$end; at++) {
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

function design_name_seat(s, piece) {
  return piece === null ? null : TABLE_seat[piece.design.index];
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
  for (let viewer = 0; viewer < 5; viewer++) {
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
  for (let viewer = 0; viewer < 5; viewer++) {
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
  const waiting = {
    frames: save_frames(s),
    test: TABLE_test[s.test],
    "removed card": save_zone_card(s, s.removed_card),
    flowing: s.flowing,
  };
  put(waiting, "seal", seal_of(s, waiting, 0));
  const zones = {
    deck: save_zone_card(s, s.deck),
    trick: save_zone_card(s, s.trick),
    gone: save_zone_card(s, s.gone),
    "north.hand": save_zone_card(s, s.north_hand),
    "east.hand": save_zone_card(s, s.east_hand),
    "south.hand": save_zone_card(s, s.south_hand),
    "west.hand": save_zone_card(s, s.west_hand),
    "every seat": save_zone_seat(s, s.seats),
  };
  const dice = {
    world: save_dice_xoshiro(s, s.world_dice),
    fight: save_dice_xoshiro(s, s.fight_dice),
    flavour: save_dice_xoshiro(s, s.flavour_dice),
  };
  return {
    machine: machine,
    waiting: waiting,
    zones: zones,
    dice: dice,
  };
}

function save_notes_card(s, like) {
  if (is_blank_card(s, like)) {
    return null;
  }
  const notes = {};
  for (let number = 0; number < 5; number++) {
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

function seal_of(s, value, depth) {
  expect(s, depth < 10, "waiting");
  let seal = shape(value);
  if (shape(value) === SHAPE_INT) {
    seal += multiply(remainder(value + 0, SEAL_MODULUS) + SEAL_MODULUS, 7);
  } else if (shape(value) === SHAPE_BOOL) {
    seal += value ? 7 : 0;
  } else if (shape(value) === SHAPE_TEXT) {
    for (const letter of [...String(value)]) {
      seal = remainder(multiply(seal, 131) + String(letter).codePointAt(0), SEAL_MODULUS);
    }
  } else if (shape(value) === SHAPE_LIST) {
    for (const item_ of value) {
      seal = remainder(multiply(seal, 131) + seal_of(s, item_, depth + 1), SEAL_MODULUS);
    }
  } else if (shape(value) === SHAPE_RECORD) {
    for (const key of Object.keys(value)) {
      if (depth > 0 || String(key) !== "seal") {
        seal += seal_of(s, [key, item(value, String(key))], depth + 1);
      }
    }
  }
  return remainder(seal, SEAL_MODULUS);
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
  const waiting = item(save_, "waiting");
  load_pieces_card(s, s.removed_card, item(waiting, "removed card"), "removed card");
  const zones = item(save_, "zones");
  load_pieces_card(s, s.deck, item(zones, "deck"), "deck");
  load_pieces_card(s, s.trick, item(zones, "trick"), "trick");
  load_pieces_card(s, s.gone, item(zones, "gone"), "gone");
  load_pieces_card(s, s.north_hand, item(zones, "north.hand"), "north.hand");
  load_pieces_card(s, s.east_hand, item(zones, "east.hand"), "east.hand");
  load_pieces_card(s, s.south_hand, item(zones, "south.hand"), "south.hand");
  load_pieces_card(s, s.west_hand, item(zones, "west.hand"), "west.hand");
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
  s.test = read_member(s, TABLE_test, item(waiting, "test"), s.test, "waiting.test");
  load_zone_card(s, s.removed_card, item(waiting, "removed card"), "removed card");
  s.flowing = read_bool(s, item(waiting, "flowing"), s.flowing, "waiting.flowing");
  load_zone_card(s, s.deck, item(zones, "deck"), "deck");
  load_zone_card(s, s.trick, item(zones, "trick"), "trick");
  load_zone_card(s, s.gone, item(zones, "gone"), "gone");
  load_zone_card(s, s.north_hand, item(zones, "north.hand"), "north.hand");
  load_zone_card(s, s.east_hand, item(zones, "east.hand"), "east.hand");
  load_zone_card(s, s.south_hand, item(zones, "south.hand"), "south.hand");
  load_zone_card(s, s.west_hand, item(zones, "west.hand"), "west.hand");
  load_zone_seat(s, s.seats, item(zones, "every seat"), "every seat");
}

function find_point(s, frame) {
  const mark = item(frame, "mark");
  if (mark === null) {
    return TABLE_resume_point.indexOf(item(frame, "at"));
  }
  expect(s, shape(mark) === SHAPE_LIST, "waiting");
  for (let at = 1, at$end = mark.length; at < at$end; at++) {
    const found = TABLE_place_hash.indexOf(mark[at]);
    if (found >= 0) {
      const point = TABLE_place[found] + 0;
      if (TABLE_frame[point][4].indexOf(mark[0]) < 0) {
        refuse_place(s, frame, ", and the loops, sums, arrays, reactions or sealed choices around it have changed");
      }
      return point;
    }
  }
  if (TABLE_resume_point.indexOf(item(frame, "at")) > 0) {
    refuse_place(s, frame, ", and this spec has more or fewer places of that name");
  }
  return -1;
}

function has_lost_pieces(s) {
  for (const name of Object.keys(s.sources)) {
    if (item(item(s.sources, String(name)), "rows").length < (item(item(s.sources, String(name)), "count") + 0)) {
      return true;
    }
  }
  return false;
}

function load_locals(s, frame, layout) {
  const naming = item(frame, "mark") === null ? 5 : 0;
  const like = {};
  for (const local of layout) {
    put(like, String(local[naming]), 0);
  }
  const saved = matched(s, item(frame, "locals"), like, "waiting", false);
  for (const local_2 of layout) {
    const name = String(local_2[naming]);
    let kept = item(saved, name);
    if (is_absent(s, kept)) {
      kept = local_2[4];
      if (kept === null) {
        refuse_place(s, frame, ", which now needs the local '" + name + "'");
      }
    }
    const values = (local_2[3] + 0) > 0 ? kept : [kept];
    expect(s, shape(values) === SHAPE_LIST && values.length === Math.max(1, local_2[3] + 0), "waiting");
    const misfits = s.misfits;
    for (const value of values) {
      load_kept(s, local_2[1] + 0, value, name);
    }
    if (s.misfits > misfits) {
      refuse_place(s, frame, ", and this spec no longer has what the local '" + name + "' holds");
    }
  }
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
  for (let number = 0; number < 5; number++) {
    const zone = hiding_card(s, like, number);
    read_notes_card(s, zone, notes === null ? null : item(notes, String(zone_name_card(s, zone))));
  }
  if (notes !== null) {
    load_gone_card(s, s.gone_card, saved);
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
  glance_at_card(s, s.deck);
  glance_at_card(s, s.trick);
  glance_at_card(s, s.gone);
  glance_at_card(s, s.north_hand);
  glance_at_card(s, s.east_hand);
  glance_at_card(s, s.south_hand);
  glance_at_card(s, s.west_hand);
  glance_at_card(s, s.removed_card);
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

function read_bool(s, value, first, what) {
  if (shape(value) === SHAPE_BOOL) {
    return value;
  }
  refuse_value(s, value, what, "true or false");
  return first;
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

function knows_card(s, piece, seat, site) {
  if (piece === null || piece.zone !== null && sees_card(s, piece.zone, seat)) {
    return true;
  }
  require_notes(s, site);
  return highest_note_card(s, piece, seat) === SEEN;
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
  pack_zone_card(s, s.trick);
  pack_zone_card(s, s.gone);
  pack_zone_card(s, s.north_hand);
  pack_zone_card(s, s.east_hand);
  pack_zone_card(s, s.south_hand);
  pack_zone_card(s, s.west_hand);
  pack_zone_seat(s, s.seats);
  pack_zone_card(s, s.gone_card);
  pack_zone_card(s, s.removed_card);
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
  s.packed.push(s.waiting.size);
  for (let at = 0, at$end = s.waiting.size; at < at$end; at++) {
    s.packed.push(s.waiting.items[at]);
  }
  for (let piece$at = 0, piece$in = s.deck; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.face);
    s.packed.push(piece.note_0);
    s.packed.push(piece.note_1);
    s.packed.push(piece.note_2);
    s.packed.push(piece.note_3);
  }
  for (let piece_2$at = 0, piece_2$in = s.trick; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    s.packed.push(piece_2.face);
    s.packed.push(piece_2.note_0);
    s.packed.push(piece_2.note_1);
    s.packed.push(piece_2.note_2);
    s.packed.push(piece_2.note_3);
  }
  for (let piece_3$at = 0, piece_3$in = s.gone; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    s.packed.push(piece_3.face);
    s.packed.push(piece_3.note_0);
    s.packed.push(piece_3.note_1);
    s.packed.push(piece_3.note_2);
    s.packed.push(piece_3.note_3);
  }
  for (let piece_4$at = 0, piece_4$in = s.north_hand; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    s.packed.push(piece_4.face);
    s.packed.push(piece_4.note_0);
    s.packed.push(piece_4.note_1);
    s.packed.push(piece_4.note_2);
    s.packed.push(piece_4.note_3);
  }
  for (let piece_5$at = 0, piece_5$in = s.east_hand; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    s.packed.push(piece_5.face);
    s.packed.push(piece_5.note_0);
    s.packed.push(piece_5.note_1);
    s.packed.push(piece_5.note_2);
    s.packed.push(piece_5.note_3);
  }
  for (let piece_6$at = 0, piece_6$in = s.south_hand; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    s.packed.push(piece_6.face);
    s.packed.push(piece_6.note_0);
    s.packed.push(piece_6.note_1);
    s.packed.push(piece_6.note_2);
    s.packed.push(piece_6.note_3);
  }
  for (let piece_7$at = 0, piece_7$in = s.west_hand; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    s.packed.push(piece_7.face);
    s.packed.push(piece_7.note_0);
    s.packed.push(piece_7.note_1);
    s.packed.push(piece_7.note_2);
    s.packed.push(piece_7.note_3);
  }
  for (let piece_8$at = 0, piece_8$in = s.seats; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    s.packed.push(piece_8.points);
  }
  for (let piece_9$at = 0, piece_9$in = s.gone_card; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    s.packed.push(piece_9.face);
    s.packed.push(piece_9.note_0);
    s.packed.push(piece_9.note_1);
    s.packed.push(piece_9.note_2);
    s.packed.push(piece_9.note_3);
  }
  for (let piece_10$at = 0, piece_10$in = s.removed_card; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    s.packed.push(piece_10.face);
    s.packed.push(piece_10.note_0);
    s.packed.push(piece_10.note_1);
    s.packed.push(piece_10.note_2);
    s.packed.push(piece_10.note_3);
  }
  s.packed.push(piece_number_seat(s, s.conceded));
  s.packed.push(s.kept_seat.size);
  for (let at_2 = 0, at_2$end = s.kept_seat.size; at_2 < at_2$end; at_2++) {
    s.packed.push(piece_number_seat(s, s.kept_seat.items[at_2]));
  }
  s.packed.push(s.flowing ? 1 : 0);
  s.packed.push(s.kept_int.size);
  for (let at_3 = 0, at_3$end = s.kept_int.size; at_3 < at_3$end; at_3++) {
    s.packed.push(s.kept_int.items[at_3]);
  }
  s.packed.push(s.kept_card.size);
  for (let at_4 = 0, at_4$end = s.kept_card.size; at_4 < at_4$end; at_4++) {
    s.packed.push(piece_number_card(s, s.kept_card.items[at_4]));
  }
}

function drop_frames(s) {
  s.packed.size = 0;
  s.card_kept.size = 0;
  s.seat_kept.size = 0;
}

function list_ids(s, viewer, into) {
  list_ids_in_card(s, s.deck, viewer, into);
  list_ids_in_card(s, s.trick, viewer, into);
  list_ids_in_card(s, s.gone, viewer, into);
  list_ids_in_card(s, s.north_hand, viewer, into);
  list_ids_in_card(s, s.east_hand, viewer, into);
  list_ids_in_card(s, s.south_hand, viewer, into);
  list_ids_in_card(s, s.west_hand, viewer, into);
  list_ids_in_card(s, s.removed_card, viewer, into);
}

function clear_zones(s) {
  s.deck.size = 0;
  s.trick.size = 0;
  s.gone.size = 0;
  s.north_hand.size = 0;
  s.east_hand.size = 0;
  s.south_hand.size = 0;
  s.west_hand.size = 0;
  s.seats.size = 0;
  s.gone_card.size = 0;
  s.removed_card.size = 0;
  s.pieces = 0;
}

function unpack_state(s) {
  unpack_zone_card(s, s.deck);
  unpack_zone_card(s, s.trick);
  unpack_zone_card(s, s.gone);
  unpack_zone_card(s, s.north_hand);
  unpack_zone_card(s, s.east_hand);
  unpack_zone_card(s, s.south_hand);
  unpack_zone_card(s, s.west_hand);
  unpack_zone_seat(s, s.seats);
  unpack_zone_card(s, s.gone_card);
  unpack_zone_card(s, s.removed_card);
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
  s.waiting.size = 0;
  for (let at = 0, at$end = next_number(s); at < at$end; at++) {
    s.waiting.push(0);
    s.waiting.items[at] = next_number(s);
  }
  for (let piece$at = 0, piece$in = s.deck; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    piece.face = next_number(s);
    piece.note_0 = next_number(s);
    piece.note_1 = next_number(s);
    piece.note_2 = next_number(s);
    piece.note_3 = next_number(s);
  }
  for (let piece_2$at = 0, piece_2$in = s.trick; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    piece_2.face = next_number(s);
    piece_2.note_0 = next_number(s);
    piece_2.note_1 = next_number(s);
    piece_2.note_2 = next_number(s);
    piece_2.note_3 = next_number(s);
  }
  for (let piece_3$at = 0, piece_3$in = s.gone; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    piece_3.face = next_number(s);
    piece_3.note_0 = next_number(s);
    piece_3.note_1 = next_number(s);
    piece_3.note_2 = next_number(s);
    piece_3.note_3 = next_number(s);
  }
  for (let piece_4$at = 0, piece_4$in = s.north_hand; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    piece_4.face = next_number(s);
    piece_4.note_0 = next_number(s);
    piece_4.note_1 = next_number(s);
    piece_4.note_2 = next_number(s);
    piece_4.note_3 = next_number(s);
  }
  for (let piece_5$at = 0, piece_5$in = s.east_hand; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    piece_5.face = next_number(s);
    piece_5.note_0 = next_number(s);
    piece_5.note_1 = next_number(s);
    piece_5.note_2 = next_number(s);
    piece_5.note_3 = next_number(s);
  }
  for (let piece_6$at = 0, piece_6$in = s.south_hand; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    piece_6.face = next_number(s);
    piece_6.note_0 = next_number(s);
    piece_6.note_1 = next_number(s);
    piece_6.note_2 = next_number(s);
    piece_6.note_3 = next_number(s);
  }
  for (let piece_7$at = 0, piece_7$in = s.west_hand; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    piece_7.face = next_number(s);
    piece_7.note_0 = next_number(s);
    piece_7.note_1 = next_number(s);
    piece_7.note_2 = next_number(s);
    piece_7.note_3 = next_number(s);
  }
  for (let piece_8$at = 0, piece_8$in = s.seats; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    piece_8.points = next_number(s);
  }
  for (let piece_9$at = 0, piece_9$in = s.gone_card; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    piece_9.face = next_number(s);
    piece_9.note_0 = next_number(s);
    piece_9.note_1 = next_number(s);
    piece_9.note_2 = next_number(s);
    piece_9.note_3 = next_number(s);
  }
  for (let piece_10$at = 0, piece_10$in = s.removed_card; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    piece_10.face = next_number(s);
    piece_10.note_0 = next_number(s);
    piece_10.note_1 = next_number(s);
    piece_10.note_2 = next_number(s);
    piece_10.note_3 = next_number(s);
  }
  s.conceded = next_piece_seat(s, s.every_seat);
  s.kept_seat.size = 0;
  for (let at_2 = 0, at_2$end = next_number(s); at_2 < at_2$end; at_2++) {
    s.kept_seat.push(null);
    s.kept_seat.items[at_2] = next_piece_seat(s, s.every_seat);
  }
  s.flowing = next_number(s) !== 0;
  s.kept_int.size = 0;
  for (let at_3 = 0, at_3$end = next_number(s); at_3 < at_3$end; at_3++) {
    s.kept_int.push(0);
    s.kept_int.items[at_3] = next_number(s);
  }
  s.kept_card.size = 0;
  for (let at_4 = 0, at_4$end = next_number(s); at_4 < at_4$end; at_4++) {
    s.kept_card.push(null);
    s.kept_card.items[at_4] = next_piece_card(s, s.every_card);
  }
}

function read_ids(s, viewer, ids) {
  read_ids_in_card(s, s.deck, viewer, ids);
  read_ids_in_card(s, s.trick, viewer, ids);
  read_ids_in_card(s, s.gone, viewer, ids);
  read_ids_in_card(s, s.north_hand, viewer, ids);
  read_ids_in_card(s, s.east_hand, viewer, ids);
  read_ids_in_card(s, s.south_hand, viewer, ids);
  read_ids_in_card(s, s.west_hand, viewer, ids);
  read_ids_in_card(s, s.removed_card, viewer, ids);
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

function save_frames(s) {
  const frames = [];
  const cursors = {};
  for (let point$at = 0, point$in = s.waiting; point$at < point$in.size; point$at++) {
    const point = point$in.items[point$at];
    const kept = {};
    for (const local of TABLE_frame[point][2]) {
      const stack = String(local[2]);
      const start__ = item(cursors, stack) === null ? 0 : item(cursors, stack) + 0;
      const values = [];
      for (let offset = 0, offset$end = Math.max(1, local[3] + 0); offset < offset$end; offset++) {
        values.push(save_kept(s, local[1] + 0, start__ + offset));
      }
      put(cursors, stack, start__ + values.length);
      put(kept, String(local[0]), (local[3] + 0) > 0 ? values : values[0]);
    }
    frames.push({
      at: TABLE_resume_point[point],
      mark: TABLE_frame[point][3],
      locals: kept,
    });
  }
  return frames;
}

function save_zone_card(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    rows.push([TABLE_kind_card[piece.design.index], save_fields_card(s, piece)]);
  }
  return rows;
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

function is_blank_card(s, like) {
  for (let number = 0; number < 5; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      for (let seat = 0; seat < 4; seat++) {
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
  if (zone === s.trick) {
    return "trick";
  }
  if (zone === s.gone) {
    return "gone";
  }
  if (zone === s.north_hand) {
    return "north.hand";
  }
  if (zone === s.east_hand) {
    return "east.hand";
  }
  if (zone === s.south_hand) {
    return "south.hand";
  }
  if (zone === s.west_hand) {
    return "west.hand";
  }
  if (zone === s.removed_card) {
    return "removed card";
  }
  return null;
}

function hiding_card(s, like, number) {
  switch (number) {
    case 0:
      return s.deck;
    case 1:
      return s.north_hand;
    case 2:
      return s.east_hand;
    case 3:
      return s.south_hand;
    case 4:
      return s.west_hand;
    default:
      return s.gone_card;
  }
}

function notes_in_card(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    const row = [];
    for (let seat = 0; seat < 4; seat++) {
      row.push(note_of_card(s, piece, seat));
    }
    rows.push(row);
  }
  return rows;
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

function load_zone_card(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_card(s, zone.items[index], matched(s, values, save_fields_card(s, zone.items[index]), "fields." + "card", true));
  }
}

function load_zone_seat(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_seat(s, zone.items[index], matched(s, values, save_fields_seat(s, zone.items[index]), "fields." + "seat", true));
  }
}

function load_kept(s, sort, value, what) {
  switch (sort) {
    case 0:
      s.kept_seat.push(read_piece_seat(s, s.every_seat, value, null, what));
      break;
    case 1:
      s.kept_int.push(read_int(s, value, 0, what));
      break;
    case 2:
      s.kept_card.push(read_piece_card(s, s.every_card, value, null, what));
      break;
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
  for (let number = 0; number < 5; number++) {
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
    if (rows.length > 0 && shape(rows[0]) === SHAPE_LIST && rows[0].length !== 4) {
      return null;
    }
  }
  return notes;
}

function read_notes_card(s, zone, rows) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    for (let seat = 0; seat < 4; seat++) {
      let note = BLANK;
      if (rows !== null) {
        expect_list(s, rows[index], 4, 4, "knowledge");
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

function copy_zone_seat(s, source, zone, site) {
  count_pieces(s, source.size, site);
  for (let index = 0, index$end = source.size; index < index$end; index++) {
    add_copy_seat(s, source.items[index], zone);
  }
}

function good_id_card(s, piece, viewer) {
  return is_known_card(s, piece, seat_of_viewer(s, viewer)) ? id_of_card(s, piece, viewer) : 0;
}

function viewer_of(s, seat) {
  if (5 === 1) {
    return 0;
  }
  return seat === SEER_ALL ? 4 : seat;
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

function seer_of_card(s, zone) {
  if (zone === s.deck) {
    return SEER_NOBODY;
  }
  if (zone === s.north_hand) {
    return 0;
  }
  if (zone === s.east_hand) {
    return 1;
  }
  if (zone === s.south_hand) {
    return 2;
  }
  if (zone === s.west_hand) {
    return 3;
  }
  if (zone === s.gone_card) {
    return SEER_NOBODY;
  }
  return SEER_ALL;
}

function note_removal_card(s, piece) {
  note_move_card(s, piece, s.gone_card);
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

function is_design_card(s, piece, index) {
  return piece !== null && piece.design.index === index;
}

function same_design_card(s, first, second) {
  return first !== null && second !== null && first.design === second.design;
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
    for (let seat = 0; seat < 4; seat++) {
      const lot = lot_of_card(s, piece, seat);
      matters = matters || lot >= SHARED && has_lot_card(s, like, seat, lot, 5);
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

function require_notes(s, site) {
  if (s.is_forgetful) {
    throw new Fault("forgetful", site);
  }
}

function highest_note_card(s, piece, seat) {
  if (seat !== SEER_ALL) {
    return note_of_card(s, piece, seat);
  }
  let highest = SEEN;
  for (let each = 0; each < 4; each++) {
    highest = Math.max(highest, note_of_card(s, piece, each));
  }
  return highest;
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
    piece.number = s.card_kept.size;
    s.card_kept.push(piece);
  }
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

function piece_number_card(s, piece) {
  if (piece === null) {
    return 0;
  }
  if (piece.zone === s.every_card) {
    return -1 - piece.design.index;
  }
  return piece.zone === null ? 0 : piece.number + 1;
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
    s.card_kept.push(piece);
    zone.push(piece);
  }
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

function next_number(s) {
  s.cursor += 1;
  return s.packed.items[s.cursor - 1];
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

function next_piece_card(s, like) {
  const number = s.packed.items[s.cursor];
  s.cursor += 1;
  if (number < 0) {
    return s.every_card.items[-1 - number];
  }
  return number === 0 ? null : s.card_kept.items[number - 1];
}

function read_ids_in_card(s, zone, viewer, ids) {
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    set_id_card(s, piece, viewer, ids === null ? 0 : ids[s.cursor] + 0);
    s.cursor += 1;
    give_id_card(s, piece, viewer);
  }
}

function zone_name_seat(s, zone) {
  if (zone === s.seats) {
    return "every seat";
  }
  return null;
}

function save_kept(s, sort, index) {
  switch (sort) {
    case 0:
      return save_piece_seat(s, s.kept_seat.items[index]);
    case 1:
      return s.kept_int.items[index];
    case 2:
      return save_piece_card(s, s.kept_card.items[index]);
    default:
      return null;
  }
}

function save_fields_card(s, piece) {
  return { face: piece.face };
}

function save_fields_seat(s, piece) {
  return { points: piece.points };
}

function note_of_card(s, piece, seat) {
  switch (seat) {
    case 0:
      return piece.note_0;
    case 1:
      return piece.note_1;
    case 2:
      return piece.note_2;
    default:
      return piece.note_3;
  }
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
  made.face = piece.face;
  made.note_0 = piece.note_0;
  made.note_1 = piece.note_1;
  made.note_2 = piece.note_2;
  made.note_3 = piece.note_3;
  made.id_0 = 0;
  made.id_1 = 0;
  made.id_2 = 0;
  made.id_3 = 0;
  made.id_4 = 0;
  return made;
}

function clone_seat(s, piece, zone) {
  const made = new Piece_seat();
  made.design = piece.design;
  made.zone = zone;
  made.points = piece.points;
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

function load_fields_card(s, piece, values) {
  piece.face = read_int(s, item(values, "face"), piece.face, "fields.card.face");
}

function load_fields_seat(s, piece, values) {
  piece.points = read_int(s, item(values, "points"), piece.points, "fields.seat.points");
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

function lies_in_card(s, piece, zone) {
  return piece !== null && piece.zone === zone;
}

function shelve_piece_card(s, piece, zone, site) {
  count_pieces(s, 1, site);
  zone.push(piece);
  piece.zone = zone;
}

function set_note_card(s, piece, seat, note) {
  switch (seat) {
    case 0:
      piece.note_0 = note;
      break;
    case 1:
      piece.note_1 = note;
      break;
    case 2:
      piece.note_2 = note;
      break;
    default:
      piece.note_3 = note;
      break;
  }
}

function drop_references_card(s, piece) {
}

function seen_zone_card(s, zone) {
  if (s.previewing === PREVIEWING_RULES && zone.size > 0 && !sees_card(s, zone, s.viewer)) {
    doubt(s);
  }
  return zone;
}

function plain_fields_card(s, piece, seat) {
  return { face: piece.face };
}

function is_displayed(s, place) {
  return listing_of(s, place) !== null && item(listing_of(s, place), "pieces") !== null;
}

function is_kept_back(s, place) {
  return place !== null && !is_told(s, place);
}

function note_choice_card(s, piece, chooser, is_by_test) {
  if (is_noting(s) && piece.zone !== null && (is_by_test || sees_card(s, piece.zone, chooser))) {
    note_search_card(s, piece.zone);
  }
}

function send_all(s, words) {
  for (const each of words) {
    send(s, each);
  }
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

function tell_end(s, won) {
  if (s.is_telling) {
    tell(s, { type: "ended", won: won });
  }
}

function is_known_card(s, piece, seat) {
  if (5 === 0 || piece.zone === null || sees_card(s, piece.zone, seat)) {
    return true;
  }
  return highest_note_card(s, piece, seat) === SEEN;
}

function seat_of_viewer(s, viewer) {
  return viewer < 4 ? viewer : SEER_ALL;
}

function id_of_card(s, piece, viewer) {
  switch (viewer) {
    case 0:
      return piece.id_0;
    case 1:
      return piece.id_1;
    case 2:
      return piece.id_2;
    case 3:
      return piece.id_3;
    default:
      return piece.id_4;
  }
}

function plain_stats_card(s, piece) {
  return {};
}

function id_or_null(s, number) {
  return number === 0 ? null : number;
}

function note_move_card(s, piece, zone) {
  if (!s.is_noting || piece === null || piece.zone === null || piece.zone === s.every_card) {
    return;
  }
  let is_missed = false;
  for (let seat = 0; seat < 4; seat++) {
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

function index_of_card_(s, piece) {
  if (piece === null || piece.zone === null || piece.zone === s.every_card) {
    return -1;
  }
  return piece.zone.position(piece);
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

function tell_argument_card(s, piece) {
  seen_piece_card(s, piece);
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

function title_of_card(s, piece) {
  return piece === null ? "none" : TABLE_title_of_card[piece.design.index];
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
  switch (viewer) {
    case 0:
      piece.id_0 = number;
      break;
    case 1:
      piece.id_1 = number;
      break;
    case 2:
      piece.id_2 = number;
      break;
    case 3:
      piece.id_3 = number;
      break;
    default:
      piece.id_4 = number;
      break;
  }
}

function give_id_card(s, piece, viewer) {
  if (id_of_card(s, piece, viewer) === 0 && is_known_card(s, piece, seat_of_viewer(s, viewer))) {
    s.last_ids[viewer] = (s.last_ids[viewer] + 0) + 1;
    set_id_card(s, piece, viewer, s.last_ids[viewer] + 0);
  }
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
  if (name === "trick") {
    return s.trick;
  }
  if (name === "gone") {
    return s.gone;
  }
  if (name === "north.hand") {
    return s.north_hand;
  }
  if (name === "east.hand") {
    return s.east_hand;
  }
  if (name === "south.hand") {
    return s.south_hand;
  }
  if (name === "west.hand") {
    return s.west_hand;
  }
  if (name === "removed card") {
    return s.removed_card;
  }
  return null;
}

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "rule_make");
  }
}

function is_noting(s) {
  return s.is_noting;
}

function note_search_card(s, zone) {
  if (s.is_noting) {
    loosen_card(s, zone, ALONE);
  }
  return zone;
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

function move_piece_card(s, piece, zone, site) {
  const index = movable_index_card(s, piece, site);
  carry_card(s, piece.zone, index, zone);
}

function changeable_card(s, piece, site) {
  if (piece === null) {
    throw new Fault("nonePiece", site);
  }
  if (piece.zone === s.every_card) {
    throw new Fault("fixedPiece", site);
  }
  return piece;
}

function seen_piece_card(s, piece) {
  if (s.previewing === PREVIEWING_RULES && piece !== null && !is_known_card(s, piece, s.viewer)) {
    doubt(s);
  }
  return piece;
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

function tell(s, happening) {
  if (s.is_telling) {
    glance(s);
    s.happenings.push(happening);
  }
}

function is_loose_card(s, piece, seat) {
  return remainder(note_of_card(s, piece, seat), 2) === 1;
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

function keep_in_mind_card(s, piece) {
  const gone = s.gone_card;
  const made = gone.size >= MAX_PIECES ? null : clone_card(s, piece, gone);
  if (made !== null) {
    drop_references_card(s, made);
    gone.push(made);
  }
  return made;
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

function loosen_card(s, zone, lowest) {
  for (let seat = 0; seat < 4; seat++) {
    if (zone.size > 1 && !sees_card(s, zone, seat)) {
      for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
        const piece = piece$in.items[piece$at];
        set_note_card(s, piece, seat, multiply(2, lot_of_card(s, piece, seat)) + 1);
      }
      mingle_card(s, zone, seat, lowest);
    }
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

function remove_piece_card(s, piece, site) {
  const index = movable_index_card(s, piece, site);
  const source = piece.zone;
  if (s.is_live) {
    before_change_card(s, piece);
  }
  note_removal_card(s, piece);
  source.take(index);
  discard_card(s, piece);
  s.pieces -= 1;
  if (s.is_live) {
    after_move_card(s, piece, source, index, 0);
  }
}

function before_changes_card(s, zone) {
  glance(s);
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    drop_stale_ids_card(s, piece);
  }
  s.arrivals = 0;
}

function note_arrivals_card(s, zone) {
  if (s.is_noting) {
    for (let seat = 0; seat < 4; seat++) {
      if (sees_card(s, zone, seat)) {
        reveal_zone_card(s, zone, seat);
      } else {
        mingle_card(s, zone, seat, ALONE);
      }
    }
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

function same_fields_card(s, first, second) {
  return first.face === second.face;
}

function free_lot_card(s, like, seat) {
  let lot = SHARED;
  while (has_lot_card(s, like, seat, lot, 5 + 1)) {
    lot += 1;
  }
  return lot;
}

function set_lot_card(s, piece, seat, lot) {
  set_note_card(s, piece, seat, multiply(2, lot) + remainder(note_of_card(s, piece, seat), 2));
}

function rename_lot_card(s, like, seat, old, new_) {
  for (let number = 0, number$end = 5 + 1; number < number$end; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      if (lot_of_card(s, piece, seat) === old) {
        set_lot_card(s, piece, seat, new_);
      }
    }
  }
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

function drop_stale_ids_card(s, piece) {
  if (5 > 0 && s.is_live && piece !== null) {
    for (let viewer = 0; viewer < 5; viewer++) {
      set_id_card(s, piece, viewer, good_id_card(s, piece, viewer));
    }
  }
}

function reveal_zone_card(s, zone, seat) {
  for (let each = 0; each < 4; each++) {
    if (seat === SEER_ALL || seat === each) {
      for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
        const piece = piece$in.items[piece$at];
        set_note_card(s, piece, each, SEEN);
      }
    }
  }
}

function give_ids_card(s, piece) {
  for (let viewer = 0; viewer < 5; viewer++) {
    give_id_card(s, piece, viewer);
  }
}

function note_copy_card(s, made, original) {
  if (!s.is_noting) {
    return;
  }
  for (let seat = 0; seat < 4; seat++) {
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

function note_lottery_card(s, made) {
  for (let seat = 0; seat < 4; seat++) {
    if (!sees_card(s, made.zone, seat)) {
      set_note_card(s, made, seat, multiply(2, free_lot_card(s, made.zone, seat)));
    }
  }
  for (let other$at = 0, other$in = s.card_passed_over; other$at < other$in.size; other$at++) {
    const other = other$in.items[other$at];
    const copied = keep_in_mind_card(s, other);
    for (let each = 0, each$end = copied !== null ? 4 : 0; each < each$end; each++) {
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

const TABLE_answers = {pass: 4, play: 5};
const TABLE_asking = [null, "pass", "play"];
const TABLE_commands = [["", 0], ["", 0], ["", 0], ["concede", 0], ["pass", 3], ["play", 1]];
const TABLE_ending = [null];
const TABLE_entry = ["hearts"];
const TABLE_frame = [
  null,
  [
    1,
    0,
    [["me", 0, "kept_seat", 0, null, "me"]],
    [0, 1165577236, 1603520997, 158079637],
    [0],
    false,
  ],
  [
    2,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1638031894, 2101603369, 371513106],
    [0],
    false,
  ],
  [
    3,
    1,
    [
      ["asked", 1, "kept_int", 0, null, "asked"],
      ["sealed", 1, "kept_int", 4, null, "sealed"],
      ["sealed start", 1, "kept_int", 0, null, "sealed start"],
      ["sealed_pass_a", 2, "kept_card", 4, null, "sealed_pass_a"],
      ["sealed_pass_a start", 1, "kept_int", 0, null, "sealed_pass_a start"],
      ["sealed_pass_b", 2, "kept_card", 4, null, "sealed_pass_b"],
      ["sealed_pass_b start", 1, "kept_int", 0, null, "sealed_pass_b start"],
      ["sealed_pass_c", 2, "kept_card", 4, null, "sealed_pass_c"],
      ["sealed_pass_c start", 1, "kept_int", 0, null, "sealed_pass_c start"],
    ],
    [853899413, 1140630338, 563381799, 467453708],
    [853899413],
    false,
  ],
  [
    3,
    2,
    [
      ["best", 2, "kept_card", 0, null, "best"],
      ["first", 1, "kept_int", 0, null, "first"],
      ["passed", 1, "kept_int", 0, null, "passed"],
      ["s", 0, "kept_seat", 0, null, "s"],
      ["stop", 1, "kept_int", 0, null, "stop"],
    ],
    [428703563, 1252665857, 54830059, 76810891],
    [428703563],
    false,
  ],
  [4, 5, [], [0, 2019457591, 703834732], [0], false],
  [5, 3, [], [0, 126091360, 751075675], [0], false],
];
const TABLE_kind_card = ["club", "diamond", "heart", "spade"];
const TABLE_member_of_card = ["face"];
const TABLE_menus = [{concede: 3}];
const TABLE_names_in = {
  en: {gone: "Tricks taken", taker: "Has the trick"},
  zh: {
    club: "梅花",
    deck: "牌堆",
    diamond: "方块",
    east: "东家",
    face: "点数",
    gone: "已赢的墩",
    hand: "手牌",
    heart: "红心",
    hearts: "红心大战",
    north: "北家",
    pass: "传牌",
    play: "打出",
    points: "罚分",
    south: "南家",
    spade: "黑桃",
    suit: "花色",
    taker: "本墩领先",
    trick: "本墩",
    west: "西家",
  },
};
const TABLE_outermost = [4];
const TABLE_param = ["params.passing"];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_place = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6];
const TABLE_place_hash = [
  1165577236, 1603520997, 158079637, 1638031894, 2101603369, 371513106, 1140630338, 563381799, 467453708, 1252665857, 54830059, 76810891, 2019457591, 703834732, 126091360, 751075675,
];
const TABLE_plural_rule = [];
const TABLE_policy = ["wary", "random"];
const TABLE_reason = [null, "unknownCommand", "badIndex", "notOffered"];
const TABLE_resume_point = [
  null,
  "flow_choose_pass",
  "flow_choose_play",
  "flow.choose_pass",
  "flow.choose_play",
  "start.begin_fight",
  "begin_fight.flow",
];
const TABLE_scene = [null];
const TABLE_scene_offers = [[]];
const TABLE_seat = ["north", "east", "south", "west"];
const TABLE_study = ["chance", "passed", "skill"];
const TABLE_test = [
  null,
  "twoTricks",
  "shootsTheMoon",
  "nothingMovesUntilAllHavePassed",
  "passesToTheLeft",
];
const TABLE_texts_in = {
  en: {},
  zh: {
    "029fde0599": ["把三张牌传给左手边的玩家。"],
    "21ea567ae1": ["K"],
    "57ab51b59b": ["J"],
    "6ba85ccfa6#2e7d": ["打出", 0],
    c71c2c9381: ["Q"],
    "club.computedTitle#9c16": ["梅花 ", 0],
    d869c3c121: ["A"],
    "diamond.computedTitle#9c16": ["方块 ", 0],
    "heart.computedTitle#9c16": ["红心 ", 0],
    "spade.computedTitle#9c16": ["黑桃 ", 0],
  },
};
const TABLE_title_of_card = ["﷐club﷕", "﷐diamond﷕", "﷐heart﷕", "﷐spade﷕"];
const TABLE_title_of_seat = ["﷐north﷕", "﷐east﷕", "﷐south﷕", "﷐west﷕"];
const TABLE_unsure_question = [];
const TABLE_words = [null];
const TUNABLES = {
  params: {
    passing: false,
  },
};

const MAX_INT = 1000000000000;
const ALONE = 1;
const ANSWER_pass = 4;
const ANSWER_play = 5;
const AT_flow_choose_pass = 1;
const AT_flow_choose_play = 2;
const AT_flow_at_choose_pass = 3;
const AT_flow_at_choose_play = 4;
const AT_start_at_begin_fight = 5;
const AT_begin_fight_at_flow = 6;
const BLANK = 5;
const CARD_club = 0;
const CARD_diamond = 1;
const CARD_heart = 2;
const CARD_spade = 3;
const CARRY = 1000000000000000;
const ENTRY_hearts = 0;
const FAULTS_KEPT = 10;
const HIGHEST_NOTE = 1000000;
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
const POLICY_wary = 0;
const POLICY_random = 1;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const SAVE_FORMAT = 1;
const SEAL_MODULUS = 1000000007;
const SEAT_north = 0;
const SEAT_east = 1;
const SEAT_south = 2;
const SEAT_west = 3;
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
const STUDY_chance = 0;
const STUDY_passed = 1;
const STUDY_skill = 2;
const TEST_twoTricks = 1;
const TEST_shootsTheMoon = 2;
const TEST_nothingMovesUntilAllHavePassed = 3;
const TEST_passesToTheLeft = 4;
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
  "hearts.ash": [
    [7, "text_card", "text_card#1", "title_card#1"],
    [1, "title_club", "title_club_text#1"],
    [1, "title_diamond", "title_diamond_text#1"],
    [1, "title_heart", "title_heart_text#1"],
    [1, "title_spade", "title_spade_text#1"],
    [2, "flow", "dispatch#1"],
    [5, "notes#1"],
    [5, "setup_hearts#1", "setup_hearts#2"],
    [2, "setup_hearts#3", "setup_hearts#4", "setup_hearts#5"],
    [0, "setup_hearts#6"],
    [4, "flow_choose_pass", "can_flow_choose_pass", "shelve_card#1"],
    [
      1,
      "can_flow_choose_pass#1",
      "can_flow_choose_pass#2",
      "choice_flow_choose_pass_pass",
    ],
    [
      0,
      "legal_in_flow_choose_pass#1",
      "legal_in_flow_choose_pass#2",
      "show_choices_flow_choose_pass#1",
    ],
    [
      0,
      "show_choices_flow_choose_pass#2",
      "show_choices_flow_choose_pass_text#1",
      "recount_flow_choose_pass_pass",
    ],
    [0, "recount_flow_choose_pass_pass_text#1"],
    [1, "flow#1", "flow#2", "flow#3"],
    [4, "flow_first_any#1", "flow#4"],
    [1, "flow#5"],
    [2, "flow#6"],
    [1, "flow_choose_play", "can_flow_choose_play", "can_flow_choose_play#1"],
    [
      0,
      "can_flow_choose_play#2",
      "choice_flow_choose_play_play",
      "choice_flow_choose_play_play#1",
    ],
    [
      0,
      "argument_play_0_flow_choose_play#1",
      "legal_in_flow_choose_play#1",
      "legal_in_flow_choose_play#2",
    ],
    [
      0,
      "show_choices_flow_choose_play#1",
      "show_choices_flow_choose_play#2",
      "show_choices_flow_choose_play_text#1",
    ],
    [
      0,
      "recount_flow_choose_play_play",
      "recount_flow_choose_play_play#1",
      "recount_flow_choose_play_play_text#1",
    ],
    [1, "flow#7"],
    [1, "flow#8", "flow#9"],
    [2, "flow_sum#1", "flow#10"],
    [3, "flow#11", "flow#12"],
    [2, "score"],
    [4, "rule_make", "rule_make#1", "rule_make#2"],
    [0, "rule_make#3"],
    [1, "rule_named", "rule_named#1", "rule_named_nth#1"],
    [1, "rule_later", "rule_later#1"],
    [1, "rule_opens", "rule_opens#1", "rule_opens#2"],
    [1, "rule_penalty", "rule_penalty#1", "rule_penalty#2"],
    [2, "rule_allowed", "rule_allowed#1"],
    [3, "rule_allowed_all#1"],
    [2, "rule_allowed_any_2#1", "rule_allowed_any_2#2", "rule_allowed#2"],
    [1, "rule_allowed_all_2#1"],
    [4, "rule_danger", "rule_danger#1", "rule_danger#2"],
    [0, "rule_danger#3", "rule_danger#4"],
    [1, "rule_ducks", "rule_ducks#1"],
    [1, "rule_ducks#2", "rule_ducks_any#1"],
    [2, "score_wary_pass", "score_wary_play"],
    [1, "score_wary_pass#1", "score_wary_pass#2", "score_wary_pass#3"],
    [0, "score_wary_pass#4", "score_wary_pass#5"],
    [1, "score_wary_play#1"],
    [3, "plan_chance", "sample_chance"],
    [3, "sample_chance#1"],
    [2, "sample_chance_sum#1"],
    [4, "plan_passed", "sample_passed"],
    [4, "sample_passed#1"],
    [2, "sample_passed_sum#1"],
    [4, "plan_skill", "sample_skill"],
    [4, "sample_skill#1", "sample_skill#2"],
    [1, "sample_skill#3"],
    [3, "rule_redeal", "rule_redeal#1"],
    [1, "rule_redeal#2", "rule_redeal#3", "rule_redeal#4"],
    [1, "rule_redeal#5", "rule_redeal#6"],
    [4, "given_twoTricks", "expect_twoTricks"],
    [9, "given_shootsTheMoon", "expect_shootsTheMoon"],
    [9, "expect_nothingMovesUntilAllHavePassed"],
    [5, "given_passesToTheLeft", "expect_passesToTheLeft"],
    [2, "given_passesToTheLeft#1", "given_passesToTheLeft#2"],
    [2, "expect_passesToTheLeft#1"],
    [10, "hook_card_face_suit", "hook_card_face_suit#1"],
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
  note_0 = 0;
  note_1 = 0;
  note_2 = 0;
  note_3 = 0;
  id_0 = 0;
  id_1 = 0;
  id_2 = 0;
  id_3 = 0;
  id_4 = 0;
  face = 0;
  number = 0;
}

class Design_card {
  index = 0;
}

class Piece_seat {
  design = null;
  zone = null;
  points = 0;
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
  index1 = 0;
  index2 = 0;
  options = new List();
  waiting = new List();
  params_passing = false;
  deck = new List();
  trick = new List();
  gone = new List();
  every_card = new List();
  north_hand = new List();
  east_hand = new List();
  south_hand = new List();
  west_hand = new List();
  every_seat = new List();
  seats = new List();
  gone_card = new List();
  removed_card = new List();
  flow_sealed = new List();
  flow_sealed_pass_a = new List();
  flow_sealed_pass_b = new List();
  flow_sealed_pass_c = new List();
  carried_card_0 = null;
  carried_card_1 = null;
  carried_card_2 = null;
  query_steps = 0;
  conceder = 0;
  conceded = null;
  refusal = 0;
  kept_seat = new List();
  answer = 0;
  flowing = false;
  scoring = false;
  peeked = false;
  is_watched = false;
  watcher = 0;
  kept_int = new List();
  kept_card = new List();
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
  seat_kept = new List();
  element = 0;
  arrivals = 0;
  card_passed_over = new List();
}

function shareTunables(s, tuned) {
  s.params_passing = tuned.params_passing;
  s.every_card = tuned.every_card;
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
