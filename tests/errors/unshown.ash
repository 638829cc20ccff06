use "std:combat"
card strike { count = 4; damage = 5 }
amend kind card { var luck = 0 }
amend game combat {
  state { trap = roll(1, 6) }                 # warning[SEES_UNSHOWN]: rolled and not shown  # fix: roll(1, 6) => roll(1, 6) hidden
  state { die = 0; told = roll(1, 6); kept = roll(1, 6) hidden }
  zone loot of card                           # warning[SEES_UNSHOWN]: knows its order  # fix: loot of card => loot of card facedown
  zone tidy of card
  setup { mix(loot); say "You rolled {told}." }
  command bless(c in hand) { c.luck = roll(1, 6) }  # warning[SEES_UNSHOWN]: pieces that it cannot see  # fix: c.luck = roll => kept = roll
}
rule mix(pile: zone of card) { shuffle pile }
rule coming() -> int { return sum(c in draw: c.damage) }
policy planner = search 5
policy counter { endTurn = size(draw) + after(coming()) }
policy seer { endTurn = coming() }            # warning[SEES_UNSHOWN]: reads `draw`  # fix: size(draw)
