params { goal = 20 }
kind card { cost = 1; art = ""; var up = 0 }
card jab {}
game g {
  seats north, south { state { score = 0 }; zone hand of card }
  state { pot = 0; board[3, 3] = 0; 金币 = 0 }
  zone stock of card
  zone column[3] of card
  command drop { pot += jab.cost }
  win when pot > params.goal
  show { pot; left = 20 - pot; board; stock; column; me.hand; me.score; 金币 }
}
rule bump() -> int { pot += 1; return 1 }
table {
  stock as pile                               # error[SYNTAX]: lies in a place
  middle: board                               # error[SYNTAX]: between braces
  top { pot: die }                            # error[SYNTAX]: A shape follows `as`
  top { left click drop as die }              # error[SYNTAX]: comes before `click`
  top { 金币 on click drop }                    # error[SYNTAX]: It is written `click`
  seat { hand as "fan" }                      # error[SYNTAX]: with no quotes
  seat { score click drop(1, 2) }             # error[SYNTAX]: at most the last argument  # fix: drop(1, 2) => $1
  card { suit = 1 }                           # error[SYNTAX]: a block of its kind  # fix: card { suit => kind card { suit
  kind card as token                          # error[SYNTAX]: even if empty
  kind card { topLeft: cost }                 # error[SYNTAX]: Only the name
  kind card { topRight self.up }              # error[SYNTAX]: Only the name
  kind card { cost as bottomLeft }            # error[SYNTAX]: The part comes first
  kind card { bottomRight "X" }               # error[SYNTAX]: needs a name  # fix: bottomRight "X" => bottomRight x = "X"
  kind card { hide art, up }                  # error[SYNTAX]: one stat  # fix: hide art, up => $1
  picture jab = "jab.png"                     # error[SYNTAX]: no sign between
  picture north art/north.png                 # error[SYNTAX]: double quotes
}
help {
  title = Pig Game                            # error[SYNTAX]: double quotes
  Be the first to bank {params.goal}.         # error[SYNTAX]: double quotes
  pot "Raised."                               # error[SYNTAX]: A `:` stands between
  "Retain" = "It stays."                      # error[SYNTAX]: A `:` stands between
  left: What is still needed.                 # error[SYNTAX]: double quotes
  金币：这回合的钱                                    # error[SYNTAX]: double quotes  # error[FULL_WIDTH]: half-width
  "先到者胜"。                                     # error[SYNTAX]: closing quote
}
amend table { left { column } }               # error[SYNTAX]: is not amended
help g { "Roll." }                            # error[SYNTAX]: takes no name
picture south "south.png"                     # error[MISPLACED]: directly in a `table`  # fix: picture south "south.png" => table { picture south "south.png" }
amend game g { table { top {} } }             # error[MISPLACED]: top level  # fix: amend game g { table { top {} } } => table { top {} }
