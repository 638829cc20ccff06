// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."
// The spec's rules come first, then the machine that runs them, then the tunables.

export { start, load, Fault, Lab };

function rule_power_itself(s, depth, c) {
  return present(c, "rule_power_itself#1").design.might;
}

function add_listener_of_power(s, reaction, card_piece, order, first) {
  if (Math.max(s.heard_now.size, s.orders_now.size) >= 65536) {
    throw new Fault("limit", "add_listener_of_power#1");
  }
  s.heard_now.push(reaction);
  s.hearer_card_now.push(card_piece);
  let rank_ = s.orders_now.size;
  s.orders_now.push(order);
  let at = s.heard_now.size - 1;
  while (at > first && s.orders_now.items[rank_ - 1] > order) {
    s.heard_now.items[at] = s.heard_now.items[at - 1];
    s.hearer_card_now.items[at] = seen_piece_card(s, s.hearer_card_now.items[at - 1]);
    s.orders_now.items[rank_] = s.orders_now.items[rank_ - 1];
    at -= 1;
    rank_ -= 1;
  }
  s.heard_now.items[at] = reaction;
  s.hearer_card_now.items[at] = card_piece;
  s.orders_now.items[rank_] = order;
}

function note_card_hearing_power(s, depth, c, first, zone) {
  for (let piece$at = 0, piece$in = listed_zone_card(s, seen_zone_card(s, zone)); piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    switch (piece.design.index) {
      case 5: // CARD_drummer
        add_listener_of_power(s, REACTION_drummer_after_power, piece, 0, first);
        break;
      case 15: // CARD_captain
        add_listener_of_power(s, REACTION_captain_after_power, piece, 0, first);
        break;
      case 16: // CARD_warlord
        add_listener_of_power(s, REACTION_warlord_after_power, piece, 1, first);
        break;
    }
  }
}

function note_listeners_of_power(s, depth, c, first) {
  note_card_hearing_power(s, depth, c, first, s.north_board);
  note_card_hearing_power(s, depth, c, first, s.south_board);
  s.orders_now.size = s.orders_now.size - (s.heard_now.size - first);
}

function drummer_after_power(s, depth, self, m, result) {
  if (depth > 64) {
    throw new Fault("limit", "drummer_after_power#1");
  }
  take_step(s, "drummer_after_power#2");
  result = checked(result + 1, "drummer_after_power#3");
  return result;
}

function index_of_card(s, piece) {
  return lies_in_card(s, piece, s.removed_card) ? -1 : index_of_card_(s, piece);
}

function magnitude(s, value) {
  return Math.max(value, 0 - value);
}

function captain_after_power(s, depth, self, m, result) {
  if (depth > 64) {
    throw new Fault("limit", "captain_after_power#1");
  }
  take_step(s, "captain_after_power#2");
  result = checked(result + 1, "captain_after_power#3");
  return result;
}

function warlord_after_power(s, depth, self, m, result) {
  if (depth > 64) {
    throw new Fault("limit", "warlord_after_power#1");
  }
  take_step(s, "warlord_after_power#2");
  result = checked(multiply(result, 2), "warlord_after_power#3");
  return result;
}

function rule_power(s, depth, c) {
  if (depth > 64) {
    throw new Fault("limit", "rule_power#1");
  }
  take_step(s, "rule_power#2");
  const first = s.heard_now.size;
  note_listeners_of_power(s, depth, c, first);
  const stop = s.heard_now.size;
  let result = rule_power_itself(s, depth, c);
  for (let listener = first, listener$end = stop; listener < listener$end; listener++) {
    switch (s.heard_now.items[listener]) {
      case 3: // REACTION_drummer_after_power
        const self = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (rule_ally(s, depth + 1, self, c) && magnitude(s, checked(index_of_card(s, c) - index_of_card(s, self), "rule_power#3")) === 1) {
          result = drummer_after_power(s, depth + 1, self, c, result);
        }
        break;
      case 12: // REACTION_captain_after_power
        const self_2 = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (rule_ally(s, depth + 1, self_2, c)) {
          result = captain_after_power(s, depth + 1, self_2, c, result);
        }
        break;
      case 14: // REACTION_warlord_after_power
        const self_3 = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (rule_ally(s, depth + 1, self_3, c)) {
          result = warlord_after_power(s, depth + 1, self_3, c, result);
        }
        break;
    }
  }
  s.heard_now.size = first;
  s.hearer_card_now.size = first;
  return result;
}

function rule_health_itself(s, depth, c) {
  return checked(present(c, "rule_health_itself#1").design.hp - present(c, "rule_health_itself#2").wounds, "rule_health_itself#3");
}

function add_listener_of_health(s, reaction, card_piece) {
  if (s.heard_now.size >= 65536) {
    throw new Fault("limit", "add_listener_of_health#1");
  }
  s.heard_now.push(reaction);
  s.hearer_card_now.push(card_piece);
}

function note_card_hearing_health(s, depth, zone) {
  for (let piece$at = 0, piece$in = listed_zone_card(s, seen_zone_card(s, zone)); piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    switch (piece.design.index) {
      case 15: // CARD_captain
        add_listener_of_health(s, REACTION_captain_after_health, piece);
        break;
    }
  }
}

function note_listeners_of_health(s, depth) {
  note_card_hearing_health(s, depth, s.north_board);
  note_card_hearing_health(s, depth, s.south_board);
}

function captain_after_health(s, depth, self, m, result) {
  if (depth > 64) {
    throw new Fault("limit", "captain_after_health#1");
  }
  take_step(s, "captain_after_health#2");
  result = checked(result + 1, "captain_after_health#3");
  return result;
}

function rule_health(s, depth, c) {
  if (depth > 64) {
    throw new Fault("limit", "rule_health#1");
  }
  take_step(s, "rule_health#2");
  const first = s.heard_now.size;
  note_listeners_of_health(s, depth);
  const stop = s.heard_now.size;
  let result = rule_health_itself(s, depth, c);
  for (let listener = first, listener$end = stop; listener < listener$end; listener++) {
    switch (s.heard_now.items[listener]) {
      case 13: // REACTION_captain_after_health
        const self = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (rule_ally(s, depth + 1, self, c)) {
          result = captain_after_health(s, depth + 1, self, c, result);
        }
        break;
    }
  }
  s.heard_now.size = first;
  s.hearer_card_now.size = first;
  return result;
}

function rule_price_itself(s, depth, c) {
  return present(c, "rule_price_itself#1").design.cost;
}

function add_listener_of_price(s, reaction, card_piece, order, first) {
  if (Math.max(s.heard_now.size, s.orders_now.size) >= 65536) {
    throw new Fault("limit", "add_listener_of_price#1");
  }
  s.heard_now.push(reaction);
  s.hearer_card_now.push(card_piece);
  let rank_ = s.orders_now.size;
  s.orders_now.push(order);
  let at = s.heard_now.size - 1;
  while (at > first && s.orders_now.items[rank_ - 1] > order) {
    s.heard_now.items[at] = s.heard_now.items[at - 1];
    s.hearer_card_now.items[at] = seen_piece_card(s, s.hearer_card_now.items[at - 1]);
    s.orders_now.items[rank_] = s.orders_now.items[rank_ - 1];
    at -= 1;
    rank_ -= 1;
  }
  s.heard_now.items[at] = reaction;
  s.hearer_card_now.items[at] = card_piece;
  s.orders_now.items[rank_] = order;
}

function note_card_hearing_price(s, depth, c, first, zone) {
  for (let piece$at = 0, piece$in = listed_zone_card(s, seen_zone_card(s, zone)); piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    switch (piece.design.index) {
      case 6: // CARD_adept
        add_listener_of_price(s, REACTION_adept_after_price, piece, 0, first);
        break;
      case 11: // CARD_bailiff
        add_listener_of_price(s, REACTION_bailiff_after_price, piece, 0, first);
        break;
    }
  }
}

function note_listeners_of_price(s, depth, c, first) {
  add_listener_of_price(s, REACTION_after_price, null, 9, first);
  note_card_hearing_price(s, depth, c, first, s.north_board);
  note_card_hearing_price(s, depth, c, first, s.south_board);
  s.orders_now.size = s.orders_now.size - (s.heard_now.size - first);
}

function after_price(s, depth, c, result) {
  if (depth > 64) {
    throw new Fault("limit", "after_price#1");
  }
  take_step(s, "after_price#2");
  result = Math.max(result, 0);
  return result;
}

function adept_after_price(s, depth, self, c, result) {
  if (depth > 64) {
    throw new Fault("limit", "adept_after_price#1");
  }
  take_step(s, "adept_after_price#2");
  result = checked(result - 1, "adept_after_price#3");
  return result;
}

function owner_card(s, piece) {
  if (lies_in_card(s, piece, s.north_deck) || lies_in_card(s, piece, s.north_hand) || lies_in_card(s, piece, s.north_wares) || lies_in_card(s, piece, s.north_keep) || lies_in_card(s, piece, s.north_board) || lies_in_card(s, piece, s.north_grave)) {
    return s.seats.items[SEAT_north];
  }
  if (lies_in_card(s, piece, s.south_deck) || lies_in_card(s, piece, s.south_hand) || lies_in_card(s, piece, s.south_wares) || lies_in_card(s, piece, s.south_keep) || lies_in_card(s, piece, s.south_board) || lies_in_card(s, piece, s.south_grave)) {
    return s.seats.items[SEAT_south];
  }
  return null;
}

function bailiff_after_price(s, depth, self, c, result) {
  if (depth > 64) {
    throw new Fault("limit", "bailiff_after_price#1");
  }
  take_step(s, "bailiff_after_price#2");
  result = checked(result + 1, "bailiff_after_price#3");
  return result;
}

function rule_price(s, depth, c) {
  if (depth > 64) {
    throw new Fault("limit", "rule_price#1");
  }
  take_step(s, "rule_price#2");
  const first = s.heard_now.size;
  note_listeners_of_price(s, depth, c, first);
  const stop = s.heard_now.size;
  let result = rule_price_itself(s, depth, c);
  for (let listener = first, listener$end = stop; listener < listener$end; listener++) {
    switch (s.heard_now.items[listener]) {
      case 0: // REACTION_after_price
        result = after_price(s, depth + 1, c, result);
        break;
      case 4: // REACTION_adept_after_price
        const self = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (present(c, "rule_price#3").design.spell && owner_card(s, c) === owner_card(s, self)) {
          result = adept_after_price(s, depth + 1, self, c, result);
        }
        break;
      case 8: // REACTION_bailiff_after_price
        const self_2 = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (!present(c, "rule_price#4").design.spell && owner_card(s, c) !== owner_card(s, self_2)) {
          result = bailiff_after_price(s, depth + 1, self_2, c, result);
        }
        break;
    }
  }
  s.heard_now.size = first;
  s.hearer_card_now.size = first;
  return result;
}

function seat_keep(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_keep;
  }
  return s.south_keep;
}

function rule_life(s, depth, s_) {
  if (depth > 64) {
    throw new Fault("limit", "rule_life#1");
  }
  take_step(s, "rule_life#2");
  return rule_health(s, depth + 1, pieceAt(listed_zone_card(s, seen_zone_card(s, seat_keep(s, present(s_, "rule_life#3")))), 0, "rule_life#4"));
}

function seat_board(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_board;
  }
  return s.south_board;
}

function rule_ally(s, depth, m, other) {
  if (depth > 64) {
    throw new Fault("limit", "rule_ally#1");
  }
  take_step(s, "rule_ally#2");
  return other !== m && lies_in_card(s, other, seat_board(s, present(owner_card(s, m), "rule_ally#3")));
}

function rule_aim(s, depth) {
  let result = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    if (depth > 64) {
      throw new Fault("limit", "rule_aim#1");
    }
    take_step(s, "rule_aim#2");
  }
  result = rule_aim_choose_target(s, s.active);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_rule_aim_at_choose_target);
    return null;
  }
  return result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
}

function rule_hurt_itself(s, depth, t, n) {
  changeable_card(s, t, "rule_hurt_itself#1");
  t.wounds = checked(t.wounds + n, "rule_hurt_itself#2");
}

function is_reacting_now(s, reaction, card_piece) {
  for (let listener$at = 0, listener$in = s.reacting_now; listener$at < listener$in.size; listener$at++) {
    const listener = listener$in.items[listener$at];
    if (s.heard_now.items[listener] === reaction && seen_piece_card(s, s.hearer_card_now.items[listener]) === card_piece) {
      return true;
    }
  }
  return false;
}

function add_listener_of_hurt(s, reaction, card_piece, order, first) {
  if (Math.max(s.heard_now.size, s.orders_now.size) >= 65536) {
    throw new Fault("limit", "add_listener_of_hurt#1");
  }
  s.heard_now.push(reaction);
  s.hearer_card_now.push(card_piece);
  let rank_ = s.orders_now.size;
  s.orders_now.push(order);
  let at = s.heard_now.size - 1;
  while (at > first && s.orders_now.items[rank_ - 1] > order) {
    s.heard_now.items[at] = s.heard_now.items[at - 1];
    s.hearer_card_now.items[at] = seen_piece_card(s, s.hearer_card_now.items[at - 1]);
    s.orders_now.items[rank_] = s.orders_now.items[rank_ - 1];
    at -= 1;
    rank_ -= 1;
  }
  s.heard_now.items[at] = reaction;
  s.hearer_card_now.items[at] = card_piece;
  s.orders_now.items[rank_] = order;
}

function note_card_hearing_hurt(s, depth, t, n, first, zone) {
  for (let piece$at = 0, piece$in = listed_zone_card(s, seen_zone_card(s, zone)); piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    if (!is_reacting_now(s, REACTION_card_instead_of_hurt, piece)) {
      add_listener_of_hurt(s, REACTION_card_instead_of_hurt, piece, 0, first);
    }
    switch (piece.design.index) {
      case 9: // CARD_monk
        if (!is_reacting_now(s, REACTION_monk_after_hurt, piece)) {
          add_listener_of_hurt(s, REACTION_monk_after_hurt, piece, 0, first);
        }
        break;
      case 10: // CARD_briar
        if (!is_reacting_now(s, REACTION_briar_after_hurt, piece)) {
          add_listener_of_hurt(s, REACTION_briar_after_hurt, piece, 0, first);
        }
        break;
      case 12: // CARD_warden
        if (!is_reacting_now(s, REACTION_warden_before_hurt, piece)) {
          add_listener_of_hurt(s, REACTION_warden_before_hurt, piece, 1, first);
        }
        break;
      case 13: // CARD_zealot
        if (!is_reacting_now(s, REACTION_zealot_before_hurt, piece)) {
          add_listener_of_hurt(s, REACTION_zealot_before_hurt, piece, 0, first);
        }
        break;
    }
  }
}

function note_listeners_of_hurt(s, depth, t, n, first) {
  note_card_hearing_hurt(s, depth, t, n, first, s.north_board);
  note_card_hearing_hurt(s, depth, t, n, first, s.south_board);
  s.orders_now.size = s.orders_now.size - (s.heard_now.size - first);
}

function warden_before_hurt(s, depth, self, t, n) {
  if (depth > 64) {
    throw new Fault("limit", "warden_before_hurt#1");
  }
  take_step(s, "warden_before_hurt#2");
  tell_reaction_of_card(s, self, "before", "hurt");
  n = Math.min(n, 1);
  s.carried_int_1 = n;
  return;
}

function pop_reacting_now(s) {
  const last = s.reacting_now.size - 1;
  const value = s.reacting_now.items[last];
  s.reacting_now.size = last;
  return value;
}

function zealot_before_hurt(s, depth, self, t, n) {
  if (depth > 64) {
    throw new Fault("limit", "zealot_before_hurt#1");
  }
  take_step(s, "zealot_before_hurt#2");
  tell_reaction_of_card(s, self, "before", "hurt");
  n = checked(multiply(n, 2), "zealot_before_hurt#3");
  s.carried_int_1 = n;
  return;
}

function next_seat(s, seat) {
  return s.seats.items[remainder(seat.design.index + 1, 2)];
}

function card_instead_of_hurt(s, depth, self, t, n) {
  if (depth > 64) {
    throw new Fault("limit", "card_instead_of_hurt#1");
  }
  take_step(s, "card_instead_of_hurt#2");
  tell_reaction_of_card(s, self, "instead of", "hurt");
  changeable_card(s, self, "card_instead_of_hurt#3");
  self.warded = false;
}

function monk_after_hurt(s, depth, self, t, n) {
  if (depth > 64) {
    throw new Fault("limit", "monk_after_hurt#1");
  }
  take_step(s, "monk_after_hurt#2");
  tell_reaction_of_card(s, self, "after", "hurt");
  rule_draw(s, depth + 1, owner_card(s, self));
}

function briar_after_hurt_pick(s, depth, self) {
  const zone = seat_board(s, next_seat(s, present(owner_card(s, self), "briar_after_hurt_pick#1")));
  s.passed.size = 0;
  for (let index = 0, index$end = listed_zone_card(s, zone).size; index < index$end; index++) {
    const x = listed_zone_card(s, seen_zone_card(s, zone)).items[index];
    if (rule_health(s, depth + 1, x) > 0) {
      s.passed.push(index);
    }
  }
  if (s.passed.size === 0) {
    return null;
  }
  const lucky = draw_by_stream(s, s.stream, before_draw(s, s.passed.size));
  if (is_noting(s)) {
    for (let candidate = 0, candidate$end = s.passed.size; candidate < candidate$end; candidate++) {
      note_candidate_card(s, listed_zone_card(s, seen_zone_card(s, zone)).items[s.passed.items[candidate]], candidate, candidate === lucky);
    }
  }
  return listed_zone_card(s, seen_zone_card(s, zone)).items[s.passed.items[lucky]];
}

function briar_after_hurt(s, depth, self, t, n) {
  if (depth > 64) {
    throw new Fault("limit", "briar_after_hurt#1");
  }
  take_step(s, "briar_after_hurt#2");
  tell_reaction_of_card(s, self, "after", "hurt");
  const m = briar_after_hurt_pick(s, depth, self);
  if (m !== null) {
    rule_hurt(s, depth + 1, m, 1);
  }
}

function rule_hurt(s, depth, t, n) {
  if (depth > 64) {
    throw new Fault("limit", "rule_hurt#1");
  }
  take_step(s, "rule_hurt#2");
  const first = s.heard_now.size;
  note_listeners_of_hurt(s, depth, t, n, first);
  const stop = s.heard_now.size;
  for (let listener = first, listener$end = stop; listener < listener$end; listener++) {
    switch (s.heard_now.items[listener]) {
      case 9: // REACTION_warden_before_hurt
        const self = seen_piece_card(s, s.hearer_card_now.items[listener]);
        s.reacting_now.push(listener);
        if (lies_in_card(s, t, seat_keep(s, present(owner_card(s, self), "rule_hurt#3")))) {
          warden_before_hurt(s, depth + 1, self, t, n);
          n = s.carried_int_1;
        }
        pop_reacting_now(s);
        break;
      case 10: // REACTION_zealot_before_hurt
        const self_2 = seen_piece_card(s, s.hearer_card_now.items[listener]);
        s.reacting_now.push(listener);
        if (lies_in_card(s, t, seat_keep(s, next_seat(s, present(owner_card(s, self_2), "rule_hurt#4"))))) {
          zealot_before_hurt(s, depth + 1, self_2, t, n);
          n = s.carried_int_1;
        }
        pop_reacting_now(s);
        break;
    }
  }
  for (let listener_2 = first, listener_2$end = stop; listener_2 < listener_2$end; listener_2++) {
    switch (s.heard_now.items[listener_2]) {
      case 1: // REACTION_card_instead_of_hurt
        const self_3 = seen_piece_card(s, s.hearer_card_now.items[listener_2]);
        s.reacting_now.push(listener_2);
        if (t === self_3 && self_3.warded) {
          card_instead_of_hurt(s, depth + 1, self_3, t, n);
          pop_reacting_now(s);
          s.heard_now.size = first;
          s.hearer_card_now.size = first;
          return;
        }
        pop_reacting_now(s);
        break;
    }
  }
  rule_hurt_itself(s, depth, t, n);
  for (let listener_3 = first, listener_3$end = stop; listener_3 < listener_3$end; listener_3++) {
    switch (s.heard_now.items[listener_3]) {
      case 6: // REACTION_monk_after_hurt
        const self_4 = seen_piece_card(s, s.hearer_card_now.items[listener_3]);
        s.reacting_now.push(listener_3);
        if (t === self_4) {
          monk_after_hurt(s, depth + 1, self_4, t, n);
        }
        pop_reacting_now(s);
        break;
      case 7: // REACTION_briar_after_hurt
        const self_5 = seen_piece_card(s, s.hearer_card_now.items[listener_3]);
        s.reacting_now.push(listener_3);
        if (t === self_5) {
          briar_after_hurt(s, depth + 1, self_5, t, n);
        }
        pop_reacting_now(s);
        break;
    }
  }
  s.heard_now.size = first;
  s.hearer_card_now.size = first;
}

