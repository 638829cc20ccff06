params { limit = 3 }
kind card { cost = 0 }
kind foe {}
card strike {}
zone hand of card
zone foes of foe
channel anger { charge slips on reject = 1 }

rule keep(z: zone of card) {}
rule wrong(c: card) {
  c.cost = 1                                  # error[NOT_ASSIGNABLE]: `var cost = …`  # fix: cost = 0 => var cost = 0
  params.limit += 1                           # error[NOT_ASSIGNABLE]: a tunable  # fix: limit && + state { limit = params.limit }
  anger += 1                                  # error[NOT_ASSIGNABLE]: `charge`
    # fix: … => emit slip && + signal slip; amend channel anger { charge slipped on slip = 1 }
  won = true                                  # error[NOT_ASSIGNABLE]: `win when`
    # fix: done && + state { done = false }; game g { win when done }
  hand[0] = c                                 # error[NOT_ASSIGNABLE]: move
    # fix: … => move c to top of hand
    # fix: … => copy c to top of hand
  strike = c                                  # error[NOT_ASSIGNABLE]: a design  # fix: c
  for each in hand { each = c }               # error[NOT_ASSIGNABLE]: new local  # fix: each = c => let other = c
  move c to foes                              # error[WRONG_TYPE]: cannot hold a `card`  # fix: foes => hand
  move 1 to hand                              # error[WRONG_TYPE]: a piece or a zone  # fix: c
  move every card to hand                     # error[FIXED_ZONE]: Write `copy`  # fix: move => $1
  copy c to every card                        # error[FIXED_ZONE]: cannot change  # fix: hand
  shuffle every card                          # error[FIXED_ZONE]: cannot change  # fix: hand
  keep(every card)                            # error[FIXED_ZONE]: read in place
    # fix: keep(every card) => copy every card to hand; keep(hand)
  let made = copy hand to hand                # error[WRONG_TYPE]: copy of one piece  # fix: … => copy hand to hand
  remove hand                                 # error[WRONG_TYPE]: loop over it
    # fix: hand[0]
    # fix: … => for each in hand { remove each }
  require true else no                        # error[MISPLACED]: start of a command  # fix: if not true { return }
}
