kind card { cost = 0 }
kind foe {}
card strike {}
amend card strik { cost = 1 }                 # error[UNKNOWN_NAME]: Did you mean `strike`?
amend foe strike {}                           # error[WRONG_TYPE]: Write `amend card strike`
amend card strike { cost = 1; cost = 2 }      # error[DUPLICATE]: `cost` is given twice
amend rule missing() {}                       # error[UNKNOWN_NAME]: leave out `amend`
amend scene nowhere {}                        # error[UNKNOWN_NAME]: `amend story NAME