function seat_grave(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_grave;
  }
  return s.south_grave;
}

function rule_bury_itself(s, depth, m, i) {
  move_piece_card(s, m, seat_grave(s, present(owner_card(s, m), "rule_bury_itself#1")), "rule_bury_itself#2");
}

function add_listener_of_bury(s, reaction, card_piece) {
  if (s.heard_now.size >= 65536) {
    throw new Fault("limit", "add_listener_of_bury#1");
  }
  s.heard_now.push(reaction);
  s.hearer_card_now.push(card_piece);
}

function note_card_hearing_bury(s, depth, zone) {
  for (let piece$at = 0, piece$in = listed_zone_card(s, seen_zone_card(s, zone)); piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    switch (piece.design.index) {
      case 3: // CARD_sapper
        add_listener_of_bury(s, REACTION_sapper_after_bury, piece);
        break;
      case 7: // CARD_nest
        add_listener_of_bury(s, REACTION_nest_after_bury, piece);
        break;
      case 14: // CARD_revenant
        add_listener_of_bury(s, REACTION_revenant_instead_of_bury, piece);
        break;
    }
  }
}

function note_listeners_of_bury(s, depth) {
  note_card_hearing_bury(s, depth, s.north_board);
  note_card_hearing_bury(s, depth, s.south_board);
}

function revenant_instead_of_bury(s, depth, self, m, i) {
  if (depth > 64) {
    throw new Fault("limit", "revenant_instead_of_bury#1");
  }
  take_step(s, "revenant_instead_of_bury#2");
  tell_reaction_of_card(s, self, "instead of", "bury");
  note_choice_card(s, self, 0, true);
  changeable_card(s, self, "revenant_instead_of_bury#3");
  self.wounds = 0;
  rule_receive(s, depth + 1, owner_card(s, self), self);
}

function sapper_after_bury(s, depth, self, m, i) {
  if (depth > 64) {
    throw new Fault("limit", "sapper_after_bury#1");
  }
  take_step(s, "sapper_after_bury#2");
  tell_reaction_of_card(s, self, "after", "bury");
  rule_hurt(s, depth + 1, pieceAt(listed_zone_card(s, seen_zone_card(s, seat_keep(s, next_seat(s, present(owner_card(s, self), "sapper_after_bury#3"))))), 0, "sapper_after_bury#4"), 2);
}

function nest_after_bury(s, depth, self, m, i) {
  if (depth > 64) {
    throw new Fault("limit", "nest_after_bury#1");
  }
  take_step(s, "nest_after_bury#2");
  tell_reaction_of_card(s, self, "after", "bury");
  for (let _ = 0; _ < 2; _++) {
    take_step(s, "nest_after_bury#3");
    rule_summon(s, depth + 1, s.every_card.items[CARD_mite], owner_card(s, self), i);
  }
}

function rule_bury(s, depth, m, i) {
  if (depth > 64) {
    throw new Fault("limit", "rule_bury#1");
  }
  take_step(s, "rule_bury#2");
  const first = s.heard_now.size;
  note_listeners_of_bury(s, depth);
  const stop = s.heard_now.size;
  for (let listener = first, listener$end = stop; listener < listener$end; listener++) {
    switch (s.heard_now.items[listener]) {
      case 11: // REACTION_revenant_instead_of_bury
        const self = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (m === self) {
          revenant_instead_of_bury(s, depth + 1, self, m, i);
          s.heard_now.size = first;
          s.hearer_card_now.size = first;
          return;
        }
        break;
    }
  }
  rule_bury_itself(s, depth, m, i);
  for (let listener_2 = first, listener_2$end = stop; listener_2 < listener_2$end; listener_2++) {
    switch (s.heard_now.items[listener_2]) {
      case 2: // REACTION_sapper_after_bury
        const self_2 = seen_piece_card(s, s.hearer_card_now.items[listener_2]);
        if (m === self_2) {
          sapper_after_bury(s, depth + 1, self_2, m, i);
        }
        break;
      case 5: // REACTION_nest_after_bury
        const self_3 = seen_piece_card(s, s.hearer_card_now.items[listener_2]);
        if (m === self_3) {
          nest_after_bury(s, depth + 1, self_3, m, i);
        }
        break;
    }
  }
  s.heard_now.size = first;
  s.hearer_card_now.size = first;
}

function rule_summon_copy(s, depth, d, s_, i) {
  const zone = seat_board(s, present(s_, "rule_summon_copy#1"));
  const made = copy_piece_card(s, d, zone, "rule_summon_copy#2");
  bring_up_card(s, listed_zone_card(s, zone), 1, i);
  tell_place_card(s, zone, i);
  return made;
}

function rule_summon(s, depth, d, s_, i) {
  if (depth > 64) {
    throw new Fault("limit", "rule_summon#1");
  }
  take_step(s, "rule_summon#2");
  if (listed_zone_card(s, seat_board(s, present(s_, "rule_summon#3"))).size < s.params_rowLimit) {
    rule_summon_copy(s, depth, d, s_, i);
  }
}

function seat_hand(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_hand;
  }
  return s.south_hand;
}

function rule_receive(s, depth, s_, c) {
  if (depth > 64) {
    throw new Fault("limit", "rule_receive#1");
  }
  take_step(s, "rule_receive#2");
  if (listed_zone_card(s, seat_hand(s, present(s_, "rule_receive#3"))).size < s.params_handLimit) {
    move_piece_card(s, c, seat_hand(s, present(s_, "rule_receive#4")), "rule_receive#5");
  } else {
    move_piece_card(s, c, seat_grave(s, present(s_, "rule_receive#6")), "rule_receive#7");
  }
}

function seat_deck(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_deck;
  }
  return s.south_deck;
}

function rule_draw(s, depth, s_) {
  if (depth > 64) {
    throw new Fault("limit", "rule_draw#1");
  }
  take_step(s, "rule_draw#2");
  if (listed_zone_card(s, seat_deck(s, present(s_, "rule_draw#3"))).size > 0) {
    rule_receive(s, depth + 1, s_, pieceAt(listed_zone_card(s, seen_zone_card(s, seat_deck(s, present(s_, "rule_draw#4")))), 0, "rule_draw#5"));
  } else {
    present(s_, "rule_draw#6");
    s_.hunger = checked(s_.hunger + 1, "rule_draw#7");
    rule_hurt(s, depth + 1, pieceAt(listed_zone_card(s, seen_zone_card(s, seat_keep(s, present(s_, "rule_draw#8")))), 0, "rule_draw#9"), unshown_seat_seat(s, present(s_, "rule_draw#10")).hunger);
  }
}

function rule_begin(s, depth, s_) {
  if (depth > 64) {
    throw new Fault("limit", "rule_begin#1");
  }
  take_step(s, "rule_begin#2");
  s.active = present(s_, "rule_begin#3");
  present(s_, "rule_begin#4");
  s_.turns = checked(s_.turns + 1, "rule_begin#5");
  present(s_, "rule_begin#6");
  s_.mana = Math.min(present(s_, "rule_begin#7").turns, 10);
  for (let m$at = 0, m$in = listed_zone_card(s, seen_zone_card(s, seat_board(s, present(s_, "rule_begin#8")))); m$at < m$in.size; m$at++) {
    const m = m$in.items[m$at];
    take_step(s, "rule_begin#9");
    changeable_card(s, m, "rule_begin#10");
    m.ready = true;
  }
  rule_draw(s, depth + 1, s_);
}

function rule_reap_first(s, depth) {
  const zone = seat_board(s, s.active);
  const zone_2 = seat_board(s, next_seat(s, s.active));
  for (let x_index = 0, x_index$end = listed_zone_card(s, zone).size + listed_zone_card(s, zone_2).size; x_index < x_index$end; x_index++) {
    const x = x_index < listed_zone_card(s, zone).size ? listed_zone_card(s, seen_zone_card(s, zone)).items[x_index] : listed_zone_card(s, seen_zone_card(s, zone_2)).items[x_index - listed_zone_card(s, zone).size];
    if (rule_health(s, depth + 1, x) <= 0) {
      return x;
    }
  }
  return null;
}

function rule_reap(s, depth) {
  if (depth > 64) {
    throw new Fault("limit", "rule_reap#1");
  }
  take_step(s, "rule_reap#2");
  while (true) {
    take_step(s, "rule_reap#3");
    const m = rule_reap_first(s, depth);
    if (m === null) {
      break;
    }
    rule_bury(s, depth + 1, m, index_of_card(s, m));
  }
}

function rule_gainFrom(s, depth, t, blow) {
  if (depth > 64) {
    throw new Fault("limit", "rule_gainFrom#1");
  }
  take_step(s, "rule_gainFrom#2");
  return present(t, "rule_gainFrom#3").warded || blow < rule_health(s, depth + 1, t) ? 0 : is_design_card(s, t, CARD_hero) ? 99 : checked(checked(multiply(2, present(t, "rule_gainFrom#4").design.cost), "rule_gainFrom#5") + 1, "rule_gainFrom#6");
}

function rule_field(s, depth, s_, d) {
  if (depth > 64) {
    throw new Fault("limit", "rule_field#1");
  }
  take_step(s, "rule_field#2");
  const m = copy_piece_card(s, d, seat_board(s, present(s_, "rule_field#3")), "rule_field#4");
  changeable_card(s, m, "rule_field#5");
  m.ready = true;
}

function rule_hold(s, depth, d) {
  if (depth > 64) {
    throw new Fault("limit", "rule_hold#1");
  }
  take_step(s, "rule_hold#2");
  copy_piece_card_top(s, d, s.north_hand, "rule_hold#3");
  const piece = s.seats.items[SEAT_north];
  piece.mana = 10;
}

function hook_slinger_play(s, depth, self, s_) {
  let result = null;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    depth = pop_kept_int(s);
  }
  result = rule_aim(s, depth + 1);
  if (s.waiting.size > 0) {
    s.kept_int.push(depth);
    s.waiting.push(AT_hook_slinger_play_at_rule_aim);
    return;
  }
  rule_hurt(s, depth + 1, result, 1);
}

function seat_wares(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_wares;
  }
  return s.south_wares;
}

function hook_pedlar_play_pick_any(s, depth, s_, d) {
  const zone = seat_wares(s, present(s_, "hook_pedlar_play_pick_any#1"));
  s.query_steps += listed_zone_card(s, zone).size;
  if (s.query_steps > 20000000) {
    throw new Fault("limit", "hook_pedlar_play_pick_any#2");
  }
  for (let c$at = 0, c$in = listed_zone_card(s, seen_zone_card(s, zone)); c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    if (same_design_card(s, c, d)) {
      return true;
    }
  }
  return false;
}

function hook_pedlar_play_pick(s, depth, s_) {
  s.passed.size = 0;
  for (let index = 0, index$end = s.every_card.size; index < index$end; index++) {
    const d = s.every_card.items[index];
    if (d.design.copies > 0 && !hook_pedlar_play_pick_any(s, depth, s_, d)) {
      s.passed.push(index);
    }
  }
  if (s.passed.size === 0) {
    return null;
  }
  const lucky = draw_by_stream(s, s.stream, before_draw(s, s.passed.size));
  if (is_noting(s)) {
    for (let candidate = 0, candidate$end = s.passed.size; candidate < candidate$end; candidate++) {
      note_candidate_card(s, s.every_card.items[s.passed.items[candidate]], candidate, candidate === lucky);
    }
  }
  return s.every_card.items[s.passed.items[lucky]];
}

function hook_pedlar_play(s, depth, self, s_) {
  let answer_ = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    s_ = pop_kept_seat(s);
    depth = pop_kept_int(s);
  } else {
    for (let _ = 0; _ < 3; _++) {
      take_step(s, "hook_pedlar_play#1");
      copy_piece_card(s, hook_pedlar_play_pick(s, depth, s_), seat_wares(s, present(s_, "hook_pedlar_play#2")), "hook_pedlar_play#3");
    }
  }
  answer_ = hook_pedlar_play_choose_adopt(s, s.active, s_);
  if (s.waiting.size > 0) {
    s.kept_int.push(depth);
    s.kept_seat.push(s_);
    s.waiting.push(AT_hook_pedlar_play_at_choose_adopt);
    return;
  }
  if (answer_ === 1) {
    const c = seen_piece_card(s, s.carried_card_0);
    rule_receive(s, depth + 1, s_, c);
  }
  const zone = seat_wares(s, present(s_, "hook_pedlar_play#4"));
  for (const c_2 of listed_zone_card(s, seen_zone_card(s, zone)).list()) {
    take_step(s, "hook_pedlar_play#5");
    if (lies_in_card(s, c_2, zone)) {
      remove_piece_card(s, c_2, "hook_pedlar_play#6");
    }
  }
}

function hook_dart_play(s, depth, self, s_) {
  let result = null;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    depth = pop_kept_int(s);
  }
  result = rule_aim(s, depth + 1);
  if (s.waiting.size > 0) {
    s.kept_int.push(depth);
    s.waiting.push(AT_hook_dart_play_at_rule_aim);
    return;
  }
  rule_hurt(s, depth + 1, result, 2);
}

function note_card(s, zone) {
  for (let index = 0, index$end = listed_zone_card(s, zone).size; index < index$end; index++) {
    s.unvisited_card.push(listed_zone_card(s, seen_zone_card(s, zone)).items[listed_zone_card(s, zone).size - 1 - index]);
  }
}

function pop_unvisited_card(s) {
  const last = s.unvisited_card.size - 1;
  const value = seen_piece_card(s, s.unvisited_card.items[last]);
  s.unvisited_card.size = last;
  return value;
}

function drop_unvisited_card(s) {
  while (pop_unvisited_card(s) !== null) {
  }
}

function hook_tremor_play(s, depth, self, s_) {
  const zone = seat_board(s, present(s_, "hook_tremor_play#1"));
  const zone_2 = seat_board(s, next_seat(s, present(s_, "hook_tremor_play#2")));
  if (s.unvisited_card.size + (listed_zone_card(s, zone).size + listed_zone_card(s, zone_2).size) >= 65536) {
    throw new Fault("limit", "hook_tremor_play#4");
  }
  s.unvisited_card.push(null);
  note_card(s, zone_2);
  note_card(s, zone);
  while (s.unvisited_card.items[s.unvisited_card.size - 1] !== null) {
    const m = pop_unvisited_card(s);
    take_step(s, "hook_tremor_play#3");
    if (lies_in_card(s, m, zone) || lies_in_card(s, m, zone_2)) {
      rule_hurt(s, depth + 1, m, 2);
    }
  }
  drop_unvisited_card(s);
}

function hook_card_play(s, depth, self, s_) {
  let at = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
  } else {
    if (depth > 64) {
      throw new Fault("limit", "hook_card_play#1");
    }
    take_step(s, "hook_card_play#2");
  }
  let case_ = -1;
  switch (at) {
    case 7: // AT_hook_card_play_at_hook_slinger_play
      case_ = CARD_slinger;
      break;
    case 8: // AT_hook_card_play_at_hook_pedlar_play
      case_ = CARD_pedlar;
      break;
    case 9: // AT_hook_card_play_at_hook_dart_play
      case_ = CARD_dart;
      break;
    default:
      if (at === 0) {
        case_ = self.design.index;
      }
      break;
  }
  switch (case_) {
    case 4: // CARD_slinger
      at = 0;
      hook_slinger_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_slinger_play);
        return;
      }
      break;
    case 8: // CARD_pedlar
      at = 0;
      hook_pedlar_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_pedlar_play);
        return;
      }
      break;
    case 17: // CARD_dart
      at = 0;
      hook_dart_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_dart_play);
        return;
      }
      break;
    case 18: // CARD_tremor
      hook_tremor_play(s, depth, self, s_);
      break;
  }
}

function hook_card_face_cost(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "hook_card_face_cost#1");
  }
  take_step(s, "hook_card_face_cost#2");
  return is_design_card(s, self, CARD_hero) ? "" : String(rule_price(s, depth + 1, self));
}

function hook_card_face_power(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "hook_card_face_power#1");
  }
  take_step(s, "hook_card_face_power#2");
  return is_design_card(s, self, CARD_hero) || self.design.spell ? "" : String(rule_power(s, depth + 1, self));
}

function hook_card_face_health(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "hook_card_face_health#1");
  }
  take_step(s, "hook_card_face_health#2");
  return self.design.spell ? "" : String(rule_health(s, depth + 1, self));
}

function hook_card_face_copies(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "hook_card_face_copies#1");
  }
  take_step(s, "hook_card_face_copies#2");
  return String(self.design.copies > 0 ? checked(multiply(2, self.design.copies), "hook_card_face_copies#3") : is_design_card(s, self, CARD_hero) ? 2 : 8);
}

function text_page(s, depth, self) {
  return "﷐page.text﷒The first blow glances off it.﷕";
}

function text_sapper(s, depth, self) {
  return "﷐sapper.text﷒As it falls, it hurts the other hero for 2.﷕";
}

function text_slinger(s, depth, self) {
  return "﷐slinger.text﷒Arrives with a shot for 1, at anyone.﷕";
}

function text_drummer(s, depth, self) {
  return "﷐drummer.text﷒Those on either side of it have 1 more power.﷕";
}

function text_adept(s, depth, self) {
  return "﷐adept.text﷒You cast spells for 1 less.﷕";
}

function text_nest(s, depth, self) {
  return "﷐nest.text﷒Where it falls, two Mites crawl out.﷕";
}

function text_pedlar(s, depth, self) {
  return "﷐pedlar.text﷒Arrives with three different cards. Keep one.﷕";
}

function text_monk(s, depth, self) {
  return "﷐monk.text﷒Each blow that it takes draws you a card.﷕";
}

function text_briar(s, depth, self) {
  return "﷐briar.text﷒Answers each blow by pricking some enemy minion for 1.﷕";
}

function text_bailiff(s, depth, self) {
  return "﷐bailiff.text﷒Must be attacked first. Your rival pays 1 more for minions.﷕";
}

function text_warden(s, depth, self) {
  return "﷐warden.text﷒No blow costs your hero more than 1, whatever has swelled it.﷕";
}

function text_zealot(s, depth, self) {
  return "﷐zealot.text﷒Blows to the other hero count double.﷕";
}

function text_revenant(s, depth, self) {
  return "﷐revenant.text﷒It does not fall, but goes back to your hand, healed.﷕";
}

function text_captain(s, depth, self) {
  return "﷐captain.text﷒The rest of your row has 1 more power and 1 more health.﷕";
}

function text_warlord(s, depth, self) {
  return "﷐warlord.text﷒The rest of your row has double power, bonuses included.﷕";
}

function text_dart(s, depth, self) {
  return "﷐dart.text﷒Hurts anyone for 2.﷕";
}

function text_tremor(s, depth, self) {
  return "﷐tremor.text﷒Hurts both rows for 2.﷕";
}

function text_card(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "text_card#1");
  }
  take_step(s, "text_card#2");
  switch (self.design.index) {
    case 2: // CARD_page
      return text_page(s, depth, self);
    case 3: // CARD_sapper
      return text_sapper(s, depth, self);
    case 4: // CARD_slinger
      return text_slinger(s, depth, self);
    case 5: // CARD_drummer
      return text_drummer(s, depth, self);
    case 6: // CARD_adept
      return text_adept(s, depth, self);
    case 7: // CARD_nest
      return text_nest(s, depth, self);
    case 8: // CARD_pedlar
      return text_pedlar(s, depth, self);
    case 9: // CARD_monk
      return text_monk(s, depth, self);
    case 10: // CARD_briar
      return text_briar(s, depth, self);
    case 11: // CARD_bailiff
      return text_bailiff(s, depth, self);
    case 12: // CARD_warden
      return text_warden(s, depth, self);
    case 13: // CARD_zealot
      return text_zealot(s, depth, self);
    case 14: // CARD_revenant
      return text_revenant(s, depth, self);
    case 15: // CARD_captain
      return text_captain(s, depth, self);
    case 16: // CARD_warlord
      return text_warlord(s, depth, self);
    case 17: // CARD_dart
      return text_dart(s, depth, self);
    case 18: // CARD_tremor
      return text_tremor(s, depth, self);
    default:
      return "";
  }
}

function score(s, s_) {
  return Math.max(Math.min(rule_life(s, 0 + 1, s_), 1), 0);
}

