state { n = 0 }
zone hand of card
rule held() -> int { return size(hand) }
rule viaRule() -> int { return params.d }
rule endless(k: int) -> int { return endless(k) }
params {
  a = params.b                                # error[CYCLE]: a → b → a  # fix: params.b => 1
  b = params.a
  d = viaRule()                               # error[CYCLE]: params.d → viaRule() → params.d  # fix: viaRule() => 1
  e = n                                       # error[NOT_CONSTANT]: may read only tunables  # fix: params.zero
  f = held()                                  # error[NOT_CONSTANT]: `held` reads the state  # fix: params.zero
  g = roll(1, 6)                              # error[IMPURE]: Roll in a `setup`  # fix: … => && + state { g = roll(1, 6) }
  zero = 0
  h = 1 / params.zero                         # error[FAULT]: divisionByZero  # fix: 1 / max(1, params.zero)
  i = params.h + 1
  j = 94906267 * 94906267                     # error[FAULT]: overflow  # fix: 94906267 / 10000 * 94906267
  k = (every card)[-1].cost                   # error[FAULT]: badIndex  # fix: -1 => 0
  nobody: card = none
  l = params.nobody.cost                      # error[FAULT]: nonePiece  # fix: if params.nobody $1 then params.nobody.cost else 0
  name = "Ann"                                # error[WRONG_TYPE]: cannot hold a text  # fix: … => && + $1; setup { say "$2" }
}
kind card { cost = 1; price = 10 / self.cost; tally plays }  # error[FAULT]: `gift.price` cannot be computed
  # fix: 10 / max(1, self.cost)
card gift { cost = 0 }
card twin { cost = self.price }               # error[CYCLE]: twin.cost → twin.price → twin.cost  # fix: self.price => 1
card odd { plays = 1 }                        # error[MISPLACED]: always starts at 0
  # fix: plays = 1 => && + rule played(c: card) { c.plays += 1 }

set params.zeor = 1                           # error[UNKNOWN_NAME]: Did you mean `zero`?
set params.zero = true                        # error[WRONG_TYPE]: a number is needed
set params.zero = n                           # error[NOT_CONSTANT]: The value of a `set`  # fix: 1
set n = 1                                     # error[NOT_TUNABLE]: is a field
  # fix: first && n = 0 => n = params.first && + params { first = 0 }
set gift.plays = 1                            # error[NOT_TUNABLE]: a tally  # fix: gift.cost
set gift.text = "x"                           # error[NOT_TUNABLE]: amend card gift  # fix: … => amend card gift { text = "x" }
set gfit.cost = 1                             # error[UNKNOWN_NAME]: Did you mean `gift`?
