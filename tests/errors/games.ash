kind card {}
state { gold = 0 }
zone benches of seat                          # error[WRONG_TYPE]: cannot hold seats
  # fix: … => rule benched() { for s in every seat where s.score < 0 {} }
seat east {}                                  # error[WRONG_TYPE]: not declared as a design
  # fix: … => && seats north, south => seats north, south, east
game g {
  seats north, south { state { score = 0 }; zone hand of card hidden }
  state { active = 1 }                        # error[RESERVED_NAME]: `active`  # fix: current
  zone table of card
  command play(c in active.hand) as p {
    gold += 1
    require gold > 0 else poor                # error[MISPLACED]: Move it above
      # fix: => && gold += 1 => require gold > 0 else poor; gold += 1
  }
  command pass as p {}                        # error[DUPLICATE]: a short name  # fix: s
  command p1 {}                               # error[AMBIGUOUS]: how `p` is sent with the index 1  # fix: pOne
  command concede {}                          # error[RESERVED_NAME]: built-in command  # fix: resign
  command take(c in gold) {}                  # error[WRONG_TYPE]: a zone is needed
    # fix: table
    # fix: every card
    # fix: 1..gold
  command cheat {
    score += 1                                # error[UNKNOWN_NAME]: `me.score`
    north.scor += 1                           # error[UNKNOWN_NAME]: Did you mean `score`?
    remove south                              # error[WRONG_TYPE]: A seat cannot be removed
      # fix: … => south.out = true && score = 0 => score = 0; out = false
    move south to table                       # error[WRONG_TYPE]: cannot hold a `seat`  # fix: south.hand[0]
  }
  win when gold > 5
  win when gold < 0                           # error[DUPLICATE]: with `or`  # fix: => && gold > 5 => gold > 5 or gold < 0
  digest {
    won; rejects
    table; table = 1                          # error[DUPLICATE]: `table` is given twice  # fix: ; table = 1 =>
    gold = 2 * gold                           # error[NAME_COLLISION]: has a field `gold` already  # fix: doubled
  }
  show {
    table of 5                                # error[WRONG_TYPE]: size(table)
    cards = table                             # error[WRONG_TYPE]: Write `table` alone  # fix: … => $1
    gold; gold = 2 * gold                     # error[DUPLICATE]: `gold` in `show` is given twice  # fix: gold; =>
  }
}
expedition road { encounters = 1; fight g() }
rng mersenne                                  # error[UNKNOWN_NAME]: `rng minstd`  # fix: … => $1  # fix: … =>
