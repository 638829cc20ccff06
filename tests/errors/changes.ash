params { limit = 3 }
kind card { cost = 0 }
kind foe {}
card strike {}
zone hand of card
zone foes of foe
channel anger { charge slips on reject = 1 }

rule keep(z: zone of card) {}
rule wrong(c: card) {
  c.cost = 1                                  # error[NOT_ASSIGNABLE]: `var cost = …`
  params.limit += 1                           # error[NOT_ASSIGNABLE]: a tunable
  anger += 1                                  # error[NOT_ASSIGNABLE]: `charge`
  won = true                                  # error[NOT_ASSIGNABLE]: `win when`
  hand[0] = c                                 # error[NOT_ASSIGNABLE]: move
  strike = c                                  # error[NOT_ASSIGNABLE]: a design
  for each in hand { each = c }               # error[NOT_ASSIGNABLE]: new local
  move c to foes                              # error[WRONG_TYPE]: cannot hold a `card`
  move 1 to hand                              # error[WRONG_TYPE]: a piece or a zone
  move every card to hand                     # error[FIXED_ZONE]: Write `copy`
  copy c to every card                        # error[FIXED_ZONE]: cannot change
  shuffle every card                          # error[FIXED_ZONE]: cannot change
  keep(every card)                            # error[FIXED_ZONE]: read in place
  let made = copy hand to hand                # error[WRONG_TYPE]: copy of one piece
  remove hand                                 # error[WRONG_TYPE]: loop over it
  require true else no                        # error[MISPLACED]: start of a command
}