function state_skirmish(s) {
  s.active = s.seats.items[0];
  for (let self$at = 0, self$in = s.seats; self$at < self$in.size; self$at++) {
    const self = self$in.items[self$at];
    self.mana = 0;
    self.turns = 0;
    self.hunger = 0;
  }
}

function setup_skirmish(s) {
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    take_step(s, "setup_skirmish#1");
    copy_piece_card(s, s.every_card.items[CARD_hero], seat_keep(s, s_), "setup_skirmish#2");
    for (let d$at = 0, d$in = s.every_card; d$at < d$in.size; d$at++) {
      const d = d$in.items[d$at];
      take_step(s, "setup_skirmish#3");
      for (let _ = 0, _$end = d.design.copies; _ < _$end; _++) {
        take_step(s, "setup_skirmish#4");
        copy_piece_card(s, d, seat_deck(s, s_), "setup_skirmish#5");
      }
    }
    watched_shuffle_card_xoshiro(s, s.fight_dice, seat_deck(s, s_));
    for (let u__2 = 0, u__2$end = s_ === s.seats.items[SEAT_north] ? 3 : 4; u__2 < u__2$end; u__2++) {
      take_step(s, "setup_skirmish#6");
      rule_draw(s, 0 + 1, s_);
    }
  }
  rule_begin(s, 0 + 1, s.seats.items[SEAT_north]);
}

function refuse_play(s, c, i, me) {
  if (rule_price(s, 0 + 1, c) > me.mana) {
    return REASON_tooDear;
  }
  if (listed_zone_card(s, seat_board(s, me)).size >= s.params_rowLimit) {
    return REASON_rowFull;
  }
  return NO_REASON;
}

function deciding_seat(s) {
  return s.waiting.size > 0 ? s.kept_seat.items[0] : s.active;
}

function command_play(s, c_index, i_index) {
  let me = null;
  let c = null;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    me = s.active;
    const zone = seat_hand(s, me);
    if (c_index >= listed_zone_card(s, zone).size) {
      return REASON_badIndex;
    }
    c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (c.design.spell) {
      return REASON_notOffered;
    }
    const stop = listed_zone_card(s, seat_board(s, me)).size + 1;
    if (stop > 1000000000) {
      throw new Fault("limit", "command_play#1");
    }
    if (i_index < 0 || i_index >= stop) {
      return REASON_badIndex;
    }
    const i = i_index;
    const reason = refuse_play(s, c, i, me);
    if (reason !== NO_REASON) {
      return reason;
    }
    tell_acceptance(s);
    tell_argument_card(s, c);
    note_choice_card(s, c, deciding_seat(s).design.index, true);
    me.mana = checked(me.mana - rule_price(s, 0 + 1, c), "command_play#2");
    changeable_card(s, c, "command_play#3");
    c.ready = false;
    const zone_2 = seat_board(s, me);
    move_piece_card(s, c, zone_2, "command_play#4");
    bring_up_card(s, listed_zone_card(s, zone_2), 1, i);
    tell_place_card(s, zone_2, i);
  }
  hook_card_play(s, 0 + 1, c, me);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_command_play_at_hook_card_play);
    return 0;
  }
  rule_reap(s, 0 + 1);
  return NO_REASON;
}

function refuse_cast(s, c, me) {
  if (rule_price(s, 0 + 1, c) > me.mana) {
    return REASON_tooDear;
  }
  return NO_REASON;
}

function command_cast(s, c_index) {
  let me = null;
  let c = null;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    me = s.active;
    const zone = seat_hand(s, me);
    if (c_index >= listed_zone_card(s, zone).size) {
      return REASON_badIndex;
    }
    c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (!c.design.spell) {
      return REASON_notOffered;
    }
    const reason = refuse_cast(s, c, me);
    if (reason !== NO_REASON) {
      return reason;
    }
    tell_acceptance(s);
    tell_argument_card(s, c);
    note_choice_card(s, c, deciding_seat(s).design.index, true);
    me.mana = checked(me.mana - rule_price(s, 0 + 1, c), "command_cast#1");
    move_piece_card(s, c, seat_grave(s, me), "command_cast#2");
  }
  hook_card_play(s, 0 + 1, c, me);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_command_cast_at_hook_card_play);
    return 0;
  }
  rule_reap(s, 0 + 1);
  return NO_REASON;
}

function refuse_attack_any(s, depth, me) {
  const zone = seat_board(s, next_seat(s, me));
  for (let x$at = 0, x$in = listed_zone_card(s, seen_zone_card(s, zone)); x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (x.design.guard) {
      return true;
    }
  }
  return false;
}

function refuse_attack(s, m, t, me) {
  if (!(t.design.guard || !refuse_attack_any(s, 0, me))) {
    return REASON_guarded;
  }
  return NO_REASON;
}

function command_attack(s, m_index, t_index) {
  const me = s.active;
  const zone = seat_board(s, me);
  if (m_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const m = listed_zone_card(s, seen_zone_card(s, zone)).items[m_index];
  if (!m.ready) {
    return REASON_notOffered;
  }
  const zone_2 = seat_keep(s, next_seat(s, me));
  const zone_3 = seat_board(s, next_seat(s, me));
  if (t_index >= listed_zone_card(s, zone_2).size + listed_zone_card(s, zone_3).size) {
    return REASON_badIndex;
  }
  const t = t_index < listed_zone_card(s, zone_2).size ? listed_zone_card(s, seen_zone_card(s, zone_2)).items[t_index] : listed_zone_card(s, seen_zone_card(s, zone_3)).items[t_index - listed_zone_card(s, zone_2).size];
  const reason = refuse_attack(s, m, t, me);
  if (reason !== NO_REASON) {
    return reason;
  }
  tell_acceptance(s);
  changeable_card(s, m, "command_attack#1");
  m.ready = false;
  const answer_ = rule_power(s, 0 + 1, t);
  rule_hurt(s, 0 + 1, t, rule_power(s, 0 + 1, m));
  if (answer_ > 0) {
    rule_hurt(s, 0 + 1, m, answer_);
  }
  rule_reap(s, 0 + 1);
  return NO_REASON;
}

function command_endTurn(s) {
  const me = s.active;
  tell_acceptance(s);
  rule_begin(s, 0 + 1, next_seat(s, me));
  rule_reap(s, 0 + 1);
  return NO_REASON;
}

function judge_any(s, depth) {
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    if (rule_life(s, depth + 1, s_) <= 0) {
      return true;
    }
  }
  return false;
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
  if (judge_any(s, 0)) {
    s.won = first_is_alone_ahead(s);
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

function start_(s) {
  setup(s);
  state_skirmish(s);
  s.fights = 1;
  begin_fight(s);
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

function concede(s) {
  tell_acceptance(s);
  s.conceded = s.seats.items[s.conceder];
  s.won = s.conceder !== 0 && first_is_alone_ahead(s);
  s.ended = true;
  tell_end(s, s.won);
  return NO_REASON;
}

function attempt(s, opcode, index0, index1) {
  let at = 0;
  let result = 0;
  let result_2 = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
  }
  let case_ = -1;
  switch (at) {
    case 12: // AT_attempt_at_command_play
      case_ = COMMAND_play;
      break;
    case 13: // AT_attempt_at_command_cast
      case_ = COMMAND_cast;
      break;
    default:
      if (at === 0) {
        case_ = opcode;
      }
      break;
  }
  switch (case_) {
    case 4: // COMMAND_play
      at = 0;
      result = command_play(s, index0, index1);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_attempt_at_command_play);
        return 0;
      }
      return result;
    case 5: // COMMAND_cast
      at = 0;
      result_2 = command_cast(s, index0);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_attempt_at_command_cast);
        return 0;
      }
      return result_2;
    case 6: // COMMAND_attack
      return command_attack(s, index0, index1);
    case 7: // COMMAND_endTurn
      return command_endTurn(s);
    case 2: // OPCODE_MALFORMED
      return REASON_badIndex;
    case 3: // OPCODE_CONCEDE
      return concede(s);
    default:
      return opcode > OPCODE_CONCEDE ? REASON_notOffered : REASON_unknownCommand;
  }
}

function carry_out(s, opcode, index0, index1, fighting_) {
  let reason = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    fighting_ = pop_kept_int(s) !== 0;
  }
  reason = attempt(s, opcode, index0, index1);
  if (s.waiting.size > 0) {
    s.kept_int.push(fighting_ ? 1 : 0);
    s.waiting.push(AT_carry_out_at_attempt);
    return;
  }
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

function dispatch(s, opcode, index0, index1) {
  if (s.phase >= PHASE_OVER) {
    return NO_REASON;
  }
  if (s.commands >= 1000000) {
    throw new Fault("limit", "dispatch#1");
  }
  s.commands += 1;
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  const fighting_ = s.phase === PHASE_FIGHT;
  s.stream = fighting_ ? STREAM_FIGHT : STREAM_WORLD;
  if (fighting_ && opcode === OPCODE_CONCEDE) {
    s.conceder = deciding_seat(s).design.index;
    abandon(s);
  }
  if (s.waiting.size > 0) {
    s.refusal = answer(s, opcode, index0, index1);
    if (s.refusal !== NO_REASON) {
      s.rejects += 1;
    } else {
      retire_card(s, s.removed_card);
      resume(s);
    }
  } else {
    s.refusal = NO_REASON;
    carry_out(s, opcode, index0, index1, fighting_);
  }
  settle(s);
  return s.refusal;
}

function can_rule_aim_choose_target(s, me) {
  let candidates = 0;
  candidates += s.north_keep.size + s.north_board.size + s.south_keep.size + s.south_board.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_rule_aim_choose_target#1");
  }
  for (let t_index = 0, t_index$end = s.north_keep.size + s.north_board.size + s.south_keep.size + s.south_board.size; t_index < t_index$end; t_index++) {
    const t = t_index < s.north_keep.size ? s.north_keep.items[t_index] : t_index - s.north_keep.size < s.north_board.size ? s.north_board.items[t_index - s.north_keep.size] : t_index - s.north_keep.size - s.north_board.size < s.south_keep.size ? s.south_keep.items[t_index - s.north_keep.size - s.north_board.size] : s.south_board.items[t_index - s.north_keep.size - s.north_board.size - s.south_keep.size];
    return true;
  }
  return false;
}

function rule_aim_choose_target(s, me) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (!can_rule_aim_choose_target(s, me)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.waiting.push(AT_rule_aim_choose_target);
  return 0;
}

function choice_rule_aim_choose_target_target(s, t_index) {
  if (t_index >= s.north_keep.size + s.north_board.size + s.south_keep.size + s.south_board.size) {
    return REASON_badIndex;
  }
  const t = t_index < s.north_keep.size ? s.north_keep.items[t_index] : t_index - s.north_keep.size < s.north_board.size ? s.north_board.items[t_index - s.north_keep.size] : t_index - s.north_keep.size - s.north_board.size < s.south_keep.size ? s.south_keep.items[t_index - s.north_keep.size - s.north_board.size] : s.south_board.items[t_index - s.north_keep.size - s.north_board.size - s.south_keep.size];
  tell_acceptance(s);
  s.answer = 1;
  s.carried_card_0 = t;
  return NO_REASON;
}

function can_hook_pedlar_play_choose_adopt(s, me, s_) {
  let candidates = 0;
  const zone = seat_wares(s, present(s_, "can_hook_pedlar_play_choose_adopt#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_pedlar_play_choose_adopt#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    return true;
  }
  return false;
}

function hook_pedlar_play_choose_adopt(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (!can_hook_pedlar_play_choose_adopt(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_pedlar_play_choose_adopt);
  return 0;
}

function choice_hook_pedlar_play_choose_adopt_adopt(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_wares(s, present(s_, "choice_hook_pedlar_play_choose_adopt_adopt#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function answer(s, opcode, index0, index1) {
  switch (s.waiting.items[0]) {
    case 1: // AT_rule_aim_choose_target
      switch (opcode) {
        case 8: // ANSWER_target
          return choice_rule_aim_choose_target_target(s, index0);
      }
      break;
    case 2: // AT_hook_pedlar_play_choose_adopt
      switch (opcode) {
        case 9: // ANSWER_adopt
          return choice_hook_pedlar_play_choose_adopt_adopt(s, index0);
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

function still_rule_aim_choose_target(s) {
  const me = s.kept_seat.items[0];
  return can_rule_aim_choose_target(s, me);
}

function still_hook_pedlar_play_choose_adopt(s) {
  const me = s.kept_seat.items[0];
  const s_ = s.kept_seat.items[1];
  return can_hook_pedlar_play_choose_adopt(s, me, s_);
}

function is_answerable(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  switch (s.waiting.items[0]) {
    case 1: // AT_rule_aim_choose_target
      return still_rule_aim_choose_target(s);
    case 2: // AT_hook_pedlar_play_choose_adopt
      return still_hook_pedlar_play_choose_adopt(s);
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

function score_greedy_play(s, c_index, i_index) {
  const me = s.active;
  const zone = seat_hand(s, me);
  const c = zone.items[c_index];
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_greedy_play#1");
    }
    s.peeked = true;
  }
  const i = i_index;
  const me_2 = deciding_seat(s);
  return checked(checked(20 + checked(multiply(4, c.design.cost), "score_greedy_play#2"), "score_greedy_play#3") - magnitude(s, checked(checked(multiply(2, i), "score_greedy_play#4") - seat_board(s, me_2).size, "score_greedy_play#5")), "score_greedy_play#6");
}

function score_greedy_cast(s, c_index) {
  const me = s.active;
  const zone = seat_hand(s, me);
  const c = zone.items[c_index];
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_greedy_cast#1");
    }
    s.peeked = true;
  }
  const me_2 = deciding_seat(s);
  return is_design_card(s, c, CARD_tremor) ? checked(multiply(10, checked(checked(seat_board(s, next_seat(s, me_2)).size - seat_board(s, me_2).size, "score_greedy_cast#2") - 1, "score_greedy_cast#3")), "score_greedy_cast#4") : 15;
}

function score_greedy_attack(s, m_index, t_index) {
  const me = s.active;
  const zone = seat_board(s, me);
  const m = zone.items[m_index];
  const zone_2 = seat_keep(s, next_seat(s, me));
  const zone_3 = seat_board(s, next_seat(s, me));
  const t = t_index < zone_2.size ? zone_2.items[t_index] : zone_3.items[t_index - zone_2.size];
  return checked(checked(checked(5 + (is_design_card(s, t, CARD_hero) ? 2 : 0), "score_greedy_attack#1") + rule_gainFrom(s, 0 + 1, t, rule_power(s, 0 + 1, m)), "score_greedy_attack#2") - rule_gainFrom(s, 0 + 1, m, rule_power(s, 0 + 1, t)), "score_greedy_attack#3");
}

function argument_target_0_rule_aim_choose_target(s, index_0) {
  return index_0 < s.north_keep.size ? s.north_keep.items[index_0] : index_0 - s.north_keep.size < s.north_board.size ? s.north_board.items[index_0 - s.north_keep.size] : index_0 - s.north_keep.size - s.north_board.size < s.south_keep.size ? s.south_keep.items[index_0 - s.north_keep.size - s.north_board.size] : s.south_board.items[index_0 - s.north_keep.size - s.north_board.size - s.south_keep.size];
}

function argument_target_0(s, index_0) {
  return argument_target_0_rule_aim_choose_target(s, index_0);
}

function score_greedy_target(s, t_index) {
  const t = argument_target_0(s, t_index);
  if (s.is_watched && !knows_card(s, t, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_greedy_target#1");
    }
    s.peeked = true;
  }
  const me = deciding_seat(s);
  return owner_card(s, t) === me ? -1 : checked(rule_gainFrom(s, 0 + 1, t, 1) + rule_power(s, 0 + 1, t), "score_greedy_target#2");
}

function argument_adopt_0_hook_pedlar_play_choose_adopt(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_wares(s, present(s_, "argument_adopt_0_hook_pedlar_play_choose_adopt#1"));
  return zone.items[index_0];
}

function argument_adopt_0(s, index_0) {
  return argument_adopt_0_hook_pedlar_play_choose_adopt(s, index_0);
}

function score_greedy_adopt(s, c_index) {
  const c = argument_adopt_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_greedy_adopt#1");
    }
    s.peeked = true;
  }
  return c.design.cost;
}

function score_greedy_endTurn(s) {
  return 1;
}

function scores_greedy(s, opcode, index0, index1) {
  switch (opcode) {
    case 4: // COMMAND_play
      return score_greedy_play(s, index0, index1);
    case 5: // COMMAND_cast
      return score_greedy_cast(s, index0);
    case 6: // COMMAND_attack
      return score_greedy_attack(s, index0, index1);
    case 8: // ANSWER_target
      return score_greedy_target(s, index0);
    case 9: // ANSWER_adopt
      return score_greedy_adopt(s, index0);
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
  s.watcher = deciding_seat(s).design.index;
  s.is_watched = true;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start__ = multiply(position, 3);
    const score_ = scores_greedy(s, s.options.items[start__], s.options.items[start__ + 1], s.options.items[start__ + 2]);
    if (position === 0 || score_ > record) {
      best = position;
      record = score_;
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
  const start__ = multiply(draw_xoshiro(s, s.policy_dice, count), 3);
  s.opcode = s.options.items[start__];
  s.index0 = s.options.items[start__ + 1];
  s.index1 = s.options.items[start__ + 2];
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

function given_aurasInOrder(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_warlord]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_mite]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_captain]);
  rule_hold(s, 0 + 1, s.every_card.items[CARD_drummer]);
}

function given_pricesStopAtZero(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_adept]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_adept]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_bailiff]);
  rule_hold(s, 0 + 1, s.every_card.items[CARD_page]);
  rule_hold(s, 0 + 1, s.every_card.items[CARD_tremor]);
  rule_hold(s, 0 + 1, s.every_card.items[CARD_dart]);
}

function given_zealotDoubles(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_zealot]);
}

function given_wardenHasTheLastWord(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_warden]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_zealot]);
}

function given_wardTakesOneBlow(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_page]);
  rule_hold(s, 0 + 1, s.every_card.items[CARD_slinger]);
  rule_hold(s, 0 + 1, s.every_card.items[CARD_dart]);
}

function given_mitesTakeItsPlace(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_monk]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_nest]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_sapper]);
  rule_hold(s, 0 + 1, s.every_card.items[CARD_tremor]);
}

function given_briarsComeToAnEnd(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_briar]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_briar]);
}

function given_fallsWithItsCaptain(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_mite]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_captain]);
  const piece = changeable_card(s, pieceAt(s.south_board, 0, "given_fallsWithItsCaptain#1"), "given_fallsWithItsCaptain#2");
  piece.wounds = 1;
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_captain]);
}

function given_revenantGoesHome(s) {
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_revenant]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_bailiff]);
  const piece = changeable_card(s, pieceAt(s.north_board, 0, "given_revenantGoesHome#1"), "given_revenantGoesHome#2");
  piece.wounds = 1;
}

function given_pedlarWaits(s) {
  rule_hold(s, 0 + 1, s.every_card.items[CARD_pedlar]);
}

function given_bothFall(s) {
  const piece = changeable_card(s, pieceAt(s.north_keep, 0, "given_bothFall#1"), "given_bothFall#2");
  piece.wounds = 28;
  const piece_2 = changeable_card(s, pieceAt(s.south_keep, 0, "given_bothFall#3"), "given_bothFall#4");
  piece_2.wounds = 28;
  rule_field(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_sapper]);
  rule_field(s, 0 + 1, s.seats.items[SEAT_south], s.every_card.items[CARD_sapper]);
}

function begin_fight(s) {
  retire_card(s, s.north_deck);
  retire_card(s, s.north_hand);
  retire_card(s, s.north_wares);
  retire_card(s, s.north_keep);
  retire_card(s, s.north_board);
  retire_card(s, s.north_grave);
  retire_card(s, s.south_deck);
  retire_card(s, s.south_hand);
  retire_card(s, s.south_wares);
  retire_card(s, s.south_keep);
  retire_card(s, s.south_board);
  retire_card(s, s.south_grave);
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  s.conceded = null;
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  s.stream = STREAM_FIGHT;
  state_skirmish(s);
  setup_skirmish(s);
  switch (s.test) {
    case 1: // TEST_aurasInOrder
      given_aurasInOrder(s);
      break;
    case 2: // TEST_pricesStopAtZero
      given_pricesStopAtZero(s);
      break;
    case 3: // TEST_zealotDoubles
      given_zealotDoubles(s);
      break;
    case 4: // TEST_wardenHasTheLastWord
      given_wardenHasTheLastWord(s);
      break;
    case 5: // TEST_wardTakesOneBlow
      given_wardTakesOneBlow(s);
      break;
    case 6: // TEST_mitesTakeItsPlace
      given_mitesTakeItsPlace(s);
      break;
    case 7: // TEST_briarsComeToAnEnd
      given_briarsComeToAnEnd(s);
      break;
    case 8: // TEST_fallsWithItsCaptain
      given_fallsWithItsCaptain(s);
      break;
    case 9: // TEST_revenantGoesHome
      given_revenantGoesHome(s);
      break;
    case 10: // TEST_pedlarWaits
      given_pedlarWaits(s);
      break;
    case 11: // TEST_bothFall
      given_bothFall(s);
      break;
  }
  judge(s);
}

