params { parts = 2; share = 10 / params.parts }  # error[FAULT]: under the variant `none_left`  # fix: 10 / max(1, params.parts)
state { n = 0 }
kind card { cost = 0; on worth() -> int { return 0 }; on play() { n += 1 } }
card strike {}
game g { command go when strike.worth() > 0 {} }  # error[IMPURE]: under the variant `greedy`  # fix: n += 1; return n => return n
story tale { scene gate { choice wait "Wait" -> home }; ending home {} }

variant none_left { set params.parts = 0 }
variant typo { set params.prats = 1 }         # error[UNKNOWN_NAME]: Did you mean `parts`?
variant greedy { amend card strike { on worth() -> int { n += 1; return n } } }
variant sloppy { amend card strike { on play() { m += 1 } } }  # error[UNKNOWN_NAME]: `m`
  # fix: + state { m = 0 }
  # fix: m += 1 => let m = 1
variant lost { amend scene gate { choice run "Run" -> hom } }  # error[UNKNOWN_NAME]: Did you mean `home`?
variant adds { amend params { extra = 1 }; set params.extra = 2 }
variant apart { set params.extra = 3 }        # error[UNKNOWN_NAME]: no param `extra`  # fix: + params { extra = 0 }  # fix: $2

study s { policy = random; seeds = 1..2 }
rounds r of s {
  round one { amend params { bonus = 1 } }
  round two { set params.bonus = 2 }
  round three { amend card strike { cost = true } }  # error[WRONG_TYPE]: a number is needed
}
