use "std:deckbuilder"

params { startHp = 50 }                       # error[DUPLICATE]: write `amend params { startHp = … }`
  # fix: params => amend params
  # fix: firstHp
state { floor = 1 }                           # error[DUPLICATE]: write `amend state { floor = … }`
  # fix: state => amend state
  # fix: storey
kind relic {}                                 # error[DUPLICATE]: write `amend kind relic …`
  # fix: kind => amend kind
  # fix: charm
rule heal(n: int) {}                          # error[DUPLICATE]: write `amend rule heal …`
  # fix: rule => amend rule
  # fix: mend
policy greedy { endTurn = 2 }                 # error[DUPLICATE]: write `amend policy greedy …`
  # fix: policy => amend policy
  # fix: eager
card attack {}                                # error[DUPLICATE]: `std:deckbuilder` has taken this one  # fix: assault
enemy rat {}                                  # error[UNKNOWN_NAME]: Or use `card`, `fighter` or `relic`
  # fix: + kind enemy {}
  # fix: $2
