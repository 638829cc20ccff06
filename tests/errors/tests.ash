use "std:combat"
test negative { seed = -1 }                   # error[OUT_OF_RANGE]: Seeds run from 0 to 4294967295  # fix: 0
test large { seed = 4294967296 }              # error[OUT_OF_RANGE]: at most 4294967295  # fix: 4294967295
test both { commands = "e"; policy = random } # error[MISPLACED]: not by both  # fix: ; policy = random =>
test typo { comands = "e" }                   # error[UNKNOWN_NAME]: Did you mean `commands`?
test wrong {
  commands = "p{turn}"                        # error[WRONG_TYPE]: with no `{…}`  # fix: "p0 e"
  set params.enemyHp = true                   # error[WRONG_TYPE]: a number is needed
  given { enemyHP = 1 }                       # error[UNKNOWN_NAME]: Did you mean `enemyHp`?
  expect turn                                 # error[WRONG_TYPE]: `turn > 0`
  expect swapped                              # error[UNKNOWN_NAME]: Only an aggregate
    # fix: expect swapped => && + study s { policy = random; seeds = 1; metric m = $1 }
}
