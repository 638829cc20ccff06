use "std:combat"
test negative { seed = -1 }                   # error[OUT_OF_RANGE]: Seeds run from 0 to 4294967295
test large { seed = 4294967296 }              # error[OUT_OF_RANGE]: at most 4294967295
test both { commands = "e"; policy = random } # error[MISPLACED]: not by both
test wrong {
  comands = "e"                               # error[UNKNOWN_NAME]: Did you mean `commands`?
  commands = "p{turn}"                        # error[WRONG_TYPE]: with no `{…}`
  set params.enemyHp = true                   # error[WRONG_TYPE]: a number is needed
  given { enemyHP = 1 }                       # error[UNKNOWN_NAME]: Did you mean `enemyHp`?
  expect turn                                 # error[WRONG_TYPE]: `turn > 0`
  expect swapped                              # error[UNKNOWN_NAME]: Only an aggregate
}