function pop_waiting(s) {
  const last = s.waiting.size - 1;
  const value = s.waiting.items[last];
  s.waiting.size = last;
  return value;
}

function pop_kept_int(s) {
  const last = s.kept_int.size - 1;
  const value = s.kept_int.items[last];
  s.kept_int.size = last;
  return value;
}

function pop_kept_seat(s) {
  const last = s.kept_seat.size - 1;
  const value = s.kept_seat.items[last];
  s.kept_seat.size = last;
  return value;
}

function resume(s) {
  const outermost = s.waiting.items[s.waiting.size - 1];
  if (outermost >= 14 && outermost <= 14) {
    carry_out(s, 0, 0, 0, false);
  }
}

function abandon(s) {
  s.waiting.size = 0;
  s.unvisited_card.size = 0;
  s.kept_seat.size = 0;
  s.kept_int.size = 0;
  retire_card(s, s.removed_card);
}

function shelve_card(s, piece) {
  if (lies_in_card(s, piece, null)) {
    shelve_piece_card(s, piece, s.removed_card, "shelve_card#1");
  }
}

function settle(s) {
  forget_removed(s);
  for (let in_unvisited_card$at = 0, in_unvisited_card$in = s.unvisited_card; in_unvisited_card$at < in_unvisited_card$in.size; in_unvisited_card$at++) {
    const in_unvisited_card = in_unvisited_card$in.items[in_unvisited_card$at];
    shelve_card(s, in_unvisited_card);
  }
}

function legal_commands(s) {
  let candidates = 1;
  const me = s.active;
  const me_2 = s.active;
  const me_3 = s.active;
  const zone = seat_hand(s, me);
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (!c.design.spell) {
      const stop = listed_zone_card(s, seat_board(s, me)).size + 1;
      if (stop > 1000000000) {
        throw new Fault("limit", "legal_commands#1");
      }
      candidates += Math.max(0, stop - 0);
      if (candidates > 1000000) {
        throw new Fault("limit", "legal_commands#2");
      }
      for (let i_index = 0, i_index$end = stop; i_index < i_index$end; i_index++) {
        const i = i_index;
        s.steps = 0;
        s.query_steps = 0;
        if (refuse_play(s, c, i, me) === NO_REASON) {
          s.options.push(COMMAND_play);
          s.options.push(c_index);
          s.options.push(i_index);
        }
      }
    }
  }
  const zone_2 = seat_hand(s, me_2);
  candidates += listed_zone_card(s, zone_2).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_commands#3");
  }
  for (let c_index_2 = 0, c_index_2$end = listed_zone_card(s, zone_2).size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = listed_zone_card(s, zone_2).items[c_index_2];
    s.steps = 0;
    s.query_steps = 0;
    if (c_2.design.spell) {
      s.steps = 0;
      s.query_steps = 0;
      if (refuse_cast(s, c_2, me_2) === NO_REASON) {
        s.options.push(COMMAND_cast);
        s.options.push(c_index_2);
        s.options.push(0);
      }
    }
  }
  const zone_3 = seat_board(s, me_3);
  for (let m_index = 0, m_index$end = listed_zone_card(s, zone_3).size; m_index < m_index$end; m_index++) {
    const m = listed_zone_card(s, zone_3).items[m_index];
    s.steps = 0;
    s.query_steps = 0;
    if (m.ready) {
      const zone_4 = seat_keep(s, next_seat(s, me_3));
      const zone_5 = seat_board(s, next_seat(s, me_3));
      candidates += listed_zone_card(s, zone_4).size + listed_zone_card(s, zone_5).size;
      if (candidates > 1000000) {
        throw new Fault("limit", "legal_commands#4");
      }
      for (let t_index = 0, t_index$end = listed_zone_card(s, zone_4).size + listed_zone_card(s, zone_5).size; t_index < t_index$end; t_index++) {
        const t = t_index < listed_zone_card(s, zone_4).size ? listed_zone_card(s, zone_4).items[t_index] : listed_zone_card(s, zone_5).items[t_index - listed_zone_card(s, zone_4).size];
        s.steps = 0;
        s.query_steps = 0;
        if (refuse_attack(s, m, t, me_3) === NO_REASON) {
          s.options.push(COMMAND_attack);
          s.options.push(m_index);
          s.options.push(t_index);
        }
      }
    }
  }
  s.options.push(COMMAND_endTurn);
  s.options.push(0);
  s.options.push(0);
}

function legal_in_rule_aim_choose_target(s) {
  let candidates = 0;
  candidates += s.north_keep.size + s.north_board.size + s.south_keep.size + s.south_board.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_rule_aim_choose_target#1");
  }
  for (let t_index = 0, t_index$end = s.north_keep.size + s.north_board.size + s.south_keep.size + s.south_board.size; t_index < t_index$end; t_index++) {
    const t = t_index < s.north_keep.size ? s.north_keep.items[t_index] : t_index - s.north_keep.size < s.north_board.size ? s.north_board.items[t_index - s.north_keep.size] : t_index - s.north_keep.size - s.north_board.size < s.south_keep.size ? s.south_keep.items[t_index - s.north_keep.size - s.north_board.size] : s.south_board.items[t_index - s.north_keep.size - s.north_board.size - s.south_keep.size];
    s.options.push(ANSWER_target);
    s.options.push(t_index);
    s.options.push(0);
  }
}

function legal_in_hook_pedlar_play_choose_adopt(s) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_wares(s, present(s_, "legal_in_hook_pedlar_play_choose_adopt#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_pedlar_play_choose_adopt#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.options.push(ANSWER_adopt);
    s.options.push(c_index);
    s.options.push(0);
  }
}

function list_legal(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  s.options.size = 0;
  if (s.waiting.size > 0) {
    if (s.phase < PHASE_OVER) {
      switch (s.waiting.items[0]) {
        case 1: // AT_rule_aim_choose_target
          legal_in_rule_aim_choose_target(s);
          break;
        case 2: // AT_hook_pedlar_play_choose_adopt
          legal_in_hook_pedlar_play_choose_adopt(s);
          break;
      }
    }
  } else if (s.phase === PHASE_FIGHT) {
    legal_commands(s);
  }
}

function derive(s) {
  s.seats.extend(s.every_seat);
  derive_stats(s, 0, 1);
  s.seats.size = 0;
}

function derive_stats(s, first, stop) {
  for (let row = first, row$end = stop; row < row$end; row++) {
    s.deriving = TABLE_derived_design[row] + 0;
    const formula = TABLE_derived_formula[row] + 0;
    switch (formula) {
      case 0:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".hp")) {
          s.every_card.items[s.deriving].design.hp = s.params_heroHp;
        }
        break;
    }
  }
}

function expect_aurasInOrder(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.rejects === 0 && is_design_card(s, pieceAt(s.north_board, 2, "expect_aurasInOrder#1"), CARD_drummer) && s.seats.items[SEAT_north].mana === 8);
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(rule_power(s, 0 + 1, pieceAt(s.north_board, 1, "expect_aurasInOrder#2")) === 6 && rule_power(s, 0 + 1, pieceAt(s.north_board, 0, "expect_aurasInOrder#3")) === 5 && rule_health(s, 0 + 1, pieceAt(s.north_board, 1, "expect_aurasInOrder#4")) === 2);
  return results;
}

function expect_pricesStopAtZero(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(rule_price(s, 0 + 1, pieceAt(s.north_hand, 0, "expect_pricesStopAtZero#1")) === 0 && rule_price(s, 0 + 1, pieceAt(s.north_hand, 1, "expect_pricesStopAtZero#2")) === 2 && rule_price(s, 0 + 1, pieceAt(s.north_hand, 2, "expect_pricesStopAtZero#3")) === 2);
  return results;
}

function expect_zealotDoubles(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(rule_life(s, 0 + 1, s.seats.items[SEAT_south]) === 24);
  return results;
}

function expect_wardenHasTheLastWord(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.rejects === 0 && rule_life(s, 0 + 1, s.seats.items[SEAT_north]) === 29);
  return results;
}

function expect_wardTakesOneBlow(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.rejects === 0 && s.south_board.size === 0 && s.seats.items[SEAT_north].mana === 7);
  return results;
}

function expect_mitesTakeItsPlace(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.south_board.size === 3 && is_design_card(s, pieceAt(s.south_board, 1, "expect_mitesTakeItsPlace#1"), CARD_mite) && rule_health(s, 0 + 1, pieceAt(s.south_board, 2, "expect_mitesTakeItsPlace#2")) === 1);
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(rule_life(s, 0 + 1, s.seats.items[SEAT_north]) === 28 && s.south_hand.size === 5);
  return results;
}

function expect_briarsComeToAnEnd(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(pieceAt(s.north_grave, 0, "expect_briarsComeToAnEnd#1").wounds === 4 && pieceAt(s.south_grave, 0, "expect_briarsComeToAnEnd#2").wounds === 4);
  return results;
}

function expect_fallsWithItsCaptain(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.south_board.size === 0 && is_design_card(s, pieceAt(s.south_grave, 1, "expect_fallsWithItsCaptain#1"), CARD_mite));
  return results;
}

function expect_revenantGoesHome(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.rejects === 1 && is_design_card(s, pieceAt(s.north_hand, 4, "expect_revenantGoesHome#1"), CARD_revenant) && rule_health(s, 0 + 1, pieceAt(s.north_hand, 4, "expect_revenantGoesHome#2")) === 3 && s.north_grave.size === 0);
  return results;
}

function expect_pedlarWaits(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.rejects === 1 && s.north_hand.size === 5 && s.north_wares.size === 0 && s.active === s.seats.items[SEAT_north]);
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

function expect_bothFall(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  results.push(s.ended && !s.won && rank(s, s.seats.items[SEAT_north]) === 1 && rank(s, s.seats.items[SEAT_south]) === 1);
  return results;
}

function check_expects(s, test) {
  switch (test) {
    case 1: // TEST_aurasInOrder
      return expect_aurasInOrder(s);
    case 2: // TEST_pricesStopAtZero
      return expect_pricesStopAtZero(s);
    case 3: // TEST_zealotDoubles
      return expect_zealotDoubles(s);
    case 4: // TEST_wardenHasTheLastWord
      return expect_wardenHasTheLastWord(s);
    case 5: // TEST_wardTakesOneBlow
      return expect_wardTakesOneBlow(s);
    case 6: // TEST_mitesTakeItsPlace
      return expect_mitesTakeItsPlace(s);
    case 7: // TEST_briarsComeToAnEnd
      return expect_briarsComeToAnEnd(s);
    case 8: // TEST_fallsWithItsCaptain
      return expect_fallsWithItsCaptain(s);
    case 9: // TEST_revenantGoesHome
      return expect_revenantGoesHome(s);
    case 10: // TEST_pedlarWaits
      return expect_pedlarWaits(s);
    case 11: // TEST_bothFall
      return expect_bothFall(s);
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
    metric: "firstWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "draws", row: null, slot: slot, constants: [] });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "turnsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
    const s_ = s_$in.items[s_$at];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "lifeMilli",
      row: design_name_seat(s, s_),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  for (let d$at = 0, d$in = s.every_card; d$at < d$in.size; d$at++) {
    const d = d$in.items[d$at];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "spent",
      row: design_name_card(s, d),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  return { marks: marks, rows: rows, slots: slot };
}

function sample_chance_count(s, depth, d) {
  let total = 0;
  for (let c_index = 0, c_index$end = s.north_grave.size + s.south_grave.size; c_index < c_index$end; c_index++) {
    const c = c_index < s.north_grave.size ? s.north_grave.items[c_index] : s.south_grave.items[c_index - s.north_grave.size];
    if (same_design_card(s, c, d)) {
      total += 1;
    }
  }
  return total;
}

function sample_chance(s) {
  if (s.phase === PHASE_OVER) {
    s.to_observe_chance.size = 0;
    s.to_tabulate_chance.size = 0;
    let slot = 2;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_chance.push(s.won ? 1 : 0);
    s.to_observe_chance.push(slot);
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_chance.push(rank(s, s.seats.items[SEAT_north]) === rank(s, s.seats.items[SEAT_south]) ? 1 : 0);
    s.to_observe_chance.push(slot);
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_chance.push(checked(multiply(1000, s.seats.items[SEAT_north].turns), "sample_chance#1"));
    s.to_observe_chance.push(slot);
    slot += 1;
    for (let s_$at = 0, s_$in = s.seats; s_$at < s_$in.size; s_$at++) {
      const s_ = s_$in.items[s_$at];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_chance.push(checked(multiply(1000, rule_life(s, 0 + 1, s_)), "sample_chance#2"));
      s.to_observe_chance.push(slot);
      slot += 1;
    }
    for (let d$at = 0, d$in = s.every_card; d$at < d$in.size; d$at++) {
      const d = d$in.items[d$at];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_chance.push(sample_chance_count(s, 0, d));
      s.to_observe_chance.push(slot);
      slot += 1;
    }
    for (let pair = 0, pair$end = divide(s.to_observe_chance.size, 2); pair < pair$end; pair++) {
      observe(s, s.to_observe_chance.items[multiply(pair, 2) + 1], s.to_observe_chance.items[multiply(pair, 2) + 0]);
    }
    for (let pair_2 = 0, pair_2$end = divide(s.to_tabulate_chance.size, 2); pair_2 < pair_2$end; pair_2++) {
      observe(s, s.to_tabulate_chance.items[multiply(pair_2, 2) + 1], s.to_tabulate_chance.items[multiply(pair_2, 2) + 0]);
      tabulate(s, s.to_tabulate_chance.items[multiply(pair_2, 2) + 1], s.to_tabulate_chance.items[multiply(pair_2, 2) + 0]);
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_chance(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_skirmish, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_random(s);
      start_noting(s);
      dispatch(s, s.opcode, s.index0, s.index1);
      stop_noting(s);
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
  s.query_steps = 0;
  rows.push({
    metric: "greedyWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "turnsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function seat_of_random_in_greedy_random(s) {
  for (let index = 0; index < 2; index++) {
    const place = remainder(index + 2 - s.rotation, 2);
    if (place >= 1) {
      return s.seats.items[index];
    }
  }
  return null;
}

function sample_skill(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const permille = rank(s, present(seat_of_random_in_greedy_random(s), "sample_skill#1")) === 2 ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const mean = checked(multiply(1000, s.seats.items[SEAT_north].turns), "sample_skill#2");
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
    begin(s, ENTRY_skirmish, divide(run, 2), NO_TEST);
    s.rotation = remainder(run, 2);
    while (s.phase < PHASE_OVER) {
      const place = remainder(deciding_seat(s).design.index + 2 - s.rotation, 2);
      switch (place) {
        case 0:
          policy_greedy(s);
          break;
        default:
          policy_random(s);
          break;
      }
      start_noting(s);
      dispatch(s, s.opcode, s.index0, s.index1);
      stop_noting(s);
    }
    sample_skill(s);
  }
}

function plan_mirror(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  const rows = [];
  let slot = 2;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "firstWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "turnsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "marginMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_mirror(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const permille = s.won ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const mean = checked(multiply(1000, s.seats.items[SEAT_north].turns), "sample_mirror#1");
    s.steps = 0;
    s.query_steps = 0;
    const mean_2 = checked(multiply(1000, checked(rule_life(s, 0 + 1, s.seats.items[SEAT_north]) - rule_life(s, 0 + 1, s.seats.items[SEAT_south]), "sample_mirror#2")), "sample_mirror#3");
    observe(s, 2, permille);
    observe(s, 3, mean);
    observe(s, 4, mean_2);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
}

function study_mirror(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_skirmish, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_greedy(s);
      start_noting(s);
      dispatch(s, s.opcode, s.index0, s.index1);
      stop_noting(s);
    }
    sample_mirror(s);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_chance
      return plan_chance(s);
    case 1: // STUDY_skill
      return plan_skill(s);
    case 2: // STUDY_mirror
      return plan_mirror(s);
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
    case 2: // STUDY_mirror
      study_mirror(s, first, last);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  const digest_ = {};
  put(digest_, "active", design_name_seat(s, s.active));
  if (s.waiting.size > 0) {
    put(digest_, "asking", s.waiting.size > 0 ? TABLE_asking[s.waiting.items[0]] : null);
  }
  put(digest_, "north.board", design_names_card(s, s.north_board));
  put(digest_, "north.deck", design_names_card(s, s.north_deck));
  put(digest_, "north.grave", design_names_card(s, s.north_grave));
  put(digest_, "north.hand", design_names_card(s, s.north_hand));
  put(digest_, "north.hunger", s.seats.items[SEAT_north].hunger);
  put(digest_, "north.keep", design_names_card(s, s.north_keep));
  put(digest_, "north.mana", s.seats.items[SEAT_north].mana);
  put(digest_, "north.turns", s.seats.items[SEAT_north].turns);
  put(digest_, "north.wares", design_names_card(s, s.north_wares));
  put(digest_, "south.board", design_names_card(s, s.south_board));
  put(digest_, "south.deck", design_names_card(s, s.south_deck));
  put(digest_, "south.grave", design_names_card(s, s.south_grave));
  put(digest_, "south.hand", design_names_card(s, s.south_hand));
  put(digest_, "south.hunger", s.seats.items[SEAT_south].hunger);
  put(digest_, "south.keep", design_names_card(s, s.south_keep));
  put(digest_, "south.mana", s.seats.items[SEAT_south].mana);
  put(digest_, "south.turns", s.seats.items[SEAT_south].turns);
  put(digest_, "south.wares", design_names_card(s, s.south_wares));
  put(digest_, "won", s.won);
  return digest_;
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
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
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
    text: spoken(s, text_card(s, 0 + 1, piece)),
    stats: {
      cost: piece.design.cost,
      might: piece.design.might,
      hp: piece.design.hp,
      copies: piece.design.copies,
      spell: piece.design.spell,
      guard: piece.design.guard,
    },
    fields: {
      wounds: piece.wounds,
      ready: piece.ready,
      warded: piece.warded,
    },
    face: {
      cost: spoken(s, hook_card_face_cost(s, 0 + 1, piece)),
      power: spoken(s, hook_card_face_power(s, 0 + 1, piece)),
      health: spoken(s, hook_card_face_health(s, 0 + 1, piece)),
      copies: spoken(s, hook_card_face_copies(s, 0 + 1, piece)),
    },
  };
}

function zone_label_card(s, zone) {
  if (zone === s.north_deck) {
    return "north.deck";
  }
  if (zone === s.north_hand) {
    return "north.hand";
  }
  if (zone === s.north_wares) {
    return "north.wares";
  }
  if (zone === s.north_keep) {
    return "north.keep";
  }
  if (zone === s.north_board) {
    return "north.board";
  }
  if (zone === s.north_grave) {
    return "north.grave";
  }
  if (zone === s.south_deck) {
    return "south.deck";
  }
  if (zone === s.south_hand) {
    return "south.hand";
  }
  if (zone === s.south_wares) {
    return "south.wares";
  }
  if (zone === s.south_keep) {
    return "south.keep";
  }
  if (zone === s.south_board) {
    return "south.board";
  }
  if (zone === s.south_grave) {
    return "south.grave";
  }
  return "every card";
}

function zone_seat_card(s, zone) {
  if (zone === s.north_deck) {
    return "north";
  }
  if (zone === s.north_hand) {
    return "north";
  }
  if (zone === s.north_wares) {
    return "north";
  }
  if (zone === s.north_keep) {
    return "north";
  }
  if (zone === s.north_board) {
    return "north";
  }
  if (zone === s.north_grave) {
    return "north";
  }
  if (zone === s.south_deck) {
    return "south";
  }
  if (zone === s.south_hand) {
    return "south";
  }
  if (zone === s.south_wares) {
    return "south";
  }
  if (zone === s.south_keep) {
    return "south";
  }
  if (zone === s.south_board) {
    return "south";
  }
  if (zone === s.south_grave) {
    return "south";
  }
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

function make_table(s, seat) {
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  const values = [];
  const pieces = [];
  const zones = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  if (s.waiting.size > 0 && !(s.phase === PHASE_FIGHT)) {
  } else {
    zones.push(show_zone_card(s, s.north_keep, seat));
    zones.push(show_zone_card(s, s.north_board, seat));
    zones.push(show_zone_card(s, s.south_keep, seat));
    zones.push(show_zone_card(s, s.south_board, seat));
    if (seat !== SEER_ALL) {
      const me = s.seats.items[seat];
      values.push({ name: "me.mana", value: me.mana, maximum: null });
    }
    if (seat !== SEER_ALL) {
      const me_2 = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_hand(s, me_2), seat));
    }
    if (seat !== SEER_ALL) {
      const me_3 = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_wares(s, me_3), seat));
    }
    if (seat !== SEER_ALL) {
      const me_4 = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_deck(s, me_4), seat));
    }
  }
  s.is_watched = false;
  return { values: values, pieces: pieces, zones: zones };
}

