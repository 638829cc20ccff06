kind card { worth = 0 }
card gem { worth = 1 }
game g {
  seats a, b { state { points = 0 } }
  command take(c in every card) { me.points += c.worth; active = next(me) }
  end when b.points > 0
  score(s) = s.points
}
policy keen { take(c) = c.worth }
policy fond(n: int) { take = n }
loop drift { start = 1; gain = 500; delay = 0; inject = 0; turns = 9; shrink = 1 to 2 }
study duel {
  policy = keen, random swapped; seeds = 1..9
  metric wins = permille(won)
  metric first(s in every seat) = permille(rank(s) == 1)
}
study mirror { policy = keen, keen swapped; seeds = 1..9; metric mine = mean(seatOf(keen).points) }
study taped { replay = "runs.jsonl"; metric n = runs }

tournament t1 { players = keen; seeds = 1..9 }                 # error[WRONG_ARGUMENTS]: two players  # fix: keen, random
tournament t2 { players = keen, random swapped; seeds = 1..9 } # error[WRONG_TYPE]: only names  # fix: keen, random
tournament t3 { players = keen, random, keen; seeds = 1..9 }   # error[DUPLICATE]: `keen`  # fix: random, keen => random
tournament t4 { players = kean, random; seeds = 1..9 }         # error[UNKNOWN_NAME]: `keen`
tournament t5 { players = fond, random; seeds = 1..9 }         # error[WRONG_TYPE]: takes arguments  # fix: two && + policy two = fond(2)
tournament t6 { players = keen, random }                       # error[MISSING]: `seeds`  # fix: random } => random; $1 }
tournament t7 { players = keen, random; seeds = 1..9; threshold wins < 7 }  # error[UNKNOWN_NAME]: are on `sharePermille`
tournament t8 { players = keen, random; seeds = 1..900000000 } # error[OUT_OF_RANGE]: number of runs  # fix: 1..900

impact i1 of duel { without = tale; metric = wins }            # error[UNKNOWN_NAME]: `take`
impact i2 of duel { without = take(gem); metric = wins }       # error[WRONG_TYPE]: only names  # fix: take
impact i3 of duel { without = take }                           # error[MISSING]: `metric`  # fix: take } => take; $1 }
impact i4 of duel { without = take; metric = winz }            # error[UNKNOWN_NAME]: `wins`
impact i5 of duel { without = take; metric = first }           # error[WRONG_TYPE]: has rows  # fix: first[b]  # fix: wins
impact i6 of duel { without = take; metric = wins[1] }         # error[WRONG_TYPE]: has no rows
impact i7 of duel { without = take; metric = mean(a.points) }  # error[WRONG_TYPE]: the name of one
impact i8 of duel { without = take; metric = wins; threshold wins < 7 }  # error[UNKNOWN_NAME]: are on `delta`
impact i9 of duel { without = take; metric = wins; seeds = 1..500001 }   # error[OUT_OF_RANGE]: for each row  # fix: seeds = 1..500001 => $1
impact j1 of drift { without = take; metric = wins }           # error[WRONG_TYPE]: Name a study  # fix: duel
impact j2 of taped { without = take }                          # error[WRONG_TYPE]: replays recordings  # fix: taped { => duel { metric = wins;
impact j3 of mirror { without = take }                         # error[WRONG_ARGUMENTS]: may be another
  # fix: keen, keen swapped => keen, rival swapped && + $1

sweep s1 of duel { policy in [kean, random] }                  # error[UNKNOWN_NAME]: `keen`
sweep s2 of duel { policy in 1..3 }                            # error[WRONG_TYPE]: list of their names  # fix: policy in [random, keen]
sweep s3 of drift { policy in [keen] }                         # error[WRONG_TYPE]: No policy plays a loop
sweep s4 of taped { policy in [keen] }                         # error[WRONG_TYPE]: replays recordings  # fix: duel
