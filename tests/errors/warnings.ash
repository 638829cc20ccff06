params {
  used = 1
  spare = 2                                   # warning[UNREAD_TUNABLE]: `params.spare` is read by no rule
}
kind thing { weight = 0 }                     # warning[UNREAD_TUNABLE]: The stat `weight` of `thing`
state {
  trust = 0
  coins = 0                                   # warning[NEVER_READ]: `coins`
  tide = false                                # warning[NEVER_ASSIGNED]: `tide`
  watched = 0                                 # warning[NEVER_READ]: `watched`
  untouched = 0
}
story tale {
  scene gate {
    say "{trust}"
    choice pay "Pay" when not tide { coins += params.used; trust += 1; watched = 1 } -> cell then home
  }
  scene cell { choice pace "Pace" -> cell }   # warning[DEAD_END]: no way out
  scene attic { goto -> back }                # warning[UNREACHED_SCENE]: Nothing leads to `attic`
  ending home {}
}
study s { policy = random; seeds = 1..2; metric m = total(watched) }
