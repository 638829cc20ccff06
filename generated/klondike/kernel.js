// A kernel that ashdsl generated, for browsers and Node. Edit the spec, not this file.
// Import `start` and `load`, or run: node kernel.js --seed 7 --commands "..."

export { start, load, Fault, Lab };

const TUNABLES = {
  "params.cardsTurned": 3,
  "params.passes": 3,
  "params.moveLimit": 400,
  "spadeA.rank": 1,
  "spadeA.suit": "spade",
  "spade2.rank": 2,
  "spade2.suit": "spade",
  "spade3.rank": 3,
  "spade3.suit": "spade",
  "spade4.rank": 4,
  "spade4.suit": "spade",
  "spade5.rank": 5,
  "spade5.suit": "spade",
  "spade6.rank": 6,
  "spade6.suit": "spade",
  "spade7.rank": 7,
  "spade7.suit": "spade",
  "spade8.rank": 8,
  "spade8.suit": "spade",
  "spade9.rank": 9,
  "spade9.suit": "spade",
  "spade10.rank": 10,
  "spade10.suit": "spade",
  "spadeJ.rank": 11,
  "spadeJ.suit": "spade",
  "spadeQ.rank": 12,
  "spadeQ.suit": "spade",
  "spadeK.rank": 13,
  "spadeK.suit": "spade",
  "heartA.rank": 1,
  "heartA.suit": "heart",
  "heart2.rank": 2,
  "heart2.suit": "heart",
  "heart3.rank": 3,
  "heart3.suit": "heart",
  "heart4.rank": 4,
  "heart4.suit": "heart",
  "heart5.rank": 5,
  "heart5.suit": "heart",
  "heart6.rank": 6,
  "heart6.suit": "heart",
  "heart7.rank": 7,
  "heart7.suit": "heart",
  "heart8.rank": 8,
  "heart8.suit": "heart",
  "heart9.rank": 9,
  "heart9.suit": "heart",
  "heart10.rank": 10,
  "heart10.suit": "heart",
  "heartJ.rank": 11,
  "heartJ.suit": "heart",
  "heartQ.rank": 12,
  "heartQ.suit": "heart",
  "heartK.rank": 13,
  "heartK.suit": "heart",
  "diamondA.rank": 1,
  "diamondA.suit": "diamond",
  "diamond2.rank": 2,
  "diamond2.suit": "diamond",
  "diamond3.rank": 3,
  "diamond3.suit": "diamond",
  "diamond4.rank": 4,
  "diamond4.suit": "diamond",
  "diamond5.rank": 5,
  "diamond5.suit": "diamond",
  "diamond6.rank": 6,
  "diamond6.suit": "diamond",
  "diamond7.rank": 7,
  "diamond7.suit": "diamond",
  "diamond8.rank": 8,
  "diamond8.suit": "diamond",
  "diamond9.rank": 9,
  "diamond9.suit": "diamond",
  "diamond10.rank": 10,
  "diamond10.suit": "diamond",
  "diamondJ.rank": 11,
  "diamondJ.suit": "diamond",
  "diamondQ.rank": 12,
  "diamondQ.suit": "diamond",
  "diamondK.rank": 13,
  "diamondK.suit": "diamond",
  "clubA.rank": 1,
  "clubA.suit": "club",
  "club2.rank": 2,
  "club2.suit": "club",
  "club3.rank": 3,
  "club3.suit": "club",
  "club4.rank": 4,
  "club4.suit": "club",
  "club5.rank": 5,
  "club5.suit": "club",
  "club6.rank": 6,
  "club6.suit": "club",
  "club7.rank": 7,
  "club7.suit": "club",
  "club8.rank": 8,
  "club8.suit": "club",
  "club9.rank": 9,
  "club9.suit": "club",
  "club10.rank": 10,
  "club10.suit": "club",
  "clubJ.rank": 11,
  "clubJ.suit": "club",
  "clubQ.rank": 12,
  "clubQ.suit": "club",
  "clubK.rank": 13,
  "clubK.suit": "club",
  "place1.number": 1,
  "place2.number": 2,
  "place3.number": 3,
  "place4.number": 4,
  "place5.number": 5,
  "place6.number": 6,
  "place7.number": 7,
};

