kind card { worth = 1 }
card ace {}
game g { state { n = 0 }; command play(c in every card) { n += c.worth } }
policy fond { play(ace) = 5 }                 # warning[HIDES_DESIGN]: every `card` gets this score
  # fix: play(ace) = 5 => play(c) = if c is ace then 5 else 0
policy plain { play(ace) = ace.worth }
