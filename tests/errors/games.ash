kind card {}
state { gold = 0 }
zone benches of seat                          # error[WRONG_TYPE]: cannot hold seats
seat east {}                                  # error[WRONG_TYPE]: not declared as a design
game g {
  seats north, south { state { score = 0 }; zone hand of card hidden }
  state { active = 1 }                        # error[RESERVED_NAME]: `active`
  zone table of card
  command play(c in active.hand) as p {
    gold += 1
    require gold > 0 else poor                # error[MISPLACED]: Move it above
  }
  command pass as p {}                        # error[DUPLICATE]: a short name
  command p1 {}                               # error[AMBIGUOUS]: how `p` is sent with the index 1
  command concede {}                          # error[RESERVED_NAME]: built-in command
  command take(c in gold) {}                  # error[WRONG_TYPE]: a zone is needed
  command cheat {
    score += 1                                # error[UNKNOWN_NAME]: `me.score`
    north.scor += 1                           # error[UNKNOWN_NAME]: Did you mean `score`?
    remove south                              # error[WRONG_TYPE]: A seat cannot be removed
    move south to table                       # error[WRONG_TYPE]: cannot hold a `seat`
  }
  win when gold > 5
  win when gold < 0                           # error[DUPLICATE]: with `or`
  digest {
    won; rejects
    table; table = 1                          # error[DUPLICATE]: `table` is given twice
    gold = 2 * gold                           # error[NAME_COLLISION]: has a field `gold` already
  }
  show {
    table of 5                                # error[WRONG_TYPE]: size(table)
    cards = table                             # error[WRONG_TYPE]: Remove `cards =`
    gold; gold = 2 * gold                     # error[DUPLICATE]: `gold` in `show` is given twice
  }
}
expedition road { encounters = 1; fight g() }
rng mersenne                                  # error[UNKNOWN_NAME]: `rng minstd`
