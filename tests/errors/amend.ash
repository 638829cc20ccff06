kind card { cost = 0 }
kind foe {}
card strike {}
story tale { scene gate {} }
amend card strik { cost = 1 }                 # error[UNKNOWN_NAME]: Did you mean `strike`?
amend foe strike {}                           # error[WRONG_TYPE]: Write `amend card strike`  # fix: amend foe strike => $1
amend card strike { cost = 1; cost = 2 }      # error[DUPLICATE]: `cost` is given twice  # fix: ; cost = 2 =>
amend rule missing() {}                       # error[UNKNOWN_NAME]: leave out `amend`  # fix: amend =>
amend scene nowhere {}                        # error[UNKNOWN_NAME]: `amend story NAME
  # fix: … => amend story tale { scene nowhere { goto -> gate } }
