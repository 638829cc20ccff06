state { n = 0 }
zone hand of card
rule held() -> int { return size(hand) }
rule viaRule() -> int { return params.d }
rule endless(k: int) -> int { return endless(k) }
params {
  a = params.b                                # error[CYCLE]: a → b → a
  b = params.a
  d = viaRule()                               # error[CYCLE]: params.d → viaRule() → params.d
  e = n                                       # error[NOT_CONSTANT]: may read only tunables
  f = held()                                  # error[NOT_CONSTANT]: `held` reads the state
  g = roll(1, 6)                              # error[IMPURE]: Roll in a `setup`
  zero = 0
  h = 1 / params.zero                         # error[FAULT]: divisionByZero
  i = params.h + 1
  j = 94906267 * 94906267                     # error[FAULT]: overflow
  k = (every card)[-1].cost                   # error[FAULT]: badIndex
  nobody: card = none
  l = params.nobody.cost                      # error[FAULT]: nonePiece
  name = "Ann"                                # error[WRONG_TYPE]: cannot hold a text
}
kind card { cost = 1; price = 10 / self.cost; tally plays }  # error[FAULT]: `gift.price` cannot be computed
card gift { cost = 0 }
card twin { cost = self.price }               # error[CYCLE]: twin.cost → twin.price → twin.cost
card odd { plays = 1 }                        # error[MISPLACED]: always starts at 0

set params.zeor = 1                           # error[UNKNOWN_NAME]: Did you mean `zero`?
set params.zero = true                        # error[WRONG_TYPE]: a number is needed
set params.zero = n                           # error[NOT_CONSTANT]: The value of a `set`
set n = 1                                     # error[NOT_TUNABLE]: is a field
set gift.plays = 1                            # error[NOT_TUNABLE]: a tally
set gift.text = "x"                           # error[NOT_TUNABLE]: amend card gift
set gfit.cost = 1                             # error[UNKNOWN_NAME]: Did you mean `gift`?
