game g { command pass {} }
policy idle { pass = 1 }
tournament league { players = idle, random; seeds = 1..9 }  # error[WRONG_ARGUMENTS]: two seats or more
  # fix: game g { => game g { seats a, b {};
  # fix: tournament league … } => sweep skill of solo { policy in [idle, random] } && + study solo { policy = idle; seeds = 1..9 }
