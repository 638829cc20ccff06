use "std:deckbuilder"

params { startHp = 50 }                       # error[DUPLICATE]: write `amend params { startHp = … }`
state { floor = 1 }                           # error[DUPLICATE]: write `amend state { floor = … }`
kind relic {}                                 # error[DUPLICATE]: write `amend kind relic …`
rule heal(n: int) {}                          # error[DUPLICATE]: write `amend rule heal …`
policy greedy { endTurn = 2 }                 # error[DUPLICATE]: write `amend policy greedy …`
card attack {}                                # error[DUPLICATE]: `std:deckbuilder` has taken this one
enemy rat {}                                  # error[UNKNOWN_NAME]: Or use `card`, `fighter` or `relic`
