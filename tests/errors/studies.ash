use "std:combat"
rule half(n: int) -> int { return n / 2 }
study bare { play = combat }                  # error[MISSING]: needs `policy`  # fix: combat => combat; $1  # error[MISSING]: needs `seeds`  # fix: combat => combat; $1
study both { replay = "a.jsonl"; seeds = 1..2 }  # error[MISPLACED]: Keep either
  # fix: ; seeds = 1..2 =>
  # fix: replay = "a.jsonl" => policy = random
study wrong {
  play = combta                               # error[UNKNOWN_NAME]: Did you mean `combat`?
  policy = random, random                     # error[WRONG_ARGUMENTS]: 2 policies here, and no seats  # fix: random
  seeds = 9..1                                # error[OUT_OF_RANGE]: Write `1..9`
}
study many { policy = random swapped; seeds = 1..1000000001 }  # error[WRONG_ARGUMENTS]: `swapped` needs seats  # fix: swapped =>  # error[OUT_OF_RANGE]: number of runs  # fix: 1..1000
study s {
  policy = random; seeds = 1..10
  metric a = playerHp                         # error[NOT_CONSTANT]: `mean(…)`
    # fix: mean(playerHp)
    # fix: total(playerHp)
    # fix: highest(playerHp)
    # fix: permille(playerHp > 0)
  metric a = runs                             # error[DUPLICATE]: a metric  # fix: count
  metric b = total(won)                       # error[WRONG_TYPE]: write `permille(…)`  # fix: total(won) => permille(won)
  metric c = permille(turn)                   # error[WRONG_TYPE]: `turn > 0`
  metric d = mean(total(turn))                # error[MISPLACED]: outside any other aggregate  # fix: total(turn) => turn
  metric e = half(mean(turn))                 # error[MISPLACED]: only in arithmetic
    # fix: half(mean(turn)) => mean(half(turn))
    # fix: half(mean(turn)) => mean(turn) / 2
  metric f = percentile(turn, 101)            # error[OUT_OF_RANGE]: at most 100  # fix: 50
  metric g = coveragePermille                 # error[MISPLACED]: measures a story
    # fix: policy = random; seeds = 1..10 => play = tale; policy = random; seeds = 1..10 && + story tale { scene start {} }
  metric h = mean(runs)                       # error[UNKNOWN_NAME]: not inside an aggregate  # fix: mean(runs) => runs
  metric i = entropy(hand)                    # error[WRONG_TYPE]: can be counted  # fix: size(hand)
  metric j(c in hand) = total(c.cost)         # error[WRONG_TYPE]: `c in every KIND`
    # fix: every card
    # fix: c in hand) = total(c.cost) => n in 1..10) = total(n)
  metric k(n in 1..turn) = runs               # error[NOT_CONSTANT]: The rows of a metric  # fix: params.turnLimit
  metric l(n in 0..100000) = runs             # error[OUT_OF_RANGE]: number of rows  # fix: 1..1000
  metric crossed = runs                       # error[NAME_COLLISION]: of a sweep  # fix: passed
  metric lines = runs                         # error[NAME_COLLISION]: of rounds
    # fix: length && threshold line => threshold length
  metric blocked = blocked
  metric handSize = runs
  threshold line >= 1                         # error[UNKNOWN_NAME]: Did you mean `lines`?
  threshold b >= turn                         # error[NOT_CONSTANT]: A threshold  # fix: params.turnLimit
}
sweep w of s {
  handSize in 1..2                            # error[NAME_COLLISION]: Write `params.handSize`
  params.handSize in [3]                      # error[DUPLICATE]: The axis  # fix: … =>
  params.enemyHp in 5..1                      # error[OUT_OF_RANGE]: Write `1..5`
  params.playerHp in 1..5 step 0              # error[OUT_OF_RANGE]: A `step`  # fix: 1
  params.energyMax in [true]                  # error[WRONG_TYPE]: a number is needed
}
sweep huge of s { params.enemyHp in 1..1000; params.playerHp in 0..100 }  # error[OUT_OF_RANGE]: 100,000 points
  # fix: 1..1000 => 1..1000 step 10
  # fix: ; params.playerHp in 0..100 =>
sweep flat of w {}                            # error[WRONG_TYPE]: is a sweep  # fix: s  # error[MISSING]: no axis  # fix: {} => { params.handSize in 1..5 }
rounds r of s {
  stallLimit = 0                              # error[OUT_OF_RANGE]: turn this rule off  # fix: … =>
  stopOnRejected = 1                          # error[WRONG_TYPE]: `true` or `false`
  round one { set params.enemyHP = 1 }        # error[UNKNOWN_NAME]: Did you mean `enemyHp`?
  round one {}                                # error[DUPLICATE]: a round  # fix: two
}