function show_commands_any(s, depth, me) {
  const zone = seat_board(s, next_seat(s, me));
  for (let x$at = 0, x$in = listed_zone_card(s, zone); x$at < x$in.size; x$at++) {
    const x = x$in.items[x$at];
    if (x.design.guard) {
      return true;
    }
  }
  return false;
}

function show_commands(s, options) {
  let candidates = 1;
  const me = s.active;
  const me_2 = s.active;
  const me_3 = s.active;
  const zone = seat_hand(s, me);
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (!c.design.spell) {
      const stop = listed_zone_card(s, seat_board(s, me)).size + 1;
      if (stop > 1000000000) {
        throw new Fault("limit", "show_commands#1");
      }
      candidates += Math.max(0, stop - 0);
      if (candidates > 1000000) {
        throw new Fault("limit", "show_commands#2");
      }
      for (let i_index = 0, i_index$end = stop; i_index < i_index$end; i_index++) {
        const i = i_index;
        s.steps = 0;
        s.query_steps = 0;
        const reason = refuse_play(s, c, i, me);
        let message = null;
        s.steps = 0;
        s.query_steps = 0;
        if (!(rule_price(s, 0 + 1, c) <= me.mana)) {
          message = knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐f8ce51ce52﷒Not enough mana﷕" : null;
        } else if (!(listed_zone_card(s, seat_board(s, me)).size < s.params_rowLimit)) {
          message = knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐13e8a86fe9﷒Your row is full﷕" : null;
        }
        options.push({
          command: COMMAND_play,
          name: "play",
          label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐0241a84e8e#2bea﷒Play ﷓" + title_of_card(s, c) + "﷔ in place ﷓" + String(checked(i + 1, "show_commands#3")) + "﷔﷕" : null,
          args: [{
            zone: zone_label_card(s, zone),
            index: c_index,
            piece: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, c) : null,
          }],
          indices: [c_index, i_index],
          reason: TABLE_reason[reason],
          message: message,
        });
      }
    }
  }
  const zone_2 = seat_hand(s, me_2);
  candidates += listed_zone_card(s, zone_2).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_commands#4");
  }
  for (let c_index_2 = 0, c_index_2$end = listed_zone_card(s, zone_2).size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = listed_zone_card(s, zone_2).items[c_index_2];
    s.steps = 0;
    s.query_steps = 0;
    if (c_2.design.spell) {
      s.steps = 0;
      s.query_steps = 0;
      const reason_2 = refuse_cast(s, c_2, me_2);
      let message_2 = null;
      s.steps = 0;
      s.query_steps = 0;
      if (!(rule_price(s, 0 + 1, c_2) <= me_2.mana)) {
        message_2 = knows_card(s, c_2, deciding_seat(s).design.index, "notes#1") ? "﷐f8ce51ce52﷒Not enough mana﷕" : null;
      }
      options.push({
        command: COMMAND_cast,
        name: "cast",
        label: knows_card(s, c_2, deciding_seat(s).design.index, "notes#1") ? "﷐bde1f81243#2e7d﷒Cast ﷓" + title_of_card(s, c_2) + "﷔﷕" : null,
        args: [{
          zone: zone_label_card(s, zone_2),
          index: c_index_2,
          piece: knows_card(s, c_2, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, c_2) : null,
        }],
        indices: [c_index_2],
        reason: TABLE_reason[reason_2],
        message: message_2,
      });
    }
  }
  const zone_3 = seat_board(s, me_3);
  for (let m_index = 0, m_index$end = listed_zone_card(s, zone_3).size; m_index < m_index$end; m_index++) {
    const m = listed_zone_card(s, zone_3).items[m_index];
    s.steps = 0;
    s.query_steps = 0;
    if (m.ready) {
      const zone_4 = seat_keep(s, next_seat(s, me_3));
      const zone_5 = seat_board(s, next_seat(s, me_3));
      candidates += listed_zone_card(s, zone_4).size + listed_zone_card(s, zone_5).size;
      if (candidates > 1000000) {
        throw new Fault("limit", "show_commands#5");
      }
      for (let t_index = 0, t_index$end = listed_zone_card(s, zone_4).size + listed_zone_card(s, zone_5).size; t_index < t_index$end; t_index++) {
        const t = t_index < listed_zone_card(s, zone_4).size ? listed_zone_card(s, zone_4).items[t_index] : listed_zone_card(s, zone_5).items[t_index - listed_zone_card(s, zone_4).size];
        s.steps = 0;
        s.query_steps = 0;
        const reason_3 = refuse_attack(s, m, t, me_3);
        let message_3 = null;
        s.steps = 0;
        s.query_steps = 0;
        if (!(t.design.guard || !show_commands_any(s, 0, me_3))) {
          message_3 = "﷐36ab967b15﷒A guard stands in the way﷕";
        }
        options.push({
          command: COMMAND_attack,
          name: "attack",
          label: "﷐188a70db14#ceb4﷒﷓" + title_of_card(s, m) + "﷔ attacks ﷓" + title_of_card(s, t) + "﷔﷕",
          args: [{
            zone: zone_label_card(s, zone_3),
            index: m_index,
            piece: show_piece_card(s, m),
          }, {
            zone: zone_label_card(s, t_index < listed_zone_card(s, zone_4).size ? zone_4 : zone_5),
            index: t_index < listed_zone_card(s, zone_4).size ? t_index : t_index - listed_zone_card(s, zone_4).size,
            piece: show_piece_card(s, t),
          }],
          indices: [m_index, t_index],
          reason: TABLE_reason[reason_3],
          message: message_3,
        });
      }
    }
  }
  options.push({
    command: COMMAND_endTurn,
    name: "endTurn",
    label: "﷐d84ae97631﷒End the turn﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_rule_aim_choose_target(s, options) {
  let candidates = 0;
  candidates += s.north_keep.size + s.north_board.size + s.south_keep.size + s.south_board.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_rule_aim_choose_target#1");
  }
  for (let t_index = 0, t_index$end = s.north_keep.size + s.north_board.size + s.south_keep.size + s.south_board.size; t_index < t_index$end; t_index++) {
    const t = t_index < s.north_keep.size ? s.north_keep.items[t_index] : t_index - s.north_keep.size < s.north_board.size ? s.north_board.items[t_index - s.north_keep.size] : t_index - s.north_keep.size - s.north_board.size < s.south_keep.size ? s.south_keep.items[t_index - s.north_keep.size - s.north_board.size] : s.south_board.items[t_index - s.north_keep.size - s.north_board.size - s.south_keep.size];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_target,
      name: "target",
      label: "﷐3506144638#5c6e﷒Aim at ﷓" + title_of_seat(s, owner_card(s, t)) + "﷔'s ﷓" + title_of_card(s, t) + "﷔﷕",
      args: [{
        zone: zone_label_card(s, t_index < s.north_keep.size ? s.north_keep : t_index - s.north_keep.size < s.north_board.size ? s.north_board : t_index - s.north_keep.size - s.north_board.size < s.south_keep.size ? s.south_keep : s.south_board),
        index: t_index < s.north_keep.size ? t_index : t_index - s.north_keep.size < s.north_board.size ? t_index - s.north_keep.size : t_index - s.north_keep.size - s.north_board.size < s.south_keep.size ? t_index - s.north_keep.size - s.north_board.size : t_index - s.north_keep.size - s.north_board.size - s.south_keep.size,
        piece: show_piece_card(s, t),
      }],
      indices: [t_index],
      reason: null,
      message: null,
    });
  }
}

