game g {
  seats a, b, c {}
  command pass { let n = score(me) }          # error[UNKNOWN_NAME]: The game has no `score`
  end when true                               # error[MISSING]: needs a `score`
}
study s { policy = random, random swapped; seeds = 1 }  # error[WRONG_ARGUMENTS]: `policy = a, b rotated`
