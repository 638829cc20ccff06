params { foeHp = 5; foes = 1 }
game combat {}
signal tired
channel anger {
  strat = 0                                   # error[UNKNOWN_NAME]: Did you mean `start`?
  limit >= 10
  limit <= 0                                  # error[DUPLICATE]: one limit  # fix: =>
  charge a on tird = 1                        # error[UNKNOWN_NAME]: Did you mean `tired`?
  charge b on tired(n) = n                    # error[WRONG_ARGUMENTS]: carries no value  # fix: on tired(n) = n => on tired = 1
  charge crossed on loss = 1                  # error[NAME_COLLISION]: The ledger has a column  # fix: losses
}
expedition empty {}                           # error[MISSING]: needs `encounters`  # fix: {} => { $1 }  # error[MISSING]: has no fight  # fix: {} => { fight combat() }
expedition road {
  encounters = 3
  before {}
  before {}                                   # error[DUPLICATE]: Join the two blocks  # fix: =>
  fight combta(                               # error[UNKNOWN_NAME]: Did you mean `combat`?
    foeHP = 1,                                # error[UNKNOWN_NAME]: Did you mean `foeHp`?
    foes = true)                              # error[WRONG_TYPE]: a number is needed
}
