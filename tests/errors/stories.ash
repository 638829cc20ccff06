game combat {}
story tale {
  beat calm { tension = 1 }                   # error[MISSING]: needs `target`
  scene gate in clam {                        # error[UNKNOWN_NAME]: Did you mean `calm`?
    let toll = 3
    goto when toll > 0 -> yard                # error[UNKNOWN_NAME]: `toll`
    goto -> yard                              # error[DUPLICATE]: `goto NAME when
    choice wait "Wait" -> yrad                # error[UNKNOWN_NAME]: Did you mean `yard`?
    choice wait "Wait more"                   # error[DUPLICATE]: its own name
    choice leave "Leave" -> elsewhere         # error[MISPLACED]: in another story
    choice round "Round" -> yard then back    # error[MISPLACED]: `back` cannot be part
    choice concede "Give up"                  # error[RESERVED_NAME]: `concede`
  }
  scene yard {
    fight combat() won -> home lost -> gate
    choice wait "Wait"                        # error[MISPLACED]: would never be offered
  }
  scene hall {
    say "{visits(wait)}"                      # error[AMBIGUOUS]: `visits(gate.wait)`
    say "{visits(gate.wiat)}"                 # error[UNKNOWN_NAME]: Did you mean `wait`?
    say "{visits(hal)}"                       # error[UNKNOWN_NAME]: Did you mean `hall`?
    say "{visits(1)}"                         # error[WRONG_ARGUMENTS]: name of a scene
    say "{ending == hom}"                     # error[UNKNOWN_NAME]: Did you mean `home`?
    say "{home}"                              # error[UNKNOWN_NAME]: `ending == home`
    otherwise -> gate
    otherwise -> yard                         # error[DUPLICATE]: `otherwise`
  }
  ending home { goto -> gate }                # error[MISPLACED]: last scene
}
story other { ending elsewhere {} }           # error[MISSING]: no scene to start in
