game g {
  seats a, b, c {}
  command pass { let n = score(me) }          # error[UNKNOWN_NAME]: The game has no `score`
    # fix: end when true => end when true; score(s) = 0
  end when true                               # error[MISSING]: needs a `score`
    # fix: end when true => end when true; score(s) = 0
    # fix: end when true => win when true; lose when false
}
study s { policy = random, random swapped; seeds = 1 }  # error[WRONG_ARGUMENTS]: `policy = a, b rotated`
  # fix: swapped => rotated
