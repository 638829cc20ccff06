params {
  used = 1
  spare = 2                                   # warning[UNREAD_TUNABLE]: `params.spare` is read by no rule
  kept = 3                                    # meant: NEVER_READ, UNREAD_TUNABLE, for later
  after = 4                                   # warning[UNREAD_TUNABLE]: `params.after`
  # meant：UNREAD_TUNABLE留着以后用
  below = 5
  # meant: NEVER_READ, UNREAD_TUNABLES
  other = 6                                   # warning[UNREAD_TUNABLE]: `params.other`
}
kind thing { weight = 0 }                     # warning[UNREAD_TUNABLE]: The stat `weight` of `thing`
state {
  trust = 0
  coins = 0                                   # warning[NEVER_READ]: `coins`
  tide = false                                # warning[NEVER_ASSIGNED]: make it a param
  watched = 0                                 # warning[NEVER_READ]: `watched`
  untouched = 0
  secret = roll(1, 2)                         # warning[NEVER_ASSIGNED]: `setup { secret = roll(1, 2) }`
  omen = cast()                               # warning[NEVER_ASSIGNED]: `setup { omen = cast() }`
  twice = trust * 2                           # warning[NEVER_ASSIGNED]: `setup { twice = trust * 2 }`
  mended = 0
}
rule cast() -> int { return roll(1, 6) }
setup { mended = roll(1, 2) }
story tale {
  scene gate {
    say "{trust} {secret} {omen} {twice} {mended}"
    choice pay "Pay" when not tide { coins += params.used; trust += 1; watched = 1 } -> cell then home
  }
  scene cell { choice pace "Pace" -> cell }   # warning[DEAD_END]: no way out
  scene attic { goto -> back }                # warning[UNREACHED_SCENE]: Nothing leads to `attic`
  scene loft { say "# meant: UNREACHED_SCENE"; goto -> back }  # warning[UNREACHED_SCENE]: `loft`
  ending home {}
}
study s { policy = random; seeds = 1..2; metric m = total(watched) }