function show_choices_hook_pedlar_play_choose_adopt(s, options) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_wares(s, present(s_, "show_choices_hook_pedlar_play_choose_adopt#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_pedlar_play_choose_adopt#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_adopt,
      name: "adopt",
      label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐1e3b85da07#2e7d﷒Keep ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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

function make_view(s, seat) {
  const shown = make_table(s, seat);
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  const options = [];
  const prompt = null;
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  if (seat === deciding_seat(s).design.index) {
    list_legal(s);
    if (s.waiting.size > 0) {
      if (s.phase < PHASE_OVER) {
        switch (s.waiting.items[0]) {
          case 1: // AT_rule_aim_choose_target
            show_choices_rule_aim_choose_target(s, options);
            break;
          case 2: // AT_hook_pedlar_play_choose_adopt
            show_choices_hook_pedlar_play_choose_adopt(s, options);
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
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  index = TABLE_kind_card.indexOf(name);
  if (index >= 0) {
    if (!are_copies) {
      show_designed_card(s, s.every_card, index, found);
    } else {
      show_designed_card(s, s.north_deck, index, found);
      show_designed_card(s, s.north_hand, index, found);
      show_designed_card(s, s.north_wares, index, found);
      show_designed_card(s, s.north_keep, index, found);
      show_designed_card(s, s.north_board, index, found);
      show_designed_card(s, s.north_grave, index, found);
      show_designed_card(s, s.south_deck, index, found);
      show_designed_card(s, s.south_hand, index, found);
      show_designed_card(s, s.south_wares, index, found);
      show_designed_card(s, s.south_keep, index, found);
      show_designed_card(s, s.south_board, index, found);
      show_designed_card(s, s.south_grave, index, found);
    }
    return found;
  }
  s.is_watched = false;
  return null;
}

function make_glance(s, seat) {
  const values = {};
  if (seat !== SEER_ALL) {
    put(values, "me.mana", s.seats.items[seat].mana);
  }
  return values;
}

function recount_play(s, c_index, i_index, words, seat) {
  const me = s.active;
  const zone = seat_hand(s, me);
  const c = zone.items[c_index];
  const i = i_index;
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐0241a84e8e#2bea﷒Play ﷓" + title_of_card(s, c) + "﷔ in place ﷓" + String(checked(i + 1, "recount_play#1")) + "﷔﷕";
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

function recount_cast(s, c_index, words, seat) {
  const me = s.active;
  const zone = seat_hand(s, me);
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐bde1f81243#2e7d﷒Cast ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "cast",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_attack(s, m_index, t_index, words, seat) {
  const me = s.active;
  const zone = seat_board(s, me);
  const m = zone.items[m_index];
  const zone_2 = seat_keep(s, next_seat(s, me));
  const zone_3 = seat_board(s, next_seat(s, me));
  const t = t_index < zone_2.size ? zone_2.items[t_index] : zone_3.items[t_index - zone_2.size];
  let label = null;
  label = "﷐188a70db14#ceb4﷒﷓" + title_of_card(s, m) + "﷔ attacks ﷓" + title_of_card(s, t) + "﷔﷕";
  const shown = show_piece_card(s, m);
  const shown_2 = show_piece_card(s, t);
  const was_known = knows_card(s, m, seat, "notes#1");
  const was_known_2 = knows_card(s, t, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "attack",
    label: (was_known || knows_card(s, m, seat, "notes#1")) && (was_known_2 || knows_card(s, t, seat, "notes#1")) ? label : null,
    pieces: [was_known || knows_card(s, m, seat, "notes#1") ? shown : null, was_known_2 || knows_card(s, t, seat, "notes#1") ? shown_2 : null],
  };
}

function recount_endTurn(s, words, seat) {
  let label = null;
  label = "﷐d84ae97631﷒End the turn﷕";
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "endTurn",
    label: true ? label : null,
    pieces: [],
  };
}

function recount_rule_aim_choose_target_target(s, t_index, words, seat) {
  const t = t_index < s.north_keep.size ? s.north_keep.items[t_index] : t_index - s.north_keep.size < s.north_board.size ? s.north_board.items[t_index - s.north_keep.size] : t_index - s.north_keep.size - s.north_board.size < s.south_keep.size ? s.south_keep.items[t_index - s.north_keep.size - s.north_board.size] : s.south_board.items[t_index - s.north_keep.size - s.north_board.size - s.south_keep.size];
  let label = null;
  label = "﷐3506144638#5c6e﷒Aim at ﷓" + title_of_seat(s, owner_card(s, t)) + "﷔'s ﷓" + title_of_card(s, t) + "﷔﷕";
  const shown = show_piece_card(s, t);
  const was_known = knows_card(s, t, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "target",
    label: was_known || knows_card(s, t, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, t, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_pedlar_play_choose_adopt_adopt(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_wares(s, present(s_, "recount_hook_pedlar_play_choose_adopt_adopt#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐1e3b85da07#2e7d﷒Keep ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "adopt",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function make_recount(s, opcode, index0, index1, words, seat) {
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  if (s.waiting.size > 0) {
    if (s.phase < PHASE_OVER) {
      switch (s.waiting.items[0]) {
        case 1: // AT_rule_aim_choose_target
          switch (opcode) {
            case 8: // ANSWER_target
              return recount_rule_aim_choose_target_target(s, index0, words, seat);
          }
          break;
        case 2: // AT_hook_pedlar_play_choose_adopt
          switch (opcode) {
            case 9: // ANSWER_adopt
              return recount_hook_pedlar_play_choose_adopt_adopt(s, index0, words, seat);
          }
          break;
      }
    }
  } else if (s.phase === PHASE_FIGHT) {
    switch (opcode) {
      case 4: // COMMAND_play
        return recount_play(s, index0, index1, words, seat);
      case 5: // COMMAND_cast
        return recount_cast(s, index0, words, seat);
      case 6: // COMMAND_attack
        return recount_attack(s, index0, index1, words, seat);
      case 7: // COMMAND_endTurn
        return recount_endTurn(s, words, seat);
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
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  if (s.active === null) {
    s.active = s.seats.items[0];
  }
  if (item(unset, "fields.seat.mana") !== null) {
    for (const lacking of item(unset, "fields.seat.mana")) {
      const self = s.seats.items[lacking + 0];
      self.mana = 0;
    }
  }
  if (item(unset, "fields.seat.turns") !== null) {
    for (const lacking_2 of item(unset, "fields.seat.turns")) {
      const self_2 = s.seats.items[lacking_2 + 0];
      self_2.turns = 0;
    }
  }
  if (item(unset, "fields.seat.hunger") !== null) {
    for (const lacking_3 of item(unset, "fields.seat.hunger")) {
      const self_3 = s.seats.items[lacking_3 + 0];
      self_3.hunger = 0;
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
  s.options.size = 0;
  s.waiting.size = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.orders_now.size = 0;
  s.reacting_now.size = 0;
  s.passed.size = 0;
  s.query_steps = 0;
  s.unvisited_card.size = 0;
  s.kept_seat.size = 0;
  s.conceded = null;
  s.scoring = false;
  s.peeked = false;
  s.is_watched = false;
  s.watcher = 0;
  s.kept_int.size = 0;
  s.deriving = 0;
  s.to_observe_chance.size = 0;
  s.to_tabulate_chance.size = 0;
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
  const number = read_name(s, TABLE_entry, entry === null ? "skirmish" : entry, "the entry");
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
    card_made.note_0 = 0;
    card_made.note_1 = 0;
    card_made.id_0 = 0;
    card_made.id_1 = 0;
    card_made.id_2 = 0;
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
    card_piece.design.cost = 0;
    card_piece.design.might = 0;
    card_piece.design.hp = 0;
    card_piece.design.copies = 2;
    card_piece.design.spell = false;
    card_piece.design.guard = false;
    card_piece.wounds = 0;
    card_piece.ready = false;
    card_piece.warded = false;
  }
  for (let seat_piece$at = 0, seat_piece$in = s.every_seat; seat_piece$at < seat_piece$in.size; seat_piece$at++) {
    const seat_piece = seat_piece$in.items[seat_piece$at];
    seat_piece.mana = 0;
    seat_piece.turns = 0;
    seat_piece.hunger = 0;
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
  for (let _ = 0; _ < 3; _++) {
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
  if (shape(rows) === SHAPE_LIST && rows.length === 3) {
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
  return make_recount(s, opcode, index_at(s, indices, 0), index_at(s, indices, 1), words, seat);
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
      heroHp: s.params_heroHp,
      rowLimit: s.params_rowLimit,
      handLimit: s.params_handLimit,
    };
  }
  const card_index = TABLE_kind_card.indexOf(owner);
  if (card_index >= 0) {
    return {
      cost: s.every_card.items[card_index].design.cost,
      might: s.every_card.items[card_index].design.might,
      hp: s.every_card.items[card_index].design.hp,
      copies: s.every_card.items[card_index].design.copies,
      spell: s.every_card.items[card_index].design.spell,
      guard: s.every_card.items[card_index].design.guard,
      wounds: s.every_card.items[card_index].wounds,
      ready: s.every_card.items[card_index].ready,
      warded: s.every_card.items[card_index].warded,
    };
  }
  return {};
}

function set_param(s, name, value) {
  const number = TABLE_param.indexOf(name);
  switch (number) {
    case 0:
      s.params_heroHp = read_int(s, value, s.params_heroHp, name);
      break;
    case 1:
      s.params_rowLimit = read_int(s, value, s.params_rowLimit, name);
      break;
    case 2:
      s.params_handLimit = read_int(s, value, s.params_handLimit, name);
      break;
  }
  return number >= 0;
}

function set_member_card(s, piece, member, value, name) {
  const number = TABLE_member_of_card.indexOf(member);
  switch (number) {
    case 0:
      piece.design.cost = read_int(s, value, piece.design.cost, name);
      break;
    case 1:
      piece.design.might = read_int(s, value, piece.design.might, name);
      break;
    case 2:
      piece.design.hp = read_int(s, value, piece.design.hp, name);
      break;
    case 3:
      piece.design.copies = read_int(s, value, piece.design.copies, name);
      break;
    case 4:
      piece.design.spell = read_bool(s, value, piece.design.spell, name);
      break;
    case 5:
      piece.design.guard = read_bool(s, value, piece.design.guard, name);
      break;
    case 6:
      piece.wounds = read_int(s, value, piece.wounds, name);
      break;
    case 7:
      piece.ready = read_bool(s, value, piece.ready, name);
      break;
    case 8:
      piece.warded = read_bool(s, value, piece.warded, name);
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
  for (let viewer = 0; viewer < 3; viewer++) {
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
  for (let viewer = 0; viewer < 3; viewer++) {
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
  for (let item_$at = 0, item_$in = s.unvisited_card; item_$at < item_$in.size; item_$at++) {
    const item_ = item_$in.items[item_$at];
    items.push(save_piece_card(s, item_));
  }
  const waiting = {
    frames: save_frames(s),
    test: TABLE_test[s.test],
    "removed card": save_zone_card(s, s.removed_card),
    unvisited_card: items,
  };
  put(waiting, "seal", seal_of(s, waiting, 0));
  const zones = {
    "north.deck": save_zone_card(s, s.north_deck),
    "north.hand": save_zone_card(s, s.north_hand),
    "north.wares": save_zone_card(s, s.north_wares),
    "north.keep": save_zone_card(s, s.north_keep),
    "north.board": save_zone_card(s, s.north_board),
    "north.grave": save_zone_card(s, s.north_grave),
    "south.deck": save_zone_card(s, s.south_deck),
    "south.hand": save_zone_card(s, s.south_hand),
    "south.wares": save_zone_card(s, s.south_wares),
    "south.keep": save_zone_card(s, s.south_keep),
    "south.board": save_zone_card(s, s.south_board),
    "south.grave": save_zone_card(s, s.south_grave),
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
  for (let number = 0; number < 6; number++) {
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
  load_pieces_card(s, s.north_deck, item(zones, "north.deck"), "north.deck");
  load_pieces_card(s, s.north_hand, item(zones, "north.hand"), "north.hand");
  load_pieces_card(s, s.north_wares, item(zones, "north.wares"), "north.wares");
  load_pieces_card(s, s.north_keep, item(zones, "north.keep"), "north.keep");
  load_pieces_card(s, s.north_board, item(zones, "north.board"), "north.board");
  load_pieces_card(s, s.north_grave, item(zones, "north.grave"), "north.grave");
  load_pieces_card(s, s.south_deck, item(zones, "south.deck"), "south.deck");
  load_pieces_card(s, s.south_hand, item(zones, "south.hand"), "south.hand");
  load_pieces_card(s, s.south_wares, item(zones, "south.wares"), "south.wares");
  load_pieces_card(s, s.south_keep, item(zones, "south.keep"), "south.keep");
  load_pieces_card(s, s.south_board, item(zones, "south.board"), "south.board");
  load_pieces_card(s, s.south_grave, item(zones, "south.grave"), "south.grave");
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
  const items = is_absent(s, item(waiting, "unvisited_card")) ? [] : item(waiting, "unvisited_card");
  expect_list(s, items, 0, 65536, "waiting.unvisited_card");
  for (let at = 0, at$end = items.length; at < at$end; at++) {
    s.unvisited_card.push(needed_piece_card(s, s.every_card, items[at], "waiting.unvisited_card"));
  }
  load_zone_card(s, s.north_deck, item(zones, "north.deck"), "north.deck");
  load_zone_card(s, s.north_hand, item(zones, "north.hand"), "north.hand");
  load_zone_card(s, s.north_wares, item(zones, "north.wares"), "north.wares");
  load_zone_card(s, s.north_keep, item(zones, "north.keep"), "north.keep");
  load_zone_card(s, s.north_board, item(zones, "north.board"), "north.board");
  load_zone_card(s, s.north_grave, item(zones, "north.grave"), "north.grave");
  load_zone_card(s, s.south_deck, item(zones, "south.deck"), "south.deck");
  load_zone_card(s, s.south_hand, item(zones, "south.hand"), "south.hand");
  load_zone_card(s, s.south_wares, item(zones, "south.wares"), "south.wares");
  load_zone_card(s, s.south_keep, item(zones, "south.keep"), "south.keep");
  load_zone_card(s, s.south_board, item(zones, "south.board"), "south.board");
  load_zone_card(s, s.south_grave, item(zones, "south.grave"), "south.grave");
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
  for (let number = 0; number < 6; number++) {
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
  glance_at_card(s, s.north_deck);
  glance_at_card(s, s.north_hand);
  glance_at_card(s, s.north_wares);
  glance_at_card(s, s.north_keep);
  glance_at_card(s, s.north_board);
  glance_at_card(s, s.north_grave);
  glance_at_card(s, s.south_deck);
  glance_at_card(s, s.south_hand);
  glance_at_card(s, s.south_wares);
  glance_at_card(s, s.south_keep);
  glance_at_card(s, s.south_board);
  glance_at_card(s, s.south_grave);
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

function title_of_seat(s, piece) {
  return piece === null ? "none" : TABLE_title_of_seat[piece.design.index];
}

function title_of_card(s, piece) {
  return piece === null ? "none" : TABLE_title_of_card[piece.design.index];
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
  pack_zone_card(s, s.north_deck);
  pack_zone_card(s, s.north_hand);
  pack_zone_card(s, s.north_wares);
  pack_zone_card(s, s.north_keep);
  pack_zone_card(s, s.north_board);
  pack_zone_card(s, s.north_grave);
  pack_zone_card(s, s.south_deck);
  pack_zone_card(s, s.south_hand);
  pack_zone_card(s, s.south_wares);
  pack_zone_card(s, s.south_keep);
  pack_zone_card(s, s.south_board);
  pack_zone_card(s, s.south_grave);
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
  for (let piece$at = 0, piece$in = s.north_deck; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.wounds);
    s.packed.push(piece.ready ? 1 : 0);
    s.packed.push(piece.warded ? 1 : 0);
    s.packed.push(piece.note_0);
    s.packed.push(piece.note_1);
  }
  for (let piece_2$at = 0, piece_2$in = s.north_hand; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    s.packed.push(piece_2.wounds);
    s.packed.push(piece_2.ready ? 1 : 0);
    s.packed.push(piece_2.warded ? 1 : 0);
    s.packed.push(piece_2.note_0);
    s.packed.push(piece_2.note_1);
  }
  for (let piece_3$at = 0, piece_3$in = s.north_wares; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    s.packed.push(piece_3.wounds);
    s.packed.push(piece_3.ready ? 1 : 0);
    s.packed.push(piece_3.warded ? 1 : 0);
    s.packed.push(piece_3.note_0);
    s.packed.push(piece_3.note_1);
  }
  for (let piece_4$at = 0, piece_4$in = s.north_keep; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    s.packed.push(piece_4.wounds);
    s.packed.push(piece_4.ready ? 1 : 0);
    s.packed.push(piece_4.warded ? 1 : 0);
    s.packed.push(piece_4.note_0);
    s.packed.push(piece_4.note_1);
  }
  for (let piece_5$at = 0, piece_5$in = s.north_board; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    s.packed.push(piece_5.wounds);
    s.packed.push(piece_5.ready ? 1 : 0);
    s.packed.push(piece_5.warded ? 1 : 0);
    s.packed.push(piece_5.note_0);
    s.packed.push(piece_5.note_1);
  }
  for (let piece_6$at = 0, piece_6$in = s.north_grave; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    s.packed.push(piece_6.wounds);
    s.packed.push(piece_6.ready ? 1 : 0);
    s.packed.push(piece_6.warded ? 1 : 0);
    s.packed.push(piece_6.note_0);
    s.packed.push(piece_6.note_1);
  }
  for (let piece_7$at = 0, piece_7$in = s.south_deck; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    s.packed.push(piece_7.wounds);
    s.packed.push(piece_7.ready ? 1 : 0);
    s.packed.push(piece_7.warded ? 1 : 0);
    s.packed.push(piece_7.note_0);
    s.packed.push(piece_7.note_1);
  }
  for (let piece_8$at = 0, piece_8$in = s.south_hand; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    s.packed.push(piece_8.wounds);
    s.packed.push(piece_8.ready ? 1 : 0);
    s.packed.push(piece_8.warded ? 1 : 0);
    s.packed.push(piece_8.note_0);
    s.packed.push(piece_8.note_1);
  }
  for (let piece_9$at = 0, piece_9$in = s.south_wares; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    s.packed.push(piece_9.wounds);
    s.packed.push(piece_9.ready ? 1 : 0);
    s.packed.push(piece_9.warded ? 1 : 0);
    s.packed.push(piece_9.note_0);
    s.packed.push(piece_9.note_1);
  }
  for (let piece_10$at = 0, piece_10$in = s.south_keep; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    s.packed.push(piece_10.wounds);
    s.packed.push(piece_10.ready ? 1 : 0);
    s.packed.push(piece_10.warded ? 1 : 0);
    s.packed.push(piece_10.note_0);
    s.packed.push(piece_10.note_1);
  }
  for (let piece_11$at = 0, piece_11$in = s.south_board; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    s.packed.push(piece_11.wounds);
    s.packed.push(piece_11.ready ? 1 : 0);
    s.packed.push(piece_11.warded ? 1 : 0);
    s.packed.push(piece_11.note_0);
    s.packed.push(piece_11.note_1);
  }
  for (let piece_12$at = 0, piece_12$in = s.south_grave; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    s.packed.push(piece_12.wounds);
    s.packed.push(piece_12.ready ? 1 : 0);
    s.packed.push(piece_12.warded ? 1 : 0);
    s.packed.push(piece_12.note_0);
    s.packed.push(piece_12.note_1);
  }
  for (let piece_13$at = 0, piece_13$in = s.seats; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    s.packed.push(piece_13.mana);
    s.packed.push(piece_13.turns);
    s.packed.push(piece_13.hunger);
  }
  for (let piece_14$at = 0, piece_14$in = s.gone_card; piece_14$at < piece_14$in.size; piece_14$at++) {
    const piece_14 = piece_14$in.items[piece_14$at];
    s.packed.push(piece_14.wounds);
    s.packed.push(piece_14.ready ? 1 : 0);
    s.packed.push(piece_14.warded ? 1 : 0);
    s.packed.push(piece_14.note_0);
    s.packed.push(piece_14.note_1);
  }
  for (let piece_15$at = 0, piece_15$in = s.removed_card; piece_15$at < piece_15$in.size; piece_15$at++) {
    const piece_15 = piece_15$in.items[piece_15$at];
    s.packed.push(piece_15.wounds);
    s.packed.push(piece_15.ready ? 1 : 0);
    s.packed.push(piece_15.warded ? 1 : 0);
    s.packed.push(piece_15.note_0);
    s.packed.push(piece_15.note_1);
  }
  s.packed.push(s.unvisited_card.size);
  for (let at_2 = 0, at_2$end = s.unvisited_card.size; at_2 < at_2$end; at_2++) {
    s.packed.push(piece_number_card(s, s.unvisited_card.items[at_2]));
  }
  s.packed.push(s.kept_seat.size);
  for (let at_3 = 0, at_3$end = s.kept_seat.size; at_3 < at_3$end; at_3++) {
    s.packed.push(piece_number_seat(s, s.kept_seat.items[at_3]));
  }
  s.packed.push(piece_number_seat(s, s.conceded));
  s.packed.push(s.kept_int.size);
  for (let at_4 = 0, at_4$end = s.kept_int.size; at_4 < at_4$end; at_4++) {
    s.packed.push(s.kept_int.items[at_4]);
  }
}

function drop_frames(s) {
  s.packed.size = 0;
  s.card_kept.size = 0;
  s.seat_kept.size = 0;
}

function list_ids(s, viewer, into) {
  list_ids_in_card(s, s.north_deck, viewer, into);
  list_ids_in_card(s, s.north_hand, viewer, into);
  list_ids_in_card(s, s.north_wares, viewer, into);
  list_ids_in_card(s, s.north_keep, viewer, into);
  list_ids_in_card(s, s.north_board, viewer, into);
  list_ids_in_card(s, s.north_grave, viewer, into);
  list_ids_in_card(s, s.south_deck, viewer, into);
  list_ids_in_card(s, s.south_hand, viewer, into);
  list_ids_in_card(s, s.south_wares, viewer, into);
  list_ids_in_card(s, s.south_keep, viewer, into);
  list_ids_in_card(s, s.south_board, viewer, into);
  list_ids_in_card(s, s.south_grave, viewer, into);
  list_ids_in_card(s, s.removed_card, viewer, into);
}

function clear_zones(s) {
  s.north_deck.size = 0;
  s.north_hand.size = 0;
  s.north_wares.size = 0;
  s.north_keep.size = 0;
  s.north_board.size = 0;
  s.north_grave.size = 0;
  s.south_deck.size = 0;
  s.south_hand.size = 0;
  s.south_wares.size = 0;
  s.south_keep.size = 0;
  s.south_board.size = 0;
  s.south_grave.size = 0;
  s.seats.size = 0;
  s.gone_card.size = 0;
  s.removed_card.size = 0;
  s.pieces = 0;
}

function unpack_state(s) {
  unpack_zone_card(s, s.north_deck);
  unpack_zone_card(s, s.north_hand);
  unpack_zone_card(s, s.north_wares);
  unpack_zone_card(s, s.north_keep);
  unpack_zone_card(s, s.north_board);
  unpack_zone_card(s, s.north_grave);
  unpack_zone_card(s, s.south_deck);
  unpack_zone_card(s, s.south_hand);
  unpack_zone_card(s, s.south_wares);
  unpack_zone_card(s, s.south_keep);
  unpack_zone_card(s, s.south_board);
  unpack_zone_card(s, s.south_grave);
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
  for (let piece$at = 0, piece$in = s.north_deck; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    piece.wounds = next_number(s);
    piece.ready = next_number(s) !== 0;
    piece.warded = next_number(s) !== 0;
    piece.note_0 = next_number(s);
    piece.note_1 = next_number(s);
  }
  for (let piece_2$at = 0, piece_2$in = s.north_hand; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    piece_2.wounds = next_number(s);
    piece_2.ready = next_number(s) !== 0;
    piece_2.warded = next_number(s) !== 0;
    piece_2.note_0 = next_number(s);
    piece_2.note_1 = next_number(s);
  }
  for (let piece_3$at = 0, piece_3$in = s.north_wares; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    piece_3.wounds = next_number(s);
    piece_3.ready = next_number(s) !== 0;
    piece_3.warded = next_number(s) !== 0;
    piece_3.note_0 = next_number(s);
    piece_3.note_1 = next_number(s);
  }
  for (let piece_4$at = 0, piece_4$in = s.north_keep; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    piece_4.wounds = next_number(s);
    piece_4.ready = next_number(s) !== 0;
    piece_4.warded = next_number(s) !== 0;
    piece_4.note_0 = next_number(s);
    piece_4.note_1 = next_number(s);
  }
  for (let piece_5$at = 0, piece_5$in = s.north_board; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    piece_5.wounds = next_number(s);
    piece_5.ready = next_number(s) !== 0;
    piece_5.warded = next_number(s) !== 0;
    piece_5.note_0 = next_number(s);
    piece_5.note_1 = next_number(s);
  }
  for (let piece_6$at = 0, piece_6$in = s.north_grave; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    piece_6.wounds = next_number(s);
    piece_6.ready = next_number(s) !== 0;
    piece_6.warded = next_number(s) !== 0;
    piece_6.note_0 = next_number(s);
    piece_6.note_1 = next_number(s);
  }
  for (let piece_7$at = 0, piece_7$in = s.south_deck; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    piece_7.wounds = next_number(s);
    piece_7.ready = next_number(s) !== 0;
    piece_7.warded = next_number(s) !== 0;
    piece_7.note_0 = next_number(s);
    piece_7.note_1 = next_number(s);
  }
  for (let piece_8$at = 0, piece_8$in = s.south_hand; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    piece_8.wounds = next_number(s);
    piece_8.ready = next_number(s) !== 0;
    piece_8.warded = next_number(s) !== 0;
    piece_8.note_0 = next_number(s);
    piece_8.note_1 = next_number(s);
  }
  for (let piece_9$at = 0, piece_9$in = s.south_wares; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    piece_9.wounds = next_number(s);
    piece_9.ready = next_number(s) !== 0;
    piece_9.warded = next_number(s) !== 0;
    piece_9.note_0 = next_number(s);
    piece_9.note_1 = next_number(s);
  }
  for (let piece_10$at = 0, piece_10$in = s.south_keep; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    piece_10.wounds = next_number(s);
    piece_10.ready = next_number(s) !== 0;
    piece_10.warded = next_number(s) !== 0;
    piece_10.note_0 = next_number(s);
    piece_10.note_1 = next_number(s);
  }
  for (let piece_11$at = 0, piece_11$in = s.south_board; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    piece_11.wounds = next_number(s);
    piece_11.ready = next_number(s) !== 0;
    piece_11.warded = next_number(s) !== 0;
    piece_11.note_0 = next_number(s);
    piece_11.note_1 = next_number(s);
  }
  for (let piece_12$at = 0, piece_12$in = s.south_grave; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    piece_12.wounds = next_number(s);
    piece_12.ready = next_number(s) !== 0;
    piece_12.warded = next_number(s) !== 0;
    piece_12.note_0 = next_number(s);
    piece_12.note_1 = next_number(s);
  }
  for (let piece_13$at = 0, piece_13$in = s.seats; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    piece_13.mana = next_number(s);
    piece_13.turns = next_number(s);
    piece_13.hunger = next_number(s);
  }
  for (let piece_14$at = 0, piece_14$in = s.gone_card; piece_14$at < piece_14$in.size; piece_14$at++) {
    const piece_14 = piece_14$in.items[piece_14$at];
    piece_14.wounds = next_number(s);
    piece_14.ready = next_number(s) !== 0;
    piece_14.warded = next_number(s) !== 0;
    piece_14.note_0 = next_number(s);
    piece_14.note_1 = next_number(s);
  }
  for (let piece_15$at = 0, piece_15$in = s.removed_card; piece_15$at < piece_15$in.size; piece_15$at++) {
    const piece_15 = piece_15$in.items[piece_15$at];
    piece_15.wounds = next_number(s);
    piece_15.ready = next_number(s) !== 0;
    piece_15.warded = next_number(s) !== 0;
    piece_15.note_0 = next_number(s);
    piece_15.note_1 = next_number(s);
  }
  s.unvisited_card.size = 0;
  for (let at_2 = 0, at_2$end = next_number(s); at_2 < at_2$end; at_2++) {
    s.unvisited_card.push(null);
    s.unvisited_card.items[at_2] = next_piece_card(s, s.every_card);
  }
  s.kept_seat.size = 0;
  for (let at_3 = 0, at_3$end = next_number(s); at_3 < at_3$end; at_3++) {
    s.kept_seat.push(null);
    s.kept_seat.items[at_3] = next_piece_seat(s, s.every_seat);
  }
  s.conceded = next_piece_seat(s, s.every_seat);
  s.kept_int.size = 0;
  for (let at_4 = 0, at_4$end = next_number(s); at_4 < at_4$end; at_4++) {
    s.kept_int.push(0);
    s.kept_int.items[at_4] = next_number(s);
  }
}

function read_ids(s, viewer, ids) {
  read_ids_in_card(s, s.north_deck, viewer, ids);
  read_ids_in_card(s, s.north_hand, viewer, ids);
  read_ids_in_card(s, s.north_wares, viewer, ids);
  read_ids_in_card(s, s.north_keep, viewer, ids);
  read_ids_in_card(s, s.north_board, viewer, ids);
  read_ids_in_card(s, s.north_grave, viewer, ids);
  read_ids_in_card(s, s.south_deck, viewer, ids);
  read_ids_in_card(s, s.south_hand, viewer, ids);
  read_ids_in_card(s, s.south_wares, viewer, ids);
  read_ids_in_card(s, s.south_keep, viewer, ids);
  read_ids_in_card(s, s.south_board, viewer, ids);
  read_ids_in_card(s, s.south_grave, viewer, ids);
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

function save_piece_card(s, piece) {
  if (piece === null || piece.zone === null) {
    return null;
  }
  if (piece.zone === s.every_card) {
    return TABLE_kind_card[piece.design.index];
  }
  return [zone_name_card(s, piece.zone), piece.zone.position(piece)];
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
  for (let number = 0; number < 6; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      for (let seat = 0; seat < 2; seat++) {
        if (note_of_card(s, piece, seat) !== BLANK && !sees_card(s, piece.zone, seat)) {
          return false;
        }
      }
    }
  }
  return s.gone_card.size === 0;
}

function zone_name_card(s, zone) {
  if (zone === s.north_deck) {
    return "north.deck";
  }
  if (zone === s.north_hand) {
    return "north.hand";
  }
  if (zone === s.north_wares) {
    return "north.wares";
  }
  if (zone === s.north_keep) {
    return "north.keep";
  }
  if (zone === s.north_board) {
    return "north.board";
  }
  if (zone === s.north_grave) {
    return "north.grave";
  }
  if (zone === s.south_deck) {
    return "south.deck";
  }
  if (zone === s.south_hand) {
    return "south.hand";
  }
  if (zone === s.south_wares) {
    return "south.wares";
  }
  if (zone === s.south_keep) {
    return "south.keep";
  }
  if (zone === s.south_board) {
    return "south.board";
  }
  if (zone === s.south_grave) {
    return "south.grave";
  }
  if (zone === s.removed_card) {
    return "removed card";
  }
  return null;
}

function hiding_card(s, like, number) {
  switch (number) {
    case 0:
      return s.north_deck;
    case 1:
      return s.north_hand;
    case 2:
      return s.north_wares;
    case 3:
      return s.south_deck;
    case 4:
      return s.south_hand;
    case 5:
      return s.south_wares;
    default:
      return s.gone_card;
  }
}

function notes_in_card(s, zone) {
  const rows = [];
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    const row = [];
    for (let seat = 0; seat < 2; seat++) {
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

function expect_list(s, value, fewest, most, what) {
  expect(s, shape(value) === SHAPE_LIST && value.length >= fewest && value.length <= most, what);
}

function needed_piece_card(s, like, value, what) {
  const misfits = s.misfits;
  const piece = read_piece_card(s, like, value, null, what);
  if (s.misfits > misfits) {
    throw new RangeError("the save waits with a piece in " + what + " that this spec no longer has");
  }
  return piece;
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
      s.kept_int.push(read_bool(s, value, false, what) ? 1 : 0);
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
  for (let number = 0; number < 6; number++) {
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
    if (rows.length > 0 && shape(rows[0]) === SHAPE_LIST && rows[0].length !== 2) {
      return null;
    }
  }
  return notes;
}

function read_notes_card(s, zone, rows) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    for (let seat = 0; seat < 2; seat++) {
      let note = BLANK;
      if (rows !== null) {
        expect_list(s, rows[index], 2, 2, "knowledge");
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

function sees_card(s, zone, seat) {
  const seer = seer_of_card(s, zone);
  return seer === SEER_ALL || seer === seat;
}

function design_name_card(s, piece) {
  return piece === null ? null : TABLE_kind_card[piece.design.index];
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
  if (3 === 1) {
    return 0;
  }
  return seat === SEER_ALL ? 2 : seat;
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
  if (zone === s.north_deck) {
    return SEER_NOBODY;
  }
  if (zone === s.north_hand) {
    return 0;
  }
  if (zone === s.north_wares) {
    return 0;
  }
  if (zone === s.south_deck) {
    return SEER_NOBODY;
  }
  if (zone === s.south_hand) {
    return 1;
  }
  if (zone === s.south_wares) {
    return 1;
  }
  if (zone === s.gone_card) {
    return SEER_NOBODY;
  }
  return SEER_ALL;
}

function note_removal_card(s, piece) {
  note_move_card(s, piece, s.gone_card);
}

function is_unshown_card(s, zone) {
  return zone === s.north_grave || zone === s.south_grave;
}

function is_personal_card(s, zone) {
  return false;
}

function passes_in_views(s) {
  if (s.previewing === PREVIEWING_TABLE) {
    throw new Fault("unsure", "rule_power");
  }
  doubt(s);
  return true;
}

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "rule_power");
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
    for (let seat = 0; seat < 2; seat++) {
      const lot = lot_of_card(s, piece, seat);
      matters = matters || lot >= SHARED && has_lot_card(s, like, seat, lot, 6);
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

function lies_in_card(s, piece, zone) {
  return piece !== null && piece.zone === zone;
}

function piece_id_card(s, piece) {
  if (piece.zone === s.every_card) {
    return null;
  }
  return id_or_null(s, good_id_card(s, piece, viewer_of(s, s.viewer)));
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
  for (let each = 0; each < 2; each++) {
    highest = Math.max(highest, note_of_card(s, piece, each));
  }
  return highest;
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

function seen_piece_card(s, piece) {
  if (s.previewing === PREVIEWING_RULES && piece !== null && !is_known_card(s, piece, s.viewer)) {
    doubt(s);
  }
  return piece;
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
      return s.kept_int.items[index] !== 0;
    default:
      return null;
  }
}

function save_fields_card(s, piece) {
  return {
    wounds: piece.wounds,
    ready: piece.ready,
    warded: piece.warded,
  };
}

function save_fields_seat(s, piece) {
  return {
    mana: piece.mana,
    turns: piece.turns,
    hunger: piece.hunger,
  };
}

function note_of_card(s, piece, seat) {
  switch (seat) {
    case 0:
      return piece.note_0;
    default:
      return piece.note_1;
  }
}

function find_name(s, names, name) {
  const number = names.indexOf(name);
  return number;
}

function clone_card(s, piece, zone) {
  const made = new Piece_card();
  made.design = piece.design;
  made.zone = zone;
  made.wounds = piece.wounds;
  made.ready = piece.ready;
  made.warded = piece.warded;
  made.note_0 = piece.note_0;
  made.note_1 = piece.note_1;
  made.id_0 = 0;
  made.id_1 = 0;
  made.id_2 = 0;
  return made;
}

function clone_seat(s, piece, zone) {
  const made = new Piece_seat();
  made.design = piece.design;
  made.zone = zone;
  made.mana = piece.mana;
  made.turns = piece.turns;
  made.hunger = piece.hunger;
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
  piece.wounds = read_int(s, item(values, "wounds"), piece.wounds, "fields.card.wounds");
  piece.ready = read_bool(s, item(values, "ready"), piece.ready, "fields.card.ready");
  piece.warded = read_bool(s, item(values, "warded"), piece.warded, "fields.card.warded");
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

function load_fields_seat(s, piece, values) {
  piece.mana = read_int(s, item(values, "mana"), piece.mana, "fields.seat.mana");
  piece.turns = read_int(s, item(values, "turns"), piece.turns, "fields.seat.turns");
  piece.hunger = read_int(s, item(values, "hunger"), piece.hunger, "fields.seat.hunger");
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
    default:
      piece.note_1 = note;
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
  return {
    wounds: piece.wounds,
    ready: piece.ready,
    warded: piece.warded,
  };
}

function is_displayed(s, place) {
  return listing_of(s, place) !== null && item(listing_of(s, place), "pieces") !== null;
}

function is_kept_back(s, place) {
  return place !== null && !is_told(s, place);
}

function send_all(s, words) {
  for (const each of words) {
    send(s, each);
  }
}

function note_choice_card(s, piece, chooser, is_by_test) {
  if (is_noting(s) && piece.zone !== null && (is_by_test || sees_card(s, piece.zone, chooser))) {
    note_search_card(s, piece.zone);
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

function is_known_card(s, piece, seat) {
  if (6 === 0 || piece.zone === null || sees_card(s, piece.zone, seat)) {
    return true;
  }
  return highest_note_card(s, piece, seat) === SEEN;
}

function seat_of_viewer(s, viewer) {
  return viewer < 2 ? viewer : SEER_ALL;
}

function id_of_card(s, piece, viewer) {
  switch (viewer) {
    case 0:
      return piece.id_0;
    case 1:
      return piece.id_1;
    default:
      return piece.id_2;
  }
}

function plain_stats_card(s, piece) {
  return {
    cost: piece.design.cost,
    might: piece.design.might,
    hp: piece.design.hp,
    copies: piece.design.copies,
    spell: piece.design.spell,
    guard: piece.design.guard,
  };
}

function id_or_null(s, number) {
  return number === 0 ? null : number;
}

function note_move_card(s, piece, zone) {
  if (!s.is_noting || piece === null || piece.zone === null || piece.zone === s.every_card) {
    return;
  }
  let is_missed = false;
  for (let seat = 0; seat < 2; seat++) {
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

function tell_end(s, won) {
  if (s.is_telling) {
    tell(s, { type: "ended", won: won });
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
    default:
      piece.id_2 = number;
      break;
  }
}

function give_id_card(s, piece, viewer) {
  if (id_of_card(s, piece, viewer) === 0 && is_known_card(s, piece, seat_of_viewer(s, viewer))) {
    s.last_ids[viewer] = (s.last_ids[viewer] + 0) + 1;
    set_id_card(s, piece, viewer, s.last_ids[viewer] + 0);
  }
}

function read_design_card(s, like, value, first, what) {
  const number = value === null ? -1 : read_member(s, TABLE_kind_card, value, -1, what);
  if (number >= 0) {
    return s.every_card.items[number];
  }
  return value === null ? null : first;
}

function zone_named_card(s, like, name) {
  if (name === "north.deck") {
    return s.north_deck;
  }
  if (name === "north.hand") {
    return s.north_hand;
  }
  if (name === "north.wares") {
    return s.north_wares;
  }
  if (name === "north.keep") {
    return s.north_keep;
  }
  if (name === "north.board") {
    return s.north_board;
  }
  if (name === "north.grave") {
    return s.north_grave;
  }
  if (name === "south.deck") {
    return s.south_deck;
  }
  if (name === "south.hand") {
    return s.south_hand;
  }
  if (name === "south.wares") {
    return s.south_wares;
  }
  if (name === "south.keep") {
    return s.south_keep;
  }
  if (name === "south.board") {
    return s.south_board;
  }
  if (name === "south.grave") {
    return s.south_grave;
  }
  if (name === "removed card") {
    return s.removed_card;
  }
  return null;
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

function same_design_card(s, first, second) {
  return first !== null && second !== null && first.design === second.design;
}

function index_of_card_(s, piece) {
  if (piece === null || piece.zone === null || piece.zone === s.every_card) {
    return -1;
  }
  return piece.zone.position(piece);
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

function changeable_card(s, piece, site) {
  if (piece === null) {
    throw new Fault("nonePiece", site);
  }
  if (piece.zone === s.every_card) {
    throw new Fault("fixedPiece", site);
  }
  return piece;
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

function move_piece_card(s, piece, zone, site) {
  const index = movable_index_card(s, piece, site);
  carry_card(s, piece.zone, index, zone);
}

function bring_up_card(s, zone, arrived, index) {
  const first = Math.max(index, 0);
  const earlier = zone.size - arrived;
  if (first < earlier) {
    reverse_stretch_card(s, zone, first, earlier - 1);
    reverse_stretch_card(s, zone, earlier, zone.size - 1);
    reverse_stretch_card(s, zone, first, zone.size - 1);
  }
}

function tell_place_card(s, zone, index) {
  for (let offset = 0, offset$end = s.is_telling ? s.arrivals : 0; offset < offset$end; offset++) {
    const happening = s.happenings[s.happenings.length - s.arrivals + offset];
    const is_seen = sees_card(s, zone, s.viewer);
    put(happening, "index", is_seen ? Math.max(0, Math.min(index, zone.size - s.arrivals)) + offset : null);
  }
}

function tell(s, happening) {
  if (s.is_telling) {
    glance(s);
    s.happenings.push(happening);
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

function loosen_card(s, zone, lowest) {
  for (let seat = 0; seat < 2; seat++) {
    if (zone.size > 1 && !sees_card(s, zone, seat)) {
      for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
        const piece = piece$in.items[piece$at];
        set_note_card(s, piece, seat, multiply(2, lot_of_card(s, piece, seat)) + 1);
      }
      mingle_card(s, zone, seat, lowest);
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

function unshown_seat_seat(s, seat) {
  passes_in_views(s);
  return seat;
}

function copy_piece_card_top(s, piece, zone, site) {
  if (piece === null) {
    throw new Fault("nonePiece", site);
  }
  count_pieces(s, 1, site);
  if (s.is_live) {
    before_change_card(s, piece);
  }
  return add_copy_card_top(s, piece, zone);
}

function same_fields_card(s, first, second) {
  return first.wounds === second.wounds && first.ready === second.ready && first.warded === second.warded;
}

function free_lot_card(s, like, seat) {
  let lot = SHARED;
  while (has_lot_card(s, like, seat, lot, 6 + 1)) {
    lot += 1;
  }
  return lot;
}

function set_lot_card(s, piece, seat, lot) {
  set_note_card(s, piece, seat, multiply(2, lot) + remainder(note_of_card(s, piece, seat), 2));
}

function rename_lot_card(s, like, seat, old, new_) {
  for (let number = 0, number$end = 6 + 1; number < number$end; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      if (lot_of_card(s, piece, seat) === old) {
        set_lot_card(s, piece, seat, new_);
      }
    }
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

function reverse_stretch_card(s, zone, first, last) {
  while (first < last) {
    const piece = zone.items[first];
    zone.items[first] = zone.items[last];
    zone.items[last] = piece;
    first += 1;
    last -= 1;
  }
}

function drop_stale_ids_card(s, piece) {
  if (6 > 0 && s.is_live && piece !== null) {
    for (let viewer = 0; viewer < 3; viewer++) {
      set_id_card(s, piece, viewer, good_id_card(s, piece, viewer));
    }
  }
}

function note_copy_card(s, made, original) {
  if (!s.is_noting) {
    return;
  }
  for (let seat = 0; seat < 2; seat++) {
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

function add_copy_card_top(s, piece, zone) {
  const made = clone_card(s, piece, zone);
  zone.prepend(made);
  note_copy_card(s, made, piece);
  if (s.is_live) {
    after_copy_card(s, made, piece, 0);
  }
  return made;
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

function tell_reaction_of_card(s, piece, timing, rule) {
  if (s.is_telling && good_id_card(s, piece, viewer_of(s, s.viewer)) > 0) {
    glance(s);
    const happening = about_card(s, piece, "reacted", id_of_card(s, piece, viewer_of(s, s.viewer)));
    put(happening, "timing", timing);
    put(happening, "rule", rule);
    s.happenings.push(happening);
  }
}

function note_lottery_card(s, made) {
  for (let seat = 0; seat < 2; seat++) {
    if (!sees_card(s, made.zone, seat)) {
      set_note_card(s, made, seat, multiply(2, free_lot_card(s, made.zone, seat)));
    }
  }
  for (let other$at = 0, other$in = s.card_passed_over; other$at < other$in.size; other$at++) {
    const other = other$in.items[other$at];
    const copied = keep_in_mind_card(s, other);
    for (let each = 0, each$end = copied !== null ? 2 : 0; each < each$end; each++) {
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

function give_ids_card(s, piece) {
  for (let viewer = 0; viewer < 3; viewer++) {
    give_id_card(s, piece, viewer);
  }
}

function draw_by_stream(s, dice, count) {
  return dice === STREAM_FIGHT ? draw_xoshiro(s, s.fight_dice, count) : draw_xoshiro(s, other_dice(s, dice), count);
}

function before_draw(s, bound) {
  doubt(s);
  return bound;
}

function note_candidate_card(s, piece, number, is_picked) {
  if (number === 0) {
    s.card_passed_over.size = 0;
  }
  if (is_picked) {
    s.card_picked = piece;
  } else if (s.card_passed_over.size < MAX_PIECES) {
    s.card_passed_over.push(piece);
  }
}

function other_dice(s, stream) {
  if (stream === STREAM_WORLD) {
    return s.world_dice;
  }
  return stream === STREAM_POLICY ? s.policy_dice : s.flavour_dice;
}

const TABLE_answers = {target: 8, adopt: 9};
const TABLE_asking = [null, "target", "adopt"];
const TABLE_commands = [
  ["", 0],
  ["", 0],
  ["", 0],
  ["concede", 0],
  ["p", 2],
  ["c", 1],
  ["a", 2],
  ["e", 0],
  ["target", 1],
  ["adopt", 1],
];
const TABLE_derived_design = [0];
const TABLE_derived_formula = [0];
const TABLE_ending = [null];
const TABLE_entry = ["skirmish"];
const TABLE_frame = [
  null,
  [
    1,
    0,
    [["me", 0, "kept_seat", 0, null, "me"]],
    [0, 825875436, 1285413978, 57363581],
    [0],
    false,
  ],
  [
    2,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 45547614, 1310225086, 1975448550],
    [0],
    false,
  ],
  [3, 1, [], [0, 1852680863, 1606406960, 1422574142], [0], false],
  [
    4,
    3,
    [["call depth", 1, "kept_int", 0, 0, "depth"]],
    [0, 387610558, 1491235878],
    [0],
    false,
  ],
  [
    5,
    2,
    [
      ["call depth", 1, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 2134074978, 9391654, 360654471],
    [0],
    false,
  ],
  [
    6,
    3,
    [["call depth", 1, "kept_int", 0, 0, "depth"]],
    [0, 203177882, 1250825374],
    [0],
    false,
  ],
  [7, 4, [], [0, 1803907635, 1380848240], [0], false],
  [7, 5, [], [0, 396679380, 1470768559], [0], false],
  [7, 6, [], [0, 1142016619, 453714459], [0], false],
  [8, 7, [], [0, 581566842, 1220362307], [0], false],
  [9, 7, [], [0, 1974561285, 1373471654], [0], false],
  [10, 8, [], [0, 49304350, 1970744537], [0], false],
  [10, 9, [], [0, 466368955, 1314066191], [0], false],
  [
    11,
    10,
    [["fighting", 2, "kept_int", 0, null, "fighting"]],
    [0, 757274086, 1599809723],
    [0],
    false,
  ],
];
const TABLE_kind_card = [
  "hero",
  "mite",
  "page",
  "sapper",
  "slinger",
  "drummer",
  "adept",
  "nest",
  "pedlar",
  "monk",
  "briar",
  "bailiff",
  "warden",
  "zealot",
  "revenant",
  "captain",
  "warlord",
  "dart",
  "tremor",
];
const TABLE_member_of_card = [
  "cost",
  "might",
  "hp",
  "copies",
  "spell",
  "guard",
  "wounds",
  "ready",
  "warded",
];
const TABLE_menus = [
  {
    concede: 3,
    play: 4,
    p: 4,
    cast: 5,
    c: 5,
    attack: 6,
    a: 6,
    endTurn: 7,
    e: 7,
  },
];
const TABLE_names_in = {
  en: {board: "Row", keep: "Hero"},
  zh: {
    adopt: "留下",
    attack: "攻击",
    board: "战场",
    cast: "施放",
    copies: "份数",
    cost: "费用",
    deck: "牌库",
    grave: "墓地",
    guard: "守卫",
    hand: "手牌",
    health: "生命",
    hp: "基础生命",
    keep: "英雄",
    mana: "法力",
    might: "基础攻击力",
    north: "北家",
    play: "打出",
    power: "攻击力",
    ready: "可攻击",
    skirmish: "遭遇战",
    south: "南家",
    spell: "法术",
    target: "瞄准",
    warded: "护盾",
    wares: "待选",
    wounds: "已受伤害",
  },
};
const TABLE_outermost = [11];
const TABLE_param = ["params.heroHp", "params.rowLimit", "params.handLimit"];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_place = [
  1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 6,
  7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14,
];
const TABLE_place_hash = [
  825875436, 1285413978, 57363581, 45547614, 1310225086, 1975448550, 1852680863, 1606406960, 1422574142, 387610558, 1491235878, 2134074978, 9391654, 360654471, 203177882, 1250825374,
  1803907635, 1380848240, 396679380, 1470768559, 1142016619, 453714459, 581566842, 1220362307, 1974561285, 1373471654, 49304350, 1970744537, 466368955, 1314066191, 757274086, 1599809723,
];
const TABLE_plural_rule = [];
const TABLE_policy = ["greedy", "random"];
const TABLE_reason = [
  null,
  "unknownCommand",
  "badIndex",
  "notOffered",
  "tooDear",
  "rowFull",
  "guarded",
];
const TABLE_resume_point = [
  null,
  "rule_aim_choose_target",
  "hook_pedlar_play_choose_adopt",
  "rule_aim.choose_target",
  "hook_slinger_play.rule_aim",
  "hook_pedlar_play.choose_adopt",
  "hook_dart_play.rule_aim",
  "hook_card_play.hook_slinger_play",
  "hook_card_play.hook_pedlar_play",
  "hook_card_play.hook_dart_play",
  "command_play.hook_card_play",
  "command_cast.hook_card_play",
  "attempt.command_play",
  "attempt.command_cast",
  "carry_out.attempt",
];
const TABLE_scene = [null];
const TABLE_scene_offers = [[]];
const TABLE_seat = ["north", "south"];
const TABLE_study = ["chance", "skill", "mirror"];
const TABLE_test = [
  null,
  "aurasInOrder",
  "pricesStopAtZero",
  "zealotDoubles",
  "wardenHasTheLastWord",
  "wardTakesOneBlow",
  "mitesTakeItsPlace",
  "briarsComeToAnEnd",
  "fallsWithItsCaptain",
  "revenantGoesHome",
  "pedlarWaits",
  "bothFall",
];
const TABLE_texts_in = {
  en: {},
  zh: {
    "0241a84e8e#2bea": ["把", 0, "放到第 ", 1, " 位"],
    "13e8a86fe9": ["你的一排已满"],
    "188a70db14#ceb4": [0, "攻击", 1],
    "1e3b85da07#2e7d": ["留下", 0],
    "3506144638#5c6e": ["瞄准", 0, "的", 1],
    "36ab967b15": ["有守卫挡路"],
    "adept.text": ["你的法术费用减 1。"],
    "adept.title": ["术士"],
    "bailiff.text": ["必须先攻击它。对手的随从费用加 1。"],
    "bailiff.title": ["执达吏"],
    "bde1f81243#2e7d": ["施放", 0],
    "briar.text": ["每受到一次伤害，就对随机一个敌方随从造成 1 点伤害。"],
    "briar.title": ["荆棘"],
    "captain.text": ["你的其他随从攻击力 +1，生命 +1。"],
    "captain.title": ["队长"],
    d84ae97631: ["结束回合"],
    "dart.text": ["对任一目标造成 2 点伤害。"],
    "dart.title": ["飞镖"],
    "drummer.text": ["两侧的随从攻击力 +1。"],
    "drummer.title": ["鼓手"],
    f8ce51ce52: ["法力不足"],
    "hero.title": ["英雄"],
    "mite.title": ["小虫"],
    "monk.text": ["它每受到一次伤害，你抽一张牌。"],
    "monk.title": ["僧侣"],
    "nest.text": ["阵亡时，原地爬出两只小虫。"],
    "nest.title": ["虫巢"],
    "page.text": ["第一次受到的伤害无效。"],
    "page.title": ["侍童"],
    "pedlar.text": ["登场时带来三张不同的牌，留下一张。"],
    "pedlar.title": ["货郎"],
    "revenant.text": ["不会阵亡，而是回到你的手牌，伤势痊愈。"],
    "revenant.title": ["归魂"],
    "sapper.text": ["阵亡时，对敌方英雄造成 2 点伤害。"],
    "sapper.title": ["工兵"],
    "slinger.text": ["登场时，对任一目标造成 1 点伤害。"],
    "slinger.title": ["投石手"],
    "tremor.text": ["对双方所有随从造成 2 点伤害。"],
    "tremor.title": ["地震"],
    "warden.text": ["无论有何加成，你的英雄每次至多受到 1 点伤害。"],
    "warden.title": ["守护者"],
    "warlord.text": ["你的其他随从攻击力加倍，加成也算在内。"],
    "warlord.title": ["军阀"],
    "zealot.text": ["敌方英雄受到的伤害加倍。"],
    "zealot.title": ["狂热者"],
  },
};
const TABLE_title_of_card = [
  "﷐hero.title﷒Hero﷕",
  "﷐mite.title﷒Mite﷕",
  "﷐page.title﷒Page﷕",
  "﷐sapper.title﷒Sapper﷕",
  "﷐slinger.title﷒Slinger﷕",
  "﷐drummer.title﷒Drummer﷕",
  "﷐adept.title﷒Adept﷕",
  "﷐nest.title﷒Nest﷕",
  "﷐pedlar.title﷒Pedlar﷕",
  "﷐monk.title﷒Monk﷕",
  "﷐briar.title﷒Briar﷕",
  "﷐bailiff.title﷒Bailiff﷕",
  "﷐warden.title﷒Warden﷕",
  "﷐zealot.title﷒Zealot﷕",
  "﷐revenant.title﷒Revenant﷕",
  "﷐captain.title﷒Captain﷕",
  "﷐warlord.title﷒Warlord﷕",
  "﷐dart.title﷒Dart﷕",
  "﷐tremor.title﷒Tremor﷕",
];
const TABLE_title_of_seat = ["﷐north﷕", "﷐south﷕"];
const TABLE_unsure_question = [];
const TABLE_words = [null];
const TUNABLES = {
  params: {
    heroHp: 30,
    rowLimit: 7,
    handLimit: 10,
  },
  hero: {
    copies: 0,
  },
  mite: {
    might: 1,
    hp: 1,
    copies: 0,
  },
  page: {
    cost: 1,
    might: 1,
    hp: 1,
    warded: true,
  },
  sapper: {
    cost: 1,
    might: 2,
    hp: 1,
  },
  slinger: {
    cost: 2,
    might: 2,
    hp: 1,
  },
  drummer: {
    cost: 2,
    might: 2,
    hp: 2,
  },
  adept: {
    cost: 2,
    might: 3,
    hp: 2,
  },
  nest: {
    cost: 2,
    might: 1,
    hp: 2,
  },
  pedlar: {
    cost: 2,
    might: 1,
    hp: 1,
  },
  monk: {
    cost: 3,
    might: 1,
    hp: 4,
  },
  briar: {
    cost: 3,
    might: 2,
    hp: 4,
  },
  bailiff: {
    cost: 3,
    might: 2,
    hp: 5,
    guard: true,
  },
  warden: {
    cost: 4,
    might: 3,
    hp: 5,
  },
  zealot: {
    cost: 4,
    might: 3,
    hp: 3,
  },
  revenant: {
    cost: 5,
    might: 4,
    hp: 3,
  },
  captain: {
    cost: 6,
    might: 5,
    hp: 5,
  },
  warlord: {
    cost: 7,
    might: 4,
    hp: 6,
  },
  dart: {
    spell: true,
    cost: 1,
  },
  tremor: {
    spell: true,
    cost: 4,
  },
};

const MAX_INT = 1000000000000;
const ALONE = 1;
const ANSWER_target = 8;
const ANSWER_adopt = 9;
const AT_rule_aim_choose_target = 1;
const AT_hook_pedlar_play_choose_adopt = 2;
const AT_rule_aim_at_choose_target = 3;
const AT_hook_slinger_play_at_rule_aim = 4;
const AT_hook_pedlar_play_at_choose_adopt = 5;
const AT_hook_dart_play_at_rule_aim = 6;
const AT_hook_card_play_at_hook_slinger_play = 7;
const AT_hook_card_play_at_hook_pedlar_play = 8;
const AT_hook_card_play_at_hook_dart_play = 9;
const AT_command_play_at_hook_card_play = 10;
const AT_command_cast_at_hook_card_play = 11;
const AT_attempt_at_command_play = 12;
const AT_attempt_at_command_cast = 13;
const AT_carry_out_at_attempt = 14;
const BLANK = 5;
const CARD_hero = 0;
const CARD_mite = 1;
const CARD_page = 2;
const CARD_sapper = 3;
const CARD_slinger = 4;
const CARD_drummer = 5;
const CARD_adept = 6;
const CARD_nest = 7;
const CARD_pedlar = 8;
const CARD_monk = 9;
const CARD_briar = 10;
const CARD_bailiff = 11;
const CARD_warden = 12;
const CARD_zealot = 13;
const CARD_revenant = 14;
const CARD_captain = 15;
const CARD_warlord = 16;
const CARD_dart = 17;
const CARD_tremor = 18;
const CARRY = 1000000000000000;
const COMMAND_play = 4;
const COMMAND_cast = 5;
const COMMAND_attack = 6;
const COMMAND_endTurn = 7;
const ENTRY_skirmish = 0;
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
const POLICY_greedy = 0;
const POLICY_random = 1;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const REACTION_after_price = 0;
const REACTION_card_instead_of_hurt = 1;
const REACTION_sapper_after_bury = 2;
const REACTION_drummer_after_power = 3;
const REACTION_adept_after_price = 4;
const REACTION_nest_after_bury = 5;
const REACTION_monk_after_hurt = 6;
const REACTION_briar_after_hurt = 7;
const REACTION_bailiff_after_price = 8;
const REACTION_warden_before_hurt = 9;
const REACTION_zealot_before_hurt = 10;
const REACTION_revenant_instead_of_bury = 11;
const REACTION_captain_after_power = 12;
const REACTION_captain_after_health = 13;
const REACTION_warlord_after_power = 14;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const REASON_tooDear = 4;
const REASON_rowFull = 5;
const REASON_guarded = 6;
const SAVE_FORMAT = 1;
const SEAL_MODULUS = 1000000007;
const SEAT_north = 0;
const SEAT_south = 1;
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
const STUDY_skill = 1;
const STUDY_mirror = 2;
const TEST_aurasInOrder = 1;
const TEST_pricesStopAtZero = 2;
const TEST_zealotDoubles = 3;
const TEST_wardenHasTheLastWord = 4;
const TEST_wardTakesOneBlow = 5;
const TEST_mitesTakeItsPlace = 6;
const TEST_briarsComeToAnEnd = 7;
const TEST_fallsWithItsCaptain = 8;
const TEST_revenantGoesHome = 9;
const TEST_pedlarWaits = 10;
const TEST_bothFall = 11;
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
  "skirmish.ash": [
    [6, "text_card#1", "text_card#2"],
    [3, "hook_card_play#1", "hook_card_play#2"],
    [
      1,
      "card_instead_of_hurt",
      "card_instead_of_hurt#1",
      "card_instead_of_hurt#2",
    ],
    [0, "card_instead_of_hurt#3"],
    [8, "text_page"],
    [3, "text_sapper"],
    [1, "sapper_after_bury", "sapper_after_bury#1", "sapper_after_bury#2"],
    [0, "sapper_after_bury#3", "sapper_after_bury#4"],
    [4, "text_slinger"],
    [1, "hook_slinger_play"],
    [4, "text_drummer"],
    [1, "drummer_after_power", "drummer_after_power#1", "drummer_after_power#2"],
    [0, "drummer_after_power#3", "rule_power#3"],
    [4, "text_adept"],
    [1, "adept_after_price", "adept_after_price#1", "adept_after_price#2"],
    [0, "adept_after_price#3", "rule_price#3"],
    [4, "text_nest"],
    [1, "nest_after_bury", "nest_after_bury#1", "nest_after_bury#2"],
    [0, "nest_after_bury#3"],
    [4, "text_pedlar"],
    [1, "hook_pedlar_play"],
    [
      1,
      "hook_pedlar_play#1",
      "hook_pedlar_play_pick_any#1",
      "hook_pedlar_play_pick_any#2",
    ],
    [0, "hook_pedlar_play#2", "hook_pedlar_play#3"],
    [
      1,
      "hook_pedlar_play_choose_adopt",
      "can_hook_pedlar_play_choose_adopt",
      "can_hook_pedlar_play_choose_adopt#1",
    ],
    [
      0,
      "can_hook_pedlar_play_choose_adopt#2",
      "choice_hook_pedlar_play_choose_adopt_adopt",
      "choice_hook_pedlar_play_choose_adopt_adopt#1",
    ],
    [
      0,
      "argument_adopt_0_hook_pedlar_play_choose_adopt#1",
      "legal_in_hook_pedlar_play_choose_adopt#1",
      "legal_in_hook_pedlar_play_choose_adopt#2",
    ],
    [
      0,
      "show_choices_hook_pedlar_play_choose_adopt#1",
      "show_choices_hook_pedlar_play_choose_adopt#2",
      "recount_hook_pedlar_play_choose_adopt_adopt",
    ],
    [0, "recount_hook_pedlar_play_choose_adopt_adopt#1"],
    [1, "hook_pedlar_play#4", "hook_pedlar_play#5", "hook_pedlar_play#6"],
    [5, "text_monk"],
    [1, "monk_after_hurt", "monk_after_hurt#1", "monk_after_hurt#2"],
    [4, "text_briar"],
    [1, "briar_after_hurt", "briar_after_hurt#1", "briar_after_hurt#2"],
    [1, "briar_after_hurt_pick#1"],
    [6, "text_bailiff"],
    [1, "bailiff_after_price", "bailiff_after_price#1", "bailiff_after_price#2"],
    [0, "bailiff_after_price#3", "rule_price#4"],
    [4, "text_warden"],
    [1, "warden_before_hurt", "warden_before_hurt#1", "warden_before_hurt#2"],
    [0, "rule_hurt#3"],
    [4, "text_zealot"],
    [1, "zealot_before_hurt", "zealot_before_hurt#1", "zealot_before_hurt#2"],
    [0, "zealot_before_hurt#3", "rule_hurt#4"],
    [4, "text_revenant"],
    [
      1,
      "revenant_instead_of_bury",
      "revenant_instead_of_bury#1",
      "revenant_instead_of_bury#2",
    ],
    [0, "revenant_instead_of_bury#3"],
    [4, "text_captain"],
    [1, "captain_after_power", "captain_after_power#1", "captain_after_power#2"],
    [0, "captain_after_power#3"],
    [
      1,
      "captain_after_health",
      "captain_after_health#1",
      "captain_after_health#2",
    ],
    [0, "captain_after_health#3"],
    [4, "text_warlord"],
    [1, "warlord_after_power", "warlord_after_power#1", "warlord_after_power#2"],
    [0, "warlord_after_power#3"],
    [2, "hook_dart_play", "text_dart"],
    [3, "text_tremor"],
    [1, "hook_tremor_play", "hook_tremor_play#1", "hook_tremor_play#2"],
    [0, "hook_tremor_play#3", "hook_tremor_play#4"],
    [5, "dispatch#1"],
    [3, "notes#1"],
    [8, "setup_skirmish#1"],
    [1, "setup_skirmish#2"],
    [1, "setup_skirmish#3", "setup_skirmish#4", "setup_skirmish#5"],
    [2, "setup_skirmish#6"],
    [5, "refuse_play", "command_play", "command_play#1"],
    [0, "legal_commands#1", "legal_commands#2", "show_commands#1"],
    [0, "show_commands#2", "show_commands#3", "recount_play"],
    [0, "recount_play#1"],
    [3, "command_play#2"],
    [1, "command_play#3"],
    [1, "command_play#4"],
    [3, "refuse_cast", "command_cast", "legal_commands#3"],
    [0, "show_commands#4", "recount_cast"],
    [2, "command_cast#1"],
    [1, "command_cast#2"],
    [3, "refuse_attack", "command_attack", "legal_commands#4"],
    [0, "show_commands#5", "recount_attack"],
    [2, "command_attack#1"],
    [6, "command_endTurn", "recount_endTurn"],
    [3, "score"],
    [8, "rule_power", "rule_power_itself", "rule_power_itself#1"],
    [0, "rule_power#1", "rule_power#2", "add_listener_of_power#1"],
    [1, "rule_health", "rule_health_itself", "rule_health_itself#1"],
    [0, "rule_health_itself#2", "rule_health_itself#3", "rule_health#1"],
    [0, "rule_health#2", "add_listener_of_health#1"],
    [1, "rule_price", "rule_price_itself", "rule_price_itself#1"],
    [0, "rule_price#1", "rule_price#2", "add_listener_of_price#1"],
    [1, "after_price", "after_price#1", "after_price#2"],
    [2, "rule_life", "rule_life#1", "rule_life#2"],
    [0, "rule_life#3", "rule_life#4"],
    [1, "rule_ally", "rule_ally#1", "rule_ally#2"],
    [0, "rule_ally#3"],
    [1, "rule_aim", "rule_aim#1", "rule_aim#2"],
    [
      1,
      "rule_aim_choose_target",
      "can_rule_aim_choose_target",
      "can_rule_aim_choose_target#1",
    ],
    [
      0,
      "choice_rule_aim_choose_target_target",
      "shelve_card#1",
      "legal_in_rule_aim_choose_target#1",
    ],
    [
      0,
      "show_choices_rule_aim_choose_target#1",
      "recount_rule_aim_choose_target_target",
    ],
    [3, "rule_hurt", "rule_hurt_itself", "rule_hurt_itself#1"],
    [0, "rule_hurt_itself#2", "rule_hurt#1", "rule_hurt#2"],
    [0, "add_listener_of_hurt#1"],
    [1, "rule_bury", "rule_bury_itself", "rule_bury_itself#1"],
    [0, "rule_bury_itself#2", "rule_bury#1", "rule_bury#2"],
    [0, "add_listener_of_bury#1"],
    [1, "rule_summon", "rule_summon#1", "rule_summon#2"],
    [0, "rule_summon#3", "rule_summon_copy#1", "rule_summon_copy#2"],
    [1, "rule_receive", "rule_receive#1", "rule_receive#2"],
    [0, "rule_receive#3", "rule_receive#4", "rule_receive#5"],
    [0, "rule_receive#6", "rule_receive#7"],
    [1, "rule_draw", "rule_draw#1", "rule_draw#2"],
    [0, "rule_draw#3", "rule_draw#4", "rule_draw#5"],
    [0, "rule_draw#6", "rule_draw#7", "rule_draw#8"],
    [0, "rule_draw#9", "rule_draw#10"],
    [2, "rule_begin", "rule_begin#1", "rule_begin#2"],
    [1, "rule_begin#3"],
    [1, "rule_begin#4", "rule_begin#5", "rule_begin#6"],
    [0, "rule_begin#7"],
    [1, "rule_begin#8", "rule_begin#9", "rule_begin#10"],
    [5, "rule_reap", "rule_reap#1", "rule_reap#2"],
    [1, "rule_reap#3"],
    [9, "rule_gainFrom", "rule_gainFrom#1", "rule_gainFrom#2"],
    [1, "rule_gainFrom#3", "rule_gainFrom#4", "rule_gainFrom#5"],
    [0, "rule_gainFrom#6"],
    [4, "score_greedy_play", "score_greedy_cast", "score_greedy_attack"],
    [0, "score_greedy_target", "score_greedy_adopt", "score_greedy_endTurn"],
    [1, "score_greedy_play#1", "score_greedy_play#2", "score_greedy_play#3"],
    [0, "score_greedy_play#4", "score_greedy_play#5", "score_greedy_play#6"],
    [1, "score_greedy_cast#1", "score_greedy_cast#2", "score_greedy_cast#3"],
    [0, "score_greedy_cast#4"],
    [
      1,
      "score_greedy_attack#1",
      "score_greedy_attack#2",
      "score_greedy_attack#3",
    ],
    [1, "score_greedy_target#1", "score_greedy_target#2"],
    [1, "score_greedy_adopt#1"],
    [4, "plan_chance", "sample_chance"],
    [5, "sample_chance#1"],
    [1, "sample_chance#2"],
    [4, "plan_skill", "sample_skill"],
    [3, "sample_skill#1"],
    [1, "sample_skill#2"],
    [4, "plan_mirror", "sample_mirror"],
    [4, "sample_mirror#1"],
    [1, "sample_mirror#2", "sample_mirror#3"],
    [5, "rule_field", "rule_field#1", "rule_field#2"],
    [0, "rule_field#3", "rule_field#4", "rule_field#5"],
    [1, "rule_hold", "rule_hold#1", "rule_hold#2"],
    [0, "rule_hold#3"],
    [3, "given_aurasInOrder", "expect_aurasInOrder"],
    [3, "expect_aurasInOrder#1"],
    [
      1,
      "expect_aurasInOrder#2",
      "expect_aurasInOrder#3",
      "expect_aurasInOrder#4",
    ],
    [2, "given_pricesStopAtZero", "expect_pricesStopAtZero"],
    [
      2,
      "expect_pricesStopAtZero#1",
      "expect_pricesStopAtZero#2",
      "expect_pricesStopAtZero#3",
    ],
    [2, "given_zealotDoubles", "expect_zealotDoubles"],
    [5, "given_wardenHasTheLastWord", "expect_wardenHasTheLastWord"],
    [5, "given_wardTakesOneBlow", "expect_wardTakesOneBlow"],
    [5, "given_mitesTakeItsPlace", "expect_mitesTakeItsPlace"],
    [3, "expect_mitesTakeItsPlace#1", "expect_mitesTakeItsPlace#2"],
    [4, "given_briarsComeToAnEnd", "expect_briarsComeToAnEnd"],
    [3, "expect_briarsComeToAnEnd#1", "expect_briarsComeToAnEnd#2"],
    [2, "given_fallsWithItsCaptain", "expect_fallsWithItsCaptain"],
    [1, "given_fallsWithItsCaptain#1", "given_fallsWithItsCaptain#2"],
    [2, "expect_fallsWithItsCaptain#1"],
    [2, "given_revenantGoesHome", "expect_revenantGoesHome"],
    [1, "given_revenantGoesHome#1", "given_revenantGoesHome#2"],
    [2, "expect_revenantGoesHome#1", "expect_revenantGoesHome#2"],
    [2, "given_pedlarWaits", "expect_pedlarWaits"],
    [5, "given_bothFall", "expect_bothFall"],
    [1, "given_bothFall#1", "given_bothFall#2", "given_bothFall#3"],
    [0, "given_bothFall#4"],
    [
      10,
      "hook_card_face_cost",
      "hook_card_face_cost#1",
      "hook_card_face_cost#2",
    ],
    [
      1,
      "hook_card_face_power",
      "hook_card_face_power#1",
      "hook_card_face_power#2",
    ],
    [
      1,
      "hook_card_face_health",
      "hook_card_face_health#1",
      "hook_card_face_health#2",
    ],
    [
      3,
      "hook_card_face_copies",
      "hook_card_face_copies#1",
      "hook_card_face_copies#2",
    ],
    [0, "hook_card_face_copies#3"],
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
  id_0 = 0;
  id_1 = 0;
  id_2 = 0;
  wounds = 0;
  ready = false;
  warded = false;
  number = 0;
}

class Design_card {
  index = 0;
  cost = 0;
  might = 0;
  hp = 0;
  copies = 0;
  spell = false;
  guard = false;
}

class Piece_seat {
  design = null;
  zone = null;
  mana = 0;
  turns = 0;
  hunger = 0;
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
  options = new List();
  waiting = new List();
  params_heroHp = 0;
  params_rowLimit = 0;
  params_handLimit = 0;
  every_card = new List();
  north_deck = new List();
  north_hand = new List();
  north_wares = new List();
  north_keep = new List();
  north_board = new List();
  north_grave = new List();
  south_deck = new List();
  south_hand = new List();
  south_wares = new List();
  south_keep = new List();
  south_board = new List();
  south_grave = new List();
  every_seat = new List();
  seats = new List();
  gone_card = new List();
  heard_now = new List();
  hearer_card_now = new List();
  orders_now = new List();
  removed_card = new List();
  carried_card_0 = null;
  reacting_now = new List();
  carried_int_1 = 0;
  passed = new List();
  query_steps = 0;
  unvisited_card = new List();
  kept_seat = new List();
  conceded = null;
  conceder = 0;
  refusal = 0;
  answer = 0;
  scoring = false;
  peeked = false;
  is_watched = false;
  watcher = 0;
  kept_int = new List();
  deriving = 0;
  to_observe_chance = new List();
  to_tabulate_chance = new List();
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
  s.params_heroHp = tuned.params_heroHp;
  s.params_rowLimit = tuned.params_rowLimit;
  s.params_handLimit = tuned.params_handLimit;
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
