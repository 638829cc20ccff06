params { most = power(imp) }                  # error[NOT_CONSTANT]: `after power` of `imp`  # fix: imp.might
kind card { might = 1; on play() {} }
signal wounded
state { blows = 0 }
zone board of card live
rule hurt(t: card, n: int) {}
rule power(c: card) -> int { return c.might }
rule price(c: card) -> int { return 1 }
card imp {
  after power(c) { result += 1 }
  after play {}                               # error[MISPLACED]: only a rule can be reacted to  # fix: perform && + $1
  before wounded {}                           # error[MISPLACED]: is a signal  # fix: wound && + rule wound() { emit wounded }
  after hrut {}                               # error[UNKNOWN_NAME]: Did you mean `hurt`?
  after hurt(t) {}                            # error[WRONG_ARGUMENTS]: `after hurt(t, n)`  # fix: after hurt(t) => $1
  after hurt(t, n) { n = 0 }                  # error[NOT_ASSIGNABLE]: use `before`  # fix: after => $1
  before hurt(t, n) when chance(500) {}       # error[IMPURE]: A `when` must roll no dice
    # fix: blows == 1 && + setup { blows = roll(0, 1) }
  before hurt order roll(1, 6) {}             # error[IMPURE]: An `order` must roll no dice
    # fix: blows && + setup { blows = roll(1, 6) }
  before price { result = 0 }                 # error[UNKNOWN_NAME]: Only an `after`
    # fix: before => $1
    # fix: result = 0 => let result = 0
  instead of price {}                         # error[MISSING_RETURN]: `instead of price` must give a number
    # fix: {} => { return 0 }
  after price { blows += 1 }
  on hurt(t: card, n: int) {}                 # error[UNKNOWN_NAME]: `after hurt(t, n) { … }`
    # fix: … => after hurt(t, n) { blows += 1 }
  on wouldLose(n: int) -> int { return 0 }    # error[UNKNOWN_NAME]: -> int { return 0 }  # fix: + $1
}
after hurt(t, n) when t == self {}            # error[UNKNOWN_NAME]: `self` is the piece
  # fix: imp
  # fix: … => && card imp { => card imp { after hurt(t, n) when t == self {}
show { price(imp) }                           # error[IMPURE]: `after price` of `imp` changes the state here
  # fix: after price { blows += 1 } =>
