params { goal = 20 }
kind card { cost = 1; art = ""; var up = 0 }
card jab {}
game g {
  seats north, south { state { score = 0 }; zone hand of card }
  state { pot = 0; luck = 0; board[3, 3] = 0; 金币 = 0 }
  zone stock of card
  zone column[3] of card
  command drop(n in 0..2) { pot += n + jab.cost }
  win when pot > params.goal
  show { pot; luck; left = 20 - pot; board; stock; column; me.hand; me.score; 金币 }
}
rule bump() -> int { pot += 1; return 1 }
kind gem { shine = 1; tint = "" }
table {
  midle {}                                    # error[UNKNOWN_NAME]: no place `midle`
  card {}                                     # error[UNKNOWN_NAME]: is a kind, not a place
  middle { hand }                             # error[UNKNOWN_NAME]: Each seat has its own  # fix: middle { hand } => $1
  seat { left }                               # error[UNKNOWN_NAME]: what each seat has  # fix: seat { left } => middle {}; seat {}
  top { pott }                                # error[UNKNOWN_NAME]: no `pott` to place
  top { 金币 as dice }                          # error[UNKNOWN_NAME]: no shape `dice`
  top { board as fan }                        # error[WRONG_TYPE]: cannot be drawn as a fan
  top { left as gauge }                       # error[MISSING]: needs a maximum  # fix: left = 20 - pot => left = 20 - pot of 20
  top { me.score }                            # error[MISPLACED]: cannot be placed  # fix: top { me.score } => $1
  top { column[3] }                           # error[OUT_OF_RANGE]: no such element
  top { stock click dorp }                    # error[UNKNOWN_NAME]: no command or choice
  top { column[0] click drop(jab) }           # error[WRONG_ARGUMENTS]: the last argument  # fix: click drop(jab) => $1
  top { luck click drop }                     # error[WRONG_ARGUMENTS]: gives 0 at most  # fix: luck click drop => luck
  top { column[1] }
  left { column[1] }                          # error[DUPLICATE]: given twice  # fix: left { column[1] } =>
  kind jab {}                                 # error[WRONG_TYPE]: is a design
  kind card as tokn {}                        # error[UNKNOWN_NAME]: cannot be drawn as
  kind card {
    topleft cost                              # error[UNKNOWN_NAME]: no part `topleft`
    topRight = self.cost                      # error[MISSING]: needs the name  # fix: topRight cost  # fix: topRight price = self.cost
    bottomLeft a = bump()                     # error[IMPURE]: changes the state  # fix: pot
    bottomRight b = roll(1, 6)                # error[IMPURE]: rolls dice  # fix: pot
    mark c = 1
    rank c = 2                                # error[DUPLICATE]: The formula of `c`  # fix: rank d = 2
    hide text                                 # error[UNKNOWN_NAME]: is no stat  # fix: up
    copies art                                # error[WRONG_TYPE]: holds no number  # fix: copies art => copies = 2
  }
  kind gem { shine topLeft }                  # error[UNKNOWN_NAME]: Start with where it goes
  kind gem { picture shine }                  # error[WRONG_TYPE]: holds no text  # fix: picture shine => picture art && tint = "" => $1
  picture jabb "jab.png"                      # error[UNKNOWN_NAME]: no design, seat, scene or speaker
}
help {
  titel = "Pig"                               # error[UNKNOWN_NAME]: Only `title`
  "Reach {pot}."                              # error[NOT_TUNABLE]: cannot insert  # fix: params.goal
  Retain: "It stays."                         # error[UNKNOWN_NAME]: write it in quotes
  pot = "Raised."                             # error[UNKNOWN_NAME]: what it means  # fix: pot = => pot:
  left: "Needed."
  left: "Still needed."                       # error[DUPLICATE]: given twice  # fix: left: "Still needed." =>
}
