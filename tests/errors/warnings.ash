params {
  used = 1
  spare = 2                                   # warning[UNREAD_TUNABLE]: `params.spare` is read by no rule
    # fix: … =>
    # fix: + rule spared() -> int { return params.spare }
  kept = 3                                    # meant: NEVER_READ, UNREAD_TUNABLE, for later
  after = 4                                   # warning[UNREAD_TUNABLE]: `params.after`  # fix: … =>
  # meant：UNREAD_TUNABLE留着以后用
  below = 5
  # meant: NEVER_READ, UNREAD_TUNABLES
  other = 6                                   # warning[UNREAD_TUNABLE]: `params.other`  # fix: … =>
}
kind thing { weight = 0 }                     # warning[UNREAD_TUNABLE]: The stat `weight` of `thing`  # fix: weight = 0 =>
state {
  trust = 0
  coins = 0                                   # warning[NEVER_READ]: `coins`  # fix: {trust} => {trust} {coins}
  tide = false                                # warning[NEVER_ASSIGNED]: make it a param
    # fix: trust += 1 => trust += 1; tide = true
  watched = 0                                 # warning[NEVER_READ]: `watched`  # fix: {trust} => {trust} {watched}
  untouched = 0
  secret = roll(1, 2)                         # warning[NEVER_ASSIGNED]: `setup { secret = roll(1, 2) }`
    # fix: roll(1, 2) => 0 && + $1
  omen = cast()                               # warning[NEVER_ASSIGNED]: `setup { omen = cast() }`  # fix: cast() => 0 && + $1
  twice = trust * 2                           # warning[NEVER_ASSIGNED]: `setup { twice = trust * 2 }`
    # fix: trust * 2 => 0 && + $1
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
    # fix: -> cell => -> cell; goto -> back
    # fix: … => $3 {}
  scene attic { goto -> back }                # warning[UNREACHED_SCENE]: Nothing leads to `attic`
    # fix: -> cell then home => -> cell then home; choice climb $1
  scene loft { say "# meant: UNREACHED_SCENE"; goto -> back }  # warning[UNREACHED_SCENE]: `loft`
    # fix: -> cell then home => -> cell then home; choice climb $1
  ending home {}
}
study s { policy = random; seeds = 1..2; metric m = total(watched) }
