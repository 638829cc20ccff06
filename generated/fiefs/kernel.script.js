// kernel.js as a plain script, for engines that load no modules. Edit the spec, not this file.
// It defines one global, `kernel`, with `start`, `load` and `Fault`.

var kernel = (function () {
"use strict";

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

function seat_discard(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_discard;
  }
  if (seat.design.index === SEAT_east) {
    return s.east_discard;
  }
  if (seat.design.index === SEAT_south) {
    return s.south_discard;
  }
  return s.west_discard;
}

function rule_takeTurn(s, depth, s_) {
  let at = 0;
  let c = null;
  let result = 0;
  let d = null;
  let result_2 = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 20: // AT_rule_takeTurn_at_choose_play
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
      case 21: // AT_rule_takeTurn_at_rule_perform
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
      case 22: // AT_rule_takeTurn_at_choose_buy
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
    }
  } else {
    if (depth > 64) {
      throw new Fault("limit", "rule_takeTurn#1");
    }
    take_step(s, "rule_takeTurn#2");
    s.actions = 1;
    s.buys = 1;
    s.coins = 0;
  }
  if (at <= AT_rule_takeTurn_at_rule_perform) {
    while (at !== 0 || s.actions > 0) {
      if (at === 0) {
        take_step(s, "rule_takeTurn#3");
      }
      if (at <= AT_rule_takeTurn_at_choose_play) {
        at = 0;
        result = rule_takeTurn_choose_play(s, s.active, s_);
        if (s.waiting.size > 0) {
          s.kept_int.push(depth);
          s.kept_seat.push(s_);
          s.waiting.push(AT_rule_takeTurn_at_choose_play);
          return;
        }
        c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
        if (c === null) {
          break;
        }
        s.actions = checked(s.actions - 1, "rule_takeTurn#4");
        move_piece_card(s, c, s.table, "rule_takeTurn#5");
      }
      at = 0;
      rule_perform(s, depth + 1, s_, c);
      if (s.waiting.size > 0) {
        s.kept_int.push(depth);
        s.kept_seat.push(s_);
        s.waiting.push(AT_rule_takeTurn_at_rule_perform);
        return;
      }
    }
    const zone = seat_hand(s, present(s_, "rule_takeTurn#6"));
    note_search_card(s, zone);
    for (const c_2 of listed_zone_card(s, seen_zone_card(s, zone)).list()) {
      take_step(s, "rule_takeTurn#7");
      if (lies_in_card(s, c_2, zone) && c_2.design.sort === SORTS_treasure) {
        rule_spend(s, depth + 1, c_2);
      }
    }
  }
  while (at !== 0 || s.buys > 0) {
    if (at === 0) {
      take_step(s, "rule_takeTurn#8");
    }
    at = 0;
    result_2 = rule_takeTurn_choose_buy(s, s.active);
    if (s.waiting.size > 0) {
      s.kept_int.push(depth);
      s.kept_seat.push(s_);
      s.waiting.push(AT_rule_takeTurn_at_choose_buy);
      return;
    }
    d = result_2 === 1 ? seen_piece_card(s, s.carried_card_0) : null;
    if (d === null) {
      break;
    }
    s.buys = checked(s.buys - 1, "rule_takeTurn#9");
    s.coins = checked(s.coins - present(d, "rule_takeTurn#10").design.cost, "rule_takeTurn#11");
    rule_gain(s, depth + 1, s_, d, seat_discard(s, present(s_, "rule_takeTurn#12")));
  }
  rule_cleanUp(s, depth + 1, s_);
}

function rule_perform(s, depth, s_, c) {
  let at = 0;
  let argument = null;
  let playing_ = 0;
  let first = 0;
  let passed = 0;
  let r = null;
  let result = false;
  let argument_2 = null;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 23: // AT_rule_perform_at_hook_card_play
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        c = pop_kept_card(s);
        break;
      case 24: // AT_rule_perform_at_rule_defends
        s_ = pop_kept_seat(s);
        r = pop_kept_seat(s);
        playing_ = pop_kept_int(s);
        passed = pop_kept_int(s);
        first = pop_kept_int(s);
        depth = pop_kept_int(s);
        c = pop_kept_card(s);
        break;
      case 25: // AT_rule_perform_at_hook_card_hit
        s_ = pop_kept_seat(s);
        playing_ = pop_kept_int(s);
        passed = pop_kept_int(s);
        first = pop_kept_int(s);
        depth = pop_kept_int(s);
        c = pop_kept_card(s);
        break;
    }
  } else {
    if (depth > 64) {
      throw new Fault("limit", "rule_perform#1");
    }
    take_step(s, "rule_perform#2");
    rule_draw(s, depth + 1, s_, present(c, "rule_perform#3").design.cards);
    s.actions = checked(s.actions + present(c, "rule_perform#4").design.actions, "rule_perform#5");
    s.buys = checked(s.buys + present(c, "rule_perform#6").design.buys, "rule_perform#7");
    s.coins = checked(s.coins + present(c, "rule_perform#8").design.coins, "rule_perform#9");
    argument = present(c, "rule_perform#10");
  }
  if (at <= AT_rule_perform_at_hook_card_play) {
    at = 0;
    hook_card_play(s, depth + 1, argument, s_);
    if (s.waiting.size > 0) {
      s.kept_card.push(c);
      s.kept_int.push(depth);
      s.kept_seat.push(s_);
      s.waiting.push(AT_rule_perform_at_hook_card_play);
      return;
    }
    playing_ = playing(s);
    first = present(s_, "rule_perform#11").design.index;
    passed = 0;
  }
  while (at !== 0 || passed < playing_) {
    if (at === 0) {
      r = s.seats.items[remainder(first + passed, playing_)];
      take_step(s, "rule_perform#12");
    }
    if (at === 0 ? present(c, "rule_perform#13").design.attacks && r !== s_ : at <= AT_rule_perform_at_hook_card_hit) {
      if (at <= AT_rule_perform_at_rule_defends) {
        at = 0;
        result = rule_defends(s, depth + 1, r, c);
        if (s.waiting.size > 0) {
          s.kept_card.push(c);
          s.kept_int.push(depth);
          s.kept_int.push(first);
          s.kept_int.push(passed);
          s.kept_int.push(playing_);
          s.kept_seat.push(r);
          s.kept_seat.push(s_);
          s.waiting.push(AT_rule_perform_at_rule_defends);
          return;
        }
      }
      if (at === 0 ? !result : at <= AT_rule_perform_at_hook_card_hit) {
        if (at === 0) {
          argument_2 = present(c, "rule_perform#14");
        }
        at = 0;
        hook_card_hit(s, depth + 1, argument_2, r);
        if (s.waiting.size > 0) {
          s.kept_card.push(c);
          s.kept_int.push(depth);
          s.kept_int.push(first);
          s.kept_int.push(passed);
          s.kept_int.push(playing_);
          s.kept_seat.push(s_);
          s.waiting.push(AT_rule_perform_at_hook_card_hit);
          return;
        }
      }
    }
    passed += 1;
  }
}

function rule_defends(s, depth, r, attack) {
  let c = null;
  let argument = null;
  let result = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    if (depth > 64) {
      throw new Fault("limit", "rule_defends#1");
    }
    take_step(s, "rule_defends#2");
    argument = present(r, "rule_defends#3");
  }
  result = rule_defends_choose_raise(s, argument, r, attack);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_rule_defends_at_choose_raise);
    return false;
  }
  c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
  if (c !== null) {
    told_reveal_piece_card(s, c, SEER_ALL);
  }
  return c !== null;
}

function rule_spend_itself(s, depth, c) {
  move_piece_card(s, c, s.table, "rule_spend_itself#1");
  s.coins = checked(s.coins + present(c, "rule_spend_itself#2").design.coins, "rule_spend_itself#3");
}

function add_listener_of_spend(s, reaction, card_piece) {
  if (s.heard_now.size >= 65536) {
    throw new Fault("limit", "add_listener_of_spend#1");
  }
  s.heard_now.push(reaction);
  s.hearer_card_now.push(card_piece);
}

function note_card_hearing_spend(s, depth, zone) {
  for (let piece$at = 0, piece$in = listed_zone_card(s, seen_zone_card(s, zone)); piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    switch (piece.design.index) {
      case 18: // CARD_changer
        add_listener_of_spend(s, REACTION_changer_after_spend, piece);
        break;
    }
  }
}

function note_listeners_of_spend(s, depth) {
  note_card_hearing_spend(s, depth, s.table);
}

function changer_after_spend(s, depth, self, c) {
  if (depth > 64) {
    throw new Fault("limit", "changer_after_spend#1");
  }
  take_step(s, "changer_after_spend#2");
  tell_reaction_of_card(s, self, "after", "spend");
  s.coins = checked(s.coins + self.owed, "changer_after_spend#3");
  changeable_card(s, self, "changer_after_spend#4");
  self.owed = 0;
}

function rule_spend(s, depth, c) {
  if (depth > 64) {
    throw new Fault("limit", "rule_spend#1");
  }
  take_step(s, "rule_spend#2");
  const first = s.heard_now.size;
  note_listeners_of_spend(s, depth);
  const stop = s.heard_now.size;
  rule_spend_itself(s, depth, c);
  for (let listener = first, listener$end = stop; listener < listener$end; listener++) {
    switch (s.heard_now.items[listener]) {
      case 0: // REACTION_changer_after_spend
        const self = seen_piece_card(s, s.hearer_card_now.items[listener]);
        if (is_design_card(s, c, CARD_shilling)) {
          changer_after_spend(s, depth + 1, self, c);
        }
        break;
    }
  }
  s.heard_now.size = first;
  s.hearer_card_now.size = first;
}

function rule_cleanUp_itself(s, depth, s_) {
  move_zone_card(s, s.table, seat_discard(s, present(s_, "rule_cleanUp_itself#1")));
  move_zone_card(s, listed_zone_card(s, seen_zone_card(s, seat_hand(s, present(s_, "rule_cleanUp_itself#2")))), seat_discard(s, present(s_, "rule_cleanUp_itself#3")));
  rule_draw(s, depth + 1, s_, 5);
  present(s_, "rule_cleanUp_itself#4");
  s_.turns = checked(s_.turns + 1, "rule_cleanUp_itself#5");
}

function add_listener_of_cleanUp(s, reaction, card_piece) {
  if (s.heard_now.size >= 65536) {
    throw new Fault("limit", "add_listener_of_cleanUp#1");
  }
  s.heard_now.push(reaction);
  s.hearer_card_now.push(card_piece);
}

function note_card_hearing_cleanUp(s, depth, zone) {
  for (let piece$at = 0, piece$in = listed_zone_card(s, seen_zone_card(s, zone)); piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    switch (piece.design.index) {
      case 18: // CARD_changer
        add_listener_of_cleanUp(s, REACTION_changer_before_cleanUp, piece);
        break;
    }
  }
}

function note_listeners_of_cleanUp(s, depth) {
  note_card_hearing_cleanUp(s, depth, s.table);
}

function changer_before_cleanUp(s, depth, self, s_) {
  if (depth > 64) {
    throw new Fault("limit", "changer_before_cleanUp#1");
  }
  take_step(s, "changer_before_cleanUp#2");
  tell_reaction_of_card(s, self, "before", "cleanUp");
  changeable_card(s, self, "changer_before_cleanUp#3");
  self.owed = 0;
}

function rule_cleanUp(s, depth, s_) {
  if (depth > 64) {
    throw new Fault("limit", "rule_cleanUp#1");
  }
  take_step(s, "rule_cleanUp#2");
  const first = s.heard_now.size;
  note_listeners_of_cleanUp(s, depth);
  const stop = s.heard_now.size;
  for (let listener = first, listener$end = stop; listener < listener$end; listener++) {
    switch (s.heard_now.items[listener]) {
      case 1: // REACTION_changer_before_cleanUp
        const self = seen_piece_card(s, s.hearer_card_now.items[listener]);
        changer_before_cleanUp(s, depth + 1, self, s_);
        break;
    }
  }
  rule_cleanUp_itself(s, depth, s_);
  s.heard_now.size = first;
  s.hearer_card_now.size = first;
}

function rule_draw(s, depth, s_, n) {
  if (depth > 64) {
    throw new Fault("limit", "rule_draw#1");
  }
  take_step(s, "rule_draw#2");
  for (let _ = 0, _$end = n; _ < _$end; _++) {
    take_step(s, "rule_draw#3");
    rule_turnUp(s, depth + 1, s_, seat_hand(s, present(s_, "rule_draw#4")));
  }
}

function rule_shed(s, depth, s_, n) {
  let at = 0;
  let _ = 0;
  let answer_ = 0;
  let argument = null;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 27: // AT_rule_shed_at_choose_drop
        s_ = pop_kept_seat(s);
        n = pop_kept_int(s);
        _ = pop_kept_int(s);
        break;
    }
  } else {
    if (depth > 64) {
      throw new Fault("limit", "rule_shed#1");
    }
    take_step(s, "rule_shed#2");
    _ = 0;
  }
  while (at !== 0 || _ < n) {
    if (at === 0) {
      take_step(s, "rule_shed#3");
      argument = present(s_, "rule_shed#4");
    }
    at = 0;
    answer_ = rule_shed_choose_drop(s, argument, s_);
    if (s.waiting.size > 0) {
      s.kept_int.push(_);
      s.kept_int.push(n);
      s.kept_seat.push(s_);
      s.waiting.push(AT_rule_shed_at_choose_drop);
      return;
    }
    if (answer_ === 1) {
      const c = seen_piece_card(s, s.carried_card_0);
      move_piece_card(s, c, seat_discard(s, present(s_, "rule_shed#5")), "rule_shed#6");
    }
    _ += 1;
  }
}

function seat_deck(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_deck;
  }
  if (seat.design.index === SEAT_east) {
    return s.east_deck;
  }
  if (seat.design.index === SEAT_south) {
    return s.south_deck;
  }
  return s.west_deck;
}

function rule_turnUp(s, depth, s_, into) {
  if (depth > 64) {
    throw new Fault("limit", "rule_turnUp#1");
  }
  take_step(s, "rule_turnUp#2");
  if (listed_zone_card(s, seat_deck(s, present(s_, "rule_turnUp#3"))).size === 0) {
    move_zone_card(s, listed_zone_card(s, seen_zone_card(s, seat_discard(s, present(s_, "rule_turnUp#4")))), seat_deck(s, present(s_, "rule_turnUp#5")));
    watched_shuffle_card_by_stream(s, s.stream, before_shuffle_card(s, seat_deck(s, present(s_, "rule_turnUp#6"))));
  }
  if (listed_zone_card(s, seat_deck(s, present(s_, "rule_turnUp#7"))).size === 0) {
    return null;
  }
  const c = pieceAt(listed_zone_card(s, seen_zone_card(s, seat_deck(s, present(s_, "rule_turnUp#8")))), 0, "rule_turnUp#9");
  move_piece_card(s, c, into, "rule_turnUp#10");
  return c;
}

function seat_gains(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_gains;
  }
  if (seat.design.index === SEAT_east) {
    return s.east_gains;
  }
  if (seat.design.index === SEAT_south) {
    return s.south_gains;
  }
  return s.west_gains;
}

function rule_gain(s, depth, s_, d, into) {
  if (depth > 64) {
    throw new Fault("limit", "rule_gain#1");
  }
  take_step(s, "rule_gain#2");
  if (s.tally_card_left.items[present(d, "rule_gain#3").design.index] > 0) {
    present(d, "rule_gain#4");
    s.tally_card_left.items[d.design.index] = checked(s.tally_card_left.items[d.design.index] - 1, "rule_gain#5");
    copy_piece_card_top(s, d, into, "rule_gain#6");
    copy_piece_card(s, d, seat_gains(s, present(s_, "rule_gain#7")), "rule_gain#8");
  }
}

function rule_acquire(s, depth, s_, budget, into) {
  let answer_ = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    s_ = pop_kept_seat(s);
    into = numbered_zone_card(s, pop_kept_int(s));
    depth = pop_kept_int(s);
  } else {
    if (depth > 64) {
      throw new Fault("limit", "rule_acquire#1");
    }
    take_step(s, "rule_acquire#2");
  }
  answer_ = rule_acquire_choose_take(s, s.active, budget);
  if (s.waiting.size > 0) {
    s.kept_int.push(depth);
    s.kept_int.push(zone_number_card(s, into));
    s.kept_seat.push(s_);
    s.waiting.push(AT_rule_acquire_at_choose_take);
    return;
  }
  if (answer_ === 1) {
    const d = seen_piece_card(s, s.carried_card_0);
    rule_gain(s, depth + 1, s_, d, into);
  }
}

function rule_within(s, depth, d, budget) {
  if (depth > 64) {
    throw new Fault("limit", "rule_within#1");
  }
  take_step(s, "rule_within#2");
  return s.tally_card_left.items[present(d, "rule_within#3").design.index] > 0 && present(d, "rule_within#4").design.cost <= budget;
}

function rule_points_sum(s, depth, s_) {
  const zone = seat_deck(s, present(s_, "rule_points_sum#1"));
  const zone_2 = seat_hand(s, present(s_, "rule_points_sum#2"));
  const zone_3 = seat_discard(s, present(s_, "rule_points_sum#3"));
  let total = 0;
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size + listed_zone_card(s, zone_2).size + listed_zone_card(s, zone_3).size; c_index < c_index$end; c_index++) {
    const c = c_index < listed_zone_card(s, zone).size ? listed_zone_card(s, seen_zone_card(s, zone)).items[c_index] : c_index - listed_zone_card(s, zone).size < listed_zone_card(s, zone_2).size ? listed_zone_card(s, seen_zone_card(s, zone_2)).items[c_index - listed_zone_card(s, zone).size] : listed_zone_card(s, seen_zone_card(s, zone_3)).items[c_index - listed_zone_card(s, zone).size - listed_zone_card(s, zone_2).size];
    total = checked(total + hook_card_worth(s, depth + 1, c, s_), "rule_points_sum#4");
  }
  return total;
}

function rule_points(s, depth, s_) {
  if (depth > 64) {
    throw new Fault("limit", "rule_points#1");
  }
  take_step(s, "rule_points#2");
  return rule_points_sum(s, depth, s_);
}

function rule_emptyPiles_count(s, depth) {
  let total = 0;
  for (let d$at = 0, d$in = s.supply; d$at < d$in.size; d$at++) {
    const d = d$in.items[d$at];
    if (s.tally_card_left.items[d.design.index] === 0) {
      total += 1;
    }
  }
  return total;
}

function rule_emptyPiles(s, depth) {
  if (depth > 64) {
    throw new Fault("limit", "rule_emptyPiles#1");
  }
  take_step(s, "rule_emptyPiles#2");
  return rule_emptyPiles_count(s, depth);
}

function rule_landPile(s, depth) {
  if (depth > 64) {
    throw new Fault("limit", "rule_landPile#1");
  }
  take_step(s, "rule_landPile#2");
  return s.params_players === 2 ? 8 : 12;
}

function seat_aside(s, seat) {
  if (seat.design.index === SEAT_north) {
    return s.north_aside;
  }
  if (seat.design.index === SEAT_east) {
    return s.east_aside;
  }
  if (seat.design.index === SEAT_south) {
    return s.south_aside;
  }
  return s.west_aside;
}

function rule_held_count(s, depth, s_) {
  const zone = seat_deck(s, present(s_, "rule_held_count#1"));
  const zone_2 = seat_hand(s, present(s_, "rule_held_count#2"));
  const zone_3 = seat_aside(s, present(s_, "rule_held_count#3"));
  const zone_4 = seat_discard(s, present(s_, "rule_held_count#4"));
  return zone.size + zone_2.size + zone_3.size + zone_4.size;
}

function rule_held(s, depth, s_) {
  if (depth > 64) {
    throw new Fault("limit", "rule_held#1");
  }
  take_step(s, "rule_held#2");
  return rule_held_count(s, depth, s_);
}

function rule_staple(s, depth, d) {
  if (depth > 64) {
    throw new Fault("limit", "rule_staple#1");
  }
  take_step(s, "rule_staple#2");
  return is_design_card(s, d, CARD_shire) || is_design_card(s, d, CARD_crown) || is_design_card(s, d, CARD_shilling) ? checked(multiply(2, present(d, "rule_staple#3").design.cost), "rule_staple#4") : 0;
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

function rule_arrange(s, depth, s_, a, b, c, x, y, z) {
  if (depth > 64) {
    throw new Fault("limit", "rule_arrange#1");
  }
  take_step(s, "rule_arrange#2");
  const zone = seat_hand(s, present(s_, "rule_arrange#3"));
  const zone_2 = seat_deck(s, present(s_, "rule_arrange#4"));
  if (s.unvisited_card.size + (listed_zone_card(s, zone).size + listed_zone_card(s, zone_2).size) >= 65536) {
    throw new Fault("limit", "rule_arrange#7");
  }
  s.unvisited_card.push(null);
  note_card(s, zone_2);
  note_card(s, zone);
  while (s.unvisited_card.items[s.unvisited_card.size - 1] !== null) {
    const old = pop_unvisited_card(s);
    take_step(s, "rule_arrange#5");
    if (lies_in_card(s, old, zone) || lies_in_card(s, old, zone_2)) {
      remove_piece_card(s, old, "rule_arrange#6");
    }
  }
  drop_unvisited_card(s);
  copy_piece_card(s, a, seat_hand(s, present(s_, "rule_arrange#8")), "rule_arrange#9");
  copy_piece_card(s, b, seat_hand(s, present(s_, "rule_arrange#10")), "rule_arrange#11");
  copy_piece_card(s, c, seat_hand(s, present(s_, "rule_arrange#12")), "rule_arrange#13");
  copy_piece_card(s, x, seat_deck(s, present(s_, "rule_arrange#14")), "rule_arrange#15");
  copy_piece_card(s, y, seat_deck(s, present(s_, "rule_arrange#16")), "rule_arrange#17");
  copy_piece_card(s, z, seat_deck(s, present(s_, "rule_arrange#18")), "rule_arrange#19");
  for (let _ = 0; _ < 2; _++) {
    take_step(s, "rule_arrange#20");
    copy_piece_card(s, s.every_card.items[CARD_croft], seat_hand(s, present(s_, "rule_arrange#21")), "rule_arrange#22");
    copy_piece_card(s, s.every_card.items[CARD_croft], seat_deck(s, present(s_, "rule_arrange#23")), "rule_arrange#24");
  }
}

function hook_sieve_play(s, depth, self, s_) {
  let at = 0;
  let swaps = 0;
  let c = null;
  let result = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 29: // AT_hook_sieve_play_at_choose_swap
        swaps = pop_kept_int(s);
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
    }
  } else {
    swaps = 0;
  }
  while (true) {
    if (at === 0) {
      take_step(s, "hook_sieve_play#1");
    }
    at = 0;
    result = hook_sieve_play_choose_swap(s, s.active, s_, swaps);
    if (s.waiting.size > 0) {
      s.kept_int.push(depth);
      s.kept_seat.push(s_);
      s.kept_int.push(swaps);
      s.waiting.push(AT_hook_sieve_play_at_choose_swap);
      return;
    }
    c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
    if (c === null) {
      break;
    }
    move_piece_card(s, c, seat_discard(s, present(s_, "hook_sieve_play#2")), "hook_sieve_play#3");
    swaps = checked(swaps + 1, "hook_sieve_play#4");
  }
  rule_draw(s, depth + 1, s_, swaps);
}

function hook_pyre_play(s, depth, self, s_) {
  let at = 0;
  let _ = 0;
  let c = null;
  let result = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 30: // AT_hook_pyre_play_at_choose_scrap
        s_ = pop_kept_seat(s);
        _ = pop_kept_int(s);
        break;
    }
  } else {
    _ = 0;
  }
  while (at !== 0 || _ < 4) {
    if (at === 0) {
      take_step(s, "hook_pyre_play#1");
    }
    at = 0;
    result = hook_pyre_play_choose_scrap(s, s.active, s_);
    if (s.waiting.size > 0) {
      s.kept_int.push(_);
      s.kept_seat.push(s_);
      s.waiting.push(AT_hook_pyre_play_at_choose_scrap);
      return;
    }
    c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
    if (c === null) {
      break;
    }
    move_piece_card(s, c, s.heap, "hook_pyre_play#2");
    _ += 1;
  }
}

function hook_mason_play(s, depth, self, s_) {
  let at = 0;
  let old = null;
  let result = 0;
  let argument = 0;
  let argument_2 = null;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 31: // AT_hook_mason_play_at_choose_scrap
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
    }
  }
  if (at <= AT_hook_mason_play_at_choose_scrap) {
    at = 0;
    result = hook_mason_play_choose_scrap(s, s.active, s_);
    if (s.waiting.size > 0) {
      s.kept_int.push(depth);
      s.kept_seat.push(s_);
      s.waiting.push(AT_hook_mason_play_at_choose_scrap);
      return;
    }
    old = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
  }
  if (at === 0 ? old !== null : at <= AT_hook_mason_play_at_rule_acquire) {
    if (at === 0) {
      move_piece_card(s, old, s.heap, "hook_mason_play#1");
      argument = checked(present(old, "hook_mason_play#2").design.cost + 2, "hook_mason_play#3");
      argument_2 = seat_discard(s, present(s_, "hook_mason_play#4"));
    }
    at = 0;
    rule_acquire(s, depth + 1, s_, argument, argument_2);
    if (s.waiting.size > 0) {
      s.waiting.push(AT_hook_mason_play_at_rule_acquire);
      return;
    }
  }
}

function hook_echo_play(s, depth, self, s_) {
  let at = 0;
  let c = null;
  let result = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 33: // AT_hook_echo_play_at_choose_double
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
      case 34: // AT_hook_echo_play_at_rule_perform
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        c = pop_kept_card(s);
        break;
    }
  }
  if (at <= AT_hook_echo_play_at_choose_double) {
    at = 0;
    result = hook_echo_play_choose_double(s, s.active, s_);
    if (s.waiting.size > 0) {
      s.kept_int.push(depth);
      s.kept_seat.push(s_);
      s.waiting.push(AT_hook_echo_play_at_choose_double);
      return;
    }
    c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
  }
  if (at === 0 ? c !== null : at <= AT_hook_echo_play_at_rule_perform_2) {
    if (at === 0) {
      move_piece_card(s, c, s.table, "hook_echo_play#1");
    }
    if (at <= AT_hook_echo_play_at_rule_perform) {
      at = 0;
      rule_perform(s, depth + 1, s_, c);
      if (s.waiting.size > 0) {
        s.kept_card.push(c);
        s.kept_int.push(depth);
        s.kept_seat.push(s_);
        s.waiting.push(AT_hook_echo_play_at_rule_perform);
        return;
      }
    }
    at = 0;
    rule_perform(s, depth + 1, s_, c);
    if (s.waiting.size > 0) {
      s.waiting.push(AT_hook_echo_play_at_rule_perform_2);
      return;
    }
  }
}

function hook_gleaner_play(s, depth, self, s_) {
  let answer_ = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    s_ = pop_kept_seat(s);
  }
  answer_ = hook_gleaner_play_choose_stack(s, s.active, s_);
  if (s.waiting.size > 0) {
    s.kept_seat.push(s_);
    s.waiting.push(AT_hook_gleaner_play_at_choose_stack);
    return;
  }
  if (answer_ === 1) {
    const c = seen_piece_card(s, s.carried_card_0);
    move_piece_card_top(s, c, seat_deck(s, present(s_, "hook_gleaner_play#1")), "hook_gleaner_play#2");
  }
}

function hook_changer_play(s, depth, self, s_) {
  changeable_card(s, self, "hook_changer_play#1");
  self.owed = checked(self.owed + 1, "hook_changer_play#2");
}

function hook_runner_play(s, depth, self, s_) {
  let at = 0;
  let c = null;
  let answer_ = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 37: // AT_hook_runner_play_at_choose_follow
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        c = pop_kept_card(s);
        break;
    }
  } else {
    c = rule_turnUp(s, depth + 1, s_, seat_discard(s, present(s_, "hook_runner_play#1")));
    if (c === null || present(c, "hook_runner_play#2").design.sort !== SORTS_action) {
      return;
    }
  }
  if (at <= AT_hook_runner_play_at_choose_follow) {
    at = 0;
    answer_ = hook_runner_play_choose_follow(s, s.active, c);
    if (s.waiting.size > 0) {
      s.kept_card.push(c);
      s.kept_int.push(depth);
      s.kept_seat.push(s_);
      s.waiting.push(AT_hook_runner_play_at_choose_follow);
      return;
    }
  }
  if (at === 0 ? answer_ === 1 : at <= AT_hook_runner_play_at_rule_perform) {
    if (at === 0) {
      move_piece_card(s, c, s.table, "hook_runner_play#3");
    }
    at = 0;
    rule_perform(s, depth + 1, s_, c);
    if (s.waiting.size > 0) {
      s.waiting.push(AT_hook_runner_play_at_rule_perform);
      return;
    }
  }
}

function hook_joiner_play(s, depth, self, s_) {
  let argument = null;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    argument = seat_discard(s, present(s_, "hook_joiner_play#1"));
  }
  rule_acquire(s, depth + 1, s_, 4, argument);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_hook_joiner_play_at_rule_acquire);
    return;
  }
}

function hook_reeve_play(s, depth, self, s_) {
  rule_gain(s, depth + 1, s_, s.every_card.items[CARD_shilling], seat_deck(s, present(s_, "hook_reeve_play#1")));
}

function hook_pawnshop_play(s, depth, self, s_) {
  let c = null;
  let result = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  }
  result = hook_pawnshop_play_choose_scrap(s, s.active, s_);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_hook_pawnshop_play_at_choose_scrap);
    return;
  }
  c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
  if (c !== null) {
    move_piece_card(s, c, s.heap, "hook_pawnshop_play#1");
    s.coins = checked(s.coins + 3, "hook_pawnshop_play#2");
  }
}

function hook_rustler_play(s, depth, self, s_) {
  let argument = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    argument = rule_emptyPiles(s, depth + 1);
  }
  rule_shed(s, depth + 1, s_, argument);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_hook_rustler_play_at_rule_shed);
    return;
  }
}

function hook_robber_play(s, depth, self, s_) {
  rule_gain(s, depth + 1, s_, s.every_card.items[CARD_crown], seat_discard(s, present(s_, "hook_robber_play#1")));
}

function hook_moot_play(s, depth, self, s_) {
  const playing_ = playing(s);
  const first = present(s_, "hook_moot_play#1").design.index;
  for (let passed = 0, passed$end = playing_; passed < passed$end; passed++) {
    const r = s.seats.items[remainder(first + passed, playing_)];
    take_step(s, "hook_moot_play#2");
    if (r !== s_) {
      rule_draw(s, depth + 1, r, 1);
    }
  }
}

function hook_scribe_play(s, depth, self, s_) {
  let at = 0;
  let c = null;
  let answer_ = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 42: // AT_hook_scribe_play_at_choose_keep
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        c = pop_kept_card(s);
        break;
    }
  }
  while (at !== 0 || listed_zone_card(s, seat_hand(s, present(s_, "hook_scribe_play#1"))).size < 7) {
    if (at === 0) {
      take_step(s, "hook_scribe_play#2");
      c = rule_turnUp(s, depth + 1, s_, seat_hand(s, present(s_, "hook_scribe_play#3")));
      if (c === null) {
        break;
      }
    }
    if (at === 0 ? present(c, "hook_scribe_play#4").design.sort === SORTS_action : at <= AT_hook_scribe_play_at_choose_keep) {
      at = 0;
      answer_ = hook_scribe_play_choose_keep(s, s.active, c);
      if (s.waiting.size > 0) {
        s.kept_card.push(c);
        s.kept_int.push(depth);
        s.kept_seat.push(s_);
        s.waiting.push(AT_hook_scribe_play_at_choose_keep);
        return;
      }
      if (answer_ === 1) {
      } else {
        move_piece_card(s, c, seat_aside(s, present(s_, "hook_scribe_play#5")), "hook_scribe_play#6");
      }
    }
  }
  move_zone_card(s, listed_zone_card(s, seen_zone_card(s, seat_aside(s, present(s_, "hook_scribe_play#7")))), seat_discard(s, present(s_, "hook_scribe_play#8")));
}

function hook_smelter_play(s, depth, self, s_) {
  let at = 0;
  let old = null;
  let result = 0;
  let new_ = null;
  let result_2 = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 43: // AT_hook_smelter_play_at_choose_scrap
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
      case 44: // AT_hook_smelter_play_at_choose_take
        s_ = pop_kept_seat(s);
        depth = pop_kept_int(s);
        break;
    }
  }
  if (at <= AT_hook_smelter_play_at_choose_scrap) {
    at = 0;
    result = hook_smelter_play_choose_scrap(s, s.active, s_);
    if (s.waiting.size > 0) {
      s.kept_int.push(depth);
      s.kept_seat.push(s_);
      s.waiting.push(AT_hook_smelter_play_at_choose_scrap);
      return;
    }
    old = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
    if (old === null) {
      return;
    }
    move_piece_card(s, old, s.heap, "hook_smelter_play#1");
  }
  at = 0;
  result_2 = hook_smelter_play_choose_take(s, s.active, old);
  if (s.waiting.size > 0) {
    s.kept_int.push(depth);
    s.kept_seat.push(s_);
    s.waiting.push(AT_hook_smelter_play_at_choose_take);
    return;
  }
  new_ = result_2 === 1 ? seen_piece_card(s, s.carried_card_0) : null;
  if (new_ !== null) {
    rule_gain(s, depth + 1, s_, new_, seat_hand(s, present(s_, "hook_smelter_play#2")));
  }
}

function hook_warder_play(s, depth, self, s_) {
  let at = 0;
  let answer_ = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 45: // AT_hook_warder_play_at_choose_stack
        s_ = pop_kept_seat(s);
        break;
    }
  } else {
    for (let _ = 0; _ < 2; _++) {
      take_step(s, "hook_warder_play#1");
      rule_turnUp(s, depth + 1, s_, seat_aside(s, present(s_, "hook_warder_play#2")));
    }
  }
  while (at !== 0 || listed_zone_card(s, seat_aside(s, present(s_, "hook_warder_play#3"))).size > 0) {
    if (at === 0) {
      take_step(s, "hook_warder_play#4");
    }
    at = 0;
    answer_ = hook_warder_play_choose_stack(s, s.active, s_);
    if (s.waiting.size > 0) {
      s.kept_seat.push(s_);
      s.waiting.push(AT_hook_warder_play_at_choose_stack);
      return;
    }
    if (answer_ === 1) {
      const c = seen_piece_card(s, s.carried_card_0);
      move_piece_card_top(s, c, seat_deck(s, present(s_, "hook_warder_play#5")), "hook_warder_play#6");
    } else if (answer_ === 2) {
      const c_2 = seen_piece_card(s, s.carried_card_0);
      move_piece_card(s, c_2, seat_discard(s, present(s_, "hook_warder_play#7")), "hook_warder_play#8");
    } else if (answer_ === 3) {
      const c_3 = seen_piece_card(s, s.carried_card_0);
      move_piece_card(s, c_3, s.heap, "hook_warder_play#9");
    }
  }
}

function hook_wright_play(s, depth, self, s_) {
  let at = 0;
  let argument = null;
  let answer_ = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
    switch (at) {
      case 46: // AT_hook_wright_play_at_rule_acquire
        s_ = pop_kept_seat(s);
        break;
      case 47: // AT_hook_wright_play_at_choose_stack
        s_ = pop_kept_seat(s);
        break;
    }
  } else {
    argument = seat_hand(s, present(s_, "hook_wright_play#1"));
  }
  if (at <= AT_hook_wright_play_at_rule_acquire) {
    at = 0;
    rule_acquire(s, depth + 1, s_, 5, argument);
    if (s.waiting.size > 0) {
      s.kept_seat.push(s_);
      s.waiting.push(AT_hook_wright_play_at_rule_acquire);
      return;
    }
  }
  at = 0;
  answer_ = hook_wright_play_choose_stack(s, s.active, s_);
  if (s.waiting.size > 0) {
    s.kept_seat.push(s_);
    s.waiting.push(AT_hook_wright_play_at_choose_stack);
    return;
  }
  if (answer_ === 1) {
    const c = seen_piece_card(s, s.carried_card_0);
    move_piece_card_top(s, c, seat_deck(s, present(s_, "hook_wright_play#2")), "hook_wright_play#3");
  }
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
    case 48: // AT_hook_card_play_at_hook_sieve_play
      case_ = CARD_sieve;
      break;
    case 49: // AT_hook_card_play_at_hook_pyre_play
      case_ = CARD_pyre;
      break;
    case 50: // AT_hook_card_play_at_hook_mason_play
      case_ = CARD_mason;
      break;
    case 51: // AT_hook_card_play_at_hook_echo_play
      case_ = CARD_echo;
      break;
    case 52: // AT_hook_card_play_at_hook_gleaner_play
      case_ = CARD_gleaner;
      break;
    case 53: // AT_hook_card_play_at_hook_runner_play
      case_ = CARD_runner;
      break;
    case 54: // AT_hook_card_play_at_hook_joiner_play
      case_ = CARD_joiner;
      break;
    case 55: // AT_hook_card_play_at_hook_pawnshop_play
      case_ = CARD_pawnshop;
      break;
    case 56: // AT_hook_card_play_at_hook_rustler_play
      case_ = CARD_rustler;
      break;
    case 57: // AT_hook_card_play_at_hook_scribe_play
      case_ = CARD_scribe;
      break;
    case 58: // AT_hook_card_play_at_hook_smelter_play
      case_ = CARD_smelter;
      break;
    case 59: // AT_hook_card_play_at_hook_warder_play
      case_ = CARD_warder;
      break;
    case 60: // AT_hook_card_play_at_hook_wright_play
      case_ = CARD_wright;
      break;
    default:
      if (at === 0) {
        case_ = self.design.index;
      }
      break;
  }
  switch (case_) {
    case 7: // CARD_sieve
      at = 0;
      hook_sieve_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_sieve_play);
        return;
      }
      break;
    case 8: // CARD_pyre
      at = 0;
      hook_pyre_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_pyre_play);
        return;
      }
      break;
    case 13: // CARD_mason
      at = 0;
      hook_mason_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_mason_play);
        return;
      }
      break;
    case 14: // CARD_echo
      at = 0;
      hook_echo_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_echo_play);
        return;
      }
      break;
    case 17: // CARD_gleaner
      at = 0;
      hook_gleaner_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_gleaner_play);
        return;
      }
      break;
    case 18: // CARD_changer
      hook_changer_play(s, depth, self, s_);
      break;
    case 19: // CARD_runner
      at = 0;
      hook_runner_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_runner_play);
        return;
      }
      break;
    case 20: // CARD_joiner
      at = 0;
      hook_joiner_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_joiner_play);
        return;
      }
      break;
    case 21: // CARD_reeve
      hook_reeve_play(s, depth, self, s_);
      break;
    case 23: // CARD_pawnshop
      at = 0;
      hook_pawnshop_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_pawnshop_play);
        return;
      }
      break;
    case 24: // CARD_rustler
      at = 0;
      hook_rustler_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_rustler_play);
        return;
      }
      break;
    case 25: // CARD_robber
      hook_robber_play(s, depth, self, s_);
      break;
    case 26: // CARD_moot
      hook_moot_play(s, depth, self, s_);
      break;
    case 29: // CARD_scribe
      at = 0;
      hook_scribe_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_scribe_play);
        return;
      }
      break;
    case 30: // CARD_smelter
      at = 0;
      hook_smelter_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_smelter_play);
        return;
      }
      break;
    case 31: // CARD_warder
      at = 0;
      hook_warder_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_warder_play);
        return;
      }
      break;
    case 32: // CARD_wright
      at = 0;
      hook_wright_play(s, depth, self, s_);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_play_at_hook_wright_play);
        return;
      }
      break;
  }
}

function hook_levy_hit(s, depth, self, r) {
  let argument = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    argument = checked(listed_zone_card(s, seat_hand(s, present(r, "hook_levy_hit#1"))).size - 3, "hook_levy_hit#2");
  }
  rule_shed(s, depth + 1, r, argument);
  if (s.waiting.size > 0) {
    s.waiting.push(AT_hook_levy_hit_at_rule_shed);
    return;
  }
}

function hook_hexer_hit(s, depth, self, r) {
  rule_gain(s, depth + 1, r, s.every_card.items[CARD_blight], seat_discard(s, present(r, "hook_hexer_hit#1")));
}

function hook_reeve_hit(s, depth, self, r) {
  let c = null;
  let argument = null;
  let result = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    r = pop_kept_seat(s);
  } else {
    argument = present(r, "hook_reeve_hit#1");
  }
  result = hook_reeve_hit_choose_stack(s, argument, r);
  if (s.waiting.size > 0) {
    s.kept_seat.push(r);
    s.waiting.push(AT_hook_reeve_hit_at_choose_stack);
    return;
  }
  c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
  if (c === null) {
    told_reveal_zone_card(s, listed_zone_card(s, seen_zone_card(s, seat_hand(s, present(r, "hook_reeve_hit#2")))), SEER_ALL);
  } else {
    told_reveal_piece_card(s, c, SEER_ALL);
    move_piece_card_top(s, c, seat_deck(s, present(r, "hook_reeve_hit#3")), "hook_reeve_hit#4");
  }
}

function hook_robber_hit(s, depth, self, r) {
  let c = null;
  let argument = null;
  let result = 0;
  if (s.waiting.size > 0) {
    pop_waiting(s);
    r = pop_kept_seat(s);
  } else {
    for (let _ = 0; _ < 2; _++) {
      take_step(s, "hook_robber_hit#1");
      rule_turnUp(s, depth + 1, r, seat_aside(s, present(r, "hook_robber_hit#2")));
    }
    told_reveal_zone_card(s, listed_zone_card(s, seen_zone_card(s, seat_aside(s, present(r, "hook_robber_hit#3")))), SEER_ALL);
    argument = present(r, "hook_robber_hit#4");
  }
  result = hook_robber_hit_choose_scrap(s, argument, r);
  if (s.waiting.size > 0) {
    s.kept_seat.push(r);
    s.waiting.push(AT_hook_robber_hit_at_choose_scrap);
    return;
  }
  c = result === 1 ? seen_piece_card(s, s.carried_card_0) : null;
  if (c !== null) {
    move_piece_card(s, c, s.heap, "hook_robber_hit#5");
  }
  move_zone_card(s, listed_zone_card(s, seen_zone_card(s, seat_aside(s, present(r, "hook_robber_hit#6")))), seat_discard(s, present(r, "hook_robber_hit#7")));
}

function hook_card_hit(s, depth, self, r) {
  let at = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
  } else {
    if (depth > 64) {
      throw new Fault("limit", "hook_card_hit#1");
    }
    take_step(s, "hook_card_hit#2");
  }
  let case_ = -1;
  switch (at) {
    case 64: // AT_hook_card_hit_at_hook_levy_hit
      case_ = CARD_levy;
      break;
    case 65: // AT_hook_card_hit_at_hook_reeve_hit
      case_ = CARD_reeve;
      break;
    case 66: // AT_hook_card_hit_at_hook_robber_hit
      case_ = CARD_robber;
      break;
    default:
      if (at === 0) {
        case_ = self.design.index;
      }
      break;
  }
  switch (case_) {
    case 12: // CARD_levy
      at = 0;
      hook_levy_hit(s, depth, self, r);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_hit_at_hook_levy_hit);
        return;
      }
      break;
    case 16: // CARD_hexer
      hook_hexer_hit(s, depth, self, r);
      break;
    case 21: // CARD_reeve
      at = 0;
      hook_reeve_hit(s, depth, self, r);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_hit_at_hook_reeve_hit);
        return;
      }
      break;
    case 25: // CARD_robber
      at = 0;
      hook_robber_hit(s, depth, self, r);
      if (s.waiting.size > 0) {
        s.waiting.push(AT_hook_card_hit_at_hook_robber_hit);
        return;
      }
      break;
  }
}

function hook_meadow_worth_count(s, depth, s_) {
  const zone = seat_deck(s, present(s_, "hook_meadow_worth_count#1"));
  const zone_2 = seat_hand(s, present(s_, "hook_meadow_worth_count#2"));
  const zone_3 = seat_discard(s, present(s_, "hook_meadow_worth_count#3"));
  return listed_zone_card(s, zone).size + listed_zone_card(s, zone_2).size + listed_zone_card(s, zone_3).size;
}

function hook_meadow_worth(s, depth, self, s_) {
  return divide(hook_meadow_worth_count(s, depth, s_), 10);
}

function hook_card_worth(s, depth, self, s_) {
  if (depth > 64) {
    throw new Fault("limit", "hook_card_worth#1");
  }
  take_step(s, "hook_card_worth#2");
  switch (self.design.index) {
    case 22: // CARD_meadow
      return hook_meadow_worth(s, depth, self, s_);
    default:
      return self.design.vp;
  }
}

function hook_card_face_left(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "hook_card_face_left#1");
  }
  take_step(s, "hook_card_face_left#2");
  return lies_in_card(s, self, s.supply) ? String(s.tally_card_left.items[self.design.index]) : "";
}

function hook_card_face_copies(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "hook_card_face_copies#1");
  }
  take_step(s, "hook_card_face_copies#2");
  return String(checked(self.design.pile + checked(multiply(s.params_players, is_design_card(s, self, CARD_penny) ? 7 : is_design_card(s, self, CARD_croft) ? 3 : 0), "hook_card_face_copies#3"), "hook_card_face_copies#4"));
}

function text_penny(s, depth, self) {
  return "﷐penny.text﷒Spends as 1.﷕";
}

function text_shilling(s, depth, self) {
  return "﷐shilling.text﷒Spends as 2.﷕";
}

function text_crown(s, depth, self) {
  return "﷐crown.text﷒Spends as 3.﷕";
}

function text_croft(s, depth, self) {
  return "﷐croft.text﷒Scores 1.﷕";
}

function text_manor(s, depth, self) {
  return "﷐manor.text﷒Scores 3.﷕";
}

function text_shire(s, depth, self) {
  return "﷐shire.text﷒Scores 6.﷕";
}

function text_blight(s, depth, self) {
  return "﷐blight.text﷒Scores -1.﷕";
}

function text_sieve(s, depth, self) {
  return "﷐sieve.text﷒Act again. Swap as much of your hand as you like for fresh cards.﷕";
}

function text_pyre(s, depth, self) {
  return "﷐pyre.text﷒Scrap as many as four of the cards you hold.﷕";
}

function text_palisade(s, depth, self) {
  return "﷐palisade.text#4a17﷒Draw ﷓" + String(self.design.cards) + "﷔. While you hold it, show it to fend off an attack.﷕";
}

function text_commons(s, depth, self) {
  return "﷐commons.text﷒Draw one, and act twice more.﷕";
}

function text_forge(s, depth, self) {
  return "﷐forge.text#4a17﷒Draw ﷓" + String(self.design.cards) + "﷔.﷕";
}

function text_levy(s, depth, self) {
  return "﷐levy.text#34ef﷒﷓" + String(self.design.coins) + "﷔ coins. Attack: rivals keep only three cards.﷕";
}

function text_mason(s, depth, self) {
  return "﷐mason.text﷒Scrap a card you hold, and take one at most 2 dearer.﷕";
}

function text_echo(s, depth, self) {
  return "﷐echo.text﷒Lay down another action, if you like, and have it happen twice.﷕";
}

function text_quay(s, depth, self) {
  return "﷐quay.text﷒One more of everything: card, action, purchase and coin.﷕";
}

function text_hexer(s, depth, self) {
  return "﷐hexer.text#4a17﷒Draw ﷓" + String(self.design.cards) + "﷔. Attack: a Blight for each rival.﷕";
}

function text_gleaner(s, depth, self) {
  return "﷐gleaner.text﷒Draw one and act again. One of your discards may become your next draw.﷕";
}

function text_changer(s, depth, self) {
  return "﷐changer.text﷒Draw one and act again. This turn's first Shilling spends as 1 more.﷕";
}

function text_runner(s, depth, self) {
  return "﷐runner.text#34ef﷒﷓" + String(self.design.coins) + "﷔ coins. Turn your next card into the discards; an action may be played from there.﷕";
}

function text_joiner(s, depth, self) {
  return "﷐joiner.text﷒Take a card priced 4 or less.﷕";
}

function text_reeve(s, depth, self) {
  return "﷐reeve.text﷒A new Shilling is your next draw. Attack: rivals return a land they hold to their deck.﷕";
}

function text_meadow(s, depth, self) {
  return "﷐meadow.text﷒Scores 1 for each full ten cards that you own.﷕";
}

function text_pawnshop(s, depth, self) {
  return "﷐pawnshop.text﷒Scrap a Penny you hold, if you like, and get 3 coins for it.﷕";
}

function text_rustler(s, depth, self) {
  return "﷐rustler.text﷒A card, an action and a coin. Then give up a card for each pile that has run out.﷕";
}

function text_robber(s, depth, self) {
  return "﷐robber.text﷒Take a Crown. Attack: rivals turn up two cards, lose a treasure better than a Penny, and discard the rest.﷕";
}

function text_moot(s, depth, self) {
  return "﷐moot.text#4a17﷒Draw ﷓" + String(self.design.cards) + "﷔, with one more purchase. Your rivals draw one.﷕";
}

function text_revel(s, depth, self) {
  return "﷐revel.text﷒Two coins, two actions, one purchase.﷕";
}

function text_tutor(s, depth, self) {
  return "﷐tutor.text#4a17﷒Draw ﷓" + String(self.design.cards) + "﷔, and act again.﷕";
}

function text_scribe(s, depth, self) {
  return "﷐scribe.text﷒Fill your hand to seven. Actions that you pass over are discarded at the end.﷕";
}

function text_smelter(s, depth, self) {
  return "﷐smelter.text﷒Trade a treasure you hold, if you like, for one at most 3 dearer. The old one is scrapped.﷕";
}

function text_warder(s, depth, self) {
  return "﷐warder.text﷒Draw one and act again. Peek at your next two: scrap, discard or return each.﷕";
}

function text_wright(s, depth, self) {
  return "﷐wright.text﷒A card priced 5 or less joins your hand. Then return one that you hold to your deck.﷕";
}

function text_card(s, depth, self) {
  if (depth > 64) {
    throw new Fault("limit", "text_card#1");
  }
  take_step(s, "text_card#2");
  switch (self.design.index) {
    case 0: // CARD_penny
      return text_penny(s, depth, self);
    case 1: // CARD_shilling
      return text_shilling(s, depth, self);
    case 2: // CARD_crown
      return text_crown(s, depth, self);
    case 3: // CARD_croft
      return text_croft(s, depth, self);
    case 4: // CARD_manor
      return text_manor(s, depth, self);
    case 5: // CARD_shire
      return text_shire(s, depth, self);
    case 6: // CARD_blight
      return text_blight(s, depth, self);
    case 7: // CARD_sieve
      return text_sieve(s, depth, self);
    case 8: // CARD_pyre
      return text_pyre(s, depth, self);
    case 9: // CARD_palisade
      return text_palisade(s, depth, self);
    case 10: // CARD_commons
      return text_commons(s, depth, self);
    case 11: // CARD_forge
      return text_forge(s, depth, self);
    case 12: // CARD_levy
      return text_levy(s, depth, self);
    case 13: // CARD_mason
      return text_mason(s, depth, self);
    case 14: // CARD_echo
      return text_echo(s, depth, self);
    case 15: // CARD_quay
      return text_quay(s, depth, self);
    case 16: // CARD_hexer
      return text_hexer(s, depth, self);
    case 17: // CARD_gleaner
      return text_gleaner(s, depth, self);
    case 18: // CARD_changer
      return text_changer(s, depth, self);
    case 19: // CARD_runner
      return text_runner(s, depth, self);
    case 20: // CARD_joiner
      return text_joiner(s, depth, self);
    case 21: // CARD_reeve
      return text_reeve(s, depth, self);
    case 22: // CARD_meadow
      return text_meadow(s, depth, self);
    case 23: // CARD_pawnshop
      return text_pawnshop(s, depth, self);
    case 24: // CARD_rustler
      return text_rustler(s, depth, self);
    case 25: // CARD_robber
      return text_robber(s, depth, self);
    case 26: // CARD_moot
      return text_moot(s, depth, self);
    case 27: // CARD_revel
      return text_revel(s, depth, self);
    case 28: // CARD_tutor
      return text_tutor(s, depth, self);
    case 29: // CARD_scribe
      return text_scribe(s, depth, self);
    case 30: // CARD_smelter
      return text_smelter(s, depth, self);
    case 31: // CARD_warder
      return text_warder(s, depth, self);
    case 32: // CARD_wright
      return text_wright(s, depth, self);
    default:
      return "";
  }
}

function playing(s) {
  return in_range(s, s.params_players - 1, 4, "playing#1") + 1;
}

function score(s, s_) {
  return rule_points(s, 0 + 1, s_);
}

function tie_break_1(s, s_) {
  return 0 - s_.turns;
}

function state_fiefs(s) {
  playing(s);
  s.active = s.seats.items[0];
  for (let self$at = 0, self$in = s.seats; self$at < self$in.size; self$at++) {
    const self = self$in.items[self$at];
    self.turns = 0;
  }
  s.actions = 0;
  s.buys = 0;
  s.coins = 0;
}

function setup_fiefs_count(s, depth) {
  let total = 0;
  for (let d$at = 0, d$in = s.supply; d$at < d$in.size; d$at++) {
    const d = d$in.items[d$at];
    if (d.design.shelf !== SHELVES_basic) {
      total += 1;
    }
  }
  return total;
}

function setup_fiefs_pick_any(s, depth, d) {
  s.query_steps += s.supply.size;
  if (s.query_steps > 20000000) {
    throw new Fault("limit", "setup_fiefs_pick_any#1");
  }
  for (let p$at = 0, p$in = s.supply; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    if (same_design_card(s, p, d)) {
      return true;
    }
  }
  return false;
}

function setup_fiefs_pick(s, depth) {
  s.passed.size = 0;
  for (let index = 0, index$end = s.every_card.size; index < index$end; index++) {
    const d = s.every_card.items[index];
    if (!setup_fiefs_pick_any(s, depth, d)) {
      s.passed.push(index);
    }
  }
  if (s.passed.size === 0) {
    return null;
  }
  const lucky = draw_xoshiro(s, s.fight_dice, before_draw(s, s.passed.size));
  if (is_noting(s)) {
    for (let candidate = 0, candidate$end = s.passed.size; candidate < candidate$end; candidate++) {
      note_candidate_card(s, s.every_card.items[s.passed.items[candidate]], candidate, candidate === lucky);
    }
  }
  return s.every_card.items[s.passed.items[lucky]];
}

function setup_fiefs(s) {
  for (let d$at = 0, d$in = s.every_card; d$at < d$in.size; d$at++) {
    const d = d$in.items[d$at];
    take_step(s, "setup_fiefs#1");
    if (d.design.shelf === SHELVES_basic || d.design.shelf === SHELVES_usual && !s.params_mixed) {
      copy_piece_card(s, d, s.supply, "setup_fiefs#2");
    }
  }
  while (s.params_mixed && setup_fiefs_count(s, 0) < 10) {
    take_step(s, "setup_fiefs#3");
    copy_piece_card(s, setup_fiefs_pick(s, 0), s.supply, "setup_fiefs#4");
  }
  for (let d_2$at = 0, d_2$in = s.supply; d_2$at < d_2$in.size; d_2$at++) {
    const d_2 = d_2$in.items[d_2$at];
    take_step(s, "setup_fiefs#5");
    s.tally_card_left.items[d_2.design.index] = d_2.design.pile;
  }
  const playing_ = playing(s);
  for (let s_index = 0, s_index$end = playing_; s_index < s_index$end; s_index++) {
    const s_ = s.seats.items[s_index];
    take_step(s, "setup_fiefs#6");
    for (let _ = 0; _ < 7; _++) {
      take_step(s, "setup_fiefs#7");
      copy_piece_card(s, s.every_card.items[CARD_penny], seat_discard(s, s_), "setup_fiefs#8");
    }
    for (let u__2 = 0; u__2 < 3; u__2++) {
      take_step(s, "setup_fiefs#9");
      copy_piece_card(s, s.every_card.items[CARD_croft], seat_discard(s, s_), "setup_fiefs#10");
    }
    rule_draw(s, 0 + 1, s_, 5);
  }
}

function next_seat(s, seat) {
  return s.seats.items[remainder(seat.design.index + 1, playing(s))];
}

function flow(s) {
  let at = 0;
  if (s.waiting.size > 0) {
    at = pop_waiting(s);
  }
  while (at !== 0 || s.tally_card_left.items[s.every_card.items[CARD_shire].design.index] > 0 && rule_emptyPiles(s, 0 + 1) < 3 && s.active.turns < s.params_turnLimit) {
    if (at === 0) {
      take_step(s, "flow#1");
    }
    at = 0;
    rule_takeTurn(s, 0 + 1, s.active);
    if (s.waiting.size > 0) {
      s.waiting.push(AT_flow_at_rule_takeTurn);
      return;
    }
    s.active = next_seat(s, s.active);
  }
}

function invariant_noneLost_sum(s, depth) {
  const playing_ = playing(s);
  let total = 0;
  for (let s_index = 0, s_index$end = playing_; s_index < s_index$end; s_index++) {
    const s_ = s.seats.items[s_index];
    total = checked(total + checked(checked(10 + seat_gains(s, s_).size, "invariant_noneLost_sum#1") - rule_held(s, depth + 1, s_), "invariant_noneLost_sum#2"), "invariant_noneLost_sum#3");
  }
  return total;
}

function invariant_noneLost(s, depth) {
  return checked(s.table.size + s.heap.size, "invariant_noneLost#1") === invariant_noneLost_sum(s, depth);
}

function judge(s) {
  if (!s.imagining) {
    if (!invariant_noneLost(s, 0)) {
      s.broken_noneLost = true;
    }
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

function start_(s) {
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    setup(s);
    state_fiefs(s);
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
  const lead_2 = tie_break_1(s, seat) - tie_break_1(s, other);
  if (lead_2 !== 0) {
    return lead_2 > 0;
  }
  return false;
}

function first_is_alone_ahead(s) {
  for (let index = 1, index$end = playing(s); index < index$end; index++) {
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

function attempt(s, opcode, index0) {
  switch (opcode) {
    case 2: // OPCODE_MALFORMED
      return REASON_badIndex;
    case 3: // OPCODE_CONCEDE
      return concede(s);
    default:
      return opcode > OPCODE_CONCEDE ? REASON_notOffered : REASON_unknownCommand;
  }
}

function carry_out(s, opcode, index0, fighting_) {
  const reason = attempt(s, opcode, index0);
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

function dispatch(s, opcode, index0) {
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
  const fighting_ = s.phase === PHASE_FIGHT;
  s.stream = fighting_ ? STREAM_FIGHT : STREAM_WORLD;
  if (fighting_ && opcode === OPCODE_CONCEDE) {
    s.conceder = deciding_seat(s).design.index;
    abandon(s);
  }
  if (s.waiting.size > 0) {
    s.refusal = answer(s, opcode, index0);
    if (s.refusal !== NO_REASON) {
      s.rejects += 1;
    } else {
      retire_card(s, s.removed_card);
      resume(s);
    }
  } else {
    s.refusal = NO_REASON;
    carry_out(s, opcode, index0, fighting_);
  }
  settle(s);
  return s.refusal;
}

function can_rule_takeTurn_choose_play(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_rule_takeTurn_choose_play#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_rule_takeTurn_choose_play#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (c.design.sort === SORTS_action) {
      return true;
    }
  }
  return false;
}

function rule_takeTurn_choose_play(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_rule_takeTurn_choose_play(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_rule_takeTurn_choose_play);
  return 0;
}

function choice_rule_takeTurn_choose_play_play(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_rule_takeTurn_choose_play_play#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  if (c.design.sort !== SORTS_action) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function choice_rule_takeTurn_choose_play_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_rule_takeTurn_choose_buy(s, me) {
  let candidates = 0;
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_rule_takeTurn_choose_buy#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    if (rule_within(s, 0 + 1, d, s.coins)) {
      return true;
    }
  }
  return false;
}

function rule_takeTurn_choose_buy(s, me) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_rule_takeTurn_choose_buy(s, me)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.waiting.push(AT_rule_takeTurn_choose_buy);
  return 0;
}

function choice_rule_takeTurn_choose_buy_buy(s, d_index) {
  if (d_index >= s.supply.size) {
    return REASON_badIndex;
  }
  const d = s.supply.items[d_index];
  if (!rule_within(s, 0 + 1, d, s.coins)) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  s.answer = 1;
  s.carried_card_0 = d;
  return NO_REASON;
}

function choice_rule_takeTurn_choose_buy_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_rule_defends_choose_raise(s, me, r, attack) {
  let candidates = 0;
  const zone = seat_hand(s, present(r, "can_rule_defends_choose_raise#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_rule_defends_choose_raise#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (c.design.shields) {
      return true;
    }
  }
  return false;
}

function rule_defends_choose_raise(s, me, r, attack) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    s.kept_card.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_rule_defends_choose_raise(s, me, r, attack)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(r);
  s.kept_card.push(attack);
  s.waiting.push(AT_rule_defends_choose_raise);
  return 0;
}

function choice_rule_defends_choose_raise_raise(s, c_index) {
  const r = s.kept_seat.items[1];
  const zone = seat_hand(s, present(r, "choice_rule_defends_choose_raise_raise#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  if (!c.design.shields) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function choice_rule_defends_choose_raise_endure(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_rule_shed_choose_drop(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_rule_shed_choose_drop#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_rule_shed_choose_drop#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    return true;
  }
  return false;
}

function rule_shed_choose_drop(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_rule_shed_choose_drop(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_rule_shed_choose_drop);
  return 0;
}

function choice_rule_shed_choose_drop_drop(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_rule_shed_choose_drop_drop#1"));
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

function can_rule_acquire_choose_take(s, me, budget) {
  let candidates = 0;
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_rule_acquire_choose_take#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    if (rule_within(s, 0 + 1, d, budget)) {
      return true;
    }
  }
  return false;
}

function rule_acquire_choose_take(s, me, budget) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    s.kept_int.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_rule_acquire_choose_take(s, me, budget)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_int.push(budget);
  s.waiting.push(AT_rule_acquire_choose_take);
  return 0;
}

function choice_rule_acquire_choose_take_take(s, d_index) {
  const budget = s.kept_int.items[0];
  if (d_index >= s.supply.size) {
    return REASON_badIndex;
  }
  const d = s.supply.items[d_index];
  if (!rule_within(s, 0 + 1, d, budget)) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  s.answer = 1;
  s.carried_card_0 = d;
  return NO_REASON;
}

function can_hook_sieve_play_choose_swap(s, me, s_, swaps) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_hook_sieve_play_choose_swap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_sieve_play_choose_swap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    return true;
  }
  return false;
}

function hook_sieve_play_choose_swap(s, me, s_, swaps) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    s.kept_int.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_sieve_play_choose_swap(s, me, s_, swaps)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.kept_int.push(swaps);
  s.waiting.push(AT_hook_sieve_play_choose_swap);
  return 0;
}

function choice_hook_sieve_play_choose_swap_swap(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_hook_sieve_play_choose_swap_swap#1"));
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

function choice_hook_sieve_play_choose_swap_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_hook_pyre_play_choose_scrap(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_hook_pyre_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_pyre_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    return true;
  }
  return false;
}

function hook_pyre_play_choose_scrap(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_pyre_play_choose_scrap(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_pyre_play_choose_scrap);
  return 0;
}

function choice_hook_pyre_play_choose_scrap_scrap(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_hook_pyre_play_choose_scrap_scrap#1"));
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

function choice_hook_pyre_play_choose_scrap_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_hook_mason_play_choose_scrap(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_hook_mason_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_mason_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    return true;
  }
  return false;
}

function hook_mason_play_choose_scrap(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_mason_play_choose_scrap(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_mason_play_choose_scrap);
  return 0;
}

function choice_hook_mason_play_choose_scrap_scrap(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_hook_mason_play_choose_scrap_scrap#1"));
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

function can_hook_echo_play_choose_double(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_hook_echo_play_choose_double#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_echo_play_choose_double#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (c.design.sort === SORTS_action) {
      return true;
    }
  }
  return false;
}

function hook_echo_play_choose_double(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_echo_play_choose_double(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_echo_play_choose_double);
  return 0;
}

function choice_hook_echo_play_choose_double_double(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_hook_echo_play_choose_double_double#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  if (c.design.sort !== SORTS_action) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function choice_hook_echo_play_choose_double_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function hook_gleaner_play_choose_stack(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_gleaner_play_choose_stack);
  return 0;
}

function choice_hook_gleaner_play_choose_stack_stack(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_discard(s, present(s_, "choice_hook_gleaner_play_choose_stack_stack#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  tell_acceptance(s);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function choice_hook_gleaner_play_choose_stack_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function hook_runner_play_choose_follow(s, me, c) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    s.kept_card.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  s.kept_seat.push(me);
  s.kept_card.push(c);
  s.waiting.push(AT_hook_runner_play_choose_follow);
  return 0;
}

function choice_hook_runner_play_choose_follow_follow(s) {
  tell_acceptance(s);
  s.answer = 1;
  return NO_REASON;
}

function choice_hook_runner_play_choose_follow_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_hook_pawnshop_play_choose_scrap(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_hook_pawnshop_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_pawnshop_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (is_design_card(s, c, CARD_penny)) {
      return true;
    }
  }
  return false;
}

function hook_pawnshop_play_choose_scrap(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_pawnshop_play_choose_scrap(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_pawnshop_play_choose_scrap);
  return 0;
}

function choice_hook_pawnshop_play_choose_scrap_scrap(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_hook_pawnshop_play_choose_scrap_scrap#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  if (!is_design_card(s, c, CARD_penny)) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function choice_hook_pawnshop_play_choose_scrap_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function hook_scribe_play_choose_keep(s, me, c) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    s.kept_card.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  s.kept_seat.push(me);
  s.kept_card.push(c);
  s.waiting.push(AT_hook_scribe_play_choose_keep);
  return 0;
}

function choice_hook_scribe_play_choose_keep_keep(s) {
  tell_acceptance(s);
  s.answer = 1;
  return NO_REASON;
}

function choice_hook_scribe_play_choose_keep_skip(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_hook_smelter_play_choose_scrap(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_hook_smelter_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_smelter_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (c.design.sort === SORTS_treasure) {
      return true;
    }
  }
  return false;
}

function hook_smelter_play_choose_scrap(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_smelter_play_choose_scrap(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_smelter_play_choose_scrap);
  return 0;
}

function choice_hook_smelter_play_choose_scrap_scrap(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_hook_smelter_play_choose_scrap_scrap#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  if (c.design.sort !== SORTS_treasure) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function choice_hook_smelter_play_choose_scrap_done(s) {
  tell_acceptance(s);
  s.answer = 2;
  return NO_REASON;
}

function can_hook_smelter_play_choose_take(s, me, old) {
  let candidates = 0;
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_smelter_play_choose_take#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    if (d.design.sort === SORTS_treasure && rule_within(s, 0 + 1, d, checked(present(old, "can_hook_smelter_play_choose_take#2").design.cost + 3, "can_hook_smelter_play_choose_take#3"))) {
      return true;
    }
  }
  return false;
}

function hook_smelter_play_choose_take(s, me, old) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    s.kept_card.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_smelter_play_choose_take(s, me, old)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_card.push(old);
  s.waiting.push(AT_hook_smelter_play_choose_take);
  return 0;
}

function choice_hook_smelter_play_choose_take_take(s, d_index) {
  const old = seen_piece_card(s, s.kept_card.items[0]);
  if (d_index >= s.supply.size) {
    return REASON_badIndex;
  }
  const d = s.supply.items[d_index];
  if (!(d.design.sort === SORTS_treasure && rule_within(s, 0 + 1, d, checked(present(old, "choice_hook_smelter_play_choose_take_take#1").design.cost + 3, "choice_hook_smelter_play_choose_take_take#2")))) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  s.answer = 1;
  s.carried_card_0 = d;
  return NO_REASON;
}

function can_hook_warder_play_choose_stack(s, me, s_) {
  let candidates = 0;
  const zone = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_warder_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    return true;
  }
  const zone_2 = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#3"));
  candidates += listed_zone_card(s, zone_2).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_warder_play_choose_stack#4");
  }
  for (let c_index_2 = 0, c_index_2$end = listed_zone_card(s, zone_2).size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = listed_zone_card(s, seen_zone_card(s, zone_2)).items[c_index_2];
    return true;
  }
  const zone_3 = seat_aside(s, present(s_, "can_hook_warder_play_choose_stack#5"));
  candidates += listed_zone_card(s, zone_3).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_warder_play_choose_stack#6");
  }
  for (let c_index_3 = 0, c_index_3$end = listed_zone_card(s, zone_3).size; c_index_3 < c_index_3$end; c_index_3++) {
    const c_3 = listed_zone_card(s, seen_zone_card(s, zone_3)).items[c_index_3];
    return true;
  }
  return false;
}

function hook_warder_play_choose_stack(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_warder_play_choose_stack(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_warder_play_choose_stack);
  return 0;
}

function choice_hook_warder_play_choose_stack_stack(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_stack#1"));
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

function choice_hook_warder_play_choose_stack_drop(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_drop#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  s.answer = 2;
  s.carried_card_0 = c;
  return NO_REASON;
}

function choice_hook_warder_play_choose_stack_scrap(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "choice_hook_warder_play_choose_stack_scrap#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  s.answer = 3;
  s.carried_card_0 = c;
  return NO_REASON;
}

function can_hook_wright_play_choose_stack(s, me, s_) {
  let candidates = 0;
  const zone = seat_hand(s, present(s_, "can_hook_wright_play_choose_stack#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_wright_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    return true;
  }
  return false;
}

function hook_wright_play_choose_stack(s, me, s_) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_wright_play_choose_stack(s, me, s_)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(s_);
  s.waiting.push(AT_hook_wright_play_choose_stack);
  return 0;
}

function choice_hook_wright_play_choose_stack_stack(s, c_index) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "choice_hook_wright_play_choose_stack_stack#1"));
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

function can_hook_reeve_hit_choose_stack(s, me, r) {
  let candidates = 0;
  const zone = seat_hand(s, present(r, "can_hook_reeve_hit_choose_stack#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_reeve_hit_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (c.design.sort === SORTS_land) {
      return true;
    }
  }
  return false;
}

function hook_reeve_hit_choose_stack(s, me, r) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_reeve_hit_choose_stack(s, me, r)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(r);
  s.waiting.push(AT_hook_reeve_hit_choose_stack);
  return 0;
}

function choice_hook_reeve_hit_choose_stack_stack(s, c_index) {
  const r = s.kept_seat.items[1];
  const zone = seat_hand(s, present(r, "choice_hook_reeve_hit_choose_stack_stack#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  if (c.design.sort !== SORTS_land) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function can_hook_robber_hit_choose_scrap(s, me, r) {
  let candidates = 0;
  const zone = seat_aside(s, present(r, "can_hook_robber_hit_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "can_hook_robber_hit_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
    if (c.design.sort === SORTS_treasure && !is_design_card(s, c, CARD_penny)) {
      return true;
    }
  }
  return false;
}

function hook_robber_hit_choose_scrap(s, me, r) {
  if (s.waiting.size > 0) {
    s.waiting.size = 0;
    s.kept_seat.size = 0;
    return s.answer;
  }
  forget_removed(s);
  if (s.flowing) {
    judge(s);
  }
  if (!(s.flowing && s.ended) && !can_hook_robber_hit_choose_scrap(s, me, r)) {
    return 0;
  }
  s.kept_seat.push(me);
  s.kept_seat.push(r);
  s.waiting.push(AT_hook_robber_hit_choose_scrap);
  return 0;
}

function choice_hook_robber_hit_choose_scrap_scrap(s, c_index) {
  const r = s.kept_seat.items[1];
  const zone = seat_aside(s, present(r, "choice_hook_robber_hit_choose_scrap_scrap#1"));
  if (c_index >= listed_zone_card(s, zone).size) {
    return REASON_badIndex;
  }
  const c = listed_zone_card(s, seen_zone_card(s, zone)).items[c_index];
  if (!(c.design.sort === SORTS_treasure && !is_design_card(s, c, CARD_penny))) {
    return REASON_notOffered;
  }
  tell_acceptance(s);
  tell_argument_card(s, c);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  s.answer = 1;
  s.carried_card_0 = c;
  return NO_REASON;
}

function answer(s, opcode, index0) {
  switch (s.waiting.items[0]) {
    case 1: // AT_rule_takeTurn_choose_play
      switch (opcode) {
        case 4: // ANSWER_play
          return choice_rule_takeTurn_choose_play_play(s, index0);
        case 5: // ANSWER_done
          return choice_rule_takeTurn_choose_play_done(s);
      }
      break;
    case 2: // AT_rule_takeTurn_choose_buy
      switch (opcode) {
        case 6: // ANSWER_buy
          return choice_rule_takeTurn_choose_buy_buy(s, index0);
        case 5: // ANSWER_done
          return choice_rule_takeTurn_choose_buy_done(s);
      }
      break;
    case 3: // AT_rule_defends_choose_raise
      switch (opcode) {
        case 7: // ANSWER_raise
          return choice_rule_defends_choose_raise_raise(s, index0);
        case 8: // ANSWER_endure
          return choice_rule_defends_choose_raise_endure(s);
      }
      break;
    case 4: // AT_rule_shed_choose_drop
      switch (opcode) {
        case 9: // ANSWER_drop
          return choice_rule_shed_choose_drop_drop(s, index0);
      }
      break;
    case 5: // AT_rule_acquire_choose_take
      switch (opcode) {
        case 10: // ANSWER_take
          return choice_rule_acquire_choose_take_take(s, index0);
      }
      break;
    case 6: // AT_hook_sieve_play_choose_swap
      switch (opcode) {
        case 11: // ANSWER_swap
          return choice_hook_sieve_play_choose_swap_swap(s, index0);
        case 5: // ANSWER_done
          return choice_hook_sieve_play_choose_swap_done(s);
      }
      break;
    case 7: // AT_hook_pyre_play_choose_scrap
      switch (opcode) {
        case 12: // ANSWER_scrap
          return choice_hook_pyre_play_choose_scrap_scrap(s, index0);
        case 5: // ANSWER_done
          return choice_hook_pyre_play_choose_scrap_done(s);
      }
      break;
    case 8: // AT_hook_mason_play_choose_scrap
      switch (opcode) {
        case 12: // ANSWER_scrap
          return choice_hook_mason_play_choose_scrap_scrap(s, index0);
      }
      break;
    case 9: // AT_hook_echo_play_choose_double
      switch (opcode) {
        case 13: // ANSWER_double
          return choice_hook_echo_play_choose_double_double(s, index0);
        case 5: // ANSWER_done
          return choice_hook_echo_play_choose_double_done(s);
      }
      break;
    case 10: // AT_hook_gleaner_play_choose_stack
      switch (opcode) {
        case 14: // ANSWER_stack
          return choice_hook_gleaner_play_choose_stack_stack(s, index0);
        case 5: // ANSWER_done
          return choice_hook_gleaner_play_choose_stack_done(s);
      }
      break;
    case 11: // AT_hook_runner_play_choose_follow
      switch (opcode) {
        case 15: // ANSWER_follow
          return choice_hook_runner_play_choose_follow_follow(s);
        case 5: // ANSWER_done
          return choice_hook_runner_play_choose_follow_done(s);
      }
      break;
    case 12: // AT_hook_pawnshop_play_choose_scrap
      switch (opcode) {
        case 12: // ANSWER_scrap
          return choice_hook_pawnshop_play_choose_scrap_scrap(s, index0);
        case 5: // ANSWER_done
          return choice_hook_pawnshop_play_choose_scrap_done(s);
      }
      break;
    case 13: // AT_hook_scribe_play_choose_keep
      switch (opcode) {
        case 16: // ANSWER_keep
          return choice_hook_scribe_play_choose_keep_keep(s);
        case 17: // ANSWER_skip
          return choice_hook_scribe_play_choose_keep_skip(s);
      }
      break;
    case 14: // AT_hook_smelter_play_choose_scrap
      switch (opcode) {
        case 12: // ANSWER_scrap
          return choice_hook_smelter_play_choose_scrap_scrap(s, index0);
        case 5: // ANSWER_done
          return choice_hook_smelter_play_choose_scrap_done(s);
      }
      break;
    case 15: // AT_hook_smelter_play_choose_take
      switch (opcode) {
        case 10: // ANSWER_take
          return choice_hook_smelter_play_choose_take_take(s, index0);
      }
      break;
    case 16: // AT_hook_warder_play_choose_stack
      switch (opcode) {
        case 14: // ANSWER_stack
          return choice_hook_warder_play_choose_stack_stack(s, index0);
        case 9: // ANSWER_drop
          return choice_hook_warder_play_choose_stack_drop(s, index0);
        case 12: // ANSWER_scrap
          return choice_hook_warder_play_choose_stack_scrap(s, index0);
      }
      break;
    case 17: // AT_hook_wright_play_choose_stack
      switch (opcode) {
        case 14: // ANSWER_stack
          return choice_hook_wright_play_choose_stack_stack(s, index0);
      }
      break;
    case 18: // AT_hook_reeve_hit_choose_stack
      switch (opcode) {
        case 14: // ANSWER_stack
          return choice_hook_reeve_hit_choose_stack_stack(s, index0);
      }
      break;
    case 19: // AT_hook_robber_hit_choose_scrap
      switch (opcode) {
        case 12: // ANSWER_scrap
          return choice_hook_robber_hit_choose_scrap_scrap(s, index0);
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

function still_rule_shed_choose_drop(s) {
  const me = s.kept_seat.items[0];
  const s_ = s.kept_seat.items[1];
  return can_rule_shed_choose_drop(s, me, s_);
}

function still_rule_acquire_choose_take(s) {
  const me = s.kept_seat.items[0];
  const budget = s.kept_int.items[0];
  return can_rule_acquire_choose_take(s, me, budget);
}

function still_hook_mason_play_choose_scrap(s) {
  const me = s.kept_seat.items[0];
  const s_ = s.kept_seat.items[1];
  return can_hook_mason_play_choose_scrap(s, me, s_);
}

function still_hook_smelter_play_choose_take(s) {
  const me = s.kept_seat.items[0];
  const old = s.kept_card.items[0];
  return can_hook_smelter_play_choose_take(s, me, old);
}

function still_hook_warder_play_choose_stack(s) {
  const me = s.kept_seat.items[0];
  const s_ = s.kept_seat.items[1];
  return can_hook_warder_play_choose_stack(s, me, s_);
}

function still_hook_wright_play_choose_stack(s) {
  const me = s.kept_seat.items[0];
  const s_ = s.kept_seat.items[1];
  return can_hook_wright_play_choose_stack(s, me, s_);
}

function still_hook_reeve_hit_choose_stack(s) {
  const me = s.kept_seat.items[0];
  const r = s.kept_seat.items[1];
  return can_hook_reeve_hit_choose_stack(s, me, r);
}

function still_hook_robber_hit_choose_scrap(s) {
  const me = s.kept_seat.items[0];
  const r = s.kept_seat.items[1];
  return can_hook_robber_hit_choose_scrap(s, me, r);
}

function is_answerable(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  switch (s.waiting.items[0]) {
    case 4: // AT_rule_shed_choose_drop
      return still_rule_shed_choose_drop(s);
    case 5: // AT_rule_acquire_choose_take
      return still_rule_acquire_choose_take(s);
    case 8: // AT_hook_mason_play_choose_scrap
      return still_hook_mason_play_choose_scrap(s);
    case 15: // AT_hook_smelter_play_choose_take
      return still_hook_smelter_play_choose_take(s);
    case 16: // AT_hook_warder_play_choose_stack
      return still_hook_warder_play_choose_stack(s);
    case 17: // AT_hook_wright_play_choose_stack
      return still_hook_wright_play_choose_stack(s);
    case 18: // AT_hook_reeve_hit_choose_stack
      return still_hook_reeve_hit_choose_stack(s);
    case 19: // AT_hook_robber_hit_choose_scrap
      return still_hook_robber_hit_choose_scrap(s);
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

function omits(s, command, design_) {
  for (let entry = 0, entry$end = divide(s.omitted.size, 3); entry < entry$end; entry++) {
    if (s.omitted.items[multiply(entry, 3) + 0] === deciding_seat(s).design.index && s.omitted.items[multiply(entry, 3) + 1] === command && s.omitted.items[multiply(entry, 3) + 2] === design_) {
      return true;
    }
  }
  return false;
}

function argument_buy_0_rule_takeTurn_choose_buy(s, index_0) {
  return s.supply.items[index_0];
}

function argument_buy_0(s, index_0) {
  return argument_buy_0_rule_takeTurn_choose_buy(s, index_0);
}

function is_omitted(s, opcode, index0) {
  switch (opcode) {
    case 6: // ANSWER_buy
      if (omits(s, OMITTED_buy, -1)) {
        return true;
      }
      const d = argument_buy_0(s, index0);
      if (omits(s, OMITTED_buy, d.design.index) && knows_card(s, d, deciding_seat(s).design.index, "notes#1")) {
        return true;
      }
      break;
  }
  return false;
}

function list_choices(s) {
  list_legal(s);
  if (s.omitted.size === 0) {
    return;
  }
  let kept = 0;
  for (let position = 0, position$end = divide(s.options.size, 2); position < position$end; position++) {
    const start__ = multiply(position, 2);
    s.steps = 0;
    s.query_steps = 0;
    if (!is_omitted(s, s.options.items[start__], s.options.items[start__ + 1])) {
      s.options.items[kept] = s.options.items[start__];
      kept += 1;
      s.options.items[kept] = s.options.items[start__ + 1];
      kept += 1;
    }
  }
  if (kept > 0) {
    s.options.size = kept;
  }
}

function argument_play_0_rule_takeTurn_choose_play(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "argument_play_0_rule_takeTurn_choose_play#1"));
  return zone.items[index_0];
}

function argument_play_0(s, index_0) {
  return argument_play_0_rule_takeTurn_choose_play(s, index_0);
}

function score_plain_play(s, c_index) {
  const c = argument_play_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_plain_play#1");
    }
    s.peeked = true;
  }
  return checked(checked(10 + checked(multiply(10, c.design.actions), "score_plain_play#2"), "score_plain_play#3") + c.design.cost, "score_plain_play#4");
}

function score_plain_buy(s, d_index) {
  const d = argument_buy_0(s, d_index);
  if (s.is_watched && !knows_card(s, d, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_plain_buy#1");
    }
    s.peeked = true;
  }
  return rule_staple(s, 0 + 1, d);
}

function argument_drop_0_rule_shed_choose_drop(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "argument_drop_0_rule_shed_choose_drop#1"));
  return zone.items[index_0];
}

function argument_drop_0_hook_warder_play_choose_stack(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "argument_drop_0_hook_warder_play_choose_stack#1"));
  return zone.items[index_0];
}

function argument_drop_0(s, index_0) {
  switch (s.waiting.items[0]) {
    case 4: // AT_rule_shed_choose_drop
      return argument_drop_0_rule_shed_choose_drop(s, index_0);
    default:
      return argument_drop_0_hook_warder_play_choose_stack(s, index_0);
  }
}

function score_plain_drop(s, c_index) {
  const c = argument_drop_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_plain_drop#1");
    }
    s.peeked = true;
  }
  return checked(checked(10 - c.design.coins, "score_plain_drop#2") - checked(multiply(2, c.design.cards), "score_plain_drop#3"), "score_plain_drop#4");
}

function score_plain_raise(s, c_index) {
  return 9;
}

function score_plain_done(s) {
  return 1;
}

function scores_plain(s, opcode, index0) {
  switch (opcode) {
    case 4: // ANSWER_play
      return score_plain_play(s, index0);
    case 6: // ANSWER_buy
      return score_plain_buy(s, index0);
    case 9: // ANSWER_drop
      return score_plain_drop(s, index0);
    case 7: // ANSWER_raise
      return score_plain_raise(s, index0);
    case 5: // ANSWER_done
      return score_plain_done(s);
    default:
      return 0;
  }
}

function policy_plain(s) {
  list_choices(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  s.watcher = deciding_seat(s).design.index;
  s.is_watched = !s.imagining;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start__ = multiply(position, 2);
    const score_ = scores_plain(s, s.options.items[start__], s.options.items[start__ + 1]);
    if (position === 0 || score_ > record) {
      best = position;
      record = score_;
    }
  }
  const start_2 = multiply(best, 2);
  s.opcode = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.is_watched = false;
  s.scoring = false;
}

function score_forger_play(s, c_index) {
  const c = argument_play_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_forger_play#1");
    }
    s.peeked = true;
  }
  return checked(checked(10 + checked(multiply(10, c.design.actions), "score_forger_play#2"), "score_forger_play#3") + c.design.cost, "score_forger_play#4");
}

function score_forger_buy_count(s, depth, me, key) {
  const zone = seat_gains(s, me);
  let total = 0;
  for (let c$at = 0, c$in = zone; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    if (same_design_card(s, c, key)) {
      total += 1;
    }
  }
  return total;
}

function score_forger_buy(s, d_index) {
  const d = argument_buy_0(s, d_index);
  if (s.is_watched && !knows_card(s, d, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_forger_buy#1");
    }
    s.peeked = true;
  }
  const me = deciding_seat(s);
  const key = s.every_card.items[CARD_forge];
  const n = 10;
  return same_design_card(s, d, key) && s.coins === d.design.cost && score_forger_buy_count(s, 0, me, key) < n ? checked(checked(multiply(2, d.design.cost), "score_forger_buy#2") + 1, "score_forger_buy#3") : rule_staple(s, 0 + 1, d);
}

function score_forger_drop(s, c_index) {
  const c = argument_drop_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_forger_drop#1");
    }
    s.peeked = true;
  }
  return checked(checked(10 - c.design.coins, "score_forger_drop#2") - checked(multiply(2, c.design.cards), "score_forger_drop#3"), "score_forger_drop#4");
}

function score_forger_raise(s, c_index) {
  return 9;
}

function score_forger_done(s) {
  return 1;
}

function scores_forger(s, opcode, index0) {
  switch (opcode) {
    case 4: // ANSWER_play
      return score_forger_play(s, index0);
    case 6: // ANSWER_buy
      return score_forger_buy(s, index0);
    case 9: // ANSWER_drop
      return score_forger_drop(s, index0);
    case 7: // ANSWER_raise
      return score_forger_raise(s, index0);
    case 5: // ANSWER_done
      return score_forger_done(s);
    default:
      return 0;
  }
}

function policy_forger(s) {
  list_choices(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  s.watcher = deciding_seat(s).design.index;
  s.is_watched = !s.imagining;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start__ = multiply(position, 2);
    const score_ = scores_forger(s, s.options.items[start__], s.options.items[start__ + 1]);
    if (position === 0 || score_ > record) {
      best = position;
      record = score_;
    }
  }
  const start_2 = multiply(best, 2);
  s.opcode = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.is_watched = false;
  s.scoring = false;
}

function score_hexing_play(s, c_index) {
  const c = argument_play_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_hexing_play#1");
    }
    s.peeked = true;
  }
  return checked(checked(10 + checked(multiply(10, c.design.actions), "score_hexing_play#2"), "score_hexing_play#3") + c.design.cost, "score_hexing_play#4");
}

function score_hexing_buy_count(s, depth, me, key) {
  const zone = seat_gains(s, me);
  let total = 0;
  for (let c$at = 0, c$in = zone; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    if (same_design_card(s, c, key)) {
      total += 1;
    }
  }
  return total;
}

function score_hexing_buy(s, d_index) {
  const d = argument_buy_0(s, d_index);
  if (s.is_watched && !knows_card(s, d, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_hexing_buy#1");
    }
    s.peeked = true;
  }
  const me = deciding_seat(s);
  const key = s.every_card.items[CARD_hexer];
  const n = 2;
  return same_design_card(s, d, key) && s.coins === d.design.cost && score_hexing_buy_count(s, 0, me, key) < n ? checked(checked(multiply(2, d.design.cost), "score_hexing_buy#2") + 1, "score_hexing_buy#3") : rule_staple(s, 0 + 1, d);
}

function score_hexing_drop(s, c_index) {
  const c = argument_drop_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_hexing_drop#1");
    }
    s.peeked = true;
  }
  return checked(checked(10 - c.design.coins, "score_hexing_drop#2") - checked(multiply(2, c.design.cards), "score_hexing_drop#3"), "score_hexing_drop#4");
}

function score_hexing_raise(s, c_index) {
  return 9;
}

function score_hexing_done(s) {
  return 1;
}

function scores_hexing(s, opcode, index0) {
  switch (opcode) {
    case 4: // ANSWER_play
      return score_hexing_play(s, index0);
    case 6: // ANSWER_buy
      return score_hexing_buy(s, index0);
    case 9: // ANSWER_drop
      return score_hexing_drop(s, index0);
    case 7: // ANSWER_raise
      return score_hexing_raise(s, index0);
    case 5: // ANSWER_done
      return score_hexing_done(s);
    default:
      return 0;
  }
}

function policy_hexing(s) {
  list_choices(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  s.watcher = deciding_seat(s).design.index;
  s.is_watched = !s.imagining;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start__ = multiply(position, 2);
    const score_ = scores_hexing(s, s.options.items[start__], s.options.items[start__ + 1]);
    if (position === 0 || score_ > record) {
      best = position;
      record = score_;
    }
  }
  const start_2 = multiply(best, 2);
  s.opcode = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.is_watched = false;
  s.scoring = false;
}

function observed(s, hash) {
  const seat = deciding_seat(s).design.index;
  hash = remainder(multiply(hash, 8191) + seat, 1000000000039);
  hash = remainder(multiply(hash, 8191) + s.scene, 1000000000039);
  for (let item_$at = 0, item_$in = s.options; item_$at < item_$in.size; item_$at++) {
    const item_ = item_$in.items[item_$at];
    hash = remainder(multiply(hash, 8191) + item_, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.actions, 1000000000039);
  hash = remainder(multiply(hash, 8191) + s.buys, 1000000000039);
  hash = remainder(multiply(hash, 8191) + s.coins, 1000000000039);
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    hash = remainder(multiply(hash, 8191) + s.seats.items[index].turns, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.supply.size, 1000000000039);
  for (let piece$at = 0, piece$in = s.supply; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    hash = remainder(multiply(hash, 8191) + piece.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.table.size, 1000000000039);
  for (let piece_2$at = 0, piece_2$in = s.table; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    hash = remainder(multiply(hash, 8191) + piece_2.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_2.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.heap.size, 1000000000039);
  for (let piece_3$at = 0, piece_3$in = s.heap; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    hash = remainder(multiply(hash, 8191) + piece_3.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_3.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.north_deck.size, 1000000000039);
  for (let piece_4$at = 0, piece_4$in = s.north_deck; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    if (knows_card(s, piece_4, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_4.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_4.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.north_hand.size, 1000000000039);
  for (let piece_5$at = 0, piece_5$in = s.north_hand; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    if (knows_card(s, piece_5, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_5.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_5.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.north_aside.size, 1000000000039);
  for (let piece_6$at = 0, piece_6$in = s.north_aside; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    if (knows_card(s, piece_6, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_6.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_6.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.north_discard.size, 1000000000039);
  for (let piece_7$at = 0, piece_7$in = s.north_discard; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    hash = remainder(multiply(hash, 8191) + piece_7.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_7.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.north_gains.size, 1000000000039);
  for (let piece_8$at = 0, piece_8$in = s.north_gains; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    hash = remainder(multiply(hash, 8191) + piece_8.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_8.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.east_deck.size, 1000000000039);
  for (let piece_9$at = 0, piece_9$in = s.east_deck; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    if (knows_card(s, piece_9, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_9.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_9.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.east_hand.size, 1000000000039);
  for (let piece_10$at = 0, piece_10$in = s.east_hand; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    if (knows_card(s, piece_10, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_10.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_10.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.east_aside.size, 1000000000039);
  for (let piece_11$at = 0, piece_11$in = s.east_aside; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    if (knows_card(s, piece_11, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_11.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_11.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.east_discard.size, 1000000000039);
  for (let piece_12$at = 0, piece_12$in = s.east_discard; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    hash = remainder(multiply(hash, 8191) + piece_12.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_12.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.east_gains.size, 1000000000039);
  for (let piece_13$at = 0, piece_13$in = s.east_gains; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    hash = remainder(multiply(hash, 8191) + piece_13.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_13.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.south_deck.size, 1000000000039);
  for (let piece_14$at = 0, piece_14$in = s.south_deck; piece_14$at < piece_14$in.size; piece_14$at++) {
    const piece_14 = piece_14$in.items[piece_14$at];
    if (knows_card(s, piece_14, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_14.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_14.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.south_hand.size, 1000000000039);
  for (let piece_15$at = 0, piece_15$in = s.south_hand; piece_15$at < piece_15$in.size; piece_15$at++) {
    const piece_15 = piece_15$in.items[piece_15$at];
    if (knows_card(s, piece_15, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_15.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_15.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.south_aside.size, 1000000000039);
  for (let piece_16$at = 0, piece_16$in = s.south_aside; piece_16$at < piece_16$in.size; piece_16$at++) {
    const piece_16 = piece_16$in.items[piece_16$at];
    if (knows_card(s, piece_16, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_16.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_16.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.south_discard.size, 1000000000039);
  for (let piece_17$at = 0, piece_17$in = s.south_discard; piece_17$at < piece_17$in.size; piece_17$at++) {
    const piece_17 = piece_17$in.items[piece_17$at];
    hash = remainder(multiply(hash, 8191) + piece_17.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_17.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.south_gains.size, 1000000000039);
  for (let piece_18$at = 0, piece_18$in = s.south_gains; piece_18$at < piece_18$in.size; piece_18$at++) {
    const piece_18 = piece_18$in.items[piece_18$at];
    hash = remainder(multiply(hash, 8191) + piece_18.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_18.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.west_deck.size, 1000000000039);
  for (let piece_19$at = 0, piece_19$in = s.west_deck; piece_19$at < piece_19$in.size; piece_19$at++) {
    const piece_19 = piece_19$in.items[piece_19$at];
    if (knows_card(s, piece_19, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_19.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_19.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.west_hand.size, 1000000000039);
  for (let piece_20$at = 0, piece_20$in = s.west_hand; piece_20$at < piece_20$in.size; piece_20$at++) {
    const piece_20 = piece_20$in.items[piece_20$at];
    if (knows_card(s, piece_20, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_20.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_20.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.west_aside.size, 1000000000039);
  for (let piece_21$at = 0, piece_21$in = s.west_aside; piece_21$at < piece_21$in.size; piece_21$at++) {
    const piece_21 = piece_21$in.items[piece_21$at];
    if (knows_card(s, piece_21, seat, "notes#1")) {
      hash = remainder(multiply(hash, 8191) + piece_21.design.index, 1000000000039);
      hash = remainder(multiply(hash, 8191) + piece_21.owed, 1000000000039);
    }
  }
  hash = remainder(multiply(hash, 8191) + s.west_discard.size, 1000000000039);
  for (let piece_22$at = 0, piece_22$in = s.west_discard; piece_22$at < piece_22$in.size; piece_22$at++) {
    const piece_22 = piece_22$in.items[piece_22$at];
    hash = remainder(multiply(hash, 8191) + piece_22.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_22.owed, 1000000000039);
  }
  hash = remainder(multiply(hash, 8191) + s.west_gains.size, 1000000000039);
  for (let piece_23$at = 0, piece_23$in = s.west_gains; piece_23$at < piece_23$in.size; piece_23$at++) {
    const piece_23 = piece_23$in.items[piece_23$at];
    hash = remainder(multiply(hash, 8191) + piece_23.design.index, 1000000000039);
    hash = remainder(multiply(hash, 8191) + piece_23.owed, 1000000000039);
  }
  return hash;
}

function chosen_position(s) {
  for (let position = 0, position$end = divide(s.options.size, 2); position < position$end; position++) {
    const start__ = multiply(position, 2);
    if (s.options.items[start__] === s.opcode && s.options.items[start__ + 1] === s.index0) {
      return position;
    }
  }
  return -1;
}

function descend_strong(s, path, is_sure) {
  list_choices(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    return false;
  }
  let position = 0;
  if (count > 1) {
    position = enter_node(s, is_sure ? path : observed(s, path), count, deciding_seat(s).design.index, is_sure);
    if (position === DESCENT_LEAVE) {
      return false;
    }
    if (position === DESCENT_FOLLOW) {
      policy_plain(s);
      position = Math.max(0, chosen_position(s));
    }
    take_edge(s, position);
  }
  const start__ = multiply(position, 2);
  s.opcode = s.options.items[start__];
  s.index0 = s.options.items[start__ + 1];
  return true;
}

function share_of_first(s, seat) {
  if (s.phase !== PHASE_OVER || !s.ended || playing(s) === 1 && !s.won) {
    return 0;
  }
  let sharers = 1;
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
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
  let least = playing(s) === 1 ? own : 2000000000000;
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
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
  const start__ = multiply(position, 2);
  s.opcode = s.options.items[start__];
  s.index0 = s.options.items[start__ + 1];
  let path = 0;
  let sent = 0;
  const fights = s.fights;
  let is_sure = false;
  while (true) {
    path = s.opcode === ANSWER_play || s.opcode === ANSWER_raise || s.opcode === ANSWER_drop || s.opcode === ANSWER_swap || s.opcode === ANSWER_scrap || s.opcode === ANSWER_double || s.opcode === ANSWER_stack ? remainder(multiply(path, 8191) + 1, 1000000000039) : remainder(multiply(remainder(multiply(path, 8191) + s.opcode, 1000000000039), 8191) + s.index0, 1000000000039);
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
    policy_plain(s);
    dispatch(s, s.opcode, s.index0);
    sent += 1;
  }
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  for (let seat = 0, seat$end = playing(s); seat < seat$end; seat++) {
    s.steps = 0;
    s.query_steps = 0;
    const judged = s.seats.items[seat];
    note_outcome(s, seat, share_of_first(s, judged), margin(s, judged));
  }
  back_up(s, is_exact, is_sure && s.fights === fights && !has_rolled(s, 0));
}

function policy_strong(s) {
  list_choices(s);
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
    policy_plain(s);
    const favourite = chosen_position(s);
    const seed = draw_xoshiro(s, s.policy_dice, 4294967296);
    s.steps = 0;
    s.query_steps = 0;
    begin_thought(s, count, favourite, Math.min(300, 1000000), seed, deciding_seat(s).design.index, playing(s), AIM_FIRST_PLACE);
    checkpoint(s);
    forget_secrets(s);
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
    rollback(s);
    const start__ = multiply(conclusion(s), 2);
    s.opcode = s.options.items[start__];
    s.index0 = s.options.items[start__ + 1];
  }
}

function score_dabbler_play(s, c_index) {
  const c = argument_play_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_dabbler_play#1");
    }
    s.peeked = true;
  }
  return checked(checked(multiply(9, c.design.actions), "score_dabbler_play#2") + told_roll_xoshiro(s, s.policy_dice, 1, 9, "score_dabbler_play#3"), "score_dabbler_play#4");
}

function score_dabbler_buy(s, d_index) {
  const d = argument_buy_0(s, d_index);
  if (s.is_watched && !knows_card(s, d, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_dabbler_buy#1");
    }
    s.peeked = true;
  }
  return checked(checked(multiply(3, d.design.cost), "score_dabbler_buy#2") - told_roll_xoshiro(s, s.policy_dice, 0, 5, "score_dabbler_buy#3"), "score_dabbler_buy#4");
}

function argument_take_0_rule_acquire_choose_take(s, index_0) {
  return s.supply.items[index_0];
}

function argument_take_0_hook_smelter_play_choose_take(s, index_0) {
  return s.supply.items[index_0];
}

function argument_take_0(s, index_0) {
  switch (s.waiting.items[0]) {
    case 5: // AT_rule_acquire_choose_take
      return argument_take_0_rule_acquire_choose_take(s, index_0);
    default:
      return argument_take_0_hook_smelter_play_choose_take(s, index_0);
  }
}

function score_dabbler_take(s, d_index) {
  const d = argument_take_0(s, d_index);
  if (s.is_watched && !knows_card(s, d, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_dabbler_take#1");
    }
    s.peeked = true;
  }
  return checked(d.design.cost + told_roll_xoshiro(s, s.policy_dice, 0, 2, "score_dabbler_take#2"), "score_dabbler_take#3");
}

function argument_scrap_0_hook_pyre_play_choose_scrap(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "argument_scrap_0_hook_pyre_play_choose_scrap#1"));
  return zone.items[index_0];
}

function argument_scrap_0_hook_mason_play_choose_scrap(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "argument_scrap_0_hook_mason_play_choose_scrap#1"));
  return zone.items[index_0];
}

function argument_scrap_0_hook_pawnshop_play_choose_scrap(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "argument_scrap_0_hook_pawnshop_play_choose_scrap#1"));
  return zone.items[index_0];
}

function argument_scrap_0_hook_smelter_play_choose_scrap(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "argument_scrap_0_hook_smelter_play_choose_scrap#1"));
  return zone.items[index_0];
}

function argument_scrap_0_hook_warder_play_choose_stack(s, index_0) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "argument_scrap_0_hook_warder_play_choose_stack#1"));
  return zone.items[index_0];
}

function argument_scrap_0_hook_robber_hit_choose_scrap(s, index_0) {
  const r = s.kept_seat.items[1];
  const zone = seat_aside(s, present(r, "argument_scrap_0_hook_robber_hit_choose_scrap#1"));
  return zone.items[index_0];
}

function argument_scrap_0(s, index_0) {
  switch (s.waiting.items[0]) {
    case 7: // AT_hook_pyre_play_choose_scrap
      return argument_scrap_0_hook_pyre_play_choose_scrap(s, index_0);
    case 8: // AT_hook_mason_play_choose_scrap
      return argument_scrap_0_hook_mason_play_choose_scrap(s, index_0);
    case 12: // AT_hook_pawnshop_play_choose_scrap
      return argument_scrap_0_hook_pawnshop_play_choose_scrap(s, index_0);
    case 14: // AT_hook_smelter_play_choose_scrap
      return argument_scrap_0_hook_smelter_play_choose_scrap(s, index_0);
    case 16: // AT_hook_warder_play_choose_stack
      return argument_scrap_0_hook_warder_play_choose_stack(s, index_0);
    default:
      return argument_scrap_0_hook_robber_hit_choose_scrap(s, index_0);
  }
}

function score_dabbler_scrap(s, c_index) {
  const c = argument_scrap_0(s, c_index);
  if (s.is_watched && !knows_card(s, c, deciding_seat(s).design.index, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "score_dabbler_scrap#1");
    }
    s.peeked = true;
  }
  return checked(told_roll_xoshiro(s, s.policy_dice, 0, 5, "score_dabbler_scrap#2") - c.design.cost, "score_dabbler_scrap#3");
}

function score_dabbler_double(s, c_index) {
  return told_roll_xoshiro(s, s.policy_dice, 1, 9, "score_dabbler_double#1");
}

function score_dabbler_swap(s, c_index) {
  return told_roll_xoshiro(s, s.policy_dice, -3, 1, "score_dabbler_swap#1");
}

function score_dabbler_stack(s, c_index) {
  return told_roll_xoshiro(s, s.policy_dice, 0, 4, "score_dabbler_stack#1");
}

function score_dabbler_drop(s, c_index) {
  return told_roll_xoshiro(s, s.policy_dice, 0, 4, "score_dabbler_drop#1");
}

function score_dabbler_follow(s) {
  return 1;
}

function score_dabbler_skip(s) {
  return told_roll_xoshiro(s, s.policy_dice, 0, 1, "score_dabbler_skip#1");
}

function scores_dabbler(s, opcode, index0) {
  switch (opcode) {
    case 4: // ANSWER_play
      return score_dabbler_play(s, index0);
    case 6: // ANSWER_buy
      return score_dabbler_buy(s, index0);
    case 10: // ANSWER_take
      return score_dabbler_take(s, index0);
    case 12: // ANSWER_scrap
      return score_dabbler_scrap(s, index0);
    case 13: // ANSWER_double
      return score_dabbler_double(s, index0);
    case 11: // ANSWER_swap
      return score_dabbler_swap(s, index0);
    case 14: // ANSWER_stack
      return score_dabbler_stack(s, index0);
    case 9: // ANSWER_drop
      return score_dabbler_drop(s, index0);
    case 15: // ANSWER_follow
      return score_dabbler_follow(s);
    case 17: // ANSWER_skip
      return score_dabbler_skip(s);
    default:
      return 0;
  }
}

function policy_dabbler(s) {
  list_choices(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  s.stream = STREAM_POLICY;
  s.watcher = deciding_seat(s).design.index;
  s.is_watched = !s.imagining;
  s.scoring = true;
  let best = 0;
  let record = 0;
  for (let position = 0, position$end = count; position < position$end; position++) {
    s.steps = 0;
    s.query_steps = 0;
    const start__ = multiply(position, 2);
    const score_ = scores_dabbler(s, s.options.items[start__], s.options.items[start__ + 1]);
    if (position === 0 || score_ > record) {
      best = position;
      record = score_;
    }
  }
  const start_2 = multiply(best, 2);
  s.opcode = s.options.items[start_2];
  s.index0 = s.options.items[start_2 + 1];
  s.is_watched = false;
  s.scoring = false;
}

function policy_random(s) {
  list_choices(s);
  const count = divide(s.options.size, 2);
  if (count === 0) {
    s.opcode = s.phase === PHASE_FIGHT ? OPCODE_CONCEDE : OPCODE_NOTHING;
    return;
  }
  const start__ = multiply(draw_xoshiro(s, s.policy_dice, count), 2);
  s.opcode = s.options.items[start__];
  s.index0 = s.options.items[start__ + 1];
}

function policy_forger_without_buy_penny(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_penny);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_shilling(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_shilling);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_crown(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_crown);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_croft(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_croft);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_manor(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_manor);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_shire(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_shire);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_blight(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_blight);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_sieve(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_sieve);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_pyre(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_pyre);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_palisade(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_palisade);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_commons(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_commons);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_forge(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_forge);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_levy(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_levy);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_mason(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_mason);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_echo(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_echo);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_quay(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_quay);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_hexer(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_hexer);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_gleaner(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_gleaner);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_changer(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_changer);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_runner(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_runner);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_joiner(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_joiner);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_reeve(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_reeve);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_meadow(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_meadow);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_pawnshop(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_pawnshop);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_rustler(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_rustler);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_robber(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_robber);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_moot(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_moot);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_revel(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_revel);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_tutor(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_tutor);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_scribe(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_scribe);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_smelter(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_smelter);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_warder(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_warder);
  policy_forger(s);
  s.omitted.size = before;
}

function policy_forger_without_buy_wright(s) {
  const before = s.omitted.size;
  s.omitted.push(deciding_seat(s).design.index);
  s.omitted.push(OMITTED_buy);
  s.omitted.push(CARD_wright);
  policy_forger(s);
  s.omitted.size = before;
}

function choose_command(s, policy) {
  s.word = 0;
  switch (policy) {
    case 0: // POLICY_plain
      policy_plain(s);
      break;
    case 1: // POLICY_forger
      policy_forger(s);
      break;
    case 2: // POLICY_hexing
      policy_hexing(s);
      break;
    case 3: // POLICY_strong
      policy_strong(s);
      break;
    case 4: // POLICY_dabbler
      policy_dabbler(s);
      break;
    case 5: // POLICY_random
      policy_random(s);
      break;
    case 6: // POLICY_forger_without_buy_penny
      policy_forger_without_buy_penny(s);
      break;
    case 7: // POLICY_forger_without_buy_shilling
      policy_forger_without_buy_shilling(s);
      break;
    case 8: // POLICY_forger_without_buy_crown
      policy_forger_without_buy_crown(s);
      break;
    case 9: // POLICY_forger_without_buy_croft
      policy_forger_without_buy_croft(s);
      break;
    case 10: // POLICY_forger_without_buy_manor
      policy_forger_without_buy_manor(s);
      break;
    case 11: // POLICY_forger_without_buy_shire
      policy_forger_without_buy_shire(s);
      break;
    case 12: // POLICY_forger_without_buy_blight
      policy_forger_without_buy_blight(s);
      break;
    case 13: // POLICY_forger_without_buy_sieve
      policy_forger_without_buy_sieve(s);
      break;
    case 14: // POLICY_forger_without_buy_pyre
      policy_forger_without_buy_pyre(s);
      break;
    case 15: // POLICY_forger_without_buy_palisade
      policy_forger_without_buy_palisade(s);
      break;
    case 16: // POLICY_forger_without_buy_commons
      policy_forger_without_buy_commons(s);
      break;
    case 17: // POLICY_forger_without_buy_forge
      policy_forger_without_buy_forge(s);
      break;
    case 18: // POLICY_forger_without_buy_levy
      policy_forger_without_buy_levy(s);
      break;
    case 19: // POLICY_forger_without_buy_mason
      policy_forger_without_buy_mason(s);
      break;
    case 20: // POLICY_forger_without_buy_echo
      policy_forger_without_buy_echo(s);
      break;
    case 21: // POLICY_forger_without_buy_quay
      policy_forger_without_buy_quay(s);
      break;
    case 22: // POLICY_forger_without_buy_hexer
      policy_forger_without_buy_hexer(s);
      break;
    case 23: // POLICY_forger_without_buy_gleaner
      policy_forger_without_buy_gleaner(s);
      break;
    case 24: // POLICY_forger_without_buy_changer
      policy_forger_without_buy_changer(s);
      break;
    case 25: // POLICY_forger_without_buy_runner
      policy_forger_without_buy_runner(s);
      break;
    case 26: // POLICY_forger_without_buy_joiner
      policy_forger_without_buy_joiner(s);
      break;
    case 27: // POLICY_forger_without_buy_reeve
      policy_forger_without_buy_reeve(s);
      break;
    case 28: // POLICY_forger_without_buy_meadow
      policy_forger_without_buy_meadow(s);
      break;
    case 29: // POLICY_forger_without_buy_pawnshop
      policy_forger_without_buy_pawnshop(s);
      break;
    case 30: // POLICY_forger_without_buy_rustler
      policy_forger_without_buy_rustler(s);
      break;
    case 31: // POLICY_forger_without_buy_robber
      policy_forger_without_buy_robber(s);
      break;
    case 32: // POLICY_forger_without_buy_moot
      policy_forger_without_buy_moot(s);
      break;
    case 33: // POLICY_forger_without_buy_revel
      policy_forger_without_buy_revel(s);
      break;
    case 34: // POLICY_forger_without_buy_tutor
      policy_forger_without_buy_tutor(s);
      break;
    case 35: // POLICY_forger_without_buy_scribe
      policy_forger_without_buy_scribe(s);
      break;
    case 36: // POLICY_forger_without_buy_smelter
      policy_forger_without_buy_smelter(s);
      break;
    case 37: // POLICY_forger_without_buy_warder
      policy_forger_without_buy_warder(s);
      break;
    case 38: // POLICY_forger_without_buy_wright
      policy_forger_without_buy_wright(s);
      break;
  }
}

function given_echoedHexer(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_echo], s.every_card.items[CARD_hexer], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_east], s.every_card.items[CARD_palisade], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
}

function given_echoedEcho(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_echo], s.every_card.items[CARD_echo], s.every_card.items[CARD_commons], s.every_card.items[CARD_revel], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
}

function given_levyAsksEachRival(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_levy], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
}

function given_sieveThenPyre(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_sieve], s.every_card.items[CARD_pyre], s.every_card.items[CARD_penny], s.every_card.items[CARD_crown], s.every_card.items[CARD_shilling], s.every_card.items[CARD_penny]);
}

function given_masonAddsTwo(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_mason], s.every_card.items[CARD_crown], s.every_card.items[CARD_shilling], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
}

function given_changerPaysOnce(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_echo], s.every_card.items[CARD_changer], s.every_card.items[CARD_shilling], s.every_card.items[CARD_shilling], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
}

function given_runnerThenGleaner(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_runner], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_gleaner], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
  move_from_card(s, seen_zone_card(s, s.north_deck), 2, s.north_discard, "given_runnerThenGleaner#1");
}

function given_robberSparesPennies(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_robber], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_east], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_crown], s.every_card.items[CARD_shilling]);
}

function given_reeveAndMoot(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_commons], s.every_card.items[CARD_reeve], s.every_card.items[CARD_moot], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_east], s.every_card.items[CARD_penny], s.every_card.items[CARD_manor], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
}

function given_scribePassesOver(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_scribe], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_forge], s.every_card.items[CARD_tutor], s.every_card.items[CARD_crown]);
}

function given_warderThenSmelter(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_warder], s.every_card.items[CARD_smelter], s.every_card.items[CARD_shilling], s.every_card.items[CARD_penny], s.every_card.items[CARD_blight], s.every_card.items[CARD_quay]);
}

function given_rustlerThenPawnshop(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_rustler], s.every_card.items[CARD_pawnshop], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
  const piece = s.every_card.items[CARD_blight];
  s.tally_card_left.items[piece.design.index] = 0;
  const piece_2 = s.every_card.items[CARD_manor];
  s.tally_card_left.items[piece_2.design.index] = 0;
}

function given_wrightAndJoiner(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_commons], s.every_card.items[CARD_wright], s.every_card.items[CARD_joiner], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
}

function given_lastShire(s) {
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_north], s.every_card.items[CARD_crown], s.every_card.items[CARD_crown], s.every_card.items[CARD_crown], s.every_card.items[CARD_meadow], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
  remove_piece_card(s, pieceAt(seen_zone_card(s, s.north_deck), 4, "given_lastShire#1"), "given_lastShire#2");
  copy_piece_card(s, s.every_card.items[CARD_penny], s.north_deck, "given_lastShire#3");
  rule_arrange(s, 0 + 1, s.seats.items[SEAT_east], s.every_card.items[CARD_shire], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny], s.every_card.items[CARD_penny]);
  const piece = s.every_card.items[CARD_shire];
  s.tally_card_left.items[piece.design.index] = 1;
}

function begin_fight(s) {
  if (s.waiting.size > 0) {
    pop_waiting(s);
  } else {
    retire_card(s, s.supply);
    retire_card(s, s.table);
    retire_card(s, s.heap);
    retire_card(s, s.north_deck);
    retire_card(s, s.north_hand);
    retire_card(s, s.north_aside);
    retire_card(s, s.north_discard);
    retire_card(s, s.north_gains);
    retire_card(s, s.east_deck);
    retire_card(s, s.east_hand);
    retire_card(s, s.east_aside);
    retire_card(s, s.east_discard);
    retire_card(s, s.east_gains);
    retire_card(s, s.south_deck);
    retire_card(s, s.south_hand);
    retire_card(s, s.south_aside);
    retire_card(s, s.south_discard);
    retire_card(s, s.south_gains);
    retire_card(s, s.west_deck);
    retire_card(s, s.west_hand);
    retire_card(s, s.west_aside);
    retire_card(s, s.west_discard);
    retire_card(s, s.west_gains);
    s.phase = PHASE_FIGHT;
    s.won = false;
    s.ended = false;
    s.conceded = null;
    reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
    s.stream = STREAM_FIGHT;
    state_fiefs(s);
    setup_fiefs(s);
    switch (s.test) {
      case 1: // TEST_echoedHexer
        given_echoedHexer(s);
        break;
      case 2: // TEST_echoedEcho
        given_echoedEcho(s);
        break;
      case 3: // TEST_levyAsksEachRival
        given_levyAsksEachRival(s);
        break;
      case 4: // TEST_sieveThenPyre
        given_sieveThenPyre(s);
        break;
      case 5: // TEST_masonAddsTwo
        given_masonAddsTwo(s);
        break;
      case 6: // TEST_changerPaysOnce
        given_changerPaysOnce(s);
        break;
      case 7: // TEST_runnerThenGleaner
        given_runnerThenGleaner(s);
        break;
      case 8: // TEST_robberSparesPennies
        given_robberSparesPennies(s);
        break;
      case 9: // TEST_reeveAndMoot
        given_reeveAndMoot(s);
        break;
      case 10: // TEST_scribePassesOver
        given_scribePassesOver(s);
        break;
      case 11: // TEST_warderThenSmelter
        given_warderThenSmelter(s);
        break;
      case 12: // TEST_rustlerThenPawnshop
        given_rustlerThenPawnshop(s);
        break;
      case 13: // TEST_wrightAndJoiner
        given_wrightAndJoiner(s);
        break;
      case 14: // TEST_lastShire
        given_lastShire(s);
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

function pop_kept_seat(s) {
  const last = s.kept_seat.size - 1;
  const value = s.kept_seat.items[last];
  s.kept_seat.size = last;
  return value;
}

function pop_kept_int(s) {
  const last = s.kept_int.size - 1;
  const value = s.kept_int.items[last];
  s.kept_int.size = last;
  return value;
}

function pop_waiting(s) {
  const last = s.waiting.size - 1;
  const value = s.waiting.items[last];
  s.waiting.size = last;
  return value;
}

function pop_kept_card(s) {
  const last = s.kept_card.size - 1;
  const value = seen_piece_card(s, s.kept_card.items[last]);
  s.kept_card.size = last;
  return value;
}

function numbered_zone_card(s, number) {
  switch (number) {
    case 0:
      return s.supply;
    case 1:
      return s.table;
    case 2:
      return s.heap;
    case 3:
      return s.north_deck;
    case 4:
      return s.north_hand;
    case 5:
      return s.north_aside;
    case 6:
      return s.north_discard;
    case 7:
      return s.north_gains;
    case 8:
      return s.east_deck;
    case 9:
      return s.east_hand;
    case 10:
      return s.east_aside;
    case 11:
      return s.east_discard;
    case 12:
      return s.east_gains;
    case 13:
      return s.south_deck;
    case 14:
      return s.south_hand;
    case 15:
      return s.south_aside;
    case 16:
      return s.south_discard;
    case 17:
      return s.south_gains;
    case 18:
      return s.west_deck;
    case 19:
      return s.west_hand;
    case 20:
      return s.west_aside;
    case 21:
      return s.west_discard;
    case 22:
      return s.west_gains;
    default:
      return null;
  }
}

function zone_number_card(s, zone) {
  if (zone === s.supply) {
    return 0;
  }
  if (zone === s.table) {
    return 1;
  }
  if (zone === s.heap) {
    return 2;
  }
  if (zone === s.north_deck) {
    return 3;
  }
  if (zone === s.north_hand) {
    return 4;
  }
  if (zone === s.north_aside) {
    return 5;
  }
  if (zone === s.north_discard) {
    return 6;
  }
  if (zone === s.north_gains) {
    return 7;
  }
  if (zone === s.east_deck) {
    return 8;
  }
  if (zone === s.east_hand) {
    return 9;
  }
  if (zone === s.east_aside) {
    return 10;
  }
  if (zone === s.east_discard) {
    return 11;
  }
  if (zone === s.east_gains) {
    return 12;
  }
  if (zone === s.south_deck) {
    return 13;
  }
  if (zone === s.south_hand) {
    return 14;
  }
  if (zone === s.south_aside) {
    return 15;
  }
  if (zone === s.south_discard) {
    return 16;
  }
  if (zone === s.south_gains) {
    return 17;
  }
  if (zone === s.west_deck) {
    return 18;
  }
  if (zone === s.west_hand) {
    return 19;
  }
  if (zone === s.west_aside) {
    return 20;
  }
  if (zone === s.west_discard) {
    return 21;
  }
  if (zone === s.west_gains) {
    return 22;
  }
  return 0;
}

function resume(s) {
  const outermost = s.waiting.items[s.waiting.size - 1];
  if (outermost >= 68 && outermost <= 68) {
    start_(s);
  }
}

function abandon(s) {
  s.waiting.size = 0;
  s.unvisited_card.size = 0;
  s.kept_seat.size = 0;
  s.kept_card.size = 0;
  s.kept_int.size = 0;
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
  for (let in_unvisited_card$at = 0, in_unvisited_card$in = s.unvisited_card; in_unvisited_card$at < in_unvisited_card$in.size; in_unvisited_card$at++) {
    const in_unvisited_card = in_unvisited_card$in.items[in_unvisited_card$at];
    shelve_card(s, in_unvisited_card);
  }
  for (let in_kept_card$at = 0, in_kept_card$in = s.kept_card; in_kept_card$at < in_kept_card$in.size; in_kept_card$at++) {
    const in_kept_card = in_kept_card$in.items[in_kept_card$at];
    shelve_card(s, in_kept_card);
  }
}

function imagine_secrets(s, seat) {
  deal_faces_card(s, s.every_card, seat, "notes#1");
}

function determinize(s, seed) {
  s.seed = seed;
  reseed_xoshiro(s, s.world_dice, s.seed, 0);
  reseed_xoshiro(s, s.policy_dice, s.seed, 1);
  reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295);
  reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2);
  s.is_watched = false;
  if (!s.imagining) {
    imagine_secrets(s, deciding_seat(s).design.index);
  }
}

function forget_secrets(s) {
  if (s.imagining) {
    return;
  }
  const seat = deciding_seat(s).design.index;
  begin_forgetting_card(s, s.every_card, "notes#1");
  for (let in_unvisited_card$at = 0, in_unvisited_card$in = s.unvisited_card; in_unvisited_card$at < in_unvisited_card$in.size; in_unvisited_card$at++) {
    const in_unvisited_card = in_unvisited_card$in.items[in_unvisited_card$at];
    forget_place_card(s, in_unvisited_card, seat);
  }
  for (let in_kept_card$at = 0, in_kept_card$in = s.kept_card; in_kept_card$at < in_kept_card$in.size; in_kept_card$at++) {
    const in_kept_card = in_kept_card$in.items[in_kept_card$at];
    forget_place_card(s, in_kept_card, seat);
  }
  forget_faces_card(s, s.every_card, seat);
}

function legal_commands(s) {
}

function legal_in_rule_takeTurn_choose_play(s) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_rule_takeTurn_choose_play#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_rule_takeTurn_choose_play#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_action) {
      s.options.push(ANSWER_play);
      s.options.push(c_index);
    }
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_rule_takeTurn_choose_buy(s) {
  let candidates = 1;
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_rule_takeTurn_choose_buy#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_within(s, 0 + 1, d, s.coins)) {
      s.options.push(ANSWER_buy);
      s.options.push(d_index);
    }
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_rule_defends_choose_raise(s) {
  let candidates = 1;
  const r = s.kept_seat.items[1];
  const zone = seat_hand(s, present(r, "legal_in_rule_defends_choose_raise#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_rule_defends_choose_raise#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.shields) {
      s.options.push(ANSWER_raise);
      s.options.push(c_index);
    }
  }
  s.options.push(ANSWER_endure);
  s.options.push(0);
}

function legal_in_rule_shed_choose_drop(s) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_rule_shed_choose_drop#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_rule_shed_choose_drop#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.options.push(ANSWER_drop);
    s.options.push(c_index);
  }
}

function legal_in_rule_acquire_choose_take(s) {
  let candidates = 0;
  const budget = s.kept_int.items[0];
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_rule_acquire_choose_take#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_within(s, 0 + 1, d, budget)) {
      s.options.push(ANSWER_take);
      s.options.push(d_index);
    }
  }
}

function legal_in_hook_sieve_play_choose_swap(s) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_hook_sieve_play_choose_swap#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_sieve_play_choose_swap#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.options.push(ANSWER_swap);
    s.options.push(c_index);
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_hook_pyre_play_choose_scrap(s) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_hook_pyre_play_choose_scrap#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_pyre_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.options.push(ANSWER_scrap);
    s.options.push(c_index);
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_hook_mason_play_choose_scrap(s) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_hook_mason_play_choose_scrap#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_mason_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.options.push(ANSWER_scrap);
    s.options.push(c_index);
  }
}

function legal_in_hook_echo_play_choose_double(s) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_hook_echo_play_choose_double#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_echo_play_choose_double#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_action) {
      s.options.push(ANSWER_double);
      s.options.push(c_index);
    }
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_hook_gleaner_play_choose_stack(s) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_discard(s, present(s_, "legal_in_hook_gleaner_play_choose_stack#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_gleaner_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.options.push(ANSWER_stack);
    s.options.push(c_index);
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_hook_runner_play_choose_follow(s) {
  s.options.push(ANSWER_follow);
  s.options.push(0);
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_hook_pawnshop_play_choose_scrap(s) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_hook_pawnshop_play_choose_scrap#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_pawnshop_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (is_design_card(s, c, CARD_penny)) {
      s.options.push(ANSWER_scrap);
      s.options.push(c_index);
    }
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_hook_scribe_play_choose_keep(s) {
  s.options.push(ANSWER_keep);
  s.options.push(0);
  s.options.push(ANSWER_skip);
  s.options.push(0);
}

function legal_in_hook_smelter_play_choose_scrap(s) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_hook_smelter_play_choose_scrap#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_smelter_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_treasure) {
      s.options.push(ANSWER_scrap);
      s.options.push(c_index);
    }
  }
  s.options.push(ANSWER_done);
  s.options.push(0);
}

function legal_in_hook_smelter_play_choose_take(s) {
  let candidates = 0;
  const old = s.kept_card.items[0];
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_smelter_play_choose_take#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    s.steps = 0;
    s.query_steps = 0;
    if (d.design.sort === SORTS_treasure && rule_within(s, 0 + 1, d, checked(present(old, "legal_in_hook_smelter_play_choose_take#2").design.cost + 3, "legal_in_hook_smelter_play_choose_take#3"))) {
      s.options.push(ANSWER_take);
      s.options.push(d_index);
    }
  }
}

function legal_in_hook_warder_play_choose_stack(s) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "legal_in_hook_warder_play_choose_stack#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_warder_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.options.push(ANSWER_stack);
    s.options.push(c_index);
  }
  const zone_2 = seat_aside(s, present(s_, "legal_in_hook_warder_play_choose_stack#3"));
  candidates += zone_2.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_warder_play_choose_stack#4");
  }
  for (let c_index_2 = 0, c_index_2$end = zone_2.size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = zone_2.items[c_index_2];
    s.options.push(ANSWER_drop);
    s.options.push(c_index_2);
  }
  const zone_3 = seat_aside(s, present(s_, "legal_in_hook_warder_play_choose_stack#5"));
  candidates += zone_3.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_warder_play_choose_stack#6");
  }
  for (let c_index_3 = 0, c_index_3$end = zone_3.size; c_index_3 < c_index_3$end; c_index_3++) {
    const c_3 = zone_3.items[c_index_3];
    s.options.push(ANSWER_scrap);
    s.options.push(c_index_3);
  }
}

function legal_in_hook_wright_play_choose_stack(s) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "legal_in_hook_wright_play_choose_stack#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_wright_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.options.push(ANSWER_stack);
    s.options.push(c_index);
  }
}

function legal_in_hook_reeve_hit_choose_stack(s) {
  let candidates = 0;
  const r = s.kept_seat.items[1];
  const zone = seat_hand(s, present(r, "legal_in_hook_reeve_hit_choose_stack#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_reeve_hit_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_land) {
      s.options.push(ANSWER_stack);
      s.options.push(c_index);
    }
  }
}

function legal_in_hook_robber_hit_choose_scrap(s) {
  let candidates = 0;
  const r = s.kept_seat.items[1];
  const zone = seat_aside(s, present(r, "legal_in_hook_robber_hit_choose_scrap#1"));
  candidates += zone.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "legal_in_hook_robber_hit_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = zone.size; c_index < c_index$end; c_index++) {
    const c = zone.items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_treasure && !is_design_card(s, c, CARD_penny)) {
      s.options.push(ANSWER_scrap);
      s.options.push(c_index);
    }
  }
}

function list_legal(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  s.options.size = 0;
  if (s.waiting.size > 0) {
    if (s.phase < PHASE_OVER) {
      switch (s.waiting.items[0]) {
        case 1: // AT_rule_takeTurn_choose_play
          legal_in_rule_takeTurn_choose_play(s);
          break;
        case 2: // AT_rule_takeTurn_choose_buy
          legal_in_rule_takeTurn_choose_buy(s);
          break;
        case 3: // AT_rule_defends_choose_raise
          legal_in_rule_defends_choose_raise(s);
          break;
        case 4: // AT_rule_shed_choose_drop
          legal_in_rule_shed_choose_drop(s);
          break;
        case 5: // AT_rule_acquire_choose_take
          legal_in_rule_acquire_choose_take(s);
          break;
        case 6: // AT_hook_sieve_play_choose_swap
          legal_in_hook_sieve_play_choose_swap(s);
          break;
        case 7: // AT_hook_pyre_play_choose_scrap
          legal_in_hook_pyre_play_choose_scrap(s);
          break;
        case 8: // AT_hook_mason_play_choose_scrap
          legal_in_hook_mason_play_choose_scrap(s);
          break;
        case 9: // AT_hook_echo_play_choose_double
          legal_in_hook_echo_play_choose_double(s);
          break;
        case 10: // AT_hook_gleaner_play_choose_stack
          legal_in_hook_gleaner_play_choose_stack(s);
          break;
        case 11: // AT_hook_runner_play_choose_follow
          legal_in_hook_runner_play_choose_follow(s);
          break;
        case 12: // AT_hook_pawnshop_play_choose_scrap
          legal_in_hook_pawnshop_play_choose_scrap(s);
          break;
        case 13: // AT_hook_scribe_play_choose_keep
          legal_in_hook_scribe_play_choose_keep(s);
          break;
        case 14: // AT_hook_smelter_play_choose_scrap
          legal_in_hook_smelter_play_choose_scrap(s);
          break;
        case 15: // AT_hook_smelter_play_choose_take
          legal_in_hook_smelter_play_choose_take(s);
          break;
        case 16: // AT_hook_warder_play_choose_stack
          legal_in_hook_warder_play_choose_stack(s);
          break;
        case 17: // AT_hook_wright_play_choose_stack
          legal_in_hook_wright_play_choose_stack(s);
          break;
        case 18: // AT_hook_reeve_hit_choose_stack
          legal_in_hook_reeve_hit_choose_stack(s);
          break;
        case 19: // AT_hook_robber_hit_choose_scrap
          legal_in_hook_robber_hit_choose_scrap(s);
          break;
      }
    }
  } else if (s.phase === PHASE_FIGHT) {
    legal_commands(s);
  }
}

function derive(s) {
  s.seats.extend(s.every_seat);
  derive_stats(s, 0, 6);
  s.seats.size = 0;
}

function derive_stats(s, first, stop) {
  for (let row = first, row$end = stop; row < row$end; row++) {
    s.deriving = TABLE_derived_design[row] + 0;
    const formula = TABLE_derived_formula[row] + 0;
    switch (formula) {
      case 0:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".pile")) {
          s.every_card.items[s.deriving].design.pile = checked(60 - checked(multiply(7, s.params_players), "derive_stats#1"), "derive_stats#2");
        }
        break;
      case 1:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".pile")) {
          s.steps = 0;
          s.query_steps = 0;
          s.every_card.items[s.deriving].design.pile = rule_landPile(s, 0 + 1);
        }
        break;
      case 2:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".pile")) {
          s.steps = 0;
          s.query_steps = 0;
          s.every_card.items[s.deriving].design.pile = rule_landPile(s, 0 + 1);
        }
        break;
      case 3:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".pile")) {
          s.steps = 0;
          s.query_steps = 0;
          s.every_card.items[s.deriving].design.pile = rule_landPile(s, 0 + 1);
        }
        break;
      case 4:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".pile")) {
          s.every_card.items[s.deriving].design.pile = checked(multiply(10, checked(s.params_players - 1, "derive_stats#3")), "derive_stats#4");
        }
        break;
      case 5:
        if (!is_pinned(s, TABLE_kind_card[s.deriving] + ".pile")) {
          s.steps = 0;
          s.query_steps = 0;
          s.every_card.items[s.deriving].design.pile = rule_landPile(s, 0 + 1);
        }
        break;
    }
  }
}

function expect_echoedHexer(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && s.tally_card_left.items[s.every_card.items[CARD_blight].design.index] === 9 && s.north_deck.size === 1 && s.coins === 4 && s.active === s.seats.items[SEAT_north]);
  return results;
}

function expect_echoedEcho(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && s.actions === 8 && s.buys === 3 && s.coins === 5);
  return results;
}

function expect_levyAsksEachRival(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 1 && s.east_hand.size === 3 && s.south_hand.size === 4 && s.active === s.seats.items[SEAT_north]);
  return results;
}

function expect_sieveThenPyre(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && s.heap.size === 1 && is_design_card(s, pieceAt(s.heap, 0, "expect_sieveThenPyre#1"), CARD_penny) && s.coins === 5);
  return results;
}

function expect_masonAddsTwo(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 1 && is_design_card(s, pieceAt(s.north_discard, 0, "expect_masonAddsTwo#1"), CARD_manor) && s.coins === 3);
  return results;
}

function expect_changerPaysOnce(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && s.coins === checked(checked(checked(2 + 2, "expect_changerPaysOnce#1") + 1, "expect_changerPaysOnce#2") + 2, "expect_changerPaysOnce#3"));
  return results;
}

function expect_runnerThenGleaner(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && s.coins === 5 && s.actions === 1 && s.north_discard.size === 0 && is_design_card(s, pieceAt(s.north_deck, 0, "expect_runnerThenGleaner#1"), CARD_penny));
  return results;
}

function expect_robberSparesPennies(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 1 && is_design_card(s, pieceAt(s.heap, 0, "expect_robberSparesPennies#1"), CARD_crown) && is_design_card(s, pieceAt(s.east_discard, 0, "expect_robberSparesPennies#2"), CARD_penny) && is_design_card(s, pieceAt(s.north_discard, 0, "expect_robberSparesPennies#3"), CARD_crown));
  return results;
}

function expect_reeveAndMoot(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && s.coins === 5 && s.buys === 2 && is_design_card(s, pieceAt(s.east_hand, 4, "expect_reeveAndMoot#1"), CARD_manor));
  return results;
}

function expect_scribePassesOver(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && is_design_card(s, pieceAt(s.north_discard, 0, "expect_scribePassesOver#1"), CARD_forge) && s.coins === 5 && s.north_hand.size === 4);
  return results;
}

function expect_warderThenSmelter(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && is_design_card(s, pieceAt(s.heap, 0, "expect_warderThenSmelter#1"), CARD_blight) && is_design_card(s, pieceAt(s.north_deck, 0, "expect_warderThenSmelter#2"), CARD_quay) && s.coins === 4);
  return results;
}

function expect_rustlerThenPawnshop(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 0 && s.north_discard.size === 2 && s.coins === 5);
  return results;
}

function expect_wrightAndJoiner(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.rejects === 1 && is_design_card(s, pieceAt(s.north_deck, 0, "expect_wrightAndJoiner#1"), CARD_manor) && is_design_card(s, pieceAt(s.north_discard, 0, "expect_wrightAndJoiner#2"), CARD_shilling));
  return results;
}

function rank(s, seat) {
  let rank_ = 1;
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    const other = s.seats.items[index];
    if (other !== seat && is_above(s, other, seat)) {
      rank_ += 1;
    }
  }
  return rank_;
}

function expect_lastShire(s) {
  const results = [];
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  results.push(s.ended && score(s, s.seats.items[SEAT_north]) === 10 && score(s, s.seats.items[SEAT_east]) === 10 && rank(s, s.seats.items[SEAT_east]) === 1 && !s.won);
  return results;
}

function check_expects(s, test) {
  switch (test) {
    case 1: // TEST_echoedHexer
      return expect_echoedHexer(s);
    case 2: // TEST_echoedEcho
      return expect_echoedEcho(s);
    case 3: // TEST_levyAsksEachRival
      return expect_levyAsksEachRival(s);
    case 4: // TEST_sieveThenPyre
      return expect_sieveThenPyre(s);
    case 5: // TEST_masonAddsTwo
      return expect_masonAddsTwo(s);
    case 6: // TEST_changerPaysOnce
      return expect_changerPaysOnce(s);
    case 7: // TEST_runnerThenGleaner
      return expect_runnerThenGleaner(s);
    case 8: // TEST_robberSparesPennies
      return expect_robberSparesPennies(s);
    case 9: // TEST_reeveAndMoot
      return expect_reeveAndMoot(s);
    case 10: // TEST_scribePassesOver
      return expect_scribePassesOver(s);
    case 11: // TEST_warderThenSmelter
      return expect_warderThenSmelter(s);
    case 12: // TEST_rustlerThenPawnshop
      return expect_rustlerThenPawnshop(s);
    case 13: // TEST_wrightAndJoiner
      return expect_wrightAndJoiner(s);
    case 14: // TEST_lastShire
      return expect_lastShire(s);
    default:
      return null;
  }
}

function plan_chance(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "noneLost"]);
  const rows = [];
  let slot = 3;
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
  for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
    const s_ = s.seats.items[s_index];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "pointsMilli",
      row: design_name_seat(s, s_),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "scrapped", row: null, slot: slot, constants: [] });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_chance(s) {
  if (s.phase === PHASE_OVER) {
    s.to_observe_chance.size = 0;
    s.to_tabulate_chance.size = 0;
    let slot = 3;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_chance.push(s.won ? 1 : 0);
    s.to_observe_chance.push(slot);
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_chance.push(checked(multiply(1000, s.seats.items[SEAT_north].turns), "sample_chance#1"));
    s.to_observe_chance.push(slot);
    slot += 1;
    for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
      const s_ = s.seats.items[s_index];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_chance.push(checked(multiply(1000, score(s, s_)), "sample_chance#2"));
      s.to_observe_chance.push(slot);
      slot += 1;
    }
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_chance.push(s.heap.size);
    s.to_observe_chance.push(slot);
    slot += 1;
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
  if (s.broken_noneLost) {
    observe(s, 2, s.run);
  }
}

function study_chance(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_fiefs, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_random(s);
      start_noting(s);
      dispatch(s, s.opcode, s.index0);
      stop_noting(s);
    }
    sample_chance(s);
  }
}

function plan_classic(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "noneLost"]);
  const rows = [];
  let slot = 3;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "forgerWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "plainWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "draws", row: null, slot: slot, constants: [] });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function seat_of_forger_in_forger_plain(s) {
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    const place = remainder(index + playing(s) - s.rotation, playing(s));
    if (place === 0) {
      return s.seats.items[index];
    }
  }
  return null;
}

function seat_of_plain_in_forger_plain(s) {
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    const place = remainder(index + playing(s) - s.rotation, playing(s));
    if (place >= 1) {
      return s.seats.items[index];
    }
  }
  return null;
}

function sample_classic(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const permille = rank(s, present(seat_of_forger_in_forger_plain(s), "sample_classic#1")) < rank(s, present(seat_of_plain_in_forger_plain(s), "sample_classic#2")) ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_2 = rank(s, present(seat_of_plain_in_forger_plain(s), "sample_classic#3")) < rank(s, present(seat_of_forger_in_forger_plain(s), "sample_classic#4")) ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_3 = rank(s, s.seats.items[SEAT_north]) === rank(s, s.seats.items[SEAT_east]) ? 1 : 0;
    observe(s, 3, permille);
    observe(s, 4, permille_2);
    observe(s, 5, permille_3);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_noneLost) {
    observe(s, 2, s.run);
  }
}

function study_classic(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    s.steps = 0;
    s.query_steps = 0;
    const playing_ = playing(s);
    begin(s, ENTRY_fiefs, divide(run, 2), NO_TEST);
    s.rotation = remainder(run, 2);
    while (s.phase < PHASE_OVER) {
      const place = remainder(deciding_seat(s).design.index + playing_ - s.rotation, playing_);
      switch (place) {
        case 0:
          policy_forger(s);
          break;
        default:
          policy_plain(s);
          break;
      }
      start_noting(s);
      dispatch(s, s.opcode, s.index0);
      stop_noting(s);
    }
    sample_classic(s);
  }
}

function plan_kingdom(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "noneLost"]);
  const rows = [];
  let slot = 3;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "turnsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
    const s_ = s.seats.items[s_index];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "pointsMilli",
      row: design_name_seat(s, s_),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "scrapped", row: null, slot: slot, constants: [] });
  slot += 1;
  for (let d$at = 0, d$in = s.every_card; d$at < d$in.size; d$at++) {
    const d = d$in.items[d$at];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "gained",
      row: design_name_card(s, d),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  return { marks: marks, rows: rows, slots: slot };
}

function sample_kingdom_sum_count(s, depth, s_, d) {
  const zone = seat_gains(s, s_);
  s.query_steps += zone.size;
  if (s.query_steps > 20000000) {
    throw new Fault("limit", "sample_kingdom_sum_count#1");
  }
  let total = 0;
  for (let c$at = 0, c$in = zone; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    if (same_design_card(s, c, d)) {
      total += 1;
    }
  }
  return total;
}

function sample_kingdom_sum(s, depth, d) {
  const playing_ = playing(s);
  let total = 0;
  for (let s_index = 0, s_index$end = playing_; s_index < s_index$end; s_index++) {
    const s_ = s.seats.items[s_index];
    total = checked(total + sample_kingdom_sum_count(s, depth, s_, d), "sample_kingdom_sum#1");
  }
  return total;
}

function sample_kingdom(s) {
  if (s.phase === PHASE_OVER) {
    s.to_observe_kingdom.size = 0;
    s.to_tabulate_kingdom.size = 0;
    let slot = 3;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_kingdom.push(checked(multiply(1000, s.seats.items[SEAT_north].turns), "sample_kingdom#1"));
    s.to_observe_kingdom.push(slot);
    slot += 1;
    for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
      const s_ = s.seats.items[s_index];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_kingdom.push(checked(multiply(1000, score(s, s_)), "sample_kingdom#2"));
      s.to_observe_kingdom.push(slot);
      slot += 1;
    }
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_kingdom.push(s.heap.size);
    s.to_observe_kingdom.push(slot);
    slot += 1;
    for (let d$at = 0, d$in = s.every_card; d$at < d$in.size; d$at++) {
      const d = d$in.items[d$at];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_kingdom.push(sample_kingdom_sum(s, 0, d));
      s.to_observe_kingdom.push(slot);
      slot += 1;
    }
    for (let pair = 0, pair$end = divide(s.to_observe_kingdom.size, 2); pair < pair$end; pair++) {
      observe(s, s.to_observe_kingdom.items[multiply(pair, 2) + 1], s.to_observe_kingdom.items[multiply(pair, 2) + 0]);
    }
    for (let pair_2 = 0, pair_2$end = divide(s.to_tabulate_kingdom.size, 2); pair_2 < pair_2$end; pair_2++) {
      observe(s, s.to_tabulate_kingdom.items[multiply(pair_2, 2) + 1], s.to_tabulate_kingdom.items[multiply(pair_2, 2) + 0]);
      tabulate(s, s.to_tabulate_kingdom.items[multiply(pair_2, 2) + 1], s.to_tabulate_kingdom.items[multiply(pair_2, 2) + 0]);
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_noneLost) {
    observe(s, 2, s.run);
  }
}

function study_kingdom(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_fiefs, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_random(s);
      start_noting(s);
      dispatch(s, s.opcode, s.index0);
      stop_noting(s);
    }
    sample_kingdom(s);
  }
}

function plan_medley(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "noneLost"]);
  const rows = [];
  let slot = 3;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "turnsMilli",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
    const s_ = s.seats.items[s_index];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "pointsMilli",
      row: design_name_seat(s, s_),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "scrapped", row: null, slot: slot, constants: [] });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_medley(s) {
  if (s.phase === PHASE_OVER) {
    s.to_observe_medley.size = 0;
    s.to_tabulate_medley.size = 0;
    let slot = 3;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_medley.push(checked(multiply(1000, s.seats.items[SEAT_north].turns), "sample_medley#1"));
    s.to_observe_medley.push(slot);
    slot += 1;
    for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
      const s_ = s.seats.items[s_index];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_medley.push(checked(multiply(1000, score(s, s_)), "sample_medley#2"));
      s.to_observe_medley.push(slot);
      slot += 1;
    }
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_medley.push(s.heap.size);
    s.to_observe_medley.push(slot);
    slot += 1;
    for (let pair = 0, pair$end = divide(s.to_observe_medley.size, 2); pair < pair$end; pair++) {
      observe(s, s.to_observe_medley.items[multiply(pair, 2) + 1], s.to_observe_medley.items[multiply(pair, 2) + 0]);
    }
    for (let pair_2 = 0, pair_2$end = divide(s.to_tabulate_medley.size, 2); pair_2 < pair_2$end; pair_2++) {
      observe(s, s.to_tabulate_medley.items[multiply(pair_2, 2) + 1], s.to_tabulate_medley.items[multiply(pair_2, 2) + 0]);
      tabulate(s, s.to_tabulate_medley.items[multiply(pair_2, 2) + 1], s.to_tabulate_medley.items[multiply(pair_2, 2) + 0]);
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_noneLost) {
    observe(s, 2, s.run);
  }
}

function study_medley(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    begin(s, ENTRY_fiefs, run, NO_TEST);
    while (s.phase < PHASE_OVER) {
      policy_dabbler(s);
      start_noting(s);
      dispatch(s, s.opcode, s.index0);
      stop_noting(s);
    }
    sample_medley(s);
  }
}

function plan_crowd(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "noneLost"]);
  const rows = [];
  let slot = 3;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "hexingFirst",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "forgerFirst",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
    const s_ = s.seats.items[s_index];
    s.steps = 0;
    s.query_steps = 0;
    s.steps = 0;
    s.query_steps = 0;
    rows.push({
      metric: "seatFirst",
      row: design_name_seat(s, s_),
      slot: slot,
      constants: [],
    });
    slot += 1;
  }
  return { sides: playing(s), marks: marks, rows: rows, slots: slot };
}

function seat_of_hexing_in_hexing_forger_plain(s) {
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    const place = remainder(index + playing(s) - s.rotation, playing(s));
    if (place === 0) {
      return s.seats.items[index];
    }
  }
  return null;
}

function seat_of_forger_in_hexing_forger_plain(s) {
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    const place = remainder(index + playing(s) - s.rotation, playing(s));
    if (place === 1) {
      return s.seats.items[index];
    }
  }
  return null;
}

function sample_crowd(s) {
  if (s.phase === PHASE_OVER) {
    s.to_observe_crowd.size = 0;
    s.to_tabulate_crowd.size = 0;
    let slot = 3;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_crowd.push(rank(s, present(seat_of_hexing_in_hexing_forger_plain(s), "sample_crowd#1")) === 1 ? 1 : 0);
    s.to_observe_crowd.push(slot);
    slot += 1;
    s.steps = 0;
    s.query_steps = 0;
    s.to_observe_crowd.push(rank(s, present(seat_of_forger_in_hexing_forger_plain(s), "sample_crowd#2")) === 1 ? 1 : 0);
    s.to_observe_crowd.push(slot);
    slot += 1;
    for (let s_index = 0, s_index$end = playing(s); s_index < s_index$end; s_index++) {
      const s_ = s.seats.items[s_index];
      s.steps = 0;
      s.query_steps = 0;
      s.steps = 0;
      s.query_steps = 0;
      s.to_observe_crowd.push(rank(s, s_) === 1 ? 1 : 0);
      s.to_observe_crowd.push(slot);
      slot += 1;
    }
    for (let pair = 0, pair$end = divide(s.to_observe_crowd.size, 2); pair < pair$end; pair++) {
      observe(s, s.to_observe_crowd.items[multiply(pair, 2) + 1], s.to_observe_crowd.items[multiply(pair, 2) + 0]);
    }
    for (let pair_2 = 0, pair_2$end = divide(s.to_tabulate_crowd.size, 2); pair_2 < pair_2$end; pair_2++) {
      observe(s, s.to_tabulate_crowd.items[multiply(pair_2, 2) + 1], s.to_tabulate_crowd.items[multiply(pair_2, 2) + 0]);
      tabulate(s, s.to_tabulate_crowd.items[multiply(pair_2, 2) + 1], s.to_tabulate_crowd.items[multiply(pair_2, 2) + 0]);
    }
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_noneLost) {
    observe(s, 2, s.run);
  }
}

function study_crowd(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    s.steps = 0;
    s.query_steps = 0;
    const playing_ = playing(s);
    begin(s, ENTRY_fiefs, divide(run, playing_), NO_TEST);
    s.rotation = remainder(run, playing_);
    while (s.phase < PHASE_OVER) {
      const place = remainder(deciding_seat(s).design.index + playing_ - s.rotation, playing_);
      switch (place) {
        case 0:
          policy_hexing(s);
          break;
        case 1:
          policy_forger(s);
          break;
        default:
          policy_plain(s);
          break;
      }
      start_noting(s);
      dispatch(s, s.opcode, s.index0);
      stop_noting(s);
    }
    sample_crowd(s);
  }
}

function plan_league(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "noneLost"]);
  const rows = [];
  let slot = 3;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "wins", row: null, slot: slot, constants: [] });
  slot += 1;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({ metric: "draws", row: null, slot: slot, constants: [] });
  slot += 1;
  return { sides: playing(s), marks: marks, rows: rows, slots: slot };
}

function seat_of_player_in_player_rival(s) {
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    const place = remainder(index + playing(s) - s.rotation, playing(s));
    if (place === 0) {
      return s.seats.items[index];
    }
  }
  return null;
}

function sample_league_count(s, depth) {
  const playing_ = playing(s);
  let total = 0;
  for (let seat_index = 0, seat_index$end = playing_; seat_index < seat_index$end; seat_index++) {
    const seat = s.seats.items[seat_index];
    if (rank(s, seat) === 1) {
      total += 1;
    }
  }
  return total;
}

function sample_league_count_2(s, depth) {
  const playing_ = playing(s);
  let total = 0;
  for (let seat_index = 0, seat_index$end = playing_; seat_index < seat_index$end; seat_index++) {
    const seat = s.seats.items[seat_index];
    if (rank(s, seat) === 1) {
      total += 1;
    }
  }
  return total;
}

function sample_league(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const permille = rank(s, present(seat_of_player_in_player_rival(s), "sample_league#1")) === 1 && sample_league_count(s, 0) === 1 ? 1 : 0;
    s.steps = 0;
    s.query_steps = 0;
    const permille_2 = rank(s, present(seat_of_player_in_player_rival(s), "sample_league#2")) === 1 && sample_league_count_2(s, 0) > 1 ? 1 : 0;
    observe(s, 3, permille);
    observe(s, 4, permille_2);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_noneLost) {
    observe(s, 2, s.run);
  }
}

function study_league(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    s.steps = 0;
    s.query_steps = 0;
    const playing_ = playing(s);
    begin(s, ENTRY_fiefs, divide(run, playing_), NO_TEST);
    s.rotation = remainder(run, playing_);
    while (s.phase < PHASE_OVER) {
      const place = remainder(deciding_seat(s).design.index + playing_ - s.rotation, playing_);
      switch (place) {
        case 0:
          const stand_in_first = s.stand_in_first;
          switch (stand_in_first) {
            case 1: // IN_plain
              policy_plain(s);
              break;
            case 2: // IN_forger
              policy_forger(s);
              break;
            case 3: // IN_hexing
              policy_hexing(s);
              break;
            default:
              policy_plain(s);
              break;
          }
          break;
        default:
          const stand_in_second = s.stand_in_second;
          switch (stand_in_second) {
            case 1: // IN_plain
              policy_plain(s);
              break;
            case 2: // IN_forger
              policy_forger(s);
              break;
            case 3: // IN_hexing
              policy_hexing(s);
              break;
            default:
              policy_forger(s);
              break;
          }
          break;
      }
      start_noting(s);
      dispatch(s, s.opcode, s.index0);
      stop_noting(s);
    }
    sample_league(s);
  }
}

function plan_purchases(s) {
  reset(s);
  const marks = [["runs", ""], ["blocked", ""]];
  marks.push(["broken", "noneLost"]);
  marks.push(["played", ""]);
  const rows = [];
  let slot = 4;
  s.steps = 0;
  s.query_steps = 0;
  rows.push({
    metric: "forgerWins",
    row: null,
    slot: slot,
    constants: [],
  });
  slot += 1;
  return { marks: marks, rows: rows, slots: slot };
}

function sample_purchases(s) {
  if (s.phase === PHASE_OVER) {
    s.steps = 0;
    s.query_steps = 0;
    const permille = rank(s, present(seat_of_forger_in_forger_plain(s), "sample_purchases#1")) < rank(s, present(seat_of_plain_in_forger_plain(s), "sample_purchases#2")) ? 1 : 0;
    observe(s, 4, permille);
    observe(s, 0, s.run);
  } else {
    observe(s, s.scene + 1, s.run);
  }
  if (s.broken_noneLost) {
    observe(s, 2, s.run);
  }
}

function study_purchases(s, first, last) {
  for (let run = first, run$end = last + 1; run < run$end; run++) {
    s.run = run;
    s.steps = 0;
    s.query_steps = 0;
    const playing_ = playing(s);
    begin(s, ENTRY_fiefs, divide(run, 2), NO_TEST);
    s.rotation = remainder(run, 2);
    let sent = 1;
    while (s.phase < PHASE_OVER) {
      const place = remainder(deciding_seat(s).design.index + playing_ - s.rotation, playing_);
      switch (place) {
        case 0:
          const stand_in_first = s.stand_in_first;
          switch (stand_in_first) {
            case 4: // IN_forger_without_buy_penny
              policy_forger_without_buy_penny(s);
              break;
            case 5: // IN_forger_without_buy_shilling
              policy_forger_without_buy_shilling(s);
              break;
            case 6: // IN_forger_without_buy_crown
              policy_forger_without_buy_crown(s);
              break;
            case 7: // IN_forger_without_buy_croft
              policy_forger_without_buy_croft(s);
              break;
            case 8: // IN_forger_without_buy_manor
              policy_forger_without_buy_manor(s);
              break;
            case 9: // IN_forger_without_buy_shire
              policy_forger_without_buy_shire(s);
              break;
            case 10: // IN_forger_without_buy_blight
              policy_forger_without_buy_blight(s);
              break;
            case 11: // IN_forger_without_buy_sieve
              policy_forger_without_buy_sieve(s);
              break;
            case 12: // IN_forger_without_buy_pyre
              policy_forger_without_buy_pyre(s);
              break;
            case 13: // IN_forger_without_buy_palisade
              policy_forger_without_buy_palisade(s);
              break;
            case 14: // IN_forger_without_buy_commons
              policy_forger_without_buy_commons(s);
              break;
            case 15: // IN_forger_without_buy_forge
              policy_forger_without_buy_forge(s);
              break;
            case 16: // IN_forger_without_buy_levy
              policy_forger_without_buy_levy(s);
              break;
            case 17: // IN_forger_without_buy_mason
              policy_forger_without_buy_mason(s);
              break;
            case 18: // IN_forger_without_buy_echo
              policy_forger_without_buy_echo(s);
              break;
            case 19: // IN_forger_without_buy_quay
              policy_forger_without_buy_quay(s);
              break;
            case 20: // IN_forger_without_buy_hexer
              policy_forger_without_buy_hexer(s);
              break;
            case 21: // IN_forger_without_buy_gleaner
              policy_forger_without_buy_gleaner(s);
              break;
            case 22: // IN_forger_without_buy_changer
              policy_forger_without_buy_changer(s);
              break;
            case 23: // IN_forger_without_buy_runner
              policy_forger_without_buy_runner(s);
              break;
            case 24: // IN_forger_without_buy_joiner
              policy_forger_without_buy_joiner(s);
              break;
            case 25: // IN_forger_without_buy_reeve
              policy_forger_without_buy_reeve(s);
              break;
            case 26: // IN_forger_without_buy_meadow
              policy_forger_without_buy_meadow(s);
              break;
            case 27: // IN_forger_without_buy_pawnshop
              policy_forger_without_buy_pawnshop(s);
              break;
            case 28: // IN_forger_without_buy_rustler
              policy_forger_without_buy_rustler(s);
              break;
            case 29: // IN_forger_without_buy_robber
              policy_forger_without_buy_robber(s);
              break;
            case 30: // IN_forger_without_buy_moot
              policy_forger_without_buy_moot(s);
              break;
            case 31: // IN_forger_without_buy_revel
              policy_forger_without_buy_revel(s);
              break;
            case 32: // IN_forger_without_buy_tutor
              policy_forger_without_buy_tutor(s);
              break;
            case 33: // IN_forger_without_buy_scribe
              policy_forger_without_buy_scribe(s);
              break;
            case 34: // IN_forger_without_buy_smelter
              policy_forger_without_buy_smelter(s);
              break;
            case 35: // IN_forger_without_buy_warder
              policy_forger_without_buy_warder(s);
              break;
            case 36: // IN_forger_without_buy_wright
              policy_forger_without_buy_wright(s);
              break;
            default:
              policy_forger(s);
              break;
          }
          break;
        default:
          policy_plain(s);
          break;
      }
      sent = remainder(multiply(sent, 1000003) + s.opcode, 2147483647);
      sent = remainder(multiply(sent, 1000003) + s.index0, 2147483647);
      start_noting(s);
      dispatch(s, s.opcode, s.index0);
      stop_noting(s);
    }
    sample_purchases(s);
    observe(s, 3, 0);
    tabulate(s, 3, multiply(remainder(run, 1000000), 2147483647) + sent);
  }
}

function plan_study(s, study) {
  switch (study) {
    case 0: // STUDY_chance
      return plan_chance(s);
    case 1: // STUDY_classic
      return plan_classic(s);
    case 2: // STUDY_kingdom
      return plan_kingdom(s);
    case 3: // STUDY_medley
      return plan_medley(s);
    case 4: // STUDY_crowd
      return plan_crowd(s);
    case 5: // STUDY_league
      return plan_league(s);
    case 6: // STUDY_purchases
      return plan_purchases(s);
    default:
      return null;
  }
}

function run_study(s, study, first, last) {
  switch (study) {
    case 0: // STUDY_chance
      study_chance(s, first, last);
      break;
    case 1: // STUDY_classic
      study_classic(s, first, last);
      break;
    case 2: // STUDY_kingdom
      study_kingdom(s, first, last);
      break;
    case 3: // STUDY_medley
      study_medley(s, first, last);
      break;
    case 4: // STUDY_crowd
      study_crowd(s, first, last);
      break;
    case 5: // STUDY_league
      study_league(s, first, last);
      break;
    case 6: // STUDY_purchases
      study_purchases(s, first, last);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  const digest_ = {};
  put(digest_, "actions", s.actions);
  put(digest_, "active", design_name_seat(s, s.active));
  if (s.waiting.size > 0) {
    put(digest_, "asking", s.waiting.size > 0 ? TABLE_asking[s.waiting.items[0]] : null);
  }
  put(digest_, "buys", s.buys);
  put(digest_, "coins", s.coins);
  if (playing(s) > 1) {
    put(digest_, "east.aside", design_names_card(s, s.east_aside));
  }
  if (playing(s) > 1) {
    put(digest_, "east.deck", design_names_card(s, s.east_deck));
  }
  if (playing(s) > 1) {
    put(digest_, "east.discard", design_names_card(s, s.east_discard));
  }
  if (playing(s) > 1) {
    put(digest_, "east.gains", design_names_card(s, s.east_gains));
  }
  if (playing(s) > 1) {
    put(digest_, "east.hand", design_names_card(s, s.east_hand));
  }
  if (playing(s) > 1) {
    put(digest_, "east.turns", s.seats.items[SEAT_east].turns);
  }
  put(digest_, "heap", design_names_card(s, s.heap));
  put(digest_, "north.aside", design_names_card(s, s.north_aside));
  put(digest_, "north.deck", design_names_card(s, s.north_deck));
  put(digest_, "north.discard", design_names_card(s, s.north_discard));
  put(digest_, "north.gains", design_names_card(s, s.north_gains));
  put(digest_, "north.hand", design_names_card(s, s.north_hand));
  put(digest_, "north.turns", s.seats.items[SEAT_north].turns);
  if (playing(s) > 2) {
    put(digest_, "south.aside", design_names_card(s, s.south_aside));
  }
  if (playing(s) > 2) {
    put(digest_, "south.deck", design_names_card(s, s.south_deck));
  }
  if (playing(s) > 2) {
    put(digest_, "south.discard", design_names_card(s, s.south_discard));
  }
  if (playing(s) > 2) {
    put(digest_, "south.gains", design_names_card(s, s.south_gains));
  }
  if (playing(s) > 2) {
    put(digest_, "south.hand", design_names_card(s, s.south_hand));
  }
  if (playing(s) > 2) {
    put(digest_, "south.turns", s.seats.items[SEAT_south].turns);
  }
  put(digest_, "supply", design_names_card(s, s.supply));
  put(digest_, "table", design_names_card(s, s.table));
  if (playing(s) > 3) {
    put(digest_, "west.aside", design_names_card(s, s.west_aside));
  }
  if (playing(s) > 3) {
    put(digest_, "west.deck", design_names_card(s, s.west_deck));
  }
  if (playing(s) > 3) {
    put(digest_, "west.discard", design_names_card(s, s.west_discard));
  }
  if (playing(s) > 3) {
    put(digest_, "west.gains", design_names_card(s, s.west_gains));
  }
  if (playing(s) > 3) {
    put(digest_, "west.hand", design_names_card(s, s.west_hand));
  }
  if (playing(s) > 3) {
    put(digest_, "west.turns", s.seats.items[SEAT_west].turns);
  }
  put(digest_, "won", s.won);
  return digest_;
}

function ranks(s) {
  const ranks_ = {};
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    put(ranks_, TABLE_seat[index], rank(s, s.seats.items[index]));
  }
  return ranks_;
}

function make_status(s, deep) {
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  const broken = [];
  if (s.broken_noneLost) {
    broken.push("noneLost");
  }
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
    fields: { turns: piece.turns },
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
      sort: TABLE_enum_sorts[piece.design.sort],
      shelf: TABLE_enum_shelves[piece.design.shelf],
      pile: piece.design.pile,
      cost: piece.design.cost,
      cards: piece.design.cards,
      actions: piece.design.actions,
      buys: piece.design.buys,
      coins: piece.design.coins,
      vp: piece.design.vp,
      attacks: piece.design.attacks,
      shields: piece.design.shields,
    },
    fields: { owed: piece.owed },
    face: {
      left: spoken(s, hook_card_face_left(s, 0 + 1, piece)),
      copies: spoken(s, hook_card_face_copies(s, 0 + 1, piece)),
    },
  };
}

function zone_label_card(s, zone) {
  if (zone === s.supply) {
    return "supply";
  }
  if (zone === s.table) {
    return "table";
  }
  if (zone === s.heap) {
    return "heap";
  }
  if (zone === s.north_deck) {
    return "north.deck";
  }
  if (zone === s.north_hand) {
    return "north.hand";
  }
  if (zone === s.north_aside) {
    return "north.aside";
  }
  if (zone === s.north_discard) {
    return "north.discard";
  }
  if (zone === s.north_gains) {
    return "north.gains";
  }
  if (zone === s.east_deck) {
    return "east.deck";
  }
  if (zone === s.east_hand) {
    return "east.hand";
  }
  if (zone === s.east_aside) {
    return "east.aside";
  }
  if (zone === s.east_discard) {
    return "east.discard";
  }
  if (zone === s.east_gains) {
    return "east.gains";
  }
  if (zone === s.south_deck) {
    return "south.deck";
  }
  if (zone === s.south_hand) {
    return "south.hand";
  }
  if (zone === s.south_aside) {
    return "south.aside";
  }
  if (zone === s.south_discard) {
    return "south.discard";
  }
  if (zone === s.south_gains) {
    return "south.gains";
  }
  if (zone === s.west_deck) {
    return "west.deck";
  }
  if (zone === s.west_hand) {
    return "west.hand";
  }
  if (zone === s.west_aside) {
    return "west.aside";
  }
  if (zone === s.west_discard) {
    return "west.discard";
  }
  if (zone === s.west_gains) {
    return "west.gains";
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
  if (zone === s.north_aside) {
    return "north";
  }
  if (zone === s.north_discard) {
    return "north";
  }
  if (zone === s.north_gains) {
    return "north";
  }
  if (zone === s.east_deck) {
    return "east";
  }
  if (zone === s.east_hand) {
    return "east";
  }
  if (zone === s.east_aside) {
    return "east";
  }
  if (zone === s.east_discard) {
    return "east";
  }
  if (zone === s.east_gains) {
    return "east";
  }
  if (zone === s.south_deck) {
    return "south";
  }
  if (zone === s.south_hand) {
    return "south";
  }
  if (zone === s.south_aside) {
    return "south";
  }
  if (zone === s.south_discard) {
    return "south";
  }
  if (zone === s.south_gains) {
    return "south";
  }
  if (zone === s.west_deck) {
    return "west";
  }
  if (zone === s.west_hand) {
    return "west";
  }
  if (zone === s.west_aside) {
    return "west";
  }
  if (zone === s.west_discard) {
    return "west";
  }
  if (zone === s.west_gains) {
    return "west";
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
  } else {
    list_known_card(s, zone, seat, s.known_card);
    const known = [];
    for (let seen$at = 0, seen$in = s.known_card; seen$at < seen$in.size; seen$at++) {
      const seen = seen$in.items[seen$at];
      known.push({
        index: knows_card(s, seen, seat, "notes#1") ? index_of_card(s, seen) : null,
        piece: show_piece_card(s, seen),
      });
    }
    return {
      name: zone_label_card(s, zone),
      seat: zone_seat_card(s, zone),
      size: listed_zone_card(s, zone).size,
      pieces: pieces,
      known: known,
    };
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
  if (s.waiting.size > 0 && !(s.phase === PHASE_FIGHT)) {
  } else {
    pieces.push({ name: "active", piece: show_piece_seat(s, s.active) });
    values.push({ name: "actions", value: s.actions, maximum: null });
    values.push({ name: "buys", value: s.buys, maximum: null });
    values.push({ name: "coins", value: s.coins, maximum: null });
    if (seat !== SEER_ALL) {
      const me = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_hand(s, me), seat));
    }
    for (let other = 0, other$end = playing(s); other < other$end; other++) {
      if (other !== seat) {
        list_known_card(s, seat_hand(s, s.seats.items[other]), seat, s.known_card);
        if (s.known_card.size > 0) {
          zones.push(show_zone_card(s, seat_hand(s, s.seats.items[other]), seat));
        }
      }
    }
    if (seat !== SEER_ALL) {
      const me_2 = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_aside(s, me_2), seat));
    }
    for (let other_2 = 0, other_2$end = playing(s); other_2 < other_2$end; other_2++) {
      if (other_2 !== seat) {
        list_known_card(s, seat_aside(s, s.seats.items[other_2]), seat, s.known_card);
        if (s.known_card.size > 0) {
          zones.push(show_zone_card(s, seat_aside(s, s.seats.items[other_2]), seat));
        }
      }
    }
    if (seat !== SEER_ALL) {
      const me_3 = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_deck(s, me_3), seat));
    }
    for (let other_3 = 0, other_3$end = playing(s); other_3 < other_3$end; other_3++) {
      if (other_3 !== seat) {
        list_known_card(s, seat_deck(s, s.seats.items[other_3]), seat, s.known_card);
        if (s.known_card.size > 0) {
          zones.push(show_zone_card(s, seat_deck(s, s.seats.items[other_3]), seat));
        }
      }
    }
    if (seat !== SEER_ALL) {
      const me_4 = s.seats.items[seat];
      zones.push(show_zone_card(s, seat_discard(s, me_4), seat));
    }
    zones.push(show_zone_card(s, s.table, seat));
    zones.push(show_zone_card(s, s.supply, seat));
    zones.push(show_zone_card(s, s.heap, seat));
  }
  s.is_watched = false;
  return { values: values, pieces: pieces, zones: zones };
}

function show_commands(s, options) {
}

function show_choices_rule_takeTurn_choose_play(s, options) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_rule_takeTurn_choose_play#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_rule_takeTurn_choose_play#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_action) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_play,
        name: "play",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐83ff096115﷒Go on to buy﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_rule_takeTurn_choose_buy(s, options) {
  let candidates = 1;
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_rule_takeTurn_choose_buy#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_within(s, 0 + 1, d, s.coins)) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_buy,
        name: "buy",
        label: "﷐6a983982f1#e298﷒Buy ﷓" + title_of_card(s, d) + "﷔ (﷓" + String(s.tally_card_left.items[d.design.index]) + "﷔ left)﷕",
        args: [{
          zone: zone_label_card(s, s.supply),
          index: d_index,
          piece: show_piece_card(s, d),
        }],
        indices: [d_index],
        reason: null,
        message: null,
      });
    }
  }
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐d84ae97631﷒End the turn﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_rule_defends_choose_raise_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "show_choices_rule_defends_choose_raise_look#1");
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

function show_choices_rule_defends_choose_raise(s, options) {
  let candidates = 1;
  const r = s.kept_seat.items[1];
  const attack = s.kept_card.items[0];
  const zone = seat_hand(s, present(r, "show_choices_rule_defends_choose_raise#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_rule_defends_choose_raise#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.shields) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_raise,
        name: "raise",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐ad6c22571b#2e7d﷒Show ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  s.steps = 0;
  s.query_steps = 0;
  options.push({
    command: ANSWER_endure,
    name: "endure",
    label: veil(s, begin_veil(s), "﷐936c4a4153#fca3﷒Suffer the ﷓" + veil(s, begin_veil(s), title_of_card(s, show_choices_rule_defends_choose_raise_look(s, attack))) + "﷔﷕"),
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_rule_shed_choose_drop(s, options) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_rule_shed_choose_drop#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_rule_shed_choose_drop#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_drop,
      name: "drop",
      label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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

function show_choices_rule_acquire_choose_take(s, options) {
  let candidates = 0;
  const budget = s.kept_int.items[0];
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_rule_acquire_choose_take#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    s.steps = 0;
    s.query_steps = 0;
    if (rule_within(s, 0 + 1, d, budget)) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_take,
        name: "take",
        label: "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕",
        args: [{
          zone: zone_label_card(s, s.supply),
          index: d_index,
          piece: show_piece_card(s, d),
        }],
        indices: [d_index],
        reason: null,
        message: null,
      });
    }
  }
}

function show_choices_hook_sieve_play_choose_swap(s, options) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const swaps = s.kept_int.items[0];
  const zone = seat_hand(s, present(s_, "show_choices_hook_sieve_play_choose_swap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_sieve_play_choose_swap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_swap,
      name: "swap",
      label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐6ac79dabd2#2e7d﷒Swap ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  s.steps = 0;
  s.query_steps = 0;
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐a0724642d4#ee0b﷒Draw ﷓" + String(swaps) + "﷔﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_pyre_play_choose_scrap(s, options) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_hook_pyre_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_pyre_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_scrap,
      name: "scrap",
      label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐eeac531bee﷒Stop﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_mason_play_choose_scrap(s, options) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_hook_mason_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_mason_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_scrap,
      name: "scrap",
      label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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

function show_choices_hook_echo_play_choose_double(s, options) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_hook_echo_play_choose_double#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_echo_play_choose_double#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_action) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_double,
        name: "double",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐35e242da0a#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔ twice﷕" : null,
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
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐d9b36f89d8﷒Play nothing﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_gleaner_play_choose_stack(s, options) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_discard(s, present(s_, "show_choices_hook_gleaner_play_choose_stack#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_gleaner_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_stack,
      name: "stack",
      label: "﷐85e3b1cb09#2e7d﷒Draw ﷓" + title_of_card(s, c) + "﷔ next﷕",
      args: [{
        zone: zone_label_card(s, zone),
        index: c_index,
        piece: show_piece_card(s, c),
      }],
      indices: [c_index],
      reason: null,
      message: null,
    });
  }
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐ee50274d4d﷒Leave them﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_runner_play_choose_follow_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "show_choices_hook_runner_play_choose_follow_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function show_choices_hook_runner_play_choose_follow(s, options) {
  const c = s.kept_card.items[0];
  s.steps = 0;
  s.query_steps = 0;
  options.push({
    command: ANSWER_follow,
    name: "follow",
    label: veil(s, begin_veil(s), "﷐6ba85ccfa6#2e7d﷒Play ﷓" + veil(s, begin_veil(s), title_of_card(s, show_choices_hook_runner_play_choose_follow_look(s, c))) + "﷔﷕"),
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐243d83a111﷒Leave it﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_pawnshop_play_choose_scrap(s, options) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_hook_pawnshop_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_pawnshop_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (is_design_card(s, c, CARD_penny)) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_scrap,
        name: "scrap",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐0a1b74b31e﷒Keep it﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_scribe_play_choose_keep_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "show_choices_hook_scribe_play_choose_keep_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function show_choices_hook_scribe_play_choose_keep_look_2(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "show_choices_hook_scribe_play_choose_keep_look_2#1");
    }
    s.peeked = true;
  }
  return value;
}

function show_choices_hook_scribe_play_choose_keep(s, options) {
  const c = s.kept_card.items[0];
  s.steps = 0;
  s.query_steps = 0;
  options.push({
    command: ANSWER_keep,
    name: "keep",
    label: veil(s, begin_veil(s), "﷐1e3b85da07#2e7d﷒Keep ﷓" + veil(s, begin_veil(s), title_of_card(s, show_choices_hook_scribe_play_choose_keep_look(s, c))) + "﷔﷕"),
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
  s.steps = 0;
  s.query_steps = 0;
  options.push({
    command: ANSWER_skip,
    name: "skip",
    label: veil(s, begin_veil(s), "﷐1f2fef738b#2e7d﷒Pass over ﷓" + veil(s, begin_veil(s), title_of_card(s, show_choices_hook_scribe_play_choose_keep_look_2(s, c))) + "﷔﷕"),
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_smelter_play_choose_scrap(s, options) {
  let candidates = 1;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_hook_smelter_play_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_smelter_play_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_treasure) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_scrap,
        name: "scrap",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  options.push({
    command: ANSWER_done,
    name: "done",
    label: "﷐e2f0a29c77﷒Keep them﷕",
    args: [],
    indices: [],
    reason: null,
    message: null,
  });
}

function show_choices_hook_smelter_play_choose_take_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "show_choices_hook_smelter_play_choose_take_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function show_choices_hook_smelter_play_choose_take(s, options) {
  let candidates = 0;
  const old = s.kept_card.items[0];
  candidates += s.supply.size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_smelter_play_choose_take#1");
  }
  for (let d_index = 0, d_index$end = s.supply.size; d_index < d_index$end; d_index++) {
    const d = s.supply.items[d_index];
    s.steps = 0;
    s.query_steps = 0;
    if (d.design.sort === SORTS_treasure && rule_within(s, 0 + 1, d, checked(present(show_choices_hook_smelter_play_choose_take_look(s, old), "show_choices_hook_smelter_play_choose_take#2").design.cost + 3, "show_choices_hook_smelter_play_choose_take#3"))) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_take,
        name: "take",
        label: "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕",
        args: [{
          zone: zone_label_card(s, s.supply),
          index: d_index,
          piece: show_piece_card(s, d),
        }],
        indices: [d_index],
        reason: null,
        message: null,
      });
    }
  }
}

function show_choices_hook_warder_play_choose_stack(s, options) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "show_choices_hook_warder_play_choose_stack#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_warder_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_stack,
      name: "stack",
      label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  const zone_2 = seat_aside(s, present(s_, "show_choices_hook_warder_play_choose_stack#3"));
  candidates += listed_zone_card(s, zone_2).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_warder_play_choose_stack#4");
  }
  for (let c_index_2 = 0, c_index_2$end = listed_zone_card(s, zone_2).size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = listed_zone_card(s, zone_2).items[c_index_2];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_drop,
      name: "drop",
      label: knows_card(s, c_2, deciding_seat(s).design.index, "notes#1") ? "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c_2) + "﷔﷕" : null,
      args: [{
        zone: zone_label_card(s, zone_2),
        index: c_index_2,
        piece: knows_card(s, c_2, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, c_2) : null,
      }],
      indices: [c_index_2],
      reason: null,
      message: null,
    });
  }
  const zone_3 = seat_aside(s, present(s_, "show_choices_hook_warder_play_choose_stack#5"));
  candidates += listed_zone_card(s, zone_3).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_warder_play_choose_stack#6");
  }
  for (let c_index_3 = 0, c_index_3$end = listed_zone_card(s, zone_3).size; c_index_3 < c_index_3$end; c_index_3++) {
    const c_3 = listed_zone_card(s, zone_3).items[c_index_3];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_scrap,
      name: "scrap",
      label: knows_card(s, c_3, deciding_seat(s).design.index, "notes#1") ? "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c_3) + "﷔﷕" : null,
      args: [{
        zone: zone_label_card(s, zone_3),
        index: c_index_3,
        piece: knows_card(s, c_3, deciding_seat(s).design.index, "notes#1") ? show_piece_card(s, c_3) : null,
      }],
      indices: [c_index_3],
      reason: null,
      message: null,
    });
  }
}

function show_choices_hook_wright_play_choose_stack(s, options) {
  let candidates = 0;
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "show_choices_hook_wright_play_choose_stack#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_wright_play_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    options.push({
      command: ANSWER_stack,
      name: "stack",
      label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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

function show_choices_hook_reeve_hit_choose_stack(s, options) {
  let candidates = 0;
  const r = s.kept_seat.items[1];
  const zone = seat_hand(s, present(r, "show_choices_hook_reeve_hit_choose_stack#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_reeve_hit_choose_stack#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_land) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_stack,
        name: "stack",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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

function show_choices_hook_robber_hit_choose_scrap(s, options) {
  let candidates = 0;
  const r = s.kept_seat.items[1];
  const zone = seat_aside(s, present(r, "show_choices_hook_robber_hit_choose_scrap#1"));
  candidates += listed_zone_card(s, zone).size;
  if (candidates > 1000000) {
    throw new Fault("limit", "show_choices_hook_robber_hit_choose_scrap#2");
  }
  for (let c_index = 0, c_index$end = listed_zone_card(s, zone).size; c_index < c_index$end; c_index++) {
    const c = listed_zone_card(s, zone).items[c_index];
    s.steps = 0;
    s.query_steps = 0;
    if (c.design.sort === SORTS_treasure && !is_design_card(s, c, CARD_penny)) {
      s.steps = 0;
      s.query_steps = 0;
      options.push({
        command: ANSWER_scrap,
        name: "scrap",
        label: knows_card(s, c, deciding_seat(s).design.index, "notes#1") ? "﷐601d352d27#2e7d﷒Lose ﷓" + title_of_card(s, c) + "﷔﷕" : null,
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
  const prompt = null;
  const playing_ = [];
  for (let index = 0, index$end = playing(s); index < index$end; index++) {
    playing_.push(TABLE_seat[index]);
  }
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  if (seat === deciding_seat(s).design.index) {
    if (s.waiting.size > 0) {
      if (s.phase < PHASE_OVER) {
        switch (s.waiting.items[0]) {
          case 1: // AT_rule_takeTurn_choose_play
            show_choices_rule_takeTurn_choose_play(s, options);
            break;
          case 2: // AT_rule_takeTurn_choose_buy
            show_choices_rule_takeTurn_choose_buy(s, options);
            break;
          case 3: // AT_rule_defends_choose_raise
            show_choices_rule_defends_choose_raise(s, options);
            break;
          case 4: // AT_rule_shed_choose_drop
            show_choices_rule_shed_choose_drop(s, options);
            break;
          case 5: // AT_rule_acquire_choose_take
            show_choices_rule_acquire_choose_take(s, options);
            break;
          case 6: // AT_hook_sieve_play_choose_swap
            show_choices_hook_sieve_play_choose_swap(s, options);
            break;
          case 7: // AT_hook_pyre_play_choose_scrap
            show_choices_hook_pyre_play_choose_scrap(s, options);
            break;
          case 8: // AT_hook_mason_play_choose_scrap
            show_choices_hook_mason_play_choose_scrap(s, options);
            break;
          case 9: // AT_hook_echo_play_choose_double
            show_choices_hook_echo_play_choose_double(s, options);
            break;
          case 10: // AT_hook_gleaner_play_choose_stack
            show_choices_hook_gleaner_play_choose_stack(s, options);
            break;
          case 11: // AT_hook_runner_play_choose_follow
            show_choices_hook_runner_play_choose_follow(s, options);
            break;
          case 12: // AT_hook_pawnshop_play_choose_scrap
            show_choices_hook_pawnshop_play_choose_scrap(s, options);
            break;
          case 13: // AT_hook_scribe_play_choose_keep
            show_choices_hook_scribe_play_choose_keep(s, options);
            break;
          case 14: // AT_hook_smelter_play_choose_scrap
            show_choices_hook_smelter_play_choose_scrap(s, options);
            break;
          case 15: // AT_hook_smelter_play_choose_take
            show_choices_hook_smelter_play_choose_take(s, options);
            break;
          case 16: // AT_hook_warder_play_choose_stack
            show_choices_hook_warder_play_choose_stack(s, options);
            break;
          case 17: // AT_hook_wright_play_choose_stack
            show_choices_hook_wright_play_choose_stack(s, options);
            break;
          case 18: // AT_hook_reeve_hit_choose_stack
            show_choices_hook_reeve_hit_choose_stack(s, options);
            break;
          case 19: // AT_hook_robber_hit_choose_scrap
            show_choices_hook_robber_hit_choose_scrap(s, options);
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
    playing: playing_,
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
  index = TABLE_kind_card.indexOf(name);
  if (index >= 0) {
    if (!are_copies) {
      show_designed_card(s, s.every_card, index, found);
    } else {
      show_designed_card(s, s.supply, index, found);
      show_designed_card(s, s.table, index, found);
      show_designed_card(s, s.heap, index, found);
      show_designed_card(s, s.north_deck, index, found);
      show_designed_card(s, s.north_hand, index, found);
      show_designed_card(s, s.north_aside, index, found);
      show_designed_card(s, s.north_discard, index, found);
      show_designed_card(s, s.north_gains, index, found);
      show_designed_card(s, s.east_deck, index, found);
      show_designed_card(s, s.east_hand, index, found);
      show_designed_card(s, s.east_aside, index, found);
      show_designed_card(s, s.east_discard, index, found);
      show_designed_card(s, s.east_gains, index, found);
      show_designed_card(s, s.south_deck, index, found);
      show_designed_card(s, s.south_hand, index, found);
      show_designed_card(s, s.south_aside, index, found);
      show_designed_card(s, s.south_discard, index, found);
      show_designed_card(s, s.south_gains, index, found);
      show_designed_card(s, s.west_deck, index, found);
      show_designed_card(s, s.west_hand, index, found);
      show_designed_card(s, s.west_aside, index, found);
      show_designed_card(s, s.west_discard, index, found);
      show_designed_card(s, s.west_gains, index, found);
    }
    return found;
  }
  s.is_watched = false;
  return null;
}

function make_glance(s, seat) {
  const values = {};
  put(values, "actions", s.actions);
  put(values, "buys", s.buys);
  put(values, "coins", s.coins);
  return values;
}

function recount_rule_takeTurn_choose_play_play(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_rule_takeTurn_choose_play_play#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐6ba85ccfa6#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔﷕";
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

function recount_rule_takeTurn_choose_play_done(s, words, seat) {
  let label = null;
  label = "﷐83ff096115﷒Go on to buy﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_rule_takeTurn_choose_buy_buy(s, d_index, words, seat) {
  const d = s.supply.items[d_index];
  let label = null;
  label = "﷐6a983982f1#e298﷒Buy ﷓" + title_of_card(s, d) + "﷔ (﷓" + String(s.tally_card_left.items[d.design.index]) + "﷔ left)﷕";
  const shown = show_piece_card(s, d);
  const was_known = knows_card(s, d, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "buy",
    label: was_known || knows_card(s, d, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, d, seat, "notes#1") ? shown : null],
  };
}

function recount_rule_takeTurn_choose_buy_done(s, words, seat) {
  let label = null;
  label = "﷐d84ae97631﷒End the turn﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_rule_defends_choose_raise_raise(s, c_index, words, seat) {
  const r = s.kept_seat.items[1];
  const zone = seat_hand(s, present(r, "recount_rule_defends_choose_raise_raise#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐ad6c22571b#2e7d﷒Show ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "raise",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_rule_defends_choose_raise_endure_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "recount_rule_defends_choose_raise_endure_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function recount_rule_defends_choose_raise_endure(s, words, seat) {
  const attack = s.kept_card.items[0];
  let label = null;
  label = veil(s, begin_veil(s), "﷐936c4a4153#fca3﷒Suffer the ﷓" + veil(s, begin_veil(s), title_of_card(s, recount_rule_defends_choose_raise_endure_look(s, attack))) + "﷔﷕");
  s.is_watched = false;
  send_all(s, words);
  return { name: "endure", label: true ? label : null, pieces: [] };
}

function recount_rule_shed_choose_drop_drop(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_rule_shed_choose_drop_drop#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "drop",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_rule_acquire_choose_take_take(s, d_index, words, seat) {
  const budget = s.kept_int.items[0];
  const d = s.supply.items[d_index];
  let label = null;
  label = seat === deciding_seat(s).design.index ? "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕" : "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕";
  const shown = show_piece_card(s, d);
  const was_known = knows_card(s, d, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "take",
    label: was_known || knows_card(s, d, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, d, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_sieve_play_choose_swap_swap(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_hook_sieve_play_choose_swap_swap#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = seat === deciding_seat(s).design.index ? "﷐6ac79dabd2#2e7d﷒Swap ﷓" + title_of_card(s, c) + "﷔﷕" : "﷐6ac79dabd2#2e7d﷒Swap ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "swap",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_sieve_play_choose_swap_done_look(s, value) {
  if (s.is_watched) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "recount_hook_sieve_play_choose_swap_done_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function recount_hook_sieve_play_choose_swap_done(s, words, seat) {
  const swaps = s.kept_int.items[0];
  let label = null;
  label = seat === deciding_seat(s).design.index ? "﷐a0724642d4#ee0b﷒Draw ﷓" + String(swaps) + "﷔﷕" : veil(s, begin_veil(s), "﷐a0724642d4#ee0b﷒Draw ﷓" + veil(s, begin_veil(s), String(recount_hook_sieve_play_choose_swap_done_look(s, swaps))) + "﷔﷕");
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_hook_pyre_play_choose_scrap_scrap(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_hook_pyre_play_choose_scrap_scrap#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "scrap",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_pyre_play_choose_scrap_done(s, words, seat) {
  let label = null;
  label = "﷐eeac531bee﷒Stop﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_hook_mason_play_choose_scrap_scrap(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_hook_mason_play_choose_scrap_scrap#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "scrap",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_echo_play_choose_double_double(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_hook_echo_play_choose_double_double#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐35e242da0a#2e7d﷒Play ﷓" + title_of_card(s, c) + "﷔ twice﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "double",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_echo_play_choose_double_done(s, words, seat) {
  let label = null;
  label = "﷐d9b36f89d8﷒Play nothing﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_hook_gleaner_play_choose_stack_stack(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_discard(s, present(s_, "recount_hook_gleaner_play_choose_stack_stack#1"));
  const c = zone.items[c_index];
  let label = null;
  label = "﷐85e3b1cb09#2e7d﷒Draw ﷓" + title_of_card(s, c) + "﷔ next﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "stack",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_gleaner_play_choose_stack_done(s, words, seat) {
  let label = null;
  label = "﷐ee50274d4d﷒Leave them﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_hook_runner_play_choose_follow_follow_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "recount_hook_runner_play_choose_follow_follow_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function recount_hook_runner_play_choose_follow_follow(s, words, seat) {
  const c = s.kept_card.items[0];
  let label = null;
  label = veil(s, begin_veil(s), "﷐6ba85ccfa6#2e7d﷒Play ﷓" + veil(s, begin_veil(s), title_of_card(s, recount_hook_runner_play_choose_follow_follow_look(s, c))) + "﷔﷕");
  s.is_watched = false;
  send_all(s, words);
  return { name: "follow", label: true ? label : null, pieces: [] };
}

function recount_hook_runner_play_choose_follow_done(s, words, seat) {
  let label = null;
  label = "﷐243d83a111﷒Leave it﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_hook_pawnshop_play_choose_scrap_scrap(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_hook_pawnshop_play_choose_scrap_scrap#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "scrap",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_pawnshop_play_choose_scrap_done(s, words, seat) {
  let label = null;
  label = "﷐0a1b74b31e﷒Keep it﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_hook_scribe_play_choose_keep_keep_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "recount_hook_scribe_play_choose_keep_keep_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function recount_hook_scribe_play_choose_keep_keep(s, words, seat) {
  const c = s.kept_card.items[0];
  let label = null;
  label = veil(s, begin_veil(s), "﷐1e3b85da07#2e7d﷒Keep ﷓" + veil(s, begin_veil(s), title_of_card(s, recount_hook_scribe_play_choose_keep_keep_look(s, c))) + "﷔﷕");
  s.is_watched = false;
  send_all(s, words);
  return { name: "keep", label: true ? label : null, pieces: [] };
}

function recount_hook_scribe_play_choose_keep_skip_look(s, value) {
  if (s.is_watched && !knows_card(s, value, s.watcher, "notes#1")) {
    if (s.scoring) {
      throw new Fault("hiddenZone", "recount_hook_scribe_play_choose_keep_skip_look#1");
    }
    s.peeked = true;
  }
  return value;
}

function recount_hook_scribe_play_choose_keep_skip(s, words, seat) {
  const c = s.kept_card.items[0];
  let label = null;
  label = veil(s, begin_veil(s), "﷐1f2fef738b#2e7d﷒Pass over ﷓" + veil(s, begin_veil(s), title_of_card(s, recount_hook_scribe_play_choose_keep_skip_look(s, c))) + "﷔﷕");
  s.is_watched = false;
  send_all(s, words);
  return { name: "skip", label: true ? label : null, pieces: [] };
}

function recount_hook_smelter_play_choose_scrap_scrap(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_hook_smelter_play_choose_scrap_scrap#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "scrap",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_smelter_play_choose_scrap_done(s, words, seat) {
  let label = null;
  label = "﷐e2f0a29c77﷒Keep them﷕";
  s.is_watched = false;
  send_all(s, words);
  return { name: "done", label: true ? label : null, pieces: [] };
}

function recount_hook_smelter_play_choose_take_take(s, d_index, words, seat) {
  const old = s.kept_card.items[0];
  const d = s.supply.items[d_index];
  let label = null;
  label = "﷐e8557995d5#18ac﷒Take ﷓" + title_of_card(s, d) + "﷔﷕";
  const shown = show_piece_card(s, d);
  const was_known = knows_card(s, d, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "take",
    label: was_known || knows_card(s, d, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, d, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_warder_play_choose_stack_stack(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "recount_hook_warder_play_choose_stack_stack#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "stack",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_warder_play_choose_stack_drop(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "recount_hook_warder_play_choose_stack_drop#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐79f2a8e8c2#2e7d﷒Discard ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "drop",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_warder_play_choose_stack_scrap(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_aside(s, present(s_, "recount_hook_warder_play_choose_stack_scrap#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐aafbfe0d3f#2e7d﷒Scrap ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "scrap",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_wright_play_choose_stack_stack(s, c_index, words, seat) {
  const s_ = s.kept_seat.items[1];
  const zone = seat_hand(s, present(s_, "recount_hook_wright_play_choose_stack_stack#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, false);
  stop_noting(s);
  let label = null;
  label = "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "stack",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_reeve_hit_choose_stack_stack(s, c_index, words, seat) {
  const r = s.kept_seat.items[1];
  const zone = seat_hand(s, present(r, "recount_hook_reeve_hit_choose_stack_stack#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐bbe0cf7115#2e7d﷒Put back ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "stack",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function recount_hook_robber_hit_choose_scrap_scrap(s, c_index, words, seat) {
  const r = s.kept_seat.items[1];
  const zone = seat_aside(s, present(r, "recount_hook_robber_hit_choose_scrap_scrap#1"));
  const c = zone.items[c_index];
  start_noting(s);
  note_choice_card(s, c, deciding_seat(s).design.index, true);
  stop_noting(s);
  let label = null;
  label = "﷐601d352d27#2e7d﷒Lose ﷓" + title_of_card(s, c) + "﷔﷕";
  const shown = show_piece_card(s, c);
  const was_known = knows_card(s, c, seat, "notes#1");
  s.is_watched = false;
  send_all(s, words);
  return {
    name: "scrap",
    label: was_known || knows_card(s, c, seat, "notes#1") ? label : null,
    pieces: [was_known || knows_card(s, c, seat, "notes#1") ? shown : null],
  };
}

function make_recount(s, opcode, index0, words, seat) {
  s.watcher = seat;
  s.is_watched = true;
  s.scoring = false;
  s.steps = 0;
  s.query_steps = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  if (s.waiting.size > 0) {
    if (s.phase < PHASE_OVER) {
      switch (s.waiting.items[0]) {
        case 1: // AT_rule_takeTurn_choose_play
          switch (opcode) {
            case 4: // ANSWER_play
              return recount_rule_takeTurn_choose_play_play(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_rule_takeTurn_choose_play_done(s, words, seat);
          }
          break;
        case 2: // AT_rule_takeTurn_choose_buy
          switch (opcode) {
            case 6: // ANSWER_buy
              return recount_rule_takeTurn_choose_buy_buy(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_rule_takeTurn_choose_buy_done(s, words, seat);
          }
          break;
        case 3: // AT_rule_defends_choose_raise
          switch (opcode) {
            case 7: // ANSWER_raise
              return recount_rule_defends_choose_raise_raise(s, index0, words, seat);
            case 8: // ANSWER_endure
              return recount_rule_defends_choose_raise_endure(s, words, seat);
          }
          break;
        case 4: // AT_rule_shed_choose_drop
          switch (opcode) {
            case 9: // ANSWER_drop
              return recount_rule_shed_choose_drop_drop(s, index0, words, seat);
          }
          break;
        case 5: // AT_rule_acquire_choose_take
          switch (opcode) {
            case 10: // ANSWER_take
              return recount_rule_acquire_choose_take_take(s, index0, words, seat);
          }
          break;
        case 6: // AT_hook_sieve_play_choose_swap
          switch (opcode) {
            case 11: // ANSWER_swap
              return recount_hook_sieve_play_choose_swap_swap(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_hook_sieve_play_choose_swap_done(s, words, seat);
          }
          break;
        case 7: // AT_hook_pyre_play_choose_scrap
          switch (opcode) {
            case 12: // ANSWER_scrap
              return recount_hook_pyre_play_choose_scrap_scrap(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_hook_pyre_play_choose_scrap_done(s, words, seat);
          }
          break;
        case 8: // AT_hook_mason_play_choose_scrap
          switch (opcode) {
            case 12: // ANSWER_scrap
              return recount_hook_mason_play_choose_scrap_scrap(s, index0, words, seat);
          }
          break;
        case 9: // AT_hook_echo_play_choose_double
          switch (opcode) {
            case 13: // ANSWER_double
              return recount_hook_echo_play_choose_double_double(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_hook_echo_play_choose_double_done(s, words, seat);
          }
          break;
        case 10: // AT_hook_gleaner_play_choose_stack
          switch (opcode) {
            case 14: // ANSWER_stack
              return recount_hook_gleaner_play_choose_stack_stack(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_hook_gleaner_play_choose_stack_done(s, words, seat);
          }
          break;
        case 11: // AT_hook_runner_play_choose_follow
          switch (opcode) {
            case 15: // ANSWER_follow
              return recount_hook_runner_play_choose_follow_follow(s, words, seat);
            case 5: // ANSWER_done
              return recount_hook_runner_play_choose_follow_done(s, words, seat);
          }
          break;
        case 12: // AT_hook_pawnshop_play_choose_scrap
          switch (opcode) {
            case 12: // ANSWER_scrap
              return recount_hook_pawnshop_play_choose_scrap_scrap(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_hook_pawnshop_play_choose_scrap_done(s, words, seat);
          }
          break;
        case 13: // AT_hook_scribe_play_choose_keep
          switch (opcode) {
            case 16: // ANSWER_keep
              return recount_hook_scribe_play_choose_keep_keep(s, words, seat);
            case 17: // ANSWER_skip
              return recount_hook_scribe_play_choose_keep_skip(s, words, seat);
          }
          break;
        case 14: // AT_hook_smelter_play_choose_scrap
          switch (opcode) {
            case 12: // ANSWER_scrap
              return recount_hook_smelter_play_choose_scrap_scrap(s, index0, words, seat);
            case 5: // ANSWER_done
              return recount_hook_smelter_play_choose_scrap_done(s, words, seat);
          }
          break;
        case 15: // AT_hook_smelter_play_choose_take
          switch (opcode) {
            case 10: // ANSWER_take
              return recount_hook_smelter_play_choose_take_take(s, index0, words, seat);
          }
          break;
        case 16: // AT_hook_warder_play_choose_stack
          switch (opcode) {
            case 14: // ANSWER_stack
              return recount_hook_warder_play_choose_stack_stack(s, index0, words, seat);
            case 9: // ANSWER_drop
              return recount_hook_warder_play_choose_stack_drop(s, index0, words, seat);
            case 12: // ANSWER_scrap
              return recount_hook_warder_play_choose_stack_scrap(s, index0, words, seat);
          }
          break;
        case 17: // AT_hook_wright_play_choose_stack
          switch (opcode) {
            case 14: // ANSWER_stack
              return recount_hook_wright_play_choose_stack_stack(s, index0, words, seat);
          }
          break;
        case 18: // AT_hook_reeve_hit_choose_stack
          switch (opcode) {
            case 14: // ANSWER_stack
              return recount_hook_reeve_hit_choose_stack_stack(s, index0, words, seat);
          }
          break;
        case 19: // AT_hook_robber_hit_choose_scrap
          switch (opcode) {
            case 12: // ANSWER_scrap
              return recount_hook_robber_hit_choose_scrap_scrap(s, index0, words, seat);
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
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  if (s.active === null) {
    s.active = s.seats.items[0];
  }
  if (item(unset, "state.actions") !== null) {
    for (const lacking of item(unset, "state.actions")) {
      s.actions = 0;
    }
  }
  if (item(unset, "fields.seat.turns") !== null) {
    for (const lacking_2 of item(unset, "fields.seat.turns")) {
      const self = s.seats.items[lacking_2 + 0];
      self.turns = 0;
    }
  }
  if (item(unset, "state.buys") !== null) {
    for (const lacking_3 of item(unset, "state.buys")) {
      s.buys = 0;
    }
  }
  if (item(unset, "state.coins") !== null) {
    for (const lacking_4 of item(unset, "state.coins")) {
      s.coins = 0;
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
  s.options.size = 0;
  s.waiting.size = 0;
  s.actions = 0;
  s.buys = 0;
  s.coins = 0;
  s.heard_now.size = 0;
  s.hearer_card_now.size = 0;
  for (let at = 0; at < 33; at++) {
    s.tally_card_left.items[at] = 0;
  }
  s.unvisited_card.size = 0;
  s.query_steps = 0;
  s.passed.size = 0;
  s.broken_noneLost = false;
  s.imagining = false;
  s.in_playout = false;
  s.conceded = null;
  s.kept_seat.size = 0;
  s.flowing = false;
  s.kept_card.size = 0;
  s.kept_int.size = 0;
  s.omitted.size = 0;
  s.scoring = false;
  s.peeked = false;
  s.is_watched = false;
  s.watcher = 0;
  s.deriving = 0;
  s.to_observe_chance.size = 0;
  s.to_tabulate_chance.size = 0;
  s.rotation = 0;
  s.to_observe_kingdom.size = 0;
  s.to_tabulate_kingdom.size = 0;
  s.to_observe_medley.size = 0;
  s.to_tabulate_medley.size = 0;
  s.to_observe_crowd.size = 0;
  s.to_tabulate_crowd.size = 0;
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
  const number = read_name(s, TABLE_entry, entry === null ? "fiefs" : entry, "the entry");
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
    for (let in_tally_card_left = 0; in_tally_card_left < 33; in_tally_card_left++) {
      s.tally_card_left.push(0);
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
    card_piece.design.sort = 0;
    card_piece.design.shelf = 2;
    card_piece.design.pile = 10;
    card_piece.design.cost = 0;
    card_piece.design.cards = 0;
    card_piece.design.actions = 0;
    card_piece.design.buys = 0;
    card_piece.design.coins = 0;
    card_piece.design.vp = 0;
    card_piece.design.attacks = false;
    card_piece.design.shields = false;
    card_piece.owed = 0;
  }
  for (let seat_piece$at = 0, seat_piece$in = s.every_seat; seat_piece$at < seat_piece$in.size; seat_piece$at++) {
    const seat_piece = seat_piece$in.items[seat_piece$at];
    seat_piece.turns = 0;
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
  while (s.checkpoints > 0) {
    rollback(s);
  }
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
  return dispatch(s, opcode, index_at(s, indices, 0));
}

function stop_noting(s) {
  if (s.is_noting) {
    s.is_noting = false;
    close_notes(s);
  }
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
  return make_recount(s, opcode, index_at(s, indices, 0), words, seat);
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
      players: s.params_players,
      mixed: s.params_mixed,
      turnLimit: s.params_turnLimit,
    };
  }
  if (owner === "the lineup") {
    return {
      first: TABLE_stand_in[s.stand_in_first],
      second: TABLE_stand_in[s.stand_in_second],
    };
  }
  const card_index = TABLE_kind_card.indexOf(owner);
  if (card_index >= 0) {
    return {
      sort: TABLE_enum_sorts[s.every_card.items[card_index].design.sort],
      shelf: TABLE_enum_shelves[s.every_card.items[card_index].design.shelf],
      pile: s.every_card.items[card_index].design.pile,
      cost: s.every_card.items[card_index].design.cost,
      cards: s.every_card.items[card_index].design.cards,
      actions: s.every_card.items[card_index].design.actions,
      buys: s.every_card.items[card_index].design.buys,
      coins: s.every_card.items[card_index].design.coins,
      vp: s.every_card.items[card_index].design.vp,
      attacks: s.every_card.items[card_index].design.attacks,
      shields: s.every_card.items[card_index].design.shields,
      owed: s.every_card.items[card_index].owed,
    };
  }
  return {};
}

function set_param(s, name, value) {
  const number = TABLE_param.indexOf(name);
  switch (number) {
    case 0:
      s.params_players = read_int(s, value, s.params_players, name);
      break;
    case 1:
      s.params_mixed = read_bool(s, value, s.params_mixed, name);
      break;
    case 2:
      s.params_turnLimit = read_int(s, value, s.params_turnLimit, name);
      break;
    case 3:
      s.stand_in_first = read_member(s, TABLE_stand_in, value, s.stand_in_first, name);
      break;
    case 4:
      s.stand_in_second = read_member(s, TABLE_stand_in, value, s.stand_in_second, name);
      break;
  }
  return number >= 0;
}

function set_member_card(s, piece, member, value, name) {
  const number = TABLE_member_of_card.indexOf(member);
  switch (number) {
    case 0:
      piece.design.sort = read_member(s, TABLE_enum_sorts, value, piece.design.sort, name);
      break;
    case 1:
      piece.design.shelf = read_member(s, TABLE_enum_shelves, value, piece.design.shelf, name);
      break;
    case 2:
      piece.design.pile = read_int(s, value, piece.design.pile, name);
      break;
    case 3:
      piece.design.cost = read_int(s, value, piece.design.cost, name);
      break;
    case 4:
      piece.design.cards = read_int(s, value, piece.design.cards, name);
      break;
    case 5:
      piece.design.actions = read_int(s, value, piece.design.actions, name);
      break;
    case 6:
      piece.design.buys = read_int(s, value, piece.design.buys, name);
      break;
    case 7:
      piece.design.coins = read_int(s, value, piece.design.coins, name);
      break;
    case 8:
      piece.design.vp = read_int(s, value, piece.design.vp, name);
      break;
    case 9:
      piece.design.attacks = read_bool(s, value, piece.design.attacks, name);
      break;
    case 10:
      piece.design.shields = read_bool(s, value, piece.design.shields, name);
      break;
    case 11:
      piece.owed = read_int(s, value, piece.owed, name);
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

function rollback(s) {
  s.checkpoints -= 1;
  const start__ = s.packed.items[s.packed.size - 1];
  s.cursor = start__;
  restore_frame(s);
  s.packed.size = start__;
  if (s.checkpoints === 0) {
    s.lines = s.kept_lines;
    s.ledger = s.kept_ledger;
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
  const items = [];
  for (let item_$at = 0, item_$in = s.unvisited_card; item_$at < item_$in.size; item_$at++) {
    const item_ = item_$in.items[item_$at];
    items.push(save_piece_card(s, item_));
  }
  const waiting = {
    frames: save_frames(s),
    test: TABLE_test[s.test],
    unvisited_card: items,
    "removed card": save_zone_card(s, s.removed_card),
    flowing: s.flowing,
  };
  put(waiting, "seal", seal_of(s, waiting, 0));
  const state = { actions: s.actions, buys: s.buys, coins: s.coins };
  const broken = { noneLost: s.broken_noneLost };
  const named = {};
  for (let at = 0, at$end = s.tally_card_left.size; at < at$end; at++) {
    if (s.tally_card_left.items[at] !== 0) {
      put(named, TABLE_kind_card[at], s.tally_card_left.items[at]);
    }
  }
  const tallies = { "card.left": named };
  const zones = {
    supply: save_zone_card(s, s.supply),
    table: save_zone_card(s, s.table),
    heap: save_zone_card(s, s.heap),
    "north.deck": save_zone_card(s, s.north_deck),
    "north.hand": save_zone_card(s, s.north_hand),
    "north.aside": save_zone_card(s, s.north_aside),
    "north.discard": save_zone_card(s, s.north_discard),
    "north.gains": save_zone_card(s, s.north_gains),
    "east.deck": save_zone_card(s, s.east_deck),
    "east.hand": save_zone_card(s, s.east_hand),
    "east.aside": save_zone_card(s, s.east_aside),
    "east.discard": save_zone_card(s, s.east_discard),
    "east.gains": save_zone_card(s, s.east_gains),
    "south.deck": save_zone_card(s, s.south_deck),
    "south.hand": save_zone_card(s, s.south_hand),
    "south.aside": save_zone_card(s, s.south_aside),
    "south.discard": save_zone_card(s, s.south_discard),
    "south.gains": save_zone_card(s, s.south_gains),
    "west.deck": save_zone_card(s, s.west_deck),
    "west.hand": save_zone_card(s, s.west_hand),
    "west.aside": save_zone_card(s, s.west_aside),
    "west.discard": save_zone_card(s, s.west_discard),
    "west.gains": save_zone_card(s, s.west_gains),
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
    state: state,
    broken: broken,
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
  for (let number = 0; number < 12; number++) {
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
  const state = item(save_, "state");
  const broken = item(save_, "broken");
  const tallies = item(save_, "tallies");
  const zones = item(save_, "zones");
  load_pieces_card(s, s.supply, item(zones, "supply"), "supply");
  load_pieces_card(s, s.table, item(zones, "table"), "table");
  load_pieces_card(s, s.heap, item(zones, "heap"), "heap");
  load_pieces_card(s, s.north_deck, item(zones, "north.deck"), "north.deck");
  load_pieces_card(s, s.north_hand, item(zones, "north.hand"), "north.hand");
  load_pieces_card(s, s.north_aside, item(zones, "north.aside"), "north.aside");
  load_pieces_card(s, s.north_discard, item(zones, "north.discard"), "north.discard");
  load_pieces_card(s, s.north_gains, item(zones, "north.gains"), "north.gains");
  load_pieces_card(s, s.east_deck, item(zones, "east.deck"), "east.deck");
  load_pieces_card(s, s.east_hand, item(zones, "east.hand"), "east.hand");
  load_pieces_card(s, s.east_aside, item(zones, "east.aside"), "east.aside");
  load_pieces_card(s, s.east_discard, item(zones, "east.discard"), "east.discard");
  load_pieces_card(s, s.east_gains, item(zones, "east.gains"), "east.gains");
  load_pieces_card(s, s.south_deck, item(zones, "south.deck"), "south.deck");
  load_pieces_card(s, s.south_hand, item(zones, "south.hand"), "south.hand");
  load_pieces_card(s, s.south_aside, item(zones, "south.aside"), "south.aside");
  load_pieces_card(s, s.south_discard, item(zones, "south.discard"), "south.discard");
  load_pieces_card(s, s.south_gains, item(zones, "south.gains"), "south.gains");
  load_pieces_card(s, s.west_deck, item(zones, "west.deck"), "west.deck");
  load_pieces_card(s, s.west_hand, item(zones, "west.hand"), "west.hand");
  load_pieces_card(s, s.west_aside, item(zones, "west.aside"), "west.aside");
  load_pieces_card(s, s.west_discard, item(zones, "west.discard"), "west.discard");
  load_pieces_card(s, s.west_gains, item(zones, "west.gains"), "west.gains");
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
  const items = is_absent(s, item(waiting, "unvisited_card")) ? [] : item(waiting, "unvisited_card");
  expect_list(s, items, 0, 65536, "waiting.unvisited_card");
  for (let at = 0, at$end = items.length; at < at$end; at++) {
    s.unvisited_card.push(needed_piece_card(s, s.every_card, items[at], "waiting.unvisited_card"));
  }
  load_zone_card(s, s.removed_card, item(waiting, "removed card"), "removed card");
  s.flowing = read_bool(s, item(waiting, "flowing"), s.flowing, "waiting.flowing");
  s.actions = read_int(s, item(state, "actions"), s.actions, "state.actions");
  s.buys = read_int(s, item(state, "buys"), s.buys, "state.buys");
  s.coins = read_int(s, item(state, "coins"), s.coins, "state.coins");
  s.broken_noneLost = read_bool(s, item(broken, "noneLost"), s.broken_noneLost, "broken.noneLost");
  expect(s, shape(item(tallies, "card.left")) === SHAPE_RECORD, "tallies.card.left");
  for (let at_ = 0; at_ < 33; at_++) {
    s.tally_card_left.items[at_] = 0;
  }
  const names = Object.keys(item(tallies, "card.left"));
  for (let at_2 = 0, at_2$end = names.length; at_2 < at_2$end; at_2++) {
    const key = String(names[at_2]);
    const index = find_name(s, TABLE_kind_card, key);
    if (index < 0) {
      drop(s, "tallies.card.left." + key);
    } else {
      s.tally_card_left.items[index] = read_int(s, item(item(tallies, "card.left"), key), s.tally_card_left.items[index], "tallies.card.left");
    }
  }
  load_zone_card(s, s.supply, item(zones, "supply"), "supply");
  load_zone_card(s, s.table, item(zones, "table"), "table");
  load_zone_card(s, s.heap, item(zones, "heap"), "heap");
  load_zone_card(s, s.north_deck, item(zones, "north.deck"), "north.deck");
  load_zone_card(s, s.north_hand, item(zones, "north.hand"), "north.hand");
  load_zone_card(s, s.north_aside, item(zones, "north.aside"), "north.aside");
  load_zone_card(s, s.north_discard, item(zones, "north.discard"), "north.discard");
  load_zone_card(s, s.north_gains, item(zones, "north.gains"), "north.gains");
  load_zone_card(s, s.east_deck, item(zones, "east.deck"), "east.deck");
  load_zone_card(s, s.east_hand, item(zones, "east.hand"), "east.hand");
  load_zone_card(s, s.east_aside, item(zones, "east.aside"), "east.aside");
  load_zone_card(s, s.east_discard, item(zones, "east.discard"), "east.discard");
  load_zone_card(s, s.east_gains, item(zones, "east.gains"), "east.gains");
  load_zone_card(s, s.south_deck, item(zones, "south.deck"), "south.deck");
  load_zone_card(s, s.south_hand, item(zones, "south.hand"), "south.hand");
  load_zone_card(s, s.south_aside, item(zones, "south.aside"), "south.aside");
  load_zone_card(s, s.south_discard, item(zones, "south.discard"), "south.discard");
  load_zone_card(s, s.south_gains, item(zones, "south.gains"), "south.gains");
  load_zone_card(s, s.west_deck, item(zones, "west.deck"), "west.deck");
  load_zone_card(s, s.west_hand, item(zones, "west.hand"), "west.hand");
  load_zone_card(s, s.west_aside, item(zones, "west.aside"), "west.aside");
  load_zone_card(s, s.west_discard, item(zones, "west.discard"), "west.discard");
  load_zone_card(s, s.west_gains, item(zones, "west.gains"), "west.gains");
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
  for (let number = 0; number < 12; number++) {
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
  glance_at_card(s, s.supply);
  glance_at_card(s, s.table);
  glance_at_card(s, s.heap);
  glance_at_card(s, s.north_deck);
  glance_at_card(s, s.north_hand);
  glance_at_card(s, s.north_aside);
  glance_at_card(s, s.north_discard);
  glance_at_card(s, s.north_gains);
  glance_at_card(s, s.east_deck);
  glance_at_card(s, s.east_hand);
  glance_at_card(s, s.east_aside);
  glance_at_card(s, s.east_discard);
  glance_at_card(s, s.east_gains);
  glance_at_card(s, s.south_deck);
  glance_at_card(s, s.south_hand);
  glance_at_card(s, s.south_aside);
  glance_at_card(s, s.south_discard);
  glance_at_card(s, s.south_gains);
  glance_at_card(s, s.west_deck);
  glance_at_card(s, s.west_hand);
  glance_at_card(s, s.west_aside);
  glance_at_card(s, s.west_discard);
  glance_at_card(s, s.west_gains);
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

function list_known_card(s, zone, seat, found) {
  found.size = 0;
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    if (highest_note_card(s, piece, seat) === SEEN) {
      found.push(piece);
    }
  }
  const placed = found.size;
  for (let loose$at = 0, loose$in = zone; loose$at < loose$in.size; loose$at++) {
    const loose = loose$in.items[loose$at];
    if (highest_note_card(s, loose, seat) === SEEN + 1) {
      found.push(loose);
      let at = found.size - 1;
      while (at > placed && sorts_before_card(s, loose, found.items[at - 1])) {
        found.items[at] = found.items[at - 1];
        at -= 1;
      }
      found.items[at] = loose;
    }
  }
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

function restore_frame(s) {
  const card_base = next_number(s);
  s.card_cursor = card_base + 0;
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
  s.query_steps = next_number(s);
  s.passed.size = 0;
  for (let at_2 = 0, at_2$end = next_number(s); at_2 < at_2$end; at_2++) {
    s.passed.push(0);
    s.passed.items[at_2] = next_number(s);
  }
  s.imagining = next_number(s) !== 0;
  s.in_playout = next_number(s) !== 0;
  s.omitted.size = 0;
  for (let at_3 = 0, at_3$end = next_number(s); at_3 < at_3$end; at_3++) {
    s.omitted.push(0);
    s.omitted.items[at_3] = next_number(s);
  }
  s.scoring = next_number(s) !== 0;
  s.peeked = next_number(s) !== 0;
  s.is_watched = next_number(s) !== 0;
  s.watcher = next_number(s);
  s.deriving = next_number(s);
  s.to_observe_chance.size = 0;
  for (let at_4 = 0, at_4$end = next_number(s); at_4 < at_4$end; at_4++) {
    s.to_observe_chance.push(0);
    s.to_observe_chance.items[at_4] = next_number(s);
  }
  s.to_tabulate_chance.size = 0;
  for (let at_5 = 0, at_5$end = next_number(s); at_5 < at_5$end; at_5++) {
    s.to_tabulate_chance.push(0);
    s.to_tabulate_chance.items[at_5] = next_number(s);
  }
  s.rotation = next_number(s);
  s.to_observe_kingdom.size = 0;
  for (let at_6 = 0, at_6$end = next_number(s); at_6 < at_6$end; at_6++) {
    s.to_observe_kingdom.push(0);
    s.to_observe_kingdom.items[at_6] = next_number(s);
  }
  s.to_tabulate_kingdom.size = 0;
  for (let at_7 = 0, at_7$end = next_number(s); at_7 < at_7$end; at_7++) {
    s.to_tabulate_kingdom.push(0);
    s.to_tabulate_kingdom.items[at_7] = next_number(s);
  }
  s.to_observe_medley.size = 0;
  for (let at_8 = 0, at_8$end = next_number(s); at_8 < at_8$end; at_8++) {
    s.to_observe_medley.push(0);
    s.to_observe_medley.items[at_8] = next_number(s);
  }
  s.to_tabulate_medley.size = 0;
  for (let at_9 = 0, at_9$end = next_number(s); at_9 < at_9$end; at_9++) {
    s.to_tabulate_medley.push(0);
    s.to_tabulate_medley.items[at_9] = next_number(s);
  }
  s.to_observe_crowd.size = 0;
  for (let at_10 = 0, at_10$end = next_number(s); at_10 < at_10$end; at_10++) {
    s.to_observe_crowd.push(0);
    s.to_observe_crowd.items[at_10] = next_number(s);
  }
  s.to_tabulate_crowd.size = 0;
  for (let at_11 = 0, at_11$end = next_number(s); at_11 < at_11$end; at_11++) {
    s.to_tabulate_crowd.push(0);
    s.to_tabulate_crowd.items[at_11] = next_number(s);
  }
  s.card_kept.size = card_base;
  s.seat_kept.size = seat_base;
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

function is_design_card(s, piece, index) {
  return piece !== null && piece.design.index === index;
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
  const start__ = s.packed.size;
  keep_frame(s);
  s.packed.push(start__);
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

function in_range(s, index, length, site) {
  if (index < 0 || index >= length) {
    throw new Fault("badIndex", site);
  }
  return index;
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

function knows_card(s, piece, seat, site) {
  if (piece === null || piece.zone !== null && sees_card(s, piece.zone, seat)) {
    return true;
  }
  require_notes(s, site);
  return highest_note_card(s, piece, seat) === SEEN;
}

function title_of_card(s, piece) {
  return piece === null ? "none" : TABLE_title_of_card[piece.design.index];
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
  pack_zone_card(s, s.supply);
  pack_zone_card(s, s.table);
  pack_zone_card(s, s.heap);
  pack_zone_card(s, s.north_deck);
  pack_zone_card(s, s.north_hand);
  pack_zone_card(s, s.north_aside);
  pack_zone_card(s, s.north_discard);
  pack_zone_card(s, s.north_gains);
  pack_zone_card(s, s.east_deck);
  pack_zone_card(s, s.east_hand);
  pack_zone_card(s, s.east_aside);
  pack_zone_card(s, s.east_discard);
  pack_zone_card(s, s.east_gains);
  pack_zone_card(s, s.south_deck);
  pack_zone_card(s, s.south_hand);
  pack_zone_card(s, s.south_aside);
  pack_zone_card(s, s.south_discard);
  pack_zone_card(s, s.south_gains);
  pack_zone_card(s, s.west_deck);
  pack_zone_card(s, s.west_hand);
  pack_zone_card(s, s.west_aside);
  pack_zone_card(s, s.west_discard);
  pack_zone_card(s, s.west_gains);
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
  s.packed.push(s.actions);
  s.packed.push(s.buys);
  s.packed.push(s.coins);
  for (let piece$at = 0, piece$in = s.supply; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    s.packed.push(piece.owed);
    s.packed.push(piece.note_0);
    s.packed.push(piece.note_1);
    s.packed.push(piece.note_2);
    s.packed.push(piece.note_3);
  }
  for (let piece_2$at = 0, piece_2$in = s.table; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    s.packed.push(piece_2.owed);
    s.packed.push(piece_2.note_0);
    s.packed.push(piece_2.note_1);
    s.packed.push(piece_2.note_2);
    s.packed.push(piece_2.note_3);
  }
  for (let piece_3$at = 0, piece_3$in = s.heap; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    s.packed.push(piece_3.owed);
    s.packed.push(piece_3.note_0);
    s.packed.push(piece_3.note_1);
    s.packed.push(piece_3.note_2);
    s.packed.push(piece_3.note_3);
  }
  for (let piece_4$at = 0, piece_4$in = s.north_deck; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    s.packed.push(piece_4.owed);
    s.packed.push(piece_4.note_0);
    s.packed.push(piece_4.note_1);
    s.packed.push(piece_4.note_2);
    s.packed.push(piece_4.note_3);
  }
  for (let piece_5$at = 0, piece_5$in = s.north_hand; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    s.packed.push(piece_5.owed);
    s.packed.push(piece_5.note_0);
    s.packed.push(piece_5.note_1);
    s.packed.push(piece_5.note_2);
    s.packed.push(piece_5.note_3);
  }
  for (let piece_6$at = 0, piece_6$in = s.north_aside; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    s.packed.push(piece_6.owed);
    s.packed.push(piece_6.note_0);
    s.packed.push(piece_6.note_1);
    s.packed.push(piece_6.note_2);
    s.packed.push(piece_6.note_3);
  }
  for (let piece_7$at = 0, piece_7$in = s.north_discard; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    s.packed.push(piece_7.owed);
    s.packed.push(piece_7.note_0);
    s.packed.push(piece_7.note_1);
    s.packed.push(piece_7.note_2);
    s.packed.push(piece_7.note_3);
  }
  for (let piece_8$at = 0, piece_8$in = s.north_gains; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    s.packed.push(piece_8.owed);
    s.packed.push(piece_8.note_0);
    s.packed.push(piece_8.note_1);
    s.packed.push(piece_8.note_2);
    s.packed.push(piece_8.note_3);
  }
  for (let piece_9$at = 0, piece_9$in = s.east_deck; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    s.packed.push(piece_9.owed);
    s.packed.push(piece_9.note_0);
    s.packed.push(piece_9.note_1);
    s.packed.push(piece_9.note_2);
    s.packed.push(piece_9.note_3);
  }
  for (let piece_10$at = 0, piece_10$in = s.east_hand; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    s.packed.push(piece_10.owed);
    s.packed.push(piece_10.note_0);
    s.packed.push(piece_10.note_1);
    s.packed.push(piece_10.note_2);
    s.packed.push(piece_10.note_3);
  }
  for (let piece_11$at = 0, piece_11$in = s.east_aside; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    s.packed.push(piece_11.owed);
    s.packed.push(piece_11.note_0);
    s.packed.push(piece_11.note_1);
    s.packed.push(piece_11.note_2);
    s.packed.push(piece_11.note_3);
  }
  for (let piece_12$at = 0, piece_12$in = s.east_discard; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    s.packed.push(piece_12.owed);
    s.packed.push(piece_12.note_0);
    s.packed.push(piece_12.note_1);
    s.packed.push(piece_12.note_2);
    s.packed.push(piece_12.note_3);
  }
  for (let piece_13$at = 0, piece_13$in = s.east_gains; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    s.packed.push(piece_13.owed);
    s.packed.push(piece_13.note_0);
    s.packed.push(piece_13.note_1);
    s.packed.push(piece_13.note_2);
    s.packed.push(piece_13.note_3);
  }
  for (let piece_14$at = 0, piece_14$in = s.south_deck; piece_14$at < piece_14$in.size; piece_14$at++) {
    const piece_14 = piece_14$in.items[piece_14$at];
    s.packed.push(piece_14.owed);
    s.packed.push(piece_14.note_0);
    s.packed.push(piece_14.note_1);
    s.packed.push(piece_14.note_2);
    s.packed.push(piece_14.note_3);
  }
  for (let piece_15$at = 0, piece_15$in = s.south_hand; piece_15$at < piece_15$in.size; piece_15$at++) {
    const piece_15 = piece_15$in.items[piece_15$at];
    s.packed.push(piece_15.owed);
    s.packed.push(piece_15.note_0);
    s.packed.push(piece_15.note_1);
    s.packed.push(piece_15.note_2);
    s.packed.push(piece_15.note_3);
  }
  for (let piece_16$at = 0, piece_16$in = s.south_aside; piece_16$at < piece_16$in.size; piece_16$at++) {
    const piece_16 = piece_16$in.items[piece_16$at];
    s.packed.push(piece_16.owed);
    s.packed.push(piece_16.note_0);
    s.packed.push(piece_16.note_1);
    s.packed.push(piece_16.note_2);
    s.packed.push(piece_16.note_3);
  }
  for (let piece_17$at = 0, piece_17$in = s.south_discard; piece_17$at < piece_17$in.size; piece_17$at++) {
    const piece_17 = piece_17$in.items[piece_17$at];
    s.packed.push(piece_17.owed);
    s.packed.push(piece_17.note_0);
    s.packed.push(piece_17.note_1);
    s.packed.push(piece_17.note_2);
    s.packed.push(piece_17.note_3);
  }
  for (let piece_18$at = 0, piece_18$in = s.south_gains; piece_18$at < piece_18$in.size; piece_18$at++) {
    const piece_18 = piece_18$in.items[piece_18$at];
    s.packed.push(piece_18.owed);
    s.packed.push(piece_18.note_0);
    s.packed.push(piece_18.note_1);
    s.packed.push(piece_18.note_2);
    s.packed.push(piece_18.note_3);
  }
  for (let piece_19$at = 0, piece_19$in = s.west_deck; piece_19$at < piece_19$in.size; piece_19$at++) {
    const piece_19 = piece_19$in.items[piece_19$at];
    s.packed.push(piece_19.owed);
    s.packed.push(piece_19.note_0);
    s.packed.push(piece_19.note_1);
    s.packed.push(piece_19.note_2);
    s.packed.push(piece_19.note_3);
  }
  for (let piece_20$at = 0, piece_20$in = s.west_hand; piece_20$at < piece_20$in.size; piece_20$at++) {
    const piece_20 = piece_20$in.items[piece_20$at];
    s.packed.push(piece_20.owed);
    s.packed.push(piece_20.note_0);
    s.packed.push(piece_20.note_1);
    s.packed.push(piece_20.note_2);
    s.packed.push(piece_20.note_3);
  }
  for (let piece_21$at = 0, piece_21$in = s.west_aside; piece_21$at < piece_21$in.size; piece_21$at++) {
    const piece_21 = piece_21$in.items[piece_21$at];
    s.packed.push(piece_21.owed);
    s.packed.push(piece_21.note_0);
    s.packed.push(piece_21.note_1);
    s.packed.push(piece_21.note_2);
    s.packed.push(piece_21.note_3);
  }
  for (let piece_22$at = 0, piece_22$in = s.west_discard; piece_22$at < piece_22$in.size; piece_22$at++) {
    const piece_22 = piece_22$in.items[piece_22$at];
    s.packed.push(piece_22.owed);
    s.packed.push(piece_22.note_0);
    s.packed.push(piece_22.note_1);
    s.packed.push(piece_22.note_2);
    s.packed.push(piece_22.note_3);
  }
  for (let piece_23$at = 0, piece_23$in = s.west_gains; piece_23$at < piece_23$in.size; piece_23$at++) {
    const piece_23 = piece_23$in.items[piece_23$at];
    s.packed.push(piece_23.owed);
    s.packed.push(piece_23.note_0);
    s.packed.push(piece_23.note_1);
    s.packed.push(piece_23.note_2);
    s.packed.push(piece_23.note_3);
  }
  for (let piece_24$at = 0, piece_24$in = s.seats; piece_24$at < piece_24$in.size; piece_24$at++) {
    const piece_24 = piece_24$in.items[piece_24$at];
    s.packed.push(piece_24.turns);
  }
  for (let piece_25$at = 0, piece_25$in = s.gone_card; piece_25$at < piece_25$in.size; piece_25$at++) {
    const piece_25 = piece_25$in.items[piece_25$at];
    s.packed.push(piece_25.owed);
    s.packed.push(piece_25.note_0);
    s.packed.push(piece_25.note_1);
    s.packed.push(piece_25.note_2);
    s.packed.push(piece_25.note_3);
  }
  for (let at_2 = 0, at_2$end = s.tally_card_left.size; at_2 < at_2$end; at_2++) {
    s.packed.push(s.tally_card_left.items[at_2]);
  }
  s.packed.push(s.unvisited_card.size);
  for (let at_3 = 0, at_3$end = s.unvisited_card.size; at_3 < at_3$end; at_3++) {
    s.packed.push(piece_number_card(s, s.unvisited_card.items[at_3]));
  }
  s.packed.push(s.broken_noneLost ? 1 : 0);
  s.packed.push(piece_number_seat(s, s.conceded));
  s.packed.push(s.kept_seat.size);
  for (let at_4 = 0, at_4$end = s.kept_seat.size; at_4 < at_4$end; at_4++) {
    s.packed.push(piece_number_seat(s, s.kept_seat.items[at_4]));
  }
  for (let piece_26$at = 0, piece_26$in = s.removed_card; piece_26$at < piece_26$in.size; piece_26$at++) {
    const piece_26 = piece_26$in.items[piece_26$at];
    s.packed.push(piece_26.owed);
    s.packed.push(piece_26.note_0);
    s.packed.push(piece_26.note_1);
    s.packed.push(piece_26.note_2);
    s.packed.push(piece_26.note_3);
  }
  s.packed.push(s.flowing ? 1 : 0);
  s.packed.push(s.kept_card.size);
  for (let at_5 = 0, at_5$end = s.kept_card.size; at_5 < at_5$end; at_5++) {
    s.packed.push(piece_number_card(s, s.kept_card.items[at_5]));
  }
  s.packed.push(s.kept_int.size);
  for (let at_6 = 0, at_6$end = s.kept_int.size; at_6 < at_6$end; at_6++) {
    s.packed.push(s.kept_int.items[at_6]);
  }
}

function drop_frames(s) {
  s.packed.size = 0;
  s.card_kept.size = 0;
  s.seat_kept.size = 0;
}

function list_ids(s, viewer, into) {
  list_ids_in_card(s, s.supply, viewer, into);
  list_ids_in_card(s, s.table, viewer, into);
  list_ids_in_card(s, s.heap, viewer, into);
  list_ids_in_card(s, s.north_deck, viewer, into);
  list_ids_in_card(s, s.north_hand, viewer, into);
  list_ids_in_card(s, s.north_aside, viewer, into);
  list_ids_in_card(s, s.north_discard, viewer, into);
  list_ids_in_card(s, s.north_gains, viewer, into);
  list_ids_in_card(s, s.east_deck, viewer, into);
  list_ids_in_card(s, s.east_hand, viewer, into);
  list_ids_in_card(s, s.east_aside, viewer, into);
  list_ids_in_card(s, s.east_discard, viewer, into);
  list_ids_in_card(s, s.east_gains, viewer, into);
  list_ids_in_card(s, s.south_deck, viewer, into);
  list_ids_in_card(s, s.south_hand, viewer, into);
  list_ids_in_card(s, s.south_aside, viewer, into);
  list_ids_in_card(s, s.south_discard, viewer, into);
  list_ids_in_card(s, s.south_gains, viewer, into);
  list_ids_in_card(s, s.west_deck, viewer, into);
  list_ids_in_card(s, s.west_hand, viewer, into);
  list_ids_in_card(s, s.west_aside, viewer, into);
  list_ids_in_card(s, s.west_discard, viewer, into);
  list_ids_in_card(s, s.west_gains, viewer, into);
  list_ids_in_card(s, s.removed_card, viewer, into);
}

function clear_zones(s) {
  s.supply.size = 0;
  s.table.size = 0;
  s.heap.size = 0;
  s.north_deck.size = 0;
  s.north_hand.size = 0;
  s.north_aside.size = 0;
  s.north_discard.size = 0;
  s.north_gains.size = 0;
  s.east_deck.size = 0;
  s.east_hand.size = 0;
  s.east_aside.size = 0;
  s.east_discard.size = 0;
  s.east_gains.size = 0;
  s.south_deck.size = 0;
  s.south_hand.size = 0;
  s.south_aside.size = 0;
  s.south_discard.size = 0;
  s.south_gains.size = 0;
  s.west_deck.size = 0;
  s.west_hand.size = 0;
  s.west_aside.size = 0;
  s.west_discard.size = 0;
  s.west_gains.size = 0;
  s.seats.size = 0;
  s.gone_card.size = 0;
  s.removed_card.size = 0;
  s.pieces = 0;
}

function unpack_state(s) {
  unpack_zone_card(s, s.supply);
  unpack_zone_card(s, s.table);
  unpack_zone_card(s, s.heap);
  unpack_zone_card(s, s.north_deck);
  unpack_zone_card(s, s.north_hand);
  unpack_zone_card(s, s.north_aside);
  unpack_zone_card(s, s.north_discard);
  unpack_zone_card(s, s.north_gains);
  unpack_zone_card(s, s.east_deck);
  unpack_zone_card(s, s.east_hand);
  unpack_zone_card(s, s.east_aside);
  unpack_zone_card(s, s.east_discard);
  unpack_zone_card(s, s.east_gains);
  unpack_zone_card(s, s.south_deck);
  unpack_zone_card(s, s.south_hand);
  unpack_zone_card(s, s.south_aside);
  unpack_zone_card(s, s.south_discard);
  unpack_zone_card(s, s.south_gains);
  unpack_zone_card(s, s.west_deck);
  unpack_zone_card(s, s.west_hand);
  unpack_zone_card(s, s.west_aside);
  unpack_zone_card(s, s.west_discard);
  unpack_zone_card(s, s.west_gains);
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
  s.actions = next_number(s);
  s.buys = next_number(s);
  s.coins = next_number(s);
  for (let piece$at = 0, piece$in = s.supply; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    piece.owed = next_number(s);
    piece.note_0 = next_number(s);
    piece.note_1 = next_number(s);
    piece.note_2 = next_number(s);
    piece.note_3 = next_number(s);
  }
  for (let piece_2$at = 0, piece_2$in = s.table; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    piece_2.owed = next_number(s);
    piece_2.note_0 = next_number(s);
    piece_2.note_1 = next_number(s);
    piece_2.note_2 = next_number(s);
    piece_2.note_3 = next_number(s);
  }
  for (let piece_3$at = 0, piece_3$in = s.heap; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    piece_3.owed = next_number(s);
    piece_3.note_0 = next_number(s);
    piece_3.note_1 = next_number(s);
    piece_3.note_2 = next_number(s);
    piece_3.note_3 = next_number(s);
  }
  for (let piece_4$at = 0, piece_4$in = s.north_deck; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    piece_4.owed = next_number(s);
    piece_4.note_0 = next_number(s);
    piece_4.note_1 = next_number(s);
    piece_4.note_2 = next_number(s);
    piece_4.note_3 = next_number(s);
  }
  for (let piece_5$at = 0, piece_5$in = s.north_hand; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    piece_5.owed = next_number(s);
    piece_5.note_0 = next_number(s);
    piece_5.note_1 = next_number(s);
    piece_5.note_2 = next_number(s);
    piece_5.note_3 = next_number(s);
  }
  for (let piece_6$at = 0, piece_6$in = s.north_aside; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    piece_6.owed = next_number(s);
    piece_6.note_0 = next_number(s);
    piece_6.note_1 = next_number(s);
    piece_6.note_2 = next_number(s);
    piece_6.note_3 = next_number(s);
  }
  for (let piece_7$at = 0, piece_7$in = s.north_discard; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    piece_7.owed = next_number(s);
    piece_7.note_0 = next_number(s);
    piece_7.note_1 = next_number(s);
    piece_7.note_2 = next_number(s);
    piece_7.note_3 = next_number(s);
  }
  for (let piece_8$at = 0, piece_8$in = s.north_gains; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    piece_8.owed = next_number(s);
    piece_8.note_0 = next_number(s);
    piece_8.note_1 = next_number(s);
    piece_8.note_2 = next_number(s);
    piece_8.note_3 = next_number(s);
  }
  for (let piece_9$at = 0, piece_9$in = s.east_deck; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    piece_9.owed = next_number(s);
    piece_9.note_0 = next_number(s);
    piece_9.note_1 = next_number(s);
    piece_9.note_2 = next_number(s);
    piece_9.note_3 = next_number(s);
  }
  for (let piece_10$at = 0, piece_10$in = s.east_hand; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    piece_10.owed = next_number(s);
    piece_10.note_0 = next_number(s);
    piece_10.note_1 = next_number(s);
    piece_10.note_2 = next_number(s);
    piece_10.note_3 = next_number(s);
  }
  for (let piece_11$at = 0, piece_11$in = s.east_aside; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    piece_11.owed = next_number(s);
    piece_11.note_0 = next_number(s);
    piece_11.note_1 = next_number(s);
    piece_11.note_2 = next_number(s);
    piece_11.note_3 = next_number(s);
  }
  for (let piece_12$at = 0, piece_12$in = s.east_discard; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    piece_12.owed = next_number(s);
    piece_12.note_0 = next_number(s);
    piece_12.note_1 = next_number(s);
    piece_12.note_2 = next_number(s);
    piece_12.note_3 = next_number(s);
  }
  for (let piece_13$at = 0, piece_13$in = s.east_gains; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    piece_13.owed = next_number(s);
    piece_13.note_0 = next_number(s);
    piece_13.note_1 = next_number(s);
    piece_13.note_2 = next_number(s);
    piece_13.note_3 = next_number(s);
  }
  for (let piece_14$at = 0, piece_14$in = s.south_deck; piece_14$at < piece_14$in.size; piece_14$at++) {
    const piece_14 = piece_14$in.items[piece_14$at];
    piece_14.owed = next_number(s);
    piece_14.note_0 = next_number(s);
    piece_14.note_1 = next_number(s);
    piece_14.note_2 = next_number(s);
    piece_14.note_3 = next_number(s);
  }
  for (let piece_15$at = 0, piece_15$in = s.south_hand; piece_15$at < piece_15$in.size; piece_15$at++) {
    const piece_15 = piece_15$in.items[piece_15$at];
    piece_15.owed = next_number(s);
    piece_15.note_0 = next_number(s);
    piece_15.note_1 = next_number(s);
    piece_15.note_2 = next_number(s);
    piece_15.note_3 = next_number(s);
  }
  for (let piece_16$at = 0, piece_16$in = s.south_aside; piece_16$at < piece_16$in.size; piece_16$at++) {
    const piece_16 = piece_16$in.items[piece_16$at];
    piece_16.owed = next_number(s);
    piece_16.note_0 = next_number(s);
    piece_16.note_1 = next_number(s);
    piece_16.note_2 = next_number(s);
    piece_16.note_3 = next_number(s);
  }
  for (let piece_17$at = 0, piece_17$in = s.south_discard; piece_17$at < piece_17$in.size; piece_17$at++) {
    const piece_17 = piece_17$in.items[piece_17$at];
    piece_17.owed = next_number(s);
    piece_17.note_0 = next_number(s);
    piece_17.note_1 = next_number(s);
    piece_17.note_2 = next_number(s);
    piece_17.note_3 = next_number(s);
  }
  for (let piece_18$at = 0, piece_18$in = s.south_gains; piece_18$at < piece_18$in.size; piece_18$at++) {
    const piece_18 = piece_18$in.items[piece_18$at];
    piece_18.owed = next_number(s);
    piece_18.note_0 = next_number(s);
    piece_18.note_1 = next_number(s);
    piece_18.note_2 = next_number(s);
    piece_18.note_3 = next_number(s);
  }
  for (let piece_19$at = 0, piece_19$in = s.west_deck; piece_19$at < piece_19$in.size; piece_19$at++) {
    const piece_19 = piece_19$in.items[piece_19$at];
    piece_19.owed = next_number(s);
    piece_19.note_0 = next_number(s);
    piece_19.note_1 = next_number(s);
    piece_19.note_2 = next_number(s);
    piece_19.note_3 = next_number(s);
  }
  for (let piece_20$at = 0, piece_20$in = s.west_hand; piece_20$at < piece_20$in.size; piece_20$at++) {
    const piece_20 = piece_20$in.items[piece_20$at];
    piece_20.owed = next_number(s);
    piece_20.note_0 = next_number(s);
    piece_20.note_1 = next_number(s);
    piece_20.note_2 = next_number(s);
    piece_20.note_3 = next_number(s);
  }
  for (let piece_21$at = 0, piece_21$in = s.west_aside; piece_21$at < piece_21$in.size; piece_21$at++) {
    const piece_21 = piece_21$in.items[piece_21$at];
    piece_21.owed = next_number(s);
    piece_21.note_0 = next_number(s);
    piece_21.note_1 = next_number(s);
    piece_21.note_2 = next_number(s);
    piece_21.note_3 = next_number(s);
  }
  for (let piece_22$at = 0, piece_22$in = s.west_discard; piece_22$at < piece_22$in.size; piece_22$at++) {
    const piece_22 = piece_22$in.items[piece_22$at];
    piece_22.owed = next_number(s);
    piece_22.note_0 = next_number(s);
    piece_22.note_1 = next_number(s);
    piece_22.note_2 = next_number(s);
    piece_22.note_3 = next_number(s);
  }
  for (let piece_23$at = 0, piece_23$in = s.west_gains; piece_23$at < piece_23$in.size; piece_23$at++) {
    const piece_23 = piece_23$in.items[piece_23$at];
    piece_23.owed = next_number(s);
    piece_23.note_0 = next_number(s);
    piece_23.note_1 = next_number(s);
    piece_23.note_2 = next_number(s);
    piece_23.note_3 = next_number(s);
  }
  for (let piece_24$at = 0, piece_24$in = s.seats; piece_24$at < piece_24$in.size; piece_24$at++) {
    const piece_24 = piece_24$in.items[piece_24$at];
    piece_24.turns = next_number(s);
  }
  for (let piece_25$at = 0, piece_25$in = s.gone_card; piece_25$at < piece_25$in.size; piece_25$at++) {
    const piece_25 = piece_25$in.items[piece_25$at];
    piece_25.owed = next_number(s);
    piece_25.note_0 = next_number(s);
    piece_25.note_1 = next_number(s);
    piece_25.note_2 = next_number(s);
    piece_25.note_3 = next_number(s);
  }
  for (let at_2 = 0, at_2$end = s.tally_card_left.size; at_2 < at_2$end; at_2++) {
    s.tally_card_left.items[at_2] = next_number(s);
  }
  s.unvisited_card.size = 0;
  for (let at_3 = 0, at_3$end = next_number(s); at_3 < at_3$end; at_3++) {
    s.unvisited_card.push(null);
    s.unvisited_card.items[at_3] = next_piece_card(s, s.every_card);
  }
  s.broken_noneLost = next_number(s) !== 0;
  s.conceded = next_piece_seat(s, s.every_seat);
  s.kept_seat.size = 0;
  for (let at_4 = 0, at_4$end = next_number(s); at_4 < at_4$end; at_4++) {
    s.kept_seat.push(null);
    s.kept_seat.items[at_4] = next_piece_seat(s, s.every_seat);
  }
  for (let piece_26$at = 0, piece_26$in = s.removed_card; piece_26$at < piece_26$in.size; piece_26$at++) {
    const piece_26 = piece_26$in.items[piece_26$at];
    piece_26.owed = next_number(s);
    piece_26.note_0 = next_number(s);
    piece_26.note_1 = next_number(s);
    piece_26.note_2 = next_number(s);
    piece_26.note_3 = next_number(s);
  }
  s.flowing = next_number(s) !== 0;
  s.kept_card.size = 0;
  for (let at_5 = 0, at_5$end = next_number(s); at_5 < at_5$end; at_5++) {
    s.kept_card.push(null);
    s.kept_card.items[at_5] = next_piece_card(s, s.every_card);
  }
  s.kept_int.size = 0;
  for (let at_6 = 0, at_6$end = next_number(s); at_6 < at_6$end; at_6++) {
    s.kept_int.push(0);
    s.kept_int.items[at_6] = next_number(s);
  }
}

function read_ids(s, viewer, ids) {
  read_ids_in_card(s, s.supply, viewer, ids);
  read_ids_in_card(s, s.table, viewer, ids);
  read_ids_in_card(s, s.heap, viewer, ids);
  read_ids_in_card(s, s.north_deck, viewer, ids);
  read_ids_in_card(s, s.north_hand, viewer, ids);
  read_ids_in_card(s, s.north_aside, viewer, ids);
  read_ids_in_card(s, s.north_discard, viewer, ids);
  read_ids_in_card(s, s.north_gains, viewer, ids);
  read_ids_in_card(s, s.east_deck, viewer, ids);
  read_ids_in_card(s, s.east_hand, viewer, ids);
  read_ids_in_card(s, s.east_aside, viewer, ids);
  read_ids_in_card(s, s.east_discard, viewer, ids);
  read_ids_in_card(s, s.east_gains, viewer, ids);
  read_ids_in_card(s, s.south_deck, viewer, ids);
  read_ids_in_card(s, s.south_hand, viewer, ids);
  read_ids_in_card(s, s.south_aside, viewer, ids);
  read_ids_in_card(s, s.south_discard, viewer, ids);
  read_ids_in_card(s, s.south_gains, viewer, ids);
  read_ids_in_card(s, s.west_deck, viewer, ids);
  read_ids_in_card(s, s.west_hand, viewer, ids);
  read_ids_in_card(s, s.west_aside, viewer, ids);
  read_ids_in_card(s, s.west_discard, viewer, ids);
  read_ids_in_card(s, s.west_gains, viewer, ids);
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
  for (let number = 0; number < 12; number++) {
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
  if (zone === s.supply) {
    return "supply";
  }
  if (zone === s.table) {
    return "table";
  }
  if (zone === s.heap) {
    return "heap";
  }
  if (zone === s.north_deck) {
    return "north.deck";
  }
  if (zone === s.north_hand) {
    return "north.hand";
  }
  if (zone === s.north_aside) {
    return "north.aside";
  }
  if (zone === s.north_discard) {
    return "north.discard";
  }
  if (zone === s.north_gains) {
    return "north.gains";
  }
  if (zone === s.east_deck) {
    return "east.deck";
  }
  if (zone === s.east_hand) {
    return "east.hand";
  }
  if (zone === s.east_aside) {
    return "east.aside";
  }
  if (zone === s.east_discard) {
    return "east.discard";
  }
  if (zone === s.east_gains) {
    return "east.gains";
  }
  if (zone === s.south_deck) {
    return "south.deck";
  }
  if (zone === s.south_hand) {
    return "south.hand";
  }
  if (zone === s.south_aside) {
    return "south.aside";
  }
  if (zone === s.south_discard) {
    return "south.discard";
  }
  if (zone === s.south_gains) {
    return "south.gains";
  }
  if (zone === s.west_deck) {
    return "west.deck";
  }
  if (zone === s.west_hand) {
    return "west.hand";
  }
  if (zone === s.west_aside) {
    return "west.aside";
  }
  if (zone === s.west_discard) {
    return "west.discard";
  }
  if (zone === s.west_gains) {
    return "west.gains";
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
      return s.north_aside;
    case 3:
      return s.east_deck;
    case 4:
      return s.east_hand;
    case 5:
      return s.east_aside;
    case 6:
      return s.south_deck;
    case 7:
      return s.south_hand;
    case 8:
      return s.south_aside;
    case 9:
      return s.west_deck;
    case 10:
      return s.west_hand;
    case 11:
      return s.west_aside;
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

function load_zone_card(s, zone, rows, name) {
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    const at = item(item(s.sources, name), "rows")[index] + 0;
    const values = at < 0 ? null : rows[at][1];
    s.element = index;
    load_fields_card(s, zone.items[index], matched(s, values, save_fields_card(s, zone.items[index]), "fields." + "card", true));
  }
}

function find_name(s, names, name) {
  const number = names.indexOf(name);
  return number;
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
      s.kept_card.push(read_piece_card(s, s.every_card, value, null, what));
      break;
    case 2:
      s.kept_int.push(read_int(s, value, 0, what));
      break;
    case 3:
      s.kept_int.push(read_member(s, TABLE_zone_of_card, value, 0, what));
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
  for (let number = 0; number < 12; number++) {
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

function index_of_card(s, piece) {
  if (piece === null || piece.zone === null || piece.zone === s.every_card) {
    return -1;
  }
  return piece.zone.position(piece);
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

function sorts_before_card(s, first, second) {
  if (first.design.index !== second.design.index) {
    return first.design.index < second.design.index;
  }
  if (first.owed !== second.owed) {
    return first.owed < second.owed;
  }
  return false;
}

function design_name_card(s, piece) {
  return piece === null ? null : TABLE_kind_card[piece.design.index];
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

function take_step(s, site) {
  s.steps += 1;
  if (s.steps > MAX_STEPS) {
    throw new Fault("limit", site);
  }
  if (s.is_telling) {
    glance(s);
  }
}

function next_number(s) {
  s.cursor += 1;
  return s.packed.items[s.cursor - 1];
}

function unpack_state_in_place(s) {
  unpack_zone_card_in_place(s, s.supply);
  unpack_zone_card_in_place(s, s.table);
  unpack_zone_card_in_place(s, s.heap);
  unpack_zone_card_in_place(s, s.north_deck);
  unpack_zone_card_in_place(s, s.north_hand);
  unpack_zone_card_in_place(s, s.north_aside);
  unpack_zone_card_in_place(s, s.north_discard);
  unpack_zone_card_in_place(s, s.north_gains);
  unpack_zone_card_in_place(s, s.east_deck);
  unpack_zone_card_in_place(s, s.east_hand);
  unpack_zone_card_in_place(s, s.east_aside);
  unpack_zone_card_in_place(s, s.east_discard);
  unpack_zone_card_in_place(s, s.east_gains);
  unpack_zone_card_in_place(s, s.south_deck);
  unpack_zone_card_in_place(s, s.south_hand);
  unpack_zone_card_in_place(s, s.south_aside);
  unpack_zone_card_in_place(s, s.south_discard);
  unpack_zone_card_in_place(s, s.south_gains);
  unpack_zone_card_in_place(s, s.west_deck);
  unpack_zone_card_in_place(s, s.west_hand);
  unpack_zone_card_in_place(s, s.west_aside);
  unpack_zone_card_in_place(s, s.west_discard);
  unpack_zone_card_in_place(s, s.west_gains);
  unpack_zone_seat_in_place(s, s.seats);
  unpack_zone_card_in_place(s, s.gone_card);
  unpack_zone_card_in_place(s, s.removed_card);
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
  s.actions = next_number(s);
  s.buys = next_number(s);
  s.coins = next_number(s);
  for (let piece$at = 0, piece$in = s.supply; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    piece.owed = next_number(s);
    piece.note_0 = next_number(s);
    piece.note_1 = next_number(s);
    piece.note_2 = next_number(s);
    piece.note_3 = next_number(s);
  }
  for (let piece_2$at = 0, piece_2$in = s.table; piece_2$at < piece_2$in.size; piece_2$at++) {
    const piece_2 = piece_2$in.items[piece_2$at];
    piece_2.owed = next_number(s);
    piece_2.note_0 = next_number(s);
    piece_2.note_1 = next_number(s);
    piece_2.note_2 = next_number(s);
    piece_2.note_3 = next_number(s);
  }
  for (let piece_3$at = 0, piece_3$in = s.heap; piece_3$at < piece_3$in.size; piece_3$at++) {
    const piece_3 = piece_3$in.items[piece_3$at];
    piece_3.owed = next_number(s);
    piece_3.note_0 = next_number(s);
    piece_3.note_1 = next_number(s);
    piece_3.note_2 = next_number(s);
    piece_3.note_3 = next_number(s);
  }
  for (let piece_4$at = 0, piece_4$in = s.north_deck; piece_4$at < piece_4$in.size; piece_4$at++) {
    const piece_4 = piece_4$in.items[piece_4$at];
    piece_4.owed = next_number(s);
    piece_4.note_0 = next_number(s);
    piece_4.note_1 = next_number(s);
    piece_4.note_2 = next_number(s);
    piece_4.note_3 = next_number(s);
  }
  for (let piece_5$at = 0, piece_5$in = s.north_hand; piece_5$at < piece_5$in.size; piece_5$at++) {
    const piece_5 = piece_5$in.items[piece_5$at];
    piece_5.owed = next_number(s);
    piece_5.note_0 = next_number(s);
    piece_5.note_1 = next_number(s);
    piece_5.note_2 = next_number(s);
    piece_5.note_3 = next_number(s);
  }
  for (let piece_6$at = 0, piece_6$in = s.north_aside; piece_6$at < piece_6$in.size; piece_6$at++) {
    const piece_6 = piece_6$in.items[piece_6$at];
    piece_6.owed = next_number(s);
    piece_6.note_0 = next_number(s);
    piece_6.note_1 = next_number(s);
    piece_6.note_2 = next_number(s);
    piece_6.note_3 = next_number(s);
  }
  for (let piece_7$at = 0, piece_7$in = s.north_discard; piece_7$at < piece_7$in.size; piece_7$at++) {
    const piece_7 = piece_7$in.items[piece_7$at];
    piece_7.owed = next_number(s);
    piece_7.note_0 = next_number(s);
    piece_7.note_1 = next_number(s);
    piece_7.note_2 = next_number(s);
    piece_7.note_3 = next_number(s);
  }
  for (let piece_8$at = 0, piece_8$in = s.north_gains; piece_8$at < piece_8$in.size; piece_8$at++) {
    const piece_8 = piece_8$in.items[piece_8$at];
    piece_8.owed = next_number(s);
    piece_8.note_0 = next_number(s);
    piece_8.note_1 = next_number(s);
    piece_8.note_2 = next_number(s);
    piece_8.note_3 = next_number(s);
  }
  for (let piece_9$at = 0, piece_9$in = s.east_deck; piece_9$at < piece_9$in.size; piece_9$at++) {
    const piece_9 = piece_9$in.items[piece_9$at];
    piece_9.owed = next_number(s);
    piece_9.note_0 = next_number(s);
    piece_9.note_1 = next_number(s);
    piece_9.note_2 = next_number(s);
    piece_9.note_3 = next_number(s);
  }
  for (let piece_10$at = 0, piece_10$in = s.east_hand; piece_10$at < piece_10$in.size; piece_10$at++) {
    const piece_10 = piece_10$in.items[piece_10$at];
    piece_10.owed = next_number(s);
    piece_10.note_0 = next_number(s);
    piece_10.note_1 = next_number(s);
    piece_10.note_2 = next_number(s);
    piece_10.note_3 = next_number(s);
  }
  for (let piece_11$at = 0, piece_11$in = s.east_aside; piece_11$at < piece_11$in.size; piece_11$at++) {
    const piece_11 = piece_11$in.items[piece_11$at];
    piece_11.owed = next_number(s);
    piece_11.note_0 = next_number(s);
    piece_11.note_1 = next_number(s);
    piece_11.note_2 = next_number(s);
    piece_11.note_3 = next_number(s);
  }
  for (let piece_12$at = 0, piece_12$in = s.east_discard; piece_12$at < piece_12$in.size; piece_12$at++) {
    const piece_12 = piece_12$in.items[piece_12$at];
    piece_12.owed = next_number(s);
    piece_12.note_0 = next_number(s);
    piece_12.note_1 = next_number(s);
    piece_12.note_2 = next_number(s);
    piece_12.note_3 = next_number(s);
  }
  for (let piece_13$at = 0, piece_13$in = s.east_gains; piece_13$at < piece_13$in.size; piece_13$at++) {
    const piece_13 = piece_13$in.items[piece_13$at];
    piece_13.owed = next_number(s);
    piece_13.note_0 = next_number(s);
    piece_13.note_1 = next_number(s);
    piece_13.note_2 = next_number(s);
    piece_13.note_3 = next_number(s);
  }
  for (let piece_14$at = 0, piece_14$in = s.south_deck; piece_14$at < piece_14$in.size; piece_14$at++) {
    const piece_14 = piece_14$in.items[piece_14$at];
    piece_14.owed = next_number(s);
    piece_14.note_0 = next_number(s);
    piece_14.note_1 = next_number(s);
    piece_14.note_2 = next_number(s);
    piece_14.note_3 = next_number(s);
  }
  for (let piece_15$at = 0, piece_15$in = s.south_hand; piece_15$at < piece_15$in.size; piece_15$at++) {
    const piece_15 = piece_15$in.items[piece_15$at];
    piece_15.owed = next_number(s);
    piece_15.note_0 = next_number(s);
    piece_15.note_1 = next_number(s);
    piece_15.note_2 = next_number(s);
    piece_15.note_3 = next_number(s);
  }
  for (let piece_16$at = 0, piece_16$in = s.south_aside; piece_16$at < piece_16$in.size; piece_16$at++) {
    const piece_16 = piece_16$in.items[piece_16$at];
    piece_16.owed = next_number(s);
    piece_16.note_0 = next_number(s);
    piece_16.note_1 = next_number(s);
    piece_16.note_2 = next_number(s);
    piece_16.note_3 = next_number(s);
  }
  for (let piece_17$at = 0, piece_17$in = s.south_discard; piece_17$at < piece_17$in.size; piece_17$at++) {
    const piece_17 = piece_17$in.items[piece_17$at];
    piece_17.owed = next_number(s);
    piece_17.note_0 = next_number(s);
    piece_17.note_1 = next_number(s);
    piece_17.note_2 = next_number(s);
    piece_17.note_3 = next_number(s);
  }
  for (let piece_18$at = 0, piece_18$in = s.south_gains; piece_18$at < piece_18$in.size; piece_18$at++) {
    const piece_18 = piece_18$in.items[piece_18$at];
    piece_18.owed = next_number(s);
    piece_18.note_0 = next_number(s);
    piece_18.note_1 = next_number(s);
    piece_18.note_2 = next_number(s);
    piece_18.note_3 = next_number(s);
  }
  for (let piece_19$at = 0, piece_19$in = s.west_deck; piece_19$at < piece_19$in.size; piece_19$at++) {
    const piece_19 = piece_19$in.items[piece_19$at];
    piece_19.owed = next_number(s);
    piece_19.note_0 = next_number(s);
    piece_19.note_1 = next_number(s);
    piece_19.note_2 = next_number(s);
    piece_19.note_3 = next_number(s);
  }
  for (let piece_20$at = 0, piece_20$in = s.west_hand; piece_20$at < piece_20$in.size; piece_20$at++) {
    const piece_20 = piece_20$in.items[piece_20$at];
    piece_20.owed = next_number(s);
    piece_20.note_0 = next_number(s);
    piece_20.note_1 = next_number(s);
    piece_20.note_2 = next_number(s);
    piece_20.note_3 = next_number(s);
  }
  for (let piece_21$at = 0, piece_21$in = s.west_aside; piece_21$at < piece_21$in.size; piece_21$at++) {
    const piece_21 = piece_21$in.items[piece_21$at];
    piece_21.owed = next_number(s);
    piece_21.note_0 = next_number(s);
    piece_21.note_1 = next_number(s);
    piece_21.note_2 = next_number(s);
    piece_21.note_3 = next_number(s);
  }
  for (let piece_22$at = 0, piece_22$in = s.west_discard; piece_22$at < piece_22$in.size; piece_22$at++) {
    const piece_22 = piece_22$in.items[piece_22$at];
    piece_22.owed = next_number(s);
    piece_22.note_0 = next_number(s);
    piece_22.note_1 = next_number(s);
    piece_22.note_2 = next_number(s);
    piece_22.note_3 = next_number(s);
  }
  for (let piece_23$at = 0, piece_23$in = s.west_gains; piece_23$at < piece_23$in.size; piece_23$at++) {
    const piece_23 = piece_23$in.items[piece_23$at];
    piece_23.owed = next_number(s);
    piece_23.note_0 = next_number(s);
    piece_23.note_1 = next_number(s);
    piece_23.note_2 = next_number(s);
    piece_23.note_3 = next_number(s);
  }
  for (let piece_24$at = 0, piece_24$in = s.seats; piece_24$at < piece_24$in.size; piece_24$at++) {
    const piece_24 = piece_24$in.items[piece_24$at];
    piece_24.turns = next_number(s);
  }
  for (let piece_25$at = 0, piece_25$in = s.gone_card; piece_25$at < piece_25$in.size; piece_25$at++) {
    const piece_25 = piece_25$in.items[piece_25$at];
    piece_25.owed = next_number(s);
    piece_25.note_0 = next_number(s);
    piece_25.note_1 = next_number(s);
    piece_25.note_2 = next_number(s);
    piece_25.note_3 = next_number(s);
  }
  for (let at_2 = 0, at_2$end = s.tally_card_left.size; at_2 < at_2$end; at_2++) {
    s.tally_card_left.items[at_2] = next_number(s);
  }
  s.unvisited_card.size = 0;
  for (let at_3 = 0, at_3$end = next_number(s); at_3 < at_3$end; at_3++) {
    s.unvisited_card.push(null);
    s.unvisited_card.items[at_3] = next_piece_card(s, s.every_card);
  }
  s.broken_noneLost = next_number(s) !== 0;
  s.conceded = next_piece_seat(s, s.every_seat);
  s.kept_seat.size = 0;
  for (let at_4 = 0, at_4$end = next_number(s); at_4 < at_4$end; at_4++) {
    s.kept_seat.push(null);
    s.kept_seat.items[at_4] = next_piece_seat(s, s.every_seat);
  }
  for (let piece_26$at = 0, piece_26$in = s.removed_card; piece_26$at < piece_26$in.size; piece_26$at++) {
    const piece_26 = piece_26$in.items[piece_26$at];
    piece_26.owed = next_number(s);
    piece_26.note_0 = next_number(s);
    piece_26.note_1 = next_number(s);
    piece_26.note_2 = next_number(s);
    piece_26.note_3 = next_number(s);
  }
  s.flowing = next_number(s) !== 0;
  s.kept_card.size = 0;
  for (let at_5 = 0, at_5$end = next_number(s); at_5 < at_5$end; at_5++) {
    s.kept_card.push(null);
    s.kept_card.items[at_5] = next_piece_card(s, s.every_card);
  }
  s.kept_int.size = 0;
  for (let at_6 = 0, at_6$end = next_number(s); at_6 < at_6$end; at_6++) {
    s.kept_int.push(0);
    s.kept_int.items[at_6] = next_number(s);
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
  if (zone === s.north_deck) {
    return SEER_NOBODY;
  }
  if (zone === s.north_hand) {
    return 0;
  }
  if (zone === s.north_aside) {
    return 0;
  }
  if (zone === s.east_deck) {
    return SEER_NOBODY;
  }
  if (zone === s.east_hand) {
    return 1;
  }
  if (zone === s.east_aside) {
    return 1;
  }
  if (zone === s.south_deck) {
    return SEER_NOBODY;
  }
  if (zone === s.south_hand) {
    return 2;
  }
  if (zone === s.south_aside) {
    return 2;
  }
  if (zone === s.west_deck) {
    return SEER_NOBODY;
  }
  if (zone === s.west_hand) {
    return 3;
  }
  if (zone === s.west_aside) {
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
      matters = matters || lot >= SHARED && has_lot_card(s, like, seat, lot, 12);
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
  s.packed.push(s.card_kept.size);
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
  s.packed.push(s.query_steps);
  s.packed.push(s.passed.size);
  for (let at_2 = 0, at_2$end = s.passed.size; at_2 < at_2$end; at_2++) {
    s.packed.push(s.passed.items[at_2]);
  }
  s.packed.push(s.imagining ? 1 : 0);
  s.packed.push(s.in_playout ? 1 : 0);
  s.packed.push(s.omitted.size);
  for (let at_3 = 0, at_3$end = s.omitted.size; at_3 < at_3$end; at_3++) {
    s.packed.push(s.omitted.items[at_3]);
  }
  s.packed.push(s.scoring ? 1 : 0);
  s.packed.push(s.peeked ? 1 : 0);
  s.packed.push(s.is_watched ? 1 : 0);
  s.packed.push(s.watcher);
  s.packed.push(s.deriving);
  s.packed.push(s.to_observe_chance.size);
  for (let at_4 = 0, at_4$end = s.to_observe_chance.size; at_4 < at_4$end; at_4++) {
    s.packed.push(s.to_observe_chance.items[at_4]);
  }
  s.packed.push(s.to_tabulate_chance.size);
  for (let at_5 = 0, at_5$end = s.to_tabulate_chance.size; at_5 < at_5$end; at_5++) {
    s.packed.push(s.to_tabulate_chance.items[at_5]);
  }
  s.packed.push(s.rotation);
  s.packed.push(s.to_observe_kingdom.size);
  for (let at_6 = 0, at_6$end = s.to_observe_kingdom.size; at_6 < at_6$end; at_6++) {
    s.packed.push(s.to_observe_kingdom.items[at_6]);
  }
  s.packed.push(s.to_tabulate_kingdom.size);
  for (let at_7 = 0, at_7$end = s.to_tabulate_kingdom.size; at_7 < at_7$end; at_7++) {
    s.packed.push(s.to_tabulate_kingdom.items[at_7]);
  }
  s.packed.push(s.to_observe_medley.size);
  for (let at_8 = 0, at_8$end = s.to_observe_medley.size; at_8 < at_8$end; at_8++) {
    s.packed.push(s.to_observe_medley.items[at_8]);
  }
  s.packed.push(s.to_tabulate_medley.size);
  for (let at_9 = 0, at_9$end = s.to_tabulate_medley.size; at_9 < at_9$end; at_9++) {
    s.packed.push(s.to_tabulate_medley.items[at_9]);
  }
  s.packed.push(s.to_observe_crowd.size);
  for (let at_10 = 0, at_10$end = s.to_observe_crowd.size; at_10 < at_10$end; at_10++) {
    s.packed.push(s.to_observe_crowd.items[at_10]);
  }
  s.packed.push(s.to_tabulate_crowd.size);
  for (let at_11 = 0, at_11$end = s.to_tabulate_crowd.size; at_11 < at_11$end; at_11++) {
    s.packed.push(s.to_tabulate_crowd.items[at_11]);
  }
}

function begin_forgetting_card(s, like, site) {
  require_notes(s, site);
  s.ranked = 0;
  for (let number = 0; number < 12; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      piece.rank = 0;
    }
  }
}

function forget_place_card(s, piece, seat) {
  const is_unseen = piece !== null && piece.zone !== null && !sees_card(s, piece.zone, seat);
  if (is_unseen && is_loose_card(s, piece, seat) && piece.rank === 0) {
    mingle_card(s, piece.zone, seat, SEEN);
    s.ranked += 1;
    piece.rank = s.ranked;
  }
}

function forget_faces_card(s, like, seat) {
  s.card_is_jumbled = false;
  for (let number = 0; number < 12; number++) {
    sort_loose_card(s, hiding_card(s, like, number), seat);
  }
  s.card_places.size = 0;
  for (let number_2 = 0; number_2 < 12; number_2++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number_2); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      if (lot_of_card(s, piece, seat) >= SHARED) {
        gather_lot_card(s, like, seat, lot_of_card(s, piece, seat));
      }
    }
  }
  for (let number_3 = 0; number_3 < 12; number_3++) {
    for (let each$at = 0, each$in = hiding_card(s, like, number_3); each$at < each$in.size; each$at++) {
      const each = each$in.items[each$at];
      for (let other = 0; other < 4; other++) {
        set_note_card(s, each, other, multiply(2, ALONE) + (other === seat && is_loose_card(s, each, seat) ? 1 : 0));
      }
    }
  }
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
  const card_base = next_number(s);
  s.card_cursor = card_base + 0;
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
  s.query_steps = next_number(s);
  s.passed.size = 0;
  for (let at_2 = 0, at_2$end = next_number(s); at_2 < at_2$end; at_2++) {
    s.passed.push(0);
    s.passed.items[at_2] = next_number(s);
  }
  s.imagining = next_number(s) !== 0;
  s.in_playout = next_number(s) !== 0;
  s.omitted.size = 0;
  for (let at_3 = 0, at_3$end = next_number(s); at_3 < at_3$end; at_3++) {
    s.omitted.push(0);
    s.omitted.items[at_3] = next_number(s);
  }
  s.scoring = next_number(s) !== 0;
  s.peeked = next_number(s) !== 0;
  s.is_watched = next_number(s) !== 0;
  s.watcher = next_number(s);
  s.deriving = next_number(s);
  s.to_observe_chance.size = 0;
  for (let at_4 = 0, at_4$end = next_number(s); at_4 < at_4$end; at_4++) {
    s.to_observe_chance.push(0);
    s.to_observe_chance.items[at_4] = next_number(s);
  }
  s.to_tabulate_chance.size = 0;
  for (let at_5 = 0, at_5$end = next_number(s); at_5 < at_5$end; at_5++) {
    s.to_tabulate_chance.push(0);
    s.to_tabulate_chance.items[at_5] = next_number(s);
  }
  s.rotation = next_number(s);
  s.to_observe_kingdom.size = 0;
  for (let at_6 = 0, at_6$end = next_number(s); at_6 < at_6$end; at_6++) {
    s.to_observe_kingdom.push(0);
    s.to_observe_kingdom.items[at_6] = next_number(s);
  }
  s.to_tabulate_kingdom.size = 0;
  for (let at_7 = 0, at_7$end = next_number(s); at_7 < at_7$end; at_7++) {
    s.to_tabulate_kingdom.push(0);
    s.to_tabulate_kingdom.items[at_7] = next_number(s);
  }
  s.to_observe_medley.size = 0;
  for (let at_8 = 0, at_8$end = next_number(s); at_8 < at_8$end; at_8++) {
    s.to_observe_medley.push(0);
    s.to_observe_medley.items[at_8] = next_number(s);
  }
  s.to_tabulate_medley.size = 0;
  for (let at_9 = 0, at_9$end = next_number(s); at_9 < at_9$end; at_9++) {
    s.to_tabulate_medley.push(0);
    s.to_tabulate_medley.items[at_9] = next_number(s);
  }
  s.to_observe_crowd.size = 0;
  for (let at_10 = 0, at_10$end = next_number(s); at_10 < at_10$end; at_10++) {
    s.to_observe_crowd.push(0);
    s.to_observe_crowd.items[at_10] = next_number(s);
  }
  s.to_tabulate_crowd.size = 0;
  for (let at_11 = 0, at_11$end = next_number(s); at_11 < at_11$end; at_11++) {
    s.to_tabulate_crowd.push(0);
    s.to_tabulate_crowd.items[at_11] = next_number(s);
  }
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
  const start__ = s.has_favourite ? 1 : 0;
  for (let index = start__ + 1, index$end = s.contenders.size; index < index$end; index++) {
    const moved = s.contenders.items[index];
    let at = index;
    while (at > start__ && mean_of(s, s.contenders.items[at - 1]) < mean_of(s, moved)) {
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

function is_unshown_card(s, zone) {
  return zone === s.north_gains || zone === s.east_gains || zone === s.south_gains || zone === s.west_gains;
}

function is_personal_card(s, zone) {
  return false;
}

function passes_in_views(s) {
  if (s.previewing === PREVIEWING_TABLE) {
    throw new Fault("unsure", "rule_takeTurn");
  }
  doubt(s);
  return true;
}

function doubt(s) {
  if (s.previewing === PREVIEWING_RULES) {
    throw new Fault("unsure", "rule_takeTurn");
  }
}

function require_notes(s, site) {
  if (s.is_forgetful) {
    throw new Fault("forgetful", site);
  }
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
      return save_piece_card(s, s.kept_card.items[index]);
    case 2:
      return s.kept_int.items[index];
    case 3:
      return TABLE_zone_of_card[s.kept_int.items[index]];
    default:
      return null;
  }
}

function save_fields_card(s, piece) {
  return { owed: piece.owed };
}

function save_fields_seat(s, piece) {
  return { turns: piece.turns };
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

function clone_card(s, piece, zone) {
  const made = new Piece_card();
  made.design = piece.design;
  made.zone = zone;
  made.owed = piece.owed;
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
  made.turns = piece.turns;
  return made;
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

function load_fields_card(s, piece, values) {
  piece.owed = read_int(s, item(values, "owed"), piece.owed, "fields.card.owed");
}

function load_fields_seat(s, piece, values) {
  piece.turns = read_int(s, item(values, "turns"), piece.turns, "fields.seat.turns");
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
  return { owed: piece.owed };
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

function unpack_zone_card_in_place(s, zone) {
  zone.size = 0;
  for (let _ = 0, _$end = next_number(s); _ < _$end; _++) {
    let piece = s.every_card.items[next_number(s)];
    const design_ = piece.design;
    piece = s.card_kept.items[s.card_cursor];
    piece.design = design_;
    s.card_cursor += 1;
    piece.zone = zone;
    zone.push(piece);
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

function tell_end(s, won) {
  if (s.is_telling) {
    tell(s, { type: "ended", won: won });
  }
}

function is_known_card(s, piece, seat) {
  if (12 === 0 || piece.zone === null || sees_card(s, piece.zone, seat)) {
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
  return {
    sort: TABLE_enum_sorts[piece.design.sort],
    shelf: TABLE_enum_shelves[piece.design.shelf],
    pile: piece.design.pile,
    cost: piece.design.cost,
    cards: piece.design.cards,
    actions: piece.design.actions,
    buys: piece.design.buys,
    coins: piece.design.coins,
    vp: piece.design.vp,
    attacks: piece.design.attacks,
    shields: piece.design.shields,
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

function seen_piece_card(s, piece) {
  if (s.previewing === PREVIEWING_RULES && piece !== null && !is_known_card(s, piece, s.viewer)) {
    doubt(s);
  }
  return piece;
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

function same_design_card(s, first, second) {
  return first !== null && second !== null && first.design === second.design;
}

function is_loose_card(s, piece, seat) {
  return remainder(note_of_card(s, piece, seat), 2) === 1;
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

function sort_loose_card(s, zone, seat) {
  const loose = lift_loose_card(s, zone, seat);
  for (let index = 0, index$end = loose.size; index < index$end; index++) {
    const piece = loose.items[index];
    if (piece.rank > 0 || lot_of_card(s, piece, seat) < SHARED) {
      s.card_is_jumbled = true;
    }
    let at = index;
    while (at > 0 && lies_before_card(s, piece, loose.items[at - 1], seat)) {
      loose.items[at] = loose.items[at - 1];
      at -= 1;
    }
    loose.items[at] = piece;
  }
  lay_loose_card(s, zone, seat);
}

function gather_lot_card(s, like, seat, lot) {
  const places = s.card_places;
  const start__ = places.size;
  for (let number = 0, number$end = 12 + 1; number < number$end; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      if (lot_of_card(s, piece, seat) === lot) {
        set_lot_card(s, piece, seat, ALONE);
        places.push(piece);
      }
    }
  }
  let gap = places.size - start__;
  while (gap > 1) {
    gap = gap > 2 ? divide(gap, 3) + 1 : 1;
    for (let index = start__ + gap, index$end = places.size; index < index$end; index++) {
      let at = index;
      while (at - gap >= start__ && sorts_before_card(s, places.items[at], places.items[at - gap])) {
        swap_faces_card(s, places.items[at], places.items[at - gap]);
        at -= gap;
      }
    }
  }
  places.push(null);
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

function told_roll_xoshiro(s, dice, low, high, site) {
  const value = roll_xoshiro(s, dice, low, high, site);
  if (s.is_telling) {
    tell(s, { type: "rolled", low: low, high: high, value: value });
  }
  return value;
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

function read_design_card(s, like, value, first, what) {
  const number = value === null ? -1 : read_member(s, TABLE_kind_card, value, -1, what);
  if (number >= 0) {
    return s.every_card.items[number];
  }
  return value === null ? null : first;
}

function zone_named_card(s, like, name) {
  if (name === "supply") {
    return s.supply;
  }
  if (name === "table") {
    return s.table;
  }
  if (name === "heap") {
    return s.heap;
  }
  if (name === "north.deck") {
    return s.north_deck;
  }
  if (name === "north.hand") {
    return s.north_hand;
  }
  if (name === "north.aside") {
    return s.north_aside;
  }
  if (name === "north.discard") {
    return s.north_discard;
  }
  if (name === "north.gains") {
    return s.north_gains;
  }
  if (name === "east.deck") {
    return s.east_deck;
  }
  if (name === "east.hand") {
    return s.east_hand;
  }
  if (name === "east.aside") {
    return s.east_aside;
  }
  if (name === "east.discard") {
    return s.east_discard;
  }
  if (name === "east.gains") {
    return s.east_gains;
  }
  if (name === "south.deck") {
    return s.south_deck;
  }
  if (name === "south.hand") {
    return s.south_hand;
  }
  if (name === "south.aside") {
    return s.south_aside;
  }
  if (name === "south.discard") {
    return s.south_discard;
  }
  if (name === "south.gains") {
    return s.south_gains;
  }
  if (name === "west.deck") {
    return s.west_deck;
  }
  if (name === "west.hand") {
    return s.west_hand;
  }
  if (name === "west.aside") {
    return s.west_aside;
  }
  if (name === "west.discard") {
    return s.west_discard;
  }
  if (name === "west.gains") {
    return s.west_gains;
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

function move_from_card(s, source, index, zone, site) {
  if (index < 0 || index >= source.size) {
    throw new Fault("badIndex", site);
  }
  carry_card(s, source, index, zone);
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

function tell(s, happening) {
  if (s.is_telling) {
    glance(s);
    s.happenings.push(happening);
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

function keep_in_mind_card(s, piece) {
  const gone = s.gone_card;
  const made = gone.size >= MAX_PIECES ? null : clone_card(s, piece, gone);
  if (made !== null) {
    drop_references_card(s, made);
    gone.push(made);
  }
  return made;
}

function free_lot_card(s, like, seat) {
  let lot = SHARED;
  while (has_lot_card(s, like, seat, lot, 12 + 1)) {
    lot += 1;
  }
  return lot;
}

function set_lot_card(s, piece, seat, lot) {
  set_note_card(s, piece, seat, multiply(2, lot) + remainder(note_of_card(s, piece, seat), 2));
}

function rename_lot_card(s, like, seat, old, new_) {
  for (let number = 0, number$end = 12 + 1; number < number$end; number++) {
    for (let piece$at = 0, piece$in = hiding_card(s, like, number); piece$at < piece$in.size; piece$at++) {
      const piece = piece$in.items[piece$at];
      if (lot_of_card(s, piece, seat) === old) {
        set_lot_card(s, piece, seat, new_);
      }
    }
  }
}

function lift_loose_card(s, zone, seat) {
  const spare = s.card_spare;
  spare.size = 0;
  for (let piece$at = 0, piece$in = zone; piece$at < piece$in.size; piece$at++) {
    const piece = piece$in.items[piece$at];
    if (is_loose_card(s, piece, seat)) {
      spare.push(piece);
    }
  }
  return spare;
}

function lies_before_card(s, first, second, seat) {
  if (first.rank !== second.rank) {
    return first.rank > second.rank;
  }
  if (lot_of_card(s, first, seat) !== lot_of_card(s, second, seat)) {
    return lot_of_card(s, first, seat) < lot_of_card(s, second, seat);
  }
  return lot_of_card(s, first, seat) < SHARED && sorts_before_card(s, first, second);
}

function lay_loose_card(s, zone, seat) {
  let laid = 0;
  for (let index = 0, index$end = zone.size; index < index$end; index++) {
    if (is_loose_card(s, zone.items[index], seat)) {
      zone.items[index] = s.card_spare.items[laid];
      laid += 1;
    }
  }
}

function swap_faces_card(s, first, second) {
  const held_0 = first.design;
  first.design = second.design;
  second.design = held_0;
  const held_1 = first.owed;
  first.owed = second.owed;
  second.owed = held_1;
}

function deal_faces_card(s, like, seat, site) {
  const places = s.card_places;
  let start__ = 0;
  for (let end = 0, end$end = places.size; end < end$end; end++) {
    if (places.items[end] === null) {
      let count = end - start__;
      while (count > 1) {
        const other = draw_xoshiro(s, s.world_dice, count);
        count -= 1;
        swap_faces_card(s, places.items[start__ + count], places.items[start__ + other]);
      }
      start__ = end + 1;
    }
  }
  for (let number = 0, number$end = s.card_is_jumbled ? 12 : 0; number < number$end; number++) {
    shuffle_card_xoshiro(s, s.world_dice, lift_loose_card(s, hiding_card(s, like, number), seat));
    lay_loose_card(s, hiding_card(s, like, number), seat);
  }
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

function roll_xoshiro(s, dice, low, high, site) {
  if (high < low || high - low >= MAX_OUTCOMES) {
    throw new Fault("badDice", site);
  }
  return low + draw_xoshiro(s, dice, high - low + 1);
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

function movable_index_card(s, piece, site) {
  if (piece === null || piece.zone === null) {
    throw new Fault("nonePiece", site);
  }
  if (piece.zone === s.every_card) {
    throw new Fault("fixedPiece", site);
  }
  return piece.zone.position(piece);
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

function move_piece_card(s, piece, zone, site) {
  const index = movable_index_card(s, piece, site);
  carry_card(s, piece.zone, index, zone);
}

function same_fields_card(s, first, second) {
  return first.owed === second.owed;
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

function drop_stale_ids_card(s, piece) {
  if (12 > 0 && s.is_live && piece !== null) {
    for (let viewer = 0; viewer < 5; viewer++) {
      set_id_card(s, piece, viewer, good_id_card(s, piece, viewer));
    }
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

function before_shuffle_card(s, zone) {
  doubt(s);
  return zone;
}

function give_ids_card(s, piece) {
  for (let viewer = 0; viewer < 5; viewer++) {
    give_id_card(s, piece, viewer);
  }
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

function note_shuffle_card(s, zone) {
  if (s.is_noting) {
    loosen_card(s, zone, SEEN);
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

function told_reveal_piece_card(s, piece, seat) {
  if (piece !== null && piece.zone !== null && piece.zone !== s.every_card) {
    before_change_card(s, piece);
    reveal_piece_card(s, piece, seat);
    after_reveal_card(s, piece, seat === SEER_ALL || seat === s.viewer ? index_in_zone_card(s, piece) : -1);
  } else {
    reveal_piece_card(s, piece, seat);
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

function changeable_card(s, piece, site) {
  if (piece === null) {
    throw new Fault("nonePiece", site);
  }
  if (piece.zone === s.every_card) {
    throw new Fault("fixedPiece", site);
  }
  return piece;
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

function other_dice(s, stream) {
  if (stream === STREAM_WORLD) {
    return s.world_dice;
  }
  return stream === STREAM_POLICY ? s.policy_dice : s.flavour_dice;
}

function move_piece_card_top(s, piece, zone, site) {
  const index = movable_index_card(s, piece, site);
  carry_card_top(s, piece.zone, index, zone);
}

function reveal_piece_card(s, piece, seat) {
  if (piece !== null) {
    for (let each = 0; each < 4; each++) {
      if (seat === SEER_ALL || seat === each) {
        see_card(s, piece, each);
      }
    }
  }
}

function index_in_zone_card(s, piece) {
  const is_placed = s.is_telling && piece !== null && piece.zone !== null;
  return is_placed ? piece.zone.position(piece) : 0;
}

function told_reveal_zone_card(s, zone, seat) {
  if (zone !== s.every_card) {
    before_changes_card(s, zone);
    reveal_zone_card(s, zone, seat);
    for (let index = 0, index$end = zone.size; index < index$end; index++) {
      after_reveal_card(s, zone.items[index], seat === SEER_ALL || seat === s.viewer ? index : -1);
    }
  }
}

function carry_card_top(s, source, index, zone) {
  if (s.is_live) {
    before_change_card(s, source.items[index]);
  }
  note_move_card(s, source.items[index], zone);
  const piece = source.take(index);
  zone.prepend(piece);
  piece.zone = zone;
  if (s.is_live) {
    after_move_card(s, piece, source, index, 0);
  }
}

const TABLE_answers = {
  play: 4,
  done: 5,
  buy: 6,
  raise: 7,
  endure: 8,
  drop: 9,
  take: 10,
  swap: 11,
  scrap: 12,
  double: 13,
  stack: 14,
  follow: 15,
  keep: 16,
  skip: 17,
};
const TABLE_asking = [
  null,
  "play",
  "buy",
  "raise",
  "drop",
  "take",
  "swap",
  "scrap",
  "scrap",
  "double",
  "stack",
  "follow",
  "scrap",
  "keep",
  "scrap",
  "take",
  "stack",
  "stack",
  "stack",
  "scrap",
];
const TABLE_commands = [
  ["", 0],
  ["", 0],
  ["", 0],
  ["concede", 0],
  ["play", 1],
  ["done", 0],
  ["buy", 1],
  ["raise", 1],
  ["endure", 0],
  ["drop", 1],
  ["take", 1],
  ["swap", 1],
  ["scrap", 1],
  ["double", 1],
  ["stack", 1],
  ["follow", 0],
  ["keep", 0],
  ["skip", 0],
];
const TABLE_derived_design = [0, 3, 4, 5, 6, 22];
const TABLE_derived_formula = [0, 1, 2, 3, 4, 5];
const TABLE_ending = [null];
const TABLE_entry = ["fiefs"];
const TABLE_enum_shelves = ["basic", "usual", "spare"];
const TABLE_enum_sorts = ["action", "treasure", "land", "burden"];
const TABLE_frame = [
  null,
  [
    1,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1534703286, 1854901651, 1604779034, 2029314834],
    [0],
    false,
  ],
  [
    2,
    0,
    [["me", 0, "kept_seat", 0, null, "me"]],
    [0, 1528039193, 1943259976, 1583572842, 801156058],
    [0],
    false,
  ],
  [
    3,
    0,
    [
      ["me", 0, "kept_seat", 0, null, "me"],
      ["r", 0, "kept_seat", 0, null, "r"],
      ["attack", 1, "kept_card", 0, null, "attack"],
    ],
    [0, 1356388289, 769954936, 591973010, 1707072833],
    [0],
    false,
  ],
  [
    4,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1887354649, 350881408, 404308332],
    [0],
    false,
  ],
  [
    5,
    0,
    [
      ["me", 0, "kept_seat", 0, null, "me"],
      ["budget", 2, "kept_int", 0, null, "budget"],
    ],
    [0, 1459455328, 320140299, 1858640244],
    [0],
    false,
  ],
  [
    6,
    0,
    [
      ["me", 0, "kept_seat", 0, null, "me"],
      ["s", 0, "kept_seat", 0, null, "s"],
      ["swaps", 2, "kept_int", 0, null, "swaps"],
    ],
    [0, 286909398, 1495141121, 1009964195, 653125190],
    [0],
    false,
  ],
  [
    7,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 408635904, 698662773, 1060161956, 2099627438],
    [0],
    false,
  ],
  [
    8,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 2122692595, 1670387709, 1020236385],
    [0],
    false,
  ],
  [
    9,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1980376022, 1557873786, 619812452, 780020112],
    [0],
    false,
  ],
  [
    10,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 776543949, 640183434, 742082942, 1366885150],
    [0],
    false,
  ],
  [
    11,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["c", 1, "kept_card", 0, null, "c"]],
    [0, 576656367, 2072472247, 74073578, 706093549],
    [0],
    false,
  ],
  [
    12,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 637051116, 245214026, 75853956, 1258598062],
    [0],
    false,
  ],
  [
    13,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["c", 1, "kept_card", 0, null, "c"]],
    [0, 1208498880, 271559118, 1372054834, 1208281993],
    [0],
    false,
  ],
  [
    14,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 2019986299, 294852550, 1444948927, 1795498173],
    [0],
    false,
  ],
  [
    15,
    0,
    [
      ["me", 0, "kept_seat", 0, null, "me"],
      ["old", 1, "kept_card", 0, null, "old"],
    ],
    [0, 76161450, 1105042794, 801713949],
    [0],
    false,
  ],
  [
    16,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 781229893, 779344295, 1254715892, 2027860640, 2134351172],
    [0],
    false,
  ],
  [
    17,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1636671141, 1331357076, 1001505757],
    [0],
    false,
  ],
  [
    18,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["r", 0, "kept_seat", 0, null, "r"]],
    [0, 2145743236, 2073347769, 641388829],
    [0],
    false,
  ],
  [
    19,
    0,
    [["me", 0, "kept_seat", 0, null, "me"], ["r", 0, "kept_seat", 0, null, "r"]],
    [0, 1430864880, 1964425238, 480147397],
    [0],
    false,
  ],
  [
    20,
    1,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 2140291425, 277398097, 1080828921, 1732132081],
    [0],
    false,
  ],
  [
    20,
    21,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 1179168408, 906097694],
    [0],
    false,
  ],
  [
    20,
    2,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 2118351895, 676870117, 1312811577, 805991481],
    [0],
    false,
  ],
  [
    21,
    38,
    [
      ["c", 1, "kept_card", 0, null, "c"],
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 1942141300, 1318238666],
    [0],
    false,
  ],
  [
    21,
    22,
    [
      ["c", 1, "kept_card", 0, null, "c"],
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["first", 2, "kept_int", 0, null, "first"],
      ["passed", 2, "kept_int", 0, null, "passed"],
      ["playing", 2, "kept_int", 0, null, "playing"],
      ["r", 0, "kept_seat", 0, null, "r"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [428703563, 560563979, 2088517333],
    [428703563],
    false,
  ],
  [
    21,
    42,
    [
      ["c", 1, "kept_card", 0, null, "c"],
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["first", 2, "kept_int", 0, null, "first"],
      ["passed", 2, "kept_int", 0, null, "passed"],
      ["playing", 2, "kept_int", 0, null, "playing"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [428703563, 1580914327, 2098127891],
    [428703563],
    false,
  ],
  [22, 3, [], [0, 565485923, 1668524256, 1754992526, 1249299072], [0], false],
  [
    23,
    4,
    [
      ["_", 2, "kept_int", 0, null, "_"],
      ["n", 2, "kept_int", 0, null, "n"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [428703563, 1600931832, 1793935682, 813108325],
    [428703563],
    false,
  ],
  [
    24,
    5,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["into", 3, "kept_int", 0, null, "into"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 2113260919, 1830009801, 1300339077],
    [0],
    false,
  ],
  [
    25,
    6,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
      ["swaps", 2, "kept_int", 0, null, "swaps"],
    ],
    [0, 905057281, 655967427, 753973909, 909084784],
    [0],
    false,
  ],
  [
    26,
    7,
    [["_", 2, "kept_int", 0, null, "_"], ["s", 0, "kept_seat", 0, null, "s"]],
    [1122804273, 1807752233, 1731429357, 1068381857, 241320846],
    [1122804273],
    false,
  ],
  [
    27,
    8,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 1368870674, 755444581, 1973067305],
    [0],
    false,
  ],
  [27, 24, [], [0, 710840667, 946152721], [0], false],
  [
    28,
    9,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 1178700722, 1341737744, 1249622982, 195241691],
    [0],
    false,
  ],
  [
    28,
    21,
    [
      ["c", 1, "kept_card", 0, null, "c"],
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 1998971479],
    [0],
    false,
  ],
  [28, 21, [], [0, 311135109], [0], false],
  [
    29,
    10,
    [["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1153587621, 1757368338, 812861754, 1964516815],
    [0],
    false,
  ],
  [
    30,
    11,
    [
      ["c", 1, "kept_card", 0, null, "c"],
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 112518200, 1755669981, 773680326, 1917922842],
    [0],
    false,
  ],
  [30, 21, [], [0, 1602324280, 25186767], [0], false],
  [31, 24, [], [0, 1503824413, 900921644], [0], false],
  [32, 12, [], [0, 1946278869, 1074436050, 412557982, 892851967], [0], false],
  [33, 23, [], [0, 1199894328, 176949299], [0], false],
  [
    34,
    13,
    [
      ["c", 1, "kept_card", 0, null, "c"],
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 1796738571, 1848174092, 1403780021, 1248392462],
    [0],
    false,
  ],
  [
    35,
    14,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 1552776364, 1594108766, 1012332394, 1078035596],
    [0],
    false,
  ],
  [
    35,
    15,
    [
      ["call depth", 2, "kept_int", 0, 0, "depth"],
      ["s", 0, "kept_seat", 0, null, "s"],
    ],
    [0, 797075901, 1071305384, 76385068],
    [0],
    false,
  ],
  [
    36,
    16,
    [["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1836162362, 1625613631, 942210071, 1938577222, 232132775],
    [0],
    false,
  ],
  [
    37,
    24,
    [["s", 0, "kept_seat", 0, null, "s"]],
    [0, 1989661860, 553686956],
    [0],
    false,
  ],
  [
    37,
    17,
    [["s", 0, "kept_seat", 0, null, "s"]],
    [0, 197770688, 30267660, 1493286948],
    [0],
    false,
  ],
  [38, 25, [], [0, 1220073506, 1880549531], [0], false],
  [38, 26, [], [0, 1527880716, 1589680098], [0], false],
  [38, 27, [], [0, 1197191960, 237567288], [0], false],
  [38, 28, [], [0, 1903418987, 1053884021], [0], false],
  [38, 29, [], [0, 2143234559, 481306420], [0], false],
  [38, 30, [], [0, 28973526, 1347410719], [0], false],
  [38, 31, [], [0, 1981251399, 431101690], [0], false],
  [38, 32, [], [0, 271163309, 138712637], [0], false],
  [38, 33, [], [0, 700018555, 857063447], [0], false],
  [38, 34, [], [0, 1843656228, 958712956], [0], false],
  [38, 35, [], [0, 489967854, 745574031], [0], false],
  [38, 36, [], [0, 1268838106, 827117506], [0], false],
  [38, 37, [], [0, 1224398554, 536176492], [0], false],
  [39, 23, [], [0, 2090173172, 742356647], [0], false],
  [
    40,
    18,
    [["r", 0, "kept_seat", 0, null, "r"]],
    [0, 362894049, 889453089, 1842340617],
    [0],
    false,
  ],
  [
    41,
    19,
    [["r", 0, "kept_seat", 0, null, "r"]],
    [0, 684533196, 998374542, 1662798274],
    [0],
    false,
  ],
  [42, 39, [], [0, 1998382557, 104904613], [0], false],
  [42, 40, [], [0, 928615214, 1423443404], [0], false],
  [42, 41, [], [0, 1989336311, 1852311325], [0], false],
  [43, 20, [], [0, 2140332996, 1424552820], [0], false],
  [44, 45, [], [0, 2019457591, 703834732], [0], false],
  [45, 43, [], [0, 126091360, 751075675], [0], false],
];
const TABLE_kind_card = [
  "penny",
  "shilling",
  "crown",
  "croft",
  "manor",
  "shire",
  "blight",
  "sieve",
  "pyre",
  "palisade",
  "commons",
  "forge",
  "levy",
  "mason",
  "echo",
  "quay",
  "hexer",
  "gleaner",
  "changer",
  "runner",
  "joiner",
  "reeve",
  "meadow",
  "pawnshop",
  "rustler",
  "robber",
  "moot",
  "revel",
  "tutor",
  "scribe",
  "smelter",
  "warder",
  "wright",
];
const TABLE_member_of_card = [
  "sort",
  "shelf",
  "pile",
  "cost",
  "cards",
  "actions",
  "buys",
  "coins",
  "vp",
  "attacks",
  "shields",
  "owed",
];
const TABLE_menus = [{concede: 3}];
const TABLE_names_in = {
  en: {discard: "Discard pile", heap: "Scrap heap", table: "In play"},
  zh: {
    Attack: "攻击",
    Scrap: "废弃",
    action: "行动",
    actions: "行动",
    active: "当前玩家",
    aside: "旁置",
    attacks: "发动攻击",
    basic: "基本",
    burden: "负担",
    buy: "购买",
    buys: "购买",
    cards: "抽牌",
    coins: "钱币",
    copies: "份数",
    cost: "价格",
    deck: "牌库",
    discard: "弃牌堆",
    double: "打出两次",
    drop: "弃掉",
    east: "东家",
    fiefs: "封地",
    gains: "已获得的牌",
    hand: "手牌",
    heap: "废牌堆",
    land: "土地",
    left: "剩余",
    north: "北家",
    owed: "待付钱币",
    pile: "每堆张数",
    play: "打出",
    raise: "亮出",
    scrap: "废弃",
    shelf: "牌组",
    shields: "抵挡攻击",
    sort: "类型",
    south: "南家",
    spare: "备选",
    stack: "放到牌库顶",
    supply: "供应区",
    swap: "换掉",
    table: "已打出",
    take: "获得",
    treasure: "财宝",
    usual: "常用",
    vp: "分数",
    west: "西家",
  },
};
const TABLE_outermost = [44];
const TABLE_param = [
  "params.players",
  "params.mixed",
  "params.turnLimit",
  "the lineup.first",
  "the lineup.second",
];
const TABLE_phase = ["fight", "scene", "over", "blocked", "fault"];
const TABLE_place = [
  1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5,
  5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 9, 9, 9,
  9, 10, 10, 10, 10, 11, 11, 11, 11, 12, 12, 12, 12, 13, 13, 13,
  13, 14, 14, 14, 14, 15, 15, 15, 16, 16, 16, 16, 16, 17, 17, 17,
  18, 18, 18, 19, 19, 19, 20, 20, 20, 20, 21, 21, 22, 22, 22, 22,
  23, 23, 24, 24, 25, 25, 26, 26, 26, 26, 27, 27, 27, 28, 28, 28,
  29, 29, 29, 29, 30, 30, 30, 30, 31, 31, 31, 32, 32, 33, 33, 33,
  33, 34, 35, 36, 36, 36, 36, 37, 37, 37, 37, 38, 38, 39, 39, 40,
  40, 40, 40, 41, 41, 42, 42, 42, 42, 43, 43, 43, 43, 44, 44, 44,
  45, 45, 45, 45, 45, 46, 46, 47, 47, 47, 48, 48, 49, 49, 50, 50,
  51, 51, 52, 52, 53, 53, 54, 54, 55, 55, 56, 56, 57, 57, 58, 58,
  59, 59, 60, 60, 61, 61, 62, 62, 62, 63, 63, 63, 64, 64, 65, 65,
  66, 66, 67, 67, 68, 68, 69, 69,
];
const TABLE_place_hash = [
  1534703286, 1854901651, 1604779034, 2029314834, 1528039193, 1943259976, 1583572842, 801156058, 1356388289, 769954936, 591973010, 1707072833, 1887354649, 350881408, 404308332, 1459455328,
  320140299, 1858640244, 286909398, 1495141121, 1009964195, 653125190, 408635904, 698662773, 1060161956, 2099627438, 2122692595, 1670387709, 1020236385, 1980376022, 1557873786, 619812452,
  780020112, 776543949, 640183434, 742082942, 1366885150, 576656367, 2072472247, 74073578, 706093549, 637051116, 245214026, 75853956, 1258598062, 1208498880, 271559118, 1372054834,
  1208281993, 2019986299, 294852550, 1444948927, 1795498173, 76161450, 1105042794, 801713949, 781229893, 779344295, 1254715892, 2027860640, 2134351172, 1636671141, 1331357076, 1001505757,
  2145743236, 2073347769, 641388829, 1430864880, 1964425238, 480147397, 2140291425, 277398097, 1080828921, 1732132081, 1179168408, 906097694, 2118351895, 676870117, 1312811577, 805991481,
  1942141300, 1318238666, 560563979, 2088517333, 1580914327, 2098127891, 565485923, 1668524256, 1754992526, 1249299072, 1600931832, 1793935682, 813108325, 2113260919, 1830009801, 1300339077,
  905057281, 655967427, 753973909, 909084784, 1807752233, 1731429357, 1068381857, 241320846, 1368870674, 755444581, 1973067305, 710840667, 946152721, 1178700722, 1341737744, 1249622982,
  195241691, 1998971479, 311135109, 1153587621, 1757368338, 812861754, 1964516815, 112518200, 1755669981, 773680326, 1917922842, 1602324280, 25186767, 1503824413, 900921644, 1946278869,
  1074436050, 412557982, 892851967, 1199894328, 176949299, 1796738571, 1848174092, 1403780021, 1248392462, 1552776364, 1594108766, 1012332394, 1078035596, 797075901, 1071305384, 76385068,
  1836162362, 1625613631, 942210071, 1938577222, 232132775, 1989661860, 553686956, 197770688, 30267660, 1493286948, 1220073506, 1880549531, 1527880716, 1589680098, 1197191960, 237567288,
  1903418987, 1053884021, 2143234559, 481306420, 28973526, 1347410719, 1981251399, 431101690, 271163309, 138712637, 700018555, 857063447, 1843656228, 958712956, 489967854, 745574031,
  1268838106, 827117506, 1224398554, 536176492, 2090173172, 742356647, 362894049, 889453089, 1842340617, 684533196, 998374542, 1662798274, 1998382557, 104904613, 928615214, 1423443404,
  1989336311, 1852311325, 2140332996, 1424552820, 2019457591, 703834732, 126091360, 751075675,
];
const TABLE_plural_rule = [];
const TABLE_policy = [
  "plain",
  "forger",
  "hexing",
  "strong",
  "dabbler",
  "random",
  "forger without buy(penny)",
  "forger without buy(shilling)",
  "forger without buy(crown)",
  "forger without buy(croft)",
  "forger without buy(manor)",
  "forger without buy(shire)",
  "forger without buy(blight)",
  "forger without buy(sieve)",
  "forger without buy(pyre)",
  "forger without buy(palisade)",
  "forger without buy(commons)",
  "forger without buy(forge)",
  "forger without buy(levy)",
  "forger without buy(mason)",
  "forger without buy(echo)",
  "forger without buy(quay)",
  "forger without buy(hexer)",
  "forger without buy(gleaner)",
  "forger without buy(changer)",
  "forger without buy(runner)",
  "forger without buy(joiner)",
  "forger without buy(reeve)",
  "forger without buy(meadow)",
  "forger without buy(pawnshop)",
  "forger without buy(rustler)",
  "forger without buy(robber)",
  "forger without buy(moot)",
  "forger without buy(revel)",
  "forger without buy(tutor)",
  "forger without buy(scribe)",
  "forger without buy(smelter)",
  "forger without buy(warder)",
  "forger without buy(wright)",
];
const TABLE_reason = [null, "unknownCommand", "badIndex", "notOffered"];
const TABLE_resume_point = [
  null,
  "rule_takeTurn_choose_play",
  "rule_takeTurn_choose_buy",
  "rule_defends_choose_raise",
  "rule_shed_choose_drop",
  "rule_acquire_choose_take",
  "hook_sieve_play_choose_swap",
  "hook_pyre_play_choose_scrap",
  "hook_mason_play_choose_scrap",
  "hook_echo_play_choose_double",
  "hook_gleaner_play_choose_stack",
  "hook_runner_play_choose_follow",
  "hook_pawnshop_play_choose_scrap",
  "hook_scribe_play_choose_keep",
  "hook_smelter_play_choose_scrap",
  "hook_smelter_play_choose_take",
  "hook_warder_play_choose_stack",
  "hook_wright_play_choose_stack",
  "hook_reeve_hit_choose_stack",
  "hook_robber_hit_choose_scrap",
  "rule_takeTurn.choose_play",
  "rule_takeTurn.rule_perform",
  "rule_takeTurn.choose_buy",
  "rule_perform.hook_card_play",
  "rule_perform.rule_defends",
  "rule_perform.hook_card_hit",
  "rule_defends.choose_raise",
  "rule_shed.choose_drop",
  "rule_acquire.choose_take",
  "hook_sieve_play.choose_swap",
  "hook_pyre_play.choose_scrap",
  "hook_mason_play.choose_scrap",
  "hook_mason_play.rule_acquire",
  "hook_echo_play.choose_double",
  "hook_echo_play.rule_perform",
  "hook_echo_play.rule_perform_2",
  "hook_gleaner_play.choose_stack",
  "hook_runner_play.choose_follow",
  "hook_runner_play.rule_perform",
  "hook_joiner_play.rule_acquire",
  "hook_pawnshop_play.choose_scrap",
  "hook_rustler_play.rule_shed",
  "hook_scribe_play.choose_keep",
  "hook_smelter_play.choose_scrap",
  "hook_smelter_play.choose_take",
  "hook_warder_play.choose_stack",
  "hook_wright_play.rule_acquire",
  "hook_wright_play.choose_stack",
  "hook_card_play.hook_sieve_play",
  "hook_card_play.hook_pyre_play",
  "hook_card_play.hook_mason_play",
  "hook_card_play.hook_echo_play",
  "hook_card_play.hook_gleaner_play",
  "hook_card_play.hook_runner_play",
  "hook_card_play.hook_joiner_play",
  "hook_card_play.hook_pawnshop_play",
  "hook_card_play.hook_rustler_play",
  "hook_card_play.hook_scribe_play",
  "hook_card_play.hook_smelter_play",
  "hook_card_play.hook_warder_play",
  "hook_card_play.hook_wright_play",
  "hook_levy_hit.rule_shed",
  "hook_reeve_hit.choose_stack",
  "hook_robber_hit.choose_scrap",
  "hook_card_hit.hook_levy_hit",
  "hook_card_hit.hook_reeve_hit",
  "hook_card_hit.hook_robber_hit",
  "flow.rule_takeTurn",
  "start.begin_fight",
  "begin_fight.flow",
];
const TABLE_scene = [null];
const TABLE_scene_offers = [[]];
const TABLE_seat = ["north", "east", "south", "west"];
const TABLE_stand_in = [
  null,
  "plain",
  "forger",
  "hexing",
  "forger without buy(penny)",
  "forger without buy(shilling)",
  "forger without buy(crown)",
  "forger without buy(croft)",
  "forger without buy(manor)",
  "forger without buy(shire)",
  "forger without buy(blight)",
  "forger without buy(sieve)",
  "forger without buy(pyre)",
  "forger without buy(palisade)",
  "forger without buy(commons)",
  "forger without buy(forge)",
  "forger without buy(levy)",
  "forger without buy(mason)",
  "forger without buy(echo)",
  "forger without buy(quay)",
  "forger without buy(hexer)",
  "forger without buy(gleaner)",
  "forger without buy(changer)",
  "forger without buy(runner)",
  "forger without buy(joiner)",
  "forger without buy(reeve)",
  "forger without buy(meadow)",
  "forger without buy(pawnshop)",
  "forger without buy(rustler)",
  "forger without buy(robber)",
  "forger without buy(moot)",
  "forger without buy(revel)",
  "forger without buy(tutor)",
  "forger without buy(scribe)",
  "forger without buy(smelter)",
  "forger without buy(warder)",
  "forger without buy(wright)",
];
const TABLE_study = ["chance", "classic", "kingdom", "medley", "crowd", "league", "purchases"];
const TABLE_test = [
  null,
  "echoedHexer",
  "echoedEcho",
  "levyAsksEachRival",
  "sieveThenPyre",
  "masonAddsTwo",
  "changerPaysOnce",
  "runnerThenGleaner",
  "robberSparesPennies",
  "reeveAndMoot",
  "scribePassesOver",
  "warderThenSmelter",
  "rustlerThenPawnshop",
  "wrightAndJoiner",
  "lastShire",
];
const TABLE_texts_in = {
  en: {},
  zh: {
    "0a1b74b31e": ["留着"],
    "1e3b85da07#2e7d": ["留下", 0],
    "1f2fef738b#2e7d": ["跳过", 0],
    "243d83a111": ["不打出"],
    "35e242da0a#2e7d": ["打出", 0, "两次"],
    "601d352d27#2e7d": ["失去", 0],
    "6a983982f1#e298": ["购买", 0, "（剩 ", 1, " 张）"],
    "6ac79dabd2#2e7d": ["换掉", 0],
    "6ba85ccfa6#2e7d": ["打出", 0],
    "79f2a8e8c2#2e7d": ["弃掉", 0],
    "83ff096115": ["进入购买"],
    "85e3b1cb09#2e7d": ["把", 0, "放到牌库顶"],
    "936c4a4153#fca3": ["承受", 0, "的攻击"],
    "a0724642d4#ee0b": ["抽 ", 0, " 张"],
    "aafbfe0d3f#2e7d": ["废弃", 0],
    "ad6c22571b#2e7d": ["亮出", 0],
    "bbe0cf7115#2e7d": ["放回", 0],
    "blight.text": ["计 -1 分。"],
    "blight.title": ["枯萎"],
    "changer.text": ["抽一张牌，+1 行动。本回合的第一张银币多值 1。"],
    "changer.title": ["兑币商"],
    "commons.text": ["抽一张牌，+2 行动。"],
    "commons.title": ["公地"],
    "croft.text": ["计 1 分。"],
    "croft.title": ["农舍"],
    "crown.text": ["价值 3 钱币。"],
    "crown.title": ["金币"],
    d84ae97631: ["结束回合"],
    d9b36f89d8: ["不打出"],
    e2f0a29c77: ["都留着"],
    "e8557995d5#18ac": ["获得", 0],
    "echo.text": ["你可以再打出一张行动牌，让它生效两次。"],
    "echo.title": ["回声"],
    ee50274d4d: ["都不拿"],
    eeac531bee: ["停手"],
    "forge.text#4a17": ["抽 ", 0, " 张牌。"],
    "forge.title": ["锻炉"],
    "gleaner.text": ["抽一张牌，+1 行动。可以把弃牌堆的一张牌放到牌库顶。"],
    "gleaner.title": ["拾穗人"],
    "hexer.text#4a17": ["抽 ", 0, " 张牌。攻击：每位对手获得一张枯萎。"],
    "hexer.title": ["巫师"],
    "joiner.text": ["获得一张价格不超过 4 的牌。"],
    "joiner.title": ["木匠"],
    "levy.text#34ef": ["+", 0, " 钱币。攻击：对手只能留三张手牌。"],
    "levy.title": ["征兵"],
    "manor.text": ["计 3 分。"],
    "manor.title": ["庄园"],
    "mason.text": ["废弃一张手牌，获得一张至多贵 2 的牌。"],
    "mason.title": ["石匠"],
    "meadow.text": ["你每有十张牌，计 1 分。"],
    "meadow.title": ["草场"],
    "moot.text#4a17": ["抽 ", 0, " 张牌，+1 购买。对手各抽一张。"],
    "moot.title": ["集会"],
    "palisade.text#4a17": ["抽 ", 0, " 张牌。它在手中时，可以亮出它来挡下一次攻击。"],
    "palisade.title": ["栅栏"],
    "pawnshop.text": ["可以废弃手中的一张铜币，换得 3 钱币。"],
    "pawnshop.title": ["当铺"],
    "penny.text": ["价值 1 钱币。"],
    "penny.title": ["铜币"],
    "pyre.text": ["废弃至多四张手牌。"],
    "pyre.title": ["柴堆"],
    "quay.text": ["抽一张牌，行动、购买、钱币各 +1。"],
    "quay.title": ["码头"],
    "reeve.text": ["获得一张银币，放到牌库顶。攻击：对手把手中的一张土地放回牌库。"],
    "reeve.title": ["管事"],
    "revel.text": ["+2 钱币，+2 行动，+1 购买。"],
    "revel.title": ["狂欢"],
    "robber.text": ["获得一张金币。攻击：对手翻开两张牌，失去一张铜币以外的财宝，弃掉其余。"],
    "robber.title": ["强盗"],
    "runner.text#34ef": ["+", 0, " 钱币。弃掉牌库顶的牌；若是行动牌，可以打出它。"],
    "runner.title": ["信使"],
    "rustler.text": ["抽一张牌，+1 行动，+1 钱币。然后每有一堆牌卖完，弃一张牌。"],
    "rustler.title": ["偷牛贼"],
    "scribe.text": ["把手牌补到七张。跳过的行动牌最后弃掉。"],
    "scribe.title": ["抄写员"],
    "shilling.text": ["价值 2 钱币。"],
    "shilling.title": ["银币"],
    "shire.text": ["计 6 分。"],
    "shire.title": ["郡"],
    "sieve.text": ["+1 行动。弃掉任意张手牌，再抽同样多的牌。"],
    "sieve.title": ["筛子"],
    "smelter.text": ["可以废弃手中的一张财宝，换一张至多贵 3 的财宝。"],
    "smelter.title": ["熔炼工"],
    "tutor.text#4a17": ["抽 ", 0, " 张牌，+1 行动。"],
    "tutor.title": ["导师"],
    "warder.text": ["抽一张牌，+1 行动。查看牌库顶的两张牌，逐张废弃、弃掉或放回。"],
    "warder.title": ["看守"],
    "wright.text": ["获得一张价格不超过 5 的牌，加入手牌。然后把一张手牌放回牌库。"],
    "wright.title": ["巧匠"],
  },
};
const TABLE_title_of_card = [
  "﷐penny.title﷒Penny﷕",
  "﷐shilling.title﷒Shilling﷕",
  "﷐crown.title﷒Crown﷕",
  "﷐croft.title﷒Croft﷕",
  "﷐manor.title﷒Manor﷕",
  "﷐shire.title﷒Shire﷕",
  "﷐blight.title﷒Blight﷕",
  "﷐sieve.title﷒Sieve﷕",
  "﷐pyre.title﷒Pyre﷕",
  "﷐palisade.title﷒Palisade﷕",
  "﷐commons.title﷒Commons﷕",
  "﷐forge.title﷒Forge﷕",
  "﷐levy.title﷒Levy﷕",
  "﷐mason.title﷒Mason﷕",
  "﷐echo.title﷒Echo﷕",
  "﷐quay.title﷒Quay﷕",
  "﷐hexer.title﷒Hexer﷕",
  "﷐gleaner.title﷒Gleaner﷕",
  "﷐changer.title﷒Changer﷕",
  "﷐runner.title﷒Runner﷕",
  "﷐joiner.title﷒Joiner﷕",
  "﷐reeve.title﷒Reeve﷕",
  "﷐meadow.title﷒Meadow﷕",
  "﷐pawnshop.title﷒Pawnshop﷕",
  "﷐rustler.title﷒Rustler﷕",
  "﷐robber.title﷒Robber﷕",
  "﷐moot.title﷒Moot﷕",
  "﷐revel.title﷒Revel﷕",
  "﷐tutor.title﷒Tutor﷕",
  "﷐scribe.title﷒Scribe﷕",
  "﷐smelter.title﷒Smelter﷕",
  "﷐warder.title﷒Warder﷕",
  "﷐wright.title﷒Wright﷕",
];
const TABLE_title_of_seat = ["﷐north﷕", "﷐east﷕", "﷐south﷕", "﷐west﷕"];
const TABLE_unsure_question = ["drop", "keep", "raise", "scrap", "stack"];
const TABLE_words = [null];
const TABLE_zone_of_card = [
  "supply",
  "table",
  "heap",
  "north.deck",
  "north.hand",
  "north.aside",
  "north.discard",
  "north.gains",
  "east.deck",
  "east.hand",
  "east.aside",
  "east.discard",
  "east.gains",
  "south.deck",
  "south.hand",
  "south.aside",
  "south.discard",
  "south.gains",
  "west.deck",
  "west.hand",
  "west.aside",
  "west.discard",
  "west.gains",
];
const TUNABLES = {
  params: {
    players: 2,
    mixed: false,
    turnLimit: 100,
  },
  penny: {
    shelf: "basic",
    sort: "treasure",
    coins: 1,
  },
  shilling: {
    shelf: "basic",
    sort: "treasure",
    cost: 3,
    coins: 2,
    pile: 40,
  },
  crown: {
    shelf: "basic",
    sort: "treasure",
    cost: 6,
    coins: 3,
    pile: 30,
  },
  croft: {
    shelf: "basic",
    sort: "land",
    cost: 2,
    vp: 1,
  },
  manor: {
    shelf: "basic",
    sort: "land",
    cost: 5,
    vp: 3,
  },
  shire: {
    shelf: "basic",
    sort: "land",
    cost: 8,
    vp: 6,
  },
  blight: {
    shelf: "basic",
    sort: "burden",
    vp: -1,
  },
  sieve: {
    shelf: "usual",
    cost: 2,
    actions: 1,
  },
  pyre: {
    shelf: "usual",
    cost: 2,
  },
  palisade: {
    shelf: "usual",
    cost: 2,
    cards: 2,
    shields: true,
  },
  commons: {
    shelf: "usual",
    cost: 3,
    cards: 1,
    actions: 2,
  },
  forge: {
    shelf: "usual",
    cost: 4,
    cards: 3,
  },
  levy: {
    shelf: "usual",
    cost: 4,
    coins: 2,
    attacks: true,
  },
  mason: {
    shelf: "usual",
    cost: 4,
  },
  echo: {
    shelf: "usual",
    cost: 4,
  },
  quay: {
    shelf: "usual",
    cost: 5,
    cards: 1,
    actions: 1,
    buys: 1,
    coins: 1,
  },
  hexer: {
    shelf: "usual",
    cost: 5,
    cards: 2,
    attacks: true,
  },
  gleaner: {
    cost: 3,
    cards: 1,
    actions: 1,
  },
  changer: {
    cost: 3,
    cards: 1,
    actions: 1,
  },
  runner: {
    cost: 3,
    coins: 2,
  },
  joiner: {
    cost: 3,
  },
  reeve: {
    cost: 4,
    attacks: true,
  },
  meadow: {
    sort: "land",
    cost: 4,
  },
  pawnshop: {
    cost: 4,
  },
  rustler: {
    cost: 4,
    cards: 1,
    actions: 1,
    coins: 1,
  },
  robber: {
    cost: 5,
    attacks: true,
  },
  moot: {
    cost: 5,
    cards: 4,
    buys: 1,
  },
  revel: {
    cost: 5,
    actions: 2,
    buys: 1,
    coins: 2,
  },
  tutor: {
    cost: 5,
    cards: 2,
    actions: 1,
  },
  scribe: {
    cost: 5,
  },
  smelter: {
    cost: 5,
  },
  warder: {
    cost: 5,
    cards: 1,
    actions: 1,
  },
  wright: {
    cost: 6,
  },
};

const MAX_INT = 1000000000000;
const AIM_FIRST_PLACE = 0;
const AIM_TEST = 1;
const AIM_NUMBER = 2;
const ALONE = 1;
const ANSWER_play = 4;
const ANSWER_done = 5;
const ANSWER_buy = 6;
const ANSWER_raise = 7;
const ANSWER_endure = 8;
const ANSWER_drop = 9;
const ANSWER_take = 10;
const ANSWER_swap = 11;
const ANSWER_scrap = 12;
const ANSWER_double = 13;
const ANSWER_stack = 14;
const ANSWER_follow = 15;
const ANSWER_keep = 16;
const ANSWER_skip = 17;
const AT_rule_takeTurn_choose_play = 1;
const AT_rule_takeTurn_choose_buy = 2;
const AT_rule_defends_choose_raise = 3;
const AT_rule_shed_choose_drop = 4;
const AT_rule_acquire_choose_take = 5;
const AT_hook_sieve_play_choose_swap = 6;
const AT_hook_pyre_play_choose_scrap = 7;
const AT_hook_mason_play_choose_scrap = 8;
const AT_hook_echo_play_choose_double = 9;
const AT_hook_gleaner_play_choose_stack = 10;
const AT_hook_runner_play_choose_follow = 11;
const AT_hook_pawnshop_play_choose_scrap = 12;
const AT_hook_scribe_play_choose_keep = 13;
const AT_hook_smelter_play_choose_scrap = 14;
const AT_hook_smelter_play_choose_take = 15;
const AT_hook_warder_play_choose_stack = 16;
const AT_hook_wright_play_choose_stack = 17;
const AT_hook_reeve_hit_choose_stack = 18;
const AT_hook_robber_hit_choose_scrap = 19;
const AT_rule_takeTurn_at_choose_play = 20;
const AT_rule_takeTurn_at_rule_perform = 21;
const AT_rule_takeTurn_at_choose_buy = 22;
const AT_rule_perform_at_hook_card_play = 23;
const AT_rule_perform_at_rule_defends = 24;
const AT_rule_perform_at_hook_card_hit = 25;
const AT_rule_defends_at_choose_raise = 26;
const AT_rule_shed_at_choose_drop = 27;
const AT_rule_acquire_at_choose_take = 28;
const AT_hook_sieve_play_at_choose_swap = 29;
const AT_hook_pyre_play_at_choose_scrap = 30;
const AT_hook_mason_play_at_choose_scrap = 31;
const AT_hook_mason_play_at_rule_acquire = 32;
const AT_hook_echo_play_at_choose_double = 33;
const AT_hook_echo_play_at_rule_perform = 34;
const AT_hook_echo_play_at_rule_perform_2 = 35;
const AT_hook_gleaner_play_at_choose_stack = 36;
const AT_hook_runner_play_at_choose_follow = 37;
const AT_hook_runner_play_at_rule_perform = 38;
const AT_hook_joiner_play_at_rule_acquire = 39;
const AT_hook_pawnshop_play_at_choose_scrap = 40;
const AT_hook_rustler_play_at_rule_shed = 41;
const AT_hook_scribe_play_at_choose_keep = 42;
const AT_hook_smelter_play_at_choose_scrap = 43;
const AT_hook_smelter_play_at_choose_take = 44;
const AT_hook_warder_play_at_choose_stack = 45;
const AT_hook_wright_play_at_rule_acquire = 46;
const AT_hook_wright_play_at_choose_stack = 47;
const AT_hook_card_play_at_hook_sieve_play = 48;
const AT_hook_card_play_at_hook_pyre_play = 49;
const AT_hook_card_play_at_hook_mason_play = 50;
const AT_hook_card_play_at_hook_echo_play = 51;
const AT_hook_card_play_at_hook_gleaner_play = 52;
const AT_hook_card_play_at_hook_runner_play = 53;
const AT_hook_card_play_at_hook_joiner_play = 54;
const AT_hook_card_play_at_hook_pawnshop_play = 55;
const AT_hook_card_play_at_hook_rustler_play = 56;
const AT_hook_card_play_at_hook_scribe_play = 57;
const AT_hook_card_play_at_hook_smelter_play = 58;
const AT_hook_card_play_at_hook_warder_play = 59;
const AT_hook_card_play_at_hook_wright_play = 60;
const AT_hook_levy_hit_at_rule_shed = 61;
const AT_hook_reeve_hit_at_choose_stack = 62;
const AT_hook_robber_hit_at_choose_scrap = 63;
const AT_hook_card_hit_at_hook_levy_hit = 64;
const AT_hook_card_hit_at_hook_reeve_hit = 65;
const AT_hook_card_hit_at_hook_robber_hit = 66;
const AT_flow_at_rule_takeTurn = 67;
const AT_start_at_begin_fight = 68;
const AT_begin_fight_at_flow = 69;
const BLANK = 5;
const CARD_penny = 0;
const CARD_shilling = 1;
const CARD_crown = 2;
const CARD_croft = 3;
const CARD_manor = 4;
const CARD_shire = 5;
const CARD_blight = 6;
const CARD_sieve = 7;
const CARD_pyre = 8;
const CARD_palisade = 9;
const CARD_commons = 10;
const CARD_forge = 11;
const CARD_levy = 12;
const CARD_mason = 13;
const CARD_echo = 14;
const CARD_quay = 15;
const CARD_hexer = 16;
const CARD_gleaner = 17;
const CARD_changer = 18;
const CARD_runner = 19;
const CARD_joiner = 20;
const CARD_reeve = 21;
const CARD_meadow = 22;
const CARD_pawnshop = 23;
const CARD_rustler = 24;
const CARD_robber = 25;
const CARD_moot = 26;
const CARD_revel = 27;
const CARD_tutor = 28;
const CARD_scribe = 29;
const CARD_smelter = 30;
const CARD_warder = 31;
const CARD_wright = 32;
const CARRY = 1000000000000000;
const COARSER = 4;
const COUNT = 1;
const DARING = 60;
const DEEP_DARING = 80;
const DESCENT_LEAVE = -2;
const DESCENT_FOLLOW = -1;
const EDGE = 5;
const ENTRY_fiefs = 0;
const FAULTS_KEPT = 10;
const FINEST = 1000;
const FULL = 10000;
const HIGHEST_NOTE = 1000000;
const IN_plain = 1;
const IN_forger = 2;
const IN_hexing = 3;
const IN_forger_without_buy_penny = 4;
const IN_forger_without_buy_shilling = 5;
const IN_forger_without_buy_crown = 6;
const IN_forger_without_buy_croft = 7;
const IN_forger_without_buy_manor = 8;
const IN_forger_without_buy_shire = 9;
const IN_forger_without_buy_blight = 10;
const IN_forger_without_buy_sieve = 11;
const IN_forger_without_buy_pyre = 12;
const IN_forger_without_buy_palisade = 13;
const IN_forger_without_buy_commons = 14;
const IN_forger_without_buy_forge = 15;
const IN_forger_without_buy_levy = 16;
const IN_forger_without_buy_mason = 17;
const IN_forger_without_buy_echo = 18;
const IN_forger_without_buy_quay = 19;
const IN_forger_without_buy_hexer = 20;
const IN_forger_without_buy_gleaner = 21;
const IN_forger_without_buy_changer = 22;
const IN_forger_without_buy_runner = 23;
const IN_forger_without_buy_joiner = 24;
const IN_forger_without_buy_reeve = 25;
const IN_forger_without_buy_meadow = 26;
const IN_forger_without_buy_pawnshop = 27;
const IN_forger_without_buy_rustler = 28;
const IN_forger_without_buy_robber = 29;
const IN_forger_without_buy_moot = 30;
const IN_forger_without_buy_revel = 31;
const IN_forger_without_buy_tutor = 32;
const IN_forger_without_buy_scribe = 33;
const IN_forger_without_buy_smelter = 34;
const IN_forger_without_buy_warder = 35;
const IN_forger_without_buy_wright = 36;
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
const OMITTED_buy = 0;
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
const POLICY_plain = 0;
const POLICY_forger = 1;
const POLICY_hexing = 2;
const POLICY_strong = 3;
const POLICY_dabbler = 4;
const POLICY_random = 5;
const POLICY_forger_without_buy_penny = 6;
const POLICY_forger_without_buy_shilling = 7;
const POLICY_forger_without_buy_crown = 8;
const POLICY_forger_without_buy_croft = 9;
const POLICY_forger_without_buy_manor = 10;
const POLICY_forger_without_buy_shire = 11;
const POLICY_forger_without_buy_blight = 12;
const POLICY_forger_without_buy_sieve = 13;
const POLICY_forger_without_buy_pyre = 14;
const POLICY_forger_without_buy_palisade = 15;
const POLICY_forger_without_buy_commons = 16;
const POLICY_forger_without_buy_forge = 17;
const POLICY_forger_without_buy_levy = 18;
const POLICY_forger_without_buy_mason = 19;
const POLICY_forger_without_buy_echo = 20;
const POLICY_forger_without_buy_quay = 21;
const POLICY_forger_without_buy_hexer = 22;
const POLICY_forger_without_buy_gleaner = 23;
const POLICY_forger_without_buy_changer = 24;
const POLICY_forger_without_buy_runner = 25;
const POLICY_forger_without_buy_joiner = 26;
const POLICY_forger_without_buy_reeve = 27;
const POLICY_forger_without_buy_meadow = 28;
const POLICY_forger_without_buy_pawnshop = 29;
const POLICY_forger_without_buy_rustler = 30;
const POLICY_forger_without_buy_robber = 31;
const POLICY_forger_without_buy_moot = 32;
const POLICY_forger_without_buy_revel = 33;
const POLICY_forger_without_buy_tutor = 34;
const POLICY_forger_without_buy_scribe = 35;
const POLICY_forger_without_buy_smelter = 36;
const POLICY_forger_without_buy_warder = 37;
const POLICY_forger_without_buy_wright = 38;
const PREVIEWING_NOTHING = 0;
const PREVIEWING_TESTS = 1;
const PREVIEWING_RULES = 2;
const PREVIEWING_TABLE = 3;
const PROVEN = 4;
const REACTION_changer_after_spend = 0;
const REACTION_changer_before_cleanUp = 1;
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
const SHELVES_basic = 0;
const SHELVES_usual = 1;
const SOLUTION = 3;
const SORTS_action = 0;
const SORTS_treasure = 1;
const SORTS_land = 2;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STUDY_chance = 0;
const STUDY_classic = 1;
const STUDY_kingdom = 2;
const STUDY_medley = 3;
const STUDY_crowd = 4;
const STUDY_league = 5;
const STUDY_purchases = 6;
const TEST_echoedHexer = 1;
const TEST_echoedEcho = 2;
const TEST_levyAsksEachRival = 3;
const TEST_sieveThenPyre = 4;
const TEST_masonAddsTwo = 5;
const TEST_changerPaysOnce = 6;
const TEST_runnerThenGleaner = 7;
const TEST_robberSparesPennies = 8;
const TEST_reeveAndMoot = 9;
const TEST_scribePassesOver = 10;
const TEST_warderThenSmelter = 11;
const TEST_rustlerThenPawnshop = 12;
const TEST_wrightAndJoiner = 13;
const TEST_lastShire = 14;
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
  tunable: tunable,
};
// For each file: how many lines further down, and the sites that stand there.
const SITES = {
  "fiefs.ash": [
    [13, "text_card#1", "text_card#2"],
    [6, "hook_card_play#1", "hook_card_play#2"],
    [1, "hook_card_hit#1", "hook_card_hit#2"],
    [1, "hook_card_worth#1", "hook_card_worth#2"],
    [5, "text_penny", "derive_stats#1", "derive_stats#2"],
    [1, "text_shilling"],
    [1, "text_crown"],
    [1, "text_croft"],
    [1, "text_manor"],
    [1, "text_shire"],
    [1, "text_blight", "derive_stats#3", "derive_stats#4"],
    [4, "text_sieve"],
    [1, "hook_sieve_play"],
    [2, "hook_sieve_play#1"],
    [
      1,
      "hook_sieve_play_choose_swap",
      "can_hook_sieve_play_choose_swap",
      "can_hook_sieve_play_choose_swap#1",
    ],
    [
      0,
      "can_hook_sieve_play_choose_swap#2",
      "choice_hook_sieve_play_choose_swap_swap",
      "choice_hook_sieve_play_choose_swap_swap#1",
    ],
    [
      0,
      "choice_hook_sieve_play_choose_swap_done",
      "legal_in_hook_sieve_play_choose_swap#1",
      "legal_in_hook_sieve_play_choose_swap#2",
    ],
    [
      0,
      "show_choices_hook_sieve_play_choose_swap#1",
      "show_choices_hook_sieve_play_choose_swap#2",
      "recount_hook_sieve_play_choose_swap_swap",
    ],
    [
      0,
      "recount_hook_sieve_play_choose_swap_swap#1",
      "recount_hook_sieve_play_choose_swap_done",
      "recount_hook_sieve_play_choose_swap_done_look#1",
    ],
    [2, "hook_sieve_play#2", "hook_sieve_play#3"],
    [1, "hook_sieve_play#4"],
    [7, "text_pyre"],
    [1, "hook_pyre_play"],
    [1, "hook_pyre_play#1"],
    [
      1,
      "hook_pyre_play_choose_scrap",
      "can_hook_pyre_play_choose_scrap",
      "can_hook_pyre_play_choose_scrap#1",
    ],
    [
      0,
      "can_hook_pyre_play_choose_scrap#2",
      "choice_hook_pyre_play_choose_scrap_scrap",
      "choice_hook_pyre_play_choose_scrap_scrap#1",
    ],
    [
      0,
      "choice_hook_pyre_play_choose_scrap_done",
      "argument_scrap_0_hook_pyre_play_choose_scrap#1",
      "legal_in_hook_pyre_play_choose_scrap#1",
    ],
    [
      0,
      "legal_in_hook_pyre_play_choose_scrap#2",
      "show_choices_hook_pyre_play_choose_scrap#1",
      "show_choices_hook_pyre_play_choose_scrap#2",
    ],
    [
      0,
      "recount_hook_pyre_play_choose_scrap_scrap",
      "recount_hook_pyre_play_choose_scrap_scrap#1",
      "recount_hook_pyre_play_choose_scrap_done",
    ],
    [2, "hook_pyre_play#2"],
    [6, "text_palisade"],
    [2, "text_commons"],
    [1, "text_forge"],
    [3, "text_levy"],
    [1, "hook_levy_hit", "hook_levy_hit#1", "hook_levy_hit#2"],
    [4, "text_mason"],
    [1, "hook_mason_play"],
    [
      1,
      "hook_mason_play_choose_scrap",
      "can_hook_mason_play_choose_scrap",
      "can_hook_mason_play_choose_scrap#1",
    ],
    [
      0,
      "can_hook_mason_play_choose_scrap#2",
      "choice_hook_mason_play_choose_scrap_scrap",
      "choice_hook_mason_play_choose_scrap_scrap#1",
    ],
    [
      0,
      "argument_scrap_0_hook_mason_play_choose_scrap#1",
      "legal_in_hook_mason_play_choose_scrap#1",
      "legal_in_hook_mason_play_choose_scrap#2",
    ],
    [
      0,
      "show_choices_hook_mason_play_choose_scrap#1",
      "show_choices_hook_mason_play_choose_scrap#2",
      "recount_hook_mason_play_choose_scrap_scrap",
    ],
    [0, "recount_hook_mason_play_choose_scrap_scrap#1"],
    [1, "hook_mason_play#1", "hook_mason_play#2", "hook_mason_play#3"],
    [0, "hook_mason_play#4"],
    [5, "text_echo"],
    [1, "hook_echo_play"],
    [
      1,
      "hook_echo_play_choose_double",
      "can_hook_echo_play_choose_double",
      "can_hook_echo_play_choose_double#1",
    ],
    [
      0,
      "can_hook_echo_play_choose_double#2",
      "choice_hook_echo_play_choose_double_double",
      "choice_hook_echo_play_choose_double_double#1",
    ],
    [
      0,
      "choice_hook_echo_play_choose_double_done",
      "legal_in_hook_echo_play_choose_double#1",
      "legal_in_hook_echo_play_choose_double#2",
    ],
    [
      0,
      "show_choices_hook_echo_play_choose_double#1",
      "show_choices_hook_echo_play_choose_double#2",
      "recount_hook_echo_play_choose_double_double",
    ],
    [
      0,
      "recount_hook_echo_play_choose_double_double#1",
      "recount_hook_echo_play_choose_double_done",
    ],
    [1, "hook_echo_play#1"],
    [5, "text_quay"],
    [4, "text_hexer"],
    [1, "hook_hexer_hit", "hook_hexer_hit#1"],
    [5, "text_gleaner"],
    [1, "hook_gleaner_play"],
    [
      1,
      "hook_gleaner_play#1",
      "hook_gleaner_play#2",
      "hook_gleaner_play_choose_stack",
    ],
    [
      0,
      "choice_hook_gleaner_play_choose_stack_stack",
      "choice_hook_gleaner_play_choose_stack_stack#1",
      "choice_hook_gleaner_play_choose_stack_done",
    ],
    [
      0,
      "legal_in_hook_gleaner_play_choose_stack#1",
      "legal_in_hook_gleaner_play_choose_stack#2",
      "show_choices_hook_gleaner_play_choose_stack#1",
    ],
    [
      0,
      "show_choices_hook_gleaner_play_choose_stack#2",
      "recount_hook_gleaner_play_choose_stack_stack",
      "recount_hook_gleaner_play_choose_stack_stack#1",
    ],
    [0, "recount_hook_gleaner_play_choose_stack_done"],
    [5, "text_changer"],
    [1, "hook_changer_play", "hook_changer_play#1", "hook_changer_play#2"],
    [1, "changer_after_spend", "changer_after_spend#1", "changer_after_spend#2"],
    [0, "changer_after_spend#3", "changer_after_spend#4"],
    [
      1,
      "changer_before_cleanUp",
      "changer_before_cleanUp#1",
      "changer_before_cleanUp#2",
    ],
    [0, "changer_before_cleanUp#3"],
    [4, "text_runner"],
    [1, "hook_runner_play"],
    [1, "hook_runner_play#1"],
    [1, "hook_runner_play#2"],
    [
      1,
      "hook_runner_play#3",
      "hook_runner_play_choose_follow",
      "choice_hook_runner_play_choose_follow_follow",
    ],
    [
      0,
      "choice_hook_runner_play_choose_follow_done",
      "show_choices_hook_runner_play_choose_follow_look#1",
      "recount_hook_runner_play_choose_follow_follow",
    ],
    [
      0,
      "recount_hook_runner_play_choose_follow_follow_look#1",
      "recount_hook_runner_play_choose_follow_done",
    ],
    [5, "text_joiner"],
    [1, "hook_joiner_play", "hook_joiner_play#1"],
    [4, "text_reeve"],
    [1, "hook_reeve_play", "hook_reeve_play#1"],
    [1, "hook_reeve_hit"],
    [
      1,
      "hook_reeve_hit#1",
      "hook_reeve_hit_choose_stack",
      "can_hook_reeve_hit_choose_stack",
    ],
    [
      0,
      "can_hook_reeve_hit_choose_stack#1",
      "can_hook_reeve_hit_choose_stack#2",
      "choice_hook_reeve_hit_choose_stack_stack",
    ],
    [
      0,
      "choice_hook_reeve_hit_choose_stack_stack#1",
      "legal_in_hook_reeve_hit_choose_stack#1",
      "legal_in_hook_reeve_hit_choose_stack#2",
    ],
    [
      0,
      "show_choices_hook_reeve_hit_choose_stack#1",
      "show_choices_hook_reeve_hit_choose_stack#2",
      "recount_hook_reeve_hit_choose_stack_stack",
    ],
    [0, "recount_hook_reeve_hit_choose_stack_stack#1"],
    [1, "hook_reeve_hit#2", "hook_reeve_hit#3", "hook_reeve_hit#4"],
    [5, "text_meadow"],
    [
      1,
      "hook_meadow_worth",
      "hook_meadow_worth_count#1",
      "hook_meadow_worth_count#2",
    ],
    [0, "hook_meadow_worth_count#3"],
    [4, "text_pawnshop"],
    [1, "hook_pawnshop_play"],
    [
      1,
      "hook_pawnshop_play_choose_scrap",
      "can_hook_pawnshop_play_choose_scrap",
      "can_hook_pawnshop_play_choose_scrap#1",
    ],
    [
      0,
      "can_hook_pawnshop_play_choose_scrap#2",
      "choice_hook_pawnshop_play_choose_scrap_scrap",
      "choice_hook_pawnshop_play_choose_scrap_scrap#1",
    ],
    [
      0,
      "choice_hook_pawnshop_play_choose_scrap_done",
      "argument_scrap_0_hook_pawnshop_play_choose_scrap#1",
      "legal_in_hook_pawnshop_play_choose_scrap#1",
    ],
    [
      0,
      "legal_in_hook_pawnshop_play_choose_scrap#2",
      "show_choices_hook_pawnshop_play_choose_scrap#1",
      "show_choices_hook_pawnshop_play_choose_scrap#2",
    ],
    [
      0,
      "recount_hook_pawnshop_play_choose_scrap_scrap",
      "recount_hook_pawnshop_play_choose_scrap_scrap#1",
      "recount_hook_pawnshop_play_choose_scrap_done",
    ],
    [1, "hook_pawnshop_play#1", "hook_pawnshop_play#2"],
    [5, "text_rustler"],
    [1, "hook_rustler_play"],
    [4, "text_robber"],
    [1, "hook_robber_play", "hook_robber_play#1"],
    [1, "hook_robber_hit"],
    [1, "hook_robber_hit#1", "hook_robber_hit#2"],
    [1, "hook_robber_hit#3"],
    [
      1,
      "hook_robber_hit#4",
      "hook_robber_hit_choose_scrap",
      "can_hook_robber_hit_choose_scrap",
    ],
    [
      0,
      "can_hook_robber_hit_choose_scrap#1",
      "can_hook_robber_hit_choose_scrap#2",
      "choice_hook_robber_hit_choose_scrap_scrap",
    ],
    [
      0,
      "choice_hook_robber_hit_choose_scrap_scrap#1",
      "argument_scrap_0_hook_robber_hit_choose_scrap#1",
      "legal_in_hook_robber_hit_choose_scrap#1",
    ],
    [
      0,
      "legal_in_hook_robber_hit_choose_scrap#2",
      "show_choices_hook_robber_hit_choose_scrap#1",
      "show_choices_hook_robber_hit_choose_scrap#2",
    ],
    [
      0,
      "recount_hook_robber_hit_choose_scrap_scrap",
      "recount_hook_robber_hit_choose_scrap_scrap#1",
    ],
    [1, "hook_robber_hit#5"],
    [1, "hook_robber_hit#6", "hook_robber_hit#7"],
    [5, "text_moot"],
    [1, "hook_moot_play", "hook_moot_play#1", "hook_moot_play#2"],
    [2, "text_revel"],
    [1, "text_tutor"],
    [3, "text_scribe"],
    [1, "hook_scribe_play"],
    [1, "hook_scribe_play#1", "hook_scribe_play#2"],
    [1, "hook_scribe_play#3"],
    [2, "hook_scribe_play#4", "hook_scribe_play#5", "hook_scribe_play#6"],
    [
      0,
      "hook_scribe_play_choose_keep",
      "choice_hook_scribe_play_choose_keep_keep",
      "choice_hook_scribe_play_choose_keep_skip",
    ],
    [
      0,
      "show_choices_hook_scribe_play_choose_keep_look#1",
      "show_choices_hook_scribe_play_choose_keep_look_2#1",
      "recount_hook_scribe_play_choose_keep_keep",
    ],
    [
      0,
      "recount_hook_scribe_play_choose_keep_keep_look#1",
      "recount_hook_scribe_play_choose_keep_skip",
      "recount_hook_scribe_play_choose_keep_skip_look#1",
    ],
    [2, "hook_scribe_play#7", "hook_scribe_play#8"],
    [5, "text_smelter"],
    [1, "hook_smelter_play"],
    [
      1,
      "hook_smelter_play_choose_scrap",
      "can_hook_smelter_play_choose_scrap",
      "can_hook_smelter_play_choose_scrap#1",
    ],
    [
      0,
      "can_hook_smelter_play_choose_scrap#2",
      "choice_hook_smelter_play_choose_scrap_scrap",
      "choice_hook_smelter_play_choose_scrap_scrap#1",
    ],
    [
      0,
      "choice_hook_smelter_play_choose_scrap_done",
      "argument_scrap_0_hook_smelter_play_choose_scrap#1",
      "legal_in_hook_smelter_play_choose_scrap#1",
    ],
    [
      0,
      "legal_in_hook_smelter_play_choose_scrap#2",
      "show_choices_hook_smelter_play_choose_scrap#1",
      "show_choices_hook_smelter_play_choose_scrap#2",
    ],
    [
      0,
      "recount_hook_smelter_play_choose_scrap_scrap",
      "recount_hook_smelter_play_choose_scrap_scrap#1",
      "recount_hook_smelter_play_choose_scrap_done",
    ],
    [2, "hook_smelter_play#1"],
    [
      1,
      "hook_smelter_play_choose_take",
      "can_hook_smelter_play_choose_take",
      "can_hook_smelter_play_choose_take#1",
    ],
    [
      0,
      "can_hook_smelter_play_choose_take#2",
      "can_hook_smelter_play_choose_take#3",
      "choice_hook_smelter_play_choose_take_take",
    ],
    [
      0,
      "choice_hook_smelter_play_choose_take_take#1",
      "choice_hook_smelter_play_choose_take_take#2",
      "legal_in_hook_smelter_play_choose_take#1",
    ],
    [
      0,
      "legal_in_hook_smelter_play_choose_take#2",
      "legal_in_hook_smelter_play_choose_take#3",
      "show_choices_hook_smelter_play_choose_take#1",
    ],
    [
      0,
      "show_choices_hook_smelter_play_choose_take_look#1",
      "show_choices_hook_smelter_play_choose_take#2",
      "show_choices_hook_smelter_play_choose_take#3",
    ],
    [0, "recount_hook_smelter_play_choose_take_take"],
    [1, "hook_smelter_play#2"],
    [5, "text_warder"],
    [1, "hook_warder_play"],
    [1, "hook_warder_play#1", "hook_warder_play#2"],
    [1, "hook_warder_play#3", "hook_warder_play#4"],
    [1, "hook_warder_play_choose_stack", "can_hook_warder_play_choose_stack"],
    [
      1,
      "hook_warder_play#5",
      "hook_warder_play#6",
      "can_hook_warder_play_choose_stack#1",
    ],
    [
      0,
      "can_hook_warder_play_choose_stack#2",
      "choice_hook_warder_play_choose_stack_stack",
      "choice_hook_warder_play_choose_stack_stack#1",
    ],
    [
      0,
      "legal_in_hook_warder_play_choose_stack#1",
      "legal_in_hook_warder_play_choose_stack#2",
      "show_choices_hook_warder_play_choose_stack#1",
    ],
    [
      0,
      "show_choices_hook_warder_play_choose_stack#2",
      "recount_hook_warder_play_choose_stack_stack",
      "recount_hook_warder_play_choose_stack_stack#1",
    ],
    [
      1,
      "hook_warder_play#7",
      "hook_warder_play#8",
      "can_hook_warder_play_choose_stack#3",
    ],
    [
      0,
      "can_hook_warder_play_choose_stack#4",
      "choice_hook_warder_play_choose_stack_drop",
      "choice_hook_warder_play_choose_stack_drop#1",
    ],
    [
      0,
      "argument_drop_0_hook_warder_play_choose_stack#1",
      "legal_in_hook_warder_play_choose_stack#3",
      "legal_in_hook_warder_play_choose_stack#4",
    ],
    [
      0,
      "show_choices_hook_warder_play_choose_stack#3",
      "show_choices_hook_warder_play_choose_stack#4",
      "recount_hook_warder_play_choose_stack_drop",
    ],
    [0, "recount_hook_warder_play_choose_stack_drop#1"],
    [
      1,
      "hook_warder_play#9",
      "can_hook_warder_play_choose_stack#5",
      "can_hook_warder_play_choose_stack#6",
    ],
    [
      0,
      "choice_hook_warder_play_choose_stack_scrap",
      "choice_hook_warder_play_choose_stack_scrap#1",
      "argument_scrap_0_hook_warder_play_choose_stack#1",
    ],
    [
      0,
      "legal_in_hook_warder_play_choose_stack#5",
      "legal_in_hook_warder_play_choose_stack#6",
      "show_choices_hook_warder_play_choose_stack#5",
    ],
    [
      0,
      "show_choices_hook_warder_play_choose_stack#6",
      "recount_hook_warder_play_choose_stack_scrap",
      "recount_hook_warder_play_choose_stack_scrap#1",
    ],
    [7, "text_wright"],
    [1, "hook_wright_play"],
    [1, "hook_wright_play#1"],
    [
      1,
      "hook_wright_play#2",
      "hook_wright_play#3",
      "hook_wright_play_choose_stack",
    ],
    [
      0,
      "can_hook_wright_play_choose_stack",
      "can_hook_wright_play_choose_stack#1",
      "can_hook_wright_play_choose_stack#2",
    ],
    [
      0,
      "choice_hook_wright_play_choose_stack_stack",
      "choice_hook_wright_play_choose_stack_stack#1",
      "legal_in_hook_wright_play_choose_stack#1",
    ],
    [
      0,
      "legal_in_hook_wright_play_choose_stack#2",
      "show_choices_hook_wright_play_choose_stack#1",
      "show_choices_hook_wright_play_choose_stack#2",
    ],
    [
      0,
      "recount_hook_wright_play_choose_stack_stack",
      "recount_hook_wright_play_choose_stack_stack#1",
    ],
    [6, "flow", "dispatch#1"],
    [2, "playing", "playing#1"],
    [2, "notes#1"],
    [12, "setup_fiefs#1", "setup_fiefs#2"],
    [1, "setup_fiefs#3"],
    [1, "setup_fiefs_pick_any#1", "setup_fiefs#4"],
    [2, "setup_fiefs#5"],
    [1, "setup_fiefs#6"],
    [1, "setup_fiefs#7", "setup_fiefs#8"],
    [1, "setup_fiefs#9", "setup_fiefs#10"],
    [5, "flow#1"],
    [5, "score", "tie_break_1"],
    [
      2,
      "invariant_noneLost",
      "invariant_noneLost#1",
      "invariant_noneLost_sum#1",
    ],
    [0, "invariant_noneLost_sum#2", "invariant_noneLost_sum#3"],
    [4, "rule_takeTurn", "rule_takeTurn#1", "rule_takeTurn#2"],
    [2, "rule_takeTurn#3"],
    [
      1,
      "rule_takeTurn_choose_play",
      "can_rule_takeTurn_choose_play",
      "can_rule_takeTurn_choose_play#1",
    ],
    [
      0,
      "can_rule_takeTurn_choose_play#2",
      "choice_rule_takeTurn_choose_play_play",
      "choice_rule_takeTurn_choose_play_play#1",
    ],
    [
      0,
      "choice_rule_takeTurn_choose_play_done",
      "argument_play_0_rule_takeTurn_choose_play#1",
      "shelve_card#1",
    ],
    [
      0,
      "legal_in_rule_takeTurn_choose_play#1",
      "legal_in_rule_takeTurn_choose_play#2",
      "show_choices_rule_takeTurn_choose_play#1",
    ],
    [
      0,
      "show_choices_rule_takeTurn_choose_play#2",
      "recount_rule_takeTurn_choose_play_play",
      "recount_rule_takeTurn_choose_play_play#1",
    ],
    [0, "recount_rule_takeTurn_choose_play_done"],
    [2, "rule_takeTurn#4"],
    [1, "rule_takeTurn#5"],
    [3, "rule_takeTurn#6", "rule_takeTurn#7"],
    [1, "rule_takeTurn#8"],
    [
      1,
      "rule_takeTurn_choose_buy",
      "can_rule_takeTurn_choose_buy",
      "can_rule_takeTurn_choose_buy#1",
    ],
    [
      0,
      "choice_rule_takeTurn_choose_buy_buy",
      "choice_rule_takeTurn_choose_buy_done",
      "legal_in_rule_takeTurn_choose_buy#1",
    ],
    [
      0,
      "show_choices_rule_takeTurn_choose_buy#1",
      "recount_rule_takeTurn_choose_buy_buy",
      "recount_rule_takeTurn_choose_buy_done",
    ],
    [2, "rule_takeTurn#9", "rule_takeTurn#10", "rule_takeTurn#11"],
    [1, "rule_takeTurn#12"],
    [5, "rule_perform", "rule_perform#1", "rule_perform#2"],
    [1, "rule_perform#3"],
    [1, "rule_perform#4", "rule_perform#5", "rule_perform#6"],
    [0, "rule_perform#7", "rule_perform#8", "rule_perform#9"],
    [1, "rule_perform#10"],
    [1, "rule_perform#11", "rule_perform#12", "rule_perform#13"],
    [0, "rule_perform#14"],
    [3, "rule_defends", "rule_defends#1", "rule_defends#2"],
    [
      1,
      "rule_defends#3",
      "rule_defends_choose_raise",
      "can_rule_defends_choose_raise",
    ],
    [
      0,
      "can_rule_defends_choose_raise#1",
      "can_rule_defends_choose_raise#2",
      "choice_rule_defends_choose_raise_raise",
    ],
    [
      0,
      "choice_rule_defends_choose_raise_raise#1",
      "choice_rule_defends_choose_raise_endure",
      "legal_in_rule_defends_choose_raise#1",
    ],
    [
      0,
      "legal_in_rule_defends_choose_raise#2",
      "show_choices_rule_defends_choose_raise#1",
      "show_choices_rule_defends_choose_raise#2",
    ],
    [
      0,
      "show_choices_rule_defends_choose_raise_look#1",
      "recount_rule_defends_choose_raise_raise",
      "recount_rule_defends_choose_raise_raise#1",
    ],
    [
      0,
      "recount_rule_defends_choose_raise_endure",
      "recount_rule_defends_choose_raise_endure_look#1",
    ],
    [5, "rule_spend", "rule_spend_itself", "rule_spend_itself#1"],
    [0, "rule_spend_itself#2", "rule_spend_itself#3", "rule_spend#1"],
    [0, "rule_spend#2", "add_listener_of_spend#1"],
    [1, "rule_cleanUp", "rule_cleanUp_itself", "rule_cleanUp_itself#1"],
    [
      0,
      "rule_cleanUp_itself#2",
      "rule_cleanUp_itself#3",
      "rule_cleanUp_itself#4",
    ],
    [0, "rule_cleanUp_itself#5", "rule_cleanUp#1", "rule_cleanUp#2"],
    [0, "add_listener_of_cleanUp#1"],
    [1, "rule_draw", "rule_draw#1", "rule_draw#2"],
    [0, "rule_draw#3", "rule_draw#4"],
    [1, "rule_shed", "rule_shed#1", "rule_shed#2"],
    [1, "rule_shed#3", "rule_shed#4", "rule_shed#5"],
    [0, "rule_shed#6", "rule_shed_choose_drop", "can_rule_shed_choose_drop"],
    [
      0,
      "can_rule_shed_choose_drop#1",
      "can_rule_shed_choose_drop#2",
      "choice_rule_shed_choose_drop_drop",
    ],
    [
      0,
      "choice_rule_shed_choose_drop_drop#1",
      "argument_drop_0_rule_shed_choose_drop#1",
      "legal_in_rule_shed_choose_drop#1",
    ],
    [
      0,
      "legal_in_rule_shed_choose_drop#2",
      "show_choices_rule_shed_choose_drop#1",
      "show_choices_rule_shed_choose_drop#2",
    ],
    [
      0,
      "recount_rule_shed_choose_drop_drop",
      "recount_rule_shed_choose_drop_drop#1",
    ],
    [4, "rule_turnUp", "rule_turnUp#1", "rule_turnUp#2"],
    [1, "rule_turnUp#3", "rule_turnUp#4", "rule_turnUp#5"],
    [0, "rule_turnUp#6"],
    [1, "rule_turnUp#7"],
    [1, "rule_turnUp#8", "rule_turnUp#9"],
    [1, "rule_turnUp#10"],
    [4, "rule_gain", "rule_gain#1", "rule_gain#2"],
    [1, "rule_gain#3", "rule_gain#4", "rule_gain#5"],
    [0, "rule_gain#6", "rule_gain#7", "rule_gain#8"],
    [2, "rule_acquire", "rule_acquire#1", "rule_acquire#2"],
    [
      1,
      "rule_acquire_choose_take",
      "can_rule_acquire_choose_take",
      "can_rule_acquire_choose_take#1",
    ],
    [
      0,
      "choice_rule_acquire_choose_take_take",
      "legal_in_rule_acquire_choose_take#1",
      "show_choices_rule_acquire_choose_take#1",
    ],
    [0, "recount_rule_acquire_choose_take_take"],
    [3, "rule_within", "rule_within#1", "rule_within#2"],
    [0, "rule_within#3", "rule_within#4"],
    [1, "rule_points", "rule_points#1", "rule_points#2"],
    [0, "rule_points_sum#1", "rule_points_sum#2", "rule_points_sum#3"],
    [0, "rule_points_sum#4"],
    [1, "rule_emptyPiles", "rule_emptyPiles#1", "rule_emptyPiles#2"],
    [1, "rule_landPile", "rule_landPile#1", "rule_landPile#2"],
    [1, "rule_held", "rule_held#1", "rule_held#2"],
    [0, "rule_held_count#1", "rule_held_count#2", "rule_held_count#3"],
    [0, "rule_held_count#4"],
    [4, "rule_staple", "rule_staple#1", "rule_staple#2"],
    [0, "rule_staple#3", "rule_staple#4"],
    [3, "score_plain_play", "score_plain_buy", "score_plain_drop"],
    [0, "score_plain_raise", "score_plain_done"],
    [1, "score_plain_play#1", "score_plain_play#2", "score_plain_play#3"],
    [0, "score_plain_play#4", "score_forger_play#1", "score_forger_play#2"],
    [0, "score_forger_play#3", "score_forger_play#4", "score_hexing_play#1"],
    [0, "score_hexing_play#2", "score_hexing_play#3", "score_hexing_play#4"],
    [1, "score_plain_buy#1"],
    [1, "score_plain_drop#1", "score_plain_drop#2", "score_plain_drop#3"],
    [0, "score_plain_drop#4", "score_forger_drop#1", "score_forger_drop#2"],
    [0, "score_forger_drop#3", "score_forger_drop#4", "score_hexing_drop#1"],
    [0, "score_hexing_drop#2", "score_hexing_drop#3", "score_hexing_drop#4"],
    [6, "score_forger_buy#1", "score_forger_buy#2", "score_forger_buy#3"],
    [0, "score_hexing_buy#1", "score_hexing_buy#2", "score_hexing_buy#3"],
    [2, "score_forger_play", "score_forger_buy", "score_forger_drop"],
    [0, "score_forger_raise", "score_forger_done"],
    [1, "score_hexing_play", "score_hexing_buy", "score_hexing_drop"],
    [0, "score_hexing_raise", "score_hexing_done"],
    [1, "playout_strong"],
    [3, "score_dabbler_play", "score_dabbler_buy", "score_dabbler_take"],
    [0, "score_dabbler_scrap", "score_dabbler_double", "score_dabbler_swap"],
    [0, "score_dabbler_stack", "score_dabbler_drop", "score_dabbler_follow"],
    [0, "score_dabbler_skip"],
    [1, "score_dabbler_play#1", "score_dabbler_play#2", "score_dabbler_play#3"],
    [0, "score_dabbler_play#4"],
    [1, "score_dabbler_buy#1", "score_dabbler_buy#2", "score_dabbler_buy#3"],
    [0, "score_dabbler_buy#4"],
    [1, "score_dabbler_take#1", "score_dabbler_take#2", "score_dabbler_take#3"],
    [
      1,
      "score_dabbler_scrap#1",
      "score_dabbler_scrap#2",
      "score_dabbler_scrap#3",
    ],
    [
      1,
      "score_dabbler_double#1",
      "score_dabbler_swap#1",
      "score_dabbler_stack#1",
    ],
    [0, "score_dabbler_drop#1", "score_dabbler_skip#1"],
    [3, "plan_chance", "sample_chance"],
    [4, "sample_chance#1"],
    [1, "sample_chance#2"],
    [4, "plan_classic", "sample_classic"],
    [3, "sample_classic#1", "sample_classic#2", "sample_purchases#1"],
    [0, "sample_purchases#2"],
    [1, "sample_classic#3", "sample_classic#4"],
    [4, "plan_kingdom", "sample_kingdom"],
    [5, "sample_kingdom#1"],
    [1, "sample_kingdom#2"],
    [2, "sample_kingdom_sum_count#1", "sample_kingdom_sum#1"],
    [3, "plan_medley", "sample_medley"],
    [4, "sample_medley#1"],
    [1, "sample_medley#2"],
    [4, "plan_crowd", "sample_crowd"],
    [4, "sample_crowd#1"],
    [1, "sample_crowd#2"],
    [4, "plan_league", "sample_league", "sample_league#1"],
    [0, "sample_league#2"],
    [1, "plan_purchases", "sample_purchases"],
    [5, "rule_arrange", "rule_arrange#1", "rule_arrange#2"],
    [1, "rule_arrange#3", "rule_arrange#4", "rule_arrange#5"],
    [0, "rule_arrange#6", "rule_arrange#7"],
    [1, "rule_arrange#8", "rule_arrange#9", "rule_arrange#10"],
    [0, "rule_arrange#11", "rule_arrange#12", "rule_arrange#13"],
    [1, "rule_arrange#14", "rule_arrange#15", "rule_arrange#16"],
    [0, "rule_arrange#17", "rule_arrange#18", "rule_arrange#19"],
    [1, "rule_arrange#20", "rule_arrange#21", "rule_arrange#22"],
    [0, "rule_arrange#23", "rule_arrange#24"],
    [4, "given_echoedHexer", "expect_echoedHexer"],
    [8, "given_echoedEcho", "expect_echoedEcho"],
    [5, "given_levyAsksEachRival", "expect_levyAsksEachRival"],
    [6, "given_sieveThenPyre", "expect_sieveThenPyre"],
    [3, "expect_sieveThenPyre#1"],
    [2, "given_masonAddsTwo", "expect_masonAddsTwo"],
    [3, "expect_masonAddsTwo#1"],
    [2, "given_changerPaysOnce", "expect_changerPaysOnce"],
    [
      3,
      "expect_changerPaysOnce#1",
      "expect_changerPaysOnce#2",
      "expect_changerPaysOnce#3",
    ],
    [2, "given_runnerThenGleaner", "expect_runnerThenGleaner"],
    [1, "given_runnerThenGleaner#1", "given_runnerThenGleaner#2"],
    [2, "expect_runnerThenGleaner#1"],
    [2, "given_robberSparesPennies", "expect_robberSparesPennies"],
    [
      6,
      "expect_robberSparesPennies#1",
      "expect_robberSparesPennies#2",
      "expect_robberSparesPennies#3",
    ],
    [2, "given_reeveAndMoot", "expect_reeveAndMoot"],
    [6, "expect_reeveAndMoot#1"],
    [2, "given_scribePassesOver", "expect_scribePassesOver"],
    [3, "expect_scribePassesOver#1"],
    [2, "given_warderThenSmelter", "expect_warderThenSmelter"],
    [3, "expect_warderThenSmelter#1", "expect_warderThenSmelter#2"],
    [2, "given_rustlerThenPawnshop", "expect_rustlerThenPawnshop"],
    [5, "given_wrightAndJoiner", "expect_wrightAndJoiner"],
    [3, "expect_wrightAndJoiner#1", "expect_wrightAndJoiner#2"],
    [3, "given_lastShire", "expect_lastShire"],
    [2, "given_lastShire#1", "given_lastShire#2", "given_lastShire#3"],
    [
      16,
      "hook_card_face_left",
      "hook_card_face_left#1",
      "hook_card_face_left#2",
    ],
    [
      2,
      "hook_card_face_copies",
      "hook_card_face_copies#1",
      "hook_card_face_copies#2",
    ],
    [0, "hook_card_face_copies#3", "hook_card_face_copies#4"],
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
  owed = 0;
  rank = 0;
  number = 0;
}

class Design_card {
  index = 0;
  sort = 0;
  shelf = 0;
  pile = 0;
  cost = 0;
  cards = 0;
  actions = 0;
  buys = 0;
  coins = 0;
  vp = 0;
  attacks = false;
  shields = false;
}

class Piece_seat {
  design = null;
  zone = null;
  turns = 0;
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
  waiting = new List();
  actions = 0;
  buys = 0;
  coins = 0;
  params_players = 0;
  params_mixed = false;
  params_turnLimit = 0;
  supply = new List();
  table = new List();
  heap = new List();
  every_card = new List();
  north_deck = new List();
  north_hand = new List();
  north_aside = new List();
  north_discard = new List();
  north_gains = new List();
  east_deck = new List();
  east_hand = new List();
  east_aside = new List();
  east_discard = new List();
  east_gains = new List();
  south_deck = new List();
  south_hand = new List();
  south_aside = new List();
  south_discard = new List();
  south_gains = new List();
  west_deck = new List();
  west_hand = new List();
  west_aside = new List();
  west_discard = new List();
  west_gains = new List();
  every_seat = new List();
  seats = new List();
  gone_card = new List();
  carried_card_0 = null;
  heard_now = new List();
  hearer_card_now = new List();
  tally_card_left = new List();
  unvisited_card = new List();
  query_steps = 0;
  passed = new List();
  broken_noneLost = false;
  imagining = false;
  in_playout = false;
  conceder = 0;
  conceded = null;
  refusal = 0;
  kept_seat = new List();
  removed_card = new List();
  answer = 0;
  flowing = false;
  kept_card = new List();
  kept_int = new List();
  omitted = new List();
  scoring = false;
  peeked = false;
  is_watched = false;
  watcher = 0;
  deriving = 0;
  to_observe_chance = new List();
  to_tabulate_chance = new List();
  rotation = 0;
  to_observe_kingdom = new List();
  to_tabulate_kingdom = new List();
  to_observe_medley = new List();
  to_tabulate_medley = new List();
  to_observe_crowd = new List();
  to_tabulate_crowd = new List();
  stand_in_first = 0;
  stand_in_second = 0;
  known_card = new List();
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
  checkpoints = 0;
  last_ids = null;
  sources = null;
  packed = new List();
  cursor = 0;
  kept_lines = null;
  kept_ledger = null;
  spoken_count = 0;
  card_kept = new List();
  card_cursor = 0;
  seat_kept = new List();
  seat_cursor = 0;
  card_picked = null;
  card_mentioned = new List();
  card_mentions = null;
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
  element = 0;
  trail = new List();
  buckets = new List();
  origins = new List();
  worst = new List();
  finest = new List();
  rounds_left = 0;
  ranked = 0;
  card_is_jumbled = false;
  card_places = new List();
  favourite_worth = 0;
  card_spare = new List();
  arrivals = 0;
  card_passed_over = new List();
}

function shareTunables(s, tuned) {
  s.params_players = tuned.params_players;
  s.params_mixed = tuned.params_mixed;
  s.params_turnLimit = tuned.params_turnLimit;
  s.every_card = tuned.every_card;
  s.every_seat = tuned.every_seat;
  s.stand_in_first = tuned.stand_in_first;
  s.stand_in_second = tuned.stand_in_second;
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