function derive(s) {
  if (!s.params.pinned.has("spadeA.colour")) {
    s.every_card.items[CARD_spadeA].design.colour = s.every_card.items[CARD_spadeA].design.suit === FAMILY_heart || s.every_card.items[CARD_spadeA].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade2.colour")) {
    s.every_card.items[CARD_spade2].design.colour = s.every_card.items[CARD_spade2].design.suit === FAMILY_heart || s.every_card.items[CARD_spade2].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade3.colour")) {
    s.every_card.items[CARD_spade3].design.colour = s.every_card.items[CARD_spade3].design.suit === FAMILY_heart || s.every_card.items[CARD_spade3].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade4.colour")) {
    s.every_card.items[CARD_spade4].design.colour = s.every_card.items[CARD_spade4].design.suit === FAMILY_heart || s.every_card.items[CARD_spade4].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade5.colour")) {
    s.every_card.items[CARD_spade5].design.colour = s.every_card.items[CARD_spade5].design.suit === FAMILY_heart || s.every_card.items[CARD_spade5].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade6.colour")) {
    s.every_card.items[CARD_spade6].design.colour = s.every_card.items[CARD_spade6].design.suit === FAMILY_heart || s.every_card.items[CARD_spade6].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade7.colour")) {
    s.every_card.items[CARD_spade7].design.colour = s.every_card.items[CARD_spade7].design.suit === FAMILY_heart || s.every_card.items[CARD_spade7].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade8.colour")) {
    s.every_card.items[CARD_spade8].design.colour = s.every_card.items[CARD_spade8].design.suit === FAMILY_heart || s.every_card.items[CARD_spade8].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade9.colour")) {
    s.every_card.items[CARD_spade9].design.colour = s.every_card.items[CARD_spade9].design.suit === FAMILY_heart || s.every_card.items[CARD_spade9].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spade10.colour")) {
    s.every_card.items[CARD_spade10].design.colour = s.every_card.items[CARD_spade10].design.suit === FAMILY_heart || s.every_card.items[CARD_spade10].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spadeJ.colour")) {
    s.every_card.items[CARD_spadeJ].design.colour = s.every_card.items[CARD_spadeJ].design.suit === FAMILY_heart || s.every_card.items[CARD_spadeJ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spadeQ.colour")) {
    s.every_card.items[CARD_spadeQ].design.colour = s.every_card.items[CARD_spadeQ].design.suit === FAMILY_heart || s.every_card.items[CARD_spadeQ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("spadeK.colour")) {
    s.every_card.items[CARD_spadeK].design.colour = s.every_card.items[CARD_spadeK].design.suit === FAMILY_heart || s.every_card.items[CARD_spadeK].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heartA.colour")) {
    s.every_card.items[CARD_heartA].design.colour = s.every_card.items[CARD_heartA].design.suit === FAMILY_heart || s.every_card.items[CARD_heartA].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart2.colour")) {
    s.every_card.items[CARD_heart2].design.colour = s.every_card.items[CARD_heart2].design.suit === FAMILY_heart || s.every_card.items[CARD_heart2].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart3.colour")) {
    s.every_card.items[CARD_heart3].design.colour = s.every_card.items[CARD_heart3].design.suit === FAMILY_heart || s.every_card.items[CARD_heart3].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart4.colour")) {
    s.every_card.items[CARD_heart4].design.colour = s.every_card.items[CARD_heart4].design.suit === FAMILY_heart || s.every_card.items[CARD_heart4].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart5.colour")) {
    s.every_card.items[CARD_heart5].design.colour = s.every_card.items[CARD_heart5].design.suit === FAMILY_heart || s.every_card.items[CARD_heart5].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart6.colour")) {
    s.every_card.items[CARD_heart6].design.colour = s.every_card.items[CARD_heart6].design.suit === FAMILY_heart || s.every_card.items[CARD_heart6].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart7.colour")) {
    s.every_card.items[CARD_heart7].design.colour = s.every_card.items[CARD_heart7].design.suit === FAMILY_heart || s.every_card.items[CARD_heart7].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart8.colour")) {
    s.every_card.items[CARD_heart8].design.colour = s.every_card.items[CARD_heart8].design.suit === FAMILY_heart || s.every_card.items[CARD_heart8].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart9.colour")) {
    s.every_card.items[CARD_heart9].design.colour = s.every_card.items[CARD_heart9].design.suit === FAMILY_heart || s.every_card.items[CARD_heart9].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heart10.colour")) {
    s.every_card.items[CARD_heart10].design.colour = s.every_card.items[CARD_heart10].design.suit === FAMILY_heart || s.every_card.items[CARD_heart10].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heartJ.colour")) {
    s.every_card.items[CARD_heartJ].design.colour = s.every_card.items[CARD_heartJ].design.suit === FAMILY_heart || s.every_card.items[CARD_heartJ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heartQ.colour")) {
    s.every_card.items[CARD_heartQ].design.colour = s.every_card.items[CARD_heartQ].design.suit === FAMILY_heart || s.every_card.items[CARD_heartQ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("heartK.colour")) {
    s.every_card.items[CARD_heartK].design.colour = s.every_card.items[CARD_heartK].design.suit === FAMILY_heart || s.every_card.items[CARD_heartK].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamondA.colour")) {
    s.every_card.items[CARD_diamondA].design.colour = s.every_card.items[CARD_diamondA].design.suit === FAMILY_heart || s.every_card.items[CARD_diamondA].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond2.colour")) {
    s.every_card.items[CARD_diamond2].design.colour = s.every_card.items[CARD_diamond2].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond2].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond3.colour")) {
    s.every_card.items[CARD_diamond3].design.colour = s.every_card.items[CARD_diamond3].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond3].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond4.colour")) {
    s.every_card.items[CARD_diamond4].design.colour = s.every_card.items[CARD_diamond4].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond4].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond5.colour")) {
    s.every_card.items[CARD_diamond5].design.colour = s.every_card.items[CARD_diamond5].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond5].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond6.colour")) {
    s.every_card.items[CARD_diamond6].design.colour = s.every_card.items[CARD_diamond6].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond6].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond7.colour")) {
    s.every_card.items[CARD_diamond7].design.colour = s.every_card.items[CARD_diamond7].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond7].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond8.colour")) {
    s.every_card.items[CARD_diamond8].design.colour = s.every_card.items[CARD_diamond8].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond8].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond9.colour")) {
    s.every_card.items[CARD_diamond9].design.colour = s.every_card.items[CARD_diamond9].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond9].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamond10.colour")) {
    s.every_card.items[CARD_diamond10].design.colour = s.every_card.items[CARD_diamond10].design.suit === FAMILY_heart || s.every_card.items[CARD_diamond10].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamondJ.colour")) {
    s.every_card.items[CARD_diamondJ].design.colour = s.every_card.items[CARD_diamondJ].design.suit === FAMILY_heart || s.every_card.items[CARD_diamondJ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamondQ.colour")) {
    s.every_card.items[CARD_diamondQ].design.colour = s.every_card.items[CARD_diamondQ].design.suit === FAMILY_heart || s.every_card.items[CARD_diamondQ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("diamondK.colour")) {
    s.every_card.items[CARD_diamondK].design.colour = s.every_card.items[CARD_diamondK].design.suit === FAMILY_heart || s.every_card.items[CARD_diamondK].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("clubA.colour")) {
    s.every_card.items[CARD_clubA].design.colour = s.every_card.items[CARD_clubA].design.suit === FAMILY_heart || s.every_card.items[CARD_clubA].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club2.colour")) {
    s.every_card.items[CARD_club2].design.colour = s.every_card.items[CARD_club2].design.suit === FAMILY_heart || s.every_card.items[CARD_club2].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club3.colour")) {
    s.every_card.items[CARD_club3].design.colour = s.every_card.items[CARD_club3].design.suit === FAMILY_heart || s.every_card.items[CARD_club3].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club4.colour")) {
    s.every_card.items[CARD_club4].design.colour = s.every_card.items[CARD_club4].design.suit === FAMILY_heart || s.every_card.items[CARD_club4].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club5.colour")) {
    s.every_card.items[CARD_club5].design.colour = s.every_card.items[CARD_club5].design.suit === FAMILY_heart || s.every_card.items[CARD_club5].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club6.colour")) {
    s.every_card.items[CARD_club6].design.colour = s.every_card.items[CARD_club6].design.suit === FAMILY_heart || s.every_card.items[CARD_club6].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club7.colour")) {
    s.every_card.items[CARD_club7].design.colour = s.every_card.items[CARD_club7].design.suit === FAMILY_heart || s.every_card.items[CARD_club7].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club8.colour")) {
    s.every_card.items[CARD_club8].design.colour = s.every_card.items[CARD_club8].design.suit === FAMILY_heart || s.every_card.items[CARD_club8].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club9.colour")) {
    s.every_card.items[CARD_club9].design.colour = s.every_card.items[CARD_club9].design.suit === FAMILY_heart || s.every_card.items[CARD_club9].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("club10.colour")) {
    s.every_card.items[CARD_club10].design.colour = s.every_card.items[CARD_club10].design.suit === FAMILY_heart || s.every_card.items[CARD_club10].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("clubJ.colour")) {
    s.every_card.items[CARD_clubJ].design.colour = s.every_card.items[CARD_clubJ].design.suit === FAMILY_heart || s.every_card.items[CARD_clubJ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("clubQ.colour")) {
    s.every_card.items[CARD_clubQ].design.colour = s.every_card.items[CARD_clubQ].design.suit === FAMILY_heart || s.every_card.items[CARD_clubQ].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
  if (!s.params.pinned.has("clubK.colour")) {
    s.every_card.items[CARD_clubK].design.colour = s.every_card.items[CARD_clubK].design.suit === FAMILY_heart || s.every_card.items[CARD_clubK].design.suit === FAMILY_diamond ? INK_red : INK_black;
  }
}

function rule_column_nth(s, n) {
  const position = n;
  if (position <= 0) {
    return s.turned;
  }
  if (position <= 1) {
    return s.column1;
  }
  if (position <= 2) {
    return s.column2;
  }
  if (position <= 3) {
    return s.column3;
  }
  if (position <= 4) {
    return s.column4;
  }
  if (position <= 5) {
    return s.column5;
  }
  if (position <= 6) {
    return s.column6;
  }
  return s.column7;
}

function rule_column(s, n) {
  takeStep(s, "rule_column#1");
  return rule_column_nth(s, n);
}

function rule_under_nth(s, n) {
  const position = n;
  if (position <= 0) {
    return s.waste;
  }
  if (position <= 1) {
    return s.under1;
  }
  if (position <= 2) {
    return s.under2;
  }
  if (position <= 3) {
    return s.under3;
  }
  if (position <= 4) {
    return s.under4;
  }
  if (position <= 5) {
    return s.under5;
  }
  if (position <= 6) {
    return s.under6;
  }
  return s.under7;
}

function rule_under(s, n) {
  takeStep(s, "rule_under#1");
  return rule_under_nth(s, n);
}

function rule_pileOf_nth(s, c) {
  const position = present(c, "rule_pileOf_nth#1").design.suit;
  if (position <= 0) {
    return s.spades;
  }
  if (position <= 1) {
    return s.hearts;
  }
  if (position <= 2) {
    return s.diamonds;
  }
  return s.clubs;
}

function rule_pileOf(s, c) {
  takeStep(s, "rule_pileOf#1");
  return rule_pileOf_nth(s, c);
}

function rule_home(s) {
  takeStep(s, "rule_home#1");
  return checked(checked(checked(s.spades.size + s.hearts.size, "rule_home#2") + s.diamonds.size, "rule_home#3") + s.clubs.size, "rule_home#4");
}

function rule_last(s, cards) {
  takeStep(s, "rule_last#1");
  return pieceAt(cards, checked(cards.size - 1, "rule_last#2"), "rule_last#3");
}

function rule_fits(s, c, from, p) {
  takeStep(s, "rule_fits#1");
  if (p === s.every_place.items[PLACE_foundation]) {
    return present(c, "rule_fits#2").design.rank === checked(rule_pileOf(s, c).size + 1, "rule_fits#3") && c === rule_last(s, rule_column(s, from));
  }
  const onto = rule_column(s, present(p, "rule_fits#4").design.number);
  if (onto.size === 0) {
    return present(c, "rule_fits#5").design.rank === 13;
  }
  return present(c, "rule_fits#6").design.rank === checked(present(rule_last(s, onto), "rule_fits#7").design.rank - 1, "rule_fits#8") && present(c, "rule_fits#9").design.colour !== present(rule_last(s, onto), "rule_fits#10").design.colour;
}

function rule_carry(s, c, from, p) {
  takeStep(s, "rule_carry#1");
  const onto = p === s.every_place.items[PLACE_foundation] ? rule_pileOf(s, c) : rule_column(s, present(p, "rule_carry#2").design.number);
  const zone = rule_column(s, from);
  for (const x of zone.list()) {
    takeStep(s, "rule_carry#3");
    if (liesIn(x, zone) && x.design.rank <= present(c, "rule_carry#4").design.rank) {
      movePiece(x, onto, false, "rule_carry#5");
    }
  }
  rule_uncover(s, rule_under(s, from), rule_column(s, from));
  s.moves = checked(s.moves + 1, "rule_carry#6");
}

function rule_uncover(s, down, up) {
  takeStep(s, "rule_uncover#1");
  if (up.size === 0 && down.size > 0) {
    movePiece(rule_last(s, down), up, false, "rule_uncover#2");
  }
}

function sees_card(s, zone, seat) {
  if (zone === s.stock) {
    return false;
  }
  if (zone === s.waste) {
    return false;
  }
  if (zone === s.under1) {
    return false;
  }
  if (zone === s.under2) {
    return false;
  }
  if (zone === s.under3) {
    return false;
  }
  if (zone === s.under4) {
    return false;
  }
  if (zone === s.under5) {
    return false;
  }
  if (zone === s.under6) {
    return false;
  }
  if (zone === s.under7) {
    return false;
  }
  return true;
}

function rule_gain_look(s, from) {
  const zone = rule_column(s, from);
  if (s.scoring && !sees_card(s, zone, 0)) {
    throw new Fault("hiddenZone", "rule_gain_look#1");
  }
  return zone;
}

function rule_gain(s, c, from, p) {
  takeStep(s, "rule_gain#1");
  if (p === s.every_place.items[PLACE_foundation]) {
    return 20;
  }
  if (from === 0) {
    return 5;
  }
  if (c !== pieceAt(rule_gain_look(s, from), 0, "rule_gain#2")) {
    return -1;
  }
  if (rule_under(s, from).size > 0) {
    return checked(30 + rule_under(s, from).size, "rule_gain#3");
  }
  return present(c, "rule_gain#4").design.rank === 13 ? -1 : 10;
}

function rule_clearTable(s) {
  takeStep(s, "rule_clearTable#1");
  for (let p$at = 0, p$in = s.every_place; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    takeStep(s, "rule_clearTable#2");
    moveZone(rule_column(s, p.design.number), s.stock, false);
    moveZone(rule_under(s, p.design.number), s.stock, false);
  }
}

function rule_put_first(s, design) {
  for (let c$at = 0, c$in = s.stock; c$at < c$in.size; c$at++) {
    const c = c$in.items[c$at];
    if (sameDesign(c, design)) {
      return c;
    }
  }
  return null;
}

function rule_put(s, design, cards) {
  takeStep(s, "rule_put#1");
  movePiece(rule_put_first(s, design), cards, false, "rule_put#2");
}

function text_card(s, self) {
  takeStep(s, "text_card#1");
  return titleOf(self);
}

function text_place(s, self) {
  takeStep(s, "text_place#1");
  return "Put it here.";
}

function state_klondike(s) {
  s.pass = 1;
  s.moves = 0;
  s.resigned = false;
}

function setup_klondike(s) {
  copyZone(s, s.every_card, s.stock, false, "setup_klondike#1");
  shuffleZone(s.dice[STREAM_FIGHT], s.stock);
  for (let p$at = 0, p$in = s.every_place; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    takeStep(s, "setup_klondike#2");
    if (p !== s.every_place.items[PLACE_foundation]) {
      for (let _ = 0, _$end = p.design.number; _ < _$end; _++) {
        takeStep(s, "setup_klondike#3");
        movePiece(pieceAt(s.stock, 0, "setup_klondike#4"), rule_under(s, p.design.number), false, "setup_klondike#5");
      }
      rule_uncover(s, rule_under(s, p.design.number), rule_column(s, p.design.number));
    }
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
  moveZone(s.turned, s.waste, false);
  for (let _ = 0, _$end = Math.min(s.params.cardsTurned, s.stock.size); _ < _$end; _++) {
    takeStep(s, "command_turn#1");
    movePiece(pieceAt(s.stock, 0, "command_turn#2"), s.waste, false, "command_turn#3");
  }
  rule_uncover(s, s.waste, s.turned);
  return NO_REASON;
}

function refuse_redeal(s) {
  if (!(s.stock.size === 0 && s.turned.size > 0)) {
    return REASON_notOffered;
  }
  if (s.pass >= s.params.passes) {
    return REASON_lastPass;
  }
  return NO_REASON;
}

function command_redeal(s) {
  const reason = refuse_redeal(s);
  if (reason !== NO_REASON) {
    return reason;
  }
  s.pass = checked(s.pass + 1, "command_redeal#1");
  moveZone(s.waste, s.stock, false);
  moveZone(s.turned, s.stock, false);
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
  s.resigned = true;
  return NO_REASON;
}

function refuse_take(s, c, p) {
  if (!rule_fits(s, c, 0, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_take(s, c_index, p_index) {
  if (c_index >= s.turned.size) {
    return REASON_badIndex;
  }
  const c = s.turned.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_take(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 0, p);
  return NO_REASON;
}

function refuse_one(s, c, p) {
  if (!rule_fits(s, c, 1, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_one(s, c_index, p_index) {
  if (c_index >= s.column1.size) {
    return REASON_badIndex;
  }
  const c = s.column1.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_one(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 1, p);
  return NO_REASON;
}

function refuse_two(s, c, p) {
  if (!rule_fits(s, c, 2, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_two(s, c_index, p_index) {
  if (c_index >= s.column2.size) {
    return REASON_badIndex;
  }
  const c = s.column2.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_two(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 2, p);
  return NO_REASON;
}

function refuse_three(s, c, p) {
  if (!rule_fits(s, c, 3, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_three(s, c_index, p_index) {
  if (c_index >= s.column3.size) {
    return REASON_badIndex;
  }
  const c = s.column3.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_three(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 3, p);
  return NO_REASON;
}

function refuse_four(s, c, p) {
  if (!rule_fits(s, c, 4, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_four(s, c_index, p_index) {
  if (c_index >= s.column4.size) {
    return REASON_badIndex;
  }
  const c = s.column4.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_four(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 4, p);
  return NO_REASON;
}

function refuse_five(s, c, p) {
  if (!rule_fits(s, c, 5, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_five(s, c_index, p_index) {
  if (c_index >= s.column5.size) {
    return REASON_badIndex;
  }
  const c = s.column5.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_five(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 5, p);
  return NO_REASON;
}

function refuse_six(s, c, p) {
  if (!rule_fits(s, c, 6, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_six(s, c_index, p_index) {
  if (c_index >= s.column6.size) {
    return REASON_badIndex;
  }
  const c = s.column6.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_six(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 6, p);
  return NO_REASON;
}

function refuse_seven(s, c, p) {
  if (!rule_fits(s, c, 7, p)) {
    return REASON_notOffered;
  }
  return NO_REASON;
}

function command_seven(s, c_index, p_index) {
  if (c_index >= s.column7.size) {
    return REASON_badIndex;
  }
  const c = s.column7.items[c_index];
  if (p_index >= s.every_place.size) {
    return REASON_badIndex;
  }
  const p = s.every_place.items[p_index];
  const reason = refuse_seven(s, c, p);
  if (reason !== NO_REASON) {
    return reason;
  }
  rule_carry(s, c, 7, p);
  return NO_REASON;
}

function judge(s) {
  if (rule_home(s) === 52) {
    s.won = true;
    s.ended = true;
  } else if (s.resigned || s.moves >= s.params.moveLimit) {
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
  state_klondike(s);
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

function attempt(s, order, index0, index1) {
  switch (order) {
    case 4: // ORDER_turn
      return command_turn(s);
    case 5: // ORDER_redeal
      return command_redeal(s);
    case 6: // ORDER_resign
      return command_resign(s);
    case 7: // ORDER_take
      return command_take(s, index0, index1);
    case 8: // ORDER_one
      return command_one(s, index0, index1);
    case 9: // ORDER_two
      return command_two(s, index0, index1);
    case 10: // ORDER_three
      return command_three(s, index0, index1);
    case 11: // ORDER_four
      return command_four(s, index0, index1);
    case 12: // ORDER_five
      return command_five(s, index0, index1);
    case 13: // ORDER_six
      return command_six(s, index0, index1);
    case 14: // ORDER_seven
      return command_seven(s, index0, index1);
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
    throw new Fault("limit", "dispatch#1");
  }
  s.commands += 1;
  s.steps = 0;
  const fighting = s.phase === PHASE_FIGHT;
  s.stream = fighting ? STREAM_FIGHT : STREAM_WORLD;
  const reason = attempt(s, order, index0, index1);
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
  return 0 <= s.seed && s.seed <= 4294967295 && 0 <= s.commands && s.commands <= 1000000 && 0 <= s.rejects && s.rejects <= s.commands && 0 <= s.fights && s.fights <= 10000 && s.encounter === Math.max(0, s.fights - 1) && (s.phase !== PHASE_FIGHT || s.fights > 0 && !s.ended) && (s.phase !== PHASE_SCENE || false);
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

function score_digger_take(s, c_index, p_index) {
  const c = s.turned.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 0, p);
}

function score_digger_one(s, c_index, p_index) {
  const c = s.column1.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 1, p);
}

function score_digger_two(s, c_index, p_index) {
  const c = s.column2.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 2, p);
}

function score_digger_three(s, c_index, p_index) {
  const c = s.column3.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 3, p);
}

function score_digger_four(s, c_index, p_index) {
  const c = s.column4.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 4, p);
}

function score_digger_five(s, c_index, p_index) {
  const c = s.column5.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 5, p);
}

function score_digger_six(s, c_index, p_index) {
  const c = s.column6.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 6, p);
}

function score_digger_seven(s, c_index, p_index) {
  const c = s.column7.items[c_index];
  const p = s.every_place.items[p_index];
  return rule_gain(s, c, 7, p);
}

function scores_digger(s, order, index0, index1) {
  switch (order) {
    case 4: // ORDER_turn
      return score_digger_turn(s);
    case 5: // ORDER_redeal
      return score_digger_redeal(s);
    case 6: // ORDER_resign
      return score_digger_resign(s);
    case 7: // ORDER_take
      return score_digger_take(s, index0, index1);
    case 8: // ORDER_one
      return score_digger_one(s, index0, index1);
    case 9: // ORDER_two
      return score_digger_two(s, index0, index1);
    case 10: // ORDER_three
      return score_digger_three(s, index0, index1);
    case 11: // ORDER_four
      return score_digger_four(s, index0, index1);
    case 12: // ORDER_five
      return score_digger_five(s, index0, index1);
    case 13: // ORDER_six
      return score_digger_six(s, index0, index1);
    case 14: // ORDER_seven
      return score_digger_seven(s, index0, index1);
    default:
      return 0;
  }
}

function policy_digger(s) {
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
    const start_ = multiply(position, 3);
    const score = scores_digger(s, s.options.items[start_], s.options.items[start_ + 1], s.options.items[start_ + 2]);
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
  rule_put(s, s.every_card.items[CARD_club2], s.under1);
  rule_put(s, s.every_card.items[CARD_heart9], s.column1);
  rule_put(s, s.every_card.items[CARD_spade8], s.column1);
  rule_put(s, s.every_card.items[CARD_club10], s.column2);
}

function given_coloursMustAlternate(s) {
  rule_clearTable(s);
  rule_put(s, s.every_card.items[CARD_spade9], s.column1);
  rule_put(s, s.every_card.items[CARD_club10], s.column2);
}

function given_onlyAKingFillsAGap(s) {
  rule_clearTable(s);
  rule_put(s, s.every_card.items[CARD_heartQ], s.column1);
  rule_put(s, s.every_card.items[CARD_clubK], s.column2);
}

function given_aCoveredCardCannotGoHome(s) {
  rule_clearTable(s);
  rule_put(s, s.every_card.items[CARD_heartA], s.hearts);
  rule_put(s, s.every_card.items[CARD_heart2], s.column1);
  rule_put(s, s.every_card.items[CARD_spadeA], s.column1);
}

function begin_fight(s) {
  retireZone(s, s.stock);
  retireZone(s, s.waste);
  retireZone(s, s.turned);
  retireZone(s, s.spades);
  retireZone(s, s.hearts);
  retireZone(s, s.diamonds);
  retireZone(s, s.clubs);
  retireZone(s, s.under1);
  retireZone(s, s.column1);
  retireZone(s, s.under2);
  retireZone(s, s.column2);
  retireZone(s, s.under3);
  retireZone(s, s.column3);
  retireZone(s, s.under4);
  retireZone(s, s.column4);
  retireZone(s, s.under5);
  retireZone(s, s.column5);
  retireZone(s, s.under6);
  retireZone(s, s.column6);
  retireZone(s, s.under7);
  retireZone(s, s.column7);
  s.phase = PHASE_FIGHT;
  s.won = false;
  s.ended = false;
  s.dice[STREAM_FIGHT].reseed(s.seed, s.encounter + 2);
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
    s.options.push(ORDER_turn);
    s.options.push(0);
    s.options.push(0);
  }
  s.steps = 0;
  if (refuse_redeal(s) === NO_REASON) {
    s.options.push(ORDER_redeal);
    s.options.push(0);
    s.options.push(0);
  }
  s.steps = 0;
  if (refuse_resign(s) === NO_REASON) {
    s.options.push(ORDER_resign);
    s.options.push(0);
    s.options.push(0);
  }
  for (let c_index = 0, c_index$end = s.turned.size; c_index < c_index$end; c_index++) {
    const c = s.turned.items[c_index];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#1");
    }
    for (let p_index = 0, p_index$end = s.every_place.size; p_index < p_index$end; p_index++) {
      const p = s.every_place.items[p_index];
      s.steps = 0;
      if (refuse_take(s, c, p) === NO_REASON) {
        s.options.push(ORDER_take);
        s.options.push(c_index);
        s.options.push(p_index);
      }
    }
  }
  for (let c_index_2 = 0, c_index_2$end = s.column1.size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = s.column1.items[c_index_2];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#2");
    }
    for (let p_index_2 = 0, p_index_2$end = s.every_place.size; p_index_2 < p_index_2$end; p_index_2++) {
      const p_2 = s.every_place.items[p_index_2];
      s.steps = 0;
      if (refuse_one(s, c_2, p_2) === NO_REASON) {
        s.options.push(ORDER_one);
        s.options.push(c_index_2);
        s.options.push(p_index_2);
      }
    }
  }
  for (let c_index_3 = 0, c_index_3$end = s.column2.size; c_index_3 < c_index_3$end; c_index_3++) {
    const c_3 = s.column2.items[c_index_3];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#3");
    }
    for (let p_index_3 = 0, p_index_3$end = s.every_place.size; p_index_3 < p_index_3$end; p_index_3++) {
      const p_3 = s.every_place.items[p_index_3];
      s.steps = 0;
      if (refuse_two(s, c_3, p_3) === NO_REASON) {
        s.options.push(ORDER_two);
        s.options.push(c_index_3);
        s.options.push(p_index_3);
      }
    }
  }
  for (let c_index_4 = 0, c_index_4$end = s.column3.size; c_index_4 < c_index_4$end; c_index_4++) {
    const c_4 = s.column3.items[c_index_4];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#4");
    }
    for (let p_index_4 = 0, p_index_4$end = s.every_place.size; p_index_4 < p_index_4$end; p_index_4++) {
      const p_4 = s.every_place.items[p_index_4];
      s.steps = 0;
      if (refuse_three(s, c_4, p_4) === NO_REASON) {
        s.options.push(ORDER_three);
        s.options.push(c_index_4);
        s.options.push(p_index_4);
      }
    }
  }
  for (let c_index_5 = 0, c_index_5$end = s.column4.size; c_index_5 < c_index_5$end; c_index_5++) {
    const c_5 = s.column4.items[c_index_5];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#5");
    }
    for (let p_index_5 = 0, p_index_5$end = s.every_place.size; p_index_5 < p_index_5$end; p_index_5++) {
      const p_5 = s.every_place.items[p_index_5];
      s.steps = 0;
      if (refuse_four(s, c_5, p_5) === NO_REASON) {
        s.options.push(ORDER_four);
        s.options.push(c_index_5);
        s.options.push(p_index_5);
      }
    }
  }
  for (let c_index_6 = 0, c_index_6$end = s.column5.size; c_index_6 < c_index_6$end; c_index_6++) {
    const c_6 = s.column5.items[c_index_6];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#6");
    }
    for (let p_index_6 = 0, p_index_6$end = s.every_place.size; p_index_6 < p_index_6$end; p_index_6++) {
      const p_6 = s.every_place.items[p_index_6];
      s.steps = 0;
      if (refuse_five(s, c_6, p_6) === NO_REASON) {
        s.options.push(ORDER_five);
        s.options.push(c_index_6);
        s.options.push(p_index_6);
      }
    }
  }
  for (let c_index_7 = 0, c_index_7$end = s.column6.size; c_index_7 < c_index_7$end; c_index_7++) {
    const c_7 = s.column6.items[c_index_7];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#7");
    }
    for (let p_index_7 = 0, p_index_7$end = s.every_place.size; p_index_7 < p_index_7$end; p_index_7++) {
      const p_7 = s.every_place.items[p_index_7];
      s.steps = 0;
      if (refuse_six(s, c_7, p_7) === NO_REASON) {
        s.options.push(ORDER_six);
        s.options.push(c_index_7);
        s.options.push(p_index_7);
      }
    }
  }
  for (let c_index_8 = 0, c_index_8$end = s.column7.size; c_index_8 < c_index_8$end; c_index_8++) {
    const c_8 = s.column7.items[c_index_8];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "legal_commands#8");
    }
    for (let p_index_8 = 0, p_index_8$end = s.every_place.size; p_index_8 < p_index_8$end; p_index_8++) {
      const p_8 = s.every_place.items[p_index_8];
      s.steps = 0;
      if (refuse_seven(s, c_8, p_8) === NO_REASON) {
        s.options.push(ORDER_seven);
        s.options.push(c_index_8);
        s.options.push(p_index_8);
      }
    }
  }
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

function expect_theDeal_all(s) {
  for (let p$at = 0, p$in = s.every_place; p$at < p$in.size; p$at++) {
    const p = p$in.items[p$at];
    if (p !== s.every_place.items[PLACE_foundation]) {
      if (!(rule_under(s, p.design.number).size === checked(p.design.number - 1, "expect_theDeal_all#1") && rule_column(s, p.design.number).size === 1)) {
        return false;
      }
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
  results.push(s.column2.size === 3 && sameDesign(pieceAt(s.column2, 2, "expect_aRunMovesWholeAndUncoversACard#1"), s.every_card.items[CARD_spade8]) && sameDesign(pieceAt(s.column1, 0, "expect_aRunMovesWholeAndUncoversACard#2"), s.every_card.items[CARD_club2]) && s.under1.size === 0);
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
  results.push(s.rejects === 1 && sameDesign(pieceAt(s.column3, 0, "expect_onlyAKingFillsAGap#1"), s.every_card.items[CARD_clubK]));
  return results;
}

function expect_aCoveredCardCannotGoHome(s) {
  const results = [];
  s.steps = 0;
  results.push(s.rejects === 1 && s.hearts.size === 2 && s.spades.size === 1);
  return results;
}

function expect_theStockRunsOut(s) {
  const results = [];
  s.steps = 0;
  results.push(s.pass === 2 && s.rejects === 1 && s.waste.size === 23);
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
  return { marks: marks, rows: rows };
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
      dispatch(s, s.order, s.index0, s.index1);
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

function sample_study(s, study) {
  switch (study) {
    case 0: // STUDY_patience
      sample_patience(s);
      break;
  }
}

function make_digest(s) {
  s.steps = 0;
  return {
    clubs: designNames(s.clubs),
    column1: designNames(s.column1),
    column2: designNames(s.column2),
    column3: designNames(s.column3),
    column4: designNames(s.column4),
    column5: designNames(s.column5),
    column6: designNames(s.column6),
    column7: designNames(s.column7),
    diamonds: designNames(s.diamonds),
    hearts: designNames(s.hearts),
    moves: s.moves,
    pass: s.pass,
    resigned: s.resigned,
    spades: designNames(s.spades),
    stock: designNames(s.stock),
    turned: designNames(s.turned),
    under1: designNames(s.under1),
    under2: designNames(s.under2),
    under3: designNames(s.under3),
    under4: designNames(s.under4),
    under5: designNames(s.under5),
    under6: designNames(s.under6),
    under7: designNames(s.under7),
    waste: designNames(s.waste),
    won: s.won,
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
      colour: NAMES["enum ink"][piece.design.colour],
      rank: piece.design.rank,
      suit: NAMES["enum family"][piece.design.suit],
    },
    fields: {},
  };
}

function zone_label_card(s, zone) {
  if (zone === s.stock) {
    return "stock";
  }
  if (zone === s.waste) {
    return "waste";
  }
  if (zone === s.turned) {
    return "turned";
  }
  if (zone === s.spades) {
    return "spades";
  }
  if (zone === s.hearts) {
    return "hearts";
  }
  if (zone === s.diamonds) {
    return "diamonds";
  }
  if (zone === s.clubs) {
    return "clubs";
  }
  if (zone === s.under1) {
    return "under1";
  }
  if (zone === s.column1) {
    return "column1";
  }
  if (zone === s.under2) {
    return "under2";
  }
  if (zone === s.column2) {
    return "column2";
  }
  if (zone === s.under3) {
    return "under3";
  }
  if (zone === s.column3) {
    return "column3";
  }
  if (zone === s.under4) {
    return "under4";
  }
  if (zone === s.column4) {
    return "column4";
  }
  if (zone === s.under5) {
    return "under5";
  }
  if (zone === s.column5) {
    return "column5";
  }
  if (zone === s.under6) {
    return "under6";
  }
  if (zone === s.column6) {
    return "column6";
  }
  if (zone === s.under7) {
    return "under7";
  }
  if (zone === s.column7) {
    return "column7";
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

function show_piece_place(s, piece) {
  if (piece === null) {
    return null;
  }
  s.steps = 0;
  return {
    kind: "place",
    design: designName(piece),
    title: titleOf(piece),
    text: text_place(s, piece),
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
      command: ORDER_turn,
      name: "turn",
      label: "Turn the stock",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason],
      message: null,
    });
  }
  s.steps = 0;
  const reason_2 = refuse_redeal(s);
  if (reason_2 !== REASON_notOffered) {
    let message = null;
    s.steps = 0;
    if (!(s.pass < s.params.passes)) {
      message = "That was the last pass";
    }
    options.push({
      command: ORDER_redeal,
      name: "redeal",
      label: "Turn the waste over",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason_2],
      message: message,
    });
  }
  s.steps = 0;
  const reason_3 = refuse_resign(s);
  if (reason_3 !== REASON_notOffered) {
    options.push({
      command: ORDER_resign,
      name: "resign",
      label: "Give up",
      args: [],
      indices: [],
      reason: NAMES["reason"][reason_3],
      message: null,
    });
  }
  for (let c_index = 0, c_index$end = s.turned.size; c_index < c_index$end; c_index++) {
    const c = s.turned.items[c_index];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#1");
    }
    for (let p_index = 0, p_index$end = s.every_place.size; p_index < p_index$end; p_index++) {
      const p = s.every_place.items[p_index];
      s.steps = 0;
      const reason_4 = refuse_take(s, c, p);
      if (reason_4 !== REASON_notOffered) {
        options.push({
          command: ORDER_take,
          name: "take",
          label: titleOf(c) + " to " + titleOf(p),
          args: [{
            zone: zone_label_card(s, s.turned),
            index: c_index,
            piece: show_piece_card(s, c),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index,
            piece: show_piece_place(s, p),
          }],
          indices: [c_index, p_index],
          reason: NAMES["reason"][reason_4],
          message: null,
        });
      }
    }
  }
  for (let c_index_2 = 0, c_index_2$end = s.column1.size; c_index_2 < c_index_2$end; c_index_2++) {
    const c_2 = s.column1.items[c_index_2];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#2");
    }
    for (let p_index_2 = 0, p_index_2$end = s.every_place.size; p_index_2 < p_index_2$end; p_index_2++) {
      const p_2 = s.every_place.items[p_index_2];
      s.steps = 0;
      const reason_5 = refuse_one(s, c_2, p_2);
      if (reason_5 !== REASON_notOffered) {
        options.push({
          command: ORDER_one,
          name: "one",
          label: titleOf(c_2) + " to " + titleOf(p_2),
          args: [{
            zone: zone_label_card(s, s.column1),
            index: c_index_2,
            piece: show_piece_card(s, c_2),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index_2,
            piece: show_piece_place(s, p_2),
          }],
          indices: [c_index_2, p_index_2],
          reason: NAMES["reason"][reason_5],
          message: null,
        });
      }
    }
  }
  for (let c_index_3 = 0, c_index_3$end = s.column2.size; c_index_3 < c_index_3$end; c_index_3++) {
    const c_3 = s.column2.items[c_index_3];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#3");
    }
    for (let p_index_3 = 0, p_index_3$end = s.every_place.size; p_index_3 < p_index_3$end; p_index_3++) {
      const p_3 = s.every_place.items[p_index_3];
      s.steps = 0;
      const reason_6 = refuse_two(s, c_3, p_3);
      if (reason_6 !== REASON_notOffered) {
        options.push({
          command: ORDER_two,
          name: "two",
          label: titleOf(c_3) + " to " + titleOf(p_3),
          args: [{
            zone: zone_label_card(s, s.column2),
            index: c_index_3,
            piece: show_piece_card(s, c_3),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index_3,
            piece: show_piece_place(s, p_3),
          }],
          indices: [c_index_3, p_index_3],
          reason: NAMES["reason"][reason_6],
          message: null,
        });
      }
    }
  }
  for (let c_index_4 = 0, c_index_4$end = s.column3.size; c_index_4 < c_index_4$end; c_index_4++) {
    const c_4 = s.column3.items[c_index_4];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#4");
    }
    for (let p_index_4 = 0, p_index_4$end = s.every_place.size; p_index_4 < p_index_4$end; p_index_4++) {
      const p_4 = s.every_place.items[p_index_4];
      s.steps = 0;
      const reason_7 = refuse_three(s, c_4, p_4);
      if (reason_7 !== REASON_notOffered) {
        options.push({
          command: ORDER_three,
          name: "three",
          label: titleOf(c_4) + " to " + titleOf(p_4),
          args: [{
            zone: zone_label_card(s, s.column3),
            index: c_index_4,
            piece: show_piece_card(s, c_4),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index_4,
            piece: show_piece_place(s, p_4),
          }],
          indices: [c_index_4, p_index_4],
          reason: NAMES["reason"][reason_7],
          message: null,
        });
      }
    }
  }
  for (let c_index_5 = 0, c_index_5$end = s.column4.size; c_index_5 < c_index_5$end; c_index_5++) {
    const c_5 = s.column4.items[c_index_5];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#5");
    }
    for (let p_index_5 = 0, p_index_5$end = s.every_place.size; p_index_5 < p_index_5$end; p_index_5++) {
      const p_5 = s.every_place.items[p_index_5];
      s.steps = 0;
      const reason_8 = refuse_four(s, c_5, p_5);
      if (reason_8 !== REASON_notOffered) {
        options.push({
          command: ORDER_four,
          name: "four",
          label: titleOf(c_5) + " to " + titleOf(p_5),
          args: [{
            zone: zone_label_card(s, s.column4),
            index: c_index_5,
            piece: show_piece_card(s, c_5),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index_5,
            piece: show_piece_place(s, p_5),
          }],
          indices: [c_index_5, p_index_5],
          reason: NAMES["reason"][reason_8],
          message: null,
        });
      }
    }
  }
  for (let c_index_6 = 0, c_index_6$end = s.column5.size; c_index_6 < c_index_6$end; c_index_6++) {
    const c_6 = s.column5.items[c_index_6];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#6");
    }
    for (let p_index_6 = 0, p_index_6$end = s.every_place.size; p_index_6 < p_index_6$end; p_index_6++) {
      const p_6 = s.every_place.items[p_index_6];
      s.steps = 0;
      const reason_9 = refuse_five(s, c_6, p_6);
      if (reason_9 !== REASON_notOffered) {
        options.push({
          command: ORDER_five,
          name: "five",
          label: titleOf(c_6) + " to " + titleOf(p_6),
          args: [{
            zone: zone_label_card(s, s.column5),
            index: c_index_6,
            piece: show_piece_card(s, c_6),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index_6,
            piece: show_piece_place(s, p_6),
          }],
          indices: [c_index_6, p_index_6],
          reason: NAMES["reason"][reason_9],
          message: null,
        });
      }
    }
  }
  for (let c_index_7 = 0, c_index_7$end = s.column6.size; c_index_7 < c_index_7$end; c_index_7++) {
    const c_7 = s.column6.items[c_index_7];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#7");
    }
    for (let p_index_7 = 0, p_index_7$end = s.every_place.size; p_index_7 < p_index_7$end; p_index_7++) {
      const p_7 = s.every_place.items[p_index_7];
      s.steps = 0;
      const reason_10 = refuse_six(s, c_7, p_7);
      if (reason_10 !== REASON_notOffered) {
        options.push({
          command: ORDER_six,
          name: "six",
          label: titleOf(c_7) + " to " + titleOf(p_7),
          args: [{
            zone: zone_label_card(s, s.column6),
            index: c_index_7,
            piece: show_piece_card(s, c_7),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index_7,
            piece: show_piece_place(s, p_7),
          }],
          indices: [c_index_7, p_index_7],
          reason: NAMES["reason"][reason_10],
          message: null,
        });
      }
    }
  }
  for (let c_index_8 = 0, c_index_8$end = s.column7.size; c_index_8 < c_index_8$end; c_index_8++) {
    const c_8 = s.column7.items[c_index_8];
    candidates += s.every_place.size;
    if (candidates > 1000000) {
      throw new Fault("limit", "show_commands#8");
    }
    for (let p_index_8 = 0, p_index_8$end = s.every_place.size; p_index_8 < p_index_8$end; p_index_8++) {
      const p_8 = s.every_place.items[p_index_8];
      s.steps = 0;
      const reason_11 = refuse_seven(s, c_8, p_8);
      if (reason_11 !== REASON_notOffered) {
        options.push({
          command: ORDER_seven,
          name: "seven",
          label: titleOf(c_8) + " to " + titleOf(p_8),
          args: [{
            zone: zone_label_card(s, s.column7),
            index: c_index_8,
            piece: show_piece_card(s, c_8),
          }, {
            zone: zone_label_place(s, s.every_place),
            index: p_index_8,
            piece: show_piece_place(s, p_8),
          }],
          indices: [c_index_8, p_index_8],
          reason: NAMES["reason"][reason_11],
          message: null,
        });
      }
    }
  }
}

function make_view(s, seat) {
  const values = [];
  const pieces = [];
  const zones = [];
  const options = [];
  s.steps = 0;
  values.push({ name: "cardsHome", value: rule_home(s), maximum: 52 });
  values.push({ name: "pass", value: s.pass, maximum: s.params.passes });
  values.push({ name: "moves", value: s.moves, maximum: null });
  zones.push(show_zone_card(s, s.spades, seat));
  zones.push(show_zone_card(s, s.hearts, seat));
  zones.push(show_zone_card(s, s.diamonds, seat));
  zones.push(show_zone_card(s, s.clubs, seat));
  zones.push(show_zone_card(s, s.stock, seat));
  zones.push(show_zone_card(s, s.turned, seat));
  zones.push(show_zone_card(s, s.under1, seat));
  zones.push(show_zone_card(s, s.column1, seat));
  zones.push(show_zone_card(s, s.under2, seat));
  zones.push(show_zone_card(s, s.column2, seat));
  zones.push(show_zone_card(s, s.under3, seat));
  zones.push(show_zone_card(s, s.column3, seat));
  zones.push(show_zone_card(s, s.under4, seat));
  zones.push(show_zone_card(s, s.column4, seat));
  zones.push(show_zone_card(s, s.under5, seat));
  zones.push(show_zone_card(s, s.column5, seat));
  zones.push(show_zone_card(s, s.under6, seat));
  zones.push(show_zone_card(s, s.column6, seat));
  zones.push(show_zone_card(s, s.under7, seat));
  zones.push(show_zone_card(s, s.column7, seat));
  s.steps = 0;
  list_legal(s);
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
  s.pass = 0;
  s.moves = 0;
  s.resigned = false;
  s.options.clear();
}

// The state. Each field is declared, so that objects keep one shape and stay fast.

class Params {
  pinned = new Map();
  cardsTurned = 0;
  passes = 0;
  moveLimit = 0;
}

class Design_card {
  index = 0;
  name = "";
  title = "";
  colour = 0;
  rank = 0;
  suit = 0;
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

class Design_place {
  index = 0;
  name = "";
  title = "";
  number = 0;
}

class Piece_place {
  constructor(design, zone) {
    this.design = design;
    this.zone = zone;
  }

  clone(zone) {
    const piece = new Piece_place(this.design, zone);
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
  pass = 0;
  moves = 0;
  resigned = false;
  options = new Numbers(0);
  stock = new Zone();
  waste = new Zone();
  turned = new Zone();
  spades = new Zone();
  hearts = new Zone();
  diamonds = new Zone();
  clubs = new Zone();
  under1 = new Zone();
  column1 = new Zone();
  under2 = new Zone();
  column2 = new Zone();
  under3 = new Zone();
  column3 = new Zone();
  under4 = new Zone();
  column4 = new Zone();
  under5 = new Zone();
  column5 = new Zone();
  under6 = new Zone();
  column6 = new Zone();
  under7 = new Zone();
  column7 = new Zone();
  every_card = new Zone();
  every_place = new Zone();
}

function clearZones(s) {
  s.stock.size = 0;
  s.waste.size = 0;
  s.turned.size = 0;
  s.spades.size = 0;
  s.hearts.size = 0;
  s.diamonds.size = 0;
  s.clubs.size = 0;
  s.under1.size = 0;
  s.column1.size = 0;
  s.under2.size = 0;
  s.column2.size = 0;
  s.under3.size = 0;
  s.column3.size = 0;
  s.under4.size = 0;
  s.column4.size = 0;
  s.under5.size = 0;
  s.column5.size = 0;
  s.under6.size = 0;
  s.column6.size = 0;
  s.under7.size = 0;
  s.column7.size = 0;
  s.pieces = 0;
}

const CARD_spadeA = 0;
const CARD_spade2 = 1;
const CARD_spade3 = 2;
const CARD_spade4 = 3;
const CARD_spade5 = 4;
const CARD_spade6 = 5;
const CARD_spade7 = 6;
const CARD_spade8 = 7;
const CARD_spade9 = 8;
const CARD_spade10 = 9;
const CARD_spadeJ = 10;
const CARD_spadeQ = 11;
const CARD_spadeK = 12;
const CARD_heartA = 13;
const CARD_heart2 = 14;
const CARD_heart3 = 15;
const CARD_heart4 = 16;
const CARD_heart5 = 17;
const CARD_heart6 = 18;
const CARD_heart7 = 19;
const CARD_heart8 = 20;
const CARD_heart9 = 21;
const CARD_heart10 = 22;
const CARD_heartJ = 23;
const CARD_heartQ = 24;
const CARD_heartK = 25;
const CARD_diamondA = 26;
const CARD_diamond2 = 27;
const CARD_diamond3 = 28;
const CARD_diamond4 = 29;
const CARD_diamond5 = 30;
const CARD_diamond6 = 31;
const CARD_diamond7 = 32;
const CARD_diamond8 = 33;
const CARD_diamond9 = 34;
const CARD_diamond10 = 35;
const CARD_diamondJ = 36;
const CARD_diamondQ = 37;
const CARD_diamondK = 38;
const CARD_clubA = 39;
const CARD_club2 = 40;
const CARD_club3 = 41;
const CARD_club4 = 42;
const CARD_club5 = 43;
const CARD_club6 = 44;
const CARD_club7 = 45;
const CARD_club8 = 46;
const CARD_club9 = 47;
const CARD_club10 = 48;
const CARD_clubJ = 49;
const CARD_clubQ = 50;
const CARD_clubK = 51;
const ENTRY_klondike = 0;
const FAMILY_heart = 1;
const FAMILY_diamond = 2;
const INK_red = 0;
const INK_black = 1;
const NO_REASON = 0;
const NO_TEST = 0;
const ORDER_NOTHING = 0;
const ORDER_MALFORMED = 2;
const ORDER_CONCEDE = 3;
const ORDER_turn = 4;
const ORDER_redeal = 5;
const ORDER_resign = 6;
const ORDER_take = 7;
const ORDER_one = 8;
const ORDER_two = 9;
const ORDER_three = 10;
const ORDER_four = 11;
const ORDER_five = 12;
const ORDER_six = 13;
const ORDER_seven = 14;
const PHASE_FIGHT = 0;
const PHASE_SCENE = 1;
const PHASE_OVER = 2;
const PLACE_foundation = 0;
const POLICY_digger = 0;
const POLICY_random = 1;
const REASON_unknownCommand = 1;
const REASON_badIndex = 2;
const REASON_notOffered = 3;
const REASON_lastPass = 4;
const STREAM_WORLD = 0;
const STREAM_POLICY = 1;
const STREAM_FIGHT = 2;
const STREAM_FLAVOUR = 3;
const STUDY_patience = 0;
const TEST_theDeal = 1;
const TEST_aRunMovesWholeAndUncoversACard = 2;
const TEST_coloursMustAlternate = 3;
const TEST_onlyAKingFillsAGap = 4;
const TEST_aCoveredCardCannotGoHome = 5;
const TEST_theStockRunsOut = 6;

const MAX_INT = 1000000000000;
const MAX_SEED = 4294967295;
const MAX_PIECES = 4096;
const MAX_STEPS = 100000;
const INDEX_CAP = 1000000000;
const DEFAULT_ENTRY = "klondike";
const MINSTD = false;
const ARITY = 2;
const CLASSES = [
  [Design_card, Piece_card],
  [Design_place, Piece_place],
];
const NAMES = {
  "phase": ["fight", "scene", "over", "blocked", "fault"],
  "reason": [null, "unknownCommand", "badIndex", "notOffered", "lastPass"],
  "entry": ["klondike"],
  "scene": [null],
  "ending": [null],
  "branch": [],
  "policy": ["digger", "random"],
  "words": [null],
  "study": ["patience"],
  "study entry": ["klondike"],
  "test": [null, "theDeal", "aRunMovesWholeAndUncoversACard", "coloursMustAlternate", "onlyAKingFillsAGap", "aCoveredCardCannotGoHome", "theStockRunsOut"],
  "loop": [],
  "seat": [],
  "enum family": ["spade", "heart", "diamond", "club"],
  "enum ink": ["red", "black"],
  "kind card": ["spadeA", "spade2", "spade3", "spade4", "spade5", "spade6", "spade7", "spade8", "spade9", "spade10", "spadeJ", "spadeQ", "spadeK", "heartA", "heart2", "heart3", "heart4", "heart5", "heart6", "heart7", "heart8", "heart9", "heart10", "heartJ", "heartQ", "heartK", "diamondA", "diamond2", "diamond3", "diamond4", "diamond5", "diamond6", "diamond7", "diamond8", "diamond9", "diamond10", "diamondJ", "diamondQ", "diamondK", "clubA", "club2", "club3", "club4", "club5", "club6", "club7", "club8", "club9", "club10", "clubJ", "clubQ", "clubK"],
  "kind place": ["foundation", "place1", "place2", "place3", "place4", "place5", "place6", "place7"],
};
// name, attribute, coding
const PARAMS = [
  ["params.cardsTurned", "cardsTurned", "int"],
  ["params.passes", "passes", "int"],
  ["params.moveLimit", "moveLimit", "int"],
];
// name, attribute of `every`, whether its designs are tunable
const KINDS = [
  ["card", "every_card", true],
  ["place", "every_place", true],
];
// kind, whether it is a stat, name, attribute, coding, default
const MEMBERS = [
  ["card", true, "colour", "colour", "enum ink", "red"],
  ["card", true, "rank", "rank", "int", 1],
  ["card", true, "suit", "suit", "enum family", "spade"],
  ["place", true, "number", "number", "int", 0],
];
// kind, name, title
const DESIGNS = [
  ["card", "spadeA", "A♠"],
  ["card", "spade2", "2♠"],
  ["card", "spade3", "3♠"],
  ["card", "spade4", "4♠"],
  ["card", "spade5", "5♠"],
  ["card", "spade6", "6♠"],
  ["card", "spade7", "7♠"],
  ["card", "spade8", "8♠"],
  ["card", "spade9", "9♠"],
  ["card", "spade10", "10♠"],
  ["card", "spadeJ", "J♠"],
  ["card", "spadeQ", "Q♠"],
  ["card", "spadeK", "K♠"],
  ["card", "heartA", "A♥"],
  ["card", "heart2", "2♥"],
  ["card", "heart3", "3♥"],
  ["card", "heart4", "4♥"],
  ["card", "heart5", "5♥"],
  ["card", "heart6", "6♥"],
  ["card", "heart7", "7♥"],
  ["card", "heart8", "8♥"],
  ["card", "heart9", "9♥"],
  ["card", "heart10", "10♥"],
  ["card", "heartJ", "J♥"],
  ["card", "heartQ", "Q♥"],
  ["card", "heartK", "K♥"],
  ["card", "diamondA", "A♦"],
  ["card", "diamond2", "2♦"],
  ["card", "diamond3", "3♦"],
  ["card", "diamond4", "4♦"],
  ["card", "diamond5", "5♦"],
  ["card", "diamond6", "6♦"],
  ["card", "diamond7", "7♦"],
  ["card", "diamond8", "8♦"],
  ["card", "diamond9", "9♦"],
  ["card", "diamond10", "10♦"],
  ["card", "diamondJ", "J♦"],
  ["card", "diamondQ", "Q♦"],
  ["card", "diamondK", "K♦"],
  ["card", "clubA", "A♣"],
  ["card", "club2", "2♣"],
  ["card", "club3", "3♣"],
  ["card", "club4", "4♣"],
  ["card", "club5", "5♣"],
  ["card", "club6", "6♣"],
  ["card", "club7", "7♣"],
  ["card", "club8", "8♣"],
  ["card", "club9", "9♣"],
  ["card", "club10", "10♣"],
  ["card", "clubJ", "J♣"],
  ["card", "clubQ", "Q♣"],
  ["card", "clubK", "K♣"],
  ["place", "foundation", "Foundation"],
  ["place", "place1", "Column 1"],
  ["place", "place2", "Column 2"],
  ["place", "place3", "Column 3"],
  ["place", "place4", "Column 4"],
  ["place", "place5", "Column 5"],
  ["place", "place6", "Column 6"],
  ["place", "place7", "Column 7"],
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
  ["pass", "int", "state", "pass"],
  ["moves", "int", "state", "moves"],
  ["resigned", "bool", "state", "resigned"],
];
// attribute, size, whether it is a stack, names, section and key in a save
const ARRAYS = [
  ["options", 3000000, true, null, null, null],
];
// attribute, kind, name in a save
const ZONES = [
  ["stock", "card", "stock"],
  ["waste", "card", "waste"],
  ["turned", "card", "turned"],
  ["spades", "card", "spades"],
  ["hearts", "card", "hearts"],
  ["diamonds", "card", "diamonds"],
  ["clubs", "card", "clubs"],
  ["under1", "card", "under1"],
  ["column1", "card", "column1"],
  ["under2", "card", "under2"],
  ["column2", "card", "column2"],
  ["under3", "card", "under3"],
  ["column3", "card", "column3"],
  ["under4", "card", "under4"],
  ["column4", "card", "column4"],
  ["under5", "card", "under5"],
  ["column5", "card", "column5"],
  ["under6", "card", "under6"],
  ["column6", "card", "column6"],
  ["under7", "card", "under7"],
  ["column7", "card", "column7"],
];
// name, short name, number of indices, scene (0 in a fight)
const COMMANDS = [
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["", null, 0, -1],
  ["concede", null, 0, 0],
  ["turn", "t", 0, 0],
  ["redeal", "r", 0, 0],
  ["resign", null, 0, 0],
  ["take", "w", 2, 0],
  ["one", null, 2, 0],
  ["two", null, 2, 0],
  ["three", null, 2, 0],
  ["four", null, 2, 0],
  ["five", null, 2, 0],
  ["six", null, 2, 0],
  ["seven", null, 2, 0],
];
// file, site, line
const SITES = {"klondike.ash": {"rule_column": 93, "rule_column#1": 93, "rule_under": 96, "rule_under#1": 96, "rule_pileOf": 99, "rule_pileOf#1": 99, "rule_pileOf_nth#1": 99, "rule_home": 101, "rule_home#1": 101, "rule_home#2": 101, "rule_home#3": 101, "rule_home#4": 101, "rule_last": 102, "rule_last#1": 102, "rule_last#2": 102, "rule_last#3": 102, "rule_fits": 104, "rule_fits#1": 104, "rule_fits#2": 105, "rule_fits#3": 105, "rule_fits#4": 106, "rule_fits#5": 107, "rule_fits#6": 108, "rule_fits#7": 108, "rule_fits#8": 108, "rule_fits#9": 108, "rule_fits#10": 108, "rule_carry": 112, "rule_carry#1": 112, "rule_carry#2": 113, "rule_carry#3": 114, "rule_carry#4": 114, "rule_carry#5": 114, "rule_carry#6": 116, "rule_uncover": 119, "rule_uncover#1": 119, "rule_uncover#2": 120, "rule_gain": 126, "rule_gain#1": 126, "rule_gain_look#1": 129, "rule_gain#2": 129, "rule_gain#3": 130, "rule_gain#4": 131, "rule_clearTable": 159, "rule_clearTable#1": 159, "rule_clearTable#2": 160, "rule_put": 162, "rule_put#1": 162, "rule_put#2": 162, "text_card": 13, "text_card#1": 13, "text_place": 15, "text_place#1": 15, "setup_klondike#1": 43, "setup_klondike#2": 45, "setup_klondike#3": 46, "setup_klondike#4": 46, "setup_klondike#5": 46, "refuse_turn": 51, "command_turn": 51, "command_turn#1": 53, "command_turn#2": 53, "command_turn#3": 53, "refuse_redeal": 56, "command_redeal": 56, "command_redeal#1": 58, "refuse_resign": 62, "command_resign": 62, "refuse_take": 64, "command_take": 64, "refuse_one": 65, "command_one": 65, "refuse_two": 66, "command_two": 66, "refuse_three": 67, "command_three": 67, "refuse_four": 68, "command_four": 68, "refuse_five": 69, "command_five": 69, "refuse_six": 70, "command_six": 70, "refuse_seven": 71, "command_seven": 71, "dispatch#1": 26, "score_digger_turn": 134, "score_digger_redeal": 134, "score_digger_resign": 134, "score_digger_take": 134, "score_digger_one": 134, "score_digger_two": 134, "score_digger_three": 134, "score_digger_four": 134, "score_digger_five": 134, "score_digger_six": 134, "score_digger_seven": 134, "given_aRunMovesWholeAndUncoversACard": 170, "given_coloursMustAlternate": 179, "given_onlyAKingFillsAGap": 185, "given_aCoveredCardCannotGoHome": 191, "legal_commands#1": 64, "legal_commands#2": 65, "legal_commands#3": 66, "legal_commands#4": 67, "legal_commands#5": 68, "legal_commands#6": 69, "legal_commands#7": 70, "legal_commands#8": 71, "expect_theDeal": 164, "expect_theDeal_all#1": 167, "expect_aRunMovesWholeAndUncoversACard": 170, "expect_aRunMovesWholeAndUncoversACard#1": 176, "expect_aRunMovesWholeAndUncoversACard#2": 176, "expect_coloursMustAlternate": 179, "expect_onlyAKingFillsAGap": 185, "expect_onlyAKingFillsAGap#1": 188, "expect_aCoveredCardCannotGoHome": 191, "expect_theStockRunsOut": 197, "plan_patience": 146, "sample_patience": 146, "show_commands#1": 64, "show_commands#2": 65, "show_commands#3": 66, "show_commands#4": 67, "show_commands#5": 68, "show_commands#6": 69, "show_commands#7": 70, "show_commands#8": 71}};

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
