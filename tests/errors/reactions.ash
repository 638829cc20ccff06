params { most = power(imp) }                  # error[NOT_CONSTANT]: `after power` of `imp`
kind card { might = 1; on play() {} }
signal wounded
state { blows = 0 }
zone board of card live
rule hurt(t: card, n: int) {}
rule power(c: card) -> int { return c.might }
rule price(c: card) -> int { return 1 }
card imp {
  after power(c) { result += 1 }
  after play {}                               # error[MISPLACED]: only a rule can be reacted to
  before wounded {}                           # error[MISPLACED]: is a signal
  after hrut {}                               # error[UNKNOWN_NAME]: Did you mean `hurt`?
  after hurt(t) {}                            # error[WRONG_ARGUMENTS]: `after hurt(t, n)`
  after hurt(t, n) { n = 0 }                  # error[NOT_ASSIGNABLE]: given to this code
  before hurt(t, n) when chance(500) {}       # error[IMPURE]: A `when` must roll no dice
  before hurt order roll(1, 6) {}             # error[IMPURE]: An `order` must roll no dice
  before price { result = 0 }                 # error[UNKNOWN_NAME]: Only an `after`
  instead of price {}                         # error[MISSING_RETURN]: `instead of price` must give a number
  after price { blows += 1 }
  on hurt(t: card, n: int) {}                 # error[UNKNOWN_NAME]: `after hurt(t, n) { … }`
  on wouldLose(n: int) -> int { return 0 }    # error[UNKNOWN_NAME]: -> int { return 0 }
}
after hurt(t, n) when t == self {}            # error[UNKNOWN_NAME]: `self` is the piece
show { price(imp) }                           # error[IMPURE]: `after price` of `imp` changes the state here
