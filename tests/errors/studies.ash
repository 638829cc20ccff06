use "std:combat"
rule half(n: int) -> int { return n / 2 }
study bare { play = combat }                  # error[MISSING]: needs `policy`  # error[MISSING]: needs `seeds`
study both { replay = "a.jsonl"; seeds = 1..2 }  # error[MISPLACED]: Keep either
study wrong {
  play = combta                               # error[UNKNOWN_NAME]: Did you mean `combat`?
  policy = random, random                     # error[WRONG_ARGUMENTS]: 2 policies here, and no seats
  seeds = 9..1                                # error[OUT_OF_RANGE]: Write `1..9`
}
study many { policy = random swapped; seeds = 1..1000000001 }  # error[WRONG_ARGUMENTS]: `swapped` needs  # error[OUT_OF_RANGE]: number of runs
study s {
  policy = random; seeds = 1..10
  metric a = playerHp                         # error[NOT_CONSTANT]: `mean(…)`
  metric a = runs                             # error[DUPLICATE]: a metric
  metric b = total(won)                       # error[WRONG_TYPE]: write `permille(…)`
  metric c = permille(turn)                   # error[WRONG_TYPE]: `turn > 0`
  metric d = mean(total(turn))                # error[MISPLACED]: outside any other aggregate
  metric e = half(mean(turn))                 # error[MISPLACED]: only in arithmetic
  metric f = percentile(turn, 101)            # error[OUT_OF_RANGE]: at most 100
  metric g = coveragePermille                 # error[MISPLACED]: measures a story
  metric h = mean(runs)                       # error[UNKNOWN_NAME]: not inside an aggregate
  metric i = entropy(hand)                    # error[WRONG_TYPE]: can be counted
  metric j(c in hand) = total(c.cost)         # error[WRONG_TYPE]: `c in every KIND`
  metric k(n in 1..turn) = runs               # error[NOT_CONSTANT]: The rows of a metric
  metric l(n in 0..100000) = runs             # error[OUT_OF_RANGE]: number of rows
  metric crossed = runs                       # error[NAME_COLLISION]: of a sweep
  metric lines = runs                         # error[NAME_COLLISION]: of rounds
  metric blocked = blocked
  metric handSize = runs
  threshold line >= 1                         # error[UNKNOWN_NAME]: Did you mean `lines`?
  threshold b >= turn                         # error[NOT_CONSTANT]: A threshold
}
sweep w of s {
  handSize in 1..2                            # error[NAME_COLLISION]: Write `params.handSize`
  params.handSize in [3]                      # error[DUPLICATE]: The axis
  params.enemyHp in 5..1                      # error[OUT_OF_RANGE]: Write `1..5`
  params.playerHp in 1..5 step 0              # error[OUT_OF_RANGE]: A `step`
  params.energyMax in [true]                  # error[WRONG_TYPE]: a number is needed
}
sweep huge of s { params.enemyHp in 1..1000; params.playerHp in 0..100 }  # error[OUT_OF_RANGE]: 100,000 points
sweep flat of w {}                            # error[WRONG_TYPE]: is a sweep  # error[MISSING]: no axis
rounds r of s {
  stallLimit = 0                              # error[OUT_OF_RANGE]: turn this rule off
  stopOnRejected = 1                          # error[WRONG_TYPE]: `true` or `false`
  round one { set params.enemyHP = 1 }        # error[UNKNOWN_NAME]: Did you mean `enemyHp`?
  round one {}                                # error[DUPLICATE]: a round
}
