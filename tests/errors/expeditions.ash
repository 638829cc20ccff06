params { foeHp = 5 }
game combat {}
signal tired
channel anger {
  strat = 0                                   # error[UNKNOWN_NAME]: Did you mean `start`?
  limit >= 10
  limit <= 0                                  # error[DUPLICATE]: one limit
  charge a on tird = 1                        # error[UNKNOWN_NAME]: Did you mean `tired`?
  charge b on tired(n) = n                    # error[WRONG_ARGUMENTS]: carries no value
  charge crossed on loss = 1                  # error[NAME_COLLISION]: The ledger has a column
}
expedition empty {}                           # error[MISSING]: needs `encounters`  # error[MISSING]: has no fight
expedition road {
  encounters = 3
  before {}
  before {}                                   # error[DUPLICATE]: Join the two blocks
  fight combta(                               # error[UNKNOWN_NAME]: Did you mean `combat`?
    foeHP = 1,                                # error[UNKNOWN_NAME]: Did you mean `foeHp`?
    foeHp = true)                             # error[WRONG_TYPE]: a number is needed
}
