kind card { after heal {} }                   # warning[NEVER_HEARD]: `zone NAME of card live`
  # fix: zone board of card => zone board of card live
zone board of card
rule heal() {}
game g { command pass { heal() } }
policy deep = think 100                       # warning[NOT_MEASURED]: cannot play it  # fix: think 100 => search 100
tournament league { players = deep, random }  # warning[NOT_MEASURED]: does not measure it
  # fix: … => study league { policy = random, random swapped; seeds = 1..9 } && game g { => game g { seats a, b {};
