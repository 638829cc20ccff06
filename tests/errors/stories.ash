game combat {}
story tale {
  beat calm { tension = 1 }                   # error[MISSING]: needs `target`  # fix: tension = 1 => tension = 1; $1
  scene gate in clam {                        # error[UNKNOWN_NAME]: Did you mean `calm`?
    let toll = 3
    goto when toll > 0 -> yard                # error[UNKNOWN_NAME]: `toll`  # fix: + state { toll = 3 }
    goto -> yard                              # error[DUPLICATE]: `goto NAME  # fix: goto -> => goto onward ->
    choice wait "Wait" -> yrad                # error[UNKNOWN_NAME]: Did you mean `yard`?
    choice wait "Wait more"                   # error[DUPLICATE]: its own name  # fix: linger
    choice leave "Leave" -> elsewhere         # error[MISPLACED]: in another story  # fix: hall
    choice round "Round" -> yard then back    # error[MISPLACED]: `back` cannot be part
      # fix: hall && otherwise -> gate => goto -> back
    choice concede "Give up"                  # error[RESERVED_NAME]: `concede`  # fix: surrender
  }
  scene yard {
    fight combat() won -> home lost -> gate
    choice wait "Wait"                        # error[MISPLACED]: would never be offered
      # fix: => && otherwise -> gate => choice wait "Wait"; otherwise -> gate
  }
  scene hall {
    say "{visits(wait)}"                      # error[AMBIGUOUS]: `visits(gate.wait)`  # fix: visits(wait) => $1
    say "{visits(gate.wiat)}"                 # error[UNKNOWN_NAME]: Did you mean `wait`?
    say "{visits(hal)}"                       # error[UNKNOWN_NAME]: Did you mean `hall`?
    say "{visits(1)}"                         # error[WRONG_ARGUMENTS]: name of a scene  # fix: hall  # fix: gate.wait
    say "{ending == hom}"                     # error[UNKNOWN_NAME]: Did you mean `home`?
    say "{home}"                              # error[UNKNOWN_NAME]: `ending == home`
    otherwise -> gate
    otherwise -> yard                         # error[DUPLICATE]: `otherwise`  # fix: =>
  }
  ending home { goto -> gate }                # error[MISPLACED]: last scene
    # fix: ending home => $1 && + amend story tale { ending hearth {} }
}
story other { ending elsewhere {} }           # error[MISSING]: no scene to start in
  # fix: ending => scene start { goto -> elsewhere }; ending
